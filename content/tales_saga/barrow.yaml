places:
  - id: lodose_wharf
    label: Lödöse
    town: Lödöse
    terrain: harbour
    r: 11
    c: 192
    desc: The river port of the Geats.
    text: >-
      The Geats ship butter and hides from here, down the river to the western sea. Wet sails have been spread over the
      thatch, and the children are put to bed in boats. After fifty years of peace it has no wall. Favoured guests are given the cellar.
    textVariants:
      - flag: saga_geats_beacon
        text: >-
          They are digging a ditch round Lödöse, and nobody alive remembers how it is done. Word of the king's death has
          reached the Swedes. A woman with her hair bound up goes along the wharf, singing what she expects to happen, and
          the diggers do not tell her to stop.
      - flag: saga_geats_wall
        text: >-
          Lödöse has a stone wall, paid for in cups and dishes of a pattern that no living smith knows. The Swedes came
          and looked at it and went home. The masons all have a rash on their hands.
      - {flag: saga_geats_old_king, text: 'The sails are off the thatch and the children are back in their beds. Ten men in gilded helmets drill the butter merchants on the wharf every morning.'}
    sleep: true
    sleepCost: 7
    board: true
  - id: geats_gift_seat
    label: The Burnt Hall of the Geats
    town: Kungahälla
    terrain: ruins
    r: 12
    c: 191
    desc: The king's hall was here until the dragon came.
    text: >-
      Two rows of charred posts lead up to a puddle of bronze, which was the throne. The household is living under an
      upturned ship. In what used to be the porch the smiths have set up their anvils, and are riveting together a shield
      made wholly of iron, as tall as a door and not much handier.
    textVariants:
      - flag: saga_geats_old_king
        text: >-
          A smaller hall has been built inside the posts of the old one. Wiglaf hears cases in it. On a bench by the door,
          in the sun, a huge old man with a scarred neck is showing some children how to swim, on dry land, and
          being told that he does it wrong.
      - {flag: saga_king_fallen, text: 'Willowherb is coming up between the charred posts. The iron shield leans where the throne was, since no one can lift it.'}
  - id: earnaness_barrow
    label: The Barrow on Eagles' Ness
    town: Eagles' Ness
    terrain: crypt
    r: 11
    c: 191
    desc: The treasury of a dead people, on a cliff above the skerries.
    text: >-
      The last man of some forgotten nation carried its gold in here, asked the earth to keep it, and walked off along the
      shore. A stream runs out under the stone arch, too hot to touch. The heather is burnt off for a bowshot all
      round. Beyond that stands a small, thick, convenient wood.
    textVariants:
      - {when: {questsDone: [saga_barrow_4]}, text: 'The stream runs cold from under the arch. Fifty feet of heather are pressed flat where the dragon lay.'}
  - id: hronesness
    label: Whale's Ness
    town: Whale's Ness
    terrain: camp
    r: 11
    c: 190
    desc: The outermost rock of Geatland, and the first that sailors see.
    text: >-
      Bare pink granite goes down in steps into the sea. Pilots camp here to watch for ships, among the ribs of a stranded
      whale. It is a bad coast in fog, with no mark to steer by.
    textVariants:
      - flag: saga_geats_beacon
        text: >-
          A mound stands on the point, so high that it is seen from a day's sail out. Ships dip their yards to it, and then
          put the helm over and go safely in. The turf is worn in a ring, where twelve riders went round and round, saying what he had been.
      - {flag: saga_geats_old_king, text: 'The pilots have their mark: a great mound, with a dragon''s ashes in it. They call it Beowulf''s Barrow, except when he is visiting.'}

vendors:
  - id: saga_lodose_salves
    name: The Goose-Grease Shop
    node: lodose_wharf
    greeting: '"For before, or for after? Before is cheaper."'
    stock: [{item: potion}, {item: potion_greater}, {item: kite_shield}]

