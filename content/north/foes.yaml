monsters:
  - id: north_sill_nephews
    name: Three Nephews
    desc: They would like to say what nice ankles you have, and what a pity it would be.
    shape: cat
    tier: easy
    ac: 13
    hp: 16
    atk: 3
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Somebody Else's Collar, sell: 6}

  - id: north_harbourmaster
    name: The Harbourmaster
    desc: A gull with a five-foot span, who inspects every cargo and has never passed one.
    shape: bird
    tier: easy
    ac: 13
    hp: 26
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Beak with a Red Spot, sell: 9}

  - id: north_three_legs_moppe
    name: Three-Legs Moppe
    desc: He left the fourth in a wolf trap, and went back later for the trapper.
    shape: cat
    tier: medium
    ac: 15
    hp: 62
    atk: 7
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 4
    trophy: {name: Tuft from a Lynx Ear, sell: 16}
    phases:
      - hp: 28
        trait: wind_up
        text: He lowers his chin to the cobbles, and his hindquarters begin to waggle.

  - id: north_sir_amalric
    name: Sir Amalric, Roused
    desc: Eleven years out of practice, with the best sword in Sweden and his visor rusted open.
    shape: soldier
    tier: medium
    ac: 15
    hp: 48
    atk: 6
    dmgCount: 1
    dmgDie: 10
    dmgFlat: 3
    trophy: {name: Gilt Spur Used as a Sinker, sell: 15}

  - id: north_ridden_mare
    name: Duchess, Hag-Ridden
    desc: Sixteen hands of post horse, galloping through a country that only she can see.
    shape: horse
    tier: medium
    ac: 13
    hp: 96
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 4
    trophy: {name: Elf-Locked Hank of Mane, sell: 17}
    phases:
      - hp: 40
        trait: wind_up
        text: She rears at some gate in her dream, and hangs over you.

  - id: north_last_sheaf
    name: The Last Sheaf
    desc: It should have been carried home with ribbons on. It has set out by itself, and is looking for the barn.
    shape: tree
    tier: medium
    ac: 13
    hp: 81
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 1
    trophy: {name: Harvest Knot, sell: 15}

  - id: north_guest_of_the_jarl
    name: Guest of the Jarl
    desc: He has been on the point of leaving since the reign of Sverre, and will kill for your place by the door.
    shape: corpse
    tier: medium
    ac: 16
    hp: 83
    atk: 7
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Horn of Solid Mead, sell: 18}

  - id: north_sunstruck_mower
    name: Sunstruck Mower
    desc: He ran out of things to say about flax. The swing is still beautiful.
    shape: skeleton
    tier: hard
    ac: 14
    hp: 96
    atk: 7
    dmgCount: 2
    dmgDie: 10
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Whetstone Too Hot to Hold, sell: 28}

  - id: north_jarls_elkhound
    name: The Jarl's Elkhound
    desc: As tall as a hayrick, and trained to fetch back anyone who says that it is getting late.
    shape: wolf
    tier: hard
    ac: 16
    hp: 127
    atk: 8
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Collar of Black Ice, sell: 35}

  - id: north_the_lap
    name: The Lap
    desc: A shawl, a cap and a kind voice, arranged round the place where an old woman was.
    shape: ghost
    tier: hard
    ac: 14
    hp: 100
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 3
    voidTainted: true
    trophy: {name: Skein of Grey Wool, sell: 26}
    phases:
      - hp: 45
        trait: wind_up
        text: '"Up you come," it says, and both sleeves draw back along the walls.'

  - id: north_dobrava
    name: The Night Hag
    desc: Thin as a draught until she kneels on you, and then as heavy as a church.
    shape: hag
    tier: hard
    ac: 15
    hp: 115
    atk: 8
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 5
    trophy: {name: Straw from a Keyhole, sell: 30}
    phases:
      - hp: 55
        trait: guard
        amount: 1
        text: She turns edgeways, and there is almost nothing there to hit.

  - id: north_dobrava_at_bay
    name: Dobrava at Bay
    desc: She has been shut in a room once before.
    shape: hag
    tier: hard
    ac: 16
    hp: 140
    atk: 9
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Long Black Hair, sell: 34}
    phases:
      - hp: 80
        trait: wind_up
        text: She climbs into the rafters, and gathers all her weight above you.
      - hp: 30
        trait: extra_attack
        text: She puts the letter between her teeth, to have both hands.

  - id: north_got_away
    name: The One That Got Away
    desc: It has the jaws from one story and the tail from another, and nobody ever mentioned a weak spot.
    shape: fish
    tier: hard
    ac: 14
    hp: 135
    atk: 8
    dmgCount: 2
    dmgDie: 10
    dmgFlat: 4
    trophy: {name: "Scale, Reputedly Larger", sell: 32}
    phases:
      - hp: 70
        trait: regeneration
        amount: 4
        text: Somebody on the bank is already telling a latecomer about it, and it fills out again.

  - id: north_noon_wraith
    name: The Noon Wraith
    desc: A tall woman in bleached linen, too bright to look at, with a sickle and an inexhaustible interest in flax.
    shape: ghost
    tier: hard
    ac: 16
    hp: 185
    atk: 9
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 5
    voidTainted: true
    trophy: {name: Sliver of White Sickle, sell: 38}
    phases:
      - hp: 125
        trait: guard
        amount: 1
        text: The air begins to swim, and there are three of her, all wavering.
      - hp: 80
        trait: wind_up
        text: '"And then?" she says, and lifts the sickle until it covers the sun.'
      - hp: 42
        trait: extra_attack
        text: A shadow the width of a thread appears at her feet. She screams, and reaps with both hands.

  - id: north_frost_jarl
    name: The Frost Jarl
    desc: Twenty feet of hospitality. He cannot bear the moment when people stand up and look for their cloaks.
    shape: giant
    tier: deadly
    ac: 18
    hp: 255
    atk: 11
    dmgCount: 3
    dmgDie: 12
    dmgFlat: 4
    trophy: {name: Icicle from a Giant's Beard, sell: 95}
    phases:
      - hp: 180
        trait: wind_up
        text: '"A toast!" He swings up a drinking horn made from a whole pine.'
      - hp: 115
        trait: guard
        amount: 1
        text: He weeps at your ingratitude, and it freezes on him in plates.
      - hp: 60
        trait: extra_attack
        text: Behind you a bench scrapes, and then another. "Sit down!" he howls. "It is early!"
