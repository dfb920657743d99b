places:
  - id: hamadan_lion_gate
    label: The Lion Gate of Hamadan
    town: Hamadan
    terrain: city
    r: 35
    c: 228
    desc: Where the Tabriz road meets the Baghdad road, under the snows of Alvand.
    text: >-
      A stone lion lies outside the gate with its legs broken off. Girls who want husbands pour syrup on its head, and it hums with
      wasps from spring to first frost. The great Avicenna is buried up the street, so every porter in the town is a bit of a
      doctor. The innkeeper asks to see your tongue before he will show you a bed.
    sleep: true
    sleepCost: 6
    board: true
  - id: shiraz_ruknabad
    label: The Gardens of Shiraz
    town: Shiraz
    terrain: city
    r: 40
    c: 232
    desc: Cypresses, bitter oranges and wine shops that have lately reopened.
    text: >-
      The Ruknabad, of which you have heard so much in songs, can be crossed without lengthening your stride. People sit along it on
      carpets, capping verses. The last king shut the taverns, and the present king, his son, has opened them again. You sleep on
      the roof of one, while a man below reads the same couplet aloud with one word altered, until dawn.
    sleep: true
    sleepCost: 8
    board: true
  - id: bastam_hospice
    label: The Hospice at Bastam
    town: Bastam
    terrain: temple
    r: 33
    c: 235
    desc: A Sufi lodge among apricot trees, at the edge of the salt desert.
    text: >-
      The saint who lies here once found ants in some seed he had bought at Hamadan, and walked all the way back to return them to
      their families. His dervishes keep up the standard. Your saddlebags are turned out on a white sheet, and anything alive in
      them is asked where it came from. Then there is barley soup, and a mat under the blue dome.
    sleep: true
    sleepCost: 4
    board: true
  - id: tus_razan_gate
    label: The Razan Gate at Tus
    town: Tus
    terrain: city
    r: 33
    c: 239
    desc: Ferdowsi's town, where the muleteers quarrel in couplets.
    text: >-
      Half the town is melon fields inside the old walls. The poet of the Book of Kings lies in his own orchard, because a preacher
      would not have him in the cemetery. At the inn a reciter with a stick and a painted cloth brings some hero to the very edge of
      death each evening, and stops, and sends round the bowl.
    textVariants:
      - flag: indies_tus_dyke
        text: >-
          Masons are laying a stone dyke along the river, paid by the week in indigo, and all of them are blue to the elbow. The
          poet always meant to build it. At the inn the reciter has a new piece, about a camel driver, and gets the name wrong.
    sleep: true
    sleepCost: 5
    board: true
  - id: herat_windmills
    label: The Windmill Serai at Herat
    town: Herat
    terrain: city
    r: 35
    c: 242
    desc: Brass, grapes and a wind that blows all summer from one side.
    text: >-
      The north wind gets up in May and does not sit down until September. The mills stand in a row to meet it, with sails of reed
      that turn upright like doors, and every tree leans towards India. In the serai the beds are on the south side and the
      brass-beaters on the north. Talk at supper is passed downwind, and answers are walked back.
    sleep: true
    sleepCost: 6
    board: true
  - id: lahore_ravi_ferry
    label: The Ravi Ferry at Lahore
    town: Lahore
    terrain: village
    r: 38
    c: 254
    desc: The horse road comes down out of the hills, into the heat.
    text: >-
      The Mongols have burned Lahore so often that the inn is built on a barge, with an axe kept by the mooring rope. Afghan dealers
      swim their strings of horses over, bound for Delhi, and dye the grey muzzles on the far bank.
    sleep: true
    sleepCost: 5
    board: true
  - id: delhi_firuzabad
    label: The Sultan's Serai at Delhi
    town: Delhi
    terrain: city
    r: 41
    c: 257
    desc: Several cities side by side, the newest still wet.
    text: >-
      Sultan Firuz loves building and cannot pass a ruin without mending it. Just now he is bringing in an ancient stone pillar,
      wrapped in silk cotton, on a cart with forty-two wheels. It has writing on it that no scholar can read, though several have
      found that it praises him.
    sleep: true
    sleepCost: 8
    board: true
  - id: daulatabad_rock
    label: Under the Rock of Daulatabad
    town: Daulatabad
    terrain: castle
    r: 50
    c: 255
    desc: A hill shaved smooth, and a capital that everyone went home from.
    text: >-
      The late Sultan marched all Delhi here to be his new capital, and some years afterwards marched it back. Those who would not
      walk twice have stayed. They have named their lanes after the lanes they left, and will direct you by landmarks that are seven
      hundred miles away. The inn occupies the Ministry of War, and you may have any room you like.
    textVariants:
      - flag: indies_tokens_melted
        text: >-
          Smoke rises behind the old Ministry of War, which is the inn. A widow has set up there as a founder, and half the women at
          the well carry her water pots. Look closely at the rim of one, and you can still make out a piece of the late Sultan's
          name.
    sleep: true
    sleepCost: 4
    board: true
  - id: rameswaram_strand
    label: The Strand at Rameswaram
    town: Rameswaram
    terrain: harbour
    r: 60
    c: 259
    desc: The last of India, and the near end of the monkeys' bridge.
    text: >-
      A line of boulders runs out over the sea towards Lanka, rising and falling a little with the swell. Each has a name scratched
      on it, always the same name. Pilgrims go dripping from well to well, and pearl divers sleep in the shade of their boats. At
      the rest-house the striped squirrels are served first, having helped with the bridge.
    sleep: true
    sleepCost: 5
    board: true

