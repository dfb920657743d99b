contracts:
  - id: the_hydra
    title: The Hydra
    giver: evdokia
    site: lerna_springs
    boss: circuit_hydra
    fee: 2200
    keepsake: circuit_searing_cup
    when: {actMin: 6}
    haggle:
      dc: 17
      raise: 400
      passText: She unhooks her earrings and drops them on the heap. "Heads ninety to a hundred and six."
      failText: '"I know what a head is worth, to the penny. Do not try to teach me that."'
    offer: >-
      "It had three heads when I married, and ate a goose now and then. Then the Venetians offered a ducat a head. Well,
      you cut one and two grow. It was I who saw what that meant." Evdokia smooths her silk. "We kept it in a pen. We
      cropped it Mondays. The whole village had glass windows, and they drank my health. I was over here selling the
      autumn cut on the night it found that it could lift the pen.


      "Two hundred people. It is moving towards Argos now. Add yourself up honestly before you go. If it comes out
      short, you are only more feed."
    accept: >-
      "Go for the body; we never touched the body, it was capital. And take this cup of pitch, and burn whatever you cut.
      We always knew how. It is in the story. Every child in Lerna knew how."
    approach: >-
      You light the pitch and wade out past the church. The reeds lean apart to let you in, and close behind you, and one
      by one, at about the height of a mast, they open their eyes.


      Each neck has a brass tag on it. They are ringed with scars from root to jaw. When it sees that you are carrying a
      blade, the whole forest flinches; and then it remembers that it does not have to stand still.
    victory: >-
      At the bottom of all those necks is a body no bigger than a cow's, with a collar grown into it. You finish it there.
      The heads come down across the marsh like felled poplars, and you go from stump to stump with the fire until your
      arm will not lift. The last three are small, and very old, and have been at the back all along with their eyes shut.
    return: >-
      "Those three used to take bread from my hand," says Evdokia. She pays you, and it is everything in the box. She asks
      whether her own house was standing, and whether the door was open, and whether there was a small pair of boots in the
      porch. You tell her. She nods, and thanks you for not making her guess.


      "Keep the cup. I am going over on Thursday's boat, or some Thursday's. Somebody ought to bury them who knows their names."
    onReturn:
      - {kind: favor, npc: evdokia, add: 1}

  - id: the_white_dragon
    title: The White Dragon
    giver: angharad
    site: dinas_emrys
    boss: circuit_white_dragon
    fee: 2000
    keepsake: circuit_red_tooth
    when: {actMin: 6}
    haggle:
      dc: 16
      raise: 450
      passText: '"There is the bell fund. Well, it is frozen solid, the bell, so what is the fund for? Take it, take it."'
      failText: '"More! From nine parishes that are burning their looms! Does your mother know that you are out?"'
    offer: >-
      "Two dragons under our hill, a red and a white, fighting since before Merlin was weaned, and we never minded, it
      kept the ground warm. Then three years ago the red one died. Of age! In the middle of a bout! And the white has won,
      see, and does not know what to do with it. He lies there breathing out. Three years with no spring, and we are
      putting the babies in the bread oven at night.


      "I came for a knight, and they were at dinner. It was Lancelot I was after, mind. If you couldn't give him a bad
      afternoon, I'll not have you on my conscience."
    accept: >-
      Angharad pulls off her own red shawl and knots it round your neck. "He won't get up for anything but that colour.
      I know it's a cruel trick. Go on, before I think about it."
    approach: >-
      You climb down the crack into a hall of blue ice. He is coiled round a long red skeleton, and has been pushing it
      with his nose; the floor is scored where he has moved it about, trying it in different attitudes of attack.


      An eye like a frozen pond rolls over, and finds the shawl. The whole mountain shudders. He comes up off the floor
      with his wings cracking open, and the sound that he makes is pure joy.
    victory: >-
      It is a tremendous fight, and he loves every moment. When his legs go he looks round at you quite kindly, and you
      can tell that he has known all along that you are the wrong size. He drags himself back across the cave and takes
      the dead throat in his jaws, in the old grip. One red tooth drops out of his own shoulder, where it has been since
      the Romans. Somewhere above you, water starts to drip.
    return: >-
      "Dripping!" says Angharad. "Say it again. Which side of the hill? Oh, that's our side, that's my top field!" She
      dances you twice round the oak, and pays you out of a stocking. Then she sees the state of her shawl, and hears how
      he went, and has to sit down. "Sixty years my mam and dad threw pots at each other," she says. "He lasted a month after her."
    onReturn:
      - {kind: favor, npc: angharad, add: 1}

monsters:
  - id: circuit_hydra
    name: The Hydra of Lerna
    desc: Four hundred and twelve heads, by the last inventory.
    shape: serpent
    tier: deadly
    ac: 16
    hp: 280
    atk: 10
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 4
    trophy: {name: Ingrown Collar, sell: 90}
    phases:
      - {hp: 190, trait: regeneration, amount: 5, text: "The pitch gutters. Along the stumps that you have missed, wet buds are splitting in pairs."}
      - {hp: 60, trait: extra_attack, text: "You are through to the body, and every head that it has left turns inward."}
  - id: circuit_white_dragon
    name: The White Dragon
    desc: The winner.
    shape: dragon
    tier: deadly
    ac: 18
    hp: 250
    atk: 10
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 5
    trophy: {name: Scale That Never Thaws, sell: 100}
    phases:
      - {hp: 170, trait: guard, amount: 1, text: "He rolls in the pool and comes up plated with new ice. It is an old trick, and he looks to see if you remember it."}
      - {hp: 90, trait: wind_up, text: "He rears back and leaves his left side open, where the red one always went in, and fills his lungs."}

items:
  - id: circuit_searing_cup
    name: Searing Cup
    type: keepsake
    desc: It held the pitch at Lerna, and is still hot. What you drink from it closes a wound for good.
    effects: [{effect: potion_bonus, base: 5}]
  - id: circuit_red_tooth
    name: The Red Dragon's Tooth
    type: keepsake
    desc: It always did like to get in first.
    effects: [{effect: first_strike, base: 5}]

epilogues:
  - id: circuit_lerna
    title: Evdokia
    passages:
      - when: {flagsPath: [contractsReturned.the_hydra]}
        text: >-
          She digs two hundred graves in her silk, and it takes four years. When settlers come she sells them the window
          glass and tells them, before she will take their money, exactly how it was paid for.
      - when: {flagsPath: [contractsSlain.the_hydra]}
        text: Argos is never eaten, and never knows why. On the mole at Candia a woman goes on meeting the boats from the north.
  - id: circuit_emrys
    title: Angharad
    passages:
      - when: {flagsPath: [contractsReturned.the_white_dragon]}
        text: >-
          Three springs come to the nine parishes at once, and the hay is over a man's head. Each May Eve she climbs the
          crag with two saucepans and bangs them together down the crack for a while, so that it shall not be too quiet.
