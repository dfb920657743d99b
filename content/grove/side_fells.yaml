items:
  - id: grove_haralds_comb
    name: King Harald's Comb
    type: keepsake
    desc: Left behind by a boy who had sworn not to use it until he had all Norway. It makes you want to get on with things.
    effects: [{effect: first_strike, base: 2}]

quests:
  - id: the_fourth_gable
    title: The Fourth Gable
    arc: Over the Fells
    activateNode: borgund_church
    waypointNode: borgund_church
    gate: {actMin: 3}
    rumor: One of the dragons on Borgund church has smelt the sea, and is taking the roof with it.
    desc: A carved dragon has decided that the church is a ship, and that it is time to sail.
    hint: Get up on the roof at Borgund before it comes off.
    action: Climb the roofs
    bits:
      - kind: choice
        prompt: >-
          A west wind is roaring up the gorge with salt in it, and the whole church is straining on its sills. There is a christening
          inside; the doors have jammed. Six roofs up, you get a leg over the ridge. The western dragon has arched its neck and is
          hauling like a horse, and pegs are shooting out of the timbers all round you. Below, the building moves a foot towards
          the river.
        options:
          - id: fight
            label: Go out along the ridge and break it to the bit.
            bits:
              - kind: combat
                key: grove_gable_dragon
                onWin:
                  - {kind: narrative, msg: "It stiffens in mid-snarl, a better carving than before. The church settles with a bump that sets the baby off, and the godfather passes a purse up on a hay fork."}
                  - {kind: reward, gold: 110}
                  - {kind: flag_write, set: [grove_dragon_stilled]}
                onLose:
                  - {kind: narrative, msg: "It flings you down all six roofs, and the effort tears it from its socket. It goes off along the river bed like an otter."}
                  - {kind: flag_write, set: [grove_dragon_loosed]}
          - id: peg
            label: Swing under its chin and knock out the pin that holds it.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      You hang by one hand over fifty feet of air, and kick. It leaves like an arrow, with you round its neck as far as
                      the first haystack. The last you see is a black head going down the rapids, held high, making for Greenland.
                  - {kind: reward, xp: 400}
                onFail:
                  - {kind: narrative, msg: "The pin comes out on the fourth kick, when you are no longer holding anything else. The dragon goes to the sea, and you to the porch, through it."}
                  - {kind: damage, amount: 16}
              - {kind: flag_write, set: [grove_dragon_loosed]}
          - id: anchor
            label: Bellow for the anchor, and heave the bell off the roof on its rope.
            bits:
              - kind: skill_check
                stat: STR
                dc: 14
                onPass:
                  - {kind: narrative, msg: "The bell bites into the churchyard. The dragon feels the cable come taut, understands that it has arrived, and looks about at the mountains with deep satisfaction."}
                  - {kind: reward, xp: 400}
                onFail:
                  - {kind: narrative, msg: "Your foot is in the rope. You and the bell are dragged through half the graves before you fetch up against a yew, and the ship considers herself moored."}
                  - {kind: damage, amount: 14}
              - {kind: flag_write, set: [grove_dragon_stilled]}
      - {kind: reward, xp: 240}

  - id: the_horn_at_the_seter
    title: The Horn at the Summer Farm
    arc: Over the Fells
    activateNode: dovre_seter
    waypointNode: dovre_seter
    npc: gunnhild
    gate: {actMin: 3}
    rumor: The girl at the summer farm above Dovre has not blown her horn for two evenings.
    desc: Oddny took the summer farm so that nobody would see her apron rise. The child is lying crosswise.
    hint: Look in at the summer farm above Dovre.
    action: Go in to Oddny
    bits:
      - kind: choice
        prompt: >-
          The goats are screaming to be milked. Oddny has been on the floor since yesterday, with a strap between her teeth, and she has told
          nobody at all; her edges are already going. "It won't turn," she says. "Don't fetch anyone. Oh, fetch someone."


          A tall woman is standing on the knoll outside with her sleeves rolled up. A cow's tail shows beneath her skirt. "I could," she says.
          "I should want him for the summers."
        options:
          - id: knack
            label: Use Mother Botilda's knack.
            when: {flags: [saved_the_knack]}
            why: That went into the floor under Birka.
            bits:
              - kind: narrative
                msg: >-
                  Your wrists know. The heel of the left hand, so; and you wait, and there is the kick, and the whole small world rolls
                  over. He is born in ten minutes, purple and outraged. You show Oddny how it was done, and then the woman from the
                  knoll, who has come to the window and asks to see it twice.
              - {kind: reward, xp: 120}
              - {kind: flag_write, set: [grove_knack_passed_on]}
          - id: run
            label: Run down for Gunnhild, and bring her up on your back.
            bits:
              - kind: skill_check
                stat: CON
                dc: 13
                onPass:
                  - {kind: narrative, msg: "You take the scree in leaps, and come back up it with a stout woman beating time on your head. She is in time. By nightfall the whole fell knows, and Oddny is as solid as a cheese, and asleep, with a boy on her chest."}
                  - {kind: reward, xp: 80}
                onFail:
                  - kind: narrative
                    msg: >-
                      Your legs fail on the way up, and Gunnhild goes on without you. You crawl in to find both alive. "There'll be no more after
                      him," she says, outside, washing her arms in the snow. "A quarter of an hour would have done it. No, don't. You ran."
                  - {kind: damage, amount: 8}
              - {kind: time, hours: 1}
              - {kind: flag_write, set: [grove_fetched_gunnhild]}
          - id: huldra
            label: Tell Oddny the neighbour's terms, and open the door.
            bits:
              - kind: narrative
                msg: >-
                  "Yes," says Oddny, "anything." The tall woman stoops in and sings three notes, and the child comes out to see who it is. She
                  licks him clean. He looks at her, before he has looked at his mother, and Oddny sees him do it. There is old silver in
                  the cream saucer for you.
              - {kind: reward, gold: 90}
              - {kind: flag_write, set: [grove_child_shared]}
      - {kind: reward, xp: 260}
      - {kind: favor, npc: gunnhild, add: 1}

  - id: five_notches
    title: Five Notches
    arc: Over the Fells
    activateNode: dovre_giants_hall
    waypointNode: dovre_giants_hall
    gate: {actMin: 3}
    rumor: The giant in Snøhetta keeps coming out to look down the road, and every time there is an avalanche.
    desc: Dofri fostered Harald Fairhair, who said that he would be back when he had conquered Norway.
    hint: Call on the giant in the mountain above Dovre.
    action: Answer the giant
    bits:
      - kind: choice
        prompt: >-
          "Harald?" Part of the wall turns round. The giant's eyes have skinned over with white, like tarns. "Is that my boy? You've been such a
          time. I've kept your bed." A finger as thick as a log comes feeling across the floor, and stops just short of you, trembling.


          Harald Fairhair died of old age, four hundred and thirty years ago.
        options:
          - id: pretend
            label: Be Harald, for an hour.
            bits:
              - kind: narrative
                msg: >-
                  He is overjoyed, and wants to see whether you remember your wrestling.
              - kind: combat
                key: grove_dofri
                spar: true
                onWin:
                  - {kind: narrative, msg: "\"That's new!\" he says from the floor. \"I never taught you that!\""}
                onLose:
                  - {kind: narrative, msg: "\"You always did drop that shoulder,\" he says, dusting you."}
              - kind: narrative
                msg: >-
                  He stands you at the doorpost and cuts a sixth notch. Then he lies down, saying that you will be wanting to get back to your kingdom.
                  You are nearly out when he adds, drowsily, "It was kind of you, whoever you are."
              - {kind: time, minutes: 30}
              - {kind: flag_write, set: [grove_dofri_sleeps]}
          - id: truth
            label: Tell him the whole saga, to the end.
            bits:
              - kind: skill_check
                stat: INT
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      You give him the sea fight, the haircut, the twenty sons, and the mound by the sound. "Eighty," he says. "Is that a lot, for you?
                      And he never had an afternoon." He feels along a shelf. "You'd better have this. I was keeping it so he'd have to come."
                  - {kind: reward, xp: 100, items: [grove_haralds_comb]}
                onFail:
                  - {kind: narrative, msg: "You are hazy on the middle, and reach the burial much too soon. His cry brings down a part of the ceiling. When you have dug yourself out he is folding up the small blanket."}
                  - {kind: damage, amount: 14}
              - {kind: flag_write, set: [grove_dofri_told]}
      - {kind: reward, xp: 260}

  - id: the_thirty_first
    title: The Thirty-First
    arc: The Children of Ljosdal
    activateNode: grove_ljosdal
    waypointNode: grove_ljosdal
    npc: aldric
    gate: {questsDone: [the_man_in_the_ash]}
    rumor: Bark cutters say that something in Ljosdal still lays the tables.
    desc: Aldric led thirty children out of the valley. One had been playing hide-and-seek.
    hint: Follow the bare footprints in Ljosdal.
    action: Follow the footprints
    bits:
      - kind: choice
        prompt: >-
          The footprints lead to a loft, and a meal chest with the lid not quite down. Through the gap you can see a grown woman's eye, and a cloak of
          white feathers. You can also see the back of the chest, through her. Chalked on the side, in a child's hand, is BORGHILD.


          "Not coming out," she says, in a voice that has had only birds to practise on. "He's got to find me. It's the rules."


          Downstairs something with a spade is going from room to room, saying, "Warmer."
        options:
          - id: found
            label: Throw up the lid and shout, "Found you!"
            bits:
              - kind: narrative
                msg: >-
                  Colour floods into her like wine into water. "I won," she says. "Didn't I? Where is everybody?" The stairs creak. You tell her
                  that you will explain in a moment, and to cover her eyes and count.
              - kind: combat
                key: grove_sapper
                onWin:
                  - {kind: narrative, msg: "She has reached sixty. Then you sit on the chest and tell her, and afterwards you show her the way to the hospice."}
                onLose:
                  - {kind: narrative, msg: "It gets past you, but she has been found, and is no use to it. She is out of the window by then, running west towards the sound of the hospice bell."}
              - {kind: flag_write, set: [grove_borghild_found]}
          - id: aldric
            label: Lead the seeker off, and tell Aldric whom he missed.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 13
                onPass:
                  - {kind: narrative, msg: "You rustle in one barn after another until it is thoroughly cold, and slip over the hill."}
                  - {kind: reward, xp: 200}
                onFail:
                  - {kind: narrative, msg: "It is better at this than you are, and lays your back open before you lose it in the river."}
                  - {kind: damage, amount: 12}
              - kind: narrative
                msg: >-
                  It is the worst thing that anyone has ever told him. Then he fills his lungs and calls across the hill, in the voice he used for
                  the end of playtime, that he gives up, and Borghild may come in free. At sunset a white shape settles at the edge of the
                  clearing, and will come no nearer, and stays.
              - {kind: time, hours: 1}
              - {kind: favor, npc: aldric, add: 1}
              - {kind: flag_write, set: [grove_borghild_called]}
      - {kind: reward, xp: 300}
