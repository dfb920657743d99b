places:
  - id: isfahan_smiths_bazaar
    label: The Smiths' Bazaar of Isfahan
    town: Isfahan
    terrain: city
    r: 37
    c: 231
    desc: A mile of vaulted forges, worked by old men and girls.
    text: >-
      Old men hold the tongs and their daughters swing the sledges. You walk the length of the bazaar without seeing a male face
      between fifteen and thirty. At the inn they give you a fine room, with somebody's wrestling belt still hanging behind the
      door.
    textVariants:
      - flag: indies_zahhak_bound
        text: >-
          Young men lounge at every forge, brown from the hills and smelling of goat. Before locking up, each smith gives his bare
          anvil three blows, to thicken a certain chain.
      - flag: indies_zahhak_slain
        text: >-
          The sons are home, and the forges work late, making little iron cups. You stand the legs of your bed in them, filled with
          oil, and shake the scorpions out of your boots in the morning.
      - flag: indies_zahhak_kept
        text: >-
          The sons are home. Each Friday a party of parents sets out for Damavand with two sheep and a list of questions, and
          another party comes back, not talking.
    sleep: true
    sleepCost: 7
    board: true
  - id: ray_kitchens
    label: The King's Kitchens at Ray
    town: Ray
    terrain: hall
    r: 34
    c: 231
    desc: The cleanest kitchen in Iran.
    text: >-
      Ray has been a ruin since the Mongols, all but the palace. Its kitchen is tiled to the roof and sluiced twice a day. There are
      partridges on the spits and saffron in the mortars, and at the far end a small separate stove, with a drain in front of it.
      Two stools stand against the wall, their seats worn bright.
    textVariants:
      - flag: indies_sons_home
        text: >-
          The small stove is bricked up, and the drain is dry. The two stools have gone for firewood.
  - id: ray_throne_hall
    label: The Hall of the Ivory Throne
    terrain: castle
    r: 34
    c: 231
    desc: Built for a king who needs room at the shoulders.
    text: >-
      The doors have been widened at about the height of a man's ears. Inside, a carpet as big as a field runs up to an ivory
      throne, and a path is trodden in it that keeps a good two yards from either arm. No birds nest in the roof.
  - id: lar_goat_folds
    label: The Goat Folds of Lar
    town: Damavand
    terrain: camp
    r: 34
    c: 232
    desc: Black tents in a high valley, and a great many goatherds to the goat.
    text: >-
      The tents are badly pitched, by people who were brought up to be tailors and notaries. Each man here was given a few goats at
      a back door one night, and told never to say his name again. Above them smokes the white cone of Damavand.
    textVariants:
      - flag: indies_sons_home
        text: >-
          The tents are down, and their owners have gone home to be tailors and notaries. The goats have the valley to themselves.
  - id: damavand_cave
    label: The Cave in Damavand
    terrain: cave
    r: 34
    c: 232
    desc: A yellow hole near the summit, with staples in the wall.
    text: >-
      The snow stops a few yards short of the opening, and the rocks are furred with sulphur. Inside are four iron staples, each as
      thick as your thigh, where King Feridun hung up the tyrant at the morning of the world. The old chains lie below. They have
      been licked, year after year, until the links were as fine as hair.
    textVariants:
      - flag: indies_zahhak_bound
        text: >-
          Zahhak hangs from the four staples in bright new chains. From either side of his head comes a small, steady rasping.
      - flag: indies_zahhak_kept
        text: >-
          Zahhak sits chained by the entrance, with two gorged serpents asleep on his chest. A woman is asking him about a dyer.

vendors:
  - id: indies_isfahan_forge
    name: The Forge Next to Kaveh's
    node: isfahan_smiths_bazaar
    greeting: '"My daughter made it. Go on, hit it, she likes to hear."'
    stock: [{item: potion_greater}, {item: potion_superior}, {item: kite_shield}, {item: magic_shield}]

