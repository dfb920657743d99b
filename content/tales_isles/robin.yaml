places:
  - id: york_bootham
    label: York
    town: York
    terrain: city
    r: 16
    c: 178
    sleep: true
    sleepCost: 8
    board: true
    desc: The capital of the North, with the Minster in scaffolding.
    text: >-
      The walls are white, the river is brown, and the butchers' upper storeys lean so close that they share a cat. Each
      guild keeps its pageant wagon in a shed, so that you come round corners upon Hell Mouth or the Ark. Outside Bootham Bar
      stands a second set of walls, rather better kept, belonging to Saint Mary's Abbey.
  - id: barnsdale
    label: Barnsdale
    terrain: camp
    r: 16
    c: 178
    desc: A wooded dip in the Great North Road, where travellers are asked to dinner.
    text: >-
      The road goes down into oak woods, and carters begin to whistle, to show that they are poor. Off to the left, under a
      great tree, a table is laid with swans, pheasants and the King's venison. There is a small altar to Our Lady, with
      fresh flowers. Many of the bushes are wearing boots.
    textVariants:
      - flag: isles_robin_outlawed
        text: 'There is a new hut under the great tree, with a coat of arms over the door. A knight in Lincoln green is learning to shoot, and the bushes have moved round behind him.'
  - id: st_marys_york
    label: Saint Mary's Abbey
    terrain: temple
    r: 16
    c: 178
    desc: The richest house in the North, which lends on land.
    text: >-
      The Abbot dines in a hall with glass in every window. On its end wall is painted a map of Yorkshire and Lancashire,
      where the manors that have fallen to the abbey for debt are picked out in gold leaf. A lay brother is up a ladder with
      the pot, waiting beside a small green patch marked Verysdale.
    textVariants:
      - flag: isles_robin_quit
        text: 'The ladder has been put away, and Verysdale is still green on the Abbot''s map. He cannot think why Sir Richard''s coins look so familiar.'
      - flag: isles_robin_shamed
        text: 'The King''s visitors are in the Abbot''s chair, going through his bonds. The lay brother is up his ladder with a scraper, taking off the gold a manor at a time.'
      - flag: isles_robin_outlawed
        text: 'Verysdale has been gilded on the Abbot''s map. There is an arrow in it, too high to reach, and a pane out of the window opposite.'
  - id: nottingham
    label: Nottingham
    town: Nottingham
    terrain: city
    r: 17
    c: 178
    sleep: true
    sleepCost: 6
    board: true
    desc: A castle on a rock, and a Sheriff who does not sleep well.
    text: >-
      The town is dug into soft yellow stone, and the inn goes back so far that its last room is under the castle well. The
      Sheriff's house has new locks, new bars and a new dog, and a card in the kitchen window asking for staff.

