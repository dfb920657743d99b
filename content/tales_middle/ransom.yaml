places:
  - id: abydos_ferry
    label: The Ferry at Abydos
    town: Abydos
    terrain: harbour
    r: 29
    c: 206
    desc: A mile of fast water between Asia and Europe.
    text: >-
      Turkish horsemen wait their turn for the boat, with their sheep and their grandmothers, going over to settle in Europe. The khan gives every traveller
      soup and a mat. It also keeps wool for the ears, since the plain to the south is Troy, and has been known to be noisy on autumn nights.
    sleep: true
    sleepCost: 6
    board: true
  - id: troy_mound
    label: The Mound of Troy
    town: Troy
    terrain: ruins
    r: 30
    c: 206
    desc: A hill with a fig tree. On certain nights, a city.
    text: >-
      The wind never stops here. You climb through thistles and bits of pot, and somewhere on the way the thistles become steps. Then there are sloping walls above you, and lamps,
      and the stone troughs where the women did the washing before the Greeks came. It is the tenth year. It has been the tenth year, every autumn, since it happened.
    textVariants:
      - {flag: middle_hector_burned, text: 'Thistles, all the way to the top. No lamps show here now at any season, and the shepherds have begun to fold their flocks in what was the gate. Out on the plain is a barrow of close-set stones that was not there last year. Horses, turned loose, go and stand by it.'}
      - {flag: middle_truce_endless, text: 'The walls are there every night now, and the gates stand open. Women are doing the washing at the stone troughs, and Greeks are carrying it for them. In the square is a pyre as high as the towers. Every evening a cart brings one more log, and a woman with a child watches it arrive.'}
      - {flag: middle_achilles_home, text: 'The city still comes on autumn nights, but fainter, and with a sound of hammering. They are mending the roofs. From the wall you can see a gap in the line of ships, fifty keels wide, and the Greeks on either side of it are looking at the sea.'}
  - id: scamander_ford
    label: The Ford of the Scamander
    terrain: camp
    r: 30
    c: 206
    desc: Elms, tamarisks, and a river with a grievance.
    text: >-
      The road from the city to the ships crosses here, beside an old king's tomb. The willows on both banks were burnt to the stump in the war, and have come again crooked. Shields lie in the shallows, with eels under them. The water mutters as it goes, and some of it is names.
  - id: myrmidon_lines
    label: The Huts of the Myrmidons
    terrain: camp
    r: 30
    c: 206
    desc: The far end of the Greek ships, where Achilles lives.
    text: >-
      The ships have been on the sand so long that their ropes have rotted. At the end of the line is a stockade, with a lodge in it thatched with meadow reeds. A new barrow stands on
      the shore. Round it runs a rut, three times round, such as would be made by a chariot with something tied behind.
    textVariants:
      - {flag: middle_hector_burned, text: 'There is nothing on the shore but a barrow, with sea holly growing on it. The rut that ran round it has filled with sand. A fisherman dries his nets where the lodge was, and says that he sleeps there very well.'}
      - {flag: middle_achilles_home, text: 'The stockade gate stands open, and the lodge is losing its thatch. Fifty grooves run down the sand to the water. The barrow has been opened, neatly, and closed again: he has taken his friend home with him.'}

vendors:
  - id: middle_abydos_ploughman
    name: What the Plough Turned Up
    node: abydos_ferry
    greeting: '"Every furrow, friend. I should be glad to strike a turnip."'
    stock: [{item: potion_greater}, {item: potion_superior}, {item: kite_shield}, {item: magic_shield}]

