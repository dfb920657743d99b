journal:
  - id: froberger_6
    num: 6
    title: A Perch
    node: yugurt_lake
    when: {questsDone: [first_cast]}
    text: >-
      It occurred to me that the rule may not specify a person. Borrowed a rod, caught nothing, and was lent a
      perch. Took it behind some alders in a bucket and told it everything, which needed fifty minutes and one
      change of water. It attended closely. For the rest of the afternoon I felt so light that I bought a bun.
      The hole, measured at bedtime, was no smaller; I conclude that the hearer must be able to be sorry. Note: the
      swords here are all new, and boats have begun to go missing. Somebody else is getting ready. I did not like to intrude.

rumors:
  - id: rumor_yugurt_swords
    text: >-
      An armourer at the next table is drinking steadily. Thirty years he has been at the trade, he says, and the best
      blade he ever saw was taken out of a trout at Yugurt, with the oil still on it.
  - id: rumor_yugurt_night
    text: >-
      A carter's advice is to fish Yugurt after eight at night, when there are five sorts that never see the sun.
      He met one of them himself, on the road, going the other way.
  - id: rumor_yugurt_boats
    when: {not: {questsDone: [the_quartermaster]}}
    text: >-
      Another boat has fallen to bits on Yugurt Lake. The owner is said to have been left sitting in the water in
      the attitude of rowing, and to have gone on for several strokes.
  - id: rumor_yugurt_catfish
    when: {all: [{not: {flagsPath: [fishCaught.fish_dread_catfish]}}, {notBattles: [north_mudbank]}]}
    text: >-
      Somebody's cousin camped on a mudbank at Yugurt, lit a fire, and woke up on the other side of the lake. It
      is thought that the Dread Catfish likes the warmth.
  - id: rumor_yugurt_audit
    when: {flags: [lake_audited_the_stores]}
    text: >-
      Fishermen from the north have been paying for their beer with coins a thousand years old and still warm. Each
      insists on a receipt, and says that you never know.

epilogues:
  - id: epilogue_of_the_lake
    title: Yugurt Lake
    passages:
      - flag: lake_arm_broken
        text: >-
          No more boats are lost at Yugurt. The swords keep coming, and now and then one has a knuckle in the pommel, or
          part of an ear. Holmger's eldest goes down on Sundays to move what is left of the Quartermaster nearer the bench.
      - flag: lake_gave_the_bell
        text: >-
          Yugurt keeps its boats, though one goes astray in a fog and its crew have to winter on the wrong shore. For
          years afterwards, any sword from the lake that is struck on a helmet gives the same flat note, and people from the Landing look up and think of dinner.
      - flag: lake_bought_the_iron
        text: >-
          Every quarter day a barrow of iron goes down the hatch on the holm. Every New Year, wherever you are
          living, the fishmonger calls with something that he has found addressed to you, and it is another calendar.
      - flag: lake_audited_the_stores
        text: >-
          The Quartermaster now applies for iron in writing. The forms come up in perch, in triplicate, and the
          anglers fill them in and send down worn horseshoes. It has been heard to say that things were simpler in the last emergency.
  - id: epilogue_of_ragnfrid
    title: The So Big
    passages:
      - flag: lake_told_of_the_anchor
        text: >-
          Ragnfrid does nothing at all for one winter, and Aili walks up each day to do it with her. In spring she has a
          board put up on the jetty, in letters that can be read from the middle of the lake. It says LET GO OF IT, I WON'T BE CROSS.
      - flag: lake_left_out_the_anchor
        text: >-
          Ragnfrid keeps Orvar's grave very neat. One day it strikes her that the anchor never floated in, and then that
          anchors don't, and she stands for a long while in the yard with a pail in each hand. She does not write to ask you.
      - flag: lake_left_him_in_the_hall
        text: >-
          The So Big gains a brewhouse, a stable and a second floor. Ragnfrid outlives all six crews, in excellent
          fury, and each night puts a plate of supper on the jetty so that he can see what he is missing.
  - id: epilogue_of_the_ladder
    title: The Ladder
    passages:
      - flag: lake_ceded_the_top
        text: >-
          TUDER stays at the top of the post for the rest of his life, since no member can be found who is willing to
          fish well against him. He puts it down to experience.
      - flag: lake_took_the_top
        text: >-
          Your name is repainted in yellow every May. A very tall old woman is reported from Uppsala, then from Cologne,
          and at last from the edge of the Sahara, where she is said to have looked about her with deep satisfaction.
      - flag: lake_heron_stayed
        text: >-
          Mother Heron is champion for thirteen more years, the last two of them, it turns out, posthumously. It is
          noticed that she had been standing so as to face the road.
  - id: epilogue_of_wet_lasse
    title: Wet Lasse
    passages:
      - flag: lake_held_the_funnel
        text: Lasse makes his pound every year until he dies. The ferryman's daughter goes to Norway, where there is now a river named after her.
      - flag: lake_exposed_the_shot
        text: Sunniva from the ferry becomes the finest angler of her age. Lasse carries her basket, and is never seen to weigh anything again, even flour.
      - flag: lake_taught_lasse
        text: Lasse fishes with his eyes open now, and has risen to nearly three pounds a year. He had no idea that the lake was so pretty.
      - flag: lake_lasse_knows
        text: Lasse goes on being astonished at the weigh-in, and Tunder goes on congratulating him. Each has left the other his rods.
  - id: epilogue_of_the_pewter_tube
    title: The Pewter Tube
    passages:
      - flag: lake_read_it_all
        text: At Yugurt it becomes the custom, on sitting down to fish, to say "Frightened?" and be answered "Nearly all the time." Visitors take it for a remark about the pike.
      - flag: lake_posted_it_again
        text: In 1409 a girl lands a salmon with a tube on it, and reads the two hands. She borrows a pen, adds three words, and asks if anyone has some wire.
