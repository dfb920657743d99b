places:
  - id: passau_three_rivers
    label: Passau
    town: Passau
    terrain: city
    r: 21
    c: 193
    sleep: true
    sleepCost: 6
    board: true
    desc: A bishop's town on a spit between three rivers.
    text: >-
      The green Inn, the brown Danube and the black Ilz meet at Passau, and go on for a mile in stripes. At the Wolf, the best
      beds are on the third floor, and the landlord has cut the heights of the floods on the stairs beside those of his
      children.
    textVariants:
      - {flag: marches_charm_exposed, text: 'Three rivers meet at Passau, in stripes, and the armourers along the bank are busier than they have been for years. Soldiers have gone back to wearing their protection on the outside. At the Wolf, the hangman drinks alone.'}
      - {flag: marches_charm_amended, text: 'Where the three rivers join at Passau, soldiers still queue at the hangman''s door for a paper to swallow. He now reads each man his aloud. The Passau companies have become known for their excellent use of cover.'}
  - id: vienna_wine_garden
    label: Vienna
    town: Vienna
    terrain: city
    r: 21
    c: 196
    sleep: true
    sleepCost: 8
    board: true
    desc: A city with more cellar than house.
    text: >-
      There is as much of Vienna below ground as above, and all of that is wine.
      The university is two years old and has nearly a dozen students, who are pointed out to visitors. Wherever a fir branch
      hangs over a door you may drink, and sleep where you fall, for a fixed charge.
  - id: belgrade_boat_mills
    label: The Boat Mills of Belgrade
    town: Belgrade
    terrain: harbour
    r: 25
    c: 200
    sleep: true
    sleepCost: 5
    board: true
    desc: A white fort over the Sava, and an inn that can be moved.
    text: >-
      The white fort above the meeting of the rivers changes hands so often that the townspeople have taken to the water.
      Mills, shops and the inn all ride at anchor in the stream. When an army comes they let out more rope. You sleep to the
      thump of the wheel, and wake lightly floured.
  - id: giurgiu_island
    label: The Island of Giurgiu
    town: Giurgiu
    terrain: camp
    r: 26
    c: 205
    sleep: true
    sleepCost: 4
    board: true
    desc: Where the Wallachian flocks cross the Danube.
    text: >-
      The river is so wide here that the Bulgarian side is a thread of willows. Shepherds wait on the island for a calm day, in
      cloaks like haystacks, playing flutes as long as themselves. The inn is dug into the ground and roofed with turf. Now
      and then a lamb comes through the ceiling.
  - id: kilia_reeds
    label: Kilia
    town: Kilia
    terrain: harbour
    r: 24
    c: 209
    sleep: true
    sleepCost: 6
    board: true
    desc: A Genoese wharf among the mouths of the Danube.
    text: >-
      The Danube ends in a hundred miles of reeds, and the Genoese have put a wharf in the middle to buy wax and wheat.
      Pelicans line the edge. Beds at the loggia come with a muslin tent and a smouldering cowpat, and you are
      advised to use both. The road north to Kiev starts at the back door.
  - id: vilnius_oak
    label: Vilnius
    town: Vilnius
    terrain: city
    r: 15
    c: 205
    sleep: true
    sleepCost: 5
    board: true
    desc: The last pagan capital, and the most polite.
    text: >-
      In Vilnius a fire of oak logs is kept burning for the Thunderer, between a Latin church and a Greek one, and all three
      borrow kindling from each other. The guest house has a grass snake, which lives under the stove and has its milk before
      you do. If it gets into your bed you are to be congratulated.
  - id: pskov_fish_stairs
    label: Pskov
    town: Pskov
    terrain: city
    r: 12
    c: 208
    sleep: true
    sleepCost: 6
    board: true
    desc: Novgorod's younger brother, all wall.
    text: >-
      Pskov has been besieged so many times that it builds a new wall whenever it has a free summer. The churches are small,
      white and lumpy, like something patted together by hand. Everything at the inn is made of dried smelt, including, you
      come to suspect, the mattress.
  - id: smolensk_portage
    label: The Portage at Smolensk
    town: Smolensk
    terrain: village
    r: 15
    c: 212
    sleep: true
    sleepCost: 5
    board: true
    desc: Where ships go overland, between Novgorod and Kiev.
    text: >-
      You meet your first ship in a field of rye. Everything that passes between the northern rivers and the Dnieper is dragged
      here on rollers, and tarred before it goes back in. The inn is a barge whose owner ran out of money halfway.
  - id: leon_pilgrim_house
    label: León
    town: León
    terrain: city
    r: 27
    c: 174
    sleep: true
    sleepCost: 5
    board: true
    desc: A halt on the pilgrim road, with a cathedral made mostly of glass.
    text: >-
      After a week of flat brown country, pilgrims walk into the cathedral of León and are turned red, blue and green. The
      hospice by the bridge has a trough of vinegar for the feet, and a brother who can tell from your blisters what country you
      started in.
  - id: toledo_zocodover
    label: Toledo
    town: Toledo
    terrain: city
    r: 30
    c: 175
    sleep: true
    sleepCost: 8
    board: true
    desc: Swords and translators, on a rock in the Tagus.
    text: >-
      Toledo shuts on Friday, Saturday and Sunday, a third at a time. The streets are so narrow that the mules are sold by width.
      All day you hear sword blades going into the Tagus with a hiss, and from upper windows one voice reading Arabic and
      another, half a sentence behind, turning it into Latin.
    textVariants:
      - {flag: marches_book_finished, text: 'Toledo rings with hammers, as ever, and keeps its three sabbaths. From one upper window near the market come two voices, an old one reading and a young one stumbling after. They have started on the second volume.'}