people:
  - id: wiglaf
    name: Wiglaf
    occupation: The king's last kinsman
    node: lodose_wharf
    desc: Eighteen, in his father's mail, which has been taken in at the back with wire.
    impartial:
      - '"Excuse me, are you anybody? I am supposed to be finding people."'
      - '"This sword was made by giants. I am meant to grow into it."'
    questActive:
      - '"I am new to all this. Does it show?"'
      - '"He gave me my farm. He just gave it to me, and asked if the roof was sound."'
    friendly:
      - '"I was sick behind the smithy this morning. I thought that you would rather know."'
      - '"Swedes to the north, Franks to the south. I lie awake and go round them."'
    dearFriend:
      - '"When I cannot tell what to do, I think what he would, and then what you would. It is generally somewhere between."'
      - '"There is a bed for you wherever I have a roof. I mean that as a law."'
    once:
      - {id: wiglaf_meets, text: '"Wiglaf, Weohstan''s son. I am on the king''s business." His voice cracks, and he says it again, lower.'}
      - {id: wiglaf_after, when: {flagsAny: [saga_geats_beacon, saga_geats_wall]}, text: '"They bring me things to decide, and I look round for him. His collar has rubbed my neck raw. I do not want it padded."'}
  - id: beowulf
    name: Beowulf
    occupation: King of the Geats
    node: geats_gift_seat
    when: {notFlags: [saga_king_fallen]}
    desc: Seventy years old and still a head taller than his guard. He picks things up very gently, having broken so many.
    impartial:
      - '"You are welcome to my house. It was about here."'
      - '"They thought me a slow boy. I was only being careful of the furniture."'
    questActive:
      - '"I used to tell people that fate goes easy on the brave. I was young."'
      - '"I keep wondering what I did, to bring this on them. I have been back through all fifty years."'
    friendly:
      - '"Five nights I swam against Breca, with a sword in my hand. He says he won. He is dead now, so I let him."'
      - '"I never swore falsely, and never killed a kinsman. It does not make much of a song."'
    dearFriend:
      - '"I had no son to leave the armour to. I kept thinking that there would be a quiet year."'
      - '"Give me your arm over these stones. Make it look as if I am showing you something."'
    once:
      - {id: beowulf_meets, text: 'An old man is lifting a roof beam off a hen. "Beowulf," he says, and looks for somewhere to put it down.'}
      - {id: beowulf_after, when: {flags: [saga_geats_old_king]}, text: '"I had a good death ready, and you people trampled all over it." He shifts along the bench. "There are to be plums this year, they tell me."'}

