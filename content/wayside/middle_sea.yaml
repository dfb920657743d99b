monsters:
  - id: way_gorgona
    name: The Gorgona
    desc: Alexander's sister, who drank the water of life by mistake. She has two tails and one question.
    shape: serpent
    tier: deadly
    ac: 18
    hp: 240
    atk: 11
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 6
    trophy: {name: Macedonian Hairpin, sell: 85}

quests:
  - id: way_does_he_live
    title: Does the King Live?
    arc: By the Way
    road: {grounds: [sea]}
    gate: {actMin: 7, actMax: 7}
    desc: A mermaid as tall as the mast wants news of her brother Alexander.
    hint: Give the Gorgona an answer.
    bits:
      - kind: choice
        prompt: >-
          The ship stops as if she had struck. A hand has closed on the stem, and a woman rises behind it, streaming, until
          her face is level with the masthead. It is a young face, and has not slept for seventeen hundred years.


          "Does King Alexander live?"


          "Say he lives and reigns," whispers the skipper. "Everyone does, and she goes away happy. Tell her the other thing
          and she sinks us. For pity's sake, it's her brother."
        options:
          - id: lie
            label: "\"He lives, and reigns, and conquers the world.\""
            bits:
              - kind: narrative
                msg: >-
                  "Oh, good," she says. "Oh, that's good. I was worried." She smooths the sea for you with her forearm, for
                  miles. As you draw away you see her sight another sail, and the doubt come back into her shoulders, and
                  she starts to swim.
              - {kind: heal, amount: 30}
              - {kind: flag_write, set: [way_gorgona_asks]}
              - {kind: reward, xp: 350}
          - id: truth
            label: Tell her that he is dead, and stand between her and the ship.
            bits:
              - kind: combat
                key: way_gorgona
                onWin:
                  - kind: narrative
                    msg: >-
                      You fight her across the foredeck in a sea like falling houses, until she has no strength left to be
                      angry with. She hangs on the rail by her fingers. "I drank it," she says. "It was on the table, and I
                      was thirsty, and it was his." You say that you know. She asks where he is buried, and goes there.
                  - {kind: flag_write, set: [way_gorgona_mourns]}
                  - {kind: reward, xp: 500}
                onLose:
                  - kind: narrative
                    msg: >-
                      She beats you flat, and lifts the ship to break it, and the cabin boy screams, "He lives! He lives!"
                      She sets you down very tenderly. "That person was mistaken," she says.
                  - {kind: flag_write, set: [way_gorgona_asks]}
                  - {kind: reward, xp: 350}
          - id: ask
            label: Ask her what he was like when he was small.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 18
                onPass:
                  - kind: narrative
                    msg: >-
                      Nobody has ever asked her anything. He was frightened of moths, she says. He used to get into her bed
                      when it thundered. He had a cowlick, he was always so hot, he was, he was. She hears the word, and
                      stops. The sea heaves once, from shore to shore. Then she lays her forehead against the sail, and you
                      stay until it is wet through.
                  - {kind: flag_write, set: [way_gorgona_mourns]}
                  - {kind: reward, xp: 2100}
                onFail:
                  - kind: narrative
                    msg: >-
                      "Was?" she says. The first wave takes the boat and the second takes you the length of the deck. The
                      whole crew are on their knees, bawling that he reigns, before she will let go.
                  - {kind: damage, amount: 34}
                  - {kind: flag_write, set: [way_gorgona_asks]}
                  - {kind: reward, xp: 380}

  - id: way_new_land
    title: Terra Nova
    arc: By the Way
    road: {grounds: [sea]}
    gate: {actMin: 7, actMax: 7}
    desc: An island has come up overnight, and two republics are about to go to war for it.
    hint: Prevent a battle over a heap of hot cinders.
    bits:
      - kind: choice
        prompt: >-
          The island was not there yesterday: four acres of cinders, smoking, with a smell of eggs. A Venetian galley
          lies on one
          side and a Genoese on the other, cleared for action, with three hundred men chained to the oars of each.


          On the summit, hopping from foot to foot, is a sponge-diver called Marozia, whose boat it came up under. Both
          admirals ask you to witness that it is uninhabited. You notice that the tide-mark is higher than when you arrived,
          in a sea with no tide.
        options:
          - id: sell
            label: Declare Marozia its queen, and conduct an auction for her.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 17
                onPass:
                  - kind: narrative
                    msg: >-
                      Genoa bids for spite and Venice for honour. You knock it down to Venice, cash, and get the seller into
                      your boat with the chest while the flag is still going up. The admiral has reached the second page of
                      his speech when the water reaches his garters. Marozia scoops you out a tenth, crying with laughter.
                  - {kind: flag_write, set: [way_island_sold]}
                  - {kind: reward, xp: 600, gold: 400}
                onFail:
                  - kind: narrative
                    msg: >-
                      They are so offended that they combine, and shoot at you. By the time that you have been chased twice
                      round the coast with the queen on your back, there is no coast.
                  - {kind: damage, amount: 24}
                  - {kind: flag_write, set: [way_island_sank]}
                  - {kind: reward, xp: 380}
          - id: survey
            label: Insist on a proper survey before anybody is killed.
            bits:
              - {kind: time, hours: 2}
              - kind: narrative
                msg: >-
                  You pace it out, and make it four acres. Genoa demands a check, and it is three. You are scrupulous. The
                  final figure is agreed by all parties from a rowing boat, and along both rows of oar-ports you can hear
                  men beginning to breathe.
              - {kind: flag_write, set: [way_island_sank]}
              - {kind: reward, xp: 480}
          - id: fetch
            label: Take the woman off, and leave them to it.
            bits:
              - kind: narrative
                msg: >-
                  She has blisters like plums, and gives you the flask that she keeps for after a deep dive. Behind you the
                  drums start. They are still ramming each other at sunset, over a patch of warm bubbles, and one galley
                  goes down with the oars still moving.
              - {kind: flag_write, set: [way_island_fought_for]}
              - {kind: reward, xp: 350, items: [potion_greater]}

rumors:
  - id: way_rumor_island_sold
    when: {flags: [way_island_sold]}
    text: >-
      Venice has appointed a governor to an island that's nine fathoms down. The woman who sold it has bought a vineyard, on
      a hill, a very old one.
  - id: way_rumor_island_sank
    when: {flags: [way_island_sank]}
    text: >-
      Venice and Genoa have signed a treaty about some water. There's galley slaves scratching a surveyor's name on their
      benches, next to the Virgin's.
  - id: way_rumor_island_fought_for
    when: {flags: [way_island_fought_for]}
    text: >-
      Three hundred rowers drowned in their chains for an island nobody can find. Both cities are ringing the bells.

epilogues:
  - id: way_epilogue_gorgona
    title: Alexander's Sister
    passages:
      - flag: way_gorgona_mourns
        text: >-
          No ship is stopped again. In the harbour of Alexandria, on still nights, the fishermen see something very large
          lying quietly along the bottom, close in under the old wall, like a girl outside a sickroom.
      - flag: way_gorgona_asks
        text: >-
          She is asking still. Every Greek boy learns the answer with his first knot, and she is happy for about a quarter
          of an hour each time.
