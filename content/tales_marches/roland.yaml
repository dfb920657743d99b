places:
  - id: pamplona_gate
    label: Pamplona
    town: Pamplona
    terrain: city
    r: 27
    c: 178
    sleep: true
    sleepCost: 8
    board: true
    desc: The capital of Navarre, where an old army passes every August.
    text: >-
      Pamplona is three walled boroughs that hate each other, with one good inn between them. Every summer the host of
      Charlemagne comes by on its way home from Spain, as it did six hundred years ago, as solid as bread and knowing nothing of
      what is to come. The Navarrese sell it onions. The Emperor sits under a pine outside the gate, with his white beard spread
      on his mail.
    textVariants:
      - {when: {flagsAny: [marches_roland_lived, marches_pass_truce]}, text: 'Charlemagne''s host has gone home for good, and the pine outside the gate of Pamplona shades only goats. The three boroughs are blaming each other for the price of onions. One count has stayed behind to settle the bills.'}
  - id: saragossa_orchard
    label: The Orchard at Saragossa
    town: Saragossa
    terrain: castle
    r: 28
    c: 179
    desc: King Marsile's palace, the one city that Charles could not take.
    text: >-
      Water runs in marble channels among the apricot trees, and the arches of the palace are plaited like hair. King Marsile
      holds council here on a slab of blue stone. He has been besieged for seven years, and has no other town left. From the
      top of the tower his queen can see the road to the mountains.
    textVariants:
      - flag: marches_pass_truce
        text: >-
          They are picking the apricots at Saragossa, and there are enough young men to hold the ladders. The queen has had
          the door of the tower locked. A basket goes north by mule each week, addressed to a count who has not yet thanked her.
  - id: roncesvalles_field
    label: Roncesvalles
    town: Roncesvalles
    terrain: camp
    r: 26
    c: 178
    desc: The meadow under the pass, where the rearguard stands.
    text: >-
      The peaks stand close on either hand, and the sun leaves the valley early. There is a long meadow with beech woods on both
      sides, and at its head the road to France goes through a gap one cart wide. The grass is extremely good, and the shepherds
      know why.
  - id: ibaneta_stones
    label: The Four Stones of Ibañeta
    terrain: ruins
    r: 26
    c: 178
    desc: The top of the pass, with a pine and four blocks of marble.
    text: >-
      At the summit a pine tree stands over four blocks of marble. One of them is gashed all across, by someone trying to break
      a sword. Northward you can see down into Gascony, and a thread of dust which is the main army going home. A horn blown
      here would carry thirty leagues.
    textVariants:
      - flag: marches_roland_fell
        text: >-
          Under the pine at Ibañeta the grass is pressed down in the shape of a tall man, lying with his face towards Spain.
          Pilgrims leave gloves there.
      - {when: {flagsAny: [marches_roland_lived, marches_pass_truce]}, text: 'The cuts in the marble at Ibañeta are filling with moss. The shepherds have brought their flocks up over the pass for the first time.'}

vendors:
  - id: marches_pamplona_sutler
    name: The Onion Seller's Other Basket
    node: pamplona_gate
    greeting: '"I give the Franks credit as far as the pass. You look as if you might last, so it is cash."'
    stock: [{item: potion}, {item: potion_greater}, {item: potion_superior, limit: 1}, {item: magic_shield}]

