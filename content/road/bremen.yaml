places:
  - id: bremen_market
    label: Bremen
    terrain: city
    r: 16
    c: 188
    act: 2
    sleep: true
    sleepCost: 5
    desc: A free city, for as long as somebody stays on the plinth.
    text: >-
      Bremen smells of malt and wet ash. By its charter the city is free while Roland stands in the market, so last
      year the Archbishop's men came in by night and burned him, he being oak. On the scorched plinth a stout woman is
      holding a wooden sword. Opposite, on a folding stool, the Archbishop's notary watches her knees. The brewers let
      beds over the mash tuns, where it is warm.
    textVariants:
      - flag: roland_is_everyone
        text: >-
          The plinth in Bremen market is being used for cheeses. "Morning, Roland," says a drayman to a nun, and she
          says, "Morning, Roland." Letters go astray a good deal. The Archbishop's notary has taken to walking the
          streets at three in the morning, in hope, but there is always a baker up.
      - flag: roland_is_four_animals
        text: >-
          In the middle of Bremen market stands a donkey, and on the donkey a dog, and on the dog a cat, and on the cat
          a cock with a small wooden sword. They sleep like that. At noon they sing, and the shutters go up all round
          the square. The notary has wool in his ears and has applied for a parish.
      - flag: roland_sat_down
        text: >-
          The Archbishop's keys have been painted over the town hall door, and there is a penny on beer. Otherwise
          Bremen is much the same, which annoys people more than anything. Nobody has cleared away the plinth. On it
          are two pale patches, side by side, the shape of a pair of broad feet.
      - flag: roland_relieved
        text: >-
          A rota has been nailed to the plinth in Bremen market, two hours to a name, and a tooth-drawer is being Roland.
          It seems that no one had liked to offer, in case it was skilled work. Behind him some masons are looking at
          a very large block of stone and quoting for the year 1404.

people:
  - id: gesche
    name: Gesche Rump
    occupation: Brewer, and acting Roland
    node: bremen_market
    desc: Calves like bollards. She speaks out of the side of her mouth, from the habit of being a statue.
    impartial:
      - '"Move along. Or admire. One or the other."'
      - '"Pigeons. I used to like them."'
      - '"Died at a pass in Spain, the first one. Blew a horn. Lying down, I expect."'
    questActive:
      - '"Green shutters. Third house. Is it open? Can''t turn my head."'
      - '"That was her. That was a yell. She gets that from me."'
      - '"Not asking. Statues don''t."'
    friendly:
      - '"You. Good. Itch, left shoulder. Lower."'
      - '"See a lot, being a monument. The Dean''s not visiting his aunt."'
      - '"Barrel by my door. Brown one. Say I said."'
    dearFriend:
      - '"Had a chair made. Arms and everything. Some days I only look at it."'
      - '"Baby lies dead still for hours. Staring. Runs in the family."'
      - '"Anyone burns you down, send word. I''ll stand in."'
    once:
      - id: gesche_meets
        text: >-
          "Roland," says the woman. "Paladin. Nephew of Charlemagne." Her eyes slide to the notary and back. "Gesche.
          Was crossing the square with a bucket when he fell. Got up for a look. Been a year."
      - id: gesche_on_froberger
        when: {questsDone: [the_courier]}
        text: >-
          "The courier. Asked me once how I bore it. All on one person. Said I didn't, I complain all day, everybody
          knows." She sniffs. "He said, does that help? Wrote it down."
      - id: gesche_on_the_robbers
        when: {flags: [musicians_took_the_house]}
        text: >-
          "Four robbers came in Tuesday. Gave themselves up. Say there's a witch in their house, and a judge on the
          roof. And someone your height."
      - id: gesche_on_the_dane
        when: {flags: [danish_boy_sold]}
        text: >-
          "Chain of Danes went through. For the galley oars. Little one at the end, counting the links." She looks
          over your head. "Described you."
      - id: gesche_on_kampen
        on: third_visit
        text: '"Going by Kampen? Sold them beer twenty years. Biggest fools alive. Never once got the better of them."'
      - id: gesche_on_the_muster
        when: {actMin: 8}
        text: '"Heard you need people to stand somewhere. And not budge. Bremen''s sending sixty. Trained them myself."'

