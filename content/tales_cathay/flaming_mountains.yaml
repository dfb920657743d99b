places:
  - id: turfan_cake_street
    label: The Street of Red Roofs
    town: Turfan
    terrain: city
    r: 27
    c: 269
    sleep: true
    sleepCost: 6
    board: true
    desc: The hottest town on the road, and getting hotter.
    text: >-
      The tiles are red, the doors are red, and so is everybody. A boy cooks rice cakes by wheeling them slowly up the street.
      The vines have gone to brown paper on their trellises, and the inn has moved its beds down the well. To the north a
      whole range of hills is burning, without smoke, from end to end.
    textVariants:
      - flag: cathay_fire_out
        text: >-
          Turfan has had its first frost, and the whole town came out to touch it. Barley is coming up in the old vineyards,
          for the grapes will not sweeten now. The inn has hauled its beds out of the well, and the cake boy is learning to light a stove.
      - flag: cathay_fire_banked
        text: >-
          Grapes hang over the red streets so thickly that you walk in green shade. Once a month a cool wind comes from the
          south-west, and people put down their work and bow towards it.
      - flag: cathay_fire_boy
        text: >-
          The vines are in leaf, and every kitchen in Turfan has a small, well-mannered flame that comes when called. On
          the evening of the new moon a shining boy goes over the roofs towards Emerald Cloud Mountain, with his washing.
  - id: flaming_mountains
    label: The Flaming Mountains
    terrain: ruins
    r: 27
    c: 270
    town: The Flaming Mountains
    desc: Eight hundred li of fire, across the only road.
    text: >-
      The gullies run up the cliff in the shape of flames, and the flames run up the gullies. A horseshoe would melt before the
      first bend. At the last point where a person can stand there is a shrine the size of a hen-house, with its paint coming up
      in blisters.
    textVariants:
      - when: {flagsAny: [cathay_fire_out, cathay_fire_banked, cathay_fire_boy]}
        text: >-
          The road is open. Camels go up through the red gorge in single file, picking their feet up smartly, between cliffs
          that have kept the shape of fire. Somebody has repainted the little shrine, and added a monkey.
  - id: plantain_cave
    label: Plantain Cave
    town: Emerald Cloud Mountain
    terrain: cave
    r: 28
    c: 268
    desc: The cool and spotless home of Princess Iron Fan.
    text: >-
      Ferns drip over a stone door. Inside, a maid is straining the tea through silk, and then through finer silk, and
      then looking at it. Two swords hang by the couch. On a shelf, dusted daily, stand a child's red shoes and a toy spear
      with a scorched point.
  - id: cloud_scraping_cave
    label: Cloud-Scraping Cave
    town: Thunder Heap Mountain
    terrain: hall
    r: 26
    c: 268
    desc: Where the Bull Demon King is living just at present.
    text: >-
      This was a fox heiress's mansion, and the doorways have all been widened at the top. Wine jars lie about the terrace.
      A beast with golden eyes is tied to the rail, saddled for a party. From the back of the house comes a snore that moves
      the gravel on the drive.

vendors:
  - {id: cathay_turfan_stall, name: The Cake Barrow, node: turfan_cake_street, greeting: '"If you can''t stand heat, don''t come here. Hold it by the string."', stock: [{item: potion}, {item: potion_greater}, {item: potion_superior, limit: 2}]}

