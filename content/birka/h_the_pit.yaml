quests:
  - id: the_first_bout
    title: The First Bout
    type: combat
    arc: Weckmann's Pit
    activateNode: birka_pit
    waypointNode: birka_pit
    npc: weckmann
    gate: {questsDone: [the_courier]}
    desc: Everybody's first opponent is Märta, who carries the town's water.
    hint: Beat Märta Two-Buckets in Weckmann's Pit. Nobody dies there.
    rumor: Beginners wanted at the pit. Purse, lesson and porridge. You will be stopped before it matters.
    action: Step on to the sand against Märta
    bits:
      - kind: choice
        prompt: >-
          Märta Two-Buckets has carried water up from the well for twenty years and fights with the yoke. She is finishing her porridge, and has
          asked if this will take long, as she has the dyer's to do. "Your bout," says Weckmann. "How d'you want to go about it?"
        options:
          - id: straight
            label: Walk up and start.
            bits:
              - kind: combat
                key: birka_marta
                spar: true
                onWin: [{kind: reward, gold: 40}]
                onLose: [{kind: flag_write, set: [marta_floored_you]}]
          - id: watch
            label: Watch her eat first.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 11
                onPass:
                  - {kind: narrative, msg: "She turns her whole body to reach the salt. Twenty years of not spilling: she cannot look behind her. You go there."}
                  - kind: combat
                    key: birka_marta_read
                    spar: true
                    onWin: [{kind: reward, gold: 40, xp: 50}]
                    onLose: [{kind: flag_write, set: [marta_floored_you]}]
                onFail:
                  - {kind: narrative, msg: "You learn that she does not like being stared at. The first one arrives before the bell."}
                  - {kind: damage, amount: 4}
                  - kind: combat
                    key: birka_marta
                    spar: true
                    onWin: [{kind: reward, gold: 40}]
                    onLose: [{kind: flag_write, set: [marta_floored_you]}]
      - kind: if
        when: {flags: [marta_floored_you]}
        then:
          - kind: narrative
            msg: >-
              "Stop," says Weckmann. Märta takes the purse and goes to do the dyer's. He feeds you, and draws in the sand with the spoon
              where you were and where you should have been. When she comes back she agrees to one more, for nothing, if it's quick.
          - {kind: time, hours: 2}
          - {kind: heal, amount: 30}
          - {kind: combat, key: birka_marta_read, spar: true, label: "Märta again, for no purse"}
      - kind: narrative
        msg: >-
          "Stop." Märta shakes hands and picks up her buckets. Weckmann comes across the sand and moves your back foot four inches with his own.
          "You wait to see if it's really a fight," he says. "It is. Start there, and you've started."
      - {kind: reward, xp: 80, items: [perk_back_foot]}

  - id: the_second_bout
    title: The Second Bout
    type: combat
    arc: Weckmann's Pit
    activateNode: birka_pit
    waypointNode: birka_pit
    npc: weckmann
    gate: {questsDone: [the_first_bout], levelMin: 2}
    desc: Deacon Torgny fights for the church roof, and has something in his glove.
    hint: Beat Deacon Torgny in Weckmann's Pit.
    action: Step on to the sand against the Deacon
    bits:
      - kind: choice
        prompt: >-
          Deacon Torgny gives his purses to the roof of St Ansgar's, and has won nineteen running. As he blesses you, you hear his right glove
          clink. He sees you hear it. "Roofing lead," he murmurs. "It rains on the almswomen's side." Weckmann, who would bar him for life, is
          busy with a lump.
        options:
          - id: tell
            label: Ask Weckmann to look at the glove.
            bits:
              - kind: narrative
                msg: >-
                  Weckmann weighs it in his palm, and looks as if he had found it in a cradle. "Finish the bout," he says. "Then don't come back."
                  The Deacon puts up his bare fists, which are quite small.
              - {kind: flag_write, set: [deacon_barred]}
              - kind: combat
                key: birka_deacon_bare
                spar: true
                onWin: [{kind: reward, gold: 60}]
                onLose: [{kind: flag_write, set: [deacon_floored_you]}]
          - id: bear_it
            label: Say nothing, and fight him lead and all.
            bits:
              - {kind: narrative, msg: "\"God will reward you,\" he whispers, and swings at your ear."}
              - kind: combat
                key: birka_deacon
                spar: true
                onWin: [{kind: reward, gold: 60, xp: 40}]
                onLose: [{kind: flag_write, set: [deacon_floored_you]}]
          - id: roof
            label: Offer to pay for the almswomen's side, if he will lose the lead.
            bits:
              - {kind: cost, gold: 80}
              - {kind: narrative, msg: "He shakes it out behind the benches, and flexes his fingers like someone taking off tight shoes. \"I used to be rather good,\" he says. \"Let's see.\""}
              - {kind: flag_write, set: [roof_mended]}
              - kind: combat
                key: birka_deacon_bare
                spar: true
                onWin: [{kind: reward, gold: 60, xp: 80}]
                onLose: [{kind: flag_write, set: [deacon_floored_you]}]
      - kind: if
        when: {flags: [deacon_floored_you]}
        then:
          - kind: narrative
            msg: >-
              Your purse goes to the roof. You are most of the way through a bowl when the Deacon comes and stands before you with his
              gloves off. He has been praying, and has been told to do it again properly.
          - {kind: time, hours: 2}
          - {kind: heal, amount: 40}
          - {kind: combat, key: birka_deacon_bare, spar: true, label: "The Deacon, as a penance"}
      - kind: narrative
        msg: >-
          Afterwards Weckmann stands you in front of the post and lays a hand on your hip, like a man steadying a wardrobe. "You hit with
          your arm. Arm's just the handle. First one comes from the floor." You try it, and a gull leaves the roof.
      - {kind: favor, npc: weckmann, add: 1}
      - {kind: reward, xp: 100, items: [perk_from_the_floor]}

  - id: the_third_bout
    title: The Third Bout
    type: combat
    arc: Weckmann's Pit
    activateNode: birka_pit
    waypointNode: birka_pit
    npc: weckmann
    gate: {questsDone: [the_second_bout], levelMin: 3}
    desc: Old Ragnvald has had two hundred bouts, and Weckmann would like this to be the last.
    hint: Beat Ragnvald the Doorpost in Weckmann's Pit. Go rested.
    action: Step on to the sand against Ragnvald
    bits:
      - kind: choice
        prompt: >-
          "Ragnvald," says Weckmann, low, for him. "Called me Mother yesterday. He's sworn to quit when a beginner beats him, and they keep not."
          Across the sand a grey man with no nose to speak of is putting his boots on the wrong feet, correcting them, and rising into the most
          beautiful guard you ever saw. "Left eye's gone. Nobody knows but me. I'm not telling you to use it."
        options:
          - id: blind_side
            label: Go in on the blind side and make it short.
            bits:
              - {kind: flag_write, set: [took_ragnvalds_blind_side]}
              - kind: combat
                key: birka_ragnvald_blind
                spar: true
                onWin:
                  - {kind: narrative, msg: "He never sees the one that ends it. \"Who told?\" he asks from the sand, and Weckmann says, \"Me.\""}
                  - {kind: reward, gold: 100}
                onLose: [{kind: flag_write, set: [ragnvald_floored_you]}]
          - id: in_front
            label: Stay where he can see you, and give him a real one to finish on.
            bits:
              - kind: combat
                key: birka_ragnvald
                spar: true
                onWin:
                  - {kind: narrative, msg: "All four tiers are standing. He goes down on one knee, thinks about it, and says, \"Oh, that was lovely.\""}
                  - {kind: reward, gold: 100}
                  - {kind: flag_write, set: [ragnvald_went_out_well]}
                onLose: [{kind: flag_write, set: [ragnvald_floored_you]}]
      - kind: if
        when: {flags: [ragnvald_floored_you]}
        then:
          - kind: narrative
            msg: >-
              By the time you have been fed and stood upright, Ragnvald has spent the purse and forgotten the bout. He asks whether the
              beginner has come yet. "Just arrived," says Weckmann, and turns you by the shoulders towards the left eye.
          - {kind: time, hours: 2}
          - {kind: heal, amount: 50}
          - {kind: combat, key: birka_ragnvald_blind, spar: true, label: "Ragnvald, for the first time again"}
      - kind: choice
        prompt: >-
          Weckmann hangs the old man's gloves on the beam and gives him the rake, and a wage to go with it. "One more
          thing to show you. There's two, but they don't go in the same body."
        options:
          - id: roll
            label: Learn how Ragnvald lasted two hundred bouts.
            bits:
              - {kind: narrative, msg: "It is a matter of being slightly further away than you look. He throws oatcakes at you until you have it."}
              - {kind: reward, items: [perk_slightly_further]}
          - id: aim
            label: Learn how Weckmann knocked down Ogundimu.
            bits:
              - {kind: narrative, msg: "\"Hit where they're going to be sorry,\" he says, and shows you once, very slowly, and goes to wash his hands."}
              - {kind: reward, items: [perk_where_they_will_be]}
      - {kind: favor, npc: weckmann, add: 1}
      - {kind: reward, xp: 150}

