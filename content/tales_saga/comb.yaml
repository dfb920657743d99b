places:
  - id: kakisalmi_shore
    label: Käkisalmi
    town: Käkisalmi
    terrain: village
    r: 8
    c: 210
    desc: A log town on Lake Ladoga, loud with cuckoos.
    text: >-
      The river comes into Ladoga past a timber fort and a row of salmon traps. Any house will give you a bath and a bench
      to lie on. The best kept stands by itself on a point, with a rowan at the gate. Its woodpile has been stacked by an
      old woman, though there is a young man's sledge in the shed.
    textVariants:
      - {flag: saga_lemmin_whole, text: 'The sledge is gone from the house on the point, and three fathers from across the lake are waiting at the gate with cudgels. Indoors a comb has been stuck back in the wall. A copper rake lies along the eaves, kept oiled.'}
      - {flag: saga_lemmin_tame, text: 'At the house on the point a handsome man is stacking wood, very evenly. The girls of Käkisalmi go by in their best ribbons, and he wishes them good day. His mother watches from the window, with one hand closed in her apron pocket.'}
      - {flag: saga_lemmin_sung, text: 'A blind man in a wet hat has the warm end of the bench at the house on the point. Whenever the son of the house boasts, he says what really happened.'}
    sleep: true
    sleepCost: 5
    board: true
  - id: rautjarvi_forge
    label: The Forge at Iron Lake
    town: Rautjärvi
    terrain: camp
    r: 8
    c: 209
    desc: A smithy on a bog, where iron is dredged up and taught manners.
    text: >-
      Ore is fished out of this lake in lumps like dirty pennies, and cooked on the shore. The smith learned from Ilmarinen,
      who hammered out the sky, and he points out the places in it that he was allowed to hold. Before each heat he reminds the iron of its promise not to bite.
  - id: metsola_pasture
    label: The Edge of Metsola
    town: Metsola
    terrain: camp
    r: 7
    c: 209
    desc: A clearing between the last cow and the forest king's country.
    text: >-
      Thin cattle graze among burnt stumps, and the herdsman's seat is in the only puddle. Beyond it begins Metsola, where the
      spruces wear silver belts and the bear is addressed as Honey-Paw, to be safe. Every flower along the border is leaning
      under a bee, and the whole wood hums on one low note.
  - id: tuonela_rapids
    label: The Rapids of Tuonela
    town: Imatra
    terrain: crypt
    r: 8
    c: 208
    desc: The river of the dead, where it comes nearest to the road.
    text: >-
      A whole lake goes through a cleft twenty paces wide, and the water is black even where it foams. There are scythe blades
      in it, and needles. On the other bank a short girl is doing the washing of the dead. In the pool below the fall one
      swan goes round and round, singing, with its neck quite straight.

