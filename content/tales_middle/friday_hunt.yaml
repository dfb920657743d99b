places:
  - id: ravenna_piazza
    label: Ravenna
    town: Ravenna
    terrain: city
    r: 25
    c: 192
    desc: An emperors' capital, which the sea has walked out on.
    text: >-
      Frogs sing in the crypts. The churches are plain as barns outside, and inside, gold empresses stare down at a foot of
      green water. The great families have a tower apiece and very little to put in it. At the Inn of the Pine Cone they
      serve eels with pine nuts, and the rooms that face the wood are cheaper.
    sleep: true
    sleepCost: 7
    board: true
  - id: chiassi_pinewood
    label: The Pinewood of Chiassi
    terrain: camp
    r: 25
    c: 192
    desc: Three miles from Ravenna, and no birds.
    text: >-
      Umbrella pines stand a long way apart on a floor of brown needles. Someone rich has pitched silk tents here. Past them
      a track runs out of the thorn thicket, a foot wide and worn as deep as a drain. The prints in it are of one pair of
      bare feet, over and over, and they all go the same way.
    textVariants:
      - {flag: middle_hunt_ended, text: 'Needles are filling the deep track out of the thicket, and jays have come back to the pines. Women from Ravenna gather cones here, even on Fridays. At the spot where the footprints stop, two are side by side, and after that they go on towards the sea at a walk.'}
      - {flag: middle_hunt_turned, text: 'The silk tents have been taken down. A bench stands across the deep track, and every Friday somebody from Ravenna sits on it with a pine branch over his knees. The hoofprints come up to the bench, trample about, and go back.'}
      - {flag: middle_hunt_served, text: 'There are permanent tables under the pines now, let by the morning. Young men of Ravenna bring the girls they are courting, with the mothers, and order a cold fowl for eleven o''clock. The places nearest the track cost most.'}
  - id: faenza_kilns
    label: The Potters' Street at Faenza
    town: Faenza
    terrain: village
    r: 25
    c: 191
    desc: White jugs, and one house that has been shut for sixty years.
    text: >-
      Jugs dry on planks down both sides of the street, and the children are white to the elbows. Between two kilns stands a
      narrow house with its shutters nailed. The potters store clay in the ground floor. They leave the upstairs alone, out
      of liking for the painter who lived there, and still copy her pattern of a running hare.

vendors:
  - id: middle_ravenna_resin
    name: The Resin Boiler
    node: ravenna_piazza
    greeting: '"All from the pines. It tastes like a ship, but it closes a dog bite."'
    stock: [{item: potion_minor}, {item: potion}, {item: potion_greater}, {item: small_shield}]

people:
  - id: orabile_traversari
    name: Orabile Traversari
    occupation: Daughter of an old house
    desc: Tall and short-spoken. She would like to finish draining her father's marsh.
    node: ravenna_piazza
    impartial: ['"If you have brought a sonnet, the basket is behind the door."', '"Two inches of fall in a mile. That is all a ditch needs, and one cannot get it."']
    questActive: ['"My mother has had my blue dress let out. She knows something."', '"I said no in March, civilly. I have been called a tigress ever since."']
    friendly: ['"You may hold the other end of this line. Lower."', '"I do not hate him. I have tried to explain that there is a third thing."']
    dearFriend: ['"I still count the days to Friday. I expect that wears off."', '"You asked what I wanted, and then you stopped talking. I noticed."']
    once:
      - {id: meet, text: '"Orabile Traversari. You will have heard that I am made of marble. Nastagio degli Onesti has spent half a fortune on loving me, and the town feels that I should deliver."'}
      - {id: wed, when: {flags: [middle_hunt_served]}, text: '"I am very well, thank you. He is all kindness. We do not keep dogs."'}
      - {id: free, when: {flagsAny: [middle_hunt_ended, middle_hunt_turned]}, text: '"Thirty acres dry, and sown. Not one sonnet since the dinner. We use the basket for eggs."'}
  - id: nastagio
    name: Nastagio degli Onesti
    occupation: Rich young man
    desc: He set out for France to forget her, and got three miles.
    node: chiassi_pinewood
    impartial: ['"Have some of this, it''s from Cyprus. Have the cup too."', '"My uncles begged me to travel. Well, here I am."']
    questActive: ['"Peacock or capon? One wants something that can be eaten cold, afterwards."', '"I only want her to understand how I feel. Is that so dreadful?"']
    friendly: ['"I''ve never been good at anything but giving people things."', '"She talks about sluices, you know. I used to think it was a way of being cruel."']
    dearFriend: ['"My groom says that I sit a horse just like Guido. I wish he hadn''t."', '"Tell me when I''m being an ass. The others are all on wages."']
    once:
      - {id: meet, text: '"Nastagio! Sit, eat, stay a month. I''m the unhappiest man in Romagna, but I have had a wonderful idea, and it came to me in this very wood."'}
      - {id: branch, when: {flags: [middle_hunt_turned]}, text: '"I do the first Friday of the month. I''m sick beforehand, every time. She nodded to me last week, the one who runs. I''ve not told anyone."'}

