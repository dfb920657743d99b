terrains:
  - id: visby_quarries
    label: The old quarries
    ground: crypt
    voidTainted: true
    monsters: [cellar_spider, visby_orderly, visby_wall_rose, visby_night_sister, draugr]
  - id: visby_skerries
    label: Wrecking ground
    ground: ruins
    monsters: [conger, half_boat_draug, visby_bailer, sea_rover]
  - id: visby_northland
    label: The fence of Pohjola
    ground: ruins
    monsters: [stallo, visby_gate_dog, visby_church_folk, brown_bear]

places:
  - id: visby_harbour
    label: Visby Harbour
    town: Visby
    terrain: harbour
    r: 12
    c: 198
    act: 5
    desc: The richest port in the Baltic, with the best wall.
    sleep: true
    sleepCost: 7
    board: true
    text: >-
      White warehouses go up the cliff in steps, with roses foaming over every one. Round them runs two miles of wall.
      There is said to be a siege on the far side, but the cranes are working, and at the sign of the Lamb Wobbeke is
      airing beds. Everybody you pass has a smooth, rested face, and a pellet of wax on a string round the neck.
    textVariants:
      - flag: visby_remembers
        text: >-
          Half the cranes are idle. A porter has sat down on his load with his cap over his face, and people step
          round him gently. Farm carts stand on the quay for the first time in six years, and nobody knows where to
          look. At the Lamb, Wobbeke leaves a light in every room all night, and does not charge for the candles.
      - flag: visby_forgets
        text: >-
          Flags are out for the end of the siege, whatever it was about. Farmers and burghers drink together outside
          the Lamb, the best of friends. So many of the country people are widows. It is often remarked on, and put
          down to the air.
  - id: visby_rose_market
    label: The Rose Market
    terrain: city
    r: 12
    c: 198
    act: 5
    desc: Visby's great square, in flower at all seasons.
    text: >-
      A rose grows beside every door, trained up over the lintel, and none is more than two years old. They are
      already as thick as your thigh. The scent is so heavy that the fishwives have moved out. Three enormous ale vats
      stand in the middle of the square, where King Valdemar left them.
    textVariants:
      - flag: visby_remembers
        text: >-
          The petals all fell in one night, and lie ankle deep, going brown. You can smell fish again, and drains.
          People stand in their doorways in twos and threes, pointing out to each other which window they watched
          from.
  - id: visby_east_gate
    label: The East Gate
    terrain: castle
    r: 12
    c: 198
    act: 5
    desc: It has not been opened since the twenty-seventh of July, 1361.
    text: >-
      Two oak leaves, and across them a bar the size of a mast. Swallows have built in the hinges. The watch are
      chosen for deafness, and talk with their hands. Beside the gate stands a small tower with no door, and under the
      arch, on a kitchen chair, sits the burgomaster.
    textVariants:
      - flag: visby_gate_unhung
        text: >-
          Wind and sheep come through the arch as they please. The two oak leaves lie on trestles in the grass,
          scratched side up, and people eat their dinners off them or else cannot.
      - flag: visby_gate_two_keys
        text: >-
          The gate stands open. The bar has been sawn in half, and it now takes a townsman and a farmer to lift the
          pieces into place. They are under the arch together, not talking much, sharing a cheese.
  - id: visby_counting_house
    label: The House of the Birka Agent
    terrain: hall
    r: 12
    c: 198
    act: 5
    desc: The Council of Birka's warehouse, where goods only ever arrive.
    text: >-
      The Council of Birka keeps a narrow house on Strand Street, with its arms over the hoist. Every week a boat
      brings it forty small boxes, and nothing has ever been seen to leave. A slide of polished planks runs from the
      street door down into the dark.
    textVariants:
      - when: {questsDone: [the_pay_office]}
        text: >-
          The agent has left without his furniture. Children have found the plank slide, and a mattress has been put
          at the bottom.
  - id: mordus_camp
    label: Mordus's Camp
    terrain: camp
    r: 12
    c: 198
    act: 5
    desc: The widows and leavings of every parish on Gotland, besieging their own market town.
    text: >-
      The besiegers are women, old men, and boys who were too small last time. They have dug their trenches as
      straight as drains and sown the parapet with turnips. Here and there someone is doing one thing over and over,
      with a look of great weariness. From a hay wagon facing the gate comes a low voice, reading names.
    textVariants:
      - flag: visby_remembers
        text: >-
          The camp has turned into a kind of fair, with no music. Townspeople come out in their good clothes and go
          from tent to tent, asking for the family of a man in a green hood, or of a boy with a squint. Rodvi's forge
          is making grave crosses.
      - flag: visby_forgets
        text: >-
          Nearly everyone has gone home, puzzled to have left the hay so long. Rodvi has kept her forge here for the
          passing trade. One wagon remains, facing the gate, with grass growing through the wheels.
  - id: visby_cross_pasture
    label: The Cross Pasture
    terrain: ruins
    r: 12
    c: 198
    act: 5
    desc: Three hundred paces from the wall, where the farmers were put.
    text: >-
      It was hot that July, and they were tipped into the pits in their armour. A ringed stone cross asks you in Latin
      to pray for them. No sheep will graze here. The turf has been cut and put back so often that it lies loose, like
      a quilt, and at the edges are the marks of fingers.
    textVariants:
      - flag: crimson_warrant_won
        text: >-
          The turf has begun to knit. A ewe has come a little way on to it, and is eating with one eye on the cross.
          Beyond, the empty farms run back to the pinewoods in strips.
  - id: visby_ward
    label: The Quiet Ward
    terrain: hall
    r: 12
    c: 198
    act: 5
    desc: A clean, warm room under Visby, with a stair from each side of the wall.
    text: >-
      Somebody has limewashed a quarry. Twenty beds stand in two rows, the sheets turned down, and there is a smell of
      birch leaves and warm milk. One stair comes down from the town and another from the camp. A single bench serves
      for both queues.
    textVariants:
      - flag: visby_remembers
        text: >-
          All twenty beds are full, and there are mattresses between them. It has become a noisy place. The hatch in
          the back wall has been nailed up, and Nauma goes from one pillow to the next with nothing in her hands.
      - flag: visby_forgets
        text: >-
          The beds are stripped and the hatch is nailed up. Nauma has kept two chairs by the stove, and the seat of
          one is muddy from a farmer's coat.
  - id: visby_warrens
    label: The Warrens
    terrain: visby_quarries
    r: 12
    c: 198
    act: 5
    desc: The hole that Visby's wall was dug out of.
    text: >-
      Every stone of the wall came from here, so that under the town lies a second wall, of exactly the same size,
      made of dark. Galleries run off it in hundreds. Rose roots hang through the roof, all leaning the same way, and
      from that direction comes a dry heat and the buzzing of flies.
    textVariants:
      - flag: visby_remembers
        text: >-
          The galleries are cold now, and drip. Dead roots brush your hair. The Void has left a few pickets among the
          empty shelves, who have not been told.
      - flag: visby_forgets
        text: >-
          The roots have closed over the farthest gallery in a solid plug. If you lay your palm on it, it is as warm
          as a wall in July.
  - id: kalmar_castle
    label: Kalmar Castle
    town: Kalmar
    terrain: castle
    r: 13
    c: 196
    act: 5
    desc: The key of Sweden, and the last harbour before Gotland.
    sleep: true
    sleepCost: 6
    board: true
    text: >-
      Four round towers stand up to their knees in the Sound. The castle has been pawned so often that the garrison
      keeps three flags ready on one halyard, and lets out the upper rooms. Discharged soldiers of every nation fish
      off the drawbridge. On a clear day they sit with their backs to the north-east, where Gotland is.
  - id: oland_mill_ridge
    label: The Mill Ridge of Öland
    terrain: village
    r: 13
    c: 196
    act: 5
    desc: A long bare island across the Sound, made of limestone and wind.
    text: >-
      The ferry puts you ashore on a pavement forty miles long, with thyme in the cracks. Every farmer on Öland has
      his own windmill and would die before he used his brother's. They stand along the ridge in a row, on one leg
      each, like geese, tugging at their tethers.
  - id: abo_cathedral
    label: Åbo Cathedral
    town: Åbo
    terrain: temple
    r: 9
    c: 202
    act: 5
    desc: The last cathedral before the forest, on the river Aura.
    sleep: true
    sleepCost: 5
    board: true
    text: >-
      A mountain of red brick rises out of a town of tarred logs. The guest house takes payment in squirrel skins, but
      will make an exception. Finns come down the river to be baptised, some of them every year, and stand about the
      porch in a companionable silence. A woman there has spread out a cloth with cupping horns on it.
  - id: abo_smoke_sauna
    label: The Smoke Sauna at Koroinen
    terrain: village
    r: 9
    c: 202
    act: 5
    desc: A black hut up the Aura, where people are born, mended and laid out.
    text: >-
      It has no chimney, and the walls inside shine like a wet seal. Everyone in the parish began on that bench and
      expects to be washed on it at the end. Birch whisks hang under the eaves. A path of planks leads straight from
      the door into the river.
  - id: ertholm_reef
    label: Ertholm Reef
    terrain: visby_skerries
    r: 14
    c: 195
    act: 5
    desc: Bare rocks off Bornholm, with a red light under the water.
    text: >-
      A few humps of granite, white with eider down, and between them a race that never slackens. Mastheads stick out
      of it at low water, still in line ahead. Far down, something glows like a coal. The seals all keep to the other
      side.
    textVariants:
      - when: {flagsPath: [contractsSlain.the_ghost_admiral]}
        text: >-
          The mastheads have fallen every way, and the water between the rocks is plain green. A seal is asleep on a
          floating altar rail.
  - id: pohjola_gate
    label: The Gate of Pohjola
    terrain: visby_northland
    r: 4
    c: 205
    act: 5
    desc: The farm at the top of the world, where pains are sent.
    text: >-
      The spruces dwindle to the height of your knee and give up. Across the bog runs a fence of iron stakes, bound
      with live adders, and behind it is a hill with nine holes in it. Every charm in Finland ends by telling the pain
      to come here. You can hear them arriving, like sleet.
    textVariants:
      - when: {flagsPath: [contractsSlain.the_shamans_master]}
        text: >-
          The gate hangs open and the adders have gone off to sun themselves. Cloudberries are coming up on the hill.
          Now and then a small ache blows in from the south, circles, and starts back.

