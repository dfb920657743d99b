places:
  - id: akama_barrier
    label: The Temple at Akama
    town: Akama
    terrain: harbour
    r: 36
    c: 310
    sleep: true
    sleepCost: 7
    board: true
    desc: The door of Japan, and the strait where the Heike ended.
    text: >-
      The tide runs through the strait like a river, and twice a day turns round. Here the house of Heike, which had ruled the
      country, was destroyed in an afternoon. The crabs have scowling faces on their backs, and are thrown in again. No boat
      goes out after dusk. The temple lodges travellers on the landward side, and asks them not to answer if called.
    textVariants:
      - when: {flagsAny: [cathay_heike_rest, cathay_heike_child]}
        text: >-
          Boats are out in the strait at night, with torches, after squid. The crabs come up with smooth backs this year. At the
          temple you may have a room facing the sea.
      - flag: cathay_heike_reign
        text: >-
          At slack water there are lights under the strait, and a sound of flutes. Ships pass safely if they dip their sails.
          On the last night of each month the temple leaves its sea door open, and a blind man goes down the steps with a lute.
  - id: yashima_beach
    label: The Beach at Yashima
    town: Yashima
    terrain: ruins
    r: 35
    c: 313
    desc: The last palace of the Heike, and the place of the fan.
    text: >-
      Under a hill as flat as a roof, some charred posts stand in the shallows. This was a palace for a year. Salt-burners
      rake the sand, and put what they find on a rock: arrowheads, a comb, a set of blackened teeth. Towards evening they
      pack up early and walk home without looking at the water.
  - id: capital_under_waves
    label: The Capital under the Waves
    town: Dan-no-ura
    terrain: hall
    r: 36
    c: 311
    desc: A promise made to a child, and kept.
    text: >-
      A thousand sunken ships have been laid out in avenues, nine across, with the right names. Red banners stand straight
      out in the current. There is a cherry tree, made of coral and wire, and an orange tree hung with floats. All of it is
      built on a slightly small scale, for someone about four feet high.
    textVariants:
      - when: {flagsAny: [cathay_heike_rest, cathay_heike_child]}
        text: >-
          Ribs of ships lie in rows on the sea bed, and bream go in and out. An anchor stands upright in the sand with its
          cable neatly coiled. The coral cherry tree has taken root, and is putting out a branch of its own.
  - id: ohara_jakkoin
    label: The Hermitage at Ohara
    terrain: temple
    r: 34
    c: 315
    desc: A hut in the hills north of Kyoto, where an Empress became a nun.
    text: >-
      Mist comes in through the broken tiles, and hangs about the altar. Wisteria has climbed the pine by the pond. A deer goes
      by on the dead leaves, and you look up, as someone here must often have done, thinking that it is a visitor.
