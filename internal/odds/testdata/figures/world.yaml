# A world with the figures that the balance targets were set for, and no story.
world: {id: figures, title: Figures, start: home, endings: [{id: end, title: End, text: It is over.}]}
terrains:
  - {id: town, label: Town, ground: city}
  - id: fields
    label: Fields
    ground: plains
    wild: true
    monsters: [
      easy1, easy2, easy3, easy4, easy5,
      medium1, medium2, medium3, medium4, medium5,
      hard1, hard2, hard3, hard4, hard5,
      deadly1, deadly2, deadly3, deadly4, deadly5,
      ]
places:
  - {id: home, label: Home, terrain: town, r: 10, c: 197, text: A street., isFishingLake: true}
  - {id: keep, label: Keep, terrain: town, r: 10, c: 197, text: A gate., battle: {key: commander}, finalBattle: {minLevel: 20}}
people:
  - {id: clerk, name: Clerk, node: home, impartial: [Next.]}
contracts:
  - {id: slay_epic1, title: Slay, giver: clerk, site: home, boss: epic1, fee: 1, offer: Go., return: Good.}
  - {id: slay_epic2, title: Slay, giver: clerk, site: home, boss: epic2, fee: 1, offer: Go., return: Good.}
  - {id: slay_epic3, title: Slay, giver: clerk, site: home, boss: epic3, fee: 1, offer: Go., return: Good.}
  - {id: slay_epic4, title: Slay, giver: clerk, site: home, boss: epic4, fee: 1, offer: Go., return: Good.}
  - {id: slay_epic5, title: Slay, giver: clerk, site: home, boss: epic5, fee: 1, offer: Go., return: Good.}
  - {id: slay_lighter, title: Slay, giver: clerk, site: home, boss: lighter, fee: 1, offer: Go., return: Good.}
