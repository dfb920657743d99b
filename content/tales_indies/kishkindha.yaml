places:
  - id: kishkindha_gate
    label: The Boulders of Kishkindha
    town: Kishkindha
    terrain: city
    r: 54
    c: 256
    desc: The monkey kingdom, across the river from the new city of Vijayanagara.
    text: >-
      Men are building a capital on the south bank. On the north, among boulders heaped like loaves, is a much older one,
      with streets that run straight up. You cross in a round basket. The citizens wear anklets and carry their tails over one
      arm, and the inn keeps a room on the ground for visitors who are not good with heights.
    textVariants:
      - flag: indies_vali_shot
        text: >-
          Sugriva is king, and has been drunk since the rains began. Monkeys are mustering from every mountain in the world to
          search for a stolen lady. On the sandbank where Vali was burned the grass has come up, and his son sits there in the evenings.
      - flag: indies_brothers_mended
        text: >-
          A stone the size of a house has been set in the middle of the council cave, and the two kings sit on either side of it.
          When they disagree, one of them knocks on it, and the other has to answer. An army is getting ready to go south.
      - flag: indies_vali_exiled
        text: >-
          Sugriva reigns, carefully, with Queen Tara at his elbow. At dawn something passes very high overhead, going from the
          eastern sea to the western, and everybody looks up. It never comes down here, but it has been seen to slow.
    sleep: true
    sleepCost: 6
    board: true
  - id: rishyamuka_hill
    label: Rishyamuka Hill
    town: Rishyamuka
    terrain: camp
    r: 55
    c: 256
    desc: The one place on earth where King Vali cannot set foot.
    text: >-
      Vali once threw a dead buffalo demon four miles, and it dripped on a sage, who laid a curse on him if he should ever come
      here. The skeleton lies at the boundary like a wrecked ship. Five monkeys live on the summit, facing outwards. Seven sal
      trees stand in a row nearby, and you can see daylight through all seven by one small hole.
  - id: mayavi_cave
    label: Mayavi's Cave
    town: The Stopped Cave
    terrain: cave
    r: 54
    c: 255
    desc: A hole in a red cliff, and the stone that was put in it.
    text: >-
      The stone lies in two halves, where it was kicked from within. An old black stain runs out from the threshold and a long
      way down the hill. Beside the opening is a ledge, rubbed smooth by sitting, and below the ledge a thicket of young mango
      trees, all of an age, in a country where no mangoes grow.
  - id: kishkindha_lists
    label: The Wrestling Ground
    terrain: ruins
    r: 54
    c: 256
    desc: Open sand outside the gate, with thick trees along one side.
    text: >-
      Challengers stand here and roar, and the king comes out. The sand is dented all over with the shapes of those who have
      tried it. A flowering creeper, the kind called elephant flower, hangs over the rocks. The trees on the southern side
      grow very close, and a man could stand among them all day without being seen.

vendors:
  - id: indies_kishkindha_herbs
    name: Sushena's Herb Ledge
    node: kishkindha_gate
    greeting: '"I sent a lad for one sprig and he brought the hillside, so I can do you a price."'
    stock: [{item: potion}, {item: potion_greater}, {item: potion_superior}]

