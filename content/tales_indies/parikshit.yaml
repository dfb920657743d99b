places:
  - id: hastinapura_gate
    label: The Elephant Gate of Hastinapura
    town: Hastinapura
    terrain: city
    r: 40
    c: 258
    desc: The old capital of the Kurus, on a bluff above the Ganges.
    text: >-
      The city was built for heroes and is a size too large for their grandchildren. Everybody is wearing boots, in spite of the
      heat, and carrying a stick, and the price of a mongoose is chalked on the gate and altered hourly. The inn's beds hang from
      the ceiling.
    textVariants:
      - flag: indies_snakes_spared
        text: >-
          Saucers of milk stand on the doorsteps. People going out after dark clap their hands and say "Astika", and something in
          the grass moves politely aside.
      - flag: indies_takshaka_burned
        text: >-
          You may walk barefoot anywhere, and there is not a snake between the two rivers. Rats run along the granary walls at noon.
      - flag: indies_khandava_given
        text: >-
          Carts leave the gate every morning loaded with seedlings in wet sacking, bound for the burnt land by the Yamuna. A brahmin
          with very still eyes counts them out.
    sleep: true
    sleepCost: 8
    board: true
  - id: one_pillar_house
    label: The House on One Pillar
    terrain: castle
    r: 40
    c: 258
    desc: A palace with nowhere for a snake to get in.
    text: >-
      It was put up in a day and a night: one room, on top of one column, in the middle of a tank. The column is greased. Physicians
      sit round the edge of the water in a ring, with a ring of spell-singers behind them, and everything that goes up goes in a
      basket, after being shaken.
    textVariants:
      - flag: indies_house_burned
        text: >-
          The pillar stands in the middle of the tank with nothing on it. The grease has run down, and the basket floats at its
          foot.
  - id: shamika_hermitage
    label: Shamika's Hermitage
    town: The Cow-Pen Hermitage
    terrain: camp
    r: 39
    c: 258
    desc: A cow-pen in the forest, where a thirsty king lost his temper.
    text: >-
      An old man sits among the calves, living on the froth that they drop while they suck. He is under a vow of silence. Round his
      neck is a pale stripe, where something hung for a day and kept off the sun. A water pot stands just behind him, full, where
      anyone who had looked would have seen it.
  - id: twice_grown_banyan
    label: The Banyan on the King's Road
    town: The Physician's Banyan
    terrain: village
    r: 40
    c: 257
    desc: The last shade before Hastinapura.
    text: >-
      One tree covers the road for two hundred paces, with a well and a few huts among its trunks. Everyone bound for the capital
      stops here to wash their feet. A woodcutter is usually somewhere overhead, lopping dead branches and listening.
  - id: sarpadaman_pit
    label: The Fire Pit at Sarpadaman
    town: Sarpadaman
    terrain: temple
    r: 40
    c: 256
    desc: An altar measured out for a single rite.
    text: >-
      The pit is as wide as a threshing floor and lined with new brick. The mason who laid it out noticed something in the
      proportions, and gave warning that the rite would be interrupted by a brahmin; so there is a fence, and a doorkeeper.

vendors:
  - id: indies_hastinapura_charms
    name: The Antidote Market
    node: hastinapura_gate
    greeting: '"Good against cobra, krait and viper. Against him? I have a very nice shield."'
    stock: [{item: potion_greater}, {item: potion_superior}, {item: flashbang}, {item: magic_shield}]

