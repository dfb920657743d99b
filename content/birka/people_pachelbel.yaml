people:
  - id: pachelbel
    name: Pachelbel
    occupation: Receiver of goods
    node: birka_bar
    desc: A small, clean, grey man with a lens on a ribbon. Everything near him has a lot number, including his dinner.
    impartial:
      - >-
        "Nothing from a house with one bed in it. That was the first principle I ever had, and it narrows the field surprisingly."
      - >-
        "I do not say stolen. I say that an article has had a change of circumstances."
      - >-
        He puts the lens to his eye and goes over you. "Provincial work. Some knocks. Sound underneath."
      - >-
        "Fourth principle: no tools of a trade. A man may get over his candlesticks, but he needs his adze on Monday."
      - >-
        "My scales are honest. It is the one extravagance I allow myself."
    questActive:
      - >-
        "We have an item outstanding. I mention it as one mentions a wasp on a friend's collar."
      - >-
        "Sixth principle: never ask how it is going. I am observing it now, at some cost."
      - >-
        "I have written out the ticket. It lacks only the event."
      - >-
        "Should you be stopped, you do not know me. Should you be hurt, you do, and send at once."
      - >-
        He moves a small weight from one pan to the other, and looks at you as if you might take the point.
    friendly:
      - >-
        "Do look at the lower shelf. It is the same as the upper shelf, but I am fonder of the customers."
      - >-
        "The Scholar Kings left engines in every ditch in Europe. I have one that makes toast. I am convinced it was meant for more."
      - >-
        "There were twelve principles. The ninth concerned never lending to singers, and I have had to withdraw it."
      - >-
        "Discretion used to be my whole stock. Now I find it is perishable, like fish."
      - >-
        "I was a churchwarden. One handled much the same goods, but with less idea where they had come from."
    dearFriend:
      - >-
        "I have tried to put a figure on you, purely for the insurance. The pan will not settle."
      - >-
        "The key is in the third coat, left pocket. Now two of us know, and I can stop getting up in the night to remember it."
      - >-
        He pours your drink into a cup of ordinary size, which he keeps locked up.
      - >-
        "Twelfth principle: have no partners. I have been looking at the wording, and I believe it allows for one."
      - >-
        "I own nothing, you know. It all merely stops here. I should like to think that you were an exception, and would keep coming back unsold."
    once:
      - id: pachelbel_meeting
        when: {not: {questsDone: [pachelbels_shipment]}}
        text: >-
          "One axe, municipal, removed from a chopping block. No, I am not offering; it is a habit." He lets the lens drop.
          "Pachelbel. I buy what people happen to have and sell what they happen to need, subject to certain principles. I am
          also short of a pair of legs, if you are ever going towards Gull Ness."
        bits:
          - {kind: unlock, quests: [pachelbels_shipment]}
      - id: pachelbel_again
        when: {flagsPath: [game.newGamePlus]}
        text: >-
          "Forgive me, but you have been through my hands before. I never forget a piece. Somebody has had you beautifully restored."
      - id: pachelbel_on_the_step
        when: {flags: [step_put_back]}
        text: >-
          "I hear that you recovered a stair by describing it. That is cataloguing, {hero}. I have always felt that it would one day be of use."
      - id: pachelbel_on_the_commission
        when: {flags: [took_the_commission]}
        text: >-
          "Council silver. One can tell by the way it has been counted. I shall go on serving you, but I must ask you to be shocked from time to time."
      - id: pachelbel_on_anund
        when: {flags: [anund_has_his_saws]}
        text: >-
          "Two more coats on the wall this week, both patients of Master Anund's. The principle is perfectly sound. I have been over it several times, at night."
      - id: pachelbel_on_lovisa
        when: {flags: [lovisa_has_the_saws]}
        text: >-
          "Mistress Lovisa has had a splinter out of me that I acquired in 1358. She washed her hands beforehand. I thought it a charming affectation."
      - id: pachelbel_on_froberger
        when: {countMin: [{path: talks.pachelbel, min: 2}]}
        text: >-
          "He once told me where he had hidden a button. Behind the font, second course of stones. I believe it was the only
          confidence he ever made, and I go and look at it on Sundays."
      - id: pachelbel_on_yael
        on: third_visit
        text: >-
          "Captain Scheidemann has never accepted so much as a pear. Mint condition. One hardly likes to breathe on her."
      - id: pachelbel_on_weckmann
        on: third_visit
        text: >-
          "Weckmann brought me his champion's belt eight years ago. He does not want it back and he pays me not to sell it."
      - id: pachelbel_farewell
        on: farewell
        when: {flags: [bound_for_tilbury]}
        text: >-
          He ties a ticket to your buttonhole. It says RESERVED. "Mistress Muffat will try to acquire you. Kindly show her that."
