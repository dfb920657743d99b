places:
  - id: ayr
    label: Ayr
    town: Ayr
    terrain: harbour
    r: 14
    c: 175
    sleep: true
    sleepCost: 8
    board: true
    desc: The port of Arroy, a country of strange adventures and salt herring.
    text: >-
      The romances call this coast Arroy, and say that no knight ever came here without finding something odd. On Mondays the
      burgesses bring their dinners out to the links to watch a man defeat ten others, and then be dragged away by them, tied
      to a horse.
    textVariants:
      - when: {flagsAny: [isles_pelleas_turned, isles_pelleas_cured, isles_pelleas_heard]}
        text: 'There is nothing to watch on Mondays now, and the pie-sellers are bitter. Ten unemployed knights hang about the links, knocking a pebble into rabbit holes with the butts of their lances.'
  - id: ettards_tower
    label: Ettard's Tower
    terrain: castle
    r: 14
    c: 175
    desc: A lady's tower on the Carrick shore.
    text: >-
      Every landward shutter is nailed up. The ditch is full of presents: harps,
      hawks' perches, a dead rose garden in tubs. Opposite the gate is a bare patch in the turf, the shape of two knees. The
      gatepost has a golden circlet on it, with a bucket hanging from that.
    textVariants:
      - flag: isles_pelleas_turned
        text: 'All the shutters are open, and a woman stands at the top one, watching the north road. She has had the presents fetched out of the ditch, and dried.'
      - when: {flagsAny: [isles_pelleas_cured, isles_pelleas_heard]}
        text: 'The shutters are off, and being painted. The bare patch opposite the gate has been dug over and put down to leeks. The lady is usually out.'
  - id: may_pavilions
    label: The Three Pavilions
    terrain: camp
    r: 14
    c: 175
    desc: A meadow by the Doon, where it is May.
    text: >-
      Three silk tents, white, red and blue, stand in a bend of the river with hawthorn all round them. They were pitched for
      a summer's pleasure six years ago, and have gone green at the hems. Across the water, an alder thicket overlooks the
      whole meadow.
  - id: nimues_loch
    label: Loch Lomond
    town: Loch Lomond
    terrain: camp
    r: 13
    c: 175
    desc: A lake with sixty islands, and a Lady.
    text: >-
      It has sixty islands, and an eagle on each, and waves when there is no wind. A flight of steps goes down from the
      shingle and continues under water, swept clean. Two springs run in side by side here, one smoking and one rimmed with
      ice.

people:
  - id: pelleas
    name: Sir Pelleas
    occupation: Lord of many isles
    node: ayr
    when: {any: [{not: {questsDone: [isles_pelleas_3]}}, {questsDone: [isles_pelleas_5]}]}
    desc: The second-best knight in the world, with rope marks on his ankles.
    impartial:
      - '"I overthrew twenty knights a day for three days, and gave her the prize. She said, Put it anywhere."'
      - '"One sees a good deal of the country from underneath a horse."'
    questActive:
      - '"Did she mention me? What did she call me? Say it in her voice."'
      - '"I ask for nothing. I have been asking for it for six years."'
    friendly:
      - '"I believe that I own Islay. I ought to go and look at it."'
      - '"My mother always said that if I kept on at a thing I should get it. It was true of the lute."'
    dearFriend:
      - '"How are you? There, I have been meaning to ask somebody that."'
      - He lets you finish a whole sentence, and you can see him thinking about it.
    once:
      - {id: meet, text: '"Pelleas, of the Isles. Forgive my not rising; the feeling comes back in about an hour. Have you ever been in love? No, let me tell you."'}
      - {id: turned, when: {flags: [isles_pelleas_turned]}, text: '"That woman has been writing again. I do think that people should know when they are not wanted."'}
      - {id: cured, when: {flags: [isles_pelleas_cured]}, text: '"Six years, they tell me. I feel very well. I keep going into rooms and wondering what I came for."'}
      - {id: heard, when: {flags: [isles_pelleas_heard]}, text: '"It hurts just as much. But it is Monday, and I have not gone."'}
  - id: ettard
    name: Ettard
    occupation: Lady of the tower
    node: ettards_tower
    desc: Called the proudest woman in Scotland. She has an indoor pallor, and bites her nails.
    impartial:
      - '"If you have brought a poem, the ditch is behind you."'
      - '"I went to one tournament. I had a cold, and nothing else to do."'
    questActive:
      - '"I tried it kindly first. Nobody remembers that. I tried it kindly for a year."'
      - '"Every lady in the country has told me how lucky I am."'
    friendly:
      - '"The horse was my steward''s idea. I thought, no man could bear that twice."'
      - '"I used to breed ponies. I was getting somewhere with the duns."'
    dearFriend:
      - '"You have seen me up a tree. I suppose that I must go on knowing you."'
      - She sits with you for half an hour, and neither of you says anything about her eyes.
    once:
      - {id: meet, text: '"I am Ettard. Yes, that one. You may say that you had expected someone more beautiful; I have been telling him so for years."'}
      - {id: turned, when: {flags: [isles_pelleas_turned]}, text: '"I know what you put in the cup. It makes no difference, knowing. Did he look well? Did he say anything?"'}
      - {id: free, when: {flagsAny: [isles_pelleas_cured, isles_pelleas_heard]}, text: '"I walked to the end of the road today, and nobody was in it. Then I walked back, and did it again."'}

