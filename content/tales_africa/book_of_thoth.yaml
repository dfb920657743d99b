places:
- id: qift_landing
  label: Qift
  town: Qift
  terrain: village
  r: 43
  c: 212
  sleep: true
  sleepCost: 6
  board: true
  desc: A Nile town that was Koptos, built out of its own temples.
  text: >-
    Every doorstep in Qift has a piece of a god on it. Pigeon towers stand among the sugar cane, and pilgrims for Mecca leave the
    river here and hire camels. Half the town farms and the other half digs, by night, with a handbook. Below the landing there is a
    smooth place on the water that the ferrymen go round.
  textVariants:
  - flag: africa_book_sunk
    text: >-
      The ferrymen of Qift still go round the smooth place, and now so do the pelicans. A man sits on the landing all day with his
      head on one side, listening to the sparrows, and shakes it, and goes on mending his net. A small girl is learning to swim.
  - flag: africa_book_drunk
    text: >-
      A man goes about the lanes of Qift with wax in his ears, stepping over ants and begging the
      donkeys' pardon. People bring him sick animals from as far as Aswan, and he tells them what the animal says.
- id: dendera_house
  label: The House at Dendera
  terrain: hall
  r: 43
  c: 212
  desc: A tall house by the old temple, that was not there last week.
  text: >-
    The temple of Dendera is buried to the chins of its columns, and each column has four women's faces, with cows' ears. Next to it
    is a walled garden and a very high house. The floors are lapis and turquoise, and incense rolls down the stairs. Goats walk
    through the wall without noticing.
  textVariants:
  - when: {questsDone: [africa_thoth_3]}
    text: >-
      Beside the buried temple is a patch of bare ground with a broken water jar on it. Some yellow dogs lie there in the afternoons,
      looking up at about the height of a second-floor window.
- id: qift_river_bed
  label: The Bed of the Nile
  terrain: ruins
  r: 43
  c: 212
  desc: The smooth place below the landing.
  text: >-
    A sandbank lets you wade out nearly to the middle. Beyond it the Nile goes round in a slow ring, and in the centre of the ring it
    dips like a saucer. The perch lie round the edge, facing inward.
- id: hammamat_tomb
  label: The Tomb of Naneferkaptah
  town: Wadi Hammamat
  terrain: crypt
  r: 43
  c: 213
  desc: A prince's tomb on the desert road, lately broken into.
  text: >-
    A new hole has been knocked in the cliff beside the pilgrim road. The chamber used to be lit by a book. A long brown man sits on
    the coffin with a gaming board on his knees. Earlier callers have been driven into the stone floor like pegs.
  textVariants:
  - flag: africa_book_entombed
    text: >-
      The hole in the cliff has been walled up from the inside. At night a line of daylight shows round the stones, and pilgrims who
      camp there hear a man reading aloud, a woman correcting him, and a child running about.

