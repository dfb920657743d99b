quests:
  - id: virgils_egg
    title: Virgil's Egg
    arc: The Bay
    activateNode: naples_egg_castle
    waypointNode: naples_egg_castle
    gate: {actMin: 6}
    desc: Naples will stand while the egg in the castle cellar is whole. Something is kicking the cellar wall.
    hint: Go down to the egg, in the Castle of the Egg at Naples.
    rumor: The Castle of the Egg requires a person with very steady hands. There is no cause for alarm. Do not run.
    action: Put on the felt slippers and go down
    bits:
      - kind: narrative
        msg: >-
          It is a hen's egg, brown, with a bit of feather stuck to it. At every blow from behind the wall it hops in its flask, and far overhead you hear
          all the bells of Naples give one clank.


          "Virgil's bronze horse," breathes the castellan. "It cured any beast that saw it, so the farriers bricked it up, and now it has kicked its way to
          the last course." A green hoof comes through. The hook tears out of the vault, the cage bursts on the floor, and the egg is rolling towards the stairs.
      - kind: choice
        prompt: The whole city tilts, very slightly, the way that the egg is going.
        options:
          - id: horse
            label: Leave the egg to the castellan, and stand in front of the horse.
            bits:
              - kind: combat
                key: south_bronze_horse
                onWin:
                  - kind: narrative
                    msg: >-
                      It rings like a cathedral and goes down on its knees. Behind you the castellan is lying full length on the stairs with the egg in his
                      open mouth, unbroken. It is a quarter of an hour before anyone dares to help him.
                  - {kind: flag_write, set: [south_egg_saved]}
                onLose:
                  - kind: narrative
                    msg: >-
                      It goes over you and out through the sea gate. There is a small, wet sound. Everybody waits. Then the castellan goes to the kitchen, and
                      comes back with something in his hat. "That is the fourth in my time," he says. "But I always think, suppose it had been the one."
                  - {kind: flag_write, set: [south_egg_replaced]}
          - id: dive
            label: Dive between its legs for the egg.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 18
                onPass:
                  - kind: narrative
                    msg: >-
                      Felt slippers on wet marble: you go under the bronze belly like a fish, off the top step, and take it out of the air one-handed. You
                      land on everything else. The horse clears you and gallops away up the causeway, and every lame donkey on the waterfront lifts its head.
                  - {kind: reward, xp: 1500}
                  - {kind: flag_write, set: [south_egg_saved, south_horse_loose]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You catch it beautifully, and the horse treads on your hand. Yolk runs up your sleeve. One chimney falls, somewhere in the town, and the
                      hoofbeats fade. The castellan, grey as ash, asks whether anybody has a brown hen.
                  - {kind: damage, amount: 30}
                  - {kind: flag_write, set: [south_egg_replaced, south_horse_loose]}
      - {kind: reward, xp: 750, gold: 500}

  - id: the_housekeeping_book
    title: The Housekeeping Book
    arc: The Bay
    activateNode: naples_harbour
    waypointNode: naples_harbour
    gate: {actMin: 7}
    desc: Ciccillo's wife kept a book in cipher for forty years. She died at Lent, and he has heard that you know about ciphers.
    hint: Talk to the old fritter-seller on the Mole at Naples.
    action: Sit down by the fritter stall
    bits:
      - kind: narrative
        msg: >-
          "Every night, scratch, scratch, and never a word what. I thought, it's a man. Forty years I thought so, and I was nice to her anyway." Ciccillo
          has his dead wife's cipher book inside his apron, spotted with oil. "Now I can't sleep on either side of the bed."
      - kind: if
        when: {flags: [cipher_published]}
        then:
          - kind: narrative
            msg: >-
              "And since Tuesday any brat can read it! Her sister's coming after Mass with the key on a bit of paper, and she'll do it from the balcony. I
              want to hear it first, from somebody who's leaving."
        else:
          - kind: narrative
            msg: >-
              "They say there's two keepers in the desert who could open it, if I wrote, and showed cause, and lived another year. But you've seen the
              thing done. And it's only a fritter-woman's cipher."
      - kind: choice
        prompt: He holds it out, and does not quite let go.
        options:
          - id: read
            label: Read it to him, whatever it says.
            bits:
              - kind: if
                when: {flags: [cipher_published]}
                then:
                  - {kind: narrative, msg: "The key is chalked on the side of the stall. It takes no time at all, and you wish that it took longer."}
                else:
                  - kind: skill_check
                    stat: INT
                    dc: 16
                    onPass:
                      - {kind: narrative, msg: "The commonest word has eight letters, and the first, third and fourth are alike. You look at the name over the stall, and the rest falls open."}
                      - {kind: reward, xp: 200}
                    onFail:
                      - {kind: narrative, msg: "You go at it letter by letter, with a stick of charcoal, until the oil is cold and most of the Mole is covered in alphabets."}
                      - {kind: time, hours: 3}
              - kind: narrative
                msg: >-
                  There was a man, a caulker, for one summer in 1331. It fills six pages, and you read them all. The other four hundred are Ciccillo.
                  "Ciccillo burnt his thumb. Ciccillo knows, and has bought me a melon. Ciccillo sang. I would tell him but he would only be nice about it."


                  "A caulker," he says. The tears are hissing in the pan. "Read the melon again."
              - {kind: flag_write, set: [south_ciccillo_heard]}
          - id: fry
            label: Tell him that she locked it on purpose, and that the stove is lit.
            bits:
              - kind: narrative
                msg: >-
                  He weighs it in his hand. "She never had a room," he says. "Nine of us, and the pan. I suppose this was it." He feeds it in a leaf at a
                  time, keeping his eyes on the bay, and fries one batch over it, and you eat them together. He will never know now. He says that they
                  want a little more anchovy, and that she always said so.
              - {kind: heal, amount: 30}
              - {kind: flag_write, set: [south_ciccillo_burned_it]}
      - {kind: reward, xp: 800}

  - id: spoiled_labels
    title: Spoiled Labels
    arc: The Bay
    activateNode: naples_harbour
    waypointNode: naples_harbour
    npc: gennaro
    gate: {actMin: 6, flagsPath: [journal.froberger_32]}
    desc: Froberger posted a blue jug from Naples with no name on it. Gennaro kept the labels that he spoiled first.
    hint: Ask Gennaro about the courier and the jug, at the packet office in Naples.
    action: Ask Gennaro about the blue jug
    bits:
      - kind: narrative
        msg: >-
          "The grey man! From opening until the Angelus he stood there!" Gennaro has the spoiled labels on a spike. There are fourteen. "To Mistress Clerambault, with the
          compliments of." "To Mistress B. Clerambault, to replace the chipped one." "Brynn, I saw this and." They get shorter as they go down. The last
          says only "Dear", and the pen has gone through.


          "I read them when I want a good cry. He is dead? Ah, no. Ah, no, no. And she has had the jug without one word in it?"
      - kind: choice
        prompt: The northern bag is open on the counter.
        options:
          - id: all
            label: Send her all fourteen, in order.
            bits:
              - {kind: cost, gold: 20}
              - {kind: narrative, msg: "Gennaro kisses each one and ties them in a ribbon off his own hat. It is the only love letter he ever handled, he says, that he could not have improved."}
              - {kind: flag_write, set: [south_labels_sent]}
          - id: finish
            label: Finish the last one for him, in his handwriting.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 16
                onPass:
                  - {kind: narrative, msg: "You have read enough of that hand to do it asleep. You try several noble things on the blotter, and in the end put, \"Dear Brynn, it holds a quart. F.\" Gennaro says that it is like being stabbed."}
                  - {kind: reward, xp: 150}
                  - {kind: flag_write, set: [south_label_forged]}
                onFail:
                  - {kind: narrative, msg: "Your pen goes through in the same place. You and Gennaro look at the hole. Then he sweeps all fourteen into the bag as they are, and pays the postage himself."}
                  - {kind: flag_write, set: [south_labels_sent]}
          - id: leave
            label: He chose not to send them. Leave them where they are read.
            bits:
              - {kind: narrative, msg: "Gennaro calls you a stone, a stockfish, a notary. Then he puts the spike back in the window, where the light is good, and admits that he would have missed them."}
              - {kind: flag_write, set: [south_labels_left]}
      - {kind: favor, npc: gennaro, add: 1}
      - {kind: reward, xp: 700}
