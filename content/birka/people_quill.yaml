people:
  - id: quill
    name: Tomas "Quill" Couperin
    occupation: Singer at the Three Herrings
    node: birka_tavern
    desc: A long, crumpled man in the remains of a yellow doublet, tuning a lute with five of its strings redeemed.
    impartial:
      - >-
        "Requests are a penny. Silence is twopence, and I'm told it's the best thing I do."
      - >-
        "I have sung before the King of Denmark. Some hours before; they were still putting out the benches."
      - >-
        "Do you know a rhyme for Void? I have 'annoyed', but it lacks sweep."
      - >-
        "You have the look of a ballad, if I may say so. One of the short ones, with a warning at the end."
      - >-
        "I never borrow, dear heart. I allow people to become involved in my career."
    questActive:
      - >-
        "I don't press. I merely droop, in your line of sight."
      - >-
        "Any news? No, don't. Let me have it as suspense a little longer, it's filling."
      - >-
        "I have begun an ode to my benefactor. There's a gap for the name, and I can make it scan with almost anybody."
      - >-
        He plays the same unresolved chord at you four times, with raised eyebrows.
      - >-
        "Take all the time you need. I shall be here, becoming a fixture in the legal sense."
    friendly:
      - >-
        "{hero}! Sit by me and look like a creditor. It keeps the others off."
      - >-
        "They call me Quill because I was plucked young and have been dipped in something ever since."
      - >-
        "The old songs are quite safe, everybody knows them. It's the good ones I worry about."
      - >-
        "My father made coffins. Never a bad notice, and nobody walked out."
      - >-
        "I've given you a horse in the second verse. You needn't keep it up, but try not to be seen on foot."
    dearFriend:
      - >-
        "I'm not very good, you know. I'm about a third good. It's a wretched amount, it's just enough to tell."
      - >-
        He buys you a drink. He does it with a coin, and the room goes so quiet that you hear it land.
      - >-
        "I sing everything to the pot-boy the moment I think of it. He's the best-insured child in Sweden, and he hates me."
      - >-
        "Tomas, if you like. Nobody's used it since the font, it should still have some wear in it."
      - >-
        "I had your death all worked out, in D minor, and I find I can't get through it. So you'll have to not."
    once:
      - id: quill_meeting
        when: {not: {questsDone: [quills_debt]}}
        text: >-
          "A new face, and it hasn't lent me anything! Couperin, Quill to the trade. I looked in here for one beer at
          Michaelmas before last." He waves a stockinged foot towards the chalk on the wall. "That is my collected works.
          Should you ever feel like meddling in a stranger's affairs, mine are beautifully ripe."
      - id: quill_again
        when: {flagsPath: [game.newGamePlus]}
        text: >-
          "I woke with a whole ballad about you in my head, ending and all. Shall I spoil it, or would you rather do the walking?"
      - id: quill_on_the_morning
        when: {flags: [paid_with_a_morning]}
        text: >-
          "I want your childhood for verse one. What were you like at six?" He waits, and then lays down the pen. "Ah. Have one
          of mine. There was a pear tree and I was sick. It's yours, I've told it to everyone."
      - id: quill_on_the_heir
        when: {questsDone: [the_sole_heir]}
        text: >-
          "Whatever you did down there, eleven of my early lyrics came up through the floor at dinner. I had been so much
          happier thinking they were masterpieces."
      - id: quill_on_owing
        when: {flags: [quill_owes_you]}
        text: >-
          "First instalment." It is a button. "I have drawn up a schedule, and we should be square by 1790."
      - id: quill_on_being_found_out
        when: {flags: [quill_was_found_out]}
        text: >-
          "Nobody ever read me so closely as you read that wall. It was horrible. I suppose it's what I always wanted."
      - id: quill_on_sigge
        when: {flags: [outdrank_sigge]}
        text: >-
          "Sigge remembers calling me his son, and feels bound by it. I now get the same meals for nothing, with advice."
      - id: quill_on_froberger
        when: {countMin: [{path: talks.quill, min: 2}]}
        text: >-
          "Your courier used to sit behind that post. Never clapped. But once I left out a verse, to get to my supper, and
          there was a note under my cup next day with the verse on it, and 'I believe you dropped this.'"
      - id: quill_on_bruhns
        on: third_visit
        text: >-
          "The soldiers call the Commander Auros, after a gilt helmet she won at nineteen. I wrote forty stanzas on it, and she found it handy for onions."
      - id: quill_on_brynn
        on: third_visit
        text: >-
          "Brynn sends a bowl across every night and says it was going spare. Two years it's been going spare, with a cloth over it."
      - id: quill_farewell
        on: farewell
        when: {flags: [bound_for_tilbury]}
        text: >-
          "England! They sing in thirds there, like cattle. If you meet a man in Bruges who asks after me, I died beautifully and left nothing."
