places:
  - id: lanka_golden_gate
    label: The Golden Gate of Lanka
    town: Lanka
    terrain: city
    r: 62
    c: 260
    desc: The city of the rakshasas, on its three-peaked hill, under siege.
    text: >-
      The walls are gold, the stairs are beryl, and everything smells of smoke, since a monkey went over the roofs with his tail
      alight. The citizens have tusks, or one eye, or ears that they sleep in, and are much given to scripture and flower arranging.
      At the inn a distant snore walks the cups along the shelf, and back.
    textVariants:
      - flag: indies_giant_fell
        text: >-
          The cups stand still on the shelves, and the city cannot sleep for the quiet. A new headland lies off the north shore,
          with surf breaking on its brow and its closed eyes.
      - flag: indies_giant_sleeps
        text: >-
          You enter by a ladder, over an ankle. The main gate is blocked by a sleeper whom neither army can shift, and the war has
          had to be carried on by letter.
      - flag: indies_giant_carried
        text: >-
          The gates stand open, and monkeys are being shown round. On the middle peak sits Kumbhakarna, with one hand cupped over
          the king, talking to him patiently.
    sleep: true
    sleepCost: 8
    board: true
  - id: kumbhakarna_vault
    label: Kumbhakarna's Bedchamber
    terrain: cave
    r: 62
    c: 260
    desc: A room eight miles long, with a handrail.
    text: >-
      You go in on the in-breath, holding the rail, and wait behind a pillar for the out. Along one side runs a bed like a range of
      hills. A shelf beside it holds the things that people have brought for his birthdays, still wrapped.
    textVariants:
      - flag: indies_giant_woken
        text: >-
          The air is still, and you can let go of the rail. The bed has a valley in it. The presents have not been touched.
  - id: ashoka_grove
    label: The Ashoka Grove
    town: The Ashoka Grove
    terrain: temple
    r: 63
    c: 260
    desc: The king's pleasure garden, in the cool of the hills, with one prisoner.
    text: >-
      The trees are in red flower all the year round. There are pavilions with beds of ivory, and none has been slept in. Under a
      tree at the far end, on the bare ground, sits a thin woman in one yellow cloth, with a ring of demonesses round her, knitting.
    textVariants:
      - flag: indies_giant_carried
        text: >-
          The gate is off its hinges. Under the far tree is a patch of bare earth, which the demonesses keep swept.
  - id: suvela_field
    label: The Field Under Suvela
    town: Mount Suvela
    terrain: camp
    r: 61
    c: 260
    desc: Where the monkeys' bridge comes ashore.
    text: >-
      The army of Rama covers the ground like a crop: grey monkeys, red monkeys, black bears. They have no tents or baggage, and
      their armoury is a heap of trees. Among them stands one rakshasa, looking up at the city: Vibhishana, the king's youngest
      brother, who changed sides.

vendors:
  - id: indies_lanka_commissary
    name: The Night-Rangers' Commissary
    node: lanka_golden_gate
    greeting: '"Nothing in these was ever anybody. We keep a separate pot for the foreign trade."'
    stock: [{item: potion_greater}, {item: potion_superior}, {item: flashbang}, {item: magic_shield}]

