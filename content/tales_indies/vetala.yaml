places:
  - id: ujjain_mahakala
    label: The Steps of Mahakala at Ujjain
    town: Ujjain
    terrain: city
    r: 46
    c: 255
    desc: The city from which India measures its longitudes, and where one night is running slow.
    text: >-
      The Shipra slides by under the temple of the Lord of Time, and pilgrims sleep in rows in a gallery above it. In the palace a
      lamp is kept lit and a supper kept warm for King Vikram, who stepped out one evening fourteen centuries ago and said that he
      would be back by morning.
    textVariants:
      - flag: indies_vikram_home
        text: >-
          The lamp in the palace is out and the supper has been eaten. An old man sits on the river steps in the sun, and people
          bring him their disputes. Quite often he says that he does not know.
      - flag: indies_vikram_walks
        text: >-
          The palace sends two suppers to the burning ground now, one of them for show. On dark nights students sit along the wall
          there with their slates, listening to a pair of voices going to and fro among the pyres.
      - flag: indies_monk_risen
        text: >-
          The king is home, and seldom goes out. There is a new star over Ujjain, small and yellowish, that the astronomers cannot
          fit into any table.
    sleep: true
    sleepCost: 6
    board: true
  - id: shimshapa_tree
    label: The Shimshapa Tree
    town: The Great Burning Ground
    terrain: crypt
    r: 47
    c: 255
    desc: The far end of the burning ground, where it is always the fourteenth night of the dark moon.
    text: >-
      Daylight stops at the wall. Beyond it the pyres are the only lamps, and jackals sit round them like people at an inn. The tree
      stands by itself, scorched on one side and smelling of raw meat. A trench leads away from its foot, waist deep and exactly as
      wide as one man. It was made by walking.
    textVariants:
      - flag: indies_vikram_home
        text: >-
          The sun has got over the wall at last. An end of rope hangs from the tree, and grass is starting in the trench.
  - id: kings_trench
    label: The King's Trench
    terrain: ruins
    r: 47
    c: 255
    desc: Two miles of path, worn down through the ash of a great many people.
    text: >-
      The walls rise until they are over your head, banded grey and white, with here and there a bangle or a tooth. The floor is
      polished like a temple step for most of the way, and then, all at once, it is rough, and slopes up to the surface. This is
      where the king always had to turn back.
  - id: kshantishila_circle
    label: The Circle Under the Fig Tree
    town: The Monk's Circle
    terrain: temple
    r: 47
    c: 256
    desc: A diagram in powdered bone, ready since before the Guptas.
    text: >-
      The ground has been plastered with blood and ruled in white. A pitcher stands at each quarter, and the lamps burn with a fat,
      crackling flame that you do not care to ask about. Everything is very neat. In the middle two spaces have been left, each
      about the length of a man.

vendors:
  - id: indies_ujjain_ash
    name: The Ash-Seller's Niche
    node: ujjain_mahakala
    greeting: '"Going over the wall? Then pay now, if it is all the same to you."'
    stock: [{item: potion_greater}, {item: potion_superior}, {item: flashbang}]

people:
  - id: king_vikram
    name: King Vikram
    occupation: King of Ujjain
    node: ujjain_mahakala
    desc: One shoulder is a hand lower than the other. He has never broken a promise, or let a wrong answer stand.
    impartial: ['"Speak. I shall give judgement whether you want it or not; it is an affliction."', '"A king''s word is not a thing that wears out."']
    questActive: ['"Take the weight on the bone, and do not let him start on the one about the three delicate queens."', '"If you feel an opinion coming, bite your sleeve."']
    friendly: ['"Ten years of fruit, and I never once asked what the man wanted. Always ask at the first mango."', '"I am told that they count the years from me. What are we up to?"']
    dearFriend: ['"You have carried what I carried. There is no title for that, or you should have it."', '"I still think it was the lover in the ashes. But I should like to hear your reasons."']
    once:
      - {id: meet, text: '"I am Vikramaditya. I have come in only for sandals, and am not officially back. I promised a man that I would fetch him something."'}
      - {id: home, when: {flags: [indies_vikram_home]}, text: '"I wake in the night and think, the father, because he had the duty. And there is no one to tell me I am a fool."'}
      - {id: walks, when: {flags: [indies_vikram_walks]}, text: '"I cannot stop. He has thought of a twenty-sixth, and it has a crocodile in it."'}
      - {id: risen, when: {flags: [indies_monk_risen]}, text: '"My word is kept. I had expected it to be more of a comfort."'}
  - id: betal
    name: Betal
    occupation: Tenant of a corpse
    node: shimshapa_tree
    when: {notFlags: [indies_vikram_home, indies_monk_risen]}
    desc: A vetala, who hangs head down in a dead man and wants, above all, to be interrupted.
    impartial: ['"Forgive my not getting down. Or up, as it is from here."', '"There was once a city called, but you are busy. The living always are."']
    questActive: ['"Mind my head on the roots. It is not mine, but I have got used to it."', '"To shorten the road, let me tell you a little story."']
    friendly: ['"He was a thief, this one. Lovely shoulders."', '"A story with one answer is only a sum."']
    dearFriend: ['"If you should ever be dead, and not using it, I would take great care of you."', '"I have grown fond of the way he breathes before he answers."']
    once:
      - {id: meet, text: '"A new one! Good evening, good evening. I am not the corpse, you understand, I am only staying in it. Do you like stories?"'}
      - {id: walks, when: {flags: [indies_vikram_walks]}, text: '"We go round by the river now, as there is nowhere to get to. He has started to ask me some. They are dreadful."'}

