monsters:
  - id: grove_small_change
    name: Small Change
    desc: Two hundred squirrels who have been won and lost so often that they now go about as a single sum.
    shape: rat
    tier: easy
    ac: 14
    hp: 30
    atk: 5
    dmgCount: 2
    dmgDie: 4
    dmgFlat: 1
    trophy: {name: Bundle of Grey Tails, sell: 9}
  - id: grove_sapper
    name: Void Sapper
    desc: A stooping absence with a spade. Where it has dug there is no hole, and no ground either.
    shape: goblin
    tier: medium
    ac: 13
    hp: 48
    atk: 6
    dmgCount: 1
    dmgDie: 10
    dmgFlat: 3
    voidTainted: true
    trophy: {name: Spade Worn to a Rim, sell: 15}
  - id: grove_eavesdropper
    name: Eavesdropper
    desc: It hangs beneath the thatch by its feet, and has grown fat on what Whisper says to nobody. Most of it is ear.
    shape: bat
    tier: medium
    ac: 14
    hp: 48
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 1
    voidTainted: true
    trophy: {name: Leathery Ear, sell: 14}
  - id: grove_porridge
    name: Second Helping
    desc: Sour-cream porridge that has been kept hot since the time of Saint Olav, with one eye, of butter.
    shape: ooze
    tier: medium
    ac: 9
    hp: 88
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Eye of Butter, sell: 13}
  - id: grove_wolverine
    name: Old Split-Lip
    desc: A wolverine of the eastern fells, who follows the sick for days and does not wait for the end.
    shape: bear
    tier: medium
    ac: 14
    hp: 53
    atk: 7
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Frostproof Pelt, sell: 18}
  - id: grove_nursling
    name: Nursling
    desc: A pilgrim who was put to bed in Hag Moss a century ago. The peat has tanned him, and he hates to be woken.
    shape: corpse
    tier: medium
    ac: 12
    hp: 61
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Peat-Brown Swaddling Band, sell: 15}
  - id: grove_journeyman
    name: Master of the Games
    desc: A Hanse journeyman in a fool's cap, with nine years of cold beds behind him and a stockfish in each fist.
    shape: brawler
    tier: medium
    ac: 13
    hp: 56
    atk: 6
    dmgCount: 2
    dmgDie: 4
    dmgFlat: 4
    trophy: {name: Sooty Fool's Cap, sell: 12}
  - id: grove_picket
    name: Sergeant of the Picket
    desc: A greatcoat full of night, posted at the Last Bridge. It speaks with the voices of those who went over alone.
    shape: soldier
    tier: hard
    ac: 14
    hp: 72
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 3
    voidTainted: true
    trophy: {name: Blank Watchword, sell: 26}
  - id: grove_wool_master
    name: Master of the Wool Ship
    desc: He brought the pestilence to Norway in 1349, and has been trying ever since to get his crew ashore.
    shape: ghost
    tier: hard
    ac: 14
    hp: 70
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 4
    voidTainted: true
    trophy: {name: Green Brass Whistle, sell: 28}
  - id: grove_gable_dragon
    name: Gable Dragon
    desc: Twelve feet of tarred pine, carved by a shipwright who had never been told that it was for a church.
    shape: dragon
    tier: hard
    ac: 15
    hp: 70
    atk: 7
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Carved Pine Tongue, sell: 30}
  - id: grove_dofri
    name: Dofri
    desc: The old man of the mountain, who fostered a king. He wrestles on his knees, to make it fair.
    shape: giant
    tier: hard
    ac: 12
    hp: 100
    atk: 6
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Tuft of Lichen Beard, sell: 27}
  - id: grove_luck
    name: The Leshy's Luck
    desc: It was the size of a flea when it first settled behind his ear, and it has been fed every night for seventy years.
    shape: cat
    tier: hard
    ac: 16
    hp: 76
    atk: 7
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Golden Whisker, sell: 34}
  - id: grove_feller
    name: The Feller
    desc: The Void's siege engine for trees, taller than the pines, with a saw that takes off the years one ring at a time.
    shape: giant
    tier: hard
    ac: 15
    hp: 98
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 3
    voidTainted: true
    trophy: {name: Tooth of the Silent Saw, sell: 38}
    phases:
      - hp: 50
        trait: wind_up
        text: It leaves the tree and gives you its whole attention. The saw goes back so far that snow falls off the next hill.
  - id: grove_hag_queen
    name: The Hag Queen
    desc: The Crones' mother, an acre wide. No child of hers has come to any harm, or to anything else.
    shape: hag
    tier: hard
    ac: 15
    hp: 140
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 5
    trophy: {name: Bog-Oak Rattle, sell: 38}
    phases:
      - hp: 95
        trait: wind_up
        text: '"I am going to count to three," she says, and a hand like a barn door starts to rise.'
      - hp: 45
        trait: regeneration
        amount: 4
        text: >-
          "After all I have done for you." She drags the moss up round her shoulders, and along the rows the
          sleepers whimper as their warmth runs into her.

items:
  - id: grove_apron_string
    name: Cut Apron String
    type: keepsake
    desc: Whoever wears it has a settled feeling of being old enough to try.
    effects: [{effect: all_ability, base: 1}]

contracts:
  - id: the_hag_queen
    title: The Hag Queen
    giver: gunnhild
    site: hag_moss
    boss: grove_hag_queen
    fee: 600
    keepsake: grove_apron_string
    when: {actMin: 3}
    haggle:
      dc: 14
      raise: 200
      passText: '"There is the money for the new roof," says Gunnhild. "We have been wet before."'
      failText: She takes you to the meal chest, lifts the lid, and lets you see the bottom.
    offer: >-
      "I ring that bell so the lost can find us. Now something up north has started calling them in first. They hear
      their own mother, saying it's getting dark, and they turn off the path." Gunnhild's hands are shaking, so she
      puts them in her armpits. "Twenty-three since Easter. The last was my son Halvard, who went out to fetch the others.
      He heard me. I was standing right behind him, and he went to her.


      "It's the old queen at Hag Moss, that the three sisters ran from. Get some fights behind you before you go."
    accept: >-
      "She'll tell you that you look tired. You will be. Don't sit down." She licks her thumb to get a smut off your
      cheek, sees what she is doing, and puts the hand behind her.
    approach: >-
      Somebody calls you by a name that you have not heard since you were five. The hill ahead has an apron on. It
      bends, smelling of milk and peat, and you see that one hummock has been turned down ready, and is just your
      length. "Look at the state of you," she says, with such love that your knees give. "Carrying all that. Who
      let you? You need never go out again."
    victory: >-
      She sinks slowly, still trying to reach the nearest blanket and pull it straight. "But who will keep them
      from going?" she asks. You say that nobody will. Cold air comes in across the moss. Then a hummock sneezes,
      and a bearded man sits up in it and begins to roar like the newly born. You go down the rows with your knife,
      cutting bands. Twenty-one get up, and start west along the cairns.
    return: >-
      Halvard got here before you, on his hands and knees. Gunnhild has not let herself touch him. "I wanted to put him
      to bed and bar the door," she says. "I had the bar in my hands. So I've sent him for water." You both watch him
      cross the yard, fall, and get up. She pays you without looking round, and adds a length of grey tape that he
      had knotted about his wrist.
    onReturn:
      - {kind: favor, npc: gunnhild, add: 1}
