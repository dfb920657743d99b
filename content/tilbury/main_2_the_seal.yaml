monsters:
  - id: tilbury_witness
    name: The Witness
    desc: A Scholar King's brass clerk, twelve feet tall, with an ear trumpet for a head and the Void in its works.
    shape: construct
    tier: hard
    ac: 14
    hp: 85
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 4
    voidTainted: true
    trophy: {name: Brass Ear Trumpet, sell: 38}
    phases:
      - hp: 60
        trait: wind_up
        text: >-
          "WHEREAS," says the Witness, in the voices of everyone who ever bought a fish here. From now on it hoists the stamping
          arm to the roof before its heaviest blows, and you can see them coming.
      - hp: 30
        trait: regeneration
        amount: 4
        text: >-
          The wheel races. Blank ribbon whips round the Witness and binds up its dents, striking out your blows one after another
          as if they had never been agreed to.
  - id: tilbury_witness_unwheeled
    name: The Witness, Running Down
    desc: With its wheel jammed the brass clerk has only what is left in the spring, and means to spend it on you.
    shape: construct
    tier: hard
    ac: 14
    hp: 75
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 4
    voidTainted: true
    trophy: {name: Scholar King's Mainspring, sell: 38}
    phases:
      - hp: 55
        trait: wind_up
        text: >-
          "NOT. WITH. STANDING," it grinds. It has to crank the great arm up a notch at a time now, which gives you fair notice of
          the worst.
      - hp: 25
        trait: guard
        amount: 1
        text: >-
          No power is coming from the wheel. The Witness wrenches the lid off its own desk and crouches behind it, guarding the
          hand that holds the Seal.
  - id: tilbury_tide_waiter
    name: Tide-Waiter
    desc: A customs bruiser with a wool hook, who has waited all his working life for somebody to try something.
    shape: brawler
    tier: medium
    ac: 13
    hp: 34
    atk: 5
    dmgCount: 1
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Customs Wool Hook, sell: 12}

