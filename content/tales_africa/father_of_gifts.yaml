places:
- id: mogadishu_roads
  label: Mogadishu
  town: Mogadishu
  terrain: harbour
  r: 67
  c: 225
  sleep: true
  sleepCost: 8
  board: true
  desc: An enormous town, where a stranger is claimed before he lands.
  text: >-
    Boats race out to every ship, and in each a young man holds up a covered dish and shouts, "This one is my guest!" Ashore they
    kill camels by the hundred daily, and serve rice with ghee, green bananas boiled in milk, and pickled mangoes. One citizen eats
    as much as a boatload of Moroccans, and is concerned about your appetite.
- id: barawa_reef
  label: The Reef at Barawa
  town: Barawa
  terrain: camp
  r: 68
  c: 224
  desc: A gap in the coral, with a bad name.
  text: >-
    Red dunes come down to a white beach, and the surf breaks half a mile out. Ships running south on the monsoon have to pass close
    to a rock here, and behind the rock there is generally a mast. The fishermen sell turtle shell and sandals.
- id: mombasa_mosque
  label: Mombasa
  town: Mombasa
  terrain: village
  r: 74
  c: 219
  sleep: true
  sleepCost: 5
  board: true
  desc: An island of bananas, lemons and very clean feet.
  text: >-
    The mosques of Mombasa are of wood, beautifully joined. By each door is a well an elbow deep, a dipper on a stick, and a strip
    of matting, for the whole town goes barefoot and washes on the way in. No grain grows here. The people live on fish and bananas,
    and no door has a lock.
- id: kilwa_husuni
  label: Kilwa
  town: Kilwa
  terrain: castle
  r: 78
  c: 219
  sleep: true
  sleepCost: 8
  board: true
  desc: The finest town on the coast, under the meanest sultan.
  text: >-
    The gold of Sofala all comes through Kilwa. The last sultan built a palace of a hundred rooms on the cliff, with an eight-sided
    bathing pool, and was called the Father of Gifts. His brother lives in the porter's lodge, to save lamps. A bench outside is
    worn smooth by poets who have waited months, and been given a lime.
  textVariants:
  - flag: africa_dawud_gives
    text: >-
      Every lamp in the palace of Kilwa is lit, and there is water in the pool. The poets' bench is empty, the poets being indoors. On
      Fridays the Sultan gives away his robe at the mosque door and walks home in a borrowed sheet, looking haunted and rather well.
  - flag: africa_gifts_seized
    text: >-
      The bathing pool at Kilwa has been roofed over and filled with ivory. The Sultan sleeps on top. On the bench outside sits old
      Salim in a sack, beaming at all who pass.

