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
      - id: brynn_after_the_end
        when: {battles: [the_convergence]}
        text: >-
          "Boots off. Off, I said, right off, and give them here." She puts them on top of the dresser, where you cannot
          reach. "There. Now you can tell me."
      - id: brynn_on_the_jug
        when: {actMin: 6}
        text: >-
          "That came from Naples, and no name on it, and the carriage paid to the farthing. I'm not using it. I only take it
          down to dust, and it gets dusty about every hour."
      - id: brynn_on_the_loaves
        when: {actMin: 8, notBattles: [the_convergence]}
        text: >-
          "Four hundred loaves and I don't know what they eat in France, snails I heard, well they're not having you on
          snails. Stand still. You've gone grey just there, who said you could?"
      - id: brynn_on_the_ordinance
        when: {actMin: 5, actMax: 5}
        text: >-
          "Ten gold for asking a man if he slept! I've been fined sixty since breakfast and I'd only got to the landing."
      - id: brynn_on_the_wrecks
        when: {actMin: 4, actMax: 4}
        text: >-
          "They come in blue and they can't say a word you'd know, but it's the same underneath, isn't it, it's always
          somebody they didn't write to."
      - id: brynn_on_the_sign
        when: {flags: [six_inn_lost_its_sign]}
        text: >-
          "I'm not an inn now, they've had the sign. I'm a woman with thirty friends who leave fourpence lying about. I'd do
          it again tomorrow."
      - id: brynn_on_aldric_freed
        when: {flags: [aldric_freed]}
        text: >-
          "That poor monk, going door to door with what their grandmothers did. If he comes this way he's to have the front
          room, and nobody's to tell him anything."
      - id: brynn_on_aldric_rooted
        when: {flags: [aldric_rooted]}
        text: >-
          "And you left him to turn into a tree, sooner than tell. Well, I had one of those nineteen years. Does anybody go
          and sit with him?"
      - id: brynn_on_atlantis_raised
        when: {flags: [atlantis_raised]}
        text: >-
          "I've had one of your Atlantis people in, dripping. A thousand years and never been asked how he was. I had to go
          and get the big bowl."
      - id: brynn_on_atlantis_post
        when: {flags: [atlantis_has_post]}
        text: >-
          "There's a letter come from under the sea, to The Householder, wanting to know what rain's like. I've been standing
          out in it, so as to get it right."
      - id: brynn_on_the_archive
        when: {flags: [archive_kept]}
        text: >-
          "So there's a man in Weimar has every parcel he ever sent, all in a row, kept dry. I don't want to read them. I'd
          just like to see the string."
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
        when: {flags: [bound_for_tilbury], actMax: 2}
        text: >-
          "There's a cheese in your pack and you're not to thank me, it's on the turn. If anything's wrong, you say so. To a
          stranger, if need be. And not about the soup."
      - id: brynn_last_farewell
        on: farewell
        when: {actMin: 8, notBattles: [the_convergence]}
        text: >-
          "Is something the matter?" You say no. She waits, with her hands rolled in her apron. "Is something the matter?"
          she says, and you tell her, and she holds on to you until it is all out.
      - id: brynn_farewell_east
        on: farewell
        when: {actMin: 6, actMax: 7}
        text: >-
          "It's a hat you want, in a desert, and don't drink anything a camel's been at. I'm not crying, it's ten gold."
      - id: brynn_farewell_by_sea
        on: farewell
        when: {actMin: 3, actMax: 5}
        text: >-
          "I've sewn a dry pair of stockings into your other stockings. You'll think me a fool until you want them."
