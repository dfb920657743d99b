places:
  - id: bruges_ter_beurse
    label: The Inn of Ter Beurse
    town: Bruges
    terrain: hall
    r: 18
    c: 183
    act: 2
    sleep: true
    sleepCost: 8
    board: true
    desc: The inn where Europe finds out every morning what it is worth.
    text: >-
      Three stone purses hang over the door. Inside, Genoese, Catalans and Easterlings are selling each other alum
      that is still in the ground and wool that is still in the sheep. Nobody has brought any money. One whole wall is
      a blackboard, on which the landlady chalks up the going rate for ducats, pepper and each of her guests. The King
      of France is down near the skirting, where the cat rubs.
    textVariants:
      - flag: doomsday_posted
        text: >-
          A new line runs across the top of the blackboard, above ducats: THE WORLD, CONTINUANCE OF. It opened badly
          and has steadied. Merchants read it on the way in, go rather quiet, and then buy pepper as usual, though
          several have been seen writing to their mothers. Every courier who leaves the yard takes the morning's figure
          with him, to Venice, Lisbon and Novgorod.
      - flag: doomsday_shared_in
        text: >-
          The bargaining goes on under the three stone purses, over the noise of a private orchestra. The best table
          is laid for two, with a swan on it. A grey-gowned woman from the Beguinage sits just inside the door, holding
          a receipt in both hands. She has come a few weeks early so as not to keep anybody waiting.

people:
  - id: kateline
    name: Kateline van der Beurse
    occupation: Innkeeper and broker
    node: bruges_ter_beurse
    desc: Black broadcloth, a white cap, and a stick of chalk in a silver holder. She has already priced your boots.
    impartial:
      - '"Pepper is firm. Florence is nervous. The soup is unchanged."'
      - '"I have let the same bale of cloves to nine people since Monday. I believe there was a bale, originally."'
      - '"The bed is eight. You may have it for six if you will take it last Thursday."'
    questActive:
      - '"I never advise. I merely stand near the right answer and look at it."'
      - '"There is some interest in what you will do next. I have had to put out more chairs."'
      - '"Take your time. It is the only thing in the house that I have not found a way to charge for."'
    friendly:
      - '"You are up an eighth. A Catalan saw you wipe your feet."'
      - '"My late husband proposed at the bottom of the market. I have always respected him for it."'
      - '"The harbour is silting, an inch a year. I tell everyone. They think I must be trying to buy it."'
    dearFriend:
      - '"Somebody asked me for a price on you this morning, and I heard myself say that you were not for sale. He had to be given brandy."'
      - '"I keep one thing off the board. It is a linnet. I have no idea what it is worth and I go up and look at it."'
      - '"Come back, if you can. I am rather heavily invested."'
    once:
      - id: kateline_meets
        text: >-
          "No, don't tell me about yourself, it only confuses the market." Kateline van der Beurse walks round you
          once and writes a small figure on the wall. "That is nothing personal. The Emperor started lower."
      - id: kateline_on_froberger
        when: {questsDone: [the_courier]}
        text: >-
          "Froberger stood at par for nineteen years. I used him to check the other figures." She shows you the place,
          high on the left, where the board has worn pale. "I know, I heard on Tuesday. I have tried to rub it out,
          but then I can't tell what anything else means."
      - id: kateline_on_the_advice
        when: {flags: [wittenborg_robbed]}
        text: >-
          "Lübeck writes that you are a naval genius. It was thought remarkable in someone who came by road. I have
          put you up a quarter, in the chalk that comes off easily."
      - id: kateline_on_the_purse
        when: {flags: [drowned_purse_kept]}
        text: >-
          She turns one of your coins over with the chalk holder. "Kalmar mint, and it has been in the sea. I shall
          take it, naturally. I only mention that there is a woman who writes to all the ports."
      - id: kateline_on_tidemann
        on: third_visit
        text: >-
          "Crispin of Lübeck and I have corresponded weekly for sixteen years. In 1361 he began a sentence that I have
          hopes of. I am waiting for the verb."
      - id: kateline_farewell
        on: farewell
        text: >-
          "In Tilbury you will hear that nobody has ever defaulted. I don't quote the place. A price that never moves
          is being held by something."
      - id: kateline_on_tilbury_told
        when: {flags: [seal_secret_shared], actMin: 4}
        text: >-
          "Since Tilbury was told about its Seal, every fishwife on the Thames knows what things cost. It has been
          ruinous. I have moved you up two places, and I should like you to know that I resented it."
      - id: kateline_on_tilbury_kept
        when: {flags: [seal_secret_kept], actMin: 4}
        text: >-
          "Tilbury paper is very steady. Nothing is that steady. Somebody there is sitting on something, and I see by
          your boots that you helped her up."
      - id: kateline_on_the_end
        when: {actMin: 8}
        text: >-
          "I am buying next year. Wheat, wool, christening spoons, anything that falls due after the forty-ninth day.
          They think that I have information. I have only met you."

vendors:
  - id: bruges_samples
    name: The Sample Cupboard
    node: bruges_ter_beurse
    npc: kateline
    greeting: '"These actually exist. I keep them to show beginners."'
    stock:
      - {item: potion_minor}
      - {item: potion}
      - {item: potion_greater, limit: 2}
      - {item: flashbang, limit: 2}
      - {item: morningstar, price: 190}
      - {item: glaive, price: 270}
    deals:
      - when: {flags: [name_marked_down]}
        percent: 125
        text: Your name closed low, and the tickets have been changed.
      - when: {flagsAny: [name_stands_high, doomsday_called_in]}
        percent: 80
        text: Your name stands high, and you pay what Venetians pay.

