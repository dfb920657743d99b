terrains:
  - id: far_persia
    label: The Persian plateau
    ground: steppe
    wild: true
    area: {top: 29, bottom: 39, left: 224, right: 243}
    monsters: [far_locust, far_porcupine, far_striped_hyena, far_davalpa, far_cheetah, ghul, manticore, far_div,
      far_karkadann, far_griffin, far_tiger, far_silat, far_azhdaha, roc]
    texts:
      - >-
        A row of pits runs straight from the mountains to a green smudge. Put your head down one, and you hear a river
        in the dark.
      - >-
        Wild asses stand off at exactly a bowshot. When you take a step, so do they.
      - >-
        Behind a mud wall there are roses, a pool and a nightingale. The gardener sees your face at the gap and unbars
        the door.
    roadTexts:
      - >-
        A muleteer is reciting the death of Sohrab. He has known the end since he was four, and still slows down before
        it.
      - >-
        Saffron pickers are out beside the road before sunrise, stooping through a purple field with yellow hands.

  - id: far_zagros
    label: The Zagros
    ground: mountains
    wild: true
    area: {top: 33, bottom: 41, left: 223, right: 240}
    monsters: [far_black_kite, far_flock_dog, far_porcupine, leopard, far_davalpa, far_kaji, lammergeier, far_div,
      far_griffin, far_scorpion_man, far_tiger, far_silat, far_azhdaha, far_vishap]
    texts:
      - >-
        A king is carved on the cliff with his foot on another king. The account of it, in three scripts, is too high
        for anyone to read.
      - >-
        A whole tribe is crossing the snow barefoot, with lambs, cradles and hens tied on top of the cows.
      - >-
        One feather lies across the ravine, copper and green. The shepherds say that it should be burnt only in the
        greatest need.
    roadTexts:
      - >-
        Half a bridge leaps out over the gorge. The road goes down beside it to a raft of blown-up goatskins.
      - >-
        Oak woods give way to bare rock, and then the pass opens, and the plain lies below you like a hot brass tray.

  - id: far_two_rivers
    label: Between the rivers
    ground: plains
    wild: true
    area: {top: 32, bottom: 40, left: 217, right: 229}
    monsters: [far_locust, far_black_kite, far_striped_hyena, far_tomb_robber, far_edimmu, far_water_buffalo, ghul,
      far_lion, far_mushussu, far_scorpion_man, far_div, far_silat, far_karkadann, far_ifrit, far_azhdaha]
    texts:
      - >-
        Every hill is a town. The rain has washed out a clay tablet with a child's thumbprint on it, and the master's
        correction.
      - >-
        Dry canals run side by side to the horizon. The men who knew how to clear them were killed in one week, a
        century ago.
      - >-
        A man walks up a palm with a sprig of pollen in his teeth, and marries it to the one next door.
    roadTexts:
      - >-
        Round boats spin down the river beside the road, heaped with cucumbers. Each carries a donkey for the journey
        back.
      - >-
        The way is paved with bricks, and each has the same king's name stamped on it, face down.

  - id: far_arabia
    label: The Arabian sands
    ground: desert
    wild: true
    area: {top: 35, bottom: 56, left: 215, right: 239}
    monsters: [far_camel_spider, far_locust, far_horned_viper, far_striped_hyena, far_nasnas, far_oryx, far_hatif, ghul,
      far_silat, far_div, far_karkadann, far_brass_horseman, far_scorpion_man, basilisk, far_ifrit, roc]
    texts:
      - >-
        Three blackened stones and a trench show where a tent was. A rider has got down beside them, and his friends are
        waiting at a distance.
      - >-
        The dunes are apricot on one face and violet on the other. When you stop, you can hear your own eyelids.
      - >-
        It rained here last month, for the first time in seven years. The hollow is full of small white flowers and
        drunken bees.
    roadTexts:
      - >-
        The lip of the well is grooved a hand deep by ropes. Enemies are watering at it, back to back.
      - >-
        A boy glances at the track and tells you who has passed, from what tribe, and that the second camel is in calf.

  - id: far_gulf
    label: The sea of pearls
    ground: sea
    wild: true
    area: {top: 40, bottom: 48, left: 227, right: 240}
    monsters: [far_weever, far_sea_snake, far_sawfish, far_corsair, far_numbfish, far_bu_darya, far_dandan, far_silat,
      void_pilot, cachalot, far_ketos, roc]
    texts:
      - >-
        The sea is as warm as blood. After dark each oar lifts out a shovelful of green fire.
      - >-
        A diver goes over with an empty skin and brings it up full of sweet water, from a spring on the sea bed.
      - >-
        The pearling fleet lies on the bank with its oars out. The singers' drone comes over the water and buzzes in the
        planks.
      - >-
        There is not a nail in the ship. She is sewn together with coir, and gives to each wave like a basket.
      - >-
        Horses for India look over the side of a passing dhow, all in a row.

  - id: far_pearl_coast
    label: The incense coast
    ground: beach
    wild: true
    area: {top: 40, bottom: 60, left: 220, right: 245}
    monsters: [shore_crab, far_sea_snake, far_baboon, far_sawfish, far_winged_serpent, far_nasnas, far_bu_darya,
      far_dandan, far_silat, far_karkadann, far_brass_horseman, basilisk, far_ifrit, roc]
    texts:
      - >-
        Oyster shells are heaped higher than the huts. An old diver, stone deaf, is going through them again.
      - >-
        Turtles have come up in the night and left tracks like carts. One is still digging, with tears running down her
        face.
      - >-
        Sardines lie drying by the acre, to feed the camels. Behind them, grey little trees bleed the scent of every
        church in Christendom.
    roadTexts:
      - >-
        The way follows the hard sand. Shipwrights look up from a hull that they are rubbing with shark oil.
      - >-
        On each headland sits a woman, watching for the sails that the monsoon should have brought.
