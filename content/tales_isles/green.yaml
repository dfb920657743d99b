places:
  - id: holywell
    label: Holywell
    town: Holywell
    terrain: temple
    r: 16
    c: 176
    sleep: true
    sleepCost: 6
    board: true
    desc: The spring that rose where Saint Winifred's head fell, before it was put back.
    text: >-
      The water comes up hard enough to turn a mill, over stones streaked with red. Saint Winifred was beheaded here and
      lived fifteen years afterwards, with a thin white line round her neck, so the place draws people with a special
      interest. Crutches are stacked to the hostel eaves. Across the sands lies the Wirral, looking cold.
    textVariants:
      - flag: isles_green_owned
        text: 'Half the young men at the well are wearing a band of green, slantwise, and will tell you their worst fault if you stand still.'
      - flag: isles_green_hid
        text: 'A window has been given to the well chapel, showing Sir Hugh of Mobberley, the Knight Without Fear. The glazier has put a strip of green at the waist.'
      - flag: isles_green_stood_in
        text: 'Among the crutches at the well hangs a pair of gilt spurs, hardly worn. Their owner works in the hostel, carrying the lame down to the water on his back.'
  - id: wirral_waste
    label: The Wilderness of Wirral
    terrain: camp
    r: 16
    c: 176
    desc: Few live here who love either God or man.
    text: >-
      Sleet comes level off the sea through hazel and hawthorn, all tangled together and hung with rough moss. Small birds
      sit on the bare twigs, piping with the cold. There is a ford every mile and something waiting at most of them.
  - id: hautdesert
    label: Hautdesert
    town: Hautdesert
    terrain: castle
    r: 16
    c: 177
    desc: A white castle in an oak wood, that looks cut out of paper.
    text: >-
      It appears to travellers who have just said their prayers: chalk-white chimneys and painted pinnacles, shimmering
      through the oaks. Inside it is always Christmas week. A chair is set by the charcoal, a furred robe is warming, and the
      cook apologises for its being a fast day with five kinds of fish.
  - id: green_chapel
    label: The Green Chapel
    terrain: cave
    r: 16
    c: 177
    desc: A mossy cleft in the moor, where the Devil might say matins.
    text: >-
      You look about for a chapel, and there is only a mound beside a boiling stream, with a hole at each end. Within, it is
      a crack in the hill, deep as a nave and furred with green from top to bottom. Snow does not lie here. From somewhere
      overhead comes the noise of a blade on a grindstone.

people:
  - id: hugh_of_mobberley
    name: Hugh of Mobberley
    occupation: New-made knight
    node: holywell
    desc: Twenty years old, with a five-pointed star on his shield and a habit of feeling his collar.
    impartial:
      - '"Each point stands for five virtues. That makes twenty-five. I go through them at night."'
      - '"I have read everything about Sir Gawain. Except the end; our copy had lost the end."'
    questActive:
      - '"It is only a matter of standing still. I have been practising."'
      - '"Did the year seem quick to you? I thought that Lent went by like anything."'
    friendly:
      - '"Nobody else got up, you see. It was so awkward for the Earl."'
      - '"I had never noticed how good bread is. Have you had it lately?"'
    dearFriend:
      - '"You have seen me at my worst, and you still say good morning. I find it restful."'
      - He has left off the shield today, and asks whether you would like to go and look at some ducks.
    once:
      - {id: meet, text: '"Sir Hugh, of Mobberley. I cut off somebody''s head last Christmas, at their request, and I have to go and have it done back. I wondered if you were going that way."'}
      - {id: owned, when: {flags: [isles_green_owned]}, text: '"Look, it has left a mark! I show everyone. I was a coward and a cheat, and I am going to be twenty-one."'}
      - {id: hid, when: {flags: [isles_green_hid]}, text: '"They keep giving dinners for me. I can''t get the knot undone, you know. I have tried with a knife."'}
      - {id: stood, when: {flags: [isles_green_stood_in]}, text: '"How is your neck? I think about it more than I ever did about mine."'}
  - id: lady_of_hautdesert
    name: The Lady of Hautdesert
    occupation: Mistress of the castle
    node: hautdesert
    desc: Small, bright and always just in from the cold. She wears a high collar.
    impartial:
      - '"My lord went to Camelot to collect a debt. Somebody had to keep up the Christmas games."'
      - '"The old lady by the fire is Morgan. Do not admire anything, or she will turn you into it."'
    questActive:
      - '"Whatever I win in the wood is yours, and whatever you win in the house is mine. Could anything be fairer?"'
      - '"The chapel? Two miles. Lie in, lie in!"'
    friendly:
      - '"For years I had the bedroom half of this business. The hunting half is a great deal warmer."'
      - '"I have no use for a perfect knight. One cannot tell them from the armour."'
    dearFriend:
      - She kisses you soundly. "That is not part of any bargain. You may keep it."
      - '"Come next year and help me. You could be the porter, and say discouraging things."'
    once:
      - {id: meet, text: '"Come in, you are blue! I am the lady here, and the lord too, for the present. We have only one rule, and I make it up after supper."'}

