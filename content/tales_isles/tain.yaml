places:
  - id: dundalk
    label: Dundalk
    town: Dundalk
    terrain: village
    r: 15
    c: 173
    sleep: true
    sleepCost: 6
    board: true
    desc: The gate of Ulster, whose men lie under an old curse.
    text: >-
      Groans come from every house. The men of Ulster once made a pregnant woman race the King's horses, and she wished her
      pains on them whenever they should be most needed. The women are running the town, the inn and the forge, and going
      in now and then to say that it cannot be as bad as all that.
    textVariants:
      - flag: isles_tain_held
        text: 'The men of Ulster are up, and describing what they went through. A seat is kept for you at the inn, next to the Hound''s.'
      - flag: isles_tain_bulls
        text: 'The men are on their feet and the roofs are whole. But the cows stand bawling at the gates each evening, with their heads towards Cooley, and the milk is thin.'
      - flag: isles_tain_loan
        text: 'The men have got up to find the war over, and are sulking. Connacht drovers drink at the inn, and bring news of the bull''s appetite.'
  - id: emain_macha
    label: Emain Macha
    terrain: hall
    r: 15
    c: 173
    desc: The King of Ulster's hall, and the playing field in front of it.
    text: >-
      The King has three houses: one for feasting, one for severed heads, and one where the weapons are locked up during
      dinner. On the green outside, three fifties of noble boys, too young for the curse, play
      hurley from dawn to dark, in a manner that elsewhere would be called a battle.
    textVariants:
      - when: {flags: [isles_tain_boys_came], questsDone: [isles_tain_5]}
        text: 'The boys are back on the green, some with slings on their arms and one with a crutch. The sides are uneven now. They leave the gaps where they are, and play round them.'
  - id: ardee_ford
    label: The Ford on the Dee
    terrain: camp
    r: 16
    c: 173
    desc: Knee-deep water, with Ulster on one side and the rest of Ireland on the other.
    text: >-
      The river runs over gravel, about as wide as a spear cast. In midstream stands the fork of a tree, cut with one stroke
      and driven in with one hand, and there is a head on each of its four prongs. On the north bank is a grave mound with a
      hollow in the top, where a small dark lad likes to sleep.
  - id: cruachan
    label: Cruachan
    town: Cruachan
    terrain: hall
    r: 16
    c: 171
    desc: The seat of Queen Medb of Connacht, and of her husband.
    text: >-
      The house is of pine, with sixteen windows and a bed in the middle, railed in bronze. On the plain outside, everything
      that the King and Queen own has been laid out in two rows, from the buckets up to the herds. The rows are exactly the
      same length, except that at the end of his stands a white-horned bull.
    textVariants:
      - flag: isles_tain_bulls
        text: 'The two rows of goods on the plain are the same length at last. Beyond them the ground is torn up for a mile, and crows are busy on something that hangs in a thorn tree.'
      - flag: isles_tain_loan
        text: 'The two rows of goods on the plain are level. At the end of hers stands a placard, saying where her bull is.'

