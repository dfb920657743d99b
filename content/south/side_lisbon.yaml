quests:
  - id: oranges_in_the_road
    title: Oranges in the Road
    arc: The Tagus
    activateNode: lisbon_ribeira
    waypointNode: lisbon_ribeira
    gate: {actMin: 4}
    desc: Vasco, purser of the Tilbury carrack, has a difficulty concerning a tally-girl.
    hint: Speak to the purser of the Tilbury carrack, on the Ribeira at Lisbon.
    action: Hail the purser of the Tilbury carrack
    bits:
      - kind: if
        when: {flags: [seal_secret_shared]}
        then:
          - kind: narrative
            msg: >-
              "She is the best tally-keeper I ever saw," says Vasco. "I offer her one year as under-purser, with shoes. I bring out the paper, and she goes up that
              tree." Tib Marl is in the top of the inn's orange tree, white as lard, with a heap of ammunition in her skirt.


              "It says one," she calls. "How do I know it stays one? They put a nine by it when you're asleep." Her voice cracks. "I want the job. I
              can't make my hand go near it."
          - kind: choice
            prompt: The carrack sails on the ebb, with an under-purser or without.
            options:
              - id: tally
                label: Have it cut on a tally stick, and let her hold half.
                bits:
                  - kind: skill_check
                    stat: DEX
                    dc: 13
                    onPass:
                      - {kind: narrative, msg: "One notch, and you split it clean. She comes down a branch at a time, fits the halves together, and tries to think how she would cheat it. She can't. She asks what colour the shoes are."}
                      - {kind: reward, xp: 100}
                    onFail:
                      - {kind: narrative, msg: "You open your thumb to the bone. \"Not like that, you'll have your arm off,\" says Tib, and is down the tree and has cut and split it herself before she notices what she has agreed to."}
                      - {kind: damage, amount: 6}
                  - {kind: flag_write, set: [south_tib_signed]}
              - id: barrow
                label: She need never sign anything again. Buy her a barrow of oranges.
                bits:
                  - {kind: cost, gold: 80}
                  - kind: narrative
                    msg: >-
                      She wants to know what you get out of it, and for how long. You say nothing, and never. She walks round the barrow twice. When the
                      carrack drops down the river she watches it all the way to the bar, and then wipes her nose and starts shouting prices.
                  - {kind: flag_write, set: [south_tib_has_a_barrow]}
        else:
          - kind: narrative
            msg: >-
              "There is a child on the wool at Tilbury," says Vasco. "Bound for ninety years yet. Every voyage she asks if it is true that oranges
              lie in the road here, and this time she has given me her savings to bring her one." He shows you a farthing. "My friend, they do
              lie in the road. Because they are bitter. We clean pans with them. She has been living on that orange since she was six."
          - kind: choice
            prompt: He has one in his hand, as bright as a lamp.
            options:
              - id: candied
                label: Have it boiled in Sicilian sugar until it tastes the way she thinks it does.
                bits:
                  - {kind: cost, gold: 70}
                  - {kind: narrative, msg: "The nuns' confectioner lifts it out whole, and you can see daylight through it. Vasco packs it in wool. He will say that he picked it up outside the customs house."}
                  - {kind: flag_write, set: [south_orange_sugared]}
              - id: true_one
                label: Send it as it is, with a pot of Lisbon earth for the pips.
                bits:
                  - {kind: narrative, msg: "You scrape the earth out of the road itself, so that he can swear to it. \"She will make a terrible face,\" says Vasco. He thinks about it. \"And then she will want to know how many pips.\""}
                  - {kind: flag_write, set: [south_orange_bitter]}
      - {kind: reward, xp: 340}

  - id: the_queens_hand
    title: The Queen's Hand
    arc: The Tagus
    activateNode: sintra_palace
    waypointNode: sintra_palace
    gate: {actMin: 4}
    desc: King Pedro had his murdered Inês dug up and crowned. He died without giving her court leave to withdraw.
    hint: Get into the shut wing at Sintra, above Lisbon.
    rumor: A Lisbon family will pay for the return of a daughter, who went to court seven years ago and has not been dismissed.
    action: Prise off a board and go in
    bits:
      - kind: narrative
        msg: >-
          The court stands in two rows, and most of it is held up by its clothes. At the far end sits Inês, whom King Pedro had dug up and crowned, one small brown hand laid
          out on a cushion. The knuckles have been kissed down to the bone.


          One lady-in-waiting is still breathing. "Mécia," she says, without moving her lips. "Don't turn your back. Nobody may leave before the Queen
          rises. The Count tried." A chamberlain with no eyes raps his staff, and announces you correctly by name.
      - kind: choice
        prompt: The rows lean in a little. You are expected to go up and kiss it.
        options:
          - id: kiss
            label: Kneel, kiss the hand, and listen.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      It is like kissing a wasps' nest. So close, you can hear a thread of a voice that has been saying the same thing for seven years.
                      "Pedro, I am so tired. Pedro, who has the children?" You tell her that they are grown, and that he has gone up to bed. The fingers close
                      on yours. She rises; and all down the room, with a sigh, the court sits.
                  - {kind: reward, xp: 800}
                  - {kind: flag_write, set: [south_ines_rose]}
                onFail:
                  - kind: narrative
                    msg: >-
                      A finger comes away against your mouth, and you cry out. Every head turns. In the uproar of dry hands you get Mécia round the waist and
                      go out through a window, boards and all. Behind you the staff raps, and the rows re-form.
                  - {kind: damage, amount: 18}
                  - {kind: flag_write, set: [south_court_still_stands]}
          - id: back
            label: Take Mécia's arm and turn your back on the throne.
            bits:
              - kind: combat
                key: south_dead_chamberlain
                onWin:
                  - kind: narrative
                    msg: >-
                      You break the staff across your knee, as is done at the end of a reign. The courtiers go down like a shelf of plates. When you look
                      back from the door the Queen has got to her feet, and is taking off the crown with both hands, like a tight shoe.
                  - {kind: flag_write, set: [south_ines_rose]}
                onLose:
                  - kind: narrative
                    msg: >-
                      He is so taken up with correcting you that Mécia reaches the gap, and it is she who pulls you through. You both hammer the board back
                      with stones. From inside, very courteously, something knocks.
                  - {kind: flag_write, set: [south_court_still_stands]}
          - id: errand
            label: Announce that Her Majesty has dropped her fan in Lisbon, and a lady must fetch it.
            bits:
              - kind: narrative
                msg: >-
                  The skull inclines. An errand is in order. You and Mécia walk backwards the whole length of the hall, and across the court, and she goes
                  on walking backwards for half a mile down the mountain. "They'll be expecting me," she keeps saying. "They'll wait."
              - {kind: flag_write, set: [south_court_still_stands]}
      - {kind: narrative, msg: "Her mother is at the gap with the day's bread, as she has been every day. She pays you without once looking at you."}
      - {kind: reward, xp: 400, gold: 260}

  - id: news_from_below
    title: News from Below
    arc: The Tagus
    activateNode: lisbon_alfama
    waypointNode: lisbon_alfama
    gate: {actMin: 5}
    desc: What you did in Atlantis has reached Lisbon, and is asking for you.
    hint: See what the ocean has brought to the Alfama, in Lisbon.
    action: Ask why there is sea water on the stairs
    bits:
      - kind: if
        when: {flags: [atlantis_raised]}
        then:
          - kind: narrative
            msg: >-
              An old Atlantean has let himself down the parish well, and is sitting on the bottom with the water up to his chin. He was a lamplighter.
              "There is no lid," he says, when you lean over. "You might have mentioned that. It goes up and up, and things fall out of it. I had a street,
              and I knew how high it was." His granddaughter has been holding the rope since morning. The neighbours would like to draw some water.
          - kind: choice
            prompt: '"You are the one who decided," he says. "What did you have in mind for me?"'
            options:
              - id: sorry
                label: Climb down, admit that you never thought of him, and ask about the street.
                bits:
                  - kind: narrative
                    msg: >-
                      It had forty-four lamps. He takes you along it, door by door, until you are both blue and you could find your way there in the dark.
                      "Now there are two of us who miss it," he says, with some satisfaction, and allows himself to be wound up, under a basket.
                  - {kind: time, hours: 2}
                  - {kind: flag_write, set: [south_street_remembered]}
              - id: lamps
                label: Buy him oil and a ladder. The Alfama has never been lit.
                bits:
                  - {kind: cost, gold: 150}
                  - kind: narrative
                    msg: >-
                      "Never? Then how do they know where they are?" Professional horror gets him up the rope. He finds that the lanes are so narrow, and so
                      hung with washing, that by keeping his eyes on the wicks he need hardly see the sky at all.
                  - {kind: flag_write, set: [south_alfama_lit]}
        else:
          - kind: narrative
            msg: >-
              The first bag of the Atlantis post has been emptied on the stairs to dry. There is one letter that the carrier cannot place. It is addressed to
              Anybody.


              "Dear Anybody, I work the ninth pump. We have been told to write something personal. I do not like the man on the eighth pump. I think that I
              do like him. Is this usual? Please reply, as I have nobody to compare with."
          - kind: choice
            prompt: The bag goes back on the evening tide.
            options:
              - id: answer
                label: Answer it yourself, with an example from your own life.
                bits:
                  - kind: narrative
                    msg: >-
                      It takes four drafts, and the true one is the shortest. You had not thought about that person for years. You seal it in pitch before you
                      can improve it, and go about for the rest of the day feeling as if you had left off a bandage.
                  - {kind: time, hours: 1}
                  - {kind: flag_write, set: [south_answered_anybody]}
              - id: read_out
                label: Read it out to the Alfama, and take down what they say.
                bits:
                  - kind: narrative
                    msg: >-
                      Shutters bang open all the way up the hill. Sixty women answer at once, and the one with the wet sheets answers in song. You fill nineteen
                      pages. The sense of the meeting is that it is usual, that it is fatal, and that she should wear something green.
                  - {kind: flag_write, set: [south_alfama_advised]}
      - {kind: reward, xp: 480}
