quests:
  - id: first_cast
    title: First Cast
    type: main
    arc: Froberger's Last Delivery
    activateNode: yugurt_lake
    waypointNode: yugurt_lake
    auto: true
    desc: At Yugurt a fish is not caught until it has been beaten in a fair fight.
    hint: Cast a line at Yugurt Lake and beat what comes up. Bait helps. Throw back anything that looks too much for you.
    action: See to the man with two rods
    bits:
      - kind: choice
        prompt: >-
          An old man goes past you on his heels, towards the water, with a bent rod in each fist. "Good day,"
          he says. "Tunder. Tackle and sundries. It is against the rules to fish two lines, and I now see why."
          He reaches the shallows and continues. The lines have begun to move apart. "I wonder if you would
          care to take an interest. I can't swim, and I am not prepared to let go."
        options:
          - id: haul
            label: Take him round the waist and dig in.
            bits:
              - kind: skill_check
                stat: STR
                dc: 11
                onPass:
                  - kind: narrative
                    msg: >-
                      You plough two furrows and stop. Both lines part with a note like a harp, and you sit down
                      with a tackle dealer in your lap. "Forty pounds each," he says. "You felt them. You'll be
                      asked." He gives you the left-hand rod, since it is evidence, and ties on a new hook.
                  - {kind: reward, xp: 30}
                onFail:
                  - kind: narrative
                    msg: >-
                      The fish tow the pair of you round the bay, past two dozen anglers, each of whom lifts his line
                      to let you under. You are put ashore on some rocks. "That's the tour," says Tunder, emptying
                      his hood. "It usually takes years to be introduced to everyone." He gives you the left-hand rod.
                  - {kind: damage, amount: 2}
              - {kind: flag_write, set: [lake_held_tunder]}
          - id: cut
            label: Cut both lines.
            bits:
              - kind: narrative
                msg: >-
                  He stands thigh-deep and perfectly safe, watching two bow waves leave. "That was sensible," he
                  says. "I shall never know what they were, and I am seventy-one, but it was sensible." He
                  puts a fresh line on the worse of the two rods and presents it to you, with the bow that one
                  makes to a surgeon who has taken off a leg.
              - {kind: flag_write, set: [lake_cut_the_lines]}
          - id: bargain
            label: Walk beside him and ask what a rod goes for.
            bits:
              - kind: narrative
                msg: >-
                  "Twenty," he says. At the knee it is twelve. At the belt he mentions an introductory offer, and
                  at the chin you close at nothing, with two worms thrown in. You take one rod off him, its fish
                  leaves in disgust, and with both hands free he wins back the shore. "Nicely played," he says.
                  "You never once let me have slack."
              - {kind: reward, items: [bait_lobworm, bait_lobworm]}
              - {kind: flag_write, set: [lake_haggled_with_tunder]}
      - {kind: reward, items: [hazel_rod]}
      - kind: narrative
        msg: >-
          "Now. There's bait along the bank, if you look, though they'll take a bare hook out of spite. When
          one comes up you may fight it or throw it back, and nobody here thinks less of a thrower. The swords
          are in the big ones, and only for people who are ready for them; don't ask me how they tell. Begin with
          something shorter than your arm."
    completion: {countMin: [{path: game.catches, min: 1}]}
    onComplete:
      - kind: narrative
        msg: >-
          Your first fish coughs, and a ball of amber rolls out on the grass. It swivels and looks at the lake.
          All along the bank, helmets are coming off.


          "Yugurt's Eye," says Tunder. "She sheds one in a hundred years. I have sat here since I was six." He
          needs a moment with his worms. "The last man to borrow that rod was a courier, who caught nothing
          and seemed to be counting the boats. Come up to the Landing, and I'll put your name on the post."
      - {kind: reward, xp: 80, items: [yugurts_eye]}
