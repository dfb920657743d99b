# The standard rules. A world's own `rules:` are laid over these field by field; a list replaces the whole list.
rules:
  hero:
    points: 29
    leastScore: 8
    pointCosts: [0, 1, 2, 3, 4, 5, 7, 9, 12]
    scoreCap: 20
    hp: 30
    hitDie: 10
    ac: 16
    gold: 150
    gear: [pointy_stick, flint_dagger, potion_minor, potion_minor]
    arrivalXp: 10
    presets:
      - id: soldier
        name: Ada
        calling: Soldier
        desc: Hits hard, lasts long, and is better left out of negotiations.
        scores: {str: 16, dex: 12, con: 14, int: 10, wis: 12, cha: 8}
      - id: poacher
        name: Wystan
        calling: Poacher
        desc: Quiet feet and a good wrist for a rod. Wants a bow or a rapier.
        scores: {str: 12, dex: 16, con: 13, int: 8, wis: 14, cha: 9}
      - id: clerk
        name: Oda
        calling: Runaway Clerk
        desc: Reads everything, notices most of it, and can swing an axe.
        scores: {str: 14, dex: 10, con: 12, int: 14, wis: 14, cha: 10}
      - id: herald
        name: Amaury
        calling: Herald
        desc: Talks first. Quite often that is the end of it.
        scores: {str: 14, dex: 12, con: 12, int: 10, wis: 11, cha: 15}

  levels:
    - {xp: 0, attacks: 1, critOn: 20}
    - {xp: 400, gold: 250, feature: Action Surge, surges: 1}
    - {xp: 1000, gold: 350, feature: Improved Critical, critOn: 19, gift: gift_shield}
    - {xp: 2000, points: 2}
    - {xp: 3500, gold: 500, feature: Extra Attack, attacks: 2}
    - {xp: 5500, points: 2}
    - {xp: 8000, gold: 650, feature: Remarkable Athlete, extraHitDie: true}
    - {xp: 11000, points: 2}
    - {xp: 15000, gold: 800, feature: Indomitable, indomitable: 1}
    - {xp: 20000, gold: 900, feature: Fighting Style, extraHitDie: true}
    - {xp: 27000, gold: 1200, feature: Third Attack, attacks: 3, gift: great_gift_shield}
    - {xp: 36000, points: 2}
    - {xp: 47000, gold: 1400, feature: Second Indomitable, indomitable: 2, extraHitDie: true}
    - {xp: 60000, points: 2}
    - {xp: 75000, gold: 1600, feature: Superior Critical, critOn: 18}
    - {xp: 93000, points: 2}
    - {xp: 114000, gold: 1800, feature: Second Action Surge, surges: 2}
    - {xp: 138000, gold: 2000, feature: Survivor, extraHitDie: true}
    - {xp: 165000, points: 2}
    - {xp: 195000, gold: 2500, feature: Champion, attacks: 4, critOn: 17}

  combat:
    minutes: 60
    tiers:
      - {initiative: -2, enrage: 1, enrageDice: 0, fleePercent: 60}
      - {initiative: 0, enrage: 1, enrageDice: 0, fleePercent: 50}
      - {initiative: 1, enrage: 2, enrageDice: 0, fleePercent: 35}
      - {initiative: 3, enrage: 3, enrageDice: 0, fleePercent: 20}
      - {initiative: 5, enrage: 4, enrageDice: 1, fleePercent: 10}
    breakPercent: 30
    spoilsDivisor: 10
    effortDivisor: 4
    missDivisor: 50
    mostAllies: 2
    allyPercent: 10
    stealthLeast: 5
    stealthMost: 16
    scrollMargin: 2
    deathSaveDc: 10
    voidPercent: 5

  conditions:
    - id: feint_scroll
      name: Feint Scroll
      price: 1000
      effects: [{effect: adv_rounds, base: 3}, {effect: dis_attacks, base: 1}]
    - id: earthbind_root
      name: Earthbind Root
      price: 1500
      effects: [{effect: adv_rounds, base: 3}, {effect: act_first, base: 1}]
    - id: binding_web
      name: Binding Web
      price: 1500
      effects: [{effect: adv_rounds, base: 3}, {effect: no_flee, base: 1}, {effect: dis_attacks, base: 2}]
    - id: snare_trap
      name: Snare Trap
      price: 1500
      effects: [{effect: adv_rounds, base: 3}, {effect: enemy_penalty, base: 1}]
    - id: smoke_bomb
      name: Smoke Bomb
      price: 2000
      effects: [{effect: adv_rounds, base: 3}, {effect: dis_rounds, base: 3}]
    - id: flash_powder
      name: Flash Powder
      price: 2000
      effects: [{effect: adv_rounds, base: 3}, {effect: lost_turns, base: 1}]
    - id: signal_jammer
      name: Signal Jammer
      price: 3000
      effects:
        - {effect: adv_rounds, base: 3}
        - {effect: no_enrage, base: 1}
        - {effect: no_flee, base: 1}
        - {effect: dis_rounds, base: 3}
    - id: thunderstone
      name: Thunderstone
      price: 3000
      effects: [{effect: adv_rounds, base: 3}, {effect: lost_turns, base: 2}]
    - id: void_virus
      name: Void Virus
      price: 3500
      effects: [{effect: adv_rounds, base: 3}, {effect: blight_rounds, base: 3}]
    - id: emp_grenade
      name: EMP Grenade
      price: 4000
      effects: [{effect: adv_rounds, base: 3}, {effect: lost_turns, base: 3}]
    - id: neurotoxin
      name: Neurotoxin
      price: 4000
      effects: [{effect: adv_rounds, base: 3}, {effect: crit_rounds, base: 3}, {effect: lost_turns, base: 1}]
    - id: basilisk_eye
      name: Basilisk Eye
      price: 5000
      effects: [{effect: adv_rounds, base: 3}, {effect: crit_rounds, base: 3}, {effect: lost_turns, base: 3}]

  loot:
    table:
      - {weight: 35, _type: potion_minor}
      - {weight: 18, _type: potion}
      - {weight: 14, _type: potion_greater}
      - {weight: 6, _type: potion_superior}
      - {weight: 11, _type: scroll}
      - {weight: 6, _type: flashbang}
      - {weight: 10, _type: gold}
    goldLeast: 50
    goldMost: 249
    tries: 3
    fallback: potion_minor
    weapons:
      - {id: pointy_stick, name: Pointy Stick, level: 1, dmgCount: 1, dmgDie: 4}
      - {id: sickle, name: Sickle, level: 1, dmgCount: 1, dmgDie: 4}
      - {id: axe, name: Axe, level: 1, dmgCount: 1, dmgDie: 6}
      - {id: bow, name: Bow, level: 2, dmgCount: 1, dmgDie: 6, grip: ranged}
      - {id: scimitar, name: Scimitar, level: 2, dmgCount: 1, dmgDie: 6, grip: finesse}
      - {id: flail, name: Flail, level: 3, dmgCount: 1, dmgDie: 8}
      - {id: long_sword, name: Long Sword, level: 3, dmgCount: 1, dmgDie: 8}
      - {id: morningstar, name: Morningstar, level: 4, dmgCount: 1, dmgDie: 8}
      - {id: rapier, name: Rapier, level: 4, dmgCount: 1, dmgDie: 8, grip: finesse}
      - {id: crossbow, name: Crossbow, level: 5, dmgCount: 1, dmgDie: 10, grip: ranged}
      - {id: glaive, name: Glaive, level: 5, dmgCount: 1, dmgDie: 10}
      - {id: halberd, name: Halberd, level: 6, dmgCount: 1, dmgDie: 10}
      - {id: maul, name: Maul, level: 7, dmgCount: 2, dmgDie: 6}
      - {id: lance, name: Lance, level: 8, dmgCount: 1, dmgDie: 12}
    qualities:
      - {prefix: Wrecked, bonus: -4}
      - {prefix: Rusted, bonus: -3}
      - {prefix: Chipped, bonus: -2}
      - {prefix: Worn, bonus: -1}
      - {bonus: 0}
      - {bonus: 0}
    plusPrices: [15, 40, 100, 200, 400]
    levelsPerPlus: 5
    daggers: [flint_dagger, royal_dagger, painite_dagger, gaping_dagger, voidsteel_dagger]

  travel:
    roadMinutes: 20
    openMinutes: 40
    huntMinutes: 20
    retreatMinutes: 20
    encounters:
      city: 5
      sea: 10
      beach: 10
      plains: 15
      steppe: 15
      savanna: 15
      tundra: 15
      ice: 15
      highlands: 20
      mountains: 20
      desert: 20
      forest: 25
      taiga: 25
      swamp: 30
      jungle: 30
    scenePercent: 4
    suitedPercent: 80
    suitedLevels: [1, 1, 3, 5, 15]
    notoriety:
      - {most: 5, weights: [40, 35, 20, 4, 1]}
      - {most: 10, weights: [20, 35, 30, 12, 3]}
      - {most: 20, weights: [8, 25, 35, 25, 7]}
      - {most: 30, weights: [2, 15, 35, 35, 13]}
      - {most: 40, weights: [1, 8, 30, 40, 21]}
      - {weights: [0, 5, 25, 40, 30]}
    hoursPerLevel: 24

  rest:
    startHour: 8
    nightFrom: 20
    nightUntil: 6
    shortRests: 3
    shortMinutes: 60
    sleepMinutes: 480
    wearyHours: 16
    tiredHours: 24

  fishing:
    minutes: 10
    baitDc: 10
    poorCast: 12
    goodCast: 17
    castSwing: 2
    sizes:
      - {name: small, catch: 6, leastRank: 1, mostRank: 4, prices: [2, 5, 8, 15, 25]}
      - {name: medium, catch: 11, leastRank: 5, mostRank: 9, prices: [6, 12, 20, 35, 55]}
      - {name: large, catch: 17, leastRank: 10, mostRank: 14, prices: [12, 25, 40, 65, 100]}
      - {name: very large, catch: 20, leastRank: 15, mostRank: 19, prices: [20, 40, 65, 100, 150]}
      - {name: legendary, catch: 23, leastRank: 20, mostRank: 20, prices: [75, 120, 175, 225, 300]}
    rarities:
      - {name: common}
      - {name: rare, type: 6}
      - {name: enchanted, type: 11}
      - {name: golden, type: 16}
      - {name: legendary, type: 19}
    armsOneIn: 3
    daggerOneIn: 4
    ranksPerPlus: 4
    magicRank: 11
    magicBase: 9
    magicPercent: 5

  hireling: {fee: 60, wage: 12, atk: 4, dmgCount: 1, dmgDie: 6, dmgFlat: 2}
  curse: {open: 3, unstarted: 1, relief: 5}
  favor: {talkDays: 3}

  gear:
    - {id: potion_minor, name: Minor Healing Potion, type: potion, heal: 10, price: 50, sell: 25}
    - {id: potion, name: Healing Potion, type: potion, heal: 25, price: 150, sell: 75}
    - {id: potion_greater, name: Greater Healing Potion, type: potion, heal: 50, price: 400, sell: 200}
    - {id: potion_superior, name: Superior Healing Potion, type: potion, heal: 100, price: 1000, sell: 500}
    - {id: scroll, name: Spell Scroll, type: scroll, sell: 50}
    - {id: flashbang, name: Flashbang, type: flashbang, price: 150, sell: 75}
    - {id: flint_dagger, name: Flint Dagger, type: dagger}
    - {id: royal_dagger, name: Royal Dagger, type: dagger, bonus: 1, minLevel: 5, sell: 150}
    - {id: painite_dagger, name: Painite Dagger, type: dagger, bonus: 2, minLevel: 10, sell: 450}
    - {id: gaping_dagger, name: Gaping Dagger, type: dagger, bonus: 3, minLevel: 15, sell: 1250}
    - {id: voidsteel_dagger, name: Voidsteel Dagger, type: dagger, bonus: 4, minLevel: 20, sell: 4000}
    - {id: small_shield, name: Small Shield, type: shield, bonus: 1, minLevel: 1, price: 50, sell: 25}
    - {id: kite_shield, name: Kite Shield, type: shield, bonus: 2, minLevel: 1, price: 150, sell: 75}
    - {id: magic_shield, name: Magic Shield, type: shield, bonus: 3, minLevel: 5, price: 600, sell: 300}
    - {id: large_magic_shield, name: Large Magic Shield, type: shield, bonus: 4, minLevel: 10, price: 1500, sell: 750}
    - {id: legendary_shield, name: Legendary Shield, type: shield, bonus: 5, minLevel: 15, price: 3000, sell: 1500}
    - {id: ancient_shield, name: Ancient Shield, type: shield, bonus: 6, minLevel: 20, price: 6000, sell: 3000}
    - {id: gift_shield, name: Veteran's Shield, type: shield, bonus: 3, sell: 300}
    - {id: great_gift_shield, name: Champion's Shield, type: shield, bonus: 4, sell: 750}
