places:
  - id: nantes_kennels
    label: Nantes
    town: Nantes
    terrain: city
    r: 22
    c: 178
    sleep: true
    sleepCost: 7
    board: true
    desc: The King of Brittany's town, loud with hounds.
    text: >-
      Salt barges come up the Loire to Nantes and wine barges come down. The King keeps court in the old tower, and his hounds
      are better lodged than his knights. Harpers wait about the inn yard for news. At the high table one chair has stood empty
      for a year.
    textVariants:
      - flag: marches_wolf_restored
        text: >-
          The chair at the King's right hand is filled again, four days in the week. On the other three a postern is left
          unlatched and there is no hunting. The harpers have their lay.
      - flag: marches_wolf_stays
        text: >-
          The empty chair has been taken from the high table at Nantes, and a sheepskin put down in its place. Petitioners
          have learned to watch the wolf. When he yawns, the King finds against them.
  - id: lanvaux_forest
    label: The Forest of Lanvaux
    town: Lanvaux
    terrain: camp
    r: 22
    c: 177
    desc: A long ridge of oak and gorse, where the King hunts.
    text: >-
      The huntsmen's fires are lit under a leaning stone as tall as a mast. Beyond it the forest runs west for two days, all
      holly and bog. Charcoal burners tell of a great wolf that took nothing but deer, and stood on the ridge
      on Sunday mornings with its head bent, within sound of the bell.
  - id: hennebont_manor
    label: The Manor at Hennebont
    town: Hennebont
    terrain: hall
    r: 22
    c: 176
    desc: A lost baron's house, with a new master.
    text: >-
      It is a fair house above the Blavet, with a pear tree trained over the door. The lower windows have been barred within
      the last year. The arms of the first husband have been painted out and those of the second painted in, rather thinly,
      so that in wet weather you can see both.
    textVariants:
      - flag: marches_lady_banished
        text: >-
          The manor at Hennebont is shut up, and the pears drop on the step. The steward airs the beds for no one. In the lady's
          chamber a chest stands open and empty, smelling of lavender.
      - flag: marches_lady_freed
        text: >-
          The bars have been taken off the windows at Hennebont, and there is only one coat of arms over the door, the lady's
          own. She sleeps with the shutters open. Venison is sometimes left at the gate, and she has it given to the poor.
  - id: quenecan_chapel
    label: The Old Chapel in Quénécan
    town: Quénécan
    terrain: ruins
    r: 21
    c: 176
    desc: A roofless chapel above a gorge, with a hollow stone beside it.
    text: >-
      An old chapel stands by the forest track, with an ash tree growing where the altar was. Under a bush beside it is a
      broad stone, hollow beneath, just large enough to keep a suit of clothes dry. The ground there has been dug up by
      claws, again and again. A little way on, the track ends at the gorge of the Blavet.

vendors:
  - id: marches_nantes_kennelman
    name: The Kennel Dispensary
    node: nantes_kennels
    greeting: '"It is made up for boarhounds. Take half, unless you have been gored."'
    stock: [{item: potion}, {item: potion_greater, limit: 3}, {item: kite_shield}]

