quests:
  - id: the_oldest_customer
    title: The Oldest Customer
    type: main
    arc: The Sand Cipher
    activateNode: wabar_glass
    waypointNode: wabar_glass
    npc: thurayya
    gate: {questsDone: [the_last_camel]}
    desc: Barakat has had a locked secret for thirty years. He should have been the first to go.
    hint: At the Glass at Wabar, find out why Barakat is still here.
    action: Look for Barakat
    bits:
      - kind: narrative
        msg: >-
          Barakat and his wife Lubna have wandered down into the crater, as they wander off at every halt, bickering. You are
          halfway down after them when a sheet of the black glass peels itself from the slope, shakes out a mane of
          splinters, and starts towards the two old people at a trot.
      - kind: combat
        key: desert_glass_lion
        onWin:
          - kind: narrative
            msg: >-
              It sounds one high note and goes to pieces. "I said there'd be lions," says Lubna.
        onLose:
          - kind: narrative
            msg: >-
              It has you down when Lubna throws the kettle. Cold water on hot glass: there is a crack, and it limps away in
              two directions.
      - kind: choice
        prompt: >-
          Barakat is fat, pink and as solid as a cheese. He has never told his secret to the caravan, he says, and never
          will, and he would thank you to mind your own business.
        options:
          - id: reason
            label: Work out what the four who vanished had in common.
            bits:
              - kind: skill_check
                stat: INT
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      Four loads, and one cup in each... no, Dawud had two, but the other was a child's. None of them had
                      anyone to tell. You turn to Lubna, and ask how long she has known.


                      "Since the night he had it locked," she says. "He was so pleased with how safe it was that he woke me
                      up."
                  - {kind: reward, xp: 400}
                onFail:
                  - kind: narrative
                    msg: >-
                      You build a fine theory on the fact that he eats no onions. Lubna bears it for an hour. "He told me,
                      you turnip," she says. "Thirty years ago. Did you think I stay with him for his looks?"
                  - {kind: time, hours: 1}
          - id: follow
            label: Let them go on, and listen from behind the iron.
            bits:
              - kind: narrative
                msg: >-
                  They sit down back to back. "It was I who left the gate open," says Barakat. "He was only three."


                  "I know, my heart," says Lubna. "I know you did." They stay so until the light goes, and then she tells
                  him that he has sat in something, and they start back. You wish very much that you had asked instead.
              - {kind: flag_write, set: [desert_overheard_barakat]}
      - kind: narrative
        msg: >-
          One hearer. It need not be a town, or a market place, or a pipe into the square. One who reads it out and one who is
          sorry: it has held off the whole Void for thirty years, with no help from any king. You think of the seven on
          their threshing floor, and what the Codex will need when you have it.
      - {kind: reward, xp: 900, knowledge: "One hearer is enough. The Codex needs a reader and a listener."}
      - {kind: unlock, quests: [nine_doors]}

  - id: nine_doors
    title: Nine Doors
    type: main
    arc: The Sand Cipher
    activateNode: wabar_glass
    waypointNode: wabar_glass
    npc: izador
    gate: {questsDone: [the_oldest_customer]}
    desc: Nafisa is next, and she would rather vanish than speak.
    hint: Reach Nafisa at Wabar before the Void does, and then face Izador.
    action: Go to Nafisa's tent
    bits:
      - kind: narrative
        msg: >-
          Nafisa is sorting needles, and the lamp shines through her hands. "I heard about the jeweller. Mine is not that sort.
          I am not ashamed of it." She holds one up to the light. "Suppose that a slave ran from the salt works at Basra,
          and there were nine houses between there and Tayma where he might knock. Suppose one person had to know all nine.
          They have had my fingernails, and thanks to Izador I never blinked. Now you want me to hand it to a stranger, for
          my health."
      - kind: if
        when: {flags: [visby_remembers]}
        then:
          - kind: narrative
            msg: >-
              You tell her about Visby, where you gave a whole town back its grief. "And did you ask them first?" she says.
              "You are a great one for opening things. There are children behind these."
        else:
          - kind: narrative
            msg: >-
              You tell her about Visby, and the people whom you left with their smooth, rested faces. "So you have let it
              eat before, when it seemed kinder," she says. "Let it eat me." You ask who will send the next runaway to the
              first door. The needle stops.
      - kind: choice
        prompt: Outside, all the camels have stopped chewing. A long way off, and then much nearer, someone clicks his tongue.
        options:
          - id: me
            label: '"I am leaving Arabia, and I am hard to get fingernails from. Tell me."'
            bits:
              - kind: narrative
                msg: >-
                  She studies you as she would a bent needle. Then she puts her mouth against your ear: a dyer, a blind man,
                  two sisters, a judge's cook. The last is a gatehouse at Tayma. By the fifth door you can feel her breath;
                  by the ninth she is leaning on you with her whole weight, and there is a good deal of it.
              - {kind: flag_write, set: [desert_knows_the_doors]}
          - id: lubna
            label: Fetch Lubna, who has kept one for thirty years.
            bits:
              - kind: narrative
                msg: >-
                  Lubna comes in her nightcap and turns you out. Through the goat hair you hear a murmur, and then,
                  indignantly, "All by yourself? With your chest?" The shadow on the tent wall had one head when you left.
                  Now it has two.
              - {kind: flag_write, set: [desert_lubna_keeps_the_doors]}
      - kind: narrative
        msg: >-
          A tall man is standing among the camels with a coil of rope. He has borrowed a flute-player's voice. "I was to
          collect two," he says, "and both have been tampered with. It has been such a good round, this. Everything so
          nicely wrapped." He shakes out a noose. "I cannot go back with nothing."
      - kind: combat
        key: desert_void_drover
        onWin:
          - kind: narrative
            msg: >-
              He comes apart into lengths of rope. In four voices, one after another, they say that it is a cold night; the
              last adds, "Has she got her shawl?"
        onLose:
          - kind: narrative
            msg: >-
              The noose closes on you and slides off: too many people know you. He takes the four ownerless camels instead,
              and leads them away down the sky-line towards Iram.
      - kind: choice
        prompt: >-
          Izador has seen it all from his tent door, with the black knight in his hand. It fits the empty square on his
          board. "Nicely wrapped," he says. "I did it only for those I loved." The sand begins to lift round his ankles. It
          climbs, shrieking, and takes the tent with it, and he stands in the middle with his eyes shut, meaning to be
          buried.
        options:
          - id: storm
            label: Cut your way in to him.
            bits:
              - kind: combat
                key: desert_izadors_storm
                onWin:
                  - kind: narrative
                    msg: >-
                      It drops all at once, a ton of it, and you dig him out by the beard. He is furious, then sick, then
                      quiet.
                onLose:
                  - kind: narrative
                    msg: >-
                      It flings you over the crater rim. But he opens his eyes to see if you are hurt, and cannot get the
                      storm started again.
          - id: sham
            label: '"You never knew how it worked. You could not have known what it did."'
            when: {flags: [desert_saw_through_izador]}
            why: You have not seen through his explanations.
            bits:
              - kind: narrative
                msg: >-
                  The wind falters from pure embarrassment. "Is it so obvious?" he says. "Forty years I have wanted a pupil,
                  and sent them all away on the morning they were to start." He sits down in the wreck of his tent, a fraud,
                  and lets you brush him off.
              - {kind: reward, xp: 1700}
              - {kind: favor, npc: izador, add: 1}
          - id: walk
            label: Walk in with your arms at your sides.
            bits:
              - kind: skill_check
                stat: CON
                dc: 17
                onPass:
                  - kind: narrative
                    msg: >-
                      It takes the skin off your knuckles and the colour out of your coat. You arrive, and stand there being
                      flayed until his manners get the better of him. A guest is a guest.
                  - {kind: reward, xp: 1700}
                  - {kind: favor, npc: izador, add: 1}
                onFail:
                  - kind: narrative
                    msg: >-
                      You get four steps. When he realises what the wet sound is he stops the storm with a cry, and tears up
                      his turban for bandages.
                  - {kind: damage, amount: 40}
      - kind: narrative
        msg: >-
          "He was winning," Izador says at last, setting the knight on its square. "He must have been very good. I must have
          looked forward to it all day." He wipes his face. "Iram, then. Let us get the filthy thing out of its drum."
      - {kind: reward, xp: 1050, knowledge: "Some secrets shelter people. Nafisa's keeps nine households alive."}
      - {kind: unlock, quests: [the_avenues_of_iram]}

  - id: the_avenues_of_iram
    title: The Avenues of Iram
    type: main
    arc: The Sand Cipher
    activateNode: iram_pillars
    waypointNode: iram_pillars
    npc: zawba
    gate: {questsDone: [nine_doors]}
    desc: The drum opens only at the centre of Iram, and nobody has ever got to the centre.
    hint: Lead the white camel to the middle of Iram. Sleep at Wabar first, and bring potions.
    action: Lead the white camel in
    bits:
      - kind: narrative
        msg: >-
          The salt-cutters stay outside. You go in with Izador, Thurayya and the djinn, and the first two pillars turn out
          to be legs.


          "WHO COMES TO FATHOM THE UNFATHOMABLE?" says a voice among the capitals. It does not wait to be told. A foot like
          a barge comes up out of the salt.
      - kind: combat
        key: desert_porter_of_iram
        onWin:
          - kind: narrative
            msg: >-
              He stamps at you, goes through the salt crust to the thigh, and takes nine columns down with him. The onyx is plaster. The dust has not
              settled before Thurayya is through the gap with the camel.
        onLose:
          - kind: narrative
            msg: >-
              While he is stooping to look for you, Thurayya leads the camel between his ankles. You catch them up by way of
              a drain. He is too grand to turn round.
      - kind: choice
        prompt: >-
          Every avenue bends, and brings you back to the same gilded door. Each is carved with a riddle harder than the
          last. "Four. Nine. Nine. One," says Zawba, who lived here. "You have not asked me. Six. I cannot carry and think.
          Two. Somebody would have to hold it."
        options:
          - id: hold
            label: Hold the key for him while he thinks.
            bits:
              - kind: skill_check
                stat: CON
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      It goes through your head like a chain through a hawse-hole, and you must say every link. You last for
                      a hundred breaths. Zawba spends three on the way to the centre. For the rest he just hangs there, with
                      his dust settling, and you let him.
                  - {kind: reward, xp: 400}
                onFail:
                  - kind: narrative
                    msg: >-
                      You last for a dozen breaths, and blood comes out of your ears. "Straight on," says Zawba, taking it
                      back. "Through the scenery. Eight. That was a dozen. Three. I shall always have had those."
                  - {kind: damage, amount: 25}
              - {kind: favor, npc: zawba, add: 1}
              - {kind: flag_write, set: [desert_held_the_key]}
          - id: riddles
            label: Solve the riddles.
            bits:
              - kind: skill_check
                stat: INT
                dc: 17
                onPass:
                  - kind: narrative
                    msg: >-
                      At the fourth it comes to you that they have no answers. Somebody has simply put down deep-sounding
                      words and a question mark. You put your shoulder to the riddle, and it is canvas.
                  - {kind: reward, xp: 500}
                onFail:
                  - kind: narrative
                    msg: >-
                      Two hours later you are close to a breakthrough on the first. The camel, bored, eats a hole in the
                      wall of the Hall of Ultimate Mysteries, and there is the way.
                  - {kind: time, hours: 2}
      - kind: narrative
        msg: >-
          Behind the scenery the Void has made itself at home. Hundreds of little silk parcels are stacked on trestles,
          forty years of them and older, each with its pinch of sand. A stooped thing in sleeve-protectors is weighing one.
          "Deliveries at the side," it says. Then it sees the drum, and understands that you have come to close the account.
      - kind: combat
        key: desert_void_victualler
        onWin:
          - kind: narrative
            msg: >-
              The trestles go over. Most of the parcels are empty and long since licked clean, but Thurayya goes through
              them all, reading the labels, and puts one inside her shirt.
        onLose:
          - kind: narrative
            msg: >-
              It sweeps its stock into its apron and goes down into the salt like a stone into milk. The way is clear. Sixty
              labels come fluttering down, and Thurayya picks out one and puts it inside her shirt.
      - {kind: reward, xp: 1000}
      - {kind: unlock, quests: [what_was_in_the_box]}
