places:
  - id: lubeck_holstentor
    label: The Holsten Gate
    town: Lübeck
    terrain: city
    r: 16
    c: 190
    act: 2
    desc: The queen of the Hanse, costing out a war.
    text: >-
      Lübeck is going to war with Denmark and has opened an account for it. Under the brick arch of the Holsten Gate,
      everything that enters is weighed, and fourpence in the pound goes into a chest marked VALDEMAR. Salt wagons
      queue back across the Trave bridge, with pikemen asleep on the loads. Beyond the gate rise the spires, most of
      them in scaffolding, each paid for by someone with a reason.
    textVariants:
      - when: {actMin: 8}
        text: >-
          The chest marked VALDEMAR has been turned round, and something else chalked on the back. Wagons roll out under
          the Holsten Gate unweighed, loaded with the biscuit and pikes that were meant for Denmark, all taking the
          Cologne road. The toll clerk stands in the arch with his ledger shut, asking each driver's name and saying it
          back.
      - flag: wittenborg_heard
        text: >-
          Salt wagons and pikemen still queue across the Trave for the toll at the Holsten Gate, but the line closes
          up properly now, with no cold gap in it. A new standing order to the fleet has been nailed inside the arch,
          in the largest letters the chancery owns: SOMEBODY IS TO STAY WITH THE SHIPS. The sailors touch it for luck
          as they go by.
  - id: lubeck_ratskeller
    label: The Ratskeller
    terrain: hall
    r: 16
    c: 190
    act: 2
    sleep: true
    sleepCost: 6
    board: true
    desc: The wine cellar under the town hall, where the Council decides what it will decide upstairs.
    text: >-
      Fourteen steps below the town hall, the vaults run off in all directions, black with two centuries of candle.
      Envoys from Wismar, Danzig and Kampen sit in separate bays, being allies. Each tun has a name and a padlock.
      Notices of work are skewered to a pillar by the stairs, and beds are let in the empty casks, which are snug and
      give you remarkable dreams.
    textVariants:
      - when: {flags: [relay_hag_laid]}
        text: >-
          The envoys still sit in their separate bays under the town hall, but they have to keep their voices down.
          Every cask with a bed in it has a pair of riding boots sticking out, and the cook will not have them woken.
          Notices of work are skewered to the pillar, over an old one about a heavy sleeper.

people:
  - id: tidemann
    name: Tidemann Crispin
    occupation: Clerk of the pound toll
    node: lubeck_holstentor
    desc: A narrow man in oversleeves, who has never been known to leave a sentence by the door he came in at.
    impartial:
      - '"The Hanse, which has no seal, no treasury and no members, and which I am instructed to say does not exist, will sail in April."'
      - '"Your boots, being worn, are clothing, whereas if you were to take them off they would be leather."'
      - '"King Valdemar, who has called us seventy-seven geese, is, the figure being nearer fifty-seven, mistaken."'
    questActive:
      - '"The matter, of which I have taken no official notice, is standing just over there."'
      - '"Were someone, not being an officer of the city, to act, I should be looking at this ledger."'
      - '"I have, pending an outcome, left a line blank, and it is preying on me."'
    friendly:
      - '"I have, in my own time, and using my own ink, been wondering how you were."'
      - '"The sea, whose entire contents I have taxed, is, I am told, twelve miles from here."'
      - '"My mother, to whom I mentioned you, and who is eighty-four, thinks that you sound unsuitable."'
    dearFriend:
      - '"I am glad you came." He looks alarmed. "That was the whole sentence."'
      - '"When the war, which I have costed to the spring of 1370, is over, I mean to walk to Travemünde and look at it. The sea."'
      - '"You appear in the register, where persons are classed as goods, carriers or vermin, under a fourth head."'
    once:
      - id: tidemann_meets
        text: >-
          "Persons entering, among whom I must, unless you are leaving backwards, number you, will declare what they
          carry, what it is worth, and what it is really worth."
      - id: tidemann_on_the_roll
        when: {flags: [sweelinck_on_the_roll]}
        text: >-
          "A Swedish bricklayer, who passed through on Tuesday, was singing the word Sweelinck, which, as it is how
          certain crates of books for Weimar are addressed, I had thought confidential."
      - id: tidemann_on_the_dane
        when: {flags: [danish_boy_hidden]}
        text: >-
          "A youth, who gave his birthplace as Hamburg in the strongest Zealand accent I ever heard, and your name as
          a reference, is now, since he can count, my assistant."
      - id: tidemann_on_visby_grief
        when: {flags: [visby_remembers]}
        text: >-
          "Visby, which has for six years returned its losses in the late war as none, has sent in a correction, which
          runs to eighteen hundred lines, and which I, though only required to add it up, have read."
      - id: tidemann_on_visby_calm
        when: {flags: [visby_forgets]}
        text: >-
          "The envoy from Visby, whose brother, as I happen to know, died outside that gate, and to whom I offered my
          sympathy, asked me, with the sweetest smile, whom I meant."

  - id: ludeke
    name: Lüdeke
    occupation: Pot-boy
    node: lubeck_ratskeller
    desc: Ten years old, with five jugs in each hand and no full stops.
    impartial:
      - '"That''s Danzig in the corner and he says he''ll send six ships but he told the jug four and I was holding the jug."'
      - '"You can have the cask called Rose or the cask called Judas only Judas is cheaper to get into than out of."'
      - '"I can run to the Burg Gate and back in one Miserere and I''d be quicker if they let me put the jugs down."'
    questActive:
      - '"I''ve got it all safe I say it every night after Amen so God''s heard it but he said that didn''t count."'
      - '"Is he coming after you only he''s nine days late and he''s never even been one."'
      - He looks past you at the stairs each time the door goes.
    friendly:
      - '"I''m learning the roads off the envoys I''ve got as far as Osnabrück is it true there''s more?"'
      - '"I kept you the end of the Rostock man''s goose he''d only leaned on it."'
      - '"When I''m a courier I''m going to read all the letters so if I drop one it won''t matter."'
    dearFriend:
      - '"I tell the cook one thing every day now that nobody else knows and she says stop it but she remembers them."'
      - '"If you ever find out something awful you can tell me I won''t mind I''ve cleaned up after Bremen."'
      - '"You will come back though." He waits, having for once left room.'
    once:
      - id: ludeke_meets
        text: >-
          "Mind the step there's Rhenish or Gascon or beer if you're ill and I'm Lüdeke and is that real road on your
          boots which one is it?"
      - id: ludeke_on_the_letter
        when: {flags: [dead_letter_carried]}
        text: >-
          "That's his knot on that letter give it here Widow Pape's only in Fish Street," and he is gone, and back.
          "It's from her son he's alive he's in Reval he's been alive for two years she's sent you this and she's
          sitting on the floor."
        bits:
          - {kind: item_remove, name: widow_papes_letter}
          - {kind: reward, xp: 120, items: [potion]}
      - id: ludeke_on_atlantis
        when: {actMin: 5}
        text: >-
          "You've got a shell in your ear is it from the bottom of the sea is there a road there what's it paved with do
          they have a boy who does the jugs?"

