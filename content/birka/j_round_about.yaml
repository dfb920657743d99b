quests:
  - id: the_vacant_seat
    title: The Vacant Seat
    arc: Round About Birka
    activateNode: birka_market
    waypointNode: birka_market
    npc: estrid
    gate: {questsDone: [the_courier]}
    desc: The market's alderman is whoever is in the chair when the bell is rung. At present that is a goose.
    hint: Settle the election at the market in Birka.
    rumor: The election of a Market Alderman is suspended until somebody can get near the chair.
    action: Join the crowd round the alderman's chair
    bits:
      - kind: choice
        prompt: >-
          By the charter, the Market Alderman is that resident who is in the chair when the bell is rung. Lydder the corn-factor has spent
          a year and two hundred gold seeing to it that nobody else will sit down. He overlooked a goose. The bellman has the rope in his hand
          and is enjoying himself. "Sixty to whoever shifts it," says Lydder, whose bushel is known to have a thick bottom.
        options:
          - id: charter
            label: Argue that the goose is qualified.
            bits:
              - kind: skill_check
                stat: INT
                dc: 11
                onPass:
                  - kind: narrative
                    msg: >-
                      She was born in the parish, has a house of her own, and is taxed every Michaelmas. The charter says nothing about
                      lips. The bell is rung, and the Alderman opens her term of office by putting her head through the false bottom of Lydder's bushel.
                  - {kind: flag_write, set: [goose_seated]}
                  - {kind: reward, xp: 50, gold: 20}
                onFail:
                  - kind: narrative
                    msg: >-
                      Lydder's lawyer asks whether she is of age. While you are looking at her teeth, and being bitten, Lydder slides in
                      underneath her, and somebody jogs the bellman.
                  - {kind: damage, amount: 2}
                  - {kind: flag_write, set: [lydder_seated]}
          - id: shift
            label: Take Lydder's money and shift her.
            bits:
              - kind: combat
                key: birka_candidate
                label: The sitting member
                spar: true
                onWin:
                  - {kind: narrative, msg: "She withdraws her candidacy. Lydder sits, on an egg, and pays you in coins that have all been slightly clipped."}
                  - {kind: reward, gold: 60}
                  - {kind: flag_write, set: [lydder_seated]}
                onLose:
                  - {kind: narrative, msg: "It is felt that anyone who can do that to an armed stranger is the person to deal with Lübeck. She is returned by acclamation."}
                  - {kind: flag_write, set: [goose_seated]}
          - id: estrid
            label: Buy a bag of barley, lay a trail, and tell Estrid that she looks tired.
            bits:
              - {kind: cost, gold: 10}
              - kind: narrative
                msg: >-
                  The goose gets down. Estrid, who has not been off her feet since Epiphany, says that she doesn't mind if she does, and
                  the bell goes. "Oh, you little swine," she says. "That's every Wednesday evening." But she is already looking at Lydder's bushel.
              - {kind: flag_write, set: [estrid_seated]}
              - {kind: favor, npc: estrid, set: 1}
      - {kind: reward, xp: 90}

  - id: telling_the_bees
    title: Telling the Bees
    arc: Round About Birka
    activateNode: munso_mill
    waypointNode: munso_mill
    gate: {questsDone: [the_courier]}
    desc: The bees at Munsö are getting ready to leave, and the family say they cannot think why.
    hint: Find out what is wrong at Munsö Mill, one step west of Birka.
    rumor: No honey from Munsö until further notice. The miller is quite well and cannot see anybody.
    action: Ask why the bees are hanging outside the hives
    bits:
      - kind: choice
        prompt: >-
          The biggest clogs by the door have a cobweb in them. "Father's just," says the eldest girl, Rikissa, and waits for the wheel,
          "resting." He has been resting under the alders since June. Bees must be told of a death or they go; but the lease was for
          his life, there are six children, and the abbey's bailiff is at the gate now with the renewal, wanting either the miller or fifty gold for a new name on it.
        options:
          - id: knock
            label: Tell the bees under cover of the wheel, one word to each knock.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 12
                onPass:
                  - kind: narrative
                    msg: >-
                      Your. Master. Is. Dead. Nine hives, thirty-six knocks, and the bailiff sees only someone being civil to insects. They go
                      in like a tide. He leaves the lease to be signed when the miller is up, and Rikissa, who does a good miller, gives you a pot of the dark honey.
                  - {kind: reward, xp: 40, items: [munso_honey]}
                  - {kind: flag_write, set: [miller_still_resting]}
                onFail:
                  - kind: narrative
                    msg: >-
                      At the seventh hive a stick jams the wheel, and you shout "DEAD" into a perfect silence. The bailiff takes off his hat. He is
                      sorry, and he gives them until the quarter day. The smallest child begins to howl, with relief, it turns out, at being allowed to.
                  - {kind: flag_write, set: [mill_lost]}
          - id: miller
            label: Roll in the flour, get into the bed, and be the miller.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      You cough, make your mark, and grumble about the abbey's dam, which Rikissa says afterwards was uncanny. The lease now runs for
                      your life. Once the bailiff has gone she tells the hives herself, and brings you honey, and asks you to be careful on ladders.
                  - {kind: reward, xp: 40, items: [munso_honey]}
                  - {kind: flag_write, set: [mill_on_your_life]}
                onFail:
                  - kind: narrative
                    msg: >-
                      "He had one leg shorter," says the bailiff, "and a beard." He has brought his stick, and uses it. The children are to be out by
                      the quarter day. Rikissa walks down the row of hives, rapping on each with the door key, and tells them both pieces of news.
                  - {kind: damage, amount: 4}
                  - {kind: flag_write, set: [mill_lost]}
          - id: fee
            label: Pay to have Rikissa's name put on the lease.
            bits:
              - {kind: cost, gold: 50}
              - kind: narrative
                msg: >-
                  She signs, and then all six of them go along the wall and say it, out loud, to every hive, and to the bailiff, and to a man going
                  by with a cow. They had been starting to lose his face. The second boy finds that he can do the whistle again.
              - {kind: reward, xp: 60, items: [munso_honey]}
              - {kind: flag_write, set: [rikissa_has_the_mill]}
      - {kind: reward, xp: 100}

  - id: the_official_herring
    title: The Official Herring
    arc: Round About Birka
    activateNode: gull_ness
    waypointNode: gull_ness
    gate: {questsDone: [the_courier]}
    desc: Gull Ness has shown the same barrel to the customs for sixteen years. The new inspector wants it opened.
    hint: Attend the inspection at Gull Ness, one step east of Birka.
    rumor: Strong stomach wanted at Gull Ness, urgently, for about a minute.
    action: Attend the opening of the barrel
    bits:
      - kind: choice
        prompt: >-
          The barrel has become nearly round, and ticks. Inspector Sixten is twenty, and has brought a fork. "If it is food, this is a salting
          shed," he says. "If not, I must ask what the jetty is for." The jetty is for running in untaxed rye, which feeds the islands, and
          untaxed brandy, which blinds a few of them. Old Ingvald, the proprietor, draws the bung from behind a door. A gull falls out of the sky.
        options:
          - id: eat
            label: Eat one, and ask for another.
            bits:
              - kind: skill_check
                stat: CON
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      It fizzes. You see your whole life, and some of the herring's. "A bit young," you say. Sixten, weeping freely, writes
                      it down as a regional delicacy, and Ingvald realises with horror that he will now have to make more.
                  - {kind: reward, xp: 40, gold: 60}
                  - {kind: flag_write, set: [herring_is_a_delicacy]}
                onFail:
                  - kind: narrative
                    msg: >-
                      It is with you for only a moment. When you can attend again, Sixten has nailed a notice across the jetty and is holding
                      your head, kindly, at arm's length.
                  - {kind: damage, amount: 5}
                  - {kind: flag_write, set: [jetty_closed]}
          - id: heave
            label: Shout that it is going to burst, and heave it off the jetty.
            bits:
              - kind: skill_check
                stat: STR
                dc: 12
                onPass:
                  - kind: narrative
                    msg: >-
                      It goes off in four fathoms, and enough fresh herring float up stunned to fill the shed. Sixten inspects those. Ingvald
                      pays you and starts a new barrel, for the next inspector but three.
                  - {kind: reward, xp: 40, gold: 40}
                  - {kind: flag_write, set: [jetty_as_before]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You were right about the bursting. It takes off the side of the shed, and there behind it are seventy kegs, in rows. You
                      are asked to stand in the sea until the sealing-up is finished.
                  - {kind: time, hours: 2}
                  - {kind: flag_write, set: [jetty_closed]}
          - id: bargain
            label: Show Sixten the brandy, on condition that he cannot see rye.
            bits:
              - kind: narrative
                msg: >-
                  He looks at the fork, and at the barrel, and finds that he has always had trouble with cereals. The kegs go into the sea and
                  you get the informer's share. Ingvald says that the brandy paid for the boats that bring the rye, and that you might work that out some time.
              - {kind: reward, gold: 25}
              - {kind: flag_write, set: [jetty_runs_rye]}
      - {kind: reward, xp: 100}

monsters:
  - id: birka_candidate
    name: The Goose in the Chair
    desc: She has no policies, and will not be moved from them.
    shape: bird
    tier: easy
    ac: 13
    hp: 14
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 0
    trophy: {name: Civic Feather, sell: 5}

items:
  - id: munso_honey
    name: Munsö Dark Honey
    type: potion
    desc: Made by bees who have been kept informed.
    heal: 20
    sell: 30
