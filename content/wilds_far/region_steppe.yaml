terrains:
  - id: far_pontic_steppe
    label: The Wild Field
    ground: steppe
    wild: true
    area: {top: 20, bottom: 27, left: 210, right: 226}
    monsters: [far_suslik, far_saiga, wolf, far_tarpan, far_balbal, steppe_outrider, far_kurgan_king, far_griffin,
      far_jeztyrnak, nightingale_robber, upyr, zmey, far_mangus]
    texts:
      - >-
        Feather grass runs silver to the edge of the world. You lie down for a moment, and there are larks at every
        height.
      - >-
        From the top of one grave mound you can see the next, and from that the next. Somebody wanted to be able to find
        the way back.
      - >-
        A line of fire is walking along the horizon. Hares, foxes and bustards come past you together, ignoring one
        another.
    roadTexts:
      - >-
        The road is a hundred ruts wide. Ox carts creak north along it with salt, the drivers asleep in tarred shirts.
      - >-
        A town is coming the other way on wheels, with smoke rising from its roofs and a woman milking at a walk.

  - id: far_volga_steppe
    label: The Kipchak steppe
    ground: steppe
    wild: true
    area: {top: 20, bottom: 28, left: 227, right: 262}
    monsters: [far_suslik, far_saiga, far_tarpan, far_balbal, far_albasty, far_su_anasy, far_bactrian, far_kurgan_king,
      far_jeztyrnak, far_griffin, far_tiger, far_div, far_mangus, far_azhdaha, void_marshal]
    texts:
      - >-
        Wormwood, bruised underfoot, fills the whole day. They say that a sprig of it once brought a khan home when no
        song could.
      - >-
        A ring of paler grass shows where a tent stood. In the middle lies a child's knucklebone, dyed red.
      - >-
        A rider waits on a rise with an eagle on his fist, its weight propped on a forked stick. Both turn their heads
        to follow you.
    roadTexts:
      - >-
        Bells sound ahead, and at the post station a fresh horse is being run out. The courier changes without touching
        the ground.
      - >-
        A woman calls you off the road to a bowl of mare's milk. It would shame her if you passed, and she has sent a
        son to head you off.

  - id: far_anatolia
    label: The plateau of Rum
    ground: steppe
    wild: true
    area: {top: 29, bottom: 34, left: 207, right: 223}
    monsters: [far_locust, far_flock_dog, far_striped_hyena, far_karakoncolos, far_albasty, steppe_outrider, leopard,
      far_div, far_griffin, far_cyclops, far_kurgan_king, void_assessor, far_chimera, far_vishap]
    texts:
      - >-
        The rocks stand up in cones, with windows. Smoke is coming out of the ground, and so is the sound of a lesson.
      - >-
        A salt lake lies pink to the horizon. Part of it gets up and flies round.
      - >-
        Goats with hair like silk pour over the ridge. The girl behind them is spinning as she runs.
    roadTexts:
      - >-
        The caravanserai has a porch carved like lace. Any traveller may have three nights free, and his shoes mended.
      - >-
        You overtake a man riding his donkey backwards. It is the donkey, he explains, that is facing the wrong way.

  - id: far_caucasus
    label: The Caucasus
    ground: mountains
    wild: true
    area: {top: 26, bottom: 32, left: 212, right: 229}
    monsters: [belfry_bat, far_flock_dog, lynx, far_kaji, far_ochokochi, lammergeier, leopard, far_div, far_griffin,
      far_cyclops, far_tiger, void_assessor, far_vishap, far_azhdaha]
    texts:
      - >-
        Every house has a tower, and every tower a feud. They have put the same truce on the hay for six hundred years.
      - >-
        Fleeces are pegged in the torrent. A man lifts one out, and it glitters from neck to tail.
      - >-
        High in the cloud a chain clanks, and something groans. The smiths in the valley strike their anvils three times
        to keep the links thick.
    roadTexts:
      - >-
        The road is a shelf, with the river so far below that it makes no sound. The language changes at each bridge.
      - >-
        Three men mending a wall begin to sing, each a different tune, and the tunes lock. You find that you have
        stopped walking.

  - id: far_caspian
    label: The Khazar sea
    ground: sea
    wild: true
    area: {top: 23, bottom: 33, left: 227, right: 234}
    monsters: [far_weever, grey_seal, far_su_anasy, ushkuinik, far_numbfish, far_dandan, far_bu_darya, void_pilot,
      void_assessor, far_brass_horseman, far_vishap, far_azhdaha, far_ketos]
    texts:
      - >-
        There is no tide, and no way out. Seals watch from a sandbank, a thousand miles from any other seal.
      - >-
        The water bubbles and smells of lamps. A sailor tosses burning tow over the side, and the sea takes light.
      - >-
        The tops of walls go by beneath you, and a street. The master's grandfather paid customs there.
      - >-
        The ship draws four feet, and a boy walks ahead of her with a pole.
      - >-
        A boat from Gilan passes with raw silk. Her crew point at the northern sky and shorten sail.

  - id: far_khwarezm
    label: The black and red sands
    ground: desert
    wild: true
    area: {top: 24, bottom: 34, left: 231, right: 250}
    monsters: [far_camel_spider, far_suslik, far_horned_viper, far_saiga, far_bactrian, far_albasty, far_cheetah,
      far_jeztyrnak, far_div, far_tiger, far_karkadann, far_brass_horseman, far_azhdaha, far_mangus, far_ifrit]
    texts:
      - >-
        A clay flat, cracked into tiles, rings under your heels. It is as level as a hall and takes half a day to cross.
      - >-
        Here is a city with walls, gates and pigeon lofts, all whole. The river left one spring, and has not been back.
      - >-
        The saxaul trees have no leaves and give no shade. A lizard as long as your leg swells up and hisses from under
        one.
    roadTexts:
      - >-
        A brick dome covers the cistern. You go down twenty steps into the cold and the sound of dripping, and could
        weep.
      - >-
        Melons are going west in lead boxes packed with snow. The driver lets you put your hand on the lid.

  - id: far_oases
    label: The gardens of the Oxus
    ground: plains
    wild: true
    area: {top: 27, bottom: 33, left: 240, right: 252}
    monsters: [far_locust, far_black_kite, far_porcupine, far_flock_dog, far_fox_spirit, far_bactrian, far_davalpa,
      far_su_anasy, far_tiger, far_div, far_jeztyrnak, far_griffin, far_azhdaha, far_mangus, far_jiao]
    texts:
      - >-
        Apricots are drying on every roof, so that from the rise the village seems to be on fire.
      - >-
        The master of the water lifts a sod, and a brown thread turns into another man's field. Forty people watch in
        silence.
      - >-
        You hear rain in a shed, on a cloudless day. It is silkworms, eating.
    roadTexts:
      - >-
        Poplars line the road, with a ditch talking on each side. A blue dome has been just ahead since morning.
      - >-
        Old men sit on a platform over the stream. One moves up, without interrupting his story, and a bowl is put in
        your hand.
