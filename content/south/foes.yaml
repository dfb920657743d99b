monsters:
  - id: south_wrecker
    name: Wrecker of the Death Coast
    desc: He ties a lantern to a cow's horn and walks her along the cliff. The boathook is for survivors.
    shape: rogue
    tier: medium
    ac: 14
    hp: 83
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Horn Lantern, sell: 16}
  - id: south_bled_oarsman
    name: Bled Oarsman
    desc: White as a peeled stick, and still making room for you on the bench.
    shape: corpse
    tier: medium
    ac: 13
    hp: 77
    atk: 6
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 1
    voidTainted: true
    trophy: {name: Unstained Neckerchief, sell: 14}
  - id: south_scyllas_pup
    name: Scylla's Pup
    desc: A wet dog's head on nine feet of neck. The rest is round the headland somewhere.
    shape: serpent
    tier: medium
    ac: 16
    hp: 115
    atk: 7
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Third Row of Teeth, sell: 18}
  - id: south_estadea
    name: The Estadea
    desc: The tall one who walks last in the procession of the dead, and sees that nobody drops out.
    shape: ghost
    tier: hard
    ac: 15
    hp: 105
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 4
    voidTainted: true
    trophy: {name: Shinbone Candle, sell: 28}
  - id: south_geryons_head
    name: Geryon's Third Head
    desc: As big as a hayrick, and able to get about surprisingly well on its jaw.
    shape: giant
    tier: hard
    ac: 14
    hp: 130
    atk: 7
    dmgCount: 2
    dmgDie: 10
    dmgFlat: 3
    trophy: {name: Bronze Earring, sell: 32}
  - id: south_dead_chamberlain
    name: The Queen's Chamberlain
    desc: He died on duty in the second year, and did not consider it a reason to sit in the presence.
    shape: skeleton
    tier: hard
    ac: 16
    hp: 110
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 5
    voidTainted: true
    trophy: {name: White Staff of Office, sell: 30}
  - id: south_almoner
    name: The Almoner
    desc: A galley captain in a waxed mask, who has discovered that he need only ask.
    shape: soldier
    tier: hard
    ac: 16
    hp: 140
    atk: 8
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 6
    trophy: {name: Waxed Mask, sell: 34}
  - id: south_bronze_horse
    name: Virgil's Bronze Horse
    desc: Cast to cure the horses of Naples, and walled up by the farriers. It has had a long time to think about them.
    shape: horse
    tier: hard
    ac: 18
    hp: 143
    atk: 9
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 2
    trophy: {name: Bronze Horseshoe, sell: 38}
  - id: south_rais
    name: The Rais of Bougie
    desc: Nine years an oarsman in a Marseille galley. He has the shoulders, and the memory.
    shape: soldier
    tier: hard
    ac: 18
    hp: 175
    atk: 10
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 7
    trophy: {name: Filed Leg Iron, sell: 36}
  - id: south_that_winter
    name: The Winter of 1348
    desc: One night's frost, kept for nineteen years in a cellar. It has the shape of a man sitting in a doorway.
    shape: giant
    tier: deadly
    ac: 17
    hp: 210
    atk: 11
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 4
    trophy: {name: Icicle That Will Not Drip, sell: 75}
  - id: south_tarasque
    name: The Tarasque's Daughter
    desc: Six bear's legs, a shell like a chapel roof, and no intention of being tamed.
    shape: dragon
    tier: deadly
    ac: 19
    hp: 225
    atk: 11
    dmgCount: 3
    dmgDie: 12
    dmgFlat: 5
    trophy: {name: Spiked Scute, sell: 90}
  - id: south_vampire_pirate
    name: The Castaway
    desc: He can board no ship unless he is asked, and no sailor can pass a man on a raft.
    shape: rogue
    tier: hard
    ac: 16
    hp: 155
    atk: 8
    dmgCount: 2
    dmgDie: 10
    dmgFlat: 5
    voidTainted: true
    trophy: {name: Shirt Tied to an Oar, sell: 38}
    phases:
      - {hp: 105, trait: regeneration, amount: 3, text: "He licks your blood off his cutlass, and the cut on his cheek closes like an eye."}
      - {hp: 38, trait: extra_attack, text: "The east is turning grey. He throws away the cutlass and comes at you on all fours."}
  - id: south_charybdis
    name: Charybdis
    desc: A mouth a quarter of a mile across, with a thirsty girl at the bottom.
    shape: kraken
    tier: deadly
    ac: 17
    hp: 290
    atk: 10
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 5
    trophy: {name: Greek Steering Oar, sell: 100}
    phases:
      - {hp: 210, trait: wind_up, text: "She draws breath. The walls of water lean in, and whole ships start to slide down them."}
      - {hp: 130, trait: guard, amount: 1, text: "She pulls the wrecks round her, keel outwards, and they spin."}
      - {hp: 60, trait: extra_attack, text: "Everything that she has swallowed since Easter starts coming back up."}
