places:
  - id: marburg_steps
    label: Marburg
    town: Marburg
    terrain: city
    r: 19
    c: 188
    sleep: true
    sleepCost: 5
    board: true
    desc: A town of staircases, with a greedy king at the top.
    text: >-
      Marburg is so steep that you go in at the attic of the inn and down to bed.
      At the top stands the castle, where the King has had the gutters led indoors so that his rain shall not fall on
      other people. Wedding garlands still hang in the streets, and he has sent a man round to ask for the string.
    textVariants:
      - flag: marches_king_ferries
        text: >-
          The castle gutters run into the street again, and the children of Marburg sail clogs down them all the way to the
          Lahn. The young Queen does the governing. Her husband is sent out to stand near the crops. If you ask after the
          old King, people say that he has gone into shipping.
  - id: fulda_fountain
    label: The Dry Fountain at Fulda
    town: Fulda
    terrain: village
    r: 19
    c: 189
    desc: It used to run with wine. The town has not got over it.
    text: >-
      The fountain in Fulda market is stained purple to the brim and has a dead leaf in it. It ran with wine for three
      generations, so the townspeople never learned a trade. They sit round it on the cobbles, each with his jug. Over their
      heads stands a bare tree which used to bear golden apples.
    textVariants:
      - flag: marches_fountain_runs
        text: >-
          You can smell Fulda from the last milestone. The fountain is playing a yard high, a sound red with a slight
          aftertaste of toad, and the watch are singing in parts. The apple tree has put out one leaf, which rings when the wind catches it.
  - id: werra_ferry
    label: The Werra Ferry
    town: Vacha
    terrain: camp
    r: 19
    c: 190
    desc: The last crossing before Hell.
    text: >-
      On this side of the Werra there are cowslips. On the other the grass is singed, and a well-trodden path goes north towards
      the Meissner. A flat black boat plies between them. The ferryman's feet have worn two hollows in the planking, and
      swallows have built under the brim of his hat.
    textVariants:
      - flag: marches_king_ferries
        text: >-
          The Werra ferry is worked by a stout old man in the remains of an ermine collar. He offers his pole to every
          passenger, just to feel the quality. A notice on each bank advises you to keep your hands in your pockets.
      - flag: marches_veit_ferries
        text: >-
          A fair young man is taking the Werra ferry across, more or less sideways. The current always happens to bring him
          to the landing. His wife has built a house on the cowslip side, and he has a blister which he shows to everyone.
      - flag: marches_ferry_roped
        text: >-
          A rope has been stretched over the Werra, and travellers haul themselves across. The old pole stands in the bank where
          it was left. It has come into leaf, and people give it a wide berth.
  - id: meissner_kitchen
    label: The Devil's Kitchen
    terrain: cave
    r: 18
    c: 189
    desc: The back door of Hell, under the Meissner. Wipe your feet.
    text: >-
      A crack in the mountain leads down to a sooty kitchen with a very good draught. There is a settle, a crock of dripping,
      and a row of hooks for coats, with a longer hook for a tail. The inner door is hot. Somebody has knitted a cosy for the pitchfork.

vendors:
  - id: marches_marburg_landing
    name: The Shop on the Third Landing
    node: marburg_steps
    greeting: '"Get your breath first. I never take money from anyone that colour."'
    stock: [{item: potion_minor}, {item: potion, limit: 3}, {item: small_shield}]

