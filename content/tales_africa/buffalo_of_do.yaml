places:
- id: do_market
  label: The Town of Do
  town: Do
  terrain: village
  r: 56
  c: 173
  sleep: true
  sleepCost: 6
  board: true
  desc: Twelve villages' worth of people, shut up behind one wall.
  text: >-
    The millet is ripe all round Do, and the whole country is inside the gate, looking at it. Hunters have come from as far as
    the sea, in shirts sewn with horns and mirrors. Their bows are stacked under the silk-cotton tree. A second stack, much
    larger, belongs to those who have already been out.
  textVariants:
  - flag: africa_buffalo_slain
    text: >-
      The harvest is in at Do. A tail of gold hair hangs over the king's door, and the hunters sing under it. The old women of
      the town take the long way to the well so as not to pass it.
  - flag: africa_aunt_fed
    text: >-
      There is a new mat beside the king's, a little higher, and a very small old woman on it. Whenever an ox is killed in Do the
      king carries the first cut across the square himself. She sends about half of them back.
  - flag: africa_sogolon_wild
    text: The gate of Do stands open, and the reapers are out. The hunters have gone home without a tail to show.
- id: do_washing_stones
  label: The Washing Stones
  terrain: camp
  r: 56
  c: 173
  desc: A hut by the river, outside the wall.
  text: >-
    The Joliba slides by, brown and half a mile wide. Above the stones where the women of Do used to wash stands one hut with
    bad thatch, and a platform on poles for scaring birds. Every fence along this bank has been trampled flat, except the
    fence of this hut, which a hen could push over.
- id: urantamba_plain
  label: The Plain of Urantamba
  town: Urantamba
  terrain: camp
  r: 56
  c: 174
  desc: High grass, with lanes smashed through it.
  text: >-
    The grass is over your head, and you follow a lane in it as broad as a cart road. Each hoofprint has a frog living in it. Here
    and there you pass a sandal, or a cap with a charm on it, or a tree with a hunter's shirt at the very top.
  textVariants:
  - flag: africa_sogolon_wild
    text: >-
      A young buffalo cow with a high hump and silver horns has the plain of Urantamba to herself.
      Towards evening she lets an old woman ride on her neck as far as the river, and waits while she does her washing.

