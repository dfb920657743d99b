quests:
  - id: the_last_meadow
    title: The Last Meadow
    arc: The Fishing Ladder
    activateNode: yugurt_landing
    waypointNode: yugurt_lake
    npc: tunder
    gate: {questsDone: [first_cast], levelMin: 5}
    desc: Sir Amalric's squire wants him shown that the lake's swords are meant for something.
    hint: >-
      Beat a fish of rank 12 or more at Yugurt Lake. About one fish in three carries arms, and the bigger the fish, the
      finer the blade.
    rumor: A squire at Yugurt seeks anyone who fishes for swords and intends to use one.
    onActivate:
      msg: >-
        A grey-haired squire catches your sleeve. "No smith alive can match what comes out of those fish. My master got
        one, and forgot what he wanted it for. Land something big where he can see you, and then walk away from the
        water. He needs to be shown that it can be done."
    stages: [{when: {countMin: [{path: game.bestCatch, min: 12}]}, hint: Find Sir Amalric's squire at Yugurt Landing., waypointNode: yugurt_landing}]
    completion: {countMin: [{path: game.bestCatch, min: 12}], atNode: yugurt_landing}
    onComplete:
      - kind: choice
        prompt: >-
          Sir Amalric has followed you up from the bank. "You're leaving? But they're rising." His squire holds out a
          deed for him to seal: the last meadow, the one with the house in it. Lady Amalric has written across the foot
          that she will be at her sister's.


          The knight's hand is shaking. "I ran, at Poitiers," he says. "I thought that with a better sword I shouldn't.
          And then I had the sword, and there was only one way to find out."
        options:
          - id: spar
            label: Draw, and let him find out.
            bits:
              - kind: combat
                key: north_sir_amalric
                spar: true
                onWin:
                  - kind: narrative
                    msg: >-
                      You put him down three times among the nets. The third time he gets up, with worm on his blade and
                      blood in his moustache, it dawns on him that the gate has been open behind him all along. "I
                      stayed," he says. "Did you see? I was losing, and I stayed!" He rides south that evening to tell
                      her, and will be back for matches.
                onLose:
                  - kind: narrative
                    msg: >-
                      He comes at you with his eyes streaming, and the lake's steel goes through your guard like an oar
                      through weed. Then he is kneeling by you, begging your pardon and laughing. He wants his horse. He
                      has to tell his wife something, and will be back for matches.
              - {kind: flag_write, set: [north_amalric_stood]}
          - id: talk
            label: Ask him what happened to the men who did not run.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      He names fourteen. He has never said them in a row before, and at the end he looks astonished. "She
                      asked me to come back," he says. "I believe I was thinking of that." He tears the deed across, and
                      sits down to write her a long letter.
                  - {kind: flag_write, set: [north_amalric_wrote]}
                  - {kind: reward, xp: 150}
                onFail:
                  - kind: narrative
                    msg: >-
                      "They did very well," he says, and his face closes. He seals the deed. The squire gives you a fat
                      vendace for your trouble, and goes to ask Ragnfrid whether she needs a potman.
                  - {kind: flag_write, set: [north_amalric_sold]}
                  - {kind: reward, items: [bait_vendace]}
          - id: buy
            label: Take up the mortgage yourself, and leave her the house.
            bits:
              - {kind: cost, gold: 150}
              - kind: narrative
                msg: >-
                  The squire weeps on your hand. Sir Amalric thanks you stiffly, gives you the pick of his bait tin, and
                  is on his stool again before the wax is cold. There will be a roof for him, should he ever turn round.
              - {kind: reward, items: [bait_crayfish, bait_vendace, bait_blind_shrimp]}
              - {kind: flag_write, set: [north_amalric_mortgaged]}
      - {kind: reward, xp: 250}

  - id: the_candle_watch
    title: The Candle Watch
    arc: The Fishing Ladder
    activateNode: yugurt_candle_bank
    waypointNode: yugurt_lake
    npc: tunder
    gate: {questsDone: [first_cast], levelMin: 6}
    desc: The night anglers have a stool free, and one condition for sitting on it.
    hint: >-
      Between eight at night and six, beat any night fish at Yugurt Lake: burbot, meadow eel, zander, whitefish or
      lamprey.
    rumor: A stool is vacant on the Candle Bank at Yugurt. Would suit a poor sleeper.
    onActivate:
      msg: >-
        A slate hangs on the end stool. BRING ONE THAT HAS NEVER SEEN THE SUN, it says, AND DO NOT ASK US WHY WE ARE UP.
    stages:
      - when:
          any:
            - {flagsPath: [fishCaught.fish_burbot]}
            - {flagsPath: [fishCaught.fish_walking_eel]}
            - {flagsPath: [fishCaught.fish_zander]}
            - {flagsPath: [fishCaught.fish_candle]}
            - {flagsPath: [fishCaught.fish_lamprey]}
        hint: Take your place on the Candle Bank.
        waypointNode: yugurt_candle_bank
    completion:
      all:
        - any:
            - {flagsPath: [fishCaught.fish_burbot]}
            - {flagsPath: [fishCaught.fish_walking_eel]}
            - {flagsPath: [fishCaught.fish_zander]}
            - {flagsPath: [fishCaught.fish_candle]}
            - {flagsPath: [fishCaught.fish_lamprey]}
        - {atNode: yugurt_candle_bank}
    onComplete:
      - kind: choice
        prompt: >-
          The night anglers turn out to see your fish, six of them, yawning. You learn the trade by glances: each has a bed at home
          with too much room in it. The youngest is a net-maker whose wife died at midsummer. There is no hook on his
          line. He has been moving his stool a little nearer the edge every night, and its front legs now stand in the
          water, just where the bottom drops away. The others have all noticed. It is the rule that nobody asks.
        options:
          - id: ask
            label: Break the rule. Ask him.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      "She put her feet on me," he says. "They were like two frogs. I used to complain." Then it all
                      comes, and the widow on his left says that hers ground his teeth, and somebody blows out the
                      candles so that it will be easier. At some point he picks up his stool and carries it back to be
                      able to hear.
                  - {kind: flag_write, set: [north_candles_talk]}
                  - {kind: reward, xp: 100}
                onFail:
                  - kind: narrative
                    msg: >-
                      He hits you with the stool. It takes the other five to hold him, and having got their arms round
                      him they find that they don't like to let go. You are expelled. From the path you can see them
                      still standing there, in one lump, with their helmets knocking.
                  - {kind: damage, amount: 6}
                  - {kind: flag_write, set: [north_candles_talk]}
          - id: sit
            label: Set your stool in the water, in front of his.
            bits:
              - {kind: time, hours: 2}
              - kind: narrative
                msg: >-
                  The cold saws at your shins. He would have to go round you, and after two hours he says hoarsely that
                  you'll catch your death. You agree. He considers it, sighs, and moves back a yard so that you can. The
                  widow takes the next night, without a word said, and gives you her lantern snails.
              - {kind: reward, items: [bait_glow_snail, bait_glow_snail]}
              - {kind: flag_write, set: [north_candles_sit]}
          - id: child
            label: Tell him that Holmger needs someone who is awake at night.
            when: {questsDone: [the_ladys_appetite]}
            why: You have not looked under the Lady's table.
            bits:
              - kind: narrative
                msg: >-
                  "Nine?" he says. "And one of them teething?" He goes off across the stepping stones to say that it is
                  out of the question. Later you make out a small flame on the holm, going up and down, up and down, at
                  the pace of a man with something on his shoulder.
              - {kind: favor, npc: holmger, add: 1}
              - {kind: flag_write, set: [north_candles_nurse]}
      - {kind: reward, xp: 300}

  - id: a_corner_in_worms
    title: A Corner in Worms
    arc: The Fishing Ladder
    activateNode: yugurt_landing
    waypointNode: yugurt_lake
    npc: tunder
    gate: {questsDone: [first_cast], levelMin: 8}
    desc: >-
      Dordi, aged eight, has bought the digging rights to every bait bed but one, and the price of a worm has trebled.
    hint: >-
      Search for bait in the Deep at Yugurt Lake, which opens after a fish of rank 10, and bring back a Pearl Mussel.
    rumor: The Yugurt committee will reward proof that bait can be had without applying to a child.
    onActivate:
      msg: >-
        "That child Dordi has leased the dunghill," whispers Tunder. "She has an option on next year's mayflies. But she can't swim,
        so she doesn't own the Deep, and that is where the baits are that bring up the great fish. One mussel would
        break her."
    stages: [{when: {itemsAll: [bait_mussel]}, hint: Bring the mussel to Yugurt Landing., waypointNode: yugurt_landing}]
    completion: {itemsAll: [bait_mussel], atNode: yugurt_landing}
    onComplete:
      - kind: choice
        prompt: >-
          Dordi heads you off behind the shed, with the baby on her hip. She looks at the mussel and understands it at
          once. "I only need two more weeks," she says. "It's four thousand to get a man out of Vordingborg. They took
          Da off the herring boat. I've got three thousand eight hundred." Her chin has started to go, and she is
          furious with it. "Don't tell. They pay worse if they're sorry for you."
        options:
          - id: sell
            label: Sell her the mussel, and let the corner hold.
            bits:
              - {kind: item_remove, name: bait_mussel}
              - kind: narrative
                msg: >-
                  She beats you down to a frog and two crayfish, and drops the evidence in the privy. For a fortnight
                  the anglers of Yugurt will be skinned alive, and curse her, and she will go among them with her head
                  up.
              - {kind: reward, items: [bait_frog, bait_crayfish, bait_crayfish]}
              - {kind: flag_write, set: [north_dordi_cornered]}
          - id: tell
            label: Tell the committee what the money is for.
            bits:
              - kind: narrative
                msg: >-
                  The Prior goes first, with the bag marked FOR THE FISH. It is made up in a quarter of an hour, with
                  your finder's fee left over. Dordi stands in the middle of all that kindness, scarlet, being patted.
                  "I could have done it," she says to you. "I'd nearly done it." She does not speak to you again.
              - {kind: reward, gold: 100}
              - {kind: flag_write, set: [north_dordi_pitied]}
          - id: invest
            label: Buy a share in the business, at her valuation.
            bits:
              - {kind: cost, gold: 200}
              - kind: narrative
                msg: >-
                  She makes you read the terms. She bites every coin. Then she hands you the baby, walks round the
                  corner of the shed, and you hear her being eight for about a minute. When she comes back she pays your
                  first dividend, in kind.
              - {kind: reward, xp: 100, items: [bait_vendace, bait_vendace, bait_forge_worm, bait_forge_worm]}
              - {kind: flag_write, set: [north_dordi_partner]}
      - {kind: reward, xp: 300}

  - id: the_one_that_got_away
    title: The One That Got Away
    arc: The Fishing Ladder
    activateNode: yugurt_landing
    waypointNode: yugurt_landing
    npc: tunder
    gate: {questsDone: [first_cast], levelMin: 10}
    desc: Six centuries of anglers have described the same fish, and it has come in to the jetty.
    hint: Go out on the jetty at Yugurt Landing.
    rumor: All members to the Landing at once. It is every bit as big as we said.
    action: Run for the jetty
    bits:
      - kind: narrative
        msg: >-
          The jetty bucks. Something is climbing it, plank by plank, with a barge in its teeth: a pike as long as the
          inn, blurred at both ends where accounts differ. Every yard that was ever added to a Yugurt fish had to go
          somewhere. It swings its head, and the weighing gallows sails into the lake with Wet Lasse holding on.
      - kind: if
        when: {flags: [lake_told_it_tall]}
        then:
          - kind: narrative
            msg: A swan's feet stick out of the corner of its mouth. Several people look at you.
      - kind: choice
        prompt: '"It''s bigger than that!" somebody screams, from habit, and it is.'
        options:
          - id: fight
            label: Go down the jetty at a run, before anybody else can speak.
            bits:
              - kind: combat
                key: north_got_away
                onWin:
                  - kind: narrative
                    msg: >-
                      You go in under the jaw with the planks bursting behind you, and it rolls, and sixty tons of
                      hearsay come down in the shallows like a wet tent. Nothing is left to weigh. The anglers gaze at
                      the spot, and you see forty pairs of hands begin to drift apart.
                  - {kind: flag_write, set: [north_tall_fish_slain]}
                onLose:
                  - kind: narrative
                    msg: >-
                      It flips you through the roof of the smokehouse, snaps the last pile, and turns for deep water. It
                      has got away. A sigh of pure fulfilment goes up from the bank.
                  - {kind: flag_write, set: [north_tall_fish_free]}
          - id: confess
            label: Get them to shout out what they really lost.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      "Three pounds!" sobs the Prior. "A boot!" cry both the Valborgs. It dwindles at each blow,
                      thrashing, until Tunder whispers something about a sturgeon, and a gudgeon is left flipping on the
                      planks. Nobody can meet anybody's eye.
                  - {kind: flag_write, set: [north_tall_fish_shrunk]}
                  - {kind: reward, xp: 900}
                onFail:
                  - kind: narrative
                    msg: >-
                      They try, but the first man cannot help rounding up. The tail takes you across the ribs, and by
                      the time you have been dug out of the midden it has eaten the boathouse and got away, as it was
                      bound to.
                  - {kind: damage, amount: 20}
                  - {kind: flag_write, set: [north_tall_fish_free]}
          - id: measure
            label: Walk up to it with a foot rule.
            when: {flags: [lake_told_it_true]}
            why: Only an angler entered as Actual-Size would be believed.
            bits:
              - kind: narrative
                msg: >-
                  You are known here for one thing. It sees the rule, and backs away; you lay the brass against its lip
                  and call out the figure. Four and a quarter inches. It is a gudgeon, and was all along, and you slip
                  it back under the jetty.
              - {kind: flag_write, set: [north_tall_fish_shrunk]}
              - {kind: reward, xp: 900}
      - {kind: reward, xp: 400}
