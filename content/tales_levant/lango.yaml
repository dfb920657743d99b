places:
  - id: rhodes_hospital_ward
    label: The Knights' Hospital at Rhodes
    town: Rhodes
    terrain: harbour
    r: 33
    c: 208
    board: true
    sleep: true
    sleepCost: 8
    desc: A fortress of fighting monks, who also do bedpans.
    text: >-
      Windmills turn along the mole, and galleys lie under them with their oars folded. The Knights of Saint John keep one long
      ward for pilgrims and the sick, who are called Our Lords and fed off silver. The healthy may hire a bed, and will be woken
      and asked how they feel.
  - id: lango_dragons_chamber
    label: The Old Castle of Lango
    town: Lango
    terrain: castle
    r: 33
    c: 207
    desc: Men say that the daughter of Hippocrates lives here, a hundred fathoms long.
    text: >-
      The goddess Diana changed a girl into a dragon here, and she does no harm to any man unless he does harm to her. Out
      of doors she is all scales. Within the innermost room of the cave she has her own shape, so that visitors go in past a
      great deal of tail and find it ending, somehow, at a door.
    textVariants:
      - flag: levant_lango_wed
        text: >-
          The cave is to let. A cast skin runs from the door to the sea, and the island children use it as a slide. Two pairs of
          footprints wander along the beach.
      - flag: levant_lango_free
        text: >-
          The treasure has gone to pay for a ship. On the inner door is pinned a note in very old Greek, saying that the
          doctor is away, and does not know when she will be back, and is delighted not to.
  - id: lango_knights_leap
    label: The Knight's Leap
    terrain: ruins
    r: 33
    c: 207
    desc: A cliff on Lango, with hoofmarks going up to the edge.
    text: >-
      A knight of Rhodes once rode up here to kiss the dragon. When she lifted her head he turned his horse, and she came after
      him to explain, and horse and man went into the sea together. There is a cross to mark the spot. The turf round it is
      scored by claws, and has no thistles in it.
  - id: lango_plane_tree
    label: The Plane Tree of Hippocrates
    terrain: village
    r: 33
    c: 207
    desc: The island's market place, under one enormous tree.
    text: >-
      The father of medicine taught under this tree, whose branches now go about on marble crutches. Sponge-divers and
      lettuce-sellers share the shade. They call the dragon the Lady of the Land, and every house has shutters a foot thick on
      her account.
    textVariants:
      - flag: levant_lango_doctor
        text: >-
          Surgery is held under the tree every morning. The doctor lies along the high street and out through the gate, and a
          young knight goes up and down the queue with a basin, telling people that it is quite all right to scream at first.

vendors:
  - {id: levant_shop_rhodes, name: The Brother Apothecary, node: rhodes_hospital_ward, greeting: 'I am vowed to heal the sick and to smite the foe. Which were you thinking of?', stock: [{item: potion}, {item: potion_greater}, {item: kite_shield}, {item: magic_shield}]}

