quests:
  - id: carriage_paid
    title: Carriage Paid
    type: main
    arc: The Siege of Visby
    activateNode: visby_counting_house
    waypointNode: visby_counting_house
    gate: {questsDone: [get_up]}
    desc: The Council of Birka sends forty boxes a week to Visby, and they all go downwards.
    hint: Find out what is in the boxes at the House of the Birka Agent.
    action: Look into this week's delivery
    bits:
      - kind: choice
        prompt: >-
          The boxes are the size of a brick, and sealed with the Council's wax. A man in beautiful gloves is sending
          them down the slide one at a time. He has seen you, and has moved his sword round to the front.
        options:
          - id: agent
            label: Tell him that you are from head office, and prove it.
            when: {flags: [took_the_commission]}
            why: You have no commission from the Council.
            bits:
              - kind: narrative
                msg: >-
                  "A colleague!" He gives you his stool and goes to dinner. Your own name is in his day book, among
                  the Council's assets, with a note: "Collects confidences wherever sent. To be harvested on return."
              - {kind: reward, xp: 1000}
          - id: hoist
            label: Go round by the roof, and fish for a box with the hoist.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      You get the hook through his belt by mistake, and decide to go on with it. He is left revolving
                      five floors above Strand Street, too discreet to call for help.
                  - {kind: reward, xp: 1000}
                onFail:
                  - kind: narrative
                    msg: >-
                      The pulley shrieks. You come down the rope much faster than you meant to, and he has had time to
                      take off his gloves.
                  - kind: combat
                    key: visby_council_bravo
                    onWin:
                      - kind: narrative
                        msg: >-
                          He retires through the window, with the cash box.
                    onLose:
                      - kind: narrative
                        msg: >-
                          He tips you down the slide with the rest of the consignment. You come to on a landing, among
                          the boxes.
          - id: fight
            label: Walk in and break a seal under his nose.
            bits:
              - kind: combat
                key: visby_council_bravo
                label: The Council's agent in Visby
                onWin:
                  - kind: narrative
                    msg: >-
                      "I never looked," he says from the floor, as though it were a reference. You let him crawl out.
                onLose:
                  - kind: narrative
                    msg: >-
                      He leaves you for dead and runs for the Birka boat, to report that nothing has happened.
      - kind: narrative
        msg: >-
          Each box holds one slip of paper. "The cooper's eldest is not the cooper's." "Widow Ek can no longer see,
          and is managing by memory." They have been got from midwives, from opened letters, from behind the
          confessional. Each is marked Sole Copy, Informant Dealt With.


          The Council is feeding its own people to the Void, a mouthful at a time.
      - kind: if
        when: {flags: [folke_has_the_story]}
        then:
          - kind: narrative
            msg: >-
              One box has come back up. It holds the story that you dictated to Folke, stamped REFUSED, COMMON
              KNOWLEDGE. Something has bitten one corner, and spat.
      - kind: choice
        prompt: There are thirty-one still unsent. A secret is safe as soon as somebody else can be sorry about it, and these are none of your business.
        options:
          - id: read
            label: Read every one, and carry them yourself.
            bits:
              - kind: narrative
                msg: >-
                  It takes less time than it should. You know now who set the fire in Tar Lane, and who walks past
                  whose window. At the nineteenth you have to go and stand at the window. The slips grow heavier as you
                  finish them, and go back to being paper.
              - {kind: flag_write, set: [visby_boxes_read]}
          - id: post
            label: Pay a skipper to take each box back to its owner, unopened, with a note of who sold it.
            bits:
              - {kind: cost, gold: 150}
              - kind: narrative
                msg: >-
                  You write the same note thirty-one times: the Council had this; tell somebody tonight. Some will,
                  and some will only be frightened. The skipper stows them in his own bunk.
              - {kind: flag_write, set: [visby_boxes_returned]}
          - id: ride
            label: Leave them on the slide, so that nothing below knows you are coming.
            bits:
              - kind: narrative
                msg: >-
                  You send them down at the proper intervals. After the last, a purse comes up on a string: the
                  agent's commission. In Birka, thirty-one people stop in the middle of something.
              - {kind: reward, gold: 400}
              - {kind: flag_write, set: [visby_boxes_sent]}
      - {kind: reward, xp: 500}
      - {kind: unlock, quests: [visiting_hours]}

  - id: visiting_hours
    title: Visiting Hours
    type: main
    arc: The Siege of Visby
    npc: nauma
    activateNode: visby_ward
    waypointNode: visby_ward
    gate: {questsDone: [carriage_paid]}
    desc: Somebody under Visby is taking the memory of the massacre from anyone who asks.
    hint: Go down to the Quiet Ward and meet the nurse.
    action: Wait your turn on the bench
    bits:
      - kind: narrative
        msg: >-
          The Void's shaman has her sleeves rolled. She is holding a farm woman's head against her apron and tapping a
          little drum with one finger. "And you found him by his socks," she says. "Yes. And you never told anyone.
          Push now." Something hot slides into the basin. The woman looks up, twenty years younger, and asks if there
          is anything to eat.


          Nauma passes the basin through a hatch. "She had been to the well twice, with stones in her skirt," she
          tells you. "Now say what you came to say."
      - kind: if
        when: {flags: [paid_with_a_morning]}
        then:
          - kind: narrative
            msg: >-
              Then she frowns, and turns your face to the lamp. "Who did this? A whole morning, torn off at a gate,
              and not even a dressing. You were six. There was a foal in it." The word means nothing to you at all.
      - kind: choice
        prompt: '"I know what is behind the hatch," she says. "It never has to hunt here. They bring it in their own hands. Is that worse?"'
        options:
          - id: argue
            label: Ask what becomes of a person when there is nothing left that hurts.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      You ask the farm woman who knitted the socks. "What socks?" You ask if she was ever married. She
                      thinks not.


                      Nauma has gone still. "I only took the one day," she says. "It must have had roots." She looks
                      along the shelf of her case books, six thousand names, and wipes her hands, and wipes them
                      again.
                  - {kind: favor, npc: nauma, add: 1, cap: 1}
                  - {kind: flag_write, set: [visby_nauma_doubts]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You speak well about the dignity of grief. She hears you out, then turns back a sheet and shows
                      you the wrists of the girl in the third bed. "Tell her," she says. You find that you have
                      finished.
          - id: help
            label: Roll up your sleeves, and ask the next patient to tell it to you instead.
            bits:
              - kind: narrative
                msg: >-
                  He is a baker, who had the loft over the gate. It takes two hours, and he is sick twice. At the end
                  he still has all of it, and looks ghastly, and says that he might leave the basin until next week.


                  "Two hours for one," says Nauma, "and he will be back tomorrow, wanting two more." But she has been
                  watching how you did it.
              - {kind: time, hours: 2}
              - {kind: favor, npc: nauma, add: 1, cap: 1}
              - {kind: flag_write, set: [visby_nauma_doubts]}
          - id: submit
            label: Lie down, and let her take the sight of the dead at the gate.
            bits:
              - kind: narrative
                msg: >-
                  Her hands are very warm. There is a small tug, like a milk tooth. You know that you went to the
                  Cross Pasture, as you know that you were born, and it troubles you about as much. You have not felt
                  so well since the turnip boat. Beyond the hatch something says thank you, in your voice.
              - {kind: heal, amount: 120}
              - {kind: pressure, add: 1}
              - {kind: flag_write, set: [visby_took_the_cure]}
      - kind: narrative
        msg: >-
          You start for the door beside the hatch. "Patients aren't allowed through there," says Nauma, really
          anxious, and one of the aprons comes down off its peg.
      - kind: combat
        key: visby_orderly
        label: An orderly, for your own good
        onWin:
          - kind: narrative
            msg: >-
              It folds itself, and lies still. Nauma sighs, and puts a flask in your pocket as you pass. "Little
              sips."
        onLose:
          - kind: narrative
            msg: >-
              You are tucked in so tightly that you can hardly breathe. When it has gone, Nauma loosens the sheet,
              slips you a flask, and becomes busy with her back to the door.
      - {kind: reward, xp: 500, items: [potion_greater]}
      - {kind: unlock, quests: [the_pay_office]}

  - id: the_pay_office
    title: The Pay Office
    type: main
    arc: The Siege of Visby
    activateNode: visby_warrens
    waypointNode: visby_warrens
    gate: {questsDone: [visiting_hours]}
    desc: The Council's boxes and Nauma's basins go to the same counter.
    hint: Find where the slide comes out, in the Warrens.
    action: Go up to the counter
    bits:
      - kind: narrative
        msg: >-
          "Birka's account is in good order," says the thing behind the counter, in the voice of a Councillor's dead
          wife. "They have bought the right to be eaten last. The twelve of them, that is, and their households.
          Lately they asked our advice on a piece of drafting."


          It lets you see. To Commander Bruhns: when the bearer has all seven shards, you will take them, by any
          means, and deliver them to this address. Only the date is blank.
      - kind: choice
        prompt: '"And now you know something that nobody else does," it says, and its arms swing level. "How will you be paying?"'
        options:
          - id: shout
            label: Bellow the order up the slide, word for word, to whoever is in Strand Street.
            bits:
              - kind: narrative
                msg: >-
                  It is on you before the second line, and you finish with your arm laid open. But far overhead a
                  carter's voice says, "They never!" and the Paymaster flinches as if scalded.
              - {kind: damage, amount: 10}
              - {kind: reward, xp: 150}
              - {kind: flag_write, set: [visby_order_shouted]}
          - id: snatch
            label: Go over the counter for the draft itself.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      You come down on the far side with the paper in your teeth. Twelve sets of initials are on it.
                  - {kind: reward, items: [visby_draft_order]}
                onFail:
                  - kind: narrative
                    msg: >-
                      A brass pan takes you under the ribs. The paper tears, and you are left with the half that has
                      the initials.
                  - {kind: damage, amount: 18}
                  - {kind: reward, items: [visby_draft_order]}
      - kind: combat
        key: visby_paymaster
        label: The Paymaster of the Baltic front
        onWin:
          - kind: narrative
            msg: >-
              The beam snaps. "This window is now closed," it says, and folds flat. Its petty cash is in
              ordinary silver.
          - {kind: reward, gold: 350}
        onLose:
          - kind: narrative
            msg: >-
              It weighs you, finds that you have told too many people too much, and sweeps you off the counter as bad
              coin. When you can stand, it has taken the books and gone.
      - kind: narrative
        msg: >-
          Two lanterns are coming down through the galleries, from opposite sides. One man has heard that half his
          army has been to the nurse. The other has come because it is finally his turn. Get your breath, and bind up
          what needs it; they are both making for the heat.
      - {kind: reward, xp: 500}
      - {kind: unlock, quests: [the_twenty_seventh_of_july]}

  - id: the_twenty_seventh_of_july
    title: The Twenty-Seventh of July
    type: main
    arc: The Siege of Visby
    npc: mordus
    activateNode: visby_warrens
    waypointNode: visby_warrens
    gate: {questsDone: [the_pay_office]}
    desc: Everything that Nauma took is stored in one gallery, and Mordus has brought the Warrant to it.
    hint: Follow the roots to the last gallery of the Warrens. Go rested.
    action: Follow the lanterns into the heat
    bits:
      - kind: narrative
        msg: >-
          It is broad day in the last gallery. There are larks. The thing fills it to the roof, a heap of sunlight and
          barley and open mouths, seen from above and below at once, and every rose in Visby is rooted in its back.


          Mordus holds up the Warrant. "Tell me where he fell," he says.


          It obeys. It gets to its feet and begins to tell him, all six thousand ways together, and the burgomaster is
          blown against the wall like a leaf.
      - kind: combat
        key: visby_the_afternoon
        label: The afternoon of the twenty-seventh of July
        onWin:
          - kind: narrative
            msg: >-
              You cut your way through to evening. It sinks down, murmuring. In the last of the light you all see the
              same small thing, from a window over the gate: red mittens, flat against the oak.
        onLose:
          - kind: narrative
            msg: >-
              You die in it several hundred times, and watch from several hundred windows. Then it has said
              everything, and lies down. The last thing that it shows is a pair of red mittens, flat against the oak.
      - kind: narrative
        msg: >-
          "Likkair," says Mordus. "He was thirteen. He wanted to stay by me. I said, run to the gate, they'll never
          shut it on a child." The Warrant slides out of his hand. Hinrik Swerting picks it up to give it back, and
          for a moment they both have hold of it.


          An old, tired voice says, "I signed them without reading them."


          "Did you?" says Hinrik. "How lucky. I read it twice. I could see the boy from where I stood, and I thought
          about the warehouses. We shut the gate, Mordus. I shut it."
      - {kind: reward, items: [visby_crimson_warrant]}
      - {kind: flag_write, set: [crimson_warrant_won]}
      - kind: choice
        prompt: >-
          Neither of them wants the parchment, so you have it. The red is fading; there is perhaps one order left in
          it. Nauma has come to the door with her basin.


          "If you send that home, some of them will die of it," she says. "I can give you the names."


          "If it stays, my eighteen hundred were never here," says Mordus. "But I've had what I came for, and it's not
          made me fit to judge."
        options:
          - id: remember
            label: Order the Afternoon to go home to the people it belongs to.
            bits:
              - kind: narrative
                msg: >-
                  It goes up the roots like fire up a rope. For the space of a breath there is no sound. Then you hear
                  it through all that rock, from both sides of the wall, the whole island at once.


                  Nauma is already running for the stairs, tearing her apron into strips. "Wells first," she calls.
                  "Then lofts. Knock on every door, and do not take well enough for an answer." The two men go after
                  her, holding each other up.
              - {kind: flag_write, set: [visby_remembers]}
              - {kind: favor, npc: mordus, add: 1}
              - {kind: favor, npc: hinrik_swerting, set: 2}
          - id: forget
            label: Order it to lie still for ever, and leave them their peace.
            bits:
              - kind: narrative
                msg: >-
                  The roots close over it. Hinrik looks at the basin, and then, ashamed, at Mordus. "Go on," says
                  Mordus. "You said it. I heard." It takes a minute. The burgomaster gets up, dusts his knees, and
                  asks the farmer pleasantly whether he has come far.


                  Nauma turns with the basin. "Not mine," says Mordus. "Somebody's got to have had him."


                  "Then you will come on Tuesdays and tell me," she says. "I won't have you alone with it."
              - {kind: flag_write, set: [visby_forgets]}
              - {kind: favor, npc: nauma, set: 2}
              - {kind: favor, npc: mordus, add: 1}
      - {kind: reward, xp: 800}
      - {kind: unlock, quests: [the_other_side_of_it]}

items:
  - id: visby_crimson_warrant
    name: The Crimson Warrant
    type: quest
    desc: Faded now to the pink of a healed cut. Since it was heard, nobody takes any notice of it.
    readText: >-
      "Let ______ be done to ______, forthwith." The signature is a beautiful one, much practised. You have tried it
      on a gull.
  - id: visby_draft_order
    name: The Draft of an Order
    type: quest
    desc: Bruhns's instructions concerning you, initialled twelve times.
    readText: >-
      Somebody has changed "by all proper means" to "by any means". The correction is in no ink at all, and goes right
      through the paper.