people:
  - id: count_oliver
    name: Count Oliver
    occupation: Peer of France
    node: pamplona_gate
    when: {notFlags: [marches_roland_fell]}
    desc: Roland is brave and Oliver is wise, so Oliver is the one who remembers. He wants to get his friend home.
    impartial:
      - '"Courage with sense in it is not cowardice. I have said so until I am tired of my own voice."'
      - '"My sister Aude is to marry him. She has had the dress a long while."'
    questActive:
      - '"I have tried reason, prayer and hiding his boots. Try something else."'
      - '"Do not be taken in when he laughs. You will want to die for him; everyone does."'
    friendly:
      - '"We fought for five days, when we first met. It is the only time he has given me his full attention."'
      - '"Six hundred summers of a spear in the back. I still sit against walls."'
    dearFriend:
      - '"Companion. I have called only one other person that."'
      - '"If he had ever once listened to me, I wonder whether I should have loved him."'
    once:
      - {id: meet, text: '"You are not in the song. Thank God. My name is Oliver; sit down, and look as if you were selling me something."'}
      - {id: lived, when: {flags: [marches_roland_lived]}, text: '"He has not spoken to me since. I have a grey hair, look. I found it this morning, and showed the whole inn."'}
      - {id: truce, when: {flags: [marches_pass_truce]}, text: '"He tells people that he had them surrounded. I agree with him. We leave for my sister''s on Monday."'}
  - id: bramimonde
    name: Queen Bramimonde
    occupation: Queen of Saragossa
    node: saragossa_orchard
    desc: She says in council what the emirs are thinking. She has one son, Jurfaleu, and wants to keep him.
    impartial:
      - '"Seven years he has burned our harvests, and I am told that he is a saint."'
      - '"Sit in the shade. You are an enemy, perhaps, but you need not be a hot one."'
    questActive:
      - '"A man who will sell his stepson will give short weight. I told my husband so."'
      - '"I dream of a meadow. Why should I dream so often of a place I have never been?"'
    friendly:
      - '"My son is called the Fair. He is seventeen, and has a spot on his chin."'
      - '"Do they give our names, in this song of theirs? And do they get them right?"'
    dearFriend:
      - '"I have had words with God about this war. I have added a few on your behalf."'
      - '"There is a room over the water channel. It is yours, whoever is winning."'
    once:
      - {id: meet, text: '"You have a listening face. I am Bramimonde, the queen here. Come behind the jasmine, one hears better."'}
      - {id: fell, when: {flags: [marches_roland_fell]}, text: '"They say that an angel came for your count. I was on the tower all day, and I saw nobody come for ours."'}
      - {id: lived, when: {flags: [marches_roland_lived]}, text: '"When the Emperor came, my son slipped his rope and ran. I have told him that I am proud of it."'}

monsters:
  - id: marches_chernuble
    name: Chernuble of Munigre
    desc: His hair sweeps the ground, and he carries four mule-loads for a joke. In his country the sun does not shine and the stones are black.
    shape: giant
    tier: hard
    ac: 17
    hp: 195
    atk: 12
    dmgCount: 5
    dmgDie: 10
    dmgFlat: 5
    phases: [{hp: 80, trait: wind_up, text: 'He knots his hair behind him, and picks up the cart.'}]
    trophy: {name: Carbuncle from a Black Helm, sell: 36}

