lake:
  zones:
    - id: bank
      name: The Bank
      desc: Turf, flat stones and other anglers' dropped lunches.
      minRank: 0
      baits: [bait_lobworm, bait_crust, bait_gentles, bait_grasshopper, bait_cheese, bait_red_wool]
    - id: reeds
      name: The Reeds
      desc: Knee-deep and whispering. The regulars show the way in to anyone who has landed a fish.
      minRank: 1
      baits: [bait_caddis, bait_frog, bait_mayfly, bait_leech, bait_dragonfly, bait_minnow]
    - id: deep
      name: The Deep
      desc: Past the last stake the bottom drops away. You bring up what you can in a bucket on sixty fathoms of cord.
      minRank: 10
      baits: [bait_blind_shrimp, bait_mussel, bait_crayfish, bait_glow_snail, bait_forge_worm, bait_vendace]
  tournament: {questsDone: [a_name_on_the_post]}
  anglers:
    - id: wet_lasse
      name: Wet Lasse
      desc: Thirty years on the bottom rung. He has hooked his own ear so often that he keeps a spare fly in it.
      bonus: -3
      stake: 50
      winText: >-
        "Oh, well fished!" cries Lasse, who has caught the jetty. He pays you out of a purse with your name
        already on it, having got it ready when he saw you coming.
      loseText: >-
        Lasse looks from his fish to yours and asks if there has been a mistake. He is so upset for you that
        he has to be helped to pick up the money.
    - id: dordi
      name: Dordi, Aged Eight
      desc: She uses a bent pin and is minding a baby at the same time.
      bonus: -1
      stake: 100
      winText: >-
        "That's only because you're bigger," says Dordi. She unscrews the head of her doll and counts out the
        stake, and you see that it has made very little difference to the level.
      loseText: >-
        She bites each of your coins with the side of her mouth that has teeth, and lets the baby do the last
        one. "You jerk it," she says. "Everyone's noticed."
    - id: prior_kettil
      name: Prior Kettil
      desc: He came to get Friday's dinner for his priory, some time in 1359.
      bonus: 1
      stake: 200
      winText: >-
        The Prior says a short word, and explains that it is Hebrew. Your winnings come out of a bag marked
        FOR THE FISH, which he considers near enough.
      loseText: >-
        "Four of the apostles were in the trade," says the Prior. "One has connections." He blesses you with
        the hand that is not holding your stake.
    - id: the_two_valborgs
      name: The Two Valborgs
      desc: A woman and her mother-in-law, entered as one angler. One casts and the other says what was wrong with it.
      bonus: 3
      stake: 400
      winText: >-
        Each Valborg pays half and tells you privately whose fault it was. They go off up the bank with the
        basket between them, happier than you have yet seen them.
      loseText: >-
        "You struck late," says the elder. "It's in the net," says the younger. "It would have been in sooner."
        Neither looks round while you put the money down.
    - id: sir_amalric
      name: Sir Amalric of the Gaff
      desc: He came for a magic sword, got one in his first week, and uses it to cut up worms.
      bonus: 5
      stake: 800
      winText: >-
        He kneels in the shallows and offers you his rod, butt first. Told that you would rather have the
        money, he sends his squire to sell another meadow.
      loseText: >-
        "I was at Poitiers," says Sir Amalric, gazing at his fish, "and it was nothing like as interesting as
        this." He names your ransom, which is the stake.
    - id: mother_heron
      name: Mother Heron
      desc: Top of the post for forty-four years. She stands in the shallows on one leg, and has been nested in.
      bonus: 8
      stake: 1500
      winText: >-
        She looks at your fish for a quarter of an hour. Then she puts her other foot down, and a sigh goes
        along the bank. The stake is in coins of three dead kings, green with weed.
      loseText: >-
        You do not see her move. There is a ring on the water and a fish on the grass, and her hand, which
        was at her side, is now palm upwards.

