places:
  - id: mahilaropya_school
    label: The Schoolmaster's Porch at Mahilaropya
    town: Mahilaropya
    terrain: harbour
    r: 56
    c: 260
    desc: A southern port, where three stupid princes were once taught statecraft in six months.
    text: >-
      Sailors call it Mylapore, and come for cotton and the tomb of Saint Thomas. Here old Vishnusharman cured three blockhead
      princes by telling them about animals, and the habit has spread. Ask the innkeeper the price of a bed, and he says that you
      remind him of the heron and the crab; and you are expected to say, "How was that?"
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
      By day it is the noisiest place in the south, with sentries, law courts and a market in stolen soap. Towards evening it falls
      silent. The ground beneath is black with feathers, ankle deep, and every morning there is a fresh layer, and a number of
      heads.
    textVariants:
      - flag: indies_owls_burned
        text: >-
          The crows sleep soundly, with their beaks open, and have grown stout. Nothing hunts at night now, and the mice have had
          all the millet.
      - flag: indies_owls_warned
        text: >-
          There are fewer heads under the tree, since the owls now have so far to come. On a low branch, by himself, sits a bald old
          bird who is not asked to councils.
      - flag: indies_dusk_treaty
        text: >-
          At dusk the crows come in and an owl arrives, and for a quarter of an hour both are on the same branch, stiffly discussing
          the weather. Then the owl takes over the watch.
  - id: owls_fortress
    label: The Owls' Fortress
    town: The Owls' Cave
    terrain: cave
    r: 56
    c: 259
    desc: A deep cave in a bare hill, with one entrance.
    text: >-
      It is admired by all writers on fortification for having a single narrow door. Within, ledge above ledge, sit the owls, like
      jars in a shop, and all the heads come round together. The floor crunches. It is very dry, and a steady draught blows inward.
    textVariants:
      - flag: indies_owls_burned
        text: >-
          The rock over the doorway is black for thirty feet up, and is still warm. The owls are on their ledges, in order of rank.
      - flag: indies_owls_warned
        text: >-
          The ledges are empty. Sticks lie scattered down the hill, and a line of small, shuffling tracks leads west.
  - id: talking_cave
    label: The Cave That Talked
    town: The Talking Cave
    terrain: cave
    r: 56
    c: 258
    desc: A smaller hole in a farther hill, with three ways out.
    text: >-
      A jackal used to live here. One evening he saw a lion's tracks going in and none coming out, so he called, "Hello, cave!" and
      complained that it always used to answer; and the lion, anxious to do the thing properly, answered. The jackal moved away.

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
    impartial: ['"There are six ways of treating an enemy. The young always want the second."', '"Caw, as they say."']
    questActive: ['"Carry your foe upon your back, until you reach the stony track. That is a quotation."', '"Do try to look as if you pitied me."']
    friendly: ['"A snake once gave rides to frogs. They thought it an honour. He got through the whole pond."', '"I had nine children in that tree."']
    dearFriend: ['"I have no friends, on principle. You are a standing arrangement."', '"The books say what to do if an enemy is cruel. On his being kind they have nothing."']
    once:
      - {id: meet, text: '"Sthirajivin, minister to three kings. You have hands, I see. What I could have done with hands!"'}
      - {id: burned, when: {flags: [indies_owls_burned]}, text: '"A debt, a fire, a sickness and a foe: leave no remainder. I left none. The feathers have not grown back, for some reason."'}
      - {id: warned, when: {flags: [indies_owls_warned]}, text: '"It was a perfect plan, but for the one tool that I had to borrow. Good day to you."'}
      - {id: treaty, when: {flags: [indies_dusk_treaty]}, text: '"Peace is the first of the six ways. One forgets, because the chapter is so short."'}
  - id: raktaksha
    name: Raktaksha
    occupation: Minister of the owls
    node: talking_cave
    desc: Red-eyed, rude and invariably right. He keeps a second home, on the assumption that he will not be listened to.
    impartial: ['"No."', '"Whatever it is, kill it. Next."']
    questActive: ['"He is a spy. You are a spy''s legs. I have said so."', '"Plucked by his own king, and not one bone broken. I ask you."']
    friendly: ['"I do not tell stories well. I get to the point, and then there is the rest of the story to do."', '"That crow is the only colleague I ever had. Pity."']
    dearFriend: ['"You are not a fool. I have checked twice."', '"I count the owlets at dawn, and again at noon. Do not speak until I have finished."']
    once:
      - {id: meet, text: '"Raktaksha. I advise the king of the owls. It passes the time."'}
      - {id: burned, when: {flags: [indies_owls_burned]}, text: '"I told them. Get out of my cave."'}
      - {id: warned, when: {flags: [indies_owls_warned]}, text: '"Two hundred guests. The king says that he suspected it all along."'}
      - {id: treaty, when: {flags: [indies_dusk_treaty]}, text: '"I advised against it. It appears to be working."'}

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
          "The owls come every night and murder us in our sleep," says the old crow, "and we cannot find where they go by day. I am
          Sthirajivin. I intend to be taken in by them as a deserter, and you shall be the kind traveller who speaks for me.


          "You will need a story. In this country nothing is ever decided on the facts. The schoolmaster sells them."
        options:
          - id: buy
            label: Pay the schoolmaster for his best one about mercy.
            bits:
              - {kind: cost, gold: 250}
              - {kind: narrative, msg: 'It concerns a dove, who found a fowler shivering under his tree, with the dove''s own wife in his cage; and lit him a fire; and, having nothing else to offer a guest, walked into it. "They will love that," says the crow.'}
              - {kind: flag_write, set: [indies_dove_story]}
          - id: cause
            label: Ask how the war began, and say "How was that?" at every pause.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: 'The birds were about to crown the owl. The oil was poured, and his wife was in her seat. A passing crow said, "What, with that face?" and everyone went home. It has never been withdrawn.'}
              - {kind: flag_write, set: [indies_coronation_known]}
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
          Sthirajivin calls the king of the crows a chicken, before the whole court. The king, who has been rehearsed, pulls out his
          feathers, smears him with blood from the butcher's, and flies away with all the nation.


          Now it is dark, and he lies in your hands. The stars go out in patches. The owls have found the tree empty, and are coming
          down on whatever is left.
        options:
          - id: fight
            label: Put him in your shirt, and defend him like a kind traveller.
            bits:
              - kind: combat
                key: indies_owl_guard
                onWin: [{kind: narrative, msg: '"Stop," says a voice like a blown jug. Foe-Crusher, king of the owls, wishes to know what sort of crow is worth so much trouble. From your collar a feeble voice says, "One who spoke up for Your Majesty."'}]
                onLose: [{kind: narrative, msg: 'They stop when they get down to the crow, who tells them that he was plucked for praising owls. Your wounds bear him out, and you are both taken to the king.'}]
          - id: hoot
            label: Claim sanctuary for him, in Owl.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 16
                onPass: [{kind: narrative, msg: 'It is all in the second syllable. The front rank pulls up so sharply that you feel the wind. Foe-Crusher, king of the owls, has never been appealed to before, and invites you both home.'}, {kind: reward, xp: 700}]
                onFail: [{kind: narrative, msg: 'You have said something about the queen. When they have finished with your scalp, the crow apologises for you, and asks to be taken to the king.'}, {kind: damage, amount: 26}, {kind: reward, xp: 250}]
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


          This is felt to be thin. The other four ministers are for mercy, and have a story each. The crow begs for a fire, so that
          he may burn himself and be reborn an owl. Two hundred round faces turn to you for the deciding fable.
        options:
          - id: dove
            label: Tell them about the dove who cooked himself for his guest.
            when: {flags: [indies_dove_story]}
            why: You do not know any story good enough.
            bits:
              - {kind: narrative, msg: 'Owls cannot wipe their eyes, and it runs down them. The king gives the crow the best meat in the larder, and you a ring that he once coughed up.'}
              - {kind: reward, xp: 300, gold: 300}
          - id: invent
            label: Make one up, with a wise owl in it.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 16
                onPass: [{kind: narrative, msg: 'You watch the king''s face, and whenever it clouds you make the owl wiser. In the end the owl spares a crow, and so does the king.'}, {kind: reward, xp: 300}]
                onFail: [{kind: narrative, msg: 'You lose your way, and it turns out to prove that travellers should have their ears bitten. This is done. The king, feeling that honour is satisfied, lets the crow stay.'}, {kind: damage, amount: 22}]
          - id: agree
            label: Say that you know no stories, and that Raktaksha may very well be right.
            bits:
              - {kind: narrative, msg: 'No spy would say so, the king declares, and the matter is settled. "That is the first time anyone has agreed with me," says Raktaksha, "and it has lost me the vote."'}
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
          Raktaksha sits on a thorn bush in the glare, with his wife and three owlets, outside his own second home. Inside is a
          lion, who was once tricked into answering when a jackal called "Hello, cave".


          "I cannot go in, and the children are cooking." He shuts his red eyes. "It is not a nest, is it? It is kindling. There are
          ninety eggs in that fortress."
        options:
          - id: fight
            label: Go in and turn the lion out.
            bits:
              - kind: combat
                key: indies_rough_claw
                onWin: [{kind: narrative, msg: 'He leaves by a back way. The owlets are carried in and laid on the cool floor. Their father inspects all three exits before he says, with difficulty, "Obliged."'}]
                onLose: [{kind: narrative, msg: 'He chases you for two miles, hears some monkeys laughing, and keeps going. You find the owls moved in.'}]
          - id: hello
            label: Call out that a real cave would be too clever to answer twice, and would prove it by going for a walk.
            bits:
              - kind: skill_check
                stat: INT
                dc: 16
                onPass: [{kind: narrative, msg: 'The lion thinks this over. Then he strolls out, not saying anything, with a cunning look, and away over the hill. "I have wasted my life on owls," says Raktaksha.'}, {kind: reward, xp: 700}]
                onFail: [{kind: narrative, msg: '"I am not falling for that," says the cave; and then, after a moment, comes out and mauls you. He is too ashamed to go back in, which is all that the owls needed.'}, {kind: damage, amount: 28}, {kind: reward, xp: 250}]
          - id: shade
            label: Hold your cloak over the owlets until the lion goes out to hunt.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'The smallest goes to sleep holding your thumb. When the lion has gone, you wall up the big entrance to owl size.'}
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
    hint: Go back to the owls' fortress, one step east of Raktaksha's cave.
    action: See what the crow wants hands for
    bits:
      - kind: choice
        prompt: >-
          The nest is as big as a haystack, and the hillside is black with silent crows. Sthirajivin, grown fat on the owls' best
          meat, has laid a flint and steel at your feet.


          "They have killed four thousand of us, asleep," he says. "They will do it again tonight. Light it." From within comes
          gentle snoring. Some owl has put out a mouse for him, on a clean leaf.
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
                onPass: [{kind: narrative, msg: 'It comes away in one piece, and rolls down through the crows. The owls blunder out with their eggs in their feet, and you lead them in a string to Raktaksha''s cave.'}, {kind: reward, xp: 300}]
                onFail: [{kind: narrative, msg: 'He built it to stay. You dig through with the whole crow nation on your back, pecking, and hold the hole open with your shoulders while the owls grope out over you, and away to the west.'}, {kind: damage, amount: 30}]
              - {kind: flag_write, set: [indies_owls_warned]}
          - id: crown
            label: Keep the flint in your hand, and tell the crows that they are going to finish a coronation.
            when: {flags: [indies_coronation_known]}
            why: You never asked how the war began.
            bits:
              - {kind: narrative, msg: 'The owl wakes to a choice of being roasted or being King of the Birds, Nights Only. The crow king has to say that it is a distinguished face. The queen, who has kept the oil all these years, goes to fetch it.'}
              - {kind: flag_write, set: [indies_dusk_treaty]}
          - id: ministers
            label: Send for Raktaksha, and let the two old ministers settle it without their kings.
            when: {flags: [indies_agreed_with_owl]}
            why: Raktaksha would not come for you.
            bits:
              - {kind: narrative, msg: '"Good kindling," he says. "You saw it at once," says the crow, deeply moved. With the flint lying between them, they divide the day at dusk, and fix the penalties, in ten minutes. Then they make up a story for the kings.'}
              - {kind: flag_write, set: [indies_dusk_treaty]}
      - {kind: narrative, msg: 'The crows, who are exact, pay your wages in other people''s earrings. An owl''s feather has settled on the heap.'}
      - {kind: reward, xp: 600, gold: 400, items: [indies_owl_feather]}

epilogues:
  - id: indies_owls_end
    title: Crows and Owls
    passages:
      - {when: {flags: [indies_owls_burned]}, text: 'The burning of the owls is taught to princes as a model of policy. You appear in it as a monkey with a flint, and are not given any lines.'}
      - {when: {flags: [indies_owls_warned]}, text: 'Crows and owls are at war to this day, in a small way. The schoolmaster has a new fable, to show that one should never hire anybody with hands.'}
      - {when: {flags: [indies_dusk_treaty]}, text: 'The schoolmaster cannot find a moral in the peace of the crows and owls, and leaves it out of the course.'}
