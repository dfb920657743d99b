people:
  - id: estrid
    name: Estrid
    occupation: Dealer in weapons and remedies
    node: birka_market
    desc: A weathered woman who has worn a track in the shingle between the two ends of her boat.
    impartial:
      - >-
        "Sharp end for making holes, blunt end for stopping them. Most people start at the bow and work aft."
      - >-
        "Shield first, my duck. It's fifty once, and the red stuff's fifty every time."
      - >-
        "No, I've nothing enchanted. Do I look like a pike? Go and ask the lake."
    questActive:
      - >-
        "I'd see to it myself, only I turn my back and the leeches get out."
      - >-
        "The whole shingle's talking of nothing else, and while they talk they don't buy."
      - >-
        "Whatever you settle, settle it before the fish goes off."
    friendly:
      - >-
        "I like to see a customer twice. It speaks well of both ends of the boat."
      - >-
        "Shut your eyes when you throw the flashbang. I say it every time, and every time they want to watch."
      - >-
        "Bring me what you pull off them, teeth and all. There's a man in Lübeck thinks it's saints."
    once:
      - id: estrid_meeting
        text: >-
          "Estrid, weapons and remedies. Is that what you fight with, my duck?" She takes it from you, tries it on her thumb, and gives it back with real pity.
      - id: estrid_on_lydder
        when: {flags: [lydder_seated]}
        text: >-
          "Alderman Lydder's put a toll on shingle. On standing on it. I'd have taken the goose, she only wanted the one finger."
      - id: estrid_on_froberger
        when: {countMin: [{path: talks.estrid, min: 2}]}
        text: >-
          "That courier bought sticking plaster off me, a bigger piece each month. I said, what's it for? He said, a draught."
      - id: estrid_on_ebbe
        on: third_visit
        text: >-
          "If you're hiring, have Ebbe, at the Herrings. He's not all there, but what's there is six foot two."

  - id: ebbe_halberd
    name: Ebbe of the First Patrol
    occupation: Soldier, for hire
    node: birka_tavern
    hireling: true
    desc: A large, mild soldier sitting at attention. He came back from under Birka without the name of his employer.
    impartial:
      - >-
        "Excuse me, was it you that sent me? No. Would you like to? It's sixty down and twelve a day."
      - >-
        "They tell me I belong to the garrison, and they seem nice people. But you can't just take anyone's word."
      - >-
        "I stand on your left and hit what you're hitting. I've kept all that. It's only the reasons that went."
    friendly:
      - >-
        "I've found I like smoked eel. I may always have. It's a treat either way."
      - >-
        "There's a woman waves to me from the dyer's. I wave back. I'm working up to asking if we're married."
      - >-
        "I say your name over at night, {hero}, and then I go and tell the ostler. I'm not losing another."
    once:
      - id: ebbe_meeting
        text: >-
          He stands up, and dust comes off a beam. "Ebbe. It's sewn in my shirt. I went down some stairs on somebody's orders, and
          I've a report to make, and until I find out who to, I'm available."
      - id: ebbe_on_the_heir
        when: {questsDone: [the_sole_heir]}
        text: >-
          "It was the Commander! It came up through the floor. I went and reported, and she gave me a year's leave." He beams. "So I'm still available."

vendors:
  - id: estrids_boat
    name: Estrid's Boat
    node: birka_market
    npc: estrid
    greeting: >-
      "Hurting or being hurt?" says Estrid, and stands ready to walk to either end.
    stock:
      - {item: potion_minor}
      - {item: potion}
      - {item: potion_greater, when: {actMin: 2}, why: It is still steeping. Come back when you have been sent abroad.}
      - {item: flashbang}
      - {item: small_shield}
      - {item: kite_shield}
      - {item: axe, price: 30}
      - {item: bow, price: 45}
      - {item: scimitar, price: 45}
      - {item: flail, price: 90}
      - {item: long_sword, price: 90}
      - {item: rapier, price: 140}
    deals:
      - when: {flags: [estrid_seated]}
        percent: 90
        text: An alderman pays no stall rent, and she passes a little of it on, with a bad grace.
      - when: {flags: [lydder_seated]}
        percent: 110
        text: Alderman Lydder's toll is on everything.

  - id: pachelbels_table
    name: Pachelbel's Table
    node: birka_bar
    npc: pachelbel
    greeting: >-
      He turns back a green cloth. "All as found. The previous owners could afford it; I checked."
    stock:
      - {item: potion_minor}
      - {item: flashbang}
      - {item: smelling_salts_of_a_bishop, limit: 3}
      - {item: scroll, price: 140, limit: 3, when: {favorMin: {pachelbel: 1}}, why: He sells reading matter only to people he knows.}
      - {item: burglars_slippers, limit: 1, when: {favorMin: {pachelbel: 1}}, why: He would need to know where you meant to wear them.}
      - {item: potion_superior, limit: 1, when: {favorMin: {pachelbel: 2}}, why: "There is only one, and he is keeping it for a dear friend."}
      - {item: crossbow, price: 220, when: {actMin: 2}, why: Its owner has not yet sailed.}
      - {item: magic_shield, limit: 1, when: {actMin: 2}, why: The coat of arms is still being sanded off.}
      - {item: large_magic_shield, limit: 1, when: {actMin: 4}, why: It is at present the lid of a bishop's bath.}
      - {item: legendary_shield, limit: 1, when: {actMin: 6}, why: The legend has not been checked.}
      - {item: ancient_shield, limit: 1, when: {actMin: 8}, why: He is saving it for the end of the world.}
      - {item: six_toast_engine, limit: 1, when: {levelMin: 15}, why: "It goes only to a person of consequence, and he does not feel that you have quite finished becoming one."}
    deals:
      - when: {favorMin: {pachelbel: 2}}
        percent: 85
        text: He charges you what he calls the partner's rate, and looks away while he does it.

items:
  - id: smelling_salts_of_a_bishop
    name: A Bishop's Smelling Salts
    type: salt
    desc: They got him through thirty years of other people's sermons.
    bonus: 2
    price: 60
    sell: 20
  - id: burglars_slippers
    name: Burglar's Slippers
    type: keepsake
    desc: Felt, much darned. He retired to a house with gravel all round it.
    price: 260
    effects: [{effect: stealth, base: 2}]