vendors:
  - id: marches_passau_cutler
    name: The Sign of the Running Wolf
    node: passau_three_rivers
    greeting: '"Anything below the second shelf has been under water, and is a penny off."'
    stock: [{item: potion}, {item: potion_greater}, {item: kite_shield}]
  - id: marches_vienna_cellar
    name: The Third Cellar Down
    node: vienna_wine_garden
    greeting: '"Kiss your hand. It is all hopeless, of course, but will you take it with you or drink it here?"'
    stock: [{item: potion}, {item: potion_greater}, {item: potion_superior, limit: 1}, {item: magic_shield}]
  - id: marches_belgrade_skiff
    name: The Plum Skiff
    node: belgrade_boat_mills
    greeting: '"For wounds, plum. For fever, plum. This one you throw, and it is also plum."'
    stock: [{item: potion}, {item: potion_greater}, {item: flashbang}]
  - id: marches_giurgiu_donkey
    name: The Head Shepherd's Donkey
    node: giurgiu_island
    greeting: You help yourself from the left pannier and pay into the right. The donkey does not move off until it is correct.
    stock: [{item: potion_minor}, {item: potion}, {item: potion_greater, limit: 2}]
  - id: marches_kilia_loggia
    name: The Consul's Cupboard
    node: kilia_reeds
    greeting: '"I was promised Constantinople," he says, slapping his neck. "What do you want?"'
    stock: [{item: potion}, {item: potion_greater}, {item: flashbang}]
  - id: marches_vilnius_spoils
    name: The Crusaders' Leavings
    node: vilnius_oak
    greeting: '"They come every winter from all over Europe, and they bring such nice things."'
    stock: [{item: potion}, {item: kite_shield}, {item: magic_shield, limit: 1}]
  - id: marches_pskov_stores
    name: The Siege Stores
    node: pskov_fish_stairs
    greeting: '"We sell off the old stock when the Germans are late."'
    stock: [{item: potion}, {item: potion_greater}, {item: small_shield}]
  - id: marches_smolensk_tar
    name: The Tar Boiler's Shed
    node: smolensk_portage
    greeting: '"Do not pick anything up unless you mean to buy it. You will not be able to put it down."'
    stock: [{item: potion}, {item: potion_greater, limit: 3}, {item: flashbang}]
  - id: marches_leon_shells
    name: The Shell Stall
    node: leon_pilgrim_house
    greeting: '"Going, or coming back? Going, it is ointment. Coming back, I buy sticks."'
    stock: [{item: potion_minor}, {item: potion}, {item: potion_greater, limit: 2}]
  - id: marches_toledo_armourer
    name: The Damascener
    node: toledo_zocodover
    greeting: He bends a blade into a hoop, lets it go, and tells you that the swords are all spoken for until 1371.
    stock: [{item: potion_greater}, {item: kite_shield}, {item: magic_shield}]

