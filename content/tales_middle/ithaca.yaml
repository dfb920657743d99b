places:
  - id: ithaca_harbour
    label: The Harbour of Ithaca
    town: Ithaca
    terrain: harbour
    r: 31
    c: 200
    desc: A rough island, good for goats.
    text: >-
      The bay winds so far in that boats lie without a rope. Ithaca christens all its children out of the Odyssey, and things tend to happen to them accordingly.
      The quay has rings for fifty galleys, put in by gentlemen who came courting the lady of the island. The inn never had a penny from any of them.
    sleep: true
    sleepCost: 5
    board: true
  - id: ithaca_hall
    label: The Lord's Hall on Ithaca
    terrain: hall
    r: 31
    c: 200
    desc: A hundred and eight guests, and no host.
    text: >-
      Ox bones are heaped against the gate. In the long smoky room, young men are playing draughts on the hides of the cattle they have eaten, while
      maids go among them with jugs and keep to the middle of the aisle. There are pale shapes on the wall where the spears used to hang. Upstairs a loom thumps, and stops.
    textVariants:
      - {flag: middle_hall_slaughter, text: 'The hall has been scraped with hoes and smoked with sulphur, and is very clean. Two people dine at one end of it. In the yard a ship''s cable runs from the gatepost to the round-house, rather high for washing, and thrushes will not perch on it.'}
      - {flag: middle_hall_door, text: 'Cattle are being driven in at the gate, twenty from each of a hundred families, and a boy is counting them. Three shields hang over the hearth. The maids bang the jugs down and answer back, and the master, mending a stool in the corner, moves his feet for them.'}
      - {flag: middle_hall_oar, text: 'Penelope hears cases in the hall on Mondays, in the big chair. The great bow hangs behind her. There is an empty peg by the door where an oar used to be, and upstairs she has begun on something new, in a man''s size, which she does not unpick.'}
  - id: ravens_rock
    label: The Raven's Rock
    terrain: camp
    r: 31
    c: 200
    desc: Twelve sties and a hut, above a spring.
    text: >-
      The yard is walled with quarried stone and topped with wild pear, all by one man's hands. There are sties for six hundred sows, and the dinners at the hall have emptied most of them. Four dogs like wolves come at you. You do as visitors here are advised, and sit down quickly.
  - id: laertes_orchard
    label: The Old Lord's Orchard
    town: Astakos
    terrain: village
    r: 31
    c: 201
    desc: Fruit trees on the mainland shore, better kept than their owner.
    text: >-
      Every fig and vine is dug round and staked. The old man who does it wears patched gaiters and a goatskin cap, and in summer sleeps on the leaves.
      From the top terrace you can see the whole strait, and the rocky islet in the middle of it, where a boat can lie hidden.
    textVariants:
      - {flag: middle_pears_burned, text: 'The figs and vines are as well kept as ever. On the top terrace there are thirteen stumps and a black patch. The old man in the goatskin cap still digs round the stumps and waters them, and does not look up when you pass.'}

vendors:
  - id: middle_ithaca_pledges
    name: The Goatherd's Back Door
    node: ithaca_harbour
    greeting: '"Left under the tables by gentlemen. If one of them knows it again, you got it in Zante."'
    stock: [{item: potion}, {item: potion_greater}, {item: potion_superior}, {item: kite_shield}]