monsters:
  - id: birka_marta
    name: Märta Two-Buckets
    desc: Five feet of water-carrier and six of ash yoke.
    shape: brawler
    tier: easy
    ac: 12
    hp: 18
    atk: 3
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Bucket Handle, sell: 5}
  - id: birka_marta_read
    name: Märta, from Behind
    desc: She turns like a barge, so as not to slop.
    shape: brawler
    tier: easy
    ac: 10
    hp: 18
    atk: 3
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 0
    trophy: {name: Yoke Pad, sell: 5}
  - id: birka_deacon
    name: Deacon Torgny
    desc: His left hand does not know what his right hand is carrying.
    shape: brawler
    tier: easy
    ac: 12
    hp: 26
    atk: 4
    dmgCount: 1
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Strip of Church Lead, sell: 10}
  - id: birka_deacon_bare
    name: Deacon Torgny, Unleaded
    desc: Quick, tidy, and apt to apologise when one lands.
    shape: brawler
    tier: easy
    ac: 12
    hp: 24
    atk: 4
    dmgCount: 1
    dmgDie: 4
    dmgFlat: 1
    trophy: {name: Trodden Skullcap, sell: 6}
  - id: birka_ragnvald
    name: Ragnvald the Doorpost
    desc: He could not tell you the year, but his hands have every bout by heart.
    shape: brawler
    tier: medium
    ac: 14
    hp: 40
    atk: 5
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Ragnvald's Last Tooth, sell: 16}
    phases:
      - hp: 20
        trait: wind_up
        text: He smiles, and draws back for the one that they used to come from Uppsala to see.
  - id: birka_ragnvald_blind
    name: Ragnvald, on His Left
    desc: Half of a great fighter, turning and turning to find you.
    shape: brawler
    tier: medium
    ac: 11
    hp: 36
    atk: 3
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Old Hand-Wrappings, sell: 12}

items:
  - id: perk_back_foot
    name: The Back Foot
    type: perk
    desc: Weckmann's first lesson. You are already moving when the other party makes up its mind.
    effects: [{effect: initiative, base: 2}]
  - id: perk_from_the_floor
    name: From the Floor
    type: perk
    desc: Weckmann's second lesson. Your opening blow has the whole of you behind it.
    effects: [{effect: first_strike, base: 3}]
  - id: perk_slightly_further
    name: Slightly Further Away
    type: perk
    desc: Ragnvald's living, handed down by way of oatcakes.
    effects: [{effect: ac_bonus, base: 1}]
  - id: perk_where_they_will_be
    name: Where They Will Be Sorry
    type: perk
    desc: The blow that Weckmann gave up fighting over.
    effects: [{effect: atk_bonus, base: 1}]
