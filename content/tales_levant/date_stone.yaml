places:
  - id: sanaa_raisin_khan
    label: The Raisin Khan at Sanaa
    town: Sanaa
    terrain: city
    r: 54
    c: 224
    board: true
    sleep: true
    sleepCost: 7
    desc: Tower houses iced with white plaster, high in the mountains of Yemen.
    text: >-
      The houses are eight floors high and have windows of alabaster, so that at dusk the whole city glows like a honeycomb.
      In the khan, twenty kinds of raisin are heaped on mats. One merchant's counter has been scrubbed and left bare, and a
      notice on it invites anybody to whom he still owes anything to please say so by the New Year.
    textVariants:
      - when: {questsDone: [levant_stone_5]}
        text: >-
          Dusk lights the alabaster windows, tower above tower. The bare counter in the khan is heaped with fruit again, and
          beside it stands a large jar with a lid, into which customers are asked to put their stones.
  - id: marib_walnut_spring
    label: The Spring Under the Walnut Tree
    town: Marib
    terrain: ruins
    r: 54
    c: 225
    desc: All that is left of the gardens of Sheba.
    text: >-
      Below the broken dam the desert has taken everything but one tree and one spring. A little way off, about as far as a man
      might toss a date stone, the sand has been heaped into a mound two feet long, and patted smooth by an enormous hand.
    textVariants:
      - flag: levant_stone_mourned
        text: >-
          A date palm has come up at the head of the little mound, and is watered daily by two mourners of very different
          sizes. Travellers who lunch under the walnut tree are told about a boy who could do a whirlwind.
      - flag: levant_stone_fought
        text: >-
          The walnut tree is split to the root and the spring tastes of iron. You cannot tell any longer where the little mound was.
  - id: kawkaban_byre
    label: The Empty Byre at Kawkaban
    town: Kawkaban
    terrain: village
    r: 54
    c: 223
    desc: A farm on a cliff, whose owner keeps no cattle.
    text: >-
      Terraces go down from the door for two thousand feet, each as wide as a carpet. It is a rich farm with stalls for
      thirty head, all swept and empty. The only animal is a gazelle on a gold chain, who has the best cushion, and watches
      the old farmer with steady dislike.
  - id: zabid_kennel_yard
    label: The Draper's Yard at Zabid
    town: Zabid
    terrain: city
    r: 55
    c: 223
    desc: A hot white town of scholars and indigo, near the Red Sea.
    text: >-
      Blue cloth hangs dripping across every lane. Behind a draper's shop is a yard with two kennels, each with a man's name
      over the door, and a silver bowl. The chains are as thick as anchor cable, and much mended.
  - id: dhamar_butchers_door
    label: The Butcher's Door at Dhamar
    town: Dhamar
    terrain: village
    r: 55
    c: 224
    desc: A horse-breeding town on the high road.
    text: >-
      The best horses in Yemen are led up and down here, round a dapple mule who has stopped in the middle of the street. A man
      has set up a stall in her shade. Her owner sits on the butcher's step, absently scratching behind his ear with great
      speed.
    textVariants:
      - {flag: levant_stone_mule, text: 'The horses go straight up the street again, past four worn hoofprints. The stallholder has had to buy an awning.'}

vendors:
  - {id: levant_shop_sanaa, name: The Agate Cutter, node: sanaa_raisin_khan, greeting: 'This stone stops bleeding, if you believe in it. This bottle does it either way.', stock: [{item: potion_greater}, {item: potion_superior}, {item: flashbang}, {item: magic_shield}]}

