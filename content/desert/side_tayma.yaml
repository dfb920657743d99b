quests:
  - id: five_coats_of_mail
    title: Five Coats of Mail
    arc: The Wells of Arabia
    activateNode: tayma_well
    npc: rayhana
    gate: {actMin: 6}
    rumor: Somebody has finally come to Tayma to collect the armour that a poet left there eight hundred years ago.
    desc: Rayhana's family has guarded a poet's armour for twenty-six generations, at the price of a son.
    hint: Settle the matter of the armour, at Tayma's gatehouse.
    action: Look at the famous armour
    bits:
      - kind: narrative
        msg: >-
          "A poet left these five coats with my ancestor Samaw'al, to be called for," says Rayhana. "A king came and wanted them, and
          caught Samaw'al's boy outside the walls, and said, the coats or him. And we kept the coats. It's a proverb. We're
          very admired." She oils them every day; she has never been further than the peach trees. Each night something
          throws itself against the gate, about as high as your chest.
      - kind: choice
        prompt: >-
          In the yard waits a plump young man who says that he is the poet's heir. The ink on his pedigree is wet. Rayhana
          has seen that as well as you have. "You've travelled," she says, not looking at you. "I'd take your word."
        options:
          - id: vouch
            label: Swear that he is the very image of the poet.
            bits:
              - kind: narrative
                msg: >-
                  She has him loaded and out of the gate in ten minutes. He will sell them in Damascus. She stands in the
                  empty room with the oil rag, then drops it down the great well and asks you what the sea is like.


                  That night the knocking comes as usual. It was never the coats that he wanted.
              - {kind: flag_write, set: [desert_coats_given_away]}
              - {kind: reward, xp: 700}
          - id: gate
            label: Send the fraud packing, and open the gate when the knocking comes.
            bits:
              - kind: narrative
                msg: >-
                  Nobody in the family has ever thought of it. He comes in like a thrown spear, twelve years old, with eight
                  centuries of rage, and makes for the nearest of his father's blood. You step in front.
              - kind: combat
                key: desert_son_of_the_house
                onWin:
                  - kind: narrative
                    msg: >-
                      At last he is only a tired boy with a hare in his belt. Rayhana drags the five coats out and tips them
                      in the dung at his feet. "You," she says. "We should have said you." He thinks about it, nods, and
                      goes upstairs to bed.
                  - {kind: flag_write, set: [desert_son_let_in]}
                  - {kind: reward, xp: 650}
                  - {kind: favor, npc: rayhana, add: 1}
                onLose:
                  - kind: narrative
                    msg: >-
                      He goes through you and falls on the coats, and by morning there is no link joined to another. Rayhana
                      sweeps them up. He has not left; he sits on the stairs, and she has started putting out a plate.
                  - {kind: flag_write, set: [desert_son_let_in]}
                  - {kind: reward, xp: 350}
          - id: rust
            label: Examine the coats themselves.
            bits:
              - kind: skill_check
                stat: INT
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      Every ring has been replaced, some of them nine times. You show her the different rivets. Nothing that
                      the poet left is here; it wore out centuries ago, and these are her family's own work. "Then they're
                      mine," she says slowly. She sells four to the young man at a shocking price, and pays you a
                      commission.
                  - {kind: flag_write, set: [desert_coats_given_away]}
                  - {kind: reward, xp: 750, gold: 350}
                onFail:
                  - kind: narrative
                    msg: >-
                      You find the maker's mark, and announce in your enthusiasm that they are genuine and the pedigree is
                      not. The young man leaves. "Thank you," says Rayhana. "How lucky that you came." She picks up the oil.
                  - {kind: flag_write, set: [desert_coats_still_kept]}
                  - {kind: reward, xp: 550}
      - {kind: favor, npc: rayhana, add: 1}

  - id: the_ninth_door
    title: The Ninth Door
    arc: The Wells of Arabia
    activateNode: tayma_well
    npc: rayhana
    gate: {flagsAny: [cipher_published, cipher_entrusted]}
    desc: A slave-catcher is watering his horse at Tayma, and Rayhana has laid two more places than she has guests.
    hint: Get two runaways past the catcher at Tayma.
    action: Ask Rayhana who the extra bread is for
    bits:
      - kind: if
        when: {flags: [cipher_published]}
        then:
          - kind: narrative
            msg: >-
              "Nafisa's warning came an hour ahead of him," says Rayhana. "He has a list. He's crossed off eight." She is
              shaking with anger. "I hear that a djinn is having a lovely sleep. They're down the well, on the ledge, a man
              and a little girl, and they've been there since dawn. You did this, so you can mend it."
        else:
          - kind: narrative
            msg: >-
              "He's only guessing," says Rayhana. "He's tried every house from Basra and had blank looks. But he has decided
              to rest his horse here for a week, and I have a man and a little girl on a ledge forty feet down the well. She
              has been so good. She can't be good much longer."
      - kind: choice
        prompt: The catcher sits on the brim among the shrieking wheels, peeling a peach and watching the buckets.
        options:
          - id: fight
            label: Knock the peach out of his hand.
            bits:
              - kind: combat
                key: desert_salt_works_catcher
                onWin:
                  - kind: narrative
                    msg: >-
                      Sixty camel drivers happen to be looking the other way. His chain goes into the smith's scrap, and the
                      two come up in a bucket, blinking, and are given the rest of the peach.
                  - {kind: reward, xp: 600}
                onLose:
                  - kind: narrative
                    msg: >-
                      He is a professional, and it takes him a quarter of an hour. When he gets back to the brim there are
                      two sets of wet footprints, already drying, and the whole of Tayma has just walked over them.
                  - {kind: reward, xp: 400}
              - {kind: flag_write, set: [desert_catcher_fought]}
          - id: buy
            label: Buy them, and have the deed of freedom witnessed.
            bits:
              - {kind: cost, gold: 700}
              - kind: narrative
                msg: >-
                  He writes a fair receipt. The man has it read to him three times, and folds it into his daughter's plait.
                  They need never run again. The catcher rides home with your gold, enough for two more horses and an
                  assistant.
              - {kind: flag_write, set: [desert_runaways_bought]}
              - {kind: reward, xp: 950}
          - id: doors
            label: Send them on by the judge's cook, who can get anyone a pilgrim's pass.
            when: {flags: [desert_knows_the_doors, cipher_entrusted]}
            why: You would have to know the nine doors, and they would have to be secret still.
            bits:
              - kind: narrative
                msg: >-
                  One word to a date-seller going east, and by evening a closed litter arrives under a judge's seal, for two
                  ladies with a contagious rash. The catcher holds the gate for it himself.
              - {kind: reward, xp: 1500}
          - id: gutter
            label: Go down after dark and lead them out by the old conduit.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      It is half a mile on hands and knees, with the child on your back and her breath in your ear. You come
                      up among the melons under a huge moon. She asks in a whisper whether she may cough now.
                  - {kind: reward, xp: 1400}
                onFail:
                  - kind: narrative
                    msg: >-
                      The roof comes in. You hold it on your shoulders while they crawl between your arms, and are dug out
                      later by melon farmers, who ask no questions at all.
                  - {kind: damage, amount: 30}
                  - {kind: reward, xp: 600}
      - {kind: favor, npc: rayhana, add: 1}

  - id: a_thousand_drachmas
    title: A Thousand Drachmas of King Aretas
    arc: The Wells of Arabia
    activateNode: hegra_tombs
    gate: {actMin: 6}
    rumor: A pilgrim caravan reached Tayma without one of its litters. It was last seen turning aside at the tombs of Hegra.
    desc: A woman is in labour in a tomb at Hegra, and the tomb has a penalty clause.
    hint: Keep the stone eagle from the door at Hegra.
    action: Follow the cries to the tomb
    bits:
      - kind: choice
        prompt: >-
          The husband is holding up a blanket across the doorway. Behind it his wife is in labour, and swearing steadily. The inscription
          overhead has begun to glow: this tomb was made by Kamkam for herself and her daughters, and whoever puts into it
          any person not of her body shall pay the god a thousand drachmas, or his life. The eagle on the lintel opens its
          wings with a noise of millstones.


          "She can't be moved," he says. "I can see the head."
        options:
          - id: hold
            label: Stand in the doorway.
            bits:
              - kind: combat
                key: desert_hegra_bailiff
                onWin:
                  - kind: narrative
                    msg: >-
                      You and the woman behind you are both roaring, and you finish together. In the hush, while gravel
                      patters down, there comes a small cross creak like a new hinge. The father asks your name, and how it
                      would go for a girl.
                  - {kind: flag_write, set: [desert_hegra_namesake]}
                  - {kind: reward, xp: 700}
                onLose:
                  - kind: narrative
                    msg: >-
                      It beats you flat, but it takes just long enough. They slip out under its wing with something wrapped
                      in the blanket, and the father shouts back from the camel to ask what you are called.
                  - {kind: flag_write, set: [desert_hegra_namesake]}
                  - {kind: reward, xp: 400}
          - id: law
            label: Argue the wording.
            bits:
              - kind: skill_check
                stat: INT
                dc: 17
                onPass:
                  - kind: narrative
                    msg: >-
                      Thirteen centuries, you tell it; fifty generations; Kamkam had five daughters. Can it name one woman
                      in Arabia who is not of her body? The eagle works at this. Then it climbs down, puts its head round
                      the blanket, and spreads one wing to keep the sun off the heiress.
                  - {kind: flag_write, set: [desert_hegra_heiress]}
                  - {kind: reward, xp: 1700}
                onFail:
                  - kind: narrative
                    msg: >-
                      You argue that the child is being taken out of the tomb and was never put in. The eagle allows it as
                      to the child. For the mother it distrains on you, by the shoulder, and drops you from a height that it
                      considers equivalent.
                  - {kind: damage, amount: 35}
                  - {kind: reward, xp: 600}
          - id: pay
            label: Pay the fine, at the present rate of exchange.
            bits:
              - {kind: cost, gold: 500}
              - kind: narrative
                msg: >-
                  It swallows the coins one at a time. Nobody has ever paid before, and it turns out that this buys the
                  freehold. The baby is born a woman of property, and the eagle stands over her, looking for someone to
                  fine.
              - {kind: flag_write, set: [desert_hegra_heiress]}
              - {kind: reward, xp: 950}

epilogues:
  - id: desert_tayma_gate
    title: The Gatehouse at Tayma
    passages:
      - flag: desert_son_let_in
        text: >-
          The gate at Tayma is never shut again, and a peach tree grows up through the hinge. People still say "as faithful as Samaw'al", and
          when they say it to Rayhana she tells them the boy's name, and waits until they have repeated it.
      - flag: desert_coats_given_away
        text: >-
          Rayhana sees the sea at forty-four, and thinks it poorly kept. She goes on to see a good deal else. Her lodgers
          complain of a knocking at night, and she writes from Zanzibar that they might try answering it.
      - flag: desert_coats_still_kept
        text: >-
          The five coats are in perfect condition. Rayhana has no children, on purpose, and has left instructions that she
          is to be buried in all of them.
  - id: desert_hegra_child
    title: The Child of Hegra
    passages:
      - flag: desert_hegra_namesake
        text: >-
          A girl grows up in Medina under an outlandish version of your name. She is afraid of nothing but poultry.
      - flag: desert_hegra_heiress
        text: >-
          The girl born at Hegra comes back at twenty and opens her tomb as a rest house. No guest ever leaves without
          paying.
