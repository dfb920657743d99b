places:
- id: aksum_zion
  label: Aksum
  town: Aksum
  terrain: temple
  r: 55
  c: 218
  sleep: true
  sleepCost: 6
  board: true
  desc: The city where the Ark of the Covenant lives.
  text: >-
    Stone needles ten storeys high, carved with doors that do not open, lean over the barley. Below them stands the church of Our
    Lady Zion. Here is kept the Ark that Moses made, which the Queen of Sheba's son brought away from his father Solomon, and which is
    spoken of as she. Deacons in white sway to a slow drum, leaning on their sticks.
  textVariants:
  - flag: africa_zion_home
    text: >-
      Zion is home. Beside the church door at Aksum is a carpenter's bench, where
      tablets are cut for churches that have not been built yet. There is always a mule waiting.
  - flag: africa_zion_island
    text: >-
      The drum beats at Aksum, the pilgrims kiss the wall, and the sick go away better. The Keeper takes in the incense at the usual
      hours. He has had a small window made in his cell, facing south.
  - flag: africa_zion_south
    text: >-
      The door of the sanctuary at Aksum stands open, and is swept daily. A lamp is kept in the south gate of the town, as for a
      mother who has gone to a lying-in. The deacons drum softly, so as to hear wheels.
- id: takkaze_ford
  label: The House at the Takkaze
  town: Takkaze Ford
  terrain: hall
  r: 56
  c: 218
  desc: A lady's hall, at the bottom of a gorge a mile deep.
  text: >-
    The road goes down for half a day, and it gets hotter at every bend. At the bottom are baobabs, crocodiles and a round stone
    hall whose roof is red with drying spice. The mud of the ford takes the print of every lizard. Several wagons have lately
    crossed it, says the ferryman, and there is not a rut to be seen.
  textVariants:
  - when: {flags: [africa_seble_wish], notFlags: [africa_zion_south], questsDone: [africa_zion_5]}
    text: Lady Seble has heard how you kept your oath. Her door is shut, and the water jar has been put outside it, broken.
- id: simien_pass
  label: The Pass of Simien
  town: Simien
  terrain: camp
  r: 56
  c: 217
  desc: Frost, baboons, and the edge of the world on both sides.
  text: >-
    The path runs along the top of a wall, with clouds going by underneath. Giant lobelias stand about in the frost like monks, and
    long-haired baboons sit plucking grass with their backs to the drop. Shepherd boys in sheepskins shout the news from one
    summit to another, so that it travels faster than any horse.
- id: tana_qirqos
  label: The Island of Tana Qirqos
  town: Lake Tana
  terrain: temple
  r: 58
  c: 217
  sleep: true
  sleepCost: 4
  board: true
  desc: A monks' island in the lake where the Blue Nile begins.
  text: >-
    Reed boats sit so low in the brown water that the monks seem to be paddling on their knees. The island is a ridge of rock under
    fig trees and wild coffee. On top are three hollowed stones, older than the church, and a level place with four sockets for
    tent poles, which the monks weed daily.

