journal:
  - id: froberger_1
    num: 1
    title: A Discrepancy
    node: birka_streets
    when: {questsDone: [the_courier]}
    text: >-
      I do not hold with journals. This is a list of discrepancies. First: my mother had a word for the
      crust that forms on the lip of a milk jug. She made it up, and since her death I have been its only
      user. On Thursday I looked at a jug and the word was not there. I do not mean that I forgot it. I have
      forgotten things, twice, and it leaves a sort of stump. This had been dug out and the place raked
      over. It is of no importance. I have bought a notebook.
  - id: froberger_2
    num: 2
    title: Sixty Minutes Short
    node: birka_tavern
    when: {questsDone: [the_courier]}
    text: >-
      It is my practice on the Lübeck run to stop at a certain gate and look at a certain field. I allow an
      hour. I have never put it on the time sheet, or mentioned it. Last week I arrived in Lübeck an hour early, with no
      gate behind me and no field. I was commended. Came in here to be among people, and sat near some. The
      singer asked if I had any requests, and I very nearly made one.
  - id: froberger_3
    num: 3
    title: Control of the Experiment
    node: birka_bar
    when: {questsDone: [the_courier]}
    text: >-
      Bought two identical buttons from P. and hid them in two identical places. Told P. where one was. He
      did not ask why, which is what one pays him for. After a month that button was where I had left it.
      Of the other I have only this note, which says that there were two. Repeated with spoons: the same.
      Repeated in four towns: the same. It is a most elegant result and I should have liked to show it to somebody.
  - id: froberger_4
    num: 4
    title: Seven Men Reading
    node: birka_crypt
    when: {questsDone: [the_courier]}
    text: >-
      The carving over the stair shows the Scholar Kings with their Codex. Everyone takes them to be reading
      together. I have been up on a bucket, and each has his thumb under a different part of the binding and
      is looking at the door. So that is how it was broken. The inscription says that the book will hold for a
      thousand years from the parting, and gives the date. I have done the subtraction nine times. It comes
      out in 1367, on a Friday, which is my day for Bruges.
  - id: froberger_5
    num: 5
    title: I Am Noticed
    node: birka_undercity
    when: {questsDone: [the_courier]}
    readAloud: true
    text: >-
      Came down to see where it all goes. I had expected a kind of drain. It has sentries, and a system of
      filing; it is an army, and this is a forward camp. I was behind a sledge, making a sketch, when the one in
      the hall said, quite pleasantly, "And who else knows you are here?" I have been asked that by robbers and
      have always had a lie ready. I could not think of anyone even to lie about. Undressing tonight I found a hole
      in my shirt, the size of a lentil. Also in the vest. Also beneath.
  - id: froberger_7
    num: 7
    title: Salt
    node: birka_first_inn
    when: {flags: [seventh_page_found]}
    readAloud: true
    text: >-
      It takes what only one person knows. It has noticed me because I know of it. It follows that anyone I
      told would be noticed too, and I have checked this reasoning and cannot find the mistake. Tonight Mistress
      Clerambault sat down at my table, which she has not done in seventeen years, and said, "Mr Froberger, is
      something the matter?" She had flour on one eyebrow. I had the whole of it in my mouth, in order, with dates. I
      thought of a hole the size of a lentil in that apron. I said that the soup wanted salt. It is the best soup
      between here and Venice. I shall put this where she will soon come across it.

rumors:
  - id: rumor_birka_room_six
    text: >-
      A pedlar who once had Room 5 at Birka's First Inn says that the courier next door talked all night,
      every night, rehearsing. It always began, "There is something I ought to have said."
  - id: rumor_birka_ogundimu
    text: >-
      Two carters are arguing about Ogundimu, champion of the Birka pit. One says that she has never been knocked
      down. The other says that she was, once, and Weckmann has not fought since.
  - id: rumor_birka_gull_ness
    when: {not: {questsDone: [pachelbels_shipment]}}
    text: >-
      They say that a crate has been sitting at Gull Ness for a fortnight, humming, and that Pachelbel at the
      Short Measure cannot find anyone to fetch it.
  - id: rumor_birka_parcel
    when: {all: [{actMin: 2}, {not: {questsDone: [the_dead_letter]}}]}
    text: >-
      A bargeman has it that a parcel has come to Birka for a dead man, and that the landlady of the First Inn
      dusts it daily and will not have it opened until a certain person is back.
