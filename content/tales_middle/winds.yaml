places:
  - id: lipari_harbour
    label: Lipari
    town: Lipari
    terrain: harbour
    r: 31
    c: 194
    desc: Pumice, capers and captains waiting for a wind.
    text: >-
      Stones float in the harbour, and the beach is black glass. Every house has a weathercock, and no two agree. Captains come
      here from all over the sea to beg a breeze from the next island, and sit in the Caper Bush rehearsing what they will say.
      Some of their boats have been patched so often that they look quilted.
    sleep: true
    sleepCost: 6
    board: true
  - id: aeolia_isle
    label: The Floating Island
    terrain: castle
    r: 31
    c: 195
    desc: A wall of bronze on a cliff, usually about here.
    text: >-
      The island is not attached to anything, and you have to row after it. A bronze wall runs right round the top. Inside, the Steward
      of the Winds is always at dinner with his wife and family, and there is a fine smell of
      roast meat. From under the floor comes a noise like a kennel.
  - id: cape_column
    label: The Cape of the Column
    town: Crotone
    terrain: ruins
    r: 30
    c: 197
    desc: What is left of a temple, and the last sweet water in Calabria.
    text: >-
      Sailors have always put in under Hera's temple to fill their casks, and each crew has taken away a bit of it for ballast. The spring
      comes up among the fallen drums. The marble is scratched all over with what they thought of their captains.
  - id: laestrygon_cove
    label: The Quiet Cove
    town: Leuca
    terrain: cave
    r: 30
    c: 198
    desc: The best natural harbour in Italy, and always empty.
    text: >-
      Two cliffs lean together and leave a gap one ship wide. Within, the water is white and still, without a ripple in any weather. There is a
      well-made road, with ruts about twelve feet apart. Along the top of the cliff somebody has set out boulders in a row, graded by size.
  - id: corfu_fire_point
    label: The Fire on the Point, Corfu
    town: Corfu
    terrain: harbour
    r: 30
    c: 199
    desc: Olives, cypresses, and a beacon kept by one woman.
    text: >-
      The olives come down to the water, and the inn has its tables under them. Out on the point is a ring of black stones. A fire has been lit there
      every night for nine years, and the hill behind it is bare of everything that one woman could cut and carry.
    textVariants:
      - {flag: middle_wind_loosed, text: 'Grass is growing in the ring of black stones, and seedling pines on the hill. The Patience lies bottom up in a garden, with hens under her. In the evening a small west wind goes round the inn tables, like a dog that once belonged to someone there.'}
      - {flag: middle_wind_sold, text: 'A stone lighthouse is going up on the point, with the lion of Saint Mark over the door. Venetian galleys go by under full sail while the fishing boats lie becalmed beside them. Nobody at the inn will sit with you.'}
      - {flag: middle_wind_kept, text: 'An oxhide bag hangs in the porch of the house on the point. When a Corfu boat is overdue, its women walk out there with a few eggs, and the string is eased a little. The inn under the olives is full of husbands, home earlier than they had intended.'}
    sleep: true
    sleepCost: 5
    board: true

vendors:
  - id: middle_lipari_chandler
    name: The Pumice Cutter
    node: lipari_harbour
    greeting: '"The flashbangs are fresh from the mountain this morning. Carry them level."'
    stock: [{item: potion}, {item: potion_greater}, {item: flashbang}]
  - id: middle_corfu_press
    name: The Oil Press
    node: corfu_fire_point
    greeting: '"Rub it on or drink it. My grandfather did both, and we had to ask him to die."'
    stock: [{item: potion_minor}, {item: potion}, {item: potion_greater}]

