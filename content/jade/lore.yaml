journal:
  - id: froberger_34
    num: 34
    title: Box Forty-One
    node: jade_front_office
    when: {actMin: 7}
    text: >-
      I have never been so happy. The boxes are the right size for what goes in them. There is a form for saying that one
      has no comments. I did the first forty at a sitting, and a prawn took them round to show the others. The last says,
      "Name a person who knows you." I asked whether "knows of" would do. I asked about horses. I have written a B, and
      made it into an ornament, since it would be a liberty, and they might write to her. Third day. They have been very
      good about the bench. Application withdrawn.
  - id: froberger_35
    num: 35
    title: The Flap
    node: jade_melon_beds
    when: {actMin: 7}
    text: >-
      I have been off the map since Tuesday, and have pasted on four inches so as to have somewhere to be. I had a notion
      that if one went far enough one would come to people to whom it would not matter what one said. But they gave me a
      roof and a slice of melon, and by evening it mattered. There is a good deal more east. I looked at it, and found that I
      was calculating the date on which she airs the beds. Six shards seen, none collected. Turned round at ten past five.
      The wind now makes a note in me, about F.
  - id: froberger_37
    num: 37
    title: No
    node: weimar_archive
    when: {questsDone: [anything_else]}
    readAloud: true
    text: >-
      Weimar. Delivered the parcel. It is a brick; I have known since the second year, and have never carried anything so
      carefully. The hole is the size of a bowl now, and I had left my coat undone on purpose. He looked straight at it. He signed,
      and blotted, and said, "Anything else?" I said no. Then I did what I have never done, and said, "Anything else with
      you?" He said no. The clock struck twice, so I know that we stood there a quarter of an hour. There was a second chair.
      If it had
      not had books on it, I believe I should have managed. I shall leave this under them.

rumors:
  - id: jade_rumor_well
    when: {actMin: 6, notFlags: [jade_seal_won]}
    text: A silk dealer swears that beyond Bukhara he let down a bucket, and it came up with a receipt in it.
  - id: jade_rumor_throat
    when: {all: [{actMin: 7}, {not: {flagsPath: [contractsSlain.the_sea_dragon]}}]}
    text: Salt has trebled. They say that the Caspian has begun going in and out, and that Gulshan of Urgench will pay to have it stopped.
  - id: jade_rumor_goats
    when: {flags: [jade_calf_fostered]}
    text: There is a white camel calf at Sarai that thinks it is a goat. It has been got down from two roofs.
  - id: jade_rumor_fiddle
    when: {flags: [jade_widow_played]}
    text: Drovers are leading dry camels two hundred miles to an old woman at Sarai, the worst fiddler on the steppe, who has never yet failed.
  - id: jade_rumor_wasp
    when: {flags: [jade_heard_of_the_wasp]}
    text: A tall old man on the road south keeps stopping strangers to tell them about a friend of his and a wasp. It has no point, and people find that they pass it on.
  - id: jade_rumor_cushion
    when: {flags: [jade_said_frightened]}
    text: A carter had a scholar aboard who asked every passenger whether they were frightened. They all were, it turned out, and it was the best journey he can remember.

