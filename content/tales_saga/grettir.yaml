places:
  - id: bordeyri_spit
    label: Borðeyri
    town: Borðeyri
    terrain: harbour
    r: 4
    c: 158
    desc: A gravel spit in a long grey fjord, where the north of Iceland does its shopping.
    text: >-
      One ship a year comes in here, and the lodging house lives on it. Behind the booths lies a boulder the size of a hay cart, which Grettir the Strong
      lifted while waiting for somebody. Every parish in the north has such a stone, and is proud of it, and none ever offered him a bed.
    sleep: true
    sleepCost: 6
    board: true
  - id: bjarg_farm
    label: Bjarg
    town: Bjarg
    terrain: village
    r: 4
    c: 159
    desc: The farm where Grettir was a difficult child.
    text: >-
      The house is tucked under a crag, and is too big now for the people in it. A lamp burns in the gable window all night, at ruinous expense, in case
      somebody should be coming over the moor who does not like the dark. Nineteen notches have been cut in the sill, and there is a knife lying ready.
    textVariants:
      - {flag: saga_grettir_free, text: 'There are twenty notches in the sill. An enormous grey man is minding the geese, which he was once too proud to do, and they are giving him a bad time. The lamp is still lit every night, but now there is someone to carry it out to the privy for.'}
      - {flag: saga_grettir_hidden, text: 'Bjarg is in mourning, and the neighbours think that the old woman bears it wonderfully. She has taken to knitting very large stockings. Once a month her youngest rides off towards the glaciers with a keg of lamp oil, to look for strays.'}
      - {flag: saga_grettir_mourned, text: 'The gable window is dark. A new stone stands in the home field, over as much of him as was sent back. It took eight men to move it. He would have done it alone.'}
      - {flag: saga_bjarg_lamp, text: 'The gable window is dark. Asdis sits at it all the same, with the knife for the twentieth notch.'}
  - id: hegranes_thing
    label: The Assembly Ground at Hegranes
    town: Skagafjord
    terrain: camp
    r: 4
    c: 160
    desc: Where the farmers of Skagafjord meet to wrestle and complain.
    text: >-
      Turf booths stand round a trampled green, on a headland between two river mouths. Twenty of the farmers own shares in the island that you can see from here,
      and in the eighty sheep that used to be on it. Grettir ate the sheep, and it is the first business of every meeting.
  - id: drangey
    label: Drangey
    terrain: camp
    r: 4
    c: 160
    desc: A meadow on top of a cliff, in the middle of the sea.
    text: >-
      It goes straight up for a hundred fathoms on every side, white with birds, and the only way to the top is a ladder. Up there are a turf hut, a
      great many mutton bones, and one grey ram, who has been spared for his conversation. He knocks at the door with his horns every evening.

vendors:
  - {id: saga_bordeyri_booth, name: The Last of the Cargo, node: bordeyri_spit, greeting: '"What you see is what there is until June."', stock: [{item: potion}, {item: potion_greater}, {item: potion_superior, limit: 2}, {item: flashbang}]}

people:
  - id: asdis
    name: Asdis of Bjarg
    occupation: Grettir's mother
    node: bjarg_farm
    desc: Straight-backed and dry-eyed. She gave him her grandfather's sword when his father would not give him a knife.
    impartial:
      - '"If you have come to tell me what he has done, take your turn."'
      - '"He was set to mind the geese at ten, and wrung their necks. I do not say that he was easy."'
    questActive:
      - '"I never feared weapons for him. It was always old women."'
      - '"Illugi was fifteen when he went out there to keep him company. I packed for him myself."'
    friendly:
      - '"He swam a winter channel to fetch fire for some freezing men, and the house he got it from burned down. That is what he was outlawed for."'
      - '"Luck is one thing and ability another. I have bred a great deal of the second."'
    dearFriend:
      - '"I do my crying in the dairy, where it is wet already."'
      - '"You have his way of filling a door. Stand there a moment longer."'
    once:
      - {id: asdis_meets, text: '"I am Asdis. I had three sons. One is murdered, and two are on a rock."'}
      - {id: asdis_glad, when: {flagsAny: [saga_grettir_free, saga_grettir_hidden]}, text: '"I had forgotten what he eats," she says, very low, and goes to cut more bread.'}
      - {id: asdis_mourns, when: {flags: [saga_grettir_mourned]}, text: '"They brought me the head, in salt, and expected me to scream. I made a verse about them instead. It is still going round."'}
  - id: grettir
    name: Grettir the Strong
    occupation: Outlaw
    node: drangey
    when: {notFlags: [saga_grettir_dead, saga_grettir_free, saga_grettir_hidden]}
    desc: Red-haired, freckled, and wider than the door. He talks in proverbs, to keep people off.
    impartial:
      - '"A warning is a kind of present. Go away."'
      - '"No day is over until it is dark. That is what I have against them."'
    questActive:
      - '"What is tried is known. Is that the sun going down already?"'
      - '"A grudge keeps better than mutton. I have plenty of both."'
    friendly:
      - '"I have killed two trolls, a bear and a dead man for the people of this country. They did say thank you at the time."'
      - '"That ram is the only one who ever came to my door without wanting something lifted."'
    dearFriend:
      - '"Glam said I should never get any stronger than I was that night. I was only half grown. I do wonder."'
      - '"You need not talk. Just cough now and then, so that I know it is you."'
    once:
      - {id: grettir_meets, text: 'A hand takes you by the belt and lifts you off the ladder. "Grettir. If you are after the reward, say so now, while you are near the edge."'}

