places:
  - id: machynlleth
    label: Machynlleth
    town: Machynlleth
    terrain: village
    r: 17
    c: 176
    sleep: true
    sleepCost: 6
    board: true
    desc: A drovers' market under a giant's hill.
    text: >-
      Black cattle fill the street on Wednesdays, being shod for the walk to England. The innkeeper's welcoming hug has been
      known to twist a log. The yard is thick with white clover, in a narrow path that runs from the hill gate to the
      wash-house and back.
    textVariants:
      - flag: isles_boar_giant_slain
        text: 'The wedding ale is still being drunk, and the drovers take the short way over the hill. The clover path stops at a new grave, as long as the street, and is fresh every Saturday.'
      - flag: isles_boar_giant_spared
        text: 'White clover has got all over the town, and into one upstairs room. The priest preaches weekly against couples who do not marry, keeping an eye on the hill and his voice down.'
      - flag: isles_boar_king_freed
        text: 'A bald old king with very small eyes sits outside the inn, refusing bacon. He has adopted the bride. From the hill comes a steady grumbling.'
  - id: caer_ysbaddaden
    label: The Fort of Ysbaddaden
    terrain: castle
    r: 17
    c: 176
    desc: Nine gates, nine porters, and nine mastiffs.
    text: >-
      You see it from the valley at dawn, and by noon it looks no nearer. Each of its nine gates has a porter and a
      mastiff, all asleep. What you took for dead bracken on the stairs gets deeper as you climb, and warmer, and in the hall
      it turns out to be growing on somebody's chin.
    textVariants:
      - flag: isles_boar_giant_slain
        text: 'The nine gates stand open. Shepherds are carting away the beard to stuff mattresses, and two iron forks lean by an empty chair.'
      - when: {flagsAny: [isles_boar_giant_spared, isles_boar_king_freed]}
        text: 'The stairs have been swept, and turn out to be marble. The hall smells of soap, and its owner keeps feeling his chin.'
  - id: cwm_cerwyn
    label: Cwm Cerwyn
    terrain: camp
    r: 18
    c: 175
    desc: A hollow in the Preseli hills, where hunts come to grief.
    text: >-
      The hill has been scooped out like a cheese, and a bog lies in the bottom. Along the rim stand stones for the huntsmen
      who have been killed here, in family groups. The largest leans, and has a silver bristle driven into it.
  - id: severn_shore
    label: The Severn Shore
    town: Severn Shore
    terrain: harbour
    r: 18
    c: 176
    desc: Miles of shining mud, and a tide that comes in like cavalry.
    text: >-
      At low water England looks near enough to walk to, and the ribs of carts show who thought so. Salmon traps run out in
      long wicker ranks. Twice a day the fishermen stop talking, pick up their dogs and climb the bank, and a brown wave as
      tall as a door goes by, upstream.
  - id: kelliwic_strand
    label: The Strand below Kelliwic
    town: Kelliwic
    terrain: camp
    r: 19
    c: 175
    desc: The Cornish beach where Britain runs out.
    text: >-
      Arthur had a hunting lodge on the down above, and its kennels are full of thrift and rabbits. A sunken lane drops from
      there to a beach of broken shell, between slate cliffs. Beyond it is green water all the way to nothing. Whatever is
      driven down this lane must turn round or swim.

