places:
  - id: burgos_glera
    label: Burgos
    town: Burgos
    terrain: city
    r: 27
    c: 176
    sleep: true
    sleepCost: 8
    board: true
    desc: The head of Castile, forbidden to shelter its best man.
    text: >-
      The King's letter is nailed to the gate of Burgos: whoever lodges Ruy Díaz, called the Cid, shall lose his goods and the
      eyes from his head. So the inn has beds to spare. The whole town was at its windows when he rode through, weeping, and
      only a girl of nine came out to tell him why the doors were shut.
    textVariants:
      - flag: marches_cid_came
        text: >-
          The King's letter has been taken down from the gate of Burgos. High on the cathedral wall hangs a chest in red
          leather, put there by the Cid's own order. A girl of ten will tell you the whole story, and which door he knocked at,
          and that he took his hat off.
      - flag: marches_debt_kept
        text: >-
          They sing of the Cid in every tavern in Burgos now, and the part about the chests gets the best laugh. There is a
          house to let under the castle wall. Some sand has been swept out into the street.
  - id: alcocer_walls
    label: Alcocer
    town: Alcocer
    terrain: castle
    r: 28
    c: 178
    desc: A small walled town on the Jalón, taken by a trick.
    text: >-
      Alcocer sits on a red knoll over the Jalón. The Cid took it by running away, leaving one tent standing, and turning round
      when the people came out to loot it. Its Moorish peach growers judge each new lord by whether he lets them clean the water channels.
  - id: tevar_pinewood
    label: The Pinewood of Tévar
    town: Tévar
    terrain: camp
    r: 29
    c: 179
    desc: An exile's camp in the hills, smelling of resin and roast kid.
    text: >-
      The slope under the pines is strewn with light Catalan racing saddles, whose owners charged down it against men in
      heavy Galician ones. The Cid's cooks have dug their pits among the roots, and his baggage guards are trying on captured hose.
  - id: valencia_alcazar
    label: Valencia
    town: Valencia
    terrain: harbour
    r: 30
    c: 179
    sleep: true
    sleepCost: 8
    board: true
    desc: The great city in its gardens, with the sea beyond.
    text: >-
      From the tower of the citadel you can see the city on one hand, the sea on the other, and orchards to the edge of the
      sky. Whoever holds Valencia brings every visitor up to look. In the courtyard is a lion's cage with a very poor latch.

vendors:
  - id: marches_burgos_hatch
    name: A Hatch in a Shut Door
    node: burgos_glera
    greeting: '"You are not with him? You are not taking it to him? Then here is double, and he likes it warmed."'
    stock: [{item: potion}, {item: potion_greater}, {item: kite_shield}]
  - id: marches_valencia_booty
    name: The Fifth Part
    node: valencia_alcazar
    greeting: '"All won in fair fight, and most of the dents are on the front."'
    stock: [{item: potion_greater}, {item: flashbang}, {item: magic_shield}]

