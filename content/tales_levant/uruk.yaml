places:
  - id: samawa_alehouse
    label: The Alewife's House at Samawa
    town: Samawa
    terrain: village
    r: 38
    c: 225
    board: true
    sleep: true
    sleepCost: 6
    desc: A reed guest-house on the lower Euphrates. It used to be on the sea, but the sea moved.
    text: >-
      The hall is built of bundled reeds, ribbed like the inside of a whale, and has been rebuilt on the same spot every twenty
      years since the Flood. The marsh people come for the news; for older customers there is a golden vat behind a curtain,
      with drinking straws.
    textVariants:
      - flag: levant_uruk_defied
        text: >-
          The reed hall has been taken down and put up again nine miles off, where the river now runs. Two very large men have
          the end by the vat, and the doorposts have twice had to be replaced.
  - id: uruk_wall
    label: The Wall of Uruk
    terrain: ruins
    r: 38
    c: 225
    desc: Six miles of burnt brick, round a city of dust.
    text: >-
      The top is wide enough for a cart, and the brick turns your knife. Inside were once streets, orchards and clay pits, and
      now all of it is the colour of a lion. But there is not a gap in the wall anywhere. Somebody has been doing the pointing.
    textVariants:
      - flag: levant_uruk_king_below
        text: >-
          Sand is getting into the joints of the wall, and a length has fallen on the north side. Gazelles come in by the
          gap. Inside the gate the marsh people have buried something twelve feet long, and stuck a trowel upright at its head.
      - {flag: levant_uruk_defied, text: 'The river bed is dry, and dunes are climbing the wall. A trowel lies on the parapet, where its owner threw it down.'}
      - flag: levant_uruk_parted
        text: >-
          The wall is as sound as ever, and there are beans growing along the foot of it. Marsh families have stayed on inside.
          In the evenings their children sit in a row on the parapet, being told about a man who was brought up by gazelles.
  - id: uruk_eanna
    label: The House of Ishtar
    terrain: temple
    r: 38
    c: 225
    desc: A hill of mud brick in the middle of Uruk, with the evening star over it.
    text: >-
      The stair goes up in three flights to nothing. Coloured clay cones have dropped out of the walls. A roller bird with a
      broken wing hops about the summit, crying, and a wolf watches from the shade. Both once courted the goddess.
  - id: kutha_hole
    label: The Hole at Kutha
    town: Kutha
    terrain: cave
    r: 37
    c: 224
    desc: The town of the god of the dead. It has one door, and that is in the ground.
    text: >-
      Between two mounds is a shaft, about as wide as a bread oven, from which cold air comes and goes. Steps lead down to a
      bolt thick with dust. Shepherds pour a little water in as they pass, for whoever is thirsty.

vendors:
  - {id: levant_shop_samawa, name: Behind the Curtain, node: samawa_alehouse, npc: siduri, greeting: 'None of it will make you live for ever. I say so now, to save you a journey.', stock: [{item: potion_greater}, {item: potion_superior}, {item: flashbang}, {item: magic_shield}]}

