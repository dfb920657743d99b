monsters:
  - id: fish_stickleback
    name: Stickleback
    desc: Two inches long, with three spines, a nest to defend and no sense of proportion.
    shape: fish
    fishRank: 1
    tier: trivial
    ac: 5
    hp: 4
    atk: 2
    dmgCount: 1
    dmgDie: 3
    dmgFlat: 0
    trophy: {name: Three Small Spines, sell: 2}
  - id: fish_bleak
    name: Bleak
    desc: It was named for its colour, but has grown into the other meaning.
    shape: fish
    fishRank: 2
    tier: trivial
    ac: 6
    hp: 6
    atk: 2
    dmgCount: 1
    dmgDie: 4
    dmgFlat: 0
    trophy: {name: Pinch of Fish Silver, sell: 3}
  - id: fish_roach
    name: Red-Eyed Roach
    desc: It looks as if it has been up all night, and would like to know who pulled that string.
    shape: fish
    fishRank: 3
    tier: trivial
    ac: 7
    hp: 8
    atk: 3
    dmgCount: 1
    dmgDie: 4
    dmgFlat: 1
    trophy: {name: Vermilion Fin, sell: 4}
  - id: fish_ruffe
    name: Ruffe
    desc: Half of it is prickle and the rest is slime. Herons have been seen to put one back.
    shape: fish
    fishRank: 4
    tier: trivial
    ac: 8
    hp: 10
    atk: 3
    dmgCount: 1
    dmgDie: 4
    dmgFlat: 1
    trophy: {name: Gill of Ruffe Glue, sell: 5}

  - id: fish_perch
    name: Bailiff Perch
    desc: It wears stripes, goes about with two colleagues, and takes whatever a smaller fish has in its mouth.
    shape: fish
    fishRank: 5
    tier: easy
    ac: 9
    hp: 13
    atk: 3
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Striped Perchskin, sell: 5}
  - id: fish_bream
    name: Trencher Bream
    desc: From in front there is hardly anything there. Then it turns sideways and hits you with the whole of it.
    shape: fish
    fishRank: 6
    tier: easy
    ac: 10
    hp: 17
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Bronze Cheek Plate, sell: 6}
  - id: fish_tench
    name: Doctor Tench
    desc: Sick fish rub against it to be cured. It has a low opinion of your colour and means to bleed you.
    shape: fish
    fishRank: 7
    tier: easy
    ac: 10
    hp: 21
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Pot of Tench Balm, sell: 8}
  - id: fish_jack_pike
    name: Jack Pike
    desc: The last of a brood of forty thousand, and it knows what became of the others.
    shape: fish
    fishRank: 8
    tier: easy
    ac: 11
    hp: 26
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Jawful of Needles, sell: 10}

  - id: fish_char
    name: Forge-Bellied Char
    desc: It comes up from the coldest part of the lake, orange underneath and too hot to hold.
    shape: fish
    fishRank: 9
    tier: medium
    ac: 12
    hp: 32
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Warm Roe, sell: 11}
  - id: fish_salmon
    name: Landlocked Salmon
    desc: The land rose and shut its family off from the sea. It has been saving up a leap for six thousand years.
    shape: fish
    fishRank: 10
    tier: medium
    ac: 12
    hp: 38
    atk: 6
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Hooked Underjaw, sell: 13}
  - id: fish_carp
    name: Runaway Abbey Carp
    desc: Fattened for a bishop's visit, it went over the wall in a flood and has since lost its faith.
    shape: fish
    fishRank: 11
    tier: medium
    ac: 13
    hp: 46
    atk: 6
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 4
    trophy: {name: Cellarer's Lead Tag, sell: 15}
  - id: fish_ferox
    name: Ferox Trout
    desc: An ordinary brown trout that one day tried eating a duck.
    shape: fish
    fishRank: 12
    tier: medium
    ac: 13
    hp: 54
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 4
    trophy: {name: Cropful of Eiderdown, sell: 18}

  - id: fish_sculpin
    name: Four-Horned Sculpin
    desc: A head the size of an anvil, followed at some distance by an apology for a tail.
    shape: fish
    fishRank: 13
    tier: hard
    ac: 14
    hp: 64
    atk: 7
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 4
    trophy: {name: Set of Four Drinking Horns, sell: 22}
  - id: fish_moss_pike
    name: Moss-Backed Pike
    desc: An osprey once sank its claws in and could not get them out. The skeleton still rides there, wings spread.
    shape: fish
    fishRank: 14
    tier: hard
    ac: 14
    hp: 77
    atk: 8
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 5
    trophy: {name: Osprey's Talons, sell: 27}
  - id: fish_sturgeon
    name: King's Sturgeon
    desc: By law it belongs to the Crown, and it has five rows of plate armour in case the Crown should come.
    shape: fish
    fishRank: 15
    tier: hard
    ac: 15
    hp: 90
    atk: 8
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 5
    trophy: {name: Sheet of Royal Isinglass, sell: 32}
  - id: fish_hookbeard
    name: Hookbeard
    desc: Three hundred anglers have had it on the line. It wears their tackle on its chin and jingles as it charges.
    shape: fish
    fishRank: 16
    tier: hard
    ac: 16
    hp: 108
    atk: 9
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 6
    trophy: {name: Beard of Antique Hooks, sell: 38}

  - id: fish_leviathan
    name: Freshwater Leviathan
    desc: The lesser, inland kind. Job was asked whether he could draw one out with a hook, and had the sense to say nothing.
    shape: serpent
    fishRank: 17
    tier: deadly
    ac: 17
    hp: 128
    atk: 10
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 7
    trophy: {name: Lump of Lake Ambergris, sell: 55}
  - id: fish_spine_king
    name: The Spine King
    desc: This is what a stickleback comes to if nothing eats it. The nest is made of jetties.
    shape: fish
    fishRank: 18
    tier: deadly
    ac: 18
    hp: 152
    atk: 11
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 7
    trophy: {name: Nine-Foot Spine, sell: 70}
  - id: fish_dread_catfish
    name: Dread Catfish of Yugurt
    desc: The whiskers arrive first, one on each side of you. An older map of the lake shows it as a shoal.
    shape: fish
    fishRank: 19
    tier: deadly
    ac: 19
    hp: 182
    atk: 12
    dmgCount: 4
    dmgDie: 12
    dmgFlat: 8
    trophy: {name: Coil of Dread Whisker, sell: 85}
  - id: fish_yugurt
    name: Old Yugurt
    desc: The lake is named after her, and drops a foot when she leaves it. She has one eye, and you have woken her up.
    shape: fish
    fishRank: 20
    tier: deadly
    ac: 20
    hp: 220
    atk: 13
    dmgCount: 4
    dmgDie: 12
    dmgFlat: 9
    trophy: {name: Ear Stone of Ten Thousand Rings, sell: 100}

  - id: fish_burbot
    name: Midnight Burbot
    desc: It has one whisker and the face of a man who has come downstairs about the noise.
    shape: eel
    fishRank: 6
    nightFish: true
    tier: easy
    ac: 10
    hp: 17
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Burbot-Skin Windowpane, sell: 7}
  - id: fish_walking_eel
    name: Meadow Eel
    desc: On dewy nights it crosses fields to steal peas, so being on land does not put it out at all.
    shape: eel
    fishRank: 8
    nightFish: true
    tier: easy
    ac: 11
    hp: 26
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Eelskin Garter, sell: 10}
  - id: fish_zander
    name: Moon-Eyed Zander
    desc: Two pale discs come up through the water, and one of them is not the moon's reflection. Nor is the other.
    shape: fish
    fishRank: 10
    nightFish: true
    tier: medium
    ac: 12
    hp: 38
    atk: 6
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Pair of Opal Lenses, sell: 14}
  - id: fish_candle
    name: Candlemas Whitefish
    desc: So full of oil that it glows. On a still night you can watch its supper going down.
    shape: fish
    fishRank: 12
    nightFish: true
    tier: medium
    ac: 13
    hp: 54
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 4
    trophy: {name: Cruse of Cold Lamp Oil, sell: 18}
  - id: fish_lamprey
    name: Surfeit Lamprey
    desc: A king of England died of eating these, and this one has heard that it can be done the other way round.
    shape: eel
    fishRank: 14
    nightFish: true
    tier: hard
    ac: 14
    hp: 77
    atk: 8
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 5
    trophy: {name: Rose Window of Teeth, sell: 29}
