items:
  - id: grove_list_slippers
    name: Whisper's Slippers
    type: keepsake
    desc: Felted from bog cotton, for going past Mother's door.
    effects: [{effect: stealth, base: 1}]

quests:
  - id: what_whisper_did
    title: What Whisper Did
    arc: The Crones
    activateNode: crones_mire
    waypointNode: crones_mire
    npc: whisper
    gate: {questsDone: [whispers_trial], actMin: 3}
    desc: Now that she has been overheard once, Whisper has something worse to let slip.
    hint: Linger near Whisper's door.
    action: Happen to be near Whisper
    bits:
      - kind: choice
        prompt: >-
          "There were four of us," Whisper tells the water butt. "The night we ran, somebody was frightened, and said in her sleep,
          only she wasn't asleep, which way we were going. And Mother came, and caught the slowest. Her name was Skip." The
          ladle trembles. "The others think it was the dog barking. Somebody has let them think so for three hundred years.
          If only they were to be passing, some time."
        options:
          - id: arrange
            label: Contrive to have both sisters behind the woodpile when she says it again.
            bits:
              - kind: skill_check
                stat: INT
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      It takes a lost hen and a false report of cloudberries. She says it all to the butt. After a long
                      quiet Glut addresses the woodpile. "Tell her we never had a dog," she says thickly. "Tell her she was
                      nine."
                  - {kind: flag_write, set: [grove_whisper_forgiven]}
                onFail:
                  - kind: narrative
                    msg: >-
                      They arrive too late for the fright and in time for the name. Glut throws the chopping block, and you are
                      in the way. But all three are now screaming about Skip, who has not been mentioned since the night itself.
                  - {kind: damage, amount: 9}
                  - {kind: flag_write, set: [grove_whisper_quarrel]}
          - id: face
            label: Take her by the shoulders and turn her to face them.
            bits:
              - kind: narrative
                msg: >-
                  She fights like a cat in a sack. Then she is looking at her sisters, and out comes a small, rusty word that she
                  has never used. "You," she says. "I did it to you." Glut goes in and bangs pans. It will be a bad winter in
                  that house; but Wane has left her door open.
              - {kind: flag_write, set: [grove_whisper_quarrel]}
          - id: enough
            label: Remark to the sky that somebody has heard, and that it can stop there.
            bits:
              - kind: narrative
                msg: >-
                  "Can it?" she asks the butt. "And the somebody doesn't think we're wicked?" You tell the sky that it thinks she
                  was a child. She cries with her back to you. Later you find a pair of slippers on the path, where anyone
                  might have dropped them.
              - {kind: reward, items: [grove_list_slippers]}
      - {kind: reward, xp: 250}
      - {kind: favor, npc: whisper, add: 1}

  - id: the_man_who_came_to_dine
    title: The Man at the Far End
    arc: The Crones
    activateNode: crones_kitchen
    waypointNode: crones_kitchen
    npc: glut
    gate: {questsDone: [gluts_trial], actMin: 3}
    desc: A needle pedlar called at Glut's door twelve years ago, and is still at table.
    hint: Walk down Glut's table and find out who is chewing.
    action: Follow the sound of chewing
    bits:
      - kind: choice
        prompt: >-
          The chewing is a pedlar called Vemund, who has grown into the chair like a loaf into its tin. Glut draws you behind a ham. "Look at
          him. Look at those dear ears. Ask him to marry me and he'll say yes; ask him to eat the tablecloth, and watch. Tell
          me what a yes is worth from a man who hasn't got the other thing." She wrings her apron. "Get it out of him. Get me one no,
          so I can ask."
        options:
          - id: turnip
            label: Question him until you find something that he cannot stomach.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      It is dill. He has hated it for twelve years. You have her bring a great bunch, and he sweats, and grips the
                      table, and says, "I'd as soon not." She asks the other question before he has got his breath. He
                      thinks about it for a full minute, the best of her life, and says that he would.
                  - {kind: flag_write, set: [grove_glut_wed]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You go on at him until he bursts out, "No! No to all of it! I had a round, I had a donkey!" and goes
                      through the wall, wearing the chair. Glut stands in the draught. "Listen to that," she says, with the tears
                      running down. "Hear how well he does it."
                  - {kind: flag_write, set: [grove_vemund_left]}
          - id: carry
            label: Haul him outside, chair and all, and let him choose on an empty stomach.
            bits:
              - kind: narrative
                msg: >-
                  It is like moving a font. He sits on the planks for an hour, looking at the distance, until his belly makes a
                  noise that he had forgotten. "She's a grand woman," he says. "But I'd like to be hungry for a bit." He
                  gives you his stock to sell, and sets off very slowly for Sweden.
              - {kind: time, hours: 1}
              - {kind: reward, gold: 70}
              - {kind: flag_write, set: [grove_vemund_left]}
          - id: bribe
            label: Pay him to say no to the next dumpling.
            bits:
              - {kind: cost, gold: 30}
              - kind: narrative
                msg: >-
                  He reads it off his palm. Glut shrieks, proposes, and is accepted. Over her shoulder he gives you a look that you
                  cannot make out at all, and reaches for the dumpling.
              - {kind: flag_write, set: [grove_glut_deceived]}
      - {kind: reward, xp: 250}
      - {kind: favor, npc: glut, add: 1}

  - id: the_dark_of_the_moon
    title: The Dark of the Moon
    arc: The Crones
    activateNode: crones_mire
    waypointNode: crones_mire
    npc: wane
    gate: {questsDone: [wanes_trial], actMin: 3}
    desc: Wane dies once a month. Her sisters always find that they have something on the stove.
    hint: See Wane out.
    action: Sit down by Wane's bed
    bits:
      - kind: choice
        prompt: >-
          You can see the pattern of the blanket through Wane's hands.


          "I go out, and then I come back." She rests. "But I never know that I will." And: "Lately something waits in the dark."


          Under the floor there is a scrape, as of a spade. Through the wall her sisters are being very busy.
        options:
          - id: hand
            label: Hold her hand all the way, whatever comes.
            bits:
              - kind: skill_check
                stat: CON
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      "It is colder than usual. Are you still there? Don't let go. Not yet. Now."


                      Your arm goes with her, to the shoulder, into a place where something noses at it and finds that she is
                      accompanied. You hold a fistful of nothing for a hundred breaths. Then it has fingers.
                  - {kind: reward, xp: 80}
                onFail:
                  - kind: narrative
                    msg: >-
                      The cold stops your heart for a beat or two, and you wake on the floor with your arm still up on the
                      bed. Somebody very small has hold of your thumb, and has been pulling you back.
                  - {kind: damage, amount: 14}
              - {kind: flag_write, set: [grove_held_wane]}
          - id: sisters
            label: Hammer on the wall until her sisters come.
            bits:
              - kind: narrative
                msg: >-
                  It takes an hour, and language. They edge in like cattle on to a ferry. "Stop it at once," Glut tells her,
                  "sit up," and then, "Go on, then, pet. Mind the step." Whisper says into the pillow that some people could never
                  bear to watch, that was all it was. You wait outside. The digging falters, and moves off.
              - {kind: time, hours: 1}
              - {kind: flag_write, set: [grove_sisters_sat]}
          - id: below
            label: Go under the house and deal with what is waiting.
            bits:
              - kind: combat
                key: grove_sapper
                count: 2
                onWin:
                  - {kind: narrative, msg: "They had nearly finished a sort of trap. You break it up. Overhead the bed creaks as a small weight leaves it, alone, and later creaks again."}
                onLose:
                  - {kind: narrative, msg: "In the struggle the whole working floods, and they abandon it. She has slipped out and back while they were busy with you."}
      - {kind: narrative, msg: "There is a girl of six in the bed, with all her teeth. By supper she will be eighty again; but just now she has any number of words, and she tells you about frogs."}
      - {kind: reward, xp: 280}
      - {kind: favor, npc: wane, add: 1}

  - id: one_door
    title: One Door
    arc: The Crones
    activateNode: crones_mire
    waypointNode: crones_mire
    gate: {questsDone: [what_whisper_did, the_man_who_came_to_dine, the_dark_of_the_moon]}
    desc: All three sisters are sitting on the same step, and want an outside opinion.
    hint: Hear what the Crones mean to do with themselves.
    action: Join the sisters on the step
    bits:
      - kind: if
        when: {flagsPath: [contractsSlain.the_hag_queen]}
        then:
          - kind: narrative
            msg: >-
              They felt her go. "Don't apologise," says Glut. "She did sing nicely," Whisper tells her knees. Wane has put out four
              cups, and a fifth a long way off.
        else:
          - kind: narrative
            msg: >-
              The wind is in the north, and carries a far-off voice calling three names, and saying that it is getting dark. They
              flinch. Then Glut puts an arm round each of the others, and they let it call.
      - kind: choice
        prompt: >-
          "Hush, she said to one, and Eat up to the next, and to the last, You'll be the death of me," Whisper explains to a
          frog. "And it has been noticed that we're still doing as we're told."


          "Think of something else," Glut orders you.


          "We have time," says Wane. "A little."
        options:
          - id: sign
            label: Help them to raise the path and keep open house.
            bits:
              - kind: narrative
                msg: >-
                  You spend two hours in the mire to your waist, laying planks. One to hear what a traveller cannot say outright, one
                  to feed him, and one for if it is too late: it is a better inn than most. They pay you out of a jar of
                  coins from people who drowned on the old path.
              - {kind: time, hours: 2}
              - {kind: reward, gold: 150}
              - {kind: flag_write, set: [grove_crones_hang_a_sign]}
          - id: visit
            label: Tell them that they ran away only thirty miles, and might try the rest of the world.
            bits:
              - kind: narrative
                msg: >-
                  There is an appalled silence. "Fetch the map," says Glut. They pore over it until the light goes, three noses
                  in a row, and settle on Dovre to begin with, and then wherever you are going to be when you need them. Glut
                  clears out the larder into your pack.
              - {kind: reward, items: [potion, potion]}
              - {kind: flag_write, set: [grove_crones_go_visiting]}
      - {kind: reward, xp: 300}
      - {kind: flag_write, set: [crones_settled]}