people:
  - id: siduri
    name: Siduri
    occupation: Alewife
    desc: Veiled, with strong wrists. She has given the same advice for four thousand years.
    node: samawa_alehouse
    impartial: ["You look like ten miles of towpath. When did you last wash your hair?", "Wipe your feet. I have had the Flood through here once."]
    questActive: ["The frogs are walking south. I do not care for it.", "I barred my door the first time that I saw the King. He looked like a murderer. He had only been crying."]
    friendly: ["Supper, a clean shirt, and somebody small to take for a walk. That is all of it. People want it to be longer.", "The ferryman still comes in. He has not worked since."]
    dearFriend: ["You are going to die, my dear, and I shall mind. Have the good cushion.", "I keep a straw for you. It is the one with the thread round it."]
    once:
      - {id: meet, text: "Siduri. I keep the last house before the end of things. Sit down, whatever you are looking for; it will be just as lost after supper."}
      - {id: herd, when: {flags: [levant_uruk_herd_lost]}, text: "There is no milk in the marsh. They still go out at dusk and call the names."}
      - {id: below, when: {flags: [levant_uruk_king_below]}, text: "The hairy one comes to the back door with the gazelles. I give him bread and seven jugs, and he sings. Then he asks if there is any message."}
  - id: gilgamesh
    name: Gilgamesh
    occupation: King of Uruk
    desc: Two-thirds of him was god, and could not die with the rest. It is twelve feet tall, and carries a trowel.
    node: uruk_wall
    when: {notFlags: [levant_uruk_king_below, levant_uruk_defied]}
    impartial: ["Kick it. Go on. I fired every one.", "I had the flower of youth in my hand. I put it down to bathe, and a snake had it."]
    questActive: ["Once it snorted, and a hundred fell in. Twice it snorted, and two hundred.", "He had the tail. I had the sword. He had the tail."]
    friendly: ["They asked me to stay awake for seven days. I said that I had barely closed my eyes, and they showed me the loaves.", "I was a bad king. They prayed for something to be done about me, and it was he."]
    dearFriend: ["Take the other end of this line. Hold it level. I like there to be somebody at the other end.", "I have had one friend. I am slow at counting, but I think it is two."]
    once:
      - {id: meet, text: "I am Gilgamesh, who felled the cedars and their keeper, who went beyond the sunrise and came back. You are standing on a wet course."}
      - {id: parted, when: {flags: [levant_uruk_parted]}, text: "The first time, I would not let them bury him until the worm fell from his nose. This time I said, go well. It is shorter, and I can eat."}

monsters:
  - id: levant_bull_of_heaven
    name: The Bull of Heaven
    desc: Its horns are lapis, two fingers thick. Seven years of empty husks walk behind it.
    shape: boar
    tier: deadly
    ac: 18
    hp: 265
    atk: 13
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 5
    phases: [{hp: 140, trait: extra_attack, text: 'It snorts, and the ground opens. Now you are fighting in a pit, and it is above you.'}]
    trophy: {name: Tip of a Lapis Horn, sell: 95}
  - id: levant_outcry
    name: The Outcry of the Earth
    desc: The doorkeeper of the dead, with a lion's paws and an eagle's nails. It seizes whoever seems to be alive.
    shape: fiend
    tier: deadly
    ac: 18
    hp: 230
    atk: 12
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 5
    phases: [{hp: 140, trait: extra_attack, text: Feathers are starting from your arms. It has begun to make you fit the place.}]
    trophy: {name: Bolt from the House of Dust, sell: 75}

items:
  - {id: levant_uruk_brick, name: Brick from the Wall of Uruk, type: keepsake, desc: 'Kiln-fired, and perfectly sound. Two thumbs were pressed into it while it was wet, side by side.'}

