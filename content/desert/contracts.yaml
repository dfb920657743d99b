contracts:
  - id: the_marid
    title: The Marid
    giver: mazin
    site: hormuz_race
    boss: desert_marid
    fee: 1900
    keepsake: desert_divers_flask
    when: {actMin: 6}
    haggle:
      dc: 16
      raise: 450
      passText: He fishes in the lentil sack and brings out a second pearl. "That was for her wedding. She'd say spend it."
      failText: '"It is all I came away with," says Mazin, and shows you his palms, where the rope went through.'
    offer: >-
      "I hauled for my sister. Best diver at Hormuz. She tugs, I pull, that's the whole trade. One day the sea stood up in
      the Race with a face on it and said that we'd had enough of its pearls, and it would keep the divers until they were
      all put back. Sixty of them, down there. And they're alive. She tugged." He stirs the pot. "Nine days I pulled. Then I
      tied her to the boat and walked until I couldn't smell salt.


      "It drowns fleets. If you've ever met anything you couldn't beat, stay and have more lentils."
    accept: >-
      "Third boat from the north, with an eye painted on it. Give the rope two pulls and a short one, so she knows that
      somebody's coming." He has let the lentils burn. "Don't say who."
    approach: >-
      You find the boat and give the signal. After four years, at once, the rope jumps in your hand.


      Then the tide goes out, all of it, in the time it takes to draw a sword. It piles up in the strait, green and roaring,
      with sharks turning in its chest, and sixty ropes run up into its fist like the strings of a bunch of kites. "HAVE YOU
      BROUGHT THEM BACK?" it says. "THEY WERE MY EYES."
    victory: >-
      The marid falls in a wave that carries you over the boats and into the salt hills. When you have coughed, the beach is
      strewn with people, all drawing the same long breath.


      A woman with a clip on her nose sits up and looks along her rope to the knot. She knows who tied it. "How long was I?"
      she says. "Is he all right? He's never had to do his own washing." She unhooks the flask from her belt. "Take him
      that, and tell him he's slow."
    return: >-
      You give him the message. Mazin sits down in the ashes. "I let go," he says. "Did you tell her I let go?" You say that
      she saw the knot, and that it held four years.


      He pays you in pearl, and will not take the flask; she will want to throw it at him herself. He has sent word by the
      Basra post. Every few minutes now he stops work, and his hands give two pulls and a short one on the empty air.
    onReturn:
      - {kind: favor, npc: mazin, add: 1}

  - id: the_mummy_lord
    title: The Mummy Lord
    giver: shenouda
    site: theban_tomb
    boss: desert_mummy_lord
    fee: 2100
    keepsake: desert_heart_scarab
    when: {actMin: 6}
    haggle:
      dc: 17
      raise: 400
      passText: '"What she fetched, and the interest. Yes. I had hoped that you would not think of the interest."'
      failText: '"It is exactly what I made on her, my dear. If I paid more it would be charity, and I need it to be a fine."'
    offer: >-
      "Powdered mummy, for bruises. The Franks can't get enough. I never thought of it as anybody." Shenouda glances at the
      top shelf. "Last year I had a lady from Thebes, lovely quality, and I sold her by the ounce from here to Bruges. There
      was a husband in the next coffin. He has woken up. He has been through the diggers, and the boatman, and the boatman's
      village, opening them to see if she is inside.


      "I have one jar left. I daren't go. Nor should you, my dear, on anything less than the constitution of a crocodile."
    accept: >-
      He climbs the steps and brings it down in both hands. The label says Best Egyptian, and he has scraped at it with a
      nail. "It is the heart, I think. I'll send it ahead with my nephew, as far as the shaft. Would you tell him that she
      did a great many people good? No. No, don't."
    approach: >-
      The jar is waiting by the rope, and the nephew is a speck on the river. You carry it down. In the last chamber
      somebody has laid out on a slab, in the shape of a small woman, all that he has been able to recover: a few pinches of
      brown dust, a long way apart.


      He is bending over them, seven feet tall in his gold face. He sniffs. You have been bruised in a good many ports, and
      treated for it. "There is some in you," he says.
    victory: >-
      He goes down on his knees with the linen smoking off him, and still crawls after you, until you think to take the lid
      off the jar.


      He stops. He sets it in its place on the slab, left of centre, and lies down alongside with great care, on the edge,
      like a man used to being left very little of the bed. "There you are," he says. "I woke up and you weren't there." The
      green scarab rolls from his breast as it falls in.
    return: >-
      Shenouda makes you tell the part about the bed twice. Then he pays, fetches the steps, and takes down the whole top
      shelf, forty jars, and asks his priest what service one reads for persons of unknown religion, by weight.


      "I shall sell them burnt sugar," he says. "It does just as well. It always did, my dear; that is what I can't get
      over."
    onReturn:
      - {kind: favor, npc: shenouda, add: 1}

