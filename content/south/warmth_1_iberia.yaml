quests:
  - id: the_red_blanket
    title: The Red Blanket
    arc: The Warmth
    activateNode: corunna_harbour
    waypointNode: corunna_harbour
    npc: sabela
    gate: {actMin: 4}
    desc: Something is going round in Corunna. It begins with a glow in the chest and ends with no furniture.
    hint: Get dry at Sabela's, in Corunna.
    rumor: Travellers through Corunna are advised not to admire anything, as they will be given it.
    action: Get dry by Sabela's fire
    bits:
      - kind: narrative
        msg: >-
          Sabela has a red blanket round you before you can sit down, and there is nothing to sit on. She has given away the benches. She has
          given away her shoes. You ask when she last ate, and she says that there was a man who looked as if he could do with it.


          You sneeze. Something opens under your ribs like an oven door, and you see all at once how tired everybody is, how brave, how badly
          shod. There is a carter by the window with a patch on his elbow. You could weep. Your hand is already in your purse.
      - kind: choice
        prompt: '"That''s it starting," says Sabela fondly. "Isn''t it lovely?"'
        options:
          - id: give
            label: Let it run its course.
            bits:
              - {kind: cost, gold: 200}
              - kind: narrative
                msg: >-
                  It is the best hour of your life. You go down the street putting coins into hands, boots, a cradle. Then a little girl offers you
                  half her chestnut, and your whole body recoils as if from a hot iron. You cannot take it. You would sooner die. The fright breaks the
                  fever, and you stand in the rain, sweating, while she eats both halves.
              - {kind: time, hours: 1}
              - {kind: flag_write, set: [south_knows_it_from_inside]}
          - id: sweat
            label: Sit on your hands and sweat it out.
            bits:
              - kind: skill_check
                stat: CON
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      You think hard about everyone who has ever short-changed you. Towards the end of the list the glow gutters, and the carter turns
                      back into a man picking his teeth. You miss him dreadfully. Sabela, who has never seen anyone get over it, is so sorry for you
                      that she presses her last flask on you.
                  - {kind: reward, xp: 80, items: [south_queimada]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You keep hold of the purse, so it takes what else you have. You come to yourself on the quay with a ricked back, having unloaded
                      a salt ship for nothing. The master says that he tried to give you a drink of water, and you screamed.
                  - {kind: damage, amount: 12}
                  - {kind: time, hours: 3}
                  - {kind: flag_write, set: [south_knows_it_from_inside]}
          - id: nurse
            label: Turn it on Sabela. Beg her, as a favour to you, to eat something.
            bits:
              - kind: narrative
                msg: >-
                  You tell her that you have an octopus you cannot bear the sight of, and that it would be a real kindness. She wavers. Put like that,
                  she can just get it down. You feed her the whole dish, lying steadily, and by the last tentacle your own fever has burnt out. Her wrists
                  are no thicker than the spoon.
              - {kind: favor, npc: sabela, add: 1}
              - {kind: flag_write, set: [south_learned_the_trick]}
      - kind: narrative
        msg: >-
          Nobody takes it twice, so you can look the blanket over in safety. It came off a ship, unordered, with nothing to pay. It is as warm as a
          living back, even on the side away from the fire, and the rest of the consignment has gone on to Lisbon.
      - {kind: reward, xp: 320}

  - id: a_light_for_others
    title: A Light for Others
    arc: The Warmth
    activateNode: corunna_tower
    waypointNode: corunna_tower
    npc: roi
    gate: {questsDone: [the_red_blanket]}
    desc: The keeper of the Tower has caught the Warmth, and has given away the lighthouse's fuel.
    hint: Climb the Tower of Hercules, at Corunna, where the fire has gone out.
    action: Find out why the light is dark
    bits:
      - kind: narrative
        msg: >-
          A gale has put out the sky. Roi stands on the top of the tower beside an empty grate, in tears. "They said that they were cold," he shouts.
          "Three men with a cart. I gave them all the furze. I helped them load!"


          There is a light, though. It is half a mile along the cliff, bobbing, exactly over the reef. Out in the murk a ship has seen it and is
          turning in, and between gusts you can hear two hundred pilgrims singing thanks for their deliverance.
      - kind: choice
        prompt: She will strike in about ten minutes.
        options:
          - id: wreckers
            label: Run along the cliff and put out the false light.
            bits:
              - kind: combat
                key: south_wrecker
                onWin:
                  - kind: narrative
                    msg: >-
                      His friends run. You kick the lantern into the sea, drag the stolen cart to the true headland and fire the whole load. The ship
                      comes round so close that her yard brushes samphire off the cliff, and the hymn ends in a word that is not in it.
                  - {kind: flag_write, set: [south_light_kept]}
                onLose:
                  - kind: narrative
                    msg: >-
                      You are lying in the heather when she strikes. It is a small noise, like a basket being sat on. All Corunna goes into the surf,
                      every one of them longing to drown for somebody, and they get out all but five.
                  - {kind: flag_write, set: [south_light_failed]}
          - id: mirror
            label: Haul the Romans' great mirror round, and throw Roi's one candle out to sea.
            bits:
              - kind: skill_check
                stat: STR
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      It has not turned since the Goths. It shrieks, sheds a jackdaw's nest, and swings, and the candle goes out across the water in a bar
                      as solid as a bowsprit. You lay it on the reef. You see the helmsman see it.
                  - {kind: reward, xp: 500}
                  - {kind: flag_write, set: [south_light_kept]}
                onFail:
                  - kind: narrative
                    msg: >-
                      It moves a minute too late, and you light the wreck beautifully. You hold it there with your shoulder cracking while the boats go
                      out, and by that light they find a hundred and ninety-five.
                  - {kind: damage, amount: 10}
                  - {kind: flag_write, set: [south_light_failed]}
          - id: ask
            label: Bawl down to the town that you are cold.
            bits:
              - kind: narrative
                msg: >-
                  They come up the ramp at a run, radiant, with their doors. They bring beds, looms, the rafters out of their roofs. The blaze is seen in
                  Ferrol, and the ship stands off safely. You tell them that it is enough, and they go on throwing things in. You stop a woman with a
                  cradle, and check it.
              - {kind: flag_write, set: [south_light_kept, south_town_burned_its_beds]}
      - {kind: favor, npc: roi, add: 1}
      - {kind: reward, xp: 360}

  - id: nothing_to_pay
    title: Nothing to Pay
    arc: The Warmth
    activateNode: lisbon_ribeira
    waypointNode: lisbon_ribeira
    gate: {actMin: 4}
    desc: A bale of red blankets is lying on the quay at Lisbon, addressed to Whoever Is Cold.
    hint: Decide what becomes of the bale on the Ribeira, in Lisbon.
    rumor: Unclaimed at the Lisbon customs shed, one bale, warm. The cats will not get off it.
    action: Look at the bale that the cats are sleeping on
    bits:
      - kind: narrative
        msg: >-
          Two bales came. The porters who carried the first have since given away their barrows, their dinners and, in one case, a wife's
          mother, so Gonçalo of the customs is handling the second with tongs. "Forty blankets. Whoever sleeps under one can't stop giving.
          I ought to burn them."


          A nun is waiting with a handcart. She has forty foundlings in a loft with no glass, and last winter she had fifty-two. "They own
          nothing, senhor," she says. "What can it take from them?"
      - kind: choice
        prompt: Gonçalo holds out the tongs to you. He would very much like it to have been somebody else.
        options:
          - id: burn
            label: Burn the bale.
            bits:
              - kind: narrative
                msg: >-
                  It burns without smoke, and for a moment the whole quay feels as though it had been kissed on the forehead. The nun watches to the
                  end. She gathers the hot ashes into her handcart, since they will keep a little heat until she gets them home.
              - {kind: flag_write, set: [south_bale_burned]}
          - id: nun
            label: Load it on to the handcart.
            bits:
              - kind: narrative
                msg: >-
                  You carry it up to the loft yourself. They burrow in, two and three together, and the coughing dies away down the room. As you
                  leave, the smallest climbs out again, crosses the boards on blue feet, and gives you his button.
              - {kind: flag_write, set: [south_foundlings_warm]}
          - id: swap
            label: Burn it, and buy her forty ordinary blankets.
            bits:
              - {kind: cost, gold: 240}
              - kind: narrative
                msg: >-
                  They are grey, they scratch, and they smell of goat. Within a minute of their arrival two foundlings are fighting tooth and nail over
                  the thickest. "Listen to that," says the nun, with her eyes shut. "Selfish little beasts. Thanks be to God."
              - {kind: reward, xp: 150}
              - {kind: flag_write, set: [south_foundlings_scratchy]}
      - {kind: reward, xp: 320}

  - id: after_you
    title: After You
    arc: The Warmth
    activateNode: lisbon_alfama
    waypointNode: lisbon_alfama
    npc: brites
    gate: {actMin: 5}
    desc: All Lisbon has the Warmth. There is plenty of bread, and nobody will be the one to eat it.
    hint: Help Brites, the baker of the Alfama, to make Lisbon eat.
    rumor: Lisbon is starving with its granaries full. One baker in the Alfama is still rude, and wants help.
    action: Ask Brites what has happened to Lisbon
    bits:
      - kind: narrative
        msg: >-
          "See that loaf?" It is going up the stairs from hand to hand, grey with thumbs. "I baked that nine days ago. It's been round the
          parish like a bishop." Brites has not caught the giving fever, and nobody is surprised. "They can't take. They'll give you their teeth, but
          they can't take a crumb. I had a woman die on that step this morning with a bun in each hand, looking for somebody who needed them."
          She punches a heap of dough. "She owed me fourpence."
      - kind: if
        when: {flags: [south_foundlings_warm]}
        then:
          - kind: narrative
            msg: >-
              The foundlings are sitting along the wall in their red blankets, very good and quiet. They have found something to give after all. Each
              has been passing his supper to the next smallest, and only the baby is fat.
      - kind: choice
        prompt: She has six hundred loaves hot, and a peel seven feet long.
        options:
          - id: trick
            label: Do as you did with Sabela. Make eating it a favour.
            when: {flags: [south_learned_the_trick]}
            why: You have never got a sufferer to eat.
            bits:
              - kind: narrative
                msg: >-
                  You go through the Alfama crying that poor Brites is ruined, buried in bread, and will nobody take pity? They come on hands and knees.
                  She has to stand in her doorway being patted by six hundred chewing people, and the look that she gives you would strip a hull.
              - {kind: reward, xp: 150}
              - {kind: flag_write, set: [south_brites_pitied]}
          - id: sell
            label: Have her charge a wicked price, so that nobody can mistake it for a gift.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      "A year's wages, on the slate, and eaten on the premises!" You sneer it so well that a sigh of relief goes down the hill. They are
                      being robbed; they can bear that. By evening all the bakers are doing it, and Brites, on paper, owns Portugal.
                  - {kind: reward, xp: 150, gold: 200}
                onFail:
                  - kind: narrative
                    msg: >-
                      Your voice wobbles at the first child, and they see through you and put the bread down. Brites shoves you indoors and does it
                      properly. It takes her until dark to win back their mistrust, and two of the oldest do not last so long.
                  - {kind: time, hours: 3}
              - {kind: flag_write, set: [south_brites_owns_portugal]}
          - id: force
            label: Hold them down, one at a time, while she spoons it in.
            bits:
              - kind: narrative
                msg: >-
                  Bread and milk, and your knee on the breastbone. They weigh nothing, and they fight like cats, pleading for it to go to the next
                  one. Those whom you have fed sit up hating you, and some are well enough to help with the rest. You are bitten to the elbows. Nobody
                  else dies on that hill.
              - {kind: damage, amount: 18}
              - {kind: time, hours: 2}
              - {kind: flag_write, set: [south_fed_by_force]}
      - {kind: flag_write, set: [south_lisbon_fed]}
      - {kind: favor, npc: brites, add: 1}
      - {kind: reward, xp: 520}

  - id: the_almoner
    title: The Almoner
    arc: The Warmth
    activateNode: lisbon_ribeira
    waypointNode: lisbon_ribeira
    npc: brites
    gate: {questsDone: [after_you]}
    desc: A galley has come to Lisbon to collect from people who cannot refuse. It is collecting the people.
    hint: Stop the black galley at the Ribeira before she sails.
    action: Follow the queue to the black galley
    bits:
      - kind: narrative
        msg: >-
          The queue is all young men and girls. At the head of it a captain in a waxed mask says to each, "I am so short of rowers," and they
          hold out their ankles for the iron. One apologises for being thin.


          "I have never laid a finger on any of them," he tells you. "I buy a bale in Naples, I send it ahead, and in a month I call. Palermo,
          Valencia, here. Show me another trade where everybody is happy." Behind him a hundred and sixty faces shine up out of the dark.
      - kind: choice
        prompt: The tide has turned, and his mate is singling up the lines.
        options:
          - id: fight
            label: Go up the gangplank with your weapon out.
            bits:
              - kind: combat
                key: south_almoner
                onWin:
                  - kind: narrative
                    msg: >-
                      The rowers keep trying to get between you and take the blows for him. When it is over you knock out the pins, and Brites drives
                      them ashore with her peel. His strongbox is full of wedding rings, and coin that nobody will own to.
                  - {kind: reward, gold: 350}
                  - {kind: flag_write, set: [south_galley_emptied]}
                onLose:
                  - kind: narrative
                    msg: >-
                      You go off the stern with his boot in your ribs. By the time you have been fished out, by nine people, the galley is at the bar,
                      and you have never seen oars pulled with such a will.
                  - {kind: flag_write, set: [south_galley_sailed]}
          - id: mask
            label: Get behind him with one of his own blankets, and cut the strings of the mask.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      He holds his breath until he is purple. Then he sneezes, and looks down the benches, and you watch him see them. He makes a sound
                      that you hope never to hear again. He undoes every lock himself, gives the ship to the cook, and sits down at an oar.
                  - {kind: reward, xp: 1000}
                  - {kind: flag_write, set: [south_galley_emptied, south_almoner_caught_it]}
                onFail:
                  - kind: narrative
                    msg: >-
                      "Behind you, sir!" call a hundred and sixty kind voices. He lays your arm open, and has the cable cut. You get an elbow round the
                      last girl in the queue, and hold her while she screams to be allowed to help.
                  - {kind: damage, amount: 20}
                  - {kind: flag_write, set: [south_galley_sailed]}
          - id: buy
            label: Buy the whole cargo where it sits.
            bits:
              - {kind: cost, gold: 900}
              - kind: narrative
                msg: >-
                  He is delighted to be saved the voyage. They file off, disappointed, asking whether you need anything rowed. He weighs your gold in
                  his glove and wonders aloud what Bordeaux is like at this time of year.
              - {kind: reward, xp: 500}
              - {kind: flag_write, set: [south_galley_emptied, south_almoner_paid]}
      - kind: narrative
        msg: >-
          One of his wrappers is left on the quay, with a Naples seal. "If you're ever that way," says Brites, "there's a doctor at Salerno. Find
          who's making these, and give them this from me," and she shows you what, with the peel.
      - {kind: favor, npc: brites, add: 1}
      - {kind: reward, xp: 480}
