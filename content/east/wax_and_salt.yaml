terrains:
  - {id: east_salt_galleries, label: Salt galleries, ground: cave, monsters: [east_salt_pony]}

places:
  - id: wieliczka_mine
    label: The Salt Mine at Wieliczka
    town: Wieliczka
    terrain: east_salt_galleries
    r: 20
    c: 200
    act: 7
    desc: A third of the King's income, at the end of a rope.
    text: >-
      You are let down in a sling with six miners, who sing a hymn all the way. The walls are grey-green, and a lamp held
      against them shines a yard into the rock. Nothing rots here. A loaf that was dropped in the last reign lies where it
      fell, furred with crystals, and your lips crack when you smile.
    textVariants:
      - flag: east_gallery_given_up
        text: >-
          The lowest gallery is a lake now, so salt that a dropped hammer sinks slowly. The miners have carved a chapel on
          its shore, candlesticks and all. Going on shift, each of them raps twice on the wall, and waits to be answered.

quests:
  - id: east_his_weight_in_wax
    title: His Weight in Wax
    arc: The Eastern Road
    activateNode: riga_quay
    waypointNode: riga_quay
    gate: {actMin: 6}
    desc: A chandler of Riga vowed a wax image of her sick son to Saint Peter. The boy got better, and the image is running a temperature.
    hint: Follow the coughing to the chandler's shop in Riga.
    action: Look behind the chandler's curtain
    rumor: A chandler in Riga wants somebody from out of town to light a candle for her.
    bits:
      - kind: choice
        prompt: >-
          Her own boy is in the street, hitting things with a stick. The other is in his bed. It has a wick in the crown of
          its head, and its face has run a little on the side next to the pillow.


          "The fever went into it, as I asked," she whispers. "I was to burn it at Easter. But it asked for a drink of water,
          and I've been up with it every night since." The wax eyelids come unstuck. "Mam," it says, "who's that?"
        options:
          - id: light
            label: Send her out of the room, and light the wick.
            bits:
              - {kind: narrative, msg: 'It holds your hand quite trustingly until the forehead goes. Then the thing that has been doing the voice climbs out through the hole, on a great many hot little legs.'}
              - kind: combat
                key: east_quartan
                onWin:
                  - {kind: narrative, msg: 'You stamp out the last of it on the stairs. She scrapes the sheet without looking at you, and then goes to the door and calls her son in, as though she had just remembered him.'}
                onLose:
                  - {kind: narrative, msg: 'It goes through you like a swallowed coal and out by the window, into the river, which hisses. She holds your head over a basin. She is very good at it, and you see her notice that she is glad of the work.'}
              - {kind: flag_write, set: [east_wax_boy_burned]}
          - id: nurse
            label: Take it in your arms, and draw the fever off into yourself.
            bits:
              - {kind: time, hours: 1}
              - kind: skill_check
                stat: CON
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'It was a fever for a child of six, and it gets lost in you. You sweat through your boots. The image cools against your chest, with the print of your buckle in its cheek, and is a candle.'}
                  - {kind: reward, xp: 500}
                onFail:
                  - {kind: narrative, msg: 'The ceiling comes down and breathes on you. You call the chandler Mam, and beg her not to light you. When it breaks you are lying beside forty pounds of cold wax, and she has aged a year.'}
                  - {kind: damage, amount: 22}
              - {kind: flag_write, set: [east_wax_boy_burned]}
          - id: redeem
            label: Buy Saint Peter the same weight in plain candles, and let her keep it.
            bits:
              - {kind: cost, gold: 220}
              - {kind: narrative, msg: 'The sacristan weighs them and is content. When you come back she is telling it a story. Her son has come in for his supper, and stands in the doorway, trying a small cough.'}
              - {kind: flag_write, set: [east_wax_boy_kept]}
              - {kind: reward, xp: 500}
      - {kind: reward, xp: 550}

  - id: east_three_knocks
    title: Three Knocks
    arc: The Eastern Road
    activateNode: wieliczka_mine
    waypointNode: wieliczka_mine
    gate: {actMin: 7}
    desc: The old man who knocks before a roof falls has been knocking for a week, and the King wants his salt.
    hint: Go down to the lowest gallery at Wieliczka, one step from Kraków.
    action: Follow the knocking
    rumor: Double pay in the bottom gallery at Wieliczka. Take no notice of any noises.
    bits:
      - kind: choice
        prompt: >-
          Forty men are cutting salt with rags in their ears. Beyond the last of them your lamp finds a bearded miner, rather
          too tall, standing inside the wall. It is the Skarbnik, who has warned this pit for three hundred years. He has worn
          his knuckles to the wrist, and the roof is resting on his neck.


          "They've got used to me," he says. "There's a river up here. I can give you while you count two hundred." A drop lands on your lip. It is fresh.
        options:
          - id: hold
            label: Take the roof from him, so that he can go and show himself.
            bits:
              - kind: skill_check
                stat: STR
                dc: 18
                onPass:
                  - {kind: narrative, msg: 'All Poland sits down on your shoulders. You hear one polite cough, and forty picks hit the floor. He comes back for you at a hundred and ninety, and carries you up through the solid rock with the river snapping at his heels.'}
                  - {kind: reward, xp: 400}
                onFail:
                  - {kind: narrative, msg: 'You last until sixty. The crack does what no warning could, and you go up the gallery on a wave, among kicking men, in the pitch dark. At the shaft they count, and count again. Forty, and you.'}
                  - {kind: damage, amount: 35}
              - {kind: flag_write, set: [east_gallery_given_up]}
          - id: shout
            label: Run down the gallery, shouting that you will stand drinks for all at the pithead.
            bits:
              - {kind: cost, gold: 300}
              - {kind: narrative, msg: 'That gets through the rags. The last sling is halfway up when a wind from below puts out every lamp. They drink your money in dead silence, and one of them pours the first cup down the shaft.'}
              - {kind: flag_write, set: [east_gallery_given_up]}
          - id: prop
            label: Work out where a stack of timber would save the gallery.
            bits:
              - kind: skill_check
                stat: INT
                dc: 19
                onPass:
                  - {kind: narrative, msg: 'You drive the last wedge with four to spare. He lowers his head, an inch at a time, and it holds. The steward pays you for the seam. "They''ll go deeper now," says the Skarbnik sadly, looking at what he has left to knock with.'}
                  - {kind: reward, gold: 700}
                  - {kind: flag_write, set: [east_gallery_propped]}
                onFail:
                  - {kind: narrative, msg: 'The first prop bursts like a reed and lays your scalp open. The men have never heeded a noise, but they know blood; all forty drop their tools to carry you out, and so are on the rope when the river comes.'}
                  - {kind: damage, amount: 30}
                  - {kind: flag_write, set: [east_gallery_given_up]}
      - {kind: reward, xp: 850}

