monsters:
  - id: deep_dragon_turtle
    name: The Dragon Turtle
    desc: Half a mile of pleasant countryside, and a head like a wrecked church.
    shape: dragon
    tier: hard
    ac: 17
    hp: 170
    atk: 8
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 4
    trophy: {name: Saint Brendan's Cooking Pot, sell: 38}
    phases:
      - {hp: 125, trait: wind_up, text: 'She draws in a breath that lays the samphire flat. Steam begins to leak from the corners of her beak.'}
      - {hp: 55, trait: guard, amount: 1, text: 'The head goes back under the eaves of the shell, and you have to follow it in, over the folds of her neck.'}
  - id: deep_scriptorium_keeper
    name: The Keeper of the Scriptorium
    desc: An abbot's cowl, grown to fill the apse. It has a scraping knife in each of its sleeves, and a good many sleeves.
    shape: mage
    tier: deadly
    ac: 19
    hp: 220
    atk: 10
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 4
    voidTainted: true
    trophy: {name: Pumice of Lyonesse, sell: 90}
    phases:
      - {hp: 165, trait: wind_up, text: 'He rules a line across you in the air, with great care, to show where the cut will go.'}
      - {hp: 100, trait: regeneration, amount: 4, text: '"Stet," he says of himself, and begins scraping out his wounds.'}
      - {hp: 45, trait: extra_attack, text: 'One of the brothers has put down his pen to watch. The Keeper shrieks, and comes at you with every knife at once.'}

items:
  - id: deep_turtle_cup
    name: The Scute Cup
    type: keepsake
    desc: Cut from the rim of a very old shell. Whatever is drunk from it means to live for ever.
    effects: [{effect: potion_bonus, base: 5}]
  - id: deep_erratum
    name: Gwenolé's Erratum
    type: keepsake
    desc: A slip of vellum reading "Near enough". It is wonderfully steadying.
    effects: [{effect: all_ability, base: 1}]

contracts:
  - id: the_dragon_turtle
    title: The Dragon Turtle
    giver: ico
    site: brendans_isle
    boss: deep_dragon_turtle
    fee: 750
    keepsake: deep_turtle_cup
    when: {actMin: 4}
    haggle:
      dc: 15
      raise: 150
      passText: She takes the Biscayan's ring off her thumb. "He left two things on this island. You can have the one that does not argue."
      failText: '"I have been bargained over by experts," says Ico, "with my teeth being looked at."'
    offer: >-
      "On clear evenings there is a green island in the west," says Ico. "It has rain. No slaver has ever found it. After every raid some of the
      young ones build a boat, and we stand here and watch for their fire, and we see it, a little spark. And then there is no island.


      "My daughter went, with her baby. I saw her fire. I have told them what it is, and they say, old woman, you want us to have no hope." She
      turns her back on the sunset. "They are right. Go and kill it."
    accept: She gives you a bundle of dry spurge and a flint. "It cannot feel feet. Make your fire near the end where the gulls will not sit."
    approach: >-
      You kneel at a ring of stones that somebody set out with care, with a flat one for the pot. There is a clay rattle beside it. The spurge catches.
      For a moment nothing happens, except that all the pools tilt the same way; then the headland opens its eye.
    victory: >-
      She does not sink. Sunk in the flesh behind her skull you find an iron cauldron with an Irish cross on it, where a saint once boiled his
      Easter dinner and burned clean through to the quick. It has never closed. Every fire since has been that fire. You lever it
      out, though it is too late to matter, and take the rattle with you.
    return: >-
      Ico shakes the rattle once, beside her ear. You tell her about the hearth, and the flat stone. "I taught her that," she says. "So she had time to
      get it nice. She had an hour, maybe, of thinking that she had done it." She makes you describe the pools again. Then she calls the young ones
      up from the beach, where they have been hiding a keel, and tells them that there is an island in the west, and it will stay where it is put.
    onReturn: [{kind: favor, npc: ico, set: 2}]

  - id: the_scriptorium_keeper
    title: The Keeper of the Scriptorium
    giver: gwenole
    site: lyonesse_scriptorium
    boss: deep_scriptorium_keeper
    fee: 1800
    keepsake: deep_erratum
    when: {actMin: 4}
    haggle:
      dc: 16
      raise: 400
      passText: '"There is the change from the oak galls," he admits. "I put it with a Lombard in 1180."'
      failText: He turns out his sleeves so willingly that you are sorry you spoke.
    offer: >-
      "I was sent ashore for oak galls," says the novice, "on Martinmas of 1099, and while I was choosing them Lyonesse sank. Father Keeper had said
      that nobody was to leave off until the Gospel was copied without a fault. So they haven't. Nor can I; I'm still on the errand.


      "There's always a fault. He scrapes the page and they begin again. I hear them in shells." He swallows. "He'd unmake you as you are. It would take a
      paladin, out of a book. Go away and have adventures, and come back when you're terrible. It's only a step from Camelot, and I can wait."
    accept: '"It''s on the first leaf, the fault," he says, very low. "In the copy that they''re copying from. I should know."'
    approach: >-
      Sixty drowned men bend lower as you wade between them. The vellum on their desks has been scraped so often that it is like wet breath. At the far end,
      under the one great book, a shape is going over a page with a lens of green ice. "In the begining," it reads. "Again." Then it lifts the lens, and looks through it at you, and finds errors throughout.
    victory: >-
      The cowl empties, sleeve by sleeve. Inside is a tiny old man with ruined eyes. "I saw it the first day," he says. "One letter. The boy had been so proud of
      that leaf. I thought, I shall just have them do it over, and he need never know; but they are so obedient, they would keep copying it." He plucks at your
      sleeve. "Don't tell him. No. Tell him that it was a lovely hand."
    return: >-
      You give it to him whole, the fault and the hand. Gwenolé sits down on a bollard. "He knew? I ran away so that he wouldn't find out. There wasn't any
      errand. I said there was, and then there was nobody to say there wasn't." He unties the bag of galls at last and tips it into the harbour. When he
      looks up there is a single hair on his lip, and his voice, in the middle of thanking you, breaks.
    onReturn: [{kind: favor, npc: gwenole, set: 2}]