quests:
  - id: levant_uruk_1
    title: The River Goes Down
    arc: The Bull at the Wall
    source: The Epic of Gilgamesh
    level: 19
    npc: siduri
    activateNode: samawa_alehouse
    waypointNode: samawa_alehouse
    gate: {levelMin: 16}
    desc: The Bull of Heaven is loose again, and is drinking the Euphrates.
    hint: Speak to the alewife at Samawa, between Baghdad and Basra.
    action: Ask where the river has gone
    rumor: At Samawa the Euphrates has dropped seven cubits in a night, and there is a gap in the stars where the Bull used to be.
    bits:
      - kind: choice
        prompt: >-
          Fish are flapping in the river bed. Upstream, something like a blue hill has its head down.


          "The goddess Ishtar once asked King Gilgamesh to marry her," says Siduri, "and he listed what became of her other
          lovers. So she sent that, the Bull of Heaven. He and his friend Enkidu killed it, and the gods killed Enkidu for it.
          Now she has been refused again. The marsh people must get behind the wall of Uruk, and they will not go without their
          buffalo."
        options:
          - id: drive
            label: Mount the lead buffalo, and take the whole herd to Uruk under the Bull's nose.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'You move while it swallows and stand while it breathes. Six thousand head go in at the gate of Uruk, with the children lying on their backs. The herdsmen say that you may call on their ropes.'}
                  - {kind: reward, xp: 200}
                onFail:
                  - {kind: narrative, msg: 'A calf lows. The Bull snorts, once, and a pit opens that would hold a village. You spend a bad hour at the bottom, passing up buffalo. But they all reach Uruk, and their owners will not forget it.'}
                  - {kind: damage, amount: 34}
              - {kind: flag_write, set: [levant_uruk_ropes]}
          - id: vat
            label: Roll Siduri's vat into the river bed, and get the people away while it drinks that.
            bits:
              - {kind: cost, gold: 500}
              - {kind: narrative, msg: 'She charges you for it, since it was four thousand years maturing. The Bull sucks it dry, and stands swaying. The marsh walks to Uruk at its leisure.'}
              - {kind: flag_write, set: [levant_uruk_drunk]}
              - {kind: favor, npc: siduri, add: 1}
          - id: leave
            label: Tell them that it is the buffalo or the children.
            bits:
              - {kind: narrative, msg: 'They know each beast by name, and say the names as they untie them. Siduri carries two babies and a quern. Nobody speaks to you on the road to Uruk, and behind you the lowing stops a field at a time.'}
              - {kind: flag_write, set: [levant_uruk_herd_lost]}
      - {kind: favor, npc: siduri, add: 1}
      - {kind: reward, xp: 600}
      - {kind: unlock, quests: [levant_uruk_2]}
  - id: levant_uruk_2
    title: It Takes Two
    arc: The Bull at the Wall
    source: The Epic of Gilgamesh
    level: 19
    npc: gilgamesh
    activateNode: uruk_wall
    waypointNode: uruk_wall
    gate: {questsDone: [levant_uruk_1]}
    desc: The wall is besieged, and its king is mending it as fast as it is broken.
    hint: Go up on the wall of Uruk, by Samawa.
    action: Go up on the wall
    bits:
      - kind: choice
        prompt: >-
          The Bull walks round Uruk, and every so often leans. Wherever it has leaned, the King comes with a hod. He does not
          look at it.


          "It takes two," he says. "One holds the tail, and one strikes behind the horns. Enkidu held the tail. Enkidu is dead.
          I will not do it with another."


          There is water inside for three days. The wall jumps under your feet, and a crack runs down beside the gate, with a
          blue horn working in it.
        options:
          - id: hold
            label: Put your back against the gate, and hold it while he lays brick.
            bits:
              - kind: skill_check
                stat: STR
                dc: 18
                onPass:
                  - {kind: narrative, msg: 'It pushes, and you push, and he builds you a buttress in the time that it takes to scream. "You are nearly as strong as his arm," he says. "He is at Kutha, under the ground. I am too much god to get in. Fetch him."'}
                  - {kind: reward, xp: 250}
                onFail:
                  - {kind: narrative, msg: 'The gate and you are driven ten yards up the street. He bricks up the hole and digs you out, and his hands are shaking. "Not another," he says. "Go to Kutha, where the dead are. Ask if he may come up for one day."'}
                  - {kind: damage, amount: 38}
              - {kind: favor, npc: gilgamesh, add: 1}
          - id: talk
            label: Carry the hod, and ask what Enkidu was like.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: 'He was a wild man, who did not know what bread was for. They met in a doorway, and fought until the posts broke. "He is below Kutha, and the living can go down," says the King. "Say that I would change places. I have had time to be sure."'}
              - {kind: flag_write, set: [levant_uruk_offer]}
              - {kind: favor, npc: gilgamesh, add: 1}
      - {kind: reward, xp: 650}
      - {kind: unlock, quests: [levant_uruk_3]}
  - id: levant_uruk_3
    title: The House of Dust
    arc: The Bull at the Wall
    source: The Epic of Gilgamesh
    level: 19
    activateNode: kutha_hole
    waypointNode: kutha_hole
    gate: {questsDone: [levant_uruk_2]}
    desc: Enkidu must be borrowed from the dead.
    hint: Slip out of Uruk, and go down the hole at Kutha, to the north-west.
    action: Draw the bolt
    bits:
      - kind: choice
        prompt: >-
          The King gave you the rules. Wear nothing clean, carry no weapon, make no noise, and kiss nobody whom you loved.


          The dead sit in the dark in coats of feathers, eating clay. Crowns are heaped by the door like old pots. You find
          Enkidu by his size, and he gets up as soon as you say who wants him. But on the way back, among the rows, you pass
          somebody that you know. They lift their head. By the door a thing with a lion's paws is listening for the living.
        options:
          - id: pass
            label: Walk by, as the dead would.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 18
                onPass:
                  - {kind: narrative, msg: 'They say your name, the short form, doubtfully. You keep your eyes on Enkidu''s back. At the top of the steps he puts a cold hand on your neck. "I broke every one of those rules," he says. "That was well done, and I am sorry."'}
                  - {kind: reward, xp: 700}
                onFail:
                  - {kind: narrative, msg: 'You only turn your head. The nails go in under your ribs, and Enkidu has to pull you up the shaft like a cork, leaving a good deal behind. "Everyone looks," he says.'}
                  - {kind: damage, amount: 40}
                  - {kind: reward, xp: 300}
          - id: kiss
            label: Stop, and kiss them, and draw the weapon that you were told not to bring.
            bits:
              - {kind: narrative, msg: 'Their cheek tastes of dust. They ask whether you are eating properly. You have time for about ten words, and you choose well; and then the whole floor of the world cries out.'}
              - kind: combat
                key: levant_outcry
                onWin:
                  - {kind: narrative, msg: 'You break it across its own threshold. All down the rows the feathered heads have turned to look at the daylight. Enkidu climbs out into it, sneezes, and asks whether that smell is grass.'}
                onLose:
                  - {kind: narrative, msg: 'It has you by the hair when the one you kissed gets in its way, as if by accident. Enkidu hauls you out on the hillside. You lie there, picking small grey feathers from your wrists.'}
          - id: water
            label: Go back up, and buy the shepherds' well, to be poured down the shaft for ever.
            bits:
              - {kind: cost, gold: 700}
              - {kind: narrative, msg: 'Clear water comes down the steps. The dead rise with a noise like starlings, and the doorkeeper is trampled in the rush. The one you know is near the front, drinking from both hands. You and Enkidu walk out unnoticed.'}
              - {kind: reward, xp: 700}
      - {kind: reward, xp: 700}
      - {kind: unlock, quests: [levant_uruk_4]}
  - id: levant_uruk_4
    title: Between the Nape and the Horns
    arc: The Bull at the Wall
    source: The Epic of Gilgamesh
    level: 19
    npc: gilgamesh
    activateNode: uruk_wall
    waypointNode: uruk_wall
    gate: {questsDone: [levant_uruk_3]}
    desc: Enkidu has until the evening star, and the water in Uruk has run out.
    hint: Bring Enkidu to the wall of Uruk, and open the gate.
    action: Sally out
    bits:
      - kind: if
        when: {flags: [levant_uruk_drunk]}
        then:
          - {kind: narrative, msg: 'The Bull has had a headache since Samawa, and has left the wall alone for a whole morning. Siduri has had time to cook, and makes you eat.'}
          - {kind: heal, amount: 80}
      - kind: choice
        prompt: >-
          The King drops the hod. They stand forehead to forehead, saying nothing, until Enkidu remarks that he has got thin.
          Then they go out at the gate, and Enkidu runs in through the flying dung and takes the tail in both hands, and digs
          in his heels.


          His heels leave no mark. He has been dead too long; he weighs about as much as a coat. The Bull swings him like a
          tassel, and Gilgamesh, with the sword up, cannot get near. It takes three.
        options:
          - id: front
            label: Take the end with the horns.
            bits:
              - kind: combat
                key: levant_bull_of_heaven
                onWin:
                  - {kind: narrative, msg: 'You bring it to its knees, and the King goes up your back like a stair and puts the sword in behind the horns. The Euphrates comes out of it. All three of you are carried some way, holding on to each other and shouting.'}
                  - {kind: favor, npc: gilgamesh, add: 1}
                onLose:
                  - {kind: narrative, msg: 'It drives you into the wall, and its horns go in on either side of you, and stick. It is very good brick. The King takes his time over the stroke, and the river bursts out round his knees.'}
          - id: anchor
            label: Take Enkidu round the waist, and be his weight.
            bits:
              - kind: skill_check
                stat: CON
                dc: 19
                onPass:
                  - {kind: narrative, msg: 'It is like embracing a winter night. You plough two furrows, a mile long, and the Bull slows, and stands. You feel the blow arrive down the tail. "Oh, he has not lost it," says Enkidu, as the river comes back over you both.'}
                  - {kind: reward, xp: 900}
                onFail:
                  - {kind: narrative, msg: 'You are cracked like a whip, twice round the city. At last the Bull turns to see what is stuck to it, and so offers its neck. You are found in the new river, with your arms still locked.'}
                  - {kind: damage, amount: 40}
                  - {kind: reward, xp: 350}
          - id: ropes
            label: Call on the herdsmen's ropes.
            when: {flags: [levant_uruk_ropes]}
            why: You did not bring in the buffalo.
            bits:
              - {kind: narrative, msg: 'They have been throwing bulls since before there were gods to own one. A loop goes round Enkidu, and six thousand buffalo walk quietly the other way. The King strikes once. The river comes back round their knees.'}
              - {kind: reward, xp: 800}
              - {kind: favor, npc: siduri, add: 1}
      - {kind: reward, xp: 750}
      - {kind: unlock, quests: [levant_uruk_5]}
  - id: levant_uruk_5
    title: One of the Two
    arc: The Bull at the Wall
    source: The Epic of Gilgamesh
    level: 19
    activateNode: uruk_eanna
    waypointNode: uruk_eanna
    gate: {questsDone: [levant_uruk_4]}
    desc: The evening star is out, and has come down to the top of her stairs.
    hint: Climb to the House of Ishtar, inside Uruk.
    action: Climb the three flights
    bits:
      - kind: choice
        prompt: >-
          Ishtar is standing on the summit with her hair down, too bright to look at and hoarse from screaming. "The sentence
          is what it was," she says. "They have killed the Bull, and one of the two goes under the ground. Let the mortal say
          which. I want them to have somebody to blame."


          The friends have washed their hands in the river, and are sitting on the bottom step, sharing an onion. Neither
          looks up. Beside you, where it was dragged for an offering, lies the Bull's right haunch.
        options:
          - id: enkidu
            label: Enkidu was only lent. Ask that they may have until morning to say goodbye.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'She shrugs. They walk round the wall together, all six miles, and the King shows him every repair. Last time Enkidu died raving, and nothing was said. At dawn there is a small wind, and Gilgamesh comes back alone and asks Siduri for a clean shirt.'}
              - {kind: flag_write, set: [levant_uruk_parted]}
              - {kind: favor, npc: gilgamesh, add: 1}
              - {kind: favor, npc: siduri, add: 1}
          - id: king
            label: Give the King's message. He will change places.
            when: {flags: [levant_uruk_offer]}
            why: He has not told you what he wants.
            bits:
              - {kind: narrative, msg: '"He?" says Ishtar. "He ran to the end of the world to get out of dying." Gilgamesh hands his friend the rest of the onion, and lies down, and it is as easy as that. Enkidu''s feet sink into the sand, with all his living weight. His howl puts up birds as far as Basra.'}
              - {kind: flag_write, set: [levant_uruk_king_below]}
          - id: haunch
            label: Refuse to choose, throw the haunch at her, and take what comes.
            bits:
              - {kind: narrative, msg: 'Enkidu did the same once, and rises to applaud. Her answer knocks you down all three flights. She has spent on you the stroke meant for them, and both will live. So she drags the river nine miles west, and Uruk must be abandoned.'}
              - {kind: damage, amount: 60}
              - {kind: flag_write, set: [levant_uruk_defied]}
      - {kind: reward, xp: 900, gold: 800, items: [levant_uruk_brick]}

epilogues:
  - id: levant_epilogue_uruk
    title: Gilgamesh
    passages:
      - {flag: levant_uruk_parted, text: 'Gilgamesh keeps the wall of Uruk, and lets children help. Each evening he pours a cup of water on the ground, and tells it the news.'}
      - {flag: levant_uruk_king_below, text: 'Enkidu runs with the gazelles for fifty years, springing traps. When he comes down the steps at Kutha again, they have been repointed, and somebody has kept him a place.'}
      - {flag: levant_uruk_defied, text: 'The river never returns to Uruk, and the sand has the wall. Two big men are seen on the road to Lebanon, arguing, with a bag of seedling cedars.'}
