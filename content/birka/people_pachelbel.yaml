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
      - id: pachelbel_after_the_end
        when: {battles: [the_convergence]}
        text: >-
          He goes over you with the lens for a long time, and then you see that he has not got it to his eye. "Extensively
          damaged," he says. "Unique. Not for sale."
      - id: pachelbel_on_the_clearance
        when: {actMin: 8, notBattles: [the_convergence]}
        text: >-
          "Everybody now knows where everything came from. I had expected ruin, but they come in to visit their spoons."
      - id: pachelbel_on_the_lane
        when: {actMin: 6, actMax: 7}
        text: >-
          "I hold nine pledges from addresses that do not exist. A cradle, an ear trumpet, a very small pair of clogs. I have
          stopped the interest."
      - id: pachelbel_on_the_ordinance
        when: {actMin: 5, actMax: 5}
        text: >-
          "I have kept silence for thirty years as a craft. To see it turned out by the yard, by amateurs in felt boots!"
      - id: pachelbel_on_the_viewing
        when: {flags: [six_ledger_viewed]}
        text: >-
          "Two Councillors have left by night, and six marriages by day. A lady has brought me a christening cup; she had
          read page six. I did not know where to look."
      - id: pachelbel_on_the_slips
        when: {flags: [six_ledger_returned]}
        text: >-
          "I delivered my own slip last. Then I had the boards up, and there was the cup. I take it out, now and then. One
          can see why I did."
      - id: pachelbel_on_the_rye
        when: {flags: [six_ledger_sold]}
        text: >-
          "Nobody in the ropewalk has gone hungry, and the Council sleeps soundly. I bought both with the one coin, and
          cannot get it to lie on either face."
      - id: pachelbel_on_the_key_published
        when: {flags: [cipher_published]}
        text: >-
          "Since you published that key, my private price marks can be read by a child. One did so, aloud, and laughed."
      - id: pachelbel_on_the_key_entrusted
        when: {flags: [cipher_entrusted]}
        text: >-
          "Two keepers and a bound djinn. It is what I should have advised, and I am sorry that you have had to be somebody
          whom I would advise."
      - id: pachelbel_on_the_archive_opened
        when: {flags: [archive_opened]}
        text: >-
          "Thirty Weimar manuscripts have been through this cellar, and not one was stolen. People simply read them and pass
          them on. I felt like a customs house."
      - id: pachelbel_on_the_archive_kept
        when: {flags: [archive_kept]}
        text: >-
          "You kept the collection together. Bless you. I know that it is wrong, but a complete set is a complete set."
      - id: pachelbel_on_the_seal
        when: {flags: [seal_secret_kept]}
        text: >-
          "You have come back from Tilbury with something in the lining. I shall not ask. It is carried very nicely."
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
        when: {flags: [bound_for_tilbury], actMax: 2}
        text: >-
          He ties a ticket to your buttonhole. It says RESERVED. "Mistress Muffat will try to acquire you. Kindly show her that."
      - id: pachelbel_last_farewell
        on: farewell
        when: {actMin: 8, notBattles: [the_convergence]}
        text: >-
          He writes a ticket, and for once does not show it to you before he tucks it in your cuff. Outside you look. Under
          Value he has put, "All of it."
      - id: pachelbel_farewell_east
        on: farewell
        when: {actMin: 6, actMax: 7}
        text: >-
          "In the East they will ask four times the price and give you tea. Pay for the tea, {hero}. It is the only place
          where I was ever happy."
      - id: pachelbel_farewell_by_sea
        on: farewell
        when: {actMin: 3, actMax: 5}
        text: >-
          "Contents fragile; keep dry; this way up." He is addressing your hat.