people:
  - id: sir_wat_tolly
    name: Sir Wat Tolly
    occupation: Ship's boy and knight
    desc: Twenty, from Yarmouth. He was knighted by his shipmates with a boathook.
    node: rhodes_hospital_ward
    when: {any: [{not: {questsDone: [levant_lango_3]}}, {questsDone: [levant_lango_5]}]}
    impartial: ["I only went ashore for water.", "It does count, with a boathook. The mate's uncle was a baron."]
    questActive: ["I wasn't running away, exactly. I was running, and she was behind me.", "She cried. You could hear it from the ship. It set the bell going."]
    friendly: ["Don't tell my mother. She thinks I'm in herring.", "I'm frightened of geese as well. It's not as if it was personal."]
    dearFriend: ["You never once told me there was nothing to be scared of. I did appreciate that.", "I'd go anywhere with you, bor. I'd be sick, but I'd go."]
    once:
      - {id: meet, text: "Wat. Sir Wat. Don't get up, I can't. They say I've about a fortnight, and there's nothing the matter with me."}
      - {id: wed, when: {flags: [levant_lango_wed]}, text: "Just over for her drops. She's found a grey hair, and she's that pleased. We don't count the days. Well, I do."}
      - {id: doctor, when: {flags: [levant_lango_doctor]}, text: "Can't stop. She's sent me over for a mile of bandage."}
      - {id: free, when: {flags: [levant_lango_free]}, text: "She wrote from Alexandria. She says I'm to eat greens. I'm glad it was somebody, you know. Most days I am."}
  - id: iaso_of_lango
    name: Iaso
    occupation: Daughter of Hippocrates
    desc: She has had seventeen centuries to read her father's books, and has corrected them.
    node: lango_dragons_chamber
    when: {notFlags: [levant_lango_free]}
    impartial: ["You are favouring your left side. How long has that been going on?", "Diana had a rash, and I told her what it was. That is the entire story."]
    questActive: ["I do not expect anything. I merely happen to be facing the door.", "What colour is he? Under the eyes, I mean. Be exact."]
    friendly: ["Father said that life is short and the art is long. He had no idea.", "Knights always shut their eyes. Then they cannot aim, and then they open them."]
    dearFriend: ["Sit there, where I can see you breathe. It is a pleasure to hear sound lungs.", "I have had petitioners and I have had patients. I believe that you are the first to drop in."]
    once:
      - {id: meet, text: "I can see you in the mirror. Are you a knight? No, do not tell me; I have been so much happier since I gave up asking. I am Iaso."}
      - {id: wed, when: {flags: [levant_lango_wed]}, text: "I have only come up for my comb. I got a blister yesterday, walking. On a foot! I have been showing everybody."}
      - {id: doctor, when: {flags: [levant_lango_doctor]}, text: "Sixty patients before noon. Wat comes in here in the evenings, where I have hands. It is an odd arrangement, and the prognosis is excellent."}

monsters:
  - id: levant_fra_gaucelm
    name: Fra Gaucelm
    desc: A knight of the Hospital, who has trained for twelve years against a wooden dragon, with two mastiffs and a lance like a mast.
    shape: soldier
    tier: hard
    ac: 17
    hp: 170
    atk: 11
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 4
    phases: [{hp: 130, trait: extra_attack, text: 'He whistles, and the mastiffs go for your belly, as they were taught.'}]
    trophy: {name: Head of a Dragon Lance, sell: 32}