monsters:
  - id: east_quartan
    name: The Quartan
    desc: A fever that has been tucked in and sung to for months, and has thriven on it.
    shape: insect
    tier: medium
    ac: 16
    hp: 95
    atk: 7
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Lump of Wax That Stays Warm, sell: 16}
  - id: east_salt_pony
    name: Salt Pony
    desc: Lowered as a foal and never brought up. It is crystal to the withers, and hates a lamp.
    shape: horse
    tier: medium
    ac: 17
    hp: 85
    atk: 7
    dmgCount: 2
    dmgDie: 10
    dmgFlat: 4
    trophy: {name: Glittering Horseshoe, sell: 15}

rumors:
  - id: east_rumor_of_the_wax_boy
    when: {flags: [east_wax_boy_kept]}
    text: A chandler's son from Riga has run away to sea, aged six. It was three days before his mother missed him.
  - id: east_rumor_of_the_candle
    when: {flags: [east_wax_boy_burned]}
    text: There is a chandler in Riga who will make you a wax leg, or a wax cow, but nothing with a face. Her boy works the bellows, and she keeps touching his hair.
  - id: east_rumor_of_the_deep_seam
    when: {flags: [east_gallery_propped]}
    text: Salt is cheaper, since Wieliczka went down another level. The men say that it is lovely and quiet there now.
