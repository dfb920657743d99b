people:
  - id: marquard
    name: Marquard
    occupation: Postmaster of Stralsund
    node: stralsund_post
    desc: A bow-legged bellower, with oats in his beard and a carrot in every pocket.
    impartial:
      - '"Stand still! Not you, my darling, my queen. Him. The person."'
      - '"Nine hours to Lübeck, and I''ll flay the boy who does it in eight!"'
      - '"Who taught you to walk? You''re dishing on the near fore!"'
    questActive:
      - '"I''ve had them sleep in armour, in church and in a boat. She gets in!"'
      - '"Their mothers give them to me. They say, he''ll be safe with the post."'
      - '"Whatever you need, take it! Not that one, she has a cough."'
    friendly:
      - '"Have a carrot. Flat of the hand, that''s the way."'
      - '"I shout so they''ll know where I am. It''s a comfort to a young horse."'
      - '"I was thrown at my own wedding. Best day of my life, lovely animal!"'
    dearFriend:
      - He blows gently up your nose, and then turns crimson. "Habit. It means I'm glad."
      - '"There''s a loose box here for you when you''re past work. I mean a room. Well, it''s a good box."'
      - '"I go round at three every morning and listen to them all breathing. Boys too."'
    once:
      - id: marquard_on_duchess
        when: {flags: [north_duchess_saved]}
        text: '"She ate her breakfast! All of it, and my sleeve! Come and look at her eating!"'
      - id: marquard_on_the_stall
        when: {flags: [north_duchess_dead]}
        text: '"I keep mucking out her stall," he says, in an ordinary voice. You had not known that he had one.'
      - id: marquard_on_froberger
        text: >-
          "You have Froberger's map! Nineteen years, and never a galled back. He used to thank them, you know, at each
          stage. By their full names."

  - id: wizlaw
    name: Wizlaw
    occupation: Post-rider
    node: danzig_post
    when: {questsDone: [the_night_stage]}
    desc: A long, pale boy, posted to the far end of the road for his health.
    impartial:
      - '"I know every lane in Pomerania now. From about knee height."'
      - '"Hel is across the bay. Ask for the old man who keeps moving his door."'
      - '"The worst is that I miss it a bit. I went over a church once."'
    friendly:
      - '"She used to say Good boy. Nobody else on this road does."'
      - '"Jost had the bunk over mine. I still duck for his boots."'
      - '"I''m saving up for a job where you stay in one place. A lighthouse, or a bishop."'
    once:
      - id: wizlaw_on_sleep
        when: {flags: [north_wizlaw_rested]}
        text: '"Fourteen hours I had, after you saw to me. I dreamed I was a stone. I think about it all the time."'
      - id: wizlaw_on_the_night_bag
        when: {flags: [north_hag_hired]}
        text: >-
          "She brings the night bag in at four, and leaves an apple on my blanket. I can't eat them yet. I'm keeping
          them, though."

  - id: pribislav
    name: Pribislav
    occupation: Amber gatherer
    node: hel_spit
    desc: Salt-cracked and stooping, with the eyes of a man who has looked down for fifty years.
    impartial:
      - '"North-east wind brings it in. Brings in all sorts."'
      - '"That one has a gnat in it. Looks alive. That''s what they pay for."'
      - '"I like a door in a new place now and then. No reason."'
    questActive:
      - '"You''ve come from the post. I can smell the horse."'
      - '"I never raised a hand to her. I never had to. There was the wax."'
      - '"Is she thin? She was always thin."'
    friendly:
      - '"Hold it in your fist a while. Only stone that warms."'
      - '"Sixty pair of socks I''ve had from Magdeburg. Never a note in them."'
      - '"It''s put up a shoot, that stump. Every year I mean to cut it."'
    dearFriend:
      - '"I could have asked her. With the wax in, I could have just asked if she liked me."'
      - '"Geseke called me a wicked old fool. Four pages. I have the priest read it to me Sundays."'
      - '"Leave the door as it is when you go. That wall will do."'
    once:
      - id: pribislav_on_the_summer
        when: {flags: [north_pribislav_shielded]}
        text: '"A hot summer," he says, before you have spoken. He has taken to wearing two shirts.'

  - id: geseke
    name: Geseke
    occupation: Postmistress of Magdeburg
    node: magdeburg_post
    desc: Square, grey and cropped like a convict. She counts her riders in at night from an upstairs window.
    impartial:
      - '"Name, town, street. A mark of affection is not an address."'
      - '"If somebody says they will be straight back, get it in writing."'
      - '"My boys eat before the Archbishop''s letters do. He has been told."'
    questActive:
      - '"I have not slept since Lent, and I do not feel the want of it."'
      - '"Jost, and Little Henning. I should like you to have the names."'
      - '"Do not be gentle with me. It takes longer."'
    friendly:
      - '"You have a hole in that heel. Leave it on the counter."'
      - '"I never married. I could not have stood hearing him go out to the yard."'
      - '"I can get through a very small gap, for my size. I have never cared to think about it."'
    dearFriend:
      - '"I am letting it grow. It is at the stage of a hedgehog, and the boys are being very good."'
      - '"I was angry for fifty years and it got the work done. I hardly know how other people manage."'
      - '"Write when you get there. I shall know if you have not."'
    once:
      - id: geseke_on_froberger
        when: {actMin: 7}
        text: >-
          "Froberger came through here that last time two days late. Two days! I asked if he was ill, and he said that
          he had been looking at things. He left a page behind the clock, and I ought to have run after him."
      - id: geseke_on_the_bottle
        when: {flags: [north_hag_bottled]}
        text: '"I dust it. It is warm on one side, whichever side I am standing."'

  - id: hanka
    name: Hanka
    occupation: Reaper, from Lusatia
    node: stralsund_post
    desc: A young Sorbian woman in a starched cap, burnt nearly black, who keeps to the shady side of the yard.
    impartial:
      - '"I walked north until there was a cloud. I stood under it and howled."'
      - '"First you pull the flax, then ripple, then ret. Forgive me. I practise without meaning to."'
      - '"Every rider takes my notice. Thirteen towns, and people think it is a riddle."'
    friendly:
      - '"Stay for the sunset. I go to all of them."'
      - '"My mother could talk for an hour about anything. We thought she would be the one to do it."'
      - '"At home we say good morning, good day, good evening. The little ones only know the middle one."'
    dearFriend:
      - '"They have had dew! My brother thought the field was bleeding."'
      - '"I am staying on here. Someone must tell Marquard when he is shouting at a post."'
      - '"We have named a time of day after you. It comes a little before milking."'

  - id: risten
    name: Risten
    occupation: Reindeer herder
    node: yugurt_landing
    when: {actMin: 5}
    desc: A Sámi woman in a blue tunic, far south of her pastures. She wears two belts, and one is too big.
    impartial:
      - '"I have three hundred words for snow, and what lies on our pass is none of them."'
      - '"The calves come in May whether there is grass or not. Last spring I went round them with a knife."'
      - '"They are kind here. They keep giving me fish."'
    friendly:
      - She sings a few rough, lolloping notes. "That is Ailo. It is not about him. It is him, going uphill."
      - '"A good host walks you to the door. My grandmother said that was all there is to it."'
      - '"Put hay in your boots. No, fresh every day. How have you lived?"'
    dearFriend:
      - She sings something stubborn, that keeps going back for things. "You," she says. "The whole siida has it now."
      - '"Ailo will not sit down to meals. He eats walking round the tent, and we let him."'
      - >-
        "There is a white calf with your mark in its ear. It will have calves. You are going to be rather rich, a long
        way off."

