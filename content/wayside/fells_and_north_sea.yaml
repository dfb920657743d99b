monsters:
  - id: way_cairn_shifter
    name: The Cairn-Shifter
    desc: Long grey arms, and a lapful of stones. It lives at the bottom of the cliff, on what arrives.
    shape: giant
    tier: medium
    ac: 14
    hp: 72
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Topmost Stone, sell: 16}

quests:
  - id: way_nestas_indenture
    title: Sixty Years to Run
    arc: By the Way
    road: {grounds: [sea]}
    gate: {actMin: 3, actMax: 4}
    desc: A bound girl from Tilbury is at sea with the man who holds her paper.
    hint: Answer Nesta.
    bits:
      - kind: if
        when: {flags: [seal_secret_shared]}
        then:
          - kind: narrative
            msg: >-
              The girl at the lee rail walked out of a Tilbury dye-house on the day that the truth came up the drain. She
              got as far as this ship. So did her master, who is lying seasick in the stern with her indenture in his hat,
              and has told her that foreign courts will honour it.
        else:
          - kind: narrative
            msg: >-
              The girl at the lee rail is bound to a Tilbury dyer, who is lying seasick in the stern with her indenture in
              his hat. This morning he told her to fetch a basin, and she did not, and nothing happened. She has been
              shaking ever since. You are one of two people alive who know why.
      - kind: choice
        prompt: >-
          Her name is Nesta, and she is blue to the elbows. "My mam put her thumb to it for a sack of flour," she says.
          "Sixty years. He's not cruel. He's got no one else, he can't even do the mordants." She picks at the rail. "If it
          doesn't hold, then I could have gone any time, couldn't I? I could have gone when Mam was dying. Tell me it
          holds."
        options:
          - id: truth
            label: Tell her that it held then, and that it does not now.
            bits:
              - kind: narrative
                msg: >-
                  She makes you say the first part again. Then she cries, with her blue fists in her eyes, for a good many
                  miles. When it is over she goes aft and holds the old man's head for him, and you hear her say, quite
                  gently, that she will be getting off at the first port.
              - {kind: flag_write, set: [way_nesta_left]}
              - {kind: reward, xp: 170}
          - id: terms
            label: Go and bargain with the dyer while he is at his weakest.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      You describe a pork dinner until he agrees to everything. She is to have wages, Sundays and her name
                      over the door. Nesta has the paper read to her twice, and then asks for the name to be first.
                  - {kind: flag_write, set: [way_nesta_partner]}
                  - {kind: reward, xp: 200}
                onFail:
                  - kind: narrative
                    msg: >-
                      He rallies, and calls the mate, who puts you down the hatch for pestering passengers. When you are let
                      out, the hat is floating a long way astern. Nesta says that it was the wind, and that she has never
                      seen Norway.
                  - {kind: damage, amount: 6}
                  - {kind: flag_write, set: [way_nesta_left]}
                  - {kind: reward, xp: 120}
          - id: buy
            label: Buy the indenture, and put it in her hand.
            bits:
              - {kind: cost, gold: 80}
              - kind: narrative
                msg: >-
                  She finds the thumbmark, and fits her own over it. Hers is bigger now. You had thought that she would tear
                  the thing up, but she folds it into her bodice: it is all that she has of her mother's. She asks the
                  skipper what he charges for going on.
              - {kind: flag_write, set: [way_nesta_left]}
              - {kind: reward, xp: 190}

  - id: way_the_cairns
    title: The Next Cairn
    arc: By the Way
    road: {grounds: [highlands, mountains, tundra, taiga]}
    gate: {actMin: 3, actMax: 4}
    desc: Something in the mist is moving the waymarks.
    hint: Get off the fell alive.
    bits:
      - kind: choice
        prompt: >-
          The cloud comes down, and you go from cairn to cairn. The seventh has its moss on the underside. The eighth is
          warm. You stand with your hand on it, and hear, ahead in the white, a stone being set softly on another stone.


          There is a draught on your shins, coming upwards. Somewhere behind you a family with a handcart is following the
          same marks, and singing to keep the children cheerful.
        options:
          - id: fight
            label: Walk towards the sound with your weapon out.
            bits:
              - kind: combat
                key: way_cairn_shifter
                onWin:
                  - kind: narrative
                    msg: >-
                      It goes backwards over its own edge, with its arms full. You lie down and look. The ninth cairn stands
                      on the very brink, and far below it, on a ledge, are a great many hats. You kick the false marks
                      apart, and sing until the family finds you.
                  - {kind: flag_write, set: [way_shifter_killed]}
                  - {kind: reward, xp: 120, gold: 70}
                onLose:
                  - kind: narrative
                    msg: >-
                      You get away on hands and knees, and meet the handcart, and hang on its wheel until they believe you.
                      All that night the stones click round you in the dark, being arranged.
                  - {kind: flag_write, set: [way_shifter_lives]}
                  - {kind: reward, xp: 100}
          - id: rebuild
            label: Creep round it, and move its cairns.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      You go by the lie of the grass, and build three of your own. Then you crouch and listen. It finishes
                      its work, and turns for home, trusting the marks as anyone would. There is a scrape, and a long
                      surprised breath going down.
                  - {kind: flag_write, set: [way_shifter_killed]}
                  - {kind: reward, xp: 480}
                onFail:
                  - kind: narrative
                    msg: >-
                      You reach for a stone and it is a knuckle. It throws you a good way, luckily inland, and your yell
                      stops the singing. The family turn their cart round. So, after a little, do you.
                  - {kind: damage, amount: 14}
                  - {kind: flag_write, set: [way_shifter_lives]}
                  - {kind: reward, xp: 140}
          - id: sit
            label: Go back, stop the cart, and make everyone sit until it lifts.
            bits:
              - {kind: time, hours: 2}
              - kind: narrative
                msg: >-
                  You hold a strange child on your knee for two hours. Cairns appear round you, one at a time, closer and
                  more inviting. Then the sun breaks through, and there is nothing there but the hill, and twelve paces off,
                  the end of it.
              - {kind: flag_write, set: [way_shifter_lives]}
              - {kind: reward, xp: 150}

  - id: way_the_key_log
    title: The Key Log
    arc: By the Way
    road: {grounds: [forest, taiga, highlands]}
    gate: {actMin: 3, actMax: 4}
    desc: A winter's timber has jammed above a village, and the river is rising behind it.
    hint: Break the jam, or get the village out from under it.
    bits:
      - kind: choice
        prompt: >-
          You hear the gorge groaning from a mile off. Four thousand pine trunks have locked across it, as high as a church,
          and the river is piling up behind. Round the bend below are nine roofs.


          "That one!" The foreman points to a single log, low down in the face, bent like a bow. His leg is broken. "Cut
          that now and she goes out easy. In an hour she goes all at once. Who's quick? Come on, who's quick?"
        options:
          - id: cut
            label: Take his axe, and run out on the logs.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      Three strokes, and it parts with a crack like the end of the world. The whole wall leans. You run up
                      it as it falls, and along a trunk that is rolling, and another that is standing on end, and ride the
                      last one round the bend past nine doorways full of open mouths. You have never been so alive.
                  - {kind: reward, xp: 200, gold: 80}
                onFail:
                  - kind: narrative
                    msg: >-
                      The log parts, and you take two splendid strides and miss the third. It is dark under the timber, and
                      very loud. A woman with a boathook gets you out by the belt, at her own doorstep, and the drive goes
                      safely by behind her.
                  - {kind: damage, amount: 16}
                  - {kind: reward, xp: 150, gold: 40}
              - {kind: flag_write, set: [way_jam_ridden]}
          - id: warn
            label: Run for the village, and get them up the hill.
            bits:
              - {kind: time, hours: 1}
              - kind: narrative
                msg: >-
                  You carry out a grandmother, a loom and a tub of dough. Then the gorge coughs. It takes about as long as a
                  paternoster, and afterwards there is a clean gravel bank where the street was. The headwoman goes along
                  the row of her people, touching each on the face, and then does it again.
              - {kind: flag_write, set: [way_jam_village_moved]}
              - {kind: reward, xp: 160}

