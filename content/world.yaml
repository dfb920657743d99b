world:
  id: shattered_codex
  title: Codex of Conquest
  subtitle: The Shattered Codex
  blurb: >-
    It is 1367, small things are going missing from the world, and the only man who knows why is about to
    die at your feet. You will have his map, what is left of his journal, and his last delivery to make.
  credits: Design, names and figures after Paul Richeson's Codex of Conquest (MIT); coastline from Natural Earth.
  start: birka_streets
  goal:
    when: {questsDone: [the_courier]}
    text: Gather the seven shards of the Codex and bind the Void.
    level: 20
    shards: 7
    place: the_convergence
  deadline: 49
  tide:
    days: [3, 7, 14, 21, 28, 35, 42]
    limit: 10
    sleeplessHours: 36
    mercyShards: 5
  omens:
    - when: {countMin: [{path: game.pressure, min: 9}]}
      text: You keep saying your own name under your breath, and it takes longer to come each time.
    - when: {countMin: [{path: game.pressure, min: 7}]}
      text: Whatever you are not looking at has to hurry back when you turn your head.
    - when: {countMin: [{path: game.pressure, min: 5}]}
      text: Red has been getting scarcer for days, and now blue is going too.
    - when: {countMin: [{path: game.pressure, min: 3}]}
      text: Sounds stop a little short, as though somebody were trimming the ends.
    - when: {countMin: [{path: game.pressure, min: 2}]}
      text: Your shadow is missing a finger.
    - when: {countMin: [{path: game.pressure, min: 1}]}
      text: A tune you have known all your life has one note fewer than it did.
  journalTitle: Froberger's Journal

  acts:
    - title: Birka
      text: >-
        The year is 1367. You have come to Birka on a turnip boat, looking for a few days' work,
        and nobody in the town knows who you are.
    - title: Tilbury
      when: {flags: [bound_for_tilbury]}
      text: >-
        Froberger's route runs south and west, by the herring ports and the cloth towns, to the mouth of the
        Thames. He rode it for nineteen years and was never late. You will be following it a torn page at a time.
    - title: The Wilds
      when: {flags: [act_two_closed]}
      text: >-
        North-east of Tilbury the red line crosses the sea, climbs a mountain and runs out of road. There
        Froberger has drawn a tree, and written under it, "Brother Aldric. Kind. Nearly told him." Beside the
        name is a small dent, where the pen rested for some time.
    - title: The Deep
      when: {flags: [act_three_closed]}
      text: >-
        The third ring on the map is a long way out in the ocean, with nothing inside it. You took it for the
        mark of a cup. But he has noted the times of collection, and given the inn one spoon.
    - title: Visby
      when: {flags: [act_four_closed]}
      text: >-
        The fourth shard has been a short sail from Birka all along. Visby has the finest wall in the Baltic,
        and six years ago it kept the whole town safe through a terrible afternoon. Ask anyone there who was on
        the other side of it, and they will show you the roses.
    - title: The Desert
      when: {flags: [act_five_closed]}
      text: >-
        South, then, by river and steppe, until the map turns yellow. The fifth ring has been rubbed out and
        drawn again eleven times, a little further along. "It is on a camel," says the margin. "I have complained."
    - title: The Mythic Circuit
      when: {flags: [act_six_closed]}
      text: >-
        From here on Froberger is calling at addresses that closed centuries ago. He does not appear to have
        noticed, or else he held that it was no business of the carrier's. The line goes to an oracle, doubles back
        to a king, runs off the eastern edge on to a pasted flap, and comes home, pressing rather hard, to Weimar.
    - title: The Reckoning
      when: {flags: [act_seven_closed]}
      text: >-
        Seven shards make an awkward parcel, and they mutter. What remains is to carry them to a threshing floor
        in the south, where the best soldier alive will be under orders to take them from you. Birka is in exactly
        the wrong direction. You turn the map round until it is on the way.

  shards:
    - id: trade_seal
      name: The Trade Seal
      desc: The shard that a Scholar King hid among merchants, trusting them never to give anything away.
      when: {flags: [trade_seal_won]}
      place: tilbury_quay
    - id: grove_token
      name: The Grove Token
      desc: A knot of green wood, left in a forest by a Scholar King who could never afterwards find the place.
      when: {flags: [grove_token_won]}
      place: aldrics_clearing
    - id: tidal_rune
      name: The Tidal Rune
      desc: One wet letter. Its owner put an ocean on top of it and could still hear it at night.
      when: {flags: [tidal_rune_won]}
      place: atlantis_rune_house
    - id: crimson_warrant
      name: The Crimson Warrant
      desc: An order, signed and sealed, with a space left for what is to be done and to whom.
      when: {flags: [crimson_warrant_won]}
      place: visby_warrens
    - id: sand_cipher
      name: The Sand Cipher
      desc: The most perfect lock ever devised, by a man who dreaded that somebody would see how little was in the box.
      when: {flags: [sand_cipher_won]}
      place: iram_pillars
    - id: jade_seal
      name: The Jade Seal
      desc: Deposited with the proper authorities in 367, and pending ever since.
      when: {flags: [jade_seal_won]}
      place: dragon_palace
    - id: weimar_fragment
      name: The Weimar Fragment
      desc: The last leaf of the Codex, in beautiful condition.
      when: {flags: [weimar_fragment_won]}
      place: weimar_archive

  deedsNeeded: 8
  deeds:
    - id: walked_the_beat
      label: Walk Yael's beat
      when: {questsDone: [yaels_beat]}
    - id: read_with_brynn
      label: Read journal entry 7 with Brynn
      when: {questsDone: [the_seventh_page]}
    - id: heard_the_song
      label: Hear Quill's song
      when: {questsDone: [quills_song]}
    - id: finished_the_shipment
      label: Finish Pachelbel's shipment
      when: {questsDone: [pachelbels_shipment]}
    - id: won_three_bouts
      label: Win three pit fights for Weckmann
      when: {questsDone: [the_first_bout, the_second_bout, the_third_bout]}
    - id: cleared_the_undercity
      label: Clear the Void under the Undercity for Bruhns
      when: {questsDone: [the_sole_heir]}
    - id: returned_five_contracts
      label: Return 5 contracts
      when: {countMin: [{path: contractsReturned, min: 5}]}
    - id: found_nine_entries
      label: Find 9 journal entries
      when: {countMin: [{path: journal, min: 9}]}
    - id: won_the_last_fight
      label: Win the last fight
      when: {battles: [the_convergence]}
    - id: made_three_friends
      label: Win the favour of 3 people
      when: {favorCount: {favor: 1, min: 3}}
    - id: kept_the_curse_low
      label: Keep your curse under 10
      when: {curseMax: 9}
    - id: came_back_to_birka
      label: Come back to Birka at level 5 or more
      when: {atNode: birka_streets, levelMin: 5}
      lasting: true

  standings:
    - {id: covenant_keeper, name: Covenant Keeper, curseMax: -5}
    - {id: warden, name: Warden, curseMax: 3}
    - {id: keeper, name: Keeper, curseMax: 7}
    - {id: watcher, name: Watcher, curseMax: 14}
    - {id: wanderer, name: Wanderer}

  endings:
    - id: covenant
      title: The Covenant
      when: {countMin: [{path: game.deeds, min: 8}, {path: contractsReturned, min: 20}]}
      text: >-
        "Beaten," says Bruhns, from the ground, spelling it for Folke. You fit the seven pieces together and read
        them out, six dead men's and then your own. Your voice does not carry to the edge of the floor.


        It has no need to. Somebody at the front turns and repeats it to somebody behind. Twenty people once asked
        you for help and then saw you coming back up the road, and every one of them has sent a cousin. You can hear
        your sentence going away over the hills, being got slightly wrong.


        The Void goes along the whole line, looking for one person standing alone. It is thorough, and takes until
        dusk. Then it strikes camp, and leaves its stores.


        All that night things come home: short cuts, lullabies, what comes after the lime. The Codex is left out
        on the floor, and rained on. Towards morning, in a kitchen in Birka, Brynn looks at the crust on the lip
        of the milk jug and calls it something that she has never heard before.
    - id: seal
      title: The Seal
      when: {curseMax: 7}
      text: >-
        Bruhns gives up her sword hilt first, and holds the pose until the Council's observers have all seen it.
        Then Sweelinck sits down opposite you, to be the one who listens, and you read the Codex through. At the
        seventh leaf he says, "Oh, my dear," and the clasps shut by themselves.


        The Void withdraws in good order, taking its ledgers. Blue comes back first, then the ends of sounds.
        What it has already eaten, it keeps.


        Going over the binding with a glass, Sweelinck finds a place or two where a stitch was never put in. He
        gives it nine hundred years. You have the date cut over the door of every church between here and Birka,
        with what to do, in words that a child could follow, and a line at the bottom asking the reader to mention it to someone.
    - id: long_watch
      title: The Long Watch
      when: {any: [{curseMax: 14}, {countMin: [{path: game.deeds, min: 8}]}]}
      text: >-
        The Commander is helped to a bale, looking ten years younger, and you read the seven leaves aloud. The
        Void falls back as far as the next ridge. There it halts, and begins putting up tents.


        The book will not quite close. Here and there across the world somebody is still alone with a trouble, and
        each of them is a thickness of paper between the boards. By the next evening the dark has crept down to the
        vines, so you read it again, and it goes back.


        That is how it is done, then: every night, one to read and one to be sorry. A hut goes up, and a rota.
        Children are born who think that all ridges look like that. You take Fridays, and you never get used to
        the seventh leaf, which Sweelinck says is probably why it works.
    - id: curse
      title: The Curse
      text: >-
        Bruhns is down, and the Council has seen it. You put the Codex together and begin to read, and the words
        fall off the edge of the floor. They need somewhere to go, and you came by all those doors so quickly.


        So it binds to what there is. You feel the seven sentences go in under the breastbone, and the whole weight
        of the Void come round to lean on that one spot. It holds. The sun rises on the world, entirely saved, and
        people begin looking for their carts.


        All that is required is that you do not die. You find work that keeps you moving, and are known on several
        roads as punctual. One evening, years on, a landlady sits down at your table and asks if something is the
        matter. You have the whole of it ready, in order, with dates. You look at the soup.

  verdicts:
    - when: {favorCount: {of: [yael, brynn, quill, pachelbel, weckmann, bruhns], favor: 2, min: 3}}
      text: >-
        "I wrote to Birka for particulars of you," says Sweelinck. "It is usual; one gets a line from the priest. I
        have had eleven pounds of paper and a cheese. They contradict each other on every point, and three of them
        want to know if you are eating." He tries the lid of the box, which will not go down. "I had meant to
        class you under Heroes, where there is plenty of room. But I cannot accession a thing that is still in
        use. You are out on loan, {hero}, and I understand that you are overdue."
    - when: {curseMax: 3}
      text: >-
        Sweelinck runs a ruler down two columns, headed Went and Came Back. "Any fool can fill the first. See
        Jason; see the Crusades, throughout." He reaches the bottom, and does it again for pleasure. "I have
        spent my life among accounts of people setting out, and I always wondered who told the woman at the
        gate how it had gone. It appears to have been you. I find nothing here worth correcting. You will
        appreciate that I have never said so before, and do not know what one does next."
    - when: {curseMax: 7}
      text: >-
        "Substantially complete," says Sweelinck. "It is a term of art. It means that a reader would have to care
        very much to notice what is missing." He has put in slips of paper at the places, and there are not many.
        "Somebody does care very much, of course, at each of these. That is the defect of the term. I was
        substantially complete myself, with Froberger, for nineteen years." He hands you the slips, and has put the addresses on them.
    - when: {curseMax: 14}
      text: >-
        Sweelinck reads your account twice, the second time for the gaps. "You were in a hurry. I note it in
        mitigation; it was the end of the world, and most authorities allow that." He blots something. "But there are
        a good many people who come into this narrative with a difficulty, or would have if you had stopped, and I
        keep turning over to see what became of them. I shall put 'continued elsewhere'. It is what we put. Now and then somebody makes it true."
    - text: >-
        "It is a remarkable feat," says Sweelinck, "and I have only your word for most of it." He says this gently.
        "So many people wanting something, and you went by them like the post. I knew one other person who
        could cross a continent without troubling anybody, and I admired it at the time." He caps the ink. Then he
        takes the cap off again, moves a pile of books from the other chair, and looks at it until you
        understand. "I asked him if there was anything else. I am going to ask you rather more than once."

  defeats:
    deadline:
      title: The Fiftieth Day
      text: >-
        Froberger's arithmetic was sound. You sit up through the last night with the map on your knee, and
        at the hour when it ought to get light you watch the coast come off the page, from the north
        downwards, like a thread being drawn from a hem. In Birka a woman has laid out bowls for
        breakfast. She stands holding the ladle, trying to think who they were for.
    void:
      title: Addressee Unknown
      text: >-
        It does not hurt. You lose the way you came, then the reason, then a name beginning with S that you
        were asked to take care of. There is a draught, and you look down and see the ground through your
        coat. Somebody ought to be told. You look about for a dry place to sit, and for a stranger who does
        not seem to be busy.