items:
  - id: north_josts_horn
    name: Jost's Post-Horn
    type: keepsake
    desc: Dented, and too small for a grown hand. When you are nearly gone, it sounds the call for a change of horses.
    effects: [{effect: death_save, base: 1}]

journal:
  - id: froberger_39
    num: 39
    title: Late
    node: magdeburg_post
    when: {actMin: 7}
    text: >-
      Riding the old round, leaving a page at each stop where a person might tidy. It is not telling. It is more in the
      nature of littering. Reached Magdeburg on Thursday, being due on Tuesday: the first time in nineteen years. There
      was a field on the way, with a gate, and I thought it might be the one, and stayed in case. I had supposed that if
      I were ever late something would give way. The postmistress said, "We were worried." I asked about what, as there
      was nothing perishable in the bag. She looked at me so oddly. It came to me at about Stendal.

rumors:
  - id: north_rumor_riders
    when: {actMin: 4, notFlags: [relay_hag_laid]}
    text: >-
      A drover met the Stralsund post at midnight, going like the wind, with a woman on its back. It was only afterwards
      that he thought how there had been no horse. The riders drink at the Lübeck Ratskeller, he says, when they can
      lift the cup.

  - id: north_rumor_noon
    when: {all: [{actMin: 4}, {not: {flagsPath: [contractsSlain.the_noon_wraith]}}]}
    text: >-
      There is a glow in the south-east at night, over Lusatia, that is said to be one parish having its dinner hour. A
      girl at the Stralsund post house will pay to have it stopped.

  - id: north_rumor_jarl
    when: {all: [{actMin: 5}, {not: {flagsPath: [contractsSlain.the_frost_jarl]}}]}
    text: >-
      Never accept a drink north of the Lule river, says a furrier. A herder woman has come down to Yugurt Landing whose
      husband stepped in somewhere for a moment, four winters ago.

epilogues:
  - id: north_relay
    title: The Relay Road
    passages:
      - flag: north_letter_delivered
        text: >-
          Geseke plants a pear tree in the post yard, between two stones with boys' names on them. She lives to eat from
          it, with a grey plait down to her belt.
      - flag: north_hag_hired
        text: >-
          For thirty years the night bag reaches Danzig before it has been missed from Magdeburg. The carrier's wages go
          to two families in Mecklenburg. On Sundays she sits on the end of an old woman's bed, weighing nothing, and is
          told what happened next.
      - flag: north_hag_bottled
        text: >-
          The riders sleep, and the post is never late. When Geseke dies they find a stone bottle in her bed, and a
          letter worn through at the folds, with the seal unbroken.
      - when: {questsDone: [asleep_in_the_saddle]}
        text: >-
          The Hanse gives up the Relay Road and sends its letters by sea. Householders in Pomerania are still woken,
          some nights, by a voice asking about a tree.

  - id: north_duchess
    title: Duchess
    passages:
      - flag: north_duchess_saved
        text: Duchess carries the post nine more years, and will go into the sea at any opportunity.
      - flag: north_duchess_lamed
        text: Duchess is made Inspector of Oats at Stralsund, and limps after Marquard from room to room.
      - flag: north_duchess_dead
        text: >-
          Two years to the day, a rider finds you with a message from Stralsund. It says THANK YOU, and there is a
          carrot with it.