monsters:
  - id: desert_marid
    name: The Marid of the Race
    desc: The proudest of the sea's jinn, blind since the pearl fleets came.
    shape: giant
    tier: deadly
    ac: 18
    hp: 240
    atk: 10
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 4
    trophy: {name: Wave That Will Not Break, sell: 95}
    phases:
      - {hp: 170, trait: wind_up, text: "It draws back, and the sea bed lies bare and flapping for a mile. You have seen what comes after that."}
      - {hp: 90, trait: regeneration, amount: 5, text: "The tide turns. The whole Indian Ocean comes shouldering up the strait to fill its wounds."}
  - id: desert_mummy_lord
    name: The Mummy Lord
    desc: A governor of Thebes, who was promised eternity with his wife and has the paintings to prove it.
    shape: corpse
    tier: deadly
    ac: 17
    hp: 235
    atk: 10
    dmgCount: 5
    dmgDie: 6
    dmgFlat: 4
    voidTainted: true
    trophy: {name: Gold Finger Stall, sell: 100}
    phases:
      - {hp: 160, trait: guard, amount: 1, text: "He calls the roll of his household, and the painted shield-bearers slide off the wall and lie flat against his ribs."}
      - {hp: 55, trait: extra_attack, text: "The gold face drops off. He needs both hands now, and he has stopped being careful of what is inside you."}

items:
  - id: desert_divers_flask
    name: Diver's Flask
    type: keepsake
    desc: Four years in the fist of a marid. Whatever you drink from it feels like coming up for air.
    effects: [{effect: potion_bonus, base: 6}]
  - id: desert_heart_scarab
    name: Heart Scarab
    type: keepsake
    desc: Green stone, inscribed with a request to the heart to keep quiet and keep going.
    effects: [{effect: death_save, base: 1}, {effect: stealth, base: 1}]

epilogues:
  - id: desert_the_hauler
    title: Mazin
    passages:
      - when: {flagsPath: [contractsReturned.the_marid]}
        text: >-
          His sister comes to fetch him, and is rude about the desert. They work the bank another twenty years. Out of every
          catch she picks the best pearl and drops it back over the side, in case it is needed for seeing with.
      - when: {flagsPath: [contractsSlain.the_marid]}
        text: >-
          Sixty divers walk home from the Race, and one of them asks everywhere for her brother. Deep in the Sands a cook
          goes on waking at night with his hands clenched. Nobody has told him that he can stop.
  - id: desert_the_apothecary
    title: Shenouda
    passages:
      - when: {flagsPath: [contractsReturned.the_mummy_lord]}
        text: >-
          He writes to every customer in his ledger, offering to buy back. It comes in for years, a spoonful at a time, and
          each spring he takes the boat to Thebes and adds what he has to the slab. She has most of one hand now, and he has
          put it where the husband can reach.

rumors:
  - id: desert_rumor_loads
    when: {all: [{actMin: 6}, {notFlags: [sand_cipher_won]}]}
    text: >-
      A saddler says that Khawla's caravan has never lost a soul, and that it is odd how much second-hand bedding she has to
      sell.
  - id: desert_rumor_ropes
    when: {all: [{actMin: 6}, {not: {flagsPath: [contractsSlain.the_marid]}}]}
    text: >-
      Pearls have trebled. A jeweller says that nobody dives at Hormuz now, and that the only man who will say why is
      cooking lentils for the salt caravan.
  - id: desert_rumor_bruises
    when: {all: [{actMin: 6}, {not: {flagsPath: [contractsSlain.the_mummy_lord]}}]}
    text: >-
      Nile boatmen will not tie up opposite Thebes. If you have ever taken anything for a bruise, they say, see Shenouda at
      the Cairo khan before you go upriver.
  - id: desert_rumor_sweet_well
    when: {flags: [desert_sweetened_the_wells]}
    text: >-
      They say that one of the Bitter Wells has turned sweet, and the camels, who had been brought up to expect the worst,
      refuse to touch it.
  - id: desert_rumor_groves
    when: {flags: [desert_groves_burned]}
    text: >-
      The shipmasters of Basra have clubbed together to buy an old gardener three hundred palm shoots. They bear in fifteen
      years. He is eighty, and has named them all.
  - id: desert_rumor_catcher
    when: {flags: [desert_catcher_fought]}
    text: >-
      The salt works at Basra cannot get a catcher to go near Tayma. The last one met with an incident, before sixty
      witnesses who were all adjusting their sandals.
  - id: desert_rumor_receipt
    when: {flags: [desert_runaways_bought]}
    text: >-
      There is a free man selling melons at Tayma whose daughter will show you a receipt. There are also two catchers on the
      Basra road now, on very good horses.
  - id: desert_rumor_dreamers
    when: {flags: [desert_dreamers_went_home]}
    text: >-
      Half the fig trees in Baghdad have been dug up by men who no longer own the gardens, with Egyptians holding the
      lantern.
