quests:
  - id: a_course_of_exercise
    title: A Course of Exercise
    arc: The Commander's Defeat
    activateNode: birka_garrison
    waypointNode: birka_garrison
    npc: bruhns
    gate:
      all:
        - {actMin: 3}
        - any: [{notFlags: [bruhns_has_marched]}, {not: {nodes: [convergence_camp]}}, {battles: [the_convergence]}]
    desc: Bruhns may not train anybody to beat her. She may, however, sweep the yard.
    hint: Join Commander Bruhns in the garrison yard.
    action: Join the Commander in the yard
    bits:
      - kind: if
        when: {battles: [the_convergence]}
        then:
          - {kind: narrative, msg: "\"The Council has appealed against the result,\" says Bruhns. \"We may have to do it again, and I thought that you were lucky.\""}
        else:
          - kind: if
            when: {flags: [bruhns_has_marched]}
            then:
              - {kind: narrative, msg: "Officially the Commander has marched. Her ship is waiting for a wind behind the rock, and a tall charwoman has come in by the postern."}
      - kind: choice
        prompt: >-
          "Let the minutes show that I am sweeping." She has a birch broom, and has drawn a ring with it. Folke sits on a drum
          with his desk on his knees. "It is a thing I do very well. People have tried to interrupt me in Flanders, Prussia
          and the Morea, and I have often wished that one of them had gone about it intelligently. I believe there is a flaw in
          my sweeping, {hero}. I have never been placed where I could see it."
        options:
          - id: spar
            label: Step into the ring.
            bits:
              - kind: combat
                key: six_bruhns_sweeping
                spar: true
                onWin:
                  - {kind: narrative, msg: "Coming up from a cut at your knee, the broom dips, and you tread on it. She gazes at your foot like a sailor at a bird. \"There,\" she says. \"That was about a fifth of me. But there.\""}
                onLose:
                  - {kind: narrative, msg: "You are swept into a corner with the leaves. From down there you notice that after each cut at the knee, the bristles touch the ground. You tell her so, when you have the breath."}
              - {kind: flag_write, set: [six_learnt_by_bruises]}
          - id: minutes
            label: Ask Folke for his record of her morning drill.
            bits:
              - kind: skill_check
                stat: INT
                dc: 14
                onPass:
                  - {kind: narrative, msg: "He has two years of it, stroke by stroke. Seven hundred times, \"knee\" is followed by a comma, and nothing else ever is. \"I put one where she rests,\" says Folke. They look at each other with alarm."}
                  - {kind: reward, xp: 450}
                onFail:
                  - {kind: narrative, msg: "It is in a shorthand of his own. He ends by tucking up his gown and performing it, and when he droops after the cut at the knee, Bruhns says sharply, \"I do not do that.\" She does."}
                  - {kind: time, hours: 2}
              - {kind: flag_write, set: [six_learnt_from_folke]}
          - id: soldiers
            label: Offer the garrison a prize for touching her, and watch from the wall.
            bits:
              - {kind: cost, gold: 100}
              - kind: narrative
                msg: >-
                  Sixty soldiers go in, whooping, by tens. It is like watching a mill deal with a stream. But sixty times, after
                  the low cut, you see the broom sink. They share the prize in the infirmary, and she comes up the steps glowing, to hear what you saw.
              - {kind: reward, xp: 250}
              - {kind: flag_write, set: [six_learnt_from_the_wall]}
      - {kind: narrative, msg: "\"I shall try to cure it, naturally,\" she says. \"But it is very old, and I doubt that I shall succeed.\""}
      - {kind: favor, npc: bruhns, add: 1}
      - {kind: reward, xp: 260, knowledge: "Bruhns lets her point sink after a cut at the knee."}

  - id: the_sergeants_powder
    title: The Sergeant's Powder
    arc: The Commander's Defeat
    activateNode: birka_garrison
    waypointNode: birka_garrison
    npc: bruhns
    gate:
      all:
        - {actMin: 5, questsDone: [a_course_of_exercise]}
        - any: [{notFlags: [bruhns_has_marched]}, {not: {nodes: [convergence_camp]}}, {battles: [the_convergence]}]
    desc: The sergeant who has buckled on Bruhns's armour for thirty years would like a private word.
    hint: Meet Sergeant Helvig in the garrison's harness room.
    action: Follow Sergeant Helvig into the harness room
    bits:
      - kind: if
        when: {battles: [the_convergence]}
        then:
          - {kind: narrative, msg: "There is talk of a second fight, to satisfy the lawyers. Sergeant Helvig has seen one, and does not mean to sit through another."}
        else:
          - kind: if
            when: {flags: [bruhns_has_marched]}
            then:
              - {kind: narrative, msg: "The Commander's baggage has not sailed yet, and its owner, who is supposed to be at sea, keeps coming back for things."}
      - kind: choice
        prompt: >-
          Helvig has a face like a boot, and has been crying into the saddle soap. "She won't yield, you know. She thinks she
          will. She'll go on getting up till you have to kill her." She opens her fist on a twist of paper. "Poppy. In her
          morning cup, on the day. She'd be a hair slow, she'd go down soft, and she'd think you'd done it fair. She'd be so
          happy. I only need you to say you'll not let on."
        options:
          - id: tell
            label: Take Helvig by the arm, and the paper to the Commander.
            bits:
              - kind: narrative
                msg: >-
                  You have not seen Bruhns angry before. There is no irony in it at all. "It is the one thing I have ever wanted,
                  and you would have given me a picture of it." She cuts off the sergeant's stripe herself. Afterwards she tries to
                  undo her own gorget, and does not know where the buckle is.
              - {kind: flag_write, set: [six_helvig_broken]}
              - {kind: reward, xp: 100}
          - id: stop
            label: Show Helvig that you can stop a blow. Have her hold up an egg.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 16
                onPass:
                  - {kind: narrative, msg: "You swing with everything you have. The edge comes to rest on the shell, and ticks. Helvig inspects the egg all over, and then empties the paper down the drain."}
                  - {kind: flag_write, set: [six_helvig_trusts_you]}
                  - {kind: reward, xp: 220}
                onFail:
                  - {kind: narrative, msg: "It takes the whole of the garrison's eggs. Helvig, dripping, counts the last one as only cracked. She gives up the powder, on your oath to practise daily, and the cook has words with you."}
                  - {kind: time, hours: 2}
                  - {kind: flag_write, set: [six_helvig_trusts_you]}
          - id: swap
            label: Agree, and buy her a better drug, which is chalk.
            bits:
              - {kind: cost, gold: 120}
              - kind: narrative
                msg: >-
                  Estrid makes it up with a skull on the label. Helvig kisses your hand, and sleeps that night for the first time
                  in a month. Her peace of mind is now a thing that only you know to be chalk, so on the way out you mention it to the horse.
              - {kind: flag_write, set: [six_helvig_has_chalk]}
              - {kind: reward, xp: 160}
      - kind: narrative
        msg: >-
          Bruhns is waiting at the gate. "The harness room shares a chimney with my office," she says. "She is quite right, you
          know. I have no idea whether I can stop. I had been thinking of it as your difficulty."
      - {kind: favor, npc: bruhns, add: 1}
      - {kind: reward, xp: 500}

  - id: how_it_is_spelt
    title: How It Is Spelt
    arc: The Commander's Defeat
    activateNode: birka_garrison
    waypointNode: birka_garrison
    npc: bruhns
    gate:
      all:
        - {actMin: 6, questsDone: [the_sergeants_powder]}
        - any: [{notFlags: [bruhns_has_marched]}, {not: {nodes: [convergence_camp]}}, {battles: [the_convergence]}]
    desc: There is one word that Bruhns will need on the day, and she cannot get it out.
    hint: Go up to the roof of the garrison, where Bruhns is alone.
    action: Climb to the roof of the keep
    bits:
      - kind: if
        when: {battles: [the_convergence]}
        then:
          - {kind: narrative, msg: "Bruhns got the word out once, on the threshing floor, with the wind knocked out of her. Now the Council wants it repeated on oath."}
        else:
          - kind: if
            when: {flags: [bruhns_has_marched]}
            then:
              - {kind: narrative, msg: "By the dispatches the Commander is already off Gotland. She will take the night boat, and catch herself up."}
      - kind: choice
        prompt: >-
          Bruhns has left Folke downstairs. "I am bea," she says to the chimney. "I consider myself to have been b." Her sword hand
          has closed by itself, and she opens it with the other. "At nineteen I was signalled to surrender, and misread it. We
          won. Two hundred and six of mine were killed, who would have been ransomed by Easter. So long as I have never lost, you
          see, it was genius." The wind blows her grey hair into her mouth. "I read the signal perfectly well, {hero}."
        options:
          - id: fight
            label: Draw, and keep at her until she says it.
            bits:
              - {kind: narrative, msg: "She takes the sword in her left hand, to give you a chance, and tells you to mind the edge of the roof."}
              - kind: combat
                key: six_bruhns_left_handed
                spar: true
                onWin:
                  - {kind: narrative, msg: "She is down against the parapet, and her body is already getting up. You watch her fight it. \"Beaten,\" she says. \"Left-handed. Beaten.\" She lies back and looks at the gulls."}
                onLose:
                  - {kind: narrative, msg: "You fall, and see the point coming, and see that she cannot call it back. It goes through the lead beside your ear. She has thrown herself down to spoil it. \"Beaten,\" she gasps. \"Oh, God. Beaten, beaten.\""}
              - {kind: flag_write, set: [six_bruhns_said_it_armed]}
          - id: names
            label: Ask who they were.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 16
                onPass:
                  - {kind: narrative, msg: "She has them by companies. You do not tell her that she was young. At the two hundred and sixth she says, \"And we were beaten, and I should have said so,\" and hardly notices it go by."}
                  - {kind: time, hours: 1}
                  - {kind: reward, xp: 1000}
                onFail:
                  - {kind: narrative, msg: "At the fortieth you say that it was a long time ago. She stops, and is charming to you for two hours. Only when you are too cold to offer comfort does she go on, and get to the end, and the word."}
                  - {kind: time, hours: 3}
              - {kind: flag_write, set: [six_bruhns_named_them]}
          - id: straws
            label: Start small. Play her at spillikins, up here in the wind.
            bits:
              - kind: narrative
                msg: >-
                  She has never played, and is atrocious. After the first game she says that it was inconclusive, and after the
                  fifth that she has withdrawn to prepared positions. After the nineteenth she flings the last straw off the roof
                  and shouts, "Oh, all right, beaten!" Down in the yard, sixty faces turn up. "Again," she says.
              - {kind: time, hours: 2}
              - {kind: reward, xp: 400}
              - {kind: flag_write, set: [six_bruhns_plays_spillikins]}
      - {kind: favor, npc: bruhns, add: 1}
      - {kind: reward, xp: 700}

journal:
  - id: froberger_40
    num: 40
    title: It Can Wait
    node: birka_garrison
    when: {actMin: 7}
    text: >-
      Birka. Eleventh attendance on this bench. I had reduced the matter to three sentences, and there was only a man about a
      drain ahead of me. Then the clerk said, "Name?" and I have only the one left, and it sounded so little to go in with. I
      said that it could wait. It is now eight and a half inches across. From the gate one can see the chimney of the First Inn.
      She has put on the alder logs, so it is mutton. She would take my coat; she always does; and then she would see. Slept
      under a boat. Distance from the boat to her door, seventy-four paces. I checked it several times.