vendors:
- {id: africa_do_charm_seller, name: The Hunters' Mat, node: do_market, greeting: '"Some of this is second-hand. It was not the fault of the goods."', stock: [{item: potion}, {item: potion_greater, limit: 4}, {item: kite_shield}]}

people:
- id: do_kamissa
  name: Kamissa
  occupation: The king's aunt
  node: do_washing_stones
  when: {notFlags: [africa_buffalo_slain, africa_aunt_fed]}
  desc: Tiny, childless and dusty, with grass seeds in her hair. She wants her share.
  impartial: ['"I carried that king on my back. He was a wet baby, too."', '"A woman with no sons is a house with no door. People think that there is nothing in it."']
  questActive: ['"A hundred and seven hunters, and seventy-seven hurt. Not one said good morning."', '"Do not be sorry for me in the daytime. Wait until you have seen me at night."']
  friendly: ['"You have a mother somewhere who took trouble."', '"Scratch between my shoulders. Harder. I am used to a baobab."']
  dearFriend: ['"I go and sit with the widows that I made. They let me shell groundnuts. We do not talk."', '"It was never the meat, child. I have three teeth."']
  once:
  - {id: meet, text: '"Step over me, step over me. The others all did. I am only Kamissa."'}
- id: sogolon_konde
  name: Sogolon Konde
  occupation: Bird-scarer
  node: do_washing_stones
  when: {notFlags: [africa_sogolon_wild]}
  desc: Kamissa's foster-daughter, a humpbacked woman of twenty-five, named for Sundiata's mother as a joke. She would like to be let alone.
  impartial: ['"Have a good look. Then we can both get on."', '"Hoo! Hoo! Not you. The weaver birds."']
  questActive: ['"I pick the arrows out of her every morning. She says that they are thorns."', '"The first Sogolon bore Sundiata, and everyone tells me so. Did anyone ask if she had other plans?"']
  friendly: ['"Come up. It holds two if you do not fidget."', '"You look at my face when you talk. Have you taken a vow?"']
  dearFriend: ['"I can throw a stone across the Joliba. I have never shown anyone. Watch."', '"If I ever have a child who is slow to walk, I shall not hurry him."']
  once:
  - {id: meet, text: 'A stone from a sling takes the top off a reed beside your ear. "Sogolon," says someone on the platform. "That was for a bird."'}
  - {id: slain, when: {flags: [africa_buffalo_slain]}, text: '"The Mansa has sent for me. I shall go when I have thatched her roof."'}
  - {id: fed, when: {flags: [africa_aunt_fed]}, text: '"She snores in the palace, and I have the hut to myself. I keep waking at dawn to look for arrows."'}

monsters:
- id: africa_buffalo
  name: The Buffalo of Do
  desc: Horns of silver, a tail of gold, and an old woman's eyes.
  shape: boar
  tier: hard
  ac: 17
  hp: 150
  atk: 10
  dmgCount: 3
  dmgDie: 8
  dmgFlat: 8
  phases: [{hp: 130, trait: extra_attack, text: 'She has taken your measure, and begins to use both horns.'}]
  trophy: {name: Splinter of Silver Horn, sell: 36}

items:
- {id: africa_ox_hump, name: Hump of the King's Ox, type: keepsake, desc: 'An apology, wrapped in a leaf.'}
- {id: africa_sogolon_bag, name: Sogolon's Bag, type: keepsake, desc: 'Bamboo, charcoal and an egg.'}
- {id: africa_spindle, name: Kamissa's Spindle, type: keepsake, desc: 'A stick with a clay whorl, worn thin in the middle by one thumb.'}

quests:
- id: africa_buffalo_1
  title: Good Morning, Mother
  arc: The Buffalo of Do
  source: The Epic of Sundiata
  level: 13
  npc: do_kamissa
  activateNode: do_washing_stones
  waypointNode: do_washing_stones
  gate: {levelMin: 10}
  rumor: A buffalo is wasting the land of Do, as in Sundiata's mother's day. The king offers the fairest woman in the town for its tail.
  desc: A buffalo has shut up the people of Do in their town. The hunters who go out to it all pass the same old woman.
  hint: Stop at the washing stones, outside the wall of Do.
  action: Stop for the old woman
  bits:
  - kind: choice
    prompt: >-
      The jelis, who keep Mali's history, sing that a buffalo once laid waste to Do, and that from the killing of it came Sundiata,
      the first emperor. Now it is back. Hunters hurry down the river path to be famous, and an old woman is sitting in the
      middle of it, so that they have to step over her. She has a load of firewood that she cannot lift. When you greet her, she
      tells you to go and greet your own backside.
    options:
    - id: wood
      label: Greet her again, and pick up the firewood.
      bits:
      - kind: skill_check
        stat: STR
        dc: 15
        onPass:
        - {kind: narrative, msg: 'It is four whole trees, pulled up by the roots. You get them to her door, with her walking behind and criticising. "Hm," she says, and gives you water in the unbroken gourd.'}
        - {kind: reward, xp: 120}
        onFail:
        - {kind: narrative, msg: 'It is much heavier than it looks, and pins you to the path. She lifts it off with one hand. "Well, you tried," she says.'}
        - {kind: damage, amount: 15}
    - id: meat
      label: Buy meat at famine prices, and put the best piece in her bowl.
      bits:
      - {kind: cost, gold: 130}
      - {kind: narrative, msg: 'She throws it at you. You wash it and put it back. The third time, she eats it, crying with rage. "From a stranger!" she says.'}
      - {kind: reward, xp: 150}
    - id: sit
      label: Sit down by her and be insulted until she runs out.
      bits:
      - {kind: time, hours: 2}
      - {kind: narrative, msg: 'She does your parents, your nose and your prospects. Somewhere in the second hour she leans against you to get her breath, and stays there. She smells strongly of wet cattle.'}
  - {kind: narrative, msg: '"I am the buffalo," she says. "My nephew the king killed an ox. The hump is my share, and he sent me nothing. Now I cannot stop. Run me to a stand, point this spindle at me three times, and I shall die. For your prize, ask for my foster-daughter Sogolon. She has the charms that you will need."'}
  - {kind: favor, npc: do_kamissa, add: 1}
  - {kind: reward, xp: 260, items: [africa_spindle]}
  - {kind: unlock, quests: [africa_buffalo_2]}
- id: africa_buffalo_2
  title: The Bird-Scarer
  arc: The Buffalo of Do
  source: The Epic of Sundiata
  level: 13
  npc: sogolon_konde
  activateNode: do_washing_stones
  waypointNode: do_washing_stones
  gate: {questsDone: [africa_buffalo_1]}
  desc: Kamissa's one condition is that her killer pass over the beauties of Do, and name her foster-daughter as the prize.
  hint: Climb the bird-scaring platform at the washing stones.
  action: Climb up to Sogolon
  bits:
  - kind: choice
    prompt: >-
      "So she's found someone," says Sogolon. "And you're to ask for me in front of the whole town, and take me to the Mansa, and
      I'm to bear him another emperor. She has it all arranged." She puts her foot on a bag. "Bamboo, charcoal and an egg. Throw
      them behind you and you can outrun her. But she took me off a rubbish heap, and if you want them to kill her with, come and
      get them." Porcupine quills are rising along her arms.
    options:
    - id: take
      label: Come and get them.
      bits:
      - kind: skill_check
        stat: DEX
        dc: 16
        onPass:
        - {kind: narrative, msg: 'You go in under the quills and come out with her bag. "Bamboo first, then charcoal, then the egg," she calls, thickly. "If you must do it, at least do not make her run for nothing."'}
        - {kind: reward, xp: 150}
        onFail:
        - {kind: narrative, msg: 'It is like embracing a porcupine on a ladder. She looks down at you on the ground, swears, and drops the bag on your stomach, wrapped so that the egg will not break.'}
        - {kind: damage, amount: 18}
    - id: ask
      label: Scare birds with her, and ask what she would do if it were not arranged.
      bits:
      - {kind: time, hours: 2}
      - {kind: narrative, msg: 'It comes out near sunset. "She let me wear it once, the buffalo. It can be handed over, with the spindle. My back was the right shape, and I ran to the edge of Mema." She pushes the bag across with her foot.'}
      - {kind: flag_write, set: [africa_sogolon_wish]}
    - id: swear
      label: Swear to ask the king for Kamissa's share before you hunt her.
      bits:
      - {kind: narrative, msg: '"He will not. He would have to say that he was wrong." But the quills lie down. She gives you the bag, and tells you where he hides from petitioners: in the granary, behind the second jar.'}
      - {kind: flag_write, set: [africa_granary_known]}
  - {kind: favor, npc: sogolon_konde, add: 1}
  - {kind: reward, xp: 280, items: [africa_sogolon_bag]}
  - {kind: unlock, quests: [africa_buffalo_3]}
- id: africa_buffalo_3
  title: The Hump of the Ox
  arc: The Buffalo of Do
  source: The Epic of Sundiata
  level: 13
  activateNode: do_market
  waypointNode: do_market
  gate: {questsDone: [africa_buffalo_2]}
  desc: No hunter may go out without the king's leave. He is killing his last ox for luck.
  hint: Go before the king in the town of Do.
  action: Ask the king's leave to hunt
  bits:
  - kind: choice
    prompt: >-
      The king of Do is a large, worried young man who speaks only through his jeli. The last ox in town lies in portions on its own
      hide. "The king has no aunt," the jeli announces, when you raise the matter. "The king had one, who shouted at him before
      guests, and he had her put outside the wall. The king asks whether you have come to hunt or to talk about his family."
      The king gets up and goes indoors.
    options:
    - id: hunt
      label: Say that you have come to hunt, and ask for the hunters' blessing.
      when: {notFlags: [africa_granary_known]}
      why: You swore to Sogolon that you would ask for Kamissa's share.
      bits:
      - {kind: narrative, msg: 'The master hunter washes your face and legs with something that stings, and the harp is played for you as for the dead. He gives you the rest of the gourd. You have never felt so like running.'}
      - {kind: flag_write, set: [africa_legs_washed]}
      - {kind: reward, items: [potion_greater]}
    - id: shame
      label: Recite the names of the dead at his door, and what they died for.
      bits:
      - kind: skill_check
        stat: CHA
        dc: 16
        onPass:
        - {kind: narrative, msg: 'By the twentieth name the widows are saying them with you. The door opens a crack, and a royal arm holds out the hump of the ox, in a leaf. "Say that I forgot," says a voice.'}
        - {kind: reward, xp: 150}
        onFail:
        - {kind: narrative, msg: 'The guards beat you across the square. That night the king''s mother comes with the hump of the ox under her cloth. "He cut it himself, and then lost his nerve. Take it before he finds any."'}
        - {kind: damage, amount: 20}
      - {kind: flag_write, set: [africa_hump_carried]}
      - {kind: reward, items: [africa_ox_hump]}
    - id: granary
      label: Go and sit behind the second jar in the granary.
      when: {flags: [africa_granary_known]}
      why: You do not know where the king goes to hide.
      bits:
      - {kind: narrative, msg: 'Without his jeli he has a stammer. "She taught me to swim. I only meant it for one feast, and then people were dead, and how could I?" You let him finish. He sends out for the hump, and wraps it himself.'}
      - {kind: flag_write, set: [africa_hump_carried]}
      - {kind: reward, items: [africa_ox_hump]}
  - {kind: reward, xp: 280}
  - {kind: unlock, quests: [africa_buffalo_4]}
- id: africa_buffalo_4
  title: Bamboo, Charcoal, Egg
  arc: The Buffalo of Do
  source: The Epic of Sundiata
  level: 13
  npc: do_kamissa
  activateNode: urantamba_plain
  waypointNode: urantamba_plain
  gate: {questsDone: [africa_buffalo_3]}
  desc: She told you how to kill her. She did not promise to make it easy.
  hint: Go out on the plain of Urantamba, a step east of Do.
  action: Walk into the high grass
  bits:
  - kind: choice
    prompt: >-
      What you took for a hill with egrets on it gets up. The horns are silver, and wider than a gate. The spindle is no use until
      she has been brought to a stand. She paws once, and the clod has a bush in it.
    options:
    - id: run
      label: Run, and throw Sogolon's three things behind you.
      bits:
      - {kind: narrative, msg: 'The splinter of bamboo springs up a thicket, and she comes through it like fire. The charcoal becomes a forest, and you hear it falling. Her breath is wet on your neck, and you have only the egg.'}
      - kind: if
        when: {flags: [africa_legs_washed]}
        then:
        - {kind: narrative, msg: 'The hunters'' medicine gives you three strides that are not your own. You drop the egg, and it spreads into a lake of mud. She goes in to the shoulders.'}
        - {kind: reward, xp: 600}
        else:
        - kind: skill_check
          stat: CON
          dc: 16
          onPass:
          - {kind: narrative, msg: 'You hold on until you feel a horn part your shirt, and let it fall. Half a mile of swamp opens at your heels, and takes her to the belly.'}
          - {kind: reward, xp: 600}
          onFail:
          - {kind: narrative, msg: 'Your legs go. She tosses you as high as a palm, and the egg breaks by itself when you land. It spreads into a marsh, and only you are light enough to crawl out.'}
          - {kind: damage, amount: 22}
          - {kind: reward, xp: 250}
    - id: stand
      label: Stand, and give her the fight that she has been asking for.
      bits:
      - kind: combat
        key: africa_buffalo
        onWin: [{kind: narrative, msg: 'No iron will kill her, but it can wear her out. She goes down on her knees in the wreck of an acre, blowing.'}]
        onLose: [{kind: narrative, msg: 'She kneels on you, and the egg in your bag cracks. The plain turns to porridge. You bob up some way off, and she is stuck fast, roaring at the sky.'}]
  - {kind: item_remove, name: africa_sogolon_bag}
  - {kind: reward, xp: 320}
  - {kind: unlock, quests: [africa_buffalo_5]}
- id: africa_buffalo_5
  title: Her Share
  arc: The Buffalo of Do
  source: The Epic of Sundiata
  level: 13
  npc: sogolon_konde
  activateNode: urantamba_plain
  waypointNode: urantamba_plain
  gate: {questsDone: [africa_buffalo_4]}
  desc: The buffalo is at a stand, and you have the spindle.
  hint: Finish it, on the plain of Urantamba.
  action: Go up to the buffalo
  bits:
  - kind: choice
    prompt: >-
      Sogolon has followed you out, and is wiping the great nostrils with her skirt.


      "Get on," says the buffalo, in a small cracked voice. "I shall be up by moonrise, and I shall start on the children. I know
      myself. And if I die as the first one did, Sogolon will bear a king, and Mali could do with one. Three times, and hold it
      level."
    options:
    - id: spindle
      label: Point the spindle three times.
      bits:
      - {kind: narrative, msg: 'At the third she sighs, and there is an old woman lying on the ground, with a gold tail beside her. In Do the king pays you and parades the beauties, and you walk past them to Sogolon. The town howls with laughter. She stands through it with her head up, and her shadow has horns.'}
      - {kind: flag_write, set: [africa_buffalo_slain]}
      - {kind: reward, gold: 400}
    - id: hump
      label: Unwrap the hump of the ox, and say who sent it.
      when: {flags: [africa_hump_carried]}
      why: The king has sent her nothing.
      bits:
      - {kind: narrative, msg: 'She smells it for a long time. "He has cut it against the grain," she says, and begins to shrink. You carry her home on your back. No emperor will be born of this. She asks to be taken first to the widows that she has made, and the king pays you while she is there.'}
      - {kind: flag_write, set: [africa_aunt_fed]}
      - {kind: reward, gold: 200, items: [potion_greater]}
    - id: hand
      label: Put the spindle in Sogolon's hand, and tell Kamissa what her girl wants.
      when: {flags: [africa_sogolon_wish]}
      why: You never asked Sogolon what she wants.
      bits:
      - {kind: narrative, msg: '"You never said," says the buffalo. "You never stopped talking," says Sogolon, and winds the whole beast off her like thread. She shakes her new horns, and is a speck on the plain before the old woman has sat up. The king pays half, there being no tail.'}
      - {kind: flag_write, set: [africa_sogolon_wild]}
      - {kind: reward, gold: 200, xp: 200}
  - {kind: item_remove, name: africa_ox_hump}
  - {kind: favor, npc: sogolon_konde, add: 1}
  - {kind: favor, npc: do_kamissa, add: 1}
  - {kind: reward, xp: 400}

epilogues:
- id: africa_buffalo_end
  title: The Women of Do
  passages:
  - {flag: africa_buffalo_slain, text: 'Sogolon bears a boy who at seven still goes on all fours. The smiths, without being asked, begin forging an iron bar.'}
  - {flag: africa_aunt_fed, text: 'Kamissa dies in her bed, of a surfeit. In Do they still serve the aunts first, quickly, and watch them until they swallow.'}
  - {flag: africa_sogolon_wild, text: 'Mali has to manage without a second Sundiata. The jelis leave Sogolon out of the song, and she is seen as far off as the sea, running.'}