rules:
  travel:
    roadMinutes: 30
    openMinutes: 60
    scenePercent: 5
    hoursPerLevel: 27

  # The standard twelve, with a lost turn more for the two at 4,000, which would else save less than the Void Virus.
  conditions:
    - id: feint_scroll
      name: Feint Scroll
      price: 1000
      effects: [{effect: adv_rounds, base: 3}, {effect: dis_attacks, base: 1}]
    - id: earthbind_root
      name: Earthbind Root
      price: 1500
      effects: [{effect: adv_rounds, base: 3}, {effect: act_first, base: 1}]
    - id: binding_web
      name: Binding Web
      price: 1500
      effects: [{effect: adv_rounds, base: 3}, {effect: no_flee, base: 1}, {effect: dis_attacks, base: 2}]
    - id: snare_trap
      name: Snare Trap
      price: 1500
      effects: [{effect: adv_rounds, base: 3}, {effect: enemy_penalty, base: 1}]
    - id: smoke_bomb
      name: Smoke Bomb
      price: 2000
      effects: [{effect: adv_rounds, base: 3}, {effect: dis_rounds, base: 3}]
    - id: flash_powder
      name: Flash Powder
      price: 2000
      effects: [{effect: adv_rounds, base: 3}, {effect: lost_turns, base: 1}]
    - id: signal_jammer
      name: Signal Jammer
      price: 3000
      effects:
        - {effect: adv_rounds, base: 3}
        - {effect: no_enrage, base: 1}
        - {effect: no_flee, base: 1}
        - {effect: dis_rounds, base: 3}
    - id: thunderstone
      name: Thunderstone
      price: 3000
      effects: [{effect: adv_rounds, base: 3}, {effect: lost_turns, base: 2}]
    - id: void_virus
      name: Void Virus
      price: 3500
      effects: [{effect: adv_rounds, base: 3}, {effect: blight_rounds, base: 3}]
    - id: emp_grenade
      name: EMP Grenade
      price: 4000
      effects: [{effect: adv_rounds, base: 3}, {effect: lost_turns, base: 4}]
    - id: neurotoxin
      name: Neurotoxin
      price: 4000
      effects: [{effect: adv_rounds, base: 3}, {effect: crit_rounds, base: 3}, {effect: lost_turns, base: 2}]
    - id: basilisk_eye
      name: Basilisk Eye
      price: 5000
      effects: [{effect: adv_rounds, base: 3}, {effect: crit_rounds, base: 3}, {effect: lost_turns, base: 3}]
