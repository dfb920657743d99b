places:
- id: unguja_dust_heap
  label: Unguja
  town: Zanzibar
  terrain: village
  r: 76
  c: 219
  sleep: true
  sleepCost: 6
  board: true
  desc: A town under coconut palms, with a well-known dust heap.
  text: >-
    Sewn boats lie on the sand at Unguja, being rubbed with shark oil. Countrymen come in at dawn with cages of doves and little
    gazelles on their heads. Behind the market is the heap where the town throws its sweepings, raked into furrows by a search for millet.
  textVariants:
  - flag: africa_gazelle_dead
    text: >-
      A man in the rags of a very fine turban is scratching in the dust heap at Unguja. When the countrymen go by with their cages
      he calls out to ask the price of a gazelle, but they will not stop for him.
- id: tumbatu_palace
  label: The Palace on Tumbatu
  town: Tumbatu
  terrain: castle
  r: 75
  c: 219
  desc: A small island, with a real sultan and one daughter.
  text: >-
    Coral houses crowd a ridge above the channel. The Sultan of Tumbatu sits at his door on a stool, where he can see who is landing,
    and has turned away suitors from Kilwa, Pate and Oman for eating noisily. Behind a lattice over his head, someone is cracking
    melon seeds and listening.
  textVariants:
  - flag: africa_gazelle_dead
    text: >-
      There is a new tomb beside the Sultan's own, with a pillar, and about a yard long. The whole island wore mourning for it.
      His daughter has come home, and goes there in the mornings with a dish of milk.
  - flag: africa_gazelle_left
    text: >-
      A gazelle with a grey muzzle lies on a silk mat beside the Sultan's stool, and is consulted on everything. The Sultan's
      daughter feeds him rice and milk. Whenever a boat comes from the mainland he lifts his head, and then puts it down.
  - when: {questsDone: [africa_gazelle_2]}
    text: Wedding garlands are turning brown on the coral houses. The Sultan sits at his door, under an empty lattice.
- id: kaole_stone_house
  label: The Silent Town
  town: Kaole
  terrain: hall
  r: 76
  c: 218
  desc: A town with no people, and one magnificent house.
  text: >-
    The streets are swept, the wells are sweet, and there is no one in them at all. At the end stands a house of three storeys,
    with sapphire and marble let into the stairs. Its door has been worn at both sides, about shoulder high, by something that only
    just goes through.
  textVariants:
  - flag: africa_master_came_down
    text: >-
      People have come back to the town, and there is washing between the houses. The master of the great house has moved his bed to
      the ground floor. He eats from one dish with a gazelle, and tells every guest, before the soup, what he used to do for a living.
  - when: {questsDone: [africa_gazelle_3]}
    text: >-
      Seven stains of venom run up the front of the great house. A few families have crept back to the town, and draw their water
      from the far well.

