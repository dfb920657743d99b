places:
  - id: hereford
    label: Hereford
    town: Hereford
    terrain: city
    r: 17
    c: 177
    sleep: true
    sleepCost: 6
    board: true
    desc: Cider, saddlers, and the whole world on one calfskin.
    text: >-
      The last English town before Wales smells of leather and crushed apples. Its guilds still speak with hatred of a
      Welshman who once set up here and did everything properly. In the cathedral hangs a map of the world, with Jerusalem in
      the middle and Hereford at the edge, nearly rubbed away by people showing each other where they are.
    textVariants:
      - flag: isles_sciapod_stays
        text: 'There is a small blank in the south of the cathedral''s map of the world. Down at the cider mill, apples are being trodden at a great rate, with a single, regular thud.'
  - id: exeter
    label: Exeter
    town: Exeter
    terrain: city
    r: 19
    c: 176
    sleep: true
    sleepCost: 6
    board: true
    desc: A red-walled port with no ships.
    text: >-
      A countess once took offence at the city and built a weir across its river, so the quay has had no vessel in eighty
      years. It is swept daily, and the harbourmaster wears his chain. The Mariners' Rest takes in wool carriers and Cornish
      tinners, and asks them, wistfully, what sort of passage they have had.
  - id: dublin
    label: Dublin
    town: Dublin
    terrain: harbour
    r: 16
    c: 173
    sleep: true
    sleepCost: 7
    board: true
    desc: Where the King's law runs, as far as the end of the street.
    text: >-
      A statute of last year forbids the English here to speak Irish, play hurley or ride without a saddle. It is being
      discussed all along Winetavern Street, in Irish. The inn stands on an older inn, built by Norsemen, and guests who drop
      anything between the floorboards are often handed up a comb instead.
  - id: peel_of_man
    label: Peel
    town: Man
    terrain: harbour
    r: 15
    c: 175
    sleep: true
    sleepCost: 5
    board: true
    desc: A herring port on an island that is usually hidden.
    text: >-
      You find the Isle of Man by running into it. The mist belongs to Manannan, the old sea god, who draws it round the
      place when he sees a king coming. Inside it are a red castle, a reek of kippers, and cats that end abruptly. The
      landlady says good evening to you, and then to somebody at the level of your knee.
    textVariants:
      - flag: isles_man_clear
        text: 'Peel lies in brilliant sunshine, and can be seen from four kingdoms. The washing is dry for the first time in memory. Two ships are standing in, with different flags and a tax collector in each.'
  - id: carlisle
    label: Carlisle
    town: Carlisle
    terrain: castle
    r: 15
    c: 177
    sleep: true
    sleepCost: 6
    board: true
    desc: A border town, built to be burnt as little as possible.
    text: >-
      The inn has its door on the first floor, and pulls up the ladder at nine. Cattle are stabled beneath, and have changed
      nation so often that they walk north or south by themselves on a moonlit night. Half the town is made of squared stones
      from the Roman wall, and your bed-head is dedicated to the Second Legion.
  - id: inverness
    label: Inverness
    town: Inverness
    terrain: harbour
    r: 12
    c: 175
    sleep: true
    sleepCost: 5
    board: true
    desc: Timber, furs and salmon, at the mouth of a very deep loch.
    text: >-
      Highlanders come down with marten skins, and Flemings come up with scales, and both count their fingers afterwards.
      The inn serves oatmeal in three thicknesses. Saint Columba once ordered a beast in the river to go back, and the
      ferryman, who has a piece out of his oar, wishes that he had said how far.

vendors:
  - id: isles_hereford_saddler
    name: The Saddlers' Hall
    node: hereford
    greeting: '"Guild work, at guild prices. You can get better, but not here; we saw to that."'
    stock: [{item: potion_minor}, {item: potion}, {item: small_shield}, {item: kite_shield}]
  - id: isles_exeter_chandler
    name: The Ship's Chandler
    node: exeter
    greeting: '"I don''t suppose you want an anchor? No. The small goods are over here."'
    stock: [{item: potion_minor}, {item: potion}, {item: potion_greater, limit: 2}]
  - id: isles_dublin_stall
    name: The Stall in Fishamble Street
    node: dublin
    greeting: '"I''m forbidden to sell to the King''s enemies, so tell me you''re fond of him."'
    stock: [{item: potion}, {item: potion_greater}, {item: flashbang}]
  - id: isles_peel_wind_wife
    name: The Wind-Seller
    node: peel_of_man
    greeting: '"I''m out of westerlies, yessir. There''s bottles."'
    stock: [{item: potion_minor}, {item: potion}, {item: potion_greater, limit: 2}]
  - id: isles_carlisle_finder
    name: Armstrong's Found Goods
    node: carlisle
    greeting: '"If you see anything of your own, you can have a penny off."'
    stock: [{item: potion}, {item: potion_greater, limit: 2}, {item: flashbang}, {item: kite_shield}]
  - id: isles_inverness_leech
    name: The Beaton's Chest
    node: inverness
    greeting: '"I have Avicenna in the Gaelic, and whatever he leaves out is in this jug."'
    stock: [{item: potion}, {item: potion_greater}, {item: potion_superior, limit: 1}]

