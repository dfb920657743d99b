items:
  - id: wind_cord
    name: Cord with One Knot Left
    type: keepsake
    desc: It tugs at your belt like a dog that has seen something. You find that you get everywhere slightly first.
    effects: [{effect: initiative, base: 1}]

monsters:
  - id: wayside_pirates_mother
    name: The Captain's Mother
    desc: She has been in the trade for fifty years and only came along to watch.
    shape: hag
    tier: medium
    ac: 13
    hp: 34
    atk: 5
    dmgCount: 1
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Boarding Axe in a Knitted Cover, sell: 15}

quests:
  - id: a_first_piracy
    title: A First Attempt
    arc: By the Way
    road: {grounds: [sea]}
    gate: {actMin: 2}
    desc: Your ship has been taken by pirates, if that is all right.
    hint: Deal with the boarders.
    bits:
      - kind: choice
        prompt: >-
          A grapnel comes over the rail, with a rag tied round it so as not to mark the paint. Five young men follow.
          They have brought their boat across a bad tide-rip without shipping a cupful. "This is a," says their
          captain, and goes red. "We were wondering if you had any."


          "Say it properly, Joris," calls an old woman from the boat. She is sharpening something. "Your father had
          sunk two ships at your age."
        options:
          - id: careers
            label: Ask Joris what he would really like to do.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 12
                onPass:
                  - kind: narrative
                    msg: >-
                      It comes out in a whisper. He would like to take things from one port to another, and have them
                      all still there at the end. You tell him that this is called freight. He goes to the rail and
                      says, "Mother, I have something to tell you," and you hear the rest of it for two miles, across
                      the water, going towards Kampen.
                  - {kind: flag_write, set: [pirates_turned_carriers]}
                  - {kind: reward, xp: 240}
                onFail:
                  - kind: narrative
                    msg: >-
                      You call him "lad". Something he has been waiting for all his life goes off behind his eyes, and
                      he hits you with the grapnel and takes the skipper's cheese. "Oh, Joris," cries the old woman,
                      and beats on the thwart with her whetstone.
                  - {kind: damage, amount: 7}
                  - {kind: flag_write, set: [joris_blooded]}
                  - {kind: reward, xp: 140}
          - id: be_robbed
            label: Tremble, and hand over a purse where his mother can see.
            bits:
              - {kind: cost, gold: 30}
              - kind: narrative
                msg: >-
                  You beg for your life, and he says of course. The skipper enters into the spirit and faints. As they
                  are leaving, Joris slips you a bottle from his own lunch, and you watch him climb down to have his
                  hair ruffled by a hand with three fingers.
              - {kind: flag_write, set: [joris_blooded]}
              - {kind: reward, xp: 200, items: [potion_minor]}
          - id: the_management
            label: Go down the rope and take it up with his mother.
            bits:
              - kind: combat
                key: wayside_pirates_mother
                onWin:
                  - kind: narrative
                    msg: >-
                      She goes over the stern, and is last seen swimming strongly for Heligoland with a knife in her
                      teeth. Nobody on the pirate vessel moves to put about. "I suppose we could do anything now," says
                      Joris. "We could carry timber." A murmur of longing goes round the crew.
                  - {kind: flag_write, set: [pirates_turned_carriers]}
                  - {kind: reward, xp: 140}
                onLose:
                  - kind: narrative
                    msg: >-
                      She does it slowly, so that the boys can follow, and has each of them try the last part. Then
                      they hand you back up over the rail and thank you for your time.
                  - {kind: flag_write, set: [joris_blooded]}
                  - {kind: reward, xp: 80}

  - id: three_knots
    title: Three Knots
    arc: By the Way
    road: {grounds: [sea]}
    gate: {questsDone: [the_courier]}
    desc: The ship is becalmed, and a passenger has some wind for sale.
    hint: Get the ship moving.
    bits:
      - kind: choice
        prompt: >-
          The sea has set like lard. The cook's peelings have been alongside since dawn, in the order that he threw
          them. A small Finnish woman, who came aboard with no luggage and has been looking forward to this, lays a
          cord on the hatch. It has three knots in it. "Breeze," she says, pointing. "Good wind." She does not point
          at the third.
        options:
          - id: row
            label: Leave it alone, and take an oar in the towing boat.
            bits:
              - kind: narrative
                msg: >-
                  Eight of you drag eighty tons across a looking-glass. The man on your thwart teaches you a song with
                  one line. In the fourth hour a cat's-paw comes over the water, free of charge, and the Finnish
                  woman, at the rail, regards it as a baker might manna.
              - {kind: time, hours: 4}
              - {kind: reward, xp: 120}
          - id: buy
            label: Pay her, and undo two.
            bits:
              - {kind: cost, gold: 40}
              - kind: choice
                prompt: >-
                  The first smells of hay. The second fills the sail with a thump, and the ship lies over and begins to
                  talk. It is the best sailing that anyone aboard has ever known. The cord is yours now, and the third
                  knot is warm, and has a loose end sticking out that just fits between finger and thumb.
                options:
                  - id: leave_it
                    label: Tie it to your belt and sit on your hands.
                    bits:
                      - kind: narrative
                        msg: >-
                          She watches you all the way to the next headland. "Forty years I sell these," she says at
                          last, "and you are the first." She seems put out. She has had her shoes off, ready, since the
                          second knot.
                      - {kind: reward, xp: 140, items: [wind_cord]}
                  - id: pull_it
                    label: Well, you have paid for it.
                    bits:
                      - kind: narrative
                        msg: >-
                          You remember it afterwards in pieces: a green hill with a fish in it, the cook going by,
                          the whole North shouting one vowel. For a moment, from the top of something, you see the
                          curve of the world. Then you are lying in the scuppers among a good deal of amber, torn up
                          from the sea bed, and the weather has gone on south to tell the Dutch.
                      - {kind: damage, amount: 12}
                      - {kind: flag_write, set: [third_knot_untied]}
                      - {kind: reward, xp: 200, gold: 90}

  - id: the_man_in_the_net
    title: The Man in the Net
    arc: By the Way
    road: {grounds: [sea]}
    gate: {questsDone: [the_courier]}
    desc: The crew have hauled up a drowned sailor with his wages on him.
    hint: Say what is to be done with the drowned man.
    bits:
      - kind: choice
        prompt: >-
          The crew were trailing a net for supper, and have caught a drowned man. He has no face to speak of, but somebody knitted that jersey, in a
          pattern of ladders and little fir trees, and has darned the elbow in a blue that nearly matches. His purse is
          heavy with Kalmar silver. Nobody will touch him. "Passenger's luck," says the skipper. "You say. Only
          there's no church nearer than three hours, and that's behind us."
        options:
          - id: put_back
            label: Have the ship put about, and spend his silver on a grave.
            bits:
              - kind: narrative
                msg: >-
                  The island has eight houses and a priest who is also the pilot. His wife takes the jersey off before
                  they bury him, and hangs it on a pole by the landing, beside four others. Every boat that calls is
                  made to look. "It may take years," she says. "But they always know their own darn."
              - {kind: time, hours: 6}
              - {kind: flag_write, set: [drowned_man_buried]}
              - {kind: reward, xp: 240}
          - id: learn_the_pattern
            label: Give him back to the sea with his purse, but get the pattern by heart first.
            bits:
              - kind: skill_check
                stat: INT
                dc: 12
                onPass:
                  - kind: narrative
                    msg: >-
                      Four plain, ladder, two purl, tree. You make the crew say it after you until they can haul to it.
                      It will be in every port from here to Bergen by the autumn, as a shanty, and some woman on a quay
                      is going to put down her basket. He slides off the plank quite easily.
                  - {kind: flag_write, set: [drowned_man_sung]}
                  - {kind: reward, xp: 200}
                onFail:
                  - kind: narrative
                    msg: >-
                      You have it perfectly until the splash. Then it might have been three plain, and the trees might
                      have been arrows. You hang over the stern and watch the blue elbow going down, for a surprisingly
                      long way.
                  - {kind: reward, xp: 100}
          - id: keep_the_purse
            label: Keep the purse. You have a world to save, and he has not.
            bits:
              - kind: narrative
                msg: >-
                  The strings have swollen and you have to cut them. Inside, with the silver, is a child's wooden top,
                  new, with the price still chalked on it. You put that back. Nobody says a word against you, and at
                  supper there is a good deal of room on your side of the pot.
              - {kind: flag_write, set: [drowned_purse_kept]}
              - {kind: reward, xp: 100, gold: 85}

  - id: the_short_straw
    title: The Short Straw
    arc: By the Way
    road: {grounds: [sea]}
    gate: {questsDone: [the_courier]}
    desc: A hole in the sea is following the ship, and the crew have drawn lots.
    hint: Keep the ship's boy aboard, or do not.
    bits:
      - kind: choice
        prompt: >-
          There is a hole in the sea, about the size of a threshing floor, with clean edges. It has followed the ship
          through two changes of course. "Somebody's hiding something," says the mate, and they have drawn straws, and
          it is the ship's boy. They are putting him in the skiff with a biscuit. He says that he hasn't done anything.
          Twelve grown men are looking hard at the deck.
        options:
          - id: go_first
            label: Climb on the hatch and shout the worst thing you ever did. Then point at the mate.
            bits:
              - kind: narrative
                msg: >-
                  It sounds smaller out of doors. The hole flinches. The mate, after a struggle, bellows that he cannot
                  swim and has two wives in Stralsund. The cook has never washed the pot. It goes round the deck like
                  fire, and the hole has shrunk to a bucket by the time it reaches the skipper, who screams that he does
                  not know where they are. It takes two hours to find out. They will all be repeating yours ashore.
              - {kind: time, hours: 2}
              - {kind: flag_write, set: [shouted_at_the_sea]}
              - {kind: reward, xp: 220}
          - id: take_the_skiff
            label: Lift the boy out, and row over to it yourself.
            bits:
              - kind: skill_check
                stat: STR
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      It prefers you at once. You lead it away like a bull, pulling until your palms split, and cut
                      across the tail of a sandbank with a foot of water under you. The hole runs aground. When you
                      look back it is still there, with a puzzled seal looking into it.
                  - {kind: reward, xp: 220}
                onFail:
                  - kind: narrative
                    msg: >-
                      You catch a crab on the very lip. The stern of the skiff goes, then an oar, then whatever it was
                      that you used to do on your birthday. That seems to be enough for it. The boy is the one who
                      throws you the rope.
                  - {kind: damage, amount: 10}
                  - {kind: reward, xp: 160}
              - {kind: flag_write, set: [ships_boy_spared]}
          - id: stand_by
            label: It was a fair draw. Let the skiff go.
            bits:
              - kind: narrative
                msg: >-
                  The hole goes up to the skiff, finds nothing there that it wants, and comes on after the ship. The boy
                  gets smaller, holding his biscuit. Towards evening the mate is not at the helm, and nobody can
                  remember what he looked like, and after that the sea is whole. His share of the freight is divided
                  among those present.
              - {kind: flag_write, set: [ships_boy_cast_off]}
              - {kind: reward, xp: 100, gold: 30}
