quests:
  - id: a_royal_fish
    title: A Royal Fish
    arc: The Fishing Ladder
    activateNode: yugurt_landing
    waypointNode: yugurt_lake
    npc: tunder
    gate: {questsDone: [first_cast], levelMin: 12}
    desc: >-
      The Crown has heard about the swords. It will take the lake unless the ladder can prove that it still works the
      deep water.
    hint: >-
      Beat a very large fish, of rank 15 or more, at Yugurt Lake. A frog, crayfish or vendace brings up the next size;
      such fish carry the finest arms.
    rumor: By order of King Albrecht, Yugurt Lake is to be drained for its contents. Objections in person.
    onActivate:
      msg: >-
        Surveyors' pegs run down to the water. "The King's men mean to dig a ditch and pick the swords up off the mud," says
        Tunder, who has aged. "Our charter holds while a member takes one very large fish in a reign. We have had such a
        number of kings lately."
    stages:
      - when: {countMin: [{path: game.bestCatch, min: 15}]}
        hint: Show your catch to the King's bailiff at Yugurt Landing.
        waypointNode: yugurt_landing
    completion: {countMin: [{path: game.bestCatch, min: 15}], atNode: yugurt_landing}
    onComplete:
      - kind: choice
        prompt: >-
          The bailiff walks the length of your fish and pulls up a peg. Then she sits down on the jetty with it. "I have
          two hundred farm boys at Gävle," she says, "and something is coming out of the woods that their pitchforks go
          through. I have written to forty mothers, and some of them wrote back to ask who I meant. You keep your lake.
          Now tell me what I am to do."
        options:
          - id: teach
            label: Have the boys marched here, and teach them to fish.
            bits:
              - {kind: time, hours: 2}
              - kind: skill_check
                stat: WIS
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      You go down the rank putting thumbs right. Before you have reached the end, a ploughboy is sitting
                      on a salmon with a sword in his lap, afraid to touch it. The regulars, who have not had a stranger
                      in their places since the plague, shift up.
                  - {kind: reward, xp: 200}
                onFail:
                  - kind: narrative
                    msg: >-
                      Two hundred beginners cast at once. You are cut out of the result with several hooks in you, but
                      the Valborgs have seen enough people doing it wrong to last their lives, and take over the drill
                      with shining eyes.
                  - {kind: damage, amount: 12}
              - {kind: flag_write, set: [north_levy_fishes]}
          - id: walls
            label: Point to the swords hanging over every hearth at the Landing.
            bits:
              - kind: narrative
                msg: >-
                  Sixty blades come down, leaving sixty clean shapes on the plaster. Each was the best day of
                  somebody's life. The cart is at Gävle by morning, the bailiff pays you the Crown's tenth, and the
                  taproom goes quiet when you come in.
              - {kind: reward, gold: 300}
              - {kind: flag_write, set: [north_levy_took_swords]}
          - id: tell
            label: 'Tell her the rule: they must learn each other by heart, and never stand watch alone.'
            bits:
              - kind: narrative
                msg: >-
                  She thinks that you are mocking her. Then she counts on her fingers which forty they were: the quiet
                  ones, the ones from far off. She is on her horse before she has finished. They will still have only
                  pitchforks.
              - {kind: flag_write, set: [north_levy_told]}
              - {kind: reward, xp: 100}
      - {kind: reward, xp: 500}

  - id: a_good_bench
    title: A Good Bench
    arc: The Fishing Ladder
    activateNode: yugurt_landing
    waypointNode: yugurt_landing
    npc: tunder
    gate: {questsDone: [first_cast], levelMin: 15}
    desc: >-
      The Dread Catfish took Tunder's father, and the bench he was sitting on. Tunder was six, and had been sent for the
      worms.
    hint: >-
      Hear Tunder's plan at Yugurt Landing, then beat the Dread Catfish: on the mudbank, or on a line at the lake (rank
      19).
    rumor: Wanted, an angler of the first class, to inquire after a bench.
    action: Ask Tunder about the Dread Catfish
    stages:
      - when: {any: [{flagsPath: [fishCaught.fish_dread_catfish]}, {battles: [north_mudbank]}]}
        hint: Go back to Tunder at Yugurt Landing.
        waypointNode: yugurt_landing
      - when: {flags: [north_catfish_by_line]}
        hint: >-
          Catch the Dread Catfish at Yugurt Lake. It is one of the five very large fish; throw back the rest if you
          like.
        waypointNode: yugurt_lake
    bits:
      - kind: choice
        prompt: >-
          "I dawdled," says Tunder. "There was a beetle. When I got back there were four holes in the turf where the
          legs had been." He lays out his best baits, and beside them a tinderbox. "One can angle for it, and have the
          chance of what it carries. Or there is a mudbank in the north bay that is not on the new map. I am told that
          it comes up if one lights a fire on it."
        options:
          - id: fire
            label: Row out to the mudbank and light a fire.
            bits:
              - kind: narrative
                msg: >-
                  The mud is smooth, and gives a little. As the sticks catch, two long ridges that you took for drowned
                  trees lift out of the water on either hand, and begin to feel their way towards you.
              - kind: combat
                key: fish_dread_catfish
                nodeCode: north_mudbank
                onWin:
                  - kind: narrative
                    msg: >-
                      It dives, and you go down with your blade in it to the hilt, into the white and then the black.
                      Then it is rising, belly first, and you ride it ashore.
                onLose:
                  - kind: narrative
                    msg: >-
                      The island shuts. You are spat out some time later among the reeds, and it will not be fooled by a
                      fire again. It will have to be the rod.
                  - {kind: flag_write, set: [north_catfish_by_line]}
                  - {kind: reward, items: [bait_vendace, bait_crayfish]}
          - id: line
            label: Take the baits, and do it properly.
            bits:
              - kind: narrative
                msg: '"He would have preferred that," says Tunder. "He thought fire unsporting."'
              - {kind: reward, items: [bait_vendace, bait_vendace, bait_crayfish, bait_crayfish, bait_frog]}
              - {kind: flag_write, set: [north_catfish_by_line]}
    completion: {all: [{any: [{flagsPath: [fishCaught.fish_dread_catfish]}, {battles: [north_mudbank]}]}, {atNode: yugurt_landing}]}
    onComplete:
      - kind: choice
        prompt: >-
          They find the bench when they come to cut up the Catfish, behind the third rib. It is perfectly sound. You
          turn it over before Tunder gets there, and the underside is covered with knife-writing, done by feel. GUDMUND.
          SAW IT COMING. DID NOT NEED WORMS. Lower down, much fainter, it goes on. DARK. THIRD DAY. CAN HEAR YOU
          CALLING.


          Tunder is hurrying across the yard, wiping his hands.
        options:
          - id: all
            label: Show him all of it.
            bits:
              - kind: narrative
                msg: >-
                  He reads it with his three fingers. "I called for a week," he says. "They told me it was no use." He
                  lies down on the grass with his arm over the bench, an old man in a hat full of hooks, and Ragnfrid
                  sends everybody indoors. When he comes in he says, "He heard, though," and asks for an egg.
              - {kind: flag_write, set: [north_bench_whole]}
              - {kind: favor, npc: tunder, add: 2}
          - id: plane
            label: Take off the last lines with your knife, quickly.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      Three shavings, and a smear of mud. "Did not need worms," says Tunder. "He had a full tin. I
                      always knew that he had a full tin." Sixty-five years go out of his shoulders. You give the
                      shavings to Aili, who reads them, nods, and puts them in the stove.
                  - {kind: flag_write, set: [north_bench_planed]}
                  - {kind: reward, xp: 150}
                onFail:
                  - kind: narrative
                    msg: >-
                      He finds you at it, and holds out his hand for the shavings. He fits them together on his knee.
                      "That was kindly meant," he says, when he can. "But I should like to have all that there is of
                      him."
                  - {kind: flag_write, set: [north_bench_whole]}
              - {kind: favor, npc: tunder, add: 1}
      - {kind: reward, xp: 750}

  - id: old_yugurt_wakes
    title: Old Yugurt
    arc: The Fishing Ladder
    activateNode: yugurt_landing
    waypointNode: yugurt_lake
    npc: tunder
    gate: {questsDone: [first_cast], levelMin: 18}
    desc: Above the top rung of the ladder there is a nail, with nothing on it.
    hint: >-
      Beat Old Yugurt, the only fish of rank 20. She needs a Catch of 23, or 20 with a bait that brings up the next
      size. Go rested.
    rumor: The level of Yugurt Lake has been going up and down about once a minute. She is thought to be nearly awake.
    onActivate:
      msg: >-
        "Whatever you are going south to fight," says Tunder, "I should not like you to meet it with a second-best
        sword. The best come up with the biggest, and there is one bigger than all. Nobody has ever had her out. I
        should so like to have seen it."
    completion: {countMin: [{path: game.bestCatch, min: 20}], atNode: yugurt_lake}
    onComplete:
      - kind: choice
        prompt: >-
          Old Yugurt is not dead. The piece you won from her is no more than a paring; she has hauled herself into the
          bay, with the water sheeting off her, to see who it was. Her voice comes up through your feet.


          "A perch told me something," she says. "It had it from a man with a bucket. It did not understand, but it told
          a pike, and things reach me in the end. I was very sorry. I came up to say so. Has he gone?"
        options:
          - id: dead
            label: Tell her how he died, and that he thought nobody had heard.
            bits:
              - kind: narrative
                msg: >-
                  "I am slow," she says. The lake rises over the stools and sinks again. Then she gives it back to you,
                  all fifty minutes, in his own dry voice, and the whole bank stands bareheaded and hears Froberger out.
                  He apologises twice to the perch. By the end there are sixty people who know, and you feel as if you
                  had slept a week.
              - {kind: time, hours: 1}
              - {kind: heal, amount: 200}
              - {kind: flag_write, set: [north_yugurt_recited]}
          - id: eye
            label: Give her back the Eye, so that she can look for him herself.
            when: {itemsAll: [yugurts_eye]}
            why: You no longer have Yugurt's Eye.
            bits:
              - {kind: item_remove, name: yugurts_eye}
              - kind: narrative
                msg: >-
                  It goes home with a sound like a cork. She looks at the hills, the boats and each face in turn, and
                  finds a grey thread caught on an alder. "Ah," she says. "Then I shall watch these." Before she sinks
                  she coughs up, by way of thanks, the tithe barge's strongbox.
              - {kind: reward, gold: 900}
              - {kind: flag_write, set: [north_yugurt_watches]}
          - id: sleep
            label: Say that you will take him the message, and let her go back to sleep.
            bits:
              - kind: narrative
                msg: >-
                  "Say that it was not silly," she says. "He kept telling the perch that it was probably silly." She
                  slides backwards, and the lake closes over her without a ring. You repeat it to Tunder, to be safe. He
                  writes it on his cuff.
              - {kind: favor, npc: tunder, add: 1}
              - {kind: flag_write, set: [north_yugurt_sleeps]}
      - kind: narrative
        msg: >-
          That evening the committee hangs a scale on the nail above the ladder, and declares the season closed for the
          first time since its foundation. It reopens after supper.
      - {kind: reward, xp: 1100}
