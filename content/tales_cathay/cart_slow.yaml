places:
  - id: cart_slow_gate
    label: The Ramp at Cart-Slow
    town: Karashahr
    terrain: city
    r: 27
    c: 266
    sleep: true
    sleepCost: 7
    board: true
    desc: The kingdom that the pilgrims' book calls Cart-Slow.
    text: >-
      Outside the gate five hundred Buddhist monks are dragging a cart of bricks up a sand ridge, calling on the
      Bodhisattva at every heave. Their portraits are posted in the inn, in case they run. Anyone bald is wise to wear a
      hat. Above the roofs rises the scaffolding of a palace for the King's three Preceptors.
    textVariants:
      - flag: cathay_cart_unmasked
        text: >-
          The brick cart stands where it was dropped, with beans climbing it. Monks and Daoists are rebuilding two temples from
          one heap and borrowing each other's ladders. The inn has a new tiger-skin rug.
      - flag: cathay_cart_pupils
        text: >-
          A tiger, a deer and a goat are pulling the brick cart up the ridge, to rebuild the monastery. An old woman walks
          behind, hearing their lessons. The innkeeper has taken down the monks' portraits and sold them to the sitters.
      - flag: cathay_cart_emptied
        text: >-
          The ridge is empty, and so are the monks' sheds. Courtiers in silk are trying to move the brick cart. It still rains
          whenever the Preceptors say, and the innkeeper lowers his voice to ask whether you met five hundred old friends of his on the road.
  - id: three_pure_ones_abbey
    label: The Abbey of the Three Pure Ones
    terrain: temple
    r: 27
    c: 266
    desc: A Daoist abbey under new management.
    text: >-
      Three clay gods sit above a table of buns. The tale is that three pilgrims once sat in their places and ate the offerings.
      The novices know no scripture. There are claw marks on the abbot's door, and the lower leaves of all the shrubs are gone.
  - id: bosten_rain_altar
    label: The Rain Altar
    town: Lake Bosten
    terrain: temple
    r: 28
    c: 267
    desc: A tower of thirty feet, among the reeds.
    text: >-
      Flags of the twenty-eight constellations hang round a platform above the lake. Five great jars stand ready, each with a
      willow twig afloat in it. The clouds here have a trodden look, and now and then a face peers over the edge of one.
  - id: iron_gate_ground
    label: The Execution Ground
    town: The Iron Gate
    terrain: arena
    r: 28
    c: 266
    desc: Raked sand in the mouth of a gorge, with seats.
    text: >-
      The gorge is so narrow that the kingdom closes it with a door. Just inside are a block, a post and a cauldron that would
      hold a camel. The headsman grows melons along the wall.
vendors:
  - {id: cathay_cart_stall, name: The Hat and Physic Shop, node: cart_slow_gate, greeting: '"Hats are sold out. For everything else that can happen to you here, this shelf."', stock: [{item: potion_greater}, {item: potion_superior}, {item: flashbang}]}

