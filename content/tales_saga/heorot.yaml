places:
  - id: lejre_village
    label: Lejre
    town: Lejre
    terrain: village
    r: 14
    c: 191
    desc: The old seat of the Danish kings.
    text: >-
      Grave mounds stand about in the barley, and a paved road climbs from the stream to a great hall with antlers on its
      gable. Down here every byre and brewhouse has a nobleman in it, with his mail
      hung on the hay fork, and the alewife lets her loft by the yard.
    textVariants:
      - flag: saga_grendel_maimed
        text: >-
          The thanes have carried their bedding back up the hill, and the cows of Lejre have room to turn round. The alewife, who had twelve good years, has lowered her prices.
    sleep: true
    sleepCost: 5
    board: true
  - id: heorot
    label: Heorot, the Hall of the Hart
    terrain: hall
    r: 14
    c: 191
    desc: The finest hall in the North, until sunset.
    text: >-
      King Hrothgar roofed it with gilded shingles and bound it inside and out with iron. There are benches for three
      hundred, and they have been scrubbed so often that the grain stands up like cord. The door is new. A stack of
      other new doors is kept ready behind the kitchen.
    textVariants:
      - flag: saga_heorot_fame
        text: >-
          The harp goes until dawn, and every other song is about you. The king dozes under the antlers. His nephew
          Hrothulf has moved one place nearer the high seat, and is very good with the little princes, and the queen
          does not take her eyes off him.
      - flag: saga_heorot_peace
        text: >-
          The shutters on the fen side have been stuffed with wool, and the harp stops at midnight. At the end of the
          lowest bench is a place that is always wet. A cup is filled there each new moon, and the Danes have learned to
          pass the bread in that direction without looking up.
      - flag: saga_heorot_warded
        text: >-
          Two small boys are hacking at a post in the yard, and Unferth is telling them what is wrong with their feet.
          At night he sleeps across their threshold with Hrunting under his arm. The king's nephew has gone to look
          after his estates.
  - id: grendels_mere
    label: The Haunted Mere
    town: Røsnæs
    terrain: cave
    r: 14
    c: 190
    desc: A black water under a windy headland, with a light at the bottom.
    text: >-
      The track ends among ash trees furred with frost, whose roots hang out over the water. A stream goes over the cliff
      and down into the mere without raising a ripple. On the bank lie the bones of a stag, which turned here and faced
      the hounds sooner than swim. After dark there is a fire burning, a long way under.
    textVariants:
      - {when: {flagsAny: [saga_heorot_fame, saga_heorot_warded]}, text: 'The frost has gone from the ash trees, and the fire under the water is out. Deer come down to drink.'}

vendors:
  - id: saga_lejre_heirlooms
    name: The Widows' Stall
    node: lejre_village
    greeting: '"All one owner, and he only took it up the hill the once."'
    stock: [{item: potion_minor}, {item: potion}, {item: small_shield}]