monsters:
  - id: indies_pyre_guests
    name: Guests of the Pyres
    desc: Pishachas, with bellies like drums and necks like straws. They have always wondered what the king was carrying.
    shape: corpse
    voidTainted: true
    tier: hard
    ac: 18
    hp: 200
    atk: 11
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 4
    phases: [{hp: 185, trait: extra_attack, text: 'The ones behind you have finished chewing.'}]
    trophy: {name: Cup Made of a Brainpan, sell: 28}
  - id: indies_kshantishila
    name: Kshantishila
    desc: His name means Patience. He wears a thread of human hair, and has not shifted his knees in fourteen hundred years.
    shape: mage
    tier: hard
    ac: 17
    hp: 200
    atk: 11
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 4
    phases: [{hp: 180, trait: extra_attack, text: 'His shadow gets up, and it has a knife too.'}, {hp: 90, trait: guard, amount: 2, text: 'He steps back inside the white lines, and they stand up round him like a cage.'}]
    trophy: {name: Rosary of Knuckles, sell: 36}

items:
  - {id: indies_fruit_ruby, name: Ruby from a Mango, type: misc, sell: 300, desc: 'One of three thousand six hundred and fifty. It is still a little sticky.'}

quests:
  - id: indies_vetala_1
    title: A Fruit Every Morning
    arc: The King and the Corpse
    source: Twenty-Five Tales of the Vetala
    level: 17
    npc: king_vikram
    activateNode: ujjain_mahakala
    waypointNode: ujjain_mahakala
    gate: {levelMin: 14}
    desc: King Vikram promised to bring a monk a corpse from a tree, in silence. The corpse asks riddles, and the king cannot help answering.
    hint: Find the lopsided man on the temple steps at Ujjain.
    action: Sit down by the man buying sandals
    rumor: The king of Ujjain would like somebody to take one end of something. No talkers.
    bits:
      - kind: choice
        prompt: >-
          "A monk brought me a fruit every day for ten years," says King Vikram, "and there was a ruby in every one. So I owe him a
          favour, and he wants a corpse fetched from a tree.


          "There is a vetala in it, a spirit, who tells a story as we go and ends with a question. If I know and keep silent, my
          head will burst. If I speak, he flies back to the tree. And I always know." He rubs his shoulder. "You look as if you
          might not. Will you carry it?"
        options:
          - id: store
            label: Ask to see the rubies first.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: 'Every one has the same tiny flaw, in the shape of a man lying on his face, with a gap between the head and the shoulders.'}
              - {kind: flag_write, set: [indies_ruby_flaw]}
          - id: bhang
            label: Prepare for the work by drinking the temple's bhang until you know nothing at all.
            bits:
              - kind: skill_check
                stat: CON
                dc: 16
                onPass: [{kind: narrative, msg: 'After the fifth cup you are asked your name, and think it a very deep question. The king regards you with envy, and fills a gourd for you to take along.'}, {kind: reward, xp: 250}]
                onFail: [{kind: narrative, msg: 'You understand everything, briefly, and walk off the side of the steps to tell the river. The king fishes you out. He has saved what was left in the gourd.'}, {kind: damage, amount: 20}]
              - {kind: flag_write, set: [indies_bhang_gourd]}
          - id: wage
            label: Agree, for a porter's wage in advance.
            bits:
              - {kind: narrative, msg: 'He pays in gold with his own face on it, much younger. "It will cry when you cut it down," he says. "Do not ask if it is hurt. That cost me the first trip."'}
              - {kind: reward, gold: 250}
      - {kind: favor, npc: king_vikram, add: 1}
      - {kind: reward, xp: 450}
      - {kind: unlock, quests: [indies_vetala_2]}
  - id: indies_vetala_2
    title: The Three Suitors
    arc: The King and the Corpse
    source: Twenty-Five Tales of the Vetala
    level: 17
    npc: betal
    activateNode: shimshapa_tree
    waypointNode: shimshapa_tree
    gate: {questsDone: [indies_vetala_1]}
    desc: It is your turn to carry the corpse.
    hint: Cut down what hangs in the shimshapa tree, one step south of Ujjain.
    action: Climb the tree and cut the rope
    bits:
      - kind: choice
        prompt: >-
          The corpse is cold and wet, and puts its arms round your neck. The king falls in behind.


          "Three men loved a girl, and she died," says a voice in your ear. "One carried her bones to the Ganges. One built a hut on
          her ashes, and slept there. One went wandering, and stole a spell, and came back and raised her up. Now, whose wife is
          she? If you know, and do not say, your head will fly into a hundred pieces." You do have a feeling about it.
        options:
          - id: ashes
            label: '"The one who lay in the ashes. The others were a son to her, and a father."'
            bits:
              - {kind: narrative, msg: '"Oh, well done," it says, and your arms are empty. You walk back. It is swinging by the heels and hugging itself. "He said just the same."'}
              - {kind: time, hours: 1}
              - {kind: reward, xp: 200}
          - id: hers
            label: '"Has anyone asked her?"'
            bits:
              - {kind: narrative, msg: 'It is halfway back to the tree before it stops, in the air, like a thrown coat. "No," it says. "In fourteen hundred years." It waits for you at the foot of the trunk, and when you pick it up it helps.'}
              - {kind: flag_write, set: [indies_betal_charmed]}
          - id: silent
            label: Clench your teeth, and call its bluff.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 17
                onPass: [{kind: narrative, msg: 'You think of a reason for each of the three, and keep them all in the air until you honestly cannot tell. The seams of your skull creak, and hold.'}, {kind: reward, xp: 500}]
                onFail: [{kind: narrative, msg: 'It is no bluff. Blood starts from your ears, and you feel the plates begin to part. "The ashes!" shouts the king, to save you, and you both trudge back to the tree.'}, {kind: damage, amount: 30}]
      - {kind: favor, npc: betal, add: 1}
      - {kind: reward, xp: 500}
      - {kind: unlock, quests: [indies_vetala_3]}
  - id: indies_vetala_3
    title: The Wrong Heads
    arc: The King and the Corpse
    source: Twenty-Five Tales of the Vetala
    level: 17
    npc: betal
    activateNode: kings_trench
    waypointNode: kings_trench
    gate: {questsDone: [indies_vetala_2]}
    desc: The burning ground has noticed that there is someone new in the trench.
    hint: Carry the corpse along the King's Trench, beyond the tree.
    action: Go down into the trench
    bits:
      - kind: choice
        prompt: >-
          "A woman found her husband and her brother beheaded in a temple," the corpse murmurs, "and the goddess let her put them
          together again. But it was dark, and she was crying, and she got the heads on the wrong bodies. Which is her husband?"


          Pishachas, the ghouls of the pyres, are letting themselves into the trench, ahead and behind, head first.
        options:
          - id: fight
            label: Fight them with it on your back. You will be too busy to know anything.
            bits:
              - kind: combat
                key: indies_pyre_guests
                onWin: [{kind: narrative, msg: 'The corpse calls out "Left!" and "Behind you!" and is right about half the time. When the last has gone up the wall you have clean forgotten the question, and it is too good a sport to repeat it.'}]
                onLose: [{kind: narrative, msg: 'They have begun trying your arm against one of theirs when the corpse says a word in their own language, and they cringe away. "That was cheating," it says. "Do not tell the king."'}]
          - id: answer
            label: Shout "The head!", and hang on to its ankles as it flies.
            bits:
              - kind: skill_check
                stat: STR
                dc: 17
                onPass: [{kind: narrative, msg: 'From the air you see a white circle, far off, and a seated monk who is whetting something. By the time you have walked back from the tree, the pishachas have gone.'}, {kind: reward, xp: 800}]
                onFail: [{kind: narrative, msg: 'The ankles are slippery. You fall into hot ash, clear of the ghouls, and must go all the way back for it.'}, {kind: damage, amount: 28}, {kind: reward, xp: 300}]
          - id: gourd
            label: Take a pull at the gourd, and pass it round.
            when: {flags: [indies_bhang_gourd]}
            why: You brought nothing to drink.
            bits:
              - {kind: narrative, msg: 'One of the ghouls asks who, when you come down to it, is anybody, and they all sit down to look at their hands. You step over them.'}
              - {kind: reward, xp: 800}
      - {kind: favor, npc: betal, add: 1}
      - {kind: reward, xp: 500}
      - {kind: unlock, quests: [indies_vetala_4]}
  - id: indies_vetala_4
    title: The Large Foot and the Small
    arc: The King and the Corpse
    source: Twenty-Five Tales of the Vetala
    level: 17
    npc: king_vikram
    activateNode: kings_trench
    waypointNode: kings_trench
    gate: {questsDone: [indies_vetala_3]}
    desc: The end of the trench is in sight, and the vetala has one story left that it has never told.
    hint: Go on to where the King's Trench ends.
    action: Hear the last riddle
    bits:
      - kind: choice
        prompt: >-
          "A father and son found the tracks of two women, and agreed that the father should marry the large feet and the son the
          small. But the small feet were a widow's, and the large her grown daughter's. Both had children. What were the children to
          each other?"


          The king opens his mouth, and shuts it. He does not know. He walks on, up the slope, on to ground where he has never been.
          The arms tighten round your neck. "Stop him," the corpse whispers. "I had run out of easy ones. He must not get there."
        options:
          - id: ask
            label: Scratch "Why?" on its arm, and keep walking, however hard it squeezes.
            bits:
              - {kind: narrative, msg: 'Your collarbone cracks before it gives in. "The monk will ask the king to bow, and take off his head, and so become lord of the spirits of the air. That is why I kept him walking. When you are told to bow, ask to be shown how."'}
              - {kind: damage, amount: 24}
              - {kind: flag_write, set: [indies_show_me_how]}
          - id: solve
            label: Work it out, and buy the king one more trip.
            bits:
              - kind: skill_check
                stat: INT
                dc: 18
                onPass: [{kind: narrative, msg: '"Each is the other''s uncle," you say, and it goes off like a bird. On the long walk back it tells you both that the monk means to behead the king as he bows. Vikram says that a promise is a promise, but he looks to his sword.'}, {kind: reward, xp: 400}]
                onFail: [{kind: narrative, msg: 'You get as far as the grandmother being her own daughter-in-law, and something bursts behind your eye. The corpse mops you with its shroud. "The monk will kill him when he bows," it says, loudly enough for the king.'}, {kind: damage, amount: 24}]
              - {kind: time, hours: 1}
              - {kind: flag_write, set: [indies_vikram_ready]}
      - {kind: favor, npc: king_vikram, add: 1}
      - {kind: reward, xp: 550}
      - {kind: unlock, quests: [indies_vetala_5]}
  - id: indies_vetala_5
    title: With All Eight Limbs
    arc: The King and the Corpse
    source: Twenty-Five Tales of the Vetala
    level: 17
    npc: king_vikram
    activateNode: kshantishila_circle
    waypointNode: kshantishila_circle
    gate: {questsDone: [indies_vetala_4]}
    desc: The monk Kshantishila has been waiting for his corpse, and for a king to go with it.
    hint: Bring the corpse to the monk's circle, one step east of the tree.
    action: Lay the corpse in the circle
    bits:
      - kind: choice
        prompt: >-
          The fig tree has grown down over the shoulders of Kshantishila the monk. He pulls free of it with a sound of tearing
          cloth. "There you are," he says pleasantly. He bathes the corpse and garlands it.


          "Now, O King, and your porter too. Lie down on your faces before it, with all eight limbs to the ground, and you shall
          have whatever you wish." His right hand has gone behind the pitcher.
        options:
          - id: show
            label: Say that neither of you has ever bowed to anyone. Would he show you how?
            when: {flags: [indies_show_me_how]}
            why: The vetala did not tell you what to say.
            bits:
              - {kind: narrative, msg: '"Like this," says the monk, with the impatience of fourteen centuries, and lies down. The king''s sword is out and back before he has finished arranging his toes.'}
              - {kind: reward, xp: 800}
          - id: ruby
            label: Put one of his rubies in his hand, and ask whose neck that is.
            when: {flags: [indies_ruby_flaw]}
            why: You did not look into the rubies.
            bits:
              - {kind: narrative, msg: 'He made them by magic and never looked inside. He brings it close to the lamp, and sees that the little man wears a thread of hair. He stoops lower, to be sure. The king has seldom been offered a better angle.'}
              - {kind: reward, xp: 800}
          - id: fight
            label: Kick over the pitcher, and fight him.
            bits:
              - kind: if
                when: {flags: [indies_vikram_ready]}
                then: [{kind: narrative, msg: 'The king, forewarned, takes the first stroke on his own blade, and tosses you a potion with his free hand.'}, {kind: reward, items: [potion_superior]}]
              - kind: combat
                key: indies_kshantishila
                onWin: [{kind: narrative, msg: 'He falls into the space that he had ruled for the king, and fits it exactly.'}]
                onLose:
                  - {kind: narrative, msg: 'The king drags you out over the line. Cheated of a head, the monk tears the vetala out of its corpse and burns that instead. It lifts him into the sky. The voice in the flame stops in the middle of a sentence.'}
                  - {kind: flag_write, set: [indies_monk_risen]}
          - id: sell
            label: Point out that the king promised one corpse, and has delivered it. March him home.
            bits:
              - {kind: narrative, msg: 'The king cannot resist sound law. "I can make do with the spirit," the monk calls after you. At the wall you hear a familiar voice say, "There was once," very fast, and stop. The monk goes up into the sky on a yellow flame.'}
              - {kind: flag_write, set: [indies_monk_risen]}
      - kind: if
        when: {notFlags: [indies_monk_risen]}
        then:
          - kind: choice
            prompt: >-
              The east is turning grey, for the first time in this place. The corpse sits up in its garlands. "Well, that is that,"
              it says. "When the sun touches me I shall be let off, and he can go home to his supper."


              "Yes," says the king. Neither of them moves. He has outlived his queens, his city and his language, and there is one
              person left who knows his jokes. "You decide," he tells you. "I do not know."
            options:
              - id: dawn
                label: Let the sun come up.
                bits:
                  - {kind: narrative, msg: 'The vetala asks only that the stories be told, wherever people cannot sleep. Then there is just a dead thief, looking rested. The king builds the pyre himself, and walks home with one shoulder down.'}
                  - {kind: flag_write, set: [indies_vikram_home]}
              - id: again
                label: Keep the two of them together. Ask the king whose wife that girl really was.
                bits:
                  - {kind: narrative, msg: '"The one in the ashes, obviously," says the king, and there is a whoop, and a rush of air. The grey goes out of the east. He gets up, grumbling, and sets off towards the tree at a pace that you can hardly match.'}
                  - {kind: flag_write, set: [indies_vikram_walks]}
                  - kind: if
                    when: {flags: [indies_betal_charmed]}
                    then: [{kind: narrative, msg: '"But has anyone asked her?" calls a voice from far off in the dark. You hear the king stop dead, and say, "What?"'}]
      - {kind: narrative, msg: 'The palace treasurer sends out your fee, with one of the monk''s rubies on top.'}
      - {kind: reward, xp: 650, gold: 400, items: [indies_fruit_ruby]}

epilogues:
  - id: indies_vetala_end
    title: The King and the Corpse
    passages:
      - {when: {flags: [indies_vikram_home]}, text: 'King Vikram lives one more year, and spends it dictating twenty-five stories. No ghost will stay in a house where even one of them is told; they go outside, to argue.'}
      - {when: {flags: [indies_vikram_walks]}, text: 'It is still the fourteenth night of the dark moon in a field south of Ujjain. The trench has been widened, so that two can go abreast.'}
      - {when: {flags: [indies_monk_risen]}, text: 'Kshantishila rules a small and draughty part of the air. King Vikram eats his supper alone, and sometimes lays down his spoon and answers a question.'}
