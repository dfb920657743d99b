monsters:
  - id: circuit_ankle_crab
    name: The Hydra's Crab
    desc: It once nipped Herakles on the foot, and has been insufferable ever since.
    shape: crab
    tier: medium
    ac: 18
    hp: 78
    atk: 7
    dmgCount: 2
    dmgDie: 10
    dmgFlat: 2
    trophy: {name: Shell with a Heel Print, sell: 17}
  - id: circuit_bronze_bird
    name: Stray from Stymphalos
    desc: A heron made of knives. You hear it preening from a mile off.
    shape: bird
    tier: hard
    ac: 19
    hp: 99
    atk: 8
    dmgCount: 4
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Feather Fit to Shave With, sell: 33}
  - id: circuit_loose_head
    name: Loose Head
    desc: Cut off for the bounty and dropped from the cart. It has been getting along by itself.
    shape: serpent
    tier: hard
    ac: 16
    hp: 119
    atk: 8
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Fang with a Customs Stamp, sell: 30}
  - id: circuit_rime_mason
    name: Vortigern's Mason
    desc: Every night his wall fell down. He has concluded that the mortar needs blood after all.
    shape: corpse
    tier: hard
    ac: 17
    hp: 127
    atk: 8
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Icicle Plumb Line, sell: 31}
  - id: circuit_empousa
    name: Empousa
    desc: One leg of brass and one of a donkey. She joins parties at the back.
    shape: fiend
    tier: hard
    ac: 18
    hp: 134
    atk: 8
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Brass Shin, sell: 36}
  - id: circuit_porter
    name: Glewlwyd Mighty-Grasp
    desc: Arthur's porter. The gate was built to match him.
    shape: brawler
    tier: hard
    ac: 16
    hp: 200
    atk: 10
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 3
    trophy: {name: Burst Belt Buckle, sell: 34}
  - id: circuit_old_bull
    name: Asterion
    desc: The Minotaur, grey in the muzzle. Theseus exaggerated.
    shape: giant
    tier: hard
    ac: 16
    hp: 195
    atk: 10
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 4
    trophy: {name: Horn Worn Flat by Corridors, sell: 38}
  - id: circuit_muses_swarm
    name: The Muses' Swarm
    desc: Sixty hives with a gift to bestow, and no notion that it might be declined.
    shape: insect
    tier: hard
    ac: 19
    hp: 160
    atk: 10
    dmgCount: 6
    dmgDie: 4
    dmgFlat: 2
    trophy: {name: Comb of Bitter Honey, sell: 35}
  - id: circuit_well_tenant
    name: The Tenant of the Well
    desc: An officer of the Void, billeted for six years on one woman.
    shape: ghost
    tier: deadly
    ac: 17
    hp: 200
    atk: 10
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 4
    voidTainted: true
    trophy: {name: Bucket That Holds an Echo, sell: 70}
  - id: circuit_sphinx
    name: The Sphinx of the Stoa
    desc: She has had only the one riddle, and it is in all the schoolbooks.
    shape: cat
    tier: deadly
    ac: 18
    hp: 210
    atk: 10
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Claw Curled Like a Query, sell: 80}
  - id: circuit_eight_winds
    name: The Eight Winds
    desc: Marble gaolers, with wings, boots and a jar of hail.
    shape: construct
    tier: deadly
    ac: 19
    hp: 210
    atk: 10
    dmgCount: 8
    dmgDie: 4
    dmgFlat: 1
    trophy: {name: The North Wind's Conch, sell: 85}
    phases:
      - {hp: 100, trait: wind_up, text: "The air goes dead. All round the tower, those that are left are breathing in."}
  - id: circuit_subtlety
    name: The Subtlety
    desc: An archangel in barley sugar, with an edge like a broken bottle.
    shape: construct
    tier: deadly
    ac: 16
    hp: 240
    atk: 10
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Marzipan Halo, sell: 60}
  - id: circuit_lancelot
    name: Sir Lancelot
    desc: The best knight in the world, who would give anything to be shown up.
    shape: soldier
    tier: deadly
    ac: 20
    hp: 220
    atk: 12
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 7
    trophy: {name: Sleeve That Is Nobody's in Particular, sell: 90}
  - id: circuit_the_guest
    name: The Guest in the Siege Perilous
    desc: It came in with the first course, and everyone assumed that it was a friend of somebody's.
    shape: fiend
    tier: deadly
    ac: 18
    hp: 260
    atk: 11
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 4
    voidTainted: true
    trophy: {name: Blank Place Card, sell: 95}
    phases:
      - {hp: 130, trait: wind_up, text: "It unhooks its jaw, begs your pardon, and begins on the light."}
  - id: circuit_green_knight
    name: The Green Knight
    desc: Green to the teeth. Losing his head only puts him in a better temper.
    shape: giant
    tier: deadly
    ac: 17
    hp: 230
    atk: 11
    dmgCount: 3
    dmgDie: 12
    dmgFlat: 3
    trophy: {name: Holly Bough in Berry, sell: 75}
