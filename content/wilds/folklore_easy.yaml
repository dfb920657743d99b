monsters:
  - id: troll_cat
    name: Troll Cat
    desc: >-
      A witch rolled it out of hair and nail parings to suck her neighbours' cows. It sloshes when it springs.
    shape: cat
    tier: easy
    ac: 13
    hp: 12
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Ball of Milky Wool, sell: 7}

  - id: badger
    name: Boar Badger
    desc: >-
      Foresters pack their boots with charcoal, so that he will hear a crunch and let go.
    shape: bear
    tier: easy
    ac: 11
    hp: 19
    atk: 3
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Badger Bristles, sell: 6}

  - id: eagle_owl
    name: Eagle Owl
    desc: >-
      Two orange eyes open in the rock face. You never hear the wings.
    shape: bird
    tier: easy
    ac: 13
    hp: 13
    atk: 5
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Barred Flight Feather, sell: 8}

  - id: grey_seal
    name: Bull Seal
    desc: >-
      The fishermen say that seals are Pharaoh's drowned soldiers, and this one has an old sword cut across his nose.
    shape: fish
    tier: easy
    ac: 10
    hp: 27
    atk: 3
    dmgCount: 1
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Dappled Sealskin, sell: 9}

  - id: false_pardoner
    name: False Pardoner
    desc: >-
      "Forgiveness, friend? For anything at all?" He has already bought some for what he is about to do.
    shape: rogue
    tier: easy
    ac: 11
    hp: 17
    atk: 3
    dmgCount: 1
    dmgDie: 4
    dmgFlat: 2
    trophy: {name: Pig's Bone in Crystal, sell: 10}

  - id: poacher
    name: Cornered Poacher
    desc: >-
      You have seen his face and the hind on his shoulders. He has four children, and his hands are shaking.
    shape: rogue
    tier: easy
    ac: 12
    hp: 18
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Brass Snare, sell: 6}

  - id: kikimora
    name: Kikimora
    desc: >-
      Thin as a straw, on a hen's feet, she spins all night behind the stove. Whoever sees her at it is measured for
      linen.
    shape: hag
    tier: easy
    ac: 12
    hp: 16
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Snarled Spindle, sell: 7}

  - id: lutin
    name: Lutin
    desc: >-
      He rides the farm horses to a lather by moonlight, with stirrups knotted in their manes. Tonight he fancies two
      legs.
    shape: goblin
    tier: easy
    ac: 15
    hp: 10
    atk: 5
    dmgCount: 1
    dmgDie: 4
    dmgFlat: 2
    trophy: {name: Plaited Lock of Mane, sell: 8}

  - id: corposant
    name: Corposant
    desc: >-
      Two blue flames in the rigging mean a safe harbour. There is only one, and it is climbing down.
    shape: fiend
    tier: easy
    ac: 14
    hp: 11
    atk: 4
    dmgCount: 2
    dmgDie: 4
    dmgFlat: 1
    trophy: {name: Scorched Masthead Nail, sell: 9}

  - id: sail_jelly
    name: Sailing Jelly
    desc: >-
      A little purple sail bobs along a long way off. The rest of it is already round the rudder and your wrist.
    shape: ooze
    tier: easy
    ac: 7
    hp: 30
    atk: 3
    dmgCount: 2
    dmgDie: 4
    dmgFlat: 2
    trophy: {name: Violet Bladder, sell: 5}

  - id: gand_fly
    name: Gand Fly
    desc: >-
      Somebody three hundred miles away let it out of a box, with a description that fits you fairly well.
    shape: insect
    tier: easy
    ac: 14
    hp: 9
    atk: 5
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Blue Lead Dart, sell: 8}

  - id: moss_wife
    name: Moss Wife
    desc: >-
      She lives as long as one particular sapling keeps its bark. The woodcutters have been through, and she is wild
      with fright.
    shape: hag
    tier: easy
    ac: 11
    hp: 21
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Wood Chip Turned Gold, sell: 10}

  - id: brag
    name: Brag
    desc: >-
      It has been a calf, a donkey and four men holding a sheet, all since the last stile, and can hardly stand for
      laughing.
    shape: horse
    tier: easy
    ac: 12
    hp: 22
    atk: 4
    dmgCount: 1
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Halter with No Knot, sell: 7}

  - id: void_runner
    name: Void Runner
    desc: >-
      It carries orders between the pickets, and asks you the way in the voice of a little girl.
    shape: ghost
    tier: easy
    ac: 12
    hp: 20
    atk: 4
    dmgCount: 1
    dmgDie: 8
    dmgFlat: 1
    voidTainted: true
    trophy: {name: Empty Dispatch Case, sell: 6}
