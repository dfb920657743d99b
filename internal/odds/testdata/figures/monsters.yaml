# Each tier is five steps about its median, which is the third: a fifth and two fifths of the way to its least and its most.
monsters:
  - {id: easy1, name: Easy 1, tier: easy, ac: 10, hp: 13, atk: 4, dmgCount: 1, dmgDie: 6, dmgFlat: 1}
  - {id: easy2, name: Easy 2, tier: easy, ac: 11, hp: 15, atk: 4, dmgCount: 2, dmgDie: 4, dmgFlat: 0}
  - {id: easy3, name: Easy 3, tier: easy, ac: 12, hp: 18, atk: 4, dmgCount: 1, dmgDie: 8, dmgFlat: 1}
  - {id: easy4, name: Easy 4, tier: easy, ac: 13, hp: 22, atk: 4, dmgCount: 1, dmgDie: 8, dmgFlat: 2}
  - {id: easy5, name: Easy 5, tier: easy, ac: 14, hp: 26, atk: 4, dmgCount: 1, dmgDie: 8, dmgFlat: 3}
  - {id: medium1, name: Medium 1, tier: medium, ac: 11, hp: 36, atk: 4, dmgCount: 2, dmgDie: 4, dmgFlat: 3}
  - {id: medium2, name: Medium 2, tier: medium, ac: 12, hp: 44, atk: 4, dmgCount: 1, dmgDie: 12, dmgFlat: 3}
  - {id: medium3, name: Medium 3, tier: medium, ac: 13, hp: 52, atk: 5, dmgCount: 3, dmgDie: 4, dmgFlat: 3}
  - {id: medium4, name: Medium 4, tier: medium, ac: 14, hp: 69, atk: 5, dmgCount: 2, dmgDie: 8, dmgFlat: 4}
  - {id: medium5, name: Medium 5, tier: medium, ac: 15, hp: 86, atk: 6, dmgCount: 2, dmgDie: 10, dmgFlat: 4}
  - {id: hard1, name: Hard 1, tier: hard, ac: 13, hp: 79, atk: 6, dmgCount: 3, dmgDie: 4, dmgFlat: 4}
  - {id: hard2, name: Hard 2, tier: hard, ac: 14, hp: 92, atk: 6, dmgCount: 3, dmgDie: 6, dmgFlat: 2}
  - {id: hard3, name: Hard 3, tier: hard, ac: 15, hp: 105, atk: 7, dmgCount: 2, dmgDie: 8, dmgFlat: 5}
  - {id: hard4, name: Hard 4, tier: hard, ac: 16, hp: 124, atk: 8, dmgCount: 2, dmgDie: 12, dmgFlat: 5}
  - {id: hard5, name: Hard 5, tier: hard, ac: 17, hp: 143, atk: 9, dmgCount: 3, dmgDie: 8, dmgFlat: 8}
  - {id: deadly1, name: Deadly 1, tier: deadly, ac: 17, hp: 165, atk: 10, dmgCount: 4, dmgDie: 6, dmgFlat: 5}
  - {id: deadly2, name: Deadly 2, tier: deadly, ac: 17, hp: 187, atk: 11, dmgCount: 4, dmgDie: 6, dmgFlat: 7}
  - {id: deadly3, name: Deadly 3, tier: deadly, ac: 18, hp: 210, atk: 12, dmgCount: 3, dmgDie: 10, dmgFlat: 7}
  - {id: deadly4, name: Deadly 4, tier: deadly, ac: 19, hp: 277, atk: 13, dmgCount: 4, dmgDie: 8, dmgFlat: 8}
  - {id: deadly5, name: Deadly 5, tier: deadly, ac: 20, hp: 344, atk: 14, dmgCount: 4, dmgDie: 8, dmgFlat: 10}
  - {id: epic1, name: Epic 1, tier: deadly, ac: 16, hp: 228, atk: 10, dmgCount: 4, dmgDie: 6, dmgFlat: 6,
     phases: [{hp: 152, trait: wind_up, text: Back.}, {hp: 76, trait: extra_attack, text: Twice.}]}
  - {id: epic2, name: Epic 2, tier: deadly, ac: 17, hp: 239, atk: 10, dmgCount: 3, dmgDie: 8, dmgFlat: 8,
     phases: [{hp: 159, trait: wind_up, text: Back.}, {hp: 79, trait: extra_attack, text: Twice.}]}
  - {id: epic3, name: Epic 3, tier: deadly, ac: 18, hp: 250, atk: 10, dmgCount: 4, dmgDie: 8, dmgFlat: 5,
     phases: [{hp: 166, trait: wind_up, text: Back.}, {hp: 83, trait: extra_attack, text: Twice.}]}
  - {id: epic4, name: Epic 4, tier: deadly, ac: 19, hp: 294, atk: 11, dmgCount: 4, dmgDie: 8, dmgFlat: 8,
     phases: [{hp: 196, trait: wind_up, text: Back.}, {hp: 98, trait: extra_attack, text: Twice.}]}
  - {id: epic5, name: Epic 5, tier: deadly, ac: 19, hp: 339, atk: 13, dmgCount: 3, dmgDie: 12, dmgFlat: 9,
     phases: [{hp: 226, trait: wind_up, text: Back.}, {hp: 113, trait: extra_attack, text: Twice.}]}
  - {id: lighter, name: Lighter Boss, tier: hard, ac: 15, hp: 194, atk: 7, dmgCount: 2, dmgDie: 8, dmgFlat: 4}
  - id: commander
    name: The Commander
    tier: deadly
    ac: 22
    hp: 400
    atk: 12
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 6
    phases: [{hp: 266, trait: extra_attack, text: Two.}, {hp: 133, trait: extra_attack, text: Three.}]