people:
  - id: queen_tara
    name: Queen Tara
    occupation: Queen of the monkeys
    node: kishkindha_gate
    desc: Nothing that she has advised against has ever turned out well. She would like, once, to be heeded in time.
    impartial: ['"I should not sit there. No, stay, you will see."', '"Tell me what you saw. What you concluded can wait."']
    questActive: ['"A coward who has been beaten does not come back roaring, unless he has found a friend."', '"Bring me something that can be put on the ground and looked at."']
    friendly: ['"They used to share one mango, bite and bite. I have seen it. I was the one who had no mango."', '"All my married life I was patted on the head for being right. It is a wonder I have any fur."']
    dearFriend: ['"You listened to the end of the sentence. I hardly knew how to finish it."', '"My son Angada is to learn two things, jumping and asking. You shall teach the second."']
    once:
      - {id: meet, text: '"I am Tara, wife to King Vali. You are a stranger and belong to neither brother. I have been waiting some years for one of those."'}
      - {id: shot, when: {flags: [indies_vali_shot]}, text: '"They had to pull the arrow out before I could get my arms round him. I do not reproach you. I merely remember it in order."'}
      - {id: mended, when: {flags: [indies_brothers_mended]}, text: '"Yesterday he asked what I thought. I was so startled that I said I would tell him later."'}
      - {id: exiled, when: {flags: [indies_vali_exiled]}, text: '"I leave fruit on the highest rock. It is gone by sunrise, and the stones are left in a neat row."'}
  - id: sugriva
    name: Sugriva
    occupation: The king's younger brother
    node: rishyamuka_hill
    desc: Golden, handsome and jumpy. He knows the geography of the whole world, from having been chased round it.
    impartial: ['"Who sent you? Stand in the light. Why have you got two arms like that?"', '"I come up here for the air. I can leave whenever I like."']
    questActive: ['"Did he mention me? What did he break?"', '"I have told it so often that I cannot see it any more. I only see me telling it."']
    friendly: ['"North of the northern Kurus there is no sun, and the rivers have gold lotuses. I passed it at some speed."', '"He taught me to jump. He stood on the far rock with his arms out."']
    dearFriend: ['"I slept with my back to you just now. Did you notice?"', '"I still count the ways out of a place. But I have started to count yours as well."']
    once:
      - {id: meet, text: '"Sugriva. Do not come any nearer. Hanuman, is it him in disguise? Are you sure? Look again."'}
      - {id: shot, when: {flags: [indies_vali_shot]}, text: '"I asked for it in so many words. I thought I should feel safe. I come back here to sleep."'}
      - {id: mended, when: {flags: [indies_brothers_mended]}, text: '"Ruma has her own house, and sees whom she pleases. On Tuesdays it is me. I am only here to pack."'}
      - {id: exiled, when: {flags: [indies_vali_exiled]}, text: '"I have told him that he may have this hill, if we can get the curse off. It is a good hill. I know every inch."'}

