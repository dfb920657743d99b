places:
  - id: damascus_pebble_plain
    label: The Plain of Pebbles at Damascus
    town: Damascus
    terrain: city
    r: 36
    c: 216
    board: true
    sleep: true
    sleepCost: 8
    desc: Where the caravans pitch, among apricot orchards, outside the oldest of cities.
    text: >-
      Seven streams run through the orchards, and every one has a family picnicking on it. Sheets of apricot paste are drying
      on the walls like orange washing. Beside the inn stand the striped pavilions of the Vizier of Egypt, who has been all
      the way to Basra looking for a son-in-law, and is going home with only the man's mother.
    textVariants:
      - when: {questsDone: [levant_pepper_2]}
        text: Families picnic by the seven streams. Beside the inn, rings of yellow grass show where the Vizier's pavilions stood.
  - id: damascus_cookshop
    label: The Cookshop by the Jayrun Gate
    terrain: city
    r: 36
    c: 216
    desc: Four stools and a row of copper pans, behind the Great Mosque.
    text: >-
      There is a smell of almonds, hot sugar and pomegranates. The shop is hardly wider than its door, and very clean. The day's
      dishes are chalked on a board, in the sort of handwriting that is generally kept for treaties.
    textVariants:
      - flag: levant_pepper_shop
        text: >-
          The shop has been put back together, with six stools. A lady takes the money, and is addressed by her husband with
          great formality. A boy is scouring pans in the yard and telling the other boys whose son he is.
      - when: {questsDone: [levant_pepper_2]}
        text: >-
          The shutter hangs by one hinge, and wasps are busy on the floor. The neighbours tell each other that the cook was
          taken to Egypt in a box over a question of seasoning.
  - id: qatya_customs_post
    label: The Customs Post at Qatya
    town: Qatya
    terrain: camp
    r: 39
    c: 212
    board: true
    sleep: true
    sleepCost: 5
    desc: The gate of Egypt, in the middle of the sands.
    text: >-
      Every evening the Bedouin smooth the desert from the sea to the hills, by dragging mats over it, and every morning the
      governor rides out to look for footprints. Behind the travellers' shed is a deep, scorched
      hole, ten years old, where a shooting star is said to have hit something.
  - id: cairo_viziers_house
    label: The Vizier's House
    terrain: hall
    r: 39
    c: 211
    desc: A great house in Cairo with one room kept locked.
    text: >-
      Fountains play in three courts, and the servants go about in felt slippers. On the first floor is a door with the
      Vizier's seal on it. The lady of the house had a wedding night in there, ten years ago; the bridegroom stepped out for
      a moment, leaving his turban and his trousers.
    textVariants:
      - flag: levant_pepper_dream
        text: >-
          The sealed room is in use again. The whole household is under orders that it is ten years ago, and the boy Ajib is
          being passed off as a small uncle. Late at night somebody can be heard peeling pomegranates.
      - {flag: levant_pepper_shop, text: 'The sealed room stands open and empty. The Vizier tells callers that Damascus was his idea.'}
      - flag: levant_pepper_awake
        text: >-
          The sealed room has been cleared, and the Vizier's son-in-law has had a stove put in it. When the Vizier dines there
          his portion is black with pepper, and he eats it.

vendors:
  - {id: levant_shop_damascus, name: The Rosewater Still, node: damascus_pebble_plain, greeting: 'In Damascus even the medicine is nice. People fall off things on purpose.', stock: [{item: potion}, {item: potion_greater}, {item: potion_superior}, {item: magic_shield}]}
  - {id: levant_shop_qatya, name: Confiscated Goods, node: qatya_customs_post, greeting: 'Some of it may have been yours. There is no discount for that.', stock: [{item: potion}, {item: potion_greater}, {item: flashbang}]}

