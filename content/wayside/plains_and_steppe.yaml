monsters:
  - id: way_void_waggoner
    name: Void Waggoner
    desc: It drives with slack reins, clicking a tongue that it was issued with.
    shape: soldier
    tier: hard
    ac: 18
    hp: 185
    atk: 10
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 4
    voidTainted: true
    trophy: {name: Bill of Lading for Nothing, sell: 37}
  - id: way_straw_husband
    name: The Straw Husband
    desc: A good likeness. Whatever has got into it knows exactly where he used to sit.
    shape: construct
    tier: hard
    ac: 16
    hp: 195
    atk: 10
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 5
    voidTainted: true
    trophy: {name: Button Eye, sell: 35}

quests:
  - id: way_the_baggage_train
    title: The Baggage Train
    arc: By the Way
    road: {grounds: [desert, steppe, plains]}
    gate: {actMin: 7}
    desc: One of the Void's supply waggons has broken a wheel.
    hint: Get what you can off the waggon.
    bits:
      - kind: choice
        prompt: >-
          Ruts cross your road with nothing growing in them, not even shadow. At the end of them a grey waggon is down on
          one axle, and its driver is underneath with a mallet. The column has gone on.


          The load is jars, packed in straw. You put your ear to the tailboard. One is humming a harvest song. One smells of
          somebody's father. One is the way to a well, and you have passed the village that it came from, and seen them
          digging.
        options:
          - id: fight
            label: Take the whole waggon.
            bits:
              - kind: combat
                key: way_void_waggoner
                onWin:
                  - kind: narrative
                    msg: >-
                      You go down the load with the mallet. Out it all comes, by thousands, and wheels, and breaks up
                      for every quarter of the sky. For a moment you know how to make a Khwarezmian plum sauce and what
                      a man named Yusuf meant to say. Then it is all gone home, and you are standing in the potsherds,
                      cheering.
                  - {kind: flag_write, set: [way_waggon_emptied]}
                  - {kind: reward, xp: 450}
                onLose:
                  - kind: narrative
                    msg: >-
                      It puts you to one side, finishes the wheel and drives on. But one jar has rolled off in the struggle,
                      and you fall on it. There is a sudden smell of wet stone, travelling west.
                  - {kind: flag_write, set: [way_waggon_well_freed]}
                  - {kind: reward, xp: 350}
          - id: steal
            label: Crawl up, and slide out as many as you can without a clink.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 18
                onPass:
                  - kind: narrative
                    msg: >-
                      You work to the beat of the mallet, drawing stoppers and putting the jars back. It takes four hundred
                      strokes. The waggoner tightens the last wedge and drives away to the war with a load of crockery,
                      remarking how well she rides.
                  - {kind: flag_write, set: [way_waggon_emptied]}
                  - {kind: reward, xp: 1600}
                onFail:
                  - kind: narrative
                    msg: >-
                      You have the well uncorked when the humming one slips. The mallet comes out from under the waggon at
                      the end of a very long arm. You run, with something broken, and the tune runs with you.
                  - {kind: damage, amount: 30}
                  - {kind: flag_write, set: [way_waggon_well_freed]}
                  - {kind: reward, xp: 400}
          - id: wheel
            label: Offer to hold the wheel, for the price of one jar.
            bits:
              - kind: narrative
                msg: >-
                  "That is civil," it says, in the voice of a little girl. You take the weight while it drives the pin. It
                  lets you choose, and you take the well, and it writes the jar off as breakage. The harvest song goes away
                  over the plain, getting fainter, and you cannot afterwards recall how it went.
              - {kind: flag_write, set: [way_waggon_well_freed]}
              - {kind: reward, xp: 420}

  - id: way_a_full_house
    title: A Full Village
    arc: By the Way
    road: {grounds: [plains, forest, highlands, swamp]}
    gate: {actMin: 7}
    desc: Everyone in the village but one is made of straw.
    hint: Get Zsófia out, or make it safe for her to stay.
    bits:
      - kind: choice
        prompt: >-
          You wish three people good evening before you see that they are straw. They lean on gates; they sit in the school.
          The one who moves is Zsófia, who has sewn them all, one for each that the plague took, so as to keep the names
          straight.


          She gives you soup, across the table from her husband. "He's started talking again," she says. "He says I needn't
          go to market any more. He says I needn't see anyone." The sacking head has turned, and is looking at your spoon.
        options:
          - id: fight
            label: Ask her to step outside for a moment.
            bits:
              - kind: combat
                key: way_straw_husband
                onWin:
                  - kind: narrative
                    msg: >-
                      There is nothing in him but straw and a cold draught. She comes in and looks at the mess. "He never
                      said 'needn't' in his life," she says. "I did know." She gets out her needle, and then puts it away
                      again, and asks what day the market is.
                  - {kind: flag_write, set: [way_zsofia_goes_to_market]}
                  - {kind: reward, xp: 450}
                onLose:
                  - kind: narrative
                    msg: >-
                      You get out through the window. All down the street the heads have come round. She is standing in the
                      lighted door with an arm about her shoulders, calling that it was nice to have company.
                  - {kind: flag_write, set: [way_zsofia_stayed]}
                  - {kind: reward, xp: 350}
          - id: names
            label: Have her take you round, and introduce you to every one.
            bits:
              - {kind: time, hours: 2}
              - kind: skill_check
                stat: INT
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      A hundred and twelve, with what each was like. You say them back to her without a slip, and at every
                      name a figure sags and is only a scarecrow. The husband follows you from house to house, more and more
                      slowly. She does him last. "There," she says, trembling. "Now you've got them. Now I could go out for
                      the day."
                  - {kind: flag_write, set: [way_zsofia_goes_to_market]}
                  - {kind: reward, xp: 1500}
                onFail:
                  - kind: narrative
                    msg: >-
                      You lose the thread among the miller's children. Dry hands take you by the neck, and walk you to the
                      boundary, and throw. "You'd only have muddled them," she calls sadly.
                  - {kind: damage, amount: 24}
                  - {kind: flag_write, set: [way_zsofia_stayed]}
                  - {kind: reward, xp: 380}
          - id: lodgers
            label: Go back for the homeless family that you passed, and pay their first year's rent.
            bits:
              - {kind: cost, gold: 250}
              - kind: narrative
                msg: >-
                  There are seven of them, and a baby with colic. By bedtime the straw people have been moved up to make
                  room, the schoolmaster is being jumped on, and Zsófia is shouting about boots. The husband tries to say
                  something. Nobody can hear him.
              - {kind: flag_write, set: [way_zsofia_has_lodgers]}
              - {kind: reward, xp: 600}

  - id: way_the_glasses
    title: Leaves
    arc: By the Way
    road: {grounds: [plains, forest, highlands, steppe]}
    gate: {actMin: 7}
    desc: A goose girl has tried on a pedlar's spectacles, and has to give them back.
    hint: Settle what becomes of the spectacles.
    bits:
      - kind: choice
        prompt: >-
          A pedlar has let the village simpleton try on a pair of Venetian spectacles, for a joke. The laughter has died
          away. She is about fifteen, and has always walked into things, and she is standing under a poplar with her mouth
          open.


          "They're separate," she says. "It's all little separate ones. Did everybody know?" She turns, and sees a woman in
          the crowd, and does not know her until she speaks. "Mam? Is that what you look like?" The pedlar coughs, and holds
          out his hand.
        options:
          - id: buy
            label: Buy them.
            bits:
              - {kind: cost, gold: 220}
              - kind: narrative
                msg: >-
                  She does not thank you; she has found a beetle. Her mother does, with her apron over her face. "We thought
                  she was slow," she keeps saying. "We used to slap her." The girl calls out that there is a bird, right up
                  there, with nothing holding it.
              - {kind: flag_write, set: [way_goose_girl_sees]}
              - {kind: reward, xp: 560}
          - id: shame
            label: Tell the pedlar what this story would be worth to him at every fair.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 17
                onPass:
                  - kind: narrative
                    msg: >-
                      You give him the patter, with gestures. He tries it over, and adds a blind grandmother. By the time
                      that he has it right he is so moved that he throws in the case.
                  - {kind: flag_write, set: [way_goose_girl_sees]}
                  - {kind: reward, xp: 600}
                onFail:
                  - kind: narrative
                    msg: >-
                      He has heard better, and unhooks them from her ears. She makes no fuss. "It's all right," she says, to
                      a spot a little to your left. "I had a good look. I did Mam twice."
                  - {kind: flag_write, set: [way_goose_girl_remembers]}
                  - {kind: reward, xp: 350}
          - id: pinhole
            label: Let him have them. Show her how to look through a pricked leaf.
            bits:
              - {kind: time, hours: 1}
              - kind: narrative
                msg: >-
                  It is dim, and no bigger than a lentil, but it is sharp. She goes over the world a crumb at a time. Then
                  she wants to know why it works, and whether two holes would be better, and what would happen with a drop
                  of water in it. You do not know. She is already trying.
              - {kind: flag_write, set: [way_goose_girl_experiments]}
              - {kind: reward, xp: 450}

  - id: way_the_salt_pan
    title: Thin Crust
    arc: By the Way
    road: {grounds: [desert, steppe]}
    gate: {actMin: 7}
    desc: A bridal procession has strayed on to a salt pan, and the crust is giving way.
    hint: Get the bride off the salt.
    bits:
      - kind: choice
        prompt: >-
          The salt is as white as a plate, and it rings underfoot. Two hundred yards out, a camel in red tassels has gone
          through to the chest. Black mud is welling round it. On its back, in a curtained litter, sits a bride, wearing her
          family's entire fortune in silver: about five stone.


          Both families are shrieking advice from the shore. "If I take it off, his people won't have me," she calls, quite
          steadily. "If I don't, I can't be lifted. I should like somebody to be quick."
        options:
          - id: carpets
            label: Snatch the dowry carpets, and lay a road as you run.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 17
                onPass:
                  - kind: narrative
                    msg: >-
                      You fling, sprint, and fling again, with the crust bursting behind you. She steps out on to the last
                      rug as calmly as into a bath. Then it is back over the sinking roses and medallions, hand in hand,
                      clashing like a tinker's cart; and the camel, relieved of her, heaves out and overtakes you both.
                  - {kind: flag_write, set: [way_bride_came_with_silver]}
                  - {kind: reward, xp: 600, gold: 300}
                onFail:
                  - kind: narrative
                    msg: >-
                      The fourth carpet goes down with you on it. She wrenches off her collar and girdle, lets them sink,
                      and crawls over to pull you out by the ears. You reach the shore together, black from head to foot.
                      The groom shoulders past his mother and asks which of you it is.
                  - {kind: damage, amount: 26}
                  - {kind: flag_write, set: [way_bride_came_without]}
                  - {kind: reward, xp: 400}
          - id: groom
            label: Tell her to drop it, and look hard at the groom.
            bits:
              - kind: narrative
                msg: >-
                  It goes in piece by piece. His mother announces that the match is off, and calls for her mule. The groom,
                  a weedy youth who has not yet spoken, lies down on his stomach and starts wriggling out across the salt
                  with his turban unwound for a rope. "Oh," says the bride. "Is that him? Oh, good."
              - {kind: flag_write, set: [way_bride_came_without]}
              - {kind: reward, xp: 480}
          - id: stand
            label: Shout that you will make up whatever she loses.
            bits:
              - {kind: cost, gold: 350}
              - kind: narrative
                msg: >-
                  She is out of it in a moment, and comes skimming over the crust in her shift, with the camel floundering
                  after. While the mothers are weighing your money she draws you aside. "I shall pay that back," she says.
                  "Then it will be me that owns me."
              - {kind: flag_write, set: [way_bride_in_your_debt]}
              - {kind: reward, xp: 580}

