terrains:
  - {id: north_standing_rye, label: The standing rye, ground: plains, monsters: [north_last_sheaf, north_sunstruck_mower]}

  - {id: north_jarls_ice, label: The Jarl's ice, ground: ice, monsters: [north_guest_of_the_jarl, north_jarls_elkhound]}

places:
  - id: stralsund_post
    label: The Stralsund Post House
    terrain: city
    r: 15
    c: 193
    act: 4
    town: Stralsund
    sleep: true
    sleepCost: 5
    board: true
    desc: A red town between ponds, where the Baltic post changes horses.
    text: >-
      Stralsund stands in its own reflection, with water on every side and gables so tall that the sky shows through
      their windows. A horn sounds on the causeway, and in the post yard a fresh horse is run out before the note has
      died. The boy who should mount it is leaning on the pump with a thistle down his shirt, to keep awake.
    textVariants:
      - when: {flags: [relay_hag_laid]}
        text: >-
          A horn on the causeway, a clatter, a bag flung from one saddle to the next, and the Danzig post is away with
          the hens scattering. From the loft over the stable comes the sound of the off-duty riders, snoring in parts.

  - id: stralsund_riders_loft
    label: The Riders' Loft
    terrain: hall
    r: 15
    c: 193
    act: 4
    desc: Twelve bunks over the Stralsund stable.
    text: >-
      The boys have tried everything that their grandmothers ever said. Shoes point away from the bunks, a scythe hangs
      edge upward over the door, and one mattress has a wool comb strapped to it, teeth out. Two beds have been
      stripped. On the wall above one of them is a chalk drawing of a horse, not finished.
    textVariants:
      - when: {flags: [relay_hag_laid]}
        text: >-
          It is broad day, and the loft is full of sleeping boys, flung about like washing. The scythe has gone back to
          the farm. Somebody has finished the chalk horse over the empty bunk, in a different style, and given it wings.

  - id: danzig_post
    label: The Danzig Post House
    terrain: harbour
    r: 15
    c: 198
    act: 4
    town: Danzig
    sleep: true
    sleepCost: 5
    board: true
    desc: Grain, amber and the eastern end of the Relay Road.
    text: >-
      All the wheat of Poland comes down the river on rafts, and sprouts along the edges on the way, so that the harbour
      seems to be filling with lawns. The raftsmen sell the timber from under their feet and walk home, fiddling.
      White-cloaked knights watch from the castle. At the post house the road ends in a rail, polished by riders being
      lifted over it.
    textVariants:
      - when: {flags: [visby_remembers]}
        text: >-
          Among the grain rafts lies a Gotland boat with a black sail. Her people are going from door to door along the
          Long Market, finding the families of hired men who died before their gate, and are being asked in. The post
          house has lent them its directory.

  - id: hel_spit
    label: The Hel Spit
    terrain: village
    r: 15
    c: 198
    act: 4
    desc: Twenty miles of sand, a stone's throw wide.
    text: >-
      The sea is on both sides of you, loud on the left and quiet on the right. After a gale, people wade out with nets
      and rake the weed for amber. The last hut stands well apart from the others, with a stump beside it. Its door has
      been taken off and rehung so many times, in different walls, that there is more doorway than house.

  - id: magdeburg_post
    label: The Magdeburg Post House
    terrain: city
    r: 17
    c: 191
    act: 4
    town: Magdeburg
    sleep: true
    sleepCost: 6
    board: true
    desc: The head office of the Relay Road, under an unfinished cathedral.
    text: >-
      In the market a stone emperor sits on a stone horse, and the post-riders touch its hoof as they go by. Five roads
      meet at the post house. It is the best-run building on the Elbe: the straw is combed, the lamps are numbered, and
      every keyhole, from the cellar to the hen coop, has been stopped with a neat plug of wax.
    textVariants:
      - when: {flags: [relay_hag_laid], actMin: 7}
        text: >-
          Riders leave by all five roads at once, with bags so full that they will not buckle. Word has got about that
          it is safer to have written to somebody. Those who cannot write queue at a hatch, and a boy learns it by
          heart.
      - when: {flags: [relay_hag_laid]}
        text: >-
          The wax has been picked out of the post house keyholes, and the whole building whistles softly in the wind off
          the Elbe. Riders lie about the yard in the sun with their hats over their faces.

  - id: magdeburg_dead_letters
    label: The Dead-Letter Loft
    terrain: library
    r: 17
    c: 191
    act: 4
    desc: Where the post keeps what it could not deliver.
    text: >-
      Sacks hang from the rafters in rows, by year. Here are letters to the tall man at the fair, to my son with the
      army, to whoever has our cow. On Saturday afternoons the postmistress comes up and reads a sackful aloud to the
      stable boys. She began it to teach them their letters, and hers is the only loft in Saxony where the ink has not
      started to fade.

  - id: lusatian_rye
    label: The Lusatian Rye
    terrain: north_standing_rye
    r: 18
    c: 194
    act: 4
    town: Lusatia
    desc: A field where it has been noon for three years.
    text: >-
      Your shadow creeps in under your boots and stays there. The rye is higher than your head, three harvests ripe, and
      ticks in the heat. No lark sings. Here and there a scythe stands up out of it, with a hat on the ground nearby.
      Far off, though there is no wind, a narrow furrow is opening in the ears and coming round in a curve.
    textVariants:
      - when: {flagsPath: [contractsSlain.the_noon_wraith]}
        text: >-
          Long shadows lie across the stubble. The whole village is out, reaping in a line and singing, and children who
          have never seen an evening keep stopping to point at the colour of the sky.

  - id: kebnekaise_hall
    label: The Hall under Kebnekaise
    terrain: north_jarls_ice
    r: 2
    c: 198
    act: 5
    town: Kebnekaise
    desc: A feast hall inside a glacier, from which no guest has been allowed to go home.
    text: >-
      The door is a crack in the glacier, eighty feet high and blue as a vein. Inside, tables run back into the
      mountain. Hunters, pedlars and tax-gatherers sit along them with horns lifted, furred with frost, and their eyes
      follow you. Green fire ripples across the roof. From the far end a huge, glad voice calls out to shut the door,
      there is a draught.
    textVariants:
      - when: {flagsPath: [contractsSlain.the_frost_jarl]}
        text: >-
          The roof has fallen in and a river runs down the middle of the hall, carrying benches. Buttercups are out
          along the high table. Reindeer go through in a long, clicking file, by the way that their grandmothers took.

  - id: yugurt_candle_bank
    label: The Candle Bank
    terrain: village
    r: 7
    c: 197
    act: 1
    desc: The north shore of Yugurt, where the night anglers sit.
    text: >-
      Seven stools stand under the alders, each in a small hill of old wax. The water is deep right up to the edge. By
      day there is nobody here but a few shapes rolled in blankets, who live within sight of their own chimneys and do
      not go home.
    textVariants:
      - when: {night: true}
        text: >-
          Six small flames hang over the water, and six hang under it. Nobody speaks. Now and then a pale back rolls in
          the light, and a helmet tilts to watch it go, and the wax runs down the other side.

roads:
  - {from: lubeck_holstentor, to: stralsund_post}

  - {from: stralsund_post, to: danzig_post}

  - {from: lubeck_holstentor, to: magdeburg_post}

vendors:
  - id: north_saddle_room
    name: The Saddle Room
    node: stralsund_post
    npc: marquard
    deals:
      - when: {flags: [north_duchess_saved]}
        percent: 80
        text: Marquard will not take full price from a friend of Duchess.
    greeting: '"Horse or man, it''s the same bottle! Halve it for the horse!"'
    stock:
      - {item: potion}
      - {item: potion_greater, limit: 3}

  - id: north_raftsmen
    name: The Raftsmen's Stall
    node: danzig_post
    greeting: '"Everything must go, friend, and then the stall. We are standing on the shop."'
    stock:
      - {item: potion}
      - {item: potion_greater, limit: 3}
      - {item: flashbang, limit: 2}

  - id: north_unclaimed
    name: Unclaimed Parcels
    node: magdeburg_post
    npc: geseke
    deals: [{when: {flags: [relay_hag_laid]}, percent: 85, text: You pay the riders' rate.}]
    greeting: '"Held a year and a day. Shaken, to see what they were."'
    stock:
      - {item: potion}
      - {item: potion_greater, limit: 3}
      - {item: flashbang, limit: 2}
