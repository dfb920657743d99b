quests:
  - id: what_was_in_the_box
    title: What Was in the Box
    type: main
    arc: The Sand Cipher
    activateNode: iram_pillars
    waypointNode: iram_pillars
    npc: izador
    gate: {questsDone: [the_avenues_of_iram]}
    desc: At the centre of Iram is a room the size of a pantry, with a socket in the floor.
    hint: Open the drum at the centre of Iram, and settle what becomes of the key. Rest first.
    action: Set the drum in its socket
    bits:
      - kind: narrative
        msg: >-
          The drum drops home and begins to unpack. Rings slide out of rings; each puts down a leg; it backs through the
          wall and stands over you against the stars, forty feet of spinning brass with sand hissing through it. It has had
          one instruction for a thousand years, and you are somebody who might look.
      - kind: combat
        key: desert_the_lock
        onWin:
          - kind: narrative
            msg: >-
              You drive your blade between two rings, and the whole sky of brass shrieks, shudders and comes down in hoops.
              They roll away along the avenues. The smallest spins at your feet like a coin, and lies flat.
        onLose:
          - kind: narrative
            msg: >-
              You are on your back when Izador walks out under it. "I do not understand you," he calls up. "I never have. I
              don't think there is much to understand." Nobody has ever guessed before. One by one, from the outside in, the
              rings stop.
      - kind: narrative
        msg: >-
          What is left is a chip of sandstone, such as you might shake out of a shoe. Izador picks it up, his hand shakes,
          and you put yours under it.


          "There is nothing deep in me," says a pleasant, ordinary voice, "and I have hidden that."


          "Oh, my brother," says Izador. "Oh, you poor man. All those pillars."
      - {kind: flag_write, set: [sand_cipher_won]}
      - {kind: reward, xp: 1100, knowledge: "The Sand Cipher says: There is nothing deep in me, and I have hidden that."}
      - kind: if
        when: {flags: [desert_took_the_cipher]}
        then:
          - kind: narrative
            msg: >-
              Your own locked thing has been getting lighter since the Wells, and you with it. You draw Izador behind a
              column and tell him, fast, like pulling a tooth. He listens with his whole face. When you come out again your
              boots sink properly into the salt.
          - {kind: favor, npc: izador, add: 1}
      - kind: choice
        prompt: >-
          "Seven. Seven. Two," says Zawba. "The stone is out. The locks hold while I carry. Five. If everyone has the key,
          it is not a key, and I may stop."


          "And every secret ever locked gets written on its owner's face," says Thurayya. "Nafisa's too."


          "Or two keepers share it, and hear each one privately," says Izador. "Nobody would be alone, and nobody betrayed.
          But he would have to go on."


          "I do not ask," says Zawba. "Nine. It is not permitted. One. I mention that I do not ask."
        options:
          - id: publish
            label: Publish the key. Let Zawba put it down.
            bits:
              - kind: narrative
                msg: >-
                  You climb the tallest stump in Iram and shout the figures as he gives them, and the salt-cutters shout
                  them on. Somewhere in the second hundred Zawba says, "Four," and nothing after it. The dust comes down
                  softly over everything.


                  From here to Samarkand, people are looking across the supper table and seeing what is the matter. Outside
                  the city Nafisa has already saddled the fastest camel. She has nine households to get on the road before
                  the catchers read her face, and she does not say goodbye.
              - {kind: flag_write, set: [cipher_published]}
              - {kind: favor, npc: zawba, add: 1}
          - id: entrust
            label: Give it to Izador and Thurayya, to keep between them.
            bits:
              - kind: narrative
                msg: >-
                  "I should have to explain it to her," says Izador, in terror. "I should have to say which parts I don't
                  know."


                  "Start with those," says Thurayya.


                  They will go to everyone who was ever at the tray, and listen. Nine doors will stay shut. You make
                  yourself turn round and tell Zawba, and he takes it without a flicker. "It is correct," he says. "Three. I
                  would have chosen it. Eight. I had picked out a place to lie down."
              - {kind: flag_write, set: [cipher_entrusted]}
              - {kind: favor, npc: izador, add: 1}
      - {kind: reward, xp: 400}
      - {kind: unlock, quests: [the_count_comes_out]}

  - id: the_count_comes_out
    title: The Count Comes Out
    type: main
    arc: The Sand Cipher
    activateNode: desert_caravan
    waypointNode: desert_caravan
    npc: thurayya
    gate: {questsDone: [what_was_in_the_box]}
    desc: Khawla has never lost a traveller. She is going to have to be told.
    hint: Go back north to the caravan for the evening count.
    action: Stand for the count
    bits:
      - kind: narrative
        msg: >-
          Khawla hears you out with her back turned. "Fifty years," she says, "I have told mothers that I never lost one."
          She asks to see the knots. Then she has four sets of saddle-marks swept clear on the sand, in their places in the
          line, and rings the bell herself.
      - kind: if
        when: {flags: [desert_sandals_held_back]}
        then:
          - kind: choice
            prompt: >-
              Thurayya has the label from Iram in her hand. It says Dawud, and she does not know why she took it. The Sands
              are crossed, and there are nine pairs of sandals in your pack.
            options:
              - id: give
                label: Give them to her now.
                bits:
                  - kind: narrative
                    msg: >-
                      She looks at the heels, and at her own. "You had these at the Wells," she says. "You let me go on
                      about clues." She hits you in the chest, hard, and stays there with her forehead against the place,
                      and you hold the sandals out of the way.
                  - {kind: flag_write, set: [desert_thurayya_knows]}
              - id: izador
                label: Give them to Izador, to tell her when he has the courage.
                bits:
                  - kind: narrative
                    msg: >-
                      "He was my friend, and I cannot give her one fact about him but that he brought his knights out
                      early." He lays the sandals in the chess box. "I shall begin with that. Not tonight. 'There is a time
                      for everything.' No; there was, and I shall have to use some other."
                  - {kind: flag_write, set: [desert_izador_has_the_sandals]}
      - kind: narrative
        msg: >-
          The stick comes down the line. At each gap Khawla stops and strikes the air, at head height, and the whole caravan
          says what it has: "A dentist." "One who kept a fish." "One who played the flute." "Dawud." Then she raps you,
          harder than the first time.


          "Forty-seven and the guest," she says. "Four of them late."
      - kind: choice
        prompt: >-
          Izador walks you to the edge of the firelight. "The sixth is with a dragon, who gives it up only to the right
          question. Kassiphane at Athens has all the answers, so she may be able to work back. Go by Tayma and Cairo, and
          take ship for Candia." He hesitates. "I asked your predecessor something once, and he requested time to consider."
        options:
          - id: friend
            label: '"Yes. I do not need time."'
            bits:
              - kind: narrative
                msg: >-
                  "But I have nothing to give you now," he says. "No tray." You say that you know. He stands holding your
                  hand in both of his, trying proverbs under his breath, and in the end lets you go without one.
              - {kind: favor, npc: izador, add: 1}
              - {kind: flag_write, set: [desert_izadors_friend]}
          - id: later
            label: '"Ask me when you have been to all their families."'
            bits:
              - kind: narrative
                msg: >-
                  He bows. "That is just. There are sixty labels, and some have no town on them." By the time you have
                  strapped up your pack he has a lamp lit and is sorting them by road, the furthest first.
              - {kind: flag_write, set: [desert_izador_sent_round]}
      - {kind: reward, xp: 800, gold: 500, knowledge: "Kassiphane, the oracle at Athens, may know the question that frees the Jade Seal."}
      - {kind: flag_write, set: [act_six_closed]}
      - {kind: unlock, quests: [an_answer_in_athens]}

  - id: an_hour_off
    title: An Hour Off
    arc: The Wells of Arabia
    activateNode: desert_caravan
    npc: zawba
    gate: {flagsAny: [cipher_published, cipher_entrusted]}
    desc: Zawba has wanted one hour for a thousand years, and has never planned what to do in it.
    hint: Help Zawba spend an hour, at the caravan.
    action: Ask Zawba about his hour
    bits:
      - kind: if
        when: {flags: [cipher_published]}
        then:
          - kind: narrative
            msg: >-
              The drift of sand opens one eye. "I have slept. It was over before I noticed, so I do not think that was it. I
              have all the hours now, and I cannot find the one I wanted. You people have them constantly. Which is it?"
        else:
          - kind: narrative
            msg: >-
              "The keepers have been practising. Six. They think that together they can bear it for one hour, once a year.
              Two." Izador and Thurayya kneel face to face, grey with fright, and take it from him. Zawba turns to you in
              the awful quiet. "It has started. Quickly. What does one do?"
      - kind: choice
        prompt: He is waiting, with every grain.
        options:
          - id: race
            label: Race him to the horizon on Khawla's best camel.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      You lie along her neck and the desert turns to water. Beside you a djinn a mile high is going flat out
                      for no reason, tearing the tops off dunes, and the noise that he makes takes you a while to place. You
                      win by a lip, and the bets pay handsomely.
                  - {kind: reward, gold: 400}
                onFail:
                  - kind: narrative
                    msg: >-
                      You come off at the first ridge. He catches you, forgets that he has you, and goes round the whole
                      horizon twice, yelling. You are put down with no skin on one side.
                  - {kind: damage, amount: 18}
              - {kind: flag_write, set: [desert_zawba_ran]}
          - id: waste
            label: Sit on a saddle with him and waste it.
            bits:
              - kind: narrative
                msg: >-
                  You watch a beetle. He asks when it will begin, and you say that this is it. He asks what the beetle is
                  for. Later he asks how much is left, and later still, when the beetle has got to the top of its ridge and
                  fallen down the other side, he fails to ask anything at all.
              - {kind: flag_write, set: [desert_zawba_idled]}
      - {kind: time, hours: 1}
      - {kind: favor, npc: zawba, add: 1}
      - {kind: reward, xp: 650}

