places:
  - id: novgorod_bridge
    label: Novgorod
    town: Novgorod
    terrain: city
    r: 11
    c: 211
    sleep: true
    sleepCost: 8
    board: true
    desc: Lord Novgorod the Great, paved with logs and ruled by a bell.
    text: >-
      Novgorod is built of wood, down to the streets and the drains. When the bell rings, the two halves of the city meet on
      the bridge and govern it with cudgels. The mud is full of notes on birch bark. In Potters'
      End there is a merchant's house with one attic window that has been stuck all round with knives.
    textVariants:
      - flag: marches_finist_home
        text: >-
          The knives have been drawn from the attic window in Potters' End, and a perch put up. On Sundays a golden coach goes
          to Saint Sophia's, with a bride and groom inside. Her sisters watch from the porch.
      - flag: marches_finist_walks
        text: >-
          The attic window in Potters' End is shut, though the catch has been oiled. Carters coming in from the north-east are
          given a pie at that house, and asked if they passed anyone on the road who clanked.
      - flag: marches_finist_left
        text: >-
          The busiest shop on the Market Side has a spindle in the window, turning by itself. The owner is a young woman who
          walks with a stick. She has bought the house in Potters' End, and her sisters pay her rent.
  - id: ustyuzhna_forges
    label: Iron Ustyuzhna
    town: Ustyuzhna
    terrain: village
    r: 11
    c: 216
    sleep: true
    sleepCost: 5
    board: true
    desc: A town of smiths on a bog full of ore.
    text: >-
      They dig iron out of the marsh here like turnips, and every second house is a forge. The puddles are orange. Travellers
      bound for the thrice-tenth kingdom generally stop to be shod, and behind the inn is a heap of worn-out iron shoes as
      high as the bathhouse, nearly all in women's sizes.
  - id: yagas_clearing
    label: The Hut on Hen's Legs
    town: The Dark Forest
    terrain: camp
    r: 10
    c: 216
    desc: It has its back to you.
    text: >-
      The path ends at a fence of shin bones, with a skull on every post but one. Inside, a hut is scratching for worms. It
      keeps its door to the forest until properly addressed. A mortar is drawn up by the gate with a broom across it, still
      warm from a journey.
  - id: beloozero_palace
    label: The Thrice-Tenth Kingdom
    town: Beloozero
    terrain: castle
    r: 9
    c: 217
    desc: A painted palace on the White Lake, where the bridegroom is always asleep.
    text: >-
      Beyond thrice nine lands, on the shore of a white lake, stands a palace with a dozen domes and no two alike. The Tsar's
      daughter has one of everything, and a room to keep it in. Her latest is a falcon who turns into a prince. He is flown
      over the water all day on a long gold string.
    textVariants:
      - {when: {flagsAny: [marches_finist_home, marches_finist_walks]}, text: 'A gold string trails from a palace window into the White Lake, with nothing on the end. The Tsar''s daughter has locked herself in with her toys. The whole kingdom is still eating wedding pie.'}

vendors:
  - id: marches_novgorod_row
    name: The Stall by Saint Paraskeva's
    node: novgorod_bridge
    greeting: He scratches the prices on a strip of birch bark, and adds a drawing of you as a horse.
    stock: [{item: potion}, {item: potion_greater}, {item: flashbang}]
  - id: marches_ustyuzhna_smith
    name: The Second Forge from the Bog
    node: ustyuzhna_forges
    greeting: '"Is it for love or for fighting? Love wants a heavier gauge."'
    stock: [{item: potion_greater, limit: 3}, {item: kite_shield}, {item: magic_shield}]

