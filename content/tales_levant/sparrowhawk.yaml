places:
  - id: ayas_burnt_mole
    label: The Mole at Ayas
    town: Ayas
    terrain: harbour
    r: 33
    c: 215
    board: true
    sleep: true
    sleepCost: 6
    desc: Once the great port of Little Armenia. It has changed hands too often to be worth repairing.
    text: >-
      The silk of all Asia used to be shipped from here. Now fig trees grow out of the Venetian warehouse, and the Sultan's
      garrison fishes off the sea tower. Armenian families from the burnt villages live along the mole, each beside its
      bundle, facing the water. One of them runs an inn out of hers.
    textVariants:
      - flag: levant_hawk_peace
        text: >-
          The bundles are gone from the mole, and somebody is cutting the fig trees out of the warehouse. Carts go inland
          loaded with seed corn and roof beams. The Sultan's flag is on every tower from here to the mountains.
      - flag: levant_hawk_purse
        text: >-
          The harbour is full of hired galleys, and the streets of hired men, Catalan, Genoese and Turk, all paid to the day.
          The lion banner is back on the sea tower. A loaf costs a gold piece, and the families on the mole have moved further
          along.
  - id: corycus_sea_castle
    label: The Sea Castle of Corycus
    town: Corycus
    terrain: castle
    r: 33
    c: 214
    desc: A white castle on a rock, where the path to the Sparrowhawk begins.
    text: >-
      The lord of this place is a good Christian and keeps a list of those who go up the mountain. It has two columns, and
      the second is very short. Under the wall, among Roman coffins, lives a hermit in what was once a white mantle. The
      ground round him has been dug over a great many times.
  - id: sparrowhawk_castle
    label: The Castle of the Sparrowhawk
    town: The Sparrowhawk
    terrain: ruins
    r: 32
    c: 214
    desc: An old castle on a rock, out of the right way, and not easy to find unless you are going there.
    text: >-
      Ivy has pulled down everything but the hall. In the middle of it, on a perch, right fair and well made, sits a
      sparrowhawk. All round the walls are low mounds under a felt of dust, with here and there a spur sticking out. They
      rise and fall.
    textVariants:
      - flag: levant_hawk_flown
        text: >-
          The perch is empty, and there are man-shaped clean patches all round the floor. Sun comes through the roof. In the
          window seat a lady is lying with her shoes off and her mouth open, and swallows are building over her head.

vendors:
  - {id: levant_shop_ayas, name: The Last Venetian, node: ayas_burnt_mole, greeting: 'Closing down. I have been closing down since 1347, but I do mean it.', stock: [{item: potion}, {item: potion_greater}, {item: potion_superior}, {item: flashbang}]}

people:
  - id: fimi_of_lampron
    name: Fimi of Lampron
    occupation: Princess of Armenia
    desc: Royal on both sides, and does her own washing. There is a baby on her hip.
    node: ayas_burnt_mole
    impartial: ["We have had four capitals in my time. I have stopped putting up shelves.", "You may kiss my hand, if you can find a dry place."]
    questActive: ["Eight generations, for one man's bad manners.", "Do not sit down, up there. Do not even lean."]
    friendly: ["He has my father's chin. It is the last of the estate.", "Anyone in my family can pack a house in an hour. I should like him to be bad at it."]
    dearFriend: ["You shall be his godparent. There used to be a castle that went with that; have an apricot.", "When I cannot sleep I think of you, not sleeping, and I go off at once."]
    once:
      - {id: meet, text: "Fimi, of the house of Lampron, and this is the heir to everything that you can see, if it were ours. Mind, he is sticky."}
      - {id: peace, when: {flags: [levant_hawk_peace]}, text: "He will be a farmer, and pay tax to Cairo. I asked for it and I would again. But I have put the seal ring down the well, so as not to look at it."}
      - {id: purse, when: {flags: [levant_hawk_purse]}, text: "We have won three battles. The captains are very attentive. One of them asked yesterday where I keep it at night."}
      - {id: flown, when: {flags: [levant_hawk_flown]}, text: "You gave it to a bird. I was a month forgiving you. But my brother walked in at that door, still nineteen, and asked what was for dinner."}
  - id: brother_ancelin
    name: Brother Ancelin
    occupation: The last Templar
    desc: Ninety, and wide awake. He once won a wish.
    node: corycus_sea_castle
    impartial: ["Do not give me alms. I beg of you.", "She told me that I had asked for the ruin of my order. I thought that it was a manner of speaking."]
    questActive: ["I bury it and it comes up. Like a potsherd. Like a tooth.", "The first night is your body. The second is your friends."]
    friendly: ["A poor man's son watched the year before me, and asked to do well in trade. He did well in trade. I have never understood it.", "They burned the Master on an island in the Seine. For the money. My money."]
    dearFriend: ["I have outlived fifteen thousand brothers. I did not look to find another.", "I still see that hawk's eye when I shut mine. I have told that to no confessor."]
    once:
      - {id: meet, text: "Ancelin, of the Temple. There is no Temple. I wished for a purse that should always be full, and the King of France got to hear of it."}
      - {id: purse, when: {flags: [levant_hawk_carried]}, text: "It has not come back. I keep feeling for it. God forgive me, I slept till noon."}

