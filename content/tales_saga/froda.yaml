places:
  - id: rif_harbour
    label: Rif
    town: Snæfellsnes
    terrain: harbour
    r: 5
    c: 156
    desc: A fishing station under the Snow Mountain.
    text: >-
      The white cone of the glacier stands over a shore of black clinker, hung with drying cod. Ships from Dublin put in here. The lodging house lends you a stick, for the terns. People on this peninsula are slow to stay buried, and corpses are taken out through a hole in the wall.
    sleep: true
    sleepCost: 5
    board: true
  - id: froda_farm
    label: Frodis-water
    terrain: hall
    r: 5
    c: 156
    desc: A prosperous farm, with one very good bed.
    text: >-
      The hall has a long fire down the middle, a flour store on one side of the door and a stockfish store on the other, filled to the roof. One haycock in the
      home field is dark red, and will not dry. In the evenings a half moon comes out on the inside wall, and goes round the room backwards.
    textVariants:
      - {flag: saga_froda_cleared, text: 'The floor is dry, the fish stays where it is put, and the only moon is outside. There is a scorched patch in the yard with a few gold threads in it.'}
      - {flag: saga_froda_let, text: 'A second hall has been built down on the shore, with a good drain. Its tenants row out every night in all weathers, having nothing to lose, and Frodis-water now ships more cod than any farm in the west.'}
      - {flag: saga_froda_lodger, text: 'The famous bed has been made up in the best corner, with its silk quilt, and Thurid shows it to visitors. There is a long dent in it. The cooking has improved beyond recognition, and guests are asked not to go into the kitchen.'}
  - id: nether_ness
    label: Nether Ness
    town: Borgarfjord
    terrain: village
    r: 5
    c: 157
    desc: The meanest farm in Iceland, and the only one for miles.
    text: >-
      It stands in a bog beside a ford, where travellers are bound to arrive wet and late. The farmer has had the path to the door made narrow. You can smell smoked
      lamb from the gate, but he will tell you that it is the peat, and that they have all just eaten.
    textVariants:
      - {flag: saga_ness_supper, text: 'The farmer of Nether Ness runs out to meet you with dry stockings. He asks, trying to see behind you, whether you have anyone with you in a box.'}
  - id: skalholt_church
    label: Skálholt
    town: Skálholt
    terrain: temple
    r: 5
    c: 159
    desc: The bishop's seat, and the biggest wooden church in the North.
    text: >-
      Every plank of the cathedral came from Norway, and was dragged here by oxen. Round it lie a school, a hot spring in which the scholars are boiled clean, and a
      graveyard that is thought the most desirable in the country. Guests are woken for matins.
    sleep: true
    sleepCost: 5
    board: true

