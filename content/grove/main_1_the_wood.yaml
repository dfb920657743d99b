quests:
  - id: past_the_last_bridge
    title: Past the Last Bridge
    type: main
    arc: The Grove Token
    activateNode: grove_last_bridge
    waypointNode: grove_last_bridge
    gate: {questsDone: [the_next_name]}
    desc: Brother Aldric keeps the Grove Token, somewhere beyond the roads of Norway.
    hint: Go on from Dovre to the Last Bridge, and cross it.
    action: Cross the bridge
    stages:
      - when: {not: {any: [{nodes: [bergen_bryggen]}, {nodes: [dovre_hospice]}, {nodes: [grove_last_bridge]}]}}
        hint: Take ship from Tilbury for Bergen.
        waypointNode: bergen_bryggen
      - when: {not: {any: [{nodes: [dovre_hospice]}, {nodes: [grove_last_bridge]}]}}
        hint: Climb from Bergen to the hospice on Dovre.
        waypointNode: dovre_hospice
    bits:
      - kind: narrative
        msg: >-
          You are half-way over when a sentry steps on to the other end. Spray blows through the front of its coat and
          does not come out at the back.


          "Good day," it says, in the voice of an old pedlar. "The wood is closed for the duration of the siege." A
          girl's voice goes on: "Might I ask who knows that you have come this way?" Behind it, laid in a row on the
          bank, are eight pairs of boots.
      - kind: if
        when: {flags: [seal_secret_shared]}
        then:
          - kind: narrative
            msg: >-
              "We had all Tilbury invested," it adds, "and you went and told them. It made no end of work."
      - kind: if
        when: {flags: [seal_secret_kept]}
        then:
          - kind: narrative
            msg: It leans forward and sniffs. "Green, and like a hen's egg. Only two of you have that. We can wait for the laundress."
      - kind: choice
        prompt: The logs are slick and a foot wide. It has begun walking towards you, drawing something long.
        options:
          - id: names
            label: Bawl out the name of everyone who would miss you.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 12
                onPass:
                  - kind: narrative
                    msg: >-
                      It is a longer list than you had a month ago. The gorge takes up each name and flings it about, and
                      the sentry backs off the bridge with its sleeves over its head. You meet it on firm ground, warm
                      to your fingertips.
                  - {kind: heal, amount: 20}
                  - {kind: reward, xp: 50}
                onFail:
                  - kind: narrative
                    msg: You get as far as three, and wonder whether the third would. The blade comes in through the doubt.
                  - {kind: damage, amount: 7}
              - {kind: flag_write, set: [grove_shouted_names]}
          - id: under
            label: Drop, and go along the underside hand over hand.
            bits:
              - kind: skill_check
                stat: STR
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      Its heels pass over your knuckles. You come up behind it among the boots, and have time to go
                      through the dead pedlar's pack before it turns round.
                  - {kind: reward, items: [flashbang]}
                onFail:
                  - kind: narrative
                    msg: >-
                      The bark comes away. You fall twenty feet on to a ledge of the far bank, and it is waiting politely
                      when you have climbed up.
                  - {kind: damage, amount: 10}
          - id: charge
            label: Run at it.
            bits:
              - {kind: narrative, msg: "The logs boom under you, and you go off the far end together into the bilberries."}
      - kind: combat
        key: grove_picket
        onWin:
          - kind: narrative
            msg: >-
              The coat goes over the edge, and eight voices come out of it on the way down, each finishing what it had
              been saying. Then you hear, deep in the forest to the south-east, the sound of spades.
        onLose:
          - kind: narrative
            msg: >-
              It enters you in its book as dealt with, and marches off to report. The bridge stands unguarded. Its
              tracks lead south-east, towards a sound of spades.
      - {kind: reward, xp: 200}
      - {kind: unlock, quests: [the_man_in_the_ash]}

  - id: the_man_in_the_ash
    title: The Man in the Ash
    type: main
    arc: The Grove Token
    activateNode: aldrics_clearing
    waypointNode: aldrics_clearing
    npc: aldric
    gate: {questsDone: [past_the_last_bridge]}
    desc: The Void has laid siege to one hermit.
    hint: Find Brother Aldric in his clearing, and see who is digging.
    action: Ask Aldric for the Token
    bits:
      - kind: narrative
        msg: >-
          "I was priest of Ljosdal, over the hill, when the pestilence came. Two hundred and twelve confessions in
          nineteen days. I got the children out, and came back, and found that I was the only one who... oh, look, a
          crossbill." You wait. "Who knew any of it. And things began to come and sit at the edge of the firelight.
          Then I picked up this bit of green wood. It puts each one into a leaf, you see. They can't eat what a tree
          knows."


          He winces. "They have thought of roots, however. Would you mind?"
      - {kind: narrative, msg: "The turf at his foot sags, and two backs heave up through it."}
      - kind: combat
        key: grove_sapper
        count: 2
        label: The sappers at Aldric's roots
        onWin:
          - {kind: narrative, msg: "You stamp the sap shut. Overhead he is counting his leaves, and they are all there."}
        onLose:
          - kind: narrative
            msg: >-
              They go off with one root between them. A leaf comes down, white on both sides. "That was the
              miller," says Aldric. "He was so sorry about something." By evening a bud has formed in the place, but
              he says that it is only a leaf.
          - {kind: flag_write, set: [grove_miller_lost]}
      - kind: choice
        prompt: >-
          "You may have the Token, and welcome, only it isn't mine. Whatever is rooted here belongs to the leshy, and
          my hand won't open without the owner's leave." He looks down at you with mild, red-rimmed eyes. Nobody has
          come this close since a courier, two years ago. There is moss in the corner of his mouth that he cannot reach.
        options:
          - id: wash
            label: Fetch water, and wash and shave him.
            bits:
              - kind: narrative
                msg: >-
                  You do it with your knife and the last of his honey soap. Half-way through he starts to cry, quite
                  quietly, and apologises for making it slippery. "I had thought I was past wanting a face," he says.
                  "How awkward."
              - {kind: time, minutes: 30}
              - {kind: favor, npc: aldric, add: 1}
              - {kind: flag_write, set: [grove_shaved_aldric]}
          - id: confess
            label: Kneel, and make your own confession.
            bits:
              - kind: narrative
                msg: >-
                  He listens as if there were nothing else in the forest; a wren lands on his ear and he does not notice.
                  You get up lighter than you have been for years. Above you a twig creaks, and puts out a bud, and the
                  bark climbs a finger's breadth towards his throat.
              - {kind: heal, amount: 60}
              - {kind: flag_write, set: [grove_confessed]}
      - {kind: reward, xp: 200}
      - {kind: unlock, quests: [a_friendly_hand]}

  - id: a_friendly_hand
    title: A Friendly Hand
    type: main
    arc: The Grove Token
    activateNode: leshy_court
    waypointNode: leshy_court
    npc: leshy
    gate: {questsDone: [the_man_in_the_ash]}
    desc: The leshy won the wood at cards, with everything that grows in it.
    hint: Ask the leshy, at his court east of the clearing, to let Aldric's hand open.
    action: Sit down at the stump
    bits:
      - kind: choice
        prompt: >-
          You ask the leshy for the Token. "Give? Little soul, I can't give, I can only be beaten, it's the rule of the house. Sit, sit. Seventy years ago I
          come over from Novgorod for one evening. I win a hill. I win a lake, I win the whole miserable forest, and
          a leshy can't leave his own wood! My wife thinks I went out for mushrooms." The cards pour from hand to
          hand. "So beat me. I beg you. What's your pleasure?"
        options:
          - id: stake
            label: Stake some silver, and play your best.
            bits:
              - {kind: cost, gold: 20}
              - kind: narrative
                msg: >-
                  You draw four kings. He throws away his hand unseen, takes five off the floor, and turns them up with a
                  moan. "But you tried, you put money down, I felt a flutter! Here, for the road, it's birch sap and
                  something."
              - {kind: reward, items: [potion_minor]}
          - id: watch
            label: Play for nothing, and watch him instead of the cards.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      He cheats constantly, against himself. But each time he buries an ace, a small gold paw comes out from
                      behind his left ear and puts it back. You lose, and remember which ear.
                  - {kind: flag_write, set: [grove_saw_the_paw]}
                onFail:
                  - kind: narrative
                    msg: >-
                      His eyes are green and go round slowly. When you can look away it is an hour later, your shoes are
                      on the wrong feet, and you have lost thirty hands.
                  - {kind: time, hours: 1}
          - id: grab
            label: Kick over the stakes and demand the deeds.
            bits:
              - {kind: narrative, msg: "\"Oh, not the float,\" says the leshy, and the nearest bough empties itself down your neck."}
              - kind: combat
                key: grove_small_change
                count: 3
                onWin:
                  - {kind: narrative, msg: "\"Lovely, lovely, and it doesn't count. It has to be cards.\""}
                onLose:
                  - {kind: narrative, msg: "He calls them off, and stacks them again. \"You see? Even that I win.\""}
      - kind: narrative
        msg: >-
          He spreads the pack, and there are three gaps in it. "Knave of Bells, Sow of Acorns, Deuce of Leaves. Together
          they beat anything. The old girls in the mire had them off me for a wart cure, and they'll sell, but never
          for money. North, no distance, follow the smell of dinner. Hurry, little soul. She'll have kept my supper."
      - {kind: reward, xp: 100}
      - {kind: unlock, quests: [three_cards, whispers_trial, gluts_trial, wanes_trial]}

  - id: three_cards
    title: Three Cards
    type: main
    arc: The Grove Token
    waypointNode: crones_mire
    gate: {questsDone: [a_friendly_hand]}
    desc: Whisper, Glut and Wane each hold one card of the only hand that beats the leshy.
    hint: Pass the three sisters' trials at the Crones' Mire, in any order.
    stages:
      - when: {questsDone: [whispers_trial, wanes_trial]}
        hint: Only Glut's card is left. She is in her kitchen.
        waypointNode: crones_kitchen
    completion: {questsDone: [whispers_trial, gluts_trial, wanes_trial]}
    onComplete:
      - {kind: narrative, msg: "Laid together, the three cards are faintly warm. Away to the south, every squirrel in the forest starts to scream."}
      - {kind: reward, xp: 40}
      - {kind: unlock, quests: [the_leshy_loses]}
