terrains:
  - id: french_fields
    label: Fields of France
    ground: plains
    wild: true
    area: {top: 20, bottom: 27, left: 171, right: 185}
    monsters: [gander, lutin, false_pardoner, plague_dog, routier, matagot, night_washer, drac, white_lady,
      company_captain, basilisk, void_assessor, ankou, tarasque, vouivre, void_marshal]
    texts:
      - >-
        The vines have gone three years unpruned and are climbing the walnut trees. The village lives in its church,
        with a lookout in the belfry and the pigs in the font.
      - >-
        Wheat runs level to the sky, and a cathedral stands up out of it like a ship. You walk for an hour before the
        town appears round its feet.
    roadTexts:
      - >-
        The English came this way, on a front fifteen miles wide. Among the black rafters somebody has whitewashed one
        room and put a pot of basil in the window.
      - >-
        Scallop shells are cut on the bridge, the barn and the trough. A pilgrim passes on bleeding feet, singing at the
        top of his voice.
      - >-
        A wedding has taken over the road. You are kissed, given a cup and danced a furlong in the right direction.

  - id: french_forest
    label: Old forests of France
    ground: forest
    wild: true
    area: {top: 20, bottom: 26, left: 175, right: 184}
    monsters: [fire_salamander, lutin, poacher, wild_boar, korrigan, white_lady, matagot, carcolh, woodwose, werewolf,
      company_captain, void_assessor, vouivre, ankou, tarasque]
    texts:
      - >-
        A spring bubbles, ice cold, beside a slab with an iron basin chained to it. Every tree within a bowshot has been
        struck by lightning.
      - >-
        A hawthorn is in flower out of its season. From inside it, very faintly, comes the sound of an old man turning
        over in bed.
    roadTexts:
      - >-
        Horns break out on the left, and a stag clears the whole road in one bound, with forty hounds boiling after him.
      - >-
        Chestnut woods shade the way, and smoke leaks through the roofs of the drying sheds. The tracks in the mud are a
        wolf's, and beside them, companionably, a man's.

  - id: the_causses
    label: The high causses
    ground: highlands
    wild: true
    area: {top: 23, bottom: 27, left: 171, right: 187}
    monsters: [void_mite, lutin, eagle_owl, carcolh, drac, routier, lammergeier, void_bugler, basilisk, company_captain,
      woodwose, void_assessor, tarasque, vouivre, void_marshal, ankou]
    texts:
      - >-
        White stone breaks through the turf like bone through a sleeve. All the rivers here run underground, and you can
        hear one by lying down.
      - >-
        A shaft opens among the junipers, wide enough to swallow a market square. The shepherds say that the Devil made
        it with his heel, and they no longer drop things in, since something began throwing them back.
    roadTexts:
      - >-
        The way runs between drystone walls, hot with thyme. Ewes go ahead of you in a river of bells.
      - >-
        A penitent is doing the last ten leagues in chains. He asks you to walk beside him a little, and tells you what
        he did.
      - >-
        Grey tents stand in rows on the next plateau, with no fires and no horse lines. When you look again the rows are
        nearer.

  - id: high_passes
    label: The high passes
    ground: mountains
    wild: true
    area: {top: 20, bottom: 27, left: 176, right: 209}
    monsters: [fire_salamander, mine_kobold, eagle_owl, lammergeier, dairy_doll, aufhocker, brown_bear, tatzelwurm,
      woodwose, basilisk, void_assessor, perchta, vouivre, zmey]
    texts:
      - >-
        A slab of snow the size of a parish lets go across the valley. You have watched it fall the whole way before the
        sound arrives and shakes your ribs.
      - >-
        Gentians burn in the wet turf. A herdsman is bawling the evening blessing through a milk funnel, and the peaks
        turn rose one after another.
    roadTexts:
      - >-
        The guides sit you on an oxhide, tell you to shut your eyes, and push. You lose two thousand feet in the time it
        takes to scream.
      - >-
        A bell is tolling in the cloud, to bring travellers in. You climb towards it with your hand on the rock, and at
        last there is a door, and soup.
