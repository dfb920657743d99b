quests:
  - id: the_price_of_one
    title: The Price of One
    arc: The Mistral
    activateNode: marseille_port
    waypointNode: marseille_port
    npc: douceline
    gate: {actMin: 6}
    desc: A ship from Bougie has brought two captives to Marseille under truce. The beguines have raised one ransom.
    hint: Go out to the truce ship with Douceline, at Marseille.
    rumor: The beguines of Marseille are eight hundred short, and the truce ship sails tonight.
    action: Row Douceline out to the truce ship
    bits:
      - kind: narrative
        msg: >-
          Two captives are brought on deck. One is a cooper who has been nineteen years at the oar, and whose name has come to the top of Douceline's list at last. The other is a boy taken
          in May, who will not see another winter of it. Neither looks at the other.


          "Eight hundred each," says the Rais, in the accent of this very quay. He learned it chained in the town's galley, and he pulls up his robe to show
          you where. "My brother is in her still. Nobody here keeps a list of those."
      - kind: choice
        prompt: Douceline has set the bag on the deck. "I have chosen thirty times," she says. "I find that today I cannot."
        options:
          - id: pay
            label: Put a second bag beside it.
            bits:
              - {kind: cost, gold: 800}
              - {kind: narrative, msg: "The boy has to be carried. The cooper climbs down by himself, takes the oars from you without thinking, and then looks at them, and lets them go, and you all drift for a while."}
              - {kind: reward, xp: 600}
              - {kind: flag_write, set: [south_both_ransomed]}
          - id: brother
            label: Go ashore and shame the consuls into unchaining his brother.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 18
                onPass:
                  - kind: narrative
                    msg: >-
                      You take a fetter from the beguines' wall and another from the town galley, lay them on the council table, and ask the consuls to say which
                      is the Christian one. The brother is rowed out within the hour. The Rais holds him by the ears, speechless, and waves both captives
                      over the side. Douceline asks how one spells the other names.
                  - {kind: reward, xp: 1500}
                  - {kind: flag_write, set: [south_both_ransomed, south_second_list]}
                onFail:
                  - {kind: narrative, msg: "The consuls refer it to a committee. When you get back the cooper has settled the matter, by picking up the boy and dropping him into the boat. He has already gone below."}
                  - {kind: time, hours: 2}
                  - {kind: flag_write, set: [south_cooper_stayed]}
          - id: duel
            label: Offer to fight the Rais for the second man.
            bits:
              - kind: combat
                key: south_rais
                spar: true
                onWin:
                  - {kind: narrative, msg: "Along the gangway and back, with both banks of rowers roaring. He ends on his back among the benches, laughing for lack of breath. \"Nine years I wanted to hit somebody from here,\" he says. \"Take them.\""}
                  - {kind: flag_write, set: [south_both_ransomed]}
                onLose:
                  - {kind: narrative, msg: "He stops the edge against your neck. \"One, then.\" The cooper says that he is used to it, and that he would not know anybody now. He asks you to find out whether the plane tree is still there."}
                  - {kind: flag_write, set: [south_cooper_stayed]}
          - id: list
            label: Keep to the list. It is all that the others have to hope by.
            bits:
              - {kind: narrative, msg: "You say the cooper's name. The boy nods several times, like someone being given directions, and asks what number he is. Douceline tells him: two hundred and six. She does not speak on the way back, but she keeps hold of your sleeve."}
              - {kind: flag_write, set: [south_kept_to_the_list]}
      - {kind: favor, npc: douceline, set: 2}
      - {kind: reward, xp: 750}

  - id: saint_marthas_girdle
    title: Saint Martha's Girdle
    arc: The Mistral
    activateNode: avignon_bridge
    waypointNode: avignon_bridge
    gate: {actMin: 6}
    desc: Saint Martha tamed the Tarasque, and the people stoned it while it stood still. Its daughter is bringing down the bridge.
    hint: Go out on the bridge at Avignon, a step west of Marseille.
    rumor: The bridge wardens of Avignon offer seven hundred for the removal of a dragon. A relic will be supplied.
    action: Walk out to the ninth arch
    bits:
      - kind: narrative
        msg: >-
          The wardens hand you a strip of old linen. "Just slip it round her neck, and she'll follow like a lamb. It worked on the mother dragon; she stood quite still to be stoned." Behind them the
          townspeople line the bank with their hands behind their backs.


          The river bulges. A shell comes up, streaming, as high as the parapet, and then a face like a sorrowful lion's. She looks at the linen. "I was under
          the bank," she says. "I saw her walk up the street on that. She was wagging her tail."
      - kind: choice
        prompt: She sets her shoulder to the pier, and the roadway jumps. There are houses on this bridge.
        options:
          - id: fight
            label: Drop the girdle in the river, and offer her an honest fight.
            bits:
              - kind: combat
                key: south_tarasque
                onWin:
                  - {kind: narrative, msg: "It goes from the ninth arch to the fourteenth, and ends on a gravel bank with the Rhône running red on either side. \"That was better,\" she says. \"I was looking.\" You stand over her until the crowd has put down its stones."}
                  - {kind: reward, gold: 700}
                  - {kind: flag_write, set: [south_tarasque_slain]}
                onLose:
                  - {kind: narrative, msg: "She flips you on to the towpath, waits until the houses have been emptied, and takes out four arches with one heave. Then she swims away south through the dust."}
                  - {kind: flag_write, set: [south_bridge_fell]}
          - id: shame
            label: Turn round, and make the town show what it has in its hands.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 18
                onPass:
                  - kind: narrative
                    msg: >-
                      You pick on one child and ask him, loudly, who gave him that. He points to his mother. A cobble drops, and another, and then it sounds
                      like hail. An old woman calls out that it was a shabby thing, her gran always said so. The dragon listens with her chin on the parapet.
                      "Say it every year," she says, and sinks.
                  - {kind: reward, xp: 2000}
                  - {kind: flag_write, set: [south_town_said_sorry]}
                onFail:
                  - {kind: narrative, msg: "They show you, overarm. She watches you go down under the cobbles, remarks that they have not changed, and leans. The bridge folk are barely off before four arches follow them."}
                  - {kind: damage, amount: 35}
                  - {kind: flag_write, set: [south_bridge_fell]}
          - id: girdle
            label: Throw the loop. There are children in those houses.
            bits:
              - kind: narrative
                msg: >-
                  It works at once. All the grief goes out of her face, and she climbs up the bank after you, dripping and trustful, and nudges your pocket.
                  You ask the wardens to wait. You are still asking when it begins. It takes most of an hour, on account of the shell, and she does not once pull on the linen.
              - {kind: reward, xp: 1000, gold: 700}
              - {kind: flag_write, set: [south_tarasque_led]}
      - {kind: reward, xp: 750}
