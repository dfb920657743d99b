places:
  - id: florence_old_market
    label: The Old Market of Florence
    town: Florence
    terrain: city
    r: 26
    c: 191
    desc: Wool, florins and opinions.
    text: >-
      Wet cloth hangs from every loft, and the gutters run blue on one side of the street and red on the other. Bankers sit
      at green tables among the capons and the melons. Before you have crossed the square you have been given a nickname,
      and it reaches the Inn of the Snail ahead of you.
    sleep: true
    sleepCost: 8
    board: true
  - id: certaldo_hill
    label: Certaldo
    terrain: village
    r: 26
    c: 191
    desc: A brick town on a hill of onions.
    text: >-
      One steep brick street climbs out of the best onion fields in Tuscany. The people are hard-working and will believe
      anything, and the friars visit them often. At an upper window a stout old gentleman named Boccaccio is supposed to be
      writing in Latin about the pagan gods. He has moved his desk to where he can hear the inn kitchen.
    textVariants:
      - {flag: middle_feather_shown, text: 'A green feather has been painted over the church door, six feet long. The onion growers touch their caps to it on the way to the fields. Several of them have lately seen angels, all green.'}
      - {flag: middle_coals_shown, text: 'Everybody in Certaldo has a large black cross on the back of a white shirt, and nobody will wash it. Being proof against fire, they have grown careless with lamps. Old Boccaccio has laid in buckets.'}
      - {flag: middle_parrot_heard, text: 'The barns of Certaldo are full this year, and a travelling preacher is asked for his papers at the gate. From the inn kitchen a hoarse voice invites the brethren to dig deep. Old Boccaccio comes down daily, with almonds, to teach it more.'}
  - id: montecerboli_steams
    label: The Steams of Montecerboli
    town: Montecerboli
    terrain: camp
    r: 26
    c: 190
    desc: A valley of boiling mud, handy for hiding in.
    text: >-
      White steam roars out of the hillside in a dozen places, and grey ponds heave like porridge. The shepherds say that
      Hell is directly underneath, and boil their eggs in it. A path of planks wanders off into the vapour. You can see about
      as far as your own knees, and your buckles are turning black.
  - id: volterra_cliffs
    label: The Cliffs of Volterra
    terrain: ruins
    r: 26
    c: 190
    desc: Market gardens on the lip of a landslip.
    text: >-
      Volterra is falling off its hill at the rate of one cabbage patch a year. Half a chapel looks out over the drop, and
      old painted tombs show in the clay below like currants in a cut loaf. The gardeners dig with ropes round their waists.
      Their fences have been mended many times, always at the height of a pig.
  - id: pisa_quay
    label: The Quay at Pisa
    terrain: harbour
    r: 26
    c: 190
    desc: A silting port, where the marvels of Egypt are unpacked.
    text: >-
      Barges bring up from the sea what the galleys can no longer carry in: dates, alum, and monkeys with colds. Behind the
      roofs the masons are finishing the top of the bell tower, and setting it on crooked the other way, in hope. The
      lodging house on the quay has wedges under all its beds.
    sleep: true
    sleepCost: 6
    board: true

vendors:
  - id: middle_florence_apothecary
    name: The Sign of the Lily
    node: florence_old_market
    greeting: '"Same guild as the painters, so mind which jar. That one is for wounds and that one is for Madonnas."'
    stock: [{item: potion_minor}, {item: potion}, {item: potion_greater}, {item: potion_superior}, {item: kite_shield}]
  - id: middle_pisa_unclaimed
    name: The Unclaimed Cargo Shed
    node: pisa_quay
    greeting: '"Consigned to gentlemen who went bankrupt while it was at sea. Shake the sand out first."'
    stock: [{item: potion_minor}, {item: potion}, {item: flashbang}]

