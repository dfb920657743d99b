monsters:
  - id: jade_silverfish
    name: Learned Silverfish
    desc: It has eaten the word "immortal" three times, in three different books, and is now as long as a bench.
    shape: insect
    tier: medium
    ac: 16
    hp: 83
    atk: 7
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Lettered Scale, sell: 18}
  - id: jade_prawn_halberdier
    name: Prawn Halberdier
    desc: A deserter from the Dragon King's guard, with a weapon in each of six hands and nine centuries of back pay owing.
    shape: crab
    tier: hard
    ac: 17
    hp: 110
    atk: 8
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Tasselled Feeler, sell: 32}
  - id: jade_hopping_petitioner
    name: Hopping Petitioner
    desc: Died in the queue with his ticket stuck to his forehead. He thinks that you are pushing in.
    shape: corpse
    tier: hard
    ac: 15
    hp: 134
    atk: 8
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 1
    voidTainted: true
    trophy: {name: Ticket Number Nine, sell: 30}
  - id: jade_pickled_sturgeon
    name: Pickled Sturgeon
    desc: Twenty feet long, cured right through, and still trying to get back up the strait.
    shape: fish
    tier: hard
    ac: 16
    hp: 127
    atk: 8
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Brine-Hard Scute, sell: 34}
  - id: jade_crab_general
    name: The Crab General
    desc: Commander of the Western Sea's ten thousand, of whom forty would fit. He has never had an invader to himself before.
    shape: crab
    tier: hard
    ac: 19
    hp: 160
    atk: 10
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 3
    trophy: {name: Cast Claw with Tassel, sell: 38}
  - id: jade_void_sapper
    name: Void Sapper
    desc: It digs by persuading the ground that there was never anything there.
    shape: brawler
    tier: hard
    ac: 17
    hp: 143
    atk: 9
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 1
    voidTainted: true
    trophy: {name: Spade-Shaped Absence, sell: 38}
  - id: jade_woad_drinker
    name: Woad-Drinker
    desc: A forager on stilt legs, clear as a gnat, filling slowly from the bottom with blue.
    shape: insect
    tier: hard
    ac: 17
    hp: 141
    atk: 9
    dmgCount: 4
    dmgDie: 6
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Bladder of Pure Blue, sell: 38}
  - id: jade_emirs_wrestler
    name: The Emir's Wrestler
    desc: Royal blood may not be spilt on the ground, so he has ended four reigns with a carpet.
    shape: brawler
    tier: hard
    ac: 16
    hp: 190
    atk: 10
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 4
    trophy: {name: Silver-Studded Girdle, sell: 38}
  - id: jade_serai_albasty
    name: The Yellow Aunt
    desc: An albasty who has attended every hard birth in Urgench. She carries the mother's breath to the river and rinses it.
    shape: hag
    tier: hard
    ac: 17
    hp: 180
    atk: 10
    dmgCount: 4
    dmgDie: 6
    dmgFlat: 6
    trophy: {name: Hank of Yellow Hair, sell: 38}
  - id: jade_ustyurt_dev
    name: Dev of the Ustyurt
    desc: A horned pillar of grit that blows out beacons, and afterwards goes through the saddlebags.
    shape: giant
    tier: deadly
    ac: 17
    hp: 210
    atk: 11
    dmgCount: 3
    dmgDie: 12
    dmgFlat: 4
    trophy: {name: Sand-Scoured Horn, sell: 70}
  - id: jade_other_party
    name: The Other Party
    desc: Everything about you that nobody else knows, standing up by itself in your boots.
    shape: rogue
    tier: deadly
    ac: 18
    hp: 190
    atk: 11
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 3
    voidTainted: true
    trophy: {name: Your Signature (Forged), sell: 75}
  - id: jade_backlog
    name: The Backlog
    desc: Two million unanswered prayers, pulped together, with arms of red tape.
    shape: kraken
    tier: deadly
    ac: 15
    hp: 250
    atk: 10
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Fathom of Red Tape, sell: 70}
    phases:
      - {hp: 110, trait: regeneration, amount: 5, text: "A chute opens overhead, and the afternoon's post comes down into the wound."}
  - id: jade_respondent
    name: The Respondent
    desc: A Scholar King's burial suit, two thousand plates of jade on gold wire, built to go on taking the credit.
    shape: construct
    tier: deadly
    ac: 20
    hp: 210
    atk: 11
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 4
    trophy: {name: Jade Mouth-Plate, sell: 100}
    phases:
      - {hp: 140, trait: wind_up, text: '"BY MY OWN UNAIDED EFFORTS," it chimes, and begins drawing itself up to its full height before it strikes.'}
      - {hp: 50, trait: guard, amount: 1, text: "Plates shower off it. The rest draw tight over the chest, where there is something that it does not want seen."}
  - id: jade_drought
    name: The Drought
    desc: A hanba, bald and a yard high, with eyes on the top of her head. She has been walking round this oasis since it was dug.
    shape: fiend
    tier: deadly
    ac: 19
    hp: 200
    atk: 11
    dmgCount: 5
    dmgDie: 6
    dmgFlat: 5
    trophy: {name: Scorched Green Sash, sell: 85}
  - id: jade_void_pontoneer
    name: Void Pontoneer
    desc: An officer of engineers. It bridges rivers by removing the distance between the banks.
    shape: soldier
    tier: deadly
    ac: 18
    hp: 225
    atk: 11
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 4
    voidTainted: true
    trophy: {name: Plumb Line with No Down, sell: 85}
  - id: jade_grey_caller
    name: The Caller in Grey
    desc: It has his voice, his walk and his way of holding a parcel. It wiped its feet.
    shape: ghost
    tier: deadly
    ac: 19
    hp: 215
    atk: 11
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 4
    voidTainted: true
    trophy: {name: Unsigned Docket, sell: 90}
    phases:
      - {hp: 100, trait: wind_up, text: '"Excuse me," it says, before each of the worst blows. You wish that it would stop.'}
  - id: jade_good_listener
    name: The Good Listener
    desc: The seventh King's machine, all felt and ears. It nods while it kills you.
    shape: construct
    tier: deadly
    ac: 18
    hp: 250
    atk: 11
    dmgCount: 3
    dmgDie: 12
    dmgFlat: 4
    trophy: {name: Sympathetic Spring, sell: 100}
    phases:
      - {hp: 120, trait: guard, amount: 1, text: "It has heard enough of your breathing to know what you will do next."}
  - id: jade_void_marshal
    name: The Marshal of the Van
    desc: Four storeys of nothing, in a cloak sewn from title pages. It speaks in dead languages, and killed them.
    shape: giant
    tier: deadly
    ac: 19
    hp: 265
    atk: 12
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 5
    voidTainted: true
    trophy: {name: Marshal's Baton, sell: 100}
    phases:
      - {hp: 180, trait: wind_up, text: "It tears a gallery rail from the wall, forty feet of oak, and swings it back across the shaft."}
      - {hp: 50, trait: extra_attack, text: "The cloak comes apart. Every voice that it ever ate is shouting at once, and some are shouting for you."}
  - id: jade_sea_dragon
    name: The Acting Dragon of the Western Sea
    desc: Young, brilliant and crusted with salt, she has been trying for a thousand years to make the Caspian have tides.
    shape: dragon
    tier: deadly
    ac: 18
    hp: 260
    atk: 10
    dmgCount: 3
    dmgDie: 12
    dmgFlat: 4
    trophy: {name: Salt-Blind Scale, sell: 100}
    phases:
      - {hp: 190, trait: wind_up, text: '"Ebb!" she screams. The whole gulf draws back from your ankles, and stands up behind her.'}
      - {hp: 110, trait: guard, amount: 1, text: "She rolls in the shallows, and the brine sets on her like plate."}
      - {hp: 55, trait: extra_attack, text: "The crust bursts. Underneath she is thin as an eel, and blue, and terribly quick."}