people:
  - id: tahir_of_sanaa
    name: Tahir ibn Numan
    occupation: Fruit merchant
    desc: A mild, exact man who has never been late for anything.
    node: sanaa_raisin_khan
    impartial: ["I said that I would, you see. That is really all there is to it.", "Those were five dirhams, but I have been thinking it over. Four."]
    questActive: ["I have bought the shroud. It seemed wasteful to get the best quality.", "My wife says, simply do not go. She has said it very well, many times."]
    friendly: ["I had a year to put everything right, and it took nine days. I had thought that I was more involved.", "I look before I shake out a cloth now. I say, by your leave."]
    dearFriend: ["My girls have put you in their prayers, just after the cat.", "I owe you a life. I cannot work out the interest."]
    once:
      - {id: meet, text: "Tahir ibn Numan. I am afraid that I cannot take any orders for next week."}
      - {id: bought, when: {flags: [levant_stone_bought]}, text: "The old men feel that they have shares in me. I go to each in turn, and listen."}
      - {id: mourned, when: {flags: [levant_stone_mourned]}, text: "I ride out on Fridays with a waterskin. He does not always speak. Last week he moved over, so that I had the shade."}
      - {id: fought, when: {flags: [levant_stone_fought]}, text: "I am grateful, naturally. Only I did kill his child, and then I brought somebody to hit him."}
  - id: abu_sharara
    name: Abu Sharara
    occupation: Jinni
    desc: His feet are by the spring and his head is in the weather. His name means Father of the Spark.
    node: marib_walnut_spring
    when: {notFlags: [levant_stone_fought]}
    impartial: ["WALK ROUND THAT.", "YOUR KIND THROW THINGS ALL DAY LONG. SLOPS. STONES. YOU THINK THE AIR IS EMPTY."]
    questActive: ["THE SWORD IS SHARP. I HAVE HAD NOTHING ELSE TO DO.", "I DID NOT THINK THAT HE WOULD COME BACK. I WAS GOING TO HATE HIM FOR THAT."]
    friendly: ["I SAW THE DAM BUILT. I SAW THE RAT THAT UNDID IT. IT WAS QUITE AN ORDINARY RAT.", "YOU MAY DRINK. UPSTREAM OF MY FOOT."]
    dearFriend: ["I can speak lower than that. I used to, at bedtime.", "When you cross the sands and the wind drops round you, do not thank anyone. Just keep walking."]
    once:
      - {id: meet, text: "I AM ABU SHARARA. SHARARA WAS MY SON. THEY STILL CALL ME BY HIM."}
      - {id: bought, when: {flags: [levant_stone_bought]}, text: "I GO OVER THE STORIES. THEY LAST ME UNTIL ABOUT NOON."}

