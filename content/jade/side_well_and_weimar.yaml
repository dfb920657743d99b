quests:
  - id: the_hundredth_leap
    title: The Hundredth Leap
    arc: The Western Well
    activateNode: jade_front_office
    waypointNode: jade_front_office
    npc: xiaolian
    gate: {questsDone: [the_proper_channel]}
    desc: A carp who leaps the red gate becomes a dragon. Xiaolian has one try left.
    hint: Find Xiaolian at the foot of the waterfall, in the Outer Offices.
    action: Hold Xiaolian's tray
    bits:
      - kind: choice
        prompt: >-
          "A hundred tries is all you get," says Xiaolian. Her forehead is one large bruise. "My parents sold their pond for
          the fees. They've told everybody. And I get right up there, I can see over, and I think, who'll do the teas? And then
          I hit the lintel." The examiner, an eel, is turning over his sandglass. "It isn't that I don't want to. I don't
          think it is. Is it?"
        options:
          - id: throw
            label: Get into the fall, and make a step of your hands.
            bits:
              - kind: skill_check
                stat: STR
                dc: 17
                onPass:
                  - {kind: narrative, msg: "The rules say nothing about it. She goes over with a yard to spare, and lightning takes off her tail, and what comes down the other side is thirty feet of living gold. \"Oh!\" she says, in thunder. \"Oh, I did want to!\" She can still just manage the tray."}
                  - {kind: flag_write, set: [jade_carp_leapt]}
                onFail:
                  - {kind: narrative, msg: "The water knocks you flat, and she goes off sideways into the Office of Receipt. When you get there she is lying in a tray marked Out, laughing. \"That's all of them! I never have to do it again!\""}
                  - {kind: damage, amount: 15}
                  - {kind: flag_write, set: [jade_carp_stayed]}
          - id: teas
            label: Do the teas yourself, so that she can see they will get done.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: "You serve two hundred cups, under water, mostly to the wrong people. Nobody dies of it. Xiaolian watches with a strange, hurt look; then she backs to the far wall and goes up the fall like an arrow. The new dragon's first words are that the Chancellor takes his weaker."}
              - {kind: flag_write, set: [jade_carp_leapt]}
          - id: letter
            label: Help her write to her parents that she likes being a fish.
            bits:
              - {kind: narrative, msg: "The sand runs out during the second draft. She puts in that she knows how all two hundred like it, and that people look up when she comes. \"It doesn't sound like much,\" she says. She reads it again. \"It sounds like me, though.\""}
              - {kind: flag_write, set: [jade_carp_stayed]}
      - {kind: favor, npc: xiaolian, set: 2}
      - {kind: reward, xp: 800}

  - id: what_the_village_owes
    title: What the Village Owes
    arc: The Western Well
    activateNode: jade_melon_beds
    waypointNode: jade_melon_beds
    npc: oysha
    gate: {questsDone: [a_slip_of_the_brush]}
    desc: You wrote one word, and the oasis has to live with it.
    hint: Sit in on the village meeting at the Melon Beds.
    action: Sit down with the village
    bits:
      - kind: if
        when: {flags: [dragon_sent_home]}
        then:
          - kind: choice
            prompt: >-
              They have left a space round you. "There's an old tunnel from the hills," says Oysha, "from before him. It's
              choked, and it never watered more than twenty houses. Or there's Bukhara, where we'd be beggars, but all sixty.
              You were quick enough with the brush. Which?"
            options:
              - id: dig
                label: Go down the old tunnel with a lamp and a mattock.
                bits:
                  - kind: skill_check
                    stat: CON
                    dc: 17
                    onPass:
                      - {kind: narrative, msg: "Half a mile on your belly, in air that will barely keep the lamp alight. The plug gives way all at once, and you ride back to the village on the first of the water. Twenty houses. They will draw lots with melon seeds."}
                      - {kind: flag_write, set: [jade_karez_dug]}
                      - {kind: favor, npc: oysha, set: 2}
                    onFail:
                      - {kind: narrative, msg: "The roof comes down, and they dig you out by the feet. Beyond the fall it was as dry as a flute. \"Well, you went in,\" says Oysha, and starts telling people what to pack."}
                      - {kind: damage, amount: 30}
                      - {kind: flag_write, set: [jade_village_left]}
              - id: land
                label: Buy them a street in Bukhara, with gardens.
                bits:
                  - {kind: cost, gold: 1500}
                  - {kind: narrative, msg: "Oysha counts it without thanking you, and then asks whether the houses could be in the same order as here. They could. She goes off to take cuttings from the tree on her mother's grave."}
                  - {kind: flag_write, set: [jade_village_left, jade_street_bought]}
                  - {kind: favor, npc: oysha, set: 2}
              - id: go
                label: Tell them to go, and to keep together.
                bits:
                  - {kind: narrative, msg: "An old man asks you to say his name, and his wife's, and which house. Then the next one does. It takes until the moon is up, and they make you go back when you get one wrong."}
                  - {kind: time, hours: 1}
                  - {kind: flag_write, set: [jade_village_left]}
        else:
          - kind: choice
            prompt: >-
              Nobody has been able to finish a drink. "A melon a year," says Oysha. "We thought he liked it down there. We
              thought it was what dragons did." She rubs her face. "We can't let him go. So what do you give somebody, when
              you're keeping them? None of us has seen this sea. What is it, exactly?"
            options:
              - id: teach
                label: Teach the village to do the sound of it.
                bits:
                  - kind: skill_check
                    stat: CHA
                    dc: 16
                    onPass: [{kind: narrative, msg: "Dried seeds in sieves, for shingle; the men breathing; six girls as gulls. Four hundred people kneel round the rim, and you bring the first wave in. From below there is no sound at all. Then, hoarsely: \"The seventh should be bigger.\""}]
                    onFail: [{kind: narrative, msg: "It sounds like a cart of gravel going over some cats. A memorandum comes up in the bucket, listing fourteen errors, and asking at what time they propose to try again tomorrow. It is blistered with wet."}]
                  - {kind: flag_write, set: [jade_sea_performed]}
              - id: fetch
                label: Endow a camel to bring him two jars of the real thing every year.
                bits:
                  - {kind: cost, gold: 900}
                  - {kind: narrative, msg: "Oysha's nephew sets out for Hormuz that night. Meanwhile you wring the old salt out of your cloak hem into a cup, and let it down. The cup comes back licked so clean that the glaze is off."}
                  - {kind: reward, xp: 200}
                  - {kind: flag_write, set: [jade_sea_fetched]}
          - {kind: favor, npc: oysha, set: 2}
          - {kind: favor, npc: ao_run, set: 2}
      - {kind: reward, xp: 900}

  - id: a_hand_in_the_margin
    title: A Hand in the Margin
    arc: Weimar
    activateNode: weimar_archive
    waypointNode: weimar_archive
    gate: {questsDone: [anything_else]}
    desc: For thirty years two people have been quarrelling in the margins of one book, and have never met.
    hint: Ask Apel the porter what he is hiding under his apron, at the Archive.
    action: Ask the porter what he is hiding
    bits:
      - kind: choice
        prompt: >-
          Apel the porter has a Boethius under his apron. It props the coal-hole window, where you can reach it from the lane.
          Thirty years ago he wrote "Rubbish" in it, and next week someone had put "Why?" Now there is no white left. "She's the
          cleverest person living," he says, "and she thinks I'm the Archivist. I may have let her. And with all this, she's
          put, 'We might be dead soon. Pump, noon.'"


          Across the square, an old woman who guts carp is standing by the pump in a borrowed fur.
        options:
          - id: push
            label: Take him by the apron and walk him to the pump.
            bits:
              - {kind: narrative, msg: "\"I do the coals,\" he says. \"I'm not an abbess,\" says Walburga. They look at one another with horror. Then she says that he has been wrong about free will since 1351, and he says oh, has he, and you are in the way."}
              - {kind: flag_write, set: [jade_margins_met]}
          - id: gown
            label: Dress him in Sweelinck's spare gown, and coach him.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 16
                onPass:
                  - {kind: narrative, msg: "The Archivist and the Abbess take one turn round the square, bowing. Each is so magnificent that the other can hardly speak. He comes back grey with relief, and they are never going to risk it again. That evening there is a new note, crosswise over the old."}
                  - {kind: flag_write, set: [jade_margins_kept]}
                onFail:
                  - {kind: narrative, msg: "He kisses her hand and leaves a print of coal on it; it smells of carp. \"Thirty years I've wondered why a scholar had such black thumbs,\" says Walburga. \"Take that thing off. You look like a wet rook.\""}
                  - {kind: flag_write, set: [jade_margins_met]}
          - id: paper
            label: Buy him a blank book to leave in the window, and let him stay indoors.
            bits:
              - {kind: cost, gold: 300}
              - {kind: narrative, msg: "Four hundred leaves, all margin. You see her wait until the quarter, and go round by the lane, and stand there turning the white pages. She writes one word. It is \"Coward,\" and under it, after some thought, \"Me too.\""}
              - {kind: flag_write, set: [jade_margins_kept]}
      - {kind: reward, xp: 750}

  - id: the_last_blue
    title: The Last Blue
    arc: Weimar
    activateNode: weimar_market
    waypointNode: weimar_market
    npc: kunigunde
    gate: {questsDone: [ring_and_wait]}
    desc: Veit dyes a blue that nobody else can, and something has its beak in his vat.
    hint: Look in at Veit's dye-house, off Weimar Market.
    action: Look in at the dye-house
    rumor: Veit the dyer regrets that orders for Our Lady's Blue will be delivered in grey.
    bits:
      - kind: choice
        prompt: >-
          Something as clear as a gnat stands over the vat on legs like fishing rods, drinking. Veit is holding a hank
          of wool that makes your chest
          ache, the colour of the hour after sunset, and it is fading from the ends. "Nine generations, father to son," he
          says. "I had daughters. If I tell it, Erfurt will have it by Friday, and forty families here live on that blue."


          The thing lifts its beak. "We would settle for something of the same size," it suggests, in a child's voice.
        options:
          - id: fight
            label: Kick its legs from under it.
            bits:
              - kind: combat
                key: jade_woad_drinker
                label: The thing in the vat
                onWin:
                  - {kind: narrative, msg: "It bursts, and the whole dye-house, the cat included, is the most beautiful thing you ever saw. Veit sees that there will be another tomorrow. He calls in his eldest girl, shuts the door, and begins to whisper."}
                  - {kind: reward, gold: 400}
                  - {kind: flag_write, set: [jade_blue_fought_for]}
                onLose:
                  - {kind: narrative, msg: "It has you pinned under the scum when you hear Veit screaming the recipe out of the window, to make it let go. It recoils as if scalded. A man from Erfurt is writing on his sleeve."}
                  - {kind: flag_write, set: [jade_blue_shared]}
          - id: shout
            label: Get him up on the roof, to tell the whole street.
            bits:
              - {kind: narrative, msg: "It takes him three tries. \"Bran,\" he bawls, \"and madder root, and you leave it a day longer than you can bear to!\" That is all it is. The creature gags and stalks away. Colour floods back along the wool, and down in the street forty families stand very still."}
              - {kind: flag_write, set: [jade_blue_shared]}
          - id: trade
            label: Give it the colour of the sky over the place where you were born.
            bits:
              - {kind: pressure, add: 1}
              - {kind: narrative, msg: "The beak goes in beside your eye, and does not hurt. It writes Veit a receipt, good for his lifetime, and he weeps and fills your hat with money. You think of home. There are the roofs, and then it just stops."}
              - {kind: reward, gold: 900, xp: 400}
              - {kind: flag_write, set: [jade_sky_sold]}
      - {kind: favor, npc: kunigunde, add: 1, cap: 1}
      - {kind: reward, xp: 850}
