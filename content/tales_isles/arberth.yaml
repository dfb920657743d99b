places:
  - id: narberth
    label: Narberth
    town: Narberth
    terrain: village
    r: 18
    c: 175
    sleep: true
    sleepCost: 4
    board: true
    desc: The chief court of Dyfed, behind three wheatfields.
    text: >-
      There are beds here for a whole court, and smoke over one roof. A mist came down on Dyfed one evening after dinner, and
      when it lifted the people were gone, with their sheep and their dogs. Bees have built in the bread oven. Behind the
      hall lie three small wheatfields, dug by hand.
    textVariants:
      - when: {flagsAny: [isles_mouse_bargained, isles_mouse_freed]}
        text: >-
          Dyfed is back, and cannot understand who has let the garden go. Men are finishing sentences that they began years
          ago. There are sheep in the street and washing on every hedge, and the baker is disputing his oven with the bees.
      - flag: isles_mouse_sold
        text: >-
          Smoke rises from two roofs now. Prince Pryderi rides out each morning to govern his empty valleys, and comes home
          with a hare.
  - id: gorsedd_arberth
    label: The Mound of Narberth
    terrain: ruins
    r: 18
    c: 175
    desc: Whoever sits on it is either beaten or shown a wonder.
    text: >-
      A green hump, about as high as a barn, worn bare on top. It is well known that anyone who sits here will either take a
      beating or see a wonder, and the princes of Dyfed used to come up after meals to find out which. A highway runs past
      the foot.
  - id: caer_of_the_bowl
    label: The Fort of the Golden Bowl
    town: Emlyn
    terrain: castle
    r: 17
    c: 175
    desc: A tall new fort that comes and goes.
    text: >-
      It stands on ground where the oldest map shows a bog, and the mortar is still damp. There are no rooms inside the
      wall, only a marble fountain. Over the fountain hangs a golden bowl on four chains, and the chains go straight up
      until you lose them in the sky. Hounds' tracks lead in at the gate. None leads out.
    textVariants:
      - when: {questsDone: [isles_mouse_5]}
        text: 'The fort has gone, and the bog is back. Snipe are feeding where the fountain stood.'

people:
  - id: cigfa
    name: Cigfa
    occupation: Princess of Dyfed, and innkeeper
    node: narberth
    desc: A straight-backed young woman in the last of her court gowns, with the sleeves cut off for work.
    impartial:
      - '"I am descended from Casnar Wledig. Wipe your feet."'
      - '"We tried England. There is a great deal of it, and it is all trade."'
    questActive:
      - '"I told Pryderi to leave those hounds be. I should like him back, so that I can mention it."'
      - '"Do not let Manawydan offer to mend your boots. He is the son of a king."'
    friendly:
      - '"I have learned to gut an eel. I do it extremely well, and you are to tell no one."'
      - '"In the second year I rang the dinner bell for an hour, to have the noise."'
    dearFriend:
      - She gives you the bed with the curtains, and has aired it herself.
      - '"I have been into your pedigree, and have decided that it must have been lost in a fire."'
    once:
      - {id: meet, text: '"Cigfa, wife of Pryderi, Prince of Dyfed. Yours is the first new face since spring. Stand in the light, please."'}
      - {id: sold, when: {flags: [isles_mouse_sold]}, text: '"I have my husband, and I thank you. I had a nurse too, and a sister at Tenby. I find that I cannot thank you twice."'}
      - {id: home, when: {flagsAny: [isles_mouse_bargained, isles_mouse_freed]}, text: '"My maids have come back, and will not let me near the eels. They are doing it all wrong."'}
  - id: manawydan
    name: Manawydan
    occupation: Son of Llyr; saddler, shoemaker and farmer
    node: gorsedd_arberth
    desc: A grey, mild man with an awl behind his ear. He might have claimed the crown of Britain, and did not like to.
    impartial:
      - '"I went to one war. Seven of us came home. Since then I have preferred to move house."'
      - '"Your left heel is going. I only mention it."'
    questActive:
      - '"Somebody has taken great pains over us. I should like to meet a workman as careful as that."'
      - '"Gently. Whoever is in a hurry pays the other man''s price."'
    friendly:
      - '"Saddles in Hereford, then shields, then shoes. Each time the guild met to kill me. It is a kind of prize."'
      - '"Rhiannon is the best talker I ever heard. I married her so as to get the end of a story."'
    dearFriend:
      - He has been looking at your feet since you met. Today he chalks round them, and will not say why.
      - '"My brother was a giant, and I was the sensible one. It is pleasant to be stood beside again."'
    once:
      - {id: meet, text: '"Manawydan. My wife Rhiannon and her son are missing, and so is the county. I thought that I would begin by getting in some wheat."'}
      - {id: bargained, when: {flags: [isles_mouse_bargained]}, text: '"I have kept the little gallows. It is a nice piece of joinery, and I like it to be seen from the road."'}
      - {id: freed, when: {flags: [isles_mouse_freed]}, text: '"A basket came, with a baby''s shoe in it, for a pattern. I have made six pairs."'}