journal:
  - id: froberger_27
    num: 27
    title: Thirty-Nine
    node: desert_caravan
    when: {actMin: 6}
    text: >-
      Heat excessive; addresses approximate. There is a custom here of being hit on the head at sunset. The woman goes along
      with a stick, and if the total is short nobody eats until the party is found. On Tuesday I was behind a dune, doing my
      returns, and did not hear the bell. They came out with torches. They were extremely angry; one man shook me.
      Thirty-eight people had let their supper get cold. I am number thirty-nine. I have since been late on two further
      occasions, and I am afraid that the second was deliberate.
  - id: froberger_28
    num: 28
    title: An Application
    node: singing_dune
    when: {actMin: 6}
    text: >-
      The sandmage offered to lock up my secret. I said that I had made my own arrangements. He then asked, with no
      preamble, whether I would be his friend. I enquired what it involved. He said that he did not know, it was mostly
      sitting. I have requested time to consider, and have drawn up the arguments in two columns. Against: that I am
      leaving; that I am contagious; that he would find out what I am like. For: I have put nothing, but I notice that I
      ruled that column a good deal wider.
  - id: froberger_29
    num: 29
    title: Erratum
    node: iram_pillars
    when: {actMin: 6}
    readAloud: true
    text: >-
      There is an old couple in the string, and he has told her something dreadful, and neither has a mark on them. I have
      therefore gone over No. 7 again. I assumed that the thing would be multiplied by two. It is divided. It is the sort of
      slip a child makes. Had I answered her, we should each have had half a lentil, and by the same rule applied nightly,
      nothing. She asked me. She sat down. I could have, then or on any evening since, and the soup would have been as it
      was. I have checked this and cannot find a mistake. A saucer.