people:
  - id: janamejaya
    name: Janamejaya
    occupation: Son of King Parikshit
    node: hastinapura_gate
    desc: A boy of twelve who believes that anything can be prevented, if the orders are clear.
    impartial: ['"Shake out your cloak, please. Now the other side."', '"I ask a lot of questions. It is best just to answer."']
    questActive: ['"What have we not thought of? There is always something. What is it?"', '"I do not need to sleep. I have given orders about it."']
    friendly: ['"Father was born dead, you know, and Krishna brought him round. So he never learned to be careful."', '"Why did he not just look behind the hermit? Why did he not ask twice?"']
    dearFriend: ['"When I shut my eyes I see that mango. I have not told the ministers."', '"You need not be searched. Well, only the boots."']
    once:
      - {id: meet, text: '"I am Prince Janamejaya, and I am in charge of the defences, because the ministers keep crying. Have you any experience of snakes?"'}
      - {id: spared, when: {flags: [indies_snakes_spared]}, text: '"I still want to. Every morning I want to, and then I do not."'}
      - {id: burned, when: {flags: [indies_takshaka_burned]}, text: '"He had a son who got away. I have had the pillar greased again, for myself."'}
      - {id: forest, when: {flags: [indies_khandava_given]}, text: '"A sal tree takes eighty years. He says that he can wait, and that I cannot, and that this is the part he enjoys."'}
  - id: kashyapa
    name: Kashyapa
    occupation: Curer of snakebite
    node: twice_grown_banyan
    desc: The one man who can undo any venom. He has four daughters to marry off, and most of his patients are ploughmen.
    impartial: ['"Where were you bitten? Nowhere? Then you are standing in the light."', '"I am paid chiefly in pumpkins."']
    questActive: ['"A king, now. One king would do the two eldest and the roof."', '"The spell is nothing. It is getting there that kills them."']
    friendly: ['"Nine in ten were bitten by a thorn and are dying of fright. I say the words anyway."', '"I have nothing against snakes. Without them I should have had to teach."']
    dearFriend: ['"For you, no fee. Do not tell my wife, she has you down as a pair of earrings."', '"That was the best thing I ever did, that tree, and I did it to show off."']
    once:
      - {id: meet, text: '"Kashyapa, poisons. I have never lost a patient or made a living."'}
      - {id: cured, when: {flags: [indies_raised_from_ash]}, text: '"From ash! A whole king!"'}
      - {id: lost, when: {flags: [indies_king_dead]}, text: '"His time was up, I am nearly sure. I go over the sum at night. It comes out differently when I leave off the fee."'}

monsters:
  - id: indies_takshaka
    name: Takshaka, King of Serpents
    desc: He crosses the sky like the red line in a bride's parting. His wife was burned alive by this king's grandfather.
    shape: serpent
    tier: deadly
    ac: 18
    hp: 240
    atk: 12
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 5
    phases: [{hp: 150, trait: extra_attack, text: 'His tail has now arrived, and joins in.'}, {hp: 110, trait: wind_up, text: 'He draws back, and the rafters begin to smoke where he has breathed on them.'}]
    trophy: {name: Copper-Coloured Scale, sell: 95}

items:
  - {id: indies_banyan_leaf, name: Leaf of the Twice-Grown Banyan, type: keepsake, desc: 'It has been ash, and is green. Anything drunk from it goes a little further.', effects: [{effect: potion_bonus, base: 4}]}

