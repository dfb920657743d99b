places:
  - id: nobles_court
    label: King Noble's Court
    town: Oudenaarde
    terrain: camp
    r: 19
    c: 183
    desc: A meadow by the Scheldt, where the lion holds his Whitsun court.
    text: >-
      King Noble the lion keeps court under a lime tree, a short walk from Bruges, and the Flemings are too busy to mind. The
      King's peace has been cried, so the lambs sit next to the wolves, very upright. Every beast in the country has come
      but one, and every beast has come to complain of him.
    textVariants:
      - flag: marches_fox_bailiff
        text: >-
          Reynard sits at the King's right paw in a chain of office. Complaints against him are now heard promptly, by
          himself, in private, and the number has fallen off.
      - flag: marches_fox_docked
        text: >-
          A fine red brush is nailed to the King's lime tree, and the hens bring their chicks to see it. Some of the younger
          foxes have taken to wearing theirs short. They say that it is the coming thing.
      - flag: marches_fox_pilgrim
        text: >-
          It is very peaceful under the lime tree. With no fox to blame, the court has begun to notice how many lambs go
          missing in any case, and the wolf has been heard to ask when the dear fellow is expected home.
  - id: lamfroits_yard
    label: Lamfroit's Yard
    town: Aalst
    terrain: village
    r: 19
    c: 184
    desc: A carpenter's yard, with a split oak in it and no honey.
    text: >-
      Lamfroit the carpenter has a whole oak lying in his yard, half split, as carpenters leave them. Two wedges lie on the
      grass nearby, where somebody has tossed them. The priest's house is over the hedge, and the river at the bottom of the
      garden. There is not a beehive within a mile.
  - id: maupertuis
    label: Maupertuis
    town: Waasland
    terrain: cave
    r: 18
    c: 184
    desc: The best of the fox's castles, with one front door and many back ones.
    text: >-
      Reynard's seat is a sandbank in the Waasland, with a coat of arms over the hole. Inside, it branches like a cabbage. Dame
      Hermeline keeps it beautifully, and every cushion is stuffed with the best feathers. Two cubs are playing at confession on
      the step.
  - id: kriekepit
    label: Kriekepit
    terrain: ruins
    r: 18
    c: 184
    desc: A spring in the waste by Hulsterlo, where there is no treasure.
    text: >-
      South-west of the wood of Hulsterlo there is a spring with some birches round it. Only owls come here. The moss has not
      been disturbed since the Creation. All the same, now that you have been told, it does look exactly like the kind of place.

people:
  - id: chanticleer
    name: Chanticleer
    occupation: Cock, and plaintiff
    node: nobles_court
    desc: He had fifteen children in April and has four. His grief is real, and he cannot help doing it well.
    impartial:
      - '"Behold a father! No, from this side."'
      - '"He had a hair shirt on. He showed me a sealed letter. I can''t read, but it was a lovely seal."'
    questActive:
      - '"Justice! Justice! That is the third time, so it must be five o''clock."'
      - '"Whatever he tells you, count your chickens."'
    friendly:
      - '"She was the best scratcher of all my daughters. She would go at it with both feet."'
      - '"I shall announce you tomorrow, directly after the sun."'
    dearFriend:
      - '"It was I who told them it was safe to go outside the wall. I leave that out of the speech."'
      - '"There is a new clutch. One is to be named for you, if it turns out not to be a duck."'
    once:
      - {id: meet, text: '"Stand back from the bier! I am Chanticleer, and this was my daughter Coppe. The head is in the small box."'}
      - {id: bailiff, when: {flags: [marches_fox_bailiff]}, text: '"I have nothing to say to you. We are moving to Brabant, the three of us."'}
      - {id: docked, when: {flags: [marches_fox_docked]}, text: '"I go and crow at it every morning. It does not bring her back, but it carries a long way."'}
  - id: reynard
    name: Reynard
    occupation: Fox
    node: maupertuis
    when: {notFlags: [marches_fox_pilgrim]}
    desc: Slim, red and attentive. He wants to know what you want, and after that it is easy.
    impartial:
      - '"Dear nephew. Or niece. I feel sure that we are related."'
      - '"I have given up meat. It was never the meat, really, it was the people."'
    questActive:
      - '"I never took anyone anywhere that he was not already anxious to go."'
      - '"Is it far to the gallows? I ask because there is a farm on the way."'
    friendly:
      - '"I tried three things on you this morning and you only fell for one. I am so enjoying this."'
      - '"The wolf takes ten for my one, you know. But he is dull, so it is called rent."'
    dearFriend:
      - '"I am going to tell you the truth now. No, it has gone. It was on the tip of my tongue."'
      - '"Never come in by the third hole from the left. There. I have not done as much for my own father."'
    once:
      - {id: meet, text: '"A caller, and on two legs! Reynard, at your service. If it is about a hen, I was at my prayers."'}
      - {id: bailiff, when: {flags: [marches_fox_bailiff]}, text: '"If you ever want anybody hanged, you have only to mention it."'}
      - {id: docked, when: {flags: [marches_fox_docked]}, text: '"So much cooler for the summer. I cannot think why I did not have it done before."'}

