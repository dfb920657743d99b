places:
  - id: kabul_rose_bank
    label: The Rose Bank at Kabul
    town: Kabul
    terrain: city
    r: 35
    c: 249
    desc: A walled town, a quick river, and a prince's tents on the wrong side of it.
    text: >-
      Roses grow wild along the river below the walls, and the inn sets its beds out among them. Across the water stand the tents of
      the Prince of Zabul, who came for three days to collect the tribute and has been here since the almonds flowered. His men have
      planted beans.
    textVariants:
      - flag: indies_zal_wed
        text: >-
          You still find sugared almonds in the gutters, and the elephants have not lost all their paint. Carpenters are at work on
          a very large cradle.
      - flag: indies_zal_flown
        text: >-
          The army has marched away, having nothing left to prevent. Now and then a parcel drops into the queen's courtyard from a
          clear sky, with washing in it.
      - flag: indies_zal_of_kabul
        text: >-
          A white-headed man in a plain coat commands the gate, and draws a captain's pay. Kabul sends no tribute now, and no
          caravans come from Iran, so that pepper is cheap and everything else is dear.
    sleep: true
    sleepCost: 7
    board: true
  - id: rudaba_pavilion
    label: Rudaba's Pavilion
    terrain: castle
    r: 35
    c: 249
    desc: The women's tower of the palace, with a flat roof and a sleepy porter.
    text: >-
      The wall goes up sixty feet without a ledge. At the top is a room hung with Chinese brocade, where quinces are set along the
      shelves for their smell, and five Turkish maids are employed chiefly in combing. The only stair passes the door of Queen
      Sindokht, who keeps it open, and knows each tread by its note.
  - id: ghazni_war_camp
    label: Sam's Camp at Ghazni
    town: Ghazni
    terrain: camp
    r: 36
    c: 248
    desc: The host of Zabulistan, under Zal's father.
    text: >-
      Two star-shaped towers stand on the plain, and round them lie the elephants and banners of Sam, champion of Iran. His mace has
      a tent to itself. The army can cover twelve leagues in a day, but when the general dislikes his orders he has all the
      horseshoes taken off and looked at.
  - id: simorgh_nest
    label: The Simorgh's Nest
    town: Koh-i-Baba
    terrain: cave
    r: 35
    c: 247
    desc: A house of ebony and sandalwood logs, on a crag with no path.
    text: >-
      Whole trees have been woven together here like straws. The lining is a yard deep, copper-coloured and warm. Among the gazelle
      bones you find a row of pebbles set out in order of size, and on the rock, very low down, some drawings of a bird and a small
      person.

vendors:
  - id: indies_kabul_snow
    name: The Snow-Seller
    node: kabul_rose_bank
    greeting: '"Any of these over snow, with a little rhubarb, and you will hardly taste the medicine."'
    stock: [{item: potion_greater}, {item: potion_superior}, {item: flashbang}]

