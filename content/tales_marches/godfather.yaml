places:
  - id: freiburg_minster
    label: Freiburg
    town: Freiburg
    terrain: city
    r: 22
    c: 187
    sleep: true
    sleepCost: 7
    board: true
    desc: A silver town under the Black Forest, with a doctor who is never wrong.
    text: >-
      Clear water runs down every street of Freiburg in a stone gutter, and the sky shows through the new spire. Litters are
      drawn up three deep outside the Red Bear, for the doctor lodges there. He needs only to put his head round a door
      to say whether the patient will live. Some families cannot bring themselves to knock.
    textVariants:
      - flag: marches_doctor_out
        text: >-
          There is room to stable a horse at the Red Bear now. The sick of Freiburg have gone back to ordinary doctors, who
          say that it is too early to tell, and on the whole they prefer it. Somebody keeps a candle burning in the first-floor window.
  - id: fuerstenberg_castle
    label: Fürstenberg Castle
    town: Fürstenberg
    terrain: castle
    r: 22
    c: 188
    desc: A count's hold above the springs of the Danube.
    text: >-
      Straw has been laid in the courtyard to deaden the wheels. The Count of Fürstenberg, who was given up for dead last
      winter and is now in roaring health, has cried so much over his only daughter that he has to be led about. Her bed is
      of oak, and the floor round it is curiously scratched.
    textVariants:
      - flag: marches_candle_halved
        text: >-
          They get up very early at Fürstenberg these days. The Count's daughter and her husband have planted cherries, which
          bear soon, and no walnuts. Every bed in the castle has been screwed to the floor.
      - {when: {questsDone: [marches_godfather_2]}, text: 'The straw has been swept out of the courtyard at Fürstenberg, and the Count''s daughter is on her feet. She has had the oak bed chopped up for the kitchen fires, and sleeps in a chair.'}
  - id: triberg_hut
    label: The Woodcutter's Hut at Triberg
    town: Triberg
    terrain: camp
    r: 21
    c: 188
    desc: A poor man's house by a waterfall, with thirteen pegs.
    text: >-
      The firs stand so close above Triberg that snow lies under them until June. Beside the waterfall is a hut with a roof
      down to the ground. There are thirteen pegs inside the door and thirteen spoons in the rack. The highway runs past the
      gate, and a very old man sits watching it, in case anyone else of importance should come by.
  - id: hasel_cave
    label: The Cave of Candles
    terrain: cave
    r: 22
    c: 187
    desc: A hole in the hill at Hasel, with a light at the bottom.
    text: >-
      A stream goes into the hill at Hasel, and steps go down beside it. The air that comes up smells like a church after
      Mass. Far below, candles stand on every ledge in thousands upon thousands, tall, middling and short. Some are always
      going out and others catching, so that the light seems to hop about the cave.

vendors:
  - id: marches_freiburg_apothecary
    name: The Apothecary Opposite
    node: freiburg_minster
    greeting: '"I get the ones who did not care for his opinion. What can I do for you?"'
    stock: [{item: potion_minor}, {item: potion}, {item: potion_greater, limit: 2}]