quests:
  - id: marches_passau_art
    title: The Passau Art
    arc: By the Way
    level: 8
    activateNode: passau_three_rivers
    waypointNode: passau_three_rivers
    rumor: The hangman of Passau sells a paper that makes you proof against steel. No customer has come back to complain.
    desc: Recruits at Passau are selling their helmets to buy a charm.
    hint: Look into the queue at the hangman's door in Passau.
    action: Read a recruit's charm for him
    bits:
      - kind: choice
        prompt: >-
          You swallow it before the battle, and no blade can bite. A ploughboy in the queue has sold his helmet to pay for
          one, and since he cannot read he asks you what the holy words are. They are: "Look after yourself, fool."


          "It makes them brave," says the hangman, "and the brave mostly do better." The company marches at noon, and there is
          not a steel cap left in it.
        options:
          - id: test
            label: Swallow one before them all, and invite the sergeant to stab you.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 14
                onPass:
                  - {kind: narrative, msg: 'You take it through the slack of your coat, where you had put a blood pudding, and die at some length. The hangman is giving refunds before your heels have stopped drumming.'}
                  - {kind: reward, xp: 80}
                onFail:
                  - {kind: narrative, msg: 'The sergeant is a believer, and does not hold back. The recruits carry you to the surgeon on their way to the pawnshop.'}
                  - {kind: damage, amount: 13}
              - {kind: flag_write, set: [marches_charm_exposed]}
          - id: redeem
            label: Buy back the helmets, and say that the charm works only under iron.
            bits:
              - {kind: cost, gold: 90}
              - {kind: narrative, msg: 'The hangman, with your hand on his shoulder, recalls that this is so. They march out brave and covered. He agrees to tell future customers what they are eating.'}
              - {kind: flag_write, set: [marches_charm_amended]}
              - {kind: reward, xp: 120}
          - id: read
            label: Read it out, solemnly, as a commandment.
            bits:
              - {kind: narrative, msg: 'It goes down the queue in a whisper. They had expected Latin, and are shaken to be known so well. Several go off to see about their helmets, and the ploughboy goes home.'}
              - {kind: flag_write, set: [marches_charm_amended]}
      - {kind: reward, xp: 180}

  - id: marches_half_a_sentence
    title: Half a Sentence Behind
    arc: By the Way
    level: 11
    activateNode: toledo_zocodover
    waypointNode: toledo_zocodover
    rumor: An old scholar in Toledo has been reading the same line aloud since Easter, and the neighbours would like it to stop.
    desc: Two men spent their lives translating one book, and one of them has died with a page to go.
    hint: Climb to the room over the saddler's in Toledo.
    action: Go up to the reader
    bits:
      - kind: choice
        prompt: >-
          For thirty years Yusuf read the Arabic out in Castilian, and Canon Gil wrote it down in Latin. Gil died at Easter,
          one page from the end of a book on the stars. Each morning Yusuf takes his seat and gives the next line, and waits.


          "He was always slow," he says. "I know that he is dead, I carried a corner. But I cannot go on until I hear the pen."
          The saddler's girl, who brings his soup, is moving her lips.
        options:
          - id: pen
            label: Sit down in the canon's chair, and pick up the pen.
            bits:
              - kind: skill_check
                stat: INT
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'The page takes until dusk. It is about a small star in the south that cannot be seen from Spain. He has you sign it Gil, and then, after some thought, pays you Gil''s half.'}
                  - {kind: reward, gold: 180}
                onFail:
                  - {kind: narrative, msg: 'Your Latin is so bad that the soup girl cries out the right ending, and then the next. Yusuf turns slowly round. You are asked to give up the chair and go for more ink.'}
                  - {kind: time, hours: 2}
                  - {kind: flag_write, set: [marches_book_finished]}
          - id: girl
            label: Pay the saddler for his daughter's mornings.
            bits:
              - {kind: cost, gold: 130}
              - {kind: narrative, msg: 'She has had it all through the floor since she was in the cradle. Her pen squeaks, and Yusuf says that Gil''s never did, and gives her the line. They are still going when you reach the street.'}
              - {kind: flag_write, set: [marches_book_finished]}
              - {kind: reward, xp: 200}
          - id: grave
            label: Carry the book to the cloister, and let him read the last page to the grave.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'The verger, who has known them both for years, brings a stool. Yusuf leaves the usual gap after each line. At the end he says, "No, you are right, it is a poor ending," and shuts the book.'}
              - {kind: reward, xp: 100}
      - {kind: reward, xp: 240}
