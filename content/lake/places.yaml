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

vendors:
  - id: tunders_tackle
    name: Tunder's Tackle
    node: yugurt_landing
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
