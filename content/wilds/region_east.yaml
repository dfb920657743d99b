terrains:
  - id: livonian_forest
    label: Livonian forest
    ground: forest
    wild: true
    area: {top: 10, bottom: 19, left: 200, right: 215}
    monsters: [hornet, aitvaras, kikimora, lynx, lauma, kratt, wisent, ushkuinik, werewolf, iron_wolf, sword_brother,
      ajatar, aurochs, nightingale_robber, koschei, zmey]
    texts:
      - >-
        No axe has been let into this grove. A fire of oak logs burns in the middle, with nobody by it, and a grass
        snake is drinking from a saucer of milk.
      - >-
        Hives are hollowed high in the pines, and under each a log swings on a rope to discourage bears. The whole wood
        hums.
    roadTexts:
      - >-
        The Order's road is corduroyed for heavy horse. Every village along it has been baptised several times, and
        washes it off in the same stream.
      - >-
        Wax and furs go west by this track, and salt comes east. At the halfway oak the carters swap wagons, and each
        goes home to his own language.
      - >-
        Women are singing somewhere among the limes, two tunes a single step apart. It clangs like bells, and you slow
        down to keep it longer.

  - id: pripet_marshes
    label: Pripet marshes
    ground: swamp
    wild: true
    area: {top: 15, bottom: 19, left: 200, right: 212}
    monsters: [gnat_cloud, horse_leech, kikimora, lantern_man, bolotnik, rusalka, vetehinen, bull_elk, vodyanoy, upyr,
      likho, sword_brother, ajatar, koschei, zmey]
    texts:
      - >-
        The river has forty channels and no opinion about which way is down. Haystacks stand on stilts, and a cow goes
        by in a boat.
      - >-
        A hut faces away from you among the alders. The mud all round it is printed by a hen, and each print is as long
        as a door.
    roadTexts:
      - >-
        Your guide poles you over the gap in the log road. He has never seen a hill, and asks you to describe one again.
      - >-
        Wreaths with candle stubs in them have drifted against the causeway. Each is a girl's question, and one has
        sunk.

  - id: rus_fields
    label: Fields of Rus
    ground: plains
    wild: true
    area: {top: 9, bottom: 19, left: 203, right: 239}
    monsters: [carrion_crow, hornet, kikimora, wolf, polevik, rusalka, ushkuinik, steppe_outrider, upyr,
      nightingale_robber, likho, iron_wolf, void_assessor, zmey, koschei]
    texts:
      - >-
        The earth is as black and moist as cake. Buckwheat flowers to the horizon, where one wooden dome shows like an
        onion left in the field.
      - >-
        A rampart runs across the plain from sky to sky. A smith, they say, harnessed a dragon to a plough, and this is
        the furrow.
    roadTexts:
      - >-
        At the fork stands a stone: go left and lose your horse, go right and lose your head. The ruts go straight on,
        through the oats.
      - >-
        The Khan's tax-gatherer has been through. In the village they are digging up the seed corn and fetching the
        daughters out of the well.
      - >-
        An old woman sets bread and salt on her gatepost as you pass, for any traveller, in case somebody is doing the
        same for her son.

  - id: german_forest
    label: German forest
    ground: forest
    wild: true
    area: {top: 15, bottom: 22, left: 185, right: 199}
    monsters: [fire_salamander, moss_wife, mine_kobold, wild_boar, aufhocker, fire_man, wisent, void_bugler,
      robber_knight, aurochs, woodwose, iron_wolf, void_assessor, perchta, zmey, void_marshal]
    texts:
      - >-
        The firs stand so close that it has been evening here since they were planted. A line of white pebbles leads off
        among them, spaced for short legs.
      - >-
        Woodcutters have hacked three crosses in every stump, to give the moss folk somewhere safe to sit when the Hunt
        goes over.
    roadTexts:
      - >-
        Each crag has a castle and each castle has a chain across the road. You can see the next toll from the last.
      - >-
        A glassworks glares among the beeches. Men stripped to the waist are blowing green bubbles, and a boy runs out
        to show you his first, lopsided cup.
      - >-
        The birds stop. For two hundred paces the milestones are smooth, and afterwards you cannot think what you had
        been humming.

  - id: imperial_plain
    label: Fields of the Empire
    ground: plains
    wild: true
    area: {top: 18, bottom: 22, left: 186, right: 202}
    monsters: [hornet, false_pardoner, plague_dog, void_runner, corn_wolf, flagellant, strzyga, fire_man, void_bugler,
      robber_knight, upyr, basilisk, company_captain, perchta, zmey, void_marshal]
    texts:
      - >-
        Woad is in flower, acres of hard yellow that will end as blue. You can smell the dyers' village well before its
        spire comes up.
      - >-
        The new settlement has been pegged out with string: street, market, church. The settlers are living under their
        wagons and already call it home.
    roadTexts:
      - >-
        Salt wagons from Wieliczka grind along the High Road, and goats follow behind, licking the ruts.
      - >-
        Students are tramping to Prague, sharing one cloak and one book. They beg in Latin and thank you in rhyme.
      - >-
        Families are on the road with their beds on handcarts. You ask where they are from, and they look at one
        another.
