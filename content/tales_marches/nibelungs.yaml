places:
  - id: worms_minster
    label: Worms
    town: Worms
    terrain: city
    r: 20
    c: 188
    sleep: true
    sleepCost: 8
    board: true
    desc: The seat of the Burgundian kings, on the Rhine.
    text: >-
      Worms is red stone and vineyards. Two queens once quarrelled on the minster steps over who should go in first, and
      people still use the side door. Downstream the Rhine has a yellow gleam in one deep place, where Hagen sank the
      murdered Siegfried's gold. Rumold the master cook keeps the inn, and advises every guest to stay at home.
    textVariants:
      - when: {questsDone: [marches_nibelung_5]}
        text: >-
          A thousand knights rode out of Worms, and the vintage is being got in by women. The king is a child, with the cook for
          his guardian. Rumold still cooks the same quantities, and leaves them at the gate for the poor.
  - id: mehring_crossing
    label: The Crossing at Mehring
    town: Mehring
    terrain: camp
    r: 21
    c: 191
    desc: The Danube in flood, and one boat.
    text: >-
      The Danube is over its banks at Mehring, brown and quick, with whole trees going by. In a backwater among the alders
      there is a spring where water-women bathe, floating on the surface like birds. The ferry house stands on the far shore.
      Its door is open, and nobody has fed the dog.
  - id: bechelaren_hall
    label: Bechelaren
    town: Bechelaren
    terrain: hall
    r: 21
    c: 195
    sleep: true
    sleepCost: 4
    desc: Margrave Rüdiger's house, where no guest leaves empty-handed.
    text: >-
      All the windows of Bechelaren stand open on the Danube. Margrave Rüdiger holds it from King Etzel, and has never been
      known to let a traveller pass. It is unwise to admire anything,
      since you will find it in your luggage.
    textVariants:
      - flag: marches_rudiger_lives
        text: >-
          Bechelaren has a new margrave, who charges for hay. The old one lives at the ford in a hut, with his wife and daughter,
          and owns a pot. He comes out to every traveller and asks them to share what is in it.
      - when: {questsDone: [marches_nibelung_5]}
        text: >-
          The windows of Bechelaren are shut. Rüdiger's horse was led home along the river, looking behind it all the way.
          Guests are still received, because he would have wished it, and are given his clothes.
  - id: etzels_hall
    label: Etzel's Hall at Gran
    town: Gran
    terrain: castle
    r: 22
    c: 198
    desc: The King of the Huns' great hall, at the top of a flight of stairs.
    text: >-
      Twelve kings serve Etzel, Christian and heathen, each after his own law, and he has built a hall to seat them all. It is
      long, high and vaulted, with one stair. He is a courteous old man, and delighted that his wife's family are coming at
      last. She stands all day at the west window.
    textVariants:
      - when: {questsDone: [marches_nibelung_5]}
        text: >-
          The vault of Etzel's hall is standing, black, with nothing under it. The gutter stones are stained to the ground. An
          old man sits on the stair in a good robe and asks passers-by if they can tell him what it was about.

vendors:
  - id: marches_rumolds_hatch
    name: Rumold's Kitchen Door
    node: worms_minster
    greeting: '"If you must go, take these. But I could do you slices fried in oil, here, every day, and nobody would kill you."'
    stock: [{item: potion}, {item: potion_greater}, {item: potion_superior, limit: 2}]

