places:
  - id: duisburg_staithe
    label: Duisburg
    town: Duisburg
    terrain: harbour
    r: 18
    c: 186
    desc: An old landing of the Frankish kings, where the Ruhr meets the Rhine.
    text: >-
      King Gunnar, Giuki's son, has come down the Rhine with thirty ships to fetch a bride from the hills, and his men have taken
      every bed but yours. Bargemen from Worms say that all this happened there years ago, under other names, and ended badly. In the inn
      stable is a grey horse which the other horses do not look at.
    textVariants:
      - {flag: saga_brynhild_won, text: 'The king''s ships have gone back up the Rhine, and there are beds to spare. The bargemen from Worms ask everyone who comes downstream how the marriage is turning out.'}
    sleep: true
    sleepCost: 8
    board: true
  - id: hlymdale
    label: Hlymdale
    town: Hlymdale
    terrain: village
    r: 18
    c: 187
    desc: The farm of Heimir the harper, who fostered Brynhild.
    text: >-
      A narrow green valley, with a tower at the head of it where a woman used to sit and embroider. Her work still hangs there: a
      man in a pit, stabbing upwards at a dragon. Old Heimir makes harps in the yard. The mould for the latest is a great deal bigger than music requires.
    textVariants:
      - {flag: saga_volsung_child, text: 'The big harp has been made into a hen coop. A tall woman with cropped hair is teaching a little girl to cut runes on an oar, and losing her temper, and beginning again. On the ridge, some evenings, there is a man on a grey horse. He does not come down.'}
  - id: hindfell
    label: Hindfell
    town: Hindfell
    terrain: castle
    r: 18
    c: 188
    desc: A mountain on the road to Frankland, with a ring of fire round the top.
    text: >-
      You see it from two days off, as a stain on the clouds. The flames stand out of the bare rock, as high as pines, and sway
      all together like barley. Through the gaps there are glimpses of a gilded roof and a fence of shields. One old line of hoofprints leads in.
    textVariants:
      - {flag: saga_volsung_alone, text: 'The fire is back, and it has been built differently. It is white, and does not sway, and there are no gaps in it. A grey horse has been seen to walk all the way round, looking for the place, and to be turned for home.'}
      - {flag: saga_brynhild_won, text: 'The fire has sunk to a ring of warm cinders. Snow is blowing in between the shields.'}
  - id: giukings_hall
    label: The Hall of the Giukings
    town: Andernach
    terrain: hall
    r: 19
    c: 187
    desc: Where King Gunnar keeps his household, and his mother keeps the cellar.
    text: >-
      The hall stands on the south bank of the Rhine, with two bowers built on, exactly the same size. Sigurd's dragon gold is in the loft, and the
      joists have had to be doubled. Old Queen Grimhild does all the brewing herself. Her guests agree that they have never been so happy, as far as they can recall.
    textVariants:
      - {flag: saga_volsung_pyre, text: 'There is a burnt patch by the river, as big as a ship, with a sword lying down the middle of it. Gudrun sits beside it and has not wept yet, and her geese scream.'}

