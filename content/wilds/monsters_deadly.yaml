monsters:
  - id: lindworm
    name: Lindworm
    desc: >-
      It takes its tail in its teeth and comes across country like a wheel off the Devil's own cart.
    shape: dragon
    tier: deadly
    ac: 19
    hp: 225
    atk: 14
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 9
    trophy: {name: Ninth Shed Skin, sell: 80}

  - id: jotun
    name: Jotun
    desc: >-
      You took his knee for a crag and ate your dinner in the lee of it.
    shape: giant
    tier: deadly
    ac: 18
    hp: 260
    atk: 14
    dmgCount: 3
    dmgDie: 12
    dmgFlat: 9
    trophy: {name: Mitten You Could Sleep In, sell: 75}

  - id: wild_huntsman
    name: The Wild Huntsman
    desc: >-
      The nearer he rides, the fainter his hounds are, and just now you cannot hear them at all.
    shape: ghost
    tier: deadly
    ac: 19
    hp: 210
    atk: 15
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 9
    voidTainted: true
    trophy: {name: Horn That Sounds Far Off, sell: 90}

  - id: sea_orm
    name: Sea Orm
    desc: >-
      The lookout reports a line of barrels floating, and then, in a smaller voice, that they are joined.
    shape: serpent
    tier: deadly
    ac: 18
    hp: 250
    atk: 14
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 11
    trophy: {name: Ell of Black Mane, sell: 85}

  - id: iku_turso
    name: Iku-Turso
    desc: >-
      He swore to a wizard that he would never rise from the waves again, and has heard that the wizard is gone.
    shape: kraken
    tier: deadly
    ac: 19
    hp: 260
    atk: 14
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 10
    trophy: {name: One of a Thousand Horns, sell: 100}

  - id: roc
    name: Roc
    desc: >-
      The shade is very welcome until you look for the cloud.
    shape: bird
    tier: deadly
    ac: 17
    hp: 260
    atk: 15
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 11
    trophy: {name: Quill That Holds a Gallon, sell: 85}
