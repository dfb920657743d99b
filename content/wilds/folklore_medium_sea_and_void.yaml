monsters:
  - id: swordfish
    name: Swordfish
    desc: >-
      A yard of bone comes through the planking between your feet, works itself loose, and goes off for another run.
    shape: fish
    tier: medium
    ac: 14
    hp: 46
    atk: 6
    dmgCount: 1
    dmgDie: 12
    dmgFlat: 4
    trophy: {name: Broken Bill, sell: 15}

  - id: grampus
    name: Grampus
    desc: >-
      A black fin taller than the helmsman circles once. Then it stands up in the water to see what is on deck.
    shape: fish
    tier: medium
    ac: 12
    hp: 83
    atk: 5
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Conical Tooth, sell: 16}

  - id: sea_monk
    name: Sea Monk
    desc: >-
      Netted in the Sound, tonsure and all, it sighed for three days and was thrown back. It has been brooding on its
      reception.
    shape: fish
    tier: medium
    ac: 12
    hp: 41
    atk: 4
    dmgCount: 1
    dmgDie: 10
    dmgFlat: 3
    trophy: {name: Scaly Cowl, sell: 14}

  - id: gulfweed
    name: Gulfweed
    desc: >-
      The yellow meadow closes astern. There are masts standing in it, some of a rig that nobody has used since
      Carthage.
    shape: tree
    tier: medium
    ac: 8
    hp: 96
    atk: 3
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Sprig of Golden Floats, sell: 10}

  - id: salt_pirate
    name: Salt-Fleet Pirate
    desc: >-
      He swings aboard with a knife in his teeth and his eyes shut. It has worked so far.
    shape: rogue
    tier: medium
    ac: 14
    hp: 39
    atk: 5
    dmgCount: 1
    dmgDie: 10
    dmgFlat: 3
    trophy: {name: Grapnel Fluke, sell: 13}

  - id: void_sentry
    name: Void Sentry
    desc: >-
      "Who goes there?" it asks, in an old woman's voice, and leans forward hungrily for the answer.
    shape: soldier
    tier: medium
    ac: 15
    hp: 35
    atk: 5
    dmgCount: 1
    dmgDie: 10
    dmgFlat: 3
    voidTainted: true
    trophy: {name: Blank Watchword, sell: 12}

  - id: void_forager
    name: Void Forager
    desc: >-
      It goes round the lonely farms with a sack, calling on people whom nobody else calls on. They are so glad to see
      it.
    shape: corpse
    tier: medium
    ac: 12
    hp: 42
    atk: 4
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 1
    voidTainted: true
    trophy: {name: Sack of Lost Afternoons, sell: 14}

  - id: void_bugler
    name: Void Bugler
    desc: >-
      It lifts the horn and blows, and a ring of silence spreads outward, knocking the larks from the air.
    shape: ghost
    tier: medium
    ac: 13
    hp: 52
    atk: 5
    dmgCount: 3
    dmgDie: 6
    voidTainted: true
    trophy: {name: Mute Mouthpiece, sell: 13}