epilogues:
  - id: desert_the_key
    principal: true
    title: The Key
    passages:
      - when: {flags: [cipher_published, desert_lubna_keeps_the_doors]}
        text: >-
          Nobody is ever lost to the Cipher again. There are thirty divorces in Basra and a change of vizier. Nafisa rides
          one way and Lubna, at seventy, the other, and between them they reach all nine doors ahead of the catchers. Eight
          families begin again with what they could carry. For some years a slave who runs has nowhere to knock.
      - flag: cipher_published
        text: >-
          The key is taught in schools, and no one vanishes from a caravan again. Nafisa kills two camels and reaches eight
          of the doors in time. The dyer is taken at his vats. She builds a new road, with nothing to guard it but her own
          face, and sends you every year, without any message, a skein of blue thread.
      - flag: cipher_entrusted
        text: >-
          The two keepers hear four hundred secrets and repeat none. Some six hundred people pass through the nine doors,
          and their grandchildren keep shops. Travellers on the salt road still meet a whirlwind, hoarsely reciting numbers.
          It is the custom to get down and say, "We know, and thank you," and he has said that it is better than nothing, by
          a small amount.
  - id: desert_the_sandmage
    title: Izador al-Rashun
    passages:
      - flag: desert_izador_sent_round
        text: >-
          It takes him seventeen years to tell sixty families that they used to be larger. Some set the dogs on him. When the
          last label is delivered he sends you a note, with the same question as before and a space left underneath.
      - flag: desert_izadors_friend
        text: >-
          His letters come twice a year, each with a chess move and a proverb crossed out. He has thirty pupils now. He
          begins every lesson by saying what he does not know, and people travel from Fez to hear it, under the impression
          that it is very deep.
  - id: desert_the_loader
    title: Thurayya
    passages:
      - flag: desert_izador_has_the_sandals
        text: >-
          Izador tells her on her sixteenth birthday, badly. She does not speak to him for a month, and then comes in and
          sits down on the black side of the chessboard. Without ever having been taught, that she can remember, she has him
          in nine moves.
      - flag: desert_thurayya_knows
        text: >-
          She has the caravan after Khawla, and counts it twice, once by heads and once by loads. She signs herself Thurayya
          bint Dawud. Her own daughter learns to walk in the smallest pair of sandals, and they have to be mended a fifth
          time.