people:
  - id: queen_ute
    name: Queen Ute
    occupation: Mother of the kings of Burgundy
    node: worms_minster
    desc: Very old and straight. She has three sons and a daughter, and has lowered her hopes to one.
    impartial:
      - '"I have always dreamed true, and been told that it was the cheese."'
      - '"Joy is paid for at the end. I said so at the wedding."'
    questActive:
      - '"The youngest. He has a cowlick, and will be standing next to the danger."'
      - '"I do not ask you to stop them. I have met them."'
    friendly:
      - '"Kriemhild marked Siegfried''s one weak spot on his coat, so that Hagen could guard it. Think of living with that."'
      - '"They were all in one bath once. She used to wash Giselher''s hair."'
    dearFriend:
      - '"Sit where I can see you. It is pleasant to look at someone that I have had no dreams about."'
      - '"I have a stone coffin ready at Lorsch. I keep apples in it. Take two."'
    once:
      - {id: meet, text: '"I am Ute. Last night I dreamed that all the birds in this country were lying dead. Come closer; you are not a Burgundian, so you may be able to hear me."'}
      - {id: son, when: {flags: [marches_giselher_lives]}, text: '"He says Mass at Lorsch, badly, and will not see me. I go and listen from behind a pillar."'}
      - {id: none, when: {questsDone: [marches_nibelung_5], notFlags: [marches_giselher_lives]}, text: '"You need not say it. The starlings came down in the yard that morning. Tell me only whether Giselher was with the others."'}
  - id: dietlind
    name: Dietlind
    occupation: Rüdiger's daughter
    node: bechelaren_hall
    desc: Nineteen, frank, and brought up to give things away. She would like to keep something.
    impartial:
      - '"Have you been given a cloak yet? Oh dear. Wait there."'
      - '"Father once gave away my pony while I was on it."'
    questActive:
      - '"The one called Hagen thanked me for the soup. I have been cold ever since."'
      - '"It is only a midsummer feast. Why has everyone brought armour?"'
    friendly:
      - '"I had four days to get to know Giselher. Mother says that is more than she had."'
      - '"I can tell by the dust, now, how many are coming and whether they are all riding."'
    dearFriend:
      - '"I have hidden a cup. It is a plain one, and it is mine. You may drink from it and give it back."'
      - '"You are the only one who did not tell me that it would be all right."'
    once:
      - {id: meet, text: '"Welcome to Bechelaren. I am Dietlind, the Margrave''s daughter. Do not tell him that you are in a hurry; it hurts him."'}
      - {id: priest, when: {flags: [marches_giselher_lives]}, text: '"A priest. Well, he is alive, and I am not a widow. I do not know what I am. There is no word for it."'}
      - {id: father, when: {flags: [marches_rudiger_lives]}, text: '"Father cries at night because he was not there. I lie and listen to him, and I am so glad."'}

monsters:
  - id: marches_iring
    name: Iring of Denmark
    desc: The queen has offered a shield full of gold. He would have come up the stair for nothing, because the others were afraid to.
    shape: soldier
    tier: hard
    ac: 18
    hp: 195
    atk: 11
    dmgCount: 5
    dmgDie: 10
    dmgFlat: 1
    phases: [{hp: 70, trait: extra_attack, text: 'He goes down as if dead, and springs up out of the blood.'}]
    trophy: {name: Hilt of the Sword Waske, sell: 38}

