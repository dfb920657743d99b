places:
  - id: aleppo_soap_khan
    label: The Soap Khan at Aleppo
    town: Aleppo
    terrain: city
    r: 33
    c: 217
    board: true
    sleep: true
    sleepCost: 7
    desc: Miles of vaulted market under a citadel like an upturned bowl.
    text: >-
      Green soap is stacked in hollow towers to dry, and the whole khan smells of laurel. On the gallery, men of letters meet
      every afternoon to cap verses and deplore the age. They keep their purses handy, in hope of a really good beggar.
  - id: maarra_judges_mat
    label: The Judge's Mat at Maarra
    town: Maarra
    terrain: village
    r: 34
    c: 216
    desc: A town of pistachio trees, with a soft-hearted judge.
    text: >-
      Court is held under a pistachio tree, in sight of the grave of a blind poet who disapproved of being born. The town
      expects a high standard of complaint. Litigants can be seen along the wall, counting syllables on their fingers.
  - id: rusafa_glittering_walls
    label: The Walls of Rusafa
    town: Rusafa
    terrain: ruins
    r: 34
    c: 218
    desc: An empty city of white gypsum, where caravans shelter for the night.
    text: >-
      The walls are made of a stone like sugar, and flash for twenty miles across the desert. Inside there is nothing but
      mounds, and cisterns as big as cathedrals. Caravans camp in the north gate. The steps of the largest cistern have been
      polished down the middle by something with a low-slung belly.
  - id: rahba_governors_gate
    label: The Governor's Gate at Rahba
    town: Rahba
    terrain: castle
    r: 35
    c: 220
    board: true
    sleep: true
    sleepCost: 5
    desc: The Sultan's last castle on the Euphrates, with baths and a lock-up.
    text: >-
      Water wheels groan along the river, and a beacon stands ready on the keep in case of Mongols. The governor has read all
      his books, and reviews the prisoners on style. Travellers lodge over the bath-house, on a warm floor.
  - id: saruj_vineyards
    label: The Vineyards of Saruj
    town: Saruj
    terrain: village
    r: 33
    c: 218
    desc: The most lamented town in Arabic literature. It is quite small.
    text: >-
      You have heard it called the meadow of Paradise, whose pebbles are pearls and whose dust is musk. It has one street,
      some pomegranate trees and a smell of goat. At the far end stands a little mosque with a cracked niche, and next to
      that a house whose hinges have been kept oiled.
    textVariants:
      - flag: levant_saruj_penitent
        text: >-
          There are worn places in the mat before the cracked niche, two for the knees and one for the forehead. People come
          a long way to hear the old man pray, and go off disappointed. He uses the same words as everybody else.
      - flag: levant_saruj_school
        text: >-
          The one street is full of boys declaiming. A board on the house by the mosque offers Grammar, Rhetoric and Limping,
          with a list of the fifty creditors to whom the fees are paid.

vendors:
  - {id: levant_shop_aleppo, name: The Laurel Boiler, node: aleppo_soap_khan, greeting: 'The square ones are soap. I mention it because of a recent customer.', stock: [{item: potion}, {item: potion_greater}, {item: flashbang}, {item: magic_shield}]}
  - {id: levant_shop_rahba, name: The Garrison Sutler, node: rahba_governors_gate, greeting: 'Laid in against the Mongols, and they keep not coming. Help me out.', stock: [{item: potion}, {item: potion_greater}, {item: kite_shield}, {item: flashbang}]}