people:
  - id: guethenoc
    name: Guethenoc
    occupation: The King's huntsman
    node: nantes_kennels
    desc: Bow-legged and sparing of words. He has never been wrong about a track, and wants to be wrong about this one.
    impartial:
      - '"Wind''s wrong."'
      - '"You turn your left foot out. Could follow you to Rome."'
    questActive:
      - '"Wolf goes round a cornfield, that''s a wolf that''s paid for seed."'
      - '"Don''t shout. Never helped yet."'
    friendly:
      - '"Bitch has whelped. Come and look, if you want. Needn''t say anything."'
      - '"Taught the baron to blow a horn when he was six. Sick with it, he was."'
    dearFriend:
      - '"Knew for years. Saw the prints change. Used to go along after with a branch."'
      - '"You''d have made a hound."'
    once:
      - {id: meet, text: '"Guethenoc. Huntsman. You''ve legs, and you''re nobody''s cousin. Walk round the kennels with me."'}
      - {id: restored, when: {flags: [marches_wolf_restored]}, text: '"Keeps his clothes in my loft now. I sleep on the hatch."'}
      - {id: stays, when: {flags: [marches_wolf_stays]}, text: '"He''s putting on flesh. Wolf lives twelve years, about. Try not to count."'}
  - id: dame_azenor
    name: Dame Azenor
    occupation: Lady of Hennebont
    node: hennebont_manor
    when: {notFlags: [marches_lady_banished]}
    desc: Handsome, courteous and worn to a thread. She would give the whole manor for a night's sleep.
    impartial:
      - '"You will forgive me if I do not come into the garden."'
      - '"They say that a wife should ask no questions. They say it afterwards."'
    questActive:
      - '"Three days in every week, and he came home so happy. What would you have thought?"'
      - '"Was that the gate?"'
    friendly:
      - '"I had hoped that it was a woman. I had a speech ready for a woman."'
      - '"I never loved Guiomar. He was the one who would go into the forest for me."'
    dearFriend:
      - '"I might have said, I am afraid of you. It would not have taken long."'
      - '"I folded them, you know, before I locked them up. I mended the cuff."'
    once:
      - {id: meet, text: '"You are welcome to Hennebont. I am Azenor. My first husband was lost in the forest, and we do not keep dogs."'}
      - {id: freed, when: {flags: [marches_lady_freed]}, text: '"He bowed to me in the King''s hall, and I bowed to him. I slept for two days."'}

monsters:
  - id: marches_sir_guiomar
    name: Sir Guiomar
    desc: He loved a lady for years without hope, and all that she ever asked of him was to steal some laundry.
    shape: soldier
    tier: hard
    ac: 16
    hp: 135
    atk: 10
    dmgCount: 5
    dmgDie: 8
    dmgFlat: 5
    trophy: {name: Spiked Collar Worn Under a Hood, sell: 28}

