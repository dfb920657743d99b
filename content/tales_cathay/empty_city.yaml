places:
  - id: hanzhong_headquarters
    label: The Chancellor's Headquarters
    town: Hanzhong
    terrain: castle
    r: 36
    c: 287
    sleep: true
    sleepCost: 7
    board: true
    desc: Behind these mountains it is still the age of the Three Kingdoms.
    text: >-
      The plank roads into this valley were burned long ago, and no later dynasty has got in. Here the kingdom of Shu is still
      marching north against Wei, to restore the house of Han. Wooden oxen walk by with the army's rice, on their own. The
      inn is full of officers, and in the tall tent a lamp burns all night.
    textVariants:
      - flag: cathay_ma_dead
        text: >-
          The army of Shu is drilling for another spring, and has never been so exact. There is a tablet outside the camp gate,
          with fresh wine before it. The Chancellor now checks every order himself, and has stopped eating.
      - flag: cathay_ma_ranks
        text: >-
          Wooden oxen plod through the camp, and a private soldier with a scholar's hands goes behind them with the water
          buckets. The tall tent has come down by three poles. The inn argues nightly over the sentence.
      - flag: cathay_ma_fled
        text: >-
          The lock-up has a new door. Two cashiered captains have appealed, and the sentries slouch. In the tall tent the lamp
          burns as ever; the innkeeper has heard the zither there again.
  - id: jieting_hill
    label: The Hill at Jieting
    town: Jieting
    terrain: camp
    r: 34
    c: 285
    desc: A road, a stream, and a most tempting hill.
    text: >-
      All the army's food comes down this one road, through a gap that five thousand men could cork. A stream runs beside it.
      Off to one side stands a handsome wooded hill, joined to nothing, with a view in every direction.
  - id: west_city_gate
    label: The Gate of West City
    town: West City
    terrain: castle
    r: 35
    c: 285
    desc: A granary with a wall round it.
    text: >-
      The wall is of mud, and a goat has made a path over it. Within are the army's stores and some old men who look after them.
      Above the gate is a small railed pavilion, from which sound carries for a mile.
vendors:
  - {id: cathay_hanzhong_stall, name: A Wooden Ox, node: hanzhong_headquarters, greeting: 'You put the money in its mouth and twist the tongue, and a flap opens in its side.', stock: [{item: potion_greater}, {item: potion_superior}, {item: flashbang}, {item: magic_shield}]}