quests:
  - id: indies_pillar_1
    title: Within Seven Nights
    arc: The House on One Pillar
    source: The Mahabharata
    level: 19
    npc: janamejaya
    activateNode: hastinapura_gate
    waypointNode: hastinapura_gate
    gate: {levelMin: 16}
    desc: King Parikshit is cursed to die within seven nights, bitten by Takshaka, king of the serpents. His son means to hold out.
    hint: Report to the prince at the gate of Hastinapura.
    action: Join the defence
    rumor: Hastinapura is besieged by one snake. Good pay until sunset on the seventh day.
    bits:
      - kind: choice
        prompt: >-
          "My father was hunting, and thirsty," says Prince Janamejaya, "and a hermit would not answer him. So he picked up a dead
          snake with his bow and hung it round the man's neck. The hermit's son has cursed him to be killed by Takshaka, the serpent
          king, in seven nights. This is the fifth."


          He has put his father in a house on a pillar, with guards all round. "Takshaka can take any shape. We can do one more
          thing before dark. Which?"
        options:
          - id: drains
            label: Go down the drains yourself, and stop every one.
            bits:
              - kind: skill_check
                stat: CON
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'They are full of cobras, lying side by side like soldiers in a trench, waiting for a signal. You wall them out with your bare hands.'}
                  - {kind: reward, xp: 400}
                onFail:
                  - {kind: narrative, msg: 'You get the last brick in with a krait hanging from your wrist. The drains are shut, and the physicians are delighted to have somebody to practise on.'}
                  - {kind: damage, amount: 32}
              - {kind: flag_write, set: [indies_drains_stopped]}
          - id: peacocks
            label: Buy every peacock in the city, and loose them round the tank.
            bits:
              - {kind: cost, gold: 450}
              - {kind: narrative, msg: 'A peacock knows a snake in any disguise, and screams. They also scream at everything else. The king sends down a note asking whether the curse could be brought forward.'}
              - {kind: flag_write, set: [indies_peacocks]}
          - id: why
            label: Ask the oldest minister why Takshaka should run errands for a hermit's boy.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: 'The king''s grandfather Arjuna once burned the Khandava forest, to oblige the fire god, and shot whatever ran out. Takshaka was away from home. His wife tried to fly out with their son in her mouth, and was killed.'}
              - {kind: flag_write, set: [indies_khandava_known]}
      - {kind: narrative, msg: '"Now go and make that boy take it back," says the prince. "He lives up the river."'}
      - {kind: favor, npc: janamejaya, add: 1}
      - {kind: reward, xp: 600}
      - {kind: unlock, quests: [indies_pillar_2]}
  - id: indies_pillar_2
    title: The Boy Who Never Lied
    arc: The House on One Pillar
    source: The Mahabharata
    level: 19
    npc: janamejaya
    activateNode: shamika_hermitage
    waypointNode: shamika_hermitage
    gate: {questsDone: [indies_pillar_1]}
    desc: The curse was spoken by a child, whose friend had been teasing him about his father.
    hint: Find the hermit's son at Shamika's hermitage, one step north of Hastinapura.
    action: Look for Shringin behind the cow-pen
    bits:
      - kind: choice
        prompt: >-
          Shringin, the hermit's son, sits by himself with his hands over his mouth. "I can't take it back," he says through them.
          "I've never told a lie, even in fun, so what I say happens. The other boys laughed at Father, and he hadn't even minded."


          The grass in front of him is scorched in a fan. "I daren't say anything now."
        options:
          - id: lie
            label: Teach him to tell a lie.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: '"That cow," he says at last, sweating, "is a parrot." You both watch the cow. It goes on being a cow, and he bursts into tears. The old curse stands, but he is safe to talk, and he talks of Kashyapa, a doctor on the west road who can cure any bite.'}
              - {kind: reward, xp: 400}
          - id: bless
            label: Ask him to say one more thing, carefully, about you.
            bits:
              - {kind: narrative, msg: '"You will be listened to once, when it matters," he says, and the ground shivers. His father opens one eye, and writes in the dust: Kashyapa cures any bite. Try the west road.'}
              - {kind: flag_write, set: [indies_shringin_word]}
      - {kind: reward, xp: 650}
      - {kind: unlock, quests: [indies_pillar_3]}
  - id: indies_pillar_3
    title: A Professional Opinion
    arc: The House on One Pillar
    source: The Mahabharata
    level: 19
    npc: kashyapa
    activateNode: twice_grown_banyan
    waypointNode: twice_grown_banyan
    gate: {questsDone: [indies_pillar_2]}
    desc: The one physician who could relieve the siege is on the road, and the enemy has gone to meet him.
    hint: Find Kashyapa at the banyan, one step west of Hastinapura.
    action: Join the two brahmins under the tree
    bits:
      - {kind: narrative, msg: 'An old brahmin stoops and bites the banyan, and it falls in a ring of ash, with a woodcutter who was up it. Kashyapa the doctor sprinkles water. A shoot comes, two leaves, a trunk; and there is the tree, and the woodcutter in it, finishing his stroke.'}
      - {kind: favor, npc: kashyapa, add: 1}
      - kind: choice
        prompt: >-
          "Very pretty," says the old brahmin, who is Takshaka in disguise. "So you could raise the king. What would he give you,
          doctor? I will double it, and you need only go home."


          Gold is coming up out of the ground between them, like a spring. Kashyapa has four daughters and a leaking roof. "If the
          man's time has come in any case," he says, not looking at you, "it would hardly be ethical to interfere."
        options:
          - id: outbid
            label: Undertake the dowries of his four daughters.
            bits:
              - {kind: cost, gold: 800}
              - {kind: narrative, msg: 'It is less than the serpent''s offer, but it is money that he could tell his wife about. He sets off for Hastinapura. Takshaka bows, and goes away through the grass.'}
              - {kind: reward, xp: 400}
              - {kind: flag_write, set: [indies_doctor_comes]}
          - id: pride
            label: Remark that anyone can do a tree.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 18
                onPass:
                  - {kind: narrative, msg: '"Anyone? There was a man in it!" You say that he was quite a simple man. Kashyapa is a mile down the road to Hastinapura, and still arguing, before he remembers the gold.'}
                  - {kind: flag_write, set: [indies_doctor_comes]}
                onFail:
                  - {kind: narrative, msg: '"Then the king can get anyone," he says, and takes the gold. Takshaka pats your cheek in passing. The mark of the fingers comes up in blisters.'}
                  - {kind: damage, amount: 28}
          - id: leave
            label: Let him take the gold, if he will leave you what is in his bag.
            bits:
              - {kind: narrative, msg: 'He hands over two potions, with a great many directions, and will not meet your eye. The king will have no doctor.'}
              - {kind: reward, items: [potion_superior, potion_superior]}
      - {kind: favor, npc: kashyapa, add: 1}
      - {kind: reward, xp: 700}
      - {kind: unlock, quests: [indies_pillar_4]}
  - id: indies_pillar_4
    title: Fruit for the King
    arc: The House on One Pillar
    source: The Mahabharata
    level: 19
    npc: janamejaya
    activateNode: one_pillar_house
    waypointNode: one_pillar_house
    gate: {questsDone: [indies_pillar_3]}
    desc: It is the seventh evening, and nothing has got in.
    hint: Go up in the basket to the House on One Pillar, at Hastinapura.
    action: Stand the last watch
    bits:
      - kind: if
        when: {flags: [indies_drains_stopped]}
        then: [{kind: narrative, msg: 'The cobras scrape at your brickwork all day, and it holds. You rest on a cushion, fed by the king.'}, {kind: heal, amount: 60}]
        else: [{kind: narrative, msg: 'At noon the drains give up their cobras, and they swarm up the pillar. You hold the trapdoor with a broom and a brazier.'}, {kind: damage, amount: 28}]
      - kind: choice
        prompt: >-
          The sun touches the trees. Some hermits have left a basket of fruit, and King Parikshit, who has been very brave, bites
          into a mango. There is a grub in it, copper-coloured, with black eyes.


          He begins to laugh. "Seven days, and this is what gets in! Well, I wronged that old man, and I should not like his boy to
          be a liar. You shall be Takshaka, little one. Bite away." He lifts it on his fingertip towards his neck.
        options:
          - id: strike
            label: Knock it off his finger, and stand over him until the sun is down.
            bits:
              - {kind: narrative, msg: 'It hits the floor with a weight that cracks the pillar. It is Takshaka, and he goes on arriving, coil after coil.'}
              - kind: combat
                key: indies_takshaka
                onWin:
                  - {kind: narrative, msg: 'You have him by the jaws when the light goes. One drop falls from a fang on to the king''s foot. His heart stops, so that the curse is kept; you thump it, and it starts again. Takshaka flees.'}
                  - {kind: flag_write, set: [indies_king_raised]}
                onLose: [{kind: flag_write, set: [indies_house_burned]}, {kind: narrative, msg: 'A coil flicks you through the wall. From the tank you see the house go up in one flame, with the king inside, and a red streak crossing the sky.'}]
          - id: bird
            label: Throw open the shutter, and whistle for a peacock.
            when: {flags: [indies_peacocks]}
            why: There are no peacocks.
            bits:
              - {kind: narrative, msg: 'The grub has just nipped him when it is taken off his neck like a currant. Takshaka has to burst out of the bird in mid-air, with his dignity gone and the sun set. The king lies dead for a count of ten, and sits up, asking what that noise was.'}
              - {kind: flag_write, set: [indies_king_raised]}
              - {kind: reward, xp: 900}
          - id: allow
            label: It is his debt, and he has chosen to pay. Get the prince into the basket.
            bits:
              - {kind: narrative, msg: 'The king is still smiling when the coils go round him. You are halfway down, with your hand over the boy''s eyes, when the house burns in one flash. He bites you to the bone.'}
              - {kind: flag_write, set: [indies_house_burned]}
              - {kind: damage, amount: 10}
              - {kind: reward, xp: 500}
      - kind: if
        when: {notFlags: [indies_king_raised]}
        then:
          - kind: if
            when: {flags: [indies_doctor_comes]}
            then:
              - {kind: narrative, msg: 'Kashyapa has the tank skimmed with muslin. He heaps up what he gets, and sprinkles it, and there is a baby, a boy, a bearded man with mango on his chin.'}
              - {kind: flag_write, set: [indies_raised_from_ash]}
            else:
              - {kind: narrative, msg: 'They skim the tank with muslin, but no one here can raise a king from ash. Janamejaya is crowned that night, in a crown stuffed with cloth.'}
              - {kind: flag_write, set: [indies_king_dead]}
      - {kind: narrative, msg: 'The boy has seen his father die, and nothing will undo that. While the court is still on its knees he takes the royal seal, and asks the priests whether there is a rite for killing every snake in the world. There is.'}
      - {kind: favor, npc: janamejaya, add: 1}
      - {kind: reward, xp: 750}
      - {kind: unlock, quests: [indies_pillar_5]}
  - id: indies_pillar_5
    title: Stay, Stay, Stay
    arc: The House on One Pillar
    source: The Mahabharata
    level: 19
    npc: janamejaya
    activateNode: sarpadaman_pit
    waypointNode: sarpadaman_pit
    gate: {questsDone: [indies_pillar_4]}
    desc: Janamejaya's priests are calling every snake alive into a fire, by name.
    hint: Follow the smoke to Sarpadaman, two steps west of Hastinapura.
    action: Go up to the fence
    bits:
      - kind: choice
        prompt: >-
          The snakes fall into the fire like rain, old ones as long as streets and young ones like bootlaces, calling to each other.
          Now the priests name Takshaka, and high up a red thread comes loose from a cloud.


          At the fence a brahmin boy is being kept out. He is Astika, and his mother is a snake. "Whoever holds this rite must grant
          a brahmin one wish, if I can only get in," he says. "The spell is pulling her too. I left her holding on to the bed."
        options:
          - id: astika
            label: Lift Astika over the fence, and hold off the doorkeepers while he asks.
            bits:
              - kind: skill_check
                stat: STR
                dc: 17
                onPass: [{kind: narrative, msg: 'He praises the sacrifice so beautifully that he is offered anything. "Stop it," he says. To the sky he says, "Stay," three times, and Takshaka hangs there. Janamejaya keeps his word, and at last he cries.'}, {kind: reward, xp: 300}]
                onFail: [{kind: narrative, msg: 'They beat you to the edge of the pit, and Astika walks in through the gap that you have made. He is given his wish before anyone thinks to ask what it is. Takshaka stops a spear''s length above the flames, and the ladles are laid down.'}, {kind: damage, amount: 30}]
              - {kind: flag_write, set: [indies_snakes_spared]}
          - id: word
            label: Say to Janamejaya, "That boy is doing what you did. He is guarding his mother."
            when: {flags: [indies_shringin_word]}
            why: He is past listening to anyone, unless it has been foretold that he will.
            bits:
              - {kind: narrative, msg: 'The chanting parts round your voice. Janamejaya looks at the fence. "Has he tried a pillar?" he says; and then, "It doesn''t work." He takes the ladle out of the chief priest''s hand himself.'}
              - {kind: flag_write, set: [indies_snakes_spared]}
              - {kind: reward, xp: 300}
          - id: forest
            label: Tell Janamejaya how Takshaka's wife died at Khandava, and make terms while Takshaka hangs.
            when: {flags: [indies_khandava_known]}
            why: You do not know how the feud began.
            bits:
              - {kind: narrative, msg: 'It was left out of his lessons. "With the baby in her mouth?" he says. Takshaka calls down that it is true. They settle it there, over the fire: the burnt land replanted, and no fang lifted against his line.'}
              - {kind: flag_write, set: [indies_khandava_given]}
          - id: burn
            label: Keep Astika talking until Takshaka has fallen, and then let him in.
            bits:
              - {kind: narrative, msg: 'The serpent king goes in without a sound, and the flame turns green. Astika has his wish a moment later, and the rite stops. He runs all the way home to see if it was soon enough. Janamejaya stands looking into the pit, waiting to feel better.'}
              - {kind: flag_write, set: [indies_takshaka_burned]}
      - {kind: narrative, msg: 'You are paid with the priests, by weight. The woodcutter, who has come to watch, gives you a leaf from his banyan.'}
      - {kind: reward, xp: 850, gold: 800, items: [indies_banyan_leaf]}

epilogues:
  - id: indies_pillar_end
    title: The House on One Pillar
    passages:
      - {when: {flags: [indies_snakes_spared]}, text: 'The priests had been hired for a month, so to fill the time one of them tells Janamejaya the story of his family. It runs to a hundred thousand verses, and is still being repeated.'}
      - {when: {flags: [indies_khandava_given]}, text: 'There is a wood again beside the Yamuna. No king hunts in it. Once a year Janamejaya walks in alone, barefoot, and so far he has always walked out.'}
      - {when: {flags: [indies_takshaka_burned]}, text: 'Janamejaya reigns for sixty years from the top of a pillar, and never tastes fruit. Astika does not come to court, and has not said what he found at home.'}
