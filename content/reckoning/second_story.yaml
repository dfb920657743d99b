quests:
  - id: the_man_with_the_goose
    title: The Man with the Goose
    arc: Once More
    activateNode: birka_streets
    gate: {questsDone: [the_courier], flagsPath: [game.newGamePlus]}
    desc: Somebody else came off the turnip boat that morning, and has a feeling that it is always you.
    hint: Speak to your fellow passenger, in the streets of Birka.
    action: Speak to the man with the goose
    bits:
      - kind: choice
        prompt: >-
          "He looked at me first," says the man with the goose. "I saw him. And I thought, not again, and bent down to
          do my shoe." He shifts the bird to his other arm. "Why did I think again? I've never been here. Only I seem
          to know that you go all over the world, and I sell this goose, and wonder about it for the rest of my life."
        options:
          - id: tell
            label: Tell him the whole story, including how it ends.
            bits:
              - kind: narrative
                msg: >-
                  He is a wonderful listener, and gasps at Atlantis. "I'd have died in the cellar," he says at last,
                  with deep content. "The very first cellar. Oh, that's a weight off." He gives you his lunch.
              - {kind: heal, amount: 15}
              - {kind: flag_write, set: [reckoning_goose_man_told]}
          - id: errand
            label: Give him a share in it. He is to go south, slowly, telling everyone.
            bits:
              - {kind: cost, gold: 10}
              - kind: narrative
                msg: >-
                  He repeats the message until he has it, and ties up his shoe in earnest. You watch the two of them go
                  down to the boats. He has already stopped somebody, and is asking if they are busy.
              - {kind: flag_write, set: [reckoning_goose_man_sent]}
      - {kind: reward, xp: 100}

  - id: the_eighth_stone
    title: The Eighth Stone
    arc: Once More
    npc: guilhem
    activateNode: convergence_camp
    gate: {actMin: 8, flagsPath: [game.newGamePlus]}
    desc: Guilhem has ploughed up something with your handwriting on it.
    hint: See what Guilhem has found, at the camp.
    action: Look at what the plough turned up
    bits:
      - kind: choice
        prompt: >-
          It is a flat stone, and it has been in the ground a long while. The scratches are certainly yours. They say
          IT WAS WORTH IT, and underneath, smaller, BRING MORE FLASKS. "There's room on the back," says Guilhem, "if
          there's an answer."
        options:
          - id: answer
            label: Scratch a word for whoever comes next, and bury it again.
            bits:
              - kind: narrative
                msg: >-
                  You think of several wise things, and put ASK HIM TO SIT SOMEWHERE NEARER THE INN. It cannot possibly
                  work. You tread the earth down well, all the same.
              - {kind: flag_write, set: [reckoning_stone_buried]}
          - id: dig
            label: Dig where it lay. You know how you think.
            bits:
              - kind: narrative
                msg: >-
                  Two flasks, wrapped in a shirt that you are wearing. Guilhem takes the stone away to level his table,
                  and you feel that somebody has been looking after you.
              - {kind: reward, items: [potion_greater, potion_greater]}
              - {kind: flag_write, set: [reckoning_stone_kept]}
      - {kind: reward, xp: 700}

epilogues:
  - id: reckoning_once_more
    title: The Other Passenger
    passages:
      - flag: reckoning_goose_man_sent
        text: A man reaches the Convergence three days after it is all over, having told four thousand people, most of whom have come along to see. The goose is never sold.
      - flag: reckoning_goose_man_told
        text: A poulterer in Birka annoys his neighbours all that year by knowing what will happen next, and crying beforehand.
  - id: reckoning_the_stone
    title: The Eighth Stone
    passages:
      - flag: reckoning_stone_buried
        text: Some nights you dream of a street, and a grey coat going sixty yards further than it did, and a door opening.
      - flag: reckoning_stone_kept
        text: Before you leave the south you buy two flasks, and borrow a spade. It seems only fair.
