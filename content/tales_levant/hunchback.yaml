places:
  - id: basra_tailors_lane
    label: The Tailors' Lane
    terrain: city
    r: 39
    c: 227
    desc: Cross-legged men in open booths.
    text: >-
      Snippets of every colour are trodden into the mud. The tailors sit in a row above the gutter with their mouths full of
      pins, and manage to gossip nevertheless. Over the last booth is a room that smells of fried fish and lemons, and is seldom
      without a guest.
    textVariants:
      - flag: levant_jester_free
        text: >-
          The last booth has taken on a cutter, a short man with a high shoulder, who is said to be a cousin from Shiraz. He
          makes coats for people who are not the usual shape. He has not told one joke.
      - flag: levant_jester_club
        text: >-
          Every Thursday the room over the last booth is lit up for the Murderers' Supper. A doctor, a steward and a broker
          climb the stairs with dishes, the victim takes the head of the table, and they have soup.
  - id: bayan_doctors_stair
    label: The Doctor's Stair at Bayan
    town: Bayan
    terrain: village
    r: 39
    c: 228
    desc: A river village below Basra, with a physician at the top of twenty steps.
    text: >-
      The houses stand on the bank with their roofs touching. The tallest belongs to Ezra the physician, who holds that a
      patient who can reach his door has a good chance, and has never lit the staircase. Next door, under a wind-tower, the
      Governor's steward keeps the palace butter.
  - id: abbadan_governors_court
    label: The Governor's Court at Abbadan
    terrain: hall
    r: 39
    c: 228
    desc: A summer palace on a mudbank, with a barber's stool and a gallows outside.
    text: >-
      Beyond Abbadan, the saying goes, there is only sea. The Governor of Basra comes here for the breeze. Before
      his gate lie a mat market, a gallows and a stool, where a very old barber is taking the height of the sun with an
      astrolabe while the lather dries on his customer.
    textVariants:
      - flag: levant_jester_barber
        text: >-
          The stool is gone from the gate, for the barber lives inside now, in a robe of honour. A level voice can be heard
          from the audience hall at all hours. The Governor has taken up hunting, and goes a long way to do it.

people:
  - id: nafisa_of_the_lane
    name: Nafisa
    occupation: Tailor's wife
    desc: Large, quick and hospitable to a fault. Her husband is usually behind her.
    node: basra_tailors_lane
    impartial: ["You're thin. Who feeds you? Give me her name.", "My husband will tell you the same. Tell them, Qasim. There."]
    questActive: ["One mouthful! I've given bigger to babies.", "Don't stand there being sorry, take his feet."]
    friendly: ["Sit. Eat. I have been through it with tweezers.", "Twenty years I begged that man for an evening out of the ordinary."]
    dearFriend: ["If you ever kill anybody, my heart, you bring him straight to me.", "I've let out your coat while you were talking. You'll grow into it by the pudding."]
    once:
      - {id: meet, text: "Nafisa. That's my husband, under the table. We are respectable people who like a bit of music with our supper, and I want you to hold on to that."}
      - {id: free, when: {flags: [levant_jester_free]}, text: "He's our cousin from Shiraz and he has always been our cousin from Shiraz. Such a serious man. He cuts up his own food."}
      - {id: club, when: {flags: [levant_jester_club]}, text: "Your cushion is between the doctor and the steward. Fifth murderer brings the bread."}
  - id: ezra_of_bayan
    name: Ezra ben Sahl
    occupation: Physician
    desc: Thirty years in practice, and would like to retire without having killed anyone.
    node: bayan_doctors_stair
    impartial: ["Put out your tongue. Hm. Put it back.", "Galen gives four causes for that, and I do not like any of them."]
    questActive: ["A patient, at this hour? Send him up!", "I know those stairs by heart. I take them at a run."]
    friendly: ["I have ordered a lamp for the landing. Two lamps.", "I now ask every patient whether he is alive. You would be surprised how it relaxes them."]
    dearFriend: ["For you I shall come downstairs. Slowly.", "You have the constitution of a ferry rope. I say it with love, and some professional regret."]
    once:
      - {id: meet, text: "Ezra ben Sahl, physician. Not one patient lost in this house, and I put it down to promptness."}
      - {id: after, when: {flagsAny: [levant_jester_barber, levant_jester_club]}, text: "I pronounced him dead. I have since been back to the literature, and I maintain that he was in error."}
  - id: al_samit_the_barber
    name: Al-Samit
    occupation: Barber
    desc: Past ninety. His name means the Silent, and he will tell you why.
    node: abbadan_governors_court
    impartial: ["I shall say only one word, and before I say it you should know something of my eldest brother.", "Mars is in seven degrees and six minutes. I could do your left side."]
    questActive: ["Another man would ask what is going on. I never ask. What is going on?", "I was once nearly beheaded with ten highwaymen, through getting into their boat and not liking to mention it."]
    friendly: ["You are a listener. So am I. I was saying so all yesterday.", "My fifth brother had a tray of glassware, and high hopes. Do sit down, it has a second part."]
    dearFriend: ["Between such friends as we are there is no need of speech, and I can give you six reasons.", "I shall never leave you. Wherever you go, send word, and I will come and stand under the window."]
    once:
      - {id: meet, text: "You asked for a barber, or were about to, and God has sent you also an astrologer, a surgeon, a grammarian and a jurist. They call me the Silent, to tell me from my six brothers."}
      - {id: robe, when: {flags: [levant_jester_barber]}, text: "The Governor has twice offered me a province, a distant one. But I could see that he would miss me."}

