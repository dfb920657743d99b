places:
  - id: birka_streets
    label: The Streets of Birka
    town: Birka
    terrain: city
    r: 10
    c: 197
    act: 1
    board: true
    desc: A plank-paved trading town, built on top of its own grandmother.
    text: >-
      Birka's streets are planks laid over older planks, and they all slope to the harbour. Tarred gables
      lean together overhead. At the crossing stand a well, a chopping block and a board where people nail
      up what they have lost or want done. Lately the losses have needed a second board.
    textVariants:
      - when: {battles: [the_convergence]}
        text: >-
          The planks are loud with people getting home and telling those who stayed. The second notice board has been chopped
          up for a bonfire. One bank of fog still hangs about the Council house and the end of the jetty, like a soldier whom
          nobody has told, and the town sings at it in the evenings.
      - when: {actMin: 8}
        text: >-
          Every chimney is smoking, and the smuts that come down have bits of the Ordinance on them. The fog still stands at
          the ends of the streets, but nobody lowers their voice for it. A woman you have never met calls out to ask whether
          your feet are better. All along the planks handcarts are being loaded, for the south.
      - when: {actMin: 7}
        text: >-
          Birka ends at the last house. Beyond is a fog with no wet in it, as blank as the back of a page. At dusk the people
          come out on their steps and recite the town, gable by gable and name by name, and you can see the white give back a
          yard. By morning it has come on four feet.
      - when: {actMin: 6}
        text: >-
          Nobody speaks in the street. People go by with their eyes down, and take a long way round to the baker's without
          knowing why. There are Gotland carts drawn up by the well, with beds on them. If you stand still you can feel a hum
          in the planks, from all the cellars.
      - when: {actMin: 5}
        text: >-
          The ORDINANCE OF DISCRETION has been nailed over both notice boards: ten gold for any personal remark. Men in felt
          boots stand about near conversations. Two sisters meet at the well, and one is plainly with child, and they discuss
          the bucket.
      - when: {actMin: 4}
        text: >-
          The wreck bell is going again. Wet strangers are being led up from the harbour in blankets, and at each door they
          are asked their name, their mother's name and the worst thing they ever did, and then given soup. Somebody's
          figurehead has been leaned against the chopping block.
      - when: {actMin: 3}
        text: >-
          A queue goes twice round the well. By order of the watch, people are telling each other things, and they have had
          no practice. "I have always resented your gutter," a man is saying, with tears in his eyes. His neighbour, who was
          supposed to be listening, has started on his own.
      - when: {actMin: 2, questsDone: [yaels_beat]}
        text: >-
          The watch goes about in pairs now, each telling the other what they see, so that the town mutters
          like a hive. One of them marks you in on a slate as you pass the well. There is a column with your
          name over it. The chopping block has a new axe, on a chain.
      - when: {actMin: 2}
        text: >-
          The planks give the same three notes under your boots as they did the day you landed. Prices have
          gone up and the notice board has been rained on. By the chopping block is a patch of street that
          everybody steps round, including people who have only just come to town and could not say why.
      - when: {questsDone: [the_sole_heir]}
        text: >-
          People keep stopping dead in the street and saying "Oh!" A cooper has remembered where he buried
          his savings, and a widow what her husband used to call her. Half the notices have been pulled off
          the board by the well. The planks underfoot sound solid again, or as solid as they ever did.

  - id: birka_first_inn
    label: The First Inn
    terrain: hall
    r: 10
    c: 197
    act: 1
    sleep: true
    sleepCost: 4
    desc: Brynn Clerambault's house, with six rooms, five of them to let.
    text: >-
      It is the first inn you come to from the harbour, and has never needed another name. A cauldron hangs
      over a fire that was lit before the plague. Six hooks by the stair hold five keys. Every table has a
      large jug of water on it, and one spoonful of the soup tells you why.
    textVariants:
      - when: {actMin: 8}
        text: >-
          The tables are covered with loaves, hundreds of them, cooling for the road. A bucket has been stood ready by the
          hearth in case the fire should need to travel. The blue jug has the middle of the shelf, and in all the uproar your
          stool has not been so much as leaned on.
      - when: {actMin: 6, actMax: 7}
        text: >-
          Gotland children are asleep on the stairs, one to a step. The lodgers eat in silence, and then go down by twos to
          help look for something in the cellar. High on the shelf, among the brown crocks, stands a jug so blue that
          everybody who comes in glances up as if a shutter had opened.
      - when: {actMin: 4, actMax: 4}
        text: >-
          Sea boots are steaming all along the hearth. Brynn has taken in fifteen wrecked Frisians and a monkey, and is
          getting their histories out of them by means of a ladle and a loud voice. One has been put on your stool, and is
          tipped off it as you come in.
      - when: {actMin: 3, actMax: 3}
        text: >-
          A card over the fire says that guests will be asked how they are, and that Fine will not be accepted. It is in the
          baker's boy's writing. A wool merchant is being kept from his bed until he does better, and has just got on to his
          father.
      - when: {actMin: 2, questsDone: [the_seventh_page]}
        text: >-
          Word has got round about the soup, and there are carters eating it on the stairs. However full the
          room gets, one stool near the fire stays empty, with a bowl upside down in front of it to keep the
          flies out. It takes you a moment to understand that it is yours.
      - when: {questsDone: [the_seventh_page]}
        text: >-
          The water jugs have been put away and the salt box has gone up on a high shelf. The regulars eat
          cautiously, like people walking on a leg just out of splints. By the stair the sixth hook is still
          bare, and the key that belongs on it makes a shape in Brynn's apron.

  - id: birka_tavern
    label: The Three Herrings
    terrain: hall
    r: 10
    c: 197
    act: 1
    desc: A loud tavern whose singer is not allowed to leave.
    text: >-
      The sign shows two herrings, the third having been seized for debt. Inside are long benches, wet
      straw and a stage made from a door. One customer's reckoning is chalked on the wall behind the
      barrels. It starts at the ceiling, reaches the floor, and carries on round the corner into the passage.
    textVariants:
      - when: {actMin: 7}
        text: >-
          The benches have been set in rows, trebles at the front. This is where Birka rehearses itself for the night's
          recital, and the walls are chalked with who comes after whom. Sigge goes round with honey and hot water. Fog is
          pressed against the window like a face.
      - when: {actMin: 5, actMax: 6}
        text: >-
          Forty people are drinking without a word, under the eye of a proctor. They have become very expressive with their
          eyebrows. Whenever the singer reaches a chorus they all join in, each with different words, sung hard into the ear
          of the person alongside.
      - when: {actMin: 3, actMax: 3}
        text: >-
          Thursday is now Confessions, with a ham for the best. The standard is poor. A carter is up on the stage admitting
          to things that are obviously boasts, and there are cries of "Shame!" from people who would like to hear some.
      - when: {questsDone: [quills_debt]}
        text: >-
          One wall of the Three Herrings is much cleaner than the others. Drinkers who used to read it to
          pass the time have been driven to conversation. The door that serves for a stage has a cushion on
          it now, and low down behind the barrels, very small, somebody has chalked the price of one beer.

  - id: birka_bar
    label: The Short Measure
    terrain: hall
    r: 10
    c: 197
    act: 1
    desc: A quiet cellar bar where things change hands.
    text: >-
      Seven steps down from a ropewalk is a bar where nobody raises their voice. The cups are exactly as
      small as the sign promises. Coats hang along one wall with the name tapes unpicked, and at the back,
      under the only good lamp, a pair of jeweller's scales is settling after something.
    textVariants:
      - when: {actMin: 5, actMax: 5}
        text: >-
          The Short Measure has always been discreet, and is mortified to find it compulsory. Hardened receivers sit about
          chatting, on principle. Under the counter, where the untaxed brandy used to be, you can get five minutes with
          somebody who will ask after your mother.
      - when: {actMin: 4, actMax: 4}
        text: >-
          Salvage is stacked up the seven steps, dripping. Each bale has been ticketed with the name of a ship, and a sailor
          who can describe his own sea chest gets it back for nothing. The scales have been moved to make room for a ship's
          cat, Lot 412.
      - when: {questsDone: [pachelbels_shipment]}
        text: >-
          Talk in the Short Measure used to stop when you came down the steps, and now it merely dips. A man
          moves his sack so that you can sit. The unclaimed coats still hang along the wall, and under the
          good lamp at the back a second chair has appeared, with a lot number on its leg.

  - id: birka_pit
    label: Weckmann's Pit
    terrain: arena
    r: 10
    c: 197
    act: 1
    desc: A drained dry dock where people hit each other under supervision.
    text: >-
      A ship was once built in this hole. Now it has a floor of raked sand and four tiers of benches, and
      fights stop when the master says so. Champions' names are burnt into a beam, the last nine of them
      all OGUNDIMU. In the corner where another pit would keep its surgeon, there is a porridge pot.
    textVariants:
      - when: {flags: [ogundimu_beaten]}
        text: >-
          The beam still smells of scorching, and people bring their relations to look up at your name. On the sand a dozen
          beginners are trying to hit each other off the wrong foot. Ogundimu goes among them, explaining why it should not
          have worked.
      - when: {actMin: 3}
        text: >-
          A travelling bag with labels from three continents hangs on the post. Its owner is skipping in the middle of the
          sand, so fast that the rope is only a shine, and the benches are half full of people who have come just to see
          that. The porridge has been catching lately.
      - when: {questsDone: [the_third_bout]}
        text: >-
          Some children are playing at being you on the sand, and the one who has the part is overdoing the
          way you breathe. Your name is on the beam in charcoal, a long way below Ogundimu's, where it can be
          wiped off if necessary. A spoon has been hung for you on a nail by the porridge pot.

  - id: birka_garrison
    label: The Garrison
    terrain: castle
    r: 10
    c: 197
    act: 1
    desc: The fort on the rock, where Commander Bruhns is kept informed and kept an eye on.
    text: >-
      The fort sits on bare rock above the town, with walls for three hundred soldiers and blankets for
      sixty. Petitioners wait on a bench in a stone passage. Through the door at the end you can see two
      desks, a large one facing the window and a small one facing the large one.
    textVariants:
      - when: {battles: [the_convergence]}
        text: >-
          The gate is propped open with a pike. Soldiers are digging a border along the south wall, under the direction of a
          tall woman with her arm in a sling. Indoors the two desks have been turned to face the same window.
      - when: {flags: [bruhns_has_marched]}
        text: >-
          The yard has been swept, in perfect overlapping arcs. A corporal and a cook are holding the fort. On the large desk
          lie two halves of a Council seal, side by side, and there are four dents in the floor where the small desk stood.
      - when: {actMin: 7}
        text: >-
          The rock stands out of the fog like a tooth. Sentries call their own names from tower to tower, all night, and wait
          for the answer. A packet with twelve seals has come for the Commander. It lies in the exact centre of her desk, and
          she works round it.
      - when: {actMin: 5}
        text: >-
          The soldiers have been forbidden their recitations, and drill with their jaws clenched. The petitioners' bench is
          empty, since stating a grievance costs ten gold. A crate of felt boots has been delivered for the garrison's use,
          and has somehow been left out in the rain.
      - when: {actMin: 2}
        text: >-
          Soldiers are drilling in the yard, and between the pike exercises each turns to the next and
          recites where he was born and what he has hidden in his mattress. It is in standing orders. Indoors,
          the small desk has been moved a foot nearer to the large one, and has acquired a second inkwell.

  - id: birka_market
    label: The Market
    terrain: city
    r: 10
    c: 197
    act: 1
    desc: Furs, iron, physic and geese, on the shingle by the harbour.
    text: >-
      Stalls made of upturned boats run along the shingle. You can buy marten skins from Novgorod here, or
      iron by the lump, or a small bronze god from so far east that nobody knows what he is for. The biggest
      boat belongs to Estrid, who sells weapons at the bow and remedies at the stern.
    textVariants:
      - when: {actMin: 8}
        text: >-
          The stalls are being turned right way up and caulked. Half the market is going to sail south with its own stock for
          ballast, and herring is being wrapped in clause nine. Haggling has collapsed, now that everybody knows what
          everybody paid.
      - when: {actMin: 7, actMax: 7}
        text: >-
          The sea has gone, and the shingle runs down into white. Stallholders have roped themselves together, and cry their
          wares in turn so as to be sure of the number. Nothing has come in for days. Someone is selling one onion, and has
          refused two offers for the sake of the company.
      - when: {actMin: 6, actMax: 6}
        text: >-
          Gotland women have spread cloths at the end of the row, and are selling spindles, sheep bells and men's boots.
          Business is done by pointing. Fish lies about in heaps, going soft, for there is not a new barrel to be had in the
          town.
      - when: {actMin: 4, actMax: 4}
        text: >-
          A Danzig hulk is sitting on a rock two hundred yards out, where no pilot ever put a ship before. Her cargo comes in
          on every wave, and the market is ankle deep in wet pepper. Estrid has moved all her stock to the stern, and is
          working on a row of sailors.
      - flag: goose_seated
        text: >-
          Trade goes on among the upturned boats, in furs and iron and remedies, under the eye of Alderman
          Goose. She makes her round of the stalls with a ribbon on her neck and a clerk behind her. Short
          weight has almost died out, since nobody can tell what she is going to bite.

  - id: birka_crypt
    label: The Crypt of St Ansgar
    terrain: crypt
    r: 10
    c: 197
    act: 1
    desc: Five centuries of Birka's dead, and a stair that goes further down.
    text: >-
      The dead of Birka are shelved by trade. Those who still have visitors lie quietly behind their
      names, but further in the slabs have gone smooth as soap, and something back there is getting up and
      lying down again. Beyond the last shelf, under a carving of seven crowned men reading, a stair goes down.
    textVariants:
      - when: {battles: [birka_crypt]}
        text: >-
          It is quiet among the shelves, apart from a drip. The sexton has been along the blank slabs with a
          piece of chalk, writing SOMEBODY on each, which he says is better than nothing. At the far end the
          seven stone kings bend over their one book, above the stair to the old town.
    battle: {label: One of the unvisited dead, key: birka_unvisited}
    loot: [potion, ansgars_candle_end]

  - id: birka_undercity
    label: The Undercity
    terrain: undercity
    r: 10
    c: 197
    act: 1
    desc: The first Birka, roofed over and forgotten by the second.
    text: >-
      When old Birka sank into its own rubbish, the people laid planks across the roofs and started again.
      It is all still here, lanes and doorsteps and a sledge somebody meant to mend, with the boots of the
      living going by overhead. Your light reaches less far than it should. Every lane runs downhill, whichever way you walk it.
    textVariants:
      - when: {questsDone: [the_sole_heir]}
        text: >-
          The buried lanes go uphill as well as down again. Soldiers have hung lanterns along the main
          street and painted its name at both ends, and people from above come down with string and cold
          pancakes to look at where their families lived. The side alleys are still best left to whatever is in them.

  - id: gull_ness
    label: Gull Ness
    terrain: harbour
    r: 10
    c: 198
    act: 1
    desc: A salting shed and a jetty, one step east of Birka and its customs men.
    text: >-
      The land ends in pink rock and a shed. Officially, herring are salted here, and one barrel of them is
      kept by the door for showing to officials. The jetty is much better built than a barrel of herring
      requires. Beyond it lie some thousands of islands, with a boat behind most of them.

  - id: munso_mill
    label: Munsö Mill
    terrain: village
    r: 10
    c: 196
    act: 1
    desc: A watermill and nine beehives, one step west of Birka.
    text: >-
      A mill stands with one foot in the stream, among alders white with flour. There are nine straw
      beehives along the wall and a row of clogs by the door, going down in size like a set of weights. The
      wheel knocks once in every turn, and everybody who lives here leaves a gap for it when they talk.

monsters:
  - id: birka_unvisited
    name: The Unvisited
    desc: The last person who knew his name has died, and he has got up to ask around.
    shape: skeleton
    tier: easy
    ac: 11
    hp: 16
    atk: 3
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 1
    voidTainted: true
    trophy: {name: Blank Coffin Plate, sell: 7}

items:
  - id: ansgars_candle_end
    name: St Ansgar's Candle End
    type: keepsake
    desc: An inch of yellow wax that has been about to go out since the year 831.
    effects: [{effect: death_save, base: 1}]
