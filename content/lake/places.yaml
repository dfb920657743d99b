places:
  - id: yugurt_lake
    label: Yugurt Lake
    town: Yugurt
    terrain: lake
    r: 7
    c: 197
    act: 1
    isFishingLake: true
    desc: A milk-white lake whose fish fight back, and sometimes have swords in them.
    text: >-
      The water is as white as whey and gives nothing away. Anglers sit along the bank at the distance of
      people who have known each other for years, each with a rod, a stool and a helmet. One has a landing
      net made of chain. Far out, a ring spreads on the surface, and some time later a wave arrives and wets your boots.
    textVariants:
      - when: {night: true}
        text: >-
          The lake keeps the daylight for some hours after the sky has finished with it. Most of the stools
          are empty. Those who stay have a candle stuck to their helmets and do not talk, for other fish are
          on duty now. Lights go by under the surface in single file, and something is coming back through the grass from the pea field.
      - flag: lake_arm_broken
        text: >-
          Boats are out all over the white water, as far as the holm and beyond it. A length of jointed
          bronze has washed up in the bay, and six anglers sit along it in a row. They agree that the fishing
          is as good as ever. One of them thinks that the swords have been coming up with less polish on them.
      - when: {questsDone: [the_quartermaster]}
        text: >-
          Boats are out again, and their owners have almost stopped looking over the side. If you lay your ear
          to the turf you can hear hammering, a long way down and very regular. The anglers have taken to
          timing their casts by it. A gap has been left for you on the bank, one rod's length wide.

  - id: yugurt_landing
    label: Yugurt Landing
    terrain: village
    r: 7
    c: 197
    act: 1
    sleep: true
    sleepCost: 3
    board: true
    desc: A jetty, a tackle shed and an inn called the So Big.
    text: >-
      The inn is called the So Big, and its sign is two carved hands, one at each end of the building. The
      beds are old punts. Next door are a tackle shed and a gallows for weighing fish, with a ladder painted
      up the post and a name on every rung. The jetty has rings for twelve boats, and five boats.
    textVariants:
      - flag: lake_gave_the_bell
        text: >-
          Nobody at the Landing knows what time it is. The frame over the inn door is empty, and meals are
          announced by a boy who runs along the bank shouting "Bong". All twelve rings on the jetty have a boat
          again. When the mist comes down, people go out to the end and beat saucepans until the last one is in.
      - when: {questsDone: [the_quartermaster]}
        text: >-
          The jetty smells of new tar, and there is a quarrel going on about who has whose ring. Under the two
          wooden hands of the So Big, a man is showing some visitors the size of the thing beneath the holm.
          He has had to ask a friend to go and stand by the tackle shed.

  - id: ladys_holm
    label: The Lady's Holm
    terrain: ruins
    r: 7
    c: 197
    act: 1
    desc: A perfectly round island, where the spirit of the lake is left her dinner.
    text: >-
      A line of stepping stones goes out to an island as round as a pot lid. Snow never lies here. In the
      middle is a stone table, heaped with loaves, cheeses and small knitted things for the Lady of the lake,
      and behind it a turf hut with a surprising amount of washing. The ground is warm and trembles slightly.
    textVariants:
      - flag: lake_holmger_confessed
        text: >-
          The stone table has been dragged aside and has benches round it. Nine children eat there in full
          view, with the manners of people used to doing it quickly in the dark. Fewer cheeses come than
          formerly, but they come with names on. The hatch in the turf has a fence round it and is used for drying socks.
      - flag: lake_kept_the_lady
        text: >-
          The Lady has never been so well thought of. Her table is loaded to the edges, and someone has left
          nine pairs of mittens, in nine sizes, with a note saying that it is not known how big her hands are.
          The door of the turf hut is open a crack. There are eyes all the way up it.

  - id: withy_point
    label: Withy Point
    terrain: village
    r: 8
    c: 197
    act: 1
    desc: A boatyard without a hammer, one step south of Yugurt Lake.
    text: >-
      The Birka road runs out along a spit of shingle, where the lake's river meets the sea. There is one
      shed. Spruce roots are stewing in a trough, and a half-made boat lies on the stocks with a needle stuck
      in it. It takes you a while to think what is odd about the place, for a boatyard: you can hear the birds.
    textVariants:
      - flag: lake_yard_burnt
        text: >-
          The shed is a black oblong on the shingle, with the trough still standing in it. Work goes on under
          a sail. Every few days a plank or a coil of root is found at the roadside, left by somebody from the
          Landing who did not care to be seen, and is added to a pile that she has not touched.

vendors:
  - id: tunders_tackle
    name: Tunder's Tackle
    node: yugurt_landing
    npc: tunder
    greeting: '"Rods on the left, physic on the right. Most people go left first and come back."'
    stock:
      - {item: hazel_rod}
      - {item: ash_rod}
      - {item: juniper_rod}
      - {item: yew_rod}
      - {item: bait_lobworm}
      - {item: bait_cheese}
      - {item: potion_minor}
      - {item: potion}
      - {item: small_shield}
      - item: potion_greater
        limit: 4
        when: {levelMin: 8}
        why: Kept for those who go after the very large fish.
      - item: bait_frog
        price: 40
        when: {levelMin: 12}
        why: Tunder will not sell a frog to anyone it might get killed.
    deals:
      - when: {flags: [lake_ceded_the_top]}
        percent: 75
        text: The champion of Yugurt does not feel that he can make a profit on you.
      - when: {flags: [lake_exposed_the_shot]}
        percent: 110
        text: Tunder has a fine to pay off, and thinks it right that you should take part.
      - when: {flags: [lake_haggled_with_tunder]}
        percent: 90
        text: He has been bargained with by you before, and prefers to give in on dry land.
