terrains:
  - {id: north_cat_alleys, label: The cat alleys, ground: city, monsters: [north_sill_nephews, north_harbourmaster]}

places:
  - id: cat_quarter
    label: The Cat Quarter
    terrain: north_cat_alleys
    r: 10
    c: 197
    act: 3
    desc: The lanes behind the fish dock, where people are tolerated.
    text: >-
      Behind the smokehouses the lanes grow too narrow for a barrow, and the real streets are overhead: planks, gutters,
      the tops of walls. Every warm surface is taken. Grey cats have the barrels and the left side, tortoiseshells the
      roofs and the right, and down the middle runs a strip of cobbles with tufts of fur blowing along it.
    textVariants:
      - when: {flags: [cat_war_settled], actMin: 8}
        text: >-
          The barrels are bare and the gutters empty but for a rearguard. Every wagon loading for the south has been
          found to contain a cat, asleep, who appears to have been there for years.
      - when: {flags: [cat_war_settled], actMin: 5}
        text: >-
          The Ordinance of Discretion has been posted here at a height of nine inches, and thoroughly sprayed. Since it
          applies only to persons, people come down at dusk with a sprat and a message, and a cat strolls off with it
          over the roofs.
      - flag: north_cats_dyed
        text: >-
          The lane is blue to the height of the doorknobs, and so are its inhabitants. They lie along the walls in every
          shade from thundercloud to forget-me-not, daring you to mention it.
      - when: {flags: [cat_war_settled]}
        text: >-
          Grey and tortoiseshell lie heaped together on the smokehouse roof, breathing like one animal. People have
          begun coming out to look for their boots.

  - id: cat_fish_dock
    label: The Fish Dock
    terrain: north_cat_alleys
    r: 10
    c: 197
    act: 3
    desc: Where Birka's herring come ashore, under close observation.
    text: >-
      Herring pour down the chutes in a noise like rain. Porters skate about on the scales with baskets on their heads,
      under a wooden crane white with gulls. At the far end is a patch of bare planking where nothing is ever stacked,
      and the cats sit round it in two half circles, facing inwards.
    textVariants:
      - when: {flags: [cat_war_settled]}
        text: >-
          The herring come in, the porters swear, and a certain amount goes over the side by arrangement. At the end of
          the dock, in a ring worn into the wood, somebody keeps leaving a dead mouse, very nicely laid out.

  - id: cat_saucer_house
    label: The Gap in Gutter Lane
    terrain: north_cat_alleys
    r: 10
    c: 197
    act: 3
    desc: Between Number Eight and Number Ten.
    text: >-
      Number Eight and Number Ten lean together with a crack between them that would hardly take a knife. Both
      households say that it has always been so. If you put your eye to it there is a floor in there, going back a long
      way, and it is covered with saucers.
    textVariants:
      - when: {questsDone: [the_house_with_the_saucers]}
        text: >-
          Number Nine is one room with a chair in it. The neighbours have washed the saucers and propped the door open,
          and the sun gets as far as the hearth. No cat will sit in the chair. They sit round it.

