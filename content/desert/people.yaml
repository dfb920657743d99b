people:
  - id: izador
    name: Izador al-Rashun
    occupation: Sandmage
    node: desert_caravan
    when: {any: [{notFlags: [desert_string_set_out]}, {flags: [sand_cipher_won]}]}
    desc: A small, silvery man who gives away anything that is admired.
    impartial:
      - >-
        "Sit, sit. 'Haste is from the Devil.' Or is it for the Devil? He comes into it."
      - >-
        "You have walked from the Baltic? Then you must have the cushion. No, I prefer the ground; it is my subject."
      - >-
        "Sand is only a mountain that has been explained. I have always felt that there was a warning in it."
      - >-
        "'The dogs bark, and the caravan passes.' In fact we generally stop and see what they want."
      - >-
        "Please do not praise the teapot. It is my last."
    questActive:
      - >-
        "Come to my tent when you are ready. I have been rehearsing being at ease."
      - >-
        "'Patience is the key to relief.' No; Zawba has the key. Patience is more of a waiting room."
      - >-
        "Forty years I have walked beside that drum. I could tell you the sound it makes in every wind."
      - >-
        "You look at me as if I were a sum. Froberger did that, and then he went and lay down."
      - >-
        "Whatever must be done, may it be done after tea? I ask for the sake of the tea."
    friendly:
      - >-
        "I had a pupil for a whole morning, once. He asked 'why', and I remembered an appointment in Oman."
      - >-
        "I leave the chessboard as it is. Sometimes I nearly see how he meant to do it."
      - >-
        "'Choose the companion before the road.' I find that the road usually goes ahead and does it."
      - >-
        "My master was just the same, you know. I think now that he was waiting for me to notice."
      - >-
        "Take some dates for the journey. Take the dish. Oh, do take the dish."
    dearFriend:
      - >-
        "I said 'I don't know' four times yesterday. It is like taking off tight shoes in company."
      - >-
        He moves up on the mat, and neither of you says anything. It is mostly sitting, as he thought.
      - >-
        "I wake and reach for the grief, and there is only the place where it goes. I keep it swept."
      - >-
        "When you read that book out, at the end, look at one face. The others can overhear."
      - >-
        "'A friend is a second self.' What a dreadful idea. I am so glad that you are somebody else."
    once:
      - id: izador_on_froberger
        text: >-
          "That is the courier's map! He crossed with us, you know. He would not ride, because the allowance was for a horse. I saved him the shady
          side of the fire every night for a month, and on the last night he sat in it."
      - id: izador_on_the_published_key
        when: {flags: [cipher_published]}
        text: >-
          "A man came from Basra to spit on me, since his wife can now read him like a signboard. I was so happy to see him.
          I could not see the sunset through him at all."
      - id: izador_on_the_kept_key
        when: {flags: [cipher_entrusted]}
        text: >-
          "We have heard nineteen so far. I had expected wickedness, and it is nearly all people who were once unkind to
          someone small."
      - id: izador_farewell
        on: farewell
        when: {flags: [act_six_closed]}
        text: >-
          He pours a cup of water on the sand behind your heels, so that you will come back. It is his whole ration.

  - id: zawba
    name: Zawba
    occupation: Djinn, and carrier of the key
    node: desert_caravan
    when: {any: [{notFlags: [desert_string_set_out]}, {flags: [sand_cipher_won]}]}
    desc: A quantity of dust, with a sore throat.
    impartial:
      - >-
        "You ask how I am. I am in a circle."
      - >-
        "I do not grant wishes. I have had one, and I know what they are like."
      - >-
        "The King said, 'Hold this a moment.' Those were the words. I have been over them."
      - >-
        "I cannot give you a hand. I can give you some grit."
      - >-
        "That was not a sigh. Part of me blew away."
    questActive:
      - >-
        "You said that you would be a minute. I have heard that before."
      - >-
        "An hour is sixty minutes. I have had it described."
      - >-
        "I am not hurrying you. I am only being near you, heavily."
      - >-
        "If it cannot be done, say so. I am good at that kind of news."
      - >-
        "Take your time. That is an expression. I would never."
    friendly:
      - >-
        "I wrecked a fleet once, when I was young. I remember chiefly the lying down afterwards."
      - >-
        "You are the first to stand upwind on purpose so as to hear me."
      - >-
        "The girl leaves me a saucer of water. I cannot drink. I make it into mud, and she seems content."
      - >-
        "I do not know what any of the secrets were. A bucket does not taste the well."
      - >-
        "They say that I am as old as the hills. I knew those hills. They are younger."
    dearFriend:
      - >-
        "I have kept a place in the middle of me where the air is still. You may put your head in."
      - >-
        "When you die I shall go over the spot now and then, and keep it tidy."
      - >-
        "You said 'see you soon'. I have decided not to ask for a figure."
      - >-
        "I thought about you when I did not have to. Is that usual?"
      - >-
        "My throat is no better. But I have begun to have things I want to use it for."
    once:
      - id: zawba_on_the_minute
        when: {flags: [desert_held_the_key]}
        text: >-
          "You dropped a seven, at Iram. I picked it up. I have not told anyone, and I want you to know that it was a
          pleasure to pick up somebody else's."
      - id: zawba_on_running
        when: {flags: [desert_zawba_ran]}
        text: >-
          "I went in a straight line. Did you see? It kept being somewhere else."
      - id: zawba_on_the_beetle
        when: {flags: [desert_zawba_idled]}
        text: >-
          "I have seen the beetle again. It did not know me. I did not mind; we were both off duty then."

  - id: thurayya
    name: Thurayya
    occupation: Loader of camels
    node: desert_caravan
    when: {any: [{notFlags: [desert_string_set_out]}, {flags: [sand_cipher_won]}]}
    desc: Fourteen, all elbows, with a knotted string round her wrist.
    impartial:
      - >-
        "Don't stand there, she spits. Not there either. Look, just stand behind me."
      - >-
        "Is it true that where you come from the water lies about on the ground and nobody owns it?"
      - >-
        "I can tell what anything weighs. You're a bale and a half, and some of that's worry."
    questActive:
      - >-
        "Come on, come on! Grown people take so long to stand up."
      - >-
        "If I go smooth like the others, show me the string. Promise."
      - >-
        "I've got a list of suspects, but it's everyone, and a camel."
    friendly:
      - >-
        "I saved you the burnt bit of the bread. It's the best bit, I'm not being horrible."
      - >-
        "Khawla says I ask too many questions. I said how many is the right number, and she threw a shoe."
      - >-
        "Draw me snow. No, properly. That's just the sand with nothing done to it."
    dearFriend:
      - >-
        "I whistle when I do up a girth, and nobody else here does. I must have got it from somebody. I do it a lot now."
      - >-
        "I still pour the extra one. You can have it when you're here."
      - >-
        "I've tied a knot for you. It isn't that sort! It's so I'd notice."
    once:
      - id: thurayya_on_yaqut_heard
        when: {flags: [desert_yaqut_heard]}
        text: >-
          "Yaqut's saving up for something, he won't say what. He goes without dinner and stares at his mother's ring. She
          keeps telling him it's the nicest she ever had, and winking at me."
      - id: thurayya_on_yaqut_shamed
        when: {flags: [desert_yaqut_shamed]}
        text: >-
          "Yaqut's mother hasn't spoken to him since the dune, and nobody will buy so much as a bead. He's alive, though. He
          asked me to say that he knows he ought to thank you."
      - id: thurayya_on_lubna
        when: {flags: [desert_overheard_barakat]}
        text: >-
          "Lubna says that the iron at Wabar has a very big shadow, with boots on. She says you're to come to supper, since
          you're family now whether she likes it or not."

  - id: mazin
    name: Mazin
    occupation: Cook to the standing camp
    node: desert_caravan
    desc: A man with a sailor's shoulders and a white scar across each palm.
    impartial:
      - >-
        "Lentils. There's no salt in them. I don't keep it."
      - >-
        "Somebody else can draw the water. I'll do anything but ropes."
      - >-
        "Six days to the nearest coast. I paced it."
    friendly:
      - >-
        "She could stay down while you said the Throne Verse nine times. I used to say it ten, to frighten myself."
      - >-
        "The dunes move like a swell, if you watch long enough. I try not to."
      - >-
        He sings as he scours the pot, a deep groaning line with gaps in it, where twenty other men should come in.
    once:
      - id: mazin_first_bowl
        text: >-
          He sniffs as you hold out your bowl, and his ladle shakes. "You've been on a ship," he says. "It's in the coat.
          Would you mind eating over there?"

  - id: ubayd
    name: Ubayd
    occupation: Porter
    node: basra_creek
    desc: A broad, anxious man with a pad on his head, ink on his fingers and a cough.
    impartial:
      - >-
        "Carry your bag, friend? Anywhere at all, so long as it's not up a gangplank."
      - >-
        "You've been to sea? What colour is it, further out? Slower, I want to get this down."
      - >-
        "The caravan's due south. Go by night, and if anyone beautiful calls your name, look at her feet."
    questActive:
      - >-
        "Which end is the stern? I've been putting it at the front for years."
      - >-
        "I've been rubbing myself with a herring, for the smell. Is it too much?"
      - >-
        "She'll want to meet the ape. Oh, why did I put in the ape?"
    friendly:
      - >-
        "A city under the sea, with pumps? No, friend, no. It has to be something people could believe."
      - >-
        "Real captains come and ask me the way to the Diamond Valley. I tell them it's silted up."
      - >-
        "I get queasy on the bridge, you know, if I look down. But I do love a harbour."
    once:
      - id: ubayd_on_froberger
        text: >-
          "Ubayd, friend, porter. Are you with the grey Frank? The one who carried his own bag? He took one of my letters across the creek for me,
          and postmarked it Ceylon. He said it was the only false entry of his career, and he'd like to know how the whale
          came out."

  - id: rayhana
    name: Rayhana
    occupation: Keeper of the gatehouse at Tayma
    node: tayma_well
    desc: A straight-backed woman who smells of armour oil and peaches.
    impartial:
      - >-
        "You may have a bed. You may not leave anything with us to be called for."
      - >-
        "The wheels? I don't hear them. They stopped once, for an eclipse, and all the babies woke."
      - >-
        "Cairo is north-west. I'm told that one can't miss it."
    questActive:
      - >-
        "Keep your voice down and look as if we were discussing fruit."
      - >-
        "This family has never broken its word. You can't imagine what that does to people."
      - >-
        "I have been patient since before I was born. Do get on."
    friendly:
      - >-
        "A king of Babylon lived here ten years and nobody knows why. I think he just couldn't face going home."
      - >-
        "I promise nothing, ever. I say 'I expect so'. It's as near as I come to drink."
      - >-
        "Take the top room. You can see the road from it in both directions; I did, for thirty years."
    dearFriend:
      - >-
        "If a king had you outside the wall, he could have the coats, the castle and the spoons."
      - >-
        "I've put by the first peach. It'll be leather when you come again, and you'll eat it anyway."
      - >-
        "Come back this way. No, don't swear! Just come."
    once:
      - id: rayhana_on_the_pilgrims
        on: third_visit
        text: >-
          "If you go by Hegra, don't shelter in the doorways. My grandfather sat out a shower there, and was still paying
          when he died."

  - id: shenouda
    name: Shenouda
    occupation: Apothecary
    node: cairo_khan
    desc: A round Copt with a cross tattooed on his wrist and bruise-coloured rings under his eyes.
    impartial:
      - >-
        "Welcome, my dear, welcome, you look dreadful, how nice. Where shall we begin?"
      - >-
        "Crocodile for the chest, hoopoe for the memory. For the heart I generally advise a change of street."
      - >-
        "The ships for Candia go from Alexandria. Take ginger, and sit in the middle."
    questActive:
      - >-
        "Is the floor sloping, or is it my conscience? Roll that pill and see."
      - >-
        "They have gone through my cellar, my dear. One of them wished me good morning from the rhubarb."
      - >-
        "Another jar down! That was the leeches. Do look where you tread."
    friendly:
      - >-
        "My grandmother prayed in the old language, the one on the tombs. I have only the words for ailments."
      - >-
        "In the plague year I sold out of everything, and then I sold the water that I had rinsed the jars in. The results were similar."
      - >-
        "Have a lozenge. There is nobody in it."
    dearFriend:
      - >-
        "I light a candle for you on Sundays, and my neighbour mentions you on Fridays. We thought it best to cover both."
      - >-
        "You know the worst of me and you still come in for cough mixture. I can't tell you how it settles the stomach."
      - >-
        "Sit behind the counter, my dear. Let the world end for ten minutes without you."
    once:
      - id: shenouda_on_the_pot
        when: {flags: [desert_dreamers_paid_off]}
        text: >-
          "Such an ancient treasure, and all in this year's Lübeck money! I said nothing. I have put you down for free
          liquorice for life."
