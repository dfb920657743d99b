places:
  - id: winchelsea
    label: Winchelsea
    town: Winchelsea
    terrain: harbour
    r: 19
    c: 180
    sleep: true
    sleepCost: 6
    board: true
    desc: Where Flemish pilgrims land for Canterbury, and some get no farther than the cellars.
    text: >-
      The town is laid out in squares on a hill, and since the pestilence every other square is grass. Pilgrims off the
      Flanders boats drink at the Ale-Stake before they face the road. It is a crowded house, but the best table, by the fire,
      is always left empty, and the dog goes round it.
    textVariants:
      - flag: isles_oak_one_home
        text: 'A family from Ghent is eating eels at the best table of the Ale-Stake, with the dog underneath. In the churchyard is one new grave, with a Flemish name on it, and room left on both sides.'
      - flag: isles_oak_old_man_in
        text: 'The best table at the Ale-Stake is still left empty, and the cups on it are still dry by morning. The tapster stands at the door each evening now, begging strangers not to walk west.'
      - flag: isles_oak_gold_taken
        text: 'The best table at the Ale-Stake is in use again. When you come in, the tapster looks behind you, and reaches down four cups.'
  - id: brede_stile
    label: The Stile at Brede
    terrain: ruins
    r: 19
    c: 180
    desc: The way into a village where everybody died in one year.
    text: >-
      The whole village went in a single summer, and the thatch has fallen in on the tables.
      A footpath crosses the churchyard wall by a stone stile. All round it the ground is pitted with small round holes,
      thousands upon thousands, such as might be made by the end of a stick.
    textVariants:
      - flag: isles_oak_old_man_in
        text: 'Rain has smoothed away the little holes round the stile. A staff is standing upright in the turf, and has put out a leaf.'
  - id: deaths_oak
    label: The Oak up the Crooked Way
    town: The Weald
    terrain: camp
    r: 19
    c: 179
    desc: A fine tree, deep in the Weald.
    text: >-
      A crooked lane climbs through the woods and stops at an oak. It is the best-grown tree in Sussex, black-green and
      glossy, and its acorns lie where they fall. The turf under it is very soft and rather uneven. Even at noon, something
      among the roots gives a warm, pleasant light.
    textVariants:
      - when: {flagsAny: [isles_oak_one_home, isles_oak_gold_taken]}
        text: 'It is dark under the oak now, and a jay is at the acorns.'

people:
  - id: noll_tapster
    name: Noll
    occupation: Tapster of the Ale-Stake
    node: winchelsea
    desc: Not yet thirty, and grey. He wipes one spot on the counter.
    impartial:
      - '"Ale, cider, white wine of Lepe. Go easy on the Lepe. You think you''re in Cheapside, and you''re in Spain."'
      - '"No dice, please. No, not even for beans."'
    questActive:
      - '"Don''t let them pay for anything. And don''t ask them the year."'
      - '"I was ten. They asked who the bell was for, and I was proud of knowing."'
    friendly:
      - '"Be ready to meet him any time, my mother used to say. She meant Death. She said it about the rent man too."'
      - '"I''d have liked to go to sea. But somebody had to be here who knew."'
    dearFriend:
      - '"I slept, the night after you came. Right through. I thought I''d been taken ill."'
      - He puts down the cloth when he sees you, and leaves it down.
    once:
      - {id: meet, text: '"Noll. I''ve been here since I was potboy. Sit anywhere but by the fire, and if three Flemings ask you to make up a party, come and see me first."'}
      - {id: home, when: {flags: [isles_oak_one_home]}, text: '"The young one stopped at the door, and said it wasn''t my fault. In Flemish. I had to get it put into English by a sailor."'}
      - {id: gold, when: {flags: [isles_oak_gold_taken]}, text: '"They''re off my hands, and I''m grateful. I won''t take that coin, though. Have you any other?"'}
      - {id: old, when: {flags: [isles_oak_old_man_in]}, text: '"So he got in at last. I''m glad. Only he used to turn a few back, so now I must."'}
  - id: old_man_at_the_stile
    name: The Old Man
    occupation: Wayfarer
    node: brede_stile
    when: {notFlags: [isles_oak_old_man_in]}
    desc: Wrapped up to the face. What shows of it is like a walnut left from some other year.
    impartial:
      - He knocks on the ground with his staff. "Dear mother, let me in."
      - '"I have walked to India, asking who would change his youth for my age. They were all very polite."'
    questActive:
      - '"I tell everyone the truth. I left him under a tree. It is how they take it."'
      - '"He will not have me. I go up to him, and he looks over my shoulder for somebody else."'
    friendly:
      - '"I have a chest in my room with all I own. I would give it for a haircloth to be wound in."'
      - '"Flesh, blood and skin, all going, and never quite gone. It is like the last of the soap."'
    dearFriend:
      - '"God keep you, child, and not for too long."'
      - He moves along the stile to make room, and for a while does not knock.
    once:
      - {id: meet, text: '"God be with you. I am nobody, only old. I am trying to find my way in at this door, but she does not hear me."'}

