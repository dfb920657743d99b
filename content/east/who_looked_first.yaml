quests:
  - id: i_alone
    title: I, Alone
    arc: Who Looked First
    activateNode: riga_quay
    gate: {actMin: 5}
    desc: A Scholar King's monument has been dredged up at Riga, and it has been corrected.
    hint: Look at the stone that the dredgers have landed at Riga.
    action: Look at the dredged stone
    rumor: The dredgers at Riga have brought up a stone with seven crowns on it, and want it taken off their quay.
    bits:
      - kind: choice
        prompt: >-
          HERE I, ALONE AND UNAIDED, FIRST PERCEIVED THE VOID. Kaupo the dredger says that he has heard of six others just
          like it, each with a different king. But this one has had a thousand years of river over it, and the word ALONE
          is coming off. It is plaster. The foreman wants the thing broken up for ballast by noon.
        options:
          - id: pick
            label: Pick out the plaster with a pin.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'It lifts like a scab. The mason first cut ON BEING TOLD, and was made to think again.'}
                  - {kind: reward, xp: 250}
                onFail:
                  - {kind: narrative, msg: 'The whole face comes away and lands on your foot. On the back of it, in reverse, you can read BEING TOLD.'}
                  - {kind: damage, amount: 8}
          - id: buy
            label: Buy it as ballast, and have it stood in the town square to weather.
            bits:
              - {kind: cost, gold: 120}
              - {kind: narrative, msg: 'The first shower does it. Half Riga is there to see ALONE slide down the stone, and leave ON BEING TOLD.'}
              - {kind: flag_write, set: [east_stone_set_up]}
      - kind: narrative
        msg: Low down, where masons put their own business, is a note. "Alterations to all seven, by order. Spoil and first drafts to the store under the hill at Kiev."
      - {kind: reward, xp: 500}
      - {kind: unlock, quests: [first_drafts]}

  - id: first_drafts
    title: First Drafts
    arc: Who Looked First
    activateNode: kiev_caves
    waypointNode: kiev_caves
    gate: {questsDone: [i_alone]}
    desc: Somebody told the Scholar Kings about the Void, and they had it taken off their monuments.
    hint: Find the masons' store, below the Monks' Caves at Kiev.
    action: Put your shoulder to the dressed stone
    bits:
      - kind: choice
        prompt: >-
          Behind it, slabs stand in racks like plates. A bronze arm is going along them on a rail with a chisel, and has
          been for ten centuries; wherever it finds a certain word it cuts a neat oblong hole. It has done all but the
          last rack. You hold up the candle, and it pauses, and reads your face in case the word is there.
        options:
          - id: break
            label: Stop it before it reaches the last rack.
            bits:
              - kind: combat
                key: east_corrector
                onWin:
                  - {kind: narrative, msg: 'It jams, with the chisel an inch from the stone. The last slab has had only its first line done: WE HAD IT FROM (hole), WHO DOES THE JARS, AND WHOSE WAGES ARE ENTERED AT THE BARROW ON THE DON.'}
                onLose:
                  - {kind: narrative, msg: 'It puts you out with the chippings. You have to piece the sentence together from the floor, and the name is dust; but someone did the jars, and was paid from a barrow on the Don.'}
          - id: holes
            label: Leave it to its work, and measure the holes.
            bits:
              - {kind: time, hours: 1}
              - kind: skill_check
                stat: INT
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'Every hole is five letters long, and never has a title in front of it. It comes after "told by" and before "who was sent for more oil". One slab refers the reader to the wage lists, in the barrow on the Don.'}
                  - {kind: reward, xp: 1200}
                onFail:
                  - {kind: narrative, msg: 'You lean too close, and it corrects your ear. A monk who bandages you says that the last scholar to come down here went on to a barrow by the Don, muttering about wages.'}
                  - {kind: damage, amount: 15}
      - {kind: reward, xp: 550}
      - {kind: unlock, quests: [stopped_from_wages]}

  - id: stopped_from_wages
    title: Stopped from Wages
    arc: Who Looked First
    activateNode: tana_kurgan
    waypointNode: tana_kurgan
    gate: {questsDone: [first_drafts]}
    desc: Whoever first saw the Void did the jars, and was on a payroll.
    hint: Search the tablets in the Thief's Barrow, one step east of Tana.
    action: Take up the floor of the bottom chamber
    bits:
      - kind: choice
        prompt: >-
          The Kings' paymaster had himself buried with his accounts, and he sits up as you lift the first of them. He is
          mostly gold wire and disapproval. "Those are closed," he says. You explain what you want. "The jar girl. She
          reported one missing, and said that it had not been broken or stolen but had left off having been there. It was
          stopped from her wages. She went on saying it. She owes four coppers, with interest, and her file is sealed until it is paid."
        options:
          - id: pay
            label: Pay what she owes.
            bits:
              - {kind: cost, gold: 450}
              - {kind: narrative, msg: 'He has been merciful about the compounding. He bites each coin, stamps a tablet QUIT, and lies down with the look of a man whose books have balanced at last.'}
              - {kind: flag_write, set: [east_jar_paid_for]}
              - {kind: reward, xp: 900}
          - id: dispute
            label: Dispute the charge. She was right about the jar.
            bits:
              - kind: combat
                key: east_paymaster
                label: An appeal
                onWin:
                  - {kind: narrative, msg: '"Allowed," says the skull, from the far side of the chamber. "Under protest." You find the place and scratch out the four coppers yourself.'}
                onLose:
                  - {kind: narrative, msg: 'The appeal is dismissed, up the ladder. But you have come away with a tablet stuck to your back, and it is hers.'}
      - kind: narrative
        msg: >-
          The name has been cut out here too. What is left says that she was nine, and that she was afterwards set to sit
          up nights on a roof, to see whether anything else went. Her lists were sent to the star-gazers.
      - {kind: reward, xp: 600}
      - {kind: unlock, quests: [the_night_lists]}

  - id: the_night_lists
    title: The Night Lists
    arc: Who Looked First
    activateNode: maragha_tower
    waypointNode: maragha_tower
    gate: {questsDone: [stopped_from_wages]}
    desc: A girl of nine was put on a roof to watch the world go missing.
    hint: Find her lists in the Observatory at Maragha, one step south of Tabriz.
    action: Ask the astronomers for the year 360
    bits:
      - kind: choice
        prompt: >-
          She could not write, so she drew: a jar, a cat, a star in the handle of the Plough, her mother's way of doing
          plaits. There are seven years of it, on potsherds, and the Kings' great treatise is simply these in order, with
          long words. In the corner of each she has put a tiny figure on a roof, to show who was looking.


          The last astronomer begs you not to say so. The treatise is all that they have to teach, and the goats are not doing well.
        options:
          - id: publish
            label: Lay the sherds out in the courtyard, beside the treatise, for anyone to compare.
            bits:
              - kind: narrative
                msg: >-
                  The students go up and down the rows, and get angry, and then get interested. One asks whether anybody has
                  been checking the sky lately. Nobody has. The old man watches them climb to the roof without him.
              - {kind: flag_write, set: [east_sherds_shown]}
          - id: teach
            label: Persuade him that he would rather be the one who found her.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'He tries over "my discovery" once or twice, and catches himself, and goes red. "That is how they began, isn''t it?" He writes her a title page, with a gap in it, and puts his own name nowhere.'}
                  - {kind: flag_write, set: [east_sherds_shown]}
                  - {kind: reward, xp: 400}
                onFail:
                  - {kind: narrative, msg: 'He agrees with every word, and that night moves the sherds to a damper cellar. You have kept one in your boot.'}
      - kind: narrative
        msg: The last drawing is of a great arch, with seven crowns going away from it on camels. The small figure is round at the back, by a drain.
      - {kind: reward, xp: 700}
      - {kind: unlock, quests: [round_at_the_back]}

  - id: round_at_the_back
    title: Round at the Back
    arc: Who Looked First
    activateNode: ctesiphon_arch
    waypointNode: ctesiphon_arch
    gate: {questsDone: [the_night_lists]}
    desc: The Kings went off to save the world, and did not take her.
    hint: Dig out the scullery behind the Arch at Ctesiphon, by Baghdad.
    action: Dig by the drain
    bits:
      - kind: narrative
        msg: >-
          Four feet down is a shelf, with a row of rings on it where jars stood, and one clean place. Under the shelf
          the wall is covered with scratches. They are all the same five letters, hundreds of times, getting better.
          Somebody in the kitchen taught her that much.


          Something is lying along the wall with its cheek against them, licking. It has been at it a long time, for it can
          only take what one person knows, and she showed the cook. "There are three left," it says. "She was the first who ever looked at us. It was so rude."
      - kind: choice
        prompt: There are two left.
        options:
          - id: fight
            label: Get between it and the wall.
            bits:
              - kind: combat
                key: east_first_seen
                onWin:
                  - {kind: narrative, msg: 'It is the oldest of them, and comes apart like a cobweb in a cupboard. One name is left on the plaster, the last and best, with a flourish. You read it out. TABNI.'}
                onLose:
                  - {kind: narrative, msg: 'It throws you against the wall so hard that the plaster prints your arm. When you can next attend to anything, the bruise has come up, backwards, and you read it in a puddle. TABNI.'}
          - id: echo
            label: Read it, and run round to the throne, and try the echo.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'You go through the thistles with it snapping at the word in your mouth. "TABNI!" The biggest doorway in the world takes it up, and says it to Baghdad. Every stork leaves. Behind you something chokes.'}
                  - {kind: reward, xp: 1700}
                onFail:
                  - {kind: narrative, msg: 'It brings you down ten yards short, and you can only gasp it at a boy who is minding a donkey. "Tabni?" he says. "That''s a nice name. I''ll call her that." The teeth go out of your leg.'}
                  - {kind: damage, amount: 28}
      - {kind: flag_write, set: [tabni_named]}
      - {kind: reward, xp: 950, knowledge: 'The first to see the Void was Tabni, aged nine, who did the jars.'}

