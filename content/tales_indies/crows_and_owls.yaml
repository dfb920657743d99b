places:
  - id: mahilaropya_school
    label: The Schoolmaster's Porch at Mahilaropya
    town: Mahilaropya
    terrain: harbour
    r: 56
    c: 260
    desc: A southern port, where three stupid princes were once taught statecraft in six months.
    text: >-
      Sailors call it Mylapore, and come for cotton and the tomb of Saint Thomas. The town is prouder of the porch where
      old Vishnusharman cured three blockheads by telling them about animals. The habit has spread. Ask the innkeeper the price
      of a bed, and he says that you remind him of the heron and the crab; and you are expected to say, "How was that?"
    sleep: true
    sleepCost: 5
    board: true
  - id: crows_banyan
    label: The Crows' Banyan
    town: The Crows' Banyan
    terrain: camp
    r: 57
    c: 259
    desc: A fortress of ten thousand branches, which is no use after dark.
    text: >-
      By day it is the noisiest place in the south, with sentries, law courts and a market in stolen soap. Towards evening it
      falls silent. The ground beneath is black with feathers, ankle deep, and every morning there is a fresh layer, and a
      number of heads. The owls take nothing else; they are not doing it for food.
    textVariants:
      - flag: indies_owls_burned
        text: >-
          The crows sleep soundly, with their beaks open, and have grown stout. The feathers have been swept up. In the fields
          round about, where nothing hunts at night any more, the mice have had the whole of the millet.
      - flag: indies_owls_warned
        text: >-
          There are fewer heads under the tree, since the owls now have so far to come. The crows have put it about that they
          won. On a low branch, by himself, sits a bald old bird who is not asked to councils.
      - flag: indies_dusk_treaty
        text: >-
          At dusk the crows come in and an owl arrives, and for a quarter of an hour both are on the same branch, discussing the
          weather with great stiffness. Then the owl takes over the watch. Egg losses to the tree snake have ceased entirely.
  - id: owls_fortress
    label: The Owls' Fortress
    town: The Owls' Cave
    terrain: cave
    r: 56
    c: 259
    desc: A deep cave in a bare hill, with one entrance.
    text: >-
      It is admired by all writers on fortification for having a single narrow door. Within, ledge above ledge, sit the owls,
      like jars in a shop, and all the heads come round together. The floor crunches. It is very dry in here, and a steady
      draught blows inward from the entrance, which the inhabitants find pleasant.
    textVariants:
      - flag: indies_owls_burned
        text: >-
          The rock over the doorway is black for thirty feet up, and is still warm. You can go in, if you wish. They are on their
          ledges, in order of rank.
  - id: talking_cave
    label: The Cave That Talked
    town: The Talking Cave
    terrain: cave
    r: 56
    c: 258
    desc: A smaller hole in a farther hill, with three ways out.
    text: >-
      A jackal used to live here. One evening he saw a lion's tracks going in and none coming out, so he called, "Hello, cave!"
      and complained that it always used to answer; and the lion, anxious to do the thing properly, answered. The jackal moved
      away. The lion is understood to have taken it very much to heart.

vendors:
  - id: indies_mahilaropya_scales
    name: The Iron Scales
    node: mahilaropya_school
    greeting: '"No credit, and nothing left for safe keeping. The mice here eat iron; it has been proved in court."'
    stock: [{item: potion}, {item: potion_greater}, {item: potion_superior}, {item: kite_shield}]

