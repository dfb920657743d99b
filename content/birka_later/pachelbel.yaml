quests:
  - id: one_coat_grey
    title: One Coat, Grey
    arc: Certain Principles
    activateNode: birka_bar
    waypointNode: birka_bar
    npc: pachelbel
    gate: {actMin: 3}
    desc: Froberger's coat has come up in the sale of unclaimed goods, and Pachelbel is the auctioneer.
    hint: Attend the sale at the Short Measure.
    rumor: Sale of unclaimed effects at the Short Measure. Five oars, a wig, one coat with hole.
    action: Attend the sale of unclaimed goods
    bits:
      - kind: choice
        prompt: >-
          "Lot 19. A courier's coat, one owner, brushed daily. Some loss to the front and back." Pachelbel's voice is not quite
          under control. A relic dealer from Lübeck has bid a hundred, and has his shears out already; he reckons on four
          hundred squares.


          "Seventh principle," Pachelbel murmurs, bending to adjust a ticket. "The auctioneer wants nothing. I shall therefore
          knock it down to that person, in about a minute. Going. I am speaking as slowly as I can. Going."
        options:
          - id: bid
            label: Outbid him.
            bits:
              - {kind: cost, gold: 140}
              - kind: narrative
                msg: >-
                  The hammer falls before you have finished the figure. You ask whether he could possibly store it for you. He
                  believes that there may be a peg. It is the one beside his chair, and it has been newly padded.
              - {kind: reward, xp: 120}
              - {kind: flag_write, set: [six_coat_on_the_peg]}
          - id: fake
            label: Inspect the lot, and pronounce it a forgery.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      You were there, you say, and the real hole was rounder. The dealer withdraws in a huff. Pachelbel has
                      never had a fake in his rooms, and to save the coat he must stand and admit to one. "I was deceived," he
                      tells the trade, scarlet, and hangs it up by his chair.
                  - {kind: reward, xp: 120}
                  - {kind: flag_write, set: [six_coat_on_the_peg]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You get as far as lifting the cuff. It has been turned, with tiny, even stitches, by a man alone in a room,
                      and you cannot speak. The dealer takes this for authentication. Pachelbel stops his ears during the shears.
                  - {kind: flag_write, set: [six_coat_cut_up]}
          - id: squares
            label: Let it be cut up, on condition that the story goes with every square.
            bits:
              - kind: narrative
                msg: >-
                  "Four hundred households," says Pachelbel slowly, "each knowing all about him. He would have been appalled."
                  He writes the four hundred labels himself, omitting nothing, and gives you the commission. You notice that the
                  coat leaves the premises one button short.
              - {kind: reward, gold: 120}
              - {kind: flag_write, set: [six_coat_cut_up]}
      - kind: narrative
        msg: When the room has emptied he takes the list from his cuff, and looks at the seventh item. "Chipped," he decides. "But it will still hold water."
      - {kind: favor, npc: pachelbel, add: 1}
      - {kind: reward, xp: 260}

  - id: on_view_daily
    title: The Property of a Corporation
    arc: Certain Principles
    activateNode: birka_bar
    waypointNode: birka_bar
    npc: pachelbel
    gate: {actMin: 5, questsDone: [one_coat_grey]}
    desc: Pachelbel has been offered the Council's accounts with the Void, and the Council would like them back.
    hint: See what Pachelbel is keeping under a dish cover, at the Short Measure.
    action: Ask what is under the dish cover
    bits:
      - kind: narrative
        msg: >-
          "The Council's ledger: the office duplicate. A charwoman brought it in, to be sold for the paper." He lifts the cover
          with tongs. "Every secret that they have fed to the Void, and whose it was. I am on page six. It says that I had a
          daughter's christening cup put by, and no daughter, and used to take it out. I have no recollection of it. It bought
          them a Wednesday."
      - kind: if
        when: {items: [council_ledger]}
        then:
          - {kind: narrative, msg: "You lay Folke's green book beside it. He collates the two, finds them agreed to the last broken heart, and hands yours back with a fee for the comparison."}
          - {kind: reward, gold: 120}
      - kind: choice
        prompt: >-
          "Second principle: I do not deal in shame. Third: stolen goods go back if the owner weeps. Councillor Knut Bonde has
          been here, and wept, and offered five thousand; one could feed the ropewalk all winter. His man is on the steps now,
          waiting for the parcel. I have never had them contradict each other before. I feel as if the floor were on approval."
        options:
          - id: view
            label: Put it up for auction, with a week's public viewing.
            bits:
              - {kind: narrative, msg: "\"Viewing is not telling,\" breathes Pachelbel. \"It is merely trade.\" He props it open under the good lamp, and Bonde's man comes down all seven steps at once."}
              - kind: combat
                key: six_proctor
                label: Councillor Bonde's man
                onWin:
                  - {kind: narrative, msg: "He is ticketed and stood with the oars. By dusk all Birka has filed past the twelve signatures, and past its neighbours' secrets on the way."}
                onLose:
                  - {kind: narrative, msg: "He gets the book, but the binding was loose, and the leaves go up the steps and all over town. Everybody finds somebody else's."}
              - {kind: flag_write, set: [six_ledger_viewed]}
          - id: owners
            label: Say that the owners are the people in it. Cut it up, and take each line home.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      You go out by the coal hole with a sack of slips. People read theirs on the doorstep, like news of a
                      stranger, and some ask you to stay while they read it again. Nobody learns anything but their own. The
                      proof against the Council is now confetti.
                  - {kind: time, hours: 1}
                  - {kind: reward, xp: 600}
                onFail:
                  - kind: narrative
                    msg: >-
                      The sack splits in the coal hole, and you sort it by feel. Most get the right slip. The sexton is much
                      moved to learn that he once bore a child to a Dane, and it takes half the night to go round again.
                  - {kind: time, hours: 3}
              - {kind: flag_write, set: [six_ledger_returned]}
          - id: sell
            label: Sell it back, and spend the Council's money on bread.
            bits:
              - kind: narrative
                msg: >-
                  He ties the parcel beautifully. An hour later there is a puff of greenish smoke from the Council house, and by
                  then he has bought every sack of rye on the shingle. He pays your tenth, and washes his hands, and washes them
                  again. "I ought to have copied out page six," he says.
              - {kind: reward, gold: 500}
              - {kind: flag_write, set: [six_ledger_sold]}
      - {kind: favor, npc: pachelbel, add: 1}
      - {kind: reward, xp: 520}

  - id: left_until_called_for
    title: Left until Called For
    arc: Certain Principles
    activateNode: birka_bar
    waypointNode: birka_bar
    npc: pachelbel
    gate: {actMin: 7, questsDone: [on_view_daily]}
    desc: There is a crowd outside the Short Measure with a rope, and one of the coats on the wall has feet.
    hint: Get down the steps of the Short Measure before the crowd does.
    action: Push through to Pachelbel
    bits:
      - kind: choice
        prompt: >-
          Councillor Knut Bonde is standing among the coats with a ticket on his wrist. It was his pencil that marked Cooper's
          Lane. "He deposited himself at four o'clock," says Pachelbel, "and I had written the receipt before I looked up.
          Eleventh principle: what is left with me is safe. It is the only one that I have never bent." The door jumps in its
          frame. "I loathe him, {hero}. I had a cousin in that lane, I am told. Is it any good, if it only holds for nice things?"
        options:
          - id: steps
            label: Hold the steps.
            bits:
              - {kind: narrative, msg: "The door comes in with Styrbjörn the drayman behind it. He had a sweetheart in the lane, and has only the ring to go by."}
              - kind: combat
                key: six_drayman
                spar: true
                label: The front of the crowd
                onWin:
                  - {kind: narrative, msg: "He sits down on the fourth step and sobs, and nobody can get past him. One at a time they go home."}
                onLose:
                  - kind: narrative
                    msg: >-
                      He walks over you, and finds a small grey man in the way, eyes shut, holding up a receipt. He could
                      move him with one finger. He stands there breathing, and at last lets the rope fall.
              - {kind: flag_write, set: [six_deposit_held]}
          - id: redeem
            label: Remind Bonde that a depositor may withdraw his goods.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 17
                onPass:
                  - kind: narrative
                    msg: >-
                      "It was the shortest street," Bonde says. "I thought, at least it's the shortest." You tell him that they
                      are the ones to say that to. He hands in his ticket and climbs the steps on his own legs. There is a
                      roar, and a long quiet, and then one woman's voice, asking him a question.
                  - {kind: reward, xp: 1000}
                  - {kind: flag_write, set: [six_bonde_went_up]}
                onFail:
                  - kind: narrative
                    msg: >-
                      He only burrows. So Pachelbel goes up instead, and offers the crowd his entire stock to go away. They take
                      him at his word, and you are trampled in the clearance. By dark he has bare shelves, what was under the
                      green cloth, and one Councillor.
                  - {kind: damage, amount: 15}
                  - {kind: flag_write, set: [six_deposit_held]}
          - id: give_up
            label: Tell him that a principle is not worth this man, and draw the bolt.
            bits:
              - kind: narrative
                msg: >-
                  Pachelbel does not stop you. They do not hang Bonde, in the end. They walk him to where the lane was, and
                  make a space, and he goes into the white in his good fur, looking back. "Thank you," says Pachelbel. "I wanted
                  that, and you have let me not have done it." He draws a line through the eleventh, with a ruler.
              - {kind: reward, xp: 300}
              - {kind: flag_write, set: [six_bonde_given_up]}
      - {kind: favor, npc: pachelbel, add: 1}
      - {kind: reward, xp: 850}

items:
  - id: six_toast_engine
    name: The Scholar King's Toast Engine
    type: keepsake
    desc: >-
      Nine hundred moving parts, by the hand that roofed Atlantis. Pachelbel has at last discovered its higher purpose:
      a flask stood in the slot comes up warm, and does far more good.
    price: 4500
    effects: [{effect: potion_bonus, base: 6}]
