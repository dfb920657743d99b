places:
  - id: kyoto_third_avenue
    label: The Third Avenue
    town: Kyoto
    terrain: city
    r: 34
    c: 315
    sleep: true
    sleepCost: 8
    board: true
    desc: The capital, where behind certain walls the old court goes on.
    text: >-
      Soldiers have the government now, but behind the long earth walls it is thought kinder not to notice. Ox carriages
      creak by with a few inches of sleeve let out under the blind, from which the whole street can tell the lady's age and
      reading. Your inn faces the Minister of the Left. Priests are chanting there, in relays, and the smoke of burnt poppy seed hangs over the road.
    textVariants:
      - flag: cathay_poppy_parted
        text: >-
          The priests have gone from the Minister's, and baby linen is drying on his veranda. A very beautiful man is often seen
          at the gate, being told that his wife is resting.
      - flag: cathay_poppy_spoken
        text: >-
          Carriages go up and down the avenue, showing their sleeves. At the last festival two of them, one new and one mended,
          were seen drawn up wheel to wheel; when Genji rode by, neither blind stirred.
      - flag: cathay_poppy_hidden
        text: >-
          The Minister's blinds have been changed for grey ones. The chanting has stopped, and from the inn you can hear a baby, and a wet-nurse.
          On still nights there is a smell of poppy seed in the avenue, moving slowly along, trying the gates.
  - id: nonomiya_shrine
    label: The Shrine in the Fields
    terrain: temple
    r: 34
    c: 315
    desc: A brushwood fence on the moor, west of the city.
    text: >-
      The autumn flowers are over, and the insects are hoarse. Within a gate of unpeeled logs, the girl chosen to be
      priestess at Ise is passing her year of purity, with her mother. A few notes of a koto come through the pines. Behind the
      fire-hut, somebody has pushed a wrecked carriage into the reeds, where it will not be seen.
    textVariants:
      - {when: {questsDone: [cathay_poppy_5]}, text: 'The young priestess has gone on to Ise, and frost lies on the brushwood fence. The wrecked carriage has been taken out of the reeds.'}
  - id: suzuka_barrier
    label: The Suzuka Barrier
    town: Suzuka
    terrain: camp
    r: 35
    c: 316
    desc: The pass on the road to Ise, and a river of many fords.
    text: >-
      Here the road from the capital goes over into the east, and it is customary to look back. The river has to be crossed so
      often that no one arrives with dry sleeves. The barrier guards keep a brush and ink ready by the gate.
vendors:
  - {id: cathay_kyoto_stall, name: The Incense Blender, node: kyoto_third_avenue, greeting: '"That one is called Snow on a Distant Bridge. It is for stab wounds."', stock: [{item: potion_greater}, {item: potion_superior}, {item: flashbang}]}

people:
  - id: lady_rokujo
    name: The Lady of the Sixth Avenue
    occupation: Widow of a Crown Prince
    node: nonomiya_shrine
    when: {notFlags: [cathay_poppy_parted]}
    desc: A voice behind a curtain, and the finest handwriting in Japan.
    impartial:
      - '"You find us very rustic. It is good of you to have come so far through the dew."'
      - '"I was to have been Empress. One does not dwell on it."'
    questActive:
      - '"I wish no harm to anyone. I have examined myself most carefully."'
      - '"Do you notice a scent? No. It is nothing."'
    friendly:
      - '"I am seven years older than he is. He has never once alluded to it, and I have watched him not."'
      - '"I held out for a long time, you know. He was so attentive while I did."'
    dearFriend:
      - '"You may put the curtain aside. I am told it is quite an ordinary face, awake."'
      - '"Here is a letter with a blot in it. I have never let anyone have one before."'
    once:
      - {id: meets, text: 'A cushion is pushed out to you, exactly as far as your rank requires. "I am only here as the priestess''s mother," says a low voice. "Pray do not think of me as anyone."'}
      - {id: spoken, when: {flags: [cathay_poppy_spoken]}, text: '"She writes a stiff, cold, accurate hand. We correspond daily. I still dislike her, but I do it in the afternoons, and sleep."'}
      - {id: hidden, when: {flags: [cathay_poppy_hidden]}, text: '"So sad, about his wife. I sent a note, on dark blue paper. I hear that he calls on a lady at the palace now. Which room would that be?"'}
  - id: prince_genji
    name: Genji
    occupation: The Shining Prince
    node: kyoto_third_avenue
    desc: An emperor's son, so beautiful that old men cry, and always just coming from somewhere.
    impartial:
      - '"How fleeting it all is. Who was that, in the lilac?"'
      - '"I have never forgotten any woman. It is the visiting that gets behind."'
    questActive:
      - '"I would go myself, but that direction is unlucky until the ninth."'
      - '"My wife lies there so still, with her hair tied back. I had never noticed that I liked her."'
    friendly:
      - '"My mother died when I was three. I am told that I keep looking for her, but they are all so different."'
      - '"Is this paper too pale, for an apology? It is a moderate one."'
    dearFriend:
      - '"You look at me just as you would at anybody. Do it again."'
      - '"I took a lady to an empty house once, and woke, and she was cold. I saw who sat by the pillow. I have always known."'
    once:
      - {id: meets, text: 'The scent arrives first. "They call me Genji," says a young man, who has been weeping, and whom it suits. "You have the look of someone who can be told things."'}
      - {id: parted, when: {flags: [cathay_poppy_parted]}, text: '"She has gone to Ise, and does not answer. I find that I think of her constantly. I wonder if she would like to know that?"'}

