places:
- id: kano_kurmi
  label: Kano
  town: Kano
  terrain: city
  r: 57
  c: 188
  sleep: true
  sleepCost: 7
  board: true
  desc: Red walls, blue dye pits, and a very new mosque.
  text: >-
    The wall of Kano takes in fields, a marsh and two hills, in case of siege. Dyers stand over their pits with blue arms. Under
    the tree where the old god used to be fed, scholars from Mali have built a mosque, and the townspeople go to it five
    times a day, and afterwards some of them take a walk up Dala hill with a black hen.
  textVariants:
  - flag: africa_santolo_burned
    text: >-
      The gates of Santolo have been hung in the wall of Kano, where they do not quite fit. The market is full of people for sale
      who all have the same way of speaking. Kings as far off as the Benue have sent Yaji presents, without being asked.
- id: dala_hill
  label: Dala Hill
  terrain: temple
  r: 57
  c: 188
  desc: The flat red rock where Barbushe prophesied.
  text: >-
    The first people of Kano lived on this rock and smelted iron. Here Barbushe, who could kill an elephant with a stick and carry
    it home on his head, came out once a year to say what would happen. What he said was that strangers would come and take it
    all. His heirs keep a few huts on the top.
- id: santolo_moat
  label: The Moat of Santolo
  town: Santolo
  terrain: camp
  r: 58
  c: 188
  desc: An army, sitting round a ditch.
  text: >-
    Santolo is a granite hill with a town on it, a wall round the town, and round the wall a ditch full of thorn trees, planted
    alive. The army of Kano is camped outside in quilted armour, sweating. Their dead hang in the thorns.
  textVariants:
  - flag: africa_santolo_spared
    text: >-
      There is a bridge over the ditch at Santolo, with a toll-keeper from each side. Two hundred hoes go down to Kano every
      harvest. The drum still sounds on the hill, but after the dawn prayer, by arrangement.
  - flag: africa_santolo_empty
    text: >-
      Santolo stands whole and open, with pots on the hearths. The Sarki has offered its houses free to anyone, and they are
      occupied by baboons. A trail of dropped tamarind seeds has sprouted, and leads away south in a green line.
  - flag: africa_santolo_burned
    text: >-
      The ditch is level with rubble. Santolo hill is black to the top, where there is a stump as broad as a threshing floor.
      Herdsmen will not take cattle across it.
- id: santolo_grove
  label: The Spring under Santolo
  terrain: cave
  r: 58
  c: 188
  desc: A crack in the granite, where the roots of the god's tree come through.
  text: >-
    Behind the hill, water runs out from under a boulder. Inside, the roof is a mat of tamarind roots, let down from a tree that
    stands in the middle of the town far above. Rags and cowries are tied to them. A smooth red groove, as wide as a man, winds
    in and out among the roots.

vendors:
- {id: africa_kano_leather, name: The Leather Row, node: kano_kurmi, greeting: '"In Europe they call this Morocco leather. It has been through Morocco, I grant."', stock: [{item: potion_greater}, {item: potion_superior, limit: 2}, {item: kite_shield}, {item: flashbang, limit: 3}]}

people:
- id: goji
  name: Goji
  occupation: The Sarki's slave and captain
  node: kano_kurmi
  desc: He commands a thousand horse and does not own his shirt. He wants a title, because titles are remembered.
  impartial: ['"The Sarki is called Yaji, Pepper. It is not for his colour."', '"Free men may run away. It is one of their privileges."']
  questActive: ['"Seven days, seven assaults. I have been in that ditch so often that I know the thorns apart."', '"Report. Short. Is it dead, open or on fire?"']
  friendly: ['"I give orders to the Sarki''s sons. I may not marry without asking."', '"I was four when I was taken. I remember a blue door."']
  dearFriend: ['"Each king gets his mother''s name and one thing that he did first. I would settle for the mother."', '"Eat from my bowl. It is the Sarki''s bowl, but I am the one inviting you."']
  once:
  - {id: meet, text: '"Goji. I belong to the Sarki, and so does that horse you are leaning on. Can you fight?"'}
  - {id: after, when: {questsDone: [africa_santolo_5]}, text: '"He asked what I wanted, and I said Madawaki, Master of the Horse. So I am. Say it. No, again, I was not ready."'}
