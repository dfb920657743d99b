quests:
  - id: the_other_side_of_it
    title: The Other Side of It
    type: main
    arc: The Siege of Visby
    npc: hinrik_swerting
    activateNode: visby_east_gate
    waypointNode: visby_east_gate
    gate: {questsDone: [the_twenty_seventh_of_july]}
    desc: The Void has lost its depot, and is coming out to take what it can from the camp.
    hint: Get to the East Gate, quickly.
    action: Run for the gate
    bits:
      - kind: narrative
        msg: >-
          The Void is pulling out of Gotland by the camp stair, and means to forage as it goes. Tall white shapes are
          moving among the tents with shaded lamps. Everyone who can run is running the only way there is. You reach
          the arch as the first fists land on the far side of the oak, and there are children's voices among them.
      - kind: if
        when: {flags: [visby_remembers]}
        then:
          - kind: narrative
            msg: >-
              The street behind you is full of people who know that sound. Hinrik cannot get the key into the padlock
              for shaking, and the goldsmith's wife takes it from him. Then two hundred burghers go under the bar,
              howling, and throw it down the hill.
        else:
          - kind: narrative
            msg: >-
              "Why, there's somebody outside," says Hinrik. He finds a key in his hand, worn bright, and wonders at
              it. Passers-by put down their baskets and lift the bar, as anybody would. It takes them about as long as
              a sneeze.
      - kind: narrative
        msg: >-
          The camp pours in past you. Somebody has to be last, and you go out to see to it.
      - kind: combat
        key: visby_night_sister
        label: The Void's rearguard
        onWin:
          - kind: narrative
            msg: >-
              Her lamp rolls into the ditch. The others halt, note that the wall holds here, and go away over the sea
              in file. When you turn round, the gate is still open.
        onLose:
          - kind: narrative
            msg: >-
              She is bending over you with the lamp when you are seized by the collar. They have come out for you, a
              dozen of them, town and country, and they run you in through the arch on your heels. She considers the
              crowd, and withdraws.
      - kind: choice
        prompt: The sergeant wants to know, with his hands, what is to be done about the gate. Valdemar is still alive, and still has ships.
        options:
          - id: unhang
            label: Knock out the hinge pins.
            bits:
              - kind: narrative
                msg: >-
                  The leaves fall outwards with a boom that puts up every bird on the island. Visby has a wall with a
                  hole in it, and will have to get on with its neighbours. Mordus walks through, turns round, and
                  walks through again.
              - {kind: flag_write, set: [visby_gate_unhung]}
          - id: two_keys
            label: Keep it, but saw the bar in two, and give half to the parishes.
            bits:
              - kind: narrative
                msg: >-
                  Rodvi does the sawing. It can still be shut, provided that a farmer agrees, and he is not likely to
                  while his family is outside. Hinrik reads the new ordinance all the way through, moving his lips,
                  before he signs.
              - {kind: flag_write, set: [visby_gate_two_keys]}
      - {kind: reward, xp: 450}
      - {kind: unlock, quests: [for_the_minutes]}

  - id: for_the_minutes
    title: For the Minutes
    type: main
    arc: The Siege of Visby
    npc: bruhns
    activateNode: birka_garrison
    waypointNode: birka_garrison
    gate: {questsDone: [the_other_side_of_it]}
    desc: Bruhns should be told whom her Council pays, and what it means to order her to do.
    hint: Cross to Birka, and report to Commander Bruhns at the garrison.
    action: Report on Visby
    bits:
      - kind: narrative
        msg: >-
          "Before you begin," says Bruhns, "I am to remind you of the Ordinance of Discretion, under which it is an
          offence to tell anybody anything. I had wondered what it was for." You say that it is for fattening secrets.


          At the small desk, the pen stops. You have never heard the room without it.
      - kind: if
        when: {flags: [visby_remembers]}
        then:
          - kind: narrative
            msg: >-
              "We heard Visby," she says. "From here, with the window shut. I took it for seals."
        else:
          - kind: narrative
            msg: >-
              "I have had a charming letter from the burgomaster of Visby," she says. "He used to write like a man
              with a nail in his shoe. I find that I miss it."
      - kind: choice
        prompt: '"The Secretary is obliged to record whatever is said in this room," says Bruhns slowly, "and to circulate it. Do go on."'
        options:
          - id: dictate
            label: Say all of it, at dictation speed.
            bits:
              - kind: narrative
                msg: >-
                  The boxes, the price, the twelve households, the order. Folke gets it down. When you come to
                  Informant Dealt With, he asks if there was one from a midwife in Sail Street, and you see that he
                  has been hoping for a year that his sister went to Stockholm. He rules off the page. He makes nine
                  copies.
              - {kind: flag_write, set: [visby_minuted]}
          - id: draft
            label: Lay the draft of her order on the desk, and say nothing.
            when: {items: [visby_draft_order]}
            why: You did not bring the draft away.
            bits:
              - {kind: item_remove, name: visby_draft_order}
              - kind: narrative
                msg: >-
                  She reads it as she would inspect a horse. "I shall obey, of course. If I refused they would send
                  three hundred men, by night. Whereas I shall come alone, by day, with witnesses." Her hand is not
                  quite steady, and she puts it under the desk. "They have spelt my name wrong. Thirty-one years."
              - {kind: favor, npc: bruhns, add: 1}
              - {kind: flag_write, set: [visby_bruhns_saw_the_draft]}
          - id: ask_folke
            label: Ask Folke who addresses the boxes.
            bits:
              - kind: narrative
                msg: >-
                  "I have a clear hand," says Folke. It comes out as a croak. "They said that it was samples. Then I
                  held one up to the window." He takes off his spectacles. "Forty a week. I do them on Sunday nights.
                  I have not told anyone, and last month I began to be able to see the chair through my knee."


                  "Thank you, Secretary," says Bruhns, very gently. "Is that any better?" He feels the knee, and nods.
              - {kind: flag_write, set: [visby_folke_confessed]}
      - kind: if
        when: {flags: [folke_has_the_story]}
        then:
          - kind: narrative
            msg: >-
              "You spoke to me once on purpose," Folke says to you. "I have been wanting to give you something."
      - kind: narrative
        msg: >-
          He climbs down, lifts the cushion on which he has sat for two years, and takes out a green book: every
          payment, with the twelve signatures. "The Secretary," he says, writing it, "mislaid a ledger."


          "The accounts to come are in cipher," says Bruhns, "and so is your fifth shard. A sandmage has it, Izador
          al-Rashun, who travels with a caravan beyond Basra. Go by Riga and the rivers. And see your friends first,
          {hero}. It is a long way, and the town is not keeping well."
      - kind: if
        when: {flags: [took_the_commission]}
        then:
          - kind: narrative
            msg: >-
              She also pays you your quarter's salary as the Council's agent, and enters your work as satisfactory.
          - {kind: reward, gold: 300}
      - {kind: reward, xp: 500, items: [council_ledger]}
      - {kind: flag_write, set: [act_five_closed]}
      - {kind: unlock, quests: [the_road_to_the_sand]}