epilogues:
  - id: jade_epilogue_dragon
    principal: true
    title: The Dragon King
    passages:
      - when: {flags: [dragon_sent_home, jade_karez_dug]}
        text: >-
          Ao Run goes west in one night, as weather. Twenty houses hang on by the tunnel, growing smaller and sweeter melons.
          Once a year, from a clear sky, it rains on them for an hour, slightly salt, with a covering note.
      - when: {flags: [dragon_sent_home, jade_street_bought]}
        text: >-
          Sailors report a white reef, three hundred yards long, that lies perfectly straight and groans with pleasure. The sand
          has the oasis in four years. In Bukhara there is a street where they still take turns at the tap by a sinking bowl.
      - flag: dragon_sent_home
        text: >-
          The Western Sea has its king, and fewer boats are lost there than anyone can account for. Of the oasis there remains a
          little yellow roof, level with the sand. Its people are porters in five cities, and know each other by the way they carry a cup.
      - when: {flags: [dragon_stays, jade_sea_performed]}
        text: >-
          The ditch runs. Every evening the village kneels round the well with its sieves, and in time gets so good that a
          stranded pilot, passing in the dark, calls out for soundings. Ao Run still applies for a transfer each spring, and no longer posts it.
      - when: {flags: [dragon_stays, jade_sea_fetched]}
        text: >-
          Each autumn a camel comes in from Hormuz, and the Palace closes for the day. One year there is a live shrimp in the jar.
          Ao Run keeps it by him, and asks it the news, and the melons never fail.
      - flag: dragon_stays
        text: >-
          Four hundred people become six hundred, and the apricots are famous. The Dragon King does his duty. On still nights the
          water in the well rises four inches and falls again, twice, and the village pretends not to have seen.
  - id: jade_epilogue_archive
    principal: true
    title: The Archive at Weimar
    passages:
      - flag: archive_opened
        text: >-
          A third of the books are lost in ten years, to damp, mice and pie dishes. The rest breed. Ploughmen in Thuringia swear
          by Carthaginian gods, and a goose girl predicts a comet. At Mainz, people begin to wish that there were a quicker way of copying.
      - flag: archive_kept
        text: >-
          Every volume is there to this day, in its place, and is read once in each generation by somebody who tells one other.
          Scholars cross the world to be refused. The goose girl applies every Easter, and at fifty is let in, and does
          not come up for a week.
  - id: jade_epilogue_counter
    title: The Second Chair
    passages:
      - flag: jade_sweelinck_has_the_name
        text: Sweelinck has a plate screwed to the other chair, with JAKOB on it and no surname. Nothing is ever put on it but visitors.
      - flag: jade_five_words_said
        text: Sweelinck takes down RING AND WAIT, and puts up his five words in its place. People who had only come about the gutters find themselves telling him everything.
      - flag: jade_sweelinck_blamed
        text: Sweelinck publishes his fault, with your opinion as an appendix. Having got it exactly right, he finds that he can sometimes leave it at home.
      - flag: jade_sweelinck_comforted
        text: Sweelinck asks you, about once a year, to tell him again how the name was said. He has given up pretending that it is for the record.
  - id: jade_epilogue_offices
    title: The Outer Offices
    passages:
      - flag: jade_carp_leapt
        text: Xiaolian is given a small river of her own. It is known for arriving at each village just when wanted, and slightly warm.
      - flag: jade_carp_stayed
        text: Xiaolian does the teas for three hundred years. When she takes a day off, it is discovered that she has been the government.
  - id: jade_epilogue_gui
    title: Chancellor Gui
    passages:
      - flag: jade_gui_confessed
        text: The King does not speak to his Chancellor for nine years. Then a memorandum comes down, headed "Old friend," about something else entirely.
      - flag: jade_gui_shielded
        text: Gui is decorated for a thousand years of blameless service. He writes to you every New Year, a single line, saying that he has a cold.
  - id: jade_epilogue_form
    title: An Application
    passages:
      - flag: jade_named_froberger
        text: Its last box being filled, Froberger's application goes forward, and is granted. The letter reaches Birka in 1402. It says that he is known.
  - id: jade_epilogue_sarai
    title: The Ferry Boy
    passages:
      - flag: jade_boy_hidden
        text: Fourteen more khans come and go. The rightful lord of the Golden Horde ferries most of them, and dies at eighty, of a cough.
      - flag: jade_boy_sent_west
        text: A parcel comes to Sarai from Murano, after nine years. Toqtai keeps the little glass horse in his hat, and shows it to passengers in midstream, where they cannot get away.
      - flag: jade_boy_crowned
        text: The twelfth khan reigns for seven months, and has his horse. On the night when they come with the carpet, the bed is empty, Toqtai is not at his post, and a skiff is missing.
  - id: jade_epilogue_urgench
    title: Gulshan's Grandson
    passages:
      - flag: jade_knack_used
        text: Five aunts teach fifty. From the Caspian to Kashgar, children who lie crosswise are turned by something called the botilda.
      - flag: jade_mother_short_of_breath
        text: Gulshan's daughter runs the serai from a cushion, in a whisper. Her son grows up carrying her upstairs, and is the strongest man in Khwarezm.
      - when: {flagsAny: [jade_albasty_driven, jade_albasty_bound]}
        text: For a generation no woman in Urgench dies in childbed. The boy is given your name, as nearly as they can say it, and is spoiled beyond repair.
  - id: jade_epilogue_bukhara
    title: The Barber of Bukhara
    passages:
      - flag: jade_pool_strained
        text: In two years Bekzod has not a worm to draw, and is reduced to cutting hair. He is insufferably happy.
      - flag: jade_pool_veiled
        text: The worm leaves Bukhara for sixty years, until a reformer proves that the veiling of jars is a superstition.
      - flag: jade_pool_drained
        text: Bukhara's children grow up with sound legs, and need them, for it is a mile to the canal. Bekzod moves to Samarkand.
  - id: jade_epilogue_margins
    title: Apel and Walburga
    passages:
      - flag: jade_margins_met
        text: They marry, and find that they argue better on paper. Supper is eaten in a happy silence, with the book going to and fro beside the bread.
      - flag: jade_margins_kept
        text: The notes go on for twelve more years. He buys a carp from her every Friday, and neither says a word, and both go straight home to write.
  - id: jade_epilogue_blue
    title: Our Lady's Blue
    passages:
      - flag: jade_blue_shared
        text: Weimar grows poorer, and half the dyers leave. But within ten years any shepherd's wife in Germany can be married in the colour of dusk.
      - flag: jade_blue_fought_for
        text: The sign is repainted to read VEIT AND DAUGHTERS. The eldest improves the recipe, and has the tact to wait until he is dead.
      - flag: jade_sky_sold
        text: The blue dies with Veit, as agreed. He leaves you the last hank. You are told that it is just like the sky where you come from.
