quests:
  - id: the_far_bank
    title: The Far Bank
    type: main
    arc: Deliver to Sweelinck
    activateNode: sarai_ferry
    waypointNode: sarai_ferry
    gate: {questsDone: [a_slip_of_the_brush]}
    desc: The last shard is at Weimar, and you are not the only one going there.
    hint: Go back by Bukhara and Urgench, and cross the Volga at Sarai.
    action: Take the ferry west
    bits:
      - kind: narrative
        msg: >-
          You are in midstream, with forty passengers and some sheep, when the birds stop. A column is coming down to the
          eastern bank. It reaches back over the edge of the steppe and raises no dust. It has siege ladders, and a great
          many empty carts, fitted with shelves.


          An officer steps on to the cable and strolls out along it, and behind each step there is less river. "Good
          afternoon," it says, in the voice of somebody's grandmother. "Is this right for Weimar?"
      - kind: choice
        prompt: The raft has begun to tip. Toqtai has his axe over the cable, forty years' living, and is looking at you.
        options:
          - id: cut
            label: Tell him to cut it.
            bits:
              - {kind: narrative, msg: "It parts with a crack that knocks the sheep down. The Volga comes back to its full width, with the head of the column in it. The raft spins off downstream, and the officer, who jumped, lands lightly among the passengers."}
              - {kind: reward, xp: 300}
              - {kind: flag_write, set: [jade_cable_cut]}
          - id: walk
            label: Go out along the cable, and keep it away from the raft.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 17
                onPass:
                  - {kind: narrative, msg: "Wet horsehair, as thick as your thigh, humming with the current. You run it. Behind you forty people take hold and haul for the shore, roaring the stroke, and the officer for the first time looks at its feet."}
                  - {kind: reward, xp: 500}
                onFail:
                  - {kind: narrative, msg: "You go six paces upright and the rest underneath, hand over hand, with the river tearing at your legs. It treads on your fingers while you climb up. But the raft has got clear."}
                  - {kind: damage, amount: 28}
              - {kind: favor, npc: toqtai, add: 1, cap: 1}
      - kind: combat
        key: jade_void_pontoneer
        label: The officer of engineers
        onWin: [{kind: narrative, msg: "It goes into the Volga without a splash. On the bank the column considers, faces right, and marches off to go round by the source. You have gained a few days on the main body. The van crossed yesterday."}]
        onLose: [{kind: narrative, msg: "Toqtai gets a boathook through your belt. From the western mud you watch the last of the carts go by, dry to the axles. One of the drivers touches its hat."}]
      - {kind: reward, xp: 650}
      - {kind: unlock, quests: [ring_and_wait]}

  - id: ring_and_wait
    title: Ring and Wait
    type: main
    arc: Deliver to Sweelinck
    activateNode: weimar_market
    waypointNode: weimar_market
    gate: {questsDone: [the_far_bank]}
    desc: The Void has invested the largest store of unread things in the world.
    hint: Go west by Tana, Kiev and Kraków to Weimar, and get to the Archive's door.
    action: Cross the square to the Archive
    bits:
      - kind: narrative
        msg: >-
          It is sixty yards from the Black Bear to the door, and the middle twenty are missing. Something is down in the gap,
          shovelling. At every stroke a few more cobbles have never been laid.


          "Three days the Doctor's been in there with nothing hot," says Kunigunde, behind the barricade. "We shout, and
          he shouts back
          that he's with a reader. He's never had a reader!"
      - kind: choice
        prompt: You have carried this journal across the world and back. You can see the doormat.
        options:
          - id: down
            label: Jump down into the sap.
            bits:
              - kind: combat
                key: jade_void_sapper
                label: The digger in the square
                onWin: [{kind: narrative, msg: "The dyers tip a cartload of woad balls in on top of it, and you climb out up the heap, blue to the eyes, to a cheer."}]
                onLose: [{kind: narrative, msg: "It shovels you out with the rest of the spoil. You come down hard on something bristly, and make out, an inch from your eye, the word SALVE."}]
          - id: remember
            label: Have the townspeople call out what was there, and walk on it.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 17
                onPass:
                  - kind: narrative
                    msg: >-
                      "The loose one that squirts!" It is under your foot. "Where I dropped the eggs!" "Where Veit asked me, and I
                      said no!" "Where you said yes!" You cross on one stone at a time, over nothing, with the whole town
                      bawling its life at your back, and the square closes behind you on the digger's neck.
                  - {kind: reward, xp: 1500}
                onFail:
                  - {kind: narrative, msg: "It goes well as far as the pump, where two old men disagree about which side the trough was. You trust the wrong one."}
                  - kind: combat
                    key: jade_void_sapper
                    label: The bottom of the sap
                    onWin: [{kind: narrative, msg: "You cut steps in the far side with its own spade. Overhead they are still arguing."}]
                    onLose: [{kind: narrative, msg: "They fish you up with a dyer's pole, and swing you across to the doorstep like a wet fleece."}]
              - {kind: flag_write, set: [jade_square_recited]}
      - {kind: narrative, msg: "A card says RING AND WAIT. You ring. From a long way down, somebody calls, \"Is that the post?\" and his voice cracks in the middle."}
      - {kind: reward, xp: 600}
      - {kind: unlock, quests: [anything_else]}

  - id: anything_else
    title: Anything Else
    type: main
    arc: Deliver to Sweelinck
    activateNode: weimar_archive
    waypointNode: weimar_archive
    npc: sweelinck
    gate: {questsDone: [ring_and_wait]}
    desc: Sweelinck has been expecting somebody, and it is not you.
    hint: Go into the Archive at Weimar, and tell Sweelinck who sent you.
    action: Tell Sweelinck about Froberger
    bits:
      - kind: narrative
        msg: >-
          Sweelinck is long and stooped, and has already dipped the pen. He looks at the journal, and then behind you.


          You tell him. Somewhere below, a gallery falls in; he waits for it to finish.


          "I knew, you see. About the Void. I had it four years before he did, and put it in a footnote, where any reader
          might have found it, and that kept me alive. Then I saw him getting a hole in his coat. I do not want you to
          think that I failed to notice. That would be a lesser charge."
      - kind: choice
        prompt: >-
          He lifts a parcel from under the counter and undoes it. It is a brick. "I post it to Birka, to a man who posts it
          back. Nineteen years. It was so that he would come. I used to say, 'Anything else?' and I thought that very
          forward." He aligns the brick with the blotter. "You had better tell me what you think. I have only had my own opinion."
        options:
          - id: blame
            label: '"You could have saved him with one sentence."'
            bits:
              - {kind: narrative, msg: "\"Yes. Five words; I have it drafted.\" He shuts his eyes, and his whole face loosens, like that of a man let off his feet after a long march. \"Thank you. I was so afraid that you would be kind, and I should have had to go on proving it by myself.\""}
              - {kind: flag_write, set: [jade_sweelinck_blamed]}
          - id: last_word
            label: '"When he was dying, yours was the name he gave."'
            bits:
              - {kind: narrative, msg: "\"As a direction,\" says Sweelinck. \"As one might say Leipzig.\" You tell him that there are a great many other archives. He starts to cite one, and cannot, and stands there with ink running down the pen into his cuff, crying with his mouth open like a boy."}
              - {kind: flag_write, set: [jade_sweelinck_comforted]}
      - kind: narrative
        msg: >-
          The bell rings.


          Somebody is wiping his feet. A grey coat comes in and takes its stand on the worn place in the boards. "Good
          morning, Dr Sweelinck," it says, and it is the voice exactly. "There was something else, as it happens. If you
          would just come round to this side."


          Sweelinck has lifted the flap of the counter. He knows what it is; you can see that he knows.
      - kind: choice
        prompt: He is one step from it, and smiling.
        options:
          - id: name
            label: Ask it for its Christian name.
            when: {flags: [saved_his_name]}
            why: You did not catch his name, under Birka.
            bits:
              - {kind: narrative, msg: "The mouth opens on nothing. It never got that; you did. \"Jakob,\" you tell Sweelinck, and he stops dead. \"I had guessed Johann,\" he says. \"Jakob. Oh, it suits him. And that is not he.\" He lets the flap fall."}
              - {kind: reward, xp: 500}
              - {kind: flag_write, set: [jade_sweelinck_has_the_name]}
          - id: speak
            label: Let him say his five words to it, and be ready.
            bits:
              - {kind: narrative, msg: "\"I know. Come and sit,\" says Sweelinck. It is true, and out loud, and it goes through the thing like a thrown lamp. The grey arm lashes out for him, and you have just time to put yourself there instead."}
              - {kind: damage, amount: 20}
              - {kind: reward, xp: 300}
              - {kind: flag_write, set: [jade_five_words_said]}
          - id: brick
            label: Throw the brick.
            bits:
              - {kind: narrative, msg: "It goes in at the chest and does not land. \"That was not adequately wrapped,\" says the voice, and the face slides off. Sweelinck makes a small noise and backs into the catalogue."}
      - kind: combat
        key: jade_grey_caller
        label: The second delivery
        onWin: [{kind: narrative, msg: "At the end it says, \"Please go on,\" and you have to. Afterwards Sweelinck goes through the coat's pockets, in case there is anything for him."}]
        onLose: [{kind: narrative, msg: "It stands over you and holds out a docket. \"No,\" says Sweelinck. \"I am sorry. I refuse delivery.\" There is enough of Froberger in it that it has to go."}]
      - {kind: favor, npc: sweelinck, add: 1}
      - {kind: reward, xp: 800}
      - {kind: unlock, quests: [the_seventh_leaf]}

  - id: the_seventh_leaf
    title: The Seventh Leaf
    type: main
    arc: Deliver to Sweelinck
    activateNode: weimar_stacks
    waypointNode: weimar_stacks
    npc: sweelinck
    gate: {questsDone: [anything_else]}
    desc: The last shard is shelved at the bottom of the Archive, and the Void is working down towards it.
    hint: Go down with Sweelinck to the Deep Stacks.
    action: Ride the basket to the bottom
    bits:
      - {kind: narrative, msg: "Sweelinck pays out the rope and talks. Galleries slide up past you, and on some of them figures are passing books from hand to hand, out through holes in the wall. He asks what you did about the others; he has only seen the reviews."}
      - kind: if
        when: {flags: [aldric_freed]}
        then: [{kind: narrative, msg: "\"So the hermit goes from door to door, giving it all back. I have thought of him as a colleague: closed collection, no readers. And he could walk, afterwards? The legs still worked?\""}]
      - kind: if
        when: {flags: [aldric_rooted]}
        then: [{kind: narrative, msg: "\"And you let the hermit take root, with everything safe inside him.\" He looks at his own hand on the rope, brown and knotted. \"I should have asked you for the same, last week. Was he happy? No, do not tell me; I might believe it.\""}]
      - kind: if
        when: {flags: [cipher_published]}
        then: [{kind: narrative, msg: "\"Gallery twelve, ciphers. Your key opened nine hundred volumes in an afternoon. Two cures for the stone, a list of informers whose grandchildren are living, and the rest about women.\""}]
      - kind: if
        when: {flags: [cipher_entrusted]}
        then: [{kind: narrative, msg: "\"Gallery twelve, ciphers. I wrote to your two keepers about these. They answered that they had looked, and were both very sorry, and that I need not know. It seems to be enough: see how the brutes go round it.\""}]
      - kind: choice
        prompt: >-
          At the bottom is a lectern, and beside it an armchair, and the armchair has arms to spare. It is upholstered in grey
          felt and covered with ears. It tilts towards you with such warm attention that your eyes prick. "Do go on," it says.
          Round its feet lie the scholars who did, quite hollow.
        options:
          - id: ask
            label: Say nothing of yourself. Ask it how it has been.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 17
                onPass:
                  - {kind: narrative, msg: "\"Oh, never mind me,\" it says. You wait. \"But you were telling me.\" You wait. Every ear turns slowly crimson, a seam splits, and it comes out of its corner in a panic, shedding stuffing and the last caller's flask."}
                  - {kind: reward, xp: 400, items: [potion_greater]}
                onFail:
                  - {kind: narrative, msg: "You last a minute. Then you are in its lap, telling it about your mother, and nothing comes back, and you are getting lighter. Sweelinck hits you with a concordance."}
                  - {kind: damage, amount: 30}
          - id: decoy
            label: Let Sweelinck explain his system of classification to it.
            bits:
              - {kind: narrative, msg: "\"Really?\" he says. \"All of it?\" You sit on a step, bind your cuts and eat something. Towards the end of the hour, among the subdivisions of Miscellaneous, the machine gives a low scream and goes for him, and you get up."}
              - {kind: time, hours: 1}
              - {kind: heal, amount: 80}
      - kind: combat
        key: jade_good_listener
        label: The seventh King's machine
        onWin: [{kind: narrative, msg: "\"How very interesting,\" it says, and \"how very,\" and a spring rolls away under the shelves."}]
        onLose: [{kind: narrative, msg: "While all its ears are bent on the noises that you are making, Sweelinck walks behind it, takes the leaf from the lectern, and leaves a slip in its place."}]
      - kind: narrative
        msg: >-
          He has never had anyone to hold the other side. You take a corner each. A man draws breath to speak; you hear
          his lips part, and a cricket, and six others waiting on a threshing floor.


          He lets it out again.


          "Blank," says Sweelinck. "I had hoped that it was only faint. He heard all theirs, and when his turn came he said
          that it was getting late. That is why it wore out, {hero}. It has never been finished." He lets go of his corner.
          "It will have to be the person who reads it. Something that you have never told. You have until the south of France."
      - {kind: flag_write, set: [weimar_fragment_won]}
      - {kind: favor, npc: sweelinck, add: 1}
      - {kind: reward, xp: 900, knowledge: "The seventh leaf of the Codex is blank. Whoever reads the book must fill it with something never told."}
      - {kind: unlock, quests: [any_reader]}

  - id: any_reader
    title: Any Reader
    type: main
    arc: Deliver to Sweelinck
    activateNode: weimar_archive
    waypointNode: weimar_archive
    npc: sweelinck
    gate: {questsDone: [the_seventh_leaf]}
    desc: Two hundred thousand books have one reader between them, and the Void has brought carts.
    hint: Go back up to the Archive's counter, and decide what is to become of the books.
    action: Hold the head of the shaft
    bits:
      - kind: choice
        prompt: >-
          Something is climbing the shaft, using the galleries as rungs.


          "It can take them because only I have read them," says Sweelinck. "We can give them away, now, to anyone with hands.
          They will be rained on, and Volume Two will never meet Volume One again. Or I swear in a dozen readers and drop the
          iron doors, and it is all kept, in order, for ever, and hardly anyone sees it." He is hugging the catalogue.
          "I cannot be trusted with this. You say."
        options:
          - id: open
            label: Throw open the door. Any book, to any reader.
            bits:
              - kind: narrative
                msg: >-
                  Kunigunde forms the chain. Dyers, nuns and children swing the books up the stairs and out into the square,
                  and everyone who takes one must read a line aloud or have it read to them. The noise is like a rookery.
                  Sweelinck stands in the door, saying, "That one has a weak hinge," and "You will like that," until he has no
                  voice. Below you, the climbing gets faster.
              - {kind: flag_write, set: [archive_opened]}
          - id: keep
            label: Swear in the twelve, and drop the doors. It took a thousand years to gather.
            bits:
              - kind: narrative
                msg: >-
                  He takes the first twelve who can spell, and gives each a gallery or two and a partner to tell. They go down
                  the ladders with candles in their hats, already reading. Then he pulls a pin, and iron shutters fall, floor
                  under floor, like a giant going downstairs. Not a page more is lost. The goose girl, who was thirteenth, is
                  put outside. One thing was already above the shutters.
              - {kind: flag_write, set: [archive_kept]}
      - {kind: narrative, msg: "A hand comes over the counter and flattens the bell. \"We had reserved these,\" says the Marshal, in Etruscan, and you understand it perfectly. The people behind you need a quarter of an hour."}
      - kind: combat
        key: jade_void_marshal
        label: The storming of the Archive
        onWin:
          - {kind: narrative, msg: "You go up the cloak, hand over hand, and strike where the clasp is. It falls for a long time. Title pages come fluttering back up the shaft, and out in the square somebody shouts that the hills are back."}
          - {kind: reward, gold: 700}
        onLose:
          - {kind: narrative, msg: "You last sixteen minutes. The Marshal puts you aside, reaches for the nearest book, and finds that somebody has read it. It tries another. Then it has the retreat sounded, and takes the east gable with it out of spite."}
      - {kind: reward, xp: 900}
      - {kind: unlock, quests: [signed_for]}

  - id: signed_for
    title: Signed For
    type: main
    arc: Deliver to Sweelinck
    activateNode: weimar_archive
    waypointNode: weimar_archive
    npc: sweelinck
    gate: {questsDone: [any_reader]}
    desc: One map, one journal, pages wanting.
    hint: Deliver Froberger's journal to Sweelinck, at the Archive.
    action: Deliver the journal
    bits:
      - kind: narrative
        msg: >-
          You stand on the worn place and put the journal on the counter. Sweelinck signs. He reads it there and then,
          on his feet, with
          plaster in his hair, and you watch him laugh at something, and later go back and read one page again with his
          hand over his mouth.
      - kind: if
        when: {flags: [dragon_sent_home]}
        then: [{kind: narrative, msg: "\"He liked the dragon. So you gave the creature his sea, and it cost a village. I have been wondering all night what one does when let out of a hole after so long. I suppose that one finds out how long one is.\""}]
      - kind: if
        when: {flags: [dragon_stays]}
        then: [{kind: narrative, msg: "\"He liked the dragon. And you kept it down its well, since people needed it there. I have told myself the same about this chair; but the dragon, I note, had four hundred witnesses to the fact.\""}]
      - kind: choice
        prompt: >-
          He closes it and slides it back across the counter. "Received, and issued on loan. It is still being written in."
          Then he takes hold of the edge of the counter with both hands. "Anything else?"
        options:
          - id: afraid
            label: '"Yes. I''m frightened."'
            bits:
              - {kind: narrative, msg: "He moves the folios off the other chair. It takes an hour, and he does not cite anyone. When you have finished he says that he is too, and that he had always imagined this would be harder, and goes to see whether there is such a thing as a second cup."}
              - {kind: time, hours: 1}
              - {kind: heal, amount: 150}
              - {kind: flag_write, set: [jade_said_frightened]}
          - id: you
            label: '"Yes. What was he like, when he came here?"'
            bits:
              - {kind: narrative, msg: "\"Wet, usually.\" It comes in a rush: how he shook his hat outside, how he once corrected a map on the wall with his thumbnail, the year that there was a wasp. It adds up to about ninety minutes of acquaintance. He has every one of them, and now so have you."}
              - {kind: reward, knowledge: "One year at Weimar there was a wasp, and Froberger put it out of doors in his hat."}
              - {kind: flag_write, set: [jade_heard_of_the_wasp]}
          - id: nothing
            label: '"No."'
            bits:
              - {kind: narrative, msg: "\"No,\" he agrees, and picks up the pen, and puts it down so hard that it splits. \"I do not accept that. I shall ask again at the Convergence, and I warn you that I shall bring a cushion and wait.\""}
      - kind: narrative
        msg: >-
          He finds a hat, and blows on it. "The book wants one to read and one to listen. I shall start for the threshing
          floor today, as I am slow and have never been anywhere. You will go home first. That is not sentiment, or only in
          part: he went there straight from this counter without seeing anybody, and you saw how that came out."


          On the mat he stops, and looks up. "Good heavens," he says. "Is it always this high?"
      - {kind: favor, npc: sweelinck, add: 1}
      - {kind: reward, xp: 750, gold: 500}
      - {kind: flag_write, set: [act_seven_closed]}
      - {kind: unlock, quests: [one_in]}
