terrains:
  - id: deep_sunken_city
    label: Atlantis
    ground: city
    monsters: [conger, deep_bilge_crab, deep_hollow_citizen, deep_usher, deep_porch_eel]
  - id: deep_turtle_back
    label: Brendan's Isle
    ground: ruins
    monsters: [black_backed_gull, shore_crab, deep_shell_louse, strand_washer]
  - id: deep_drowned_cloister
    label: Drowned cloister
    ground: library
    monsters: [conger, deep_copyist, deep_rubricator]
  - id: deep_shoals
    label: Shoals
    ground: ruins
    monsters: [shore_crab, wrecker, deep_shell_louse, deep_fourth_man]

places:
  - id: saint_malo_quay
    label: Saint-Malo Quay
    town: Saint-Malo
    terrain: harbour
    r: 21
    c: 177
    act: 4
    sleep: true
    sleepCost: 6
    board: true
    desc: A granite town on a rock, living off other people's cargoes.
    text: >-
      The tide here falls forty feet, and twice a day the whole fleet sits down in the mud. Above it Saint-Malo stands
      shoulder to shoulder on its rock, curtained in English wool and roofed with Spanish lead. Maëlle lets beds at the
      Lawful Prize. Across the basin a woman is shouting at a bailiff, and you can follow every clause.
    textVariants:
      - flag: atlantis_raised
        text: >-
          Pale families in borrowed hats sit along the rampart, watching a cloud. The Without Prejudice is on the mud having
          her seams done, and two voices are going at it in her cabin, so alike that it sounds like one person quarrelling
          in a cave. Maëlle has put cots on the stairs of the Lawful Prize.
      - flag: atlantis_has_post
        text: >-
          A green bronze box has been let into the wall of the Lawful Prize, and the stone beneath it never dries. Fishwives
          queue there to post their answers. At the quay the Without Prejudice is taking in mailbags where she used to
          keep the boarding pikes.
  - id: saint_malo_sillon
    label: The Sillon
    terrain: harbour
    r: 21
    c: 177
    act: 4
    desc: The sand causeway, where the town keeps its dogs and its debtors.
    text: >-
      A mile of hard sand ties the town to Brittany. Black oak trunks have been driven into it to break the waves, and from
      the furthest hangs an iron cage, bearded with weed. The watch mastiffs are kennelled under the wall. Their paw prints
      hold about a pint each.
    textVariants:
      - flag: deep_dog_aboard
        text: >-
          Wind hisses over the causeway, and the cage swings empty among the black posts. Under the wall the biggest kennel
          has been let to a family of ducks.
  - id: mont_saint_michel
    label: Mont-Saint-Michel
    town: Mont-Saint-Michel
    terrain: temple
    r: 21
    c: 178
    act: 4
    desc: An abbey on a spike, in the peril of the sea.
    text: >-
      The abbey hangs over seven miles of shining sand with its own reflection underneath. Pilgrims cross barefoot, in
      file, treading in one another's marks. Here and there the ground quivers like the flank of a horse. You cannot see the sea
      at all, and everyone keeps glancing to where it isn't.
    textVariants:
      - flag: deep_born_in_the_bay
        text: >-
          Far out on the sands below the abbey stands a new wooden cross with a baby's cap tied to it. The guides go a little
          out of their way to pass it, and the pilgrims touch the ribbon.
  - id: lyonesse_scriptorium
    label: The Scriptorium of Lyonesse
    town: Lyonesse
    terrain: deep_drowned_cloister
    r: 20
    c: 173
    act: 4
    desc: A belfry in the open sea, with a stair going down.
    text: >-
      A weathercock sticks out of the swell. Under it a stair winds down into a cloister where the air was trapped in 1099 and
      has been breathed ever since. Sixty desks stand knee-deep in black water. From every one comes the scratch of a dry pen.
    textVariants:
      - when: {flagsPath: [contractsSlain.the_scriptorium_keeper]}
        text: >-
          Pens float about the cloister, nudging the pillars. A few of the brothers have stayed at their desks from habit,
          but they are drawing snails in the margins, and one has drawn the abbot.
  - id: lanzarote_roads
    label: Lanzarote Roads
    town: Lanzarote
    terrain: harbour
    r: 40
    c: 166
    act: 4
    sleep: true
    sleepCost: 4
    board: true
    desc: A black island with one anchorage, watched from every hill.
    text: >-
      Black sand, red hills, and a wind like a warm hand in the small of the back. A whistle goes up as you land and is passed
      inland from ridge to ridge: how many, how armed, whether you have brought chains. When the answer comes back, people
      appear from behind the walls with cheese. Guests sleep in a Genoese fort whose builder was asked to leave.
    textVariants:
      - flag: deep_roads_made_safe
        text: >-
          Children are swimming off the black beach, in full view of the sea. The lookout on the ridge whistles your name as
          you land, with a flourish on the end, and somebody goes to shake out the good goatskin at the fort.
  - id: zonzamas_hill
    label: Zonzamas
    terrain: village
    r: 40
    c: 166
    act: 4
    desc: The king's village, sunk in the ground out of sight of ships.
    text: >-
      You are on the roofs before you see the houses. The king's village is dug into the hill, so that from the sea it looks
      like goats. Women are grinding toasted barley in the sunken lanes, and a cold breath comes from the mouth of a lava
      tunnel where the island keeps its only sweet water.
  - id: brendans_isle
    label: Brendan's Isle
    town: Brendan's Isle
    terrain: deep_turtle_back
    r: 41
    c: 161
    act: 4
    desc: A green island that is not always there.
    text: >-
      It is the loveliest place you have seen: a low green dome, with samphire, and rain standing in six-sided pools. There
      are rings of hearthstones everywhere, some very old. Each has been used once. The tide goes up and down the beach about four
      times a minute.
    textVariants:
      - when: {flagsPath: [contractsSlain.the_dragon_turtle]}
        text: >-
          The great shell has grounded on a seamount and lies still. Terns have moved in. Somebody from Lanzarote has been out
          to plant a fig, and has set a bowl of milk in each of the old hearths.
  - id: arguin_bank
    label: Arguin
    town: Arguin
    terrain: village
    r: 49
    c: 163
    act: 4
    sleep: true
    sleepCost: 3
    board: true
    desc: Where the desert wades into the sea.
    text: >-
      The Sahara walks into the Atlantic and is still only ankle-deep at the horizon. On the last dry sand the Imraguen have
      built a village of wreck timber, hung all over with golden mullet roe. Flamingos go by like a sunset in a hurry. A
      stranger is given a mat and three swallows of water before anyone asks a question.
    textVariants:
      - flag: atlantis_raised
        text: >-
          Arguin has tripled. Bronze doors are stuck upright in the sand for shade, and behind each sits a household from
          the bottom of the sea, peeling. The Imraguen go between them with mats and mullet, explaining wind.
  - id: arguin_wrecks
    label: The Ribs
    town: The Ribs
    terrain: deep_shoals
    r: 50
    c: 163
    act: 4
    desc: A shoal where every ship that missed Arguin has ended.
    text: >-
      Hulls stand about the shallows with the light coming through them: a dromon, a cog, something with an eye painted on
      it. The water is as warm as blood. Pelicans roost on all the wrecks but one, a raft, drawn up by itself on a spit.
  - id: atlantis_gate
    label: The Gate of Atlantis
    town: Atlantis
    terrain: deep_sunken_city
    r: 55
    c: 156
    act: 4
    board: true
    desc: A buoy in the open ocean, and what is under it.
    text: >-
      A bronze buoy rolls in the empty ocean, with a slot in it and a plate giving the times of collection. Its chain goes down
      beside a shaft where tradesmen may be lowered as far as the outer wards. Look over the side at noon, and a long way below
      your own face there are street lamps.
    textVariants:
      - flag: atlantis_raised
        text: >-
          Half a mile of rafts heaves on the swell, made of doors and tabletops and lashed in three rings, because nobody could
          think of another way to arrange a city. Boats are taking people off to the coast. Now and then a bubble the size of a
          barn comes up, smelling of lamp oil, and everybody stops talking until it has burst.
      - flag: atlantis_has_post
        text: >-
          The buoy has been scraped and the slot made wider. Down the chain comes the thud of the pumps, and with it, ragged
          and self-conscious, the sound of four thousand people keeping time with a Breton song about a miller's wife.
      - when: {questsDone: [down_in_the_bell]}
        text: >-
          Yannig's bell hangs dripping over a marble dock. Beyond it three rings of white streets curve away under a roof of
          black water, held up by nothing, with a whale going over. The streets are full of people. You can hear each separate
          sandal.
  - id: atlantis_inn
    label: The Adequate Lodging
    terrain: hall
    r: 55
    c: 156
    act: 4
    sleep: true
    sleepCost: 5
    desc: One spoon.
    text: >-
      Every table seats one and faces the wall. Supper is kelp, pressed into the shape of a different food each day of the
      week, and comes through a hatch so that you need not thank anybody. The last name in the register is Froberger's.
      Under Remarks he has put "None", and the management has framed it.
    textVariants:
      - flag: atlantis_raised
        text: >-
          The inn is now a raft with an awning and one salvaged partition. Its little tables have been roped together to stop them sliding, and the
          guests, knee to knee for the first time in their lives, are passing round an onion and weeping at the flavour.
      - flag: atlantis_has_post
        text: >-
          The tables still face the wall, but everyone at them is writing, with an arm curled round the page. The kelp comes
          through its hatch with a note: "I made this. I have always hated it. Yours sincerely, the Cook."
  - id: atlantis_rings
    label: The Middle Ring
    terrain: deep_sunken_city
    r: 55
    c: 156
    act: 4
    desc: The market, where the only subject is the damp.
    text: >-
      Shoppers bow to one another beside a canal of red bronze. "Damp today," they say, and, "A little less, I thought." When
      one passes in front of a lamp you can see the flame through her, and the lamp-bracket. A man sets down his basket to
      tie his sandal. A moment later a sweeper comes and folds up the clothes.
    textVariants:
      - flag: atlantis_raised
        text: >-
          The market has been laid out again on floating shutters. Nobody is buying much. They go from stall to stall
          with terrible sunburn, showing it to each other and saying that it hurts.
      - flag: atlantis_has_post
        text: >-
          "Damp today," say the shoppers along the canal, as ever, but now one will add, "I have heard from Portugal," and go
          red. It shows. There is enough of them to blush with.
  - id: atlantis_pumps
    label: The Pumps
    terrain: deep_sunken_city
    r: 55
    c: 156
    act: 4
    desc: Where the city puts its leaks and its foreigners.
    text: >-
      Twelve bronze beams nod in the gloom, lifting the seepage back into the sea. They are driven by a rod that comes through
      the wall from the centre of the city, with a long pull and a short recovery. There are handles too, hardly worn. Over
      all the noise, somebody is complaining about his knee.
    textVariants:
      - flag: atlantis_raised
        text: >-
          One pump was brought up, and is bolted to the lowest raft, where it bails. The old gang sit along its beam with their
          feet in the sea, taking turns to have something the matter with them.
      - flag: atlantis_has_post
        text: >-
          The driving rod hangs slack, and there are thirty citizens to each handle, magistrates among them. It is impossible to
          pump for four hours beside a person without learning something about him.
  - id: atlantis_sorting_house
    label: The Sorting House
    terrain: library
    r: 55
    c: 156
    act: 4
    desc: A post office that has never had anything to send.
    text: >-
      Four thousand pigeonholes, dusted daily. Whatever is dropped in the buoy comes down a tube and is filed as Unsolicited.
      On the other side of the hall, behind a rope, is the tray for outgoing mail.
    textVariants:
      - flag: atlantis_raised
        text: >-
          The pigeonholes float on their backs, and have been filled with the smaller babies. Kleito rows up and down the rows
          with a list, telling each whose it is.
      - flag: atlantis_has_post
        text: >-
          The outgoing tray is somewhere under that heap. Sorters wade about in it to the thigh, and Kleito has had to send for a shovel.
  - id: atlantis_rune_house
    label: The Rune House
    terrain: temple
    r: 55
    c: 156
    act: 4
    desc: A windowless drum at the centre of the rings.
    text: >-
      The whole weight of the ocean comes to a point above this roof. The walls are twenty feet thick and padded outside with
      mattresses, renewed every year by law. Put your ear between two of them and you can hear rowlocks.
    textVariants:
      - flag: atlantis_raised
        text: >-
          At the centre of the rafts is a round pool of open sea that nobody likes to row across. Mattresses come up in it, one
          or two a day.
      - flag: tidal_rune_won
        text: >-
          The door stands open. Inside, a bronze boat sits in a stone trough with its oars trailing, and the rower's head is
          turned, at last, over his shoulder.