vendors:
  - {id: saga_duisburg_armourer, name: Regin's Old Apprentice, node: duisburg_staithe, greeting: '"Try it on anything but the anvil. We lost an anvil that way."', stock: [{item: potion_greater}, {item: potion_superior}, {item: magic_shield}]}

people:
  - id: sigurd
    name: Sigurd the Volsung
    occupation: Slayer of the dragon Fafnir
    node: duisburg_staithe
    when: {notFlags: [saga_volsung_pyre]}
    desc: The best man in the world, by general consent. Few can meet his eyes, and he thinks that people are shy.
    impartial:
      - '"I dug a hole and it crawled over me. People will make such a lot of things."'
      - '"I tasted its blood, and now I understand birds. It is mostly food and who is going to die."'
    questActive:
      - '"Gunnar is my sworn brother. We let our blood run into one footprint. What he wants, I want."'
      - '"Do you ever go into a room and stand there? I have felt like that for two years."'
    friendly:
      - '"Fafnir told me that the gold would be my death. I said that everyone has to have something until then."'
      - '"Gudrun warms my shirt in the mornings. I ought to be happy."'
    dearFriend:
      - '"I was never afraid, so it is no credit to me. I have watched you be, and go on. How is it done?"'
      - '"My horse lets you scratch him. He and I have never disagreed about a person."'
    once:
      - {id: sigurd_meets, text: '"Sigurd, Sigmund''s son. Have we met? I ask everybody."'}
      - {id: sigurd_after, when: {flagsAny: [saga_volsung_alone, saga_volsung_child]}, text: '"I remember all of it now, every word she taught me. I am told that I shall live to be old." He thanks you, correctly.'}
  - id: brynhild
    name: Brynhild
    occupation: Once a valkyrie
    node: giukings_hall
    when: {flags: [saga_brynhild_won], notFlags: [saga_volsung_pyre, saga_volsung_alone, saga_volsung_child]}
    desc: She gave a battle to the wrong king, and Odin sentenced her to marry. She wears her keys like fetters.
    impartial:
      - '"I used to choose who died. Now I am asked about the fish."'
      - '"Swear no oath that you cannot keep. I taught that to someone once."'
    questActive:
      - '"Say what you came to say, or go and be sorry somewhere else."'
      - '"I vowed to have the man who knew no fear, or die. I was not being poetical."'
    friendly:
      - '"You do not lower your voice when you come in. Continue not to."'
      - '"Cut victory runes on the hilt, and wave runes on the oar. For this there are none; I have been through them."'
    dearFriend:
      - '"I dreamed it all beforehand, and explained it to Gudrun myself. Knowing is no help."'
      - '"If I still rode over battles, I would pass you by. It is the only present I ever knew how to give."'
    once:
      - {id: brynhild_meets, text: '"Brynhild, Budli''s daughter," says the bride. "You were on the mountain. I never forget who was on a field."'}

quests:
  - id: saga_hindfell_1
    title: A Pale Band on the Finger
    arc: The Wavering Fire
    source: The Saga of the Volsungs
    level: 14
    npc: sigurd
    activateNode: duisburg_staithe
    waypointNode: duisburg_staithe
    gate: {levelMin: 11}
    desc: King Gunnar means to marry Brynhild, who lives inside a ring of fire. His brother-in-law Sigurd is going along to help.
    hint: Offer yourself as groomsman at Duisburg, on the Rhine.
    action: Join the wooing party
    rumor: King Gunnar, at Duisburg on the Rhine, wants a groomsman who does not mind heat.
    bits:
      - kind: choice
        prompt: >-
          "Brynhild will only take the man who rides through her fire," says Sigurd, the dragon-slayer. "You turn left at the second lake. I don't know how I know that."
          He rubs a pale band on his finger, where a ring has been.


          He came to King Gunnar's family two years ago, with something urgent to get back to. Then Gunnar's mother, Grimhild, brought him a horn of ale, and he
          stayed and married her daughter Gudrun. Here she comes now with the stirrup cup. On the roof six nuthatches are shrieking at him.
        options:
          - id: cup
            label: Take Sigurd's cup by mistake, and hold a little on your tongue.
            bits:
              - kind: skill_check
                stat: CON
                dc: 16
                onPass: [{kind: narrative, msg: 'Earth, cold sea, a pig''s liver. The face of the first person you loved starts to slide, and you spit just in time. It is a drink of forgetting. The old queen pays you to have tasted nothing.'}, {kind: reward, gold: 250}]
                onFail: [{kind: narrative, msg: 'Some goes down. You wake under the table with a splitting head, and a song in it that somebody used to sing to you. You cannot think who. So her ale makes people forget.'}, {kind: damage, amount: 22}]
          - id: birds
            label: Ask him to tell you, word for word, what the birds are saying.
            bits:
              - {kind: narrative, msg: '"Oh, nonsense. There sits Sigurd, drugged by his mother-in-law. There he sits, who swore to a woman on a mountain." He smiles. "It must be some other Sigurd." But he leaves the cup half full.'}
              - {kind: favor, npc: sigurd, add: 1}
      - {kind: reward, xp: 350}
      - {kind: unlock, quests: [saga_hindfell_2]}
  - id: saga_hindfell_2
    title: The Foster-Father's Consent
    arc: The Wavering Fire
    source: The Saga of the Volsungs
    level: 14
    activateNode: hlymdale
    waypointNode: hlymdale
    gate: {questsDone: [saga_hindfell_1]}
    desc: It is the groomsman's business to go ahead and speak to the bride's people.
    hint: Ask Heimir for Brynhild's hand, at Hlymdale, one step east of Duisburg.
    action: Put Gunnar's suit to Heimir
    bits:
      - kind: choice
        prompt: >-
          "She chooses for herself," says Heimir, her foster-father. "She made that fire so that only Sigurd could get through, and he did, and gave her a ring and said he would be back by autumn."


          Something sneezes inside his harp. He opens a little door, and a child of not quite two looks out, with eyes that you can hardly meet.
          "Aslaug," he says. "Brynhild gave her up so as to wait. If Grimhild learns that Sigurd has an heir, she will not see three."
        options:
          - id: swear
            label: Swear on your own blood to keep her from Grimhild.
            bits:
              - {kind: narrative, msg: 'He makes the cut himself, and makes it deep. Then he tells you that he will be playing outside the kitchen door all winter, wherever Brynhild is, with the harp. If ever it would do more good than harm, you are to whistle.'}
              - {kind: damage, amount: 20}
              - {kind: flag_write, set: [saga_aslaug_near]}
          - id: send
            label: Give him the money to take her far down the coast.
            bits:
              - {kind: cost, gold: 250}
              - {kind: narrative, msg: 'He will go as soon as the glue is dry. In return he gives you a cloak sewn with runes against burning, which Brynhild made for whoever should bring Sigurd back to her.'}
              - {kind: flag_write, set: [saga_fire_cloak]}
          - id: shut
            label: Shut the little door. You came about a wedding, and saw a harp.
            bits:
              - {kind: narrative, msg: 'You report that the family has no objection. Gunnar gives you an arm-ring. Sigurd has stopped his horse at the gate, with his head on one side. "Is that a child crying?" he says.'}
              - {kind: reward, gold: 200}
      - {kind: reward, xp: 380}
      - {kind: unlock, quests: [saga_hindfell_3]}
  - id: saga_hindfell_3
    title: In Gunnar's Shape
    arc: The Wavering Fire
    source: The Saga of the Volsungs
    level: 14
    npc: sigurd
    activateNode: hindfell
    waypointNode: hindfell
    gate: {questsDone: [saga_hindfell_2]}
    desc: Gunnar has only to ride through the fire.
    hint: Climb Hindfell, one step east of Hlymdale.
    action: Hold the king's stirrup
    bits:
      - kind: choice
        prompt: >-
          Gunnar is no coward. He puts his horse at the flames three times, and it sits down. He borrows Sigurd's, and it will not stir.


          "Mother taught us a way of changing shapes," he says. "Somebody could go in as me. Only to ask her."


          "Of course," says Sigurd, taking off his gloves. He does not know that he is about to cheat the woman he swore to marry. You could go instead.
        options:
          - id: sigurd
            label: Let Sigurd go.
            bits:
              - {kind: narrative, msg: 'The fire lies down for him like a dog. He stays three nights, wearing Gunnar''s face, with a drawn sword down the middle of the bed. He comes out with her promise, and a ring from her hand. "It fits," he says, puzzled, and gives it to his wife.'}
              - {kind: reward, xp: 200}
          - id: ride
            label: Put on Gunnar's face yourself, and cut a way through.
            bits:
              - kind: combat
                key: saga_wavering_fire
                onWin: [{kind: narrative, msg: 'She is standing in her mail, with her arms already out. You watch them sink. "Who are you?" Gunnar, you say. She has sworn, so she gives you her hand and the ring off it. Gunnar passes the ring on to his sister.'}]
                onLose: [{kind: narrative, msg: 'You fall through it, burning, and she puts you out with a rug. It counts. "Gunnar," she repeats, looking past you at the gap. She gives up her ring like a surrendered sword, and by nightfall Gunnar''s sister has wheedled it from him.'}]
              - {kind: flag_write, set: [saga_you_rode]}
              - {kind: favor, npc: sigurd, add: 1}
          - id: cloak
            label: Put on Gunnar's face, and Brynhild's own cloak.
            when: {flags: [saga_fire_cloak]}
            why: You have nothing that is proof against her fire.
            bits:
              - {kind: narrative, msg: 'You walk in as if through warm rain. She knows her own stitches, and looks behind you for the bridegroom, and you have to say that you are he. She keeps her oath. Her ring goes to Gunnar, who carelessly lets his sister have it.'}
              - {kind: flag_write, set: [saga_you_rode]}
              - {kind: favor, npc: brynhild, add: 1}
              - {kind: reward, xp: 400}
      - {kind: flag_write, set: [saga_brynhild_won]}
      - {kind: reward, xp: 450}
      - {kind: unlock, quests: [saga_hindfell_4]}
  - id: saga_hindfell_4
    title: Farther Out in the River
    arc: The Wavering Fire
    source: The Saga of the Volsungs
    level: 14
    npc: brynhild
    activateNode: giukings_hall
    waypointNode: giukings_hall
    gate: {questsDone: [saga_hindfell_3]}
    desc: At the wedding feast Sigurd's memory came back. He said nothing. Then the two queens went to wash their hair.
    hint: Go to the Hall of the Giukings on the Rhine, one step south of Hlymdale.
    action: Knock at Brynhild's bower
    bits:
      - kind: choice
        prompt: >-
          Brynhild waded out upstream, saying that the wife of the man who rode the fire need not use another woman's rinsings. Gudrun held up her hand with Brynhild's ring on it. Gunnar never passed the fire, she said, and who but her own Sigurd could have?


          That was seven days ago. She has not eaten or spoken. Now they send you. She is lying
          with her eyes open, and the loom is in pieces. "You were there," she says. "Tell me what was done to me."
        options:
          - id: ale
            label: Tell her about Grimhild's ale. He never chose to forget.
            bits:
              - {kind: narrative, msg: 'She sends for him. He offers to leave Gudrun, and his chest swells so that the rings of his mail burst. "I will not have two kings in one hall," she says. "It was easier when you were false."'}
              - {kind: favor, npc: brynhild, add: 1}
              - {kind: favor, npc: sigurd, add: 1}
          - id: confess
            label: Say that it was you behind Gunnar's face, and that Sigurd never lied to her.
            when: {flags: [saga_you_rode]}
            why: It was Sigurd who went through the fire.
            bits:
              - {kind: narrative, msg: 'She has the beam of the loom in her hand before you see her move. When you can hear again she is saying, "Then he never stood before me and did not know me." She gives you a flask for the ribs.'}
              - {kind: damage, amount: 26}
              - {kind: reward, items: [potion_superior]}
              - {kind: flag_write, set: [saga_brynhild_relents]}
              - {kind: favor, npc: brynhild, add: 1}
          - id: deny
            label: Swear that Gudrun is lying.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 18
                onPass: [{kind: narrative, msg: 'She very nearly manages to believe you. She gets up and goes in to dinner, and Gunnar rewards you. But Sigurd passes her the salt, with his eyes on the table, and she sees that he remembers.'}, {kind: reward, gold: 300}]
                onFail: [{kind: narrative, msg: 'She scratches one rune on the bedpost, and your tongue swells until you are on the floor, fighting for air. "You too," she says.'}, {kind: damage, amount: 28}]
      - {kind: narrative, msg: 'That night she tells Gunnar that one of three must die: he, or Sigurd, or herself. Gunnar thinks about his honour, and then about the gold in the loft.'}
      - {kind: reward, xp: 450}
      - {kind: unlock, quests: [saga_hindfell_5]}
  - id: saga_hindfell_5
    title: Wolf's Meat
    arc: The Wavering Fire
    source: The Saga of the Volsungs
    level: 14
    activateNode: giukings_hall
    waypointNode: giukings_hall
    gate: {questsDone: [saga_hindfell_4]}
    desc: Gunnar has sworn never to harm Sigurd. His youngest brother, Guttorm, was too young to swear.
    hint: Watch outside Sigurd's door, in the Hall of the Giukings.
    action: Sit up in the passage
    bits:
      - kind: choice
        prompt: >-
          They have been feeding Gunnar's young brother Guttorm on boiled wolf and snake. Twice he has gone in to kill Sigurd, and backed out because the eyes were open. Now there is
          the sound of sleep, and he is coming down the passage a third time, on his toes, dribbling.


          Brynhild stands at the far end in her mail. "Let him by," she says. "I shall go the same hour, and we shall have one fire, and nobody else's face. It is all that is left that I want."
        options:
          - id: aside
            label: Stand aside.
            bits:
              - {kind: narrative, msg: 'Sigurd, dying, throws his sword, and Guttorm falls in two directions. Brynhild laughs once. Then she gives away her gold, some of it to you, and leans on her own blade. They are burnt together, with the sword between them.'}
              - {kind: flag_write, set: [saga_volsung_pyre]}
              - {kind: reward, xp: 300, gold: 700}
          - id: fight
            label: Bar the door.
            bits:
              - kind: combat
                key: saga_guttorm
                onWin:
                  - kind: if
                    when: {flags: [saga_brynhild_relents]}
                    then: [{kind: narrative, msg: 'At the last it is Brynhild who catches the boy''s wrist. "He did not lie to me," she says. "He may live." She looks once through the door at the sleeping man, leaves you her bride-gold, and takes the mountain road.'}]
                    else: [{kind: narrative, msg: 'Sigurd comes to the door in his shirt, alive. He thanks you with gold. Brynhild cuts a rune at you that drops you to your knees, and goes out to the stable. The next night there is a light on Hindfell.'}, {kind: damage, amount: 20}]
                  - {kind: flag_write, set: [saga_volsung_alone]}
                  - {kind: reward, gold: 400}
                onLose:
                  - {kind: narrative, msg: 'He goes over you. You hear the blow, and the thrown sword that answers it, and Gudrun waking in the wet bed. Brynhild stops to put a cushion under your head. By evening she is lying beside Sigurd on the pyre.'}
                  - {kind: flag_write, set: [saga_volsung_pyre]}
          - id: whistle
            label: Whistle for Heimir, and open the harp.
            when: {flags: [saga_aslaug_near]}
            why: There is nobody at the kitchen door.
            bits:
              - {kind: narrative, msg: 'Aslaug climbs out and stares at Guttorm with her father''s eyes, wide open, and he drops the sword and runs. Grimhild''s door creaks. "Now they know," you say. "Who is to guard her, if you are dead?" Brynhild calls you something terrible, throws you her purse, and picks up her daughter.'}
              - {kind: flag_write, set: [saga_volsung_child]}
              - {kind: reward, xp: 400, gold: 250}
      - {kind: reward, xp: 600, items: [saga_burst_ring]}

monsters:
  - id: saga_wavering_fire
    name: Brynhild's Fire
    desc: It was told to admit one man, and it knows that you are not he, whatever you have done to your face.
    shape: fiend
    tier: deadly
    ac: 16
    hp: 216
    atk: 16
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 16
    trophy: {name: Flame That Has Set Hard, sell: 59}
  - id: saga_guttorm
    name: Guttorm, Fed on Wolf
    desc: He is sixteen, and until last week he followed Sigurd about and copied his walk.
    shape: soldier
    tier: hard
    ac: 17
    hp: 187
    atk: 12
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 8
    trophy: {name: Bowl with Grey Hairs in It, sell: 28}
    phases: [{hp: 60, trait: extra_attack, text: 'The wolf is used up, and he comes to the snake.'}]

items:
  - {id: saga_burst_ring, name: Link from Sigurd's Mail, type: keepsake, desc: 'Gold, from the dragon''s hoard, and swept up outside Brynhild''s door. It was broken from the inside.'}

epilogues:
  - id: saga_hindfell_end
    title: The Wavering Fire
    passages:
      - {flag: saga_volsung_pyre, text: 'Sigurd and Brynhild are carved on church doors from Norway to the Isle of Man. The gold goes into the Rhine, and takes every one of the Giukings after it.'}
      - {flag: saga_volsung_alone, text: 'Sigurd is a good husband for thirty years, and has his chair placed facing the mountains. On the night he dies, shepherds see the fire on Hindfell go out.'}
      - {flag: saga_volsung_child, text: 'Five men are sent to kill Aslaug, at different times, and her mother buries them behind the hen coop. The girl grows up to be a queen, and knows all the runes.'}