people:
  - id: robin_hood
    name: Robin Hood
    occupation: Outlaw
    node: barnsdale
    desc: A yeoman of middle height, leaning on a tree. He hears three masses before dinner, and has beautiful manners.
    impartial:
      - '"We rob no ploughman, and no company with a woman in it. Bishops we take as they come."'
      - '"How much have you got? Think before you answer."'
    questActive:
      - '"Our Lady never failed me yet. She is sometimes late, having so much to see to."'
      - '"In at the door, out with the goods, and thank the porter."'
    friendly:
      - '"John measures cloth with his bow, and adds three feet at every handful. It is why we are always short."'
      - '"I was a year at court once. I spent all I had, and could not hear a single bird."'
    dearFriend:
      - '"Blow three times, wherever you are. I may not come, but I shall be very much upset."'
      - He puts back his hood to you, which he does not do for earls.
    once:
      - {id: meet, text: '"Welcome to the greenwood! Robin Hood. I never dine without a guest, and I have been fasting since noon, so I am more glad of you than I can say."'}
      - {id: quit, when: {flags: [isles_robin_quit]}, text: '"Sir Richard has sent a hundred bows, with peacock feathers on the arrows. We dare not shoot them. We take them out and look."'}
      - {id: out, when: {flags: [isles_robin_outlawed]}, text: '"I pledged Our Lady''s word for that land. I have told her that we are only holding it over."'}
  - id: richard_at_the_lee
    name: Sir Richard at the Lee
    occupation: Knight
    node: barnsdale
    desc: His hood hangs in his eyes, and he rides with one foot out of the stirrup.
    impartial:
      - '"My people have been knights for a hundred winters. It does not seem to be a thing that one can sell."'
      - '"Pray do not get up. I am not staying anywhere."'
    questActive:
      - '"I had thought of going to Calvary, afterwards. I understand that it is cheap, once one is there."'
      - '"While I was rich I could hardly get down the street for friends. They have all had such colds."'
    friendly:
      - '"My boy killed a knight of Lancaster at a joust, and it took everything to save his neck. I would spend it again. He has such a nice seat on a horse."'
      - '"I stopped a wrestling match once, to see fair play for a stranger. It made me dreadfully late."'
    dearFriend:
      - '"Whatever roof I have, there are twelve days'' dinners under it for you, and no questions from the Sheriff."'
      - He has both feet in the stirrups, and points this out.
    once:
      - {id: meet, when: {not: {questsDone: [isles_robin_5]}}, text: '"Richard at the Lee, of Verysdale until tomorrow. Pardon my appearance. I had meant to dine at Doncaster, on a bun."'}
      - {id: shamed, when: {flags: [isles_robin_shamed]}, text: '"I ride over most weeks, to be thanked by people who have got their farms back. I tell them that I only knelt."'}

vendors:
  - id: isles_york_spicer
    name: The Spicer in Stonegate
    node: york_bootham
    greeting: '"Tha can look for nowt. Sniffing''s a farthing."'
    stock: [{item: potion_minor}, {item: potion}, {item: potion_greater, limit: 2}, {item: kite_shield}]
  - id: isles_nottingham_potter
    name: The Potter's Cart
    node: nottingham
    greeting: '"It is my own cart, and I am the real potter. I lent it once, and have never heard the end."'
    stock: [{item: potion_minor}, {item: potion}, {item: flashbang}]

monsters:
  - id: isles_sheriffs_cook
    name: The Sheriff's Cook
    desc: A stout man and a bold, with a spit. He has been longing for somebody to come into his kitchen.
    shape: brawler
    tier: hard
    ac: 14
    hp: 85
    atk: 9
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 6
    trophy: {name: Dented Basting Ladle, sell: 24}
  - id: isles_cellarers_sergeant
    name: The Cellarer's Sergeant
    desc: Of fifty-two men in the escort, the one who did not run. He is paid by the year.
    shape: soldier
    tier: hard
    ac: 15
    hp: 78
    atk: 9
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 6
    trophy: {name: Abbey Livery Badge, sell: 26}

items:
  - {id: isles_lincoln_green, name: Three Yards of Lincoln Green, type: keepsake, desc: 'Measured by Little John, and so nearer five.', effects: [{effect: stealth, base: 1}]}