people:
  - id: sthirajivin
    name: Sthirajivin
    occupation: Eldest minister of the crows
    node: crows_banyan
    desc: He has read every book on policy, and has waited a long life for the chance to try the last chapter.
    impartial: ['"There are six ways of treating an enemy. The young always want the second."', '"Caw, as they say. I can do the common touch when required."']
    questActive: ['"Carry your foe upon your back, until you reach the stony track. That is a quotation."', '"Do try to look as if you pitied me."']
    friendly: ['"A snake once gave rides to frogs. They thought it an honour. He got through the whole pond."', '"I had nine children in that tree. I mention it only for completeness."']
    dearFriend: ['"I have no friends, on principle. You are a standing arrangement."', '"They were kind to me, you know, the owls. It is not covered in the literature."']
    once:
      - {id: meet, text: '"Sthirajivin, minister to three kings. You have hands, I see. I have often thought what I could have done with hands."'}
      - {id: burned, when: {flags: [indies_owls_burned]}, text: '"A debt, a fire, a sickness and a foe: leave no remainder. I left none. The feathers have not grown back, for some reason."'}
      - {id: warned, when: {flags: [indies_owls_warned]}, text: '"It was a perfect plan, but for the one tool that I had to borrow. Good day to you."'}
      - {id: treaty, when: {flags: [indies_dusk_treaty]}, text: '"Peace is the first of the six ways. One forgets, because the chapter is so short."'}
  - id: raktaksha
    name: Raktaksha
    occupation: Minister of the owls
    node: talking_cave
    desc: Red-eyed, rude and invariably right. He keeps a second home, on the assumption that he will not be listened to.
    impartial: ['"No."', '"Whatever it is, kill it. Next."']
    questActive: ['"He is a spy. You are a spy''s legs. I have said so."', '"Twigs. I ask you. At his age."']
    friendly: ['"I do not tell stories well. I get to the point, and then there is the rest of the story to do."', '"That crow is the only colleague I ever had. Pity."']
    dearFriend: ['"You are not a fool. I have checked twice."', '"Have a mouse. Go on. I have had the head."']
    once:
      - {id: meet, text: '"Raktaksha. I advise the king of the owls. You may as well talk to the rock; I do, for the change."'}
      - {id: burned, when: {flags: [indies_owls_burned]}, text: '"I told them. It is less of a satisfaction than I had always supposed. Get out of my cave."'}
      - {id: warned, when: {flags: [indies_owls_warned]}, text: '"Four hundred guests. The king says that he suspected it all along."'}
      - {id: treaty, when: {flags: [indies_dusk_treaty]}, text: '"I advised against it. It appears to be working. I am looking into where I went wrong."'}