people:
  - id: zhuge_liang
    name: Zhuge Liang
    occupation: Chancellor of Shu
    node: hanzhong_headquarters
    desc: A tall man with a crane-feather cloak and a fan.
    impartial:
      - '"The empire will be one again. I am only seeing to the transport."'
      - '"You were about to ask me something. The answer is in the second bag."'
    questActive:
      - '"I am known as a cautious man. It has its uses."'
      - '"Go now, and you will meet the messenger at the bridge."'
    friendly:
      - '"I had a farm. My lord called three times, in the snow, and I told my brother to keep the weeds down until I got back."'
      - '"I borrowed a hundred thousand arrows once from a fog. People forget that I had to be sure of the fog."'
    dearFriend:
      - '"I have read the stars, and we do not win. Pass me the rice returns."'
      - '"Contradict me now and then. I should like to see if I can bear it."'
    once:
      - {id: meets, when: {not: {questsDone: [cathay_city_3]}}, text: '"You are a day later than I calculated," says the man with the feather fan. "Was it the ford? I am Zhuge Liang. I serve the Han."'}
      - {id: dead, when: {flags: [cathay_ma_dead]}, text: '"His sons have my rice allowance. The elder has begun to quote things. I do not know whether to stop him."'}
      - {id: fled, when: {flags: [cathay_ma_fled]}, text: '"I chose that lock myself," he says, fanning. "I cannot think how I came to choose so bad a one."'}
  - id: ma_su
    name: Ma Su
    occupation: The Chancellor's best pupil
    node: hanzhong_headquarters
    when: {notFlags: [cathay_ma_dead, cathay_ma_fled]}
    desc: Quick, warm and handsome, with the Art of War by heart.
    impartial:
      - '"Attack hearts before walls. That is my own, though it sounds older."'
      - '"Name any battle, and I will tell you what they should have done."'
    questActive:
      - '"Master Sun is perfectly clear on the point."'
      - '"He and I talk until dawn, some nights. I only want to bring him something."'
    friendly:
      - '"Of us five brothers, they say the white-browed one is best. Mine are black."'
      - '"What does one actually say to them? The men?"'
    dearFriend:
      - '"A man needs five pints a day. It is in none of the commentaries."'
      - '"When I begin a sentence with As the ancients, you have my leave to kick me."'
    once:
      - {id: meets, text: '"From the far west? Then you can tell me about Alexander''s left wing. Ma Su, of the staff. Walk with me!"'}
      - {id: ranks, when: {flags: [cathay_ma_ranks]}, text: 'He sets down the buckets. "Some of them spit in these, and then I go and fill them again. I am teaching Wang Ping his eleventh character."'}
  - id: wang_ping
    name: Wang Ping
    occupation: Second in command
    node: jieting_hill
    desc: A soldier risen from the ranks, who can read ten characters.
    impartial:
      - '"Dig first."'
      - '"I get the books read to me. Some of it is sense."'
    questActive:
      - '"I said it three times. That is all the times I am allowed."'
      - '"Look where the mules go. Camp there."'
    friendly:
      - '"My ten are: up, down, left, right, man, horse, rice, water, Wang, and Ping."'
      - '"You would make a corporal."'
    dearFriend:
      - '"Being right is no use. I would swap it for being listened to."'
      - '"Half my blanket. Half my onion. There."'
    once:
      - {id: meets, text: 'A grey officer is lying on his stomach, tasting the stream. "Wang Ping," he says. "Good water. Pity."'}

monsters:
  - id: cathay_zhang_he
    name: Zhang He, Vanguard of Wei
    desc: An old general who has read the same books, and has also been thirsty.
    shape: soldier
    tier: deadly
    ac: 19
    hp: 240
    atk: 13
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 5
    phases: [{hp: 150, trait: extra_attack, text: 'He asks your name, for his report, and takes the spear in both hands.'}]
    trophy: {name: Pheasant Plume of Wei, sell: 90}

items:
  - {id: cathay_zither_string, name: Broken Zither String, type: keepsake, desc: 'It parted just after the last horseman was out of hearing.'}

