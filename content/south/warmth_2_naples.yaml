quests:
  - id: a_second_opinion
    title: A Second Opinion
    arc: The Warmth
    activateNode: salerno_school
    waypointNode: salerno_school
    npc: trotula
    gate: {actMin: 6}
    desc: A fever of giving has spread from Naples to the Atlantic. The doctor at Salerno wants to know where the heat comes from.
    hint: Help Trotula with her experiment, at the School of Salerno, by Naples.
    rumor: The School of Salerno wants a strong volunteer for a trial of red blankets. Leave your valuables with the porter.
    action: Offer yourself to medicine
    bits:
      - kind: if
        when: {questsDone: [the_red_blanket]}
        then:
          - {kind: narrative, msg: '"You have had it? At Corunna? And recovered! Oh, you beautiful object, put out your tongue."'}
        else:
          - kind: narrative
            msg: >-
              "They call it the Warmth. One sleeps under a red blanket, and wakes up giving things away, and goes on until one is dead of it. It
              has got as far as Galicia. Chew this rue and you will be safe for a day or two."
      - kind: narrative
        msg: >-
          Trotula has a blanket pegged out on the dissecting table, with butter melting on it. "Blood heat. Three years it has been in my ice
          house, and still blood heat! Now, wool does not make warmth, any more than a jug makes milk. This has been taken out of somebody. I have
          traced nine hundred of them." Her smile goes out. "I did the sum last night. I cannot see how the poor creature is alive."
      - kind: choice
        prompt: '"I need an address, and I need to know what I am treating."'
        options:
          - id: recall
            label: Tell her how it felt when you were offered something.
            when: {flags: [south_knows_it_from_inside]}
            why: The fever never had its way with you.
            bits:
              - kind: narrative
                msg: >-
                  "Like a burn? At being given to?" She walks twice round the table. "But I know that! That is a debtor, when the baker is nice to
                  him! I have been dosing them for charity, and they are sick with owing." She remembers a girl who would not accept a poultice, years ago,
                  and went to live down the cisterns.
              - {kind: reward, xp: 250}
              - {kind: flag_write, set: [south_knows_the_debt]}
          - id: read
            label: Unpick the blanket and read the weaving.
            bits:
              - kind: skill_check
                stat: INT
                dc: 17
                onPass:
                  - kind: narrative
                    msg: >-
                      Yellow rock dust in the nap: the cisterns. And in the hem a knot like a shopkeeper's, the kind that means "paid on account". It is
                      the same in every blanket that she has. None has the knot for "paid in full".
                  - {kind: reward, xp: 250}
                  - {kind: flag_write, set: [south_knows_the_debt]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You reduce it to a heap of red worms and learn nothing. The porter, sweeping up, says that if it is only the address you want, his
                      aunt lets the wool down a well in Naples every Monday.
                  - {kind: time, hours: 2}
          - id: sleep
            label: Drink her poppy and sleep with it over your face.
            bits:
              - kind: narrative
                msg: >-
                  You are nine years old, in a doorway, and it is snowing on the dead-carts. Somebody lays a weight of wool over you. You keep your eyes
                  shut. You keep them shut all night, and beside you the breathing gets slower. You wake with frost in your nostrils and Trotula
                  pounding your chest. You have been saying, she tells you, "I'll pay it back," and the way to the cisterns.
              - {kind: damage, amount: 35}
              - {kind: time, hours: 2}
              - {kind: flag_write, set: [south_knows_the_debt]}
      - {kind: favor, npc: trotula, add: 1}
      - {kind: reward, xp: 750}
      - {kind: unlock, quests: [the_man_in_the_doorway]}

  - id: the_man_in_the_doorway
    title: The Man in the Doorway
    arc: The Warmth
    activateNode: naples_cisterns
    waypointNode: naples_cisterns
    npc: trotula
    gate: {questsDone: [a_second_opinion]}
    desc: The red blankets are woven under Naples, at the end of a frozen gallery. Something sits in the way.
    hint: Follow the sound of the loom through the cisterns under Naples.
    action: Walk out along the ice
    bits:
      - kind: narrative
        msg: >-
          Your torch shrinks to a blue bead. Rats stand along the ledge where they stopped, furred with rime. It has begun to snow, this far
          underground, and the snow smells of quicklime.


          The gallery ends in a street door that has no business here. A man is sitting against the post in his shirt, knees drawn up, made of
          frost all through. He has no face, because she never saw it. As you come near he unfolds, and keeps on unfolding, and holds out one
          enormous palm to be paid.
      - kind: choice
        prompt: Behind him the loom goes faster.
        options:
          - id: fight
            label: Break him.
            bits:
              - kind: combat
                key: south_that_winter
                onWin:
                  - kind: narrative
                    msg: >-
                      He comes down like a frozen waterfall. In the middle of the wreckage, quite small, lies the shape that he grew from: somebody
                      curled on his side, with one arm out, tucking something in.
                  - {kind: flag_write, set: [south_saw_his_arm]}
                onLose:
                  - kind: narrative
                    msg: >-
                      The cold gets to your heart, and it is rather pleasant. You wake on the far side of the door, under three red blankets. She has
                      dragged you in by the heels, and it has cost her the use of two more fingers.
                  - {kind: flag_write, set: [south_she_spent_more]}
          - id: sit
            label: Sit down beside him, and put your cloak round you both.
            bits:
              - kind: skill_check
                stat: CON
                dc: 18
                onPass:
                  - kind: narrative
                    msg: >-
                      It is like leaning on an anvil. You stay. By degrees he dwindles to the size of a tired man, and the hand that you took for a
                      creditor's turns over, and goes on with what it was doing that night: pulling a corner of wool up over somebody's ear.
                  - {kind: reward, xp: 1700}
                  - {kind: flag_write, set: [south_saw_his_arm]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You last for forty breaths. The loom stops, feet come stumbling, and two hands are laid on your neck, pouring in heat that they
                      cannot spare. You leave some skin on the doorpost as she hauls you through.
                  - {kind: damage, amount: 40}
                  - {kind: flag_write, set: [south_she_spent_more]}
          - id: coals
            label: Go back up, and hire every kitchen overhead to send down its coals.
            bits:
              - {kind: cost, gold: 600}
              - kind: narrative
                msg: >-
                  They come out of the roof in two hundred buckets, swinging, like a red night sky let down on strings, with advice shouted after
                  them. He shrinks back against the post, streaming. You edge by with your face turned from the steam.
              - {kind: reward, xp: 900}
      - {kind: reward, xp: 700}
      - {kind: unlock, quests: [paid_in_full]}

  - id: paid_in_full
    title: Paid in Full
    arc: The Warmth
    activateNode: naples_cisterns
    waypointNode: naples_cisterns
    npc: restituta
    gate: {questsDone: [the_man_in_the_doorway]}
    desc: The Warmth comes from one weaver, who was once lent a blanket. If she ever accepts a gift, it will end everywhere.
    hint: Speak to Restituta at her loom, under Naples.
    action: Ask the weaver to stop for a moment
    bits:
      - kind: narrative
        msg: >-
          She is twenty-eight, and her breath does not smoke. "I was awake," says Restituta, throwing the shuttle. "The plague winter. He put it
          over me and sat down in his shirt, and I knew that if I said thank you he'd see I was big enough to share. So I made out I was asleep.
          It was so warm." The batten thumps. "I've told the priest, I've told everybody. They all say that it was a present. It can't have been, can
          it? Not as much as that."
      - kind: narrative
        msg: >-
          Trotula has followed you down, in three cloaks. "One gift, truly taken, and every blanket goes cold," she murmurs. "But I must give you
          both columns. It has killed about three hundred. It has also ended a war in Sardinia, and there is not a beggar in Valencia. With nursing,
          and a slower loom, I could keep her alive ten years, and most of the patients too. I have never before been unsure whether a thing was a disease."
      - kind: choice
        prompt: You have half a loaf in your pack, and nothing else that she could use.
        options:
          - id: arm
            label: Tell her what his hand was doing. He knew that she was awake.
            when: {flags: [south_saw_his_arm]}
            why: You did not see what was inside the frost.
            bits:
              - kind: narrative
                msg: >-
                  Nobody can sham sleep at nine, you say; the eyelids go. He saw, and he tucked in her ear. The shuttle drops through the warp.
                  "He did," she says. "He did do my ear. I'd left that out." You hold out the bread, and she looks at it, shaking all over, and
                  opens her mouth like a bird.
              - {kind: reward, xp: 200}
              - {kind: flag_write, set: [south_warmth_cured]}
          - id: debt
            label: Ask whether she wants her nine hundred to spend their lives paying her back.
            when: {flags: [south_knows_the_debt]}
            why: You never learned what the fever is made of.
            bits:
              - kind: narrative
                msg: >-
                  "No! God, no, I only wanted them to be warm, I'd hate it if they..." She stops with her arm in the air. You let her get there by
                  herself. It takes a long while, and she fights it all the way. "Oh, the poor man," she says. "He'd be so upset." Then, in a rusty
                  little voice, "Is that bread?"
              - {kind: reward, xp: 200}
              - {kind: flag_write, set: [south_warmth_cured]}
          - id: wait
            label: Hold out the bread, and go on holding it.
            bits:
              - kind: narrative
                msg: >-
                  She says no thank you. She begs you to put your hand away, it is going white. In the third hour she understands that you will lose
                  the fingers unless she takes it, and she snatches it, sobbing with rage, and bites. You see her taste it. "Thank you," she says, with
                  her mouth full, past you, to the door.
              - {kind: damage, amount: 25}
              - {kind: time, hours: 3}
              - {kind: flag_write, set: [south_warmth_cured]}
          - id: run
            label: The world is cold enough. Let it run, with Trotula to nurse it.
            bits:
              - kind: narrative
                msg: >-
                  You put the loaf away. Trotula lays down the terms: one blanket a month, sent only to the rich and the warlike, with a nurse in the
                  same ship. Restituta nods to all of it without slowing. "You do see," she says gratefully. "You're the first who's seen that I've got
                  to." You hear the loom all the way up the stairs.
              - {kind: flag_write, set: [south_warmth_runs]}
      - kind: if
        when: {flags: [south_warmth_cured]}
        then:
          - kind: narrative
            msg: >-
              Her next breath smokes. Somewhere behind you an icicle lets go. "It will have to travel by the same ships," says Trotula, taking a
              pulse, and crying on it. "Months, to reach Galicia. And then they will all want their furniture back."
          - {kind: favor, npc: restituta, set: 2}
      - {kind: favor, npc: trotula, add: 1}
      - {kind: flag_write, set: [warmth_settled]}
      - {kind: reward, xp: 1100}
