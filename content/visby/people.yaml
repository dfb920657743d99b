people:
  - id: mordus
    name: Kael Mordus
    occupation: Farmer, of Fole; warlord
    node: mordus_camp
    desc: A stooped man with a dented head, who thinks before he says so much as good morning.
    impartial:
      - >-
        "Hejde, twenty-two. Väte, nineteen. Atlingbo, all of them."
      - >-
        "I was under four others. That's all I did. People think there must have been more to it."
      - >-
        "Barley wants cutting, somewhere. I can smell it."
      - >-
        "We'd sold them butter for three hundred years. We knew their dogs' names."
      - >-
        "Lame Botolf came on a crutch. They took the other leg."
    questActive:
      - >-
        "A person might get on. I'm not telling them to."
      - >-
        "I've the afternoon's parishes to do yet. Bro, Lokrume, Hejnum."
      - >-
        He starts to say "Take care", and bites it off in time.
      - >-
        "It's three hundred paces from the pits to the gate. I've never got it to come out different."
      - >-
        "If you see any of mine down there, they've nothing to be ashamed of."
    friendly:
      - >-
        "There's room on the wagon. That's only information."
      - >-
        "Jakob of Bro could whistle two notes at once. I've started putting in things like that."
      - >-
        "My wife went to her sister's. She said it was like being married to a churchyard."
      - >-
        "It's thin soil, ours. You plough, and it rings."
      - >-
        "You've a way of standing there. It's restful, like a cow."
    dearFriend:
      - >-
        "He chipped it on a cherry stone, showing off. I was that angry."
      - >-
        "I got to the end of Fole yesterday, all forty-one. Then I had my dinner."
      - >-
        "He'd be nineteen. I expect we'd not be speaking."
      - >-
        "I'll put in rye, I think. It's a thing you have to be there next year for."
      - >-
        He cuts his bread in two without looking, and gives you the half that he has been leaving on the wagon rail.
    once:
      - id: mordus_on_remembering
        when: {flags: [visby_remembers]}
        text: >-
          "A draper came and told me what Likkair said, at the gate. He said, 'Excuse me.' We'd brought him up to." He
          nods for a while. "We lost three in the night, to the wells. I've put them on the list."
      - id: mordus_on_forgetting
        when: {flags: [visby_forgets]}
        text: >-
          "Botair's widow brought me a pie. She's sorry for me; she thinks it's the knock on the head. She's singing
          again, you know. She'd a lovely voice." He turns the dish round. "I don't say you were wrong."
      - id: mordus_meeting
        when: {notFlags: [crimson_warrant_won]}
        text: >-
          "Mordus. I'd ask you to sit, but you would." He keeps one hand over something inside his shirt. "It's best
          if I stick to the names."
      - id: mordus_on_the_gap
        when: {flags: [visby_heard_the_gap, crimson_warrant_won]}
        text: >-
          "You heard me leave him out, that first day, and you never asked. I thought, if I don't say him, he's only
          late."
      - id: mordus_on_the_search
        when: {flags: [visby_searched_with_him, crimson_warrant_won]}
        text: >-
          "He was never in the pits. The nuns took the ones from by the gate. All those hoods you lifted for me." He
          grips your forearm, hard, and lets go.
      - id: mordus_on_the_dismissal
        when: {flags: [visby_dead_dismissed]}
        text: >-
          "It's quiet at the pasture. I hated you for a day and a half, and then I slept."
      - id: mordus_on_froberger
        when: {countMin: [{path: talks.mordus, min: 2}]}
        text: >-
          "There was a postman read letters to the pits. Did the voices, a bit. I'd have given him the Warrant for
          that, if he'd said what he wanted it for."
      - id: mordus_farewell
        on: farewell
        when: {flags: [crimson_warrant_won]}
        text: >-
          "Come back," he says, and smiles for the first time, because you do not have to.

  - id: nauma
    name: Nauma
    occupation: Shaman and nurse
    node: visby_ward
    desc: Broad, clean and short of sleep, with a small drum on the cord where another would keep scissors.
    impartial:
      - >-
        "When did you last have something hot?"
      - >-
        "Softly by the end bed. He has only just dropped off."
      - >-
        "I don't ask which stair they came by. They cry the same."
      - >-
        "People who say that suffering improves you have not had to change its sheets."
      - >-
        "That shoulder has been put back by an amateur. Was it you?"
    questActive:
      - >-
        "You can be angry with me sitting down."
      - >-
        "Whatever you mean to do, do it after the milk has gone round."
      - >-
        "I have never once taken anything without asking. I should like that understood."
      - >-
        She is rolling bandages, a great many, and glancing at you.
      - >-
        "If you are going to break something, tell me how many beds."
    friendly:
      - >-
        "Hold this. No, it is only a foot. Talk to him about boats."
      - >-
        "I was nine when the pestilence came to our lake. I went round with a dipper. It was all I knew how to do."
      - >-
        "My teacher never hurt anybody. I used to think that was the same as being kind."
      - >-
        "Nobody has ever asked to have a happy thing out. They hurt just as much, some of them."
      - >-
        "I sleep in the linen cupboard. It is quite long enough, if I leave the door open."
    dearFriend:
      - >-
        "I never had any of my own taken. I thought that I might need it for the work."
      - >-
        She lets you make the milk, and drinks it with her feet up, guiltily.
      - >-
        "I say 'and then what happened', and keep my hands in my lap. It is like learning to walk on them."
      - >-
        "Kyllikki used to bite, when we were small. Is she still so thin?"
      - >-
        "You are carrying too much. I am not offering. I am only saying that I can see it."
    once:
      - id: nauma_on_remembering
        when: {flags: [visby_remembers]}
        text: >-
          "Three," she says. "I had thought it would be forty. They keep going round to each other's houses." She goes
          on folding. "I knew the three, and I shall not forgive you. Sit down, you are bleeding."
      - id: nauma_on_forgetting
        when: {flags: [visby_forgets]}
        text: >-
          "I have shut the hatch. They can keep what comes to them from now on. A woman asked me today why she has a
          man's razor, and I said that it was for cheese."
      - id: nauma_meeting
        text: >-
          "Wipe your feet, dear. Is it for yourself?" She has taken your pulse while shaking hands. "No. Not yet.
          Well, the bench is there."
      - id: nauma_on_the_cure
        when: {flags: [visby_took_the_cure]}
        text: >-
          "Any trouble with the place? You may find that you don't care for fog, and not know why. That is normal."
      - id: nauma_on_her_doubts
        when: {flags: [visby_nauma_doubts, crimson_warrant_won]}
        text: >-
          "I have been going back through my books, since you came. I always wrote Discharged, well. I never once went
          to see them at home."
        bits: [{kind: favor, npc: nauma, add: 1}]
      - id: nauma_on_her_teacher
        when: {flagsPath: [contractsSlain.the_shamans_master]}
        text: >-
          "I felt it. My knee started, where I fell on the ice at fifteen." She rubs it, wondering. "She had been
          keeping that all this time."
      - id: nauma_on_froberger
        on: third_visit
        text: >-
          "I had only one who ran. A postman. He had both hands over it, like a boy with an egg, and I have never seen
          anyone so proud of anything."

  - id: hinrik_swerting
    name: Hinrik Swerting
    occupation: Burgomaster of Visby
    node: visby_east_gate
    desc: A big man in a furred gown that has become too large for him, with grease on one cuff.
    impartial:
      - >-
        "Twenty-nine towers, and never taken by storm. We are known for it."
      - >-
        "I find that I get through more work here than at the town hall. It is the draught, perhaps."
      - >-
        "Wax, furs, and Flemish cloth. Lübeck is getting it all now."
    questActive:
      - >-
        "You will use your discretion. I have generally used mine."
      - >-
        "Is that knocking? No. It is the cooper."
      - >-
        "The town will of course meet any reasonable expense."
    friendly:
      - >-
        "My father was beheaded in the market for being too clever. I resolved to be sound."
      - >-
        "It is the cook's chair. She has asked for it back several times."
      - >-
        "I have a grandson of thirteen. I can never seem to stay in the room with him."
    dearFriend:
      - >-
        "I walk out to Fole on Saturdays and he lets me pick stones. We don't converse."
      - >-
        "I was spat on this morning by somebody who knew exactly why. You cannot imagine the relief."
      - >-
        "I might have opened it for the length of a Paternoster, and had three hundred in. I have timed it."
    once:
      - id: hinrik_on_remembering
        when: {flags: [visby_remembers]}
        text: >-
          "They have asked me to stay in office. They say that they don't want anybody who thinks he would have done
          better."
      - id: hinrik_on_forgetting
        when: {flags: [visby_forgets]}
        text: >-
          "Have we met? How nice. Do you know, I found a can of grease under this chair, and I have been asking
          everyone whose it is."
      - id: hinrik_on_the_bar
        when: {all: [{flags: [visby_tried_the_bar]}, {notFlags: [crimson_warrant_won]}]}
        text: >-
          "It moved, didn't it? I always thought that it would. One person, and not even a very large one."
      - id: hinrik_on_the_scratches
        when: {all: [{flags: [visby_saw_the_scratches]}, {notFlags: [crimson_warrant_won]}]}
        text: >-
          "You have seen the outside. I never have. Is it," and he waits, "in good repair?"
      - id: hinrik_on_the_vats
        when: {flags: [visby_claims_cut]}
        text: >-
          "Lübeck has written to say that ours is the first honest claim that it ever received, and that it is looking
          into what we mean by it."

  - id: taleke
    name: Taleke
    occupation: Harbour pilot
    node: visby_harbour
    desc: Small, bandy and tar-coloured, with a voice made for the far end of a ship.
    impartial:
      - >-
        "Keep St Mary's open of the Powder Tower and you'll live! Good morning!"
      - >-
        "I was at sea that July. Best thing I ever did, and I was only after cod."
      - >-
        "Fog by Thursday! My elbow's never wrong, and it's never been thanked!"
    friendly:
      - >-
        "Twelve fathom, mud. Nine, shell. I say them when I can't sleep, and the neighbours bang."
      - >-
        "Married? I've been asked! I couldn't hear what he said!"
      - >-
        "You've a list to port. Is it the sword or the conscience?"
    dearFriend:
      - >-
        "I took a Dane in yesterday, right to the quay, sweet as milk. He never knew what an effort it was."
      - >-
        She says something so quietly that you miss it, and refuses to go about and try again.
      - >-
        "When you go, you'll not pay pilotage! Don't argue! People are looking!"
    once:
      - id: taleke_meeting
        text: >-
          "Who brought you in? Nobody? I could tell! You came over the Sow and Piglets with a hand's breadth to spare,
          looking at the view!"
      - id: taleke_on_the_fire
        when: {flagsAny: [visby_fire_from_both, visby_fire_struck_new]}
        text: >-
          "Every sounding in the harbour's out by four inches since your caper with the fire! Thirty years' learning!
          I'm obliged to you for my house!"

  - id: rodvi
    name: Rodvi
    occupation: Smith to the parishes
    node: mordus_camp
    desc: She took over the forge from her husband, and has cut down his apron with a chisel.
    impartial:
      - >-
        "Hold it lower. They go for the shins. Everybody thinks it'll be the head."
      - >-
        "I've two women pumping and one striking. There's hardly a man in the parishes between twenty and seventy."
      - >-
        "I test them with a Danish crossbow. Never you mind where I got it."
    friendly:
      - >-
        "I never went to the nurse. I'd have lost the measurements."
      - >-
        "Nine layers, limewood and hide, and a word that my gran knew. It's mostly the hide."
      - >-
        "I'd like to make a weathercock some time. Something that only has to turn round."
    once:
      - id: rodvi_on_gairvald_freed
        when: {flags: [visby_holder_relieved]}
        text: >-
          "Gairvald's in my bed, snoring like a pit saw. My big brother. I used to row round at night and throw him
          bread." She hits something that does not need it. "You'll find my prices have slipped."
      - id: rodvi_on_gairvald_tied
        when: {flags: [visby_holder_tied]}
        text: >-
          "You're the one tied my brother to a post. It was a good knot, and he slept. I'd like to have thought of it
          and I'd like to hit you."
      - id: rodvi_on_hailvi
        when: {flagsAny: [visby_hailvi_wept, visby_hailvi_told_them]}
        text: >-
          "Hailvi told me to go to hell this morning. It was like hearing the first cuckoo."

  - id: kyllikki
    name: Kyllikki
    occupation: Cupper and bonesetter
    node: abo_cathedral
    desc: Lean as a ski. She has her sister's hands, and keeps them cold on purpose.
    impartial:
      - >-
        "Where? There? Good. Now we know."
      - >-
        She looks at the river. In Åbo this counts as a chat.
      - >-
        "If tar and the sauna do not help, you are dying. Next."
    friendly:
      - >-
        "The bishop comes to me after dark. Piles."
      - >-
        "Nauma brought home birds. I was the one who told her they were dead."
      - >-
        She moves along the step by about a hand. You understand that you have been embraced.
    dearFriend:
      - >-
        "My tooth aches. All day. Wonderful."
      - >-
        "Saturday I heat the sauna. You may have the top bench."
      - >-
        "I have said more to you than to my husband. He was a good man. Sixteen years."
    once:
      - id: kyllikki_meeting
        text: >-
          "You limp," she says. You had not known. She presses a place behind your knee, and you see stars. "Keep
          that. It is telling you something."
      - id: kyllikki_on_visby
        when: {flags: [crimson_warrant_won]}
        text: >-
          "You have seen my sister. Does she eat?" You say what you can. "She was always the good one. It needs
          watching."