monsters:
  - id: bruges_hired_champion
    name: The Count's Fencing Master
    desc: Hired by the quarter hour, on credit. He gives exactly what is paid for.
    shape: soldier
    tier: medium
    ac: 14
    hp: 44
    atk: 5
    dmgCount: 1
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Button off a Foil, sell: 14}

quests:
  - id: the_fiftieth_day_loan
    title: Repayable on the Fiftieth
    arc: The Road South
    activateNode: bruges_ter_beurse
    npc: kateline
    gate: {questsDone: [the_courier]}
    desc: A man from Lucca is borrowing from all Bruges at any interest, and every loan falls due on the same morning.
    hint: Find out what Lazzaro Guinigi knows.
    action: Ask about the man eating the swan
    rumor: Ter Beurse would like a second opinion on a customer who has stopped haggling.
    vignetteText: >-
      "Lazzaro Guinigi," says Kateline. "Thirty years a miser. Now he borrows from anyone, at any rate, and eats it.
      Yesterday he had the Beguines' roof fund. Everything falls due on one morning, and I should like to know what is
      the matter with that morning." She shows you the date. You count on your fingers from the street in Birka, and
      get fifty.
    bits:
      - kind: choice
        prompt: >-
          Guinigi sees Froberger's map sticking out of your coat, and moves the swan so that you can sit. "He did a
          subtraction on my tablecloth. I checked it; I check everything. So! There is no such morning, and I am the
          only man in Flanders who knows." He is crying a little, steadily, as he chews. Candlelight is coming through
          his left ear lobe. "Say nothing, and I'll cut you in."
        options:
          - id: post_it
            label: Borrow Kateline's chalk and put the end of the world on the board.
            bits:
              - kind: narrative
                msg: >-
                  You have to stand on a Catalan's chair. The room reads it, checks the subtraction, and falls on
                  Guinigi for whatever he has not swallowed. Two banks are gone by supper, and one is where the
                  Beguines kept the rest. He sits in his shirt in the wreckage, feeling his ear, which has closed.
                  "Oh, that's better," he says. Kateline asks whether you would call the world a perishable.
              - {kind: flag_write, set: [doomsday_posted]}
              - {kind: favor, npc: kateline, add: 1}
              - {kind: reward, xp: 300}
          - id: frighten_him
            label: Explain that you are going to save the world, and he will have to pay.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      You take him through the route. Somewhere about Visby he stops chewing. "But you might actually
                      do it," he whispers. "At forty per cent." He dismisses the orchestra in the middle of a bar, and
                      by vespers he has been round the town on foot, giving it all back. The Beguines get their roof
                      fund and most of a swan.
                  - {kind: flag_write, set: [doomsday_called_in]}
                  - {kind: favor, npc: kateline, add: 2}
                  - {kind: reward, xp: 300}
                onFail:
                  - kind: narrative
                    msg: >-
                      He asks how many of the seven pieces you have on you, and whether that is your only coat. Then
                      he pats your hand, greatly comforted, and sends out to borrow from the orphanage. Kateline has
                      overheard enough to shut her own books to him, but the rest of Bruges thinks she is being clever.
                  - {kind: flag_write, set: [doomsday_unchecked]}
                  - {kind: reward, xp: 200}
          - id: demonstrate
            label: Have him hire the best sword in Bruges, and show him what he is betting against.
            bits:
              - kind: combat
                key: bruges_hired_champion
                spar: true
                onWin:
                  - kind: narrative
                    msg: >-
                      The fencing master goes backwards through a table of Florentines. Guinigi looks at him, and at
                      you, and does a short sum on the cloth. "God help me," he says, "there's going to be a future."
                      He is at the Beguinage with the roof money before the table has been set on its legs.
                  - {kind: flag_write, set: [doomsday_called_in]}
                  - {kind: favor, npc: kateline, add: 2}
                  - {kind: reward, xp: 200}
                onLose:
                  - kind: narrative
                    msg: >-
                      From the floor, you hear Guinigi thank the fencing master for setting his mind at rest. He orders
                      a second swan, and has a wing sent down to you.
                  - {kind: flag_write, set: [doomsday_unchecked]}
                  - {kind: reward, xp: 120}
          - id: cut_in
            label: Take a share, and tell Kateline that he is only mad.
            bits:
              - kind: narrative
                msg: >-
                  He pushes a stocking across the table. It is full of very small coins, each of which has been
                  polished by somebody. "Mad," Kateline repeats. "Thank you. I had thought of that." She does not write
                  anything on the board. That evening you notice that you can see a little of the lamp through your
                  thumbnail.
              - {kind: pressure, add: 1}
              - {kind: flag_write, set: [doomsday_shared_in]}
              - {kind: reward, xp: 200, gold: 120}

journal:
  - id: journal_10
    num: 10
    title: Posted
    node: bruges_ter_beurse
    when: {questsDone: [the_courier]}
    readAloud: true
    text: >-
      Bruges. It is done. I have written the whole thing out for Sweelinck, fourteen sheets, and dropped it in the Weimar
      bag downstairs like any member of the public. Ate a dozen oysters. Slept nine hours. I had not known that the
      ache was all one ache.


      Next morning. The Weimar man has broken his leg and I am asked to take his bag.


      Sunday. I have had it under my hand for three days. The direction is perfectly clear. But the seal is a little
      cracked, and the regulations leave that to the courier's judgement. Returned to sender.