vendors:
  - id: isles_well_stall
    name: The Stall at the Well
    node: holywell
    greeting: '"Good for everything from the neck down, and the neck."'
    stock: [{item: potion}, {item: potion_greater, limit: 3}, {item: kite_shield}]

monsters:
  - id: isles_wirral_etin
    name: The Etin of the High Fell
    desc: It has followed you since the sands, snorting, with icicles in its nose.
    shape: giant
    tier: deadly
    ac: 16
    hp: 140
    atk: 14
    dmgCount: 6
    dmgDie: 8
    dmgFlat: 8
    trophy: {name: Nose Ring like a Quoit, sell: 63}
  - id: isles_green_lady
    name: The Lady in Green
    desc: Seven feet tall for the occasion, with holly in her hair and four feet of Danish axe.
    shape: giant
    tier: deadly
    ac: 17
    hp: 145
    atk: 14
    dmgCount: 6
    dmgDie: 8
    dmgFlat: 8
    phases: [{hp: 60, trait: regeneration, amount: 5, text: Her cuts close over with new bark.}]
    trophy: {name: Green Gold Bridle Bell, sell: 59}

items:
  - {id: isles_holly_bob, name: Bob of Holly, type: keepsake, desc: 'It is greenest when the woods are bare, and pricks whoever fibs.'}

