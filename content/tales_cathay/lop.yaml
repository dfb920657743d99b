places:
  - id: lop_town
    label: The Bell-Founder's Yard
    town: Lop
    terrain: village
    r: 30
    c: 268
    sleep: true
    sleepCost: 6
    board: true
    desc: Where caravans rest a week before the desert.
    text: >-
      The street ends at a post, and after the post there is nothing to eat for a month. Lop lives by selling bells. They
      hang on camels, asses, dogs and infants, each with its own note. The inn takes your money and a description of your
      clothes, and you notice that no one here ever calls to anyone by name.
    textVariants:
      - flag: cathay_lop_told
        text: >-
          Bells jangle from every stall, as before. But caravans leaving Lop now sit down together first, at the post, and each
          traveller tells a neighbour whom they would turn aside for. Fewer are lost.
      - flag: cathay_lop_dragged
        text: >-
          The bell-founders are busy. On the inn roof a young Venetian sits facing east, with his head on one side, and the
          maid takes his meals up. The ladder is removed at dusk.
      - flag: cathay_lop_lost
        text: >-
          A Venetian cap hangs on the post at the end of the street, among a number of others. Drivers coming in from the
          east report two voices near the white mounds now, an old one and a young one, talking Frankish.
  - id: loulan_stumps
    label: The Dead Orchards
    town: Loulan
    terrain: ruins
    r: 29
    c: 269
    desc: A city that its river left.
    text: >-
      Doorposts stand about in the sand with their doors ajar. The mulberry trees died a thousand years ago, in rows, and
      have been scoured as white as bone. Snail shells crunch underfoot. There is no bird, no fly and no smell; when the
      camels halt, you can hear the blood going round in your ears.
  - id: white_dragon_mounds
    label: The White Dragon Mounds
    town: The Desert of Lop
    terrain: camp
    r: 29
    c: 271
    desc: Ridges of salt, all alike, all pointing one way.
    text: >-
      Hundreds of long white ridges lie side by side like a fleet turned over. The lanes between them are identical. The road is
      marked by the bones of those who kept to it. Those who strayed left none.
  - id: shazhou_caves
    label: The Singing Sands
    town: Shazhou
    terrain: temple
    r: 29
    c: 274
    sleep: true
    sleepCost: 6
    board: true
    desc: The first water on the far side, and a thousand Buddhas.
    text: >-
      A cliff is honeycombed with painted chapels, each given by a merchant who got across. Below it are poplars, a stream
      and a guest-house. People here burn paper horses for their dead, and paper money for the road. The last dune of the
      desert stands directly behind the kitchen, humming.