vendors:
- {id: africa_qift_digger, name: The Diggers' Chandler, node: qift_landing, greeting: '"Rope, lamps, something for curses. I do not buy, and I have never seen you."', stock: [{item: potion_greater}, {item: potion_superior, limit: 2}, {item: flashbang, limit: 3}]}

people:
- id: damyana
  name: Damyana
  occupation: Pigeon-keeper
  node: qift_landing
  desc: A treasure-seeker's wife, with a cross tattooed on her wrist and a rope burn over it.
  impartial: ['"Dung by the basket, squabs by the pair. No antiquities."', '"Twelve years he dug and found nothing. We were so happy."']
  questActive: ['"I taught her to keep away from the river. I never thought that it would come for her."', '"She talks in her sleep to a little boy who has nobody to play with."']
  friendly: ['"You have strong arms. I notice arms now."', '"I have lit candles to every saint who could swim."']
  dearFriend: ['"I slept from dusk to dawn on Sunday. I was quite frightened."', '"Mina has named a pigeon after you. It is not one of the ones we eat."']
  once:
  - {id: meet, text: '"Damyana. Excuse my not getting up." There is a cord round her wrist, and the other end goes under the bed.'}
  - {id: after, when: {questsDone: [africa_thoth_5]}, text: '"I burned the cord this morning. She went straight out and fell off a wall, like any child. I could have sung."'}
- id: ahwere
  name: Ahwere
  occupation: Pharaoh's daughter
  node: hammamat_tomb
  when: {notFlags: [africa_book_entombed]}
  desc: The prince's wife, or as much of her as can travel. Her body lies at Qift, and she would like it fetched.
  impartial: ['"I told him not to. It is on the wall there, third row: She told him not to."', '"Forgive the wet. It does not dry."']
  questActive: ['"First the child, then the wife, then the reader. Thoth is a scribe, and keeps to the order."', '"He had only walked out from under the awning. I was looking straight at him."']
  friendly: ['"We were married because we asked to be. It was thought very odd."', '"I read it too, you know. The birds talk mostly about whose branch it is."']
  dearFriend: ['"Merib had just lost a front tooth. The new one never came."', '"Come again while you are alive."']
  once:
  - {id: meet, text: 'A woman is sitting beside the coffin, and water runs steadily from her hair. "I am Ahwere. If you have come for the book, you are too late, and you are lucky."'}
  - {id: after, when: {questsDone: [africa_thoth_5]}, text: '"Three thousand years I have told this story, and it never had a living child at the end."'}

monsters:
- id: africa_endless_snake
  name: The Endless Snake
  desc: It lies round the box that held the Book of Thoth. Cut in two, it joins.
  shape: serpent
  tier: hard
  ac: 17
  hp: 190
  atk: 11
  dmgCount: 4
  dmgDie: 8
  dmgFlat: 4
  phases:
  - {hp: 170, trait: extra_attack, text: 'You cut it through, and both halves come on.'}
  - {hp: 70, trait: regeneration, amount: 6, text: 'The ends find each other. You begin kicking sand between them.'}
  trophy: {name: Slice of Snake That Will Not Keep Still, sell: 34}

items:
- {id: africa_thoth_book, name: The Book of Thoth, type: keepsake, desc: 'It shines through your pack.'}
- {id: africa_senet_dog, name: Blue Gaming Piece, type: keepsake, desc: 'A glazed hound from a dead prince''s board. It is always slightly damp.'}

quests:
- id: africa_thoth_1
  title: What the Fish Say
  arc: The Book of Thoth
  source: The Tale of Setne
  level: 15
  npc: damyana
  activateNode: qift_landing
  waypointNode: qift_landing
  gate: {levelMin: 12}
  rumor: A woman at Qift will pay someone to sit up one night with a child. Must be strong.
  desc: A treasure-seeker has brought home a book from a tomb, and his daughter has begun walking to the river in her sleep.
  hint: Go to the house with the pigeon tower in Qift.
  action: Sit up with the child
  bits:
  - kind: choice
    prompt: >-
      "My husband Marqus robbed a tomb of a book that shines," says Damyana. "He read one page, and could understand the fishes.
      They told him that the river would have our Mina for it. Now he's run off, book and all." At midnight the little girl sits up,
      fast asleep. The floor is wet. She walks to the end of her cord and keeps walking, and the bed, with her mother on it, begins
      to slide towards the door.
    options:
    - id: hold
      label: Take hold of her, and brace your feet on the doorposts.
      bits:
      - kind: skill_check
        stat: STR
        dc: 17
        onPass:
        - {kind: narrative, msg: 'She weighs nothing, and the whole Nile is on the other end. You hold until it tires. There are marks round her ankle then, of a hand smaller than her own.'}
        - {kind: reward, xp: 250}
        onFail:
        - {kind: narrative, msg: 'You are dragged through the cane on your face, and get an arm round a mooring post with the water at her chin. At last it lets go. She wakes, and asks why you are bleeding.'}
        - {kind: damage, amount: 24}
    - id: follow
      label: Lengthen the cord, and walk beside her to see who is calling.
      bits:
      - {kind: time, hours: 3}
      - {kind: narrative, msg: 'She stops at the south corner of the police chief''s house, and says, "Come on, then," to the ground. Two sets of wet footprints climb out, a woman''s and a child''s. Someone is buried there. You knot the cord to a palm, a yard short of the river.'}
      - {kind: flag_write, set: [africa_corner_known]}
  - {kind: narrative, msg: '"It pulls harder every night," Damyana says. "He got it on the desert road, the first tomb on the left. Go and ask the dead what they want."'}
  - {kind: favor, npc: damyana, add: 1}
  - {kind: reward, xp: 360}
  - {kind: unlock, quests: [africa_thoth_2]}
- id: africa_thoth_2
  title: Three Games
  arc: The Book of Thoth
  source: The Tale of Setne
  level: 15
  npc: ahwere
  activateNode: hammamat_tomb
  waypointNode: hammamat_tomb
  gate: {questsDone: [africa_thoth_1]}
  desc: The book's last owners know what it costs.
  hint: Enter the tomb in Wadi Hammamat, a step east of Qift.
  action: Ask the dead what they want
  bits:
  - kind: choice
    prompt: >-
      "The god Thoth wrote it," says the drowned woman. "My husband, Prince Naneferkaptah, took it from the river. So the river took our boy
      Merib, and then me, and then he tied it to his chest and stepped off the boat. It will do the same for this Marqus." The prince
      shakes the throwing sticks. "When it takes the girl," he says, "you will need my word that parts the water. Play me. Each game that
      you lose, I tap you on the head with the board."
    options:
    - id: play
      label: Sit down to the board.
      bits:
      - kind: skill_check
        stat: INT
        dc: 17
        onPass:
        - {kind: narrative, msg: 'The first tap sinks you to the shins in solid rock, and the second to the hips. In the third game you see that he will never put a piece on the square marked water. He pulls you out, and tells you the word.'}
        - {kind: reward, xp: 350}
        onFail:
        - {kind: narrative, msg: 'Shins, hips, ears. The stone is packed tight against your ribs, and he is lifting the board again when Ahwere says his name. He sulks, and she whispers the word while she digs you out.'}
        - {kind: damage, amount: 28}
    - id: listen
      label: Refuse to play, and ask his wife for the whole story.
      bits:
      - {kind: time, hours: 2}
      - {kind: narrative, msg: 'She tells it all, from the wedding on. "He learned it by washing a copy in beer, and drinking the ink. Do that to the book itself, and there would be nothing left to owe." She tells you the word too, and he upsets the board.'}
      - {kind: flag_write, set: [africa_beer_known]}
    - id: stake
      label: Offer to buy the word with bread, beer and a priest to say their names.
      bits:
      - {kind: cost, gold: 300}
      - {kind: narrative, msg: 'You find a deacon on the pilgrim road, and endow him. At the smell of the loaf the prince puts down the sticks. He gives you the word with his mouth full.'}
      - {kind: reward, xp: 300}
  - {kind: narrative, msg: '"As for the thief, I have conjured up a lady to shame him," says the prince. "Try Dendera." He flicks a blue gaming piece at you. "Show him that."'}
  - {kind: favor, npc: ahwere, add: 1}
  - {kind: reward, xp: 400, items: [africa_senet_dog]}
  - {kind: unlock, quests: [africa_thoth_3]}
- id: africa_thoth_3
  title: Tabubu
  arc: The Book of Thoth
  source: The Tale of Setne
  level: 15
  activateNode: dendera_house
  waypointNode: dendera_house
  gate: {questsDone: [africa_thoth_2]}
  desc: Marqus has met the most beautiful woman in Egypt, and she has a few conditions.
  hint: Find the high house at Dendera, across the river from Qift.
  action: Climb the lapis stairs
  bits:
  - kind: choice
    prompt: >-
      Marqus sits on a gold couch with the book shining through his shirt. He has signed away his house already, and his pigeons.
      The lady Tabubu stands behind him in linen like smoke. "If you would marry me," she says, "there must be no child to dispute
      my claim." The last paper gives her Mina, to do with as she likes. Down in the yard, dogs are gathering under the window. He
      is weeping, and he has picked up the pen.
    options:
    - id: piece
      label: Set the blue hound on the paper, and make him see whose game this is.
      bits:
      - kind: skill_check
        stat: CHA
        dc: 17
        onPass:
        - {kind: narrative, msg: 'He looks from the piece to her face, which is glazed the same blue. She opens her mouth as wide as a door, and screams, and he is sitting on the ground in the sun, with the pen unused.'}
        - {kind: reward, xp: 300}
        onFail:
        - {kind: narrative, msg: 'He signs. You both hear what the dogs do, and it goes on for a long time. Then the house is gone and you fall two storeys. It was only a showing; Mina is at home. But he signed.'}
        - {kind: damage, amount: 24}
        - {kind: flag_write, set: [africa_marqus_signed]}
    - id: window
      label: Take him round the waist, and go out of the window.
      bits:
      - {kind: damage, amount: 28}
      - {kind: narrative, msg: 'The dogs are real. When you have beaten them off there is no window, and no house, and Marqus is staring at the ink on his fingers.'}
      - {kind: reward, xp: 300}
    - id: watch
      label: Stand still, and let him find out what he is.
      bits:
      - {kind: narrative, msg: 'He writes his whole name. You hear the dogs, and then he is kneeling in a field with his arms round a broken jar. You tell him that it was all a conjuring, and Mina is alive. He is sick.'}
      - {kind: flag_write, set: [africa_marqus_signed]}
      - {kind: reward, xp: 150}
  - {kind: narrative, msg: 'He gives you the book without being asked. Across the river a woman has started screaming a name. It is broad day, and the water has not waited for night.'}
  - {kind: reward, xp: 420, items: [africa_thoth_book]}
  - {kind: unlock, quests: [africa_thoth_4]}
- id: africa_thoth_4
  title: Iron, Bronze, Ivory, Gold
  arc: The Book of Thoth
  source: The Tale of Setne
  level: 15
  npc: damyana
  activateNode: qift_river_bed
  waypointNode: qift_river_bed
  gate: {questsDone: [africa_thoth_3]}
  desc: The cord has been bitten through, and Mina is in the river.
  hint: Wade out to the smooth place in the Nile below Qift.
  action: Say the word to the water
  bits:
  - kind: choice
    prompt: >-
      You throw sand and say the prince's word, and the Nile opens like a trench. You go down between brown walls, over a carpet of
      scorpions. At the bottom are the book's boxes, one inside another: iron, bronze, cedar, ivory, silver. Mina is curled in the
      last, the gold one, where the book should be. A bubble stands at her lips. Round the boxes lies a snake, and you look along it
      both ways for the end, and the lids are closing one by one.
    options:
    - id: cut
      label: Cut through the snake.
      bits:
      - kind: combat
        key: africa_endless_snake
        onWin: [{kind: narrative, msg: 'Twice it joins. The third time you heap sand between the pieces, and they lie feeling for each other. You get your arm under the iron lid and drag her out by the hair.'}]
        onLose: [{kind: narrative, msg: 'It has you in three coils when Marqus runs past, howling, and puts his hand in the hinge. It costs him two fingers, but the lid stays up, and Damyana gets the child out.'}]
    - id: read
      label: Open the book, and read the first spell, which commands all creeping things.
      bits:
      - kind: skill_check
        stat: WIS
        dc: 17
        onPass:
        - {kind: narrative, msg: 'You hear every living thing from here to the sea, and find one voice among them, and tell it to move. The second spell would show you the gods. You shut the book on your thumb, and pick up the child.'}
        - {kind: reward, xp: 800}
        onFail:
        - {kind: narrative, msg: 'The snake obeys, and you turn the page. You see the sun in his boat, and he sees you. Damyana has got her daughter out and knocked the book from your hands before your hair is quite burned off.'}
        - {kind: damage, amount: 32}
        - {kind: reward, xp: 400}
  - {kind: reward, xp: 450}
  - {kind: unlock, quests: [africa_thoth_5]}
- id: africa_thoth_5
  title: A Forked Stick
  arc: The Book of Thoth
  source: The Tale of Setne
  level: 15
  npc: ahwere
  activateNode: qift_landing
  waypointNode: qift_landing
  gate: {questsDone: [africa_thoth_4]}
  desc: Mina is breathing, but the river will come again tonight unless the book is settled.
  hint: Dispose of the book at Qift.
  action: Settle the book
  bits:
  - kind: if
    when: {flags: [africa_marqus_signed]}
    then: [{kind: narrative, msg: 'Mina holds out her arms to her father. He cannot look at her. He goes and stands in the pigeon tower, and Damyana, who has seen his face, does not call him in.'}]
  - kind: choice
    prompt: >-
      The book lies on Damyana's table and lights the room like noon. The Nile has come up the lane, out of season, and is standing
      at the step. In it, up to their ankles, wait a wet woman and a wet little boy.


      "Give it to the river, or to my husband, or unmake it," says Ahwere. "He would guard it for ever if our bodies lay beside his.
      They are somewhere under this town, but I have forgotten where. It was all fields."
    options:
    - id: river
      label: Shut it in its six boxes, and give it to the river.
      bits:
      - {kind: narrative, msg: 'The water carries it down the lane like a tray. Marqus cries out as the sparrows turn back into noise. The debt is closed; but the prince is left in the dark, and Ahwere takes her boy''s hand and starts the long walk out to visit him. The silt on the step is full of old gold.'}
      - {kind: flag_write, set: [africa_book_sunk]}
      - {kind: reward, gold: 500}
    - id: tomb
      label: Dig under the south corner of the police chief's house, and take all three to the tomb.
      when: {flags: [africa_corner_known]}
      why: You do not know where mother and child are buried.
      bits:
      - {kind: time, hours: 3}
      - {kind: narrative, msg: 'The house falls down, but there they are. Marqus walks before the two coffins with a forked stick in his hand and a lit brazier on his head, as a thief must. The prince laughs until he sees what is behind. Then he pays you in grave gold, and asks you all to leave.'}
      - {kind: flag_write, set: [africa_book_entombed]}
      - {kind: reward, gold: 400, xp: 250}
    - id: beer
      label: Wash every page in beer, and hand the bowl to Marqus.
      when: {flags: [africa_beer_known]}
      why: You have not heard how a book may be got rid of.
      bits:
      - {kind: narrative, msg: 'He drinks it to the dregs, and the room goes dark. The river feels about the blank leaves and withdraws. Marqus will hear everything that lives, always, and never be able to shut the cover. "Good," he says. "I shall know where she is." A mouse tells him where to find your fee.'}
      - {kind: flag_write, set: [africa_book_drunk]}
      - {kind: reward, gold: 350, items: [potion_superior]}
  - {kind: item_remove, name: africa_thoth_book}
  - {kind: favor, npc: damyana, add: 1}
  - {kind: favor, npc: ahwere, add: 1}
  - {kind: reward, xp: 580}

epilogues:
- id: africa_thoth_end
  title: The Book of Thoth
  passages:
  - {when: {flags: [africa_marqus_signed], questsDone: [africa_thoth_5]}, text: 'Mina grows up safe from the river. Her father sleeps in the pigeon tower for the rest of his life, and she never learns what he signed.'}
  - {flag: africa_book_sunk, text: 'The book is in the middle of the river at Qift, in six boxes. The handbooks for treasure-seekers all give the place, and Mina, grown up, goes round the booksellers tearing out that leaf.'}
  - {flag: africa_book_entombed, text: 'A sandstorm covers the tomb in Wadi Hammamat, and it is never found again. The police chief of Qift petitions about his house for the rest of his life.'}
  - {flag: africa_book_drunk, text: 'The wisdom of Thoth dies with a horse-doctor at Qift. An ibis attends the funeral.'}
