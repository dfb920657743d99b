quests:
  - id: the_spit_boy
    title: Home by Dark
    arc: Below the Salt
    activateNode: camelot_kitchens
    gate: {questsDone: [the_king_is_at_dinner]}
    rumor: The boy who turns the spit at Camelot would like someone to take a message to his mother.
    desc: Gwion was lent to the kitchens for one evening. He is seven.
    hint: Speak to the spit-boy in the kitchens of Camelot.
    action: Crouch down by the spit-boy
    bits:
      - kind: choice
        prompt: >-
          The spit-boy has one arm twice as thick as the other. "Are you going down the hill? Only Mam said be home by
          dark, and
          I think it's nearly. It's the house with the white goat. Could you tell her I'm getting a penny?"


          You came up that way. There is a bank of nettles, and a hollow where a hearth might have been. Across the kitchen
          the head cook has stopped chopping, and is shaking her head at you very slightly.
        options:
          - id: truth
            label: Take him down the hill, and let him see.
            bits:
              - {kind: narrative, msg: "He walks about in the nettles, finding where the door was. He asks if she was cross. You have no idea what to say; and then he finds, under the moss, a flat stone by the path, worn into a dip, facing up the hill. He sits in it. It is much too big. The head cook has followed you down with her apron over her head, and after a while he lets her pick him up."}
              - {kind: time, minutes: 45}
              - {kind: reward, xp: 950}
              - {kind: flag_write, set: [circuit_gwion_knows]}
          - id: kin
            label: Search the village for anyone descended from that house.
            bits:
              - kind: skill_check
                stat: INT
                dc: 16
                onPass:
                  - {kind: narrative, msg: "One family still lays an extra bowl at dusk, and could not tell you why; they call it Gwion's bowl. You bring the wife up to the kitchen. She has his ears. \"You're late,\" she says, as all the women of her house have been taught to, and he drops the handle and runs."}
                  - {kind: reward, xp: 1100}
                  - {kind: flag_write, set: [circuit_gwion_went_home]}
                onFail:
                  - {kind: narrative, msg: "You try every door, and come back with nothing but a white kid, begged from a tinker. He looks at it, and at you. \"That's not Blodwen,\" he says. \"Blodwen'd be dead, wouldn't she? It's been ages. I did think.\" He holds it so tightly that it bleats."}
                  - {kind: reward, xp: 750}
                  - {kind: flag_write, set: [circuit_gwion_knows]}
              - {kind: time, hours: 1}
          - id: lie
            label: Step outside, come back, and say that she says he may stay.
            bits:
              - {kind: narrative, msg: "\"Did she say about the penny?\" You say that she was very proud. He goes at the spit so hard that the fat flies, and the cook, without meeting your eye, slides a bottle into your pack."}
              - {kind: reward, xp: 700, items: [potion_greater]}
              - {kind: flag_write, set: [circuit_gwion_stays]}

  - id: the_beast_unquested
    title: The Beast Unquested
    arc: Below the Salt
    activateNode: camelot_orchard
    npc: dinadan
    gate: {questsDone: [the_king_is_at_dinner]}
    rumor: Something with a serpent's neck and a stag's feet is pining away behind the orchard at Camelot.
    desc: Nobody has chased the Questing Beast since Sir Palomides went in to dinner.
    hint: Look behind the far hedge of the Queen's orchard, at Camelot.
    action: Look behind the far hedge
    bits:
      - kind: choice
        prompt: >-
          The Questing Beast has a serpent's head, a leopard's body and moss on her. The thirty couple of hounds that
          ought to be baying in
          her belly are down to one, with a cough. She has left a line of footprints from the hall door to this spot, very
          clear, and has been out and freshened them every so often. Seeing you, she lifts her head, and hopefully moves a
          few inches further away.
        options:
          - id: chase
            label: Yell "Soho!" and give her the run of her life.
            bits:
              - kind: skill_check
                stat: CON
                dc: 17
                onPass:
                  - {kind: narrative, msg: "Over the wall, down the hill, through the Parrett in a sheet of spray! One by one the hounds wake up inside her until all Somerset rings. On Glastonbury Tor you have her tail within an inch of your fingers, and she looks back in terror, and you have the sense to trip."}
                  - {kind: reward, xp: 350}
                onFail:
                  - {kind: narrative, msg: "You last four miles and go into a drain. She comes back and waits, running on the spot. In the end she tows you home by the collar, still keeping technically in front."}
                  - {kind: damage, amount: 18}
              - {kind: time, hours: 1}
              - {kind: flag_write, set: [circuit_beast_chased]}
          - id: dinadan
            label: Persuade Sir Dinadan that here is a quest with no risk of catching anything.
            bits:
              - {kind: narrative, msg: "\"It runs away? Always? And one is thought to be busy?\" He has a window opened behind his chair, and shouts \"I'll get you yet!\" out of it, between mouthfuls. There is a crash of hedge, and a peal of ecstatic barking."}
              - {kind: favor, npc: dinadan, add: 1}
              - {kind: flag_write, set: [circuit_beast_has_dinadan]}
      - {kind: reward, xp: 750}

  - id: a_neck_owing
    title: A Neck Owing
    arc: Below the Salt
    activateNode: camelot_gate
    gate: {actMin: 7}
    rumor: A green man is sitting outside Camelot with an axe, asking if anyone would like a game.
    desc: The Green Knight is owed one blow, and will take it from anybody.
    hint: Speak to the green man at the gate of Camelot.
    action: Hail the green man
    bits:
      - kind: choice
        prompt: >-
          A wren is nesting in the Green Knight's beard. "Gawain owes me a neck," he booms, "and I cannot shed a leaf
          until it is paid. Eight
          hundred summers! Do you know how I long to be bare? Anyone may stand in. One stroke, and you must not flinch. The
          axe goes as deep as what you are hiding, so an honest soul has nothing to fear." He thumbs the edge. "I have not
          met one yet."
        options:
          - id: kneel
            label: Kneel, and move your hair out of the way.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 17
                onPass:
                  - {kind: narrative, msg: "You hear it go up. You hear it coming, for about a week. There is an ant on the stone in front of you, and you give it all the love that you have; and something cold kisses your nape."}
                  - {kind: damage, amount: 3}
                onFail:
                  - {kind: narrative, msg: "Your shoulders jump, and the blade finds out a number of things that you had been keeping to yourself. \"Wanted to live, did you?\" he says, holding the wound shut with a thumb. \"So did Gawain. I never held it against him.\""}
                  - {kind: damage, amount: 40}
              - {kind: narrative, msg: "He turns gold from the head down. He has just time to hand you his belt before the wind takes him, all over the hill."}
              - {kind: reward, xp: 1100, items: [circuit_green_girdle]}
              - {kind: flag_write, set: [circuit_green_knight_paid]}
          - id: lie_first
            label: Tell him first what you told Brynn.
            when: {flags: [brynn_had_the_lie]}
            why: You have no lie on your conscience big enough to interest him.
            bits:
              - {kind: narrative, msg: "You say it with your face to the ground. \"Well, now I have nothing to cut,\" he grumbles, and the axe comes down as lightly as a leaf. Then there are a great many leaves, and a belt lying on top of them."}
              - {kind: reward, xp: 1100, items: [circuit_green_girdle]}
              - {kind: flag_write, set: [circuit_green_knight_paid]}
          - id: fight
            label: Propose a game in which both players may move.
            bits:
              - kind: combat
                key: circuit_green_knight
                spar: true
                onWin:
                  - {kind: narrative, msg: "His head rolls under the bench, roaring with laughter. \"That's two I'm owed! Oh, well played! It doesn't help, but well played!\" He pays you in gold that smells of moss."}
                  - {kind: reward, gold: 600}
                onLose:
                  - {kind: narrative, msg: "He stops the axe a hair from your throat, and sighs. It does not count unless you offer."}
              - {kind: reward, xp: 700}
              - {kind: flag_write, set: [circuit_green_knight_owed]}

  - id: the_fools_last_joke
    title: New Material
    arc: Below the Salt
    activateNode: camelot_lodging
    gate: {questsDone: [the_king_is_at_dinner]}
    rumor: The King's fool will pay for any joke made since the sixth century.
    desc: Dagonet has one joke left, and it is about a queen, a knight and a hedge.
    hint: Sit with the fool on the back stairs of the lodging at Camelot.
    action: Sit down beside the fool
    bits:
      - kind: choice
        prompt: >-
          "I'm on in five minutes," says Dagonet. He is grey with fright. "I have told them every joke there is. I've done
          them backwards. I did forty years of just falling over. A fool's meant to say the thing nobody else will, that's
          what the hat is for, and I had it ready, the very first night, and I looked at his dear old face and did the one
          about the bishop. I've not been funny since. Have you got anything? Anything at all?"
        options:
          - id: song
            label: Teach him Quill's song.
            when: {questsDone: [quills_song]}
            why: You never stayed to hear Quill's song in Birka.
            bits:
              - {kind: narrative, msg: "He has it in one hearing, and goes up the stairs with his lips moving. There is a silence; and then, through three floors, you hear knights attempting the chorus. He sends down his whole purse, and asks who the master is."}
              - {kind: reward, xp: 900, gold: 400}
              - {kind: flag_write, set: [circuit_dagonet_sang]}
          - id: go_on
            label: Put on the hat and go on instead of him.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 17
                onPass:
                  - {kind: narrative, msg: "You give them your own life, starting from the turnip boat, perfectly straight. They have to be thumped on the back. When you come down, Dagonet is asleep on the stairs with his mouth open, like a child after a fair."}
                  - {kind: reward, xp: 900, gold: 500}
                onFail:
                  - {kind: narrative, msg: "You die as few have died in that hall. Somebody throws a drumstick. But Dagonet has been watching through the curtain, and you find him on the floor, wheezing, beating the boards. He had forgotten what it looks like from the front."}
                  - {kind: damage, amount: 8}
                  - {kind: reward, xp: 750}
              - {kind: flag_write, set: [circuit_dagonet_rested]}
          - id: hear
            label: Ask him to tell you the one about the hedge.
            bits:
              - {kind: narrative, msg: "He does it in a whisper, with the voices. It is the best joke that you have ever heard, and there is no cruelty in it anywhere; you laugh until you are crying, and then you are just crying. \"Yes,\" says Dagonet. \"That's how it was meant to go.\" He lets go of his bells."}
              - {kind: reward, xp: 850}
              - {kind: flag_write, set: [circuit_dagonet_heard]}

