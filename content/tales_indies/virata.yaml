places:
  - id: viratanagara_court
    label: King Virata's Court
    town: Viratanagara
    terrain: castle
    r: 42
    c: 256
    desc: A small cattle kingdom that has been wonderfully lucky with its servants.
    text: >-
      The palace smells of ghee and cow, and the guest wing is let by the night. Since last year the horses have been perfectly
      trained, the herds have doubled, and the dinners are the talk of Rajasthan. The cook goes by with a water tank under one arm.
    textVariants:
      - flag: indies_pandavas_shown
        text: >-
          The yard is full of chariot wheels, and smiths are sleeping in the guest wing. The dinners have gone off badly. King
          Virata keeps recalling things that he said to the cook.
      - flag: indies_pandavas_found
        text: >-
          Six places are vacant in the household, and the horses have begun to get above themselves. No war is expected. On feast
          days the king sends a cart of sweets to the edge of the forest, where it is unloaded by someone very large.
      - flag: indies_uttara_famed
        text: >-
          A statue of Prince Uttara routing the Kurus has gone up in the yard. The prince takes a back way to avoid it. He is at the
          butts from dawn every day with bleeding fingers, and has lately begun to hit them.
    sleep: true
    sleepCost: 6
    board: true
  - id: virata_dancing_hall
    label: The Dancing Hall
    terrain: hall
    r: 42
    c: 256
    desc: Noisy by day, and empty at night.
    text: >-
      The king built it for his daughter's lessons, well away from the house so that he need not hear them. Ankle bells hang along
      one wall in order of size, ending in a pair that would fit a buffalo. At the dark end stands a wide couch, for pupils who feel
      faint.
  - id: shami_tree
    label: The Shami Tree
    town: The Shami Tree
    terrain: ruins
    r: 42
    c: 255
    desc: A thorn tree beside a burning ground, with something in it.
    text: >-
      It is a big, grey, unfriendly tree, and the path makes a loop to avoid it. Five passing strangers once hoisted a long bundle
      into it, with a corpse on top. They told the cowherds that this was their mother, aged one hundred and eighty, and that it was
      the custom in their family.
  - id: matsya_pastures
    label: The Northern Pastures
    town: Matsya Pastures
    terrain: camp
    r: 41
    c: 256
    desc: Sixty thousand cows, and the border.
    text: >-
      Red hills, yellow grass and cattle to the edge of sight, each with its horns painted in the king's colours. The herdsmen live
      in rings of thorn, and can tell you the grandmother of any beast you point at. To the north lies the country of the Kurus.

vendors:
  - id: indies_virata_dairy
    name: The Palace Dairy
    node: viratanagara_court
    greeting: '"The new cowman makes these up. He says he picked it up here and there."'
    stock: [{item: potion_greater}, {item: potion_superior}, {item: kite_shield}]

people:
  - id: draupadi
    name: Draupadi
    occupation: Wife of the five Pandavas
    node: viratanagara_court
    when: {notFlags: [indies_pandavas_found, indies_uttara_famed]}
    desc: She does other women's hair beautifully. Her own has hung loose since the day she was dragged by it.
    impartial: ['"You may sit. That is, I believe that one may sit there."', '"I have ground sandalwood for a year. Look at that hand."']
    questActive: ['"Five husbands, and I have to ask a passer-by."', '"If you see the eldest near a dice box, cough."']
    friendly: ['"I asked one question in that hall: did he lose himself first, or me? The wisest men alive looked at the floor."', '"Bhima is the one who does things. One must be careful what one mentions."']
    dearFriend: ['"You are the only person who has helped me without first explaining duty."', '"Turn round. Whoever did your hair should be exiled."']
    once:
      - {id: meet, text: '"I am the queen''s hairdresser. I am married to five invisible spirits, who kill people. That is all you need to know, unless you are useful."'}
      - {id: shown, when: {flags: [indies_pandavas_shown]}, text: '"I have bought a comb. It is put away for the day. My sons are all to have commands, did you hear? Even the youngest."'}
  - id: prince_uttara
    name: Prince Uttara
    occupation: Heir of Matsya
    node: viratanagara_court
    desc: Sixteen, scented, and very fierce at the dinner table.
    impartial: ['"I am often mistaken for Arjuna. From behind. By my aunt."', '"This armour is just for around the house."']
    questActive: ['"If I only had a charioteer, you would see something. It is so hard to get people."', '"Was that a conch? It sounded awfully like a conch."']
    friendly: ['"I am an extremely fast runner. It is an underrated thing in a general."', '"My sister asks me for things, and I hear myself say yes."']
    dearFriend: ['"I ran away, and was fetched back, and stayed. You will remember the staying, won''t you?"', '"You never laughed. Or you went behind a cow to do it, which I call friendship."']
    once:
      - {id: meet, text: '"Uttara. Prince. You will have heard of me, or you would have, if there were ever any wars on a day when I was free."'}
      - {id: famed, when: {flags: [indies_uttara_famed]}, text: '"Everyone thinks I did it. So I shall have to become somebody who could have. How long do you suppose that takes?"'}
      - {id: found, when: {flags: [indies_pandavas_found]}, text: '"The hairdresser looked at you as they left. I should not go into any forests, if I were you."'}
      - {id: shown, when: {flags: [indies_pandavas_shown]}, text: '"I am to be in the front line on the very first day. On an elephant! I asked specially."'}

