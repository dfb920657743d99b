quests:
  - id: the_commanders_bench
    title: The Commander's Bench
    type: main
    arc: Under Birka
    activateNode: birka_garrison
    waypointNode: birka_garrison
    npc: bruhns
    gate: {questsDone: [the_seventh_page]}
    desc: Froberger kept going up to the garrison and not going in. Somebody should finish the errand.
    hint: Take the journal to Commander Bruhns at the garrison.
    action: Lay the journal on the Commander's desk
    bits:
      - kind: narrative
        msg: >-
          "Eleven times your courier sat on my bench," says Commander Bruhns, "and when his turn came he said that it
          could wait." She turns the stubs with one finger. "Seven Scholar Kings wrote a book that held the
          Void shut. Not trusting each other, they broke it and hid a piece apiece. So each piece became a
          secret, and you have read what it eats. They were thought very clever."
      - kind: choice
        prompt: >-
          At the small desk a pen has been keeping pace with her. "Secretary Folke reports my conversation to
          the Council, for my protection. I would tell you more, but I should not like to tire his hand."
        options:
          - id: ink
            label: Reach for the journal by way of his inkwell.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 11
                onPass:
                  - kind: narrative
                    msg: >-
                      Folke leaves at a waddle, holding his gown away from his legs. "The Council would like the
                      Codex for themselves," says Bruhns at once. "If I am ever ordered to take it from you, I
                      shall obey, and I shall be very good. Kindly be better." She pushes a flask across the desk.
                  - {kind: flag_write, set: [bruhns_spoke_freely]}
                  - {kind: reward, xp: 40, items: [potion]}
                onFail:
                  - kind: narrative
                    msg: >-
                      He lifts the inkwell clear without looking up, and writes down that you tried. You are
                      then required to spell your name, and your parents' names, for a form that he has to rule
                      by hand. The Commander gazes out of the window like a horse in the rain.
                  - {kind: time, hours: 1}
                  - {kind: flag_write, set: [folke_has_your_name]}
          - id: dinner
            label: Stand the Secretary a dinner in town, starting now.
            bits:
              - {kind: cost, gold: 20}
              - kind: narrative
                msg: >-
                  He records the bribe, and goes to eat it. "My superiors want the Codex in their own strongroom,"
                  says Bruhns. "One day they will send me to fetch it from whoever has done the work. I have never
                  lost a fight, {hero}, and it is beginning to be an inconvenience." She finds you a flask from her own drawer.
              - {kind: flag_write, set: [bruhns_spoke_freely]}
              - {kind: reward, items: [potion]}
          - id: dictate
            label: Turn your chair round and dictate the whole story to him.
            bits:
              - kind: narrative
                msg: >-
                  Nobody has ever spoken to Folke on purpose. He asks you to go slower over the dog. By the end
                  he has made three copies for three departments, and Bruhns is watching him with a new
                  expression. "That will be read by eighty clerks," she says. "How very indigestible."
              - {kind: flag_write, set: [folke_has_the_story]}
              - {kind: reward, xp: 40}
      - kind: narrative
        msg: >-
          "Now, for the record. There is nothing under Birka. I have sent two patrols to the old town below the
          crypt, and one came back, unable to say who had sent it. I am forbidden to send a third. I cannot
          prevent a private person from taking the stairs."
      - {kind: reward, xp: 100, knowledge: "Seven Scholar Kings bound the Void with the Codex, then broke it and each hid a shard from the other six."}
      - {kind: unlock, quests: [the_thirteenth_step]}

  - id: the_thirteenth_step
    title: The Thirteenth Step
    type: main
    arc: Under Birka
    activateNode: birka_crypt
    waypointNode: birka_crypt
    npc: bruhns
    gate: {questsDone: [the_commanders_bench]}
    desc: The way to the old town is a stair at the back of the crypt, or most of one.
    hint: Take the stair at the back of the Crypt of St Ansgar.
    action: Go down the stair
    bits:
      - kind: choice
        prompt: >-
          Twelve steps go down. The thirteenth was the old sexton's private joke, a little deeper than the rest,
          and it has been taken, and so has the place where it was. The fourteenth is somehow both directly below
          you and about four yards off. A soldier's helmet hangs in the gap, turning slowly. The patrols got across on
          a rope, and one of them is still here, holding the end.
        options:
          - id: jump
            label: Take a run at it.
            bits:
              - kind: skill_check
                stat: STR
                dc: 12
                onPass:
                  - kind: narrative
                    msg: >-
                      For the length of the jump you are nowhere, and it is restful, and you do not care for how
                      restful it is. Then the fourteenth step hits your boots. You have collected the helmet on
                      the way, with the man's pay in the lining.
                  - {kind: reward, xp: 40, gold: 30}
                onFail:
                  - kind: narrative
                    msg: >-
                      You miss the fourteenth step, but you get all of the next thirty. At the bottom you lie
                      and go through your name and business until you are sure that they are both there.
                  - {kind: damage, amount: 6}
          - id: mason
            label: Work out from the other steps exactly what it must have been, and say so.
            bits:
              - kind: skill_check
                stat: INT
                dc: 11
                onPass:
                  - kind: narrative
                    msg: >-
                      "Grey limestone," you announce, "nine inches, dished in the middle, chipped on the left."
                      Up in the crypt the sexton calls, "And a fossil in it!" With two of you knowing, the step
                      has no choice. You tread on it as you go by.
                  - {kind: reward, xp: 60}
                  - {kind: flag_write, set: [step_put_back]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You describe five different steps, and what finally turns up is part of somebody's
                      mounting block. It bears you for just long enough, and skins your shin as it leaves.
                  - {kind: damage, amount: 3}
                  - {kind: time, hours: 1}
          - id: rope
            label: Ask the soldier for the rope.
            bits:
              - kind: narrative
                msg: >-
                  He was told not to let go, and it is the only thing left in him. When he turns round, the
                  front of his head is as smooth as the back.
              - kind: combat
                key: birka_rope_man
                label: The last of the second patrol
                onWin:
                  - kind: narrative
                    msg: You take the rope from him and say, "Relieved." He seems to be. You cross hand over hand.
                onLose:
                  - kind: narrative
                    msg: >-
                      In going for you he has dropped the rope at last, and without it there is not enough of
                      him to go on with. It will be hanging there across the gap whenever you are fit to use it.
      - {kind: reward, xp: 100}
      - {kind: unlock, quests: [the_lane_of_lost_property]}

  - id: the_lane_of_lost_property
    title: Lost Property
    type: main
    arc: Under Birka
    activateNode: birka_undercity
    waypointNode: birka_undercity
    npc: bruhns
    gate: {questsDone: [the_thirteenth_step]}
    desc: Everything that has gone missing in Birka is being carried somewhere.
    hint: Follow the buried lanes of the Undercity downhill.
    action: Follow the lanes down
    bits:
      - kind: choice
        prompt: >-
          A procession is going down the buried high street. Knee-high porters, made of the same nothing as
          the dog, are carrying things on their heads: a recipe, the way to a mushroom wood, a Tuesday
          afternoon. They pass through a gate in the old rampart, where a tall one with a ledger takes something
          from each. It has already turned to a fresh line for you.
        options:
          - id: fight
            label: Decline to be entered.
            bits:
              - kind: combat
                key: birka_receiver
                label: The keeper of the gate
                onWin:
                  - kind: narrative
                    msg: >-
                      The ledger falls open in the mud and the porters drop their loads and scatter. Far
                      overhead you hear a woman shout, "Caraway! It was caraway!"
                onLose:
                  - kind: narrative
                    msg: >-
                      It writes you down as Sundries and has no further interest in you. Sundries may come and go
                      by the gate as they please.
          - id: sneak
            label: Put a doorstep on your head and join the queue.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 12
                onPass:
                  - kind: narrative
                    msg: >-
                      You go through on your knees, thinking of as little as possible. It ticks off one doorstep.
                      On the other side you relieve the porter in front of a miser's hiding place, with the
                      contents still in it.
                  - {kind: reward, xp: 160, gold: 45}
                onFail:
                  - kind: narrative
                    msg: The doorstep slides off and lands on your foot, and you say something that no porter would know.
                  - kind: combat
                    key: birka_receiver
                    label: The keeper of the gate, undeceived
                    onWin:
                      - {kind: narrative, msg: "You wedge the gate open with the doorstep, since you have brought it all this way."}
                    onLose:
                      - {kind: narrative, msg: "It confiscates the doorstep and, having been paid something, leaves the gate unbarred."}
          - id: pay
            label: Give it something that only you remember.
            bits:
              - kind: narrative
                msg: >-
                  You pick something small, a morning when you were six and there was a, there was some kind
                  of. It blots the line and bows you through. You feel perfectly well, and the dark behind it
                  has grown by about the size of a morning.
              - {kind: pressure, add: 1}
              - {kind: flag_write, set: [paid_with_a_morning]}
              - {kind: reward, xp: 160}
      - kind: narrative
        msg: >-
          Past the gate stands the hall of the old kings of Birka, with the doors open. Something large
          is inside, going through its things. It has not noticed you, and it will keep until you have got your breath.
      - {kind: reward, xp: 120}
      - {kind: unlock, quests: [the_sole_heir]}

  - id: the_sole_heir
    title: The Sole Heir
    type: main
    arc: Under Birka
    activateNode: birka_undercity
    waypointNode: birka_undercity
    npc: bruhns
    gate: {questsDone: [the_lane_of_lost_property]}
    desc: Whatever one person alone knows in Birka goes, sooner or later, to the thing in the old kings' hall.
    hint: Face what lives in the old hall of the Undercity. Go rested, and take potions.
    action: Enter the old kings' hall
    bits:
      - kind: choice
        prompt: >-
          The Sole Heir sits in the high seat, and you can tell where it is by what it has on. It wears a stolen
          lullaby round its shoulders and a dead man's trick for tempering steel on each finger. On its chest, on
          a new ribbon, is a disc of grey cloth and shirt the size of a platter.


          "Nobody else wanted them," it says, in the voice of a dry, exact man. "Nobody else had even asked."
        options:
          - id: shout
            label: Do as Froberger told you, and bellow something true.
            when: {flags: [froberger_gave_advice]}
            why: You did not ask Froberger what had killed him.
            bits:
              - kind: narrative
                msg: >-
                  You roar that you are frightened, that you only came here about a job, and that you have
                  never really liked turnips. It goes up through the planks, and somebody in the street calls,
                  "Nor me!" The thing flinches so hard that half its finery drops off.
              - {kind: combat, key: birka_sole_heir_stripped, label: The Sole Heir, nodeCode: sole_heir}
          - id: name
            label: Shout the name Sweelinck up at the street, for anyone to hear.
            when: {flags: [kept_the_name_back]}
            why: Yael knows it already, so there is nothing to give up.
            bits:
              - kind: narrative
                msg: >-
                  It had one hand out for that already. Overhead a pair of boots stops, and a clipped voice says,
                  "Nine letters. Thought so." The draught under your breastbone drops, and the thing overbalances
                  like someone pulling on a cut rope, scattering rings.
              - {kind: flag_write, set: [shouted_the_name]}
              - {kind: combat, key: birka_sole_heir_stripped, label: The Sole Heir, nodeCode: sole_heir}
          - id: receipt
            label: Inform it that you signed for Froberger's effects, and contest the will.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 12
                onPass:
                  - kind: narrative
                    msg: >-
                      It has eaten too much of him to ignore a receipt. It is still handing things back, one at a
                      time and in order, when it recollects that it is an abyss.
                  - {kind: combat, key: birka_sole_heir_stripped, label: The Sole Heir, nodeCode: sole_heir}
                onFail:
                  - kind: narrative
                    msg: '"Was it witnessed?" it asks, and gets up, and goes on getting up for some time.'
                  - {kind: combat, key: birka_sole_heir, label: The Sole Heir, nodeCode: sole_heir}
          - id: attack
            label: Go for the ribbon.
            bits:
              - {kind: combat, key: birka_sole_heir, label: The Sole Heir, nodeCode: sole_heir}
      - kind: choice
        prompt: >-
          It comes apart like a jackdaw's nest, and everything with a living owner flies up through the planks.
          Two things have nobody to go home to, and are sinking into the floor at opposite ends of the hall. One is
          old Mother Botilda's way of turning a child that lies wrong in the womb. The other is Froberger's
          Christian name. You can reach one.
        options:
          - id: knack
            label: Catch the midwife's knack.
            bits:
              - kind: narrative
                msg: >-
                  It goes into your wrists: the heel of the left hand, so, and wait for the kick. You say it
                  over aloud so as to have it ready for the first woman you meet. When you look round, the other
                  end of the hall is just a floor. He would have said that you chose correctly.
              - {kind: flag_write, set: [saved_the_knack]}
              - {kind: reward, knowledge: "Mother Botilda's knack: heel of the left hand, press towards the hip, and wait for the kick."}
          - id: christian_name
            label: Catch his name.
            bits:
              - kind: narrative
                msg: >-
                  You get it by the last letter. Jakob. It has hardly been used, and still has his mother's
                  voice on it, calling him in from a yard. Behind you something that took a woman fifty years to
                  learn goes into the ground without a sound.
              - {kind: flag_write, set: [saved_his_name]}
              - {kind: reward, knowledge: "Froberger's Christian name was Jakob."}
      - kind: narrative
        msg: Left on the high seat are the old kings' sword, which is only a sword, and a waybill in a hand that you know.
      - {kind: reward, xp: 180, items: [long_sword, tilbury_waybill]}
      - {kind: unlock, quests: [the_road_to_tilbury]}

  - id: the_road_to_tilbury
    title: The Road to Tilbury
    type: main
    arc: Under Birka
    activateNode: birka_garrison
    waypointNode: birka_garrison
    npc: bruhns
    gate: {questsDone: [the_sole_heir]}
    desc: The first of the seven shards is in Tilbury, and a woman named Muffat knows where.
    hint: Take Froberger's waybill to Commander Bruhns at the garrison.
    stages:
      - when: {flags: [bound_for_tilbury]}
        hint: Follow Froberger's route south and west to Tilbury, and find Elara Muffat.
        waypointNode: tilbury_quay
    action: Report to the Commander
    bits:
      - kind: narrative
        msg: >-
          "I am glad to hear that the nothing under Birka has been dealt with," says Bruhns. "It was an outpost.
          The Void tries a wall, and where the wall holds it goes and tries another." She reads the waybill twice.
          "The Trade Seal. That is a shard, and he had got as far as the door. Elara Muffat keeps half the secrets
          in the north, {hero}, alone, for money. Think what she must smell like to it."
      - kind: choice
        prompt: >-
          She draws a sheet of the Council's paper towards her. "I can send you as our agent, with our
          silver, and they will consider that what you find is theirs. Or I can fail to notice you leaving."
        options:
          - id: commission
            label: Take the Council's commission.
            bits:
              - kind: narrative
                msg: >-
                  Folke counts the silver out and has you sign in three places. "You are now a colleague," says
                  Bruhns. "I am so sorry." She shakes your hand, and her grip tells you a good deal about how she
                  would hold a sword.
              - {kind: reward, gold: 200}
              - {kind: flag_write, set: [took_the_commission]}
          - id: unnoticed
            label: Go as a private person.
            bits:
              - kind: narrative
                msg: >-
                  "Let it be minuted that nobody is here," says Bruhns, and addresses the window. "If anybody
                  were, I should tell them to say their goodbyes in the town first, to sleep in beds, and to
                  come back. People so seldom think of coming back." Her own flask has found its way to the edge of the desk.
              - {kind: reward, items: [potion]}
              - {kind: favor, npc: bruhns, add: 1}
      - {kind: favor, npc: bruhns, add: 1}
      - {kind: reward, xp: 150}
      - {kind: flag_write, set: [bound_for_tilbury]}
    completion: {flags: [bound_for_tilbury], atNode: tilbury_quay}
    onComplete:
      - {kind: reward, xp: 200}
    passText: You take out the waybill and, since there is nobody else to do it, mark it as arrived.
