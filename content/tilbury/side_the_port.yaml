items:
  - id: tibs_tally_stick
    name: Tib's Tally Stick
    type: keepsake
    desc: One half of a split hazel rod. She has the other, so wherever you are, you are being counted on.
    effects: [{effect: initiative, base: 1}]
  - id: boatswains_call
    name: Boatswain's Call
    type: keepsake
    desc: A tin whistle from the Goodwill of Tilbury. One blast makes anybody look round for a falling spar.
    effects: [{effect: first_strike, base: 2}]
  - id: jellied_eels
    name: Pot of Jellied Eels
    type: potion
    heal: 18
    price: 95
    sell: 20
    desc: The body will do almost anything to avoid a second helping, including getting better.

quests:
  - id: the_price_of_tib_marl
    title: The Price of Tib Marl
    arc: Tilbury Bargains
    activateNode: tilbury_quay
    waypointNode: tilbury_quay
    npc: tib
    gate: {questsDone: [nothing_in_writing], notFlags: [seal_secret_shared]}
    desc: The tally-girl has her half of her own indenture, and wants it read before the words go.
    hint: Read Tib Marl her indenture, on Tilbury Quay.
    action: Look at the tally-girl's paper
    bits:
      - kind: if
        when: {flags: [seal_secret_shared, act_two_closed]}
        then:
          - kind: narrative
            msg: >-
              Tib has sailed. Her indenture is on the top sack, under a stone, where she left it for the gulls. In the
              hungry year, it says, Wat Marl of Mucking bound his daughter for no money at all, on the sole condition
              that she be fed every day. A clerk has noted his burial, nine days later.
          - kind: choice
            prompt: There is another boat for Lisbon on the evening tide, and her purser can read.
            options:
              - id: send
                label: Pay the purser to find her and read it out.
                bits:
                  - {kind: cost, gold: 15}
                  - {kind: narrative, msg: "He asks how he will know her. You say that she will be telling somebody how many oranges there are."}
                  - {kind: flag_write, set: [read_tib_the_truth]}
              - id: leave
                label: She got away light. Put the stone back.
                bits:
                  - {kind: narrative, msg: "It rains in the night, and by morning the paper has gone blank in the ordinary way."}
        else:
          - kind: narrative
            msg: >-
              Tib keeps her indenture in her hair. "My da sold me when I was six, and never came to visit, not once, and it's two
              miles. I just want to know what I fetched. I think about it when I'm cold, it warms me up."


              It is four lines long. In the hungry year Wat Marl of Mucking binds his daughter for ninety-nine years, for
              no money, on the sole condition that she be fed every day. He has asked for "every" to be underlined.
              On the back a clerk has noted his burial, nine days later, at the charge of the parish.
          - kind: choice
            prompt: '"Is it a lot?" says Tib. "You''ve gone quiet. I bet it''s a lot, the pig."'
            options:
              - id: read
                label: Read it to her, both sides.
                bits:
                  - kind: narrative
                    msg: >-
                      "That's not a number," she says. "Read the number." You read it again. She takes it back and looks
                      for a long time at the underlining, which is the only part that she can make out.


                      "He said he'd had his," she says. "On the way here. He gave me the heel of the loaf and said he'd had
                      his." A sack goes aboard uncounted, and then another. She snaps a tally down its length and shoves
                      half at you without looking.
                  - {kind: reward, items: [tibs_tally_stick]}
                  - {kind: favor, npc: tib, set: 2}
                  - {kind: flag_write, set: [read_tib_the_truth]}
              - id: teach
                label: Teach her enough letters to read it herself, when she chooses.
                bits:
                  - kind: skill_check
                    stat: INT
                    dc: 12
                    onPass:
                      - kind: narrative
                        msg: >-
                          You put it to her that letters are only tallies for noises, and that there are just twenty-three.
                          "Is that all?" she says, disgusted. By dusk she has taken the paper behind the crane. She comes
                          out with a swollen face, gives you half a tally stick, and asks how you spell Lisbon.
                      - {kind: time, hours: 3}
                      - {kind: reward, xp: 100, items: [tibs_tally_stick]}
                    onFail:
                      - kind: narrative
                        msg: >-
                          You are a bad teacher, and she gets only as far as F, E and D. She runs her thumb along until she
                          finds them together. "Fed," she says. "Fed what? Where's the money?" So you have to tell her
                          after all, at the end of a long day, with both of you already cross.
                      - {kind: time, hours: 5}
                  - {kind: favor, npc: tib, set: 2}
                  - {kind: flag_write, set: [read_tib_the_truth]}
              - id: lie
                label: Leave her the thing that keeps her warm. Say forty marks.
                bits:
                  - kind: narrative
                    msg: >-
                      "Forty!" She is radiant with fury. "You could get a horse for that! You could get two!" She pays you
                      your reading fee out of a knotted rag, insisting on it, as a person of value, and goes back up the
                      sacks like a cat. You can hear her counting from the other end of the quay.
                  - {kind: reward, gold: 10}
                  - {kind: favor, npc: tib, add: 1}
                  - {kind: flag_write, set: [tib_told_a_price]}
      - {kind: reward, xp: 220}

  - id: with_all_hands
    title: With All Hands
    arc: Tilbury Bargains
    activateNode: tilbury_worlds_end
    waypointNode: tilbury_worlds_end
    npc: hawise
    gate: {actMin: 2}
    desc: Something under the World's End has a cough, and has been stealing cheese.
    hint: Take a candle under the north corner of the World's End.
    action: Look under the north corner
    rumor: Person wanted to see about a noise at the World's End. Should not be a talker. H. Dunnock.
    bits:
      - kind: narrative
        msg: >-
          The inn is sinking because somebody has dug a bedroom under it. He is Col Dunnock, boatswain of the
          Goodwill. "Gosse pays for a ship lost with all hands," he whispers. "I'm a hand. If I turn up, those women
          owe him three years back."


          He was on the keel with the other ten for a night, and each gave him a message for home before letting go.
          He has lain here ever since, a yard under the people they were meant for. "And they're going. I had
          Dickon's on Sunday, and now there's only the tune."
      - kind: choice
        prompt: Through the boards you can hear the widows, telling each other again that at least it was quick.
        options:
          - id: carry
            label: Get the messages by heart, and say that you had them from a foreign sailor.
            bits:
              - kind: skill_check
                stat: INT
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      Between the two of you even Dickon's comes back. You go round the table: the money's in the thatch;
                      it wasn't your fault about the baby; marry Tom, he's always wanted to. Nobody says that it was quick
                      any more. Col leaves by the marsh that night, with nothing more to stay for, and you find his whistle
                      in your boot.
                  - {kind: reward, xp: 80, items: [boatswains_call]}
                  - {kind: flag_write, set: [last_words_carried]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You deliver all ten, word perfect, in the wrong order. A woman of seventy is told to keep the baby
                      off the stairs. There is a dreadful silence, and then a snort, and it spreads until they are holding
                      each other up. Col, below, has heard the words go home, more or less, and slips off over the marsh.
                  - {kind: time, hours: 2}
                  - {kind: flag_write, set: [last_words_muddled]}
          - id: haunt
            label: A ghost is not a hand. Flour him, and haul him up through the trapdoor at midnight.
            bits:
              - kind: skill_check
                stat: STR
                dc: 12
                onPass:
                  - kind: narrative
                    msg: >-
                      He rises through the floor as smoothly as the moon, and does all ten in their own voices. To his wife
                      he says only that he is sorry about the cheese. You let him down an inch at a time, and he presses his
                      whistle on you before he sets out for Harwich, shedding a little at each step.
                  - {kind: reward, xp: 80, items: [boatswains_call]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You get him up as far as the waist, and there your back goes. He delivers the messages from floor
                      level, revolving slowly, and at the last one returns to the grave all at once, on top of you. The
                      widows agree that it was very like him. He limps off to Harwich before it is light.
                  - {kind: damage, amount: 9}
              - {kind: favor, npc: hawise, add: 1}
              - {kind: flag_write, set: [drowned_man_haunted]}
          - id: door
            label: Walk him in at the front door, alive, and put eleven women's bread in their own hands.
            bits:
              - kind: narrative
                msg: >-
                  He says the messages to the floor, one after another, and then that he is sorry not to be drowned. Any
                  one of the ten could ruin the rest by dinner time, and all ten are looking at Hawise, who has got hers
                  back.


                  "I never saw this man before," says the oldest, at last, as if lifting a stone. It goes round the table.
                  The youngest takes a long while, and leaves the room after. "Nor me," says Hawise. "Does he want a job?"
              - {kind: favor, npc: hawise, set: 2}
              - {kind: flag_write, set: [drowned_man_came_in]}
      - {kind: reward, xp: 280}

  - id: never_another_word
    title: Never Another Word
    arc: Tilbury Bargains
    activateNode: tilbury_market
    waypointNode: tilbury_market
    gate: {actMin: 2}
    desc: Two sisters swore on the Nail, fifty-one years ago, never to speak to each other again. One of them is ill.
    hint: Ask at the eel stalls in the Nail Market. There may be another way once the Seal is lifted.
    action: Ask why there are two eel stalls
    rumor: Would somebody tell Emmot Gurney that she is looking peaky and should wear a hat. From no one.
    bits:
      - kind: narrative
        msg: >-
          Ibbot and Emmot Gurney sell eels four yards apart. When they were eight and ten they fell out over a blue
          jug, marched to the Nail, and agreed never to speak another word to each other, nor write, nor make signs.
          They had made it up by supper, and found that they could not say so.


          "She's got a lump," Ibbot tells you. "She's told the whole market, so I'd hear. She'll not see Easter, and
          there's something I've got to tell her about that jug."
      - kind: if
        when: {flags: [seal_secret_shared]}
        then:
          - kind: narrative
            msg: >-
              You point out the bucket on the Nail. "I know, I heard," says Ibbot. "But suppose I open my mouth and it
              still won't come? Then it was me all along."
      - kind: choice
        prompt: Four yards off, Emmot is skinning an eel with her ear turned towards you.
        options:
          - id: loophole
            label: Have her repeat the exact terms, and go through them for a hole.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      Speak, write, make signs. You ask whether either of them can carry a tune. Neither can. Ibbot fills
                      her chest and, to the air that she uses for crying eels, lets the market know that it was she who
                      broke it, and blamed the cat. From the other stall, cracked and flat, comes the response: that Emmot
                      knows, and was under the table at the time.
                  - {kind: reward, xp: 100}
                  - {kind: flag_write, set: [eel_sisters_sing]}
                onFail:
                  - kind: narrative
                    msg: >-
                      For two small girls it was very well drafted. You try whistling, French, and talking to a nearby
                      dog. In the end there is nothing for it but to carry the confession across yourself, and the answer
                      back, and the answer to that, until the stalls close.
                  - {kind: time, hours: 5}
                  - {kind: flag_write, set: [eel_sisters_go_between]}
          - id: carry
            label: Carry it across for her, and whatever comes back.
            bits:
              - kind: narrative
                msg: >-
                  They have always been too proud to ask. Ibbot broke the jug; Emmot knows. Ibbot never liked Emmot's
                  husband; nor did Emmot. You do fifty-one years in four-yard stages, and near the end are entrusted with
                  "Are you frightened?" and bring back "Yes," walking carefully, as with a full basin.
              - {kind: time, hours: 3}
              - {kind: flag_write, set: [eel_sisters_go_between]}
          - id: try
            label: You know that nothing is holding her now. Take her by the elbow and make her try.
            when: {flags: [trade_seal_won]}
            why: Whatever makes bargains hold in Tilbury is still holding this one.
            bits:
              - kind: narrative
                msg: >-
                  She hangs back like a child at the barber's. At the other stall she stands working her jaw, with the great
                  confession ready. "You want to put those in the shade," she says.


                  "They're all right where they are," says Emmot. Then both of them have to sit down on the same bucket.
                  Neither of them ever asks you how you knew.
              - {kind: reward, xp: 100}
              - {kind: flag_write, set: [eel_sisters_told]}
      - {kind: narrative, msg: "You are paid in eels, by both, each having watched to see how much the other gave."}
      - {kind: reward, xp: 220, items: [jellied_eels, jellied_eels]}

  - id: neither_fish_nor_flesh
    title: Neither Fish nor Flesh
    arc: Tilbury Bargains
    activateNode: tilbury_customs_house
    waypointNode: tilbury_customs_house
    npc: sprunt
    gate: {actMin: 2}
    desc: The Customs House has had a mermaid in a tub for three weeks, for want of a heading to put her under.
    hint: Give Controller Sprunt an independent opinion, at the Customs House.
    action: Ask what is splashing behind the hides
    rumor: The Controller of Customs requires a disinterested assessor. Must be able to look at a thing without remarks.
    bits:
      - kind: choice
        prompt: >-
          "She came in with a cargo of sprats," says Sprunt. "If she is a fish, she is a royal fish, and goes to the
          Tower moat, and the assessor has a tenth of her value. If she is a woman, she is an alien, and needs a
          householder's bond. It goes by the greater part. I have weighed her nine times, and it depends where one
          says that she starts."


          The mermaid is grey, stout and about forty, and her scales are coming off in the fresh water. "I've a roe at
          home," she says. "Six thousand, and my husband's useless."
        options:
          - id: weigh
            label: Lay her across both pans of the King's Beam, and see to it that the top half wins.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      With your toe under the tail pan she is a woman by two ounces. Sprunt looks at the needle, and for some
                      time at your foot. "I am a householder," he says, and signs the bond himself. She is issued with a
                      licence to reside in the realm, or up to three miles off it, and goes down the water stairs on her
                      elbows.
                  - {kind: reward, xp: 100}
                onFail:
                  - kind: narrative
                    msg: >-
                      The pan comes down on your toe with the whole weight of the question. "Let the record show," says
                      Sprunt, over your noise, "that she has asked if the assessor is hurt. I know of no case of a fish doing
                      so." The papers take all afternoon, and he stands surety out of his own salary.
                  - {kind: damage, amount: 8}
                  - {kind: time, hours: 3}
              - {kind: favor, npc: sprunt, add: 1}
              - {kind: flag_write, set: [mermaid_entered_as_alien]}
          - id: bond
            label: Certify her a woman, and put up the bond yourself.
            bits:
              - {kind: cost, gold: 100}
              - kind: narrative
                msg: >-
                  You undertake that she will keep the peace, attend church where depth permits, and lure no shipping. She
                  says that she has never lured anything, she only comes up to get away from the noise. Sprunt rules off
                  the page with a sigh of pure bodily relief, and holds the door for the tub.
              - {kind: favor, npc: sprunt, set: 2}
              - {kind: flag_write, set: [mermaid_entered_as_alien]}
          - id: leakage
            label: Ask what the allowance is for leakage, and carry the tub to the window.
            bits:
              - kind: skill_check
                stat: STR
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      "Four per cent," says Sprunt, with his back turned. "Of the contents of the building." There is a long
                      pour and a heavy splash. He does a sum, and finds that you are well within it.
                  - {kind: reward, xp: 100}
                onFail:
                  - kind: narrative
                    msg: >-
                      The tub gets as far as the sill, and you get rather further. She tows you to the stairs by the hair,
                      remarking that it is always her who ends up doing it, and is gone. Overhead Sprunt can be heard
                      entering two items as spoilt.
                  - {kind: damage, amount: 8}
              - {kind: favor, npc: sprunt, add: 1}
              - {kind: flag_write, set: [mermaid_lost_in_store]}
          - id: fish
            label: Measure honestly. She is fish by four inches.
            bits:
              - kind: narrative
                msg: >-
                  Sprunt checks your figure, hoping, and it is right. He pays out your tenth. The carters who come for the
                  tub have brought a lid, and as it goes on she is explaining to them which rock it is, in case anybody
                  should be going that way.
              - {kind: reward, gold: 120}
              - {kind: flag_write, set: [mermaid_entered_as_fish]}
      - {kind: reward, xp: 240}

epilogues:
  - id: epilogue_of_sprunt
    title: The Controller of Customs
    passages:
      - flag: sprunt_gossiped_about
        text: >-
          The Exchequer sends two men to hang Lambert Sprunt. They check his forgeries against every merchant's memory,
          find no error, and dismiss him without a pension. He keeps a school in Grays, and is troubled by pilgrims.
      - when: {favorMin: {sprunt: 2}}
        text: >-
          Sprunt's finger fades to the colour of the others. In the port's accounts for 1367, under Goods Received,
          auditors are puzzled by an entry with no weight and no duty: "Assistance."
      - flag: trade_seal_won
        text: Sprunt adds one line to the inventory of the Customs House, "Cellar, 1," and initials it, and goes home while it is still light.
