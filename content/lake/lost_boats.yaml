quests:
  - id: seven_empty_rings
    title: Seven Empty Rings
    arc: The Lake
    activateNode: yugurt_landing
    waypointNode: yugurt_landing
    npc: ragnfrid
    gate: {questsDone: [first_cast]}
    desc: Yugurt has lost seven boats and one husband, and blames the Lady of the lake.
    hint: Ask Ragnfrid, at Yugurt Landing, about the boats.
    rumor: Lost on Yugurt Lake, in a flat calm, seven boats. Also a man, answers to Orvar, no reward.
    action: Ask what became of the boats
    bits:
      - kind: choice
        prompt: >-
          "She had them," says Ragnfrid, and jerks her head at the lake. "The Lady. Seven boats in two years, and
          never a breath of wind. Six crews swam home. My Orvar didn't, so we know who she was after." She
          splits a log with one blow. "He's down there now in a green hall, with his feet up. The planks float
          in, if you want to look. I'm burning his."
        options:
          - id: planks
            label: Go through the woodpile.
            bits:
              - kind: skill_check
                stat: INT
                dc: 11
                onPass:
                  - kind: narrative
                    msg: >-
                      Not a plank is broken. You lay out most of a boat on the grass, and every rivet hole is
                      clean and empty. Something has drawn four hundred nails at once. Stamped small on the
                      sternpost are seven crowns and the words RECEIVED WITH THANKS.
                  - {kind: reward, xp: 30}
                  - {kind: flag_write, set: [lake_saw_the_stamp]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You look for tooth marks until the stack comes down on you. Ragnfrid remarks, digging you
                      out, that you're lucky there are no nails in it. There never are. It's the one good thing
                      about that wood: it doesn't spoil the axe.
                  - {kind: damage, amount: 3}
          - id: row
            label: Row her washtub out to the middle and wait.
            bits:
              - kind: narrative
                msg: >-
                  Off the holm your dagger stands up in its sheath. A bronze arm as long as a street rises beside
                  you, with a black stone in its fist, and passes over the tub like a priest. The hoops leave.
              - kind: skill_check
                stat: CON
                dc: 12
                onPass:
                  - kind: narrative
                    msg: >-
                      You tread water among the staves long enough to see it go down again, under the island. It
                      has a squeak in the second elbow, and you note when it comes.
                  - {kind: flag_write, set: [lake_heard_the_squeak]}
                  - {kind: reward, xp: 30}
                onFail:
                  - kind: narrative
                    msg: You are landed some time later by a man after bream, who has you weighed before he fetches a blanket.
                  - {kind: time, hours: 2}
              - {kind: flag_write, set: [lake_sank_the_tub]}
          - id: crews
            label: Stand the six crews a jug and let them interrupt each other.
            bits:
              - {kind: cost, gold: 8}
              - kind: narrative
                msg: >-
                  The Lady had golden hair, or a tail, or was more of a feeling. But each man, when you get him
                  off the subject of her figure, lost his knife, his hooks and his belt buckle, and kept his
                  silver. The boats simply opened, like flowers. They all had to walk home holding their hose up.
      - kind: narrative
        msg: >-
          "Iron?" says Ragnfrid. "Spirits can't abide iron. Everyone knows that." She thinks about it and does
          not care for where it leads. "Well, tell it to the men. They've noticed that the Finn's boats never
          sink, down at Withy Point. They've been noticing it all week, and today they bought torches."
      - {kind: reward, xp: 80}
      - {kind: unlock, quests: [not_a_nail_in_it]}

  - id: not_a_nail_in_it
    title: Not a Nail in It
    arc: The Lake
    activateNode: withy_point
    waypointNode: withy_point
    npc: aili
    gate: {questsDone: [seven_empty_rings]}
    desc: Aili sews her boats together with roots. They do not sink, and that has been held against her.
    hint: Go to the boatyard at Withy Point, one step south of the lake.
    action: Get between the torches and the shed
    bits:
      - kind: choice
        prompt: >-
          Fourteen men stand round the shed in a ring, each hoping that it is somebody else's idea. Aili goes
          on sewing a plank. "We only want to know what you pay her," says Big Hemming, the smith, who made the
          rivets for all seven boats and has not slept lately. "The Lady. What it is you give her, that she takes ours."


          "Small stitches," says Aili.
        options:
          - id: explain
            label: Tell them about the nails.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 12
                onPass:
                  - kind: narrative
                    msg: >-
                      You make Hemming go over her boat and find one scrap of iron. He goes over it twice. "Then
                      they held," he says. "They were good rivets. They were fetched." He sits down on the shingle
                      and cries, and the others put out their torches in the trough and stand about patting him.
                  - {kind: favor, npc: aili, add: 2}
                onFail:
                  - kind: narrative
                    msg: >-
                      You get as far as saying that the trouble is the rivets. It is the one thing Hemming has
                      been afraid that somebody would say. Tar burns very fast, and the fourteen are
                      passing buckets almost at once, but all that you and Aili drag clear is one skiff.
                  - {kind: damage, amount: 4}
                  - {kind: flag_write, set: [lake_yard_burnt]}
                  - {kind: favor, npc: aili, add: 1}
          - id: fight
            label: Offer to settle it with the biggest of them.
            bits:
              - kind: combat
                key: lake_big_hemming
                label: Big Hemming, to first sitting down
                spar: true
                onWin:
                  - kind: narrative
                    msg: >-
                      He goes over backwards and, finding himself lying down, falls asleep. It takes all
                      thirteen to carry him, which leaves nobody with a hand free for arson.
                  - {kind: favor, npc: aili, add: 2}
                onLose:
                  - kind: narrative
                    msg: >-
                      When you can see again, the shed is alight and the men have gone home by different ways.
                      Aili used the time you bought her to float one skiff and fetch out her needles.
                  - {kind: flag_write, set: [lake_yard_burnt]}
                  - {kind: favor, npc: aili, add: 1}
          - id: order
            label: Put down a deposit on seven sewn boats, one for each crew.
            bits:
              - {kind: cost, gold: 70}
              - kind: narrative
                msg: >-
                  You ask each skipper what length he takes. It is hard to burn a shed with your own boat in it,
                  and one of them is soon telling another to mind where he waves that thing. Hemming is left
                  over. Nobody will be wanting rivets now, and he walks back up the road by himself.
              - {kind: flag_write, set: [lake_ordered_boats]}
              - {kind: favor, npc: aili, add: 2}
      - kind: narrative
        msg: >-
          "I have seen it," says Aili, afterwards. "It comes up, it smells my boat, it is disappointed. It lives
          under the holm." She bites off a root. "The warden there buys much soap, for a hermit."
      - {kind: reward, xp: 120}
      - {kind: unlock, quests: [the_ladys_appetite]}

  - id: the_ladys_appetite
    title: The Lady's Appetite
    arc: The Lake
    activateNode: ladys_holm
    waypointNode: ladys_holm
    npc: holmger
    gate: {questsDone: [not_a_nail_in_it]}
    desc: The more boats go down, the more food is left for the Lady, and something is eating it.
    hint: Call on the warden of the Lady's Holm, in Yugurt Lake.
    action: Look under the offering table
    bits:
      - kind: choice
        prompt: >-
          Under the table are a bronze hatch and a small girl with a cheese. "There are nine of them," says Holmger.
          "The second plague left them, and the Landing said it couldn't feed them. It can feed a Lady, though.
          She was getting a loaf a week until the boats began." He has seen the bronze arm that takes them, and has not told even the
          children. "I said that she was angry. I let them keep going out." He is holding his shirt closed over something the size of a lentil.
        options:
          - id: confess
            label: Walk him over to the Landing to say that aloud.
            bits:
              - kind: narrative
                msg: >-
                  He says it from the jetty, with the nine lined up by height. A man who swam a mile in November
                  hits him once. Then nobody can think what to do, and a woman recognises her own knitting on the
                  smallest, and says that it wants letting down. Walking back over the stones, Holmger puts a
                  finger through the hole in his shirt and meets skin.
              - {kind: time, hours: 1}
              - {kind: flag_write, set: [lake_holmger_confessed]}
              - {kind: favor, npc: holmger, add: 1}
          - id: keep
            label: Let the Lady have the credit, so long as the children eat.
            bits:
              - kind: narrative
                msg: >-
                  He thanks you until it becomes tiring. Two of you know now, and the hole will get no bigger,
                  though it does not close. Across the water someone is setting out along the stepping stones
                  with a ham that she cannot spare, to ask that her sons be let alone. He goes to put on his wreath.
              - {kind: flag_write, set: [lake_kept_the_lady]}
              - {kind: favor, npc: holmger, add: 2}
          - id: share
            label: Observe that the Lady is also left silver.
            bits:
              - kind: narrative
                msg: >-
                  He digs it up from under the hearth without a word. It is in nine bags, each with a trade
                  written on it: cooper, weaver, clerk. You take three, and agree that you saw a woman with long wet
                  hair. The girl has come out from under the table and is watching which three.
              - {kind: reward, gold: 90}
              - {kind: flag_write, set: [lake_kept_the_lady, lake_took_the_bags]}
      - {kind: narrative, msg: "The hatch is not locked. It has a boot scraper beside it, and warm air comes up round the rim."}
      - {kind: reward, xp: 120}
      - {kind: unlock, quests: [the_quartermaster]}

  - id: the_quartermaster
    title: The Quartermaster
    arc: The Lake
    activateNode: ladys_holm
    waypointNode: ladys_holm
    npc: holmger
    gate: {questsDone: [the_ladys_appetite]}
    desc: Something that the Scholar Kings left running under Yugurt Lake has run short of iron.
    hint: Go down the hatch on the Lady's Holm. It may come to a fight.
    action: Go down the hatch
    bits:
      - kind: narrative
        msg: >-
          Two hundred rungs down is a forge with a glass roof. Hammers are working by themselves. At the end of
          the bench a pike waits in a trough with its mouth open, and a bronze figure slides a sword into it,
          pats it, and pulls a lever. The next fish moves up.


          "Stores," says the figure. "On return of the enemy, arm the population. Enemy returned two years ago.
          Issue by fish, as it discourages the frivolous. Bog ore exhausted. Have been obliged to requisition."
      - kind: choice
        prompt: >-
          Behind it are seven bins of rivets, labelled by boat. A great arm lies folded in a dock, dripping.
          "Next collection Thursday," says the Quartermaster. "Five vessels remain. Was there something?"
        options:
          - id: break
            label: Break the arm, and let it make do with what it has.
            bits:
              - kind: if
                when: {flags: [lake_heard_the_squeak]}
                then:
                  - {kind: narrative, msg: "You go straight for the second elbow, and have the pin half out before it has unfolded."}
                  - {kind: combat, key: lake_arm_lamed, label: The Requisitioning Arm, nodeCode: lake_arm}
                else:
                  - {kind: combat, key: lake_arm, label: The Requisitioning Arm, nodeCode: lake_arm}
              - kind: narrative
                msg: >-
                  The forearm slides off the dock and away. "One arm, fair wear and tear," says the Quartermaster,
                  writing. "Population appears to be coming along." It looks round the forge, unscrews one of its
                  own legs, and lays it on the anvil. "There is a good deal of iron in the frame. Issue will continue."
              - {kind: flag_write, set: [lake_arm_broken]}
          - id: bell
            label: Sign away the Landing's iron fog bell in place of the boats.
            bits:
              - kind: narrative
                msg: >-
                  "Four hundredweight. Acceptable." The arm goes out through the roof, and you hear, a long way
                  off, one surprised clang. That will be iron enough for years. The bell has brought boats home
                  through the mist since the Landing was built, and you have put your own name on the docket.
              - {kind: flag_write, set: [lake_gave_the_bell]}
          - id: buy
            label: Pay for a standing order of bar iron from Birka.
            bits:
              - {kind: cost, gold: 120}
              - kind: narrative
                msg: >-
                  It has to have buying explained, and thinks that the idea may catch on. Holmger is to tip a
                  barrow down the hatch each quarter day. "You are now a Supplier," it says, and stamps your
                  wrist. "Suppliers get the calendar." It is for the year 368, and engraved on a plate that would stop a spear.
              - {kind: reward, items: [suppliers_calendar]}
              - {kind: flag_write, set: [lake_bought_the_iron]}
          - id: audit
            label: Quote its own stamp, and ask who was ever handed a receipt.
            when: {flags: [lake_saw_the_stamp]}
            why: You did not find the mark on the wreckage.
            bits:
              - kind: narrative
                msg: >-
                  The hammers stop. "Receipt was affixed to the vessel," it says. You ask what vessel. It is
                  silent for so long that a fish leaves the queue. "Irregular. Collections suspended. Owners to be
                  compensated." It gives you a bag to take up to the crews, and your fee as auditor, and starts
                  sadly melting down the spare hammers.
              - {kind: reward, gold: 60}
              - {kind: flag_write, set: [lake_audited_the_stores]}
      - kind: narrative
        msg: >-
          "One item unclaimed," it says, as you reach the ladder, and pulls out a long, cold drawer. "Came
          attached to an anchor. Was asked to let go. Said that it was his wife's father's and she would kill him."
          He has a mild, worried face. There is no green hall. It gives you his cap, and has you initial for it.
      - {kind: reward, xp: 200, items: [orvars_cap]}
      - {kind: unlock, quests: [one_item_unclaimed]}

  - id: one_item_unclaimed
    title: One Item Unclaimed
    arc: The Lake
    activateNode: yugurt_landing
    waypointNode: yugurt_landing
    npc: ragnfrid
    gate: {questsDone: [the_quartermaster]}
    desc: Ragnfrid has got through two winters on being angry with Orvar, and you have his cap.
    hint: Go back to Ragnfrid at Yugurt Landing.
    action: Find Ragnfrid at the woodpile
    bits:
      - kind: if
        when: {flags: [lake_holmger_confessed]}
        then:
          - kind: narrative
            msg: >-
              Ragnfrid heard Holmger say that there is no Lady. She has been telling people that it is just what
              he would be paid to say, and telling them rather often.
      - kind: choice
        prompt: >-
          She has reroofed the inn since he went, and dug a new well, entirely out of temper. "So you've been
          down," she says, setting up a log. "Go on. Is he fat? Has she got him in silk?" The axe goes up and
          stays there. "I've a few things saved to say to that man when she's tired of him. And he can bring
          back my father's anchor."
        options:
          - id: all
            label: Give her the cap, and tell her why he held on.
            bits:
              - kind: narrative
                msg: >-
                  "I would have, too," she says. "I'd have gone on about it for years." She lowers the axe until
                  it is resting on the log. "I never even liked my father." They bring Orvar up that afternoon,
                  and you take a corner. She has the anchor buried with him, since he was so set on it, and for
                  the first time anyone can remember, the fire at the So Big goes out.
              - {kind: time, hours: 2}
              - {kind: flag_write, set: [lake_told_of_the_anchor]}
              - {kind: favor, npc: ragnfrid, add: 2}
          - id: drowned
            label: Give her the cap, and say only that he drowned.
            bits:
              - kind: narrative
                msg: >-
                  "But he swam like an otter," she says. "Six crews got home, and Lasse's brother with one leg."
                  She turns the cap inside out, in case the reason is there. "No woman, then. All this time I've
                  been calling him that." She sends two men to fetch him, and gives you the flask that she had been
                  keeping to throw at his head. As you go she is measuring the distance to the holm with her eye.
              - {kind: reward, items: [potion]}
              - {kind: flag_write, set: [lake_left_out_the_anchor]}
              - {kind: favor, npc: ragnfrid, add: 1}
          - id: hall
            label: Say that he sends back his cap, and the Lady nags.
            when: {notFlags: [lake_holmger_confessed]}
            why: Holmger has told the whole Landing that there is no Lady.
            bits:
              - kind: narrative
                msg: >-
                  "Does she!" The log flies into two pieces, and one of them clears the shed. "Good! I hope she
                  has a mother!" She nails the cap over the door, where he will have to walk under it, and gives
                  you a week's takings for the news. She thinks that she may build a brewhouse. Under the holm, a
                  drawer stays shut.
              - {kind: reward, gold: 40}
              - {kind: flag_write, set: [lake_left_him_in_the_hall]}
              - {kind: favor, npc: ragnfrid, add: 1}
      - {kind: item_remove, name: orvars_cap}
      - {kind: reward, xp: 150}

monsters:
  - id: lake_big_hemming
    name: Big Hemming
    desc: A gentle man with forearms like hams, who would rather hit anyone than go on thinking.
    shape: brawler
    tier: easy
    ac: 11
    hp: 26
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Pocketful of Sound Rivets, sell: 8}
  - id: lake_arm
    name: The Requisitioning Arm
    desc: Sixty feet of green bronze with five elbows, holding a lodestone that wants your buckles.
    shape: construct
    tier: medium
    ac: 13
    hp: 46
    atk: 4
    dmgCount: 1
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Chip of the Great Lodestone, sell: 18}
    phases:
      - hp: 30
        trait: wind_up
        text: It folds itself back, one elbow after another, like a carpenter's rule.
      - hp: 14
        trait: guard
        amount: 1
        text: It dips the stone in the bins and comes up wearing a mitten of three thousand rivets.
  - id: lake_arm_lamed
    name: The Requisitioning Arm, Unpinned
    desc: Everything beyond the second elbow now arrives a little after it was meant to.
    shape: construct
    tier: medium
    ac: 12
    hp: 36
    atk: 3
    dmgCount: 1
    dmgDie: 8
    dmgFlat: 1
    trophy: {name: Squeaking Elbow Pin, sell: 18}
    phases:
      - hp: 18
        trait: wind_up
        text: It gives up on aiming and starts to whirl the loose end like a flail.

items:
  - id: orvars_cap
    name: Orvar's Cap
    type: quest
    desc: Brown wool, dried and pressed, with a docket pinned to it. It has been darned by somebody in a temper.
  - id: suppliers_calendar
    name: Supplier's Calendar
    type: keepsake
    desc: With the compliments of Stores. Each month has a picture of a different anvil, and it fits inside a shirt.
    effects: [{effect: death_save, base: 1}]
