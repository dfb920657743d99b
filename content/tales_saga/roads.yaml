places:
  - id: tunsberg_quay
    label: Tunsberg
    town: Tunsberg
    terrain: harbour
    r: 10
    c: 190
    desc: Norway's oldest town.
    text: >-
      Warehouses stand knee deep in the fjord, under a rock with a brick castle on it. Men from Rostock own the wharf and
      most of what crosses it. The inn gives you a box bed with a sliding door, and a boy comes round at dawn to let the guests out.
    sleep: true
    sleepCost: 7
    board: true
  - id: scalloway_booths
    label: The Booths at Scalloway
    town: Shetland
    terrain: harbour
    r: 9
    c: 178
    desc: The first landfall west of Bergen.
    text: >-
      There is not a tree in sight, and the hens are tethered against the wind. Split ling lie drying on the beach by the
      acre. The guest house is roofed with a boat, and your host will tell you whose, and where it struck.
    textVariants:
      - {flag: saga_skin_returned, text: 'Each evening three children go down to the rocks with a comb, and a grey seal hauls out and has her whiskers done. There is always a fresh cod on the guest house step.'}
    sleep: true
    sleepCost: 5
    board: true
  - id: kirkwall_strand
    label: Kirkwall
    town: Orkney
    terrain: city
    r: 11
    c: 177
    desc: A red cathedral with a small town in its lee.
    text: >-
      Saint Magnus, who was an earl until his cousin's cook split his skull, has a church here of red and yellow stone,
      big enough to hold everyone in Orkney. Ships tie up almost at the door. The pilgrims' house serves grey barley
      bannocks and an ale that the earls used to go raiding to get away from.
    sleep: true
    sleepCost: 6
    board: true
  - id: torshavn_tinganes
    label: Tinganes
    town: Tórshavn
    terrain: harbour
    r: 7
    c: 173
    desc: Halfway to Iceland, if the fog will let you find it.
    text: >-
      Tarred storehouses with grass roofs crowd on to a tongue of rock, where the Faroese hold their parliament. Mutton hangs
      in slatted sheds until the wind has cooked it. A bed can be had over the dancing room, where a ring of people are stamping
      out a ballad, two steps left and one right.
    sleep: true
    sleepCost: 5
    board: true
  - id: papey_landing
    label: Papey
    town: Papey
    terrain: village
    r: 5
    c: 165
    desc: The island where ships from the east first smell Iceland.
    text: >-
      Irish hermits lived here before the Norsemen came, and left in such haste that their bells are still turning up in the
      puffin burrows. The one farm takes in whoever the sea delivers. You are undressed, wrung out and put under an eiderdown,
      and only then asked for the news, all of it, starting with the kings.
    sleep: true
    sleepCost: 4
    board: true
  - id: kirkjubaer_convent
    label: The Nuns' House at Kirkjubær
    town: Kirkjubær
    terrain: temple
    r: 6
    c: 161
    desc: A green shelf between two deserts of black sand.
    text: >-
      After a day of fording rivers the colour of slate, you come to a waterfall, a hayfield and a bell. The Benedictine
      sisters embroider altar cloths, and keep long poles by the gate for getting travellers out of the quicksand. It is held that no heathen can live on this
      ground, so they watch a new guest with interest for the first hour.
    sleep: true
    sleepCost: 4
    board: true
  - id: viborg_castle_quay
    label: Viborg
    town: Viborg
    terrain: castle
    r: 9
    c: 208
    desc: Sweden's last castle, and the door to Karelia.
    text: >-
      A square white keep stands on an islet, glaring towards Novgorod. Under it Swedes, Germans, Russians and Karelians are
      at war on paper and selling one another tar. The inn has a bath-house on the jetty, where all four nations sit
      on the same shelf, and the one who leaves first is held to have conceded something.
    sleep: true
    sleepCost: 6
    board: true
  - id: lieksa_portage
    label: The Portage at Lieksa
    town: Lieksa
    terrain: camp
    r: 6
    c: 210
    desc: Where boats are dragged from one water to the next, on the way to the White Sea.
    text: >-
      A road of greased logs runs up out of one lake and down into another. The family who keep it have a smoke-blackened
      cabin, with a sleeping shelf and a fish baked inside a loaf. Messages are cut on the pine by the door. A bear's skull hangs
      higher up, facing the sunrise, and is wished good morning.
    sleep: true
    sleepCost: 4
    board: true