people:
  - id: doctor_matthis
    name: Doctor Matthis
    occupation: Physician, and thirteenth child
    node: freiburg_minster
    when: {any: [{not: {questsDone: [marches_godfather_2]}}, {flagsAny: [marches_candle_halved, marches_candle_stolen]}]}
    desc: Quick, vain and bitten-nailed. He longs to cure people who were not going to get better anyway.
    impartial:
      - '"You will live. That is not medicine, I can simply see that you are alone."'
      - '"I know no anatomy at all. I had the gown made first."'
    questActive:
      - '"He would not really be angry. He gave me a rattle."'
      - '"Head, they live. Feet, they die. Who made that rule? It is only furniture."'
    friendly:
      - '"Every birthday he stood in the yard. He would never come in, with so many children about."'
      - '"I have been reading Galen. Did you know that there are two kidneys?"'
    dearFriend:
      - '"If I ever see him at your feet, I shall tell you. I would not, for most people."'
      - '"You have seen me beg. It is restful, having somebody who has."'
    once:
      - {id: meet, text: '"Matthis, physician. My last porter left; they do, after a while. Can you carry a bag and keep your face still?"'}
      - {id: halved, when: {flags: [marches_candle_halved]}, text: '"Twenty years each, about. She will not let me thank her. She says it wastes them."'}
      - {id: stolen, when: {flags: [marches_candle_stolen]}, text: '"I have never felt so well. I attend lyings-in for nothing now, all over the forest. I keep asking if they lost one, that night."'}
  - id: godfather_death
    name: Godfather Death
    occupation: Sponsor at one christening
    node: hasel_cave
    desc: Tall, on withered legs, in a coat that he bought for the occasion thirty years ago. He wanted to do the thing properly.
    impartial:
      - '"Mind your cloak. That is the whole of Basel behind you."'
      - '"I make all equal. People admire it in general."'
    questActive:
      - '"I forgave him once. I had never done it before, and perhaps I did it wrong."'
      - '"Come down. I am not going anywhere that I am not already."'
    friendly:
      - '"They let me hold Matthis at the font. He was so warm that I nearly dropped him."'
      - '"No, I will not show you yours. You would only stand over it with your hands cupped."'
    dearFriend:
      - '"When I come for you I shall knock. It is not usual."'
      - '"I have moved yours a little, out of the wet. That is within the rules."'
    once:
      - {id: meet, text: '"You know who I am. Everyone does, and then they ask. Walk in the middle of the path, please."'}
      - {id: out, when: {flags: [marches_doctor_out]}, text: '"I have kept the saucer that it stood in. I do not know what one does with such things."'}
      - {id: stolen, when: {flags: [marches_candle_stolen]}, text: '"It would have been a girl, at Todtnau. She would have kept bees. You chose, so you should know."'}

monsters:
  - id: marches_draught
    name: The Draught
    desc: It lives on the stairs and gets in behind visitors. The last time it reached the bottom was in 1348.
    shape: serpent
    tier: medium
    ac: 17
    hp: 135
    atk: 7
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 4
    phases: [{hp: 40, trait: wind_up, text: 'It draws back up the stair, and every flame in the world leans after it.'}]
    trophy: {name: Icicle of Blown Wax, sell: 17}

items:
  - id: marches_deaths_herb
    name: Sprig of the Godfather's Herb
    type: keepsake
    desc: A grey weed from the Black Forest. It works only when he is standing at your head, but he sometimes is.
    effects: [{effect: death_save, base: 1}]

