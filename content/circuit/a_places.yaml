terrains:
  - id: circuit_labyrinth
    label: The Labyrinth
    ground: ruins
    monsters: [adder, circuit_bronze_bird, circuit_empousa, circuit_ankle_crab]
  - id: circuit_lerna_marsh
    label: The marsh of Lerna
    ground: swamp
    monsters: [horse_leech, circuit_ankle_crab, circuit_bronze_bird, circuit_loose_head]
  - id: circuit_frozen_crag
    label: The frozen crag
    ground: highlands
    monsters: [redcap, hill_troll, circuit_rime_mason, lindworm]

places:
  - id: candia_mole
    label: The Mole at Candia
    town: Candia
    terrain: harbour
    r: 34
    c: 205
    act: 7
    board: true
    sleep: true
    sleepCost: 7
    desc: Venice's harbour in Crete, sticky with sweet wine.
    text: >-
      Casks of malmsey come thundering down the street to the galleys, with boys running alongside to steer. Venice has
      put a stone lion on everything, and since the rising she has put a gallows beside each lion. The hill people sell
      their cheeses under it with their eyes on the mountains. Beds are let in the sail loft, where the wind off Africa
      comes through the boards smelling of thyme.
    textVariants:
      - flag: circuit_shepherd_ran
        text: >-
          A sentry now stands on every cask that is big enough to hold a man, and the wine fleet is a week behind. Up on
          Mount Ida somebody lights a fire each evening, where the Duke can see it from his bath. The sail loft still lets
          beds. A cheese has been left on yours.
  - id: knossos_cellars
    label: The Cellars of Knossos
    terrain: circuit_labyrinth
    r: 34
    c: 205
    act: 7
    desc: A hole in a vineyard, with miles of string going into it.
    text: >-
      Red pillars, thicker at the top, go down into the hill. On the walls girls are turning somersaults over bulls, in
      paint so fresh that you put out a hand to catch one. Hundreds of threads are tied to the doorpost: silk, fishing
      line, an unravelled stocking. Far below, something large clears its throat.
    textVariants:
      - flag: circuit_bull_slain
        text: >-
          The painted girls go on leaping in the dark. It is perfectly quiet down there now. Two of the threads on the
          doorpost are new, and have been pulled tight, and nobody has come back along them.
  - id: athens_agora
    label: The Agora
    town: Athens
    terrain: city
    r: 32
    c: 203
    act: 7
    board: true
    desc: A small town, camping in the ruins of a great one.
    text: >-
      Onions are sold off the chest of a fallen god. The light is so clear that you can see a goat chewing on a mountain
      five miles away. Catalans own the place and Greeks live in it, and both stop dead when a bell rings in the marble
      tower at the end of the street. "Hail, about four!" a crier bawls. Under a spotless sky, everyone takes the washing in.
    textVariants:
      - flag: oracle_released
        text: >-
          The tower bell is silent, and Athens has taken to looking up. A hailstorm has stripped the onion stalls and
          killed a mule. Men who have never needed an opinion about a cloud stand shouting in knots, and one of them spits
          as you pass. A woman going by the other way squeezes your arm.
  - id: athens_plane_tree
    label: The Plane Tree
    terrain: hall
    r: 32
    c: 203
    act: 7
    sleep: true
    sleepCost: 6
    desc: An inn built round a tree, and paved with old answers.
    text: >-
      The trunk goes up through the middle of the room and the beds are out along the branches. The wine tastes of pine.
      The yard has been paved with the oracle's spare potsherds, writing upward, so that on the way to the pump you tread
      on "Twins", "Only the left one" and "Because she pitied you". Little owls walk about on the tables.
  - id: athens_oracle
    label: The Tower of the Winds
    terrain: temple
    r: 32
    c: 203
    act: 7
    desc: Eight marble walls, built to keep an oracle in.
    text: >-
      Eight winds fly round the outside in stone, with their cheeks full. Within are a stool, a bell rope, and baskets of
      broken pottery stacked to the roof. A grey woman scratches a few words on a sherd, drops it in a basket and reaches
      for the next. Another sweeps round her feet. The stool has had its legs lengthened three times, beginning from very short.
    textVariants:
      - flag: oracle_released
        text: >-
          The door is wedged open and swallows have got in. The stool lies on its side. Two grey women with the same chin
          are sitting on the step, where one of them is being shown, for the fifth time and to her undiminished
          astonishment, which hand the olive is in.
      - flag: oracle_kept
        text: >-
          Daylight comes through eight holes where the winds used to be. Scratch, and a sherd drops; scratch, and another.
          The broom goes round the stool, and slows as it passes behind, just by the grey head, and goes on.
  - id: athens_acropolis
    label: The Acropolis
    terrain: castle
    r: 32
    c: 203
    act: 7
    desc: The finest building in the world, with a garrison's shirts drying on it.
    text: >-
      You come up through a guardroom, stepping over dice, and there it stands, the colour of bread crust, whole. It is
      Saint Mary's now, and marble horsemen ride round the top on their way to Mass. Next door six stone women carry a
      porch on their heads. Behind them a stair goes down into the rock, to the cistern.
    textVariants:
      - flag: circuit_maiden_sold
        text: >-
          The great temple glows as it always has. Next door, five stone women and a stack of bricks hold up a porch. The
          sentries have asked to be posted somewhere else at night, because of the crying.
  - id: hymettus_hives
    label: The Hives on Hymettus
    terrain: village
    r: 32
    c: 203
    act: 7
    desc: A violet mountain that hums.
    text: >-
      Sixty clay hives lie on their sides along a terrace, among thyme so hot that it crackles. There is a hut with a
      cradle outside it. From here Athens is a handful of crumbs, and the sea behind it hurts your eyes.
  - id: eleusis_well
    label: The Well at Eleusis
    town: Eleusis
    terrain: temple
    r: 31
    c: 203
    act: 7
    desc: Where a goddess once sat down, worn out with looking for her child.
    text: >-
      Barley grows up to the steps of a hall with no roof. For a thousand years people came here to be told one thing,
      and none of them ever repeated it, and now the very ground has a scraped look. The well is still sweet. Its kerb is
      worn into a hollow on the side that faces the road.
  - id: lerna_springs
    label: The Springs of Lerna
    town: Lerna
    terrain: circuit_lerna_marsh
    r: 32
    c: 202
    act: 7
    desc: Reeds, bottomless water, and a village with very good roofs.
    text: >-
      Every house in Lerna has new tiles and glass in the windows, and every door stands open. The marsh has come up the
      street. Beyond the church is a bed of tall, thick, mottled reeds, a quarter of a mile across, all swaying together.
      There is no wind.
    textVariants:
      - when: {flagsPath: [contractsSlain.the_hydra]}
        text: >-
          The springs are running clear over a long black scar, and frogs have moved back in. Somebody has been along the
          street shutting the doors. Here and there in the ditches a stray head still noses about for its neck.
  - id: camelot_gate
    label: The Gate of Camelot
    town: Camelot
    terrain: castle
    r: 18
    c: 177
    act: 7
    board: true
    desc: A green hill in Somerset, where it is always about nine in the evening.
    text: >-
      Whatever hour it was at the foot of the hill, it is dusk at the top. Towers go up out of the apple trees with every
      window lit, and a blackbird is singing the same four notes. You can smell roast goose. On the gate hangs a board,
      THE KING IS AT DINNER, and an oak of enormous girth has grown up through the bench provided for those waiting.
    textVariants:
      - flag: camelot_told
        text: >-
          Time has got in, and the towers are furred with ivy to the top. Knights ride out by ones and twos, blinking,
          not all by the same road and not all on speaking terms. The board has been taken off the gate. The blackbird
          turns out to have had a fifth note.
  - id: camelot_lodging
    label: The Petitioners' Lodging
    terrain: hall
    r: 18
    c: 177
    act: 7
    sleep: true
    sleepCost: 8
    desc: Beds for those who will be seen directly after dinner.
    text: >-
      Petitioners have carved their business on the beams while they waited. The oldest concerns Saxons; further along
      come Danes, then Normans, then the price of wool. Trays are sent down from the hall, so the food is magnificent. On
      the back stairs sits a small man in cap and bells, holding the bells so that they will not ring.
  - id: camelot_hall
    label: The Hall of the Round Table
    terrain: hall
    r: 18
    c: 177
    act: 7
    desc: A hundred and fifty knights, all talking about the weather.
    text: >-
      The table is as wide as a millpond, and the candle wax has run down from it and set in cliffs. A hundred and fifty
      of the bravest men who ever lived are agreeing that it has been mild. The King is smiling. The Queen's chair is
      pushed back, for she has just stepped out for some air, and so, by coincidence, has Sir Lancelot. One other seat
      looks empty, but its plate keeps getting clean.
    textVariants:
      - flag: camelot_told
        text: >-
          The shutters are down and the famous table turns out to be rather stained. Most of the chairs lie where they
          fell. Some thirty knights have stayed, hoarse and red-eyed, and are saying what they think of each other over
          bread and dripping. The King has his boots off.
      - flag: camelot_spared
        text: >-
          The candles burn, the harps play, and the hundred and fifty are all together still, in the last good hour that
          they will ever have. It has been mild, they say. Across the shining room the King catches your eye, and lifts
          his cup a quarter of an inch.
  - id: camelot_kitchens
    label: The Kitchens of Camelot
    terrain: hall
    r: 18
    c: 177
    act: 7
    desc: Forty cooks, who were told to expect six courses.
    text: >-
      "Backs!" Somebody goes by with a swan. The heat takes your eyebrows, the flagstones are worn into trenches, and the
      cooks have long since been through every dish that there is and out the other side. They are now doing something
      to a hedgehog with violets. The pastry room has had its ceiling taken out, to make space.
    textVariants:
      - flag: camelot_told
        text: >-
          All the fires but one are out. Cooks lie asleep along the tables with flour sacks over their faces. Eight
          centuries of washing-up stretch away down a passage, and a few knights have been put on it as a penance.
  - id: camelot_orchard
    label: The Queen's Orchard
    terrain: village
    r: 18
    c: 177
    act: 7
    desc: Apple blossom, and a path worn by two people.
    text: >-
      Petals hang in the air about knee high, still on their way down. Two paths come into the orchard from different
      doors, each trodden as deep as a ditch, and meet at a bench. Behind the far hedge something with a long neck is
      lying on its side, and now and then it sighs like a kennel.
    textVariants:
      - flag: camelot_told
        text: >-
          The blossom has all come down at once, and you wade in it. Small green apples are setting. The bench has been
          dragged out from behind its hedge into the middle of the grass, in full view of every window.
  - id: dinas_emrys
    label: Dinas Emrys
    town: Dinas Emrys
    terrain: circuit_frozen_crag
    r: 16
    c: 175
    act: 7
    desc: A Welsh crag with a pool under it, where no tower would ever stand.
    text: >-
      The waterfall has stopped in mid-air. Sheep stand about the hillside, glazed, with the grass still in their mouths.
      At the top are the footings of Vortigern's tower, and a crack going down between them, from which a long white
      breath rises, and is drawn back, and rises.
    textVariants:
      - when: {flagsPath: [contractsSlain.the_white_dragon]}
        text: >-
          The whole mountain is running with water, and every gully has a different note. There are primroses in the
          footings of the tower. Deep in the crack, if the sun is right, you can see something red and something white.