vendors:
  - {id: saga_kakisalmi_bath, name: The Bath-Wife's Shelf, node: kakisalmi_shore, greeting: '"This for the outside, this for the inside, and this to throw."', stock: [{item: potion_minor}, {item: potion}, {item: flashbang}]}

people:
  - id: lemminkainens_mother
    name: Lemminkäinen's Mother
    occupation: Who told him not to go
    node: kakisalmi_shore
    desc: A small, wide woman with her skirts already kilted for walking.
    impartial:
      - '"Have you eaten? Have you a mother? Does she know where you are?"'
      - '"I said there were wizards on that road, I said there were stakes with heads on. He was doing his hair."'
    questActive:
      - '"I have run the swamps as a wolf, I have swum the sounds as an otter. Do not tell me to sit down."'
      - '"I made him once out of less than that."'
    friendly:
      - '"He was born with a curl on his forehead, and the midwife blushed."'
      - '"Take the mittens. Take the other mittens, to go over them."'
    dearFriend:
      - '"Leave me a comb of yours, child. I have room on the wall."'
      - '"I have had every piece of him in my apron. He has his father''s liver."'
    once:
      - {id: lemmin_mother_meets, text: '"You have long legs and nothing to do," says an old woman. "I had a name, but for years now I have been Lemminkäinen''s mother. Come in."'}
      - {id: lemmin_mother_tame, when: {flags: [saga_lemmin_tame]}, text: '"He is a good son. He is never late." She opens her hand a crack, and it lights her face. "It keeps trying to get out of the window."'}
      - {id: lemmin_mother_whole, when: {flags: [saga_lemmin_whole]}, text: '"Gone to a wedding. Not invited." She bites off her thread. "I could hear him singing right across the lake."'}
  - id: wet_hat
    name: Wet-Hat
    occupation: Blind cowherd
    node: metsola_pasture
    when: {notFlags: [saga_lemmin_sung]}
    desc: An old man with a bad past, under a hat that has never dried.
    impartial:
      - '"Step round me. Everyone does."'
      - '"That''s Strawberry, that''s Sunday, that''s the one who kicks. They know who I am."'
    questActive:
      - '"Back again? I must be getting important."'
      - '"Cowbane''s a poor weed. Hollow. You''d not think it would go through a man."'
    friendly:
      - '"I did wicked things, it''s true. But that was when I was young, and somebody."'
      - '"You might describe the sunset. Don''t flatter it."'
    dearFriend:
      - '"I''d have liked to be a stone. I''d have been a good stone, with the others."'
      - '"Have the dry side of the stump. I''ve been keeping the cows off it."'
    once:
      - {id: wet_hat_meets, text: '"Wet-Hat," says the heap in the puddle. "You needn''t remember it."'}
      - {id: wet_hat_after, when: {flagsAny: [saga_lemmin_whole, saga_lemmin_tame]}, text: '"Up and about, is he? Did he ask who did it?" He waits. "No."'}

quests:
  - id: saga_comb_1
    title: Blood on the Comb
    arc: The Copper Rake
    source: The Kalevala
    level: 7
    npc: lemminkainens_mother
    activateNode: kakisalmi_shore
    waypointNode: kakisalmi_shore
    gate: {levelMin: 4}
    desc: Lemminkäinen, the handsomest fool in Karelia, went off to shoot the swan on the river of the dead. He said that if he came to harm his comb would bleed.
    hint: Call at the house on the point, at Käkisalmi.
    action: Look at the comb
    rumor: An old woman at Käkisalmi has been asking the trees if they have seen her son, and is now ready to try people.
    bits:
      - kind: choice
        prompt: >-
          The comb is stuck in the wall, dripping into a bowl. She has emptied the bowl twice.


          "My son Lemminkäinen wanted a bride in the North, and the price was one swan from Death's own river. I asked the pine where he is, and it said
          it had troubles of its own, being firewood. I asked the road, and it said it was walked on all day. I asked the moon.
          That leaves the sun, who sees everything, and I have no voice left. You ask."
        options:
          - id: hail
            label: Climb on the roof and hail the sun, with all its titles.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 13
                onPass:
                  - {kind: narrative, msg: 'It comes down and sits on a crooked birch. "In Tuonela''s rapids, in eight pieces," it says. "Death''s son did the chopping, but a cowherd did the killing. If you go there, call me. I can make that family very drowsy."'}
                  - {kind: flag_write, set: [saga_sun_friend]}
                onFail:
                  - {kind: narrative, msg: 'You leave out a title. "Tuonela rapids, eight pieces, ask the cowherd," snaps the sun, and gives you one look, which takes the skin off your nose.'}
                  - {kind: damage, amount: 8}
          - id: road
            label: Try the road again, and this time hear out its troubles.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: 'It lists every cart. Then it says that he walked down it to Tuonela rapids, with a cowherd behind him, and is in the water in eight pieces. Having been listened to, it also mentions a purse in its ditch.'}
              - {kind: reward, gold: 60}
      - {kind: narrative, msg: 'She sits for as long as it takes to lace her shoes. "Eight," she says. "Then I need a rake, I need honey, and I need to know what made the wound. Go."'}
      - {kind: favor, npc: lemminkainens_mother, add: 1}
      - {kind: reward, xp: 120}
      - {kind: unlock, quests: [saga_comb_2, saga_comb_3, saga_comb_4]}
  - id: saga_comb_2
    title: A Hundred Fathoms in the Tooth
    arc: The Copper Rake
    source: The Kalevala
    level: 7
    activateNode: rautjarvi_forge
    waypointNode: rautjarvi_forge
    gate: {questsDone: [saga_comb_1]}
    desc: The river of the dead is deep, and she means to drag it.
    hint: Have a rake made at Iron Lake, one step west of Käkisalmi.
    action: Order the rake
    bits:
      - kind: choice
        prompt: >-
          "Teeth a hundred fathoms," the smith repeats. "Handle five hundred, in copper. For Lemminkäinen." He looks across the yard at his three daughters,
          who are all crying, and have each just found out why the others are.


          "I'll make it, for his mother's sake. But I have no copper to spare for that man, and no one to work the bellows."
        options:
          - id: pay
            label: Buy up every kettle in the parish.
            bits:
              - {kind: cost, gold: 90}
              - {kind: narrative, msg: 'He sings the handle out longer and longer, until the far end is in another district. It smells faintly of soup. Nothing in that river will slip through it.'}
              - {kind: flag_write, set: [saga_rake_fine]}
          - id: bellows
            label: Take the bellows, and blow until bog iron will do.
            bits:
              - kind: skill_check
                stat: CON
                dc: 14
                onPass:
                  - {kind: narrative, msg: 'The fire offers up a crossbow, a boat and a heifer, and he pushes each of them back. At last it gives a rake, red as copper and close as a nit comb.'}
                  - {kind: flag_write, set: [saga_rake_fine]}
                onFail:
                  - {kind: narrative, msg: 'You faint against the hearth, and the heat drops. The rake comes out long enough, but with a gap in its teeth that a pike could swim through. "So had he," says the smith.'}
                  - {kind: damage, amount: 10}
      - {kind: reward, xp: 150}
      - {kind: if, when: {questsDone: [saga_comb_3, saga_comb_4]}, then: [{kind: unlock, quests: [saga_comb_5]}]}
  - id: saga_comb_3
    title: The One He Left Out
    arc: The Copper Rake
    source: The Kalevala
    level: 7
    npc: wet_hat
    activateNode: metsola_pasture
    waypointNode: metsola_pasture
    gate: {questsDone: [saga_comb_1]}
    desc: No wound can be closed until the healer can sing where it came from. The cowherd knows.
    hint: Find the blind cowherd at the edge of Metsola, north of Iron Lake.
    action: Question the cowherd
    bits:
      - kind: choice
        prompt: >-
          "Lemminkäinen came into our hall and sang spells," says Wet-Hat. "He sang stone gloves on the wizards, stone hats on the swordsmen. He sang
          every man there into a lake or a waterfall. Every man but one. I said, what about me? And he said I was too wretched to be worth the breath."


          Water runs off the brim. "So I waited for him by the river. You want to know what with. Why should I tell you?"
        options:
          - id: curse
            label: Curse him properly, from hat to heel, as an enemy deserves.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'You wish him under the rapids, you wish him inside a pike. He listens with his face lifted. "A cowbane stalk," he says huskily, "with a water snake in it. I might come and watch. Do the pike again."'}
              - {kind: flag_write, set: [saga_wet_hat_comes]}
              - {kind: favor, npc: wet_hat, add: 1}
          - id: search
            label: Go through his things. He can hardly see you do it.
            bits:
              - {kind: narrative, msg: 'In his bundle is a hollow stalk of cowbane, and you put your eye to it. The snake that killed him is still inside.'}
              - kind: combat
                key: saga_reed_snake
                onWin: [{kind: narrative, msg: 'You pin it with a forked stick, and it gasps out its whole pedigree, back to an ogress who spat on the water. That is all a healer needs.'}]
                onLose: [{kind: narrative, msg: 'Wet-Hat has to sing the venom out of you, grumbling, and so you hear the snake''s begetting from beginning to end.'}]
      - {kind: favor, npc: wet_hat, add: 1}
      - {kind: reward, xp: 170}
      - {kind: if, when: {questsDone: [saga_comb_2, saga_comb_4]}, then: [{kind: unlock, quests: [saga_comb_5]}]}
  - id: saga_comb_4
    title: Over Nine Seas
    arc: The Copper Rake
    source: The Kalevala
    level: 7
    activateNode: metsola_pasture
    waypointNode: metsola_pasture
    gate: {questsDone: [saga_comb_1]}
    desc: Common honey will stick a man together. To make him speak takes the kind that is kept in the Creator's cellar.
    hint: Send a bee for honey, from the edge of Metsola, north of Iron Lake.
    action: Address the bee
    bits:
      - kind: choice
        prompt: >-
          The bee hears you out from the top of a clover. She has been to the forest for people, she says, and once over nine seas,
          for a burn. But the Creator's cellar is above the moon and behind the shoulders of the Great Bear, and she would be
          coming back with a hundred horns of it under her arms.


          "I am a small person," she says. "I should want either a very good start or very good directions."
        options:
          - id: climb
            label: Carry her to the top of the tallest spruce in Metsola, and throw.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 14
                onPass: [{kind: narrative, msg: 'You let the tree bend and whip back. She goes up with a noise like a plucked string, and returns before you are down, so laden that she has to walk. There is a horn over, for you.'}, {kind: reward, items: [potion_greater]}]
                onFail: [{kind: narrative, msg: 'She goes up and you go down, by way of every branch. She brings back just enough, and you have to lie there and smell it.'}, {kind: damage, amount: 12}]
          - id: stars
            label: Lie in the grass until the stars show, and plot her a course.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'She dances it back to you until she has it right. Long afterwards a spark comes down past the Bear''s tail. She says that nobody was in, and that the pots up there are labelled with hurts that have not happened yet.'}
      - {kind: reward, xp: 150}
      - {kind: if, when: {questsDone: [saga_comb_2, saga_comb_3]}, then: [{kind: unlock, quests: [saga_comb_5]}]}
  - id: saga_comb_5
    title: Flesh to Flesh and Bone to Bone
    arc: The Copper Rake
    source: The Kalevala
    level: 7
    npc: lemminkainens_mother
    activateNode: tuonela_rapids
    waypointNode: tuonela_rapids
    gate: {questsDone: [saga_comb_2, saga_comb_3, saga_comb_4]}
    desc: She has her rake, her honey and the name of the wound.
    hint: Meet her at the Rapids of Tuonela, two steps west of Käkisalmi.
    action: Hold her shawl
    bits:
      - kind: choice
        prompt: >-
          She wades in to the waist, and rakes with the stream and rakes across it. She gets a shirt. She gets a stocking. She gets a hand,
          and tucks it into her apron and goes on.


          On the far bank a door opens in the ground. Death's son comes out in a red cap, wiping a cleaver, and sees somebody undoing his work.
        options:
          - id: fight
            label: Meet him on the stepping stones.
            bits:
              - kind: combat
                key: saga_tuonis_son
                onWin: [{kind: narrative, msg: 'He goes over the fall with his cap following. "Ribs," she says, not looking up.'}]
                onLose: [{kind: narrative, msg: 'He knocks you into the rapids and goes in to his dinner. Presently copper teeth close round you. "Not mine," she says, but she lands you.'}]
          - id: sun
            label: Call in the sun's promise.
            when: {flags: [saga_sun_friend]}
            why: The sun has made you no offer.
            bits:
              - {kind: narrative, msg: 'It shines hot for a moment, and then sweltering, and then with its whole heart. He sits down to loosen his boots. Soon all Tuonela is snoring, with its feet sticking out.'}
              - {kind: reward, xp: 150}
      - kind: if
        when: {flags: [saga_rake_fine]}
        then: [{kind: narrative, msg: 'The rake misses nothing. A raven advises her to throw it all back and let it be a cod, and she begins laying it out on her shawl.'}]
        else: [{kind: narrative, msg: 'The small bones keep slipping through, and you have to grope for them among the needles. One toe is never found.'}, {kind: damage, amount: 8}]
      - kind: choice
        prompt: >-
          She fits flesh to flesh and knits vein to vein, sings the snake back to its beginning, and spreads the honey. He lies there with the curl on his forehead. But there is a piece left over, hot and bright, the size of a bean, which keeps
          hopping towards the swan.


          "That is what makes him go," she says. "He would wake without it. He would stay at home and bury me." Her hands have begun to shake at last. "You say."
        options:
          - id: whole
            label: Put it back. It is his.
            bits:
              - {kind: narrative, msg: '"I have slept a long time," says Lemminkäinen. "You would have slept longer," says his mother. He kisses her, winks at you, and asks if anybody has seen his crossbow. She hits him with the stocking, and laughs until she has to be held up.'}
              - {kind: flag_write, set: [saga_lemmin_whole]}
          - id: tame
            label: Leave it out. She has earned a quiet old age.
            bits:
              - {kind: narrative, msg: 'He wakes, and thanks you both, and says that it looks like rain. The swan sails by within a yard of him. He carries the rake home for her, and she keeps glancing up at him, waiting for him to say something dreadful.'}
              - {kind: flag_write, set: [saga_lemmin_tame]}
          - id: herdsman
            label: Put it back, but let Wet-Hat be the one to do it.
            when: {flags: [saga_wet_hat_comes]}
            why: The cowherd has stayed with his cows.
            bits:
              - {kind: narrative, msg: 'It goes in with a wet thumbprint on it. Lemminkäinen opens his eyes and, for the first time in his life, looks at somebody else. "You killed me? With a weed?" He is deeply impressed. He starts on a song about it, and Wet-Hat corrects the second line.'}
              - {kind: flag_write, set: [saga_lemmin_sung]}
      - {kind: favor, npc: lemminkainens_mother, add: 1}
      - {kind: reward, xp: 250, gold: 100, items: [saga_honey_horn]}