monsters:
  - id: levant_butter_thief
    name: The Butter Thief
    desc: A mongoose that has had the run of a palace larder for six years. It is as big as a calf, and nothing can get a grip on it.
    shape: rat
    tier: hard
    ac: 17
    hp: 150
    atk: 9
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 3
    phases: [{hp: 140, trait: extra_attack, text: It rolls in a broken jar and comes at you twice as fast.}]
    trophy: {name: Self-Basting Pelt, sell: 26}

items:
  - {id: levant_fishbone, name: The Fishbone, type: keepsake, desc: 'Two inches long, with a hook at the end. It very nearly hanged four people.', effects: [{effect: death_save, base: 1}]}

quests:
  - id: levant_fish_1
    title: All in One Mouthful
    arc: Four Murderers and a Fish
    source: The Thousand and One Nights
    level: 13
    npc: nafisa_of_the_lane
    activateNode: basra_tailors_lane
    waypointNode: basra_tailors_lane
    gate: {levelMin: 10}
    desc: The Governor's hunchbacked jester has choked at a tailor's supper table.
    hint: Go up to the room over the last booth in the Tailors' Lane, in Basra.
    action: Answer the hiss from the window
    rumor: A tailor's wife in Basra wants help carrying something to the doctor's. It is about four and a half feet long.
    bits:
      - kind: choice
        prompt: >-
          A hunchback in a fine green coat is sitting at the table with his eyes crossed. He is Dahdah, the Governor's favourite
          jester. Nafisa met him singing in the street, asked him home, and for a joke made him take a whole slice of fish at
          one gulp. There was a bone.


          "He's dead, and they'll hang us," she says. "Well, I won't have it. There's a doctor down the river at Bayan with a
          nice dark staircase. We'll leave him at the top, and let a professional man find him."
        options:
          - id: child
            label: Wrap him in a shawl, and carry him through the streets as her sick child.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 14
                onPass:
                  - {kind: narrative, msg: '"Smallpox!" you cry, and Basra opens before you like a curtain. Nafisa trots behind, wailing that he was always her favourite. The ferryman lends you his boat and swims home.'}
                  - {kind: reward, xp: 80}
                onFail:
                  - {kind: narrative, msg: 'A neighbour lifts the shawl to see the little lamb, and finds a beard. You finish the journey to the ferry at a sprint, under a hail of her shopping.'}
                  - {kind: damage, amount: 12}
          - id: look
            label: Sit down and have a proper look at him first.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'You find no breath and no pulse. But an hour on he is as warm as toast, and when Nafisa calls him a poor funny little thing, one finger curls. She says that her father did that for days, and fetches a basket.'}
              - {kind: flag_write, set: [levant_jester_finger]}
          - id: chair
            label: Hire a closed litter, and send him in style.
            bits:
              - {kind: cost, gold: 120}
              - {kind: narrative, msg: 'At each corner his head lolls out between the curtains, and people bow. The bearers wish that all their gentlemen were so quiet.'}
              - {kind: reward, xp: 80}
      - {kind: favor, npc: nafisa_of_the_lane, add: 1}
      - {kind: reward, xp: 240}
      - {kind: unlock, quests: [levant_fish_2]}
  - id: levant_fish_2
    title: Twenty Steps
    arc: Four Murderers and a Fish
    source: The Thousand and One Nights
    level: 13
    npc: ezra_of_bayan
    activateNode: bayan_doctors_stair
    waypointNode: bayan_doctors_stair
    gate: {questsDone: [levant_fish_1]}
    desc: Nafisa means to leave the body on a doctor's landing.
    hint: Take the jester to the doctor's stair at Bayan, a step east of Basra.
    action: Prop him on the landing
    bits:
      - kind: choice
        prompt: >-
          Nafisa gives the maid a coin, stands Dahdah on the top step, and is gone. You are still feeling for the rail when
          the doctor bounds out in the dark to greet his patient. There are twenty distinct bumps.


          "O Moses and Aaron," says Ezra, at the bottom, holding a wrist. "He came to me for help and I kicked him downstairs."
          His wife is already looking at the roof. The steward next door, she observes, has an air shaft that goes straight down
          to his larder, and is out at a wedding.
        options:
          - id: truth
            label: Tell the poor man about the fish.
            bits:
              - {kind: narrative, msg: '"The fish is a hypothesis," says Ezra. "The stairs I witnessed." But he presses your hand for trying, and writes down what you say. Meanwhile his wife, working alone, has got the body on to the roof and dropped it in.'}
              - {kind: flag_write, set: [levant_ezra_told]}
              - {kind: favor, npc: ezra_of_bayan, add: 1}
          - id: lower
            label: Let the body down the shaft on a sash.
            bits:
              - kind: skill_check
                stat: STR
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'You land him on his feet in the corner, with one elbow on a shelf. It is lovely work. The doctor, weeping, gives you something for your back.'}
                  - {kind: reward, xp: 150, items: [potion_greater]}
                onFail:
                  - {kind: narrative, msg: 'He is heavier than he looks, and the sash is round your wrist. You hit the mouth of the shaft face first and cork it. From below comes the sound of a man arriving upright among jars.'}
                  - {kind: damage, amount: 15}
              - {kind: favor, npc: ezra_of_bayan, add: 1}
          - id: fee
            label: Ask what your silence is worth to him.
            bits:
              - {kind: narrative, msg: 'He pays you out of the jar marked Old Age. He and his wife carry the body up to the shaft themselves.'}
              - {kind: reward, gold: 200}
              - {kind: flag_write, set: [levant_ezra_bled]}
      - {kind: reward, xp: 280}
      - {kind: unlock, quests: [levant_fish_3]}
  - id: levant_fish_3
    title: So It Was You
    arc: Four Murderers and a Fish
    source: The Thousand and One Nights
    level: 13
    activateNode: bayan_doctors_stair
    waypointNode: bayan_doctors_stair
    gate: {questsDone: [levant_fish_2]}
    desc: The steward has come home early, and somebody has been stealing his butter for years.
    hint: Look in at the steward's larder, next door to the doctor at Bayan.
    action: Go and see what that thud was
    bits:
      - kind: choice
        prompt: >-
          "Six years I've blamed the cats!" the steward is shouting, and you come in as he lands the mallet. Dahdah slides
          down the wall. The steward looks at him, sees whose jester he is, and turns the colour of lard. "I have killed a man
          over butter," he whispers.


          Behind him the lid of the largest jar rises. Out of it, yard after glistening yard, comes a mongoose. It takes the
          corpse by the ankle and starts backing towards the drain.
        options:
          - id: fight
            label: Take the other ankle, and draw your weapon.
            bits:
              - kind: combat
                key: levant_butter_thief
                onWin:
                  - {kind: narrative, msg: 'It is like fencing with soap. When you have finished, the steward is gone, and so is Dahdah. A greasy track leads off towards the market at Abbadan.'}
                onLose:
                  - {kind: narrative, msg: 'It leaves by the drain, by way of you. From the floor you watch the steward hoist the body on his back and totter off towards Abbadan, to lean it on somebody else''s shop.'}
          - id: jar
            label: Roll the jar down the drain, and let greed do the rest.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'The beast drops the ankle and dives after the butter, and the two go out on the ebb together. The steward thanks you, shoulders the body, and says that he knows a quiet corner in Abbadan market.'}
                  - {kind: reward, xp: 400}
                onFail:
                  - {kind: narrative, msg: 'The jar bursts. Steward, mongoose, corpse and you go round the larder twice in a body, and out at the door. By the time you can stand, the steward has made off for Abbadan with the evidence on his back.'}
                  - {kind: damage, amount: 20}
                  - {kind: reward, xp: 150}
      - {kind: reward, xp: 280}
      - {kind: unlock, quests: [levant_fish_4]}
  - id: levant_fish_4
    title: Hang Me Instead
    arc: Four Murderers and a Fish
    source: The Thousand and One Nights
    level: 13
    npc: al_samit_the_barber
    activateNode: abbadan_governors_court
    waypointNode: abbadan_governors_court
    gate: {questsDone: [levant_fish_3]}
    desc: A drunken broker has been caught punching the body, and is to hang for it.
    hint: Hurry to the gallows outside the Governor's court at Abbadan.
    action: Push through to the gallows
    bits:
      - kind: choice
        prompt: >-
          The steward left the body in an alley. A broker, going home drunk, took it for a turban-snatcher and was still hitting it
          when the watch came. The rope is round his neck when the steward cries, "Stop! It was I!" The hangman changes them
          over. "Stop!" cries the doctor, and is changed. "Oh, give it here," says Nafisa.


          The hangman says that he is not taking it off again for anybody. The Governor, who alone can halt this, is inside,
          having his breakfast, and will be a quarter of an hour.
        options:
          - id: confess
            label: Confess. It seems to be the thing to do.
            bits:
              - {kind: narrative, msg: 'The hangman throws down his cap. You insist; he gives in; and he has you a foot off the ground when the Governor sends out to ask what all the cheering is. Nafisa holds up your legs until the answer comes back.'}
              - {kind: damage, amount: 14}
              - {kind: flag_write, set: [levant_fifth_murderer]}
              - {kind: favor, npc: nafisa_of_the_lane, add: 1}
          - id: barber
            label: Ask the old barber, loudly, whether this is a lucky hour for a hanging.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: 'He is reminded of his six brothers. By the third the hangman is sitting on the steps with his head in his hands, and by the fourth he has gone in himself to beg the Governor for a hearing.'}
              - {kind: favor, npc: al_samit_the_barber, add: 1}
          - id: law
            label: Argue that one corpse cannot support four murders.
            bits:
              - kind: skill_check
                stat: INT
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'You show that each is owed a quarter of a hanging, and ask which quarter he means to begin with. The hangman, who is paid by the neck, refers it upward.'}
                  - {kind: favor, npc: al_samit_the_barber, add: 1}
                  - {kind: reward, xp: 120}
                onFail:
                  - {kind: narrative, msg: 'You prove, without meaning to, that all four should hang. The crowd has grown fond of them, and the riot that starts on top of you brings the Governor to his window.'}
                  - {kind: damage, amount: 18}
      - {kind: reward, xp: 320}
      - {kind: unlock, quests: [levant_fish_5]}
  - id: levant_fish_5
    title: In Letters of Gold
    arc: Four Murderers and a Fish
    source: The Thousand and One Nights
    level: 13
    npc: al_samit_the_barber
    activateNode: abbadan_governors_court
    waypointNode: abbadan_governors_court
    gate: {questsDone: [levant_fish_4]}
    desc: The Governor will hang all concerned, unless somebody can show him a greater wonder.
    hint: Go in to the Governor at Abbadan.
    action: Go in with the murderers
    bits:
      - kind: if
        when: {flags: [levant_ezra_told]}
        then:
          - {kind: narrative, msg: 'Ezra reads out his note of what you told him, so the story comes in the right order, beginning with the fish. The Governor has it taken down, and tosses a purse to the witness.'}
          - {kind: reward, gold: 100}
      - kind: if
        when: {flags: [levant_ezra_bled]}
        then:
          - {kind: narrative, msg: 'Ezra, having nothing left to hide, mentions the jar marked Old Age. The Governor refunds him out of the treasury, and has the sum written on the soles of your feet with a cane.'}
          - {kind: damage, amount: 20}
        else:
          - {kind: favor, npc: ezra_of_bayan, add: 1}
      - kind: choice
        prompt: >-
          "He was the only one who made me laugh," says the Governor, over the body. "I used to have him woken in the night
          to fall over things. Show me something more astonishing than this death, or I hang the lot of you."


          The barber has taken the jester's head in his lap. He peers down the throat, begins to shake with silent laughter,
          and slides a pair of long tweezers out of his sleeve. "There is life in this one," he murmurs to you. "I shall
          just say a few words first."
        options:
          - id: barber
            label: Give the barber the floor.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'An hour later he draws out the bone. Dahdah sneezes, sits up, and testifies that there is no god but God. The Governor pardons everyone, restores his jester, and in the joy of the moment appoints the barber his companion for life.'}
              - {kind: flag_write, set: [levant_jester_barber]}
              - {kind: favor, npc: al_samit_the_barber, add: 1}
          - id: free
            label: You saw his finger move. Whisper to ask whether he wants to wake up a jester.
            when: {flags: [levant_jester_finger]}
            why: You would have had to examine him at the tailor's.
            bits:
              - {kind: narrative, msg: 'The finger wags from side to side. You tell the barber, who puts away the tweezers and, for the only time in his life, says nothing. The Governor finds his silence so astonishing that he pardons you all.'}
              - {kind: narrative, msg: 'The bone comes out that night, in the washing-house, and a sack of mats is buried with honours. "Nineteen years of falling over," croaks Dahdah, "and that staircase was the first time I wasn''t asked to do it again. Does the tailor want a cutter?"'}
              - {kind: flag_write, set: [levant_jester_free]}
              - {kind: favor, npc: al_samit_the_barber, add: 1}
          - id: again
            label: As a confessed murderer, claim your turn, and thump the corpse.
            when: {flags: [levant_fifth_murderer]}
            why: Only those who confessed at the gallows have the right.
            bits:
              - {kind: narrative, msg: 'The bone flies across the hall and rings on a gong. Dahdah, who heard everything, looks along the row of you. "Five people fought to be hanged for me," he says. He demands Thursdays off, to dine with his murderers, and gets them.'}
              - {kind: flag_write, set: [levant_jester_club]}
      - {kind: reward, xp: 400, gold: 300, items: [levant_fishbone]}

epilogues:
  - id: levant_epilogue_jester
    title: The Governor's Jester
    passages:
      - {flag: levant_jester_barber, text: 'The story of the fishbone is written in gold and laid up in the treasury at Basra. The barber is asked to add a short preface, and the gold runs out.'}
      - {flag: levant_jester_free, text: 'Dahdah cuts coats in Basra for thirty years. Once a year he visits his tomb at Abbadan, and is pleased with how it is kept.'}
      - {flag: levant_jester_club, text: 'Dahdah outlives four of his five murderers, and speaks at each funeral. He always says that he bears no grudge.'}