vendors:
  - id: indies_hamadan_druggist
    name: The Canon Drug Shop
    node: hamadan_lion_gate
    greeting: '"Hot and dry in the second degree. You, I mean. The bottle is cold and moist."'
    stock: [{item: potion}, {item: potion_greater}, {item: potion_superior}]
  - id: indies_shiraz_cellar
    name: The Magian's Back Door
    node: shiraz_ruknabad
    greeting: '"If anyone asks, it is a figure of speech for the love of God. Bring back the flask."'
    stock: [{item: potion}, {item: potion_greater}, {item: flashbang}]
  - id: indies_bastam_shelf
    name: The Shelf of Things Renounced
    node: bastam_hospice
    greeting: '"All left by men who joined us. The shield was a general''s. He is doing the onions."'
    stock: [{item: potion_greater}, {item: kite_shield}, {item: magic_shield}]
  - id: indies_tus_saddler
    name: The Saddler of Tus
    node: tus_razan_gate
    greeting: '"Rostam had one exactly like it. Larger, naturally."'
    stock: [{item: potion_greater}, {item: potion_superior}, {item: kite_shield}]
  - id: indies_herat_brass
    name: The Inlayers' Row
    node: herat_windmills
    greeting: 'The brass-beater cannot hear you, and has not heard anyone for years. Point.'
    stock: [{item: potion_greater}, {item: small_shield}, {item: magic_shield}]
  - id: indies_lahore_farrier
    name: The Horse Doctor's Chest
    node: lahore_ravi_ferry
    greeting: '"For a person, half the dose, and you need not be held by the ears."'
    stock: [{item: potion}, {item: potion_greater}, {item: potion_superior}]
  - id: indies_delhi_karkhana
    name: The Royal Workshops, Side Gate
    node: delhi_firuzabad
    greeting: '"Made for the army, but His Majesty dislikes wars, and we have run out of shelves."'
    stock: [{item: potion_superior}, {item: flashbang}, {item: kite_shield}, {item: magic_shield}]
  - id: indies_daulatabad_stall
    name: The Old Delhi Stores
    node: daulatabad_rock
    greeting: '"Ring your coin on the stone, please. We have been had before, by the government."'
    stock: [{item: potion}, {item: potion_greater}, {item: flashbang}]
  - id: indies_rameswaram_diver
    name: The Shark-Charmer's Hut
    node: rameswaram_strand
    greeting: '"Lanka? My charms stop at the sharks. Take two of the big ones."'
    stock: [{item: potion_greater}, {item: potion_superior}, {item: magic_shield}]

