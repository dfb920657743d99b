places:
  - id: huayin_well_lane
    label: Well Lane
    town: Huayin
    terrain: village
    r: 35
    c: 290
    sleep: true
    sleepCost: 5
    board: true
    desc: A poor county that pays its tax in crickets.
    text: >-
      The crop is standing uncut. Everyone in Huayin is on hands and knees along the foot of a wall, with a bamboo tube
      and a little wire cage. The palace has taken up cricket-fighting, and each village must supply its champion. At the
      inn you are asked to shake out your blanket over a basin. One house has a board nailed across its well.
    textVariants:
      - flag: cathay_cricket_home
        text: >-
          The house by the well is shut, and the next man on the list is crawling along the wall with a cage. The innkeeper
          says that the Chengs are up at the old temple, and that he has never heard of them.
      - flag: cathay_cricket_palace
        text: >-
          Cheng's house has three courtyards now, and sheep. The magistrate has been promoted, and the inn repainted. The
          neighbours still go along the walls on their knees.
      - flag: cathay_cricket_ended
        text: >-
          The millet is in. Crickets sing from every wall in Huayin, as loud as they like, and guests at the inn complain of it.
  - id: great_buddha_tombs
    label: The Tombs behind the Temple
    town: Great Buddha Hall
    terrain: ruins
    r: 34
    c: 290
    desc: Brambles, sunken graves and a fortune-teller's blind.
    text: >-
      Behind the Great Buddha Hall old gravestones lie over one another like fish scales. A toad sits on the path. In the
      gatehouse a hunchbacked woman has hung up a bamboo blind, with a pot of incense in front; you put down your money and say nothing,
      and by and by a drawing is thrown out.
  - id: fengyuan_cricket_hall
    label: The Hall of Autumn Voices
    town: Fengyuan
    terrain: hall
    r: 35
    c: 288
    sleep: true
    sleepCost: 8
    board: true
    desc: Old Chang'an, where the Governor tries the tribute.
    text: >-
      This was the greatest city in the world, and now grows cabbages in its avenues. The Governor's hall is shelved to the
      roof with clay pots, each with its own bed, dish and servant. Tenants are fed on crab and chestnut. The men who brought them
      sleep in the porch, where there is room for you, and get up at night to listen at the door.
    textVariants:
      - {flag: cathay_cricket_ended, text: 'The Governor''s shelves are bare, and his clay pots have been sold for growing garlic. Travellers may still sleep in the porch.'}

vendors:
  - {id: cathay_huayin_stall, name: The Cage and Plaster Shop, node: huayin_well_lane, greeting: '"Cages if you are still looking. Plasters if you have been to the magistrate."', stock: [{item: potion_minor}, {item: potion}, {item: potion_greater}]}
  - {id: cathay_fengyuan_stall, name: The Insect Physician, node: fengyuan_cricket_hall, greeting: '"For a person? I suppose one would simply give more of it."', stock: [{item: potion_greater}, {item: potion_superior, limit: 2}, {item: flashbang}]}

people:
  - id: cheng_ming
    name: Cheng Ming
    occupation: Village head, against his will
    node: huayin_well_lane
    when: {notFlags: [cathay_cricket_home]}
    desc: A failed scholar, too timid to extort, who sits down with great care.
    impartial:
      - '"They made me headman because I did not like to refuse. I beg your pardon, is that your foot?"'
      - '"I have sat the examination six times. They praise my margins."'
    questActive:
      - '"He is nine. He can whistle through a leaf. I don''t know why I tell you that."'
      - '"Please look where you step. Please, everywhere."'
    friendly:
      - '"I was meant to squeeze the price out of the neighbours. I got as far as their doors."'
      - '"My wife only said, wait till your father comes home. Anyone might say it. I tell her so."'
    dearFriend:
      - '"He was afraid of me. Of me! I had thought that I was the one thing nobody could be."'
      - '"I have written you a poem of thanks. You need not read it; it is correct."'
    once:
      - {id: meets, text: '"Cheng Ming, your servant. Forgive my standing. I have had a hundred strokes in ten days, for being short of an insect."'}
      - {id: palace, when: {flags: [cathay_cricket_palace]}, text: '"They have given me my degree. I did not have to write anything." He straightens the quilt. "Only until the frost, the medium said."'}
      - {id: ended, when: {flags: [cathay_cricket_ended]}, text: '"He broke a bowl yesterday, and came and told me. I was so happy that I broke another."'}
  - id: granny_crookback
    name: Granny Crookback
    occupation: Spirit medium
    node: great_buddha_tombs
    desc: A voice behind a blind, and a hand with ink on it.
    impartial:
      - '"I don''t say, I draw. Saying is extra, and wrong."'
      - '"That is a horse. It is obviously a horse."'
    questActive:
      - '"Souls are like peas. Drop one, and it goes under something."'
      - '"Do not stand there being sorry. Trot."'
    friendly:
      - '"Foxes, ghosts, a man who married a chrysanthemum. It is the magistrates I can''t get used to."'
      - '"The Emperor says, how amusing, and forgets. By the time it gets down here it is a flogging."'
    dearFriend:
      - '"Come round behind the blind. Mind the gods, they are in the bucket."'
      - '"I drew your death once, but it came out like a duck, so I shouldn''t worry."'
    once:
      - {id: meets, text: 'A paper comes skimming out from behind the blind. It shows you, reading a paper. "Just a sample," says an old voice.'}
      - {id: home, when: {flags: [cathay_cricket_home]}, text: '"Three of them in my loft, and no rent. The father mends sandals, badly. The boy chirps in his sleep, and won''t pass the hens."'}