quests:
  - id: saga_barrow_1
    title: One Cup
    arc: The Old King and the Worm
    source: Beowulf
    level: 12
    npc: wiglaf
    activateNode: lodose_wharf
    waypointNode: lodose_wharf
    gate: {levelMin: 9}
    desc: A dragon that slept for three hundred years is burning Geatland, farm by farm. Somebody has taken something of its.
    hint: Help Wiglaf to find the thief, in Lödöse.
    action: Ask why the dragon woke
    rumor: A dragon is burning the Geats' coast every night, and seems to be looking for something. Ask for Wiglaf at Lödöse.
    bits:
      - kind: choice
        prompt: >-
          "It lifts the roof and looks in, and then it burns the place," says young Wiglaf. "So it has lost something. Whoever
          robbed it knows where it lives, and the king needs a guide."


          He has got as far as a hide merchant, whose runaway slave came home last week and, oddly, was not flogged. The merchant knows
          nothing about it. He is sitting on a chest. Out in the yard the slave, Hake, is scraping a skin, and has no eyebrows.
        options:
          - id: buy
            label: Buy Hake, free him, and then ask him.
            bits:
              - {kind: cost, gold: 160}
              - {kind: narrative, msg: '"I only wanted somewhere dry," he says. "I trod right by its head. I thought, one cup, and master will take me back." He fetches it from the chest himself. He will show you the barrow, and something that he has told no one.'}
              - {kind: flag_write, set: [saga_hake_freed]}
          - id: notice
            label: Look the merchant over, and tell him what you see.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'You mention the green stain on his lip, such as comes of drinking from very old metal. You wonder aloud what his burnt-out neighbours would make of it. He gives up a gold cup, the slave who stole it, and something for your silence.'}
                  - {kind: reward, gold: 120}
                onFail:
                  - {kind: narrative, msg: 'He outfaces you until dusk, when the roof is lifted off. You drag the chest out through the flames, and there is a gold cup in it. Hake says that he will guide anybody anywhere, if it will only stop.'}
                  - {kind: damage, amount: 16}
          - id: seize
            label: Tip him off the chest in the king's name.
            bits:
              - {kind: narrative, msg: 'Under the linen is a gold cup. Hake bolts, and you bring him down at the fence, and get a fleshing knife in the arm. He will guide you on the end of a rope.'}
              - {kind: damage, amount: 12}
      - {kind: favor, npc: wiglaf, add: 1}
      - {kind: reward, xp: 220}
      - {kind: unlock, quests: [saga_barrow_2]}
  - id: saga_barrow_2
    title: The Iron Shield
    arc: The Old King and the Worm
    source: Beowulf
    level: 12
    npc: beowulf
    activateNode: geats_gift_seat
    waypointNode: geats_gift_seat
    gate: {questsDone: [saga_barrow_1]}
    desc: King Beowulf means to fight the dragon alone. He is seventy.
    hint: Bring the cup to the king's burnt hall at Kungahälla, down the river.
    action: Set the cup before the king
    bits:
      - kind: choice
        prompt: >-
          "A small thing," says Beowulf, turning the cup over. "Keep it. The dragon would not be content with it now."
          He will have no army. His guard may come and watch.


          When the others have gone he tries the iron shield. He gets it as high as his chest, and it stays there, trembling, and comes down.
          "You did not see that," he says. "They have had fifty years of not being afraid, and it is all I ever really gave them."
        options:
          - id: strap
            label: Sit up with the smiths, and hang the weight from his shoulders under the cloak.
            bits:
              - {kind: time, hours: 2}
              - kind: skill_check
                stat: INT
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'You make it out of an ox yoke and a girth. In the morning he swings the shield up before the whole household, one-handed, and they roar.'}
                  - {kind: counter, name: saga_geats_heart, add: 1}
                  - {kind: favor, npc: beowulf, add: 1}
                  - {kind: reward, xp: 150}
                onFail:
                  - {kind: narrative, msg: 'The buckle bursts at the first trial, in front of the guard, and the shield lands on your foot.'}
                  - {kind: damage, amount: 14}
          - id: truth
            label: Go straight out and tell his guard what you saw.
            bits:
              - {kind: narrative, msg: 'They are angry, and then quiet. It had not crossed their minds that he might need them; they had thought of themselves as a sort of ornament. The king hears of it, and will not speak to you.'}
              - {kind: counter, name: saga_geats_heart, add: 1}
          - id: listen
            label: Say that you saw nothing, and let him talk.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'He tells you about his grandfather, and a pony, and all the kings he has buried. Every sword he ever swung has snapped, he says; he hits too hard. Towards morning he gives you the flask that his physician left for him.'}
              - {kind: favor, npc: beowulf, add: 1}
              - {kind: reward, items: [potion_greater]}
      - {kind: reward, xp: 240}
      - {kind: unlock, quests: [saga_barrow_3]}
  - id: saga_barrow_3
    title: The Convenient Wood
    arc: The Old King and the Worm
    source: Beowulf
    level: 12
    npc: wiglaf
    activateNode: earnaness_barrow
    waypointNode: earnaness_barrow
    gate: {questsDone: [saga_barrow_2]}
    desc: The king's chosen guard have sworn over a great deal of mead to die beside him. Now they have seen the place.
    hint: Go with the king to the barrow on Eagles' Ness, one step north of his hall.
    action: Wait with the king's guard
    bits:
      - kind: choice
        prompt: >-
          The king sits on the headland and says goodbye to each of his men by name. Then he walks down to the arch and shouts into it.
          The ground begins to tick like an oven.


          When you look round, only Wiglaf is there. The other ten have tethered their horses in the wood, and have gone to see
          that the knots are holding. You can make out their gilded helmets among the hazels. You have about a minute.
        options:
          - id: shame
            label: Go in among them and repeat, word for word, what each one swore.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'You do the voices. A grey-haired man begs you to stop, and then, as you do not, picks up his spear. They creep back as far as the edge of the trees.'}
                  - {kind: counter, name: saga_geats_heart, add: 1}
                onFail:
                  - {kind: narrative, msg: 'One of them hits you in the mouth with a shield rim, bursts into tears, and goes farther in.'}
                  - {kind: damage, amount: 14}
          - id: horses
            label: Cut every horse loose, your pack pony with them.
            bits:
              - {kind: cost, gold: 140}
              - {kind: narrative, msg: 'They go off across the heath with their stirrups flying, and a good deal of your property. The ten consider how far they would get on foot, over open ground, from a thing with wings. They begin tightening their straps.'}
              - {kind: counter, name: saga_geats_heart, add: 1}
          - id: boy
            label: Leave them. Spend the minute on Wiglaf.
            bits:
              - {kind: narrative, msg: 'You soak his cloak in the sea-pool and tell him that his wooden shield will last one breath, and to get behind the iron one. "Is it all right that I can''t feel my legs?" he asks. You say that it is usual.'}
              - {kind: favor, npc: wiglaf, add: 1}
              - {kind: reward, xp: 100}
      - {kind: reward, xp: 240}
      - {kind: unlock, quests: [saga_barrow_4]}
  - id: saga_barrow_4
    title: The Third Rush
    arc: The Old King and the Worm
    source: Beowulf
    level: 12
    npc: beowulf
    activateNode: earnaness_barrow
    waypointNode: earnaness_barrow
    gate: {questsDone: [saga_barrow_3]}
    desc: The dragon is out, and the king's sword has broken.
    hint: Go into the smoke at the barrow.
    action: Run down after Wiglaf
    bits:
      - kind: choice
        prompt: >-
          It comes out in hoops, fifty feet of it, and the stream goes up in steam. Twice the fire closes over the iron shield,
          and twice the old man is still there. He brings down his sword Naegling with all his strength, and it flies to pieces.


          Wiglaf has reached him, with the handle of a burnt shield in his fist. "I told you to wait," says Beowulf. The dragon draws back its head for the third time, and it is looking at his neck.
        options:
          - id: fight
            label: Take it from the flank.
            bits:
              - kind: combat
                key: saga_hoard_warden
                onWin: [{kind: narrative, msg: 'You open it low down, and its fire sinks. With the last of its strength it lunges past you at the king.'}]
                onLose: [{kind: narrative, msg: 'The tail throws you against the arch. From there you see it go for the king, and Wiglaf push his sword and his whole hand into the furnace of its belly, and still it comes on.'}]
          - id: cup
            label: Hold up the stolen cup, and run.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'It cannot help looking. It stretches after you to its full length, over the two of them, and they stab upwards together. Dying, it doubles back on the king.'}
                  - {kind: reward, xp: 300}
                onFail:
                  - {kind: narrative, msg: 'You manage six strides. It takes the cup out of your hand quite delicately, and sets you alight. That gives Wiglaf time to find its belly, and it rounds on the king with the sword still in it.'}
                  - {kind: damage, amount: 22}
          - id: hake
            label: Call on Hake, who saw it asleep, to show you its weak place.
            when: {flags: [saga_hake_freed]}
            why: Hake is still a slave, and owes you nothing.
            bits:
              - {kind: narrative, msg: 'He runs in beside you, a free man, swearing steadily, and slaps a bald patch where it has lain for centuries on a crown. You strike there, and it makes its last rush. The guard have seen who went in ahead of them.'}
              - {kind: counter, name: saga_geats_heart, add: 1}
              - {kind: reward, xp: 300}
      - kind: if
        when: {countMin: [{path: saga_geats_heart, min: 2}]}
        then:
          - {kind: narrative, msg: 'The jaws close on a hedge of spears. The guard have come, late and whimpering, all ten. One fang gets through and scores the king''s neck, and he draws his belt knife and cuts the dragon in two. Then he sits down, astonished.'}
          - {kind: flag_write, set: [saga_king_spared]}
        else:
          - {kind: narrative, msg: 'Its teeth meet in his neck. He kills it with his belt knife, but the wound is turning black. He asks to see some of the gold, and is glad that his people will have it. He hangs his collar on Wiglaf. When it is over, ten men come out of the wood.'}
          - {kind: flag_write, set: [saga_king_fallen]}
      - {kind: favor, npc: beowulf, add: 1}
      - {kind: reward, xp: 340}
      - {kind: unlock, quests: [saga_barrow_5]}
  - id: saga_barrow_5
    title: A Mark for Sailors
    arc: The Old King and the Worm
    source: Beowulf
    level: 12
    npc: wiglaf
    activateNode: hronesness
    waypointNode: hronesness
    gate: {questsDone: [saga_barrow_4]}
    desc: Before he set out, the king ordered a pyre and a mound on Whale's Ness. The hoard has been carted there.
    hint: Follow the wagons to Whale's Ness, one step west of the barrow.
    action: Stand with Wiglaf by the pyre
    bits:
      - kind: if
        when: {flags: [saga_king_spared]}
        then: [{kind: narrative, msg: 'The king has been carried here in a litter, his right arm dead from the venom. He looks at the pyre with longing.'}]
        else: [{kind: narrative, msg: 'They have laid him on the pine logs, among helmets and shields. A rider has already been seen going north, towards the Swedes.'}]
      - kind: choice
        prompt: >-
          The gold stands by in wagons: dishes, rusted helms, a banner that shines by itself. The men who loaded it have blisters
          to the elbow. Whoever buried it laid a curse on it.


          "It was his name that kept the Swedes off," says Wiglaf. "That is finished, either way. I could buy a wall with this, and
          we should find out later what it really cost. Or it can go under the mound. What would you do?"
        options:
          - id: bury
            label: Put it back in the earth, every ring.
            bits:
              - kind: if
                when: {flags: [saga_king_spared]}
                then:
                  - {kind: narrative, msg: 'They burn the dragon on the pyre instead, and bury the gold with its ashes. "A wall is only men who stay," Beowulf says, "and it seems you have ten." He unhooks his collar, left-handed, and holds it out to the boy.'}
                  - {kind: flag_write, set: [saga_geats_old_king]}
                else:
                  - {kind: narrative, msg: 'The wind drops, and the smoke goes straight up. They build for ten days, and the gold goes in, as useless as it ever was. The riders who circle the mound say nothing about his strength. They say that he was kind.'}
                  - {kind: flag_write, set: [saga_geats_beacon]}
              - {kind: reward, gold: 150}
          - id: spend
            label: Spend it. He fought so that they should have it.
            bits:
              - kind: if
                when: {flags: [saga_king_spared]}
                then: [{kind: narrative, msg: 'The king insists on handling it all first, so that the worst of the curse shall fall on him. Before he has finished, the pyre is needed after all. Wiglaf sends for masons, and your own share blisters your hand.'}]
                else: [{kind: narrative, msg: 'He is burnt with one cup beside him, and gets a cairn about as high as a man. The wagons turn round for Lödöse. Wiglaf pays you out of the first of them, and it blisters your palm.'}]
              - {kind: damage, amount: 12}
              - {kind: flag_write, set: [saga_geats_wall, saga_king_fallen]}
              - {kind: reward, gold: 400}
      - {kind: reward, xp: 400, items: [saga_naegling_shard]}

