terrains:
  - id: south_berlenga_rocks
    label: The Berlenga rocks
    ground: beach
    monsters: [south_bled_oarsman, south_wrecker, conger, strand_washer]
  - id: south_messina_race
    label: The shore of the Strait
    ground: beach
    monsters: [south_scyllas_pup, sea_rover, sea_orm]
  - id: south_cisterns
    label: The Greek cisterns
    ground: cave
    monsters: [cellar_spider, nachzehrer, tatzelwurm, south_bronze_horse]

places:
  - id: corunna_harbour
    label: The Fish Quarter, Corunna
    town: Corunna
    terrain: harbour
    r: 26
    c: 171
    act: 4
    board: true
    sleep: true
    sleepCost: 4
    desc: Granite, rain and octopus, at the wet corner of Spain.
    text: >-
      The rain comes in off the Atlantic so fine that it seems to be standing still. English pilgrims are being handed up the steps,
      green to the lips, and women in clogs are beating octopuses on the same steps without breaking rhythm. At Sabela's the door is
      wedged open with an oar. Several people in the street have no coats on, and look extremely happy.
    textVariants:
      - flag: south_light_failed
        text: >-
          The ribs of the pilgrim ship stand out of the water below the Tower. Her people are lodged all over the Fish Quarter,
          in other people's shirts, and five pairs of boots have been set out along the sea wall. Sabela has laid mattresses down the
          length of her passage and can always find room for one more.
  - id: corunna_tower
    label: The Tower of Hercules
    terrain: ruins
    r: 26
    c: 171
    act: 4
    desc: A Roman lighthouse, still at work, built on a giant's head.
    text: >-
      A ramp winds round the outside of the tower, wide enough for an ox with a load of furze. From the top there is nothing to the
      west but weather. Hercules is supposed to have buried a giant's head under the first stone, and on still days the sheep avoid
      a patch of turf that rises and falls.
  - id: compostela_cathedral
    label: Saint James of Compostela
    town: Compostela
    terrain: temple
    r: 27
    c: 171
    act: 4
    desc: Where all the roads of Christendom take off their shoes.
    text: >-
      People come round the last corner singing, in a dozen languages, and stop in the middle of a word. Five holes have been worn
      in the marble of the doorpost by their fingers. Inside, eight men on a rope are swinging a censer as big as a calf from one end
      of the transept to the other, and it is only just a match for the feet.
  - id: lisbon_ribeira
    label: The Ribeira, Lisbon
    town: Lisbon
    terrain: harbour
    r: 31
    c: 170
    act: 4
    board: true
    sleep: true
    sleepCost: 6
    desc: The last great port before the ocean.
    text: >-
      The Tagus is the colour of straw and as wide as a sea. Half-built ships stand along the beach with washing strung between
      their ribs, and the smoke of grilled sardines lies over everything, so that you are hungry before you have tied up. Two ravens
      walk about the quay at the city's expense. The inn with the orange tree has beds.
    textVariants:
      - when: {flags: [south_lisbon_fed, atlantis_raised]}
        text: >-
          The sardine smoke is back, and so is a little wholesome shouting. Under the half-built ships tall, pale families have
          rigged awnings against a sun that they had only read about. One of their children is standing in the road with her mouth
          open, being rained on. The inn with the orange tree has kept you a corner.
      - when: {flags: [south_lisbon_fed, atlantis_has_post]}
        text: >-
          People are eating again, furtively, in doorways. A new box has been nailed up by the water stairs, lined with pitch and
          marked ATLANTIS, and the ravens take turns to sit on it. At the inn with the orange tree the landlord has recovered so far
          as to charge you.
      - when: {actMin: 5}
        text: >-
          Nobody is grilling anything. Every door on the Ribeira stands open, with the furniture outside, and thin, flushed, smiling
          people drift about the quay trying to give each other the same few things. Two men have been at the foot of one gangplank since
          yesterday, each begging the other to go first. At the inn your money is taken by a child, who runs off to find somebody poorer.
  - id: lisbon_alfama
    label: The Alfama
    terrain: city
    r: 31
    c: 170
    act: 4
    desc: A hill of stairs, with the worst-tempered baker in Portugal at the top.
    text: >-
      The lanes are so narrow that neighbours share a clothes line and a good deal else. You climb past Moorish fountains, caged
      finches and a woman singing to a tub of wet sheets as though they had left her for somebody younger. At the top is a bakehouse.
      NO CREDIT has been burnt into the door with a poker, right through.
  - id: sintra_palace
    label: The Shut Wing at Sintra
    terrain: castle
    r: 31
    c: 170
    act: 4
    desc: The late king's summer palace, in the mist above Lisbon.
    text: >-
      Cloud drips from the cork oaks on to green tiles. King Pedro died in January, and his son has had one wing of the palace boarded
      up from the outside, with more nails than the job required. Candlelight shows between the boards. Somebody has been leaving bread
      and water at a gap near the ground.
  - id: berlenga_roads
    label: Berlenga Roads
    town: The Berlengas
    terrain: south_berlenga_rocks
    r: 30
    c: 170
    act: 4
    desc: An anchorage under red cliffs, where nobody anchors.
    text: >-
      Seven ships lie in the lee of the island with their sails neatly furled and weed a yard long on their cables. There is no
      damage to any of them. Each has a rope ladder hanging over the side, and a blanket and a cup set ready at the top.
    textVariants:
      - when: {flagsPath: [contractsSlain.the_vampire_pirate]}
        text: >-
          The seven ships have been towed home. Shearwaters are nesting in the red cliffs again, and a Peniche boat is hauling
          lobster pots where the raft used to drift, her crew arguing at the tops of their voices.
  - id: naples_harbour
    label: The Mole at Naples
    town: Naples
    terrain: harbour
    r: 29
    c: 194
    act: 7
    board: true
    sleep: true
    sleepCost: 7
    desc: The loudest city in the world, under a mountain that is keeping quiet.
    text: >-
      You hear it an hour before you land. Everything is being fried, sold, mourned or denied, out of doors, by whole families.
      Baskets go up and down the house fronts on strings. The Void has made very little headway here, where nothing has ever been known
      to only one person. Over the packet office there are rooms to let, and beyond the roofs Vesuvius is green with vines to the top.
    textVariants:
      - flag: cipher_published
        text: >-
          The key to every cipher arrived on Tuesday's galley, and Naples has taken the week off. The Queen's dispatches are being
          sung at the fish market, with a chorus. Two bankers have fled, a bishop has been congratulated on his twins, and from a fourth
          floor somebody is throwing a man's clothes into the bay one garment at a time. The rooms over the packet office have a fine view of it.
      - flag: cipher_entrusted
        text: >-
          Frying, bells, donkeys, grief: the noise comes out over the water to meet you. Word has got here that two people in Arabia can
          read any cipher on earth, and the Queen's secretaries are queuing at the packet office, hats pulled down, to send them
          presents. Their mothers are calling to them by name from the balconies. There are beds upstairs.
  - id: naples_egg_castle
    label: The Castle of the Egg
    terrain: castle
    r: 29
    c: 194
    act: 7
    desc: A fortress on a rock, guaranteed by Virgil.
    text: >-
      Naples remembers Virgil as a wizard who also wrote. He hung an egg in a flask, in a cage, in the cellar of this yellow castle,
      and the city will stand for as long as it is whole. The garrison wears felt slippers. Fishermen rowing under the walls lower
      their voices, and it is the only place where they do.
  - id: naples_cisterns
    label: Under Naples
    terrain: south_cisterns
    r: 29
    c: 194
    act: 7
    desc: The hollow that the city was quarried out of.
    text: >-
      A hundred and twenty steps go down from a cupboard in somebody's kitchen. Every house above was cut from this rock, and has
      left a room of its own size in the dark. Buckets descend out of the roof, fill, and rise. In one gallery they come down on ice,
      and from the end of it you can hear a loom.
    textVariants:
      - flag: south_warmth_cured
        text: >-
          The thaw is running down every wall, and the buckets splash. In the far gallery a loom stands with a foot of red cloth on
          it. Its owner has moved to the bottom step, where a little sun gets in about noon.
  - id: salerno_school
    label: The School of Salerno
    terrain: library
    r: 29
    c: 194
    act: 7
    desc: The oldest medical school in Europe, across the bay.
    text: >-
      Terraces of rue and lemon go down to the sea, each bed labelled in Latin, Greek, Arabic and Hebrew. Students walk up and down
      chanting the rules of health in rhyme. In the shade of the cloister a row of flasks has been set out to catch the light, and a
      small woman is moving along it, delighted with every one.
  - id: messina_strait
    label: The Strait of Messina
    town: The Strait
    terrain: south_messina_race
    r: 31
    c: 195
    act: 7
    desc: Two miles of water, with a hole in it.
    text: >-
      Sicily is so near that you can hear its cocks crow. Between here and there the sea slopes. It goes round, smooth as a potter's
      clay, with a whole olive tree riding on the rim, and from the middle comes a note so low that you get it through your knees.
    textVariants:
      - when: {flagsPath: [contractsSlain.charybdis]}
        text: >-
          The water lies level from shore to shore, with a dimple in it at the turn of the tide. Swordfish boats are out. The beach is
          heaped for miles with three thousand years of oars.
  - id: marseille_port
    label: The Old Port, Marseille
    town: Marseille
    terrain: harbour
    r: 26
    c: 185
    act: 7
    board: true
    sleep: true
    sleepCost: 6
    desc: White rock, a hard wind, and the road north to Paris.
    text: >-
      The mistral has scoured the sky to enamel, and you go along the quay from one mooring post to the next. A chain closes the
      harbour mouth. The wall of the beguines' guest house is hung from top to bottom with smaller ones, each brought home from Barbary
      by somebody who had been wearing it, and they ring all night over the beds.
  - id: avignon_bridge
    label: The Bridge at Avignon
    town: Avignon
    terrain: city
    r: 26
    c: 184
    act: 7
    desc: The capital of Christendom until last April.
    text: >-
      The Pope has gone back to Rome and taken the customers. Red hats are going cheap. Above the shuttered streets his palace stands
      like a quarry turned inside out, and below them twenty-two arches stride across the Rhône. Something has been rubbing itself
      against the piers, and has worn them to a waist.

