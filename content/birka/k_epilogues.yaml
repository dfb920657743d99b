epilogues:
  - id: epilogue_of_yael
    principal: true
    title: Yael Scheidemann
    passages:
      - when: {favorMin: {yael: 2}}
        text: >-
          Yael counts you in at the well, and for the first time since the courier it comes out. She has the mail shirt
          taken in at last. The
          second slate, on which she kept the places where you had been reported, hangs washed on her wall, and on Saturdays
          you go round and have a chat. She has been known to let one run into Sunday.
      - when: {favorMin: {yael: 1}}
        text: >-
          In Yael's report on the saving of the world you appear as "a member of the public, who was of assistance". Her men
          say that they have never known her gush so.
      - text: >-
          Yael closes the file on the Void and goes back to lost cats. Under Visitors there is one stroke from the day of the
          turnip boat. People tell her that it was somebody famous, and she says that it is still one.
  - id: epilogue_of_brynn
    principal: true
    title: Brynn Clerambault
    passages:
      - when: {favorMin: {brynn: 2}, flags: [brynn_had_the_lie]}
        text: >-
          Brynn has your stool ready when you get back from the south. She has stopped telling people Froberger's last words,
          and when they ask she says that they were a present from a friend, and too good for every day.
      - when: {favorMin: {brynn: 3}}
        text: >-
          Brynn will not hear the story of the threshing floor until you have eaten, and then she wants it from the gate.
          There is a seventh hook by the stair now. She has never said whose it is or charged for the room, and when you are
          late she tells the whole street that she is not worried, and why.
      - when: {favorMin: {brynn: 2}}
        text: >-
          Nobody now gets to bed at the First Inn without being asked what is the matter, and asked again. Merchants go miles
          out of their way to complain of it. Brynn holds that this is all the Codex amounts to, and that seven kings might
          have come to her.
      - when: {favorMin: {brynn: 1}}
        text: >-
          Brynn tells her lodgers that she had the one who bound the Void in that very seat, a good listener and a poor
          eater. The soup is spoken of as far as Riga.
      - text: >-
          The world is saved, and the First Inn does a steady trade. On Fridays its landlady finds a reason to be scrubbing
          the step at the hour when the post used to come.
  - id: epilogue_of_quill
    principal: true
    title: Quill
    passages:
      - when: {favorMin: {quill: 2}}
        text: >-
          Quill takes his account of the last fight as far as Uppsala, is a moderate success, and hurries home. His ballad of
          you runs to sixty verses, of which twenty are good. He has left out your death, and tells audiences that the
          subject is still using it.
      - when: {favorMin: {quill: 1}}
        text: >-
          Quill puts your victory into a drinking song, between a bishop and a pig. It is meant affectionately, and it is the
          part that everyone joins in on.
      - text: >-
          The ballad of the Codex is written by a man in Bruges. The singer at the Three Herrings is often asked for it. Some
          nights he begins a slow tune of his own, frowns, and turns it into the one about the miller's wife.
  - id: epilogue_of_pachelbel
    principal: true
    title: Pachelbel
    passages:
      - when: {favorMin: {pachelbel: 2}}
        text: >-
          With the Void bound, a card goes up at the Short Measure: PACHELBEL AND ANOTHER. He sets aside half of everything,
          to the farthing, in a box under the second chair. It is the only article in the cellar without a number.
      - when: {favorMin: {pachelbel: 1}}
        text: >-
          Within a year Pachelbel is offered five of the swords with which you beat the Commander, and exposes each as a
          fake. He buys them all the same, to keep them off the market.
      - text: >-
          Pachelbel's ledger for the year of the Codex records one stranger, viewed but not handled. In the column for
          remarks he has put, "Turned out to be something."
  - id: epilogue_of_weckmann
    principal: true
    title: Weckmann
    passages:
      - when: {favorMin: {weckmann: 2}}
        text: >-
          Weckmann has you take him through the last fight on the sand, step by step, and at the end says that you were lucky
          twice and right once. He tells beginners that he had one who listened. Every morning he makes a little more
          porridge than there are people, and quite often you turn up.
      - when: {favorMin: {weckmann: 1}}
        text: >-
          When travellers describe how you beat the Commander, Weckmann asks only whether you were keeping your left up. They
          seldom noticed. He sighs, and stirs.
      - text: >-
          The sand is raked each morning at the pit, and nobody dies. Weckmann hears that somebody went up against Bruhns
          with hardly a lesson, and lets the pot catch, thinking how it might have gone.
  - id: epilogue_of_bruhns
    principal: true
    title: Commander Bruhns
    passages:
      - when: {favorMin: {bruhns: 2}}
        text: >-
          The Council has no use for a soldier who can be beaten, and Bruhns is retired before the bruises have faded. She
          takes a cottage with a south wall and ties pears to it. Each year on the day she sends you a basket, and you go
          over, and she shows you with a pruning knife what she ought to have done. She is radiantly sure that it would not
          have worked.
      - when: {favorMin: {bruhns: 1}, flags: [took_the_commission]}
        text: >-
          Bruhns's last duty is to report on the Council's agent, who has knocked her down before witnesses and kept the
          goods. She writes "Satisfactory", left-handed, and asks Folke for a copy to frame.
      - when: {favorMin: {bruhns: 1}}
        text: >-
          Bruhns comes home in a cart, with three ribs strapped, and sleeps for two days. She stays on at the fort. When
          recruits ask if it is true that she never lost, she says, "No," and they notice that it puts her in a good mood
          until dinner.
      - text: >-
          Bruhns mends, and is civil about it. She knows the length of your stride and exactly how hard you hit. She had
          waited thirty years for you, and wishes that she had some idea what you are like.

  - id: epilogue_of_eel_lane
    title: Eel Lane
    passages:
      - flag: arnfast_answered_for_it
        text: >-
          The court gives Arnfast seven years of lighting the town's lamps unpaid. The daughter from Eel Lane has not forgiven him. She holds the ladder, so as to go on telling him so.
      - flag: arnfast_kept
        text: >-
          Arnfast stays solid, and asks every ship if you are alive. A woman still brings flowers to a gap in Eel Lane, and wonders whether it was a candle that she left.
  - id: epilogue_of_the_odd_stroke
    title: The Odd Stroke
    passages:
      - flag: yael_has_her_brother
        text: A wooden duck has joined the watch-house equipment. Every recruit is told whose it is like, and that he bit.
      - flag: you_carry_one
        text: Whenever you count anything now, coins or stairs or days, you find that you have made it one more, and you let it stand.
      - flag: yael_put_it_down
        text: One corner of the captain's slate is smoother than the rest. Her thumb still goes there when a small boy runs by, and comes away again.
  - id: epilogue_of_the_patrol
    title: The Second Patrol
    passages:
      - flag: patrol_is_late
        text: Five soldiers of the Birka garrison remain overdue. They are paid quarterly, and in time two are promoted.
      - flag: bruhns_owned_the_order
        text: >-
          The five pensions are paid, and the Council stops them out of whatever it owes Bruhns. The widow who slapped her nods to her in the street.
      - flag: patrol_posted_as_deserters
        text: The five families want for nothing. One of the sons has taken to fighting anybody who reads the garrison gate aloud.
  - id: epilogue_of_the_song
    title: The Coffin-Maker
    passages:
      - flag: song_has_its_door
        text: Quill's song goes round the Baltic without his name on it. In some ports they prop the door open for the last verse, whatever the weather.
      - flag: song_left_open
        text: The song about the coffin-maker is sung everywhere and has no ending. The singer stops, and the room takes it from there.
      - flag: song_ends_happily
        text: '"Up She Got" becomes the great wedding song of the north. Its author is always asked for it, and always needs a moment outside afterwards.'
  - id: epilogue_of_the_drum
    title: The Brass Drum
    passages:
      - flag: drum_went_home
        text: Tove has nine more years of being told that the kettle is on. She answers every time, so that her niece inherits the pair of them.
      - flag: drum_serves_the_town
        text: >-
          The queue for the drum outlasts the Void. One old woman takes her place in it each week, says nothing when her turn comes, and listens.
  - id: epilogue_of_the_pit
    title: The Man with the Rake
    passages:
      - flag: ragnvald_went_out_well
        text: Ragnvald forgets nearly everything, but he keeps your bout. He tells it to you whenever you meet, as something that you would have enjoyed.
      - flag: took_ragnvalds_blind_side
        text: Ragnvald lives to be eighty, with wits enough to know his grandchildren. He rakes the pit daily and does not speak to its master.
      - when: {questsDone: [the_third_bout]}
        text: Ragnvald believes that he retired unbeaten, and on the first showing he did. Weckmann lets it be known that anyone who corrects him can make their own breakfast.
  - id: epilogue_of_the_abc
    title: A Is for Apron
    passages:
      - flag: brynn_is_learning
        text: Brynn allows herself a page a fortnight. She could go faster now, and has been known to pretend that she is stuck on Q.
      - flag: read_brynn_the_abc
        text: Brynn has the ABC by heart from the one hearing. She lends it to the harbour children, who all grow up able to read and strangely reserved in love.
  - id: epilogue_of_room_six
    title: The Sixth Key
    passages:
      - flag: room_six_kept
        text: On Sunday afternoons the lodger in Five can hear one side of a comfortable conversation, with gaps left for the other.
      - flag: room_six_let
        text: Three children are growing up in Room 6, and say everything that comes into their heads, all day, at the tops of their voices.
  - id: epilogue_of_the_mill
    title: Munsö Mill
    passages:
      - flag: rikissa_has_the_mill
        text: Rikissa grinds for half the lake. She has stuffed the toes of the biggest clogs with wool, and wears them.
      - flag: mill_on_your_life
        text: Six children at Munsö pray nightly for your health, with a fervour that the priest finds very touching in the young.
      - flag: miller_still_resting
        text: The miller of Munsö appears in the abbey's rolls until the age of a hundred and twelve. He never gets a headstone.
      - flag: mill_lost
        text: The abbey's new tenant mends the knock in the wheel. In a Birka garret six children still leave a gap for it, and the bees have followed them to the gutter outside.
  - id: epilogue_of_gull_ness
    title: Gull Ness
    passages:
      - flag: herring_is_a_delicacy
        text: Rotten herring catches on. Centuries of Swedes will eat it out of doors every August, and never know whom to blame.
      - flag: jetty_closed
        text: Weed grows on the fine jetty. The islands eat bark bread that winter, and Inspector Sixten, who has been promoted, sends them what he can.
      - flag: jetty_runs_rye
        text: Half as many boats call at Gull Ness, all of them with rye. The islanders are thinner, and can see each other clearly, and have mixed feelings about it.
      - flag: jetty_as_before
        text: Rye and brandy come ashore as they always did. By the shed door a young barrel has just begun, very faintly, to tick.
