journal:
  - id: froberger_17
    num: 17
    title: Change of Address
    node: lisbon_ribeira
    when: {actMin: 4}
    text: >-
      At the inn with the orange tree a man at the next table, a cork merchant, to whom I had not been introduced, leaned over and said, "You look
      as though you had been carrying that a long way." I had no luggage with me. He moved his chair eight inches to make room, and cut his fish in
      two, and waited. I judge that he would have waited all evening. I said that I must see to my horse. I came by sea. Have removed to a house
      behind the tanneries, where the bed is damp and they do not look up. It was the larger half.
  - id: froberger_32
    num: 32
    title: Fragile
    node: naples_harbour
    when: {actMin: 6}
    text: >-
      I have carried the jug from Tabriz inside my coat, where there is now room for it. Since Athens I have known what she would have said, and I
      find that I cannot hand a jug to a person who would have said it, and have her see the table through me. Posted it, therefore. Four
      layers of straw; by the slow boat, as they throw things less. The clerk pointed out that I had left the sender blank. I said that it was
      a trade sample. He wept, and charged me the lower rate. All afternoon I have kept putting up my arm to steady it.

rumors:
  - id: south_rumor_blankets
    when: {actMin: 4, notFlags: [warmth_settled]}
    text: A Biscay skipper says that if you are offered a red blanket in Corunna you should sleep in the rain. His mate accepted one, and has given away the anchor.
  - id: south_rumor_raft
    when: {all: [{actMin: 4}, {not: {flagsPath: [contractsSlain.the_vampire_pirate]}}]}
    text: Crews on the Lisbon run stop their ears with tallow when they pass the Berlengas. They will not say why, but Sabela at Corunna will.
  - id: south_rumor_strait
    when: {all: [{actMin: 6}, {not: {flagsPath: [contractsSlain.charybdis]}}]}
    text: The sea has gone down three fingers at Venice. A pilot says that it is all going to Messina, and that the packet master at Naples is offering a fortune to have it stopped.
  - id: south_rumor_salerno
    when: {actMin: 6, notFlags: [warmth_settled]}
    text: There is a well in Naples that gives ice in August, and a doctor at Salerno who would dearly like somebody to go down it.
  - id: south_rumor_almoner_rows
    when: {flags: [south_almoner_caught_it]}
    text: A man with a pale, mask-shaped face is going round the slave markets of Barbary, offering himself in exchange for anyone at all.
  - id: south_rumor_almoner_trades
    when: {flagsAny: [south_almoner_paid, south_galley_sailed]}
    text: A black galley has been seen off Gascony, going like a hare. The rowers were asking the captain whether he was sure that he was comfortable.
  - id: south_rumor_carter
    when: {flags: [south_cross_passed_on]}
    text: There is a carter near Compostela who has begun falling asleep at the reins, and cannot think how he wears out so many shoes. He has four children.
  - id: south_rumor_sparks
    when: {flags: [south_company_scattered]}
    text: In Galicia the dead have taken to calling singly, at back doors, to ask the way. People leave out a map.
  - id: south_rumor_horse
    when: {flags: [south_horse_loose]}
    text: A green horse has been seen on Vesuvius at sunrise. There is not a spavin left in Campania, and the farriers are learning to make hinges.
  - id: south_rumor_egg
    when: {flags: [south_egg_replaced]}
    text: The Queen of Naples has sworn publicly that the egg is the same egg. A brown hen has been given a pension.
  - id: south_rumor_sintra_waits
    when: {flags: [south_court_still_stands]}
    text: Charcoal burners at Sintra say that every evening a staff raps three times in the shut wing, and a voice enquires for the Lady Mécia.
  - id: south_rumor_sintra_sleeps
    when: {flags: [south_ines_rose]}
    text: The monks of Alcobaça have found small, dry footprints leading to King Pedro's tomb, and the lid of the one opposite pulled up snug.