monsters:
  - id: levant_third_night
    name: The Third Night
    desc: All the sleep that has been put off in that hall, in one piece. It is grey, and very soft, and reaches the rafters.
    shape: bear
    tier: hard
    ac: 17
    hp: 195
    atk: 11
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 6
    phases: [{hp: 160, trait: extra_attack, text: 'You blink, and it has moved. You blink again.'}]
    trophy: {name: Handful of Grey Down, sell: 34}

items:
  - {id: levant_hawk_bell, name: The Sparrowhawk's Bell, type: keepsake, desc: 'It rings by itself whenever your attention wanders.', effects: [{effect: initiative, base: 1}]}

quests:
  - id: levant_hawk_1
    title: To the Ninth Degree
    arc: The Castle of the Sparrowhawk
    source: The Travels of Sir John Mandeville
    level: 16
    npc: fimi_of_lampron
    activateNode: ayas_burnt_mole
    waypointNode: ayas_burnt_mole
    gate: {levelMin: 13}
    desc: Whoever watches a certain hawk for three nights, alone and without sleep, may have a wish. Armenia needs one.
    hint: Speak to the princess at the wash-tub on the mole at Ayas.
    action: Help wring out a sheet
    rumor: A princess at Ayas is asking for somebody who sleeps badly.
    bits:
      - kind: choice
        prompt: >-
          "There is a hawk in the mountains, and a lady of faerie who keeps it," says Fimi. "Watch it three nights without
          sleep, and she gives you any earthly thing. A king of ours did it, and asked for her. So she gave him war without
          peace, to the ninth generation."


          She shifts the baby. "This is the ninth. Go and wish it off him. Those who doze are never seen again, I should say.
          My brother Oshin went up ten years ago."
        options:
          - id: brother
            label: Ask how you would know her brother.
            bits:
              - {kind: narrative, msg: '"Red boots. He sleeps on his face, with one arm hanging down." She scrubs at something for a while. "He only went because I said that he would not dare. Do not waste the wish on him. I am just telling you about the boots."'}
              - {kind: flag_write, set: [levant_hawk_boots]}
              - {kind: favor, npc: fimi_of_lampron, add: 1}
          - id: words
            label: Work out with her a wish that cannot be twisted.
            bits:
              - kind: skill_check
                stat: INT
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'Victory can be had and lost again, and a strong kingdom invites a stronger. You get it down to eight words: that the child may die old, at home. "It does not mention a crown," she says.'}
                  - {kind: reward, xp: 150}
                onFail:
                  - {kind: narrative, msg: 'You toil until your eyes swim, and have four pages. She crosses out all but the part about the child dying old. It is a poor way to prepare for three nights awake.'}
                  - {kind: counter, name: levant_drowsy, add: 1}
      - {kind: favor, npc: fimi_of_lampron, add: 1}
      - {kind: reward, xp: 400}
      - {kind: unlock, quests: [levant_hawk_2]}
  - id: levant_hawk_2
    title: A Purse Evermore Full
    arc: The Castle of the Sparrowhawk
    source: The Travels of Sir John Mandeville
    level: 16
    npc: brother_ancelin
    activateNode: corycus_sea_castle
    waypointNode: corycus_sea_castle
    gate: {questsDone: [levant_hawk_1]}
    desc: One man living has kept the watch and had his wish.
    hint: Find the hermit under the wall at Corycus, a step west of Ayas.
    action: Ask the hermit how it is done
    bits:
      - kind: choice
        prompt: >-
          The old Templar kept the watch once, and wished for a purse that is always full. He is burying it. He treads the earth
          down, turns to greet you, and it is back at his belt.


          "Three nights inside," he says, "though out here it will be an afternoon. I did it with this."
          He shows you a belt of hawthorn, with the thorns inward, black with old blood. "Take it, if you like. Or do me a
          charity, and carry the purse back to the lady. It will leave me for no other errand."
        options:
          - id: thorns
            label: Put on the belt.
            bits:
              - {kind: narrative, msg: 'He does it up for you, a hole tighter than you would have. So long as you stand perfectly straight it only hurts. "Breathe from the top," he says. "I still do."'}
              - {kind: damage, amount: 24}
              - {kind: flag_write, set: [levant_hawk_thorns]}
              - {kind: favor, npc: brother_ancelin, add: 1}
          - id: purse
            label: Carry the purse.
            bits:
              - {kind: narrative, msg: 'It weighs as much as a sheep, and the path is all stairs. You try lightening it, but it fills as fast as you scoop. Far below, a very old man is walking up and down the beach, swinging his arms.'}
              - {kind: reward, gold: 250}
              - {kind: counter, name: levant_drowsy, add: 1}
              - {kind: flag_write, set: [levant_hawk_carried]}
              - {kind: favor, npc: brother_ancelin, add: 2}
          - id: nap
            label: Decline both, and have a good sleep while you can.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'You stretch out in a Roman coffin, in the sun. He keeps the flies off you. In sixty years of advising people he has not thought of this.'}
              - {kind: heal, amount: 50}
              - {kind: counter, name: levant_drowsy, add: -1, min: 0}
      - {kind: reward, xp: 420}
      - {kind: unlock, quests: [levant_hawk_3]}
  - id: levant_hawk_3
    title: Without Company
    arc: The Castle of the Sparrowhawk
    source: The Travels of Sir John Mandeville
    level: 16
    activateNode: sparrowhawk_castle
    waypointNode: sparrowhawk_castle
    gate: {questsDone: [levant_hawk_2]}
    desc: The watch must be kept alone. The hall is full of people.
    hint: Climb to the Castle of the Sparrowhawk, a step north of Corycus, and begin.
    action: Stand before the perch
    bits:
      - {kind: narrative, msg: 'The door shuts, and it is night. The hawk looks at you and you look at the hawk. Your feet ache, then your back; a grey day goes by like somebody passing a window. That is the first night.'}
      - kind: choice
        prompt: >-
          On the second night those who dozed off before you begin to talk. They do it without waking, in comfortable, muffled
          voices, from under the dust. "You're doing so well," says one. "We'll watch it for you," says another. "Just the one
          eye. I did one eye for hours."


          Behind you there is a long, soft, dragging noise. They are moving up, to make room. When you glance down there is
          a clear space by the wall, just your length, and a hand is patting it.
        options:
          - id: stare
            label: Answer nothing. Count the bars on the hawk's breast.
            bits:
              - kind: skill_check
                stat: CON
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'There are sixty-three. Towards morning the voices turn peevish, and then beg, and you learn that they have all been dreaming of standing where you are, and cannot put it down. You go on counting.'}
                  - {kind: reward, xp: 150}
                onFail:
                  - {kind: narrative, msg: 'There are sixty-three, then ninety, then a flight of stairs. The hawk screams. You are on your knees by the wall with your cloak rolled for a pillow, and somebody has already drawn the dust up over your legs.'}
                  - {kind: counter, name: levant_drowsy, add: 2}
          - id: thorns
            label: Lean into the hawthorn.
            when: {flags: [levant_hawk_thorns]}
            why: You did not take the Templar's belt.
            bits:
              - {kind: narrative, msg: 'Each time that a voice says something kind, you bow to it. By dawn your boots are wet inside and you have never been so wide awake. The hand by the wall withdraws.'}
              - {kind: damage, amount: 12}
              - {kind: reward, xp: 300}
              - {kind: favor, npc: brother_ancelin, add: 1}
          - id: boots
            label: Find the red boots, and give Oshin the news from home.
            when: {flags: [levant_hawk_boots]}
            why: You do not know any of the sleepers.
            bits:
              - {kind: narrative, msg: 'You tell him that he is an uncle. The others hush; then one asks about Antioch, and one about a dog. You talk all night, and are hoarse and heavy by the end. Tears have cut two clean lines in the dust where his face must be.'}
              - {kind: counter, name: levant_drowsy, add: 1}
              - {kind: reward, xp: 200}
      - {kind: reward, xp: 460}
      - {kind: unlock, quests: [levant_hawk_4]}
  - id: levant_hawk_4
    title: And Without Sleep
    arc: The Castle of the Sparrowhawk
    source: The Travels of Sir John Mandeville
    level: 16
    activateNode: sparrowhawk_castle
    waypointNode: sparrowhawk_castle
    gate: {questsDone: [levant_hawk_3]}
    desc: There is one night left.
    hint: Finish the watch in the Castle of the Sparrowhawk.
    action: Face the third night
    bits:
      - kind: if
        when: {countMin: [{path: levant_drowsy, min: 2}]}
        then:
          - {kind: narrative, msg: 'You are far gone before it starts. The floor keeps tilting up to meet you, and to stay off it you put your hand in the cresset and hold it there.'}
          - {kind: damage, amount: 32}
      - kind: choice
        prompt: >-
          The lady comes at dusk, as she has each evening, to feed the bird. Tonight you notice that she holds on to the
          perch. Her eyes are as red as its own. She has kept this watch beside every comer since the castle had a roof.


          When she has gone the dust gets up. It slides off all the sleepers at once and gathers behind you, warm as a cow,
          and lays a great soft forearm across your chest. It smells of the bed that you had as a child.
        options:
          - id: fight
            label: Turn round and fight it.
            bits:
              - kind: combat
                key: levant_third_night
                onWin:
                  - {kind: narrative, msg: 'It keeps putting you down, and you keep getting up, and cutting, until the hall is full of feathers and there is a line of grey under the door. The hawk rouses, and shakes its bell.'}
                onLose:
                  - {kind: narrative, msg: 'You go down with your eyes open, and they stay so, because the hawk has dropped on your face and has a talon through each eyebrow. You lie and stare at each other until sunrise.'}
          - id: fist
            label: Take the hawk on your bare fist, and walk, as falconers do.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'Up the hall and down, with the soft thing padding after. When you sag the hawk grips, and when it nods you whistle. By dawn you could not say which has been keeping the other awake.'}
                  - {kind: reward, xp: 600}
                onFail:
                  - {kind: narrative, msg: 'You hold it wrongly, and the talons go to the bone. It answers the purpose. The soft thing follows you about all night, licking up the drops, and at cockcrow lies down disappointed.'}
                  - {kind: damage, amount: 32}
                  - {kind: reward, xp: 250}
      - {kind: reward, xp: 520}
      - {kind: unlock, quests: [levant_hawk_5]}
  - id: levant_hawk_5
    title: Of Earthly Things
    arc: The Castle of the Sparrowhawk
    source: The Travels of Sir John Mandeville
    level: 16
    activateNode: sparrowhawk_castle
    waypointNode: sparrowhawk_castle
    gate: {questsDone: [levant_hawk_4]}
    desc: You have kept the watch, and the lady owes you the first thing that you ask for.
    hint: Make your wish in the Castle of the Sparrowhawk.
    action: Greet the lady
    bits:
      - kind: choice
        prompt: >-
          "One wish," says the lady, "and I always give the price first, and they never listen. The Armenians can have peace
          tomorrow, by losing. No more kings, and the child dies old. Or they can have gold to fight on with, and you have met
          the last man who had that."


          She smooths the hawk with one finger. "I am not allowed to suggest freeing the bird. That would wake all these, and
          let me sleep, and there would be no wish for Armenia or anybody, ever again."
        options:
          - id: peace
            label: Wish that Fimi's child may die old, at home.
            bits:
              - {kind: narrative, msg: '"Done," she says. Far down in the plain a gate is being opened, and an old man is handing over some keys without a blow struck. The kingdom is over, and so is the war. The sleepers sigh, and the dust settles back on them.'}
              - {kind: flag_write, set: [levant_hawk_peace]}
              - {kind: favor, npc: fimi_of_lampron, add: 1}
          - id: purse
            label: Hold up the Templar's purse, and wish it to Armenia.
            when: {flags: [levant_hawk_carried]}
            why: You left the purse with Brother Ancelin.
            bits:
              - {kind: narrative, msg: '"You did listen," she says, "and still." The weight goes from your hand. In Ayas a princess has just found something at the bottom of the wash-tub, and within the week every sword for hire in the Levant will know her name. A fistful of coins is left in your palm.'}
              - {kind: reward, gold: 300}
              - {kind: flag_write, set: [levant_hawk_purse]}
          - id: fly
            label: Wish that the hawk may fly.
            bits:
              - {kind: narrative, msg: 'The jesses drop. It goes out through the roof like a flung knife, and all round the hall men in the armour of three centuries sit up, sneezing. One is Fimi''s brother. The lady starts to say something, and is asleep. Armenia must take its chance.'}
              - {kind: flag_write, set: [levant_hawk_flown]}
      - kind: if
        when: {flags: [levant_hawk_carried], notFlags: [levant_hawk_purse]}
        then: [{kind: narrative, msg: 'You hang the Templar''s purse on the perch, and it stays there.'}]
      - {kind: reward, xp: 640, gold: 400, items: [levant_hawk_bell]}

epilogues:
  - id: levant_epilogue_sparrowhawk
    title: The Ninth Degree
    passages:
      - {flag: levant_hawk_peace, text: 'Fimi''s son grows apricots outside Sis, and dies at eighty-eight in his own bed. He is told once that he should have been a king, and laughs.'}
      - {flag: levant_hawk_purse, text: 'Fimi''s son is crowned at six, and is the richest king in the East, and never spends two nights in one castle. The war is still going well.'}
      - {flag: levant_hawk_flown, text: 'Armenia falls in its own time. Fimi and her boy are got to the ships by two hundred knights in very old-fashioned armour, who hold the mole for three nights, and do not seem to need any sleep.'}