monsters:
  - id: indies_owl_guard
    name: The Night Wing of Foe-Crusher
    desc: Two hundred owls in close order. You hear nothing whatever, and then you are bleeding.
    shape: bird
    tier: hard
    ac: 18
    hp: 185
    atk: 11
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 4
    phases: [{hp: 120, trait: extra_attack, text: 'A cloud crosses the moon, and the second rank comes in.'}]
    trophy: {name: Fan of Silent Feathers, sell: 28}
  - id: indies_rough_claw
    name: Rough-Claw the Lion
    desc: He once answered to the name of Cave, and kills anyone who looks as if they might have heard about it.
    shape: cat
    tier: hard
    ac: 17
    hp: 200
    atk: 11
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 4
    phases: [{hp: 160, trait: extra_attack, text: 'An echo says "Hello", and he loses his temper entirely.'}]
    trophy: {name: Mortified Lion's Whisker, sell: 30}

items:
  - {id: indies_owl_feather, name: An Owl's Flight Feather, type: keepsake, desc: 'Fringed along one edge. Stuck in your boot, it shames the other boot into keeping quiet too.', effects: [{effect: stealth, base: 2}]}

quests:
  - id: indies_owls_1
    title: How Was That?
    arc: Crows and Owls
    source: The Panchatantra
    level: 15
    npc: sthirajivin
    activateNode: mahilaropya_school
    waypointNode: mahilaropya_school
    gate: {levelMin: 12}
    desc: The owls are killing the crows by night. The crows' oldest minister has a plan, and needs a person with hands.
    hint: A crow is waiting on the schoolmaster's porch at Mahilaropya.
    action: Let the crow look you over
    rumor: A party in Mahilaropya wishes to hire a biped. Must be able to carry a bird and keep a straight face.
    bits:
      - kind: choice
        prompt: >-
          "The owls come every night and murder us in our sleep," says the old crow, "and we cannot find where they go by day.
          I am Sthirajivin. I intend to be taken in by them as a deserter, and you shall be the kind traveller who speaks for me.


          "You will need a story. In this country nothing is ever decided on the facts. The schoolmaster has a drawerful, but
          he charges; or there are other ways to get an education."
        options:
          - id: buy
            label: Pay the schoolmaster for his best one about mercy.
            bits:
              - {kind: cost, gold: 250}
              - {kind: narrative, msg: 'It concerns a dove, who found a fowler shivering under his tree, with the dove''s own wife in his cage; and lit him a fire; and, having nothing else to offer a guest, walked into it. "Revolting," says the crow. "They will love it."'}
              - {kind: flag_write, set: [indies_dove_story]}
          - id: cause
            label: Ask how the war began, and say "How was that?" at every pause.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: 'With four other stories inside it, it comes to this. The birds were about to crown the owl. The oil was poured, and his wife was in her seat. A passing crow said, "What, with that face?" and everyone went home. It has never been withdrawn.'}
              - {kind: flag_write, set: [indies_coronation_known]}
          - id: own
            label: Try one of your own adventures on the porch, with everyone changed into animals.
            bits:
              - kind: skill_check
                stat: INT
                dc: 15
                onPass: [{kind: narrative, msg: 'You make yourself a mongoose. Three merchants alter their wills on the strength of it, and the schoolmaster buys it for the drawer. The crow says that you will do.'}, {kind: reward, gold: 200}]
                onFail: [{kind: narrative, msg: 'It has no verse at the end, and the audience cannot tell whom to blame. They take it out on you with their slates. The crow says that at least you look pitiable.'}, {kind: damage, amount: 20}]
      - {kind: favor, npc: sthirajivin, add: 1}
      - {kind: reward, xp: 400}
      - {kind: unlock, quests: [indies_owls_2]}
  - id: indies_owls_2
    title: A Falling-Out
    arc: Crows and Owls
    source: The Panchatantra
    level: 15
    npc: sthirajivin
    activateNode: crows_banyan
    waypointNode: crows_banyan
    gate: {questsDone: [indies_owls_1]}
    desc: Sthirajivin has arranged to be disgraced, plucked and left for dead.
    hint: Be under the crows' banyan, two steps south-west of Mahilaropya.
    action: Happen to be passing
    bits:
      - kind: choice
        prompt: >-
          He calls his king a chicken, before the whole court. The king, who has been rehearsed, pulls out his feathers, smears him
          with blood from the butcher's, and flies away with all the nation. "Harder," you heard the old bird mutter, twice.


          Now it is dark, and he lies in your hands like something ready for the pot. The stars go out in patches. The owls have
          found the tree empty and are in a mood to kill whatever is left, before anyone can explain.
        options:
          - id: fight
            label: Put him in your shirt, and defend him like a kind traveller.
            bits:
              - kind: combat
                key: indies_owl_guard
                onWin: [{kind: narrative, msg: '"Stop," says a voice like a blown jug. King Foe-Crusher wishes to know what sort of crow is worth so much trouble. From your collar a feeble voice says, "One who spoke up for Your Majesty."'}]
                onLose: [{kind: narrative, msg: 'They stop when they get down to the crow, who tells them that he was plucked for praising owls. Your wounds are thought to bear him out, since no one would go through that for a trick.'}]
          - id: hoot
            label: Claim sanctuary for him, in Owl.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 16
                onPass: [{kind: narrative, msg: 'It is all in the second syllable. The front rank pulls up so sharply that you feel the wind. King Foe-Crusher, who has never been appealed to before, is enchanted, and has you both escorted home.'}, {kind: reward, xp: 700}]
                onFail: [{kind: narrative, msg: 'You have said something about the queen. When they have finished with your scalp, the crow apologises for you, as a simple creature that he keeps for transport, and asks to be taken to the king.'}, {kind: damage, amount: 26}, {kind: reward, xp: 250}]
      - {kind: favor, npc: sthirajivin, add: 1}
      - {kind: reward, xp: 400}
      - {kind: unlock, quests: [indies_owls_3]}
  - id: indies_owls_3
    title: The Council of Five
    arc: Crows and Owls
    source: The Panchatantra
    level: 15
    npc: raktaksha
    activateNode: owls_fortress
    waypointNode: owls_fortress
    gate: {questsDone: [indies_owls_2]}
    desc: The king of the owls is asking his ministers what should be done with a deserter.
    hint: Carry the crow to the owls' fortress, one step north of the banyan.
    action: Speak for the prisoner
    bits:
      - kind: choice
        prompt: >-
          "Kill him," says Raktaksha, the first minister. The king asks if that is like anything. "No. He is a spy. Kill him."


          This is felt to be thin. The other four ministers have a story each, with a thief, an ogre and a carpenter's wife under
          a bed, and the king has forgotten which side they were on. The crow begs for a fire, so that he may burn himself and be
          reborn an owl. Two hundred round faces turn to you for the deciding fable.
        options:
          - id: dove
            label: Tell them about the dove who cooked himself for his guest.
            when: {flags: [indies_dove_story]}
            why: You do not know any story good enough.
            bits:
              - {kind: narrative, msg: 'Owls cannot wipe their eyes, and it runs down them. The king gives the crow the best meat in the larder, and you a ring that he once coughed up. Raktaksha asks what happened to the dove''s wife, and is hushed.'}
              - {kind: reward, xp: 300, gold: 300}
          - id: invent
            label: Make one up, with a wise owl in it.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 16
                onPass: [{kind: narrative, msg: 'You watch the king''s face, and whenever it clouds you make the owl wiser. In the end the owl spares somebody. The king says that he had been about to suggest that very thing.'}, {kind: reward, xp: 300}]
                onFail: [{kind: narrative, msg: 'You lose your way, and it turns out to prove that travellers should have their ears bitten. This is done. The king, feeling that honour is satisfied, lets the crow stay.'}, {kind: damage, amount: 22}]
          - id: agree
            label: Say that you know no stories, and that Raktaksha may very well be right.
            bits:
              - {kind: narrative, msg: 'No spy would say so, the king declares, and the matter is settled. Raktaksha walks all round you, without moving his feet. "That is the first time anyone has agreed with me," he says, "and it has lost me the vote."'}
              - {kind: flag_write, set: [indies_agreed_with_owl]}
      - {kind: narrative, msg: 'Sthirajivin humbly refuses an inner room. He will lodge in the doorway, he says, and build a little nest. He adds a stick to it every hour. Raktaksha looks at the nest, collects his family, and leaves.'}
      - {kind: favor, npc: raktaksha, add: 1}
      - {kind: reward, xp: 450}
      - {kind: unlock, quests: [indies_owls_4]}
  - id: indies_owls_4
    title: Hello, Cave
    arc: Crows and Owls
    source: The Panchatantra
    level: 15
    npc: raktaksha
    activateNode: talking_cave
    waypointNode: talking_cave
    gate: {questsDone: [indies_owls_3]}
    desc: The crow wants to be sure that the one intelligent owl is not coming back.
    hint: Follow Raktaksha to the cave that talked, one step west of the fortress.
    action: See where Raktaksha has gone
    bits:
      - kind: choice
        prompt: >-
          He is sitting on a thorn bush in the glare, with his wife and three owlets, outside his own second home. A lion's
          tracks lead into it.


          "He has come back," says Raktaksha. "He broods on it. I cannot go in, and the children are cooking. You will want to
          tell the crow that." He shuts his red eyes. "It is not a nest, is it? It is kindling. There are ninety eggs in that
          fortress. I merely mention it."
        options:
          - id: fight
            label: Go in and turn the lion out.
            bits:
              - kind: combat
                key: indies_rough_claw
                onWin: [{kind: narrative, msg: 'He leaves by one of the back ways, for a country where he is not known. The owlets are carried in and laid on the cool floor. Their father inspects all three exits before he says, with difficulty, "Obliged."'}]
                onLose: [{kind: narrative, msg: 'He chases you for two miles, and on the way back hears some monkeys laughing, about something else, and keeps going. You find the owls moved in. They have saved you a bit of shade to bleed in.'}]
          - id: hello
            label: Call out that a real cave would be too clever to answer twice, and would prove it by going for a walk.
            bits:
              - kind: skill_check
                stat: INT
                dc: 16
                onPass: [{kind: narrative, msg: 'There is a long, working silence. Then the lion strolls out, not saying anything, with a cunning look, and away over the hill. "I have wasted my life on owls," says Raktaksha.'}, {kind: reward, xp: 700}]
                onFail: [{kind: narrative, msg: '"I am not falling for that," says the cave; and then, after a moment, comes out and mauls you. He is too ashamed to go back in, which is all that the owls needed.'}, {kind: damage, amount: 28}, {kind: reward, xp: 250}]
          - id: shade
            label: Hold your cloak over the owlets until the lion goes out to hunt.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'The smallest goes to sleep holding your thumb. When the lion has gone, you wall up the big entrance to owl size. You had not thought of them as coming in that size, or that soft.'}
              - {kind: reward, xp: 350}
      - {kind: favor, npc: raktaksha, add: 1}
      - {kind: reward, xp: 450}
      - {kind: unlock, quests: [indies_owls_5]}
  - id: indies_owls_5
    title: A Little Nest
    arc: Crows and Owls
    source: The Panchatantra
    level: 15
    npc: sthirajivin
    activateNode: owls_fortress
    waypointNode: owls_fortress
    gate: {questsDone: [indies_owls_4]}
    desc: It is noon, the owls are blind, and the nest has filled the doorway.
    hint: Go back to the owls' fortress.
    action: See what the crow wants hands for
    bits:
      - kind: choice
        prompt: >-
          The nest is as big as a haystack. Every crow in the south is sitting on the hillside, in silence, and Sthirajivin, grown
          fat on the owls' best meat, has laid a flint and steel at your feet.


          "They have killed four thousand of us, asleep," he says. "They will do it again tonight. I have never lied to you, which
          has been a strain." From within comes a sound of gentle snoring. Someone has put out a mouse for him, on a clean leaf,
          in case he should wake up hungry.
        options:
          - id: burn
            label: Strike the flint.
            bits:
              - {kind: narrative, msg: 'The draught takes it inward. It does not last long; you hear the king, near the end, calling to somebody to save the poor crow. Sthirajivin recites the appropriate verse, about trusting a former enemy, and has to start it twice.'}
              - {kind: flag_write, set: [indies_owls_burned]}
              - {kind: reward, gold: 250}
          - id: warn
            label: Tear the nest out of the doorway, and shout "Fire!"
            bits:
              - kind: skill_check
                stat: STR
                dc: 16
                onPass: [{kind: narrative, msg: 'It comes away in one piece, and rolls down through the crows. The owls blunder out with their eggs in their feet, and you lead them, in a string, like blind beggars, to Raktaksha''s.'}, {kind: reward, xp: 300}]
                onFail: [{kind: narrative, msg: 'He built it to stay. You dig through with the whole crow nation on your back, pecking, and hold the hole open with your shoulders while the owls grope out over you, and away to the west.'}, {kind: damage, amount: 30}]
              - {kind: flag_write, set: [indies_owls_warned]}
          - id: crown
            label: Keep the flint in your hand, and tell the crows that they are going to finish a coronation.
            when: {flags: [indies_coronation_known]}
            why: You never asked how the war began.
            bits:
              - {kind: narrative, msg: 'The owl wakes to a choice of being roasted or being King of the Birds, Nights Only. The crow king has to say that it is a distinguished face. It takes him three tries. The queen, who has kept the oil all these years, goes to fetch it.'}
              - {kind: flag_write, set: [indies_dusk_treaty]}
          - id: ministers
            label: Send for Raktaksha, and let the two old ministers settle it without their kings.
            when: {flags: [indies_agreed_with_owl]}
            why: Raktaksha would not come for you.
            bits:
              - {kind: narrative, msg: '"Good kindling," he says. "You saw it at once," says the crow, deeply moved. With the flint lying between them, they divide the day at dusk, and fix the penalties, in ten minutes. The rest of the afternoon goes on making up a story for the kings.'}
              - {kind: flag_write, set: [indies_dusk_treaty]}
      - {kind: narrative, msg: 'Your wages were agreed beforehand, and crows are exact. They come in the form of other people''s earrings. A grey feather has settled on the heap.'}
      - {kind: reward, xp: 600, gold: 400, items: [indies_owl_feather]}

epilogues:
  - id: indies_owls_end
    title: Crows and Owls
    passages:
      - {when: {flags: [indies_owls_burned]}, text: 'The burning of the owls is taught to princes as a model of policy. You appear in it as a monkey with a flint, and are not given any lines.'}
      - {when: {flags: [indies_owls_warned]}, text: 'Crows and owls are at war to this day, in a small way. The schoolmaster has a new fable, to show that one should never hire anybody with hands.'}
      - {when: {flags: [indies_dusk_treaty]}, text: 'The schoolmaster cannot find a moral in the peace of the crows and owls, and leaves it out of the course. The princes get it from the cook.'}
