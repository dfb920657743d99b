items:
  - id: grove_knave_of_bells
    name: Knave of Bells
    type: quest
    desc: A youth in profile, with his hand cupped to his ear and the clappers tied.
  - id: grove_sow_of_acorns
    name: Sow of Acorns
    type: quest
    desc: Transparent with butter. The sow has been painted leaving some.
  - id: grove_deuce_of_leaves
    name: Deuce of Leaves
    type: quest
    desc: The lowest card in the pack. One of the two leaves is falling.

quests:
  - id: whispers_trial
    title: Whisper's Trial
    type: main
    arc: The Crones
    activateNode: crones_mire
    waypointNode: crones_mire
    npc: whisper
    gate: {questsDone: [a_friendly_hand]}
    desc: The eldest sister has never said anything to anybody. She says it near them.
    hint: Find out from Whisper where the Knave of Bells is, without being told.
    action: Knock at the muttering door
    bits:
      - kind: choice
        prompt: >-
          "It wants the Knave," the old woman remarks to her distaff. "As if we'd say, with it standing there looking at
          us. We might mention it later, when it's gone. Not that anyone ever catches a word." The door shuts.


          You notice that her muttering stops dead a foot from the wall. Something under the eaves, like a wet leather
          cloak, is getting it all first.
        options:
          - id: creep
            label: Leave noisily, and creep back beneath the floor.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      You lie in the black water with your ear to a knothole. "In the heron's nest," she is saying, "and I
                      was pretty once, and I should have liked to see Nidaros." It goes on for some while. You let a
                      plank creak as you leave, and hear her gasp with joy.
                  - {kind: reward, xp: 350}
                  - {kind: flag_write, set: [grove_heard_nidaros]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You put your hand on a pike. "Somebody is under the floor," she tells the distaff, thrilled, "being
                      eaten. It would be a shame if it died before it heard about the heron's nest."
                  - {kind: damage, amount: 12}
          - id: aside
            label: Sit on her step and tell your troubles to your boot.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      You tell the boot about a man in a grey coat. The door opens an inch. "That's sad," she informs the
                      hinge. "We had him to tea." You observe to the boot that it was good of her. It is the first
                      conversation she has had in a century, and she tells the hinge all about the heron's nest.
                  - {kind: reward, xp: 350}
                onFail:
                  - kind: narrative
                    msg: >-
                      You spoil it by glancing at her. The door slams, and it is two hours in the midges before she
                      can bring herself to bring up herons with the kettle.
                  - {kind: time, hours: 2}
          - id: eaves
            label: Drag the thing out from under the eaves.
            bits:
              - kind: combat
                key: grove_eavesdropper
                onWin:
                  - kind: narrative
                    msg: >-
                      It bursts, and years of remarks go out across the mire at the top of her voice: her knees, her
                      sisters, the heron's nest, what she thought of the Archbishop. Ducks rise for a mile. "Oh, how
                      dreadful," she breathes. "Everyone will have heard."
                  - {kind: flag_write, set: [grove_burst_the_ear]}
                onLose:
                  - kind: narrative
                    msg: >-
                      It flaps off, leaking. One drop lands on your sleeve and says, in her voice, "the heron's nest".
      - {kind: narrative, msg: "The card is under three blue eggs, where it has been keeping out the damp."}
      - {kind: reward, xp: 220, items: [grove_knave_of_bells]}
      - {kind: favor, npc: whisper, add: 1}

  - id: gluts_trial
    title: Glut's Trial
    type: main
    arc: The Crones
    activateNode: crones_kitchen
    waypointNode: crones_kitchen
    npc: glut
    gate: {questsDone: [a_friendly_hand]}
    desc: The middle sister will give up her card to any guest who gets down from the table.
    hint: Dine with Glut in her kitchen, and stop.
    action: Sit down to dinner
    bits:
      - kind: choice
        prompt: >-
          "Sit. Eat. Get down when you've had enough, and take the card with you." It sounds easy until the first spoonful.
          It is what you were given when you were ill as a child, and then it is what you smelt through a window once
          and could not afford. The bowl does not go down. Your belt has begun to hurt. Glut stands over you with the
          ladle, enormous, and her eyes are begging. "Have some more."
        options:
          - id: refuse
            label: Put down the spoon and say, "No, thank you."
            bits:
              - kind: skill_check
                stat: WIS
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      It is like taking your hand out of a warm one. Glut lowers the ladle. "Say it again," she whispers;
                      and when you have, she sits down, for the first time in years, and finds out how her feet feel. She
                      peels the card off the bottom of the butter dish.
                  - {kind: reward, xp: 400}
                  - {kind: flag_write, set: [grove_refused_glut]}
                onFail:
                  - kind: narrative
                    msg: >-
                      What you say is, "Just a little." Two hours later the chair breaks. "Call that getting down,"
                      says Glut wearily, and tucks the card into your collar where you lie.
                  - {kind: time, hours: 2}
                  - {kind: damage, amount: 8}
          - id: serve
            label: Take the ladle from her, and fill her a bowl.
            bits:
              - kind: skill_check
                stat: STR
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      Her fingers come off it one at a time. She stares at the bowl; she has only ever tasted. "Take it
                      away," she says, and then, trying the shape of it, "No." She is so shaken that she gives you the card
                      and forgets to offer you anything for the road.
                  - {kind: reward, xp: 400}
                  - {kind: flag_write, set: [grove_fed_glut]}
                onFail:
                  - kind: narrative
                    msg: >-
                      She lifts the ladle with you on the end of it, and you drop off into the hearth. "Mind yourself!
                      Look at that burn! Take it, then, you've left the table."
                  - {kind: damage, amount: 12}
          - id: pot
            label: Kick the pot off the fire.
            bits:
              - {kind: narrative, msg: "It rolls on its side. The porridge comes out, gathers itself, and comes down the table at you to be finished."}
              - kind: combat
                key: grove_porridge
                onWin:
                  - {kind: narrative, msg: "The card is stuck to the bottom of the pot. \"Learn some manners,\" says Glut, glowing."}
                onLose:
                  - {kind: narrative, msg: "It carries you out through the door and sets. When you have chipped yourself free, the card is in your hair."}
      - {kind: reward, xp: 220, items: [grove_sow_of_acorns]}
      - {kind: favor, npc: glut, add: 1}

  - id: wanes_trial
    title: Wane's Trial
    type: main
    arc: The Crones
    activateNode: crones_mire
    waypointNode: crones_mire
    npc: wane
    gate: {questsDone: [a_friendly_hand]}
    desc: The youngest sister looks much the oldest, and wants to know whether you stay to the end of things.
    hint: Go out on the mire with Wane.
    action: Go in at the open door
    bits:
      - kind: choice
        prompt: >-
          Wane weighs no more than a basket, and you carry her out to an island where a cow elk is lying in the sedge. It is
          very old. Its breath goes in, and stays, and comes out.


          "She has been walking here since spring," says Wane. "There is nothing to be mended." Then: "See her to the door."


          A low, dark animal is circling the island, and has already had a piece of one leg.
        options:
          - id: guard
            label: Stand between her and the wolverine.
            bits:
              - kind: combat
                key: grove_wolverine
                onWin:
                  - kind: narrative
                    msg: >-
                      When you turn round it is over. She went with her head up, looking at the water, and nothing touching
                      her. "You missed the end," says Wane. "But she didn't."
                onLose:
                  - kind: narrative
                    msg: >-
                      It spends so long on you that the elk is dead before it gets to her. "That was one way," says Wane,
                      binding your arm. "Costly, but sound."
              - {kind: flag_write, set: [grove_guarded_the_elk]}
          - id: sit
            label: Light a fire, take her head in your lap, and wait.
            bits:
              - kind: narrative
                msg: >-
                  The head is as heavy as a child. Your legs go dead; the eyes beyond the fire come and go. You find that you
                  are breathing when she does, and so there comes a moment when you are waiting with your lungs full, and
                  have to go on alone. "Most people look away," says Wane. "You did not."
              - {kind: time, hours: 2}
              - {kind: reward, xp: 400}
          - id: knife
            label: Make it quick.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 12
                onPass:
                  - {kind: narrative, msg: "She is smelling your sleeve, and then she is not. \"That was for her?\" Wane asks. \"Or for you?\""}
                  - {kind: reward, xp: 300}
                onFail:
                  - kind: narrative
                    msg: >-
                      It takes three tries, and she breaks your rib with the last of her strength. You hold on to her and
                      say that you are sorry until it is over. "Badly done, poor child," says Wane. "But you stayed."
                  - {kind: damage, amount: 12}
              - {kind: flag_write, set: [grove_used_the_knife]}
      - {kind: narrative, msg: "She takes the card from her sleeve. \"For you,\" she says, and, when you have carried her back, \"Home.\""}
      - {kind: reward, xp: 220, items: [grove_deuce_of_leaves]}
      - {kind: favor, npc: wane, add: 1}
