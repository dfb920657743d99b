places:
- id: niani_pempi
  label: Niani
  town: Niani
  terrain: city
  r: 58
  c: 171
  sleep: true
  sleepCost: 8
  board: true
  desc: The Mansa's city, where history is kept in people.
  text: >-
    Round roofs spread for miles along the Sankarani. The Mansa sits under a silk parasol with a gold falcon on it, and men who
    address him throw dust on their own backs. His real treasury is the quarter of the jelis, the praise-singers, where a child of
    five is being corrected on the forebears of a king nine reigns dead.
  textVariants:
  - flag: africa_sister_sung
    text: >-
      In the jelis' quarter of Niani the children are learning sixty new lines, and the old men are pretending to have known them
      always. Girls pounding millet have taken up the refrain. It is addressed to a husband, and goes very well with a pestle.
- id: sosso_tower
  label: The Tower of Sosso
  town: Sosso
  terrain: castle
  r: 56
  c: 172
  desc: A city that was razed, and stands whenever it is sung.
  text: >-
    Sundiata left nothing of Sosso, and guinea fowl take dust baths where it was. But listen for the balafon, far off in Niani,
    and there are three walls, and a hundred forges going, and a tower of seven storeys with no window below the top. The sentries
    wear iron hats.
- id: krina_field
  label: The Field of Krina
  town: Krina
  terrain: camp
  r: 57
  c: 171
  desc: Where Mali was won.
  text: >-
    A dry valley runs down to the river between low red hills. Farmers here turn up so many arrowheads that they use them for
    hoeing onions. They have seen both slopes covered, on nights of the singing, with campfires that leave no ash.
- id: kulikoro_rock
  label: The Rock of Kulikoro
  town: Kulikoro
  terrain: cave
  r: 57
  c: 172
  desc: The hill that the sorcerer king went into.
  text: >-
    A black cliff stands with its feet in the Joliba. Boatmen lower their voices going by, and leave a kola nut on the ledge. There
    is a cleft in it as wide as a horse, and hoofprints lead in, sunk deep in the solid stone. The air that comes out is warm,
    and smells of a smithy.
  textVariants:
  - flag: africa_smith_praised
    text: >-
      Smiths come to Kulikoro now to have their first hammer blessed. They lay it in the cleft overnight, and in the morning it has
      been rehafted, properly, by someone with strong views. On still evenings the hill can be heard humming.
  - flag: africa_king_in_stone
    text: >-
      The cleft at Kulikoro has closed to a crack, and the air from it is cold. High on the cliff is a stain in the shape of a
      mounted man. Boatmen go by singing, and eat their kola nuts themselves.

