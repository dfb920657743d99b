world:
  id: vale
  title: Mill <Vale>
  start: mill
  finale: {questsDone: [mill_run]}
  endings: [{id: bread, title: Bread, text: The vale eats.}]
terrains:
  - {id: village, label: Village, ground: village}
  - {id: fields, label: Fields, ground: plains, wild: true, monsters: [weevil, perch]}
places:
  # The wheel is the heart of it.
  - {id: mill, label: The Mill, terrain: village, r: 18, c: 190, text: The wheel stands still.}
  - id: bakery
    label: The Bakery # cold for now
    terrain: village
    r: 18
    c: 192
    act: 2
    text: The ovens are cold.
    battle: {key: rat}
    loot: [potion_minor]
  - {id: loft, label: The Loft, terrain: fields, r: 18, c: 190, text: Dust.}
roads:
  - {from: mill, to: bakery}
people:
  - {id: odo, name: Odo, occupation: Master Baker, node: bakery, impartial: [No flour.]}
  - {id: tam, name: Tam, node: mill, impartial: [Mind the step.]}
monsters:
  - {id: weevil, name: Weevil, tier: trivial, ac: 10, hp: 6, atk: 1, dmgCount: 1, dmgDie: 4, trophy: {name: Snout, sell: 2}}
  - {id: rat, name: Rat, tier: easy, ac: 11, hp: 8, atk: 2, dmgCount: 1, dmgDie: 6, trophy: [{name: Tail, sell: 1}, {name: Crown, sell: 9}]}
  - {id: moth, name: Moth, tier: trivial, ac: 9, hp: 2, atk: 0, dmgCount: 1, dmgDie: 2}
  - {id: perch, name: Perch, tier: trivial, ac: 8, hp: 4, atk: 0, dmgCount: 1, dmgDie: 2, fishRank: 1, trophy: {name: Fin, sell: 1}}
  - {id: pike, name: Pike, tier: hard, ac: 14, hp: 40, atk: 5, dmgCount: 1, dmgDie: 8, fishRank: 9, trophy: {name: Jaw, sell: 20}}
items:
  - {id: pearl, name: Pond Pearl, type: lake_magic, minRank: 5, effects: [{effect: ac_bonus, base: 1, levelScale: 0.1, luckScale: 0.3}]}