people:
  - id: raquel_of_burgos
    name: Don Raquel
    occupation: Moneylender, of Raquel and Vidas
    node: burgos_glera
    when: {notFlags: [marches_debt_kept]}
    desc: A dry, exact elder of the Jews of Burgos. He would like to have been asked honestly.
    impartial:
      - '"Vidas does the smiling. I am the other partner."'
      - '"Everyone is my dear friend after dark. It is wonderful what the sunrise does to their eyesight."'
    questActive:
      - '"Six hundred. And it was not all ours; there are widows in it."'
      - '"I dust them on Fridays. One should keep a pledge in good condition."'
    friendly:
      - '"Gold does not whisper when you tilt it. I give you that for nothing."'
      - '"He also promised me a red fur tunic. I do not press the point. I merely feel the cold."'
    dearFriend:
      - '"You will eat with us. My wife has decided that you are too thin."'
      - '"I saw him ride out with sixty pennons, and I thought, God, what a good vassal. So I am a fool like the rest."'
    once:
      - {id: meet, text: '"Raquel, of Raquel and Vidas. You have a strong back and no acquaintance here. Take that end, and do not scrape the gilt."'}
      - {id: paid, when: {flags: [marches_debt_paid]}, text: '"The account is closed. My grandchildren have the sand, in the yard. They are besieging Valencia with it."'}
      - {id: short, when: {flags: [marches_debt_short]}, text: '"The widows are paid. We have moved to two rooms, which Vidas says is cosier."'}
      - {id: came, when: {flags: [marches_cid_came]}, text: '"By daylight, at the front door. I kept him waiting while I counted five."'}
  - id: the_cid
    name: Ruy Díaz, the Cid
    occupation: Exile, and lord of Valencia
    node: valencia_alcazar
    when: {questsDone: [marches_cid_3]}
    desc: Broad and measured, with a beard that he has vowed not to cut. He wants his good name back, all of it.
    impartial:
      - '"Thanks be to God, we are besieged again. My wife shall see how bread is earned."'
      - '"Who stays in one place grows less."'
    questActive:
      - '"Burgos? Why do you say Burgos? A man must feed his people."'
      - '"Three times I have sent the King horses. He has begun to ask after my health."'
    friendly:
      - '"I won a city to give my daughters a dowry, and look what it has bought them."'
      - '"No man has ever plucked this beard. You may look at it closer if you like."'
    dearFriend:
      - '"Come here, my right arm. I say that to Minaya too, but a man in my position needs several."'
      - '"I left Vivar with the doors open and the perches empty. I still wake up thinking I must go and shut them."'
    once:
      - {id: meet, text: '"I am Ruy Díaz of Vivar. You are the one who has been putting your share in a separate bag. I have been afraid to ask why."'}
      - {id: came, when: {flags: [marches_cid_came]}, text: '"I have met five kings in the field, and my mouth was never so dry as in that street."'}
      - {id: kept, when: {flags: [marches_debt_kept]}, text: '"You took it to them? Good. Good. I sleep much better, knowing that."'}

monsters:
  - id: marches_king_fariz
    name: King Fáriz
    desc: Sent from Valencia with three thousand men and a great many drums.
    shape: soldier
    tier: hard
    ac: 17
    hp: 165
    atk: 11
    dmgCount: 5
    dmgDie: 10
    dmgFlat: 4
    trophy: {name: Silver-Hooped War Drum, sell: 32}

items:
  - {id: marches_sand_stocking, name: Stocking of Sand, type: quest, desc: It leaks at the heel.}
  - {id: marches_gilt_nail, name: Gilded Nail from a Chest, type: keepsake, desc: 'There is a little Burgos sand in the thread of red leather still caught on it.'}

