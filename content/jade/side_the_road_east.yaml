quests:
  - id: the_twelfth_khan
    title: The Twelfth Khan
    arc: The Road to the Flap
    activateNode: sarai_ferry
    waypointNode: sarai_ferry
    npc: toqtai
    gate: {actMin: 7}
    desc: The boy who bails the ferry is descended from Genghis Khan, and somebody has found out.
    hint: See what the horsemen want with Toqtai's boy, at Sarai Ferry.
    action: See what the horsemen want
    rumor: SOUGHT, for high office, any male of the Golden Kin. No experience needed. The post falls vacant often.
    bits:
      - kind: narrative
        msg: >-
          An emir is kneeling in the mud before a boy of ten with a bailing scoop. He has brought a white felt to raise him
          on, and a sable hat. Behind him stands a very wide man with a rolled carpet.


          "I took him out of the river in a saddlebag," Toqtai says, hardly moving his lips. "The night they did his father.
          The last one they crowned got five months." The boy has put on the hat. "Ata, look!" he calls. "They say I can have a horse!"
      - kind: choice
        prompt: The emir is spreading out the felt.
        options:
          - id: wrestle
            label: Claim the old right to wrestle for a disputed foal.
            bits:
              - kind: combat
                key: jade_emirs_wrestler
                label: A bout for the boy
                spar: true
                onWin:
                  - {kind: narrative, msg: "You put him through the rail and into the Volga. Three hundred people saw it, so the emir laughs, and takes back the hat. The boy kicks you on the shin and runs off to howl for his horse. Toqtai's knees give way."}
                  - {kind: flag_write, set: [jade_boy_hidden]}
                  - {kind: favor, npc: toqtai, set: 2}
                onLose:
                  - {kind: narrative, msg: "When the sky stops turning, they are lifting the felt by its corners. Toqtai hands you up, and walks after them to ask whether the palace needs a man to carry water at night."}
                  - {kind: flag_write, set: [jade_boy_crowned]}
          - id: pedigree
            label: Ask to see the pedigree, and find a hole in it.
            bits:
              - kind: skill_check
                stat: INT
                dc: 17
                onPass:
                  - {kind: narrative, msg: "You show that the grandfather was born two years after the great-grandfather's funeral. It is the emir's own great-aunt that this reflects on, and he rolls the thing up in a hurry. \"Whose am I, then?\" says the boy. \"Mine,\" says Toqtai. \"Bail.\""}
                  - {kind: flag_write, set: [jade_boy_hidden]}
                  - {kind: favor, npc: toqtai, set: 2}
                onFail:
                  - {kind: narrative, msg: "You go through it so carefully that you turn up a second line of descent, better than the first. The emir gives you a ring for it. Toqtai is already rolling his blanket; he will sleep across the palace door from now on."}
                  - {kind: reward, gold: 300}
                  - {kind: flag_write, set: [jade_boy_crowned]}
          - id: west
            label: Pay a Venetian to have him on the far bank before the speech ends.
            bits:
              - {kind: cost, gold: 700}
              - {kind: narrative, msg: "He goes over the side in a bale of squirrel skins, apprenticed to a glassblower. There is no time for goodbye. Toqtai keeps his back to the skiff and argues loudly with the emir about fares, and keeps getting the sum wrong."}
              - {kind: flag_write, set: [jade_boy_sent_west]}
              - {kind: favor, npc: toqtai, add: 1, cap: 1}
      - {kind: reward, xp: 900}

  - id: a_song_for_a_camel
    title: A Song for a Camel
    arc: The Road to the Flap
    activateNode: sarai_beast_market
    waypointNode: sarai_beast_market
    gate: {actMin: 7}
    desc: A camel will not own her calf. The cure is to make her weep, and the man who could do it is dead.
    hint: Visit the camel lines in Sarai's Beast Market.
    action: Look at the white calf
    rumor: Wanted before nightfall at the camel lines, anyone who knows a really sad song.
    bits:
      - kind: choice
        prompt: >-
          The birth took two days, and the camel cannot forgive it. Each time the white calf totters up, she spits and walks
          to the end of her rope. It has stopped crying and lain down.


          The drovers say that if she is played to until she weeps, she will let it suck. But their fiddler died at the
          thaw. His fiddle hangs on that tent, where his widow sits with her back to the door; she has not spoken since.
        options:
          - id: sing
            label: Put your forehead against the camel and sing about how far you are from home.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 16
                onPass:
                  - {kind: narrative, msg: "You have no tune, so you use the names of the inns, in order, backwards. Somewhere about Lübeck your voice goes. A drop as big as a grape runs down the long face and on to your hand, and she turns her head, and makes a low noise at the calf."}
                  - {kind: flag_write, set: [jade_camel_sung]}
                onFail:
                  - {kind: narrative, msg: "Four drovers break down. The camel bites you in the shoulder. It is a goat that takes the calf in the end, standing on a cart, and it will live, though it will be small."}
                  - {kind: damage, amount: 18}
                  - {kind: flag_write, set: [jade_calf_fostered]}
          - id: widow
            label: Carry the calf into the widow's tent, and sit down.
            bits:
              - {kind: time, minutes: 90}
              - kind: narrative
                msg: >-
                  You say nothing for an hour and a half. The calf sucks the end of her plait. "He always tuned it too high," she
                  says at last, and reaches up behind her without looking.


                  She plays badly, and calls his name in place of the words. The camel holds out for three verses. Long after
                  the calf is fed and asleep the old woman is still going, and her daughters have crept up and taken hold of her coat.
              - {kind: flag_write, set: [jade_widow_played]}
          - id: goats
            label: Buy it a string of milking goats.
            bits:
              - {kind: cost, gold: 300}
              - {kind: narrative, msg: "It needs five, in relays. The drovers agree that this is much more practical, and drift away looking cheated. The mother gazes over all your heads at the steppe."}
              - {kind: flag_write, set: [jade_calf_fostered]}
      - {kind: reward, xp: 750}

  - id: three_marches_out
    title: Three Marches Out
    arc: The Road to the Flap
    activateNode: urgench_minaret
    waypointNode: urgench_minaret
    gate: {actMin: 7}
    desc: There is a sandstorm rising, a caravan due, and no fire on the minaret.
    hint: Climb the Great Minaret at Urgench.
    action: Climb to the beacon
    rumor: The Sarai caravan is overdue, two hundred souls. Their families are at the minaret, asking why it is dark.
    bits:
      - kind: narrative
        msg: >-
          The sky has gone the colour of liver. At the top of the stairs old Temur-Malik is laying faggots tenderly on a
          heap of cold ash. "Burning well, isn't she?" he shouts. The wind is as hot as a fire, and he is stone blind.


          You strike a light. A mouth forms in the storm, a yard from the parapet, and puffs it out. Far off and much too far
          to the left, you can hear camel bells.
      - kind: choice
        prompt: The bells are getting fainter.
        options:
          - id: dev
            label: Rope yourself to the brazier and fight the wind.
            bits:
              - kind: combat
                key: jade_ustyurt_dev
                label: The thing that blows out the beacon
                onWin: [{kind: narrative, msg: "Twice you are flown off the tower like a kite. The third time you come back with both feet, and the storm drops out of the air all at once, as sand. The fire stands straight up. The bells turn."}]
                onLose:
                  - {kind: narrative, msg: "It is so busy beating you against the brickwork that the old man gets a spark to the tinder. The front of the caravan sees it. The last thirty camels have already gone by."}
                  - {kind: flag_write, set: [jade_caravan_short]}
          - id: voice
            label: Let the fire go. Hold the old man out over the parapet, and have him call.
            bits:
              - kind: skill_check
                stat: STR
                dc: 17
                onPass:
                  - {kind: narrative, msg: "He was muezzin before he was keeper. You take his belt in both fists, and he leans out on the gale and gives the call to prayer, and every roof in Urgench takes it up. They come in out of the dark on that sound, all two hundred."}
                  - {kind: reward, xp: 500}
                onFail:
                  - {kind: narrative, msg: "He gets through it twice before your arms crack and you have to drag him in. It brings home those who were near enough to hear. They count themselves at the gate, and count again."}
                  - {kind: damage, amount: 20}
                  - {kind: flag_write, set: [jade_caravan_short]}
          - id: naphtha
            label: Buy every jar of naphtha in the bazaar. Let it blow that out.
            bits:
              - {kind: cost, gold: 800}
              - {kind: narrative, msg: "The mouth takes a deep breath, and takes the fire in with it. For a minute there is a burning giant over Urgench, half a mile high. The caravan could hardly miss it, and nor could Bukhara."}
              - {kind: reward, xp: 500}
      - kind: choice
        prompt: '"It was out, wasn''t it?" he says afterwards. "How long? No. I have been up here fifty-one years. Must you tell the judge?"'
        options:
          - id: tell
            label: Tell the judge. There will be other caravans.
            bits:
              - {kind: narrative, msg: "He nods, and hands you the flint. He goes down ahead of you, quickly, not touching the wall. It is the only place in the world where he knows the way."}
              - {kind: reward, gold: 400}
              - {kind: flag_write, set: [jade_keeper_retired]}
          - id: child
            label: Tell one of the beggar children at the bottom instead, and send her up.
            bits:
              - {kind: narrative, msg: "She wants half his bread and the warm side of the brazier. It is two hundred lives a night on a child's staying awake. You hear her on the stairs, asking if he really can't see this, or this."}
              - {kind: flag_write, set: [jade_keeper_has_eyes]}
      - {kind: reward, xp: 950}

  - id: the_sixth_aunt
    title: The Sixth Aunt
    arc: The Road to the Flap
    activateNode: urgench_serai
    waypointNode: urgench_serai
    npc: gulshan
    gate: {actMin: 7}
    desc: Gulshan's daughter has been in labour since yesterday, and there is one woman too many in the room.
    hint: Take the hot water in to Gulshan's daughter, at the serai in Urgench.
    action: Carry in the hot water
    bits:
      - kind: narrative
        msg: >-
          Gulshan takes the kettle from you and keeps hold of your wrist. "I have five sisters," she breathes. "Count them."


          There are six women round the bed. The sixth sits at the pillow, combing her long yellow hair, and everyone makes
          room for her and nobody looks. The child is lying crosswise. With each stroke of the comb the girl's breath comes a
          little shorter, and something pink and wet is collecting in the stranger's lap. Under the hem of her dress, her feet
          point backwards.
      - kind: choice
        prompt: She gathers up her lap and says, in a cosy voice, that she will just take this down to the river.
        options:
          - id: door
            label: Stand in the door.
            bits:
              - kind: combat
                key: jade_serai_albasty
                label: The one who was not invited
                onWin:
                  - {kind: narrative, msg: "She unfolds until she is bent under the ceiling. When it is over there is hair everywhere, and the pink thing creeps back across the floor and up the quilt. The girl takes a huge breath and uses it to swear. Ten minutes later there are two of them yelling."}
                  - {kind: flag_write, set: [jade_albasty_driven]}
                onLose:
                  - {kind: narrative, msg: "She goes over you, but the five aunts bring her down at the very edge of the canal, and get most of it back. The baby lives. The mother will never again climb stairs without resting."}
                  - {kind: flag_write, set: [jade_mother_short_of_breath]}
          - id: comb
            label: Offer to do the back of her hair, and steal the comb.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 17
                onPass:
                  - {kind: narrative, msg: "The scalp is as cold as a frog. You do three strokes, and drop the comb down Gulshan's bodice. Whoever has it commands her. \"Put that back,\" says Gulshan, shaking, \"and turn the baby, and then you can start on the pots.\""}
                  - {kind: reward, xp: 600}
                  - {kind: flag_write, set: [jade_albasty_bound]}
                onFail:
                  - {kind: narrative, msg: "Her head turns all the way round. She bites to the bone, and in doing it spills her lap, and flees with only what stuck to her fingers. It is enough to leave the girl wheezing for life, with a fine loud son."}
                  - {kind: damage, amount: 30}
                  - {kind: flag_write, set: [jade_mother_short_of_breath]}
          - id: knack
            label: Ignore her, and use Mother Botilda's knack.
            when: {flags: [saved_the_knack]}
            why: It needs a midwife's knack, and you did not catch one under Birka.
            bits:
              - {kind: narrative, msg: "Heel of the left hand. You wait, with the yellow hair trailing over your neck, and there is the kick. The child comes like a pip from a lemon; the mother shouts, and her breath flies back into her. The stranger has no claim on an easy birth. Five aunts make you show them again."}
              - {kind: reward, xp: 900}
              - {kind: flag_write, set: [jade_knack_used]}
      - {kind: favor, npc: gulshan, add: 1, cap: 1}
      - {kind: reward, xp: 900}

  - id: the_sweetest_water
    title: The Sweetest Water
    arc: The Road to the Flap
    activateNode: bukhara_pool
    waypointNode: bukhara_pool
    gate: {actMin: 7}
    desc: One Bukharan in four has a worm a yard long in his leg. A barber knows why, and has been beaten for saying so.
    hint: Hear out Bekzod the barber, by the pool at Bukhara.
    action: Look into the barber's glass
    rumor: Bekzod the barber, having been corrected by the doctors of law, wishes to repeat what he said.
    bits:
      - kind: choice
        prompt: >-
          Bekzod draws worms for a living, an inch a day, wound on a stick. He has a black eye and a bead of rock crystal.
          "Look! In the drop! You see it jump? They drink that, and in a year it comes out at the ankle, and they go and cool
          the ankle in the pool. Any rag would strain it out! But a saint dug this pool, so the water is pure, so a rag is an
          insult. I am trying to ruin myself, and nobody will let me!"
        options:
          - id: dispute
            label: Take on the doctors of law, with the crystal.
            bits:
              - kind: skill_check
                stat: INT
                dc: 17
                onPass:
                  - {kind: narrative, msg: "You grant that the water is pure, and ask only whether the creature has been lawfully slaughtered. The oldest doctor looks through the bead, and goes on looking. By sunset there is a ruling, and Bekzod is kissing strangers."}
                  - {kind: flag_write, set: [jade_pool_strained]}
                onFail:
                  - {kind: narrative, msg: "The doctors demolish you. But the governor has been listening, and he borrows the bead, and is sick; and he has the sluice opened that same hour. It will stop the worm. It was also the only water that the poor quarter had."}
                  - {kind: flag_write, set: [jade_pool_drained]}
          - id: dream
            label: Give out that the saint has come to you in a dream, and wants his water veiled.
            bits:
              - {kind: narrative, msg: "A foreigner could have no reason to invent it. Before the hour is out, women are tearing up their head-cloths, and two other people have had the same dream. \"It will work,\" says Bekzod. \"It will work, and they will never know why.\" He puts the crystal away in its bag."}
              - {kind: flag_write, set: [jade_pool_veiled]}
          - id: carriers
            label: Pay the water-carriers' guild to strain every skin, and to say what for.
            bits:
              - {kind: cost, gold: 600}
              - {kind: narrative, msg: "The carriers have worse legs than anyone. They go through the lanes showing each housewife what is left wriggling on the cloth, and the doctors of law, going home to supper, find that the question has been decided."}
              - {kind: reward, xp: 200}
              - {kind: flag_write, set: [jade_pool_strained]}
      - {kind: reward, xp: 800}

