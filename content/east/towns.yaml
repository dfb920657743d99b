places:
  - id: riga_quay
    label: Riga
    terrain: harbour
    r: 13
    c: 204
    act: 6
    sleep: true
    sleepCost: 6
    board: true
    desc: Where the sea road ends and the river road begins.
    text: >-
      Rafts come down the Düna loaded with wax in cakes the size of millstones, and on a warm day the whole quay is
      slightly soft. The Archbishop owns one half of each street and the Knights the other, so carts go along in a
      zigzag to avoid the tolls. Beds are let over the wax scales. A gilt cock on the steeple points south-east, and so does everybody you ask.
    textVariants:
      - flag: visby_remembers
        text: >-
          The Gotland merchants have shut their counting-house and gone home to see some graves. Their wax stands on
          the quay with nobody to watch it, and the Livonian porters, who have things of their own to remember, have
          put a sail over it. There are beds above the scales. The river road goes off south-east, under birches.
      - flag: visby_forgets
        text: >-
          Gotlanders are the best customers in Riga now: so rested, so pleasant to deal with. One of them is telling
          the wax-weigher that he never had a brother, and cannot think why he keeps ordering two of everything. There
          are beds above the scales, and beyond the last warehouse the river road sets off for the south.
  - id: kiev_podol
    label: The Podil at Kiev
    town: Kiev
    terrain: city
    r: 19
    c: 210
    act: 6
    sleep: true
    sleepCost: 5
    board: true
    desc: Two hundred houses at the foot of what was four hundred churches.
    text: >-
      The great city is up on the bluff, with cherry trees growing through it. What is left of its people live down
      here by the Dnieper, in cabins built of its mosaics, so that a saint's eye looks out at you from a pigsty.
      Somebody is frying dumplings. The ferryman's wife lets a loft, and will sing to you whether or not you take it.
  - id: kiev_caves
    label: The Monks' Caves
    terrain: cave
    r: 19
    c: 210
    act: 6
    desc: Passages one monk wide, dug into something older.
    text: >-
      The brothers dug these passages with spoons, for humility, and lie along them in niches with their brown hands
      showing. Your shoulders brush both walls. At the lowest turning the spoon marks stop at a face of dressed stone
      that was here before the hill.
  - id: tana_factory
    label: Tana
    terrain: harbour
    r: 22
    c: 219
    act: 6
    sleep: true
    sleepCost: 7
    board: true
    desc: Venice's last warehouse, in the mud at the mouth of the Don.
    text: >-
      Inside a stockade, two hundred Venetians pretend that the mud is a lagoon. Sturgeon hang from the eaves like
      dead bishops. Silk comes in at the east gate, three months from Cathay, and at the west gate people are led down
      to the galleys with their prices chalked on their backs. Travellers sleep in the consul's loft, on pepper.
    textVariants:
      - flag: dragon_sent_home
        text: >-
          The caravans are coming in late and thirsty, with news of a well beyond Bukhara that has given notice. Silk
          has gone up by a third. The Venetians stand along their stockade in the evenings, watching the Don, which has
          begun to rise and fall a little, as though it were practising. The loft over the pepper is still to let.
      - flag: cipher_published
        text: >-
          Every merchant in Tana kept his books in the Sand Cipher, and each has now read all the rest. They go about
          the stockade with swollen noses, being very polite. It turns out that they have all been bankrupt since
          Easter and living on one another's credit. Beds in the consul's loft are cash only.
  - id: tana_kurgan
    label: The Thief's Barrow
    terrain: ruins
    r: 22
    c: 220
    act: 6
    desc: A green mound on the steppe, robbed so often that it has a path.
    text: >-
      It is the only thing higher than a horse for forty miles. Feather grass runs up one side and down the other in
      the wind. Robbers have left a tunnel, a ladder and some advice, and took all the gold long ago; the bottom chamber
      holds nothing but clay tablets, which they have used to level the floor.
  - id: tiflis_baths
    label: The Baths of Tiflis
    town: Tiflis
    terrain: city
    r: 28
    c: 224
    act: 6
    sleep: true
    sleepCost: 6
    board: true
    desc: A city that smells of eggs and will not let you pay for dinner.
    text: >-
      Brick domes bulge out of the gorge like loaves, steaming. Above them the balconies hang over the river, one from
      another, and on every balcony somebody is proposing a toast. You have been adopted twice before you reach the
      bottom of the hill. Guests sleep in the cooling room, pink and helpless.
  - id: tabriz_bazaar
    label: The Bazaar of Tabriz
    town: Tabriz
    terrain: city
    r: 31
    c: 226
    act: 6
    sleep: true
    sleepCost: 8
    board: true
    desc: Three miles of shops under one roof.
    text: >-
      You go in out of the glare, and there is no more weather. Rods of sunlight stand about in the dust under the
      vaults, and porters steer round them. There is a street for saffron, a street for the tassels of saddles, and a
      street for people who have lost the street they wanted. In the potters' lane one stall is so blue that it seems to be ringing.
  - id: maragha_tower
    label: The Observatory at Maragha
    terrain: library
    r: 32
    c: 226
    act: 6
    desc: A hilltop where every night since the Flood is on file.
    text: >-
      A brass arc as high as a house stands in a slot in the hill, aimed at nothing. The astronomers have been unpaid
      for thirty years and keep goats. In the cellars are all the star-books that the Mongols could find in all the
      cities that they burned, shelved by night.
  - id: baghdad_bridge
    label: The Bridge of Boats
    town: Baghdad
    terrain: city
    r: 36
    c: 224
    act: 6
    sleep: true
    sleepCost: 7
    board: true
    desc: Thirty barges and a chain, between two halves of a ruin.
    text: >-
      The roadway breathes under you. Thirty barges are chained side by side across the Tigris, and people have been
      born on them who feel sick on land. To left and right the city goes on for miles with no roofs. But carp are
      roasting on stakes along the bank, the booksellers are back, and there is a hammock to be had on the ninth barge.
  - id: ctesiphon_arch
    label: The Arch at Ctesiphon
    terrain: ruins
    r: 36
    c: 224
    act: 6
    desc: The biggest doorway in the world, and no house.
    text: >-
      One brick vault, higher than any cathedral, stands by itself among the thistles. Storks go through it like
      gnats. Everyone who comes here walks to where the throne was and tries the echo. Round at the back, where nobody
      goes, are some low walls and a drain.
  - id: krakow_cloth_hall
    label: The Cloth Hall at Kraków
    town: Kraków
    terrain: city
    r: 19
    c: 199
    act: 7
    sleep: true
    sleepCost: 7
    board: true
    desc: A king who found a town of wood is busy leaving it of brick.
    text: >-
      Everything is new, and has straw on it. The market is so large that it has a horizon. King Casimir has founded
      a university, which so far consists of three professors looking for a room, and on the hour a trumpeter begins a
      tune from the church tower and breaks off where his great-grandfather was shot. Lodgers sleep among the bales.
  - id: elbrus_saddle
    label: The Saddle of Elbrus
    terrain: east_thunderhead
    r: 26
    c: 222
    act: 6
    desc: The snow between two summits, where the weather is made.
    text: >-
      Your hair stands up a mile below the top. Every buckle that you own is humming, and has a bead of blue fire on it.
      Between the two white domes a chain as thick as a wagon runs from a staple in the rock into a cloud, and it is
      taut, and it quivers.
  - id: bialowieza_lair
    label: The Heart of Białowieża
    terrain: east_old_forest
    r: 17
    c: 203
    act: 7
    desc: A forest that has never once been cut.
    text: >-
      The oaks here were old when Rome was a ford. Fallen ones lie across each other four deep, too big to climb, and
      the light is like the bottom of a bottle. Ivy has pulled a village together into one green lump. Put your hand on
      any trunk and you can feel it thickening.