monsters:
  - id: middle_friday_mastiffs
    name: The Friday Mastiffs
    desc: Two dogs with one gait. They have been fed the same heart every week for sixty years, and are starving.
    shape: wolf
    tier: deadly
    ac: 15
    hp: 205
    atk: 13
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 21
    trophy: {name: Collar Without a Buckle, sell: 62}
  - id: middle_guido_anastagi
    name: Guido degli Anastagi
    desc: A dark knight on a black horse, with the sword that he died on. He still thinks of it as a love story.
    shape: ghost
    voidTainted: true
    tier: hard
    ac: 16
    hp: 200
    atk: 12
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 17
    trophy: {name: Spur of the Anastagi, sell: 32}

items:
  - {id: middle_one_letter, name: Guido's Only Letter, type: quest, readText: 'Madonna, you do not know me. I have loved you for eight years. If you have not answered by Friday I shall know what to do.'}
  - {id: middle_hare_jug, name: Jug with a Running Hare, type: keepsake, desc: 'White Faenza ware. The hare goes all the way round, and there is nothing behind it.', effects: [{effect: initiative, base: 1}]}

quests:
  - id: middle_hunt_1
    title: An Invitation to Dinner
    arc: The Friday Hunt
    source: The Decameron
    level: 12
    npc: orabile_traversari
    activateNode: ravenna_piazza
    waypointNode: ravenna_piazza
    gate: {levelMin: 9}
    rumor: A lady of Ravenna has been asked to dine in a wood, and will pay to know why.
    desc: Orabile Traversari's rejected suitor has promised to give her up, if she will come to one dinner.
    hint: Call at the Traversari tower in Ravenna.
    action: Read the invitation
    bits:
      - kind: choice
        prompt: >-
          "Nastagio will trouble me no more," says Orabile, "provided that I dine with him in the pinewood of Chiassi on Friday
          week. With my parents and all my aunts. At eleven exactly; he has underlined it." She turns the sheet over. It is a plan of the tables.
          They form a horseshoe round a patch of bare ground, and her chair has been drawn in red.


          "He has never been punctual in his life. What happens there at eleven?"
        options:
          - id: gatherers
            label: Stand the cone gatherers a round, and ask why they take Fridays off.
            bits:
              - {kind: cost, gold: 120}
              - {kind: narrative, msg: 'After several rounds a grandmother called Betta says that there will be dogs, and that bread turns them for a moment. She hunts out a cordial for you, and will say no more.'}
              - {kind: flag_write, set: [middle_hunt_bread]}
              - {kind: reward, items: [potion_minor]}
          - id: plan
            label: Study the plan of the tables.
            bits:
              - kind: skill_check
                stat: INT
                dc: 14
                onPass: [{kind: narrative, msg: 'The open end faces a thicket, and is as wide as a horse. The servants are placed where they can stop anyone leaving. Beside the red chair he has written "vinegar, feathers", which is what one uses for a faint.'}, {kind: reward, xp: 100}]
                onFail: [{kind: narrative, msg: 'You conclude, after long thought, that there will be tumblers. Orabile looks at you as she might at a ditch that ran uphill, and suggests that you go this Friday and see.'}, {kind: time, hours: 1}]
      - {kind: favor, npc: orabile_traversari, add: 1}
      - {kind: reward, xp: 240}
      - {kind: unlock, quests: [middle_hunt_2]}
  - id: middle_hunt_2
    title: Eleven O'Clock
    arc: The Friday Hunt
    source: The Decameron
    level: 12
    activateNode: chiassi_pinewood
    waypointNode: chiassi_pinewood
    gate: {questsDone: [middle_hunt_1]}
    desc: Something happens in the pinewood every Friday.
    hint: Wait by the worn track in the pinewood of Chiassi, outside Ravenna.
    action: Wait by the track
    bits:
      - kind: choice
        prompt: >-
          The screaming begins a mile off. A woman breaks out of the thorns, torn all over, with a mastiff at each hip and a knight
          riding behind.


          "Stand away," he calls. "I am Guido degli Anastagi. She scorned me, I killed myself, and she was glad. We are both dead, and this is
          our sentence. Each Friday I catch her here and give the dogs her heart: a year of it for every month of her cruelty, and there were ninety-six."
        options:
          - id: dogs
            label: Get between her and the dogs.
            bits:
              - kind: combat
                key: middle_friday_mastiffs
                onWin: [{kind: narrative, msg: 'It gains her the length of a prayer. "My house at Faenza," she says. "Look under the wheel." Then the dogs get up again, and the knight walks through you like cold water, and stabs her.'}]
                onLose: [{kind: narrative, msg: 'They drag you along with her, and you are lying face to face when the sword goes in. "Faenza," she says. "Look under my wheel." '}]
          - id: run
            label: Run beside her, and ask for her side of it.
            bits:
              - kind: skill_check
                stat: CON
                dc: 15
                onPass: [{kind: narrative, msg: '"Imelda. I painted jugs. At Faenza." She has learned to talk on the out breath. "He says ninety-six months. Look under my wheel. Stop here, this is the place. Shut your eyes." You do not shut your ears.'}, {kind: reward, xp: 350}]
                onFail: [{kind: narrative, msg: 'She has had sixty years of practice. You catch "Faenza" and "under the wheel" before your wind fails, and the horse goes over you. From the ground you see the rest.'}, {kind: damage, amount: 20}]
          - id: bread
            label: Throw the dogs some bread.
            when: {flags: [middle_hunt_bread]}
            why: The cone gatherers know something about these dogs.
            bits:
              - {kind: narrative, msg: 'They fall on it, whimpering. She stands with her hands on her knees. "Is old Betta still alive? She used to do that. Listen: my house at Faenza, under the wheel." The bread is gone. She sighs, and turns her back to him.'}
              - {kind: reward, xp: 350}
      - {kind: narrative, msg: 'When the dogs have eaten she gets up, whole, and runs on towards the sea. Behind a pine, a well-dressed young man is pacing out the distance to the nearest table.'}
      - {kind: reward, xp: 280}
      - {kind: unlock, quests: [middle_hunt_3]}
  - id: middle_hunt_3
    title: Under the Wheel
    arc: The Friday Hunt
    source: The Decameron
    level: 12
    activateNode: faenza_kilns
    waypointNode: faenza_kilns
    gate: {questsDone: [middle_hunt_2]}
    desc: The hunted woman must run a year for every month of her cruelty. The knight makes it ninety-six.
    hint: Search the shut house in Faenza, a step west of Ravenna.
    action: Go up to the painter's room
    bits:
      - kind: choice
        prompt: >-
          The hunted woman was a jug painter, and her name is on the door: Imelda. Under her wheel, folded small to stop it rocking, is a letter signed Guido.
          He tells her that she does not know him, that he has watched her for eight years, and that she has until Friday. It is dated on a Monday.


          As you read, frost spreads over the shutters. Something heavy is coming up the stairs on four feet, and another after it. Below, a horse shifts its weight.
        options:
          - id: roof
            label: Take the letter out over the kiln roofs.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 15
                onPass: [{kind: narrative, msg: 'You go along the hot tiles with the paper in your teeth. The dogs keep pace in the street, looking up, as far as the parish boundary.'}, {kind: reward, xp: 120}]
                onFail: [{kind: narrative, msg: 'The third roof lets you through on to a firing. The potters rake you out, smoking, with the letter held over your head. The dogs will not come near the kiln mouth, and at cockcrow they are gone.'}, {kind: damage, amount: 20}]
              - {kind: reward, items: [middle_one_letter]}
              - {kind: flag_write, set: [middle_hunt_letter]}
          - id: window
            label: Open the shutter, and read it aloud to the knight.
            bits:
              - {kind: narrative, msg: '"She must have felt me looking," says Guido. "All those years. She must have." The letter goes to ash in your fingers. But the dogs have stopped on the stairs, and when he rides off he forgets to whistle for them.'}
              - {kind: flag_write, set: [middle_guido_shaken]}
              - {kind: reward, xp: 120}
      - {kind: reward, xp: 280}
      - {kind: unlock, quests: [middle_hunt_4]}
  - id: middle_hunt_4
    title: The Host
    arc: The Friday Hunt
    source: The Decameron
    level: 12
    npc: nastagio
    activateNode: chiassi_pinewood
    waypointNode: chiassi_pinewood
    gate: {questsDone: [middle_hunt_3]}
    desc: Nastagio means to show Orabile what becomes of women who say no.
    hint: Find Nastagio among his tents at Chiassi.
    action: Interrupt the laying of the tables
    bits:
      - kind: choice
        prompt: >-
          He is sitting in Orabile's chair, to make sure of the view. "I shan't say a word," he explains. "She'll simply see what became of a woman who said no, and draw
          her own conclusions. It isn't a threat. I'd never hurt her; I'd sooner kill myself. I have often thought so."


          He hears that, and frowns. Against the tent pole leans a broken pine branch, with tooth marks in it. You ask. "Oh, that was the first time. Before I understood. I tried to help her."
        options:
          - id: branch
            label: Put the branch back in his hand, and say that he understood the first time.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: 'He argues until the candles are brought. He will not cancel the dinner. But when the steward comes to tidy the branch away, he tells him to leave it.'}
              - {kind: flag_write, set: [middle_nastagio_branch]}
          - id: fee
            label: Let him hire you to keep the guests in their seats.
            bits:
              - {kind: narrative, msg: 'He pays in advance, without counting, and has you measured for a tabard in his colours. He thanks you for being the only one who sees it his way.'}
              - {kind: flag_write, set: [middle_hunt_hired]}
              - {kind: reward, gold: 200}
      - {kind: favor, npc: nastagio, add: 1}
      - {kind: reward, xp: 300}
      - {kind: unlock, quests: [middle_hunt_5]}
  - id: middle_hunt_5
    title: The Last Course
    arc: The Friday Hunt
    source: The Decameron
    level: 12
    npc: orabile_traversari
    activateNode: chiassi_pinewood
    waypointNode: chiassi_pinewood
    gate: {questsDone: [middle_hunt_4]}
    desc: It is Friday, and the Traversari have come to dinner.
    hint: Take your place at the tables in the pinewood.
    action: Attend the dinner
    bits:
      - {kind: if, when: {flags: [middle_hunt_hired]}, then: [{kind: narrative, msg: 'Orabile sees whose tabard you are wearing. "I had thought that I engaged you first," she says.'}]}
      - kind: choice
        prompt: >-
          The sweets have just been handed when the aunts lift their heads. Then it is all among the tables: the woman, the dogs, the
          black horse treading in the custards. Guido reins in and makes his speech. Some of the old people knew him, and are crying for him.


          You have told Orabile what to expect, and it has made no difference. She is staring at the place between the woman's shoulders. Her mother leans over and whispers, and she begins to nod.
        options:
          - id: letter
            label: Read the letter to the company, and ask how many months there are from Monday to Friday.
            when: {flags: [middle_hunt_letter]}
            why: You would need to have brought the letter away.
            bits:
              - {kind: narrative, msg: 'Orabile works it out aloud. "Four days'' cruelty, at a year to the month, is seven weeks. She was owed her discharge before my father was born." The dogs let go. They look at the man who has kept them hungry for sixty years, and he gets a start of about ten yards. Imelda asks if anybody is using that chair.'}
              - {kind: flag_write, set: [middle_hunt_ended]}
          - id: sword
            label: Draw on the knight.
            bits:
              - {kind: if, when: {flags: [middle_guido_shaken]}, then: [{kind: narrative, msg: 'He knows you, and his speech falters at the word "cruel". The dogs sit down. He must come at you without them, and you have time to get your breath and your footing.'}, {kind: heal, amount: 40}]}
              - kind: combat
                key: middle_guido_anastagi
                onWin:
                  - {kind: narrative, msg: 'His own sword goes in by the old wound, and this time it stays. Horse and dogs sink into the needles. Imelda takes a pear from the table and walks off towards the sea, eating it. "No," says Orabile to her mother.'}
                  - {kind: flag_write, set: [middle_hunt_ended]}
                onLose:
                  - {kind: narrative, msg: 'He rides you down, and finds Orabile standing over you with a carving fork, and then an aunt. He has no warrant for the living. While he casts about for a way round, the woman gets clear to the shore. He will be back next week. So, says the aunt, will she.'}
                  - {kind: flag_write, set: [middle_hunt_turned]}
          - id: host
            label: Hand Nastagio his pine branch.
            when: {flags: [middle_nastagio_branch]}
            why: Nastagio would need to have kept his pine branch.
            bits:
              - {kind: narrative, msg: 'He goes over the table with a napkin still in his collar. "She doesn''t have to," he shouts, hitting the horse. "They don''t have to!" Guido has no warrant for the living, and cannot pass. For once, noon comes with her heart still in her. Nastagio sends the Traversari home in his own litter, and stays.'}
              - {kind: flag_write, set: [middle_hunt_turned]}
          - id: sit
            label: Let the dinner take its course.
            bits:
              - {kind: narrative, msg: 'It is done a yard from her plate. That evening she sends her maid to say that she accepts him. They are married on Sunday. He is radiantly happy, and loads you with presents.'}
              - {kind: flag_write, set: [middle_hunt_served]}
              - {kind: reward, gold: 200}
      - {kind: item_remove, name: middle_one_letter}
      - {kind: if, when: {notFlags: [middle_hunt_served, middle_hunt_hired]}, then: [{kind: favor, npc: orabile_traversari, add: 1}]}
      - {kind: favor, npc: nastagio, add: 1}
      - {kind: narrative, msg: 'Orabile sends your fee by a servant. It comes in an old white jug from the Traversari kitchen, with one of Imelda''s hares on it.'}
      - {kind: reward, xp: 400, gold: 200, items: [middle_hare_jug]}

epilogues:
  - id: middle_hunt_end
    title: The Friday Hunt
    passages:
      - {flag: middle_hunt_ended, text: 'Orabile Traversari drains nine hundred acres and dies single. The girls of Ravenna are thought, in the rest of Italy, to be very hard to frighten.'}
      - {flag: middle_hunt_turned, text: 'The bench at Chiassi is manned every Friday until the ninety-six years are out. Towards the end Imelda comes through at a stroll, and stops for the news.'}
      - {flag: middle_hunt_served, text: 'Orabile bears Nastagio six children, and the marsh is never drained. For a generation no girl in Ravenna dares refuse anyone.'}