vendors:
  - id: isles_ayr_bonesetter
    name: The Bonesetter on the Links
    node: ayr
    greeting: '"I came for one Monday, and I''ve put three sons through Paris."'
    stock: [{item: potion}, {item: potion_greater}, {item: potion_superior, limit: 2}]

monsters:
  - id: isles_ettards_ten
    name: Ettard's Ten
    desc: They have fought the second-best knight in the world every week for six years, and have come on wonderfully.
    shape: soldier
    tier: deadly
    ac: 18
    hp: 190
    atk: 16
    dmgCount: 6
    dmgDie: 8
    dmgFlat: 8
    trophy: {name: Well-Used Length of Rope, sell: 63}
  - id: isles_lomond_bull
    name: The Water-Bull of Lomond
    desc: Black, earless and streaming. It drinks from the hot spring, and adores whatever it is about to crush.
    shape: boar
    tier: deadly
    ac: 17
    hp: 200
    atk: 14
    dmgCount: 6
    dmgDie: 8
    dmgFlat: 7
    phases: [{hp: 90, trait: wind_up, text: 'It gazes at you, lows tenderly, and lowers its head.'}]
    trophy: {name: Horn That Is Always Wet, sell: 61}

items:
  - {id: isles_two_phials, name: Nimue's Two Phials, type: quest, desc: 'The warm one kindles love, and the cold one puts it out.'}
  - {id: isles_tourney_circlet, name: The Circlet for the Fairest, type: misc, sell: 220, desc: 'Fine gold, worn thin in one place by the handle of a bucket.'}

quests:
  - id: isles_pelleas_1
    title: Under the Horse
    arc: The Wooing of Ettard
    source: Le Morte d'Arthur
    level: 16
    npc: pelleas
    activateNode: ayr
    waypointNode: ayr
    gate: {levelMin: 13}
    rumor: A great knight at Ayr wants somebody to go courting for him. He has tried everything else, weekly.
    desc: Sir Pelleas loves the Lady Ettard, who cannot stand him.
    hint: Watch the fighting on the links at Ayr, and speak to the winner.
    action: Untie the winner
    bits:
      - kind: choice
        prompt: >-
          He unhorses ten knights with one spear, then lies down and lets them rope him under his own horse. Hours later it
          wanders back. "They take me before the Lady Ettard," Sir Pelleas explains, upside down. "She will not see me
          otherwise." He has a plan. You are to wear his armour to her tower, and say that you have killed him. Grief will
          show her her own heart. "Swear that you will be true to me."
        options:
          - id: swear
            label: Swear it on your body, and take his purse.
            bits:
              - {kind: narrative, msg: 'He weeps, arms you with his own hands, and presses his purse on you. He will wait just here, he says, and certainly not follow you.'}
              - {kind: reward, gold: 250}
              - {kind: flag_write, set: [isles_pelleas_sworn]}
          - id: terms
            label: Swear nothing, and make him promise to abide by her answer.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 16
                onPass:
                  - {kind: narrative, msg: '"Her true answer," he agrees, "naturally." You ask how he will know it from the ones that he has had. He opens his mouth, and is still thinking when you ride off in his armour.'}
                  - {kind: reward, xp: 180}
                onFail:
                  - {kind: narrative, msg: 'He takes this for a slur on her, and knocks you across the links from a sitting position. Then he begs your pardon, and has buckled you into his armour before your head clears.'}
                  - {kind: damage, amount: 22}
      - {kind: favor, npc: pelleas, add: 1}
      - {kind: reward, xp: 380}
      - {kind: unlock, quests: [isles_pelleas_2]}

  - id: isles_pelleas_2
    title: Sad News
    arc: The Wooing of Ettard
    source: Le Morte d'Arthur
    level: 16
    npc: ettard
    activateNode: ettards_tower
    waypointNode: ettards_tower
    gate: {questsDone: [isles_pelleas_1]}
    desc: You are to tell Ettard that you have killed her suitor, and watch for tears.
    hint: Ride to Ettard's Tower, outside Ayr, in Pelleas's armour.
    action: Ride up to the gate
    bits:
      - kind: choice
        prompt: >-
          There is a flaw in the plan, which is that you look exactly like Sir Pelleas. A wail goes up inside the tower:
          "Twice in one Monday!" The gate opens, and ten bandaged knights ride out in a beautiful line. You pull at the helmet.
          It has been bent so often against the road that it has a knack, which he forgot to show you.
        options:
          - id: fight
            label: Fight them, and explain afterwards.
            bits:
              - kind: combat
                key: isles_ettards_ten
                spar: true
                onWin:
                  - {kind: narrative, msg: 'When the tenth is down they wait for you to lie down too, and you stay in the saddle. "That is never him," says a voice above. A smith is sent for, and you tell your lie bareheaded.'}
                onLose:
                  - {kind: narrative, msg: 'They have never won before, and stand about in dismay. One fetches the lady to see. She levers up your visor with a poker, and you tell her, from the ground, that Pelleas is dead.'}
          - id: rope
            label: Lie down and be tied under the horse, as he would.
            bits:
              - {kind: narrative, msg: 'It is two hundred yards, and cobbled. The helmet comes off on the steps. A woman in the hall has begun wearily on "Coward, limpet," when she sees a strange face, and you give her the news.'}
              - {kind: damage, amount: 26}
              - {kind: reward, xp: 300}
          - id: helmet
            label: Work out the knack before they arrive.
            bits:
              - kind: skill_check
                stat: INT
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'Push, and then turn to the left. Ten lances go up a yard from your nose. You call to the shutters that you have slain the owner of this hat.'}
                  - {kind: reward, xp: 320}
                onFail:
                  - {kind: narrative, msg: 'You get it round backwards, and the first lance takes it off for you. When you can speak, you announce the death of Sir Pelleas to a circle of horses'' legs.'}
                  - {kind: damage, amount: 28}
      - {kind: narrative, msg: '"That is a pity," says Ettard. "He was a good knight." Her chin shakes; you lean forward. "Then I can go outside," she says. "Steward! Air the tents!"'}
      - {kind: favor, npc: ettard, add: 1}
      - {kind: reward, xp: 420}
      - {kind: unlock, quests: [isles_pelleas_3]}

  - id: isles_pelleas_3
    title: The Naked Sword
    arc: The Wooing of Ettard
    source: Le Morte d'Arthur
    level: 16
    npc: ettard
    activateNode: may_pavilions
    waypointNode: may_pavilions
    gate: {questsDone: [isles_pelleas_2]}
    desc: Ettard is celebrating, and you have not yet put in a word for the deceased.
    hint: Join her at the Three Pavilions, by the river near Ayr.
    action: Sit down to supper on the grass
    bits:
      - kind: choice
        prompt: >-
          She has paddled, climbed a tree, and eaten a whole duck. Now it is dusk, the servants are asleep, and she is lying
          on the cushions of the red pavilion with hawthorn in her hair. "I have not liked anybody for six years," she says.
          "There was no room. I believe that I might like you." You were due back in Ayr some time ago. Across the river, in the
          alders, something clinks.
        options:
          - id: plead
            label: Do your errand, and speak for Pelleas as well as you can.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'You are so eloquent that she cries. "So he is alive, and sent you. Yes, he is all that. It is like being rained on by the very best rain." She goes to sleep on your shoulder.'}
                  - {kind: reward, xp: 200}
                onFail:
                  - {kind: narrative, msg: 'You slip into the present tense. She breaks the wine jug on you, and then has to sit up holding a cloth to the place, until you both drop off.'}
                  - {kind: damage, amount: 20}
          - id: listen
            label: Confess that he is alive, and ask what it has been like.
            bits:
              - {kind: narrative, msg: 'It takes most of the night. Her ponies sold, because he haunted the field. Her father buried without her, because he was at the church. You write it all down on a tablecloth, and fall asleep across it, side by side.'}
              - {kind: flag_write, set: [isles_pelleas_cloth, isles_pelleas_false]}
          - id: stay
            label: Let down the flap of the tent.
            bits:
              - {kind: narrative, msg: '"I know that he is not dead," she says. "Let me have until morning." It is May, and you have not rested so well in months.'}
              - {kind: heal, amount: 60}
              - {kind: flag_write, set: [isles_pelleas_false]}
      - kind: if
        when: {flags: [isles_pelleas_sworn, isles_pelleas_false]}
        then:
          - {kind: narrative, msg: 'You swore on your body to be true to him, and in the night it takes the matter up with you, in every joint.'}
          - {kind: damage, amount: 28}
      - {kind: time, hours: 3}
      - {kind: narrative, msg: 'You wake with something cold under your chin. A naked sword has been laid across both your throats. Pelleas''s footprints come and go three times, and then lead north. "That," whispers Ettard, "is what he calls sparing me."'}
      - {kind: favor, npc: ettard, add: 1}
      - {kind: reward, xp: 460}
      - {kind: unlock, quests: [isles_pelleas_4]}

  - id: isles_pelleas_4
    title: The Damsel of the Lake
    arc: The Wooing of Ettard
    source: Le Morte d'Arthur
    level: 16
    npc: pelleas
    activateNode: nimues_loch
    waypointNode: nimues_loch
    gate: {questsDone: [isles_pelleas_3]}
    desc: Pelleas has gone away to die, leaving orders for his heart to be sent to Ettard between two silver dishes.
    hint: Follow his tracks to Loch Lomond, a step north of Ayr.
    action: Approach the man on the shingle
    bits:
      - kind: choice
        prompt: >-
          Pelleas is lying by the water, dying of grief; his lips are already blue. A wet-haired woman sits admiring him.
          "Nimue, of the Lake," she says. "I put Merlin under a rock for less than this, but he was not so pretty. Fill these
          phials. The hot spring kindles love, and the cold one quenches it. I think that the proud lady should have a taste
          of the hot, don't you?" A black bull is standing in the springs.
        options:
          - id: bull
            label: Drive the bull off.
            bits:
              - kind: combat
                key: isles_lomond_bull
                onWin:
                  - {kind: narrative, msg: 'You back it into the cold spring, where it loses all interest in you and wanders into the loch. You fill both phials, holding your breath.'}
                onLose:
                  - {kind: narrative, msg: 'It kneels on you, fondly, in the shallows. Your outflung hands happen to be in one spring each, with the phials in them. Nimue calls it off when she has finished laughing.'}
          - id: wade
            label: Swim round under the loch, and come up where the two springs mix.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'Your left side adores the whole world, and your right side would not cross the road for it. You keep to the middle, and come out with both phials and your own opinions.'}
                  - {kind: reward, xp: 340}
                onFail:
                  - {kind: narrative, msg: 'You swallow some of the hot, and see a rock. You have never met such a rock. It takes Nimue and a ladle of the cold to get you off it, badly grazed, and she fills the phials herself.'}
                  - {kind: damage, amount: 26}
      - {kind: reward, xp: 500, items: [isles_two_phials]}
      - {kind: favor, npc: pelleas, add: 1}
      - {kind: unlock, quests: [isles_pelleas_5]}

  - id: isles_pelleas_5
    title: Two Cups
    arc: The Wooing of Ettard
    source: Le Morte d'Arthur
    level: 16
    activateNode: ettards_tower
    waypointNode: ettards_tower
    gate: {questsDone: [isles_pelleas_4]}
    desc: Pelleas will be dead by night unless something is done.
    hint: Bring the litter and the phials to Ettard's Tower, outside Ayr.
    action: Pour the wine
    bits:
      - kind: choice
        prompt: >-
          Pelleas is carried into Ettard's hall. She stands as far from him as the walls allow. "If he dies, I killed him,"
          she says. "That will be the song. Pour me a drink, somebody." There are two cups on the sideboard, and your back is
          to the room. Nimue murmurs that she pays well for justice, and would take the knight off your hands afterwards.
          Pelleas has opened his eyes, and is using them in the usual way.
        options:
          - id: turn
            label: Quench his love and kindle hers, as Nimue wishes.
            bits:
              - {kind: narrative, msg: '"Go away, traitress," says Pelleas, sitting up, and leaves on Nimue''s arm. Ettard has dropped her cup. "Oh, no," she says. "Oh, not him." She gets as far as the gate, and kneels down in the place that he wore. Nimue''s fee is in pearls.'}
              - {kind: flag_write, set: [isles_pelleas_turned]}
              - {kind: reward, gold: 700}
          - id: cure
            label: Quench his love without asking, and give her plain wine.
            bits:
              - {kind: narrative, msg: 'Love goes out of his face, and takes a good deal with it. He asks politely whose house this is. You empty the hot phial on the hearth, where the tongs fall in love with the shovel. Ettard pays you herself.'}
              - {kind: flag_write, set: [isles_pelleas_cured]}
              - {kind: reward, gold: 300, xp: 150}
          - id: read
            label: Pour nothing. Unfold the tablecloth, and read it to him.
            when: {flags: [isles_pelleas_cloth]}
            why: You never took down Ettard's side of it.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'He smiles at first, because it is about her. At the funeral he stops. "I brought lilies," he says. "I thought..." He hears it to the hem. You offer him the cold phial; he says that he will keep his love, and take it out of her sight. He walks out unaided, leaving you his physician''s cordial.'}
              - {kind: flag_write, set: [isles_pelleas_heard]}
              - {kind: reward, xp: 350, items: [potion_superior]}
      - {kind: item_remove, name: isles_two_phials}
      - {kind: narrative, msg: 'At the gate the steward unhooks the bucket from the golden circlet, and asks you to take the thing out of the county.'}
      - {kind: reward, xp: 620, items: [isles_tourney_circlet]}

epilogues:
  - id: isles_pelleas_end
    title: Pelleas and Ettard
    passages:
      - {flag: isles_pelleas_turned, text: 'Pelleas lives happily under Loch Lomond. Ettard dies of love in the second winter, and everybody says that it was a judgement.'}
      - {flag: isles_pelleas_cured, text: 'Ettard''s dun ponies become famous. Pelleas governs his islands fairly, and never much cares for anything again, though he is thought to like soup.'}
      - {flag: isles_pelleas_heard, text: 'Pelleas buys back every one of her ponies and has them left in the field, with no note. It is the only present that she keeps.'}