people:
  - id: maryushka
    name: Maryushka
    occupation: A merchant's youngest daughter
    node: novgorod_bridge
    when: {any: [{not: {questsDone: [marches_finist_1]}}, {questsDone: [marches_finist_5]}]}
    desc: Twenty, square, freckled and short of speech. She wants to tell one person that it was not her doing.
    impartial:
      - '"My sisters asked Father for dresses. I asked for a feather. So I am the odd one."'
      - '"Wipe your feet. I notice feet."'
    questActive:
      - '"I slept. He was beating at the window, and I slept. They had put something in my kvass."'
      - '"You talk. I walk. That is fair."'
    friendly:
      - '"Stone bread is not bad, once you are through the crust."'
      - '"Sit. Give me that sock. Who darned this, a bear?"'
    dearFriend:
      - '"If you are ever lost, stay where you are. I know how it is done now."'
      - '"I said more to you on that road than in my whole life. It must have been a hundred words."'
    once:
      - {id: meet, text: '"Maryushka. I need a matchmaker. It is some distance, and he is cross with me."'}
      - {id: home, when: {flags: [marches_finist_home]}, text: '"He moults in August and is ashamed. I keep them all. We have nearly a pillow."'}
      - {id: walks, when: {flags: [marches_finist_walks]}, text: '"He is on the second pair. They say he has stopped complaining. I may go and meet him at the bridge."'}
      - {id: left, when: {flags: [marches_finist_left]}, text: '"I look up when a bird goes over. Then I look down again. It is getting quicker."'}
  - id: baba_yaga
    name: Baba Yaga
    occupation: The bony-legged one
    node: yagas_clearing
    desc: She lies from corner to corner, with her nose grown into the ceiling. She wants to see that Tsar's daughter taken down.
    impartial:
      - '"Foo, foo! Once you never saw a live soul here, and now they roll into one''s mouth."'
      - '"Ask less. Who knows much grows old soon."'
    questActive:
      - '"Are you doing a deed or dodging one?"'
      - '"The morning is wiser than the evening, and you are not as wise as either."'
    friendly:
      - '"I have two sisters, both called Baba Yaga. Mother knew a good name when she had one."'
      - '"Get up on the shovel a moment. No? Well, it was worth asking."'
    dearFriend:
      - '"I was keeping that last post for you. I have put a flowerpot on it."'
      - '"The hut has laid. Tell no one. It is a little privy."'
    once:
      - {id: meet, text: '"Who turned my house round? I am Baba Yaga, and I was facing that way for a reason."'}
      - {id: after, when: {questsDone: [marches_finist_5]}, text: '"I heard the hussy scream from here. It curdled the milk. I have kept the milk."', bits: [{kind: favor, npc: baba_yaga, add: 1}]}

monsters:
  - id: marches_cat_bayun
    name: The Cat Bayun
    desc: It sits on an iron post and tells stories until you drop off. The claws are steel.
    shape: cat
    tier: hard
    ac: 17
    hp: 170
    atk: 12
    dmgCount: 5
    dmgDie: 10
    dmgFlat: 4
    phases: [{hp: 60, trait: guard, amount: 2, text: 'It begins on a long one about a turnip, and your arms grow heavy.'}]
    trophy: {name: Steel Claw, sell: 30}

items:
  - id: marches_finist_feather
    name: Feather of Finist the Bright Falcon
    type: keepsake
    desc: Grey, until it is turned to the light. It twitches just before anything happens.
    effects: [{effect: initiative, base: 1}]