quests:
  - id: isles_off_the_map
    title: Off the Map
    arc: By the Way
    level: 5
    activateNode: hereford
    waypointNode: hereford
    rumor: Something has got down off the map in Hereford cathedral, and has left one footprint in the cloister.
    desc: A native of the world's edge is at large in Hereford.
    hint: Follow the footprint through Hereford.
    action: Look in the orchard
    bits:
      - kind: choice
        prompt: >-
          He is lying on his back in the canons' orchard, using his one enormous foot to keep off the drizzle. "Sciapod," he
          says. "From India, on the cathedral's map. Sixty years I have been shading myself from a sun that the painter never
          put in. And all that time, down in the corner, people pointing at this place. I thought that it must be wonderful."
          He bites a cider apple. "It is!" The canon with you has brought a pot of glue.
        options:
          - id: catch
            label: Catch him for the canon.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 13
                onPass:
                  - {kind: narrative, msg: 'He goes twenty feet at a hop, but cannot corner. Pressed back on the vellum, he is found to have kept the apple. The canon pays you out of the fabric fund.'}
                  - {kind: reward, gold: 60}
                onFail:
                  - {kind: narrative, msg: 'You get underneath him. When you have been peeled off the grass he is so sorry that he goes back by himself, and the canon gives you something for a poultice.'}
                  - {kind: damage, amount: 7}
                  - {kind: reward, gold: 20}
          - id: job
            label: Pay for the damage to India, and introduce him at the cider mill.
            bits:
              - {kind: cost, gold: 30}
              - {kind: narrative, msg: 'The miller looks at the foot, and then at his vat, and takes off his cap. You are given the first bottle of the pressing.'}
              - {kind: reward, xp: 50, items: [potion]}
              - {kind: flag_write, set: [isles_sciapod_stays]}
      - {kind: reward, xp: 110}

  - id: isles_rent_of_rushes
    title: A Rent of Rushes
    arc: By the Way
    level: 9
    activateNode: peel_of_man
    waypointNode: peel_of_man
    rumor: The rent of the Isle of Man is due, and the woman at Peel who carries it up the mountain has done her knee.
    desc: Manannan hides the island in mist for one bundle of rushes a year.
    hint: Ask about the rushes on the quay at Peel.
    action: Pick up the bundle
    bits:
      - kind: choice
        prompt: >-
          "One load of green rushes, on top of Barrule, and the sea god Manannan hides us from kings for another year," says
          the old woman. Her granddaughter follows you out to the road. "Drop it in a ditch," she says. "I'm nineteen, and
          I've never seen a shadow. The baby coughs all winter. I'd pay an English tax, or a Scotch one, to get a sheet dry."
          She has her savings in a stocking.
        options:
          - id: carry
            label: Carry the rent up the mountain.
            bits:
              - {kind: time, hours: 2}
              - kind: skill_check
                stat: WIS
                dc: 14
                onPass:
                  - {kind: narrative, msg: 'You keep the wind on one cheek, and find the top. Something with three legs comes bowling out of the grey, takes the bundle, and leaves a flask by way of receipt. Out at sea, a war fleet goes by without turning its head.'}
                  - {kind: reward, items: [potion_greater]}
                onFail:
                  - {kind: narrative, msg: 'You find the top by falling off it. The rushes stay behind on a ledge, and a large damp voice says that that will do. The mist closes in snugly for another year.'}
                  - {kind: damage, amount: 12}
          - id: ditch
            label: Take the stocking, and lose the rushes.
            bits:
              - {kind: narrative, msg: 'The mist lifts off like a lid. All Peel comes out and stands with its eyes screwed up, and the girl holds the baby to the sun. Her grandmother is looking the other way, at how close England is.'}
              - {kind: reward, gold: 70}
              - {kind: flag_write, set: [isles_man_clear]}
      - {kind: reward, xp: 190}