epilogues:
  - id: south_the_warmth
    title: The Warmth
    passages:
      - flag: south_warmth_cured
        text: >-
          The blankets cool, port by port, and there follows the greatest season of lawsuits ever known. The war in Sardinia is resumed. But here and
          there somebody goes round to get his table back, sees the family eating at it, and says that he was only passing. Restituta keeps a stall on the
          Mole, where she sells quite ordinary cloth. On her name day she sits outside with her eyes wide open, and people bring her things.
      - flag: south_warmth_runs
        text: >-
          One blanket a month goes out, to princes. The Duke of Milan endows a hospital and has to be spoon-fed; two crusades are called off. Now and then
          one is stolen by a servant, and a village starves. Restituta lasts twelve years, and Trotula, who finds her, looks in the hem of the last one for
          the knot. It says "on account".
      - when: {questsAttempted: [the_red_blanket]}
        text: >-
          The red blankets go on arriving for two more winters, and then stop. In Naples a woman complains that her bucket keeps striking something
          under the ice, a frame of some sort, with threads on it.
  - id: south_the_baker
    title: Brites
    passages:
      - flag: south_brites_owns_portugal
        text: She never collects on the slates, and never wipes them. When the Castilians invade she kills seven with her peel, for trespassing on her security.
      - flag: south_brites_pitied
        text: The feast of Poor Brites is kept in the Alfama to this day, by eating more bread than one wants. She attends the first nineteen, with a bucket of slops.
      - flag: south_fed_by_force
        text: Six hundred people in the Alfama cross the street when they see you, and live to be old. Brites says that it is the only sort of gratitude worth having.
  - id: south_the_foundlings
    title: The Foundlings of Lisbon
    passages:
      - flag: south_foundlings_scratchy
        text: All forty grow up, itching. Several become thieves, and one a bishop, and he can never afterwards get to sleep without a smell of goat.
      - flag: south_foundlings_warm
        text: None of them dies of cold that winter. Six die of good manners. The baby lives to a great age, and is told every day what he cost, and is a great comfort to the rest.
      - flag: south_bale_burned
        text: The fever passes over the loft, and the frost does not. In spring the nun has thirty-one. She prays for you by name, through her teeth.
  - id: south_the_orange
    title: Oranges
    passages:
      - flag: south_tib_signed
        text: Tib Marl serves her year to the hour, walks down the gangplank, turns round and cuts another notch. She does this forty times, the last twenty as captain.
      - flag: south_tib_has_a_barrow
        text: The barrow becomes a warehouse, where nobody is engaged for longer than a day. Some of them stay for thirty years. The owner is often seen looking at ships.
      - flag: south_orange_sugared
        text: On the woolsacks at Tilbury a sugared orange is made to last for three years. Its owner tells everybody that the roads out there are sticky with them.
      - flag: south_orange_bitter
        text: There were nine pips. One comes up, behind the crane at Tilbury, and is wrapped in stolen wool every winter. It has, at the latest count, two hundred and six leaves.
  - id: south_the_alfama
    title: The Alfama
    passages:
      - flag: south_street_remembered
        text: Sometimes, when you cannot sleep, you walk down a street at the bottom of the ocean, lighting forty-four lamps.
      - flag: south_alfama_lit
        text: Ships steer by the Alfama now. In his last year the lamplighter is persuaded to look up, on a clear night, and asks who does those.
      - flag: south_answered_anybody
        text: A damp letter finds you every spring. She has married the man on the eighth pump, and still cannot stand him, and wants to know what you ever did about yours.
      - flag: south_alfama_advised
        text: Sixty women of the Alfama conduct a courtship at six hundred fathoms, by return of post. When the wedding comes they pour a barrel of wine off the quay.
  - id: south_compostela
    title: Compostela
    passages:
      - flag: south_company_arrived
        text: The vergers find three hundred candle ends on the steps, and enter them in the register as one party, delayed. Uxía sleeps for two days and wakes up wanting eggs.
      - flag: south_father_walks
        text: Uxía runs the candle shop at thirteen. On certain nights she stands at the end of the lane, and the ninth hood on the left turns a little as it goes by.
  - id: south_the_hired_pilgrim
    title: The Hired Pilgrim
    passages:
      - flag: south_pilgrim_own_name
        text: The cathedral sends its usual certificate to the next of kin. In Cahors a woman of forty has it read to her, and says that he took his time with that oil.
      - flag: south_pilgrim_kept_faith
        text: He is buried under the dyer's name, there being no other in the book. Thirty-one souls in Paradise are said to be making enquiries.
  - id: south_the_labels
    title: Fourteen Labels
    passages:
      - flag: south_labels_sent
        text: A packet from Naples reaches the First Inn. Brynn, who had not needed telling, spells her way through it with the door shut. She keeps the labels in the blue jug, so that it is never any use for milk.
      - flag: south_label_forged
        text: Brynn spells out the label from Naples, and measures the jug. It holds a quart and a gill. He would never have been out by a gill, she tells you, and she pins it over the stove all the same.
      - flag: south_labels_left
        text: The spike in Gennaro's window becomes a place of resort. Tongue-tied young men are taken there by their mothers, and shown the last label, as a warning.
  - id: south_ciccillo
    title: Ciccillo
    passages:
      - flag: south_ciccillo_heard
        text: He finds the caulker, who is eighty and deaf, and they take to sitting together on the Mole. Every August they share a melon.
      - flag: south_ciccillo_burned_it
        text: His sister-in-law never speaks to him again. He moves by degrees into the middle of the bed.
  - id: south_the_list
    title: Douceline's List
    passages:
      - flag: south_second_list
        text: She keeps two lists now, and an old man in Bougie keeps the same two. They trade name for name, and no money passes. Both are denounced from their pulpits.
      - flag: south_both_ransomed
        text: Two more chains go up on the wall. The cooper takes the boy as his apprentice, and they work side by side, in time, without ever needing to speak.
      - flag: south_cooper_stayed
        text: The boy lives, and goes begging for the beguines from Nice to Narbonne. He has the eight hundred in four years. It is five months too late.
      - flag: south_kept_to_the_list
        text: In the pens of Bougie they hear that the list was kept, and two hundred people go on getting up in the morning. Number two hundred and six is crossed off at Advent.
  - id: south_the_bridge
    title: The Bridge at Avignon
    passages:
      - flag: south_town_said_sorry
        text: Each June the town walks out to the ninth arch and apologises. It turns into a sort of dance. Something below keeps time against the pier, gently.
      - flag: south_tarasque_slain
        text: The shell is too big to move, and willows take root in it. Bargemen touch their caps as they pass the island, without knowing why.
      - flag: south_bridge_fell
        text: The bridge stops in the middle of the river ever after. Fishermen in the Camargue report a new sandbank, asleep, with an easier expression.
      - flag: south_tarasque_led
        text: The bridge stands, and the children grow up on it. They put you in the pageant, leading a wicker dragon on a ribbon. You are invited every year.