quests:
  - id: indies_the_poets_fee
    title: The Poet's Fee
    arc: By the Way
    level: 16
    activateNode: tus_razan_gate
    waypointNode: tus_razan_gate
    gate: {levelMin: 12}
    desc: Sultan Mahmud repented of cheating Ferdowsi and sent him a fortune in indigo. It came in by one gate as the bier went out by the other.
    hint: Speak to the camel driver who goes round and round the walls of Tus.
    action: Stop the blue caravan
    rumor: A caravan has been circling Tus for three centuries, looking for somebody to take delivery.
    bits:
      - kind: choice
        prompt: >-
          The camels are blue from the leaking sacks, and so is the driver. "For the poet Ferdowsi, with the Sultan's apologies. I
          met a funeral in the gate, and made it wait while I got through. Then his daughter wouldn't have the stuff. I can't go
          home with it and I can't put it down." He has been saying this since the year 1020. "What did the man want with the money,
          anyhow?"
        options:
          - id: dyke
            label: Ask the old people of the town what the poet meant to buy.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: 'A dyke, they say, to keep the river out of the lower fields. You lead the camels to the bank and cut the girths. The driver rubs his shoulder, says that it looks a decent spot for one, and blows away.'}
              - {kind: flag_write, set: [indies_tus_dyke]}
          - id: forge
            label: Take delivery yourself, with a couplet good enough to pass for the master's.
            bits:
              - kind: skill_check
                stat: INT
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'It is about the meanness of kings, and it scans. "That''s him all right," says the driver, wincing. Most of the load has leaked away along the walls, but a dyer pays well for the corners of the sacks.'}
                  - {kind: reward, gold: 450}
                onFail:
                  - {kind: narrative, msg: 'There is a foot too many in the second line. The lead camel, which has heard a great deal of Ferdowsi over the walls, bites you in the shoulder, and the caravan moves on.'}
                  - {kind: damage, amount: 20}
      - {kind: reward, xp: 450}
  - id: indies_as_good_as_silver
    title: As Good as Silver
    arc: By the Way
    level: 17
    activateNode: daulatabad_rock
    waypointNode: daulatabad_rock
    gate: {levelMin: 13}
    desc: The late Sultan decreed that brass should pass for silver. An old soldier took his whole pay in it, and buried it for his wife.
    hint: Help the widow behind the inn at Daulatabad to dig up her fortune.
    action: Take the widow's spade
    rumor: A widow of Daulatabad wants a strong, discreet person to lift a treasure.
    bits:
      - kind: choice
        prompt: >-
          "He ate gram and water for ten years to leave me this," says the widow, holding the lamp. She is very short-sighted. You
          prise the lid off the first of six jars. It is full of the late Sultan's brass tokens, which were to pass for silver on
          pain of death, and which children now skim across the moat. "Well?" she says. "Was he a clever man?"
        options:
          - id: buy
            label: Say that he was, and that you happen to be a money-changer.
            bits:
              - {kind: cost, gold: 350}
              - {kind: narrative, msg: 'She haggles you up from three hundred, and tells the whole lane how she did it. Then she presses on you a flask that he was keeping for a serious wound. You tip the jars into the moat after dark.'}
              - {kind: reward, xp: 300, items: [potion_superior]}
          - id: melt
            label: Tell her. Then point out that it is excellent brass, and build her a furnace.
            bits:
              - kind: skill_check
                stat: CON
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'She calls him a donkey for as long as you work the bellows, and cries when the first water pot comes out of the clay. A neighbour offers for it before it is cool.'}
                  - {kind: reward, xp: 200}
                onFail:
                  - {kind: narrative, msg: 'The fumes lay you out with your arm against the crucible. When you come round she has done the pouring herself, by ear, and is scolding the dead man for never having let her try anything.'}
                  - {kind: damage, amount: 22}
              - {kind: flag_write, set: [indies_tokens_melted]}
      - {kind: reward, xp: 450}