quests:
  - id: saga_grettir_1
    title: Nineteen Notches
    arc: The Twentieth Winter
    source: Grettir's Saga
    level: 12
    npc: asdis
    activateNode: bjarg_farm
    waypointNode: bjarg_farm
    gate: {levelMin: 9}
    desc: No man can be an outlaw for more than twenty years. Grettir the Strong has three nights to go, and his enemies can count.
    hint: See Grettir's mother at Bjarg, one step east of Borðeyri.
    action: Ask about the lamp
    rumor: A widow near Borðeyri wants a parcel taken to her son. Anyone may lawfully kill him, and many have tried.
    bits:
      - kind: choice
        prompt: >-
          "My son Grettir wrestled a dead shepherd called Glam, who was riding the roofs," says Asdis. "He won. But the moon came out, and Glam looked at him, and told him that he would see those eyes whenever he was alone
          in the dark. And then they outlawed him. The strongest man in Iceland needs his little brother Illugi by him at night.


          "They are on Drangey island. In three nights his twenty years are up, and Thorbjorn Angle means to have his head first. You can carry one thing up the ladder."
        options:
          - id: lamp
            label: Take the lamp from the window, and buy it oil.
            bits:
              - {kind: cost, gold: 120}
              - {kind: narrative, msg: 'She is slow to let go of it. It is a plain soapstone dish, and it has not been out since the year he left. You carry it away lit, inside your cloak, and behind you the house disappears.'}
              - {kind: flag_write, set: [saga_bjarg_lamp]}
              - {kind: favor, npc: asdis, add: 1}
          - id: dream
            label: Carry nothing but her advice. Ask what she has dreamed.
            bits:
              - {kind: narrative, msg: '"A tree, swimming against the wind." Angle has a foster-mother, she says, who was a witch before it was forbidden, and has lately asked to be carried down to the beach. She shows you in the ashes what such runes look like.'}
              - {kind: flag_write, set: [saga_asdis_dream]}
              - {kind: favor, npc: asdis, add: 1}
          - id: physic
            label: Take the medicine chest.
            bits:
              - {kind: narrative, msg: 'It was stocked for a boy who fought bears. She names each pot as she packs it, and what he had done on the day she first needed it.'}
              - {kind: reward, items: [potion_greater, potion_greater]}
      - {kind: reward, xp: 220}
      - {kind: unlock, quests: [saga_grettir_2]}
  - id: saga_grettir_2
    title: The First Night
    arc: The Twentieth Winter
    source: Grettir's Saga
    level: 12
    npc: grettir
    activateNode: drangey
    waypointNode: drangey
    gate: {questsDone: [saga_grettir_1]}
    desc: There are three on the island, Grettir, his brother Illugi, and a useless servant called Noisy, who minds the fire.
    hint: Climb the ladder on Drangey, in Skagafjord, one step east of Bjarg.
    action: Settle down in the hut
    bits:
      - kind: choice
        prompt: >-
          You wake in perfect blackness. The servant, Noisy, has let the fire go out. The boat has gone back, and the nearest hearth is across four miles of freezing sea.


          Something is making the bench shake, and it is Grettir. "Illugi," he says in a small voice, "they're by the door." You are going to tell him that there is nothing there. Then you see Glam's eyes too: grey, wide apart, rolled up towards a moon that is not shining. They are higher than the roof is. They begin to come down.
        options:
          - id: fight
            label: Get between him and them.
            bits:
              - kind: combat
                key: saga_glams_eyes
                onWin: [{kind: narrative, msg: 'One closes, and after a while the other. They will open again; but he has never before had anybody else see them. "Grey, would you say?" he asks. "I always thought grey." Your blade has struck sparks enough to light the moss.'}]
                onLose: [{kind: narrative, msg: 'They look at you until you know just how you will die, and that no one will be there. What brings you back is a huge hand, patting your head. He has crossed the floor in the dark to do it. Illugi finds a live ember.'}]
          - id: swim
            label: Swim to the mainland for fire.
            bits:
              - {kind: time, hours: 3}
              - kind: skill_check
                stat: CON
                dc: 16
                onPass: [{kind: narrative, msg: 'Illugi webs your fingers with twine. You thaw in the hot spring at Reykir, and are rowed back with a pot of coals. Grettir has been watching that spark the whole way across.'}, {kind: reward, xp: 280}]
                onFail: [{kind: narrative, msg: 'You cramp at the first mile. He hears you call, and comes down the cliff and into the black water, with the eyes going before him all the way. He tows you to Reykir, and borrows the fire himself.'}, {kind: damage, amount: 22}]
          - id: lamp
            label: Take the cover off his mother's lamp.
            when: {flags: [saga_bjarg_lamp]}
            why: You left the lamp at Bjarg.
            bits:
              - {kind: narrative, msg: 'There is only a door, with a ram asleep against it. Grettir looks at the chip in the rim of the dish. "I did that," he says. He used to watch it from the moor, some winters.'}
              - {kind: reward, xp: 280}
      - {kind: favor, npc: grettir, add: 1}
      - {kind: reward, xp: 260}
      - {kind: unlock, quests: [saga_grettir_3]}
  - id: saga_grettir_3
    title: The Second Night
    arc: The Twentieth Winter
    source: Grettir's Saga
    level: 12
    npc: grettir
    activateNode: drangey
    waypointNode: drangey
    gate: {questsDone: [saga_grettir_2]}
    desc: The fire must not go out again, and there is no wood on Drangey but what the sea brings.
    hint: See what Noisy has found on the beach at Drangey.
    action: Look to the firewood
    bits:
      - kind: choice
        prompt: >-
          Twice today a tree stump has come knocking at the foot of the ladder, against the wind, and twice Grettir has pushed it off. At dusk a gale gets up. Noisy is sent out for fuel, and soon drops
          something heavy on the floor.


          Grettir is cold and cross, and does not look. He takes the axe in both hands. From where you sit you can see that one side of the stump has been cut with red runes, and that it is turning that side away from the light.
        options:
          - id: catch
            label: Catch his arm.
            bits:
              - kind: skill_check
                stat: STR
                dc: 17
                onPass: [{kind: narrative, msg: 'It is like catching a mill. You are carried up to the rafters, but the stroke goes into the floor. You roll the stump off the cliff together.'}, {kind: reward, xp: 150}]
                onFail: [{kind: narrative, msg: 'He does not notice that you are there. The axe turns flat on the wood, skips, and goes into his leg above the knee. By morning the thigh is blue to the groin. "Angle''s foster-mother is a witch," he says. "I forgot."'}, {kind: flag_write, set: [saga_grettir_lamed]}]
          - id: leg
            label: Kick the stump away, and take the blow yourself.
            bits:
              - {kind: narrative, msg: 'The axe was promised a leg, and does not mind whose. Grettir binds you up with his own shirt, calling you every kind of fool in strict metre. The wound stinks of seaweed, but the curse was not cut to your name, and it does not spread.'}
              - {kind: damage, amount: 30}
          - id: runes
            label: Shout "Your mother's tree!" and get out your knife.
            when: {flags: [saga_asdis_dream]}
            why: You did not ask what Asdis had dreamed.
            bits:
              - {kind: narrative, msg: 'That stops him. You shave the witch''s runes off in one piece, against the sun, and the stump sighs and is firewood. The shaving curls round your finger; you keep it.'}
              - {kind: flag_write, set: [saga_rune_shaving]}
              - {kind: reward, xp: 150}
      - {kind: favor, npc: grettir, add: 1}
      - {kind: reward, xp: 260}
      - {kind: unlock, quests: [saga_grettir_4]}
  - id: saga_grettir_4
    title: The Third Night
    arc: The Twentieth Winter
    source: Grettir's Saga
    level: 12
    npc: grettir
    activateNode: drangey
    waypointNode: drangey
    gate: {questsDone: [saga_grettir_3]}
    desc: No boat could cross in such a storm, and so Noisy has not bothered to pull up the ladder.
    hint: Hold the hut on Drangey until sunrise.
    action: Answer the knock
    bits:
      - kind: choice
        prompt: >-
          "The ram is knocking hard tonight," says Illugi. Then the door splits. There are eighteen of them, and they have begun tearing off the roof. Thorbjorn Angle's one eye looks down through the rafters.


          It is an hour until dawn. Illugi gets behind his brother with the shield. Then Grettir speaks low, to you. "There's a fowler's rope on the north side.
          It will take two. The boy won't go unless he is carried."
        options:
          - id: hold
            label: Nobody is leaving. Go up through the roof at Angle.
            bits:
              - kind: combat
                key: saga_thorbjorn_angle
                onWin:
                  - kind: if
                    when: {flags: [saga_grettir_lamed]}
                    then: [{kind: narrative, msg: 'You drive them down the ladder. Grettir has fought on his knees, and stays on them. The poison reaches his heart as the east turns grey; he asks if that is the sun, and Illugi says yes. Angle creeps back for the head while you are digging.'}, {kind: flag_write, set: [saga_grettir_dead]}]
                    else: [{kind: narrative, msg: 'Angle goes down the ladder without using it much. Grettir has been throwing the others after him, with the roof beam. Then there is a red line along the sea, and the three of you stand and look at it.'}]
                onLose:
                  - {kind: narrative, msg: 'You wake among the rafters. They had to cut off Grettir''s hand to get his sword. They offered Illugi his life if he would swear not to avenge him, and he laughed, and they have laid him beside his brother.'}
                  - {kind: flag_write, set: [saga_grettir_dead, saga_illugi_dead]}
          - id: rope
            label: Do as he asks. Take Illugi round the waist.
            bits:
              - {kind: narrative, msg: 'He bites you. You hang with him on the cliff, among the birds, and listen to it going on overhead for most of the hour. Grettir is alone, in the dark, and he is making verses at them. It stops a little before sunrise.'}
              - {kind: damage, amount: 12}
              - {kind: flag_write, set: [saga_grettir_dead]}
              - {kind: reward, xp: 280}
          - id: decoy
            label: Put on Grettir's cloak, roar, and lead them along the cliff edge.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'You know where the puffins have undermined the turf, and they do not. At the north point you throw the cloak over, with a rock in it, and hang by the rope. They row home to claim the reward.'}
                  - {kind: if, when: {flags: [saga_grettir_lamed]}, then: [{kind: narrative, msg: 'Grettir laughs until it hurts, and dies of his leg at sunrise. Angle comes back for the head.'}, {kind: flag_write, set: [saga_grettir_dead]}]}
                  - {kind: reward, xp: 280}
                onFail:
                  - {kind: narrative, msg: '"Too small," says Angle, and they leave you with a spear in you and go back. Grettir has used the time to knock his brother senseless and hide him under the bed. He is found sitting on it, and it takes all of them.'}
                  - {kind: damage, amount: 22}
                  - {kind: flag_write, set: [saga_grettir_dead]}
      - {kind: reward, xp: 340}
      - {kind: unlock, quests: [saga_grettir_5]}
  - id: saga_grettir_5
    title: The Price of a Head
    arc: The Twentieth Winter
    source: Grettir's Saga
    level: 12
    npc: asdis
    activateNode: hegranes_thing
    waypointNode: hegranes_thing
    gate: {questsDone: [saga_grettir_4]}
    desc: The twenty years are up. Angle has gone to the assembly with his story.
    hint: Cross to Hegranes, and say what happened on Drangey.
    action: Step into the ring
    bits:
      - kind: if
        when: {flags: [saga_grettir_dead]}
        then: [{kind: narrative, msg: 'Angle has the head in a tub of salt, and is telling how he took it in fair fight.'}]
        else: [{kind: narrative, msg: 'Angle is swearing that Grettir is dead or dying, and asking for the reward. At the back of the crowd sits a very large stranger in a hood, who gives his name as Guest.'}]
      - kind: choice
        prompt: >-
          Asdis has ridden all night, and stands holding her own horse. The Lawspeaker asks whether anyone else was on the island.


          "Think first," she says. "Speak for him, and you stir up the sons of the men he killed. I can see nine from here. Call him dead and done with, and they go home. But I should
          like to hear it said aloud, once, that he was not what they called him."
        options:
          - id: claim
            label: Count the twenty years aloud, and demand his name back.
            bits:
              - kind: if
                when: {flags: [saga_grettir_dead]}
                then: [{kind: narrative, msg: 'The Lawspeaker works it through on his fingers, and rules that the term ran out at midnight. It was a free man who died. Angle gets no reward, and owes the full price of a life to Asdis, who passes it to you. The nine sons find you behind the booths.'}, {kind: damage, amount: 14}, {kind: flag_write, set: [saga_grettir_mourned]}]
                else: [{kind: narrative, msg: 'It is so ruled. The stranger puts back his hood, and the nine sons take a step forward, and consider, and make it a step sideways. Grettir does not know what to do with his hands. His mother gives him the horse to hold, and you her savings.'}, {kind: flag_write, set: [saga_grettir_free]}]
              - {kind: reward, gold: 250}
          - id: dead
            label: Swear that Grettir is dead, and that there is no one left to hunt.
            bits:
              - kind: if
                when: {flags: [saga_grettir_dead]}
                then: [{kind: narrative, msg: 'You tell it simply, with the ram in it. By the end Angle''s own men are looking at their feet. He is paid, and cannot find anyone to sit next to him. The farmers take up a collection for you, and the feud ends there.'}, {kind: flag_write, set: [saga_grettir_mourned]}, {kind: reward, gold: 150}]
                else: [{kind: narrative, msg: 'Asdis shrieks most convincingly. Angle, having no head to show, must split the reward with his witness. The stranger slips away towards a valley he once found among the glaciers, with hot springs and fat sheep.'}, {kind: flag_write, set: [saga_grettir_hidden]}, {kind: reward, gold: 350}]
          - id: sorcery
            label: Unwind the rune shaving from your finger, and charge Angle with witchcraft.
            when: {flags: [saga_rune_shaving]}
            why: You have no proof of the old woman's work.
            bits:
              - {kind: narrative, msg: 'It crawls across the Lawspeaker''s palm towards Angle, like a dog going home. He is outlawed on the spot, and starts running, and his farm is divided. You are asked how long the sentence should be. Asdis says, "Twenty years."'}
              - {kind: if, when: {flags: [saga_grettir_dead]}, then: [{kind: flag_write, set: [saga_grettir_mourned]}], else: [{kind: narrative, msg: '"It goes quicker than you think," Grettir calls after him, taking off his hood.'}, {kind: flag_write, set: [saga_grettir_free]}]}
              - {kind: reward, xp: 150, gold: 300}
      - {kind: favor, npc: asdis, add: 1}
      - {kind: reward, xp: 380, items: [saga_rams_horn]}