people:
  - id: brother_huiming
    name: Brother Huiming
    occupation: Lead monk on the brick cart
    node: cart_slow_gate
    when: {notFlags: [cathay_cart_emptied]}
    desc: A broad, mild man with a groove in his shoulder.
    impartial:
      - '"All things are impermanent. I say it to the hill each morning."'
      - '"There were two thousand of us. I do the names while I walk."'
    questActive:
      - '"Please do not be fried on our account."'
      - '"We are all praying for you. It did not work for the rain, I should say."'
    friendly:
      - '"I try to wish the tiger well. I have got as far as his tail."'
      - '"What I should like is to sit down and think about nothing. I trained for it."'
    dearFriend:
      - '"I have put you in with the names. At the living end."'
      - '"In some other life I shall be your mule, and you will find me very willing."'
    once:
      - {id: meets, text: '"Excuse my not bowing; it would roll back. Huiming, of the Monastery of Deep Wisdom. That is it in the cart."'}
      - {id: free, when: {flags: [cathay_cart_unmasked]}, text: '"I said the office for the three of them. I was the only one who came. They did bring the rain, you know."'}
      - {id: pupils, when: {flags: [cathay_cart_pupils]}, text: '"I showed the tiger how to pad the rope. He had not asked, but I could see where it was going to rub."'}
  - id: abbess_qingjing
    name: Abbess Qingjing
    occupation: The rightful Daoist, now sweeping
    node: three_pure_ones_abbey
    desc: Ninety years old, with a broom, and not in the least put out.
    impartial:
      - '"Feet."'
      - '"Water takes the lowest place. It gets into everything from there."'
    questActive:
      - '"You are trying very hard. Well, it may pass."'
      - '"The thunder is real. They stole it."'
    friendly:
      - '"Three teachings, one dustpan."'
      - '"Sit. No, you are still doing something. There."'
    dearFriend:
      - '"I had the pill of long life once. It rolled under that cupboard. I know where it is if I want it."'
      - '"You may hold the broom."'
    once:
      - {id: meets, text: '"I was abbess. Then three gentlemen came who could do tricks. One moults." She shows you the dustpan.'}
      - {id: gone, when: {flags: [cathay_cart_emptied]}, text: '"Five hundred over the pass, and not a bowl left behind. The gentlemen are hauling their own bathwater. I can wait."'}

monsters:
  - id: cathay_tiger_strength
    name: Great Immortal Tiger Strength
    desc: Preceptor of the realm. The thunder is his by right of examination, and the teeth by birth.
    shape: cat
    tier: deadly
    ac: 19
    hp: 270
    atk: 13
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 5
    phases: [{hp: 265, trait: extra_attack, text: 'His robe splits down the stripes, and he reaches up for a thunderbolt.'}]
    trophy: {name: Chewed Thunder Tablet, sell: 95}

items:
  - {id: cathay_cart_rope, name: Length of the Cart Rope, type: keepsake, desc: 'Polished like horn by twenty years of one shoulder.'}

