places:
  - id: nidaros_pilgrim_yard
    label: Nidaros
    town: Nidaros
    terrain: city
    r: 6
    c: 190
    desc: Saint Olaf's city, where an older tenant sometimes stops for a drink.
    text: >-
      Pilgrims come over the mountains on bleeding feet to the green stone cathedral, and then go and soak them at the Axe and
      Apple. It has been thundering here for a month without a drop of rain. In the inn yard stands a bronze cart, with
      two goats in the shafts, one of them lame.
    textVariants:
      - {flag: saga_thor_told, text: 'The sky over Nidaros is rinsed and blue, and the bronze cart has gone. Twice a day the fishermen watch the tide go out of the fjord, and touch their caps. The Axe and Apple has a new potgirl.'}
      - {flag: saga_thor_rematch, text: 'It is raining comfortably on Nidaros, and the barley is saved. At the Axe and Apple a red-bearded man is explaining the tides to some pilgrims, with a jug and a basin, and his own part in them.'}
      - {flag: saga_thor_fooled, text: 'The bronze cart has been moved to the back of the Axe and Apple, where its owner is practising with a row of cats, graded by size. A girl writes down the results.'}
    sleep: true
    sleepCost: 7
    board: true
  - id: skrymirs_glove
    label: The House with Five Rooms
    town: Namdal
    terrain: cave
    r: 5
    c: 191
    desc: A shelter in the forest, with a door as wide as itself.
    text: >-
      It has no windows and no hearth, and is lined throughout with wool. Four long chambers open off the back, and a short one
      off the side, where travellers generally sleep. On the hill behind it are three square valleys, each deeper than the last, with
      the earth still raw at the edges.
  - id: utgard_hall
    label: Utgard
    town: Utgard
    terrain: castle
    r: 4
    c: 192
    desc: The giants' stronghold. You will have to lie down to see the top.
    text: >-
      The gate is locked, so you walk in between the bars. Giants sit along two benches that meet in the distance. No guest may stay who is not the best in the world at something. A grey cat is asleep in the
      middle of the floor.
    textVariants:
      - {flag: saga_thor_told, text: 'There is a wide, pleasant meadow here, with a hole in the middle such as a hammer might make. Nothing was ever built on it. If you stand quite still you can smell dinner cooking, and something large rubs against your legs.'}

