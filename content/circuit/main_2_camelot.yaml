quests:
  - id: the_king_is_at_dinner
    title: The King Is at Dinner
    type: main
    arc: The Long Dinner
    activateNode: camelot_gate
    waypointNode: camelot_gate
    gate: {questsDone: [a_surprise_for_kassiphane]}
    desc: Your question needs a king's seal on it. Arthur has been at home to callers since the year 537.
    hint: Go to Camelot, in the west of England, and get past the gate.
    stages:
      - when: {nodes: [paris_petit_pont]}
        hint: Cross from Paris to Camelot, and get past the gate.
        waypointNode: camelot_gate
      - when: {nodes: [marseille_port]}
        hint: Ride north from Marseille to Paris, on the way to Camelot.
        waypointNode: paris_petit_pont
      - when: {nodes: [naples_harbour]}
        hint: Sail from Naples to Marseille, on the way to Camelot.
        waypointNode: marseille_port
      - when: {questsDone: [a_surprise_for_kassiphane]}
        hint: Sail west to Naples, on the way to King Arthur at Camelot.
        waypointNode: naples_harbour
    action: Knock at the gate
    bits:
      - kind: narrative
        msg: >-
          "Knife is in meat and drink is in horn," roars the porter, through the grating, "and none comes in!" He is the
          widest man that you have ever seen. "Save the son of a king, or a craftsman with his craft, or one with tidings
          of a marvel. Or one who can shift me. Oh, go on, try and shift me. Nobody has since the Danes."
      - kind: choice
        prompt: Behind him, a line of servants is crossing the yard with geese.
        options:
          - id: shift
            label: Shift him.
            bits:
              - kind: combat
                key: circuit_porter
                spar: true
                onWin:
                  - {kind: narrative, msg: "He goes backwards through his own lodge and lies in the wreck, beaming at the sky. Then he announces you so loudly that slates come off."}
                onLose:
                  - {kind: narrative, msg: "He sits on you, and looks at his heels. They have moved an inch. \"Shifted!\" he bellows, with tears in his eyes, and carries you in."}
              - {kind: flag_write, set: [circuit_shifted_the_porter]}
          - id: marvel
            label: Give him tidings of a marvel. You have seen a few.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 16
                onPass:
                  - {kind: narrative, msg: "Atlantis bores him and he has met djinns. But when you mention spectacles he makes you draw them, and unbars the gate with shaking hands."}
                  - {kind: reward, xp: 1600}
                onFail:
                  - {kind: narrative, msg: "\"Had it,\" he says, to each. \"Had it. Had two. It'll have to be the shifting,\" and he comes out, spitting on his palms."}
                  - kind: combat
                    key: circuit_porter
                    spar: true
                    onLose:
                      - {kind: narrative, msg: "He throws you over the wall. On consideration, he rules that you are now in."}
          - id: goose
            label: Buy an apron at the back door, and go in under a goose.
            bits:
              - {kind: cost, gold: 350}
              - {kind: narrative, msg: "It is the ninety-thousandth goose of the evening. You set it down before a knight, who looks at it with real hatred and says that it smells delicious."}
              - {kind: reward, xp: 1000}
              - {kind: flag_write, set: [circuit_carried_the_goose]}
      - kind: narrative
        msg: >-
          Sir Lucan the butler glides up. The King will be enchanted to seal anything you like, directly after dinner.
          Dinner ends with the toast to the Queen's true heart, and it only remains for some gentleman to propose it. He
          is sure that one of them is just about to. Meanwhile there is a place next to Sir Dinadan.
      - {kind: reward, xp: 600}
      - {kind: unlock, quests: [in_strictest_confidence]}

  - id: in_strictest_confidence
    title: In Strictest Confidence
    type: main
    arc: The Long Dinner
    activateNode: camelot_hall
    waypointNode: camelot_hall
    npc: dinadan
    gate: {questsDone: [the_king_is_at_dinner]}
    desc: One toast would end the dinner, and a hundred and fifty knights are looking at their plates.
    hint: Take your seat in the hall at Camelot, and find out why nobody will propose the toast.
    action: Take the seat next to Sir Dinadan
    bits:
      - kind: narrative
        msg: >-
          "You're leaving afterwards?" says Dinadan. "Far? Then I shall burst if I don't. It's the Queen and Lancelot. I
          saw them through a hedge. I can't drink to her true heart, I'm under oath not to lie, and I can't refuse, or
          they'll all ask why. Look at them, poor lambs. Not one suspects."


          He turns to cough. The knight on your other side grips your sleeve. "Stranger," breathes Sir Bors, "I alone of
          all this company..."


          Under the table, somebody is pushing a note into your boot.
      - kind: if
        when: {flags: [visby_remembers]}
        then:
          - kind: narrative
            msg: >-
              The note is from Sir Gareth. After the usual news it goes on: "They say that you made a town remember, and
              that they screamed in the streets. Were they glad, after? Cough once for yes." You think of Visby, and have
              not decided when the fish comes.
      - kind: if
        when: {flags: [visby_forgets]}
        then:
          - kind: narrative
            msg: >-
              The note is from Sir Gareth. After the usual news it goes on: "They say that you let a town forget, and that
              it sleeps well. Is the nurse still living? I would give my lands." He is nineteen, and watching you across
              the table with his bread halfway to his mouth.
      - kind: choice
        prompt: That makes three who alone know. You had better find out how far it goes.
        options:
          - id: round
            label: Carry the salt right round the table, looking sympathetic.
            bits:
              - {kind: narrative, msg: "You are told it behind hands, behind napkins, and once in Latin. Each of them is keeping it from the rest out of love. Sir Kay, who has never had a good word for anyone, cries into your neck."}
              - {kind: time, hours: 1}
              - {kind: flag_write, set: [circuit_heard_them_all]}
          - id: test
            label: Remark loudly on the fine hedge in the orchard, and watch.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 16
                onPass:
                  - {kind: narrative, msg: "Every knight in the room knocks over his cup, to create a diversion. But you were watching the King, and he had moved his own out of the way beforehand."}
                  - {kind: reward, xp: 250}
                  - {kind: flag_write, set: [circuit_saw_the_king_know]}
                onFail:
                  - {kind: narrative, msg: "You see nothing, because everyone within reach kicks you under the table, in steel shoes, and those out of reach have it passed along. So that is all of them."}
                  - {kind: damage, amount: 15}
      - kind: narrative
        msg: >-
          A silence opens, and it is just the size of a toast. "The subtlety!" cries Sir Lucan, desperately. "Bring in the
          subtlety!" The pastry cooks have been adding to it all evening. It is Saint Michael, in boiled sugar, thirty
          feet high and worked by weights, and as it stoops under the arch something inside goes twang. It draws its
          sword. The knights, who may not rise before the toast, look at you.
      - kind: combat
        key: circuit_subtlety
        onWin:
          - {kind: narrative, msg: "You run the width of the Round Table, through the jellies, and cut the cord of its weights. It comes down like a cathedral window. They hammer their knife-hilts on the board, and for a moment you see what they were."}
        onLose:
          - {kind: narrative, msg: "It swats you into a custard, strides on into the great fireplace, and slowly kneels. The whole hall smells of toffee. Somebody observes that it has been mild."}
      - {kind: narrative, msg: "A waiting-woman, Brangaine, picks the sugar out of your hair. Her mistress has heard the noise, and would like to see you in the orchard."}
      - {kind: reward, xp: 700}
      - {kind: unlock, quests: [a_breath_of_air]}

  - id: a_breath_of_air
    title: A Breath of Air
    type: main
    arc: The Long Dinner
    activateNode: camelot_orchard
    waypointNode: camelot_orchard
    npc: guinevere
    gate: {questsDone: [in_strictest_confidence]}
    desc: Everyone has told you about the Queen, except the Queen.
    hint: Wait on Guinevere in her orchard at Camelot.
    action: Approach the bench
    bits:
      - kind: choice
        prompt: >-
          A knight steps out from the trees, with an ugly, gentle, sleepless face. "You have been going about the table,"
          says Lancelot. "If you have heard anything against the Queen, I shall prove on your body that it is false. I
          always win. That is the horror of it; it makes it false, in law." He lowers his visor. "Have you heard anything?"
        options:
          - id: yes_and_fight
            label: '"Yes."'
            bits:
              - kind: combat
                key: circuit_lancelot
                spar: true
                onWin:
                  - {kind: narrative, msg: "His sword goes spinning through the blossom. He stares at his empty hand. \"Then it's true,\" he says. \"I love her. Oh, thank God. It's true.\""}
                  - {kind: flag_write, set: [circuit_lancelot_beaten]}
                onLose:
                  - {kind: narrative, msg: "It is like fighting a waterfall. \"Innocent again,\" he says wretchedly, and helps you to the bench."}
          - id: evade
            label: Answer so courteously that he cannot find the insult.
            bits:
              - kind: skill_check
                stat: INT
                dc: 17
                onPass:
                  - {kind: narrative, msg: "You say that you have heard nothing tonight but how much she is loved. He goes over it twice for a way in, and stands aside."}
                  - {kind: reward, xp: 2200}
                onFail:
                  - {kind: narrative, msg: "You are doing beautifully until the word \"hedge\"."}
                  - kind: combat
                    key: circuit_lancelot
                    spar: true
                    onLose:
                      - {kind: narrative, msg: "\"Lance, put that down,\" says a voice from the bench. \"I sent for this one.\""}
      - kind: narrative
        msg: >-
          "I love them both," says Guinevere. "I have had ample leisure to see whether it would wear off. If it is said
          aloud, Arthur must judge me or break his own law, and they will take sides, and that is the end of the Table.
          It was a good thing, you know. Poor people used to come up that hill and get justice." She pulls a petal out of
          the air. "But nobody has got any since we sat down. And there is something in the Siege Perilous that has eaten
          our tomorrow morning, and is waiting for the rest."
      - kind: if
        when: {flags: [brynn_had_the_lie]}
        then:
          - kind: narrative
            msg: >-
              She looks at you more closely. "You have told one yourself. A kind one." And you find that you are telling
              the Queen of Britain about Brynn, and the last words that Froberger never said, and the honey cake. "Yes,"
              she says. "They always give you cake. That is the part one can't forgive oneself." It is a little easier to breathe.
          - {kind: favor, npc: guinevere, add: 1}
      - kind: choice
        prompt: '"I shan''t ask what you mean to do. But if it comes to it, is there to be any warning?"'
        options:
          - id: beside
            label: Ask her to come in with you, and be in the room.
            bits:
              - {kind: narrative, msg: "She goes white. Then she stands and shakes eight centuries of petals from her lap. \"By the door, then. I have been talked round for so long that I should quite like to be talked at.\""}
              - {kind: flag_write, set: [circuit_queen_came_in]}
          - id: message
            label: Offer to carry one sentence to the King, and leave her out of it.
            bits:
              - {kind: narrative, msg: "She thinks for a long while. \"Tell him that he ought to have something green with all that goose.\" Her chin is trembling. \"He will understand. It's what I used to say.\""}
              - {kind: flag_write, set: [circuit_queens_message]}
      - {kind: favor, npc: guinevere, add: 1}
      - {kind: reward, xp: 700}
      - {kind: unlock, quests: [the_loyal_toast]}

  - id: the_loyal_toast
    title: The Loyal Toast
    type: main
    arc: The Long Dinner
    activateNode: camelot_hall
    waypointNode: camelot_hall
    npc: arthur
    gate: {questsDone: [a_breath_of_air]}
    desc: Say it aloud, and the evening ends, with all that Camelot was. Or there is a stool beside the King.
    hint: Go back into the hall at Camelot, and speak to the table or to the King. Rest first.
    action: Take up a cup
    bits:
      - kind: choice
        prompt: >-
          Your way lies past the Siege Perilous, and the chair speaks, in a voice borrowed from some long-dead page. "They
          all know, so I cannot swallow it. But each believes he is alone, so it never goes off. I have never been so
          well kept. Do sit down."


          You have a full cup. The King is ten steps away, laughing at something, with his whole fellowship round him in
          the gold light, and not one of them dead yet.
        options:
          - id: tell
            label: Climb on the table and say it to them all.
            bits:
              - kind: narrative
                msg: >-
                  "The Queen loves Lancelot," you say, "and every one of you knows."


                  "Nobody knows but me," cry a hundred and fifty men, and hear each other.


                  In the hush Arthur gets to his feet, with a noise like a tree. "And I," he says. "I knew before they did.
                  The Queen's true heart, gentlemen. It had room for two." About half of them drink. Agravaine throws his
                  cup down, a brother strikes a brother, and a grey line appears round the shutters.
              - kind: if
                when: {flags: [circuit_queen_came_in]}
                then:
                  - {kind: narrative, msg: "Guinevere walks the length of the uproar with her head up, takes the cup from her husband's hand, and finishes it."}
              - {kind: flag_write, set: [camelot_told]}
          - id: spare
            label: Kneel by the King's chair and say it only to him.
            bits:
              - kind: narrative
                msg: >-
                  "Oh, yes," says Arthur, still smiling for the room. "Since before they did. I introduced them." His hand
                  has closed on your wrist, hard enough to mark it. "Say it again, would you? I have never heard it in a
                  voice."


                  You say it again. You tell him that you are sorry.


                  "If we get up, they will quarrel, and I have them all here, you see. I can bear it for ever, I think, now
                  that somebody has been sorry. Let them have their evening."
              - kind: if
                when: {flags: [circuit_queen_came_in]}
                then:
                  - {kind: narrative, msg: "From the doorway Guinevere sees his face, and sees what he has always known. She comes and sits in her own chair, and under the cloth, where it will not disturb anyone, takes his other hand."}
              - {kind: flag_write, set: [camelot_spared]}
              - {kind: favor, npc: arthur, add: 1}
      - kind: narrative
        msg: >-
          The Siege Perilous scrapes back. "That was mine," says the Guest. It folds its napkin and stands, and goes on
          standing, up among the banners, with the candle flames all leaning in towards its mouth.
      - kind: combat
        key: circuit_the_guest
        onWin:
          - {kind: narrative, msg: "You open it from the collar down. Out pour cockcrows, wet grass, the smell of bread, three hundred thousand mornings, away through the louvre. The napkin settles on the chair."}
        onLose:
          - {kind: narrative, msg: "As the floor comes up you see an old man reach behind his chair for a sword. It lights the hall like thirty torches. \"You were not invited,\" says Arthur, and that is the last that anyone sees of it."}
      - {kind: reward, xp: 1100}
      - {kind: unlock, quests: [attested_by_a_king]}

  - id: attested_by_a_king
    title: Attested by a King
    type: main
    arc: The Long Dinner
    activateNode: camelot_hall
    waypointNode: camelot_hall
    npc: arthur
    gate: {questsDone: [the_loyal_toast]}
    desc: Arthur has sent for the wax.
    hint: Have your question sealed by Arthur, in the hall at Camelot.
    action: Present your petition
    bits:
      - kind: if
        when: {flags: [camelot_told]}
        then:
          - {kind: narrative, msg: "It is after dinner. Hooves are going away down the hill, and the King names each horse by its sound. He has pardoned the Queen, and lost a hundred and twenty knights by it. \"First petitioner,\" he says, and clears a space among the bones."}
        else:
          - {kind: narrative, msg: "\"No business until after dinner; that is the law. But a man may doodle on his napkin.\" The King spreads it on his knee, below the level of the table, and tips a candle over it."}
      - kind: if
        when: {flags: [circuit_queens_message]}
        then:
          - {kind: narrative, msg: "You tell him that he is to have something green with his goose. He sits quite still. Then he reaches across two knights for the parsley, and eats the entire garnish, with the tears running into his beard."}
      - kind: choice
        prompt: >-
          He writes out your three words. "'Who told you?' It is what I was always afraid that one of them would ask me."
          He breathes on the seal. "I have to put what you are. I could make you a knight, it takes no time. Or is there
          something that you would rather be?"
        options:
          - id: knight
            label: Kneel.
            bits:
              - {kind: narrative, msg: "The blade is warm, and weighs on your shoulder like a hand. \"Never do outrage, always give mercy, and if you have something to say, say it before the soup. Get up, {hero}.\" The fee of the rank is a purse of very old gold."}
              - {kind: reward, gold: 800}
              - {kind: flag_write, set: [circuit_knighted]}
          - id: courier
            label: '"Put: acting for Froberger."'
            bits:
              - {kind: narrative, msg: "\"The grey man? He sat just there. He passed me the salt before I asked, and I thought, that fellow is in hell.\" Arthur writes it, and then has a herald paint the name on the back of a chair, in gold, with the rest."}
              - {kind: favor, npc: arthur, add: 1}
              - {kind: flag_write, set: [circuit_frobergers_chair]}
      - kind: narrative
        msg: >-
          "Your dragon is beyond Bukhara. Go by Bruges and Cologne to Kraków, then Kiev and Tana, and keep on. But
          Saint-Malo is just over the water from here, so if you have promised anybody anything there, do it now. One
          thinks that there will be time after dinner."
      - {kind: reward, xp: 700, items: [attested_petition]}
      - {kind: flag_write, set: [petition_attested]}
      - {kind: unlock, quests: [the_proper_channel]}

items:
  - id: attested_petition
    name: Attested Petition
    type: quest
    desc: Three words, a great seal, and a spot of goose fat.
    readText: >-
      To the Dragon King, concerning the Jade Seal in his keeping, this question: "Who told you?" Asked in good faith by
      the bearer, before me, Arthur, King once and for the time being.

journal:
  - id: froberger_33
    num: 33
    title: Good Company
    node: camelot_hall
    when: {actMin: 7}
    text: >-
      Asked to stay to dinner. For the first hour I thought it the most agreeable society that I had ever been in. Nobody
      said anything. Then I noticed how the man opposite held his left arm across his chest, as I do, for the draught; and
      the man next to him; and so on round. A hundred and fifty. I had always supposed that it looked like dignity. It
      looks like a child who needs to leave the room. One word from any of them would have freed the lot, and I sat there
      thinking, you fools, you fools, why does not somebody speak? I said that it had been mild.
