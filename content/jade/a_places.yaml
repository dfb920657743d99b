terrains:
  - id: jade_drowned_files
    label: The Office of Pending
    ground: cave
    monsters: [jade_silverfish, jade_prawn_halberdier, jade_hopping_petitioner]
  - id: jade_salt_gulf
    label: The Black Throat
    ground: beach
    monsters: [jade_pickled_sturgeon, jade_prawn_halberdier, jade_ustyurt_dev]
  - id: jade_deep_stacks
    label: The Deep Stacks
    ground: library
    monsters: [jade_silverfish, jade_void_sapper, jade_woad_drinker]

roads:
  - {from: tana_factory, to: sarai_ferry}
  - {from: sarai_ferry, to: urgench_serai}
  - {from: urgench_serai, to: bukhara_pool}
  - {from: bukhara_pool, to: dragon_palace}
  - {from: krakow_cloth_hall, to: weimar_market}
  - {from: weimar_market, to: cologne_wharf}
  - {from: weimar_market, to: magdeburg_post}

places:
  - id: sarai_ferry
    label: Sarai Ferry
    town: Sarai
    terrain: harbour
    r: 22
    c: 227
    act: 7
    sleep: true
    sleepCost: 6
    board: true
    desc: The Golden Horde's capital, between khans.
    text: >-
      Sarai takes half a day to ride across and has no wall, because until lately nobody would have dared. Felt tents
      are pitched in the courtyards of tiled palaces. There have been eleven khans in eight years, and the children
      skip to their names. A raft as big as a barnyard crosses the Volga on a horsehair cable; travellers sleep in the
      ferry house, on sheepskins, with the cable groaning through the wall.
    textVariants:
      - flag: jade_cable_cut
        text: >-
          The two halves of the great cable trail downstream from their posts. Until a new one is plaited, Sarai crosses
          the Volga in skiffs, on blown-up goatskins and by holding the tails of horses. Half the mares in the city have
          been cropped for the work. There are still sheepskins in the ferry house, and it is too quiet there to sleep well.

  - id: sarai_beast_market
    label: The Beast Market
    terrain: camp
    r: 22
    c: 227
    act: 7
    desc: Six thousand horses, and the camels for the road east.
    text: >-
      The ground shakes here from dawn to dusk. Boys gallop unbroken horses past the buyers from Delhi, who settle
      the price with their fingers inside each other's sleeves. Downwind kneel the camels, two-humped and moulting.
      Beyond the last picket the grass begins, and the wind comes in across it smelling of wormwood.
    textVariants:
      - when: {flagsAny: [jade_camel_sung, jade_widow_played]}
        text: >-
          Horses thunder up and down the selling ground as ever. In the camel lines a white calf is butting its mother
          so hard that her back feet leave the earth, and drovers who have business at the other end of the market keep
          finding that their way lies past it.

  - id: urgench_serai
    label: The Salt-Carriers' Serai
    town: Urgench
    terrain: city
    r: 27
    c: 239
    act: 7
    sleep: true
    sleepCost: 7
    board: true
    desc: The first shade after thirty days of steppe.
    text: >-
      The Mongols turned the river through Urgench, and it has come back up like mint. The streets are so packed that
      you are carried past the serai twice before you can get an arm through the gate. Inside are a mulberry tree, a
      bread oven and seventy arched cells. Strips of melon hang drying from every beam, plaited like hair, and wasps lie
      drunk on the flagstones.

  - id: urgench_minaret
    label: The Great Minaret
    terrain: temple
    r: 27
    c: 239
    act: 7
    desc: A lighthouse for the desert.
    text: >-
      Two hundred feet of yellow brick taper up out of the graveyards, leaning a little. Five times a day it calls
      the city to prayer, and all night it burns a fire for the caravans, who can see it from three marches out. Round
      the foot are heaped the things that people promised it when they were lost: bridles, earrings, a child's shoe.
    textVariants:
      - flag: jade_keeper_retired
        text: >-
          A brisk young man tends the fire on the minaret now, and it has never been brighter. Old Temur-Malik sits among
          the offerings at the bottom with his back against the bricks. Each dusk he gets to his feet, and then remembers.
      - flag: jade_keeper_has_eyes
        text: >-
          Two voices come down from the top of the minaret at dusk, one cracked and one about eight years old. "What
          colour is it?" "Orange." "What sort of orange?" The fire burns up, and far out in the dark somebody turns a camel.

  - id: bukhara_pool
    label: The Pool at Bukhara
    town: Bukhara
    terrain: city
    r: 30
    c: 244
    act: 7
    sleep: true
    sleepCost: 6
    board: true
    desc: Storks, scholars and one green pool.
    text: >-
      Stone steps go down on four sides to water as green as a duck's neck. All Bukhara washes in it, drinks from it
      and lies beside it on wooden bedsteads, disputing points of law; for a few coins one of the bedsteads is yours till
      morning. Every dome has a stork on it. A surprising number of people have a little stick tied to one ankle, and
      walk with care.
    textVariants:
      - when: {flagsAny: [jade_pool_strained, jade_pool_veiled]}
        text: >-
          The pool is as green as ever, and the scholars are still at it on their bedsteads. But every jar that comes up
          the steps has a square of fine cotton tied over its mouth, and the mulberry trees are white with others hung out
          to dry. The storks have begun lining their nests with them.
      - flag: jade_pool_drained
        text: >-
          The pool is an empty stone box, limed white, that hurts to look at. Women queue at the canal gate, a mile off,
          and do not greet you. The bedsteads are still for hire. Lying on one, you can hear the scholars trying to keep up
          an argument in the heat.

  - id: dragon_palace
    label: The Western Well
    town: The Dragon Palace
    terrain: village
    r: 31
    c: 246
    act: 7
    desc: The seat of the Dragon King of the Western Sea, nine hundred miles from any tide.
    text: >-
      It is a well, with a bucket. All round it the red sand runs to the sky, except for one mile of apricot trees and
      melon beds so green that they look wet. Over the windlass somebody has built a tiny roof of yellow tiles, turned up
      at the corners. When you lean on the rim you smell low tide, and a long way down there are lanterns, and a gong.
    textVariants:
      - flag: dragon_sent_home
        text: >-
          They have had to knot another fathom on to the bucket rope. Crates come up it all day, packed with coral and
          labelled for the coast. The outermost row of apricot trees has dropped its leaves, and red sand is lying in the
          furrows between them in long, neat fingers.

  - id: jade_melon_beds
    label: The Melon Beds
    terrain: village
    r: 31
    c: 246
    act: 7
    sleep: true
    sleepCost: 4
    board: true
    desc: Four hundred people who live on a clerical error.
    text: >-
      Sixty mud houses stand along a ditch that has never once run dry. The people measure their turns at the water by
      a copper bowl with a hole in it, set afloat in a basin, and a child sits by to shout when it sinks. Guests sleep on
      the roofs. Everyone knows that there is a dragon down the well, and they lower him the first melon of every year.
    textVariants:
      - flag: jade_village_left
        text: >-
          The doors have been taken off and loaded, since wood is dear in Bukhara. Carts wait along the ditch for the last
          crop to ripen. You can have any roof you like. The child still sits by the water clock and shouts when it sinks,
          because nobody has had the heart to tell him to stop.
      - flag: jade_karez_dug
        text: >-
          A line of spoil heaps, like the work of an enormous mole, runs from the village towards the hills. Everyone over
          seven is grey with clay. What comes out of the tunnel would go through a sleeve, and is bitterly cold, and in
          the evening they all go and stand round it before climbing to the roofs to sleep.

  - id: jade_front_office
    label: The Outer Offices
    terrain: hall
    r: 31
    c: 246
    act: 7
    desc: Receipt on the left, Standing on the right.
    text: >-
      A palace designed for the floor of an ocean has been folded to fit the bottom of a well. Crystal corridors double
      back on themselves, and a staircase for ten abreast goes up edgeways. You can breathe the water so long as you keep
      hold of your ticket. Prawns in black caps flick between the counters, and down the middle of it all an ornamental
      waterfall pours through a red gate.

  - id: jade_pending
    label: The Office of Pending
    terrain: jade_drowned_files
    r: 31
    c: 246
    act: 7
    desc: A thousand years of other people's hopes, tied with tape.
    text: >-
      The lanterns give out at the head of the stairs. Below, scrolls stand in reefs, furred with weed, swaying all
      together. These are prayers for fair winds and the return of husbands, correctly addressed to the Western Sea and
      forwarded here. Some of the petitioners came in person. You can hear them, further in, moving up one place.

  - id: jade_audience_hall
    label: The Hall of Audience
    terrain: castle
    r: 31
    c: 246
    act: 7
    desc: Three hundred yards of dragon in a room forty feet square.
    text: >-
      You take the walls for white tile until they breathe. The Dragon King goes round the room five times, out
      through a door and back by a window, and his head rests on a desk in the middle. Where the coils cross, the scales
      have worn through. On the one bare patch of plaster hangs a small, bad painting of a wave.
    textVariants:
      - flag: dragon_sent_home
        text: >-
          The Dragon King is working out his notice. He has got a yard of tail out into the corridor already, and it wags.
          Clerks swim in and out with inventories; the painting of the wave has been thrown away.

  - id: kara_bogaz
    label: The Black Throat
    terrain: jade_salt_gulf
    r: 28
    c: 233
    act: 7
    desc: Where the Caspian runs into the desert and does not come back.
    text: >-
      The sea pours through a gap in the dunes, downhill, roaring, day and night, into a gulf the colour of lead that
      never gets any fuller. Fish are swept in alive and washed up pickled. Along the shore the salt-cutters' huts stand
      open, each with a white crust over the door, and some of the white posts between them are wearing boots.
    textVariants:
      - when: {flagsPath: [contractsSlain.the_sea_dragon]}
        text: >-
          The race through the dunes has slackened to a millstream. Flamingos have come down on the gulf in thousands, and
          are walking about among the ribs of something very long. Smoke is rising from two of the salt-cutters' huts.

  - id: weimar_market
    label: Weimar Market
    town: Weimar
    terrain: city
    r: 20
    c: 191
    act: 7
    sleep: true
    sleepCost: 8
    board: true
    desc: A small blue town with a very large library under it.
    text: >-
      Weimar lives by woad, and smells of it. The gutters run blue, the geese are blue to the knee, and the sausages at
      the Black Bear have blue thumbprints on them. In one corner of the square is a door with a brass bell and a mat.
      It appears to belong to a narrow house, but carts have been delivering books there since before there was a town,
      and none has ever been seen to come out.
    textVariants:
      - flag: archive_opened
        text: >-
          There is a book on every sill in Weimar. The goose girl has a treatise on comets, the hangman is crying over
          Dido, and pedlars are leaving by all four gates bent double. Some fool has wrapped a sausage in Sappho. At the
          Black Bear you must move a stack of Church Fathers to get into bed.
      - flag: archive_kept
        text: >-
          The door in the corner of the square has been faced with iron. Twelve sworn readers go in at dawn, and come out
          at dusk to tell twelve others what they read. Everybody else goes back to the woad, or to the Black Bear. A goose
          girl is sitting on the mat with her ear to the hinge.
      - when: {questsDone: [the_far_bank]}
        text: >-
          The hills round Weimar have been rubbed out. The fields go as far as the gallows, and after that there are
          tents, in rows, of no colour. In the square the dyers have overturned their carts for a barricade, and the Black
          Bear is still letting beds and serving sausages through a shutter. Every few minutes the cobbles jump.

  - id: weimar_archive
    label: The Archive
    terrain: library
    r: 20
    c: 191
    act: 7
    desc: The address on the journal.
    text: >-
      A counter, a bell, a pen on a string. Behind the counter the floor stops, and you are looking down a shaft lined
      with books, gallery under gallery, until the lamps are too small to see. There are two chairs. One has been sat in
      for forty years, and the other has a pile of folios on it. On this side of the counter, the boards show a worn place
      the size of a pair of boots.
    textVariants:
      - flag: act_seven_closed
        text: >-
          A card is propped against the bell: "The Archivist has gone out." Underneath, smaller, is "For the first time;
          see over," and the back is covered with references. Apel the porter is minding the counter. Both chairs have been
          cleared, and stand turned a little towards each other.

  - id: weimar_stacks
    label: The Deep Stacks
    terrain: jade_deep_stacks
    r: 20
    c: 191
    act: 7
    desc: Nineteen galleries down, where every book is the only copy.
    text: >-
      You come down in a basket. Here are the other plays of Aeschylus, the Carthaginian side of the story, and what
      the Picts called themselves. The air is dry and tastes of cinnamon. Something has been at the far bays: the books
      there are all still in their places, plump and clean, and weigh no more than blown eggs.
    textVariants:
      - flag: archive_opened
        text: >-
          Bare shelves curve away into the dark, and your footsteps go all the way round and come up behind you. A few of
          the Void's stragglers are still down here, running their fingers along the wood for crumbs.

