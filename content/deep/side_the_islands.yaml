items:
  - id: deep_dolphin_stick
    name: The Caller's Paddle
    type: keepsake
    desc: Acacia wood, worn to a leaf. Slap any water with it, and something will come to see if you are drowning.
    effects: [{effect: death_save, base: 1}]

quests:
  - id: the_trial_by_smoke
    title: The Trial by Smoke
    arc: Lanzarote
    npc: ico
    activateNode: zonzamas_hill
    gate: {actMin: 4}
    rumor: The elders of Zonzamas are cutting green brushwood, and Ico's son is not to be king until it has been burned.
    desc: Ico has fair hair, and a Biscayan ship once wintered here. She must prove her blood in a sealed room full of smoke.
    hint: Help Ico at Zonzamas, on Lanzarote.
    action: Go to the smoke house
    bits:
      - kind: choice
        prompt: >-
          Ico has walked up from the beach in her best skins. She is to be shut in the smoke with three goatherds' daughters; if she is noble, she will be the one still
          breathing. "Of course my father was the Biscayan," she tells you. "My mother drew me a picture. But if I say so, my son Guadarfía
          loses the island to a cousin who sells people." The three girls have been given flowers to wear. The youngest is eating hers.
        options:
          - id: sponges
            label: Buy sponges from the divers, soak them, and slip one to all four.
            bits:
              - {kind: cost, gold: 80}
              - {kind: narrative, msg: 'When the stones are pulled away four women crawl out, black as pots and breathing. The elders confer at length. There is no way round it: the goatherds are royal too. The youngest asks what she is allowed to order people to do.'}
              - {kind: flag_write, set: [deep_four_queens]}
          - id: roof
            label: Get on the roof and quietly take out a stone.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 14
                onPass:
                  - {kind: narrative, msg: 'You lie across the hole with your cloak spread, letting the smoke out down your sleeve. Everyone inside survives, and the elders are obliged to ennoble the lot. You smell like a kipper as far as Africa.'}
                  - {kind: reward, xp: 100}
                  - {kind: flag_write, set: [deep_four_queens]}
                onFail:
                  - {kind: narrative, msg: 'The roof goes, and you with it, into the fire. Ico comes out through the wreck with a girl under each arm and the third on her back, so angry that she tells the elders exactly whose daughter she is. Nobody dares to be the one who objects.'}
                  - {kind: damage, amount: 14}
                  - {kind: flag_write, set: [deep_ico_declared]}
          - id: tell
            label: Ask her whether she has learned the three girls' names.
            bits:
              - {kind: narrative, msg: 'She hates you for about ten breaths. Then she kicks the brushwood apart and says it, Biscayan and all. The island splits that afternoon, the north to the cousin. Her son will have half a kingdom, and three girls go home to their suppers.'}
              - {kind: flag_write, set: [deep_ico_declared, deep_island_halved]}
      - {kind: favor, npc: ico, add: 1}
      - {kind: reward, xp: 450}

  - id: sweet_water
    title: Sweet Water
    arc: Lanzarote
    activateNode: zonzamas_hill
    gate: {actMin: 4}
    rumor: The jars are coming back empty from the tunnel at Zonzamas, and one came back without its boy.
    desc: Something has stopped the spring in the lava tunnel.
    hint: Go down the tunnel under Zonzamas.
    action: Take a lamp down the tunnel
    bits:
      - kind: choice
        prompt: >-
          The boy who was sent to see why the water stopped is half a mile in, perfectly well, and asks you to shade the lamp. A white crab as wide as a cart has
          wedged herself into the spring. Behind her the dammed water is alive with her young, thousands of them, each like a
          grain of rice with a light in it. "They need nine more days," he whispers. The village has water for two.
        options:
          - id: kill
            label: The village comes first. Shift her.
            bits:
              - kind: combat
                key: deep_bilge_crab
                onWin: [{kind: narrative, msg: 'The pool goes past your legs in one bright rush, and out into the jars. The boy carries his home without speaking to you. His mother kisses your hands.'}]
                onLose: [{kind: narrative, msg: 'She comes out after you, and that does it: the pool empties behind her. The boy is left scooping what he can into his cap.'}]
              - {kind: reward, gold: 120}
              - {kind: flag_write, set: [deep_spring_cleared]}
          - id: channel
            label: Find where the rock is thin, and tap the spring above her.
            bits:
              - kind: skill_check
                stat: INT
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'You follow the wet streak with your cheek and strike once. A spout as thick as a thumb arches over the crab and into the jar. She feels the spray, and lifts one claw into it, like someone trying the rain.'}
                  - {kind: reward, xp: 500}
                onFail:
                  - {kind: narrative, msg: 'The rock is thin in the fourteenth place that you try. By then you have no knuckles, and the boy has taught you to whistle several words for fool.'}
                  - {kind: time, hours: 3}
                  - {kind: damage, amount: 8}
              - {kind: flag_write, set: [deep_spring_shared]}
          - id: casks
            label: Buy nine days' water from the ships in the roads.
            bits:
              - {kind: cost, gold: 160}
              - {kind: narrative, msg: 'It tastes of barrel, and the village says so. The boy moves his bed into the tunnel. He has begun naming them, and would like to know how you spell yours.'}
              - {kind: reward, xp: 500}
              - {kind: flag_write, set: [deep_spring_shared]}
      - {kind: reward, xp: 300}

  - id: the_second_galley
    title: The Second Galley
    arc: Lanzarote
    npc: ico
    activateNode: lanzarote_roads
    gate: {actMin: 5, questsDone: [the_whistler]}
    rumor: The lookouts of Lanzarote have whistled a Mallorcan sail, a bigger one.
    desc: The man who financed the slaver has come to see to the business himself.
    hint: Meet the galley on the beach at Lanzarote Roads.
    action: Go down to meet the galley
    bits:
      - kind: if
        when: {flags: [deep_hold_sailed]}
        then: [{kind: narrative, msg: 'Tinguaro grips your arm. The nineteen are aboard, at the oars. He can hear them breathing in his own language.'}]
      - kind: if
        when: {flags: [deep_hold_bought]}
        then: [{kind: narrative, msg: 'Her master has heard that there is a fool at Lanzarote who pays cash, and has brought sixty sets of irons.'}]
      - kind: if
        when: {flags: [deep_hold_emptied]}
        then: [{kind: narrative, msg: 'The twenty whom you got out of the last hold are first on the beach. They have kept their chains, and are swinging them.'}]
      - kind: choice
        prompt: >-
          The slaver's partner is carried through the surf in gilded plate, so as not to rust, and set down facing Ico. He has a paper from the Pope
          awarding him the island. "I am tired of hiding my grandchildren in a drain," she says, without turning her head. "{hero}, I want this to be the last one."
        options:
          - id: duel
            label: Challenge him for the ship and all aboard her.
            bits:
              - kind: combat
                key: deep_slavers_partner
                onWin:
                  - {kind: narrative, msg: 'He goes over backwards in a foot of water and cannot get up. The rowers ship their oars and watch the tide come in. His armour is set on a pole at the harbour mouth, where it can be seen from a long way out.'}
                  - {kind: reward, gold: 300}
                  - {kind: flag_write, set: [deep_roads_made_safe]}
                onLose:
                  - {kind: narrative, msg: 'You last long enough for the beach to empty and the rowers to slip over the far side. He burns the boats and sails off with nothing but goats. The children go back down the tunnel.'}
          - id: plague
            label: Paint the village with dragon-tree sap, and welcome him to the plague island.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'An old woman dies on him, magnificently, twice. He runs into the sea, turns his island rowers loose for fear of what they carry, and has Lanzarote marked with a skull on every chart in Palma.'}
                  - {kind: reward, xp: 1000}
                  - {kind: flag_write, set: [deep_roads_made_safe]}
                onFail:
                  - {kind: narrative, msg: 'A corpse giggles. You cover the retreat up the hill, with bolts rattling round you, while Tinguaro whistles the rowers overboard. No one is taken this year. The lookouts stay on the ridge.'}
                  - {kind: damage, amount: 22}
      - {kind: reward, xp: 500}

  - id: calling_the_dolphins
    title: Calling the Dolphins
    arc: Arguin
    npc: leukippe
    activateNode: arguin_bank
    gate: {actMin: 4}
    rumor: The mullet are passing Arguin, and the dolphins who drive them into the nets have not come.
    desc: The old caller has died, and the dolphins will not answer his daughter.
    hint: Help the caller's daughter in the shallows at Arguin.
    action: Join the caller's daughter
    bits:
      - kind: choice
        prompt: >-
          A year's mullet is going by, a brown river inside the sea. The girl has her father's paddle and beats the water just as he did, until her
          arms shake. The dolphins are there. They lie in a row beyond the bar, looking past her at the village.


          "Forty years he worked with the grey one," she says. "He died in the night, in the hut. We buried him inland." She wipes her nose. "They think that he's late."
        options:
          - id: tell
            label: Swim out with his shirt, and tell them.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 14
                onPass:
                  - {kind: narrative, msg: 'You let the shirt sink, and lift it, and let it sink. The grey one puts her head under it and holds it up to breathe. She does that until she understands. Then she carries it in to the girl, and turns, and the sea explodes with mullet.'}
                onFail:
                  - {kind: narrative, msg: 'The grey one finds a stranger in his shirt and breaks two of your ribs. The girl wades out screaming at her, and crying, and beating the water anyhow, in no rhythm but her own. That, they answer.'}
                  - {kind: damage, amount: 16}
              - {kind: reward, items: [deep_dolphin_stick]}
              - {kind: narrative, msg: 'She means to cut a paddle to her own size, and gives you the old one.'}
              - {kind: flag_write, set: [deep_dolphins_told]}
          - id: mimic
            label: Put on his hat and his limp, and stand where he stood.
            bits:
              - {kind: narrative, msg: 'They come in like puppies, leaping over each other, and the nets fill until the poles crack. The grey one rolls at your feet to be scratched. You keep the brim down. The village pays you in gold dust, and the girl asks who is going to wear the hat next year.'}
              - {kind: reward, gold: 220}
              - {kind: flag_write, set: [deep_dolphins_fooled]}
      - {kind: reward, xp: 450}

  - id: three_men_on_a_raft
    title: Three Men on a Raft
    arc: Arguin
    activateNode: arguin_wrecks
    gate: {actMin: 4}
    rumor: There is a castaway at the Ribs, south of Arguin, who will not be rescued.
    desc: The last of three survivors lays out four bowls.
    hint: Visit the raft at the Ribs.
    action: Approach the raft
    bits:
      - kind: choice
        prompt: >-
          "Three of us," says the castaway, a Genoese. "Fifty days, and never short of meat. There were always three." Two are buried on the spit, and
          since the second died a hole has opened in him that you could put a fist through. He does not know why he has four
          bowls. He does not know whose small shoes those are.


          Under the raft, something is feeling along the planks for a gap. It has very few fingers. "It does that," he says. "Don't look down. What does it want?"
        options:
          - id: name
            label: Search the raft for the boy's name, and make him say what they did.
            bits:
              - kind: skill_check
                stat: INT
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'It is cut inside a shoe, by someone''s mother. You read it out and it all comes back up, like bad water: the straws, and who held them, and how he had made sure. The scratching stops to listen. "Nino," he keeps saying. "He thanked me for the first turn."'}
                  - {kind: reward, xp: 700}
                onFail:
                  - {kind: narrative, msg: 'You lift the wrong plank, and there is its face.'}
                  - {kind: combat, key: deep_fourth_man, onLose: [{kind: narrative, msg: It crawls over you and sits down at the fourth bowl.}]}
                  - {kind: narrative, msg: 'The Genoese has seen the knife marks on the bones, and knows his own work. He tells you the rest with his forehead on the sand.'}
              - {kind: flag_write, set: [deep_castaway_confessed]}
          - id: destroy
            label: Drag it out and finish it. He has suffered enough.
            bits:
              - kind: combat
                key: deep_fourth_man
                onWin: [{kind: narrative, msg: 'It weighs almost nothing. "What was it?" he asks, and you say a crab. He gives you the ship''s purse, and washes up three bowls, and stands holding the other.'}, {kind: reward, gold: 200}]
                onLose: [{kind: narrative, msg: 'It follows you off across the shoals, and loses its way back. The Genoese sleeps for the first time in a year, with the wind blowing through him.'}]
              - {kind: flag_write, set: [deep_castaway_spared]}
          - id: leave
            label: Turn the raft over, and walk away.
            bits:
              - {kind: narrative, msg: 'You hear him say, "Oh, it''s you," quite gladly. You keep walking. When you do look round, the pelicans are settling on the raft.'}
              - {kind: flag_write, set: [deep_castaway_left]}
      - {kind: reward, xp: 400}