quests:
  - id: while_roland_stands
    title: While Roland Stands
    arc: The Road South
    activateNode: bremen_market
    npc: gesche
    desc: Bremen loses its liberty if Gesche Rump gets off the plinth, and her daughter has gone into labour.
    hint: Find Bremen another Roland, or let it do without.
    action: Ask the statue why she is crying
    rumor: Bremen seeks a person of upright character. The character is negotiable.
    bits:
      - kind: choice
        prompt: >-
          "Daughter," says Gesche. "First baby. Since last night, and it's lying wrong. I've turned calves." She sleeps
          strapped to a post, and has not been off this stone since the fire. Forty yards away a shutter bangs open and
          somebody screams for her mother.


          The notary uncorks his ink. "Do go, Mistress Rump," he says, with real sympathy. "Anyone would." He adds, to
          you, that there is a fee for a witness.
        options:
          - id: stand_in
            label: Get up beside her and take the sword.
            bits:
              - kind: skill_check
                stat: CON
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      She crosses the square like a pair of compasses. It hails. The notary has a feather bed carried
                      out and plumped in front of you, then a roast duck set down just out of reach. In the fifth hour
                      there is a thin new noise from the green shutters, and a cooper, who has been watching you
                      thoughtfully, says that he supposes he could do a bit of that.
                  - {kind: flag_write, set: [roland_relieved]}
                  - {kind: favor, npc: gesche, add: 2}
                  - {kind: reward, xp: 280}
                onFail:
                  - kind: narrative
                    msg: >-
                      Nobody has told you not to lock your knees. In the fifth hour you go over like a plank, sword and
                      all, and the notary notes the time and puts his own cloak under your head. Gesche comes out
                      with her sleeves rolled, and looks at the empty plinth. "Girl," she says. "Both living." She sits
                      down on the ground. "Oh, that's nice."
                  - {kind: damage, amount: 6}
                  - {kind: flag_write, set: [roland_sat_down]}
                  - {kind: favor, npc: gesche, add: 1}
                  - {kind: reward, xp: 200}
              - {kind: time, hours: 5}
          - id: christen_them
            label: The charter does not say which Roland. Pay a friar to go round with a bucket.
            bits:
              - {kind: cost, gold: 80}
              - kind: narrative
                msg: >-
                  He does the fish stalls first. Within the half hour six hundred citizens have an additional
                  Christian name and are standing in the market, dripping, with their arms folded. The notary reads the
                  charter twice and corks his ink. Gesche is already indoors. A little after dusk you hear that
                  the calf method has answered, and that the girl is to be called Roland.
              - {kind: time, hours: 1}
              - {kind: flag_write, set: [roland_is_everyone]}
              - {kind: favor, npc: gesche, add: 2}
              - {kind: reward, xp: 260}
          - id: the_band
            label: Fetch the four musicians, who are looking for a civic post.
            when: {flags: [musicians_sent_to_bremen]}
            why: You know of nobody in Bremen who wants a job standing still.
            bits:
              - kind: narrative
                msg: >-
                  You find them behind the tannery, between engagements. Stacked, they come to exactly the height laid
                  down in the charter, and the donkey can sleep on his feet. The notary objects that Roland was one
                  person. The cat looks at him until he withdraws it. Gesche runs, for the first time in a year, and is
                  in time to turn a granddaughter the right way up.
              - {kind: flag_write, set: [roland_is_four_animals]}
              - {kind: favor, npc: gesche, add: 2}
              - {kind: reward, xp: 320}
          - id: hand_her_down
            label: Give her your arm. A city that leaves this to one woman can have an archbishop.
            bits:
              - kind: narrative
                msg: >-
                  She looks round the square, at all the people who have brought her soup and never once asked for a
                  turn. Then she steps off. The notary has you sign in two places and counts out your fee, while the
                  bell of the town hall starts tolling and a burgomaster runs out with a napkin in his collar. From
                  behind the green shutters comes Gesche's voice, saying, "Right."
              - {kind: flag_write, set: [roland_sat_down]}
              - {kind: favor, npc: gesche, add: 1}
              - {kind: reward, xp: 200, gold: 70}
