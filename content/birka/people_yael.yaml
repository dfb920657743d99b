people:
  - id: yael
    name: Yael Scheidemann
    occupation: Captain of the watch
    node: birka_streets
    desc: A short woman in a tall woman's mail shirt, with a slate on a string and chalk on her lower lip.
    impartial:
      - >-
        "Lost since Sunday: two cats, the rules of a game, one short cut. Found: nothing. Move along or be counted."
      - >-
        "Sleep. I mean it. Thirty-six hours on your feet and it starts getting in at the seams. Brynn charges four."
      - >-
        "Keep to the roads. They're twice as quick and nothing on them bites. I don't know why people need telling."
      - >-
        "If it's bigger than you, leave. I've written up nineteen brave people and I never had to ask one how to spell his name."
      - >-
        "Work's on the board, by the well. Physic's at Estrid's. Trouble's at the Short Measure, but it's by appointment."
    questActive:
      - >-
        "You're on my slate under Pending. I'd like the space back."
      - >-
        She looks at you, at the sun, and at you. "That was a hint."
      - >-
        "Is it done? Then this is a chat. I have those on Saturdays."
      - >-
        "Forty-nine take away today. Do it in your head as you walk. I find it lengthens the stride."
      - >-
        "Tell somebody where you're going. Me, a child, a horse if it's listening. Then go."
    friendly:
      - >-
        "{hero}. Both arms, both ears." She ticks something. "Carry on."
      - >-
        "Man came in to report that he'd lost something. Couldn't say what. Cried for an hour. I gave him a receipt."
      - >-
        "The shirt was the last captain's. I'm told I'll grow into the post."
      - >-
        "I've twelve men. Nine if there's a wedding, they're all related. With you, call it nine and a half."
      - >-
        "Half a pie. I've counted it as eaten, so you'd be helping the books."
    dearFriend:
      - >-
        She turns the slate face down on the well-head. "Five minutes. Say anything. It won't be evidence."
      - >-
        "I count the boats in at night. Used to stop when the number was right. Now I wait a bit, in case one's yours."
      - >-
        "I had a dream with no figures in it. Just a field. Is that usual?"
      - >-
        "If you come back with a hole in you, don't look for a dry patch. Sit in the wet and shout for me."
      - >-
        "I've put you down as my next of kin. It's a formality. There was a box and I don't like blanks."
    once:
      - id: yael_briefing
        when: {questsDone: [the_courier]}
        text: >-
          "Hands stopped? Good. I've done your sums. One axe, no training, seven shards: you're dead by Thursday." She
          rubs that out with her cuff. "Unless you fish. Go north to Yugurt Lake, hour and a half by the road. Every enchanted blade I
          ever confiscated came out of something in that water, and the fish fight back, so you'll get your practice too.
          Buy a shield off Estrid in the Market first.
          When you've time, walk my beat with me and I'll show you who's who."
        bits:
          - {kind: flag_write, set: [yael_briefed]}
      - id: yael_again
        when: {flagsPath: [game.newGamePlus]}
        text: >-
          "Odd thing. I went to chalk your name up and it was there already, from before I washed the slate. With a tick."
      - id: yael_after_the_end
        when: {battles: [the_convergence]}
        text: >-
          "Heard you won. Heard it nine hundred times, they all wanted to be the one." She licks the chalk, and then just
          stands there with it. "Nothing's missing today. Don't know what to put."
      - id: yael_on_the_packing
        when: {actMin: 8, notBattles: [the_convergence]}
        text: >-
          "Six hundred and twelve want to come with you. Told them it's France. They said they'd bring a coat."
      - id: yael_on_the_fog
        when: {actMin: 7, actMax: 7}
        text: >-
          "Fog's at the tannery. Was at the windmill Monday. Did the sum." She has rubbed it out, and the slate is worn pale
          there. "Just be quick."
      - id: yael_on_the_lane
        when: {actMin: 6, actMax: 6}
        text: >-
          "Total's down forty-three and nobody's missing. Been through it all night. Every name I can think of is here." Her
          hand is shaking. "It's the ones I can think of, isn't it?"
      - id: yael_on_the_ordinance
        when: {actMin: 5, actMax: 5}
        text: >-
          "Don't tell me how you are. Ten gold." She looks you over from boots to hair, slowly, twice. "Looking's free."
      - id: yael_on_passing_through
        when: {actMin: 3, actMax: 4}
        text: >-
          "That's not back. That's passing through. Back is when you take your boots off." But she has walked round you, and
          touched your sleeve with the chalk.
      - id: yael_on_the_door
        when: {flags: [six_yael_used_the_door]}
        text: >-
          "Keep going past that door to look at the splinters. Good clean stroke. Is it always so enjoyable? Explains a lot
          about my job."
      - id: yael_on_visby_told
        when: {flags: [visby_remembers]}
        text: >-
          "Visby's sent for our method of listing the dead. Eighteen hundred. Sent them my spare chalk, and a note about
          pacing yourself."
      - id: yael_on_visby_eased
        when: {flags: [visby_forgets]}
        text: >-
          "Visby's returns are eighteen hundred short and they've never been happier. Can see the
          attraction. Not judging. Just can't file it."
      - id: yael_on_the_seal_told
        when: {flags: [seal_secret_shared]}
        text: >-
          "Told a whole port at once, I hear. Assaults up, disappearances nil. I'd take those figures."
      - id: yael_on_the_seal_kept
        when: {flags: [seal_secret_kept]}
        text: >-
          "Something happened in Tilbury and you're not saying. Somebody else knows? Living? Then I won't ask. Will look at
          you, though."
      - id: yael_on_the_lime
        when: {flags: [six_well_scoured]}
        text: >-
          "Water tastes of earwax. Had nineteen complaints, and they made them to each other. Progress."
      - id: yael_on_the_stool
        when: {flags: [six_well_outlistened]}
        text: >-
          "Stool's permanent now. Put it in the rota. 'Go on' and 'Oh no', that's all the training."
      - id: yael_on_the_crier
        when: {flags: [six_well_bored]}
        text: >-
          "Crier does the well every noon, to be safe. Children have all learnt the Creed, and about cows."
      - id: yael_on_the_gleaner
        when: {flags: [gleaner_fed]}
        text: >-
          "That dog of yours was seen in Cooper's Lane, fatter. No blame. You got out of the way, and it's the only
          thing anyone did that morning that I'd teach."
      - id: yael_on_the_name
        when: {flags: [shouted_the_name]}
        text: >-
          "I was standing on that plank, you know. Came up through my boots." She shows you the gap in her report, filled
          in. "It fitted exactly. I'd rather have been told to my face, but I'll take feet."
        bits:
          - {kind: favor, npc: yael, add: 1}
      - id: yael_on_the_knack
        when: {flags: [saved_the_knack]}
        text: >-
          "Heel of the left hand and wait for the kick. Yes, you told the fishwife, and she's told everyone. Tanner's wife,
          last night, a girl, wrong way up." She shows you the town's total, with the last figure altered.
      - id: yael_on_the_rats
        when: {flags: [rats_on_the_strength]}
        text: >-
          "I'm told I have two hundred new constables. They're sober and they're out all night. I've had to speak to the others."
      - id: yael_on_the_goose
        when: {flags: [goose_seated]}
        text: >-
          "I report to a goose now, on market matters. Shortest meetings I've ever had."
      - id: yael_on_the_dance
        when: {flags: [danced_at_the_herrings]}
        text: >-
          "Three complaints about your dancing. Two that it happened, one that she missed it."
      - id: yael_on_froberger
        when: {countMin: [{path: talks.yael, min: 2}]}
        text: >-
          "He came to the watch-house once to report a theft. I asked what of. He said he'd rather not say, but he wanted it
          on record that he'd minded. I've still got it open."
      - id: yael_on_quill
        when: {not: {questsDone: [quills_debt]}}
        on: third_visit
        text: >-
          "Couperin's not under arrest, whatever he tells you. The landlord's just got his boots."
      - id: yael_on_pachelbel
        on: third_visit
        text: >-
          "I search the Short Measure first Monday of the month. Pachelbel lays it all out in rows for me, with what he's
          sent back to widows on the left. Takes the joy out of it."
      - id: yael_farewell
        on: farewell
        when: {flags: [bound_for_tilbury], actMax: 2}
        text: >-
          "One out," she says, and makes a stroke. She holds the chalk over the other column for a moment. "That doesn't
          balance until you're back. I shall be looking at it every day."
      - id: yael_last_farewell
        on: farewell
        when: {actMin: 8, notBattles: [the_convergence]}
        text: >-
          "Not marking you out. Coming to see for myself, or sending someone who can add." She straightens your collar, hard.
          "Duck, when she swings."
      - id: yael_farewell_east
        on: farewell
        when: {actMin: 6, actMax: 7}
        text: >-
          "How far's Basra?" You tell her. She writes it down, and then doubles it, and underlines the doubling.
      - id: yael_farewell_by_sea
        on: farewell
        when: {actMin: 3, actMax: 5}
        text: >-
          "Can you swim? Don't answer. Either way I'll only lie awake."