people:
  - id: the_hair
    name: The Hair
    occupation: One eighty-four-thousandth of the Monkey King
    node: turfan_cake_street
    desc: A monkey as long as your finger, in a tiger-skin kilt, with a pin for a cudgel.
    impartial:
      - '"I wrecked Heaven, you know. I was behind the left ear at the time."'
      - '"Call me Grandfather. It saves a fight."'
    questActive:
      - '"Have no fear! Old Hair is with you! Walk on the shady side."'
      - '"I know seventy-two transformations, and can do four."'
    friendly:
      - '"You are less of an idiot than the pig. I don''t say that to everyone."'
      - '"Have a peach. I have been living in it, but there is plenty left."'
    dearFriend:
      - '"If you are ever under a mountain for five hundred years, I shall visit."'
      - '"We are sworn kin now. I am the elder, and you do the carrying."'
    once:
      - {id: meets, text: '"Down here! When the Great Sage wants an army he plucks his fur and blows on it, and afterwards he shakes himself and we all go home. I was behind a rock."'}
      - {id: after, when: {questsDone: [cathay_fan_5]}, text: '"He looked in, you know. Gold all over. He said there was a place for me behind the ear whenever I liked, and I said I had a good deal on here."'}
  - id: princess_iron_fan
    name: Princess Iron Fan
    occupation: Keeper of the plantain fan
    node: plantain_cave
    desc: An immortal lady with a knotted kerchief and an excellent memory.
    impartial:
      - '"Wipe your feet. Now show me your sleeves."'
      - '"I have cultivated the Way since I was a girl, and I can still be annoyed."'
    questActive:
      - '"Borrow! It is always borrow, with you people."'
      - '"Stand a little to the left. I should not like you to hit the porch."'
    friendly:
      - '"You may have tea. I shall have mine through a cloth."'
      - '"They tell me that it is a great honour to have a son taken by a bodhisattva. They all have theirs at home."'
    dearFriend:
      - '"He set fire to his cradle at three days old. I have never been so proud."'
      - '"Come in summer, and sit there. I shall fan you very, very slightly."'
    once:
      - {id: meets, text: '"I am the Lady Raksasi, wife to the Bull, mother to Red Boy. If you are acquainted with any kind of monkey, say so now, while you are near the door."'}
      - {id: out, when: {flags: [cathay_fire_out]}, text: '"No more pigs and wine at my gate, now that they need nothing. I have begun on the sutras. It is remarkably quiet."'}
      - {id: banked, when: {flags: [cathay_fire_banked]}, text: '"Twelve visits a year, and I am asked to weddings. One old woman calls me Auntie. I have not decided what to do to her."'}
      - {id: boy, when: {flags: [cathay_fire_boy]}, text: '"He is thin. They give him nothing but dew. He burned the tablecloth, just a corner, to please me."'}

monsters:
  - id: cathay_bull_king
    name: The Bull Demon King
    desc: Monkey's sworn brother once, with an iron club and a hangover.
    shape: giant
    tier: deadly
    ac: 18
    hp: 250
    atk: 13
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 5
    phases: [{hp: 140, trait: extra_attack, text: 'He drops on all fours and becomes a white bull, with horns like two pagodas.'}]
    trophy: {name: Nose Ring like a Cartwheel, sell: 85}

items:
  - {id: cathay_wind_pill, name: Wind-Fixing Pill, type: keepsake, desc: 'Sewn into your collar. Draughts go round you.', effects: [{effect: death_save, base: 1}]}

