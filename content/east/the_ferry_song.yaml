quests:
  - id: east_the_ferry_song
    title: The Ferry Song
    arc: The Ferry Song
    activateNode: kiev_podol
    waypointNode: kiev_podol
    gate: {actMin: 6}
    desc: The ferryman's wife at Kiev sings the same song to every traveller who is going east.
    hint: Ask the ferryman's wife, in Kiev, why she sings.
    action: Ask the ferryman's wife about her song
    rumor: Travellers for Tana cross the Dnieper free, if they will stand still for one song.
    bits:
      - kind: narrative
        msg: >-
          It is about a duck who will not come in for the night. She sings it straight into your face, holding your
          sleeve, and stops a line short of the end.


          "I made it up for Olena. She did the last line; she did the duck. They took her off the sandbank when she was
          five, with the washing, and that is eleven years. She won't have her name now, or our talk. But if I put it
          into everybody who goes that way, then somebody will be humming it, some day, near her. Won't they? It stands to reason."
      - kind: choice
        prompt: Behind her the ferryman goes on bailing a dry boat.
        options:
          - id: learn
            label: Stay until you have it exactly as she sings it.
            bits:
              - {kind: time, hours: 1}
              - kind: skill_check
                stat: WIS
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      The tune is nothing. What matters is the catch before the third line, where she used to heave a wet
                      child on to her other hip. You put it in. She lets go of your sleeve and covers her mouth.
                  - {kind: flag_write, set: [east_song_by_heart]}
                onFail:
                  - {kind: narrative, msg: 'After twenty tries it might be about any bird. "Loud, then," she says fiercely. "If you can''t do it right, do it loud."'}
          - id: father
            label: Go and ask the ferryman what he remembers.
            bits:
              - kind: narrative
                msg: >-
                  "I was in midstream," he says. "With a cow. I saw it all." He has never told her how near he was. From under
                  the thwart he takes a tarred bag, eleven years of fares that she thinks he drank. "Left ear's notched, from my
                  fish-hook. Buy her if she's there. If she isn't, buy somebody's."
              - {kind: reward, gold: 300}
              - {kind: flag_write, set: [east_carried_the_fares]}
      - {kind: reward, xp: 550}
      - {kind: unlock, quests: [east_the_west_gate]}

  - id: east_the_west_gate
    title: The West Gate
    arc: The Ferry Song
    activateNode: tana_factory
    waypointNode: tana_factory
    gate: {questsDone: [east_the_ferry_song]}
    desc: Everyone who is sold on the steppe goes through Tana in the end. Olena would be sixteen.
    hint: Sing the duck song along the pens at the west gate of Tana.
    action: Sing at the west gate
    bits:
      - kind: if
        when: {flags: [east_song_by_heart]}
        then:
          - kind: narrative
            msg: >-
              You sing it softly along the pens, with the catch in it. At the fourth a tall girl in a herder's coat shifts
              her weight, as if she were being moved to the other hip. You stop a line short. "Quack," she says, and looks terrified.
          - {kind: reward, xp: 200}
        else:
          - kind: narrative
            msg: >-
              You bawl it along the pens until the guards throw fish at you. The last string is already on the gangplank when
              a tall girl with a notched ear stops dead, and thirty people pile up behind her. "Quack," she says. She has no idea why.
      - kind: choice
        prompt: >-
          She was sold this morning, with a dead man's horses, and the chalk on her back says 600. Thirty others are on the
          same chain. The galley's overseer strolls down it, swinging the key. The tide serves in half an hour.
        options:
          - id: key
            label: Take the key, and the whole chain with it.
            bits:
              - kind: combat
                key: east_overseer
                onWin:
                  - kind: narrative
                    msg: >-
                      You fight him up the plank and down the length of the galley, and the rowers, looking straight ahead,
                      run out one oar behind his knees. The key goes from hand to hand faster than you can follow it. The girl
                      whistles, and the dead man's horses come through the customs fence in a body. Thirty-one people leave Tana at a gallop.
                  - {kind: flag_write, set: [east_chain_opened]}
                onLose:
                  - kind: narrative
                    msg: >-
                      He breaks you over the rail. But every guard has come to watch, and she has greased her wrist with
                      sturgeon fat and left the skin of her thumb in the iron. She drags you into the reeds. From there you
                      both listen to the drum as the other thirty go down the river.
          - id: buy
            label: Pay what is chalked on her.
            bits:
              - {kind: cost, gold: 600}
              - kind: narrative
                msg: >-
                  It is horribly easy. He wipes her back with his cuff and asks if you want the rope. The boy who was next to
                  her on the chain has begun saying "Quack, quack," to you, politely, in case that is how it is done.
              - {kind: reward, xp: 1500}
          - id: plague
            label: Look under her arm, back away, and scream that it is the pestilence.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 18
                onPass:
                  - kind: narrative
                    msg: >-
                      Tana remembers. She understands at once, and coughs, and the cough runs down the chain. The galley cuts
                      her own cable. The key is thrown to you from a long way off, and the gate stands open with nobody near it.
                  - {kind: flag_write, set: [east_chain_opened]}
                  - {kind: reward, xp: 1600}
                onFail:
                  - kind: narrative
                    msg: >-
                      He has had it, and knows what it looks like. Still, the word has been said in front of buyers. He unlocks
                      the one spoiled article, kicks her off the plank, and takes her price out of your back while the rest are loaded.
                  - {kind: damage, amount: 30}
      - {kind: narrative, msg: 'Through a carter who has both languages, she asks where the song comes from. You point up the Kiev road. She looks along it, humming, and starts to walk.'}
      - {kind: reward, xp: 750}

  - id: east_in_for_the_night
    title: In for the Night
    arc: The Ferry Song
    activateNode: kiev_podol
    waypointNode: kiev_podol
    gate: {actMin: 7, questsDone: [east_the_west_gate]}
    desc: Olena has reached the Dnieper, and has not crossed it.
    hint: Find out who is camping on the sandbank opposite Kiev.
    action: Wade out to the tent on the sandbank
    bits:
      - kind: choice
        prompt: >-
          She has been here for days, with her hood up. She has a few words back. "I hear her. Every boat, she sings. She wants
          the small one." She holds a hand at the height of a child of five. "I am Aqsu. I drink mare's milk, I pray to the sky.
          I had other mother, who was kind, and I cried when she died. If I go over, the small one is dead. Now, she still has her."
        options:
          - id: warn
            label: Cross first, and tell the mother exactly who is coming.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      She hears it all, the other mother too. She goes indoors, and you hear her put away a very small pair
                      of shoes. Then she comes out practising. "Aqsu. Aqsu. Is that right? Who in this town has a mare?"
                  - {kind: flag_write, set: [east_aqsu_came_home]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You get as far as "sandbank". She goes into the Dnieper in her boots, screaming "Olena!", and cannot
                      swim, and the girl has to ride in and lift her out by the belt. In all that water there is no chance
                      to explain. "Yes," the girl keeps saying. "Yes, all right. Olena."
                  - {kind: flag_write, set: [east_olena_came_home]}
          - id: father
            label: Have the ferryman fetch her, and say nothing of who she is.
            when: {flags: [east_carried_the_fares]}
            why: You never spoke to the ferryman.
            bits:
              - kind: narrative
                msg: >-
                  He sees the ear as she steps in. In midstream he ships his oars. "I was just here," he says. "I had a cow."
                  "I know," she says. "I saw you jump." He had forgotten that he jumped. They drift a mile, and by the time
                  he has rowed back he can say her new name, and he is the one who tells his wife.
              - {kind: flag_write, set: [east_aqsu_came_home]}
              - {kind: reward, xp: 200}
          - id: answer
            label: Tell her that she need not cross. She could just answer.
            bits:
              - kind: narrative
                msg: >-
                  At dusk the song comes over the water, and stops where it always stops. The girl stands up and cups her
                  hands. On the far bank somebody drops a pan. Nothing else happens for as long as you can bear it; and then,
                  very unsteadily, the song begins again from the beginning.
              - {kind: flag_write, set: [east_duck_answered]}
      - {kind: reward, xp: 900}

monsters:
  - id: east_overseer
    name: The Overseer of the San Zorzi
    desc: He can take a fly off an oarsman's ear at thirty feet, and generally takes the ear.
    shape: brawler
    tier: deadly
    ac: 17
    hp: 190
    atk: 10
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 4
    trophy: {name: Silver Galley Whistle, sell: 65}

rumors:
  - id: east_rumor_of_the_chain
    when: {flags: [east_chain_opened]}
    text: Thirty who should have been sold in Venice have a village on the Donets now. They hide runaways, and the password is a noise like a duck.

epilogues:
  - id: east_epilogue_ferry
    title: The Kiev Ferry
    passages:
      - flag: east_aqsu_came_home
        text: A felt tent stands in the ferryman's yard at Kiev. On one night each year his wife goes out to it with a bowl of milk, and helps to remember a woman whom she never met.
      - flag: east_olena_came_home
        text: Olena wears a headscarf, goes to church, and is loved half to death. Some mornings her horse is found in a lather, and her father rubs it down before anyone is up.
      - flag: east_duck_answered
        text: All summer two women sing to each other across the Dnieper, adding verses. In January it freezes, and they meet about the middle.
