people:
  - id: druda
    name: Druda
    occupation: Tailor's wife
    node: cologne_wharf
    desc: A round, bright woman with a mark on one cheek from keyholes.
    impartial:
      - '"And where have you come from? And before that? And what is in the bundle? You needn''t say. Is it a relic?"'
      - '"We have the Three Kings here, all three, in a gold box. I''ve never been let see in."'
      - '"They call me inquisitive. Who told you that? What were their exact words?"'
    questActive:
      - '"Hush! No. That was the cat."'
      - '"I left out a whole coat last night and got back a buttonhole."'
      - '"My husband hasn''t threaded a needle since he was bound apprentice. He''s looking at one now, from both ends."'
    friendly:
      - '"Nothing ever goes missing in our street. Well, it wouldn''t, would it? I know it all."'
      - '"That crane has been on the cathedral since my mother was a girl. There''s a family living in it."'
      - '"I aired your bed, and I didn''t look in your pack. It took a lot out of me."'
    dearFriend:
      - '"All my life it''s been a fault. And now a priest tells me I''ve been holding up the parish like a pit prop."'
      - '"Nobody ever asks me anything back, you know. Oh! Well. Since you do. I wanted to be a bargeman."'
      - '"Come back and tell me how it ends. I mean it, I shall burst."'
    once:
      - id: druda_again
        when: {flagsPath: [game.newGamePlus]}
        text: '"I know everything about you, and I haven''t asked yet. Oh, that''s horrid. That takes all the pleasure out."'
      - id: druda_froberger
        text: '"That''s the grey courier''s map! Nineteen years I worked on that man. I got that he preferred the window shut. I''ve lain awake since, thinking, one more question."'
      - id: druda_after_the_peas
        when: {flags: [reckoning_little_men_seen]}
        text: '"They''ve put me in a rhyme, as the woman who spoiled it. But I had a picture from Rotterdam, a tiny one. They''ve been paddling."'
      - id: druda_on_the_commander
        when: {flags: [bruhns_has_marched]}
        text: '"I had your Commander in the back room. She was up at four, lunging at the bedpost, and saying, ''No, they will be quicker than that, please God.''"'

  - id: perrenelle
    name: Dame Perrenelle
    occupation: Bookseller and illuminator
    node: paris_scriveners_row
    desc: Handsome, fifty and twice widowed, with a brush through her hair and no rings.
    impartial:
      - '"Love letters are four sous. Six, if you want it to work."'
      - '"Blue comes from beyond Persia and costs more than gold. Do not breathe towards the blue."'
      - '"That noise is my husband. He is a philosopher. Stand away from the trapdoor."'
    questActive:
      - '"Lower your voice. He hears everything, except when dinner is ready."'
      - '"I have one thimble left, and it is only gilt."'
      - '"What day is it? Do not tell me."'
    friendly:
      - '"I put a snail in every book, fighting a knight. The snail is winning. Nobody has ever asked why."'
      - '"My first was rich and my second was pious. This one I just like."'
      - '"The King has nine hundred books and has had them all shelved by size. One does not say anything."'
    dearFriend:
      - '"Hold still. I need a face for a Saint Christopher, someone who looks as though it got heavier halfway."'
      - '"They say that we have found how to live for ever. It is only that we have so much to catch up on."'
      - '"Take the good stool. I shall tell you about the snail."'
    once:
      - id: perrenelle_again
        when: {flagsPath: [game.newGamePlus]}
        text: She tilts you towards the light. "Scraped and written over. I can always tell. The first text was rather good, too."
      - id: perrenelle_froberger
        text: '"A courier once asked my price for a letter to a landlady. I said, what do you wish to tell her? He stood there until we shut, and paid for the time."'
      - id: perrenelle_on_the_donkey
        when: {questsDone: [equal_and_opposite]}
        text: '"I have had five treatises to copy on you and that donkey. In the best of them you are an accident of the hay."'

  - id: azalais
    name: Azalaïs
    occupation: Hosteller of the Great Stair
    node: rocamadour_stair
    desc: A broad, slow woman who smells of goose grease, and looks at your knees before your face.
    impartial:
      - '"Sit. Whatever you did, it can wait until you have had soup."'
      - '"That is Roland''s sword, up there. He threw it from Spain. Men will do anything sooner than hand a thing over."'
      - '"Kings have the same knees as anybody. Worse, for want of use."'
    questActive:
      - '"Go gently. People are very near the surface, by the time they get up here."'
      - '"I have kept something hot for you. I always think that it helps to bring them back."'
      - '"Not yet? No. Well, I have the sheets to do."'
    friendly:
      - '"Our bell rings by itself when a sailor is saved. We write down the hour, and years later he turns up, and it tallies."'
      - '"They think that it''s the Virgin they have come to tell. But she''s a long way in, and I am on the way."'
      - '"You carry your left shoulder like a woman with twins. Put it down a minute."'
    dearFriend:
      - '"I still look down the stair at noon, for the basket. I don''t mind it now. It is a sort of visit."'
      - She says nothing, and works the knot out of your neck with a thumb like a pestle.
      - '"When you have done, come and be nobody here for a week. I have a bed that faces the swifts."'
    once:
      - id: azalais_again
        when: {flagsPath: [game.newGamePlus]}
        text: '"These knees have been up here before. Don''t tell me no. I never forget a pair."'
      - id: azalais_froberger
        text: '"You walk like a man in grey that we had here. He asked if it counted when you went up on business. I said, try. He got to the chapel door, and delivered something."'
      - id: azalais_on_the_herald
        when: {flags: [reckoning_refused_the_herald]}
        text: '"I heard what you said to that thing on my stair. I have had it cut on the landing, with one word changed."'

  - id: bertrande
    name: Bertrande
    occupation: Shipowner
    node: bordeaux_quay
    desc: Five feet tall, in a coat made for six, with a voice trained across water.
    impartial:
      - '"Are you buying? No? Then you are standing where a buyer might be."'
      - '"We are English here, by the grace of God and the duty on claret."'
      - '"The Prince has gone to Spain to win a battle, and we are to pay for it by the chimney. I am having mine knocked into one."'
    questActive:
      - '"The tide does not wait, and I taught it that."'
      - '"Still dry, I see."'
      - '"Cordouan is north-west, and the deep water is beyond. If you fall off the edge you have overshot."'
    friendly:
      - '"Taste that. No, spit! Mother of God, it swallowed."'
      - '"I have never been to sea. Somebody has to stay and be furious."'
      - '"Thirty years we quarrelled, every day he was in port. I keep thinking of good ones."'
    dearFriend:
      - '"I am naming a ship for you. She is broad and slow and comes back from anywhere."'
      - '"There is a cask of the ''48 that nobody was alive to pick but me. We shall open it, you and I."'
      - '"Eat with me. I shout less when there is someone opposite."'
    once:
      - id: bertrande_again
        when: {flagsPath: [game.newGamePlus]}
        text: '"Have I paid you for something already? I have the distinct sensation of having paid you."'
      - id: bertrande_froberger
        text: '"From Birka? It was your courier who brought me word that my husband was drowned. He stood in the rain an hour past his time, in case there was a reply. I have had worse comfort from bishops."'
      - id: bertrande_on_the_cog
        when: {flags: [reckoning_cog_beached]}
        text: '"That was my cog you left on the sands. Nine hundred crowns!" She kicks a bollard. "And my niece. Thank you."'

  - id: guilhem
    name: Guilhem
    occupation: Farmer
    node: convergence_camp
    desc: A long, mild man, whose family has had the centre of the world on its land for forty generations without making anything by it.
    impartial:
      - '"Convergence, they call it. We call it Top Field."'
      - '"Shut the gate, if you would. I know it''s the end of the world, but the goats don''t."'
      - '"Seven kings, and not one brought a chair. That''s come down in the family."'
    questActive:
      - '"When you have a moment. I can see that you''ve a lot on."'
      - '"Rain by Thursday, if there is a Thursday."'
      - '"I''ll be by the rick. I generally am."'
    friendly:
      - '"They cried, you know, the kings. All night, in a heap. It was the morning they couldn''t manage."'
      - '"You beat it, and throw it up, and the wind takes what''s no use. I suppose that''s why they picked the spot."'
      - '"My gran says that the seventh one stayed behind and helped wash up. She says he kept starting to say something."'
    dearFriend:
      - '"Afterwards, stay to breakfast. That''s all they did wrong, to my mind. They should have stayed to breakfast."'
      - '"I''ve put your name on the barn door with the rest of us. It''s only for who has fed the pig."'
      - He leans on the gate beside you. Presently he moves along, so that you can have the smooth bit.
    once:
      - id: guilhem_again
        when: {flagsPath: [game.newGamePlus]}
        text: '"Same place as usual?" he says, and then scratches his head.'
      - id: guilhem_froberger
        text: '"We had a postman up there in the spring. Left the gate exactly as he found it." He seems about to go on, and looks at his boots.'
      - id: guilhem_on_the_rick
        when: {flags: [reckoning_fell_through_the_rick]}
        text: '"I''m leaving the hole. People have been asking to see it."'
      - id: guilhem_on_the_speech
        when: {flags: [reckoning_spoke_from_the_rick]}
        text: '"I looked round, like you said, and I''d got my wife. We had quite a talk."'
      - id: guilhem_on_the_fires
        when: {flags: [reckoning_made_introductions]}
        text: '"You left me with a man from under the sea. He has the same trouble with drainage."'
      - id: guilhem_on_the_boats
        when: {flags: [reckoning_roped_them_out], questsDone: [the_muster]}
        text: '"Your Birka people are still tied together, some of them. They say that the knots have shrunk. I offered a knife, and they changed the subject."'
      - id: guilhem_on_the_round
        when: {flags: [reckoning_sang_them_out], questsDone: [the_muster]}
        text: '"What did the miller''s wife do with the eel? Those nuns always go by just as they get to it."'
      - id: guilhem_on_the_fog
        when: {flags: [reckoning_drew_the_fog], questsDone: [the_muster]}
        text: '"Your captain told me how you rowed into that fog alone. She says that if you try it here I am to sit on you."'

  - id: oxenstierna
    name: Councillor Oxenstierna
    occupation: The Council's chief observer
    node: convergence_camp
    when: {actMin: 8}
    desc: A silvery, attentive old man, who keeps his gloves on and stands away from the light.
    impartial:
      - '"I am here merely to see. Pray behave as though I were a shrub."'
      - '"You would be astonished with how little wisdom a town is governed. I was, and I was supplying it."'
      - '"The Council has no quarrel with the Codex. It asks only that it be kept somewhere safe from readers."'
    questActive:
      - '"My tent is the one with nobody near it."'
      - '"Do come. I have a very fair Rhenish, and I find that I cannot taste it."'
      - '"There is a paper that I should like you to see, while it is still a draft."'
    friendly:
      - '"The first one was so small. A man who watered his milk. We got an afternoon for it, and I took my granddaughter skating."'
      - '"It always sent a receipt. One felt that one was dealing with serious people."'
      - '"The farmer sings to his goats until very late. No, I was not complaining. I had the flap open."'
    dearFriend:
      - '"You are the only person here who knows the worst of me, and so I keep wanting to follow you about."'
      - '"There were nine doors in Cooper''s Lane. I fancy that nobody else knows what colours they were. I had better not die."'
      - He has taken off one glove, and is looking at what there is.
    once:
      - id: oxenstierna_again
        when: {flagsPath: [game.newGamePlus]}
        text: '"I have the oddest conviction that I was given a second chance, and did it all again."'
      - id: oxenstierna_froberger
        text: '"Your courier applied for an audience in 1365, on a matter of general concern. I find that I initialled it."'
      - id: oxenstierna_taken_in
        when: {flags: [reckoning_council_taken_in]}
        text: '"A man with a sister in Cooper''s Lane had me by the hand for three hours last night. He knew who I was. He broke two of the fingers, and he never let go."'