roads:
  - {from: bruges_ter_beurse, to: saint_malo_quay}
  - {from: saint_malo_quay, to: corunna_harbour}
  - {from: lisbon_ribeira, to: lanzarote_roads}
  - {from: lanzarote_roads, to: arguin_bank}
  - {from: arguin_bank, to: atlantis_gate}

vendors:
  - id: deep_prize_store
    name: The Prize Store
    node: saint_malo_quay
    npc: maelle
    greeting: '"All condemned by a proper court, my lamb. Don''t mind the initials."'
    stock:
      - {item: potion}
      - {item: potion_greater, limit: 4}
      - {item: flashbang, limit: 2}
      - {item: magic_shield}
      - {item: large_magic_shield}
    deals:
      - when: {flagsAny: [deep_knight_stays, deep_knight_ransomed]}
        percent: 90
        text: Maëlle takes a tenth off, on account of Sir Aylmer.
  - id: deep_fort_door
    name: The Herb Woman at the Fort
    node: lanzarote_roads
    greeting: '"Dragon-tree sap. It looks like blood, so the body is fooled into taking it back."'
    stock: [{item: potion}, {item: potion_greater, limit: 3}]
    deals:
      - when: {flagsAny: [deep_spring_cleared, deep_spring_shared]}
        percent: 85
        text: She has sweet water to mix it with again, and knows whom to thank.
  - id: deep_salt_caravan
    name: The Salt Trader's Blanket
    node: arguin_bank
    greeting: '"Forty days from Awlil, and the camel carried them more gently than she carried me."'
    stock: [{item: potion}, {item: potion_greater, limit: 2}]
  - id: deep_hatch
    name: The Hatch
    node: atlantis_rings
    greeting: A shutter rises four inches. A card is pushed out, reading "No explanation is required."
    stock:
      - {item: potion}
      - {item: potion_greater, limit: 4}
      - {item: large_magic_shield}
    deals:
      - when: {flags: [atlantis_raised]}
        percent: 85
        text: Whatever is not sold will have to be rowed to Africa.
