places:
  - id: bamburgh
    label: Bamburgh
    town: Bamburgh
    terrain: castle
    r: 14
    c: 178
    sleep: true
    sleepCost: 6
    board: true
    desc: A castle on a black rock, and a poor knight's widow who lets rooms.
    text: >-
      Sand blows up the street and into the porridge. Under the castle rock a knight's widow takes in travellers, in a house
      with a coat of arms and a bucket under the leak. On the kitchen doorpost two boys have been measured, year by year.
      The marks go up side by side, and neither ever gets ahead for long.
    textVariants:
      - flag: isles_balin_one_tomb
        text: 'The widow under the rock has let the back bedroom at last, the one with two beds. The kitchen doorpost has been whitewashed. In damp weather the marks come through.'
      - flag: isles_balin_keeps_isle
        text: 'The widow under the rock sends a weekly basket to the island in the Tweed. She has been asked if there is any message, and has said not yet.'
      - flag: isles_balin_known
        text: 'A one-handed man is on the widow''s roof, with nails in his mouth, making a poor job of the leak. She stands below and tells him so, and does not go in, although it is raining.'
  - id: listeneise
    label: The Castle of Listeneise
    town: Listeneise
    terrain: castle
    r: 15
    c: 176
    desc: King Pellam's house among the lakes.
    text: >-
      King Pellam is the holiest man in the North, and his castle stands among orchards, with three lakes to look at itself
      in. He keeps open table, and guests leave their swords with the porter. High in the oldest tower is
      a window that is lit all night, though no one is ever seen to take up a candle.
    textVariants:
      - flag: isles_balin_stroke
        text: 'The castle lies in a heap, and the orchards are grey sticks as far as you can see. Under a sailcloth the King is being turned, every hour, by people who do not look up as you pass.'
  - id: gold_letter_cross
    label: The Cross with Gold Letters
    town: Tweeddale
    terrain: ruins
    r: 14
    c: 177
    desc: A wayside cross that advises against going on.
    text: >-
      It stands where the moor road starts down to the Tweed. The letters are Merlin's work, and have not weathered: NO
      KNIGHT SHOULD GO DOWN THIS HILL, AND YOU LEAST OF ALL. Below are turrets and a small flat island. A great many
      hoofprints go past the cross, all one way.
  - id: keepers_isle
    label: The Island in the Tweed
    terrain: ruins
    r: 14
    c: 177
    desc: An acre of trampled grass, which one knight must keep against all comers.
    text: >-
      It is about the size of a churchyard, and is used as one at the upper end. There is a hut, a rack of lances, and a path
      worn round the edge by somebody walking. Whoever kills the keeper must stay and be keeper.
    textVariants:
      - flag: isles_balin_one_tomb
        text: 'There is no keeper now, and the grass has grown. One tomb stands in the middle, wide enough for two.'
      - flag: isles_balin_keeps_isle
        text: 'The keeper sits beside the newest grave, with his back to the castle. When a challenger is rowed over he takes off his helmet, and makes the other do the same, and looks for a long time.'
      - flag: isles_balin_known
        text: 'The keeper is still here, but a rope has been rigged to the bank, and a basket comes along it. The castle windows are shuttered. It has been no fun since he took to shouting his name at everyone.'

