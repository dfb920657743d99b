monsters:
  - id: fire_man
    name: Fiery Man
    desc: >-
      Flames show between his ribs like a stove through its grate. One word of thanks would free him, but people will
      keep screaming.
    shape: skeleton
    tier: medium
    ac: 13
    hp: 52
    atk: 6
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 1
    voidTainted: true
    trophy: {name: Rib That Stays Warm, sell: 14}

  - id: aufhocker
    name: Aufhocker
    desc: >-
      Something light drops on your shoulders. By the next bend it weighs as much as a calf, and it is breathing in your
      ear.
    shape: fiend
    tier: medium
    ac: 12
    hp: 68
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Claw from Your Collar, sell: 13}

  - id: flagellant
    name: Last Flagellant
    desc: >-
      Two hundred set out to whip the plague from the world. He has run out of back, and offers to share the merit.
    shape: brawler
    tier: medium
    ac: 10
    hp: 64
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Three-Tailed Scourge, sell: 10}

  - id: corn_wolf
    name: Corn Wolf
    desc: >-
      The reapers have driven it inward all day, and now the whole field's anger is crouched in one square yard of
      wheat.
    shape: wolf
    tier: medium
    ac: 14
    hp: 54
    atk: 6
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 1
    trophy: {name: Last Sheaf, sell: 13}

  - id: lammergeier
    name: Lammergeier
    desc: >-
      It eats only bones, and gets them by dropping things off ledges.
    shape: bird
    tier: medium
    ac: 14
    hp: 41
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Rust-Dyed Breast Feather, sell: 16}

  - id: dairy_doll
    name: Herdsmen's Doll
    desc: >-
      Three lonely men made her of rags, one summer on the high pasture, and used her ill. Their skins are drying on the
      hut roof.
    shape: construct
    tier: medium
    ac: 12
    hp: 72
    atk: 6
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Straw Hand, sell: 14}

  - id: boggart
    name: Boggart
    desc: >-
      He was a helpful sort until somebody gave him a nickname. The family moved house twice, and he rode along in the
      churn.
    shape: goblin
    tier: medium
    ac: 13
    hp: 38
    atk: 4
    dmgCount: 1
    dmgDie: 10
    dmgFlat: 3
    trophy: {name: Stolen Butter Mould, sell: 11}

  - id: cu_sith
    name: Cù Sìth
    desc: >-
      The green hound bays three times, and you must be indoors by the third. That was the second.
    shape: wolf
    tier: medium
    ac: 14
    hp: 51
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Braided Green Tail, sell: 16}

  - id: spriggan
    name: Spriggan
    desc: >-
      A wizened thing a foot high shakes its fist from the old wall. It draws a breath and is four feet high. It draws
      another.
    shape: goblin
    tier: medium
    ac: 14
    hp: 39
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Barrow Bead, sell: 15}

  - id: pooka
    name: Pooka
    desc: >-
      The black colt wishes you a grand evening and wonders would you care for a lift. It came over from Ireland, with
      somebody on it.
    shape: horse
    tier: medium
    ac: 13
    hp: 45
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Spoiled Blackberry, sell: 12}

  - id: finman
    name: Finman
    desc: >-
      Seven strokes of the oar bring him from Norway to Orkney. These are his fishing grounds, and he takes the rent in
      people.
    shape: mage
    tier: medium
    ac: 14
    hp: 42
    atk: 5
    dmgCount: 1
    dmgDie: 12
    dmgFlat: 2
    trophy: {name: White Silver Penny, sell: 18}

  - id: shellycoat
    name: Shellycoat
    desc: >-
      "Lost! Lost!" cries a voice in the mist, and when you have waded out to help there comes a delighted rattling.
    shape: crab
    tier: medium
    ac: 16
    hp: 30
    atk: 4
    dmgCount: 1
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: String of Mussel Shells, sell: 12}

  - id: bog_man
    name: Man from the Peat
    desc: >-
      They gave him gruel and a rope, so that the spring would come. He has climbed out to ask whether it did.
    shape: corpse
    tier: medium
    ac: 11
    hp: 47
    atk: 4
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 1
    voidTainted: true
    trophy: {name: Plaited Hide Noose, sell: 13}

  - id: night_washer
    name: Night Washer
    desc: >-
      She asks for help wringing a sheet. Twist the way she does, or she will have your arms off; and try not to read
      the laundry mark.
    shape: ghost
    tier: medium
    ac: 13
    hp: 58
    atk: 6
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 1
    voidTainted: true
    trophy: {name: Corner of a Shroud, sell: 14}

  - id: korrigan
    name: Korrigan
    desc: >-
      By dusk she is the loveliest creature at any spring in Brittany. She kills those who have seen her by day, and it
      is not quite dusk.
    shape: hag
    tier: medium
    ac: 15
    hp: 49
    atk: 7
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Golden Hairpin, sell: 17}

  - id: matagot
    name: Matagot
    desc: >-
      Give it the first mouthful of every meal and it leaves you a gold piece each morning. Its last master forgot,
      once.
    shape: cat
    tier: medium
    ac: 16
    hp: 40
    atk: 7
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Coin from the Cat's Box, sell: 18}

  - id: drac
    name: Drac
    desc: >-
      A cup drifts by, just out of reach, with a ring in it. He needs a nurse for his children under the river.
    shape: serpent
    tier: medium
    ac: 14
    hp: 70
    atk: 6
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Floating Wooden Cup, sell: 16}

  - id: white_lady
    name: White Lady
    desc: >-
      She waits where the way is narrowest and holds out her hand for one dance. Those who refuse are found in the
      thorns.
    shape: ghost
    tier: medium
    ac: 13
    hp: 48
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Bramble-Torn Veil, sell: 15}

  - id: carcolh
    name: Carcolh
    desc: >-
      A Gascon snail as long as a street. The hairy ropes lying all over the hillside are part of its mouth.
    shape: ooze
    tier: medium
    ac: 17
    hp: 74
    atk: 4
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 1
    trophy: {name: Shard of Great Shell, sell: 17}