people:
  - id: kaveh
    name: Kaveh
    occupation: Blacksmith
    node: isfahan_smiths_bazaar
    desc: A short, scorched man, named for the smith who raised Iran the first time. He had hoped that it was only a name.
    impartial: ['"Nails, hinges, hoes. If it''s speeches you want, I made one."', '"Stand back of the line. Sparks don''t know who you are."']
    questActive: ['"I keep laying out eighteen bowls. Get on, will you?"', '"Iron''s only soft for a moment. So is a crowd."']
    friendly: ['"Hold this. No, the cold end. You''d have made a fair apprentice."', '"I paid my tax and never looked up from the work. I go back and back to that."']
    dearFriend: ['"There''s a bowl for you. Don''t ask whose it was. Eat."', '"The third boy could whistle two notes at once. I thought somebody else should have that."']
    once:
      - {id: meet, text: '"Kaveh. Smith. I had eighteen sons, and the king has sent for them one at a time. What do you want made?"'}
      - {id: bound, when: {flags: [indies_zahhak_bound]}, text: '"I go up every spring and look at the rivets. Qaren carries the tools. He''s taller than me, did you notice?"'}
      - {id: slain, when: {flags: [indies_zahhak_slain]}, text: '"Stung twice this week. I sleep like a baby."'}
      - {id: kept, when: {flags: [indies_zahhak_kept]}, text: '"He remembered my fifth. Said the lad asked if the stool was taken. That''s him. That''s him exactly."'}
  - id: armayel
    name: Armayel
    occupation: Cook
    node: ray_kitchens
    desc: A nobleman who learned cookery in order to get this post. His hands are raw with washing.
    impartial: ['"Forgive me, the floor is wet. It is generally wet."', '"Do you take an interest in sauces? No. Nor did I."']
    questActive: ['"Lower your voice, if you would be so good. They hear through the flue."', '"Whatever is to be done, might it be before dinner?"']
    friendly: ['"We tossed a coin at first. Then we felt that they deserved to be looked at."', '"Garmayel does the pastry. He has not spoken for some years, but he likes you."']
    dearFriend: ['"I have made you lentils. It is what I cook for people I am fond of."', '"If there is ever a court, I should like you to tell it both halves."']
    once:
      - {id: meet, text: '"Armayel, cook to His Majesty. My friend and I took the place so as to save one in every two. Ask about the other one. You should."'}
      - {id: after, when: {flags: [indies_sons_home]}, text: '"A woman came yesterday to thank me, and her sister came with her, to spit."'}

monsters:
  - id: indies_zahhak
    name: Zahhak of the Serpents
    desc: A handsome old king. The Devil once kissed him on both shoulders, and what grew there has its own appetite.
    shape: serpent
    tier: hard
    ac: 18
    hp: 200
    atk: 11
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 4
    phases: [{hp: 160, trait: extra_attack, text: 'The serpents stop waiting for him, and strike on their own account.'}, {hp: 90, trait: regeneration, amount: 6, text: 'You lop a serpent. It buds again from the shoulder, wet and hungry.'}]
    trophy: {name: Crown with Two Notches, sell: 36}
  - id: indies_king_gatherer
    name: The King's Gatherer
    desc: A div in a tax collector's hat, who feels heads as one feels melons.
    shape: fiend
    tier: hard
    ac: 18
    hp: 200
    atk: 11
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 4
    phases: [{hp: 180, trait: extra_attack, text: 'It puts down the ink, and uses both hands.'}]
    trophy: {name: Brass Head-Callipers, sell: 26}

