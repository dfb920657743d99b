places:
  - id: florence_tegghia_house
    label: The House of Messer Tegghia
    terrain: hall
    r: 26
    c: 191
    desc: The happiest household in Florence, for the last three years.
    text: >-
      A wool merchant's tower in the Borgo Santi Apostoli. Beggars are fed at the door, the apprentices have shoes, and
      somebody upstairs is teaching a child the lute. Every hearth is lit. In the dining room one patch of the floor has been
      planed, and is paler than the rest, and the cat walks round it.
    textVariants:
      - {flag: middle_soul_restored, text: 'The lute has been sold and the beggars go elsewhere. Messer Tegghia is in the Stinche prison, by his own wish, and is said to be a disagreeable prisoner. Every morning a basket leaves this house for him, packed without tenderness.'}
      - {flag: middle_tenant_kept, text: 'There is music upstairs, and a smell of baked quinces. A carpet has been laid in the dining room. Monna Dianora wears furs at midsummer now and sits almost in the fire, and her husband is always bringing her another shawl.'}
      - {flag: middle_tenant_evicted, text: 'The shutters are hung with black, and the creditors have taken the hangings. Monna Dianora runs the wool shop herself, from the dining room. She has put her desk on the pale patch of floor. The children ask her when Father is coming back, and they mean the other one.'}
  - id: dark_wood
    label: The Dark Wood
    town: Montefeltro
    terrain: camp
    r: 26
    c: 192
    desc: It is hard to say how one gets into it.
    text: >-
      You were on a perfectly straight road a moment ago. The trees are harsh and close, and a hill with sun on its shoulders
      shows between them and comes no nearer. Lower down stands a gateway with no gate, and nine lines cut over it, of
      which the last is about hope. Somebody has left a donkey tied to the post.
  - id: malebolge_fifth_ditch
    label: The Fifth Ditch
    terrain: cave
    r: 26
    c: 192
    desc: Boiling pitch, for those who sold their offices.
    text: >-
      It is like the Arsenal at Venice in winter, when they caulk the ships, but there is no fire under the pitch and no
      ship. Now and then a back shows, like a dolphin's, and goes down quickly. Black figures with hooks stroll along the
      bank.
  - id: cocytus_ice
    label: The Ice of Cocytus
    terrain: crypt
    r: 26
    c: 192
    desc: The bottom of everything, where the traitors are.
    text: >-
      A lake so hard that a mountain could fall on it without a creak. Heads stick out of it like frogs in a pond, and you
      must watch where you put your feet. A steady wind blows from the middle, where something like a windmill is turning in
      the dusk. You do not look at that for long.

people:
  - id: dianora
    name: Monna Dianora
    occupation: Wool merchant's wife
    desc: Her nose was broken some years ago, and has set well. She wants to know what became of her brother.
    node: florence_tegghia_house
    impartial: ['"You will take something? We do not serve fruit."', '"Speak up, if you like. It is a long time since anyone here had to whisper."']
    questActive: ['"Go on with it. If I send to tell you to stop, take no notice."', '"He knows the children''s birthdays. My husband was not sure of their number."']
    friendly: ['"Neri used to walk on his hands along the Ponte Vecchio, with his hat on his foot."', '"My confessor told me for twelve years that marriage was a trial. He has nothing for this."']
    dearFriend: ['"You have seen where it all comes out, and you still eat your dinner. That steadies me."', '"Neri would have liked you. He would have borrowed money from you by now."']
    once:
      - {id: meet, text: '"I am Dianora. My husband is the kindest man in Florence. Ask anyone. Then ask them what he was until three years ago last September."'}
      - {id: kept, when: {flags: [middle_tenant_kept]}, text: '"I cannot seem to cry any more. It gets as far as the lashes and goes hard. But the children are so well."'}
      - {id: buried, when: {flagsAny: [middle_soul_restored, middle_tenant_evicted]}, text: '"We took Neri out from under the dye vat, and he is in Santa Croce with our mother. He was blue all through. He would have thought that very funny."'}
  - id: suor_beatrice
    name: Suor Beatrice
    occupation: Nun, and Dante's daughter
    desc: Born Antonia Alighieri. Near seventy, with the nose. She has leave from her convent to check the text.
    node: dark_wood
    impartial: ['"Keep to the left going down. It is nearly always left."', '"He put in ever so many Florentines, and not one word about Mother."']
    questActive: ['"Do not stop to listen to quarrels. He was told off for that."', '"If you feel faint, say so. Father simply dropped, and it was most inconvenient for Virgil."']
    friendly: ['"Women in Verona used to point out where his beard was singed. It was the lamp. He read in bed."', '"Beatrice was the lady in the poem. I took her name at the convent. I thought that he might look up when it was called."']
    dearFriend: ['"There is a mountain afterwards, you know, with singing. People will stop at the first part."', '"I came hoping to find mistakes. There are hardly any, and I am so proud."']
    once:
      - {id: meet, text: '"Lost? Yes, that is how one gets here. My father, Dante, went down through Hell in the year 1300 and wrote a poem about it. I had it at every meal for twenty years, so I know the way."'}
      - {id: margin, when: {flags: [middle_soul_restored]}, text: '"One got out. I have put it in the margin of the thirty-third canto, quite small."'}