people:
  - id: olwen
    name: Olwen
    occupation: The giant's daughter
    node: machynlleth
    desc: Yellow-haired, in flame-red silk. Four white clovers spring up wherever she treads, so she has never got away with anything.
    impartial:
      - '"I come down on Saturdays to wash my hair. It is the only hour of the week when I am not a prize."'
      - '"Mind the clover. It brings bees into the house."'
    questActive:
      - '"Whatever Father asks for, say that it will be easy. It is the only thing that annoys him."'
      - '"Culhwch loved me before he had seen me. I have been trying to get him to look."'
    friendly:
      - '"Father taught me to walk, going backwards, with the forks in. He cried at every clover."'
      - '"Culhwch was born in a pig run, you know. He can be very sensible about swine."'
    dearFriend:
      - She walks once round you, slowly, so that you are left standing in a wreath.
      - '"Come and hold the jug while I wash my hair. I do not ask everyone."'
    once:
      - {id: meet, when: {not: {questsDone: [isles_boar_5]}}, text: '"I am Olwen. My father is Chief of Giants, and is fated to die on my wedding day, so he is hard on callers. The one crying in the stable is Culhwch. I would like to keep them both."'}
      - {id: slain, when: {flags: [isles_boar_giant_slain]}, text: '"I am happy. I did not know that you could be, and still lay a place for someone by mistake."'}
      - {id: spared, when: {flags: [isles_boar_giant_spared]}, text: '"We are living in sin, with Father''s blessing. He asks every morning whether we have done anything respectable."'}
      - {id: king, when: {flags: [isles_boar_king_freed]}, text: '"Two fathers, and both have to be shaved. I am teaching Culhwch."'}
  - id: ysbaddaden
    name: Ysbaddaden
    occupation: Chief of Giants
    node: caer_ysbaddaden
    when: {notFlags: [isles_boar_giant_slain]}
    desc: His eyelids are so heavy that servants raise them with forks.
    impartial:
      - '"Forks! Where are my idle, worthless forks? I wish to see who I am insulting."'
      - '"Though you get that, there is something you will not get."'
    questActive:
      - '"Easy, is it? Cursed be the smith who forged your tongue, and the anvil, and his aunt."'
      - '"A man may be particular about his last shave."'
    friendly:
      - '"That boy threw my own spear through my eye. It waters when I walk into the wind. No other suitor has shown such promise."'
      - '"Her mother was quite small. We managed by shouting."'
    dearFriend:
      - He throws a poisoned spear at you, underarm, well wide.
      - '"Come nearer, wretch. I shall not trouble the forks; I know your step."'
    once:
      - {id: meet, text: '"Lift them higher! So. I am Ysbaddaden, and you are a friend of my son-in-law, may he be eaten by something slow."'}

vendors:
  - id: isles_drovers_booth
    name: The Drovers' Booth
    node: machynlleth
    greeting: '"For man or bullock. If it''s for man, take half."'
    stock: [{item: potion}, {item: potion_greater, limit: 3}, {item: flashbang}]

