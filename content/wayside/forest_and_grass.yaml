quests:
  - id: way_the_other_boots
    title: The Other Boots
    arc: By the Way
    road: {grounds: [forest, taiga, plains, swamp]}
    gate: {actMin: 6, actMax: 7}
    desc: A Gotland woman is walking east with a pair of man's boots round her neck.
    hint: Help her to decide about the boots.
    bits:
      - kind: if
        when: {flags: [visby_remembers]}
        then:
          - kind: narrative
            msg: >-
              A Gotland woman is resting under a birch, with a pair of man's boots hung round her neck. "It came back to me
              while I was milking," she says. "All of him at once, and the gate. I put down the pail and started walking,
              and I haven't found where to stop."
        else:
          - kind: narrative
            msg: >-
              A Gotland woman is resting under a birch, with a pair of man's boots hung round her neck. "They were by my
              bed," she says, smiling. "I've never been married, so it's a puzzle. I thought if I took them round, somebody
              might know them. I grease them every night. I don't know why my face does this."
      - kind: choice
        prompt: >-
          They are good boots, worn down on the outer edge by somebody who walked like a duck. Across the track a
          charcoal-burner's lad has stopped to stare at them. His own feet are tied up in bark, and have left a spot of red
          at every step. She has seen him, and has put both arms round the boots.
        options:
          - id: give
            label: Ask her to let the boy try them on.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      She laces them for him herself. The heels tip him outward, and he goes off down the track like a duck.
                      She makes a sound as if she had been trodden on. "There he goes," she says. "Oh, there he goes, that's
                      him." She watches to the very end, and then asks you which way the sea is.
                  - {kind: flag_write, set: [way_boots_walking]}
                  - {kind: reward, xp: 460}
                onFail:
                  - kind: narrative
                    msg: >-
                      "They're not for wearing," she says, and gets up. You tear your own blanket into footcloths for the
                      boy. When you look round she is a long way off among the trunks, with the boots knocking on her chest.
                  - {kind: flag_write, set: [way_boots_carried]}
                  - {kind: reward, xp: 280}
          - id: bury
            label: Dig a grave for them. He never had one of his own.
            bits:
              - {kind: time, hours: 1}
              - kind: narrative
                msg: >-
                  You make it full length. She stands the boots at the foot, and lies down for a moment alongside, to see
                  what the view will be. You say what you know about the men outside the gate. The boy takes off his cap,
                  and afterwards his mother gives her supper, and she stays.
              - {kind: flag_write, set: [way_boots_buried]}
              - {kind: reward, xp: 400}
          - id: shoe
            label: Give the boy the price of a pair, and leave hers alone.
            bits:
              - {kind: cost, gold: 60}
              - kind: narrative
                msg: >-
                  Her arms loosen. "Everyone wants me to put them down," she says. "You're the first that hasn't." She walks
                  with you for a mile, on the left, leaving room on her other side.
              - {kind: flag_write, set: [way_boots_carried]}
              - {kind: reward, xp: 340}

  - id: way_up_to_the_neck
    title: Up to the Neck
    arc: By the Way
    road: {grounds: [forest, taiga, swamp]}
    gate: {actMin: 6, actMax: 7}
    desc: A honey-hunter has fallen into a hollow tree, and a bear is on its way.
    hint: Get the man out of the honey.
    bits:
      - kind: choice
        prompt: >-
          A lime tree wishes you good day. Through a knot-hole you make out an eye. Its owner went in at the top, two days
          ago, after the finest comb that he ever saw, and is standing in it up to the chin.


          "I've eaten down an inch," he says faintly. "I used to like it. Don't chop, friend, she's been in the family since
          my great-grandfather. Only be quick, because there's a gentleman who calls about now." Something large is coming
          through the raspberries.
        options:
          - id: bear
            label: Bears climb down backwards. Tell him to take hold, and be ready to shout.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      You wait until the hindquarters have quite gone in. "Now!" You both bellow. The bear leaves the tree
                      like a cork, with a long golden man attached, and there is a kiss that you can hear in Kiev. He lets
                      go over a bramble patch. The bear does not stop this side of the river.
                  - {kind: flag_write, set: [way_honey_by_bear]}
                  - {kind: reward, xp: 470, items: [potion_greater]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You shout too soon. The bear looks round, comes down and explains the position to you. Then it goes up
                      again in a temper, hooks the obstruction out of its dinner and drops it on you.
                  - {kind: damage, amount: 24}
                  - {kind: flag_write, set: [way_honey_by_bear]}
                  - {kind: reward, xp: 300}
          - id: chop
            label: Split the tree.
            bits:
              - kind: narrative
                msg: >-
                  It opens with a sigh, and he comes out slowly, on a wave, like a saint in a window. The bear sits down in
                  the flood and begins. The man scrapes himself into a crock for you, as is only right, but he keeps looking
                  at the bees going round and round the place where their door was.
              - {kind: flag_write, set: [way_honey_tree_felled]}
              - {kind: reward, xp: 320, items: [potion]}
          - id: smoke
            label: Light a smudge to keep the bear off, and haul him up by rope.
            bits:
              - {kind: time, hours: 2}
              - kind: narrative
                msg: >-
                  He rises about a foot in ten minutes. His boots and breeches remain below. You are stung in places that
                  you had thought were private, and at the top he embraces you, and it takes a further while to undo that.
              - {kind: damage, amount: 6}
              - {kind: flag_write, set: [way_honey_tree_saved]}
              - {kind: reward, xp: 400}

  - id: way_grass_fire
    title: Faster than a Horse
    arc: By the Way
    road: {grounds: [steppe, savanna, plains]}
    gate: {actMin: 6, actMax: 7}
    desc: The grass is on fire from one side of the sky to the other.
    hint: Live through the fire, and bring the herd girl with you.
    bits:
      - kind: choice
        prompt: >-
          Hares come first, then foxes running among the hares. Then you see the line, thin and orange, from one end of the
          world to the other.


          A girl of twelve gallops up with sixty mares, and swings her spare mount across your path. "Qutlugh!" she yells,
          thumping her chest, and points: a river, far off, a thread of tin. There are foals in the herd. They are already
          dropping behind, and she keeps looking back at them.
        options:
          - id: ride
            label: Get up, and ride at the tail to drive the foals.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      You ride with sparks in your teeth, howling like a wolf, and the foals find legs that they did not
                      know about. The last one you take across the saddle. The bank is twelve feet high and nobody slows
                      down. You come up in a river full of horses, under a roof of flame, and Qutlugh is laughing like a mad
                      thing.
                  - {kind: flag_write, set: [way_fire_outrun]}
                  - {kind: reward, xp: 475, gold: 200}
                onFail:
                  - kind: narrative
                    msg: >-
                      Your horse finds a marmot's hole. You do the last furlong on foot, burning, and she drags you under by
                      the hair. Most of the mares are there. All evening they stand along the black bank, calling.
                  - {kind: damage, amount: 26}
                  - {kind: flag_write, set: [way_fire_took_foals]}
                  - {kind: reward, xp: 300}
          - id: burn
            label: Pull her off her horse, and set light to the grass yourself.
            bits:
              - kind: skill_check
                stat: INT
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      She thinks that you are insane, and bites. Then she sees your little fire run off downwind and leave a
                      black floor behind it, and she has the herd on to it in three whistles. You lie among the hooves while
                      the great fire goes by on both sides. She makes you show her the flint again.
                  - {kind: flag_write, set: [way_fire_turned]}
                  - {kind: reward, xp: 475}
                onFail:
                  - kind: narrative
                    msg: >-
                      The wind backs, and your patch is too small. There is room for the girl and the mares that will stand.
                      You lie on top of her, and keep her face in your coat so that she does not see the ones that will not.
                  - {kind: damage, amount: 20}
                  - {kind: flag_write, set: [way_fire_took_foals]}
                  - {kind: reward, xp: 300}
          - id: leave
            label: Seize her bridle, and make for the river now.
            bits:
              - kind: narrative
                msg: >-
                  She beats your arm with her whip the whole way. You are in the water with time to spare, and the mares
                  with you. She does not thank you. She has begun saying some short words over and over, and you realise
                  that they had names.
              - {kind: flag_write, set: [way_fire_took_foals]}
              - {kind: reward, xp: 280}

rumors:
  - id: way_rumor_honey_by_bear
    when: {flags: [way_honey_by_bear]}
    text: >-
      A man in the forest was pulled out of a tree by a bear. He leaves it a pot every Sunday. It won't come near him.
  - id: way_rumor_honey_tree_felled
    when: {flags: [way_honey_tree_felled]}
    text: >-
      No lime honey this year. Four generations that tree was kept, and somebody took an axe to it just to get a man out.
  - id: way_rumor_honey_tree_saved
    when: {flags: [way_honey_tree_saved]}
    text: >-
      Buy the forest honey, it's very good, but strain it. My wife found a pair of breeches.
  - id: way_rumor_fire_outrun
    when: {flags: [way_fire_outrun]}
    text: >-
      There's a whole crop of colts on the steppe with singed tails, and nothing can catch them. The girl who owns them says
      you have only to howl.
  - id: way_rumor_fire_turned
    when: {flags: [way_fire_turned]}
    text: >-
      A chit called Qutlugh saved three camps from the grass fire by starting another. The old men are saying they always
      knew that.
  - id: way_rumor_fire_took_foals
    when: {flags: [way_fire_took_foals]}
    text: >-
      No yearlings from the river camps next spring. The herd girl lived, though. Her mother has been asking every caravan
      whom to thank.

epilogues:
  - id: way_epilogue_boots
    title: A Pair of Boots
    passages:
      - flag: way_boots_walking
        text: >-
          She goes home to Gotland and gets the hay in. In the eastern forest there is a family of charcoal-burners who all
          walk like ducks, and hand down one pair of boots, and could not tell you why they are partial to the sea.
      - flag: way_boots_buried
        text: >-
          Of all who died at the gate of Visby, one has a grave to himself, five hundred miles away under a birch. It is
          weeded for thirty-one years.
      - flag: way_boots_carried
        text: >-
          She is seen at Smolensk, and at Sarai, and once beyond the Oxus. People give her a place by the fire, and after a
          time they learn to give her two.