quests:
  - id: cathay_cart_1
    title: Five Hundred in Harness
    arc: The Wager at Cart-Slow
    source: Journey to the West
    level: 20
    npc: brother_huiming
    activateNode: cart_slow_gate
    waypointNode: cart_slow_gate
    gate: {levelMin: 17}
    desc: Three wonder-workers have the King's ear, and the monks of the kingdom are their slaves.
    hint: Speak to the monks on the ramp at Karashahr.
    action: Stop the brick cart
    rumor: The King at Karashahr will free five hundred monks if anyone can beat his three Preceptors. The loser is generally fried.
    bits:
      - kind: choice
        prompt: >-
          "There was a drought," says the monk at the front. "We prayed, and nothing. Then three magicians, Tiger Strength, Deer
          Strength and Goat Strength, made it pour. The King named them his Preceptors and gave us to them. It happened in the
          Monkey King's time too, but our kings do not read." Anyone may challenge them for the monks' freedom: rain-making,
          guessing and boiling oil, best of three. One has only to get the King's attention.
        options:
          - id: smash
            label: Pick up the cart and throw it over the ridge.
            bits:
              - kind: skill_check
                stat: STR
                dc: 18
                onPass:
                  - {kind: narrative, msg: 'It comes down in the palace lily pond. A chamberlain runs out to take your challenge, and pays you not to do it again.'}
                  - {kind: reward, gold: 400}
                onFail:
                  - {kind: narrative, msg: 'You get it as high as your chest, and the tailboard opens. The King comes out in person to watch you being dug up, and accepts your challenge as soon as your mouth is clear.'}
                  - {kind: damage, amount: 30}
          - id: haul
            label: Take a place on the rope, haul to the palace door, and listen on the way.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'Slaves see everything. By the top you know that Goat Strength keeps something cold in a jar, and feeds it on snow, and takes it with him whenever he bathes. You hand in your challenge with the bricks.'}
              - {kind: flag_write, set: [cathay_cart_gossip]}
      - {kind: favor, npc: brother_huiming, add: 1}
      - {kind: reward, xp: 600}
      - {kind: unlock, quests: [cathay_cart_2, cathay_cart_3, cathay_cart_4]}
  - id: cathay_cart_2
    title: Four Strokes of the Tablet
    arc: The Wager at Cart-Slow
    source: Journey to the West
    level: 20
    activateNode: bosten_rain_altar
    waypointNode: bosten_rain_altar
    gate: {questsDone: [cathay_cart_1]}
    desc: Tiger Strength has the weather at his call.
    hint: Meet Tiger Strength at Lake Bosten, south-east of Karashahr.
    action: Contend for the rain
    bits:
      - kind: choice
        prompt: >-
          Tiger Strength bangs his tablet once for wind and twice for cloud. It works. Climbing a flagpole, you put your head
          through the overcast and find the gods of weather: Granny Wind with her bag, the Cloud Boy, the Duke of Thunder, four
          dragons holding their water. "We don't care for him either," says Granny, "but the summons is in order." Below, the
          tablet goes up for the third stroke. Whoever is on the altar when the rain falls wins.
        options:
          - id: flaw
            label: Ask to see the summons.
            bits:
              - kind: skill_check
                stat: INT
                dc: 18
                onPass:
                  - {kind: narrative, msg: 'It says today, but gives no hour. Granny ties up her bag with a whoop. Tiger Strength bangs until he splits the table, under a blazing sun; you stroll up, raise one finger, and the lake comes over the road.'}
                  - {kind: counter, name: cathay_cart_wins, add: 1}
                  - {kind: reward, xp: 300}
                onFail:
                  - {kind: narrative, msg: 'It is beautifully drawn up. You are still on the second page, at the top of a wet pole, when the Duke of Thunder says, "Sorry about this." The round goes to the Preceptors.'}
                  - {kind: damage, amount: 36}
          - id: tip
            label: Burn enough incense to treat them all to a long lunch.
            bits:
              - {kind: cost, gold: 700}
              - {kind: narrative, msg: 'The sky clears from the middle outwards. "The dragons are not at home," Tiger Strength tells the King. They come back in the middle of your turn, somewhat flushed, and rain in all directions.'}
              - {kind: counter, name: cathay_cart_wins, add: 1}
          - id: fields
            label: Let him have the round, if they will drop it on the villages that really need it.
            bits:
              - {kind: narrative, msg: 'A few drops fall on the altar, enough to beat you. The rest goes off north in a black wall, to farms that could never afford a Preceptor. Granny Wind says that she will remember your face.'}
              - {kind: flag_write, set: [cathay_cart_granny]}
      - {kind: flag_write, set: [cathay_cart_rain]}
      - {kind: reward, xp: 700}
      - {kind: if, when: {flags: [cathay_cart_chest, cathay_cart_oil]}, then: [{kind: unlock, quests: [cathay_cart_5]}]}
  - id: cathay_cart_3
    title: What Is in the Chest
    arc: The Wager at Cart-Slow
    source: Journey to the West
    level: 20
    npc: abbess_qingjing
    activateNode: three_pure_ones_abbey
    waypointNode: three_pure_ones_abbey
    gate: {questsDone: [cathay_cart_1]}
    desc: Deer Strength can see through wood.
    hint: Meet Deer Strength at the Abbey of the Three Pure Ones, in Karashahr.
    action: Guess what is in the chest
    bits:
      - kind: choice
        prompt: >-
          The King has hidden something in a red lacquer chest with his own hands. Deer Strength glances at it, nostrils
          trembling. "A peach," he says, "as big as a bowl." From the King's face, it is. You must give a different answer, and
          be right, before the incense burns down. The old woman sweeping round the chest knocks it with her broom, and you
          notice that the back panel is loose.
        options:
          - id: eat
            label: Pace behind the chest, deep in thought, and eat the peach.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 17
                onPass:
                  - {kind: narrative, msg: '"A peach stone," you say, indistinctly. The lid is lifted. "But I put it in myself," says the King, turning the wet thing over and over, and awards you the round with a frightened look at the ceiling.'}
                  - {kind: counter, name: cathay_cart_wins, add: 1}
                  - {kind: reward, xp: 300}
                onFail:
                  - {kind: narrative, msg: 'The King looks round, and you swallow everything. By the time a guard has thumped the stone out of you the incense is ash.'}
                  - {kind: damage, amount: 28}
          - id: ask
            label: Never mind winning; ask the old woman what she thinks.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: '"An orchard," she says. The King cannot see it, and you lose the round. Afterwards she tells you that she is the true abbess, and that the three got their magic by listening under her window, on four legs.'}
              - {kind: flag_write, set: [cathay_cart_window]}
      - {kind: flag_write, set: [cathay_cart_chest]}
      - {kind: favor, npc: abbess_qingjing, add: 1}
      - {kind: reward, xp: 700}
      - {kind: if, when: {flags: [cathay_cart_rain, cathay_cart_oil]}, then: [{kind: unlock, quests: [cathay_cart_5]}]}
  - id: cathay_cart_4
    title: A Bath in Oil
    arc: The Wager at Cart-Slow
    source: Journey to the West
    level: 20
    activateNode: iron_gate_ground
    waypointNode: iron_gate_ground
    gate: {questsDone: [cathay_cart_1]}
    desc: Goat Strength bathes in boiling oil, and invites you to join him.
    hint: Meet Goat Strength at the Iron Gate, a step south of Karashahr.
    action: Approach the cauldron
    bits:
      - kind: choice
        prompt: >-
          The headsman drops in a dumpling, and it comes up black. Goat Strength folds his robe, climbs into the cauldron, and
          does a little backstroke. He washes his beard. He asks if someone could put on another log. Whichever of you stays in
          longer takes the round, and the King has had his chair moved closer.
        options:
          - id: dragon
            label: Roll up your sleeve and feel about for the cold thing from his jar.
            when: {flags: [cathay_cart_gossip]}
            why: The monks on the rope might have told you his secret.
            bits:
              - {kind: narrative, msg: 'Coiled under the pot is a frost dragon as small as an eel, hand-reared. You tuck it into your shirt. Goat Strength leaves the cauldron vertically, smelling of dinner, and you lie in it for a quarter of an hour with your teeth chattering.'}
              - {kind: counter, name: cathay_cart_wins, add: 1}
              - {kind: reward, xp: 300}
          - id: bathe
            label: Get in.
            bits:
              - kind: skill_check
                stat: CON
                dc: 19
                onPass:
                  - {kind: narrative, msg: 'There is one cool spot, just where he is sitting. You get a hip into it and lean. Inch by inch, with the greatest courtesy on both sides, you move him over into the hot, and he screams first.'}
                  - {kind: counter, name: cathay_cart_wins, add: 1}
                  - {kind: reward, xp: 400}
                onFail:
                  - {kind: narrative, msg: 'You are in and out so quickly that some of the court miss it. Brother Huiming has already begun your funeral address.'}
                  - {kind: damage, amount: 40}
          - id: yield
            label: Concede, and use the time to find a way through the Iron Gate.
            bits:
              - {kind: narrative, msg: 'The court hoots, and Goat Strength does a somersault. While all eyes are on him you try the little side door that the goatherds use, and leave it on the latch.'}
              - {kind: flag_write, set: [cathay_cart_door]}
      - {kind: flag_write, set: [cathay_cart_oil]}
      - {kind: reward, xp: 700}
      - {kind: if, when: {flags: [cathay_cart_rain, cathay_cart_chest]}, then: [{kind: unlock, quests: [cathay_cart_5]}]}
  - id: cathay_cart_5
    title: The King Makes Up His Mind
    arc: The Wager at Cart-Slow
    source: Journey to the West
    level: 20
    npc: brother_huiming
    activateNode: cart_slow_gate
    waypointNode: cart_slow_gate
    gate: {questsDone: [cathay_cart_2, cathay_cart_3, cathay_cart_4]}
    desc: Three rounds are played. The King agrees with whoever spoke last.
    hint: Hear the verdict at the ramp in Karashahr.
    action: Hear the verdict
    bits:
      - kind: if
        when: {countMin: [{path: cathay_cart_wins, min: 2}]}
        then:
          - {kind: narrative, msg: 'The King declares you the winner and hands over the stakes. He has the monks'' pardon on his knee and the seal in the air when Tiger Strength coughs.'}
          - {kind: reward, gold: 400}
        else:
          - {kind: narrative, msg: 'The King declares you the loser, and you are given the customary bamboo. He is wondering aloud whether he might free a few monks anyway, when Tiger Strength coughs.'}
          - {kind: damage, amount: 28}
      - kind: choice
        prompt: >-
          "Free one monk," says the Preceptor, "and it never rains here again." The seal goes back in its box. Five hundred
          monks, who had begun to straighten up, bend down and feel for the rope. Tiger Strength is so angry that his whiskers
          have come out, and under the hem of his robe something striped is beating the dust.
        options:
          - id: fight
            label: Stand on the tail.
            bits:
              - kind: combat
                key: cathay_tiger_strength
                onWin:
                  - {kind: narrative, msg: 'A yellow tiger lies dead on the ramp. A deer and a goat bolt, and the royal hounds pull them down. The King weeps until evening, then blows his nose and seals the pardon.'}
                onLose:
                  - {kind: narrative, msg: 'He stands roaring over you in his own skin, halfway down the ramp, with his brothers bleating behind him. The monks let go of the rope. You roll clear; the cart kills all three, and the King seals the pardon.'}
              - {kind: flag_write, set: [cathay_cart_unmasked]}
          - id: teacher
            label: Fetch the old woman with the broom, and have her call the roll of her class.
            when: {flags: [cathay_cart_window]}
            why: You have not learned who taught them.
            bits:
              - {kind: narrative, msg: '"Stripes. Twigs. Nuisance." Three robes sink to the ground, with animals in them. "You left before I taught what the magic is for," she says, and takes the tiger by the ear. The rain will continue, as homework. The King seals everything in reach.'}
              - {kind: flag_write, set: [cathay_cart_pupils]}
              - {kind: reward, xp: 500}
          - id: flee
            label: Bow, and smuggle the monks out through the Iron Gate tonight.
            bits:
              - {kind: time, hours: 3}
              - kind: if
                when: {flags: [cathay_cart_door]}
                then: [{kind: narrative, msg: 'The goatherds'' door is still on the latch.'}]
                else: [{kind: narrative, msg: 'The gate is locked, and you crack a rib lifting it off its pins.'}, {kind: damage, amount: 28}]
              - kind: if
                when: {flags: [cathay_cart_granny]}
                then:
                  - {kind: narrative, msg: 'Tiger Strength calls for lightning to see you by, and Granny Wind sends him fog. The monks go through hand in hand. Huiming is last, and looks back at the town where he was born.'}
                  - {kind: reward, xp: 500}
                else:
                  - {kind: narrative, msg: 'Tiger Strength''s hail finds you at the three hundredth monk. You stand in the doorway with a cauldron lid over the rest as they pass, and your arms are black for a month. Huiming goes last, into exile, carrying one brick.'}
                  - {kind: damage, amount: 32}
              - {kind: flag_write, set: [cathay_cart_emptied]}
      - {kind: narrative, msg: 'The monks have cut up their rope, a span to each. One is left on your pack, with what they had saved towards a bell.'}
      - {kind: favor, npc: brother_huiming, add: 1}
      - {kind: favor, npc: abbess_qingjing, add: 1}
      - {kind: reward, xp: 900, gold: 500, items: [cathay_cart_rope]}

epilogues:
  - id: cathay_cart_epilogue
    title: Cart-Slow
    passages:
      - {flag: cathay_cart_unmasked, text: 'It rains in Cart-Slow when it happens to. Monks and Daoists dig a canal together, and the King orders the whole affair written down, and means to read it.'}
      - {flag: cathay_cart_pupils, text: 'After sixty years of bricks the goat becomes a real immortal, to general surprise. The tiger is said to be close.'}
      - {flag: cathay_cart_emptied, text: 'The Monastery of Deep Wisdom is refounded beyond the pass, in a dry place, without one wheeled thing on the premises. The Preceptors have begun to look thoughtfully at the Confucians.'}