vendors:
  - {id: cathay_lop_stall, name: The Month's Provisions, node: lop_town, greeting: '"Don''t tell me what you are called. Just point."', stock: [{item: potion}, {item: potion_greater}, {item: flashbang}]}
  - {id: cathay_shazhou_stall, name: The Paper-Horse Maker, node: shazhou_caves, greeting: '"Alive? Then you want the other side of the shop."', stock: [{item: potion}, {item: potion_greater}, {item: potion_superior, limit: 2}]}

people:
  - id: zanino_bragadin
    name: Zanino Bragadin
    occupation: Great-grandson of Marco Polo
    node: lop_town
    when: {notFlags: [cathay_lop_lost]}
    desc: A sunburnt Venetian of twenty-two, with a book in a biscuit bag and a nose broken at school.
    impartial:
      - '"The black stones that burn: true. The sheep with the horns: true. I have a list."'
      - '"At Carnival there is a clown called Marco Millions. He comes on and tells lies. We are expected to laugh."'
    questActive:
      - '"He gives the water as bitter in three places. I am quite looking forward to it."'
      - '"Did you say something? No. No, I thought not."'
    friendly:
      - '"He does say that the unicorn is ugly and likes mud. Who would make that up?"'
      - '"I never met him. I have his way of sneezing, apparently."'
    dearFriend:
      - '"If I write a book you shall be in it, and they will say I invented you."'
      - '"When I cannot sleep I think of your awful bell."'
    once:
      - {id: meets, text: '"A westerner! Have you read Polo? Did you believe it? Think carefully, because I have fought people in Trebizond."'}
      - {id: told, when: {flags: [cathay_lop_told]}, text: '"I wrote down the part about the ferrywoman, and sent it to my aunts. Venice may believe what it likes. I was there when he said it."'}
      - {id: dragged, when: {flags: [cathay_lop_dragged]}, text: '"You were quite right. Everyone says so." He does not turn his head. "He had only just begun."'}
  - id: qutlugh_the_guide
    name: Qutlugh
    occupation: Caravan mistress
    node: lop_town
    desc: A Uyghur woman with salt-cracked lips, who watches your mouth when you speak.
    impartial:
      - '"Bell on. Stay in line. Make water where you ride."'
      - '"If you hear it and see no mouth, it was not said."'
    questActive:
      - '"Count heads. Then count again, and worry if there are more."'
      - '"Drums are nothing. Drums is just them getting up."'
    friendly:
      - '"Thirty crossings. Lost six. I can tell you what each was wearing."'
      - '"You ride like a sack. That is praise. Sacks do not wander."'
    dearFriend:
      - '"Mine is a little girl. She says that she has a stone in her shoe. Every crossing, twelve years."'
      - '"I would know your voice from theirs. Yours is flatter."'
    once:
      - {id: meets, when: {not: {questsDone: [cathay_lop_2]}}, text: '"Qutlugh. I take people across. Do not tell me your name; I go by bells."'}
      - {id: lost, when: {flags: [cathay_lop_lost]}, text: '"Red cap. Grey hose, darned at the left knee." She goes on greasing a strap. "That is one more."'}

monsters:
  - id: cathay_night_cavalcade
    name: The Cavalcade
    desc: The noise of a great company of horse, with just enough salt blown into it to hold a lance.
    shape: horse
    tier: hard
    ac: 18
    hp: 200
    atk: 11
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 6
    voidTainted: true
    phases: [{hp: 190, trait: extra_attack, text: 'Drums strike up behind you, and it comes from that side too.'}]
    trophy: {name: Hoofbeat in a Lump of Salt, sell: 34}

items:
  - {id: cathay_lop_bell, name: Cracked Treble, type: keepsake, desc: 'A camel bell from Lop. Wearing it, you know at once which sounds are real.', effects: [{effect: initiative, base: 1}]}

quests:
  - id: cathay_lop_1
    title: Bells for Everyone
    arc: The Other Half
    source: The Travels of Marco Polo
    level: 17
    npc: zanino_bragadin
    activateNode: lop_town
    waypointNode: lop_town
    gate: {levelMin: 14}
    desc: Marco Polo's great-grandson is checking the book, line by line. He has reached the chapter about the voices.
    hint: Join the caravan at Lop.
    action: Hire on as the Venetian's keeper
    rumor: A caravan at Lop wants someone to ride behind a young Venetian and see that he is still there.
    bits:
      - kind: choice
        prompt: >-
          "Marco Polo was my great-grandfather," says Zanino, "and Venice calls him a liar. He died swearing that he had left
          half out. I mean to prove the half he put in. He writes that spirits in this desert call travellers by name, in voices
          they know, and lead them off to die. So I shall need to lag behind a little."


          Qutlugh, the caravan mistress, ties a cracked bell round your neck. "Keep him alive. I pay on the other side, for
          two."
        options:
          - id: rope
            label: Buy a hundred feet of silk cord, and tie him to your belt.
            bits:
              - {kind: cost, gold: 250}
              - {kind: narrative, msg: 'It is as thin as a bootlace and would tow a barge. He calls it an insult to a citizen of the Republic, and then asks what it cost by the foot, for his notes.'}
              - {kind: mission_bit, flag: cathay_lop_cord, label: Silk Cord}
          - id: read
            label: Sit up with him, and let him read you the whole book.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'City after city has its idols and its paper money. In all those years the man never says that he was cold, or fond of anyone. Zanino has noticed it too. "I keep looking for him," he says.'}
              - {kind: flag_write, set: [cathay_lop_read]}
      - {kind: favor, npc: zanino_bragadin, add: 1}
      - {kind: reward, xp: 450}
      - {kind: unlock, quests: [cathay_lop_2]}
  - id: cathay_lop_2
    title: The Pointing Stick
    arc: The Other Half
    source: The Travels of Marco Polo
    level: 17
    npc: qutlugh_the_guide
    activateNode: loulan_stumps
    waypointNode: loulan_stumps
    gate: {questsDone: [cathay_lop_1]}
    desc: Before sleeping, a caravan sets up a sign to show which way it was going.
    hint: Camp in the dead orchards of Loulan, north-east of Lop.
    action: Take the last watch
    bits:
      - kind: choice
        prompt: >-
          At dusk Qutlugh planted a stick, pointing along tomorrow's road. You have had your eye on it all watch. A little
          before dawn she says from her blanket, "That's wrong, turn it to the left," and you have got up and done so before you
          see that she is asleep, on her face. The sky is a blank of dust. You cannot remember how far you turned it. Close by, in your
          own voice, something is quietly trying over the words "This way."
        options:
          - id: reckon
            label: Work out the road from the way that the wind has worn the dead trees.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'Every trunk is hollowed on the north-east side. You set the stick by them. Where it had been pointing, the daylight shows a smooth, inviting valley, with a row of saddles in it.'}
                  - {kind: reward, xp: 250}
                onFail:
                  - {kind: narrative, msg: 'You are out by a hand''s breadth, and the caravan misses a well. Qutlugh finds the road again without asking how it was lost. You give your water to Zanino, and your tongue splits.'}
                  - {kind: damage, amount: 24}
          - id: own
            label: Wake her, and say what you have done.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'She halts until the sun shows, and takes the wasted water out of your share. "The thing out there eats secrets," she says. "What a man never told, it gets, and his voice with it. Tell the secret to everyone, and it loses its grip."'}
              - {kind: damage, amount: 20}
              - {kind: flag_write, set: [cathay_lop_warned]}
      - {kind: favor, npc: qutlugh_the_guide, add: 1}
      - {kind: reward, xp: 500}
      - {kind: unlock, quests: [cathay_lop_3]}
  - id: cathay_lop_3
    title: A Great Company of Horse
    arc: The Other Half
    source: The Travels of Marco Polo
    level: 17
    activateNode: white_dragon_mounds
    waypointNode: white_dragon_mounds
    gate: {questsDone: [cathay_lop_2]}
    desc: The book says that travellers hear riders in the night, take them for robbers, and scatter.
    hint: Bring the caravan into the White Dragon Mounds, east of Loulan.
    action: Ride through the mounds by night
    bits:
      - kind: choice
        prompt: >-
          It begins as a tremor in the saddle. Then come harness, kettledrums and some thousands of hooves, down the next lane
          but one. The moon is bright and there is nothing under it. "Chapter fifty-six!" cries Zanino. The camels are
          screaming, and the drivers have begun cutting the string that ties them nose to tail; whoever runs now will never be
          found. At the end of your own lane the salt rises in a line, at about the height of lances.
        options:
          - id: charge
            label: Walk out in front and meet it.
            bits:
              - kind: combat
                key: cathay_night_cavalcade
                onWin:
                  - {kind: narrative, msg: 'It comes apart into single noises: a cough, a spur, a man asking in Persian whether it is much farther. Then salt patters down. The drivers have stayed to watch, and are all there.'}
                onLose:
                  - {kind: narrative, msg: 'An army rides over you and leaves no prints. When you sit up the string is broken, and three bells are going away in three directions, quite slowly, at a walk.'}
                  - {kind: flag_write, set: [cathay_lop_scattered]}
          - id: bells
            label: Make everyone kneel in a ring and drown it with the bells.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'You give them a beat with a cooking pot. Sixty bells take it up, and the charge, which cannot hear itself, falters and passes through the ring as a stinging wind.'}
                  - {kind: reward, xp: 550}
                onFail:
                  - {kind: narrative, msg: '"Stand!" you shout, and your voice shouts "Run!" from somewhere better placed. A camel goes over you. Most of the drivers come back when they are called, but three had already been called by someone else.'}
                  - {kind: damage, amount: 28}
                  - {kind: flag_write, set: [cathay_lop_scattered]}
      - {kind: reward, xp: 550}
      - {kind: unlock, quests: [cathay_lop_4]}
  - id: cathay_lop_4
    title: One Bell Short
    arc: The Other Half
    source: The Travels of Marco Polo
    level: 17
    npc: zanino_bragadin
    activateNode: white_dragon_mounds
    waypointNode: white_dragon_mounds
    gate: {questsDone: [cathay_lop_3]}
    desc: Zanino's camel is in its place. His bell is on the saddle, stuffed with a sock.
    hint: Search the White Dragon Mounds for Zanino.
    action: Go after him
    bits:
      - kind: choice
        prompt: >-
          Zanino has slipped away. Somewhere among the ridges an old man is talking Venetian, comfortably. "Zanino, is it? I am
          your great-grandfather Marco. Come where I can see you. Would you like the half that I left out?" You take ten steps
          from the caravan, and at once all the lanes are full of people whom you have missed for years, asking you to wait.
        options:
          - id: cord
            label: Shut your eyes and follow the silk cord, hand over hand.
            when: {flags: [cathay_lop_cord]}
            why: You did not tie him to you.
            bits:
              - {kind: narrative, msg: 'He has untied his end, but it has caught in his spur. Twice you feel other fingers on the line, moving yours gently to a different one. You keep to the cord that has a kink in it, and it brings you to his heel.'}
              - {kind: reward, xp: 250}
          - id: walk
            label: Walk through them without answering.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 18
                onPass:
                  - {kind: narrative, msg: 'They are not angry. They say that they quite understand, and that they will be here. You bite through your lip and keep your eyes on his footprints until there are feet in them.'}
                  - {kind: reward, xp: 300}
                onFail:
                  - {kind: narrative, msg: 'You only say "What?" Then you are kneeling a mile off, digging in the salt with bleeding hands for someone who cannot breathe. It is luck that you hear Zanino sneeze.'}
                  - {kind: damage, amount: 30}
          - id: answer
            label: Answer every one of them, say goodbye, and pass on.
            bits:
              - {kind: time, hours: 3}
              - {kind: damage, amount: 20}
              - {kind: narrative, msg: 'It takes most of the night, and is like having stitches drawn. Each one stops when you have said the thing that you should have said. The old Venetian is the last voice left, and easy to find.'}
              - {kind: reward, xp: 250}
      - {kind: narrative, msg: 'Zanino is walking east behind the voice, and will not be turned. You follow him, ringing, and far behind you Qutlugh brings on the camels.'}
      - {kind: favor, npc: zanino_bragadin, add: 1}
      - {kind: reward, xp: 550}
      - {kind: unlock, quests: [cathay_lop_5]}
  - id: cathay_lop_5
    title: What Messer Marco Left Out
    arc: The Other Half
    source: The Travels of Marco Polo
    level: 17
    npc: qutlugh_the_guide
    activateNode: shazhou_caves
    waypointNode: shazhou_caves
    gate: {questsDone: [cathay_lop_4]}
    desc: The voice has led Zanino to within sight of water, and there it turns aside.
    hint: Follow Zanino east to Shazhou.
    action: Climb the last dune
    bits:
      - kind: choice
        prompt: >-
          On one side of the crest are the lamps of Shazhou. On the other is a hollow with no stars over it, and Zanino is
          halfway down. "There was a widow who worked a ferry at Kinsai," the old voice is saying. "I never told a soul. But
          this is for family. Send your friend away, and come closer."


          Zanino's edges have begun to blow off, like the dune's. "I know it will kill me," he says. "But the story is really
          his, and it isn't anywhere else."
        options:
          - id: drag
            label: Knock him down and carry him to the lamps.
            bits:
              - {kind: narrative, msg: 'He fights like a cat, and then he begs. Behind you the voice goes on with the story, lower and lower, so that he shall just not hear. Qutlugh pays you for two. He sits by the stream, and does not drink until he is told to.'}
              - {kind: flag_write, set: [cathay_lop_dragged]}
              - {kind: reward, gold: 600}
          - id: share
            label: Sit down by him, and shout every sentence over the dune to the caravan.
            when: {flags: [cathay_lop_warned]}
            why: Qutlugh has not told you what loosens its grip.
            bits:
              - {kind: narrative, msg: '"SHE HAD A CHIPPED TOOTH!" Qutlugh passes it down the line. The voice asks you to stop, but it has begun, and cannot. By sunrise sixty drivers know why Marco Polo cried at the smell of ginger, and the hollow is only sand. You are paid for two.'}
              - {kind: flag_write, set: [cathay_lop_told]}
              - {kind: reward, gold: 600, xp: 300}
          - id: leave
            label: He knows what it is, and he is of age. Let him go.
            bits:
              - {kind: narrative, msg: 'He hands you up the book in its biscuit bag. You hear him laugh, some way down, at something that you do not catch. Qutlugh pays you for one, and burns a paper horse for him.'}
              - {kind: flag_write, set: [cathay_lop_lost]}
              - {kind: reward, gold: 300, items: [{name: Zanino's Copy of Polo, type: misc, sell: 300, desc: 'TRUE is written in the margin all the way to Lop.'}]}
      - kind: if
        when: {flags: [cathay_lop_read]}
        then: [{kind: narrative, msg: 'You remember the chapter on Kinsai. It gives the number of the bridges, twelve thousand, and does not mention a ferry. You wonder now why a man with so many bridges should have needed one.'}, {kind: reward, xp: 200}]
      - kind: if
        when: {flags: [cathay_lop_scattered]}
        then: [{kind: narrative, msg: 'Qutlugh lights three lamps for her lost drivers. She tells you to keep your bell.'}]
        else: [{kind: narrative, msg: 'Qutlugh counts her drivers twice, and gets the same answer. She takes back all the bells but yours.'}]
      - {kind: favor, npc: qutlugh_the_guide, add: 1}
      - {kind: reward, xp: 650, items: [cathay_lop_bell]}

epilogues:
  - id: cathay_lop_epilogue
    title: The Desert of Lop
    passages:
      - {flag: cathay_lop_told, text: 'There is a camel-drivers'' song about a Frank and a ferrywoman. It reaches Venice in ninety years, and is the only thing about Marco Polo that everyone believes.'}
      - {flag: cathay_lop_dragged, text: 'Zanino Bragadin lives to be old, in Lop. He sends you a civil letter each year, thanking you for his life.'}
      - {flag: cathay_lop_lost, text: 'In Venice an aunt of the Bragadins begins waking at night. She says that the boy is calling her, and sounds so well, and she has been asking about ships.'}
