quests:
  - id: the_boy_in_the_culvert
    title: The Boy in the Culvert
    arc: By the Way
    road: {grounds: [plains, forest, beach, swamp]}
    gate: {all: [{actMin: 2}, {not: {flagsPath: [visited.tilbury_quay]}}]}
    desc: A Danish boy has been counting the League's wagons, and the League has noticed.
    hint: Answer the sergeant.
    bits:
      - kind: choice
        prompt: >-
          "Two hundred and twelve," says the drain under the road, in Danish. It holds a boy of fourteen. A man gave
          him a shilling to count the Hanse's wagons, and he thought it was for a bet.


          He has just told you this when six Lübeck crossbowmen come round the bend. "Seen a spy?" says the sergeant.
          "Fifty in gold. It's only the oars, we don't hang them under sixteen. What he knows could drown my brother."
        options:
          - id: misdirect
            label: Stand on the drain, and describe a tall man going the other way.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 12
                onPass:
                  - kind: narrative
                    msg: >-
                      You give him a limp and a sinister hat. When they have doubled off, the boy crawls out and says
                      that there were thirty-one bolts between them, he couldn't help it. He dare not go home without
                      the number or with it. You tell him that the one place they will not search is Lübeck, and that
                      he had better come from Hamburg.
                  - {kind: flag_write, set: [danish_boy_hidden]}
                  - {kind: reward, xp: 220}
                onFail:
                  - kind: narrative
                    msg: >-
                      "Which way, you seven?" you say. "Six," says the drain. In the scramble you contrive to be in
                      everybody's way, and get a crossbow butt in the ear for it. The last you see of the boy he is
                      going north over a turnip field like a hare, with the whole strength of the League in his head.
                  - {kind: damage, amount: 6}
                  - {kind: flag_write, set: [danish_boy_got_home]}
                  - {kind: reward, xp: 160}
          - id: outbid
            label: Offer the sergeant sixty to have seen an otter.
            bits:
              - {kind: cost, gold: 60}
              - kind: narrative
                msg: >-
                  The sergeant squats and addresses the drain. He says that if the otter goes north he will shoot it,
                  but that there is a clerk at the Holsten Gate who is short of someone to count things, and an otter
                  from Hamburg might apply. Then he marches his men off. "You were overcharged by ten," the boy
                  whispers.
              - {kind: flag_write, set: [danish_boy_hidden]}
              - {kind: reward, xp: 220}
          - id: point_down
            label: Think of the sergeant's brother, and point downwards.
            bits:
              - kind: narrative
                msg: >-
                  They pull him out by the ankle. He does not struggle; he tries to give them the shilling. The
                  sergeant pays you on the spot, and the boy watches the coins go into your hand, and tells you,
                  because he cannot help it, that it is one short. The sergeant makes it up.
              - {kind: flag_write, set: [danish_boy_sold]}
              - {kind: reward, xp: 160, gold: 50}

  - id: four_musicians
    title: An Audition
    arc: By the Way
    road: {grounds: [plains, forest, swamp]}
    gate: {all: [{actMin: 2}, {not: {questsDone: [while_roland_stands]}}]}
    desc: Four elderly animals would like an honest opinion of their music.
    hint: Tell the donkey what you thought of it.
    bits:
      - kind: narrative
        msg: >-
          A donkey, a hound, a cat and a cock are blocking the way. All four were to have been killed on Monday, for
          being old. "We are going to Bremen to be musicians," says the donkey, "and you are our first public." They
          climb on top of one another, with great steadiness, and hold the pose. It is really very fine. Then they
          begin, and a crow falls out of a tree.
      - kind: choice
        prompt: >-
          It ends, though not all at once. Three grey muzzles and a beak are turned to you. Behind them, through the
          trees, is a snug house with smoke in the chimney, from which a man with a knife in his boot has come out to
          see who is being murdered. "Be frank," says the donkey. "We have nothing else to fall back on."
        options:
          - id: praise
            label: Say that Bremen has heard nothing like it.
            bits:
              - kind: narrative
                msg: >-
                  "There," the donkey tells the cat. They unstack and set off at once, the hound on three legs, arguing
                  about whose name should go first. It is a long way, and at the end of it somebody is going to tell
                  them. But they are walking a good deal faster than they were.
              - {kind: flag_write, set: [musicians_sent_to_bremen]}
              - {kind: reward, xp: 200}
          - id: weaponise
            label: Say that it is the worst noise you ever heard, and that those are robbers, with a spare room.
            bits:
              - kind: narrative
                msg: >-
                  The donkey takes it like a gentleman. You line them up under the window and count them in. Four
                  robbers leave by the back wall, and the fifth, who is deaf, comes out of the front.
              - kind: combat
                key: bandit
                label: The deaf robber
                onWin:
                  - kind: narrative
                    msg: >-
                      There is a ham on the table and a bag under the hearthstone. The animals have no use for the bag.
                      By the time you leave, each has found the place where it is going to die, some years from now, in
                      the warm. "It is a pity about the music," the donkey says, with his eyes shut.
                  - {kind: flag_write, set: [musicians_took_the_house]}
                  - {kind: reward, xp: 160, gold: 50}
                onLose:
                  - kind: narrative
                    msg: >-
                      The robber bolts the door and keeps the house. The animals agree that an audience has never been
                      so moved, and that you were wrong about them. They go on to Bremen.
                  - {kind: flag_write, set: [musicians_sent_to_bremen]}
                  - {kind: reward, xp: 100}
