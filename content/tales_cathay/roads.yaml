places:
  - id: samarkand_iron_gate
    label: The Tile-Makers' Serai
    town: Samarkand
    terrain: city
    r: 30
    c: 246
    sleep: true
    sleepCost: 8
    board: true
    desc: The last city whose name they know at home.
    text: >-
      Blue dust from the glaze mills lies on the bread, the cats and the beards of the judges. Two emirs share the city
      and dine at opposite ends of it. In the serai the camel-men are stitching leather socks for their beasts. Ask how
      far it is to Cathay, and they tell you the age their children will be when they get back.
  - id: kashgar_sunday_market
    label: The Sunday Market
    town: Kashgar
    terrain: city
    r: 30
    c: 255
    sleep: true
    sleepCost: 6
    board: true
    desc: Where the road divides to go round the sand.
    text: >-
      You come down from the passes with a split lip and a headache, into a lane of apricot trees. Fat-tailed sheep are
      being shaved for sale by the same barbers who do their owners. A man throws a rope of dough over his head until it is
      noodles, and will let you sleep on the roof above his stove.
  - id: kucha_lute_yard
    label: The Lute-Makers' Yard
    town: Kucha
    terrain: village
    r: 28
    c: 262
    sleep: true
    sleepCost: 6
    board: true
    desc: An oasis that once supplied emperors with their orchestras.
    text: >-
      Half-made lutes hang from the poplars to season, and mutter when the wind gets up. Everything in Kucha is done in
      time: the well-rope, the flail, the slapping of bread on the oven wall. Guests are bedded in the shavings. Your
      landlady listens to you cross the yard, and tells you which boot needs a heel.
  - id: suzhou_rhubarb_sheds
    label: The Rhubarb Sheds
    town: Suzhou in Tangut
    terrain: camp
    r: 30
    c: 278
    sleep: true
    sleepCost: 5
    board: true
    desc: The end of the old wall, and the source of the world's rhubarb.
    text: >-
      A wall of rammed earth comes out of the east, worn down to the height of a goat, and stops. In its lee hang rhubarb
      roots as big as hams, bound for the apothecaries of Paris, where they will fetch more than saffron. Here they wedge
      doors. The drying loft is warm, and you are advised to chew nothing in it.
  - id: karakorum_tortoise
    label: The Stone Tortoise
    town: Karakorum
    terrain: ruins
    r: 22
    c: 282
    sleep: true
    sleepCost: 4
    board: true
    desc: Once the capital of nearly everyone.
    text: >-
      Kings used to wait a year here for an answer. Now mares graze between the mosque, the church and the twelve temples,
      and a granite tortoise gazes down a street of grass. In the old palace yard stands a tree of tarnished silver with
      an angel on top. Any tent will take you in, provided you do not tread on the threshold.
    textVariants:
      - flag: cathay_tree_pours
        text: >-
          Horses are tethered all down the grass street, as far as the granite tortoise. On feast days the silver angel lifts
          his trumpet, and herdsmen from a week's ride round hold their bowls under the lions. There is always room in a
          tent afterwards, though seldom the one you started in.
  - id: etzina_post
    label: The Post-House at Etzina
    town: Etzina
    terrain: castle
    r: 28
    c: 281
    sleep: true
    sleepCost: 5
    board: true
    desc: A black-walled town on the lip of the Gobi.
    text: >-
      Sand has climbed the west wall and is starting down the inside. The Khan's post-house keeps one horse saddled day
      and night, by law, for a rider who will come in belted with bells and not stop to speak. Falcons sit along the
      bed-rail. North of the gate there is gravel, level as a table, all the way to the sky.
  - id: liangzhou_wine_tower
    label: The Wine Tower
    town: Liangzhou
    terrain: city
    r: 32
    c: 282
    sleep: true
    sleepCost: 7
    board: true
    desc: Where Cathay comes to see its friends off.
    text: >-
      Every official ever posted to the frontier has had his last good dinner upstairs, and written on the wall about it. The
      poems go up to the rafters and out along the balcony. The willow by the door is plucked bald, since each traveller must be
      given a twig.
  - id: kaifeng_night_market
    label: The Night Market
    town: Kaifeng
    terrain: city
    r: 35
    c: 294
    sleep: true
    sleepCost: 8
    board: true
    desc: An old capital that has kept its appetite.
    text: >-
      The Yellow River has buried the palaces, but the cookshops dug themselves out. By lantern light you are offered
      quail, iced plums, and a dumpling with the soup on the inside. A storyteller stops with the axe in mid-air and sends
      round his bowl. Beds are to be had in Teaching-the-Scripture Lane, next to the synagogue.
  - id: khanbaliq_drum_tower
    label: Under the Drum Tower
    town: Khanbaliq
    terrain: city
    r: 30
    c: 296
    sleep: true
    sleepCost: 8
    board: true
    desc: The Great Khan's city, ruled out like a chessboard.
    text: >-
      The streets are so straight that from one gate you can see a cart enter at the other. Money here is mulberry paper,
      and people bring it to market in barrows. The south is lost, and the grain boats have stopped; behind the vermilion
      wall the Great Khan is said to be building a very fine water clock. Your innkeeper asks, softly, for metal.
  - id: liaoyang_white_pagoda
    label: The White Pagoda
    town: Liaoyang
    terrain: temple
    r: 28
    c: 303
    sleep: true
    sleepCost: 6
    board: true
    desc: Sables, ginseng and a heated bed.
    text: >-
      Bronze mirrors are let into all thirteen storeys, so that hunters coming out of the forest can see the town wink two
      days off. They bring sables, and roots shaped like little men, tied with red thread to stop them running away. At
      the guest-house a dozen strangers sleep in a row on one brick shelf, with the kitchen flue passing through it.
  - id: kaesong_south_gate
    label: The South Gate
    town: Kaesong
    terrain: city
    r: 32
    c: 306
    sleep: true
    sleepCost: 7
    board: true
    desc: The capital of Goryeo, under its pine mountain.
    text: >-
      The Red Turbans burned it six years ago, and it smells of fresh-sawn pine. Even the pickle bowls are the green of a
      kingfisher's wing. The King has left government to a monk and sits all day before a portrait of his dead queen,
      helping it to rice. Travellers leave their shoes outside and lie on a warm floor of oiled paper.
    textVariants:
      - flag: cathay_type_recast
        text: >-
          New roofs climb the pine mountain, and the inn floors are as warm as ever. In a shed by the gate, monks are setting
          bronze letters in wax and pulling page after page. The neighbours eat with wooden spoons, and come by to point out
          which words used to be theirs.
  - id: happo_harbour
    label: The Khan's Slipways
    town: Happo
    terrain: harbour
    r: 34
    c: 308
    sleep: true
    sleepCost: 6
    board: true
    desc: The crossing for Japan.
    text: >-
      Kublai built nine hundred ships here to take Japan, and the hills have only just got their trees back. Women dive off
      the rotten slipways for abalone and come up whistling. The ferry waits on the weather and the pirates; meanwhile there
      is a mat for you in a hut roofed with the stern of a flagship.
  - id: suruga_pine_shore
    label: The Pine Shore
    town: Suruga
    terrain: village
    r: 35
    c: 318
    sleep: true
    sleepCost: 6
    board: true
    desc: Black sand, salt kilns and the mountain.
    text: >-
      The eastern highway runs along the beach, between the pines and the surf. You look for Fuji among the clouds, and
      are told to look higher. Pilgrims in white are buying straw sandals, five pairs each, from a woman who also lets
      rooms. Beyond the breakers, she says, there is no other country at all; her husband went to see.

