people:
  - id: tunder
    name: Gudmund Tunder
    occupation: Tackle dealer and secretary of the ladder
    node: yugurt_landing
    desc: A courteous old man with eight fingers and a hatband full of hooks.
    impartial:
      - '"A worm for quantity, a cheese for quality. I have found it much the same with guests."'
      - '"Throw back what you can''t beat. The churchyard is full of people who had it nearly landed."'
      - '"Five kinds come up only after dark. I shouldn''t call them shy. They have other engagements."'
    questActive:
      - '"The committee is following your progress. That is it behind the alder."'
      - '"No bait in a match, so it all comes down to the rod. I mention this as a friend who sells rods."'
      - '"If you feel the bank move towards the fish, rather than the other way, that is a large one."'
    friendly:
      - He holds up his left hand. "Pike, 1331. Same pike, 1340. One likes to be remembered."
      - '"I never knew a blade come up for a raw beginner. Get a few scars first. They look you over, you know, on the way in."'
      - '"I was to have been married once, but it was the mayfly fortnight, and she saw how it would be."'
    dearFriend:
      - '"I don''t care for the taste of fish. I have never told that to a customer."'
      - '"When I go, I''m to be put in off the end of the jetty. I have had so much out. It seems only civil."'
      - He has set a second stool beside his own, and says nothing whatever for an hour. It is the highest honour he has.
    once:
      - id: tunder_again
        when: {flagsPath: [game.newGamePlus]}
        text: '"Have I had you on before? There''s a sort of mark at the corner of the mouth, on those who have been put back."'
      - id: tunder_on_being_held
        when: {flags: [lake_held_tunder]}
        text: >-
          "My anchor! Those two fish are sixty pounds apiece now, by the way, in case you are asked. I have your
          finger marks round my middle, and have been showing them to people."
      - id: tunder_on_the_cut_lines
        when: {flags: [lake_cut_the_lines]}
        text: >-
          "I bear no grudge about the lines. I lie awake and think that the left one was a sturgeon, and then I
          turn over and think about the right one. It has quite filled up my nights."
      - id: tunder_on_froberger
        when: {questsDone: [first_cast]}
        text: >-
          "Dead? The courier? He came two summers running. He asked me which fish lived longest and was least
          often caught, and bought a yard of wire. I thought, there is a man who understands the sport."
      - id: tunder_on_the_tall_fish
        when: {flags: [lake_told_it_tall]}
        text: '"A pedlar told me about your fish yesterday, as having happened to his uncle. You should be proud. They so seldom travel."'
      - id: tunder_on_the_true_fish
        when: {flags: [lake_told_it_true]}
        text: '"You have started a fashion. Two of the younger members described a perch last night with their hands almost touching. It was rather shocking."'
      - id: tunder_on_the_letter
        when: {flags: [lake_spared_his_blushes]}
        text: '"You skipped a bit, in that letter. I saw your eye go over it like a salmon at a weir. Quite right. But I hope that you have somebody to be not telling it to."'
      - id: tunder_on_the_catfish
        when: {all: [{flagsPath: [fishCaught.fish_dread_catfish]}, {not: {questsDone: [a_good_bench]}}]}
        text: >-
          "The Dread Catfish. It had my father, you know, and the bench he was sitting on." He takes off his hat.
          "You didn't happen to notice, when you opened it? It was a good bench."
      - id: tunder_on_old_yugurt
        when: {flagsPath: [fishCaught.fish_yugurt]}
        text: >-
          He tries to show a customer how big she was, and his arms fall to his sides. "Sixty-five years I have
          been exaggerating," he says, "and I was under."
      - id: tunder_on_ragnfrid
        on: third_visit
        text: '"Orvar and Ragnfrid could be heard from the far shore. We used to tell the weather by it. The fish have been unsettled ever since it stopped."'
      - id: tunder_farewell
        on: farewell
        when: {actMin: 2}
        text: '"Come back when you have grown a bit. I say that to all the ones I''m fond of, as I take the hook out."'
      - id: tunder_on_the_ladder_won
        when: {questsDone: [the_top_of_the_post]}
        text: >-
          "So that is the ladder climbed. People expect to feel different, and are sometimes low for a week. There are
          still the fish, you know. They have not heard."
      - id: tunder_on_the_bare_walls
        when: {flags: [north_levy_took_swords]}
        text: '"It was perfectly right about the swords. I find that I still dust the place where mine was."'

  - id: ragnfrid
    name: Ragnfrid
    occupation: Keeper of the So Big
    node: yugurt_landing
    desc: A broad, scorched-looking woman who is never far from an axe.
    impartial:
      - '"Three for a punt. Don''t rock it. Bail if it rains."'
      - '"It''s fish. It was fish yesterday. If you bite on a hilt, it belongs to the house."'
      - '"Helmets off at table, and both hands where I can see them. I''ve lost enough jugs to anecdotes."'
    questActive:
      - '"If you see a great wet trollop with a comb, you can tell her he snores and it gets worse."'
      - '"Five boats left, and forty fools to go in them. I''ve started asking for the rent in advance."'
      - '"I''m not waiting for news. I''m standing here because it''s where the wood is."'
    friendly:
      - '"You''re wet. Sit there. Not there, that''s where I put things down hard."'
      - '"I kept you an egg. Don''t let them see, they''ve forgotten there are other animals."'
      - '"Twenty-two years married, and he never finished a sentence. People say I didn''t let him. He could have been quicker."'
    dearFriend:
      - '"I tell Orvar the takings, evenings, wherever he''s got to. He gets a word in about as often as he did."'
      - '"Listen. If it''s ever you or the thing you''re holding, purse or sword or the whole blessed Codex, you open your hand. Say it back to me."'
      - She tucks the blanket round your knees as if she were caulking you, and goes away without one remark.
    once:
      - id: ragnfrid_meets
        text: '"Ragnfrid. Mistress, not Widow, whatever they''ve told you. Wipe your feet, and if that''s bait in your pocket it sleeps outside."'
      - id: ragnfrid_on_the_tub
        when: {flags: [lake_sank_the_tub]}
        text: '"Six staves have come in so far. I''m not saying anything. I''m just washing the sheets in a hat."'
      - id: ragnfrid_on_the_bell
        when: {flags: [lake_gave_the_bell]}
        text: '"It came in over the roof and took it like a pear. And left a docket, and I can read a name when it''s put in front of me. You''re on saucepan duty, next fog."'
      - id: ragnfrid_on_the_distance
        when: {flags: [lake_left_out_the_anchor]}
        text: '"I swam it on Sunday, from where he went down. In my clothes. It''s no distance." She looks at you. "It''s no distance at all."'
      - id: ragnfrid_on_froberger
        when: {questsDone: [seven_empty_rings]}
        text: '"That courier slept here. Said the stew was very nice, and I thought, there''s a man who''s spoken for. Nobody says that who isn''t being true to some other soup."'
      - id: ragnfrid_on_aili
        on: third_visit
        text: '"Nine years that Finn''s been down the road, and I''ve had about forty words out of her. Best friend I''ve got."'
      - id: ragnfrid_farewell
        on: farewell
        when: {questsDone: [one_item_unclaimed]}
        text: '"Go by the road," she says, and then, as it seems to need something more, "you great fool."'

  - id: aili
    name: Aili
    occupation: Maker of sewn boats
    node: withy_point
    desc: A small grey Finn with a spruce root in her teeth and tar to the elbows.
    impartial:
      - '"Lake is north. Town is south. This is a boat."'
      - '"A nail argues with the wood. A root has been wood."'
      - She looks at you, then at the weather, and seems to feel that this covers it.
    questActive:
      - '"They have been to look three times. Nobody asks the price."'
      - '"If I could do witchcraft, I would have a door."'
      - '"Torches. In daylight. Swedes."'
    friendly:
      - '"Hold this." Twenty minutes later she says, "Good."'
      - '"At home I was thought a chatterer. It is why I left."'
      - '"It leaks one cup a day. All boats should. Then you look at them."'
    dearFriend:
      - '"Give me the sleeve." She closes the tear with root. It will outlast the coat.'
      - '"My mother sang the name of every plank. I do it inside. You may stand near."'
      - '"I have started one your length. No hurry. It can be a boat or the other thing."'
    once:
      - id: aili_meets
        text: She takes the root out of her mouth. "Aili," she says, and puts it back.
      - id: aili_on_the_fire
        when: {flags: [lake_yard_burnt]}
        text: '"Four boats, nine years of dry spruce. You tried." She pulls a stitch tight. "Try better, with the world."'
      - id: aili_on_the_order
        when: {flags: [lake_ordered_boats]}
        text: '"Seven is too many for one. I have taken the smith. He cries on the seams, but it swells them."'
      - id: aili_on_froberger
        when: {questsDone: [not_a_nail_in_it]}
        text: '"The grey postman sat there once. We said nothing for two hours. Mine was the good kind. His had something in it."'
      - id: aili_on_tunder
        on: third_visit
        text: '"Tunder cannot swim. Each spring I put more cork in his stool. Do not tell him."'

  - id: holmger
    name: Holmger
    occupation: Warden of the Lady's table
    node: ladys_holm
    desc: A thin man in a wreath of water lilies, with porridge on his shoulder.
    impartial:
      - '"Offerings on the table, please. Nothing with small bones. And if it could be cut up."'
      - '"That noise? Grebes. They do sometimes sound as if they were saying ''He started it''."'
      - '"Do mind the little boat. It''s, ah, votive. So is the hobby horse."'
    questActive:
      - '"I was only ever meant to sweep. There was a proper warden, but he died, and people kept bringing things."'
      - '"The ground has always been warm. I try not to be curious. It''s so good for the airing."'
      - '"Whatever you have to do, could it not be between one and three? It''s the only time they, it''s a sacred time."'
    friendly:
      - '"I had four hours'' sleep on Tuesday. All in one piece! I keep thinking about it."'
      - '"You don''t know anything about teeth, I suppose? Coming in, or going out. I have both."'
      - '"I did believe in her, at first. I still say good night to the water, in case."'
    dearFriend:
      - '"They have a game where one is you and the rest are the boats. I have to be the lake."'
      - '"I count the boats in every evening, and then the children, and then I do the boats again."'
      - '"The eldest called me Father by mistake, and we both had to go and look at something."'
    once:
      - id: holmger_meets
        text: '"Who comes to the Lady''s, put that down, to the Lady''s shore? Not you. I was addressing a spirit. Welcome."'
      - id: holmger_on_the_bags
        when: {flags: [lake_took_the_bags]}
        text: '"Cooper, weaver and clerk, it was. They''re being very good about it. The clerk thinks he might like herding geese."'
      - id: holmger_on_confessing
        when: {flags: [lake_holmger_confessed]}
        text: '"It''s half the food, and nobody will sell me a drink. I was sick behind the hut afterwards. Then I noticed that I was humming."'
      - id: holmger_on_froberger
        when: {questsDone: [the_ladys_appetite]}
        text: '"A courier came once and looked at my shirt, just here, and then at his own. We both said that it had turned out mild."'
      - id: holmger_on_dordi
        on: third_visit
        text: '"That child Dordi lends money to the Prior. I''ve asked if she would come and give a talk."'