rumors:
  - id: way_rumor_nesta_left
    when: {flags: [way_nesta_left]}
    text: >-
      There's a Tilbury girl set up a vat of her own, over the water. Lovely blue. She won't take an apprentice for longer
      than a week at a time.
  - id: way_rumor_nesta_partner
    when: {flags: [way_nesta_partner]}
    text: >-
      Nesta and Master, Dyers, it says on the bale. I'm told he does the fetching now, and has put on weight.
  - id: way_rumor_shifter_killed
    when: {flags: [way_shifter_killed]}
    text: >-
      Everyone who started over the fell this month has come down the other side. My grandmother says it's not natural.
  - id: way_rumor_shifter_lives
    when: {flags: [way_shifter_lives]}
    text: >-
      If you're caught in cloud up there, feel the cairn before you trust it. A traveller passed that on, and it's saved two
      already. It didn't save the third.
  - id: way_rumor_jam_ridden
    when: {flags: [way_jam_ridden]}
    text: >-
      The log-drivers have a new dance. You run on the spot with your arms going, and everybody screams. It's named after
      some foreigner.
  - id: way_rumor_jam_village_moved
    when: {flags: [way_jam_village_moved]}
    text: >-
      That village the timber took has built again, higher up. Not a soul lost. They all bake from the one tub of dough that
      was saved.
