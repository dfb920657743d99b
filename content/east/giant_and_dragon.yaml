contracts:
  - id: the_storm_giant
    title: The Storm Giant
    giver: zanobi
    site: elbrus_saddle
    boss: east_storm_giant
    fee: 2300
    keepsake: east_last_link
    when: {actMin: 6}
    haggle:
      dc: 18
      raise: 500
      passText: He goes quite pale with pleasure. "Do it again," he says. "The part where you looked at the door."
      failText: '"Charming. My nephew used to do that, before his voice broke."'
    offer: >-
      "Somebody chained a giant on Elbrus, in the old days, and he has a little dog that licks the chain. By spring it
      is as thin as a hair. So each spring the smiths of the Caucasus strike their anvils, and it is whole again; only
      this year they forgot which day. He has one arm loose. He is throwing the weather." Zanobi shows you a hailstone
      that he has been keeping in the well. "Nine caravans. My nephew Marin was with the last, learning the business.


      "He flattened forty Alan lancers like beetles. Go when there is nothing left that frightens you."
    accept: >-
      He writes out the terms in duplicate, and then stands holding both copies. "Marin had a blue hat," he says, "and
      could not do percentages. It does not affect the fee."
    approach: >-
      The cloud has a beard. It has one arm, too, bruised from wrist to shoulder, that goes out over the plain and comes
      back for more. At the foot of the chain a small, bald, very old dog is licking away with what is left of its tongue.


      "Three thousand springs," says the thunder, "I have heard those hammers. Have you come to tell me that it is for my own good?"
    victory: >-
      He goes out in a long grumble, eastward, and there is blue sky where his chest was. The chain drops. The dog
      gives it one more lick, and looks round for him, and then at you.


      In the lee of the staple is a drift of things that the wind has brought up: tents, camels, a blue hat. Under the
      hat is a young man with no toes, who has lived for a month on the dog's dinner and would like to know what it all comes to.
    return: >-
      Marin has been carried down ahead of you. Zanobi is on his knees beside the litter, shouting that forty per cent of
      nine caravans is not a hundred, it cannot be a hundred, you idiot, you idiot, and kissing the blue hat.


      He pays without counting it, and the whole warehouse stops work to watch. The dog has followed you in. It has found
      the chain of the cash box, and settles down to it.
    onReturn:
      - {kind: favor, npc: zanobi, add: 1}

  - id: the_green_dragon
    title: The Green Dragon
    giver: jadwiga
    site: bialowieza_lair
    boss: east_green_dragon
    fee: 2000
    keepsake: east_fern_seed
    when: {actMin: 6}
    haggle:
      dc: 16
      raise: 400
      passText: '"There is the wax for the King''s funeral. He looks well enough."'
      failText: '"Take a third and leave two," she says, and looks at you until you are ashamed.'
    offer: >-
      "There has always been a dragon, and where she breathed, things grew. We were glad of her. Then the King's
      surveyors came and painted numbers on her oaks, and she took fright, and now she is making spares. An acorn is a
      tree by dinner. It came up through our floor in the night; I got out by the smoke hole, and my sisters were
      sleeping nearer the ground." She touches the twig in her sleeve. "It is nine miles nearer each week.


      "The King sent a hundred men. It is a nice grove. Be much better than they were."
    accept: >-
      She unbuckles her irons and straps them on you. "Go along the tops, it is quicker. And scrape your boots every hour, or they will take."
    approach: >-
      You come down a lime tree into a clearing that is closing as you look. What you took for a ridge of moss is
      panting. She is worn to the ribs; she drags herself a yard, breathes on the ground, and drags herself another, counting.


      "Not enough," she says. "They have so many axes. You have brought one too." Ferns uncurl from your belt.
    victory: >-
      She lies down in the shape of a hill, and her last breath goes over you and turns to violets. All round, the
      groaning of the timber slows and stops. "How many was that?" she asks. You say that nobody will ever be able to
      count them, and she seems satisfied.


      On the way out you pass a chimney in an oak. Lower down are two smooth swellings in the bark, side by side, with their knees drawn up.
    return: >-
      You tell Jadwiga which oak, and how they were lying. "Halszka always stole the blanket," she says. She asks whether
      it looked a healthy tree, and if there was a hollow in it, about so high, facing south.


      There was. She takes back her irons, pays you in stamped wax, and goes to catch a swarm. At the gate she turns
      round and shouts that she has been to the King, and he is going to leave that forest alone, because she has told him what it costs to frighten it.
    onReturn:
      - {kind: favor, npc: jadwiga, add: 1}

terrains:
  - {id: east_thunderhead, label: Inside the storm, ground: mountains, monsters: [east_hail_ram]}
  - {id: east_old_forest, label: Uncut forest, ground: forest, monsters: [east_grafted_bison]}

monsters:
  - id: east_storm_giant
    name: Amiran, the Storm Giant
    desc: He was chained up for boasting, and has had a long time to think of better ones.
    shape: giant
    tier: deadly
    ac: 17
    hp: 270
    atk: 10
    dmgCount: 3
    dmgDie: 12
    dmgFlat: 5
    trophy: {name: Hailstone That Will Not Melt, sell: 95}
    phases:
      - {hp: 180, trait: wind_up, text: 'Everything goes quiet, and tastes of pennies. You find that you are counting.'}
      - {hp: 65, trait: extra_attack, text: 'There is a small, bright sound. The dog has got through, and he has both hands.'}
  - id: east_green_dragon
    name: The Green Dragon
    desc: Where she breathes it is May, and goes on being May until the roof comes off.
    shape: dragon
    tier: deadly
    ac: 18
    hp: 245
    atk: 10
    dmgCount: 5
    dmgDie: 6
    dmgFlat: 5
    trophy: {name: Scale with a Leaf on It, sell: 90}
    phases:
      - {hp: 165, trait: regeneration, amount: 4, text: 'She turns her head and breathes on her own flank. The cut fills with sorrel.'}
      - {hp: 60, trait: extra_attack, text: 'She stops counting. Behind you, the trees have been told to help.'}
  - id: east_hail_ram
    name: Hail Ram
    desc: A white ram made of several thousand separate pieces, all arriving at once.
    shape: stag
    tier: hard
    ac: 16
    hp: 130
    atk: 8
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 4
    trophy: {name: Dripping Horn, sell: 30}
  - id: east_grafted_bison
    name: Grafted Bison
    desc: It stood still for one afternoon, and now has an orchard on its back and a grievance.
    shape: boar
    tier: hard
    ac: 15
    hp: 150
    atk: 8
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Hairy Pear, sell: 28}

items:
  - id: east_last_link
    name: The Licked Link
    type: keepsake
    desc: Worn as thin as a wedding ring. There is one thunderclap left in it each time you pick it up.
    effects: [{effect: first_strike, base: 6}]
  - id: east_fern_seed
    name: Fern Seed
    type: keepsake
    desc: It came up in your belt. While you carry it, people tend to take you for undergrowth.
    effects: [{effect: stealth, base: 2}, {effect: initiative, base: 1}]

epilogues:
  - id: east_epilogue_marin
    title: The Factor's Nephew
    passages:
      - when: {flagsPath: [contractsReturned.the_storm_giant]}
        text: Marin succeeds to the warehouse, and is cheated by everyone, and prospers. No chain in Tana lasts more than a year.
  - id: east_epilogue_forest
    title: Białowieża
    passages:
      - when: {flagsPath: [contractsReturned.the_green_dragon]}
        text: The forest is never cut. One oak in it gives honey every August, and a woman comes and takes a third.