vendors:
  - {id: cathay_samarkand_stall, name: The Glaze-Grinder's Shelf, node: samarkand_iron_gate, greeting: '"Blue jars for drinking, blue jars for throwing. Do try to remember which."', stock: [{item: potion}, {item: potion_greater}, {item: flashbang}, {item: kite_shield}]}
  - {id: cathay_kashgar_stall, name: The Barber's Other Basket, node: kashgar_sunday_market, greeting: '"North road or south? For the south, take two."', stock: [{item: potion}, {item: potion_greater}, {item: magic_shield}]}
  - {id: cathay_kucha_stall, name: The Varnisher's Bench, node: kucha_lute_yard, greeting: '"Flick the bottle. Hear that? A sound one is just under the fifth."', stock: [{item: potion}, {item: potion_greater}, {item: flashbang}]}
  - {id: cathay_suzhou_stall, name: The Root Factor, node: suzhou_rhubarb_sheds, greeting: '"These on the left have no rhubarb in them. They cost more."', stock: [{item: potion_minor}, {item: potion}, {item: potion_greater}]}
  - {id: cathay_karakorum_stall, name: The Cart of Old Tribute, node: karakorum_tortoise, greeting: '"A king of Armenia left that. We have been using it for curds."', stock: [{item: potion_greater}, {item: kite_shield}, {item: magic_shield}]}
  - {id: cathay_etzina_stall, name: The Postmaster's Locker, node: etzina_post, greeting: '"If you hear bells, get behind the counter with me."', stock: [{item: potion}, {item: potion_greater}, {item: flashbang}]}
  - {id: cathay_liangzhou_stall, name: The Parting-Gift Shop, node: liangzhou_wine_tower, greeting: '"Has no friend come to weep for you? My nephew is free until noon."', stock: [{item: potion}, {item: potion_greater}, {item: potion_superior, limit: 2}]}
  - {id: cathay_kaifeng_stall, name: The Firework Widow, node: kaifeng_night_market, greeting: '"Leave the lantern outside, there''s a lamb."', stock: [{item: flashbang}, {item: potion}, {item: potion_greater}]}
  - {id: cathay_khanbaliq_stall, name: The Palace Back Door, node: khanbaliq_drum_tower, greeting: '"From the imperial dispensary. It will not be missed; everyone there is packing."', stock: [{item: potion_greater}, {item: potion_superior}, {item: flashbang}, {item: magic_shield}]}
  - {id: cathay_liaoyang_stall, name: The Root-Hunter's Sledge, node: liaoyang_white_pagoda, greeting: '"I stalked that one for three summers. Sip it."', stock: [{item: potion_greater}, {item: potion_superior, limit: 3}]}
  - {id: cathay_kaesong_stall, name: The Green Bottle Shop, node: kaesong_south_gate, greeting: '"The medicine is what it is. But look at the bottle!"', stock: [{item: potion}, {item: potion_greater}, {item: flashbang}]}
  - {id: cathay_happo_stall, name: The Divers' Tub, node: happo_harbour, greeting: '"All off the bottom of the bay, and the corks held."', stock: [{item: potion_greater}, {item: kite_shield}, {item: magic_shield}]}
  - {id: cathay_suruga_stall, name: The Sandal Stall, node: suruga_pine_shore, greeting: '"Going up? One for the knees and one for the breath."', stock: [{item: potion}, {item: potion_greater}, {item: potion_superior, limit: 2}]}

quests:
  - id: cathay_silver_tree
    title: The Angel's Wind
    arc: By the Way
    level: 17
    activateNode: karakorum_tortoise
    waypointNode: karakorum_tortoise
    gate: {levelMin: 14}
    desc: A goldsmith of Paris built the Khans a silver tree that poured drink. His great-granddaughter wants it working for her wedding.
    hint: Look at the silver tree in Karakorum.
    action: Inspect the silver tree
    rumor: A bride at Karakorum will not be married until an angel blows his trumpet, and the mutton is getting on.
    bits:
      - kind: choice
        prompt: >-
          The bride has red hair and one word of French, which is what her great-grandfather said when he hit his thumb. He
          built this tree for the Khan: the angel blew, and four lions ran with mare's milk. "It went by itself," she says.
          "By art. My man's family say we are liars." Among the roots you find a hatch, a stool, and a pipe with tooth
          marks on it. The bellows never worked. There was always a man inside.
        options:
          - id: blow
            label: Get in quietly, shut the hatch, and blow.
            bits:
              - kind: skill_check
                stat: CON
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'The angel lets out a blast that scatters horses for a mile. You keep it up through every toast. Next morning the bride pays you to teach her small brother.'}
                  - {kind: reward, gold: 300}
                onFail:
                  - {kind: narrative, msg: 'You breathe in first, and get a century of moths. The angel coughs, wheezes and calls for water. The groom''s family agree that no mere machine could be so lifelike, and a boy is found to carry on the work.'}
                  - {kind: damage, amount: 20}
              - {kind: flag_write, set: [cathay_tree_pours]}
          - id: mend
            label: Buy two ox hides and build the bellows that he should have built.
            bits:
              - {kind: cost, gold: 250}
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'It wants a valve, and that is all. The trumpet goes up, the lions gush, and the bride flings open the hatch before both families to show them an empty stool. She says her word of French, reverently.'}
              - {kind: flag_write, set: [cathay_tree_pours]}
              - {kind: reward, xp: 250}
          - id: show
            label: Show her the stool.
            bits:
              - {kind: narrative, msg: 'She fits her own teeth to the marks. "So he fooled the lord of the whole earth," she says slowly, and goes off to tell her in-laws, who think it a far better pedigree. The tree is left to the sparrows.'}
      - {kind: reward, xp: 450}
  - id: cathay_bronze_letters
    title: The Missing Word
    arc: By the Way
    level: 18
    activateNode: kaesong_south_gate
    waypointNode: kaesong_south_gate
    gate: {levelMin: 15}
    desc: The monks of Kaesong print with bronze letters, and something has been eating them.
    hint: Ask at the printing shed by the South Gate of Kaesong.
    action: Look into the printing shed
    rumor: Kaesong is running out of needles, hinges and scripture, and a nun there knows why.
    bits:
      - kind: choice
        prompt: >-
          "I made it out of cold rice," says the nun. "For company. I gave it a needle." The thing asleep in the printing shed
          is now the size of an ox, with a trunk, and has eaten the bronze type from which the monks were printing the sayings
          of the masters. It is a bulgasari, and lives on metal. Where its flank has rubbed the wall you can read, quite
          clearly, DESIRE NOTHING.
        options:
          - id: fight
            label: Get the letters back out of it by force.
            bits:
              - kind: combat
                key: cathay_bulgasari
                onWin:
                  - {kind: narrative, msg: 'It bursts like a money-box. The monks are on their knees for days, sorting, and the nun picks one grey crumb of rice out of the heap and puts it in her sleeve.'}
                onLose:
                  - {kind: narrative, msg: 'It sucks the buckles off you and ambles away to the mountains. The abbot goes from door to door begging spoons to melt.'}
                  - {kind: flag_write, set: [cathay_type_recast]}
          - id: lure
            label: Lead it off to the iron hills with a trail of nails, and beg new bronze from the neighbours.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'The nun walks beside it the whole way, telling it to be good. You leave it with its face in a cliff of ore. Back in town, the street has already turned out its spoons for the furnace.'}
              - {kind: flag_write, set: [cathay_type_recast]}
              - {kind: reward, xp: 400}
      - {kind: narrative, msg: 'The nun pays you with her dowry, which she had hidden from it.'}
      - {kind: reward, xp: 550, gold: 400}

monsters:
  - {id: cathay_bulgasari, name: Bulgasari, desc: 'A rice-paste pet that has been fed on metal, and bristles with small print.', shape: bear, tier: deadly, ac: 19, hp: 230, atk: 12, dmgCount: 4, dmgDie: 10, dmgFlat: 5, phases: [{hp: 170, trait: extra_attack, text: 'It swallows the door hinges, and comes on faster.'}], trophy: {name: Half-Digested Proverb, sell: 60}}
