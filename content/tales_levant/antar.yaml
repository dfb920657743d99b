places:
  - id: jiwa_black_tents
    label: The Tents of Abs at al-Jiwa
    town: Al-Jiwa
    terrain: camp
    r: 43
    c: 223
    board: true
    sleep: true
    sleepCost: 4
    desc: The spring pasture of the tribe of Abs, and the home of its champion.
    text: >-
      Black tents are pitched under a rock where two lovers used to meet. The largest belongs to Antar, who was born a slave
      to an Abyssinian mother, won his freedom in a single charge, and has not lost a fight in fifty years. Its fire is kept
      high all night, so that strangers can find it. A lance stands at the door, as tall as a palm.
    textVariants:
      - flag: levant_antar_lives
        text: >-
          The tribe is back under the lovers' rock. The great lance has been made into a tent pole. In the mornings a huge,
          bent old man is helped out to the milking, and does it one-handed, singing abuse at each beast by name.
      - when: {all: [{questsDone: [levant_antar_1]}, {not: {questsDone: [levant_antar_5]}}]}
        text: The tents are down, and the fires left burning to deceive the hills. Only the tinker is staying.
      - when: {questsDone: [levant_antar_5]}
        text: >-
          The tribe is back under the lovers' rock, every child of it. There is a hole in the ground by the door, where a lance
          used to stand, and people step round it.
  - id: rumma_tamarisks
    label: The Tamarisks of Wadi al-Rumma
    town: Wadi al-Rumma
    terrain: camp
    r: 44
    c: 223
    desc: A thicket across the dry river, within long bowshot of a voice.
    text: >-
      Grey tamarisks drip salt on the bank of a river that runs three times in a century. Gourds hang from the branches on
      strings, each with a pebble in it to make it rattle, and each has been shot through the middle.
  - id: aban_open_plain
    label: The Plain Between the Two Abans
    town: Aban
    terrain: camp
    r: 44
    c: 222
    desc: A red mountain, a black mountain, and no cover at all.
    text: >-
      The two hills stand apart like chiefs in striped cloaks who are not on speaking terms. Between them lies a day's march
      of flat gravel, where a hare can be seen at a mile. Arrowheads lie among the old hearths.
  - id: pass_of_the_gazelles
    label: The Pass of the Gazelles
    town: Gazelle Pass
    terrain: ruins
    r: 44
    c: 221
    desc: A crack in the lava, one rider wide, with safe country behind it.
    text: >-
      Black walls close in until a laden camel brushes both. Beyond are the wells and spears of the tribe's cousins. At the
      mouth is a little rise, where a horseman would be seen against the sky from anywhere on the plain.
    textVariants:
      - flag: levant_antar_stood
        text: >-
          On the rise at the mouth of the pass is a long cairn, which was built by his enemies. Riders of every tribe dismount
          and lead their horses by. A black stallion, gone wild, stands near it.

vendors:
  - {id: levant_shop_jiwa, name: The Tinker of Abs, node: jiwa_black_tents, greeting: 'For three days you are a guest, and I cannot take your money. So let us say that you came last week.', stock: [{item: potion}, {item: potion_greater}, {item: potion_superior}, {item: magic_shield}]}

