places:
  - id: rome_cow_field
    label: The Cow Field, Rome
    town: Rome
    terrain: city
    r: 28
    c: 192
    desc: A small town camping in a very large one.
    text: >-
      Inside twelve miles of wall there are vineyards, wolves and about as many people as in a market town. Cattle graze in the
      Forum, among the tops of arches. The Pope is said to be on his way home at last, and somebody is putting a roof on something.
      Pilgrims sleep at the Bear, where the horse trough is an emperor's coffin.
    textVariants:
      - {flag: middle_trojans_roman, text: 'There are new thatched huts on the Palatine, laid out along a ploughed furrow. The people who live in them speak an odd, stately Latin, and have begun clearing the great drain without being asked. The price of bricks is going up.'}
    sleep: true
    sleepCost: 8
    board: true
  - id: tiber_mouth_camp
    label: The Stockade at the Tiber Mouth
    terrain: camp
    r: 28
    c: 192
    desc: A ditch, a wall of ships' benches, and three hundred people from Troy.
    text: >-
      The yellow river spreads out into the sea past a square camp, very correctly built. The sentries wear bronze. Inside are
      goats, cradles, a row of small clay gods under an awning, and a great many old women. Everything that they own is still tied up
      with cord, and they sit on it.
    textVariants:
      - {flag: middle_trojans_shore, text: 'The stockade has a stone gate now, and TROIA over it. Inside, the bundles have been untied and there is washing out. They have named the ditch after one river of home and the goat pond after the other. Four women with wet hair come into the shallows at evening to see how it is getting on.'}
      - {flag: middle_trojans_sailed, text: 'Sand is filling a square ditch. There are post holes, a broken spindle, and four grooves running down the beach. A fisherman says that they went out at dawn with no oars, sitting on their bundles. One household has stayed behind: the weaver says that she has moved her loom for the last time.'}
      - {flag: middle_trojans_roman, text: 'The wall of benches has been taken down and carted to Rome for roof beams. The weaver has stayed behind in a hut, to keep a lamp on the beach. Twenty ships left Troy, she says, and some are still not accounted for.'}
  - id: laurentine_wood
    label: The Laurentine Wood
    terrain: ruins
    r: 28
    c: 192
    desc: Black ilex and bramble, between the shore and Rome.
    text: >-
      Holm oaks grow so close here that the boar have made tunnels. The paths fork, and fork again, round the stumps of drowned villas.
      Charcoal burners cross it by day with a ball of twine. At night it is perfectly black, except where a gap in the
      leaves lets down one rod of moonlight on to the path.

vendors:
  - id: middle_rome_lime_burner
    name: The Lime Burner's Finds
    node: rome_cow_field
    greeting: '"The statues go in the kiln. Whatever they were holding goes on this table."'
    stock: [{item: potion}, {item: potion_greater}, {item: potion_superior}, {item: kite_shield}, {item: magic_shield}]

