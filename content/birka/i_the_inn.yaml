quests:
  - id: the_dead_letter
    title: The Dead Letter
    arc: Room Six
    activateNode: birka_first_inn
    waypointNode: birka_first_inn
    npc: brynn
    gate: {actMin: 2, questsDone: [the_seventh_page]}
    desc: A parcel has come for Froberger, and the carrier will give it up to nobody else.
    hint: See about the parcel at the First Inn in Birka.
    action: See about the parcel
    bits:
      - kind: choice
        prompt: >-
          The parcel is for Froberger. It is on the best table, well dusted, and attached by a cord to a carrier from Lübeck, whom Brynn has also been dusting.
          "Addressee's signature," he says, "or thirty gold for a redirection. He trained me himself. He'd never forgive me."
        options:
          - id: badge
            label: Show him the badge. You are on Froberger's round now.
            when: {itemsAll: [couriers_badge]}
            why: Froberger did not give you his badge.
            bits:
              - {kind: narrative, msg: "He turns it over, finds the number, and stands up. \"Colleague,\" he says, with difficulty, and unties the cord."}
              - {kind: reward, xp: 60}
          - id: forge
            label: Copy the signature from the journal.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 13
                onPass:
                  - {kind: narrative, msg: "The carrier has watched you do it. He holds the docket to the light for a long time. \"He's looking well,\" he says."}
                  - {kind: reward, xp: 60}
                onFail:
                  - kind: narrative
                    msg: >-
                      "He never blotted in his life!" You are taken through the Carriers' Ordinance, clause by clause, until at clause fifty-two
                      he comes to parcels left with a neighbour, and turns slowly to look at Brynn.
                  - {kind: time, hours: 3}
          - id: redirect
            label: Pay to have it redirected across the table.
            bits:
              - {kind: cost, gold: 30}
              - {kind: narrative, msg: "He writes a new label, carries the parcel four feet, and knocks."}
      - kind: choice
        prompt: >-
          It is a child's ABC, made to order, with a picture to each letter. A is an apron. B is a bowl, her bowl, with the chip. Under each
          is one line of Froberger's, and from the little you see as she turns the leaves, he has said it all, in alphabetical order. "It's for
          learning on, isn't it?" says Brynn. "That'd take me a year. You could do it in five minutes." Neither of you knows that there is a year.
        options:
          - id: read
            label: Read it to her now.
            bits:
              - kind: narrative
                msg: >-
                  You do the voice. She laughs at G, and at M she puts her apron over her head and tells you from inside it to go on. X is
                  "a letter for which I have no use, and have therefore kept for you." After Z she sits a while. "Well, now I've had it," she
                  says. "That's all there's going to be."
              - {kind: flag_write, set: [read_brynn_the_abc]}
          - id: teach
            label: Teach her A, and promise her the year.
            bits:
              - kind: narrative
                msg: >-
                  It takes two hours and a good deal of spilt flour to draw in. At the end she puts her finger under the first line and gets out,
                  alone, "Apron. I al-ways no-ticed." She shuts the book quickly, like an oven. "That'll do me till Friday. You'd better go and see about that year."
              - {kind: time, hours: 2}
              - {kind: flag_write, set: [brynn_is_learning]}
      - {kind: favor, npc: brynn, add: 1}
      - {kind: reward, xp: 220}

  - id: room_six
    title: Room Six
    arc: Room Six
    activateNode: birka_first_inn
    waypointNode: birka_first_inn
    npc: brynn
    gate: {favorMin: {brynn: 3}, questsDone: [the_seventh_page]}
    desc: Brynn has taken the sixth key out of her apron. She does not want to go up alone.
    hint: Go up to Room 6 with Brynn, at the First Inn.
    action: Go up to Room 6 with Brynn
    bits:
      - kind: choice
        prompt: >-
          A bed, a peg, a spare pair of boots. Two chairs face each other, and on one a bolster has been sat up and given an apron. The boards
          in front of it are worn pale. All that Froberger rehearsed here and never said has been eaten, and has left a cold place in the air, about
          the height of a man's mouth. It is turning towards Brynn. "I could let this for four a night," she says, not moving.
        options:
          - id: sit
            label: Take the bolster off the chair, and let her sit there and answer it.
            bits:
              - kind: narrative
                msg: >-
                  "I knew," she tells the cold place. "Not the Void and that. The rest. I could hear you through the ceiling, and I thought, he'll
                  get there, don't rush him. So that's two of us were fools." The window runs with wet, as it does when a room warms. She means to
                  keep it just as it is, and come up on Sundays.
              - {kind: flag_write, set: [room_six_kept]}
              - {kind: reward, xp: 160}
          - id: clear
            label: Get between them, and clear the room for the living.
            bits:
              - kind: combat
                key: birka_unsaid
                label: What was left unsaid
                onWin:
                  - {kind: narrative, msg: "It goes out like a held breath, and stirs the apron."}
                onLose:
                  - {kind: narrative, msg: "Brynn steps over you, opens the shutter, and flaps it out with a pillowcase like a wasp."}
              - kind: narrative
                msg: >-
                  She has the bed stripped before she can think better of it. There is a family of five sleeping in the ropewalk who can be in by
                  tonight. "Take the boots," she says. "I can't have them standing there, about to."
              - {kind: flag_write, set: [room_six_let]}
              - {kind: reward, xp: 100, items: [frobergers_spare_boots]}

monsters:
  - id: birka_unsaid
    name: The Unsaid
    desc: Nineteen years of throat-clearing, with nothing after it.
    shape: ghost
    tier: easy
    ac: 13
    hp: 24
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Frost from a Keyhole, sell: 10}

items:
  - id: frobergers_spare_boots
    name: Froberger's Spare Boots
    type: keepsake
    desc: Soled in felt, for coming in late without troubling anybody.
    effects: [{effect: stealth, base: 1}]