- id: inna_of_dala
  name: Inna of Dala
  occupation: Heir of Barbushe
  node: dala_hill
  desc: The last of the old priests, in a goatskin apron. She has never been wrong, and would dearly like to be.
  impartial: ['"You will trip on the way down. There, I have spoiled it."', '"They asked Barbushe what could be done. He said, nothing. It is a short tradition to learn."']
  questActive: ['"Santolo will fall. I have looked at it from every side."', '"My sister married there. I told her, too."']
  friendly: ['"I knew that you would come. I have not swept."', '"The Sheikh sends me broth when I am ill. It is very hard to curse on a full stomach."']
  dearFriend: ['"I have not looked at how you end. I shut my eyes when it comes up."', '"Tell me a riddle, and be quick, before I know it."']
  once:
  - {id: meet, text: '"Inna," says the old woman, before you ask. "No. Yes, but not for long. Now you may say your part."'}
  - {id: burned, when: {flags: [africa_santolo_burned]}, text: '"My sister had five grandchildren. I could see the smoke from here."'}
  - {id: after, when: {flags: [africa_santolo_spared]}, text: '"I was wrong," she says. "Wrong! I have been down to the market and told everybody. I think that it may rain tomorrow, but who knows?"'}

monsters:
- id: africa_red_snake
  name: The Red Snake of the Tamarind
  desc: It lives in the god's tree, breathes smoke, and has drunk the blood of black goats for three hundred years.
  shape: serpent
  tier: hard
  ac: 17
  hp: 190
  atk: 11
  dmgCount: 4
  dmgDie: 8
  dmgFlat: 4
  phases: [{hp: 160, trait: extra_attack, text: 'Its tail comes down through the roots behind you, and that end is on fire too.'}]
  trophy: {name: Scale Like a Live Coal, sell: 34}