people:
  - id: laeg
    name: Laeg
    occupation: Charioteer to Cu Chulainn
    node: dundalk
    desc: Long, freckled and red-haired. It is part of his work to insult his master whenever he is losing.
    impartial:
      - '"I have three gifts: leaping a gap, driving straight, and remarks."'
      - '"Seven pupils in each eye, he has, and can he find his own cloak?"'
    questActive:
      - '"If I call you a wet hen and a heifer''s afterthought, that is only to bring you on."'
      - '"He has not slept since Samhain, bar a nod against his spear. Let him lie."'
    friendly:
      - '"He is seventeen. He paints on a beard with blackberries, or the champions will not fight him."'
      - '"I beat him at draughts every other game. It is the only thing keeping him human."'
    dearFriend:
      - '"You went at them like a dishclout going at a wall. I was never so proud."'
      - He lets you hold the reins of the grey, and stands quite near.
    once:
      - {id: meet, text: '"Laeg, son of Riangabar. I drive the Hound of Ulster. You are upright, I see, and not screaming. That makes you the army."'}
      - {id: held, when: {flags: [isles_tain_held]}, text: '"It took three vats of cold water to get him back to his own shape. He asks who kept his ford so untidily, and would like to be your brother."'}
      - {id: bulls, when: {flags: [isles_tain_bulls]}, text: '"He woke, and asked where the bull was, and I told him. He has not thrown anything. I wish he would."'}
  - id: medb
    name: Medb
    occupation: Queen of Connacht
    node: cruachan
    desc: Tall, long-faced and yellow-haired, with a squirrel on one shoulder and a spear in the bed.
    impartial:
      - '"I asked three things of a husband: no meanness, no fear, no jealousy. He has needed the third."'
      - '"I was the best of six daughters. The others would tell you so, had they been spared."'
    questActive:
      - '"Is it much to ask? One bull?"'
      - '"Everyone has a price, and I have a daughter. I have promised her hand to twelve champions so far."'
    friendly:
      - '"A prophetess told me that she saw my army crimson. I said, it is a good colour."'
      - '"Whichever of us owns less is the kept one. That is the law. Would you lie still under it?"'
    dearFriend:
      - '"If I had had you and a dry week, I could have taken Scotland."'
      - She moves the spear, so that you can sit on the bed.
    once:
      - {id: meet, text: '"I am Medb, and this is my province. That is Ailill, who lives here. State your business, and what you own."'}
      - {id: loan, when: {flags: [isles_tain_loan]}, text: '"We counted again last night, and came out level. Then he mentioned that he has a very good ram."'}

vendors:
  - id: isles_dundalk_forge
    name: The Smith's Wife
    node: dundalk
    greeting: '"Himself is not fit for the forge. What do you want?"'
    stock: [{item: potion}, {item: potion_greater}, {item: flashbang}, {item: magic_shield, limit: 1}]

monsters:
  - id: isles_loch_mac_mofemis
    name: Loch of the Horn Skin
    desc: A champion of Connacht, with a hide like a hoof. He will not fight anyone who has no beard, but has agreed to imagine it.
    shape: soldier
    tier: deadly
    ac: 18
    hp: 160
    atk: 15
    dmgCount: 6
    dmgDie: 8
    dmgFlat: 8
    phases: [{hp: 80, trait: guard, amount: 1, text: 'An eel throws three coils round your knees. It has a woman''s laugh.'}]
    trophy: {name: Paring of Horn Skin, sell: 55}
  - id: isles_calatin
    name: Calatin and His Sons
    desc: Twenty-eight men with poisoned spears. Since they all came out of one body, Medb counts them as a single combat.
    shape: brawler
    tier: hard
    ac: 16
    hp: 195
    atk: 11
    dmgCount: 5
    dmgDie: 8
    dmgFlat: 5
    phases: [{hp: 70, trait: extra_attack, text: 'The grandson, who was being kept back, joins in.'}]
    trophy: {name: Bundle of Matching Spearheads, sell: 36}

items:
  - {id: isles_hurley_ball, name: Bronze Hurley Ball, type: keepsake, desc: 'The boys of Emain have all scratched their names on it.'}