people:
  - id: al_harith
    name: Al-Harith ibn Hammam
    occupation: Travelling gentleman
    desc: Has been swindled by the same man in forty-nine cities, and took notes.
    node: aleppo_soap_khan
    impartial: ["I had mounted the camel of exile, and was wearing the cloak of curiosity. That is to say, I was in Aleppo.", "Have you seen an old man? Or an old woman? Or a blind man, or a corpse?"]
    questActive: ["Look at the teeth. He can do nothing about the teeth.", "I always reproach him, you know. I am known for it."]
    friendly: ["At Wasit he got me married, drugged the guests and left with the plate. But the sermon!", "I once bought his son from him. It turned out that one cannot."]
    dearFriend: ["I have put you in the book. You say rather better things than you did.", "I have only ever had one other friend, and I am not used to still having my shoes."]
    once:
      - {id: meet, text: "Al-Harith son of Hammam. I go from town to town in search of fine language, and whenever I find some it is the same man."}
      - {id: road, when: {flags: [levant_saruj_road]}, text: "A silent dervish has just had eight dinars off me by gesture alone. I was never so happy. I called him a disgrace."}
      - {id: penitent, when: {flags: [levant_saruj_penitent]}, text: "I left a purse on his windowsill, to see. He ran after me with it. Two miles. I have not been able to write since."}
  - id: abu_zayd
    name: Abu Zayd
    occupation: Beggar, preacher and fraud
    desc: Seventy, yellow-toothed, and unable to ask for the salt without a rhyme.
    node: saruj_vineyards
    when: {questsDone: [levant_saruj_4], notFlags: [levant_saruj_road]}
    impartial: ["Peace on your coming and peace on your going, and peace on whatever it is that I'm owing.", "The world is a goat, and I tried to be milkman. Forgive me, there is nothing that rhymes with milkman."]
    questActive: ["Walk slower, my captor; the hill is so steep. And a town, like a cheese, is improved if it keep.", "Is that it? That roof? It was higher. I'm sure."]
    friendly: ["I never took coin from a man but he got, in exchange, a good sentence, which mostly he'd not.", "I've been lame in both legs, though not on one day."]
    dearFriend: ["I am glad to see you. There; no rhyme. You may keep that.", "Count your rings, my dear. No, they are all there. I just wanted you to have the pleasure."]
    once:
      - {id: meet, text: "Abu Zayd of Saruj, whom you hunted so far: here I am, such as I am, and there, God help me, we are."}
      - {id: school, when: {flags: [levant_saruj_school]}, text: "Twelve pupils, all dunces, and paid by the week. It's honest, they tell me. It feels like a leak."}

monsters:
  - id: levant_cistern_lion
    name: The Lion of the Cistern
    desc: Arabic has five hundred names for him, and he has been called most of them from the top of a wall.
    shape: cat
    tier: hard
    ac: 16
    hp: 175
    atk: 11
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 4
    phases: [{hp: 130, trait: extra_attack, text: He rises on his hind legs and sets about you with both paws.}]
    trophy: {name: Mane Full of Gypsum, sell: 28}

items:
  - {id: levant_two_faced_dinar, name: The Twice-Sung Dinar, type: keepsake, desc: 'Praised on one side and cursed on the other, and slipped into your sleeve by Abu Zayd. It is lead.'}

