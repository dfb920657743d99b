places:
  - id: naniwa_harbour
    label: The Reed Harbour
    town: Naniwa
    terrain: harbour
    r: 35
    c: 315
    sleep: true
    sleepCost: 7
    board: true
    desc: Where suitors sail from, or are seen to.
    text: >-
      Channel posts go out through the reeds to the Inland Sea. Suitors leave here with drums and weeping, and creep back up the
      creeks after dark. The inn is full of noblemen's servants, who were given money to fetch impossible things from India and
      are spending it here.
  - id: sanuki_bamboo_grove
    label: The Bamboo Cutter's House
    terrain: hall
    r: 35
    c: 315
    desc: A basket-maker's hut that has had a mansion added.
    text: >-
      The fence is full of holes made by gentlemen's eyes. Behind it an old man who has become very rich still sits on the
      step, splitting bamboo. There are no lamps in the house and no dark corners either; the light comes from the inner room, and
      moves when somebody in there turns her head.
    textVariants:
      - flag: cathay_moon_stayed
        text: >-
          They have had to buy lamps. A young woman with a cut thumb is learning to make baskets on the step, and being told
          that she is doing it wrong. The holes in the fence have been let grow over.
      - when: {questsDone: [cathay_moon_4]}
        text: >-
          The house is as dark as any other. The archers and the gentlemen have gone. In the inner room is a basket about three
          inches long, with a scrap of quilt in it.
  - id: akashi_strait
    label: The Strait of Akashi
    town: Akashi
    terrain: harbour
    r: 35
    c: 314
    desc: A narrow sea with a short temper.
    text: >-
      Pines lean over a white beach, and the island of Awaji looks near enough to hail. The tide goes between like a millrace.
      Fishermen here throw the first octopus back, with their compliments, and are careful to speak well of dragons even
      indoors.
  - id: fuji_summit
    label: The Summit of Fuji
    town: Mount Fuji
    terrain: temple
    r: 34
    c: 318
    desc: The nearest place to heaven.
    text: >-
      You climb through forest, then cinders, then snow. At the top is a ring of red crags round a pit, and the air is so thin
      that a bell sounds like a spoon. All Japan lies underneath. When the moon rises out of the eastern sea, it is for a
      moment below you.
    textVariants:
      - flag: cathay_moon_burned
        text: >-
          A thread of smoke goes up from the lip of the crater, perfectly straight, whatever the wind is doing. Pilgrims have
          tried to see where it ends. It leans a little through the night, from east to west.

