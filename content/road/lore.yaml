rumors:
  - id: rumor_road_rungholt_bells
    when: {all: [{actMin: 2}, {not: {flagsPath: [contractsSlain.the_drowned_king]}}]}
    text: >-
      An eel-man from Frisia says that you can hear Rungholt's bells at low water, and that lately they have been
      ringing a little nearer to Husum. The reeve there is offering money.
  - id: rumor_road_bremen_statue
    when: {all: [{actMin: 2}, {not: {questsDone: [while_roland_stands]}}]}
    text: A pilgrim who stopped to pray before the statue in Bremen market says that it told him to mind his candle.
  - id: rumor_road_kampen_bench
    when: {actMin: 2, notFlags: [kampen_assessed]}
    text: >-
      The whole room is crying with laughter over how Kampen lengthened its council bench by pulling on both ends.
      The man who told it turns out to owe Kampen his ship.
  - id: rumor_road_bruges_swans
    when: {all: [{actMin: 2}, {not: {questsDone: [the_fiftieth_day_loan]}}]}
    text: A poulterer is on his way to Bruges with every swan he could find. He has been promised triple, in about seven weeks.
  - id: rumor_road_varend_stool
    when: {all: [{actMin: 2}, {not: {questsDone: [one_nights_sleep]}}]}
    text: >-
      Carters going through Värend steer at night by a voice in the forest, which says "Who's there?" four times an
      hour and is never out by a minute.
  - id: rumor_road_ambjorn_home
    when: {flags: [ambjorn_went_home]}
    text: >-
      Up by Yugurt a man has come home after thirty-eight years' fishing. His wife looked at the ring, looked at him,
      and asked whether he had remembered the milk.
  - id: rumor_road_ambjorn_fishing
    when: {flags: [ambjorn_went_fishing]}
    text: >-
      There is an old woman near Yugurt who walks down to the lake every night and feeds a pike, so that it will not
      be tempted by her husband's bait. She says it has been a very happy marriage.
  - id: rumor_road_the_vessel
    when: {flags: [relic_seller_exalted]}
    text: >-
      A holy man is going round the northern fairs with a cooking pot carried before him. Mutton has gone up by a
      third. The vexing thing, says the priest who tells you, is the cures.
  - id: rumor_road_norway_saints
    when: {flags: [relic_seller_fled]}
    text: >-
      A pedlar, robbed on the road by some ruffian, threw his whole stock into a Norwegian tarn. Lame reindeer are now
      coming from miles around.
  - id: rumor_road_valdemar_knows
    when: {flags: [danish_boy_got_home]}
    text: >-
      King Valdemar is said to have the League's strength to the last wagon, from a child covered in turnip mud. He
      has ordered twenty more ships, and given the child a second shilling.
  - id: rumor_road_joris
    when: {flags: [joris_blooded]}
    text: >-
      Shipmasters are warning each other about Joris the Considerate, who has taken nine vessels this month and
      written afterwards to all of them.
  - id: rumor_road_the_shanty
    when: {flags: [drowned_man_sung]}
    text: >-
      Some sailors were singing a thing about plain and purl on Kalmar quay, and a woman made them go through it
      again, slowly. Then she went home and took a plate off the table that had been there since March.
  - id: rumor_road_your_worst
    when: {flags: [shouted_at_the_sea]}
    text: >-
      A deckhand is telling the room the worst thing that some passenger ever did. He has it nearly right. The general
      feeling is that everybody has done that, and one man asks what happened next.
  - id: rumor_road_boy_spared
    when: {flags: [ships_boy_spared]}
    text: >-
      A ship's boy has had somebody's face pricked on his arm with soot, for rowing at a hole in his place. From the
      description it is either you or a haddock.
  - id: rumor_road_boy_adrift
    when: {flags: [ships_boy_cast_off]}
    text: >-
      Fishermen have picked up a child in a skiff, five days out, alive. He had not eaten his biscuit. He thought that
      it might be a test, and that the ship would come back.
  - id: rumor_road_mare_round
    when: {flags: [mare_on_the_round]}
    text: >-
      A grey mare with nobody on her is calling at all the post-houses. People have started putting letters in the
      bags, and say that the service is much as it was, if a little more talkative.
  - id: rumor_road_mare_sold
    when: {flags: [mare_sold]}
    text: >-
      A dung carter wants to meet whoever sold him a certain horse. Once a week she takes him, cart and all, nine
      miles out of his way, and makes him look at a field.