people:
  - id: unferth
    name: Unferth
    occupation: The king's spokesman
    node: lejre_village
    desc: A lean, clever man with a famous sword, who cannot bear to hear anyone else praised.
    impartial:
      - '"Another one. Do you people come in a barrel?"'
      - '"I sit at the king''s feet. It is a place of honour, and one hears everything that he has eaten."'
    questActive:
      - '"Still alive? I have a wager on it, so do keep me informed."'
      - '"I had the elegy half made. Your name is a brute to alliterate."'
    friendly:
      - '"That was adequately done. I have said so to one or two people, in a low voice."'
      - '"Hrunting has never failed a man in battle. I have been careful not to spoil its record."'
    dearFriend:
      - '"My brothers and I fell out over a boat, and I was quicker. I have been talking ever since so as not to hear it."'
      - '"If anybody sneers at you, send him to me. I will not have it done badly."'
    once:
      - {id: unferth_meets, text: '"Unferth, son of Ecglaf. I speak for the king, so that he can go on being thought gracious."'}
      - {id: unferth_after, when: {flags: [saga_heorot_warded]}, text: '"The younger one was sick in my helmet. I found that I was holding his forehead. See what you have done."'}
  - id: wealhtheow
    name: Wealhtheow
    occupation: Queen of the Danes
    node: heorot
    desc: She carries the cup round herself, and learns a good deal by it. She has two young sons and an old husband.
    impartial:
      - '"Drink, guest, and be welcome. Who was your father, and how many ships had he?"'
      - '"I was sent here to end a war. One is expected to go on ending it, daily."'
    questActive:
      - '"We are all loyal friends here. I say that each evening, loudly, in front of my husband''s nephew."'
      - '"Do what you came for. Afterwards there is a smaller matter, and I care about it more."'
    friendly:
      - '"Hrethric is nine and Hrothmund six. Let them see you speak to them. Let others see it."'
      - '"My lord gives away rings as a tree drops leaves. I notice who picks them up."'
    dearFriend:
      - '"When I heard her crying on the moor, I knew the tune. I have been keeping it ready for years."'
      - '"Sit. You hold the cup for once, and I shall drink."'
    once:
      - {id: wealhtheow_meets, text: 'A woman in gold puts a cup into your hands, and keeps hold of it until she has had a good look at you. "Wealhtheow. The hall is yours until morning."'}
      - {id: wealhtheow_fame, when: {flags: [saga_heorot_fame]}, text: '"If a boy should come to your door some winter, on foot, I hope you will remember whose collar you had."'}
      - {id: wealhtheow_peace, when: {flags: [saga_heorot_peace]}, text: '"She and I have spoken of our children. Since then Hrothulf has found a wet footprint beside his bed, and is much improved."'}

