places:
  - id: kishkindha_gate
    label: The Boulders of Kishkindha
    town: Kishkindha
    terrain: city
    r: 54
    c: 256
    desc: The monkey kingdom, across the river from the new city of Vijayanagara.
    text: >-
      Men are building a capital on the south bank. On the north, among boulders heaped like loaves, is a much older one, with
      streets that run straight up. The citizens wear anklets and carry their tails over one arm, and the inn keeps a room on the
      ground for visitors who are not good with heights.
    textVariants:
      - flag: indies_vali_shot
        text: >-
          Sugriva is king, and has been drunk since the rains began. On the sandbank where Vali was burned the grass has come up,
          and his son sits there in the evenings.
      - flag: indies_brothers_mended
        text: >-
          A stone the size of a house has been set in the middle of the council cave, and the two kings sit on either side of it.
          When either knocks, the other has to answer.
      - flag: indies_vali_exiled
        text: >-
          Sugriva reigns, carefully, with Queen Tara at his elbow. At dawn something passes very high overhead, going from the
          eastern sea to the western, and slows above the city.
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
      here. The skeleton lies at the boundary like a wrecked ship. On the summit are five lookout posts, all facing outwards.
  - id: mayavi_cave
    label: Mayavi's Cave
    town: The Stopped Cave
    terrain: cave
    r: 54
    c: 255
    desc: A hole in a red cliff, and the stone that was put in it.
    text: >-
      The stone lies in two halves, where it was kicked from within. An old black stain runs out from the threshold and a long way
      down the hill. Beside the opening is a ledge, rubbed smooth by sitting, and below the ledge a thicket of young mango trees,
      all of an age, in a country where no mangoes grow.
  - id: kishkindha_lists
    label: The Wrestling Ground
    terrain: ruins
    r: 54
    c: 256
    desc: Open sand outside the gate, with thick trees along one side.
    text: >-
      Challengers stand here and roar, and the king comes out. The sand is dented all over with the shapes of those who have tried
      it. The trees on the southern side grow very close, and a man could stand among them all day without being seen.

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
    friendly: ['"They used to share one mango, bite and bite."', '"I have been patted on the head for being right. I would rather be argued with."']
    dearFriend: ['"You listened to the end of the sentence. I hardly knew how to finish it."', '"My son Angada is to learn two things, jumping and asking. You shall teach the second."']
    once:
      - {id: meet, text: '"I am Tara, wife to King Vali. You belong to neither brother. I have waited years for such a person."'}
      - {id: shot, when: {flags: [indies_vali_shot]}, text: '"They had to pull the arrow out before I could get my arms round him. I had told him not to go."'}
      - {id: mended, when: {flags: [indies_brothers_mended]}, text: '"Yesterday he asked what I thought. I was so startled that I said I would tell him later."'}
      - {id: exiled, when: {flags: [indies_vali_exiled]}, text: '"I leave fruit on the highest rock. It is gone by sunrise, and the stones are left in a neat row."'}
  - id: sugriva
    name: Sugriva
    occupation: The king's younger brother
    node: rishyamuka_hill
    desc: Golden, handsome and jumpy. He knows the geography of the whole world, from having been chased round it.
    impartial: ['"Who sent you? Stand in the light."', '"I come up here for the air. I can leave whenever I like."']
    questActive: ['"Did he mention me? What did he break?"', '"I have told it so often that I cannot see it any more. I only see me telling it."']
    friendly: ['"North of the northern Kurus there is no sun, and the rivers have gold lotuses. I passed it at some speed."', '"He taught me to jump. He stood on the far rock with his arms out."']
    dearFriend: ['"I slept with my back to you just now. Did you notice?"', '"I still count the ways out of a place. But I have started to count yours as well."']
    once:
      - {id: meet, text: '"Sugriva. Do not come any nearer. Hanuman, is it him in disguise? Are you sure? Look again."'}
      - {id: shot, when: {flags: [indies_vali_shot]}, text: '"I asked for it in so many words. I thought I should feel safe. I come back here to sleep."'}
      - {id: mended, when: {flags: [indies_brothers_mended]}, text: '"Ruma has her own house, and sees whom she pleases. On Tuesdays it is me."'}
      - {id: exiled, when: {flags: [indies_vali_exiled]}, text: '"I have told him that he may have this hill, if we can get the curse off."'}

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
          came back and there was a rock in the door. I called him. I called for days! And when I got home he was on my throne." He
          has since taken Sugriva's wife, Ruma.


          Queen Tara draws you aside. "Sugriva has found an ally, a prince named Rama, who does not miss. Find out what happened at
          that cave, before someone is killed."
        options:
          - id: vali
            label: Ask Vali exactly what he shouted, during the fight.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 17
                onPass: [{kind: narrative, msg: '"Nothing. I never shout when I am winning." He picks at his gold chain. "It shouted. It did voices. It did our mother." You ask whether it did his, and he says that the audience is over.'}, {kind: reward, xp: 300}]
                onFail: [{kind: narrative, msg: 'You manage to suggest that he screamed. He shows you the view from the top of his arm, and lets go. "I never made a sound," he calls down. "It was the other one that did voices."'}, {kind: damage, amount: 30}]
          - id: ruma
            label: Find Ruma, and ask what she saw.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'She is kept in a beautiful cave. "He doesn''t even want me. I am something of Sugriva''s." She says that her husband came home with his nails bitten to the blood, and screamed when they crowned him. She will swear to it.'}
              - {kind: flag_write, set: [indies_ruma_heard]}
          - id: chain
            label: Stand the king's valet a great deal of honey wine.
            bits:
              - {kind: cost, gold: 400}
              - {kind: narrative, msg: 'The gold chain was a gift from Indra, he confides. Whoever faces the king loses half his strength to it. It has a catch at the back, which sticks; you press and then lift.'}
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
          demon shouldn't get out. They made me be king. That is all. Nothing else happened."


          Prince Rama sits a little way off, holding his stolen wife's anklet. He needs the monkeys' help to find her. He has
          promised to shoot Vali, once he can tell the brothers apart.
        options:
          - id: press
            label: Ask Sugriva why he said that nothing else happened.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 17
                onPass: [{kind: narrative, msg: 'It comes out in a whisper. "As I was going down the hill, I heard knocking. I thought, that is the demon. I did think that. But I have never been able to remember if I thought it before I started running, or after."'}, {kind: reward, xp: 300}]
                onFail: [{kind: narrative, msg: 'He bites you, and is horrified. "There was knocking," he sobs, while his friend Hanuman binds it up. "Afterwards. It could have been anyone. I put my fingers in my ears, and I went home."'}, {kind: damage, amount: 28}]
              - {kind: flag_write, set: [indies_knocking_told]}
          - id: rama
            label: Ask Rama whether he has heard the other side.
            bits:
              - {kind: narrative, msg: 'He considers it without offence. "A wife has been taken, and that needs no second side. For the rest, bring me what you find, and I will hear it before them both."'}
              - {kind: flag_write, set: [indies_rama_asked]}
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
      - {kind: narrative, msg: 'Sugriva ate a mango a day on this ledge, and dropped the stones. You count them, sprouted and unsprouted: a year and a day. He did wait. On the inner face of the broken rock are the prints of Vali''s knuckles, an inch deep.'}
      - kind: choice
        prompt: >-
          A mile down, your torch finds the demon Mayavi's bones, with the neck wrung. His last illusion still shimmers in the ribs.


          It notices you. "Sugriva!" it screams, in Vali's voice, exactly. "Little brother, I am killed! Shut the door, save the
          city!" So this is what Sugriva heard. If you can carry it out, Vali can hear it too.
        options:
          - id: fight
            label: Beat it small enough to carry.
            bits:
              - kind: combat
                key: indies_mayavi_echo
                onWin: [{kind: narrative, msg: 'It begs in the voices of everyone you know. At the end there is about as much as a moth, still crying for its little brother. You cork it in your water bottle.'}]
                onLose: [{kind: narrative, msg: 'You crawl out with your ears bleeding, and a shred of it caught in your cloak, squeaking the same words. You knot it in. It will do for evidence.'}]
          - id: conch
            label: Lie still, and let it think that your water bottle is an ear.
            bits:
              - kind: skill_check
                stat: INT
                dc: 18
                onPass: [{kind: narrative, msg: 'You hold the bottle up beside your head and gasp at suitable moments, and it creeps closer and closer, and pours itself in. The cork buzzes.'}, {kind: reward, xp: 900}]
                onFail: [{kind: narrative, msg: 'It picks the real ear. Everyone you ever lost screams in your skull, until you knock it out into the bottle.'}, {kind: damage, amount: 38}, {kind: reward, xp: 400}]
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
          Tara has both arms round her husband's waist, and is being towed. "Go in the morning," she is saying. "There is an archer
          in the trees, Vali. Our son has seen him." He pats her head.


          The gold chain on his chest takes half the strength of whoever faces him, and your knees go soft. "Move," he says. "I am
          only going to hit him."
        options:
          - id: wrestle
            label: Hold the gate against him until he will listen.
            bits:
              - kind: combat
                key: indies_vali
                onWin:
                  - {kind: narrative, msg: 'He has never been sat down before. You let out the voice from the cave by his ear. It cries to shut the door. "I would have," he says slowly. "If it had been him." He goes out at a walk.'}
                  - {kind: flag_write, set: [indies_vali_heard]}
                onLose: [{kind: narrative, msg: 'He hangs you on the gatepost. The voice gets loose as he passes, but Sugriva roars again just then, and you cannot tell how much he caught. Tara lifts you down, and you both run.'}]
          - id: catch
            label: Get behind him, press, and lift.
            when: {flags: [indies_chain_catch]}
            why: You do not know how the chain is fastened.
            bits:
              - {kind: narrative, msg: 'It slithers off. He stands there with only his own strength, which he has not felt since he was a cub, and is quiet enough to hear the voice from the cave. "That is not me," he says. And then, "But he would not know that."'}
              - {kind: flag_write, set: [indies_vali_heard]}
              - {kind: reward, xp: 900}
          - id: ruma
            label: Call Ruma to say how her husband came home from the cave.
            when: {flags: [indies_ruma_heard]}
            why: You never spoke to Ruma.
            bits:
              - {kind: narrative, msg: 'She says it before the whole gate, and then says what has been done to her, who never rolled any stone. While he is looking at the ground you let out the voice from the cave, and he hears it through to the end.'}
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
          The brothers have the same face and the same roar. In the first clinch Sugriva's garland, which tells Rama whom to spare,
          is torn off and lands at your feet. Among the trees a bow creaks.


          Sugriva was deceived. Vali was left in the dark, and took his brother's wife for it. They break apart, gasping. The
          garland is long enough to go round two necks.
        options:
          - id: sugriva
            label: Put it back on Sugriva. A mistake is one thing, and what Vali did to Ruma is another.
            bits:
              - {kind: narrative, msg: 'The arrow makes very little noise. Vali asks Rama why it came from hiding, and is answered, and joins his hands. At the last he gives his brother his son to look after. "We were not meant to be happy both at once," he says.'}
              - {kind: flag_write, set: [indies_vali_shot]}
          - id: both
            label: Run in between them, and throw it over both.
            bits:
              - kind: if
                when: {flags: [indies_vali_heard]}
                then:
                  - {kind: narrative, msg: 'It ties them nose to nose. "You waited a year?" says Vali. "And a day," says Sugriva. They stay so, breathing. Then Vali calls out to the trees that he gives Ruma back to herself, and will help Rama find his own wife.'}
                  - {kind: flag_write, set: [indies_brothers_mended]}
                else:
                  - {kind: narrative, msg: 'Vali never heard the voice out, and goes on hitting, through you. But the archer steps into the open, since he cannot shoot, and Vali sees the arrow and knows what it is. He takes the terms that Tara calls out: his life, and fourteen years of exile.'}
                  - {kind: damage, amount: 34}
                  - {kind: flag_write, set: [indies_vali_exiled]}
          - id: confess
            label: Shout to Sugriva to tell his brother about the knocking.
            when: {flags: [indies_knocking_told]}
            why: Sugriva has not told you everything.
            bits:
              - {kind: narrative, msg: '"I heard you," says Sugriva, and drops his arms. "I think I knew." Vali''s fist stops. It is all that he has been trying to beat out of him for years. "It was so dark," he says, and sits down on the sand. Rama lowers the bow. Ruma is free by nightfall.'}
              - {kind: flag_write, set: [indies_brothers_mended]}
          - id: judge
            label: Put it round your own neck, walk to the trees, and ask Rama to judge in the open.
            when: {flags: [indies_rama_asked]}
            why: You have not spoken with Rama.
            bits:
              - {kind: narrative, msg: 'He comes out, and hears you, both brothers, and Ruma. For the stone he finds no fault in anyone. For the wife he gives Vali what he himself was given for nothing: fourteen years in the forest.'}
              - {kind: flag_write, set: [indies_vali_exiled]}
      - {kind: narrative, msg: 'Tara pays you in river gold. Sugriva gives you the last mango stone, which he has carried since the cave.'}
      - {kind: reward, xp: 850, gold: 700, items: [indies_mango_stone]}

epilogues:
  - id: indies_vali_end
    title: The Stone at the Cave's Mouth
    passages:
      - {when: {flags: [indies_vali_shot]}, text: 'Wherever the story of Rama is told, somebody stays behind afterwards to ask about the arrow from the trees. The tellers have good answers, and leave you out of them.'}
      - {when: {flags: [indies_brothers_mended]}, text: 'Kishkindha has two kings, who quarrel daily and are governed by Tara. Neither will go into any cave unless the other comes too.'}
      - {when: {flags: [indies_vali_exiled]}, text: 'Vali serves his time on the four seashores. When he comes home, grey in the muzzle, he stops at the gate and knocks, and Sugriva is down the steps before the second knock.'}