people:
  - id: frate_cipolla
    name: Frate Cipolla
    occupation: Friar of Saint Anthony
    desc: Small, red-haired and merry. He has no learning at all, and is often taken for Cicero.
    node: certaldo_hill
    impartial:
      - '"I have had in my own hand, beloved, a finger of the Holy Ghost, as sound as the day it was made."'
      - '"Saint Anthony guards your ox, your ass and your pig. If you have none, he will guard the money you were saving for one."'
    questActive:
      - '"Stand behind me with the candles, child, and look as if you had fasted."'
      - '"My man Guccio has nine faults, any one of which would have ruined Solomon. I keep him for the contrast."'
    friendly:
      - '"In Jerusalem I was shown the sweat of Saint Michael. They keep it very nicely."'
      - '"You have an honest face. Have you ever thought of doing anything with it?"'
    dearFriend:
      - '"I was born in a ditch at Poggibonsi and have been as far as Pisa. But when I am talking, child, I can smell the camels."'
      - '"I pray for you nightly, and I use the real words."'
    once:
      - {id: meet, text: '"Cipolla, as in onion, and so the people here feel that they grew me. I come once a year for Saint Anthony''s alms, and I never come empty-handed."'}
      - {id: coals, when: {flags: [middle_coals_shown]}, text: '"I have used up four sacks since, and they never grow less. It is the only miracle I have ever had to carry uphill."'}
      - {id: bird, when: {flags: [middle_parrot_heard]}, text: '"I am hoeing onions until I have paid back last year. I have told the other hoers about the onions of India, and they are doing my row."'}
  - id: nuta
    name: Nuta
    occupation: Kitchen maid
    desc: Short, broad and smoked like a ham. She is saving for something.
    node: certaldo_hill
    impartial: ['"Feet off. That''s been mopped."', '"There''s onion soup, onion tart, or you can wait and there''ll be onions."']
    questActive: ['"Mother''s had her good shawl on since Thursday. Get along."', '"That Guccio says he has a million florins. There''s enough grease in his hood to fry them."']
    friendly: ['"Sit by the pot. I never saw you, and I never saw that sausage."', '"Proposed to again. He did it with his mouth full."']
    dearFriend: ['"Mother wants to feel your face. Let her, she''s quick."', '"I know what friars are. But it''s a long year, and he''s the only thing in it."']
    once:
      - {id: meet, text: '"Nuta. I''ve put by a sack of wheat for the friar, so he''ll let my mother touch the angel''s feather. She''s blind. It''s our winter wheat, so it had better be a good feather."'}
      - {id: shown, when: {flags: [middle_feather_shown]}, text: '"She''s as blind as ever. But she says it was the softest thing she ever felt, and she isn''t afraid of dying now. We''re eating acorns. I can''t work out if I was robbed."'}

