journal:
  - id: froberger_13
    num: 13
    title: An Aunt
    node: bergen_bryggen
    text: >-
      I have nineteen years' leave owing, and have applied for it. The form asks for a reason. I sat before that box from
      noon until the office shut, and then wrote that my aunt was unwell. I have no aunt. The clerk was so sorry that I had to
      give her a name (Hedwig), a cough, and a small house near Stettin with a pear tree. He has sent her a pot of cloudberries.
      It is the longest personal conversation I have had this year. I find that I am worried about her.
  - id: froberger_14
    num: 14
    title: No Weight
    node: crones_mire
    text: >-
      Three ladies, not on the round. They saw it at once, through the coat. The stout one told me to put it on the table; the
      eldest remarked to the fender that they had shifted worse; the thin one only held out her hands. All I had to do was to
      say what it was. I have carried an anvil to Kalmar, and know how to stand so that a thing looks light. I said that it was
      no weight at all. On the way out I went through two of their planks.
  - id: froberger_15
    num: 15
    title: A Gift for Cards
    node: leshy_court
    text: >-
      Was obliged to play a hand with the proprietor, in order to be let out of the wood. I did not know the rules. He studied
      my face for three-quarters of an hour, with mounting horror, and threw in what I am told were five aces. He says that he
      has played against stones, and drowned men, and has never seen anything like it. I was in fact feeling a good deal at the
      time. I had not realised that none of it gets through. Won one squirrel. Released it, with a note of the circumstances.
  - id: froberger_16
    num: 16
    title: A Late Parcel
    node: aldrics_clearing
    when: {questsDone: [the_man_in_the_ash]}
    readAloud: true
    text: >-
      Here is a man whose trade it is to be told, who may not repeat it, and who asked me twice. I knelt. I had begun, "Father,
      there is something," when a breeze got up, and I heard how many leaves he has. The bough over me was propped with a
      hay fork. I know what it is to be handed one more thing when the bag is full, and to say, not at all.


      I confessed that a parcel had been late at Lüneburg in 1358. It was not. He absolved me so tenderly that I nearly went
      back. Did not ask for the Token; he would have wanted to know why. Measured tonight: a pea.

rumors:
  - id: grove_rumor_squirrels
    when: {actMin: 3, notFlags: [grove_token_won]}
    text: A furrier says that every squirrel in Sweden marched west one night in his grandfather's time, in tens, looking as if they had been lost at cards.
  - id: grove_rumor_mother
    when: {all: [{actMin: 3}, {not: {flagsPath: [contractsSlain.the_hag_queen]}}]}
    text: Pilgrims for Nidaros are advised that if they hear their mother on Dovre, they should recollect where she is buried, and ask at the hospice.
  - id: grove_rumor_monk
    when: {flags: [aldric_freed], actMin: 4}
    text: A monk with bark on his shins is going from door to door in Norway. After he calls, some houses send for beer and some for the lawman.
  - id: grove_rumor_ash
    when: {flags: [aldric_rooted], actMin: 4}
    text: There is an ash tree beyond Dovre that people go to sit under when they have done something. It has never been known to tell.
  - id: grove_rumor_dragon
    when: {flags: [grove_dragon_loosed]}
    text: An Iceland trader was overtaken off the Faroes by the front of a church.
  - id: grove_rumor_anchor
    when: {flags: [grove_dragon_stilled]}
    text: Borgund church stands a yard nearer the river than it did, and the priest has taken to calling the north aisle starboard.
  - id: grove_rumor_avalanches
    when: {flags: [grove_dofri_sleeps]}
    text: No snow has come down on the Dovre road for weeks. Put your ear to Snøhetta, they say, and you can hear it snore.
  - id: grove_rumor_mound
    when: {flags: [grove_dofri_told]}
    text: Someone with a stride of forty feet has walked to King Harald's mound by night, and left a very small blanket on it.