roads:
  - {from: birka_streets, to: riga_quay}
  - {from: riga_quay, to: kiev_podol}
  - {from: kiev_podol, to: tana_factory}
  - {from: tana_factory, to: tiflis_baths}
  - {from: tiflis_baths, to: tabriz_bazaar}
  - {from: tabriz_bazaar, to: baghdad_bridge}
  - {from: cologne_wharf, to: krakow_cloth_hall}
  - {from: krakow_cloth_hall, to: kiev_podol}

vendors:
  - id: east_riga_scales
    name: The Wax Scales
    node: riga_quay
    greeting: '"Sealed in our own wax. They will outlast you, especially if you go that way."'
    stock: [{item: potion}, {item: potion_greater, limit: 3}, {item: flashbang}]
  - id: east_kiev_ferry
    name: The Ferryman's Wife
    node: kiev_podol
    greeting: She sings you the prices. The dear ones have a chorus.
    stock: [{item: potion}, {item: potion_greater, limit: 2}]
  - id: east_tana_counter
    name: Zanobi's Counter
    node: tana_factory
    npc: zanobi
    greeting: '"Everything you see, signore, signora, whichever; everything but the stool."'
    stock: [{item: potion}, {item: potion_greater, limit: 3}, {item: maul, price: 210}]
    deals:
      - {when: {flags: [east_stool_kept]}, percent: 80, text: 'He takes something off, and winces as if it were skin.'}
  - id: east_tiflis_shelf
    name: The Bath-House Shelf
    node: tiflis_baths
    greeting: '"Drink it, or rub it in. It comes out of the same hole as the bath."'
    stock: [{item: potion}, {item: potion_greater, limit: 2}]
  - id: east_tabriz_armourers
    name: The Street of the Armourers
    node: tabriz_bazaar
    greeting: Tea arrives. Nothing so coarse as a shield is mentioned until the third glass.
    stock: [{item: potion}, {item: potion_greater, limit: 4}, {item: legendary_shield}, {item: east_carpet, limit: 1}]
  - id: east_baghdad_barge
    name: The Druggist's Barge
    node: baghdad_bridge
    greeting: '"Shaken continually since it was bottled, at no extra charge."'
    stock: [{item: potion}, {item: potion_greater, limit: 3}]
  - id: east_krakow_stalls
    name: The Rich Stalls
    node: krakow_cloth_hall
    greeting: '"That is their name, traveller, it is on the charter. We also have some things for you."'
    stock: [{item: potion}, {item: potion_greater, limit: 3}, {item: east_lecture_room, limit: 1}]

