quests:
  - id: the_holy_company
    title: The Holy Company
    arc: The Wet Corner
    activateNode: compostela_cathedral
    waypointNode: compostela_cathedral
    gate: {actMin: 4}
    desc: The dead of the parish walk every night, and a living person must go in front with the cross. At present she is ten.
    hint: Watch with Uxía's father, behind the cathedral at Compostela.
    rumor: A candle-maker at Compostela has a daughter who sleeps all night and wakes with her feet bleeding.
    action: Sit up with the candle-maker
    bits:
      - kind: narrative
        msg: >-
          He has tried tying his daughter to the bed. When the light goes out of the window the dogs stop, all together, and Uxía gets up through the knots
          with her eyes shut and takes a cross from behind the door.


          They are waiting in the lane, two by two, hooded, each with a burning bone. You smell wax and wet clay. She must lead them until she dies
          or somebody takes the cross from her hand. "I've tried," her father whispers. "She won't give it to me. Even asleep, she won't."
      - kind: choice
        prompt: The procession moves off. The last in line is twice the height of the others, and turns its hood to look at you.
        options:
          - id: take
            label: Take the cross, and try to stay awake.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      You must not look round. You hear them at your neck, asking in small voices whether it is much farther, and it comes to you that
                      these are pilgrims who died in sight of the towers. Every bearer has been asleep, and has led them in circles. You turn left,
                      up the cathedral steps. Behind you, one at a time, the candles are set down.
                  - {kind: reward, xp: 600}
                  - {kind: flag_write, set: [south_company_arrived]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You look round. Afterwards you remember only that one hood was empty, and being kept for somebody your size. You wake in a ditch
                      with your boots worn through and no cross. You gave it to someone in the dark; you think that he had a cart.
                  - {kind: damage, amount: 15}
                  - {kind: time, hours: 3}
                  - {kind: flag_write, set: [south_cross_passed_on]}
          - id: fight
            label: Let them pass, and go for the tall one.
            bits:
              - kind: combat
                key: south_estadea
                onWin:
                  - kind: narrative
                    msg: >-
                      The robe falls in. With nobody to keep them in line the dead wander off across the fields, a spark here and a spark there, and
                      Uxía wakes in the lane and asks crossly who has had the quilt.
                  - {kind: flag_write, set: [south_company_scattered]}
                onLose:
                  - kind: narrative
                    msg: >-
                      While it stoops over you, the child's grip slackens for an instant, and her father has the cross out of her hand. His eyes close.
                      He walks away at the head of them in his nightshirt, smiling.
                  - {kind: flag_write, set: [south_father_walks]}
          - id: father
            label: Hold her fingers open, so that her father can take it.
            bits:
              - kind: narrative
                msg: >-
                  You have to bend them back one by one. "It's all right, little fish," he keeps saying. "Let Papa carry it." A grown man may last three
                  years. He has already shown her how to dip the wicks and who pays late.
              - {kind: flag_write, set: [south_father_walks]}
      - {kind: reward, xp: 380}

  - id: on_his_own_account
    title: On His Own Account
    arc: The Wet Corner
    activateNode: compostela_cathedral
    waypointNode: compostela_cathedral
    gate: {actMin: 4}
    desc: A man who makes pilgrimages for hire has come to Compostela thirty-one times, and never once as himself.
    hint: Speak to the old pilgrim who has stopped short of the cathedral door at Compostela.
    action: Stop beside the old man on the bottom step
    bits:
      - kind: narrative
        msg: >-
          His hat is tiled with shells. He walks for people who are too busy or too dead, at nine florins a soul, and he has been forgiven here
          for two murders and any amount of usury. This time it is for a Ghent dyer. But his heart gave out at the last milestone, and he has about one
          flight of steps left in him.


          "One name, you get, at the top," he says. "I always meant to come once for myself. I went out for lamp oil in Cahors, and left a woman with a baby. Only the
          dyer's paid, you see. His widow sold the vats."
      - kind: choice
        prompt: There are thirty-three steps. He has both hands on his staff.
        options:
          - id: own
            label: Tell him to give his own name, and undertake to refund the widow.
            bits:
              - {kind: cost, gold: 90}
              - kind: narrative
                msg: >-
                  At the top he fits his fingers into the marble, and for a moment cannot think what he is called. Then he says it, shyly, and the rest,
                  about Cahors. He sits down against the pillar to get his breath. You stay until the vergers come. He had already unpinned his oldest
                  shell and put it in your hand.
              - {kind: reward, items: [south_first_shell]}
              - {kind: flag_write, set: [south_pilgrim_own_name]}
          - id: carry
            label: Carry him. Then there will be two of you at the top, and two names.
            bits:
              - kind: skill_check
                stat: STR
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      It has to be done on the knees. You answer for the dyer, who turns out to have done something startling with alum, and over your
                      shoulder a small voice answers for itself. "So that's what it's like," he says. He tucks a shell down your collar, and grows heavier.
                  - {kind: reward, items: [south_first_shell]}
                  - {kind: flag_write, set: [south_pilgrim_own_name]}
                onFail:
                  - kind: narrative
                    msg: >-
                      Your knee goes on the twentieth step. He climbs off, pats you, and crawls the rest alone; and habit is strong. You hear him give
                      the dyer's name, clearly, with the parish. He has no breath for another.
                  - {kind: damage, amount: 6}
                  - {kind: flag_write, set: [south_pilgrim_kept_faith]}
          - id: hear
            label: Let him keep his bargain, and tell you about Cahors first.
            bits:
              - kind: narrative
                msg: >-
                  Her name was Guirauda, and he still has the oil money. It takes a quarter of an hour. You say that it was a rotten thing to do, and that
                  you are sorry. "Yes," he says. "That's about what I thought he'd say." He goes up quite briskly, and delivers the dyer.
              - {kind: flag_write, set: [south_pilgrim_kept_faith]}
      - {kind: reward, xp: 340}

  - id: the_tenth_labour
    title: The Tenth Labour
    arc: The Wet Corner
    activateNode: corunna_tower
    waypointNode: corunna_tower
    npc: roi
    gate: {actMin: 4}
    desc: The head under the Tower of Hercules has woken and is whistling for its dog. The tower is cracking.
    hint: Go down to the foundations of the Tower of Hercules, at Corunna.
    rumor: The keeper of the Corunna light wants somebody to have a word with his cellar.
    action: Follow the whistling down
    bits:
      - kind: narrative
        msg: >-
          Two notes, rising, and mortar sifts down at each. A giant's head fills the cellar. It has a countryman's red cheeks, and a root has grown through one
          ear. "You've not seen a dog?" says Geryon. "Two heads, white bib. There was a fellow in a lion skin hanging about the cows, and I sent him to see,
          and then I must have dropped off. He always comes. He's never not come."


          Everybody knows the story. Hercules killed the dog first, with one blow.
      - kind: choice
        prompt: The great lips purse again. Overhead, a stone shifts in the stair.
        options:
          - id: truth
            label: Tell him what happened to the dog.
            bits:
              - {kind: narrative, msg: '"He was only barking," says Geryon. "That''s his job." His eyes fill, and then they redden, and he comes at you chin first.'}
              - kind: combat
                key: south_geryons_head
                onWin:
                  - kind: narrative
                    msg: >-
                      He rolls to a stop against the wall. "Was it quick?" You say that it was. "He'd have gone straight in," he says. "He'd no sense."
                      He works something out from behind his teeth, a herdsman's bone whistle, and shuts his eyes. "I'll go and find him, then."
                  - {kind: reward, items: [south_herdsmans_whistle]}
                  - {kind: flag_write, set: [south_geryon_told]}
                onLose:
                  - kind: narrative
                    msg: >-
                      Roi drags you up the stair by the belt. The howling goes on below for an hour and brings down a yard of parapet. After that there is
                      no more whistling.
                  - {kind: flag_write, set: [south_geryon_told]}
          - id: pups
            label: Buy two sheepdog pups with white bibs, and carry them down in one basket.
            bits:
              - {kind: cost, gold: 60}
              - kind: narrative
                msg: >-
                  They climb his beard and start on his nose. "There he is!" says Geryon. "He's come apart. Have you come apart, you daft article? Well, so
                  have I." One eye rolls round to you, perfectly shrewd, and running over. "He's got younger, too," he says. "Don't say anything."
              - {kind: reward, xp: 400}
              - {kind: flag_write, set: [south_geryon_has_pups]}
          - id: lull
            label: Say that the cows are all in, and sing him back to sleep.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 14
                onPass:
                  - {kind: narrative, msg: "You do the one about the gate being shut and the hay being dry. By the fourth verse the draught from his nose is slow and regular. He mumbles that the dog can have the rind."}
                  - {kind: reward, xp: 500}
                onFail:
                  - {kind: narrative, msg: "He says that no cow would stand for it, and shows you how it goes. The chorus fetches a block out of the vault on to your shoulder. He has sung himself off by the end, and you crawl out under the snores."}
                  - {kind: damage, amount: 16}
      - {kind: favor, npc: roi, add: 1}
      - {kind: reward, xp: 340, gold: 110}

items:
  - id: south_first_shell
    name: The First Shell
    type: keepsake
    desc: A scallop worn as thin as a fingernail by thirty-one journeys. It is good for a few more steps than you thought you had.
    effects: [{effect: death_save, base: 1}]
  - id: south_herdsmans_whistle
    name: Geryon's Whistle
    type: keepsake
    desc: Made from the shin of a red ox. Now and then something that you cannot see runs ahead of you and barks.
    effects: [{effect: initiative, base: 1}]
