places:
- id: tangier_steps
  label: Tangier
  town: Tangier
  terrain: harbour
  r: 34
  c: 174
  sleep: true
  sleepCost: 6
  board: true
  desc: The door of Africa, with a draught.
  text: >-
    Spain is so near that you can see its washing. The east wind blows through Tangier nine days in ten, and the law is lenient to
    crimes committed on the ninth. Boys on the harbour steps offer to show you the house where Ibn Battuta was born, and will
    take you to whichever one is closest.
- id: tlemcen_mansura
  label: Tlemcen
  town: Tlemcen
  terrain: city
  r: 35
  c: 178
  sleep: true
  sleepCost: 7
  board: true
  desc: Cherry orchards, and a second city built to besiege the first.
  text: >-
    The army of Fez once sat outside Tlemcen for so many years that it put up baths, markets and a minaret. Then it went home. The
    townspeople grow cherries in the enemy's streets, and lodge travellers in his barracks.
- id: bougie_wax_quay
  label: Bougie
  town: Bougie
  terrain: harbour
  r: 33
  c: 185
  sleep: true
  sleepCost: 7
  board: true
  desc: Candles, corsairs and arithmetic.
  text: >-
    The town climbs a mountain with monkeys on it, and smells all over of warm beeswax. Every church in France is lit from this quay.
    A Pisan boy once learned the nine Indian figures here and took them home, and the porters still do long division on the wall
    while they wait for ships.
- id: kairouan_basins
  label: Kairouan
  town: Kairouan
  terrain: temple
  r: 34
  c: 190
  sleep: true
  sleepCost: 5
  board: true
  desc: A holy city on a bare plain.
  text: >-
    The great mosque has four hundred columns, no two from the same ruin, and it is said that whoever counts them goes blind. A camel
    walks round a well on an upper floor, having been carried up as a calf. Pilgrims sleep on the carpet-weavers' stock.
- id: barqa_red_town
  label: Barqa
  town: Barqa
  terrain: village
  r: 37
  c: 200
  sleep: true
  sleepCost: 5
  board: true
  desc: Green hills and red dust, halfway to Egypt.
  text: >-
    The soil of Barqa is so red that its people can be picked out in any crowd in Cairo. After the long thirst of the gulf there are
    junipers here, and honey, and rain. The inn is a row of Greek tombs, each with a shelf at a convenient height and a
    stranger's virtues carved over the pillow.
- id: ibrim_rock
  label: Qasr Ibrim
  town: Ibrim
  terrain: castle
  r: 47
  c: 211
  sleep: true
  sleepCost: 6
  board: true
  desc: A Nubian cathedral on a cliff above the Nile.
  text: >-
    Waterwheels groan all along the river, each on its own note, so that a Nubian knows in the dark whose field he is passing. On the
    cliff the bishop and the garrison share one stair. It has never rained here, and nothing decays: the guest room is stuffed
    against draughts with letters in five dead languages.
- id: dongola_throne_hall
  label: Dongola
  town: Dongola
  terrain: city
  r: 51
  c: 210
  sleep: true
  sleepCost: 6
  board: true
  desc: A capital whose king has just moved out.
  text: >-
    The king of Makuria left two years ago, with the horned crown, and did not say when he would be back. Sand has got as far as the
    third step of the throne hall. Its famous archers keep their hand in on dates, at a hundred
    paces, and bring you the stone.
- id: suakin_island
  label: Suakin
  town: Suakin
  terrain: harbour
  r: 50
  c: 217
  sleep: true
  sleepCost: 7
  board: true
  desc: A round coral island, where Solomon kept his worst jinn.
  text: >-
    White houses fill the islet to its edges. Beja camel men wait on the causeway for
    the Jedda boats. The cats of Suakin are very large, and talk together at night in low voices; guests are asked to leave the
    shutter open and not to join in.
  textVariants:
  - flag: africa_cat_freed
    text: There is a hole in the roof of the inn at Suakin. The landlord's boy has the fever again, and has been given a hot stone to hold.
- id: zeila_shore
  label: Zeila
  town: Zeila
  terrain: harbour
  r: 58
  c: 223
  sleep: true
  sleepCost: 4
  board: true
  desc: The great market of the Red Sea gate.
  text: >-
    Everything that Ethiopia sells comes down to Zeila, to be haggled over between the fish racks and the fat-tailed sheep. Ibn
    Battuta complained of the smell, and slept on board. The innkeeper saw money in that, and rents out hammocks in a boat.
