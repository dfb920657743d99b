monsters:
  - id: way_void_purser
    name: Void Purser
    desc: It has a kind voice, taken from a ship's cook, and a pair of scales with one pan.
    shape: ghost
    tier: hard
    ac: 16
    hp: 150
    atk: 9
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 4
    voidTainted: true
    trophy: {name: One-Panned Scales, sell: 32}

quests:
  - id: way_the_holes_in_the_roof
    title: Holes in the Roof
    arc: By the Way
    road: {grounds: [sea]}
    gate: {actMin: 5, actMax: 6}
    desc: An old woman of Atlantis has seen the sky for the first time.
    hint: Help her to bear the sky.
    bits:
      - kind: if
        when: {flags: [atlantis_raised]}
        then:
          - kind: narrative
            msg: >-
              The ship picks up a raft that has strayed from the rest of Atlantis. There is one old woman on it, underneath
              a basket.
        else:
          - kind: narrative
            msg: >-
              A mailbag from Atlantis, put aboard for forwarding, sneezes. Inside is an old woman with a label round her
              neck. She had not known what to write, and so she came.
      - kind: choice
        prompt: >-
          She will not come out until dark, and then she looks up, and falls flat, and drives her nails into the deck. "It's
          leaking," she gasps. "Look at the holes! Thousands! Who is on the pumps?" She tended the seams of the dome for
          sixty years, and never let one drip go by. The sailors have started to laugh. Her heart is going so hard that you
          can see it.
        options:
          - id: stars
            label: Lie down beside her, and tell her what they are.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      You start with one. You tell her that it has been there all your life and has never got any bigger.
                      She watches it for an hour, as a professional, and allows that it is holding. Then her hand creeps
                      over and takes yours. "Nobody keeps it up?" she says. "Nobody has to?" She sleeps for two days.
                  - {kind: flag_write, set: [way_seam_woman_rested]}
                  - {kind: reward, xp: 360}
                onFail:
                  - kind: narrative
                    msg: >-
                      You mention that there is no roof at all. It is the wrong thing. She bites you, gets under the boat,
                      and will only be quieted by being given a pot of tar and told that the job is hers.
                  - {kind: damage, amount: 8}
                  - {kind: flag_write, set: [way_seam_woman_on_watch]}
                  - {kind: reward, xp: 220}
          - id: job
            label: Give her the night watch. Ask her to report any that spread.
            bits:
              - kind: narrative
                msg: >-
                  She stops shaking at once. By midnight she has divided the sky into bays and sent for chalk. "Five of them
                  are moving about," she tells the skipper severely, "and you are steering by the wrong one." He is, too.
              - {kind: flag_write, set: [way_seam_woman_on_watch]}
              - {kind: reward, xp: 300}
          - id: awning
            label: Buy the spare sail, and rig her a roof.
            bits:
              - {kind: cost, gold: 100}
              - kind: narrative
                msg: >-
                  She goes over every stitch, and lies down under it with a groan of relief. Later you notice that she has
                  made one very small hole, with a pin, and has her eye to it.
              - {kind: flag_write, set: [way_seam_woman_rested]}
              - {kind: reward, xp: 280}

  - id: way_ballast
    title: Anything to Go Ashore
    arc: By the Way
    road: {grounds: [sea]}
    gate: {actMin: 5, actMax: 6}
    desc: A grey boat has come alongside, offering to lighten the crew.
    hint: Keep the crew whole, if you can.
    bits:
      - kind: choice
        prompt: >-
          A grey bumboat has hooked on, though you are making six knots. The figure in it asks, in a warm, comfortable
          voice, whether anyone has anything they would like taken off.


          The sailmaker has already been. He is sitting on the hatch with a smooth, sweet face, turning over a little shoe
          and wondering whose it is. There is a queue. Third in it is the helmsman, who lost a ship once, and is the only
          man aboard who knows where the rocks are.
        options:
          - id: fight
            label: Jump down into the boat.
            bits:
              - kind: combat
                key: way_void_purser
                onWin:
                  - kind: narrative
                    msg: >-
                      It comes apart like wet paper, apologising. Something goes up past you out of the scales, and on deck
                      the sailmaker screams a girl's name. He goes on screaming it. Two of his mates hold him, and one of
                      them looks at you with hatred; but that night the sailmaker comes and tells you all about her.
                  - {kind: flag_write, set: [way_purser_sunk]}
                  - {kind: reward, xp: 200}
                onLose:
                  - kind: narrative
                    msg: >-
                      It hands you back up the side with great care, and serves two more before the skipper cuts the
                      painter. The helmsman is not one of them. He stands looking after it like a dog outside a shop.
                  - {kind: flag_write, set: [way_purser_traded]}
                  - {kind: reward, xp: 200}
          - id: queue
            label: Go down the queue, and ask each man what he is bringing.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      The first tells you to go to hell, and then tells you. The second says, "What, you too?" By the
                      helmsman it has stopped being a queue, and is some men sitting on a deck. The figure waits, looks at
                      its empty pan, and pushes off. Somebody takes the shoe, and starts telling the sailmaker what he used
                      to say about her.
                  - {kind: flag_write, set: [way_purser_refused]}
                  - {kind: reward, xp: 1100}
                onFail:
                  - kind: narrative
                    msg: >-
                      They do not want to be asked. You get a belaying pin behind the ear, and when you wake the boat has
                      gone and everyone is very pleasant. The ship has to feel her way with the lead for two hours.
                  - {kind: damage, amount: 15}
                  - {kind: time, hours: 2}
                  - {kind: flag_write, set: [way_purser_traded]}
                  - {kind: reward, xp: 220}
          - id: helmsman
            label: Sit on the helmsman, and let the rest choose for themselves.
            bits:
              - kind: narrative
                msg: >-
                  He fights, then begs. Five men go down the ladder and come up younger. The figure thanks you for your
                  understanding, and says that it calls here every week.
              - {kind: flag_write, set: [way_purser_traded]}
              - {kind: reward, xp: 240}

  - id: way_quicklime
    title: Quicklime
    arc: By the Way
    road: {grounds: [sea]}
    gate: {actMin: 5, actMax: 6}
    desc: The sea has got into a cargo of quicklime, and water will only make it burn.
    hint: Save the lime ship, or her people.
    bits:
      - kind: choice
        prompt: >-
          The ship ahead is steaming like a pudding. She has forty tons of quicklime under hatches, and a leak, and the
          pitch is boiling out of her seams. Her crew are throwing water on it.


          Your skipper lays you alongside for as long as he dares. "Stop that, you fools!" he roars. On her poop a woman
          with a baby in her shawl shouts back that the ship is all they own. The deck between you lifts, and settles, and
          begins to turn brown.
        options:
          - id: smother
            label: Jump across, and stop every crack with dough and wet clay.
            bits:
              - kind: skill_check
                stat: CON
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      You crawl over planks that fry your sleeves, slapping the cook's dough into each seam as it smokes.
                      Her people see what you are at, and follow with tallow and their shirts. The ship drums, and swells,
                      and holds her breath. Then she lets it out. The last seam bakes to a beautiful crust, and the owner
                      breaks you off a piece.
                  - {kind: flag_write, set: [way_lime_ship_saved]}
                  - {kind: reward, xp: 375, gold: 150}
                onFail:
                  - kind: narrative
                    msg: >-
                      You have it all sealed but the pump well when that goes off in your face. You remember being thrown a
                      baby, and throwing it on, and the long jump. Everyone is across when she opens like a lily.
                  - {kind: damage, amount: 24}
                  - {kind: flag_write, set: [way_lime_ship_lost]}
                  - {kind: reward, xp: 260}
          - id: people
            label: Swing over on a halyard, and take them off whether they like it or not.
            bits:
              - kind: narrative
                msg: >-
                  Four trips. On the last the owner has her arms round the tiller, and you have to break her grip finger by
                  finger, with your boots alight. She watches it burn to the water without a sound. Then she hits you, and
                  then asks who has the baby.
              - {kind: damage, amount: 8}
              - {kind: flag_write, set: [way_lime_ship_lost]}
              - {kind: reward, xp: 300}
          - id: buy
            label: Shout that you will buy the ship, as she lies, if they come now.
            bits:
              - {kind: cost, gold: 300}
              - kind: narrative
                msg: >-
                  They are over the rail before the purse lands. You are a shipowner for about as long as it takes to say
                  so. The blaze is seen from three countries.
              - {kind: flag_write, set: [way_lime_ship_bought]}
              - {kind: reward, xp: 375}

  - id: way_the_gallows_bride
    title: An Offer of Marriage
    arc: By the Way
    road: {grounds: [plains, forest, taiga, highlands, steppe, swamp, beach]}
    gate: {actMin: 5, actMax: 6}
    desc: A condemned man may go free if a woman will marry him. One will, and he is thinking it over.
    hint: Get an answer out of the man on the ladder.
    bits:
      - kind: choice
        prompt: >-
          By the custom here, a thief is spared if a maid will wed him from the ladder. One has spoken up: Philippa, the
          smith's daughter, six feet tall and scarlet with shame. The thief, with the rope on, has asked for time to think.


          That was an hour ago. The crowd has started making suggestions. She stands in the middle of it in her good cap,
          staring straight ahead, and the hangman begs you, as a stranger, to go up and have a word.
        options:
          - id: ask
            label: Climb up, and ask him what the difficulty is.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      "It was her father's shop I robbed," he mutters. "I only went in to look at her. I took the tongs so
                      as to have a reason." He cannot bear to be married out of pity. You repeat this, in a carrying voice.
                      Philippa walks forward, and picks up the ladder with both of you on it, and sets it down by the
                      priest.
                  - {kind: flag_write, set: [way_philippa_wed]}
                  - {kind: reward, xp: 360}
                onFail:
                  - kind: narrative
                    msg: >-
                      You tell him that looks are not everything. He kicks you off the ladder for insulting her, loses his
                      footing, and is caught round the knees by the bride, who holds him up until he has said yes.
                  - {kind: damage, amount: 12}
                  - {kind: flag_write, set: [way_philippa_wed]}
                  - {kind: reward, xp: 260}
          - id: fine
            label: Pay his fine, so that nobody need marry anybody.
            bits:
              - {kind: cost, gold: 150}
              - kind: narrative
                msg: >-
                  The rope comes off. The crowd goes home cheated. The two of them are left on the trampled grass, with no
                  reason at all to speak to each other, and as you reach the bend he is asking if he might carry her cap.
              - {kind: flag_write, set: [way_philippa_courted]}
              - {kind: reward, xp: 340}
          - id: withdraw
            label: Go to her instead. Tell her that she need not stand there.
            bits:
              - kind: narrative
                msg: >-
                  "No," she says slowly. "I needn't, need I?" She takes off the cap, and the crowd opens for her. The thief
                  cries out, "Philippa, wait!" and she does not. The hangman, who has had enough, makes it a flogging and
                  banishment.
              - {kind: flag_write, set: [way_philippa_walked]}
              - {kind: reward, xp: 240}

