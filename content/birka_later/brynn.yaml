quests:
  - id: relation_to_the_deceased
    title: Relation to the Deceased
    arc: Room Six
    activateNode: birka_first_inn
    waypointNode: birka_first_inn
    npc: brynn
    gate: {actMin: 3, questsDone: [the_dead_letter]}
    desc: The Carriers' Office will put up a stone to Froberger, if somebody fills in one line of a form.
    hint: Help Brynn with the Carriers' form, at the First Inn.
    action: Look at the form under the bread crock
    bits:
      - kind: if
        when: {flags: [brynn_is_learning]}
        then:
          - {kind: narrative, msg: "\"I got through the top part by myself,\" says Brynn, \"all but 'hereinafter', and I don't believe that's a word.\""}
      - kind: choice
        prompt: >-
          "The Carriers will give Mr Froberger a stone, and there's his savings, only somebody's to apply and say what they were to him, and
          look at the room they've left, you couldn't get a flea's name in it." The space is an inch long. She has cut a pen,
          the first of her life, with the bacon knife. "I'm doing it myself, you're only to draw it big on the table for me to
          copy. But what do I put? I've been awake three nights. What was I?"
        options:
          - id: landlady
            label: Draw LANDLADY, and tell her what you think the word covers.
            bits:
              - kind: narrative
                msg: >-
                  You go through it: six thousand dinners, the lamp left in the passage, knowing his cough from other coughs.
                  "It's a longer word than I thought," she says. It runs out of the space and up the margin. A landlady
                  gets the stone and none of the money, and she says that's as it should be, he was paid up.
              - {kind: flag_write, set: [six_brynn_put_landlady]}
              - {kind: reward, xp: 80}
          - id: widow
            label: Draw WIDOW, and undertake to get it past the Carriers' agent.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      The agent asks if the couple were affectionate. You say that they had one conversation in nineteen
                      years, about soup. "Married," he sighs, and stamps it. Brynn makes you take a share of the savings. She
                      keeps touching the word, to see if it is dry.
                  - {kind: reward, gold: 180}
                  - {kind: flag_write, set: [six_brynn_put_widow]}
                onFail:
                  - kind: narrative
                    msg: >-
                      The agent knew Mr Clerambault, and saw him last spring in Danzig, with twins. He says so before the
                      whole room. Brynn scrapes the word off with the bacon knife and copies out LANDLADY, very small. "I had it
                      for an hour," she says.
                  - {kind: time, hours: 1}
                  - {kind: flag_write, set: [six_brynn_put_landlady]}
          - id: mason
            label: Put the form in the fire, and pay a mason to cut whatever she likes.
            bits:
              - {kind: cost, gold: 90}
              - kind: narrative
                msg: >-
                  She will not trust him with the wording, and chalks it on the slab herself, asking you for one letter at a
                  time. There is no body, so it goes by the kitchen door, where he used to scrape his boots. It says
                  FROBERGER, and underneath, EXPECTED.
              - {kind: flag_write, set: [six_stone_says_expected]}
              - {kind: reward, xp: 120}
      - {kind: narrative, msg: "She rinses the pen and stands it with the spoons. \"I might want it again. It's not so different from icing.\""}
      - {kind: favor, npc: brynn, add: 1}
      - {kind: reward, xp: 260}

  - id: the_girl_in_five
    title: The Girl in Five
    arc: Room Six
    activateNode: birka_first_inn
    waypointNode: birka_first_inn
    npc: brynn
    gate: {actMin: 5, questsDone: [relation_to_the_deceased]}
    desc: Brynn has another quiet lodger who pays on time and has begun wearing a shawl indoors.
    hint: Brynn wants you in the kitchen of the First Inn, now.
    action: Go into the kitchen with Brynn
    bits:
      - kind: choice
        prompt: >-
          Brynn has you by the sleeve, and her hand is icy. "That one. Ingrith. I said is something the matter, and she said
          the dumplings were very nice. She said it just like him. And the candle leans towards her, {hero}, look at it, there's
          a draught going in." Through the hatch you see a girl of seventeen, sitting very straight. At the next table a
          Council proctor is making one beer last. "I'm going to ask again. If he hears, it's my licence. I can't feel my legs."
        options:
          - id: drown
            label: Sit down with the proctor, and be so tedious that he hears nothing else.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass:
                  - {kind: narrative, msg: "You give him every inn between here and Atlantis, with the prices. Over his sinking head you watch Brynn cross the floor."}
                  - {kind: reward, xp: 150}
                onFail:
                  - kind: narrative
                    msg: >-
                      He holds up a hand for quiet, and takes out his book. Brynn sees him do it. She crosses the floor anyway,
                      and while he is unhooking her sign from over the door she pulls out a chair.
                  - {kind: flag_write, set: [six_inn_lost_its_sign]}
          - id: cauldron
            label: Carry the cauldron past him, and trip.
            bits:
              - {kind: narrative, msg: "He gets the barley and you get the boiling part. He runs for the harbour, pulling off his hose, and Brynn steps over you."}
              - {kind: damage, amount: 18}
              - {kind: reward, xp: 100}
          - id: house
            label: Buy every bowl in the house, and have it shut for a private party.
            bits:
              - {kind: cost, gold: 150}
              - {kind: narrative, msg: "The proctor is put out with the carters, holding a dumpling. You bar the door. It is so quiet that you can hear the draught."}
              - {kind: reward, xp: 100}
      - kind: choice
        prompt: >-
          "No," says Brynn, "but is something the matter?"


          The girl opens her mouth to praise the bread, and howls. She is the Council's ear in this house. It was a penny a
          name, and her father is blind. She gave them the baker; she gave them Brynn, twice. Under the shawl is a hole like a
          plum, and it is closing as she speaks. Brynn rocks her, and looks at you over her hair, white with rage and triumph. "Now what do I do with her?"
        options:
          - id: keep
            label: Keep her on, and let her go on reporting, with Brynn to supply the news.
            bits:
              - kind: narrative
                msg: >-
                  By midnight they have invented a Mrs Olofsson, who says dreadful things and is always just leaving. The
                  baker will never know who cost him his oven. Ingrith will buy her bread from him daily, and Brynn means to see that she does.
              - {kind: flag_write, set: [six_mrs_olofsson]}
          - id: own_up
            label: Walk her round to everyone she named.
            bits:
              - kind: narrative
                msg: >-
                  There are nine doors. One slams, one spits, and the baker sits down in his flour and asks what he ever did
                  to her. Brynn stands behind her at each, with a hand flat between her shoulder blades. They come home with
                  no income, and the candle burns straight up.
              - {kind: time, hours: 1}
              - {kind: flag_write, set: [six_ingrith_owned_up]}
      - {kind: narrative, msg: "Later you find Brynn in the scullery, with her forehead against the wall. \"That's all it took,\" she says. \"One more go.\""}
      - {kind: favor, npc: brynn, add: 1}
      - {kind: reward, xp: 550}

  - id: by_return_of_post
    title: By Return of Post
    arc: Room Six
    activateNode: birka_first_inn
    waypointNode: birka_first_inn
    npc: brynn
    gate: {actMin: 7, questsDone: [the_girl_in_five]}
    desc: A blue jug has come from Naples with no sender's name, and Brynn was brought up to write and thank people.
    hint: Ask Brynn about the blue jug, at the First Inn.
    action: Ask about the blue jug
    bits:
      - kind: choice
        prompt: >-
          It is the blue of a much hotter sky. It has been the best part of a year on the way, and there was nothing inside
          but straw. "It might be from anybody," says Brynn. "I've had a lot of people through. I'm not going to go thinking
          things, and then it's from a man who sells jugs." She has kept the box, the string and the straw, and laid them out
          on a clean cloth.
        options:
          - id: journal
            label: Read her what he wrote in Tabriz.
            when: {flagsPath: [journal.froberger_26]}
            why: You have not found the page that he left in Tabriz.
            bits:
              - {kind: narrative, msg: "\"He practised,\" she says. \"On the road, with a jug.\" She takes it in both hands, and tells it, \"Why, Mr Froberger, you shouldn't have.\""}
              - {kind: reward, xp: 250}
          - id: string
            label: Examine the packing.
            bits:
              - kind: skill_check
                stat: INT
                dc: 15
                onPass:
                  - {kind: narrative, msg: "The straw has been sorted by length. You show her, and she thinks of a certain woodpile, and has to be given a chair."}
                  - {kind: reward, xp: 250}
                onFail:
                  - kind: narrative
                    msg: >-
                      After an hour you can tell her that it is string. "Oh, give it here, I've known since I saw the knot," she
                      says. "I only wanted somebody else to be the fool."
                  - {kind: time, hours: 1}
          - id: pour
            label: Ask her to pour from it.
            bits:
              - {kind: narrative, msg: "The handle is set crooked. It is set for a left-handed woman who once broke her wrist on the cellar steps. It does not spill a drop."}
              - {kind: reward, xp: 100}
      - kind: narrative
        msg: >-
          She gets out the pen and the ABC, and sends you to watch the bread. It has risen, been baked and gone
          cold before she calls you.


          DERE MR FROBERGER. THE JUG CAME. IT IS A GOOD PORER. I ASKT A GIRL TWISE AND SHE IS ALL RIGHT. I AM VERY ANGRY WITH YOU
          AND WILL BE ALL MY LIFE. IT IS COMPNY. YOUR BRYNN.


          "I know it should be Yours," she says. "I left it off on purpose."
      - {kind: time, hours: 1}
      - kind: choice
        prompt: She folds it in three, and then stands there. "Well, you've got his map. Where does it go?"
        options:
          - id: post
            label: Post it, marked Please Forward.
            bits:
              - kind: narrative
                msg: >-
                  The carrier reads the name and takes off his cap. No office on the round will ever mark that letter
                  undeliverable, he says; they will just keep sending it on to the next. Brynn pays the penny, and watches his
                  bag all the way down the street.
              - {kind: flag_write, set: [six_letter_posted]}
          - id: fire
            label: Give it to her mother's fire.
            bits:
              - kind: narrative
                msg: >-
                  She has you learn it first, spelling and all, so that there will be two of you. It goes up with a small
                  clearing of the throat. That fire has not been out in fifty years, she says, so it's not as if it was going anywhere.
              - {kind: flag_write, set: [six_letter_in_the_fire]}
          - id: carry
            label: Offer to take it yourself. You are going where he went.
            bits:
              - {kind: narrative, msg: "She makes you sign for it. Then she sews it into your coat, over the breastbone, with you inside, and bites off the thread."}
              - {kind: reward, items: [six_brynns_letter]}
              - {kind: flag_write, set: [six_letter_carried]}
      - {kind: favor, npc: brynn, add: 1}
      - {kind: reward, xp: 850}

items:
  - id: six_brynns_letter
    name: Brynn's Letter
    type: keepsake
    desc: Sewn in where a hole would start. You could not think of dying with it undelivered.
    readText: You know what it says. On the outside she has put MR FROBERGER, and for the address, OUT.
    effects: [{effect: death_save, base: 1}]