quests:
  - id: marches_finist_1
    title: Knives in the Window
    arc: The Feather of Finist
    source: Afanasyev's Russian Folk Tales
    level: 13
    npc: maryushka
    activateNode: novgorod_bridge
    waypointNode: novgorod_bridge
    gate: {levelMin: 10}
    rumor: A merchant's daughter in Novgorod wants a matchmaker who does not mind walking.
    desc: Maryushka's falcon has flown, believing that she set knives for him.
    hint: Call at the house in Potters' End, in Novgorod.
    action: Climb to the attic
    bits:
      - kind: choice
        prompt: >-
          Every night Finist the Bright Falcon flew in at Maryushka's window, struck the floor, and was a prince. Her jealous
          sisters heard voices, and set the frame with knives. He cut his wings to ribbons, and thought that she had done it.
          Drugged, she heard him through her sleep: "Seek me in the thrice-tenth kingdom, when you have worn out three pairs of
          iron shoes."


          "A girl cannot ask for herself," she says. "It is not decent. You will do the asking." The sisters are listening on the stairs.
        options:
          - id: sisters
            label: Open the door suddenly, and get a confession out of the sisters.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'You tell each that the other has blamed her. In no time you have it all on birch bark, twice over: whose knives, whose poppy juice, and who stood on whose shoulders.'}
                  - {kind: reward, xp: 150}
                onFail:
                  - {kind: narrative, msg: 'They go for you with the oven fork. But the elder, in her fury, screams that they were her best knives and she wants them back, and a neighbour writes it down for you.'}
                  - {kind: damage, amount: 14}
              - {kind: flag_write, set: [marches_sisters_confessed]}
          - id: ask
            label: Ask her whether she has a complaint of her own.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'It takes her an hour. "He might have asked," she says. "He knew me all summer, and he thought I would do that." She looks surprised, and goes on packing, harder.'}
              - {kind: flag_write, set: [marches_maryushka_angry]}
      - {kind: favor, npc: maryushka, add: 1}
      - {kind: reward, xp: 260}
      - {kind: unlock, quests: [marches_finist_2]}

  - id: marches_finist_2
    title: Three Pairs of Iron Shoes
    arc: The Feather of Finist
    source: Afanasyev's Russian Folk Tales
    level: 13
    activateNode: ustyuzhna_forges
    waypointNode: ustyuzhna_forges
    gate: {questsDone: [marches_finist_1]}
    desc: The thrice-tenth kingdom cannot be reached until the shoes are worn through.
    hint: Walk east with Maryushka to the forges of Ustyuzhna.
    action: Take her to be shod
    bits:
      - kind: choice
        prompt: >-
          By Ustyuzhna Maryushka has been through two pairs of iron shoes, and broken two
          iron staves, and gnawed two stone loaves. She leaves a red print on the smith's floor.


          He brings out the third pair, an inch thick. "Until these have holes in, you can go north till you meet yourself and
          never find that kingdom," he says. "Mind you, the rule is that they be worn out. It does not say who by."
        options:
          - id: wear
            label: Put them on yourself, and dance.
            bits:
              - kind: skill_check
                stat: CON
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'The smiths beat time on their anvils. You go down on your heels and kick until the sparks set fire to a fence, and by cockcrow you can see the floor through both soles. Maryushka has laughed, once.'}
                  - {kind: reward, xp: 200}
                onFail:
                  - {kind: narrative, msg: 'Your feet wear out a little ahead of the shoes. She sits you on the anvil and binds them up in her own kerchief. "Now you know," she says, and takes your pack.'}
                  - {kind: damage, amount: 20}
          - id: grind
            label: Hire the grindstone.
            bits:
              - {kind: cost, gold: 120}
              - {kind: narrative, msg: 'It takes a quarter of an hour. The smith says that all the boyars'' daughters have it done. Maryushka holds the shoes up to the light, and looks as if she had stolen them.'}
              - {kind: flag_write, set: [marches_shoes_ground]}
              - {kind: reward, xp: 350}
          - id: hers
            label: They are hers to wear. Give her your arm, round and round the town.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'The slag on the streets does it faster than any road. She will not stop for water. When the left sole goes through, a path that was not there before opens between two birches, and she ties the shoes to her belt.'}
              - {kind: flag_write, set: [marches_shoes_kept]}
      - {kind: reward, xp: 300}
      - {kind: unlock, quests: [marches_finist_3]}

  - id: marches_finist_3
    title: Little Hut, Little Hut
    arc: The Feather of Finist
    source: Afanasyev's Russian Folk Tales
    level: 13
    npc: baba_yaga
    activateNode: yagas_clearing
    waypointNode: yagas_clearing
    gate: {questsDone: [marches_finist_2]}
    desc: Baba Yaga knows where Finist is, and may tell you or eat you.
    hint: Take the path north from Ustyuzhna, to the hut on hen's legs.
    action: Tell the hut to turn its front to you
    bits:
      - kind: if
        when: {flags: [marches_shoes_ground]}
        then:
          - {kind: narrative, msg: 'Baba Yaga sniffs. "Grindstone," she says, and the pestle gets up from the corner and gives you the blisters that you saved, all over.'}
          - {kind: damage, amount: 12}
      - kind: choice
        prompt: >-
          "Finist? The Tsar's daughter picked him up bleeding, and marries him in three days. She called me Granny once, in the
          street." Baba Yaga grinds her iron teeth. "I have a silver spindle that spins gold, and a golden egg that rolls round
          a dish, and a needle that sews by itself. She would sell her bridegroom for toys like those. But first, my cat has
          been up his post for a month, eating pilgrims. Fetch him in."
        options:
          - id: cat
            label: Stop your ears, and shake the post.
            bits:
              - kind: combat
                key: marches_cat_bayun
                onWin:
                  - {kind: narrative, msg: 'You bring him in by the scruff, still narrating. She puts him in the flour bin and sits on the lid. "He gets it from me," she says fondly.'}
                onLose:
                  - {kind: narrative, msg: 'You wake with a cat the size of a calf kneading your chest. Maryushka, who has no ear for a story, fells him with her iron staff and carries him in.'}
          - id: story
            label: Tell him a story with no end, and walk slowly indoors while you tell it.
            bits:
              - kind: skill_check
                stat: INT
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'There was a priest who had a dog, you say, and wrote on its grave that there was a priest who had a dog. He follows you in with his eyes crossed, waiting for the point. Baba Yaga shuts the door, wheezing.'}
                  - {kind: reward, xp: 900}
                onFail:
                  - {kind: narrative, msg: 'He has heard it. He comes down on your head to tell you how it should go, and you run indoors wearing him. She rules that this counts.'}
                  - {kind: damage, amount: 22}
          - id: manners
            label: Tell her that a guest is steamed, fed and bedded before being given jobs.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: '"At last," she says, "somebody who was brought up." You get the bathhouse and the cabbage soup, and the cat comes in by himself at the smell. "Look in the bridegroom''s hair," she tells you, over the dishes.'}
              - {kind: flag_write, set: [marches_pin_known]}
              - {kind: reward, xp: 400}
      - {kind: narrative, msg: 'Maryushka ties the spindle, the egg and the needle in her apron.'}
      - {kind: favor, npc: baba_yaga, add: 1}
      - {kind: reward, xp: 320}
      - {kind: unlock, quests: [marches_finist_4]}

  - id: marches_finist_4
    title: Not for Sale
    arc: The Feather of Finist
    source: Afanasyev's Russian Folk Tales
    level: 13
    activateNode: beloozero_palace
    waypointNode: beloozero_palace
    gate: {questsDone: [marches_finist_3]}
    desc: Three wonders may buy three nights at Finist's bedside.
    hint: Set out your wares on the shore at Beloozero, north-east of the hut.
    action: Cry your wares under the palace window
    bits:
      - {kind: narrative, msg: 'The Tsar''s daughter must have the spindle, and pays with a night at Finist''s bedside. The egg buys another. Both nights Maryushka calls to him until dawn, and he will not wake. On the third day you bring out the needle.'}
      - kind: choice
        prompt: >-
          The Tsar's daughter cannot take her eyes off the needle, which is doing a cockerel. "Another night? She may have it,
          much good may it do her. I shall just go and comb his hair first, as I always do."


          Maryushka has no voice left. Whatever is said to him tonight, you will have to say it, and he will have to be awake.
        options:
          - id: haggle
            label: Snatch the needle back, and make her bid for it until she lets something slip.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'She offers a sable, a village, her aunt. "And my sleeping pin, you can have that tomorrow, I shan''t need it once we''re married." You accept the night, and the sable.'}
                  - {kind: flag_write, set: [marches_pin_known]}
                  - {kind: reward, xp: 150, items: [{name: Sable from the White Lake, type: misc, sell: 120}]}
                onFail:
                  - {kind: narrative, msg: 'Nothing has been snatched from her before. She has you beaten on the soles, takes the needle, and then grants the night after all, since she likes to hear the girl cry.'}
                  - {kind: damage, amount: 18}
          - id: spy
            label: Close the bargain, and climb the dome to watch the combing.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'Hanging by your knees from a gilt cross-stay, you see her yawn, part his hair, and slide in a pin as long as a finger. He stops in the middle of a word.'}
                  - {kind: flag_write, set: [marches_pin_known]}
                  - {kind: reward, xp: 150}
                onFail:
                  - {kind: narrative, msg: 'An onion dome is easy for the first half. You see the ceiling, the sky and the White Lake, in that order, and come to the bedside at dusk with weed in your ears.'}
                  - {kind: damage, amount: 18}
          - id: close
            label: Spit, shake hands, and spend the day making Maryushka a posset for her throat.
            bits:
              - {kind: narrative, msg: 'Honey, butter and black radish. She drinks it in the scullery, leaning on your shoulder, and by evening can manage a croak. There is enough left to do you good as well.'}
              - {kind: heal, amount: 40}
      - {kind: reward, xp: 340}
      - {kind: unlock, quests: [marches_finist_5]}

  - id: marches_finist_5
    title: The Matchmaker's Terms
    arc: The Feather of Finist
    source: Afanasyev's Russian Folk Tales
    level: 13
    npc: maryushka
    activateNode: beloozero_palace
    waypointNode: beloozero_palace
    gate: {questsDone: [marches_finist_4]}
    desc: The wedding is in the morning, and there is nothing left to sell.
    hint: Go up to Finist's bedchamber at Beloozero.
    action: Take Maryushka to the bedside
    bits:
      - kind: if
        when: {flags: [marches_pin_known]}
        then:
          - {kind: narrative, msg: 'You go straight to his hair and draw out the pin. He sits up, blinking, with the whole night still before you.'}
          - {kind: reward, xp: 150}
        else:
          - {kind: time, hours: 3}
          - {kind: narrative, msg: 'You shout, pinch and burn feathers. The window is grey when Maryushka gives up and strokes his head, and a pin falls out, and one tear lands on his cheek. "Ow," he says. "That is hot."'}
      - kind: choice
        prompt: >-
          Finist is as handsome as she said, and scarred to both elbows. He sees her, and draws his arms in under the quilt.
          "Have you brought the knives?" he says.


          Maryushka opens her mouth, and almost nothing comes. She stands there on her ruined feet, and jerks her head at you. You
          are the matchmaker, and the terms are whatever you say they are.
        options:
          - id: match
            label: Plead her case, and ask for him in due form.
            bits:
              - kind: if
                when: {flags: [marches_sisters_confessed]}
                then:
                  - {kind: narrative, msg: 'You recite the sisters'' confession. He gets out of bed and puts his forehead on the floor by her feet.'}
                  - {kind: reward, xp: 150}
                else:
                  - {kind: narrative, msg: 'You have no proof, so you tell him the road, mile by mile. At the second stone loaf he begins to cry, and asks you to stop, and you do not.'}
              - kind: if
                when: {flags: [marches_shoes_kept]}
                then:
                  - {kind: narrative, msg: 'She unties the last pair of shoes from her belt. He puts his whole hand through the sole.'}
                  - {kind: reward, xp: 150}
              - {kind: narrative, msg: 'At the feast he asks the boyars which is a man''s true wife, she who sold him or she who bought him. They think for three hours, and get it right. He flies her home.'}
              - {kind: flag_write, set: [marches_finist_home]}
          - id: shoes
            label: He doubted her, so it is his turn. Her terms are three pairs of iron shoes, in his size.
            when: {flags: [marches_maryushka_angry]}
            why: She has never told you that she has a grievance of her own.
            bits:
              - {kind: narrative, msg: '"But I can fly," says Finist. Maryushka shakes her head. He asks humbly for the name of the smith. She goes home in Baba Yaga''s mortar, with her feet up on the rim.'}
              - {kind: flag_write, set: [marches_finist_walks]}
              - {kind: reward, xp: 150}
          - id: withdraw
            label: Clear her name, and then advise her to leave him here.
            bits:
              - {kind: narrative, msg: 'She hears him say that anyone might have thought so. She nods. On the way out she stops at the toy room, and takes back the spindle, the egg and the needle.'}
              - {kind: flag_write, set: [marches_finist_left]}
      - {kind: narrative, msg: 'The matchmaker''s fee is a skein of spun gold, and one of the falcon''s feathers. There is mead, too, but it runs down your chin and none gets into your mouth.'}
      - {kind: favor, npc: maryushka, add: 1}
      - {kind: reward, xp: 400, gold: 380, items: [marches_finist_feather]}

epilogues:
  - id: marches_finist_end
    title: The Bright Falcon
    passages:
      - {flag: marches_finist_home, text: 'Finist and Maryushka live and prosper and lay up goods. He uses the door. The children can all fly, and she makes them walk to church.'}
      - {flag: marches_finist_walks, text: 'It takes Finist two years, and he arrives much improved. Six pairs of iron shoes hang over their stove, and when a quarrel starts, one or the other has only to look up.'}
      - {flag: marches_finist_left, text: 'Maryushka dies the richest woman in Novgorod, and leaves a fund for shoeing girls in leather. On the White Lake a falcon goes round and round on a gold string.'}
