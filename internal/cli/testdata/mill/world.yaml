world:
  id: mill_vale
  title: Mill Vale
  start: mill
  deadline: 3
  defeats:
    deadline: {title: Too Late, text: The grain has sprouted.}
terrains:
  - {id: village, label: Village, ground: village}
places:
  - {id: mill, label: The Mill, terrain: village, r: 18, c: 190, text: "The wheel stands still.\n\n\nNobody is about.\nA door bangs."}
  - {id: loft, label: The Loft, terrain: village, r: 18, c: 190, text: "Dust\e[2J everywhere."}
  - {id: bakery, label: The Bakery, terrain: village, r: 18, c: 191, text: The ovens are cold.}
monsters:
  - {id: weevil, name: Weevil, tier: trivial, ac: 10, hp: 90, atk: 1, dmgCount: 1, dmgDie: 2}
quests:
  - id: toll
    title: The Toll
    activateNode: mill
    hint: Get past the weevil.
    bits:
      - {kind: reward, gold: 7}
      - kind: choice
        prompt: A weevil bars the stair, {hero}.
        options:
          - {id: barley, label: Offer barley, bits: [{kind: reward, xp: 10}]}
          - {id: bribe, label: "Bribe it, {hero}", bits: [{kind: cost, gold: 9000}]}
          - {id: fight, label: Fight it, bits: [{kind: combat, key: weevil}]}
