quests:
  # Gated on the act alone, so that a hero who comes straight from Weimar still fills the leaf before the last fight.
  - id: the_blank_leaf
    title: The Blank Leaf
    type: main
    arc: The Reckoning
    activateNode: the_convergence
    waypointNode: the_convergence
    gate: {flags: [act_seven_closed]}
    auto: true
    desc: Six kings put in the thing that they had never told. The seventh leaf is yours.
    hint: Climb from the camp to the threshing floor, where Sweelinck has the ink.
    bits:
      - kind: if
        when: {notFlags: [bruhns_has_marched]}
        then:
          - kind: narrative
            msg: >-
              "You have not finished with Birka," says Sweelinck. "The Council heard that you had all seven, and did not
              wait for
              you to call. There are people at home who would have come with you. It is not too late, if you have
              the days."
      - kind: narrative
        msg: >-
          Sweelinck lays the pieces on a boulder, and you each put a finger to them in turn. Six dead men speak up in
          the open air. One priced his presents; one was lost; one rowed on. One signed without reading, one was
          shallow, and one robbed his servant. They sound so young.


          The seventh leaf lifts a little in the wind. "He heard all that," says Sweelinck, "and said that he could not
          think of anything." He dips the pen and gives it to you, and turns his back.
      - kind: choice
        prompt: You had thought that you would have to search for it. It is right there, where it has always been.
        options:
          - id: glad
            label: '"I was glad when he sat down. Nobody had ever needed me."'
            bits:
              - kind: narrative
                msg: >-
                  A man was dying in the street, and under the horror something in you stood up and said, at last. It
                  has been saying so ever since. You have had the best weeks of your life out of the end of the world,
                  and you dread its being saved. The ink sinks in as if the leaf were thirsty.
              - {kind: flag_write, set: [reckoning_leaf_glad]}
          - id: left
            label: '"Somebody was waiting for me, and I got on the turnip boat."'
            bits:
              - kind: narrative
                msg: >-
                  There was no quarrel. There was a sickbed, in its second year, and one morning you went out for
                  water and saw the boat loading. You put the bucket down where it would be found. All these people
                  think of you as someone who comes back. Your hand shakes so that the last word takes two tries.
              - {kind: flag_write, set: [reckoning_leaf_left]}
          - id: liked
            label: '"I liked the killing, and some of them were running away."'
            bits:
              - kind: narrative
                msg: >-
                  It began with the axe, and how well it fitted. You have always had a reason, and people have thanked
                  you. But there was one in a ditch, quite early on, that had put its paws over its head. You write
                  small, and then make yourself go over it larger.
              - {kind: flag_write, set: [reckoning_leaf_liked]}
          - id: face
            label: '"I cannot remember his face. The Void did not take it; I was not looking."'
            bits:
              - kind: narrative
                msg: >-
                  You were looking at the hole, and wondering if it was catching, and how soon you could decently get
                  away. He spoke to one person in nineteen years. You have described him since to people who loved
                  him, and you made it up from the coat. It comes to a line and a half.
              - {kind: flag_write, set: [reckoning_leaf_face]}
      - kind: narrative
        msg: >-
          Sweelinck sands it with his eyes shut. "It is nothing until it is heard," he says, "and it may not be read
          until it is settled whose book it is. I believe that is the lady coming now."
      - {kind: reward, xp: 300}
      - {kind: unlock, quests: [seen_to_lose]}

  - id: seen_to_lose
    title: Seen to Lose
    type: main
    arc: The Reckoning
    activateNode: the_convergence
    waypointNode: the_convergence
    gate: {questsDone: [the_blank_leaf]}
    auto: true
    desc: Bruhns must do her utmost, and the Council must see it fail.
    hint: Defeat Commander Bruhns on the threshing floor. Winning ends the story, so return your contracts first.
    stages:
      - when: {levelMax: 19}
        hint: Bruhns will not fight you below level 20. Hunt the Void's officers on the Far Ridge, beside the camp, or take a contract at Rocamadour or Bordeaux.
        waypointNode: reckoning_ridge
    bits:
      - kind: narrative
        msg: >-
          Bruhns walks round the floor once, moving pebbles off it with her foot. Folke has set up his desk on the rim.
          "{hero}," she says, for the bench, "I require you in the name of the Council of Birka to give up that book."
          You decline. "Thank you. Then I shall take it, whenever you are ready, and I ask the observers to watch
          closely, since I do not intend to be accused of anything afterwards."
      - kind: if
        when: {flags: [took_the_commission]}
        then:
          - kind: narrative
            msg: >-
              "I am also to tell you that you are dismissed from the Council's service." Her mouth twitches. "I have
              never envied a colleague more."
      - kind: if
        when: {flags: [bruhns_spoke_freely]}
        then:
          - kind: narrative
            msg: >-
              She bends to tighten a strap. "We once discussed exercise," she says to her boot. "I do hope that you
              took it."
      - kind: if
        when: {flags: [reckoning_had_a_lesson]}
        then:
          - kind: narrative
            msg: You notice that she has had her left boot resoled, with lead.
      - kind: if
        when: {levelMax: 19}
        then:
          - kind: narrative
            msg: >-
              Then she looks at how you are standing, and lowers her point. "Not yet. I should win, and that would be
              the end of everything. Come to me when there is nothing left that anyone could teach you. There are any
              number of officers on that ridge with
              nothing to do."
        else:
          - kind: narrative
            msg: >-
              "If you have anything left undone, go and do it; I can stand here for days. Otherwise sleep, and fill
              your flasks. There is nothing after me." She brings the hilt up to her lips, and above it her eyes are
              shining.
    completion: {battles: [the_convergence]}

journal:
  - id: froberger_38
    num: 38
    title: A Reading
    node: the_convergence
    when: {actMin: 7}
    text: >-
      No shards, but I thought that the place itself might do something. Stood in the middle and read out entries 1 to
      37, with expression. It took until moonrise. I left pauses where a person might have wished to say "Good
      heavens" or "You poor man". At one point I believed there was somebody behind the wall, and my voice became
      quite strong, but when I looked there was only a flattened place in the thyme. Measured afterwards: no change. So
      it is not the saying. I have torn out the pages, and shall take them round. It is the only thing I know how to
      do with a piece of paper.
