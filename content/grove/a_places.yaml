terrains:
  - id: grove_old_wood
    label: The Leshy's Wood
    ground: taiga
    monsters: [grove_small_change, lynx, grove_wolverine, brown_bear, bull_elk, huldra, grove_sapper, hill_troll]
  - id: grove_mire
    label: The Crones' Mire
    ground: swamp
    monsters: [lantern_man, myling, grove_eavesdropper, grove_porridge, nacken, grove_wolverine, jenny_greenteeth]
  - id: grove_nursery
    label: Hag Moss
    ground: swamp
    monsters: [myling, lantern_man, grove_nursling, grove_eavesdropper, brook_horse, stallo]

places:
  - id: bergen_bryggen
    label: Bryggen
    town: Bergen
    terrain: harbour
    r: 9
    c: 185
    act: 3
    board: true
    sleep: true
    sleepCost: 7
    desc: Norway's great port, under seven mountains and the rain.
    text: >-
      Thirty wooden gables lean shoulder to shoulder along the wharf, streaming. Dried cod comes down from the north
      stacked like firewood, and rye comes up from Lübeck to pay for it. No flame is allowed anywhere on Bryggen, so
      the lodgers sleep two to a cupboard for the warmth. Behind the roofs a track goes up into the cloud, towards Dovre.
    textVariants:
      - flag: grove_ship_burned
        text: >-
          A black stump of mast stands out of the harbour, and the boats give it more room than they need. Along the
          wharf people have begun opening the shutters on the seaward side, some for the first time in eighteen years.
          The rain comes in. They stand and let it.
      - flag: grove_ship_landed
        text: >-
          There are nine new graves above the wharf, with English names spelt by ear. Fishwives stop there on the way to
          work and stand a moment with their baskets. Under the dripping gables the cod and the rye go on changing
          places, and at night the harbour is only water.
  - id: bergen_fish_market
    label: The Fish Market
    terrain: city
    r: 9
    c: 185
    act: 3
    desc: Where cod is sorted into twenty grades by smell.
    text: >-
      At the head of the harbour the Norwegians have what the Germans have left them: a slope of wet stones and the
      right to shout on it. Stockfish has to be beaten for an hour before it can be eaten, and the thudding never
      stops. One woman stands above the rest on a barrel, passing fish under her nose and throwing them left or right.
  - id: bergen_fire_hall
    label: The Germans' Fire Hall
    terrain: hall
    r: 9
    c: 185
    act: 3
    desc: The one warm room allowed to a thousand Hanse bachelors.
    text: >-
      Set well back among the cabbage plots is the only hearth that the Hanse permits itself. Here the clerks eat, thaw
      and learn their sums. They may not marry, or spend a night in the town, or go home for ten years. A rope hangs
      through the smoke hole, with a loop in the end.
  - id: bergen_st_katarina
    label: St Katarina's
    terrain: temple
    r: 9
    c: 185
    act: 3
    desc: A house for leprous women, outside the north gate.
    text: >-
      Alms go in through a revolving hatch. Over the wall you can see bean rows, a line of washed bandages, and a
      plum tree that someone has pruned with great skill. Twelve women live here, and at dusk they sing, the ones who
      still have voices carrying the ones who keep time.
    textVariants:
      - flag: grove_asta_left
        text: >-
          The hatch sticks now, and nobody greases it. Over the wall the beans have not been tied up, and a ladder leans
          in the plum tree where it was left. At dusk you can hear somebody keeping time.
  - id: borgund_church
    label: Borgund Stave Church
    town: Borgund
    terrain: temple
    r: 8
    c: 187
    act: 3
    desc: A tarred church with dragons on its gables.
    text: >-
      Six roofs climb on one another's backs at the bottom of a gorge, all scaled with shingles and black with two
      centuries of tar. The builders put crosses on the lower gables and, to be safe, dragons on the upper. It smells
      like a ship, and in a wind it creaks like one.
    textVariants:
      - flag: grove_dragon_loosed
        text: >-
          Three dragons look out from the black roofs. On the fourth gable is a clean socket, where wagtails are
          nesting. A trail of tar and broken birches leads down the gorge towards the fjord.
  - id: dovre_hospice
    label: Dovre Hospice
    town: Dovre
    terrain: village
    r: 7
    c: 189
    act: 3
    board: true
    sleep: true
    sleepCost: 4
    desc: A king's refuge on the roof of Norway, where the fire has never been out.
    text: >-
      The trees gave up miles ago. Cairns lead you one by one across grey moss to a turf roof, chained down at the
      corners, and a bell that the wind rings for anyone who may be lost. The door has no lock and opens inwards, on
      account of snow. Inside are smoke, wet wool, and someone already pulling off your boots.
    textVariants:
      - when: {flagsPath: [contractsReturned.the_hag_queen]}
        text: >-
          Every bed is full. Along the south wall, in blankets, a row of grown men and women are learning to walk
          again, from the woodpile to the well. One of them falls, and swears, and the whole row cheers the word.
  - id: dovre_seter
    label: The Summer Farm
    terrain: camp
    r: 7
    c: 189
    act: 3
    desc: One hut and a herd of goats, high above the hospice.
    text: >-
      A hut the size of a cart sits in a bowl of startling green, with cheeses on the shelf and a birch-bark horn by the
      door. One girl spends the whole season here. Each evening she puts a saucer of cream on the knoll behind, for
      the neighbours who live inside it.
  - id: dovre_giants_hall
    label: Dofri's Hall
    terrain: cave
    r: 7
    c: 189
    act: 3
    desc: A door in the mountain, kept swept.
    text: >-
      The crack in Snøhetta opens into a room where a cathedral could be put away. Everything is made for someone
      twenty feet tall, except one stool, one spoon and one small bed. On the doorpost are five notches, the highest
      level with your chin.
  - id: grove_last_bridge
    label: The Last Bridge
    town: The Last Bridge
    terrain: ruins
    r: 7
    c: 190
    act: 3
    desc: Two logs over a gorge, where the king's peace stops.
    text: >-
      Two pine trunks lie across the Glomma, sixty feet above the noise. On this side is a post with the king's lion
      on it. On the other the forest begins all at once, and goes on over ridge after ridge, blue and then grey,
      without one thread of smoke.
  - id: aldrics_clearing
    label: Aldric's Clearing
    town: The Wilds
    terrain: grove_old_wood
    r: 8
    c: 192
    act: 3
    board: true
    sleep: true
    sleepCost: 0
    desc: A hermit's hut, with a bed that he no longer uses.
    text: >-
      Light comes down into a ring of pines and falls on a hut, a beehive and a young ash tree wearing the remains of a
      habit. The bark has reached his breastbone. One arm is still an arm; the other is held up and has branched, and
      in the fork of what were fingers something is very green. "The bed's aired," the tree calls. "Do use it."
    textVariants:
      - flag: aldric_freed
        text: >-
          A hollow ash stump stands in the sun, the exact shape of a man's legs. Aldric comes home to it between
          journeys, to soak his feet and learn the next name. Letters are pinned to the hut door. Some have been
          written so hard that the pen went through.
      - flag: aldric_rooted
        text: >-
          The ash has put on a yard. If you stand close you can find the face, and if you wait it will find you. Two
          hundred and twelve leaves turn over together in the still air, and every bird in the district seems to have
          moved in. The bed in the hut is always dry.
  - id: grove_ljosdal
    label: Ljosdal
    terrain: ruins
    r: 8
    c: 192
    act: 3
    desc: The valley that the pestilence emptied.
    text: >-
      Nineteen farms lie along the river with birches growing through them. Each door has been wedged shut from
      outside, neatly, by the same hand. A scythe hangs in an apple tree that has closed over the blade. In the mud by
      the ford, among the tracks of ptarmigan, is the print of a bare foot.
  - id: crones_mire
    label: The Crones' Mire
    town: The Mire
    terrain: grove_mire
    r: 7
    c: 192
    act: 3
    desc: One house on stilts, with three front doors.
    text: >-
      A path of sunken planks leads through the cotton grass to a house with three doors, each facing away from the
      others. Behind the first someone is muttering. Steam rolls from under the second. The third stands open on an
      almost empty room. All three sisters have blocked up their north windows.
    textVariants:
      - flag: grove_crones_hang_a_sign
        text: >-
          The planks have been raised and a lantern hung at the end of them. Two of the three doors are nailed up.
          Over the other is a board that says COME IN, and under that, smaller, "if they like", and under that a dot.
      - flag: grove_crones_go_visiting
        text: >-
          Three pairs of skis lean by the house, greased for the road to Dovre. The sisters are between visits, and
          quarrelling about what to take. Somebody has knocked the boards out of a north window.
  - id: crones_kitchen
    label: Glut's Kitchen
    terrain: hall
    r: 7
    c: 192
    act: 3
    desc: Far longer inside than the house is.
    text: >-
      Hams hang so thick that you part them like a curtain. The table runs away into the steam, laid all down both
      sides, and every chair has been worn into a deep, despairing hollow. On the fire a pot as big as a hay wain
      heaves and sighs. Far off, somebody is chewing.
  - id: leshy_court
    label: The Leshy's Court
    town: The Leshy's Court
    terrain: grove_old_wood
    r: 8
    c: 193
    act: 3
    desc: A stump with a green cloth of moss, to which all paths lead.
    text: >-
      You pass the same boulder three times and then the wood lets you in. A stump twelve feet across has been covered
      in close green moss. Round it, on every bough up to the sky, sit squirrels in stacks of ten. Their owner is as
      tall as the pines when you first see him, and by the time he has shaken your hand he is five foot two.
    textVariants:
      - when: {questsDone: [the_leshy_loses]}
        text: >-
          The paths here go where they look as if they will. Toadstools have come up through the card table, and a
          line of footprints, pointing west, leads away to the east.
  - id: hag_moss
    label: Hag Moss
    town: Hag Moss
    terrain: grove_nursery
    r: 5
    c: 194
    act: 3
    desc: A warm bog in a cold country. Nothing here makes any noise.
    text: >-
      The ground is as warm as a lap. It rises in long hummocks, row on row, each about six feet by two and tucked
      in tightly at the sides. They are all rocking a little. You catch yourself walking on tiptoe.
    textVariants:
      - when: {flagsPath: [contractsSlain.the_hag_queen]}
        text: >-
          Frost has got into the moss at last. The hummocks lie thrown open like beds on a working morning, and a
          curlew is going up and down the rows, making all the noise it wants.