quests:
  - id: isles_robin_1
    title: A Guest for Dinner
    arc: Our Lady's Surety
    source: A Gest of Robyn Hode
    level: 7
    npc: robin_hood
    activateNode: barnsdale
    waypointNode: barnsdale
    gate: {levelMin: 4}
    rumor: Travellers through Barnsdale, south of York, are being made to stay to dinner. It is an excellent dinner, and there is a bill.
    desc: Robin Hood has promised a ruined knight four hundred pounds, and has not got it.
    hint: Walk through Barnsdale, outside York, looking hungry.
    action: Accept a pressing invitation
    bits:
      - kind: choice
        prompt: >-
          Robin Hood's guests pay by a rule: say truly what you carry, and keep it. The other guest, Sir Richard, says ten
          shillings, and it is so. He owes the Abbot of Saint Mary's four hundred pounds by tomorrow's sunset, or loses his
          land, and has nobody to stand surety for a loan but the Virgin Mary. "The best in England!" cries Robin. "Lend it
          him." Little John whispers that the chest is empty. "Then she will be sending it. And you, friend: what is in your
          purse?"
        options:
          - id: truth
            label: Tell him to the penny, and put thirty on the cloth for the knight.
            bits:
              - {kind: cost, gold: 30}
              - {kind: narrative, msg: 'Robin uncovers his head. "She has sent us a partner." There are two places to get the rest: the Sheriff''s plate at Nottingham, and the abbey''s own Cellarer, who leaves York today with the rents. He gives you his spare horn.'}
              - {kind: flag_write, set: [isles_robin_horn]}
              - {kind: reward, xp: 60}
          - id: lie
            label: Say fourpence, with the rest in your boot.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 14
                onPass:
                  - {kind: narrative, msg: 'Little John finds fourpence, and apologises. "You clink when you walk," Robin says later, "but what a face! I need it. Fetch me the Sheriff''s plate from Nottingham, and the rents that the abbey''s Cellarer is taking out of York."'}
                  - {kind: reward, xp: 70}
                onFail:
                  - {kind: narrative, msg: 'Little John holds you up by the ankles. The forfeit is a buffet from Robin, who rolls up his sleeve for it. You may keep your money if you fetch the Sheriff''s plate from Nottingham, and the abbey''s rents from the York road.'}
                  - {kind: damage, amount: 9}
      - {kind: favor, npc: robin_hood, add: 1}
      - {kind: reward, xp: 120}
      - {kind: unlock, quests: [isles_robin_2, isles_robin_3]}

  - id: isles_robin_2
    title: Reynold Greenleaf
    arc: Our Lady's Surety
    source: A Gest of Robyn Hode
    level: 7
    activateNode: nottingham
    waypointNode: nottingham
    gate: {questsDone: [isles_robin_1]}
    desc: The Sheriff of Nottingham has two hundred pounds in silver dishes, and is short of servants.
    hint: Take a place in the Sheriff's house at Nottingham, a step south of Barnsdale.
    action: Apply at the kitchen door
    bits:
      - kind: choice
        prompt: >-
          You give the name Reynold Greenleaf, which Little John once used here, and are hired. The Sheriff
          is out hunting. His plate is in a closet behind the kitchen, and the key hangs on the belt of the cook, who is built
          like an oven. "New, are you?" he says. "I've been here nine years, and never had a thank-you or a decent fight.
          Touch that door and I'll have one of them."
        options:
          - id: cook
            label: Touch the door.
            bits:
              - kind: combat
                key: isles_sheriffs_cook
                spar: true
                onWin:
                  - {kind: narrative, msg: 'You go twice round the yard and through the dairy. "Best I ever had," he gasps. "Is there a place for a cook where you come from?" He fetches the plate himself, down to the spoons.'}
                onLose:
                  - {kind: narrative, msg: 'He brings you round with brandy and a slice of doe. By the second bottle he has decided to turn outlaw, and is packing the Sheriff''s silver in a flour sack.'}
              - {kind: flag_write, set: [isles_robin_cook]}
          - id: hart
            label: Lure the Sheriff into the forest with news of a green stag.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 13
                onPass:
                  - {kind: narrative, msg: 'He gallops after you all the way to the green stag, which is Robin, who asks him to supper. After an hour on the ground in his shirt, he writes home for the plate to be sent.'}
                  - {kind: reward, xp: 90}
                onFail:
                  - {kind: narrative, msg: '"Greenleaf?" he says. "Again?" You are hunted for six miles with the whole household after you, cook included. Little John, finding the house empty, takes the closet door off and strolls home with the contents.'}
                  - {kind: damage, amount: 11}
      - {kind: flag_write, set: [isles_robin_plate]}
      - {kind: reward, xp: 150}
      - {kind: if, when: {flags: [isles_robin_rents]}, then: [{kind: unlock, quests: [isles_robin_4]}]}

  - id: isles_robin_3
    title: Twenty Marks
    arc: Our Lady's Surety
    source: A Gest of Robyn Hode
    level: 7
    npc: robin_hood
    activateNode: barnsdale
    waypointNode: barnsdale
    gate: {questsDone: [isles_robin_1]}
    desc: The High Cellarer of Saint Mary's is on the road with seven packhorses.
    hint: Lie in wait beside the road through Barnsdale.
    action: Stop the Cellarer
    bits:
      - kind: choice
        prompt: >-
          Here comes the abbey's Cellarer with the rents, and fifty-two guards. The bushes bend their bows, and there is one
          guard. "From Saint Mary's?" says Robin joyfully. "Then you are Our Lady's servant, and have brought my money! How
          much has she sent?" The Cellarer swears that he has twenty marks in the world. His packhorses are standing with
          their legs apart, and the guard has planted himself in front of them.
        options:
          - id: sergeant
            label: Move the guard, and spread a cloak for the counting.
            bits:
              - kind: combat
                key: isles_cellarers_sergeant
                onWin:
                  - {kind: narrative, msg: 'The coffers hold three hundred pounds. The Cellarer is left his twenty marks, since those are all that he owns, and Robin desires him to thank his mistress for being so prompt.'}
                onLose:
                  - {kind: narrative, msg: 'He is still hitting you when he notices that the horses have been led away behind him, with three hundred pounds on their backs.'}
          - id: saddle
            label: Help the Cellarer down, and find out why he is sitting so carefully.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 13
                onPass:
                  - {kind: narrative, msg: 'Under the saddle is a letter, and he gives up three hundred pounds without a murmur while you read it. The Abbot has bought the Chief Justice, and sold Sir Richard''s land already. It is dated last week.'}
                  - {kind: reward, xp: 90}
                onFail:
                  - {kind: narrative, msg: 'His mule kicks you into the ditch, saddle and all, and the guard laughs until he is sat on. With three hundred pounds comes a muddy letter: the Abbot has bought the Chief Justice, and sold Sir Richard''s land a week early.'}
                  - {kind: damage, amount: 10}
              - {kind: flag_write, set: [isles_robin_letter]}
      - {kind: flag_write, set: [isles_robin_rents]}
      - {kind: favor, npc: robin_hood, add: 1}
      - {kind: reward, xp: 150}
      - {kind: if, when: {flags: [isles_robin_plate]}, then: [{kind: unlock, quests: [isles_robin_4]}]}

  - id: isles_robin_4
    title: Bootham Bar
    arc: Our Lady's Surety
    source: A Gest of Robyn Hode
    level: 7
    npc: richard_at_the_lee
    activateNode: york_bootham
    waypointNode: york_bootham
    gate: {questsDone: [isles_robin_2, isles_robin_3]}
    desc: The money is raised. Now it has to be got to the Abbot, who would much rather not have it.
    hint: Bring Sir Richard and the silver through York before sunset.
    action: Join the queue at the gate
    bits:
      - kind: choice
        prompt: >-
          The land is worth far more than the debt, so the Abbot has put men on the gate to search everyone, slowly, until
          the sun is down. It is already on the Minster roof. You have a cart with the abbey's rents in it and the Sheriff's
          crest on every dish, and Sir Richard, who says that if he is asked he will of course have to tell them.
        options:
          - id: pies
            label: Have the cook put a crust on it, and deliver the Abbot's supper.
            when: {flags: [isles_robin_cook]}
            why: The Sheriff's cook did not come over to you.
            bits:
              - {kind: narrative, msg: 'It makes twelve pies, each needing two men. The guards carry them in for you, remarking that the old man does himself well. Asked about the filling, Sir Richard says truthfully that it is very rich.'}
              - {kind: reward, xp: 90}
          - id: horn
            label: Blow Robin's horn.
            when: {flags: [isles_robin_horn]}
            why: Robin did not give you a horn.
            bits:
              - {kind: narrative, msg: 'Seven score men in green stand up along the far side of the river and bow. Every guard in York runs to the wall to be shot at. You lead the cart through an empty gate, under a sky full of beautifully aimed misses.'}
              - {kind: reward, xp: 90}
          - id: wagon
            label: Borrow the Goldsmiths' pageant wagon, and go in as the Three Kings.
            bits:
              - kind: skill_check
                stat: INT
                dc: 13
                onPass:
                  - {kind: narrative, msg: 'You heap the treasure in plain sight, and remember enough of the verse to be tedious. A guard raps a dish, and says that you can always tell tin. Sir Richard makes a very moving Melchior.'}
                  - {kind: reward, xp: 70}
                onFail:
                  - {kind: narrative, msg: 'It is the wrong shed. You enter York in Hell Mouth, downhill, with no brake, and the guards jump for their lives. The abbey wall stops you.'}
                  - {kind: damage, amount: 12}
      - {kind: favor, npc: richard_at_the_lee, add: 1}
      - {kind: reward, xp: 170}
      - {kind: unlock, quests: [isles_robin_5]}

  - id: isles_robin_5
    title: Not One Penny
    arc: Our Lady's Surety
    source: A Gest of Robyn Hode
    level: 7
    npc: richard_at_the_lee
    activateNode: st_marys_york
    waypointNode: st_marys_york
    gate: {questsDone: [isles_robin_4]}
    desc: Sir Richard has kept his day, and wishes to give the Abbot one chance to be merciful.
    hint: Wait behind the screen in the Abbot's hall, at Saint Mary's in York.
    action: Stand by with the bags
    bits:
      - kind: choice
        prompt: >-
          You wait behind the screen with the money while Sir Richard tests the Abbot's mercy. "Have you brought it?" says
          the Abbot, chewing. "Not one penny." The knight begs for time, and is left on his knees. The Chief Justice, bribed
          to witness the forfeit, studies a plum. A last inch of sun lies on the table, and Sir Richard scratches his ear,
          which is the signal.
        options:
          - id: pay
            label: Shake out four hundred pounds on the table, among the dishes.
            bits:
              - {kind: narrative, msg: 'The Abbot''s head goes slowly to one side. He is paid with his own rents, and asks the Justice for his bribe back, and is refused. "Had you been courteous, there would have been something over," says Sir Richard. The something over is yours.'}
              - {kind: flag_write, set: [isles_robin_quit]}
              - {kind: reward, gold: 140}
          - id: letter
            label: Pay, and then read the Abbot's letter aloud to the monks.
            when: {flags: [isles_robin_letter]}
            why: You did not look under the Cellarer's saddle.
            bits:
              - {kind: narrative, msg: 'The Justice discovers that he has been conducting an inquiry. The old Prior, who always said that it was a pity, fetches out every bond in the house. It is clear where you got the letter, though, and you leave by the window, without your share.'}
              - {kind: damage, amount: 8}
              - {kind: flag_write, set: [isles_robin_shamed]}
              - {kind: reward, xp: 160}
          - id: keep
            label: Urge him to let the land go, and give the money to the Abbot's other debtors.
            bits:
              - {kind: narrative, msg: 'He watches the sun leave the table. "Yes," he says, getting up. "One could not pay such a man." Verysdale is lost, and he is outlawed by morning; but all that night there is knocking at poor men''s doors, and a bag on each step. One is left on yours.'}
              - {kind: flag_write, set: [isles_robin_outlawed]}
              - {kind: reward, gold: 70, xp: 80}
      - {kind: favor, npc: richard_at_the_lee, add: 1}
      - {kind: narrative, msg: 'Robin sends you a length of Lincoln green.'}
      - {kind: reward, xp: 220, items: [isles_lincoln_green]}

epilogues:
  - id: isles_robin_end
    title: Sir Richard at the Lee
    passages:
      - {flag: isles_robin_quit, text: 'Sir Richard saves for a year, and brings four hundred pounds to Barnsdale. Robin will not touch it. Our Lady has paid already, he says, and it would be usury to take it twice.'}
      - {flag: isles_robin_shamed, text: 'Saint Mary''s gets a thin abbot, and half the North gets its fields back. Robin complains that there is nobody left on the road worth asking to dinner.'}
      - {flag: isles_robin_outlawed, text: 'Sir Richard never sees Verysdale again. He is the worst shot in Barnsdale, and the one they send to the door when there is a widow.'}
