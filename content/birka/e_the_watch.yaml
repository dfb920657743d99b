quests:
  - id: yaels_beat
    title: Yael's Beat
    arc: The Watch
    activateNode: birka_streets
    waypointNode: birka_streets
    npc: yael
    gate: {flags: [yael_briefed]}
    desc: The captain walks the same round every day, and it does not go past anything worth stealing.
    hint: Walk the beat with Yael, from the well in Birka.
    action: Walk the beat with Yael
    bits:
      - kind: narrative
        msg: >-
          She points with the chalk. "Inn: bed. Herrings: singer, don't lend. Short Measure: fence, honest. Pit: get hit
          there before you get hit anywhere else." Then she turns up the back lanes and starts knocking on doors. At each,
          somebody old tells her one thing, where the deeds are or what the cat is really called, and she says "Got it."


          "Thirty-one live alone," she says. "Since spring they've been going see-through. I didn't know why this helped. I just had the figures."
      - {kind: time, hours: 1}
      - kind: choice
        prompt: >-
          At the last door nobody comes. "Arnfast, lamp-maker. Never tells me anything but the weather." Through the shutter you
          can see an old man on a stool, and through the old man, the rest of the stool. "He won't talk to the shirt. You try."
        options:
          - id: shoulder
            label: Put your shoulder to the door.
            bits:
              - kind: skill_check
                stat: STR
                dc: 11
                onPass:
                  - {kind: narrative, msg: "The bar jumps out of its brackets. He is so annoyed about the brackets that some colour comes into him."}
                  - {kind: reward, xp: 30}
                onFail:
                  - {kind: narrative, msg: "It opens outwards. He comes and shows you, once you have stopped rolling about."}
                  - {kind: damage, amount: 3}
          - id: trade
            label: Sit on the step and tell the keyhole something you are ashamed of.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 10
                onPass:
                  - {kind: narrative, msg: "\"Is that all?\" says the keyhole, with a professional's scorn, and the bar is lifted."}
                  - {kind: reward, xp: 30}
                onFail:
                  - {kind: narrative, msg: "You have to get through four, with the neighbours bringing out chairs, before he lets you in to make it stop."}
                  - {kind: time, hours: 1}
      - kind: choice
        prompt: >-
          He tells it to the floor. In the plague year he burned the house in Eel Lane, to stop the sickness spreading, and it did
          stop. He had called out first. He has never been sure that he called loud enough. By the end of it you can no longer see the stool.


          Outside, Yael has her chalk ready. "Eel Lane's my oldest open case," she remarks. "I can smell lamp oil from here. Anything for me?"
        options:
          - id: tell
            label: Tell her. Somebody's people were in that house.
            bits:
              - kind: narrative
                msg: >-
                  She goes in, and is a long time. When they come out he has his good coat on and casts a shadow. "There's a
                  daughter living," says Yael. "She gets to ask him questions, and then the court does." Arnfast locks his door
                  without looking at you. There is a reward, seventeen years old, and she makes you take it.
              - {kind: flag_write, set: [arnfast_answered_for_it]}
              - {kind: reward, gold: 30}
          - id: keep
            label: Say that he has told someone now, and that will have to do.
            bits:
              - kind: narrative
                msg: >-
                  "Two's enough to keep him solid," she says. "It's not enough to close a case." She writes ARNFAST, and after it, SEE
                  {hero}. "You're his, then. Don't die." Behind you the shutter opens a crack, and a small, very well made lamp is put out on the sill.
              - {kind: flag_write, set: [arnfast_kept]}
              - {kind: reward, items: [arnfasts_lamp]}
      - {kind: favor, npc: yael, add: 1}
      - {kind: reward, xp: 100}

  - id: one_over
    title: One Over
    arc: The Watch
    activateNode: birka_streets
    waypointNode: birka_streets
    npc: yael
    gate: {questsDone: [yaels_beat, the_seventh_page]}
    desc: Yael's count of Birka has come out wrong, for the first time since she learned to count.
    hint: Help Yael with her total, by the well in Birka.
    action: Ask Yael why she keeps adding the same column
    bits:
      - kind: choice
        prompt: >-
          "Nine hundred and six heads. Nine hundred and seven strokes." She shows you the odd one, at the very top of the slate, scratched
          in with a nail. "I've always carried one. I know I did it on purpose. I was nine, it was the plague summer, and I remember
          thinking, nobody else is left to, so I will." Her thumb goes back and forth over it. "It's somebody small. That's all I've got, since Tuesday."
        options:
          - id: register
            label: Go through the font register for a Scheidemann who is not her.
            bits:
              - kind: skill_check
                stat: INT
                dc: 12
                onPass:
                  - kind: narrative
                    msg: >-
                      The priest could not spell it, and you find him under Sideman. "Asher," you read out. "Four years old." Yael says,
                      "He bit," and sits down on the vestry floor. "He bit everybody. He had a wooden duck." She goes on for an hour, and you get all of it.
                  - {kind: flag_write, set: [yael_has_her_brother]}
                  - {kind: reward, xp: 50}
                onFail:
                  - kind: narrative
                    msg: >-
                      The mice have had that year. You read her every name on either side of the hole, in case one should jog it, and she
                      listens to each with her eyes shut. "No," she says at last. "But now you know there was someone. Carry one for me."
                  - {kind: time, hours: 2}
                  - {kind: flag_write, set: [you_carry_one]}
          - id: crier
            label: Have it cried through the town, though she will hate it.
            bits:
              - {kind: cost, gold: 25}
              - kind: narrative
                msg: >-
                  All Birka learns that its captain has lost something and cannot manage. She stands by the well, scarlet, while people are
                  kind to her. Towards dusk a blind basket-maker pushes up his sleeve and shows a half-moon of tiny scars. "That's your
                  brother Asher," he says. "I'd only asked to see his duck."
              - {kind: time, hours: 2}
              - {kind: flag_write, set: [yael_has_her_brother]}
          - id: let_go
            label: Tell her that she has carried it for seventeen years, and may put it down.
            bits:
              - kind: narrative
                msg: >-
                  "Is that allowed?" She borrows your knife and planes the corner of the slate, a very little, and blows. Then she adds the
                  column again. "Nine hundred and six." Her shoulders come down about an inch, and the mail shirt nearly slides off them.
                  "That's right, then," she says. "That's what right feels like. I don't know that I care for it."
              - {kind: flag_write, set: [yael_put_it_down]}
      - {kind: favor, npc: yael, add: 1}
      - {kind: reward, xp: 120}

  - id: tails_at_the_well
    title: Four Tails
    type: hunt
    arc: The Watch
    activateNode: birka_streets
    waypointNode: birka_streets
    gate: {questsDone: [the_courier]}
    desc: The rats have all come up from under the town at once, and the granary is paying by the tail.
    hint: Take the granary's notice down from the board by the well.
    rumor: RATS. Forty gold for four tails, at the well. Bootlaces will be detected.
    action: Answer the notice about rats
    killGoals: [{key: rat, need: 4, label: Rats}]
    targetMonsterKeys: [rat]
    stages:
      - when: {flags: [took_the_rat_bounty], countMin: [{path: monsterKills.rat, min: 4}]}
        hint: Bring the tails to the well in Birka.
        waypointNode: birka_streets
      - when: {flags: [took_the_rat_bounty]}
        hint: Hunt rats in Birka's streets, at Gull Ness or in the Undercity, until you have four tails.
    bits:
      - kind: choice
        prompt: >-
          The granary's clerk has tied his hose at the ankle. "They came up through the planks last week, with their young in their mouths.
          They're not even eating much. They just sit on the top sacks, looking at the floor."
        options:
          - id: loft
            label: Go up the ladder after them.
            bits:
              - kind: combat
                key: rat
                count: 5
                label: The top sacks
                onWin:
                  - {kind: narrative, msg: "The rest leave by the hoist, in good order, and disperse about the town."}
                onLose:
                  - {kind: narrative, msg: "You come down faster than you went up. The clerk says that they are easier met singly, out of doors."}
          - id: cheese
            label: Buy a cheese, and wait behind it.
            bits:
              - {kind: cost, gold: 8}
              - {kind: time, hours: 1}
              - kind: combat
                key: rat
                count: 6
                label: The queue for the cheese
                onWin:
                  - {kind: narrative, msg: "They came one at a time, like people at a graveside. You are left with most of a cheese and no appetite."}
                onLose:
                  - {kind: narrative, msg: "The cheese is last seen going up Cooper's Lane, an inch off the ground."}
          - id: later
            label: Say that you will pick them up as you go about.
            bits:
              - {kind: narrative, msg: "He gives you a piece of string to keep them on, and asks to have it back."}
      - {kind: flag_write, set: [took_the_rat_bounty]}
    completion: {flags: [took_the_rat_bounty], atNode: birka_streets, countMin: [{path: monsterKills.rat, min: 4}]}
    onComplete:
      - kind: choice
        prompt: >-
          The clerk tugs each tail, and then wonders aloud about arsenic for the remainder. There would be twenty more in it for whoever
          laid it. It occurs to you that the rats knew what was under Birka a week before anyone else did.
        options:
          - id: poison
            label: Lay the arsenic. It is the winter's bread.
            bits:
              - {kind: narrative, msg: "It takes a spoon and ten minutes. The clerk unties his ankles, and goes to tell the baker that he can take a halfpenny off the loaf."}
              - {kind: reward, gold: 60}
              - {kind: flag_write, set: [granary_poisoned]}
          - id: sentries
            label: Tell him to spare a sack for them, and ring a bell if they ever leave.
            bits:
              - {kind: narrative, msg: "He enters it in the accounts as wages. The rats of Birka are now, on paper, a branch of the watch."}
              - {kind: reward, gold: 40, xp: 40}
              - {kind: flag_write, set: [rats_on_the_strength]}
      - {kind: reward, xp: 80}

  - id: absent_without_leave
    title: Absent Without Leave
    arc: The Watch
    activateNode: birka_garrison
    waypointNode: birka_garrison
    npc: bruhns
    gate: {questsDone: [the_thirteenth_step]}
    desc: Since there is nothing under Birka, the five soldiers who were lost there must have deserted.
    hint: See Commander Bruhns about the women on her bench.
    action: Ask about the five women on the bench
    bits:
      - kind: choice
        prompt: >-
          "The second patrol's wives," says Bruhns. "A soldier who falls leaves a pension. A soldier who goes nowhere and does not come
          back has deserted, and leaves a bill for his boots." The paper is in front of her, wanting only a signature. It has a cup ring on
          it, and another, and another. "If I write that I sent them, I shall be replaced by a Councillor's nephew. I have until the evening post."
        options:
          - id: regulations
            label: Ask Folke for the regulations, all of them.
            bits:
              - kind: skill_check
                stat: INT
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      It is in the ninth volume. A man sent on an errand is on duty until he reports, and draws full pay. "Then they are merely
                      late," says Bruhns slowly. Folke, who has had his finger near the place for some time, takes it away and looks at the ceiling.
                  - {kind: flag_write, set: [patrol_is_late]}
                  - {kind: reward, xp: 50}
                onFail:
                  - kind: narrative
                    msg: >-
                      The post-horn sounds while you are still in Harness. Bruhns turns the paper over, writes "I sent them" on the back, and
                      signs that. "Thank you," she says. "I only wanted to be sure that there was no clever way."
                  - {kind: time, hours: 3}
                  - {kind: flag_write, set: [bruhns_owned_the_order]}
          - id: own_it
            label: Tell her that she knows what she has to write.
            bits:
              - kind: narrative
                msg: >-
                  "I do. I had hoped to be argued with." It takes her one line. She carries it out to the passage and reads it to the five of
                  them, standing, and one of them slaps her face. She comes back with the mark on it, looking better than you have seen her.
              - {kind: flag_write, set: [bruhns_owned_the_order]}
          - id: purse
            label: Let her sign, and pay the wives yourself. Birka needs her at that desk.
            bits:
              - {kind: cost, gold: 100}
              - kind: narrative
                msg: >-
                  She adds her own quarter's pay to your money. The women will eat. Five names go up on the gate
                  under the word DESERTED, and she has her desk moved so that she can see them from it.
              - {kind: flag_write, set: [patrol_posted_as_deserters]}
              - {kind: reward, xp: 50}
      - {kind: favor, npc: bruhns, add: 1}
      - {kind: reward, xp: 120}

items:
  - id: arnfasts_lamp
    name: Arnfast's Lamp
    type: keepsake
    desc: It has three separate guards against the flame getting out, and shows you trouble a moment early.
    effects: [{effect: initiative, base: 1}]