vendors:
  - {id: saga_nidaros_spring, name: The Booth at Saint Olaf's Spring, node: nidaros_pilgrim_yard, greeting: '"Crosses! Or hold it the other way up, and it''s a hammer. I don''t ask."', stock: [{item: potion}, {item: potion_greater}, {item: small_shield}, {item: kite_shield}]}

people:
  - id: thor
    name: Thor
    occupation: God of thunder
    node: nidaros_pilgrim_yard
    when: {notFlags: [saga_thor_told]}
    desc: Red-bearded, honest and slow, with a short-handled hammer on the table beside his beer.
    impartial:
      - '"I am a farmer. From the east. Stop looking at the hammer."'
      - '"Who are you calling little? Well, somebody did."'
    questActive:
      - '"One paw. I got ONE PAW off the floor."'
      - '"She had no teeth, you know. She called me dearie."'
    friendly:
      - '"I had to wear a wedding dress once, to get this back. That was a better week than this."'
      - '"People think I''m stupid because I believe what I''m told. Whose fault is that?"'
    dearFriend:
      - '"Somebody has to stand between you lot and the big things. I like you lot. You put up little fences."'
      - '"Have some goat. Mind the bones, I need them for the morning."'
    once:
      - {id: thor_meets, text: 'The big man sighs, and all the milk in the street turns. "Thor," he says. "You''ll have heard. I expect everyone has."'}
      - {id: thor_proud, when: {flags: [saga_thor_rematch]}, text: '"You know the tide? When it goes out? That was me."'}
      - {id: thor_after, when: {flags: [saga_thor_fooled]}, text: '"I am up to the ginger one. By spring I shall be ready to go back."'}
  - id: roskva
    name: Roskva
    occupation: A farmer's daughter, in service to a god
    node: nidaros_pilgrim_yard
    desc: Fifteen, and has carried the luggage to the edge of the world and back, for something that her brother did.
    impartial:
      - '"Don''t feed the goats. They''ve been dinner every night for years, and it''s made them cynical."'
      - '"I''m in the story once. It says, and his sister."'
    questActive:
      - '"Look at the edges of things. Giants are lazy about edges."'
      - '"He isn''t a bad master. It''s like working for weather."'
    friendly:
      - '"My brother Thjalfi''s the fastest runner alive, and I have never seen him fetch anything."'
      - '"I''ve seen the rainbow from the top. It wants sweeping."'
    dearFriend:
      - '"I''d like one field, and for it to stay the same size when I go up to it."'
      - '"You asked what I thought. Four years, and all those gods, and it was you."'
    once:
      - {id: roskva_meets, text: '"Roskva. My brother cracked a bone of the master''s goat for the marrow, and it came back to life lame, so we''re both slaves for ever. Mind the cart."'}
      - {id: roskva_after, when: {flags: [saga_thor_told]}, text: '"I get wages. I took them out and looked at them in the night. Thjalfi stayed on, he likes the travel."'}
      - {id: roskva_bought, when: {flags: [saga_thor_rematch]}, text: '"He let me go in front of all the giants, so he can''t take it back. I only come in to see to the goats."'}

quests:
  - id: saga_utgard_1
    title: A God in the Corner
    arc: The Cat on the Floor
    source: The Prose Edda
    level: 9
    npc: thor
    activateNode: nidaros_pilgrim_yard
    waypointNode: nidaros_pilgrim_yard
    gate: {levelMin: 6}
    desc: Thor went to the giants' castle, lost three contests, and has been in a tavern ever since. It has not rained in Norway for a month.
    hint: Speak to the red-bearded man at the Axe and Apple, in Nidaros.
    action: Sit down opposite the hammer
    rumor: The barley is dying for want of rain, and the farmers of Nidaros will pay anyone who can cheer up a guest at the Axe and Apple.
    bits:
      - kind: choice
        prompt: >-
          "I went to the giants' castle and I couldn't empty a drinking horn," says Thor. "I couldn't pick up a cat. Then I was thrown by the king's old nurse. I left before breakfast." The
          window rattles. "What's the use of making it rain? Anyone could."


          His servant Roskva speaks from behind the jug. "It was rigged, and I can't see how. He's sworn to free me if anyone proves it. Go to
          Utgard, ask for the same three, and keep your eyes open."
        options:
          - id: roskva
            label: Ask Roskva what she noticed, from down among the luggage.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'She has a list. The giants'' champion eater left scorch marks on the trough. Their runner arrived before he was asked. "And the master smelled of herring for a week. From ale."'}
              - {kind: flag_write, set: [saga_roskva_list]}
              - {kind: favor, npc: roskva, add: 1}
          - id: wrist
            label: Challenge him to arm-wrestle, to remind him what winning is like.
            bits:
              - {kind: narrative, msg: 'You are collected from the stable, by way of the wall. He is so much cheered that it drizzles, and he lends you his belt of strength, which goes round you three times.'}
              - {kind: damage, amount: 12}
              - {kind: flag_write, set: [saga_thors_belt]}
              - {kind: favor, npc: thor, add: 1}
      - {kind: reward, xp: 150}
      - {kind: unlock, quests: [saga_utgard_2]}
  - id: saga_utgard_2
    title: Was That an Acorn?
    arc: The Cat on the Floor
    source: The Prose Edda
    level: 9
    activateNode: skrymirs_glove
    waypointNode: skrymirs_glove
    gate: {questsDone: [saga_utgard_1]}
    desc: Thor's bad luck began on the road, with a giant called Skrymir, whom he hit three times without waking.
    hint: Stop for the night at the House with Five Rooms, north-east of Nidaros.
    action: Find out what is snoring
    bits:
      - kind: choice
        prompt: >-
          The house is picked up in the night, and you are shaken out of the thumb. "That's my glove," says the giant Skrymir. "Going to Utgard? I took a little red chap that way. Three times in the night I thought an acorn fell on me, and there he was with his hammer. Let me carry your supper."


          He drops it in his bag, ties the neck, lies down across the valley and begins to snore. His forehead has not a mark on it.
        options:
          - id: dales
            label: Go and pace out those three square valleys.
            bits:
              - kind: skill_check
                stat: INT
                dc: 14
                onPass: [{kind: narrative, msg: 'At the bottom of the deepest, stamped in the bedrock and backwards, is the mark of the dwarfs who made Thor''s hammer. Somebody slid a mountain in the way. You take a rubbing.'}, {kind: counter, name: saga_utgard_proofs, add: 1}]
                onFail: [{kind: narrative, msg: 'They are remarkably square, you are thinking, and the sides remarkably sheer, as you step over one of them in the dark.'}, {kind: damage, amount: 10}]
          - id: knot
            label: The knot on his bag will not come undone. Ruin a good file on it.
            bits:
              - {kind: cost, gold: 60}
              - {kind: narrative, msg: 'The string throws sparks. It is troll-iron wire, painted to look like twine, and a god could pick at it all night and blame his fingers. You pocket a length, and recover your supper.'}
              - {kind: counter, name: saga_utgard_proofs, add: 1}
          - id: stow
            label: Climb into his hood, and sleep while he does the walking.
            bits:
              - {kind: narrative, msg: 'It is the best bed in Norway. Towards dawn you half wake, and hear him trying over a different voice, higher and more royal: "And who is this little fellow?"'}
              - {kind: heal, amount: 30}
      - {kind: reward, xp: 170}
      - {kind: unlock, quests: [saga_utgard_3]}
  - id: saga_utgard_3
    title: Most People Manage It in Two
    arc: The Cat on the Floor
    source: The Prose Edda
    level: 9
    npc: roskva
    activateNode: utgard_hall
    waypointNode: utgard_hall
    gate: {questsDone: [saga_utgard_2]}
    desc: The king of Utgard is always glad of a guest to lose at things.
    hint: Go on north-east to Utgard, and call for the horn.
    action: Call for the drinking horn
    bits:
      - kind: choice
        prompt: >-
          "And who is this little fellow?" says King Utgarda-Loki. "No, don't tell me, I shall only lose it. We think it good drinking to empty this at one draught.
          Some take two. We had a person here lately who took three, and one could just see a difference."


          The horn is not very wide. It is rather long, though; the tip goes off under the table, among the shadows. The ale in it is gently rising and falling.
        options:
          - id: drink
            label: Drink, and attend to the flavour.
            bits:
              - kind: skill_check
                stat: CON
                dc: 15
                onPass: [{kind: narrative, msg: 'You swallow until your eyes bulge, and the level does not stir. But something has lodged behind your teeth, and you keep it there while they laugh. Afterwards you look. It is a shrimp.'}, {kind: counter, name: saga_utgard_proofs, add: 1}]
                onFail: [{kind: narrative, msg: 'A wave breaks in your throat. You are the first guest at Utgard to be drowned at table, and they hang you over a bench to drain, too ill to think.'}, {kind: damage, amount: 14}]
          - id: follow
            label: Remember the herring. Drop your napkin, and follow the horn.
            when: {flags: [saga_roskva_list]}
            why: You did not ask what Roskva had noticed.
            bits:
              - {kind: narrative, msg: 'It goes through the wall, across a field and down a beach, into the sea. There is a new high-water mark, a fathom above the waves, all along the coast. Thor did that. You break off a barnacled bit of the rim.'}
              - {kind: counter, name: saga_utgard_proofs, add: 1}
          - id: host
            label: Say that where you come from, the host drinks first.
            bits:
              - {kind: narrative, msg: 'The benches go quiet. The king wets his lips, shudders, and rules that the first contest is a draw. You have proved nothing, but he sends you a purse.'}
              - {kind: reward, gold: 90}
      - {kind: reward, xp: 190}
      - {kind: unlock, quests: [saga_utgard_4]}
  - id: saga_utgard_4
    title: A Game for the Children
    arc: The Cat on the Floor
    source: The Prose Edda
    level: 9
    activateNode: utgard_hall
    waypointNode: utgard_hall
    gate: {questsDone: [saga_utgard_3]}
    desc: There remain the cat and the nurse.
    hint: Finish the contests at Utgard.
    action: Roll up your sleeves
    bits:
      - kind: choice
        prompt: >-
          "Our youngsters have a game of lifting my cat," says the king. "Or if you would sooner wrestle, I can't ask any of the men, but here is my old nurse, Elli.
          Whichever you like. One will be plenty."


          The cat is lying with the end of its tail in its mouth. The nurse comes in on two sticks, and smiles at you. You have an odd feeling that she has been
          following you about for years, a long way back.
        options:
          - id: nurse
            label: Wrestle the nurse.
            bits:
              - kind: combat
                key: saga_elli
                onWin: [{kind: narrative, msg: 'She lets go, not at all put out. "Too early," she says. "I''ll call again." Where she held you, the hair has turned white. She is Old Age, and Thor went down on only one knee. You keep a lock to show him.'}, {kind: counter, name: saga_utgard_proofs, add: 1}]
                onLose: [{kind: narrative, msg: 'Your knees go, then your teeth ache, and then you cannot think what you came into the room for. It wears off by morning, but so does whatever you had been on the point of understanding.'}]
          - id: belt
            label: Buckle on Thor's belt, and get your shoulder under the cat.
            when: {flags: [saga_thors_belt]}
            why: It would take a god's belt to shift that animal.
            bits:
              - {kind: narrative, msg: 'It arches, and goes on arching. You raise the belly an inch, and outside the whole horizon lifts with it. This is the Serpent that goes round the world, and the tuft in your fist has turned into a scale.'}
              - {kind: counter, name: saga_utgard_proofs, add: 1}
              - {kind: reward, xp: 160}
          - id: stroke
            label: Stroke the cat backwards, from the tail.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 15
                onPass: [{kind: narrative, msg: 'You shut your eyes and believe your hand. It is cold and wet, and you have walked a furlong without reaching the shoulders. The World Serpent purrs. A loose scale comes away, and you slip it up your sleeve.'}, {kind: counter, name: saga_utgard_proofs, add: 1}, {kind: reward, xp: 160}]
                onFail: [{kind: narrative, msg: 'It twitches its tail. There is a tidal wave in Portugal, and you are taken down from the rafters with a pole.'}, {kind: damage, amount: 14}]
      - {kind: reward, xp: 200}
      - {kind: unlock, quests: [saga_utgard_5]}
  - id: saga_utgard_5
    title: Now That You Are Outside
    arc: The Cat on the Floor
    source: The Prose Edda
    level: 9
    npc: roskva
    activateNode: skrymirs_glove
    waypointNode: skrymirs_glove
    gate: {questsDone: [saga_utgard_4]}
    desc: The king insists on seeing you down the road. Thor and Roskva are coming up it.
    hint: Walk back with the king as far as the House with Five Rooms.
    action: Hear what the king has to say
    bits:
      - kind: choice
        prompt: >-
          The king picks up the glove, and it fits. "Yes, I was Skrymir. The horn was the sea, the cat was the Serpent that holds the world together, and my nurse is Old Age.
          Thor lowered the sea. He lifted the Serpent. I have never been so frightened in my life.


          "I have six hundred people in there, and nothing to defend them with but conjuring. If he finds out, he will come back. What would you take to say that it was a cat?"
          Goat bells are coming up the hill.
        options:
          - id: tell
            label: Tell Thor everything.
            bits:
              - kind: if
                when: {countMin: [{path: saga_utgard_proofs, min: 2}]}
                then: [{kind: narrative, msg: 'You lay your proofs on a rock, and he goes along them twice, with his finger. "The SEA?" he says. He frees Roskva, kisses you, and pays you the farmers'' reward.'}, {kind: reward, gold: 150}]
                else: [{kind: narrative, msg: 'You have little to show, and he thinks that you are being kind, which he cannot bear. You are some way up a fir tree before Roskva gets him to look at the valleys. He frees her, and throws up his purse by way of apology.'}, {kind: damage, amount: 12}, {kind: reward, gold: 80}]
              - {kind: narrative, msg: 'Then he turns round with the hammer, but there is no king, and on the skyline no castle. He throws it anyway. The rain comes down in ropes.'}
              - {kind: flag_write, set: [saga_thor_told]}
              - {kind: favor, npc: roskva, add: 1}
          - id: lie
            label: Take the giant's gold, and report that it was an unusually heavy cat.
            bits:
              - {kind: narrative, msg: '"Then I must train," says Thor slowly, and having something to do, he lets it rain. The six hundred are safe. Roskva looks at the new bulge in your purse, and picks up the luggage.'}
              - {kind: flag_write, set: [saga_thor_fooled]}
              - {kind: reward, gold: 200}
          - id: terms
            label: Keep Thor's belt until he swears to keep the peace, and then tell him.
            when: {flags: [saga_thors_belt]}
            why: You hold nothing of Thor's to bargain with.
            bits:
              - {kind: narrative, msg: 'He swears, and hears, and goes purple, and keeps his oath. The price is that the king must say it all again in front of the whole of Utgard, slowly, once a year. Roskva is freed at the first recital. It pours, and the farmers pay up.'}
              - {kind: flag_write, set: [saga_thor_rematch]}
              - {kind: favor, npc: thor, add: 1}
              - {kind: reward, gold: 100}
      - {kind: reward, xp: 250, items: [saga_glove_thread]}

monsters:
  - id: saga_elli
    name: Elli, the King's Nurse
    desc: She has no holds to speak of. She leans on you, and waits.
    shape: hag
    tier: hard
    ac: 15
    hp: 112
    atk: 9
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 7
    trophy: {name: Nurse's Walking Stick, sell: 27}
    phases: [{hp: 50, trait: extra_attack, text: 'The harder you push, the firmer she stands. Something has started to click in your hip.'}]

items:
  - {id: saga_glove_thread, name: Loose Thread from Skrymir's Glove, type: misc, sell: 60, desc: 'Ten fathoms of grey wool, which any shipmaster would be glad of as a cable.'}

epilogues:
  - id: saga_utgard_end
    title: The Cat on the Floor
    passages:
      - {flag: saga_thor_told, text: 'Utgard is never found again. Thor goes fishing for the cat, with an ox head for bait. Roskva buys a field.'}
      - {flag: saga_thor_fooled, text: 'Thor works up to a lynx. Roskva carries the baskets until the end of the world, and when it comes, and he sees the Serpent, she is the one who says, "I told you."'}
      - {flag: saga_thor_rematch, text: 'Every midsummer Thor goes to Utgard to hear how he nearly drank the sea. He has begun to prompt.'}