monsters:
  - id: levant_brother_hounds
    name: The Two Black Hounds
    desc: The draper's elder brothers, who once threw him overboard for his money. They hunt as they did business, one in front and one behind.
    shape: wolf
    tier: deadly
    ac: 17
    hp: 210
    atk: 11
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 5
    phases: [{hp: 135, trait: extra_attack, text: 'The second brother, who has been waiting to see how it goes, comes in.'}]
    trophy: {name: Collar of Jinn Silver, sell: 60}
  - id: levant_bereaved_jinni
    name: The Father of the Spark
    desc: A pillar of dust with a drawn sword, and the law on his side.
    shape: giant
    tier: deadly
    ac: 18
    hp: 250
    atk: 12
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 5
    phases: [{hp: 110, trait: extra_attack, text: 'You have stepped on the mound. He throws away the sword and uses his hands.'}]
    trophy: {name: Splinter of a Jinni's Sword, sell: 85}

items:
  - {id: levant_date_stone, name: The Date Stone, type: keepsake, desc: 'Scorched at one end. It weighs almost nothing.'}

quests:
  - id: levant_stone_1
    title: A Man of His Word
    arc: A Third of His Blood
    source: The Thousand and One Nights
    level: 18
    npc: tahir_of_sanaa
    activateNode: sanaa_raisin_khan
    waypointNode: sanaa_raisin_khan
    gate: {levelMin: 15}
    desc: A merchant killed a jinni's son with a date stone, and has promised to go back and be beheaded.
    hint: Speak to the merchant at the bare counter in Sanaa.
    action: Ask about the notice
    rumor: A merchant of Sanaa has paid all his debts, and his family are beside themselves.
    bits:
      - kind: choice
        prompt: >-
          "I ate a date by a spring," says Tahir, "and threw away the stone. It hit a jinni's little son, who was passing,
          invisible, and he died. The father gave me a year to settle my affairs and come back to be beheaded. It is up."


          There is one hope. The jinni loves a marvel, and will sell a third of Tahir's blood for any true story stranger than
          this one. Three old men promised theirs: one with a gazelle, one with two hounds, one with a mule. None has come.
          Somebody must fetch them.
        options:
          - id: child
            label: Ask what he remembers of the child.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'He has tried not to. There was a very small whirlwind going round and round the tree, he says, carrying one leaf. It dropped the leaf often. He had been enjoying it, and he threw the stone to give it something else to carry.'}
              - {kind: flag_write, set: [levant_stone_leaf]}
              - {kind: favor, npc: tahir_of_sanaa, add: 1}
          - id: surety
            label: Swear to his family that you will bring him home.
            bits:
              - {kind: narrative, msg: 'His wife stops tearing her veil and takes a good look at your arms. She fetches what she had been keeping to revive herself at the funeral. "Bring back the jar," she says, "and him."'}
              - {kind: reward, items: [potion_greater]}
      - {kind: reward, xp: 520}
      - {kind: unlock, quests: [levant_stone_2, levant_stone_3, levant_stone_4]}
  - id: levant_stone_2
    title: The Old Man with the Gazelle
    arc: A Third of His Blood
    source: The Thousand and One Nights
    level: 18
    activateNode: kawkaban_byre
    waypointNode: kawkaban_byre
    gate: {questsDone: [levant_stone_1]}
    desc: The first old man has a story, and cannot get through the middle of it.
    hint: Find the farmer at Kawkaban, a step west of Sanaa.
    action: Sit down in the byre
    bits:
      - kind: choice
        prompt: >-
          "This gazelle is my first wife," says the farmer. "While I was away she bewitched my son into a calf, and his mother, my
          second wife, into a cow. At the Feast I sent for a fat cow, and they brought one that wept and leaned against me.
          And later on I spared the calf, and a herdsman's daughter turned him back, and so all ended well."


          You ask about the cow. "I have been practising," he says. "I get as far as the leaning." A story with a hole in it
          will buy nothing.
        options:
          - id: hear
            label: Stay with him until he has said it.
            bits:
              - {kind: time, hours: 2}
              - kind: skill_check
                stat: WIS
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'You ask small things: which door, what weather. "I could not kill her," he says at last, "so I handed the knife to the herdsman. I thought that was tender of me." He washes his face, and goes to saddle the donkey.'}
                  - {kind: counter, name: levant_thirds, add: 1}
                onFail:
                  - {kind: narrative, msg: 'You prompt him a moment too soon. He says that he will come, and tell it in his own way, and you can hear that it will have no cow in it. The gazelle, passing, puts a horn through your thigh.'}
                  - {kind: damage, amount: 28}
          - id: cow
            label: Drink the witch's brew, whatever it does to you, and show him what the cow was trying to say.
            bits:
              - {kind: narrative, msg: 'For a minute you have four legs, and her grief splits you like a log. You lean on him, and shove him towards the calf''s stall. "She was not begging for herself," he says. He can tell it now. You come back bleeding from the nose.'}
              - {kind: damage, amount: 40}
              - {kind: counter, name: levant_thirds, add: 1}
      - {kind: flag_write, set: [levant_stone_gazelle]}
      - {kind: reward, xp: 600}
      - {kind: if, when: {flags: [levant_stone_hounds, levant_stone_mule]}, then: [{kind: unlock, quests: [levant_stone_5]}]}
  - id: levant_stone_3
    title: The Old Man with the Hounds
    arc: A Third of His Blood
    source: The Thousand and One Nights
    level: 18
    activateNode: zabid_kennel_yard
    waypointNode: zabid_kennel_yard
    gate: {questsDone: [levant_stone_1]}
    desc: The second old man's story has slipped its chains.
    hint: Find the draper at Zabid, down on the coast plain south-west of Sanaa.
    action: Look up at the man on the roof
    bits:
      - kind: choice
        prompt: >-
          "They are my brothers," the draper calls down. "I set them up in business twice, and they threw me off a ship. But I
          had married a beggar girl on the beach, out of pity, who was a jinniya, and fished me out. Ten years as
          dogs, she gave them. They have just worked out that I could have asked for five."


          Two black hounds the size of ponies are taking the ladder apart. "Nobody will believe it without them," he says.
          "And please, they are all the family I have."
        options:
          - id: fight
            label: Bring them to heel.
            bits:
              - kind: combat
                key: levant_brother_hounds
                onWin:
                  - {kind: narrative, msg: 'They roll over at last, each trying to indicate that it was the other''s idea. The draper climbs down, bathes their cuts, and leads them off towards the spring on a piece of tape.'}
                  - {kind: counter, name: levant_thirds, add: 1}
                onLose:
                  - {kind: narrative, msg: 'They go over you and out of the gate, in the direction of the docks. The draper will come to the spring with two empty leads, and no proof.'}
          - id: purse
            label: Throw a purse into one kennel, and remark that it is for the elder.
            bits:
              - {kind: cost, gold: 600}
              - {kind: narrative, msg: 'They arrive in the doorway together and stick fast. Neither will back out. The kennel is loaded on a camel as it stands, growling, and sent to the spring.'}
              - {kind: counter, name: levant_thirds, add: 1}
              - {kind: reward, xp: 600}
          - id: leave
            label: Get him off by the back of the roof, and let the dogs go.
            bits:
              - {kind: narrative, msg: 'He has his story by heart, and nothing to show for it but some hairs on his coat. You do not think that it will fetch a third of anybody.'}
      - {kind: flag_write, set: [levant_stone_hounds]}
      - {kind: reward, xp: 600}
      - {kind: if, when: {flags: [levant_stone_gazelle, levant_stone_mule]}, then: [{kind: unlock, quests: [levant_stone_5]}]}
  - id: levant_stone_4
    title: The Old Man with the Mule
    arc: A Third of His Blood
    source: The Thousand and One Nights
    level: 18
    activateNode: dhamar_butchers_door
    waypointNode: dhamar_butchers_door
    gate: {questsDone: [levant_stone_1]}
    desc: The third old man's story needs a witness, and she has withdrawn.
    hint: Find the mule at Dhamar, a step south of Sanaa.
    action: Address the mule
    bits:
      - kind: choice
        prompt: >-
          "I came home early and found my wife with a man," says the third old man, "and she threw water on me and made me a
          dog. The butcher's daughter undid it, and I made my wife this mule. Then I say, Is that not so? and she nods. That is
          the proof."


          He says it. The mule looks at the horizon. With one hoof she has been scraping something in the road, over and
          over, and you make out the words EARLY and TWELVE YEARS AT SEA.
        options:
          - id: amend
            label: Pay a notary to take down her side, and make him put it in.
            bits:
              - {kind: cost, gold: 400}
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'It runs the length of the street. He had been declared dead; the man was her new husband; the water was the first thing to hand. He reads it with his lips moving. It is a much stranger story now, and at the end she nods like a pump.'}
              - {kind: counter, name: levant_thirds, add: 1}
              - {kind: flag_write, set: [levant_stone_her_side]}
          - id: carry
            label: There is no time for this. Pick up the mule.
            bits:
              - kind: skill_check
                stat: STR
                dc: 18
                onPass:
                  - {kind: narrative, msg: 'It is so long since anybody carried her anywhere that she is quite softened, and when you set her on a cart she indicates that she will nod this once, for you.'}
                  - {kind: counter, name: levant_thirds, add: 1}
                  - {kind: reward, xp: 250}
                onFail:
                  - {kind: narrative, msg: 'You are taken out of the butcher''s awning by neighbours. The mule then walks to the spring of her own accord, so as to have the pleasure of shaking her head when she gets there.'}
                  - {kind: damage, amount: 34}
      - {kind: flag_write, set: [levant_stone_mule]}
      - {kind: reward, xp: 600}
      - {kind: if, when: {flags: [levant_stone_gazelle, levant_stone_hounds]}, then: [{kind: unlock, quests: [levant_stone_5]}]}
  - id: levant_stone_5
    title: Stand Up, That I May Kill You
    arc: A Third of His Blood
    source: The Thousand and One Nights
    level: 18
    npc: abu_sharara
    activateNode: marib_walnut_spring
    waypointNode: marib_walnut_spring
    gate: {questsDone: [levant_stone_2, levant_stone_3, levant_stone_4]}
    desc: The year is up, and the three old men are sitting under the walnut tree.
    hint: Go with Tahir to the spring at Marib, a step east of Sanaa.
    action: Take your place under the tree
    bits:
      - kind: choice
        prompt: >-
          Dust comes across the plain and stands up, and has a sword. Tahir spreads out his shroud, so as not to make a mess,
          and kneels on it. The three old men clear their throats.


          "I WILL HEAR THEM," says the jinni. "I SAID THAT I WOULD." He sits down, taking great care where he puts his knee,
          because of the little mound. "AND THEN HE WILL GO HOME TO HIS CHILDREN, I SUPPOSE. OR MOST OF HIM. BEGIN."
        options:
          - id: tales
            label: Let the stories be told, and make up any shortfall from your own arm.
            bits:
              - kind: if
                when: {countMin: [{path: levant_thirds, min: 3}]}
                then:
                  - {kind: narrative, msg: 'He groans at the cow, and leans down to see the hounds, and when the mule nods he shakes until walnuts fall. "A THIRD," he says, three times. Tahir is paid for.'}
                  - {kind: reward, xp: 400}
                else:
                  - {kind: narrative, msg: 'He knows a story with a piece missing, and there is blood still owing. You hold out your arm over the mound, and he takes it to the drop, and Tahir binds you up with the shroud.'}
                  - {kind: damage, amount: 40}
                  - {kind: if, when: {not: {countMin: [{path: levant_thirds, min: 2}]}}, then: [{kind: damage, amount: 40}]}
              - {kind: flag_write, set: [levant_stone_bought]}
              - {kind: favor, npc: abu_sharara, add: 1}
          - id: leaf
            label: When the old men have finished, tell him a fourth story, about a leaf.
            when: {flags: [levant_stone_leaf]}
            why: You did not ask Tahir about the child.
            bits:
              - kind: if
                when: {not: {countMin: [{path: levant_thirds, min: 3}]}}
                then:
                  - {kind: narrative, msg: 'The stories fall short, and the sword is already coming down. You take it on the shoulder, talking.'}
                  - {kind: damage, amount: 40}
              - {kind: narrative, msg: '"HE WAS CARRYING IT?" says the jinni. "ALL THE WAY ROUND?" He had been asleep; he had not seen; the boy had been trying for weeks. He makes Tahir tell it, and tell it again, and show him with his hands.'}
              - {kind: narrative, msg: 'By dark the sword is lying in the sand. He will not forgive it, he says, and he will not sell. But this is the only creature living who saw his son do a whirlwind, and it is to come every Friday.'}
              - {kind: flag_write, set: [levant_stone_mourned]}
              - {kind: favor, npc: abu_sharara, add: 2}
          - id: fight
            label: An accident is no murder. Stand over Tahir, and draw.
            bits:
              - kind: combat
                key: levant_bereaved_jinni
                onWin:
                  - {kind: narrative, msg: 'His last stroke misses, and splits the tree. He comes apart into plain wind, and goes sobbing away over the sands. Tahir is still kneeling, and has to be told.'}
                onLose:
                  - {kind: narrative, msg: 'The stroke that ends it splits the tree and scatters the mound. He stares at what he has done. "BLOOD IS BLOOD," he says, of yours, and gathers up what sand he can in both hands, and leaves the country.'}
              - {kind: flag_write, set: [levant_stone_fought]}
      - kind: if
        when: {flags: [levant_stone_her_side]}
        then:
          - {kind: narrative, msg: 'The third old man, after some thought, flicks spring water at the mule. A stout woman gets up off her hands. She gives you her silver bridle, and makes him carry the saddle.'}
          - {kind: reward, items: [{name: Silver Bridle, type: misc, sell: 200}]}
      - {kind: favor, npc: tahir_of_sanaa, add: 1}
      - {kind: reward, xp: 850, gold: 700, items: [levant_date_stone]}

epilogues:
  - id: levant_epilogue_date_stone
    title: The Merchant and the Jinni
    passages:
      - {flag: levant_stone_bought, text: 'Tahir of Sanaa dies in bed at ninety, punctually. The jinni at Marib stops travellers for centuries afterwards, and asks whether anything odd has ever happened to them.'}
      - {flag: levant_stone_mourned, text: 'When Tahir grows too old to ride to Marib, a wind comes for him on Fridays. It carries him very carefully, and does not drop him once.'}
      - {flag: levant_stone_fought, text: 'Tahir lives, and sees his daughters married. At each wedding a dust storm stands all day outside the walls of Sanaa, looking in.'}
