monsters:
  - id: tarasque
    name: Tarasque
    desc: >-
      Six bear's legs, a lion's head, a shell like a church roof. A saint once led it into town on her girdle, tame, and
      the people stoned it. It remembers.
    shape: dragon
    tier: deadly
    ac: 21
    hp: 230
    atk: 13
    dmgCount: 5
    dmgDie: 8
    dmgFlat: 6
    trophy: {name: Spike from the Shell, sell: 90}

  - id: vouivre
    name: Vouivre
    desc: >-
      She has one eye, a ruby, and lays it on the bank to bathe. A thief has been there before you, and she is coming
      blind through the trees, on fire.
    shape: dragon
    tier: deadly
    ac: 19
    hp: 235
    atk: 15
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 9
    trophy: {name: Splinter of Carbuncle, sell: 100}

  - id: perchta
    name: Perchta
    desc: >-
      She looks into everyone's year. The diligent find a penny in the pail; the rest are slit open, stuffed with straw
      and sewn up with a chain.
    shape: hag
    tier: deadly
    ac: 19
    hp: 225
    atk: 16
    dmgCount: 5
    dmgDie: 8
    dmgFlat: 8
    trophy: {name: Ploughshare Needle, sell: 75}

  - id: zmey
    name: Zmey
    desc: >-
      Thunder out of a clear sky, then a rain of sparks, and then three heads ask all together whether you have come to
      make peace or to fight.
    shape: dragon
    tier: deadly
    ac: 18
    hp: 280
    atk: 14
    dmgCount: 6
    dmgDie: 6
    dmgFlat: 8
    trophy: {name: The Middle Tongue, sell: 95}

  - id: koschei
    name: Koschei the Deathless
    desc: >-
      His death is in a needle, in an egg, in a duck, and he has told no one where. You can only knock him to pieces for
      a while.
    shape: skeleton
    tier: deadly
    ac: 20
    hp: 240
    atk: 13
    dmgCount: 3
    dmgDie: 12
    dmgFlat: 6
    voidTainted: true
    trophy: {name: "Duck's Egg, Empty", sell: 85}

  - id: kraken
    name: Kraken
    desc: >-
      The lead finds thirty fathoms where there should be a hundred. Then twenty. Then ten, and all round the ship small
      islands begin to rise.
    shape: kraken
    tier: deadly
    ac: 18
    hp: 285
    atk: 13
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 8
    trophy: {name: Sucker Broad as a Shield, sell: 90}

  - id: ankou
    name: Ankou
    desc: >-
      An axle squeals in the lane. The last of the year's dead drives the cart for the next, and he has thrown out some
      stones to make room.
    shape: skeleton
    tier: deadly
    ac: 19
    hp: 210
    atk: 14
    dmgCount: 3
    dmgDie: 12
    dmgFlat: 7
    voidTainted: true
    trophy: {name: Backward Scythe Blade, sell: 70}

  - id: void_marshal
    name: Void Marshal
    desc: >-
      It has taken forty cities, and you have heard of none of them. It salutes, and gives the order in all their voices
      at once.
    shape: soldier
    tier: deadly
    ac: 20
    hp: 240
    atk: 13
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 5
    voidTainted: true
    trophy: {name: Baton of Nothing, sell: 80}