quests:
  - id: cathay_fan_1
    title: Forty-Eight
    arc: Three Borrowings of the Fan
    source: Journey to the West
    level: 18
    npc: the_hair
    activateNode: turfan_cake_street
    waypointNode: turfan_cake_street
    gate: {levelMin: 15}
    desc: The Monkey King put out the Flaming Mountains for ever, seven hundred years ago. They are alight again.
    hint: Listen to the very small monkey in Turfan.
    action: See what is shouting on the cake barrow
    rumor: The mountains at Turfan have caught fire again, and a monkey the size of a finger says that it is not his fault.
    bits:
      - kind: choice
        prompt: >-
          The little monkey is a hair that the Monkey King brought to life and left behind. "There is a fan," he says. "One wave
          stops the fire, two bring wind, three rain. Forty-nine put it out for good. My master borrowed it from Princess Iron
          Fan, by climbing into her stomach and kicking, and he waved, and I kept count." He studies his pin. "A beetle went by.
          It may have been forty-eight."


          So the mountains are alight again, and Turfan has a week's water. Somebody must ask the lady once more.
        options:
          - id: gifts
            label: 'Go as the farmers used to, with the proper presents: pigs, sheep, geese and wine.'
            bits:
              - {kind: cost, gold: 400}
              - {kind: narrative, msg: 'The elders bathe you, dress you in red and teach you the bow. The Hair rides on the leading pig, disguised as a bristle, and complains of the company.'}
              - {kind: flag_write, set: [cathay_fan_gifts]}
              - {kind: reward, xp: 250}
          - id: learn
            label: Have the Hair teach you to turn into a gnat.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: 'You pinch your fingers, say the words and shake yourself. By the twentieth try you are a perfectly good gnat, apart from the boots.'}
              - {kind: flag_write, set: [cathay_fan_gnat]}
      - {kind: favor, npc: the_hair, add: 1}
      - {kind: reward, xp: 500}
      - {kind: unlock, quests: [cathay_fan_2]}
  - id: cathay_fan_2
    title: The First Borrowing
    arc: Three Borrowings of the Fan
    source: Journey to the West
    level: 18
    npc: princess_iron_fan
    activateNode: plantain_cave
    waypointNode: plantain_cave
    gate: {questsDone: [cathay_fan_1]}
    desc: Princess Iron Fan has lent her fan once, and did not enjoy it.
    hint: Call at Plantain Cave, south-west of Turfan.
    action: Ask for the loan of a fan
    bits:
      - kind: choice
        prompt: >-
          "That ape," says the Princess, "had my son Red Boy carried off to be page to the goddess Guanyin, and I have not seen
          the child since. Then he did somersaults in my liver. And now he would like a favour." She takes from under her
          tongue a thing like an apricot leaf, and it grows until it brushes the ceiling. One stroke of it carries a
          person eighty-four thousand li. The maid, who has brought the tea, takes hold of a pillar.
        options:
          - id: tea
            label: Turn gnat, and get under the froth of her tea.
            when: {flags: [cathay_fan_gnat]}
            why: The Hair has not taught you the trick.
            bits:
              - {kind: narrative, msg: 'It is dark, and somebody has scratched MONKEY WAS HERE on the wall. You have hardly lifted a foot when she screams, "Not again! Take it!" You fly out between her teeth, and a fan is lying on the table.'}
              - {kind: reward, xp: 250}
          - id: son
            label: Lay out the presents, and ask about her boy.
            when: {flags: [cathay_fan_gifts]}
            why: You have come empty-handed.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: 'She talks until the geese are asleep. He could breathe a fire that no rain would quench; he ate it, too, like sweets. Then she spots the Hair on the pig. Her face closes, and she hands you a fan with the sweetest smile.'}
              - {kind: flag_write, set: [cathay_fan_knows_boy]}
          - id: stand
            label: Plant your feet, and tell her to fan away.
            bits:
              - kind: skill_check
                stat: STR
                dc: 18
                onPass:
                  - {kind: narrative, msg: 'The door goes, and the ferns, and some of the mountain. You are still there, with your fingers in the floor. She looks at what has happened to her sitting room, and throws a fan at your head.'}
                  - {kind: reward, xp: 300}
                onFail:
                  - {kind: narrative, msg: 'You see the sea, twice. A bodhisattva picks you out of his pine tree, sighs, and throws you back. The Princess has left a fan on the step to be rid of you.'}
                  - {kind: damage, amount: 32}
      - {kind: favor, npc: princess_iron_fan, add: 1}
      - {kind: reward, xp: 600}
      - {kind: unlock, quests: [cathay_fan_3]}
  - id: cathay_fan_3
    title: The Wrong Fan
    arc: Three Borrowings of the Fan
    source: Journey to the West
    level: 18
    npc: the_hair
    activateNode: flaming_mountains
    waypointNode: flaming_mountains
    gate: {questsDone: [cathay_fan_2]}
    desc: You have a fan. It was surprisingly easy to get.
    hint: Try the fan on the Flaming Mountains, a step east of Turfan.
    action: Wave the fan
    bits:
      - kind: choice
        prompt: >-
          At the first wave the fire stands up. At the second it doubles. "This is just how it went last time," says the Hair
          happily, and then, "Oh." A wave of flame a thousand feet high is leaning out over the road. An old man in a
          scorched hat bolts from the shrine, shouting that he is the god of this place and that you have been given the
          kitchen fan. Below you lie the last green vineyards of Turfan.
        options:
          - id: turn
            label: Run up into the gorge, fanning, so that the fire follows you.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'It comes after you like a dog after a sausage. You lead it twice round a crag, drop the fan, and leave it eating. The vines are hardly singed.'}
                  - {kind: reward, xp: 250}
                onFail:
                  - {kind: narrative, msg: 'It follows beautifully, and it is faster. The vineyards are saved at the price of your eyebrows and the whole seat of your clothes.'}
                  - {kind: damage, amount: 34}
              - {kind: flag_write, set: [cathay_fan_vines_saved]}
          - id: god
            label: Snatch up the old god and get under a rock.
            bits:
              - {kind: narrative, msg: 'The vineyards go up in one breath. Under the rock, the god explains that the fire is a brick from Heaven''s furnace, which Monkey kicked over. He was the stoker, and got the blame. He cannot go home until it is cold.'}
              - {kind: flag_write, set: [cathay_fan_stoker]}
      - {kind: narrative, msg: '"She''ll have sent the true fan to her husband by now, for safety," says the god, beating out his hat. "The Bull. He left her for a fox spirit, but he is good at guarding things."'}
      - {kind: favor, npc: the_hair, add: 1}
      - {kind: reward, xp: 600}
      - {kind: unlock, quests: [cathay_fan_4]}
  - id: cathay_fan_4
    title: The Second Borrowing
    arc: Three Borrowings of the Fan
    source: Journey to the West
    level: 18
    activateNode: cloud_scraping_cave
    waypointNode: cloud_scraping_cave
    gate: {questsDone: [cathay_fan_3]}
    desc: The true fan is under the tongue of the Bull Demon King.
    hint: Find the Bull at Cloud-Scraping Cave, north-west of Turfan.
    action: Wake the Bull
    bits:
      - kind: choice
        prompt: >-
          The Bull Demon King fills the terrace, in a helmet of polished iron and one slipper. When he yawns you see the fan
          under his tongue, as small as a leaf. "My wife sends me a parcel with no note," he says thickly. "Come to fight? Give
          me a moment. I am dining with a dragon at six."


          "I can make you look like his wife," whispers the Hair. "For about as long as it takes to boil an egg."
        options:
          - id: fight
            label: Give him his moment, and then fight him.
            bits:
              - kind: combat
                key: cathay_bull_king
                onWin:
                  - {kind: narrative, msg: 'You get him by the nose ring, and he bellows for mercy, and out flies the fan. "Best bout since the ape," he says, feeling his horns. "Tell her I took a long time to beat."'}
                onLose:
                  - {kind: narrative, msg: 'He tosses you into the next province and roars with laughter, head back, mouth wide. When you have limped up the hill again he has gone to dinner, and the Hair is sitting on the rail with a wet green leaf.'}
          - id: wife
            label: Take his wife's shape, and demand the fan.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 18
                onPass:
                  - {kind: narrative, msg: 'You fold your arms and say nothing at all. He bears it for a dozen breaths. Then he spits the fan into your hand, and the fox''s door key after it, and mumbles that he has often thought of writing.'}
                  - {kind: reward, xp: 500}
                onFail:
                  - {kind: narrative, msg: 'You call him dearest. "She never said that in her life," he cries, and his jaw drops so far that the fan falls out. You get it, and he gets you, with a hoof, most of the way down the drive.'}
                  - {kind: damage, amount: 38}
          - id: drink
            label: Send for the best wine in the oasis, and propose toasts until he needs his whole mouth.
            bits:
              - {kind: cost, gold: 600}
              - {kind: narrative, msg: 'At the ninth jar he takes the fan out and puts it on the edge of his plate. At the twelfth he is singing. You leave during a verse about a heifer.'}
              - {kind: reward, xp: 400}
      - {kind: reward, xp: 700}
      - {kind: unlock, quests: [cathay_fan_5]}
  - id: cathay_fan_5
    title: The Third Borrowing
    arc: Three Borrowings of the Fan
    source: Journey to the West
    level: 18
    npc: princess_iron_fan
    activateNode: flaming_mountains
    waypointNode: flaming_mountains
    gate: {questsDone: [cathay_fan_4]}
    desc: You have the true fan, and no idea how to make it bigger than a leaf.
    hint: Take the fan to the Flaming Mountains, east of Turfan.
    action: Face the fire with a leaf
    bits:
      - kind: if
        when: {flags: [cathay_fan_vines_saved]}
        then:
          - {kind: narrative, msg: 'The growers whose vines you saved have followed you up with a purse. They mention, shuffling, that it is the heat that makes the raisins, and they had only wanted rather less of it.'}
          - {kind: reward, gold: 300}
      - kind: choice
        prompt: >-
          You flap the tiny fan at the inferno. "There is a word for making it grow," says the Princess, behind you. "You might
          try asking." She says it, and you are holding twelve feet of cold green leaf.


          "Forty-nine, and it is out for ever, and no one need trouble me again," she says. "Or I could keep it low, if I were
          invited. It is all one to me." She has put on her good kerchief.
        options:
          - id: out
            label: Wave it forty-nine times, and do the counting yourself.
            bits:
              - {kind: narrative, msg: 'Rain falls wherever there is fire and nowhere else. At the last stroke the whole range ticks like a cooling oven, and one black brick rolls down to your feet. The Princess takes her fan and walks home alone.'}
              - kind: if
                when: {flags: [cathay_fan_stoker]}
                then:
                  - {kind: narrative, msg: 'The old stoker picks up the brick in his hat. He is already a yard off the ground when he remembers you, and drops a flask from the furnace-room of Heaven.'}
                  - {kind: reward, items: [potion_superior]}
              - {kind: flag_write, set: [cathay_fire_out]}
          - id: invite
            label: Hand it back, and invite her on behalf of the town.
            bits:
              - {kind: narrative, msg: 'She gives three strokes, from the wrist, and the fire lies down and glows. She will come monthly. She will not require pigs. The old god, who cannot go home to Heaven until the fire is cold, unpacks.'}
              - {kind: flag_write, set: [cathay_fire_banked]}
          - id: boy
            label: Fan the Hair to Guanyin's island, to say that here is a job for a boy who eats fire.
            when: {flags: [cathay_fan_knows_boy]}
            why: She has not told you about her son.
            bits:
              - {kind: narrative, msg: 'Red Boy comes on a cloud, barefoot, and sucks in the fire like a noodle. It will grow back monthly, he says, so he has leave to come monthly too. His mother tells him that his neck is dirty, and cannot go on.'}
              - {kind: flag_write, set: [cathay_fire_boy]}
      - {kind: narrative, msg: 'The elders of Turfan pay you. Later you find that the Princess has stitched a pill into your collar, against being blown away when you call.'}
      - {kind: favor, npc: princess_iron_fan, add: 1}
      - {kind: reward, xp: 850, gold: 500, items: [cathay_wind_pill]}

epilogues:
  - id: cathay_fan_epilogue
    title: The Flaming Mountains
    passages:
      - {flag: cathay_fire_out, text: 'Turfan grows barley and wears wool. Princess Iron Fan attains enlightenment, alone.'}
      - {flag: cathay_fire_banked, text: 'The raisins of Turfan are eaten from Cairo to Kyoto. A great many girls there are named Fan, and a god in a burnt hat is still waiting for his transfer.'}
      - {flag: cathay_fire_boy, text: 'Red Boy comes home twelve times a year. The Bull hears of it, and is seen one new moon outside Plantain Cave, holding a melon.'}
