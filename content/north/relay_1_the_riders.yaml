quests:
  - id: asleep_in_the_saddle
    title: Asleep in the Saddle
    arc: The Relay Road
    activateNode: lubeck_ratskeller
    waypointNode: lubeck_ratskeller
    npc: marquard
    gate: {actMin: 4}
    desc: The riders of the Baltic post go to bed at night and wake up forty miles more tired.
    hint: See to the post-rider in Lübeck's Ratskeller.
    rumor: The Hanse post requires a person of strong nerves who is a heavy sleeper. Ask at the Lübeck Ratskeller.
    action: Catch the rider who is falling down the stairs
    bits:
      - kind: choice
        prompt: >-
          The rider is about twenty, and weighs no more than his boots. "Wizlaw, Stralsund stage," he says. "Don't let me
          sleep." The corners of his mouth are rubbed raw. His hair has been done in dozens of tiny, careful plaits.
          "The hag gets on your chest and then you're running, on your hands and feet, all night, up every lane there is.
          Two of us have died of it." His eyes slide shut, and on the flagstones his fingers begin to gallop.
        options:
          - id: watch
            label: Let him sleep, and listen to where he goes.
            bits:
              - {kind: time, hours: 1}
              - kind: skill_check
                stat: WIS
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      He pants out the turnings. Every so often he stops dead, and a woman's voice comes from his
                      throat, shy and hopeful: "Is this the house with the pear tree?" Then, "No. Sorry to trouble you."
                      Then he runs again. You know a delivery round when you hear one.
                  - {kind: flag_write, set: [north_heard_the_pear_tree]}
                  - {kind: reward, xp: 120}
                onFail:
                  - kind: narrative
                    msg: >-
                      You bend close, and something that is kneeling on him turns and looks at you. You cannot move or
                      breathe until the cook drops a pan. There are two bruises on your breastbone, the shape of knees.
                  - {kind: damage, amount: 10}
          - id: plaits
            label: Undo the plaits, one by one.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      With the last, he sighs and lies still. They were never reins. It is the way one does a small
                      girl's hair for church, and each is tied off with a thread of red wool. You keep the wool.
                  - {kind: flag_write, set: [north_has_red_wool]}
                  - {kind: reward, xp: 120}
                onFail:
                  - kind: narrative
                    msg: >-
                      They tighten as you pick, until your fingertips bleed. In the end the cook takes the shears to
                      him. He sleeps, bald as an egg, and the plaits crawl away up the stairs.
                  - {kind: damage, amount: 6}
              - {kind: flag_write, set: [north_wizlaw_rested]}
          - id: church
            label: Pay for a bed in the bell tower, and a boy to ring it all night.
            bits:
              - {kind: cost, gold: 60}
              - kind: narrative
                msg: >-
                  No hag will come near the noise. Wizlaw sleeps through it like a baby, and is the only one in the
                  parish who does.
              - {kind: flag_write, set: [north_wizlaw_rested]}
              - {kind: reward, xp: 60}
      - kind: narrative
        msg: His bag is for Marquard, the postmaster at Stralsund, three stages east. Nobody else is fit to carry it.
      - {kind: reward, xp: 300}
      - {kind: unlock, quests: [the_plaited_mane]}

  - id: the_plaited_mane
    title: The Plaited Mane
    arc: The Relay Road
    activateNode: stralsund_post
    waypointNode: stralsund_post
    npc: marquard
    gate: {questsDone: [asleep_in_the_saddle]}
    desc: When the riders stay awake, the hag takes the horses.
    hint: Bring Wizlaw's bag to the post house at Stralsund.
    action: Hand Marquard the bag
    bits:
      - kind: choice
        prompt: >-
          Marquard drops the bag, because the stable door has just come across the yard. After it comes a grey mare,
          stark asleep, eyes rolled white and foam to the shoulders, still running last night's road. She hits the wall,
          and wheels, and hits the pump.


          "That's my Duchess!" he roars. "I had her from a foal! Six nights she's been ridden!" He has a poleaxe in
          his hands and tears pouring into his beard. The street gate is open, and it is market day.
        options:
          - id: ride
            label: Jump for her back as she passes.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      Out of the gate, over a cheese stall, down the quay with the masts flickering by! You get a fist
                      in the plaits and saw through them with your knife, and aim her off the end of the slip. She wakes
                      in four feet of Baltic, and looks round to see who you are.
                  - {kind: flag_write, set: [north_duchess_saved]}
                  - {kind: favor, npc: marquard, add: 2}
                  - {kind: reward, xp: 500}
                onFail:
                  - kind: narrative
                    msg: >-
                      You go through the market underneath her, by one foot. Your weight pulls her up at last, in a
                      crockery stall, and she wakes with a tendon gone. She will live, and never carry the post again.
                  - {kind: damage, amount: 16}
                  - {kind: flag_write, set: [north_duchess_lamed]}
                  - {kind: favor, npc: marquard, add: 1}
                  - {kind: reward, xp: 200}
          - id: fight
            label: Slam the gate, and face her in the yard.
            bits:
              - kind: combat
                key: north_ridden_mare
                onWin:
                  - kind: narrative
                    msg: >-
                      You use the flat when you can. She goes down on her knees at last, and shudders, and wakes;
                      Marquard has her head in his lap before you have lowered your arm. One foreleg will never be
                      right.
                  - {kind: flag_write, set: [north_duchess_lamed]}
                  - {kind: favor, npc: marquard, add: 1}
                onLose:
                  - kind: narrative
                    msg: >-
                      She goes over you and into the gate, and the gate holds. Marquard sits by her until it is
                      finished. He asks you, very politely, to give him a little while.
                  - {kind: flag_write, set: [north_duchess_dead]}
          - id: axe
            label: Take the poleaxe from him, so that he need not.
            bits:
              - kind: narrative
                msg: >-
                  It takes one blow. Nobody in the market ever knows. Marquard kneels and unpicks her mane, and combs it
                  straight with his fingers. "That was right," he says. "I'll thank you in a year or two."
              - {kind: flag_write, set: [north_duchess_dead]}
              - {kind: favor, npc: marquard, add: 1}
              - {kind: reward, xp: 250}
      - {kind: reward, xp: 350}
      - {kind: unlock, quests: [the_night_stage]}

  - id: the_night_stage
    title: The Night Stage
    arc: The Relay Road
    activateNode: stralsund_riders_loft
    waypointNode: stralsund_riders_loft
    npc: marquard
    gate: {questsDone: [the_plaited_mane]}
    desc: The only way to meet the hag is to be the one asleep.
    hint: Lie down in the riders' loft at Stralsund, when you are ready for a fight.
    action: Close the shutters and lie down in the riders' loft
    bits:
      - {kind: time, hours: 1}
      - kind: narrative
        msg: >-
          You are awake, and cannot move a finger. A straw comes through the keyhole. It stands on the floor, and
          thickens, and then the bed creaks and the weight settles on your ribs, one knee and then the other. Hair hangs
          down all round your face like the inside of a well.


          "You look strong," she whispers. "I am sorry about the others. It is only a little way, I'm almost sure." She
          is holding something against her breast, grey and soft with handling. It is a letter.
      - kind: choice
        prompt: She feels in your mouth for where the bit goes.
        options:
          - id: throw
            label: Move one toe, then the foot, and throw her off.
            bits:
              - kind: combat
                key: north_dobrava
                onWin:
                  - kind: narrative
                    msg: >-
                      You pin her to the boards by the hair. She makes no plea for herself, only holds the letter up out
                      of the way of the blood. You have read the cover before she runs out between your fingers like
                      cold sand.
                  - {kind: flag_write, set: [north_hag_wounded]}
                onLose:
                  - kind: narrative
                    msg: >-
                      She has you out of the window and fifteen miles down the Danzig road before the cock crows. All the
                      way, the letter flaps in front of your eyes.
                  - {kind: time, hours: 1}
          - id: carry
            label: Open your mouth, and carry her willingly.
            bits:
              - {kind: time, hours: 2}
              - kind: skill_check
                stat: CON
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      Fields go under you like cloth off a bolt. You leap the Oder. It is horrible, and you have never
                      been so fast. At two hundred doors she gets down and looks for a pear tree, and at the last she
                      rubs you dry with her own skirt. "Nobody ever offered," she says.
                  - {kind: reward, xp: 800}
                onFail:
                  - kind: narrative
                    msg: >-
                      Your wind breaks somewhere in Pomerania. She could flog you on, as she did the two who died. She
                      stands a long while with her hand raised, and then takes you on her own back and carries you home.
                  - {kind: damage, amount: 22}
                  - {kind: reward, xp: 400}
              - {kind: flag_write, set: [north_hag_carried]}
          - id: pear
            label: Say, round her fingers, "The house with the pear tree."
            when: {flags: [north_heard_the_pear_tree]}
            why: You do not know what she is looking for.
            bits:
              - kind: narrative
                msg: >-
                  The weight comes off you so fast that you cough. "You know it?" You tell her that she has been using
                  the post wrongly: one hands the thing in, and somebody looks up the address. She sits on the end of
                  the bed, twisting her hair, and lets you see the cover.
              - {kind: flag_write, set: [north_hag_carried]}
              - {kind: reward, xp: 800}
      - kind: narrative
        msg: >-
          It says, in charcoal: TO MY LITTLE GIRL, AT PRIBISLAV'S, THE HOUSE WITH THE PEAR TREE. There was a town
          underneath, but only she knew it, and it has been licked clean. Marquard has one Pribislav in his book. He
          gathers amber on Hel, by Danzig, and has never had a letter.
      - {kind: reward, xp: 400}
      - {kind: unlock, quests: [the_wax_in_the_keyhole]}
