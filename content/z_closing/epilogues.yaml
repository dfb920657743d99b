epilogues:
  - id: reckoning_the_council
    principal: true
    title: The Council
    passages:
      - flag: reckoning_council_made_to_say
        text: >-
          The eleven resign, having said it all already. There is a twelfth chair in the chamber that nobody can
          account for. You can, and some nights you do.
      - flag: reckoning_council_taken_in
        text: >-
          The Council goes home in the thick of the people it sold, and is never allowed out of their sight again. It
          now meets by the well, standing up, with anybody who has come for water.
      - flag: reckoning_council_fetched
        text: >-
          The councillors thank you in a resolution. It does them no good: seven thousand people have seen their legs.
          At the next election Birka returns a laundress, a Gotlander and the skipper of the turnip boat.
      - text: >-
          The Council finds that its champion was fairly beaten, and that it had never wanted the Codex. Its strongroom,
          built for the purpose, is let to a man who ripens cheese.
  - id: reckoning_the_observer
    title: The Observer
    passages:
      - flag: reckoning_oxenstierna_heard
        text: Oxenstierna's report is one line long, and says that she was magnificent. He spends his last years drawing Cooper's Lane from memory, door by door, for people who spit when he has gone.
      - flag: reckoning_oxenstierna_exposed
        text: Oxenstierna's finding is laughed out of court on its date. He retires to the country and sees no one, and in time no one sees him.
      - flag: reckoning_oxenstierna_excused
        text: Oxenstierna gets a statue, with your sentence on the plinth. People who had family in the Lane are always civil to you.
  - id: reckoning_folke
    title: Secretary Folke
    passages:
      - flag: reckoning_bruhns_swore
        text: >-
          Folke's minute of the fight runs to two hundred pages. It ends, "The Commander, being reminded of an undertaking,
          lived." Then he resigns, and on the Saturday they both go to look at an orchard.
      - flag: reckoning_carried_her_kit
        text: >-
          Folke publishes the minutes entire. Readers skip the fight, and go back to an appendix in which two people
          walk through a town discussing pears. He had followed with the ink, and says that it is the best thing he ever took down.
      - text: >-
          Folke gets every stroke of the fight, and at the last one he is heard to shout "Oh, well done!" He considers
          the matter, and puts it in. It is the first time that he has appeared in the minutes as a speaker.
  - id: reckoning_sweelinck
    principal: true
    title: Ptolemy Sweelinck
    passages:
      - when: {favorMin: {sweelinck: 2}}
        text: >-
          Sweelinck writes to you every week, first, without waiting to be written to. The letters have footnotes, and
          the footnotes are where he says that he misses you.
      - text: >-
          Sweelinck keeps a kettle on the counter at Weimar. Carriers dread the place. They cannot
          get a signature out of him until they have said how they are.
  - id: reckoning_the_leaf
    principal: true
    title: The Seventh Leaf
    passages:
      - flag: reckoning_leaf_glad
        text: >-
          People who have heard the seventh leaf take to bringing you small jobs: a stuck drawer, a goat on a roof. You
          know perfectly well what they are doing. You go every time.
      - flag: reckoning_leaf_left
        text: >-
          In the autumn you take the turnip boat the other way. The bucket is on its nail. You stand at the gate until
          a voice from indoors, weaker than it was, asks whether you got the water.
      - flag: reckoning_leaf_liked
        text: >-
          Some who have heard the seventh leaf will not shake your hand. Old soldiers come a long way to sit near you,
          and after an hour or so they begin, "There was one in a barn." You put the axe back in the chandler's block.
      - flag: reckoning_leaf_face
        text: >-
          After the reading, a woman who sold him string tells you that he had a long upper lip. An ostler sends
          the ears. It comes in for years, from all down the route, and you would know him anywhere now.
      - text: >-
          You filled the leaf at the last moment, on your knee, with the first true thing that came. You have thought
          of better ones since. It seems that any would have done.
  - id: reckoning_froberger
    principal: true
    title: Froberger
    passages:
      - flag: reckoning_has_his_speech
        text: >-
          You give Brynn the four minutes in her kitchen, with the click before the hard words. She has you do it once
          only. "He drew up the route," she says; and she goes upstairs, though it is the middle of the day, and airs his bed.
      - when: {countMin: [{path: journal, min: 41}]}
        text: >-
          All forty-one entries are sewn back on to their stubs. The book is copied more often than the Codex, and
          readers are apt to say "Good heavens" and "You poor man" aloud, in just the places that he left.
      - flag: reckoning_froberger_counted
        text: >-
          Birka's count is one over from that year on, and every captain of the watch is told why. He is assessed for
          hearth tax. Somebody always pays it.
      - text: >-
          They put no statue where he sat down, since he would have been in the way. But that part of the street is
          kept dry, and anyone who sits there is asked what the matter is by the next person to pass.
  - id: reckoning_home
    title: The Slate
    passages:
      - flag: reckoning_stroke_open
        text: Yael makes the stroke the moment that she sees you alive, before you can speak. "One in," she says. It balances. She has to be helped to a seat.
      - flag: reckoning_of_birka
        text: Wherever you go afterwards, a demand for Birka's hearth tax finds you by Michaelmas. Across the foot someone has always chalked, "Your turn on the wall."
  - id: reckoning_beans
    title: The Bill
    passages:
      - flag: reckoning_kept_the_beans
        text: The beans sprout in your pocket on the way north. You put them in behind the First Inn, and cannot tell the done from the undone once they are up the poles.
      - flag: reckoning_told_brynn
        text: Brynn never repeats what you told her over the beans. But she has struck it off your bill, under Sundries, as paid.
  - id: reckoning_the_hero
    principal: true
    title: You
    passages:
      - when: {standing: [covenant_keeper]}
        text: >-
          They call you Covenant Keeper for a year or two, and then by your name. There is no town on the map where you
          would have to pay for a bed. It takes you all day to get down a street, and you are late for everything.
      - when: {standing: [warden]}
        text: >-
          You are the Warden, which carries no salary. Each spring you ride the red line from end to end, asking how
          things turned out. You allow an hour at a certain gate, and put it on the time sheet.
      - when: {standing: [keeper]}
        text: >-
          The Keeper's house has the Codex upstairs and a list in the kitchen, of doors that you meant to go back to.
          Most years you cross one off. They are generally surprised, and put the kettle on.
      - when: {standing: [watcher]}
        text: >-
          You are called the Watcher, and you come to know that ridge very well. When travellers stop at your fire you
          ask where they are from, and sometimes it is a place that you hurried through, and you ask them to go on.
      - text: >-
          In the songs you are the Wanderer, and are mostly seen from behind. The world is there because of you, every
          field and kitchen of it. You pass a good many lighted windows. It would only be a matter of knocking.
  - id: reckoning_entry_forty_two
    principal: true
    title: Entry 42
    passages:
      - text: >-
          After the last stub in Froberger's journal there is one whole page that he did not use. He has ruled it, and
          numbered it 42, and left it for the bearer. At the foot, very small: "Anything will do. It need not be a
          discrepancy. When you have finished, show it to somebody."