people:
  - id: priam
    name: Priam
    occupation: King of Troy
    desc: He had fifty sons. There is dung from the stable yard in his hair.
    node: troy_mound
    when: {notFlags: [middle_hector_burned]}
    impartial: ['"Have you no grief at home, that you come to look at mine?"', '"The ones I have left are very good dancers."']
    questActive: ['"If I am to be killed by the ships, I am willing. Let me hold him first."', '"Mules, I think. Horses would know the place."']
    friendly: ['"I never blamed Helen. She sits by me and tells me who they all are."', '"He took off his helmet, the last day, because the plume frightened the baby."']
    dearFriend: ['"Some father had good fortune in you. I hope that he was told so."', '"Sit on my right. It has been kept empty long enough."']
    once:
      - {id: meet, text: '"You are alive; I can see your breath. I am Priam. Achilles has killed my son Hector, who kept this city, and he will not give me the body."'}
      - {id: logs, when: {flags: [middle_truce_endless]}, text: '"We are being very particular about the wood. I go in to him each morning and explain. I think that he would have done the same, but he was never let off anything."'}
  - id: achilles
    name: Achilles
    occupation: Best of the Greeks
    desc: Young, and has not washed since his friend was killed.
    node: myrmidon_lines
    when: {notFlags: [middle_hector_burned, middle_achilles_home]}
    impartial: ['"Say what you came for. I have had clever men in here all year."', '"Not that stool. That is his."']
    questActive: ['"Speak low. If the old man wakes and is sharp with me, I do not know what I shall do."', '"The Trojans never stole a cow of mine. There are a great many mountains between."']
    friendly: ['"I lent him my armour. I told him to come back when he had cleared the ships. I said it twice."', '"My horse tells me that I shall die soon. I said that I knew."']
    dearFriend: ['"I got this lyre in a sack of a town. He used to sit there and wait for me to finish. You might."', '"You can get cattle back, and tripods. Once the breath is past your teeth, no. Go carefully."']
    once:
      - {id: meet, text: '"I am Achilles. Hector killed Patroclus, who was the half of me, and I killed Hector. I had thought that it would help."'}
      - {id: idle, when: {flags: [middle_truce_endless]}, text: '"I know what the old man is doing. I gave my word, so there is no help for it. I have taken up fishing."'}
  - id: hacer_of_the_ferry
    name: Hacer Ana
    occupation: Keeper of the khan
    desc: A Turkmen widow, who has listened to the Trojan War every autumn since her marriage.
    node: abydos_ferry
    impartial: ['"Soup first. Whoever you are, it is lentil."', '"Our hodja says that God knows best what they are, and that I should get some sleep."']
    questActive: ['"Hear that? Wheels, going round. That is the young one at it again."', '"I have no Greek. You do not need any, for that."']
    friendly: ['"I leave bread on the mound. The foxes get it, but it has been offered."', '"My own went over to Gallipoli with the Bey''s son. They brought him back across a saddle, and I had that, at least."']
    dearFriend: ['"You have the mat by the oven, and I will hear no more about it."', '"When you go, I shall throw water after you, so that you come back as easily."']
    once:
      - {id: meet, text: '"Welcome, guest. I am Hacer. If you hear an army in the night, turn over; it is only the old ones. They keep to their own field."'}
      - {id: quiet, when: {flagsAny: [middle_hector_burned, middle_truce_endless, middle_achilles_home]}, text: '"No wheels. I lay awake all night for the want of them. Then I got up and made halva, as one does after a death, and gave it to the ferrymen."'}

monsters:
  - id: middle_scamander
    name: Scamander in Flood
    desc: A river on its feet, bellowing like a bull, with the dead of ten years rolling in its chest.
    shape: ooze
    tier: deadly
    ac: 18
    hp: 260
    atk: 13
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 5
    phases: [{hp: 120, trait: extra_attack, text: 'He calls to his brother Simois, and a second wave comes over the plain.'}]
    trophy: {name: Eddy of Silver Water, sell: 95}