- id: kelafo_crossing
  label: Kelafo
  town: Kelafo
  terrain: camp
  r: 64
  c: 224
  sleep: true
  sleepCost: 4
  board: true
  desc: A river crossing where the news comes in verse.
  text: >-
    The Shebelle winds through the thorn country, and ten thousand camels come down to it with wooden bells on. The herdsmen carry
    their pillows with them, carved from one block. A poem made here in the morning is known at the coast in three days, word
    for word.
- id: pate_creek
  label: Pate
  town: Pate
  terrain: harbour
  r: 72
  c: 221
  sleep: true
  sleepCost: 7
  board: true
  desc: Silk-weavers among the mangroves.
  text: >-
    You can reach Pate only at the top of the tide, up a creek like a keyhole. The weavers buy Chinese silk, unpick it, and make it
    again to their own taste. The beds are so high that they have ladders, said to be of silver in the better houses. Yours is
    mangrove, and has a crab on it.
- id: wadan_scarp
  label: Wadan
  town: Wadan
  terrain: village
  r: 49
  c: 168
  sleep: true
  sleepCost: 5
  board: true
  desc: A stone town that cannot be told from its cliff.
  text: >-
    You are in the main street of Wadan before you have noticed the town. Scholars live at every door of it, with their libraries in
    goatskin bags, and a boy is employed to go round turning the books so that the termites lose their place. The well is inside the
    wall, down a passage with two bends for ambushes.
- id: timbuktu_jingereber
  label: Timbuktu
  town: Timbuktu
  terrain: city
  r: 53
  c: 176
  sleep: true
  sleepCost: 8
  board: true
  desc: Where the camel meets the canoe.
  text: >-
    Mansa Musa brought a poet home from Granada, and paid him a camel-load of gold to design the mosque. It is made of mud and bristles
    with beams, and the whole town turns out once a year to pat it back into shape. Salt goes south from here and gold north, but the
    best profit is on books.
- id: gao_dune
  label: Gao
  town: Gao
  terrain: city
  r: 53
  c: 179
  sleep: true
  sleepCost: 6
  board: true
  desc: Rice, river horses and a rose-coloured dune.
  text: >-
    Songhai boatmen pole in through the rice with fish as long as themselves. The kings' gravestones were ordered from Spain, ready
    lettered, and came over the desert on camels. Small change is cowries, so that a person going to buy a cucumber can be heard
    some way off.
- id: takedda_furnaces
  label: Takedda
  town: Takedda
  terrain: village
  r: 52
  c: 186
  sleep: true
  sleepCost: 6
  board: true
  desc: A copper town, where even the water is red.
  text: >-
    They smelt copper in their own front rooms at Takedda and cast it in rods, thick for buying wheat and thin for firewood. The veiled
    men of the Air hills ride in to buy. Each bed stands with its feet in four bowls of water, and the landlord shows you how
    to knock the scorpions out of your boots.
- id: njimi_brick_court
  label: Njimi
  town: Njimi
  terrain: castle
  r: 55
  c: 195
  sleep: true
  sleepCost: 6
  board: true
  desc: The seat of Kanem, whose king is never seen.
  text: >-
    East of the great reed lake stands a palace of fired brick. The Mai of Kanem speaks from behind a curtain, and it is not admitted
    that he eats; anyone who meets the camels bringing his dinner is expected to have been looking elsewhere. Cattle with horns like
    water jars swim home at dusk.
- id: uri_gate
  label: Uri
  town: Uri
  terrain: camp
  r: 55
  c: 204
  sleep: true
  sleepCost: 5
  board: true
  desc: A hill town of Darfur, on the walking road to Mecca.
  text: >-
    Dry-stone walls climb a peak above the thorn scrub. Pilgrims from the Niger come through on foot, stopping a year here and there to
    grow a crop, and some who set out as children are leading grandchildren. They ask you politely whether it is much farther.

