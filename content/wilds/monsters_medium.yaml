monsters:
  - id: brown_bear
    name: Brown Bear
    desc: >-
      Hereabouts they call him Grandfather, or Honey-Paw, because he comes when he hears his real name.
    shape: bear
    tier: medium
    ac: 12
    hp: 48
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Honey-Paw's Claws, sell: 15}

  - id: bull_elk
    name: Bull Elk
    desc: >-
      Seven feet at the shoulder, drunk on rotten rowanberries, and sure that you said something.
    shape: stag
    tier: medium
    ac: 12
    hp: 46
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Shovel Antler, sell: 13}

  - id: routier
    name: Unpaid Routier
    desc: >-
      Peace broke out and ruined him. He is collecting his back pay from whoever comes along.
    shape: soldier
    tier: medium
    ac: 15
    hp: 39
    atk: 5
    dmgCount: 1
    dmgDie: 10
    dmgFlat: 3
    trophy: {name: Three Lords' Badges, sell: 16}

  - id: huldra
    name: Huldra
    desc: >-
      She is careful to keep facing you, since from behind she is hollow as a dough trough.
    shape: hag
    tier: medium
    ac: 13
    hp: 44
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Tuft of a Cow's Tail, sell: 17}

  - id: nacken
    name: The Neck
    desc: >-
      He sits naked in the shallows, playing so well that you are in to the thighs before you think to clap.
    shape: mage
    tier: medium
    ac: 13
    hp: 42
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Waterweed Fiddle String, sell: 17}

  - id: brook_horse
    name: Brook Horse
    desc: >-
      Its back lengthens to seat as many children as want a ride.
    shape: horse
    tier: medium
    ac: 13
    hp: 50
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Dripping White Forelock, sell: 14}

  - id: strand_washer
    name: Strand-Washer
    desc: >-
      The sea returned him and no parish would pay for the hole. He takes it up with passers-by.
    shape: corpse
    tier: medium
    ac: 11
    hp: 53
    atk: 4
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Drowned Man's Earring, sell: 12}

  - id: sea_rover
    name: Sea Rover
    desc: >-
      He holds commissions from Denmark and from Mecklenburg, and looks at your flag before choosing which to show.
    shape: brawler
    tier: medium
    ac: 14
    hp: 42
    atk: 5
    dmgCount: 1
    dmgDie: 12
    dmgFlat: 2
    trophy: {name: "Letter of Marque, Name Scraped Off", sell: 16}

  - id: black_shuck
    name: Black Shuck
    desc: >-
      A dog the size of a calf keeps pace with you, making no sound at all on the gravel.
    shape: wolf
    tier: medium
    ac: 13
    hp: 46
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Scorched Door Splinter, sell: 15}

  - id: gloson
    name: Gloson
    desc: >-
      A sow with a back like a saw, who whets it on gravestones and likes to run between people's legs.
    shape: boar
    tier: medium
    ac: 14
    hp: 46
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Saw-Edged Bristle, sell: 14}

  - id: redcap
    name: Redcap
    desc: >-
      He dies if his cap dries out, and it has been a quiet month on this road.
    shape: goblin
    tier: medium
    ac: 14
    hp: 40
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Iron Boot, sell: 15}

  - id: rye_mother
    name: Rye Mother
    desc: >-
      When the crop ripples on a windless day, that is her, coming down the row with tar on her fingers.
    shape: hag
    tier: medium
    ac: 12
    hp: 51
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Ear of Black Rye, sell: 13}

  - id: nachzehrer
    name: Nachzehrer
    desc: >-
      It lay in its grave eating its shroud while its family sickened one by one. Now it is out of both.
    shape: corpse
    tier: medium
    ac: 12
    hp: 52
    atk: 4
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Chewed Shroud, sell: 12}

  - id: bull_walrus
    name: Bull Walrus
    desc: >-
      A ton of boiled leather with the moustache of a bailiff, and it wants the place where you are standing.
    shape: bear
    tier: medium
    ac: 12
    hp: 59
    atk: 4
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 1
    trophy: {name: Chessman's Worth of Ivory, sell: 18}

  - id: ghul
    name: Ghul
    desc: >-
      It can look like anyone you hoped to meet, all but the feet.
    shape: fiend
    tier: medium
    ac: 13
    hp: 48
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Ass's Hoof with a Gold Anklet, sell: 15}

  - id: steppe_outrider
    name: Outrider of the Horde
    desc: >-
      Nine khans have come and gone since he got his orders, and he sees no reason to ride back for new ones.
    shape: soldier
    tier: medium
    ac: 14
    hp: 41
    atk: 6
    dmgCount: 1
    dmgDie: 10
    dmgFlat: 3
    trophy: {name: Whistling Arrowhead, sell: 16}

  - id: crocodile
    name: Crocodile
    desc: >-
      The books say that it weeps over those it eats. Nobody near enough to check has written one.
    shape: serpent
    tier: medium
    ac: 14
    hp: 48
    atk: 5
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 1
    trophy: {name: Belly-Stone, sell: 14}

  - id: leopard
    name: Leopard
    desc: >-
      Half an antelope hangs in the fork of the tree above you, and the owner has just come home.
    shape: cat
    tier: medium
    ac: 14
    hp: 40
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Rosetted Hide, sell: 18}

  - id: cellar_spider
    name: Vault Spider
    desc: >-
      It started on flies, moved up to rats, and has lately been taking an interest in the cooper.
    shape: spider
    tier: medium
    ac: 13
    hp: 39
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Skein of Wound-Silk, sell: 12}

  - id: marmennill
    name: Marmennill
    desc: >-
      A merman who laughs whenever he knows something that you don't. He has been laughing since he saw you.
    shape: fish
    tier: medium
    ac: 13
    hp: 44
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Branch of Merman's Coral, sell: 16}
