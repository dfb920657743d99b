quests:
  - id: torunns_question
    title: Torunn's Question
    arc: The Children of Ljosdal
    activateNode: bergen_fish_market
    waypointNode: bergen_fish_market
    npc: torunn
    gate: {actMin: 3}
    rumor: The fish grader in Bergen market asks everyone with good boots whether they are going east.
    desc: Torunn was seven when her mother put her out in the snow and barred the door. Aldric heard why.
    hint: Speak with Torunn in Bergen's fish market.
    action: Ask Torunn why she is looking at your boots
    stages:
      - when: {flags: [grove_carrying_question]}
        hint: Put Torunn's question to Aldric, once the matter of the Token is settled.
        waypointNode: aldrics_clearing
    bits:
      - kind: narrative
        msg: >-
          Torunn gets down off the barrel. "Going east? I'm from Ljosdal. There's thirty of us. My mother kept my brother in, and put me out, in
          my shift, in February, and I beat on that door till I broke this finger. She never said a word. Next day she had
          the priest, Brother Aldric, that's a hermit now beyond Dovre." She shows you the finger. "I've a girl of seven myself now, and I look at her and I can't make it come
          out. Ask him what she confessed. I don't care what he swore. The birch-bark men will carry a letter."
      - {kind: favor, npc: torunn, add: 1}
      - {kind: flag_write, set: [grove_carrying_question]}
    completion: {flags: [grove_carrying_question], questsDone: [what_the_tree_knows], atNode: aldrics_clearing}
    onComplete:
      - kind: if
        when: {flags: [aldric_freed]}
        then:
          - kind: choice
            prompt: >-
              You ask about Torunn's mother. "She had found the swellings on herself and the boy," says Aldric, "so she put out
              the one who was clean. She sat against the door with her fist in her mouth. But that isn't what she confessed. She
              confessed that she had always loved the boy best, and was glad that it was him she got to keep." He rubs his new
              knees. "Would you write ahead? I don't know how much a letter should hold."
            options:
              - id: whole
                label: Write all of it.
                bits:
                  - {kind: narrative, msg: "It takes five lines. You try them in the other order, and it is no better, and you leave it for the bark carriers."}
                  - {kind: flag_write, set: [grove_torunn_told_all]}
              - id: door
                label: Write only why the door was barred, and ask him to leave it there.
                bits:
                  - {kind: narrative, msg: "\"Then you and I must keep the rest between us,\" he says, \"and mention it to each other sometimes.\" It makes a lovely letter."}
                  - {kind: flag_write, set: [grove_torunn_told_half]}
        else:
          - kind: choice
            prompt: >-
              You ask about Torunn's mother. "I can't, you know," says the tree. But he cannot help glancing at it: a narrow leaf, low
              down, well within reach. There is writing in the veins. He could not lift a finger to stop you.
            options:
              - id: pick
                label: Pick the leaf and send it to her.
                bits:
                  - kind: narrative
                    msg: >-
                      He makes no sound. It says that the mother and the boy had the swellings, and the girl was put out to save
                      her; and that the mother was glad, God forgive her, to be left with her favourite. Sap runs from the stalk
                      all the while that you are wrapping it.
                  - {kind: flag_write, set: [grove_torunn_told_all, grove_leaf_picked]}
              - id: saw
                label: Leave it. Ask him only what he saw with his own eyes.
                bits:
                  - kind: narrative
                    msg: >-
                      "Oh," he says. "Yes, that isn't sealed. When I opened the door she was sitting against it. She had bitten
                      through her hand. And there was a small pair of shoes warming by the fire." You put that down, and nothing else.
                  - {kind: flag_write, set: [grove_torunn_told_shoes]}
      - {kind: reward, xp: 350}
      - {kind: favor, npc: torunn, add: 1}

  - id: the_smoke_game
    title: The Smoke Game
    arc: Bergen in the Rain
    activateNode: bergen_fire_hall
    waypointNode: bergen_fire_hall
    gate: {actMin: 3}
    rumor: The Germans are initiating their new boys. Last year's games cost only one.
    desc: Every Hanse apprentice is hung in the chimney and asked riddles. This one has a weak chest.
    hint: Do something about the boy in the Germans' Fire Hall.
    action: Push through to the hearth
    bits:
      - kind: choice
        prompt: >-
          The Hanse clerks are heaping the fire with hair, fish guts and old shoes. The boy with the rope round him is called Sindre; he is
          twelve, half Norwegian, and you can hear him wheeze from the door. "Don't stop them," he gets out. "If I'm not smoked
          I'm not in, and Mother's sold the boat." Two hundred men are beating their mugs on the tables. Every one of them has
          been up there.
        options:
          - id: proxy
            label: Claim a merchant's right to send an agent, and go up for him.
            bits:
              - kind: skill_check
                stat: CON
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      You turn slowly in the reek while they ask how many herring make a bishop. You answer, and ask for more shoes.
                      When they let you down the roar shakes soot from the rafters, and Sindre is carried round on a bench.
                  - {kind: reward, xp: 100}
                onFail:
                  - kind: narrative
                    msg: >-
                      You come round in the cabbages, under a bucket. It counts. But the hall has gone quiet, for they have seen
                      what it did to a grown fighter, and some are looking at the size of the boy.
                  - {kind: damage, amount: 12}
              - {kind: flag_write, set: [grove_took_the_smoke]}
          - id: fight
            label: Challenge the Master of the Games for the rope.
            bits:
              - kind: combat
                key: grove_journeyman
                spar: true
                onWin:
                  - kind: narrative
                    msg: >-
                      The rope is yours, and you drop it on the fire. With nothing to hang them by, the year's boys are passed by
                      default. The beaten man sits in the ashes. "Then what did I do it for?" he asks, and really wants to know.
                  - {kind: flag_write, set: [grove_games_stopped]}
                onLose:
                  - {kind: narrative, msg: "By the time he has finished with you the fire has burnt clear. Sindre goes up into a little warm air, and comes down a member."}
          - id: beer
            label: Stand the hall a barrel, to be opened the moment that he is down.
            bits:
              - {kind: cost, gold: 60}
              - {kind: narrative, msg: "It is the shortest smoking on record. The riddle is \"What is your name?\" and he is given a hint."}
      - {kind: reward, xp: 240}

  - id: the_wool_ship
    title: The Wool Ship
    arc: Bergen in the Rain
    activateNode: bergen_bryggen
    waypointNode: bergen_bryggen
    gate: {actMin: 3}
    rumor: Bergen will pay anyone who answers the ship. Do not ask which ship; wait for fog.
    desc: The English ship that brought the pestilence still comes in with every fog, and asks for a line.
    hint: Stay on the wharf at Bryggen when the shutters close.
    action: Stay out in the fog
    bits:
      - kind: choice
        prompt: >-
          All along the wharf the shutters close. A ship comes in with no wind, grey wool bursting from her seams, and stops a rope's
          length off. Nine men stand at the rail. You are glad of the fog.


          "Ahoy the shore," one calls, in the accent of the Thames. "We've sickness aboard. Will somebody take a line?"


          In 1349 somebody did, and half of Norway died. The rope comes out of the murk and falls across your feet. It is warm.
        options:
          - id: line
            label: Make it fast, and bring them ashore for burial.
            bits:
              - kind: skill_check
                stat: CON
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      The fever goes up your arms, looks about, and is eighteen years too old. You carry them up the hill one at
                      a time. The master comes last. "Did it spread?" he asks. "We did worry." Behind the shutters the whole
                      town is listening, and an old woman's voice calls out, "Not much."
                  - {kind: reward, xp: 300}
                onFail:
                  - kind: narrative
                    msg: >-
                      You have the whole pestilence in two hours, lying on the planks, and live. When you can see again, the
                      fishwives have come out with sailcloth and are doing the rest. None of them has a family grave with room in it,
                      so they dig new.
                  - {kind: damage, amount: 18}
                  - {kind: time, hours: 2}
              - {kind: reward, gold: 80}
              - {kind: flag_write, set: [grove_ship_landed]}
          - id: burn
            label: Go up the rope with a tar pot and a flint.
            bits:
              - {kind: narrative, msg: "The deck gives like a mattress. \"I can't let you,\" says the master, through what he has for a mouth. \"I promised them dry land.\""}
              - kind: combat
                key: grove_wool_master
                onWin:
                  - {kind: narrative, msg: "The wool takes all at once. You dive, and come up to see eight men holding out their hands to the blaze, warm at last. The town's purse is lowered to you from a window."}
                  - {kind: reward, gold: 160}
                onLose:
                  - {kind: narrative, msg: "You go over the side, but the pot has rolled into the hold. He is still beating at the flames with his cap, and calling for a line, when she goes down."}
              - {kind: flag_write, set: [grove_ship_burned]}
      - {kind: reward, xp: 260}

  - id: a_clean_skin
    title: A Clean Skin
    arc: Bergen in the Rain
    activateNode: bergen_st_katarina
    waypointNode: bergen_st_katarina
    gate: {actMin: 3}
    rumor: The oldest sister at St Katarina's wants a word with a stranger, through the hatch.
    desc: One of the lepers of St Katarina's has nothing wrong with her, and all the others know it.
    hint: Go to the hatch at St Katarina's.
    action: Put your ear to the hatch
    bits:
      - kind: choice
        prompt: >-
          "It's our Åsta," says a voice like a dry hinge. "Sent in at fifteen with a rash. It was only the herring brine, it cleared in a
          month, and we never told her. We've no mirror. We tell her it's on her back." A long breath. "She's the only one with
          all her fingers. She does the dressings, and the plum tree. She's twenty-four, and I'm dying, and I can't go with this
          on me, and I can't do it to the others."
        options:
          - id: tell
            label: Call Åsta to the hatch and lend her your blade for a mirror.
            bits:
              - kind: narrative
                msg: >-
                  She is a long time, twisting to see. "Nine years," she says. You hear her walk back among the beans, and stop, and
                  say, "Which of you knew?" and nobody answer. She comes out with no bundle and goes down to the boats, touching
                  everything that she passes. There is no singing at dusk.
              - {kind: flag_write, set: [grove_asta_left]}
          - id: wage
            label: Endow a nurse's wage first, so that she can be told and still be asked.
            bits:
              - {kind: cost, gold: 120}
              - kind: narrative
                msg: >-
                  The old woman tells her herself. Åsta breaks every pot in the kitchen and walks out, and you find her an hour later
                  at the top of the hill, being rained on. "Wednesdays off," she says. "And I sleep in town, and I'm not forgiving anyone."
                  She has already noticed that it is time for the dressings.
              - {kind: reward, xp: 80}
              - {kind: flag_write, set: [grove_asta_paid]}
          - id: watch
            label: Climb the wall and watch her for a while before you say anything.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      She tests the bath with her elbow, and flinches at a nettle. No leper could. "Since I was seventeen," she says,
                      not looking up. "I'm not a fool. But they'd be so ashamed." You tell her that one of them is dying of it. She
                      dries her hands and goes in, and you hear the two of them begin to laugh, or something like it.
                  - {kind: reward, xp: 80}
                  - {kind: flag_write, set: [grove_asta_knew]}
                onFail:
                  - kind: narrative
                    msg: >-
                      The coping gives way, and you land at her feet. "Don't touch me, I'm unclean," she says; and you, winded, say,
                      "No, you're not," in front of all of them. She looks from face to face. She leaves by the gap you made.
                  - {kind: damage, amount: 5}
                  - {kind: flag_write, set: [grove_asta_left]}
      - {kind: reward, xp: 220}