vendors:
- {id: africa_aksum_steps, name: The Pilgrims' Steps, node: aksum_zion, greeting: '"Coin, or bars of salt. Do not lick them to see if they are good, I have done that."', stock: [{item: potion_greater}, {item: potion_superior, limit: 3}, {item: magic_shield}]}
- {id: africa_tana_boat, name: The Cellarer's Reed Boat, node: tana_qirqos, greeting: '"Choose quickly, child. It is only good for another hour afloat."', stock: [{item: potion}, {item: potion_greater}]}

people:
- id: abba_yeshaq
  name: Abba Yeshaq
  occupation: Keeper of Zion
  node: aksum_zion
  desc: He put the Glory of Kings into Ge'ez as a young man, and has not been past the church fence since.
  impartial: ['"No, you may not see her. Nor may the Emperor. He takes it worse."', '"What is she like? A pearl, a ship, a mother, a fire. I have a hundred pages of what she is like."']
  questActive: ['"Solomon dreamed that the sun left Judah and went to shine on us. I never wondered how he felt at breakfast."', '"She is not carried off, you understand. She lets herself be carried."']
  friendly: ['"I wrote that chapter with such relish. The planks, the false keys! I thought it the best joke in the book."', '"Tell me what is round the corner of that street. I have often heard it."']
  dearFriend: ['"Pray for me, Yeshaq the poor, and do not blame me for the spelling."', '"I mentioned you to her. It is not necessary to be in the room."']
  once:
  - {id: meet, text: 'A very old monk speaks through the fence. "I am Yeshaq. Come closer, and look as if we were discussing your sins."'}
  - {id: after, when: {questsDone: [africa_zion_5]}, text: '"I have added a chapter. It is to be read when everyone concerned is dead, and has had time to calm down."'}
- id: deacon_azaryas
  name: Azaryas
  occupation: Deacon
  node: tana_qirqos
  when: {all: [{questsDone: [africa_zion_4]}, {notFlags: [africa_zion_south, africa_zion_home]}]}
  desc: The high priest's eldest, twenty years old, and named for the first thief of the Ark. He is afraid of being far from her.
  impartial: ['"An angel told me to. At least, I woke up and it seemed obvious."', '"I have never been anywhere that I could not hear the drum."']
  questActive: ['"Our fathers cried, and gave us mules. Not one said, I will go instead."', '"Three locked doors, and they were all standing open. What would you have thought?"']
  friendly: ['"I paid the carpenter extra not to ask. He asked."', '"Is my mother very angry? Did she use the long pepper?"']
  dearFriend: ['"When I cannot pray I think of you coming over that hill, so out of breath."', '"If I am ever an abbot I shall be kind to thieves."']
  once:
  - {id: meet, text: '"I am Azaryas, and it was all my idea. The others only held the mules."'}

monsters:
- id: africa_solomons_rider
  name: Solomon's Captain of Horse
  desc: He was told not to come back without her. He has had no further orders for twenty-three centuries.
  shape: soldier
  tier: hard
  ac: 18
  hp: 200
  atk: 11
  dmgCount: 4
  dmgDie: 10
  dmgFlat: 4
  phases: [{hp: 180, trait: extra_attack, text: 'The horse, which has been asleep since Gaza, wakes up and joins in.'}]
  trophy: {name: Bronze Bit Worn Thin as Wire, sell: 38}

items:
- {id: africa_zion_plank, name: Olive-Wood Plank, type: keepsake, desc: 'It lay where the Ark lies, and is still warm.'}
- {id: africa_zion_fringe, name: Thread from Zion's Covering, type: keepsake, desc: 'A purple thread. Laid on a table, it rests a little above the wood.', effects: [{effect: stealth, base: 1}]}

quests:
- id: africa_zion_1
  title: Three Planks
  arc: Zion Goes Where She Will
  source: The Kebra Nagast
  level: 17
  npc: abba_yeshaq
  activateNode: aksum_zion
  waypointNode: aksum_zion
  gate: {levelMin: 14}
  rumor: Nothing is wrong at Aksum. The Keeper would like to see a fast, discreet foreigner about it.
  desc: The Ark was stolen from Solomon by homesick young men, who left planks under her covering. It has been done again.
  hint: Speak to the Keeper through the church fence at Aksum.
  action: Go close to the fence
  bits:
  - kind: choice
    prompt: >-
      "When Solomon sent the Queen of Sheba's son home to us, he made his nobles' firstborn go too," says the Keeper. "They could
      not bear to leave Zion, the Ark, so they left planks under her covering, and took her. That is our glory; I wrote the book.
      Well, last week the Emperor ordered our own firstborn away, to settle the far south. And this morning I lifted the covering."
      His hands shake on the fence. "Planks. They have five days' start. Catch them before the Emperor hears."
    options:
    - id: go
      label: Start now, at a run.
      bits:
      - kind: skill_check
        stat: CON
        dc: 17
        onPass:
        - {kind: narrative, msg: 'You do the first day''s march by noon. A ploughman says that the wagons went by like eagles, with mules, boys and all a cubit above the ground, and that his oxen knelt.'}
        - {kind: counter, name: africa_gained, add: 1}
        - {kind: reward, xp: 200}
        onFail:
        - {kind: narrative, msg: 'The air of these mountains is too thin to run on. A woman who finds you bleeding from the nose says that it is no use hurrying: their wheels were not touching the road.'}
        - {kind: damage, amount: 24}
    - id: mules
      label: Hire the Emperor's post mules, and bribe the grooms not to wonder why.
      bits:
      - {kind: cost, gold: 300}
      - {kind: narrative, msg: 'You change beasts at every spring. At each they tell you the same thing: the wagons passed a cubit off the ground, under a cloud that kept the sun off, and the boys were singing.'}
      - {kind: counter, name: africa_gained, add: 1}
      - {kind: reward, xp: 200}
    - id: planks
      label: Ask to see the planks.
      bits:
      - {kind: time, hours: 2}
      - {kind: narrative, msg: 'He passes one through the fence, in a cloth. It is warm, and hums like a hive. "It lay five nights in her place," he says slowly. "I censed it. I noticed nothing, I who notice if a moth has been in."'}
      - {kind: reward, items: [africa_zion_plank]}
      - {kind: flag_write, set: [africa_plank_carried]}
  - {kind: favor, npc: abba_yeshaq, add: 1}
  - {kind: reward, xp: 400}
  - {kind: unlock, quests: [africa_zion_2]}
- id: africa_zion_2
  title: Take Nothing from My House
  arc: Zion Goes Where She Will
  source: The Kebra Nagast
  level: 17
  activateNode: takkaze_ford
  waypointNode: takkaze_ford
  gate: {questsDone: [africa_zion_1]}
  desc: The only ferry belongs to the ringleader's mother, who insists that you stay to supper.
  hint: Follow the wagons to the Takkaze, a step south of Aksum.
  action: Accept the lady's supper
  bits:
  - kind: choice
    prompt: >-
      Lady Seble's son Azaryas leads the runaways. She swears not to hinder you, if you swear to take nothing in her house unasked;
      whoever breaks faith owes the other a wish. Then she serves ten dishes, all pepper and vinegar, and no drink. Solomon played
      this trick on the Queen of Sheba. You wake at midnight with your tongue like a strap. A jar of cold water has been set in the
      moonlight, sweating, and across the room the lady is breathing much too evenly.
    options:
    - id: endure
      label: Lie and look at it until morning.
      bits:
      - {kind: time, hours: 3}
      - kind: skill_check
        stat: CON
        dc: 18
        onPass:
        - {kind: narrative, msg: ' At cockcrow she sits up, fully dressed, and says that you have less sense than the Queen but more hide. She rows you over herself.'}
        - {kind: counter, name: africa_gained, add: 1}
        - {kind: reward, xp: 300}
        onFail:
        - {kind: narrative, msg: 'You keep your oath, and are found at dawn raving, with cracked lips. She is ashamed, and has you carried to the boat.'}
        - {kind: damage, amount: 26}
    - id: drink
      label: Drink, and hear what she wishes.
      bits:
      - {kind: narrative, msg: 'Her hand closes on your wrist. "That was mine, and you did not ask. Here is my wish. Before you take Zion from my boy, set her down, with no hand on her, and ask her where she was going." You finish the jar.'}
      - {kind: flag_write, set: [africa_seble_wish]}
      - {kind: heal, amount: 40}
    - id: dew
      label: Find something to drink that is not in her house.
      bits:
      - kind: skill_check
        stat: INT
        dc: 17
        onPass:
        - {kind: narrative, msg: 'You put your sash out of the window on a stick, let it down into the river, and suck it. The even breathing turns into a snort. "Solomon would have liked you," she says, and calls the ferryman at once.'}
        - {kind: counter, name: africa_gained, add: 1}
        - {kind: reward, xp: 300}
        onFail:
        - {kind: narrative, msg: 'You climb out to drink from the Takkaze, which is no part of her house, and belongs to a crocodile. You reach the far bank with your oath in better repair than your leg.'}
        - {kind: damage, amount: 30}
  - {kind: reward, xp: 450}
  - {kind: unlock, quests: [africa_zion_3]}
- id: africa_zion_3
  title: The Other Pursuer
  arc: Zion Goes Where She Will
  source: The Kebra Nagast
  level: 17
  npc: abba_yeshaq
  activateNode: simien_pass
  waypointNode: simien_pass
  gate: {questsDone: [africa_zion_2]}
  desc: The shepherds are shouting that there are two of you on the road.
  hint: Climb to the pass of Simien, a step west of the ford.
  action: Look back down the path
  bits:
  - kind: choice
    prompt: >-
      The wagons are in sight at last, far ahead, sailing across a ravine. And hoofs are coming up behind you. The rider's armour is
      green with age, and his beard is wound twice round the saddle. Solomon sent him after the first thieves. He could never enter
      Aksum; but now she is out on the road again.


      "I am to bring back Zion, and put the young men to the sword," he says. "You are going the same way. Shall we ride together?"
    options:
    - id: bar
      label: Turn round, and stand in the narrowest place.
      bits:
      - kind: combat
        key: africa_solomons_rider
        onWin: [{kind: narrative, msg: 'He sits down against a rock, with his sword in two pieces. "I was prevented," he says, trying it over. "I can tell the King that I was prevented." He is asleep before you have got your breath.'}]
        onLose: [{kind: narrative, msg: 'He rides over you, and straight out across the ravine where the wagons went. But nothing holds him up. You watch him fall, still in good order.'}]
    - id: book
      label: Tell him how the Keeper's book ends, and what Solomon said.
      bits:
      - kind: skill_check
        stat: WIS
        dc: 17
        onPass:
        - {kind: narrative, msg: 'The King wept, you say, until an angel told him that she had gone to his own firstborn, and by her own will; and he was comforted, and called off the hunt. "Comforted," says the captain. He unbuckles his helmet, and lends you the horse as far as the lake.'}
        - {kind: counter, name: africa_gained, add: 1}
        - {kind: reward, xp: 900}
        onFail:
        - {kind: narrative, msg: 'You let slip that the King is dead. He strikes you once, for treason, and then asks about his wife, and the Temple. When you have told him, he turns the horse and goes slowly north.'}
        - {kind: damage, amount: 32}
        - {kind: reward, xp: 450}
  - {kind: reward, xp: 500}
  - {kind: unlock, quests: [africa_zion_4]}
- id: africa_zion_4
  title: A Cubit above the Water
  arc: Zion Goes Where She Will
  source: The Kebra Nagast
  level: 17
  npc: deacon_azaryas
  activateNode: tana_qirqos
  waypointNode: tana_qirqos
  gate: {questsDone: [africa_zion_3]}
  desc: The wagons have come to the lake, and have not slowed down.
  hint: Overtake them at Lake Tana, two steps south of the pass.
  action: Run down to the shore
  bits:
  - kind: if
    when: {countMin: [{path: africa_gained, min: 2}]}
    then:
    - {kind: narrative, msg: 'You have made such time that they see you coming, and cheer in spite of themselves. A boy on the last wagon throws you a flask.'}
    - {kind: reward, xp: 200, items: [potion_superior]}
    else: [{kind: narrative, msg: 'You are a long way behind, and it is sunset when you reach the reeds.'}]
  - kind: choice
    prompt: >-
      The wagons are going out over the lake, with the mules trotting on nothing and the waves bowing down on either side. In the
      midst, under a heap of old coats, is something that makes it hard to keep your face turned that way. A thin young deacon
      stands on the tailboard. "Go back!" he calls. "We aren't steering! We never were!"
    options:
    - id: walk
      label: Step off the bank, a cubit up, and keep walking.
      bits:
      - kind: skill_check
        stat: WIS
        dc: 18
        onPass:
        - {kind: narrative, msg: 'It is like treading on a sleeper''s breath. You do not look down or hurry. Azaryas moves over on the tailboard, and you come to the island sitting beside him, with dry feet.'}
        - {kind: reward, xp: 350}
        onFail:
        - {kind: narrative, msg: 'You go eight steps, and think how well you are doing. There is a hippopotamus underneath. Azaryas jumps in after you, though he cannot swim, and the monks land you both with a net.'}
        - {kind: damage, amount: 28}
    - id: paddle
      label: Borrow a reed boat, and follow humbly.
      bits:
      - {kind: time, hours: 2}
      - {kind: narrative, msg: 'It sinks by degrees, and you arrive in it up to the ribs. Azaryas is waiting on the rocks with a dry coat. He has had time to run, and has not.'}
  - {kind: favor, npc: deacon_azaryas, add: 1}
  - {kind: reward, xp: 500}
  - {kind: unlock, quests: [africa_zion_5]}
- id: africa_zion_5
  title: Where She Will
  arc: Zion Goes Where She Will
  source: The Kebra Nagast
  level: 17
  npc: deacon_azaryas
  activateNode: tana_qirqos
  waypointNode: tana_qirqos
  gate: {questsDone: [africa_zion_4]}
  desc: The wagons have come down on the island, and the thieves will not fight.
  hint: Go up to the old tent place on Tana Qirqos.
  action: Stand before the wagon
  bits:
  - kind: choice
    prompt: >-
      The abbot says that Zion lived here eight hundred years before Aksum, and they have kept her place. The runaways stand round the
      wagon with their heads down. If this is known, the Emperor will have their hands.


      "They are sending us where there isn't one church," says Azaryas. "We shall die there, and she won't know where we are. Our
      mothers we could leave. Tell us what to do, and we'll do it."
    options:
    - id: hide
      label: Hide her here, with the runaways as her monks, and let Aksum go on honouring the planks.
      bits:
      - {kind: narrative, msg: 'The tent goes up in its old sockets. The young men are reported drowned, and are shaved that night; their mothers cannot be told. The abbot pays for your silence with a king''s old offering.'}
      - {kind: flag_write, set: [africa_zion_island]}
      - {kind: reward, gold: 650}
    - id: plank
      label: Unwrap the plank, and put it in Azaryas's arms.
      when: {flags: [africa_plank_carried]}
      why: You did not bring one of the planks.
      bits:
      - {kind: narrative, msg: 'He feels it hum, and nearly drops it. "But I had this made. It was four coppers." Zion is as present in the plank as in the wagon. They will go south with it, and build a church round it. The wagon turns for Aksum by itself, and they give you what is left of their purse.'}
      - {kind: flag_write, set: [africa_zion_home]}
      - {kind: reward, gold: 500, xp: 200}
    - id: ask
      label: Keep your word to his mother. Unharness the mules, stand everyone back, and ask her.
      when: {flags: [africa_seble_wish]}
      why: You owe no one a wish.
      bits:
      - {kind: narrative, msg: 'For a long time there is only the lake. Then the wagon rises, and moves off south at the pace of a tired boy, and stops, and waits. They run after her. The abbot gives you journey money, to tell Aksum that she has gone with the children, and will be back when they are settled.'}
      - {kind: flag_write, set: [africa_zion_south]}
      - {kind: reward, gold: 250, xp: 400}
  - {kind: item_remove, name: africa_zion_plank}
  - {kind: favor, npc: deacon_azaryas, add: 1}
  - {kind: favor, npc: abba_yeshaq, add: 1}
  - {kind: narrative, msg: 'A purple thread has caught on your buckle. You try twice to hand it back, and each time it is there again.'}
  - {kind: reward, xp: 650, items: [africa_zion_fringe]}

epilogues:
- id: africa_zion_end
  title: The Glory of Kings
  passages:
  - {flag: africa_zion_island, text: 'Each Keeper of Aksum tells the next one thing on his deathbed. Lady Seble wears black, until a monk she does not look at closely comes to buy pepper.'}
  - {flag: africa_zion_home, text: 'In time there are twenty thousand churches in Ethiopia, each with its tablet. Asked which is the true Ark, the priests say yes.'}
  - {flag: africa_zion_south, text: 'She is away thirty years, and the Emperor dares not say a word. One morning the covering at Aksum is the right shape again, and there is southern mud on the floor.'}