people:
  - id: evandro
    name: Evandro
    occupation: Cowherd on the Palatine
    desc: An old man in a bearskin, who would like some neighbours.
    node: rome_cow_field
    impartial: ['"That''s the Senate, where the heifer is. Mind the nettles."', '"Come in, if you can despise riches. Duck."']
    questActive: ['"River''s running slack tonight. He does that when he wants somebody to get through."', '"The Count of Ardea''s not a bad lad. He just can''t bear anyone else to be on a beach."']
    friendly: ['"Hercules killed a cattle thief in that cave. We still keep the day, with a bit of beef."', '"I had a boy. He went off with some soldiers, on my horse. They sent the horse back."']
    dearFriend: ['"There''s a bed of leaves here whenever you want it. Better than you have slept on it."', '"Somebody lives in that hill, I don''t know which god. I tell him how you''re getting on."']
    once:
      - {id: meet, text: '"Evandro. There''s always been an Evandro with cows on this hill. It was woods, then it was marble for a while, and now it''s coming back to grass."'}
      - {id: neighbours, when: {flags: [middle_trojans_roman]}, text: '"They borrow my bucket and they don''t bring it back. Children shouting from dawn on. I''ve not been so well in years."'}
  - id: theano
    name: Theano
    occupation: Weaver, mother of Euryalus
    desc: The other mothers stopped in Sicily. She would not let him go on alone.
    node: tiber_mouth_camp
    impartial: ['"You are standing in my light, stranger."', '"Thrace, Delos, Crete, Carthage. I have set up this loom on every beach in the world."']
    questActive: ['"I have seen one siege. I know what the sounds mean."', '"Whatever you have come to say, say it to my face."']
    friendly: ['"I had two hands, the night Troy burned. I took my son and the loom weights."', '"We were told that we should be home when we ate our tables. We had flat bread for plates, the day we landed."']
    dearFriend: ['"Hold out your arms. I want to wind this, and I want you to stay a while."', '"To the others I am Euryalus''s mother. You use my name."']
    once:
      - {id: meet, text: '"Theano, of Troy. That is my Euryalus on the wall, the one with no beard, next to Nisus. He is always next to Nisus. I am making him a cloak, if he will only stop growing."'}
      - {id: both, when: {flags: [middle_both_live]}, text: '"The cloak is short in the arm already. I have not spoken to either of them since that night. I go and look at them when they are asleep."'}
      - {id: one, when: {flags: [middle_nisus_dead]}, text: '"He asked me to put Nisus in the cloak. I had my son back, so I could hardly grudge it. But I am not sure how much of him I had back."'}
      - {id: none, when: {flags: [middle_both_dead]}, text: '"Three hundred are alive, they keep telling me. I have finished the cloak. You are about the size he would have come to. No; I find that I cannot."'}

monsters:
  - id: middle_volcens
    name: Volcens and His Riders
    desc: Horse from the hill towns, late for the siege and anxious to have done something.
    shape: soldier
    tier: deadly
    ac: 17
    hp: 235
    atk: 13
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 16
    trophy: {name: Bridle with Silver Bosses, sell: 57}
  - id: middle_turnus
    name: Turno, Count of Ardea
    desc: A head taller than his army, with a chimera on his helmet that smokes when he is angry.
    shape: soldier
    tier: deadly
    ac: 17
    hp: 235
    atk: 13
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 14
    phases: [{hp: 70, trait: wind_up, text: 'His sword snaps. He looks about, and begins to lift a boundary stone.'}]
    trophy: {name: Chimera Crest, sell: 62}

items:
  - {id: middle_clay_penate, name: Household God from Troy, type: keepsake, desc: 'A thumb of baked clay, scorched down one side. It looks after store cupboards, and has not had one for some time.', effects: [{effect: potion_bonus, base: 3}]}