quests:
  - id: isles_tain_1
    title: The Hound Asleep
    arc: Three Days at the Ford
    source: The Cattle Raid of Cooley
    level: 14
    npc: laeg
    activateNode: dundalk
    waypointNode: dundalk
    gate: {levelMin: 11}
    rumor: All Ireland is marching on Ulster to steal one bull. Anyone at Dundalk who can stand up is asked to do so.
    desc: Ulster's only defender must sleep for three days, and somebody has to keep his ford.
    hint: Find the charioteer outside the inn at Dundalk.
    action: Get up into the chariot
    bits:
      - kind: choice
        prompt: >-
          Queen Medb has brought four provinces to carry off the Brown Bull of Cooley. Ulster's men lie cursed with birth
          pangs, and young Cu Chulainn, called the Hound, has held her all winter at a ford, by single combat. "Now he is all
          one wound," says Laeg, his driver, "and has been sung asleep for three days to mend. She does not know yet. How
          will you stall her today?"
        options:
          - id: withe
            label: Leave a challenge in the road, of the kind that the Hound leaves.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'You twist an oak sapling into a ring, on one leg, with one hand and one eye, and cut on it that none may pass until he has done the same. All day you can hear the men of Ireland falling over.'}
                  - {kind: reward, xp: 180}
                onFail:
                  - {kind: narrative, msg: 'You are twisting an oak sapling into a ring, one-handed, when it lets go. The scouts find blood at the top of a tree, and the army halts until dark to discuss what it means.'}
                  - {kind: damage, amount: 22}
          - id: fires
            label: Buy every stick of turf in Dundalk, and have the women light an army's fires.
            bits:
              - {kind: cost, gold: 280}
              - {kind: narrative, msg: 'By dusk the hills are red from end to end, and the groaning carries splendidly. Medb''s scouts report that Ulster has risen, and is in a terrible temper. It costs her a day to learn better.'}
              - {kind: reward, xp: 180}
          - id: hag
            label: Ask help of the one-eyed old woman who is milking a cow in the road.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: 'She gives you milk. You bless her, and she turns into a crow and takes a beakful of your arm. "That was the war goddess, you turnip," says Laeg. But she draws a fog over the ford, and it lasts all day.'}
              - {kind: damage, amount: 20}
              - {kind: flag_write, set: [isles_tain_crow]}
      - {kind: favor, npc: laeg, add: 1}
      - {kind: reward, xp: 360}
      - {kind: unlock, quests: [isles_tain_2]}

  - id: isles_tain_2
    title: One Man Each Morning
    arc: Three Days at the Ford
    source: The Cattle Raid of Cooley
    level: 14
    npc: laeg
    activateNode: ardee_ford
    waypointNode: ardee_ford
    gate: {questsDone: [isles_tain_1]}
    desc: By the terms, the army may not march while its champion is held at the ford.
    hint: Stand in the Ford on the Dee, a step south of Dundalk.
    action: Wade out
    bits:
      - kind: choice
        prompt: >-
          The second day. The south bank is spears as far back as you can see, and they go quiet as you walk into the water.
          By the terms, they may not march while their champion is held here. Behind you the Hound lies sleeping, with herbs
          in his wounds. A man wades out whose skin clicks as he moves. "I am Loch," he says. "He killed my brother. You are
          not he, but you are where he stood."
        options:
          - id: fight
            label: Fight him.
            bits:
              - kind: combat
                key: isles_loch_mac_mofemis
                onWin:
                  - {kind: narrative, msg: 'He asks one favour: that you step back, so that he may fall on his face, towards Ulster, and not be thought to have run. You step back. Both banks beat their shields until the rooks go up.'}
                onLose:
                  - {kind: narrative, msg: '"He is wringing you like a cloth!" screams Laeg. You get up out of pure annoyance, and go on getting up. At sunset Loch is still on the wrong side of the river.'}
          - id: feats
            label: Propose that you first show each other your feats, and make them last.
            bits:
              - kind: skill_check
                stat: STR
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'You do the apple feat, the salmon leap, and one with a cartwheel that you invent on the spot. He has to try each. At dusk he sends over half his supper and a salve.'}
                  - {kind: reward, xp: 320, items: [potion_greater]}
                onFail:
                  - {kind: narrative, msg: 'The feat of catching a millstone goes badly. Loch will not strike an opponent who is under a millstone, and it takes both armies'' physicians until evening to agree on how to lift it.'}
                  - {kind: damage, amount: 28}
      - {kind: favor, npc: laeg, add: 1}
      - {kind: reward, xp: 400}
      - {kind: unlock, quests: [isles_tain_3, isles_tain_4]}

  - id: isles_tain_3
    title: The Boy Troop
    arc: Three Days at the Ford
    source: The Cattle Raid of Cooley
    level: 14
    activateNode: emain_macha
    waypointNode: emain_macha
    gate: {questsDone: [isles_tain_2]}
    desc: The boys of Emain have heard that their old captain is down, and are arming.
    hint: Let Laeg drive you by night to Emain Macha, near Dundalk.
    action: Stop the boys at the gate
    bits:
      - kind: choice
        prompt: >-
          A hundred and fifty of them are drawn up by torchlight, with hurley sticks. The King's son Follamain is in front,
          aged twelve. "The Hound was one of us," he says. "We have voted. I am not coming home without Medb's crown."
          Some of the back row have brought their dinners in cloths. Laeg says in your ear that they are as good as any grown
          men in Ireland, that you will need them tomorrow, and that they will be killed.
        options:
          - id: match
            label: Play them for it, one against all. If you score, they stay.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'You carry the ball the length of the green, with boys hanging from you like onions, and fall through the goal. Follamain, white with fury, keeps his word, and tells the little ones to go to bed.'}
                  - {kind: reward, xp: 200}
                onFail:
                  - {kind: narrative, msg: 'They go over you like cattle. But it is a long game, and you keep demanding another; and by the fifth they are dropping asleep on the grass in heaps. Their mothers come out and bar the gate.'}
                  - {kind: damage, amount: 24}
          - id: guard
            label: Tell Follamain that the helpless King needs a guard, and that you trust no one else.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: 'He knows just what you are doing. You take him in to see his father, grey-faced and biting a strap, with the door unwatched. He comes out and posts sentries, and does not say goodbye.'}
          - id: come
            label: Take them. Put them on the bank with slings, and keep them out of the water.
            bits:
              - {kind: narrative, msg: 'They cheer until the horses shy. All the way south they run beside the chariot, passing a ball, and one of the smallest asks you whether there will be somewhere to leave his dinner.'}
              - {kind: flag_write, set: [isles_tain_boys_came]}
      - {kind: flag_write, set: [isles_tain_emain]}
      - {kind: reward, xp: 400}
      - {kind: if, when: {flags: [isles_tain_parley]}, then: [{kind: unlock, quests: [isles_tain_5]}]}

  - id: isles_tain_4
    title: Pillow Talk
    arc: Three Days at the Ford
    source: The Cattle Raid of Cooley
    level: 14
    npc: medb
    activateNode: cruachan
    waypointNode: cruachan
    gate: {questsDone: [isles_tain_2]}
    desc: Medb goes home each night to count her goods, and has sent you a safe conduct.
    hint: Visit the Queen at Cruachan, two steps west of the ford.
    action: Approach the royal bed
    bits:
      - kind: choice
        prompt: >-
          "It began here," says Medb, slapping the pillow. "My husband said that I was better off for marrying him. So we
          counted, and were level, but for one bull; and that was calved in my herd, and walked over to his because it would
          not belong to a woman." King Ailill pretends to be asleep. "The Brown of Cooley is its only match. Now. I know that
          the Hound is down. What will you take to be late tomorrow?"
        options:
          - id: ask
            label: Ask why she did not simply borrow the Brown.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: '"I did! For a year. His owner was so pleased that he burst his cushion. Then my messenger got drunk, and said that we would have taken it anyway." She scowls. "We would. But I cannot apologise before four provinces, unless somebody throws me in a fight."'}
              - {kind: flag_write, set: [isles_tain_cushion]}
          - id: gold
            label: Take her brooch, and promise to think about it.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'It is a goose''s weight in gold. You think about it, as promised, for nearly the whole way to the door.'}
                  - {kind: reward, gold: 300}
                onFail:
                  - {kind: narrative, msg: 'She has bought enough champions to know the look of one who will not stay bought. She pins the brooch on you herself, a good way in, and then takes it back.'}
                  - {kind: damage, amount: 20}
          - id: defy
            label: Tell her that you will be early.
            bits:
              - {kind: narrative, msg: '"Good," says Medb. "I am sick of bargains." She has you fed on the champion''s portion and rubbed with marrow, so that nobody can say that you were not at your best.'}
              - {kind: heal, amount: 50}
      - {kind: favor, npc: medb, add: 1}
      - {kind: flag_write, set: [isles_tain_parley]}
      - {kind: reward, xp: 400}
      - {kind: if, when: {flags: [isles_tain_emain]}, then: [{kind: unlock, quests: [isles_tain_5]}]}

  - id: isles_tain_5
    title: The Third Day
    arc: Three Days at the Ford
    source: The Cattle Raid of Cooley
    level: 14
    npc: medb
    activateNode: ardee_ford
    waypointNode: ardee_ford
    gate: {questsDone: [isles_tain_3, isles_tain_4]}
    desc: The Hound will wake at sunset.
    hint: Be in the Ford on the Dee when the army comes down.
    action: Take your stand
    bits:
      - kind: if
        when: {flags: [isles_tain_crow]}
        then:
          - {kind: narrative, msg: 'The crow that you blessed drops a flask on the gravel at your feet. "One blessing for another," she says. "I should hate this to be short."'}
          - {kind: reward, items: [potion_superior]}
      - kind: if
        when: {flags: [isles_tain_boys_came]}
        then:
          - {kind: narrative, msg: 'Medb tries a rush at dawn, and the boys break it with slingstones while you sleep. You wake rested. Nine of them went into the water after all, and have been laid on the bank with their sticks beside them.'}
          - {kind: heal, amount: 80}
        else:
          - {kind: narrative, msg: 'Medb tries a rush at dawn, and there is nobody to turn it but you. It leaves a spearhead in your thigh. You think of the boys at their breakfast, and pull it out.'}
          - {kind: damage, amount: 20}
      - kind: choice
        prompt: >-
          Late in the day she sends her single champion: Calatin, with his twenty-seven sons, who she says are parts of him.
          They come down the bank in step. Medb watches from her chariot, and the sun is still a hand above the hill. On your
          own side the Brown Bull has come down from Cooley to see what the noise is, with fifty heifers, and his owner
          offers you the rope. "There's many would live," he says, "if she just had him."
        options:
          - id: hold
            label: Hold the ford.
            bits:
              - kind: combat
                key: isles_calatin
                onWin:
                  - {kind: narrative, msg: 'The last son goes down the river on his back, and you are leaning on the forked tree with all Ireland in front of you, asking who is next. The sun touches the hill. Somebody behind you yawns.'}
                onLose:
                  - {kind: narrative, msg: 'Twenty-eight fists press your face into the gravel. You have an ankle in each hand, and do not let go, and so they are still in the ford when the sun sets. Somebody on the mound says, "Who is that they are drowning?"'}
              - {kind: narrative, msg: 'The Hound wakes, and his battle fury turns him round inside his skin. One eye sinks and one stands out. He steps over you with great care. By moonrise there is no army, and you have the pick of its baggage.'}
              - {kind: flag_write, set: [isles_tain_held]}
              - {kind: reward, gold: 400}
          - id: bull
            label: Take the rope, and lead the Brown across.
            bits:
              - {kind: narrative, msg: 'The army goes home alive. At Cruachan the Brown meets Ailill''s bull, and they fight all round Ireland in a night. In the morning he comes back past you with the other''s liver on his horns, looks at Cooley, and his heart bursts. Medb sends your fee: they are level now.'}
              - {kind: flag_write, set: [isles_tain_bulls]}
              - {kind: reward, gold: 600}
          - id: loan
            label: Challenge Medb herself, so that she can lose and apologise.
            when: {flags: [isles_tain_cushion]}
            why: You have not learned what would let her stop.
            bits:
              - {kind: narrative, msg: 'She makes it look real; two of your ribs go. Then she is on her back in the ford, loudly compelled to ask pardon for her messenger. The owner lends her the bull for a year, to be kept far from Ailill''s, and she pays your honour-price.'}
              - {kind: damage, amount: 26}
              - {kind: flag_write, set: [isles_tain_loan]}
              - {kind: reward, xp: 400, gold: 300}
      - {kind: favor, npc: medb, add: 1}
      - {kind: narrative, msg: 'Afterwards a boy from Emain comes looking for you, pushes a bronze ball into your hand, and runs.'}
      - {kind: reward, xp: 600, items: [isles_hurley_ball]}

epilogues:
  - id: isles_tain_end
    title: The Brown Bull of Cooley
    passages:
      - {flag: isles_tain_held, text: 'The Brown dies old, in his own glen, with children playing on his back. In Connacht, Calatin''s widow has six at a birth, and sends them abroad to study revenge.'}
      - {flag: isles_tain_bulls, text: 'There is peace for seven years. Half the hills in Ireland are named for some piece of a bull, and Medb and Ailill sleep back to back, exactly equal.'}
      - {flag: isles_tain_loan, text: 'The bull is returned on the day, fatter. The poets, who had been promised an epic, agree among themselves to tell it the other way.'}
