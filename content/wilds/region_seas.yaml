terrains:
  - id: skerry_sea
    label: The skerries
    ground: sea
    wild: true
    area: {top: 0, bottom: 11, left: 197, right: 209}
    monsters: [black_backed_gull, cob_swan, grey_seal, klabautermann, corposant, vetehinen, ahtis_cow, sea_rover,
      marmennill, vodyanoy, margyge, void_pilot, sword_brother, iku_turso]
    texts:
      - >-
        Pink granite islands slide past, near enough to pick the chives. The pilot steers by a heap of stones, a dead
        pine and something that his father told him.
      - >-
        The water is so nearly fresh that the cook dips his kettle over the side. Pike hang in the shadow of the hull.
      - >-
        A family rows across your bow on the way to church, with the grandmother bailing and the bride holding her crown
        in her lap.
      - >-
        The keel touches, groans and slides free. That rock was a fathom deeper in the master's youth; the land is
        rising here, and nobody knows why.

  - id: baltic_sea
    label: The Baltic
    ground: sea
    wild: true
    area: {top: 12, bottom: 16, left: 194, right: 202}
    monsters: [lions_mane, grey_seal, klabautermann, corposant, ahtis_cow, vetehinen, sea_rover, ushkuinik, margyge,
      sea_bishop, void_pilot, bag_noz, sword_brother, vodyanoy, iku_turso, kraken]
    texts:
      - >-
        The seas are short, steep and green, and hit like a flight of stairs. Twenty cogs are plunging along in company,
        with the Lübeck eagle in front.
      - >-
        A lump of amber comes up on the anchor. It is a piece of the sea queen's palace, says the mate, broken for
        loving a fisherman; and he puts it by for his wife.
      - >-
        Bells sound under the keel. The crew uncover, and nobody looks over the side, where the streets are.
      - >-
        A ship drifts by with her sail set and dinner on the hatch. There is a smooth place on her stern where the name
        was.

  - id: the_belts
    label: The Belts and the Sound
    ground: sea
    wild: true
    area: {top: 10, bottom: 16, left: 189, right: 193}
    monsters: [lions_mane, black_backed_gull, grey_seal, conger, klabautermann, sea_monk, sea_rover, marmennill,
      strand_washer, half_boat_draug, sea_bishop, margyge, sea_orm]
    texts:
      - >-
        The herring are in, so thick that an oar stands upright among them. The whole strait seethes and glitters, and
        men are shovelling it into boats.
      - >-
        Beech woods come down to the water on either hand. You can smell hay, and hear a dog barking in each of two
        kingdoms.
      - >-
        A Danish boat puts out to discuss the toll. The master has already moved the good cloth under the bad cheese.

  - id: north_sea
    label: The North Sea
    ground: sea
    wild: true
    area: {top: 0, bottom: 18, left: 177, right: 188}
    monsters: [skua, lions_mane, grey_seal, corposant, conger, finman, grampus, sea_monk, salt_pirate, half_boat_draug,
      blue_man, nuckelavee, margyge, red_comb, sea_orm, kraken]
    texts:
      - >-
        The sea is the colour of a wet slate and comes from three directions. You are lashed to the windlass with a
        bucket, and to your surprise you are singing.
      - >-
        Over the Dogger a fisherman holds up what his net has brought: a lump of peat, an antler, and a neat flint
        knife.
      - >-
        Fog shuts down. The boy beats a pan in the bow, and somewhere off to starboard, keeping pace, another pan is
        beaten back.
      - >-
        Gannets fold themselves and drop all round the ship like a volley of white bolts.

  - id: narrow_seas
    label: The Narrow Seas
    ground: sea
    wild: true
    area: {top: 19, bottom: 21, left: 170, right: 182}
    monsters: [black_backed_gull, conger, corposant, wrecker, salt_pirate, swordfish, sea_rover, morgen, bag_noz,
      sea_bishop, blue_man, white_shark, void_pilot, kraken]
    texts:
      - >-
        White cliffs shine on one hand and grey on the other. The master keeps a flag for each, and a boy ready at the
        halyard.
      - >-
        The tide turns, and the ship, with every stitch drawing, goes slowly backwards past a rock she passed at
        breakfast.
      - >-
        The race takes hold off the cape. For ten roaring minutes you go faster than any horse, with black reefs smoking
        on both sides, and then everybody laughs too loudly.

  - id: bay_of_biscay
    label: Bay of Biscay
    ground: sea
    wild: true
    area: {top: 22, bottom: 27, left: 165, right: 179}
    monsters: [skua, corposant, sail_jelly, grampus, swordfish, salt_pirate, morgen, bag_noz, white_shark, cachalot,
      red_comb, sea_bishop, void_pilot, kraken]
    texts:
      - >-
        The swells have come three thousand miles and are in no hurry. In each trough the sail hangs slack, and you look
        up at fish.
      - >-
        The wine fleet wallows north, a hundred sail, smelling like the morning after a feast.
      - >-
        Smoke goes up from a headland, and Basque boats race out, six oars apiece, towards a spout. The harpooner looks
        about fifteen.
      - >-
        The gale has blown for two watches. The master has promised Our Lady a candle as tall as the mast, and is now
        raising it to two.

  - id: western_ocean
    label: The Western Ocean
    ground: sea
    wild: true
    area: {top: 28, bottom: 43, left: 110, right: 173}
    monsters: [flying_fish, sail_jelly, corposant, swordfish, salt_pirate, grampus, white_shark, cachalot, morgen,
      sea_bishop, margyge, void_pilot, red_comb, kraken]
    texts:
      - >-
        The water has turned a blue that you have seen only on the Virgin's cloak. The wind settles behind, warm and
        steady, and nobody touches a rope all day.
      - >-
        A small brown land bird falls on deck, too tired to fold its wings. The roughest man aboard carries it about in
        his cap.
      - >-
        A snow peak floats in the south, with nothing under it but haze. It is still there at dusk, no nearer.
      - >-
        A carved stick is fished out of the sea, drifting from the west. It was not cut with iron. The men pass it
        round, and the master drops it back.
      - >-
        Tunny drive the sardines up, shearwaters drive them down, and for an acre the ocean boils.

  - id: sea_of_darkness
    label: The Sea of Darkness
    ground: sea
    wild: true
    area: {top: 44, bottom: 89, left: 110, right: 173}
    monsters: [flying_fish, sail_jelly, corposant, void_runner, gulfweed, swordfish, void_bugler, white_shark, cachalot,
      red_comb, bag_noz, void_pilot, margyge, kraken]
    texts:
      - >-
        Red dust falls on the deck, out of sight of any land. The Pole Star has sunk to the height of the rail, and the
        helmsman keeps turning round to see that it is still there.
      - >-
        The wake burns green all night. Something far down keeps company with you, outlined in the same fire, and it is
        longer than the ship.
      - >-
        The chart ended yesterday. The pilot has turned it over and is drawing on the back, with his tongue between his
        teeth.
      - >-
        There is no wind at all. Pitch bubbles in the seams, and this morning's peelings lie alongside just where the
        cook threw them.
      - >-
        Through ten fathoms of clear water you see a straight line, and then another crossing it. Nature does not lay
        kerbstones.