monsters:
  - id: indies_kichaka
    name: Kichaka
    desc: The queen's brother and the king's general, oiled and garlanded for an assignation.
    shape: brawler
    tier: hard
    ac: 18
    hp: 200
    atk: 11
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 4
    phases: [{hp: 185, trait: extra_attack, text: 'It dawns on him that this is not the hairdresser.'}]
    trophy: {name: General's Scent Bottle, sell: 32}
  - id: indies_kuru_chariot
    name: Champion of the Kuru Van
    desc: Four horses, one umbrella and a man who announces his ancestors between arrows.
    shape: soldier
    tier: hard
    ac: 18
    hp: 200
    atk: 11
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 4
    phases: [{hp: 185, trait: extra_attack, text: 'He has run out of ancestors, and shoots twice as fast.'}]
    trophy: {name: Gold-Ribbed Umbrella, sell: 34}

items:
  - {id: indies_beryl_die, name: Yudhishthira's Beryl Die, type: keepsake, desc: 'Long, green and chipped at one corner. His wife would rather that you had it.'}

quests:
  - id: indies_virata_1
    title: Excellent Servants
    arc: The Thirteenth Year
    source: The Mahabharata
    level: 17
    npc: draupadi
    activateNode: viratanagara_court
    waypointNode: viratanagara_court
    gate: {levelMin: 14}
    desc: The five Pandavas and their wife must pass a year unrecognised, or go back into exile for twelve more. They are very bad at it.
    hint: Have your hair done at King Virata's court.
    action: Follow the hairdresser behind a pillar
    rumor: A lady's maid at Viratanagara wants help in keeping five men from drawing attention to themselves.
    bits:
      - kind: choice
        prompt: >-
          "I am Draupadi," says the hairdresser. "My five husbands, the Pandavas, lost everything at dice to their Kuru cousins. If
          we are recognised in the next three days, it is twelve more years of exile. Yudhishthira, the eldest, is the king's dicing
          companion. Bhima is the cook. Arjuna, the greatest archer living, is dressed as a woman and teaches dancing. The twins
          mind the animals."


          She nods at a bangle-seller, who is measuring the cook's footprint. "And that is a Kuru spy. One slip we might explain.
          Two will finish us."
        options:
          - id: decoy
            label: Let the spy suspect that you are a Pandava.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'You sigh at the sight of dice, and answer to "Majesty" and then bite your lip. The bangle-seller rubs out the footprint and starts a fresh page.'}
                  - {kind: reward, xp: 300}
                onFail:
                  - {kind: narrative, msg: 'You overdo it. The cook, seeing a stranger mock his elder brother, throws you over the stables. The spy paces out the distance and writes it down.'}
                  - {kind: damage, amount: 22}
                  - {kind: counter, name: indies_spy_notes, add: 1}
          - id: buy
            label: Buy his entire stock, so that he has no excuse to stay in the palace.
            bits:
              - {kind: cost, gold: 300}
              - {kind: narrative, msg: 'He has never sold one before, and trudges off to get more. You give the lot to the dancing teacher, who pushes them up over two forearms scarred by the bowstring.'}
              - {kind: reward, xp: 300}
          - id: watch
            label: Leave him be, and get a look at his notes while he is at lunch.
            bits:
              - {kind: narrative, msg: 'He gets the footprint down first. But he has worked out the end of the exile on the back, and you notice that he has not allowed for the leap months.'}
              - {kind: counter, name: indies_spy_notes, add: 1}
              - {kind: flag_write, set: [indies_leap_months]}
      - {kind: narrative, msg: 'She counts on her fingers. "The general is after me, and Bhima has noticed. Someone is about to bury the corpse that guards our weapons. And there is a cattle raid coming, and Arjuna is bored. In any order you like. Quietly."'}
      - {kind: favor, npc: draupadi, add: 1}
      - {kind: reward, xp: 450}
      - {kind: unlock, quests: [indies_virata_2, indies_virata_3, indies_virata_4]}
  - id: indies_virata_2
    title: Somebody on the Couch
    arc: The Thirteenth Year
    source: The Mahabharata
    level: 17
    npc: draupadi
    activateNode: virata_dancing_hall
    waypointNode: virata_dancing_hall
    gate: {questsDone: [indies_virata_1]}
    desc: General Kichaka kicked Draupadi in open court for refusing him. She has asked him to meet her in the dark.
    hint: Be in the dancing hall at Viratanagara before the general.
    action: Feel your way to the couch
    bits:
      - kind: choice
        prompt: >-
          The couch is occupied. Bhima the cook lies on it under a silk shawl, which covers about a third of him, cracking his
          knuckles. "He kicked her for refusing him," he says. "In front of the king. My brother told her not to interrupt the
          game."


          Only one man alive could kill General Kichaka bare-handed, and the spy knows which. Draupadi stands behind a pillar with
          her lip still split. "I don't care who does it," she says. Footsteps are coming up the path.
        options:
          - id: shawl
            label: Turn Bhima off the couch, and get under the shawl yourself.
            bits:
              - {kind: narrative, msg: 'A hand pats its way along you. "Everyone says how handsome I am," breathes Kichaka.'}
              - kind: combat
                key: indies_kichaka
                onWin: [{kind: narrative, msg: 'He dies of ordinary wounds, which point to no cook. Draupadi brings a lamp and looks for as long as she wants to. Bhima sulks.'}]
                onLose:
                  - {kind: narrative, msg: 'Bhima bears it as long as he can. In the morning the general is discovered with his head, arms and legs pushed into his body, like a tortoise. The spy makes a drawing.'}
                  - {kind: counter, name: indies_spy_notes, add: 1}
          - id: spirits
            label: Leave it to Bhima, and climb on the roof to impersonate the five spirits whom Draupadi claims as husbands.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'You run up and down the ridge in all the ankle bells, blowing a conch and scattering petals. Half the town sees the spirits come for their wife''s honour, while Bhima kills the general below.'}
                  - {kind: reward, xp: 800}
                onFail:
                  - {kind: narrative, msg: 'You come through the roof, ringing, and land on what is left of Kichaka. The bangle-seller picks a bit of dough off the body and smells it.'}
                  - {kind: damage, amount: 26}
                  - {kind: counter, name: indies_spy_notes, add: 1}
          - id: door
            label: Bar the door behind the general, and let her have this, whoever hears.
            bits:
              - {kind: narrative, msg: 'It sounds like bamboo splitting, and goes on for some time. Bhima finishes with a roar that is known in four kingdoms. Draupadi comes out walking like an empress, and puts her last earring into your hand.'}
              - {kind: counter, name: indies_spy_notes, add: 1}
              - {kind: reward, xp: 400, gold: 300}
      - {kind: favor, npc: draupadi, add: 1}
      - {kind: flag_write, set: [indies_couch_done]}
      - {kind: reward, xp: 500}
      - {kind: if, when: {flags: [indies_tree_done, indies_raid_done]}, then: [{kind: unlock, quests: [indies_virata_5]}]}
  - id: indies_virata_3
    title: Our Late Mother
    arc: The Thirteenth Year
    source: The Mahabharata
    level: 17
    npc: prince_uttara
    activateNode: shami_tree
    waypointNode: shami_tree
    gate: {questsDone: [indies_virata_1]}
    desc: The Pandavas hid their arms in a tree, under a corpse. Prince Uttara has taken up good works.
    hint: Get to the shami tree, one step west of Viratanagara.
    action: Stop the man with the ladder
    bits:
      - kind: choice
        prompt: >-
          Prince Uttara has brought a priest, a ladder and a cartload of sandalwood. "That poor old woman has been up there a year,"
          he says. "A bangle-seller pointed it out. I am going to give her a funeral."


          The bundle under the corpse holds the five most famous weapons in the world. One tip of Arjuna's bow has worked loose, and
          is shining like the morning star, and humming.
        options:
          - id: mourn
            label: Fling yourself at the trunk, crying "Grandmother!"
            bits:
              - kind: skill_check
                stat: CHA
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'You explain that in your family it is two years in the tree, and then a year on a roof. The glow is her holiness. The prince is so moved that he leaves the sandalwood for you to sell.'}
                  - {kind: reward, gold: 250}
                onFail:
                  - {kind: narrative, msg: 'The priest asks her name, and then asks why she has a beard. You have to climb up and lie on the body, in the thorns, wailing, until they give up. The bangle-seller goes away writing.'}
                  - {kind: damage, amount: 20}
                  - {kind: counter, name: indies_spy_notes, add: 1}
          - id: trust
            label: Take the prince up the ladder, show him, and swear him to silence.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'He puts one finger on the bow, and his hair rises. "Arjuna," he whispers. "And I have been giving him tips." It is the first secret he has been trusted with, and he sends the priest home.'}
              - {kind: flag_write, set: [indies_uttara_knows]}
      - {kind: favor, npc: prince_uttara, add: 1}
      - {kind: flag_write, set: [indies_tree_done]}
      - {kind: reward, xp: 500}
      - {kind: if, when: {flags: [indies_couch_done, indies_raid_done]}, then: [{kind: unlock, quests: [indies_virata_5]}]}
  - id: indies_virata_4
    title: Clothes for the Dolls
    arc: The Thirteenth Year
    source: The Mahabharata
    level: 17
    npc: prince_uttara
    activateNode: matsya_pastures
    waypointNode: matsya_pastures
    gate: {questsDone: [indies_virata_1]}
    desc: The Kurus are lifting the king's cattle, to see who comes out. Prince Uttara has gone to stop them, driven by the dancing teacher.
    hint: Follow the prince's chariot to the pastures, one step north of Viratanagara.
    action: Catch up with the chariot
    bits:
      - kind: choice
        prompt: >-
          The prince promised the girls that he would bring back the enemy's silks for their dolls. He has now seen the enemy, and
          passes you going the other way, on foot. After him, in a red skirt, with his braid flying, bounds Arjuna, who carries him
          back by the hair.


          The whole Kuru army is watching. "Curious," an old general is saying. "That woman runs just like a pupil of mine." Arjuna
          cannot take his eyes off the prince's bow.
        options:
          - id: fight
            label: Tell Arjuna to stick to the reins. You will do the fighting.
            bits:
              - kind: combat
                key: indies_kuru_chariot
                onWin: [{kind: narrative, msg: 'Their champion goes out over the back of his car. The cows stampede home through the middle of the army. Uttara opens his eyes in time to collect some scarves.'}]
                onLose:
                  - {kind: narrative, msg: 'As you fall you hear one bowstring, and it sounds like the sky tearing. When you look again the army is lying down asleep, and the prince is tiptoeing among them for silks. The spy will hear of that.'}
                  - {kind: counter, name: indies_spy_notes, add: 1}
          - id: puppet
            label: Hold the prince up in front, with Arjuna's arms through his sleeves.
            bits:
              - kind: skill_check
                stat: CON
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'You hold him by the belt for an hour, in the arrows. He is seen to cut down six banners and put an army to sleep, screaming all the while, with his face turned away.'}
                  - {kind: reward, xp: 800}
                onFail:
                  - {kind: narrative, msg: 'An arrow takes you in the thigh and you let go. The prince sinks out of sight, and his arms go on shooting. The cattle are saved, but it causes remark.'}
                  - {kind: damage, amount: 28}
                  - {kind: counter, name: indies_spy_notes, add: 1}
          - id: cows
            label: Pay the Kurus' hired drovers to lose the herd.
            bits:
              - {kind: cost, gold: 500}
              - {kind: narrative, msg: 'Sixty thousand cows go behind a hill and do not come out. The army wanders off in search of them. You buy some silk from a camp follower, and Uttara tears it a little, to look captured.'}
              - {kind: reward, xp: 800}
      - {kind: favor, npc: prince_uttara, add: 1}
      - {kind: flag_write, set: [indies_raid_done]}
      - {kind: reward, xp: 550}
      - {kind: if, when: {flags: [indies_couch_done, indies_tree_done]}, then: [{kind: unlock, quests: [indies_virata_5]}]}
  - id: indies_virata_5
    title: An Hour Before Sunset
    arc: The Thirteenth Year
    source: The Mahabharata
    level: 17
    npc: draupadi
    activateNode: viratanagara_court
    waypointNode: viratanagara_court
    gate: {questsDone: [indies_virata_2, indies_virata_3, indies_virata_4]}
    desc: It is the last evening of the thirteenth year, and the spy has asked for an audience.
    hint: Return to King Virata's court.
    action: Attend the king's game of dice
    bits:
      - {kind: narrative, msg: 'Yudhishthira, who cannot lie, has remarked that the prince had help with the cattle. The king has thrown a die at his nose. Draupadi catches the blood in a gold cup, since if it touches the ground his brothers are sworn to kill everybody.'}
      - kind: choice
        prompt: >-
          The bangle-seller stands up and names all six of them. He wants one witness, and points at you. The sun is still a hand
          above the wall.


          Virata's queen speaks low in your ear. "If they win, they will ask for their kingdom and be refused, and every boy in this
          room will go to that war. If they lose, it is twelve more years of trees." Across the hall Draupadi holds the cup quite
          level. She has waited thirteen years to be avenged.
        options:
          - id: deny
            label: Explain away his evidence, item by item, until the sun is down.
            bits:
              - kind: if
                when: {countMin: [{path: indies_spy_notes, min: 2}]}
                then:
                  - {kind: narrative, msg: 'He has too much. There are measurements. You are still on the first page when the cook, to be helpful, says that he has never even met his brothers. They leave for the forest that night, and Draupadi does not say goodbye.'}
                  - {kind: flag_write, set: [indies_pandavas_found]}
                else:
                  - {kind: narrative, msg: 'You have left him very little, and you are slow about that. As the sun goes, the dicing companion walks up the hall and sits on the throne. Four servants range themselves behind him. Draupadi sets down the cup, and sends for a herald.'}
                  - {kind: flag_write, set: [indies_pandavas_shown]}
                  - {kind: reward, xp: 400}
          - id: leap
            label: Agree with every word, and ask him about the leap months.
            when: {flags: [indies_leap_months]}
            why: You have not seen his arithmetic.
            bits:
              - {kind: narrative, msg: 'Two in every five years. The court astrologer makes it that the exile ended last spring. Draupadi asks her eldest husband, the learned one, how many months she has been doing hair for nothing. Then they send for their armour.'}
              - {kind: flag_write, set: [indies_pandavas_shown]}
          - id: prince
            label: Call Prince Uttara, and let him claim every one of those deeds himself.
            when: {flags: [indies_uttara_knows]}
            why: The prince is not in the secret.
            bits:
              - {kind: narrative, msg: 'All his life has been practice for this. He killed Kichaka; he routed the Kurus; the footprint is his. By the time he stops it is dark and six servants have gone, free and unseen, to bargain for their kingdom from hiding.'}
              - {kind: flag_write, set: [indies_uttara_famed]}
          - id: betray
            label: Look at the boys in the room, and say, "Yes. That is who they are."
            bits:
              - {kind: narrative, msg: 'Yudhishthira thanks you for your truthfulness, and looks almost relieved. Draupadi tilts the cup until the blood stands at the very brim, and holds it there, watching you. Then she sets it down without spilling a drop, and goes to pack for the forest.'}
              - {kind: flag_write, set: [indies_pandavas_found]}
      - {kind: narrative, msg: 'King Virata pays you, in case you too are somebody, and lets you keep the die that he threw.'}
      - {kind: reward, xp: 650, gold: 600, items: [indies_beryl_die]}

epilogues:
  - id: indies_virata_end
    title: The Thirteenth Year
    passages:
      - {when: {flags: [indies_pandavas_shown]}, text: 'The Pandavas win back their kingdom in eighteen days, and Draupadi ties up her hair. Prince Uttara is killed on the first morning, going forward.'}
      - {when: {flags: [indies_pandavas_found]}, text: 'There are twelve more years of peace, and a great many people are born in them. In the forest a woman with loose grey hair says your name every night, after the Kurus''.'}
      - {when: {flags: [indies_uttara_famed]}, text: 'The Pandavas bargain from hiding, and the talks drag on for years. The Kurus do not care to attack while Matsya has the terrible Uttara, and by the time they try it, he is rather good.'}