monsters:
  - {id: saga_reed_snake, name: The Snake in the Cowbane, desc: 'It is much longer than the stalk that it lives in, and has been through a hero once already.', shape: serpent, tier: hard, ac: 15, hp: 104, atk: 11, dmgCount: 2, dmgDie: 8, dmgFlat: 11, trophy: {name: Hollow Fang, sell: 22}}
  - {id: saga_tuonis_son, name: Tuoni's Son, desc: 'Death''s boy, who has iron fingertips and does the jointing.', shape: brawler, tier: hard, ac: 15, hp: 113, atk: 10, dmgCount: 2, dmgDie: 8, dmgFlat: 9, trophy: {name: Cap That Was Not Always Red, sell: 27}}

items:
  - {id: saga_honey_horn, name: The Bee's Last Horn, type: keepsake, desc: 'No bigger than a thorn, and never quite empty. Any medicine is the better for being stirred with it.', effects: [{effect: potion_bonus, base: 2}]}

epilogues:
  - id: saga_comb_end
    title: The Copper Rake
    passages:
      - {flag: saga_lemmin_whole, text: 'Lemminkäinen is killed twice more. His mother gets the work down to an afternoon.'}
      - {flag: saga_lemmin_tame, text: 'Lemminkäinen becomes a churchwarden. On her deathbed his mother drops something into his beer, and he misses the funeral.'}
      - {flag: saga_lemmin_sung, text: 'The song of Wet-Hat is sung in Karelia for five hundred years, by two men holding hands, of whom one interrupts.'}
