places:
  - id: smyrna_fig_market
    label: The Fig Market of Smyrna
    town: Smyrna
    terrain: harbour
    r: 31
    c: 207
    desc: Knights in the lower castle, Turks in the upper, and figs between.
    text: >-
      The two garrisons shoot at each other until the market opens. Then everyone comes down to buy figs, carpets and purple wool. The country behind is Lydia, where the gods used to lose their tempers. The landlord of the Two Castles never dusts, on principle.
    sleep: true
    sleepCost: 7
    board: true
  - id: hypaepa_loom_house
    label: The Loom House at Hypaepa
    terrain: village
    r: 31
    c: 207
    desc: A small town, famous for one girl.
    text: >-
      The last cottage in the village is grey from roof to doorstep, and soft. Inside, two looms stand back to back, just as they were left. Every corner is hung with webs, and when the sun gets in you see that
      they are pictures, with borders of ivy, all done in the one colour that she has.
    textVariants:
      - {flag: middle_arachne_woman, text: 'The cottage has been swept, and there is a queue. A thin woman with very long fingers is weaving in every colour there is and abusing the customers. Nymphs have come down from the vineyards to watch her hands.'}
      - {flag: middle_arachne_judged, text: 'The cottage is as grey as ever, but there is a wreath of olive on the door, renewed every spring by nobody in the village. The webs inside have grown enormous. In the corner of each, where a weaver puts her mark, are the words BY DECISION OF THE COURT.'}
      - {flag: middle_arachne_rematch, text: 'Both looms are going. At one there is a spider, and at the other a tall grey-eyed woman with her helmet on the floor. They do not speak, except to say "Hm" on looking round the frame.'}
  - id: sipylus_weeping_rock
    label: The Weeping Rock of Sipylus
    terrain: ruins
    r: 31
    c: 207
    desc: A crag in the shape of a woman, always wet.
    text: >-
      From close by it is only limestone. Go back fifty paces and it is Niobe, who boasted that she had more children than a goddess, and by evening had none. Water runs down from under the brow in all seasons.
      Fourteen small cairns stand in the damp, and maidenhair grows on them.
  - id: tmolus_summit
    label: The Seat of Tmolus
    town: Mount Tmolus
    terrain: temple
    r: 31
    c: 208
    desc: A mountain that hears appeals.
    text: >-
      The path climbs beside a stream with gold in its sand, where Midas washed. At the top is a level place like a lap, and above that a great wooded face,
      with acorns hanging round the temples. The mountain once judged a music contest between Pan and Apollo.

vendors:
  - id: middle_smyrna_figs
    name: The Stall Between the Castles
    node: smyrna_fig_market
    greeting: '"Quickly, please, they start again at noon. The shields have all been tested."'
    stock: [{item: potion}, {item: potion_greater}, {item: small_shield}, {item: kite_shield}]

people:
  - id: arachne
    name: Arachne
    occupation: Weaver
    desc: A dyer's daughter, and the best there has ever been. She will tell you so.
    node: hypaepa_loom_house
    impartial: ['"Who made that shirt? Were they punished?"', '"Nobody taught me."']
    questActive: ['"Do not tell them I am sorry. I shall know."', '"She went over it inch by inch, looking for a fault. I saw her get to the end."']
    friendly: ['"Father dyed purple at Colophon. He stank of shellfish, and he used to hold my wool for me with his arms stuck out, so proud."', '"There are a thousand colours in a rainbow and you cannot find the join. I could do the join."']
    dearFriend: ['"I have put you in a border. You are the small one, carrying something."', '"Her olive tree was good, you know. The underside of the leaves. You are not to repeat that."']
    once:
      - {id: meet, text: '"Up here. No, left. Arachne. I had a weaving match with the goddess Minerva, and you may judge who won from the fact that she turned me into a spider."'}
      - {id: woman, when: {flags: [middle_arachne_woman]}, text: '"Two hands! How does anyone get anything done? But oh, red. I had forgotten red."'}
      - {id: judged, when: {flags: [middle_arachne_judged]}, text: '"Say it again, what the mountain said. No, slower."'}
  - id: tmolus
    name: Tmolus
    occupation: Mountain and judge
    desc: Seven thousand feet high. He would like to be known as a judge who cannot be frightened.
    node: tmolus_summit
    impartial: ['"Wait. I must clear the trees out of my ears."', '"The court will rise. It does so by about an inch a century."']
    questActive: ['"I cannot discuss a pending matter. Mind my scree."', '"Evidence. Bring evidence. Something with weight."']
    friendly: ['"I found for Apollo. He was better. But I should have found for him in any case, and that spoils it."', '"King Midas preferred Pan, and got ass''s ears for it. It was a perfectly arguable view."']
    dearFriend: ['"There is a cave on my south side that is dry all winter. I do not mention it to everyone."', '"You people go by so fast. I have only just got fond of you, and I suppose that you are nearly over."']
    once:
      - {id: meet, text: '"I am. Tmolus. You are standing on. The bench. Forgive me, I speed up. Once I have thawed."'}
      - {id: struck, when: {flags: [middle_arachne_judged]}, text: '"She struck my north peak off, afterwards. It was worth it. I get the sun on that side now."'}