quests:
  - id: isles_green_1
    title: A Year and a Day
    arc: The Exchange of Winnings
    source: Sir Gawain and the Green Knight
    level: 12
    npc: hugh_of_mobberley
    activateNode: holywell
    waypointNode: holywell
    gate: {levelMin: 9}
    rumor: A young knight at Holywell is asking everyone the way to the Green Chapel, and seems relieved when they do not know.
    desc: Sir Hugh has played Gawain's game, and the return blow is due.
    hint: Find Sir Hugh beside the spring at Holywell.
    action: Speak to the knight with the star
    bits:
      - kind: choice
        prompt: >-
          "It rode into the Earl's hall at Chester," says Sir Hugh. "Green all over, even the horse, with the visor down. It
          offered anyone a swing of its axe, to be returned in a year at the Green Chapel. So I cut its head off." He
          swallows. "It picked the head up. It reminded me of the date. That is this week, and I should like somebody there
          who can tell my mother that I behaved well."
        options:
          - id: promise
            label: Promise to tell her exactly how he behaved, whatever it is.
            bits:
              - {kind: narrative, msg: 'He had hoped for something warmer, but he shakes hands on it. "Then I had better," he says. He goes to be sick behind the crutches, and comes back with the horses.'}
              - {kind: flag_write, set: [isles_green_witness]}
          - id: water
            label: Go into Saint Winifred's well with him, three times, for the good of the neck.
            bits:
              - kind: skill_check
                stat: CON
                dc: 14
                onPass:
                  - {kind: narrative, msg: 'The cold stops your breath. He comes up laughing, for the first time in a year. The keeper of the well fills you a flask.'}
                  - {kind: reward, items: [potion_greater]}
                onFail:
                  - {kind: narrative, msg: 'At the second dip your legs stop, and Hugh has to haul you out over the red stones. Having someone to look after does him a great deal of good.'}
                  - {kind: damage, amount: 12}
      - {kind: favor, npc: hugh_of_mobberley, add: 1}
      - {kind: reward, xp: 210}
      - {kind: unlock, quests: [isles_green_2]}

  - id: isles_green_2
    title: Sleeping in Irons
    arc: The Exchange of Winnings
    source: Sir Gawain and the Green Knight
    level: 12
    activateNode: wirral_waste
    waypointNode: wirral_waste
    gate: {questsDone: [isles_green_1]}
    desc: The way to the Green Chapel lies through the worst country in Britain, in the worst week.
    hint: Cross the sands from Holywell into the Wilderness of Wirral.
    action: Ride into the sleet
    bits:
      - kind: choice
        prompt: >-
          There are wolves, then wild men, then a bull, and the weather is worse than any of them. Hugh's armour has frozen
          in a sitting position. At the last ford an etin, a hill giant, stands in the water with a rowan tree in its fist.
          Hugh brightens horribly. "If that killed me," he says, "it would be nobody's fault that I missed the appointment."
          He is already shortening his reins.
        options:
          - id: fight
            label: Get to the etin before he does.
            bits:
              - kind: combat
                key: isles_wirral_etin
                onWin:
                  - {kind: narrative, msg: 'It falls across the ford, and you ride over on it dry. Hugh thanks you coldly. He prays for any sort of roof, and a white castle glimmers among the oaks.'}
                onLose:
                  - {kind: narrative, msg: 'It knocks you up the bank. Hugh gives up dying to drag you clear, and is cross about it for miles. At dusk there are white chimneys in the east.'}
          - id: round
            label: Take his bridle, and find another crossing in the dark.
            bits:
              - {kind: time, hours: 2}
              - kind: skill_check
                stat: WIS
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'You follow a fox''s prints to where the ice will bear. Hugh says nothing until the far side, and then, "That was low of me." A bell is ringing for supper, somewhere east.'}
                  - {kind: reward, xp: 200}
                onFail:
                  - {kind: narrative, msg: 'The ice bears Hugh and both horses. You finish the night under a rock, with your clothes standing beside you, and at sunrise see pinnacles over the eastern trees.'}
                  - {kind: damage, amount: 18}
      - {kind: reward, xp: 250}
      - {kind: unlock, quests: [isles_green_3]}

  - id: isles_green_3
    title: The Deer and the Boar
    arc: The Exchange of Winnings
    source: Sir Gawain and the Green Knight
    level: 12
    npc: lady_of_hautdesert
    activateNode: hautdesert
    waypointNode: hautdesert
    gate: {questsDone: [isles_green_2]}
    desc: The lady of the castle proposes a game to pass the time.
    hint: Ask for lodging at Hautdesert, a step east of the Wirral.
    action: Shake hands on the bargain
    bits:
      - kind: choice
        prompt: >-
          The chapel is close by, says the lady of the castle, so rest. She will hunt, and her guests shall lie abed, and
          each evening both sides will hand over whatever they have won. The first day she brings you a hill of venison.
          Hugh, scarlet, pays her one kiss, which he had from her niece. You played chess with an ancient dame called Morgan,
          and won a ruby. "And you?" says the lady.
        options:
          - id: give
            label: Hand over the ruby.
            bits:
              - {kind: narrative, msg: '"What a good day you have had!" She drops it in her wine, and has the musicians in. Across the fire the old dame moves a pawn, although the game is over.'}
              - {kind: reward, xp: 50}
          - id: keep
            label: Say that you had a quiet day.
            bits:
              - {kind: narrative, msg: '"They are the best kind," she agrees, and carves for you herself. The steward changes the stone for coin, and cuts a notch in the doorpost.'}
              - {kind: reward, gold: 150}
              - {kind: counter, name: isles_green_kept, add: 1}
      - kind: choice
        prompt: >-
          The second day it is a boar's head, and she killed it herself, in a stream. Hugh pays two kisses. You have won a
          secret: old Morgan talked in her sleep. Your hostess's high collar hides a seam right round her neck, a year old.
          She is the green rider. "Well?" says the lady, holding out her hand.
        options:
          - id: tell
            label: Tell her what you have learned. A secret is a winning.
            bits:
              - {kind: narrative, msg: 'She laughs until she has to hold her head on. "Paid in full! Then it is mine again, and you have not got it to give to the boy." You try, on the stairs, and find yourself talking about boars.'}
              - {kind: reward, xp: 60}
          - id: hold
            label: Keep it, and keep your face straight.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'You offer her a yawn, as the only thing that you got all day. She returns it. You notice that the seam has knit badly on the left.'}
                  - {kind: flag_write, set: [isles_green_seam]}
                  - {kind: reward, xp: 100}
                onFail:
                  - {kind: narrative, msg: 'You say "Nothing" directly to her collar. She claps you on the back with an arm that has just killed a boar, and something cracks.'}
                  - {kind: damage, amount: 12}
              - {kind: counter, name: isles_green_kept, add: 1}
      - {kind: favor, npc: lady_of_hautdesert, add: 1}
      - {kind: time, hours: 2}
      - {kind: reward, xp: 270}
      - {kind: unlock, quests: [isles_green_4]}

  - id: isles_green_4
    title: The Fox
    arc: The Exchange of Winnings
    source: Sir Gawain and the Green Knight
    level: 12
    npc: hugh_of_mobberley
    activateNode: hautdesert
    waypointNode: hautdesert
    gate: {questsDone: [isles_green_3]}
    desc: It is the last evening, and Hugh has begun to sing.
    hint: Look in on Hugh before supper, at Hautdesert.
    action: Go into Hugh's room
    bits:
      - kind: choice
        prompt: >-
          You catch him winding a green silk lace round his waist, under the shirt. "The niece gave it to me. Whoever wears
          it cannot be cut. I know that it's a winning. I know that I swore.
          But it is only a game, and tomorrow is my head." Horns sound in the court. The lady is home, with one wretched
          fox skin, and will be asking you both.
        options:
          - id: silent
            label: Let him keep it, and back him up at supper.
            bits:
              - {kind: narrative, msg: 'He pays three kisses, very promptly. "And nothing else?" Nothing else, you both say. The lady apologises for the fox. That night you find Hugh''s purse on your pillow.'}
              - {kind: reward, gold: 120}
              - {kind: counter, name: isles_green_kept, add: 1}
          - id: take
            label: Win it from him at dice, and hand it in as your own.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'He is too polite to refuse a throw, and you see to the dice. The lady takes the lace. By bedtime the niece has brought him another; she has a drawer full.'}
                  - {kind: reward, xp: 140}
                onFail:
                  - {kind: narrative, msg: 'He sees the die go up your sleeve, and hits you with a candlestick, weeping. At supper you declare a black eye. The lady says that she will take it as read, and Hugh declares three kisses.'}
                  - {kind: damage, amount: 14}
          - id: offer
            label: Tell him that if he cannot face it without cheating, you will kneel for him.
            bits:
              - {kind: narrative, msg: 'He says that he would never allow it, and keeps the lace on, and lies at supper. You declare that you have got yourself a promise to keep. "I shall remember it," says the lady.'}
              - {kind: flag_write, set: [isles_green_offered]}
      - {kind: favor, npc: hugh_of_mobberley, add: 1}
      - {kind: reward, xp: 290}
      - {kind: unlock, quests: [isles_green_5]}

  - id: isles_green_5
    title: Three Strokes
    arc: The Exchange of Winnings
    source: Sir Gawain and the Green Knight
    level: 12
    npc: lady_of_hautdesert
    activateNode: green_chapel
    waypointNode: green_chapel
    gate: {questsDone: [isles_green_4]}
    desc: Hugh has come to take his blow, with a green lace under his shirt.
    hint: Go down with Hugh to the Green Chapel, two miles from Hautdesert.
    action: Follow the sound of grinding
    bits:
      - {kind: narrative, msg: 'The green rider vaults the stream on the haft of the axe, and puts up the visor. It is your hostess, a good deal larger. "You shook hands on my bargain too," she says, and swings at your neck, once for each evening.'}
      - kind: if
        when: {countMin: [{path: isles_green_kept, min: 2}]}
        then:
          - {kind: narrative, msg: 'It bites for every time that you kept something back, and your collar fills with blood. "You would make a dreadful lodger," she says.'}
          - {kind: damage, amount: 22}
        else:
          - kind: if
            when: {countMin: [{path: isles_green_kept, min: 1}]}
            then:
              - {kind: narrative, msg: 'Twice it stops short. Once it nicks you, and three drops fall on the moss. That is for what you kept back.'}
              - {kind: damage, amount: 8}
            else:
              - {kind: narrative, msg: 'All three times it stops, touching the small hairs. "True pay for true play," she says, a little disappointed.'}
              - {kind: reward, xp: 150}
      - kind: choice
        prompt: >-
          Hugh kneels. She swings once, and he flinches; twice, and he is still as a stump. Then she heaves the axe up in
          earnest, with her mouth set. "Is there anything that anyone would like to mention?" she asks. An end of green silk
          is hanging out below his mail. He has his eyes shut.
        options:
          - id: own
            label: Say, "Hugh, your lace is showing," and leave him to confess.
            bits:
              - kind: if
                when: {flags: [isles_green_witness]}
                then:
                  - {kind: narrative, msg: '"And you will tell Mother exactly," he says. "Oh, bother."'}
                  - {kind: flag_write, set: [isles_green_owned]}
                else:
                  - kind: skill_check
                    stat: CHA
                    dc: 16
                    onPass: [{kind: flag_write, set: [isles_green_owned]}]
                    onFail:
                      - {kind: narrative, msg: 'He tucks it in. The axe only nicks him, and he gets up certain that the lace has saved him. She lets him think so.'}
                      - {kind: flag_write, set: [isles_green_hid]}
              - kind: if
                when: {flags: [isles_green_owned]}
                then:
                  - {kind: narrative, msg: 'He throws it at her feet, and bares his neck again. The axe just breaks the skin. "Curtain cord," she says. "You wanted to live, and there are worse faults. Get up!" She tosses you her purse.'}
                  - {kind: reward, gold: 200}
          - id: fight
            label: Catch the haft. The boy has had enough of being taught.
            bits:
              - kind: if
                when: {flags: [isles_green_seam]}
                then:
                  - {kind: narrative, msg: 'One cuff on the left, and her head rolls into the stream. It offers you a purse to fetch it out.'}
                  - {kind: reward, gold: 300, xp: 200}
                else:
                  - kind: combat
                    key: isles_green_lady
                    spar: true
                    onWin:
                      - {kind: narrative, msg: 'She yields, whooping, and pays her purse as forfeit.'}
                      - {kind: reward, gold: 300}
                    onLose:
                      - {kind: narrative, msg: 'She lays you out with the flat, but by then the appointed hour is past.'}
              - {kind: narrative, msg: 'Hugh opens his eyes, unhurt, and thinks that the lace did it. "I would only have scratched him," she tells you. "It is curtain cord, and now he will wear it all his life."'}
              - {kind: flag_write, set: [isles_green_hid]}
          - id: kneel
            label: Keep your promise, and kneel in his place.
            when: {flags: [isles_green_offered]}
            why: You made him no such offer.
            bits:
              - {kind: narrative, msg: 'You wait for him to forbid it. He gets as far as opening his mouth. She meant him a scratch, and cuts deeper for his silence. He binds you up with the green lace, gives you his flask, and takes off his spurs.'}
              - {kind: damage, amount: 20}
              - {kind: flag_write, set: [isles_green_stood_in]}
              - {kind: reward, xp: 200, items: [potion_greater]}
      - {kind: favor, npc: lady_of_hautdesert, add: 1}
      - {kind: narrative, msg: 'She gives you the holly from her hair.'}
      - {kind: reward, xp: 380, items: [isles_holly_bob]}

epilogues:
  - id: isles_green_end
    title: Hugh of Mobberley
    passages:
      - {flag: isles_green_owned, text: 'Sir Hugh lives to be fat, and is the magistrate whom every frightened boy in Cheshire hopes to get. He spends his Christmases at Hautdesert.'}
      - {flag: isles_green_hid, text: 'Sir Hugh is first up every ladder in France, trusting in a curtain cord. It is astonishing how long it works.'}
      - {flag: isles_green_stood_in, text: 'Brother Hugh serves at the well for the rest of his days. When anyone must go into the water on a bitter morning, he has already gone.'}
