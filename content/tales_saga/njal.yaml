places:
  - id: eyrar_strand
    label: Eyrar
    town: Eyrar
    terrain: harbour
    r: 6
    c: 158
    desc: The trading beach of southern Iceland.
    text: >-
      Norwegian ships are hauled up behind a reef of black lava, and their crews sell flour and timber out of turf booths. The man who rents you a bench asks whose kin you are, whom they have
      killed, and whether it has been paid for, so as to know where to put you.
    sleep: true
    sleepCost: 6
    board: true
  - id: bergthorshvoll
    label: Bergthorshvoll
    town: Bergthorshvoll
    terrain: hall
    r: 6
    c: 159
    desc: The farm of Njal, the wisest lawyer in Iceland.
    text: >-
      A long turf house stands on a knoll in flat wet country, with the islands blue to the south. People ride here from all over
      Iceland to be told what will happen if they do as they intend, and then go and do it. Behind the house is a heap of dry chickweed, which an old woman is beating with a stick.
    textVariants:
      - {flag: saga_njal_peace, text: 'A new house is going up on the knoll, of Norwegian timber that came as a gift from Svinafell. The builders have left one bed''s length of the old floor uncovered, where the grass came up green the first spring.'}
      - {flag: saga_njal_feud, text: 'Nothing has been rebuilt on the knoll. A man sleeps in a corner of the walls with a sword beside him, and keeps a horse saddled. He has started a second row of notches on the doorpost.'}
      - {flag: saga_njal_burnt, text: 'The turf walls are standing, and are still warm. Between them the ash is knee deep. Under a shrivelled ox hide the old couple were found quite unmarked, and visitors take off their hoods.'}
  - id: tongue_farm
    label: Tongue
    terrain: village
    r: 5
    c: 159
    desc: The home of Thorhall, Njal's foster-son and best pupil.
    text: >-
      The farm lies in the fork of two rivers, with steam rising from the home field. Even the shepherds argue about
      procedure. A fine spear hangs over one of the beds, a present from Njal's son, though its owner has always preferred an argument.
  - id: thingvellir
    label: The Law Rock
    town: Thingvellir
    terrain: camp
    r: 5
    c: 158
    desc: The plain where all Iceland meets for two weeks to sue itself.
    text: >-
      The ground has split here from one horizon to the other, and the courts sit in the crack. Every chieftain has a booth, roofed for the summer
      with homespun. From a rock under the cliff the law is recited by heart, a third of it each year. Weapons are tied into their sheaths with a bit of string.
  - id: svinafell
    label: Svinafell
    town: Svinafell
    terrain: hall
    r: 6
    c: 163
    desc: Flosi's farm, between the glacier and the surf.
    text: >-
      Birch scrub and a few steep meadows hang under a wall of blue ice, which groans at night. The next house is a day away over the sands. For that reason the
      door has never had a bar, and there is a rule that whoever comes to it out of the weather is fed before he is asked his name.
    textVariants:
      - {flag: saga_njal_feud, text: 'The glacier has a long smear of soot on it. Sheep wander in and out of the walls. Travellers caught on the sands in bad weather still make for Svinafell from habit, and two have been found dead at the place where the door was.'}

