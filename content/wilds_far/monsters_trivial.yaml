monsters:
  - id: far_processionary
    name: Pine Processionary
    desc: >-
      Three hundred caterpillars, nose to tail, and you have stepped on the middle. Every hair they own is now in the
      air.
    shape: insect
    tier: trivial
    ac: 6
    hp: 7
    atk: 1
    dmgCount: 1
    dmgDie: 3
    trophy: {name: Silk Nest, sell: 2}

  - id: far_locust
    name: Locust
    desc: >-
      It has eaten the barley, the thatch and the handle of the hoe, and has started on your collar.
    shape: insect
    tier: trivial
    ac: 10
    hp: 2
    atk: 2
    dmgCount: 1
    dmgDie: 2
    trophy: {name: Glassy Wing, sell: 2}

  - id: far_tarantula
    name: Tarantula
    desc: >-
      The only cure for the bite is three days' dancing, and the nearest fiddler is in Taranto.
    shape: spider
    tier: trivial
    ac: 11
    hp: 3
    atk: 3
    dmgCount: 1
    dmgDie: 4
    trophy: {name: Trapdoor of Silk, sell: 4}

  - id: far_suslik
    name: Suslik
    desc: >-
      It stands bolt upright on its doorstep, whistling with rage. Your foot is in its granary.
    shape: rat
    tier: trivial
    ac: 9
    hp: 4
    atk: 1
    dmgCount: 1
    dmgDie: 2
    trophy: {name: Speckled Pelt, sell: 3}

  - id: far_camel_spider
    name: Camel Spider
    desc: >-
      It only wants to be in your shadow, and will run as fast as you do to stay there.
    shape: spider
    tier: trivial
    ac: 10
    hp: 5
    atk: 3
    dmgCount: 1
    dmgDie: 4
    trophy: {name: Double Jaws, sell: 3}

  - id: far_weever
    name: Weever
    desc: >-
      A finger's length of fish, up with the bucket. Men who have trodden on one have begged for the axe.
    shape: fish
    tier: trivial
    ac: 8
    hp: 4
    atk: 2
    dmgCount: 1
    dmgDie: 6
    trophy: {name: Black Back-Fin, sell: 2}

  - id: far_driver_ants
    name: Driver Ants
    desc: >-
      The birds have gone ahead, and the mice after them. A black rope as thick as your arm is pouring across the path.
    shape: insect
    tier: trivial
    ac: 5
    hp: 12
    atk: 2
    dmgCount: 1
    dmgDie: 4
    trophy: {name: "Soldier's Head, Still Gripping", sell: 3}

  - id: far_roof_monkey
    name: Roof Monkey
    desc: >-
      It takes your hat, climbs out of reach and waits to be offered fruit. When none comes, it brings the matter down
      to you.
    shape: goblin
    tier: trivial
    ac: 12
    hp: 8
    atk: 3
    dmgCount: 1
    dmgDie: 4
    trophy: {name: Somebody's Earring, sell: 5}

  - id: far_mantis
    name: Mantis
    desc: >-
      One of its ancestors raised its arms to stop a duke's chariot, and the duke went round. The family has never got
      over it.
    shape: insect
    tier: trivial
    ac: 8
    hp: 1
    atk: 0
    dmgCount: 1
    dmgDie: 2
    trophy: {name: Green Sickle, sell: 2}

  - id: far_black_kite
    name: Black Kite
    desc: >-
      A whistle, a slap of wings, and your dinner is gone with some of your thumb. It is turning for the rest.
    shape: bird
    tier: trivial
    ac: 8
    hp: 6
    atk: 2
    dmgCount: 1
    dmgDie: 4
    trophy: {name: Forked Tail Feather, sell: 3}

  - id: far_sable
    name: Cornered Sable
    desc: >-
      Everything on two legs for a thousand miles wants its coat, and it has stopped waiting to be asked.
    shape: rat
    tier: trivial
    ac: 7
    hp: 9
    atk: 2
    dmgCount: 1
    dmgDie: 4
    dmgFlat: 1
    trophy: {name: Tip of a Black Tail, sell: 5}