quests:
  - id: marches_godfather_1
    title: Head or Feet
    arc: Godfather Death
    source: Grimms' Household Tales
    level: 9
    npc: doctor_matthis
    activateNode: freiburg_minster
    waypointNode: freiburg_minster
    gate: {levelMin: 6}
    rumor: The famous doctor at Freiburg needs a porter with strong arms and steady nerves.
    desc: Doctor Matthis is never wrong, because his godfather comes on his rounds.
    hint: Carry the doctor's bag in Freiburg.
    action: Go on the doctor's rounds
    bits:
      - kind: choice
        prompt: >-
          On the stairs he rubs a grey herb on your eyelids. "My godfather is Death. This was my christening present. If he
          stands at the patient's head, I give the herb and they get well. If at the feet, they are his, and I am never to meddle."


          The patient is a silver miner. At the foot of the bed stands a tall old person in his best coat, who nods to you.
          The doctor has turned to the window. "You tell them," he says. "I am sick of it."
        options:
          - id: truth
            label: Tell the miner plainly that it will be tonight.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 13
                onPass:
                  - {kind: narrative, msg: 'He thinks it over, tells his wife where the money is, and has the children in one at a time. It is all done by dusk, with a little to spare. Death thanks you. He so seldom finds them packed.'}
                  - {kind: reward, xp: 80}
                onFail:
                  - {kind: narrative, msg: 'You put it badly, and his brother puts you down the stairs. Death, leaving later with something under his coat, stops to help you up. His hand numbs your arm to the shoulder. "Still, you said it," he says.'}
                  - {kind: damage, amount: 9}
              - {kind: favor, npc: godfather_death, add: 1}
              - {kind: flag_write, set: [marches_death_obliged]}
          - id: comfort
            label: Say that he is on the mend, and slip the wife what she will need.
            bits:
              - {kind: cost, gold: 70}
              - {kind: narrative, msg: 'He drops off happily, talking about a new seam. She feels the price of a coffin in her palm, and keeps stroking his hair. "That is how I should like to do it," says the doctor in the street.'}
              - {kind: reward, xp: 170}
      - {kind: narrative, msg: 'A rider is waiting at the Red Bear. The Count of Fürstenberg''s daughter is dying, and whoever saves her shall marry her. "I cheated for the Count last winter," says Matthis. "I was let off with a warning. I shall only look."'}
      - {kind: favor, npc: doctor_matthis, add: 1}
      - {kind: reward, xp: 150}
      - {kind: unlock, quests: [marches_godfather_2]}

  - id: marches_godfather_2
    title: Only Furniture
    arc: Godfather Death
    source: Grimms' Household Tales
    level: 9
    npc: doctor_matthis
    activateNode: fuerstenberg_castle
    waypointNode: fuerstenberg_castle
    gate: {questsDone: [marches_godfather_1]}
    desc: The doctor has been warned not to cheat his godfather a second time.
    hint: Attend the sickbed at Fürstenberg, a step east of Freiburg.
    action: Go up to the sickroom
    bits:
      - kind: choice
        prompt: >-
          The Count's daughter, Adelheid, is awake, and says that she is sorry to have brought you out in such weather.
          Death is at her feet. He lifts one finger at his godson, and slowly shakes it.


          Matthis has seen nothing but her since he came in. He takes off his gown,
          folds it, and gets a grip on the bedpost. "If her head were where her feet are," he says. "That is all. Take the other end."
        options:
          - id: turn
            label: Take the other end.
            bits:
              - kind: skill_check
                stat: STR
                dc: 14
                onPass:
                  - {kind: narrative, msg: 'The bed groans round. Death finds himself gazing down at a parting in brown hair. The herb goes in, and the red comes up in her cheeks while you watch.'}
                  - {kind: reward, xp: 90}
                onFail:
                  - {kind: narrative, msg: 'It sticks halfway, and you have to back through Death to free it. Your heart misses four beats; you feel each of them go by. But the bed is round, and she has swallowed the herb, and is asking for soup.'}
                  - {kind: damage, amount: 12}
          - id: tell
            label: Stop him long enough to tell her what it will cost him.
            bits:
              - {kind: narrative, msg: '"Then he is not to," she says. "Doctor, I forbid it." He picks her up, blankets and all, lays her down the other way, and gives her the herb. She is furious, and getting stronger. She grips your sleeve. "Whatever he has to pay, half is mine. Say that you heard me."'}
              - {kind: flag_write, set: [marches_adelheid_offered]}
      - {kind: narrative, msg: 'Death crosses the room in two strides. "Now it is your turn," he says, and takes his godson by the wrist, and the two of them go down through the floor. Matthis has time to shout, "Ask my father!"'}
      - {kind: favor, npc: doctor_matthis, add: 1}
      - {kind: reward, xp: 180}
      - {kind: unlock, quests: [marches_godfather_3]}

  - id: marches_godfather_3
    title: The Third Who Came By
    arc: Godfather Death
    source: Grimms' Household Tales
    level: 9
    activateNode: triberg_hut
    waypointNode: triberg_hut
    gate: {questsDone: [marches_godfather_2]}
    desc: Only the doctor's father knows where the godfather lives.
    hint: Find the old woodcutter at Triberg, north of Fürstenberg.
    action: Tell the old man what has happened
    bits:
      - kind: choice
        prompt: >-
          "I'd twelve already, and no one left to stand godfather, so I went out on the road," says the doctor's father. "First
          came God. I said no, you give to the rich and let the poor go hungry. Then the Devil, and I said no, you're a cheat.
          Then Death. He's the same to everybody, and I chose him for it." His jaw works. "He lives under the hill at Hasel. And
          now you want him to make an exception. If he does, I chose wrong."
        options:
          - id: message
            label: Split his winter wood, and wait until he knows what he wants to say to the boy.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'The stack is up to the eaves before he speaks. "Tell him he wasn''t one too many. He always thought so, because of the road. Tell him I turned down God for him." He goes in and shuts the door.'}
              - {kind: flag_write, set: [marches_fathers_word]}
          - id: lantern
            label: Argue that a godfather has duties too, and ask what he promised at the font.
            bits:
              - kind: skill_check
                stat: INT
                dc: 14
                onPass:
                  - {kind: narrative, msg: '"To light him on his way," says the old man slowly. "Those were the words." He climbs to the loft and brings down the horn lantern that Death carried to the christening. No wind has ever troubled it.'}
                  - {kind: reward, xp: 80}
                onFail:
                  - {kind: narrative, msg: 'You have reached your second point when he throws a lantern at your head. It is the horn one that Death left behind after the christening, and it stays lit all the way. "Take it back to him, then, lawyer!"'}
                  - {kind: damage, amount: 8}
              - {kind: flag_write, set: [marches_horn_lantern]}
              - {kind: reward, items: [{name: Horn Lantern from a Christening, type: keepsake, desc: It has never been filled.}]}
      - {kind: reward, xp: 170}
      - {kind: unlock, quests: [marches_godfather_4]}

  - id: marches_godfather_4
    title: Shut the Door Behind You
    arc: Godfather Death
    source: Grimms' Household Tales
    level: 9
    npc: godfather_death
    activateNode: hasel_cave
    waypointNode: hasel_cave
    gate: {questsDone: [marches_godfather_3]}
    desc: Every life in the world is a candle in Death's cellar, and you have opened the door.
    hint: Go down into the hill at Hasel, just south of Freiburg.
    action: Go down the steps
    bits:
      - kind: choice
        prompt: >-
          You go down past the roots of the firs, and then past the silver. At the bottom is
          a low door. As you lift the latch something long and cold that has been following you slides over your shoulder.


          Beyond the door, a mile of little flames all lie down flat. "That is the Draught," says Death's voice, from far off
          among them. "These are people's lives. I have my hands full. Be quick."
        options:
          - id: fight
            label: Catch it by the tail and drag it back on to the stairs.
            bits:
              - kind: combat
                key: marches_draught
                onWin:
                  - {kind: narrative, msg: 'You kneel on it until it is no more than a sigh. The flames stand up again. All over Swabia, people take their hands from their chests and finish what they were saying.'}
                onLose:
                  - {kind: narrative, msg: 'It flings you against the door, which slams and cuts it in two. The front half runs a little way along a ledge. Five threads of smoke go up. "A boat," says Death, "on the lake at Constance."'}
          - id: plug
            label: Fill the doorway with your own back until it blows itself out.
            bits:
              - kind: skill_check
                stat: CON
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'It finds every gap in your clothes and several in your ribs. You stay. Frost grows out from your shoulders to the doorposts and seals you in, and the candles burn straight.'}
                  - {kind: reward, xp: 500}
                onFail:
                  - {kind: narrative, msg: 'You keep nearly all of it out. One thin whistle gets under your arm, and a candle some way off ducks and turns blue. From the way your knees go, you know whose that is.'}
                  - {kind: damage, amount: 14}
          - id: lantern
            label: Open the horn lantern, and let it see a flame that it cannot put out.
            when: {flags: [marches_horn_lantern]}
            why: You have no light that would stand up to it.
            bits:
              - {kind: narrative, msg: 'It cannot resist. It pours in, yard after yard, and goes round and round the wick in a rage, and you snap the shutter. "I wondered where I had left that," says Death.'}
              - {kind: reward, xp: 400}
      - {kind: favor, npc: godfather_death, add: 1}
      - {kind: reward, xp: 200}
      - {kind: unlock, quests: [marches_godfather_5]}

  - id: marches_godfather_5
    title: The Stub
    arc: Godfather Death
    source: Grimms' Household Tales
    level: 9
    npc: godfather_death
    activateNode: hasel_cave
    waypointNode: hasel_cave
    gate: {questsDone: [marches_godfather_4]}
    desc: The doctor's candle has a few minutes left in it.
    hint: Find Matthis and his godfather among the candles at Hasel.
    action: Walk in among the candles
    bits:
      - kind: if
        when: {flags: [marches_death_obliged]}
        then:
          - {kind: narrative, msg: '"You were honest with my miner," says Death, meeting you, "so I will be with you. Every inch of wax here is somebody''s. Whatever he tells you, there is no spare."'}
          - {kind: reward, xp: 60}
      - kind: choice
        prompt: >-
          Matthis is kneeling before his own life, a scrap of wick in a saucer. Next to it burns Adelheid's candle, new and tall.
          "Set me on a fresh one, dear godfather. There is one there, not even lit."


          "That is for a child due tonight." Death has picked it up, all the same, and the saucer too, and his hands are
          shaking. You can see that he means to let the wick drown, and call it an accident. "I am clumsy," he tells you. "You
          had better do it."
        options:
          - id: out
            label: Put the child's candle back. Sit by Matthis while he dies.
            bits:
              - kind: if
                when: {flags: [marches_fathers_word]}
                then:
                  - {kind: narrative, msg: 'You give him his father''s message. He stops begging, and asks to hear it again. "God," he says. "The old fool." He is laughing a little when the wick tips over, and his godfather catches him.'}
                else:
                  - {kind: narrative, msg: 'He calls you several things. Then he asks whether her colour held, and you say that it did. "That was real doctoring," he says. The wick tips over, and his godfather catches him.'}
              - {kind: flag_write, set: [marches_doctor_out]}
          - id: half
            label: Say what you heard Adelheid say, and cut her candle in two.
            when: {flags: [marches_adelheid_offered]}
            why: Adelheid was never told the price, and has offered nothing.
            bits:
              - {kind: narrative, msg: '"Freely?" says Death. "Before a witness?" He lends you his own blade, and measures with his thumb, so that neither shall be left behind. The lower half takes light from the saucer. Matthis is shouting that he forbids it.'}
              - {kind: flag_write, set: [marches_candle_halved]}
          - id: fresh
            label: Give him the unborn child's candle.
            bits:
              - {kind: narrative, msg: 'It catches at once, and burns beautifully. Matthis draws a breath with eighty years in it. On the ledge there is a clean ring where the candle stood, and Death is still bent over it when you leave.'}
              - {kind: flag_write, set: [marches_candle_stolen]}
      - {kind: narrative, msg: 'At the top of the steps you find the doctor''s bag, with your wages in it and the last of the grey herb.'}
      - {kind: favor, npc: godfather_death, add: 1}
      - {kind: reward, xp: 250, gold: 180, items: [marches_deaths_herb]}

epilogues:
  - id: marches_godfather_end
    title: The Thirteenth Child
    passages:
      - {flag: marches_doctor_out, text: 'Adelheid of Fürstenberg never marries, and founds a hospital with the beds on wheels. A child born at Todtnau that night keeps bees. Death is asked to no more christenings.'}
      - {flag: marches_candle_halved, text: 'Matthis and Adelheid have twenty years, and quarrel through most of them about who should have let whom die. They go on the same afternoon. The godfather comes in by the door, and wipes his feet.'}
      - {flag: marches_candle_stolen, text: 'Doctor Matthis buries his wife, his sons and his reputation, and is still hale at a hundred. The old woodcutter, told of the exception, never sits by the road again.'}
