monsters:
  - id: way_barnacle_gander
    name: Barnacle Gander
    desc: Hatched from the keel, and still wearing most of it.
    shape: bird
    tier: medium
    ac: 14
    hp: 92
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Shell with a Feather in It, sell: 17}
  - id: way_spout
    name: The Thing in the Spout
    desc: Sixty fathoms of spinning water, with something thin going up and down inside.
    shape: serpent
    tier: hard
    ac: 15
    hp: 125
    atk: 8
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 4
    trophy: {name: Fish That Fell Upwards, sell: 28}

quests:
  - id: way_the_ship_hatches
    title: In Season
    arc: By the Way
    road: {grounds: [sea]}
    gate: {actMin: 4, actMax: 5}
    desc: The ship's barnacles are turning into geese.
    hint: Keep the bottom on the ship.
    bits:
      - kind: choice
        prompt: >-
          The hull is cheeping. You are lowered over the side to look, and it is just as the bestiaries say: every barnacle
          has a small wet goose hanging out of it by the beak. There are thousands. They have begun to try their wings, and
          with each flap the nails squeak.


          "I meant to have her scraped," moans the skipper. Under the stern hangs one the size of a calf, and the others are
          all watching it for the signal.
        options:
          - id: fight
            label: Go down and deal with the big one.
            bits:
              - kind: combat
                key: way_barnacle_gander
                onWin:
                  - kind: narrative
                    msg: >-
                      Without a leader they drop off by ones and twos, and paddle away. The cook nets sixty. Since they grew
                      on a ship they are fish, and may be eaten on Fridays; a passing abbot's steward pays accordingly.
                  - {kind: flag_write, set: [way_geese_sold]}
                  - {kind: reward, xp: 150, gold: 120}
                onLose:
                  - kind: narrative
                    msg: >-
                      It gives the signal. They take off together with the outer planking, and you bail for an hour while
                      the carpenter nails the cabin over the holes.
                  - {kind: time, hours: 1}
                  - {kind: flag_write, set: [way_geese_took_planks]}
                  - {kind: reward, xp: 150}
          - id: fly
            label: Stand in the bow and flap. Get them all beating in time.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      You are the first thing that most of them have seen. You flap; they flap. The wake grows thin, and
                      stops. For a dozen heartbeats a ship of eighty tons, with her skipper on his knees, is a yard above
                      the sea and going like a hawk. Then they let go, and wheel once round their mother, and head north.
                  - {kind: flag_write, set: [way_geese_flew]}
                  - {kind: reward, xp: 620}
                onFail:
                  - kind: narrative
                    msg: >-
                      The port side takes your time and the starboard does not. The ship spins twice, throws you into the
                      windlass, and is left a good deal thinner in a snowstorm of down.
                  - {kind: damage, amount: 14}
                  - {kind: flag_write, set: [way_geese_took_planks]}
                  - {kind: reward, xp: 180}
          - id: scrape
            label: Turn out all hands with shovels, and ease them off one by one.
            bits:
              - {kind: time, hours: 2}
              - kind: narrative
                msg: >-
                  It is cold, pecked, tedious work. Each comes away with a pop and sits in your palm, astonished. You leave
                  the big one until it has nobody to command, and the cook, who has been following you with a sack, gives
                  you a share.
              - {kind: flag_write, set: [way_geese_sold]}
              - {kind: reward, xp: 220, gold: 50}

  - id: way_the_black_knife
    title: The Black-Handled Knife
    arc: By the Way
    road: {grounds: [sea]}
    gate: {actMin: 4, actMax: 5}
    desc: A waterspout is hunting the ship.
    hint: Cut the spout, or outrun it.
    bits:
      - kind: choice
        prompt: >-
          A finger comes down out of the cloud and stirs the sea. Then it stands up, roaring, and walks towards you against
          the wind. There are oars going round in it, and a door, and a man's coat with the arms out.


          The bosun has a knife with a black handle, for cutting spouts. His father used it, and his grandfather. He holds
          it out to anybody at all. A mile to leeward the sardine boats have not yet looked up.
        options:
          - id: cut
            label: Take the knife to the end of the bowsprit.
            bits:
              - kind: combat
                key: way_spout
                onWin:
                  - kind: narrative
                    msg: >-
                      The black blade goes through something like a wet harp string. The whole tower stands for an instant
                      with nothing holding it, and then comes down, and you are hanging by your knees in a rain of sardines,
                      planks and other people's money. The crew are howling your name.
                  - {kind: flag_write, set: [way_spout_cut]}
                  - {kind: reward, xp: 160, gold: 140}
                onLose:
                  - kind: narrative
                    msg: >-
                      It plucks you off, looks you over and throws you at the mainsail. But it has been nicked, and goes
                      limping away to the west, well clear of the boats.
                  - {kind: flag_write, set: [way_spout_led_off]}
                  - {kind: reward, xp: 160}
          - id: helm
            label: Take the helm, and draw it away across the shoals.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      You let it get so close that the stern lamp goes up. Then you gybe, with green water over the rail,
                      and it runs on across the bank and swallows a hundred tons of sand. It totters off seaward, thick and
                      brown and ill.
                  - {kind: reward, xp: 880}
                onFail:
                  - kind: narrative
                    msg: >-
                      You gybe a breath late. It has the topmast, the hen-coop and some of your scalp, and wanders out to
                      sea with them, satisfied.
                  - {kind: damage, amount: 18}
                  - {kind: reward, xp: 200}
              - {kind: flag_write, set: [way_spout_led_off]}
          - id: run
            label: Run down through the sardine fleet. It will find something slower.
            bits:
              - kind: narrative
                msg: >-
                  They wave as you go by. You shout to them, and some get their nets cut in time. The roar drops astern, and
                  changes its note, twice. The bosun puts the knife back in its rag.
              - {kind: flag_write, set: [way_spout_fed]}
              - {kind: reward, xp: 150}

  - id: way_the_calf
    title: Fast to a Calf
    arc: By the Way
    road: {grounds: [sea]}
    gate: {actMin: 4, actMax: 5}
    desc: Basque whalers have tethered a calf to bring its mother within reach.
    hint: Choose between the whale and the whalers.
    bits:
      - kind: choice
        prompt: >-
          Six Basques in an open boat have a line on a whale calf. They have been careful not to kill it. It cries, and you
          feel the cry through the deck, in the bones of your feet; and half a mile off something like a black island turns
          round.


          "Keep clear!" calls the harpooner. He is gaunt, and so are the rest. "She always comes. It's the first in two
          seasons, and there's a village eating limpets."
        options:
          - id: dive
            label: Go over the side with a knife in your teeth.
            bits:
              - kind: skill_check
                stat: CON
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      You saw through the line two fathoms down. Then the water darkens, and an eye slides up beside you,
                      with wrinkles round it, and stays. You have never been so thoroughly looked at. She lifts you to the
                      surface on a flipper, with her child. The Basques sit with their heads on their oars.
                  - {kind: reward, xp: 300}
                onFail:
                  - kind: narrative
                    msg: >-
                      The line parts as your breath does, and the calf's tail catches you across the chest. It is the
                      harpooner who pulls you out. He pumps the sea from you, cursing and weeping, while his winter swims
                      away.
                  - {kind: damage, amount: 16}
                  - {kind: reward, xp: 200}
              - {kind: flag_write, set: [way_whale_cut_free]}
          - id: buy
            label: Buy the whale from them, alive, where she is.
            bits:
              - {kind: cost, gold: 250}
              - kind: narrative
                msg: >-
                  He bites every coin. Then he goes hand over hand along the line and works the iron out himself, murmuring
                  to the calf in Basque. "I have four at home," he says. "You think I like it?" Two spouts go away westward,
                  a tall one and a short one.
              - {kind: flag_write, set: [way_whale_bought]}
              - {kind: reward, xp: 300}
          - id: help
            label: Take an oar. Make it quick.
            bits:
              - {kind: time, hours: 1}
              - kind: narrative
                msg: >-
                  She comes straight in, and puts herself between the boat and the calf, and holds still. It is quick. The
                  calf stays by her all the way to the land. They pay you an oarsman's share, and on the beach you can see
                  very small children running down with bowls.
              - {kind: flag_write, set: [way_whale_taken]}
              - {kind: reward, xp: 200, gold: 150}

  - id: way_an_heir_of_ljosdal
    title: An Heir of Ljosdal
    arc: By the Way
    road: {grounds: [sea]}
    gate: {actMin: 4, actMax: 5}
    desc: A Norwegian deckhand has his dead father's confession, and cannot read.
    hint: Read it to him, or do not.
    bits:
      - kind: if
        when: {flags: [aldric_freed]}
        then:
          - kind: narrative
            msg: >-
              In the middle watch a Norwegian deckhand sits down by you. A monk with bark on his legs called at his
              sister's, he says, while he was at sea. She had the priest write down what he told her, and sent it after him
              without a word of her own.
        else:
          - kind: narrative
            msg: >-
              In the middle watch a Norwegian deckhand sits down by you. He went to see the ash tree that used to be a monk,
              he says, and one bough seemed to know him, and he stole a leaf. The veins are handwriting. He knows that he
              was not meant to have it.
      - kind: choice
        prompt: >-
          "It's my father's. What he said at the end, in the plague. I was six, and they'd sent me up to the summer farm,
          because I was the strong one, he said, and could mind the goats." He holds it to the binnacle lamp for you.


          It says: I had one place on the cart, and I sent the boy because I could not stand his crying. I loved the little
          one best, and kept her by me, and killed her.
        options:
          - id: read
            label: Read it as it stands.
            bits:
              - kind: narrative
                msg: >-
                  He asks for it once more. Then he goes and coils a rope that was coiled already. Near dawn he comes back.
                  "I did cry," he says. "I cried all the time, I was a misery. And he had to sit there and watch her." He
                  wipes his nose. "Poor old man. He was younger than I am."
              - {kind: flag_write, set: [way_heir_told]}
              - {kind: reward, xp: 280}
          - id: lie
            label: Read him something else.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      You have the father confess to loving his son above God. The deckhand nods and nods. He sews it into
                      his cap, and for the rest of the passage you can hear him aloft, singing.
                  - {kind: flag_write, set: [way_heir_comforted]}
                  - {kind: reward, xp: 220}
                onFail:
                  - kind: narrative
                    msg: >-
                      "That's longer than what's there," he says. He takes it to the cook, who has some Latin and no tact,
                      and afterwards he will not eat at the same end of the ship as you.
                  - {kind: flag_write, set: [way_heir_told]}
                  - {kind: reward, xp: 150}
          - id: letters
            label: Teach him his letters, so that he can choose his own day.
            bits:
              - {kind: time, hours: 2}
              - kind: narrative
                msg: >-
                  You chalk them on the hatch until the lamp gives out. He gets as far as M. He can already see that there
                  is a word with a B in it, and thinks that it may be him; he covers it with his thumb. "Not yet," he says.
                  "When I've got the rest."
              - {kind: flag_write, set: [way_heir_learning]}
              - {kind: reward, xp: 240}

  - id: way_the_voles
    title: Counsel for the Voles
    arc: By the Way
    road: {grounds: [plains, forest, swamp, beach]}
    gate: {actMin: 4, actMax: 5}
    desc: The voles of a parish are on trial, and their advocate has lost his voice.
    hint: Appear for the defence, or for the barley.
    bits:
      - kind: choice
        prompt: >-
          A bishop's court is sitting in a barley field. The voles of the parish have been summoned three times, and have
          not come. They are about to be cursed, and the field burnt over them, with what is left of the crop.


          Their advocate, Master Anselm, seizes your sleeve. He has been speaking for two days and can only hiss. He shows
          you his brief. He shows you, in his hood, one client, eating the lining.
        options:
          - id: plead
            label: Argue that the accused cannot safely attend, on account of cats.
            bits:
              - kind: skill_check
                stat: INT
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      The judge shuts his eyes. It is good law. He orders every cat in the parish bound over, and when the
                      owners decline to stand surety, the plaintiffs settle: the voles are to have the rough acre by the
                      brook, in perpetuity. Anselm nails up the deed two inches from the ground.
                  - {kind: flag_write, set: [way_voles_settled]}
                  - {kind: reward, xp: 280, gold: 60}
                onFail:
                  - kind: narrative
                    msg: >-
                      You cite something that turns out to be about bigamy. The field is fired, and you are fined a kick for
                      contempt. As the smoke rises, Anselm is walking away very stiffly, with his gown squeaking at every
                      step.
                  - {kind: damage, amount: 6}
                  - {kind: flag_write, set: [way_voles_smuggled]}
                  - {kind: reward, xp: 170}
          - id: damages
            label: Pay the damages on their behalf.
            bits:
              - {kind: cost, gold: 90}
              - kind: narrative
                msg: >-
                  The farmers are so surprised that they throw in the rough acre. One of them has been going hungry to feed
                  his children, and cannot look at you. The court records that the defendants appeared by a relative.
              - {kind: flag_write, set: [way_voles_settled]}
              - {kind: reward, xp: 240}
          - id: evict
            label: Side with the barley. Get the village stamping across the field in a line.
            bits:
              - {kind: time, hours: 1}
              - kind: narrative
                msg: >-
                  The ground ripples ahead of you like a shaken rug, and pours over the boundary ditch. Half the crop is
                  saved, and they press a fee on you. Anselm gathers up the lame and the elderly in his gown, and gives you
                  a look that needs no voice.
              - {kind: flag_write, set: [way_voles_smuggled]}
              - {kind: reward, xp: 200, gold: 80}