vendors:
- {id: africa_tangier_shop, name: The Shop out of the Wind, node: tangier_steps, greeting: '"Shut the door! Now, what has blown away?"', stock: [{item: potion_minor}, {item: potion}, {item: small_shield}]}
- {id: africa_tlemcen_sutler, name: The Besiegers' Sutler, node: tlemcen_mansura, greeting: '"My grandfather came with the army, and was not told that it had left."', stock: [{item: potion}, {item: potion_greater, limit: 3}, {item: kite_shield}]}
- {id: africa_bougie_chandler, name: The Wax Hall, node: bougie_wax_quay, greeting: '"That round mark is a nought. No, it is not free. Let me explain."', stock: [{item: potion}, {item: potion_greater, limit: 3}, {item: flashbang}]}
- {id: africa_kairouan_pharmacy, name: Ibn al-Jazzar's Old Pharmacy, node: kairouan_basins, greeting: '"The founder wrote a book for travellers who cannot find a doctor. We stock chapter seven."', stock: [{item: potion}, {item: potion_greater}]}
- {id: africa_barqa_honey, name: The Honey Woman, node: barqa_red_town, greeting: '"It all has honey in it. The shield too, a bit."', stock: [{item: potion}, {item: potion_greater, limit: 3}, {item: small_shield}]}
- {id: africa_ibrim_store, name: The Eparch's Storeroom, node: ibrim_rock, greeting: '"Fresh this century."', stock: [{item: potion}, {item: potion_greater}, {item: kite_shield}]}
- {id: africa_dongola_steward, name: The King's Steward, node: dongola_throne_hall, greeting: '"His Majesty would wish you to have it, at this price, if he were asked."', stock: [{item: potion_greater}, {item: potion_superior, limit: 2}, {item: magic_shield}]}
- {id: africa_suakin_bottles, name: The Bottle Shop, node: suakin_island, greeting: '"Anything on the lower shelves. Do not uncork the ones with a seal."', stock: [{item: potion_greater}, {item: potion_superior, limit: 2}, {item: flashbang, limit: 3}]}
- {id: africa_zeila_perfumer, name: The Perfumer of Zeila, node: zeila_shore, greeting: '"What smell?"', stock: [{item: potion}, {item: potion_greater}]}
- {id: africa_kelafo_pack, name: A Kneeling Camel, node: kelafo_crossing, greeting: '"Balm I bring, and bucklers, for the bold and the badly bitten. That is only the opening; shall I go on?"', stock: [{item: potion_greater}, {item: kite_shield}]}
- {id: africa_pate_loom, name: The Weaver's Back Room, node: pate_creek, greeting: '"You have until the tide turns, or else until tomorrow."', stock: [{item: potion_greater}, {item: potion_superior, limit: 2}]}
- {id: africa_wadan_bag, name: The Grammarian's Wife, node: wadan_scarp, greeting: '"He is busy with the subjunctive. I do the things that exist."', stock: [{item: potion}, {item: potion_greater, limit: 3}]}
- {id: africa_timbuktu_stall, name: The Bookseller's Other Table, node: timbuktu_jingereber, greeting: '"Not a reader? Well, we keep a few things for people who get hit."', stock: [{item: potion_greater}, {item: potion_superior, limit: 2}, {item: magic_shield}]}
- {id: africa_gao_canoe, name: The Sorko's Canoe, node: gao_dune, greeting: '"Hippopotamus hide. I asked his permission first, we always do."', stock: [{item: potion}, {item: potion_greater}, {item: kite_shield}]}
- {id: africa_takedda_smith, name: The Rod-Caster, node: takedda_furnaces, greeting: '"Gold? I suppose so. Have you nothing in copper?"', stock: [{item: potion_greater}, {item: flashbang, limit: 3}]}
- {id: africa_njimi_quilter, name: The Horse-Quilter, node: njimi_brick_court, greeting: '"I mostly fit horses. Stand on all fours a moment."', stock: [{item: potion_greater}, {item: kite_shield}, {item: magic_shield}]}
- {id: africa_uri_pilgrim, name: A Pilgrim's Stall, node: uri_gate, greeting: '"It is only temporary. I am leaving for Mecca when the roof is finished."', stock: [{item: potion}, {item: potion_greater}]}

quests:
- id: africa_river_horse
  title: The River Horse's Fare
  arc: By the Way
  level: 13
  activateNode: gao_dune
  waypointNode: gao_dune
  gate: {levelMin: 10}
  rumor: The ferry at Gao is not running. It has been sat on.
  desc: A hippopotamus has taken offence at the ferrymen of Gao.
  hint: Go down to the ferry at Gao.
  action: See what is holding up the ferry
  bits:
  - kind: choice
    prompt: >-
      The ferry is on the bottom in four feet of water, and a cow hippopotamus is lying in it. The Sorko boatmen have a treaty with her
      family, renewed each year by reciting her ancestors, and this year the old reciter died and his son left out a grandmother. He has
      tried every name he can think of. On the far bank a bride has been waiting three days, with ninety guests, who have begun
      on the food.
    options:
    - id: aunt
      label: Go through the old man's harpoons, on which he notched the pedigree.
      bits:
      - kind: skill_check
        stat: INT
        dc: 15
        onPass:
        - {kind: narrative, msg: 'One notch is stopped with wax. The son picks it out, remembers, and bawls, "She Who Overturned the Tax Collector!" The hippopotamus shuts her eyes with pleasure and rolls off. The bride''s father pays.'}
        - {kind: reward, gold: 180, xp: 100}
        onFail:
        - {kind: narrative, msg: 'You read it from the wrong end, and call her mother her calf. She chases you to the top of the dune, and the boatmen raise the ferry while she is out.'}
        - {kind: damage, amount: 18}
    - id: rice
      label: Buy her a rice field, as damages.
      bits:
      - {kind: cost, gold: 140}
      - {kind: narrative, msg: 'She is shown the boundaries, and eats to them exactly. From now on you are recited each year yourself, between two of her uncles. The boatmen give you a flask.'}
      - {kind: reward, xp: 200, items: [potion_greater]}
    - id: bride
      label: Leave her be, and swim the bride across on your back.
      bits:
      - {kind: time, hours: 2}
      - {kind: narrative, msg: 'She holds her dress on her head and steers you by the ears. Halfway over she asks what you think of the groom, and you tread water while she makes up her mind. She goes on with it.'}
  - {kind: reward, xp: 300}
- id: africa_suakin_cat
  title: A Message for the Cat
  arc: By the Way
  level: 15
  activateNode: suakin_island
  waypointNode: suakin_island
  gate: {levelMin: 12}
  rumor: The inn at Suakin has a room going cheap, to anyone who can read Solomon's handwriting.
  desc: The jinn whom Solomon gaoled at Suakin serve their time as cats. One believes that his is up.
  hint: Leave the shutter open at the inn on Suakin.
  action: Listen to the cat on the sill
  bits:
  - kind: choice
    prompt: >-
      "Two thousand years, he gave me," says the grey cat, "for moving a mountain on to some people. I make it that I was due out
      three centuries ago. It is all on the collar, and any free person can undo the buckle." The collar is brass, with very small
      writing. From the doorway the landlord's little boy says that this is Simsim, who sleeps on his chest when he has the
      fever, and that you are not to.
    options:
    - id: read
      label: Read the collar through to the end.
      bits:
      - kind: skill_check
        stat: INT
        dc: 17
        onPass:
        - {kind: narrative, msg: 'Under the buckle it says, "or until he is of some use to someone." It has been hanging open since the boy''s first fever. The cat washes a foot, and tells you where there is a pearl if you will not mention this.'}
        - {kind: reward, gold: 300, xp: 150}
        onFail:
        - {kind: narrative, msg: 'You pronounce a word that was meant for the gaoler, and are a mouse for a quarter of an hour. He does his best to remember that you are his lawyer. The appeal is adjourned.'}
        - {kind: damage, amount: 24}
    - id: free
      label: A sentence is a sentence. Undo the buckle.
      bits:
      - {kind: narrative, msg: 'He goes up through the roof, half a mile high, roaring with joy, and a shower of old coins comes down. The boy stands holding the collar. You hear him going round the island until very late, tapping a dish.'}
      - {kind: flag_write, set: [africa_cat_freed]}
      - {kind: reward, gold: 400}
    - id: terms
      label: Stand him fresh fish for life, if he will stay until the boy is grown.
      bits:
      - {kind: cost, gold: 250}
      - {kind: narrative, msg: '"Ten years," says the cat. "I could do that on one windowsill." He insists on kingfish. In the morning there is something on your pillow, and for once it is a bottle.'}
      - {kind: reward, xp: 250, items: [potion_superior]}
  - {kind: reward, xp: 380}
