terrains:
  - id: swedish_woods
    label: Swedish woods
    ground: forest
    wild: true
    area: {top: 7, bottom: 14, left: 191, right: 199}
    monsters: [stoat, wood_ants, capercaillie, adder, goblin, wolf, badger, troll_cat, wild_boar, myling, huldra,
      forest_outlaw, vittra_drover, troll_wife, hiisi_elk, lindworm]
    texts:
      - >-
        Birch and spruce have shared out the ground between the boulders. Far off a girl is calling cattle home, on one
        high, bending note that lifts the hair on your arms.
      - >-
        Chanterelles run down the bank like spilled yolk. Somebody has covered the best patch with a fir bough, and will
        be back for it.
      - >-
        The tarn is so still that the forest hangs in it upside down. You count five tall stones on the far shore. In
        the water there are six.
    roadTexts:
      - >-
        A rune stone stands at the ford, its red serpent nearly weathered away. A mother raised it for a son who went
        east, and built the crossing so that he could get home dry.
      - >-
        The road rides a gravel ridge, high and clean, with lakes flashing through the trunks on both sides. It makes
        you want to run.
      - >-
        Every traveller throws a twig on the heap where the pedlar was killed. It is taller than you are, and you find
        that you have a twig in your hand.

  - id: norrland_pines
    label: Northern pinewoods
    ground: taiga
    wild: true
    area: {top: 0, bottom: 9, left: 194, right: 201}
    monsters: [lemming, stoat, capercaillie, gnat_cloud, wolf, lynx, goblin, eagle_owl, turned_out_tomte, troll_cat,
      brown_bear, bull_elk, vittra_drover, stallo, troll_wife, jotun]
    texts:
      - >-
        Cloudberries are ripening on the bog between the pines, one amber berry to a stalk. You eat your way across,
        bent double and perfectly happy.
      - >-
        A storehouse stands on a single tall stump, out of the wolverine's reach. A grey jay drops from its roof and
        inspects your hands.
      - >-
        A fire went through here long ago. The dead pines have turned to silver and twisted like wrung cloth, and they
        ring when you knock.
    roadTexts:
      - >-
        The track follows a river too loud to talk beside. Salmon are throwing themselves at the fall, and one in twenty
        gets over.
      - >-
        Fur traders have cut their house marks in a wayside pine, one under another. The highest has nearly healed.
      - >-
        Resin and warm needles scent the way. A woodpecker drums, waits, and is answered from a very long way north.

  - id: troll_woods
    label: Troll woods
    ground: taiga
    wild: true
    area: {top: 5, bottom: 9, left: 185, right: 193}
    monsters: [capercaillie, eagle_owl, troll_cat, void_runner, huldra, fossegrim, wolverine, deildegast, void_forager,
      black_dwarf, brown_bear, troll_wife, hill_troll, berserk, void_ensign, jotun]
    texts:
      - >-
        Moss has rounded everything: rocks, stumps, a cart. One of the mounds has a row of smaller mounds in front of
        it, very like toes.
      - >-
        Nobody has come out of this valley since the plague. Spruces grow through the roofs, and a bear has wintered in
        the church, behind the altar.
    roadTexts:
      - >-
        The path is a shelf above a green torrent. Spray drifts over you from a fall so high that its top is in
        different weather.
      - >-
        A farm clings to the slope overhead, with the baby tethered to the doorpost. The whole family stops raking to
        watch you pass, and the baby waves.
      - >-
        Tar crosses have been daubed on each gate along the way, all fresh, and all on the side that faces the trees.

  - id: norway_fells
    label: Norwegian fells
    ground: highlands
    wild: true
    area: {top: 5, bottom: 11, left: 184, right: 194}
    monsters: [lemming, stoat, eagle_owl, wolf, void_runner, oskorei_straggler, deildegast, fossegrim, wolverine,
      void_sentry, black_dwarf, hill_troll, draugr, berserk, troll_wife, jotun]
    texts:
      - >-
        The plateau rolls away, grey and gold, with snow lying in its creases. A plover pipes one sad note and runs
        ahead of you to pipe it again.
      - >-
        Without warning the ground ends. Three thousand feet below lies a fjord like a dropped ribbon, with a speck on
        it that is a ship.
    roadTexts:
      - >-
        A dairymaid runs down from her summer hut with a bowl of sour cream. She wants no money, only to hear somebody
        talk while you eat it.
      - >-
        Sleet comes flat across the fell. You go from one marker to the next with your head down, and do not leave
        either until you have seen the other.
      - >-
        Stone-lined pits gape beside the king's road, dug for reindeer before there was a king. The herds still swerve
        here.

  - id: lapland_fells
    label: Lapland fells
    ground: highlands
    wild: true
    area: {top: 0, bottom: 4, left: 190, right: 204}
    monsters: [gnat_cloud, lemming, gand_fly, wolf, eagle_owl, wolverine, chude_raider, vittra_drover, peikko, stallo,
      ice_bear, hiisi_elk, troll_wife, jotun]
    texts:
      - >-
        Antlers are heaped round a split boulder, and its face shines with fish oil. You lower your voice, though you
        had not been speaking.
      - >-
        Two thousand reindeer pour over the ridge and part around you, their heels clicking like rain on slates.
    roadTexts:
      - >-
        The migration trail is marked with birch poles. Ahead of you a herder is singing his dead brother, and by the
        second hill you feel that you would know the man.
      - >-
        Smoke rises from a turf hut by the track. Room is made for you at the fire, and nobody asks your business until
        you have eaten.

  - id: the_keel
    label: The Keel
    ground: mountains
    wild: true
    area: {top: 0, bottom: 10, left: 184, right: 199}
    monsters: [lemming, mine_kobold, eagle_owl, gand_fly, black_dwarf, wolverine, oskorei_straggler, peikko, hill_troll,
      troll_wife, stallo, ice_bear, jotun, lindworm]
    texts:
      - >-
        Black peaks stand in a ring, like a family round a cradle. The people below have names for them all, and know
        which was married to which before the sun caught them.
      - >-
        A glacier hangs out of the corrie, dirty as an old sheep. Its stream is white with ground rock and so cold that
        it hurts your teeth to look.
    roadTexts:
      - >-
        The pass is a stair of wet slabs. At the top, one trickle runs off towards Norway and another towards Sweden,
        and you can dam both with your boots.
      - >-
        You hear hammering, small and regular, from inside the cliff beside the path. It stops while you go by.

  - id: finnish_backwoods
    label: Finnish backwoods
    ground: taiga
    wild: true
    area: {top: 0, bottom: 10, left: 202, right: 219}
    monsters: [gnat_cloud, wood_ants, gand_fly, lynx, kikimora, peikko, chude_raider, vetehinen, brown_bear, kratt,
      hiisi_elk, ajatar, stallo, vodyanoy, likho, koschei]
    texts:
      - >-
        There is a lake, then a neck of pines, then a lake. A diver wails on one and its mate replies from three lakes
        over.
      - >-
        Elk and little boats are painted in red on a cliff above the water. Beside them is the print of a hand, and
        yours fits it.
    roadTexts:
      - >-
        Two old men sit knee to knee by the portage, hands clasped, rocking and singing the origin of iron. One of them
        has cut his foot, and the bleeding is slowing.
      - >-
        A pine by the track has been lopped and carved with a dead woman's mark, so that if she starts for home she will
        see it, and remember, and go back.
      - >-
        A family sits steaming outside a smoke sauna, red as crayfish. They nod to you in complete silence, and it is a
        warm welcome.

  - id: finnmark
    label: Finnmark barrens
    ground: tundra
    wild: true
    area: {top: 0, bottom: 3, left: 200, right: 222}
    monsters: [lemming, gnat_cloud, skua, gand_fly, wolf, grey_seal, wolverine, chude_raider, bull_walrus, finman,
      ice_bear, stallo, draugr, jotun]
    texts:
      - >-
        The land runs out in shattered slate, and beyond it is a sea with no other side. Driftwood from unknown forests
        lies bleaching in the coves.
      - >-
        A white owl sits on the only stone. There is so much sky that you catch yourself walking with a stoop.
    roadTexts:
      - >-
        Sledge runners have scored the lichen, years ago by the look of it. Nothing heals quickly here.
      - >-
        Racks of cod rattle beside the way. A woman offers you a wind, tied up in three knots, and tells you never to
        undo the third.

  - id: danish_lowlands
    label: Northern lowlands
    ground: plains
    wild: true
    area: {top: 10, bottom: 17, left: 183, right: 202}
    monsters: [rat, gander, cob_swan, void_mite, bandit, wolf, false_pardoner, turned_out_tomte, gloson, rye_mother,
      deildegast, void_forager, helhest, valravn, company_captain, wild_huntsman]
    texts:
      - >-
        A stork paces behind the plough. Beyond it the land lies so flat that you can see five brick churches, and rain
        falling on the third.
      - >-
        The barley has been sown round a table of giant stones. A dish of porridge sits underneath, with the butter
        already gone.
    roadTexts:
      - >-
        Oxen are going south by the thousand, and you wade against them through the dust, slapping rumps.
      - >-
        Heath sand has drifted over the highway, and each carter has tried a line of his own. The road is half a mile
        wide and bad all the way across.
      - >-
        A herring wagon rattles past with a girl asleep on the barrels. Her father has put his hat over her face, and is
        burning.
