quests:
  - id: the_ward_of_the_sleepless
    title: The Ward of the Sleepless
    arc: Cairo
    activateNode: cairo_maristan
    gate: {actMin: 6}
    rumor: The Hospital of Qalawun has had wonderful results with insomnia, and its physician is frightened to death.
    desc: The sleepless of Cairo are being cured by a storyteller whom nobody hired.
    hint: Take a bed in the sleepless ward at the Hospital of Qalawun.
    action: Take the end bed
    bits:
      - kind: narrative
        msg: >-
          "Our storyteller died in Ramadan," says the physician, Sitt al-Kull. "The stories have not stopped." She shows you
          a grey-bearded judge, asleep with his thumb in his mouth. Last week he thought that he was a student.


          The lamps are turned down. Somebody settles on the end of your bed, weighing nothing, and opens a book. "Once
          there was a traveller called {hero}," it says, in a warm, drowsy voice, "who came to Tayma, and that is the end."
          You try to remember Cairo. There was a giraffe, or a ladder.
      - kind: choice
        prompt: '"Again? Once there was a traveller, who came to Basra, and that is the end." It is so comfortable.'
        options:
          - id: fight
            label: Bite through your lip and go for its throat.
            bits:
              - kind: combat
                key: desert_night_reader
                onWin:
                  - kind: narrative
                    msg: >-
                      The book bursts, and the air is full of last pages. They find their owners like bats. All down the
                      ward people wake up old, bereaved, in debt and entirely themselves, and begin to complain about the
                      noise.
                  - {kind: flag_write, set: [desert_ward_woken]}
                  - {kind: reward, xp: 750, gold: 450}
                onLose:
                  - kind: narrative
                    msg: >-
                      It marks its place and leaves by the water channel, and it does not come back. Your own pages return
                      by morning. The judge's were further gone, and he has to be taught his letters.
                  - {kind: flag_write, set: [desert_ward_part_lost]}
                  - {kind: reward, xp: 400}
          - id: then
            label: Do what any child would. Say, "And then what?"
            bits:
              - kind: skill_check
                stat: WIS
                dc: 17
                onPass:
                  - kind: narrative
                    msg: >-
                      "That is the end." And then what? "Then the caravan," it says, unwillingly. And then? The next bed
                      takes it up, and the next. It has no defence; it is sitting in a storyteller's place. You drive it
                      through twenty lives right up to this evening, and when the judge says, "And then what?" it does not
                      know, and goes out like a lamp.
                  - {kind: flag_write, set: [desert_ward_woken]}
                  - {kind: reward, xp: 1800, gold: 450}
                onFail:
                  - kind: narrative
                    msg: >-
                      You mean to. You are on a turnip boat, with nothing to worry about, when Sitt al-Kull drives a lancet
                      into your heel and starts reading your own journal at you at the top of her voice. The thing leaves in
                      disgust, with what it has of the others.
                  - {kind: damage, amount: 20}
                  - {kind: flag_write, set: [desert_ward_part_lost]}
                  - {kind: reward, xp: 550}

  - id: the_late_husband
    title: Subject to Her Husband's Consent
    arc: Cairo
    activateNode: cairo_qarafa
    gate: {actMin: 6}
    rumor: A widow in the Qarafa needs someone with a strong stomach to take a message downstairs.
    desc: A widow promised never to remarry without asking, and has been asking every Thursday for six years.
    hint: Get an answer from the tomb in the Qarafa.
    action: Accept a stuffed pigeon from the widow
    bits:
      - kind: choice
        prompt: >-
          "I promised not to marry again without asking him. One knock for yes," she says. "He was never quick." At the far corner of the rug sits a shy
          lamp-maker, who has carried the picnic basket out here three hundred times. They both look at the slab. A kite
          rattles overhead. Nothing knocks.
        options:
          - id: down
            label: Go down and ask him.
            bits:
              - kind: skill_check
                stat: CON
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      He is lying with his knuckle an inch from the stone. "I am going to," he says. "He's a good man. Only
                      she tells me everything, you see, all the news of the street, and after I knock she won't come." You
                      go up with terms. The lamp-maker says that he would not know what to do with his Thursdays otherwise;
                      and the slab jumps.
                  - {kind: flag_write, set: [desert_thursdays_kept]}
                  - {kind: reward, xp: 850}
                onFail:
                  - kind: narrative
                    msg: >-
                      The air down there fells you at the third step, and your head strikes the underside of the slab, once.
                      When you crawl out they are in each other's arms. Behind you in the dark somebody says, "Oh, well.
                      It's probably best."
                  - {kind: damage, amount: 12}
                  - {kind: flag_write, set: [desert_knock_was_yours]}
                  - {kind: reward, xp: 600}
          - id: knock
            label: Slip round behind the tomb with a stone.
            bits:
              - kind: narrative
                msg: >-
                  You knock. She cries out, and the lamp-maker drops the pickles. They go off down the street of the dead
                  hand in hand, forgetting the rug, and she leaves you her first wedding's bracelet for luck. You are
                  putting down the stone when there come from under it, very softly, two knocks.
              - {kind: flag_write, set: [desert_knock_was_yours]}
              - {kind: reward, xp: 600, gold: 300}
          - id: her
            label: Ask her what she would do if he said no.
            bits:
              - kind: narrative
                msg: >-
                  "No? After I nursed his mother? I'd like to hear him!" She has got to her feet. She tells the slab what
                  she would do, and what she thinks of people who lie about keeping other people waiting, and that the
                  wedding is on the ninth. It is only when she has run out of breath that she notices she has stopped
                  asking.
              - {kind: flag_write, set: [desert_widow_decided]}
              - {kind: reward, xp: 750}

  - id: the_men_who_dreamed_of_cairo
    title: The Men Who Dreamed of Cairo
    arc: Cairo
    activateNode: cairo_khan
    npc: shenouda
    gate: {actMin: 6}
    rumor: The khan at Cairo will pay anyone who can stop its guests digging.
    desc: Thirty men from Baghdad have each dreamed of treasure under the same courtyard.
    hint: Deal with the hole in the courtyard of the khan, at Cairo.
    action: Look down the hole
    bits:
      - kind: choice
        prompt: >-
          It is thirty feet deep, and the east gallery has started to lean. "They all had the same dream, my dear," says
          Shenouda, holding his jars on the shelf with both arms. "Go to Cairo, your fortune is there. They've sold their
          houses. And every night I dream of a fig tree in Baghdad with a pot under it, but I have the sense to stay at
          home!" From below comes the chink of picks, and somebody crying quietly as he works.
        options:
          - id: swap
            label: Make everyone in the khan tell his dream aloud, with the address.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      Nobody wants to go first. Then the cook describes a blue door by the Tigris, and a digger screams that
                      it is his mother's. Thirty Cairenes have been dreaming of thirty Baghdad gardens. They pair off, draw
                      up shares and leave by the next caravan, and the doorkeeper's partner pays you a finder's fee.
                  - {kind: flag_write, set: [desert_dreamers_went_home]}
                  - {kind: reward, xp: 900, gold: 500}
                onFail:
                  - kind: narrative
                    msg: >-
                      The first man's dream is about his sister-in-law, and the meeting breaks up in fighting. But one
                      digger has heard Shenouda say "fig tree", and turned white; he leaves that night, and the rest follow
                      him to see what he knows.
                  - {kind: damage, amount: 12}
                  - {kind: flag_write, set: [desert_dreamers_went_home]}
                  - {kind: reward, xp: 600}
          - id: dig
            label: Take a pick and see the thing through.
            bits:
              - kind: skill_check
                stat: STR
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      At forty feet you break through a Roman pavement, and sweet water leaps up as thick as a mast. In
                      Cairo it sells by the cup. Thirty ruined men go up the ladders, shouting that they knew it all along,
                      and vote you a share.
                  - {kind: reward, xp: 850, gold: 400}
                onFail:
                  - kind: narrative
                    msg: >-
                      You strike water with your face. It takes all thirty to pull you out, and by then the hole has filled
                      to the brim, and the landlord is thoughtfully offering them wages to line it.
                  - {kind: damage, amount: 18}
                  - {kind: reward, xp: 600}
              - {kind: time, hours: 1}
              - {kind: flag_write, set: [desert_dreamers_dug_a_cistern]}
          - id: salt
            label: Bury a pot of your own gold where they will find it.
            bits:
              - {kind: cost, gold: 450}
              - kind: narrative
                msg: >-
                  Divided by thirty it is just the fare home. They are perfectly happy; it was being wrong that they could
                  not afford. The one who was crying gives you his pick, and advises you kindly to pay more attention to
                  your dreams.
              - {kind: flag_write, set: [desert_dreamers_paid_off]}
              - {kind: reward, xp: 950}
      - {kind: favor, npc: shenouda, add: 1}

epilogues:
  - id: desert_cairo_ward
    title: The Sleepless of Cairo
    passages:
      - flag: desert_ward_woken
        text: >-
          Sitt al-Kull hires no new storyteller. The patients take turns, and each must bring his tale up to the present
          day. The cure rate falls to nothing, and there is a waiting list.
      - flag: desert_ward_part_lost
        text: >-
          The judge is seven now, and doing well at his lessons. His wife comes every afternoon and tells him a little more
          of what they did together, keeping back the parts for which he is not old enough.
  - id: desert_cairo_widow
    title: Thursdays in the Qarafa
    passages:
      - flag: desert_thursdays_kept
        text: >-
          The lamp-maker and his wife come out every week with the basket, and in time with children, who are taught to
          knock on the slab and tell Uncle what they did at school.
      - flag: desert_knock_was_yours
        text: >-
          It is a happy marriage, and they move to Alexandria. The keeper of that street of tombs has taken to reading the
          news aloud on Thursdays. He says that otherwise it feels as if someone were waiting.
      - flag: desert_widow_decided
        text: >-
          She marries on the ninth. In the middle of the feast, two miles away, there is a single knock, and when they tell
          her she says that it is just like him.