quests:
  - id: cathay_city_1
    title: A Pledge in Writing
    arc: The Empty City
    source: Romance of the Three Kingdoms
    level: 19
    npc: ma_su
    activateNode: hanzhong_headquarters
    waypointNode: hanzhong_headquarters
    gate: {levelMin: 16}
    desc: The army of Shu depends on one road, and the Chancellor's favourite has asked to guard it.
    hint: Attend the council of war at Hanzhong.
    action: Enter the tall tent
    rumor: At Hanzhong the great Zhuge Liang wants a witness who belongs to no faction. He has already had your chair put out.
    bits:
      - kind: choice
        prompt: >-
          "Our enemy Sima Yi is coming with the whole army of Wei," says Zhuge Liang, the Chancellor. "If he takes the road at
          Jieting, we starve. It needs only a fence across it." His pupil Ma Su, who has never commanded anything, is already on
          his knees. "If I cannot hold one road, take my head! I will put it in writing."


          "There is no jesting in the army," says his master. The pledge is written. It wants a witness, who will go along and
          report.
        options:
          - id: sign
            label: Sign beneath him, as surety for half the penalty.
            bits:
              - {kind: narrative, msg: 'The officers murmur. Ma Su grips your arm and says that you shall have half the glory too. The Chancellor blots your name.'}
              - {kind: flag_write, set: [cathay_city_surety]}
          - id: object
            label: Say before them all that the man is too green.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'The fan stops. "My late lord said so too, on his deathbed. He said that Ma Su''s words outrun him." It starts again. "He will have Wang Ping to steady him. And you had better take this, for the wounded."'}
                  - {kind: reward, items: [potion_greater]}
                onFail:
                  - {kind: narrative, msg: 'To dishearten the army on the eve of a march is twenty strokes. The Chancellor regrets it, and they are given. Ma Su brings you ointment himself.'}
                  - {kind: damage, amount: 28}
              - {kind: flag_write, set: [cathay_city_objected]}
      - {kind: favor, npc: ma_su, add: 1}
      - {kind: reward, xp: 550}
      - {kind: unlock, quests: [cathay_city_2]}
  - id: cathay_city_2
    title: The High Ground
    arc: The Empty City
    source: Romance of the Three Kingdoms
    level: 19
    npc: wang_ping
    activateNode: jieting_hill
    waypointNode: jieting_hill
    gate: {questsDone: [cathay_city_1]}
    desc: The orders are to camp across the road. Ma Su has seen a hill.
    hint: March to Jieting, north-west of Hanzhong.
    action: Hear the commanders disagree
    bits:
      - kind: choice
        prompt: >-
          "Who ever camped in a road?" says Ma Su. "From a height one falls on the enemy like a knife splitting bamboo."


          "No water up there," says old Wang Ping, his second. "They'll sit round it."


          "Then the men will fight like tigers! It is in the Art of War." He leads twenty thousand up the hill, singing. Wang
          Ping is left at the bottom with a few companies. There is dust in the north already, and time for one thing.
        options:
          - id: water
            label: Carry water up the hill until the enemy closes the path.
            bits:
              - kind: skill_check
                stat: CON
                dc: 17
                onPass:
                  - {kind: narrative, msg: 'You make the climb all night with a pole and four jars, and fill every helmet and drum in the camp. It comes to a cup a man.'}
                  - {kind: reward, xp: 300}
                onFail:
                  - {kind: narrative, msg: 'On the last trip the scouts of Wei find the range. You bring in three jars and an arrow. It is not much among so many, but the men saw who brought it.'}
                  - {kind: damage, amount: 32}
              - {kind: flag_write, set: [cathay_city_water]}
          - id: drums
            label: Help Wang Ping hide drums all through the woods below.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'One man to a drum, and a hundred paces between them. He draws the whole position for the Chancellor with a burnt stick, and sends it off. "He''ll hit the table," he says.'}
              - {kind: flag_write, set: [cathay_city_drums]}
      - {kind: favor, npc: wang_ping, add: 1}
      - {kind: reward, xp: 600}
      - {kind: unlock, quests: [cathay_city_3]}
  - id: cathay_city_3
    title: Dying Ground
    arc: The Empty City
    source: Romance of the Three Kingdoms
    level: 19
    npc: wang_ping
    activateNode: jieting_hill
    waypointNode: jieting_hill
    gate: {questsDone: [cathay_city_2]}
    desc: Wei has sat down round the hill, and set fire to it.
    hint: Bring what is left of the army off the hill at Jieting.
    action: Break the ring
    bits:
      - kind: choice
        prompt: >-
          Sima Yi does not attack. His men water their horses in the stream, slowly, where it can be seen from above. By the
          second night the army of Shu is chewing leaves, and then the woods are lit. Ma Su waves the red flag for the charge,
          and his captains look at one another. You find him turning pages. The only path down is held by Zhang He, the best
          spear in Wei, sitting his horse in the middle of it.
        options:
          - id: duel
            label: Ride at Zhang He, and hold him while the men get by.
            bits:
              - kind: if
                when: {flags: [cathay_city_water]}
                then: [{kind: narrative, msg: 'A sergeant has kept his cup of your water for two days. He makes you drink it.'}, {kind: heal, amount: 80}]
              - kind: combat
                key: cathay_zhang_he
                onWin:
                  - {kind: narrative, msg: 'After fifty passes he wheels away, bareheaded, and the path is open. Half the army stumbles down it and falls face first in the stream. You bring Ma Su out across your saddle.'}
                onLose:
                  - {kind: narrative, msg: 'He unhorses you at last, but it has taken him until moonset, and thousands have crept past in the ditch. Ma Su comes back for you on foot.'}
          - id: drums
            label: Signal to the drums in the woods.
            when: {flags: [cathay_city_drums]}
            why: No drums were hidden.
            bits:
              - {kind: narrative, msg: 'The whole valley begins to throb. Zhang He has been ambushed by Zhuge Liang before, and draws off to face an army of two hundred drummers. Wang Ping walks up the path and leads the survivors down.'}
              - {kind: reward, xp: 600}
          - id: fire
            label: Take them down the burning side, where no guard is posted.
            bits:
              - {kind: damage, amount: 40}
              - {kind: narrative, msg: 'You go first, under a wet horse-blanket, kicking a lane through the embers. Those who can still run follow. Ma Su stands at the bottom, counting them out of the smoke, and goes on standing there after the last.'}
              - {kind: reward, xp: 400}
      - kind: if
        when: {flags: [cathay_city_water]}
        then: [{kind: narrative, msg: 'Your water has kept even the wounded on their feet.'}, {kind: reward, xp: 400}]
        else: [{kind: narrative, msg: 'A thousand men are too parched to stand, and are left on the hill.'}]
      - {kind: favor, npc: wang_ping, add: 1}
      - {kind: favor, npc: ma_su, add: 1}
      - {kind: reward, xp: 700}
      - {kind: unlock, quests: [cathay_city_4]}
  - id: cathay_city_4
    title: Open the Gates
    arc: The Empty City
    source: Romance of the Three Kingdoms
    level: 19
    npc: zhuge_liang
    activateNode: west_city_gate
    waypointNode: west_city_gate
    gate: {questsDone: [cathay_city_3]}
    desc: The road is lost. The Chancellor is at West City with the stores, and no soldiers.
    hint: Reach West City, a step south of Jieting, before the enemy.
    action: Report to the Chancellor
    bits:
      - kind: choice
        prompt: >-
          The army of Wei is an hour behind you, and the town has no soldiers. "Take down the flags," says Zhuge Liang. "Open
          all four gates. Sima Yi knows that I never gamble, so he will see an ambush." He puts on his crane cloak, climbs to
          the pavilion over the gate, lights some incense, and begins to tune a zither. The horizon turns brown, and then
          glitters. "I shall need one or two people to look unconcerned," he calls down.
        options:
          - id: sweep
            label: Take a broom, and sweep the road in front of the enemy.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 18
                onPass:
                  - {kind: narrative, msg: 'You sweep up to the hooves of a grey horse, and wait, and Sima Yi moves it for you. He listens to the music for a long time. Then he orders the rear to become the van, and they go away at a trot.'}
                  - {kind: reward, xp: 450}
                onFail:
                  - {kind: narrative, msg: 'You sweep one flagstone until an archer puts a shaft through your calf to see what you will do. You are too frightened to notice. "Even the servants," breathes Sima Yi, and sounds the retreat.'}
                  - {kind: damage, amount: 34}
          - id: invite
            label: Walk out and tell Sima Yi the exact truth.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 17
                onPass:
                  - {kind: narrative, msg: '"There is no one here at all," you say. "Do come in." His son begs to be allowed to. Sima Yi strikes the boy with his whip, and does not stop retreating until he has crossed a river.'}
                  - {kind: reward, xp: 450}
                onFail:
                  - {kind: narrative, msg: 'He has you hung up by the thumbs and asked again. You stick to it. So obstinate a lie can only be hiding something enormous, and they leave in such haste that you are not taken down.'}
                  - {kind: damage, amount: 38}
          - id: page
            label: Stand behind the Chancellor, holding the fly-whisk.
            bits:
              - {kind: time, hours: 2}
              - {kind: narrative, msg: 'From in front he is smiling like a man in a boat. From behind, the cloak is soaked through to the belt. When the last rider has gone he says, not turning, "I was warned about Ma Su, and I sent him because I love him. It was I who lost the road."'}
              - {kind: flag_write, set: [cathay_city_overheard]}
      - {kind: favor, npc: zhuge_liang, add: 1}
      - {kind: narrative, msg: 'A string of the zither snaps, and the Chancellor gives it to you.'}
      - {kind: reward, xp: 750, items: [cathay_zither_string]}
      - {kind: unlock, quests: [cathay_city_5]}
  - id: cathay_city_5
    title: No Jesting in the Army
    arc: The Empty City
    source: Romance of the Three Kingdoms
    level: 19
    npc: zhuge_liang
    activateNode: hanzhong_headquarters
    waypointNode: hanzhong_headquarters
    gate: {questsDone: [cathay_city_4]}
    desc: Ma Su pledged his head for the road, and lost the road.
    hint: Give your evidence at Hanzhong.
    action: Bear witness
    bits:
      - kind: choice
        prompt: >-
          Ma Su has had himself bound, and kneels where he knelt before. "You were a father to me," he says. "Look after my
          boys." Outside stand the men from the hill, and the widows of the rest, very quiet. His pledge lies on the desk,
          beside your pay.


          "If I spare my friend, by what right do I punish anyone again?" says Zhuge Liang. The tears are running into his
          beard. "He dies at dawn, unless the witness knows some reason against it."
        options:
          - id: law
            label: Tell what happened, and say no more.
            bits:
              - {kind: narrative, msg: 'It is done outside the gate. When the head is brought in, the Chancellor cries aloud, so that the whole camp hears. One of the widows nods, and takes her children home.'}
              - kind: if
                when: {flags: [cathay_city_objected]}
                then: [{kind: narrative, msg: 'He sends for the record of the council, and with his own brush draws a red circle beside what you said there.'}]
              - {kind: flag_write, set: [cathay_ma_dead]}
              - {kind: reward, gold: 800}
          - id: surety
            label: 'Claim your half of the penalty: a flogging each, in place of his head.'
            when: {flags: [cathay_city_surety]}
            why: Your name is not on the pledge.
            bits:
              - {kind: damage, amount: 40}
              - {kind: narrative, msg: 'The men from the hill lay them on, and do not go lightly. You and Ma Su count aloud for each other. He is struck from the roll of officers, and the Chancellor, unasked, reduces himself three ranks.'}
              - {kind: flag_write, set: [cathay_ma_ranks]}
              - {kind: reward, xp: 300, gold: 500}
          - id: accuse
            label: Tell the army that the Chancellor blamed himself, on the gate.
            when: {flags: [cathay_city_overheard]}
            why: You were not behind him when he played.
            bits:
              - {kind: narrative, msg: 'The fan drops. "The witness is accurate," he says. "One cannot behead the arrow and pension the archer." He strips himself of three ranks, and Ma Su of all, and sentences him to carry the army''s water for life.'}
              - {kind: flag_write, set: [cathay_ma_ranks]}
              - {kind: reward, xp: 300, gold: 500}
          - id: night
            label: Say nothing now, and break him out before dawn.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'He does not want to come, and you have to mention his sons. At the end of the plank road a boat is waiting that you did not order. Behind you the widows are already gathering at the gate, to see justice done.'}
              - {kind: flag_write, set: [cathay_ma_fled]}
              - {kind: reward, gold: 500}
      - kind: if
        when: {flags: [cathay_city_surety], notFlags: [cathay_ma_ranks]}
        then: [{kind: narrative, msg: 'Your name is still on the pledge, and the provost gives you thirty strokes for it.'}, {kind: damage, amount: 30}]
      - {kind: favor, npc: zhuge_liang, add: 1}
      - {kind: reward, xp: 900}

epilogues:
  - id: cathay_city_epilogue
    title: The Army of Shu
    passages:
      - {flag: cathay_ma_dead, text: 'Zhuge Liang marches north five times more, and no officer of his ever disobeys. He trusts none of them with anything, and one autumn a large red star falls into the camp.'}
      - {flag: cathay_ma_ranks, text: 'Wang Ping is made a general. He keeps a water-carrier by him to read things out, and between them they amount to the best commander that Shu ever had.'}
      - {flag: cathay_ma_fled, text: 'A schoolmaster in the south teaches every classic but one. In Shu, orders are now discussed before they are obeyed.'}
