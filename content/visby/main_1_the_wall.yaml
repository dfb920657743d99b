quests:
  - id: the_shut_gate
    title: The Shut Gate
    type: main
    arc: The Siege of Visby
    activateNode: visby_harbour
    waypointNode: visby_harbour
    gate: {flags: [act_four_closed]}
    desc: The fourth ring on Froberger's map is Visby, on Gotland, almost at Birka's door.
    hint: Sail home by the same ports, Arguin, Lanzarote, Lisbon, Corunna and Saint-Malo, then go by Lübeck and Kalmar to Visby.
    action: Land at the empty quay
    bits:
      - kind: narrative
        msg: >-
          Ships are moored three deep all round Visby harbour, except at the best quay. One man stands on that, in a
          sheepskin, with a flail. He has worn a hollow in the stone.


          "Don't," he calls, as your foot touches the steps. "Oh, please don't. Mordus said hold the quay, and he'd
          the red paper in his hand. The rest were all killed or went home. I've not sat down since Easter." Tears are
          running into his beard. His arms have already begun the swing.
      - kind: combat
        key: visby_quay_holder
        label: The last of the landing party
        onWin:
          - kind: narrative
            msg: >-
              The flail breaks. He thanks you, and starts dragging himself back to the hollow by his fingers.
        onLose:
          - kind: narrative
            msg: >-
              He knocks you into the harbour, apologising. By the time you have found a ladder he is back in his
              hollow, on his knees, too far gone to lift the flail.
      - kind: choice
        prompt: >-
          "It's any order," he whispers. "The Crimson Warrant. Whoever has it, whatever they say. They wear wax in the
          town, against it." His name is Gairvald, and he had two hundred ewes. "It'll have me up again in a minute.
          Can't you think of something?"
        options:
          - id: wording
            label: Go over the exact words with him.
            bits:
              - kind: skill_check
                stat: INT
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      Hold the quay. You lever out a corner of it, about the size of a loaf, and put it in his arms.
                      He waits. A look of terrible hope comes over him. Then he walks off up the beach, cuddling the
                      stone, and is asleep before he has finished falling over.
                  - {kind: flag_write, set: [visby_holder_relieved]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You try to prove that it is properly a jetty. The order is unconvinced, and he catches you
                      across the ear with the stump of the flail. In the end you rope him to a bollard, upright, so
                      that he can at least hang.
                  - {kind: damage, amount: 12}
                  - {kind: flag_write, set: [visby_holder_tied]}
          - id: buy
            label: Buy the lease of the quay, and put it in his name.
            bits:
              - {kind: cost, gold: 300}
              - kind: narrative
                msg: >-
                  The harbour clerk lets it go cheap, in view of the sitting tenant. "To have and to hold," you read
                  out, and Gairvald's knees unlock with a crack. He is a man of property, and may hold it from bed.
              - {kind: flag_write, set: [visby_holder_relieved]}
          - id: tie
            label: Lash him to a bollard, so that he can stand and sleep at once.
            bits:
              - kind: narrative
                msg: >-
                  You pad the rope with his sheepskin. "That's lovely," he says. "Tell Mordus I don't blame him. He
                  only says things the way anybody does." His chin drops. His fists go on opening and closing.
              - {kind: flag_write, set: [visby_holder_tied]}
      - {kind: reward, xp: 500}
      - {kind: unlock, quests: [have_you_seen_the_roses]}

  - id: have_you_seen_the_roses
    title: Have You Seen the Roses?
    type: main
    arc: The Siege of Visby
    activateNode: visby_rose_market
    waypointNode: visby_rose_market
    gate: {questsDone: [the_shut_gate]}
    desc: Visby is under siege by its own countryside, and nobody in town can tell you why.
    hint: Ask in the Rose Market what the siege is about.
    action: Ask what the farmers want
    bits:
      - kind: narrative
        msg: >-
          "We can't think," says a goldsmith's wife. "They say the Danes killed eighteen hundred of them outside our
          gate, and that we wouldn't open it. Well, one would remember." She laughs. Her house is built against the
          wall, and its top window looks straight down on the place.


          You have met people who were lying. She is simply well. Only her left hand is odd: all the time that she
          talks it is pressed flat over her little boy's ear.
      - kind: choice
        prompt: '"Have you seen the roses?" she asks. "We all get given one. I forget what for."'
        options:
          - id: dig
            label: Borrow a spade and see what the rose is growing in.
            bits:
              - kind: combat
                key: visby_wall_rose
                label: The goldsmith's rose, disturbed
                onWin:
                  - kind: narrative
                    msg: >-
                      You haul up root like an anchor cable. It leaves a shaft, and out of the shaft comes hot air
                      and, very small, a crowd screaming to be let in. The woman listens with her head on one side.
                      "Gulls," she says. The boy looks at you. He was three, and nobody thought to take him to be
                      cured.
                onLose:
                  - kind: narrative
                    msg: >-
                      It throws you across the square, but half its root has come up with you. From the hole rises a
                      tiny sound of fists on wood. The little boy pulls his mother's hand off his ear. "That's the
                      noise," he says. "I told you there was a noise."
              - {kind: flag_write, set: [visby_boy_heard]}
          - id: boy
            label: Get down on the cobbles and ask the boy.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      You ask what he can see from his bedroom. "The men," he says. "Mama held me up to look at the
                      horses, and then it went wrong. She cried for four years. Then she went down some stairs to the
                      nurse, and now she says I dreamed it." You tell him that he did not. He lets out a breath, and
                      leans on you.
                  - {kind: flag_write, set: [visby_boy_heard]}
                  - {kind: reward, xp: 900}
                onFail:
                  - kind: narrative
                    msg: >-
                      You ask too fast. "I dreamed it," he recites, "and if I dream it again I am to go downstairs to
                      the nurse like everybody else." His mother kisses the top of his head, and says that he is going
                      on Thursday.
                  - {kind: flag_write, set: [visby_boy_cured]}
                  - {kind: reward, xp: 400}
          - id: atlantis
            label: Tell her about Atlantis, and what it looked like when people had been eaten hollow.
            bits:
              - kind: if
                when: {flags: [atlantis_raised]}
                then:
                  - kind: narrative
                    msg: >-
                      You describe them coming up into the daylight, with the sun showing through their hands, and
                      having to be taught to say what ailed them.
                else:
                  - kind: narrative
                    msg: >-
                      You describe them queueing under the sea for Selene's mailbag, each with one line that had taken
                      a week to write.
              - kind: narrative
                msg: >-
                  "But how dreadful, to be robbed," she says. "We asked, you know. There's a waiting list. She has
                  such warm hands." She glances down at the boy. "I had better put his name on it."
              - {kind: flag_write, set: [visby_boy_cured]}
              - {kind: reward, xp: 600}
      - kind: narrative
        msg: >-
          A sweeper points his broom uphill. "You want the burgomaster. He's the only one who hasn't been done. Sits
          by the East Gate all day looking like a bad tooth."
      - {kind: reward, xp: 400}
      - {kind: unlock, quests: [terms_for_the_enemy]}

  - id: terms_for_the_enemy
    title: Terms for the Enemy
    type: main
    arc: The Siege of Visby
    npc: hinrik_swerting
    activateNode: visby_east_gate
    waypointNode: visby_east_gate
    gate: {questsDone: [have_you_seen_the_roses]}
    desc: Hinrik Swerting, who still remembers, needs somebody to take an offer to Kael Mordus.
    hint: Find the burgomaster at the East Gate, and get to the other side of it.
    action: Speak to the man on the kitchen chair
    bits:
      - kind: narrative
        msg: >-
          "There was an order to keep it shut," says Hinrik Swerting. "It came up with the morning's papers, between a
          drain and a dog licence, and I signed the pile. One does. So it was an oversight, you see." He has said this
          so often that it has a tune.


          "I shall go down to the nurse when everyone else has been. Meanwhile, offer Mordus nine thousand marks, a
          chapel, and free stalls on market day. Without admission." You look at the gate. "Ah, no," he says. "That
          doesn't open."
      - kind: choice
        prompt: The only other way out on this side is a wicket in the tower, and a sergeant the size of a wardrobe is leaning on it.
        options:
          - id: commission
            label: Show the sergeant your commission from the Council of Birka.
            when: {flags: [took_the_commission]}
            why: You are not the Council's agent.
            bits:
              - kind: narrative
                msg: >-
                  He is out of your way before you have unfolded it. He makes a small box with his hands, mimes a
                  weight, and raises his eyebrows: none today? You shake your head. It bothers you, all the way across
                  the ditch, how well he knew that seal.
              - {kind: reward, xp: 800}
          - id: climb
            label: Go over the top, and down the outside of the gate.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      The last seven feet are easy. The oak there is furrowed all over, in sets of four, and your
                      fingers fit. The lowest marks are level with your belt.
                  - {kind: reward, xp: 800}
                onFail:
                  - kind: narrative
                    msg: >-
                      A stud comes away and you drop into the nettles. Lying there, you have the view that the farmers
                      had. The oak is clawed white as high as a man can reach, and something like a fish scale is
                      lodged in it. It is a fingernail.
                  - {kind: damage, amount: 20}
                  - {kind: reward, xp: 400}
              - {kind: flag_write, set: [visby_saw_the_scratches]}
          - id: bar
            label: Put your shoulder under the bar itself, in front of everybody.
            bits:
              - kind: combat
                key: visby_deaf_sergeant
                label: The sergeant of the East Gate
                onWin:
                  - kind: narrative
                    msg: >-
                      With the sergeant down, you heave. The bar rises a finger's breadth, quite sweetly, and catches
                      on a padlock. It has been kept greased. Hinrik has stood up with the key in his fist, and you
                      watch him try, and sit down again. You take the wicket.
                onLose:
                  - kind: narrative
                    msg: >-
                      The sergeant posts you through the wicket like a parcel. There is fresh grease on your shoulder.
                      Somebody has been keeping that bar ready to lift, for six years, and has a can under his kitchen
                      chair.
              - {kind: flag_write, set: [visby_tried_the_bar]}
      - {kind: reward, xp: 400}
      - {kind: unlock, quests: [the_reading_of_the_parishes]}

  - id: the_reading_of_the_parishes
    title: The Reading of the Parishes
    type: main
    arc: The Siege of Visby
    npc: mordus
    activateNode: mordus_camp
    waypointNode: mordus_camp
    gate: {questsDone: [terms_for_the_enemy]}
    desc: The warlord of Gotland has the Crimson Warrant, and spends his days reciting names at a gate.
    hint: Take the burgomaster's offer to Kael Mordus, in the camp.
    action: Climb on to the hay wagon
    bits:
      - kind: narrative
        msg: >-
          "Botair of Hejde. Botair's Olaf. Little Olaf." The warlord is a stooped man with a dent in his skull that
          would hold an egg. A corner of red parchment shows at his neck. He hears the offer out.


          "I ploughed this up," he says. "First thing, I caught a burgher and told him, say you shut it. He said it
          like a jackdaw. I want it from somebody who needn't. And now my own are creeping off down that hole at
          night, and coming back asking whose boots these are." He rubs his eyes. "Oh, go away."
      - kind: choice
        prompt: He did not mean it. Your legs have already climbed down, and are making for the cliff.
        options:
          - id: resist
            label: Get both arms round the wagon wheel.
            bits:
              - kind: skill_check
                stat: STR
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      The wagon goes ten yards with you. Mordus, on his back in the hay, shouts, "You can stop if you
                      like!" and then lies there. "Nobody's ever put up a fight," he says. "I'd forgotten what it was
                      to be argued with."
                  - {kind: favor, npc: mordus, add: 1, cap: 1}
                onFail:
                  - kind: narrative
                    msg: >-
                      You take a spoke with you. He catches up at the very edge, too winded to speak, and you have one
                      foot on the air before he gets out, "Please yourself!" You both sit down in the thrift and
                      shake.
                  - {kind: damage, amount: 14}
          - id: ask
            label: Call back over your shoulder that you did not catch the last name.
            bits:
              - kind: narrative
                msg: >-
                  "Little Olaf," he says, following. "You needn't go. Why?" You ask what Olaf was like. Mordus opens
                  his mouth, and finds that he has to think. "He was afraid of geese." It takes an hour to get through
                  Hejde that way. When he comes to his own parish, Fole, he says forty names, and leaves a gap at the
                  end just long enough for one more.
              - {kind: time, hours: 1}
              - {kind: favor, npc: mordus, add: 1, cap: 1}
              - {kind: flag_write, set: [visby_heard_the_gap]}
          - id: demand
            label: Shout that you have come for the Warrant, and that he is not fit to have it.
            bits:
              - kind: narrative
                msg: >-
                  "No," he agrees. "You can leave off walking." He points out a woman who is hunting through the same
                  sack, and a lad who has been minding his own business since February. "Two hundred like that. I try
                  to take them back and it comes out as more orders. You'll have it when I've had what I came for."
      - kind: if
        when: {flags: [aldric_freed]}
        then:
          - kind: narrative
            msg: >-
              You tell him about Aldric, going from door to door with a dead valley's sins. "And they let him in?"
              says Mordus. "They stand there and hear it?" He looks at the gate with plain envy.
        else:
          - kind: narrative
            msg: >-
              You tell him about Aldric, who became a tree sooner than put down what the dead had given him. Mordus
              glances at his own feet. "It's a way," he says. "Does he get birds?"
      - kind: narrative
        msg: >-
          As you leave he says, picking each word so that it shall only be a remark, "There's something at the Cross
          Pasture that a person might look at."
      - {kind: reward, xp: 500}
      - {kind: unlock, quests: [get_up]}

  - id: get_up
    title: Get Up
    type: main
    arc: The Siege of Visby
    npc: mordus
    activateNode: visby_cross_pasture
    waypointNode: visby_cross_pasture
    gate: {questsDone: [the_reading_of_the_parishes]}
    desc: Mordus goes to the grave pits every day, alone, with a lantern.
    hint: Meet Mordus at the Cross Pasture.
    action: Stand by the cross with Mordus
    bits:
      - kind: narrative
        msg: >-
          A sea fog has put out the town. "The day I found the thing, I came here, same as always," says Mordus. "It
          was in my shirt. I didn't know what it did. I only said what I'd been saying for years."


          The turf lifts, all down the field, like a blanket with knees under it.


          "I said, get up."


          They come out in clots, rusted together. They do not look at you. They set off towards the gate, the ones
          with feet carrying the others, and you are standing in the way.
      - kind: combat
        key: visby_risen_parish
        label: Forty men of Fole, making for the gate
        onWin:
          - kind: narrative
            msg: >-
              They come apart into their separate selves, and lie twitching. The rest go by on both sides. After a
              time you hear it begin, through the fog: a soft, wet, patient knocking.
        onLose:
          - kind: narrative
            msg: >-
              They walk over you, and it takes a long while. With your cheek in the clay you hear them arrive at the
              gate, and start, quite gently, to knock.
      - kind: choice
        prompt: >-
          Mordus is going among the stragglers with his lantern, lifting each mail hood and looking under it. He only
          troubles with the short ones. Two words from him would lay them all down for good, and he has had a year to
          think of them.
        options:
          - id: search
            label: Ask what you are looking for, and take the other side of the field.
            bits:
              - kind: narrative
                msg: >-
                  "A chipped tooth, here. Red mittens; his mother would have him take them, in July." He does not say
                  who. You lift hoods for two hours, and are gentle, and it is never him. When they file back to the
                  pits, Mordus shows you how to lay the turf so that it will not be hard to lift.
              - {kind: time, hours: 2}
              - {kind: favor, npc: mordus, add: 1, cap: 1}
              - {kind: flag_write, set: [visby_searched_with_him]}
          - id: stop
            label: Tell him that he is doing to them daily what the town did once.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      You think that he will kill you; he would only have to mention it. Then he walks out to the
                      middle of the field and takes off his cap. "That'll do, lads," he says. "Go to bed." The
                      knocking stops. He stands looking at all the hoods that he had not got to yet.
                  - {kind: flag_write, set: [visby_dead_dismissed]}
                onFail:
                  - kind: narrative
                    msg: >-
                      "Be quiet," says Mordus, and your tongue lies down in your mouth like a dog. You have to stand
                      there dumb for an hour, watching him search, before he notices and lets you off. "I know," he
                      says. "Do you think I don't?"
                  - {kind: time, hours: 1}
      - kind: narrative
        msg: >-
          On the way back he says, "That hole's got soldiers in it, and soldiers get paid. There's a boat from Birka
          every week, to the house with the hoist. My shepherds know a drain that would take a person back inside."
      - {kind: reward, xp: 550}
      - {kind: unlock, quests: [carriage_paid]}
