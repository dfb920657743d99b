monsters:
  - id: red_comb
    name: Red-Comb
    desc: >-
      The wickedest of whales must never be named at sea. It will lie still for a fortnight to catch one boat, and
      bursts its heart if the boat escapes.
    shape: fish
    tier: hard
    ac: 15
    hp: 110
    atk: 7
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Scarlet Crest Spine, sell: 34}

  - id: bag_noz
    name: Night Boat
    desc: >-
      Under full sail in a dead calm, it is steered by the first man drowned this year. He is calling for his relief.
    shape: ghost
    tier: hard
    ac: 16
    hp: 103
    atk: 7
    dmgCount: 2
    dmgDie: 10
    dmgFlat: 3
    voidTainted: true
    trophy: {name: Black Tiller Pin, sell: 31}

  - id: cachalot
    name: Cachalot
    desc: >-
      A grey cliff, ringed with sucker scars, draws off a quarter of a mile and turns to face the ship. "Row!" howls the
      master. There are no oars.
    shape: fish
    tier: hard
    ac: 14
    hp: 131
    atk: 7
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Lump of Ambergris, sell: 38}

  - id: void_pilot
    name: Void Pilot
    desc: >-
      It climbs aboard where no pilot should be and offers to take you in. It knows every harbour that has ever been
      forgotten.
    shape: mage
    tier: hard
    ac: 17
    hp: 99
    atk: 8
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 4
    voidTainted: true
    trophy: {name: Chart with No Coast, sell: 32}

  - id: hiisi_elk
    name: Elk of Hiisi
    desc: >-
      The demons made it from a rotten stump, with fence rails for legs and lilies for eyes, and told it to run until it
      had killed a hunter.
    shape: stag
    tier: hard
    ac: 16
    hp: 107
    atk: 8
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Willow-Fork Antler, sell: 30}

  - id: ajatar
    name: Ajatar
    desc: >-
      She suckles the adders of the whole forest. You feel the ague start in your joints before you have finished
      turning round.
    shape: serpent
    tier: hard
    ac: 17
    hp: 110
    atk: 8
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Fevered Scale, sell: 33}

  - id: iron_wolf
    name: Iron Wolf
    desc: >-
      A duke dreamed it, howling like a hundred on a hill, and built a city there. Nobody thought to ask where it went
      when he woke.
    shape: wolf
    tier: hard
    ac: 19
    hp: 95
    atk: 8
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Riveted Ear, sell: 36}

  - id: likho
    name: One-Eyed Likho
    desc: >-
      A smith once set out to find Misfortune, never having met her. She is taller than the birches, and still has his
      hand.
    shape: hag
    tier: hard
    ac: 15
    hp: 127
    atk: 8
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 1
    trophy: {name: Golden Axe-Head That Sticks, sell: 29}

  - id: nightingale_robber
    name: Nightingale the Robber
    desc: >-
      He nests in seven oaks above the Kiev road. When he purses his lips the grass lies down, the trees bow, and horses
      drop to their knees.
    shape: rogue
    tier: hard
    ac: 16
    hp: 119
    atk: 9
    dmgCount: 4
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Whistling Tooth, sell: 37}

  - id: upyr
    name: Upyr
    desc: >-
      Ruddy and plump, he looks far better than he did alive. He began with those who loved him, and has worked outward
      to strangers.
    shape: corpse
    tier: hard
    ac: 16
    hp: 103
    atk: 8
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 1
    voidTainted: true
    trophy: {name: Aspen Splinter, sell: 27}

  - id: sword_brother
    name: Dead Sword-Brother
    desc: >-
      His order rode into a marsh in 1236. Water still runs from his visor, and he still takes everybody for a heathen.
    shape: soldier
    tier: hard
    ac: 18
    hp: 101
    atk: 8
    dmgCount: 2
    dmgDie: 12
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Red Sword Badge, sell: 35}

  - id: basilisk
    name: Basilisk
    desc: >-
      Three people have gone down to see what became of the first. Keep your eyes on its shadow, and strike at that.
    shape: serpent
    tier: hard
    ac: 17
    hp: 99
    atk: 7
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Cock's Eggshell, sell: 36}

  - id: company_captain
    name: Captain of a Free Company
    desc: >-
      He has held two counties and the Holy Father to ransom. There is a child's shoe caught in his stirrup leather, and
      he has not noticed.
    shape: soldier
    tier: hard
    ac: 19
    hp: 115
    atk: 9
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Pope's Ransom Note, sell: 38}

  - id: woodwose
    name: Woodwose
    desc: >-
      Shaggy to the eyes, he sings in foul weather and weeps in fair. He was a knight once, and the sight of a sword
      brings it all back.
    shape: giant
    tier: hard
    ac: 16
    hp: 134
    atk: 9
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 1
    trophy: {name: Uprooted Fir, sell: 28}

  - id: void_assessor
    name: Void Assessor
    desc: >-
      It looks you over and names, gently, in your mother's voice, the thing you have never told anyone. Then it holds
      out its hand.
    shape: mage
    tier: hard
    ac: 18
    hp: 122
    atk: 9
    dmgCount: 4
    dmgDie: 6
    dmgFlat: 3
    voidTainted: true
    trophy: {name: Schedule of Omissions, sell: 34}
