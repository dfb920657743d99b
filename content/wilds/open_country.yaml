terrains:
  - id: plains
    label: Open fields
    ground: plains
    wild: true
    monsters: [rat, carrion_crow, gander, adder, goblin, bandit, wolf, plague_dog, turned_out_tomte, aitvaras,
      routier, rye_mother, gloson, black_shuck, robber_knight, werewolf, wild_huntsman]
    texts:
      - >-
        The fields run in long strips, one to a household. Every third strip has gone to thistle since the plague, and
        the neighbours still plough carefully around it.
      - >-
        A scarecrow stands in the barley wearing a better coat than yours. Somebody has pinned a note to it, saying that
        the coat has been counted.
      - >-
        Sheep have cropped the common as close as a monk's crown. They move off as you come, all but one, who has a bell
        and responsibilities.
      - >-
        Grass has grown over a village here. You can tell the street by the dip, the hearths by the nettles, and one
        doorway by the apple tree beside it.
      - >-
        A post mill stands on the only rise for miles, with its sails tied. Flour has whitened the slope on one side, so
        that you can see where the wind usually comes from.
    roadTexts:
      - >-
        The road keeps a right angle round the corner of some long-dead farmer's field. Four centuries of carters have
        cursed him, and not one has cut across.
      - >-
        The ruts are a cart's width apart and deep enough to steer by. A single shoe lies in the left one, pointing the
        way you are going.
      - >-
        A wayside cross leans over the verge under a little shingled roof. Travellers leave a pebble on the plinth, and
        the sexton carries them off to fill the potholes.
      - >-
        Pollard willows line the causeway, each with a fistful of rods. Geese have been driven to market along here, in
        numbers, and you watch where you step.

  - id: forest
    label: Forest
    ground: forest
    wild: true
    monsters: [adder, carrion_crow, belfry_bat, goblin, wolf, bandit, wild_boar, lynx, myling, brown_bear, huldra,
      routier, redcap, werewolf, robber_knight, hill_troll, lindworm, wild_huntsman]
    texts:
      - >-
        Beeches go up like the piers of a minster, and nothing grows beneath them. You wade through last year's leaves,
        making more noise than anything else in the wood.
      - >-
        Pigs have been at the acorns and left the ground looking ploughed by a drunk. The swineherd's shelter is here,
        and his hat, and a tree with fresh scrapes going up it.
      - >-
        An oak has come down and taken a room's worth of sky with it. Foxgloves crowd the gap. The root plate stands
        twice your height, still gripping a boulder.
      - >-
        Someone has blazed a trail through the hazels, a notch every twenty paces. You follow it until you come to a
        trunk with two notches, then one with three.
      - >-
        A black ring in a clearing shows where charcoal was burned. Wild strawberries have taken it over, and the smell
        of smoke comes up when you tread on them.
    roadTexts:
      - >-
        By law the trees are cut back a bowshot from the road. Whoever measured it here had a very poor bow, or a cousin
        in the robbing trade.
      - >-
        The way has worn so deep between its banks that roots cross overhead. You walk along the bottom like something
        being swallowed, with ferns brushing both shoulders.
      - >-
        A trunk fell across the road years ago, and the road went round. The trunk has since rotted to nothing, but the
        bend is kept up out of habit.

  - id: taiga
    label: Pine forest
    ground: taiga
    wild: true
    monsters: [lemming, adder, carrion_crow, goblin, wolf, lynx, turned_out_tomte, bandit, brown_bear, bull_elk, huldra,
      hill_troll, stallo, lindworm]
    texts:
      - >-
        Pines stand well apart on a floor of grey lichen that crunches like crust. Every direction looks like the one you
        came from, and the anthills all lean south.
      - >-
        The spruces are bearded to the ground and drip whether or not it has rained. Bilberry scrub pulls at your shins.
        Something heavy has been sitting in it, eating.
      - >-
        Settlers burned this slope and sowed rye in the ash, took their two harvests and moved on. Fireweed has the place
        now, and the stove of a vanished sauna.
      - >-
        A boulder as big as a tithe barn sits among the trees with no hill for it to have rolled from. There is a church
        six miles off, so people assume a giant missed.
      - >-
        A bear's skull has been lodged high in a pine, facing east, with ale stains on the bark below. It was seen off
        with honours, in the hope that it would speak well of everyone.
    roadTexts:
      - >-
        The road is a strip of brown needles between two walls of trunk. Sledges use it more than carts do, and the
        waymarks are cut at the height of deep snow.
      - >-
        Split logs have been laid end to end over the wet stretch. Each sinks a little as you step on it and lifts the far
        end, dripping, to have a look at you.
      - >-
        Tar barrels have come this way, and one leaked. A thin black line runs up the middle of the track for a mile, set
        with needles, feathers and one resigned beetle.
      - >-
        A log shelter stands by the way with dry kindling stacked inside. The rule is carved over the door in pictures:
        burn it, then split as much again.

  - id: highlands
    label: Highlands
    ground: highlands
    wild: true
    monsters: [adder, lemming, carrion_crow, goblin, wolf, bandit, mine_kobold, redcap, brook_horse, black_shuck,
      brown_bear, hill_troll, draugr, tatzelwurm, jotun, wild_huntsman]
    texts:
      - >-
        Heather goes up to a skyline, and behind the skyline there is more heather. A grouse bursts from under your foot
        and tells you to go back, go back, go back.
      - >-
        A drystone wall climbs straight up the fell and over the top, dividing nothing from nothing. Two families have
        been at law about it for ninety years.
      - >-
        Three green barrows lie along the ridge. The sheep graze two of them bare, and on the third the grass stands
        long and sweet and quite untouched.
      - >-
        The summer huts are shut, with stones on their roofs. You can hear water running under the turf on every side
        without being able to find a drop.
      - >-
        The wind has combed a lone thorn tree flat. Rags are knotted along its branches, one for each fever, and the
        newest still has a button on it.
    roadTexts:
      - >-
        Cairns mark the track, each built just in sight of the last by somebody taller than you. You add a stone to the
        smallest of them.
      - >-
        A packhorse bridge humps over the beck, with parapets low enough to clear the panniers. A goat's bell and some
        very large toenail parings lie underneath.
      - >-
        The drove road is forty feet wide and greener than the moor on either side, for reasons that ten thousand cattle
        a year could explain.

  - id: swamp
    label: Fen
    ground: swamp
    wild: true
    monsters: [horse_leech, adder, lantern_man, grindylow, myling, wild_boar, nacken, brook_horse, bull_elk,
      jenny_greenteeth, draugr, lindworm]
    texts:
      - >-
        The ground quakes for ten feet around each step, like the skin on boiled milk. Cotton grass marks the places
        that will not hold you, and so does a hat.
      - >-
        Alders stand on their own roots in water the colour of ale. A bittern is booming somewhere, at the same distance
        whichever way you walk.
      - >-
        Peat cutters have left a trench half dug. In the wall of it is a brown, peaceful face with a cord round its neck,
        and their spades are lying where they dropped them.
      - >-
        The reeds close over your head. You go by the feel of the bottom, attended by a column of gnats that has been
        waiting all its life for you.
      - >-
        Rust lies on the pools in rainbow plates. Smiths rake their iron out of here, a lump at a time, and come back in
        twenty years when it has grown again.
    roadTexts:
      - >-
        The causeway is bundles of brushwood laid on older bundles of brushwood. Through a hole you count five roads, one
        under another, all going the same way.
      - >-
        Withies stuck in the mud show where the firm going is. The fen people move them when a tax collector is expected,
        and usually remember to put them back.
      - >-
        The road runs along the top of a dyke, with the water on your left noticeably higher than the land on your right.
        You find yourself treading lightly.

  - id: beach
    label: Shore
    ground: beach
    wild: true
    monsters: [shore_crab, black_backed_gull, lions_mane, wrecker, conger, bandit, strand_washer, sea_rover, black_shuck,
      nuckelavee, half_boat_draug, sea_orm]
    texts:
      - >-
        Shingle slides back half of every step. The last storm has drawn its line along the top in wrack, cork, crab
        shells and one rung of a ladder.
      - >-
        The ribs of a boat stand out of the sand. Everything that could be burned, worn or nailed to something else was
        gone before the crew were dry.
      - >-
        Nets hang on poles for a quarter of a mile, with nobody minding them. The wind goes through with a noise like a
        long breath drawn between teeth.
      - >-
        Smooth rock slopes into the sea, warm in some places and treacherous in others. A seal watches you slip, and
        sinks, and comes up with a friend.
      - >-
        The dunes are walking inland at a yard a year. A gable sticks out of one, and marram grass has drawn neat circles
        round itself on the roof.
    roadTexts:
      - >-
        The road takes to the hard sand at the water's edge, where the sea mends it free of charge. Your footprints fill
        and shine behind you.
      - >-
        The coast track is paved with oyster shells, and announces you for some way ahead. A tar barrel waits on a pole,
        to be lit if the wrong sails are seen.
      - >-
        Fish carts have salted this road so thoroughly that nothing grows on the verge. Cats sit along it at intervals,
        at the bumps, where things fall off.

  - id: sea
    label: Sea lane
    ground: sea
    wild: true
    monsters: [black_backed_gull, lions_mane, klabautermann, conger, sea_rover, marmennill, strand_washer,
      half_boat_draug, nuckelavee, sea_orm, iku_turso]
    texts:
      - >-
        The one big sail fills and the cog leans on it. You have a berth between the salt and the stockfish, and are
        beginning to keep as well as either.
      - >-
        The master swings the lead, sniffs the tallow, tastes what has stuck to it and alters course two points. He has
        a chart, which he uses to keep the cheese in.
      - >-
        A following sea lifts the stern, runs under you and goes on ahead to wherever you are bound. Everyone takes a
        turn at the pump, passengers twice.
      - >-
        Another sail passes, hull down. Both crews fetch out their crossbows and stand watching until it is too far off to
        matter, and then both wave.
      - >-
        The wind heads you, and the ship goes about with a great clatter of blocks. Porpoises keep station at the bow.
        The ship's boy has named them after the apostles.

  - id: tundra
    label: Tundra
    ground: tundra
    wild: true
    monsters: [lemming, carrion_crow, wolf, lynx, brown_bear, bull_elk, bull_walrus, stallo, ice_bear, jotun]
    texts:
      - >-
        You are walking over the top of a birch forest, full grown and ankle high. Reindeer have worn a hundred thin
        paths through it, all going north.
      - >-
        A ring of stones shows where a tent stood, last month or before the Flood. A hand's depth under the moss, the
        ground is as hard as an anvil.

  - id: ice
    label: Ice
    ground: ice
    wild: true
    monsters: [black_backed_gull, wolf, bull_walrus, ice_bear, draugr, jotun]
    texts:
      - >-
        The ice ticks, groans, and now and then lets off a crack that runs from one horizon to the other between your
        feet. Your breath freezes to your collar.
      - >-
        Wind has carved the snow into rows of ploughshares. A crevasse goes down beside you through every blue there is,
        and the lump you kick in never lands.

  - id: mountains
    label: Mountains
    ground: mountains
    wild: true
    monsters: [lemming, belfry_bat, mine_kobold, wolf, lynx, goblin, brown_bear, routier, tatzelwurm, hill_troll, jotun,
      lindworm]
    texts:
      - >-
        Scree gives way to slabs, and slabs to old snow with a pink stain in it. Far below, a cloud is raining on
        somebody else for once.
      - >-
        The valley ends in a wall, with a waterfall that blows away before it reaches the bottom. A wild goat stands
        halfway up on nothing that you can see.
    roadTexts:
      - >-
        The mule track climbs in forty bends, each with a shrine to someone who missed it. The mules prefer the outside
        edge, and will not discuss the matter.
      - >-
        Planks have been hung along the gorge on chains. A board at the near end gives the toll, and a board at the far
        end gives thanks.
      - >-
        Poles twice your height mark the road over the pass. The hospice monks have cut a notch for the snow of each
        winter, and some poles have had to be lengthened.

  - id: steppe
    label: Steppe
    ground: steppe
    wild: true
    monsters: [adder, carrion_crow, wolf, jackal, bandit, steppe_outrider, ghul, werewolf, draugr, roc]
    texts:
      - >-
        Feather grass runs to the edge of the world in silver waves. You walk for an hour towards a tower, and it turns
        out to be a marmot.
      - >-
        A stone woman stands on a mound, holding a cup against her belly. Her people have been gone three hundred years,
        but there is mutton fat on her mouth.

  - id: savanna
    label: Savanna
    ground: savanna
    wild: true
    monsters: [yellow_scorpion, carrion_crow, jackal, wild_boar, leopard, crocodile, manticore, roc]
    texts:
      - >-
        Thorn trees stand about in the yellow grass, all trimmed level underneath by something very tall. The ants here
        build higher than most bishops can afford to.
      - >-
        Every track for miles bends towards one brown waterhole. The mud round it is printed with hooves, and over the
        hooves, here and there, a broad soft paw.

  - id: desert
    label: Desert
    ground: desert
    wild: true
    monsters: [yellow_scorpion, jackal, bandit, skeleton, ghul, leopard, manticore, roc]
    texts:
      - >-
        Sand smokes off the crest of each dune and settles on the next. When a slope gives way under you it hums, one
        low note, for longer than seems natural.
      - >-
        Black gravel lies flat to the horizon, as even as if it had been raked. Camel bones mark the way to the well, and
        grow more frequent as you near it.

  - id: jungle
    label: Jungle
    ground: jungle
    wild: true
    monsters: [horse_leech, belfry_bat, wild_boar, lantern_man, leopard, crocodile, cellar_spider, manticore, roc]
    texts:
      - >-
        Everything is climbing something else. Rain that fell yesterday is still on its way down from leaf to leaf, and
        your boots have begun to grow a green fur.
      - >-
        A fig has strangled a tree and kept its shape. The din of frogs and insects stops for a bowshot around you, and
        also around one other spot, which is moving.