items:
  - id: east_carpet
    name: Carpet, Nearly Flying
    type: keepsake
    price: 5500
    desc: It gets about an inch off the ground. Cut up for insoles, it is a great help past sentries.
    effects: [{effect: stealth, base: 3}]
  - id: east_lecture_room
    name: Lease of a Lecture Room
    type: keepsake
    price: 4000
    desc: One room over a butcher's, with a stove, for the University of Kraków. You get nothing by it but a mention.
    readText: The tenant may teach law, physic and the motions of the heavens, but is not to move anything.

journal:
  - id: froberger_25
    num: 25
    title: A Slight Improvement
    node: kiev_podol
    text: >-
      Kiev. There is an old Tatar here in a chair, who has no language that I have, and I am told not much of his own.
      It seemed a fair test. I gave him the whole thing, with dates, in Low German. He watched my face throughout, and
      at the part about the soup he clicked his tongue and patted my knee. He cannot have understood a word. Measured
      afterwards, and it is down by the thickness of a fingernail. I have checked the ruler. It would appear that the
      particulars are not the active ingredient. I do not see what else there is.
  - id: froberger_26
    num: 26
    title: Forms of Words
    node: tabriz_bazaar
    text: >-
      Have bought a jug. It was not on my list. It is the colour that the harbour goes in April, for about ten minutes,
      when she opens the shutters. I have been trying what to say, with a gatepost. "I happened to see this." False; I
      went back four times. "This is for milk." True, but cold. "Mistress Clerambault, I thought of you in Persia." The
      gatepost took that very well, but I had to sit down. Perhaps I might simply leave it somewhere that she would
      trip over it.
  - id: froberger_36
    num: 36
    title: Initial Only
    node: krakow_cloth_hall
    text: >-
      Asked to sign the lodgers' book in full, and got as far as the space before Froberger. It is not on the tip of my
      tongue; I have looked. Nobody has used it since my mother, so I suppose that I was the last subscriber. I believe
      that it had two syllables and could be called up a flight of stairs. An Englishwoman at the next table, who is
      writing a book against mankind, asked why I was crying. I said that it was the horseradish. She wrote that down,
      and said that it was just what she would have expected, and passed me her handkerchief.

rumors:
  - id: east_rumor_of_the_pages
    when: {actMin: 5}
    text: An Englishwoman went all the way to Baghdad some years ago, being rude to people, and left a page of her book with anyone who stood it well.
  - id: east_rumor_of_the_hail
    when: {actMin: 6}
    text: It has hailed on the Don every day since spring, and each stone has a flake of rust in it.
  - id: east_rumor_of_the_trees
    when: {actMin: 7}
    text: A Polish beekeeper went to sleep against a sapling, and had to be got out of it with an auger.