items:
  - {id: marches_kriemhilds_hood, name: Falcon's Hood, type: quest, desc: It would fit a thumb.}
  - {id: marches_stole, name: The Chaplain's Stole, type: quest, desc: It will not dry.}
  - {id: marches_oxhide, name: Rüdiger's Oxhide, type: quest, desc: Thick as a door.}
  - {id: marches_fiddle_peg, name: Peg from Volker's Fiddle, type: keepsake, desc: 'Scorched boxwood. With this he played a thousand doomed men to sleep, and stood guard while they had it.'}

quests:
  - id: marches_nibelung_1
    title: All the Birds Were Dead
    arc: The Road to Etzel's Hall
    source: The Nibelungenlied
    level: 15
    npc: queen_ute
    activateNode: worms_minster
    waypointNode: worms_minster
    gate: {levelMin: 12}
    rumor: The kings at Worms are invited to their sister's in Hungary. Their mother is hiring a bodyguard out of her own purse.
    desc: The Burgundians are riding to a feast from which their mother expects none of them back.
    hint: Wait on Queen Ute at Worms.
    action: Hear the old queen
    bits:
      - kind: choice
        prompt: >-
          "Hagen, our vassal, speared Siegfried in the back, and my sons allowed it. His widow is my daughter Kriemhild. She
          wept for thirteen years. Then she married the King of the Huns, and now she has asked us all to stay." Ute's hands lie
          still. "She means to kill them, and they are going. Giselher, my youngest, was a child when it was done. Ride by him.
          Bring me back one."
        options:
          - id: token
            label: Ask her for something that Kriemhild would know.
            bits:
              - {kind: narrative, msg: 'She sends for a box, and takes out a falcon''s hood, made for a little girl''s first bird. "She dreamed that two eagles tore it. I told her that it meant a husband. I wish that I had said it was nothing."'}
              - {kind: flag_write, set: [marches_falcon_hood]}
              - {kind: reward, items: [marches_kriemhilds_hood]}
          - id: hagen
            label: Go down to the yard, and tell Hagen to his face what you are there for.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'He is grey and long-legged, and wears the dead man''s sword. He hears you out. "Good," he says. "I cannot spare the attention. If it comes to it, I will stand so that you can get by."'}
                  - {kind: reward, xp: 200}
                onFail:
                  - {kind: narrative, msg: 'He knocks you down with his shield, without anger, and waits to see if you get up. You do. "Then you may do," he says. "When the time comes, keep on my left."'}
                  - {kind: damage, amount: 20}
              - {kind: flag_write, set: [marches_hagen_knows]}
      - {kind: favor, npc: queen_ute, add: 1}
      - {kind: reward, xp: 400}
      - {kind: unlock, quests: [marches_nibelung_2]}

  - id: marches_nibelung_2
    title: None but the Chaplain
    arc: The Road to Etzel's Hall
    source: The Nibelungenlied
    level: 15
    activateNode: mehring_crossing
    waypointNode: mehring_crossing
    gate: {questsDone: [marches_nibelung_1]}
    desc: The army has reached the Danube, and Hagen has been talking to the water-women.
    hint: Cross the Danube with the Burgundians at Mehring.
    action: Board the last boat
    bits:
      - kind: choice
        prompt: >-
          Hagen stole the water-women's clothes to make them prophesy, and you heard what they said: of all this army, none
          shall see the Rhine again but the king's chaplain. He has killed the ferryman and taken the boat.


          On the last crossing he throws the chaplain overboard, to test the prophecy. The old man
          cannot swim. Hagen pushes him under with the oar. Young Giselher is shouting, and pulling off his boots.
        options:
          - id: dive
            label: Push Giselher down in the boat, and go in yourself.
            bits:
              - kind: skill_check
                stat: STR
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'You get him to the home bank. He wrings out his stole and hangs it on your neck. "I resign," he says. "The king can make whom he likes chaplain, with that." The water-women, you recall, gave no name.'}
                  - {kind: reward, xp: 250}
                onFail:
                  - {kind: narrative, msg: 'A tree rolls over you both. The hand of God sets him on the home bank, and you wash up on the other with his stole in your fist. "Keep it!" he screams. "I resign! Whoever wears it is chaplain!"'}
                  - {kind: damage, amount: 26}
              - {kind: flag_write, set: [marches_chaplains_stole]}
              - {kind: reward, items: [marches_stole]}
          - id: hold
            label: The chaplain is safe, if it is true. Hold on to the boy, and tell him why.
            bits:
              - {kind: narrative, msg: 'Together you watch the old man carried back to land, upright. Giselher has gone very quiet. "All of us?" he says. "Then do not tell the others. They are looking forward to it so."'}
              - {kind: flag_write, set: [marches_giselher_knows]}
      - {kind: narrative, msg: 'Hagen watches the chaplain shake out his skirts on the western shore. Then he breaks up the boat, and throws the pieces in the river.'}
      - {kind: reward, xp: 450}
      - {kind: unlock, quests: [marches_nibelung_3]}

  - id: marches_nibelung_3
    title: Four Days at Bechelaren
    arc: The Road to Etzel's Hall
    source: The Nibelungenlied
    level: 15
    npc: dietlind
    activateNode: bechelaren_hall
    waypointNode: bechelaren_hall
    gate: {questsDone: [marches_nibelung_2]}
    desc: Margrave Rüdiger, who is Etzel's man, is entertaining the whole army.
    hint: Follow the Danube east, past Passau, to Bechelaren.
    action: Come and be given something
    bits:
      - kind: if
        when: {flags: [marches_giselher_knows]}
        then:
          - {kind: narrative, msg: 'Giselher has asked you whether it is wicked to be happy for four days, knowing what he knows. He has not waited for the answer.'}
          - {kind: favor, npc: dietlind, add: 1}
          - {kind: reward, xp: 150}
      - kind: choice
        prompt: >-
          It is the last good time. Volker the minstrel plays, and Giselher is betrothed to Dietlind, the daughter of the house.
          Her father Rüdiger gives presents: to Giselher's brother Gernot a sword, to Hagen a shield. He will escort you to King
          Etzel himself, and answer for your safety.


          He once swore to Kriemhild, too, that he would avenge any wrong done her. He has not put the two together. "And you?"
          he says. "Name it. I never refuse."
        options:
          - id: blank
            label: Ask to name your gift later, whatever it may be.
            bits:
              - {kind: narrative, msg: 'He laughs, and gives you his hand on it before the whole hall. Dietlind finds you afterwards on the stairs. "You are saving that for something," she says. "Is it for Giselher, or for Father?" You cannot tell her.'}
              - {kind: flag_write, set: [marches_rudigers_promise]}
          - id: cloak
            label: Ask for the oxhide off his floor, and a full waterskin.
            bits:
              - {kind: narrative, msg: 'He is almost offended, and has the skin filled with a cordial worth a farm. Dietlind rolls up the hide for you. "That is what we throw over the thatch when there is a fire," she says slowly.'}
              - {kind: flag_write, set: [marches_wet_hide]}
              - {kind: reward, items: [marches_oxhide, potion_greater]}
      - {kind: favor, npc: dietlind, add: 1}
      - {kind: reward, xp: 450}
      - {kind: unlock, quests: [marches_nibelung_4]}

  - id: marches_nibelung_4
    title: Midsummer
    arc: The Road to Etzel's Hall
    source: The Nibelungenlied
    level: 15
    activateNode: etzels_hall
    waypointNode: etzels_hall
    gate: {questsDone: [marches_nibelung_3]}
    desc: Kriemhild has greeted her family, and has kissed only Giselher.
    hint: Go on down the Danube to Etzel's hall at Gran.
    action: Go in to dinner
    bits:
      - {kind: narrative, msg: 'At dinner, word comes that the squires have been slaughtered in their lodging. Hagen strikes off the head of Kriemhild''s little son. By dusk the Burgundians hold the hall, and all Hungary holds the yard. She will spare them if they give up Hagen. They refuse.'}
      - kind: choice
        prompt: >-
          "Fair sister," Giselher calls from the door, "what did I do to you? I came because I thought you loved me." She
          does not answer. Men are running to the four corners of the hall with torches.


          The roof begins to come down in flakes. Inside, knights are kneeling to drink from the dead, for thirst. And up the
          stair through the smoke comes Iring of Denmark, looking for a king to kill. Giselher is nearest.
        options:
          - id: stair
            label: Step in front of Giselher, and take the stair.
            bits:
              - kind: if
                when: {flags: [marches_hagen_knows]}
                then:
                  - {kind: narrative, msg: 'Hagen makes room for you, as he said he would, and passes you his own flask without turning his head.'}
                  - {kind: reward, items: [potion_greater]}
              - kind: combat
                key: marches_iring
                onWin:
                  - {kind: narrative, msg: 'He goes back down a step at a time, and tells the Danes not to take the queen''s gold. No one else comes up that night. Behind you, in the fire, Volker is playing.'}
                onLose:
                  - {kind: narrative, msg: 'You fall, and it is Giselher who stands over you, and Hagen who finishes it with a spear. "I thought that this was to be the other way about," says the boy, dragging you in.'}
          - id: beam
            label: Leave Iring to Hagen. Get the boy to the wall, and keep the roof off him.
            bits:
              - kind: skill_check
                stat: CON
                dc: 18
                onPass:
                  - {kind: narrative, msg: 'You stand over him until dawn with a shield above your head, treading the brands into the wet. The rim drips on your wrists. He sleeps.'}
                  - {kind: reward, xp: 1300}
                onFail:
                  - {kind: narrative, msg: 'A rafter comes through the shield. You stay where you are, since there is nowhere else, and he beats out your hair with his hands. Towards morning you drink what the others are drinking.'}
                  - {kind: damage, amount: 32}
          - id: hide
            label: Soak Rüdiger's oxhide, and get as many under it as will go.
            when: {flags: [marches_wet_hide]}
            why: You have nothing that would turn the fire.
            bits:
              - {kind: narrative, msg: 'It covers Giselher, you and five pages. All night it steams, and smells of the hall at Bechelaren. They talk about the dinner they had there, dish by dish, while the fighting goes on at the door.'}
              - {kind: reward, xp: 1100}
      - {kind: reward, xp: 550}
      - {kind: unlock, quests: [marches_nibelung_5]}

  - id: marches_nibelung_5
    title: Bring Me Back One
    arc: The Road to Etzel's Hall
    source: The Nibelungenlied
    level: 15
    npc: queen_ute
    activateNode: etzels_hall
    waypointNode: etzels_hall
    gate: {questsDone: [marches_nibelung_4]}
    desc: It is morning, and Kriemhild has called in Rüdiger's oath.
    hint: Go to the head of the stair at Gran.
    action: See who is crossing the yard
    bits:
      - kind: choice
        prompt: >-
          "It is Rüdiger!" cries Giselher. "We are saved!" But Rüdiger has his helmet laced. The queen has held him to his
          oath, and he must kill the guests whom he brought here. "Whichever I do, I am damned," he says. "Defend yourselves."


          Hagen remarks that the shield from Bechelaren has been spoiled. Rüdiger hands up his own. Gernot draws the sword that
          Rüdiger gave him. You are no Burgundian; the Huns will let you by.
        options:
          - id: stole
            label: Throw the stole over Giselher, and call on his brother, King Gunther, to name him chaplain.
            when: {flags: [marches_chaplains_stole]}
            why: The chaplain took his office home with him.
            bits:
              - {kind: narrative, msg: 'Gunther understands, and says the words. The boy fights you until Hagen stuns him and shears his crown with Siegfried''s sword. You carry him down, and the ranks open for a priest. Behind you Rüdiger and Gernot kill each other. By night there is no one left, not even the queen.'}
              - {kind: flag_write, set: [marches_giselher_lives]}
          - id: gift
            label: 'Name your gift: that Rüdiger lay down his lands and his oath, and walk away.'
            when: {flags: [marches_rudigers_promise]}
            why: Rüdiger owes you nothing.
            bits:
              - {kind: narrative, msg: '"Not that," he says. But he has never refused. He takes off helmet, spurs and chain, and crosses the yard in his shirt while both sides call him coward. Giselher waves. Other men are sent up instead. By evening the boy is dead with the rest, and so is the queen.'}
              - {kind: flag_write, set: [marches_rudiger_lives]}
          - id: stay
            label: Ask Giselher what he wants, and abide by it.
            bits:
              - {kind: narrative, msg: '"I never left a friend yet," he says. "Stay and see, and tell it properly." You are beside him when he falls. You see Kriemhild take off Hagen''s head with her husband''s sword, and an old knight cut her down for it.'}
              - {kind: damage, amount: 20}
              - {kind: flag_write, set: [marches_nibelungs_witnessed]}
              - {kind: reward, xp: 250}
      - kind: if
        when: {flags: [marches_falcon_hood]}
        then:
          - {kind: narrative, msg: 'You sent the falcon''s hood down to Kriemhild at dawn, and had no answer. When they lift her body it is in her fist.'}
          - {kind: reward, xp: 200}
      - {kind: item_remove, name: marches_kriemhilds_hood}
      - {kind: item_remove, name: marches_stole}
      - {kind: item_remove, name: marches_oxhide}
      - {kind: narrative, msg: 'Etzel gives you gold for the road. In the ashes by the door you find a fiddle peg. You send word to Bechelaren, and to Worms.'}
      - {kind: favor, npc: queen_ute, add: 1}
      - {kind: favor, npc: dietlind, add: 1}
      - {kind: reward, xp: 650, gold: 650, items: [marches_fiddle_peg]}

epilogues:
  - id: marches_nibelung_end
    title: The Nibelungs' Need
    passages:
      - {flag: marches_giselher_lives, text: 'The king''s chaplain sees the Rhine again, as was foretold. He has a thousand names to pray for, and it takes him all day. In the last year of her life he lets his mother help.'}
      - {flag: marches_rudiger_lives, text: 'Rüdiger lives twenty years without honour, and teaches his grandchildren to fish. Ute sends to ask why it was not her son. You have started the answer several times.'}
      - {flag: marches_nibelungs_witnessed, text: 'You tell it to the Bishop of Passau, who has it written down, with nothing made better than it was. Giselher is in it, young, and keeping faith. His mother has that page read to her and no other.'}