monsters:
  - id: isles_grugyn
    name: Grugyn Silver-Bristle
    desc: The boar's eldest, and his spokesman. You can follow him through a wood by the glitter.
    shape: boar
    tier: deadly
    ac: 16
    hp: 120
    atk: 15
    dmgCount: 7
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Sheaf of Silver Bristles, sell: 55}
  - id: isles_twrch_trwyth
    name: Twrch Trwyth
    desc: A king, made a boar for his sins. He has laid waste a fifth of Ireland, and his bristles drip.
    shape: boar
    tier: deadly
    ac: 17
    hp: 150
    atk: 14
    dmgCount: 5
    dmgDie: 8
    dmgFlat: 8
    phases: [{hp: 70, trait: wind_up, text: He backs to the water's edge and paws up a trench.}]
    trophy: {name: Tip of a Royal Tusk, sell: 63}

items:
  - {id: isles_olwens_clover, name: Four White Clovers, type: keepsake, desc: 'They do not wilt, and they lean towards wherever you are about to go.', effects: [{effect: initiative, base: 1}]}

quests:
  - id: isles_boar_1
    title: It Will Be Easy
    arc: Between the Boar's Ears
    source: The Mabinogion
    level: 13
    npc: ysbaddaden
    activateNode: caer_ysbaddaden
    waypointNode: caer_ysbaddaden
    gate: {levelMin: 10}
    rumor: Culhwch, at Machynlleth, has done all but one of the tasks that a giant set him for his bride, and has run out of cousins.
    desc: The giant Ysbaddaden will die when his daughter Olwen marries, and has set her suitor Culhwch one task more.
    hint: Go up with Culhwch to the giant's fort, above Machynlleth.
    action: Hear the last task
    bits:
      - kind: choice
        prompt: >-
          Young Culhwch has fetched the hamper, the harp and the honey for his wedding to Olwen. Her father, who is fated
          to die of that wedding, has his eyelids forked up. "I must be barbered for it. Nothing will get through this but
          the razor, shears and comb that lie between the ears of the boar Twrch Trwyth. He landed from Ireland last
          night." "It will be easy," says Culhwch faintly. As you turn to go, the giant throws a poisoned spear at your back.
        options:
          - id: catch
            label: Catch it and throw it back, as is the custom of the house.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'It goes through his kneecap. "Savage! Like a gadfly! Now I shall be slow on hills!" He is so pleased that he lends you his hound, Drudwyn.'}
                  - {kind: flag_write, set: [isles_boar_hound]}
                onFail:
                  - {kind: narrative, msg: 'You catch it, but somewhat late and with your shoulder. "Butterfingers," says the giant. The servants take out the forks, and his eyelids slam.'}
                  - {kind: damage, amount: 16}
          - id: olwen
            label: Duck, and on the stairs ask Olwen what she wants.
            bits:
              - {kind: narrative, msg: 'She stands still so long that the clover reaches her ankles. "Culhwch, and Father alive. The fate says my wedding day. I have never cared much about the wedding. But I cannot be the one to say so."'}
              - {kind: flag_write, set: [isles_boar_asked_olwen]}
      - {kind: favor, npc: olwen, add: 1}
      - {kind: favor, npc: ysbaddaden, add: 1}
      - {kind: reward, xp: 240}
      - {kind: unlock, quests: [isles_boar_2]}

  - id: isles_boar_2
    title: The Razor
    arc: Between the Boar's Ears
    source: The Mabinogion
    level: 13
    npc: olwen
    activateNode: cwm_cerwyn
    waypointNode: cwm_cerwyn
    gate: {questsDone: [isles_boar_1]}
    desc: The boar has come inland, killing the cattle as he goes.
    hint: Head off the boar at Cwm Cerwyn above Narberth, two steps south-west of Machynlleth.
    action: Sound the horn
    bits:
      - kind: choice
        prompt: >-
          You set out with Culhwch, and Sugyn who can drink a sea, and Clust who can hear an ant get up in the morning. By
          Cwm Cerwyn only Culhwch is left. The boar stands in the bog, the size of a chapel, with three bright things wedged
          between his ears. His silver son Grugyn steps in front of him. "God has done enough to us," he says, "without you."
        options:
          - id: fight
            label: Take on Grugyn, while Culhwch jumps from the crag.
            bits:
              - kind: combat
                key: isles_grugyn
                onWin:
                  - {kind: narrative, msg: 'Grugyn goes down glittering. The old boar turns his head to look, and Culhwch lands on it, and is thrown over the hill with the razor in his fist. The hunt goes roaring away east.'}
                onLose:
                  - {kind: narrative, msg: 'You are ploughed into the bog. The old boar shakes his head over you in contempt, and the razor drops out and stands quivering by your ear. When you can sit up, he is a dust cloud in the east.'}
          - id: parley
            label: Get off your horse, and ask Grugyn what was done to them.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: '"Father was a king, who kept the poor waiting while he was barbered. God made him this, until somebody combs him kindly." The old boar screams for shame and bolts, over you. The razor shakes loose as he goes.'}
              - {kind: damage, amount: 16}
              - {kind: flag_write, set: [isles_boar_story]}
              - {kind: reward, xp: 150}
      - {kind: reward, xp: 280}
      - {kind: unlock, quests: [isles_boar_3]}

  - id: isles_boar_3
    title: The Shears
    arc: Between the Boar's Ears
    source: The Mabinogion
    level: 13
    activateNode: severn_shore
    waypointNode: severn_shore
    gate: {questsDone: [isles_boar_2]}
    desc: The razor is won, and the boar has not slowed down.
    hint: Catch the boar on the Severn Shore, a step east of Cwm Cerwyn.
    action: Ride out on the mud
    bits:
      - kind: choice
        prompt: >-
          You have changed horses twice. Now the boar is out on
          the Severn mud, sunk to the hocks, making for Cornwall. Culhwch is lying along his horse's neck saying
          that it is easy, it is easy. Down the estuary a brown line has appeared from shore to shore, and the salmon fishers
          are running for the bank.
        options:
          - id: feet
            label: Seize his hind feet as the tide strikes, and duck him.
            bits:
              - kind: skill_check
                stat: STR
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'Over he goes, with the whole Severn on top! For a moment there are four trotters in the air, and you walk up his belly under water and wrench out the shears. Then he finds bottom, and leaves a wake.'}
                  - {kind: reward, xp: 150}
                onFail:
                  - {kind: narrative, msg: 'He tows you for a mile through the salmon traps. The wicker combs you off him, and the shears with you, and the fishers land you both with a gaff.'}
                  - {kind: damage, amount: 20}
          - id: salmon
            label: Pay the fishers to call up the Salmon of Llyn Llyw, who takes passengers.
            bits:
              - {kind: cost, gold: 160}
              - {kind: narrative, msg: 'The oldest fish in the world comes up on the wave, complaining of the young. You stand on his shoulders, pass the boar at the height of his ears, and pick the shears like a pear.'}
              - {kind: reward, xp: 150}
          - id: hound
            label: Slip the giant's hound.
            when: {flags: [isles_boar_hound]}
            why: The giant lent you no hound.
            bits:
              - {kind: narrative, msg: 'The hound crosses the mud without marking it, and takes hold of an ear. Boar and dog go round together until the shears fly off, and cut a heron''s tail square.'}
              - {kind: reward, xp: 180}
      - {kind: reward, xp: 300}
      - {kind: unlock, quests: [isles_boar_4]}

  - id: isles_boar_4
    title: The Comb
    arc: Between the Boar's Ears
    source: The Mabinogion
    level: 13
    activateNode: kelliwic_strand
    waypointNode: kelliwic_strand
    gate: {questsDone: [isles_boar_3]}
    desc: All the trouble so far was play, compared with getting the comb.
    hint: Follow the boar to the Strand below Kelliwic, two steps south-west of the Severn.
    action: Go down the sunken lane
    bits:
      - kind: choice
        prompt: >-
          There is no more Britain. Twrch Trwyth stands with the surf round his hams, and
          the poison from his bristles is killing the seaweed. All his young are dead or scattered. The comb has been so long
          in the mat between his ears that the hair has grown through it. Culhwch's horse lies down. The boar looks from one
          of you to the other, choosing.
        options:
          - id: fight
            label: Meet him at the water's edge.
            bits:
              - kind: combat
                key: isles_twrch_trwyth
                onWin:
                  - {kind: narrative, msg: 'You bring him to his knees and tear the comb out by the roots. He gets up, walks into the sea, and swims west until you lose him.'}
                onLose:
                  - {kind: narrative, msg: 'He tosses you up the cliff, and you take hold of the only handle there is. You wake in a gorse bush with the comb. A line of dead fish shows which way he swam.'}
          - id: lane
            label: Run for the narrowest part of the lane, and let him follow.
            bits:
              - kind: skill_check
                stat: CON
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'You find one more furlong in your legs. He sticks between the banks like a bung, and you saw the comb free from above. Then he backs out, bringing down both hedges, and takes to the sea.'}
                  - {kind: reward, xp: 220}
                onFail:
                  - {kind: narrative, msg: 'Your legs give out. He runs over you, and sticks, and Culhwch gets the comb. He runs over you again on his way back to the sea.'}
                  - {kind: damage, amount: 22}
          - id: comb
            label: Walk up with empty hands, and comb him.
            when: {flags: [isles_boar_story]}
            why: You do not know what he was, or what he wants.
            bits:
              - {kind: narrative, msg: 'The venom takes the skin off your wrists. You begin at the ends, as one should. He groans, and leans, and the bristles come away in armfuls, until a bald old man is kneeling in the foam. "Who is waiting?" he says. "Show them in."'}
              - {kind: damage, amount: 16}
              - {kind: flag_write, set: [isles_boar_combed]}
              - {kind: reward, xp: 250}
      - {kind: favor, npc: ysbaddaden, add: 1}
      - {kind: reward, xp: 320}
      - {kind: unlock, quests: [isles_boar_5]}

  - id: isles_boar_5
    title: Are You Shaved?
    arc: Between the Boar's Ears
    source: The Mabinogion
    level: 13
    npc: olwen
    activateNode: caer_ysbaddaden
    waypointNode: caer_ysbaddaden
    gate: {questsDone: [isles_boar_4]}
    desc: Razor, shears and comb are won, and the giant has nothing left to ask for.
    hint: Bring them to the Fort of Ysbaddaden, above Machynlleth.
    action: Barber the giant
    bits:
      - kind: choice
        prompt: >-
          Shaving the giant takes until evening, and turns out several owls. Underneath is a small, weak chin, very like
          Olwen's. "I am shaved," says Ysbaddaden. "She is yours, boy, and no thanks to you. Fetch the priest, and I shall
          drop at the amen." By the door waits the shepherd's last son, whose twenty-three brothers the giant killed; he has
          been promised the head. Olwen is holding the basin. The water in it trembles.
        options:
          - id: wed
            label: Fetch the priest. It was fairly won, and the shepherd is owed.
            bits:
              - {kind: narrative, msg: 'The giant has the forks put in, and watches all of it. He is heard to say that the dress is too thin. At the amen the forks clatter on the floor. The shepherd''s son goes home without the head. Culhwch pays you from the dowry.'}
              - {kind: flag_write, set: [isles_boar_giant_slain]}
              - {kind: reward, gold: 400}
          - id: unwed
            label: Say it for Olwen. If they never marry, her father need not die.
            when: {flags: [isles_boar_asked_olwen]}
            why: You never asked Olwen what she wants.
            bits:
              - {kind: narrative, msg: '"Unmarried? My daughter?" roars the giant, and then, lower, "For how long?" Culhwch says that it will be easy. You get a little of the dowry, and the rest goes as blood-price to the shepherd''s son, who says that he can wait.'}
              - {kind: flag_write, set: [isles_boar_giant_spared]}
              - {kind: reward, gold: 150, xp: 120}
          - id: adopt
            label: The fate speaks of the giant's daughter. Have the king who was a boar adopt her.
            when: {flags: [isles_boar_combed]}
            why: The boar went into the sea.
            bits:
              - {kind: narrative, msg: 'The old king agrees on the spot, pays you, and buys off the shepherd''s son. Ysbaddaden must say aloud that she is no child of his, and it takes him three tries. He lives through the amen, in the back row, while another man gives her away.'}
              - {kind: flag_write, set: [isles_boar_king_freed]}
              - {kind: reward, gold: 250, xp: 120}
      - {kind: favor, npc: olwen, add: 1}
      - {kind: narrative, msg: 'Olwen picks you the clovers from one footprint.'}
      - {kind: reward, xp: 400, items: [isles_olwens_clover]}

epilogues:
  - id: isles_boar_end
    title: Olwen
    passages:
      - {flag: isles_boar_giant_slain, text: 'Olwen is Culhwch''s only wife as long as he lives. When young men come asking for their daughter, she finds that she has a list.'}
      - {flag: isles_boar_giant_spared, text: 'Culhwch and Olwen are betrothed for sixty years. Their children slide down their grandfather''s beard, and the shepherd''s son calls every spring to ask if they have named a day.'}
      - {flag: isles_boar_king_freed, text: 'Olwen visits the giant daily, and must call him neighbour. King Trwyth hears petitions at all hours, and cannot pass an acorn.'}
