terrains:
  - id: far_iberian_plains
    label: Cork and olive country
    ground: plains
    wild: true
    area: {top: 28, bottom: 33, left: 170, right: 183}
    monsters: [far_processionary, far_black_kite, far_duende, far_porcupine, far_fighting_bull, far_moura,
      far_almogavar, far_estantigua, far_coca, far_cuelebre, far_ojancanu, werewolf, void_ensign, far_gigas]
    texts:
      - >-
        The cork oaks have been stripped to the armpit, and stand about in the heat with red trunks. Black pigs doze
        under them.
      - >-
        A blindfolded mule walks round a well, and a chain of pots comes up streaming. The water runs off down channels
        that still have Arabic names.
      - >-
        Women are beating olives onto a sheet. One starts a verse about your legs, and another, three trees away,
        finishes it.
    roadTexts:
      - >-
        Ten thousand sheep have the right of way. You stand on a wall for an hour while the wool of Castile goes by.
      - >-
        A muleteer passes you the wineskin, shows you how far from the mouth to hold it, and waits happily for the
        result.

  - id: far_sierras
    label: The sierras
    ground: highlands
    wild: true
    area: {top: 28, bottom: 36, left: 170, right: 189}
    monsters: [far_processionary, far_black_kite, far_duende, far_flock_dog, far_almogavar, far_moura, far_estantigua,
      brown_bear, far_ojancanu, far_cuelebre, far_lion, far_coca, far_amphisbaena, far_gigas]
    texts:
      - >-
        Gum cistus covers the hill, and your sleeves come away sticky and smelling of church. Vultures wheel below you.
      - >-
        Two watchtowers face each other over a ravine. The garrisons have been at war for a century, and share a
        midwife.
      - >-
        Snow is packed in a pit under straw, to go down by night to some rich man's sherbet. You put your wrists in it.
    roadTexts:
      - >-
        The road climbs in stone steps, each the length of a mule. At every bend is a cross or a whitewashed tomb.
      - >-
        A village hangs over the track, so white that it hurts. Someone lowers a basket with figs in it and room for a
        coin.

  - id: far_saharan_shore
    label: The western sands
    ground: desert
    wild: true
    area: {top: 37, bottom: 54, left: 160, right: 184}
    monsters: [far_locust, yellow_scorpion, far_horned_viper, jackal, far_salt_miner, far_ostrich, ghul,
      far_amphisbaena, far_lion, manticore, basilisk, far_brass_horseman, roc]
    texts:
      - >-
        Fog comes in off a sea that you cannot see. A beetle stands on its head on the dune and drinks what runs down.
      - >-
        Someone has scratched giraffes on a rock, and cattle, and people swimming. It is nine days to the nearest water.
      - >-
        The wind has uncovered a line of loads, still roped, at the proper distance apart. The camels are under them.
    roadTexts:
      - >-
        The guide is blind. He asks for a handful of sand every mile, smells it, and bears a little to the left.
      - >-
        Salt goes south in slabs like gravestones. The veiled men who lead it lift one finger as they pass.

  - id: far_western_sea
    label: The Latin sea
    ground: sea
    wild: true
    area: {top: 28, bottom: 39, left: 174, right: 197}
    monsters: [far_weever, far_moray, far_corsair, far_siren, far_numbfish, swordfish, sea_monk, white_shark,
      void_pilot, cachalot, far_cyclops, far_ketos, far_skolopendra, kraken]
    texts:
      - >-
        The water is so clear that the ship's shadow follows along the bottom, over a spill of Roman jars.
      - >-
        A mountain stands in the sea, coughing red every quarter of an hour. The helmsman has steered by it since he was
        nine.
      - >-
        Tunny pass under the keel for most of the morning. Far off, men in black boats are singing as they close the
        net.
      - >-
        A Genoese galley crosses the lane. You smell the rowers well before you hear the drum.
      - >-
        The wind swings south, hot as a loaf, and lays red African dust along every rope of the ship.

  - id: far_italian_plains
    label: Vineyards of the Kingdom
    ground: plains
    wild: true
    area: {top: 28, bottom: 33, left: 188, right: 198}
    monsters: [far_tarantula, far_monaciello, far_porcupine, far_janara, far_white_lance, far_water_buffalo, far_satyr,
      company_captain, far_cyclops, far_empusa, basilisk, far_gigas, far_chimera, void_marshal]
    texts:
      - >-
        Vines are slung from elm to elm, with wheat beneath and beans between. The soil is black, and warm a foot down.
      - >-
        Three temples stand in a swamp with buffalo asleep in them. The herdsman thinks that Virgil put them up in a
        night.
      - >-
        The ground sounds hollow and smells of eggs. An old woman is cooking her dinner in a crack in it.
    roadTexts:
      - >-
        The paving is fifteen hundred years old and the best that you have walked on. Families keep hens in the tombs on
        either hand.
      - >-
        At dusk the fireflies come out of the corn, so many that the carter ahead of you puts out his lamp.

  - id: far_aegean
    label: The sea of islands
    ground: sea
    wild: true
    area: {top: 29, bottom: 39, left: 198, right: 216}
    monsters: [far_weever, far_moray, far_corsair, far_siren, far_telchine, far_harpy, far_numbfish, far_dandan,
      void_pilot, white_shark, far_vrykolakas, far_ketos, far_skolopendra, sea_orm]
    texts:
      - >-
        Five islands are in sight, each with a white chapel and a Venetian. The north wind knocks the tops off the
        waves.
      - >-
        A sponge diver goes down with a stone in his arms. You hold your breath to keep him company, and give up twice.
      - >-
        A woman rises by the bow and asks whether King Alexander lives. "He lives and reigns!" roars the whole crew, and
        the sea goes flat.
      - >-
        Dolphins take station under the stem, and roll over to look up at you with one eye.
      - >-
        A pilgrim ship wallows by for Jaffa. Those who can stand are singing.

  - id: far_greek_hills
    label: Thyme hills
    ground: highlands
    wild: true
    area: {top: 28, bottom: 34, left: 199, right: 208}
    monsters: [far_tarantula, far_kallikantzaros, far_flock_dog, far_satyr, far_harpy, far_stymphalian, far_empusa,
      far_vrykolakas, far_cyclops, far_griffin, far_gigas, far_chimera, far_sphinx]
    texts:
      - >-
        The cicadas stop all together. In the hush a flock bolts down the hill, with nothing behind it.
      - >-
        A marble hand as long as a bench lies in the thyme. Bees go in and out at the wrist.
      - >-
        There is a spring under a plane tree, with rags tied to the branches. The cup on the ledge has been mended with
        great care.
    roadTexts:
      - >-
        Three roads meet in a narrow place. The goatherd advises you to give way to any older man.
      - >-
        The track runs between terraces no wider than a bed. A priest with his skirts tucked up is ploughing one.

  - id: far_nile
    label: The black land
    ground: plains
    wild: true
    area: {top: 37, bottom: 45, left: 208, right: 214}
    monsters: [far_black_kite, far_locust, far_cobra, far_tomb_robber, crocodile, far_serpopard, far_winged_serpent,
      far_water_buffalo, far_hippopotamus, far_lion, far_scorpion_man, far_sphinx, far_ammit, far_ifrit]
    texts:
      - >-
        You can stand with one foot in clover and one in the desert. The line is as sharp as the edge of a carpet.
      - >-
        Pigeon towers rise out of the palms. A boy on a platform is slinging mud at sparrows and singing to his ox.
      - >-
        Two stone kings sit up to their shins in the flood, hands on knees. Washing has been spread on one of them.
    roadTexts:
      - >-
        The road is the top of a dyke. Sails go by on the other side of the beans, with no water visible under them.
      - >-
        A crier trots through the villages, calling how many fingers the river rose in the night. People kiss his
        donkey.

  - id: far_red_land
    label: The red land
    ground: desert
    wild: true
    area: {top: 37, bottom: 53, left: 195, right: 214}
    monsters: [yellow_scorpion, far_camel_spider, far_horned_viper, far_tomb_robber, far_serpopard, far_winged_serpent,
      ghul, far_amphisbaena, far_brass_horseman, far_scorpion_man, basilisk, far_sphinx, far_ammit, far_ifrit]
    texts:
      - >-
        The cliff is full of square doors. Out of one blows a steady, cool breath that smells of resin.
      - >-
        The backbone of a whale lies along the valley, turned to stone, a month's walk from any sea.
      - >-
        A hermit has left a loaf and a jar on a flat rock, and gone to hide until you have had them.
    roadTexts:
      - >-
        Broken water pots mark the way, a heap to each day's march. The lowest in each heap are older than Moses.
      - >-
        The sultan's post goes past on a racing camel, yellow scarf flying, and the dust hangs for a mile behind.