items:
  - id: council_ledger
    name: The Council's Ledger
    type: quest
    desc: Two years of payments from the Council of Birka to the Void, slightly flattened by Folke.
    readText: >-
      Three columns: Whose, What Kind, and Days Gained. A bastardy buys the Council an afternoon, and a lifelong love
      about a week. The rate has been getting worse. On the last page somebody has begun pricing by the street, and
      has pencilled a query against Cooper's Lane.

journal:
  - id: froberger_21
    num: 21
    title: Gone Away
    node: visby_cross_pasture
    when: {actMin: 5}
    text: >-
      Found a bag at the Visby office that had not gone out since July 1361: sixty-four items, for the country
      parishes. The postmaster could not think why. I traced all the addressees to one field. The regulations say that
      a letter is to be brought to where the person is, so I walked up and down and read them out. Most were about
      sheep. One was from a girl in Kalmar, who had thought it over and would. I read that one at each of the five
      pits, to be certain. It added forty minutes to the round.
  - id: froberger_22
    num: 22
    title: A Defect in the Wording
    node: mordus_camp
    when: {actMin: 5}
    text: >-
      The man Mordus looked at my coat, where it goes in, and said, with the Warrant in his hand, "You're carrying
      something. Out with it." I felt the whole thing start up my throat. I have never been so frightened or so
      grateful. It was going to be over, and it would not be my fault. But I was also carrying a parcel of eel hooks
      for a Mrs Botvid, and the order, being in the singular, was satisfied with that. He said that he would see she
      got them. I waited a little, in case he should think of rephrasing.
  - id: froberger_23
    num: 23
    title: Underweight
    node: visby_counting_house
    when: {actMin: 5}
    text: >-
      Obliged the Birka boatman by taking forty boxes up from the quay. I have carried this consignment before, in the
      way of business, ten times. I can judge a packet to the quarter ounce, and had always made them five ounces.
      Today I put one on the scale. It is four when someone is holding it, and when it is set down the pan goes up. I
      know of one other thing that behaves so, and I button my shirt over it. Four hundred and forty, then, by my
      hand. All on time. I obtained a signature.
  - id: froberger_24
    num: 24
    title: I Decline Treatment
    node: visby_ward
    when: {questsDone: [visiting_hours]}
    readAloud: true
    text: >-
      The nurse had my shirt up before I could explain that I was only visiting. It is now a hen's egg. She said that
      she could do nothing about the Void, but that most of the pain was coming from something else, just beside it,
      and she could have that out in a moment. She said, "It has flour on its eyebrow." She said that I should sleep,
      and eat soup anywhere, and never miss it. She was perfectly right. I have not run since I was a boy, and am told
      that I went through the queue like a bullock. It hurts very much tonight. I keep checking.
