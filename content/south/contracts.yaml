contracts:
  - id: the_vampire_pirate
    title: The Vampire Pirate
    giver: sabela
    site: berlenga_roads
    boss: south_vampire_pirate
    fee: 700
    keepsake: south_muffled_rowlock
    when: {actMin: 4}
    haggle:
      dc: 14
      raise: 180
      passText: She calls across the street, and six more mothers come to their doors, untying the corners of their aprons.
      failText: '"I''d give you the house, pet, but they''ve hidden the deeds. The neighbours hold the purse, and that''s what''s in it."'
    offer: >-
      "There's a man on a raft off the Berlengas, waving a shirt. Only at night. He can't come aboard unless he's asked, so he cries."
      Sabela wipes the same plate round and round. "Seven ships have stopped. My Antón had the fourth. I brought him up never to pass
      anybody in the water, I smacked it into him. And now the boats have started sailing by, and last month they sailed by a real one,
      a boy from Muros. They could hear him for a mile.


      "I want it safe to stop. But he's had seven crews, pet, so don't you go unless you've beaten worse than men."
    accept: >-
      "It's just short of Lisbon. Don't go in anyone's ship, take a skiff, so there's only you to ask him." She puts the plate away
      at last. "Antón has a green cap. You needn't tell me anything, if you see it. Only whether."
    approach: >-
      The crying starts at moonset. It is very good: hoarse, hopeless, a little ashamed of itself. Knowing what you know, you still
      find that you have the rope coiled in your hand.


      The raft bumps alongside. He is all eyes and cracked lips. "May I?" he whispers. You say that he may. He steps over the gunwale
      without rocking it, stretches until his back clicks, and draws a cutlass from under the rags. "Do you know," he says in quite another
      voice, "it is always the nicest ones."
    victory: >-
      You get him over the side as the sun clears Portugal. He hangs on the gunwale, smoking, and asks to be let back in. He asks in a
      boy's voice, and an old man's, and then with a Corunna accent. You keep your teeth shut until there is only a shirt on the water.


      On the fourth ship they are all lying in their hammocks. The one at the top of the ladder has a green cap, and had been taking off
      his own coat for the stranger.
    return: >-
      "Whether," says Sabela. You nod. She asks where he was standing, and you tell her, and about the coat.


      "He would," she says. "Oh, he would, the great soft lump." She holds on to the edge of the sink. Then she goes out in the rain and
      along the quay from boat to boat, rapping on each with a ladle, telling the skippers that from tonight they stop for everybody.
    onReturn:
      - {kind: favor, npc: sabela, add: 1}

  - id: charybdis
    title: Charybdis
    giver: gennaro
    site: messina_strait
    boss: south_charybdis
    fee: 2200
    keepsake: south_bottomless_cup
    when: {actMin: 6}
    haggle:
      dc: 17
      raise: 300
      passText: '"Take it! Take my eyes! Take my daughter''s linen!" He has the extra ready, in a separate bag.'
      failText: He opens his shirt and invites you to cut out his heart and weigh it. The fee stays where it was.
    offer: >-
      "Three times a day she sucks down the sea, three times a day she spits it out. Since Homer! You could boil an egg by her! My
      grandfather drew up the table, and I sell it, a penny a copy." Gennaro's hands, for once, lie still on the counter. "At Easter she
      swallowed, and did not stop. Twelve ships went in at slack water with my table in their hands. The widows still say good morning
      to me. I wish that they would spit.


      "She has drowned heroes. If you are not yet quite a hero, wait! I will not send one more person there on bad information."
    accept: >-
      "There is a fig tree on the rock, hanging right over. Ulysses held on by it. Go down the roots." He pushes a bottle across. It is
      plain water, from the Formello spring. "For the climb. And do not take a table."
    approach: >-
      You go down the roots of the fig with the sea turning round you like the inside of a green bell. Ships pass, one above another,
      on their sides. The sky shrinks to a coin.


      At the bottom is bare, wet sand, and a girl of about fifteen is kneeling on it with her head tipped back and her jaw unhinged,
      drinking the Mediterranean. Her lips are split with salt. She rolls one eye towards you, and you see her notice how much of you is wet.
    victory: >-
      She falls forward on her hands, retching brine, and the walls slow. Gennaro's bottle has rolled out of your pack. You pull the cork
      and hold it for her.


      She takes one swallow and stops, astonished. In three thousand years it has never occurred to anyone to give her fresh. "Oh," she
      says. "That's enough." She goes to foam in your arms, leaving a clay cup, and you run for the fig tree with the whole strait falling in behind you.
    return: >-
      Gennaro listens with his fist in his mouth. "From the Formello," he says. "It is free. It comes out of a wall." He pays you, and then
      he carries the whole stock of his grandfather's table out on to the Mole and sets fire to it, howling, while the street holds his
      coat. One of the widows walks up, looks him in the face and, very gently, spits. He kisses her hands.
    onReturn:
      - {kind: favor, npc: gennaro, add: 1}

items:
  - id: south_muffled_rowlock
    name: Muffled Rowlock
    type: keepsake
    desc: Bound in green wool by Sabela. Whoever carries it is alongside before anybody has heard a thing.
    effects: [{effect: stealth, base: 2}, {effect: first_strike, base: 2}]
  - id: south_bottomless_cup
    name: Charybdis's Cup
    type: keepsake
    desc: A child's clay cup. Whatever you drink from it turns out to be enough.
    effects: [{effect: potion_bonus, base: 5}]
