monsters:
  - id: birka_rope_man
    name: Faceless Sentry
    desc: He has forgotten everything but his last order and his pike drill.
    shape: soldier
    tier: easy
    ac: 12
    hp: 18
    atk: 3
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 1
    voidTainted: true
    trophy: {name: Unmarked Tabard, sell: 8}
  - id: birka_receiver
    name: The Receiver
    desc: Seven feet of stoop, with a ledger whose pages get whiter as it writes.
    shape: ghost
    tier: easy
    ac: 12
    hp: 24
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Pen That Unwrites, sell: 10}
  - id: birka_sole_heir
    name: The Sole Heir
    desc: The Void's resident in Birka, dressed in everything that the town never told anyone.
    shape: fiend
    tier: medium
    ac: 13
    hp: 48
    atk: 4
    dmgCount: 1
    dmgDie: 8
    dmgFlat: 1
    voidTainted: true
    trophy: {name: Mourning Ribbon, sell: 18}
    phases:
      - hp: 34
        trait: wind_up
        text: It rummages, finds a dead headsman's private method, and begins to measure you for it.
      - hp: 16
        trait: guard
        amount: 1
        text: It pulls Froberger's reserve about itself, and becomes very hard to get through to.
  - id: birka_sole_heir_stripped
    name: The Sole Heir, Disinherited
    desc: With so much of its hoard on the floor, there are places where you can see how little it is.
    shape: fiend
    tier: medium
    ac: 12
    hp: 42
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 1
    voidTainted: true
    trophy: {name: Handful of Borrowed Rings, sell: 18}
    phases:
      - hp: 28
        trait: wind_up
        text: It snatches up the high seat of the kings of Birka and swings it back over its head.
      - hp: 14
        trait: guard
        amount: 1
        text: '"It is nothing," it says, in his voice, closing up. "Please do not trouble yourself."'

items:
  - id: tilbury_waybill
    name: Froberger's Last Waybill
    type: quest
    desc: The only delivery that he ever left open.
    readText: >-
      "To collect: one Trade Seal, being a seventh part of the Codex. From: E. Muffat, Tilbury, who knows
      where it is and knows that I know that she knows. By way of: Skanör, Lübeck, Bruges. Attempts: three.
      Reason for failure: she asked what I wanted it for."
