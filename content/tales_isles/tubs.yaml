places:
  - id: oxford_carfax
    label: Oxford
    town: Oxford
    terrain: city
    r: 18
    c: 178
    sleep: true
    sleepCost: 6
    board: true
    desc: Two rivers, a university, and a town that would like one of them moved.
    text: >-
      Four streets meet at Carfax, and scholars and townsmen cross it by different corners. Every cellar sells ale and
      every attic is let to a scholar who can prove that you do not exist. Gervase the smith works all night on ploughshares.
    textVariants:
      - flag: isles_tubs_prophet
        text: 'There is a tidemark along Fish Street at the height of the bedroom windows. Above it, from every roof in the parish, hangs a kneading tub, provisioned.'
      - flag: isles_tubs_mad
        text: 'The low streets are still drying out, but the talk at Carfax is all of the mad carpenter. Students go by in a crouch, paddling, and call out "Noah!"'
      - flag: isles_tubs_told
        text: 'A young woman has taken a stall at Carfax, selling silk purses with brass beads. An old carpenter brings her dinner at noon, and knocks on the counter first.'
  - id: carpenters_house
    label: The Carpenter's House
    terrain: hall
    r: 18
    c: 178
    desc: A well-made house by the river.
    text: >-
      It is the lowest house in the lowest street, and the best built. Every door has a bolt on the outside, fitted since
      the owner's marriage. The lodger's room smells of liquorice, and has a hole at the foot of the door for the cat. One
      bedroom window gives on the lane, at about the height of a man's chest.
    textVariants:
      - flag: isles_tubs_told
        text: 'The house is drying out with every door open. Each has four nail holes where a bolt was.'
  - id: osney_grange
    label: Osney Abbey's Grange
    terrain: camp
    r: 17
    c: 178
    desc: A timber yard and a great fishpond, up the Cherwell.
    text: >-
      The canons of Osney keep their fish in a pond a mile long, behind an earth dam that stands a good deal higher than
      Oxford. The lay brother in charge is deaf, and spends the day throwing in whole loaves, always at the same spot, from
      well back.
    textVariants:
      - when: {questsDone: [isles_tubs_5]}
        text: 'The pond is a mile of mud. Nobody has made the lay brother hear, and he is still throwing in loaves.'

people:
  - id: john_carpenter
    name: John the Carpenter
    occupation: Carpenter
    node: carpenters_house
    desc: Rich, sixty and anxious, with shavings in his eyebrows.
    impartial:
      - '"I know my Creed and my dovetails. A man who knows more than that falls in a pit, looking at stars."'
      - '"Saint Frideswide keep us! Was that the door? Who was it? Was he young?"'
    questActive:
      - '"I can''t tell you. It''s God''s secret. But if you had any relations in low-lying places, I should write."'
      - '"Bread, cheese, a jug of ale and an axe. Would you take a cushion, for the end of the world?"'
    friendly:
      - '"She''s eighteen. I do know, you know. I can count."'
      - '"Noah never had proper credit for the joinery."'
    dearFriend:
      - He runs his thumb along the bench, and planes it before he lets you sit.
      - '"I''ve made you a tub. No reason. It''s just there if you want it."'
    once:
      - {id: meet, text: '"John, carpenter to Osney Abbey. That''s my wife Alison, you needn''t look. Are you any good with a lodger? Mine''s stopped moving."'}
      - {id: prophet, when: {flags: [isles_tubs_prophet]}, text: '"The Chancellor came to ask me about the weather. Me! I said that I''d have to consult the lodger."'}
      - {id: mad, when: {flags: [isles_tubs_mad]}, text: '"They tell me I''m cracked. Only there was water, wasn''t there? You saw it?"'}
  - id: alison_of_oxford
    name: Alison
    occupation: The carpenter's wife
    node: carpenters_house
    desc: Slim as a weasel, in a white apron, with her eyebrows plucked and her shoes laced a long way up.
    impartial:
      - '"Tee hee. No, nothing. I was thinking of something else."'
      - '"Absolon the parish clerk sends me waffles, piping hot. I eat them. It doesn''t mean anything."'
    questActive:
      - '"Nicholas says that it has to be complicated, or what was the use of his education?"'
      - '"I only wanted one evening. I never asked for the whole of Genesis."'
    friendly:
      - '"I can sing, brew and do silk fringe. I''ve been to the end of the street four times."'
      - '"John warms my side of the bed and then gets out of it. It makes it very hard to enjoy myself."'
    dearFriend:
      - '"You''re the only one in Oxford who talks to the top end of me."'
      - She gives you half a waffle, and the bigger half.
    once:
      - {id: meet, text: '"I''m Alison. If my husband asks, I was here all the time, and so were you."'}
      - {id: told, when: {flags: [isles_tubs_told]}, text: '"I''ve a key! I went to Abingdon. It was horrible, and I came home because I felt like it."'}

