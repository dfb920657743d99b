quests:
  - id: a_hundred_and_twelve_beginnings
    title: A Hundred and Twelve Beginnings
    arc: The Singer
    activateNode: birka_tavern
    waypointNode: birka_tavern
    npc: quill
    gate: {actMin: 3, questsDone: [quills_song]}
    desc: Quill has a trunk full of first lines that nobody else has seen, and something has got into it.
    hint: Look into Quill's trunk, at the Three Herrings.
    rumor: First lines, unused, going cheap at the Three Herrings. Would suit a poet with stamina.
    action: Look into Quill's trunk
    bits:
      - kind: choice
        prompt: >-
          "My life's work, dear heart. Mind, it's mostly margin." The trunk is full of scraps with one line on each, and as
          you watch, the top one goes white. "I have a genius for setting out. The coffin song doesn't count, that was Father's
          doing. I want one that's mine and good all through, and it's in here somewhere, being eaten, and I can't choose!
          They all look at me." Another fades. There is a small sound of chewing.
        options:
          - id: sift
            label: Read fast, and trust your ear.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      You throw dawns, roses and cruel ladies over your shoulder until you reach the back of a laundry list.
                      "That? That's not verse, it's just something Mother used to say." You hold it up until he hears it.
                      Behind him the rest go out together, and he does not turn round.
                  - {kind: reward, xp: 100}
                onFail:
                  - kind: narrative
                    msg: >-
                      You are still admiring one about a swan when it vanishes, and the trunkful with it. Quill sits down in
                      it. Much later he finds a last scrap in his boot, where it has been stopping a leak.
                  - {kind: time, hours: 2}
              - {kind: flag_write, set: [six_trunk_emptied]}
          - id: deal
            label: Deal them round the taproom, one to a drinker, to keep.
            bits:
              - kind: narrative
                msg: >-
                  "My children! To carters!" But every line read out stays black, and soon the whole room is beating time and
                  bawling for rhymes. A tanner finishes one in about a minute, rather well. Quill, bereaved, is left holding the
                  scrap that nobody would take.
              - {kind: flag_write, set: [six_trunk_dealt_out]}
          - id: commission
            label: Put down money for a finished song, and see which one he grabs.
            bits:
              - {kind: cost, gold: 80}
              - kind: narrative
                msg: >-
                  "Payment in advance? You brute. You know I can only bear to disappoint people who expect it." His hand has
                  gone into the trunk by itself, right to the bottom, and come out shut. He lets the others go.
              - {kind: reward, xp: 120}
              - {kind: flag_write, set: [six_song_commissioned]}
      - kind: narrative
        msg: >-
          The scrap says, "Who's that coming up from the boats?" He tries it over on the five strings, and it goes up at the end, like
          someone lifting her head from the washing. "Oh, no," he says. "Oh, I shall have to work."
      - {kind: favor, npc: quill, add: 1}
      - {kind: reward, xp: 260}

  - id: the_council_against_couperin
    title: The Council against Couperin
    arc: The Singer
    activateNode: birka_tavern
    waypointNode: birka_tavern
    npc: quill
    gate: {actMin: 5, questsDone: [a_hundred_and_twelve_beginnings]}
    desc: Quill's song has grown a verse for everyone who comes up from the boats, and the Council calls that gossip.
    hint: Give evidence at Quill's trial, in the Three Herrings.
    action: Give evidence for Quill
    bits:
      - kind: if
        when: {actMin: 8}
        then:
          - {kind: narrative, msg: "Nobody obeys the Ordinance now, but Quill has insisted on his trial. He has had a collar starched for it."}
      - kind: choice
        prompt: >-
          The court is sitting in the taproom, since the accused will not go out in the damp. The song has reached two
          hundred verses. Each asks who that is coming up from the boats, and answers, with the limp, the debts and who
          she is sweet on. The magistrate makes it two thousand gold, or the tongue.


          There are two defences: that it is Art, or that nobody was listening. "Call my friend," says Quill gaily. Under the
          table his knees are knocking like a loom.
        options:
          - id: art
            label: Swear that it is Art, and prove it by singing the magistrate's own verse.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      It tells how he comes up last, carrying his wife's basket, four years after she has stopped needing one.
                      The magistrate looks at the basket, beside his chair. "Art," he says thickly. "Licensed. Go away."
                  - {kind: reward, xp: 200}
                  - {kind: flag_write, set: [six_song_is_art]}
                onFail:
                  - kind: narrative
                    msg: >-
                      In your rendering it is plainly just information. The magistrate spares the tongue and takes the lute,
                      and a proctor puts his boot through it. Quill picks up the neck. "I was hiding behind it, rather," he
                      says, when he can.
                  - {kind: flag_write, set: [six_lute_broken]}
          - id: truth
            label: Tell the court exactly what is wrong with it.
            bits:
              - kind: narrative
                msg: >-
                  You are on oath. You say that he shows off in every third line, that no fishwife was ever like a gazelle,
                  and that people stop attending when he does the trill. He is acquitted in five minutes, grey as a dishcloth.
                  At closing time he comes and stands by you with a pen. "Which third lines?" he says.
              - {kind: reward, xp: 100}
              - {kind: flag_write, set: [six_song_was_cut]}
          - id: evidence
            label: Point out that the evidence must be heard in full, by all the witnesses, and stand them drinks.
            bits:
              - {kind: cost, gold: 200}
              - kind: narrative
                msg: >-
                  Everybody named in the song is a witness. They are sworn in out in the street, and the two hundred verses
                  are put to them, with the chorus. It is the most that Birka has heard about itself in weeks. The case is
                  adjourned, to be gone through again from the top every Thursday.
              - {kind: time, hours: 1}
              - {kind: reward, xp: 200}
              - {kind: flag_write, set: [six_trial_runs_on]}
      - {kind: narrative, msg: "\"Seven hundred to go,\" says Quill, \"and then the last verse. I try not to think about that. It's like knowing there's a stair missing.\""}
      - {kind: favor, npc: quill, add: 1}
      - {kind: reward, xp: 500}

  - id: up_from_the_boats
    title: Up from the Boats
    arc: The Singer
    activateNode: birka_tavern
    waypointNode: birka_tavern
    npc: quill
    gate: {actMin: 7, questsDone: [the_council_against_couperin]}
    desc: Birka sings Quill's song against the fog every night. It still has no last verse, and Quill is missing.
    hint: Quill's stool at the Three Herrings is empty. Find him.
    action: Follow Quill's footprints to the jetty
    bits:
      - kind: narrative
        msg: >-
          He is at the very end of the jetty, with his toes over. A yard away the world stops, and out of the white a girl
          is singing. It is eight lines long. You have never heard anything so good, and you know that you never will.


          "A goatherd," Quill whispers. "Three hundred years ago. She never sang it to anyone. It says that I can have it, and
          say it's mine. It only wants my old thing in exchange." Behind you, faintly, the town has started on verse one.
      - kind: choice
        prompt: '"It''s wholly good, {hero}. Mine will never be. Say something, I''m leaning."'
        options:
          - id: hold
            label: Take him by the belt, and ask who that is coming up from the boats.
            bits:
              - kind: skill_check
                stat: STR
                dc: 16
                onPass:
                  - {kind: narrative, msg: "The fog pulls, and you pull, and you keep on asking. The ninth time, he says crossly, \"Well, nobody, it's\" and stops. The girl's voice sinks away for ever."}
                  - {kind: reward, xp: 600}
                onFail:
                  - {kind: narrative, msg: "The belt, being Quill's, is string. You both go into the harbour, and the cold knocks the goatherd clean out of his head. He comes up shouting for a pen."}
                  - {kind: damage, amount: 20}
              - {kind: flag_write, set: [six_quill_kept_his_own]}
          - id: rob
            label: Tell him to learn it by heart while you keep the fog busy.
            bits:
              - kind: combat
                key: six_precentor
                label: The singer in the fog
                onWin:
                  - {kind: narrative, msg: "It needs all its voices to scream with, and lets go of hers. Quill has the eight lines, and her name too: Tola. He says it over and over, sick with envy."}
                  - {kind: flag_write, set: [six_goatherd_saved]}
                onLose:
                  - {kind: narrative, msg: "He has six of the lines when he sees you go down. He drops them, all six, to get his hands under your arms."}
                  - {kind: flag_write, set: [six_quill_kept_his_own]}
          - id: trust
            label: Say that it is his song and his choice, and walk back up the jetty.
            bits:
              - kind: narrative
                msg: >-
                  It is the longest forty yards that you have walked. You stand with your back to the sea through sixty
                  verses. Then there are steps on the planks, one boot flapping. "It hadn't got the tanner in it," says Quill.
                  He is crying with fury. "It was perfect, and it hadn't got anybody in it that I know."
              - {kind: time, hours: 1}
              - {kind: reward, xp: 300}
              - {kind: flag_write, set: [six_quill_kept_his_own]}
      - kind: narrative
        msg: >-
          When the town reaches the place where it always trails off, he climbs on a barrel and goes on, without a trill.


          "Who's that coming up from the boats? I can't tell; the light's too poor. It's nobody we know at all. Set another
          place, and get the door."


          He shuts his mouth. He looks round for what comes next, and nothing does. "Is that what it's like?" he says. "Finishing?"
      - {kind: favor, npc: quill, add: 1}
      - {kind: reward, xp: 850}
