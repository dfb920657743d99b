places:
  - id: sohar_sindbads_porch
    label: The Merchant's Porch at Sohar
    town: Sohar
    terrain: harbour
    r: 45
    c: 236
    board: true
    sleep: true
    sleepCost: 7
    desc: The port of the China ships.
    text: >-
      Ships are built on the beach without a nail, stitched with coconut fibre and smeared with shark oil. Above them stands
      a house of teak and brick, where the ground is swept and sprinkled with rose water, and lutes can be heard. There is a
      broad bench by the door. Porters rest on it and make remarks about fate.
    textVariants:
      - flag: levant_pit_told
        text: >-
          The lutes have stopped at the teak house, and the door is propped open. Islanders in borrowed clothes are living in
          the dining room, blinking. On the bench outside, an old man who used to own the place is learning how to lift a load
          with his knees.
  - id: ras_al_hadd_dome
    label: The White Dome at Ras al-Hadd
    town: Ras al-Hadd
    terrain: camp
    r: 47
    c: 239
    desc: The eastern tip of Arabia, where ships turn south and take on water.
    text: >-
      Turtles have ploughed the beach from end to end. Behind it stands a smooth white dome, fifty paces round, without a
      door. The turtle-catchers who sell water here have pitched their huts a long way from it, and have roofed them with
      quills as thick as palm trunks.
  - id: masira_saddlers_town
    label: The Saddlers' Town on Masira
    town: Masira
    terrain: city
    r: 49
    c: 238
    board: true
    sleep: true
    sleepCost: 6
    desc: A prosperous island where husbands and wives take great care of each other.
    text: >-
      Everyone rides, on beautiful saddles, which a castaway once taught them to make. Wives run after their husbands with
      scarves; husbands taste their wives' food. When a woman sneezes in the market, the man beside her drops what he is
      carrying.
    textVariants:
      - flag: levant_pit_ended
        text: >-
          A couple are having a blazing row in the market, and he has gone out without his scarf. People stop to enjoy it. The
          great stone from the mountain lies outside the palace, where widows sit on it in the sun.
  - id: masira_burial_pit
    label: The Cavern Under Masira
    terrain: crypt
    r: 49
    c: 238
    desc: A well in the mountain, with a stone for a lid.
    text: >-
      The shaft opens into a cave too wide for any lamp. The dead lie in pairs, in their wedding jewels: one of each pair
      laid straight on a bier, and the other some way off, in whatever position it happened. Empty water jars roll against
      your feet. Far off, the sea breathes.
    textVariants:
      - flag: levant_pit_ferry
        text: >-
          A knotted cord runs from the foot of the shaft away into the dark, with a lamp at every turn. At the far end a
          boat is kept above the tide. The newer biers have only one body near them.

