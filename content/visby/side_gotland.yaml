quests:
  - id: the_maiden_in_the_tower
    title: The Tower with No Door
    arc: Gotland
    activateNode: visby_east_gate
    waypointNode: visby_east_gate
    gate: {actMin: 5}
    desc: A woman has been walled up beside the East Gate for six years, as the traitor of Visby.
    hint: Speak at the slot in the little tower by the East Gate.
    action: Answer the voice in the little tower
    rumor: Wanted, a person to take the traitor her dinner, the usual boy having measles. Apply at the slot, East Gate.
    bits:
      - kind: narrative
        msg: >-
          Visitors are told that Ganna the tanner's daughter fell in love with King Valdemar and betrayed the town.
          There is a ballad.


          "I never saw the man," says the slot. "I ran at the bar. I was the only one who did, and I got it up about
          as far as my chin. They couldn't look at me afterwards, so they put me where they needn't." An eye appears.
          "I won't be pardoned, mind. They've offered that. And I'm not sure about the sky any more. Is it still so
          big?"
      - kind: choice
        prompt: The mortar is poor stuff. It was mixed in a hurry, by people who were crying.
        options:
          - id: break
            label: Take the wall down now, and let her decide with a door in front of her.
            bits:
              - kind: skill_check
                stat: STR
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      It comes out in one slab. She is twenty-four, and white as a sprout. She screams at the light,
                      and calls you several things; then a swallow goes by, and she turns her head to see where it
                      went, and has taken a step.
                onFail:
                  - kind: narrative
                    msg: >-
                      You bring most of it down on your own foot. While you are lying there a thin hand comes out,
                      then an arm, and at last the whole of her, blind and furious, because somebody is hurt and
                      nobody else is moving.
                  - {kind: damage, amount: 18}
              - {kind: flag_write, set: [visby_ganna_out]}
          - id: plaque
            label: Have a mason cut what she really did over the slot, in letters a foot high.
            bits:
              - {kind: cost, gold: 200}
              - kind: narrative
                msg: >-
                  SHE TRIED TO OPEN IT. You read it to her, and she has you read it again. "Then I'll stop here a
                  bit," she says, "now that it's an address." She passes out the thing that she has been rubbing for
                  six years: a splinter that came away in her palm, worn smooth as a bean.
              - {kind: reward, items: [visby_gannas_splinter]}
              - {kind: flag_write, set: [visby_ganna_named]}
          - id: brick
            label: Take out one brick, and leave her the chisel.
            bits:
              - kind: narrative
                msg: >-
                  You choose one at the top, on the south side. There is a long silence. "That's a cloud," she says.
                  "That's about as much as I can do with." As you go, you hear a small, careful scraping start up, and
                  stop, and start again.
              - {kind: flag_write, set: [visby_ganna_chisel]}
      - {kind: reward, xp: 560}

  - id: tjelvars_fire
    title: Tjelvar's Fire
    arc: Gotland
    activateNode: visby_harbour
    waypointNode: visby_harbour
    gate: {actMin: 5}
    desc: Gotland used to sink every morning, until a man brought fire to it. His fire has just gone out.
    hint: Find out why the sea is coming up the street at Visby harbour.
    action: Ask why your feet are wet
    rumor: The Baltic has no tides. Will whoever is responsible for the present one kindly come to Visby harbour.
    bits:
      - kind: narrative
        msg: >-
          A rowing boat floats in at the door of the Lamb. Wobbeke is on the bar with her skirts in a knot. "It's the
          island! It always used to go under, till Tjelvar lit his fire on it, and that's been kept in ever since, up
          in the sea tower. Only the old keeper had the secret, and he went to the nurse, and now he's let it out to
          clean the grate!"


          The floor tilts. All over the harbour, mooring ropes are coming taut, straight up.
      - kind: choice
        prompt: Every hearth on Gotland was lit from that one, some time or other. The nearest that is still dry belongs to the farmers.
        options:
          - id: run
            label: Beg a coal from the camp, and run it back along the top of the wall.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      A farm wife throws it up to you in a clog. You do a dozen towers with the sea keeping pace, jump
                      a gap with a herring in it, and pitch clog and all into the grate. Gotland comes up like a cork.
                      Every bell in Visby rings by itself.
                  - {kind: reward, xp: 150}
                onFail:
                  - kind: narrative
                    msg: >-
                      At the ninth tower a wave takes the clog, and you catch the coal. There is nothing else to carry
                      it in. You can smell your hand all the way up the last stair, but it lights, and the streets
                      rise streaming under you.
                  - {kind: damage, amount: 22}
              - {kind: flag_write, set: [visby_fire_from_both]}
          - id: dive
            label: Dive for Tjelvar's own flint, in the flooded foot of the tower.
            bits:
              - kind: skill_check
                stat: CON
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      Down two flights, in green dark, among floating spoons. It is in a niche, with a thumb-hollow
                      three thousand years old. You come up with your ears bleeding and strike it once, and the island
                      stops as if it had been spoken to.
                  - {kind: reward, xp: 150, gold: 200}
                onFail:
                  - kind: narrative
                    msg: >-
                      You come up half drowned with a doorknob, and in despair strike your own tinderbox. It works
                      perfectly. It appears that any fire would have done, at any time, and the keeper's family have
                      drawn a salary since the Flood.
                  - {kind: damage, amount: 12}
                  - {kind: time, hours: 1}
              - {kind: flag_write, set: [visby_fire_struck_new]}
      - {kind: reward, xp: 520}

  - id: three_vats_full
    title: Three Vats Full
    arc: Gotland
    activateNode: visby_rose_market
    waypointNode: visby_rose_market
    gate: {actMin: 5}
    desc: The League will repay what Valdemar took from Visby. The claims come to a good deal more than he could lift.
    hint: Help the assessor from Lübeck, in the Rose Market.
    action: Look into the vat that is swearing
    rumor: A disinterested stranger is required in the Rose Market at Visby, able to add.
    bits:
      - kind: choice
        prompt: >-
          The assessor from Lübeck is inside a vat with a yardstick. "The King said, fill these three with silver and
          I shall not burn the town. They were filled by dinner time. I have sworn claims here for forty-one vats." He
          puts his chin on the rim. "One man lost a solid gold mangle. I have funds for three, and a boat at six. And
          the country people have put in for nothing at all, because there was no column for husbands."
        options:
          - id: audit
            label: Make each claimant carry a sack of gravel, of the weight that he swears he brought.
            bits:
              - kind: skill_check
                stat: INT
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      You pick the steepest street. Recollections improve at every yard, and the man with the mangle,
                      from underneath his sack, withdraws altogether. It comes out at two vats and a bit. The assessor
                      weeps, and gives you a percentage.
                  - {kind: reward, gold: 320}
                  - {kind: flag_write, set: [visby_claims_cut]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You have forgotten to say that they may not hire porters. Forty-one vats of gravel are delivered
                      in excellent time, and the assessor, pinned behind it, signs whatever is passed in to him.
                  - {kind: flag_write, set: [visby_claims_padded]}
          - id: column
            label: Rule a new column, and enter eighteen hundred farmers as agricultural equipment.
            bits:
              - kind: narrative
                msg: >-
                  "That is a disgusting suggestion," says the assessor. "At what valuation?" You settle on a good ox.
                  Equipment ranks before plate, under the League's own rules, and uses up the fund to the last penny.
                  It takes two hours to write them all in, and he will not let you abbreviate.
              - {kind: time, hours: 2}
              - {kind: flag_write, set: [visby_widows_paid]}
          - id: mangle
            label: Swear that you have seen the mangle. Its owner is jingling at you.
            bits:
              - kind: narrative
                msg: >-
                  You describe the handle. Other claimants press round, and by five o'clock you have been an
                  eyewitness to a pearl wheelbarrow and a set of ivory drains. The fund is shared among the best liars
                  in the Baltic, who are punctual about your fee.
              - {kind: reward, gold: 500}
              - {kind: flag_write, set: [visby_claims_padded]}
      - {kind: reward, xp: 450}

  - id: the_walking_bounds
    title: The Walking Bounds
    arc: Gotland
    activateNode: visby_cross_pasture
    waypointNode: visby_cross_pasture
    gate: {actMin: 5}
    desc: The widows have been moving the boundary stones, and something keeps moving them back.
    hint: See who is shifting stones behind the Cross Pasture.
    action: Follow the sound of a stone being dragged
    rumor: Whoever is putting the field stones back behind the Cross Pasture is asked to think what he is doing.
    bits:
      - kind: narrative
        msg: >-
          A tree stump is hauling a boulder across the stubble. "Moved a mark, once," it pants. "One yard. Five
          hundred years ago. Can't lie down till every bound on Gotland's true, and I'd got it to six. Six! Then they
          all go and die, and the women throw the strips together, to plough with the one horse."


          The women are watching from the headland. A dead man's strip goes to his male kin, and failing that to the
          King. With the stones back, the bailiff will be able to tell which is which.
      - kind: choice
        prompt: '"I''m so tired," says the stump, whose name is Bysen, and takes a fresh grip on his axe.'
        options:
          - id: fight
            label: Stand on the stone.
            bits:
              - kind: combat
                key: visby_bysen
                onWin:
                  - kind: narrative
                    msg: >-
                      He splits down the grain. There will be a shoot from the root in twenty years, with the whole
                      job still to do; but by then the daughters will be grown. The women roll the stone into a bog.
                  - {kind: flag_write, set: [visby_stones_stay]}
                onLose:
                  - kind: narrative
                    msg: >-
                      He uses you as a roller. By the time you can see again the field is ruled like a ledger, and the
                      women are unharnessing the horse.
                  - {kind: flag_write, set: [visby_stones_back]}
          - id: law
            label: Argue that a bound is true if the neighbours on both sides agree to it, and go and ask them.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      You put it to the pits, out loud, feeling a fool: does any man here object to his wife's having
                      the land? A lark goes up. "Carried," whispers Bysen. "That's all of them. That's the lot." He
                      sits down, and has moss on him before you can reply.
                  - {kind: reward, xp: 850}
                  - {kind: flag_write, set: [visby_stones_stay]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You put it to the pits. From deep down comes one stubborn voice, saying that Botolf's ditch was
                      always a foot over. Others take it up. Bysen spits on his hands.
                  - {kind: flag_write, set: [visby_stones_back]}
          - id: help
            label: Take the other end. Five centuries is enough for a yard.
            bits:
              - kind: narrative
                msg: >-
                  It takes an hour and a half, and no one on the headland says a word. As the last stone drops into its
                  old socket he gives a sigh like a split log, and is one. In the hollow of him is the silver that he
                  got for the yard, with interest.
              - {kind: time, hours: 1, minutes: 30}
              - {kind: reward, xp: 300, gold: 450}
              - {kind: flag_write, set: [visby_stones_back]}
      - {kind: reward, xp: 480}

  - id: cheer_up
    title: Cheer Up
    arc: Gotland
    activateNode: mordus_camp
    waypointNode: mordus_camp
    gate: {flags: [crimson_warrant_won]}
    desc: All of Mordus's orders lapsed with the Warrant, except, apparently, one.
    hint: Visit Hailvi, who is still smiling, in Mordus's camp.
    action: Call on the woman who is singing
    rumor: Rodvi the smith would like somebody to take a look at her neighbour, who is in very good spirits.
    bits:
      - kind: narrative
        msg: >-
          Mordus once said "Cheer up" to Hailvi, in passing, on the day she buried her mother. That was a year ago.
          She is pegging out washing, beaming, with two small girls hanging on her apron.


          She sends them for more pegs. "It wore off with all the rest," she says through the smile. "But I was a
          misery before, and short with them. They've never had such a year. The little one's stopped wetting. So I
          thought I'd just keep it up." A muscle is jumping in her cheek. You can see the clothes line through it.
      - kind: choice
        prompt: The girls are on their way back, carrying one peg each so as to make more trips.
        options:
          - id: cover
            label: Take the girls off to look at crabs, and give her an hour behind the sheets.
            bits:
              - kind: narrative
                msg: >-
                  You find a bucketful, and talk loudly whenever the wind is from the camp. She meets you with swollen
                  eyes and the smile back on, but it sits easier. She has asked Rodvi to take them on Fridays.
              - {kind: time, hours: 1}
              - {kind: flag_write, set: [visby_hailvi_wept]}
          - id: children
            label: Ask the girls, in front of her, what they think of the smile.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      You have seen which of them to ask. "It's horrid," says the elder. "It was on when the cat died.
                      We've been being good so it would let her go." Hailvi's face comes down like a tent, and they
                      climb into the wreckage.
                  - {kind: reward, xp: 150}
                  - {kind: flag_write, set: [visby_hailvi_told_them]}
                onFail:
                  - kind: narrative
                    msg: >-
                      "It's nice," says the little one, in terror. "It's going to stay, isn't it? You promised?"


                      "Of course it is, chick," says Hailvi, and over the child's head she gives you a radiant look
                      that you will be some time getting rid of.
                  - {kind: flag_write, set: [visby_hailvi_smiles]}
          - id: leave
            label: Tell her that you know, and that it is a fine thing she is doing.
            bits:
              - kind: narrative
                msg: >-
                  "Is it?" she says. "Oh, good." The cheek fills in a little, now that there are two of you. She gives
                  you a bottle that she had been keeping for when she could not go on, and says that she would rather
                  not have it in the tent.
              - {kind: reward, items: [potion]}
              - {kind: flag_write, set: [visby_hailvi_smiles]}
      - {kind: reward, xp: 480}

items:
  - id: visby_gannas_splinter
    name: Ganna's Splinter
    type: keepsake
    desc: A piece of the bar of the East Gate. Holding it, you find that you have started before you have decided.
    effects: [{effect: initiative, base: 1}]
