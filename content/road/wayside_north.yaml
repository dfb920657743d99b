items:
  - id: widow_papes_letter
    name: Letter for Widow Pape
    type: quest
    desc: Directed to Fish Street, Lübeck, care of the Ratskeller. It has been two years in the lining of a saddlebag.
  - id: sheeps_rib_of_st_eskil
    name: Rib of St Eskil
    type: keepsake
    desc: You watched it being made out of mutton. It is annoying how much better you feel with it.
    effects: [{effect: death_save, base: 1}]

monsters:
  - id: wayside_barrow_pike
    name: The Old Lady
    desc: Five feet of pike in a wheelbarrow, and at no disadvantage that she can see.
    shape: fish
    tier: easy
    ac: 11
    hp: 16
    atk: 3
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 1
    trophy: {name: Jawful of Old Hooks, sell: 8}

quests:
  - id: the_horse_at_the_gate
    title: The Horse at the Gate
    arc: By the Way
    road: {grounds: [taiga, forest, plains, highlands, beach]}
    gate: {all: [{questsDone: [the_courier]}, {not: {flagsPath: [visited.lubeck_holstentor]}}]}
    desc: Froberger's mare is keeping to the timetable without him.
    hint: Decide what is to become of the courier's horse.
    bits:
      - kind: choice
        prompt: >-
          A grey mare with a post-horn on her saddlecloth comes up the track by herself, on time. She stops at a gate.
          Beyond it is a small sloping field with one rowan in it, of no interest whatever, and she stands a little to
          the left so that a rider could see. The saddlebags are stamped FROBERGER and are empty, though one of them
          crackles. He thought that nobody else knew this place. He had not counted the horse.
        options:
          - id: keep_the_hour
            label: Lean on the gate and give it the full hour.
            bits:
              - kind: narrative
                msg: >-
                  For forty minutes it is a field. Then the light gets round behind the rowan, and you see what he
                  meant. When the time is up the mare sighs and looks round for him. You take off her saddle, and a
                  letter slides out of the torn lining, tied with a very exact knot. Then you open the gate. In
                  nineteen years she has never been in.
              - {kind: time, hours: 1}
              - {kind: flag_write, set: [dead_letter_carried, mare_in_the_field]}
              - {kind: reward, xp: 120, items: [widow_papes_letter]}
          - id: let_her_work
            label: Find what crackles, and let her finish the round.
            bits:
              - kind: narrative
                msg: >-
                  It is a letter for a widow in Lübeck, which had worked down inside the lining. It would have killed
                  him to know. You put it in your coat and tighten the mare's girth, and at the proper minute she
                  walks on, leaving room on the track for his knee to clear the gatepost.
              - {kind: flag_write, set: [dead_letter_carried, mare_on_the_round]}
              - {kind: reward, xp: 90, items: [widow_papes_letter]}
          - id: sell_her
            label: You signed for his effects. Sell her to the next carter, bags and all.
            bits:
              - kind: narrative
                msg: >-
                  The carter looks at her teeth and pays without arguing, which tells you that you could have had
                  more. She will not be led until the hour is up. He has to get two friends, and she goes off between
                  the shafts of a dung cart with her head screwed round, still looking at the rowan.
              - {kind: flag_write, set: [mare_sold]}
              - {kind: reward, xp: 80, gold: 70}

  - id: the_pike_in_the_barrow
    title: The Pike in the Barrow
    arc: By the Way
    road: {grounds: [taiga, forest, plains, swamp, beach]}
    gate: {all: [{questsDone: [the_courier]}, {not: {flagsPath: [visited.skanor_herring_fair]}}, {not: {flagsPath: [visited.lubeck_holstentor]}}]}
    desc: An old man has finally caught the fish that ate his wedding ring.
    hint: Help Ambjörn with his pike.
    bits:
      - kind: choice
        prompt: >-
          An old man is sitting beside a wheelbarrow full of water and pike. "Out of Yugurt," he says. "Had the ring
          off my finger the week I was wed. I told Ulvhild I'd not come home without it, and I've been in a hut on
          that shore for thirty-eight years." He rocks the barrow, and the pike clinks. "Got her this morning. I've
          pushed her this far, and my legs have gone funny."
        options:
          - id: reach_in
            label: Roll up your sleeve. There is no need for anyone to die.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 12
                onPass:
                  - kind: narrative
                    msg: >-
                      You bring up a spoon, a spur, a quantity of small change and the ring. Ambjörn tries it on every
                      finger until he finds one that has shrunk to fit. He says to keep the change, and that he will
                      just run the Old Lady back to the water first. You turn the barrow round for him, so that it
                      points at the village.
                  - {kind: flag_write, set: [ambjorn_went_home]}
                  - {kind: reward, xp: 120, gold: 25}
                onFail:
                  - kind: narrative
                    msg: >-
                      Her teeth all point inwards, as you discover on the way out. In the dance that follows the
                      barrow goes over, and she is down the bank and into a brook that runs towards the lake. "Oh,
                      what a pity," says Ambjörn. The colour has come back into his face. He is already feeling in his
                      hat for a hook.
                  - {kind: damage, amount: 4}
                  - {kind: flag_write, set: [ambjorn_went_fishing]}
                  - {kind: reward, xp: 80}
          - id: kill_it
            label: Kill the fish, and leave him no excuse.
            bits:
              - kind: combat
                key: wayside_barrow_pike
                onWin:
                  - kind: narrative
                    msg: >-
                      He closes her eye with his thumb, or tries to. "I knew her better than I did Ulvhild," he says.
                      Then he washes the ring in the barrow, combs his beard with his fingers, and sets off towards a
                      distant chimney at the pace of a man following a coffin, which he is pushing.
                  - {kind: flag_write, set: [ambjorn_went_home]}
                  - {kind: reward, xp: 80}
                onLose:
                  - kind: narrative
                    msg: >-
                      You have been beaten on dry land by a fish. Ambjörn tells you not to take it hard, as she has had
                      a lot of practice, and wheels her back towards the lake, whistling.
                  - {kind: flag_write, set: [ambjorn_went_fishing]}
                  - {kind: reward, xp: 40}
          - id: saw_nothing
            label: Remark that you never saw any fish.
            bits:
              - kind: narrative
                msg: >-
                  "No," he says slowly. "No, she's a cunning one. I very nearly had her today." He gets up, and there
                  is nothing at all the matter with his legs. Before he turns the barrow round he gives you the flask
                  that he had been saving for the reunion.
              - {kind: flag_write, set: [ambjorn_went_fishing]}
              - {kind: reward, xp: 80, items: [potion_minor]}

  - id: the_woman_with_the_cake
    title: A Small Cake
    arc: By the Way
    road: {grounds: [taiga, forest, highlands]}
    gate: {questsDone: [the_courier]}
    desc: A farm wife has walked four miles with a cake, and cannot think why.
    hint: Tell her what you have noticed, or let her go home.
    bits:
      - kind: narrative
        msg: >-
          A farm wife is standing among the trees with a cake the size of her palm. "Isn't it silly?" she says. "I bake
          one every year, today, and I tell them I'm going for berries, and I come here. And I can't think what for. I
          feel so light. I was singing, on the way."
      - kind: choice
        prompt: >-
          Her own feet have worn the path. It ends at a flat stone about as long as your forearm, from which the moss
          has been kept picked. On the birch above it are twenty-two notches, one over another, the way people mark a
          child's height on a door. The last is a little taller than she is. She has not looked at them. She is looking
          at you, pleasantly, and waiting.
        options:
          - id: show_her
            label: Show her the notches.
            bits:
              - kind: narrative
                msg: >-
                  She counts them with a finger, smiling, and about halfway up the finger slows. You see it arrive.
                  "Eyvind," she says. "I was fifteen. He only lived till morning, and I never told a soul." You say the
                  name back, so that there are two of you. When she can stand, she borrows your knife and cuts this
                  year's notch, level with the last. "He'll have stopped growing," she says.
              - {kind: time, hours: 1}
              - {kind: flag_write, set: [eyvind_remembered]}
              - {kind: reward, xp: 140}
          - id: let_it_go
            label: Say that it is a fine day for berries.
            bits:
              - kind: narrative
                msg: >-
                  "It is, isn't it?" She looks at the cake, laughs, and gives it to you. You watch her go off between
                  the trunks, swinging the basket like a girl, and hear her start the song again. It is a very good
                  cake, with far too much honey in it, such as you would make for someone who did not get many. When
                  you look back, the bark of the birch is smooth.
              - {kind: heal, amount: 12}
              - {kind: flag_write, set: [eyvind_let_go]}
              - {kind: reward, xp: 100}

  - id: the_saint_boiler
    title: Saints While You Wait
    arc: By the Way
    road: {grounds: [taiga, forest, plains, highlands]}
    gate: {all: [{questsDone: [the_courier]}, {not: {flagsPath: [visited.lubeck_holstentor]}}]}
    desc: A forger of relics has had a miracle, and it has ruined his nerve.
    hint: Advise the man with the pot.
    bits:
      - kind: choice
        prompt: >-
          Behind a boulder a man is simmering mutton bones in oak bark and soot. The finished ones, drying on a bush,
          would make a cardinal kneel. "Don't buy any," he says. "Something's gone wrong. I sold a knuckle to a lame
          girl at Strängnäs and she got up and walked. I ate that sheep! I knew it personally!" He stirs the pot with
          a shaking hand. "What if they all work? What have I been charging?"
        options:
          - id: honest_work
            label: Tell him that a man who can do that with soot could get honest work at Vadstena.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 11
                onPass:
                  - kind: narrative
                    msg: >-
                      "Making things look old," he says, "and telling people I've done it?" He turns the idea over like
                      a foreign coin. Then he kicks out the fire, puts the communion of saints in a sack, and asks you
                      which way the nuns are. He leaves you the broth, which is excellent.
                  - {kind: heal, amount: 8}
                  - {kind: flag_write, set: [relic_seller_reformed]}
                  - {kind: reward, xp: 120}
                onFail:
                  - kind: narrative
                    msg: >-
                      You make the mistake of saying that he has a gift. "I have, haven't I?" he breathes. "It's me.
                      It was never the sheep." He looks at his own fingers, and you can see him counting them and
                      thinking of prices. You get away with a blessing and a scald.
                  - {kind: damage, amount: 2}
                  - {kind: flag_write, set: [relic_seller_exalted]}
                  - {kind: reward, xp: 80}
          - id: buy_one
            label: If they work, they work. Buy a rib.
            bits:
              - {kind: cost, gold: 45}
              - kind: narrative
                msg: >-
                  He asks whom you would like, and writes the label while it is still warm. Being paid by somebody who
                  has seen the pot seems to settle a question in his mind. As you leave he is putting on more water,
                  with a lofty expression, and has begun referring to himself as the vessel.
              - {kind: flag_write, set: [relic_seller_exalted]}
              - {kind: reward, xp: 80, items: [sheeps_rib_of_st_eskil]}
          - id: hush_money
            label: Wonder aloud what the lame girl's parish would pay to hear about the sheep.
            bits:
              - kind: narrative
                msg: >-
                  "You'd never. She'd fall down." He searches your face, and empties his shoe into your hand. It comes
                  to the price of about nine apostles. He is packed and gone in two minutes, heading for Norway, where
                  he has heard that nothing ever works.
              - {kind: flag_write, set: [relic_seller_fled]}
              - {kind: reward, xp: 80, gold: 35}