vendors:
  - {id: levant_shop_sohar, name: The Shipwreck Outfitter, node: sohar_sindbads_porch, greeting: 'Sailing with him? Then you will want something that floats.', stock: [{item: potion}, {item: potion_greater}, {item: potion_superior}, {item: magic_shield}]}
  - {id: levant_shop_masira, name: The Husbands' Apothecary, node: masira_saddlers_town, greeting: 'Is it for your spouse? Come to the front, come to the front. Let them through!', stock: [{item: potion}, {item: potion_greater}, {item: potion_superior}]}

people:
  - id: sindbad_the_sailor
    name: Sindbad
    occupation: Merchant of seven voyages
    desc: Grey, handsome and well fed. He sleeps with a lamp burning.
    node: sohar_sindbads_porch
    when: {any: [{not: {questsDone: [levant_pit_1]}}, {questsDone: [levant_pit_5], notFlags: [levant_pit_ferry]}]}
    impartial: ["Know, O my guest, that I once lit a cooking fire on a fish.", "Every time, I swore that I would never sail again. Then I would smell tar."]
    questActive: ["The wind is fair. I had been hoping that it would not be.", "Ask me for the valley of diamonds. Ask me for the ogre, I do the voice."]
    friendly: ["The trick with a shipwreck is to stand near the wash-tub.", "Never give a lift to an old man beside a stream. I don't care how he looks at you."]
    dearFriend: ["Hundreds sailed with me, and I always said, all perished but myself. I have begun trying to recall who they were.", "You have seen the worst room in my life, and you still sit down to eat with me."]
    once:
      - {id: meet, text: "I am Sindbad the Sailor. Death has had me in his hand seven times and seems to have lost the taste for it. You will stay to dinner."}
      - {id: told, when: {flags: [levant_pit_told]}, text: "They spit when they pass me, and I say good morning. Last night the lamp went out, and I did not get up."}
      - {id: ended, when: {flags: [levant_pit_ended]}, text: "They want to put up a statue of me on Masira. I have asked for it to be of the saddle."}
  - id: hindbad_the_porter
    name: Hindbad
    occupation: Porter
    desc: He has a groove in his forehead from the strap, and a way of waiting for the rest of an answer.
    node: sohar_sindbads_porch
    when: {any: [{not: {questsDone: [levant_pit_2]}}, {questsDone: [levant_pit_5]}]}
    impartial: ["He's been to Serendib. I've been to the top of that street nine thousand times.", "Mind your back."]
    questActive: ["I only asked what he ate.", "A hundred dinars a night to listen. I thought, there's a catch."]
    friendly: ["You can tell what's in a bale by how the owner watches it.", "I was sick the whole way. I'd like that put in, if anybody's telling it."]
    dearFriend: ["Give me that. No, I want to.", "I've bought a donkey. I walk next to it. I just like seeing it carry things."]
    once:
      - {id: meet, text: "Hindbad. I sat down on his bench and complained, and he had me in to hear how he'd earned it all. I was fine until the fourth evening."}
      - {id: ferry, when: {flags: [levant_pit_ferry]}, text: "He left me the house. I meet the boat, first of the month, and there's generally one or two. They say he doesn't tell them any stories. Just rows."}
  - id: marjana_of_masira
    name: Marjana
    occupation: Stirrup-maker
    desc: Twenty-four, with burns on her forearms. She married a healthy man, and he fell off a horse.
    node: masira_saddlers_town
    when: {not: {questsDone: [levant_pit_3], notFlags: [levant_pit_out]}}
    impartial: ["Stand on that. Does it bend? Then it's three dirhams.", "I have orders until spring, and I like to finish things."]
    questActive: ["I did love him. I just had other plans as well.", "Don't look at me like that. I'm not dead."]
    friendly: ["You breathe very loudly in the dark, did you know? It was a help.", "I can miss him now. There wasn't room before."]
    dearFriend: ["I've made you a pair with your name inside the tread. You'll be standing on it, but you'll know.", "I wear my burial dress at the forge. It's getting filthy."]
    once:
      - {id: meet, text: "Marjana. If it's about stirrups, be brief. I'm being buried at four."}
      - {id: after, when: {flags: [levant_pit_ended]}, text: "A man asked me to marry him yesterday, and he had a cough. A cough! I've never been so flattered."}

monsters:
  - id: levant_hen_rukh
    name: The Hen Rukh
    desc: She feeds her young on elephants, and has just seen what the sailors are doing to her egg.
    shape: bird
    tier: hard
    ac: 17
    hp: 195
    atk: 11
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 6
    phases: [{hp: 160, trait: extra_attack, text: 'The chick cheeps, and she comes in with beak and foot together.'}]
    trophy: {name: Barb of a Rukh's Feather, sell: 34}
  - id: levant_shinbone
    name: The Man with the Shinbone
    desc: What Sindbad left behind in the cave when he went home to be charming. It has his shoulders.
    shape: ghost
    voidTainted: true
    tier: hard
    ac: 17
    hp: 190
    atk: 11
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 4
    phases: [{hp: 160, trait: extra_attack, text: It kicks over the lamp. It has had a great deal of practice in the dark.}]
    trophy: {name: Shinbone Worn Smooth at One End, sell: 32}

items:
  - {id: levant_burial_jar, name: Burial Jar from Masira, type: keepsake, desc: 'It holds three days of water, or nine if you are afraid. You have learned to make a drink go a long way.', effects: [{effect: potion_bonus, base: 3}]}

quests:
  - id: levant_pit_1
    title: The Fourth Evening
    arc: A Jar of Water and Seven Loaves
    source: The Thousand and One Nights
    level: 16
    npc: sindbad_the_sailor
    activateNode: sohar_sindbads_porch
    waypointNode: sohar_sindbads_porch
    gate: {levelMin: 13}
    desc: Sindbad the Sailor has told his voyages once too often, and a porter has asked a question.
    hint: Dine with Sindbad at Sohar.
    action: Go in to dinner
    rumor: Sindbad the Sailor is fitting out a ship at Sohar, and for once is taking nothing to sell.
    bits:
      - kind: choice
        prompt: >-
          Sindbad tells it well. On his fourth voyage he married on an island where the living spouse is buried with the
          dead. His wife died; he was let down a pit with a jar of water and seven loaves; he lived for months, "on what
          Providence sent", and found a way out. The guests applaud.


          "Sent how?" says Hindbad the porter. "I asked last week, too."


          Sindbad sends the musicians home. "They are still doing it," he says. "There is a hole that opens on the sea, and I
          have never told them. I want somebody strong to come with me."
        options:
          - id: ask
            label: Refuse to stir until he has answered the porter.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: 'It takes him until the candles are out. Each new widow came down with a jar and seven loaves. He waited by the rope with a shinbone, and killed nine. The jewels that he took off them built this room.'}
              - {kind: flag_write, set: [levant_pit_heard]}
              - {kind: favor, npc: hindbad_the_porter, add: 1}
          - id: chart
            label: Let it lie. Work out from his tale where the sea-hole must be.
            bits:
              - kind: skill_check
                stat: INT
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'He saw the sun rise through it, and a ship picked him up on the ebb. You put your finger on the east side of Masira. He looks at the finger with dislike, and says that you would have made a pilot.'}
                  - {kind: reward, xp: 150}
                onFail:
                  - {kind: narrative, msg: 'His distances have grown with telling. You boil them down at last to the east side of Masira, and are very ill from his date wine.'}
                  - {kind: damage, amount: 20}
              - {kind: flag_write, set: [levant_pit_charted]}
              - {kind: favor, npc: sindbad_the_sailor, add: 1}
      - {kind: reward, xp: 400}
      - {kind: unlock, quests: [levant_pit_2]}
  - id: levant_pit_2
    title: A Dome Without a Door
    arc: A Jar of Water and Seven Loaves
    source: The Thousand and One Nights
    level: 16
    npc: hindbad_the_porter
    activateNode: ras_al_hadd_dome
    waypointNode: ras_al_hadd_dome
    gate: {questsDone: [levant_pit_1]}
    desc: No ship with Sindbad aboard has ever arrived where it was going.
    hint: Sail with Sindbad and the porter to Ras al-Hadd, south-east of Sohar.
    action: Go ashore for water
    bits:
      - kind: choice
        prompt: >-
          "Whatever you do," Sindbad tells the crew, "do not throw stones at the dome." He turns round. They have made quite
          a large hole, and a wet beak is looking out of it.


          The sun goes in. The mother, a rukh as wide as the sky, is coming with a piece of a cliff in her feet to sink the
          ship. Sindbad has already stepped into the ship's wash-tub, with the ease of long practice. It holds one. Hindbad, who
          cannot swim, is standing on the deck with the baggage on his head.
        options:
          - id: fight
            label: Climb the egg, where she dares not drop it, and draw her down on you.
            bits:
              - kind: combat
                key: levant_hen_rukh
                onWin:
                  - {kind: narrative, msg: 'She lets the rock fall in the shallows and at last limps off to brood, with the chick under her. The ship is whole. Sindbad gets out of the tub and counts the crew, twice, in a puzzled way.'}
                onLose:
                  - {kind: narrative, msg: 'She flicks you off, and the rock goes through the ship. The crew are on the beach by then, thanks to you. You go on to Masira in a turtle boat, with Hindbad bailing.'}
              - {kind: favor, npc: hindbad_the_porter, add: 1}
          - id: turban
            label: Tie yourself, Sindbad and the porter to her leg with your turbans.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'She lands to look at the damage, and takes off again with three passengers. Arabia turns below you like a plate. You slip the knots when she stoops for a shark off Masira, and wade ashore.'}
                  - {kind: reward, xp: 500}
                onFail:
                  - {kind: narrative, msg: 'Two of the knots are good. You do the journey to Masira hanging from Hindbad''s fist, through the tops of several waves. He says afterwards that you are about a bale and a half.'}
                  - {kind: damage, amount: 28}
                  - {kind: reward, xp: 200}
          - id: patch
            label: Buy the turtle-catchers' whole stock of pitch and hide, and patch the egg.
            bits:
              - {kind: cost, gold: 400}
              - {kind: narrative, msg: 'Hindbad runs it up the shell in three loads. She hangs overhead, with gravel trickling from her feet; then she sets the cliff down gently, and sits. You tow the ship out with muffled oars.'}
              - {kind: favor, npc: hindbad_the_porter, add: 1}
              - {kind: reward, xp: 500}
      - {kind: reward, xp: 420}
      - {kind: unlock, quests: [levant_pit_3]}
  - id: levant_pit_3
    title: The Custom of the Country
    arc: A Jar of Water and Seven Loaves
    source: The Thousand and One Nights
    level: 16
    npc: marjana_of_masira
    activateNode: masira_saddlers_town
    waypointNode: masira_saddlers_town
    gate: {questsDone: [levant_pit_2]}
    desc: A young widow is to be buried with her husband this afternoon.
    hint: Find the funeral in the Saddlers' Town on Masira, south of Ras al-Hadd.
    action: Join the funeral
    bits:
      - kind: choice
        prompt: >-
          Marjana the stirrup-maker is to be buried today with her husband. The sea-hole can be found only from within, so you
          must go down too. Sindbad will slip in as a bearer.


          The King of the island attends every burial. His own queen is ailing. "It is so that neither
          shall have joy of life without the other," he explains. "The dead wish it. We listen at the stone, and in all
          these years we have not had a complaint last more than a week."
        options:
          - id: wager
            label: Make the King swear to end the custom, if anyone ever comes back to complain.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'He glances at the queen, who is coughing, and swears so fast that his ministers cannot stop him. You are let down after Marjana as his envoy, with a lamp and a flask from his own chest.'}
                  - {kind: reward, items: [potion_greater]}
                onFail:
                  - {kind: narrative, msg: 'He swears, but the mourners think it a filthy thing to say at a funeral. You go down the shaft ahead of Marjana, and for the last twenty feet without the rope.'}
                  - {kind: damage, amount: 26}
              - {kind: flag_write, set: [levant_pit_oath]}
          - id: bier
            label: Say nothing, and go down under the dead man's shroud.
            bits:
              - {kind: narrative, msg: 'He is cold all along your side, and smells of cloves. The bier turns slowly as it sinks. Marjana, on the next rope, has seen your boots, and keeps her eyes to the front; as the stone grinds shut she takes hold of one.'}
              - {kind: favor, npc: marjana_of_masira, add: 1}
              - {kind: reward, xp: 120}
      - {kind: favor, npc: marjana_of_masira, add: 1}
      - {kind: reward, xp: 450}
      - {kind: unlock, quests: [levant_pit_4]}
  - id: levant_pit_4
    title: What Providence Sent
    arc: A Jar of Water and Seven Loaves
    source: The Thousand and One Nights
    level: 16
    activateNode: masira_burial_pit
    waypointNode: masira_burial_pit
    gate: {questsDone: [levant_pit_3]}
    desc: The stone is back on the shaft, and something down here knows that bread has come.
    hint: Bring Marjana through the cavern under Masira.
    action: Light the lamp
    bits:
      - kind: choice
        prompt: >-
          Nine skeletons lie close to the foot of the shaft, and each skull is broken in the same place. "I killed them," says
          Sindbad. "For the bread."


          Beyond them are more, killed since he left. Then something stands up beside the rope. It has a beard to its knees, a
          shinbone in its hand, and Sindbad's face as it was when he lived here. It looks at Marjana's loaves, and moves round
          behind her.
        options:
          - id: fight
            label: Get between them, and fight.
            bits:
              - kind: combat
                key: levant_shinbone
                onWin:
                  - {kind: narrative, msg: 'It fights very hard to live. Sindbad feels every blow, and asks you not to stop. Afterwards he leads you on hands and knees to a speck like a star, which is daylight.'}
                onLose:
                  - {kind: narrative, msg: 'It knows the floor and you do not. While it is busy with you, Marjana takes off her anklets, knots them in her veil, and swings. She and Sindbad drag you towards the sound of the sea.'}
          - id: own
            label: Take its blows, while Sindbad confesses to it as he did to you.
            when: {flags: [levant_pit_heard]}
            why: He has not yet told anyone the whole of it.
            bits:
              - {kind: narrative, msg: 'He goes through the nine, what each wore and what each said. By the fifth it has stopped hitting you. It hands him the bone, and steps into him as one steps into a bath. He shows you the way out, walking like a very old man.'}
              - {kind: damage, amount: 24}
              - {kind: reward, xp: 600}
          - id: run
            label: Throw it the loaves, and run for where you reckoned the hole to be.
            when: {flags: [levant_pit_charted]}
            why: You did not work out where the hole is.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'You keep the draught on your face and do not listen to the chewing. It follows as far as the hole, and reaches out after Marjana''s heel, and the sunrise takes the arm, and then the rest.'}
                  - {kind: reward, xp: 600}
                onFail:
                  - {kind: narrative, msg: 'You take a wrong turn, and seven loaves do not last it long. The bone catches you over the ear as you push the others through. You fall out on the beach with it on your back, and daylight burns it off you like frost.'}
                  - {kind: damage, amount: 32}
                  - {kind: reward, xp: 250}
      - {kind: flag_write, set: [levant_pit_out]}
      - {kind: favor, npc: sindbad_the_sailor, add: 1}
      - {kind: favor, npc: marjana_of_masira, add: 1}
      - {kind: reward, xp: 520}
      - {kind: unlock, quests: [levant_pit_5]}
  - id: levant_pit_5
    title: All Perished but Myself
    arc: A Jar of Water and Seven Loaves
    source: The Thousand and One Nights
    level: 16
    npc: marjana_of_masira
    activateNode: masira_saddlers_town
    waypointNode: masira_saddlers_town
    gate: {questsDone: [levant_pit_4]}
    desc: You are out, and the island does not know it. There will be another funeral next month.
    hint: Settle on the beach below the Saddlers' Town what Masira is to be told.
    action: Hold council on the beach
    bits:
      - kind: choice
        prompt: >-
          Hindbad has been waiting under the town wall with dry clothes. Marjana wrings out her hair, and says that if she
          simply walks in they will put her back and wall up the hole. It would take a king's oath to stop them, or a shock
          such as the island has never had.


          "One of those nine was my mother's sister," she adds. "We have a song about how peacefully she went."


          Sindbad is sorting pebbles by size. "Tell me what to do," he says. "I am only good at getting away."
        options:
          - id: oath
            label: Take Marjana to the King, to complain. Leave the nine out of it.
            when: {flags: [levant_pit_oath]}
            why: The King has sworn no oath.
            bits:
              - {kind: narrative, msg: 'She complains for an hour. The King, holding his wife''s hand, declares himself helplessly bound, and the stone is dragged down the mountain by cheering couples. Sindbad is carried shoulder high. He catches the porter''s eye, and looks away.'}
              - {kind: flag_write, set: [levant_pit_ended]}
          - id: tell
            label: Have Sindbad tell his fourth voyage in the market, all of it.
            bits:
              - {kind: narrative, msg: 'He tells it badly, for the first time. The old people stone him, and you for shielding him, and will not give up the pit. But the young couples have heard what the peace of the grave is like. He signs over all he owns to ship them to Sohar.'}
              - {kind: damage, amount: 20}
              - {kind: flag_write, set: [levant_pit_told]}
              - {kind: favor, npc: hindbad_the_porter, add: 1}
          - id: ferry
            label: Tell the island nothing. Let Sindbad live in the cave, and row each new victim out.
            bits:
              - {kind: narrative, msg: '"In the dark," says Sindbad. "For good." He asks for a large jar of oil. Marjana cuts her hair and sets up in town as her own cousin, to whisper to each new widow not to be frightened of the old man.'}
              - {kind: flag_write, set: [levant_pit_ferry]}
              - {kind: favor, npc: hindbad_the_porter, add: 1}
      - {kind: reward, xp: 620, gold: 550, items: [levant_burial_jar]}

epilogues:
  - id: levant_epilogue_sindbad
    title: Sindbad the Sailor
    passages:
      - {flag: levant_pit_ended, text: 'The King of Masira survives his queen by twenty years, and mourns her every day of them. At Sohar, Sindbad goes straight from the third voyage to the fifth.'}
      - {flag: levant_pit_told, text: 'Masira keeps its custom and loses its children. The storytellers who take up Sindbad''s voyages try to leave out the shinbone, but he has made them promise.'}
      - {flag: levant_pit_ferry, text: 'Sindbad rows two hundred widows and widowers out from under Masira. He never finds the number at which he can stop.'}
