people:
  - id: brynn
    name: Brynn Clerambault
    occupation: Keeper of the First Inn
    node: birka_first_inn
    desc: Broad, floury and never quite stationary. She looks at the door whenever it opens, and then at whoever it is.
    impartial:
      - >-
        "Four for the bed, soup's included, and it's no cheaper without the soup, people have asked."
      - >-
        "Feet. No, go back and do them properly, I can see Gotland on that one."
      - >-
        "Any room but Six. It's paid up to Easter and it's no business of mine if he isn't using it."
      - >-
        "You'll hear things if you stop the night, it's the walls, they're only herring boxes. I don't listen but I'm kept abreast."
      - >-
        "My mother lit that fire. We carried it out in a bucket when the roof burned, and people did stare."
    questActive:
      - >-
        "I'm not hurrying you. I'm only standing here with the ladle, dripping."
      - >-
        "I've done the stairs twice today and they didn't need it once, so whenever you're ready."
      - >-
        "If it's bad I'd sooner have it before the bread goes in, I knead better."
      - >-
        "It's to do with him, isn't it? You've the same way of holding your hat."
      - >-
        "Sit down or get on, one or the other, you're making the cat hopeful."
    friendly:
      - >-
        "You're thinner. Don't tell me you're not, I know what that bench sounds like."
      - >-
        "There was a Mr Clerambault. He went to look at a ship, and I suppose he liked it."
      - >-
        "I've turned your mattress and found a spoon I've been blaming on the Void since Lent."
      - >-
        "I'm telling everybody what goes in the dumplings now, on account of the emergency. It's suet. They're so disappointed."
      - >-
        "Give me that sleeve. Keep talking, you needn't take it off, I've sewn up livelier than you."
    dearFriend:
      - >-
        "Is something the matter? I ask everyone twice now. Is something the matter?"
      - >-
        She sits down across from you, on purpose, with nothing in her hands. "Well, go on. From the gate."
      - >-
        "I laid for him again on Tuesday. I didn't clear it, I just gave it to a carter, and he said it was the first time he'd had a napkin."
      - >-
        "I had the baker's boy show me an F. It's just like him, isn't it? All on one side, and holding something out."
      - >-
        "Come in by the kitchen, {hero}. The front's for people I charge with a clear conscience."
    once:
      - id: brynn_meeting
        when: {not: {questsDone: [the_seventh_page]}}
        text: >-
          "You're the one who signed. I had it from the chandler." She goes on wiping a table that is already wearing thin.
          "Nineteen years he had Room 6, and I'm not going to talk about it, so you needn't look kind. There's a bed if you
          want one. Where's his hat? Has somebody got it in out of the wet?"
      - id: brynn_again
        when: {flagsPath: [game.newGamePlus]}
        text: >-
          "No crusts, and you sleep with the shutter open." She frowns at the plate she has brought. "Now how do I know that?"
      - id: brynn_on_his_name
        when: {flags: [saved_his_name]}
        text: >-
          You tell her what you caught in the old hall. "Jakob," she says, and tries it again facing the stairs, a little
          louder, as one would at supper time. "I'd thought it might be Johann. Oh, that's much better."
        bits:
          - {kind: favor, npc: brynn, add: 1}
      - id: brynn_on_the_message
        when: {flags: [brynn_had_the_message]}
        text: >-
          "Nothing will grow in that gutter now, the chandler says. Let him say. Taste this. That's leek, that is. I'd forgotten it was in there."
      - id: brynn_on_the_truth
        when: {flags: [brynn_had_the_truth]}
        text: >-
          "I went and paced it out, and it's sixty-four. But he'd sat facing this way, Yael showed me. You might have mentioned that."
      - id: brynn_on_the_lie
        when: {flags: [brynn_had_the_lie]}
        text: >-
          "I've been telling people what he said at the end, and do you know, it doesn't sound more like him with practice."
          She is looking into the pot. "It was a handsome thing to be given. I just don't know where to put it."
      - id: brynn_on_the_cloak
        when: {flags: [held_the_wound]}
        text: >-
          "That's his badge. They say you put your arm in up to the elbow." She takes your hand, turns it over, and rubs goose
          fat into it, much harder than is needed. "I never so much as brushed his collar."
      - id: brynn_on_the_granary
        when: {flags: [granary_poisoned]}
        text: >-
          "Bread's down, and I'm obliged to you. Only the chandler's cat ate one of those rats, so I'd go round by the other street for a bit."
      - id: brynn_on_froberger
        when: {countMin: [{path: talks.brynn, min: 2}]}
        text: >-
          "The winter I had the fever, somebody split all my wood in the night and stacked it by length. He came down to
          breakfast with both hands bandaged and said he'd had a difficult envelope."
      - id: brynn_on_yael
        on: third_visit
        text: >-
          "Yael eats standing up, facing the door. She was nine when the plague came and she's been on duty since."
      - id: brynn_on_weckmann
        on: third_visit
        text: >-
          "Weckmann has four stone of oats off me a week. Half those boys only get into fights for the breakfast."
      - id: brynn_farewell
        on: farewell
        when: {flags: [bound_for_tilbury]}
        text: >-
          "There's a cheese in your pack and you're not to thank me, it's on the turn. If anything's wrong, you say so. To a
          stranger, if need be. And not about the soup."