people:
  - id: hasan_the_cook
    name: Badr al-Din Hasan
    occupation: Cook
    desc: The handsomest man in Syria, with flour in his eyebrows.
    node: damascus_cookshop
    when: {any: [{not: {questsDone: [levant_pepper_2]}}, {flags: [levant_pepper_shop]}]}
    impartial: ["Take the stool by the wall. The others are more of a gesture.", "I never go to sleep in a cemetery now. It leads to things."]
    questActive: ["He had two helpings. I could have watched him all day.", "It's only a cut. He has a wonderful arm, for his age."]
    friendly: ["You peel each seed. People think there must be a quicker way, and there is, and you can taste it.", "I was brought up to govern Basra. It is much the same: get everything chopped beforehand."]
    dearFriend: ["I still look at the ceiling first, when I wake, to see what country it is.", "Taste this. Be honest. No, be kind, and then be honest."]
    once:
      - {id: meet, text: "Hasan. You may hear that I was found outside the gate in my shirt, raving that I had been in Basra at dusk and married in Cairo at midnight. I am quite better now."}
      - {id: shop, when: {flags: [levant_pepper_shop]}, text: "She says that she will decide about me by the apricot season. Meanwhile she has had the roof mended, and taken a lease of next door."}
  - id: sitt_al_husn
    name: Sitt al-Husn
    occupation: The Vizier's daughter
    desc: Married for one night and pitied for ten years, which has sharpened her.
    node: cairo_viziers_house
    when: {notFlags: [levant_pepper_shop]}
    impartial: ["If you have come to be sorry for me, there is a bench.", "My father governs Egypt by surprises. We get them at home first."]
    questActive: ["I knew him for five hours, and he was asleep for two.", "Is he fat? You may tell me. I have been hoping that he would have something to be ashamed of."]
    friendly: ["I aired those trousers every spring. There is no poetry on the subject.", "My son once told the whole school that the Vizier was his father. He had to be told that it was grandfather."]
    dearFriend: ["You are the only person in this affair who has not called me poor child.", "Come by the garden door. I have some remarks that I have been saving for someone intelligent."]
    once:
      - {id: meet, text: "I am Sitt al-Husn. The Sultan tried to marry me to a stable hand, for spite, and some jinn put my cousin in the bed instead. I do not ask you to believe it. I have a son who is very like him."}
      - {id: dream, when: {flags: [levant_pepper_dream]}, text: "He knows. He still has the cut from Ajib's stone. He thinks that it would hurt me to be found out, so we are both being very good."}
      - {id: awake, when: {flags: [levant_pepper_awake]}, text: "We are doing the ten years in order, one each evening. He wept at the measles. Tonight I get the fire in the cookshop."}

monsters:
  - id: levant_singed_ifrit
    name: The Singed Ifrit
    desc: Shot down by an angel in the middle of an errand. He has been ten years growing back, and still means to finish it.
    shape: fiend
    tier: hard
    ac: 17
    hp: 195
    atk: 11
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 4
    phases: [{hp: 165, trait: extra_attack, text: 'He becomes a cat, a dog, a donkey, and then a buffalo, and uses both horns.'}]
    trophy: {name: Cinder of a Shooting Star, sell: 30}

items:
  - {id: levant_pomegranate_receipt, name: Receipt for Pomegranate Seeds, type: keepsake, desc: 'Known to three people, counting you.', readText: 'Seeds, peeled. Almonds, the same weight. Syrup, until it sighs. A thread of musk. NO PEPPER.'}

