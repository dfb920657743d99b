places:
  - id: trebizond_harbour
    label: Trebizond
    town: Trebizond
    terrain: city
    r: 29
    c: 219
    desc: An empire two days' walk deep, with very good manners.
    text: >-
      A gilded palace stands between two ravines, in the rain. The Emperor has hazelnuts, anchovies and beautiful daughters, and keeps his throne by exporting all three. Camels from Tabriz kneel
      on the quay beside Genoese cogs. The top room of the hostel has been taken by an old lady, who keeps two snakes in the stable.
    sleep: true
    sleepCost: 8
    board: true
  - id: phasis_reeds
    label: The Reeds of the Phasis
    town: Phasis
    terrain: camp
    r: 27
    c: 221
    desc: The river of Colchis, at the far end of the sea.
    text: >-
      Pheasants clatter up out of the marsh. On the bank is a grove of willows, and from the top branches hang long bundles sewn in raw oxhide, for the Colchians bury their women and give their men to the air.
      Ships that hope not to be noticed lie up in the backwater, under cut branches.
  - id: aia_palace
    label: The Palace of Aia
    town: Kutaisi
    terrain: castle
    r: 27
    c: 222
    desc: The house of the kings of Colchis, who are descended from the Sun.
    text: >-
      Four fountains play under the vines: milk, wine, oil, and water that is hot in winter. The court is at table, and the toasts have reached the guests' grandparents.
      Everyone of the royal house has a gold flash in the eyes. In a corner a small boy with wings and a bow is cheating at knucklebones.
    textVariants:
      - {flag: middle_fleece_alone, text: 'The four fountains play as before, but the King has moved to a smaller table. With no Fleece, no ships come, and he is learning to govern. His daughter sits at his right hand, rather pale, and corrects him.'}
      - {flag: middle_fleece_hers, text: 'The King is still shouting, and the toasts have been suspended. Up in the schoolroom a boy of eight, alive and well, is moving a pin across a chart of the Black Sea. He has had a letter, with a curl of gold wool in it.'}
      - {flag: middle_fleece_river, text: 'The court is at table with wet feet, having been down at the river all day like everybody else. Sheepskins hang dripping from the vine trellis. Strangers who come asking for the Golden Fleece are sold one, and shown where to stand.'}
  - id: grove_of_ares
    label: The Grove of Ares
    terrain: temple
    r: 27
    c: 222
    desc: A ploughed field, an oak, and a glow like sunrise.
    text: >-
      The way lies over four acres of scorched fallow, with smoke coming out of a byre at one end. Beyond is a wood, lit from inside. What you took for a bank of earth going round the trees is
      breathing. When it hisses, mothers wake as far off as the Caspian and put their arms over their babies.
    textVariants:
      - {flag: middle_fleece_taken, text: 'Beyond the scorched fallow the wood has gone dark, like any other wood. A trench as deep as a lane runs round it, where the serpent used to lie. On one oak a few gold hairs have caught in the bark, and wrens are taking them for their nests.'}

vendors:
  - id: middle_trebizond_honey
    name: The Honey Seller of the Ravine
    node: trebizond_harbour
    greeting: '"From the rhododendrons. One spoon mends you. Three spoons once stopped ten thousand Greeks."'
    stock: [{item: potion}, {item: potion_greater}, {item: potion_superior}, {item: flashbang}]

people:
  - id: medea
    name: Medea
    occupation: Retired
    desc: The Sun's granddaughter, who cannot die. She has done the worst things that you have heard.
    node: trebizond_harbour
    impartial: ['"Yes, that one. You may finish your drink; I have not touched it."', '"Jason was killed by a piece of his own ship, asleep. I had nothing to do with it, which has always rankled."']
    questActive: ['"Do not look round when you leave a shrine, whatever you hear. Dogs, usually."', '"I could do it myself in an hour. I am not allowed over the river, on account of my brother."']
    friendly: ['"Jason had beautiful ankles. I have gone over it and over it, and I think that was all."', '"I took down the box of poisons that night, for myself. Then I thought of my friends, and how nice the sun was. Such small things decide it."']
    dearFriend: ['"My boys were Mermerus and Pheres. People ask how I could, and never what they were called."', '"I could make you young again, when you need it. You would have to trust me about the cauldron."']
    once:
      - {id: meet, text: '"Sit. I am Medea. I once helped Jason to steal the Golden Fleece from my father, and by the end I had killed my brother, a king, a bride and my two sons. I mention it so that you need not wonder whether I know."'}
      - {id: hers, when: {flags: [middle_fleece_hers]}, text: '"She kept hold of it. It never crossed my mind. I carried that thing down to the ship and I handed it to him."'}
      - {id: alone, when: {flags: [middle_fleece_alone]}, text: '"She has written to say that she will hate me all her life. It may be a long one, with children in it."'}
  - id: mzia
    name: Princess Mzia
    occupation: Priestess of Hecate
    desc: Twenty-two, and the best herbalist in Colchis. She would like to see somewhere else.
    node: aia_palace
    when: {notFlags: [middle_fleece_hers]}
    impartial: ['"I am perfectly well. It is hot in here."', '"That is aconite. That is also aconite. Please stop touching things."']
    questActive: ['"I only think it a pity that anyone should be burnt by a bull. Anyone at all."', '"I went to my sister''s door three times last night, and three times I came back. Is that a symptom?"']
    friendly: ['"I have never been past the river mouth. Is it true that there is another sea behind this one?"', '"My little brother follows me everywhere. He would follow me on to a ship, the idiot."']
    dearFriend: ['"You told me the worst thing about myself, and stayed for the rest of dinner."', '"Take this path when you pick hellebore. I show it to nobody."']
    once:
      - {id: meet, text: '"Mzia. I keep the temple and feed the serpent. Did you come with the Greeks? Is he, are they comfortable? Did he say anything about anyone?"'}
      - {id: left, when: {flags: [middle_fleece_alone]}, text: '"He waved. I shall be civil to you, because my brother is alive. Do not ask me to be glad."'}
      - {id: river, when: {flags: [middle_fleece_river]}, text: '"He is still here, panning. He has a cold, and talks about nothing but gravel. I go and look at him every day, as a cure."'}

