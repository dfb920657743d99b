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
      - id: quill_after_the_end
        when: {battles: [the_convergence]}
        text: >-
          "You lived! It plays havoc with the structure, and I have never been so glad to lose a good ending. Kiss me. No,
          buy me something."
      - id: quill_on_the_march
        when: {actMin: 8, notBattles: [the_convergence]}
        text: >-
          "They want something to march to. Six hundred miles, dear heart, in common time! I've never been asked for anything
          that people were actually going to use."
      - id: quill_on_the_recital
        when: {actMin: 7, actMax: 7}
        text: >-
          "The whole town, every night, word perfect, and nobody dares leave before the end. It's all I ever dreamed of. I do
          wish I'd been more specific."
      - id: quill_on_the_lane
        when: {actMin: 6, actMax: 6}
        text: >-
          "I have a rhyme for 'stave' and a rhyme for 'hoop', all polished, and no notion what I wanted them for. I was sick
          in the yard when I found them."
      - id: quill_on_the_well
        when: {actMin: 3, actMax: 4}
        text: >-
          "Everybody is baring their souls for nothing, in the street. It's ruinous. How is a professional to compete?"
      - id: quill_on_being_art
        when: {flags: [six_song_is_art]}
        text: >-
          "I have it in writing that I'm Art, with a seal. It expires at Michaelmas, but so may we all."
      - id: quill_on_the_lute
        when: {flags: [six_lute_broken]}
        text: >-
          "I still move my fingers. And do you know, without it they can hear the words? I've had to go back and mean some."
      - id: quill_on_the_cuts
        when: {flags: [six_song_was_cut]}
        text: >-
          "The gazelle has gone. I buried her myself. It's better, damn you, it's so much better, I may never forgive you."
      - id: quill_on_thursdays
        when: {flags: [six_trial_runs_on]}
        text: >-
          "My trial is sold out until Advent. The magistrate has started doing the descant."
      - id: quill_on_the_empty_trunk
        when: {flags: [six_trunk_emptied]}
        text: >-
          "I keep my shirt in the trunk now. A hundred and eleven masterpieces gone, and I feel as if I'd had a tooth out:
          ghastly, and rather hungry."
      - id: quill_on_the_tanner
        when: {flags: [six_trunk_dealt_out]}
        text: >-
          "That tanner has finished three more of mine. He says it's easy, you just put what happens next. I've asked him not
          to come in."
      - id: quill_on_the_advance
        when: {flags: [six_song_commissioned]}
        text: >-
          "I haven't spent your eighty. I can't! It sits there, believing in me."
      - id: quill_on_atlantis_raised
        when: {flags: [atlantis_raised]}
        text: >-
          "You drowned Atlantis? Again? But it's been done, dear heart, it's in Plato. Still, he hadn't the bit where they
          all come up blinking."
      - id: quill_on_atlantis_post
        when: {flags: [atlantis_has_post]}
        text: >-
          "A pirate queen, condemned for life to deliver her brother's letters. I shan't touch it. It rhymes already."
      - id: quill_on_the_archive
        when: {flags: [archive_opened]}
        text: >-
          "A pedlar lent me a book from Weimar, just lent it, like a ladle. Six hundred years old, and the fellow has stolen
          my best line."
      - id: quill_on_the_morning
        when: {flags: [paid_with_a_morning]}
        text: >-
          "I want your childhood for verse one. What were you like at six?" He waits, and then lays down the pen. "Ah. Have one
          of mine. There was a pear tree and I was sick. It's yours, I've told it to everyone."
      - id: quill_on_the_heir
        when: {questsDone: [the_sole_heir]}
        text: >-
          "Whatever you did down there, a dozen of my early lyrics came up through the floor at dinner. I had been so much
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
        when: {flags: [bound_for_tilbury], actMax: 2}
        text: >-
          "England! They sing in thirds there, like cattle. If you meet a man in Bruges who asks after me, I died beautifully and left nothing."
      - id: quill_last_farewell
        on: farewell
        when: {actMin: 8, notBattles: [the_convergence]}
        text: >-
          He opens his mouth, and you watch several beautiful things go by. "Do be careful," he says.
      - id: quill_farewell_east
        on: farewell
        when: {actMin: 6, actMax: 7}
        text: >-
          "Samarkand, Trebizond, Ispahan! Go to whichever scans, and bring me back something that rhymes with 'month'."
      - id: quill_farewell_by_sea
        on: farewell
        when: {actMin: 3, actMax: 5}
        text: >-
          "If you hear mermaids, get the tune and leave the words. It's never the words with them."