people:
  - id: penelope
    name: Penelope
    occupation: Lady of Ithaca
    desc: She stands by a pillar with her veil across, and misses nothing.
    node: ithaca_hall
    impartial: ['"Every tramp who lands here has met my husband. It is worth a cloak."', '"Dreams come by two gates, horn and ivory. Mine are all about geese."']
    questActive: ['"Bring me what you saw. I shall do the concluding."', '"Three years I wove that shroud and unpicked it. I am not a person who needs to be hurried."']
    friendly: ['"He told me to marry when the boy had a beard. I had the boy shaved twice a day."', '"People call me faithful, in the voice they use for the dog."']
    dearFriend: ['"We were married for a year and a half. I have been running this island for twenty. I wonder which they will put on the stone."', '"You are the only guest I have ever asked to stay longer."']
    once:
      - {id: meet, text: '"I am Penelope; my mother would do it. So of course I married an Odysseus, and of course he went to a war, at Smyrna, twenty years ago. One thinks that one will be the exception."'}
      - {id: rope, when: {flags: [middle_hall_slaughter]}, text: '"They locked me upstairs. I heard the floor being washed, and then I heard that stop. I brought up Melantho myself."'}
      - {id: oar, when: {flags: [middle_hall_oar]}, text: '"He has got as far as Hungary, and they still know an oar when they see one. He writes every week. He never used to."'}
  - id: eumaeus
    name: Eumaeus
    occupation: Swineherd
    desc: A king's son, stolen as a child and sold. He is cutting himself a pair of sandals.
    node: ravens_rock
    impartial: ['"Nobody''s turned from this door. It''s only the runt, mind; the gentlemen get the hogs."', '"Don''t tell me you''ve seen the master. Have some more, and don''t tell me."']
    questActive: ['"I liked the old fellow. Lies like a Cretan, but he wipes the bowl."', '"I don''t care for how cheerful they are at the hall."']
    friendly: ['"Put a log on, and tell me where you''ve been. It needn''t be true."', '"My nurse sold me for an amber necklace. She took three cups off the table as we went, and me by the hand."']
    dearFriend: ['"Take the thick cloak. I sleep out by the boars, under the rock."', '"I''ve named a sow for you. She''s the clever one."']
    once:
      - {id: meet, text: '"Down, you brutes! Did they tear anything? Eumaeus, I keep the pigs. Come in and eat, and then say who you are."'}
      - {id: house, when: {flags: [middle_hall_door]}, text: '"I''m to have a house, and a field, and a wife if one can be found. And the hogs are dying of old age. I don''t know what to do with them all."'}

