people:
  - id: aldric
    name: Brother Aldric
    occupation: Hermit
    node: aldrics_clearing
    desc: A long, gentle, weathered man, with a grain to him.
    impartial:
      - '"There is honey in the hut, and I think a cheese, unless that was last... there, did you hear? Redwing."'
      - '"People suppose that sins are interesting. It was mostly boundary stones."'
      - '"I came from Northumberland to convert somebody, but they had all been done."'
      - '"Sit anywhere. Not there, that''s a wren."'
      - '"One does get to know the rain. There are about nine kinds, and I am fond of seven."'
    questActive:
      - '"I can feel them at night, going along underneath. They try each root in turn."'
      - '"Don''t hurry on my account. Or perhaps a little."'
      - '"The sisters aren''t wicked, you know. They were very carefully brought up."'
      - '"What I meant to warn you of particularly was... oh, he''s got a caterpillar. Well done."'
      - '"Go gently with whoever you find. It has been a long time for all of us up here."'
    friendly:
      - '"I kept a thing to tell you, and it has flown. It was about the size of a thrush."'
      - '"They all said the same at the end, you know. They asked who would do the milking."'
      - '"You have a way of arriving. I had forgotten that people did it on purpose."'
      - '"I never gave a hard penance. They seemed to have brought their own."'
      - '"Tell me something that happened in a street. Anything. Were there onions?"'
    dearFriend:
      - '"I was angry with God for six years. He was very good about it."'
      - '"I heard two hundred and twelve, and there was nobody left to hear mine. Might I? It isn''t long."'
      - A goldcrest goes by, a foot from his nose, and he finishes his sentence, because it was about you.
      - '"When you are lost, and they are all looking at you, do say so. I think they would have held my hand."'
      - '"I pray for you at first light, when it''s noisiest. I like to think it gets carried along."'
    once:
      - id: aldric_again
        when: {flagsPath: [game.newGamePlus]}
        text: '"There you are. I have a ring for you already, you know, quite far in. It was a good wet year."'
      - id: aldric_first_meeting
        when: {notFlags: [grove_token_won]}
        text: '"Forgive my not getting up. Did Mistress Muffat send you? I am afraid I gave her a good deal of trouble with that last habit."'
      - id: aldric_on_the_leaf
        when: {flags: [grove_leaf_picked]}
        text: '"It aches where she was, in damp weather. I do forgive you. I only have to do it rather often."'
      - id: aldric_on_his_rounds
        when: {flags: [aldric_freed], actMin: 4}
        text: >-
          He has a black eye. "That was Eilif. But Jorunn made me stay to supper, and asked for hers three times over. It was only about
          some butter. She said it was just like hearing her come in."
      - id: aldric_in_leaf
        when: {flags: [aldric_rooted], actMin: 4}
        text: The words come about one to a breath. "They... are all... quite comfortable," he says. "I have... a woodpecker."
      - id: aldric_on_the_miller
        when: {flags: [grove_miller_lost]}
        text: '"I go on praying for the miller. I just say, whatever it was. I daresay that is all one ever needed to say."'
      - id: aldric_on_your_leaf
        when: {flags: [grove_confessed]}
        text: '"Yours is quite safe. It is a smaller one than you think, and it catches the evening sun."'
      - id: aldric_on_the_shave
        when: {flags: [grove_shaved_aldric]}
        text: '"I can still smell the soap. The bees keep coming to ask about it."'
      - id: aldric_remembers_froberger
        on: third_visit
        text: >-
          "He knelt just there, and looked up, and I saw him count my leaves. If I had only had the sense to look less tired. It was
          autumn, you see. One can't help it."

  - id: leshy
    name: The Leshy
    occupation: Owner of the wood
    node: leshy_court
    when: {not: {questsDone: [the_leshy_loses]}}
    desc: Green beard, no shadow, coat buttoned the wrong way. He shuffles all the time, as others breathe.
    impartial:
      - '"Two squirrels says it rains by noon. No? Two says it doesn''t. Either way I''m sorry for you."'
      - '"In Novgorod, little soul, the birches stand up straight and know their fathers. Look at these. Look!"'
      - '"I bet a pike I could stay under longer. Ask me who has a pike now."'
      - '"Ten squirrels to the hare, six hares to the elk. I don''t take lemmings, the bottom drops out."'
      - '"Cut the pack. Anywhere. There, you see, I wasn''t even playing."'
    questActive:
      - '"Have you got them? Don''t tell me, let me hope. Forty squirrels says you haven''t."'
      - '"With the fat one, leave room. With the quiet one, don''t look. With the thin one, take a handkerchief."'
      - '"I''ve packed, I''ve unpacked, it''s bad luck to pack. So I packed again."'
      - '"Those diggers I lead round in circles all night, and every night the circle''s smaller."'
      - '"No, I can''t throw it! You think I haven''t thrown it? I played a whole year with beech leaves."'
    friendly:
      - '"She has moss just here, my wife, on the upper lip. I used to lie and look at it."'
      - '"Nobody sits with a winner. You noticed? They pay, and they remember an appointment."'
      - '"For you, one squirrel, no interest. His name is Grisha."'
    once:
      - id: leshy_remembers_froberger
        text: >-
          "A player! You know how many have beaten me? One! A postman, a face like a shut door, my luck couldn't find the way in. And what had I staked? A squirrel! I
          said, again, for the wood, for pity's sake! He said he never played twice, it led to acquaintance."

  - id: whisper
    name: Whisper
    occupation: Eldest of the Crones
    node: crones_mire
    desc: A shawl with a nose in it, always turned slightly towards something else.
    impartial:
      - '"Something''s come," she tells the doorpost. "It hasn''t wiped its feet."'
      - '"We could say a thing or two about that haircut, couldn''t we, spoon?"'
      - '"Some people would ask how we were. Not to our face, naturally."'
    questActive:
      - '"If it were to stand a bit to the left, by the butt, it might hear something to its advantage."'
      - '"It''s looking at us again. Like being hit with a plank."'
      - '"We shall be talking to the kettle at about four, not that it''s anyone''s affair."'
    friendly:
      - '"We don''t dislike it," she admits to a bucket.'
      - '"It has a nice way of pretending to do up its boot."'
      - '"We knitted something, and it happens to be that size. We shall leave it on a bush."'
    dearFriend:
      - She looks straight at your left ear, which is the nearest she has come, and says good morning to it.
      - '"We should mind if it were killed. Kettle, see that it gets to know that."'
      - '"You," she says, for practice, and has to go and lie down.'
    once:
      - id: whisper_on_the_ear
        when: {flags: [grove_burst_the_ear]}
        text: '"A bark cutter came by and asked after our knees," she tells the thatch. "From six miles off, he''d heard. We were mortified all day. It was lovely."'
      - id: whisper_on_the_bridge
        when: {flags: [grove_shouted_names]}
        text: '"That''s the one that did all the shouting at the bridge. Fancy having so many people. Fancy just saying them."'
      - id: whisper_on_pachelbel
        when: {flags: [grove_pachelbel_heard]}
        text: '"The geese say there''s a little man in Birka has given somebody a present, and torn off the ticket without looking. He was ill afterwards."'

  - id: glut
    name: Glut
    occupation: Second of the Crones
    node: crones_kitchen
    desc: Vast, floury and grey with tiredness. The ladle has worn a groove in her hand.
    impartial:
      - '"Sit down. Open. Swallow. Now say hello."'
      - '"Look at those wrists. Hold this goose."'
      - '"Finish that, and don''t tell me you have, show me the pattern on the bowl."'
    questActive:
      - '"Go on, try. Put your tongue behind your teeth and hum, it starts like that."'
      - '"Don''t be polite. Do anything but be polite."'
      - '"Have a bun while you think. Oh, don''t just take it!"'
    friendly:
      - '"Leave a bit. Leave it where I can see."'
      - '"Tell me about being hungry. Go slowly."'
      - '"Take a ham. Put it back. Oh, do that again."'
    dearFriend:
      - '"Come in and have nothing. Have it by the fire."'
      - '"Mind yourself out there, or don''t, please yourself. Hark at me."'
      - '"Stay," she says, and then, with a great effort, "if you''d like."'
    once:
      - id: glut_on_the_bowl
        when: {flags: [grove_fed_glut]}
        text: '"Keep this to yourself. Ask me what I had for breakfast. Go on. Now ask me if I finished it."'
      - id: glut_remembers_froberger
        on: third_visit
        text: '"Don''t talk to me about that courier. Picture it: nine bowls, and never a word, and then he thanks me and says he knows a better soup."'

  - id: wane
    name: Wane
    occupation: Youngest of the Crones
    node: crones_mire
    desc: Thin as a paring. Each thing that she says is a word shorter than the last.
    impartial:
      - '"I had more furniture once. It wanted dusting, though. This is easier. Sit anywhere. Floor."'
      - '"The geese are leaving early. Nobody waves to them. I wave, rather. Arm permitting."'
      - '"Everyone likes a beginning. Ends need friends. Few come."'
    questActive:
      - '"It will not take long. Nothing does, you know. Come along, now. Go gently."'
      - '"You may be frightened. I always am. Come anyway."'
      - '"There is still light. Enough for us. Just about."'
    friendly:
      - '"I saved you the last cloudberry. It is the best one. They always are, somehow. Go on, eat. All gone."'
      - '"You shut doors nicely. You look back. I noticed."'
      - '"Tell me something long. I like listening. Go on."'
    dearFriend:
      - '"When it is your turn, send. I know the way well. I''ll bring a lamp."'
      - '"I am glad of you. Very glad of you. Glad of you. Of you. You."'
      - She has run out of words for today, and moves over on the step.
    once:
      - id: wane_on_the_knife
        when: {flags: [grove_used_the_knife]}
        text: '"I have thought about the knife. She might have chosen it. I would not, myself. Remember that, please."'
      - id: wane_on_the_elk
        when: {flags: [grove_guarded_the_elk]}
        text: '"Her calf came by today. Grown, with antlers now. Drank, and left. Unbitten, thanks."'

  - id: gunnhild
    name: Gunnhild
    occupation: Keeper of Dovre Hospice
    node: dovre_hospice
    desc: Broad and wind-burnt, with eight fingers, and one ear always on the weather.
    impartial:
      - '"Feet first, name after. Can you feel this? This? Good, you can keep them."'
      - '"King Eystein built us, and left a farm to pay for it. The farm died in ''forty-nine. We go on."'
      - '"If you lose the cairns, stop. It''s the ones who are sure that we find in June."'
    questActive:
      - '"I keep stopping with the ladle in the air, to listen. It''s only ever the wind."'
      - '"I watched that child go up the path, and I had a feeling, and I let it pass, God help me."'
      - '"I can''t leave the bell. You have legs. Please."'
    friendly:
      - '"I was here the night the priest came in with thirty children on a rope. He asked me, very low, what place this was."'
      - '"I love it up here, you know. People forget to ask. Look at that light."'
      - '"You''ve the peg by the fire. I moved a canon."'
    dearFriend:
      - '"I give the bell one extra, last thing. That''s yours, wherever you''ve got to."'
      - '"I count them in and I never count them out. I couldn''t stand it. I do count you."'
      - She takes your face in her eight fingers and checks it for frostbite, for much longer than it needs.
    once:
      - id: gunnhild_remembers_froberger
        text: >-
          "That's the courier's map. He came through a blizzard once with a letter for us, and stood outside until morning because it was after
          hours. I could have hit him. I cried, and he offered me a receipt."
      - id: gunnhild_on_the_knack
        when: {flags: [grove_knack_passed_on]}
        text: '"Oddny showed me. Heel of the hand! Thirty years I''ve been losing them for want of that. Who was she? Botilda. I''ll see it goes by her name."'
      - id: gunnhild_on_the_run
        when: {flags: [grove_fetched_gunnhild]}
        text: '"She and the boy are in my own bed, and her father has been up to shout and stayed to hold him. How is your back?"'
      - id: gunnhild_on_borghild
        when: {flags: [grove_borghild_found]}
        text: '"Your ptarmigan came. She sleeps in the meal chest, and every morning somebody has to go and find her. We take turns. It''s no trouble."'

  - id: torunn
    name: Torunn
    occupation: Grader of stockfish
    node: bergen_fish_market
    desc: Twenty-five, loud and quick, with one crooked finger and a small girl holding on to her apron.
    impartial:
      - '"Lombard! Hollander! Bremen! Cat! That''s grades, I''m not calling you anything."'
      - '"Raining? This? This is just Bergen breathing out."'
      - '"A German tried to tell me that was prime. I made him smell it till he apologised."'
    questActive:
      - '"Don''t let him go off about birds. He does it on purpose."'
      - '"If it''s bad I still want it. I''ve thought of worse, I''ve had the time."'
      - '"He carried me the last two days. He knew every step of that fell, I never once was frightened."'
    friendly:
      - '"Here, that''s a Lombard, that''s the best there is. Hit it for an hour and think of me."'
      - '"We meet at Candlemas, the Ljosdal lot. We don''t talk. We just like to see thirty."'
      - '"I took the bar off our door. My husband thinks it''s for the damp."'
    dearFriend:
      - '"Say good day to {hero}, chick. That''s who went and asked."'
      - '"You''d be a Hollander. Knocked about, sound right through. Don''t get proud."'
      - '"There''s a bed at ours. It smells of cod, but so will you."'
    once:
      - id: torunn_has_it_all
        when: {flags: [grove_torunn_told_all]}
        text: '"So she saved my life and she liked him better." She throws a fish, hard, into the wrong heap. "I knew the second part. It''s the first I can''t get used to."'
      - id: torunn_has_half
        when: {flags: [grove_torunn_told_half]}
        text: '"I had it read me four times. I always thought it was him she favoured, isn''t that wicked? All these years." She is radiant, and you admire the fish.'
      - id: torunn_has_the_shoes
        when: {flags: [grove_torunn_told_shoes]}
        text: '"Red ones? Did he say?" She has sat down on the wet stones. "She was keeping them warm. It''s not an answer. No, leave me, I''m all right. It''s not an answer."'
