monsters:
  - id: goblin
    name: Goblin
    desc: >-
      It wears a pot lid before and a pot lid behind, and somewhere two suppers are boiling over.
    shape: goblin
    tier: easy
    ac: 15
    hp: 7
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: String of Odd Buttons, sell: 6}

  - id: wolf
    name: Grey Wolf
    desc: >-
      The plague emptied the farms and left it the sheep. The sheep have now run out.
    shape: wolf
    tier: easy
    ac: 13
    hp: 14
    atk: 4
    dmgCount: 2
    dmgDie: 4
    dmgFlat: 1
    trophy: {name: Winter Wolfskin, sell: 8}

  - id: bandit
    name: Bandit
    desc: >-
      Until the second bad harvest he was a ploughman, and he still holds the cudgel as if it had an ox on the end.
    shape: rogue
    tier: easy
    ac: 12
    hp: 16
    atk: 3
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Clipped Penny on a Thong, sell: 7}

  - id: skeleton
    name: Skeleton
    desc: >-
      It climbed out of a common pit in a hurry, and the left leg is somebody else's.
    shape: skeleton
    tier: easy
    ac: 13
    hp: 13
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Coffin-Nail Rosary, sell: 6}

  - id: wild_boar
    name: Wild Boar
    desc: >-
      Boar spears have a crossbar to stop it running up the shaft to get at you. You have no crossbar.
    shape: boar
    tier: easy
    ac: 11
    hp: 22
    atk: 3
    dmgCount: 1
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Yellow Tusk, sell: 8}

  - id: lynx
    name: Lynx
    desc: >-
      You notice the tufts first, above a stump that you had already looked at twice.
    shape: cat
    tier: easy
    ac: 13
    hp: 15
    atk: 5
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Pair of Ear Tufts, sell: 10}

  - id: turned_out_tomte
    name: Turned-Out Tomte
    desc: >-
      Three hundred years he mucked out one farm, and then they forgot the butter on his porridge.
    shape: goblin
    tier: easy
    ac: 13
    hp: 16
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Small Grey Cap, sell: 7}

  - id: lantern_man
    name: Lantern Man
    desc: >-
      He moved a boundary stone by night, and must carry his light about the bog until he finds where it went.
    shape: ghost
    tier: easy
    ac: 14
    hp: 12
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Cold Wick, sell: 9}

  - id: myling
    name: Myling
    desc: >-
      A child who was never named asks to be carried to the churchyard, and grows heavier with each step that you
      refuse.
    shape: ghost
    tier: easy
    ac: 11
    hp: 18
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Unhemmed Christening Band, sell: 6}

  - id: wrecker
    name: Wrecker
    desc: >-
      The law says that it is no wreck if anyone survives, and she has a great respect for the law.
    shape: rogue
    tier: easy
    ac: 12
    hp: 19
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: False Beacon Lantern, sell: 8}

  - id: klabautermann
    name: Klabautermann
    desc: >-
      A ship's sprite whose ship went down without him. He taps along other hulls, listening for somewhere soft.
    shape: goblin
    tier: easy
    ac: 13
    hp: 17
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Caulking Mallet, sell: 9}

  - id: conger
    name: Conger
    desc: >-
      Fishermen say that it goes on biting for an hour after it is dead, and show you the hand.
    shape: eel
    tier: easy
    ac: 11
    hp: 21
    atk: 4
    dmgCount: 1
    dmgDie: 8
    dmgFlat: 1
    trophy: {name: Conger-Skin Bootlaces, sell: 6}

  - id: cutpurse
    name: Cutpurse
    desc: >-
      He apologises for bumping into you, finds your purse strings wired, and takes it personally.
    shape: rogue
    tier: easy
    ac: 13
    hp: 14
    atk: 4
    dmgCount: 1
    dmgDie: 4
    dmgFlat: 2
    trophy: {name: Horn Thumb-Guard, sell: 7}

  - id: plague_dog
    name: Masterless Dog
    desc: >-
      It still sits when it hears the word, for about as long as it takes to pick a place to bite.
    shape: wolf
    tier: easy
    ac: 12
    hp: 16
    atk: 3
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Collar with a Worn Name, sell: 5}

  - id: aitvaras
    name: Aitvaras
    desc: >-
      A black cockerel indoors and a streak of fire out, it steals grain for its mistress and hates a witness.
    shape: bird
    tier: easy
    ac: 13
    hp: 15
    atk: 4
    dmgCount: 2
    dmgDie: 4
    dmgFlat: 1
    trophy: {name: Smouldering Tail Feather, sell: 10}

  - id: mine_kobold
    name: Kobold
    desc: >-
      It swaps good ore for a kind that poisons the smelter, then stays to watch.
    shape: goblin
    tier: easy
    ac: 12
    hp: 20
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Lump of False Silver, sell: 7}

  - id: jackal
    name: Golden Jackal
    desc: >-
      It trots behind caravans with the discreet manner of an undertaker's boy.
    shape: wolf
    tier: easy
    ac: 12
    hp: 14
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Gnawed Camel Bell, sell: 6}

  - id: grindylow
    name: Grindylow
    desc: >-
      Mothers made it up to keep children from the water's edge, and were horrified to be proved right.
    shape: toad
    tier: easy
    ac: 11
    hp: 22
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Webbed Finger, sell: 8}