contracts:
  - id: the_sea_dragon
    title: The Sea Dragon
    giver: gulshan
    site: kara_bogaz
    boss: jade_sea_dragon
    fee: 2200
    keepsake: jade_tide_tally
    when: {actMin: 7}
    haggle:
      dc: 17
      raise: 500
      passText: '"Robber! Child of robbers!" She is delighted, and pulls off two bangles. "Nobody has bargained with me since the funeral."'
      failText: '"My soul, I was beating down Armenians before you had teeth. Have some more melon."'
    offer: >-
      "Sixty salt-cutters I used to feed," says Gulshan, "and one I married. They worked the Black Throat, on the Caspian.
      There's a dragon there who was sent out to govern the Western Sea, when the proper one never turned up, and she took
      the first sea she came to. It has no tides. She thinks it's her fault. So she swallows it and spits it out, twice a
      day, harder every year, and last spring it came over the huts.


      "I want it stopped. But she drinks a sea, my soul, and look at your arms. If you're not sure, go away and grow."
    accept: >-
      She ties bread in a cloth, far too much, the amount for a man going to the salt for a month. "They're all still
      standing there," she says. "Mine's the tall one. Tell him I've had the roof seen to. He went off worrying."
    approach: >-
      You wade out across a crust that rings. She lies with her jaws in the strait, gulping, and her sides are cracked and
      bleeding brine. All along the shore she has set up measuring poles.


      You shout that it is the wrong sea. "Two inches," she says, without turning. "I had two inches on Thursday. It only
      needs more effort." Then it reaches her, what you said, and what it would mean; and she comes round with her eyes white.
    victory: >-
      She lies in the shallows, and the water she was holding runs quietly out of her. "Is there a right one?" she asks. You
      tell her about the Thames, going out by itself and leaving the boats on the mud. "By itself," she says. "With nobody
      doing it." She pushes her tally of office towards you, and sleeps, and the salt closes over.


      On the way back you stop at the tallest of the white posts, and tell it about the roof.
    return: >-
      Gulshan sees the salt on your boots from across the yard, and goes on slapping loaves into the oven until the
      batch is done. Then she
      sits down under the mulberry. "You told him? Good. It isn't true. He left his ladder against it, and I won't have
      it moved." She asks which way he was facing. It was towards Urgench, and she pays you, and shouts at everyone to
      eat.
    onReturn:
      - {kind: favor, npc: gulshan, set: 2}
      - {kind: reward, xp: 1100}

items:
  - id: jade_tide_tally
    name: Tally of the Tides
    type: keepsake
    desc: Half a bronze fish. Twice a day it leans towards an ocean, and your arm goes with it.
    effects: [{effect: dmg_bonus, base: 1}]
