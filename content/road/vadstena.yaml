places:
  - id: vadstena_abbey_works
    label: Vadstena
    terrain: temple
    r: 11
    c: 194
    act: 2
    sleep: true
    sleepCost: 2
    desc: A royal palace on Lake Vättern, being made humble enough for nuns.
    text: >-
      The king gave the Lady Birgitta his best brick palace for a convent, and she has written from Rome to say that it
      is too nice. The roof is off. Gilded window frames lie stacked in the nettles, and a painted ceiling has been
      made into a henhouse. Travellers sleep in the old banqueting hall, under a sail, and are asked not to admire
      anything.
    textVariants:
      - flag: vadstena_walls_spared
        text: >-
          Rafters are going up on the palace at its full royal height. The yard has been filled with rubble to the
          sills of the ground floor, so that the great door now comes up to your breastbone and everyone enters the
          house of God bent double. A bishop has already hit his head. Travellers sleep in what has become the cellar,
          and it is wonderfully dry.
      - flag: vadstena_walls_lowered
        text: >-
          The palace has lost its top storey and has the look of a shorn ram. New rafters are going up over what is
          left. The spare bricks have gone off by the barrowload, and every cottage along the lake shore has sprouted
          a chimney with the royal stamp on it. There is straw for travellers in the banqueting hall, at the end that
          has tiles.

people:
  - id: ramborg
    name: Sister Ramborg
    occupation: Clerk of the works
    node: vadstena_abbey_works
    desc: A broad woman in grey, with a plumb line hanging where the rosary should be.
    impartial:
      - '"Letter forty: the windows are to be plain. Letter forty-one: plainer. I have written back to ask whether she means holes."'
      - '"Our Lord speaks to the Lady Birgitta daily, and in twenty years He has not once mentioned drains."'
      - '"Sixty sisters, thirteen priests, four deacons, eight lay brothers. It was revealed to her exactly. So far there is me."'
    questActive:
      - '"The masons are paid by the day, whether I have understood the letter or no."'
      - She holds a palm out flat and looks at the sky. "That was a drop. Do think quickly."
      - '"Ask me whatever you like, only hold the other end of this while you do it."'
    friendly:
      - '"Letter fifty-eight has come. I have put it under a brick until I feel stronger."'
      - '"I buried two husbands and ran an ironworks. I came here for the quiet." Something large falls over behind her.'
      - '"You have a good back. If you ever feel a vocation coming on, come in the building season."'
    dearFriend:
      - '"I have never had a vision. But I did once get a wall dead true for forty feet, and had to go and sit down."'
      - '"She will die in Rome, you know, and come home in a box. I should like there to be somewhere dry to put it."'
      - '"I have scratched your name on a brick, on the side that goes inward. It is bearing a load."'
    once:
      - id: ramborg_meets
        text: >-
          "Stand on the plank, please, the rest is wet. Sister Ramborg. If you are a pilgrim, there is nothing to see
          until about 1400. If you are a roofer, I will wash your feet myself."
      - id: ramborg_on_froberger
        when: {questsDone: [the_courier]}
        text: >-
          "Master Froberger brought two dozen of her letters up from Lübeck. He always handed them over with the same
          words: 'I am sorry, Sister, it is a thick one.' It is the only sympathy I have had in this post."
      - id: ramborg_on_the_relic
        when: {flags: [relic_seller_reformed]}
        text: >-
          "A man came by with a sack of saints, and asked for honest work, and said you sent
          him. He can make a sheep's rib look nine hundred years old. I have him matching the new brick to the old."
      - id: ramborg_on_silence
        when: {actMin: 5}
        text: >-
          "The Rule says perpetual silence. I have lost two novices to it, beds and all. So we now have an hour of
          compulsory chatter after Nones, and I have told Rome that it is a penance."

