people:
  - id: bruhns
    name: Commander Seraphine Bruhns
    occupation: Commander of the garrison, called Auros
    node: birka_garrison
    when: {any: [{notFlags: [bruhns_has_marched]}, {battles: [the_convergence]}]}
    desc: Tall, grey and perfectly still, like a heron that has been put in charge of paperwork.
    impartial:
      - >-
        "The situation is entirely in hand. I have that in writing from people a long way off."
      - >-
        "I have sixty soldiers and three hundred sets of instructions. Should we be besieged, we shall not lack for fuel."
      - >-
        "You may speak freely. Secretary Folke takes down everything, but he takes it down quite fairly."
      - >-
        "Do not promise what you will not come back and finish. An open promise goes bad, and it draws flies."
      - >-
        "The Council has considered the end of the world, and referred it to Harbours."
    questActive:
      - >-
        "I have not asked you to do anything, and I am anxious to hear how it is going."
      - >-
        "Were I a private person I should go rested, and carry two flasks more than seemed dignified."
      - >-
        She is studying a map of the town. It is upside down, so that the part underneath is on top.
      - >-
        "An enemy that gives ground is measuring you. Pray be larger than it expects."
      - >-
        "I cannot spare you a single man. I have tried it several ways, on paper, with Folke watching."
    friendly:
      - >-
        "Take the chair that does not wobble. I keep the other for Councillors."
      - >-
        "I won my first battle by misreading a signal. One is promoted, and then it is too late to ask."
      - >-
        "Folke has a cold. I have been confining myself to short words."
      - >-
        "You favour your right side on stairs. I notice these things about everybody; I wish I could stop."
      - >-
        "I should have liked to keep pears. One ties them to a wall and they do as they think best."
    dearFriend:
      - >-
        "Seraphine, when the door is shut. Folke has agreed to spell it as a cough."
      - >-
        "Everybody has one bad habit with a sword. I have had mine for thirty years, and it is high time that it was generally known. Do write that down."
      - >-
        "I sleep better since you came. It is a great thing to have somebody coming up behind one."
      - >-
        "Never ask me to go easy, under orders. They would see, and send somebody who liked the work."
      - >-
        She has peeled an apple in a single ribbon while you talked. She gives you the apple, and Folke the ribbon, for the file.
    once:
      - id: bruhns_meeting
        when: {not: {questsDone: [the_commanders_bench]}}
        text: >-
          "Bruhns. You are the person to whom nothing happened in the street; I have had the report." She looks at your hands, your
          feet and the distance to the door, and seems sorry to have done it. "I am not permitted to take an interest. If you
          should come by anything in writing, I am permitted to be shown it."
      - id: bruhns_again
        when: {flagsPath: [game.newGamePlus]}
        text: >-
          "How curious. I have never seen you before this week, and I find that I have been looking forward to you."
      - id: bruhns_after_the_end
        when: {battles: [the_convergence]}
        text: >-
          "I have been relieved of my reputation, and cannot think how I got through doors with it. Do sit on my left. The
          right is still largely your work."
      - id: bruhns_on_the_order
        when: {actMin: 7, notFlags: [bruhns_has_marched], notBattles: [the_convergence]}
        text: >-
          "It has come. I am to open it when you have all seven, and be astonished. I have been practising in the lid of the
          inkwell."
      - id: bruhns_on_the_lane
        when: {actMin: 6, actMax: 6}
        text: >-
          "I have lost a street, {hero}, from inside my own walls, without an alarm. Take that down, Secretary. No, as I said
          it. There is no joke coming."
      - id: bruhns_on_the_harbour
        when: {actMin: 4, actMax: 4}
        text: >-
          "Having failed at the cellar, it is trying the water gate. It is just what I should do. One dislikes being agreed
          with by such a person."
      - id: bruhns_on_the_stripe
        when: {flags: [six_helvig_broken]}
        text: >-
          "Private Helvig did my buckles this morning, unasked, and pinched me with every one. I have put in for her
          promotion."
      - id: bruhns_on_the_egg
        when: {flags: [six_helvig_trusts_you]}
        text: >-
          "My sergeant has taken to calling me her egg. I have not enquired, but she seems much comforted."
      - id: bruhns_on_the_chalk
        when: {flags: [six_helvig_has_chalk]}
        text: >-
          "Helvig is trying her dose on me in advance. I yawn for her, now and then. I have never been so free of heartburn."
      - id: bruhns_on_the_bruises
        when: {flags: [six_learnt_by_bruises]}
        text: >-
          "The broom has been retired, with a pension of string. It is the first of my weapons to have learnt anything."
      - id: bruhns_on_the_comma
        when: {flags: [six_learnt_from_folke]}
        text: >-
          "The Secretary has been asked by the Council to use fewer commas. He has replied that he only puts them where they
          occur."
      - id: bruhns_on_the_sixty
        when: {flags: [six_learnt_from_the_wall]}
        text: >-
          "The men wish to know when there will be another prize. Those who can talk, that is; the others have signed."
      - id: bruhns_on_visby_told
        when: {flags: [visby_remembers]}
        text: >-
          "Visby has asked me what its commander ought to have done. I wrote, 'Opened it, and very likely lost the town.'
          They have thanked me for both halves."
      - id: bruhns_on_visby_eased
        when: {flags: [visby_forgets]}
        text: >-
          "I understand that one can have a battle taken out. I looked up the boats to Gotland, {hero}. I am telling you so
          that I shall not go."
      - id: bruhns_on_the_key_published
        when: {flags: [cipher_published]}
        text: >-
          "The Council's secret dispatches are now read out in the fish market, some hours before they reach me. I find that
          the fishwives bring out the sense."
      - id: bruhns_on_the_key_entrusted
        when: {flags: [cipher_entrusted]}
        text: >-
          "The Council's cipher remains unbroken, and so do those of some people who are hiding from it. I should not have
          liked to do that sum."
      - id: bruhns_on_the_seal
        when: {flags: [seal_secret_shared]}
        text: >-
          "You informed the population of Tilbury. The Council has had to send out for a word for it."
      - id: bruhns_on_speaking_freely
        when: {flags: [bruhns_spoke_freely]}
        text: >-
          "The Secretary tells me that there is a gap in the minutes of our first conversation. I have said that we discussed
          exercise, and that I urged you to take plenty."
      - id: bruhns_on_the_form
        when: {flags: [folke_has_your_name]}
        text: >-
          "Your form has come back. You are now a Person Liable to Upset Ink, second class. I was only ever third."
      - id: bruhns_on_the_clerks
        when: {flags: [folke_has_the_story]}
        text: >-
          "Your deposition is being passed round the Treasury under the desks. I understand that they do the voices. Nothing
          has gone missing from that building for days, not even money."
      - id: bruhns_on_froberger
        when: {countMin: [{path: talks.bruhns, min: 2}]}
        text: >-
          "The ninth time that he came, I went out and sat on the bench beside him, with my cloak over my badges. We agreed that
          it was a long wait. I have thought since that I might have tried a second remark."
      - id: bruhns_on_yael
        on: third_visit
        text: >-
          "I have offered Captain Scheidemann a lieutenancy three times. She asks who would count Birka, and I have no one to suggest."
      - id: bruhns_on_pachelbel
        on: third_visit
        text: >-
          "Forty blankets were stolen from the Council's barge last winter, and turned up on my soldiers. Mr Pachelbel is said to be mystified."
      - id: bruhns_farewell
        on: farewell
        when: {flags: [bound_for_tilbury], actMax: 2}
        text: >-
          She salutes the window, at the moment when you happen to be passing between her and it.
      - id: bruhns_farewell_east
        on: farewell
        when: {actMin: 6, notBattles: [the_convergence]}
        text: >-
          "Come back enormous," she says. Folke asks whether that is an order, and she says that it is in the nature of a
          prayer.
      - id: bruhns_farewell_by_sea
        on: farewell
        when: {actMin: 3, actMax: 5}
        text: >-
          "I am required to hope that you fail. Let it be recorded that I hoped so at ten past nine, and have now finished."