items:
  - id: circuit_green_girdle
    name: Green Girdle
    type: keepsake
    desc: Green silk, worn by those who would on the whole prefer not to die.
    effects: [{effect: death_save, base: 1}]

epilogues:
  - id: circuit_gwion
    title: Gwion
    passages:
      - flag: circuit_gwion_went_home
        text: He grows up at the foot of the hill, among his sister's children's children, and becomes a wheelwright. He is never once out after dark. The penny is in the church.
      - flag: circuit_gwion_knows
        text: The head cook gives notice, and takes him to live at Sherborne. He is angry for years, and then he is a baker. He has a stone put up in the nettles, saying that he got the penny.
      - when: {flags: [circuit_gwion_stays, camelot_told]}
        text: When the fires are put out he collects his penny and runs down the hill, by himself, to tell her all about it. You try not to think about that, and it is one of the things that you tell people.
      - flag: circuit_gwion_stays
        text: The spit goes round. He tells the other boys that his mam is proud of him, and that it must be nearly dark by now.
  - id: circuit_dagonet
    title: Dagonet
    passages:
      - flag: circuit_dagonet_sang
        text: A scholar finds Quill's song in a manuscript of the court of Arthur, and proves that Quill stole it. Quill has never been so flattered in his life.
      - flag: circuit_dagonet_rested
        text: The fool's new act is an impression of you. You are told that it is very like, especially the walk.
      - flag: circuit_dagonet_heard
        text: You try several times to repeat the joke about the hedge, and it is never any good. You keep having to stop and explain how nice they all were.

rumors:
  - id: circuit_rumor_beast_chased
    when: {flags: [circuit_beast_chased]}
    text: A noise like sixty hounds has been going round and round Somerset. It stops at crossroads, and looks behind it for somebody of your description.
  - id: circuit_rumor_beast_dinadan
    when: {flags: [circuit_beast_has_dinadan]}
    text: Sir Dinadan is said to be the most tireless huntsman in Britain, and to have put on weight.
  - id: circuit_rumor_autumn
    when: {flags: [circuit_green_knight_paid]}
    text: There has been such a fall of leaves in the west of England that the roads are shut. People who kick through them say that they can hear snoring.
  - id: circuit_rumor_green
    when: {flags: [circuit_green_knight_owed]}
    text: A green giant has been asking the carriers for your address. He says that there is no hurry, and that he thinks of you fondly.
  - id: circuit_rumor_wales
    when: {all: [{actMin: 6}, {not: {flagsPath: [contractsSlain.the_white_dragon]}}]}
    text: It has been January in Gwynedd for three years. A woman has gone to Camelot to complain, and can be heard from the Bristol road.
