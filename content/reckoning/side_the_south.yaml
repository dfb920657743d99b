quests:
  - id: the_top_step
    title: The Top Step
    arc: The Pilgrims' South
    npc: azalais
    activateNode: rocamadour_stair
    gate: {actMin: 7}
    rumor: A Fleming in chains has been kneeling one step from the top at Rocamadour for nine days, and is in the way.
    desc: A man sentenced to climb the Great Stair will not finish, and the mother of the man he killed is waiting.
    hint: See why the penitent has stopped, at Rocamadour.
    action: Climb to the man in chains
    bits:
      - kind: choice
        prompt: >-
          The man in chains killed a dyer in Ghent, in drink, and the court sent him here in irons. The dyer's mother,
          Mahaut, has
          walked behind him for six hundred miles to see that he did not ride. She sits a step below, knitting. One more
          and he is pardoned.


          "She tells me about him," the man mutters. "Every day, to make me feel it. She's got no one else to tell. What
          does she do when I get up?"
        options:
          - id: lift
            label: Take him under the arms and put him on the top step. The sentence has an end.
            bits:
              - kind: narrative
                msg: >-
                  The smith has the irons off in a moment. The man stands swaying, twenty-three years old, and then he
                  runs, and you see him far below on the road, still running. Mahaut finishes her row. "He had a way of
                  sneezing," she says, to the step. Azalaïs sits down beside her and asks, "What way?"
              - {kind: flag_write, set: [reckoning_penitent_freed]}
          - id: ask
            label: Tell Mahaut why he has stopped.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 17
                onPass:
                  - kind: narrative
                    msg: >-
                      "For me," she says. "He dares." The needles go faster and faster. "Get up that step, you lump. It's
                      six hundred miles back, and I have only got as far as when he was fourteen." What she is knitting,
                      you notice, would fit him.
                  - {kind: flag_write, set: [reckoning_penitent_walks_home]}
                onFail:
                  - kind: narrative
                    msg: >-
                      She will not be pitied by her son's murderer. She gets behind him and heaves him over the step
                      herself, and is off down the stair before the irons are struck. He calls after her to ask what
                      happened about the puppy. She does not turn round.
                  - {kind: flag_write, set: [reckoning_penitent_freed]}
          - id: listen
            label: Sit down, and have her tell it so that the whole stair can hear.
            bits:
              - kind: narrative
                msg: >-
                  Pilgrims on their knees make a patient audience. By the time that she reaches his apprenticeship, two
                  hundred people know that he dyed a cat green once, and could walk on his hands. A Breton asks
                  a question. She is so busy answering that she misses the clank behind her.
              - {kind: time, minutes: 90}
              - {kind: flag_write, set: [reckoning_mahaut_stays]}
      - {kind: favor, npc: azalais, add: 1}
      - {kind: reward, xp: 800}

  - id: two_lights
    title: The Last Load
    arc: The Pilgrims' South
    npc: bertrande
    activateNode: cordouan_light
    gate: {levelMin: 16}
    rumor: Ships that anchor off Cordouan are found next morning at the foot of the tower, neatly stacked.
    desc: An ox that drowned hauling stone for the tower has never left off, and has got hold of a cog.
    hint: Get out to the tower of Cordouan, north-west of Bordeaux.
    action: Answer the hermit's shout
    bits:
      - kind: choice
        prompt: >-
          There is not a breath of wind, and a cog is coming towards the reef at a steady walk. Her anchor chain slants
          ahead of her, to where two horns are cutting the water. "The masons' ox!" calls the hermit, who has fallen off
          his ladder with hurrying. "It drowned bringing the last load, and it won't rest till it's delivered something.
          Forty aboard, and not one can swim!"
        options:
          - id: fire
            label: Row her stern line to the channel post, and pull against the ox.
            bits:
              - kind: skill_check
                stat: STR
                dc: 17
                onPass:
                  - kind: narrative
                    msg: >-
                      You take a turn round the post and lie back. Water spurts from the rope; the cog groans, and grows
                      a little longer. Then the chain parts, and the ox plods on with the anchor. As the tide carries
                      her past you into the river, a woman on deck throws you a cheese.
                  - {kind: flag_write, set: [reckoning_cog_saved]}
                onFail:
                  - kind: narrative
                    msg: >-
                      The post comes out like a tooth, and you are dragged a furlong over oysters. It slews her just
                      enough to take the sand instead of the rock. You stand in the shallows, passing people ashore, and
                      it comes to forty. Behind them the ox pulls the bows off.
                  - {kind: damage, amount: 25}
                  - {kind: flag_write, set: [reckoning_cog_beached]}
          - id: ox
            label: Wade out along the old causeway, and get the yoke off it.
            bits:
              - kind: combat
                key: reckoning_lantern_ox
                onWin:
                  - kind: narrative
                    msg: >-
                      With the sea at your chest you knock out the pin, and the yoke floats off. The ox turns its neck
                      to one side, and then to the other. It sighs, and kneels, and is sand. The cog drifts to a stop
                      with her bowsprit over your head.
                  - {kind: flag_write, set: [reckoning_cog_saved, reckoning_ox_unyoked]}
                onLose:
                  - kind: narrative
                    msg: >-
                      It chases you off the causeway and the length of a sandbank, with the cog bumping behind. That is
                      the end of her keel, but it is a soft place. They all wade ashore.
                  - {kind: flag_write, set: [reckoning_cog_beached]}
          - id: flash
            label: Set off a flashbang under its nose.
            when: {itemsAll: [flashbang]}
            why: You have no flashbang.
            bits:
              - {kind: item_remove, name: flashbang}
              - kind: narrative
                msg: >-
                  It always did hate the quarry. It rears out of the sea with weed hanging from its ribs, throws the
                  chain off its yoke, and bolts towards Spain along the bottom. The master sits down on the deck, and
                  has to be steered round.
              - {kind: flag_write, set: [reckoning_cog_saved]}
      - kind: narrative
        msg: You set the hermit's leg with a piece of somebody's rudder. He makes you take the year's twopences.
      - {kind: time, hours: 1}
      - {kind: favor, npc: bertrande, add: 1}
      - {kind: reward, xp: 950, gold: 450}

  - id: the_use_of_the_floor
    title: The Use of the Floor
    arc: The Convergence
    npc: guilhem
    activateNode: convergence_camp
    gate: {actMin: 8}
    rumor: The farmer at the Convergence would like to know when he can have his threshing floor back.
    desc: The world is to be saved on Guilhem's threshing floor, and his barley is spoiling.
    hint: Settle with Guilhem, at the camp below the Convergence.
    action: Ask Guilhem what is wrong
    bits:
      - kind: choice
        prompt: >-
          "I don't grudge it," says Guilhem. "Only the last lot said one evening, and my family's still picking up after
          them." He pulls an ear from the rick and rubs it out under your nose. It is starting to sprout. "That's nine
          people's winter. If you lose, it's no matter. But suppose you win?"
        options:
          - id: thresh
            label: Take a flail, and do it here on the cart sheets.
            bits:
              - kind: skill_check
                stat: CON
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      You have hit so many things, and here is one that is improved by it. The family falls in on the beat.
                      When the last sheaf is done you stand in a gold fog, itching all over, and have not thought about
                      the Commander for two hours.
                onFail:
                  - kind: narrative
                    msg: >-
                      A flail has a hinge in it. When you come round, Guilhem's grandmother has taken it away from you
                      and is finishing the rick, with the neighbours who came to see a champion knocked cold by a cereal.
                  - {kind: damage, amount: 15}
              - {kind: time, hours: 2}
              - {kind: flag_write, set: [reckoning_barley_threshed]}
          - id: rent
            label: Pay him rent, with the arrears since 367.
            bits:
              - {kind: cost, gold: 700}
              - kind: narrative
                msg: >-
                  He goes indoors and comes back with a tally stick as black as a bog oak, with seven small crowns cut
                  in it. He breaks it over his knee. "Well," he says, rather lost. "I don't know what we'll talk about at
                  Christmas."
              - {kind: flag_write, set: [reckoning_rent_paid]}
          - id: wall
            label: Ask who it was that lay behind the wall, the night a courier read aloud up there.
            when: {flagsPath: [journal.froberger_38]}
            why: You have not found what Froberger wrote on the threshing floor.
            bits:
              - kind: narrative
                msg: >-
                  The barley runs out of his hand. "I was after a ewe. I heard him start, and I thought, that's private,
                  poor soul, and I crept off. I was brought up to." He looks at the hill. "Would it have done? Just me?"
                  You tell him the truth. After a time he says that you can have the floor, and he will be at the front.
              - {kind: flag_write, set: [reckoning_guilhem_knows]}
      - {kind: favor, npc: guilhem, set: 2}
      - {kind: reward, xp: 750}

  - id: an_impartial_observer
    title: An Impartial Observer
    arc: The Convergence
    npc: oxenstierna
    activateNode: convergence_camp
    gate: {questsDone: [the_muster]}
    desc: The councillor who must certify the fight has already written his report.
    hint: Call on Councillor Oxenstierna, at the camp.
    action: Accept the Councillor's invitation
    bits:
      - kind: choice
        prompt: >-
          Oxenstierna pours for you himself. On the table lies a finding, dated tomorrow, that the Commander lost on
          purpose. "It may not stand up, but it would hang her." He sips. "I signed for Cooper's Lane, you know. We
          bought sixteen days with it, and I believe that you have used them all. If your book works, then it was never
          necessary, and I am simply a man who did that. You see my difficulty."
        options:
          - id: ledger
            label: Open the Council's ledger, and have him read you his own entries.
            when: {items: [council_ledger]}
            why: You do not have the Council's ledger.
            bits:
              - kind: narrative
                msg: >-
                  He begins in his committee voice. At the second page he says, "She used to do our sheets," and at the
                  fourth he asks if he may stop, and you say no. Afterwards you find that you are sorry for him, and
                  would much prefer not to be. He lights the brazier with the finding.
              - {kind: flag_write, set: [reckoning_oxenstierna_heard]}
          - id: argue
            label: Tell him that he is that man either way, and ask what he will be next.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 18
                onPass:
                  - kind: narrative
                    msg: >-
                      "Next," he says. "I am sixty-eight. I had not thought that there was any." He takes a clean sheet,
                      writes the date, and asks whether those who had family there have a tent, and whether you think that
                      they would let him in.
                  - {kind: flag_write, set: [reckoning_oxenstierna_heard]}
                onFail:
                  - kind: narrative
                    msg: >-
                      "How well you put it," he says, and locks the finding in his box. But you have raised your voice,
                      and tents are thin. Outside, Folke is blotting a verbatim note of a verdict reached the day before
                      the fight.
                  - {kind: flag_write, set: [reckoning_oxenstierna_exposed]}
          - id: buy
            label: Offer him what he wants, a line in the record that the sixteen days were needed.
            bits:
              - kind: narrative
                msg: >-
                  You write it, and it may even be so. He reads it several times, and tears up the finding, and presses
                  a purse on you for expenses. Bruhns's neck is safe. On the way back you take the long way round, so as
                  not to pass Birka's fire.
              - {kind: reward, gold: 600}
              - {kind: flag_write, set: [reckoning_oxenstierna_excused]}
      - {kind: favor, npc: oxenstierna, set: 2}
      - {kind: reward, xp: 900}
