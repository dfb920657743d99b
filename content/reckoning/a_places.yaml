terrains:
  - id: reckoning_lines
    label: The Void's lines
    ground: ruins
    voidTainted: true
    monsters: [reckoning_siege_master, reckoning_herald, reckoning_marshal, wild_huntsman]
  - id: reckoning_burnt_ice
    label: Burnt ice
    ground: ruins
    monsters: [brown_bear, tatzelwurm, hill_troll, lindworm]
  - id: reckoning_wrack
    label: Floating wreckage
    ground: ruins
    monsters: [conger, half_boat_draug, sea_rover, sea_orm]

places:
  - id: cologne_wharf
    label: The Rhine Wharf
    town: Cologne
    terrain: harbour
    r: 19
    c: 186
    act: 7
    desc: The largest city in Germany, and the best rested.
    sleep: true
    sleepCost: 7
    board: true
    text: >-
      A mile of barges lies along the bank, under half a cathedral with a crane on top. It is the middle of a working
      day, and the coopers are playing skittles. Casks get hooped in Cologne, and bread baked, and nobody cares to ask
      by whom. Druda lets the rooms over the tailor's shop. Lately her lodgers have found their boots only half blacked.
    textVariants:
      - flag: reckoning_little_men_seen
        text: >-
          The skittle alley is shut. All along the Rhine you can hear hammers, inexpertly used, and swearing. The bread
          at Druda's is like a cobble, and the baker has come round in person to watch you eat it.
      - when: {questsDone: [done_overnight]}
        text: >-
          The barges were all unloaded by dawn, and the coopers are at their skittles again. Outside the tailor's shop,
          where Druda lets rooms, somebody has put a very small bench beside the ordinary one.
  - id: cologne_golden_chamber
    label: The Golden Chamber
    terrain: temple
    r: 19
    c: 186
    act: 7
    desc: Where Saint Ursula's eleven thousand companions are kept.
    text: >-
      The walls are bone to the vault, laid in herringbone and rosettes. Below run shelves of skulls, each in a velvet
      cap, each with a paper label. They were dug out of one field, and are held to be eleven thousand British virgins.
      Several have had their noses broken in fights. A cot has been made up between the shelves.
    textVariants:
      - flag: reckoning_skulls_adopted
        text: >-
          The bottom shelf is bare but for pawn tickets, each with an address. The cot has been folded away. A girl
          comes in to ask whether theirs may stay out over Easter.
      - when: {questsDone: [the_last_three_hundred]}
        text: >-
          The cot is gone. Candlelight moves over the velvet caps, and the novice who dusts them says good morning to
          as many as she has learned so far.

  - id: paris_petit_pont
    label: The Petit Pont
    town: Paris
    terrain: city
    r: 21
    c: 182
    act: 7
    desc: Fifty paces of bridge, with the loudest city in Christendom at both ends.
    sleep: true
    sleepCost: 8
    board: true
    text: >-
      Houses stand so thick on the bridge that you cross the Seine without seeing it. Masters of arts lecture from the
      upper windows, fishwives heckle from below, and a man with a monkey is let off the toll for making it dance. The
      Void has had thin pickings in Paris, where nobody has ever kept an opinion to himself. There are beds at the Mule.
    textVariants:
      - when: {actMin: 8}
        text: >-
          The bridge has been solid with carts since Sunday, all going south. The University has proved that nothing
          can happen at the Convergence, and is sending two hundred students to watch it fail to. At the Mule they are
          letting the stairs, by the step, but a bed is found for you.
  - id: paris_scriveners_row
    label: Scriveners' Row
    terrain: library
    r: 21
    c: 182
    act: 7
    desc: Letters written, books copied, and a smell of sulphur.
    text: >-
      The booths lean on the wall of Saint-Jacques like swallows' nests, each just wide enough for a man and his elbow.
      At the sign of the Fleur-de-Lys, Dame Perrenelle takes the orders, grinds the blue and keeps the cash. Yellow smoke
      is leaking up between the floorboards. She moves a mat over it with her foot.
  - id: paris_innocents
    label: The Holy Innocents
    terrain: crypt
    r: 21
    c: 182
    act: 7
    desc: The burying ground of Paris, eight feet higher than the street.
    text: >-
      Twenty parishes bury here, and the earth is said to finish a body in nine days. The bones go up into lofts over
      the cloister. By day there is a ribbon market among the graves. The stallholders pack up well before dusk, and
      none of them will set a trestle on the wide ring where the grass is worn away.

  - id: rocamadour_stair
    label: The Great Stair
    town: Rocamadour
    terrain: temple
    r: 25
    c: 181
    act: 8
    desc: Seven chapels nailed to a cliff, and two hundred and sixteen steps.
    sleep: true
    sleepCost: 5
    board: true
    text: >-
      The houses stand on the river, the chapels on the houses, and the cliff leans out over all of it with a sword
      stuck in its face. Pilgrims go up the stair on their knees. Azalaïs meets them at the top with goose grease and a
      bed. Far to the south, one peak of the Pyrenees has a light on it that stays after sunset.
    textVariants:
      - when: {flagsPath: [contractsSlain.the_fallen_seraph]}
        text: >-
          Swifts pour off the cliff and round the seven chapels. The mountains go dark at evening now, all together,
          and the pilgrims in Azalaïs's hostel sleep with the shutters open.

  - id: bordeaux_quay
    label: The Port of the Moon
    town: Bordeaux
    terrain: harbour
    r: 25
    c: 179
    act: 8
    desc: A crescent of brown water, where England buys its wine.
    sleep: true
    sleepCost: 7
    board: true
    text: >-
      Two hundred ships are moored round the bend of the Garonne, loaded to the wales, and weed is growing on their
      cables. Last year's wine fleet has never sailed. You can smell it turning. The crews sleep ashore at the Three
      Rabbits, and Bertrande, who owns seventeen of the hulls, walks up and down in front of them in a dead man's sea coat.
    textVariants:
      - when: {flagsPath: [contractsSlain.the_leviathan]}
        text: >-
          The river is full of sails, going down on the ebb with the greatest cargo of vinegar ever sent to England.
          You may have any bed you like at the Three Rabbits. Bertrande's voice carries from the far end of the quay.
  - id: cordouan_light
    label: The Tower of Cordouan
    terrain: harbour
    r: 24
    c: 178
    act: 8
    desc: A fire on a rock, at the mouth of the Gironde.
    text: >-
      The Black Prince's new tower stands on a reef that covers at half tide. A hermit carries wood up forty-eight feet
      of ladder, all night, every night, for twopence a ship. Five wrecks lie along the foot of the wall, side by side
      and evenly spaced, where the masons used to stack their stone.

  - id: convergence_camp
    label: Guilhem's Bottom Field
    town: The Convergence
    terrain: camp
    r: 26
    c: 181
    act: 8
    desc: A farm below a threshing floor, where all the roads give out.
    sleep: true
    sleepCost: 3
    board: true
    text: >-
      Seven old roads come over the hills and meet at a farm gate. There are vines, a barley rick and a barn where you
      can sleep. The farmer ploughs up so much of the Scholar Kings' baggage that he uses a shield to cover the well.
      A path climbs through thyme to the threshing floor.
    textVariants:
      - when: {battles: [the_convergence]}
        text: >-
          There are yellow squares in the grass where tents have been. Sweelinck keeps saying goodbye and then thinking
          of something else. Guilhem is going round with a sack, collecting spoons.
      - when: {questsDone: [the_muster]}
        text: >-
          Smoke from six hundred fires lies flat across the vines. Somebody has dug latrines and somebody has started
          a school. Wherever you walk, people shift along the log to make room, and a place is being kept for you in
          the barn. The path to the floor has been left clear.
  - id: the_convergence
    label: The Convergence
    terrain: arena
    r: 26
    c: 181
    act: 8
    desc: The threshing floor where the Codex was read, and broken.
    battle: {key: commander_bruhns, label: Commander Bruhns}
    finalBattle: {minLevel: 20, minShards: 7}
    text: >-
      It is a ring of flat stones twenty paces across, on a hilltop, where the wind can get at it. Seven boulders have
      been rolled up to the edge for seats. They are as far apart as the circle allows. Chaff turns over in the cracks.
    textVariants:
      - when: {battles: [the_convergence]}
        text: >-
          The stones are scored all over with the marks of two people's heels. Somebody has levered the seven boulders
          round to one side, close enough for knees to touch.
      - when: {actMin: 8}
        text: >-
          Twenty paces of flat stone, swept. To the south the sky comes down in a blank wall, with banners along its
          foot. The Council's observers have a bench and an awning. In the middle of the floor a tall grey woman is
          standing with her sword grounded, and she has taken the side that faces the sun.
  - id: reckoning_ridge
    label: The Far Ridge
    terrain: reckoning_lines
    r: 26
    c: 181
    act: 8
    desc: Where the Void's officers are quartered. Deadly hunting.
    text: >-
      The thyme loses its smell halfway up, and then its colour. Along the crest run streets of tents, each one a
      tent-shaped piece taken out of the view. No common soldiers are lodged here. Whatever comes out to meet you will
      hold high rank, and there is always another to take over its duties.
    textVariants:
      - when: {battles: [the_convergence]}
        text: >-
          A lark has got as far as the crest, and is trying the air. In the gullies a few officers still hold their
          posts, having had no orders to the contrary.

  - id: maladeta_crater
    label: The Maladeta
    terrain: reckoning_burnt_ice
    r: 27
    c: 180
    act: 8
    desc: The Accursed Mountain, with a light in it.
    text: >-
      Something struck the glacier here and went through to the granite. The sides of the hole have run like candle
      wax. Sheep stand about the rim, turned to white stone, all facing inwards, and your shadow points straight away
      from the middle whatever the hour.
    textVariants:
      - when: {flagsPath: [contractsSlain.the_fallen_seraph]}
        text: Snow is falling into the crater, and for the first time it lies.
  - id: biscay_deep
    label: The Biscay Deep
    terrain: reckoning_wrack
    r: 24
    c: 173
    act: 8
    desc: Where the lead finds no bottom, and then suddenly does.
    text: >-
      Masts, hatches and wine casks have drifted together into a raft a mile wide, turning slowly. You can walk on it.
      Twice in the hour the whole sea rises about a fathom, waits, and goes down again with a warm smell.
    textVariants:
      - when: {flagsPath: [contractsSlain.the_leviathan]}
        text: The great raft is breaking up in an ordinary swell. Petrels run about on the water between the casks.

