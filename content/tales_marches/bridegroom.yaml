places:
  - id: minden_market
    label: Minden
    town: Minden
    terrain: city
    r: 17
    c: 188
    sleep: true
    sleepCost: 6
    board: true
    desc: A linen town, where the Weser breaks out of the hills.
    text: >-
      Half the meadows round Minden are white with linen laid out to bleach. Girls come in from the river villages to buy it
      for their wedding chests, and the drapers know them all by name. From the inn's upper
      windows you can see the Süntel, a long black hill with one thread of smoke.
  - id: rinteln_mill
    label: The Mill at Rinteln
    town: Rinteln
    terrain: village
    r: 17
    c: 189
    desc: A prosperous mill, with trestles set out for a wedding.
    text: >-
      The miller has whitewashed everything, down to the chopping block. Trestles stand ready in the threshing barn, which has
      thick walls and a single door. He shows all comers the presents that his daughter's bridegroom has sent: a comb, a
      girdle, a pair of red shoes. They are very fine, and hardly worn.
    textVariants:
      - flag: marches_groom_tried
        text: >-
          The miller has laid out the bridegroom's presents on a trestle by the road, with everything else that was found
          in the Süntel. People come from as far as Bremen and walk slowly along it. Now and then one of them stops and picks something up.
      - flag: marches_groom_drank
        text: >-
          There is a row of new graves at Rinteln, and a handsome stone to the gentleman taken ill at his own wedding. The miller
          still speaks of him warmly. Peas keep coming up through the turf.
      - flag: marches_groom_cut_down
        text: >-
          The barn at Rinteln has a new door, and the floor has been planed. The miller does not show visitors round any
          more. A blue-armed woman from Höxter comes on Sundays, and sits with his daughter on the sluice.
  - id: suentel_house
    label: The House in the Süntel
    terrain: ruins
    r: 17
    c: 189
    desc: A good stone house, a long way from any other.
    text: >-
      The beeches of the Süntel grow twisted, with their heads near the ground. In the thick of them stands a tall house with
      its shutters closed. There is no midden, no hen, no dog. A starling hangs in a cage by the door, and says in a
      girl's voice, "Go home, go home, young bride. It's murderers inside."
    textVariants:
      - {when: {questsDone: [marches_groom_5]}, text: 'The shutters of the house in the Süntel stand open, and the cellar has been filled with stones. The starling is loose in the beeches, still telling girls to go home.'}
  - id: hoexter_dyeworks
    label: The Dyeworks at Höxter
    town: Höxter
    terrain: village
    r: 18
    c: 189
    desc: Woad vats on the upper Weser, kept by a widow.
    text: >-
      Below Höxter the Weser runs blue for a furlong. Wet cloth hangs from the gables to the ground, and you go in between
      the lengths. A widow works the vats alone. Two aprons hang behind her door, and she keeps the smaller one washed in
      case her married daughter should come on a visit.
    textVariants:
      - when: {flagsAny: [marches_mother_told, marches_groom_tried]}
        text: >-
          The vats at Höxter have been let go cold, and the river runs clear past the dyeworks. Only one length of cloth
          hangs from the gable, and that is black. There is one apron behind the door.

vendors:
  - id: marches_minden_draper
    name: The Draper's Back Counter
    node: minden_market
    greeting: '"Sheets, shifts, shrouds and bandages. It all comes off the one bolt."'
    stock: [{item: potion_minor}, {item: potion}, {item: flashbang, limit: 2}]