items:
  - {id: indies_apron_string, name: Kaveh's Apron String, type: keepsake, desc: 'A strip of scorched cowhide, cut from the banner of Iran before the jewellers got at it.'}

quests:
  - id: indies_apron_1
    title: A Certificate of Good Government
    arc: The Smith's Apron
    source: The Shahnameh
    level: 16
    npc: kaveh
    activateNode: isfahan_smiths_bazaar
    waypointNode: isfahan_smiths_bazaar
    gate: {levelMin: 13}
    desc: Zahhak the tyrant is loose from his mountain and reigning at Ray. The serpents on his shoulders eat the brains of two young men a day.
    hint: Join the queue in the smiths' bazaar at Isfahan.
    action: See what everyone is signing
    rumor: All persons in Isfahan are invited to sign a statement that the king is just. Strangers too.
    bits:
      - kind: choice
        prompt: >-
          The scroll says that King Zahhak has never done anything but good. A serpent grows from each of his shoulders, and every
          day they are fed the brains of two young men. All the elders have signed. The king's div, a demon in a tax collector's
          hat, has brought the ink to Kaveh the smith.


          "Eighteen sons," says Kaveh. "You took Qaren, the last, on Tuesday. Where does it say that?" He tears the scroll across
          and stands on it. The div sighs, and reaches for his head.
        options:
          - id: fight
            label: Get between them.
            bits:
              - kind: combat
                key: indies_king_gatherer
                onWin: [{kind: narrative, msg: 'It goes down among the quenching tubs. Kaveh unties his leather apron, hangs it on a spear and walks out into the street, and the forges empty behind him.'}]
                onLose: [{kind: narrative, msg: 'It throws you through a stall and turns round to find that the smiths'' daughters have all picked up their sledges. Afterwards Kaveh ties his leather apron to a spear, and they carry you along under it.'}]
          - id: rouse
            label: Read out the signatures, and after each ask where that man's son is.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'At the sixth name an old judge howls like a dog. The div leaves by the roof. Someone shouts for a banner, and there is nothing to hand but the smith''s leather apron.'}
                  - {kind: reward, xp: 400}
                onFail:
                  - {kind: narrative, msg: 'Shame makes them savage, and it is you they stone. Kaveh spreads his leather apron over you. When he lifts it on a spear, with your blood on it, the stones are turned on the div.'}
                  - {kind: damage, amount: 22}
          - id: sign
            label: Sign the pieces, pay the sealing fee, and offer to carry them to the king.
            bits:
              - {kind: cost, gold: 300}
              - {kind: narrative, msg: 'The div forgets the smith, and gives you a pass to the throne room. Kaveh spits on your boots, sees you wink, and does it again for the look of the thing. As you leave he is tying his apron to a spear.'}
              - {kind: flag_write, set: [indies_signed_scroll]}
      - {kind: narrative, msg: '"A crowd walks slowly," Kaveh tells you. "Go ahead to Ray. Try the kitchen. Qaren has a burn on his left wrist."'}
      - {kind: favor, npc: kaveh, add: 1}
      - {kind: reward, xp: 400}
      - {kind: unlock, quests: [indies_apron_2]}
  - id: indies_apron_2
    title: One in Two
    arc: The Smith's Apron
    source: The Shahnameh
    level: 16
    npc: armayel
    activateNode: ray_kitchens
    waypointNode: ray_kitchens
    gate: {questsDone: [indies_apron_1]}
    desc: Kaveh's last son is on tonight's bill of fare.
    hint: Go to the king's kitchens at Ray, three steps north of Isfahan.
    action: Go in by the scullery
    bits:
      - kind: choice
        prompt: >-
          Two youths sit on two stools. One has a burn on his wrist. The other has brought a book.


          Armayel the cook explains in a murmur. Each night he kills one, ekes out the serpents' dish with a sheep's brain, and lets
          the other out at the back. He has saved thousands so. "You have come for the smith's boy. Certainly. Then it is this
          gentleman, who is studying law." The student turns a page, and it rattles. Upstairs a gong sounds.
        options:
          - id: sheep
            label: Use two sheep, and hold the dish for the serpents yourself.
            bits:
              - {kind: narrative, msg: '"They would know," says Armayel. One serpent samples your wrist first. Then they lick the bowl clean, and sleep. Downstairs, with both boys gone over the wall, you have to tell him twice. "It could have been two sheep," he says. "All this time."'}
              - {kind: damage, amount: 22}
              - {kind: flag_write, set: [indies_two_sheep]}
          - id: fire
            label: Set the fat alight, and take both boys out through the smoke.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'The flue goes up with a roar. You walk out past the guards in a line of scullions with buckets, two of whom keep going.'}
                  - {kind: reward, xp: 300}
                onFail:
                  - {kind: narrative, msg: 'The student goes back for his book. You go back for the student, and bring him out with your sleeves burning. Armayel puts you out with the rosewater, and bars the door behind all three of you.'}
                  - {kind: damage, amount: 26}
          - id: poppy
            label: Send up a fortune in poppy syrup first, as an appetiser.
            bits:
              - {kind: cost, gold: 350}
              - {kind: narrative, msg: 'The serpents slide down the king''s chest like wet rope, and want nothing more. Armayel gives each boy three goats and points at the mountain. The dose, he thinks, will hang about for days.'}
              - {kind: reward, xp: 400}
              - {kind: flag_write, set: [indies_serpents_drugged]}
      - {kind: favor, npc: armayel, add: 1}
      - {kind: reward, xp: 450}
      - {kind: unlock, quests: [indies_apron_3]}
  - id: indies_apron_3
    title: The Other Half
    arc: The Smith's Apron
    source: The Shahnameh
    level: 16
    npc: kaveh
    activateNode: lar_goat_folds
    waypointNode: lar_goat_folds
    gate: {questsDone: [indies_apron_2]}
    desc: Everyone whom the cooks let go is herding goats under Damavand. They would make an army.
    hint: Follow the two boys to the goat folds of Lar, one step east of Ray.
    action: Call the goatherds together
    bits:
      - kind: choice
        prompt: >-
          Kaveh has brought his crowd round by the hills. He goes along the tents with Qaren, looking into faces, and finds eight
          more sons. He goes along them all a second time.


          These are the three thousand whom the cooks let go, and they will not march. "Each of us sat next to somebody," says one.
          "We got up and left him there. You want us to walk down the street where his mother lives?"
        options:
          - id: names
            label: Have each man say who was on the other stool, and carry that name to Ray.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'They write in soot, on their shirts. Some have only "a dyer" or "he had a cold". Nine times Kaveh says, "Mine," and goes over, and takes the man by the ears, and kisses him.'}
              - {kind: flag_write, set: [indies_herds_march]}
          - id: mace
            label: Leave them be. Help Kaveh forge the ox-headed mace that felled the tyrant before.
            bits:
              - kind: skill_check
                stat: STR
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'The goatherds give their bells for it. You strike where he taps, until it has horns, nostrils and a mild expression. He has put nine small notches in the haft.'}
                  - {kind: reward, xp: 300}
                onFail:
                  - {kind: narrative, msg: 'You miss your stroke, and a gobbet of goat bell goes down your boot. Kaveh finishes the mace alone.'}
                  - {kind: damage, amount: 20}
              - {kind: flag_write, set: [indies_ox_mace]}
      - {kind: favor, npc: kaveh, add: 1}
      - {kind: reward, xp: 450}
      - {kind: unlock, quests: [indies_apron_4]}
  - id: indies_apron_4
    title: Bricks from the Roofs
    arc: The Smith's Apron
    source: The Shahnameh
    level: 16
    npc: armayel
    activateNode: ray_throne_hall
    waypointNode: ray_throne_hall
    gate: {questsDone: [indies_apron_3]}
    desc: The apron is at the gates of Ray, and Armayel has left the kitchen door on the latch.
    hint: Face Zahhak in the Hall of the Ivory Throne, at Ray.
    action: Walk up the carpet
    bits:
      - kind: if
        when: {flags: [indies_herds_march]}
        then:
          - {kind: narrative, msg: 'The guards see three thousand dead men come down the street with names on their chests, and run. Women throw bricks after them from the roofs. A goatherd hands you a potion at the door of the hall.'}
          - {kind: reward, items: [potion_superior]}
        else:
          - {kind: narrative, msg: 'Old men and girls make slow work of the palace guard. You take a spear along the ribs before Armayel gets the kitchen door open.'}
          - {kind: damage, amount: 20}
      - kind: choice
        prompt: >-
          Zahhak has put on armour, with two holes in it. "I was a nice boy," he says. "I kept horses. Then the Devil came to be our
          cook, and asked for no wages but to kiss my shoulders. Anyone would have let him." The serpents have risen on either side
          of his face, and are looking at the top of your head. "Have you brought my certificate?"
        options:
          - id: fight
            label: Go for him.
            bits:
              - kind: if
                when: {flags: [indies_serpents_drugged]}
                then:
                  - {kind: narrative, msg: 'The left-hand serpent yawns, and the right catches it. The poppy is still in them. You bind your cuts while he shakes them by the necks.'}
                  - {kind: heal, amount: 40}
              - kind: combat
                key: indies_zahhak
                onWin: [{kind: narrative, msg: 'Your three enemies have one pair of legs, and at last you go for those. The smiths have him in lion-hide thongs before the serpents can turn round.'}]
                onLose: [{kind: narrative, msg: 'A tongue is already in your ear when Armayel comes up the back stairs with the stockpot, boiling. The king runs out blind on to the steps, where all Isfahan is waiting with ropes.'}]
          - id: scroll
            label: Say that you have, and unroll it wide in front of all three faces.
            when: {flags: [indies_signed_scroll]}
            why: Only the bearer of the signed scroll could get so close.
            bits:
              - {kind: narrative, msg: 'He reads it greedily, with tears in his eyes, and the serpents read over his shoulders. He has got as far as "tender to the young" when Kaveh drops a chain over him from behind.'}
              - {kind: reward, xp: 900}
          - id: mace
            label: Bring the ox-headed mace out from behind your back.
            when: {flags: [indies_ox_mace]}
            why: The mace was never forged.
            bits:
              - {kind: narrative, msg: 'He has dreamed of that face every night for six thousand years. He does not even lift his hands. The helmet goes to pieces like an egg, and the serpents lie across the steps, twitching, while he is tied.'}
              - {kind: reward, xp: 900}
      - {kind: favor, npc: armayel, add: 1}
      - {kind: reward, xp: 550}
      - {kind: unlock, quests: [indies_apron_5]}
  - id: indies_apron_5
    title: His Time Has Not Come
    arc: The Smith's Apron
    source: The Shahnameh
    level: 16
    npc: kaveh
    activateNode: damavand_cave
    waypointNode: damavand_cave
    gate: {questsDone: [indies_apron_4]}
    desc: Zahhak has been carried up the mountain on a camel. Kaveh has brought both chains and a hammer.
    hint: Climb to the cave in Damavand, one step east of Ray.
    action: Decide what is done with the tyrant
    bits:
      - kind: choice
        prompt: >-
          An angel is waiting in the cave, with snow on his feet. He is Sorush, who gave the same advice when Zahhak was first
          overthrown. "Do not strike. That body is full of creeping things, and the earth will have them for ever. Bind him."


          "He was bound," says Kaveh. "He licked through it, and it cost me nine sons. Whose will it be next time?" The angel does
          not say that there will be no next time. Kaveh holds out the chain in one hand and the hammer in the other.
        options:
          - id: bind
            label: Take the chain, and bind him again.
            bits:
              - {kind: narrative, msg: 'Kaveh closes every rivet himself, and does it well, weeping with rage. You leave the king hanging over the smoke. Before you reach the snow, two small tongues have started on the chain.'}
              - {kind: flag_write, set: [indies_zahhak_bound]}
          - id: kill
            label: Take the hammer, and kill him.
            bits:
              - {kind: narrative, msg: 'He splits like a sack. Scorpions, lizards and things without names pour over your feet and down the mountain, for an hour, stinging as they pass. Sorush has covered his face.'}
              - {kind: damage, amount: 25}
              - {kind: flag_write, set: [indies_zahhak_slain]}
          - id: mutton
            label: Chain him within reach of the door. His serpents shall have mutton on any day that he answers a parent's questions.
            when: {flags: [indies_two_sheep]}
            why: You have not learned what else the serpents will eat.
            bits:
              - {kind: narrative, msg: 'Fed serpents do not lick chains. Zahhak holds out until they begin on his ear, and then admits that he has tasted every memory they ate. Kaveh sits down on the floor. "Start with the eldest," he says.'}
              - {kind: flag_write, set: [indies_zahhak_kept]}
      - {kind: narrative, msg: 'On the way down they offer Kaveh the throne, and he says that he has hinges to finish. He gives you a share of the treasury, and cuts you a string from the apron.'}
      - {kind: flag_write, set: [indies_sons_home]}
      - {kind: reward, xp: 650, gold: 550, items: [indies_apron_string]}

epilogues:
  - id: indies_apron_end
    title: The Smith's Apron
    passages:
      - {when: {flags: [indies_zahhak_bound]}, text: 'Zahhak hangs in Damavand. When the mountain shakes, the smiths of Isfahan go to their anvils, and mothers count on their fingers how old their boys will be.'}
      - {when: {flags: [indies_zahhak_slain]}, text: 'Iran has scorpions to this day, and the worst are at Kashan. It has had bad kings too, but each of them only once.'}
      - {when: {flags: [indies_zahhak_kept]}, text: 'It takes nineteen years for every parent to be answered. Armayel carries up the mutton daily, and asks for no one to forgive him, and some do.'}
