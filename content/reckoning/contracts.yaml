monsters:
  - id: reckoning_fallen_seraph
    name: The Fallen Seraph
    desc: Six wings, four of them broken. It took no side in the war in Heaven; it leaned out to look.
    shape: fiend
    tier: deadly
    ac: 19
    hp: 250
    atk: 11
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 6
    trophy: {name: Feather Too Bright to Look At, sell: 100}
    phases:
      - hp: 180
        trait: guard
        amount: 1
        text: With two wings it covers its feet, and with two its body. Your blade comes back smoking.
      - hp: 115
        trait: wind_up
        text: '"Holy," it says, and the glacier cracks. "Holy." It is drawing breath for the third.'
      - hp: 50
        trait: extra_attack
        text: It takes the last two wings from its face, to fight with. You had been ready for anything but how ashamed it is.
  - id: reckoning_leviathan
    name: Leviathan
    desc: Made on the fifth day, to play in the sea. There were two at first.
    shape: kraken
    tier: deadly
    ac: 18
    hp: 320
    atk: 11
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 4
    trophy: {name: Scale Like a Church Door, sell: 100}
    phases:
      - hp: 230
        trait: wind_up
        text: The horizon on your left goes up, streaming, and keeps going up. That is the tail.
      - hp: 140
        trait: regeneration
        amount: 4
        text: He rolls you under with him, and the deep boils like a pot. Where the salt touches his wounds they knit.
      - hp: 60
        trait: extra_attack
        text: He has understood that you are not playing. He calls once, very low, to the north, and waits for an answer, and turns on you.

items:
  - id: reckoning_live_coal
    name: A Live Coal, in a Cheese Box
    type: keepsake
    desc: It was in the seraph's hand when it fell. It cannot go out, and while you carry it you find that difficult too.
    effects: [{effect: death_save, base: 2}]
  - id: reckoning_hook
    name: Raimon's Whetstone
    type: keepsake
    desc: Hollowed by a man who put an edge on everything, every night, in case.
    effects: [{effect: dmg_bonus, base: 1}]

contracts:
  - id: the_fallen_seraph
    title: The Fallen Seraph
    giver: azalais
    site: maladeta_crater
    boss: reckoning_fallen_seraph
    fee: 2200
    keepsake: reckoning_live_coal
    when: {actMin: 7}
    haggle:
      dc: 17
      raise: 300
      passText: '"There is a silver leg in the chapel, from a duke who got better. He has another."'
      failText: She shows you the box that it comes from. It is all farthings, and some are still warm.
    offer: >-
      "You've seen the light on the Maladeta. It's been there since before Adam, and did no harm until this spring, when
      it began to sing. My pilgrims hear it and get up off their knees and walk south. They think that they're called."
      Azalaïs wipes her hands. "Sixty-three, so far. The shepherds find them round the edge, gone to stone, smiling.
      One was my Peire, who only came up to bring my dinner. It threw down a glacier by falling on it. Unless you have
      met nothing lately that could stand up to you, stay and have soup. I won't send another that can't come back."
    accept: >-
      She rolls two plugs of candle wax and puts them in your palm. "It will sound like being wanted. You are wanted
      here. Say that over."
    approach: >-
      Even through the wax it is the loveliest thing that you have ever heard, and it is one part out of four. You
      climb down between the stone pilgrims. At the bottom something the size of a church is lying on its side in a
      pool of melted rock, singing the alto, and leaving rests for the others. An eye opens in a wing. "You are flat,"
      it says, "but come closer. They all stop, after a while. I cannot think why they stop."
    victory: >-
      The fire goes down from white to red. "I felt the dark coming," it says, "and thought, if they hear me, they will
      send somebody. Did they send you?" You tell it who did. "Azalaïs. I do not know that order of angels." One hand
      uncurls, with a coal in it. "The boy with the basket would not come near. He stood at the top and asked if I
      had eaten. Say that I was sorry to miss him."
    return: >-
      She is greasing a bishop's knees, and finishes both before she lets you speak. At the part about the basket she
      sits down on the step. "It was only bread and an onion," she says. "He'd have given it my onion." She finds a box
      for the coal, and holds it in her lap for the warmth, and then makes you take it.
    onReturn:
      - {kind: favor, npc: azalais, set: 2}
      - {kind: reward, xp: 900}

  - id: the_leviathan
    title: The Leviathan
    giver: bertrande
    site: biscay_deep
    boss: reckoning_leviathan
    fee: 2400
    keepsake: reckoning_hook
    when: {actMin: 7}
    haggle:
      dc: 17
      raise: 500
      passText: '"Pirate! Good. I should have hated to send a fool."'
      failText: '"I have beaten down the King of England''s butler, child. Have an olive."'
    offer: >-
      "Canst thou draw out Leviathan with a hook? My husband thought so." Bertrande turns back the cuffs of the coat.
      "He's lying across the road to England, and he loves a ship. He comes up beside her and nudges. Then he goes
      under and tosses her, and when she breaks he waits about for her to get up. Twenty-six hulls, and Raimon in the
      last. If you have never killed anything bigger than a church, go away and practise. I have four thousand sailors eating
      their boots."
    accept: >-
      "Take the worst boat I've got. And find out whether Raimon got the iron in. He'll have wanted someone to know,
      either way."
    approach: >-
      An island rises beside you, with an eye in it like a rose window. It looks the boat over from stem to stern,
      hopefully. He has been arranging the wrecks: each is laid alongside his own flank, at the distance where a mate
      would swim. Then, with great delicacy, he gives you a push, and you are forty feet in the air among the pieces,
      coming down on his back.
    victory: >-
      He sinks by the head, so slowly that you have time to walk up him. Behind the blowhole you find a harpoon, driven
      in up to the socket, with a whetstone hanging from it on a cord. The skin has healed round it, and is worn smooth
      there, where he used to rub it against things. It was the only time that a ship had ever touched him back.
    return: >-
      She knows the whetstone from across the quay. "In?" she says. "How far?" You show her on your arm. "To the socket!
      That old fool, with his shoulder!" She tells the nearest ship, and it tells the next. When the cheering has gone
      all round the bend of the river she takes off the sea coat, folds it, and stands there in a yellow dress, shivering.
      "Keep the stone. I could never stand the noise."
    onReturn:
      - {kind: favor, npc: bertrande, set: 2}
      - {kind: reward, xp: 900}