people:
  - id: zal
    name: Zal
    occupation: Foster-son of the Simorgh
    node: kabul_rose_bank
    when: {notFlags: [indies_zal_flown]}
    desc: A young man with snow-white hair, who looks at things first with one eye and then with the other.
    impartial: ['"Good day. That is right, is it not? I came to talking late."', '"Rain by evening. I feel it where the feathers would be."']
    questActive: ['"Did she say anything? Did she say it high or low?"', '"I thought of bringing her a dead gazelle. I am told not."']
    friendly: ['"I was put out on a mountain for the colour of my hair. My father is sorry. He tells me most days."', '"Chairs are a wonderful idea. I still prefer the back of one."']
    dearFriend: ['"Keep still, you have a burr. There. Among us that is a great thing to be allowed."', '"I was the slowest of her chicks, and never fledged. She told the others that I was saving it up."']
    once:
      - {id: meet, text: '"I am Zal, son of Sam. I am twenty-two, whatever you were thinking. A bird brought me up, so please say if I do anything odd."'}
      - {id: wed, when: {flags: [indies_zal_wed]}, text: '"She moves my things. I had them all in a heap, in a ring. I have never been so happy."'}
      - {id: captain, when: {flags: [indies_zal_of_kabul]}, text: '"My father rides to the frontier stone on Fridays, and so do I. We each happen to have brought too much lunch."'}
  - id: sindokht
    name: Sindokht
    occupation: Queen of Kabul
    node: rudaba_pavilion
    desc: Rudaba's mother. Her husband makes the decisions, and she arranges what happens.
    impartial: ['"You are carrying something. Everyone on this stair is."', '"The king is resting. I have told him that he is."']
    questActive: ['"I have one daughter and one city, and I intend to end the month with both."', '"Walk. People who run get asked questions."']
    friendly: ['"Yes, we descend from Zahhak. One does not choose. We have his chin, and nothing on the shoulders."', '"Never ask a soldier for mercy. Ask his advice, and have it ready for him."']
    dearFriend: ['"I am frightened out of my wits most days. Have a quince."', '"If I had another girl I should let you carry her letters, and I should hardly read them at all."']
    once:
      - {id: meet, text: '"I am Sindokht, and this is my staircase. I do not think that you have come about the brocade."'}
      - {id: flown, when: {flags: [indies_zal_flown]}, text: '"She writes that the view is remarkable and that her mother-in-law chews her food for her."'}
      - {id: near, when: {flagsAny: [indies_zal_wed, indies_zal_of_kabul]}, text: '"He asked for her hand again this morning. He thinks it is done daily."'}

