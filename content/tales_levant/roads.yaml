places:
  - id: alexandria_sea_gate
    label: The Sea Gate of Alexandria
    town: Alexandria
    terrain: harbour
    r: 38
    c: 209
    board: true
    sleep: true
    sleepCost: 7
    desc: Two harbours, a fallen lighthouse, and new doors on every house.
    text: >-
      The King of Cyprus sacked the town two years ago, and the whole of it smells of fresh carpentry. Boys dive for lead
      among the blocks of the great lighthouse. At the customs house they probe your baggage with a long needle, take away
      your ship's rudder if you have one, and direct you to an inn where the beds are still on order from Fayyum.
  - id: gaza_pigeon_khan
    label: The Pigeon Khan at Gaza
    town: Gaza
    terrain: city
    r: 38
    c: 214
    board: true
    sleep: true
    sleepCost: 5
    desc: The last orchards before Egypt, and a stage of the Sultan's pigeon post.
    text: >-
      Sand has drifted up to the cactus hedges, and behind them grow the best figs in Palestine. Travellers sleep on the
      ground floor of the khan. The upper floors are for the Sultan's pigeons, who have perfumed feet and a pedigree each.
      When one lands a bell is rung, and the governor must get up, even from his bath.
  - id: jerusalem_cotton_market
    label: The Cotton Market of Jerusalem
    town: Jerusalem
    terrain: city
    r: 38
    c: 215
    board: true
    sleep: true
    sleepCost: 7
    desc: A small stone town with three days of rest in its week.
    text: >-
      The market is a dim tunnel, full of floating fluff, with a flight of steps at the end and the great Dome standing in
      the sun above them. Pilgrims of a dozen nations go by in tears, in different directions. The people who live here
      carry their shopping through it all, and talk about the price of water.
  - id: famagusta_sea_wall
    label: The Sea Wall of Famagusta
    town: Famagusta
    terrain: harbour
    r: 34
    c: 213
    board: true
    sleep: true
    sleepCost: 8
    desc: The richest port in Christendom, and anxious that you should notice.
    text: >-
      Aloe wood is stacked in the street like kindling. Each merchant who has had a good voyage has built a church with a
      third of the profit, and there is now scarcely room to turn a cart. The greyhounds have their tails dyed with henna.
      Your landlady apologises for the sheets, which are only silk.
  - id: aqaba_pilgrim_beach
    label: The Pilgrims' Beach at Aqaba
    town: Aqaba
    terrain: camp
    r: 40
    c: 215
    board: true
    sleep: true
    sleepCost: 4
    desc: Red cliffs, blue water, and the bottom of a dreadful hill.
    text: >-
      The road from Egypt comes down the cliff in zigzags, with a camel's ribs at every bend. Whoever reaches the bottom
      walks straight into the sea with his clothes on. You can dig a well in the beach with your hands, and it comes up
      sweet; the keeper of the palm huts will lend you a bowl.
  - id: wasit_pen_market
    label: The Pen Market at Wasit
    town: Wasit
    terrain: city
    r: 37
    c: 226
    board: true
    sleep: true
    sleepCost: 5
    desc: Halfway to everywhere in Iraq. The best reed pens grow here.
    text: >-
      The reeds are cut in the marsh, buried four years in dung, and dug up the colour of chestnuts. Buyers from as far as
      Granada drop them on a slab and listen to the ring. There is a hostel for students of the Quran, where any traveller
      may sleep who does not mind three hundred people practising.
  - id: fayd_cistern
    label: Zubayda's Cistern at Fayd
    town: Fayd
    terrain: castle
    r: 42
    c: 222
    board: true
    sleep: true
    sleepCost: 5
    desc: A black fort and a round tank, halfway along the pilgrim road from Iraq.
    text: >-
      A caliph's wife had this road furnished with water from end to end, and those who drink still say, "God be good to
      Zubayda," before they wipe their mouths. Pilgrims leave half their baggage in the fort, to be called for. The guest
      room is walled with bundles, some of them labelled in a very old-fashioned hand.
  - id: yamama_watchtower
    label: The Lookout's Tower in Yamama
    town: Yamama
    terrain: village
    r: 45
    c: 226
    board: true
    sleep: true
    sleepCost: 4
    desc: Wheat and palms in the middle of Arabia, and very good eyesight.
    text: >-
      A blue-eyed woman once stood on this tower and saw an army three days off, carrying trees before it, and was not believed.
      The village has believed its lookouts ever since. Your bed was aired the day before yesterday, when you came over the
      horizon.
  - id: qatif_warm_spring
    label: The Warm Spring at Qatif
    town: Qatif
    terrain: harbour
    r: 43
    c: 229
    board: true
    sleep: true
    sleepCost: 5
    desc: A pearl port where the cattle are fed on dates.
    text: >-
      Fresh water comes up everywhere here, even under the sea, and sailors dive for it with a goatskin. The pearl crews
      soak in the hot pool behind the inn, deaf to a man, shouting confidences at each other. White donkeys with orange
      legs stand up to the neck in the overflow.
  - id: dawasir_draw_wells
    label: The Draw-Wells of Wadi Dawasir
    town: Wadi Dawasir
    terrain: village
    r: 49
    c: 224
    board: true
    sleep: true
    sleepCost: 4
    desc: The one gap in the long cliff, on the road from Najd to Yemen.
    text: >-
      You hear it a mile out. Each well has six wooden pulleys, never greased, and each owner has tuned his to a different
      shriek, so that he can lie in bed and know that his camels are working. Guests are given a mat on the roof and two
      plugs of beeswax.
  - id: aden_crater
    label: The Crater of Aden
    town: Aden
    terrain: harbour
    r: 57
    c: 224
    board: true
    sleep: true
    sleepCost: 8
    desc: The door to India, built inside a dead volcano.
    text: >-
      Black crags go up on three sides and give back the heat all night. Nothing grows, and water is sold by the cup, but the
      quay is ankle deep in spilled pepper. When the watchman on the peak cries a sail, the whole town climbs on to its
      roofs to see whose fortune it is.
  - id: shihr_sardine_beach
    label: The Sardine Beach at Shihr
    town: Shihr
    terrain: harbour
    r: 55
    c: 229
    board: true
    sleep: true
    sleepCost: 4
    desc: Ambergris, racing camels and a mile of drying fish.
    text: >-
      Sardines are spread on the sand as far as you can see, and the camels eat them. On moonlit nights the same camels are
      ridden along the tideline, having been taught to kneel when they smell ambergris. The inn is roofed with the ribs of
      a whale, and you are advised to ask for the seaward end.
  - id: zafar_incense_sheds
    label: The Incense Sheds of Zafar
    town: Zafar
    terrain: harbour
    r: 52
    c: 234
    board: true
    sleep: true
    sleepCost: 6
    desc: The one corner of Arabia where it drizzles.
    text: >-
      Green hills stand in a warm mist, with cows on them. Under the coconut palms women sort frankincense into five
      grades, from brown to a white that is nearly blue. A guest is stood over a burner until smoke comes out at the collar,
      and only then asked for a name.