roads:
  - {from: corunna_harbour, to: lisbon_ribeira}
  - {from: naples_harbour, to: marseille_port}
  - {from: corunna_harbour, to: compostela_cathedral}
  - {from: lisbon_ribeira, to: berlenga_roads}
  - {from: naples_harbour, to: messina_strait}
  - {from: marseille_port, to: avignon_bridge}

vendors:
  - id: south_sabelas_shelf
    name: Sabela's Shelf
    node: corunna_harbour
    npc: sabela
    greeting: '"The prices are nailed on, pet. The neighbours did it. I''m not allowed the pincers."'
    stock: [{item: potion}, {item: potion_greater, limit: 2}, {item: south_queimada, limit: 3}]
    deals:
      - {when: {flags: [south_light_kept]}, percent: 85, text: The pilgrims whom you lit home have left something on the slate for you.}
  - id: south_lisbon_arsenal
    name: The Arsenal Gate
    node: lisbon_ribeira
    greeting: '"Cork core, bull hide, and a blessing from Saint Vincent. If all else fails, it floats."'
    stock: [{item: large_magic_shield}, {item: potion}, {item: potion_greater, limit: 4}, {item: flashbang, limit: 2}]
    deals:
      - {when: {flags: [south_galley_emptied]}, percent: 85, text: The armourer's son was on the third bench of the galley.}
  - id: south_coral_shop
    name: The Coral Shop
    node: naples_harbour
    greeting: '"Somebody has looked at you, I can see it from here. Who? Never mind who. Come in, quickly, touch this."'
    stock:
      - {item: potion}
      - {item: potion_greater, limit: 4}
      - {item: south_coral_horn, limit: 1, when: {levelMin: 15}, why: He will not waste it on anyone under level 15.}
    deals:
      - {when: {flags: [south_egg_saved]}, percent: 90, text: His shop is still above water and he knows whom to thank.}
  - id: south_beguines_hatch
    name: The Beguines' Hatch
    node: marseille_port
    npc: douceline
    greeting: '"Every penny goes to Bougie, so I shall overcharge you with a quiet mind."'
    stock: [{item: potion}, {item: potion_greater, limit: 4}]

items:
  - id: south_queimada
    name: Flask of Burnt Brandy
    type: salt
    bonus: 2
    price: 120
    sell: 30
    desc: Set alight with lemon peel and a curse on all owls. One mouthful and you feel equal to anything.
  - id: south_coral_horn
    name: Horn of Red Coral
    type: keepsake
    price: 5000
    desc: A crooked finger of coral, capped with gold. Death catches sight of it and remembers another appointment.
    effects: [{effect: death_save, base: 2}]
