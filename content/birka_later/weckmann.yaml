quests:
  - id: the_man_in_the_oat_store
    title: The Man in the Oat Store
    arc: Weckmann's Pit
    activateNode: birka_pit
    waypointNode: birka_pit
    npc: weckmann
    gate: {actMin: 3}
    desc: The champion has come home, and whenever she is on the sand Weckmann has to go and see about the oats.
    hint: Find out for Ogundimu why Weckmann is hiding, at the pit in Birka.
    action: Ask Ogundimu why the porridge is unattended
    bits:
      - kind: choice
        prompt: >-
          "Weckmann's in there," says Ogundimu, nodding at a shed that creaks as it breathes. "Nine years ago he put me down with the
          loveliest right hand I ever saw, and next morning he said he'd nothing more to show me. So it was something in how I
          fell. I've been to Seville and Fez and Novgorod, having it looked at, and nobody can find the fault." She smiles, and
          goes on winding a bandage that is already wound. "Would you ask? I'd just like to fix it."
        options:
          - id: sit
            label: Go into the shed, sit on a sack, and outlast him.
            bits:
              - kind: skill_check
                stat: CON
                dc: 14
                onPass:
                  - {kind: narrative, msg: "Mice run over you both. After an hour the darkness says, \"Wasn't her. She was getting better than me. Saw the gap, and I was glad. Put everything in it. A child.\""}
                  - {kind: reward, xp: 120}
                onFail:
                  - {kind: narrative, msg: "You fall asleep first. You wake under his coat, and he is telling it to you anyway, believing you safe: how she was fifteen, and outgrowing him, and how good it felt."}
                  - {kind: time, hours: 3}
          - id: replay
            label: Have her show you the blow, slowly, from his side.
            bits:
              - kind: skill_check
                stat: INT
                dc: 13
                onPass:
                  - {kind: narrative, msg: "There is no fault in her part. But to land it he had to rise on his toes, and no teacher does that. He meant it, and he loved it. In the shed, something groans."}
                  - {kind: reward, xp: 120}
                onFail:
                  - {kind: narrative, msg: "Her idea of slowly lays you flat. Weckmann is out at once, feeling your skull. \"Didn't enjoy it, did she?\" he mutters in your ear. \"No. Well, I did. That's why.\""}
                  - {kind: damage, amount: 12}
          - id: belt
            label: Outbid him for his old belt at Pachelbel's, and push it under the door.
            bits:
              - {kind: cost, gold: 100}
              - {kind: narrative, msg: "It comes straight back out. \"Had that on,\" says the door. \"Hit a girl of fifteen as hard as I could, so as to keep it. Liked it, too. Take it away.\""}
              - {kind: reward, xp: 140}
      - kind: choice
        prompt: Ogundimu has raked the whole floor while she waited, and is starting again. "Was it my chin?" she calls.
        options:
          - id: tell
            label: Tell her what it was.
            bits:
              - kind: narrative
                msg: >-
                  The rake stops. "Nine years," she says pleasantly. "I had my whole stance rebuilt." She breaks the handle, looks
                  at the halves, and stacks them. "Don't let on that I know. He can walk across here and say it. It's eleven paces."
              - {kind: flag_write, set: [six_ogundimu_was_told]}
          - id: his
            label: Say that it was no fault of hers, and that the rest must come from him.
            bits:
              - kind: narrative
                msg: >-
                  "That's what they said in Fez." She does not believe you, and thanks you warmly. When she has gone to run
                  up and down the benches, a bowl is slid out of the shed for you, with honey on it.
              - {kind: flag_write, set: [six_left_it_to_weckmann]}
      - {kind: favor, npc: weckmann, add: 1}
      - {kind: reward, xp: 260}

  - id: nobody_says_stop
    title: Nobody Says Stop
    arc: Weckmann's Pit
    activateNode: birka_pit
    waypointNode: birka_pit
    npc: weckmann
    gate: {actMin: 5, questsDone: [the_man_in_the_oat_store]}
    desc: Ogundimu's pupil Folarin is having his first bout, and Weckmann is to keep order.
    hint: Watch Folarin's first bout, at the pit in Birka.
    action: Watch Folarin's first bout
    bits:
      - kind: choice
        prompt: >-
          Folarin is fourteen and wonderful. In the second minute he drops a tanner's boy twice his weight, and a look of pure
          delight spreads over his face, and he kneels on the boy's chest and goes on hitting. Everyone waits for the word.
          Weckmann is staring at that look. His mouth is open and there is nothing in it. Ogundimu is up on the fourth tier,
          too far, already running. The boy's heels have stopped drumming.
        options:
          - id: voice
            label: Say it for him.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass:
                  - {kind: narrative, msg: "It comes up from the floor, as his does. Folarin's fist halts in the air. So does a cart, out in the street."}
                  - {kind: reward, xp: 200}
                onFail:
                  - {kind: narrative, msg: "You are only somebody shouting. Two more land before Ogundimu does. The tanner's boy will live, and will hear on one side."}
                  - {kind: flag_write, set: [six_tanners_boy_deaf]}
          - id: cover
            label: Throw yourself over the boy's head.
            bits:
              - {kind: narrative, msg: "You take five on the back of the neck, each better placed than the last. Underneath you somebody small and sticky draws a breath."}
              - {kind: damage, amount: 24}
              - {kind: reward, xp: 200}
          - id: pot
            label: Throw the porridge.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 14
                onPass:
                  - {kind: narrative, msg: "Four gallons, lukewarm, at twelve feet. Nobody was ever exalted under porridge. Folarin wipes his eyes, sees what he is kneeling on, and is sick."}
                  - {kind: reward, xp: 200}
                onFail:
                  - {kind: narrative, msg: "It hits Weckmann. He blinks through it and roars the word at last, three blows late. There is blood coming from the tanner's boy's ear."}
                  - {kind: flag_write, set: [six_tanners_boy_deaf]}
      - kind: choice
        prompt: >-
          When the boy has been carried home, Folarin stands shaking before his teacher. "I've nothing more to show you," says
          Ogundimu. She says it gently, and in a Birka accent. Weckmann makes a sound as if he had been stepped on.


          "No," he says. "Not that. Where'd you get that?" She looks at him. He turns to you, desperate. "Tell her. Somebody's got to have him."
        options:
          - id: her
            label: Tell Ogundimu to be here at six tomorrow, as usual, with the boy.
            bits:
              - kind: narrative
                msg: >-
                  "Is that done?" she asks. "Going on?" "Should be," says Weckmann, to his feet. She thinks it over as she would a
                  new grip. Then she puts her hand on the back of Folarin's neck, and his knees give way.
              - {kind: flag_write, set: [six_folarin_kept_on]}
          - id: him
            label: Tell Weckmann to take him. He knows what that look feels like from inside.
            bits:
              - kind: narrative
                msg: >-
                  He lowers himself until their heads are level. "Felt grand, didn't it? It will again. I'll show you where to
                  put it." Ogundimu watches another child get what she crossed the world for, and goes to scrub the pot.
              - {kind: flag_write, set: [six_folarin_to_weckmann]}
      - {kind: favor, npc: weckmann, add: 1}
      - {kind: reward, xp: 520}

  - id: eleven_paces
    title: Eleven Paces
    arc: Weckmann's Pit
    activateNode: birka_pit
    waypointNode: birka_pit
    npc: weckmann
    gate: {actMin: 7, questsDone: [nobody_says_stop]}
    desc: Weckmann has put on a clean shirt. He wants somebody in his corner.
    hint: Be Weckmann's second, at the pit in Birka.
    action: Take Weckmann's corner
    bits:
      - kind: choice
        prompt: >-
          The benches are empty, with fog lying along the top tier. Ogundimu is oiling the post. Weckmann has got three paces
          out on to the sand and stuck there, with sweat running off his ears. "Had it all ready," he says, not moving his lips.
          "Forty words. Never had so many. They've gone in a lump." He finds your shoulder with one hand. "You're my corner. What's the plan?"
        options:
          - id: cut
            label: Get the forty down to five.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 16
                onPass:
                  - {kind: narrative, msg: "You take out the weather, the belt and everything beginning with \"but\". He crosses like a barge. \"Liked it,\" he says. \"Got scared. Sorry.\""}
                  - {kind: reward, xp: 250}
                onFail:
                  - {kind: narrative, msg: "You cut the wrong ones. He arrives and says, \"Your elbow's out.\" She corrects it. He stands there for most of an hour, and then the whole forty fall out of him anyhow, like coal."}
                  - {kind: time, hours: 1}
              - {kind: flag_write, set: [six_weckmann_said_it]}
          - id: gloves
            label: Lace his gloves on. He has only ever been able to talk with them.
            bits:
              - kind: narrative
                msg: >-
                  She sees the gloves and her face lights. They go three rounds, and he says it a word at a time, in the
                  clinches. In the fourth he leaves the same gap that she once left, and keeps his eyes open. It takes you and a
                  plank to get him sitting up.
              - {kind: reward, xp: 150}
              - {kind: flag_write, set: [six_weckmann_took_it]}
          - id: push
            label: Put your shoulder in the small of his back.
            bits:
              - kind: skill_check
                stat: STR
                dc: 17
                onPass:
                  - {kind: narrative, msg: "He leaves two furrows. At the end of them he is so close to her that there is nothing else to do, and he says it to the top of her head."}
                  - {kind: reward, xp: 250}
                onFail:
                  - {kind: narrative, msg: "Something goes in your spine, and you drop. They both rush to pick you up, and he says it across you, holding your feet."}
                  - {kind: damage, amount: 15}
              - {kind: flag_write, set: [six_weckmann_said_it]}
      - kind: if
        when: {flags: [six_ogundimu_was_told]}
        then:
          - {kind: narrative, msg: "\"I know. I've known for weeks,\" says Ogundimu. \"I wanted to see your footwork getting here.\""}
        else:
          - {kind: narrative, msg: "\"It wasn't my chin,\" says Ogundimu. She feels it, wonderingly. \"There was never anything the matter with it.\""}
      - kind: narrative
        msg: >-
          "I don't mind the punch, you old fool. It's the only time you weren't careful of me; I was proud for a week. It's the
          morning after that I want you sorry for."


          "That most," says Weckmann.


          She nods. Then she takes her guard, and deliberately puts her back foot four inches
          wrong. He looks at it for a long while. He reaches out his own, and moves it.
      - {kind: favor, npc: weckmann, add: 1}
      - {kind: reward, xp: 850}