vendors:
- {id: africa_mogadishu_host, name: Your Host's Cousin, node: mogadishu_roads, greeting: '"A guest may not buy except through his host. Luckily I am standing here."', stock: [{item: potion_greater}, {item: potion_superior, limit: 3}, {item: magic_shield}]}
- {id: africa_mombasa_stall, name: The Unattended Stall, node: mombasa_mosque, greeting: 'The prices are chalked on a paddle. There is a bowl for the money, with change in it.', stock: [{item: potion}, {item: potion_greater}]}
- {id: africa_kilwa_stores, name: The Palace Surplus, node: kilwa_husuni, greeting: '"The stopper is extra."', stock: [{item: potion_greater}, {item: potion_superior, limit: 2}, {item: flashbang, limit: 3}]}

people:
- id: salim_the_poor
  name: Salim the Poor
  occupation: Holy beggar
  node: mogadishu_roads
  when: {notFlags: [africa_gifts_seized, africa_dawud_gives]}
  desc: A Yemeni vowed to poverty, and the fourth richest man in Mogadishu.
  impartial: ['"Do not admire anything of mine aloud. I should give it to you, and then you would want to do something for me."', '"I had a bowl once. Just the bowl. I did not know that I was happy."']
  questActive: ['"I left it all on the beach one night. They built a shed over it."', '"I only asked for his coat to see what he would say."']
  friendly: ['"You have never offered me so much as a date. I feel that I can talk to you."', '"Is that a hole in your sleeve? May I look at it?"']
  dearFriend: ['"I pray for you nightly, that you may have just enough."', '"I should like to leave you nothing, when I die. I am working on it."']
  once:
  - {id: meet, text: '"Salim, a poor man," he says, from among the cushions. "These are not mine. That is, they are."'}
  - {id: after, when: {flags: [africa_gifts_ransom]}, text: '"Another shipload came this morning, and I caught myself being glad. That is thirty people. Help me count it."'}
- id: sultan_dawud
  name: Sultan Dawud
  occupation: Sultan of Kilwa
  node: kilwa_husuni
  desc: Brother to the Father of Gifts. He wants to die owing nothing and owed a good deal.
  impartial: ['"You are thinking of my brother. Good day."', '"You are wearing out that step."']
  questActive: ['"A present is a bill with the figure left blank."', '"Ibn Battuta wrote that visitors have stopped coming. It is the only compliment that I ever had."']
  friendly: ['"You may sit. There is a charge only if you lean back."', '"When we were boys he gave away my pony. People still tell me what a beautiful action it was."']
  dearFriend: ['"Here is half a lime. No, keep it. I want you to."', '"Someone had to pay the masons, you know. He never asked who."']
  once:
  - {id: meet, text: 'The man mending the doormat is the Sultan. "Dawud," he says. "Whatever it is, no."'}
  - {id: gives, when: {flags: [africa_dawud_gives]}, text: '"It comes on after meals. Do you want these sandals? Go away quickly, I can feel it starting."'}
  - {id: seized, when: {flags: [africa_gifts_seized]}, text: '"That beggar thanked me again today. I have been over the figures four times, and cannot find how he did me."'}
  - {id: partners, when: {flags: [africa_gifts_ransom]}, text: '"Ninety more sent home this season, and he is richer than ever. I take a tenth for beating down the dealers."'}

monsters:
- id: africa_socotra_captain
  name: The Widow of Socotra
  desc: A pirate with one galley and a professional's dislike of anything that looks too easy.
  shape: rogue
  tier: hard
  ac: 18
  hp: 200
  atk: 11
  dmgCount: 4
  dmgDie: 8
  dmgFlat: 5
  phases: [{hp: 180, trait: extra_attack, text: 'She takes the second knife out of her teeth.'}]
  trophy: {name: Lump of Dragon's-Blood Resin, sell: 35}

items:
- {id: africa_imam_deed, name: The Imam's Deed, type: keepsake, desc: 'It founds a fund for ransoming captives.'}
- {id: africa_salim_bowl, name: Salim's Second-Best Bowl, type: misc, sell: 200, desc: 'A begging bowl. An admirer has had it lined with gold.'}

quests:
- id: africa_gifts_1
  title: The Sultan's Clothes
  arc: The Father of Gifts
  source: The Travels of Ibn Battuta
  level: 16
  npc: salim_the_poor
  activateNode: mogadishu_roads
  waypointNode: mogadishu_roads
  gate: {levelMin: 13}
  rumor: A beggar of Mogadishu needs an escort to Kilwa for himself and his luggage. Applicants must be ungenerous.
  desc: A holy beggar once asked the Sultan of Kilwa for the clothes he stood in. He has not been able to get poor since.
  hint: Call at the largest house on the waterfront of Mogadishu.
  action: Call on the beggar
  bits:
  - kind: choice
    prompt: >-
      "Ibn Battuta saw it, it is in his book," says Salim. "I asked the old Sultan of Kilwa, the Father of Gifts, for his clothes,
      and he went into the mosque and changed. People praised him, so he added ivory. It was catching. Whatever I give away now,
      someone gives me double, and I took a vow!" He grips your arm. "But his brother reigns now, who never gave anyone anything. If
      he took it all, it would stop. There are four shiploads. Will you get me there?"
    options:
    - id: free
      label: Agree, and take no wage.
      bits:
      - {kind: narrative, msg: '"Oh, no," says Salim. "That was a gift." He presses a purse on you to cancel it, and a passer-by, moved by the sight, makes over to him a warehouse of cloth. Five shiploads.'}
      - {kind: counter, name: africa_loads, add: 1}
      - {kind: reward, gold: 200}
    - id: haggle
      label: Overcharge him so grossly that it cannot be mistaken for kindness on either side.
      bits:
      - kind: skill_check
        stat: CHA
        dc: 16
        onPass:
        - {kind: narrative, msg: 'You bill him for wear to your shadow. He pays, and you both watch the door. Nothing is delivered. "Swindled," he breathes. "So it can be done."'}
        - {kind: reward, gold: 300}
        onFail:
        - {kind: narrative, msg: 'You weaken, and throw in your own meals. Within the hour two strangers have remembered him in their wills and died. You strain your back helping to load the fifth ship.'}
        - {kind: counter, name: africa_loads, add: 1}
        - {kind: damage, amount: 20}
    - id: list
      label: Go through the luggage with him first.
      bits:
      - {kind: time, hours: 3}
      - {kind: narrative, msg: 'At the very bottom is a plain cotton coat, the one that began it. He has never dared put it on. With it is a list of ten names. "The slaves that came with the ivory. I freed them and sent them home. It is the only part I enjoyed."'}
      - {kind: flag_write, set: [africa_coat_found]}
  - {kind: counter, name: africa_loads, add: 4}
  - {kind: favor, npc: salim_the_poor, add: 1}
  - {kind: reward, xp: 380}
  - {kind: unlock, quests: [africa_gifts_2]}
- id: africa_gifts_2
  title: Pirates, Thank God
  arc: The Father of Gifts
  source: The Travels of Ibn Battuta
  level: 16
  npc: salim_the_poor
  activateNode: barawa_reef
  waypointNode: barawa_reef
  gate: {questsDone: [africa_gifts_1]}
  desc: Salim has insisted on the most dangerous channel.
  hint: Sail by the reef at Barawa, two steps south-west of Mogadishu.
  action: Hail the strange sail
  bits:
  - kind: choice
    prompt: >-
      A galley slides out from behind the rock, and Salim runs along the rail, waving and pointing at the hatches. The pirates back
      water. Their captain, a grey woman from Socotra, comes aboard alone and walks round the ivory without touching it.


      "I have never been helped over the side before," she says. "It's plague, or it's bait. I shall burn the lot, with
      you in it, to be safe."
    options:
    - id: fight
      label: Defend the cargo in earnest.
      bits:
      - kind: combat
        key: africa_socotra_captain
        onWin:
        - {kind: narrative, msg: 'You forget to lose. She goes over the side and swims for it, and her crew, by the custom of the sea, offer the galley and its contents to your employer.'}
        - {kind: counter, name: africa_loads, add: 1}
        onLose:
        - {kind: narrative, msg: 'Reassured by your blood, she tows away a whole ship. Salim bathes your head with rosewater, and says that he has never been so well served.'}
        - {kind: counter, name: africa_loads, add: -1}
    - id: weep
      label: Fling yourself on the ivory, and beg her to take your life instead.
      bits:
      - kind: skill_check
        stat: CHA
        dc: 17
        onPass:
        - {kind: narrative, msg: 'That is more what she is used to. She kicks you aside and takes as much as she can tow, while Salim stuffs his beard in his mouth so as not to thank her.'}
        - {kind: counter, name: africa_loads, add: -1}
        - {kind: reward, xp: 800}
        onFail:
        - {kind: narrative, msg: 'You overdo it. She has you flogged for bad acting, then thinks of her own mother, and leaves you her last prize ship by way of apology.'}
        - {kind: counter, name: africa_loads, add: 1}
        - {kind: damage, amount: 24}
        - {kind: reward, xp: 350}
    - id: ask
      label: Tell her the truth, and ask how a professional would get goods into Kilwa.
      bits:
      - {kind: time, hours: 2}
      - {kind: narrative, msg: 'She moves her galley to windward in case it is infectious, and shouts across. "Dawud won''t take a present! But he''ll take anything you try to hide! Use the north creek, he watches it himself!"'}
      - {kind: flag_write, set: [africa_creek_known]}
      - {kind: reward, xp: 500}
  - {kind: favor, npc: salim_the_poor, add: 1}
  - {kind: reward, xp: 420}
  - {kind: unlock, quests: [africa_gifts_3]}
- id: africa_gifts_3
  title: One Night in Mombasa
  arc: The Father of Gifts
  source: The Travels of Ibn Battuta
  level: 16
  activateNode: mombasa_mosque
  waypointNode: mombasa_mosque
  gate: {questsDone: [africa_gifts_2]}
  desc: The ships must water at the most charitable town on the coast, and it is Friday.
  hint: Run down the coast by Pate to Mombasa.
  action: Get Salim to prayers and back
  bits:
  - kind: choice
    prompt: >-
      Salim will not miss the Friday prayer. He goes in his sack, barefoot, thin as a rake, and
      you hear the whole congregation notice. The sermon is on alms. When it ends, six hundred upright people are waiting outside
      on the matting with their hands behind their backs, and you can see the ends of bananas. Someone has brought a cow. It is
      two hundred yards to the boat.
    options:
    - id: carry
      label: Roll him in the foot-mat, and run.
      bits:
      - kind: skill_check
        stat: STR
        dc: 16
        onPass:
        - {kind: narrative, msg: 'You go through them with your head down, under a hail of lemons. The mat has to be given back, which you do by throwing it from the boat. Not a pip has stuck to him.'}
        - {kind: reward, xp: 250}
        onFail:
        - {kind: narrative, msg: 'The cow gets you at the landing stage. He unrolls at the feet of the multitude, and they are very gentle with him. It fills another ship.'}
        - {kind: damage, amount: 22}
        - {kind: counter, name: africa_loads, add: 1}
    - id: decoy
      label: Empty your own purse into the alms jar, and go out first, looking worse.
      bits:
      - {kind: cost, gold: 250}
      - {kind: narrative, msg: 'You limp, and tell them about your life, without having to add much. While Salim strolls to the boat you are fed, poulticed, and loaded with remedies by people who call you their poor child.'}
      - {kind: heal, amount: 60}
      - {kind: reward, xp: 200, items: [potion_greater, potion_greater]}
    - id: law
      label: Ask the imam whether the law knows any use for such a man.
      bits:
      - {kind: narrative, msg: 'The imam thinks, while the bananas go aboard. "Ransoming captives is a purchase," he says, "and a sultan may hold the fund, for a fee. If it doubles, so much the better." He writes you out a deed.'}
      - {kind: reward, items: [africa_imam_deed]}
      - {kind: counter, name: africa_loads, add: 1}
      - {kind: flag_write, set: [africa_deed_drawn]}
  - {kind: reward, xp: 440}
  - {kind: unlock, quests: [africa_gifts_4]}
- id: africa_gifts_4
  title: The Giver Is Dead
  arc: The Father of Gifts
  source: The Travels of Ibn Battuta
  level: 16
  npc: sultan_dawud
  activateNode: kilwa_husuni
  waypointNode: kilwa_husuni
  gate: {questsDone: [africa_gifts_3]}
  desc: The Sultan of Kilwa does not receive visitors, in case they want something.
  hint: Get an audience at Kilwa, four steps south of Mombasa.
  action: Try the Sultan's door
  bits:
  - kind: if
    when: {countMin: [{path: africa_loads, min: 5}]}
    then: [{kind: narrative, msg: 'You arrive with so many ships that Kilwa takes it for an invasion. The militia has one spear between them, and you get it.'}, {kind: damage, amount: 24}]
    else: [{kind: narrative, msg: 'You have kept the fleet under five ships. Salim says that you must on no account be rewarded.'}, {kind: reward, xp: 300}]
  - kind: choice
    prompt: >-
      There are seven poets ahead of you on the bench, and the one at the front has been there since the last monsoon. Every morning a
      shutter opens, a voice says, "My brother did the giving, and he is dead," and the shutter closes. You call through it
      that you have come to bring him something. "That is how they all begin," says the voice, and you hear a bar being dropped
      into place.
    options:
    - id: coin
      label: Drop one small coin on the step, loudly.
      bits:
      - kind: skill_check
        stat: DEX
        dc: 16
        onPass:
        - {kind: narrative, msg: 'It rings, rolls, and settles just beyond the reach of a stick. He holds out for nearly a minute. When the door opens, you have your foot ready.'}
        - {kind: reward, xp: 250}
        onFail:
        - {kind: narrative, msg: 'The poets reach it first, by way of you. The Sultan comes out to claim it as treasure trove, and Salim drags you in behind him by the collar.'}
        - {kind: damage, amount: 22}
    - id: poets
      label: Pay the poets to go home.
      bits:
      - {kind: cost, gold: 270}
      - {kind: narrative, msg: 'The silence brings him out. He looks at the empty bench, and works out what he will save in limes. "You may have a quarter of an hour," he says. "Bring your own light."'}
      - {kind: reward, xp: 300}
    - id: wait
      label: Sit on the bench and ask for nothing whatever.
      bits:
      - {kind: time, hours: 3}
      - {kind: narrative, msg: 'An eye comes to the shutter, and goes, and comes back. By evening he cannot bear it. "What is it that you don''t want?" he shouts. "Come in here and tell me!"'}
  - {kind: favor, npc: sultan_dawud, add: 1}
  - {kind: reward, xp: 450}
  - {kind: unlock, quests: [africa_gifts_5]}
- id: africa_gifts_5
  title: Nothing in Return
  arc: The Father of Gifts
  source: The Travels of Ibn Battuta
  level: 16
  npc: sultan_dawud
  activateNode: kilwa_husuni
  waypointNode: kilwa_husuni
  gate: {questsDone: [africa_gifts_4]}
  desc: The meanest man on the coast must be got to accept a fortune.
  hint: Put Salim's case to the Sultan, in the porter's lodge at Kilwa.
  action: Make the offer
  bits:
  - kind: choice
    prompt: >-
      Dawud looks out at the ships, and a thread of water runs from the corner of his mouth. "No," he says. "I saw what it did to my
      brother. One takes a present, and one feels a little something, and next one is handing out one's clothes. I will not be given
      things." Salim has sunk to the floor. A passing servant hands him a melon.
    options:
    - id: smuggle
      label: Apologise, withdraw, and have the fleet sneak past his customs house with muffled oars.
      bits:
      - kind: if
        when: {flags: [africa_creek_known]}
        then: [{kind: narrative, msg: 'He is in the mangroves of the north creek, just as the pirate said, up to his neck and radiant.'}, {kind: reward, xp: 200}]
        else: [{kind: narrative, msg: 'You get clean through twice, and have to go round again, coughing, before he catches you.'}, {kind: time, hours: 2}]
      - {kind: narrative, msg: '"Forfeit!" he screams. "Ships, cargo, melon!" He takes Salim''s sandals too. You all wait until sunrise, and nothing comes. Salim kisses the Sultan''s hand, and weeps.'}
      - {kind: flag_write, set: [africa_gifts_seized]}
    - id: coat
      label: Say that you are only returning family property, and help him on with his brother's coat.
      when: {flags: [africa_coat_found]}
      why: You did not find what began it, at the bottom of the luggage.
      bits:
      - {kind: narrative, msg: '"Well, that is mine," he says, and does up the neck. It still smells of his brother. He stands very quiet. Then he gives you his purse, with a look of horror, and runs out to the poets. The affliction has passed to him, with the ships, and Salim skips off up the beach with nothing.'}
      - {kind: flag_write, set: [africa_dawud_gives]}
      - {kind: reward, gold: 400}
    - id: deed
      label: Lay the imam's deed before him, with your thumb by the word "fee".
      when: {flags: [africa_deed_drawn]}
      why: You have had no deed drawn up.
      bits:
      - {kind: narrative, msg: 'The fortune is to buy the captives in Kilwa''s own slave pens, and send them home; as it doubles, more. Salim sees that he will never be poor, and asks how many are in the pens today. Then he signs. Dawud has already gone to abuse the dealers about their prices.'}
      - {kind: flag_write, set: [africa_gifts_ransom]}
      - {kind: reward, xp: 250}
  - {kind: item_remove, name: africa_imam_deed}
  - {kind: favor, npc: sultan_dawud, add: 1}
  - {kind: narrative, msg: 'Later you find that Salim has hidden a bowl in your pack, with money in it.'}
  - {kind: reward, xp: 600, gold: 300, items: [africa_salim_bowl]}

epilogues:
- id: africa_gifts_end
  title: Salim the Poor
  passages:
  - {flag: africa_gifts_seized, text: 'Salim dies at Kilwa, owning a sack. The town puts up a tomb of carved coral with Chinese bowls set in the dome.'}
  - {flag: africa_dawud_gives, text: 'Salim is last seen going inland, being refused a drink of water. Dawud is known to history as the Uncle of Gifts.'}
  - {flag: africa_gifts_ransom, text: 'Salim dies enormously rich, apologising. Four thousand people have walked home from Kilwa by then, and some villages far inland have a great many boys called Salim.'}