monsters:
  - id: middle_bronze_bulls
    name: The Bronze-Footed Bulls
    desc: A smith's thank-offering to the Sun. They draw breath like bellows, and you have until they let it out.
    shape: construct
    tier: deadly
    ac: 18
    hp: 265
    atk: 15
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 17
    trophy: {name: Bronze Hoof, sell: 60}
  - id: middle_sleepless_serpent
    name: The Sleepless Serpent
    desc: It has been put to sleep once in its life, and has never got over the disgrace.
    shape: dragon
    tier: deadly
    ac: 17
    hp: 270
    atk: 15
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 17
    phases: [{hp: 100, trait: guard, amount: 1, text: 'Coil rises behind coil, like smoke from a burning wood.'}]
    trophy: {name: Unsown Serpent's Tooth, sell: 63}

items:
  - {id: middle_golden_fleece, name: The Golden Fleece, type: quest, desc: 'As big as a heifer''s hide and as heavy as a calf. It lights your face from below.'}
  - {id: middle_juniper_spray, name: Medea's Juniper Spray, type: keepsake, desc: 'Dry as a broom. Dogs and porters yawn as you carry it past.'}

quests:
  - id: middle_fleece_1
    title: A Professional Opinion
    arc: Before the Argo
    source: The Argonautica
    level: 17
    npc: medea
    activateNode: trebizond_harbour
    waypointNode: trebizond_harbour
    gate: {levelMin: 14}
    rumor: An old lady at Trebizond wants the Golden Fleece stolen by Friday, to stop somebody else from doing it.
    desc: The Fleece is back on its oak, another Jason has come for it, and another king's daughter is about to help him.
    hint: Climb to the top room of the hostel at Trebizond.
    action: Hear Medea's plan
    bits:
      - kind: choice
        prompt: >-
          "Colchis has its Fleece back," says Medea, "and here comes another boatload of heroes, under one Iason. On Friday the King will set him to plough with fire-breathing bulls. So Princess Mzia
          will betray her father to save him, and run. Her little brother will follow, and she will kill him to get away. I did.


          "Steal it by Thursday, and she need do none of that. It is guarded by the bulls and a serpent. I can fit you against one."
        options:
          - id: salve
            label: Take the salve against fire.
            bits:
              - {kind: narrative, msg: 'It is made from a yellow flower that grows where Prometheus drips. She rubs it in herself, like a nurse, behind the ears too. Far off in the mountains something groans.'}
              - {kind: flag_write, set: [middle_has_salve]}
          - id: song
            label: Learn the song that puts the serpent to sleep.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: 'It has four notes, and she raps your knuckles until you have them. By then the landlord, the snakes and a caravan in the yard are all unconscious. "I used it for the boys," she says, "when they were teething."'}
              - {kind: flag_write, set: [middle_has_song]}
      - {kind: favor, npc: medea, add: 1}
      - {kind: reward, xp: 450}
      - {kind: unlock, quests: [middle_fleece_2]}
  - id: middle_fleece_2
    title: The Inside Woman
    arc: Before the Argo
    source: The Argonautica
    level: 17
    npc: mzia
    activateNode: aia_palace
    waypointNode: aia_palace
    gate: {questsDone: [middle_fleece_1]}
    desc: The only key to the grove hangs at Princess Mzia's belt.
    hint: Join the feast in the palace of Aia, five steps north-east of Trebizond.
    action: Get a seat next to the princess
    bits:
      - kind: choice
        prompt: >-
          Captain Iason is on his feet, replying to a toast. He is very handsome, and looks as though he would like someone to tell him what to do. Mzia is watching from the side of her veil. The god of love has shot her, and you seem to be the only one who can see the arrow.


          The key of the grove is on her belt, next to a little pot of ointment that she has already made up. Her brother, who is eight, has gone to sleep against her arm.
        options:
          - id: lift
            label: Lift the key while the captain is speaking.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 15
                onPass: [{kind: narrative, msg: 'You could have had her shoes. As you leave she asks you, without turning her head, whether you do not think that he has a sad mouth.'}, {kind: reward, xp: 200}]
                onFail: [{kind: narrative, msg: 'You have it in your sleeve when the toastmaster sees you rise, and fines you the aurochs horn. It holds a gallon, and cannot be put down. You get out of the hall eventually, by the window.'}, {kind: damage, amount: 24}]
          - id: ask
            label: Tell her who sent you, and what became of the brother last time.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'You must sit out every toast to get her alone. "I would never," she says, and looks down at the boy, and you see her find out that she might. She unhooks the key. "I shall be at the ship on Thursday whatever you do. I can''t help it. But I should like not to have done anything."'}
              - {kind: flag_write, set: [middle_mzia_trusted]}
              - {kind: favor, npc: mzia, add: 1}
      - {kind: favor, npc: mzia, add: 1}
      - {kind: reward, xp: 480}
      - {kind: unlock, quests: [middle_fleece_3]}
  - id: middle_fleece_3
    title: Four Acres
    arc: Before the Argo
    source: The Argonautica
    level: 17
    activateNode: grove_of_ares
    waypointNode: grove_of_ares
    gate: {questsDone: [middle_fleece_2]}
    desc: The field in front of the grove is grazed by two bulls that breathe fire.
    hint: Let yourself into the Grove of Ares, across the river from the palace.
    action: Unlock the field gate
    bits:
      - kind: choice
        prompt: >-
          Everything has been laid out for Iason's trial: the bronze yoke, the plough, and a helmet full of serpent's teeth, which come up as armed men when sown, and kill whatever is nearest.


          You are halfway across when two red points open in the byre, then two more. There is a sound of bellows filling, and the stubble in front of you lies down and turns black.
        options:
          - id: fight
            label: Plant your feet, and meet the bulls.
            bits:
              - kind: combat
                key: middle_bronze_bulls
                onWin: [{kind: narrative, msg: 'You kick the forefeet from under one and throw the other across it. They lie ticking as they cool.'}]
                onLose: [{kind: narrative, msg: 'The second bull tosses you, burning, in the right direction. You come down in the ditch on the far side, and go out.'}]
          - id: teeth
            label: Sow the teeth, and turn the crop against the bulls.
            bits:
              - kind: skill_check
                stat: INT
                dc: 17
                onPass: [{kind: narrative, msg: 'Spears sprout, then crests. You bounce a stone off one helmet, and its owner looks round and sees a bull. You leave the whole crop going in against them, some still buried to the knees.'}, {kind: reward, xp: 650}]
                onFail: [{kind: narrative, msg: 'You sow them too close to your heels, and the first rank comes up under you, points first. You limp off while the bulls are mowing them.'}, {kind: damage, amount: 32}]
          - id: salve
            label: Trust the salve, and walk.
            when: {flags: [middle_has_salve]}
            why: You did not choose the salve.
            bits:
              - {kind: narrative, msg: 'The fire goes round you like warm bathwater. You scratch one between the horns in passing, and your sleeve falls off as ash.'}
              - {kind: reward, xp: 600}
      - {kind: reward, xp: 500}
      - {kind: unlock, quests: [middle_fleece_4]}
  - id: middle_fleece_4
    title: The Oak
    arc: Before the Argo
    source: The Argonautica
    level: 17
    activateNode: grove_of_ares
    waypointNode: grove_of_ares
    gate: {questsDone: [middle_fleece_3]}
    desc: The Fleece hangs on an oak, and round the oak is a serpent that does not sleep.
    hint: Go on into the Grove of Ares, towards the light.
    action: Walk towards the glow
    bits:
      - kind: choice
        prompt: >-
          The Fleece hangs on a low branch, and the grass under it is too bright to look at. You had been prepared for it to be rather shabby. You understand about the ships.


          Then the serpent's head comes down between you, as big as a boat. Its eyes are red at the rims. It has slept once in its life, and woke up robbed.
        options:
          - id: fight
            label: Go in under the jaw.
            bits:
              - kind: combat
                key: middle_sleepless_serpent
                onWin: [{kind: narrative, msg: 'It unwinds from the oak for some minutes after it is dead, and its eyelids come down with a sound like shutters. You lift the Fleece off the branch. Horns are blowing in the palace.'}]
                onLose: [{kind: narrative, msg: 'It swallows you to the waist, with the Fleece clutched in your arms, and the wool tickles. You are coughed over the wall of the grove and into the river. Behind you, every dog in Colchis starts up.'}]
          - id: song
            label: Sing Medea's four notes.
            when: {flags: [middle_has_song]}
            why: You did not learn the song.
            bits:
              - {kind: narrative, msg: 'It knows the tune, and fights it, and a tear runs down its nose. Then the spine slackens, ring after ring, away into the wood. You have to climb over its chin.'}
              - {kind: reward, xp: 600}
          - id: watch
            label: Offer to keep watch for it, just for an hour.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 18
                onPass: [{kind: narrative, msg: 'It shows you where to stand, and which noises are only badgers. It is asleep before it has finished. You give it the full hour, and feel no better for that as you reach up to the branch.'}, {kind: time, hours: 1}, {kind: reward, xp: 650}]
                onFail: [{kind: narrative, msg: 'It is so angry that it strikes without aiming, and breaks the oak. You, the branch and the Fleece go down the bank together, with a fang through your calf.'}, {kind: damage, amount: 32}]
      - {kind: flag_write, set: [middle_fleece_taken]}
      - {kind: reward, xp: 520, items: [middle_golden_fleece]}
      - {kind: unlock, quests: [middle_fleece_5]}
  - id: middle_fleece_5
    title: Who Carries It Aboard
    arc: Before the Argo
    source: The Argonautica
    level: 17
    npc: medea
    activateNode: phasis_reeds
    waypointNode: phasis_reeds
    gate: {questsDone: [middle_fleece_4]}
    desc: You have the Fleece, it shines through any sack, and the King's torches are behind you.
    hint: Run for the reeds of the Phasis, a step west of Aia.
    action: Push through to the water
    bits:
      - kind: choice
        prompt: >-
          The heroes are at their oars. Iason stands in the stern with his arms out, whether for the Fleece or for Mzia, who has run here barefoot. A long way back among the torches, a child's voice is calling her.


          Across the river Medea sits in a chariot drawn by snakes. "Do not look at me," she calls. "I never was any good at this part."
        options:
          - id: captain
            label: Throw it to Iason, and let her see whether he waits.
            bits:
              - {kind: narrative, msg: 'He buries his face in it. He turns to show the crew, and somebody cuts the cable, and he is two hundred yards out before he remembers, and waves. Mzia stands in the mud until her brother comes up and takes her hand. The arrow drops out. She looks at you with pure hatred.'}
              - {kind: flag_write, set: [middle_fleece_alone]}
          - id: mzia
            label: Put it round Mzia's shoulders, so that she sails as its owner.
            when: {flags: [middle_mzia_trusted]}
            why: You would have had to be frank with her at the feast.
            bits:
              - {kind: narrative, msg: 'She goes back first, and kisses the boy, and tells him that he is to stay and be king. Then she wades out, blazing. Iason reaches down for the Fleece. She gives him her hand instead, and when she is aboard she asks who is steering, and by what.'}
              - {kind: flag_write, set: [middle_fleece_hers]}
          - id: river
            label: Rip it to tufts, and give it to the river.
            bits:
              - {kind: damage, amount: 20}
              - {kind: narrative, msg: 'It cuts like wire, and some gold stays in the cuts. The Phasis lights up from bank to bank, and heroes and Colchians plunge in together, scooping with their helmets. Nobody is leaving, and so nobody need be chased. Mzia watches her beloved fight a groom for a handful of wet fluff.'}
              - {kind: flag_write, set: [middle_fleece_river]}
              - {kind: reward, gold: 200}
      - {kind: item_remove, name: middle_golden_fleece}
      - {kind: narrative, msg: 'Medea is looking at the little boy, who has sat down to get a stone out of his shoe. When he has been carried home, one of the snakes swims over with your fee, tied to a sprig of juniper.'}
      - {kind: favor, npc: medea, add: 1}
      - {kind: reward, xp: 650, gold: 500, items: [middle_juniper_spray]}

epilogues:
  - id: middle_fleece_end
    title: Before the Argo
    passages:
      - {flag: middle_fleece_alone, text: 'Iason marries a girl in Corinth, and nothing happens to her. Mzia rules Colchis as regent, extremely well, and never again goes down to the river.'}
      - {flag: middle_fleece_hers, text: 'The ship comes home by the Danube, the Rhone and a stretch of Libya, because Mzia wants to see them. She parts from Iason at Corfu, on good terms, and keeps the Fleece and the ship.'}
      - {flag: middle_fleece_river, text: 'In the mountains above the Phasis they peg sheepskins in the streams to this day, and comb out a little gold. Travellers say that this must be the origin of the legend.'}