quests:
  - id: levant_saruj_1
    title: The Assembly of the Dinar
    arc: The Old Man of Saruj
    source: The Assemblies of al-Hariri
    level: 14
    npc: al_harith
    activateNode: aleppo_soap_khan
    waypointNode: aleppo_soap_khan
    gate: {levelMin: 11}
    desc: Al-Harith has good news for the greatest swindler in the East, who will not stay to hear it.
    hint: Join the men of letters on the gallery of the Soap Khan at Aleppo.
    action: Join the company on the gallery
    rumor: A gentleman at Aleppo wants an old man caught. He cannot supply a description, or rather he can supply dozens.
    bits:
      - kind: choice
        prompt: >-
          "Abu Zayd, the prince of swindlers, has begged for half a century as an exile from Saruj," al-Harith is telling you.
          "Well, I have made enquiries. The enemy left ages ago! He can go home! But whenever I start to say so, he is suddenly
          not there."


          A lame man interrupts. Shown a dinar, he praises it: "Little sun of the purse, universal nurse!" Shown another, he
          damns it: "Two-faced and yellow, the hangman's bedfellow!" He puts both in his cheek and hobbles off. Al-Harith
          dries his eyes. Then he says, "That was him."
        options:
          - id: run
            label: Go after him over the soap.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'The limp changes legs, and then is abandoned. At the Qinnasrin Gate you get a hand on his cloak, and are left with it. There are two of al-Harith''s purses in the lining, and a note of the court days at Maarra.'}
                  - {kind: reward, gold: 150}
                onFail:
                  - {kind: narrative, msg: 'He tips a bucket as he passes. You travel the length of the khan at great speed, and a tower comes down on you. A crone helps you up, and says that he went to Maarra. Later you recall that she had his limp.'}
                  - {kind: damage, amount: 22}
          - id: notes
            label: Let him run. Read al-Harith's notes, and learn his habits.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: 'After poets he always does a judge, and the nearest is at Maarra. You notice something else. In every town he tells a different string of lies, but there is always a daughter left behind, and she is always called Zaynab, and always six.'}
              - {kind: flag_write, set: [levant_saruj_daughter]}
              - {kind: favor, npc: al_harith, add: 1}
      - {kind: favor, npc: al_harith, add: 1}
      - {kind: reward, xp: 360}
      - {kind: unlock, quests: [levant_saruj_2]}
  - id: levant_saruj_2
    title: The Assembly of the Needle
    arc: The Old Man of Saruj
    source: The Assemblies of al-Hariri
    level: 14
    activateNode: maarra_judges_mat
    waypointNode: maarra_judges_mat
    gate: {questsDone: [levant_saruj_1]}
    desc: An old man is suing a young one at Maarra, and they have the same ears.
    hint: Attend the court at Maarra, south-west of Aleppo.
    action: Listen to the case
    bits:
      - kind: choice
        prompt: >-
          "I lent this youth my servant," cries the plaintiff, "slender and bright, who worked day and night; who had but one
          eye, and was never known to cry; who owned not a stitch, and clothed poor and rich. And he broke her!"


          The youth sobs that he cannot pay. The judge, appalled, is feeling for his own purse to settle the matter. It is Abu
          Zayd and his son, and the servant is a riddle. The old man sees you, and winks.
        options:
          - id: expose
            label: Solve the riddle, and expose him to the court.
            bits:
              - kind: skill_check
                stat: INT
                dc: 15
                onPass:
                  - {kind: narrative, msg: '"A needle," you say. The judge turns purple, writes out a warrant, and gives it to you with a fee. When you look round there are two pairs of sandals on the mat. A caravan is just leaving for Rusafa, rather fast.'}
                  - {kind: reward, gold: 150}
                onFail:
                  - {kind: narrative, msg: 'You say that it is a goose. You are beaten for levity, while the plaintiff collects his damages and joins the Rusafa caravan. Only at supper does the judge cry, "A needle!" and send you a warrant, with his apologies.'}
                  - {kind: damage, amount: 20}
              - {kind: flag_write, set: [levant_saruj_warrant]}
          - id: join
            label: Join the swindle, as the servant's grieving brother.
            bits:
              - {kind: narrative, msg: '"She''s a needle," the son whispers. So you are a pin, with a good head but no eye for business. The judge pays all three of you. Behind the tree Abu Zayd kisses your brow and calls you colleague; and while you are saying, "About Saruj," he is on a camel, bound for Rusafa.'}
              - {kind: reward, gold: 60}
              - {kind: flag_write, set: [levant_saruj_colleague]}
              - {kind: favor, npc: abu_zayd, add: 1}
      - {kind: reward, xp: 380}
      - {kind: unlock, quests: [levant_saruj_3]}
  - id: levant_saruj_3
    title: The Assembly of the Charm
    arc: The Old Man of Saruj
    source: The Assemblies of al-Hariri
    level: 14
    activateNode: rusafa_glittering_walls
    waypointNode: rusafa_glittering_walls
    gate: {questsDone: [levant_saruj_2]}
    desc: A caravan has sent away its guards, having bought something better from a holy man.
    hint: Overtake the caravan at Rusafa, in the desert east of Maarra.
    action: Walk into the camp
    bits:
      - kind: choice
        prompt: >-
          Abu Zayd, dressed as a hermit, has sold the caravan a charm, so beautiful that they have dismissed their escort and
          given him the wages. They are sitting in a ring with their eyes shut, reciting it. "From the fang and the claw, from
          the paw and the maw." A lion has come up the cistern steps and is walking round behind them, choosing.


          The hermit has a clear road, a fast camel and the money. He has got as far as the gate. He is looking back at a
          small boy who has the words wrong, and swearing, in rhyme.
        options:
          - id: fight
            label: Make the charm work, and fight the lion.
            bits:
              - kind: combat
                key: levant_cistern_lion
                onWin:
                  - {kind: narrative, msg: 'They open their eyes on a dead lion, and agree that it is a wonderful charm. The hermit has gone, towards Rahba. On a stone he has left exactly half the money, and written in the dust, For my assistant.'}
                  - {kind: reward, gold: 200}
                onLose:
                  - {kind: narrative, msg: 'The lion has you down when the hermit, cursing, drives his fast camel under its nose. It goes off after that. He trudges towards Rahba on foot, kicking stones.'}
          - id: shame
            label: Call out that the holy man will now demonstrate.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'He never could resist an audience. He walks up to the lion, grey with fright, and addresses it by all its five hundred names; somewhere after Father of Cubs it lies down. He bows to you, and bolts for Rahba.'}
                  - {kind: favor, npc: abu_zayd, add: 1}
                  - {kind: reward, xp: 500}
                onFail:
                  - {kind: narrative, msg: '"My disciple will," he calls back. You are carried twice round the walls by the shoulder, which gives the caravan time to light fires. The lion drops you at the sight of them, beside some camel tracks pointing to Rahba.'}
                  - {kind: damage, amount: 32}
                  - {kind: reward, xp: 200}
      - {kind: reward, xp: 420}
      - {kind: unlock, quests: [levant_saruj_4]}
  - id: levant_saruj_4
    title: The Assembly of the Missing Letter
    arc: The Old Man of Saruj
    source: The Assemblies of al-Hariri
    level: 14
    npc: al_harith
    activateNode: rahba_governors_gate
    waypointNode: rahba_governors_gate
    gate: {questsDone: [levant_saruj_3]}
    desc: Abu Zayd has had himself locked up, where no good news can reach him.
    hint: Apply to the governor at Rahba, down the Euphrates.
    action: Ask to see the prisoner
    bits:
      - kind: choice
        prompt: >-
          Abu Zayd has confessed to something, and is sitting in the lock-up with his fingers in his ears. The governor is
          enchanted with him. Yesterday the prisoner preached a sermon that read the same backwards.


          "Part with him? I have not been so well entertained since the siege. You may have him if you can do as well. Ask me
          for him, now, without once using the commonest letter in your language." Al-Harith, who has ridden all night to be
          here, opens his mouth and is struck dumb by the number of words with an E in them.
        options:
          - id: speech
            label: Draw a long breath, and ask.
            bits:
              - kind: skill_check
                stat: INT
                dc: 17
                onPass:
                  - {kind: narrative, msg: '"My lord, this old fraud is only hiding from his own front door. Hand him to us, and go back to your books." The governor checks it on his fingers. In the lock-up, a voice says grudgingly that it lacked ornament.'}
                  - {kind: favor, npc: abu_zayd, add: 1}
                  - {kind: reward, xp: 180}
                onFail:
                  - {kind: narrative, msg: '"Please," you begin, and get ten strokes for each E. Abu Zayd cannot bear it. He shouts a faultless version through the grating, and the governor rules that the prisoner has won himself, and must leave.'}
                  - {kind: damage, amount: 22}
          - id: book
            label: Get al-Harith to offer his notes instead. They will last longer than the prisoner.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: 'Al-Harith reads a sample aloud, and the governor sets ten soldiers to copying. Abu Zayd has taken his fingers out. "You kept it all?" he says. "I was only saying it." He comes out quietly, asking what he said at Damietta.'}
              - {kind: favor, npc: al_harith, add: 1}
          - id: bail
            label: Pay for whatever he says he did.
            bits:
              - {kind: cost, gold: 300}
              - {kind: narrative, msg: 'He says that he stole the governor''s elephant. The governor never had one, but does not see why he should be the loser by that. You lead the old man out, protesting his guilt.'}
              - {kind: reward, xp: 150}
      - {kind: reward, xp: 420}
      - {kind: unlock, quests: [levant_saruj_5]}
  - id: levant_saruj_5
    title: The Fiftieth Assembly
    arc: The Old Man of Saruj
    source: The Assemblies of al-Hariri
    level: 14
    npc: abu_zayd
    activateNode: saruj_vineyards
    waypointNode: saruj_vineyards
    gate: {questsDone: [levant_saruj_4]}
    desc: There is one town in the East where Abu Zayd has never performed.
    hint: Take the old man up the river to Saruj.
    action: Walk him up the street
    bits:
      - kind: choice
        prompt: >-
          "The enemy have gone," says al-Harith at last, radiant.


          "They stayed for a week," says Abu Zayd. "I was over the wall on the first night, alone, and I meant to go back when
          I'd something to show. Then I told it in Mosul, and somebody cried, and gave me a dirham. It went rather well." He has
          stopped rhyming. "It's all that I have, you know. Who pays to hear a man lament a place that he could walk to?"


          The goats look at him. It is sixty yards to his own door.
        options:
          - id: door
            label: Knock at the oiled door, and ask for Zaynab.
            when: {flags: [levant_saruj_daughter]}
            why: You did not read al-Harith's notes.
            bits:
              - {kind: narrative, msg: 'His daughter answers it, a grandmother. He had prepared for a child of six. He opens the finest mouth in the East, and nothing comes, and she says, "You''ll want to wash." That night he goes into the mosque and repents, with nobody passing a bowl.'}
              - {kind: flag_write, set: [levant_saruj_penitent]}
              - {kind: favor, npc: abu_zayd, add: 2}
          - id: warrant
            label: Serve the judge's warrant. He is to stay here and work off his debts.
            when: {flags: [levant_saruj_warrant]}
            why: You have no warrant from Maarra.
            bits:
              - {kind: narrative, msg: '"Compelled!" he says, brightening. "Dragged home in chains! Oh, that''s different, I can use that." He goes up the street bewailing his lost exile, and by evening has six pupils, and has been hit with a ladle by the daughter he left.'}
              - {kind: flag_write, set: [levant_saruj_school]}
              - {kind: favor, npc: abu_zayd, add: 1}
          - id: road
            label: Let him keep his exile. Tell al-Harith that this cannot be Saruj.
            bits:
              - {kind: narrative, msg: '"No pearls," al-Harith agrees slowly. "No musk. It must be some other Saruj." The old man looks once more at the door. Then he borrows a donkey, to go and ask the way, and you both stand and watch him steal it.'}
              - kind: if
                when: {flags: [levant_saruj_colleague]}
                then:
                  - {kind: narrative, msg: 'Later you find that your purse has been picked, and is heavier. There is a needle stuck through the strings, with a slip of paper on it: To my colleague, the pin.'}
                  - {kind: reward, gold: 200}
              - {kind: flag_write, set: [levant_saruj_road]}
              - {kind: favor, npc: al_harith, add: 1}
      - {kind: reward, xp: 560, gold: 400, items: [levant_two_faced_dinar]}

epilogues:
  - id: levant_epilogue_saruj
    title: Abu Zayd
    passages:
      - {flag: levant_saruj_penitent, text: 'Abu Zayd dies at Saruj, in his daughter''s house, and is thought by the neighbours to have been a quiet man. Al-Harith insists on seeing the teeth.'}
      - {flag: levant_saruj_school, text: 'The graduates of Saruj spread over the East, limping. Their master pays off nineteen of his creditors, and borrows from the other thirty-one.'}
      - {flag: levant_saruj_road, text: 'Abu Zayd is buried at Mosul, at Tinnis and twice at Basra, and al-Harith pays for it each time. At Saruj somebody goes on oiling a door.'}