people:
  - id: aeolus
    name: Aeolus
    occupation: Steward of the Winds
    desc: A large, hospitable man with a napkin. He would like one of his presents to arrive.
    node: aeolia_isle
    impartial: ['"Sit! Tell me about a war. We get no news, only weather."', '"That is just the North-Easter. He throws himself at the door about this time."']
    questActive: ['"Silver cord, nine turns and a hitch. A child could leave it alone."', '"I never help the same man twice. It annoys the people upstairs."']
    friendly: ['"We were off Sardinia last week. My wife likes a change of view."', '"The West is my favourite. She brings things in and lays them on the step."']
    dearFriend: ['"If your hat ever blows off, my dear, just stand still. It will be brought back."', '"I was short with that Ithacan, the second time. He sat by the doorpost, there. I think of it at meals."']
    once:
      - {id: meet, text: '"Aeolus! I keep the winds. You have the look of a person who can leave a parcel shut, and I have been waiting for one since Odysseus."'}
      - {id: arrived, when: {flags: [middle_bag_held]}, text: '"Shut? All the way? Mother, children, put down your forks. It got there!"'}
      - {id: again, when: {flags: [middle_bag_opened]}, text: '"Do not tell me. They all came in together at three in the morning, covered in Greece."'}
  - id: lemonia
    name: Kyra Lemonia
    occupation: Keeper of the fire
    desc: Wife of the captain of the Patience. She has forearms like a woodcutter's, being one.
    node: corfu_fire_point
    impartial: ['"If you''re walking that way, carry this."', '"Olive burns longest. Fig only smokes and makes you cry, and I can do without that."']
    questActive: ['"Hold that thing away from my fire."', '"Nails, he went for. To Otranto. It''s seventy miles."']
    friendly: ['"The barber asked me to marry him, in the fifth year. I said bring some wood and we''ll see. He brought one load."', '"Eat. It''s only greens, but they came from close by."']
    dearFriend: ['"Nine years I worked on what I''d say to him. I''ll do it for you some time. It takes an hour."', '"When you''re at sea I look at the weather. I thought I''d finished with taking on new people."']
    once:
      - {id: meet, text: '"Lemonia. That''s my fire. It''s for Stamatis of the Patience, who could get lost in a bath."'}
      - {id: sold, when: {flags: [middle_wind_sold]}, text: '"I hope it was a good price. There''s some on this coast would like to know what they fetched."'}
      - {id: home, when: {flags: [middle_wind_loosed]}, text: '"He goes to the well and I tie a string to him. He forgot the nails, you know."'}

monsters:
  - id: middle_laestrygon_wife
    name: The Laestrygonian's Wife
    desc: As tall as a headland, in an apron. She takes sailors with a fish spear, several at a time.
    shape: giant
    tier: deadly
    ac: 16
    hp: 225
    atk: 12
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 14
    phases: [{hp: 80, trait: wind_up, text: 'She runs her hand along the row of boulders, and picks one from the large end.'}]
    trophy: {name: Thimble Like a Bucket, sell: 55}

items:
  - {id: middle_wind_bag, name: Oxhide Bag of Winds, type: quest, desc: It is tight as a drum and keeps trying to get under the bench.}
  - {id: middle_silver_cord, name: Silver Cord of Aeolus, type: keepsake, desc: 'Whichever way the wind is about to blow, the loose end is pointing there already.'}