monsters:
  - id: middle_tantony_pig
    name: Saint Anthony's Pig
    desc: By law it may eat where it likes and no one may hinder it. It has had nine years of that.
    shape: boar
    tier: hard
    ac: 15
    hp: 155
    atk: 10
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 13
    phases: [{hp: 45, trait: wind_up, text: 'It backs off to the far fence, bell tinkling, and lowers its head.'}]
    trophy: {name: Privileged Pig's Bell, sell: 24}

items:
  - {id: middle_green_feather, name: Fresh Green Feather, type: quest, desc: 'A foot long, with a little red at the root.'}
  - {id: middle_parrot, name: Parrot in a Basket, type: quest, desc: It has gone quiet and appears to be rehearsing.}
  - {id: middle_bottled_bells, name: The Bells of Solomon's Temple, type: keepsake, desc: 'A small empty bottle. If you hold it to your ear and somebody describes them well enough, you can hear them.'}

quests:
  - id: middle_feather_1
    title: A Box of Coals
    arc: The Angel's Feather
    source: The Decameron
    level: 10
    npc: nuta
    activateNode: certaldo_hill
    waypointNode: certaldo_hill
    gate: {levelMin: 7}
    rumor: Frate Cipolla will show a feather of the Angel Gabriel at Certaldo on Sunday. The kitchen maid at the inn wants a quiet word with somebody fast.
    desc: Frate Cipolla has promised Certaldo a feather that Gabriel dropped at the Annunciation. It has been stolen.
    hint: Go to the inn kitchen at Certaldo.
    action: Look in the friar's box
    bits:
      - kind: choice
        prompt: >-
          Frate Cipolla has promised to show the town a feather of the Angel Gabriel, and has gone out to dinner. His man Guccio, left on guard,
          has spent the morning telling Nuta that he is a baron. She takes you upstairs and unwraps the casket. It is full of charcoal.


          "Giovanni and Biagio," she says. "His own friends. They want to see what he'll say when he opens it in front of everybody. And my mother's walking four miles, blind, to touch that feather."
        options:
          - id: guccio
            label: Get out of Guccio which way they went.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 13
                onPass:
                  - {kind: narrative, msg: 'Guccio saw nothing, fought them both, and was in France at the time. But he is wearing a new hat, and it stinks of brimstone. The two of them have a hut at the steams of Montecerboli.'}
                  - {kind: reward, xp: 80}
                onFail:
                  - {kind: narrative, msg: 'He is delighted to be asked. You get his estates, his battles and his views on marriage. It is two hours before Nuta hits him with a ladle and he mentions the steams of Montecerboli.'}
                  - {kind: time, hours: 2}
          - id: warn
            label: Interrupt the friar's dinner and tell him.
            bits:
              - {kind: narrative, msg: '"They will be at Montecerboli, the dear boys," says Cipolla. He goes on eating, but more slowly. "Coals, you say? What size?" When you leave he is looking through the calendar of saints, with a buttery finger.'}
              - {kind: flag_write, set: [middle_cipolla_warned]}
      - {kind: favor, npc: nuta, add: 1}
      - {kind: reward, xp: 200}
      - {kind: unlock, quests: [middle_feather_2]}
  - id: middle_feather_2
    title: Two Wits in a Fog
    arc: The Angel's Feather
    source: The Decameron
    level: 10
    activateNode: montecerboli_steams
    waypointNode: montecerboli_steams
    gate: {questsDone: [middle_feather_1]}
    desc: Giovanni and Biagio are lying low until Sunday among the boiling springs.
    hint: Hunt the jokers through the steams of Montecerboli, a step west of Certaldo.
    action: Follow the giggling
    bits:
      - kind: choice
        prompt: >-
          The two jokers are somewhere ahead, on the planks that cross the boiling mud. "We haven't got it!" calls Biagio, from your left. "We never had it!" calls Giovanni, from
          behind you. "And it's green!" A boiled egg comes out of the steam and hits you on the ear. Beside the path a
          shepherd has left a black fleece and a hay fork.
        options:
          - id: devil
            label: Put on the fleece, take the fork, and play the Devil.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 14
                onPass:
                  - {kind: narrative, msg: 'You ask in a deep voice for the two who robbed an archangel. They confess to that, and to a matter of a widow''s goose, and press their purses on you for the journey down.'}
                  - {kind: reward, gold: 90}
                onFail:
                  - {kind: narrative, msg: 'You choose a vent to rise from, and it goes off. They carry you to the cold stream, weeping with happiness, and say that after such a treat they can refuse you nothing.'}
                  - {kind: damage, amount: 14}
          - id: planks
            label: Quietly take up the planks behind them, and wait.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: 'They are on an island the size of a tray, and it is warming up. By the time they offer terms they are taking turns to stand on each other.'}
      - {kind: narrative, msg: 'They really have not got it. Wanting a hiding place that no Christian would dare search, they stuck it in the collar of Saint Anthony''s pig. The pig was last seen making for Volterra.'}
      - {kind: reward, xp: 240}
      - {kind: unlock, quests: [middle_feather_3]}
  - id: middle_feather_3
    title: Benefit of Clergy
    arc: The Angel's Feather
    source: The Decameron
    level: 10
    activateNode: volterra_cliffs
    waypointNode: volterra_cliffs
    gate: {questsDone: [middle_feather_2]}
    desc: The feather is in the collar of a consecrated pig.
    hint: Follow the broken fences to the cliffs of Volterra.
    action: Corner the pig
    bits:
      - kind: choice
        prompt: >-
          It is the size of a hay cart, and it is eating its way along the very edge of the cliff. The pigs of Saint Anthony
          wear a bell and go where they please; it is sacrilege to lift a stick to one. The gardeners stand bareheaded and watch
          their year go down it. Over its left ear, nodding like a knight's plume, is something long and brilliantly green.
        options:
          - id: fight
            label: Commit sacrilege.
            bits:
              - kind: combat
                key: middle_tantony_pig
                onWin:
                  - {kind: narrative, msg: 'It loses its bell in the struggle, and becomes a layman. The gardeners close in with a tub and some salt. You find the feather afterwards, underneath where the pig fell.'}
                  - {kind: flag_write, set: [middle_pig_salted]}
                onLose:
                  - {kind: narrative, msg: 'It walks over you lengthways, stops, and has a good scratch against your ribs. That dislodges the feather. It stands on that too, and moves on to the leeks.'}
          - id: ride
            label: Drop on to its back from the chapel wall.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'You make two circuits of Volterra, and people kneel as you pass. On the second you get the feather in your teeth and grab an inn sign. Unfortunately you bite.'}
                  - {kind: reward, xp: 350}
                onFail:
                  - {kind: narrative, msg: 'You land facing the tail. It takes you through a bean frame, a beehive and a wash-house, and leaves you in the copper with the feather, which has been boiled.'}
                  - {kind: damage, amount: 18}
          - id: melons
            label: Buy a cartload of melons, and pick its pocket while it dines.
            bits:
              - {kind: cost, gold: 120}
              - {kind: narrative, msg: 'You draw the feather out and hold it up to show the gardeners, and the pig, which takes this for the next course, has half of it.'}
              - {kind: reward, xp: 300}
      - {kind: narrative, msg: 'What is left would not pass for part of a sparrow. But there is a scrap of tape round the quill, and on it is inked the mark of a bird dealer on the quay at Pisa.'}
      - {kind: reward, xp: 260}
      - {kind: unlock, quests: [middle_feather_4]}
  - id: middle_feather_4
    title: The Rest of the Angel
    arc: The Angel's Feather
    source: The Decameron
    level: 10
    activateNode: pisa_quay
    waypointNode: pisa_quay
    gate: {questsDone: [middle_feather_3]}
    desc: The relic is ruined, but there may be more where it came from.
    hint: Find the bird dealer on the quay at Pisa.
    action: Ask to see the archangel
    bits:
      - kind: choice
        prompt: >-
          The archangel is a parrot, with one tail feather left. Certaldo has never heard of such a bird. "The friar had him on approval for a month," says the dealer. "Brought him back bald behind, and I can't
          sell him, for what he's picked up."


          The bird looks at you. "Dig deep, beloved," it says, in Cipolla's voice exactly. Then, lower: "They've heads like onions, Guccio. Count the wheat."
        options:
          - id: pluck
            label: Take the last feather.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 14
                onPass: [{kind: narrative, msg: 'You offer an almond with one hand. The other is back in your sleeve before he has felt the draught.'}, {kind: reward, xp: 80}]
                onFail: [{kind: narrative, msg: 'You get the feather and he gets your thumb, to the bone. While the dealer works his beak open with a spoon he gives you absolution, indistinctly.'}, {kind: damage, amount: 12}]
              - {kind: reward, items: [middle_green_feather]}
              - {kind: flag_write, set: [middle_has_feather]}
          - id: bird
            label: Offer to take the whole bird off his hands.
            bits:
              - {kind: narrative, msg: 'The dealer throws in the basket, and carries it to the town gate for you. All the way up the Elsa valley it practises a sermon, with remarks.'}
              - {kind: reward, items: [middle_parrot]}
              - {kind: flag_write, set: [middle_has_parrot]}
      - {kind: favor, npc: frate_cipolla, add: 1}
      - {kind: reward, xp: 260}
      - {kind: unlock, quests: [middle_feather_5]}
  - id: middle_feather_5
    title: The Sermon
    arc: The Angel's Feather
    source: The Decameron
    level: 10
    npc: frate_cipolla
    activateNode: certaldo_hill
    waypointNode: certaldo_hill
    gate: {questsDone: [middle_feather_4]}
    desc: The bells are ringing at Certaldo, and the casket is still full of charcoal.
    hint: Get back to Certaldo for the showing of the relic.
    action: Push through to the church steps
    bits:
      - {kind: if, when: {flags: [middle_pig_salted]}, then: [{kind: narrative, msg: 'A gardener from Volterra catches you at the gate, looks both ways, and puts your share of a certain sale of bacon into your hand.'}, {kind: reward, gold: 80}]}
      - kind: choice
        prompt: >-
          The whole valley is in the street, with its wheat beside it in sacks. Two torches have been lit. Giovanni and Biagio
          have got places at the front, next to Nuta and a small blind woman in a good shawl. Frate Cipolla puts back his hood, says
          some words in praise of Gabriel, and begins to unwind the silk. You are just behind him, with the spare candles.
        options:
          - id: coals
            label: Let him open it, and see what he does.
            bits:
              - kind: if
                when: {flags: [middle_cipolla_warned]}
                then: [{kind: narrative, msg: 'He lifts the lid, and staggers so well that you forget you told him. Then he is off on his travels, through Truffia, Buffia and other countries that he has had time to prepare.'}]
                else: [{kind: narrative, msg: 'He lifts the lid. You alone see the back of his neck go white. He shuts it, thanks God, and relates his travels in Truffia and Buffia for an hour, inventing for his life, until you hear him see the way out.'}, {kind: time, hours: 1}]
              - {kind: narrative, msg: 'He has two boxes, it seems, much alike. Providence has sent the coals that roasted Saint Lawrence! Whoever is marked with them, no fire will burn him all year without his feeling it. They storm the steps, and you get a share of the plate. The jokers, helpless with admiration, pay for Nuta''s mother.'}
              - {kind: if, when: {flags: [middle_has_parrot]}, then: [{kind: narrative, msg: 'Cipolla takes charge of the basket, and sits on it.'}]}
              - {kind: item_remove, anyOf: [middle_parrot, middle_green_feather]}
              - {kind: flag_write, set: [middle_coals_shown]}
              - {kind: reward, gold: 200}
          - id: feather
            label: Drop a candle, and slip the new feather under the lid.
            when: {flags: [middle_has_feather]}
            why: You would need to have plucked one.
            bits:
              - {kind: item_remove, name: middle_green_feather}
              - {kind: narrative, msg: 'It comes up into the sunlight greener than anything they have ever grown. The jokers cross themselves, badly frightened. The blind woman draws it slowly along her cheek. "Oh," she says, "is that what they''re like?" Every sack in the street goes on the friar''s cart, and he tithes to you.'}
              - {kind: flag_write, set: [middle_feather_shown]}
              - {kind: reward, gold: 320}
          - id: parrot
            label: Open the basket.
            when: {flags: [middle_has_parrot]}
            why: You would need the whole bird.
            bits:
              - {kind: item_remove, name: middle_parrot}
              - {kind: narrative, msg: 'It flies to the porch, and Certaldo falls on its knees. Then it tells them what their heads are like. Cipolla gets as far as "The Devil, beloved, is a great mimic" before they put him in the trough. The wheat goes home, and Nuta slips you a cordial. Her mother strokes the bird, and asks if it is really only a kind of hen.'}
              - {kind: flag_write, set: [middle_parrot_heard]}
              - {kind: reward, items: [potion]}
      - {kind: narrative, msg: 'That evening the friar calls it the most interesting Sunday of his career, and presents you with a bottle from his own collection.'}
      - {kind: favor, npc: frate_cipolla, add: 1}
      - {kind: favor, npc: nuta, add: 1}
      - {kind: reward, xp: 380, items: [middle_bottled_bells]}

epilogues:
  - id: middle_feather_end
    title: The Angel's Feather
    passages:
      - {flag: middle_coals_shown, text: 'Frate Cipolla works the coals for twenty years. The one man who complains of being burned is asked whether he felt it, and withdraws.'}
      - {flag: middle_feather_shown, text: 'Nuta''s mother dies in a hungry February, in excellent spirits, telling the priest what colour to look out for.'}
      - {flag: middle_parrot_heard, text: 'Certaldo keeps its wheat and is never fooled again. The parrot outlives three bishops.'}