monsters:
  - id: indies_kashaf_worm
    name: Worm of the Kashaf
    desc: Sam killed its mother with one blow. It has her yellow foam, and hair that trails along the ground.
    shape: dragon
    tier: deadly
    ac: 18
    hp: 245
    atk: 13
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 5
    phases: [{hp: 160, trait: extra_attack, text: 'It gets a second pair of claws on to the ledge.'}]
    trophy: {name: Rope of Dragon's Hair, sell: 70}

items:
  - {id: indies_simorgh_down, name: Wisp of the Simorgh's Down, type: keepsake, desc: 'Too small to summon her. It grows warm when you are badly hurt, like someone looking in at the door.', effects: [{effect: death_save, base: 1}]}

quests:
  - id: indies_zal_1
    title: Five Maids Picking Roses
    arc: The Bird's Foster-Son
    source: The Shahnameh
    level: 18
    npc: zal
    activateNode: kabul_rose_bank
    waypointNode: kabul_rose_bank
    gate: {levelMin: 15}
    desc: Prince Zal and Princess Rudaba have fallen in love from descriptions. He needs somebody to give her a better one.
    hint: Find the white-haired prince on the river bank at Kabul.
    action: Ask the prince what he is staring at
    rumor: A gentleman camped at Kabul seeks a go-between. Must be able to make conversation, as he cannot.
    bits:
      - kind: choice
        prompt: >-
          Zal was born white-haired, left on a mountain by his father, and reared by the Simorgh, the great bird. He has heard
          Princess Rudaba of Kabul described, once, and has not eaten since. Now five of her maids are picking roses on the far
          bank, all from the same bush.


          He shoots a duck so that it falls at their feet. "Go and fetch that. They will ask who I am. She has been told I am a
          hero." He touches his head. "I do not think she has been told the rest."
        options:
          - id: truth
            label: Tell them all of it, hair, nest and raw gazelle.
            bits:
              - {kind: narrative, msg: 'They run in, shrieking. In an hour the smallest is back. Her mistress has refused Caesar and the Emperor of China, and likes the sound of the nest. She will be on the roof at dusk.'}
              - {kind: flag_write, set: [indies_zal_plain]}
          - id: verse
            label: Put it in verse, so that the hair sounds like an advantage.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'You make him a silver helmet on a tulip, and dawn upon a mountain. The maids get it by heart. They return with the word "dusk", and a ruby for the poet.'}
                  - {kind: reward, gold: 300}
                onFail:
                  - {kind: narrative, msg: 'They gather that he is ninety and has a beak. You stand in snow water to the waist, explaining, until you cannot feel your legs. Word comes back that she will have him even so, at dusk.'}
                  - {kind: damage, amount: 28}
          - id: dye
            label: Buy walnut juice, and let them see him dark.
            bits:
              - {kind: cost, gold: 400}
              - {kind: narrative, msg: 'The maids look across, approve, and name the hour. Zal studies himself in the river. "My father would have kept this one," he says.'}
              - {kind: flag_write, set: [indies_zal_dyed]}
              - {kind: reward, xp: 300}
      - {kind: favor, npc: zal, add: 1}
      - {kind: reward, xp: 550}
      - {kind: unlock, quests: [indies_zal_2]}
  - id: indies_zal_2
    title: The Stair and the Rope
    arc: The Bird's Foster-Son
    source: The Shahnameh
    level: 18
    npc: sindokht
    activateNode: rudaba_pavilion
    waypointNode: rudaba_pavilion
    gate: {questsDone: [indies_zal_1]}
    desc: The lovers are to have one night's talk. You are to keep watch.
    hint: Go with Zal to Rudaba's pavilion, in Kabul.
    action: Keep watch under the tower
    bits:
      - {kind: narrative, msg: 'Rudaba leans from the roof and lets down her hair, all sixty feet, and tells him to climb. Zal kisses the end of it. He says that it would hurt, and that he has brought a rope.'}
      - kind: if
        when: {flags: [indies_zal_dyed]}
        then: [{kind: narrative, msg: 'From above you hear, "Who are you? I asked for the white one." A basin is sent for. Brown water comes down the wall.'}]
      - kind: choice
        prompt: >-
          Near dawn they are still talking. You are on the stair when Queen Sindokht, Rudaba's mother, opens her door with a lamp.


          "We descend from the tyrant Zahhak," she says. "If Iran's champions marry into this house, the Shah will burn Kabul to
          prevent the child. So I am hoping very much that you are a burglar. Who is on my roof?"
        options:
          - id: tell
            label: Tell her, and ask for her help.
            bits:
              - {kind: narrative, msg: 'She goes up three steps and listens. Zal is explaining how to tell where the air is rising. Her daughter, who is bored by everything, is asking questions. "Oh, bother," says the queen, and wipes her eyes, and begins to work out what she can sell.'}
              - {kind: flag_write, set: [indies_queen_told]}
          - id: burglar
            label: Be a burglar. Snatch her lamp, and lead the guards away over the roofs.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'You take the whole garrison twice round the dyers'' quarter while Zal slides down. Next day a purse comes from the queen, for the return of the lamp and for tact.'}
                  - {kind: reward, xp: 300, gold: 200}
                onFail:
                  - {kind: narrative, msg: 'The fourth roof is an awning. Zal gets clear while they are beating you, and the queen declines to prosecute.'}
                  - {kind: damage, amount: 30}
      - {kind: narrative, msg: 'It is all spoiled by Zal, who writes to tell his father. The Shah hears within the week, and orders that same father, Sam, to march from Ghazni and leave no stone of Kabul standing.'}
      - {kind: favor, npc: sindokht, add: 1}
      - {kind: reward, xp: 600}
      - {kind: unlock, quests: [indies_zal_3]}
  - id: indies_zal_3
    title: Whatever You Ask
    arc: The Bird's Foster-Son
    source: The Shahnameh
    level: 18
    npc: sindokht
    activateNode: ghazni_war_camp
    waypointNode: ghazni_war_camp
    gate: {questsDone: [indies_zal_2]}
    desc: Sam has promised his son anything he asks, and promised the Shah to burn Kabul.
    hint: Go to Sam's camp at Ghazni, two steps south-west of Kabul.
    action: Plead with the champion of Iran
    bits:
      - kind: choice
        prompt: >-
          Sam, champion of Iran, sits with the Shah's order on one knee and his son's letter on the other. "When I fetched him down
          from that mountain I swore never to refuse him anything. I thought it would be horses." He breathes through his nose. "A
          bird's nursling and a snake's granddaughter! What would come of it? Give me one reason to halt, and hold a hearing before
          the Shah's priest."
        options:
          - id: queen
            label: Present the envoy from Kabul, who has ridden behind you in a helmet.
            when: {flags: [indies_queen_told]}
            why: The queen is not in your confidence.
            bits:
              - {kind: narrative, msg: 'Sindokht makes him give his hand on her safety before she uncovers. "Burn me, if our blood is the trouble. What have the bakers done?" By supper he is asking whether the girl takes after her, and has agreed to a hearing.'}
              - {kind: reward, xp: 400}
          - id: shame
            label: Ask him whether he means to throw the boy away twice.
            bits:
              - kind: skill_check
                stat: CON
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'He is called Sam of the One Blow, and you are the first to be standing after it. He looks at his hand. "He didn''t cry, you know. I listened all the way down." There will be a hearing.'}
                  - {kind: reward, xp: 400}
                onFail:
                  - {kind: narrative, msg: 'You wake in a different tent. Sam is sitting by you with a wet cloth, red-eyed. He grants the hearing, and swears that whatever the priest decides, he will never lift a weapon against his son.'}
                  - {kind: damage, amount: 34}
              - {kind: flag_write, set: [indies_sam_shamed]}
          - id: stars
            label: Sit up with his astrologers, and cast the horoscope of the couple's child.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'They cast it three times, and come out laughing. A boy like an elephant, a Rostam, who will carry Iran on his back. Sam has them write it out fair. "Has he my arms?" he asks. He grants a hearing.'}
              - {kind: flag_write, set: [indies_child_foretold]}
      - {kind: narrative, msg: '"But the law wants the consent of whoever reared him," Sam says, "and God knows that was not I. You had better go up and ask her."'}
      - {kind: favor, npc: sindokht, add: 1}
      - {kind: reward, xp: 600}
      - {kind: unlock, quests: [indies_zal_4]}
  - id: indies_zal_4
    title: The Groom's Mother
    arc: The Bird's Foster-Son
    source: The Shahnameh
    level: 18
    npc: zal
    activateNode: simorgh_nest
    waypointNode: simorgh_nest
    gate: {questsDone: [indies_zal_3]}
    desc: The Simorgh has not been asked what she thinks of the match.
    hint: Climb to the Simorgh's nest on Koh-i-Baba, two steps west of Kabul.
    action: Call on the Simorgh
    bits:
      - kind: choice
        prompt: >-
          What you took for a thundercloud turns its head. "I picked him up to feed to the others," says the Simorgh, "and he took
          hold of my claw. Is she kind? Can she catch anything?" She does not rise; she is sitting on eggs. "I would come and see.
          But that has been climbing since the new moon, and waits for me to leave."


          You look over the edge. A dragon is coming up the crag, and the snow turns yellow where it breathes.
        options:
          - id: fight
            label: Go down and meet it on the ledge.
            bits:
              - kind: combat
                key: indies_kashaf_worm
                onWin: [{kind: narrative, msg: 'It drops into the cloud. The Simorgh passes one wing over your burns, and they close. "You may tell them that I consent," she says, "and that I shall be overhead."'}, {kind: heal, amount: 60}]
                onLose: [{kind: narrative, msg: 'It has to let go with its front claws to deal with you, and she leans out and flicks it off the mountain. You are picked off the ledge by your belt. "Another that cannot fly," she says, and consents.'}]
          - id: sit
            label: Offer to keep the eggs warm while she deals with it.
            bits:
              - kind: skill_check
                stat: CON
                dc: 18
                onPass:
                  - {kind: narrative, msg: 'You lie spread over three eggs in a gale, with your coat open. She returns wiping her beak, tries each shell with her cheek, and says that if this is the sort of friend he makes, he may marry whom he likes.'}
                  - {kind: reward, xp: 900}
                onFail:
                  - {kind: narrative, msg: 'One of them hatches. It is the size of a calf and has been born hungry. By the time she has killed the dragon and got your leg out of it, she is so pleased that she would consent to anything.'}
                  - {kind: damage, amount: 36}
                  - {kind: reward, xp: 400}
      - kind: if
        when: {flags: [indies_zal_plain]}
        then:
          - {kind: narrative, msg: 'You tell her that the girl knew about the nest from the first, and was not put off. Pleased, the Simorgh digs a potion out of the lining.'}
          - {kind: reward, items: [potion_superior]}
      - {kind: narrative, msg: 'She pulls a feather from her breast. "Burn that if the men are stupid, and I will come and take the children home. There is room for two."'}
      - {kind: favor, npc: zal, add: 1}
      - {kind: reward, xp: 650}
      - {kind: unlock, quests: [indies_zal_5]}
  - id: indies_zal_5
    title: Twelve Cypresses
    arc: The Bird's Foster-Son
    source: The Shahnameh
    level: 18
    npc: zal
    activateNode: kabul_rose_bank
    waypointNode: kabul_rose_bank
    gate: {questsDone: [indies_zal_4]}
    desc: The Shah's high priest will examine the bridegroom, with the army drawn up behind him.
    hint: Return to the rose bank at Kabul for the hearing.
    action: Stand beside Zal at the hearing
    bits:
      - kind: choice
        prompt: >-
          The Shah's priest will allow the match if Zal proves a man of sense, and no wild thing. Otherwise the torches are ready.
          He asks riddles. Twelve cypresses with thirty boughs each? The months, says Zal. A black horse and a white, that never
          catch each other? Night and day.


          "A man with a scythe, who cuts green and dry alike, and does not hear when he is begged?"


          You know that it is Time. But Zal has seen Rudaba on the wall, and every word has left his head. The feather is in your
          sleeve.
        options:
          - id: prompt
            label: Get the answer to him without being seen to.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'You glance at his father''s beard, which was black when he left the child on the mountain. "Time," says Zal, "and we are the grass, and I would rather not waste any more." The priest shuts his book, and Kabul begins to cook.'}
                  - {kind: flag_write, set: [indies_zal_wed]}
                onFail:
                  - {kind: narrative, msg: '"A gardener?" says Zal. The priest shakes his head. So Zal lays down his belt and his princedom, and goes to defend Kabul and marry as a commoner. You take an arrow meant for him. Sam will not let them shoot another.'}
                  - {kind: damage, amount: 30}
                  - {kind: flag_write, set: [indies_zal_of_kabul]}
          - id: horoscope
            label: Hand the priest the child's horoscope, and ask if he cares to be the man who prevented it.
            when: {flags: [indies_child_foretold]}
            why: You have not had the stars read.
            bits:
              - {kind: narrative, msg: 'He reads how often the boy is to rescue the Shahs of Iran, and from what. The last riddle, it appears, was only for practice. The wedding lasts a week, and the elephants are hennaed to the knee.'}
              - {kind: flag_write, set: [indies_zal_wed]}
          - id: gate
            label: Tell Zal to give up Zabul and stand in the gate. His father will not strike him.
            when: {flags: [indies_sam_shamed]}
            why: You do not know what Sam would do.
            bits:
              - {kind: narrative, msg: 'Sam rides up until his horse is breathing on the boy. "There is an obstacle," he tells the priest, and turns the army round. Zal is an outlaw from that hour, and is married in the guardroom, in wet boots.'}
              - {kind: flag_write, set: [indies_zal_of_kabul]}
          - id: feather
            label: Burn the feather, and let the Simorgh carry them both away.
            bits:
              - {kind: narrative, msg: 'Noon goes dark, and smells of sandalwood. She takes Zal in one foot and Rudaba off the wall with the other, and the hair is a long time following. Sam, with nothing left to burn Kabul for, takes off his helmet and watches them go.'}
              - {kind: flag_write, set: [indies_zal_flown]}
      - {kind: narrative, msg: 'Sindokht pays the go-between''s fee, to the coin, as custom fixes it. That night you find a wisp of copper-coloured down in your sleeve.'}
      - {kind: reward, xp: 850, gold: 700, items: [indies_simorgh_down]}

epilogues:
  - id: indies_zal_end
    title: The Bird's Foster-Son
    passages:
      - {when: {flags: [indies_zal_wed]}, text: 'Rudaba''s child is so large that the Simorgh has to come and direct the surgeon. Iran has its next champion, and the old bird is allowed to hold him first.'}
      - {when: {flags: [indies_zal_flown]}, text: 'Shepherds on Koh-i-Baba report an enormous boy who throws rocks for eagles to fetch. He has never heard of the Shah, and will not be coming when he is sent for.'}
      - {when: {flags: [indies_zal_of_kabul]}, text: 'Zal keeps the gate of Kabul all his life, and it is never forced. Sam dies without an heir at law, leaving his mace to a certain captain, as scrap.'}