vendors:
  - {id: saga_eyrar_booth, name: The Eastman's Booth, node: eyrar_strand, greeting: '"I take silver or homespun. I do not take sides."', stock: [{item: potion}, {item: potion_greater}, {item: kite_shield}]}

people:
  - id: kari_solmundarson
    name: Kari Solmundarson
    occupation: Njal's son-in-law
    node: bergthorshvoll
    desc: A Hebridean in a gilded helmet, who never speaks ill of his enemies, and never threatens them.
    impartial:
      - '"I married into this. I have not regretted it."'
      - '"Some men are killed with words, I hear. They seem to live a long time afterwards."'
    questActive:
      - '"I do not sleep much. It gives one more of the day."'
      - '"If the edge has gone soft I shall harden it in somebody."'
    friendly:
      - '"Njal could not grow a beard, and they made verses about it. That is how small it was when it started."'
      - '"You ride well enough. I would take you along."'
    dearFriend:
      - '"Skarphedin said, you jump first, I shall be right behind you. He was grinning. I knew, and I jumped."'
      - '"I have said more to you than is my habit."'
    once:
      - {id: kari_meets, text: '"Kari, Njal''s son-in-law. You have picked a poor night to visit, but come in."'}
      - {id: kari_peace, when: {flags: [saga_njal_peace]}, text: '"He snores. I lay across the room from him with my sword by me, and thought, that is all it is, an old man snoring."'}
      - {id: kari_feud, when: {flags: [saga_njal_feud]}, text: '"There was a boy at Svinafell who got out through the smoke. He will be ready in ten years."'}
  - id: flosi
    name: Flosi Thordarson
    occupation: Chieftain of Svinafell
    node: svinafell
    when: {notFlags: [saga_njal_feud]}
    desc: A cheerful, devout, hospitable man, whose widowed niece has shamed him into revenge.
    impartial:
      - '"Eat first. I can hear bad news at any time."'
      - '"My niece threw her husband''s cloak over me, with the blood still in it. What would you do?"'
    questActive:
      - '"I had two choices and neither was good. I do not offer that as a defence."'
      - '"Let no one in this house speak slightingly of Kari. I would like to be such a man."'
    friendly:
      - '"The silver was on the ground, you know. It was settled. Then somebody added a silk gown to the heap, and I asked what was meant by it."'
      - '"I mean to walk to Rome. I do not expect it to be far enough."'
    dearFriend:
      - '"I cannot be in a room when they singe a sheep''s head. I say that I am going to look at the weather."'
      - '"They tell me my ship is rotten. I tell them she will do for an old man."'
    once:
      - {id: flosi_meets, text: '"I am Flosi. Whatever you have heard about me is likely to be correct."'}
      - {id: flosi_after, when: {flags: [saga_njal_peace]}, text: '"I have sent timber to Bergthorshvoll. I chose every plank myself."'}

quests:
  - id: saga_njal_1
    title: The Last Supper at the Knoll
    arc: The Burning
    source: Njal's Saga
    level: 10
    npc: kari_solmundarson
    activateNode: bergthorshvoll
    waypointNode: bergthorshvoll
    gate: {levelMin: 7}
    desc: Njal's sons have killed a good man on a liar's word. The widow's uncle, Flosi, is on his way with a hundred men.
    hint: Ask for a bed at Bergthorshvoll, one step east of Eyrar.
    action: Sit down to supper
    rumor: They say at Eyrar that a hundred horses have been seen under Three-Corner Ridge, and that somebody ought to mention it at Njal's.
    bits:
      - kind: choice
        prompt: >-
          "Ask for your favourites," says Bergthora, Njal's wife. "I shall not be cooking again." Old Njal remarks that he can see blood on the table.


          His sons killed a kinsman of the chieftain Flosi, who will be here by dark with a hundred men. Skarphedin, the eldest, wants to fight in the open. Njal
          says that they will all go indoors. "They will burn us," says Skarphedin, grinning. "But I don't mind pleasing my father." You have an hour.
        options:
          - id: chickweed
            label: Cart away that heap of chickweed, as the old nurse has been begging all summer.
            bits:
              - {kind: time, hours: 1}
              - {kind: narrative, msg: 'She has always said that it would be used to light the loft. She holds your wrist and cries. It will not save the house, but it will buy time.'}
              - {kind: flag_write, set: [saga_chickweed_gone]}
          - id: boy
            label: Play at horses with Kari's small son, who has been told nothing.
            bits:
              - {kind: narrative, msg: 'Thord is six. He sleeps with his grandparents, and has made his grandmother promise that they will never be parted. You are a stallion until supper is cleared, and he agrees that you may be his again some time. Kari watches from the door.'}
              - {kind: flag_write, set: [saga_thord_trusts]}
          - id: faces
            label: Lie out on the dyke, and learn the riders' names as they come.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 14
                onPass: [{kind: narrative, msg: 'Flosi calls the roll in a hollow, and you get it by heart. You also hear him say that he would give a good deal to be at home. Njal nods when you tell him, and gives you his purse, as he has no further use for it.'}, {kind: reward, gold: 120}]
                onFail: [{kind: narrative, msg: 'You have got a dozen when one of them puts a spear through your calf. Skarphedin hauls you in at the door.'}, {kind: damage, amount: 14}]
      - {kind: favor, npc: kari_solmundarson, add: 1}
      - {kind: reward, xp: 200}
      - {kind: unlock, quests: [saga_njal_2]}
  - id: saga_njal_2
    title: Under the Ox Hide
    arc: The Burning
    source: Njal's Saga
    level: 10
    npc: kari_solmundarson
    activateNode: bergthorshvoll
    waypointNode: bergthorshvoll
    gate: {questsDone: [saga_njal_1]}
    desc: Flosi could not take the house with weapons.
    hint: Get out of Bergthorshvoll alive.
    action: Go to the door
    bits:
      - kind: if
        when: {flags: [saga_chickweed_gone]}
        then: [{kind: narrative, msg: 'For an hour the women put out every fire with whey. In that hour the servants and the old nurse are got away. Then the roof catches.'}, {kind: reward, xp: 150}]
        else: [{kind: narrative, msg: 'The women put out the first fires with whey. Then somebody finds the chickweed, and the loft comes down in flakes on your neck.'}, {kind: damage, amount: 12}]
      - kind: choice
        prompt: >-
          Flosi calls that women, children and guests may come out, and begs Njal to come too. "What would I do out there?" says Njal. "Outlive my sons, and be too old to answer for them?"


          "Where he stays, I stay," says Bergthora.


          The two lie down on their bed, under an ox hide. Kari's little boy, Thord, climbs in between, because his grandmother promised. At the other end of the hall Kari is
          looking at a fallen beam that slopes up to the wall, and has not seen him.
        options:
          - id: guest
            label: Go out as a guest, and name witnesses to Flosi's face.
            bits:
              - {kind: narrative, msg: 'You say the words, with your hair smoking. His men want to cut you down. "That is correctly done," says Flosi, and has you given water. You stand beside him until the roof falls on Njal, Bergthora and the child. Kari runs off along the smoke, burning.'}
              - {kind: favor, npc: flosi, add: 1}
          - id: beam
            label: Go up the beam ahead of Kari, and clear the ground for him.
            bits:
              - kind: combat
                key: saga_grani_gunnarsson
                onWin: [{kind: narrative, msg: 'Kari lands behind you, all alight, and you run with the smoke and roll him in a pool. The beam breaks under Skarphedin. For a long time you can hear him in there, making a verse. Then Kari asks if his boy got out, and you have to tell him.'}]
                onLose: [{kind: narrative, msg: 'You are left for dead, and while they are busy with you Kari gets over the wall. He comes back at dawn and drags you to a ditch. He has been round all the women, asking which of them has the boy.'}]
          - id: thord
            label: Go back through the fire, and tell Thord that his horse is waiting.
            when: {flags: [saga_thord_trusts]}
            why: The boy would not leave his grandmother for a stranger.
            bits:
              - {kind: narrative, msg: '"Go on," says Bergthora. "I shall be just behind." It is the only lie she ever told. You go out on your hands and knees, over embers, with the child on your back. Flosi himself lifts him off. Kari has got away over the wall.'}
              - {kind: damage, amount: 22}
              - {kind: flag_write, set: [saga_thord_saved]}
              - {kind: favor, npc: flosi, add: 1}
              - {kind: reward, xp: 150}
      - {kind: flag_write, set: [saga_njal_burnt]}
      - {kind: reward, xp: 300}
      - {kind: unlock, quests: [saga_njal_3]}
  - id: saga_njal_3
    title: The Lawyer's Leg
    arc: The Burning
    source: Njal's Saga
    level: 10
    activateNode: tongue_farm
    waypointNode: tongue_farm
    gate: {questsDone: [saga_njal_2]}
    desc: Kari has agreed to try the law, once. The only man who can win the case cannot stand.
    hint: Find Thorhall, Njal's pupil, at Tongue, one step north of Bergthorshvoll.
    action: Tell Thorhall
    bits:
      - kind: choice
        prompt: >-
          When Thorhall hears that his foster-father is dead, blood spurts from both his ears. By morning he has a boil on his ankle as big as a cheese. You will have to plead.


          "Flosi has hired Eyjolf, who is a crook," he says. "He'll trip you in the lower court, and you'll appeal to the Fifth. Now attend. Four dozen judges sit there. Each side
          strikes out six. Three dozen give the verdict, never more, or it is void. Say it back. Now, how shall we use the time?"
        options:
          - id: learn
            label: Have him drill you in every form of words, all night.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'Brain wound, body wound, marrow wound. He throws a shoe whenever you say "and" for "or". Near dawn he adds, "If they don''t strike their six, you must do it for them," and you realise that he is using Njal''s voice.'}
              - {kind: flag_write, set: [saga_njal_drilled]}
          - id: friends
            label: Ride round the chieftains with presents, in case it comes to blows.
            bits:
              - {kind: cost, gold: 150}
              - {kind: narrative, msg: 'Most are sorry, and have a cold. Snorri the Priest says that he will not fight for you, but if there should be running, he will happen to be standing with his men in the only way out.'}
              - {kind: flag_write, set: [saga_snorri_stands]}
      - {kind: reward, xp: 220}
      - {kind: unlock, quests: [saga_njal_4]}
  - id: saga_njal_4
    title: The Fifth Court
    arc: The Burning
    source: Njal's Saga
    level: 10
    npc: flosi
    activateNode: thingvellir
    waypointNode: thingvellir
    gate: {questsDone: [saga_njal_3]}
    desc: All Iceland has come to hear the suit for the burning of Njal.
    hint: Plead at the Law Rock, one step west of Tongue.
    action: Name your witnesses
    bits:
      - kind: choice
        prompt: >-
          No one denies the burning. Eyjolf merely shows that two of your jurors are related, that two more own no cow, and that Flosi has secretly changed districts.
          Thorhall sends answers from his litter, and by evening you have fought your way up to the Fifth Court.


          Forty-eight judges sit in the ring. You strike out your six. Eyjolf, cleaning his nails, says that the defence is happy with all of them, and will not trouble to strike any.
        options:
          - id: proceed
            label: Thank him, and ask the court for its verdict.
            bits:
              - {kind: narrative, msg: 'They find for you, and Eyjolf counts them aloud. Forty-two: the verdict is void. Thorhall drives his spear through his own boil, walks to the court without a limp, and kills the first man he meets. The whole plain draws.'}
              - kind: if
                when: {flags: [saga_snorri_stands]}
                then: [{kind: narrative, msg: 'The burners run for the gorge and find Snorri in it. He gets the fighting stopped, and a fine is paid, of which Kari will not touch his share. It comes to you.'}, {kind: reward, gold: 300}]
                else: [{kind: narrative, msg: 'You are driven into the river with a spear in your thigh. It ends when an old chieftain, whose son has just been killed, says that he wants nothing for him. Everyone but Kari settles.'}, {kind: damage, amount: 20}]
          - id: strike
            label: Strike out the defence's six for them, as Thorhall taught you.
            when: {flags: [saga_njal_drilled]}
            why: You were not drilled in the form of words.
            bits:
              - {kind: narrative, msg: 'Eyjolf stops cleaning his nails. Thirty-six judges banish Flosi for three years, and his men for life. From the litter comes a long breath, and the boil breaks. Flosi says that it is just. Kari says that three years is not very long.'}
              - {kind: flag_write, set: [saga_njal_verdict]}
              - {kind: reward, xp: 250}
          - id: bribe
            label: Accuse Eyjolf of wearing a bribe under his sleeve.
            bits:
              - kind: skill_check
                stat: INT
                dc: 17
                onPass: [{kind: narrative, msg: 'You have remembered where you last saw that gold bracelet: on Flosi. A fee is a bribe in this court. The defence collapses, and Flosi gets three years abroad.'}, {kind: flag_write, set: [saga_njal_verdict]}, {kind: reward, xp: 250}]
                onFail: [{kind: narrative, msg: 'It is the wrong sleeve. The suit is dismissed for slander, somebody unties his sword, and you are trampled in the worst battle that the Law Rock has seen. Kari comes out of it with a list.'}, {kind: damage, amount: 20}]
      - {kind: reward, xp: 280}
      - {kind: unlock, quests: [saga_njal_5]}
  - id: saga_njal_5
    title: Out of the Weather
    arc: The Burning
    source: Njal's Saga
    level: 10
    npc: flosi
    activateNode: svinafell
    waypointNode: svinafell
    gate: {questsDone: [saga_njal_4]}
    desc: Kari has taken a boat east, and has not said why. He has left room in it for you.
    hint: Follow the coast east past Kirkjubær to Flosi's farm, Svinafell.
    action: Come ashore with Kari
    bits:
      - kind: if
        when: {flags: [saga_njal_verdict]}
        then: [{kind: narrative, msg: 'Flosi''s ship lies ready on the sand, to carry him into exile. He is keeping to the sentence.'}]
        else: [{kind: narrative, msg: 'On the way Kari calls at five farms where burners live. He is not long at any of them.'}]
      - kind: choice
        prompt: >-
          The boat breaks up in the surf, in a snowstorm. You crawl over the sands until you strike a wall, and it is Flosi's. They are all at supper inside. The wind is towards the house,
          and there is a stack of dry birch against the gable.


          Kari has kept his tinder in his armpit through the whole sea. He takes it out. "We shall be dead in an hour unless we get warm," he says. "There are two ways. You were there, so you may have a voice."
        options:
          - id: knock
            label: Say that you would like to see what kind of man Flosi is. Knock.
            bits:
              - kind: if
                when: {flagsAny: [saga_njal_verdict, saga_thord_saved]}
                then: [{kind: narrative, msg: 'Kari has not been left with nothing, and after a time he puts the tinder away. Flosi knows him at once, under the ice. He jumps up and kisses him, and sets him in his own seat.'}]
                else: [{kind: narrative, msg: 'He has had no justice and he has no son, and he strikes the spark. You put it out with your hands, and the next, and the next. At last he lets you knock. Flosi sees the burns, and the birch, and gives Kari his own seat.'}, {kind: damage, amount: 20}]
              - {kind: flag_write, set: [saga_njal_peace]}
              - {kind: favor, npc: flosi, add: 1}
              - {kind: reward, gold: 200}
          - id: burn
            label: Shelter the tinder with your cloak, and burn them as they burned Njal.
            bits:
              - {kind: narrative, msg: 'Kari calls that women and children may come out. Flosi sends them, and stays. "That is correctly done," he says through the door. You rake his silver out of the ashes. Afterwards Kari asks whether you feel any different, because he does not.'}
              - {kind: flag_write, set: [saga_njal_feud]}
              - {kind: reward, gold: 400}
          - id: thord
            label: Tell him that Flosi lifted Thord off your back, and ask what he will say to the boy.
            when: {flags: [saga_thord_saved]}
            why: Kari's son died under the ox hide.
            bits:
              - {kind: narrative, msg: '"He would ask if there was a grandmother," Kari says. He drops the tinder in the snow, and walks in without knocking. Before the night is out it is agreed that Thord shall be fostered at Svinafell, and taught law.'}
              - {kind: flag_write, set: [saga_njal_peace, saga_thord_fostered]}
              - {kind: favor, npc: flosi, add: 1}
              - {kind: reward, xp: 150, gold: 200}
      - {kind: if, when: {flags: [saga_njal_peace]}, then: [{kind: narrative, msg: 'Flosi lets no guest leave without silver.'}]}
      - {kind: favor, npc: kari_solmundarson, add: 1}
      - {kind: reward, xp: 380, items: [saga_ox_hide]}

monsters:
  - {id: saga_grani_gunnarsson, name: Grani the Burner, desc: 'The son of Njal''s dearest friend. He has climbed on the wall to ask whether they are crying yet.', shape: soldier, tier: hard, ac: 16, hp: 154, atk: 12, dmgCount: 3, dmgDie: 8, dmgFlat: 11, trophy: {name: Smoke-Blackened Cloak Pin, sell: 24}}

items:
  - {id: saga_ox_hide, name: Corner of an Ox Hide, type: keepsake, desc: 'Burnt hard on one side. The hair on the other is not even singed.'}

epilogues:
  - id: saga_njal_end
    title: The Burning
    passages:
      - {flag: saga_thord_fostered, text: 'Thord Karason becomes Lawspeaker of Iceland. He has no beard to speak of, and is never known to carry a weapon.'}
      - {flag: saga_njal_peace, text: 'Kari names his next son Flosi. The old man sails for timber one autumn, in a bad ship, and is not heard of again; Kari keeps a lamp on the shore until Christmas.'}
      - {flag: saga_njal_feud, text: 'The killing between the Knoll and Svinafell goes on for four generations. You are in the saga, in one line, holding a cloak.'}
