monsters:
  - id: reckoning_sweeper
    name: The Sweeper-Up
    desc: It comes round last thing at night, on all fours, for whoever has worked and not been noticed.
    shape: spider
    tier: hard
    ac: 17
    hp: 180
    atk: 10
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 5
    voidTainted: true
    trophy: {name: Dustpan Full of Little Caps, sell: 34}
  - id: reckoning_fiddler
    name: The Fiddler of the Innocents
    desc: He is put together from the best of several musicians, and knows what everybody likes.
    shape: skeleton
    tier: hard
    ac: 18
    hp: 175
    atk: 11
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 5
    voidTainted: true
    trophy: {name: Bow Strung with Grey Hair, sell: 36}
  - id: reckoning_lantern_ox
    name: The Lantern Ox
    desc: It hauled stone for the tower on the night tides, with a lamp on its horns. It drowned, and has kept the situation.
    shape: boar
    tier: hard
    ac: 16
    hp: 195
    atk: 10
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 4
    voidTainted: true
    trophy: {name: Barnacled Lantern, sell: 35}
  - id: reckoning_siege_master
    name: Siege-Master of the Fog
    desc: A gap three storeys high, with a plumb line. It can tell by tapping which person in a town will give first.
    shape: giant
    tier: deadly
    ac: 17
    hp: 210
    atk: 11
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 5
    voidTainted: true
    trophy: {name: Plumb Line That Hangs Sideways, sell: 75}
  - id: reckoning_herald
    name: Herald of the Void
    desc: A blank tabard, carried at the height of a man. It is issued with whichever voice you would least like to hear.
    shape: ghost
    tier: deadly
    ac: 19
    hp: 210
    atk: 11
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 4
    voidTainted: true
    trophy: {name: Tabard without Arms, sell: 85}
  - id: reckoning_marshal
    name: Marshal of the Void
    desc: It has taken nine hundred cities, of which you have heard of none.
    shape: soldier
    tier: deadly
    ac: 19
    hp: 250
    atk: 12
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 5
    voidTainted: true
    trophy: {name: Baton of No Colour, sell: 100}

  - id: commander_bruhns
    name: Commander Bruhns
    desc: Seraphine Bruhns, called Auros. She has never lost, she is doing her utmost, and she hopes with all her heart.
    shape: soldier
    tier: deadly
    ac: 22
    hp: 400
    atk: 12
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 6
    trophy: {name: The Council's Order, sell: 100}
    phases:
      - hp: 266
        trait: extra_attack
        text: >-
          She touches her cheek and looks at the glove. "Minute that, Folke." Then she unpins her cloak of office and
          lets the wind have it, and you learn that until now she has been fighting as the manual recommends.
      - hp: 133
        trait: extra_attack
        text: >-
          Her helmet is gone and the sun is in her hair, and you see why the soldiers called her Auros. She is
          laughing. "Oh, come on," she cries, "come on, you are so nearly there!" The sword arrives from three sides.
