places:
  - id: liangshan_tavern
    label: The Tavern at the Water's Edge
    town: Liangshan Marsh
    terrain: harbour
    r: 34
    c: 296
    sleep: true
    sleepCost: 5
    board: true
    desc: The front door of the outlaws' marsh.
    text: >-
      Behind the tavern are eight hundred li of reeds, with a mountain in the middle. Wine comes by the bowl and beef by the
      slab. If the landlord likes you, he shoots a whistling arrow across the water and a boat comes; if he does not, avoid
      the dumplings. All along the dyke, flooded-out families are living under mats.
    textVariants:
      - flag: cathay_gifts_joined
        text: >-
          There is millet in every pot along the dyke. Across the water you can hear the outlaws being drilled, for the first
          time in their lives, and a voice telling them that they are a disgrace.
      - flag: cathay_gifts_dead
        text: >-
          The families on the dyke have roofs now, and seed. Beside the tavern door is a new grave with a rattan cane stuck in
          it. Outlaws going in for a drink pour a little out there.
      - flag: cathay_gifts_returned
        text: >-
          A government barge is doling out thin gruel on the dyke, under the eye of a blue-faced commandant who weighs every
          ladle. The tavern still serves outlaws, by the back door. Your bowl is put down rather hard.
  - id: daming_yamen
    label: The Governor's Yard
    town: Daming
    terrain: city
    r: 33
    c: 295
    desc: Where a province is packed up as a present.
    text: >-
      Petitioners kneel outside the gate from dawn, beside a drum that they are entitled to beat and that has had its skin
      removed. Inside, jewellers are sewing pearls into quilts. On the archery ground five arrows have split one another in the
      bull's-eye.
  - id: yellow_mud_ridge
    label: Yellow Mud Ridge
    town: Yellow Mud Ridge
    terrain: camp
    r: 34
    c: 295
    desc: The only shade in a day's march.
    text: >-
      The road climbs through yellow dust, over stones too hot to stand on. At the top are a few dozen pines. Their shade lies
      on the ground like water, and it takes a strong mind to walk past it. The soil is full of old date stones.
vendors:
  - {id: cathay_liangshan_stall, name: Under the Counter, node: liangshan_tavern, greeting: '"Red stopper wakes you up. No, wait. Yes. Red."', stock: [{item: potion_greater}, {item: potion_superior, limit: 2}, {item: flashbang}, {item: magic_shield}]}

