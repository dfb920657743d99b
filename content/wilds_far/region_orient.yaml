terrains:
  - id: far_hindustan
    label: The plains of Hind
    ground: plains
    wild: true
    area: {top: 37, bottom: 60, left: 248, right: 272}
    monsters: [far_roof_monkey, far_black_kite, far_cobra, jackal, far_vetala, far_water_buffalo, far_gold_ant,
      far_constrictor, far_rakshasa, far_tiger, far_elephant, far_karkadann, far_azhdaha]
    texts:
      - >-
        The first drops of the monsoon hit the dust like thrown coins. Peacocks scream, and the whole village runs
        outside.
      - >-
        One banyan has become a grove. A school, a barber and a god have each a room in it.
      - >-
        Steps go down into the earth, storey under carved storey, to a square of green water with women's voices round
        it.
    roadTexts:
      - >-
        Mango trees shade the highway, and there is a well at every stage. A runner passes, shaking a staff of brass
        bells.
      - >-
        A monk with a cloth over his mouth sweeps the road ahead of his feet. He waits while an ant makes up its mind.

  - id: far_tibet
    label: The roof of the world
    ground: highlands
    wild: true
    area: {top: 32, bottom: 41, left: 258, right: 282}
    monsters: [far_suslik, far_flock_dog, wolf, far_rolang, far_wild_yak, far_gold_ant, lammergeier, far_migoi,
      far_griffin, far_rakshasa, far_mangus]
    texts:
      - >-
        The sky is nearly black at noon. One cheek burns and the other freezes, and twenty steps are a journey.
      - >-
        A lake of an impossible blue lies among bare hills. Cranes are dancing at the edge of it.
      - >-
        From a black tent a woman brings tea with butter in it. She tucks your hands into her own armpits until they
        hurt again.
    roadTexts:
      - >-
        A wall of carved stones divides the track. Everyone keeps it on the right hand, including the sheep, who carry
        salt.
      - >-
        A pilgrim is measuring the road with his body, length by length. He has been three years at it and wishes you a
        good journey.

  - id: far_cathay
    label: The fields of Cathay
    ground: plains
    wild: true
    area: {top: 28, bottom: 48, left: 281, right: 302}
    monsters: [far_mantis, far_roof_monkey, far_tomb_robber, far_cobra, far_jiangshi, far_fox_spirit, far_water_buffalo,
      far_painted_skin, far_tiger, void_assessor, far_jiao, far_mangus]
    texts:
      - >-
        The river runs along above the rooftops, between banks that every generation has built higher. Nobody here
        sleeps well in August.
      - >-
        A boy drives a thousand ducks across the stubble with a rag on a pole.
      - >-
        Men in red turbans are drilling behind a temple. The dynasty has a year to live, and the farmers are getting the
        beans in.
    roadTexts:
      - >-
        A wheelbarrow overtakes you under sail.
      - >-
        The innkeeper wants a barrowload of paper money for a bowl of noodles, or else one copper.

  - id: far_sunrise_woods
    label: Woods of Goryeo and Japan
    ground: forest
    wild: true
    area: {top: 26, bottom: 39, left: 304, right: 326}
    monsters: [far_mantis, far_roof_monkey, far_tanuki, wild_boar, far_kappa, far_fox_spirit, far_jiangshi, far_oni,
      far_tengu, far_tiger, far_jiao]
    texts:
      - >-
        Maples burn among the pines. Someone has climbed all this way to tie a poem to one.
      - >-
        A straw rope is knotted round an enormous tree. You lower your voice without having been told.
      - >-
        A bell is struck, somewhere below in the mist, and the note lasts while you cross the whole clearing.
    roadTexts:
      - >-
        Each traveller adds a pebble to the heap at the pass. Yours rolls off, and a woodcutter puts it back for you.
      - >-
        A blind man with a lute is walking between monasteries, going over a sea battle under his breath.

  - id: far_siberia
    label: The Land of Darkness
    ground: taiga
    wild: true
    area: {top: 0, bottom: 19, left: 240, right: 359}
    monsters: [far_sable, lemming, wolf, lynx, far_chuchuna, wolverine, brown_bear, far_abaasy, far_tiger,
      far_kurgan_king, far_mangus]
    texts:
      - >-
        It is so cold that your breath falls with a rustle. The people here call that the whispering of the stars.
      - >-
        A tusk curls out of the river bank, twice your length, with red hair frozen to the mud beside it.
      - >-
        A bear's skull has been set in a larch, facing east. The hunters have apologised to it and blamed someone else.
    roadTexts:
      - >-
        The road is the river, frozen. A family goes by on reindeer, with the baby hung on one side and the kettle on
        the other.
      - >-
        Furs lie on a stump beside the trail. Leave a knife, walk off, and come back to see whether it was enough.

  - id: far_indies
    label: The forests of the Indies
    ground: jungle
    wild: true
    area: {top: 45, bottom: 80, left: 272, right: 330}
    monsters: [far_roof_monkey, far_mantis, far_toyol, far_cobra, far_penanggalan, far_constrictor, crocodile,
      far_weretiger, far_rakshasa, far_tiger, far_elephant, far_jiao]
    texts:
      - >-
        Gibbons begin at first light, one pair after another, until the whole valley is whooping.
      - >-
        A stone face as tall as a house smiles out between the roots of a fig. There is another behind it.
      - >-
        A flower a yard across lies on the ground, with no stem or leaf. It smells like a battlefield.
    roadTexts:
      - >-
        The path ends at a ladder, and the whole village is at the top of it under one roof.
      - >-
        Bearers come down with camphor and benzoin, and the air is sweet for a hundred paces after them.

  - id: far_americas
    label: Forests beyond the ocean
    ground: jungle
    wild: true
    area: {top: 45, bottom: 89, left: 60, right: 145}
    monsters: [far_driver_ants, far_roof_monkey, lantern_man, wild_boar, far_constrictor, crocodile, void_forager,
      far_amphisbaena, void_assessor, void_marshal]
    texts:
      - >-
        A bird the size of a bee hangs before your face, changes colour and leaves backwards.
      - >-
        The river has no farther bank. Pink dolphins are swimming among the trunks of the trees.
      - >-
        Maize, beans and squash climb over one another in a clearing, in black earth that somebody has made by hand.
    roadTexts:
      - >-
        A raised white causeway runs dead straight through the forest. Merchants pass along it with feathers and cacao.
      - >-
        At the landing a woman looks you over, asks something, and tries it again in four more languages.
