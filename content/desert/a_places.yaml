terrains:
  - id: desert_iram_streets
    label: The streets of Iram
    ground: ruins
    monsters: [ghul, manticore, desert_glass_lion, desert_empty_cloak, desert_last_camel]
  - id: desert_hormuz_shoals
    label: The Hormuz shoals
    ground: beach
    monsters: [desert_drowned_hauler, desert_oyster_mother, roc]
  - id: desert_painted_galleries
    label: The painted galleries
    ground: crypt
    monsters: [jackal, ghul, desert_answerer, desert_tomb_baboon]

places:
  - id: basra_creek
    label: The Creek at Basra
    town: Basra
    terrain: harbour
    r: 39
    c: 227
    act: 6
    board: true
    sleep: true
    sleepCost: 6
    desc: Date palms, sewn ships, and the last running water before Arabia.
    text: >-
      Twice a day the sea pushes the river backwards into ten thousand ditches, and the palm groves drink with a sound like
      cattle. The ships here are stitched together with coconut string. Everything you touch is sticky with date syrup.
      Travellers sleep on the roof of the customs shed, in wet sheets, and wake when the sheets are dry.
    textVariants:
      - flag: desert_barge_burned_the_quay
        text: >-
          Forty yards of the quay are charcoal, and the burnt dates have set over it in a black toffee that children are
          mining with spoons. The ships tie up two deep at the other end. There are still beds on the roof of the customs
          shed, smelling strongly of smoke.
  - id: basra_mirbad
    label: The Mirbad
    terrain: city
    r: 39
    c: 227
    act: 6
    desc: A camel market where poets used to fight duels.
    text: >-
      The city has shrunk away from its great market and left it two miles out among the thorn bushes. Tribesmen still bring
      camels here, and grammarians still ride out on donkeys to listen to them haggle, hoping for a rare plural. From the
      stump of a pillar a boy is insulting somebody's entire clan, in faultless metre.
  - id: desert_caravan
    label: The Caravan
    town: The Caravan
    terrain: camp
    r: 44
    c: 231
    act: 6
    board: true
    sleep: true
    sleepCost: 4
    desc: A town of black tents, pitched on the edge of the Sands.
    text: >-
      Three hundred camels kneel round a puddle, groaning. This is the standing camp, where the cooks, the smith and the
      grandmothers wait while the salt string goes south to Iram and back. Any stranger is given a mat and three days before
      being asked a name. At sunset a bell is rung, and everyone stands still to be touched on the head with a stick.
    textVariants:
      - flag: cipher_published
        text: >-
          The key is daubed on the side of every water skin, and small children chant it for skipping. Two households have
          moved their tents to opposite ends of the camp; two others have moved in together. Across the main thoroughfare
          lies a long low drift of sand, snoring. The camels have worn a path round it.
      - flag: cipher_entrusted
        text: >-
          A small tent has been pitched out of earshot of the rest, with two cushions on one side and one on the other.
          People stroll towards it after dark as if going somewhere else, and come back hungry. Over the picket
          lines a column of dust turns and turns, whispering numbers.
  - id: bitter_wells
    label: The Bitter Wells
    terrain: camp
    r: 45
    c: 231
    act: 6
    desc: The first halt on the salt road.
    text: >-
      Three holes in a plain of white gravel, their lips grooved a hand deep by ropes. The water tastes of struck flint, and
      even camels must be sung to before they will take it. Every party that ever stopped here has left its three
      hearthstones, and they go out to the horizon.
  - id: singing_dune
    label: The Singing Dune
    terrain: camp
    r: 46
    c: 231
    act: 6
    desc: The second halt, under six hundred feet of red sand.
    text: >-
      The dune is the colour of an apricot and as tall as a mountain. When sand slips down its face it sounds one enormous
      note, so low that you hear it with your ribs and the buckles buzz on your pack. At night the stars come right down to
      the ground. Footprints last about a quarter of an hour.
  - id: wabar_glass
    label: The Glass at Wabar
    terrain: camp
    r: 47
    c: 231
    act: 6
    sleep: true
    sleepCost: 2
    desc: The third halt, where a star fell.
    text: >-
      Something came down here out of the sky and splashed. The crater is lined with black glass, and beads of it lie about
      for a mile like a broken necklace. In the middle sits a lump of iron the size of a kneeling camel. The salt-carriers
      have built a sleeping hut in its shade, with a jar for coins towards the roof.
  - id: iram_pillars
    label: Iram of the Pillars
    town: Iram
    terrain: desert_iram_streets
    r: 48
    c: 231
    act: 6
    desc: A thousand columns, and no roof that they could ever have held.
    text: >-
      They rise out of the salt flat in avenues, jasper and onyx, so tall that the tops catch the sun an hour before dawn.
      Between them stand palace fronts with gilded doors. You look behind one, and it is propped up with poles. Every avenue
      curves inward, and the wind going down them sounds like someone about to say something profound.
    textVariants:
      - flag: sand_cipher_won
        text: >-
          The avenues have stopped curving, and you can see clean through Iram from one side to the other. It is about four
          hundred yards. Salt-cutters have hung their shirts on the gilded doors, and a pair of sandgrouse is nesting in the
          little room at the centre, where it is nice and cool.
  - id: hormuz_race
    label: The Race at Hormuz
    terrain: desert_hormuz_shoals
    r: 42
    c: 236
    act: 6
    desc: The whole Gulf goes out through this gap, past the richest pearl bank in the world.
    text: >-
      The beach is blood red and the hills behind it are striped with salt. Offshore the tide tears past in ridges, roaring.
      Pearl boats lie along the sand with their seams sprung, and from each a diver's rope runs down the beach and into the
      water, drawn tight.
    textVariants:
      - when: {flagsPath: [contractsSlain.the_marid]}
        text: >-
          The ropes lie slack on the red sand, and women are walking along the tideline coiling them. One boat has been
          caulked. Its crew stand round it in the shallows, singing the hauling song under their breath to see if they still
          have the words.
  - id: tayma_well
    label: The Great Well of Tayma
    town: Tayma
    terrain: village
    r: 42
    c: 218
    act: 6
    board: true
    sleep: true
    sleepCost: 5
    desc: An oasis round a well as wide as a threshing floor.
    text: >-
      You hear it half a day off: sixty wooden wheels, all shrieking, as sixty camels walk away from the brim and back. The
      water runs off in stone gutters under peach trees. Above the gardens stands a piebald castle, black stone and white,
      mostly fallen. The family still lives in the gatehouse and lets the beds.
  - id: hegra_tombs
    label: The Tombs of Hegra
    terrain: ruins
    r: 43
    c: 217
    act: 6
    desc: Stately doorways cut in boulders, each with its terms and conditions.
    text: >-
      Honey-coloured rocks stand about the plain like loaves, and each has a fine front door. The masons began at the top
      and worked down, so that some unfinished cornices hang in the air over nothing. A stone eagle sits on every lintel.
      Caravans hurry through with their faces covered and do not water here.
  - id: cairo_khan
    label: The Khan at Cairo
    town: Cairo
    terrain: city
    r: 39
    c: 211
    act: 6
    board: true
    sleep: true
    sleepCost: 8
    desc: The Mother of the World, five storeys high and shouting.
    text: >-
      After the desert it is like being thrown down a staircase made of people. Water-sellers clash their cups; a cook goes
      by with a lit stove on his head; somebody is leading a giraffe. The khan has beasts on the ground floor, bales on the
      next and guests above, and from your gallery you can see more human beings than live in Sweden.
    textVariants:
      - flag: desert_dreamers_dug_a_cistern
        text: >-
          The din of Cairo pours in at the gate as before, but the courtyard of the khan now has a cistern in it, forty feet
          deep and beautifully finished. Water is free to all comers. Several men from Baghdad sit round the edge with their
          feet up, pointing out the parts that they did.
  - id: cairo_maristan
    label: The Hospital of Qalawun
    terrain: hall
    r: 39
    c: 211
    act: 6
    desc: Free to all, with running water and a lute.
    text: >-
      A channel of cold water runs through every ward. Nobody is asked for money, and those who get well are given a suit of
      clothes to go home in. The founder thought of everything: basil for the fevered, musicians for the mad, and for those
      who cannot sleep, a room apart with a storyteller on duty until dawn.
  - id: cairo_qarafa
    label: The Qarafa
    terrain: crypt
    r: 39
    c: 211
    act: 6
    desc: Cairo's cemetery, where the city goes for picnics.
    text: >-
      The dead of Cairo have streets, domes and guest rooms. On Thursday evenings their families come out with rugs and
      stuffed pigeons and stay the night, to keep them up with the news. Kites fly from the tombs. A notice from the Sultan
      forbids all this, and somebody has hung a swing from it.
  - id: theban_tomb
    label: The Tomb at Thebes
    terrain: desert_painted_galleries
    r: 44
    c: 212
    act: 6
    desc: A robbers' hole in a white cliff, with paint inside.
    text: >-
      Behind the green strip of the Nile is a valley where nothing has ever grown. A rope hangs down a shaft. At the bottom
      your lamp finds ducks, figs, girls with harps, all as fresh as this morning, and a man and a woman painted side by
      side in every scene. The floor is ankle deep in torn linen.