items:
  - {id: marches_barons_clothes, name: The Baron's Clothes, type: quest, desc: 'Shirt, hose and a green coat, smelling of a year in lavender.'}
  - {id: marches_kissed_stirrup, name: The King's Left Stirrup, type: keepsake, desc: 'Gilt iron, with the marks of two teeth, very lightly made.'}

quests:
  - id: marches_bisclavret_1
    title: A Wolf That Shuts Gates
    arc: The Lay of Bisclavret
    source: The Lais of Marie de France
    level: 10
    npc: guethenoc
    activateNode: nantes_kennels
    waypointNode: nantes_kennels
    gate: {levelMin: 7}
    rumor: The King rides out from Nantes after the great wolf of Lanvaux, and his huntsman is looking for a runner.
    desc: The King's huntsman does not want tomorrow's wolf caught.
    hint: See Guethenoc at the kennels in Nantes.
    action: Walk round the kennels
    bits:
      - kind: choice
        prompt: >-
          "King had a friend. Baron of Hennebont. Used to go off three days a week, and a year ago he didn't come back. Wife
          married again inside the month." Guethenoc scratches a hound. "Same month, there's a wolf in Lanvaux. Goes through
          a gate, shuts it after him. Man turned wolf. Bisclavret, we call that.


          "Can't tell the King his friend's a dog. Can't lose the scent, either, they're too good. Sixty hounds, tomorrow.
          Somebody's got to reach him first."
        options:
          - id: ground
            label: Have him draw the forest in the ashes, and learn it by heart.
            bits:
              - {kind: time, hours: 2}
              - kind: skill_check
                stat: INT
                dc: 14
                onPass:
                  - {kind: narrative, msg: 'He does every bog and holly brake, then rubs it out and makes you do it. You get it right, down to the gate in the deer fence.'}
                  - {kind: flag_write, set: [marches_knows_lanvaux]}
                onFail:
                  - {kind: narrative, msg: 'You put the bog where the ridge is, three times. He sweeps the forest back into the hearth. "Have to run, then," he says.'}
          - id: feed
            label: Buy up the butchers' row, and give the pack a very large breakfast.
            bits:
              - {kind: cost, gold: 130}
              - {kind: narrative, msg: 'Guethenoc looks at the sky while you carry in the buckets. By dawn the finest pack in Brittany is the shape of a row of bolsters.'}
              - {kind: flag_write, set: [marches_hounds_fed]}
              - {kind: reward, xp: 100}
      - {kind: favor, npc: guethenoc, add: 1}
      - {kind: reward, xp: 200}
      - {kind: unlock, quests: [marches_bisclavret_2]}

  - id: marches_bisclavret_2
    title: The Stirrup
    arc: The Lay of Bisclavret
    source: The Lais of Marie de France
    level: 10
    activateNode: lanvaux_forest
    waypointNode: lanvaux_forest
    gate: {questsDone: [marches_bisclavret_1]}
    desc: The hounds are laid on. The wolf's one chance is to reach the King alive.
    hint: Join the hunt in the Forest of Lanvaux, west of Nantes.
    action: Run with the hunt
    bits:
      - kind: choice
        prompt: >-
          They find at sunrise, and run him all day. Towards evening you see him cross a ride below you, grey and enormous,
          with his tongue black and one pad leaving blood. He stops at the stile, from habit, to let an old woman go first.


          The pack is two fields behind him. The King is half a mile off, by the leaning stone, and the wolf has begun to run the wrong way.
        options:
          - id: run
            label: Run him down yourself, and turn him.
            bits:
              - kind: if
                when: {flags: [marches_hounds_fed]}
                then:
                  - {kind: narrative, msg: 'The pack has stopped to be sick. You come up with him at a trot. "My lord, the King is that way," you say, and he turns.'}
                  - {kind: reward, xp: 120}
                else:
                  - kind: skill_check
                    stat: CON
                    dc: 15
                    onPass:
                      - {kind: narrative, msg: 'You go through the gorse with your heart bursting, draw level, and gasp out his title. He swerves at the sound. You finish the half mile side by side, with teeth clicking at your heels.'}
                      - {kind: reward, xp: 120}
                    onFail:
                      - {kind: narrative, msg: 'You head him, just, and fall down in his scent. By the time the hounds have been whipped off you, he has his lead.'}
                      - {kind: damage, amount: 16}
          - id: cut
            label: Cut across the bog by Guethenoc's map, and hold the gate for him.
            when: {flags: [marches_knows_lanvaux]}
            why: You did not learn the ground.
            bits:
              - {kind: narrative, msg: 'Tussock, alder, tussock, dead cow: it is all just where he drew it. You are at the deer fence with time in hand. The wolf inclines his head as he passes, and you shut the gate on sixty hounds.'}
              - {kind: reward, xp: 120}
      - {kind: narrative, msg: 'He goes straight to the King, takes the stirrup in his mouth, and kisses the royal foot. "My lords, this beast has a man''s mind," says the King. "Call off the dogs. We shall sleep at Hennebont, and he shall come too."'}
      - {kind: reward, xp: 260}
      - {kind: unlock, quests: [marches_bisclavret_3]}

  - id: marches_bisclavret_3
    title: The Lady Comes Down to Greet the King
    arc: The Lay of Bisclavret
    source: The Lais of Marie de France
    level: 10
    npc: dame_azenor
    activateNode: hennebont_manor
    waypointNode: hennebont_manor
    gate: {questsDone: [marches_bisclavret_2]}
    desc: The King has brought his gentle new wolf to the house where it used to live.
    hint: Follow the King to the manor at Hennebont, a step further west.
    action: Go in behind the wolf
    bits:
      - kind: choice
        prompt: >-
          All the way he has let pages ride on him. He waits at the door for the King to go first. Then Dame Azenor comes down
          the hall with the cup of welcome, and Sir Guiomar, her second husband, behind her, and you feel the growl through the floor.


          She knows him at once. She does not run; she puts down the cup. He is already in the air, and it is her face that he is going for.
        options:
          - id: between
            label: Put your arm in his jaws.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'You get your cloak round it first. He hangs there, staring at her past your elbow, and slowly lets go. She sits down on the rushes and begins to talk, to you, very fast.'}
                  - {kind: reward, xp: 120}
                onFail:
                  - {kind: narrative, msg: 'He bites to the bone before he knows whose it is, and creeps under the table. She binds you up with her own veil. With her head bent over the knot, she begins to talk.'}
                  - {kind: damage, amount: 18}
              - {kind: narrative, msg: '"He is my husband. I coaxed it out of him: what he became, and where he hid his clothes, and that he could not turn back without them. Then I had to lie beside that. I was so frightened. I sent Guiomar to steal them."'}
              - {kind: flag_write, set: [marches_lady_heard]}
              - {kind: favor, npc: dame_azenor, add: 1}
          - id: watch
            label: He has his reasons. Keep your eye on the second husband.
            bits:
              - {kind: narrative, msg: 'He takes the nose from her face. An old counsellor says that the beast has never harmed anyone else, and that she should be asked why; and it comes out. The wolf is her husband. She had his clothes stolen, and without them he cannot turn back.'}
              - {kind: narrative, msg: 'You alone see Sir Guiomar slip upstairs and come down with a bundle. You reach the stable in time to cut his girth half through.'}
              - {kind: flag_write, set: [marches_girth_cut]}
      - {kind: narrative, msg: 'Hooves go out over the bridge. "Guiomar has the clothes," says the lady. "He will throw them in the gorge by the old chapel. Stop him. I never meant it to be for ever."'}
      - {kind: favor, npc: dame_azenor, add: 1}
      - {kind: reward, xp: 280}
      - {kind: unlock, quests: [marches_bisclavret_4]}

  - id: marches_bisclavret_4
    title: A Shirt in the Wind
    arc: The Lay of Bisclavret
    source: The Lais of Marie de France
    level: 10
    activateNode: quenecan_chapel
    waypointNode: quenecan_chapel
    gate: {questsDone: [marches_bisclavret_3]}
    desc: Sir Guiomar has ridden off with the only clothes that can make the baron a man again.
    hint: Chase Sir Guiomar north to the old chapel in Quénécan.
    action: Close with the rider
    bits:
      - kind: choice
        prompt: >-
          You follow him up the Blavet by the sparks from his horse's shoes. A green sleeve has worked out of the bundle and is
          beating on his back.


          At the lip of the gorge he wheels, and holds the whole armful out over the noise of the water. "If he is a man, then
          I am nobody's husband," he shouts. "I have had one year. Stay where you are."
        options:
          - id: fight
            label: Call him a thief of shirts, so that he needs both hands.
            bits:
              - kind: combat
                key: marches_sir_guiomar
                onWin:
                  - {kind: narrative, msg: 'He drops the bundle on the grass to draw, and fights well, crying all the time. When it is over he asks whether she sent any message. You pick up the clothes.'}
                onLose:
                  - {kind: narrative, msg: 'He has you down when something grey walks out of the chapel and looks at him. Guiomar goes into the gorge of his own accord. The clothes are in the gorse.'}
          - id: talk
            label: Ask him whether she has smiled once, in that year.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'He goes through it honestly, month by month. His arm comes down. "In February," he says, "but she was asleep." He hands you the bundle, and rides away north at a walk.'}
                  - {kind: reward, xp: 700}
                onFail:
                  - {kind: narrative, msg: 'He howls, and throws it, and gallops off. You go down the gorge on your back, and spend the small hours in the Blavet up to your neck, collecting hose.'}
                  - {kind: damage, amount: 18}
                  - {kind: time, hours: 2}
          - id: girth
            label: Take one step to the left, so that he has to lean.
            when: {flags: [marches_girth_cut]}
            why: His saddle is perfectly sound.
            bits:
              - {kind: narrative, msg: 'The girth parts. Knight and saddle revolve together under the horse, and the bundle drops at your feet. You leave him there for Guethenoc to find.'}
              - {kind: reward, xp: 600}
      - {kind: reward, xp: 300, items: [marches_barons_clothes]}
      - {kind: unlock, quests: [marches_bisclavret_5]}

  - id: marches_bisclavret_5
    title: Shut the Doors
    arc: The Lay of Bisclavret
    source: The Lais of Marie de France
    level: 10
    npc: guethenoc
    activateNode: nantes_kennels
    waypointNode: nantes_kennels
    gate: {questsDone: [marches_bisclavret_4]}
    desc: The wolf has only to put on his clothes.
    hint: Bring the baron's clothes to the King at Nantes.
    action: Lay the clothes before the wolf
    bits:
      - {kind: item_remove, name: marches_barons_clothes}
      - kind: choice
        prompt: >-
          The whole court has come to see it, and some have brought their children. Dame Azenor stands between two guards.
          You spread the green coat on the floor. The wolf looks at the coat, and at all the faces, and then away at the
          wall, like any dog being offered a bath.


          "So it is only a wolf," says the King, and his voice cracks. Guethenoc mutters in your ear. "Told one person what he
          was, ever. Look how that went."
        options:
          - id: private
            label: Tell the King that no man would do this in public. Give him a bedroom, and shut the doors.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'After an hour the King opens the door. A thin man in a green coat is asleep on the royal bed, and the King wakes him with kisses. His wife is put over the border that night.'}
              - {kind: flag_write, set: [marches_wolf_restored, marches_lady_banished]}
          - id: wife
            label: Have the hall cleared, and let his wife say through the door what she said to you.
            when: {flags: [marches_lady_heard]}
            why: You did not stand between them at Hennebont.
            bits:
              - {kind: narrative, msg: 'She speaks with her forehead on the boards. At last a hoarse voice says, "You might have told me so," and the latch lifts. He asks the King to unmarry them, and to let her keep the house.'}
              - {kind: flag_write, set: [marches_wolf_restored, marches_lady_freed]}
              - {kind: reward, xp: 120}
          - id: leave
            label: Ask the wolf whether he wants to. Tell him that he need not.
            bits:
              - {kind: narrative, msg: 'He considers it. He carries the coat to the fire and drops it in, and lies down across the King''s feet with a great sigh. The King understands, and weeps, and pulls his ears. The lady is sent out of Brittany.'}
              - {kind: flag_write, set: [marches_wolf_stays, marches_lady_banished]}
      - {kind: narrative, msg: 'The King fills your gloves with silver, and unbuckles the stirrup that the wolf kissed.'}
      - {kind: favor, npc: guethenoc, add: 1}
      - {kind: reward, xp: 380, gold: 300, items: [marches_kissed_stirrup]}

epilogues:
  - id: marches_bisclavret_end
    title: Bisclavret
    passages:
      - {flag: marches_lady_freed, text: 'The baron and Dame Azenor live ten miles apart, and in old age take to writing letters. The Bretons make a lay of it, but put in a bitten nose, feeling that it needs one.'}
      - {flag: marches_wolf_stays, text: 'The wolf sleeps by the King''s bed for the rest of his short life, and is buried in the cathedral over the bishop''s objections. The King does not hunt again.'}
      - {flag: marches_wolf_restored, text: 'The baron is the King''s best counsellor from Monday to Thursday. Azenor lives out her days in a foreign town, in a room with no view of trees.'}