rumors:
  - id: way_rumor_geese_sold
    when: {flags: [way_geese_sold]}
    text: >-
      The abbey's had roast fish every Friday this month. With sage and onion. They gave the wishbones to the poor.
  - id: way_rumor_geese_flew
    when: {flags: [way_geese_flew]}
    text: >-
      My brother-in-law swears a cog passed over his boat. Over it. He's taken the pledge.
  - id: way_rumor_geese_took_planks
    when: {flags: [way_geese_took_planks]}
    text: >-
      A skein of geese went north on Tuesday carrying what looked like the side of a ship.
  - id: way_rumor_spout_cut
    when: {flags: [way_spout_cut]}
    text: >-
      It rained sardines on the convent, and a door. The sisters have hung it. They say somebody cut a spout with one
      stroke, out beyond the bar.
  - id: way_rumor_spout_led_off
    when: {flags: [way_spout_led_off]}
    text: >-
      The sardine men are burning a candle for a ship that went dancing in front of a waterspout. They never got her name.
  - id: way_rumor_spout_fed
    when: {flags: [way_spout_fed]}
    text: >-
      Two boats gone from the one street, five men and a boy. A big ship led it right to them, the widows say.
  - id: way_rumor_whale_cut_free
    when: {flags: [way_whale_cut_free]}
    text: >-
      Half of one Basque village has gone inland to beg. Some fool cut their whale loose. She's been seen since, with the
      young one, jumping.
  - id: way_rumor_whale_bought
    when: {flags: [way_whale_bought]}
    text: >-
      There's a whale in Biscay that's private property. The Basques won't touch her. They take off their caps and say she's
      somebody's.
  - id: way_rumor_whale_taken
    when: {flags: [way_whale_taken]}
    text: >-
      They didn't bury one child on that coast this year, thanks to the whale. There's a young one hangs about the harbour
      mouth, though. They wish it would go.
  - id: way_rumor_heir_told
    when: {flags: [way_heir_told]}
    text: >-
      A Norway sailor has paid for a stone in an empty valley. It's to a little girl and her father. He had them put the
      father's name just as big.
  - id: way_rumor_heir_comforted
    when: {flags: [way_heir_comforted]}
    text: >-
      Happiest man I ever shipped with, that Norwegian. Won't take his cap off. He won't go home and see his sister, either;
      says she's got some wrong idea about their dad.
  - id: way_rumor_heir_learning
    when: {flags: [way_heir_learning]}
    text: >-
      There's a deckhand goes round the harbour reading the names of all the ships aloud. He knows every letter but one, and
      says he's saving it.
  - id: way_rumor_voles_settled
    when: {flags: [way_voles_settled]}
    text: >-
      There's an acre near here that belongs to the voles. They've kept to it, too. The bishop's trying to get tithe.
  - id: way_rumor_voles_smuggled
    when: {flags: [way_voles_smuggled]}
    text: >-
      Master Anselm has lost his lodgings again. The landlady lifted his mattress, and it ran away in all directions.