people:
  - id: balin
    name: Balin
    occupation: The Knight with Two Swords
    node: bamburgh
    when: {notFlags: [isles_balin_one_tomb, isles_balin_keeps_isle]}
    desc: A big, shabby, eager man. Things near him get broken, and he is always first to help pick them up.
    impartial:
      - '"I shall take the adventure that God sends me. I wish that He would sometimes send a different one."'
      - '"Worth is not in clothes. I say that a good deal, having these."'
    questActive:
      - '"I only ever mean to do the next right thing. It is when you add them up."'
      - '"Ride a little farther off. I should like you to last."'
    friendly:
      - '"Balan thinks, and then I hit it. We took King Rience that way, with sixty knights round him."'
      - '"A lady fell on a sword once, while I was trying to take it from her. I was afraid of hurting her hand."'
    dearFriend:
      - '"I have been careful not to get too fond of you. I thought you would want to know why."'
      - He starts to clap you on the shoulder, thinks, and pats the wall beside you.
    once:
      - {id: meet, when: {notFlags: [isles_balin_known]}, text: '"Balin, of Northumberland. You have not seen my brother? Like me, but sensible."'}
      - {id: known, when: {flags: [isles_balin_known]}, text: '"The hand itches, where it was. I ride to the Tweed and we shout across. Balan says that it is the first clever thing I ever did."'}
  - id: dame_orable
    name: Dame Orable
    occupation: Mother of Balin and Balan
    node: bamburgh
    desc: A small, dry woman with a needle stuck in her bodice, who looks up whenever a horse goes by.
    impartial:
      - '"Sheets are extra. I was a lady, so I know what they cost."'
      - '"Twins. An hour apart, and the second came out holding the first by the foot, trying to stop him."'
    questActive:
      - '"Keep him from anything that he thinks is his duty."'
      - '"Balan went out to look for him. So now that is both."'
    friendly:
      - '"I painted their shields myself. It is meant for a boar. Their father said that it would at least be remembered."'
      - '"They never fought as boys. Other mothers used to envy me."'
    dearFriend:
      - She turns your cuff while you are still wearing it, and bites off the thread.
      - '"Stand against the door a moment. No, I shan''t mark it. I only wanted to see."'
    once:
      - {id: meet, text: '"I am Dame Orable. I have two sons, and have not had both under this roof since that sword came into the family."'}
      - {id: tomb, when: {flags: [isles_balin_one_tomb]}, text: '"Did they know each other, at the end? For how long? Well. That is longer than some get."'}
      - {id: isle, when: {flags: [isles_balin_keeps_isle]}, text: '"He did it to save you. I do not hold it against you. I would be obliged if you ate in your room."'}
      - {id: both, when: {flags: [isles_balin_known]}, text: '"Three hands between them, and both alive. I have been to church and said that I will take it."'}

vendors:
  - id: isles_bamburgh_postern
    name: The Castle Postern
    node: bamburgh
    greeting: '"Garrison stores, surplus to the Scots. If they come, I''ll want it back."'
    stock: [{item: potion}, {item: potion_greater, limit: 3}, {item: kite_shield}]

monsters:
  - id: isles_garlon
    name: Garlon, Who Rides Unseen
    desc: King Pellam's brother. He kills for the pleasure of seeing people look round.
    shape: rogue
    tier: deadly
    ac: 17
    hp: 125
    atk: 13
    dmgCount: 5
    dmgDie: 8
    dmgFlat: 7
    trophy: {name: Gauntlet That Is Hard to Find, sell: 55}
  - id: isles_red_keeper
    name: The Keeper of the Island
    desc: All in red, with no device. He fights like someone who has had to think for two.
    shape: soldier
    tier: hard
    ac: 17
    hp: 140
    atk: 12
    dmgCount: 5
    dmgDie: 8
    dmgFlat: 6
    trophy: {name: Red Plume, sell: 26}