people:
  - id: wu_sanniang
    name: Wu Sanniang
    occupation: The Abacus, strategist of the marsh
    node: liangshan_tavern
    desc: A village schoolmistress with a copper chain up her sleeve.
    impartial:
      - '"Within the four seas all are brothers. Sit up straight."'
      - '"There are a hundred and eight stools in our hall, and each is inherited with its nickname. I have a Black Whirlwind who keeps bees."'
    questActive:
      - '"Force where force will do, and wit where it won''t. Who can tell me which this is?"'
      - '"Do not improvise. I have allowed for your improvising, but do not."'
    friendly:
      - '"I taught the Classics for nine years. Then I looked out of the window."'
      - '"The first band took an amnesty, and were sent wine by the Emperor. We buy our own."'
    dearFriend:
      - '"Stool seventy is vacant. You would have to be the Jade Flagpole."'
      - '"I have no plan for you at all this evening. Sit anywhere."'
    once:
      - {id: meets, text: '"You have walked a long way, you are armed, and you looked at the dyke before you looked at the beef. Full marks. I am called the Abacus."'}
      - {id: back, when: {flags: [cathay_gifts_returned]}, text: '"Gruel, daily, for as long as he keeps his post. I have worked it out, and it may even come to more. You may stay, but you will sit at the back."'}
      - {id: dead, when: {flags: [cathay_gifts_dead]}, text: '"I allowed for everything but the captain," she says. "I keep going through the sum."'}
  - id: yang_shouyi
    name: Yang Shouyi
    occupation: The Blue-Faced Beast
    node: daming_yamen
    when: {any: [{not: {questsDone: [cathay_gifts_3]}}, {flagsAny: [cathay_gifts_joined, cathay_gifts_returned]}]}
    desc: An officer with a blue birthmark over half his face and a convict's tattoo on the rest.
    impartial:
      - '"Nine generations of generals, and then one drank with date-sellers."'
      - '"I carry my own water. It is nothing personal."'
    questActive:
      - '"State your business from there."'
      - '"Why do you smell of dates?"'
    friendly:
      - '"This sword cuts copper, parts a blown hair, and kills without a stain. Twice we have had to put it up for sale."'
      - '"I am too quick with the cane. I am always right, and it makes no friends."'
    dearFriend:
      - '"Pour me one. No, I shan''t watch you do it."'
      - '"Elder or younger, I do not care. Kneel down here and we will swear it."'
    once:
      - {id: meets, text: '"Captain Yang. The blue I was born with; the writing was added by a magistrate."'}
      - {id: joined, when: {flags: [cathay_gifts_joined]}, text: '"Do not salute; I am here as a pedlar, counting the guards. They had kept our stool at the marsh, you know. Two hundred and fifty years, and someone had been oiling it."'}
      - {id: returned, when: {flags: [cathay_gifts_returned]}, text: '"I come in weekly to shout for timber. The new Governor hides."'}
  - id: daylight_rat
    name: Bai the Daylight Rat
    occupation: Wine-seller, gambler and weak link
    node: yellow_mud_ridge
    when: {any: [{not: {questsDone: [cathay_gifts_3]}}, {questsDone: [cathay_gifts_4]}]}
    desc: A narrow man under a carrying pole, with a fine tenor voice.
    impartial:
      - '"Not for sale! Not at any price! How much have you got?"'
      - '"I have one song. The sun burns red, the rice is dead, the young lord fans his ugly head."'
    questActive:
      - '"Which bucket? Don''t tell me. No, tell me."'
      - '"If they torture me I shall talk. I like people to know that going in."'
    friendly:
      - '"Stool a hundred and six, I am. It is by the door."'
      - '"Lend me five coppers and I''ll show you how I lost the last five."'
    dearFriend:
      - '"For you I would hold out until the second stroke."'
      - '"Have some from the clean bucket. I am nearly sure."'
    once:
      - {id: meets, text: '"I am an ordinary wine-seller," says the man behind the tree, "passing by chance. Was that all right?"'}

monsters:
  - id: cathay_blue_beast
    name: The Blue-Faced Beast
    desc: The best swordsman north of the river, with nothing left to lose but the sword.
    shape: soldier
    tier: deadly
    ac: 19
    hp: 225
    atk: 13
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 5
    phases: [{hp: 130, trait: extra_attack, text: 'The last of the drug sweats out of him, and you meet the Yang family style.'}]
    trophy: {name: Copper Coin Cut Edgeways, sell: 70}

items:
  - {id: cathay_gifts_ladle, name: Coconut Ladle, type: keepsake, desc: 'Whatever is drunk from it works a good deal faster.', effects: [{effect: potion_bonus, base: 3}]}