vendors:
  - {id: saga_rif_dubliner, name: The Dublin Skipper, node: rif_harbour, greeting: '"All for sale, bar the passenger''s luggage, and I''m tired of being asked."', stock: [{item: potion_minor}, {item: potion}, {item: potion_greater}, {item: small_shield}]}
  - {id: saga_skalholt_cellar, name: Saint Thorlak's Cellar, node: skalholt_church, greeting: '"No ale that he blessed ever went flat. We have branched out from there."', stock: [{item: potion}, {item: potion_greater}]}

people:
  - id: thurid_of_froda
    name: Thurid
    occupation: Mistress of Frodis-water
    node: froda_farm
    desc: A handsome woman who has never in her life seen a nice thing without thinking where it would go.
    impartial:
      - '"Is that Flemish, your collar? May I just feel?"'
      - '"I am not grasping. I simply cannot bear waste."'
    questActive:
      - '"English sheets. You could draw them through a ring. And she says burn!"'
      - '"Lots of houses have a moon on the wall. I expect it is the damp."'
    friendly:
      - '"I have lived all my life among things the colour of sheep. You cannot know what it was to see that blue."'
      - '"My brother Snorri is the cleverest man in Iceland, and dresses like a peat stack."'
    dearFriend:
      - '"I do miss Thorodd. I had just got him the way I liked him."'
      - '"Take the good cushion. No, I mean it. Take it home. Quickly, before I think."'
    once:
      - {id: thurid_meets, text: '"Thurid. You find us at sixes and sevens, we have a lodger dying. Have you come from abroad? What are they wearing?"'}
      - {id: thurid_cleared, when: {flags: [saga_froda_cleared]}, text: '"It went up in a moment, that quilt. It just shows the quality."'}
      - {id: thurid_lodger, when: {flags: [saga_froda_lodger]}, text: '"I have it days and she has it nights. We have not had a cross word, or any."'}
  - id: kjartan_of_froda
    name: Kjartan
    occupation: The son of the house
    node: froda_farm
    desc: A large, calm boy of fourteen, and the only person here who does anything.
    impartial:
      - '"Mind that bit of floor."'
      - '"I''ve the cows to do, and then I''ll see about the supernatural."'
    questActive:
      - '"Thirty servants we had at haymaking. I''ve stopped learning the new ones'' names."'
      - '"It''s not that they do anything. It''s that you can''t get near the fire."'
    friendly:
      - '"Thorgunna used to save me the crust. She never said anything, she just put it down."'
      - '"Most things go away if you hit them enough or ask them properly."'
    dearFriend:
      - '"Thorodd wasn''t my real father. But he came back, and the other one never has."'
      - '"You can borrow the big hammer any time."'
    once:
      - {id: kjartan_meets, text: '"Kjartan," says a boy with a sledgehammer. "If it''s about the omens, we know."'}
      - {id: kjartan_let, when: {flags: [saga_froda_let]}, text: '"I go down and sit with Father of a Sunday. You want a tarred coat."'}

quests:
  - id: saga_froda_1
    title: English Sheets
    arc: The Wonders at Frodis-water
    source: The Saga of the Ere-Dwellers
    level: 9
    npc: thurid_of_froda
    activateNode: froda_farm
    waypointNode: froda_farm
    gate: {levelMin: 6}
    desc: Thorgunna, a big, silent woman from the Hebrides, was rained on with blood while haymaking, and has taken the hint.
    hint: Witness a will at Frodis-water, beside Rif.
    action: Hear the lodger's last wishes
    rumor: It has rained blood on a farm near Rif, and a strong person is wanted to go with a coffin to Skálholt.
    bits:
      - kind: choice
        prompt: >-
          The lodger, Thorgunna, is dying in the most beautiful bed in Iceland: English sheets, a silk quilt, curtains to the floor. "Bury me at Skálholt," she tells you. "And burn all this, every thread, or people will be sorry." She dies.


          Farmer Thorodd builds a bonfire in the yard. His wife Thurid, who has been trying to buy that bed since the day it landed, puts both arms round his neck. He looks to you for help.
        options:
          - id: wrest
            label: Take hold of the other end of the quilt, and pull.
            bits:
              - kind: skill_check
                stat: STR
                dc: 14
                onPass: [{kind: narrative, msg: 'You get the pillows and the mattress on to the fire, and they burn green. Thurid gives in so gracefully that you are a mile down the road before you wonder where the quilt and curtains went, and why she had grown so stout.'}, {kind: reward, xp: 80}]
                onFail: [{kind: narrative, msg: 'She lets go at the right moment, and you sit down in the bonfire. Thorodd rules that, something having been burnt, the spirit of the will has been observed.'}, {kind: damage, amount: 9}]
          - id: look
            label: Look the other way, and let her keep it.
            bits:
              - {kind: narrative, msg: 'One pillow is burnt, with great ceremony. Thurid presses some silver on you for the journey, and the coffin creaks as you rope it to the horse.'}
              - {kind: favor, npc: thurid_of_froda, add: 1}
              - {kind: reward, gold: 70}
              - {kind: flag_write, set: [saga_froda_bribed]}
      - {kind: reward, xp: 140}
      - {kind: unlock, quests: [saga_froda_2]}
  - id: saga_froda_2
    title: Supper at Nether Ness
    arc: The Wonders at Frodis-water
    source: The Saga of the Ere-Dwellers
    level: 9
    activateNode: nether_ness
    waypointNode: nether_ness
    gate: {questsDone: [saga_froda_1]}
    desc: It is a long way to Skálholt with a coffin, and sleeting.
    hint: Ask for shelter at Nether Ness, one step east of Frodis-water.
    action: See who is in the pantry
    bits:
      - kind: choice
        prompt: >-
          The farmer says that you may lie on his floor, but there is no food in the house. You put the coffin in the shed and go to bed in your wet clothes.


          At midnight there is a clatter of pans. Thorgunna is in the pantry, stark naked, slicing his smoked lamb. She has found the butter too. She carries it all in, lays the table for the bearers, and stands with her arms folded,
          looking at the farmer, who has got up on a beam.
        options:
          - id: eat
            label: Say grace, sit down, and ask for seconds.
            bits:
              - {kind: narrative, msg: 'It is excellent. You tell her so, and a faint colour comes into her face; in a whole summer at Frodis-water it was never mentioned. She wipes down the table, gives you a nod, and goes back to her box.'}
              - {kind: heal, amount: 30}
              - {kind: flag_write, set: [saga_thorgunna_praised]}
          - id: squeeze
            label: Tell the farmer that she generally stays until the host has made a present.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 13
                onPass: [{kind: narrative, msg: 'He tells you from the beam which stone his silver is under. He also promises dry clothes and breakfast.'}, {kind: reward, gold: 110}]
                onFail: [{kind: narrative, msg: 'Thorgunna was an honest woman, and will not be made a party to it. She fetches you one with the ladle. The farmer, seeing what she does to her friends, offers everything he has to eat.'}, {kind: damage, amount: 10}]
      - {kind: flag_write, set: [saga_ness_supper]}
      - {kind: reward, xp: 160}
      - {kind: unlock, quests: [saga_froda_3]}
  - id: saga_froda_3
    title: Professional Advice
    arc: The Wonders at Frodis-water
    source: The Saga of the Ere-Dwellers
    level: 9
    npc: kjartan_of_froda
    activateNode: skalholt_church
    waypointNode: skalholt_church
    gate: {questsDone: [saga_froda_2]}
    desc: Thorgunna has only to be buried, and that will be the end of it.
    hint: Bring the coffin to Skálholt, two steps farther east.
    action: Lower the coffin
    bits:
      - kind: choice
        prompt: >-
          "It's cold at the feet here," says Thorgunna, as the earth goes in. "That's because nobody likes us," says the grave next door.


          You turn round to find Thurid's son Kjartan on a lathered pony. "Six of the servants have died," he says, "and Father's drowned, with five more. They all came to their own funeral, and they've been back every night since."
          His uncle, Snorri the Priest, is here on business, and the bishop is at home. Each has a remedy.
        options:
          - id: bishop
            label: Buy a cask of the bishop's holy water.
            bits:
              - {kind: cost, gold: 80}
              - {kind: narrative, msg: 'It is the strong kind, blessed by Gudmund the Good. The bishop doubts that it will shift people who have a right to be there, but says it is sovereign for anything with flippers.'}
              - {kind: flag_write, set: [saga_froda_water]}
          - id: snorri
            label: Sit through Snorri on the law of trespass.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: '"Dead or not, they are Icelanders," says Snorri. "Sue them." He teaches you how to hold a court at a house door. Kjartan asks whether a dead man could hold a lease, and Snorri looks at his nephew with dawning love.'}
              - {kind: flag_write, set: [saga_froda_lease]}
              - {kind: favor, npc: kjartan_of_froda, add: 1}
      - {kind: reward, xp: 160}
      - {kind: unlock, quests: [saga_froda_4]}
  - id: saga_froda_4
    title: Something in the Floor
    arc: The Wonders at Frodis-water
    source: The Saga of the Ere-Dwellers
    level: 9
    npc: kjartan_of_froda
    activateNode: froda_farm
    waypointNode: froda_farm
    gate: {questsDone: [saga_froda_3]}
    desc: Matters have not improved while you were away.
    hint: Ride back to Frodis-water, three steps west.
    action: Squeeze into the hall
    bits:
      - {kind: if, when: {flags: [saga_froda_bribed]}, then: [{kind: narrative, msg: 'The sickness has been waiting for whoever took silver to spare the bed. It has you by the chest before you are off your horse.'}, {kind: damage, amount: 12}]}
      - kind: choice
        prompt: >-
          The drowned are sitting down one side of the fire, wringing out their sleeves. The buried are down the other, shaking earth over them. The living are in the dairy. A hairy tail is sticking out of the stockfish,
          and from behind it comes a sound of steady chewing.


          Now a seal's head rises through the floor. It cranes round until it can see Thorgunna's bed curtains, and gazes. A maid hits it with a broom, and at each blow it comes up a little farther. "When it gets its flippers out," says Kjartan, "I think that's bad."
        options:
          - id: fight
            label: Let it get its flippers out, and settle the matter.
            bits:
              - kind: combat
                key: saga_floor_seal
                onWin: [{kind: narrative, msg: 'It sinks, shaking its head, and the tail whips out of the fish store at the same moment. You had not realised that they were the same animal.'}]
                onLose: [{kind: narrative, msg: 'It rolls on you, and is halfway to the bed when Kjartan arrives with the sledgehammer. He knocks it back down, and beats the floor flat over it.'}]
          - id: peg
            label: Take turns with Kjartan, and drive it in like a tent peg.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 14
                onPass: [{kind: narrative, msg: 'You fall into a rhythm, and the drowned men begin a rowing song. It goes down an inch at a time with an injured look. Kjartan treads in the last whisker.'}, {kind: reward, xp: 170}]
                onFail: [{kind: narrative, msg: 'You come in half a beat early, and learn what the seal has been going through. Kjartan finishes alone, and is nice about it.'}, {kind: damage, amount: 14}]
          - id: water
            label: Broach the bishop's cask over it.
            when: {flags: [saga_froda_water]}
            why: You bought no holy water.
            bits:
              - {kind: narrative, msg: 'It goes down like a dropped bucket. So does the tail, leaving a store full of empty fish skins. There is enough left in the cask to fill a bottle.'}
              - {kind: reward, xp: 170, items: [potion_greater]}
      - {kind: favor, npc: kjartan_of_froda, add: 1}
      - {kind: reward, xp: 190}
      - {kind: unlock, quests: [saga_froda_5]}
  - id: saga_froda_5
    title: The Court at the Door
    arc: The Wonders at Frodis-water
    source: The Saga of the Ere-Dwellers
    level: 9
    npc: thurid_of_froda
    activateNode: froda_farm
    waypointNode: froda_farm
    gate: {questsDone: [saga_froda_4]}
    desc: That leaves the dead, and the bed. Thurid has begun to cough.
    hint: Hold a court in the doorway at Frodis-water.
    action: Summon the dead for trespass
    bits:
      - kind: choice
        prompt: >-
          It is Snorri's idea. You stand in the door, name a jury, and summon each of the dead in turn, for going about the house without leave and depriving people of health. They turn round on the benches, interested.


          The jury finds the case proved, and you may give sentence. Thurid is lying in the fatal bed, grey as a dishcloth, with the quilt gripped under her chin. "I feel much better," she says. Drowned Thorodd holds out his hands to the fire.
        options:
          - id: evict
            label: Burn the bed, and order them all out.
            bits:
              - {kind: narrative, msg: 'Each rises as he is named. "I sat while I could," says one. "It was warm while it lasted," says another. Thorodd goes last: "Not much peace here anyway." Kjartan tips his mother on to the floor and carries out the bedding, and by morning she is well enough to be furious.'}
              - {kind: flag_write, set: [saga_froda_cleared]}
              - {kind: reward, gold: 130}
          - id: lease
            label: Burn the bed, but offer the dead a tenancy.
            when: {flags: [saga_froda_lease]}
            why: You would need to have heard Snorri on leases.
            bits:
              - {kind: narrative, msg: 'They are to have the boat shed and a fire of their own, and pay in fish. Thorodd haggles for an hour, and looks almost alive. Thurid, rising cured from the floor, asks whether they ever come across wrecks down there, and what sort of things are in them.'}
              - {kind: flag_write, set: [saga_froda_let]}
              - {kind: reward, gold: 200}
          - id: owner
            label: Order them out, and call the owner of the bed as a witness.
            when: {flags: [saga_thorgunna_praised]}
            why: Thorgunna would not walk so far to oblige you.
            bits:
              - {kind: narrative, msg: 'She arrives as the others are leaving, with Skálholt clay on her feet. Thurid whispers that it is the loveliest thing she ever saw, and who did the hems? "I did," says Thorgunna, and sits down to show her. The cough stops.'}
              - {kind: flag_write, set: [saga_froda_lodger]}
              - {kind: favor, npc: thurid_of_froda, add: 1}
              - {kind: reward, gold: 130}
      - {kind: reward, xp: 250, items: [saga_english_pillowcase]}

monsters:
  - id: saga_floor_seal
    name: The Seal in the Floor
    desc: It has large wet eyes and a passion for soft furnishings.
    shape: ooze
    tier: hard
    ac: 15
    hp: 112
    atk: 9
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 7
    trophy: {name: Whisker as Long as a Whip, sell: 26}
    phases: [{hp: 60, trait: extra_attack, text: 'The tail comes out of the fish store, on the other side of the house, and hits you from behind.'}]

items:
  - {id: saga_english_pillowcase, name: English Pillowcase, type: misc, sell: 50, desc: 'It has turned up in your pack, beautifully folded. You would do well to sell it soon.'}

epilogues:
  - id: saga_froda_end
    title: The Wonders at Frodis-water
    passages:
      - {flag: saga_froda_cleared, text: 'Kjartan farms Frodis-water for fifty years without a single portent. The judgment is still cited, and no ghost in Iceland has appealed it.'}
      - {flag: saga_froda_let, text: 'The tenants of the boat shed never miss a quarter day. In time they are given a vote at the district meeting, where they are against most things.'}
      - {flag: saga_froda_lodger, text: 'Thurid dies at ninety, in the bed, and leaves instructions that it is to be burnt. Her daughter-in-law thinks that would be a pity.'}
