quests:
  - id: a_name_on_the_post
    title: A Name on the Post
    arc: The Fishing Ladder
    activateNode: yugurt_landing
    waypointNode: yugurt_landing
    npc: tunder
    gate: {questsDone: [first_cast]}
    desc: The Yugurt tournament is open to anyone who has caught a fish and can give an account of it.
    hint: Give the anglers at Yugurt Landing an account of your first fish.
    rumor: Anglers wanted for the Yugurt ladder. Six rungs, cash stakes, own helmet.
    action: Apply to join the tournament
    bits:
      - kind: choice
        prompt: >-
          The committee sits in a punt in the taproom. "The candidate will describe the fish," says Tunder,
          and dips his brush. All of them were on the bank at the time and saw it perfectly well. They lean
          forward. A woman moves the crockery from either side of you, to give your arms room, and then, after
          looking you over, moves it a little further.
        options:
          - id: lie
            label: Spread your arms and give them what they came for.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 11
                onPass:
                  - kind: narrative
                    msg: >-
                      By the second hour of the struggle it has swallowed a swan. You show them where it bit you,
                      and a man who watched you land it says that he remembers the blood. The hat goes round. You
                      are entered on the post as {hero} Swan-Avenger.
                  - {kind: reward, gold: 20}
                onFail:
                  - kind: narrative
                    msg: >-
                      You give it antlers. There is a pained silence. "It has to be a fish that could have
                      happened," says Tunder. You are admitted on condition that you sit through the Prior's
                      pike, as a model of the form, and it is a long pike.
                  - {kind: time, hours: 2}
              - {kind: flag_write, set: [lake_told_it_tall]}
          - id: truth
            label: Show them exactly how long it was.
            bits:
              - kind: narrative
                msg: >-
                  They wait for your hands to go on moving. When it is understood that you have finished, the
                  rules are sent for, and nothing can be found against it. "Extraordinary," says Tunder. "One can
                  see it." He paints you in as {hero} Actual-Size. Afterwards an old woman takes you aside, tells
                  you that hers was only a bream, and presses a yellow frog into your hand.
              - {kind: reward, items: [bait_frog]}
              - {kind: flag_write, set: [lake_told_it_true]}
          - id: round
            label: Buy the committee a drink instead.
            bits:
              - {kind: cost, gold: 12}
              - kind: narrative
                msg: >-
                  Over the first jug they describe your fish for you, and over the second they fall out about
                  whether it was the same one that ate the tithe barge. You are elected without having spoken.
                  Tunder does the lettering straight away, which is a pity, and it runs downhill.
              - {kind: favor, npc: ragnfrid, add: 1}
      - kind: narrative
        msg: >-
          "Six above you, to be taken in order, down at the water. One cast each, bare hook, and the better
          fish has the stake. Begin with Lasse. Everybody does."
      - {kind: reward, xp: 80}
      - {kind: unlock, quests: [four_ounces_of_shot, by_fish]}

  - id: four_ounces_of_shot
    title: Four Ounces of Shot
    arc: The Fishing Ladder
    waypointNode: yugurt_lake
    npc: tunder
    desc: The two lowest rungs of the ladder are held by a man who cannot fish and a child who can.
    hint: Beat the first two anglers in the tournament at Yugurt Lake.
    stages:
      - when: {countMin: [{path: anglersBeaten, min: 2}]}
        hint: Have your rise recorded at Yugurt Landing.
        waypointNode: yugurt_landing
    completion: {countMin: [{path: anglersBeaten, min: 2}], atNode: yugurt_landing}
    onComplete:
      - kind: choice
        prompt: >-
          You come round the weighing gallows and find Tunder pouring lead shot into a roach through a
          funnel. It is Wet Lasse's roach. "A member must land one pound of fish a year or be struck off," he
          says, without turning round. "He has never made more than twelve ounces. He has nowhere else that he
          goes." The funnel rattles. "There is a ferryman's daughter who has been waiting six years for a rung. She is rather good."
        options:
          - id: funnel
            label: Hold the funnel.
            bits:
              - kind: narrative
                msg: >-
                  It weighs a pound and half an ounce, and hangs very straight. Lasse is carried round the yard.
                  He tells you that he had a feeling about that one as soon as it took. At the back of the
                  crowd a young woman looks at the fish, and at you, and shoulders her rod for the walk home.
              - {kind: flag_write, set: [lake_held_the_funnel]}
              - {kind: favor, npc: tunder, add: 1}
          - id: expose
            label: Hold the roach up by the tail in front of everyone.
            bits:
              - kind: narrative
                msg: >-
                  It takes a long time to finish pattering. Tunder is fined, you get the informer's third, and
                  Sunniva from the ferry is given a rung of her own on the back of the post. Lasse may still be
                  fished against, as an honorary obstacle. He picks up the shot, a grain at a time. "Was it every
                  year?" he asks. "Even the perch?"
              - {kind: reward, gold: 60}
              - {kind: flag_write, set: [lake_exposed_the_shot]}
          - id: teach
            label: Take Lasse down to the water and stay until he has a pound of fish.
            bits:
              - {kind: time, hours: 3}
              - kind: skill_check
                stat: WIS
                dc: 12
                onPass:
                  - kind: narrative
                    msg: >-
                      In the third hour you see what it is. When the float dips he shuts his eyes, so as not to
                      be disappointed. You hold the lids up with your thumbs and he lands a bream of two pounds,
                      and both of them lie on the grass with their mouths going.
                  - {kind: flag_write, set: [lake_taught_lasse]}
                  - {kind: favor, npc: tunder, add: 1}
                  - {kind: reward, xp: 40}
                onFail:
                  - kind: narrative
                    msg: >-
                      He catches your sleeve, your eyebrow and, at last, a stickleback. "Don't take it to heart,"
                      he says, working the hook out of you. "Tunder will put the lead in. It means so much to him
                      that I've never liked to say."
                  - {kind: damage, amount: 3}
                  - {kind: flag_write, set: [lake_lasse_knows]}
      - {kind: reward, xp: 120}
      - {kind: unlock, quests: [the_top_of_the_post]}

  - id: by_fish
    title: By Fish
    arc: The Fishing Ladder
    waypointNode: yugurt_lake
    npc: tunder
    desc: Nobody is shown the Deep until they have beaten a large fish. One of the large fish has been seen wearing a label.
    hint: Catch a large fish, of rank 10 or more, at Yugurt Lake. Go rested.
    completion: {countMin: [{path: game.bestCatch, min: 10}], atNode: yugurt_lake}
    onComplete:
      - kind: choice
        prompt: >-
          Wired to a fin of your biggest catch was a pewter tube, and you have at last got the cap off. You
          know the handwriting. "To the finder. The world is ending; particulars overleaf. I calculate that
          this fish will not be caught in my lifetime, so I have both told someone and not. I should like to add
          that I am frightened nearly all the time. Kindly do not read that part out." Along the bank, everyone
          has stopped to hear what it says.
        options:
          - id: all
            label: Read out every word.
            bits:
              - kind: narrative
                msg: >-
                  Nobody laughs. "So am I," says Sir Amalric, after a bit, and it goes along the bank from stool
                  to stool, like a roll being called, as far as Dordi, who says that she isn't. He would have
                  hated it. The air over the lake feels as if a window had been opened, and your bruises ease.
              - {kind: heal, amount: 25}
              - {kind: flag_write, set: [lake_read_it_all]}
          - id: particulars
            label: Read the particulars and leave out what he asked you to.
            bits:
              - kind: narrative
                msg: >-
                  They take the end of the world calmly, and ask whether it will be before the autumn run.
                  Several give you something out of their bait tins for the journey. You fold the paper with
                  his last two sentences on the inside. It is the first thing that he ever confided in you, and it
                  weighs about as much as a hook.
              - {kind: reward, items: [letter_by_fish, bait_mussel, bait_vendace]}
              - {kind: flag_write, set: [lake_spared_his_blushes]}
          - id: repost
            label: Write "So am I" underneath, and post it again.
            bits:
              - kind: narrative
                msg: >-
                  You tell the bank that it is private correspondence. Tunder holds a young salmon steady while
                  you twist the wire, and observes that at that size it might be forty years. It goes off towards
                  the middle of the lake with the tube winking, at a good, even, professional pace.
              - {kind: time, minutes: 20}
              - {kind: favor, npc: tunder, add: 1}
              - {kind: flag_write, set: [lake_posted_it_again]}
      - {kind: reward, xp: 200}

  - id: the_top_of_the_post
    title: The Top of the Post
    arc: The Fishing Ladder
    waypointNode: yugurt_lake
    npc: tunder
    desc: Four anglers are left above you, and the last has not been beaten in forty-four years.
    hint: Beat all six anglers at Yugurt Lake. A better rod will help.
    stages:
      - when: {countMin: [{path: anglersBeaten, min: 6}]}
        hint: Go up to Yugurt Landing to be painted in.
        waypointNode: yugurt_landing
    completion: {countMin: [{path: anglersBeaten, min: 6}], atNode: yugurt_landing}
    onComplete:
      - kind: choice
        prompt: >-
          Mother Heron has come ashore, and walks like a pair of compasses. "Champion stays by the lake," she
          says, in a voice with rust on it. "Rule one. I only came for the afternoon." Tunder, on the ladder with
          his brush, says that the holder may take the title away and pay the forfeit, or name a deputy for life.
          He has kept this post for fifty years and is not on it, since somebody has to do the painting.
        options:
          - id: keep
            label: Pay the forfeit and wear the title where you like.
            bits:
              - {kind: cost, gold: 100}
              - kind: narrative
                msg: >-
                  Your name goes up in yellow, and she puts the champion's helmet on you, with the nest still in
                  it. Forty-four years of keeping still have soaked into the lining. Then she asks the way to
                  Uppsala, where she left a pot on, and sets off without once looking at the water.
              - {kind: reward, items: [herons_helmet]}
              - {kind: flag_write, set: [lake_took_the_top]}
          - id: tunder
            label: Name Tunder, and hold the ladder for him.
            bits:
              - kind: narrative
                msg: >-
                  He says that it would be most irregular. He says so again on the next rung. He has painted six
                  hundred names on that post and spelt every one, and he leaves the N out of his own. When he comes
                  down he goes into the shed, and you hear him changing all the prices.
              - {kind: favor, npc: tunder, add: 2}
              - {kind: flag_write, set: [lake_ceded_the_top]}
          - id: repeal
            label: Move that rule one be struck out.
            bits:
              - kind: skill_check
                stat: INT
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      You ask to see it, and scrape off a fish scale. It says that the champion pays by the lake,
                      and concerns drinks. Mother Heron reads it for herself. She hands you her helmet, picks up
                      the rule book, and throws it further than you have ever cast.
                  - {kind: reward, items: [herons_helmet]}
                  - {kind: flag_write, set: [lake_took_the_top]}
                onFail:
                  - kind: narrative
                    msg: >-
                      The motion is amended until it is about dogs, and lost. By moving it you are found to have
                      resigned, so the title goes back to the last holder. Mother Heron nods. She has a look at
                      the road, as far as the bend, and wades out again.
                  - {kind: time, hours: 2}
                  - {kind: flag_write, set: [lake_heron_stayed]}
      - {kind: reward, xp: 350}

items:
  - id: letter_by_fish
    name: Letter Sent by Fish
    type: quest
    desc: Curled tight, and smelling of its postman.
    readText: >-
      The particulars are in seventeen numbered paragraphs. Under them he has put, "The bearer has been paid one
      worm." The two sentences on the other side have been crossed out with a ruler, so lightly that they are easier to read than the rest.
  - id: herons_helmet
    name: Mother Heron's Helmet
    type: keepsake
    desc: A kettle hat with a wagtail's nest on the brim. Things fail to notice you in it, fish among them.
    effects: [{effect: stealth, base: 2}, {effect: fishing_dc, base: 1}]