quests:
  - id: levant_pepper_1
    title: A Better One in Town
    arc: For Want of Pepper
    source: The Thousand and One Nights
    level: 15
    activateNode: damascus_pebble_plain
    waypointNode: damascus_pebble_plain
    gate: {levelMin: 12}
    desc: Only two people ever knew how to make a certain dish, and one of them has been lost for ten years.
    hint: Call at the Vizier of Egypt's tents, on the Plain of Pebbles at Damascus.
    action: See why the old lady screamed
    rumor: The Vizier of Egypt, camped at Damascus, will pay well to learn where his grandson had lunch.
    bits:
      - kind: choice
        prompt: >-
          Ten years ago the Vizier's nephew Hasan vanished on his wedding night, leaving a son on the way. Today Hasan's old
          mother made that son her famous dish of pomegranate seeds, and the boy had had better in town.


          "There is no better," she says, lying on the carpet. "There is only as good, and I taught it only to Hasan. Find me
          that cook."


          Young Ajib has now shut his mouth and will not say where. There is a sling in his belt, and he looks rather sick.
          Damascus has three hundred cookshops.
        options:
          - id: boy
            label: Take the boy aside, and ask whom he hit.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 15
                onPass:
                  - {kind: narrative, msg: '"He kept looking at me," says Ajib. "He followed us down the street, crying, so I threw a stone. By the Jayrun Gate." He drags a sleeve across his nose. "I want to say sorry. I''m usually nice."'}
                  - {kind: reward, xp: 120}
                onFail:
                  - {kind: narrative, msg: 'He shows you how it happened, at close range. Then he bursts into tears, and howls that he did the same to the cook at the Jayrun Gate, who had only been looking at him, and that he wants to say sorry.'}
                  - {kind: damage, amount: 20}
              - {kind: flag_write, set: [levant_pepper_boy]}
          - id: eat
            label: Taste hers, and then eat your way across Damascus.
            bits:
              - {kind: time, hours: 2}
              - kind: skill_check
                stat: CON
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'Too sweet; too wet; turnip. At the twenty-sixth shop, by the Jayrun Gate, the spoon stops in your mouth and you can hear the old lady''s bracelets. You feel well fed.'}
                  - {kind: heal, amount: 40}
                  - {kind: reward, xp: 120}
                onFail:
                  - {kind: narrative, msg: 'You collapse near the Jayrun Gate, bright pink. A passer-by says that if it is pomegranates you like, you should try the place that you are lying in front of.'}
                  - {kind: damage, amount: 22}
          - id: order
            label: Order one bowl from every cook in the city, labelled.
            bits:
              - {kind: cost, gold: 250}
              - {kind: narrative, msg: 'They cover half an acre. The old lady is carried along the rows, dipping a finger and saying terrible things. At a copper bowl from the Jayrun Gate she faints.'}
              - {kind: reward, xp: 150}
      - {kind: reward, xp: 380}
      - {kind: unlock, quests: [levant_pepper_2]}
  - id: levant_pepper_2
    title: Are You the Man Who Made This
    arc: For Want of Pepper
    source: The Thousand and One Nights
    level: 15
    npc: hasan_the_cook
    activateNode: damascus_cookshop
    waypointNode: damascus_cookshop
    gate: {questsDone: [levant_pepper_1]}
    desc: The Vizier has found his son-in-law, and has decided to make it a surprise.
    hint: Reach the cookshop by the Jayrun Gate before the Vizier's men.
    action: Take a stool
    bits:
      - kind: choice
        prompt: >-
          The Vizier has explained his plan, wiping his eyes. Twenty men will wreck the shop. Hasan will be arrested for leaving
          out the pepper, locked in a chest, carried to Cairo under sentence of death, and put back in his bridal bed asleep, so
          that he will think it all a dream. You are to mind the chest.


          You are a minute ahead of the twenty men. The cook has a rag round his forehead. "I had a wife once, or a fever,"
          he says, filling your bowl. "It took me years to settle on fever."
        options:
          - id: warn
            label: Tell him quickly that it was a wife, and that he must act surprised.
            bits:
              - {kind: narrative, msg: 'He goes on ladling until the bowl runs over into your lap. "Then that boy," he says, and the door comes in. He is the worst actor you ever saw. He thanks each of the men who tie him up.'}
              - {kind: flag_write, set: [levant_pepper_warned]}
              - {kind: favor, npc: hasan_the_cook, add: 1}
          - id: pans
            label: Keep the secret, but save his pans from the cudgels.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'You field them as they fly, all but a skimmer. Hasan hears the charge, and the lid closes on a face of pure professional outrage.'}
                  - {kind: reward, xp: 120}
                onFail:
                  - {kind: narrative, msg: 'You save the big one, by having it on your head while they beat it. Through the ringing you hear Hasan shouting from the chest that it does not take pepper.'}
                  - {kind: damage, amount: 22}
              - {kind: flag_write, set: [levant_pepper_pans]}
              - {kind: favor, npc: hasan_the_cook, add: 1}
      - {kind: reward, xp: 400}
      - {kind: unlock, quests: [levant_pepper_3]}
  - id: levant_pepper_3
    title: Anything to Declare
    arc: For Want of Pepper
    source: The Thousand and One Nights
    level: 15
    activateNode: qatya_customs_post
    waypointNode: qatya_customs_post
    gate: {questsDone: [levant_pepper_2]}
    desc: The chest must be got across the sands, and somebody else has a claim on the contents.
    hint: Escort the chest by way of Gaza to the customs post at Qatya.
    action: Sit up with the chest
    bits:
      - kind: choice
        prompt: >-
          You are passing Hasan his supper through the air hole when a mouse climbs out of the scorched pit and says, "Squeak,"
          in a bass voice. It grows. This is the ifrit, a spirit of fire, who flew Hasan from Basra to his wedding, and was
          flying him back when an angel threw a star.


          "One youth, for Basra, by dawn," he says, shedding ash. "I have never failed to deliver." He takes hold of the handle.
          Basra is eight hundred miles the wrong way.
        options:
          - id: fight
            label: Sit on the lid, and fight him for it.
            bits:
              - kind: combat
                key: levant_singed_ifrit
                onWin:
                  - {kind: narrative, msg: 'You beat him back down through buffalo, donkey, dog and cat, and put a bowl over the mouse. "Was that on my account?" says the chest. "How kind. Is the bowl all right?"'}
                  - {kind: favor, npc: hasan_the_cook, add: 1}
                onLose:
                  - {kind: narrative, msg: 'He throws you off and soars away with the chest, rather too high. The angel has not forgotten him either. You and the customs men dig Hasan out of a dune, unhurt, and he is charged duty as a meteorite.'}
          - id: youth
            label: Open the lid, and ask whether this is the youth described.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 17
                onPass:
                  - {kind: narrative, msg: '"Twenty years old," the ifrit recites, "and slim as a willow." He looks at a bearded cook who has been tasting for ten years. He apologises for the mistake, and flies off to search Syria. Hasan is quiet for some miles.'}
                  - {kind: reward, xp: 550}
                onFail:
                  - {kind: narrative, msg: 'Unluckily Hasan has kept his looks. You hang on to the other handle, and are dragged over the smoothed sand until the dawn call sounds. The ifrit, late again, drops everything and goes back down his hole.'}
                  - {kind: damage, amount: 30}
                  - {kind: reward, xp: 200}
          - id: duty
            label: Declare the chest, and pay to have the customs seal it.
            bits:
              - {kind: cost, gold: 350}
              - {kind: narrative, msg: 'The inspector claps on a lead seal with the name of God in it. The ifrit snatches back his hand. He is told that he may apply for release of the goods at Cairo, in person, mornings only, and he gives up at once.'}
              - {kind: reward, xp: 500}
      - {kind: reward, xp: 440}
      - {kind: unlock, quests: [levant_pepper_4]}
  - id: levant_pepper_4
    title: Everything Where It Was
    arc: For Want of Pepper
    source: The Thousand and One Nights
    level: 15
    npc: sitt_al_husn
    activateNode: cairo_viziers_house
    waypointNode: cairo_viziers_house
    gate: {questsDone: [levant_pepper_3]}
    desc: The bridal chamber is to be set out exactly as it was ten years ago, bride included.
    hint: Bring the chest to the Vizier's House in Cairo.
    action: Break the seal on the bedroom
    bits:
      - kind: choice
        prompt: >-
          In the yard a carpenter is measuring Hasan for a gibbet, to keep up the joke. Upstairs the Vizier hands you a plan
          that he drew the morning after the wedding, showing each candle, the turban on the chair and the purse under the
          mattress, and bustles off.


          His daughter Sitt al-Husn, the bride, is on the plan too, marked with a small circle. "I am to say, You have
          been a long time in the privy, my lord," she says. "That is what I get to say."
        options:
          - id: plan
            label: Set the room to the inch. If it is to be done, let it be perfect.
            bits:
              - kind: skill_check
                stat: INT
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'You even burn the candles down to the mark. When you drop the trousers just so, she catches her breath. "He apologised to that chair," she says. The Vizier tips you handsomely.'}
                  - {kind: reward, gold: 200}
                  - {kind: favor, npc: sitt_al_husn, add: 1}
                onFail:
                  - {kind: narrative, msg: 'You have the plan upside down, and the bed must be moved twice, the second time over your foot. In the end she shuts her eyes and tells you where everything goes.'}
                  - {kind: damage, amount: 20}
          - id: ask
            label: Ask what she would like to say.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'It takes an hour, and the maids shut the windows. At the end she says that she would have liked to meet him in the daytime, somewhere that was not her father''s, and find out whether she cares for him.'}
              - {kind: flag_write, set: [levant_pepper_asked]}
              - {kind: favor, npc: sitt_al_husn, add: 1}
      - {kind: reward, xp: 420}
      - {kind: unlock, quests: [levant_pepper_5]}
  - id: levant_pepper_5
    title: A Long Time in the Privy
    arc: For Want of Pepper
    source: The Thousand and One Nights
    level: 15
    npc: sitt_al_husn
    activateNode: cairo_viziers_house
    waypointNode: cairo_viziers_house
    gate: {questsDone: [levant_pepper_4]}
    desc: Hasan has been laid asleep in the corridor, in his shirt.
    hint: Be at the bedroom door in the Vizier's House when he wakes.
    action: Wait behind the curtain
    bits:
      - kind: if
        when: {flags: [levant_pepper_warned]}
        then:
          - {kind: narrative, msg: 'Hasan is not asleep at all. He has been lying on the marble for two hours with his eyes screwed shut, and as you step over him he whispers to ask whether his hair is all right.'}
          - {kind: favor, npc: hasan_the_cook, add: 1}
      - kind: choice
        prompt: >-
          He gets up. He comes along the corridor with one hand on the wall, and stops in the doorway with a foot in the air.
          There is the turban. There is the candle, and the curtain of the bed, and a shape behind it.


          The Vizier is in the cupboard, stuffing his sleeve in his mouth. The boy Ajib has been told to stay on the stairs.
          Sitt al-Husn draws breath for her line, and looks through the gauze at you, who are holding the only lamp.
        options:
          - id: dream
            label: Shade the lamp, and let the play go on.
            bits:
              - {kind: narrative, msg: 'She says it. "I dreamed that I was a cook in Damascus," says Hasan slowly, "for ten years." "How horrid," she says, "come to bed," and her voice breaks in the middle. He goes. The cupboard rocks gently with joy.'}
              - {kind: flag_write, set: [levant_pepper_dream]}
          - id: boy
            label: Call Ajib in. He has something to say about a stone.
            when: {flags: [levant_pepper_boy]}
            why: You never got the boy's story out of him.
            bits:
              - {kind: narrative, msg: 'There is no explaining a boy of nine as a thing that happened since supper. Ajib gets as far as "Sorry", and is picked up. Over his head Hasan says, "Ten years, then," and she says, "Yes, and I want them back." Somebody locks the cupboard.'}
              - {kind: flag_write, set: [levant_pepper_awake]}
              - {kind: favor, npc: sitt_al_husn, add: 1}
          - id: shop
            label: Turn up the lamp. There are camels at the garden door, if she wants Damascus.
            when: {flags: [levant_pepper_asked]}
            why: You have not asked her what she wants.
            bits:
              - {kind: narrative, msg: 'She comes out of the bed fully dressed. "Good evening," she says. "I hear that you have a shop. I should like to see it." They collect the boy on the way down.'}
              - {kind: flag_write, set: [levant_pepper_shop]}
      - kind: if
        when: {flags: [levant_pepper_pans]}
        then:
          - {kind: narrative, msg: 'You leave what you saved of his kitchen where he will find it. Next day there is a covered dish waiting for you, still warm, and a flask.'}
          - {kind: reward, items: [potion_greater]}
      - {kind: favor, npc: sitt_al_husn, add: 1}
      - {kind: reward, xp: 580, gold: 450, items: [levant_pomegranate_receipt]}

epilogues:
  - id: levant_epilogue_pepper
    title: The Cook of Damascus
    passages:
      - {flag: levant_pepper_dream, text: 'Hasan succeeds as Vizier of Egypt. He and his wife keep their tenth anniversary in the twentieth year, and neither so much as smiles.'}
      - {flag: levant_pepper_awake, text: 'Hasan keeps the scar on his forehead uncovered all his life, and tells strangers that his son gave it to him the day they met.'}
      - {flag: levant_pepper_shop, text: 'Sitt al-Husn marries her husband again at Damascus, at noon, and keeps hold of his sleeve throughout.'}
