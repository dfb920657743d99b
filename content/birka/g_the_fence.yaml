quests:
  - id: pachelbels_shipment
    title: Pachelbel's Shipment
    arc: Certain Principles
    activateNode: gull_ness
    waypointNode: gull_ness
    npc: pachelbel
    gate: {questsDone: [the_courier]}
    desc: A crate for Pachelbel is lying at Gull Ness. It hums, and no porter will touch it.
    hint: Fetch the crate from Gull Ness, one step east of Birka.
    rumor: Wanted, a carrier, not musical. One crate, Gull Ness to the Short Measure. Ask for P.
    action: Collect the humming crate
    stages:
      - when: {flags: [crate_past_the_gate]}
        hint: Take the crate down to Pachelbel at the Short Measure.
        waypointNode: birka_bar
    bits:
      - {kind: reward, items: [humming_crate]}
      - kind: choice
        prompt: >-
          It is the size of a beehive and it is humming a tune, through its teeth, like a man mending a net. Now and then it coughs. Between
          you and Birka is the customs post, where they prod everything. The other way is along the foreshore, and someone is sitting out
          there on a rock with a boathook, waiting to see what comes by.
        options:
          - id: hum
            label: Walk through the customs post, humming the same tune.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 11
                onPass:
                  - {kind: narrative, msg: "You even get the cough. The officer tells you to see somebody about that chest, and lifts the pole."}
                  - {kind: reward, xp: 50}
                onFail:
                  - kind: narrative
                    msg: >-
                      You stop for breath and it goes on. There being no duty on hauntings, they have to send for a ruling, and you sit
                      in a shed until it is classed as poultry.
                  - {kind: time, hours: 3}
          - id: declare
            label: Declare it, and pay what they think of.
            bits:
              - {kind: cost, gold: 25}
              - {kind: narrative, msg: "Nobody has ever declared anything from Gull Ness. They have to look for the stamp, and one of them asks if he may keep the form."}
          - id: shore
            label: Go by the foreshore.
            bits:
              - kind: combat
                key: wrecker
                label: The man on the rock
                onWin:
                  - {kind: narrative, msg: "The crate has hummed all through it, and as you pick it up it says, \"There now.\""}
                onLose:
                  - {kind: narrative, msg: "He gets the lid half off, and a voice inside asks if he has wiped his feet. He leaves it on the sand and runs."}
      - {kind: flag_write, set: [crate_past_the_gate]}
    completion: {flags: [crate_past_the_gate], atNode: birka_bar}
    onComplete:
      - {kind: item_remove, name: humming_crate}
      - kind: choice
        prompt: >-
          Under the straw is a brass drum of the Scholar Kings' making, which keeps whatever is said near it. It has been in a fisherman's
          kitchen. "Is that you, Tove?" it says. "I've put the kettle on." Pachelbel turns over the docket and shuts his eyes. "Widow. One
          bed. I was assured that it came from an abbey." He squares the docket with the table. "Wiped clean, it would hold every secret in this town
          where nothing could eat them. I find that I would like to be told what to do."
        options:
          - id: widow
            label: Carry it back to Tove. A principle is a principle.
            bits:
              - kind: narrative
                msg: >-
                  He comes too, in his good hat, and takes the heavy end. She has left the space on the shelf. "It's me, you old fool," she
                  tells it, and shuts the door on you both. Pachelbel is out by four hundred gold, and pays your fee on the way home, in small coins, almost skipping.
              - {kind: time, hours: 2}
              - {kind: reward, gold: 40, xp: 40}
              - {kind: flag_write, set: [drum_went_home]}
          - id: town
            label: Wipe it. Nine hundred living people need it more.
            bits:
              - kind: narrative
                msg: >-
                  There is a small lever. The humming stops in the middle of a bar. By evening there is a queue down the seven steps, of people
                  with something to say and nobody they could bear to say it to. Pachelbel charges them nothing, pays you double, and
                  draws a line through the first item on a list that he keeps in his cuff.
              - {kind: reward, gold: 100}
              - {kind: flag_write, set: [drum_serves_the_town]}
      - {kind: favor, npc: pachelbel, add: 1}
      - {kind: reward, xp: 140}

  - id: the_fourth_principle
    title: Breaking and Returning
    arc: Certain Principles
    activateNode: birka_bar
    waypointNode: birka_bar
    npc: pachelbel
    gate: {questsDone: [pachelbels_shipment]}
    desc: Pachelbel has been sold the tools of a man's trade, and wants them put back before he is seen with them.
    hint: Ask Pachelbel about the roll of instruments, at the Short Measure.
    action: Ask what is in the leather roll
    bits:
      - kind: choice
        prompt: >-
          "It was inside a goose-down bolster. I bought the bolster." He unrolls saws, probes and a thing like a corkscrew. "Master Anund's, the
          surgeon. They must go back tonight. I am bound to add that they have been missing for three weeks, that his maid Lovisa has been
          seeing the patients with a kettle and a darning needle, and that the sexton has been complaining of slack trade."
        options:
          - id: window
            label: Put them back through the surgeon's window.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 12
                onPass:
                  - {kind: narrative, msg: "You leave them under his bed, where he may be supposed not to have looked. He is snoring in his operating apron."}
                  - {kind: reward, xp: 40}
                onFail:
                  - kind: narrative
                    msg: >-
                      You come down among the leech jars. Master Anund is overjoyed to see his instruments, and insists on trying one on your cuts.
                  - {kind: damage, amount: 6}
              - {kind: narrative, msg: "Pachelbel pays you, and says that it was correct. He says so again a little later, though you had not disagreed."}
              - {kind: reward, gold: 60}
              - {kind: flag_write, set: [anund_has_his_saws]}
          - id: argue
            label: Put it to Pachelbel that the trade is now Lovisa's, and so are the tools.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 11
                onPass:
                  - kind: narrative
                    msg: >-
                      He reads the principle over with his lens. "It does not say whose trade," he breathes. Lovisa boils the lot, throws the corkscrew
                      in the harbour, and gives you a flask of something that she says is only mostly kettle.
                  - {kind: reward, xp: 40, items: [potion]}
                onFail:
                  - kind: narrative
                    msg: >-
                      "That is sophistry, and I cannot be a party to it. I shall now study this wall." He studies it for as long as it takes you to
                      walk to the surgeon's back door, wait for Lovisa to finish a leg, and walk back. There is no fee for what he did not see.
                  - {kind: time, hours: 2}
              - {kind: flag_write, set: [lovisa_has_the_saws]}
          - id: buy_out
            label: Go to Master Anund's front door and buy the practice.
            bits:
              - {kind: cost, gold: 70}
              - kind: narrative
                msg: >-
                  He holds out his hand for the money, and you both watch it shake. "Since the plague," he says. "I kept hoping somebody would
                  say something." He goes to live with his sister. Lovisa has the sign repainted by noon, and Pachelbel, for the first time in his career, issues a true receipt.
              - {kind: reward, xp: 80}
              - {kind: flag_write, set: [lovisa_has_the_saws]}
      - {kind: favor, npc: pachelbel, add: 1}
      - {kind: reward, xp: 100}

items:
  - id: humming_crate
    name: Humming Crate
    type: quest
    desc: Marked THIS WAY UP and, in another hand, IT KNOWS.
