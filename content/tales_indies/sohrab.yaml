places:
  - id: samangan_palace
    label: The Horse Meadows of Samangan
    town: Samangan
    terrain: village
    r: 33
    c: 248
    desc: A small kingdom of pistachio trees, where Rostam once lost his horse.
    text: >-
      The palace is hardly bigger than the inn, and both look out on the same meadow. Every foal in it has saffron dapples, from a
      stallion that was borrowed for one night some years ago. People show you the door frames that their prince has outgrown.
    textVariants:
      - flag: indies_sohrab_lives
        text: >-
          A very tall young man is learning to walk round the meadow, with a stick. A very broad old one goes beside him with his
          arms half out.
      - flag: indies_sohrab_held
        text: >-
          There is a new tomb in the meadow, in the shape of a horse's hoof. Once a month an old man rides in from the west and sits
          against it, talking low, going on with something that he was in the middle of telling.
      - flag: indies_sohrab_alone
        text: >-
          The palace door has been painted black, and the horses' tails are cut. A rider from Iran comes sometimes as far as the
          last pistachio tree, and stays there until dark, and goes back.
    sleep: true
    sleepCost: 6
    board: true
  - id: white_fortress
    label: The White Fortress
    town: Dezh-e Sepid
    terrain: castle
    r: 34
    c: 245
    desc: The first castle of Iran, limewashed so that Turan can see it.
    text: >-
      It stands on a bare hill like a tooth. The walls are whitened every spring, and the garrison is mostly the warden's relations.
      From the gate tower you can see east to the dust of Turan. A tunnel runs out under the back wall, and is swept regularly.
  - id: kavus_pavilions
    label: The Pavilions of Kay Kavus
    town: The Murghab
    terrain: camp
    r: 34
    c: 243
    desc: The army of Iran, a city of coloured silk.
    text: >-
      Each lord has his colour and his beast: an elephant on black, a lion on red, a wolf, a boar. The Shah's tent is of seven
      colours, and has a locked chest for a doorstep. Some way off stands a green one under a dragon banner, with no guards at all.
      Outside it a dappled horse is eating a whole haycock.
    textVariants:
      - flag: indies_armies_gone
        text: >-
          Rings of yellow grass show where the army of Iran camped. One ring, some way from the rest, is black.
  - id: ground_between_armies
    label: The Ground Between the Armies
    town: The Empty Ground
    terrain: ruins
    r: 34
    c: 244
    desc: Two leagues of gravel, and a stream.
    text: >-
      By agreement neither side comes here. It is flat and stony, with a thread of water along one edge where a man might wash his
      face. Pieces of two lances lie about, and two Indian swords worn down like old saws, and a pair of maces, both bent.

vendors:
  - id: indies_samangan_groom
    name: The Head Groom's Cupboard
    node: samangan_palace
    greeting: '"The prince had that shield when he was six. It should just about fit you."'
    stock: [{item: potion_greater}, {item: potion_superior}, {item: magic_shield}]

people:
  - id: tahmineh
    name: Tahmineh
    occupation: Princess of Samangan
    node: samangan_palace
    desc: She chose Rostam, went to his room with a candle and told him so. She had one night, and has never called it a mistake.
    impartial: ['"If you have lost a horse, it is probably in our meadow. They come here."', '"I do not receive Iranians or Turanians. What are you?"']
    questActive: ['"Why are you here? He is there."', '"I wrote to his father that he was small for his age. I was afraid he would be sent for."']
    friendly: ['"At a month he looked a year old. I was cheated of a great deal of carrying."', '"Three rubies and a letter. That is what I have had from Rostam, and the letter was about the rubies."']
    dearFriend: ['"Sit where I can see you. You were near him, and it has not worn off."', '"I would light the same candle. I have asked myself, and I would."']
    once:
      - {id: meet, text: '"I am Tahmineh. Fourteen years ago the greatest man in the world stayed the night here. I have something to show for it, and it has raised an army."'}
      - {id: lives, when: {flags: [indies_sohrab_lives]}, text: '"Both of them under my roof, and both on soft food. I go and look at them while they are asleep."'}
      - {id: held, when: {flags: [indies_sohrab_held]}, text: '"Tell me again what they talked about. No, all of it. The part about the horse."'}
      - {id: alone, when: {flags: [indies_sohrab_alone]}, text: '"Who was with him? Do not tell me that it was quick, tell me who."'}
  - id: gordafarid
    name: Gordafarid
    occupation: The warden's daughter
    node: white_fortress
    desc: She keeps her hair knotted under a Roman helmet, and wants her castle left standing.
    impartial: ['"State your business from there. I can hit you from here, so we are both comfortable."', '"Wipe your feet. We have only just done the walls."']
    questActive: ['"Heroes! Either of them could end it by saying his own name."', '"If you need a horse, mine is the one that bites."']
    friendly: ['"I have won one fight by archery and one by lying. I practise the archery."', '"He knocked my helmet off and then apologised. Who sends a child like that to war?"']
    dearFriend: ['"I laughed at him from the wall. It was good tactics. I wish I had said something else as well."', '"You may know about the tunnel. Everyone does, but you may."']
    once:
      - {id: meet, text: '"Gordafarid. Our champion was picked off his horse like a plum, so the fighting here falls to me."'}
      - {id: lives, when: {flags: [indies_sohrab_lives]}, text: '"No Rostam on the border, now. I have doubled the watch. The boy sends me pistachios, and I send back the shells."'}
      - {id: dead, when: {flagsAny: [indies_sohrab_held, indies_sohrab_alone]}, text: '"They carried him past here. They had to open both leaves of the gate."'}