quests:
  - id: middle_ships_1
    title: Four More Ships
    arc: The Late Ships
    source: The Aeneid
    level: 15
    npc: evandro
    activateNode: rome_cow_field
    waypointNode: rome_cow_field
    gate: {levelMin: 12}
    rumor: Foreigners in bronze have landed below Rome and are being besieged. A cowherd in the Forum says that they are expected.
    desc: Four ships of Aeneas's fleet, parted from him in a storm, have reached Italy two thousand five hundred years behind the rest.
    hint: Find the cowherd Evandro in the Forum at Rome.
    action: Hear the cowherd out
    bits:
      - kind: choice
        prompt: >-
          "Trojans," says Evandro. "Aeneas led them out when their town was burnt, to come here and start Rome. Well, these four ships got into one of Juno's fogs.
          They think that it's been a fortnight. They've dug in at the river mouth to wait for him, and the Count of Ardea has called them pirates and
          sat down round them with two thousand men.


          "Their orders are to hold the wall till Aeneas comes. Somebody ought to go in. I'll be trying to shame the city militia."
        options:
          - id: river
            label: Float down the Tiber by night, under an uprooted willow.
            bits:
              - kind: skill_check
                stat: CON
                dc: 15
                onPass: [{kind: narrative, msg: 'The river smooths itself for you like a made bed. Among the poplars an old man with reeds in his hair lifts the Count''s chain out of the way, and mutters that it is about time.'}, {kind: reward, xp: 150}]
                onFail: [{kind: narrative, msg: 'The willow rolls over at the Count''s boom, in full torchlight. You do the last furlong under water with a bolt in your thigh, and are landed with a boathook by a man in a horsehair crest.'}, {kind: damage, amount: 24}]
          - id: wine
            label: Buy a wagon of wine, and sell your way through the Count's lines.
            bits:
              - {kind: cost, gold: 250}
              - {kind: narrative, msg: 'You give credit freely, and are cheered from post to post. You leave the last cask at the Count''s own tent, and stroll across to the ditch.'}
              - {kind: flag_write, set: [middle_camp_drunk]}
              - {kind: reward, xp: 150}
      - {kind: favor, npc: evandro, add: 1}
      - {kind: reward, xp: 380}
      - {kind: unlock, quests: [middle_ships_2]}
  - id: middle_ships_2
    title: Fire on the Beach
    arc: The Late Ships
    source: The Aeneid
    level: 15
    npc: theano
    activateNode: tiber_mouth_camp
    waypointNode: tiber_mouth_camp
    gate: {questsDone: [middle_ships_1]}
    desc: The Trojans will not come out and fight, so the Count means to burn their ships.
    hint: Stand to the wall of the stockade at the Tiber mouth.
    action: Answer the alarm
    bits:
      - kind: choice
        prompt: >-
          The Count has ridden round the wall all morning, like a wolf round a fold. Now he has noticed the ships. Torches stream down the beach. At the same moment the wooden tower over the gate takes fire and begins to lean, with twenty men in it.


          "Those hulls are pine from the Great Mother's own mountain," says Theano, still weaving. "She was promised that they would never burn."
        options:
          - id: tower
            label: Leave the ships to their goddess, and get your back under the tower.
            bits:
              - kind: skill_check
                stat: STR
                dc: 16
                onPass: [{kind: narrative, msg: 'They come down over you as down a ladder. The last two are a lean hunter called Nisus and a boy, Euryalus, each trying to make the other go first. Then you step aside, and it falls on the Count''s men.'}, {kind: reward, xp: 200}]
                onFail: [{kind: narrative, msg: 'It goes over with you in it. Twelve get back across the ditch. You are dragged in by a lean hunter called Nisus and a boy, Euryalus, who has lost his eyebrows and has never had such a day.'}, {kind: damage, amount: 28}]
          - id: cables
            label: Run along the beach and cut the ships' cables.
            bits:
              - {kind: damage, amount: 20}
              - {kind: narrative, msg: 'You do it through the torches, with your hair alight, while a hunter called Nisus and his friend Euryalus cover you. As the last rope parts, the hull leans over and rubs its cheek on your shoulder. Behind you the tower falls.'}
              - {kind: flag_write, set: [middle_ships_freed]}
              - {kind: reward, xp: 200}
      - {kind: narrative, msg: 'The goddess keeps her promise. The four ships put their beaks down and dive like dolphins, and four women come up, shaking out their hair. The Count''s army retires.'}
      - {kind: favor, npc: theano, add: 1}
      - {kind: reward, xp: 420}
      - {kind: unlock, quests: [middle_ships_3]}
  - id: middle_ships_3
    title: The Watch at the Gate
    arc: The Late Ships
    source: The Aeneid
    level: 15
    activateNode: tiber_mouth_camp
    waypointNode: tiber_mouth_camp
    gate: {questsDone: [middle_ships_2]}
    desc: The wall will not stand another day. Nisus and Euryalus have a plan.
    hint: Share the night watch at the stockade gate.
    action: Take the night watch
    bits:
      - kind: choice
        prompt: >-
          "I cannot sit still tonight," says Nisus. "A god, or my own itch, I never know. Look, their fires are out by the sea road. One could get through, and
          go up to this Rome, and fetch Aeneas."


          "Two could," says Euryalus. "Don't tell Mother. I couldn't stand her crying."


          Help must be fetched by dawn, and only they have hunted the wood. They turn to you, who have come from Rome. How was Aeneas looking?
        options:
          - id: truth
            label: Tell them how long Aeneas has been dead.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'You tell them all of it: the city, the empire, the cows. "So it was done without us," says Nisus. "Then there is nobody to be splendid for." They black their faces with care, like workmen, and you all go through the sleeping camp without touching a thing.'}
              - {kind: flag_write, set: [middle_told_of_aeneas]}
          - id: lie
            label: Say that he is waiting, and has asked for them by name.
            bits:
              - {kind: narrative, msg: 'They go through the Count''s camp like lions through a pen, and you cannot get them to stop. Euryalus wants something to show Aeneas. He hands you a dead man''s purse to hold, and tries on a plumed helmet, beautifully polished.'}
              - {kind: reward, gold: 250}
      - {kind: reward, xp: 420}
      - {kind: unlock, quests: [middle_ships_4]}
  - id: middle_ships_4
    title: Moonlight
    arc: The Late Ships
    source: The Aeneid
    level: 15
    activateNode: laurentine_wood
    waypointNode: laurentine_wood
    gate: {questsDone: [middle_ships_3]}
    desc: Only the wood lies between the three of you and Rome.
    hint: Cross the Laurentine Wood, behind the stockade.
    action: Go into the trees
    bits:
      - kind: if
        when: {flags: [middle_told_of_aeneas]}
        then: [{kind: narrative, msg: 'A column of horse is coming down the road, and you are all safely under the ilexes. But Euryalus has been crying, quietly, since the gate, and at a fork he does not see which way you turn.'}]
        else: [{kind: narrative, msg: 'A column of horse is coming down the road, and would have passed. The moon finds the helmet. You all run; but Euryalus is carrying so much.'}]
      - kind: choice
        prompt: >-
          You and Nisus are out on the far side, with the walls of Rome in view, before he looks round. Then he goes back along his own tracks, and you after him.


          The riders have Euryalus in a clearing, with his arms held. Their captain, Volcens, is drawing his sword. Nisus has thrown both his spears from the dark and
          is gathering himself to walk out. There is just time to reach Rome and have the militia at the stockade by dawn, if you go this instant.
        options:
          - id: fight
            label: Go into the clearing ahead of Nisus.
            bits:
              - {kind: time, hours: 1}
              - kind: combat
                key: middle_volcens
                onWin:
                  - {kind: narrative, msg: 'It takes until the moon is down. When the last horse has crashed away the two of them are sitting against a tree, counting their wounds. You are very late at Rome. By the time help reaches the shore, the wall has been broken and sixty are dead.'}
                  - {kind: flag_write, set: [middle_both_live]}
                onLose:
                  - {kind: narrative, msg: 'You go down under the hooves, and see the sword come round for the boy, and Nisus get there. You and Euryalus crawl off through the boar runs. Help reaches the shore late, and finds the wall broken and sixty dead.'}
                  - {kind: flag_write, set: [middle_nisus_dead]}
          - id: snatch
            label: Let Nisus walk out, and snatch the boy while they are looking.
            bits:
              - {kind: narrative, msg: '"Those were my spears! He only came because I did!" Every head turns, and every sword. You carry Euryalus to Rome over your shoulder, with his teeth in your arm. He slows you, and twenty die at the stockade gate before the militia come.'}
              - {kind: damage, amount: 20}
              - {kind: flag_write, set: [middle_nisus_dead]}
              - {kind: reward, xp: 500}
          - id: run
            label: Think of the three hundred, and run.
            bits:
              - {kind: narrative, msg: 'You look back once. Euryalus is down, his head hanging like a wet poppy, and Nisus is hacking his way to Volcens. The militia are at the shore before light, and nobody in the stockade dies. Their two heads have been set up on spears, facing it.'}
              - {kind: flag_write, set: [middle_both_dead]}
              - {kind: reward, xp: 500}
      - {kind: favor, npc: evandro, add: 1}
      - {kind: reward, xp: 480}
      - {kind: unlock, quests: [middle_ships_5]}
  - id: middle_ships_5
    title: Where to Put the Gods
    arc: The Late Ships
    source: The Aeneid
    level: 15
    npc: theano
    activateNode: tiber_mouth_camp
    waypointNode: tiber_mouth_camp
    gate: {questsDone: [middle_ships_4]}
    desc: Rome has come, and there is a truce. The Trojans know now that Aeneas will not.
    hint: Return to the stockade, and to Theano.
    action: Go to the loom
    bits:
      - kind: if
        when: {flags: [middle_both_dead]}
        then: [{kind: narrative, msg: 'The shuttle is lying where it fell. She has been on the wall, asking the enemy to shoot her, and has been carried down. She makes you tell it twice. Then she asks what the council is saying.'}]
        else: [{kind: narrative, msg: 'She looks past you, and sees Euryalus, and hits him across the face with the shuttle. Then she holds on to him. Over his head she says that the council wants you.'}]
      - kind: choice
        prompt: >-
          Evandro has brought six hundred Roman butchers and vine-dressers, and the two armies stand looking at each other. The Count will let the strangers go anywhere off his shore;
          or he will fight one champion for it, now.


          The elders have picked up their clay gods and do not know which way to face. They were promised a city that would rule the world, and they have been told that it has. "You know this country,"
          says Theano. "Is there anything left for us to do?"
        options:
          - id: rome
            label: Tell them that Rome needs founding again.
            bits:
              - {kind: narrative, msg: 'Evandro leads them in at the gate and shows them the nettles, the choked drains and the fallen roofs. They brighten at every step. By evening an old man is asking whether anyone has a plough and a white cow.'}
              - {kind: flag_write, set: [middle_trojans_roman]}
          - id: duel
            label: Tell them to stay where they have bled, and take up the Count's offer.
            bits:
              - {kind: if, when: {flags: [middle_camp_drunk]}, then: [{kind: narrative, msg: 'The Count has been finishing your wine, and asks for an hour with his head in the sea. You spend it lying down, having your wounds dressed.'}, {kind: heal, amount: 60}, {kind: time, hours: 1}]}
              - kind: combat
                key: middle_turnus
                onWin:
                  - {kind: narrative, msg: 'He is on his knees, holding up his hand. "You have won. The shore is theirs. I have an old father." He is wearing a dead Trojan''s belt. Your arm goes back, and it is Theano who says, "Enough." You take his ransom.'}
                  - {kind: reward, gold: 200}
                  - {kind: flag_write, set: [middle_trojans_shore]}
                onLose:
                  - {kind: narrative, msg: 'He stands on your sword arm and gives them until sunset. The Trojans put you on a cart, and follow Evandro''s cows up the road to Rome.'}
                  - {kind: flag_write, set: [middle_trojans_roman]}
          - id: sail
            label: Call the four ships, and tell the Trojans that they are free of prophecy.
            when: {flags: [middle_ships_freed]}
            why: The ships would come for someone who had cut them loose.
            bits:
              - {kind: narrative, msg: 'Four women wade in, lie down in the shallows, and are timber again. The elders ask where they are fated to go. You say nowhere. It has to be explained several times; then a girl says that she quite liked Crete, and they all begin shouting.'}
              - {kind: flag_write, set: [middle_trojans_sailed]}
      - {kind: narrative, msg: 'They pay you in gold with Priam''s mark on it. There is one god over, from a family that has no one left, and Theano puts it in your pack.'}
      - kind: if
        when: {flags: [middle_told_of_aeneas]}
        then: [{kind: favor, npc: theano, add: 1}]
        else: [{kind: narrative, msg: 'She does not take your hand. "Asked for them by name," she says. "He would have believed anything."'}]
      - {kind: reward, xp: 620, gold: 450, items: [middle_clay_penate]}

epilogues:
  - id: middle_ships_end
    title: The Late Ships
    passages:
      - {flag: middle_trojans_roman, text: 'In a hundred and fifty years Rome is full of domes and scaffolding. The Popes get the credit. The foremen all come from the same few families on the Palatine.'}
      - {flag: middle_trojans_shore, text: 'New Troy never rules anything. It exports salt and striped cloaks, and will not have a horse inside the gate.'}
      - {flag: middle_trojans_sailed, text: 'Four ships are reported from Crete, then from Cadiz, then from nowhere. Those who hailed them say that they were in no hurry.'}