people:
  - id: abla_bint_malik
    name: Abla
    occupation: Lady of Abs
    desc: The most praised woman in Arabia. She is seventy, and pitches her own tent.
    node: jiwa_black_tents
    when: {any: [{not: {questsDone: [levant_antar_1]}}, {questsDone: [levant_antar_5]}]}
    impartial: ["My father asked a thousand camels for me, hoping that he would be killed getting them. They were very good camels.", "Eat first. I will hear who you are afterwards."]
    questActive: ["Keep your voice down, and smile. The children are watching my face.", "Strike the tents. Leave the fires burning."]
    friendly: ["He said that he wanted to kiss the swords because they flashed like my teeth. What a thing to say about anyone's teeth.", "They called him the slave's son until the raiders came. Then it was cousin."]
    dearFriend: ["You have eaten our salt and carried our fear. Pitch where you like; the ropes may cross mine.", "There is one poem that he never let out of the tent. Come closer, and I will give you half."]
    once:
      - {id: meet, text: "I am Antar's wife, the Abla of the poems. People generally look behind me for her. You are welcome to our fire."}
      - {id: stood, when: {flags: [levant_antar_stood]}, text: "I looked back from the top, and he was sitting so straight. I nearly called to him to come in out of the cold."}
      - {id: lap, when: {flags: [levant_antar_lap]}, text: "I had him until the morning star. He talked about a day when we were children, minding lambs. All Arabia had the rest of him, and you got me that."}
      - {id: lives, when: {flags: [levant_antar_lives]}, text: "He did not speak to me for a month. Now he complains about the soup, and I could listen all day."}
  - id: shaybub_the_runner
    name: Shaybub
    occupation: Antar's brother
    desc: Thin as a tent rope. He has run beside his brother's stirrup all his life, and usually arrived first.
    node: rumma_tamarisks
    when: {any: [{not: {questsDone: [levant_antar_2]}}, {questsDone: [levant_antar_5]}]}
    impartial: ["Horse? What for? I'm in a hurry.", "Same mother. He got the shoulders, I got the sense to leave."]
    questActive: ["One man. Old. Barefoot. Feels ahead with a stick.", "I check this bank every night. Every night but one."]
    friendly: ["Got him out of prison in Persia dressed as a washerwoman. That's not in the poems.", "They freed him, you know. Nobody thought to say anything about me. I just went along."]
    dearFriend: ["You keep up. Nearly.", "I walk this bank still. Come with me, some night. No need to talk."]
    once:
      - {id: meet, text: "Shaybub. Antar's brother. Don't tread there. Or there. Stand on that stone and be introduced."}
      - {id: after, when: {questsDone: [levant_antar_5]}, text: "Three hundred and six went into the pass. Three hundred and seven came out; one was born. I counted for him."}

monsters:
  - id: levant_fazara_champion
    name: The Champion of Fazara
    desc: Antar killed his father, four uncles and a horse. He has been brought up for one purpose.
    shape: soldier
    tier: hard
    ac: 18
    hp: 195
    atk: 11
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 6
    phases: [{hp: 170, trait: extra_attack, text: 'He names an uncle with each stroke, and they come faster.'}]
    trophy: {name: Lance Pennon of Fazara, sell: 36}
  - id: levant_boldest_thirty
    name: The Boldest Thirty
    desc: Out of five thousand, these are the ones who will ride at Antar's armour. The pass admits them one at a time.
    shape: horse
    tier: hard
    ac: 17
    hp: 200
    atk: 11
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 6
    phases: [{hp: 170, trait: extra_attack, text: They have begun to dismount and climb over the fallen in pairs.}]
    trophy: {name: Armful of Broken Bridles, sell: 38}

