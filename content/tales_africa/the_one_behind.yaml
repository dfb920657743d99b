places:
- id: sijilmasa_gate
  label: Sijilmasa
  town: Sijilmasa
  terrain: city
  r: 38
  c: 175
  sleep: true
  sleepCost: 7
  board: true
  desc: The last dates and the last running water.
  text: >-
    Red walls stand in a forest of date palms, with the Atlas behind them and nothing in front. Camels are fattened here for
    four months before they are asked to go south. In the yard of the caravanserai men are sewing sacking round waterskins, going
    over every seam twice, and an old judge on a mule is telling them how it is done in China.
- id: taghaza_salt_houses
  label: Taghaza
  town: Taghaza
  terrain: village
  r: 46
  c: 175
  sleep: true
  sleepCost: 8
  board: true
  desc: A village built of salt and roofed with camel skins.
  text: >-
    The houses are salt, and so is the mosque. There is no tree. Slaves of the Massufa tribe lift the slabs out of the ground,
    two to a camel, and live on dates from twenty-five days away; if the caravan is late, they die. Gold dust changes hands by
    the hundredweight among the flies. Your bed is a salt shelf, and the water tastes of the bed.
- id: tasarahla_wells
  label: The Wells of Tasarahla
  town: Tasarahla
  terrain: camp
  r: 48
  c: 174
  desc: Where caravans mend their skins and hire a man to go ahead.
  text: >-
    Water lies under the sand here, an arm's length down. Caravans halt three days, and send one rider on alone to Walata, to
    ask that water be carried out to meet them. He is called the takshif. If he does not arrive, neither do they. Everyone wears
    a thread soaked in quicksilver round the neck, against the lice.
- id: thorn_of_the_majaba
  label: The Thorn Tree in the Majaba
  town: The Majaba
  terrain: camp
  r: 50
  c: 173
  desc: One small tree, in ten days of moving sand.
  text: >-
    The dunes are not where they were this morning. There is no track, no dung and no bone, only a brightness that lifts the
    heart and makes you want to walk faster. In the midst of it stands a thorn tree about as high as a camel's shoulder,
    with a patch of shade that would cover one man.
  textVariants:
  - flag: africa_ziri_buried
    text: >-
      A slab of Taghaza salt stands under the thorn tree, with two names scratched on it, and a date after only one. Passing
      takshifs clear the sand from it with their sleeves.
  - flag: africa_cousins_walk
    text: >-
      Two sets of footprints circle the thorn tree and go off southward, side by side. The wind does not fill them. At dusk you
      can hear, a long way out, somebody saying that it was his turn for the grey camel, and somebody else denying it.
- id: walata_porches
  label: Walata
  town: Walata
  terrain: city
  r: 52
  c: 172
  sleep: true
  sleepCost: 6
  board: true
  desc: The first town of Mali, two months from the last of Morocco.
  text: >-
    The doorways are painted with white knots on red clay, and melons grow in the shade of a few palms. Men here are named
    after their mothers' brothers, and wives receive their own friends in the porch. Strangers
    are welcomed with pounded millet, milk and a little honey, in half a gourd.