roads:
  - {from: skanor_herring_fair, to: kalmar_castle}
  - {from: kalmar_castle, to: visby_harbour}
  - {from: visby_harbour, to: birka_streets}
  - {from: birka_streets, to: abo_cathedral}

vendors:
  - id: visby_the_lamb
    name: Wobbeke's Cupboard
    node: visby_harbour
    greeting: '"Rose-hip cordial, dearie, in three sizes. We have more hips than we know what to do with."'
    stock:
      - {item: potion_minor}
      - {item: potion}
      - {item: potion_greater, limit: 4}
      - {item: flashbang, limit: 2}
    deals:
      - when: {flags: [visby_fire_from_both]}
        percent: 80
        text: Her cellar is dry again, and she knows whom to thank.
      - when: {flags: [visby_remembers]}
        percent: 110
        text: There will be no more hips, and everybody in town needs something to help them sleep.
  - id: visby_rodvis_forge
    name: Rodvi's Forge
    node: mordus_camp
    npc: rodvi
    greeting: '"Ours had barn doors and their grandfathers'' hats. I''ve been six years working out what they should have had."'
    stock:
      - {item: large_magic_shield}
      - {item: legendary_shield}
      - {item: maul, price: 420}
    deals:
      - when: {flags: [visby_holder_relieved]}
        percent: 85
        text: The man on the quay was her brother.
      - when: {flags: [visby_stones_stay]}
        percent: 90
        text: One of those strips was hers.
  - id: visby_kalmar_stores
    name: The Castle Stores
    node: kalmar_castle
    greeting: '"It all belongs to the Duke of Mecklenburg, or the Count of Holstein. Quick, while they''re finding out."'
    stock:
      - {item: potion}
      - {item: potion_greater, limit: 3}
      - {item: large_magic_shield, limit: 1}
    deals:
      - when: {flags: [visby_mill_ridden]}
        percent: 85
        text: The storekeeper watched you come down the ridge from the battlements, and won a month's pay on you.
  - id: visby_kyllikkis_cloth
    name: Kyllikki's Cloth
    node: abo_cathedral
    npc: kyllikki
    greeting: '"Tar, spirits, beaver. It stings. It is meant to."'
    stock:
      - {item: potion_minor}
      - {item: potion}
      - {item: potion_greater, limit: 3}
    deals:
      - when: {flagsAny: [visby_charm_sung_out, visby_charm_to_the_girl]}
        percent: 85
        text: She has heard what you did at Koroinen, and grunts.
