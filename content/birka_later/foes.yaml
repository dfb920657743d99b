monsters:
  - id: six_ear
    name: The Ear in the Well
    desc: It lines the shaft for two fathoms, and has never once interrupted.
    shape: ooze
    tier: medium
    ac: 13
    hp: 70
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 3
    voidTainted: true
    trophy: {name: Lump of Cold Wax, sell: 16}
  - id: six_bruhns_sweeping
    name: Bruhns, Sweeping
    desc: A fifth of the best soldier alive, and a birch broom.
    shape: soldier
    tier: medium
    ac: 17
    hp: 64
    atk: 7
    dmgCount: 2
    dmgDie: 4
    dmgFlat: 3
    trophy: {name: Birch Twig from the Yard, sell: 10}
  - id: six_bengta
    name: Bengta the Wedge
    desc: She gets sixteen planks from a trunk, and thinks that there might be four in you.
    shape: brawler
    tier: hard
    ac: 14
    hp: 96
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Burred Oak Wedge, sell: 24}
    phases:
      - {hp: 45, trait: wind_up, text: "She raps your breastbone with a knuckle, nods, and takes two steps back."}
  - id: six_false_pilot
    name: The False Pilot
    desc: An empty oilskin that knows every rock in the roads, and is anxious to introduce you.
    shape: ghost
    tier: hard
    ac: 15
    hp: 92
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 4
    voidTainted: true
    trophy: {name: Lead Line with No Marks, sell: 26}
  - id: six_proctor
    name: Proctor of Discretion
    desc: Felt boots, an iron-shod staff, and a third of every fine.
    shape: soldier
    tier: hard
    ac: 16
    hp: 120
    atk: 8
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 5
    trophy: {name: Badge of a Finger and Lips, sell: 30}
  - id: six_cecilia
    name: Sister Cecilia
    desc: She knows how you are put together, and names each part as she gets to it.
    shape: brawler
    tier: hard
    ac: 16
    hp: 140
    atk: 9
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 5
    trophy: {name: Knuckle-Worn Rosary, sell: 32}
    phases:
      - {hp: 80, trait: regeneration, amount: 5, text: "She breathes out, takes three tiny sips, and her black eye fades as you watch."}
  - id: six_cecilia_dry
    name: Sister Cecilia, Fasting
    desc: She is offering up the thirst, and you with it.
    shape: brawler
    tier: hard
    ac: 15
    hp: 112
    atk: 8
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Burst Wimple, sell: 24}
  - id: six_bruhns_left_handed
    name: Bruhns, Left-Handed
    desc: Half of her is trying to lose, and it is the weaker half.
    shape: soldier
    tier: hard
    ac: 19
    hp: 160
    atk: 10
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Curl of Roofing Lead, sell: 30}
    phases:
      - {hp: 40, trait: extra_attack, text: "Her eyes say that she has had enough. Her arm has not been told."}
  - id: six_drayman
    name: Styrbjörn the Drayman
    desc: He lifts full tuns for a living, and wears a woman's ring on a string without knowing whose.
    shape: giant
    tier: hard
    ac: 16
    hp: 195
    atk: 10
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 4
    trophy: {name: Unused Noose, sell: 22}
  - id: six_reader
    name: The Late Reader
    desc: Fog in the shape of a scholar, finishing off a street from the written sources.
    shape: mage
    tier: deadly
    ac: 18
    hp: 200
    atk: 11
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 4
    voidTainted: true
    trophy: {name: Wet White Bookmark, sell: 70}
    phases:
      - {hp: 100, trait: wind_up, text: "It finds your own name in the index, and begins turning to the page."}
  - id: six_precentor
    name: The Precentor
    desc: It has every song that was ever made up alone on a hill, and no breath of its own.
    shape: ghost
    tier: deadly
    ac: 17
    hp: 215
    atk: 11
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 6
    voidTainted: true
    trophy: {name: Bone Pitch Pipe, sell: 75}
    phases:
      - {hp: 110, trait: guard, amount: 1, text: "It changes to a lullaby, and your arm does not want to wake anybody."}
  - id: six_ogundimu
    name: Ogundimu
    desc: Nine times champion of Birka, and delighted to be here.
    shape: brawler
    tier: deadly
    ac: 18
    hp: 220
    atk: 10
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 5
    trophy: {name: Ogundimu's Notes on You, sell: 80}
    phases:
      - {hp: 120, trait: wind_up, text: "\"This is the Fez one,\" she says, and turns her back on you, and keeps turning."}
      - {hp: 45, trait: extra_attack, text: "She stops talking. There appear to be several of her."}