vendors:
- {id: africa_sijilmasa_outfitter, name: The Skin-Sewer's Stall, node: sijilmasa_gate, greeting: '"Whatever you forget here, you will think about for two months."', stock: [{item: potion}, {item: potion_greater, limit: 4}, {item: kite_shield}]}
- {id: africa_taghaza_store, name: The Overseer's Shelf, node: taghaza_salt_houses, greeting: '"I take gold. Please do not offer me salt."', stock: [{item: potion}, {item: potion_greater, limit: 2}]}
- {id: africa_walata_porch, name: A Porch in Walata, node: walata_porches, greeting: '"My husband is out. This is my friend. Sit down, you look scandalised and thirsty."', stock: [{item: potion}, {item: potion_greater, limit: 4}, {item: flashbang, limit: 2}]}

people:
- id: ibn_battuta
  name: Ibn Battuta
  occupation: Judge and traveller
  node: sijilmasa_gate
  desc: Sixty-three, well dressed, and the farthest-travelled man alive. One page of his book keeps him awake.
  impartial: ['"These dates are the best in the world, after those of Basra. I have been to Basra."', '"In Fez they say I made up China. Who could make up China?"']
  questActive: ['"Never go ahead of the caravan, and never behind. I did both until that day, for the grazing."', '"I advised a search. It is in the book that I advised it. I notice that I took care to put that in."']
  friendly: ['"The Sultan of Delhi gave me five villages and nearly beheaded me. What has anyone given you?"', '"I have a son in the Maldives, I believe. He will be about your height."']
  dearFriend: ['"I left Tangier at twenty-one, alone, meaning to be a year. Does anyone expect you back? Write to them."', '"Tell me where you have been. No, truly. I shall interrupt only where you are wrong."']
  once:
  - {id: meet, text: '"Peace be on you. Muhammad of Tangier, called Ibn Battuta. You have the boots of a person who has been somewhere. Not so far as I have, but sit down."'}
  - {id: after, when: {questsDone: [africa_behind_5]}, text: 'He hears it through without once mentioning India. Then he opens his own copy of the Travels, finds the place, and writes in the margin until the lamp wants filling.'}
- id: tanfust
  name: Tanfust
  occupation: Takshif
  node: tasarahla_wells
  desc: A Massufa guide, blind in one eye and bad in the other. She has buried two brothers in the trade, and wants to die indoors.
  impartial: ['"Eyes are what they work on. I do better without."', '"A hundred mithqals. Half to my sister, before."']
  questActive: ['"If you hear me call, feel for the rope. If it is slack, that is not me."', '"Smell that. No? Well, it is south."']
  friendly: ['"You drink properly now. Small, and hold it."', '"Truffles under that crack. Dig, I am old."']
  dearFriend: ['"I have bought a room in Walata. It has a corner. I go and stand in it."', '"I would know your walk in a thousand. Left heel drags."']
  once:
  - {id: meet, text: 'She takes a pinch of sand from your cuff and tastes it. "Sijilmasa road. I am Tanfust. I go in front."'}
  - {id: after, when: {flags: [africa_ziri_home]}, text: '"I count the camels in by ear, and then I wait for the one more. Habit. There is no one more."'}

monsters:
- id: africa_player
  name: The Player with Guides
  desc: A demon of the sands, who moves dunes about for fun and can do anybody's voice.
  shape: fiend
  tier: hard
  ac: 16
  hp: 150
  atk: 9
  dmgCount: 3
  dmgDie: 8
  dmgFlat: 8
  phases: [{hp: 130, trait: extra_attack, text: 'It puts the horizon on a slant, and you have to fight uphill.'}]
  trophy: {name: Handful of Sand That Runs Upward, sell: 30}

items:
- {id: africa_ziri_whip, name: Ibn Ziri's Whip, type: keepsake, desc: 'A camel whip of plaited hide, bleached white on the side that faced the sun.'}

quests:
- id: africa_behind_1
  title: A Page of the Travels
  arc: The One Behind
  source: The Travels of Ibn Battuta
  level: 12
  npc: ibn_battuta
  activateNode: sijilmasa_gate
  waypointNode: sijilmasa_gate
  gate: {levelMin: 9}
  rumor: Ibn Battuta himself is at Sijilmasa, asking for someone to cross the desert and look behind them.
  desc: Fifteen years ago a man dropped behind Ibn Battuta's caravan, and it did not stop.
  hint: Speak to the old judge in the caravanserai at Sijilmasa.
  action: Hear the old traveller out
  bits:
  - kind: choice
    prompt: >-
      "There were two cousins in our caravan," says Ibn Battuta. "They quarrelled, and Ibn Ziri hung back to show that he was angry.
      At the halt he was not there. We went on. Now I hear that every caravan since has had a man walking half a mile behind it, and
      guides who turn to look are lost." He nods towards a grey merchant loading camels. "That is the cousin, Ibn Adi. He has
      finally agreed to go. Take him, and lay the dead man to rest. Here are three waterskins. He died of thirst, so arrive with all
      you can."
    options:
    - id: quarrel
      label: Make Ibn Adi tell you what the quarrel was.
      bits:
      - kind: skill_check
        stat: WIS
        dc: 14
        onPass:
        - {kind: narrative, msg: 'You help with his girths and say nothing, until he does. "Whose turn it was for the grey camel. I told him to walk, then, and not come near me till he was called." He has not said the name aloud since.'}
        - {kind: reward, xp: 100}
        onFail:
        - {kind: narrative, msg: 'He hits you with a tent peg, and then sits down in the dung and tells you. It was over a turn on a camel. He ordered his cousin to keep away until he was called, and never called.'}
        - {kind: damage, amount: 12}
      - {kind: flag_write, set: [africa_quarrel_known]}
    - id: skin
      label: Buy a fourth skin, and a camel to carry it.
      bits:
      - {kind: cost, gold: 120}
      - {kind: narrative, msg: 'Ibn Battuta chooses the beast himself, and tells the dealer what a camel costs in Delhi, in Tabriz and on the Volga. It makes no difference to the price.'}
      - {kind: counter, name: africa_skins, add: 1}
  - {kind: counter, name: africa_skins, add: 3}
  - {kind: favor, npc: ibn_battuta, add: 1}
  - {kind: reward, xp: 240}
  - {kind: unlock, quests: [africa_behind_2]}
- id: africa_behind_2
  title: Houses of Salt
  arc: The One Behind
  source: The Travels of Ibn Battuta
  level: 12
  npc: ibn_battuta
  activateNode: taghaza_salt_houses
  waypointNode: taghaza_salt_houses
  gate: {questsDone: [africa_behind_1]}
  desc: There has been a speck behind the caravan since the third day. Keep some sweet water for the end of the road.
  hint: Cross to Taghaza, eight steps south of Sijilmasa.
  action: Ask the diggers about the man behind
  bits:
  - kind: choice
    prompt: >-
      When the caravan halts at Taghaza, the speck halts too, out on the glare. A digger with cracked hands does not trouble to
      look. "He comes with all of them. We know where he lies, because one of us ran away once and was brought back." She is
      looking at your waterskins. "My girl was born here. She's six, and has never had a drink that wasn't salt. She thinks that's
      what water is."
    options:
    - id: give
      label: Give them a skin of Sijilmasa water.
      bits:
      - {kind: counter, name: africa_skins, add: -1, min: 0}
      - {kind: narrative, msg: 'The child spits out the first mouthful, and then goes very still. Her mother draws on the floor for you: a thorn tree, a dead man, and a mile to the east of him a pool under a ledge.'}
      - {kind: flag_write, set: [africa_pool_known]}
    - id: free
      label: Buy the two of them from the overseer, and send them north free.
      bits:
      - {kind: cost, gold: 300}
      - {kind: narrative, msg: 'She makes him write it down twice. Before the northbound camels leave she tells you of a thorn tree, and of a pool a mile east that the dead man never found.'}
      - {kind: flag_write, set: [africa_pool_known]}
      - {kind: reward, xp: 250}
    - id: walk
      label: Keep your water, and walk out to the speck yourself.
      bits:
      - kind: skill_check
        stat: CON
        dc: 15
        onPass:
        - {kind: narrative, msg: 'He keeps his distance exactly, walking backwards. You make out a young man with a whip, his chin in the air, sulking. His lips have dried off his teeth. You turn round while you can still see the village.'}
        - {kind: reward, xp: 150}
        onFail:
        - {kind: narrative, msg: 'He is always just over the next rise. You come to at dusk with the diggers pouring one of your own skins over your head, and the child licking the drips off your sleeve.'}
        - {kind: counter, name: africa_skins, add: -1, min: 0}
        - {kind: damage, amount: 14}
  - {kind: reward, xp: 280}
  - {kind: unlock, quests: [africa_behind_3]}
- id: africa_behind_3
  title: The Takshif
  arc: The One Behind
  source: The Travels of Ibn Battuta
  level: 12
  npc: tanfust
  activateNode: tasarahla_wells
  waypointNode: tasarahla_wells
  gate: {questsDone: [africa_behind_2]}
  desc: Someone must ride ahead for water, and the last two who tried did not arrive.
  hint: Find the guide at the wells of Tasarahla, three steps south of Taghaza.
  action: Offer to ride with the takshif
  bits:
  - kind: choice
    prompt: >-
      Three hundred people will leave these wells, and die on the seventh day unless Walata sends water out. Tanfust, the guide,
      must ride ahead to ask for it. "Demons play with whoever goes in front," she says. "They always did. Now they have that poor fool to
      dangle, and we turn round to help him." She will take you and Ibn Adi, if her camel can be made to go. It has seen what
      is standing behind the camp, and has lain down.
    options:
    - id: water
      label: Coax the camel up with a skin of sweet water.
      bits:
      - {kind: counter, name: africa_skins, add: -1, min: 0}
      - {kind: narrative, msg: 'It drinks four gallons of the river Ziz with its eyes shut, and gets up in instalments.'}
    - id: hood
      label: Blindfold the camel, and yourself, and learn to go as she does.
      bits:
      - {kind: time, hours: 3}
      - {kind: narrative, msg: 'She leads you both round the wells until you can keep the wind on one ear and tell a dune''s back from its face through your soles. The camel, seeing nothing wrong, gets up.'}
      - {kind: flag_write, set: [africa_learned_blind]}
    - id: heave
      label: Get your shoulder under it.
      bits:
      - kind: skill_check
        stat: STR
        dc: 15
        onPass:
        - {kind: narrative, msg: 'The camel is so astonished to be lifted that it puts its legs down. The veiled Massufa drivers, who have been laying bets, make room for you at their fire.'}
        - {kind: reward, xp: 150}
        onFail:
        - {kind: narrative, msg: 'It rolls on you, and on one of the skins, which bursts. The cold water fetches it to its feet. The sand is dry again before you have your breath.'}
        - {kind: counter, name: africa_skins, add: -1, min: 0}
        - {kind: damage, amount: 14}
  - {kind: narrative, msg: 'Tanfust ropes the three of you together at the waist. Half a mile back, someone else starts walking.'}
  - {kind: favor, npc: tanfust, add: 1}
  - {kind: reward, xp: 280}
  - {kind: unlock, quests: [africa_behind_4]}
- id: africa_behind_4
  title: What Plays with Guides
  arc: The One Behind
  source: The Travels of Ibn Battuta
  level: 12
  npc: tanfust
  activateNode: thorn_of_the_majaba
  waypointNode: thorn_of_the_majaba
  gate: {questsDone: [africa_behind_3]}
  desc: Three riders have gone ahead into the sand, and there are four voices.
  hint: Ride into the Majaba, three steps south of Tasarahla.
  action: Ride on through the night
  bits:
  - kind: choice
    prompt: >-
      On the fourth night Tanfust says, "Bear left," and you bear left, and then she says from the other side, "Who are you
      talking to?" The rope at your waist is slack. The stars have been rearranged. Something tall is strolling
      beside you, trailing its fingers in the dunes so that they run like water. "Stay and have a game," it says, in Ibn
      Battuta's voice. "The last one has got so stiff."
    options:
    - id: fight
      label: Get down, and go for it.
      bits:
      - kind: combat
        key: africa_player
        onWin: [{kind: narrative, msg: 'It comes apart in a hiss, complaining in a dozen voices that you are too rough. The stars slide back. Tanfust is ten feet away with the other end of the rope, and beyond her is a thorn tree.'}]
        onLose:
        - {kind: narrative, msg: 'It buries you and digs you up until it loses interest, and drinks one of your skins through a hole in the bottom. Tanfust finds you at dawn by your coughing, close to a thorn tree.'}
        - {kind: counter, name: africa_skins, add: -1, min: 0}
    - id: blind
      label: Bind your eyes, and keep the wind on your ear.
      when: {flags: [africa_learned_blind]}
      why: You did not learn Tanfust's way of going.
      bits:
      - {kind: narrative, msg: 'It builds cities for you, and tells you what you are missing. It begs. Towards morning it throws sand, like a child, and goes away. You walk on until a thorn branch takes hold of your sleeve.'}
      - {kind: reward, xp: 550}
    - id: game
      label: Play. Stake a waterskin that you can tell which voice is Tanfust.
      bits:
      - kind: skill_check
        stat: WIS
        dc: 16
        onPass:
        - {kind: narrative, msg: 'Six Tanfusts call out of the dark, and five of them are worried about you. You go to the one that says you are an idiot. The demon pays its forfeit honestly, and sets you all down by a thorn tree.'}
        - {kind: reward, xp: 550}
        onFail:
        - {kind: narrative, msg: 'You run into her arms, and they pour away. It takes the waterskin, and scours you raw. By the time it has finished laughing the real Tanfust has towed you out of reach, to a thorn tree.'}
        - {kind: counter, name: africa_skins, add: -1, min: 0}
        - {kind: damage, amount: 20}
  - {kind: reward, xp: 320}
  - {kind: unlock, quests: [africa_behind_5]}
- id: africa_behind_5
  title: Half a Mile
  arc: The One Behind
  source: The Travels of Ibn Battuta
  level: 12
  activateNode: thorn_of_the_majaba
  waypointNode: thorn_of_the_majaba
  gate: {questsDone: [africa_behind_4]}
  desc: You have found where Ibn Ziri stopped.
  hint: Look under the thorn tree in the Majaba.
  action: Look under the tree
  bits:
  - kind: if
    when: {flags: [africa_pool_known]}
    then:
    - {kind: narrative, msg: 'The digger''s ledge is just where she said, a mile to the east, with a green pool under it. You fill a skin there, and Ibn Adi paces out the distance on the way back.'}
    - {kind: counter, name: africa_skins, add: 1}
  - kind: choice
    prompt: >-
      Ibn Ziri lies in the shade in his good clothes, dry as a basket, with the whip in his hand. He is also standing half a mile off,
      with his back turned. Tanfust has left you a share of her fee, and gone on to Walata for the caravan's water.


      "He was always like this," says Ibn Adi, and his knees give. "He'd go without supper for a week sooner than come in. What
      am I to do? I have daughters. Tell me what to do."
    options:
    - id: bury
      label: Dig a grave, and have him say the prayer.
      bits:
      - {kind: time, hours: 2}
      - {kind: narrative, msg: 'You wash the body with sand, as the law allows. At the last words the far figure sits down, still facing away, and by degrees is a stone. It never once looked round. Ibn Adi gives you the whip, because he cannot stop holding it.'}
      - {kind: flag_write, set: [africa_ziri_buried]}
    - id: drink
      label: Pour all the water you have into a bowl, and set it down beside Ibn Adi.
      when: {countMin: [{path: africa_skins, min: 3}]}
      why: Fifteen years of thirst would need three full skins.
      bits:
      - {kind: narrative, msg: 'It takes him until noon to come, looking at other things. He drinks three skins dry. "I was just behind you," he says. Ibn Adi says that he knows. They ride in to Walata on one camel, and at the gate only one gets down. The whip is left on your saddle.'}
      - {kind: flag_write, set: [africa_ziri_home]}
      - {kind: reward, xp: 200}
    - id: call
      label: Tell Ibn Adi to call his cousin, though the dead may call back.
      when: {flags: [africa_quarrel_known]}
      why: You do not know what was said between them.
      bits:
      - {kind: narrative, msg: '"Ziri! It''s your turn!" The figure turns, and waves him over. Ibn Adi hands you the whip and his purse, and leads his camel out across the sand, faster and faster. You see him help the other up. They do not come back.'}
      - {kind: flag_write, set: [africa_cousins_walk]}
      - {kind: reward, gold: 150}
  - {kind: favor, npc: tanfust, add: 1}
  - {kind: favor, npc: ibn_battuta, add: 1}
  - {kind: reward, xp: 400, gold: 250, items: [africa_ziri_whip]}

epilogues:
- id: africa_behind_end
  title: The Salt Road
  passages:
  - {flag: africa_ziri_buried, text: 'Nothing follows the caravans now. Ibn Adi crosses every year to sweep the grave, and says his half of the argument.'}
  - {flag: africa_ziri_home, text: 'Ibn Adi lives to be old in Tlemcen, and will not start a meal, or a journey, until the last person has come.'}
  - {flag: africa_cousins_walk, text: 'Lost takshifs tell of two men with one camel, who point out the way while squabbling. In Tlemcen three girls are brought up by an aunt.'}
