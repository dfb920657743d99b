terrains:
  - id: wadden_marsh
    label: Salt marsh
    ground: swamp
    wild: true
    area: {top: 15, bottom: 18, left: 180, right: 190}
    monsters: [horse_leech, gnat_cloud, cob_swan, lantern_man, grindylow, grey_seal, bog_man, strand_washer, shellycoat,
      nacken, brook_horse, jenny_greenteeth, knucker, helhest, sea_orm]
    texts:
      - >-
        Sea lavender hazes the flats. The creeks are empty, then there is a lisping sound, and then they are all filling
        at once, behind you as well.
      - >-
        A farm sits on its man-made mound with the cattle drawn up round it. The last flood left a line of straw across
        the door, level with the latch.
    roadTexts:
      - >-
        The whole parish is out on the sea wall with barrows. A spade stands upright in one neglected stretch: whoever
        pulls it out gets the farm, and the wall with it.
      - >-
        Ten thousand wading birds go up from beside the causeway, turn all together, and flash white like a shaken
        sheet.

  - id: english_shires
    label: English shires
    ground: plains
    wild: true
    area: {top: 11, bottom: 19, left: 174, right: 182}
    monsters: [gander, hornet, poacher, brag, false_pardoner, badger, boggart, black_shuck, pooka, void_sentry,
      spriggan, barghest, knucker, black_annis, company_captain, wild_huntsman]
    texts:
      - >-
        It is all sheep. One shepherd and his dog have the land that fed forty families, and he sleeps in what was the
        priest's kitchen.
      - >-
        The men of the village are at the butts, as the law requires. The football has been hidden in a hedge until the
        constable goes home.
    roadTexts:
      - >-
        The road runs dead straight, on Roman stones, towards a town that is no longer there.
      - >-
        Pilgrims jingle by at an easy amble, a miller in front with bagpipes. They are quarrelling about whose turn it
        is to tell one.
      - >-
        The hedges meet overhead, dripping with honeysuckle. It has just rained, or is just about to, and a blackbird is
        beside himself.

  - id: greenwood
    label: The greenwood
    ground: forest
    wild: true
    area: {top: 14, bottom: 19, left: 174, right: 182}
    monsters: [stoat, wood_ants, poacher, badger, brag, wild_boar, forest_outlaw, boggart, pooka, white_lady,
      black_annis, ettin, barghest, woodwose, wild_huntsman, void_marshal]
    texts:
      - >-
        Fallow deer drift through the bracken, every one of them the king's. A dog with three toes cut off watches them
        from a cottage door.
      - >-
        The oak is hollow, and has a bench in it. Arrows have been shot into a hazel wand sixty yards away, each one
        splitting the last.
    roadTexts:
      - >-
        A pavilion has been pitched by the ride, with a shield hung up for challengers to strike. A wren has nested in
        the helmet.
      - >-
        Somebody whistles in the leaves ahead, and somebody behind. After a moment a third whistle says that you are not
        worth it.

  - id: british_moors
    label: The moors
    ground: highlands
    wild: true
    area: {top: 10, bottom: 18, left: 173, right: 179}
    monsters: [adder, skua, brag, eagle_owl, poacher, cu_sith, spriggan, redcap, shellycoat, pooka, boggart, ettin,
      barghest, black_annis, woodwose, wild_huntsman]
    texts:
      - >-
        Mist comes over the moor and takes away everything but a circle of wet rushes. You walk, and the circle comes
        with you.
      - >-
        Nine stones stand in a ring, and one apart. They were girls who danced on a Sunday, and he was the piper, and
        when the wind is right he still is.
    roadTexts:
      - >-
        A tower house watches the track, its door twelve feet from the ground. The cattle in the yard carry five
        different brands.
      - >-
        Flat stones are set at intervals for resting coffins on, since it is twelve miles to holy ground. You sit on the
        grass.

  - id: northern_strands
    label: Northern strands
    ground: beach
    wild: true
    area: {top: 12, bottom: 22, left: 174, right: 200}
    monsters: [shore_crab, skua, black_backed_gull, grey_seal, wrecker, shellycoat, strand_washer, finman, sea_monk,
      korrigan, nuckelavee, morgen, half_boat_draug, bag_noz, sea_orm]
    texts:
      - >-
        The tide has gone out of sight and left the sky lying on the sand. Cockle women move about far off, each
        standing on her own reflection.
      - >-
        A sealskin lies folded on a rock, still warm. Somebody is singing beyond the point. You leave it exactly as it
        is.
    roadTexts:
      - >-
        The path climbs through thrift to a chapel the size of a cowshed, hung inside with little ships. Each was carved
        by someone who got home.
      - >-
        Women stand along the shore road with their shawls over their heads, all facing the water. One boat is late.
