monsters:
  - id: far_davalpa
    name: Davalpa
    desc: >-
      An old man begs to be carried over the stream. His legs, when he has them round your neck, turn out to be four
      yards long.
    shape: brawler
    tier: medium
    ac: 11
    hp: 52
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Length of Leathery Shin, sell: 12}

  - id: far_cheetah
    name: Runaway Cheetah
    desc: >-
      She used to ride to the hunt on a cushion behind a prince. She was a speck on the plain when you began to draw.
    shape: cat
    tier: medium
    ac: 14
    hp: 33
    atk: 7
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Jewelled Hood, sell: 18}

  - id: far_edimmu
    name: Edimmu
    desc: >-
      Its children's children poured water for it, until the language changed. It has had dust to drink for three
      thousand years.
    shape: ghost
    tier: medium
    ac: 13
    hp: 40
    atk: 5
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 0
    voidTainted: true
    trophy: {name: Clay Libation Pipe, sell: 13}

  - id: far_water_buffalo
    name: Marsh Buffalo
    desc: >-
      A girl of six can lead her by the ear. The girl is not here, and the calf is behind you.
    shape: boar
    tier: medium
    ac: 10
    hp: 77
    atk: 4
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 1
    trophy: {name: Crescent Horn, sell: 12}

  - id: far_sawfish
    name: Sawfish
    desc: >-
      It sweeps once through the shallows, sideways, and an oar floats off in two parts.
    shape: fish
    tier: medium
    ac: 13
    hp: 57
    atk: 5
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 1
    trophy: {name: Toothed Bill, sell: 15}

  - id: far_su_anasy
    name: Su Anasy
    desc: >-
      A boy stole the water mother's comb from the landing stage. She has been to every door on the river, dripping, and
      you are about his height.
    shape: hag
    tier: medium
    ac: 13
    hp: 49
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Waterlogged Slipper, sell: 14}

  - id: far_nasnas
    name: Nasnas
    desc: >-
      Half a head, one arm, one leg. He covers the ground in tremendous hops, and side on you can hardly see him.
    shape: brawler
    tier: medium
    ac: 13
    hp: 30
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Left Sandal, sell: 11}

  - id: far_oryx
    name: White Oryx
    desc: >-
      The poets compare the beloved's eyes to hers. They also record that she can spit two hounds at a stroke.
    shape: stag
    tier: medium
    ac: 13
    hp: 45
    atk: 6
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 1
    trophy: {name: Horn like a Lance, sell: 17}

  - id: far_hatif
    name: Hatif
    desc: >-
      A voice with nobody behind it, calling the news of deaths across the waste. It has got to yours a little early.
    shape: ghost
    tier: medium
    ac: 15
    hp: 26
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 1
    voidTainted: true
    trophy: {name: Jar with an Echo in It, sell: 14}

  - id: far_serpopard
    name: Serpopard
    desc: >-
      The leopard is lying down on the far side of the wall. Its head has come over to your side to look.
    shape: cat
    tier: medium
    ac: 13
    hp: 53
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Slate Palette, sell: 16}

  - id: far_winged_serpent
    name: Incense Serpent
    desc: >-
      They fly up from the spice trees every spring, and the ibises wait at the pass to kill them. The ibises missed
      one.
    shape: serpent
    tier: medium
    ac: 15
    hp: 24
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Tear of Frankincense, sell: 17}

  - id: far_bactrian
    name: Bull Camel in Rut
    desc: >-
      He grinds his teeth and froths to the knees. His way with a rival is to knock him flat and lie on him.
    shape: horse
    tier: medium
    ac: 10
    hp: 70
    atk: 4
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Armful of Winter Wool, sell: 10}

  - id: far_bultungin
    name: Bultungin
    desc: >-
      You bought onions from her this morning. She has rolled in an ash heap since, and got up laughing on four legs.
    shape: wolf
    tier: medium
    ac: 13
    hp: 55
    atk: 5
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 1
    trophy: {name: Market Basket, sell: 14}

  - id: far_eloko
    name: Eloko
    desc: >-
      Grass grows on him in place of hair. He rings a small bell, and it seems only fair to let him have a slice of your
      arm.
    shape: goblin
    tier: medium
    ac: 14
    hp: 38
    atk: 5
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 1
    trophy: {name: Little Wooden Bell, sell: 16}

  - id: far_constrictor
    name: Great Constrictor
    desc: >-
      There is no pain at first. Each time you breathe out, it takes up the slack.
    shape: serpent
    tier: medium
    ac: 12
    hp: 63
    atk: 5
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 1
    trophy: {name: Seven Yards of Skin, sell: 15}

  - id: far_black_buffalo
    name: Old Black Buffalo
    desc: >-
      The herd has turned him out. He left a plain trail for you, circled round, and is standing beside it.
    shape: boar
    tier: medium
    ac: 12
    hp: 75
    atk: 5
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Boss of Horn, sell: 14}

  - id: far_vetala
    name: Vetala
    desc: >-
      It hangs head down from a tree in a borrowed corpse and tells you a story with a riddle at the end. Know the
      answer and keep silent, and your skull will burst.
    shape: corpse
    tier: medium
    ac: 13
    hp: 52
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Ash from the Burning Ground, sell: 16}

  - id: far_gold_ant
    name: Gold-Digging Ant
    desc: >-
      Bigger than a fox and smaller than a dog, exactly as the Greek said. He also said to bring a fast camel.
    shape: insect
    tier: medium
    ac: 17
    hp: 35
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Pinch of Spoil-Heap Gold, sell: 18}

  - id: far_rolang
    name: Rolang
    desc: >-
      The risen corpse cannot bend at any joint, so the doors here are built low. You are a long way from a door.
    shape: corpse
    tier: medium
    ac: 11
    hp: 64
    atk: 4
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 3
    voidTainted: true
    trophy: {name: Strip of Shroud-Felt, sell: 12}

  - id: far_wild_yak
    name: Wild Yak
    desc: >-
      Six feet at the shoulder, with frost on his skirts. The tail goes up like a banner, and the hillside begins to
      shake.
    shape: boar
    tier: medium
    ac: 11
    hp: 81
    atk: 4
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Black Fly-Whisk, sell: 15}

  - id: far_jiangshi
    name: Stiff Corpse
    desc: >-
      He died far from home and was being walked back to his ancestors. The rain has washed the charm off his forehead.
    shape: corpse
    tier: medium
    ac: 14
    hp: 54
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 3
    voidTainted: true
    trophy: {name: Yellow Paper Charm, sell: 13}

  - id: far_fox_spirit
    name: Fox Spirit
    desc: >-
      The young scholar caps your verse beautifully, and pours more wine. Something under the back of his gown is
      wagging.
    shape: mage
    tier: medium
    ac: 15
    hp: 36
    atk: 7
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Borrowed Skull-Cap, sell: 18}

  - id: far_kappa
    name: Kappa
    desc: >-
      His strength is in the dish of water on his head, and he cannot help returning a bow. This one has learned to nod.
    shape: toad
    tier: medium
    ac: 15
    hp: 41
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Cucumber with a Name On, sell: 13}

  - id: far_chuchuna
    name: Chuchuna
    desc: >-
      A tall man in a whole deerskin, who whistles instead of speaking. He has been whistling for years, and none of his
      kind has answered.
    shape: giant
    tier: medium
    ac: 12
    hp: 59
    atk: 5
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 1
    trophy: {name: Flint-Tipped Arrow, sell: 12}

  - id: far_penanggalan
    name: Penanggalan
    desc: >-
      A woman's head drifts between the house posts, with everything that was inside her hanging under it, twinkling
      like fireflies.
    shape: ghost
    tier: medium
    ac: 14
    hp: 32
    atk: 6
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 0
    voidTainted: true
    trophy: {name: Jar of Vinegar, sell: 15}