monsters:
  - id: cathay_living_ghost
    name: The Living Ghost
    desc: Everything that a perfectly bred woman did not say, with nine feet of hair.
    shape: ghost
    voidTainted: true
    tier: deadly
    ac: 18
    hp: 200
    atk: 11
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 5
    phases: [{hp: 90, trait: extra_attack, text: 'Two small horns part the hair. She puts up a sleeve to hide them, and strikes with the other.'}]
    trophy: {name: Comb That Smells of Smoke, sell: 80}

items:
  - {id: cathay_sakaki_sprig, name: Sprig of Sakaki, type: keepsake, desc: 'From the Shrine in the Fields. It is an evergreen, and is sent to people who have changed.'}

quests:
  - id: cathay_poppy_1
    title: The One That Will Not Speak
    arc: Poppy Smoke
    source: The Tale of Genji
    level: 18
    npc: prince_genji
    activateNode: kyoto_third_avenue
    waypointNode: kyoto_third_avenue
    gate: {levelMin: 15}
    desc: Prince Genji's wife is near her time, and something has hold of her.
    hint: Call at the Minister's house on the Third Avenue, in Kyoto.
    action: Go in through the smoke
    rumor: The exorcists of Kyoto have got twenty spirits out of the Lady Aoi, and there is one left. Her husband will try even a foreigner.
    bits:
      - kind: choice
        prompt: >-
          Prince Genji's wife, the Lady Aoi, is near her time, and is being dragged about her bed by nothing at all. Priests
          burn poppy seed to drive off spirits, but this one will not go or give a name. The abbot thinks it is someone living,
          whose hatred walks while she sleeps.


          "They have asked me for a list of ladies who might be jealous," says Genji. "It seems so indiscreet. And so long."
        options:
          - id: hold
            label: Go behind the curtain, and take hold of whatever is holding her.
            bits:
              - kind: skill_check
                stat: STR
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'You close on a wrist, thin and warm, with a writer''s callus. It is mortified to be touched, and goes. Aoi gets her breath. "The carriages," she whispers. "I saw, and I let them. Tell her that."'}
                  - {kind: reward, xp: 250}
                onFail:
                  - {kind: narrative, msg: 'You are thrown through a painted screen, by someone who murmurs an apology. But it has let go to do it, and Aoi speaks. "The carriages. I could have stopped my men, and I looked straight ahead. Say that I said so."'}
                  - {kind: damage, amount: 30}
              - {kind: flag_write, set: [cathay_poppy_message]}
          - id: list
            label: Sit Genji down, and go through his letters with him.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'Most of them reproach him, and he reads these fondly. One bundle never complains at all, and he has not opened the last five. "She is so very distinguished," he says. "And then there was that business with the carriages." You make him read them.'}
              - {kind: flag_write, set: [cathay_poppy_letters]}
      - {kind: favor, npc: prince_genji, add: 1}
      - {kind: reward, xp: 550}
      - {kind: unlock, quests: [cathay_poppy_2]}
  - id: cathay_poppy_2
    title: The Quarrel of the Carriages
    arc: Poppy Smoke
    source: The Tale of Genji
    level: 18
    activateNode: kyoto_third_avenue
    waypointNode: kyoto_third_avenue
    gate: {questsDone: [cathay_poppy_1]}
    desc: Something happened at the Kamo festival that nobody of breeding can remember.
    hint: Ask in the Minister's ox-yard, on the Third Avenue.
    action: Question the grooms
    bits:
      - kind: choice
        prompt: >-
          Aoi's grooms remember the festival very well. Genji was to ride in the procession; his wife came late, and there was
          no room. So they picked an old wicker carriage, whose owner plainly did not wish to be known, and broke its shafts and
          shoved it to the back with the maids. She could not leave, and she could not see. He rode past without a glance. Whose
          was it? The head groom grins, and says that he has sworn not to tell.
        options:
          - id: wrestle
            label: Shove the head groom to the back of the yard, and ask how he likes it.
            bits:
              - kind: skill_check
                stat: STR
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'From the ox trough he recalls that it was the Lady of the Sixth Avenue, the Crown Prince''s widow. They knew all along. They shouted her name, and what she was to Genji, so that the whole street heard.'}
                  - {kind: reward, xp: 200}
                onFail:
                  - {kind: narrative, msg: 'There are a dozen of them, and they have had practice. "Same as we gave the Lady of the Sixth Avenue!" one yells, as you go into the midden.'}
                  - {kind: damage, amount: 28}
          - id: blind
            label: Buy the torn blind that he kept as a trophy.
            bits:
              - {kind: cost, gold: 400}
              - {kind: narrative, msg: 'On the inside, very small, is a poem about seeing a reflection go by in a stream. The incense blender bows to the writing. Only the Lady of the Sixth Avenue makes that stroke.'}
              - {kind: reward, xp: 300}
      - {kind: reward, xp: 550}
      - {kind: unlock, quests: [cathay_poppy_3]}
  - id: cathay_poppy_3
    title: It Will Not Wash Out
    arc: Poppy Smoke
    source: The Tale of Genji
    level: 18
    npc: lady_rokujo
    activateNode: nonomiya_shrine
    waypointNode: nonomiya_shrine
    gate: {questsDone: [cathay_poppy_2]}
    desc: Genji's neglected mistress has not left her rooms for a month. Everyone can swear to it.
    hint: Visit the Lady of the Sixth Avenue at the Shrine in the Fields, outside Kyoto.
    action: Pay a call
    bits:
      - kind: choice
        prompt: >-
          The Lady, whom Genji courted and then neglected, talks delightfully through a curtain about the geese. Maids go by
          with basins. It is the fourth time today that she has had her hair washed, and still she reeks of the poppy seed that
          is burning at Aoi's bedside, miles away.


          "I have a tiresome dream," she says. "I am in some handsome room, pulling a person about. One wakes so unrefreshed. I
          hope that his wife is better?"
        options:
          - id: tell
            label: Tell her that she is the spirit.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 18
                onPass:
                  - {kind: narrative, msg: 'You put it as a thing that you once read of, in China. "Poor woman," she says at last. "And I suppose she had thought she was behaving so well." A hand comes under the curtain with a sash. "One ties the hem, I believe. To keep the soul in."'}
                  - {kind: mission_bit, flag: cathay_poppy_hem, label: The Lady's Sash}
                  - {kind: reward, xp: 300}
                onFail:
                  - {kind: narrative, msg: '"What an interesting idea," she says, and asks if you will take more chestnuts. She has not moved. Five scratches open slowly down your face, and you both go on discussing the moor.'}
                  - {kind: damage, amount: 32}
          - id: vigil
            label: Say nothing, and watch the house until she sleeps.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: 'At the hour of the Ox she comes out through the shutter, leaving herself breathing inside. She goes to the broken carriage and gets in. It rises from the reeds on one wheel, with no ox, and sets off for the city. You run.'}
      - {kind: favor, npc: lady_rokujo, add: 1}
      - {kind: reward, xp: 650}
      - {kind: unlock, quests: [cathay_poppy_4]}
  - id: cathay_poppy_4
    title: The Lying-In
    arc: Poppy Smoke
    source: The Tale of Genji
    level: 18
    npc: prince_genji
    activateNode: kyoto_third_avenue
    waypointNode: kyoto_third_avenue
    gate: {questsDone: [cathay_poppy_3]}
    desc: The child is coming tonight, and so is the visitor.
    hint: Get back to the Third Avenue, in Kyoto.
    action: Stand by the white curtains
    bits:
      - kind: choice
        prompt: >-
          "Stop the priests a moment," says Aoi. "I want to speak to him." Genji bends over her, and takes her hand, and says
          all the right things. She looks up with a languishing sweetness that she has never had in her life.


          "I did not mean to come," she says. "It seems that one does." The voice is the Lady of the Sixth Avenue's. Genji's
          face goes like tallow. Hair is welling out from under the quilt, yards of it, wet from washing, and winding round the
          wife's throat.
        options:
          - id: fight
            label: Haul it off her.
            bits:
              - kind: combat
                key: cathay_living_ghost
                onWin:
                  - {kind: narrative, msg: 'You drive her back against a mirror, and she sees it. She covers her face and is gone. Behind you there is a thin, astonished cry: a boy.'}
                onLose:
                  - {kind: narrative, msg: 'She kneels on your chest until cock-crow, weeping with shame, and all that time has no hand free for anyone else. When you can hear again, there is a baby in the room.'}
          - id: hem
            label: Knot her own sash round the hem of the thing.
            when: {flags: [cathay_poppy_hem]}
            why: She has not given you the means.
            bits:
              - {kind: narrative, msg: 'It knows the sash, and stands still for you, like a lady being dressed. You lead it out to the veranda, and the two of you look at the garden until the child is born.'}
              - {kind: reward, xp: 600}
          - id: carriage
            label: Shout "Make way, there," as the grooms did, and draw her rage on yourself.
            bits:
              - {kind: damage, amount: 40}
              - {kind: narrative, msg: 'It is a vile thing to say, and it works. All the hair comes across the floor at once. You are pulled through three rooms and the ornamental lake, and are still being held under when the women call out that it is a son.'}
              - {kind: reward, xp: 400}
      - {kind: narrative, msg: 'The house rejoices, and sends the priests home. "It will be back," the abbot tells you at the gate, "and the first night that Aoi is left alone, it will kill her."'}
      - {kind: favor, npc: prince_genji, add: 1}
      - {kind: reward, xp: 700}
      - {kind: unlock, quests: [cathay_poppy_5]}
  - id: cathay_poppy_5
    title: Eighty Fords
    arc: Poppy Smoke
    source: The Tale of Genji
    level: 18
    npc: lady_rokujo
    activateNode: suzuka_barrier
    waypointNode: suzuka_barrier
    gate: {questsDone: [cathay_poppy_4]}
    desc: The Lady is seeing her daughter as far as the pass, and has not decided whether to go on to Ise.
    hint: Overtake the priestess's procession at the Suzuka Barrier, south-east of Kyoto.
    action: Walk beside her carriage
    bits:
      - {kind: narrative, msg: 'A page overtakes you with a paper of gold dust, Genji''s thanks for the birth of his son.'}
      - {kind: reward, gold: 600}
      - kind: choice
        prompt: >-
          Her carriage has stopped in the gateway, with the whole procession waiting. Beyond the pass is holy Ise, from which no
          spirit could stray; it is also the end of music, letters and Genji. He has sent her a sprig of evergreen, with a verse
          begging her to stay.


          "I dreamed of a baby," she says through the blind. "You were there. If you tell me that it was only a dream, I shall
          believe you, and go home."
        options:
          - id: truth
            label: Tell her everything that she did, and that he saw her do it.
            bits:
              - {kind: narrative, msg: 'She asks one or two questions, to be sure of the worst. Then the sprig drops from under the blind, and she tells the driver to go on.'}
              - kind: if
                when: {flags: [cathay_poppy_letters]}
                then: [{kind: narrative, msg: 'You call after her that he has read the five letters, and that at the third he had to go out of the room. The carriage does not stop. But a sleeve is let down, a little, until the bend.'}, {kind: reward, xp: 250}]
              - {kind: flag_write, set: [cathay_poppy_parted]}
          - id: message
            label: Give her Aoi's words about the carriages.
            when: {flags: [cathay_poppy_message]}
            why: You never heard the wife speak for herself.
            bits:
              - {kind: narrative, msg: '"She saw me?" The blind shakes. "I thought that I was not even..." Then the most refined woman in Japan howls aloud, wide awake, before four hundred people, until the rage is all out. Afterwards she throws out the sprig, asks for paper, and has the carriage turned.'}
              - {kind: flag_write, set: [cathay_poppy_spoken]}
          - id: dream
            label: Tell her that it was a dream.
            bits:
              - {kind: narrative, msg: '"Thank you," she says, and gives you the sprig, and a robe worth a farm. She sleeps soundly on the way home. That night, while Genji is at the palace, Aoi is found dead with a wet hair round her throat.'}
              - {kind: flag_write, set: [cathay_poppy_hidden]}
              - {kind: reward, items: [{name: Robe of Aster Damask, type: misc, sell: 500, desc: 'It has been washed a great many times.'}]}
      - {kind: favor, npc: lady_rokujo, add: 1}
      - {kind: reward, xp: 850, items: [cathay_sakaki_sprig]}

epilogues:
  - id: cathay_poppy_epilogue
    title: The Sixth Avenue
    passages:
      - {flag: cathay_poppy_parted, text: 'The Lady Aoi lives. At Ise a woman walks on the shore among the fishwives, and has herself woken every hour of the night, for years, just in case.'}
      - {flag: cathay_poppy_spoken, text: 'The letters of two ladies who could not bear each other are copied all over the capital. Genji searches them for his name, and after the first winter does not find it.'}
      - {flag: cathay_poppy_hidden, text: 'Genji wears grey for Aoi, and loves her from then on. He loves others too, and each of them in turn begins to complain of the incense.'}
