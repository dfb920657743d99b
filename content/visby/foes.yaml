monsters:
  - id: visby_deaf_sergeant
    name: The Deaf Sergeant
    desc: Chosen for the East Gate because no order can reach him, and neither can any excuse.
    shape: soldier
    tier: medium
    ac: 17
    hp: 96
    atk: 7
    dmgCount: 2
    dmgDie: 10
    dmgFlat: 4
    trophy: {name: Unneeded Ear Wax, sell: 16}
  - id: visby_orderly
    name: Ward Orderly
    desc: An apron with very strong arms. It says "There, there" in the voices of several hundred mothers.
    shape: ghost
    tier: medium
    ac: 14
    hp: 109
    atk: 7
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Spotless Apron, sell: 17}
  - id: visby_quay_holder
    name: The Man Who Was Told to Hold the Quay
    desc: A shepherd with a flail. He has not slept since Easter, and is begging you to go round.
    shape: brawler
    tier: hard
    ac: 15
    hp: 120
    atk: 8
    dmgCount: 2
    dmgDie: 10
    dmgFlat: 5
    trophy: {name: Worn-Out Flail, sell: 24}
  - id: visby_wall_rose
    name: Visby Rose
    desc: A prize bloom. Its root goes down through the rock, and is fed on something rich.
    shape: tree
    tier: hard
    ac: 14
    hp: 107
    atk: 7
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 3
    voidTainted: true
    trophy: {name: Hip the Size of a Heart, sell: 30}
  - id: visby_risen_parish
    name: The Parish of Fole
    desc: Forty men who were buried in a heap, and have got up the same way.
    shape: corpse
    tier: hard
    ac: 14
    hp: 160
    atk: 8
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 3
    voidTainted: true
    trophy: {name: Rusted Mail Hood, sell: 28}
  - id: visby_council_bravo
    name: The Council's Confidential Man
    desc: Well paid, well armed, and proud of never having wondered what is in the boxes.
    shape: rogue
    tier: hard
    ac: 17
    hp: 120
    atk: 9
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 6
    trophy: {name: Unsigned Letter of Credit, sell: 38}
  - id: visby_paymaster
    name: The Paymaster
    desc: An officer of the Void's commissariat. Its arms are the beam of a balance, and the pans have edges.
    shape: fiend
    tier: hard
    ac: 17
    hp: 150
    atk: 9
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 4
    voidTainted: true
    trophy: {name: Weight That Weighs Nothing, sell: 36}
  - id: visby_night_sister
    name: Night Sister
    desc: Nine feet of starched silence, who comes round after dark to see that nobody is still feeling anything.
    shape: hag
    tier: hard
    ac: 16
    hp: 115
    atk: 8
    dmgCount: 2
    dmgDie: 12
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Shaded Lamp, sell: 33}
  - id: visby_bysen
    name: Bysen
    desc: A grey stump with an axe. He cheated his neighbour of a yard of land, and may not rest until every bound on Gotland is true.
    shape: goblin
    tier: hard
    ac: 17
    hp: 105
    atk: 8
    dmgCount: 2
    dmgDie: 10
    dmgFlat: 5
    voidTainted: true
    trophy: {name: Short Measuring Rod, sell: 29}
  - id: visby_loose_mill
    name: The Loose Mill
    desc: Six tons of oak on one leg, with four arms and a following wind.
    shape: construct
    tier: hard
    ac: 13
    hp: 150
    atk: 7
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 2
    trophy: {name: Applewood Cog, sell: 26}
  - id: visby_church_folk
    name: Verger of the Church-Folk
    desc: One of Finland's buried, who keep their own hours of service and are strict about strangers in the pews.
    shape: skeleton
    tier: hard
    ac: 16
    hp: 95
    atk: 7
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 1
    voidTainted: true
    trophy: {name: Candle That Burns Cold, sell: 31}
  - id: visby_bailer
    name: Valdemar's Bailer
    desc: A drowned Dane with a gold chalice, six years into emptying the Baltic out of his ship.
    shape: corpse
    tier: hard
    ac: 15
    hp: 99
    atk: 7
    dmgCount: 2
    dmgDie: 10
    dmgFlat: 3
    voidTainted: true
    trophy: {name: Chalice Worn Thin, sell: 38}
  - id: visby_gate_dog
    name: Yard Dog of Pohjola
    desc: Iron-haired, and reared on other people's toothache.
    shape: wolf
    tier: hard
    ac: 17
    hp: 107
    atk: 8
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Iron Bristle, sell: 32}
  - id: visby_the_afternoon
    name: The Afternoon
    desc: Four hours of one July, from six thousand points of view, kept in the dark until they grew together.
    shape: giant
    tier: deadly
    ac: 16
    hp: 186
    atk: 9
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 6
    voidTainted: true
    trophy: {name: Splinter of the Gate, sell: 80}
    phases:
      - hp: 120
        trait: wind_up
        text: The crossbows have finished. You feel in your own feet, from a thousand memories, the horses starting to trot.
      - hp: 50
        trait: guard
        amount: 1
        text: It turns its town side to you, all shutters, and you hear yourself thinking that somebody else will surely do something.
