rumors:
  - id: six_rumor_champion_home
    when: {all: [{actMin: 3}, {not: {questsDone: [the_man_in_the_oat_store]}}]}
    text: Ogundimu is back in Birka, says a wrestler with his arm in a sling, and old Weckmann has not been seen by daylight since.
  - id: six_rumor_ordinance
    when: {actMin: 5, actMax: 6}
    text: A skipper was fined ten gold at Birka for saying that he missed his wife. The captain who wrote it down looked as if she had not slept since Easter.
  - id: six_rumor_barrels
    when: {actMin: 6}
    text: Herring is going to waste all round the Baltic for want of Birka barrels. The merchants have the old invoices, but cannot make out where they used to send them.
  - id: six_rumor_singing_fog
    when: {actMin: 7}
    text: Sailors cannot find Birka by eye any more. They lie off at dusk, and steer for the singing.
  - id: six_rumor_engine
    when: {levelMin: 15}
    text: Collectors say that Pachelbel of Birka has a Scholar King's engine in working order, and that his cellar smells wonderfully of breakfast.

epilogues:
  - id: six_epilogue_of_the_fine_book
    title: The Captain's Record
    passages:
      - flag: six_yael_did_her_time
        text: Birka's register of criminals has one entry in the captain's own name. She shows it to recruits who say that they were only following the rules, and now and then, after a hard week, she serves the night again.
      - flag: six_everybody_did_it
        text: The burglary of the Council house remains open, with six hundred confessions. On its anniversary the suspects come round to the watch-house with a cake, to be questioned.
      - flag: six_ase_lost
        text: Yael knocks at thirty-one doors every morning. At one of them she waits about as long as it would take to hear one thing, and says, "Got it."
      - flag: six_daily_arrests
        text: The old people of the back lanes refuse to give up being arrested. Åse dies at a hundred and one with the longest record in Sweden.
      - flag: six_fines_farmed
        text: The jar stays at the end of the back lanes when there are no more fines to pay. It buys coal now, and Yael still cannot pass it without blushing.
      - flag: six_walked_it_for_her
        text: The neighbours never give the morning round back to the watch. Yael goes along behind them anyway, looking at the harbour.
  - id: six_epilogue_of_the_letter
    title: Please Forward
    passages:
      - flag: six_letter_posted
        text: Brynn's letter goes to Skanör, Lübeck, Bruges and Tilbury, and round again, gathering covers. New carriers are handed it on their first day. It is never late.
      - flag: six_letter_in_the_fire
        text: The blue jug stands on the shelf over the fire, where the smoke goes by. You can still say the letter through, and when you come to COMPNY you pronounce it as written.
      - flag: six_letter_carried
        text: One day on the Lübeck road you come to a gate that you had never noticed, with a field behind it. You unpick Brynn's stitches and read the letter out. You allow an hour.
      - flag: six_stone_says_expected
        text: Strangers at the First Inn ask who is expected, and are told at length, while their dinner goes cold.
      - flag: six_brynn_put_widow
        text: The Carriers' Office sends the Widow Froberger a goose each Christmas. She signs for it with all her letters.
      - flag: six_brynn_put_landlady
        text: The Carriers' stone says that it was erected at the instance of his landlady. Brynn scrubs that word oftener than the others.
  - id: six_epilogue_of_ingrith
    title: Room Five
    passages:
      - flag: six_mrs_olofsson
        text: Mrs Olofsson is outlawed in her absence, with fines of eight thousand gold. Ingrith marries the baker's son, and tells him on the night before; he takes a long walk, and is at the church.
      - flag: six_ingrith_owned_up
        text: Seven of the nine come to speak to Ingrith again. She has the First Inn after Brynn, and is known for asking three times.
  - id: six_epilogue_of_the_boats
    title: Who's That Coming
    passages:
      - flag: six_goatherd_saved
        text: Quill sings Tola's eight lines wherever he goes, and always says whose they are, through his teeth. They make her famous. His song about the boats is only sung in Birka, by everybody, whenever a sail is sighted.
      - flag: six_quill_kept_his_own
        text: Scholars judge "Up from the Boats" to be about two-thirds good. Some nights its author wakes with a girl's voice just leaving his ear. Then he hears the tanner going to work, humming himself.
      - when: {questsDone: [a_hundred_and_twelve_beginnings]}
        text: Quill's song about the boats goes on getting longer at the middle. He says that the end is coming along nicely, and changes the subject.
  - id: six_epilogue_of_the_deposit
    title: The Eleventh Principle
    passages:
      - flag: six_deposit_held
        text: Knut Bonde is never called for. He lives nineteen years among the coats, fed and dusted, and Pachelbel does not once speak to him. People who spat on the steps that night bring their valuables there from then on.
      - flag: six_bonde_went_up
        text: Knut Bonde is sentenced to learn coopering. He is no good at it, and each barrel that leaks is brought back to him by somebody who wants to talk about the lane.
      - flag: six_bonde_given_up
        text: Pachelbel keeps the counterfoil of one ticket that he failed to honour. Nobody blames him, and he has tried everybody.
      - flag: six_coat_on_the_peg
        text: A grey coat hangs by Pachelbel's chair. He has been seen to turn the lamp up for it.
      - flag: six_coat_cut_up
        text: In four hundred houses there is a square of grey cloth, good against keeping things to oneself. It is laid on the tongues of sulking children, and often works.
  - id: six_epilogue_of_the_lesson
    title: Six in the Morning
    passages:
      - flag: six_weckmann_took_it
        text: Weckmann's jaw clicks for the rest of his life, and he shows it off like a grandchild. Ogundimu comes for her lesson daily. He has nothing to teach her, and they both work very hard at it.
      - flag: six_weckmann_said_it
        text: Having apologised once, Weckmann finds that he has a gift for it, and does the whole town. Ogundimu takes over the sand. He sits by the pot and tells her that her elbow is out, and she puts it out specially.
      - when: {questsDone: [the_man_in_the_oat_store]}
        text: Each autumn Ogundimu waits for the last ship, in case Weckmann has anything to say, and then winters in Trebizond. Each autumn he gets as far as the quay, with a bag of oats, in time to see the sail.
  - id: six_epilogue_of_folarin
    title: Folarin
    passages:
      - flag: six_folarin_kept_on
        text: When Ogundimu has done with the beam, Folarin holds it for twelve years. He is known for helping people up almost before they have landed.
      - flag: six_folarin_to_weckmann
        text: Folarin never fights for a purse. He grows very large and slow, and inherits the spoon, and nobody dies.
  - id: six_epilogue_of_the_word
    title: The Commander's Word
    passages:
      - flag: six_bruhns_named_them
        text: Bruhns writes two hundred and six letters, to grandchildren mostly, saying what the signal was. Thirty reply. She keeps the unforgiving ones on top.
      - flag: six_bruhns_plays_spillikins
        text: Any child in Birka can knock at Bruhns's door and beat her at spillikins. They come away a little shaken by how much she enjoys it.
      - flag: six_bruhns_said_it_armed
        text: The roof of the keep leaks where you fought on it. It is in standing orders that it shall never be mended, and Bruhns has given the gilt helmet to catch the drip.
  - id: six_epilogue_of_the_beam
    title: The Beam
    passages:
      - flag: ogundimu_beaten
        text: The beam reads OGUNDIMU nine times, then your name, and then OGUNDIMU for as long as she cares to go on. She takes visitors straight to the odd one.
      - when: {questsDone: [the_fifth_bout]}
        text: Ogundimu keeps her notes on you up to date, from travellers' reports, in case you should ever drop in.
  - id: six_epilogue_of_joar
    title: The Final of 1349
    passages:
      - flag: six_joar_won
        text: Joar's shop sign shows him standing over Ogundimu with a needle. She gets all her shirts there.
      - flag: six_joar_ducked
        text: Joar never does another remarkable thing, and never needs to buy a drink.
      - flag: six_joar_fell
        text: Joar's wife tells the children that their father went down before the champion had laid a finger on him, and makes it sound like speed.
      - flag: six_joar_withdrew
        text: An embroidered towel hangs over Joar's marriage bed. Either party may throw it in.
  - id: six_epilogue_of_the_channel
    title: The Way In
    passages:
      - flag: six_channel_made_public
        text: Birka's children skip to the soundings of the harbour. Ingeborg, who has lost her living by it, sits on a bollard and corrects them.
      - flag: six_marks_won_back
        text: Ingeborg tells her marks to one granddaughter, at the last possible moment, and gets better out of spite.
      - flag: six_cog_beached
        text: The cog is never got off. Her passengers cut a door in the side, and in time she is given a street number.
  - id: six_epilogue_of_disa
    title: The Last Cooper
    passages:
      - flag: six_disa_has_the_mallet
        text: Disa works with a mallet too big for her. It has its own ideas about where to hit, and she shouts at it, and calls it Dad.
      - flag: six_disa_has_apprentices
        text: There is a New Cooper's Lane, with a Gotland accent. Its people have perfect hearing, and bellow because they were taught to.
      - flag: six_disa_saw_inside
        text: Disa makes sound barrels, and speaks so softly that customers have to lean in. She wears a key, and always turns right.
