quests:
  - id: east_the_rest_of_the_tune
    title: The Rest of the Tune
    arc: The Eastern Road
    activateNode: krakow_cloth_hall
    waypointNode: krakow_cloth_hall
    gate: {actMin: 7}
    desc: The trumpet call of Kraków breaks off where an arrow stopped it. One man in each generation is taught how it ends.
    hint: Climb the church tower at Kraków, and speak to the trumpeter.
    action: Climb up to the trumpeter
    rumor: The trumpeter of Kraków has been breaking off earlier than he should, and will not come down for meals.
    bits:
      - kind: choice
        prompt: >-
          He is lying flat under the window. "There are nine more notes," he says. "Father to son, and never played, and I have
          no son. I swore on the trumpet. Look at the roof of the Cloth Hall. Don't let it see you look."


          A horseman is standing on the ridge, cut out of the sky with scissors. It has had its bow drawn since Lent. Every
          hour it is one tile nearer, and below you the clock is gathering itself to strike.
        options:
          - id: cover
            label: Stand in the window, and have him play it to the end.
            bits:
              - kind: combat
                key: east_second_arrow
                onWin:
                  - kind: narrative
                    msg: >-
                      It rides straight up the air at you, and you meet it on the sill, two hundred feet over the cabbages.
                      Behind you the tune comes to the old place and goes over it like a horse over a gate. It goes up! Nobody
                      had imagined that. It was never an alarm at all; it is a dance, and the rider blows away on the last note like soot.
                onLose:
                  - kind: narrative
                    msg: >-
                      The arrow meant for his throat takes you under the collarbone, and you lose the name of a dog you once
                      had. But he has got out all nine notes, cracked and flat, and down in the market a butcher's boy is already whistling them.
              - {kind: flag_write, set: [east_tune_finished]}
          - id: heir
            label: Tell him to adopt you, quickly, and hum it in your ear.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 17
                onPass:
                  - kind: narrative
                    msg: >-
                      "My child," he gabbles, and hums. You hum it back. Out on the ridge the bow swings from him to you, and to
                      him, and slowly comes unbent. He plays the hour, breaking off with a flourish, and asks if you are warm enough in that coat.
                  - {kind: flag_write, set: [east_tune_inherited]}
                  - {kind: reward, xp: 1800}
                onFail:
                  - kind: narrative
                    msg: >-
                      The bell strikes just as he begins. You throw yourself across him, and the shaft goes through your arm
                      and his hat. He sits up unhurt, with his lips pursed. "Nine more what?" he says. The roof is empty.
                  - {kind: damage, amount: 30}
                  - {kind: flag_write, set: [east_tune_lost]}
      - {kind: reward, xp: 900}

  - id: east_keep_the_plate
    title: Keep the Plate
    arc: The Eastern Road
    activateNode: krakow_cloth_hall
    waypointNode: krakow_cloth_hall
    gate: {actMin: 7}
    desc: Three years ago Wierzynek feasted five kings, and let them take home the gold plates. One of them is coming again.
    hint: Call at Wierzynek's house, on the market at Kraków.
    action: Knock at the grandest door on the market
    rumor: Wanted at Wierzynek's, for one evening, somebody who can pass for thirty servants.
    bits:
      - kind: choice
        prompt: >-
          The richest man in Poland opens the door himself. Behind him there is no furniture. "I only meant them to keep the
          spoons!" he cries. "But I stood up, and everybody was so happy, and I heard myself! And now the King of Cyprus is
          passing through, and remembers me fondly, and is at the barber's, and I have a beetroot." He shows you. "It is a
          good one. Oh, God. What would you do with it?"
        options:
          - id: fashion
            label: Announce to the King that bare boards and one root are the latest thing.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 18
                onPass:
                  - kind: narrative
                    msg: >-
                      You carry it in at shoulder height and name the field where it grew. The King chews with his eyes shut.
                      By morning three dukes have thrown out their chairs, and Wierzynek, who has them carted away for a fee, presses your share on you.
                  - {kind: reward, gold: 500}
                  - {kind: flag_write, set: [east_beetroot_in_fashion]}
                onFail:
                  - kind: narrative
                    msg: >-
                      It rolls off the shovel and down the stairs, and all three of you start after it. The King gets there
                      first, and has bitten it before he can stop himself. He has not eaten since Breslau. After that there is no use in anybody's pretending.
                  - {kind: flag_write, set: [east_two_bankrupts]}
          - id: hire
            label: Hire plate, cooks and a swan for the night.
            bits:
              - {kind: cost, gold: 500}
              - kind: narrative
                msg: >-
                  It goes beautifully. The candles shine, the King weeps, and Wierzynek, pink with joy, rises to say a few words.
                  You are at the wrong end of the room. "Keep the plates!" he says.
              - {kind: flag_write, set: [east_plates_given_again]}
              - {kind: reward, xp: 300}
          - id: confess
            label: Make him open the door as he is.
            bits:
              - kind: narrative
                msg: >-
                  The King looks at the bare hall, and then turns back his own cloak to show that the ermine is only a strip
                  down the front. He has been round every court in Europe begging for a crusade, and has lived on that plate for
                  three years. They boil the beetroot in his helmet. You can hear them laughing from across the market.
              - {kind: flag_write, set: [east_two_bankrupts]}
      - {kind: reward, xp: 750}

monsters:
  - id: east_second_arrow
    name: The Archer on the Roof
    desc: The Void has borrowed the shape that Kraków is most afraid of, and come for the end of a tune.
    shape: ghost
    tier: deadly
    ac: 18
    hp: 205
    atk: 11
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 6
    voidTainted: true
    trophy: {name: Arrow Fletched with Silence, sell: 75}

rumors:
  - id: east_rumor_of_the_beetroot
    when: {flags: [east_beetroot_in_fashion]}
    text: The best people in Kraków now dine on the floor, off one vegetable. The poor are furious, having done it first.
  - id: east_rumor_of_the_plates
    when: {flags: [east_plates_given_again]}
    text: Wierzynek is in the debtors' tower, over some hired plate. He has given the gaoler his blanket.
  - id: east_rumor_of_the_partners
    when: {flags: [east_two_bankrupts]}
    text: There is a red soup to be had from a barrow in Kraków, and the man who washes the bowls says that he is King of Jerusalem.

epilogues:
  - id: east_epilogue_trumpeter
    title: The Trumpeter of Kraków
    passages:
      - flag: east_tune_finished
        text: The call from the tower still breaks off, out of respect. Then the whole market sings the other nine notes, and goes on with its shopping.
      - flag: east_tune_inherited
        text: Every winter a pair of socks reaches you from Kraków, with a letter from your father the trumpeter, asking when he may expect grandchildren with good lungs.
      - flag: east_tune_lost
        text: The trumpeter lives to be ninety. Each hour he stops at the same place and stands a moment with his cheeks full, like a man who has come upstairs for something.