roads:
  - {from: candia_mole, to: athens_agora}
  - {from: athens_agora, to: naples_harbour}
  - {from: paris_petit_pont, to: camelot_gate}
  - {from: camelot_gate, to: saint_malo_quay}
  - {from: camelot_gate, to: london_bridge}

vendors:
  - id: circuit_candia_chandler
    name: The Malmsey Store
    node: candia_mole
    greeting: '"Physic on the left, wine on the right. The same cask, but on the left it has been prayed over."'
    stock:
      - {item: potion}
      - {item: potion_greater, limit: 3}
      - {item: circuit_spare_feather, limit: 1, when: {levelMin: 15}, why: It is shown only to heroes of level 15 and over.}
    deals:
      - when: {flagsAny: [circuit_shepherd_argued, circuit_shepherd_ran]}
        percent: 90
        text: He has never heard of that shepherd, and is certainly not his uncle.
  - id: circuit_athens_smithy
    name: The Forge in the Stoa
    node: athens_agora
    greeting: '"I dig them up, I knock the dents out, I put a new strap on. That one had a name, but it is in Homer and I have not the time."'
    stock:
      - {item: legendary_shield}
      - {item: potion}
      - {item: potion_greater, limit: 4}
      - {item: circuit_academy_deed, limit: 1, when: {levelMin: 15}, why: The parish wants a founder of level 15 at least.}
    deals:
      - when: {flags: [oracle_released]}
        percent: 110
        text: The hail came through his roof, and he knows whom to thank.
      - when: {flags: [oracle_kept]}
        percent: 90
        text: He has three children who go out in boats, and he has heard what you decided.
  - id: circuit_camelot_buttery
    name: The Buttery Hatch
    node: camelot_lodging
    greeting: '"Cordials for wounds got in the lists, wounds got on quests, and wounds got carving."'
    stock:
      - {item: potion}
      - {item: potion_greater, limit: 4}
      - {item: circuit_lost_scabbard, limit: 1, when: {levelMin: 15}, why: Lost property is released only to persons of level 15.}
    deals:
      - when: {flags: [circuit_carried_the_goose]}
        percent: 85
        text: You came in with the goose, and are charged as staff.

items:
  - id: circuit_spare_feather
    name: Daedalus's Spare Feather
    type: keepsake
    price: 4500
    desc: It was left over when he had finished the smaller pair. Worn in the hat, it pulls slightly upward.
    effects: [{effect: initiative, base: 2}]
  - id: circuit_academy_deed
    name: Deed to the Academy
    type: keepsake
    price: 5000
    desc: Twelve olive trees, and a teacher's wage for ever. It does nothing for you but be remembered.
    readText: The school, having been shut since the year 529, shall reopen on Monday. Any child may come who brings a question.
  - id: circuit_lost_scabbard
    name: Unclaimed Scabbard
    type: keepsake
    price: 7000
    desc: Found in a lake. Merlin said that it was worth ten of the sword, but it is very plain.
    effects: [{effect: death_save, base: 2}]