items:
- {id: africa_hambari_ring, name: Hambari's Arm Ring, type: keepsake, desc: 'A wrestler''s ring of black stone. It would go round your neck.'}

quests:
- id: africa_santolo_1
  title: The Eleventh Sarki
  arc: The Siege of Santolo
  source: The Kano Chronicle
  level: 15
  npc: goji
  activateNode: kano_kurmi
  waypointNode: kano_kurmi
  gate: {levelMin: 12}
  rumor: Yaji, Sarki of Kano, has sat seven days before Santolo and is losing his temper. Foreigners are being hired at the palace gate.
  desc: Yaji, the Sarki or king of Kano, has conquered every town round about but one.
  hint: Report to Goji at the palace gate in Kano.
  action: Take the Sarki's service
  bits:
  - {kind: narrative, msg: 'A crier is giving the reign so far. "Eleventh king, Yaji! Maganarku bore him! Hot from the cradle! Scholars of Mali taught him to pray! Santolo he has not taken!"'}
  - kind: choice
    prompt: >-
      "Santolo bars our road south, and keeps the old god," says Goji, the king's captain. "Three things hold it. A champion,
      Hambari, who stands in the gate. A snake, under their holy tree, that bewitches our horses. And my men's belief that it
      cannot be done, which an old woman on Dala hill could cure with a word. Deal with them in what order you like. The Sarki
      asks your price, and I advise you to name it before he has eaten."
    options:
    - id: gold
      label: Gold, in advance.
      bits:
      - {kind: narrative, msg: 'It is thrown from an upper window, hard. Goji picks it up and dusts it for you. "He likes you," he says. "That was the small bag; the big one has killed people."'}
      - {kind: reward, gold: 250}
    - id: boon
      label: One request, to be named when the gate is open.
      bits:
      - kind: skill_check
        stat: CHA
        dc: 16
        onPass:
        - {kind: narrative, msg: 'Something breaks indoors. Then Sheikh Zaite, the chief of the scholars, is heard observing that it is a fair price. The Sarki swears to it on the Book, through his teeth.'}
        - {kind: reward, xp: 200}
        onFail:
        - {kind: narrative, msg: 'The Sarki comes out in person and breaks a stool on you. He is always sorry afterwards, and Sheikh Zaite, his teacher, makes him swear to your request as a penance.'}
        - {kind: damage, amount: 22}
      - {kind: flag_write, set: [africa_yaji_sworn]}
  - {kind: favor, npc: goji, add: 1}
  - {kind: reward, xp: 360}
  - {kind: unlock, quests: [africa_santolo_2, africa_santolo_3, africa_santolo_4]}
- id: africa_santolo_2
  title: What Barbushe Said
  arc: The Siege of Santolo
  source: The Kano Chronicle
  level: 15
  npc: inna_of_dala
  activateNode: dala_hill
  waypointNode: dala_hill
  gate: {questsDone: [africa_santolo_1]}
  desc: The soldiers pray with the Sheikh, but they will not believe in victory until the old priestess foretells it.
  hint: Climb Dala hill, inside the wall of Kano.
  action: Ask Inna for a prophecy
  bits:
  - kind: choice
    prompt: >-
      "Of course it will fall," says Inna. "Barbushe saw it. A man will come with an army, and burn the tamarind, and build a mosque.
      But I have not cried it to the army, and while I hold my tongue my sister's grandchildren eat their supper in Santolo." She goes on
      plucking a black hen. "You want me to stand on this rock and kill them. What shall I have for it?"
    options:
    - id: road
      label: Ask whether Barbushe said that anyone would be inside when it fell.
      bits:
      - {kind: time, hours: 2}
      - {kind: narrative, msg: 'She goes through the whole prophecy twice, moving her lips. "He did not." She tells you of an old iron-diggers'' tunnel from the town to the southern bush, blocked at the outer end, and where to dig. Then she stands, and cries the fall of Santolo.'}
      - {kind: flag_write, set: [africa_diggers_road]}
    - id: hill
      label: Buy the top of Dala from the Sarki, and give it to her people for ever.
      bits:
      - {kind: cost, gold: 350}
      - {kind: narrative, msg: 'She has the deed read to her, and puts it under a stone. "That lasts longer than you would think." Her voice, when she raises it, is heard at the moat, and the army gets to its feet.'}
      - {kind: reward, xp: 350}
    - id: dress
      label: Spare her. Borrow the goatskin, and prophesy yourself at dusk.
      bits:
      - kind: skill_check
        stat: CHA
        dc: 17
        onPass:
        - {kind: narrative, msg: 'Against the sunset, with a hen in each hand, you are very terrible. The soldiers below cheer. Inna, who has not had to say it, holds on to your sleeve.'}
        - {kind: reward, xp: 300}
        onFail:
        - {kind: narrative, msg: 'Something that lives in the goatskin takes you by the spine and does it properly. You wake with a bitten tongue. The army is convinced, and Inna holds your head.'}
        - {kind: damage, amount: 24}
  - {kind: favor, npc: inna_of_dala, add: 1}
  - {kind: flag_write, set: [africa_fall_foretold]}
  - {kind: reward, xp: 400}
  - {kind: if, when: {flags: [africa_hambari_met, africa_snake_gone]}, then: [{kind: unlock, quests: [africa_santolo_5]}]}
- id: africa_santolo_3
  title: The Man in the Gate
  arc: The Siege of Santolo
  source: The Kano Chronicle
  level: 15
  activateNode: santolo_moat
  waypointNode: santolo_moat
  gate: {questsDone: [africa_santolo_1]}
  desc: There is one causeway over the ditch, and Hambari is on it.
  hint: Go to the moat of Santolo, a step south of Kano.
  action: Walk out on the causeway
  bits:
  - kind: choice
    prompt: >-
      Hambari, the champion of Santolo, has killed eight men of Kano this week. He sits on the causeway, filling it, while his
      daughter counts your army for him. "Kano!" he calls. "We offered your Sarki's father tribute, and he said that he would rather
      have our god's secret. What would he do with it? Go home, or wrestle. If I am thrown I will leave the gate, and here is my arm
      ring on it."
    options:
    - id: wrestle
      label: Wrestle him.
      bits:
      - kind: skill_check
        stat: STR
        dc: 17
        onPass:
        - {kind: narrative, msg: 'It lasts until the shadows have turned round. You get a heel behind his, and both armies feel him land. He lies laughing with surprise, and gives you the ring, and goes in to tell his wife.'}
        - {kind: reward, xp: 350}
        onFail:
        - {kind: narrative, msg: 'He throws you into the thorns, but you have hold of his belt and he comes too. The judges of both sides rule that he touched first. It takes an hour to cut you out, and he hands over the ring while you wait.'}
        - {kind: damage, amount: 28}
        - {kind: time, hours: 1}
    - id: pray
      label: Leave him sitting, and guard Sheikh Zaite while he prays his way round the ditch by night.
      bits:
      - {kind: time, hours: 3}
      - {kind: narrative, msg: 'The old scholar goes at a stroll, through arrows, and asks for nothing but that God open what is shut. When he is back where he began, Hambari''s eyes have clouded over. His daughter leads him in. The ring is left lying on the causeway.'}
      - {kind: flag_write, set: [africa_hambari_blind]}
      - {kind: reward, xp: 200}
    - id: net
      label: Study the causeway, and see what is holding it up.
      bits:
      - kind: skill_check
        stat: INT
        dc: 16
        onPass:
        - {kind: narrative, msg: 'Palm logs, and termites. You stamp on the right one and he goes through to the armpits. He argues that this is not a throw, but his daughter says that it is, and pulls off the ring for you.'}
        - {kind: reward, xp: 350}
        onFail:
        - {kind: narrative, msg: 'You are underneath, prodding, when he stands up to see what you are doing. It all comes down on you, with him. A fall is a fall, he says, and drops the ring on what he can see of you.'}
        - {kind: damage, amount: 28}
  - {kind: flag_write, set: [africa_hambari_met]}
  - {kind: reward, xp: 400, items: [africa_hambari_ring]}
  - {kind: if, when: {flags: [africa_fall_foretold, africa_snake_gone]}, then: [{kind: unlock, quests: [africa_santolo_5]}]}
- id: africa_santolo_4
  title: Under the Tamarind
  arc: The Siege of Santolo
  source: The Kano Chronicle
  level: 15
  activateNode: santolo_grove
  waypointNode: santolo_grove
  gate: {questsDone: [africa_santolo_1]}
  desc: While the red snake is in the tree, no horse of Kano will stand up.
  hint: Find the spring behind the hill of Santolo.
  action: Crawl in among the roots
  bits:
  - kind: choice
    prompt: >-
      The drum begins overhead, and earth sifts down. One of the roots is red, and is getting longer. It lowers a head like an anvil
      and lights the cave by breathing.


      "I was in the tree at Kano," it says, "and they came over the wall, and I went out through the water gate in flames. I was at
      Dankwoi, and they came with poles. I will not be turned out again by the kings of Kano."
    options:
    - id: kill
      label: Attack it.
      bits:
      - kind: combat
        key: africa_red_snake
        onWin: [{kind: narrative, msg: 'It goes out from the tail upward, like a rope burning. Above you the drum stops in the middle of a beat. When you crawl into daylight, a thousand horses are getting to their feet.'}]
        onLose: [{kind: narrative, msg: 'It flings you out with the spring water, but its own fire has caught the roots. You see it pour away over the rocks, smoking and cursing, and hear the horses of Kano begin to neigh.'}]
    - id: move
      label: Buy it black goats, and carry a seedling of its tree to some place without kings.
      bits:
      - {kind: cost, gold: 280}
      - {kind: time, hours: 2}
      - {kind: narrative, msg: 'You walk south with a pot in your arms and the snake following through the grass. It rejects two valleys. At the third it goes round the seedling once, and says that the horses may get up.'}
      - {kind: reward, xp: 750}
  - {kind: flag_write, set: [africa_snake_gone]}
  - {kind: reward, xp: 420}
  - {kind: if, when: {flags: [africa_fall_foretold, africa_hambari_met]}, then: [{kind: unlock, quests: [africa_santolo_5]}]}
- id: africa_santolo_5
  title: In His Time
  arc: The Siege of Santolo
  source: The Kano Chronicle
  level: 15
  npc: goji
  activateNode: santolo_moat
  waypointNode: santolo_moat
  gate: {questsDone: [africa_santolo_2, africa_santolo_3, africa_santolo_4]}
  desc: Nothing holds Santolo now. The Sarki will go in at sunrise.
  hint: Join Goji at the moat of Santolo.
  action: Stand to for the assault
  bits:
  - kind: if
    when: {flags: [africa_hambari_blind]}
    then: [{kind: narrative, msg: 'Hambari has had himself led up on to the wall. He is facing a little to the left of the army, and telling it to come on.'}]
  - kind: choice
    prompt: >-
      The army is drawn up in the dark, with the horses stamping. Yaji rides along it, chewing his veil. He has given his order: the
      men of Santolo to be killed, the women and children sold, and the place left so that it cannot be found.


      "I go in first," says Goji, "and he will give me whatever I ask. I have waited all my life." He is looking at a house just
      inside the wall. "I was taken from a town like this. We had a blue door too."
    options:
    - id: storm
      label: Go in beside him.
      bits:
      - {kind: narrative, msg: 'It is over by the time that the sun is hot. Goji is first through the gate and first at the tree, with a torch, and does all that he was told. Your share is heavy. He goes round by another street to avoid the door.'}
      - {kind: flag_write, set: [africa_santolo_burned]}
      - {kind: reward, gold: 700}
    - id: boon
      label: Take the Sarki's bridle, and name your request. Tribute, and no one touched.
      when: {flags: [africa_yaji_sworn]}
      why: The Sarki has sworn you nothing.
      bits:
      - {kind: narrative, msg: 'He gets off his horse and bites the saddle. But the Sheikh is holding the Book where he can see it. Goji walks in alone with the terms, and comes out with two hundred hoes and the chief''s submission. Not a roof is burned, nor the tree.'}
      - {kind: flag_write, set: [africa_santolo_spared]}
      - {kind: reward, gold: 250, xp: 300}
    - id: tunnel
      label: Ask Goji for three hours, and go and open the iron-diggers' tunnel.
      when: {flags: [africa_diggers_road]}
      why: You know of no other way out of the town.
      bits:
      - {kind: time, hours: 3}
      - {kind: narrative, msg: 'He discovers that every girth in the army needs checking. You dig, and they come out past you, two thousand of them, with hens. Then he storms an empty town, magnificently. Your share is of what they could not carry.'}
      - {kind: flag_write, set: [africa_santolo_empty]}
      - {kind: reward, gold: 350, xp: 200}
  - {kind: favor, npc: goji, add: 1}
  - kind: if
    when: {notFlags: [africa_santolo_burned]}
    then: [{kind: favor, npc: inna_of_dala, add: 1}]
  - {kind: reward, xp: 600}

epilogues:
- id: africa_santolo_end
  title: The Chronicle of Kano
  passages:
  - {flag: africa_santolo_burned, text: 'The chronicle gives Santolo one line, and the promotion of Goji another. It adds that a foreigner was there.'}
  - {flag: africa_santolo_spared, text: 'Yaji was the first Sarki to take a town and leave it where it was. He was ill for a month afterwards.'}
  - {flag: africa_santolo_empty, text: 'In Yaji''s time the people of Santolo turned into baboons in one night. Goji, Master of the Horse, swore to it. The chronicle gives his mother''s name, as for a king: Adama.'}