items:
  - {id: isles_boar_shield, name: Balin's Old Shield, type: quest, desc: 'Split down the middle and tied with cord. The animal on it could be a boar, or a loaf with teeth.'}
  - {id: isles_empty_scabbard, name: The Second Scabbard, type: keepsake, desc: 'Plain, and light. Only a knight without treachery could draw the sword from it. Nothing was said about luck.'}

quests:
  - id: isles_balin_1
    title: The Man That You Love Best
    arc: The Knight with Two Swords
    source: Le Morte d'Arthur
    level: 11
    npc: dame_orable
    activateNode: bamburgh
    waypointNode: bamburgh
    gate: {levelMin: 8}
    rumor: A widow at Bamburgh wants a steady person to ride with her son. He is a very good knight, and everyone near him dies.
    desc: Balin carries a sword that is fated to kill the man he loves best.
    hint: Speak to Dame Orable in her kitchen at Bamburgh.
    action: Hear what the widow wants
    bits:
      - kind: choice
        prompt: >-
          "My son Balin drew a sword that no one else could," says Dame Orable. "He was warned that it would kill the man he
          loved best. So of course he kept it." That man is his twin, Balan, who is missing. In the yard Balin is saddling up
          to hunt Garlon, an invisible rider who has speared a knight in his care. "Go with him," she says. "Bring me back as
          many as you can."
        options:
          - id: well
            label: Steal the sword first, and drop it down the castle well.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'You hear it splash. Back in the yard it is hanging at his side, dripping. "That was kindly meant," says Balin. "I have tried the sea. It always comes back to this hand."'}
                  - {kind: reward, xp: 90}
                onFail:
                  - {kind: narrative, msg: 'It slides an inch out of the scabbard by itself and opens your palm. Balin binds you up, in great distress. "It sticks to this hand like a burr," he says. "I should have to leave them both together."'}
                  - {kind: damage, amount: 13}
          - id: ask
            label: Ask her how you would know Balan, if you met him.
            bits:
              - {kind: narrative, msg: '"In armour? You would not. Nor would they; it is why I painted the shields." She thinks. "He taps his foot twice before he does anything. He has done since he could stand."'}
              - {kind: flag_write, set: [isles_balin_tap]}
      - {kind: favor, npc: dame_orable, add: 1}
      - {kind: reward, xp: 210}
      - {kind: unlock, quests: [isles_balin_2]}

  - id: isles_balin_2
    title: Eat Your Meat
    arc: The Knight with Two Swords
    source: Le Morte d'Arthur
    level: 11
    npc: balin
    activateNode: listeneise
    waypointNode: listeneise
    gate: {questsDone: [isles_balin_1]}
    desc: The invisible murderer is King Pellam's brother, and can be seen at meals.
    hint: Ride with Balin to the feast at Listeneise, three steps south-west of Bamburgh.
    action: Go in to the feast
    bits:
      - kind: choice
        prompt: >-
          At King Pellam's feast, Balin gives up the fated sword at the door and keeps his everyday one under his cloak.
          Garlon, the King's brother, is visible at meals: a pleasant man, carving. He sees Balin staring, strolls over, and
          slaps him with the back of his hand. "Eat your meat," he says, "and do what you came for." He is already fading at
          the edges.
        options:
          - id: fight
            label: Throw the flour dredger over him, and take the quarrel on yourself.
            bits:
              - kind: combat
                key: isles_garlon
                onWin:
                  - {kind: narrative, msg: 'You kill a white outline, and a man falls out of it. The King rises, crying, "My brother!" Balin, to spare you the consequences, shouts that it was all his doing.'}
                onLose:
                  - {kind: narrative, msg: 'The flour wears off. You are on your back, watching a knife come down by itself, when Balin splits the air above it to the shoulders. At the high table, the King is getting to his feet.'}
          - id: accuse
            label: Hold Balin's arm, and accuse Garlon before the King.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'You name the dead, and the hall believes you. The King has opened his mouth to give judgement when a spear lifts off the wall behind your back. Balin strikes once, past your ear. "In my house," says the King. "At my table."'}
                  - {kind: reward, xp: 190}
                onFail:
                  - {kind: narrative, msg: '"Has anyone seen him do it?" asks the King. While you are thinking about that, a carving knife goes in under your arm. Balin strikes where the hand must be, and goes on up. The King calls for a weapon.'}
                  - {kind: damage, amount: 18}
      - {kind: favor, npc: balin, add: 1}
      - {kind: reward, xp: 250}
      - {kind: unlock, quests: [isles_balin_3]}

  - id: isles_balin_3
    title: The Dolorous Stroke
    arc: The Knight with Two Swords
    source: Le Morte d'Arthur
    level: 11
    activateNode: listeneise
    waypointNode: listeneise
    gate: {questsDone: [isles_balin_2]}
    desc: King Pellam means to kill Balin, who is running through the castle looking for something to fight with.
    hint: Follow them up the oldest tower at Listeneise.
    action: Run after them
    bits:
      - kind: choice
        prompt: >-
          The King's mace breaks Balin's everyday sword, and for once the fated one stays where it was left. He runs from
          room to room with the King behind him. In the last, a spear stands upon its point with nothing holding it, and
          blood runs up the shaft. It is the spear that pierced Christ, and no man may use it. "Oh, good," says Balin,
          reaching. The mace is going up behind his head.
        options:
          - id: take
            label: Knock his hand away, and take the mace yourself.
            bits:
              - kind: skill_check
                stat: CON
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'Your collarbone cracks, and you stay standing. The King sees what room he is in, and what nearly happened there, and goes down on his knees. He has you both put out by the garden door, under the apple blossom.'}
                  - {kind: damage, amount: 12}
                  - {kind: reward, xp: 150}
                onFail:
                  - {kind: narrative, msg: 'Balin forgets the spear and throws himself across you, and the King cannot bring himself to strike twice in that room. You wake slung over a saddle, among orchards, with bees going by.'}
                  - {kind: damage, amount: 22}
          - id: spear
            label: Shout a warning, and let him use the spear.
            bits:
              - {kind: narrative, msg: 'He turns with the spear in his hand, and it barely touches the King''s thigh. The castle falls down. You dig Balin out, and ride through three counties where the corn is black and the cattle lie in rows. People come to their gates and say his name.'}
              - {kind: time, hours: 2}
              - {kind: flag_write, set: [isles_balin_stroke]}
      - {kind: reward, xp: 270}
      - {kind: unlock, quests: [isles_balin_4]}

  - id: isles_balin_4
    title: A Bigger Shield
    arc: The Knight with Two Swords
    source: Le Morte d'Arthur
    level: 11
    npc: balin
    activateNode: gold_letter_cross
    waypointNode: gold_letter_cross
    gate: {questsDone: [isles_balin_3]}
    desc: The fated sword was on Balin's saddle when he came to it. He has turned for home, by way of the Tweed.
    hint: Ride to the Cross with Gold Letters, a step west of Bamburgh.
    action: Read the cross
    bits:
      - kind: choice
        prompt: >-
          A horn blows for the death of a stag. "That is for me," says Balin. Ladies come dancing up the road to explain
          their custom: every knight must fight the keeper of their island, or they burn a village. They lend him a fine
          blank shield. His old one, which his mother painted and anyone at home would know, he leans against the cross.
        options:
          - id: shield
            label: Bring the old shield along, whatever the ladies say.
            bits:
              - {kind: narrative, msg: 'They say that it is against the custom, and then, still smiling, they use their bodkins. You get it on your back under your cloak.'}
              - {kind: damage, amount: 14}
              - {kind: reward, items: [isles_boar_shield]}
              - {kind: flag_write, set: [isles_balin_shield]}
          - id: turn
            label: Beg him to turn back.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'He actually turns his horse. Then he sees the village, with its washing out. "I would have, for you," he says. He gives you the flask that he was keeping for afterwards.'}
                  - {kind: reward, xp: 100, items: [potion_greater]}
                onFail:
                  - {kind: narrative, msg: 'You hang on his bridle, and are dragged some way over the stones before he notices. "My horse is tired," he says gently, "but my heart is not. I wish that it were."'}
                  - {kind: damage, amount: 12}
          - id: ferry
            label: Walk down beside the ferryman, and ask who the keeper is.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: '"They don''t have names, once they''re on. This one stopped to ask after somebody, and had the bad luck to win. They took his shield off him too." He spits. "Nice-spoken. From the coast."'}
              - {kind: reward, xp: 80}
      - {kind: favor, npc: balin, add: 1}
      - {kind: reward, xp: 280}
      - {kind: unlock, quests: [isles_balin_5]}

  - id: isles_balin_5
    title: The Keeper of the Island
    arc: The Knight with Two Swords
    source: Le Morte d'Arthur
    level: 11
    activateNode: keepers_isle
    waypointNode: keepers_isle
    gate: {questsDone: [isles_balin_4]}
    desc: Two knights with blank shields are about to fight.
    hint: Cross with Balin to the Island in the Tweed.
    action: Step out of the boat
    bits:
      - kind: if
        when: {flags: [isles_balin_tap]}
        then:
          - {kind: narrative, msg: 'Across the grass a man in red is tightening his girth. He taps his foot twice. You shout, "Balan!" and the castle''s trumpets drown it.'}
      - kind: choice
        prompt: >-
          The red keeper is just Balin's height. He starts forward at the sight of two scabbards; then he sees the blank
          shield, shakes his head, and takes a lance. Both visors are down, and trumpets blow so that no word can be heard.
          Balin gives you his purse and an empty scabbard to keep. The fated sword has slid into his hand.
        options:
          - id: between
            label: Run in between them, and get a helmet off.
            bits:
              - {kind: narrative, msg: 'You have a hand on Balin''s helmet when the keeper''s horse knocks you flat.'}
              - {kind: damage, amount: 14}
              - {kind: flag_write, set: [isles_balin_one_tomb]}
          - id: instead
            label: Push Balin into the river, and fight the keeper yourself.
            bits:
              - kind: combat
                key: isles_red_keeper
                spar: true
                onWin:
                  - {kind: narrative, msg: 'You have him down, unhurt, and reach for his visor. He draws a dagger, not understanding. Balin, climbing the bank, sees only a knife at his friend''s ribs, and lunges.'}
                onLose:
                  - {kind: narrative, msg: 'The keeper stands over you, and lowers his point to let you yield. From the bank it looks like something else. Balin comes out of the river running.'}
              - {kind: narrative, msg: 'The dying keeper lifts his visor. It is Balan. "I thought it was you," he tells his brother, "but for the shield." The ladies send word that Balin is keeper now.'}
              - {kind: flag_write, set: [isles_balin_keeps_isle]}
          - id: show
            label: Hold up the shield that their mother painted.
            when: {flags: [isles_balin_shield]}
            why: Balin's own shield was left at the cross.
            bits:
              - {kind: narrative, msg: 'The keeper drops his lance, tears off his helmet and runs up with his arms open.'}
              - {kind: flag_write, set: [isles_balin_known]}
          - id: tap
            label: Point at the keeper, and tap your foot twice where Balin can see.
            when: {flags: [isles_balin_tap]}
            why: You never asked how to know Balan.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'Balin stares, and bares his head. So does the keeper.'}
                  - {kind: flag_write, set: [isles_balin_known]}
                onFail:
                  - {kind: narrative, msg: 'He thinks that you are telling him to hurry, and rides you down.'}
                  - {kind: damage, amount: 14}
                  - {kind: flag_write, set: [isles_balin_one_tomb]}
      - kind: if
        when: {flags: [isles_balin_one_tomb]}
        then:
          - {kind: narrative, msg: 'By the time you can crawl they have seven wounds apiece. You undo both helmets. "Oh, Balan," says Balin. They ask for one tomb, and lie talking about a dog that they once had. By midnight both are dead, and the island has no keeper.'}
      - kind: if
        when: {flags: [isles_balin_known]}
        then:
          - {kind: narrative, msg: 'It is Balan. The sword goes for him, dragging Balin behind it, until he pins it across a gravestone. "Brother, your axe. Above the wrist." Sword and hand go down the Tweed together. Unbeaten, Balan must still keep the island; he carries his brother to the boat.'}
          - {kind: reward, xp: 150}
      - {kind: item_remove, name: isles_boar_shield}
      - {kind: favor, npc: dame_orable, add: 1}
      - {kind: reward, xp: 380, gold: 180, items: [isles_empty_scabbard]}

epilogues:
  - id: isles_balin_end
    title: Balin and Balan
    passages:
      - {flag: isles_balin_one_tomb, text: 'No knight is stopped at the Tweed again. The ladies leave the tomb blank, and an old woman walks from Bamburgh with a chisel.'}
      - {flag: isles_balin_keeps_isle, text: 'Balin keeps the island for many years, and tries very hard to lose. In the ninth, there is a note in the basket.'}
      - {flag: isles_balin_known, text: 'Balin builds a hut on the bank, opposite his brother''s. They grow old within hail, and in dry summers, when the river is low, they can almost pass the jug.'}