vendors:
  - {id: levant_shop_alexandria, name: The Salvage Stall, node: alexandria_sea_gate, greeting: 'All out of the harbour. The Cypriots overloaded their boats, and I have a nephew who can hold his breath.', stock: [{item: potion}, {item: potion_greater}, {item: kite_shield}, {item: magic_shield}]}
  - {id: levant_shop_gaza, name: The Gauze Weaver, node: gaza_pigeon_khan, greeting: 'Bandage on the left, and on the right what goes under it. Stand out from below the ledge.', stock: [{item: potion_minor}, {item: potion}, {item: potion_greater}]}
  - {id: levant_shop_jerusalem, name: The Balsam Seller, node: jerusalem_cotton_market, greeting: 'Balm of Gilead. You can see Gilead from the roof, if you doubt me.', stock: [{item: potion}, {item: potion_greater}, {item: potion_superior}]}
  - {id: levant_shop_famagusta, name: The Nestorian's Warehouse, node: famagusta_sea_wall, greeting: 'If it is too cheap, do say, and I will see what can be done.', stock: [{item: potion_greater}, {item: potion_superior}, {item: flashbang}, {item: magic_shield}]}
  - {id: levant_shop_aqaba, name: The Foot of the Hill, node: aqaba_pilgrim_beach, greeting: 'Going up or just come down? Come down. Then it is the knees.', stock: [{item: potion_minor}, {item: potion}, {item: potion_greater}]}
  - {id: levant_shop_wasit, name: The Inkmaker, node: wasit_pen_market, greeting: 'Red stopper, drink it. Black stopper, write with it. People have recovered from the mistake.', stock: [{item: potion}, {item: potion_greater}, {item: flashbang}]}
  - {id: levant_shop_fayd, name: Unclaimed Baggage, node: fayd_cistern, greeting: 'We allow the owner sixty years. After that I feel that he has made other arrangements.', stock: [{item: potion}, {item: potion_greater}, {item: small_shield}, {item: magic_shield}]}
  - {id: levant_shop_yamama, name: The Lookout's Sister, node: yamama_watchtower, greeting: 'It is wrapped already. She saw you shake your flask at the last well.', stock: [{item: potion}, {item: potion_greater}, {item: potion_superior}]}
  - {id: levant_shop_qatif, name: The Divers' Druggist, node: qatif_warm_spring, greeting: 'WHAT? NO NEED TO WHISPER. POINT.', stock: [{item: potion_minor}, {item: potion}, {item: potion_greater}]}
  - {id: levant_shop_dawasir, name: The Rope and Bucket, node: dawasir_draw_wells, greeting: 'Anything you like but grease. We had a man through here once selling grease.', stock: [{item: potion}, {item: potion_greater}, {item: small_shield}]}
  - {id: levant_shop_aden, name: The Gujarati's Godown, node: aden_crater, greeting: 'Give me your hand under this cloth, and we shall settle the price with our fingers, like civilised people.', stock: [{item: potion_greater}, {item: potion_superior}, {item: flashbang}, {item: magic_shield}]}
  - {id: levant_shop_shihr, name: The Beachcomber, node: shihr_sardine_beach, greeting: 'Fish? What smell of fish?', stock: [{item: potion}, {item: potion_greater}, {item: flashbang}]}
  - {id: levant_shop_zafar, name: The Gum Sorter, node: zafar_incense_sheds, greeting: 'The best goes to God and the second best to China. Yours is the third, and very nice.', stock: [{item: potion}, {item: potion_greater}, {item: potion_superior}]}

quests:
  - id: levant_doorkeepers_ankle
    title: The Doorkeeper's Ankle
    arc: By the Way
    level: 13
    activateNode: jerusalem_cotton_market
    waypointNode: jerusalem_cotton_market
    desc: The Muslim who unlocks the Holy Sepulchre has turned his ankle, and no Christian will let another touch the key.
    hint: Help the doorkeeper in Jerusalem before the dawn service.
    action: Help the old man on the step
    rumor: A stranger of no particular denomination is urgently wanted in Jerusalem.
    bits:
      - kind: choice
        prompt: >-
          Since Saladin's day a Muslim family has unlocked the Church of the Holy Sepulchre, because the Christians could
          not agree which of them should. This morning the doorkeeper is sitting on the step with an ankle like a melon. The
          lock is ten feet up. Greeks, Armenians, Copts and friars stand round the ladder, watching each other's hands.


          "Whatever is done once here is done for ever," he warns you. "Do think before you are helpful."
        options:
          - id: carry
            label: Take him up the ladder on your back.
            bits:
              - kind: skill_check
                stat: STR
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'He turns the key over your head, and the four processions go in, in their order. It is ruled that you were a part of the ladder, and that nothing has changed. He sends you round a tray of pastries.'}
                  - {kind: heal, amount: 25}
                  - {kind: reward, xp: 150}
                onFail:
                  - {kind: narrative, msg: 'The key turns as the rung breaks. He lands on you, and you land on a Greek and a friar, who have thrown themselves underneath together. They limp in arm in arm until they notice.'}
                  - {kind: damage, amount: 14}
          - id: daughter
            label: Send for his heir, who is eight, and a girl.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'She comes with her hair half plaited, climbs like a cat, and hangs from the key with both hands until it gives. Four old men write it down. Her uncles arrive at a run, too late by a precedent.'}
              - {kind: flag_write, set: [levant_girl_has_the_key]}
      - {kind: reward, xp: 300}
  - id: levant_sultans_post
    title: By the Sultan's Post
    arc: By the Way
    level: 14
    activateNode: gaza_pigeon_khan
    waypointNode: gaza_pigeon_khan
    desc: A royal pigeon has dropped exhausted at Gaza, with a pardon under its wing.
    hint: See the loft-keeper at Gaza.
    action: Climb to the pigeon loft
    rumor: The loft-keeper at Gaza has been seen shaking his fist at the sky.
    bits:
      - kind: choice
        prompt: >-
          The slip under the pigeon's wing is a pardon, for a baker who is to lose his hand in Damascus at sunset. It must
          go on by the next bird. The loft-keeper has three left that know the way, and had five this morning. He points. Very
          high up, a falcon is waiting with bells on.


          "The governor's own," he says. "It is a flogging to hurt her, and a flogging to delay the post. I have been trying to
          decide."
        options:
          - id: lure
            label: Swing a lure on the roof, and catch her as she stoops.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'You drop your hood over her at the bottom of the stoop, and the pigeon goes north like a thrown stone. The governor pays a reward for her.'}
                  - {kind: reward, gold: 250}
                onFail:
                  - {kind: narrative, msg: 'She ignores the lure and takes you by the scalp. By the time that she is unpicked the pardon is over Ascalon and climbing.'}
                  - {kind: damage, amount: 20}
          - id: crowd
            label: Buy every table pigeon in the market, and loose them all with the post.
            bits:
              - {kind: cost, gold: 120}
              - {kind: narrative, msg: 'The sky goes grey and claps. The falcon takes the fattest and retires with it to a minaret. Next day a slip comes back from Damascus with a floury thumbprint on it, and beside it a print of the other thumb.'}
      - {kind: reward, xp: 380}

rumors:
  - id: levant_rumor_of_the_key
    when: {flags: [levant_girl_has_the_key]}
    text: The Holy Sepulchre opens late whenever the doorkeeper's daughter is having her hair washed.