rumors:
  - id: way_rumor_purser_sunk
    when: {flags: [way_purser_sunk]}
    text: >-
      That grey boat's stopped coming round the roads. There's men cursing whoever did it, and there's wives who'd like to
      kiss them.
  - id: way_rumor_purser_refused
    when: {flags: [way_purser_refused]}
    text: >-
      I know a ship where they sit down every dog watch and say what's on their minds. Gloomy tub. Never loses a man.
  - id: way_rumor_purser_traded
    when: {flags: [way_purser_traded]}
    text: >-
      My husband's come home from sea so cheerful. I showed him where we buried the baby, and he said what a pretty spot.
  - id: way_rumor_lime_ship_saved
    when: {flags: [way_lime_ship_saved]}
    text: >-
      A lime hoy came in with her seams caulked with bread. The gulls had her leaking again by noon, but she's safe on the
      mud.
  - id: way_rumor_lime_ship_lost
    when: {flags: [way_lime_ship_lost]}
    text: >-
      That woman gutting herring had her own ship a month ago. She's putting by a penny a day. She's named the baby after
      someone she says she'll never forgive.
  - id: way_rumor_lime_ship_bought
    when: {flags: [way_lime_ship_bought]}
    text: >-
      Somebody paid three hundred for a ship that was on fire at the time. The seller's in the turnip trade now. Turnips
      don't do anything.
  - id: way_rumor_philippa_wed
    when: {flags: [way_philippa_wed]}
    text: >-
      The smith's son-in-law works the bellows and gazes. They've the noose over the bed, with dried flowers in it.
  - id: way_rumor_philippa_courted
    when: {flags: [way_philippa_courted]}
    text: >-
      That thief's proposed to Philippa four times now, on level ground. She's asked for time to think.
  - id: way_rumor_philippa_walked
    when: {flags: [way_philippa_walked]}
    text: >-
      Big Philippa has the forge now, and shoes for the duke. Every quarter day somebody leaves a pair of tongs at the
      parish boundary.

epilogues:
  - id: way_epilogue_seams
    title: The Keeper of the Seams
    passages:
      - flag: way_seam_woman_rested
        text: >-
          The old woman from the dome takes a hut on a headland. Each year she has a little more of the thatch removed. She
          dies on a clear night in August, under the bare rafters, with the stars falling, and tells the neighbour to let
          them.
      - flag: way_seam_woman_on_watch
        text: >-
          She never misses a night. Her list of one thousand and twenty-two leaks, with their sizes and positions, is used
          by pilots for two centuries. She goes to her grave very tired, and proud that none of them got any worse.