vendors:
  - id: jade_ferry_chest
    name: The Ferry Chest
    node: sarai_ferry
    npc: toqtai
    greeting: '"Left on the raft. The owners were in a hurry, or on the wrong side."'
    stock:
      - {item: potion}
      - {item: potion_greater, limit: 3}
      - {item: flashbang, limit: 2}
    deals:
      - when: {flagsAny: [jade_boy_hidden, jade_boy_sent_west]}
        percent: 85
        text: He will not look at the money, and counts it short on purpose.
  - id: jade_serai_store
    name: Gulshan's Storeroom
    node: urgench_serai
    npc: gulshan
    greeting: '"Take two, my soul. You have seen what is east of here? No, because there is nothing to see."'
    stock:
      - {item: potion}
      - {item: potion_greater, limit: 4}
      - {item: jade_melon_plait, limit: 4}
    deals:
      - when: {flagsAny: [jade_albasty_driven, jade_albasty_bound, jade_knack_used]}
        percent: 80
        text: You were there on the night, so you are family, and are only slightly overcharged.
  - id: jade_barbers_tray
    name: Bekzod's Tray
    node: bukhara_pool
    greeting: '"Shaving, bleeding, worms drawn. The bottles are boiled, whatever you may have heard against it."'
    stock:
      - {item: potion}
      - {item: potion_greater, limit: 3}
  - id: jade_surplus_stores
    name: Office of Surplus Treasure
    node: jade_front_office
    greeting: '"Tribute continues to arrive," says the lobster, "and there is nowhere to put it."'
    stock:
      - {item: potion}
      - {item: potion_greater, limit: 4}
      - {item: jade_night_pearl, limit: 1, when: {levelMin: 15}, why: It may be sold only to persons of the fifteenth rank and above.}
    deals:
      - {when: {flags: [dragon_sent_home]}, percent: 85, text: Everything must go.}
  - id: jade_black_bear
    name: The Black Bear's Back Room
    node: weimar_market
    npc: kunigunde
    greeting: '"Scholars leave things against the bill. That big one we''ve been using to cover the kraut."'
    stock:
      - {item: potion}
      - {item: potion_greater, limit: 4}
      - {item: ancient_shield, limit: 1}
    deals:
      - {when: {flagsAny: [jade_blue_shared, jade_blue_fought_for]}, percent: 90, text: Veit is her brother-in-law.}

items:
  - id: jade_melon_plait
    name: Plait of Dried Melon
    type: potion
    heal: 30
    price: 190
    sell: 60
    desc: A whole Khwarezm summer, as long as your arm and rather sticky.
  - id: jade_night_pearl
    name: The Night-Shining Pearl
    type: keepsake
    price: 6000
    desc: The size of a plum. Dip it in any draught, and the draught remembers being spring rain.
    effects: [{effect: potion_bonus, base: 6}]
