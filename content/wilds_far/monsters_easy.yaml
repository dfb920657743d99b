monsters:
  - id: far_duende
    name: Duende
    desc: >-
      One hand is wool and one is iron. He asks which you would like to be hit with, and he lies about which is which.
    shape: goblin
    tier: easy
    ac: 13
    hp: 14
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Little Iron Glove, sell: 7}

  - id: far_monaciello
    name: Monaciello
    desc: >-
      A very small friar climbs out of the cistern. He leaves coins for people he likes, and is looking about for a
      tile.
    shape: goblin
    tier: easy
    ac: 13
    hp: 13
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Child-Sized Cowl, sell: 8}

  - id: far_kallikantzaros
    name: Kallikantzaros
    desc: >-
      All year he saws at the tree that holds up the world, and every Christmas it heals. He needs to hurt somebody.
    shape: goblin
    tier: easy
    ac: 12
    hp: 18
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Worn-Out Saw, sell: 7}

  - id: far_moray
    name: Moray
    desc: >-
      A senator's wife hung jewels on its grandmother and fed her on clumsy servants. The taste has been handed down.
    shape: eel
    tier: easy
    ac: 11
    hp: 22
    atk: 4
    dmgCount: 1
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Gold Gill-Ring, sell: 9}

  - id: far_horned_viper
    name: Horned Viper
    desc: >-
      Two thorns stick out of the sand beside your hand. There is no bush.
    shape: serpent
    tier: easy
    ac: 13
    hp: 9
    atk: 5
    dmgCount: 2
    dmgDie: 4
    dmgFlat: 2
    trophy: {name: Pair of Scaly Horns, sell: 6}

  - id: far_striped_hyena
    name: Striped Hyena
    desc: >-
      It has listened outside the tents until it can nearly say your name.
    shape: wolf
    tier: easy
    ac: 12
    hp: 21
    atk: 3
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Bristling Mane, sell: 6}

  - id: far_flock_dog
    name: Flock Dog
    desc: >-
      Its ears were cropped to give the wolves nothing to hold. You have walked between it and a lamb.
    shape: wolf
    tier: easy
    ac: 12
    hp: 26
    atk: 4
    dmgCount: 1
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Spiked Collar, sell: 8}

  - id: far_tomb_robber
    name: Tomb Robber
    desc: >-
      He comes out of the ground backwards, coughing, with a sack. Eleven generations have kept this hole a secret.
    shape: rogue
    tier: easy
    ac: 12
    hp: 19
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Book of Hidden Pearls, sell: 10}

  - id: far_cobra
    name: Cobra
    desc: >-
      It rises to the height of your belt and spreads its hood. You can hear it breathing.
    shape: serpent
    tier: easy
    ac: 12
    hp: 12
    atk: 5
    dmgCount: 2
    dmgDie: 4
    dmgFlat: 3
    trophy: {name: Spectacled Slough, sell: 8}

  - id: far_sea_snake
    name: Banded Sea Snake
    desc: >-
      It comes up the anchor rope in coils of blue and black, and the divers go over the other side.
    shape: serpent
    tier: easy
    ac: 11
    hp: 11
    atk: 4
    dmgCount: 2
    dmgDie: 4
    dmgFlat: 1
    trophy: {name: Paddle Tail, sell: 6}

  - id: far_baboon
    name: Dog Baboon
    desc: >-
      He yawns at you, slowly, so that you can see all of it. The wives and children have taken seats on the rocks.
    shape: brawler
    tier: easy
    ac: 11
    hp: 24
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Yellow Eye-Tooth, sell: 6}

  - id: far_tanuki
    name: Tanuki
    desc: >-
      The kettle left by the wayside has put out four feet and a tail. You should never have set it on the fire.
    shape: bear
    tier: easy
    ac: 10
    hp: 20
    atk: 3
    dmgCount: 1
    dmgDie: 4
    dmgFlat: 1
    trophy: {name: Leaf That Was a Coin, sell: 9}

  - id: far_porcupine
    name: Crested Porcupine
    desc: >-
      It stamps, rattles like a quiver and turns its back. That is the dangerous end.
    shape: rat
    tier: easy
    ac: 15
    hp: 15
    atk: 3
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Bundle of Banded Quills, sell: 5}

  - id: far_toyol
    name: Toyol
    desc: >-
      A grey child kept in a jar and sent out to steal. It would much sooner play, and it plays with its teeth.
    shape: goblin
    tier: easy
    ac: 14
    hp: 10
    atk: 4
    dmgCount: 1
    dmgDie: 4
    dmgFlat: 2
    trophy: {name: Hoard of Marbles, sell: 7}

  - id: far_saiga
    name: Saiga Buck
    desc: >-
      The nose is so absurd that you are still smiling when he puts his head down.
    shape: stag
    tier: easy
    ac: 10
    hp: 27
    atk: 3
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Amber Horn, sell: 9}