people:
  - id: veit_luckskin
    name: Veit Luckskin
    occupation: The King's son-in-law
    node: marburg_steps
    when: {notFlags: [marches_veit_ferries]}
    desc: A miller's foundling with a sunny, unused face. He would like, once, to be needed for something.
    impartial:
      - '"Is this your penny? I keep finding them."'
      - '"I fell off the castle on Tuesday. There was a hay cart."'
    questActive:
      - '"I would go myself, only whenever I set out somebody gives me a lift home."'
      - '"Three hairs. Golden ones. He was most particular about the roots."'
    friendly:
      - '"What is it like when you drop bread and it lands the other way up?"'
      - '"The Princess says she would have picked me anyway. Isn''t that lucky?"'
    dearFriend:
      - '"I used to think you just turned up, like the weather. But you had to walk, didn''t you?"'
      - '"Stand close to me when it thunders. I mean it. It is all I have to give people."'
    once:
      - {id: meet, text: '"Hello! I''m Veit. Things go well for me. I have been sent to Hell, and I thought that if I sat here somebody would come along."'}
      - {id: crowned, when: {flags: [marches_king_ferries]}, text: '"They have made me King. I send him a pie on Sundays. We pass it over on a shovel."'}
      - {id: roped, when: {flags: [marches_ferry_roped]}, text: '"Father-in-law has had another idea. It is a dragon this time. Don''t get up, I hear it has been poorly."'}
  - id: devils_grandmother
    name: The Devil's Grandmother
    occupation: Housekeeper
    node: meissner_kitchen
    desc: Small, broad and floury. She has had no visitor who was not screaming since the Flood, and wants gossip.
    impartial:
      - '"Not on that chair, duck. That one''s a bishop."'
      - '"He was a lovely baby. It was the company he fell with."'
    questActive:
      - '"If I say ant, you be an ant. We''ll have no discussion."'
      - '"He is always worst before his supper."'
    friendly:
      - '"Who''s marrying whom up there? I only hear how it came out."'
      - '"Take a dumpling for the road. Hold it by the edges."'
    dearFriend:
      - '"I''ve looked, and you''re not expected. A pity. I''d have aired a bed."'
      - '"Come at Whitsun, when he''s busy. We''ll have the good cups."'
    once:
      - {id: meet, text: '"Alive! And in those wet boots. I''m his grandmother, and he''s out. Come to the fire, there''s plenty of it."'}
      - {id: after, when: {questsDone: [marches_hairs_5]}, text: '"He has taken to combing it forward. I tell him it runs in the family."'}
      - {id: apprentice, when: {flags: [marches_veit_ferries]}, text: '"That new boy on the ferry keeps landing our sinners on the wrong bank, and they walk off home. Seven this week!"'}

monsters:
  - id: marches_wine_toad
    name: The Toad Under the Fountain
    desc: It has drunk the whole town's share for years, and wants to know what you are looking at.
    shape: toad
    tier: medium
    ac: 12
    hp: 56
    atk: 6
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Wine-Dark Toadstone, sell: 14}

items:
  - id: marches_apron_pin
    name: Grandmother's Apron Pin
    type: keepsake
    desc: It was stuck through the knot of the three hairs. While you carry it you remember how to be very small.
    effects: [{effect: stealth, base: 1}]
  - {id: marches_three_hairs, name: Three Golden Hairs, type: quest, desc: As stiff as harp wire and too hot to hold for long.}