vendors:
  - {id: saga_tunsberg_armourer, name: The Castle Armourer, node: tunsberg_quay, greeting: '"The garrison is paid in butter. Have you any coin?"', stock: [{item: potion}, {item: potion_greater}, {item: kite_shield}]}
  - {id: saga_scalloway_wrack, name: The Wrack Shed, node: scalloway_booths, greeting: '"We never pray for wrecks. We only ask that if there must be wrecks, they be sent here."', stock: [{item: potion_minor}, {item: potion}, {item: small_shield}]}
  - {id: saga_kirkwall_porch, name: The Stall in Saint Magnus's Porch, node: kirkwall_strand, greeting: '"Good for the head, these. He takes a special interest in heads."', stock: [{item: potion}, {item: potion_greater}, {item: kite_shield}]}
  - {id: saga_tinganes_store, name: The King's Storehouse, node: torshavn_tinganes, greeting: '"Have we any? Maybe. Will the boat go tomorrow? Maybe. The price is certain."', stock: [{item: potion}, {item: potion_greater}, {item: flashbang}]}
  - {id: saga_papey_loft, name: The Down Loft, node: papey_landing, greeting: '"Don''t sneeze in here. That''s a year''s rent."', stock: [{item: potion_minor}, {item: potion}, {item: potion_greater, limit: 3}]}
  - {id: saga_kirkjubaer_hatch, name: The Infirmarian's Hatch, node: kirkjubaer_convent, greeting: '"Moss, angelica and a psalm. If it tastes nice it has gone off."', stock: [{item: potion}, {item: potion_greater}]}
  - {id: saga_viborg_cellar, name: The Master Gunner's Back Door, node: viborg_castle_quay, greeting: '"I have something in a cauldron downstairs that will surprise the Russians one day. These are the skimmings."', stock: [{item: flashbang}, {item: potion}, {item: kite_shield}]}
  - {id: saga_lieksa_pack, name: The Pedlar's Birch-Bark Pack, node: lieksa_portage, greeting: '"What tar, spirits and the bath won''t cure is fatal. This has all three in it."', stock: [{item: potion}, {item: potion_greater}]}

quests:
  - id: saga_way_sealskin
    title: What Was in the Thatch
    arc: By the Way
    level: 7
    activateNode: scalloway_booths
    waypointNode: scalloway_booths
    desc: A Shetland fisherman wants his roof mended while he is at sea, all but one corner.
    hint: Go up the ladder at Scalloway.
    action: Mend the fisherman's roof
    rumor: A day's thatching is offered at Scalloway in Shetland, to a stranger who will be leaving soon.
    bits:
      - kind: choice
        prompt: >-
          The corner that you were told to leave is the one that leaks. In it you find a sealskin, rolled tight, still wet after ten years.


          Below you the fisherman's wife is gutting ling, with her back to the sea, as she has trained herself to do. Her three children have a little web between
          their fingers. The eldest has come up the ladder behind you. "We know it's there," she whispers. "We move it when Mam does the spring cleaning. Please."
        options:
          - id: drop
            label: Let it fall into the yard.
            bits:
              - {kind: narrative, msg: 'The knife stops. She kisses each child hard, on the run, and is across the beach with the skin half on. A bull seal who has been lying off that rock for ten years lifts his head.'}
              - {kind: flag_write, set: [saga_skin_returned]}
          - id: persuade
            label: Talk the girl into carrying it down herself, and asking for terms.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 13
                onPass:
                  - {kind: narrative, msg: 'It takes her a long time to get down the ladder. The woman buries her face in the fur. "Every evening," she says, "at the flat rock, and I shall want to see your necks are washed." She gives you a pearl before she goes.'}
                  - {kind: reward, gold: 90}
                  - {kind: flag_write, set: [saga_skin_returned]}
                onFail:
                  - {kind: narrative, msg: 'The girl snatches it, slides down, and takes the ladder away. By the time you have fallen off the roof it is hidden somewhere better, and she is helping her mother with the fish.'}
                  - {kind: damage, amount: 8}
          - id: thatch
            label: Thatch over it.
            bits:
              - {kind: narrative, msg: 'The fisherman looks at that corner, and at you, and pays double. At supper his wife salts her food until it is white. She asks whether, from up there, you could see any seals.'}
              - {kind: reward, gold: 70}
      - {kind: reward, xp: 150}
  - id: saga_way_ballad
    title: The Next Verse
    arc: By the Way
    level: 8
    activateNode: torshavn_tinganes
    waypointNode: torshavn_tinganes
    desc: A Faroese ring dance may not stop until the ballad does, and the leader has forgotten how it goes on.
    hint: Join the ring at Tórshavn.
    action: Step into the dance
    rumor: They have been singing the same verse at Tórshavn since Sunday, and would be glad of anyone who knows the next.
    bits:
      - kind: choice
        prompt: >-
          The ring opens, takes you by both arms and closes. Roland has lifted his horn to his lips; he has been lifting it for three
          days. The old man who leads has lost the next verse, and it is the worst of luck to break off, so the whole town goes round on the refrain,
          hollow-eyed, while the cows bellow to be milked.


          "His sister knows it," gasps the woman on your left. "She's up the bird cliff. They haven't spoken since the will."
        options:
          - id: invent
            label: Make up an ending, in rhyme, at the top of your voice.
            bits:
              - kind: skill_check
                stat: INT
                dc: 14
                onPass: [{kind: narrative, msg: 'In your version Charlemagne hears the horn in time, and everybody goes home and sees to the cows. The old man pays you to agree that he had it so from his father.'}, {kind: reward, gold: 80}]
                onFail: [{kind: narrative, msg: 'Your verse ends on a line from a different ballad, about Sigurd, and they swing gratefully into that. It has two hundred stanzas. You finish it on bleeding feet.'}, {kind: time, hours: 3}, {kind: damage, amount: 8}]
          - id: sister
            label: Duck out, climb to the sister, and pay her the price of the disputed ram.
            bits:
              - {kind: cost, gold: 60}
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'She comes down with a belt of puffins on, puts her head in at the door, and sings four lines like somebody throwing plates. Roland blows. The town presses a bottle on you, and is asleep before you can thank it.'}
              - {kind: reward, xp: 60, items: [potion_greater]}
      - {kind: reward, xp: 160}
