quests:
  - id: done_overnight
    title: Done Overnight
    arc: Cologne
    npc: druda
    activateNode: cologne_wharf
    gate: {levelMin: 15}
    rumor: Work left out overnight in Cologne is being found half done, with very small tools lying beside it.
    desc: The little men who do Cologne's work must never be seen. That makes them a secret, and they are being eaten.
    hint: Sit up with Druda in the tailor's shop, on the Rhine Wharf.
    action: Sit up with Druda
    bits:
      - kind: choice
        prompt: >-
          "The Heinzelmen," Druda whispers. "They do it all, they always have, only if ever they're seen they must
          leave. And there used to be such a pattering, and now it's like three mice." She shows you a sleeve, with the
          needle still in it, stopped in the middle of a stitch. In her apron is a pound of dried peas. "If they took a
          tumble on the stairs, and I had the lamp ready, they'd be known. They'd be safe. And the whole town would
          have to get up in the morning, and it'd be my fault."
        options:
          - id: peas
            label: Scatter the peas, and hold the lamp yourself.
            bits:
              - kind: narrative
                msg: >-
                  Nine of them come down the stairs on their backs. They are grey with tiredness, and you can see the
                  banisters through them, until Druda says, "Oh, your poor hands," and they go solid as turnips. The
                  eldest asks what day it is. At sunrise they walk down to the river and take a barge, lying on top of
                  the cargo with their hats over their eyes.
              - {kind: flag_write, set: [reckoning_little_men_seen]}
          - id: blindfold
            label: Put on a blindfold, and ask them their names.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      You keep still until something climbs your leg to get at the buttons. The rule, it admits, says
                      nothing about being heard. By three o'clock Druda, with a bag on her head, has nine names and nine
                      grievances, and has agreed to wages.
                  - {kind: flag_write, set: [reckoning_little_men_paid]}
                onFail:
                  - kind: narrative
                    msg: >-
                      Something cold brushes past, there is a squeak, and you have torn off the blindfold before you can
                      think. The cold thing bolts. Eight little men stare up at you, seen. "Well, thank God," says one,
                      and puts down his thimble, and they go to ask about barges.
                  - {kind: flag_write, set: [reckoning_little_men_seen]}
          - id: guard
            label: Stand outside with your back to the door, and see what comes for them.
            bits:
              - kind: combat
                key: reckoning_sweeper
                onWin:
                  - kind: narrative
                    msg: >-
                      You split its sack, and something like a spilt bushel of footsteps runs past your ankles and under
                      the door. You keep your eyes on the sky. In the morning every strap that you own has been restitched,
                      and there is a flask in your boot.
                  - {kind: reward, items: [potion_greater]}
                  - {kind: flag_write, set: [reckoning_little_men_guarded]}
                onLose:
                  - kind: narrative
                    msg: >-
                      It throws you through the door, and Druda screams and uncovers the lamp. There they all are, on
                      the cutting table. The Sweeper has no further claim on them, and neither has Cologne.
                  - {kind: flag_write, set: [reckoning_little_men_seen]}
      - {kind: time, hours: 1}
      - {kind: favor, npc: druda, set: 2}
      - {kind: reward, xp: 850, gold: 300}

  - id: the_last_three_hundred
    title: The Last Three Hundred
    arc: Cologne
    activateNode: cologne_golden_chamber
    gate: {actMin: 6}
    rumor: The nun who labels the skulls at Saint Ursula's is dying, and asks for anyone who has travelled and met people.
    desc: An old nun has given a name to ten thousand seven hundred skulls, and has run out.
    hint: Visit the cot in the Golden Chamber, at Cologne.
    action: Kneel by the cot
    bits:
      - kind: choice
        prompt: >-
          "The names were supposed to come to me in visions," says the nun. She is hardly a ridge in the blanket. "I made
          them up. Fifty years. I hold one until I think, you look like a Cordula, you were afraid of geese. I know
          that they are only Romans, dear. But the ones I've done stay, and the bottom shelf has started going." Three
          hundred bare skulls, with gaps. "I have until about Vespers, and I can't think of one more name."
        options:
          - id: lend
            label: Hand them up one by one, and lend them the people you have met.
            bits:
              - kind: narrative
                msg: >-
                  This one sells eels, you say. This one cheats at cards. You had no idea that you knew so many. She
                  repeats each, and a novice writes it down. Near the end comes a narrow skull with an apologetic look,
                  and you say that he was never late. "Oh, I like him," she says. "Put him by me." You do the last
                  twenty without her.
              - {kind: time, hours: 2}
              - {kind: flag_write, set: [reckoning_skulls_named]}
          - id: stones
            label: Search the yard for the gravestones that were dug up with them.
            bits:
              - kind: skill_check
                stat: INT
                dc: 17
                onPass:
                  - kind: narrative
                    msg: >-
                      They are face down in the cloister, as paving. You run in with the first rubbing: Ursula, an
                      innocent, who lived eight years and two months. "Only the one," says the nun, "and so little. And
                      all this grew out of somebody missing her." She asks for the smallest skull, and is holding it at
                      Vespers.
                  - {kind: flag_write, set: [reckoning_ursula_found]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You lever up half the cloister and find an advertisement for fish sauce. When you come back the
                      bell has gone, and the novice is sitting on the floor with a skull in her lap, crying, and
                      saying, "You look like a Gertrude. Do you? Is that how it's done?"
                  - {kind: flag_write, set: [reckoning_novice_took_over]}
              - {kind: time, hours: 1}
          - id: adopt
            label: Wheel the bottom shelf into the street, and ask who will take one home.
            bits:
              - kind: narrative
                msg: >-
                  Cologne will take anything that is free. They go off in shopping baskets, and the children have named
                  them before the corner. It is certainly sacrilege. You prop the door so that she can hear somebody
                  being told that he is Uncle Nose and will live on the dresser, and she laughs until it is over.
              - {kind: flag_write, set: [reckoning_skulls_adopted]}
      - {kind: reward, xp: 750}

  - id: equal_and_opposite
    title: Equal and Opposite
    arc: Paris
    activateNode: paris_petit_pont
    gate: {actMin: 6}
    rumor: The Petit Pont is half blocked by an experiment, now in its fifth day. The donkey's owner would like a word with someone.
    desc: The Faculty of Arts has put a donkey exactly between two bales of hay, to see whether it will starve.
    hint: Do something about the donkey on the Petit Pont.
    action: Push through to the donkey
    bits:
      - kind: choice
        prompt: >-
          The bales were weighed by a goldsmith. The donkey stands between them with her ribs showing, while forty
          masters take notes: having no reason to prefer either, she cannot move. "They hired her for the afternoon,"
          says a water-carrier called Gautier. "She's all I've got. They say if I call her it spoils the result, and
          I forfeit the fee."
        options:
          - id: dispute
            label: Challenge the Faculty to a disputation.
            bits:
              - kind: skill_check
                stat: INT
                dc: 17
                onPass:
                  - kind: narrative
                    msg: >-
                      You observe that the Seine flows past one bale first, so that it is older. The left-hand party
                      denies it; the right-hand party hits him with Aristotle. Under cover of the riot Gautier collects
                      five days' hire from the bursar, and you collect the stakes.
                  - {kind: reward, gold: 400}
                onFail:
                  - kind: narrative
                    msg: >-
                      They distinguish you into four parts and refute each. You are so thoroughly demolished that you
                      sit down on a bale, and the donkey, who dislikes you, at once eats the other.
              - {kind: flag_write, set: [reckoning_donkey_argued]}
          - id: call
            label: Make good the fee, and tell Gautier to call her.
            bits:
              - {kind: cost, gold: 150}
              - kind: narrative
                msg: >-
                  "Come on, Duchess," he says. She walks straight forward, past both bales, and puts her head inside his
                  coat. He had told her to stay. A very young master begins to say that this might be important, and
                  is sent to fetch the scales.
              - {kind: flag_write, set: [reckoning_donkey_called]}
          - id: lift
            label: Pick up the donkey.
            bits:
              - kind: skill_check
                stat: STR
                dc: 16
                onPass:
                  - kind: narrative
                    msg: You bear her off the bridge across your shoulders, to a roar from the fishwives. She eats your hat on the way, without any hesitation at all.
                onFail:
                  - kind: narrative
                    msg: Offered two equal shins, she chooses instantly. The Faculty is obliged to concede free will, and Gautier leads her home while you are being helped up.
                  - {kind: damage, amount: 12}
              - {kind: flag_write, set: [reckoning_donkey_lifted]}
      - {kind: reward, xp: 700}

  - id: the_great_work
    title: The Great Work
    arc: Paris
    npc: perrenelle
    activateNode: paris_scriveners_row
    gate: {actMin: 6}
    rumor: A scrivener near Saint-Jacques is said to make gold every Friday. His wife has been seen selling her spoons.
    desc: Perrenelle's husband believes that he can make gold. She has been dropping it into the crucible.
    hint: Hear Perrenelle out, in Scriveners' Row.
    action: Ask Perrenelle about the smoke
    bits:
      - kind: choice
        prompt: >-
          "Ten years my husband got nothing but stinks, and he stopped eating. So one Friday I dropped in an earring."
          Perrenelle rules a line, hard. "You should have seen his face. I have buried two husbands and never saw a face
          like it. Every
          week since, a little something. And now the chest is empty, and it is Friday, and yesterday I shut my hand
          in the drawer and the drawer did not notice." She holds it up. The window shows through.
        options:
          - id: fund
            label: Give her enough for a great many Fridays, and be the one who knows.
            bits:
              - {kind: cost, gold: 600}
              - kind: narrative
                msg: >-
                  She makes you hear the whole account, earring by spoon, and the colour comes back into her fingers.
                  Then she takes down his broth. There is a hush, and a cry of joy comes up through the boards. She
                  returns with her eyes shut, still listening to it.
              - {kind: flag_write, set: [reckoning_flamel_funded]}
          - id: cellar
            label: Go down and find out what he does with the gold.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      Behind the furnace is a jar of little ingots, each labelled: her earring, her mother's spoon.
                      "I knew the first night," says Nicolas. "But she looked so happy when I shouted. I can't bear
                      sulphur." You have left the trapdoor open. There is a step on the ladder, and you go and look
                      at the shop for an hour.
                  - {kind: reward, gold: 300}
                  - {kind: flag_write, set: [reckoning_flamel_both_knew]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You lift the wrong lid. When the roof has come down again, the neighbours are picking little gold
                      ingots out of the gutter, each labelled as some trinket of Perrenelle's, saved up to give back. The
                      two of them sit in the street with no eyebrows, penniless, holding hands.
                  - {kind: damage, amount: 18}
                  - {kind: flag_write, set: [reckoning_flamel_blown_up]}
          - id: nothing
            label: Tell her to put nothing in tonight, and stay beside him when he looks.
            bits:
              - kind: narrative
                msg: >-
                  You hear the tongs, and the lid. "Lead," says a man's voice. "Nicolas," says hers, "I have something
                  to," and his says, "Oh, thank heaven, may we stop?" It is very quiet after that. Later two people
                  come up the ladder, black to the elbows, and ask if you know anywhere that does a good supper.
              - {kind: flag_write, set: [reckoning_flamel_both_knew]}
      - {kind: favor, npc: perrenelle, set: 2}
      - {kind: reward, xp: 800}

  - id: room_for_one_more
    title: Room for One More
    arc: Paris
    activateNode: paris_innocents
    gate: {levelMin: 16}
    rumor: A ribbon-seller's boy has been going into the Innocents at night, and comes home with his shoes worn through.
    desc: The dead of Paris dance, and a living child has joined the ring.
    hint: Find Jacquot in the cemetery of the Innocents.
    action: Follow the sound of the fiddle
    bits:
      - kind: choice
        prompt: >-
          The gate shuts, and it is night inside. They come down from the lofts in handfuls and put themselves together
          as they run: pope, ploughman, bride. The ring goes by with a noise like hail. In it is a boy of seven, his
          feet bleeding, hanging on to a hand that still has a scrap of blue ribbon round the wrist. His hair has begun
          to come out. "Third night," calls the fiddler. "After the third night he knows the steps."
        options:
          - id: dance
            label: Break into the ring beside him, and dance the fiddler down.
            bits:
              - kind: skill_check
                stat: CON
                dc: 18
                onPass:
                  - kind: narrative
                    msg: >-
                      You get the boy up on your feet, as one does at weddings, and stamp for more. Faster; the pope
                      loses his jaw. Faster; the strings go, one, two, three. At the fourth the whole ring falls in a
                      heap, and Jacquot is left holding a ribbon.
                onFail:
                  - kind: narrative
                    msg: >-
                      Your heart misses, and misses again. With the last of your legs you swing the boy out over the
                      wall into a cart of straw. They keep you for the rest of the set. When it ends you have a white
                      lock, and find that you do know the steps.
                  - {kind: damage, amount: 35}
                  - {kind: flag_write, set: [reckoning_knows_the_steps]}
              - {kind: flag_write, set: [reckoning_jacquot_pulled_out]}
          - id: fiddler
            label: Go through the ring and take the fiddler.
            bits:
              - kind: combat
                key: reckoning_fiddler
                onWin:
                  - kind: narrative
                    msg: >-
                      The tune stops with his neck. Everyone drops where they are, and the boy goes about on his knees,
                      trying to find which ones were her. He bites you when you pick him up. Under the fiddler's stool is
                      a hat with four centuries of coins in it.
                  - {kind: reward, gold: 500}
                onLose:
                  - kind: narrative
                    msg: >-
                      He needs both hands to deal with you, and for that long there is no music. The ribbon-seller
                      darts in at the gate, tears her son loose, and runs. You can hear him screaming all down the street.
              - {kind: flag_write, set: [reckoning_jacquot_pulled_out]}
          - id: sister
            label: Run alongside the one with the ribbon, and tell her to look at his feet.
            bits:
              - kind: narrative
                msg: >-
                  She was about twelve. It takes three circuits before the skull turns and tilts down. Then she does
                  what she must have done a hundred times: she licks her thumb, with nothing, and rubs a smut off his
                  cheek, and shoves him away hard because he is too little to play. He lands on you. "She never lets
                  me," he sobs. "She never lets me come."
              - {kind: flag_write, set: [reckoning_jacquot_sent_home]}
      - {kind: reward, xp: 950}