items:
  - {id: levant_abjars_hair, name: Plait from Abjar's Mane, type: keepsake, desc: 'Black, and as coarse as wire. Shown at any tent in Najd, friendly or not, it gets you a dinner.'}

quests:
  - id: levant_antar_1
    title: An Arrow by Ear
    arc: The Last Ride of Antar
    source: The Romance of Antar
    level: 17
    npc: abla_bint_malik
    activateNode: jiwa_black_tents
    waypointNode: jiwa_black_tents
    gate: {levelMin: 14}
    desc: The champion of Abs has been shot with a poisoned arrow, and only the fear of him keeps the tribe alive.
    hint: Go to the great tent at al-Jiwa, in Najd.
    action: Go behind the curtain
    rumor: The tribe of Abs at al-Jiwa say that Antar is perfectly well. They have been going round saying it.
    bits:
      - kind: choice
        prompt: >-
          Last night Antar, champion of the tribe, shouted at the dogs, and a poisoned arrow came out of the dark to the sound.
          Black lines are spreading from the wound.


          "I have two days," he says. "I have made widows in every tribe from here to the sea, and when they hear of it they
          will come for ours. Our warriors are away in Syria. Three hundred women and children must be got to the pass. Guest, I
          am ashamed to ask you to work."
        options:
          - id: draw
            label: Draw the arrow, and suck the wound.
            bits:
              - kind: skill_check
                stat: CON
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'He makes up a couplet while you cut. You spit until the sand smokes, and the lines stop short of his heart, for now. Abla wipes your mouth with her own sleeve, and gives you the flask that she was keeping for him.'}
                  - {kind: reward, items: [potion_greater]}
                onFail:
                  - {kind: narrative, msg: 'You swallow a drop. When you can see again he is holding your head, and telling you that it takes everybody that way at first.'}
                  - {kind: damage, amount: 30}
              - {kind: favor, npc: abla_bint_malik, add: 1}
          - id: learn
            label: Have him teach you his war cry, while he has the breath.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'He does it in a whisper, and you do it into a saddlebag. "From lower down," he says. "You have been told all your life to go and milk the camels, and now they want you to charge. There. That is it." Outside, a horse has answered.'}
              - {kind: flag_write, set: [levant_antar_cry]}
      - {kind: favor, npc: abla_bint_malik, add: 1}
      - {kind: reward, xp: 450}
      - {kind: unlock, quests: [levant_antar_2]}
  - id: levant_antar_2
    title: The Blind Man's Gourds
    arc: The Last Ride of Antar
    source: The Romance of Antar
    level: 17
    npc: shaybub_the_runner
    activateNode: rumma_tamarisks
    waypointNode: rumma_tamarisks
    gate: {questsDone: [levant_antar_1]}
    desc: The archer is still in the thicket, and must not be left to spread the news.
    hint: Join Shaybub at the tamarisks, a step south of al-Jiwa, while the camp is struck.
    action: Follow Shaybub in
    bits:
      - kind: choice
        prompt: >-
          Shaybub breathes the archer's name in your ear: Wizr, a raider whom Antar spared twice, and the third time blinded. He
          has spent ten years here, learning to shoot at sounds.


          He is sitting against a trunk with an arrow on the string. Antar never cried out, and so the old man
          believes that he missed. He is weeping with rage. At his belt hang two little horns, and a man who handles that
          poison must keep its cure. A twig shifts under your heel, and the arrow swings round.
        options:
          - id: creep
            label: Creep over the dry sticks, and silence him before the news gets out.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 18
                onPass:
                  - {kind: narrative, msg: 'You move when the gourds rattle. As your hand closes on the bow he smashes both horns against the tree, and Shaybub is on him. He dies thinking that he failed, and nobody beyond the thicket is any the wiser.'}
                  - {kind: reward, xp: 300}
                onFail:
                  - {kind: narrative, msg: 'Your stomach rumbles. The shaft, a clean one, pins your arm to a tamarisk, and Shaybub covers the ground while he is reaching for the next. Both horns are crushed in the struggle. Shaybub comes back alone, wiping his knife.'}
                  - {kind: damage, amount: 30}
              - {kind: favor, npc: shaybub_the_runner, add: 2}
          - id: tell
            label: Tell him that he hit, and offer him the news to carry in exchange for the cure.
            bits:
              - {kind: narrative, msg: 'His face is terrible with happiness. He tosses you the horn. "Too late to save the arm or the legs," he says. "Let him live like me." He goes off shouting it to the desert. Shaybub says that you have just fetched every enemy they have.'}
              - {kind: flag_write, set: [levant_antar_horn]}
              - {kind: favor, npc: shaybub_the_runner, add: 1}
      - {kind: reward, xp: 480}
      - {kind: unlock, quests: [levant_antar_3]}
  - id: levant_antar_3
    title: Abla in Armour
    arc: The Last Ride of Antar
    source: The Romance of Antar
    level: 17
    activateNode: aban_open_plain
    waypointNode: aban_open_plain
    gate: {questsDone: [levant_antar_2]}
    desc: Antar travels in his wife's litter, and she rides ahead on his horse.
    hint: Escort the tribe west across the plain of Aban.
    action: Ride at Abla's stirrup
    bits:
      - kind: if
        when: {flags: [levant_antar_horn]}
        then:
          - {kind: narrative, msg: 'The blind man''s news has outrun you. All morning you beat off stray riders from the tail of the column, and are cut about before the real trouble comes. Antar has smelled the horn, asked what it would leave of him, and refused it.'}
          - {kind: damage, amount: 24}
      - kind: choice
        prompt: >-
          Antar lies hidden in Abla's litter. She rides ahead on his stallion Abjar, in his mail, stuffed with fleeces. At noon
          the horsemen of Fazara, old enemies, draw level along the hill, and one of them points.


          "That is his horse and his lance," he says, "but when did Antar ever change hands to carry it?"


          Their champion trots out to see. The lance is trembling. "I can hold it up for about as long as it takes to bake
          bread," says Abla, through the helmet.
        options:
          - id: duel
            label: Ride out. Announce that Antar does not trouble with boys, and has sent the cook.
            bits:
              - kind: combat
                key: levant_fazara_champion
                onWin:
                  - {kind: narrative, msg: 'He goes over his horse''s tail, and you ask loudly whether you may get back to the onions. Fazara draws off, to wait for more tribes. The litter wheezes with laughter.'}
                  - {kind: favor, npc: shaybub_the_runner, add: 1}
                onLose:
                  - {kind: narrative, msg: 'He rides you off the field and goes on towards Abla. Then the litter curtain lifts, and Antar looks at him. The young man''s horse sits down. Fazara draws off, but has seen how he travels.'}
          - id: cry
            label: Get behind Abla, and give the war cry.
            when: {flags: [levant_antar_cry]}
            why: You did not learn it from him.
            bits:
              - {kind: narrative, msg: 'It comes up from your heels and tears something on the way. Abjar rears, with Abla stuck on him like a burr, and the horses of Fazara bolt with their owners. "A little flat," says the litter.'}
              - {kind: damage, amount: 12}
              - {kind: reward, xp: 600}
          - id: herd
            label: Buy a passing herd of camels, and loose them across the plain for Fazara to chase.
            bits:
              - {kind: cost, gold: 600}
              - {kind: narrative, msg: 'The horsemen stream off after them. The champion is left by himself, calling his kinsmen names. You and Shaybub lift Abla down behind a rock and rub her arm until it will bend.'}
              - {kind: favor, npc: abla_bint_malik, add: 1}
              - {kind: reward, xp: 550}
      - {kind: reward, xp: 520}
      - {kind: unlock, quests: [levant_antar_4]}
  - id: levant_antar_4
    title: One Rider Wide
    arc: The Last Ride of Antar
    source: The Romance of Antar
    level: 17
    activateNode: pass_of_the_gazelles
    waypointNode: pass_of_the_gazelles
    gate: {questsDone: [levant_antar_3]}
    desc: The tribe has reached the pass at sunset, with the dust of seven tribes behind it.
    hint: Get the column into the Pass of the Gazelles, west of Aban.
    action: Go to the head of the column
    bits:
      - kind: choice
        prompt: >-
          A rock has come down in the narrows since last year. People can squeeze by it, but camels cannot, and on the camels
          are the old, the newborn, and a woman in labour. The column stands jammed, half in and half out.


          Antar has had himself propped up to see. "I would have moved that with my foot," he remarks. The dust behind you has
          turned red in the sunset, and has begun to glitter along the bottom.
        options:
          - id: lift
            label: Borrow his lance for a lever.
            bits:
              - kind: skill_check
                stat: STR
                dc: 18
                onPass:
                  - {kind: narrative, msg: 'The shaft bends like a bow, and the rock walks. "Who are your people?" Antar calls. You tell him. He has not heard of them, and makes a verse so that everybody shall.'}
                  - {kind: reward, xp: 250}
                onFail:
                  - {kind: narrative, msg: 'It lifts a hand''s breadth and settles on your shoulder. Then Abla is under it beside you, and then all the grandmothers, and it goes over. Your back is badly wrenched.'}
                  - {kind: damage, amount: 32}
          - id: carry
            label: Abandon the tribe's camels and goods, and carry the helpless through.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'Shaybub makes three trips to your one. The tribe leaves on the wrong side of the rock everything that it owns, Abla''s bride-price among it, and she does not turn her head.'}
              - {kind: flag_write, set: [levant_antar_poor]}
              - {kind: favor, npc: shaybub_the_runner, add: 1}
      - {kind: reward, xp: 520}
      - {kind: unlock, quests: [levant_antar_5]}
  - id: levant_antar_5
    title: The Horseman on the Rise
    arc: The Last Ride of Antar
    source: The Romance of Antar
    level: 17
    activateNode: pass_of_the_gazelles
    waypointNode: pass_of_the_gazelles
    gate: {questsDone: [levant_antar_4]}
    desc: The tribe needs until dawn, and somebody must be seen at the mouth of the pass.
    hint: Go back to Antar at the mouth of the Pass of the Gazelles.
    action: Answer Antar's call
    bits:
      - kind: choice
        prompt: >-
          The tribe needs until dawn to get through. Five thousand riders have halted a bowshot off.


          "Put me on my horse," says Antar. "Wedge the lance under my arm, with the butt in the ground. I shall be dead in an
          hour or so, but Abjar will stand until he is told otherwise, and they will not come while I am looking at them."


          Abla has the helmet in her lap. "Fifty years I have shared him with this tribe," she says to you. "I had thought
          that I might get the end."
        options:
          - id: mount
            label: Put him on his horse.
            bits:
              - {kind: narrative, msg: 'You watch from the rocks. He sits under the moon with his head a little bent, and the riders whisper that it is a trap. Towards midnight his breath stops smoking.'}
              - {kind: narrative, msg: 'At sunrise an old sheikh looses a mare. Abjar takes one step, and Antar comes down like a wall. The tribe is long gone. "So you were dead, and still too many for us," says the sheikh, and gets down to build the cairn.'}
              - {kind: flag_write, set: [levant_antar_stood]}
          - id: wear
            label: Take the helmet from her. Let him go with his wife, and be Antar yourself until dawn.
            bits:
              - {kind: narrative, msg: 'He is too weak to prevent it, and she is already walking beside his bearers, holding his hand. The mail comes to your shins. It keeps them off until moonset, and then a few begin to walk their horses forward.'}
              - kind: combat
                key: levant_boldest_thirty
                onWin:
                  - {kind: narrative, msg: 'You stop the pass with them. The rest go home and tell how Antar, with poison in him, killed thirty in the dark. He has been dead for an hour by then, on the far side, with his head in Abla''s lap.'}
                onLose:
                  - {kind: narrative, msg: 'You last until the sky is grey, and Abjar drags you out by the stirrup. It is just long enough. At the far end the cousins'' spears are drawn up, and behind them Abla is sitting on the ground, closing his eyes.'}
              - {kind: flag_write, set: [levant_antar_lap]}
              - {kind: favor, npc: abla_bint_malik, add: 1}
          - id: horn
            label: Have Abla force the cure on him, and set the empty armour on the horse.
            when: {flags: [levant_antar_horn]}
            why: You did not bargain for the cure.
            bits:
              - {kind: narrative, msg: 'She holds his nose, as for a child. You stand all night behind the stallion, holding up the lance and taking the arrows that come to try it. Antar will live, and never ride or close his right hand. You can hear him cursing you both the whole way up the pass.'}
              - {kind: damage, amount: 30}
              - {kind: flag_write, set: [levant_antar_lives]}
      - kind: if
        when: {flags: [levant_antar_poor]}
        then: [{kind: narrative, msg: 'Abs has nothing left to give a guest. Shaybub cuts you a plait from the stallion''s mane.'}]
        else: [{kind: reward, gold: 500}]
      - {kind: reward, xp: 650, items: [levant_abjars_hair]}

epilogues:
  - id: levant_epilogue_antar
    title: Antar and Abla
    passages:
      - {flag: levant_antar_stood, text: 'The reciters of Cairo take a year to tell the life of Antar, and on the night when they come to the pass, the audience will not go home. Abla never hears it through.'}
      - {flag: levant_antar_lap, text: 'All Arabia knows that Antar died holding the Pass of the Gazelles. Abla lets them think so, and visits a thorn tree on the far side.'}
      - {flag: levant_antar_lives, text: 'Antar lives nine years more, and makes the best of his poems, which are about milking. The reciters leave them out.'}
