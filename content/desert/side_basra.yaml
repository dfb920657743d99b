quests:
  - id: the_eighth_voyage
    title: The Eighth Voyage
    arc: Basra
    activateNode: basra_creek
    npc: ubayd
    gate: {actMin: 6}
    rumor: A porter on the creek at Basra wishes to borrow a ship for about twenty minutes.
    desc: Ubayd's blind mother believes that he is a sea captain, and wants to meet his ship.
    hint: Help Ubayd come home from the sea, at Basra.
    action: Hear the porter's trouble
    bits:
      - kind: choice
        prompt: >-
          "I did go aboard a ship once," says Ubayd. "I was sick before they untied it. And my poor blind mother had sold her loom to fit me out! So I took
          a room across the creek, and I've been sending letters. Twelve years, seven voyages. I've been wrecked on a whale,
          friend, I've been king of somewhere. Now the doctor gives her till the date harvest, and she's being carried down
          here at noon to feel my ship."
        options:
          - id: hire
            label: Hire a real ship, with a crew who will call him Captain.
            bits:
              - {kind: cost, gold: 300}
              - kind: narrative
                msg: >-
                  The crew enter into it so warmly that two of them weep. She goes over the whole vessel with her palms, and
                  smells the rope. "It's just as you wrote," she tells him. As she is carried off she catches your sleeve.
                  "That was dear, I expect. You mustn't let him know that I know his cough. He's been under my window every
                  night for twelve years."
              - {kind: flag_write, set: [desert_ubayd_stayed_captain]}
              - {kind: reward, xp: 700}
          - id: stage
            label: Make a ship out of a date barge, a bucket and your own voice.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      You are forty sailors, a parrot and the Queen of Serendib. Porters rock the barge; somebody's aunt
                      does gulls. The old woman sits in the spray from the bucket with her face lifted, laughing like a
                      girl, and makes her son take her twice round Africa. If she notices that the mast has dates on it she
                      does not say.
                  - {kind: flag_write, set: [desert_ubayd_stayed_captain]}
                  - {kind: reward, xp: 800}
                onFail:
                  - kind: narrative
                    msg: >-
                      The barge sinks in three feet of water. Ubayd picks his mother up and wades ashore with her on his
                      back, smoothly, as he would carry porcelain. "You never learned that at sea," she says into his ear.
                      "That's the best porter in Basra, they tell me. I've been waiting to be introduced."
                  - {kind: flag_write, set: [desert_ubayd_came_home]}
                  - {kind: reward, xp: 550}
          - id: truth
            label: Tell him to walk across the bridge and knock.
            bits:
              - kind: narrative
                msg: >-
                  You have to push him most of the way. There is a long silence inside, then a slap, then the sound of a pan
                  going on. When you look in, he is eating and she has the letters in her lap. "Twelve years I could have
                  had him to dinner," she says. "But you're not to stop, mind. You left us tied to a roc."
              - {kind: flag_write, set: [desert_ubayd_came_home]}
              - {kind: reward, xp: 650}
      - {kind: favor, npc: ubayd, add: 1}

  - id: fire_on_the_flood
    title: Fire on the Flood
    arc: Basra
    activateNode: basra_creek
    gate: {actMin: 6}
    rumor: A naphtha barge is lying below Basra, and her crew have left because the cargo was knocking.
    desc: A burning naphtha barge is coming up the creek on the tide, towards two hundred ships sewn together with string.
    hint: Stop the burning barge at Basra.
    action: Run towards the smoke
    bits:
      - kind: choice
        prompt: >-
          A naphtha barge comes round the bend with flames as high as the palms, and the water burning on either side of her. Someone is
          dancing on the deck. Ahead lie the moorings, hull against hull, with washing out and babies asleep under the
          awnings. You have about as long as it takes to run there.
        options:
          - id: board
            label: Leap aboard from the bridge and put out the dancer.
            bits:
              - kind: combat
                key: desert_naphtha_ifrit
                onWin:
                  - kind: narrative
                    msg: >-
                      It goes out with a clap, and every flame on the river goes with it. You drift in among the moorings on
                      a raft of charcoal, with no eyebrows, and the whole creek is drumming on its hulls.
                  - {kind: flag_write, set: [desert_barge_stopped]}
                  - {kind: reward, xp: 600, gold: 400}
                onLose:
                  - kind: narrative
                    msg: >-
                      You go over the side, alight. But the struggle has swung her head, and she misses the ships and buries
                      herself in the date quay, where she burns for two days.
                  - {kind: flag_write, set: [desert_barge_burned_the_quay]}
                  - {kind: reward, xp: 300}
          - id: sluice
            label: Heave up the great sluice, and let the tide suck her into the old groves.
            bits:
              - kind: skill_check
                stat: STR
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      The gate comes up streaming. The barge hesitates, curtsies, and slides sideways down the canal. Three
                      hundred palms go up one after another like candles. Not a ship is scorched; an old gardener stands
                      beside you, naming each tree as it catches.
                  - {kind: flag_write, set: [desert_barge_stopped, desert_groves_burned]}
                  - {kind: reward, xp: 1500, gold: 200}
                onFail:
                  - kind: narrative
                    msg: >-
                      It comes up a foot and drops on your hand. That is enough to drag her off her line, and she strikes
                      the date quay broadside, as the last porter dives off it.
                  - {kind: damage, amount: 20}
                  - {kind: flag_write, set: [desert_barge_burned_the_quay]}
                  - {kind: reward, xp: 550}
          - id: cut
            label: Let her come. Run along the decks cutting every ship loose.
            bits:
              - kind: narrative
                msg: >-
                  You go from gunwale to gunwale, slashing and screaming, and behind you the fleet opens like a flower. She
                  sails through the middle of it, close enough to blister paint, and takes the quay and the year's dates.
                  Mothers are calling across the water, and every call gets its answer.
              - {kind: flag_write, set: [desert_barge_burned_the_quay]}
              - {kind: reward, xp: 750}

  - id: nobody_to_say_it_to
    title: Nobody to Say It To
    arc: Basra
    activateNode: basra_mirbad
    gate: {actMin: 6}
    rumor: The grammarians at the Mirbad have found a woman with a whole language to herself, and it is going fast.
    desc: An old herdswoman is the last speaker of her tongue, and the Void is taking it by the handful.
    hint: Sit with the old woman at the Mirbad.
    action: Join the grammarians round the old woman
    bits:
      - kind: choice
        prompt: >-
          Her sister died in the spring, and that left one speaker of their language. Since then she has lost the colours, the past tense and the
          names of her goats. Two professors have taken down four thousand words, and each keeps his notes locked up from
          the other; the pages are going white. She sits between them, patting her own mouth. "There was a thing we said at
          night," she says in market Arabic. "One said it, and the other said the rest."
        options:
          - id: learn
            label: Send the professors away and learn the other half.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      She has only her own line, so you must guess the sister's from the shape of the hole. On the fortieth
                      try she grips your wrist. It means, "Are the goats in?" and the answer means, "All that matter." She
                      says it again and again, and you answer, until she falls asleep sitting up.
                  - {kind: reward, xp: 750, items: [desert_goat_bell]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You never get it right. What you say means something like "My knee is a widow", and she laughs until
                      she has to be held up. It will do, she says. It is the first new thing anyone has said in the language
                      for years.
                  - {kind: reward, xp: 550}
              - {kind: time, hours: 1}
              - {kind: flag_write, set: [desert_learned_goodnight]}
          - id: boys
            label: Pay the camel boys to learn all the rude words.
            bits:
              - {kind: cost, gold: 120}
              - kind: narrative
                msg: >-
                  She has a magnificent stock. By evening thirty boys are screaming it across the market, and coming back
                  for the verbs so as to be more specific. The lullabies are not asked for, and go. She sits with her eyes
                  shut in the midst of the filth, hearing her village.
              - {kind: flag_write, set: [desert_language_went_to_the_boys]}
              - {kind: reward, xp: 700}
          - id: professors
            label: Steal each professor's notes and give them to the other.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      Each reads the other's through in one sitting, hunting for errors, and the ink comes back black as
                      they go. By dusk they are denouncing one another in the language itself. She corrects them both, with
                      a stick.
                  - {kind: reward, xp: 750}
                onFail:
                  - kind: narrative
                    msg: >-
                      You are caught with an arm in a saddlebag and beaten with a lexicon. Both sets of notes are read out
                      in court as evidence, and about half is saved.
                  - {kind: damage, amount: 10}
                  - {kind: reward, xp: 550}
              - {kind: flag_write, set: [desert_language_went_to_school]}

items:
  - id: desert_goat_bell
    name: Bell from the Last Goat
    type: keepsake
    desc: When you are nearly asleep, or worse, it asks whether the goats are in, and you have to answer.
    effects: [{effect: death_save, base: 1}]

epilogues:
  - id: desert_basra_porter
    title: Basra
    passages:
      - flag: desert_ubayd_came_home
        text: >-
          Ubayd's mother outlives three date harvests, because she will not go until she hears how it ends. He gets her off
          the roc and into a valley of diamonds. Copyists take it up afterwards, and change his name.
      - flag: desert_ubayd_stayed_captain
        text: >-
          Ubayd's mother dies at the date harvest, a captain's mother. Under her pillow is a letter that she dictated to the
          neighbour, addressed to the room across the creek. It says to get something for that cough.
  - id: desert_basra_language
    title: The Herdswoman's Tongue
    passages:
      - flag: desert_learned_goodnight
        text: >-
          Two lines of it survive. You teach them to whoever shares your fire, and years later, in a country with no goats,
          you hear a mother call the first across a yard and a child call back.
      - flag: desert_language_went_to_the_boys
        text: >-
          It becomes the private speech of camel drivers from Basra to the Oxus. It has no word for tenderness, so when they
          need one they use the word for a saddle sore, and are understood.
      - flag: desert_language_went_to_school
        text: >-
          There are now two schools of it, bitterly opposed, with fifty speakers between them. She is buried under an
          epitaph whose vowels are still in dispute.