people:
  - id: yupaksha
    name: Yupaksha
    occupation: Minister of the Waking
    node: lanka_golden_gate
    desc: A small rakshasa with cotton in his ears. He works two days a year, and dreads them for all the rest.
    impartial: ['"WHAT? I beg your pardon. It is the work."', '"Thirty years in the service, and I still walk on tiptoe. I cannot think why."']
    questActive: ['"Have we tried the camels? Then try them angrier."', '"It is nine days since he dropped off. Nine! It is the very best part."']
    friendly: ['"He meant to ask Brahma for Indra''s seat, Indrasana. It came out Nidrasana, a bed. The gods had got at his tongue."', '"My father had the post before me, until he was inhaled."']
    dearFriend: ['"Tucking him in was always the part I liked. Sixty men, and I did the last corner."', '"He always asked after my wife. Six months between question and answer, and he never lost the thread."']
    once:
      - {id: meet, text: '"YUPAKSHA. Forgive me. Yupaksha, Minister of the Waking. Are you at all loud? Have you any loud friends?"'}
      - {id: fell, when: {flags: [indies_giant_fell]}, text: '"I woke him. I was so proud, it was our fastest time. I have taken the cotton out, and there is nothing to hear."'}
      - {id: sleeps, when: {flags: [indies_giant_sleeps]}, text: '"I am under orders to try daily. I go up to his ear and say, in my ordinary voice, that there is no hurry."'}
      - {id: carried, when: {flags: [indies_giant_carried]}, text: '"He has been up for a week! He has seen a Thursday! I do not know what my position is."'}
  - id: trijata
    name: Trijata
    occupation: Wardress, and dreamer
    node: ashoka_grove
    desc: An old demoness with three plaits, set to frighten the prisoner. She wants to get her through the day.
    impartial: ['"Grr. There, that is done. Did you want something, dear?"', '"I dreamed about you. You had something on your chin. Yes, there."']
    questActive: ['"Go softly, she has just stopped crying."', '"The big one was a sweet baby. He ate the nurse, but there was no malice in it."']
    friendly: ['"The other wardresses are not bad girls. Cookery is simply all the conversation they have."', '"I saw the king in red, on a donkey, going south. One does not need a book for that."']
    dearFriend: ['"I saw your end once, and I am not telling. But you were warm enough."', '"Have this, I knitted it. It has three sleeves; you may grow."']
    once:
      - {id: meet, text: '"I am Trijata, and I am very terrible. If you have come to shout at the lady, you can shout at me first."'}
      - {id: after, when: {flagsAny: [indies_giant_fell, indies_giant_sleeps]}, text: '"It will be a while yet, but she will go home. I have dreamed the chariot."'}
      - {id: carried, when: {flags: [indies_giant_carried]}, text: '"She walked out by the front gate on her own feet, and kissed me, tusks and all. My dream was wrong. I am so pleased."'}

