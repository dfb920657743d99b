rumors:
  - id: reckoning_rumor_roads
    when: {actMin: 8}
    text: The ostler has never known such a week for people going south. Ask any of them why, and they say that somebody once did them a good turn, and describe you, taller.
  - id: reckoning_rumor_odds
    when: {flags: [bruhns_has_marched], notBattles: [the_convergence]}
    text: They are giving nine to one on Commander Bruhns. A small man with ink on his cuffs has put a year's salary on the other party, on behalf of a lady.
  - id: reckoning_rumor_maladeta
    when: {all: [{actMin: 7}, {not: {flagsPath: [contractsSlain.the_fallen_seraph]}}]}
    text: A palmer says to stop your ears south of Rocamadour. The hosteller there is offering the whole offertory to have a mountain silenced.
  - id: reckoning_rumor_wine
    when: {all: [{actMin: 7}, {not: {flagsPath: [contractsSlain.the_leviathan]}}]}
    text: There has been no claret in London for a year. A widow at Bordeaux knows why, and will pay to have it killed.
  - id: reckoning_rumor_ridge
    when: {actMin: 8, levelMax: 19}
    text: An old soldier says that the quickest schooling left in the world is on the ridge beside the Convergence, where the Void has nothing under the rank of colonel.

epilogues:
  - id: reckoning_cologne
    title: The Heinzelmen
    passages:
      - flag: reckoning_little_men_seen
        text: Cologne has had to work ever since, and tells its children whose fault that is. On a beach in Zeeland some very small old men are getting brown.
      - flag: reckoning_little_men_paid
        text: The Heinzelmen form a guild, and within a year are on strike. Negotiations are held in the dark, and Druda has never been so happy.
      - flag: reckoning_little_men_guarded
        text: Cologne sleeps late to this day. Wherever you lodge, for the rest of your life, you find that your boots have been done.
  - id: reckoning_ursula
    title: The Golden Chamber
    passages:
      - flag: reckoning_skulls_named
        text: Pilgrims to Cologne are puzzled by the bottom shelf, where Saint Ursula's maidens include a leshy. One narrow skull is much applied to by people expecting letters.
      - flag: reckoning_ursula_found
        text: A child's gravestone is set in the choir wall. The canons go on saying eleven thousand, but it is there that the toys get left.
      - flag: reckoning_novice_took_over
        text: The novice takes six years over the bottom shelf. All of hers were afraid of something, and got over it.
      - flag: reckoning_skulls_adopted
        text: Three hundred Romans are back in family life. They are consulted about marriages, and wear paper hats at Carnival.
  - id: reckoning_donkey
    title: The Donkey
    passages:
      - flag: reckoning_donkey_called
        text: Duchess carries water for twelve more years. One young master gives up logic, and writes a short book on waiting for people, which is not set for examination.
      - flag: reckoning_donkey_argued
        text: The Faculty splits into Sinistrals and Dextrals, who are still not dining together. The donkey has forgotten the whole affair.
      - flag: reckoning_donkey_lifted
        text: In the schools of Paris, to settle a question by laying hands on it is known ever after as your argument.
  - id: reckoning_flamel
    title: The Fleur-de-Lys
    passages:
      - flag: reckoning_flamel_funded
        text: Nicolas Flamel goes down in history as the man who made gold. After both funerals a jar is found behind his furnace, with every ounce in it, labelled "Hers".
      - flag: reckoning_flamel_both_knew
        text: The Flamels let the furnace go out, and endow fourteen almshouses with a jar of little ingots that he had been keeping behind it. Paris concludes that they found the Stone, since they look so well.
      - flag: reckoning_flamel_blown_up
        text: The Flamels start again with one pen between them. Half the parish is mysteriously prosperous, and brings them a great many pies.
  - id: reckoning_innocents
    title: Jacquot
    passages:
      - flag: reckoning_knows_the_steps
        text: Jacquot lives to be a great-grandfather. You keep clear of fiddles, though there is one tune that your feet practise under the table, so as to be ready.
      - flag: reckoning_jacquot_sent_home
        text: Jacquot grows up to paint the Dance along the cloister wall. Everybody in it is being dragged in, except for one small boy, who is being pushed out.
      - flag: reckoning_jacquot_pulled_out
        text: Jacquot hates you until he is about twenty. Then he has a daughter, and ties a blue ribbon on her, and writes you a letter.
  - id: reckoning_stair
    title: The Top Step
    passages:
      - flag: reckoning_penitent_walks_home
        text: A widow in Ghent has a lodger whom she has never forgiven. He is the only other person who can do her son's sneeze.
      - flag: reckoning_mahaut_stays
        text: Mahaut stays on at the two hundred and fifteenth step. A dyer of no importance becomes known from Portugal to Poland, and in places is prayed to.
      - flag: reckoning_penitent_freed
        text: The Fleming marries in Spain and never touches drink. Once a year Azalaïs gets a letter from Ghent, all about a boy, and answers it with questions.
  - id: reckoning_cordouan
    title: Cordouan
    passages:
      - flag: reckoning_ox_unyoked
        text: Ships lie all night off Cordouan, and are still there in the morning. At low springs a line of hoofprints is sometimes seen, going inland, towards grass.
      - when: {questsDone: [two_lights]}
        text: Forty people meet at Cordouan every year on the stillest day of summer, and each carries a log up the ladder. They have all learned to swim.
  - id: reckoning_farm
    title: Top Field
    passages:
      - flag: reckoning_guilhem_knows
        text: Guilhem never again creeps away from anything. He is thought a great nuisance by courting couples, and is the reason that three of his neighbours are alive.
      - flag: reckoning_rent_paid
        text: Guilhem buys a bench with the arrears, and puts it by the threshing floor, for next time.
      - flag: reckoning_barley_threshed
        text: The barley is saved. Guilhem brews some of it, and a small cask finds you every autumn, wherever you have got to.