monsters:
  - {id: saga_glams_eyes, name: Glam's Eyes, desc: 'The rest of him was burnt to ashes and buried far from any path.', shape: ghost, voidTainted: true, tier: hard, ac: 17, hp: 176, atk: 12, dmgCount: 3, dmgDie: 8, dmgFlat: 15, trophy: {name: Splinter of Old Moonlight, sell: 32}}
  - id: saga_thorbjorn_angle
    name: Thorbjorn Angle
    desc: He bought up the other farmers' shares in Drangey cheap, on condition that he cleared it.
    shape: brawler
    tier: hard
    ac: 17
    hp: 162
    atk: 11
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 7
    trophy: {name: Twenty Shares in an Island, sell: 30}
    phases: [{hp: 70, trait: extra_attack, text: 'He calls up the men whom he has been keeping between himself and Grettir.'}]

items:
  - {id: saga_rams_horn, name: Tip of the Grey Ram's Horn, type: keepsake, desc: 'Worn flat with knocking. It still raps, once, just before anyone comes at you.', effects: [{effect: initiative, base: 1}]}

epilogues:
  - id: saga_grettir_end
    title: The Twentieth Winter
    passages:
      - {flag: saga_grettir_free, text: 'Grettir lives at Bjarg, and is sent for when a cow is in a bog. He never gets over the dark. The children of the district take it in turns to walk him home.'}
      - {flag: saga_grettir_hidden, text: 'Men who lose their way on the Long Glacier sometimes see a light far down in the ice, and wake on the right road, with a bruise where they were carried.'}
      - {flag: saga_illugi_dead, text: 'The brothers share one grave. Angle flees as far as Constantinople, and is showing off Grettir''s sword there when a quiet Norwegian, a half-brother, asks if he may hold it.'}
      - {flag: saga_grettir_mourned, text: 'Illugi farms Bjarg and has seven children. He is never easy at having outlived his brother, and keeps a grey ram that he will not let anyone eat.'}
