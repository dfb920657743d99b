monsters:
  - id: deep_bilge_crab
    name: Cistern Crab
    desc: Blind, white and as wide as a cart, from a life spent in the dark where the water drips.
    shape: crab
    tier: medium
    ac: 16
    hp: 70
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Milk-White Claw, sell: 16}
  - id: deep_shell_louse
    name: Shell Louse
    desc: It lives in the seams of something enormous, and takes you for a loose piece.
    shape: insect
    tier: medium
    ac: 15
    hp: 57
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Hooked Foot, sell: 14}
  - id: deep_hollow_citizen
    name: Hollow Citizen
    desc: A robe, a pair of sandals and excellent manners. Something else is wearing them now.
    shape: ghost
    tier: medium
    ac: 14
    hp: 64
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 1
    voidTainted: true
    trophy: {name: Unworn-Looking Sandal, sell: 17}
  - id: deep_copyist
    name: Drowned Copyist
    desc: His fingers have worn down to the second joint, and he has cut the bone to a nib.
    shape: skeleton
    tier: medium
    ac: 15
    hp: 77
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Barnacled Inkhorn, sell: 18}
  - id: deep_rubricator
    name: The Rubricator
    desc: He does the red letters, and ran out of red in the year 1100.
    shape: corpse
    tier: hard
    ac: 17
    hp: 110
    atk: 8
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Thirsty Red Brush, sell: 36}
  - id: deep_watch_mastiff
    name: The Provost
    desc: Senior dog of the Saint-Malo watch. He draws a sergeant's pay, in tripe.
    shape: wolf
    tier: hard
    ac: 14
    hp: 90
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Spiked Collar of Office, sell: 26}
  - id: deep_clapper
    name: The Clapper
    desc: It came up from the sea floor inside a diving bell, and has hung there by its feet, learning voices.
    shape: bat
    tier: hard
    ac: 15
    hp: 96
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 4
    voidTainted: true
    trophy: {name: Tongue of Green Bronze, sell: 28}
  - id: deep_blank_captain
    name: Master of the Unlisted Ship
    desc: He sailed under so many false names that the Void had only to wait for him to mislay the real one.
    shape: rogue
    tier: hard
    ac: 15
    hp: 110
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 5
    voidTainted: true
    trophy: {name: Flag of No Colour, sell: 30}
  - id: deep_slaver
    name: The Mallorcan
    desc: A family man in a good breastplate, who thinks of it as livestock.
    shape: soldier
    tier: hard
    ac: 16
    hp: 100
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 5
    trophy: {name: Ring of Small Keys, sell: 30}
  - id: deep_slavers_partner
    name: The Mallorcan's Creditor
    desc: He put up the money, and has come in person, in plate, to see where it went.
    shape: soldier
    tier: hard
    ac: 17
    hp: 125
    atk: 8
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 6
    trophy: {name: Gilded Gorget, sell: 36}
  - id: deep_leadsman
    name: The Leadsman
    desc: The Void's surveyor. It wades on legs like masts, and drops its line into people to see how far down they go.
    shape: giant
    tier: hard
    ac: 15
    hp: 125
    atk: 8
    dmgCount: 2
    dmgDie: 10
    dmgFlat: 4
    voidTainted: true
    trophy: {name: Sounding Lead, sell: 32}
  - id: deep_fourth_man
    name: The Fourth Man
    desc: What is left of a ship's boy, chiefly the parts that were no use.
    shape: skeleton
    tier: hard
    ac: 15
    hp: 84
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 3
    voidTainted: true
    trophy: {name: Short Straw, sell: 27}
  - id: deep_porch_eel
    name: Porch Eel
    desc: Bred to light the gate of Atlantis. It has a lantern on its brow and has not been fed since the doors shut.
    shape: eel
    tier: hard
    ac: 15
    hp: 103
    atk: 7
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Living Lantern, sell: 34}
  - id: deep_usher
    name: Usher of the Reticence
    desc: Nine feet of grey felt, with one long finger for laying across lips.
    shape: construct
    tier: hard
    ac: 16
    hp: 96
    atk: 7
    dmgCount: 2
    dmgDie: 10
    dmgFlat: 2
    trophy: {name: Felt Slipper, sell: 32}
  - id: deep_oarsman
    name: The Oarsman
    desc: A Scholar King's portrait of himself, in bronze, rowing away.
    shape: construct
    tier: hard
    ac: 16
    hp: 150
    atk: 8
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 6
    voidTainted: true
    trophy: {name: Orichalcum Rowlock, sell: 38}
    phases:
      - {hp: 105, trait: wind_up, text: 'He leans forward until his knuckles touch his feet, and you see how long a stroke can be.'}
      - {hp: 45, trait: guard, amount: 1, text: He crosses the oars behind his head and clamps his forearms over his ears.}
  - id: deep_oarsman_one_oar
    name: The Oarsman, Catching a Crab
    desc: With one blade gone the bronze king can only go in circles, and each brings him nearer to facing astern.
    shape: construct
    tier: hard
    ac: 15
    hp: 135
    atk: 8
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 5
    voidTainted: true
    trophy: {name: Splintered Bronze Blade, sell: 38}
    phases:
      - {hp: 90, trait: wind_up, text: He takes the remaining oar in both fists and swings it back like a scythe.}
      - {hp: 35, trait: guard, amount: 1, text: 'He crouches in the bottom of the boat, making himself as small as he can.'}
  - id: deep_bailiff
    name: The Void's Bailiff
    desc: It has four thousand voices, all well brought up, and has come for the remainder.
    shape: fiend
    tier: hard
    ac: 16
    hp: 135
    atk: 8
    dmgCount: 2
    dmgDie: 10
    dmgFlat: 5
    voidTainted: true
    trophy: {name: Inventory of Atlantis, sell: 36}