quests:
  - id: a_question_she_cannot_answer
    title: A Question She Cannot Answer
    type: main
    arc: The Trade Seal
    activateNode: tilbury_laundry
    waypointNode: tilbury_laundry
    npc: muffat
    gate: {questsDone: [what_comes_out_in_the_wash]}
    desc: The Void takes what only one person knows, and only one person knows about the Seal.
    hint: Go back to the laundry and give Muffat the name she asked for.
    action: Give Muffat her answer
    bits:
      - kind: choice
        prompt: >-
          Muffat has sent the girls out to the drying ground. Without the bats going you can hear the sheets drip. "Did you have a
          pleasant journey?" she says. "And who is it that's ruining my town?"
        options:
          - id: accuse
            label: '"You are. You have known it for two years, and you sent back the midwife."'
            bits:
              - kind: narrative
                msg: >-
                  "The midwife talked in her sleep." It comes out very fast. "The priest had a brother. The ferryman was perfect, I
                  had him here, on that stool, and I opened my mouth and asked if he wanted starch." She squares a pile of napkins.
                  "Thank you. I employ forty people to tell me things and not one of them would have."
              - {kind: flag_write, set: [accused_muffat]}
          - id: ask
            label: Ask her what it was like, being the only one.
            bits:
              - kind: narrative
                msg: >-
                  Nobody asks Muffat questions, and she has to look for the way to answer. "Warm," she says. "I was born in a
                  ditch at Mucking, and I walked about with the whole port under my tongue. I meant to tell someone on the Monday. I
                  only wanted to have it for the Sunday." She sits down. "That was rather a lot of Mondays ago."
              - {kind: favor, npc: muffat, add: 1}
      - kind: narrative
        msg: >-
          "Here is what I can't make fit. I was alone with it all that time, and lost a comma here and there. Then forty contracts
          went in one night." She names the night. You were in Birka, kneeling in the street, and a man was giving you a map.


          You watch her get there. "He'd worked it out," she says. "He sat on that stool in a blanket while we did his shirt, and he
          knew, he was holding up the other end, and he talked to me about the price of soap."
      - kind: narrative
        msg: >-
          "It's under the Customs House. There's a way in that we were each shown, very simple, a child could do it." She is
          touching the thread on her fourth finger. "{hero}, what is the way in?"


          You wait for her to tell you. She goes on looking at you, and you understand that she is asking.
      - kind: if
        when: {itemsAll: [secret_of_the_warden]}
        then:
          - kind: narrative
            msg: >-
              To give her hands something to do, you return the handkerchief with the knot still in it. Nobody has ever brought her
              change before. She buys it back at the full rate.
          - {kind: item_remove, name: secret_of_the_warden}
          - {kind: reward, gold: 150}
      - kind: reward
        xp: 350
        knowledge: Froberger had guessed where the Trade Seal lay. Until he died, that made two who knew.
      - {kind: unlock, quests: [goods_to_declare]}

  - id: goods_to_declare
    title: Goods to Declare
    type: main
    arc: The Trade Seal
    activateNode: tilbury_customs_house
    waypointNode: tilbury_customs_house
    npc: sprunt
    gate: {questsDone: [a_question_she_cannot_answer]}
    desc: The Seal is under the Customs House, and the proper way in has been eaten.
    hint: Find a way beneath the Customs House.
    action: Look for a way under the floor
    bits:
      - kind: choice
        prompt: >-
          The left pan of the King's Beam hangs over a round flagstone with no mortar in its joint. The stone is padlocked, and
          Controller Sprunt wears the key. "There is nothing under this building," he says. "If there were, it would be on the
          inventory." Two tide-waiters look up hopefully from their dice.


          Through the window you can see the ebb pouring into a culvert beneath the wall. You cannot see it coming out anywhere.
        options:
          - id: ink
            label: Hand Sprunt his bill for the ink, and say nothing at all.
            when: {itemsAll: [secret_of_the_controller]}
            why: You no longer have the Controller's secret to spend.
            bits:
              - {kind: item_remove, name: secret_of_the_controller}
              - kind: narrative
                msg: >-
                  He reads it, and you notice the brown stain on his finger and how long it is since he slept. "One thousand and six,"
                  he says. "I have been getting behind. Will it stop, if you go down?" He eats the bill. Then he undoes the padlock,
                  issues you a flask from the seizures cupboard, and lowers you in the pan himself, entering you as an export.


                  At the bottom is a lever. It opens a wall into the Undercroft, where you can come and go like a Christian.
              - {kind: reward, xp: 150, items: [potion_greater]}
              - {kind: flag_write, set: [went_down_by_the_beam]}
          - id: penny
            label: Offer to buy the nothing that is under the building, and let the Seal enforce the sale.
            bits:
              - kind: skill_check
                stat: INT
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      You draft it with care: all that lies below, with free access thereto, for one used bootlace. Sprunt can find no
                      objection to selling what does not exist. You walk him to the Nail, and you both slap it.


                      For a thousand years the thing under Tilbury has made every bargain good. You feel it, through your feet, reach
                      the end of this one and go back to read it again. Down in the Undercroft, with a long reluctant groan, a wall opens.
                  - {kind: reward, xp: 250}
                  - {kind: flag_write, set: [bought_the_seal]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You leave out the words "and no more". The sale is struck, and a wall duly grinds open in the Undercroft; but you
                      have also bought the drains, and your legs march you off to clear them. It is some hours before they consider
                      the job done, and you have been breathing it the whole time.
                  - {kind: time, hours: 4}
                  - {kind: damage, amount: 8}
                  - {kind: flag_write, set: [bought_the_seal, bought_the_drains]}
          - id: culvert
            label: Take a deep breath and go in with the tide.
            bits:
              - kind: skill_check
                stat: CON
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      It is seventy heartbeats long and as black as a boot. You come up beside a monstrous wheel, in company with half a
                      ship's mast, and have the presence of mind to feed the one into the other. The wheel screams and stops. You find
                      a lever, let yourself out into the Undercroft, and are sick among the wine casks.
                  - {kind: reward, xp: 250}
                  - {kind: flag_write, set: [jammed_the_tide_wheel]}
                onFail:
                  - kind: narrative
                    msg: >-
                      Your breath lasts for most of it. A wheel picks you up, carries you over the top and throws you against a lever,
                      and the wall that this opens lets you out into the Undercroft with about a ton of the Thames.
                  - {kind: damage, amount: 16}
          - id: force
            label: Give the tide-waiters what they have been waiting for.
            bits:
              - kind: combat
                key: tilbury_tide_waiter
                count: 2
                label: The King's tide-waiters
                onWin:
                  - kind: narrative
                    msg: >-
                      Sprunt surrenders the key and asks you to sign for it. Under the stone is a shaft, and at the foot of the shaft a
                      lever that opens the back wall of the Undercroft. Overhead, one tide-waiter is telling the other that it was
                      everything he had hoped.
                onLose:
                  - kind: narrative
                    msg: >-
                      Word reaches you later that the tide-waiters, re-enacting their victory for the clerks, brought down the King's
                      Beam on the round stone and fell through after it. One of them landed on a lever. The Undercroft has a new door.
              - {kind: flag_write, set: [brawled_in_the_customs_house]}
      - {kind: reward, xp: 200}
      - {kind: flag_write, set: [way_to_the_seal_open]}
      - {kind: unlock, quests: [in_witness_whereof]}

  - id: in_witness_whereof
    title: In Witness Whereof
    type: main
    arc: The Trade Seal
    activateNode: tilbury_tide_works
    waypointNode: tilbury_tide_works
    npc: muffat
    gate: {flags: [way_to_the_seal_open]}
    desc: A Scholar King's machine has the Trade Seal in its fist, and the Void has the machine.
    hint: Take the Seal from the Witness in the Undercroft. Go rested, and bring potions.
    action: Walk up to the Witness
    stages:
      - when: {flags: [trade_seal_won]}
        hint: Decide, in the Undercroft, whether Tilbury is to be told.
        waypointNode: tilbury_tide_works
    bits:
      - kind: narrative
        msg: >-
          The pipe from the market ends at the Witness's ear. Whatever was said over the Nail, this creature heard it, wrote it in copper and
          stamped it with the green stone in its fist, so that no promise in Tilbury was ever known to fewer than three. Now
          something like black frost has grown up through the desk and turned the stone round. It is stamping with the blank end.


          The trumpet swings towards you. You are a party to several things, and it would like to cancel them.
      - kind: if
        when: {flags: [bought_the_seal]}
        then:
          - kind: narrative
            msg: >-
              But you are the owner of these premises, and some honest cog in it knows that. Its left hand, keeping out of sight of the
              right, slides open a drawer and passes you the fixtures and fittings.
          - {kind: reward, items: [flashbang, potion]}
      - kind: if
        when: {flags: [jammed_the_tide_wheel]}
        then:
          - {kind: combat, key: tilbury_witness_unwheeled, label: The Witness}
        else:
          - {kind: combat, key: tilbury_witness, label: The Witness}
      - kind: narrative
        msg: >-
          The arm comes down one last time, on nothing, and the fingers open. The frost draws back through the floor like a tide
          that has other beaches to see to.


          The Trade Seal is the size of a hen's egg, broken along one side where it once joined something larger. As you close your
          hand on it, you recall every promise you ever made, in order, with the dates. Then it is only a stone, and warm.
      - {kind: flag_write, set: [trade_seal_won]}
      - kind: reward
        xp: 600
        knowledge: The Trade Seal made bargains hold by witnessing them. The Void cannot take what enough people know.
      - kind: narrative
        msg: >-
          Muffat has come down with a lantern and her skirts pinned up. "So nothing holds them now? And they've no idea that anything
          did? They think they're honest, {hero}. Leave them thinking it and they may go on from habit until it's true. Alderman Gosse
          will pay his eleven widows every Friday, because he believes he can't stop."


          You ask about the tally-girl, bound to the same Alderman for ninety-nine years.


          "She'll believe it too," says Muffat. "Her and about two hundred like her. Did you think I hadn't counted?"
      - kind: choice
        prompt: >-
          The pipe has torn loose from the Witness's ear and hangs at the height of your mouth. Small and clear, out of the end of
          it, comes somebody asking the price of eels. It would carry just as well the other way.
        options:
          - id: tell
            label: Speak into the pipe. Tell Tilbury what its bargains rested on, and that it is gone.
            bits:
              - kind: narrative
                msg: >-
                  It takes about a minute. You give them the machine, the stone and the three who knew. When you stop, the pipe is
                  so quiet that you think it must be blocked; then comes a small clatter, which is a bundle of tally sticks hitting
                  the cobbles, and bare feet running. After that the roar begins.


                  "That's Gosse, sending for his clerk," says Muffat, listening. "That's the Lombards calling in their loans. That will
                  be my window." She has the look of someone who has put down two full buckets and cannot yet uncurl her hands.
              - {kind: flag_write, set: [seal_secret_shared]}
          - id: keep
            label: Stop the pipe with a rag. Leave the secret with Muffat.
            bits:
              - kind: narrative
                msg: >-
                  She has a rag ready. Before it goes in you hear the eels sold, and the slap on the brass, and the buyer counting out
                  the full price with nothing in the world to make him. Further off, a girl's voice is calling the tally: four hundred
                  and six, four hundred and seven.


                  "That's two of us who know," says Muffat, "and one of us fights things for a living. You'll wrap up warm, won't
                  you?" She takes your arm on the steps, and it is not clear who is helping whom.
              - {kind: favor, npc: muffat, add: 1}
              - {kind: flag_write, set: [seal_secret_kept]}
      - kind: narrative
        msg: >-
          At the top she tells you to meet her on the quay when you are ready to be sent somewhere. "There was a page in his shirt.
          You'll find it on the end bollard, under a stone. I'd prefer not to be there while you read it."
      - {kind: reward, xp: 200}
      - {kind: unlock, quests: [the_next_name]}

  - id: the_next_name
    title: The Next Name
    type: main
    arc: The Trade Seal
    activateNode: tilbury_quay
    waypointNode: tilbury_quay
    npc: muffat
    gate: {flagsAny: [seal_secret_shared, seal_secret_kept]}
    desc: One shard is yours. Muffat knows who to ask about the second.
    hint: Meet Muffat on Tilbury Quay, and learn where to go next.
    action: Join Muffat at the end of the quay
    bits:
      - kind: if
        when: {flags: [seal_secret_shared]}
        then:
          - kind: narrative
            msg: >-
              Muffat has egg on her shoulder and is leaving it there. Out in the stream a Lisbon carrack is making sail, with somebody
              small already at the masthead, being shouted at. Behind you two of the widows are going from door to door, asking if
              there is any mending.
        else:
          - kind: narrative
            msg: >-
              Men touch their caps to her as she comes along the quay. The Alderman's clerk hurries past towards the World's End with
              eleven little bags. On top of the woolsacks the tally-girl has stopped to watch a Lisbon carrack make sail; then she
              finds her place and goes on.
      - kind: narrative
        msg: >-
          "Brother Aldric," says Muffat. "Take the Bergen boat, and go over Dovre until the roads give up. He has a thing called the Grove
          Token, or it has him. He used to send me one habit a year, and last spring it came with leaves growing from the seams."


          You ask what you owe her.


          "Nothing. I'm told that's how it's done." She hands you a flat parcel. It is a man's shirt, much darned, beautifully ironed.
          "He never came back for it. You will, won't you? Come back?" And she stands there in the wind, not knowing.
      - kind: reward
        xp: 400
        items: [frobergers_shirt]
        knowledge: Brother Aldric, in the northern Wilds, keeps the Grove Token.
      - {kind: favor, npc: muffat, add: 1}
      - {kind: flag_write, set: [act_two_closed]}
      - {kind: unlock, quests: [past_the_last_bridge]}