quests:
  - id: cathay_gifts_1
    title: Seven Date-Sellers
    arc: The Birthday Convoy
    source: Water Margin
    level: 18
    npc: wu_sanniang
    activateNode: liangshan_tavern
    waypointNode: liangshan_tavern
    gate: {levelMin: 15}
    desc: The Governor of Daming is sending the flood-relief money to his father-in-law, as a birthday present.
    hint: Drink with the schoolmistress at Liangshan Marsh.
    action: Take the seventh bowl
    rumor: Six date-sellers at Liangshan Marsh are looking for a seventh. No knowledge of dates is needed.
    bits:
      - kind: choice
        prompt: >-
          "The Governor has turned the money for that dyke into pearls, for his father-in-law's birthday," says the Abacus, who
          plans the outlaws' robberies. "Our founders took just such a present on Yellow Mud Ridge, with seven barrows of dates
          and two buckets of drugged wine. The captain of the escort knows the story, for his ancestor drank the wine. It is the
          one trick he will never expect." The band is one short, and a newcomer must show some quality.
        options:
          - id: willow
            label: Pull up the willow tree outside, because the crows in it are noisy.
            bits:
              - kind: skill_check
                stat: STR
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'It comes up with a groan, crows and all. The outlaws fall on their faces. You are named the Gardener, and given a share in advance.'}
                  - {kind: reward, gold: 300}
                onFail:
                  - {kind: narrative, msg: 'Something comes up, in your back. You hold on, purple, for so long that the crows leave out of embarrassment. This is agreed to count.'}
                  - {kind: damage, amount: 28}
          - id: rain
            label: Empty your purse among the families on the dyke.
            bits:
              - {kind: cost, gold: 500}
              - {kind: narrative, msg: 'By dusk your name has gone thirty li. The outlaws call you Second Shower, after a great chief who was known as Timely Rain. There is not a hut in the county now where a constable would be told the truth about you.'}
              - {kind: flag_write, set: [cathay_gifts_loved]}
              - {kind: reward, xp: 250}
      - {kind: favor, npc: wu_sanniang, add: 1}
      - {kind: reward, xp: 500}
      - {kind: unlock, quests: [cathay_gifts_2]}
  - id: cathay_gifts_2
    title: A Man Who Does Not Drink
    arc: The Birthday Convoy
    source: Water Margin
    level: 18
    npc: yang_shouyi
    activateNode: daming_yamen
    waypointNode: daming_yamen
    gate: {questsDone: [cathay_gifts_1]}
    desc: The band needs the day of the march, and the measure of the captain.
    hint: Spy out the convoy at Daming, north-west of the marsh.
    action: Get into the Governor's yard
    bits:
      - kind: choice
        prompt: >-
          There will be no carts and no flags. The treasure is going in pedlars' packs, on the backs of soldiers in straw hats,
          and a man with a blue birthmark is teaching them to slouch. This is Captain Yang. He lost a cargo in a storm once
          and was branded for it; if this one arrives he gets his name back. He means to march only at noon, when robbers
          are asleep. The Governor's old steward, who is to go too, is watching from the shade with hatred.
        options:
          - id: steward
            label: Sympathise with the steward.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'He nursed the Governor''s wife, and is to be ordered about by a jailbird! You get the day and the road. You mention the pines on the ridge, and how a man of his years would be within his rights to sit down.'}
                  - {kind: reward, xp: 250}
                onFail:
                  - {kind: narrative, msg: 'He has you given twenty strokes for addressing him. "And be quick," he tells the beadle, "for we leave on the fourth, by the ridge road, and I have not packed."'}
                  - {kind: damage, amount: 30}
          - id: captain
            label: Offer the captain a bout with staves, and talk afterwards.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: 'He is superb, and so glad of an equal that he shares his water. He knows whose money it is. He made the Governor seal a list of it, dyke fund and all, and keeps that in his hat. "We cross the ridge on the fourth," he tells you, as a friend.'}
              - {kind: flag_write, set: [cathay_gifts_list]}
      - {kind: favor, npc: yang_shouyi, add: 1}
      - {kind: reward, xp: 600}
      - {kind: unlock, quests: [cathay_gifts_3]}
  - id: cathay_gifts_3
    title: Two Buckets
    arc: The Birthday Convoy
    source: Water Margin
    level: 18
    npc: daylight_rat
    activateNode: yellow_mud_ridge
    waypointNode: yellow_mud_ridge
    gate: {questsDone: [cathay_gifts_2]}
    desc: Both buckets are clean, so far. The drug is in your ladle.
    hint: Go to Yellow Mud Ridge, a step south of Daming.
    action: Wait under the pines
    bits:
      - kind: choice
        prompt: >-
          The porters drop in the shade, and the captain's cane cannot raise them. Up the road, singing, comes your accomplice
          Bai with two buckets of wine. Yang looks at the pines, the buckets, the seven barrows. "Oh, come," he says. "Dates?"


          Your friends drink one bucket dry, to show that it is harmless. The porters moan. You must get the drug from your
          ladle into the other, under the eyes of a man raised on this story.
        options:
          - id: classic
            label: Steal a sip, dip the drugged ladle for more, and let Bai snatch it and tip it back.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 18
                onPass:
                  - {kind: narrative, msg: 'It is exactly as in the story, and Yang relaxes: he is being teased by yokels. Nobody would dare. He takes half a bowl, to show that he can bear a joke. "Down you go," say the date-sellers, pointing, and down they all go.'}
                  - {kind: reward, xp: 350}
                onFail:
                  - {kind: narrative, msg: 'You drug the bucket first and sip second. You stay upright by leaning on your own knife, smiling, until the captain is satisfied and drinks. You and he hit the ground together.'}
                  - {kind: damage, amount: 30}
          - id: confess
            label: Tell him that the wine is certainly drugged, and that he had better stick to his own water.
            bits:
              - {kind: narrative, msg: 'He thanks you, and turns to beat his porters off the wine. You stir the bucket, and Bai rinses the ladle in the captain''s flask. They all go down; but Yang has had a long look at your face.'}
              - {kind: flag_write, set: [cathay_gifts_seen]}
      - {kind: narrative, msg: 'Out go the dates and in go the pearls. The captain cannot move, but his eyes are open, and they follow every pack.'}
      - {kind: reward, xp: 700}
      - {kind: unlock, quests: [cathay_gifts_4]}
  - id: cathay_gifts_4
    title: Five Hundred Constables
    arc: The Birthday Convoy
    source: Water Margin
    level: 18
    npc: wu_sanniang
    activateNode: liangshan_tavern
    waypointNode: liangshan_tavern
    gate: {questsDone: [cathay_gifts_3]}
    desc: Bai has been picked up at a dice table, paying with a pearl.
    hint: Get the barrows back to Liangshan Marsh.
    action: Run the barrows to the water
    bits:
      - kind: if
        when: {flags: [cathay_gifts_seen]}
        then: [{kind: narrative, msg: 'Your portrait has got here first, and it is a good likeness. A constable who has studied it puts a bolt in you.'}, {kind: damage, amount: 28}]
      - kind: choice
        prompt: >-
          Bai held out until they showed him the stick. Now an inspector is coming along the dyke with five hundred men in
          commandeered boats, and Bai in the bows of the first, wearing a wooden collar and pointing apologetically. The
          barrows are not half unloaded. "I had allowed for this, but tomorrow," says the Abacus. "Someone will have to lose those
          people for me, and bring back the Rat. He is a wretch, but he is ours."
        options:
          - id: dyke
            label: Let the inspector ask the way of the people on the dyke.
            when: {flags: [cathay_gifts_loved]}
            why: The dyke people owe you nothing.
            bits:
              - {kind: narrative, msg: 'Everyone is most helpful. A grandmother sends fifty boats up Broken Head Creek, and a child offers to mind the prisoner. At nightfall the force is sitting on a mudbank, in sections, and Bai is having his collar sawn off for firewood.'}
              - {kind: reward, xp: 400}
          - id: dive
            label: Go under the boats with a reed in your mouth and an auger.
            bits:
              - kind: skill_check
                stat: CON
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'The fleet settles in four feet of water, in good order. You take the inspector by the ankles and show him the bottom until he resigns. Bai floats ashore on his collar.'}
                  - {kind: reward, xp: 400}
                onFail:
                  - {kind: narrative, msg: 'You come up for air among the boathooks, and are gaffed like a carp. But they all rush to that side to see, and the boat goes over. You tow Bai home by the hair, leaving a red wake.'}
                  - {kind: damage, amount: 36}
          - id: buy
            label: Row out and ask the inspector what he earns.
            bits:
              - {kind: cost, gold: 600}
              - {kind: narrative, msg: 'He reports a magical wind, ten thousand bandits, and a prisoner eaten by a fish. Bai rows you home.'}
              - {kind: reward, xp: 250}
      - {kind: favor, npc: daylight_rat, add: 1}
      - {kind: favor, npc: wu_sanniang, add: 1}
      - {kind: reward, xp: 700}
      - {kind: unlock, quests: [cathay_gifts_5]}
  - id: cathay_gifts_5
    title: The Edge of the Ridge
    arc: The Birthday Convoy
    source: Water Margin
    level: 18
    npc: yang_shouyi
    activateNode: yellow_mud_ridge
    waypointNode: yellow_mud_ridge
    gate: {questsDone: [cathay_gifts_4]}
    desc: The porters have gone home to swear that their captain was in the plot. He has not gone anywhere.
    hint: Go back to Yellow Mud Ridge for the ladle, and the captain.
    action: Approach the man on the cliff
    bits:
      - kind: choice
        prompt: >-
          Captain Yang has folded his coat, and put his hat and your ladle on it. He stands where the ridge drops sheer. "The
          same trick," he says, without turning. "I could have borne a new one. My own porters have sworn that I was in the
          plot." The family sword is still in his hand; he has been unable to think whom to leave it to. "Have you come to sell
          me some dates?"
        options:
          - id: fight
            label: Insult his swordsmanship until he comes away from the edge.
            bits:
              - kind: combat
                key: cathay_blue_beast
                spar: true
                onWin:
                  - {kind: narrative, msg: 'You go thirty bouts among the pines before he is on his back, blowing, and furiously alive. He follows you to the marsh for a return match, and is given a bowl when you are given your share.'}
                onLose:
                  - {kind: narrative, msg: 'He beats you flat, and stands astonished at how well he feels. Then he sees that you cannot walk. He carries you to the marsh, where your share is waiting, and stays.'}
              - {kind: flag_write, set: [cathay_gifts_joined]}
              - {kind: reward, gold: 700}
          - id: censor
            label: Give him back the pearls, to take to the Imperial Censor with the list in his hat.
            when: {flags: [cathay_gifts_list]}
            why: You do not know what he keeps in his hat.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'You rob your own friends by night. The Censor pays you an informer''s fee; the Governor falls, Yang is made commandant of the dyke, and nearly half the money gets there.'}
              - {kind: flag_write, set: [cathay_gifts_returned]}
              - {kind: reward, xp: 500, gold: 400}
          - id: truth
            label: Tell him how many the pearls will feed, and do not try to stop him.
            bits:
              - {kind: narrative, msg: 'He asks you to repeat the number. "That is a good use," he says. "If I am found at the bottom they will close the case, and not come dragging the marsh." He gives you the sword to hold, and steps off. The Abacus counts out your share in silence.'}
              - {kind: flag_write, set: [cathay_gifts_dead]}
              - {kind: reward, gold: 700, items: [{name: Tassel of the Yang Sword, type: keepsake, desc: "The blade went into the grave with him. You kept what he had been twisting."}]}
      - {kind: favor, npc: yang_shouyi, add: 1}
      - {kind: favor, npc: daylight_rat, add: 1}
      - {kind: reward, xp: 850, items: [cathay_gifts_ladle]}

epilogues:
  - id: cathay_gifts_epilogue
    title: Liangshan Marsh
    passages:
      - {flag: cathay_gifts_joined, text: 'When the dynasty falls next year, the marsh is the only part of Shandong that nobody manages to sack. The Blue-Faced Beast holds the causeway.'}
      - {flag: cathay_gifts_returned, text: 'Commandant Yang finishes the dyke, and it holds. His name is restored by a government that has five months to live, and he has the paper framed.'}
      - {flag: cathay_gifts_dead, text: 'Nine thousand people get through the winter on a birthday present. The storytellers of Kaifeng end the tale at the buckets.'}