people:
  - id: don_sill
    name: Don Sill
    occupation: Head of the barrel family
    node: cat_quarter
    when: {actMin: 3}
    desc: An immense grey tom with full cheeks, who never raises his voice or, if it can be avoided, himself.
    impartial:
      - '"You come to my barrel. You bring nothing. You do not even make the small noise with the lips."'
      - '"A dog came here once with a proposal. He is in the country now."'
      - He pushes a cup slowly to the edge of the barrel, looking at you. "Things fall," he says.
    questActive:
      - '"I do not ask you to hurry. I ask you to think of me, not eating."'
      - '"My nephews are excitable. I have forty, and cannot be sitting on them all."'
      - '"Do this, and one day you will find something on your pillow. Do not thank me."'
    friendly:
      - '"Behind the ear. Lower. This is not happening."'
      - '"I am on my eighth life. The fifth I wasted; there was a sunbeam."'
      - '"If anyone troubles you, tell me where he keeps his shoes."'
    dearFriend:
      - He turns over and shows you his stomach. "You understand that you may not touch it. But you have seen it."
      - '"At six I still listen for the clogs. Then I go and see my sister."'
      - '"She smelled of onions and wet wool. I am telling everyone. Tell someone."'
    once:
      - id: don_sill_on_the_tail
        when: {flags: [north_lap_maimed_them]}
        text: '"It still twitches, wherever it is. I hope that it is keeping them awake."'
      - id: don_sill_on_the_chair
        when: {flags: [north_lap_destroyed]}
        text: '"I knew that it was not her. I want you to understand that I knew, and I was running anyway."'
      - id: don_sill_on_moppe
        when: {flags: [north_moppe_carried]}
        text: '"Moppe asks when you will pick him up again. He was my most feared associate."'
      - id: don_sill_on_froberger
        when: {questsDone: [a_head_on_the_step]}
        text: >-
          "The grey courier used to say Good evening to me, and once, Excuse me. A man of respect. He would have made a
          cat, and it killed him."

  - id: nonna_stromming
    name: Nonna Strömming
    occupation: Mother of the roof family
    node: cat_quarter
    when: {actMin: 3}
    desc: Four pounds of tortoiseshell and one tooth. She has had fifty-eight children, and been let down by each.
    impartial:
      - '"Go on, stand in my sun! I am old, what do I want with it!"'
      - '"Bald all over, and it goes about in a sheep''s coat. Somebody''s daughter had that!"'
      - '"A curse on that pigeon, and on the egg, and on whoever sat on it!"'
    questActive:
      - '"Still here? My grandchildren are licking a picture of a fish!"'
      - '"Be careful! No, be quick! Ai, be both!"'
      - '"If you are killed, do not come crying to me."'
    friendly:
      - '"Eat. It is only a little dead. I have already taken the head off for you."'
      - '"When did you last wash behind the knees? With what tongue?"'
      - '"Fifty-eight, and does one of them climb up to see me? They are all here, but do they climb?"'
    dearFriend:
      - She gets into your collar and purrs like a cart on a bridge. "This is for the warmth. Do not get ideas."
      - '"He was the runt, you know. I gave him my turn at the rag. Look what I did!"'
      - '"Come back with all your legs, my ugly one. I shall be on this roof, not waiting."'
    once:
      - id: nonna_on_her_child
        when: {flags: [north_stromming_child]}
        text: '"Here is my fifty-ninth! The big slow one! Move up, all of you, it needs the whole roof."'
      - id: nonna_on_moppe
        when: {flags: [north_moppe_nursemaid]}
        text: '"That murderer is in my basket again, with a kitten in each ear. I have had to start feeding him."'
      - id: nonna_on_the_ordinance
        when: {actMin: 6}
        text: '"We had cousins in Cooper''s Lane. I call them every night, all the names. Let them fine me!"'

items:
  - id: north_two_whiskers
    name: Two Whiskers, Plaited
    type: keepsake
    desc: One grey and one ginger. They still pull slightly against each other.
    effects: [{effect: initiative, base: 1}]

rumors:
  - id: north_rumor_cats
    when: {actMin: 3, notFlags: [cat_war_settled]}
    text: >-
      A Birka smoker swears that he threw a boot at a cat behind the fish dock, and that next morning the other boot was
      lying on his pillow with its tongue cut out.

epilogues:
  - id: north_cats
    title: The Cat Quarter
    passages:
      - flag: north_cats_endowed
        text: >-
          The Six O'Clock Bucket outlasts the guild that fills it. Whoever carries it is walked home afterwards by two
          hundred cats, and asked about her day.
      - flag: north_cats_visit
        text: >-
          It becomes impossible to live alone in Birka. Several people who had been enjoying it move to Sigtuna, and are
          followed.
      - flag: north_cats_halved
        text: >-
          The line across the fish dock is never once crossed. Don Sill and his sister die in the same winter, on top of
          it, in a heap.
      - when: {questsDone: [a_head_on_the_step]}
        text: >-
          The war of the fish dock goes on for a dozen generations, or about nine years. Each spring there are fewer
          cats, and nobody can say which are missing.

  - id: north_vespers
    title: Little Vespers
    passages:
      - flag: north_cats_sang
        text: >-
          Little Vespers grows up to be the worst gossip in Sweden, and is thought to have saved more lives than the
          hospital.
      - flag: north_vespers_exiled
        text: >-
          No cat ever speaks to Little Vespers again. She lives nineteen years behind the oven of the First Inn, and
          sleeps in Brynn's sleeve until she no longer fits, and after.
      - flag: north_vespers_covered
        text: >-
          Little Vespers rises to head both families, with a name for perfect discretion. When the sun is behind her,
          one ear shows a point of light.
      - flag: north_vespers_shipped
        text: >-
          Admiral sees Danzig, Bergen and Lisbon. In every port there are sailors who know about an old woman with a
          bucket, and could not tell you how.