vendors:
  - {id: cathay_naniwa_stall, name: Wang's Rarities, node: naniwa_harbour, greeting: '"The fire-rat fur is not returnable. These, however, are genuine."', stock: [{item: potion_greater}, {item: potion_superior}, {item: magic_shield}]}

people:
  - id: old_miyatsuko
    name: Old Miyatsuko
    occupation: Bamboo cutter
    node: sanuki_bamboo_grove
    desc: Over seventy, in brocade, with a billhook stuck through the sash.
    impartial:
      - '"Three inches, she was. I carried her home in my two hands, like water."'
      - '"After that there was gold in every stalk I cut. It ruins them for baskets."'
    questActive:
      - '"Whoever takes her against her will, I''ll scratch his eyes out!"'
      - '"I only want to see her settled. Is that so much?"'
    friendly:
      - '"Twenty years ago, that was. My wife still has the little coat."'
      - '"They offered me a cap of rank for her. I did think about it."'
    dearFriend:
      - '"I made a flute of the stalk she came in. I can''t play it."'
      - '"I still look down every one before I cut. You would, wouldn''t you?"'
    once:
      - {id: meets, text: '"If you have come to marry her, there is a queue. No? Then sit down, and hold this end."'}
      - {id: burned, when: {flags: [cathay_moon_burned]}, text: '"She left her old dress. We take it out on the fifteenth, and sit with it. My wife waves. I tell her it is no use, and then I do."'}
      - {id: drunk, when: {flags: [cathay_moon_drunk]}, text: '"Half each, we had. It tastes of cold. She was banished once, and she always was wilful. We can wait."'}
      - {id: stayed, when: {flags: [cathay_moon_stayed]}, text: '"She has a grey hair! She brought it to show us. My wife has it in a paper."'}
  - id: kaguya_hime
    name: Kaguya
    occupation: The Shining Princess of the Bamboo
    node: sanuki_bamboo_grove
    when: {any: [{not: {questsDone: [cathay_moon_4]}}, {flags: [cathay_moon_stayed]}]}
    desc: A foundling with a dry tongue.
    impartial:
      - '"They have never seen me, and they are dying of it. What would they do with a cold?"'
      - '"Why does one marry? Father says it is the custom, but so is dying."'
    questActive:
      - '"I only asked for things that do not exist. I thought that was the polite way."'
      - '"Mother says it is unlucky to look at the moon. She is quite right."'
    friendly:
      - '"The one who fell off the roof, after the swallow''s shell. I was a little sorry. It was my first time."'
      - '"Where I come from, no one is ever old or unhappy. I cannot remember one thing that anybody said."'
    dearFriend:
      - '"Tell me about chilblains again."'
      - '"I like you. It is a sort of ache, just here. Is that right?"'
    once:
      - {id: meets, when: {notFlags: [cathay_moon_stayed]}, text: 'The screen glows like a paper lantern. "Have you brought me anything?" says a voice. "No? Oh, good."'}

monsters:
  - id: cathay_jewel_dragon
    name: The Dragon of the Five-Coloured Jewel
    desc: A cousin of the thunder, who has heard what the Grand Counsellor said about him.
    shape: dragon
    tier: deadly
    ac: 18
    hp: 250
    atk: 12
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 5
    phases: [{hp: 170, trait: extra_attack, text: 'The jewel in his throat goes through all five colours, and the lightning joins in.'}]
    trophy: {name: Scale of One Colour, sell: 90}

items:
  - {id: cathay_bamboo_joint, name: Joint of Shining Bamboo, type: keepsake, desc: 'There is just enough light left in it to find your boots by.'}

quests:
  - id: cathay_moon_1
    title: The Jewelled Branch
    arc: The Fifteenth Night
    source: The Tale of the Bamboo Cutter
    level: 19
    npc: old_miyatsuko
    activateNode: sanuki_bamboo_grove
    waypointNode: sanuki_bamboo_grove
    gate: {levelMin: 16}
    desc: The bamboo cutter's foundling set her suitors impossible tasks, and one of them has done his.
    hint: Call at the Bamboo Cutter's House, by Naniwa.
    action: Hear the Prince's adventures
    rumor: The girl who was found in a bamboo, near Naniwa, will have to marry a prince tonight unless somebody can prove him a liar.
    bits:
      - kind: choice
        prompt: >-
          Kaguya, whom the old man found shining in a bamboo, is a grown woman now, and sets her suitors impossible tasks.
          Prince Kuramochi was to fetch a branch from the isle of the immortals, and here it is: gold, with pearls for fruit. He
          is telling how he lived five hundred days on seaweed. He is plump. The wedding is tonight.


          The light behind the screen has sunk to a glimmer. "You have really travelled," it whispers to you. "Do something."
        options:
          - id: quiz
            label: Ask him, as one voyager to another, a few things about boats.
            bits:
              - kind: skill_check
                stat: INT
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'He explains that at night they tied up to a wave. At dusk he is found to have left through the shrubbery. The house blazes with laughter from end to end.'}
                  - {kind: reward, xp: 300}
                onFail:
                  - {kind: narrative, msg: 'He has read more about the sea than you have, and has you thrown off the veranda as an impostor. You land on six goldsmiths, who have come to be paid for making the branch. The wedding is off.'}
                  - {kind: damage, amount: 28}
          - id: bill
            label: Pay the six shabby men at the gate what the Prince owes them, and borrow their bill.
            bits:
              - {kind: cost, gold: 500}
              - {kind: narrative, msg: 'You read it out. "To one branch, immortal, a thousand days'' work in a shed, His Highness being present throughout." He goes to live in the mountains. The six are goldsmiths, and swear to copy anything for you.'}
              - {kind: flag_write, set: [cathay_moon_smiths]}
      - {kind: favor, npc: kaguya_hime, add: 1}
      - {kind: reward, xp: 600}
      - {kind: unlock, quests: [cathay_moon_2]}
  - id: cathay_moon_2
    title: The Jewel in the Dragon's Neck
    arc: The Fifteenth Night
    source: The Tale of the Bamboo Cutter
    level: 19
    activateNode: akashi_strait
    waypointNode: akashi_strait
    gate: {questsDone: [cathay_moon_1]}
    desc: Another suitor is honestly trying. One has died already, and Kaguya would prefer it not to be two.
    hint: Fetch the Grand Counsellor out of the Strait of Akashi, west of Naniwa.
    action: Put out into the storm
    bits:
      - kind: choice
        prompt: >-
          Kaguya asked the Grand Counsellor Otomo for a dragon's jewel, and he has turned out his wives and put to sea to shoot
          one. You find his ship going round and round under a cloud of its own. He is lying in the bilge, being sick into his
          quiver.


          "It's because he said he'd kill it!" screams the steersman. A head as long as the ship comes up alongside, with a
          jewel burning under the chin.
        options:
          - id: fight
            label: Keep the dragon busy while they row.
            bits:
              - kind: combat
                key: cathay_jewel_dragon
                onWin:
                  - {kind: narrative, msg: 'He sounds, with his jewel still on, and the sun comes out. The Counsellor is carried up the beach, calling Kaguya a murderess, and gives up his suit.'}
                onLose:
                  - {kind: narrative, msg: 'One flick sends you, the ship and a quantity of octopus into the pine trees. The Counsellor sits up with eyes swollen like two plums, and says that he would not have the woman as a gift.'}
          - id: pray
            label: Hold the Counsellor up by the collar, and make him apologise.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'He swears a thousand times never to touch a hair of any dragon. "Who is it for?" asks the dragon, and on being told, looks upward. "That one is only lent. They will come for her with a robe, and once it is on she will forget you all."'}
                  - {kind: reward, xp: 600}
                onFail:
                  - {kind: narrative, msg: 'He mentions his ancestors, and you take the thunderbolt meant for him. At that he grovels until the sea goes down, and goes home to beg his wives'' pardon.'}
                  - {kind: damage, amount: 38}
      - {kind: reward, xp: 650}
      - {kind: unlock, quests: [cathay_moon_3]}
  - id: cathay_moon_3
    title: His Majesty Goes Hunting
    arc: The Fifteenth Night
    source: The Tale of the Bamboo Cutter
    level: 19
    npc: kaguya_hime
    activateNode: naniwa_harbour
    waypointNode: naniwa_harbour
    gate: {questsDone: [cathay_moon_2]}
    desc: The Emperor has heard of the girl who ruins men, and happens to be passing.
    hint: Answer a summons at the inn in Naniwa.
    action: Kneel to the gentleman in hunting dress
    bits:
      - kind: choice
        prompt: >-
          "We walked in on Kaguya," says the Emperor, "and took her sleeve, and she turned into a patch of shadow. We have never
          been refused, and are not sure how it is done; does one write?" He has a blank sheet in front of him, and ink on his
          lip. You are known to have the run of the house. You will do his wooing for him, if you please.
        options:
          - id: splendid
            label: Go in state, and offer her the rank of Empress.
            bits:
              - {kind: narrative, msg: 'She hears you out, and declines. Then she looks up through the eaves, and the light shakes. "I belong to the moon," she says. "I was sent here for a fault, and my time is up on the fifteenth. Ask him if he has any soldiers." He pays you for the embassy, and sends two thousand.'}
              - {kind: reward, gold: 500}
          - id: plain
            label: Make him write what he has just told you, and carry letters all evening.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'She answers the first to correct it, and the fifth because she wants to. Over the ninth she begins to cry. "I am from the moon, and they are fetching me on the fifteenth. Why did you bring me someone else to miss?" He calls out the guard.'}
              - {kind: flag_write, set: [cathay_moon_letters]}
      - {kind: favor, npc: kaguya_hime, add: 1}
      - {kind: favor, npc: old_miyatsuko, add: 1}
      - {kind: reward, xp: 650}
      - {kind: unlock, quests: [cathay_moon_4]}
  - id: cathay_moon_4
    title: Two Thousand Archers
    arc: The Fifteenth Night
    source: The Tale of the Bamboo Cutter
    level: 19
    npc: old_miyatsuko
    activateNode: sanuki_bamboo_grove
    waypointNode: sanuki_bamboo_grove
    gate: {questsDone: [cathay_moon_3]}
    desc: There are a thousand men on the wall and a thousand on the roof. Kaguya is locked in the storeroom, in her mother's arms.
    hint: Guard the Bamboo Cutter's House, by Naniwa.
    action: Wait for midnight
    bits:
      - kind: choice
        prompt: >-
          At midnight it grows so bright that you can see the pores of your hand. The people of the moon are standing in the
          air, five feet up. The archers lose interest and sit down; the storeroom opens by itself. "Kaguya," says their king,
          "your exile is over." An attendant holds a jar of the elixir of life. Another is shaking out a robe of feathers.
          Whoever wears it will never be sorry about anyone again.
        options:
          - id: door
            label: Stay on your feet, in the doorway, for as long as she needs to say goodbye.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 18
                onPass:
                  - {kind: narrative, msg: 'Peace leans on you like the sea on a dyke. You think of everything that you are still angry about, and it lasts. She has time to comb her mother''s hair, and tell her father where his good knife is, and write a letter. Then the robe goes on.'}
                  - {kind: reward, xp: 450}
                onFail:
                  - {kind: narrative, msg: 'You wedge your arm through the bar before your will goes, and they have to wait until it breaks. She scribbles a letter meanwhile. The robe goes on as she is saying "Father", and she looks pleasantly at the old man, wondering who he is.'}
                  - {kind: damage, amount: 36}
          - id: swap
            label: Steal the robe, and leave a goose-feather copy by your six goldsmiths.
            when: {flags: [cathay_moon_smiths]}
            why: You know no forgers.
            bits:
              - {kind: narrative, msg: 'It has not occurred to the moon that anyone could be dishonest. She writes her letter, and bows her neck, and the goose goes on. You see her wait to stop caring. Then she sees what is under your coat, and makes her face as smooth as an egg.'}
              - {kind: flag_write, set: [cathay_moon_goose]}
              - {kind: reward, xp: 300}
          - id: parents
            label: Let it happen, and hold up the two old people so that they can see.
            bits:
              - {kind: narrative, msg: 'They weigh nothing. She writes a letter, and tells the attendant sharply not to be in such a hurry. Then the robe goes on, and she stops seeing them.'}
      - {kind: narrative, msg: 'The chariot goes up. She has left her old dress to her parents, and the letter and jar to the Emperor, who will not live for ever without her. He bids you burn both on Mount Fuji. The old man cuts you a shining bamboo for a lantern.'}
      - {kind: favor, npc: old_miyatsuko, add: 1}
      - {kind: reward, xp: 750, items: [cathay_bamboo_joint]}
      - {kind: unlock, quests: [cathay_moon_5]}
  - id: cathay_moon_5
    title: The Nearest Mountain
    arc: The Fifteenth Night
    source: The Tale of the Bamboo Cutter
    level: 19
    activateNode: fuji_summit
    waypointNode: fuji_summit
    gate: {questsDone: [cathay_moon_4]}
    desc: You are entrusted with a letter and the elixir of life, and have orders to destroy both.
    hint: Climb Mount Fuji, east of Naniwa.
    action: Lay a fire on the summit
    bits:
      - kind: choice
        prompt: >-
          The moon comes up so close that you can see the roofs. The chariot is still on its way there, a speck with a tail of
          music, and will pass the peak within a bowshot. The jar holds two mouthfuls of everlasting life. Back at Naniwa the
          old couple have taken to their beds. The Emperor's steward waits at the tree line with your fee, watching for smoke.
        options:
          - id: burn
            label: Burn the letter and the elixir, as you were told.
            bits:
              - {kind: narrative, msg: 'The fire drinks the elixir, and will never go out. Its smoke rises straight after the chariot.'}
              - kind: if
                when: {flags: [cathay_moon_letters]}
                then: [{kind: narrative, msg: 'The Emperor gave you his answer to burn with it. As that smoke reaches her, one figure in the procession puts up a hand to its cheek, and looks at the wet fingers, puzzled.'}, {kind: reward, xp: 300}]
                else: [{kind: narrative, msg: 'None of the shining heads turns round. You stay until you cannot tell them from the rest of the light.'}]
              - {kind: flag_write, set: [cathay_moon_burned]}
              - {kind: reward, gold: 900}
          - id: parents
            label: Burn only the letter, and send the jar back to her parents.
            bits:
              - {kind: narrative, msg: 'You give it to a pilgrim going west, with a message: she was banished once, and may offend again, and someone ought to be at home. The steward thinks the smoke thin, and docks your fee.'}
              - {kind: flag_write, set: [cathay_moon_drunk]}
              - {kind: reward, gold: 500, xp: 200}
          - id: jump
            label: Burn the true robe of feathers, and wave the bamboo lantern.
            when: {flags: [cathay_moon_goose]}
            why: She is wearing the robe, and would not know you.
            bits:
              - {kind: narrative, msg: 'Kaguya drops off the back of the chariot, shedding goose down. She hits the snow, and her light goes out like a pinched wick. "Ow," she says, with interest. She pours the elixir into the crater herself, and borrows half your fee for the road home.'}
              - {kind: flag_write, set: [cathay_moon_stayed]}
              - {kind: reward, gold: 500, xp: 200}
      - {kind: reward, xp: 900}

epilogues:
  - id: cathay_moon_epilogue
    title: The Bamboo Cutter's Daughter
    passages:
      - {flag: cathay_moon_burned, text: 'The Emperor grows old. From the highest roof of his palace, on a clear day, he believes that he can see smoke.'}
      - {flag: cathay_moon_drunk, text: 'Wars go over Naniwa, and the harbour silts. In a grove nearby two very old people go out each morning and look down every stalk.'}
      - {flag: cathay_moon_stayed, text: 'Kaguya buries her parents, and is as unhappy as she had hoped to be. She marries nobody, writes to the Emperor on wet days, and makes a fair basket.'}