items:
  - {id: levant_lango_comb, name: Iaso's Spare Comb, type: keepsake, desc: 'Ivory, worn almost to the spine. There is one long hair in it, and one small scale.'}

quests:
  - id: levant_lango_1
    title: The Knight Who Ran
    arc: The Lady of Lango
    source: The Travels of Sir John Mandeville
    level: 14
    npc: sir_wat_tolly
    activateNode: rhodes_hospital_ward
    waypointNode: rhodes_hospital_ward
    gate: {levelMin: 11}
    desc: A young man promised to kiss a lady however she looked, and then saw how she looked.
    hint: Visit the end bed in the Knights' Hospital at Rhodes.
    action: Sit by the end bed
    rumor: An English lad is dying of nothing in the hospital at Rhodes, and wants a message taken to a dragon.
    bits:
      - kind: choice
        prompt: >-
          In a cave on Lango, Wat met the enchanted daughter of Hippocrates. If a knight would kiss her out of doors, whatever
          shape she had there, she would be a woman for good, and marry him. He got knighted. He came back. She came out, a
          hundred fathoms of dragon, and he ran.


          All who run from her die soon after. "I don't mind that so much," he says. "But she'll think it was something she
          did. Would you go and put it nicely?"
        options:
          - id: own
            label: Take down his own words, just as they come.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'After an hour you have: Dear Madam, it was the teeth. I liked it when you told me about the liver. I am sorry I dropped the flowers on you. He asks if it needs more.'}
              - {kind: flag_write, set: [levant_lango_plain]}
              - {kind: favor, npc: sir_wat_tolly, add: 1}
          - id: verse
            label: Compose him something worthy of a knight.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'You explain that he fled as the eye flees the sun. Wat says that it is beautiful and asks who it is about. A French knight in the next bed buys a copy, to use on somebody else.'}
                  - {kind: reward, gold: 200}
                onFail:
                  - {kind: narrative, msg: 'You try it over aloud, moaning a little, and the brothers take it for delirium. You are bled from both arms before you can explain.'}
                  - {kind: damage, amount: 20}
      - {kind: reward, xp: 360}
      - {kind: unlock, quests: [levant_lango_2]}
  - id: levant_lango_2
    title: A Damsel Combing Her Hair
    arc: The Lady of Lango
    source: The Travels of Sir John Mandeville
    level: 14
    npc: iaso_of_lango
    activateNode: lango_dragons_chamber
    waypointNode: lango_dragons_chamber
    gate: {questsDone: [levant_lango_1]}
    desc: You have a love letter for a dragon.
    hint: Cross to the old castle on Lango, a step west of Rhodes.
    action: Deliver Wat's letter
    bits:
      - kind: if
        when: {flags: [levant_lango_plain]}
        then:
          - {kind: narrative, msg: 'She reads it without turning from the mirror, and then again. "He remembered the liver," she says. Outside, a long way off, you hear the end of her tail thump on the beach.'}
          - {kind: favor, npc: iaso_of_lango, add: 1}
        else:
          - {kind: narrative, msg: 'She reads it without turning from the mirror. "He never wrote this," she says. "But he lay there and let somebody, which shows that he is very ill." She puts it with the others.'}
      - kind: choice
        prompt: >-
          She sits among heaps of treasure, which she uses to keep her books open. "There is no curse on the ones who run,"
          she says. "It is shame; it goes to the stomach. He will recover if he comes back and stands still. He need not even
          kiss me. But I suppose that he will want to try, and I suppose I shall let him."


          She has combed the same lock since you came in. At her elbow lies a case history in her own writing, face down.
        options:
          - id: ask
            label: Ask what becomes of her if he does kiss her.
            bits:
              - {kind: narrative, msg: '"A mortal woman, seventeen centuries old? I give her a year. Two, with a light diet." She turns the page over for you. "I should like to walk on a beach. I should also like to have had a practice. You are not to tell him; he would be noble, and it would bring on the stomach."'}
              - {kind: flag_write, set: [levant_lango_prognosis]}
          - id: see
            label: Ask to see the worst, so that you can describe it to him.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'She steps outside. The mouth is like a burning boatyard, and you stand and look into it until you notice that she is holding her breath for your sake. "You did not move," she says. "What a pity that you are not a knight."'}
                  - {kind: reward, xp: 150}
                onFail:
                  - {kind: narrative, msg: 'She steps outside, and your legs leave. You make them go in a circle, through a thorn brake, and arrive back in front of her. "That is a new way of doing it," she says.'}
                  - {kind: damage, amount: 20}
              - {kind: flag_write, set: [levant_lango_seen]}
      - {kind: favor, npc: iaso_of_lango, add: 1}
      - {kind: reward, xp: 380}
      - {kind: unlock, quests: [levant_lango_3]}
  - id: levant_lango_3
    title: The Other Suitor
    arc: The Lady of Lango
    source: The Travels of Sir John Mandeville
    level: 14
    activateNode: lango_knights_leap
    waypointNode: lango_knights_leap
    gate: {questsDone: [levant_lango_2]}
    desc: A knight has heard that the dragon will be holding still tomorrow with her eyes shut.
    hint: Go up to the Knight's Leap, on Lango.
    action: See who is sharpening something
    bits:
      - kind: choice
        prompt: >-
          You have sent for Wat, and all Rhodes knows it. Fra Gaucelm of the Hospital has come by an earlier boat, to kill the
          dragon. His brother rode off this cliff, running from her. Gaucelm kneels at the cross, with two mastiffs and eighteen
          feet of lance.


          "She will lay her head on the ground and purse her lips," he says, "and I shall be behind the boy. It is not
          chivalrous. I asked my confessor, and he said not. Stand out of the light, please; I am doing the point."
        options:
          - id: fight
            label: Throw down your glove, as the lady's champion.
            bits:
              - kind: combat
                key: levant_fra_gaucelm
                onWin:
                  - {kind: narrative, msg: 'He has practised only on things much longer than you. You leave him sitting against the cross with the lance in three pieces, sworn to go home.'}
                  - {kind: favor, npc: iaso_of_lango, add: 1}
                onLose:
                  - {kind: narrative, msg: 'He drives you off the edge, where his brother went. You land on the dragon, who has waited below it every day since, in case. Gaucelm watches you lifted back to the grass, and slowly lays down the lance.'}
          - id: weeds
            label: Ask him who he thinks has been weeding the grave.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'You show him the thistles, drawn one at a time by a claw as long as a plough. You show him the groove where she lies. He has been here once in twelve years. He takes the dogs down to the boat.'}
                  - {kind: reward, xp: 520}
                onFail:
                  - {kind: narrative, msg: 'He had thought that it was angels, and knocks you down with the butt. But he stays to watch, to prove you wrong; and at dusk she comes, with a little bunch of sea lavender. He is gone by morning.'}
                  - {kind: damage, amount: 30}
                  - {kind: reward, xp: 200}
      - {kind: reward, xp: 420}
      - {kind: unlock, quests: [levant_lango_4]}
  - id: levant_lango_4
    title: Practice
    arc: The Lady of Lango
    source: The Travels of Sir John Mandeville
    level: 14
    activateNode: lango_plane_tree
    waypointNode: lango_plane_tree
    gate: {questsDone: [levant_lango_3]}
    desc: Wat has been landed on a stretcher, and has until morning to become brave.
    hint: Meet Wat under the plane tree on Lango.
    action: Take Sir Wat in hand
    bits:
      - kind: choice
        prompt: >-
          He sat up when he heard her answer, and has eaten an egg. But a lizard has just run across the stretcher, and it
          took two sponge-divers to get him out of the tree.


          "It's my legs," he says. "I'm all for it, down to about here. Couldn't you work up to it with me, like? Or else fix it
          so they haven't got a say?" Several people have gone home to fetch the ugliest thing that they own.
        options:
          - id: course
            label: Have him kiss his way up from a mullet, by degrees.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'Mullet, hen, octopus, goat, a moray eel, and at last the harbourmaster''s camel. "They''ve all got somebody in there," he says wonderingly, "when you get close."'}
              - {kind: favor, npc: sir_wat_tolly, add: 1}
          - id: boots
            label: Buy him a pair of sponge-diver's lead shoes.
            bits:
              - {kind: cost, gold: 250}
              - {kind: narrative, msg: 'They weigh five stone each. You bang a tray behind him, and his top half goes a surprising distance, but it comes back.'}
              - {kind: flag_write, set: [levant_lango_shoes]}
              - {kind: reward, xp: 200}
              - {kind: favor, npc: sir_wat_tolly, add: 1}
          - id: dragon
            label: Put on a sail and a saw, and be the dragon yourself.
            bits:
              - kind: skill_check
                stat: CON
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'You come roaring round the tree, with a pan of coals, again and again, until he stands his ground from boredom and kisses you firmly on the saw.'}
                  - {kind: reward, xp: 150}
                onFail:
                  - {kind: narrative, msg: 'The sail catches from the pan of coals. Wat sees a blazing monster coming at him, screaming, and runs straight towards it with a bucket. "I went the wrong way," he says, amazed.'}
                  - {kind: damage, amount: 26}
              - {kind: favor, npc: sir_wat_tolly, add: 1}
      - {kind: reward, xp: 400}
      - {kind: unlock, quests: [levant_lango_5]}
  - id: levant_lango_5
    title: On the Mouth
    arc: The Lady of Lango
    source: The Travels of Sir John Mandeville
    level: 14
    npc: iaso_of_lango
    activateNode: lango_dragons_chamber
    waypointNode: lango_dragons_chamber
    gate: {questsDone: [levant_lango_4]}
    desc: It is morning, and she is coming out.
    hint: Stand by Sir Wat outside the old castle of Lango.
    action: Stand beside Wat
    bits:
      - kind: if
        when: {flags: [levant_lango_shoes]}
        then:
          - {kind: narrative, msg: 'Wat is tipped off the cart at the cave mouth and sinks to the ankles, upright. He knights you with his boathook, by way of thanks, in case he should not be able to afterwards.'}
        else:
          - {kind: narrative, msg: 'Wat walks up to the cave mouth on his own legs. He knights you with his boathook on the way, since it is the only thing that he has to give anybody.'}
      - kind: choice
        prompt: >-
          She takes a quarter of an hour to come out. She lays her chin on the turf, so that the mouth is about level with
          him, and smoke leaks between teeth like tombstones. She has been eating parsley.


          Wat stands still. Colour is coming back into his face; he is cured already. "Well," he says, "here goes." One
          yellow eye, the size of a cartwheel, rolls round to you, and waits.
        options:
          - id: kiss
            label: Keep quiet, and hold his hat while he kisses her.
            bits:
              - {kind: narrative, msg: 'It sounds like a wet finger on a flat-iron. A hundred fathoms of dragon go slack, and a woman climbs out of the mouth, barefoot. She tells him at once that she may have two years at the most. He says that they had better start with the beach, then.'}
              - {kind: flag_write, set: [levant_lango_wed]}
              - {kind: favor, npc: sir_wat_tolly, add: 1}
          - id: tell
            label: Break her confidence. Tell him that the kiss will kill her within two years.
            when: {flags: [levant_lango_prognosis]}
            why: You did not ask her what comes after.
            bits:
              - {kind: narrative, msg: '"Then I shan''t," says Wat. "What d''you want to change for, when you''re the best doctor in the world? They''d get used to you. I have." She calls you several things in Greek. Then she asks whether he really thinks that they would come.'}
              - {kind: flag_write, set: [levant_lango_doctor]}
              - {kind: favor, npc: sir_wat_tolly, add: 1}
          - id: self
            label: You are a knight now, and would ask nothing for it. Offer to do it yourself.
            when: {flags: [levant_lango_seen]}
            why: You have not faced her before.
            bits:
              - {kind: narrative, msg: '"No husband?" she says. "No lord of the island?" She looks at Wat, who nods, with his chin wobbling. It takes the skin off your lips. She steps out, mortal, with a year or two to live and nobody to spend it on but herself, and asks when the boat goes.'}
              - {kind: damage, amount: 20}
              - {kind: flag_write, set: [levant_lango_free]}
      - {kind: reward, xp: 560, gold: 500, items: [levant_lango_comb]}

epilogues:
  - id: levant_epilogue_lango
    title: The Lady of Lango
    passages:
      - {flag: levant_lango_wed, text: 'Iaso lives three years and a month, and is annoyed to have been so far out. Sir Wat governs Lango into old age, and is not afraid of anything again.'}
      - {flag: levant_lango_doctor, text: 'The plague comes back to every island in that sea but one. Travellers say that the physician there is a hundred fathoms long, and are not believed.'}
      - {flag: levant_lango_free, text: 'Iaso gets as far as the Ganges. Her last letter to Lango describes her own symptoms, with great interest, and an elephant.'}