monsters:
  - id: middle_woven_bull
    name: The Bull from the Tapestry
    desc: Jupiter as he appeared to Europa, in white wool. It was said at the time that you would think him real.
    shape: boar
    tier: hard
    ac: 16
    hp: 185
    atk: 11
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 11
    phases: [{hp: 70, trait: extra_attack, text: 'He unravels at the neck and knits up again as a swan, an eagle, a flame, a spotted snake.'}]
    trophy: {name: Horn of White Wool, sell: 30}

items:
  - {id: middle_torn_tapestry, name: Arachne's Tapestry, type: quest, desc: 'Torn across. Twenty-one wrongs that gods did to women, with an ivy border.'}
  - {id: middle_boxwood_shuttle, name: Boxwood Shuttle, type: keepsake, desc: 'Minerva''s own, with a dent in one end the shape of a forehead.'}

quests:
  - id: middle_spider_1
    title: The Appellant
    arc: Arachne Against Minerva
    source: Ovid's Metamorphoses
    level: 13
    npc: arachne
    activateNode: hypaepa_loom_house
    waypointNode: hypaepa_loom_house
    gate: {levelMin: 10}
    rumor: Every cobweb in Smyrna has the same words in it. ADVOCATE WANTED, APPLY HYPAEPA.
    desc: The weaving match between Arachne and Minerva was never judged. The spider has at last been granted a hearing.
    hint: Go to the grey cottage at Hypaepa, behind Smyrna.
    action: Take the spider's instructions
    bits:
      - kind: choice
        prompt: >-
          The spider lets herself down to your eye. "Minerva wove the gods on thrones. I wove what they get up to: the bull, the swan, every woman they ever tricked. It had no fault in it. So she tore it up, and hit me with
          her shuttle, and when I hanged myself she made me this, and called it mercy.


          "There was never a verdict. Old Tmolus, the mountain, has agreed to hear it. I need the cloth, a witness, and somebody with a voice that carries."
        options:
          - id: whole
            label: Ask whether there is anything that the other side will bring up.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 14
                onPass: [{kind: narrative, msg: 'She cleans a leg. "There was an old woman, beforehand, who advised me to apologise. I may have said that she had lived too long. It was Minerva in a wig." You prepare an answer.'}, {kind: reward, xp: 120}, {kind: counter, name: middle_case, add: 1}]
                onFail: [{kind: narrative, msg: '"Nothing. I was charming throughout." You press the point, and she bites you. Your eye closes up. Whatever it is, you will hear it first in court.'}, {kind: damage, amount: 14}]
          - id: search
            label: Search the cottage for evidence, web by web.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'Behind the second loom, where it was flung, lies a boxwood shuttle with a dent in it and Minerva''s owl on the end. You send it up to the court. Arachne says that she had not thought you would be any use.'}
              - {kind: counter, name: middle_case, add: 1}
      - {kind: favor, npc: arachne, add: 1}
      - {kind: reward, xp: 260}
      - {kind: unlock, quests: [middle_spider_2]}
  - id: middle_spider_2
    title: The Exhibit
    arc: Arachne Against Minerva
    source: Ovid's Metamorphoses
    level: 13
    activateNode: smyrna_fig_market
    waypointNode: smyrna_fig_market
    gate: {questsDone: [middle_spider_1]}
    desc: The torn tapestry is in a carpet warehouse, and is too lifelike to be unrolled.
    hint: Ask among the carpet dealers in the market at Smyrna.
    action: Have the tapestry brought out
    bits:
      - kind: choice
        prompt: >-
          The dealer keeps the tapestry chained, under a ton of kilims, and will give it to anyone who takes it away. You undo one turn. A woven sea runs out over your boots, and it is wet. There is Princess Europa, looking back at the shore and drawing up her feet.


          The bull that is carrying her turns his head. He is Jupiter in disguise, he is not proud of this episode, and he has heard that it is to be shown in court. One white leg comes out of the cloth and feels for the floor.
        options:
          - id: fight
            label: Drive him back into the picture.
            bits:
              - kind: combat
                key: middle_woven_bull
                onWin: [{kind: narrative, msg: 'His bellow thins to a creak of thread; his back flattens; his horns lie down into the weave. He has gone in facing the other way, with a guilty look, which can only help.'}, {kind: counter, name: middle_case, add: 1}]
                onLose: [{kind: narrative, msg: 'He goes over you and through the fig market, and is last seen swimming for Crete. You roll up the rest. Europa is now sitting on nothing, which weakens your case.'}]
          - id: thread
            label: Find his loose end, and pull.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 16
                onPass: [{kind: narrative, msg: 'She left only one, behind the ear. He charges, and runs out as he comes, and arrives as a pair of nostrils. You wind the king of the gods into a ball and pin him to the corner.'}, {kind: counter, name: middle_case, add: 1}, {kind: reward, xp: 350}]
                onFail: [{kind: narrative, msg: 'It is Arachne''s work; there is hardly a loose end to find. He kneels on you while the porters throw carpets over him, and the best yard of your evidence is trampled to felt.'}, {kind: damage, amount: 20}]
      - {kind: reward, xp: 300, items: [middle_torn_tapestry]}
      - {kind: unlock, quests: [middle_spider_3]}
  - id: middle_spider_3
    title: The Witness
    arc: Arachne Against Minerva
    source: Ovid's Metamorphoses
    level: 13
    activateNode: sipylus_weeping_rock
    waypointNode: sipylus_weeping_rock
    gate: {questsDone: [middle_spider_2]}
    desc: Niobe knew Arachne as a girl, and saw the match. She has since been turned to stone.
    hint: Climb to the weeping rock of Sipylus, above Smyrna.
    action: Question the rock
    bits:
      - kind: choice
        prompt: >-
          Niobe's tongue is stone to the root, and she speaks by dripping.


          She was at the match. She saw the goddess come to the end of the cloth and stand a moment with her lips parted, before she was angry. But Niobe spoke against a goddess once, and had seven sons and seven daughters shot down in an afternoon. She asked
          to keep just the smallest. She does not want to be noticed again.
        options:
          - id: names
            label: Leave the case, and ask about the children.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'Ismenus was riding. Two were wrestling, and one arrow did for both. By the fourteenth you are soaked through. Then she tells you to hold out your flask, and weeps her evidence into it, and says that there is nothing more they can take.'}
              - {kind: counter, name: middle_case, add: 1}
          - id: spare
            label: Promise not to call her.
            bits:
              - {kind: narrative, msg: 'The dripping slows. In return she tells you something that is no use as evidence. Every night Minerva''s owl flies over from Athens, sits in the window at Hypaepa, and watches the spider work until dawn.'}
              - {kind: flag_write, set: [middle_knows_owl]}
      - {kind: reward, xp: 300}
      - {kind: unlock, quests: [middle_spider_4]}
  - id: middle_spider_4
    title: The Other Side
    arc: Arachne Against Minerva
    source: Ovid's Metamorphoses
    level: 13
    npc: tmolus
    activateNode: tmolus_summit
    waypointNode: tmolus_summit
    gate: {questsDone: [middle_spider_3]}
    desc: The court is sitting, and Minerva appears in person.
    hint: Carry your client up Mount Tmolus, a step east of Smyrna.
    action: Open the case
    bits:
      - kind: choice
        prompt: >-
          The public consists of laurels, magpies, frogs, a stag and two old trees with their arms round each other. All were people until they met a god. The usher takes charge of the tapestry.


          Minerva calls no witnesses. She says that the girl was insolent, and then she looks at you. Your toes lengthen, split your boots, and go down into the ground. Bark closes over your knees. "Do go on," she says. "You were about to say something about my temper."
        options:
          - id: talk
            label: Go on, as fast as you can, before it reaches your mouth.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass: [{kind: narrative, msg: 'You fling out an arm, and it bursts into leaf. "The court will observe," you say, "how she answers an argument." The frogs roar. Tmolus drops a boulder for order, and directs that counsel be turned back.'}, {kind: counter, name: middle_case, add: 1}]
                onFail: [{kind: narrative, msg: 'Your best point comes out as a rustle. You are a medlar for the rest of the morning, and bear a little fruit. At the adjournment the usher gets you out with an adze.'}, {kind: damage, amount: 18}]
          - id: tear
            label: Tear up your roots, seize the tapestry, and unroll it at her feet.
            bits:
              - {kind: damage, amount: 22}
              - {kind: narrative, msg: 'It feels like pulling off ten toenails. The laurel, who was a nymph until Apollo chased her, comes forward to look, and finds some of her friends.'}
              - {kind: counter, name: middle_case, add: 1}
          - id: bow
            label: Withdraw the word "temper".
            bits:
              - {kind: narrative, msg: 'The bark slides down like a stocking, and takes your old bruises with it. The goddess inclines her head. Something very small on your collar calls you a name.'}
              - {kind: heal, amount: 50}
      - {kind: item_remove, name: middle_torn_tapestry}
      - {kind: favor, npc: tmolus, add: 1}
      - {kind: reward, xp: 340}
      - {kind: unlock, quests: [middle_spider_5]}
  - id: middle_spider_5
    title: Judgment
    arc: Arachne Against Minerva
    source: Ovid's Metamorphoses
    level: 13
    npc: arachne
    activateNode: tmolus_summit
    waypointNode: tmolus_summit
    gate: {questsDone: [middle_spider_4]}
    desc: The tapestry is before the court, and Minerva has made an offer.
    hint: Hear the end of the case on Mount Tmolus.
    action: Return after the adjournment
    bits:
      - kind: if
        when: {countMin: [{path: middle_case, min: 3}]}
        then: [{kind: narrative, msg: 'Tmolus has been going through the evidence, and small avalanches of indignation keep breaking out on him. You think that he is ready to be brave.'}]
        else: [{kind: narrative, msg: 'Tmolus has been going through the evidence, and it has not taken long. He keeps glancing at the goddess''s spear, and has put on a good deal of cloud.'}]
      - kind: choice
        prompt: >-
          Minerva draws you aside. If the suit is dropped, with no finding as to whose cloth was better, the girl may have her body back today. If it goes to judgment, then win or lose she stays as she is; no god can be made to undo a thing.


          "I should like to have hair," says Arachne, from your collar. "And I should like to have won. You are my advocate. I shall blame you either way."
        options:
          - id: settle
            label: Settle.
            bits:
              - {kind: narrative, msg: 'Four legs shrivel and four grow heavy; the belly shrinks, the head swells, a nose comes. Hair pours down. A grown woman in a dyer''s smock is sitting on your shoulder, and then on top of you, with a rope mark on her neck, laughing.'}
              - {kind: flag_write, set: [middle_arachne_woman]}
          - id: verdict
            label: Ask for judgment.
            bits:
              - kind: if
                when: {countMin: [{path: middle_case, min: 3}]}
                then:
                  - {kind: narrative, msg: '"The spider''s," says Tmolus, "was better." They hear it in Rhodes. Every bird, tree and frog on the mountain cries out in what is nearly a human voice. Arachne runs round and round the rim of your ear, and you feel a very small wetness.'}
                  - {kind: flag_write, set: [middle_arachne_judged]}
                  - {kind: reward, xp: 300}
                else:
                  - {kind: narrative, msg: '"On what is before me," says Tmolus wretchedly, "I cannot say. It must be woven again." The goddess and the spider both ask at once when the light is best.'}
                  - {kind: flag_write, set: [middle_arachne_rematch]}
          - id: owl
            label: Ask the goddess, privately, what her owl does at night.
            when: {flags: [middle_knows_owl]}
            why: Niobe might have told you something off the record.
            bits:
              - {kind: narrative, msg: 'She goes red, then white. "I cannot see how she joins her colours," she says. "I have looked and looked." Arachne says that it is perfectly simple, and that she could show her, if she would sit down and be told. They leave together, without a word to the judge.'}
              - {kind: reward, xp: 200}
              - {kind: flag_write, set: [middle_arachne_rematch]}
      - {kind: narrative, msg: 'Tmolus allows your fee out of his stream, which still has some Midas in it. He adds Minerva''s shuttle, which ought to be kept by someone who will not hit people.'}
      - {kind: favor, npc: arachne, add: 1}
      - {kind: favor, npc: tmolus, add: 1}
      - {kind: reward, xp: 400, gold: 380, items: [middle_boxwood_shuttle]}

epilogues:
  - id: middle_spider_end
    title: Arachne Against Minerva
    passages:
      - {flag: middle_arachne_woman, text: 'Arachne has fifty more years, and Smyrna carpets become what they are. On her deathbed she sits up and says that she would have won.'}
      - {flag: middle_arachne_judged, text: 'The case is cited all over Lydia, and Tmolus has a list of laurels and magpies that will take him ten thousand years. On dewy mornings the verdict can be read in any hedge.'}
      - {flag: middle_arachne_rematch, text: 'The second match at Hypaepa is still going on. Offcuts blow about the world in autumn, and are called gossamer.'}
