places:
  - id: varend_kilns
    label: The Kilns of Värend
    terrain: camp
    r: 13
    c: 194
    act: 2
    desc: A charcoal-burner's clearing, deep in the stones and spruce of Småland.
    text: >-
      Småland is what was left when the rest of Sweden had been made, and most of it is in the road. In a clearing
      between two boulders stands a turfed mound as big as a chapel, leaking smoke at the seams. It ticks as it burns.
      Beside it is a stool with one leg, so that whoever sits watch will fall off if he sleeps.
    textVariants:
      - flag: sune_slept
        text: >-
          The great kiln smokes evenly in its clearing among the boulders. Somebody has fitted two more legs to the
          watchman's stool, badly, as a man might who had only heard such things described. A blanket is airing on a
          spruce bough. At the edge of the trees a heel of bread has been left on a stump, and round the stump go the
          prints of small bare feet.

people:
  - id: sune
    name: Sune Kolare
    occupation: Charcoal-burner
    node: varend_kilns
    desc: Black to the eyelids, and swaying slightly, like a tree that has been cut most of the way through.
    impartial:
      - '"White smoke, she''s sweating. Yellow smoke, she''s cooking. Blue smoke, you want to..." His chin sinks. "Run," he says, waking.'
      - '"Eighteen days, a burn. Then I build the next. I had a wife at one time, I''m nearly sure."'
      - '"Danes came through. Or that was a dream. No, they took the pig, and I never dream about the pig."'
    questActive:
      - '"Just the one night. I wouldn''t know what to do with two."'
      - '"Is it lying down you do it? I seem to remember lying down."'
      - He is looking straight at you with great attention. After a while he snores.
    friendly:
      - '"Saved you a turnip. It''s been in the kiln since Sunday, so it''s more for drawing with."'
      - '"All the iron in Sweden starts with some fool staying awake. I think about that when I see a... a nail."'
      - '"You again. Or still? Don''t tell me, I like it either way."'
    dearFriend:
      - '"I got to the end of a sentence yesterday, and there was another one behind it."'
      - '"Gunnel. That was the wife. She''s at her sister''s, it turns out, four miles off. I''m going over Sunday with my face washed."'
      - '"Did you know the trees are green? I''d had them down as grey."'
    once:
      - id: sune_meets
        text: >-
          "Don't lean on her, she's alight inside. Sune. Thirty-one years I've burned here and never slept above a
          quarter hour together, and it's done me no..." You wait. A cone drops somewhere. "...harm," he says.
      - id: sune_on_froberger
        when: {questsDone: [the_courier]}
        text: >-
          "The letter man? He'd sit up with me. Only one who ever did. One night he said, Sune, I am going to tell you
          something, and he talked till it got light, and cried a bit. Then he saw I'd been off since the first word."
          Sune rubs his eyes. "He looked so relieved."
      - id: sune_on_the_fog
        when: {actMin: 7}
        text: >-
          "There's a white smoke comes through the trees now with no fire under it. I tell it about my wife." He sways.
          "Had one after all. She came with my dinner."

monsters:
  - id: varend_ember_boar
    name: The Glow-Sow
    desc: A pig of live coals that roots her way out of neglected kilns. Her bristles are a foot long and white hot at the tips.
    shape: boar
    tier: medium
    ac: 12
    hp: 36
    atk: 4
    dmgCount: 1
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Tusk of Clinker, sell: 15}

items:
  - id: wood_wife_whistle
    name: Spruce-Bark Whistle
    type: keepsake
    desc: It makes no sound when you blow it. It makes one by itself, just before something jumps out at you.
    effects: [{effect: initiative, base: 1}]

quests:
  - id: one_nights_sleep
    title: The One-Legged Stool
    arc: The Road South
    activateNode: varend_kilns
    npc: sune
    desc: Sune has not had a night's sleep since he was nineteen.
    hint: Watch the kiln so that Sune can lie down.
    action: Offer to watch the kiln
    vignetteText: >-
      Sune explains the vents, twice, in different orders, and is unconscious before his head arrives. You take the
      stool. Some way into the watch you notice a woman standing at the edge of the trees, keeping her back carefully
      turned away from you. A fox's brush shows under her hem.
    bits:
      - kind: choice
        prompt: >-
          "That's my stool you're on, in a manner of speaking," she says. "I wake him when it's going to flare.
          Thirty-one years, every quarter of an hour, in case." She looks at the sleeping man hungrily. "He always
          says 'Who's there?' It's the only conversation I get."


          A thread of blue smoke stands up from the top of the kiln. She draws a breath to call him.
        options:
          - id: manners
            label: Mention, as one would to a lady, that her petticoat is showing. Then talk to her.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 12
                onPass:
                  - kind: narrative
                    msg: >-
                      She tucks the tail away, much gratified, and stops the vent with a sod from thirty feet off,
                      without looking. You put it to her that a man who had slept might get further than "Who's
                      there?" This has never occurred to her. She thinks about it until the birds start, and leaves
                      a whistle on your knee. Sune wakes by himself and asks what that feeling is.
                  - {kind: flag_write, set: [sune_slept]}
                  - {kind: favor, npc: sune, add: 2}
                  - {kind: reward, xp: 200, items: [wood_wife_whistle]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You get as far as the word "tail". She turns round to go, and from behind she is a hollow log
                      with woodlice in it. Nobody warns you of anything after that. You fight the flare alone with a
                      shovel and lose a third of the burn and both eyebrows, but Sune sleeps through it all like a
                      baby in a painting.
                  - {kind: damage, amount: 7}
                  - {kind: flag_write, set: [sune_slept]}
                  - {kind: favor, npc: sune, add: 1}
                  - {kind: reward, xp: 130}
              - {kind: time, hours: 5}
          - id: meet_it
            label: Put a finger to your lips, and deal with whatever is coming out of the kiln.
            bits:
              - {kind: narrative, msg: "The turf bulges, splits, and puts out a snout. You will have to do this quietly."}
              - kind: combat
                key: varend_ember_boar
                onWin:
                  - kind: narrative
                    msg: >-
                      The sow falls apart into about nine bushels of best charcoal. You patch the hole, and the woman
                      sits down on the far side of the sleeper and watches him do it, as though it were a trick. He
                      wakes ten years younger and insists on paying you for the pig.
                  - {kind: time, hours: 4}
                  - {kind: flag_write, set: [sune_slept]}
                  - {kind: favor, npc: sune, add: 2}
                  - {kind: reward, xp: 120, gold: 30}
                onLose:
                  - kind: narrative
                    msg: >-
                      The last you heard of it was a woman screaming a man's name, and the man saying "Who's there?"
                      He saved the kiln. He had been asleep for fifty minutes, and speaks of it still.
                  - {kind: reward, xp: 60}
          - id: let_her
            label: Let her call him. They have an arrangement, and you are passing through.
            bits:
              - kind: narrative
                msg: >-
                  "Sune," she says, very softly. He is up the ladder with a shovel before his eyes are open, and the
                  blue smoke turns white. "Who's there?" he asks the forest. Behind a spruce, the woman shuts her eyes
                  and holds it in her mouth like a sweet.
              - {kind: time, hours: 1}
              - {kind: flag_write, set: [wood_wife_kept_her_hour]}
              - {kind: reward, xp: 120}
