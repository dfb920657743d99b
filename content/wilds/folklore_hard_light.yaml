monsters:
  - id: barghest
    name: Barghest
    desc: >-
      It lies down across the threshold of whoever is to die, and every dog in the parish howls. You have no threshold,
      so it has come in person.
    shape: wolf
    tier: hard
    ac: 14
    hp: 76
    atk: 6
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 3
    voidTainted: true
    trophy: {name: Link of Dragged Chain, sell: 26}

  - id: ettin
    name: Red Ettin
    desc: >-
      Each of his three heads asks a riddle. They have never agreed on the answers, so it always comes to the mallet.
    shape: giant
    tier: hard
    ac: 12
    hp: 86
    atk: 6
    dmgCount: 2
    dmgDie: 10
    dmgFlat: 1
    trophy: {name: Three-Necked Collar, sell: 27}

  - id: knucker
    name: Knucker
    desc: >-
      It lives in a round pool that six bell ropes would not plumb, and comes up for cows.
    shape: dragon
    tier: hard
    ac: 14
    hp: 79
    atk: 6
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Pudding-Stained Fang, sell: 30}

  - id: aurochs
    name: Aurochs
    desc: >-
      Black, with a pale stripe down his spine, he is nearly the last of his kind. He has walked a long way looking for
      another.
    shape: stag
    tier: hard
    ac: 12
    hp: 83
    atk: 6
    dmgCount: 2
    dmgDie: 10
    dmgFlat: 2
    trophy: {name: Horn That Holds a Gallon, sell: 34}

  - id: berserk
    name: Old Berserk
    desc: >-
      The fit was outlawed three centuries ago, but it runs in the family. He begs you to get away while he can still
      talk.
    shape: brawler
    tier: hard
    ac: 13
    hp: 69
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Bitten Shield Rim, sell: 24}

  - id: helhest
    name: Hel-Horse
    desc: >-
      You hear it first: two hoofbeats, then one. In the plague year it went round every village in Jutland and stopped
      at most doors.
    shape: horse
    tier: hard
    ac: 14
    hp: 65
    atk: 6
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 3
    voidTainted: true
    trophy: {name: One of Three Horseshoes, sell: 25}

  - id: valravn
    name: Valravn
    desc: >-
      This raven ate the heart of a king left unburied, and got his wits with it. One more heart will make it a knight.
    shape: bird
    tier: hard
    ac: 15
    hp: 60
    atk: 7
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 4
    trophy: {name: Iron-Grey Pinion, sell: 29}

  - id: troll_wife
    name: Troll Wife
    desc: >-
      She carries her head under her arm to spare her neck, and it has smelled Christian blood.
    shape: hag
    tier: hard
    ac: 14
    hp: 88
    atk: 6
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Porridge-Crusted Nose Ring, sell: 28}

  - id: blue_man
    name: Blue Man of the Minch
    desc: >-
      He rises to the waist from the tide race and bawls two lines of verse. Cap them or sink; and he has ended on
      "month".
    shape: brawler
    tier: hard
    ac: 14
    hp: 77
    atk: 7
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 5
    trophy: {name: Unfinished Couplet, sell: 27}

  - id: white_shark
    name: White Shark
    desc: >-
      It has followed since the cook's boy fell sick. The boy is getting better, and it is tired of waiting.
    shape: fish
    tier: hard
    ac: 13
    hp: 84
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Saw-Edged Tooth, sell: 31}

  - id: sea_bishop
    name: Sea Bishop
    desc: >-
      More sailors lie in his diocese than in any ashore. He lifts two webbed fingers to receive you into it.
    shape: mage
    tier: hard
    ac: 15
    hp: 74
    atk: 6
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Mitre of Fish Skin, sell: 33}

  - id: morgen
    name: Morgen
    desc: >-
      She longs to hold a living man, and every one that she has ever reached for has been dead by the time she got him
      home.
    shape: hag
    tier: hard
    ac: 14
    hp: 81
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Key to a Drowned Sluice, sell: 32}

  - id: void_ensign
    name: Void Ensign
    desc: >-
      It carries a flag-shaped gap on a pole. Where it plants the staff, the place stops having a name.
    shape: soldier
    tier: hard
    ac: 16
    hp: 67
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 5
    voidTainted: true
    trophy: {name: Strip of No Colour, sell: 23}

  - id: black_annis
    name: Black Annis
    desc: >-
      She dug her cave out of the sandstone with her nails. Cottages hereabouts have one small window, narrower than her
      arm.
    shape: hag
    tier: hard
    ac: 15
    hp: 72
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Iron Fingernail, sell: 26}

  - id: vodyanoy
    name: Vodyanoy
    desc: >-
      He keeps the souls of the drowned in little covered pots, and has one on the shelf washed and ready.
    shape: toad
    tier: hard
    ac: 13
    hp: 89
    atk: 6
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Lidded Cup, sell: 28}

  - id: margyge
    name: Margygr
    desc: >-
      She surfaces with a fish in each hand. If she throws them away from the ship, you will live. She throws them at
      you.
    shape: hag
    tier: hard
    ac: 15
    hp: 90
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 4
    trophy: {name: Webbed Gauntlet of Skin, sell: 30}