monsters:
  - id: east_corrector
    name: The Corrector
    desc: An arm on a rail, built to remove one word from history and not particular about what is near it.
    shape: construct
    tier: hard
    ac: 18
    hp: 135
    atk: 9
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 5
    trophy: {name: Chisel Worn to a Stub, sell: 32}
  - id: east_paymaster
    name: The Kings' Paymaster
    desc: He has been dead for a thousand years, and has entered it as leave.
    shape: skeleton
    tier: hard
    ac: 17
    hp: 155
    atk: 9
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 4
    voidTainted: true
    trophy: {name: Gold Wire Knuckle, sell: 36}
  - id: east_first_seen
    name: The First Seen
    desc: It once took a jar, and a child noticed, and it has never got over it.
    shape: ooze
    tier: hard
    ac: 18
    hp: 190
    atk: 10
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 4
    voidTainted: true
    trophy: {name: The Missing Jar, sell: 38}

epilogues:
  - id: east_epilogue_tabni
    title: Tabni
    passages:
      - when: {flags: [tabni_named, east_sherds_shown]}
        text: The star in the handle of the Plough comes back, and the students at Maragha name it for her. It is the small one, beside the bright one, that is used for testing whether people can see.
      - flag: tabni_named
        text: No book has Tabni in it. But it gets about the kitchens, from Baghdad to Bergen, and a child who says that something is wrong is told, "All right, Tabni," and somebody goes to look.
  - id: east_epilogue_stone
    title: On Being Told
    passages:
      - when: {flags: [east_stone_set_up, east_jar_paid_for]}
        text: The stone stands in Riga market with a receipt for four coppers nailed to it. Apprentices take their masters to see it.
      - flag: east_stone_set_up
        text: In Riga, anyone who takes the credit for something is asked whether he did it alone and unaided, and if it looks like rain.