vendors:
  - id: lubeck_seizures
    name: The Toll-House Seizures
    node: lubeck_holstentor
    npc: tidemann
    greeting: '"These articles, whose owners described them as turnips, are for sale."'
    stock:
      - {item: potion_minor}
      - {item: potion}
      - {item: flashbang, limit: 3}
      - {item: long_sword, price: 150}
      - {item: rapier, price: 190}
      - {item: crossbow, price: 260}
      - {item: potion_greater, limit: 3, when: {actMin: 4}, why: Still in bond.}
    deals:
      - when: {flagsAny: [herring_sold_to_fleet, wittenborg_heard]}
        percent: 85
        text: As a benefactor of the fleet, you are excused the toll.

monsters:
  - id: wittenborg_shade
    name: Burgomaster Wittenborg
    desc: He fences with one hand and aims his head with the other, which gives him some surprising angles.
    shape: ghost
    tier: medium
    ac: 13
    hp: 48
    atk: 5
    dmgCount: 1
    dmgDie: 10
    dmgFlat: 3
    voidTainted: true
    trophy: {name: Chain of Office with Nothing to Hang On, sell: 18}

items:
  - id: frobergers_spare_strap
    name: Froberger's Spare Satchel Strap
    type: keepsake
    desc: Oiled, rolled and never used. It holds a flask exactly where your hand expects one.
    effects: [{effect: potion_bonus, base: 2}]