quests:
  - id: saga_heorot_1
    title: The Man at the King's Feet
    arc: The Hall of the Hart
    source: Beowulf
    level: 6
    npc: unferth
    activateNode: lejre_village
    waypointNode: lejre_village
    gate: {levelMin: 3}
    desc: For twelve years a creature called Grendel has eaten whoever sleeps in King Hrothgar's hall. The king's spokesman decides who may try next.
    hint: Present yourself to Unferth in the alehouse at Lejre.
    action: Offer to sleep in the king's hall
    rumor: The King of the Danes offers gold to anyone who will spend one night in his hall at Lejre. Breakfast has not so far been needed.
    bits:
      - kind: choice
        prompt: >-
          "Grendel comes up from the fen when he hears the harp," says Unferth, for the whole alehouse. "He took thirty men
          the first night. We sent to the Geats for Beowulf, and they answered that he is seventy and has a kingdom to run.
          So we get you. Are you not the one who was chased through Birka by a goose?"


          The thanes laugh. The alewife, filling your cup, murmurs that he killed his own two brothers, and has not once slept up the hill.
        options:
          - id: boast
            label: Stand on the bench and give them the goose as it really was.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 12
                onPass:
                  - {kind: narrative, msg: 'By the end there are nine geese, at sea, at night, and you in armour. The Danes pound the tables. Six of them swear to watch with you.'}
                  - {kind: flag_write, set: [saga_heorot_company]}
                onFail:
                  - {kind: narrative, msg: 'You lose the thread, and Unferth hands it back to you with a knot in it. By custom the loser is put in the stream, which is stony.'}
                  - {kind: damage, amount: 4}
          - id: brothers
            label: Ask aloud whether he only kills his relations.
            bits:
              - {kind: narrative, msg: 'Unferth goes white, sets down his cup and walks out. The thanes have waited years to hear that said. Six of them are so pleased that they promise to come up the hill with you, and Unferth will remember it.'}
              - {kind: flag_write, set: [saga_heorot_company, saga_unferth_shamed]}
          - id: ask
            label: Let them laugh. Afterwards, ask him privately what he has seen.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'He is so surprised that he tells you. He watched once, through a knothole. "Edges slide off him. But he reaches in before he steps in, always, with the right arm."'}
              - {kind: flag_write, set: [saga_unferth_asked]}
              - {kind: favor, npc: unferth, add: 1}
      - {kind: reward, xp: 90}
      - {kind: unlock, quests: [saga_heorot_2]}
  - id: saga_heorot_2
    title: The Walker in the Dark
    arc: The Hall of the Hart
    source: Beowulf
    level: 6
    npc: wealhtheow
    activateNode: heorot
    waypointNode: heorot
    gate: {questsDone: [saga_heorot_1]}
    desc: The harp has been played, the queen has carried round the cup, and the court is leaving rather quickly.
    hint: Keep the night watch in Heorot, above Lejre.
    action: Lie down among the benches
    bits:
      - kind: if
        when: {flags: [saga_heorot_company]}
        then: [{kind: narrative, msg: 'Your six Danes share their supper with you, and a flask that one of them was saving for his deathbed. Then they fall asleep.'}, {kind: reward, items: [potion]}]
      - kind: choice
        prompt: >-
          The fire sinks. Mist comes in under the door, smelling of eels, and something walks once round the hall, trailing
          its nails along the planks. It stops where the harp hangs.


          Then the iron bands of the door part like wet straw. Two eyes look in from just under the lintel, with a dull flame in
          them, and an arm begins feeling its way along the benches. At its belt hangs a bag of dragon skin, for what it cannot finish here.
        options:
          - id: grip
            label: Sham sleep until the hand arrives, then take hold and never let go.
            bits:
              - kind: skill_check
                stat: STR
                dc: 13
                onPass:
                  - {kind: narrative, msg: 'He has never been held before, and at once he wants to go home. You hook your feet round a roof post. Benches fly; the whole hall booms like a tub. Then he is running for the fen, and you still have the arm.'}
                  - {kind: reward, xp: 120}
                onFail:
                  - {kind: narrative, msg: 'He wipes the walls with you. You hang on chiefly because your belt has caught in his scales, and when he bolts you jam crosswise in the doorway. Your ribs give first, and his shoulder second. The arm stays with you.'}
                  - {kind: damage, amount: 8}
          - id: fight
            label: Kick the fire up and go for him.
            bits:
              - kind: combat
                key: saga_grendel
                onWin: [{kind: narrative, msg: 'Nothing cuts him, but he can be bruised, and you beat him backwards into the wreck of the door. The iron bands close on his shoulder. He looks at you, and at the dark outside, and tears himself off his own arm.'}]
                onLose: [{kind: narrative, msg: 'He has you half into the bag when your heel finds the prop of a cracked tie-beam. A ton of oak comes down on his shoulder. When the dust clears there is a trail of blood leading out, and an arm under the beam.'}]
          - id: noose
            label: Haul on the chain noose that you rigged where Unferth said the arm would come.
            when: {flags: [saga_unferth_asked]}
            why: Somebody who had watched Grendel might have told you his habits.
            bits:
              - {kind: narrative, msg: 'The noose runs tight in his armpit. He throws himself against it all night, howling. Towards dawn the chain goes slack. The arm is swinging in it.'}
              - {kind: reward, xp: 120}
      - {kind: flag_write, set: [saga_grendel_maimed]}
      - {kind: favor, npc: wealhtheow, add: 1}
      - {kind: reward, xp: 120}
      - {kind: unlock, quests: [saga_heorot_3]}
  - id: saga_heorot_3
    title: What to Do with an Arm
    arc: The Hall of the Hart
    source: Beowulf
    level: 6
    npc: wealhtheow
    activateNode: heorot
    waypointNode: heorot
    gate: {questsDone: [saga_heorot_2]}
    desc: Grendel has crawled home to die. The Danes want his arm over the door.
    hint: Settle what becomes of the arm, at Heorot.
    action: Show the Danes the arm
    bits:
      - kind: choice
        prompt: >-
          Riders have followed the blood to a mere, and report that he is certainly dead. Old King Hrothgar weeps, calls you
          his child, and sends for a ladder and some long nails. His old friend Aeschere measures the gable.


          Queen Wealhtheow draws you aside. "The herdsmen always said that they saw two on the moor," she says. "One was shaped like
          a woman. Since sunrise there has been a noise out there, and the men tell me it is a bittern."
        options:
          - id: nail
            label: Nail it up. The Danes have twelve years of dead to look at it for.
            bits:
              - {kind: narrative, msg: 'Widows come from miles off to stand under it, and the king fills your helmet with rings. That night the thanes sleep in Heorot again. In the morning the arm is gone, and so is Aeschere, all but one shoe. Grendel had a mother.'}
              - {kind: reward, gold: 70}
          - id: give_back
            label: Wrap it in your cloak and leave it at the edge of the fen.
            bits:
              - {kind: narrative, msg: 'The king puts his rings away. That night Grendel''s mother comes all the same, and plucks Aeschere out of his bed. But your cloak is lying on the step, folded, and far off on the moor the old man can be heard complaining.'}
              - {kind: flag_write, set: [saga_arm_returned]}
              - {kind: favor, npc: wealhtheow, add: 1}
      - {kind: reward, xp: 90}
      - {kind: unlock, quests: [saga_heorot_4]}
  - id: saga_heorot_4
    title: The House Under the Water
    arc: The Hall of the Hart
    source: Beowulf
    level: 6
    npc: unferth
    activateNode: grendels_mere
    waypointNode: grendels_mere
    gate: {questsDone: [saga_heorot_3]}
    desc: Grendel's mother has carried off the king's oldest friend.
    hint: Follow her track to the Haunted Mere, one step west of Lejre.
    action: Go down into the mere
    bits:
      - kind: if
        when: {flags: [saga_arm_returned]}
        then: [{kind: narrative, msg: 'Two lines of footprints go down the bank, and the smaller has been dragging its heels. The Danes sit down to wait. Unferth, who was not asked to come, has brought a rope.'}]
        else: [{kind: narrative, msg: 'Aeschere''s head has been set on a rock beside the path, as high up as she could reach, for people to look at. The Danes go no farther. Unferth stands by himself, holding a rope.'}]
      - {kind: if, when: {flags: [saga_unferth_shamed]}, then: [{kind: narrative, msg: 'He lowers you down the cliff, and lets go a little above the rocks. "And we are not even related," he calls.'}, {kind: damage, amount: 8}]}
      - kind: choice
        prompt: >-
          You sink until your ears crack, while tusked things try your boots. Then hands take you by the collar and pull you up
          into air. It is a hall, with a hearth, and a giant's sword rusting on the wall.


          Grendel lies dead on the only bed. His arm has been sewn back on with small, even stitches. His mother stands between you
          and him, grey and streaming, and draws a broad kitchen knife. "I had one," she says. "How many had the king?"
        options:
          - id: fight
            label: Tell her how many, and fight.
            bits:
              - kind: combat
                key: saga_mere_wife
                onWin: [{kind: narrative, msg: 'You finish it with the giant''s sword, and take her son''s head for proof. The blade melts in his blood like an icicle. You surface with the hilt.'}]
                onLose: [{kind: narrative, msg: 'She sits on your chest and puts her weight on the knife. Your flailing hand brings down the giant''s sword, and it kills her in falling. You take Grendel''s head with it, and the blade melts to the hilt.'}]
          - id: terms
            label: Say that deaths can be paid for, on both sides, and that you will carry her claim.
            when: {flags: [saga_arm_returned]}
            why: You nailed her son's arm to a wall.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: 'Her kind have been outside the law since Cain, and you have to explain it twice. She has gold enough for every man he ate. For her son she wants what he wanted: to be let in. She gives you an old sword hilt as a pledge.'}
              - {kind: flag_write, set: [saga_mere_truce]}
              - {kind: reward, xp: 140}
          - id: rope
            label: Give three tugs on Unferth's rope, and hope.
            when: {flags: [saga_unferth_asked]}
            why: Unferth has no reason to get wet for you.
            bits:
              - {kind: narrative, msg: 'She has you down and has opened your side when he comes up through the floor, screaming with fright. His sword Hrunting bounces off her. But she turns her head, and you reach the giant''s blade. It takes both their heads, and melts to the hilt.'}
              - {kind: damage, amount: 6}
              - {kind: flag_write, set: [saga_unferth_dived]}
              - {kind: favor, npc: unferth, add: 1}
              - {kind: reward, xp: 140}
      - {kind: if, when: {flags: [saga_arm_returned]}, then: [{kind: narrative, msg: 'Aeschere is found in her larder, alive, and is floated home with a heavy cold.'}]}
      - {kind: reward, xp: 130, items: [saga_giants_hilt]}
      - {kind: unlock, quests: [saga_heorot_5]}
  - id: saga_heorot_5
    title: The Queen's Cup
    arc: The Hall of the Hart
    source: Beowulf
    level: 6
    npc: wealhtheow
    activateNode: heorot
    waypointNode: heorot
    gate: {questsDone: [saga_heorot_4]}
    desc: The king will give you whatever you ask. The queen would like a word first.
    hint: Return to Heorot and name your reward.
    action: Walk dripping up the hall
    bits:
      - kind: choice
        prompt: >-
          Hrothgar turns the hilt over, reads the runes on it, and speaks for an hour on the dangers of pride. Then he has a
          gold collar brought, the greatest in the North, and bids you take that or name something else.


          The queen comes with the cup. Over its rim she shows you her two small sons, and the king's big nephew Hrothulf, who is sitting between
          them. "My lord will not see many more winters," she says softly. "It was never only the fen that I was afraid of."
        options:
          - id: collar
            label: Take the collar, and the song that goes with it.
            bits:
              - kind: if
                when: {flags: [saga_mere_truce]}
                then: [{kind: narrative, msg: 'You say nothing of any claim, and they suppose her dead. She waits a month at the fen''s edge with her gold in a sack, and then goes away north. The collar fetches a good price.'}]
                else: [{kind: narrative, msg: 'The queen fastens it herself, with cold fingers. Four men carry Grendel''s head round the benches, and the poet has you in verse before the meat is cut. It is too heavy to travel in, and you sell it.'}]
              - {kind: flag_write, set: [saga_heorot_fame]}
              - {kind: reward, gold: 120}
          - id: seat
            label: Ask for a place on the bench for Grendel's mother.
            when: {flags: [saga_mere_truce]}
            why: You made no terms under the water.
            bits:
              - {kind: narrative, msg: 'There is uproar, but the king has sworn. She comes at dusk, stooping, and pays for each dead man by name to his own kin. Some spit. Then Wealhtheow walks the whole length of the hall, and offers her the cup.'}
              - {kind: flag_write, set: [saga_heorot_peace]}
              - {kind: reward, gold: 40}
          - id: warden
            label: Tell them who came down the rope, and ask that he be made the princes' guardian.
            when: {flags: [saga_unferth_dived]}
            why: No Dane followed you into the mere.
            bits:
              - {kind: narrative, msg: '"A man who killed his brothers?" says Hrothulf. "Yes," says Unferth, getting up. "So I know just how it is gone about, and what a man looks like the day before." He takes the seat between the boys. Hrothulf has to move.'}
              - {kind: flag_write, set: [saga_heorot_warded]}
              - {kind: favor, npc: wealhtheow, add: 1}
              - {kind: reward, gold: 60}
      - {kind: reward, xp: 160}

