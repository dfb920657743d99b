terrains:
  - id: lake
    label: Lake shore
    ground: lake
    monsters: [horse_leech, gander, adder, grindylow, lantern_man, goblin, nacken, brook_horse, jenny_greenteeth,
      vodyanoy, vouivre]

  - id: village
    label: Village
    ground: village

  - id: city
    label: City
    ground: city
    monsters: [rat, gander, carrion_crow, cutpurse, plague_dog, aitvaras, routier, cellar_spider, werewolf, basilisk,
      void_assessor, void_marshal]

  - id: harbour
    label: Harbour
    ground: harbour
    monsters: [rat, black_backed_gull, shore_crab, cutpurse, klabautermann, conger, sea_rover, strand_washer,
      half_boat_draug, void_pilot, void_marshal]

  - id: castle
    label: Castle
    ground: castle

  - id: temple
    label: Holy ground
    ground: temple

  - id: ruins
    label: Ruins
    ground: ruins
    monsters: [adder, belfry_bat, goblin, bandit, skeleton, turned_out_tomte, redcap, black_shuck, church_grim,
      robber_knight, lindworm, basilisk, vouivre]

  - id: camp
    label: Camp
    ground: camp

  - id: hall
    label: Indoors
    ground: hall

  - id: library
    label: Library
    ground: library

  - id: arena
    label: Arena
    ground: arena

  - id: cave
    label: Underground
    ground: cave
    monsters: [belfry_bat, rat, mine_kobold, goblin, cellar_spider, brown_bear, hill_troll, tatzelwurm, lindworm,
      basilisk, zmey]

  - id: crypt
    label: Crypt
    ground: crypt
    voidTainted: true
    monsters: [rat, thiefs_hand, belfry_bat, skeleton, myling, nachzehrer, cellar_spider, draugr, church_grim, upyr,
      ankou]

  - id: undercity
    label: Undercity
    ground: crypt
    voidTainted: true
    monsters: [rat, thiefs_hand, horse_leech, skeleton, goblin, grindylow, plague_dog, cellar_spider, nachzehrer,
      draugr, jenny_greenteeth, void_mite, void_assessor, void_marshal]