monsters:
  - id: indies_kumbhakarna_hand
    name: Kumbhakarna's Left Hand
    desc: The rest of him is asleep. It is feeling about on the bedside table for something to eat.
    shape: giant
    tier: deadly
    ac: 19
    hp: 270
    atk: 13
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 5
    phases: [{hp: 220, trait: extra_attack, text: 'He mutters, and brings the thumb into it.'}]
    trophy: {name: Paring Like a Ploughshare, sell: 85}
  - id: indies_mahodara
    name: Mahodara the Counsellor
    desc: His name means Great Belly. He has agreed with all ten of the king's heads, even when they differed.
    shape: fiend
    tier: deadly
    ac: 19
    hp: 270
    atk: 13
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 5
    phases: [{hp: 210, trait: extra_attack, text: 'He turns into two counsellors, who second each other.'}]
    trophy: {name: Flatterer's Gilded Tusk, sell: 95}

items:
  - {id: indies_waking_cotton, name: The Minister's Spare Cotton, type: keepsake, desc: 'Two plugs, in a jewelled case. Having worked beside that snore, you find that you wake at once for anything smaller.', effects: [{effect: initiative, base: 1}]}

quests:
  - id: indies_giant_1
    title: A Thousand Elephants
    arc: One Day in Six Months
    source: The Ramayana
    level: 20
    npc: yupaksha
    activateNode: lanka_golden_gate
    waypointNode: lanka_golden_gate
    gate: {levelMin: 17}
    desc: King Ravana is losing his war with Rama, and has ordered his brother Kumbhakarna to be woken, long before his time.
    hint: Apply to the Minister of the Waking, at the gate of Lanka.
    action: Answer the Minister's advertisement
    rumor: Lanka will pay a fortune to anyone who can get a gentleman out of bed.
    bits:
      - kind: choice
        prompt: >-
          "We have this war once in every age of the world," bawls Yupaksha, "and it always comes to this. King Ravana has stolen
          Rama's wife. Rama has come for her, with monkeys. We rakshasas are losing. So we wake the king's brother Kumbhakarna, who
          is the size of a mountain, and sleeps six months for every day that he is up." He mops his brow. "We have tried a thousand
          elephants walking up and down on him. He smiled. But first, breakfast. If there is none when he wakes, he will eat the
          Ministry."
        options:
          - id: buffalo
            label: Drive in the city's whole herd of buffaloes, against the draught.
            bits:
              - kind: skill_check
                stat: STR
                dc: 18
                onPass: [{kind: narrative, msg: 'You time it between breaths, and stack them to the roof, with two thousand jars of wine for a border. "It is a start," bawls Yupaksha.'}, {kind: reward, xp: 400}]
                onFail: [{kind: narrative, msg: 'The out-breath catches you in the doorway, and you leave the building among four hundred buffaloes. All of you are carried back in.'}, {kind: damage, amount: 32}]
          - id: sweet
            label: Ask what he actually likes, and pay to have it made.
            bits:
              - {kind: cost, gold: 600}
              - {kind: narrative, msg: 'An old nurse thinks that it used to be milk rice with jaggery, as his mother made it for her three boys. It is boiled in the royal bathing tank.'}
              - {kind: flag_write, set: [indies_milk_rice]}
          - id: terms
            label: Leave breakfast to the Ministry, and read the terms of his curse.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: 'It is engraved over the bed. Brahma was precise: woken before his time, he will die in that day''s battle, unless he is asleep again before it begins. Yupaksha has never read so far down.'}
              - {kind: flag_write, set: [indies_curse_read]}
      - {kind: favor, npc: yupaksha, add: 1}
      - {kind: reward, xp: 650}
      - {kind: unlock, quests: [indies_giant_2]}
  - id: indies_giant_2
    title: Rise and Shine
    arc: One Day in Six Months
    source: The Ramayana
    level: 20
    npc: yupaksha
    activateNode: kumbhakarna_vault
    waypointNode: kumbhakarna_vault
    gate: {questsDone: [indies_giant_1]}
    desc: Ten thousand rakshasas have failed. It is your turn.
    hint: Go into Kumbhakarna's bedchamber, under Lanka, and hold the rail.
    action: Wake Kumbhakarna
    bits:
      - kind: choice
        prompt: >-
          The drummers have fainted in rows, and a hundred jars of water have been poured into one ear.


          The face on the pillow is ugly and perfectly happy. One hand has slid off the bed and is wandering about the floor by
          itself, picking up drummers, feeling them, and putting them down.
        options:
          - id: hand
            label: Pick a fight with the hand.
            bits:
              - kind: combat
                key: indies_kumbhakarna_hand
                onWin: [{kind: narrative, msg: 'You get your point in under the nail. A long way off, something says, "Ow." It is the first thing that has ever hurt him, and he opens his eyes out of pure interest.'}]
                onLose: [{kind: narrative, msg: 'You are carried up, and popped in. You go down the wrong way. The coughing brings down part of the ceiling, and when you have been found and wiped, he is sitting up.'}]
          - id: nose
            label: Go up the left nostril with a peacock feather.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 18
                onPass: [{kind: narrative, msg: 'You find the place, give it one stroke, and lash yourself to a hair. The sneeze takes the roof off the mint. Elephants come down over a wide area, and a voice says, "Is it spring?"'}, {kind: reward, xp: 1000}]
                onFail: [{kind: narrative, msg: 'It works sooner than you had planned, and you come down in a lily pond, a mile off. By the time you have limped back he is yawning.'}, {kind: damage, amount: 40}, {kind: reward, xp: 400}]
          - id: rice
            label: Send everyone out, and take the lid off the milk rice.
            when: {flags: [indies_milk_rice]}
            why: There is nothing for breakfast but buffaloes.
            bits:
              - {kind: narrative, msg: 'In the hush the steam drifts across the pillow. The nostrils twitch. "Coming, Mother," says Kumbhakarna, and gets up like any other boy, and hits his head.'}
              - {kind: reward, xp: 1000}
      - {kind: narrative, msg: 'He eats, and is told the news, and stops eating. "Whose wife?" he says, and turns to you. "You are not afraid of my brother. Go and see this lady, while I wash, and tell me if it is as bad as I think."'}
      - {kind: flag_write, set: [indies_giant_woken]}
      - {kind: favor, npc: yupaksha, add: 1}
      - {kind: reward, xp: 700}
      - {kind: unlock, quests: [indies_giant_3]}
  - id: indies_giant_3
    title: A Blade of Grass
    arc: One Day in Six Months
    source: The Ramayana
    level: 20
    npc: trijata
    activateNode: ashoka_grove
    waypointNode: ashoka_grove
    gate: {questsDone: [indies_giant_2]}
    desc: Kumbhakarna would like to know what he is being asked to fight for.
    hint: Visit Sita in the Ashoka Grove, one step south of Lanka.
    action: Ask the wardress for a word with the prisoner
    bits:
      - {kind: favor, npc: trijata, add: 1}
      - kind: choice
        prompt: >-
          Sita, Rama's wife, has been here ten months. A blade of grass lies on the ground before her. "She puts it there when the
          king comes," whispers old Trijata, her wardress, "and talks to that. He has never got past it."


          You offer to get her out. "No," says Sita. "I will not be smuggled. Rama will fetch me, or I will be returned with an
          apology. And tell the one who snores that I am sorry he was woken."
        options:
          - id: grass
            label: Ask her for the blade of grass.
            bits:
              - {kind: narrative, msg: 'She thinks, and picks another for herself first. It is quite an ordinary piece, a little dry at the tip. You can hardly lift it. Trijata wraps it in her knitting.'}
              - {kind: flag_write, set: [indies_sitas_grass]}
          - id: guards
            label: Pay the other wardresses to stop telling her how they would cook her.
            bits:
              - {kind: cost, gold: 400}
              - {kind: narrative, msg: 'Sita suggests that they tell her about themselves instead. One with a nose on her forehead has begun shyly on her childhood. Trijata slips a potion into your hand.'}
              - {kind: reward, xp: 500, items: [potion_superior]}
      - {kind: favor, npc: trijata, add: 1}
      - {kind: reward, xp: 700}
      - {kind: unlock, quests: [indies_giant_4]}
  - id: indies_giant_4
    title: Ten Heads and No Ears
    arc: One Day in Six Months
    source: The Ramayana
    level: 20
    npc: yupaksha
    activateNode: lanka_golden_gate
    waypointNode: lanka_golden_gate
    gate: {questsDone: [indies_giant_3]}
    desc: Kumbhakarna has heard your report, and means to tell the king what he thinks.
    hint: Attend the council of war in Lanka.
    action: Ride into council on Kumbhakarna's shoulder
    bits:
      - kind: choice
        prompt: >-
          Kumbhakarna sits in the square, and puts his head in at the council window. "It is theft, brother," he tells Ravana. "Our
          Vibhishana said so, and you kicked him over to the enemy. Give her back."


          Nine of the king's ten faces are furious. The tenth, at the end, has been crying. "I did not wake you for a sermon," they
          say. Mahodara the counsellor rises to call you a foreign spy, and draws a sword out of his own belly.
        options:
          - id: fight
            label: Fight Mahodara.
            bits:
              - kind: combat
                key: indies_mahodara
                onWin: [{kind: narrative, msg: 'With his last breath he says that the king is looking well. Ravana looks round for someone else to agree with him, finds no one, and orders the attack.'}]
                onLose: [{kind: narrative, msg: 'Kumbhakarna reaches in and puts a finger on him, as one marks a place in a book. "My friend told me the truth," he says. Ravana orders the attack.'}]
          - id: tenth
            label: Dodge along the table, and talk to the tenth head.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 18
                onPass: [{kind: narrative, msg: '"I can''t," it whispers. "I have lost sons for this. If somebody made me, it would be different; if somebody were only big enough." The other nine shout it down, and order the attack.'}, {kind: reward, xp: 1000}]
                onFail: [{kind: narrative, msg: 'While you are being passed among twenty fists, the end head says in your ear, "I wish that someone would stop me." The rest are ordering the attack.'}, {kind: damage, amount: 38}, {kind: reward, xp: 400}]
              - {kind: flag_write, set: [indies_tenth_head]}
          - id: pocket
            label: Step back into Kumbhakarna's ear until it is over.
            bits:
              - {kind: narrative, msg: 'From in here you can hear what he does not say aloud. It is mostly about three boys in a hermitage, and the eldest giving the other two his share of the rice. Outside, the king is ordering the attack.'}
              - {kind: reward, xp: 400}
      - {kind: narrative, msg: '"Well, I have said it," says Kumbhakarna. "He is wrong, and he is my brother, and he has fed me all my life. Where is my spear?" He steps over the wall.'}
      - {kind: reward, xp: 750}
      - {kind: unlock, quests: [indies_giant_5]}
  - id: indies_giant_5
    title: A Fine Afternoon
    arc: One Day in Six Months
    source: The Ramayana
    level: 20
    npc: trijata
    activateNode: suvela_field
    waypointNode: suvela_field
    gate: {questsDone: [indies_giant_4]}
    desc: Kumbhakarna is going out to be killed in a cause that he despises.
    hint: Go with him to the field under Suvela, one step north of Lanka.
    action: Speak in his ear, one last time
    bits:
      - kind: choice
        prompt: >-
          Vibhishana comes out from among the monkeys and touches his brother's foot. "Stay on that side," says Kumbhakarna. "One of
          us should be right, and be left to do the funerals."


          Across the field Rama is choosing an arrow. Kumbhakarna stands a moment longer, looking about. "So this is what it is like
          at this time of year," he says. "What are those yellow ones called? You had better get down now."
        options:
          - id: go
            label: Tell him that they are cassia, and let him go to his death.
            bits:
              - {kind: narrative, msg: 'He fights so that no one can ever say he was not trying. The fifth great arrow carries his head into the sea. Rama unstrings his bow and stands with joined hands, and in the city ten voices begin to wail.'}
              - {kind: flag_write, set: [indies_giant_fell]}
          - id: lullaby
            label: Stay on his shoulder, and sing him back to sleep.
            bits:
              - kind: if
                when: {flags: [indies_curse_read]}
                then:
                  - {kind: narrative, msg: 'You tell him first what is written over his bed, and that a sleeper in the gateway would guard his brother better than a corpse. "That is not running away?" he says, thickly. He backs up to the city, and is off by the second verse.'}
                  - {kind: flag_write, set: [indies_giant_sleeps]}
                else:
                  - kind: skill_check
                    stat: CHA
                    dc: 19
                    onPass:
                      - {kind: narrative, msg: '"That is not fair," he says, and yawns. He takes a step back, and another, and comes down across the gate of Lanka like a landslide, with his cheek on his hand. Rama, who does not shoot sleepers, puts the arrow away.'}
                      - {kind: flag_write, set: [indies_giant_sleeps]}
                    onFail:
                      - {kind: narrative, msg: '"That was nice," he says, and lifts you off, and sets you in a tree. He goes forward humming it. He keeps the tune until the last arrow, and his fall brings down your tree.'}
                      - {kind: damage, amount: 30}
                      - {kind: flag_write, set: [indies_giant_fell]}
          - id: tenth
            label: Tell him what the tenth head said.
            when: {flags: [indies_tenth_head]}
            why: You did not speak to the tenth head.
            bits:
              - {kind: narrative, msg: '"He asked?" says Kumbhakarna. "Then it is obedience." He turns round, lifts the roof off the palace, and takes out the king of Lanka, kicking and cursing with nine mouths. "Open the garden," he tells the city. "My brother apologises."'}
              - {kind: flag_write, set: [indies_giant_carried]}
          - id: grass
            label: Unwrap Sita's blade of grass, and drop it in front of his foot.
            when: {flags: [indies_sitas_grass]}
            why: You have nothing of Sita's.
            bits:
              - {kind: narrative, msg: 'He tries for some time to step over it. "And he has looked at this every day?" he says. "Oh, the poor fool. He cannot get out by himself." He lays down the spear, goes back, and picks his brother off the battlements, gently, like a kitten from a well.'}
              - {kind: flag_write, set: [indies_giant_carried]}
      - {kind: narrative, msg: 'The Ministry pays for a waking, whatever comes of it. Yupaksha brings the money himself, with his spare ear-cotton on top.'}
      - {kind: reward, xp: 900, gold: 900, items: [indies_waking_cotton]}

epilogues:
  - id: indies_giant_end
    title: One Day in Six Months
    passages:
      - {when: {flags: [indies_giant_fell]}, text: 'Lanka falls, as it does in every age, and Vibhishana does the funerals. He plants the new headland with yellow cassia.'}
      - {when: {flags: [indies_giant_sleeps]}, text: 'Ravana comes out by a side door in the end, and is killed, and Sita goes home. Kumbhakarna wakes at his proper time, and has to be told. He asks for a little milk rice, and does not finish it.'}
      - {when: {flags: [indies_giant_carried]}, text: 'In this one age of the world Sita is returned with an apology. Ravana does not speak to his brother for a hundred years, except with one head, which comes to the bedside and reads to him.'}
