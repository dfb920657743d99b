quests:
  - id: way_death_by_water
    title: Death by Water
    arc: By the Way
    road: {grounds: [highlands, mountains, taiga, forest, tundra]}
    gate: {actMin: 3, actMax: 4}
    desc: A man hung with pigs' bladders cannot get across a very small stream.
    hint: Get Osbert over the water.
    bits:
      - kind: choice
        prompt: >-
          A stout Englishman stands at the edge of a beck, wearing twenty inflated pigs' bladders. The water would cover a
          thumb.


          "Osbert," he says, squeaking as he bows. "Of Ely. It was foretold at my christening that water would be the end of
          me, and you can't think what that's like in Ely. I'm making for somewhere drier. I got over the last one on a
          cow." He has been here since Sunday, and has eaten his candles.
        options:
          - id: carry
            label: Take him over on your back.
            bits:
              - kind: skill_check
                stat: STR
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      He screams for both steps. On the far side he stays where he is, with his wet cheek against your ear,
                      until he is sure. "Nobody has carried me since I was four," he says. "They thought I'd bring it on
                      them." He makes you take a flask that he has never dared to drink from.
                  - {kind: reward, xp: 180, items: [potion]}
                onFail:
                  - kind: narrative
                    msg: >-
                      The stone turns. You land underneath, and Osbert, bouncing twice, arrives on the other bank perfectly
                      dry. "It got you instead!" he cries. "Oh, how kind!"
                  - {kind: damage, amount: 8}
                  - {kind: reward, xp: 120}
              - {kind: flag_write, set: [way_osbert_carried]}
          - id: teach
            label: Sit him down, and make him put one foot in.
            bits:
              - {kind: time, hours: 1}
              - kind: narrative
                msg: >-
                  It takes an hour to get the shoe off. He lowers his heel with his eyes shut, reciting his will. Then one
                  eye opens. "It's going round," he whispers. "It's just going round me and carrying on." A minnow comes and
                  looks at his toe. He crosses at a run, howling, but he looks back afterwards.
              - {kind: flag_write, set: [way_osbert_paddled]}
              - {kind: reward, xp: 160}
          - id: desert
            label: Sell him directions to Arabia.
            bits:
              - kind: narrative
                msg: >-
                  You show him the yellow part of the map. He asks how often it rains there, and when you tell him he has to
                  sit down. He pays in silver, and sets off uphill to go round the source.
              - {kind: flag_write, set: [way_osbert_directed]}
              - {kind: reward, xp: 100, gold: 60}

  - id: way_somewhere_drier
    title: Somewhere Drier
    arc: By the Way
    road: {grounds: [desert, steppe]}
    gate: {actMin: 6, actMax: 7}
    desc: Osbert of Ely has found a country with no water in it, and is dying of that.
    hint: Get some water into Osbert.
    bits:
      - kind: if
        when: {flags: [way_osbert_carried]}
        then:
          - kind: narrative
            msg: >-
              Something is squeaking faintly in a dry gully. "It's my horse," croaks a voice. "My dear old horse from the
              beck. Have you come to carry me again?"
        else:
          - kind: if
            when: {flags: [way_osbert_paddled]}
            then:
              - kind: narrative
                msg: >-
                  You know those bladders. Their owner lies in a dry gully with one shoe off. "I've been thinking about that
                  minnow," he croaks. "Did it go anywhere?"
            else:
              - kind: if
                when: {flags: [way_osbert_directed]}
                then:
                  - kind: narrative
                    msg: >-
                      A heap of shrivelled bladders raises a hand from the bed of a dry gully. "Worth every penny," it
                      croaks. "Exactly as you described."
                else:
                  - kind: narrative
                    msg: >-
                      In a dry gully lies an Englishman, festooned with pigs' bladders. "Osbert, of Ely," he croaks. "Fated
                      to die by water. I think I've given it the slip."
      - kind: choice
        prompt: >-
          He has not had a drink for three days, and has never felt so safe. His lips are black. When you unstop your bottle
          he tries to crawl away from it. Far off over the hills there is one small purple cloud, and the pebbles of the
          gully have begun, very slightly, to tick.
        options:
          - id: argue
            label: Point out that dying for want of water would count.
            bits:
              - kind: skill_check
                stat: INT
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      You watch it go in. "Oh, that's low," says Osbert. "That's a lawyer's trick." He empties the bottle in
                      a rage, and stamps up the bank to say more about it. Behind him a brown wall of flood goes down the
                      gully with a tree in it. He turns round. "It missed," he says slowly. "It can miss."
                  - {kind: flag_write, set: [way_osbert_saw_it_miss]}
                  - {kind: reward, xp: 450}
                onFail:
                  - kind: narrative
                    msg: >-
                      He wants to see the wording. You are both still construing it when the flood comes round the bend. You
                      go a quarter of a mile among the boulders, clinging to the only buoyant man in Asia, and he swallows
                      all that he needs.
                  - {kind: damage, amount: 22}
                  - {kind: flag_write, set: [way_osbert_floated]}
                  - {kind: reward, xp: 300}
          - id: float
            label: There is no time. Blow up his bladders, and hold on.
            bits:
              - kind: narrative
                msg: >-
                  You get nine of them tight before it hits. The world goes brown and roaring, a rock takes the skin off
                  your ribs, and then you burst up into sunlight, tearing across the wilderness on Osbert's stomach. He is
                  making a noise that you have not heard from him before. When you run aground he lies gazing at the sky.
                  "Is it always as quick as that?" he asks. "Is there any more?"
              - {kind: damage, amount: 12}
              - {kind: flag_write, set: [way_osbert_floated]}
              - {kind: reward, xp: 400}
          - id: melon
            label: Hail a passing carrier, and buy his entire load of melons.
            bits:
              - {kind: cost, gold: 120}
              - kind: narrative
                msg: >-
                  You lay a trail of slices up the bank. Osbert follows it on his elbows, and eats six melons at the top
                  while the flood thunders harmlessly past. "Marvellous things," he says, streaming. "What's in them?" You
                  tell him that nobody knows.
              - {kind: flag_write, set: [way_osbert_on_melons]}
              - {kind: reward, xp: 350}

  - id: way_the_mill_race
    title: The End of Osbert
    arc: By the Way
    road: {grounds: [plains, forest, highlands, swamp, beach]}
    gate: {actMin: 8}
    desc: A child is in the river, and the only man dressed for it is Osbert of Ely.
    hint: Get the child out of the weir.
    bits:
      - kind: choice
        prompt: >-
          A woman is screaming on a bridge. Below it a small red hood goes round and round in the boil of the weir. Nearest
          to it, on the bank, with a bundle on a stick and twenty patched bladders about him, stands Osbert of Ely, who was
          told at his christening how he would end.


          "This is it, isn't it?" he says. His teeth are chattering. "I've been all over the world, and it was here."
        options:
          - id: go
            label: Tie your rope round him. "I won't let go."
            bits:
              - kind: if
                when: {flags: [way_osbert_floated]}
                then:
                  - kind: narrative
                    msg: >-
                      "Feet first, and keep your mouth shut," he tells himself. "I have done this."
                else:
                  - kind: if
                    when: {flags: [way_osbert_saw_it_miss]}
                    then:
                      - kind: narrative
                        msg: >-
                          "It can miss," he says, twice, like grace before meat.
                    else:
                      - kind: if
                        when: {flags: [way_osbert_on_melons]}
                        then:
                          - kind: narrative
                            msg: >-
                              "I did find out what was in the melons," he says. "I went on eating them."
              - kind: skill_check
                stat: STR
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      He holds his nose and jumps. The weir pulls him under and he bobs up, and under, and up, and the third
                      time he has a fistful of red. You haul until the rope smokes. The child coughs, and roars. Osbert lies
                      in the shallows with the river running through his hair, and does not trouble to get out.
                  - {kind: reward, xp: 600}
                onFail:
                  - kind: narrative
                    msg: >-
                      He jumps, and has her, and the weight takes you off your feet and along the bank on your face. You do
                      not let go. All three of you are gaffed out at the mill by the miller's wife. Osbert is blue, and not
                      breathing, and the child sits on him and bawls until he does.
                  - {kind: damage, amount: 25}
                  - {kind: reward, xp: 450}
              - {kind: flag_write, set: [way_osbert_went_in]}
          - id: self
            label: Tear the bladders off him, and go in yourself.
            bits:
              - kind: narrative
                msg: >-
                  The weir beats you like washing. You find an arm, and the bladders find the surface. When you have crawled
                  out and handed her up, Osbert is standing in the river to his waist, in nothing but his shirt, holding out
                  a stick to you. He does not seem to know where he is. You decide not to tell him just yet.
              - {kind: damage, amount: 20}
              - {kind: flag_write, set: [way_osbert_waded]}
              - {kind: reward, xp: 500}

epilogues:
  - id: way_epilogue_osbert
    title: Osbert of Ely
    passages:
      - flag: way_osbert_went_in
        text: >-
          Osbert keeps the weir for thirty years, and pulls out forty-three people and a bishop's mule. He says that the
          prophecy was perfectly sound: the man it was made about went into that river and has not been seen since.
      - flag: way_osbert_waded
        text: >-
          Osbert never asks for his bladders back. He goes home to Ely and lives to be ninety, and dies in his bed, of a
          dropsy. When the physician explains what that is, he laughs so much that it finishes him.
      - when: {flagsAny: [way_osbert_floated, way_osbert_saw_it_miss]}
        text: >-
          An Englishman is said to haunt the gullies of the East in the thunder season, looking up at the hills. Some say
          that he is there to warn travellers. Others have seen him go by, whooping.
      - flag: way_osbert_on_melons
        text: >-
          Osbert settles in the driest place that he can find, and grows melons. He digs nine miles of channel for them, and
          has the contents referred to as the ingredient.
      - when: {flagsAny: [way_osbert_carried, way_osbert_paddled, way_osbert_directed]}
        text: >-
          From time to time you get a letter from Osbert, each from further inland. The ink has been very thoroughly
          blotted.
