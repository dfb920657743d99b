items:
  - id: deep_felt_soles
    name: Mestor's Felt Soles
    type: keepsake
    desc: He walked past one door in them for twenty-two years, and was never once heard.
    effects: [{effect: stealth, base: 1}]

quests:
  - id: a_little_less_damp
    title: A Little Less Damp
    arc: Atlantis
    npc: mestor
    activateNode: atlantis_rings
    gate: {questsDone: [down_in_the_bell]}
    rumor: A lamp-trimmer in the Middle Ring wishes to consult a foreigner on a point of meteorology.
    desc: Mestor has said the same two words to the same man every morning for twenty-two years.
    hint: Advise Mestor, in the Middle Ring.
    action: Hear Mestor's difficulty
    bits:
      - kind: choice
        prompt: >-
          "Suppose a person said 'Damp today' to a net-maker named Euaimon," says Mestor. "And suppose that the net-maker always answered, 'A
          little less.' Even on days when it was more." He is so faint that you keep losing him against the awning. "Would a foreigner think
          that it meant anything? One asks because the net-maker can now be seen only from the side."
        options:
          - id: words
            label: Teach him the three words that foreigners use.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'He gets them out in the wrong order, at a shout. Euaimon drops his needle. Colour runs into the pair of them from the feet up, like wine into two glasses, and it turns out that Mestor has red hair.'}
                  - {kind: reward, xp: 100}
                onFail:
                  - {kind: narrative, msg: 'He says "I," and faints into the water. You go in after him, and so does Euaimon, who cannot swim and is calling him "my heart" in front of the whole market. It takes you some bruises to land them both.'}
                  - {kind: damage, amount: 8}
              - {kind: flag_write, set: [deep_mestor_spoke]}
          - id: weather
            label: Tell him to say it in weather. It is the language they have.
            bits:
              - {kind: narrative, msg: 'He thinks, and crosses the way. "It has been dry," he says, "every morning, for about a minute." Euaimon''s hands go still in the net. "It might be dry in the evenings also," he answers. "One has a second chair." They are no easier to see through than a pair of curtains now.'}
              - {kind: flag_write, set: [deep_mestor_forecast]}
      - {kind: narrative, msg: 'Mestor brings you his felt soles. He would like, in future, to be heard coming.'}
      - {kind: reward, xp: 450, items: [deep_felt_soles]}

  - id: the_other_side_of_the_wall
    title: The Other Side of the Wall
    arc: Atlantis
    activateNode: atlantis_inn
    gate: {questsDone: [down_in_the_bell]}
    rumor: Guests at the Adequate Lodging regret to mention a tapping.
    desc: Somebody behind the inn's partition is tapping the rhythm that opened the gate.
    hint: Find who is tapping at the Adequate Lodging.
    action: Follow the tapping
    bits:
      - kind: choice
        prompt: >-
          It is the chambermaid, or her apron; there is hardly anything else left. She taps eight bars on the partition, waits, and taps again.
          "There was a reason for this," says a voice like breath on glass. "It was somebody's bedtime." The apron is
          filling from the hem with something darker, and that has begun to turn its head towards you.
        options:
          - id: answer
            label: Go round to the other side, tap it back, and tell her what Leukippe told you.
            when: {flags: [deep_heard_the_lullaby]}
            why: Leukippe never told you what the knock was.
            bits:
              - {kind: narrative, msg: 'You say that she is thirty, and has a hat, and lay awake for it every night. The partition creaks with the weight of someone leaning on it. "Is she eating?" says a real voice, cracked with disuse. "She would never eat."'}
              - {kind: reward, xp: 200}
              - {kind: flag_write, set: [deep_mother_kept]}
          - id: hold
            label: Take hold of her hands, and ask question after question until something catches.
            bits:
              - kind: skill_check
                stat: CON
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'The cold goes up to your teeth. Boy or girl? What did it smell of? What went missing from the kitchen? "The bread oven," she says, and suddenly you are holding hands, chapped ones. "She took the bread oven. I left it unbolted for her."'}
                  - {kind: flag_write, set: [deep_mother_kept]}
                onFail:
                  - {kind: narrative, msg: 'Your fingers meet. The apron straightens itself, thanks you for your interest, and goes for your throat.'}
                  - {kind: combat, key: deep_hollow_citizen, label: The chambermaid's apron, onLose: [{kind: narrative, msg: It drifts away with an armful of towels.}]}
                  - {kind: flag_write, set: [deep_mother_gone]}
          - id: end
            label: Strike now, while some of it is still her.
            bits:
              - {kind: combat, key: deep_hollow_citizen, label: The chambermaid's apron, onLose: [{kind: narrative, msg: 'It is finished with her before you are, and leaves by the hatch.'}]}
              - {kind: narrative, msg: 'In the pocket there was a milk tooth, wrapped in a laundry list. You leave it on the ledge by the partition.'}
              - {kind: flag_write, set: [deep_mother_gone]}
      - {kind: reward, xp: 450}

  - id: the_first_reply
    title: The First Reply
    arc: Arguin
    npc: leukippe
    activateNode: arguin_bank
    gate: {actMin: 5, flags: [act_four_closed]}
    rumor: The headwoman of Arguin has had a communication from Atlantis, and wants to know if it is an insult.
    desc: Atlantis has made its first approach to a neighbour, and it has gone badly.
    hint: Make peace between Arguin and the Atlanteans.
    action: Sit down with the headwoman
    bits:
      - kind: if
        when: {flags: [atlantis_raised]}
        then: [{kind: narrative, msg: 'The first rafts have come in, and the Imraguen have given them half the water in the cistern. The Chief Magistrate has handed the headwoman a note.'}]
        else: [{kind: narrative, msg: 'The first letter out of the first bag is from the Chief Magistrate, and is addressed to Any Person. Selene has delivered it to the headwoman.'}]
      - kind: choice
        prompt: >-
          It reads, in full: "I have never liked my brother. I am afraid of squid. I once ate a candle. Your turn." The headwoman has buried
          two husbands and does not discuss them with magistrates. "Is he mad," she asks, "or is this how they declare war?" Leukippe,
          who has had to translate it, is trying to get entirely inside her hat.
        options:
          - id: first
            label: Go first, to show how it is done. Tell them something of your own.
            bits:
              - {kind: narrative, msg: 'You tell them about the well at Birka, and that for a moment, when he asked if you were busy, you were going to say yes. You had not known it until now. The headwoman grunts. "Write," she says. "I preferred the first husband." It runs to five pages.'}
              - {kind: flag_write, set: [deep_arguin_answered]}
          - id: leukippe
            label: Persuade Leukippe that both peoples need a teacher of manners.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass:
                  - {kind: narrative, msg: '"One begins," she says slowly, "by asking after the camels. The candle comes in the second year." She is the only person living who has been a stranger to both, and by evening she has pupils.'}
                  - {kind: reward, xp: 150}
                  - {kind: flag_write, set: [deep_leukippe_teaches]}
                onFail:
                  - {kind: narrative, msg: 'She walks into the sea up to her neck and stays there. You spend a long afternoon explaining it all yourself, in mime. The headwoman finally sends him a dried squid, so that he can get used to them.'}
                  - {kind: time, hours: 2}
                  - {kind: flag_write, set: [deep_arguin_answered]}
          - id: trade
            label: Say that it is a clumsy offer of trade, and broker one.
            bits:
              - {kind: narrative, msg: 'Bronze for mullet: both sides are enormously relieved, and you get a commission. The Magistrate asks you afterwards whether she said anything about the candle.'}
              - {kind: reward, gold: 300}
              - {kind: flag_write, set: [deep_arguin_trades]}
      - {kind: reward, xp: 500}