items:
  - {id: marches_veil, name: Bramimonde's Veil, type: quest, desc: Saffron silk.}
  - {id: marches_olifant_chip, name: Splinter of the Olifant, type: keepsake, desc: 'A finger''s length of carved ivory. Held to the ear, it is still going.'}

quests:
  - id: marches_roland_1
    title: The Dropped Glove
    arc: The Horn at Roncesvalles
    source: The Song of Roland
    level: 14
    npc: count_oliver
    activateNode: pamplona_gate
    waypointNode: pamplona_gate
    gate: {levelMin: 11}
    rumor: Charlemagne's army is at Pamplona again. One of the counts has been asking for anybody who was not there last year.
    desc: Every summer the rearguard of France is betrayed and dies. Only Oliver remembers.
    hint: Find Count Oliver outside the gate of Pamplona.
    action: Sit down by the count
    bits:
      - kind: choice
        prompt: >-
          "It is the same every summer," says Oliver. "Roland, the Emperor's nephew, names his stepfather Ganelon as envoy to
          our enemy at Saragossa. Ganelon thinks he is being sent to die. So he sells us, and the rearguard is ambushed, and
          Roland will not blow his horn for help until too late. Only I remember. What one of the living does here might stick."


          Under the pine, Ganelon takes the Emperor's glove, and drops it. Roland, huge and golden, bursts out laughing.
        options:
          - id: glove
            label: Pick up the glove, and hand it to Ganelon with a bow.
            bits:
              - {kind: narrative, msg: 'He is white to the lips. "I have a son too," he says, "a small one, called Baldwin. Nobody laughs when I leave him. Come to Saragossa; I could use a groom."'}
              - {kind: flag_write, set: [marches_ganelon_obliged]}
          - id: roland
            label: Tell Roland to stop laughing, and make him if need be.
            bits:
              - kind: skill_check
                stat: STR
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'You put the first knight of Christendom on his back among the onions. He is enchanted. He names you his horn-bearer for the march home, and meanwhile lends you to his stepfather as a groom.'}
                  - {kind: reward, xp: 200}
                onFail:
                  - {kind: narrative, msg: 'He throws you into the pine. Then he picks you up, delighted that anyone has tried, and names you his horn-bearer for the march home. You go to Saragossa as a groom, lying across the saddle.'}
                  - {kind: damage, amount: 22}
              - {kind: flag_write, set: [marches_rolands_boon]}
      - {kind: favor, npc: count_oliver, add: 1}
      - {kind: reward, xp: 380}
      - {kind: unlock, quests: [marches_roland_2]}

  - id: marches_roland_2
    title: Ten Mules
    arc: The Horn at Roncesvalles
    source: The Song of Roland
    level: 14
    npc: bramimonde
    activateNode: saragossa_orchard
    waypointNode: saragossa_orchard
    gate: {questsDone: [marches_roland_1]}
    desc: Ganelon has gone to make peace with King Marsile, and you are holding his horse.
    hint: Go with the embassy to Saragossa, south-east of Pamplona.
    action: Listen behind the jasmine
    bits:
      - kind: choice
        prompt: >-
          "What would send Charlemagne home for good?" asks King Marsile. "Burying Roland," says Ganelon, and they settle it for
          ten mules loaded with gold. Twenty thousand in the rearguard; five times that in the woods. He swears on the relics in his sword.


          "My son has begged to lead the charge," says the queen beside you.  "You know how it comes out, I see it in your face. Tell me."
        options:
          - id: truth
            label: Tell her. Roland takes off the boy's head, and her husband's hand.
            bits:
              - {kind: narrative, msg: 'She strips a whole spray of jasmine. Then she gives you her veil. "He will have a gilded shield. If he were taken alive, and I saw this on a lance, I could stop that army. I have the voice for it."'}
              - {kind: flag_write, set: [marches_queens_veil]}
              - {kind: reward, items: [marches_veil]}
          - id: plan
            label: Put her off, and get a look at the plan that they have drawn in the gravel.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'You lead the horse across it, apologising, and have it by heart: which wood, which ford, which hour. The queen sees you do it, and holds her tongue.'}
                  - {kind: flag_write, set: [marches_ambush_known]}
                  - {kind: reward, xp: 200}
                onFail:
                  - {kind: narrative, msg: 'Marsile has a gold-feathered javelin by him, and is quick with it. The queen says that you are her gardener and a simpleton, and has you carried out with the prunings.'}
                  - {kind: damage, amount: 26}
      - {kind: favor, npc: bramimonde, add: 1}
      - {kind: reward, xp: 420}
      - {kind: unlock, quests: [marches_roland_3]}

  - id: marches_roland_3
    title: Companion, Sound Your Horn
    arc: The Horn at Roncesvalles
    source: The Song of Roland
    level: 14
    npc: count_oliver
    activateNode: roncesvalles_field
    waypointNode: roncesvalles_field
    gate: {questsDone: [marches_roland_2]}
    desc: The Emperor would not hear a groom against a count. The army has crossed, and the rearguard is alone.
    hint: Join the rearguard at Roncesvalles, north of Pamplona.
    action: Climb the hill with Oliver
    bits:
      - kind: choice
        prompt: >-
          From the hill, all Spain is glittering with spears. Three times Oliver asks Roland to sound his horn and call the
          Emperor back. Roland would be laughed at in France; he would shame his kin; he would sooner die.


          Oliver turns to you with a dreadful, patient face. Archbishop Turpin is absolving the army, and giving them hard
          hitting for their penance. There is one hour.
        options:
          - id: wall
            label: Leave them to it, and build a wall of the baggage carts.
            bits:
              - kind: if
                when: {flags: [marches_ambush_known]}
                then:
                  - {kind: narrative, msg: 'You know where they will come out of the trees, and put the Emperor''s whole plunder in the way: carts, bells, bronze doors. The first charge breaks on them.'}
                  - {kind: flag_write, set: [marches_carts_hold]}
                  - {kind: reward, xp: 200}
                else:
                  - kind: skill_check
                    stat: INT
                    dc: 16
                    onPass:
                      - {kind: narrative, msg: 'You chain them wheel to wheel from the stream to the crag. The knights think it unsporting, until the first charge has come and gone and they are all still there to say so.'}
                      - {kind: flag_write, set: [marches_carts_hold]}
                      - {kind: reward, xp: 200}
                    onFail:
                      - {kind: narrative, msg: 'You build it facing the road, and they come out of the wood. You spend the first charge under a cart, being ridden over. Two knights die pulling you out.'}
                      - {kind: damage, amount: 24}
          - id: back
            label: Ask Oliver how he always dies, and what would stop it.
            bits:
              - {kind: narrative, msg: '"A spear in the back, at the very end." You buckle your own backplate on under his surcoat. When the first charge comes you feel the lack of it.'}
              - {kind: damage, amount: 20}
              - {kind: flag_write, set: [marches_oliver_plated]}
              - {kind: reward, xp: 200}
      - {kind: favor, npc: count_oliver, add: 1}
      - {kind: reward, xp: 450}
      - {kind: unlock, quests: [marches_roland_4]}

  - id: marches_roland_4
    title: Montjoie
    arc: The Horn at Roncesvalles
    source: The Song of Roland
    level: 14
    activateNode: roncesvalles_field
    waypointNode: roncesvalles_field
    gate: {questsDone: [marches_roland_3]}
    desc: Four charges have been thrown back. The fifth has a giant in front.
    hint: Hold the gap at Roncesvalles.
    action: Stand in the gap
    bits:
      - kind: choice
        prompt: >-
          It is noon, and dark. The lances are all broken, and
          Oliver has been too busy to draw his sword and is using the stump. Roland is red to the shoulders and perfectly happy.


          The wounded are being carried up to the summit, and someone must hold the gap behind them. The giant Chernuble is
          wading towards it through the horses. Behind him rides the queen's son, a boy with a gilded shield.
        options:
          - id: giant
            label: Cry "Montjoie!" and meet Chernuble.
            bits:
              - kind: combat
                key: marches_chernuble
                onWin:
                  - {kind: narrative, msg: 'He falls across the gap and stops it like a gate. The boy''s horse goes over him, and the boy is dragged up the hill a prisoner. The Archbishop shouts that you are worth four monks.'}
                onLose:
                  - {kind: narrative, msg: 'He beats you into the ground, but it takes him long enough. Roland comes by and divides him to the saddle, then tucks you under one arm and the stunned boy under the other.'}
          - id: slide
            label: Climb the crag, and bring the mountain down into the gap.
            bits:
              - kind: skill_check
                stat: STR
                dc: 18
                onPass:
                  - {kind: narrative, msg: 'One boulder is holding up all the rest. You put your back to the cliff and your feet to the stone. When the dust clears there is some long hair sticking out, and the boy is on your side of the heap, alone.'}
                  - {kind: reward, xp: 1200}
                onFail:
                  - {kind: narrative, msg: 'The mountain goes, and takes you with it. You arrive on top of the boy with the gilded shield, and are both dug out by the Archbishop. The gap will hold for an hour.'}
                  - {kind: damage, amount: 32}
      - kind: if
        when: {flags: [marches_carts_hold]}
        then:
          - {kind: narrative, msg: 'Most summers, sixty men are left by now. Thanks to the carts, some thousands climb the hill, and one of them presses his flask on you.'}
          - {kind: reward, items: [potion_greater]}
      - {kind: reward, xp: 520}
      - {kind: unlock, quests: [marches_roland_5]}

  - id: marches_roland_5
    title: The Olifant
    arc: The Horn at Roncesvalles
    source: The Song of Roland
    level: 14
    npc: bramimonde
    activateNode: ibaneta_stones
    waypointNode: ibaneta_stones
    gate: {questsDone: [marches_roland_4]}
    desc: Roland is ready to blow the horn at last, and the blowing is what kills him.
    hint: Fall back to the four stones of Ibañeta, above Roncesvalles.
    action: Go to Roland under the pine
    bits:
      - kind: choice
        prompt: >-
          Roland has counted the dead, and is weeping. "I will sound it now," he says.


          "Now it is only shame," says Oliver. Then, to you: "No weapon touches him. It is the horn. The army is so far off
          that he bursts his temples to reach it."


          The prisoner, Prince Jurfaleu, sits against a stone, trying to look older. Below, the whole host of Saragossa is
          forming for the last time. Roland wipes the ivory mouthpiece on his sleeve.
        options:
          - id: song
            label: Let him blow. Stand over him to the end.
            bits:
              - {kind: narrative, msg: 'Thirty leagues off, the Emperor lifts his head. Roland tries to break his sword on the marble, and cannot, and flings it away over the mountains. He lies down facing Spain and holds up his right glove. Somebody very bright stoops and takes it.'}
              - kind: if
                when: {flags: [marches_oliver_plated]}
                then:
                  - {kind: narrative, msg: 'The spear has skidded off Oliver''s back, and for once he lives to see it. "Oh," he says. "So that is what it is for." He returns your backplate and walks down into the lances. The prince is ridden over by his own side.'}
                else:
                  - {kind: narrative, msg: 'The last charge has brought Oliver his usual spear, and trampled the prince. You keep the crows off them all until the trumpets of France come up the pass.'}
              - {kind: flag_write, set: [marches_roland_fell]}
          - id: take
            label: Take the horn out of his hands, and blow it yourself.
            bits:
              - kind: if
                when: {flags: [marches_rolands_boon]}
                then:
                  - {kind: narrative, msg: 'You hold out your hand, as his horn-bearer, and he has passed it over before he thinks. The note takes the skin off your throat. The Emperor, hearing a call so unlike his nephew''s, knows that something is terribly wrong, and comes at a gallop.'}
                else:
                  - {kind: narrative, msg: 'It takes you, Oliver and the Archbishop, and he breaks your ribs. You blow with what is left. It is a wretched, frightened noise, such as anybody might make, and the whole army of France turns round in the road.'}
                  - {kind: damage, amount: 28}
              - kind: if
                when: {flags: [marches_ganelon_obliged]}
                then:
                  - {kind: narrative, msg: 'Ganelon always tells the Emperor that Roland is only hunting hares. This time, you hear later, he says, "That is my groom," and confesses.'}
                  - {kind: reward, xp: 150}
              - {kind: narrative, msg: 'Saragossa scatters, prince and all. Roland is found sitting on a stone, rescued, without a scratch. He cannot look at anyone.'}
              - {kind: flag_write, set: [marches_roland_lived]}
          - id: veil
            label: Tie the queen's veil to a lance, and walk her son down the hill.
            when: {flags: [marches_queens_veil]}
            why: You have no token that Saragossa would stop for.
            bits:
              - {kind: narrative, msg: 'You are within bowshot when a woman on a mule rides out across the front of the host, telling each emir by name what she thinks of him. Lance by lance, they ground arms. Roland stands with the horn an inch from his lips, and at last lowers it.'}
              - {kind: flag_write, set: [marches_pass_truce]}
              - {kind: reward, xp: 200}
      - {kind: item_remove, name: marches_veil}
      - {kind: favor, npc: bramimonde, add: 1}
      - {kind: narrative, msg: 'The Emperor, when he comes, gives you a share of Ganelon''s ten mules. In the grass you find a splinter from the rim of the horn.'}
      - {kind: reward, xp: 650, gold: 600, items: [marches_olifant_chip]}

epilogues:
  - id: marches_roland_end
    title: The Rearguard
    passages:
      - {flag: marches_roland_fell, text: 'The army comes by Pamplona the next summer, and the next. But Oliver has stopped arguing. He rides up to the pass beside his friend, talking of other things, and the song gains a verse about a stranger in the gap.'}
      - {flag: marches_roland_lived, text: 'The army goes home to France and does not come again. Roland marries Aude, grows stout, and never forgives you. Each year Oliver sends you a cheese, with his age written on the rind.'}
      - {flag: marches_pass_truce, text: 'Both armies go home, and the Navarrese are left with a great many onions. There is no song. Prince Jurfaleu lives to write a useful book on irrigation, and dedicates it to his mother.'}