epilogues:
  - id: grove_epilogue_aldric
    principal: true
    title: Brother Aldric
    passages:
      - when: {flags: [aldric_freed, grove_borghild_called]}
        text: >-
          Aldric is six years delivering Ljosdal, with a woman in white feathers keeping a field behind him. He is unfrocked for it, and twice
          thrown down steps. Borghild's he leaves until last. Her parents had only the one sin between them, that they had stopped looking,
          and she hears it holding his sleeve.
      - flag: aldric_freed
        text: >-
          Aldric walks until he has told them all. It ends one marriage, and moves a great many boundary stones. The bishop takes away his
          priesthood, and he agrees that it is just. He dies on the road, light as a husk, in the middle of a remark about a dipper, and
          twenty-six of the thirty come to carry him.
      - when: {flags: [aldric_rooted, grove_borghild_called]}
        text: >-
          The last thing that Aldric says, some time in the third spring, is "Found you." Borghild builds in his lower branches, and keeps
          the ivy off. She cannot read, so the leaves are safe with her, and on windy nights she has the whole valley round her, talking low.
      - flag: aldric_rooted
        text: >-
          The ash stands four hundred years, and keeps its leaves all winter. The children of Ljosdal grow old without their answers. Some of
          them come and shout at it. Most end by sitting down, each under a particular bough, without knowing why they chose it.
  - id: grove_epilogue_wood
    title: The Leshy's Wood
    passages:
      - flag: grove_wood_to_heirs
        text: >-
          Smoke rises in Ljosdal again, from seven farms, built of the finest pines in the north. Near Novgorod a leshy comes in with a hatful
          of mushrooms and is hit with a pan. He has since lost the pan, the house and his beard, and is said to be unbearably happy.
      - flag: grove_wood_to_squirrels
        text: >-
          Nobody ever fells a tree in that forest, or finds Ljosdal again. The owners plant four million pines by forgetting where they put
          them. A card comes from Novgorod, the three of bells, with "Lost again!" on it and a kiss.
  - id: grove_epilogue_crones
    title: The Crones
    passages:
      - when: {flags: [crones_settled, grove_heard_nidaros, grove_crones_go_visiting]}
        text: >-
          The sisters get as far as Nidaros, because you once lay under a floor and heard that somebody wished to. The cathedral has a gallery
          where the least murmur carries to the far side. They have to come back for Whisper at closing time.
      - when: {flags: [crones_settled, grove_whisper_forgiven]}
        text: >-
          The sisters lay a fourth place at table now, and tell each other what Skip would have said. Whisper still addresses the salt, but it is
          understood that the salt will pass it on.
      - when: {flags: [crones_settled, grove_whisper_quarrel]}
        text: >-
          The quarrel about Skip lasts nine years, and is conducted face to face, at one table, with the door open. Travellers who have
          sheltered there say that they never saw three old women in better health.
      - flag: crones_settled
        text: >-
          The three sisters share a door and a teapot. Now and then the eldest falls silent when a fourth cup is mentioned, and looks down the
          path, and is comforted to think that somebody, somewhere, knows why.
  - id: grove_epilogue_glut
    title: Glut's Table
    passages:
      - flag: grove_glut_wed
        text: Glut and Vemund are married in the spring. He refuses her something every day, and she boasts of it to the herons.
      - flag: grove_vemund_left
        text: Once a year a thin pedlar calls at the mire, is offered dinner, and declines. Glut puts on her good apron for it.
      - flag: grove_glut_deceived
        text: Glut keeps her husband's one no in a jar, and takes it out on feast days. She has begun to wonder why there has never been another.
  - id: grove_epilogue_wane
    title: Wane
    passages:
      - flag: grove_sisters_sat
        text: Wane goes out every month between her two sisters, with a hot brick. She has started leaving sentences to finish when she gets back.
      - flag: grove_held_wane
        text: At each dark of the moon, wherever you are, your right hand turns cold and closes. You keep it shut until you feel the squeeze.
  - id: grove_epilogue_bergen
    title: St Katarina's
    passages:
      - flag: grove_asta_left
        text: Åsta marries a cooper in Stavanger, and never speaks of Bergen. The plum tree runs wild. One autumn a box of clean bandages comes through the hatch, rolled her way.
      - flag: grove_asta_paid
        text: Åsta nurses at St Katarina's for thirty years, at the full wage, and goes dancing on Wednesdays. She forgives them one at a time, as they need it.
      - flag: grove_asta_knew
        text: Nothing changes at St Katarina's, except that they buy a mirror, and that the women now say thank you. Åsta finds it very tiresome.
  - id: grove_epilogue_fells
    title: Oddny's Boy
    passages:
      - flag: grove_child_shared
        text: He goes into the knoll each June and comes out each September, taller, and a little politer to his mother. He is the best fiddler ever heard on Dovre.
      - when: {questsDone: [the_horn_at_the_seter]}
        text: Oddny's son is christened {hero}, which the priest queries. He grows up to ring the hospice bell, and brings in two hundred travellers alive.
