terrains:
  - id: thornwood_hedge
    label: The Thornwood
    ground: forest
    monsters: [thornwood_shrike, thornwood_sow, thornwood_hurdle_man, thornwood_plough_team]

places:
  - id: tilbury_quay
    label: Tilbury Quay
    town: Tilbury
    terrain: harbour
    r: 18
    c: 180
    act: 2
    board: true
    desc: A Thames wool port where nobody has ever needed a lawyer.
    text: >-
      The Thames is a mile wide here and the colour of a wet dog. Woolsacks stand along the quay in walls, with
      lanes between them that have been there long enough to get names. Pilgrims queue for the Kent ferry. None of
      the warehouses has a lock, and a purse that somebody dropped at Easter is still lying by the crane, where its
      owner said he would come back for it.
    textVariants:
      - flag: seal_secret_shared
        text: >-
          A locksmith has come down from London and is sleeping on his cart, too busy to find lodgings. Half the
          berths are empty. At the others, masters and merchants count every sack aloud together, get different
          answers, and start again. The purse has gone from beside the crane. Someone has chalked on the spot, in
          big unpractised letters, I TOOK IT AND I COULD HAVE NOT.
      - flag: seal_secret_kept
        text: >-
          Every berth is full, and the ink stays where it is put. Wool goes aboard on a nod, as it did in everyone's
          grandfather's time. The dropped purse is still lying by the crane. Porters step over it all day with the
          easy stride of men who believe they have no choice, and you find that you cannot pass without checking.

  - id: tilbury_worlds_end
    label: The World's End
    terrain: hall
    r: 18
    c: 180
    act: 2
    sleep: true
    sleepCost: 7
    desc: The last roof before the marsh, and sinking at the north corner.
    text: >-
      The inn stands where the sea wall gives out, and leans towards the marsh so far that the ale is served in
      half-filled pots. Eleven women in black have the table by the fire. Their husbands went down together in one of
      Alderman Gosse's ships, and every Friday his clerk brings each of them fourpence and looks ill about it. The beds
      upstairs have a rail on the downhill side.
    textVariants:
      - flag: seal_secret_shared
        text: >-
          The Alderman's clerk has stopped coming on Fridays. Seven of the eleven widows still sit by the fire, picking
          oakum by the pound, and the other four have gone to relations or to London. A jar on the counter is marked
          FOR THE TABLE. People do put things in it. The floor slopes as it always did, so that a dropped farthing rolls
          to the widows anyway.

  - id: tilbury_market
    label: The Nail Market
    terrain: city
    r: 18
    c: 180
    act: 2
    desc: Stalls round a brass post on which every bargain in town is struck.
    text: >-
      In the middle of the market stands a brass post, waist high, with a top pierced like a pepper pot. This is the
      Nail. Buyer and seller say their terms over it and slap it, and afterwards they do what they said; people here
      put that down to good upbringing. Round it Genoese, Gascons and a family from Malaga sell steel, physic and eels
      under dripping sailcloth.
    textVariants:
      - flag: seal_secret_shared
        text: >-
          Somebody has put a bucket over the Nail. Trade goes on round it at a third of the pace and four times the
          noise, since every sale now wants two witnesses and the witnesses want paying. A woman who was promised at
          fifteen to a tallow chandler has set up a stall with her half of the furniture, and is singing.
      - flag: seal_secret_kept
        text: >-
          The queue for the Nail goes twice round the eel stall. They say their terms, they slap the brass, they walk
          off satisfied. It used to give a small answering tick that you felt in the wrist, and an old drover has been
          heard to say that he misses it. He has since been offered very cheap washing, and has dropped the subject.

  - id: tilbury_laundry
    label: Muffat's Laundry
    terrain: hall
    r: 18
    c: 180
    act: 2
    desc: The cheapest washing on the Thames. All pockets emptied free.
    text: >-
      Six coppers boil day and night under a roof of wet sheets. Every ship, priory and great house on the river sends
      its linen here, because the prices make no sense. By the door a row of girls turn out pockets and sniff collars,
      and murmur what they find to a woman at an ironing table. There is no ledger anywhere in the building.
    textVariants:
      - flag: seal_secret_shared
        text: >-
          Two of the six coppers are cold, and a shutter hangs where a cobble came through it. The great houses are
          doing their own washing. Those customers who remain turn out their pockets on the step, with meaning. At the
          ironing table the girls still murmur their findings, and now and then the woman there murmurs something back,
          which makes them drop things.
      - flag: seal_secret_kept
        text: >-
          Steam, lye and the thump of the bats, all six coppers going. A second stool has appeared at the ironing table,
          and nobody is allowed to sit on it or stand a basket there. Whenever a ship comes in from anywhere you might
          have been, a girl is sent down to ask the crew whether you are alive.

  - id: tilbury_customs_house
    label: The Customs House
    terrain: library
    r: 18
    c: 180
    act: 2
    desc: Home of the King's Beam, and of a copy of every contract in Tilbury.
    text: >-
      The King's Beam hangs from the roof tree, with two bronze pans each big enough to bed an ox. The building was
      evidently put up round it. Pigeonholes climb all four walls, holding a copy of every bargain made in the port, and
      clerks go up after them on ladders. Twice a day, when the tide turns, the ink shivers in the wells.
    textVariants:
      - flag: trade_seal_won
        text: >-
          The King's Beam has settled a finger's breadth out of true, and a carpenter is underneath it sucking his teeth.
          Clerks sit along the ladders with the blank rolls on their knees, writing in whatever the two parties can agree
          was there. The tide turns and the ink lies still. Several of the older men, who told the time by it, have
          missed their dinners.

  - id: tilbury_tide_works
    label: The Undercroft
    terrain: undercity
    r: 18
    c: 180
    act: 2
    desc: Wet vaults below the Customs House, older than the town on top.
    text: >-
      Steps go down behind the fish stalls to the vaults where seized wine is kept. At the back, the brickwork stops and
      something smoother begins, without a joint in it anywhere. A brass pipe comes through the ceiling from the
      direction of the market and passes into this wall. With your ear against it you can hear water, and a slow thud, like a
      clerk stamping papers in his sleep.
    textVariants:
      - flag: trade_seal_won
        text: >-
          The smooth wall stands open. Beyond it the great wheel has stopped with weed hanging from its paddles, and a
          thousand years of copper ribbon lie in drifts, every inch dented with somebody's promise. Eels have moved into
          the Witness. You can pick up any loop and read that a man long dead will deliver six geese on Thursday, and
          know that he did.
      - flag: way_to_the_seal_open
        text: >-
          A slab of the smooth wall has swung inward. Behind it a wheel as tall as a church turns in the tide, feeding
          copper ribbon to a seated figure with an ear trumpet for a head. Its arm rises and stamps, rises and stamps. The ribbon
          goes in covered with tiny writing, and comes out the other side as bare as a new pan.

  - id: london_bridge
    label: London Bridge
    terrain: city
    r: 18
    c: 179
    act: 2
    desc: Nineteen arches, a hundred and forty shops, and the King's enemies on poles.
    text: >-
      You are halfway over before you find out that it is a bridge. Houses stand four storeys high on both sides and meet
      overhead, and the river shows only through the hole in a public privy, roaring. Carts have been stuck here so long that
      the carters have favourite shops. Above the southern gate the heads of traitors look towards Kent, each with its own
      gull.
    textVariants:
      - flag: twelfth_head_employed
        text: >-
          The traffic on the bridge is worse than ever, because people stop under the southern gate to hear the famous
          Head. It prophesies on the hour, chiefly against moneylenders, and is taken in when it rains. Pie sellers work the
          crowd. Beneath everyone's feet the Thames shoulders through nineteen arches, and the shop signs tremble
          with it.

  - id: canterbury_gate
    label: Canterbury
    terrain: temple
    r: 18
    c: 181
    act: 2
    sleep: true
    sleepCost: 8
    desc: Saint Thomas's shrine, and forty ways to spend money on the way in.
    text: >-
      The street to the cathedral is a gullet lined with tin badges. You can buy the saint's blood here, diluted so many
      times that it is also sold for washing. Pilgrims who have been good company since Southwark are discovering over the
      bill that they hate each other. The hostel sleeps six to a bed, and above it all, very high, a gilt angel has its back
      turned.

  - id: dunwich_cliff
    label: Dunwich
    terrain: ruins
    r: 17
    c: 181
    act: 2
    desc: Once the sixth town in England. The sea is having it a street at a time.
    text: >-
      The High Street runs between good stone houses, past a pump, and off the edge of a cliff. Four parishes are already
      down there. People live in the landward rooms and keep their things packed. Half of Saint Bride's church is still
      standing, open to the east like a doll's house, and stuck to its north side is a stone hutch with one slit window and
      smoke coming out.
    textVariants:
      - flag: anchorhold_moved
        text: >-
          Saint Bride's has gone over at last, all but the font. Two ruts lead inland from the spot, across the High Street
          and somebody's beans, to a stone hutch standing by itself in a sheep pasture. The sheep use it to scratch on. What
          remains of Dunwich has begun, without discussing it, to rebuild in that direction.
      - flag: anchoress_kept_her_vow
        text: >-
          The churchyard stops at a row of daisies. Church and hutch lie on the beach in a heap that the sea is already
          sorting by size. People still come up on Mondays and Fridays with a piece of news, and stand at the edge, and
          after looking round to see who is watching, say it.
      - flag: anchoress_pulled_out
        text: >-
          Where Saint Bride's stood there is a clean new edge, with a bell rope hanging over it. The sea mumbles the stones
          below. In a net loft at the top of the town an old woman has chalked an oblong on the floor, nine feet by seven,
          and sits inside it with a cloth over her eyes against the size of the sky.

  - id: thornwood_gap
    label: The Thornwood
    terrain: thornwood_hedge
    r: 17
    c: 179
    act: 2
    desc: A hedge nine miles thick, with a village somewhere inside.
    text: >-
      From a distance it is a forest. Close to, every trunk has been half cut through, bent over and woven into the next,
      all leaning the same way, forty feet high: it is a hedge, and beautifully done. A church weathercock sticks out of the
      top. The newest work is on the south-east side, where the cuts are still wet, and a steady chopping comes from a long
      way in.
    textVariants:
      - when: {flagsPath: [contractsSlain.the_thornwood_king]}
        text: >-
          With nobody to lay it, the hedge has shot straight up and flowered, months out of season. The smell carries for a
          mile. Farmers are cutting their way back to their own front doors, and a cart track already reaches the old green
          at Little Saling, where fifty-three graves lie in rows without a weed among them. The first dandelion is coming up.