vendors:
- {id: africa_unguja_cages, name: The Countryman's Cages, node: unguja_dust_heap, greeting: '"No more gazelles. I sold one for an eighth, and I hear that it could talk."', stock: [{item: potion}, {item: potion_greater}, {item: potion_superior, limit: 2}]}

people:
- id: kijipaa
  name: Kijipaa
  occupation: Gazelle
  node: unguja_dust_heap
  when: {any: [{not: {questsDone: [africa_gazelle_3]}}, {flags: [africa_master_came_down]}]}
  desc: Knee high, with perfect manners. He was bought out of a cage with a beggar's only coin, and means to be worth it.
  impartial: ['"Hodi! May one come in? I know that it is a street, but one likes to ask."', '"My master is resting. He has had a hard life."']
  questActive: ['"It is not lying, if one intends to make it true by Thursday."', '"He could have bought bread. He stood there with it in his hand, and he bought me."']
  friendly: ['"You have a burr on your hem. Allow me."', '"I go to the forest to graze, and always come back. He used to cry until I did."']
  dearFriend: ['"You ask whether I have eaten. Do you know, I always have to think?"', '"My mother said, do good and go your way. I was never any use at the second part."']
  once:
  - {id: meet, text: '"Good morning," says the gazelle. "Please do not scream, it wakes my master. I am Kijipaa."'}
  - {id: after, when: {flags: [africa_master_came_down]}, text: '"We come over on market days. He carries me, though I am quite well. I have told him so, but not very often."'}
- id: hamdani
  name: Hamdani
  occupation: Scratcher in the dust heap
  node: unguja_dust_heap
  when: {any: [{not: {questsDone: [africa_gazelle_2]}}, {flagsAny: [africa_gazelle_dead, africa_master_came_down]}]}
  desc: A soft, scared man who wants never to be hungry again, and never to be reminded.
  impartial: ['"This side is mine. You can have the side with the fish heads."', '"Twelve grains before noon, once. That was a year!"']
  questActive: ['"Sultan what? Say it again. I shall never remember."', '"If they find out, will they beat me, or only laugh?"']
  friendly: ['"The hens get here first. You have to be up before the hens."', '"I dream about stairs."']
  dearFriend: ['"Until I bought him I had never had warm feet."', '"You saw me at both ends. Which was me, do you think?"']
  once:
  - {id: meet, text: 'He picks a millet seed off the ground before he can stop himself. "Hamdani," he says. "That is my real name."'}
  - {id: after, when: {flags: [africa_gazelle_dead]}, text: '"I said gruel. I only said gruel. Anyone might be busy."'}

monsters:
- id: africa_seven_heads
  name: The Householder with Seven Heads
  desc: A snake of regular habits, who has eaten the town and comes home every other day for lunch.
  shape: dragon
  tier: hard
  ac: 17
  hp: 200
  atk: 11
  dmgCount: 4
  dmgDie: 8
  dmgFlat: 5
  phases: [{hp: 180, trait: extra_attack, text: 'The other heads have finished lunch, and turn round.'}]
  trophy: {name: Seven Forked Tongues on a String, sell: 37}

items:
- {id: africa_scratching_stick, name: Hamdani's Scratching Stick, type: keepsake, desc: 'For finding millet in dust.'}
- {id: africa_eighth, name: An Eighth, type: keepsake, desc: 'The smallest coin on the coast, and the price of a gazelle.', effects: [{effect: death_save, base: 1}]}

quests:
- id: africa_gazelle_1
  title: An Eighth's Worth
  arc: Sultan Darai
  source: Swahili Tales
  level: 16
  npc: kijipaa
  activateNode: unguja_dust_heap
  waypointNode: unguja_dust_heap
  gate: {levelMin: 13}
  rumor: A gazelle at Zanzibar is interviewing for a retinue. One person would do.
  desc: A beggar spent his only coin on a gazelle, and the gazelle has decided to marry him to a princess.
  hint: Look behind the market at Unguja, on Zanzibar.
  action: Answer the gazelle
  bits:
  - kind: choice
    prompt: >-
      "That is my master, Hamdani, asleep on the rubbish," says the gazelle. "He found an eighth in it, the smallest coin there is,
      and bought me out of a cage. Now I have found this." He moves a leaf with his hoof, and there is a diamond under it like a
      hen's egg. "If he tried to sell it, they would hang him. So he is going to be the great Sultan Darai, and send it to the
      Sultan of Tumbatu for his daughter. I need someone with hands. We might begin by washing him."
    options:
    - id: wash
      label: Catch Hamdani, and wash him.
      bits:
      - kind: skill_check
        stat: STR
        dc: 15
        onPass:
        - {kind: narrative, msg: 'It takes three tides. Under it all is quite a good-looking man, who asks if he may keep the water, as there is some millet in it.'}
        - {kind: reward, xp: 200}
        onFail:
        - {kind: narrative, msg: 'He thinks that you are after his place on the heap, and fights like a cat. You both go off the landing, on to coral, and come out clean.'}
        - {kind: damage, amount: 20}
    - id: stick
      label: Let him wake in his own time, and ask how he came to buy a gazelle.
      bits:
      - {kind: time, hours: 2}
      - {kind: narrative, msg: '"He was looking at me," says Hamdani. "I knew how he felt." He goes down to the sea by himself, and first gives you his scratching stick to mind, a shell tied to a twig. "In case this doesn''t work."'}
      - {kind: flag_write, set: [africa_stick_kept]}
      - {kind: reward, items: [africa_scratching_stick]}
    - id: barber
      label: Send for a barber who can keep a secret.
      bits:
      - {kind: cost, gold: 250}
      - {kind: narrative, msg: 'Most of the fee is for the secret. Hamdani is shown the result in a basin, and stands up out of respect.'}
      - {kind: reward, xp: 300}
  - {kind: favor, npc: kijipaa, add: 1}
  - {kind: favor, npc: hamdani, add: 1}
  - {kind: reward, xp: 380}
  - {kind: unlock, quests: [africa_gazelle_2]}
- id: africa_gazelle_2
  title: Set Upon by Robbers
  arc: Sultan Darai
  source: Swahili Tales
  level: 16
  npc: hamdani
  activateNode: tumbatu_palace
  waypointNode: tumbatu_palace
  gate: {questsDone: [africa_gazelle_1]}
  desc: The diamond has been accepted. It remains to explain why the bridegroom has no clothes, horses or followers.
  hint: Attend the gazelle at Tumbatu, a step north of Unguja.
  action: Announce Sultan Darai
  bits:
  - kind: choice
    prompt: >-
      Kijipaa has laid the diamond in the Sultan's lap and apologised for its smallness. Now he comes flying back, crying that Sultan
      Darai has been robbed on the road of two hundred camels, and is hiding naked in a bush. Could a robe be lent, and a horse?
      The Sultan is half out of his seat. "Camels," says his daughter, behind the lattice. "On an island. And who is this, the only
      guard left alive?" Everyone looks at you.
    options:
    - id: tale
      label: Describe the battle.
      bits:
      - kind: skill_check
        stat: CHA
        dc: 17
        onPass:
        - {kind: narrative, msg: 'You give them the camels swimming in line, the black sails, and Darai refusing to draw his sword on a Friday. The Sultan sends his own robe, and a purse for the widows.'}
        - {kind: reward, xp: 150, gold: 150}
        onFail:
        - {kind: narrative, msg: 'You lose count of the robbers. Kijipaa explains that you were struck on the head, and, as no mark can be found, kicks one there while they are fetching a lamp. The robe is sent.'}
        - {kind: damage, amount: 22}
    - id: wounds
      label: Stagger into the thorn hedge, to have some wounds to show.
      bits:
      - {kind: damage, amount: 26}
      - {kind: narrative, msg: 'You fall on your face at the right moment. A white horse goes off to the bush at a gallop, with a gold-hilted sword and a complete change of linen.'}
      - {kind: reward, xp: 250}
    - id: truth
      label: Go round behind the lattice, and tell the bride everything.
      bits:
      - {kind: narrative, msg: 'Her name is Mwana Aziza. "A man who is loved like that must have something in him," she says at last. "I shall risk it. But I am marrying on the gazelle''s account, and if he is ever in need, you are to come to me."'}
      - {kind: flag_write, set: [africa_bride_told]}
  - {kind: narrative, msg: 'Hamdani has been told to say nothing but "How is your household?" He is thought very deep, and is married by evening. The Sultan asks when the couple will be going home to Darai''s palace. "Soon," says Kijipaa, and to you, "Come along. We must get one."'}
  - {kind: reward, xp: 420}
  - {kind: unlock, quests: [africa_gazelle_3]}
- id: africa_gazelle_3
  title: A House to Go Home To
  arc: Sultan Darai
  source: Swahili Tales
  level: 16
  npc: kijipaa
  activateNode: kaole_stone_house
  waypointNode: kaole_stone_house
  gate: {questsDone: [africa_gazelle_2]}
  desc: Kijipaa knows of a suitable house. It has an owner.
  hint: Cross to the silent town on the mainland, a step west of Unguja.
  action: Knock at the great house
  bits:
  - kind: choice
    prompt: >-
      An old cook lets you in, whispering. Her master is a snake with seven heads. He comes at noon, with a wind before him, eats seven
      pots of meat, and has already had the neighbours. The only thing he fears is his own sword, on that peg. The shutters begin
      to rattle. "He has to put his heads through the door one at a time," says Kijipaa, whose legs are trembling so that they click.
      "I thought that I might stand there and be rude."
    options:
    - id: meet
      label: Shut the gazelle in the pantry, and meet all seven in the street.
      bits:
      - kind: combat
        key: africa_seven_heads
        onWin: [{kind: narrative, msg: 'The last head is still asking who let you in. Kijipaa has butted his way out of the pantry, and got a lungful of its dying breath. He cannot stop coughing.'}]
        onLose: [{kind: narrative, msg: 'It knocks you down a well, and goes in to lunch. You hear a small voice being insolent, and seven chops. When you have climbed out Kijipaa is lying by the sword in a fog of venom, asking if you are hurt.'}]
    - id: door
      label: Let him be rude, and stand behind the door with the sword.
      bits:
      - kind: skill_check
        stat: DEX
        dc: 17
        onPass:
        - {kind: narrative, msg: '"Is that your best head?" says Kijipaa. It sends in another to see what became of the first, and so on. Seven strokes. He stands in their breath the whole time without giving an inch, and then faints.'}
        - {kind: reward, xp: 850}
        onFail:
        - {kind: narrative, msg: 'You miss the fifth, and it has you by the thigh until Kijipaa jumps down its throat and makes it choke. You finish the job on one leg, and pull him out by the heels.'}
        - {kind: damage, amount: 32}
        - {kind: reward, xp: 450}
  - {kind: narrative, msg: 'Hamdani, who answers only to Darai now, arrives with his bride. He goes up the marble stairs, right to the top, and is heard trying the beds. He does not ask how the house was come by.'}
  - {kind: favor, npc: kijipaa, add: 1}
  - {kind: reward, xp: 450}
  - {kind: unlock, quests: [africa_gazelle_4]}
- id: africa_gazelle_4
  title: Red Millet
  arc: Sultan Darai
  source: Swahili Tales
  level: 16
  npc: kijipaa
  activateNode: kaole_stone_house
  waypointNode: kaole_stone_house
  gate: {questsDone: [africa_gazelle_3]}
  desc: The snake's breath has settled on Kijipaa's chest. His master has not been down.
  hint: Look under the stairs of the great house.
  action: Sit with Kijipaa
  bits:
  - kind: choice
    prompt: >-
      He is lying on a sack under the stairs, very hot. The cook has been up to say that every bone in him aches. She has come down
      with a message: he may have gruel, of the red millet that is kept for the donkeys. "The master says, what is all this fuss
      about a thing that cost an eighth?"


      "She has got it wrong," says Kijipaa. "She is old, and it is a long way down. Would you go and ask him again?"
    options:
    - id: lie
      label: Go out and buy rice and milk, and say that his master sent it.
      bits:
      - {kind: cost, gold: 250}
      - {kind: narrative, msg: 'The only cow is across the channel, and you have to buy all of her. "I knew," says Kijipaa, and gets down three spoonfuls. "Did he say anything?" You make something up. He has you repeat it.'}
      - {kind: flag_write, set: [africa_gazelle_deceived]}
      - {kind: reward, xp: 250}
    - id: up
      label: Go up and ask again.
      bits:
      - kind: skill_check
        stat: WIS
        dc: 16
        onPass:
        - {kind: narrative, msg: '"I have always lived here," says Darai, eating. "I hardly know the animal." But you see his free hand picking crumbs off the mat and hiding them in his turban. He is terrified of the one creature who knew him on the dust heap.'}
        - {kind: reward, xp: 250}
        onFail:
        - {kind: narrative, msg: 'You say what you think of him, and his new doorkeepers throw you down all three flights. You land by the sack. "He is not himself in the afternoons," Kijipaa says.'}
        - {kind: damage, amount: 22}
    - id: stay
      label: Tell him that the cook got it right, and stay with him.
      bits:
      - {kind: time, hours: 3}
      - {kind: narrative, msg: 'He says nothing for an hour. "I did think that he might come as far as the landing," he says then. You keep a wet rag on his neck. Overhead, somebody is learning to play the lute.'}
      - {kind: reward, xp: 150}
  - {kind: reward, xp: 450}
  - {kind: unlock, quests: [africa_gazelle_5]}
- id: africa_gazelle_5
  title: Three Flights of Stairs
  arc: Sultan Darai
  source: Swahili Tales
  level: 16
  activateNode: kaole_stone_house
  waypointNode: kaole_stone_house
  gate: {questsDone: [africa_gazelle_4]}
  desc: Kijipaa will not last the night in this house.
  hint: Decide what to do for the gazelle, in the great house.
  action: Light the lamp under the stairs
  bits:
  - kind: choice
    prompt: >-
      Kijipaa could throw off the venom, the cook says, if he cared to live. He has had her turn the sack so that he can see
      the bottom step. There is something under his chin, and he pushes it towards you: a tiny worn coin. "I bought it back from
      the countryman, to give him on some occasion. You had better have it. Please do not make any trouble. I should like to wait here,
      in case he comes."
    options:
    - id: wait
      label: Do as he asks, and wait with him.
      bits:
      - kind: if
        when: {flags: [africa_gazelle_deceived]}
        then: [{kind: narrative, msg: 'Near dawn he says, "Thank him for the milk," and dies easily.'}]
        else: [{kind: narrative, msg: 'Near dawn a stair creaks, and he lifts his ears. It is the house cooling. He does not put them down again.'}]
      - {kind: narrative, msg: 'Darai orders the body thrown in the well. His wife writes to her father, who comes with all his ships to fetch it out and bury it like a son, and rewards you. That night Darai dreams that he is scratching in the dust heap, and wakes, and is.'}
      - {kind: flag_write, set: [africa_gazelle_dead]}
      - {kind: reward, gold: 600}
    - id: bride
      label: Go to Mwana Aziza, as she told you to.
      when: {flags: [africa_bride_told]}
      why: The bride does not know what she owes him.
      bits:
      - {kind: narrative, msg: 'She had been told that he was out grazing. She comes down, pays you with her wedding gold, picks up the gazelle, and walks to the boat. He struggles, and calls up the stairs. He lives, on Tumbatu, and it is a year before he forgives either of you.'}
      - {kind: flag_write, set: [africa_gazelle_left]}
      - {kind: reward, gold: 500}
    - id: stick
      label: Go up, and give Sultan Darai back his scratching stick before all his guests.
      when: {flags: [africa_stick_kept]}
      why: You have nothing of the man he was.
      bits:
      - {kind: narrative, msg: 'His hand closes on it before he can stop it. Somebody titters. So they all know, and he has not died of it. "He was looking at me," he says, and takes the stairs three at a time. By morning Kijipaa is eating from his hand, and he has sold his robes to pay you.'}
      - {kind: flag_write, set: [africa_master_came_down]}
      - {kind: reward, gold: 250, xp: 250}
  - {kind: item_remove, name: africa_scratching_stick}
  - {kind: favor, npc: hamdani, add: 1}
  - {kind: reward, xp: 600, items: [africa_eighth]}

epilogues:
- id: africa_gazelle_end
  title: Kijipaa
  passages:
  - {flag: africa_gazelle_dead, text: 'They tell it on Zanzibar to children who do not say thank you. The children always ask why the gazelle stayed, and are told to go to sleep.'}
  - {flag: africa_gazelle_left, text: 'Kijipaa is vizier of Tumbatu for nine years. Darai keeps his house, and lives at the top of it alone. Every new moon a bag of millet reaches him, with no message.'}
  - {flag: africa_master_came_down, text: 'Hamdani is laughed at up and down the coast, and gets used to it. The gazelle dies very old, asleep across his master''s feet.'}