vendors:
  - id: isles_winchelsea_apothecary
    name: The Apothecary's Hatch
    node: winchelsea
    greeting: '"Cures on the left. If it is for rats, I shall want to see the rat."'
    stock: [{item: potion_minor}, {item: potion}, {item: flashbang}]

monsters:
  - id: isles_sworn_brothers
    name: The Sworn Brothers
    desc: Two big Flemings, arm in arm. The arms have grown together, and the faces are black with poison.
    shape: corpse
    voidTainted: true
    tier: hard
    ac: 14
    hp: 100
    atk: 8
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 4
    phases: [{hp: 45, trait: extra_attack, text: 'They tear apart, and each comes at you with a dagger.'}]
    trophy: {name: Pair of Yellow Dice, sell: 27}

items:
  - {id: isles_short_straw, name: The Short Straw, type: keepsake, desc: 'It was nipped off with a thumbnail before the draw. You seem to get overlooked while you carry it.', effects: [{effect: death_save, base: 1}]}

quests:
  - id: isles_oak_1
    title: The Handbell
    arc: Three Who Went to Kill Death
    source: The Canterbury Tales
    level: 8
    npc: noll_tapster
    activateNode: winchelsea
    waypointNode: winchelsea
    gate: {levelMin: 5}
    rumor: Three Flemings at Winchelsea are looking for a fourth, to help them kill Death. The tapster would like a word with any applicant.
    desc: Three drunkards have sworn to find Death and kill him.
    hint: Take a seat near the fire at the Ale-Stake, in Winchelsea.
    action: Sit by the best table
    bits:
      - kind: choice
        prompt: >-
          A handbell passes in the street, and three Flemings are dicing at the best table. "Who's dead?" shouts the biggest.
          Noll the tapster answers by rote: a friend of theirs, speared by a thief called Death. "Then we'll kill Death!
          Who's with us?" Noll grips your sleeve. "They go every night," he breathes. "Eighteen years, and never a day older.
          Sometimes a customer goes too, and only the three come back. Find out where they go."
        options:
          - id: swear
            label: Put your hand on theirs, and swear to be their brother.
            bits:
              - {kind: narrative, msg: 'The cold goes up to your shoulder and stays. "Live and die for each other!" they roar, and the youngest, Hankin, smiles at you shyly.'}
              - {kind: damage, amount: 8}
              - {kind: flag_write, set: [isles_oak_sworn]}
          - id: drink
            label: Swear nothing, but match them cup for cup until they take you along.
            bits:
              - kind: skill_check
                stat: CON
                dc: 13
                onPass:
                  - {kind: narrative, msg: 'You keep your head well enough to notice that their wine runs straight through them on to the floor. They vote you a good fellow. The youngest, Hankin, holds the door, and you can see the latch through his hand.'}
                  - {kind: reward, xp: 60}
                onFail:
                  - {kind: narrative, msg: 'By mistake you drink from the big one''s cup, and your tongue goes dead. You are sick in the yard until you see stars. The youngest, Hankin, waits for you. It is freezing, and his breath does not show.'}
                  - {kind: damage, amount: 11}
      - {kind: favor, npc: noll_tapster, add: 1}
      - {kind: reward, xp: 130}
      - {kind: unlock, quests: [isles_oak_2]}

  - id: isles_oak_2
    title: Dear Mother, Let Me In
    arc: Three Who Went to Kill Death
    source: The Canterbury Tales
    level: 8
    npc: old_man_at_the_stile
    activateNode: brede_stile
    waypointNode: brede_stile
    gate: {questsDone: [isles_oak_1]}
    desc: The three are marching on the dead village, singing.
    hint: Keep up with them as far as the stile at Brede, outside Winchelsea.
    action: Come to the stile
    bits:
      - kind: choice
        prompt: >-
          An old man is at the stile, knocking on the earth and asking it to let him in. "Why aren't you dead, grandfather?"
          says the big one, and takes him by the throat. "You're Death's spy. Where is he?" The old man does not struggle. His
          eyes find you, the only new thing here. "Up the crooked way, under an oak," he says. "I left him there. Stranger,
          you need not go with them."
        options:
          - id: defend
            label: Break the Fleming's grip.
            bits:
              - kind: skill_check
                stat: STR
                dc: 13
                onPass:
                  - {kind: narrative, msg: 'Two of the fingers come off, and their owner runs on up the lane without noticing. The old man straightens his wrappings. "That was kind. I did hope, the first few hundred times, that he might manage it."'}
                  - {kind: reward, xp: 60}
                onFail:
                  - {kind: narrative, msg: 'The hand lets go of him and takes you, and you learn what the bottom of a grave smells like. When they have run on, the old man helps you up. He weighs no more than a nest.'}
                  - {kind: damage, amount: 11}
          - id: sit
            label: Let them run ahead, and sit with him for an hour.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: '"They will wait for their guest. There will be poisoned wine tonight, and Death must come for whoever drinks it. I have often thought about that wine. But he hides it when he sees me coming. Somebody would have to bring it down."'}
              - {kind: flag_write, set: [isles_oak_asked]}
      - {kind: favor, npc: old_man_at_the_stile, add: 1}
      - {kind: reward, xp: 150}
      - {kind: unlock, quests: [isles_oak_3]}

  - id: isles_oak_3
    title: Eight Bushels
    arc: Three Who Went to Kill Death
    source: The Canterbury Tales
    level: 8
    activateNode: deaths_oak
    waypointNode: deaths_oak
    gate: {questsDone: [isles_oak_2]}
    desc: Death was last seen under a tree.
    hint: Follow the crooked way to the oak, a step west of Winchelsea.
    action: Look under the oak
    bits:
      - kind: choice
        prompt: >-
          There is nobody under the tree, only eight bushels of new gold florins. Death is not mentioned again. They draw
          straws for who shall go to town for bread and wine, and it is young Hankin. As soon as he is out of sight the other
          two agree to start a friendly wrestle when he comes back, and stab him for his share. Then they remember that you
          have a share too.
        options:
          - id: brother
            label: Remind them that you are their sworn brother, and ask for a part.
            when: {flags: [isles_oak_sworn]}
            why: You did not take their oath.
            bits:
              - {kind: narrative, msg: 'They are delighted. You are to hold his arms. They show you the place on your own ribs, tenderly, and mention that they fixed the straws. Then they send you after him, with a florin, to see that he does not dawdle.'}
              - {kind: reward, xp: 100, gold: 20}
          - id: dig
            label: Offer to count the gold, and feel what is under it.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 14
                onPass:
                  - {kind: narrative, msg: 'The coins are one layer deep. Beneath are three skeletons in Flemish shoes, and round them, among the roots, all the guests. You count on in a steady voice, say that you need a slate from town, and walk to the bend before you run.'}
                  - {kind: reward, xp: 100}
                onFail:
                  - {kind: narrative, msg: 'Your fingers go into a mouth. It is the big one''s; it has his broken tooth; and he is also standing behind you, asking what you have found. The dagger catches your back as you go down the lane.'}
                  - {kind: damage, amount: 13}
          - id: fight
            label: Draw first.
            bits:
              - kind: combat
                key: isles_sworn_brothers
                onWin:
                  - {kind: narrative, msg: 'You leave them in several pieces. From the bend of the lane you look back, and they are sitting against the tree again, side by side, waiting for their wine.'}
                onLose:
                  - {kind: narrative, msg: 'They lay you in a hollow that is just your size, and fall to arguing over who shall fill it in. You crawl away past other hollows, grassed over, and get to your feet in the lane.'}
      - {kind: favor, npc: old_man_at_the_stile, add: 1}
      - {kind: reward, xp: 170}
      - {kind: unlock, quests: [isles_oak_4]}

  - id: isles_oak_4
    title: Something for Rats
    arc: Three Who Went to Kill Death
    source: The Canterbury Tales
    level: 8
    npc: noll_tapster
    activateNode: winchelsea
    waypointNode: winchelsea
    gate: {questsDone: [isles_oak_3]}
    desc: The youngest has gone for the wine, and his friends mean to stab him when he brings it.
    hint: Overtake Hankin in Winchelsea.
    action: Find Hankin
    bits:
      - kind: choice
        prompt: >-
          You come to warn Hankin, and find him leaving the apothecary's with a box of rat poison. He kneels in the alley and
          shakes it into two bottles, for his friends; the third he marks with his thumbnail. "It's so pretty, the gold," he
          says, without looking up. "I keep thinking that I've done this before."
        options:
          - id: tell
            label: Show him that he is dead. Noll, whom he knew as a potboy, is grey.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'He looks at the grey hair for a long while. Then he puts a hand inside his shirt, and finds two knife holes. "They never did? And did they drink it?" He picks up the bottles, because he must, but he is crying.'}
              - {kind: flag_write, set: [isles_oak_woken]}
          - id: mark
            label: Offer to carry the bottles, and learn by touch which is the clean one.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 14
                onPass:
                  - {kind: narrative, msg: 'You find the nick in the wax, and slide that bottle up your sleeve. You will have something safe to drink tonight.'}
                  - {kind: flag_write, set: [isles_oak_clean_bottle]}
                  - {kind: reward, xp: 60}
                onFail:
                  - {kind: narrative, msg: 'A stopper weeps on your wrist, and a blister comes up like an egg. You juggle all three and catch them. Now neither of you knows which is which.'}
                  - {kind: damage, amount: 9}
      - {kind: favor, npc: noll_tapster, add: 1}
      - {kind: reward, xp: 180}
      - {kind: unlock, quests: [isles_oak_5]}

  - id: isles_oak_5
    title: Now Let Us Sit and Drink
    arc: Three Who Went to Kill Death
    source: The Canterbury Tales
    level: 8
    npc: old_man_at_the_stile
    activateNode: deaths_oak
    waypointNode: deaths_oak
    gate: {questsDone: [isles_oak_4]}
    desc: Two knives are waiting for the boy, and two bottles for the knives.
    hint: Go back with Hankin to the oak in the Weald.
    action: Bring the wine
    bits:
      - kind: choice
        prompt: >-
          The two get up, smiling, with one hand each behind their backs. "Hankin! Come and wrestle." In a moment they will
          kill him, and drink to it, and die; and tomorrow the bell will go by the Ale-Stake. The birds have stopped. You
          have been thinking of the oak as having two trunks, and now you see that one of them is Death, standing very still,
          with a spear.
        options:
          - id: confess
            label: Tell Hankin to confess, and stand between him and the knives.
            when: {flags: [isles_oak_woken]}
            why: Hankin does not know that he is dead.
            bits:
              - {kind: narrative, msg: '"I poisoned it," says Hankin, and pours the wine on the ground. "I am sorry. Don''t drink." His brothers draw their knives.'}
              - kind: combat
                key: isles_sworn_brothers
                onWin:
                  - {kind: narrative, msg: 'This time they stay down, and Death gathers them under an arm. The gold is oak leaves. You dig out Hankin''s bones and carry them to Winchelsea churchyard, with footsteps beside you. Noll empties his till for you.'}
                onLose:
                  - {kind: narrative, msg: 'They spend their knives on you, and dawn catches them with the boy unkilled. Death takes them by the hair, and the gold turns to leaves. You carry Hankin''s bones to the churchyard, and Noll pays you what he can.'}
              - {kind: flag_write, set: [isles_oak_one_home]}
              - {kind: reward, gold: 60}
          - id: bottle
            label: Let it happen, and carry the last of the poison to the old man.
            when: {flags: [isles_oak_asked]}
            why: You did not stay to hear what the old man wants.
            bits:
              - {kind: narrative, msg: 'It is quick for the boy and slow for the others. Death follows you down the hill. At the stile the old man trades you his own flask, drinks, and knocks once; and the turf opens. Behind you, far off, a handbell starts.'}
              - {kind: flag_write, set: [isles_oak_old_man_in]}
              - {kind: reward, xp: 150, items: [potion]}
          - id: gold
            label: Drink with the winners, outlive them, and take the gold away from here.
            bits:
              - kind: if
                when: {flags: [isles_oak_clean_bottle]}
                then:
                  - {kind: narrative, msg: 'You toast them from your sleeve, across the boy''s body, and watch them turn black.'}
                else:
                  - {kind: narrative, msg: 'You only wet your lips, and lie beside them for a time with your heels drumming. You are the one who gets up.'}
                  - {kind: damage, amount: 14}
              - {kind: narrative, msg: 'The florins are spread thinner than they looked, and all go into one bag. Nobody will be lured here again. Death notes the change of address. In the lane, three sets of feet fall in behind you.'}
              - {kind: flag_write, set: [isles_oak_gold_taken]}
              - {kind: reward, gold: 200}
      - {kind: narrative, msg: 'Hankin''s straw has caught in your cuff.'}
      - {kind: reward, xp: 250, items: [isles_short_straw]}

epilogues:
  - id: isles_oak_end
    title: The Oak in the Weald
    passages:
      - {flag: isles_oak_one_home, text: 'Pigs feed under the oak again. Noll sells the Ale-Stake and goes to sea, where he is sick every day and perfectly content.'}
      - {flag: isles_oak_old_man_in, text: 'The old man sleeps. The three still set out every night, and Noll, who stops most of those who would follow, is getting to look very like him.'}
      - {flag: isles_oak_gold_taken, text: 'You spend the florins, all but three, which keep coming back in your change. At inns you are always shown to a table for four.'}
