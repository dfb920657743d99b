monsters:
  - id: rat
    name: Granary Rat
    desc: >-
      It has eaten a tithe of the tithe every year of its life, and carries itself like a canon.
    shape: rat
    tier: trivial
    ac: 9
    hp: 5
    atk: 2
    dmgCount: 1
    dmgDie: 4
    dmgFlat: 0
    trophy: {name: Notched Rat's Tail, sell: 2}

  - id: adder
    name: Adder
    desc: >-
      It found the one warm stone in the parish, and you have put your foot on it.
    shape: serpent
    tier: trivial
    ac: 10
    hp: 4
    atk: 3
    dmgCount: 1
    dmgDie: 4
    dmgFlat: 1
    trophy: {name: Zigzag Slough, sell: 4}

  - id: carrion_crow
    name: Carrion Crow
    desc: >-
      It has followed you for a mile on the assumption that you would drop dead, and has run out of patience.
    shape: bird
    tier: trivial
    ac: 10
    hp: 3
    atk: 2
    dmgCount: 1
    dmgDie: 3
    dmgFlat: 0
    trophy: {name: Stolen Thimble, sell: 2}

  - id: black_backed_gull
    name: Black-Backed Gull
    desc: >-
      Five feet of wing and a yellow eye, both fixed on the pocket where you keep your bread.
    shape: bird
    tier: trivial
    ac: 9
    hp: 6
    atk: 2
    dmgCount: 1
    dmgDie: 4
    dmgFlat: 0
    trophy: {name: Red-Spotted Beak, sell: 2}

  - id: shore_crab
    name: Shore Crab
    desc: >-
      It holds the larger claw up like a warrant and comes at you sideways.
    shape: crab
    tier: trivial
    ac: 13
    hp: 5
    atk: 1
    dmgCount: 1
    dmgDie: 4
    dmgFlat: 0
    trophy: {name: Lopsided Claw, sell: 3}

  - id: lemming
    name: Furious Lemming
    desc: >-
      Every fourth year they come down off the fells, screaming, and give way to nothing.
    shape: rat
    tier: trivial
    ac: 7
    hp: 3
    atk: 2
    dmgCount: 1
    dmgDie: 3
    dmgFlat: 0
    trophy: {name: Tortoiseshell Pelt, sell: 2}

  - id: horse_leech
    name: Horse Leech
    desc: >-
      As long as a forearm when hungry. You would not care to see it fed.
    shape: ooze
    tier: trivial
    ac: 5
    hp: 9
    atk: 1
    dmgCount: 1
    dmgDie: 4
    dmgFlat: 0
    trophy: {name: "Barber's Leech, Slightly Used", sell: 3}

  - id: belfry_bat
    name: Belfry Bat
    desc: >-
      Years of matins have deafened it, and it now finds things by flying into them.
    shape: bat
    tier: trivial
    ac: 11
    hp: 3
    atk: 2
    dmgCount: 1
    dmgDie: 3
    dmgFlat: 0
    trophy: {name: Pouch of Nitre, sell: 3}

  - id: lions_mane
    name: Lion's Mane Jelly
    desc: >-
      A cartwheel of red slime that the waves throw about, trailing thirty feet of bad afternoon.
    shape: ooze
    tier: trivial
    ac: 5
    hp: 11
    atk: 1
    dmgCount: 1
    dmgDie: 4
    dmgFlat: 1
    trophy: {name: Hank of Dried Stingers, sell: 4}

  - id: gander
    name: Strayed Gander
    desc: >-
      He walked out of a farmyard the night before Martinmas, and has trusted nobody since.
    shape: bird
    tier: trivial
    ac: 8
    hp: 8
    atk: 3
    dmgCount: 1
    dmgDie: 4
    dmgFlat: 0
    trophy: {name: Fistful of Writing Quills, sell: 4}

  - id: yellow_scorpion
    name: Yellow Scorpion
    desc: >-
      It spends the heat of the day in whichever boot you mean to put on next.
    shape: insect
    tier: trivial
    ac: 12
    hp: 4
    atk: 3
    dmgCount: 1
    dmgDie: 4
    dmgFlat: 1
    trophy: {name: Amber Sting, sell: 5}

  - id: thiefs_hand
    name: Hanged Thief's Hand
    desc: >-
      Somebody cut it from the gallows to make a candlestick. It has gone back to its trade.
    shape: spider
    tier: trivial
    ac: 8
    hp: 7
    atk: 2
    dmgCount: 1
    dmgDie: 4
    dmgFlat: 0
    voidTainted: true
    trophy: {name: Tallow-Dipped Knuckle, sell: 5}