monsters:
  - id: cathay_governors_cock
    name: The Cook's Rooster
    desc: Seen from half an inch high, a red pagoda with a pickaxe at the top.
    shape: bird
    tier: hard
    ac: 18
    hp: 200
    atk: 12
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 6
    phases: [{hp: 195, trait: extra_attack, text: 'It turns its head to get you in one eye, and begins using its feet as well.'}]
    trophy: {name: Disappointingly Small Spur, sell: 24}

items:
  - {id: cathay_cricket_pot, name: Clay Cricket Pot, type: keepsake, desc: 'It holds a bed as long as a fingernail, which was never slept in. He preferred the corner.'}

quests:
  - id: cathay_cricket_1
    title: The Boy Who Looked in the Pot
    arc: The Cricket
    source: Strange Tales from a Chinese Studio
    level: 17
    npc: cheng_ming
    activateNode: huayin_well_lane
    waypointNode: huayin_well_lane
    gate: {levelMin: 14}
    desc: Cheng Ming's son was pulled out of the well alive, and has not been there since.
    hint: Visit the house with the boarded well, in Huayin.
    action: Look at the sleeping boy
    rumor: A child in Huayin has lain a fortnight with his eyes open. His father can pay nothing, and apologises.
    bits:
      - kind: choice
        prompt: >-
          Cheng tells it in a whisper. He had been flogged for weeks for want of a tribute cricket, and at last caught a beauty.
          His son lifted the lid to look. It jumped; he grabbed, and killed it. They found the boy in the well.


          He breathes, but does not wake. Next morning a little dark cricket climbed on Cheng's sleeve of its own accord. It
          beat every champion in the village, and has gone to the Governor.
        options:
          - id: watch
            label: Sit by the bed, and watch the boy closely.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'At noon, the hour when the Governor holds his matches, the child''s jaw sets and his heels drum. A small curved bite comes up on his shoulder as you look. When it is over he rubs one shin against the other, twice.'}
              - {kind: reward, xp: 100}
          - id: well
            label: Prise off the board, and go down the well.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'In the slime above the water are the marks of a boy''s hands, trying to climb. They go up the wall, getting smaller. The last few, at the rim, could have been made with a needle.'}
                  - {kind: reward, xp: 200}
                onFail:
                  - {kind: narrative, msg: 'You arrive at the bottom suddenly. From there the sky is just like the mouth of a pot. Something down here is still saying, over and over, "I''ll get you another one, Father, I''ll get you another one."'}
                  - {kind: damage, amount: 22}
              - {kind: narrative, msg: 'Wedged in a crack you find the leaf that he used to whistle through, and keep it.'}
              - {kind: mission_bit, flag: cathay_cricket_leaf, label: Whistling Leaf}
      - {kind: favor, npc: cheng_ming, add: 1}
      - {kind: reward, xp: 450}
      - {kind: unlock, quests: [cathay_cricket_2]}
  - id: cathay_cricket_2
    title: A Drawing
    arc: The Cricket
    source: Strange Tales from a Chinese Studio
    level: 17
    npc: granny_crookback
    activateNode: great_buddha_tombs
    waypointNode: great_buddha_tombs
    gate: {questsDone: [cathay_cricket_1]}
    desc: The boy's soul is missing, and the cricket came the same day.
    hint: Consult the medium at the tombs, a step north of Huayin.
    action: Burn incense before the blind
    bits:
      - kind: choice
        prompt: >-
          The drawing shows a cricket with its hair in two tufts. "He killed his father's cricket, so his soul has gone to be
          another," says the medium. "If it is killed, so is he. If it lives till frost he'll come home, more or less." A second
          paper follows, with a pill wrapped in it. "That will make you small enough to talk to him. Now, my fee. I take silver,
          or I take something off your height."
        options:
          - id: silver
            label: Pay in silver.
            bits:
              - {kind: cost, gold: 400}
              - {kind: narrative, msg: 'The hand weighs it, and comes out again with another pill. "A spare," she says. "It works on anybody. It works on officials."'}
              - {kind: flag_write, set: [cathay_cricket_spare]}
          - id: height
            label: Let her have a finger's breadth.
            bits:
              - {kind: damage, amount: 22}
              - {kind: narrative, msg: 'She draws it out at the back of your neck like a thread from a hem, and it hurts abominably. There is a creak behind the blind. "Oh, that''s better," she says. "I can see the shelf."'}
              - {kind: reward, xp: 200}
      - {kind: favor, npc: granny_crookback, add: 1}
      - {kind: reward, xp: 450}
      - {kind: unlock, quests: [cathay_cricket_3]}
  - id: cathay_cricket_3
    title: Three Hundred Pots
    arc: The Cricket
    source: Strange Tales from a Chinese Studio
    level: 17
    activateNode: fengyuan_cricket_hall
    waypointNode: fengyuan_cricket_hall
    gate: {questsDone: [cathay_cricket_2]}
    desc: The boy is somewhere in the Governor's collection, under a professional name.
    hint: Search the Hall of Autumn Voices at Fengyuan, west of Huayin.
    action: Swallow the pill, and go under the door
    bits:
      - kind: choice
        prompt: >-
          The floorboards are ploughland. Above you in the dark stand three hundred pots like the towers of a city, and from
          each comes a voice offering to take on the rest. The labels are no help: Oily Rascal, Green Silk Brow, Crab-Shell
          Blue. One of them is the boy. You have legs the length of an eyelash.
        options:
          - id: leaf
            label: Whistle through a corner of his leaf.
            when: {flags: [cathay_cricket_leaf]}
            why: You have nothing of his.
            bits:
              - {kind: narrative, msg: 'The whole hall stops to listen to so bad a cricket. Then, from the top shelf, somebody says, "You have to wet it first."'}
              - {kind: reward, xp: 300}
          - id: listen
            label: Listen for the one who is not boasting.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'Under the din runs one small, steady chirp in groups of three. It is the first page of the schoolbook, three words to a line. He gets stuck at the same place each time.'}
                  - {kind: reward, xp: 300}
                onFail:
                  - {kind: narrative, msg: 'The quiet one is Crab-Shell Blue, who is quiet because he is waiting behind the lid. You get out without a part of your calf. "Leave that person alone," calls a child''s voice from next door, "or I''ll do you again."'}
                  - {kind: damage, amount: 28}
      - {kind: narrative, msg: 'He is short and reddish-black, with a square head, and one feeler gone. "I''ve won twenty," he says. "Is Father still cross?"'}
      - {kind: reward, xp: 500}
      - {kind: unlock, quests: [cathay_cricket_4]}
  - id: cathay_cricket_4
    title: An Exhibition Match
    arc: The Cricket
    source: Strange Tales from a Chinese Studio
    level: 17
    activateNode: fengyuan_cricket_hall
    waypointNode: fengyuan_cricket_hall
    gate: {questsDone: [cathay_cricket_3]}
    desc: The little cricket has beaten all the crickets, and the Governor's guests are getting bored.
    hint: Stay by the boy in the hall at Fengyuan.
    action: Hold on as the pot is lifted
    bits:
      - kind: choice
        prompt: >-
          You are tipped out together on a blazing plain of tiles, with faces hung round it like moons. The Governor's guests
          are bored, and have sent to the kitchen for an opponent. The ground jumps. A yellow foot comes down, scaled like a
          dragon's, and then another, and far overhead a rooster tilts its comb.


          "Get behind me," says the boy, who is shaking so that his wings buzz. "It's all right. I'm the tribute."
        options:
          - id: fight
            label: Put him behind you, and draw.
            bits:
              - kind: combat
                key: cathay_governors_cock
                onWin:
                  - {kind: narrative, msg: 'It goes over like a mast, and is carried out to be soup. The guests have seen nothing but a cricket and a speck. "You went in front," says the boy, and leans on you.'}
                onLose:
                  - {kind: narrative, msg: 'The claw pins you. Then the bird screams and begins to dance, for the boy is up on its comb with his jaws locked. He wins. It costs him a hind leg, and in Huayin his mother sees the quilt go slack on one side.'}
                  - {kind: flag_write, set: [cathay_cricket_lame]}
          - id: throw
            label: Make a stirrup of your hands, and throw him at the comb.
            bits:
              - kind: skill_check
                stat: STR
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'He goes up like a spark, and bites. The rooster runs twice round the hall and out through a paper window, and he drops lightly on the sill and sings. The Governor calls for a gold cage.'}
                  - {kind: reward, xp: 550}
                onFail:
                  - {kind: narrative, msg: 'He falls short, and the beak takes a leg off him and rakes you in passing. He climbs the rest of the way on five, by the feathers, and bites until the bird lies down. He does not cry until afterwards.'}
                  - {kind: damage, amount: 26}
                  - {kind: flag_write, set: [cathay_cricket_lame]}
      - {kind: reward, xp: 550}
      - {kind: unlock, quests: [cathay_cricket_5]}
  - id: cathay_cricket_5
    title: Until the Frost
    arc: The Cricket
    source: Strange Tales from a Chinese Studio
    level: 17
    npc: cheng_ming
    activateNode: huayin_well_lane
    waypointNode: huayin_well_lane
    gate: {questsDone: [cathay_cricket_4]}
    desc: The wonder is to go to the Emperor. The Governor is escorting it himself, and will lie tonight at Huayin.
    hint: Go back to Cheng in Huayin.
    action: Tell Cheng where his son is
    bits:
      - kind: choice
        prompt: >-
          You are your own size again. The cricket is bound for the Emperor in a gold cage, and the Governor is dining beside it
          at the inn. When you have explained, Cheng kneels under the window. "Come home," he whispers. "It was only an insect."


          "If I go to the palace you'll never be beaten again," says the small voice. "You'll have sheep. I want to. I'm good at
          it."


          Cheng turns his face up to you.
        options:
          - id: home
            label: Reach in, open the cage, and carry the child to bed.
            bits:
              - {kind: narrative, msg: 'You set him on the boy''s lip, and he walks in. The eyes blink. Losing the Emperor''s cricket is death, so the family must be over the back wall and in the medium''s loft by dawn.'}
              - {kind: flag_write, set: [cathay_cricket_home]}
              - {kind: reward, xp: 200}
          - id: palace
            label: Let him finish what he has begun.
            bits:
              - {kind: narrative, msg: 'The cage goes east in the morning, between lancers. The Governor, in high good humour, excuses Cheng all duties and throws him a purse. Cheng passes it to you without looking in it, and goes indoors to his sleeping son.'}
              - {kind: flag_write, set: [cathay_cricket_palace]}
              - {kind: reward, gold: 700}
          - id: pill
            label: Drop the spare pill in the Governor's soup, and put him in the cage for the night.
            when: {flags: [cathay_cricket_spare]}
            why: The medium gave you only one pill.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'The boy is very gentle, and throws him only nine times. At dawn a full-sized Governor buys your silence, opens the cage, and writes to the throne that crickets are extinct in Shaanxi. Across the lane, a child asks for breakfast.'}
              - {kind: flag_write, set: [cathay_cricket_ended]}
              - {kind: reward, gold: 400}
      - kind: if
        when: {flags: [cathay_cricket_lame]}
        then: [{kind: narrative, msg: 'The boy''s mother gives you the cricket pot and her husband''s salve. She is sewing a shoe with a thicker sole, for the leg that the rooster had.'}]
        else: [{kind: narrative, msg: 'The boy''s mother has been over his limbs, and found them sound. She gives you her husband''s salve, and the cricket pot to take a long way away.'}]
      - {kind: favor, npc: cheng_ming, add: 1}
      - {kind: favor, npc: granny_crookback, add: 1}
      - {kind: reward, xp: 650, items: [cathay_cricket_pot, potion_greater]}

epilogues:
  - id: cathay_cricket_epilogue
    title: The Cricket of Huayin
    passages:
      - {flag: cathay_cricket_home, text: 'A sandal-mender in the hills has a son who is never scolded, and is growing up rather wild. In Huayin a man named Lu is flogged instead.'}
      - {flag: cathay_cricket_palace, text: 'The cricket dances to the Emperor''s lute, and is kept warm so skilfully that it lasts a year. Then a rich boy wakes in Huayin. He is polite to his parents, and sits in corners.'}
      - {flag: cathay_cricket_ended, text: 'The Governor becomes known for asking, before he signs anything, how it would look from below. Cheng''s boy takes to keeping pigeons.'}