monsters:
  - id: indies_vali
    name: Vali, Son of Indra
    desc: He once tucked the king of Lanka under his arm, and forgot him there. Half your strength has just gone over to his side.
    shape: giant
    tier: deadly
    ac: 19
    hp: 245
    atk: 13
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 5
    phases: [{hp: 115, trait: extra_attack, text: 'The gold chain brightens, and he hits you with a blow that you recognise as your own.'}]
    trophy: {name: Link of Indra's Chain, sell: 95}
  - id: indies_mayavi_echo
    name: Mayavi's Last Illusion
    desc: The demon is long dead. The trick that he died in the middle of has gone on by itself, in the dark.
    shape: fiend
    tier: deadly
    ac: 18
    hp: 240
    atk: 13
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 5
    phases: [{hp: 130, trait: extra_attack, text: 'It cries for help from behind you, in your own voice, and you turn.'}]
    trophy: {name: Demon's Throat-Stone, sell: 70}

items:
  - {id: indies_mango_stone, name: Sugriva's Mango Stone, type: keepsake, desc: 'Sucked white, and marked with a thumbnail. It is the three hundred and sixty-sixth.'}

quests:
  - id: indies_vali_1
    title: What Vali Says
    arc: The Stone at the Cave's Mouth
    source: The Ramayana
    level: 18
    npc: queen_tara
    activateNode: kishkindha_gate
    waypointNode: kishkindha_gate
    gate: {levelMin: 15}
    desc: King Vali says that his brother buried him alive for the crown. Queen Tara wants it looked into before one of them is killed.
    hint: Wait on Queen Tara at Kishkindha.
    action: Hear the case against Sugriva
    rumor: The queen of Kishkindha wants an old family quarrel inquired into, by somebody with no tail in it.
    bits:
      - kind: choice
        prompt: >-
          "I chased a demon down a hole," says Vali, king of the monkeys, "and told my brother Sugriva to wait. It took a year. I
          came back and there was a rock in the door. I called him. I called for days! And when I got home he was on my throne."
          He has since taken Sugriva's wife and hunted him round the world.


          Queen Tara draws you aside. "Sugriva has found an ally, a prince named Rama, who does not miss. I have until they come.
          Whom will you question?"
        options:
          - id: vali
            label: Ask Vali exactly what he shouted, during the fight.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 17
                onPass: [{kind: narrative, msg: '"Nothing. I never shout when I am winning." You wait. He picks at his gold chain. "It shouted. It did voices. It did our mother." You ask whether it did his, and he says that the audience is over.'}, {kind: reward, xp: 300}]
                onFail: [{kind: narrative, msg: 'You manage to suggest that he screamed. He shows you the view from the top of his arm, and lets go. "I never made a sound," he calls down. "It was the other one that did voices."'}, {kind: damage, amount: 30}]
          - id: ruma
            label: Find Ruma, the wife that he took.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'She is kept in a beautiful cave. "He doesn''t even want me. I am something of Sugriva''s." She says that her husband came home from that hill with no fur on his hands, and screamed when they crowned him. She will say so anywhere, if anyone ever asks.'}
              - {kind: flag_write, set: [indies_ruma_heard]}
          - id: chain
            label: Stand the king's valet a great deal of honey wine.
            bits:
              - {kind: cost, gold: 400}
              - {kind: narrative, msg: 'The gold chain was a gift from Indra, he confides. Whoever faces the king loses half his strength to it. That is why any arrow will have to come from hiding. It has a catch at the back, which sticks; you press and then lift.'}
              - {kind: flag_write, set: [indies_chain_catch]}
      - {kind: favor, npc: queen_tara, add: 1}
      - {kind: reward, xp: 550}
      - {kind: unlock, quests: [indies_vali_2]}
  - id: indies_vali_2
    title: What Sugriva Says
    arc: The Stone at the Cave's Mouth
    source: The Ramayana
    level: 18
    npc: sugriva
    activateNode: rishyamuka_hill
    waypointNode: rishyamuka_hill
    gate: {questsDone: [indies_vali_1]}
    desc: The accused has already challenged his brother once, and been beaten half to death.
    hint: Climb Rishyamuka Hill, one step south of Kishkindha.
    action: Take Sugriva's evidence
    bits:
      - kind: choice
        prompt: >-
          "I waited a year," says Sugriva, through split lips. "Then blood came out, and I heard him die. I stopped the hole so the
          demon shouldn't get out. They made me be king." He looks at his hands. "That is all. Nothing else happened."


          Rama sits a little way off, dark and quiet, holding a woman's anklet. His wife has been stolen, and he needs an army to
          find her. He has promised to shoot Vali, and held his arrow yesterday only because he could not tell the brothers apart.
        options:
          - id: press
            label: Ask Sugriva why he said that nothing else happened.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 17
                onPass: [{kind: narrative, msg: 'It comes out in a whisper. "As I was going down the hill, I heard knocking. I thought, that is the demon. I did think that. But I have never been able to remember if I thought it before I started running, or after."'}, {kind: reward, xp: 300}]
                onFail: [{kind: narrative, msg: 'He bites you, and is horrified. "There was knocking," he sobs, while Hanuman binds it up. "Afterwards. It could have been anyone. I put my fingers in my ears, and I went home."'}, {kind: damage, amount: 28}]
              - {kind: flag_write, set: [indies_knocking_told]}
          - id: rama
            label: Ask Rama whether he has heard the other side.
            bits:
              - {kind: narrative, msg: 'He considers it without offence. "I heard that a man had taken his brother''s wife, and I did not need much more. Perhaps I was too ready." He will keep his promise, he says, unless Sugriva frees him. But he will shoot only when he is sure.'}
              - {kind: flag_write, set: [indies_rama_asked]}
          - id: tend
            label: Leave the questions, and set his ribs.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'He flinches at every touch, and then falls asleep against your knee. His friend Hanuman gives you a flask for your trouble, and mentions that he has never been able to get him to eat a mango.'}
              - {kind: reward, items: [potion_superior]}
      - {kind: favor, npc: sugriva, add: 1}
      - {kind: reward, xp: 600}
      - {kind: unlock, quests: [indies_vali_3]}
  - id: indies_vali_3
    title: What the Cave Says
    arc: The Stone at the Cave's Mouth
    source: The Ramayana
    level: 18
    npc: sugriva
    activateNode: mayavi_cave
    waypointNode: mayavi_cave
    gate: {questsDone: [indies_vali_2]}
    desc: One brother heard a death cry that the other never gave. Neither has been back to look.
    hint: Search Mayavi's cave, one step west of Kishkindha.
    action: Examine the scene
    bits:
      - {kind: narrative, msg: 'You count the mango trees under the ledge, and the stones that did not sprout. One a day, for a year and a day. He did wait. On the inner face of the broken rock are the prints of knuckles, hundreds of them, an inch deep.'}
      - kind: choice
        prompt: >-
          A mile down, your torch finds the demon Mayavi's bones, with the neck wrung. Something is still moving in the ribs: a
          shimmer, like the air over a fire, that has been left running.


          It notices you. "Sugriva!" it screams, in Vali's voice, exactly. "Little brother, I am killed! Shut the door, save the
          city!" It tries a few other voices, feeling for one that you know. Then it finds one, and stands up.
        options:
          - id: fight
            label: Beat it small enough to carry.
            bits:
              - kind: combat
                key: indies_mayavi_echo
                onWin: [{kind: narrative, msg: 'It is hard to hit a thing that begs in those voices. At the end there is about as much as a moth, still crying for its little brother. You cork it in your water bottle.'}]
                onLose: [{kind: narrative, msg: 'You crawl out with your ears bleeding, and a shred of it caught in your cloak, squeaking the same words. You knot it in. From the ledge you can hear the rest quite plainly, and would swear that it was Vali.'}]
          - id: conch
            label: Lie still, and let it think that your water bottle is an ear.
            bits:
              - kind: skill_check
                stat: INT
                dc: 18
                onPass: [{kind: narrative, msg: 'It has had no listener for years. You hold the bottle up beside your head and gasp at suitable moments, and it creeps closer and closer, and pours itself in. The cork buzzes.'}, {kind: reward, xp: 900}]
                onFail: [{kind: narrative, msg: 'It picks the real ear. You have everyone you ever lost inside your skull at once, until you knock it out against the wall like bathwater, and get the bottle over it.'}, {kind: damage, amount: 38}, {kind: reward, xp: 400}]
      - {kind: favor, npc: sugriva, add: 1}
      - {kind: reward, xp: 650}
      - {kind: unlock, quests: [indies_vali_4]}
  - id: indies_vali_4
    title: The Roar at the Gate
    arc: The Stone at the Cave's Mouth
    source: The Ramayana
    level: 18
    npc: queen_tara
    activateNode: kishkindha_gate
    waypointNode: kishkindha_gate
    gate: {questsDone: [indies_vali_3]}
    desc: You have the evidence. Sugriva is already outside, roaring, and Vali has never let a challenge wait.
    hint: Catch Vali at the gate of Kishkindha before he goes out.
    action: Stand in the king's way
    bits:
      - kind: choice
        prompt: >-
          Tara has both arms round her husband's waist, and is being towed. "Go in the morning," she is saying. "Make him your
          heir. There is someone in the trees, Vali, Angada has seen him." He pats her head, and says that a prince like Rama would
          never shoot from hiding.


          He fills the gateway, with the gold chain on his chest. As you face him your knees go soft, and you see him grow a little.
          "Move," he says. "I am only going to hit him."
        options:
          - id: wrestle
            label: Hold the gate against him until he will listen.
            bits:
              - kind: combat
                key: indies_vali
                onWin:
                  - {kind: narrative, msg: 'He has never sat down in a fight before, and does not know what comes next. You let the voice out by his ear. He hears himself say, "Shut the door." "I would have," he says slowly. "If it had been him." He gets up, and goes out at a walk.'}
                  - {kind: flag_write, set: [indies_vali_heard]}
                onLose: [{kind: narrative, msg: 'He hangs you on the gatepost. The voice gets loose as he passes, but Sugriva roars again just then, and you cannot tell how much he caught. Tara lifts you down, and you both run.'}]
          - id: catch
            label: Get behind him, press, and lift.
            when: {flags: [indies_chain_catch]}
            why: You do not know how the chain is fastened.
            bits:
              - {kind: narrative, msg: 'It slithers off. He stands there with only his own strength, which he has not felt since he was a cub, and is quiet enough to hear what you have brought from the cave. "That is not me," he says. And then, "But he would not know that."'}
              - {kind: flag_write, set: [indies_vali_heard]}
              - {kind: reward, xp: 900}
          - id: ruma
            label: Call Ruma to say what she saw on her husband's hands.
            when: {flags: [indies_ruma_heard]}
            why: You never spoke to Ruma.
            bits:
              - {kind: narrative, msg: 'She says it before the whole gate, and then says what has been done to her, who never rolled any stone. He can face anyone but her. While he is looking at the ground you let out the voice, and he hears it through to the end.'}
              - {kind: flag_write, set: [indies_vali_heard]}
              - {kind: reward, xp: 900}
          - id: aside
            label: Stand aside, and go round by the rocks to get there first.
            bits:
              - {kind: narrative, msg: 'Tara walks round him once, sunwise, as a wife does for a journey. Then she catches you up, going on all fours in her state robes, and points out the short way.'}
              - {kind: reward, xp: 300}
      - {kind: favor, npc: queen_tara, add: 1}
      - {kind: reward, xp: 650}
      - {kind: unlock, quests: [indies_vali_5]}
  - id: indies_vali_5
    title: The Garland
    arc: The Stone at the Cave's Mouth
    source: The Ramayana
    level: 18
    npc: sugriva
    activateNode: kishkindha_lists
    waypointNode: kishkindha_lists
    gate: {questsDone: [indies_vali_4]}
    desc: The brothers are as like as two beans. Rama will shoot the one who is not wearing flowers.
    hint: Go out to the wrestling ground at Kishkindha.
    action: Take up the garland
    bits:
      - kind: choice
        prompt: >-
          They have the same face, the same roar and the same way of dropping one shoulder. In the first clinch Sugriva's garland
          of elephant flower, which marks him for the archer, is torn off and lands at your feet. Among the trees a bow creaks.


          You know now that Sugriva was deceived, and that Vali was left in the dark, knocking, and what he did about it
          afterwards. They break apart, gasping, with murder or something like it in both faces. The creeper is long enough to go round two necks.
        options:
          - id: sugriva
            label: Put it back on Sugriva. A mistake is one thing, and what Vali did to Ruma is another.
            bits:
              - {kind: narrative, msg: 'The arrow makes very little noise. Vali lies and argues with Rama for an hour, about hiding behind trees, and is answered, and is not wholly satisfied. At the last he gives his brother his son to look after. "We were not meant to be happy both at once," he says.'}
              - {kind: flag_write, set: [indies_vali_shot]}
          - id: both
            label: Run in between them, and throw it over both.
            bits:
              - kind: if
                when: {flags: [indies_vali_heard]}
                then:
                  - {kind: narrative, msg: 'It ties them nose to nose. "You waited a year?" says Vali. "And a day," says Sugriva. They stay so, breathing. Then Vali calls out to the trees that he gives Ruma back to herself, and that he knows the king of Lanka, and would be glad to carry him again.'}
                  - {kind: flag_write, set: [indies_brothers_mended]}
                else:
                  - {kind: narrative, msg: 'Vali has not heard your evidence, and goes on hitting, through you. But the archer steps into the open, since he cannot shoot, and Vali sees the arrow and knows what it is. He takes the terms that Tara calls out: his life, and no kingdom.'}
                  - {kind: damage, amount: 34}
                  - {kind: flag_write, set: [indies_vali_exiled]}
          - id: confess
            label: Shout to Sugriva to tell his brother about the knocking.
            when: {flags: [indies_knocking_told]}
            why: Sugriva has not told you everything.
            bits:
              - {kind: narrative, msg: '"I heard you," says Sugriva, and drops his arms. "I think I knew." Vali''s fist stops. It is all that he has been trying to beat out of him for years. "It was so dark," he says, and sits down on the sand. Sugriva calls to the trees to put up the bow.'}
              - {kind: flag_write, set: [indies_brothers_mended]}
          - id: judge
            label: Put it round your own neck, walk to the trees, and ask Rama to judge in the open.
            when: {flags: [indies_rama_asked]}
            why: You have not spoken with Rama.
            bits:
              - {kind: narrative, msg: 'He comes out, and hears you, and the thing from the cave, and Ruma. For the stone he finds no fault in anyone. For the wife he gives Vali what he himself was given for nothing: fourteen years in the forest. Vali looks at him, and bows.'}
              - {kind: flag_write, set: [indies_vali_exiled]}
      - {kind: narrative, msg: 'Tara pays you in river gold, and has your findings cut on a rock. Sugriva gives you something that he has been carrying in his cheek since the cave.'}
      - {kind: reward, xp: 850, gold: 700, items: [indies_mango_stone]}

epilogues:
  - id: indies_vali_end
    title: The Stone at the Cave's Mouth
    passages:
      - {when: {flags: [indies_vali_shot]}, text: 'Wherever the story of Rama is told, somebody stays behind afterwards to ask about the arrow from the trees. The tellers have nine answers. None of them mentions who picked up the garland.'}
      - {when: {flags: [indies_brothers_mended]}, text: 'Kishkindha has two kings, who quarrel daily and are governed by Tara. Neither will go into any cave unless the other comes too.'}
      - {when: {flags: [indies_vali_exiled]}, text: 'Vali serves his time on the four seashores. When he comes home, grey in the muzzle, he stops at the gate and knocks, and Sugriva is down the steps before the second knock.'}