people:
  - id: ilsabe
    name: Ilsabe Möller
    occupation: Miller's daughter
    node: minden_market
    desc: She speaks low and exactly, and sits where she can see the door. She wants to be believed.
    impartial:
      - '"I do not have fancies. Ask anyone. I was always thought rather dull."'
      - '"I carry dried peas in both pockets. I like to know the way back."'
    questActive:
      - '"Saturday. They have killed the calf already."'
      - '"I smile at him. I practise in the bucket."'
    friendly:
      - '"You did not say, are you sure. I noticed that."'
      - '"I slept until four last night. It is getting better."'
    dearFriend:
      - '"Girls come and ask me about their young men. I say, if your skin creeps, that is a reason."'
      - '"You may sit between me and the door. I find I do not mind it."'
    once:
      - {id: meet, text: '"You are not from here, so you do not know how well thought of he is. I am Ilsabe, from the mill at Rinteln. Pretend to look at this linen."'}
      - {id: tried, when: {flags: [marches_groom_tried]}, text: '"The judge had me say it all again, and leave out the dream. Father stood at the back with his hat off."'}
      - {id: drank, when: {flags: [marches_groom_drank]}, text: '"They call me the poor young widow. You and I and Mette know. I had thought that would be enough people."'}
      - {id: cut, when: {flags: [marches_groom_cut_down]}, text: '"Grete''s mother asks what she said at the end. I tell her a little more each Sunday."'}
  - id: old_mette
    name: Old Mette
    occupation: Keeper of the kettle
    node: suentel_house
    desc: Her head never stops shaking. She was the first bride, and was kept because she could cook.
    impartial:
      - '"I only boil the water. I only ever boiled the water."'
      - '"Is it still Emperor Ludwig, out there?"'
    questActive:
      - '"Third stair creaks. Seventh stair creaks. Tread at the wall side, child."'
      - '"Hush. No. That''s only the trees."'
    friendly:
      - '"I taught the bird. Years, it took. They thought it was a joke, and gave it cake."'
      - '"I had yellow hair. You can see some, it''s in the mortar."'
    dearFriend:
      - '"I say their names over, nights. I always asked their names. You have them too, now, in case."'
      - '"I went as far as the second tree today."'
    once:
      - {id: meet, text: '"Oh, you poor soul, what have you come in for? I''m Mette. Didn''t you hear the bird?"'}
      - {id: after, when: {questsDone: [marches_groom_5]}, text: '"They say I can go where I like. I''ve opened the shutters. I''ve put the kettle down the well."', bits: [{kind: favor, npc: old_mette, add: 1}]}

monsters:
  - id: marches_junker_cord
    name: Junker Cord
    desc: A pleasant-spoken man in wedding clothes, with a short axe down the back of them.
    shape: rogue
    tier: medium
    ac: 14
    hp: 85
    atk: 7
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 1
    phases: [{hp: 24, trait: extra_attack, text: 'He stops smiling, and you see how the teeth are worn.'}]
    trophy: {name: Silver Salt Box, sell: 18}
  - id: marches_groomsman
    name: The Groomsman
    desc: He does the carrying. He hums while he works.
    shape: brawler
    tier: medium
    ac: 13
    hp: 90
    atk: 7
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Bunch of Odd Hair Ribbons, sell: 10}