monsters:
  - id: marches_isengrim
    name: Isengrim the Wolf
    desc: A great baron, much wronged, who would like to bite somebody that will keep still.
    shape: wolf
    tier: medium
    ac: 14
    hp: 75
    atk: 7
    dmgCount: 4
    dmgDie: 8
    trophy: {name: Wolf's Tail-Tip Lost in the Ice, sell: 15}

items:
  - {id: marches_hen_feather, name: Coppe's Feather, type: keepsake, desc: Speckled brown.}
  - {id: marches_kings_writ, name: The Lion's Summons, type: keepsake, desc: Sealed with a paw. A recipe for capon has been written on the back.}

quests:
  - id: marches_reynard_1
    title: The Hen on the Bier
    arc: The Summoning of Reynard
    source: Reynard the Fox
    level: 5
    npc: chanticleer
    activateNode: nobles_court
    waypointNode: nobles_court
    gate: {levelMin: 2}
    rumor: The lion's court at Oudenaarde, south of Bruges, wants a summoner. Must not care for honey or mice.
    desc: Reynard the fox is charged with murder, and two summoners have already been sent for him.
    hint: Attend King Noble's court at Oudenaarde.
    action: Approach the lime tree
    bits:
      - kind: choice
        prompt: >-
          The badger is just explaining that his uncle Reynard has turned hermit, and has not touched meat for a year, when the
          hens arrive with a headless sister on a bier. King Noble the lion roars. He has sent Tybert the cat to summon the fox,
          and had him back with one eye. He has sent Bruin the bear, and not had him back at all.


          "The law allows three summonses," he says. "You, with the thumbs. He gets them by what they are fond of. What are you fond of?"
        options:
          - id: gold
            label: '"Money." Ask for your fee in advance.'
            bits:
              - {kind: narrative, msg: 'The King pays. A magpie who has been sitting over your head flies off in the direction of the Waasland.'}
              - {kind: reward, gold: 30}
              - {kind: flag_write, set: [marches_fond_of_gold]}
          - id: lie
            label: '"Turnips." Say it with longing.'
            bits:
              - kind: skill_check
                stat: CHA
                dc: 12
                onPass:
                  - {kind: narrative, msg: 'You describe one that you had as a child. The ram is moved to tears, and a magpie in the lime tree slips away eastward to sell the information.'}
                  - {kind: reward, xp: 50}
                  - {kind: flag_write, set: [marches_fond_of_turnips]}
                onFail:
                  - {kind: narrative, msg: 'The King kindly has some fetched, and the court watches you eat them, raw. A magpie notices where your eyes keep straying, which is to the royal plate, and flies off east.'}
                  - {kind: damage, amount: 4}
                  - {kind: flag_write, set: [marches_fond_of_gold]}
          - id: bier
            label: Do not answer. Take a corner of the bier, and stay for the funeral.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'They sing the whole vigil for the dead. The stone says, "Here lies Coppe, who could scratch so well." Her father gives you one of her feathers without making a speech.'}
              - {kind: flag_write, set: [marches_coppes_feather]}
              - {kind: reward, items: [marches_hen_feather]}
      - {kind: favor, npc: chanticleer, add: 1}
      - {kind: reward, xp: 90, items: [marches_kings_writ]}
      - {kind: unlock, quests: [marches_reynard_2]}

  - id: marches_reynard_2
    title: Further In, Uncle
    arc: The Summoning of Reynard
    source: Reynard the Fox
    level: 5
    activateNode: lamfroits_yard
    waypointNode: lamfroits_yard
    gate: {questsDone: [marches_reynard_1]}
    desc: Bruin the bear went to summon the fox, and was told about some honey.
    hint: Follow the bellowing to Lamfroit's yard, a step east of the court.
    action: Address the back half of the bear
    bits:
      - kind: choice
        prompt: >-
          The King's ambassador is in the split oak up to his shoulders. "He said that the honey was further in," says the
          tree. "Then he took out the wedges. I am not stuck. I am considering my position."


          The parish is coming up the lane. Lamfroit has an axe, the sexton has a banner, and the priest has the processional
          cross, which he is swinging to get the feel of it. In front runs the priest's lady, Julocke, with her distaff.
        options:
          - id: wedge
            label: Drive the wedges back in before they get here.
            bits:
              - kind: skill_check
                stat: STR
                dc: 13
                onPass:
                  - {kind: narrative, msg: 'The oak groans open, and Bruin comes out with both ears. He is so surprised to have been helped that he gives you his paw. "Call on me," he says, and goes through the hedge.'}
                  - {kind: reward, xp: 60}
                onFail:
                  - {kind: narrative, msg: 'You are still hammering when the parish arrives, and it does not distinguish. Bruin tears loose, less one ear, and you go down the river together, bruise to bruise. He says he will not forget it.'}
                  - {kind: damage, amount: 8}
              - {kind: flag_write, set: [marches_bruin_owes]}
          - id: julocke
            label: Trip Dame Julocke into the river, and pay the damages.
            bits:
              - {kind: cost, gold: 30}
              - {kind: narrative, msg: 'The priest offers a year''s pardon to whoever gets her out, and the whole parish goes in after it. Bruin drags himself free, leaving his scalp. You pay for the distaff.'}
              - {kind: reward, xp: 70}
          - id: wait
            label: He ate a good many people's hives. Let the parish have its turn first.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'They are thorough. Lamfroit''s last stroke misses and splits the oak, and the bear goes home on his rump, since his paws are too sore. From a bank across the river comes the sound of one fox clapping.'}
              - {kind: favor, npc: reynard, add: 1}
      - {kind: reward, xp: 110}
      - {kind: unlock, quests: [marches_reynard_3]}

  - id: marches_reynard_3
    title: The Third Summons
    arc: The Summoning of Reynard
    source: Reynard the Fox
    level: 5
    npc: reynard
    activateNode: maupertuis
    waypointNode: maupertuis
    gate: {questsDone: [marches_reynard_2]}
    desc: The fox must be brought to court, by someone who does not stop for anything on the way.
    hint: Serve the summons at Maupertuis, north of Lamfroit's yard.
    action: Read out the summons
    bits:
      - kind: if
        when: {flags: [marches_fond_of_gold]}
        then:
          - {kind: narrative, msg: 'There is a gold piece on the doormat. You have only just begun to stoop when the snare takes your ankle. Reynard cuts you down himself, appalled; he cannot think who leaves these things about.'}
          - {kind: damage, amount: 6}
      - kind: if
        when: {flags: [marches_fond_of_turnips]}
        then:
          - {kind: narrative, msg: 'A superb turnip has been placed at the far end of a plank, over a well. You walk past it. Reynard takes off his cap.'}
          - {kind: reward, xp: 50}
      - kind: choice
        prompt: >-
          Reynard will come at once. He kisses the cubs, and on the heath he begs you to hear his confession, there being no
          priest. He got the wolf to fish with his tail until the pond froze. He tied the wolf to a bell rope. He has been
          very much at home with the wolf's wife. It takes four miles, and he weeps throughout.


          The road passes a nunnery with a poultry yard. He walks on, praying, while his head turns slowly round on his neck.
        options:
          - id: absolve
            label: Break off a twig, give him forty strokes, and absolve him.
            bits:
              - {kind: narrative, msg: 'He kisses the twig. He feels so light, he says, that he could start all over again. You take a pullet out of his mouth, and he thanks you, and walks the rest of the way with his paw in your hand.'}
              - {kind: flag_write, set: [marches_fox_shriven]}
          - id: probe
            label: Ask, as his confessor, what he means to say at the trial.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 13
                onPass:
                  - {kind: narrative, msg: 'He is an artist, and has had nobody to tell. "I thought perhaps a buried treasure," he says. "Have you ever met a king who did not believe in one? I have not even picked the place."'}
                  - {kind: reward, xp: 60}
                  - {kind: flag_write, set: [marches_fox_boasted]}
                onFail:
                  - {kind: narrative, msg: 'He turns it round so deftly that you are soon telling him about your own childhood. While your eyes are wet he visits the poultry yard. The nuns catch you, and they have hoes.'}
                  - {kind: damage, amount: 6}
      - {kind: favor, npc: reynard, add: 1}
      - {kind: reward, xp: 120}
      - {kind: unlock, quests: [marches_reynard_4]}

  - id: marches_reynard_4
    title: A Few Words from the Ladder
    arc: The Summoning of Reynard
    source: Reynard the Fox
    level: 5
    npc: chanticleer
    activateNode: nobles_court
    waypointNode: nobles_court
    gate: {questsDone: [marches_reynard_3]}
    desc: The fox is to be tried, and the wolf has already gone for a rope.
    hint: Bring the prisoner to King Noble's court at Oudenaarde.
    action: Produce the prisoner
    bits:
      - kind: choice
        prompt: >-
          He is found guilty before lunch. On the ladder he says that he forgives everyone, and is only sorry that the
          treasure will be lost. "What treasure?" says the King. Why, the hoard at Kriekepit, with which the wolf and the bear
          meant to buy the crown. Reynard stole it to save His Majesty's life. Ask the summoner, he says, who heard it all on the road.


          The Queen is undoing the noose. Isengrim the wolf, grey with rage, says that if you back that story he will prove it a
          lie on your body.
        options:
          - id: back
            label: Back the story, and meet the wolf in the lists.
            bits:
              - {kind: narrative, msg: 'Reynard acts as your second. He advises shaving all over and being buttered.'}
              - kind: combat
                key: marches_isengrim
                spar: true
                onWin:
                  - {kind: narrative, msg: 'Isengrim yields, so Heaven has shown that there is a treasure. He limps off, asking how it can have come out like this again.'}
                onLose:
                  - {kind: narrative, msg: 'Isengrim sits on your chest, so Heaven has shown that there is no treasure. The King thanks Heaven, and says that he will just go and have a look.'}
              - {kind: flag_write, set: [marches_fox_backed]}
          - id: examine
            label: Cross-examine him on the contents of the hoard.
            bits:
              - kind: skill_check
                stat: INT
                dc: 14
                onPass:
                  - {kind: narrative, msg: 'You get him to mention King Ermeric''s crown three times, in three sizes. The King does not notice, but the Queen does. She suggests that the prisoner come along to the digging.'}
                  - {kind: reward, xp: 250}
                onFail:
                  - {kind: narrative, msg: 'Every question reminds him of another item. By the time you sit down there is a magic comb, and a mirror, and the King is dribbling. The wolf bites you for making it worse.'}
                  - {kind: damage, amount: 7}
          - id: feather
            label: Say nothing about treasure. Lay Coppe's feather on the King's knee.
            when: {flags: [marches_coppes_feather]}
            why: You did not stay for the hen's funeral.
            bits:
              - {kind: narrative, msg: 'The King has to be reminded who she was. Then he is ashamed, in front of the poultry, and swears by his crown that if the hole is empty the hens shall have the fox''s fur.'}
              - {kind: item_remove, name: marches_hen_feather}
              - {kind: reward, xp: 150}
      - {kind: favor, npc: chanticleer, add: 1}
      - {kind: reward, xp: 130}
      - {kind: unlock, quests: [marches_reynard_5]}

  - id: marches_reynard_5
    title: The Treasure of Kriekepit
    arc: The Summoning of Reynard
    source: Reynard the Fox
    level: 5
    npc: reynard
    activateNode: kriekepit
    waypointNode: kriekepit
    gate: {questsDone: [marches_reynard_4]}
    desc: The whole court has gone to dig, and you are the only one who can hold a spade.
    hint: Join the King at Kriekepit, beside Maupertuis.
    action: Take the spade
    bits:
      - kind: if
        when: {flags: [marches_fox_backed]}
        then:
          - {kind: narrative, msg: '"Since you vouched for it," says the King, "you will not mind going deep." It is wet clay, and he keeps you at it until your hands bleed.'}
          - {kind: damage, amount: 4}
      - kind: if
        when: {flags: [marches_fox_boasted]}
        then:
          - {kind: narrative, msg: 'Knowing what you know, you have had a quiet bet with the ram on how much will be found.'}
          - {kind: reward, gold: 40}
      - kind: choice
        prompt: >-
          You are down to your armpits, and have found a snail. Above you is a ring of faces: the lion, breathing hard, the
          wolf, the bandaged bear, and Chanticleer with his four remaining children.


          Reynard lets himself down beside you, to advise. "One coin would do," he says, without moving his lips. "One old
          coin, and I can say that the wolf has moved the rest. Think of my cubs. Failing that, think of your percentage."
        options:
          - id: plant
            label: Drop a few coins of your own, and strike them with the spade.
            bits:
              - {kind: cost, gold: 30}
              - {kind: narrative, msg: 'They are this year''s, but they shine. By sunset the wolf is in chains and Reynard is Bailiff of Flanders. Your percentage arrives that night in a bag. There are small white feathers in the seams.'}
              - {kind: reward, gold: 90}
              - {kind: flag_write, set: [marches_fox_bailiff]}
          - id: empty
            label: Hand the King the snail, and get hold of the fox.
            bits:
              - kind: if
                when: {flags: [marches_bruin_owes]}
                then:
                  - {kind: narrative, msg: 'He is through your fingers and halfway down a rabbit hole when Bruin, who has not forgotten you, sits on the part still showing. The fox goes on. The brush stays, and is awarded to the hens.'}
                else:
                  - {kind: narrative, msg: 'You get the brush, and he gets your wrist, to the bone. Then he is down a rabbit hole, and you are left holding a yard of red fur. Chanticleer asks if he might have it.'}
                  - {kind: damage, amount: 6}
              - {kind: flag_write, set: [marches_fox_docked]}
          - id: penance
            label: Announce, as his confessor, that his penance was Jerusalem, and that a pilgrim cannot be hanged.
            when: {flags: [marches_fox_shriven]}
            why: You did not absolve him, and are not his confessor.
            bits:
              - {kind: narrative, msg: '"On foot?" says Reynard. The ram blesses a staff and scrip, and the whole court walks him to the border to make sure. He opens his mouth twice, and nothing occurs to him.'}
              - {kind: flag_write, set: [marches_fox_pilgrim]}
              - {kind: reward, xp: 60}
      - {kind: narrative, msg: 'The King pays you off, and lets you keep the summons.'}
      - {kind: favor, npc: reynard, add: 1}
      - {kind: reward, xp: 150, gold: 70}

epilogues:
  - id: marches_reynard_end
    title: Reynard
    passages:
      - {flag: marches_fox_bailiff, text: 'Reynard governs Flanders for many years and places all his relations. You will find them in most courts now, though they have stopped wearing the fur.'}
      - {flag: marches_fox_docked, text: 'Chanticleer raises two more broods inside the wall, and loses only the usual number. Reynard is outlawed, which he finds much the same as before, with less travelling.'}
      - {flag: marches_fox_pilgrim, text: 'Reynard gets as far as Rome. Nothing is heard for some time, and then the hens of Flanders receive a letter from a cardinal.'}