items:
  - id: hazel_rod
    name: Hazel Rod
    type: rod
    desc: Seven feet of hedge, with a horsehair line and a goose-quill float.
    price: 20
    sell: 10
  - id: ash_rod
    name: Spliced Ash Rod
    type: rod
    desc: Made in two pieces, so that it can be hidden from a wife or a gamekeeper.
    bonus: 1
    price: 75
    sell: 37
  - id: juniper_rod
    name: Juniper and Whalebone Rod
    type: rod
    desc: The tip will bend round to touch the butt, and can feel a perch changing its mind.
    bonus: 2
    price: 200
    sell: 100
  - id: yew_rod
    name: Tunder's Masterpiece
    type: rod
    desc: Bog yew, silk line and fourteen coats of varnish. He would like to know what sort of home it is going to.
    bonus: 3
    price: 600
    sell: 300

  - {id: bait_lobworm, name: Lobworm, type: bait, price: 3, lure: {catch: 1}, desc: It had other plans for the day.}
  - {id: bait_crust, name: Rye Crust, type: bait, lure: {catch: 1}, desc: "Baked last autumn, and expected to soften by the third cast."}
  - {id: bait_gentles, name: Twist of Gentles, type: bait, lure: {catch: 2}, desc: Maggots. Anglers keep them warm under the tongue and so prefer the other word.}
  - {id: bait_grasshopper, name: Grasshopper, type: bait, lure: {catch: 1, type: 1}, desc: It kicks on the surface in a way that carries.}
  - {id: bait_cheese, name: Old Cheese, type: bait, price: 5, lure: {type: 2}, desc: Only a fish of some breeding will go near it.}
  - {id: bait_red_wool, name: Tuft of Red Wool, type: bait, lure: {type: 1}, desc: Left on a bramble by somebody's best stocking.}

  - {id: bait_caddis, name: Caddis Grub, type: bait, lure: {catch: 2}, desc: Evicted from a house that it had only just finished.}
  - {id: bait_frog, name: Yellow Frog, type: bait, lure: {sizeUp: true}, desc: Too big a mouthful for anything that you would be safe with.}
  - {id: bait_mayfly, name: Mayfly, type: bait, lure: {adv: true}, desc: "It has one day to live, and is willing to try anything."}
  - {id: bait_leech, name: Ribbon Leech, type: bait, lure: {catch: 2, type: 1}, desc: "Strictly speaking, it found you."}
  - {id: bait_dragonfly, name: Blue Dragonfly, type: bait, lure: {type: 3}, desc: Enamelled like a reliquary. Plain fish feel that it is not meant for them.}
  - {id: bait_minnow, name: Lame Minnow, type: bait, lure: {catch: 1, type: 2}, desc: It swims in a circle with an air of having money on it.}

  - {id: bait_blind_shrimp, name: Blind Shrimp, type: bait, lure: {catch: 3}, desc: "Left behind by the ice, and still waiting for it to come back."}
  - {id: bait_mussel, name: Pearl Mussel, type: bait, lure: {catch: 2, type: 3}, desc: A century old and lined like a cardinal's glove box.}
  - {id: bait_crayfish, name: Soft Crayfish, type: bait, lure: {catch: 1, sizeUp: true}, desc: Surprised between one suit of armour and the next.}
  - {id: bait_glow_snail, name: Lantern Snail, type: bait, lure: {type: 2, adv: true}, desc: It lights its own way down and can be seen from all over the lake bed.}
  - {id: bait_forge_worm, name: Cinder Worm, type: bait, lure: {catch: 3, type: 2}, desc: "It lives in warm slag, of which there ought not to be any at the bottom of a lake."}
  - {id: bait_vendace, name: Fat Vendace, type: bait, lure: {catch: 2, sizeUp: true}, desc: Anywhere else this would be the catch.}

  - id: bioluminescent_gland
    name: Bioluminescent Gland
    type: lake_magic
    desc: A green, wet lamp as big as a plum. After dark the better class of fish comes to see who is giving the party.
    effects: [{effect: night_type, base: 2, levelScale: 0, luckScale: 0.5}]
    minRank: 11
    minLevel: 2
  - id: yugurts_eye
    name: Yugurt's Eye
    type: lake_magic
    desc: A ball of cold amber with a pupil in it. However you hold it, it turns to look at the nearest large fish.
    effects: [{effect: fishing_dc, base: 1, levelScale: 0, luckScale: 1}]
    minRank: 12
    minLevel: 2
  - id: poison_extract_flask
    name: Poison Extract Flask
    type: lake_magic
    desc: It sweats one drop between fights, and the drop finds its own way to your blade.
    effects: [{effect: first_strike, base: 1, levelScale: 0, luckScale: 1}]
    minRank: 13
    minLevel: 4
  - id: scale_of_forgotten_depth
    name: Scale of Forgotten Depth
    type: lake_magic
    desc: Blows aimed at whoever carries it slow down, as if they had forty fathoms of water to get through.
    effects: [{effect: ac_bonus, base: 1, levelScale: 0, luckScale: 0.5}]
    minRank: 14
    minLevel: 3
  - id: void_touched_fin
    name: Void-Touched Fin
    type: lake_magic
    desc: The Void had one bite and the fish got away. The missing part still steers, and is good at finding gaps.
    effects: [{effect: atk_bonus, base: 1, levelScale: 0.2, luckScale: 0}]
    minRank: 16
    minLevel: 5
  - id: leviathan_scale_plate
    name: Leviathan Scale Plate
    type: lake_magic
    desc: One scale, which covers you from chin to belt. It has not stopped growing.
    effects: [{effect: ac_bonus, base: 2, levelScale: 0.1, luckScale: 0.5}]
    minRank: 17
    minLevel: 6
  - id: spine_king_coronet
    name: Spine King Coronet
    type: lake_magic
    desc: A ring of barbs that confers the stickleback's conviction that nothing is too big to attack.
    effects: [{effect: atk_bonus, base: 0, levelScale: 0, luckScale: 1}]
    minRank: 18
    minLevel: 7
  - id: yugurts_dream_scale
    name: Yugurt's Dream Scale
    type: lake_magic
    desc: She has slept long enough to dream most things once. Hold this, and whatever you try feels like the second attempt.
    effects: [{effect: all_ability, base: 1, levelScale: 0.1, luckScale: 0.3}]
    minRank: 20
    minLevel: 8
