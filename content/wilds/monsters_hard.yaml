monsters:
  - id: hill_troll
    name: Hill Troll
    desc: >-
      Church bells give him a headache, and he has been throwing rocks at the same steeple since it was a chapel.
    shape: giant
    tier: hard
    ac: 15
    hp: 96
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 4
    trophy: {name: Troll's Copper Nose-Ring, sell: 30}

  - id: werewolf
    name: Livonian Werewolf
    desc: >-
      He maintains that he goes down to Hell thrice a year to fetch back the stolen harvest, and that this is his
      night off.
    shape: wolf
    tier: hard
    ac: 14
    hp: 83
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 4
    trophy: {name: Wolfskin Belt with Seven Tongues, sell: 30}

  - id: robber_knight
    name: Robber Knight
    desc: >-
      He sent a letter declaring a feud on travellers in general, so all of this is perfectly legal.
    shape: soldier
    tier: hard
    ac: 18
    hp: 72
    atk: 7
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 5
    trophy: {name: Gilded Spur, sell: 36}

  - id: draugr
    name: Draugr
    desc: >-
      Blue as a bruise and heavy as an ox, he has counted his grave goods and makes it one short.
    shape: corpse
    tier: hard
    ac: 15
    hp: 93
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 4
    voidTainted: true
    trophy: {name: Barrow Arm-Ring, sell: 34}

  - id: stallo
    name: Stallo
    desc: >-
      A rich, slow ogre in an iron coat, who whistles while he hunts and cannot think how people always know that he
      is coming.
    shape: giant
    tier: hard
    ac: 16
    hp: 89
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 4
    trophy: {name: Stallo's Iron Drinking-Pipe, sell: 28}

  - id: nuckelavee
    name: Nuckelavee
    desc: >-
      Horse and rider are one animal and neither has any skin. The barley dies where it breathes.
    shape: horse
    tier: hard
    ac: 14
    hp: 99
    atk: 7
    dmgCount: 2
    dmgDie: 10
    dmgFlat: 2
    trophy: {name: Yellow Sinew, sell: 33}

  - id: ice_bear
    name: Ice Bear
    desc: >-
      It covers its black nose with a paw while it stalks you, which would be endearing from further off.
    shape: bear
    tier: hard
    ac: 14
    hp: 95
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 4
    trophy: {name: White Pelt Fit for an Altar, sell: 38}

  - id: half_boat_draug
    name: Half-Boat Draug
    desc: >-
      He has a clump of wrack for a head and sails the front half of a boat. He would like to race.
    shape: ghost
    tier: hard
    ac: 15
    hp: 86
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 4
    voidTainted: true
    trophy: {name: Half a Bailer, sell: 28}

  - id: jenny_greenteeth
    name: Jenny Greenteeth
    desc: >-
      The duckweed lies so smooth that you could take it for a lawn, and she has spent all morning on it.
    shape: hag
    tier: hard
    ac: 15
    hp: 84
    atk: 7
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Green Tooth, sell: 26}

  - id: tatzelwurm
    name: Tatzelwurm
    desc: >-
      The front of a cat and the rest of a snake, with the worse temper of each.
    shape: serpent
    tier: hard
    ac: 16
    hp: 79
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 4
    trophy: {name: Vial of Green Blood, sell: 31}

  - id: manticore
    name: Manticore
    desc: >-
      It has a man's face, three rows of teeth and a voice like a flute, and is vain of all of them.
    shape: cat
    tier: hard
    ac: 15
    hp: 91
    atk: 7
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Quiverful of Tail Spines, sell: 35}

  - id: church_grim
    name: Church Grim
    desc: >-
      The first one buried in a churchyard must guard it for ever, so the masons used a dog. Nobody has told it who is
      allowed in.
    shape: fiend
    tier: hard
    ac: 15
    hp: 86
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 4
    voidTainted: true
    trophy: {name: Foundation Bone, sell: 27}
