quests:
  - id: the_fourth_bout
    title: The Fourth Bout
    type: combat
    arc: Weckmann's Pit
    activateNode: birka_pit
    waypointNode: birka_pit
    npc: weckmann
    gate: {questsDone: [the_third_bout], levelMin: 8}
    desc: Bengta splits oak for the shipwrights, and has been told to lose.
    hint: Meet Bengta the Wedge in Weckmann's Pit.
    rumor: Bengta the Wedge will meet any person who has had three bouts. The odds on her are lengthening oddly.
    action: Step on to the sand against Bengta
    bits:
      - kind: choice
        prompt: >-
          Bengta walks round you, looking for the grain. "I'm to fall down in the third," she says, under the noise of the benches.
          "Him in the marten hat holds the note on my yard, and he's put the lot on you. I've never fallen down. Is it forwards or
          backwards?" Her two apprentices have climbed on the beam to see her win, with a banner.
        options:
          - id: note
            label: Buy up the note, and tell her to do her worst.
            bits:
              - {kind: cost, gold: 180}
              - {kind: narrative, msg: "She reads it, eats it, and spits on her hands. The man in the hat begins pushing towards the bookmaker, too late."}
              - {kind: flag_write, set: [six_bengta_owns_her_yard]}
              - {kind: reward, xp: 140}
          - id: hat
            label: Go over and tell the marten hat what Weckmann does to fixers.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 14
                onPass:
                  - {kind: narrative, msg: "You invent it as you go, and the spoon comes into it. At that moment Weckmann happens to look across, and waves. The note is in Bengta's hand before the bell."}
                  - {kind: flag_write, set: [six_bengta_owns_her_yard]}
                  - {kind: reward, xp: 140}
                onFail:
                  - {kind: narrative, msg: "He knows that Weckmann would only be disappointed. He calls in the note on the spot, for telling. \"Well, that's the yard gone,\" says Bengta. \"I may as well enjoy myself.\""}
                  - {kind: flag_write, set: [six_bengta_lost_her_yard]}
          - id: dive
            label: Tell her backwards, and promise to make it look like murder.
            bits:
              - kind: narrative
                msg: >-
                  She goes down like a mast. The apprentices roll up their banner, and you are paid. When the benches have
                  emptied Weckmann bars the gate. "Lovely play," he says. "Now the bout."
              - {kind: flag_write, set: [six_bengta_took_a_fall]}
              - {kind: reward, gold: 100}
      - kind: combat
        key: six_bengta
        spar: true
        onWin:
          - {kind: narrative, msg: "\"Stop.\" She shakes your hand, and says that you are knottier than you look."}
          - {kind: reward, gold: 150}
        onLose:
          - {kind: narrative, msg: "She taps you twice, listens, and opens you from end to end with the third. There is no purse, but Weckmann says you had the best seat for the lesson."}
          - {kind: heal, amount: 40}
      - {kind: narrative, msg: "He borrows one of her logs, and turns it until you see the line. \"Everything's already a bit broken. Find where. Then just agree with it.\""}
      - {kind: reward, xp: 260, items: [six_perk_with_the_grain]}

  - id: the_fifth_bout
    title: The Fifth Bout
    type: combat
    arc: Weckmann's Pit
    activateNode: birka_pit
    waypointNode: birka_pit
    npc: weckmann
    gate: {questsDone: [the_fourth_bout], levelMin: 12}
    desc: Sister Cecilia has set every bone in Birka, and once a year she is allowed out to do the reverse.
    hint: Meet Sister Cecilia in Weckmann's Pit. It will be a long one.
    action: Step on to the sand against Sister Cecilia
    bits:
      - kind: choice
        prompt: >-
          She is sixty, with forearms like a baker's and a flask on her girdle. "Three hundred and sixty-four days I am gentle,"
          she says, tucking up her habit. "You have a rib that was set by a sailor, and it is giving me a pain to look at it. I can
          break it and do it properly now, or I can aim at it. Or you may be a coward and ask me to leave off the flask."
        options:
          - id: rib
            label: Have the rib done first.
            bits:
              - kind: skill_check
                stat: CON
                dc: 15
                onPass:
                  - {kind: narrative, msg: "There is a noise like a carrot. You take the first whole breath that you have had since the spring, and it goes down to your boots."}
                  - {kind: heal, amount: 60}
                  - {kind: reward, xp: 200}
                onFail:
                  - {kind: narrative, msg: "You are told afterwards that you called her Mama. It is a beautiful job, and will be a great comfort in about a week. The bell goes."}
                  - {kind: damage, amount: 15}
              - {kind: flag_write, set: [six_rib_reset]}
              - {kind: combat, key: six_cecilia, spar: true, onWin: [{kind: reward, gold: 300}], onLose: [{kind: flag_write, set: [six_cecilia_floored_you]}]}
          - id: aim
            label: Invite her to aim at it, and double the purse for the infirmary.
            bits:
              - {kind: narrative, msg: "\"Oh, you dear child,\" she says, and crosses herself, and comes in low."}
              - {kind: combat, key: six_cecilia, spar: true, onWin: [{kind: reward, gold: 300, xp: 250}], onLose: [{kind: flag_write, set: [six_cecilia_floored_you]}]}
              - {kind: flag_write, set: [six_infirmary_purse]}
          - id: dry
            label: Be a coward, and give up the purse for it.
            bits:
              - {kind: narrative, msg: "She hands the flask to Weckmann, who sniffs it and has to sit down. Without it she is merely a very angry nun."}
              - {kind: combat, key: six_cecilia_dry, spar: true, onLose: [{kind: flag_write, set: [six_cecilia_floored_you]}]}
      - kind: if
        when: {flags: [six_cecilia_floored_you]}
        then:
          - {kind: narrative, msg: "She is splinting you before you have finished falling, and scolding whoever did this."}
          - {kind: heal, amount: 60}
      - kind: narrative
        msg: >-
          "See how she drinks?" says Weckmann. "You gulp. Half of it's down your shirt." He gives you a cup of water and holds your
          nose. "Breathe out first. Small sips. Let it find the place." He lets go. "That's five. That's all I know."
      - {kind: favor, npc: weckmann, add: 1}
      - {kind: reward, xp: 480, items: [six_perk_small_sips]}

  - id: the_champion
    title: The Champion
    type: combat
    arc: Weckmann's Pit
    activateNode: birka_pit
    waypointNode: birka_pit
    npc: ogundimu
    gate: {questsDone: [the_fifth_bout], levelMin: 15, actMin: 3}
    desc: Five bouts entitle you to ask for Ogundimu. She has been hoping that you would.
    hint: Beat Ogundimu in Weckmann's Pit. Go rested; she will give you as many tries as you like.
    rumor: Ogundimu will defend the beam against anyone with five bouts, and explain afterwards what went wrong.
    action: Ask for Ogundimu
    bits:
      - kind: choice
        prompt: >-
          "Oh, good!" She has a page of notes on you, and hands it over so that it will be fair. "I start orthodox. About halfway
          I'll wind up a thing I got in Fez, and you should really get behind something. At the end I go very fast. Now, where would
          you like it? They'll hang off the rafters if we cry it, and there's money in that. Or there's now, with nobody. I hit the same."
        options:
          - id: crowd
            label: Have it cried, and fight before all Birka.
            bits:
              - kind: narrative
                msg: >-
                  They shut the market. There are people on the roof of the ropewalk and boys up the masts, and the noise comes up
                  through the sand into your knees. She touches gloves, beaming. Then her face goes quiet, and she is not where she was.
              - {kind: time, hours: 1}
              - {kind: reward, gold: 400}
              - {kind: flag_write, set: [six_title_before_the_town]}
          - id: empty
            label: Now, with only Weckmann to say stop.
            bits:
              - kind: narrative
                msg: >-
                  He takes the pot off the fire. You can hear the rake marks crumble under her feet as she comes, and she talks to
                  you the whole time, low and happy, like someone showing a friend round her house.
              - {kind: reward, xp: 250}
      - kind: combat
        key: six_ogundimu
        spar: true
        onWin: [{kind: flag_write, set: [ogundimu_beaten]}]
        onLose:
          - kind: choice
            prompt: >-
              The sky comes back, with her head in it. "That was so nearly right! You saw the Fez one coming and you stayed to
              look. Have another go. Today, next month, I don't mind, it all counts as the one bout."
            options:
              - id: now
                label: Get up, take a pull at the nun's flask, and go again.
                bits: [{kind: heal, amount: 120}]
              - id: rest
                label: Eat, lie down, and let her take you through the notes first.
                bits: [{kind: time, hours: 2}, {kind: heal, amount: 300}]
          - {kind: combat, key: six_ogundimu, spar: true, label: Ogundimu again, onWin: [{kind: flag_write, set: [ogundimu_beaten]}]}
      - kind: narrative
        msg: >-
          "Stop," says Weckmann, and it comes out in a whisper.


          She is on her back with her arms flung out, laughing so that she can hardly speak. "Off the wrong foot! Who does that? Show
          me, show me before you forget." She heats the iron for the beam herself, and asks how you spell it.
      - {kind: favor, npc: ogundimu, set: 2}
      - {kind: reward, xp: 900, gold: 300}

  - id: born_in_the_third_tier
    title: Born in the Third Tier
    arc: Weckmann's Pit
    activateNode: birka_pit
    waypointNode: birka_pit
    npc: ogundimu
    gate: {actMin: 3}
    desc: A tailor's apprentice has discovered that he is owed a fight for the championship.
    hint: Hear Joar's claim, at the pit in Birka.
    rumor: The final of 1349 will be held shortly at the pit, one of the parties having now learned to walk.
    action: Hear the tailor's apprentice
    bits:
      - kind: choice
        prompt: >-
          Joar was born here during a semi-final. Both fighters looked round and fainted, and the rule gives the bout to whoever is
          left making a noise. He has found this out at eighteen, weighing about as much as his ironing board, and has told a girl.
          Now she has bought a seat. "I can't throw it," Ogundimu says unhappily. "I don't know how. Even my feint would kill him.
          Can you think of anything?"
        options:
          - id: weapons
            label: Look up who has the choice of weapons.
            bits:
              - kind: skill_check
                stat: INT
                dc: 13
                onPass:
                  - {kind: narrative, msg: "The younger party. They meet at twelve buttonholes. Ogundimu breaks four needles, asks keenly about his wrist action, and is still on her second when he bites off the thread."}
                  - {kind: reward, xp: 120}
                  - {kind: flag_write, set: [six_joar_won]}
                onFail:
                  - {kind: narrative, msg: "It says only \"as before\". Joar, white as lard, walks out and takes up the position, and faints. The girl climbs down four tiers to hold his head."}
                  - {kind: flag_write, set: [six_joar_fell]}
          - id: train
            label: Teach him to duck once.
            bits:
              - kind: narrative
                msg: >-
                  You swing a wet sock at him for two hours. On the night he ducks, and the best left in Europe goes over his head
                  and cracks the post. Then he resigns. It is the only time that she has ever missed, and he is carried round the town.
              - {kind: time, hours: 2}
              - {kind: reward, xp: 100}
              - {kind: flag_write, set: [six_joar_ducked]}
          - id: girl
            label: Tell him to go and admit to the girl that he is terrified.
            bits:
              - {kind: narrative, msg: "He would rather be hit, but he goes. She had bought the seat so as to be near enough to throw in a towel. She shows him the towel; she has embroidered it."}
              - {kind: flag_write, set: [six_joar_withdrew]}
      - {kind: favor, npc: ogundimu, set: 1}
      - {kind: reward, xp: 220, gold: 50}

items:
  - id: six_perk_with_the_grain
    name: With the Grain
    type: perk
    desc: Weckmann's fourth lesson, by way of a log. You strike where a thing was going to give anyway.
    effects: [{effect: dmg_bonus, base: 1}]
  - id: six_perk_small_sips
    name: Small Sips
    type: perk
    desc: Weckmann's last lesson. None of it goes down your shirt.
    effects: [{effect: potion_bonus, base: 4}]