roads:
  - {from: bruges_ter_beurse, to: cologne_wharf}
  - {from: lubeck_holstentor, to: cologne_wharf}
  - {from: cologne_wharf, to: paris_petit_pont}
  - {from: marseille_port, to: paris_petit_pont}
  - {from: paris_petit_pont, to: rocamadour_stair}
  - {from: rocamadour_stair, to: convergence_camp}
  - {from: rocamadour_stair, to: bordeaux_quay}

vendors:
  - id: reckoning_drudas_cupboard
    name: Druda's Cupboard
    node: cologne_wharf
    npc: druda
    greeting: '"Water of Cologne. Some people dab it on, but I call that waste."'
    stock: [{item: potion}, {item: potion_greater, limit: 3}, {item: flashbang, limit: 2}]
    deals:
      - {when: {flags: [reckoning_little_men_paid]}, percent: 85, text: The night shift has asked that you be given trade terms.}
  - id: reckoning_fleur_de_lys
    name: The Fleur-de-Lys
    node: paris_scriveners_row
    npc: perrenelle
    greeting: '"Books on the left. On the right, things my husband made while trying for something else."'
    stock:
      - {item: potion}
      - {item: potion_greater, limit: 4}
      - {item: reckoning_book_of_hours, price: 6500, limit: 1, when: {levelMin: 15}, why: She takes such commissions from level 15.}
    deals:
      - {when: {favorMin: {perrenelle: 2}}, percent: 90, text: She knocks off what she calls the fool's tenth.}
  - id: reckoning_hostel_hatch
    name: The Hostel Hatch
    node: rocamadour_stair
    npc: azalais
    greeting: '"Knees, is it? No? Show me, then."'
    stock: [{item: potion}, {item: potion_greater, limit: 3}]
  - id: reckoning_ships_stores
    name: Bertrande's Stores
    node: bordeaux_quay
    npc: bertrande
    greeting: '"Out of the surgeons'' chests. Nobody falls off a mast in harbour."'
    stock: [{item: potion}, {item: potion_greater, limit: 4}]
    deals:
      - {when: {flags: [reckoning_cog_saved]}, percent: 80, text: That was her cog you brought in past Cordouan.}
  - id: reckoning_guilhems_barn
    name: Guilhem's Barn
    node: convergence_camp
    npc: guilhem
    greeting: '"It all comes up with the plough. A gentleman from Toulouse told me what to ask, and I nearly fell over."'
    stock:
      - {item: ancient_shield}
      - {item: maul, price: 420}
      - {item: potion}
      - {item: potion_greater}
      - {item: potion_superior, limit: 1}
    deals:
      - {when: {questsDone: [the_use_of_the_floor]}, percent: 85, text: Neighbours do not pay the Toulouse price.}

items:
  - id: reckoning_book_of_hours
    name: The Hours of the Road
    type: keepsake
    desc: Lapis and gold leaf. In place of the saints, Perrenelle has painted everyone who is expecting you back.
    readText: >-
      She did the faces from your descriptions, and has caught them horribly well. Brynn is Matins, with a ladle. At
      Compline a man in a grey coat is halfway out of the border, trying not to be in the picture.
    effects: [{effect: death_save, base: 2}]
