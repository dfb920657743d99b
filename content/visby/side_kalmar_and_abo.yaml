quests:
  - id: nine_bolts
    title: Nine Bolts
    arc: Kalmar Sound
    activateNode: kalmar_castle
    waypointNode: kalmar_castle
    gate: {actMin: 5}
    desc: One of Valdemar's crossbowmen has got as far as Kalmar on his way to say sorry, and has been there four years.
    hint: Hear the Dane on the drawbridge at Kalmar.
    action: Sit by the man with no bait on his hook
    rumor: A Dane at Kalmar Castle has paid for a passage to Gotland every Monday since 1363, and would like it to be used.
    stages:
      - when: {flagsAny: [visby_dane_aboard, visby_dane_by_proxy]}
        hint: Bring the Dane's account to Mordus's camp, outside Visby.
        waypointNode: mordus_camp
    bits:
      - kind: narrative
        msg: >-
          "I loosed nine, at Visby," says the Dane. "It was like shooting into a hedge. They'd old men in front, to save the boys, so
          we aimed high." He has drawn all nine faces on a shingle, and drawn them well. "I want to know who they
          were. I get as far as the gangplank. Then I think, what if they kill me? And then, what if they don't?" He
          winds in his bare hook. "I had fourpence a day."
      - kind: choice
        prompt: The Gotland boat is taking in her fenders.
        options:
          - id: persuade
            label: Talk him up the gangplank.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      You ask him to carry your bag aboard, and then about the third face, the one with the ears. He
                      is still explaining when he notices the castle getting smaller.
                  - {kind: flag_write, set: [visby_dane_aboard]}
                onFail:
                  - kind: narrative
                    msg: >-
                      He gets one foot on it, and is sick between the boat and the quay. "Take the shingle," he says.
                      "Say I was dead. No, don't. Say I was fishing."
                  - {kind: flag_write, set: [visby_dane_by_proxy]}
          - id: drink
            label: Buy him the castle's worst brandy until he can be shipped as cargo.
            bits:
              - {kind: cost, gold: 120}
              - kind: narrative
                msg: >-
                  He knows what you are doing, and holds out the cup each time like a child taking physic. He goes
                  aboard in the net, with the cheeses.
              - {kind: flag_write, set: [visby_dane_aboard]}
          - id: proxy
            label: Offer to take the faces over yourself.
            bits:
              - kind: narrative
                msg: >-
                  He wraps the shingle in his shirt, and sits there bare in the wind. "You'll write and tell me the
                  names? Care of the drawbridge."
              - {kind: flag_write, set: [visby_dane_by_proxy]}
    completion:
      all: [{atNode: mordus_camp}, {flagsAny: [visby_dane_aboard, visby_dane_by_proxy]}]
    onComplete:
      - kind: if
        when: {flags: [visby_dane_aboard]}
        then:
          - kind: narrative
            msg: >-
              The Dane holds up his shingle, and it rattles. Mordus names them from left to right, with their farms.
              At the seventh he says, "That's me," and takes off his cap to show the dent.


              "Eight, then," says the Dane, and his legs go. Mordus looks down at him for a long time. "You draw a
              good likeness," he says. "There's seventeen hundred and ninety-two more. I'd describe them."
          - {kind: reward, xp: 200}
        else:
          - kind: narrative
            msg: >-
              Mordus goes along the shingle with his thumbnail, naming them. He stops at the one with the ears. "I'd
              lost that," he says. "I'd only the name left. That's just how he looked." The seventh is himself. You
              write out eight names for the Kalmar boat, and he has you add that one got better.
      - {kind: reward, xp: 550}

  - id: the_loose_mill
    title: The Loose Mill
    arc: Kalmar Sound
    activateNode: oland_mill_ridge
    waypointNode: oland_mill_ridge
    gate: {actMin: 5}
    desc: A windmill has slipped its tether in a gale, with somebody's grandmother inside.
    hint: Stop the runaway mill on Öland, across the Sound from Kalmar.
    action: Look where everyone is pointing
    rumor: Gale expected on Öland. Owners are reminded to hobble their mills.
    bits:
      - kind: choice
        prompt: >-
          A chain parts with a note like a harp. The biggest mill on the ridge gives a hop, and another, and sets off
          down the island in forty-foot bounds, sails roaring, smoke pouring from its bearings. A small old woman is
          looking out of the top hatch.


          "Don't you hurt it!" she screams, going over. "It's never ground so fine!" A mile ahead lie the village, the
          church and the sea.
        options:
          - id: ride
            label: Catch a sail as it comes round, and go up with it.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      Sky, Sweden, thyme, sky. On the third turn you let go, and arrive through the hatch. She takes
                      the brake and you the tail pole, and together you put it over the church, with a slate to spare,
                      and bring it round into the wind on the very lip of the beach. Faint cheering comes across from
                      Kalmar.
                  - {kind: reward, xp: 850, gold: 150}
                  - {kind: flag_write, set: [visby_mill_ridden]}
                onFail:
                  - kind: narrative
                    msg: >-
                      It throws you a remarkable distance. From the juniper bush you watch it clear the church, take
                      the water like a swan, and thrash away towards Gotland. She is waving, but it seems to be with
                      her fist.
                  - {kind: damage, amount: 24}
                  - {kind: flag_write, set: [visby_mill_at_sea]}
          - id: fell
            label: Get between it and the village, and go for the leg.
            bits:
              - kind: combat
                key: visby_loose_mill
                onWin:
                  - kind: narrative
                    msg: >-
                      It kneels, ploughs up sixty yards of pasture, and stops with one sail resting on a pigsty. The
                      old woman walks out of a cloud of flour and hits you with a scoop. The village takes up a
                      collection behind her back.
                  - {kind: reward, gold: 220}
                  - {kind: flag_write, set: [visby_mill_felled]}
                onLose:
                  - kind: narrative
                    msg: >-
                      It treads on you, and the stumble turns it just enough. It misses the last house and goes out
                      across the shallows, skipping like a flat stone.
                  - {kind: flag_write, set: [visby_mill_at_sea]}
          - id: choke
            label: Buy a cartload of wet barley, and have it tipped where she can hook it in.
            bits:
              - {kind: cost, gold: 180}
              - kind: narrative
                msg: >-
                  She has never in her life let free grain go by. Down comes the sack hoist; up goes the barley; the
                  stones gag on it. The mill slows to a walk, hiccups, and sits down in the churchyard, extruding
                  porridge. It will never grind again.
              - {kind: reward, xp: 500}
              - {kind: flag_write, set: [visby_mill_felled]}
      - {kind: reward, xp: 450}

  - id: the_early_service
    title: The Early Service
    arc: Åbo
    activateNode: abo_cathedral
    waypointNode: abo_cathedral
    gate: {actMin: 5}
    desc: The dead of Åbo hold their own Mass in the crypt, and a living child has been attending.
    hint: Follow the sexton down to the crypt of Åbo Cathedral.
    action: Ask the sexton why he is holding a child's coat
    rumor: The sexton of Åbo asks for someone with steady nerves and no relations buried locally.
    bits:
      - kind: narrative
        msg: >-
          "Toivo, he's called. Seven. He goes down to sit by his mother." The sexton will not pass the last step.
          "They've not noticed, because he's got so thin. But today's the kiss of peace."


          The crypt is full, and no breath smokes but yours and one other. They are singing without tongues. In the
          fourth row a small fair head is leaning on a sleeve with nothing much in it. The kiss has started along the
          front bench, from mouth to mouth, and a tall verger is walking beside it, sniffing.
      - kind: choice
        prompt: It has reached the second row.
        options:
          - id: mother
            label: Slide into the pew, and whisper to the mother.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      You ask her to feel his wrist. The bones close round it, and go round much too far. She had only
                      thought how good he was being. She smooths his hair to the left, turns him to face the door, and gives
                      him the small hard push that she used to give him towards other children. He is in the street
                      before he starts to cry.
                  - {kind: reward, xp: 900}
                  - {kind: flag_write, set: [visby_toivo_sent_out]}
                onFail:
                  - kind: narrative
                    msg: >-
                      "Mine," she says, aloud, and every skull turns. You take him under one arm and go over the backs
                      of the pews. They get your cloak and a good deal of your shoulder, and he bites you all the way
                      up the stairs.
                  - {kind: damage, amount: 26}
                  - {kind: reward, xp: 400}
                  - {kind: flag_write, set: [visby_toivo_carried_out]}
          - id: verger
            label: Breathe out, hard, in the verger's face, and let the sexton grab the boy.
            bits:
              - kind: combat
                key: visby_church_folk
                onWin:
                  - kind: narrative
                    msg: >-
                      His staff clatters away and the candles go out together. When the sexton gets a light, there is
                      only Toivo, kicking in his arms, and a little grave mould on every seat.
                onLose:
                  - kind: narrative
                    msg: >-
                      They hunt you three times round the pillars and throw you up the steps in rags. It was long
                      enough. The sexton is sitting on the trapdoor with the boy buttoned inside his gown.
              - {kind: flag_write, set: [visby_toivo_carried_out]}
          - id: kiss
            label: Sit on his other side, and take the kiss yourself.
            bits:
              - kind: narrative
                msg: >-
                  It tastes of clay, and stops your heart for a count of four. You turn and pass it over his head to
                  his mother, who understands what you have done. When the service ends she puts his hand in yours,
                  with her ring in it, and holds up one finger. Once a year. He nods.
              - {kind: damage, amount: 40}
              - {kind: reward, xp: 600, items: [visby_cold_ring]}
              - {kind: flag_write, set: [visby_toivo_once_a_year]}
      - {kind: reward, xp: 480}

  - id: the_origin_of_iron
    title: The Origin of Iron
    arc: Åbo
    activateNode: abo_smoke_sauna
    waypointNode: abo_smoke_sauna
    gate: {actMin: 5}
    desc: Old Mielo alone has the words that stop blood, and they have begun to go.
    hint: Help at the smoke sauna, up the river from Åbo.
    action: Follow the red trail to the sauna door
    rumor: They say that the blood-stopper at Koroinen had to hum part of it last time.
    bits:
      - kind: narrative
        msg: >-
          A woodcutter lies on the bench with his thigh open. Old Mielo is singing to the axe, telling it who its
          mother was, to shame it; and the blood stands trembling in the wound like water in a too-full cup. Then he
          comes to a line that is not there. It spills.


          "Eaten," he says. "Another one. If I teach it, it leaves me, that's the rule, and then what am I? An old man
          who smells of smoke." His granddaughter, holding the lamp, has been moving her lips.
      - kind: choice
        prompt: The woodcutter has stopped groaning, and is looking peacefully at the roof.
        options:
          - id: girl
            label: Take the lamp from the girl, and tell her to go on from where he stuck.
            bits:
              - kind: narrative
                msg: >-
                  She has been listening through the wall since she was four. She has the lost line and all the rest,
                  in a voice like a gnat, and the blood turns round and goes in. Mielo feels it leave him. He sits
                  down on the floor among the wet leaves. After a while he says that she takes the part about the bog
                  too fast.
              - {kind: flag_write, set: [visby_charm_to_the_girl]}
          - id: door
            label: Kick the door open and make him sing what is left to the whole village.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      You ask who made the rule, and he says the man who sold it to him. There is a silence. Then he
                      roars it out over the river, and forty people give it back, and one of them guesses the rhyme.
                      In so many mouths it is much weaker. It takes all forty to close the leg.
                  - {kind: reward, xp: 150}
                  - {kind: flag_write, set: [visby_charm_sung_out]}
                onFail:
                  - kind: narrative
                    msg: >-
                      He shuts his mouth like a trap. You do what you can with a belt and a hot stone, and the man
                      lives, with one leg, while Mielo sits in the corner going over and over what he still has.
                  - {kind: flag_write, set: [visby_charm_kept]}
          - id: flask
            label: Pour a healing potion into the wound, and let the old man think it was the song.
            when: {itemsAll: [potion]}
            why: You have no Healing Potion.
            bits:
              - {kind: item_remove, name: potion}
              - kind: narrative
                msg: >-
                  You do it behind a ladle of steam. Mielo mumbles across the gap, looks down, and straightens by a
                  good three inches. "Never fails," he says. The family pays him, and he insists on going halves. The
                  girl has seen, and says nothing; she is good at that.
              - {kind: reward, gold: 200}
              - {kind: flag_write, set: [visby_charm_kept]}
      - {kind: reward, xp: 520}

items:
  - id: visby_cold_ring
    name: The Cold Ring
    type: keepsake
    desc: Thin brass, and never warm. The dead take you for somebody who has already been seen to.
    effects: [{effect: death_save, base: 1}]