items:
  - {id: middle_thracian_cup, name: Priam's Thracian Cup, type: keepsake, desc: 'The best thing that he owned. It was on top of the ransom, and Achilles did not look at it.'}

quests:
  - id: middle_ransom_1
    title: The Guide Has Not Come
    arc: The Mule Cart
    source: The Iliad
    level: 19
    npc: hacer_of_the_ferry
    activateNode: abydos_ferry
    waypointNode: abydos_ferry
    gate: {levelMin: 16}
    rumor: At Abydos they want a driver for one night, who is good with mules and not afraid of Achilles.
    desc: Each autumn the plain of Troy goes through twelve nights of its war again. Lately the last night has been going wrong.
    hint: Ask the keeper of the khan at Abydos.
    action: Sit up with Hacer Ana
    bits:
      - kind: choice
        prompt: >-
          "It always went the same," says Hacer. "Every autumn young Achilles kills Hector and drags him behind the chariot. On the twelfth night Hector's father, King Priam, goes out with a cart to beg for the body.
          A lad with a gold stick used to take him past the sentries: Hermes, who leads the dead. Since the plague he has had no time. So the old man stands in the gate until
          morning. Nineteen years now.


          "Tonight is the twelfth. Can you drive mules?"
        options:
          - id: poppy
            label: Buy something to put sentries to sleep.
            bits:
              - {kind: cost, gold: 400}
              - {kind: narrative, msg: 'It is the best Karahisar poppy, and was meant for a pasha. She stirs the whole year''s supply into a skin of wine that some Genoese left behind, and washes the spoon twice.'}
              - {kind: flag_write, set: [middle_poppy_wine]}
          - id: listen
            label: Go up on the roof with her, and learn the sounds.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: 'She names them like birds. That is the river turning over. That is the bar of his gate. And that, very low, is Achilles on the beach, saying a word that she thinks must be "father".'}
              - {kind: flag_write, set: [middle_heard_peleus]}
      - {kind: favor, npc: hacer_of_the_ferry, add: 1}
      - {kind: reward, xp: 550}
      - {kind: unlock, quests: [middle_ransom_2]}
  - id: middle_ransom_2
    title: Twelve Robes, Twelve Cloaks
    arc: The Mule Cart
    source: The Iliad
    level: 19
    npc: priam
    activateNode: troy_mound
    waypointNode: troy_mound
    gate: {questsDone: [middle_ransom_1]}
    desc: King Priam is waiting at the gate with the ransom for his son Hector.
    hint: Climb the mound of Troy, a step south of Abydos.
    action: Take the mules' heads
    bits:
      - kind: choice
        prompt: >-
          The cart is loaded: robes, blankets, ten bars of gold, a cup from Thrace. Priam looks at your dusty boots and asks no questions. But Queen Hecuba has hold of the bridle.


          "You used to be thought wise! He will kill you, and I shall have two to beg for." She turns on you. "The last guide was a god, and I did not like it then. What are you?"
        options:
          - id: oath
            label: Cut your hand on the wheel rim, and swear to bring them both back.
            bits:
              - {kind: damage, amount: 28}
              - {kind: narrative, msg: 'They all crowd to look. It is so long since anyone here bled and went on bleeding. Hecuba binds it up with her own veil, too tightly, and tucks in a flask that she had been warming for Hector.'}
              - {kind: reward, items: [potion_greater]}
          - id: omen
            label: Ask her to pour wine to Zeus, and abide by the sign.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 17
                onPass: [{kind: narrative, msg: 'You have seen where the eagles roost, and you take your time over washing the cup. One comes across the city from the right, as wide as a barn door. Her hand opens.'}, {kind: reward, xp: 300}]
                onFail: [{kind: narrative, msg: 'The wine soaks in. You all stand looking at an empty sky, until Priam says that he is going in any case. His people follow you down to the plain, wailing, as for two dead men.'}, {kind: time, hours: 2}]
      - {kind: favor, npc: priam, add: 1}
      - {kind: reward, xp: 600}
      - {kind: unlock, quests: [middle_ransom_3]}
  - id: middle_ransom_3
    title: The River
    arc: The Mule Cart
    source: The Iliad
    level: 19
    activateNode: scamander_ford
    waypointNode: scamander_ford
    gate: {questsDone: [middle_ransom_2]}
    desc: The cart must cross the Scamander, which Achilles choked with Trojan dead.
    hint: Drive down to the ford, below Troy.
    action: Water the mules
    bits:
      - kind: choice
        prompt: >-
          The mules put their heads down to drink, and the water draws away from them, and goes on drawing away, and stands up.


          "Gold," says the river. "For Achilles. He has stopped my mouth with dead boys, and fed my eels on them. I have them all here, Priam, and seven are yours,
          and you go by with a cart for one." Priam has covered his face. The wave leans over the mules.
        options:
          - id: fight
            label: Send the cart across, and stand in the ford.
            bits:
              - kind: combat
                key: middle_scamander
                onWin: [{kind: narrative, msg: 'It falls on you, gathers itself, and falls again, and each time there is less of it. At last it lies down, ankle deep, and sobs among the stones.'}]
                onLose: [{kind: narrative, msg: 'You catch at an elm, and it comes away, bank and all. Far downstream an old man wades in to his chest and gets you by the hair. The cart is across. He says that he has lost enough people in this river.'}]
          - id: bury
            label: Take the dead out of him.
            bits:
              - {kind: time, hours: 3}
              - kind: skill_check
                stat: CON
                dc: 17
                onPass: [{kind: narrative, msg: 'You carry, and Priam names them. He knows every one, and who the father was. When the last is under a ransom blanket on the bank, the river runs clear, and holds itself back for the wheels.'}, {kind: reward, xp: 300}]
                onFail: [{kind: narrative, msg: 'There are so many. Your back gives out, and the King of Troy finishes it, dragging them by the heels and begging their pardon. The river watches him do it, and sinks without a word.'}, {kind: damage, amount: 34}]
              - {kind: reward, xp: 700}
      - {kind: favor, npc: priam, add: 1}
      - {kind: reward, xp: 650}
      - {kind: unlock, quests: [middle_ransom_4]}
  - id: middle_ransom_4
    title: The Hands
    arc: The Mule Cart
    source: The Iliad
    level: 19
    activateNode: myrmidon_lines
    waypointNode: myrmidon_lines
    gate: {questsDone: [middle_ransom_3]}
    desc: Between Priam and Achilles there are sentries, and a gate barred with a whole pine.
    hint: Bring the cart to the huts of the Myrmidons, beyond the ford.
    action: Get the King inside
    bits:
      - kind: choice
        prompt: >-
          The sentries are at supper. Behind them is Achilles's gate, with a bar that takes three men to draw, though he does it alone. If one Greek recognises the King of Troy, he will be held for ten times what is on the cart.


          Priam has got down, and is trying to brush his cloak. "What does one say?" he whispers. "I have done it so often, and I never remember. I only remember his hands."
        options:
          - id: bar
            label: Go round by the sea side, and draw the bar yourself.
            bits:
              - kind: skill_check
                stat: STR
                dc: 18
                onPass: [{kind: narrative, msg: 'It slides like a ship going down the ways. You lower the end on to your foot, so that it will make no sound.'}, {kind: reward, xp: 300}]
                onFail: [{kind: narrative, msg: 'You get it half out, and it settles on your collar bone. Priam crawls through the gap. You stay as you are, without screaming, until he is across the yard.'}, {kind: damage, amount: 38}]
          - id: wine
            label: Make the sentries a present of Hacer's wine.
            when: {flags: [middle_poppy_wine]}
            why: You have nothing to put them to sleep.
            bits:
              - {kind: narrative, msg: 'Three of them draw the bar for you, so as to fetch cups. They lie down one after another, quite carefully.'}
              - {kind: reward, xp: 500}
          - id: speak
            label: Walk up to the fire, and say who he is and what he wants.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 18
                onPass: [{kind: narrative, msg: 'They are younger sons, sent here by lot, and sick of the sound of that chariot. They look into their bowls. One remarks that the gate needs airing.'}, {kind: reward, xp: 300}]
                onFail: [{kind: narrative, msg: 'They take you for a spy, and all six are needed to deal with you. One opens the gate to fetch a rope. No one has a glance to spare for your old servant.'}, {kind: damage, amount: 34}]
      - {kind: narrative, msg: 'Through the door you see him cross the floor, and kneel, and kiss the hands that killed his sons. "You have an old father too," he says, "and he is still listening for you." Achilles pushes him away, gently. Then the house is filled with the noise of the two of them weeping.'}
      - {kind: favor, npc: achilles, add: 1}
      - {kind: reward, xp: 700}
      - {kind: unlock, quests: [middle_ransom_5]}
  - id: middle_ransom_5
    title: How Many Days
    arc: The Mule Cart
    source: The Iliad
    level: 19
    npc: achilles
    activateNode: myrmidon_lines
    waypointNode: myrmidon_lines
    gate: {questsDone: [middle_ransom_4]}
    desc: Achilles has given up the body, and offers a truce for the funeral.
    hint: Go in to supper in Achilles's lodge.
    action: Sit down with them
    bits:
      - kind: choice
        prompt: >-
          Achilles has lifted Hector on to the cart himself. He has killed a sheep, and made the old man eat, and now Priam is asleep with his head on the table.


          "I will hold back the army until the body is burned," Achilles says to you. "How long do they need? The god always had him out of here before he could think. Then it came round again." He turns his cup.
          "If it is once done properly, I believe that the war, the city and all of us will stop. You are the guide. You say."
        options:
          - id: eleven
            label: Nine days to mourn, one to burn, one for the barrow. Let it end.
            bits:
              - {kind: narrative, msg: 'You drive him home at dawn, and the whole city comes out to the cart. The days go by like breaths. They put out the embers with wine, and lay the bones in gold, and heap the stones. Priam gives you his cup, and thanks you for your trouble. Then you are standing in thistles.'}
              - {kind: flag_write, set: [middle_hector_burned]}
          - id: never
            label: Have him swear to "until the body is burned". They need never burn it.
            bits:
              - {kind: narrative, msg: 'He takes the sleeping man by the wrist, and swears. On the road you explain it. Troy cannot fall while Hector lies unburned; and unburned, he cannot cross over and rest. Priam looks back into the cart. "He never minded standing guard," he says, and gives you his cup.'}
              - {kind: flag_write, set: [middle_truce_endless]}
              - {kind: favor, npc: achilles, add: 1}
          - id: home
            label: Say that you heard him calling for his father, and that he could go home.
            when: {flags: [middle_heard_peleus]}
            why: You would need to have listened from Hacer's roof.
            bits:
              - {kind: narrative, msg: '"I had two fates," he says. "A short life and a song, or a long one at home. I suppose that the song is made by now?" You say that it is. "Is it good?" You say that it is the best. He nods, and goes out, and you hear him kicking his men awake to launch. You drive Priam and his son home, and he gives you his cup.'}
              - {kind: flag_write, set: [middle_achilles_home]}
      - {kind: narrative, msg: 'By daylight there is a bar of gold in your pack, crusted as if from long burial. Hacer has left a pot of soup on the tomb by the ford.'}
      - {kind: favor, npc: hacer_of_the_ferry, add: 1}
      - {kind: reward, xp: 900, gold: 800, items: [middle_thracian_cup]}

epilogues:
  - id: middle_ransom_end
    title: The Mule Cart
    passages:
      - {flag: middle_hector_burned, text: 'The plain of Troy is quiet, and goes under barley. In time scholars prove that there was never a city there at all.'}
      - {flag: middle_truce_endless, text: 'Troy stands. The child Astyanax learns to walk, and to ride. Some nights a tall man is seen on the wall, in a plumed helmet, looking at the river that he may not cross.'}
      - {flag: middle_achilles_home, text: 'Shepherds in Thessaly tell of two men who sit outside a ruined house on autumn evenings, one very old and one getting stout. They do not seem to be anybody.'}