quests:
  - id: the_humbling
    title: By So Much As Is Pride
    arc: The Road South
    activateNode: vadstena_abbey_works
    npc: ramborg
    desc: Vadstena cannot have a roof until somebody decides how much of a wall is pride.
    hint: Help Sister Ramborg to obey her letter.
    action: Look at the letter from Rome
    rumor: Wanted at Vadstena, a theologian with a head for heights.
    bits:
      - kind: choice
        prompt: >-
          "Letter fifty-seven," says Sister Ramborg. "'The walls shall be brought lower, by so much as is pride.' No
          figure. I asked for one at Easter and she has sent me a vision of a goose."


          Nine masons sit along the top of the wall, swinging their legs. They will not set a rafter until they know
          what height it goes at. Over the lake, a bank of cloud the colour of a mussel is taking an interest.
        options:
          - id: raise_the_ground
            label: Read it again. It says lower, and does not say lower than what.
            bits:
              - kind: skill_check
                stat: INT
                dc: 12
                onPass:
                  - kind: narrative
                    msg: >-
                      A wall is measured from the ground, you say, and there is a hill of rubble lying about
                      with nothing to do. Ramborg looks at the yard. She looks at the wall. "Five feet of fill," she
                      whispers, "and not a brick touched," and crosses herself with the plumb bob. The masons are
                      shovelling before she has finished explaining it to God.
                  - {kind: flag_write, set: [vadstena_walls_spared]}
                  - {kind: favor, npc: ramborg, add: 2}
                  - {kind: reward, xp: 180}
                onFail:
                  - kind: narrative
                    msg: >-
                      You argue from the goose. By the time you have finished you have proved, to your own dismay,
                      that the entire top storey is pride, and the masons have heard you. It comes down in the rain.
                      You are handed a barrow.
                  - {kind: time, hours: 3}
                  - {kind: flag_write, set: [vadstena_walls_lowered]}
                  - {kind: reward, xp: 120}
          - id: sledge
            label: Take a sledge up the ladder and stop when it feels humble.
            bits:
              - kind: skill_check
                stat: STR
                dc: 12
                onPass:
                  - kind: narrative
                    msg: >-
                      The battlements go first, then a frieze of lions. Twenty courses down you reach a brick with a
                      child's bare footprint baked into it, and find that you have stopped. "There," Ramborg calls up.
                      "I saw it go out of you. Rafters, gentlemen!"
                  - {kind: favor, npc: ramborg, add: 1}
                  - {kind: reward, xp: 160}
                onFail:
                  - kind: narrative
                    msg: >-
                      You swing magnificently, with everyone watching, and go down with the gable. Ramborg has the
                      masons measure from where you were standing to where you are lying. "By so much," she says, and
                      writes it down for Rome.
                  - {kind: damage, amount: 8}
                  - {kind: reward, xp: 120}
              - {kind: flag_write, set: [vadstena_walls_lowered]}
          - id: ask_the_cottagers
            label: Walk down to the cottages and ask how high it looks from there.
            bits:
              - kind: narrative
                msg: >-
                  An old eel-catcher knows to the inch. Before the king added the top storey, the sun used to reach
                  her cabbages. You stand in the cabbages and wave until the masons have taken off enough, and she
                  gives you a flask of what she takes for her chest.
              - {kind: time, hours: 2}
              - {kind: flag_write, set: [vadstena_walls_lowered]}
              - {kind: favor, npc: ramborg, add: 1}
              - {kind: reward, xp: 140, items: [potion_minor]}

  - id: the_bede_roll
    title: A Line in the Roll
    arc: Froberger's Trail
    activateNode: vadstena_abbey_works
    npc: ramborg
    gate: {questsDone: [the_courier]}
    desc: Vadstena prays for its dead by name, and has not heard about Froberger.
    hint: Give Sister Ramborg the news.
    action: Tell Ramborg that the courier is dead
    vignetteText: >-
      Ramborg wipes her hands, fetches the roll of the dead out of a bread crock, and writes Froberger under a drowned
      carter. "We put down their last words too, if fit. Did he have any?"
    bits:
      - kind: if
        when: {flags: [kept_the_name_back]}
        then:
          - kind: narrative
            msg: >-
              He had a name. You kept it from Captain Scheidemann in the street, and now when you reach for it you
              get an S, and a sort of whistle, and a smooth place like the gap after a tooth. Sweat runs down your
              ribs. Sweelinck. It comes back slowly, and it feels handled.
        else:
          - kind: narrative
            msg: >-
              Sweelinck. It is on your tongue at once, in Captain Scheidemann's voice, the way she said it back to you
              in the street to be sure of it. You have lost the name of a tune and the way to your aunt's since
              Birka. This has stayed as sharp as a tack.
      - kind: choice
        prompt: >-
          The pen waits. "It is read out every Friday," Ramborg says, "with the doors open, to whoever is in the yard.
          Some people would rather it wasn't. We get all sorts in the yard."
        options:
          - id: the_name
            label: Give her the name, and let it be read to all sorts.
            bits:
              - kind: narrative
                msg: >-
                  She spells it three ways and lets you pick. By the time you have your pack on, a hod-carrier is
                  using it to keep time on the ladder: Swee going up, linck coming down. Whoever wants to know where
                  you are headed need only stand here on a Friday. But you could not forget it now with a mallet.
              - {kind: flag_write, set: [sweelinck_on_the_roll]}
              - {kind: reward, xp: 150}
          - id: something_kind
            label: Say that he spoke of his friends.
            bits:
              - kind: narrative
                msg: >-
                  "Which?" says Ramborg. You have nothing ready. She waits, as she would for a
                  plumb line to settle, then writes it down anyway, and adds her own name, and after some thought the
                  name of his horse.
              - {kind: flag_write, set: [froberger_given_friends]}
              - {kind: favor, npc: ramborg, add: 1}
              - {kind: reward, xp: 150}

journal:
  - id: journal_8
    num: 8
    title: The Mortar
    node: vadstena_abbey_works
    when: {questsDone: [the_courier]}
    text: >-
      Vadstena, wet. The old master mason had a way with mortar that he would not teach his sons until he was dying.
      On Tuesday he stood at the trough with his sleeves rolled and could not think what came after the lime. He is in
      perfect health. He asked me, a postman, whether I happened to know.


      Against this: the hod-carriers have a song about the Bishop of Linköping, nineteen verses, all filthy, known to
      every child in the parish. I have checked it against my notes of last year. Not a syllable is missing. There are
      now twenty verses.


      I feel that I am being told something in a very loud voice.