monsters:
  - id: middle_malebranche
    name: Barbariccia's Ten
    desc: A squad of devils with flesh-hooks. They would be unbeatable if they liked each other.
    shape: fiend
    tier: deadly
    ac: 17
    hp: 270
    atk: 14
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 13
    trophy: {name: Tarry Flesh-Hook, sell: 65}
  - id: middle_the_tenant
    name: The Tenant of Messer Tegghia
    desc: It steps out of the merchant as out of a bath, and folds him over a chair.
    shape: fiend
    tier: deadly
    ac: 18
    hp: 270
    atk: 14
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 13
    phases: [{hp: 90, trait: guard, amount: 1, text: 'It begins to sing the children''s bedtime song, and it is hard to strike at the mouth.'}]
    trophy: {name: Lute String of Black Ice, sell: 85}

items:
  - {id: middle_frozen_soul, name: The Soul of Messer Tegghia, type: quest, desc: 'About the weight of a cabbage, and it complains of how you carry it.'}
  - {id: middle_shore_rush, name: Rush from the Mountain's Shore, type: keepsake, desc: 'Dante wore it for a belt in Purgatory. It is still wet, and however it is bent it does not break.', effects: [{effect: death_save, base: 1}]}

quests:
  - id: middle_fruit_1
    title: A Reformed Character
    arc: Bring In the Fruit
    source: The Divine Comedy
    level: 18
    npc: dianora
    activateNode: florence_tegghia_house
    waypointNode: florence_tegghia_house
    gate: {levelMin: 15}
    rumor: A wife in Florence complains that her husband has improved. She is looking for someone who will go a long way down.
    desc: Dante says that when a man murders his guest, his soul drops to Hell at once, and a devil runs his body until it dies.
    hint: Dine at the house of Messer Tegghia, in Florence.
    action: Stay to dinner
    bits:
      - kind: choice
        prompt: >-
          "My husband asked my brother Neri to supper, to make up a quarrel," says Dianora on the stairs. "I heard him
          call, 'Bring in the fruit,' and a good many feet. He says that Neri went to Bruges. Since that night he has never once hit me.
          Now Dante says that when a host kills his guest, the soul falls straight to Hell, and a devil keeps the body. Go down and ask my husband where my brother is."


          Messer Tegghia is carving, with his small daughter on his knee.
        options:
          - id: watch
            label: Watch him through the meal.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 16
                onPass: [{kind: narrative, msg: 'He breathes only when someone is looking. He never glances at the child he is petting. All evening he watches Dianora, patiently and from the side, as an angler watches a float.'}, {kind: reward, xp: 200}]
                onFail: [{kind: narrative, msg: 'You have seldom liked anyone so much. You stay for the lute, and the quinces, and a game with the children. It is past midnight before Dianora can remind you what you came for.'}, {kind: time, hours: 3}]
          - id: ask
            label: Ask him, over the cheese, whether he is a devil.
            bits:
              - {kind: narrative, msg: '"Yes," he says, when the children have gone up. "Do go and see the owner. If my colleagues stop you, say that Farfarello''s cousin sent you. I want her to know everything." He shakes hands on it, and three of your fingers turn white with frostbite.'}
              - {kind: damage, amount: 28}
              - {kind: flag_write, set: [middle_tenant_pass]}
      - {kind: favor, npc: dianora, add: 1}
      - {kind: reward, xp: 550}
      - {kind: unlock, quests: [middle_fruit_2]}
  - id: middle_fruit_2
    title: By Such Stairs
    arc: Bring In the Fruit
    source: The Divine Comedy
    level: 18
    npc: suor_beatrice
    activateNode: dark_wood
    waypointNode: dark_wood
    gate: {questsDone: [middle_fruit_1]}
    desc: Only the real Tegghia knows where Neri is, and he is at the bottom of Hell.
    hint: Lose your way in the dark wood, a step east of Florence.
    action: Go in at the gate with the nun
    bits:
      - kind: choice
        prompt: >-
          Dante's daughter takes you down at a housekeeper's pace: over the river, through the wind full of lovers, past the red-hot tombs. At the
          edge of the seventh circle a waterfall of blood drops into the dark. She unties her cord and throws it over.


          Something swims up through the air. It has the face of a thoroughly honest man, and behind that a patterned snake's body, and it keeps its tail out of sight.
          "Geryon," she says. "He is Fraud. There is no other way but the rocks."
        options:
          - id: tail
            label: Mount behind her, between the nun and the sting.
            bits:
              - kind: skill_check
                stat: STR
                dc: 17
                onPass: [{kind: narrative, msg: 'He sinks in wide circles, asking after your family. The tail comes over your shoulder in the middle of a sentence, and you catch it under the barb and hold it all the way down.'}, {kind: reward, xp: 250}]
                onFail: [{kind: narrative, msg: 'He tells you that you may safely let go now, and he has such a good face. Suor Beatrice sucks the wound and spits. "Virgil sat there," she says, "but of course he was dead."'}, {kind: damage, amount: 36}]
          - id: rocks
            label: Take her on your back, and climb down beside the falls.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'It is a long way, and slippery. To pass the time she recites what is coming. "The devils will offer to take us to a bridge. There is no bridge. Slide into the next ditch, where they may not follow."'}
              - {kind: flag_write, set: [middle_knows_bridges]}
      - {kind: favor, npc: suor_beatrice, add: 1}
      - {kind: reward, xp: 600}
      - {kind: unlock, quests: [middle_fruit_3]}
  - id: middle_fruit_3
    title: An Escort Is Provided
    arc: Bring In the Fruit
    source: The Divine Comedy
    level: 18
    activateNode: malebolge_fifth_ditch
    waypointNode: malebolge_fifth_ditch
    gate: {questsDone: [middle_fruit_2]}
    desc: The devils of the pitch hold the only road to the ice.
    hint: Go down from the dark wood to the fifth ditch.
    action: Speak to the devil in charge
    bits:
      - kind: choice
        prompt: >-
          "This bridge is out," says the captain of the devils. "Earthquake, thirteen hundred and thirty-three years ago, we've reported it. Lovely one further along. I'll send
          some of the lads with you." Ten of them fall in, grinning. Their corporal sounds a bugle call, for which he does not use a bugle.


          One is already measuring the nun with his hook. In the pitch behind them, a nose has come up for air.
        options:
          - id: fight
            label: Put the nun behind a rock, and decline the escort.
            bits:
              - kind: combat
                key: middle_malebranche
                onWin: [{kind: narrative, msg: 'The last two collide in the air and go into the pitch together, where they cook. While the rest are fishing for them you sit down on the far bank, with the nun in your lap, and slide.'}]
                onLose: [{kind: narrative, msg: 'They toss you from hook to hook until somebody misses. You fall into the sixth ditch, where they have no authority, and land on a hypocrite. Suor Beatrice comes down by the rubble.'}]
          - id: wager
            label: Bet them that the sinner in the pitch can dive faster than they can fly.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 17
                onPass: [{kind: narrative, msg: 'They all go behind the bank, to give him a fair start. He was a courtier, and needs no more. The brawl about whose fault it was is still going on when you are two ditches away.'}, {kind: reward, xp: 700}]
                onFail: [{kind: narrative, msg: '"We had that one in 1300," says the corporal, and lays your arm open. But another says that it was a fair bet and he could have won it, and is called a liar, and you crawl out from under the argument.'}, {kind: damage, amount: 38}]
          - id: bridges
            label: Thank him, march ten paces, and slide into the next ditch.
            when: {flags: [middle_knows_bridges]}
            why: The nun would have warned you, on the long way down.
            bits:
              - {kind: narrative, msg: 'You go down the bank like water down a mill race, with ten hooks clashing over your head. They line the top, screaming that it is cheating to have read it.'}
              - {kind: reward, xp: 650}
          - id: cousin
            label: Say that Farfarello's cousin sent you.
            when: {flags: [middle_tenant_pass]}
            why: You would need an introduction from a devil.
            bits:
              - {kind: narrative, msg: 'The hooks go down. "Him on the Florence job? Three years of being nice, I couldn''t do it. Still, once she knows what he is and keeps him anyway, that''s her own brother sold for a quiet life. Two for one." He shows you the ladder.'}
              - {kind: reward, xp: 650}
      - {kind: reward, xp: 650}
      - {kind: unlock, quests: [middle_fruit_4]}
  - id: middle_fruit_4
    title: A Visor of Glass
    arc: Bring In the Fruit
    source: The Divine Comedy
    level: 18
    npc: suor_beatrice
    activateNode: cocytus_ice
    waypointNode: cocytus_ice
    gate: {questsDone: [middle_fruit_3]}
    desc: Those who betrayed their guests lie face up in the ice.
    hint: Have a giant hand you down to the ice of Cocytus, below the fifth ditch.
    action: Look for Tegghia among the faces
    bits:
      - kind: choice
        prompt: >-
          The traitors lie face up, their eyes sealed with frozen tears. "Tegghia? Here," says one. "What's wool fetching? Yes, I killed him, he laughed at me. Break this stuff off my eyes and I'll tell you where he is."


          "Father promised one of them that," says Suor Beatrice, "and got his story, and then did not do it. I have never been easy about it."
        options:
          - id: cheat
            label: Promise, hear him, and walk away.
            bits:
              - {kind: narrative, msg: '"Under the big woad vat. Now my eyes. Friend? Now my eyes." You can hear it for a long way. Suor Beatrice finds the place in her father''s book, and ticks it.'}
          - id: thaw
            label: Lay your bare hands on his eyes until they thaw.
            bits:
              - {kind: damage, amount: 30}
              - {kind: narrative, msg: 'It takes the skin off your palms. "Under the woad vat," he says, and weeps, for himself, at length. Then: "He had brought me some figs." That tear is warm, and runs down behind his ear, and the ice lets go of him with a click. His body being still alive, he may yet repent in it, so you pick him up.'}
              - {kind: reward, xp: 300, items: [middle_frozen_soul]}
              - {kind: flag_write, set: [middle_soul_carried]}
              - {kind: favor, npc: suor_beatrice, add: 1}
      - {kind: narrative, msg: 'The way out is down the fur of Lucifer himself, and at his hip, down becomes up. By a little stream the nun gives you a rush that was her father''s, and goes to see to her donkey.'}
      - {kind: reward, xp: 700, items: [middle_shore_rush]}
      - {kind: unlock, quests: [middle_fruit_5]}
  - id: middle_fruit_5
    title: The Master of the House
    arc: Bring In the Fruit
    source: The Divine Comedy
    level: 18
    npc: dianora
    activateNode: florence_tegghia_house
    waypointNode: florence_tegghia_house
    gate: {questsDone: [middle_fruit_4]}
    desc: You know where Neri lies, and what has been so good to his sister.
    hint: Go back to Dianora in Florence.
    action: Tell Dianora
    bits:
      - kind: choice
        prompt: >-
          She hears it all in the dining room, with your fee stacked on the table. The thing in her husband stands by with a shawl.


          "Nothing need change," it says. "This body is good for thirty years, and I shall be gentle for every day of them. The girl will have a dowry.
          You have only to leave the vat where it is, and say that you would rather have me."


          "If I do, I have sold Neri, and I go to the ice myself," says Dianora. "But thirty years. You never saw what it was like. Tell me what to do."
        options:
          - id: restore
            label: Put Tegghia's soul back in his body.
            when: {flags: [middle_soul_carried]}
            why: You left Tegghia in the ice.
            bits:
              - {kind: item_remove, name: middle_frozen_soul}
              - {kind: narrative, msg: 'It goes in at the mouth, and the lease is void. The face sours into its old lines. He sees the fire, and starts to shout about the price of wood, and his hand goes up; and he looks at it. Then he asks for his cloak, and walks to the magistrate''s, with the two of you behind him, under the stars.'}
              - {kind: flag_write, set: [middle_soul_restored]}
          - id: evict
            label: Tell her to dig for Neri, while you fight the devil.
            bits:
              - {kind: if, when: {flags: [middle_soul_carried]}, then: [{kind: item_remove, name: middle_frozen_soul}, {kind: narrative, msg: 'You set Tegghia on the window sill, out of the way. He melts there, and trickles off along the gutter towards the Tiber, where the boat for Purgatory calls.'}]}
              - kind: combat
                key: middle_the_tenant
                onWin: [{kind: narrative, msg: 'It goes down through the pale patch in the floor, and leaves a merchant three years dead. Dianora picks up the shawl, smells it, and puts it on the fire. Then she opens all the shutters, and there are the stars.'}]
                onLose: [{kind: narrative, msg: 'It has you by the throat when a spade rings in the yard. Dianora has begun by herself. "What a waste of three years," it says, and drops you, and the body. You lie beside that and listen to her digging, and through the broken window you can see stars.'}]
              - {kind: flag_write, set: [middle_tenant_evicted]}
          - id: keep
            label: Say that she has earned her thirty years.
            bits:
              - {kind: if, when: {flags: [middle_soul_carried]}, then: [{kind: item_remove, name: middle_frozen_soul}, {kind: narrative, msg: 'It holds out a dish for what you are carrying, and puts that away in the cellar with the sherbets.'}]}
              - {kind: narrative, msg: '"I would rather have you," says Dianora. It lays the shawl round her, and she shivers, and thanks it. You are paid handsomely and lighted to the door. The night has clouded over, and there are no stars.'}
              - {kind: flag_write, set: [middle_tenant_kept]}
              - {kind: reward, gold: 300}
      - {kind: favor, npc: dianora, add: 1}
      - {kind: reward, xp: 900, gold: 600}

epilogues:
  - id: middle_fruit_end
    title: Bring In the Fruit
    passages:
      - {flag: middle_soul_restored, text: 'Tegghia dies in prison, unpleasant to the last and sorry about once a week. He has a very long time to do in Purgatory, and grumbles at the singing.'}
      - {flag: middle_tenant_evicted, text: 'Dianora pays off the creditors in nine years. Her daughter never quite forgives her, and remembers a perfect father.'}
      - {flag: middle_tenant_kept, text: 'It keeps its word to the day. All Florence follows the two coffins, and the preacher holds up the marriage as a pattern.'}
