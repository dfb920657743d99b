quests:
  - id: a_head_on_the_step
    title: A Head on the Step
    arc: The Cat Quarter
    activateNode: cat_quarter
    waypointNode: cat_quarter
    npc: don_sill
    gate: {actMin: 3}
    desc: Somebody has left a herring's head where you were about to put your foot. It is an invitation.
    hint: Pay your respects in the Cat Quarter of Birka.
    rumor: Residents behind the fish dock have not slept for nine nights. Boots thrown to date, 114.
    action: Follow the cat that keeps looking back
    bits:
      - kind: narrative
        msg: >-
          "Yes, we talk," says the grey tom on the barrel. "We have always been able to. We had nothing to say to you."
          He is the size of a bolster, and speaks so low that you must kneel. "All my life, at six o'clock, there was a
          bucket on the fish dock. Half for the Sills, half for the Strömmings. Now there is no bucket. I ask myself who
          has both halves."


          "Thief!" shrieks a scrap of tortoiseshell from the gutter opposite. "Eater of kittens' dinners! May your fur
          come in backwards!"
      - kind: choice
        prompt: >-
          Don Sill and Nonna Strömming each have a use for somebody with thumbs. Two hundred cats wait to see which way
          you lean.
        options:
          - id: sill
            label: Offer Don Sill your knuckle to smell.
            bits:
              - kind: narrative
                msg: >-
                  He considers it, and draws his cheek along it once. "Now you are mine," he says. "It does not wash
                  off." A nephew drags out a purse that has been under a floor since the old king's time.
              - {kind: reward, gold: 80}
              - {kind: favor, npc: don_sill, add: 1}
              - {kind: flag_write, set: [north_sill_soldier]}
          - id: nonna
            label: Climb up to Nonna Strömming's gutter.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      "Look how it climbs! Like a cow, but it came!" She washes your eyebrow, hard, says that you are
                      too thin, and has a flask rolled out that fell off an apothecary.
                  - {kind: reward, items: [potion_greater]}
                onFail:
                  - kind: narrative
                    msg: >-
                      The gutter comes away, and you arrive in the lane with the old lady on your face. "It threw itself
                      under me!" she cries. "You all saw! This is my own child!"
                  - {kind: damage, amount: 6}
              - {kind: favor, npc: nonna_stromming, add: 1}
              - {kind: flag_write, set: [north_stromming_child]}
          - id: neither
            label: Look at neither, and slowly shut your eyes.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      A murmur runs along the roofs. It is perfectly done: you have told both that you could kill them
                      and can't be bothered. You will be allowed to go anywhere.
                  - {kind: flag_write, set: [north_cat_neutral]}
                  - {kind: reward, xp: 80}
                onFail:
                  - kind: narrative
                    msg: >-
                      You peep. It is taken as a stare by both parties, and you leave the lane wearing several of each.
                      They agree on nothing else, but you may look into the bucket, since you are clearly too stupid to
                      be bribed.
                  - {kind: damage, amount: 8}
      - {kind: reward, xp: 200}
      - {kind: unlock, quests: [the_six_oclock_bucket]}

  - id: the_six_oclock_bucket
    title: The Six O'Clock Bucket
    arc: The Cat Quarter
    activateNode: cat_fish_dock
    waypointNode: cat_fish_dock
    npc: don_sill
    gate: {questsDone: [a_head_on_the_step]}
    desc: Each family says that the other has the bucket. Neither can say who used to bring it.
    hint: Look for the bucket on Birka's fish dock.
    action: Examine the ring where the bucket stood
    bits:
      - kind: choice
        prompt: >-
          There is a ring worn in the planks, a finger deep. You ask who set the bucket there, and the cats say that it
          was six o'clock; it came. The porters never noticed anyone. But on top of the crane, in a nest like a wrecked
          cart, something has a rope handle, and over it stands the black-backed gull they call the Harbourmaster,
          swallowing a rat lengthwise.
        options:
          - id: climb
            label: Go up the crane and take it.
            bits:
              - kind: combat
                key: north_harbourmaster
                onWin:
                  - kind: narrative
                    msg: >-
                      He goes off to sea, swearing. The bucket has been up here for weeks; he only found it. Inside is a
                      wooden partition, whittled by hand and moved many times, to get the halves exactly fair.
                  - {kind: flag_write, set: [north_has_partition]}
                onLose:
                  - kind: narrative
                    msg: >-
                      You come down faster than you went up, with the bucket after you. It bursts. Among the staves lies
                      a door key on a loop of grey wool.
          - id: buy
            label: Buy a whole cod, and leave it at the far end of the dock.
            bits:
              - {kind: cost, gold: 15}
              - kind: narrative
                msg: >-
                  He cannot lift it and will not leave it. A porter's boy fetches the bucket down meanwhile. It is old,
                  and scoured white, and someone has fitted a partition down the middle and shaved it until the halves
                  are equal.
              - {kind: flag_write, set: [north_has_partition]}
          - id: track
            label: Never mind the bucket. Read the planks.
            bits:
              - kind: skill_check
                stat: INT
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      Forty years of one pair of clogs have polished a path, with a resting place every ten steps, and
                      latterly every five. It leads up Gutter Lane and turns in between two houses, where there is no
                      room to turn. You chalk the spot.
                  - {kind: flag_write, set: [north_chalked_the_gap]}
                  - {kind: reward, xp: 80}
                onFail:
                  - kind: narrative
                    msg: >-
                      You follow a promising trail on hands and knees for an hour, and it is your own. While you are
                      down there, a very small black kitten whispers, "It had feet," and bolts.
                  - {kind: time, hours: 1}
      - kind: narrative
        msg: >-
          So a person brought it, and nobody stole it. You turn round to explain. The dock is empty, and from the roofs
          comes a low, rising note like a hundred kettles.
      - {kind: reward, xp: 220}
      - {kind: unlock, quests: [going_to_the_baskets]}

  - id: going_to_the_baskets
    title: Going to the Baskets
    arc: The Cat Quarter
    activateNode: cat_quarter
    waypointNode: cat_quarter
    npc: nonna_stromming
    gate: {questsDone: [the_six_oclock_bucket]}
    desc: The families have gone to war, and the Don has sent for Three-Legs Moppe.
    hint: Stop the battle in the Cat Quarter.
    action: Wade into the war
    bits:
      - kind: narrative
        msg: >-
          The Strömmings come over the ridge of the cooperage in one wave, and the Sills rise out of the barrels to meet
          them. Slates fly. A line of washing goes by with five cats fighting inside a nightshirt. And up the middle
          of the lane, thump and drag, comes Three-Legs Moppe, whose mother knew a lynx. He has been told to go to the
          basket where the Strömmings keep their kittens, and he has never thought of not doing as he is told.
      - kind: choice
        prompt: He is six yards from it.
        options:
          - id: fight
            label: Stand over the basket.
            bits:
              - kind: combat
                key: north_three_legs_moppe
                onWin:
                  - kind: narrative
                    msg: >-
                      You get him by the scruff, with both hands, and he goes limp like any kitten. "Oh, good," he says.
                      "I didn't want to." The fighting falters from roof to roof as the news spreads that Moppe is being
                      carried.
                  - {kind: flag_write, set: [north_moppe_carried]}
                onLose:
                  - kind: narrative
                    msg: >-
                      He walks over you, and looks into the basket. Something in it pats him on the nose. He stands
                      there, with his orders going round and round, and at last climbs in and lets them have his tail.
                  - {kind: flag_write, set: [north_moppe_nursemaid]}
              - {kind: favor, npc: nonna_stromming, add: 1}
          - id: butt
            label: Put your shoulder to the dyer's water butt.
            bits:
              - kind: skill_check
                stat: STR
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      Two hundred gallons of woad go down the lane. In the silence afterwards nobody can tell a Sill
                      from a Strömming, and all have urgent washing to do. The basket sails gently to the bottom and
                      grounds on a step.
                  - {kind: reward, xp: 350}
                onFail:
                  - kind: narrative
                    msg: >-
                      It goes over the wrong way, with you under it, and only then down the lane. Both armies are
                      routed, bright blue. So are you, and the dyer would like a word lasting an hour.
                  - {kind: damage, amount: 8}
                  - {kind: time, hours: 1}
                  - {kind: reward, xp: 150}
              - {kind: flag_write, set: [north_cats_dyed]}
          - id: order
            label: Tell Moppe, as one of the family, that the Don has changed his mind.
            when: {flags: [north_sill_soldier]}
            why: You do not smell of Don Sill.
            bits:
              - kind: narrative
                msg: >-
                  Moppe smells your knuckle, and sits down with a sob of relief. On the barrel, Don Sill opens his eyes.
                  He could deny it. He looks at the basket, and at how near he came. "I am told that I am merciful," he
                  breathes. "Do not surprise me with it again."
              - {kind: flag_write, set: [north_moppe_nursemaid]}
              - {kind: favor, npc: don_sill, add: 1}
              - {kind: reward, xp: 350}
      - {kind: reward, xp: 250}
      - {kind: unlock, quests: [little_vespers_sings]}
