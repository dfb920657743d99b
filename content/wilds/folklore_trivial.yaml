monsters:
  - id: stoat
    name: Stoat
    desc: >-
      It leaps and tumbles like a mad thing, and each somersault lands a little nearer your ankle.
    shape: rat
    tier: trivial
    ac: 11
    hp: 3
    atk: 3
    dmgCount: 1
    dmgDie: 3
    trophy: {name: Black Tail-Tip, sell: 5}

  - id: capercaillie
    name: Cock Capercaillie
    desc: >-
      He clicks, pops like a drawn bung, spreads his tail and charges. In the spring he would fight a cart.
    shape: bird
    tier: trivial
    ac: 8
    hp: 9
    atk: 2
    dmgCount: 1
    dmgDie: 4
    dmgFlat: 1
    trophy: {name: Fan of Black Feathers, sell: 4}

  - id: wood_ants
    name: Wood Ants
    desc: >-
      The heap you leaned on is breast high, smells of vinegar, and has started up your sleeve.
    shape: insect
    tier: trivial
    ac: 6
    hp: 8
    atk: 3
    dmgCount: 1
    dmgDie: 3
    trophy: {name: Lump of Ant Resin, sell: 3}

  - id: hornet
    name: Hornet
    desc: >-
      It is as long as your thumb, and you feel the note of its wings in your teeth.
    shape: insect
    tier: trivial
    ac: 13
    hp: 1
    atk: 4
    dmgCount: 1
    dmgDie: 4
    dmgFlat: 1
    trophy: {name: Scrap of Grey Nest, sell: 2}

  - id: gnat_cloud
    name: Cloud of Gnats
    desc: >-
      What looked like smoke over the willows bends against the wind and comes to meet you.
    shape: insect
    tier: trivial
    ac: 7
    hp: 6
    atk: 2
    dmgCount: 1
    dmgDie: 2
    trophy: {name: Smudge of Gnat Grease, sell: 2}

  - id: skua
    name: Great Skua
    desc: >-
      It lives by beating gannets until they give up their dinner, and it saw you eat.
    shape: bird
    tier: trivial
    ac: 9
    hp: 6
    atk: 2
    dmgCount: 1
    dmgDie: 4
    trophy: {name: Hooked Brown Bill, sell: 3}

  - id: flying_fish
    name: Flying Fish
    desc: >-
      A foot of wet silver comes over the rail at the height of your face. Something below has frightened it badly.
    shape: fish
    tier: trivial
    ac: 8
    hp: 2
    atk: 1
    dmgCount: 1
    dmgDie: 3
    trophy: {name: Glassy Fin, sell: 4}

  - id: cob_swan
    name: Cob Swan
    desc: >-
      Behind him in the reeds are five grey cygnets, and he is perfectly ready to die for them.
    shape: bird
    tier: trivial
    ac: 7
    hp: 11
    atk: 2
    dmgCount: 1
    dmgDie: 6
    trophy: {name: Swan Quill, sell: 5}

  - id: fire_salamander
    name: Fire Salamander
    desc: >-
      It crawls out of the log you meant to burn, sweating a milk that blisters.
    shape: toad
    tier: trivial
    ac: 6
    hp: 5
    atk: 0
    dmgCount: 1
    dmgDie: 4
    trophy: {name: Yellow-Spotted Slough, sell: 4}

  - id: void_mite
    name: Void Mite
    desc: >-
      The least of the army's followers. It eats where you put things down, and what you came into the room for.
    shape: insect
    tier: trivial
    ac: 8
    hp: 7
    atk: 1
    dmgCount: 1
    dmgDie: 4
    voidTainted: true
    trophy: {name: Pinch of Blank Dust, sell: 3}