monsters:
  - id: middle_asteris_ambush
    name: The Ambush at Asteris
    desc: Twenty well-born young men in a fast boat, waiting to drown a boy.
    shape: rogue
    tier: deadly
    ac: 17
    hp: 270
    atk: 15
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 17
    trophy: {name: Suitor's Gold Earring, sell: 59}
  - id: middle_antinous
    name: Antinous and His Seconds
    desc: The three who planned the murder, behind an upturned table, with their swords out.
    shape: soldier
    tier: deadly
    ac: 18
    hp: 230
    atk: 13
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 10
    phases: [{hp: 90, trait: extra_attack, text: 'The goatherd has got into the storeroom, and is passing them spears.'}]
    trophy: {name: Two-Handled Cup, sell: 63}

items:
  - {id: middle_hound_brooch, name: Brooch of the Hound and Fawn, type: keepsake, desc: 'Gold, with a double pin. The hound has had the fawn by the throat for twenty years, and the fawn is still kicking.'}

quests:
  - id: middle_beggar_1
    title: The Ninth Husband
    arc: The Beggar at the Door
    source: The Odyssey
    level: 17
    npc: penelope
    activateNode: ithaca_hall
    waypointNode: ithaca_hall
    gate: {levelMin: 14}
    rumor: The Lady of Ithaca wants a beggar looked into, by someone who does not wish to marry her.
    desc: Eight impostors have claimed to be Penelope's lost husband. Now there is a beggar who claims nothing.
    hint: Go up to the Lord's Hall on Ithaca.
    action: Look down from the gallery with Penelope
    bits:
      - kind: choice
        prompt: >-
          "A hundred and eight men are eating my son's estate until I marry one of them," says Penelope. "Eight others have turned up claiming to be my husband, Odysseus.
          But that one, on the doorsill, says that he is from Crete and wants a crust. Find out who he is, and what he has come to do."


          Below, a bald, thick-set beggar is going round the tables with his bag. The chief suitor, Antinous, picks up a footstool.
        options:
          - id: watch
            label: Let it be thrown, and watch the beggar.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 16
                onPass: [{kind: narrative, msg: 'It takes him under the shoulder, and he moves no more than a rock would. His lips are going. He has begged from every man in the room, in order, and he is counting; then he counts the doors.'}, {kind: reward, xp: 200}]
                onFail: [{kind: narrative, msg: 'You lean out too far, and get the cow''s foot that somebody throws next. When your eyes clear, the beggar has gone off towards the pig farm.'}, {kind: damage, amount: 20}]
          - id: step
            label: Get down there and take the stool on your own back.
            bits:
              - {kind: damage, amount: 24}
              - {kind: narrative, msg: 'The beggar helps you up with a hand like a rower''s. A maidservant, Melantho, laughs, a little late, after a glance at Antinous. She has finger marks on her arm. One suitor, Amphinomus, brings you wine and looks ashamed.'}
              - {kind: flag_write, set: [middle_took_the_stool]}
              - {kind: reward, xp: 200}
      - {kind: favor, npc: penelope, add: 1}
      - {kind: reward, xp: 450}
      - {kind: unlock, quests: [middle_beggar_2, middle_beggar_3]}
  - id: middle_beggar_2
    title: The Dog
    arc: The Beggar at the Door
    source: The Odyssey
    level: 17
    npc: eumaeus
    activateNode: ravens_rock
    waypointNode: ravens_rock
    gate: {questsDone: [middle_beggar_1]}
    desc: The beggar has been lodging with the swineherd.
    hint: Ask at the Raven's Rock, above the harbour of Ithaca.
    action: Ask Eumaeus about his lodger
    bits:
      - kind: choice
        prompt: >-
          Eumaeus is digging a grave, a short one. "Old Argos. The master bred him, and sailed before he could hunt him. He's been lying on the dung by the hall gate for years, all ticks.
          Yesterday I walked past with the Cretan, and he dropped his ears and thumped his tail, and died. The Cretan had something in his eye.


          "No, I don't make anything of it. I've been fooled before. He sleeps there, when he isn't out walking at night."
        options:
          - id: dig
            label: Take the spade, and let him talk.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: 'The Cretan knew where the cups were kept, it turns out. He asked which of the serving women had taken up with the suitors, and did not ask whether they had any choice. "And he''s borrowed my ship''s cable," says Eumaeus. "What for, would you say?"'}
              - {kind: favor, npc: eumaeus, add: 1}
          - id: track
            label: Follow the beggar's night walks.
            bits:
              - kind: skill_check
                stat: INT
                dc: 16
                onPass: [{kind: narrative, msg: 'They lead to a cave. Behind a slab lies a king''s treasure, and on top of it a ship''s cable with twelve nooses tied along it. There are twelve serving women at the hall. You pocket some gold, and leave the cable.'}, {kind: reward, xp: 150, gold: 150}]
                onFail: [{kind: narrative, msg: 'He has laid a false trail, from habit, and it ends in a pit. Lying there, you see him go by against the stars with a cable on his shoulder, tying nooses in it and saying over the names of twelve serving women.'}, {kind: damage, amount: 26}]
      - {kind: favor, npc: eumaeus, add: 1}
      - {kind: flag_write, set: [middle_clue_dog]}
      - {kind: reward, xp: 480}
      - {kind: if, when: {flags: [middle_clue_trees]}, then: [{kind: unlock, quests: [middle_beggar_4]}]}
  - id: middle_beggar_3
    title: Thirteen Pear Trees
    arc: The Beggar at the Door
    source: The Odyssey
    level: 17
    activateNode: laertes_orchard
    waypointNode: laertes_orchard
    gate: {questsDone: [middle_beggar_1]}
    desc: The lost lord's father is still alive, and may have had a visitor.
    hint: Cross to old Laertes's orchard, a step east of Ithaca.
    action: Speak to the old man among the trees
    bits:
      - kind: choice
        prompt: >-
          "Nobody comes," says Laertes, the lost lord's father. "Only somebody has been pruning at night. Thirteen pears, ten apples, forty figs, and the rest not touched. I gave my boy just those, when he was small and followed me
          round asking for things. He had a boar's gash over the knee, later. Look for that."


          He points with his hook. "And there's my grandson's sail, home from asking for news. And that's twenty of the suitors, behind the islet, with their oars out."
        options:
          - id: board
            label: Take the old man's skiff, and attack the ambush.
            bits:
              - kind: combat
                key: middle_asteris_ambush
                onWin: [{kind: narrative, msg: 'Penelope''s son sails by without ever knowing. The last man afloat tells you, for a hold on your oar, that Antinous and two friends planned it. The other suitors only come for the dinners.'}]
                onLose: [{kind: narrative, msg: 'They beat you into the sea, but the noise carries, and Penelope''s son puts about. From under their stern you hear them quarrel. Only Antinous and two friends wanted him killed; the others thought that it was to be a ducking.'}]
          - id: fire
            label: Warn the boy off with smoke. There is nothing to burn but the pear trees.
            bits:
              - {kind: narrative, msg: 'Laertes hands you the axe himself. The sail checks, and bears away round the island. He stands counting the stumps. "Antinous and two more are bad," he says, "and the rest led by the nose. These were just coming into flower."'}
              - {kind: time, hours: 2}
              - {kind: flag_write, set: [middle_pears_burned]}
              - {kind: reward, xp: 350}
      - {kind: flag_write, set: [middle_clue_trees]}
      - {kind: reward, xp: 480}
      - {kind: if, when: {flags: [middle_clue_dog]}, then: [{kind: unlock, quests: [middle_beggar_4]}]}
  - id: middle_beggar_4
    title: The Basin
    arc: The Beggar at the Door
    source: The Odyssey
    level: 17
    activateNode: ithaca_hall
    waypointNode: ithaca_hall
    gate: {questsDone: [middle_beggar_2, middle_beggar_3]}
    desc: A dog, some trees and a rope. It remains to look above the knee.
    hint: Carry the water when the beggar's feet are washed, in the hall.
    action: Bring the basin
    bits:
      - {kind: if, when: {flags: [middle_pears_burned]}, then: [{kind: narrative, msg: 'The beggar sniffs as you kneel. "Pear wood," he says. "I saw the smoke. That was well done, and I wish that I had been blind."'}]}
      - kind: choice
        prompt: >-
          You are washing the beggar's feet when your thumb finds the boar's scar. His foot drops, the bronze rings, and his hand is round your throat.


          "Yes," says Odysseus softly. "I took six hundred men from here and I have brought back none, and I will have my house. Tomorrow she sets them to string my bow. When it comes to me, the doors will be barred.
          All hundred and eight, and then the twelve maids who served them, once they have washed the floor. Now, what will you tell my wife?"
        options:
          - id: swear
            label: Swear to say nothing, if you may keep the side door.
            bits:
              - {kind: narrative, msg: 'He looks you over, one liar judging another, and tells you the trick of the latch. You tell Penelope that the man is a Cretan; she says, "Thank you," and that you have a mark on your neck.'}
              - {kind: flag_write, set: [middle_side_door_key]}
          - id: tell
            label: Break his grip, and go upstairs.
            bits:
              - kind: skill_check
                stat: STR
                dc: 17
                onPass: [{kind: narrative, msg: 'You take his fingers off one by one. He cannot follow without ceasing to be lame.'}, {kind: reward, xp: 200}]
                onFail: [{kind: narrative, msg: 'The room has gone black when a maid comes in for the towels, and he has to let go and whine for alms. You get upstairs by the rail.'}, {kind: damage, amount: 30}]
              - {kind: narrative, msg: '"I knew at the door," says Penelope. "He has a way of standing. I asked you what he had come to do." You tell her about the cable. She asks you to be near her tomorrow.'}
              - {kind: flag_write, set: [middle_penelope_told]}
              - {kind: favor, npc: penelope, add: 1}
      - {kind: reward, xp: 520}
      - {kind: unlock, quests: [middle_beggar_5]}
  - id: middle_beggar_5
    title: The Bow
    arc: The Beggar at the Door
    source: The Odyssey
    level: 17
    npc: penelope
    activateNode: ithaca_hall
    waypointNode: ithaca_hall
    gate: {questsDone: [middle_beggar_4]}
    desc: Penelope will marry whoever can string her husband's bow and shoot through twelve axes.
    hint: Be in the hall for the contest.
    action: Watch the bow go round
    bits:
      - kind: choice
        prompt: >-
          Penelope has promised to marry whoever can string her husband's bow. The suitors have warmed it and greased it, and not one can bend it. For a joke, it is passed to the beggar. He turns it over, looking for worm. Then he strings it sitting down, and plucks it, and it twitters like a swallow.


          His first arrow threads twelve axe heads. He pours the rest out at his feet. Outside, you hear Eumaeus drop the bar.
        options:
          - id: stand
            label: Stand beside him. It is his house.
            bits:
              - {kind: narrative, msg: 'Antinous gets it in the throat, with the cup at his lips. The others offer to pay, and it is like clubbing fish. You are given their purses. Then the twelve maids are taken out to the yard, and you are asked to hold one end of the cable.'}
              - {kind: flag_write, set: [middle_hall_slaughter]}
              - {kind: reward, gold: 300}
          - id: door
            label: Open the side door, and let out all but the three who plotted murder.
            when: {flags: [middle_side_door_key]}
            why: He would have had to trust you with that door.
            bits:
              - {kind: if, when: {flags: [middle_took_the_stool]}, then: [{kind: narrative, msg: 'Melantho and Amphinomus remember you, and come when you beckon, and the others follow them. As she passes she pushes a flask into your belt.'}, {kind: reward, items: [potion_greater]}]}
              - kind: combat
                key: middle_antinous
                onWin: [{kind: narrative, msg: 'The maids go first, then a hundred and five gentlemen on all fours. The three who tried to follow lie across your feet. Odysseus has an arrow drawn on you. "Twenty cattle apiece," he says at last, "and you will collect them." His arm has begun to shake.'}]
                onLose: [{kind: narrative, msg: 'You hold the doorway until the last maid is through, and then they cut you down. It takes Odysseus three arrows. He stands over you in the empty hall with a great many left, and then sits, and asks if anyone has fed the dog, and remembers.'}]
              - {kind: flag_write, set: [middle_hall_door]}
          - id: bed
            label: Walk Penelope down the hall, into the line of the shot.
            when: {flags: [middle_penelope_told]}
            why: She would need to know what he intends.
            bits:
              - {kind: narrative, msg: '"The stranger wins," she says. "Melantho, move my bed out here for him." "Move it?" he roars. "I built it round a living olive! Who has cut my bed?" The bow has dropped. The suitors, hearing who he is, are leaving by the roof.'}
              - {kind: narrative, msg: '"Nobody has, and only my husband would ask," says Penelope. "You shall lie in it when you have put down the war. Take an oar, and walk inland until someone mistakes it for a winnowing fan." He looks at the twelve women behind her, and unstrings the bow.'}
              - {kind: flag_write, set: [middle_hall_oar]}
              - {kind: reward, xp: 500}
      - {kind: narrative, msg: 'Penelope pays what she promised. She adds the brooch that she pinned on him the day he sailed. He had it in his begging bag.'}
      - {kind: reward, xp: 650, gold: 400, items: [middle_hound_brooch]}

epilogues:
  - id: middle_beggar_end
    title: The Beggar at the Door
    passages:
      - {flag: middle_hall_slaughter, text: 'Ithaca has lost two generations of men to one lord, and is very quiet. He dies old, in his bed. The singers leave in the twelve maids, but go through that part quickly.'}
      - {flag: middle_hall_door, text: 'Odysseus tells the story often, and by the end he has killed them all. Several of the dead come to hear it every Christmas, with their wives.'}
      - {flag: middle_hall_oar, text: 'Somewhere beyond Cracow a farmer asks him what he is doing with that fan. He is home in two years, and knocks. Their granddaughter is christened Maria.'}