monsters:
  - {id: saga_grendel, name: Grendel, desc: 'Of the kin of Cain. He has listened to other people''s feasts all his life, from a bog.', shape: giant, tier: hard, ac: 14, hp: 92, atk: 10, dmgCount: 2, dmgDie: 6, dmgFlat: 11, trophy: {name: Fingernail Like a Steel Spur, sell: 26}}
  - id: saga_mere_wife
    name: Grendel's Mother
    desc: She kept to her own water for fifty years, and troubled nothing but fish.
    shape: hag
    tier: hard
    ac: 14
    hp: 83
    atk: 8
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 7
    trophy: {name: Broad Brown Knife, sell: 30}
    phases: [{hp: 25, trait: extra_attack, text: 'You have backed against the bed, and jogged it. She makes a sound that puts the fire out.'}]

items:
  - {id: saga_giants_hilt, name: Hilt from Before the Flood, type: keepsake, desc: 'Gold, and made for a hand twice the size of yours. The drowning of the giants is engraved round it, by somebody who was on their side.'}

epilogues:
  - id: saga_heorot_end
    title: The Hall of the Hart
    passages:
      - {flag: saga_heorot_fame, text: 'Heorot burns in the year of Hrothgar''s death, and it is no monster that does it. The queen gets one son away. Your song survives in a single copy, scorched at the edges.'}
      - {flag: saga_heorot_peace, text: 'Grendel''s mother keeps her seat at Lejre through three reigns. She never learns to like the harp, but she is seen to beat time.'}
      - {flag: saga_heorot_warded, text: 'Hrethric lives to be king. Unferth takes the spear that was meant for him, and has time to remark that it was poorly thrown.'}