epilogues:
  - id: epilogue_of_the_pot_boy
    title: Lüdeke
    passages:
      - flag: ludeke_prenticed
        text: >-
          Lüdeke has the Hamburg run at thirteen and the whole western road at twenty. He tells everybody everything,
          at every stop, without drawing breath. It is the only route in Europe on which nothing is ever lost.
      - flag: ludeke_told
        text: >-
          Each September a letter finds you, wherever you are, from the cellarman of the Lübeck Ratskeller. It says
          "Goose". You send back the other half, and he writes down that you have still got it.
      - flag: ludeke_spared
        text: >-
          The strap stops dragging in the spring. Lüdeke wears it on the stairs every evening, where he can see the
          door, until one of the envoys tells him, in passing, as a thing that everyone has known for a year.
  - id: epilogue_of_the_fleet
    title: The League's War
    passages:
      - flag: wittenborg_heard
        text: >-
          The League takes Copenhagen in May. Throughout the assault one furious alderman is left sitting in each ship,
          and when Valdemar comes round the point he looks at them for a while and goes away again.
      - flag: wittenborg_robbed
        text: >-
          The League wins its war by the {hero} Manoeuvre, and puts up a tablet to you inside the Holsten Gate. It is
          at just the height to be read by a head carried under the arm.
      - flag: wittenborg_silenced
        text: >-
          The League lands every man to besiege Helsingborg. It wins in the end, a year late and eight hundred sailors
          short, and an inquiry finds that nobody could have foreseen it.
  - id: epilogue_of_the_north_road
    title: The Swedish Road
    passages:
      - when: {flags: [froberger_given_friends, mare_in_the_field]}
        text: >-
          On Fridays the nuns of Vadstena pray for Froberger and his friends. People in the yard keep asking to be
          added, and the list now takes a quarter of an hour. The one who heads it, after Ramborg, is getting fat under
          a rowan tree.
      - flag: froberger_given_friends
        text: >-
          Ramborg leaves a few lines free under Froberger's name, in case. A charcoal-burner sends word, and a
          pot-boy, and an innkeeper in Bruges. By Christmas she has had to paste in a sheet, and what you told her has
          become true.
      - flag: mare_in_the_field
        text: >-
          Nobody claims the grey mare. Once a week she walks down from the rowan, stands on the inside of the gate, and
          looks for an hour at the road.
      - flag: sweelinck_on_the_roll
        text: >-
          Vadstena gets its roof. Hod-carriers take Sweelinck's name to every building site in the north, and in a
          hundred years it is simply what you say on a ladder.
  - id: epilogue_of_the_kilns
    title: The Kilns of Värend
    passages:
      - flag: wood_wife_kept_her_hour
        text: >-
          Sune burns for nine more years and never loses a kiln. One night she says his name and he does not ask who
          is there. She tends the burn herself, to the end, and it is the best charcoal ever seen in Småland.
      - flag: sune_slept
        text: >-
          Sune now sleeps every other night, and spends the ones between finding out what he thinks. He thinks that
          there may be somebody in the forest. He has started leaving his sentences where she can finish them.
  - id: epilogue_of_the_birch
    title: A Birch Tree
    passages:
      - flag: eyvind_remembered
        text: >-
          The next year a farm wife brings a larger cake into the wood, and a bewildered husband, and three daughters.
          She does not sing on the way. The youngest stands against the birch and is told that her brother was taller
          at that age.
      - flag: eyvind_let_go
        text: >-
          Moss covers a small flat stone in a northern wood. Four miles off lives a woman whose family say that she
          has been a different person lately, so cheerful, and that they cannot think why they miss the old one.
  - id: epilogue_of_husum
    title: Inken Tadesen
    passages:
      - flag: inken_danced
        text: >-
          Husum's dyke holds. Every January the town reads out Rungholt, a street to each household, and afterwards
          there is a dance. The reeve comes late, having checked the sluice, and brings a witness.
      - flag: inken_laid_down_the_spade
        text: >-
          The November gale comes through the gap and takes thirty farms and an old man who went back for a
          ladle. Inken closes it the next summer, working days only. She lives to be eighty, and grows quite stout.
      - flag: inken_kept_digging
        text: >-
          Not a hen is lost behind Husum's dyke in that century. Inken begins a second one behind it, and dies at
          twenty-nine with a barrow in her hands. You did see something out there, past the church. It had a handle.
      - when: {flagsPath: [contractsSlain.the_drowned_king]}
        text: >-
          The bells have stopped at Rungholt, so Inken knows that you got that far. Two thousand names have come off in
          the wash. At every ebb she climbs the dyke and looks west, for someone walking back with the answer.
      - when: {flagsPath: [contractsStarted.the_drowned_king]}
        text: >-
          Husum closes its gap in August, in October and twice in Advent. Inken keeps your fee in a jar, apart from the
          other money, and moves it up a shelf after each flood.
  - id: epilogue_of_bremen
    title: Bremen
    passages:
      - flag: roland_sat_down
        text: >-
          It takes Bremen thirty-seven years and three loans to get rid of the Archbishop again. Gesche Rump
          is pointed out as the woman who lost the city. Her granddaughter hits anyone who does it.
      - when: {questsDone: [while_roland_stands]}
        text: >-
          Bremen stays free, and in time puts up a Roland of stone, eighteen feet high. Visitors admire the calm young
          face. Old people look at the calves, and know who stood for those.
  - id: epilogue_of_kampen
    title: Kampen
    passages:
      - flag: kampen_pays_a_third
        text: >-
          Kampen pays a third of its tolls and is foolish on the remaining days. Deventer's widows keep their beds.
          Aleid ten Acker has Mondays and Tuesdays for geometry.
      - flag: kampen_assessed
        text: >-
          The arrears cost Kampen forty ships, and Deventer rings its bells for a week. Aleid ten Acker publishes a
          treatise on the circle. Scholars see where it was printed and pass it round for a laugh.
      - flag: kampen_stays_foolish
        text: >-
          Kampen grows richer and sillier, and your afternoon there is taught in its schools. Up the river in Deventer
          the toll is raised again. The assessor resigns, and keeps bees.
  - id: epilogue_of_bruges
    title: The Board at Ter Beurse
    passages:
      - flag: doomsday_posted
        text: >-
          The Beguines spend a winter under sailcloth. But the price of the world is now known daily in sixty cities,
          and whenever it dips, people whom you will never meet ask each other what can be done.
      - flag: doomsday_called_in
        text: >-
          Lazzaro Guinigi goes back to dry bread, and follows your progress with loathing. Kateline has you at the top
          left of the board, where it has worn pale, and checks the other figures by you.
      - flag: doomsday_shared_in
        text: >-
          One evening Guinigi's chair is found to contain a napkin, still tied. His creditors can no longer recall who
          it was they lent to. You have kept the stocking, for some reason, and it rains on the Beguines.
      - flag: doomsday_unchecked
        text: >-
          Guinigi has eaten the Beguinage, the orphanage and part of a bridge. Several hundred small lenders in Bruges
          are looking forward to the fiftieth morning, and he alone is praying that you fail.