quests:
  - id: the_gap_in_the_queue
    title: The Gap in the Queue
    arc: The Road South
    activateNode: lubeck_holstentor
    npc: tidemann
    desc: A beheaded burgomaster has been queuing at the Holsten Gate for four years.
    hint: Find out what the dead man wants with the Council.
    action: Step into the cold gap in the queue
    rumor: The toll office would be obliged by the removal of a former burgomaster.
    bits:
      - kind: choice
        prompt: >-
          The man in the gap wears a good fur gown and carries his head under his arm, facing forward. "Wittenborg,"
          it says. "I commanded the last war. I landed every man to besiege Helsingborg, and Valdemar came round the
          point and took the fleet. They did this to me in the market. I make no complaint. But I have seen the new
          plan, and it is my plan, and the clerk will not admit me because I am listed as having left."
        options:
          - id: as_goods
            label: Find a heading in the tariff under which he can go in.
            bits:
              - kind: skill_check
                stat: INT
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      Relics, secular, in two pieces. Crispin checks it, and a look of deep peace comes over him. You
                      carry the head up to the council chamber and set it on the table among the men who voted to
                      remove it. It speaks for ten minutes, with a diagram. Nobody apologises, but the admiral takes
                      notes, and when you pick it up again it is only a hat.
                  - {kind: flag_write, set: [wittenborg_heard]}
                  - {kind: favor, npc: tidemann, add: 2}
                  - {kind: reward, xp: 240}
                onFail:
                  - kind: narrative
                    msg: >-
                      You try him as cured meat. This obliges Crispin to hold him for forty days, and you for three
                      hours as the importer. From the bonded store Wittenborg shouts his advice through the grating at
                      passing sailors, over and over, and it is the sailors who take it to the Council, in a body.
                  - {kind: time, hours: 3}
                  - {kind: flag_write, set: [wittenborg_heard]}
                  - {kind: reward, xp: 150}
          - id: take_the_credit
            label: Get his advice from him, and sell it to the Council as your own.
            bits:
              - kind: narrative
                msg: >-
                  From a living stranger they find it brilliant, and vote you a purse. When you come out he is still
                  in the queue. "Did they listen?" You say that they did. "Did they ask after me?" The wagon in front
                  moves up a length, and so does he.
              - {kind: flag_write, set: [wittenborg_robbed]}
              - {kind: reward, xp: 140, gold: 120}
          - id: move_him_on
            label: The toll office pays for clearing obstructions. Draw.
            bits:
              - kind: combat
                key: wittenborg_shade
                onWin:
                  - kind: narrative
                    msg: >-
                      "Twice," says the head, rolling to a stop, "and by amateurs." Gown and all, he soaks away
                      between the cobbles. The queue shuffles forward by one. Crispin pays you out of the fund for
                      potholes.
                  - {kind: flag_write, set: [wittenborg_silenced]}
                  - {kind: reward, xp: 120, gold: 60}
                onLose:
                  - kind: narrative
                    msg: >-
                      You went for the body and left the head unwatched. He was at pains to point out, as he got
                      behind you, that this was precisely the error he had been trying to describe.
                  - {kind: reward, xp: 60}

  - id: the_pot_boys_word
    title: The Word He Left
    arc: Froberger's Trail
    activateNode: lubeck_ratskeller
    npc: ludeke
    gate: {questsDone: [the_courier]}
    desc: Froberger left something with the pot-boy at the Ratskeller, and said that he would be back for it.
    hint: Speak to Lüdeke about the courier.
    action: Let the pot-boy see Froberger's map
    vignetteText: >-
      Ten jugs go down on the floor. "That's his so he's sent you for the word, he gave me a penny a year to keep it
      and he asks every time he comes and writes down that I've still got it." Lüdeke stands up straight with his
      hands behind him. "Gooseberry," he says. "Is that right? He had another one he kept himself but he lost his."
    bits:
      - kind: choice
        prompt: >-
          From behind a tun he brings out a satchel strap, oiled and rolled. "And he left this and he said when I'm
          tall enough that it doesn't drag he'll take me as far as Hamburg to see if I suit." He holds it against
          himself. It is about an inch off. "So when's he coming?"
        options:
          - id: tell_him
            label: Sit him down on the stairs and tell him.
            bits:
              - kind: narrative
                msg: >-
                  He asks if it was on a delivery, and you say yes, and he asks if it got there, and you say that you
                  are seeing to it. Then he says nothing whatever, for so long that the cook comes out to see what is
                  wrong. In the end he pushes the strap at you. "You'll have to have half the word as well," he says.
                  "It needs two."
              - {kind: time, hours: 1}
              - {kind: flag_write, set: [ludeke_told]}
              - {kind: favor, npc: ludeke, add: 2}
              - {kind: reward, xp: 200, items: [frobergers_spare_strap], knowledge: "Froberger's word was gooseberry. It has lasted because two people had it."}
          - id: prentice_him
            label: Tell him, and then go upstairs and buy him a place with the Council's runners.
            bits:
              - {kind: cost, gold: 60}
              - kind: narrative
                msg: >-
                  He cries all the way up the stairs and all through the signing of the indenture, which has him start
                  at Easter. The master of the runners looks at the strap, takes out an awl, and makes one more hole
                  in it. "There," he says. "Tall enough." It had never crossed Lüdeke's mind, nor evidently
                  Froberger's, that this could be done.
              - {kind: flag_write, set: [ludeke_prenticed]}
              - {kind: favor, npc: ludeke, add: 3}
              - {kind: reward, xp: 260}
          - id: spare_him
            label: Say that he has been given a longer route. The boy can be spared this.
            bits:
              - kind: narrative
                msg: >-
                  "That's because he's the best," says Lüdeke, radiant, and puts the strap back behind the tun. It was
                  easy, and it was kindly meant. Going up the stairs you notice that you are walking like someone:
                  rather stiffly, with one arm clamped over your bag.
              - {kind: flag_write, set: [ludeke_spared]}
              - {kind: favor, npc: ludeke, add: 1}
              - {kind: reward, xp: 160}

journal:
  - id: journal_9
    num: 9
    title: An Experiment
    node: lubeck_ratskeller
    when: {questsDone: [the_courier]}
    text: >-
      Lübeck. Method: in March I chose two words at hazard. The first I told to the pot-boy. The second I told to
      nobody, wrote on a slip, and sewed into my hat.


      Result, September: the boy has his, and shouted it at me across the cellar. I unpicked the hat. The slip is
      clean on both sides, and I have no more idea what was on it than the hat has.


      So it takes what only one person knows. I have never been so pleased with anything, and ordered a second glass,
      and looked round the table for someone to tell. I had of course asked for a table to myself.
