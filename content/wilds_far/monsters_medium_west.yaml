monsters:
  - id: far_fighting_bull
    name: Black Bull
    desc: >-
      He got out of the square at a wedding, with the cloak still on his horn. He knows now that the man is beside it.
    shape: boar
    tier: medium
    ac: 11
    hp: 66
    atk: 5
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 1
    trophy: {name: Splintered Horn, sell: 14}

  - id: far_moura
    name: Enchanted Moura
    desc: >-
      She has sat by the spring four hundred years for someone to kiss her in her serpent shape without flinching. You
      flinched.
    shape: mage
    tier: medium
    ac: 14
    hp: 39
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Tooth of a Golden Comb, sell: 17}

  - id: far_almogavar
    name: Almogavar
    desc: >-
      He strikes his spearhead on a stone until the sparks fly, and shouts at the iron to wake up. The war ended without
      telling him.
    shape: soldier
    tier: medium
    ac: 13
    hp: 46
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Flint-Scarred Javelin, sell: 13}

  - id: far_estantigua
    name: Estantigua
    desc: >-
      The parish dead go by in two files with candles. The living man who carries their cross is worn to a thread, and
      holds it out to you.
    shape: ghost
    tier: medium
    ac: 13
    hp: 48
    atk: 5
    dmgCount: 3
    dmgDie: 6
    voidTainted: true
    trophy: {name: Taper of Shinbone, sell: 15}

  - id: far_salt_miner
    name: Miner of Taghaza
    desc: >-
      He was a slave where the houses are built of salt, and it has kept him perfectly. He is walking south, home,
      through whatever is there.
    shape: corpse
    tier: medium
    ac: 14
    hp: 51
    atk: 4
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Slab of Grey Salt, sell: 12}

  - id: far_ostrich
    name: Cock Ostrich
    desc: >-
      His neck has gone scarlet, and he booms like a lion. The toe is as long as your hand and kicks forwards.
    shape: bird
    tier: medium
    ac: 11
    hp: 40
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: White Plume, sell: 16}

  - id: far_corsair
    name: Galley Corsair
    desc: >-
      He has rowed in chains for both faiths and now flies whichever flag you do not.
    shape: rogue
    tier: medium
    ac: 14
    hp: 48
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Two Letters of Licence, sell: 15}

  - id: far_siren
    name: Siren
    desc: >-
      She sings that she knows everything that has happened to you, and that you did as well as anyone could. The rail
      is already behind your knees.
    shape: bird
    tier: medium
    ac: 12
    hp: 42
    atk: 6
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 1
    trophy: {name: Plug of Old Beeswax, sell: 17}

  - id: far_telchine
    name: Telchine
    desc: >-
      A dog's head, a seal's flippers, and the best smith in the world until the gods drowned his island. What he looks
      at rusts.
    shape: mage
    tier: medium
    ac: 15
    hp: 41
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Sea-Forged Sickle, sell: 16}

  - id: far_numbfish
    name: Numbfish
    desc: >-
      The cold runs up the wet line, through the gaff and into your shoulder, and your arm belongs to someone else.
    shape: fish
    tier: medium
    ac: 10
    hp: 58
    atk: 4
    dmgCount: 3
    dmgDie: 6
    trophy: {name: Tingling Hide, sell: 11}

  - id: far_janara
    name: Janara
    desc: >-
      She comes under the door as a draught, and rides the mare till it drops. Seize her by the hair, and on no account
      say what you have got.
    shape: hag
    tier: medium
    ac: 12
    hp: 40
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Pot of Walnut Ointment, sell: 14}

  - id: far_white_lance
    name: Lance of the White Company
    desc: >-
      An Essex man, polished like a spoon. Pisa paid him to come, Florence paid him to go, and you have paid him
      nothing.
    shape: soldier
    tier: medium
    ac: 17
    hp: 44
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Well-Scoured Vambrace, sell: 18}

  - id: far_satyr
    name: Old Satyr
    desc: >-
      A sailor told him that great Pan was dead. He has been drunk ever since, and fights anyone who looks sorry.
    shape: brawler
    tier: medium
    ac: 12
    hp: 50
    atk: 4
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Cracked Reed Pipe, sell: 12}

  - id: far_harpy
    name: Harpy
    desc: >-
      She has a starved girl's face and can keep nothing down. What she cannot carry off she makes sure that you will
      not want.
    shape: bird
    tier: medium
    ac: 12
    hp: 37
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Fouled Napkin, sell: 10}

  - id: far_stymphalian
    name: Stymphalian Bird
    desc: >-
      It shakes itself overhead, with a noise like an armoury falling downstairs, and the feathers stand quivering in
      the ground all
      round you.
    shape: bird
    tier: medium
    ac: 16
    hp: 28
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Bronze Pinion, sell: 16}

  - id: far_karakoncolos
    name: Karakoncolos
    desc: >-
      It stands shaggy at the corner in the dead of winter, asking where you are from. Every answer must have the word
      black in it.
    shape: giant
    tier: medium
    ac: 12
    hp: 61
    atk: 4
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 1
    trophy: {name: Iron Carding Comb, sell: 13}

  - id: far_balbal
    name: Balbal
    desc: >-
      A stone man with a moustache, set up to serve his killer in the next world. He has just worked out that nobody is
      coming for him.
    shape: construct
    tier: medium
    ac: 17
    hp: 52
    atk: 3
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 1
    trophy: {name: Stone Cup, sell: 14}

  - id: far_tarpan
    name: Tarpan Stallion
    desc: >-
      Small, grey and scarred all over. He has stolen mares from three khans and killed a wolf by kneeling on it.
    shape: horse
    tier: medium
    ac: 12
    hp: 46
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Mouse-Coloured Tail, sell: 11}

  - id: far_albasty
    name: Albasty
    desc: >-
      She is running for the river with something that she took from a woman in childbed. If it touches the water, the
      woman dies.
    shape: hag
    tier: medium
    ac: 13
    hp: 47
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Hank of Yellow Hair, sell: 15}

  - id: far_kaji
    name: Kaji
    desc: >-
      His feet are on backwards, so you have been carefully following his tracks away from him. He can turn noon to
      night in a gorge.
    shape: fiend
    tier: medium
    ac: 14
    hp: 47
    atk: 6
    dmgCount: 3
    dmgDie: 6
    trophy: {name: Paring of a Kaji's Nail, sell: 15}

  - id: far_ochokochi
    name: Ochokochi
    desc: >-
      A blade of bone grows out of his chest. He is desperately lonely, and comes at you with his arms wide.
    shape: giant
    tier: medium
    ac: 13
    hp: 68
    atk: 5
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Breastbone Axe, sell: 16}