items:
  - {id: marches_ringed_finger, name: Finger with a Gold Ring, type: quest, desc: A girl's little finger in a twist of linen. The nail is stained blue.}
  - {id: marches_gretes_letter, name: Grete's Letter, type: quest, desc: In a gentleman's hand.}
  - {id: marches_wine_flask, name: Flask of Three Wines, type: quest, desc: Do not taste it.}
  - {id: marches_pea_pouch, name: Pouch of Peas and Lentils, type: keepsake, desc: 'Ilsabe''s own. Dropped on any path, they are up by moonrise.'}

quests:
  - id: marches_groom_1
    title: It Fell in My Lap
    arc: The Robber Bridegroom
    source: Grimms' Household Tales
    level: 6
    npc: ilsabe
    activateNode: minden_market
    waypointNode: minden_market
    gate: {levelMin: 3}
    rumor: A bride in Minden has been three days choosing her linen, and keeps asking strangers where they are from.
    desc: Ilsabe is to marry Junker Cord on Saturday. She has seen what he does with brides.
    hint: Speak to the girl at the linen stall in Minden.
    action: Look at the linen
    bits:
      - kind: choice
        prompt: >-
          "I am promised to a gentleman, Junker Cord. I went to see his house in the forest, and the old woman there hid me
          behind a cask. Then he came home with his friends, and another bride." She smooths the cloth. "They cut her up and
          salted her. One ring would not come off, so they used the axe, and it jumped into my lap. Father says I dreamed it.
          The wedding is on Saturday."


          She turns back a fold. There is a finger in it.
        options:
          - id: look
            label: Examine it closely.
            bits:
              - kind: skill_check
                stat: INT
                dc: 12
                onPass:
                  - {kind: narrative, msg: 'The nail is blue to the root with woad, and the ring bears the town mark of Höxter. A dyer''s girl. "Then somebody is missing her," says Ilsabe, and breathes out.'}
                  - {kind: reward, xp: 130}
                onFail:
                  - {kind: narrative, msg: 'You take the blue nail for rot, and waste the morning on goldsmiths. The last of them says it is woad, try Höxter, and then hurries off up the street. He buys a good deal from the Junker.'}
                  - {kind: time, hours: 2}
                  - {kind: flag_write, set: [marches_groom_warned]}
          - id: listen
            label: Cover it up, and have her tell it again, leaving out nothing.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'The dead bride had blue hands, and called for her mother in the accent of Höxter. By the third telling Ilsabe can get to the end without her voice shaking.'}
              - {kind: flag_write, set: [marches_ilsabe_steady]}
      - {kind: narrative, msg: '"He will say I had it off a gallows," she says. "I need to know whose it is, and who will speak, and what he means to do on Saturday. I dropped peas all the way to the house. They should be up by now."'}
      - {kind: favor, npc: ilsabe, add: 1}
      - {kind: reward, xp: 100, items: [marches_ringed_finger]}
      - {kind: unlock, quests: [marches_groom_2, marches_groom_3, marches_groom_4]}

  - id: marches_groom_2
    title: Very Happy and Too Busy to Come
    arc: The Robber Bridegroom
    source: Grimms' Household Tales
    level: 6
    activateNode: hoexter_dyeworks
    waypointNode: hoexter_dyeworks
    gate: {questsDone: [marches_groom_1]}
    desc: The finger belonged to a dyer's girl from Höxter.
    hint: Ask at the dyeworks in Höxter, up the Weser.
    action: Ask the widow about her daughter
    bits:
      - kind: choice
        prompt: >-
          "My Grete? She's married, this fortnight. A gentleman, Junker Ludolf, with a place in the woods." The widow wipes her
          blue arms and fetches a letter from behind the salt. "The priest reads it to me. She's very happy and too busy to
          come. And she never had her letters before, so he must have taught her, mustn't he? I gave her my own ring. It
          was tight, so she wore it on the little one."


          She beams at you. "Have you seen her?"
        options:
          - id: show
            label: Unwrap the linen.
            bits:
              - {kind: narrative, msg: 'She holds it against her own hand. She says that it is cold, and closes her fingers round it, and you have to ask for it back. "Saturday," she says. "Rinteln." She takes down her iron cloth hook.'}
              - {kind: flag_write, set: [marches_mother_told]}
          - id: borrow
            label: Say that you are going that way, and get the letter from her without telling her why.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 13
                onPass:
                  - {kind: narrative, msg: 'She lends it gladly, with a jar of plums for Grete. The same hand wrote Ilsabe''s marriage contract: Ludolf is Cord. You leave the plums on a wall outside the town.'}
                  - {kind: flag_write, set: [marches_letter_held]}
                  - {kind: reward, xp: 60, items: [marches_gretes_letter]}
                onFail:
                  - {kind: narrative, msg: 'You say "was". She hears it. She throws the ladle at you, full, and stands over you until she has the rest: what he calls himself now, and where he will be on Saturday.'}
                  - {kind: damage, amount: 5}
                  - {kind: flag_write, set: [marches_mother_told]}
      - {kind: flag_write, set: [marches_knows_name]}
      - {kind: reward, xp: 120}
      - {kind: if, when: {flags: [marches_knows_house, marches_knows_plan]}, then: [{kind: unlock, quests: [marches_groom_5]}]}

  - id: marches_groom_3
    title: Behind the Cask
    arc: The Robber Bridegroom
    source: Grimms' Household Tales
    level: 6
    npc: old_mette
    activateNode: suentel_house
    waypointNode: suentel_house
    gate: {questsDone: [marches_groom_1]}
    desc: The old woman who hid Ilsabe is the only other witness.
    hint: Follow the pea shoots to the house in the Süntel, by Rinteln.
    action: Go down to the cellar
    bits:
      - {kind: narrative, msg: 'The peas lead to the door. Every room is empty and very clean. In the cellar old Mette, who hid Ilsabe, has just promised to come and speak on Saturday when the starling shrieks, and she pushes you behind a cask.'}
      - kind: choice
        prompt: >-
          The robbers are home early. They eat, and you listen to it. Then they lie down on the floor in rows, between you and the
          stairs, all but a big man who has taken the candle. He is still looking for that ring.


          He tries under the block. He tries behind the salt tub, humming. The light slides round the belly of your cask.
          By your knee are three flagons, white, red and yellow, from which they give each bride a glass to stop her heart.
        options:
          - id: creep
            label: Go round the cask as he does, and out over the sleepers.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 13
                onPass:
                  - {kind: narrative, msg: 'There is room for a foot between one head and the next. One of them has his eyes open. You stand over him, one leg in the air, until he snores.'}
                  - {kind: reward, xp: 250}
                onFail:
                  - {kind: narrative, msg: 'A hand closes on your ankle, and teeth meet in your calf. He is still asleep. You prise the jaws open without a sound, and leave a trail of spots up the stairs for them to find in the morning.'}
                  - {kind: damage, amount: 8}
                  - {kind: flag_write, set: [marches_groom_warned]}
          - id: wine
            label: Roll coins for him to chase, and fill a flask with the poison.
            bits:
              - {kind: cost, gold: 30}
              - {kind: narrative, msg: 'He hears gold and goes after it on his knees. You keep feeding him coins, further and further into the dark, while the three wines trickle together.'}
              - {kind: flag_write, set: [marches_three_wines]}
              - {kind: reward, xp: 200, items: [marches_wine_flask]}
          - id: fight
            label: Blow out his candle. Mette has drugged the others.
            bits:
              - kind: combat
                key: marches_groomsman
                onWin:
                  - {kind: narrative, msg: 'It is done in the pitch dark, trampling on men who do not wake. When the humming stops, Mette helps you to fold him into the cask.'}
                onLose:
                  - {kind: narrative, msg: 'You come round on the block with your boots off. He has gone to find the whetstone. Mette is sawing at the cord, and she puts you out through the ash hole.'}
                  - {kind: flag_write, set: [marches_groom_warned]}
      - {kind: favor, npc: old_mette, add: 1}
      - {kind: flag_write, set: [marches_knows_house]}
      - {kind: reward, xp: 140}
      - {kind: if, when: {flags: [marches_knows_name, marches_knows_plan]}, then: [{kind: unlock, quests: [marches_groom_5]}]}

  - id: marches_groom_4
    title: Such a Nice Man
    arc: The Robber Bridegroom
    source: Grimms' Household Tales
    level: 6
    activateNode: rinteln_mill
    waypointNode: rinteln_mill
    gate: {questsDone: [marches_groom_1]}
    desc: The bridegroom is at the mill, helping with the arrangements.
    hint: Meet Junker Cord at the mill at Rinteln.
    action: Shake hands with the bridegroom
    bits:
      - kind: choice
        prompt: >-
          Junker Cord is mending a little boy's whistle. He has a kind smile, and you like him at once. He is so glad
          that Ilsabe has a friend; she has been having nightmares. While he talks he keeps hold of your arm, and his thumb
          goes thoughtfully up and down the muscle.


          He has asked only one thing of the miller. It is a custom in his family for the guests to leave their knives outside the barn.
        options:
          - id: watch
            label: Agree with everything, and see where he goes when he thinks he is alone.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 13
                onPass:
                  - {kind: narrative, msg: 'He goes into the barn and pushes something under the straw at each place where a friend of his will sit. Hatchets, in case the bride should talk. After dark you drop them down the millrace.'}
                  - {kind: flag_write, set: [marches_groom_disarmed]}
                  - {kind: reward, xp: 60}
                onFail:
                  - {kind: narrative, msg: 'You glimpse hatchets going under the barn straw, and lean out too far. A sack of meal drops from the hoist and knocks you flat. He is first to reach you. "You must be more careful," he says, dusting you down.'}
                  - {kind: damage, amount: 7}
                  - {kind: flag_write, set: [marches_groom_warned]}
          - id: carters
            label: Pay the mill carters to turn the barn over behind his back.
            bits:
              - {kind: cost, gold: 45}
              - {kind: narrative, msg: 'They take it for a wedding joke, until the foreman finds a hatchet under the straw, and then six more. He sinks them in the pond and lays the straw back as it was.'}
              - {kind: flag_write, set: [marches_groom_disarmed]}
      - {kind: flag_write, set: [marches_knows_plan]}
      - {kind: reward, xp: 120}
      - {kind: if, when: {flags: [marches_knows_name, marches_knows_house]}, then: [{kind: unlock, quests: [marches_groom_5]}]}

  - id: marches_groom_5
    title: Only a Dream, My Dear
    arc: The Robber Bridegroom
    source: Grimms' Household Tales
    level: 6
    npc: ilsabe
    activateNode: rinteln_mill
    waypointNode: rinteln_mill
    gate: {questsDone: [marches_groom_2, marches_groom_3, marches_groom_4]}
    desc: At a wedding on the Weser everyone must tell a story, and the bride goes last.
    hint: Take your seat at the wedding feast in the mill at Rinteln.
    action: Go in to the feast
    bits:
      - kind: if
        when: {flags: [marches_groom_warned]}
        then:
          - {kind: narrative, msg: 'He has been expecting you. As he embraces you at the barn door something thin goes in under your ribs, not far. "Sit quietly," he murmurs, "and that will be all."'}
          - {kind: damage, amount: 6}
      - kind: choice
        prompt: >-
          Each guest has told a tale. "Come, sweetheart," says Cord, "do you know nothing?"


          "I will tell a dream," says Ilsabe. "I was walking in a wood, and came to a house, and a bird told me to go home.
          It was only a dream, my dear. I went down to the cellar, and there was a cask. It was only a dream, my dear."
          His friends have stopped chewing. Old Mette has crept in at the door. Under the table, the bride holds out her hand to you.
        options:
          - id: finger
            label: Pass her Grete's finger, and let her finish before them all.
            bits:
              - {kind: narrative, msg: '"And it flew up and fell in my lap. And here it is." She lays it on his plate. Mette begins on the dead brides'' names, in order, with the villages, and a man at the low table stands up at the fourth.'}
              - kind: if
                when: {flagsAny: [marches_ilsabe_steady, marches_letter_held]}
                then:
                  - {kind: narrative, msg: 'Cord says gently that she is ill. But it hangs together too well. The miller gets up and bars the door.'}
                  - {kind: reward, xp: 80}
              - kind: if
                when: {flags: [marches_groom_disarmed]}
                then:
                  - {kind: narrative, msg: 'The groom''s friends dive into the straw and come up with straw. The guests fall on them with benches. They go down the river to the judge at Minden, tied up in the wedding linen.'}
                else:
                  - {kind: narrative, msg: 'Hatchets come up out of the straw. You hold a trestle between them and the children until the guests have borne them down, and Cord goes to the judge at Minden with your blood on his cuffs.'}
                  - {kind: damage, amount: 8}
              - {kind: flag_write, set: [marches_groom_tried]}
              - {kind: reward, xp: 200}
          - id: flask
            label: Pass her the poisoned wine.
            when: {flags: [marches_three_wines]}
            why: You took nothing from the flagons in the cellar.
            bits:
              - {kind: narrative, msg: '"And then I woke," she says, and everyone laughs. She carries the loving cup down his side of the table herself, and last to him. He knows the taste. He has time to look at her. It is put down to the eels.'}
              - {kind: flag_write, set: [marches_groom_drank]}
              - {kind: reward, xp: 200}
          - id: widow
            label: Open the door to Grete's mother, and go for him yourself.
            when: {flags: [marches_mother_told]}
            why: The widow at Höxter still thinks that her daughter is happy.
            bits:
              - {kind: narrative, msg: '"Good day, Junker Ludolf," says the widow. "Where is my girl?" His friends go through the thatch. Cord reaches behind his neck and comes down the table, among the dishes.'}
              - kind: combat
                key: marches_junker_cord
                onWin:
                  - {kind: narrative, msg: 'You beat him to his knees, and he begins, quite winningly, to explain. The dyer''s hook comes over your shoulder. Ilsabe watches to the end, and then takes off the red shoes.'}
                onLose:
                  - {kind: narrative, msg: 'He puts you through a trestle and turns to the door. It is full of a woman who has lifted wet broadcloth every day for thirty years. You hear it from the floor.'}
              - {kind: flag_write, set: [marches_groom_cut_down]}
      - {kind: item_remove, name: marches_ringed_finger}
      - {kind: item_remove, name: marches_gretes_letter}
      - {kind: item_remove, name: marches_wine_flask}
      - {kind: narrative, msg: 'Ilsabe buries the finger in the churchyard, in a whole sheet. She gives you her dowry, and what is left of the peas.'}
      - {kind: favor, npc: ilsabe, add: 1}
      - {kind: favor, npc: old_mette, add: 1}
      - {kind: reward, xp: 160, gold: 120, items: [marches_pea_pouch]}

epilogues:
  - id: marches_groom_end
    title: The Miller's Daughter
    passages:
      - {flag: marches_groom_tried, text: 'Cord and his whole troop die at Minden, and Mette''s names are read from every pulpit on the Weser. Ilsabe runs the mill.'}
      - {flag: marches_groom_drank, text: 'Ilsabe is left a rich widow. In a dozen villages, mothers go on wondering why their married daughters never write.'}
      - {flag: marches_groom_cut_down, text: 'Ilsabe goes to Höxter and learns dyeing. Cord''s friends were never caught, so the two women keep a starling, and sleep by turns.'}
