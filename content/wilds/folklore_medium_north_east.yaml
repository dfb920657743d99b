monsters:
  - id: vittra_drover
    name: Vittra Drover
    desc: >-
      Her white cattle have used this path since before there was anyone to see them. You are standing in it.
    shape: rogue
    tier: medium
    ac: 13
    hp: 37
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Small Silver Cowbell, sell: 16}

  - id: wolverine
    name: Wolverine
    desc: >-
      No bigger than a dog, it has just driven a bear off a carcass and is in the mood for more.
    shape: bear
    tier: medium
    ac: 13
    hp: 33
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Frost-Proof Pelt, sell: 17}

  - id: fossegrim
    name: Fossegrim
    desc: >-
      For a fat goat he will teach you the fiddle, drawing your fingers over the strings until they bleed. You have
      brought no goat.
    shape: mage
    tier: medium
    ac: 13
    hp: 46
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Wet Fiddle String, sell: 16}

  - id: deildegast
    name: Deildegast
    desc: >-
      He moved a boundary stone by night and cannot rest until it is back. Each time he gets it to his chest it slips,
      and he screams.
    shape: ghost
    tier: medium
    ac: 11
    hp: 44
    atk: 4
    dmgCount: 1
    dmgDie: 12
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Chip of Boundary Stone, sell: 11}

  - id: oskorei_straggler
    name: Straggler of the Yule Ride
    desc: >-
      Too bad for Heaven and too dull for Hell, he fell off the great ride at midwinter and needs something to sit on.
    shape: ghost
    tier: medium
    ac: 14
    hp: 50
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 3
    voidTainted: true
    trophy: {name: Ale-Stained Bridle, sell: 15}

  - id: forest_outlaw
    name: Wolf's-Head
    desc: >-
      Anyone may kill him and nobody may feed him. He has not heard his own name in nine years.
    shape: rogue
    tier: medium
    ac: 13
    hp: 34
    atk: 4
    dmgCount: 1
    dmgDie: 10
    dmgFlat: 3
    trophy: {name: Notched Tally of Winters, sell: 11}

  - id: black_dwarf
    name: Black Dwarf
    desc: >-
      Everything he forges is perfect and has a curse on it. He wants an hour's shade before sunrise, and your cloak
      will do.
    shape: brawler
    tier: medium
    ac: 17
    hp: 40
    atk: 5
    dmgCount: 1
    dmgDie: 10
    dmgFlat: 3
    trophy: {name: Rivet Finer than a Hair, sell: 18}

  - id: chude_raider
    name: Chude Raider
    desc: >-
      His band took a herdsman for a guide and followed his torch over a cliff. He was last in the line, and trusts
      nobody now.
    shape: soldier
    tier: medium
    ac: 14
    hp: 43
    atk: 5
    dmgCount: 1
    dmgDie: 12
    dmgFlat: 2
    trophy: {name: Fur-Shod Ski, sell: 14}

  - id: peikko
    name: Peikko
    desc: >-
      There is a birch seedling growing behind his ear, and a sack on his back that is just your size.
    shape: giant
    tier: medium
    ac: 12
    hp: 66
    atk: 5
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 1
    trophy: {name: Tail Ribbon, sell: 13}

  - id: vetehinen
    name: Vetehinen
    desc: >-
      Two grey hands take hold of the side and begin, steadily, to press it under.
    shape: toad
    tier: medium
    ac: 13
    hp: 61
    atk: 6
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 1
    trophy: {name: Beard of Green Weed, sell: 14}

  - id: ahtis_cow
    name: Ahti's Cow
    desc: >-
      The sea god's herd comes up to graze in fog. This one has lost her calf to a net, and has been calling for three
      nights.
    shape: stag
    tier: medium
    ac: 12
    hp: 77
    atk: 5
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Barnacled Horn, sell: 17}

  - id: kratt
    name: Kratt
    desc: >-
      A farmer built it out of rakes and bath whisks and paid the Devil to start it. It must have work, or it kills.
    shape: construct
    tier: medium
    ac: 15
    hp: 53
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Three Drops in a Rag, sell: 15}

  - id: lauma
    name: Lauma
    desc: >-
      She weaves beautifully, and can have no child of her own. She has decided that you are not too big.
    shape: hag
    tier: medium
    ac: 14
    hp: 55
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Rainbow Sash, sell: 18}

  - id: rusalka
    name: Rusalka
    desc: >-
      She was to have been married at Whitsun. Her hair has never dried, and she only wants someone to dance with until
      it does.
    shape: ghost
    tier: medium
    ac: 13
    hp: 57
    atk: 6
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 1
    voidTainted: true
    trophy: {name: Fishbone Comb, sell: 16}

  - id: polevik
    name: Polevik
    desc: >-
      He is as tall as the crop, whatever the season, and rides down anyone he finds idle in it.
    shape: goblin
    tier: medium
    ac: 14
    hp: 52
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Grass-Green Whisker, sell: 12}

  - id: bolotnik
    name: Bolotnik
    desc: >-
      The one dry hummock in a mile of water has been holding its breath for you.
    shape: toad
    tier: medium
    ac: 10
    hp: 88
    atk: 4
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Clot of Bog Iron, sell: 12}

  - id: wisent
    name: Wisent
    desc: >-
      Steam rolls off a hump higher than your head. He paws once, and the whole herd turns to watch.
    shape: stag
    tier: medium
    ac: 12
    hp: 81
    atk: 5
    dmgCount: 2
    dmgDie: 10
    dmgFlat: 1
    trophy: {name: Woolly Forelock, sell: 17}

  - id: ushkuinik
    name: River Pirate of Novgorod
    desc: >-
      He has carried his boat over three watersheds to sack somewhere, and will not go home to his mother with nothing.
    shape: soldier
    tier: medium
    ac: 15
    hp: 59
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Bear-Head Prow Peg, sell: 18}

  - id: strzyga
    name: Strzyga
    desc: >-
      Born with two hearts and christened only once. The half that was left over goes about as an owl.
    shape: bird
    tier: medium
    ac: 14
    hp: 63
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 1
    voidTainted: true
    trophy: {name: Tooth from the Second Row, sell: 15}
