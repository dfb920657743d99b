quests:
  - id: way_the_mustard
    title: Sent for Mustard
    arc: By the Way
    road: {grounds: [plains, forest, highlands, swamp, beach, steppe]}
    gate: {actMin: 7, flagsAny: [camelot_told, camelot_spared]}
    desc: A page who was sent out from Arthur's dinner has at last found some mustard.
    hint: Tell the page how things stand at Camelot.
    bits:
      - kind: choice
        prompt: >-
          A boy in an antique tabard is trotting along the verge, holding a small pot in both hands. His shoes wore out long
          ago, and so did the roads that he started on.


          "Please, is this right for Camelot? Sir Kay said, don't come back without it, and the buttery had none, so I tried
          the village, and then I tried France." He is nine. He has been nine for eight hundred years. "I haven't been long,
          have I? Have they started?"
        options:
          - id: news
            label: Tell him exactly what has happened there.
            bits:
              - kind: if
                when: {flags: [camelot_told]}
                then:
                  - kind: narrative
                    msg: >-
                      You tell him that the dinner is over, and the tables cleared. His lip goes. "Did they manage without?"
                      You say that it was remarked on. He sits down in the grass, and puts the pot beside him, and flexes
                      his fingers; and then he notices some boys in the next field, with a ball.
                else:
                  - kind: narrative
                    msg: >-
                      You tell him that they are all still at table, and always will be, and that if he goes in he will
                      never get out again. He thinks hard. "Then they can wait a bit," he says, appalled at himself. There
                      are some boys in the next field, with a ball.
              - {kind: flag_write, set: [way_page_went_to_play]}
              - {kind: reward, xp: 480}
          - id: accept
            label: Take delivery in the King's name, and taste it.
            bits:
              - kind: skill_check
                stat: CON
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      It has been maturing since the fall of Rome. You keep your feet, and say through the tears that it is
                      just what was wanted, and that he is the best page in Britain and may go to bed. "Oh, thank you," he
                      says. He is asleep before he has lain down, and then there is only the tabard, with a daisy growing
                      through it.
                  - {kind: reward, xp: 600}
                onFail:
                  - kind: narrative
                    msg: >-
                      When you can see again you are lying in the ditch. "Is it all right?" he is asking. You manage to nod.
                      He gives a great happy yawn, and the wind takes him off the road like thistledown.
                  - {kind: damage, amount: 18}
                  - {kind: reward, xp: 420}
              - {kind: flag_write, set: [way_page_dismissed]}
          - id: point
            label: Point the way. He ought to be allowed to finish.
            bits:
              - kind: narrative
                msg: >-
                  You tie your spare rags round his feet, and tell him to turn left at the sea. He bows without tilting the
                  pot. You watch him for a long way, small and upright, hurrying carefully.
              - {kind: flag_write, set: [way_page_sent_on]}
              - {kind: reward, xp: 380}

  - id: way_her_little_book
    title: Her Little Book
    arc: By the Way
    road: {grounds: [plains, forest, steppe, highlands, desert]}
    gate: {actMin: 7}
    desc: A widower has his wife's diary, written in the Sand Cipher.
    hint: Advise Ottokar about the book.
    bits:
      - kind: if
        when: {flags: [cipher_published]}
        then:
          - kind: narrative
            msg: >-
              A Bohemian cloth merchant is sitting on a milestone with a little book on his knee. His late wife kept it in
              the Sand Cipher. Now the carters' children are skipping to the key, and he has been going about with wool in
              his ears.
        else:
          - kind: narrative
            msg: >-
              A Bohemian cloth merchant is sitting on a milestone with a little book on his knee. His late wife kept it in
              the Sand Cipher. He has sold his shop to go and ask its two keepers for the key, and he has heard that you
              once had it in your hands.
      - kind: choice
        prompt: >-
          "Ottokar," he says. "Thirty-four years, and she wrote in it every night, and looked at me over the top. I am a
          dull man. I know that there must have been somebody." He holds it out, and takes it back, and holds it out.


          You remember enough to make out the open page. It says: O. told the story about the Nuremberg customs again.
          Thought I should scream. Warmed his side of the bed.
        options:
          - id: all
            label: Read him all of it.
            bits:
              - {kind: time, hours: 2}
              - kind: narrative
                msg: >-
                  There was somebody, for one summer, in 1344. There are also twelve thousand days of his cough, his stories
                  and the back of his neck. She was often bored to tears. She never once wrote about anything else for long.
                  He is grey when you finish. "She noticed everything," he says. "I thought nobody was looking."
              - {kind: flag_write, set: [way_ottokar_heard_all]}
              - {kind: reward, xp: 560}
          - id: choose
            label: Find him one page that he can live on.
            bits:
              - kind: skill_check
                stat: INT
                dc: 17
                onPass:
                  - kind: narrative
                    msg: >-
                      You leaf past the summer of 1344 without a flicker, and stop at a night when he was late home through
                      snow. She had written his name eighty times. He has you show him which marks it is, and goes over them
                      with his finger.
                  - {kind: flag_write, set: [way_ottokar_has_a_page]}
                  - {kind: reward, xp: 600}
                onFail:
                  - kind: narrative
                    msg: >-
                      You stumble, and read out half a sentence about a lute-master before you can stop. "Go on," he says.
                      So you have to, to the end, and it is dark before he finds out that she stayed.
                  - {kind: time, hours: 2}
                  - {kind: flag_write, set: [way_ottokar_heard_all]}
                  - {kind: reward, xp: 400}
          - id: shut
            label: Tell him that she locked it, and that it is still hers.
            bits:
              - kind: narrative
                msg: >-
                  He is angry, and then very much relieved. "She did like a thing of her own," he says. He ties it up with
                  her apron string. Then, since you are there, he tells you about a remarkable thing that once happened to
                  him at the Nuremberg customs.
              - {kind: flag_write, set: [way_ottokar_left_it_shut]}
              - {kind: reward, xp: 400}

epilogues:
  - id: way_epilogue_page
    title: The Mustard
    passages:
      - flag: way_page_went_to_play
        text: >-
          A farmer's wife finds one boy too many at supper, and lets it go. That autumn he turns ten. He is never any good
          at errands.
      - flag: way_page_dismissed
        text: >-
          Black mustard comes up along that stretch of road, and spreads over three counties. Children who play in it come
          home early, and go to bed without being told.
      - when: {flags: [way_page_sent_on, camelot_told]}
        text: >-
          He finds ivy on the towers and the dinner cleared away. A sour man in a cook's apron has been coming down to
          the gate every evening, for the air. "You took your time," says Sir Kay, and picks him up, pot and all.
      - flag: way_page_sent_on
        text: >-
          The door of the hall opens a little way, and a pot is set at the King's elbow. Arthur looks round to see who has
          brought it. It is the first new thing since you left, and he makes the boy tell him all about France.
  - id: way_epilogue_ottokar
    title: Ottokar
    passages:
      - flag: way_ottokar_heard_all
        text: >-
          Ottokar finds the lute-master, who is eighty and deaf, and calls on him every Thursday. They are the only two
          people left who know that she sang flat.
      - flag: way_ottokar_has_a_page
        text: >-
          Ottokar learns seven characters of the Sand Cipher, and no more. He has them cut on his own side of the stone.
      - flag: way_ottokar_left_it_shut
        text: >-
          Ottokar starts a little book of his own, and writes in it each night, looking over the top at her chair. The two
          are buried with him, tied face to face.