monsters:
  - id: indies_rostam
    name: The Old Man in the Tiger Skin
    desc: He says that he is nobody in particular. His feet sink a little into stone.
    shape: giant
    tier: deadly
    ac: 19
    hp: 270
    atk: 13
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 5
    phases: [{hp: 245, trait: extra_attack, text: 'He takes his other arm out of the bucket.'}, {hp: 110, trait: wind_up, text: 'He once asked God to take back some of his strength. You hear him ask for it again.'}]
    trophy: {name: Tuft of a Tiger-Skin Coat, sell: 90}
  - id: indies_houman
    name: Houman of Turan
    desc: The general lent to Sohrab, with private orders that father and son must never be introduced.
    shape: soldier
    tier: deadly
    ac: 19
    hp: 270
    atk: 13
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 5
    phases: [{hp: 240, trait: extra_attack, text: 'He shakes a noose from his sleeve, and fights with that as well.'}]
    trophy: {name: Afrasiab's Signet, sell: 75}

items:
  - {id: indies_onyx_cord, name: Cord of an Armlet, type: keepsake, desc: 'Plaited silk, let out seven times as the arm grew. Each new piece is a slightly different red.'}

quests:
  - id: indies_sohrab_1
    title: Big for His Age
    arc: The Onyx on His Arm
    source: The Shahnameh
    level: 20
    npc: tahmineh
    activateNode: samangan_palace
    waypointNode: samangan_palace
    gate: {levelMin: 17}
    desc: Sohrab has invaded Iran in order to meet his father, Rostam, who is its champion. Neither knows the other by sight.
    hint: Speak to Princess Tahmineh at Samangan.
    action: Hear what Tahmineh wants
    rumor: The princess of Samangan needs someone to overtake an army and make an introduction.
    bits:
      - kind: choice
        prompt: >-
          "I told my boy Sohrab that his father is Rostam, champion of Iran, who has never seen him. Now he has gone to conquer Iran
          for him, as a present," says Tahmineh. "He is thirteen. He is the size of a gatehouse. And whom will Iran send out against
          him, but Rostam?" She grips your wrist. "He wears his father's onyx on his arm, under the mail, where it is no use. The
          king of Turan, Iran's enemy, lent him the army, and wants one of them dead. Make them know each other. What can I give
          you?"
        options:
          - id: word
            label: Ask for something that only she and Rostam could know.
            bits:
              - {kind: narrative, msg: 'She sends the maids out. "He was asleep with his boots on. The first thing he ever said to me was, have you found my horse."'}
              - {kind: flag_write, set: [indies_first_words]}
          - id: order
            label: Ask for a mother's order, in writing, that he wear the onyx outside.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'She spoils five sheets with begging. The sixth says only that he is to put it where people can see it, and keep his chest covered at night. She seals it with a wet thumb.'}
              - {kind: flag_write, set: [indies_onyx_outside]}
          - id: colt
            label: Ask for the fastest thing in the meadow, and break it to the saddle.
            bits:
              - kind: skill_check
                stat: STR
                dc: 18
                onPass: [{kind: narrative, msg: 'She is a daughter of Rakhsh, Rostam''s own horse, and tries to kill you in three ways. Then she stands, blowing, and lets you mount.'}, {kind: reward, xp: 300}]
                onFail: [{kind: narrative, msg: 'The filly, who is by Rostam''s own Rakhsh, kneels on you. Tahmineh says the boy''s name into her ear, and after that you are allowed up.'}, {kind: damage, amount: 30}]
              - {kind: flag_write, set: [indies_rakhsh_filly]}
      - {kind: favor, npc: tahmineh, add: 1}
      - {kind: reward, xp: 650}
      - {kind: unlock, quests: [indies_sohrab_2]}
  - id: indies_sohrab_2
    title: Whose Is the Green Tent?
    arc: The Onyx on His Arm
    source: The Shahnameh
    level: 20
    npc: gordafarid
    activateNode: white_fortress
    waypointNode: white_fortress
    gate: {questsDone: [indies_sohrab_1]}
    desc: Sohrab has taken the first castle in Iran, and is asking everyone in it to point out his father.
    hint: Overtake Sohrab at the White Fortress, four steps west of Samangan.
    action: Join Sohrab on the gate tower
    bits:
      - kind: if
        when: {flags: [indies_onyx_outside]}
        then: [{kind: narrative, msg: 'Sohrab reads his mother''s note and blushes to the neck. He ties the onyx on over his mail. Then, because the officers are looking, he pulls his cloak across it.'}]
      - kind: choice
        prompt: >-
          Sohrab's voice is still breaking. From the tower he points out the tents of Iran, and a prisoner names them. "And the
          green one, with the dragon?" Some Chinese ally, says the prisoner, who fears for Rostam, whose tent it is. General Houman
          of Turan agrees, and moves between you and the boy.


          On the stair below sits Gordafarid, the warden's daughter, under guard for fighting Sohrab and tricking him. "The general
          has a knife out," she remarks.
        options:
          - id: houman
            label: Turn on Houman.
            bits:
              - kind: combat
                key: indies_houman
                onWin: [{kind: narrative, msg: 'His orders are in his boot: the boy must never learn which is Rostam. Sohrab''s lip shakes. "Then I can''t believe anyone. You might be from the Shah. I''ll ask the man myself, tomorrow, on the field. He wouldn''t lie about his own name."'}]
                onLose: [{kind: narrative, msg: 'You go down the tower stair on your back, and Houman explains that you were an assassin. Sohrab looks over the rail, wretchedly. "I''ll ask every one I fight," he says. "He''ll tell me, if it''s him."'}]
          - id: girl
            label: Back away down the stair, and buy Gordafarid from her guards.
            bits:
              - {kind: cost, gold: 600}
              - {kind: narrative, msg: '"Of course it''s Rostam," she calls up. "You said you''d surrender, too," says Sohrab, and will not turn round. On the way out by the tunnel she mentions, in case it is useful, that the Shah of Iran keeps his keys in his slipper.'}
              - {kind: flag_write, set: [indies_shahs_keys]}
              - {kind: reward, xp: 900}
      - {kind: favor, npc: gordafarid, add: 1}
      - {kind: reward, xp: 700}
      - {kind: unlock, quests: [indies_sohrab_3]}
  - id: indies_sohrab_3
    title: His Mouth Smells of Milk
    arc: The Onyx on His Arm
    source: The Shahnameh
    level: 20
    npc: tahmineh
    activateNode: kavus_pavilions
    waypointNode: kavus_pavilions
    gate: {questsDone: [indies_sohrab_2]}
    desc: The son cannot be sure. That leaves the father.
    hint: Cross to the pavilions of Kay Kavus, two steps west of the White Fortress.
    action: Go into the green tent
    bits:
      - kind: choice
        prompt: >-
          Rostam has fought the boy all day, to a draw, and is sitting in the dark with his arm in a bucket. "He asked if I was
          Rostam. I said I was a servant. If he beats me, let him think that Iran has better."


          You tell him who the boy is. "No," he says. "I have a son at Samangan, and his mother writes that he is a little fellow,
          and his mouth smells of milk. That is a Turanian trick, to slow my hand." The bucket is trembling.
        options:
          - id: words
            label: Ask him whether she ever found his horse.
            when: {flags: [indies_first_words]}
            why: Tahmineh told you nothing private.
            bits:
              - {kind: narrative, msg: '"She might have told a maid," he says at last. But he takes the long dagger out of his belt, and looks at it, and puts in a shorter.'}
              - {kind: flag_write, set: [indies_shallow_wound]}
              - {kind: reward, xp: 500}
          - id: stop
            label: Tell him that he will have to get past you in the morning, and may as well start now.
            bits:
              - kind: combat
                key: indies_rostam
                onWin:
                  - {kind: narrative, msg: 'You put the champion of the world on one knee, and something tears in his right shoulder. "Good," he says. "Now go away." At dawn he rides out by the back of the tent, with the arm strapped.'}
                  - {kind: flag_write, set: [indies_shallow_wound]}
                onLose: [{kind: narrative, msg: 'He does it without anger, and lays you on his own bed afterwards. "I can''t have it be true, you see," he says. "I hit him with a mace today." When you wake, the horse is gone.'}]
          - id: shah
            label: Go over his head, and beg Shah Kavus for a day's truce.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 17
                onPass: [{kind: narrative, msg: 'The Shah believes you at once. "Two of them," he says, "on the same side," and refuses. It is his throne that he fears for. He would give anything to have Rostam gone from Iran.'}, {kind: reward, xp: 500}]
                onFail: [{kind: narrative, msg: 'You press him too hard, and are flogged as a spy. Between strokes you hear him asking his vizier who could keep any king on a throne, with two Rostams in the world.'}, {kind: damage, amount: 30}]
              - {kind: flag_write, set: [indies_shahs_fear]}
      - {kind: favor, npc: tahmineh, add: 1}
      - {kind: reward, xp: 750}
      - {kind: unlock, quests: [indies_sohrab_4]}
  - id: indies_sohrab_4
    title: The Second Fall
    arc: The Onyx on His Arm
    source: The Shahnameh
    level: 20
    npc: gordafarid
    activateNode: ground_between_armies
    waypointNode: ground_between_armies
    gate: {questsDone: [indies_sohrab_3]}
    desc: They have gone out to wrestle, with no witnesses.
    hint: Get to the ground between the armies, one step east of the Shah's camp.
    action: Run towards the two figures
    bits:
      - kind: choice
        prompt: >-
          Gordafarid, out of the fortress by its tunnel, has been watching from a rock. "The boy threw him," she says. "Had the
          knife at his throat. And the old fox told him it's the custom here never to kill at the first fall, and he said sorry, and
          helped him up."


          They have taken hold again, a furlong off. Sohrab is begging the old man to stop and tell him his name. Then his feet
          leave the ground, and Rostam's dagger is out.
        options:
          - id: arm
            label: Throw yourself on the dagger arm.
            bits:
              - kind: skill_check
                stat: STR
                dc: 19
                onPass:
                  - {kind: narrative, msg: 'It is like catching a falling tree. You cannot stop it, but it goes in a hand lower than he meant. Sohrab looks surprised. "My father will hear of this," he says. "He is Rostam. Look, I have his stone."'}
                  - {kind: reward, xp: 500}
                  - {kind: flag_write, set: [indies_shallow_wound]}
                onFail:
                  - {kind: narrative, msg: 'The blade goes through your forearm on its way, and is not slowed. "Be a fish in the sea," the boy whispers, "be a star, my father will find you. Rostam will. Undo my sleeve, and see."'}
                  - {kind: damage, amount: 36}
          - id: cloak
            label: Tear the cloak off Sohrab's shoulder.
            when: {flags: [indies_onyx_outside]}
            why: The onyx is under his mail.
            bits:
              - {kind: narrative, msg: 'The onyx swings out into the sun with the dagger already coming down. Rostam sees it. He breaks two of his own fingers turning the blow, and only half of it goes in. "Oh," says Sohrab. "It is you. I thought it was."'}
              - {kind: flag_write, set: [indies_shallow_wound]}
          - id: ready
            label: You cannot reach them in time. Send Gordafarid for water, and tear up your shirt as you go.
            bits:
              - {kind: narrative, msg: 'It is very quick. You are kneeling with your fist in the wound before the old man has got the sleeve undone and found his own onyx. Both camps hear him howl.'}
              - {kind: flag_write, set: [indies_wound_packed]}
      - {kind: favor, npc: gordafarid, add: 1}
      - {kind: reward, xp: 750}
      - {kind: unlock, quests: [indies_sohrab_5]}
  - id: indies_sohrab_5
    title: The Balm in the Shah's Chest
    arc: The Onyx on His Arm
    source: The Shahnameh
    level: 20
    npc: tahmineh
    activateNode: ground_between_armies
    waypointNode: ground_between_armies
    gate: {questsDone: [indies_sohrab_4]}
    desc: Shah Kavus owns a balm that closes any wound, and he will not send it.
    hint: Stay on the ground between the armies. There is very little time.
    action: Kneel by Sohrab
    bits:
      - kind: if
        when: {flagsAny: [indies_shallow_wound, indies_wound_packed]}
        then: [{kind: narrative, msg: 'You put your ear to his chest. Thanks to what you did, he may last until the sun is off the stream. The Shah''s tent is a league off.'}]
        else: [{kind: narrative, msg: 'You put your ear to his chest, and do not like it. There is no time to argue with the Shah, unless you have the fastest horse in Samangan.'}]
      - kind: choice
        prompt: >-
          The Shah has a balm that heals any wound. A messenger has been, and come back without it: Kavus does not want two such men
          alive.


          "He won't refuse me to my face," says Rostam, and starts to get up. Sohrab has hold of one of his fingers. "Don't go," he
          says. "I've only just got here. Tell me how you killed the White Demon." They both look at you. If the old man rides and
          is too late, they will have had no time at all.
        options:
          - id: stay
            label: Tell Rostam to sit down and tell the story.
            bits:
              - {kind: narrative, msg: 'He tells it badly, and the boy corrects him. Sohrab asks whether he wrestled well. "You threw me," says Rostam. He is still explaining how when the boy has been dead some time.'}
              - {kind: flag_write, set: [indies_sohrab_held]}
          - id: ride
            label: Ride with Rostam, and make the Shah give it up.
            bits:
              - kind: if
                when: {any: [{flags: [indies_rakhsh_filly]}, {flags: [indies_shallow_wound]}, {flags: [indies_wound_packed]}]}
                then:
                  - kind: skill_check
                    stat: CHA
                    dc: 18
                    onPass:
                      - {kind: narrative, msg: 'You ask Kavus, before all his lords, who once dug him out of the demons'' prison. He throws the jar at you, and banishes father and son together. When you get back the boy is grey, and Gordafarid is slapping him. The wound closes like a mouth.'}
                      - {kind: flag_write, set: [indies_sohrab_lives]}
                    onFail:
                      - {kind: narrative, msg: 'Kavus has to find the key, and then it is the wrong key. You are halfway back with the jar when you meet Gordafarid, walking her horse. "He kept looking round for you," she tells Rostam.'}
                      - {kind: flag_write, set: [indies_sohrab_alone]}
                else:
                  - {kind: narrative, msg: 'You have not reached the first tents when a rider overtakes you. There is no need to trouble the Shah, he says, except for a coffin. Rostam gets down and puts dust on his head, handful after handful.'}
                  - {kind: flag_write, set: [indies_sohrab_alone]}
          - id: trade
            label: Buy the balm with Rostam's oath to quit Iran for ever.
            when: {flags: [indies_shahs_fear]}
            why: You have not learned what the Shah would take for it.
            bits:
              - {kind: narrative, msg: 'Rostam gives up his country without lifting his eyes from the boy''s face. Kavus has the chest open before you finish speaking. You ride back with the jar inside your shirt, and it is enough, though Sohrab will never sit a horse again.'}
              - {kind: flag_write, set: [indies_sohrab_lives]}
          - id: steal
            label: Leave them together, and go in under the back of the Shah's tent.
            when: {flags: [indies_shahs_keys]}
            why: Gordafarid has not told you where the keys are.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 18
                onPass:
                  - {kind: narrative, msg: 'The key is in the slipper. The White Demon is not yet dead when you slide off the horse with the jar. Rostam is outlawed for the theft, and hardly looks up from watching the boy eat.'}
                  - {kind: flag_write, set: [indies_sohrab_lives]}
                onFail:
                  - {kind: narrative, msg: 'The jar breaks in the scuffle, and heals a patch of carpet. You limp back with nothing. They have not missed you. The old man has the great head in his lap, and is telling him about the night he came to Samangan. The boy dies listening.'}
                  - {kind: damage, amount: 30}
                  - {kind: flag_write, set: [indies_sohrab_held]}
      - {kind: narrative, msg: 'Both armies go home. Rostam burns the green tent, and leaves you his purse. The cord of the onyx, cut in the haste, is still in your hand.'}
      - {kind: flag_write, set: [indies_armies_gone]}
      - {kind: reward, xp: 900, gold: 800, items: [indies_onyx_cord]}

epilogues:
  - id: indies_sohrab_end
    title: The Onyx on His Arm
    passages:
      - {when: {flags: [indies_sohrab_lives]}, text: 'Iran loses three provinces for want of Rostam, and the reciters do not forgive you. He breeds horses at Samangan, with a lame son who beats him at chess.'}
      - {when: {flags: [indies_sohrab_held]}, text: 'Rostam is a father for an hour and a quarter. He fights many more wars, and before each combat he gives his name, loudly, and asks the other man''s.'}
      - {when: {flags: [indies_sohrab_alone]}, text: 'Tahmineh outlives her son by a year. In Persia, when help comes too late, they call it the balm after Sohrab.'}