rumors:
  - id: way_rumor_waggon_emptied
    when: {flags: [way_waggon_emptied]}
    text: >-
      Last week my mother sat up in bed and sang fourteen verses we'd none of us missed. It's the same all down the road.
      Something's been spilt, somewhere.
  - id: way_rumor_waggon_well_freed
    when: {flags: [way_waggon_well_freed]}
    text: >-
      That village that was dying of thirst? The well was behind the smithy. They all remembered at once. They'd been
      walking round it.
  - id: way_rumor_goose_girl_sees
    when: {flags: [way_goose_girl_sees]}
    text: >-
      That half-wit goose girl has learned to read in a month, and found a mistake in the lord's rent roll. He'd like a word
      with whoever got her those glasses.
  - id: way_rumor_goose_girl_remembers
    when: {flags: [way_goose_girl_remembers]}
    text: >-
      There's a girl who's as good as blind, and embroiders poplars. Every leaf. She says she saw one once.
  - id: way_rumor_goose_girl_experiments
    when: {flags: [way_goose_girl_experiments]}
    text: >-
      A goose girl's been grinding bits of bottle on the church step. She says there are animals in the pond water. The
      priest had a look, and now he only drinks beer.
  - id: way_rumor_bride_came_with_silver
    when: {flags: [way_bride_came_with_silver]}
    text: >-
      There was a wedding out east where the bride arrived running, over nine carpets. Now all the girls want it.
  - id: way_rumor_bride_came_without
    when: {flags: [way_bride_came_without]}
    text: >-
      He took her without an ounce, and his mother's not speaking to them. They say it's the happiest tent on the salt.
  - id: way_rumor_bride_in_your_debt
    when: {flags: [way_bride_in_your_debt]}
    text: >-
      A young wife has gone into the salt trade, to pay off some traveller. She has twelve camels already, and her
      mother-in-law works for her.

epilogues:
  - id: way_epilogue_zsofia
    title: Zsófia's Village
    passages:
      - flag: way_zsofia_goes_to_market
        text: >-
          Zsófia takes a stall on Saturdays, selling dolls. Each comes with a name and a character, and the buyer has to
          repeat them. There are soon a hundred and twelve of her neighbours being dragged about the county by one leg.
      - flag: way_zsofia_has_lodgers
        text: >-
          In ten years the village has forty people in it who eat. The straw ones are put out to mind the fields, and are
          still wished good morning by name.
      - flag: way_zsofia_stayed
        text: >-
          A pedlar who goes through next spring finds a hundred and thirteen figures. The last is at a kitchen table, with a
          needle in its hand, and is much the best made.