roads:
  - {from: tilbury_quay, to: bergen_bryggen}
  - {from: bergen_bryggen, to: dovre_hospice}
  - {from: dovre_hospice, to: aldrics_clearing}
  - {from: aldrics_clearing, to: birka_streets}

vendors:
  - id: grove_bryggen_loft
    name: The Armourer's Loft
    node: bergen_bryggen
    greeting: '"For the fells? Then take the big hammer. It does for trolls, and afterwards for the fish."'
    stock:
      - {item: kite_shield}
      - {item: magic_shield}
      - {item: maul, price: 420}
      - {item: potion}
      - {item: potion_greater, limit: 3}
    deals:
      - when: {flags: [grove_took_the_smoke]}
        percent: 85
        text: You have been up the smoke hole, and pay what a brother of the Hanse pays.
      - when: {flags: [grove_games_stopped]}
        percent: 110
        text: The armourer was smoked as a boy, and does not see why others should get off.
  - id: grove_hospice_press
    name: The Hospice Cupboard
    node: dovre_hospice
    npc: gunnhild
    greeting: '"Soup is free. These I have to send to Nidaros for."'
    stock:
      - {item: potion_minor}
      - {item: potion}
      - {item: potion_greater, limit: 3}
    deals:
      - when: {favorMin: {gunnhild: 1}}
        percent: 85
        text: She leaves off the carriage.
  - id: grove_gluts_larder
    name: Glut's Larder
    node: crones_kitchen
    npc: glut
    greeting: '"Take two. Take the shelf. Pay me, then, if you must be cold about it."'
    stock:
      - {item: potion}
      - {item: potion_greater, limit: 4}
    deals:
      - when: {flags: [grove_refused_glut]}
        percent: 80
        text: She keeps lowering the price, in the hope of hearing you say it again.