vendors:
- {id: africa_niani_wangara, name: The Wangara's Scales, node: niani_pempi, greeting: '"Leave your purse on the mat while you look. This is Mali. It will be there next year."', stock: [{item: potion_greater}, {item: potion_superior, limit: 3}, {item: magic_shield}]}

people:
- id: siramori_kouyate
  name: Siramori Kouyate
  occupation: Jeli
  node: niani_pempi
  desc: Heir to Sundiata's own praise-singer, with a voice that can stop a horse. She means to hand on the song no worse than she had it.
  impartial: ['"Other peoples write things down, and then they can forget them. It must be restful."', '"I had it from my father, who had it from his, who was holding the stirrup."']
  questActive: ['"When I stop for breath, say Naamu. It means that you are still alive."', '"I can slow a verse for you. I cannot take one back."']
  friendly: ['"What was your grandmother''s name? And hers? Oh, you poor orphan."', '"A king is a man who will be dead. I decide the rest."']
  dearFriend: ['"You are four lines long now. My niece has them. Her grandchildren will."', '"There is a part that we do not sing to anyone. Come and sit outside the door while I do not sing it."']
  once:
  - {id: meet, text: '"I am Siramori, of the Kouyates, who do not lie. And you are the Stranger. We were getting anxious."'}
  - {id: after, when: {questsDone: [africa_spur_5]}, text: 'She has no voice left, and whispers. "I did not know how it would come out. I never do."'}
- id: nana_triban
  name: Nana Triban
  occupation: Wife to the sorcerer king
  node: sosso_tower
  desc: Sundiata's half-sister, sent to Sosso as tribute. She has smiled for three years, and has two lines in the song.
  impartial: ['"I am very happy here. Is that not so, walls? I am very happy."', '"He has three hundred wives, and I am the one who asks about his day."']
  questActive: ['"Walk as if you were carrying something boring."', '"My mother mocked Sundiata when he could not stand. I laughed too. I should like to bring him something."']
  friendly: ['"Let me stop smiling a moment. Stand in front of me."', '"I know that I am being sung. It itches."']
  dearFriend: ['"Tell me something that happens afterwards. Anything. What does millet cost?"', '"I have had many Strangers. Yours is the only face that I remember between verses."']
  once:
  - {id: meet, text: '"How delightful, a visitor," says the queen, and without moving her lips, "Nana Triban. You are late."'}
  - {id: after, when: {flags: [africa_sister_sung]}, text: '"Sixty lines! And in one of them I sit down and eat a mango."'}

monsters:
- id: africa_iron_shirt
  name: The Sorcerer's Sixty-Three Shapes
  desc: Everything that Sumanguru can turn into, sent out together on one horse.
  shape: soldier
  tier: hard
  ac: 18
  hp: 200
  atk: 11
  dmgCount: 4
  dmgDie: 10
  dmgFlat: 4
  phases: [{hp: 180, trait: extra_attack, text: 'It leaves off being a man, and is a whirlwind, a hornbill and a bush fire by turns.'}]
  trophy: {name: Horn from an Iron Helmet, sell: 38}

items:
- {id: africa_spur, name: The White Cock's Spur, type: keepsake, desc: 'An inch of horn, bound to a stub of reed. It would hardly go through a shirt.', effects: [{effect: initiative, base: 1}]}

quests:
- id: africa_spur_1
  title: The Stranger's Part
  arc: The Sorcerer King of Sosso
  source: The Epic of Sundiata
  level: 17
  npc: siramori_kouyate
  activateNode: niani_pempi
  waypointNode: niani_pempi
  gate: {levelMin: 14}
  rumor: The jelis of Niani are about to sing Sundiata from end to end, and need one foreigner. The last was returned almost whole.
  desc: Every seventh year the war that founded Mali is sung, and while it is sung it happens. It has to be won each time.
  hint: Go to the jelis' quarter in Niani.
  action: Sit down before the singer
  bits:
  - kind: choice
    prompt: >-
      "Sumanguru, king of Sosso, wore shoes of human skin," says Siramori. "Iron bounced off him. He took nine kingdoms, and would
      have ours still, but that his secret was stolen and carried to Sundiata, our first emperor. When I sing it, it is so, out
      there, tonight; and if it goes otherwise, he will have won, and we shall all wake up his slaves. The song says only that a
      Stranger helped." Her brother lifts his mallets over the wooden keys of the balafon. "What shall I say that you came as?"
    options:
    - id: smith
      label: A smith. He is a smith himself, and loves good work.
      bits:
      - {kind: narrative, msg: '"The Stranger came with burnt forearms," she sings, and it hurts a good deal. You find that you know eight words for the colour of hot iron.'}
      - {kind: damage, amount: 20}
      - {kind: flag_write, set: [africa_came_as_smith]}
    - id: maid
      label: The queen's hairdresser. She is Sundiata's sister, and the one who must get the secret.
      bits:
      - {kind: narrative, msg: '"The Stranger came with a comb." There is one behind your ear. "Nana Triban," Siramori adds, between verses. "She has two lines. I have always thought that there must have been more to it."'}
      - {kind: flag_write, set: [africa_came_with_comb]}
    - id: rich
      label: Someone magnificent. Make the singer a present, and leave it to her.
      bits:
      - {kind: cost, gold: 300}
      - {kind: narrative, msg: 'She weighs the purse and opens her throat. By the time she has done with your ancestors you are a head taller, with a string of kola bearers and a physician''s bag, and half believe it.'}
      - {kind: reward, xp: 250, items: [potion_superior]}
  - {kind: favor, npc: siramori_kouyate, add: 1}
  - {kind: reward, xp: 400}
  - {kind: unlock, quests: [africa_spur_2]}
- id: africa_spur_2
  title: What a Wife May Know
  arc: The Sorcerer King of Sosso
  source: The Epic of Sundiata
  level: 17
  npc: nana_triban
  activateNode: sosso_tower
  waypointNode: sosso_tower
  gate: {questsDone: [africa_spur_1]}
  desc: Nana Triban will ask the king tonight what can kill him. His mother always stops him answering.
  hint: Find the queen in Sosso, three steps north-east of Niani.
  action: Attend the queen
  bits:
  - kind: choice
    prompt: >-
      The queen, Sundiata's sister, has posted you outside the king's curtain, to see that they are not disturbed. "But how can I
      keep you safe," she is saying, "if I don't know what can harm you?" A voice like a bellows says that this is true. He is about
      to tell her. And along the passage, tapping with a stick, comes the king's old mother, who has never trusted a daughter-in-law
      and has always been right.
    options:
    - id: hair
      label: Cry out at the state of the old lady's hair.
      when: {flags: [africa_came_with_comb]}
      why: You did not come as a hairdresser.
      bits:
      - {kind: time, hours: 2}
      - {kind: narrative, msg: 'Nobody has dressed it since the wars began. You do it in two hundred plaits, slowly, and hear through the curtain every insult to her family that the queen must laugh at to get her answer.'}
    - id: beer
      label: Challenge her to a calabash of her own brewing.
      bits:
      - kind: skill_check
        stat: CON
        dc: 17
        onPass:
        - {kind: narrative, msg: 'There are things swimming in it. At the sixth calabash she tells you that he was a lovely baby, born with teeth, and slides down the wall.'}
        - {kind: reward, xp: 250}
        onFail:
        - {kind: narrative, msg: 'You go blind at the third, and fall across the doorway. It takes her so long to climb over you, using the stick, that her son has finished talking.'}
        - {kind: damage, amount: 26}
    - id: wrong
      label: Tell her that another wife has hidden a scorpion in the king's sandal.
      bits:
      - {kind: narrative, msg: 'She wheels about with joy. You hear doors, and screaming, and guards turned out on every floor. The king says what he has to say undisturbed, but the tower will be wide awake tonight.'}
      - {kind: flag_write, set: [africa_tower_awake]}
  - {kind: narrative, msg: 'The queen comes out, wiping her mouth. "The spur of a white cock, on an arrow with no iron in it. He has had every white cock in nine kingdoms killed but one, which is his life. It is on the seventh storey."'}
  - {kind: favor, npc: nana_triban, add: 1}
  - {kind: reward, xp: 450}
  - {kind: unlock, quests: [africa_spur_3]}
- id: africa_spur_3
  title: The Seventh Storey
  arc: The Sorcerer King of Sosso
  source: The Epic of Sundiata
  level: 17
  activateNode: sosso_tower
  waypointNode: sosso_tower
  gate: {questsDone: [africa_spur_2]}
  desc: The king has ridden out to the war, and his secret room is full of things that watch.
  hint: Climb the tower of Sosso.
  action: Climb to the secret room
  bits:
  - kind: if
    when: {flags: [africa_tower_awake]}
    then:
    - {kind: narrative, msg: 'The stairs are full of guards looking for a scorpion. You go up the outside instead, by the beam ends, and leave some skin on every storey.'}
    - {kind: damage, amount: 22}
  - kind: choice
    prompt: >-
      The queen lets you in. The walls are hung with human skins. The heads of nine kings stand round a jar, and open their
      eyes. A snake rises from the jar. Above three owls, in a cage of knives, sleeps the white cock.
      By the door is the most beautiful balafon in the world, which only Sumanguru may play; he hears its lightest note wherever
      he is. The eldest head is drawing breath to shout.
    options:
    - id: play
      label: Take up the mallets, and play the king's own praises.
      bits:
      - kind: skill_check
        stat: CHA
        dc: 17
        onPass:
        - {kind: narrative, msg: 'The heads nod time and the snake lies down. Sumanguru is suddenly there, sword out, and stands transfixed. "It is sweet to hear it from another," he says, and shuts his eyes. The queen has the spur off behind his back. He goes, humming.'}
        - {kind: reward, xp: 300}
        onFail:
        - {kind: narrative, msg: 'He is there by the third note, and cuts you behind the heel, so that his new musician shall not wander. But he makes you go on, and weeps, and never sees the queen at the cage. She binds your foot when he has gone.'}
        - {kind: damage, amount: 30}
      - {kind: flag_write, set: [africa_king_heard_praise]}
    - id: heads
      label: Greet the nine kings by name, as Siramori is singing them, and tell them why you have come.
      bits:
      - kind: skill_check
        stat: INT
        dc: 17
        onPass:
        - {kind: narrative, msg: 'You get all nine, with their fathers. The eldest lets out his breath. They hiss the snake back into its jar, and stare at the owls until the owls look away. "Left leg," one whispers, and you take the spur.'}
        - {kind: reward, xp: 300}
        onFail:
        - {kind: narrative, msg: 'You give the king of Diaghan the wrong mother, and he bites. The other eight hush him, for the sake of the cause, and you take the spur with your good hand.'}
        - {kind: damage, amount: 24}
    - id: cage
      label: Drop your cloak over the heads, and open the cage as a smith would.
      when: {flags: [africa_came_as_smith]}
      why: Only a smith could see how it is put together.
      bits:
      - {kind: narrative, msg: 'A hundred blades, and one rivet holds them. It is such lovely work that you are sorry to draw it. The cock loses a spur without waking, and the muffled kings never learn who called.'}
      - {kind: reward, xp: 300}
  - {kind: reward, xp: 480, items: [africa_spur]}
  - {kind: unlock, quests: [africa_spur_4]}
- id: africa_spur_4
  title: Krina
  arc: The Sorcerer King of Sosso
  source: The Epic of Sundiata
  level: 17
  npc: siramori_kouyate
  activateNode: krina_field
  waypointNode: krina_field
  gate: {questsDone: [africa_spur_3]}
  desc: The battle has begun, and the spur is on the wrong side of it.
  hint: Bring the spur and the queen to Krina, two steps south-west of Sosso.
  action: Ride for Sundiata's banner
  bits:
  - kind: choice
    prompt: >-
      The two kings have traded insults by owl all night. Now it is morning, and Mali's centre is giving way. You can see Sundiata,
      in a hunter's shirt, throwing spears that bounce. Between you and him waits a rider made of all the shapes that the sorcerer
      can take, a different one each time you blink. Overhead, like weather, Siramori's voice is beginning to crack.
    options:
    - id: hold
      label: Give the queen the spur, and hold the rider while she gets through.
      bits:
      - kind: combat
        key: africa_iron_shirt
        onWin: [{kind: narrative, msg: 'You kill it as a leopard, an anthill and a swarm, and it runs out of things to be. Across the field a woman slides off a horse at her brother''s feet, holding up her closed hand.'}]
        onLose: [{kind: narrative, msg: 'It is an elephant when it treads on you. But it stops to do so thoroughly, and from the ground you see the queen''s horse going away through the spears, untouched.'}]
    - id: shoot
      label: Bind the spur to a reed, and shoot it over the battle to Sundiata.
      bits:
      - kind: skill_check
        stat: DEX
        dc: 18
        onPass:
        - {kind: narrative, msg: 'Four hundred paces, across the wind. He picks it out of the air like a man taking a fruit, looks at the tip, and looks at you. You hear Niani roar.'}
        - {kind: reward, xp: 900}
        onFail:
        - {kind: narrative, msg: 'It falls short, among the Sosso horse. You go in after it on hands and knees, and deliver it in person, with a hoofprint on your back.'}
        - {kind: damage, amount: 32}
        - {kind: reward, xp: 400}
  - {kind: narrative, msg: 'Sundiata draws. The arrow barely scratches Sumanguru''s shoulder, and drops. The sorcerer looks at the scratch, and up at a great black bird that has come over the field, and turns his horse. You pick up the spur.'}
  - {kind: reward, xp: 520}
  - {kind: unlock, quests: [africa_spur_5]}
- id: africa_spur_5
  title: The Last Verse
  arc: The Sorcerer King of Sosso
  source: The Epic of Sundiata
  level: 17
  npc: nana_triban
  activateNode: kulikoro_rock
  waypointNode: kulikoro_rock
  gate: {questsDone: [africa_spur_4]}
  desc: Sumanguru is running for the hill, and whatever happens there will be sung for ever.
  hint: Follow him to Kulikoro, a step east of Krina.
  action: Ride him down
  bits:
  - kind: choice
    prompt: >-
      You and the queen reach the cliff ahead of the army. Sumanguru has got down at the mouth of the cave. His shapes are gone, and
      he is a thickset man with a smith's shoulders, bleeding a little. "Every seven years," he says, "and every time I tell her.
      Well, Stranger? I made the first balafon and the best iron in the world, and they sing about my shoes." The music has
      dropped to one note, repeated. Siramori is waiting for you.
    options:
    - id: stone
      label: Say that the shoes were people, and drive him into the rock.
      bits:
      - {kind: narrative, msg: 'You name the nine kings, and he gives a step for each. The cliff shuts on him like water. Then Sundiata is there, dividing the world among his friends, and he does not forget the Stranger.'}
      - {kind: flag_write, set: [africa_king_in_stone]}
      - {kind: reward, gold: 700}
    - id: queen
      label: Stand aside, and let Nana Triban tell him what her smiles cost.
      when: {flags: [africa_came_with_comb]}
      why: You were not close enough to the queen to know it.
      bits:
      - {kind: narrative, msg: 'She stops smiling, and it takes sixty lines. He backs into the hill to get away from them. Far off you hear Siramori falter, and then take up the new verses, a word behind, so that they can never be left out again. The queen pays her hairdresser.'}
      - {kind: flag_write, set: [africa_sister_sung]}
      - {kind: reward, gold: 400, xp: 250}
    - id: praise
      label: Offer him one true verse of praise, if he will go in and stay in.
      when: {flags: [africa_king_heard_praise]}
      why: You have not seen what praise does to him.
      bits:
      - {kind: narrative, msg: 'You sing the iron and the music. He listens with his head bent. "That will do," he says, and gives you a singer''s fee, and leads his horse inside. The war need never be won again. Nana Triban does not speak to you on the way down.'}
      - {kind: flag_write, set: [africa_smith_praised]}
      - {kind: reward, gold: 400, items: [potion_superior]}
  - kind: if
    when: {notFlags: [africa_smith_praised]}
    then: [{kind: favor, npc: nana_triban, add: 1}]
  - {kind: favor, npc: siramori_kouyate, add: 1}
  - {kind: reward, xp: 650}

epilogues:
- id: africa_spur_end
  title: The Song of Sundiata
  passages:
  - {flag: africa_king_in_stone, text: 'The song goes down the centuries as you left it, with a Stranger who had no pity. Every seventh year Mali holds its breath.'}
  - {flag: africa_sister_sung, text: 'Long after there is any Mansa, people who can name nothing else of Mali know that a sister won the war.'}
  - {flag: africa_smith_praised, text: 'Krina is only a song now, and goats graze through it. The smiths of Mali claim Sumanguru as their grandfather, and the nine kings'' families do not buy from them.'}