vendors:
  - id: isles_cigfas_dresser
    name: Cigfa's Dresser
    node: narberth
    npc: cigfa
    greeting: '"This is not a shop. You may take something, and leave a present of the amount shown."'
    stock: [{item: potion_minor}, {item: potion}, {item: small_shield}]

monsters:
  - id: isles_white_boar
    name: The Shining Boar
    desc: White as a peeled stick. Its work is to be followed, and it resents being caught up with.
    shape: boar
    tier: hard
    ac: 14
    hp: 80
    atk: 10
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 7
    trophy: {name: Bristle That Glows, sell: 26}
  - id: isles_mouse_host
    name: The Host in the Wheat
    desc: Mice beyond numbering, who keep ranks and have a left wing.
    shape: rat
    tier: hard
    ac: 14
    hp: 95
    atk: 9
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 6
    phases: [{hp: 40, trait: guard, amount: 2, text: They lock together round one who cannot keep up.}]
    trophy: {name: Spur the Size of a Burr, sell: 28}

items:
  - {id: isles_manawydans_glove, name: Manawydan's Glove, type: keepsake, desc: 'Gilt leather, perfectly sewn. The thumb has been nibbled from inside.'}

quests:
  - id: isles_mouse_1
    title: Bare Straw
    arc: A Gallows for a Mouse
    source: The Mabinogion
    level: 8
    npc: cigfa
    activateNode: narberth
    waypointNode: narberth
    gate: {levelMin: 5}
    rumor: Everyone in Dyfed has vanished but two, and now something at Narberth is stealing their wheat.
    desc: An enemy with no name has emptied Dyfed, taken its prince, and started on the harvest.
    hint: Ask Cigfa at Narberth what has happened to the wheat.
    action: Look at the wheatfields
    bits:
      - kind: choice
        prompt: >-
          Two of the three fields are bare straw. "Each on the night before we meant to reap," says Cigfa. "A mist took
          everyone in Dyfed but four. Then my husband Pryderi followed a white boar into a fort that had not been there, and
          his mother Rhiannon went in to fetch him. That leaves me and her husband Manawydan, and now we are to starve.
          Somebody hates us, and has not had the manners to call."
        options:
          - id: straw
            label: Go through the stubble on your hands and knees.
            bits:
              - kind: skill_check
                stat: INT
                dc: 13
                onPass:
                  - {kind: narrative, msg: 'Every ear has been bitten off at the same height. Between the rows run tiny footprints, in column of fours, and beside them one set that wanders and often stops. You mark the gap in the hedge where they came in.'}
                  - {kind: flag_write, set: [isles_mouse_gap]}
                onFail:
                  - {kind: narrative, msg: 'You learn that the ears were bitten off, and that wasps have nested under the second field. Cigfa dabs you with vinegar.'}
                  - {kind: damage, amount: 8}
          - id: mound
            label: Sit on the mound behind the hall, where one is either beaten or shown a wonder.
            bits:
              - {kind: narrative, msg: 'You get both. Unseen staves thrash you flat, and from there you see all the people of Dyfed, thin as breath, standing just where the mist found them. They are awake. A woman has been holding a full pail for years.'}
              - {kind: damage, amount: 12}
              - {kind: flag_write, set: [isles_mouse_saw_dyfed]}
      - {kind: favor, npc: cigfa, add: 1}
      - {kind: reward, xp: 140}
      - {kind: unlock, quests: [isles_mouse_2]}

  - id: isles_mouse_2
    title: Four Chains
    arc: A Gallows for a Mouse
    source: The Mabinogion
    level: 8
    activateNode: caer_of_the_bowl
    waypointNode: caer_of_the_bowl
    gate: {questsDone: [isles_mouse_1]}
    desc: Pryderi and Rhiannon went into a fort and did not come out.
    hint: Find the Fort of the Golden Bowl in Emlyn, a step north of Narberth.
    action: Approach the golden bowl
    bits:
      - kind: choice
        prompt: >-
          Pryderi and his mother Rhiannon show only in the fountain's reflection, with their hands stuck fast to the golden
          bowl. She wears an ass's collar. Neither can speak. Rhiannon glares at you, then at the pictures chased round the
          rim, then at you again. The white boar is lying just beneath it, and has opened one eye.
        options:
          - id: boar
            label: Drive off the boar, and read the rim at leisure.
            bits:
              - kind: combat
                key: isles_white_boar
                onWin:
                  - {kind: narrative, msg: 'It bursts like a puffball. The rim shows Rhiannon''s wedding, and a rejected suitor, Gwawl, tied in a bag and kicked round the hall for a game. One guest is not laughing. He has signed the work: Llwyd the enchanter.'}
                  - {kind: flag_write, set: [isles_mouse_name]}
                onLose:
                  - {kind: narrative, msg: 'It carries you out of the gate on its snout. In passing you see one picture, of a man in a bag being kicked at a wedding, but you cannot read the name beneath it.'}
          - id: eyes
            label: Keep your distance, and let Rhiannon spell it out with her eyebrows.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 14
                onPass:
                  - {kind: narrative, msg: 'She is magnificent. Long ago, you gather, her first husband tricked his rival into a bag, and the whole wedding kicked it. The rival had a friend, an enchanter. The name is hard on the eyebrows: Llwyd.'}
                  - {kind: flag_write, set: [isles_mouse_name]}
                  - {kind: reward, xp: 100}
                onFail:
                  - {kind: narrative, msg: 'You gather that it is an old grudge, and lean closer for the name. One fingertip brushes the bowl. You get away by leaving the skin of it there, and Rhiannon shuts her eyes.'}
                  - {kind: damage, amount: 10}
      - {kind: reward, xp: 160}
      - {kind: unlock, quests: [isles_mouse_3]}

  - id: isles_mouse_3
    title: The Third Field
    arc: A Gallows for a Mouse
    source: The Mabinogion
    level: 8
    npc: manawydan
    activateNode: narberth
    waypointNode: narberth
    gate: {questsDone: [isles_mouse_2]}
    desc: The last of the wheat is ripe.
    hint: Watch the third field at Narberth with Manawydan.
    action: Sit up with the wheat
    bits:
      - kind: choice
        prompt: >-
          You and Manawydan lie under the hedge until there comes a noise like heavy rain, along the ground. It is mice.
          There is a mouse for every stalk; each runs up, bends it, and nips off the ear. They wheel by companies. "I only
          need one," Manawydan murmurs, drawing off his glove. "You see the stout one at the back, whom the others keep
          turning round to look at?"
        options:
          - id: charge
            label: Charge the host, and save the crop as well.
            bits:
              - kind: combat
                key: isles_mouse_host
                onWin:
                  - {kind: narrative, msg: 'They break, leaving half the field standing. The stout one cannot run, and Manawydan picks her up. Cigfa sees that there will be bread this winter, and brings out her last cordial.'}
                  - {kind: reward, items: [potion]}
                onLose:
                  - {kind: narrative, msg: 'You go under, and the wheat is lost. But while they march over you, Manawydan strolls round behind and gets the stout one into his glove.'}
          - id: snatch
            label: Let the wheat go, and dive for the stout one.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 14
                onPass:
                  - {kind: narrative, msg: 'You scoop her up at full length and drop her into the glove. The whole host stops dead. Then it streams away over the hill with the harvest.'}
                  - {kind: reward, xp: 100}
                onFail:
                  - {kind: narrative, msg: 'You get her, and her bodyguard gets you, up the sleeve. Manawydan ties her in the glove before he helps to shake them out.'}
                  - {kind: damage, amount: 11}
          - id: gap
            label: Lay the open glove in the gap where they came in before.
            when: {flags: [isles_mouse_gap]}
            why: You did not find their road through the hedge.
            bits:
              - {kind: narrative, msg: 'The army pours out on either side of it with the harvest. Last comes the stout one, blowing, and finds somewhere soft and warm to rest for a moment. Manawydan pulls the string.'}
              - {kind: reward, xp: 120}
      - {kind: favor, npc: manawydan, add: 1}
      - {kind: reward, xp: 170}
      - {kind: unlock, quests: [isles_mouse_4]}

  - id: isles_mouse_4
    title: Benefit of Clergy
    arc: A Gallows for a Mouse
    source: The Mabinogion
    level: 8
    npc: manawydan
    activateNode: gorsedd_arberth
    waypointNode: gorsedd_arberth
    gate: {questsDone: [isles_mouse_3]}
    desc: Manawydan has caught a thief, and means to hang her according to law.
    hint: Attend the trial on the Mound of Narberth.
    action: Open the court
    bits:
      - kind: choice
        prompt: >-
          Manawydan builds a gallows for the mouse, from two forks and a twig.
          At once, on a road unused for years, a poor scholar comes by and offers a pound for the mouse. Refused, he goes
          behind a bush, and out rides a priest with the same nose, who offers three. "Somebody wants her badly," says
          Manawydan, knotting a thread. "Let us have a trial, and see how badly."
        options:
          - id: prosecute
            label: Prosecute, and ask for the full rigour of the law.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 14
                onPass:
                  - {kind: narrative, msg: 'You cite the laws of Hywel Dda on theft by night, and dwell on the length of the drop. The priest screams, "Not in her condition!" and gallops behind the bush. A purse falls off him as he goes.'}
                  - {kind: reward, gold: 60, xp: 60}
                onFail:
                  - {kind: narrative, msg: 'You have reached the words "this hardened criminal" when she sneezes, and you say "Bless you." The priest smiles, and rides over your foot on his way back to the bush.'}
                  - {kind: damage, amount: 9}
          - id: defend
            label: Defend, and ask for an hour alone with the prisoner.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'You put your ear to the glove. "I am the enchanter''s wife," it says, "and eight months gone. He made us mice for a night''s sport. He told me that he was punishing one family. Where are all the people?" You tell her.'}
              - {kind: flag_write, set: [isles_mouse_heard]}
      - {kind: favor, npc: manawydan, add: 1}
      - {kind: reward, xp: 180}
      - {kind: unlock, quests: [isles_mouse_5]}

  - id: isles_mouse_5
    title: The Bishop's Price
    arc: A Gallows for a Mouse
    source: The Mabinogion
    level: 8
    activateNode: gorsedd_arberth
    waypointNode: gorsedd_arberth
    gate: {questsDone: [isles_mouse_4]}
    desc: The noose is on, and somebody much grander is coming out from behind the bush.
    hint: Hold the thread on the Mound of Narberth.
    action: Receive the bishop
    bits:
      - kind: choice
        prompt: >-
          This time it is a bishop, with seven packhorses and the same nose. As the thread tightens he kneels in the road. "I
          am the enchanter, and that is my wife, carrying my child. Take gold; take Pryderi and Rhiannon. But the land stays
          empty. At her wedding they tied my friend Gwawl in a bag and kicked him, and all Dyfed laughed." Manawydan's hands
          have begun to shake. He passes you the thread.
        options:
          - id: terms
            label: Hold out for every soul in Dyfed, and an oath against revenge.
            bits:
              - kind: if
                when: {flags: [isles_mouse_saw_dyfed]}
                then:
                  - {kind: narrative, msg: 'He swears that the people feel nothing. You describe the woman with the pail. He gives up haggling.'}
                  - {kind: reward, xp: 60}
              - kind: if
                when: {flags: [isles_mouse_name]}
                then:
                  - {kind: narrative, msg: '"And swear it as Llwyd," you add. Caught by his own name, he swears, and pays costs. Cocks crow all over Dyfed, and up the road come Pryderi and Rhiannon, she already talking.'}
                else:
                  - {kind: narrative, msg: 'He pays costs, and swears to harm nobody of Dyfed. The valleys fill with bleating, and Rhiannon and Pryderi come up the road. You are not of Dyfed, he points out, and swings his crozier.'}
                  - {kind: damage, amount: 14}
              - {kind: flag_write, set: [isles_mouse_bargained]}
              - {kind: reward, gold: 100}
          - id: free
            label: Slip the noose, ask nothing, and let his wife speak to him.
            when: {flags: [isles_mouse_heard]}
            why: You have not heard the prisoner's side.
            bits:
              - {kind: narrative, msg: 'She stands up a tall woman, with wheat in her hair. "A whole country, Llwyd? For a kicking?" He puts back the people parish by parish, Pryderi and Rhiannon first. Rhiannon, rubbing her neck, owns that the bag was ill done.'}
              - {kind: flag_write, set: [isles_mouse_freed]}
              - {kind: reward, xp: 130}
          - id: sell
            label: Take the gold and the two prisoners. You cannot go on frightening her.
            bits:
              - {kind: narrative, msg: 'He carries her off in his mitre. Pryderi and Rhiannon are standing in the road, blinking, and Cigfa runs down the mound with her skirts in her fists. Behind them, all the way to the sea, nothing moves.'}
              - {kind: flag_write, set: [isles_mouse_sold]}
              - {kind: reward, gold: 200}
      - {kind: favor, npc: cigfa, add: 1}
      - {kind: narrative, msg: 'Manawydan gives you the glove.'}
      - {kind: reward, xp: 250, items: [isles_manawydans_glove]}

epilogues:
  - id: isles_mouse_end
    title: Dyfed
    passages:
      - {flag: isles_mouse_bargained, text: 'No spell is ever laid on Dyfed again. The enchanter keeps his oath, and goes on hating them all.'}
      - {flag: isles_mouse_freed, text: 'Rhiannon stands godmother to an enchanter''s daughter, who has rather prominent front teeth. Gwawl comes to the christening, and is given the best chair.'}
      - {flag: isles_mouse_sold, text: 'Four people grow old at Narberth, on honey and venison. Travellers in the empty valleys sometimes feel that they have jostled someone.'}