monsters:
  - id: saga_hoard_warden
    name: The Warden of the Hoard
    desc: It found the barrow standing open, and has been no better off for three hundred years. It knows every spoon.
    shape: dragon
    tier: deadly
    ac: 17
    hp: 180
    atk: 14
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 13
    trophy: {name: Scale with a Coin Grown into It, sell: 61}
    phases: [{hp: 70, trait: wind_up, text: 'The smoke all round you starts to flow the other way, back into its mouth.'}]

items:
  - {id: saga_naegling_shard, name: Splinter of Naegling, type: keepsake, desc: 'A finger''s length of grey steel from Beowulf''s last sword. There was nothing wrong with the sword.', effects: [{effect: death_save, base: 1}]}

epilogues:
  - id: saga_barrow_end
    title: The Old King and the Worm
    passages:
      - {flag: saga_geats_beacon, text: 'The Swedes come, and in time there are no more Geats. Sailors who could not tell you what a Geat was still steer by Beowulf''s Barrow.'}
      - {flag: saga_geats_wall, text: 'Wiglaf holds Lödöse all his life, and it is not a long one. None of those who touched the gold has grandchildren. Their neighbours have plenty, behind the wall.'}
      - {flag: saga_geats_old_king, text: 'Beowulf dies in bed at eighty-one, and the poets can do nothing with it. When the Swedes cross the river, ten men are standing at the ford, and the rest come up behind them.'}