vendors:
  - {id: cathay_akama_stall, name: The Acolyte's Hatch, node: akama_barrier, greeting: '"We also paint sutras on the skin. We are much more careful now about ears."', stock: [{item: potion_greater}, {item: potion_superior}, {item: flashbang}, {item: magic_shield}]}

people:
  - id: akashi_kakuichi
    name: Kakuichi
    occupation: Master of the blind lute-priests
    node: akama_barrier
    desc: Near seventy, shaven and sightless, with a voice like a keel on shingle.
    impartial:
      - '"The proud do not last. I have made a good living out of that."'
      - '"Twelve scrolls, and ninety hours. Sit where you can get out."'
    questActive:
      - '"What colour was the lacing? I must always give the lacing."'
      - '"Do not tell me it was indescribable. I have pupils for that."'
    friendly:
      - '"When I die they will each sing it differently, and quarrel. So I am having it written down, and they can quarrel about that."'
      - '"We sing it to quiet them, you know. The living only overhear."'
    dearFriend:
      - '"Let me feel your face. Yes. I shall say that you were tall."'
      - '"I have never been able to get through the boy with the flute. I put in a long note there, and they think it is art."'
    once:
      - {id: meets, text: '"Foreign boots," says the blind man, "and a great deal of iron. Good. I am Kakuichi. I sing the fall of the Heike, and I cannot find the end of it."'}
      - {id: rest, when: {flags: [cathay_heike_rest]}, text: '"It ends with a bell, as it began. I shall keep that scroll secret, and teach it only to those who have lost somebody."'}
      - {id: child, when: {flags: [cathay_heike_child]}, text: '"I shall sing that he drowned, of course. It is safer for him. But I take it rather faster than I did."'}
      - {id: reign, when: {flags: [cathay_heike_reign]}, text: '"I give them the victories only, and stop at the fifth scroll. His Majesty likes the part with the horses."'}
  - id: kenreimonin
    name: Kenreimon'in
    occupation: Once Empress, and mother of the drowned Emperor
    node: ohara_jakkoin
    when: {notFlags: [cathay_heike_rest]}
    desc: A nun with a basket of rock azaleas, who has not been able to die.
    impartial:
      - '"I must fetch the water before dark. You may talk while I do."'
      - '"I had a hundred officials to tell me the time. It turns out that one can see it."'
    questActive:
      - '"I jumped too. They got me out with a rake, by the hair."'
      - '"He had a loose tooth. Look and see whether it came out."'
    friendly:
      - '"The priests say that there are six worlds to be born in. I have been through them all in this one, heaven first."'
      - '"At sea we were dying of thirst, with all that water. That was the world of hungry ghosts."'
    dearFriend:
      - '"You are my first visitor to come twice."'
      - '"Stay and eat. It is bracken, but I have got good at it."'
    once:
      - {id: meets, text: 'A nun coming down the hill sees you, and stands wishing that she could vanish. "I am not dressed for callers," she says. "I have not been for a hundred and eighty years."'}
      - {id: child, when: {flags: [cathay_heike_child]}, text: '"He is up the pine tree. He has been told twice." She is getting visibly older, and hums.'}
      - {id: reign, when: {flags: [cathay_heike_reign]}, text: '"If he is happy, then I can go on a while longer. The azaleas come every year."'}

monsters:
  - id: cathay_tomomori
    name: Tomomori, with the Anchor
    desc: Admiral of the Heike. He put on two suits of armour, to be sure of sinking, and wears them still.
    shape: ghost
    voidTainted: true
    tier: deadly
    ac: 19
    hp: 250
    atk: 13
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 5
    phases: [{hp: 140, trait: extra_attack, text: 'The tide turns, as it did that day, and he lets the anchor out to the full length of its cable.'}]
    trophy: {name: Fluke of the Admiral's Anchor, sell: 100}

items:
  - {id: cathay_heike_plectrum, name: Boxwood Plectrum, type: keepsake, desc: 'Kakuichi wore one corner of it away on the battle scenes.'}
  - {id: cathay_heike_robe, name: Child's Dove-Grey Robe, type: quest, desc: 'It has been an altar banner, and still smells of his hair.'}

quests:
  - id: cathay_heike_1
    title: The Bell
    arc: The Capital under the Waves
    source: The Tale of the Heike
    level: 20
    npc: akashi_kakuichi
    activateNode: akama_barrier
    waypointNode: akama_barrier
    gate: {levelMin: 17}
    desc: The blind master who sings the fall of the Heike cannot finish it, because the Heike have not finished.
    hint: Sit with Kakuichi on the sea wall at Akama.
    action: Listen to the lute
    rumor: Ships are being pulled under at Akama, and the greatest singer in Japan wants a pair of eyes that does not frighten.
    bits:
      - kind: choice
        prompt: >-
          Kakuichi sings you the last battle of the Heike clan, fought here long ago. When all was lost, the boy Emperor's
          grandmother took him in her arms. He was eight. He asked where they were going. "There is a capital under the waves,"
          she said, and stepped overboard.


          "So they have had to build one," he says. "They sink ships for the timber. None can rest until he is told that he is
          dead, and none will tell him." The sea is full of small blue fires, listening.
        options:
          - id: name
            label: Stand up, and declare your name and lineage to the strait, as a warrior should.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'You give them your birthplace and your battles, at the top of your voice. From far out comes a rattle of hands on quivers. You have been noted as a worthy enemy.'}
                  - {kind: reward, xp: 300}
                onFail:
                  - {kind: narrative, msg: 'You run out of ancestors at the second. An arrow fifteen hands long, crusted with barnacles, pins you to the temple gate.'}
                  - {kind: damage, amount: 34}
          - id: learn
            label: Buy a lamp for each of the drowned, and learn their names.
            bits:
              - {kind: cost, gold: 400}
              - {kind: narrative, msg: 'Norimori and Tsunemori, hand in hand. Noritsune, with an enemy under each arm. Tomomori last, who first swept the deck. As you get each one right, a fire dips.'}
              - {kind: flag_write, set: [cathay_heike_names]}
      - {kind: narrative, msg: '"One person has the right to tell him," says the old man. "His mother was saved, poor soul. They say that she is at Ohara yet."'}
      - {kind: favor, npc: akashi_kakuichi, add: 1}
      - {kind: reward, xp: 650}
      - {kind: unlock, quests: [cathay_heike_2]}
  - id: cathay_heike_2
    title: The One Who Was Saved
    arc: The Capital under the Waves
    source: The Tale of the Heike
    level: 20
    npc: kenreimonin
    activateNode: ohara_jakkoin
    waypointNode: ohara_jakkoin
    gate: {questsDone: [cathay_heike_1]}
    desc: The Emperor's mother has been praying for him since 1185.
    hint: Go up the Inland Sea to Kyoto, and find the hermitage at Ohara.
    action: Wait for the nun to come down the hill
    bits:
      - kind: choice
        prompt: >-
          The Emperor's mother jumped after him, and was raked out by the hair. A cord runs from the hand of her Buddha, for her
          to hold as she dies, and she has worn it through. "One must let go of everything," she says, "and I get as far as
          him." The sea will not have her, so you must go. She takes down the altar banner, and you see that it is a child's
          robe. "He will know this. But I have had so long to think what to say that there is too much."
        options:
          - id: hear
            label: Hear all of it, and carry what you can.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'She goes through her life, from the palace to the rake, until the evening bell. At the end it has come down to very little. He is to face the Buddha''s paradise in the west, and she will be just behind him.'}
              - {kind: reward, xp: 300}
          - id: hair
            label: Ask for the hair that they pulled her out by.
            bits:
              - {kind: narrative, msg: 'She has kept it since she took her vows, and hated it. You plait it into a rope while she holds the end. "It has never let anyone drown," she says slowly. It is so cold that it takes the skin off your palms.'}
              - {kind: damage, amount: 28}
              - {kind: flag_write, set: [cathay_heike_hair]}
              - {kind: reward, items: [{name: Rope of Hair, type: keepsake, desc: It is never quite dry.}]}
      - {kind: favor, npc: kenreimonin, add: 1}
      - {kind: reward, xp: 700, items: [cathay_heike_robe]}
      - {kind: unlock, quests: [cathay_heike_3]}
  - id: cathay_heike_3
    title: The Fan on the Pole
    arc: The Capital under the Waves
    source: The Tale of the Heike
    level: 20
    activateNode: yashima_beach
    waypointNode: yashima_beach
    gate: {questsDone: [cathay_heike_2]}
    desc: You need the dead's leave to go below. One of their boats haunts Yashima.
    hint: Be on the beach at Yashima, south-west of Kyoto.
    action: Watch the boat come in
    bits:
      - kind: choice
        prompt: >-
          A boat of the Heike dead rows out of the sunset, and turns broadside. A girl in willow-green sets up a pole with a red
          fan on it, a gold sun in the middle, and beckons. They did this once in battle, for a dare. An enemy archer rode into
          the surf and hit it, and both armies cheered; an old Heike soldier danced for joy, and was shot too. He is there in
          the stern, with the arrow in his neck. A wet bow has washed up at your feet.
        options:
          - id: shoot
            label: Wade in, pray for the wind to drop, and shoot.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 19
                onPass:
                  - {kind: narrative, msg: 'It takes the fan an inch above the rivet. The old man begins his dance, flinching. You unstring the bow. When he has finished, they row in for you.'}
                  - {kind: reward, xp: 500}
                onFail:
                  - {kind: narrative, msg: 'The boat lifts, and you miss by a yard. The undertow has been waiting for that. You are dragged out over the stones and hauled aboard as a prisoner, which will do as well.'}
                  - {kind: damage, amount: 38}
          - id: arrow
            label: Leave the bow, swim out, and draw the arrow from the old man's neck.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: '"I only thought it was a fine shot," he says, when he can. He turns his head from side to side. The Admiral guards the palace gate, he says; if you need a shoulder there, you shall have his.'}
              - {kind: flag_write, set: [cathay_heike_dancer]}
      - {kind: narrative, msg: 'The girl presses a wet sleeve to your mouth and sets you ashore. Now you can breathe under the sea at Dan-no-ura.'}
      - {kind: reward, xp: 700}
      - {kind: unlock, quests: [cathay_heike_4]}
  - id: cathay_heike_4
    title: All There Is to See
    arc: The Capital under the Waves
    source: The Tale of the Heike
    level: 20
    activateNode: capital_under_waves
    waypointNode: capital_under_waves
    gate: {questsDone: [cathay_heike_3]}
    desc: The Admiral of the Heike lets no news into the palace.
    hint: Go down at Dan-no-ura, a step east of Akama.
    action: Sink to the palace gate
    bits:
      - kind: choice
        prompt: >-
          You go down through green, then brown, then black. Tomomori, Admiral of the Heike, bars the gate in two suits of
          armour, with a ship's anchor on his shoulder and its cable round his waist. Behind him the drowned stand in their
          ranks.


          "I said that I had seen all there was to see," he says, "and then I came down here and saw a child looking about for
          the capital. We lost him the empire. He shall not lose this. Go back."
        options:
          - id: fight
            label: Tell him that you are honoured, and attack.
            bits:
              - kind: combat
                key: cathay_tomomori
                onWin:
                  - {kind: narrative, msg: 'Your last stroke parts the cable. He rises a few inches from the sea bed, for the first time since the battle, and looks at his feet. "Well struck," he says. "Take off your shoes when you go in."'}
                onLose:
                  - {kind: narrative, msg: 'He has you down, and wrenches back your head to take it. The little robe floats out of your coat. He stays so, with the knife lifted, and then lays his sleeve across his face, and you crawl past him.'}
          - id: names
            label: Call the roll of his dead, and ask each if he wishes to stay.
            when: {flags: [cathay_heike_names]}
            why: You have not learned their names.
            bits:
              - {kind: narrative, msg: 'Every man says that he does, and every man is weeping. You go on to the oarsmen and the maids. Before you reach the end Tomomori says, "Enough. I had not asked them," and drags the anchor aside.'}
              - {kind: reward, xp: 650}
          - id: anchor
            label: Offer to hold the anchor for him, while he thinks.
            bits:
              - kind: if
                when: {flags: [cathay_heike_dancer]}
                then: [{kind: narrative, msg: 'The old dancer slips out of the ranks and gets his shoulder under the other fluke. Between you it can just be borne. Tomomori stands with his hands open, and does not ask for it back.'}, {kind: reward, xp: 400}]
                else: [{kind: narrative, msg: 'It weighs what the whole clan weighed. You feel a rib go, and another. He watches you keep it up for as long as a prayer takes, and then says gruffly that you may lean it on the gate.'}, {kind: damage, amount: 40}, {kind: reward, xp: 400}]
      - {kind: reward, xp: 800}
      - {kind: unlock, quests: [cathay_heike_5]}
  - id: cathay_heike_5
    title: Where Are You Taking Me?
    arc: The Capital under the Waves
    source: The Tale of the Heike
    level: 20
    npc: akashi_kakuichi
    activateNode: capital_under_waves
    waypointNode: capital_under_waves
    gate: {questsDone: [cathay_heike_4]}
    desc: You have an audience with the Emperor Antoku.
    hint: Enter the palace at Dan-no-ura.
    action: Give the Emperor his robe
    bits:
      - {kind: item_remove, name: cathay_heike_robe}
      - kind: choice
        prompt: >-
          The Emperor sits very straight, with his long hair floating, and his grandmother behind him. He puts his face into the
          robe. Then he sends the court out of earshot, and beckons you close.


          "I know it isn't the capital," he whispers. "There are fish. But they have worked so hard, and Grandmother would be so
          ashamed. So I say that I like it." He worries a loose tooth with his tongue. "Is Mother coming? What should I do?"
        options:
          - id: west
            label: Tell him that he has died, and that his mother will meet him in paradise.
            bits:
              - {kind: narrative, msg: 'He thanks them all for the lovely city, and says that he would like to go on. He puts his small hands together. They rise round him in thousands, like bubbles from a wreck; and at Ohara his mother lets go of her cord, and dies.'}
              - {kind: flag_write, set: [cathay_heike_rest]}
          - id: hair
            label: Tie the rope of his mother's hair under his arms, and tug.
            when: {flags: [cathay_heike_hair]}
            why: You have nothing that could draw him up.
            bits:
              - {kind: narrative, msg: 'His grandmother holds on for one moment more, and opens her arms. It hauls him up through the roof, the ships and the years, and you after. On the temple steps a boy is coughing up salt water, alive and nobody''s Emperor. Below, the lights go out, street by street. A pilgrim takes him to Ohara.'}
              - {kind: item_remove, name: Rope of Hair}
              - {kind: flag_write, set: [cathay_heike_child]}
          - id: reign
            label: Tell him that he is a good Emperor, and that he could order them to stop sinking ships.
            bits:
              - {kind: narrative, msg: 'He sits up straighter, and proclaims that the capital is finished, and perfect, and needs no more wood. He watches you all the way up, with the robe on his knees. They send the wrecks'' gold after you.'}
              - {kind: flag_write, set: [cathay_heike_reign]}
              - {kind: reward, gold: 400}
      - {kind: narrative, msg: 'Kakuichi is waiting on the sea wall. He has you tell it twice, and sits with his hand flat on the strings. Then he gives you his season''s fee, a cordial and his plectrum, and sends for a pupil who can write.'}
      - {kind: favor, npc: akashi_kakuichi, add: 1}
      - {kind: favor, npc: kenreimonin, add: 1}
      - {kind: reward, xp: 900, gold: 500, items: [cathay_heike_plectrum, potion_superior]}

epilogues:
  - id: cathay_heike_epilogue
    title: The Heike
    passages:
      - {flag: cathay_heike_rest, text: 'Kakuichi finishes his book four years later, three months before he dies. After all the battles, it closes with a woman in a hut, and music in the sky.'}
      - {flag: cathay_heike_child, text: 'A charcoal-burner at Ohara looks after his old mother to the end. He has beautiful manners, a gap in his teeth, and will not go in a boat.'}
      - {flag: cathay_heike_reign, text: 'The reign of Antoku is the longest in the history of Japan, and the most peaceful. Divers say that he sometimes asks them what month it is at Ohara.'}