quests:
  - id: marches_hairs_1
    title: Born in a Caul
    arc: The Three Golden Hairs
    source: Grimms' Household Tales
    level: 4
    npc: veit_luckskin
    activateNode: marburg_steps
    waypointNode: marburg_steps
    gate: {levelMin: 1}
    rumor: The King at Marburg has sent his new son-in-law to Hell. The lad has got as far as the bottom step.
    desc: Veit may keep the King's daughter only if he brings three golden hairs from the Devil's head.
    hint: Find Veit on the castle steps in Marburg.
    action: Sit down beside Veit
    bits:
      - kind: choice
        prompt: >-
          It was foretold that Veit would marry the King's daughter, so the King put him in a box in the river. It floated.
          The King sent him to the Queen with a letter saying kill the bearer, and some robbers changed it to marry. Now he
          may keep his wife if he fetches three golden hairs from the Devil's head.


          "And here you are, going that way!" he says. You find that you are. He has the lucky caul that he was born in, and a
          sealed letter from the King to the Devil.
        options:
          - id: letter
            label: Steam open the letter, and improve it.
            bits:
              - kind: skill_check
                stat: INT
                dc: 11
                onPass:
                  - {kind: narrative, msg: 'It says, "Dear Sir, please keep the bearer." In the same crabbed hand you add that he is the best barber in Hesse.'}
                  - {kind: reward, xp: 40}
                onFail:
                  - {kind: narrative, msg: 'You scald your thumb, and the steam takes off everything but "Dear Sir". You write underneath that the bearer is a barber. It will do in a bad light.'}
                  - {kind: damage, amount: 4}
              - {kind: flag_write, set: [marches_barber_letter]}
          - id: caul
            label: Ask for a corner of the caul. He can spare it.
            bits:
              - {kind: narrative, msg: 'He tears off a papery scrap and tucks it in your collar. Then he stands up and bangs his head on an inn sign. "Oh," he says, fascinated. "Is that what that is?"'}
              - {kind: flag_write, set: [marches_caul_lent]}
          - id: along
            label: Make him walk to the town gate with you, carrying your pack.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'Two carters and an abbess offer to take it for him, and you send them off. He arrives scarlet, and reluctant to put it down. "I was some use, wasn''t I?" he says. "If there''s any more of that, tell me."'}
              - {kind: flag_write, set: [marches_veit_worked]}
      - {kind: favor, npc: veit_luckskin, add: 1}
      - {kind: reward, xp: 80}
      - {kind: unlock, quests: [marches_hairs_2]}

  - id: marches_hairs_2
    title: Back and Forth
    arc: The Three Golden Hairs
    source: Grimms' Household Tales
    level: 4
    activateNode: werra_ferry
    waypointNode: werra_ferry
    gate: {questsDone: [marches_hairs_1]}
    desc: The road to Hell crosses the Werra, and everyone on it has a question.
    hint: Go east through Fulda to the Werra ferry, at Vacha.
    action: Hail the ferryman
    bits:
      - kind: choice
        prompt: >-
          The watchman of Fulda has run after you all the way, to beg you to ask the Devil why their wine fountain has dried
          up and their golden apple tree will not bear. The ferryman hears him out.


          "Ask him one for me," he says. "Why must I go back and forth for ever, and nobody comes to relieve me? I took this
          pole from a fellow who wanted to blow his nose." He cannot open his hand. The fingers have a grain in them.
        options:
          - id: promise
            label: Say that you know everything, and will tell him on the way back.
            bits:
              - {kind: narrative, msg: '"They all say that, and they none of them come back." But he takes you over dry, and tells you to go round by the kitchen, and to admire the old lady''s dumplings.'}
              - {kind: flag_write, set: [marches_dumplings_praised]}
          - id: swim
            label: Promise to ask, but keep well away from that boat. Swim.
            bits:
              - kind: skill_check
                stat: CON
                dc: 12
                onPass:
                  - {kind: narrative, msg: 'The Werra is icy as far as the middle, and then like soup. The ferryman poles along beside you, from habit, pointing out the snags. You climb out steaming, and are dry in ten paces.'}
                  - {kind: reward, xp: 100}
                onFail:
                  - {kind: narrative, msg: 'The far half of the river is close to the boil. He fishes you out with his free hand, and remarks that the fare is the same for part of the way.'}
                  - {kind: damage, amount: 5}
                  - {kind: time, hours: 1}
      - {kind: reward, xp: 90}
      - {kind: unlock, quests: [marches_hairs_3]}

  - id: marches_hairs_3
    title: Something Smells Alive
    arc: The Three Golden Hairs
    source: Grimms' Household Tales
    level: 4
    npc: devils_grandmother
    activateNode: meissner_kitchen
    waypointNode: meissner_kitchen
    gate: {questsDone: [marches_hairs_2]}
    desc: Three hairs and three answers must be got out of the Devil while he has his nap.
    hint: Go in by the kitchen door under the Meissner, north-west of the ferry.
    action: Explain yourself to the old lady
    bits:
      - {kind: favor, npc: devils_grandmother, add: 1}
      - kind: if
        when: {flags: [marches_dumplings_praised]}
        then:
          - {kind: narrative, msg: 'You mention the dumplings before anything else. She goes pink, gives you four, and slips a bottle of her own cordial into your pocket while you are chewing.'}
          - {kind: reward, items: [potion_minor]}
      - kind: choice
        prompt: >-
          "Three hairs and three questions," says the Devil's grandmother. "Well, it's a change. He has his supper, he puts
          his head in my lap to be loused, and off he goes. Each time one's pulled he'll wake, and I'll say I had a bad dream,
          and ask him what it meant. He can't bear not to know a thing."


          Hooves scrape on the mat. "Granny," says a voice, "something in here smells alive."
        options:
          - id: ant
            label: Let her turn you into an ant, and hang on in the folds of her skirt.
            bits:
              - kind: skill_check
                stat: STR
                dc: 12
                onPass:
                  - {kind: narrative, msg: '"That''s the cheese," she says. "Sit." Three times she tweaks, three times he comes up roaring, and three times you ride out the earthquake with all six feet in the flannel.'}
                  - {kind: reward, xp: 50}
                onFail:
                  - {kind: narrative, msg: 'At the second hair he boxes her ear, and you are shot into the dripping. You hear the rest from there. She changes you back afterwards, but for an hour you keep trying to use the middle pair of legs.'}
                  - {kind: damage, amount: 6}
          - id: pluck
            label: Get behind the settle and do the pulling, so that her hands are innocent.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 13
                onPass:
                  - {kind: narrative, msg: 'You take each one on the top of a snore. He glares at her, and she shows him both hands, full of knitting, and tells him her dream.'}
                  - {kind: reward, xp: 70}
                onFail:
                  - {kind: narrative, msg: 'The last will not come. His tail comes over the settle and lays your cheek open. "That''s the cat," says his grandmother, and he is too sleepy to recall eating it.'}
                  - {kind: damage, amount: 7}
          - id: barber
            label: Stand your ground, and present the King's letter.
            when: {flags: [marches_barber_letter]}
            why: You would need a letter that says you are a barber.
            bits:
              - {kind: narrative, msg: '"High time," says the Devil, and puts a towel round his own neck. You find three grey ones, you tell him, which had better come out. As for the questions, he will talk to a barber about anything.'}
              - {kind: reward, xp: 70}
          - id: luck
            label: Shut your eyes and trust to the scrap of caul.
            when: {flags: [marches_caul_lent]}
            why: You have none of Veit's luck about you.
            bits:
              - {kind: narrative, msg: 'He hangs his coat on you. All through supper he grumbles about work, and the work happens to be Fulda and the ferry. When he takes the coat down again, three hairs from the collar are stuck to your lip.'}
              - {kind: reward, xp: 50}
      - {kind: narrative, msg: 'You have your answers. A toad sits under the fountain, and a mouse gnaws the root of the tree. The ferryman has only to put his pole into somebody else''s hand. The grandmother pins the hairs together and kisses you, which leaves a small burn.'}
      - {kind: favor, npc: devils_grandmother, add: 1}
      - {kind: reward, xp: 130, items: [marches_three_hairs]}
      - {kind: unlock, quests: [marches_hairs_4]}

  - id: marches_hairs_4
    title: What Sits Under the Stone
    arc: The Three Golden Hairs
    source: Grimms' Household Tales
    level: 4
    activateNode: fulda_fountain
    waypointNode: fulda_fountain
    gate: {questsDone: [marches_hairs_3]}
    desc: Fulda has promised two donkeys loaded with gold to whoever cures its fountain and its tree.
    hint: Take the Devil's answers to Fulda.
    action: Lever up the fountain stone
    bits:
      - kind: choice
        prompt: >-
          The watchman digs the mouse out of the apple roots and sits on it. Then the whole town hauls on a rope, and the bottom
          of the fountain tilts up. The toad underneath is as big as a brewer's vat, and is lying on its back with the
          spring in its mouth. It opens one red eye.


          "I can stop," it says thickly, "whenever I like." The people of Fulda let go of the rope and get behind you.
        options:
          - id: fight
            label: Climb down and pull it off the spring.
            bits:
              - kind: combat
                key: marches_wine_toad
                onWin:
                  - {kind: narrative, msg: 'It sees three of you, swings at the left one, misses, and bursts against the kerb. For some moments it rains Burgundy.'}
                onLose:
                  - {kind: narrative, msg: 'It sits on you, weeps, and calls you its only friend. Then it lurches off down the Frankfurt road to tell some other toad what it really thinks of him, and the wine wells up round your ears.'}
          - id: drink
            label: Challenge it, jug for jug. The loser leaves town.
            bits:
              - kind: skill_check
                stat: CON
                dc: 13
                onPass:
                  - {kind: narrative, msg: 'It has had several years'' start. At the ninth jug it says that it is perfectly all right, and rolls slowly out of the hole, and they take it away on a hurdle.'}
                  - {kind: reward, xp: 250}
                onFail:
                  - {kind: narrative, msg: 'You wake under the apple tree with a splitting head. The toad climbed out to do a victory dance, and the watchman had the wit to drop the stone back behind it.'}
                  - {kind: damage, amount: 8}
                  - {kind: time, hours: 3}
      - {kind: narrative, msg: 'Fulda loads two donkeys with gold, consigns them to Veit, whose errand it was, and sends a boy ahead to Marburg with the news. Word comes back that the King will meet you at the ferry. He is running.'}
      - {kind: flag_write, set: [marches_fountain_runs]}
      - {kind: reward, xp: 110}
      - {kind: unlock, quests: [marches_hairs_5]}

  - id: marches_hairs_5
    title: Hold This a Moment
    arc: The Three Golden Hairs
    source: Grimms' Household Tales
    level: 4
    npc: veit_luckskin
    activateNode: werra_ferry
    waypointNode: werra_ferry
    gate: {questsDone: [marches_hairs_4]}
    desc: The King wants to know where the gold came from, and the ferryman wants his answer.
    hint: Meet the King and Veit at the Werra ferry.
    action: Hand over the three hairs
    bits:
      - {kind: item_remove, name: marches_three_hairs}
      - kind: choice
        prompt: >-
          The King barely glances at the hairs. "Yes, yes, keep the girl." He has both arms in a donkey's pannier. "Dear
          son-in-law's dear friend, where does one pick up this sort of thing?" He has brought his own sacks.


          Veit is feeding the other donkey. The ferryman clears his throat. You have not yet told him the Devil's answer:
          whoever takes the pole from him must keep it.
        options:
          - id: king
            label: Whisper the answer to the ferryman. Tell the King that the far bank is made of gold.
            bits:
              - {kind: narrative, msg: 'The King is aboard before you have finished. In midstream the ferryman says, "Would Your Majesty hold this?" and goes over the side. The boat touches the far bank, and turns round, and starts back. You can hear the King asking it why.'}
              - {kind: flag_write, set: [marches_king_ferries]}
          - id: veit
            label: Tell Veit the truth about the pole, and that here is work for someone.
            when: {flags: [marches_veit_worked]}
            why: Veit has never carried anything, and does not know that he would like it.
            bits:
              - {kind: narrative, msg: '"For ever?" says Veit. "And people would be waiting for me?" He takes the pole in both hands. The ferryman lies down in the cowslips. The King is rid of his son-in-law at last.'}
              - {kind: flag_write, set: [marches_veit_ferries]}
          - id: rope
            label: Buy a rope for the crossing, and have him hand the pole to a scarecrow.
            bits:
              - {kind: cost, gold: 30}
              - {kind: narrative, msg: 'The scarecrow has a sleeve and a glove, and that is found to be enough. The ferryman opens his fingers one at a time. The King hauls himself over, finds cinders, and comes home in a temper to think of another errand.'}
              - {kind: flag_write, set: [marches_ferry_roped]}
              - {kind: reward, xp: 60}
      - {kind: narrative, msg: 'Veit has you fill your hat from the donkeys. In the bottom of your pocket you find the pin that held the hairs together, still warm.'}
      - {kind: favor, npc: veit_luckskin, add: 1}
      - {kind: reward, xp: 150, gold: 90, items: [marches_apron_pin]}

epilogues:
  - id: marches_hairs_end
    title: The Werra Ferry
    passages:
      - {flag: marches_king_ferries, text: 'The King is on the Werra yet. He has put the fare up twice, and has no hand free to take it.'}
      - {flag: marches_veit_ferries, text: 'Veit works the ferry for sixty years, and is the only happy man on the road to Hell. When he wants his dinner he props the pole against a tree, and for him it stays there.'}
      - {flag: marches_ferry_roped, text: 'The old ferryman walks to the sea in a straight line, for the pleasure of not turning round. The King goes on setting tasks, and Veit goes on sitting on the step until somebody comes.'}
