monsters:
  - id: far_tiger
    name: Tiger
    desc: >-
      The reeds are yellow with black shadows between them. Some of the shadows take a step.
    shape: cat
    tier: hard
    ac: 15
    hp: 109
    atk: 8
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Whisker as Long as a Quill, sell: 36}

  - id: far_griffin
    name: Griffin
    desc: >-
      She lines her nest with gold because it keeps the eggs cool. Men keep coming for it, so she has stopped letting
      them get near.
    shape: bird
    tier: hard
    ac: 16
    hp: 105
    atk: 8
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 4
    trophy: {name: Claw Fit for a Cup, sell: 37}

  - id: far_kurgan_king
    name: Kurgan King
    desc: >-
      The mound opens, and he rides out in a coat sewn with gold. Fifty strangled horses rear on their stakes to see him
      go.
    shape: skeleton
    tier: hard
    ac: 18
    hp: 103
    atk: 7
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 3
    voidTainted: true
    trophy: {name: Golden Stag Plaque, sell: 38}

  - id: far_jeztyrnak
    name: Jeztyrnak
    desc: >-
      A shy young woman sits down at your fire, and keeps her hands in her sleeves. You offer her meat, and hear metal
      slide.
    shape: hag
    tier: hard
    ac: 17
    hp: 105
    atk: 9
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Copper Fingernail, sell: 31}

  - id: far_div
    name: Spotted Div
    desc: >-
      He does the contrary of whatever he is asked. He picks you up with the ground you slept on, and enquires: the
      mountains, or the sea?
    shape: fiend
    tier: hard
    ac: 15
    hp: 119
    atk: 7
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Horn Ringed with Bells, sell: 32}

  - id: far_karkadann
    name: Karkadann
    desc: >-
      It will stand all afternoon under a tree to hear a ring-dove. Everything else that makes a sound it kills.
    shape: boar
    tier: hard
    ac: 16
    hp: 127
    atk: 7
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 1
    trophy: {name: Horn That Sweats at Poison, sell: 38}

  - id: far_silat
    name: Si'lat
    desc: >-
      The cleverest of the jinn married a man once and bore him sons, until she saw lightning over her own country. You
      stand between her and the lightning.
    shape: mage
    tier: hard
    ac: 16
    hp: 99
    atk: 8
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Scorched Veil, sell: 30}

  - id: far_scorpion_man
    name: Scorpion Man
    desc: >-
      He guards the gate where the sun goes in. The gate has worn away to a sill, and you have just stepped over it.
    shape: soldier
    tier: hard
    ac: 18
    hp: 98
    atk: 7
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 4
    trophy: {name: Sting like a Plough-Beam, sell: 34}

  - id: far_mushussu
    name: Mushussu
    desc: >-
      Lion in front, eagle behind, and a serpent's neck. It has walked off a wall at Babylon and still has the mortar
      lines.
    shape: dragon
    tier: hard
    ac: 17
    hp: 101
    atk: 8
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 1
    trophy: {name: Blue-Glazed Scale, sell: 35}

  - id: far_cyclops
    name: Cyclops
    desc: >-
      He asks your name, and warns you that the family has heard the one about Nobody.
    shape: giant
    tier: hard
    ac: 13
    hp: 134
    atk: 7
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 1
    trophy: {name: Cheese like a Millstone, sell: 29}

  - id: far_bu_darya
    name: Bu Darya
    desc: >-
      The lord of the pearl banks cries in the dark like a man drowning. Whoever reaches down a hand is taken by it.
    shape: fiend
    tier: hard
    ac: 15
    hp: 110
    atk: 7
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 1
    trophy: {name: Diver's Nose-Clip, sell: 33}

  - id: far_dandan
    name: Dandan
    desc: >-
      It swallows camels that wade in to cool off. One human shout will kill it, say the sea people, but it has gone
      deaf.
    shape: fish
    tier: hard
    ac: 14
    hp: 131
    atk: 7
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Flask of Liver Fat, sell: 31}

  - id: far_elephant
    name: Elephant in Musth
    desc: >-
      Black tears run from his temples. He does not know his own keeper this month, and the keeper is up a tree, calling
      him pet names.
    shape: giant
    tier: hard
    ac: 13
    hp: 143
    atk: 7
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 1
    trophy: {name: Broken Ankle Chain, sell: 34}

  - id: far_brass_horseman
    name: Brass Horseman
    desc: >-
      Rub the pin in his navel and he swings round to point the way to the City of Brass. The pin has stuck, and he is
      pointing with the lance.
    shape: construct
    tier: hard
    ac: 19
    hp: 96
    atk: 7
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Lead Tablet, sell: 36}