roads:
  - {from: baghdad_bridge, to: basra_creek}
  - {from: basra_creek, to: desert_caravan}
  - {from: desert_caravan, to: iram_pillars}
  - {from: desert_caravan, to: tayma_well}
  - {from: tayma_well, to: cairo_khan}
  - {from: cairo_khan, to: candia_mole}

vendors:
  - id: desert_basra_druggist
    name: The Druggist's Boat
    node: basra_creek
    greeting: '"Going into the Sands? Buy two. No, I am not being greedy, I have seen who comes back."'
    stock: [{item: potion}, {item: potion_greater, limit: 4}, {item: flashbang, limit: 2}]
    deals:
      - when: {flags: [desert_barge_stopped]}
        percent: 85
        text: Her boat was moored next in line to the fire, with her children asleep in it.
  - id: desert_caravan_smith
    name: The Smith's Panniers
    node: desert_caravan
    greeting: '"Oryx hide, seven layers, and a boss of iron that fell from heaven. Hit it. Go on, harder."'
    stock: [{item: legendary_shield}, {item: potion}, {item: potion_greater, limit: 4}]
    deals:
      - when: {flags: [desert_rode_as_guard]}
        percent: 90
        text: Khawla's guards are fitted out at the caravan's own rate.
  - id: desert_tayma_gatehouse
    name: The Gatehouse Cupboard
    node: tayma_well
    npc: rayhana
    greeting: '"Peach kernels, mostly, and a prayer. It worked on my uncle."'
    stock: [{item: potion}, {item: potion_greater, limit: 2}]
  - id: desert_cairo_apothecary
    name: Shenouda's Jars
    node: cairo_khan
    npc: shenouda
    greeting: '"Anything on the lower shelves, my dear. Please do not ask about the top one."'
    stock:
      - {item: potion}
      - {item: potion_greater, limit: 4}
      - {item: desert_sultans_theriac, limit: 1, when: {levelMin: 15}, why: It would kill anyone below level 15.}
    deals:
      - when: {flagsPath: [contractsReturned.the_mummy_lord]}
        percent: 90
        text: He is sleeping again, and it makes him reckless.

items:
  - id: desert_sultans_theriac
    name: The Sultan's Theriac
    type: keepsake
    price: 5500
    desc: Seventy ingredients, aged thirty years in a gold box. Touch a cork with it and the whole bottle wakes up.
    effects: [{effect: potion_bonus, base: 5}]
