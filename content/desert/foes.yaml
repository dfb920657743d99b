monsters:
  - id: desert_picket_silat
    name: The Lady of the Picket Lines
    desc: >-
      A si'lat who follows the salt caravan. She can change everything about herself but her feet.
    shape: hag
    tier: hard
    ac: 16
    hp: 150
    atk: 8
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Donkey's Shoe with Henna, sell: 30}
  - id: desert_well_rope
    name: The Rope of the Bitter Wells
    desc: >-
      It has hung in the same shaft so long that it has grown a twist, and the water tastes of its temper.
    shape: serpent
    tier: hard
    ac: 15
    hp: 170
    atk: 8
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Fathom of Snakeskin, sell: 32}
  - id: desert_empty_cloak
    name: Empty Cloak
    desc: >-
      What is left of a traveller when the Void has finished: some wool, and a few habits.
    shape: ghost
    tier: hard
    ac: 17
    hp: 115
    atk: 8
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 3
    voidTainted: true
    trophy: {name: Cold Cloak Pin, sell: 30}
  - id: desert_dune_drummer
    name: The Drummer in the Dune
    desc: >-
      An old jinni with forearms like palm trunks, who puts caravans to sleep and is paid in what they drop.
    shape: fiend
    tier: hard
    ac: 16
    hp: 165
    atk: 9
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Split Drumhead, sell: 33}
  - id: desert_last_camel
    name: Last Camel
    desc: >-
      It joins the end of a string after dark, saddled for one.
    shape: horse
    tier: hard
    ac: 17
    hp: 138
    atk: 8
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Halter for No Head, sell: 36}
  - id: desert_glass_lion
    name: Glass Lion of Wabar
    desc: >-
      It was asleep on the spot where the star fell. You can see its last meal.
    shape: cat
    tier: hard
    ac: 18
    hp: 127
    atk: 8
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Black Glass Claw, sell: 38}
  - id: desert_void_drover
    name: The Drover
    desc: >-
      The Void's carrier on the salt road, who is gentle with animals and has never had to hurry.
    shape: rogue
    tier: deadly
    ac: 18
    hp: 190
    atk: 10
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Noose of Four Voices, sell: 75}
  - id: desert_izadors_storm
    name: Izador's Storm
    desc: >-
      Forty years of good intentions, going round fast enough to take the hide off a camel.
    shape: ooze
    tier: deadly
    ac: 17
    hp: 200
    atk: 10
    dmgCount: 5
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Sand-Scoured Chess King, sell: 60}
  - id: desert_porter_of_iram
    name: The Porter of Iram
    desc: >-
      The last of the giants of Ad, engaged for his voice.
    shape: giant
    tier: deadly
    ac: 16
    hp: 230
    atk: 10
    dmgCount: 3
    dmgDie: 12
    dmgFlat: 2
    trophy: {name: Gilded Toenail, sell: 80}
    phases:
      - {hp: 110, trait: wind_up, text: "He wrenches up a column by the roots. It takes him a moment to get it swinging."}
  - id: desert_void_victualler
    name: The Victualler
    desc: >-
      An army must eat. This one has fed a whole wing of it from a single supplier.
    shape: mage
    tier: deadly
    ac: 18
    hp: 200
    atk: 11
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Scales That Read Nothing, sell: 85}
  - id: desert_the_lock
    name: The Lock
    desc: >-
      A Scholar King's masterpiece: seventy brass rings, each guarding the fact that there is another inside.
    shape: construct
    tier: deadly
    ac: 19
    hp: 220
    atk: 11
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Innermost Ring, sell: 100}
    phases:
      - {hp: 150, trait: wind_up, text: "The outer rings fly off and go bounding over the salt. The rest tilt back together, humming, before each great stroke."}
      - {hp: 60, trait: guard, amount: 1, text: "It is no taller than you now, and it curls round its middle like a child with a bad drawing."}
  - id: desert_naphtha_ifrit
    name: The Thing in the Naphtha
    desc: >-
      It seeped out of the ground at Hit and was barrelled by mistake.
    shape: fiend
    tier: hard
    ac: 16
    hp: 160
    atk: 9
    dmgCount: 4
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Clinker Heart, sell: 34}
  - id: desert_son_of_the_house
    name: The Son of the House
    desc: >-
      He was caught outside the walls eight centuries ago, and his father would not trade five coats for him.
    shape: ghost
    tier: hard
    ac: 17
    hp: 170
    atk: 9
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 4
    voidTainted: true
    trophy: {name: Boy's Hunting Arrow, sell: 35}
  - id: desert_hegra_bailiff
    name: The Eagle of Hegra
    desc: >-
      Carved over a tomb to enforce the small print.
    shape: bird
    tier: deadly
    ac: 18
    hp: 190
    atk: 10
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Sandstone Pinion, sell: 70}
  - id: desert_salt_works_catcher
    name: The Catcher from the Salt Works
    desc: >-
      A tidy, patient man who is paid by the head and brings his own chain.
    shape: soldier
    tier: hard
    ac: 17
    hp: 165
    atk: 10
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Ring of Ankle Keys, sell: 30}
  - id: desert_night_reader
    name: The Night Reader
    desc: >-
      It sits with the sleepless and tells them their own lives, stopping a little earlier each night.
    shape: mage
    tier: deadly
    ac: 18
    hp: 195
    atk: 11
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Book of Last Pages, sell: 80}
  - id: desert_drowned_hauler
    name: Drowned Hauler
    desc: >-
      A pearl boat's rope-man, walking the shoals hand over hand in search of the other end.
    shape: corpse
    tier: medium
    ac: 14
    hp: 87
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Horn Nose-Clip, sell: 16}
  - id: desert_oyster_mother
    name: Mother of the Bank
    desc: >-
      An oyster as wide as a cartwheel, who has learned from the divers how to prise things open.
    shape: crab
    tier: hard
    ac: 19
    hp: 103
    atk: 7
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 1
    trophy: {name: Lopsided Pearl, sell: 38}
  - id: desert_answerer
    name: Answerer
    desc: >-
      A clay servant, buried to do its master's digging in the next world. It takes you for a ditch.
    shape: construct
    tier: medium
    ac: 16
    hp: 74
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 1
    trophy: {name: Blue Glazed Hoe, sell: 15}
  - id: desert_tomb_baboon
    name: Bandaged Baboon
    desc: >-
      Somebody's pet, embalmed with a bag of figs, and awake now to find the figs gone.
    shape: brawler
    tier: hard
    ac: 15
    hp: 119
    atk: 8
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 3
    voidTainted: true
    trophy: {name: Resin-Black Fang, sell: 28}
