quests:
  - id: the_wax_in_the_keyhole
    title: The Wax in the Keyhole
    arc: The Relay Road
    activateNode: hel_spit
    waypointNode: hel_spit
    npc: pribislav
    gate: {questsDone: [the_night_stage]}
    desc: A man who stops the keyhole while a night hag is in the room may keep her for a wife.
    hint: Find Pribislav on the Hel spit, by Danzig.
    action: Ask Pribislav about the stump by his door
    bits:
      - kind: choice
        prompt: >-
          "Pear," he says. "I had it down." He is past eighty, and goes on sorting amber. "She came to ride me and I
          stopped the hole. Dobrava. Seven years. She never asked to go, and I got to thinking that she stayed for
          liking. So one night I took out the wax. To see." A bead rolls off the board. "It sucked her out like an egg.
          She had hold of the child's cot. They can't come back by the same door. I told Geseke that her mother had got
          tired of us."
        options:
          - id: come
            label: Tell him that he is going to say that to his daughter.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      He looks at the sea for as long as it takes nine waves to come in. Then he goes indoors and comes
                      out in a hat. "Magdeburg," he says. "She keeps the post there. She sends me socks." The carrier
                      can get him there as soon as you.
                  - {kind: flag_write, set: [north_pribislav_came]}
                  - {kind: favor, npc: pribislav, add: 2}
                  - {kind: reward, xp: 200}
                onFail:
                  - kind: narrative
                    msg: >-
                      "She's all I have, and I have her by that lie." He shuts the door. After a time something is
                      pushed out through the keyhole and drops at your feet: a plug of black wax. "Magdeburg post
                      house," says the keyhole. "You tell it."
                  - {kind: flag_write, set: [north_has_the_wax]}
          - id: cot
            label: Ask to see the cot.
            bits:
              - {kind: time, hours: 1}
              - kind: narrative
                msg: >-
                  It is in the rafters, and takes some getting down. Along the rail run eight grooves, as deep as a
                  plough's, with a fingernail still in one. He saws that length out for you himself. "She's postmistress
                  at Magdeburg," he says. "She always would have things proved."
              - {kind: flag_write, set: [north_has_the_rail]}
              - {kind: favor, npc: pribislav, add: 1}
          - id: paid
            label: Let him buy your silence about who drew the wax.
            bits:
              - kind: narrative
                msg: >-
                  He fills your hands with the clear yellow, fifty years' best. The story will be that it fell out, in a
                  hot summer. He tells you twice, to get it smooth, and then where to take it: the post house at
                  Magdeburg. As you leave he is scratching at a small place on his chest.
              - {kind: reward, gold: 350}
              - {kind: flag_write, set: [north_pribislav_shielded]}
      - {kind: reward, xp: 450}
      - {kind: unlock, quests: [refused_by_addressee]}

  - id: refused_by_addressee
    title: Refused by Addressee
    arc: The Relay Road
    activateNode: magdeburg_post
    waypointNode: magdeburg_post
    npc: geseke
    gate: {questsDone: [the_wax_in_the_keyhole]}
    desc: The little girl is fifty-six, and has buried two of her riders.
    hint: Speak to Geseke at the Magdeburg post house.
    action: Tell Geseke that there is a letter for her
    bits:
      - kind: narrative
        msg: >-
          "I know who it is from," says Geseke. "I have known since the first boy came in with his hair done like that."
          Her own is cropped to the skull. She unlocks a cupboard and shows you a stone bottle, a cork and a laid fire.
          "I held Jost's head while his heart burst. He was seventeen. She walked out on a child of six, and now she
          kills my lads to say sorry? Refused. You may write that on it."
      - kind: choice
        prompt: Her hand is quite steady on the cupboard door.
        options:
          - id: father
            label: Stand aside, and let her see who is getting down from the cart.
            when: {flags: [north_pribislav_came]}
            why: Pribislav is still on Hel.
            bits:
              - kind: narrative
                msg: >-
                  He says it in the yard, with his hat on, in about thirty words. She asks him to repeat the part about
                  the cot. Then she walks to the trough and is sick, and wipes her mouth, and tells a boy to find the
                  old man a bed. "Not near mine," she says. "I'll hear her."
              - {kind: flag_write, set: [north_geseke_willing]}
              - {kind: favor, npc: geseke, add: 1}
              - {kind: reward, xp: 200}
          - id: proof
            label: Put what you brought from Hel on the counter, and tell her who drew the wax.
            when: {flagsAny: [north_has_the_rail, north_has_the_wax]}
            why: You brought no proof from Hel.
            bits:
              - kind: narrative
                msg: >-
                  She examines it as she would a doubtful seal, under the window, from both sides. "I remember a noise,"
                  she says slowly. "I always thought that it was the door slamming. It went on too long for a door." She
                  shuts the cupboard, though she does not lock it.
              - {kind: flag_write, set: [north_geseke_willing]}
              - {kind: favor, npc: geseke, add: 1}
              - {kind: reward, xp: 200}
          - id: rule
            label: Remind her that a postmistress cannot refuse what has not been presented.
            bits:
              - kind: skill_check
                stat: INT
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      She wrote that rule. You watch her go round it twice, looking for a gap. "Presented, then," she
                      says. "In person, in office hours. I don't undertake to be in a good temper."
                  - {kind: flag_write, set: [north_geseke_willing]}
                  - {kind: reward, xp: 150}
                onFail:
                  - kind: narrative
                    msg: >-
                      "Section nine. Dangerous goods." She puts the bottle in her apron. "Present it by all means. I
                      shall be standing behind you."
                  - {kind: flag_write, set: [north_geseke_armed]}
          - id: agree
            label: Say that two dead boys are reason enough, and help her bait the trap.
            bits:
              - kind: narrative
                msg: >-
                  She had been braced for an argument, and sags a little without it. She pays you the Hanse's bounty in
                  advance. Together you stop every crack in the dead-letter loft but one.
              - {kind: reward, gold: 200}
              - {kind: flag_write, set: [north_geseke_armed]}
      - {kind: reward, xp: 450}
      - {kind: unlock, quests: [the_last_stage]}

  - id: the_last_stage
    title: The Last Stage
    arc: The Relay Road
    activateNode: magdeburg_dead_letters
    waypointNode: magdeburg_dead_letters
    npc: geseke
    gate: {questsDone: [refused_by_addressee]}
    desc: One keyhole in Magdeburg has been left open.
    hint: Wait with Geseke in the dead-letter loft at Magdeburg. It may come to a fight.
    action: Put out the lamp and wait for the straw
    bits:
      - kind: narrative
        msg: >-
          Dobrava comes through the keyhole and stands among the sacks, a thin young woman with broken nails. She looks straight past
          the stout grey postmistress, at about the height of a table. "I was told that there was a little girl here,"
          she says.


          Geseke makes a sound as if she had been trodden on.
      - kind: if
        when: {flags: [north_geseke_armed]}
        then:
          - kind: narrative
            msg: Her hand is in her apron, and you can hear the cork squeaking as she works it loose.
      - kind: if
        when: {flags: [north_hag_wounded]}
        then:
          - kind: narrative
            msg: >-
              The hag sees you, and her hair lifts and spreads until it touches both walls. She still carries one arm
              badly.
      - kind: if
        when: {flags: [north_hag_carried]}
        then:
          - kind: narrative
            msg: >-
              "That one was kind to me," the hag tells the room. "That one wouldn't have brought me to the wrong house."
          - {kind: reward, xp: 100}
      - kind: choice
        prompt: The letter is trembling in her hand. Nobody has told her how long it has been.
        options:
          - id: deliver
            label: Take the letter, carry it four steps, and ask Geseke to sign.
            bits:
              - kind: if
                when: {flags: [north_geseke_willing]}
                then:
                  - kind: narrative
                    msg: >-
                      She signs. It is one line. YOUR OTHER SHOE IS BEHIND THE FLOUR BIN, I AM COMING STRAIGHT BACK.
                      Geseke reads it, and lowers herself on to a sack, so as to be the right height. "I found it, Mam,"
                      she says. Dobrava looks, and looks, and puts out a hand to the cropped grey head. "Who has done
                      this to your hair?" She is still trying to plait it when there is nothing left of her.
                  - {kind: flag_write, set: [north_letter_delivered]}
                  - {kind: favor, npc: geseke, add: 2}
                  - {kind: reward, xp: 700}
                else:
                  - kind: skill_check
                    stat: CHA
                    dc: 16
                    onPass:
                      - kind: narrative
                        msg: >-
                          You hold out the pen until she has to put down the bottle to take it. The letter says that her
                          other shoe is behind the flour bin, and that Mam is coming straight back. "You killed Jost,"
                          says Geseke, weeping. "Say his name." Dobrava says it, and the other, and understands at last
                          who is asking. She goes out like a breath off a pane.
                      - {kind: flag_write, set: [north_letter_delivered]}
                      - {kind: favor, npc: geseke, add: 2}
                      - {kind: reward, xp: 700}
                    onFail:
                      - kind: narrative
                        msg: >-
                          Geseke's hand comes out of her apron. It is over in a moment: a shriek, a cork, your fingers
                          frozen to the bone where you tried to get between. The letter lies on the floor. She puts it
                          in a pigeonhole unopened, and the bottle beside it.
                      - {kind: damage, amount: 15}
                      - {kind: flag_write, set: [north_hag_bottled]}
                      - {kind: reward, xp: 300}
          - id: wool
            label: Give Dobrava her red wool, and tell her that it has been fifty years.
            when: {flags: [north_has_red_wool]}
            why: You did not get the wool from Wizlaw's hair.
            bits:
              - kind: narrative
                msg: >-
                  She counts it on the threads, and comes to the grey woman at the end. "Oh, I've missed it," she says.
                  "I've missed all of it." Then she asks about the boys, and is told. She will not go to her rest with
                  that owing. Geseke, addressing the sacks, says that there is a night bag to Danzig, and that the carrier
                  would have to use her own legs.
              - {kind: flag_write, set: [north_hag_hired]}
              - {kind: favor, npc: geseke, add: 2}
              - {kind: reward, xp: 700}
          - id: bottle
            label: Stop the keyhole, and drive her into the bottle.
            bits:
              - kind: combat
                key: north_dobrava_at_bay
                onWin:
                  - kind: narrative
                    msg: >-
                      Ten thousand dead letters go up in a blizzard, and you hunt her through it, corner to corner,
                      until there is nowhere left but the neck of the jar. Geseke thumbs the cork home. She stands over
                      the fire for a long time, and then says that it is a pity to waste the wood, and puts the bottle
                      on a shelf.
                onLose:
                  - kind: narrative
                    msg: >-
                      She has you down, with her knees in your throat, when Geseke says, "Mam, stop it," in a voice six
                      years old. The hag turns round with her whole face alight, and goes to her, straight into the
                      bottle.
              - {kind: flag_write, set: [north_hag_bottled]}
              - {kind: favor, npc: geseke, add: 1}
      - kind: narrative
        msg: >-
          That night every rider between Lübeck and Danzig sleeps like a stone. Geseke gives you a post-horn with a dent
          in it. It was Jost's.
      - {kind: flag_write, set: [relay_hag_laid]}
      - {kind: reward, xp: 600, gold: 250, items: [north_josts_horn]}