vendors:
  - id: isles_gervases_forge
    name: Gervase's Forge
    node: oxford_carfax
    greeting: '"Up early, or out late? Don''t tell me. Anything but the coulter, I''ve stopped lending that."'
    stock: [{item: potion_minor}, {item: potion}, {item: small_shield}, {item: kite_shield}]

monsters:
  - id: isles_abbots_luce
    name: The Abbot's Luce
    desc: A pike put by for a visit from the Pope, in the reign of King John.
    shape: fish
    tier: hard
    ac: 13
    hp: 62
    atk: 10
    dmgCount: 5
    dmgDie: 6
    dmgFlat: 6
    trophy: {name: Jawbone with a Sandal in It, sell: 24}
  - id: isles_absolon
    name: Absolon, Scorned
    desc: Golden curls, scarlet hose, and two feet of red-hot plough iron. He is cured of love.
    shape: rogue
    tier: hard
    ac: 14
    hp: 55
    atk: 10
    dmgCount: 5
    dmgDie: 6
    dmgFlat: 6
    trophy: {name: Shoe Cut Like a Church Window, sell: 23}

items:
  - {id: isles_astrolabe, name: Nicholas's Astrolabe, type: misc, sell: 45, desc: 'Good brass, with a tidemark. It was right once.'}

quests:
  - id: isles_tubs_1
    title: Through the Cat Hole
    arc: Three Tubs
    source: The Canterbury Tales
    level: 6
    npc: john_carpenter
    activateNode: carpenters_house
    waypointNode: carpenters_house
    gate: {levelMin: 3}
    rumor: A carpenter in Oxford wants help with a lodger, who has been staring at the ceiling since Saturday.
    desc: Old John's lodger, a student of astrology, has had a revelation.
    hint: Call at the carpenter's house in Oxford.
    action: Look in at the lodger
    bits:
      - kind: choice
        prompt: >-
          Through the cat hole you see Nicholas the student, bolt upright and gaping. When the door is off its hinges he
          speaks. On Monday night there will be a flood twice the size of Noah's. John must hang three kneading tubs in the
          roof, well apart, for himself, his wife and the lodger, and cut his own loose when the water comes. "Alison!"
          cries John. "Drowned! Oh, my mouse!" The prophet has crumbs on his chest.
        options:
          - id: sums
            label: Ask to see the calculations.
            bits:
              - kind: skill_check
                stat: INT
                dc: 12
                onPass:
                  - {kind: narrative, msg: 'He made them up to get a night with the wife, and winks at you. But he has copied real tables to fill the page, and you run a finger down them. There is going to be a cloudburst on Monday, up the Cherwell.'}
                  - {kind: reward, xp: 50}
                onFail:
                  - {kind: narrative, msg: 'You reach for the Almagest, and it comes off the shelf on your head with the ham that was hidden behind it. Nicholas whispers that it is all a trick to get a night with the wife. Outside, it begins to rain.'}
                  - {kind: damage, amount: 5}
          - id: hush
            label: Stay behind, mention the crumbs, and name a price.
            bits:
              - {kind: narrative, msg: '"All right! He sleeps in the roof, and Alison and I come down the ladder. There is no flood." He counts his term''s rent into your hand, and has you sign for it under his name. Rain has started ticking on the shutter.'}
              - {kind: reward, gold: 30}
              - {kind: flag_write, set: [isles_tubs_hush_money]}
      - {kind: favor, npc: john_carpenter, add: 1}
      - {kind: reward, xp: 90}
      - {kind: unlock, quests: [isles_tubs_2]}

  - id: isles_tubs_2
    title: Timber
    arc: Three Tubs
    source: The Canterbury Tales
    level: 6
    activateNode: osney_grange
    waypointNode: osney_grange
    gate: {questsDone: [isles_tubs_1]}
    desc: John wants three tubs fetched, privately. It has not stopped raining.
    hint: Fetch the tubs from Osney Abbey's grange, a step north of Oxford.
    action: Ask for three large tubs
    bits:
      - kind: choice
        prompt: >-
          The tubs are ready. So is the abbey's fishpond, which is level with the top of its dam and bulging. The sluice would
          ease it, but a pike as long as a punt has wedged itself in the channel to eat what comes through. "Lovely drop of
          rain!" shouts the lay brother. By your reckoning the whole mile of it will set out for Oxford on Monday night, and
          John's street is where it will arrive.
        options:
          - id: pike
            label: Get down into the sluice and shift the pike.
            bits:
              - kind: combat
                key: isles_abbots_luce
                onWin:
                  - {kind: narrative, msg: 'It comes out like a cork, and the pond drops by a yard. The dam is cracked and will still go, but there will be less behind it. The lay brother gives you something for the bites.'}
                  - {kind: flag_write, set: [isles_tubs_pond_eased]}
                  - {kind: reward, items: [potion]}
                onLose:
                  - {kind: narrative, msg: 'It swallows your leg as far as the knee, considers, and returns it. As you load the tubs, a piece of the dam slides into the nettles.'}
          - id: pitch
            label: Leave the pond to God, and spend two hours pitching the tubs properly.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: 'You caulk every seam, and add a paddle and a length of line to each. They go down to Oxford fit for the Bay of Biscay.'}
              - {kind: flag_write, set: [isles_tubs_pitched]}
              - {kind: reward, xp: 60}
      - {kind: reward, xp: 110}
      - {kind: unlock, quests: [isles_tubs_3]}

  - id: isles_tubs_3
    title: The Low Window
    arc: Three Tubs
    source: The Canterbury Tales
    level: 6
    npc: alison_of_oxford
    activateNode: carpenters_house
    waypointNode: carpenters_house
    gate: {questsDone: [isles_tubs_2]}
    desc: It is Monday night. The flood is real, and the two people who invented it are not in their tubs.
    hint: Warn Alison at the carpenter's house in Oxford.
    action: Go round to the bedroom window
    bits:
      - kind: choice
        prompt: >-
          John is snoring in the rafters. There is a queue for the bedroom window: Absolon, the dainty parish clerk, is ahead
          of you, chewing liquorice and begging for one kiss. The shutter opens. In the dark Alison puts out her bottom, and
          he kisses it with great feeling. "Tee hee," says Alison. Absolon goes off scrubbing his mouth with sand. You knock,
          and say that there is a flood coming. "I know," she says. "We wrote it."
        options:
          - id: listen
            label: Ask her, through the shutter, whether this is really what she wants.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: '"Nicholas? He''s all right. He''s indoors." The shutter opens an inch. "There''s a bolt on the outside of every door, did you see? If I could go to market I mightn''t have needed a lodger." She still does not believe in the flood.'}
              - {kind: flag_write, set: [isles_tubs_bolts]}
          - id: street
            label: Give up on these two, and rouse the street.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 13
                onPass:
                  - {kind: narrative, msg: 'You leave out Noah, and say that the scholars have been at the weir. That is believed at once. All down the street, people begin carrying their pigs upstairs, and one presses a jar of something on you.'}
                  - {kind: reward, xp: 50, items: [potion_minor]}
                onFail:
                  - {kind: narrative, msg: 'They have had Absolon singing all night, and have things ready. You are hit by a clog and a pot. Still, they are awake now, and upstairs, looking for more to throw.'}
                  - {kind: damage, amount: 6}
      - {kind: favor, npc: alison_of_oxford, add: 1}
      - {kind: reward, xp: 110}
      - {kind: unlock, quests: [isles_tubs_4]}

  - id: isles_tubs_4
    title: The Loan of a Coulter
    arc: Three Tubs
    source: The Canterbury Tales
    level: 6
    activateNode: oxford_carfax
    waypointNode: oxford_carfax
    gate: {questsDone: [isles_tubs_3]}
    desc: Absolon has gone to the smith's, and he was not crying any more.
    hint: Follow Absolon to Gervase's forge, in Oxford.
    action: Follow the parish clerk
    bits:
      - kind: choice
        prompt: >-
          Absolon comes out of the forge with a red-hot plough blade. The rain spits on it. "I am going to ask for another
          kiss," he says. He means it for Alison. Down the lane you can see the shutter opening already, and Nicholas, who
          thinks that any joke is better the second time, backing out over the sill. From the north comes a long, soft
          rumble.
        options:
          - id: stop
            label: Stand in his way. That thing could kill.
            bits:
              - kind: combat
                key: isles_absolon
                onWin:
                  - {kind: narrative, msg: 'He sits down in the gutter and weeps. The iron skids off along the cobbles and sets light to some straw beneath the window. Nicholas feels the warmth. "Water!" he yells. "Water!"'}
                onLose:
                  - {kind: narrative, msg: 'He steps over you and goes to the window. "Speak, sweet bird," he calls. Nicholas answers like a thunderclap, and the iron goes home. "Water! Help! WATER!"'}
          - id: cool
            label: Admire his curls, and keep him talking in the rain until it cools.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 12
                onPass:
                  - {kind: narrative, msg: 'He explains how he gets the parting so straight. The iron has dulled to plum before he remembers it and runs. It is still quite hot enough. "Water!" howls Nicholas.'}
                  - {kind: reward, xp: 70}
                onFail:
                  - {kind: narrative, msg: 'You say that he has a little something on his lip. He lays the iron across your shin and marches on. There is a hiss, and a smell of crackling, and a scholar''s voice crying, "Water!"'}
                  - {kind: damage, amount: 8}
          - id: let
            label: Point out that it is Nicholas this time, and step aside.
            bits:
              - {kind: narrative, msg: '"Better still," says Absolon. Nicholas loses a hand''s breadth of skin, and all Oxford hears him call for water.'}
      - {kind: reward, xp: 120}
      - {kind: unlock, quests: [isles_tubs_5]}

  - id: isles_tubs_5
    title: Noah's Second Flood
    arc: Three Tubs
    source: The Canterbury Tales
    level: 6
    npc: john_carpenter
    activateNode: carpenters_house
    waypointNode: carpenters_house
    gate: {questsDone: [isles_tubs_4]}
    desc: Somebody has shouted "Water!" under a man who is waiting for a flood.
    hint: Run to the carpenter's house in Oxford.
    action: Get in under the rafters
    bits:
      - {kind: narrative, msg: 'John wakes, thinks, "Here it comes," and cuts his rope. He falls twenty feet with the bread and cheese. As he passes the bedroom, the abbey''s fishpond comes in at the front door.'}
      - kind: if
        when: {flags: [isles_tubs_pitched]}
        then:
          - {kind: narrative, msg: 'Your tub takes the water like a duck. John paddles out through the gable, and by dawn has picked up his wife, the lodger, the parish clerk and you.'}
        else:
          - kind: if
            when: {flags: [isles_tubs_pond_eased]}
            then:
              - {kind: narrative, msg: 'Thanks to the sluice it is only chest deep, which is just enough to catch him. He wades about in the dark, calling for Alison, and carries her out on his head.'}
            else:
              - {kind: narrative, msg: 'The tub opens like a flower, and he breaks his arm. You go under twice getting him to the stairs, and meet the pike. All he will say is, "Did Alison get off?"'}
              - {kind: damage, amount: 7}
      - kind: choice
        prompt: >-
          Morning finds everyone on the roof, with the neighbours on theirs. Nobody is drowned. But John has been calling a
          fishpond the end of the world, and his wife and his lodger have one blanket between them and nothing else. Nicholas
          is already murmuring that the poor old man has been strange for weeks. John turns to you. "Why weren't they in
          their tubs?"
        options:
          - id: prophet
            label: Swear that the flood tore off their clothes, and that John alone foresaw it.
            bits:
              - {kind: narrative, msg: 'The street gives three cheers, and orders tubs; John shares the deposits with you. Nicholas thinks better of claiming the credit, and hands you his astrolabe for your silence.'}
              - {kind: favor, npc: john_carpenter, add: 1}
              - {kind: flag_write, set: [isles_tubs_prophet]}
              - {kind: reward, gold: 60}
          - id: mad
            label: Agree with Nicholas. The old man is cracked, and it was only a pond.
            bits:
              - {kind: narrative, msg: 'The laugh goes from roof to roof, and drowns whatever John is trying to say. Nicholas slips you his purse and his astrolabe. Alison laughs too, until she sees John checking that she has the dry end.'}
              - {kind: flag_write, set: [isles_tubs_mad]}
              - {kind: reward, gold: 120}
          - id: truth
            label: Tell him why, and tell him about the bolts.
            when: {flags: [isles_tubs_bolts]}
            why: You have not heard Alison's side.
            bits:
              - {kind: narrative, msg: 'John pushes Nicholas into the water, throws you the lodger''s purse and astrolabe, and asks if anyone has seen his claw hammer. By noon there is a heap of bolts in the street.'}
              - {kind: favor, npc: john_carpenter, add: 1}
              - {kind: flag_write, set: [isles_tubs_told]}
              - {kind: reward, xp: 60, gold: 40}
              - kind: if
                when: {flags: [isles_tubs_hush_money]}
                then:
                  - {kind: narrative, msg: 'Nicholas, treading water, calls out what he paid you to keep quiet, and that he has it in writing. Alison clouts you with the cheese, on her husband''s behalf.'}
                  - {kind: damage, amount: 4}
      - {kind: favor, npc: alison_of_oxford, add: 1}
      - {kind: reward, xp: 160, items: [isles_astrolabe]}

epilogues:
  - id: isles_tubs_end
    title: The Carpenter of Oxford
    passages:
      - {flag: isles_tubs_prophet, text: 'John dies honoured, and deceived, in his own bed. Whenever the lodger foresees a wet night he goes up to the roof quite happily.'}
      - {flag: isles_tubs_mad, text: 'A miller gets hold of the story, leaves out the water, and tells it drunk all the way to Canterbury. John gives up going out.'}
      - {flag: isles_tubs_told, text: 'Alison goes where she likes, and is home more often than the street expected. The lodger''s room is let to a deaf canon of ninety.'}
