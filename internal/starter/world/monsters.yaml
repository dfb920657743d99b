# A monster hits on d20 + atk, for dmgCount dice of dmgDie sides plus dmgFlat. Beating it pays ac × hp in XP.
# The tiers are trivial, easy, medium, hard and deadly. To see how a fight would go:
#
#   conquest odds fight --world . --level 1 --monster gander
monsters:
  # These two are on the heath's roster, in places.yaml.
  - id: adder
    name: Heath Adder
    desc: It had found the one warm stone in Brittany, and you have stood on it.
    shape: serpent
    tier: trivial
    ac: 10
    hp: 5
    atk: 2
    dmgCount: 1
    dmgDie: 4
    # Every monster leaves a trophy to sell.
    trophy: {name: Zigzag Skin, sell: 3}

  - id: wrecker
    name: Wrecker
    desc: He is carrying a lantern to the wrong headland, and would rather not have been seen.
    shape: rogue
    tier: easy
    ac: 12
    hp: 16
    atk: 3
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: False Lantern, sell: 8}

  # This one is on no roster. A quest stages the fight.
  - id: gander
    name: The Archdeacon
    desc: A gander as tall as a gate, who has already broken one bailiff's arm.
    shape: bird
    tier: easy
    ac: 12
    hp: 20
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Fistful of Quills, sell: 6}
