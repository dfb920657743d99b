items:
  - id: grove_introduction
    name: Pachelbel's Introduction
    type: quest
    desc: Addressed to Captain Selene Draketide, at Saint-Malo or in its gaol.
    readText: >-
      "Madam: Lot 1. One bearer, Baltic, much travelled, with two pieces of a set. Wishes to go where you have sworn
      never to go again. I have not known the article to fail. It is sent on approval, and I should like it back. P."

quests:
  - id: the_leshy_loses
    title: The Leshy Loses
    type: main
    arc: The Grove Token
    activateNode: leshy_court
    waypointNode: leshy_court
    npc: leshy
    gate: {questsDone: [three_cards]}
    desc: You hold a hand that cannot be beaten, against a player who cannot lose.
    hint: Play the three cards at the Leshy's Court. Go rested.
    action: Play for the wood
    bits:
      - kind: narrative
        msg: >-
          The leshy has packed. "The wood, the lot, root and berry, against your hat." You lay down the Knave, and the wind
          drops. You lay down the Sow. As you lay down the Deuce he screams and claps a hand to his head, and something
          gold squeezes out between the fingers, and keeps coming, and lands on the stump as big as a calf. It has had
          seventy years of cream. It puts one paw on your cards and starts to slide them off the table.
      - {kind: item_remove, name: grove_knave_of_bells}
      - {kind: item_remove, name: grove_sow_of_acorns}
      - {kind: item_remove, name: grove_deuce_of_leaves}
      - kind: if
        when: {flags: [grove_saw_the_paw]}
        then:
          - {kind: narrative, msg: "But you were watching that ear, and are on your feet already. The leshy tosses you something from his baggage."}
          - {kind: reward, items: [flashbang]}
      - kind: combat
        key: grove_luck
        onWin:
          - kind: narrative
            msg: >-
              A branch falls on you, your strap breaks, the sun gets in your eyes, and you hit it anyway. It dwindles to
              a spark and hops on to a passing hare. The leshy turns over his cards. They are rubbish. He kisses each one.
        onLose:
          - kind: narrative
            msg: >-
              It chases you a long way, enjoying itself, and it has never been so far from its master. Behind you the
              leshy turns up his cards all alone. His howl of joy brings down cones for a mile, and the Luck goes out
              like a candle.
      - kind: choice
        prompt: >-
          "Ruined!" he sobs, embracing you. "Not a twig! Oh, little soul!" Already you can feel it coming on: every root
          for forty miles, and a strong disinclination ever to leave. "Quick, name it to somebody before it takes. Say the
          monk's hand may open, and then get rid."
        options:
          - id: heirs
            label: Name it to the orphans of Ljosdal.
            bits:
              - kind: narrative
                msg: >-
                  Thirty people, scattered from here to Bergen, stop what they are doing and smell resin. Split so many
                  ways it will hold none of them, but they will all be able to find the road. They will want timber,
                  of course. The oldest pines seem to know it.
              - {kind: flag_write, set: [grove_wood_to_heirs]}
          - id: squirrels
            label: Name it to the squirrels.
            bits:
              - kind: narrative
                msg: >-
                  The stacks sway, and topple, and pour away through the treetops, each squirrel a freeholder. No axe will
                  ever find its way in here now. Some of them come back and drop things at your feet, out of seventy years of
                  the leshy's winnings.
              - {kind: reward, gold: 120}
              - {kind: flag_write, set: [grove_wood_to_squirrels]}
      - kind: narrative
        msg: >-
          He goes off eastward, growing as he walks, and stoops once to pick some mushrooms. With him goes whatever kept the
          paths crooked. From the direction of the clearing comes a long, even rasp.
      - {kind: reward, xp: 300}
      - {kind: unlock, quests: [what_the_tree_knows]}

  - id: what_the_tree_knows
    title: What the Tree Knows
    type: main
    arc: The Grove Token
    activateNode: aldrics_clearing
    waypointNode: aldrics_clearing
    npc: aldric
    gate: {questsDone: [the_leshy_loses]}
    desc: The paths are straight now, and the Void has brought up something that would never have fitted round the bends.
    hint: Go back to Aldric's Clearing, ready for a hard fight.
    action: Defend Aldric
    bits:
      - kind: narrative
        msg: >-
          A woodcutter-shaped piece of starless night kneels among the pines and still overtops them. Its saw is
          already in Aldric. It makes no dust; with every stroke a year comes off, and he is calling out in a younger and
          younger voice. "Don't run, there's a good child, you'll trip! Oh, do run. Please run faster."
      - kind: combat
        key: grove_feller
        onWin:
          - kind: narrative
            msg: >-
              You hack a wedge out of its shin, and it goes over with the long, gathering groan of all the trees it has ever
              felled. Where it lands there is daylight. The years run back up into Aldric like sap.
        onLose:
          - kind: narrative
            msg: >-
              You have bought him a minute, and he spends it ringing every leaf he has. The birds come: crossbills, jays,
              owls stupid with sleep, all that he ever broke off a sentence for. They know him. Against so many
              witnesses the saw will not bite, and at last it is shouldered and carried away.
      - kind: narrative
        msg: >-
          You climb up, and the wooden fingers creak apart. He steadies the green knot with his good hand as you take it, so
          that for a moment you are both holding it; and it speaks. It is an old man's voice, hoarse with shame.


          "I was lost the whole time that I was leading you."


          Aldric has gone white. "That isn't me," he says. "But I was. Thirty children, six days on the fell, and I kept
          saying, just over this rise. I've held it for years, and it never... Is it because there are two of us?"
      - kind: narrative
        msg: >-
          You get out the Trade Seal and put his hand on it beside yours. A different voice, dry and wretched, says, "I know
          what every present I ever gave you cost."


          "Oh, the poor men," says Aldric. "I know that tone. I had supposed it would be spells, you know, in the Codex.
          Those are confessions."
      - {kind: flag_write, set: [grove_token_won]}
      - kind: reward
        xp: 500
        knowledge: A shard speaks when two people hold it. Each says one thing that a Scholar King was ashamed of.
      - kind: choice
        prompt: >-
          "Now, you had better decide about me, for I have been eighteen years at it. Left alone I shall finish. They will
          be safe, and I shall have kept my word to them. Or you could cut me out; but then it's all in one old head again,
          and I must go to the children and tell each what their parents said, before it's eaten. Some of it is
          dreadful. And I swore, {hero}. They died easy because I swore." He watches a finch. "I should like to walk. I
          don't think that ought to count."
        options:
          - id: free
            label: Cut him out. The living have a right to it.
            bits:
              - kind: narrative
                msg: >-
                  It takes an hour, and he bleeds in places where you thought it was wood. As the trunk splits, the leaves all
                  come down together, and you watch them arrive in his face. He stands on two thin white legs, holding
                  your shoulder. "Eilif first," he says. "He's nearest, and his father was not who he thinks. God forgive
                  me. Oh, feel that, the grass is wet."
              - {kind: time, hours: 1}
              - {kind: flag_write, set: [aldric_freed]}
          - id: root
            label: Let him root. A promise to the dead is still a promise.
            bits:
              - kind: narrative
                msg: >-
                  "Yes," he says. "Thank you. I wanted somebody else to think so." He asks you to lift his good arm, so that it
                  will set in a useful position for nests. The bark goes along it as gently as a sleeve. Somewhere thirty
                  people will go on wondering; and over your head their mothers and fathers stir in the sun, forgiven, and
                  nobody's business.
              - {kind: flag_write, set: [aldric_rooted]}
      - kind: if
        when: {flags: [saved_his_name]}
        then:
          - kind: narrative
            msg: >-
              He has been praying for the courier as "the gentleman in grey". You tell him that it was Jakob. "Jakob," he
              says, making room. "Who wrestled all night, and wouldn't say what about."
      - kind: narrative
        msg: >-
          You show him the third ring on the map, far out in the ocean. "The courier said that only one captain had ever come
          back from there, and that he had her name from a person in Birka who buys things. You might go home, in any case. It's
          downhill."
      - {kind: favor, npc: aldric, add: 1}
      - {kind: unlock, quests: [word_of_a_privateer]}

  - id: word_of_a_privateer
    title: Word of a Privateer
    type: main
    arc: The Grove Token
    activateNode: birka_bar
    waypointNode: birka_bar
    npc: pachelbel
    gate: {questsDone: [what_the_tree_knows]}
    desc: The third shard is under the Atlantic, and Pachelbel knows who has been there.
    hint: Go home to Birka, and show Pachelbel the map at the Short Measure.
    action: Show Pachelbel the third ring
    bits:
      - kind: narrative
        msg: >-
          Pachelbel looks at the ring, locks the street door, and fetches a box from under the floor. In it is a child's cup,
          of a red metal that you have never seen. It is wet. He dries it, and it is wet again.


          "Lot 340. Consigned by a Captain Selene Draketide, privateer, of Saint-Malo. One of a pair. She has instructed me
          on five occasions to sell it, and on five occasions, by the next boat, not to. She will not discuss where it is from. She
          will certainly not take you there, unless you come with a character."
      - kind: choice
        prompt: He trims a pen. "I do not describe what I have not examined. What can you show me?"
        options:
          - id: shard
            label: Put the Trade Seal in his hand, and keep hold of it.
            bits:
              - kind: narrative
                msg: >-
                  The dry voice says its sentence. Pachelbel takes the lens out of his eye. "A shawl," he says presently.
                  "For my mother. Four marks six, reduced for a flaw. I had thought that I was the only one." He writes for
                  a long time, and does not once mention your condition.
              - {kind: flag_write, set: [grove_pachelbel_heard]}
          - id: aldric
            label: Tell him what you did about Aldric, and let him price that.
            bits:
              - kind: if
                when: {flags: [aldric_freed]}
                then:
                  - kind: narrative
                    msg: >-
                      "Goods left in trust, broken open and delivered to the next of kin. I could not have done it. I am
                      not sure that is to my credit." He writes, "Will go back for people," and underlines it. "She will
                      dislike that extremely."
                else:
                  - kind: narrative
                    msg: >-
                      "A deposit honoured, at the cost of the premises. Yes. I hope somebody would do the same by me." He
                      writes, "Can leave a man behind, and does not pretend it was nothing." He blots it. "She will read that twice."
          - id: pay
            label: Pay for a character in the ordinary way.
            bits:
              - {kind: cost, gold: 50}
              - kind: narrative
                msg: >-
                  For fifty you are honest, sober and a fair swimmer. He seems a little hurt, and wraps a flask in with the
                  letter so that you shall have had value.
              - {kind: reward, items: [potion]}
      - kind: reward
        xp: 200
        items: [grove_introduction]
        knowledge: Selene Draketide, a privateer of Saint-Malo, has been to the third ring on the map and come back.
      - {kind: flag_write, set: [act_three_closed]}
      - {kind: unlock, quests: [a_berth_at_saint_malo]}