quests:
  - id: marches_cid_1
    title: Red Leather and Gilt Nails
    arc: Two Chests of Sand
    source: The Song of the Cid
    level: 12
    npc: raquel_of_burgos
    activateNode: burgos_glera
    waypointNode: burgos_glera
    gate: {levelMin: 9}
    rumor: A moneylender in Burgos wants two very heavy chests moved, after dark, by somebody discreet.
    desc: The banished Cid has borrowed six hundred marks on two chests, which are not to be opened for a year.
    hint: Help Don Raquel with the chests in Burgos.
    action: Take one end
    bits:
      - kind: choice
        prompt: >-
          The Cid, Castile's best captain, has been banished on a lie: that he kept back the King's tribute. To feed his men he
          has pretended that it is true. Don Raquel has lent him six hundred marks on two chests of this gold, and sworn not to
          look inside.


          On the cellar stairs your end dips. There is a long, soft hiss, and sand trickles into your shoe. Raquel
          sets his foot over the little heap. "Yes," he says. "I knew on the bridge. But they had to eat."
        options:
          - id: surety
            label: Stand surety. Put down what you can spare, and go after the Cid to earn the rest.
            bits:
              - {kind: cost, gold: 200}
              - {kind: narrative, msg: 'He weighs it, and calls it a hundred marks, which is generous. "Five hundred to come. I have never had a surety who could lift the pledge."'}
              - {kind: counter, name: marches_hundreds, add: 1}
              - {kind: reward, xp: 150}
          - id: sand
            label: Fill a stocking with the sand, to show the Cid, and go after him.
            bits:
              - {kind: narrative, msg: '"Bring six hundred if you can," says Raquel. "But if you find the right moment, tell him that I knew. I should like him to know that he did not fool me. He only needed me."'}
              - {kind: flag_write, set: [marches_sand_carried]}
              - {kind: reward, items: [marches_sand_stocking]}
      - {kind: favor, npc: raquel_of_burgos, add: 1}
      - {kind: reward, xp: 240}
      - {kind: unlock, quests: [marches_cid_2]}

  - id: marches_cid_2
    title: Pedro Cannot Wait
    arc: Two Chests of Sand
    source: The Song of the Cid
    level: 12
    activateNode: alcocer_walls
    waypointNode: alcocer_walls
    gate: {questsDone: [marches_cid_1]}
    desc: Whoever rides with the Cid gets a share. Raquel is owed six hundred marks.
    hint: Enlist with the Cid at Alcocer, south-east of Burgos.
    action: Ride out with the garrison
    bits:
      - kind: choice
        prompt: >-
          You arrive in time to be besieged. When the water fails, the Cid opens the gate, and orders that no man
          stir until he gives the word. The drums of King Fáriz shake the peaches off the trees.


          "I c-cannot," says Pedro Bermúdez, who has the banner, and gallops with it into the thick of three thousand men.
          "After him!" roars the Cid. You are here to earn Raquel's six hundred marks. Taking the king would bring you three;
          his horses, two.
        options:
          - id: king
            label: Lower your lance, and follow the banner to King Fáriz.
            bits:
              - kind: combat
                key: marches_king_fariz
                onWin:
                  - {kind: narrative, msg: 'Two blows miss and the third does not. He yields with the blood running down his mail, and his ransom comes from Calatayud the same night. Three hundred marks go into a bag marked R.'}
                  - {kind: counter, name: marches_hundreds, add: 3}
                onLose:
                  - {kind: narrative, msg: 'He cuts your horse from under you, and the Cid has to come and fetch you out. The day is won. A foot soldier''s share is one hundred marks, and you put it by.'}
                  - {kind: counter, name: marches_hundreds, add: 1}
          - id: camp
            label: Go round by the river, and cut out the horse lines.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'You bring five hundred horses through the back of the battle, which ends it. The dividers of spoil allow you two hundred marks, and you sew them into a bag for Burgos.'}
                  - {kind: counter, name: marches_hundreds, add: 2}
                  - {kind: reward, xp: 800}
                onFail:
                  - {kind: narrative, msg: 'The horses leave over the top of you. When the field is won you are found holding one, which fetches a hundred marks for Raquel''s bag.'}
                  - {kind: damage, amount: 18}
                  - {kind: counter, name: marches_hundreds, add: 1}
          - id: gate
            label: Stay and hold the gate, where the townspeople are sheltering. It pays least.
            bits:
              - {kind: narrative, msg: 'Both armies'' stragglers try it, and you turn them all away. Your share is one hundred marks. When the Cid marches on, the Moors of Alcocer weep, and their headman commends you to his cousin Avengalvón, the lord of Molina.'}
              - {kind: counter, name: marches_hundreds, add: 1}
              - {kind: flag_write, set: [marches_molina_letter]}
              - {kind: reward, xp: 400}
      - {kind: reward, xp: 280}
      - {kind: unlock, quests: [marches_cid_3]}

  - id: marches_cid_3
    title: The Count Will Not Eat
    arc: Two Chests of Sand
    source: The Song of the Cid
    level: 12
    activateNode: tevar_pinewood
    waypointNode: tevar_pinewood
    gate: {questsDone: [marches_cid_2]}
    desc: The Count of Barcelona has been taken prisoner, and is starving himself out of pique.
    hint: Follow the army to the pinewood of Tévar, towards the sea.
    action: Take in the Count's dinner
    bits:
      - kind: choice
        prompt: >-
          "Take it away," says the Count of Barcelona, the Cid's prisoner. "I prefer death to dining with people who beat me in
          such boots." It is the third day. The Cid cannot bear a guest not to eat, and has offered two hundred marks to whoever
          gets a meal into him. He means to let the man go afterwards, but has not said so.


          The Count's eyes follow the dish. He whispers that he would give three hundred for an unguarded horse.
        options:
          - id: eat
            label: Sit down in front of him, and eat it yourself, slowly, with remarks.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'You say that it is a pity Catalans cannot do kid. He says that you are holding it wrong. He shows you, down to the bone. The Cid frees him on the spot, and two hundred more go in the bag.'}
                  - {kind: counter, name: marches_hundreds, add: 2}
                  - {kind: reward, xp: 150}
                onFail:
                  - {kind: narrative, msg: 'He holds out through five dinners, all of which you have to finish. He gives in at last from disgust at the sight of you. The Cid thinks that worth one hundred.'}
                  - {kind: damage, amount: 12}
                  - {kind: counter, name: marches_hundreds, add: 1}
          - id: sell
            label: Sell him, for three hundred, the freedom that he was going to get anyway.
            bits:
              - {kind: narrative, msg: 'He bolts a loaf for the journey, signs a draft on Barcelona, and rides off looking over his shoulder. Three hundred for the bag. The Cid hears of it by supper, and has your place laid further down.'}
              - {kind: counter, name: marches_hundreds, add: 3}
              - {kind: flag_write, set: [marches_count_cheated]}
      - {kind: reward, xp: 280}
      - {kind: unlock, quests: [marches_cid_4]}

  - id: marches_cid_4
    title: The Lion in the Hall
    arc: Two Chests of Sand
    source: The Song of the Cid
    level: 12
    npc: the_cid
    activateNode: valencia_alcazar
    waypointNode: valencia_alcazar
    gate: {questsDone: [marches_cid_3]}
    desc: The Cid has won Valencia and is rich. The year is nearly out, and he has not mentioned Burgos.
    hint: Seek an audience in the citadel of Valencia.
    action: Wait while the Cid has his nap
    bits:
      - {kind: narrative, msg: 'The Cid has dozed off on the bench when his pet lion walks in. You and his old companions wrap your cloaks on your arms and stand round him. He wakes, takes it by the mane, and leads it back to its cage.'}
      - kind: choice
        prompt: >-
          "Where are my sons-in-law?" he asks. The two lordlings of Carrión have not been seen since the latch went. You
          happen to know that Fernando is under the bench. Diego is behind the wine press, and will need to change.


          A hand comes out by your ankle, with two hundred marks in it. The Cid is looking at you. "You stood by me asleep,"
          he says. "Is there something that you have been wanting to say to me?"
        options:
          - id: hush
            label: Take the money, and swear that the lordlings ran to guard the ladies.
            bits:
              - {kind: narrative, msg: 'He is so pleased that it is hard to watch. Two hundred go in the bag. The brothers come out when the hall is empty, and they do not look grateful; they are talking of taking their wives home by the oak wood of Corpes.'}
              - {kind: counter, name: marches_hundreds, add: 2}
              - {kind: flag_write, set: [marches_carrion_shielded]}
          - id: dun
            label: Kick the hand away, and dun him for the debt before all his knights.
            bits:
              - kind: if
                when: {flags: [marches_count_cheated]}
                then:
                  - {kind: narrative, msg: '"You sold my guest his own horse, and you talk to me of honest dealing?" He throws you one hundred, and says that he will see to the rest when he has leisure.'}
                  - {kind: counter, name: marches_hundreds, add: 1}
                else:
                  - {kind: narrative, msg: 'He goes dark red. He empties the purse at his belt, two hundred marks, and goes up the tower alone.'}
                  - {kind: counter, name: marches_hundreds, add: 2}
          - id: stocking
            label: Ask for no money. Pour out the stocking on his table, and give him Raquel's message.
            when: {flags: [marches_sand_carried]}
            why: You brought no sand from Burgos.
            bits:
              - {kind: narrative, msg: '"He knew?" The Cid draws a finger through it. "He knew, and counted it out on a sheet, and wished me luck." He takes hold of his beard. "I will ride behind you, in a hood. Call me if I should come in."'}
              - {kind: flag_write, set: [marches_cid_follows]}
              - {kind: reward, xp: 150}
      - {kind: item_remove, name: marches_sand_stocking}
      - {kind: favor, npc: the_cid, add: 1}
      - {kind: if, when: {notFlags: [marches_count_cheated]}, then: [{kind: favor, npc: the_cid, add: 1}]}
      - {kind: reward, xp: 320}
      - {kind: unlock, quests: [marches_cid_5]}

  - id: marches_cid_5
    title: A Year and No Days
    arc: Two Chests of Sand
    source: The Song of the Cid
    level: 12
    npc: raquel_of_burgos
    activateNode: burgos_glera
    waypointNode: burgos_glera
    gate: {questsDone: [marches_cid_4]}
    desc: The year is up, and Raquel's own creditors want the chests opened.
    hint: Carry the bag back to Don Raquel in Burgos.
    action: Bring in the bag
    bits:
      - kind: if
        when: {flags: [marches_molina_letter]}
        then:
          - {kind: narrative, msg: 'You spent a night at Molina on the way. Avengalvón, who had heard how you held the gate of Alcocer, shod your horse and put a hundred marks in the bag when you were not looking.'}
          - {kind: counter, name: marches_hundreds, add: 1}
      - kind: if
        when: {countMin: [{path: marches_hundreds, min: 6}]}
        then: [{kind: narrative, msg: 'You count it once more under the bridge at Burgos. The six hundred are all there.'}]
        else: [{kind: narrative, msg: 'However you stack it, on the last milestone before Burgos, the bag does not come to six hundred.'}]
      - kind: choice
        prompt: >-
          There is a crowd under the castle wall. Everybody who placed savings with Raquel and Vidas has come to see the Cid's
          gold, and a smith has been fetched. Raquel is sitting on one of the chests in his feast-day coat, explaining that the
          year does not end until sunset.


          He has not seen you yet. You bled for what is in this bag, and no one in Castile would blame you for keeping it.
        options:
          - id: pay
            label: Push through, and redeem the pledge unopened.
            bits:
              - kind: if
                when: {countMin: [{path: marches_hundreds, min: 6}]}
                then:
                  - {kind: narrative, msg: 'He spreads a sheet and counts it at one throw. "The Cid is a man of his word," he tells the street, "and will send for his gold." Indoors, Raquel has to be helped to a chair.'}
                  - {kind: flag_write, set: [marches_debt_paid]}
                  - {kind: reward, xp: 250}
                else:
                  - {kind: narrative, msg: 'He feels the weight, and knows. "Exactly right," he says loudly, and under cover of the sheet he slides in the deed of his house. The chests stay shut.'}
                  - {kind: flag_write, set: [marches_debt_short]}
          - id: call
            label: Turn to the hooded man behind you, and say that he should come in.
            when: {flags: [marches_cid_follows]}
            why: The Cid has not been told that Raquel knew.
            bits:
              - {kind: narrative, msg: 'It is death for him to be here. He puts back the hood, takes the smith''s bar, and breaks the lock himself. "Sand," he says. "I never had the King''s gold. This man knew it, and fed us." He kneels, makes your bag up to twice the debt, and adds a red fur tunic.'}
              - {kind: flag_write, set: [marches_cid_came]}
              - {kind: reward, xp: 250}
          - id: keep
            label: Keep the bag, and leave him to the crowd.
            when: {notFlags: [marches_cid_follows]}
            why: The Cid is riding just behind you.
            bits:
              - {kind: narrative, msg: 'You are at the bridge when the lid comes up, and you hear the laugh, and then the other noise. You change the marks in the next town, at a bad rate.'}
              - {kind: flag_write, set: [marches_debt_kept]}
              - {kind: reward, gold: 400}
      - kind: if
        when: {flags: [marches_cid_follows], notFlags: [marches_cid_came]}
        then: [{kind: narrative, msg: 'The hooded man waits at the corner for your call until the lamps are lit. Then he rides back to Valencia.'}]
      - kind: if
        when: {notFlags: [marches_debt_kept]}
        then:
          - {kind: narrative, msg: 'Raquel insists on paying you the go-between''s commission. He prises a nail out of the red leather for a receipt.'}
          - {kind: favor, npc: raquel_of_burgos, add: 1}
          - {kind: reward, gold: 150, items: [marches_gilt_nail]}
      - {kind: reward, xp: 400}

rumors:
  - id: marches_rumor_of_corpes
    when: {flags: [marches_carrion_shielded]}
    text: The Cid's daughters were found beaten and left for dead in the oak wood of Corpes. They will live. He keeps saying that he was told their husbands were brave.

epilogues:
  - id: marches_cid_end
    title: Raquel and Vidas
    passages:
      - {flag: marches_cid_came, text: 'The King, hearing that the Cid had nothing in his chests but sand, is obliged to ask who told him otherwise. The pardon is read at Toledo. Raquel attends, much too warmly dressed.'}
      - {flag: marches_debt_paid, text: 'The minstrels sing how the Cid borrowed on sand, and leave out that it was repaid. Raquel keeps the page, ruled off, with your name against it.'}
      - {flag: marches_debt_short, text: 'Raquel ends his days in two rooms over a tanner. When the song is sung in the street he shuts the window, though he has been known to open it again for the battles.'}
      - {flag: marches_debt_kept, text: 'Two old men leave Burgos with a handcart. They are in the great poem for a hundred lines, being cheated, and it never says what became of them.'}
