quests:
  - id: quills_debt
    title: The Writing on the Wall
    arc: The Singer
    activateNode: birka_tavern
    waypointNode: birka_tavern
    npc: quill
    gate: {questsDone: [the_courier]}
    desc: Quill may leave the Three Herrings when he has paid for his board, and is charged board for every day that he stays.
    hint: Take up Quill's reckoning with the landlord of the Three Herrings.
    rumor: For sale or settlement, one singer. Apply to Sigge at the Three Herrings. Boots separate.
    action: Take up Quill's reckoning with the landlord
    bits:
      - kind: choice
        prompt: >-
          Sigge the landlord wears Quill's boots round his neck by the laces. "Ninety," he says. "He sings for fourpence a night and eats
          fivepence. I'm not a hard man. I've offered to go double or quits, mug for mug, only he faints." Behind him the
          reckoning runs from ceiling to floor in Sigge's square hand, with footnotes in Quill's.
        options:
          - id: pay
            label: Pay it.
            bits:
              - {kind: cost, gold: 90}
              - kind: narrative
                msg: >-
                  Sigge counts it twice, hoping. "But this is appalling," says Quill. "I shall have to be grateful. I've only ever owed money." He
                  presses on you the one thing that he has never pawned, a tuning fork, and then asks if he might borrow it back on Thursdays.
              - {kind: reward, items: [quills_fork]}
              - {kind: flag_write, set: [quill_owes_you]}
          - id: audit
            label: Check the arithmetic, starting at the ceiling.
            bits:
              - kind: skill_check
                stat: INT
                dc: 12
                onPass:
                  - kind: narrative
                    msg: >-
                      Halfway down, behind a barrel, somebody has been rubbing out payments. The debt was cleared last spring. Sigge is as
                      astonished as you are, and you both turn to look at the chalk on Quill's cuff. "It's warm here," says Quill, "and
                      as long as I couldn't leave, nobody could ask why I wasn't famous."
                  - {kind: reward, xp: 50}
                  - {kind: flag_write, set: [quill_was_found_out]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You find an error of thirteen gold, which makes it a hundred and three. Sigge is so pleased that he offers to take the whole
                      sum in labour. You and Quill muck out a cellar that was last seen in 1340, and Quill holds the candle.
                  - {kind: time, hours: 4}
                  - {kind: flag_write, set: [quill_owes_you]}
          - id: drink
            label: Take Sigge on, mug for mug.
            bits:
              - kind: skill_check
                stat: CON
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      At the ninth mug you understand that Sigge has been watering this beer for so long that he has no head for it. At the
                      twelfth he tells Quill that he is like a son to him, a bad one, and slides under the tap.
                  - {kind: reward, xp: 50}
                  - {kind: flag_write, set: [outdrank_sigge]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You wake in the straw with a split eyebrow. It seems that you lost, and then danced, and that the room paid to see it
                      twice. The hat went round and came back with a hundred and eighty in it. Nobody will show you the steps.
                  - {kind: time, hours: 3}
                  - {kind: damage, amount: 4}
                  - {kind: flag_write, set: [danced_at_the_herrings]}
      - kind: narrative
        msg: >-
          The wall takes six buckets. Quill puts on his boots, walks out of the door, and stands in the street with the whole world open
          before him. It is spitting a little. He comes back in and asks what time they would like him to start.
      - {kind: favor, npc: quill, add: 1}
      - {kind: reward, xp: 100}

  - id: quills_song
    title: The Good One
    arc: The Singer
    activateNode: birka_tavern
    waypointNode: birka_tavern
    npc: quill
    gate: {questsDone: [quills_debt]}
    desc: Quill has written one good song. He has been saving it, and so has told it to nobody.
    hint: Hear Quill's song at the Three Herrings, while there is some of it left.
    action: Ask Quill for the song he never sings
    bits:
      - kind: narrative
        msg: >-
          He takes you into the passage and sings it very low, with no flourishes. It is about a coffin-maker in the plague year, who
          runs out of elm, and then of pine, and uses the shelves, the table and the bed. Each verse the house is emptier and the work as
          careful as ever. Then his own wife takes sick, and he stands looking round the bare room, and Quill stops with his mouth open.


          "There was a last verse," he says. "I had it on Monday."
      - kind: choice
        prompt: "\"The rest will be gone by Sunday unless I give it to that lot in there. And I can't go on without an ending. They throw things.\""
        options:
          - id: door
            label: Think what would be left in that house.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 12
                onPass:
                  - kind: narrative
                    msg: >-
                      "The front door," you say. Quill goes white. "And he never hung another. We had snow in the hall till I was twenty, and
                      he said it was so she could see in." It rhymes as he says it. He sings it through from the stage, and afterwards a carter
                      is seen to have taken his dog on his knee.
                  - {kind: flag_write, set: [song_has_its_door]}
                  - {kind: reward, xp: 50}
                onFail:
                  - kind: narrative
                    msg: >-
                      You suggest that she gets better. He stares at you, and it is too late, he is being called for; and he sings it so. The
                      room roars. They have it three times, banging mugs on the last line, and Quill bows and bows with a face like a shut shop.
                  - {kind: flag_write, set: [song_ends_happily]}
          - id: gap
            label: Tell him to sing up to the hole and stop. You will see to the audience.
            bits:
              - kind: narrative
                msg: >-
                  He stops. In the silence a drover laughs and picks up a stool, and you go over to discuss it.
              - kind: combat
                key: birka_critic
                label: A critic
                spar: true
                onWin:
                  - {kind: narrative, msg: "You sit on him. From this position he is heard to say that with them it was the cradle."}
                onLose:
                  - {kind: narrative, msg: "He stands over you, stool raised, and his chin begins to go. \"We used the cradle,\" he says."}
              - kind: narrative
                msg: >-
                  "Apple boxes," says a woman by the fire. "The boat," says someone else. It goes all round the benches, seventeen years
                  late, with Quill keeping one chord going underneath.
              - {kind: flag_write, set: [song_left_open]}
          - id: round
            label: Stand the house a round first, so that their hands are full.
            bits:
              - {kind: cost, gold: 20}
              - kind: narrative
                msg: >-
                  He sings as far as the bare room and lets his hand fall. Nobody can throw anything without spilling, so they have to sit
                  there and think. "The hen-house, ours was," an old man says finally, and his neighbour says what hers was. They are still telling each other when the candles go.
              - {kind: flag_write, set: [song_left_open]}
      - {kind: favor, npc: quill, add: 1}
      - {kind: reward, xp: 120}

monsters:
  - id: birka_critic
    name: Drover with a Stool
    desc: He knows what he likes, and it is not being made to feel things.
    shape: brawler
    tier: easy
    ac: 10
    hp: 18
    atk: 3
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 0
    trophy: {name: Leg of a Stool, sell: 5}

items:
  - id: quills_fork
    name: Quill's Tuning Fork
    type: keepsake
    desc: Strike it and you feel that things might yet come right. It is a quarter-tone flat.
    effects: [{effect: potion_bonus, base: 2}]