quests:
  - id: middle_winds_1
    title: Do Not Open
    arc: The Oxhide Bag
    source: The Odyssey
    level: 14
    npc: aeolus
    activateNode: aeolia_isle
    waypointNode: aeolia_isle
    gate: {levelMin: 11}
    rumor: A Corfu captain at Lipari, nine years out on a two-day voyage, needs a passenger to sit on a bag. Apply at the floating island.
    desc: Aeolus has tied up every contrary wind in a bag, so that Captain Stamatis can get home. It has been tried before.
    hint: Row out to the floating island, a step east of Lipari.
    action: Take charge of the bag
    bits:
      - kind: choice
        prompt: >-
          "Every wind but the West," says Aeolus, kneeling on it. "She will blow you to Corfu. I did this for Odysseus, and his crew thought that it was gold, and
          had it open in sight of his own chimneys. So this time a stranger shall carry it."


          Captain Stamatis kisses his hand. Far below, twelve ragged men are looking up from the Patience. They have not been paid for nine years. They see you come out of a
          palace with a great bulging sack, tied with silver.
        options:
          - id: truth
            label: Tell the crew exactly what is in it.
            bits:
              - {kind: narrative, msg: '"Wind," says Vlasis, the mate. "A king gave you a bag of wind. With a silver string." He looks round at the others, and they all nod slowly.'}
              - {kind: counter, name: middle_grumbling, add: 1}
          - id: snakes
            label: Tell them that it is full of vipers, for a doctor.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass: [{kind: narrative, msg: 'The Sirocco hisses at just the right moment. You are given the whole stern to yourself, and Vlasis, the mate, passes your dinner along on an oar.'}, {kind: reward, xp: 150}]
                onFail: [{kind: narrative, msg: 'Vlasis, the mate, kept vipers as a boy, and asks what you are feeding them. You say cheese. He says no more, but that night you hear him telling the others what a sack that size would hold in ducats.'}, {kind: counter, name: middle_grumbling, add: 2}]
      - {kind: favor, npc: aeolus, add: 1}
      - {kind: reward, xp: 350, items: [middle_wind_bag]}
      - {kind: unlock, quests: [middle_winds_2]}
  - id: middle_winds_2
    title: Shares
    arc: The Oxhide Bag
    source: The Odyssey
    level: 14
    activateNode: cape_column
    waypointNode: cape_column
    gate: {questsDone: [middle_winds_1]}
    desc: The wind is fair, and the crew of the Patience have nothing to do but think.
    hint: Put in for water at the Cape of the Column, three steps north-east of the floating island.
    action: Join the men at the spring
    bits:
      - kind: choice
        prompt: >-
          They have not touched a rope for three days, and it is bad for them. You find them sitting on a fallen column with their belongings laid out.
          Vlasis has a comb. The cook has a lotus seed, and the boy still has a pig's ear from the island where they were all pigs.


          "Nine years," says Vlasis, "and that's what we walk up the street with. Everywhere we go, somebody gives the captain a present. We're not saying anything. We'd just like to heft it."
        options:
          - id: pay
            label: Pay them something on account, out of your own purse.
            bits:
              - {kind: cost, gold: 300}
              - {kind: narrative, msg: 'They are struck dumb. The cook asks whose head that is on the coins, and is told that he has been dead for years. They spend the evening deciding on shawls for their wives, and forget to look at the bag.'}
              - {kind: counter, name: middle_grumbling, add: -1, min: 0}
              - {kind: reward, xp: 200}
          - id: puff
            label: Ease the cord, and let out a very little.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 16
                onPass: [{kind: narrative, msg: 'A thread of the North Wind goes across the spring and freezes it, with the cook''s hand inside. They chip him out, and believe you.'}, {kind: reward, xp: 200}]
                onFail: [{kind: narrative, msg: 'The temple had two columns when you came. You are dug out from under the other, still holding the cord. "Booby-trapped," says Vlasis. "You don''t do that for nothing."'}, {kind: damage, amount: 22}, {kind: counter, name: middle_grumbling, add: 1}]
          - id: sit
            label: Sit on it, and stare them down.
            bits:
              - {kind: narrative, msg: 'They pack up their things. All that night you hear whispered long division.'}
              - {kind: counter, name: middle_grumbling, add: 1}
      - {kind: reward, xp: 380}
      - {kind: unlock, quests: [middle_winds_3]}
  - id: middle_winds_3
    title: An Excellent Harbour
    arc: The Oxhide Bag
    source: The Odyssey
    level: 14
    activateNode: laestrygon_cove
    waypointNode: laestrygon_cove
    gate: {questsDone: [middle_winds_2]}
    desc: Captain Stamatis has seen a nice place to stop.
    hint: Sail a step east from the cape, to the quiet cove at Leuca.
    action: Go after the shore party
    bits:
      - kind: choice
        prompt: >-
          You begin to see where the nine years went. Stamatis has steered in here while you were eating, because it looked so sheltered, and has sent Vlasis up
          to ask the way from a girl at a well. She was a young giantess, and has fetched her mother.


          The mother is standing across the harbour mouth with her skirt tucked up. She has Vlasis in her apron pocket, and is feeling along the cliff for her fish spear, and
          calling to her husband to put the pan on.
        options:
          - id: fight
            label: Give the bag to the ship's boy, and go up her apron strings.
            bits:
              - kind: combat
                key: middle_laestrygon_wife
                onWin: [{kind: narrative, msg: 'She sits down in the harbour, and the wave carries the Patience out to sea. You swim after with Vlasis by the collar. He is sick, and then says that he has perhaps been hasty about you.'}, {kind: counter, name: middle_grumbling, add: -1, min: 0}]
                onLose: [{kind: narrative, msg: 'She tries a corner of you and throws you back. Vlasis gets out through a hole in the pocket, and the ship slips between her ankles. While you were away, the boy has told everyone that it felt lumpy.'}, {kind: counter, name: middle_grumbling, add: 1}]
          - id: ram
            label: Whistle up the West Wind, and sail between her knees.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 16
                onPass: [{kind: narrative, msg: 'You wait until she bends for the spear. The wind blows her apron over her head, Vlasis drops into the sail, and you are through, with boulders coming down astern like the first drops of a storm.'}, {kind: reward, xp: 600}]
                onFail: [{kind: narrative, msg: 'You are a moment early. A boulder takes off the stern rail, and you throw yourself over the bag. Vlasis, who has had to jump from the pocket, sees what you chose to protect.'}, {kind: damage, amount: 28}, {kind: counter, name: middle_grumbling, add: 1}]
      - {kind: reward, xp: 420}
      - {kind: unlock, quests: [middle_winds_4]}
  - id: middle_winds_4
    title: Near Enough to See the Fire
    arc: The Oxhide Bag
    source: The Odyssey
    level: 14
    activateNode: corfu_fire_point
    waypointNode: corfu_fire_point
    gate: {questsDone: [middle_winds_3]}
    desc: You have not slept since Lipari, and Corfu is in sight.
    hint: Make the last crossing, a step east to Corfu.
    action: Keep the last watch
    bits:
      - kind: choice
        prompt: >-
          There is a fire on the point, and you are near enough to see a woman putting a log on it. Stamatis is crying at the tiller. It is a warm night, with a long easy
          swell, and you have been awake so long that the mast has begun to talk. The bag is very like a bolster.


          The men are lying quiet, with their eyes shut. Have you given them cause to trust you?
        options:
          - id: sleep
            label: Hand the bag to Vlasis, and go to sleep.
            bits:
              - {kind: heal, amount: 60}
              - kind: if
                when: {countMin: [{path: middle_grumbling, min: 1}]}
                then: [{kind: narrative, msg: 'He holds out for nearly a quarter of an hour. You are woken by a voice saying, "I''ll only look."'}, {kind: flag_write, set: [middle_bag_opened]}]
                else: [{kind: narrative, msg: 'You wake to the keel grating. Vlasis is sitting bolt upright with the bag in his arms and a boathook across it, and the cook has a black eye.'}, {kind: flag_write, set: [middle_bag_held]}]
          - id: wake
            label: Stay awake, with a fish hook in your thumb.
            bits:
              - {kind: damage, amount: 5}
              - kind: if
                when: {countMin: [{path: middle_grumbling, min: 3}]}
                then: [{kind: narrative, msg: 'You need not have troubled. They get up all together, without anger, and six of them sit on you while Vlasis picks at the knot.'}, {kind: flag_write, set: [middle_bag_opened]}]
                else:
                  - kind: skill_check
                    stat: CON
                    dc: 15
                    onPass: [{kind: narrative, msg: 'Three times a hand comes creeping over the boards, and three times you wish it good evening. Then there are olive branches overhead, and the keel is on sand.'}, {kind: flag_write, set: [middle_bag_held]}]
                    onFail: [{kind: narrative, msg: 'You stay awake splendidly, and are being congratulated by the King of France, when you notice that your arms are empty.'}, {kind: flag_write, set: [middle_bag_opened]}]
      - kind: if
        when: {flags: [middle_bag_opened]}
        then:
          - {kind: narrative, msg: 'All the weather in the world comes out. You get both hands round the neck of the bag, with one wind left in it, and go overboard. When you have crawled up the beach, the Patience is a speck, going backwards towards Africa.'}
          - {kind: damage, amount: 20}
        else:
          - {kind: favor, npc: aeolus, add: 1}
          - {kind: reward, xp: 200}
      - {kind: favor, npc: lemonia, add: 1}
      - {kind: reward, xp: 420}
      - {kind: unlock, quests: [middle_winds_5]}
  - id: middle_winds_5
    title: What Is Left in the Bag
    arc: The Oxhide Bag
    source: The Odyssey
    level: 14
    npc: lemonia
    activateNode: corfu_fire_point
    waypointNode: corfu_fire_point
    gate: {questsDone: [middle_winds_4]}
    desc: You are on Corfu with a bag that still kicks, and more than one person wants it.
    hint: Carry the bag up to Lemonia's fire.
    action: Go up to the fire
    bits:
      - kind: if
        when: {flags: [middle_bag_opened]}
        then: [{kind: narrative, msg: 'The captain''s wife saw the whole thing. "That was his hat," she says. "I could see the darn." She puts on another log.'}]
        else: [{kind: narrative, msg: 'The captain''s wife has walked down to the water. She looks Stamatis over, tells him that his dinner is cold, and sits down suddenly on the sand. Later she sends for you.'}]
      - kind: choice
        prompt: >-
          A gentleman in black has climbed up behind you. He is the Venetian consul, and he understands that you have some wind. The Republic would find it useful against
          the Genoese, and would pay at once. Aeolus, for his part, only lent it.


          Lemonia pokes the bag with her stick, and it growls. "There's thirty women on this coast with a fire like mine," she says. "I'm not asking. I'm saying there's thirty."
        options:
          - id: loose
            label: Untie it, and tell it to take everybody home.
            bits:
              - kind: if
                when: {flags: [middle_bag_opened]}
                then: [{kind: narrative, msg: 'It is the smallest, the one that dries washing. It goes off south with its nose down. At dawn the Patience comes up the beach and through Lemonia''s fence, with twelve men aboard who have nothing to say.'}]
                else: [{kind: narrative, msg: 'They go up in a column, and scatter. All that week lost ships come in, all over the Greek sea, some with very old crews. Then the winds go home to Aeolus.'}]
              - {kind: flag_write, set: [middle_wind_loosed]}
              - {kind: favor, npc: lemonia, add: 1}
              - {kind: favor, npc: aeolus, add: 1}
          - id: sell
            label: Sell it to Venice.
            bits:
              - kind: if
                when: {flags: [middle_bag_opened]}
                then: [{kind: narrative, msg: 'The consul counts it out on a stone, and has the wind moved into a cask. Lemonia does not watch. She has picked up her axe, and is looking round the hill for something that is left to cut.'}]
                else: [{kind: narrative, msg: 'It goes into the consul''s casks. Vlasis watches the ducats being counted, and turns to the crew. "Gold," he says. "What did I tell you?"'}]
              - {kind: flag_write, set: [middle_wind_sold]}
              - {kind: reward, gold: 450}
          - id: keep
            label: Give it to Lemonia, for the thirty.
            bits:
              - kind: if
                when: {flags: [middle_bag_opened]}
                then: [{kind: narrative, msg: 'One small wind, let out a pinch at a time, can fetch about a boat a month. She draws up a list by length of waiting, and Stamatis comes eighth. "He knows the way now," she says. "He''s seen it."'}]
                else: [{kind: narrative, msg: 'She ties it with her own apron string, in a knot that no sailor will ever undo. The North Wind tries a howl. She gives it one look, and hangs it up next to the garlic.'}]
              - {kind: flag_write, set: [middle_wind_kept]}
              - {kind: narrative, msg: 'The women send up a jar of their best healing oil.'}
              - {kind: favor, npc: lemonia, add: 1}
              - {kind: reward, items: [potion_greater]}
      - {kind: item_remove, name: middle_wind_bag}
      - {kind: narrative, msg: 'The silver cord is left in your hand, with Aeolus''s fee knotted in the end. You lie down under an olive tree, and sleep.'}
      - {kind: time, hours: 3}
      - {kind: reward, xp: 600, gold: 250, items: [middle_silver_cord]}

epilogues:
  - id: middle_winds_end
    title: The Oxhide Bag
    passages:
      - {flag: middle_wind_loosed, text: 'Stamatis never goes to sea again. He tells his travels at the inn, and is believed about everything but the bag.'}
      - {flag: middle_wind_sold, text: 'Venice has a fair wind for a generation. Aeolus makes no complaint, but the tides in Saint Mark''s Square begin to be a little higher.'}
      - {flag: middle_wind_kept, text: 'One by one the fires go out along the coast of Corfu, and the woods grow back. Sailors call the evening breeze there the Lemonia, and do not argue with it.'}
