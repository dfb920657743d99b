people:
  - id: weckmann
    name: Weckmann
    occupation: Master of the pit
    node: birka_pit
    desc: An enormous old man with ears like dumplings, stirring porridge with a spoon that looks like a toy.
    impartial:
      - >-
        "Had breakfast? Nobody bleeds on my sand hungry."
      - >-
        "When I say stop, it stops. That's the rules. There was another one but it never came up."
      - >-
        "Big fellow draws back for a big one, get behind your shield. He's told you. Be polite and listen."
      - >-
        He looks at your feet for a good while. "Who's been letting you stand like that?"
      - >-
        "Drink the potion before you need it. After, it's just a wet corpse."
    questActive:
      - >-
        "Sand's raked."
      - >-
        "Frightened? Good. Bring it with you, it's got better eyes than you have."
      - >-
        "Not if you're hurt. Go and lie down. They'll still want to hit you tomorrow."
      - >-
        "Watch them eat first. You can learn a lot from how a person goes at a lump."
      - >-
        "Lose if you must. Only notice how."
    friendly:
      - >-
        He hands you the spoon and goes to see about something. It is twenty minutes before you realise that this is an honour.
      - >-
        "Thirty-one years and nobody's died here. One born. Third tier, during a semi-final."
      - >-
        "You're dropping your left. Less than you were. It's more of a stoop now."
      - >-
        "People will hit each other. I thought, well, let it be somewhere soft."
      - >-
        "Salt, water, oats. Then leave it be. Most of training's the same."
    dearFriend:
      - >-
        "I knocked her down the once. Ogundimu. Best punch I ever threw. Wish I'd missed."
      - >-
        He moves up on the bench. Neither of you says anything for a quarter of an hour, and he seems to think it went well.
      - >-
        "Out there nobody says stop. I lie awake over that. You'll have to say it yourself."
      - >-
        "Saved you the skin off the top."
      - >-
        He takes your head in one hand, tilts it to the light, and looks in each eye. "Still you. Good."
    once:
      - id: weckmann_meeting
        when: {not: {questsDone: [the_first_bout]}}
        text: >-
          "Weckmann." He puts a bowl in your hands. "Three bouts for new people. Nobody dies, and there's a purse. After each
          I show you one thing, and you keep it." He watches you swallow. "You chew on the right. Somebody'll notice that."
      - id: weckmann_again
        when: {flagsPath: [game.newGamePlus]}
        text: >-
          "Somebody's taught you." He walks all the way round you. "Me. Huh. Did a nice job."
      - id: weckmann_after_the_end
        when: {battles: [the_convergence]}
        text: >-
          "Who said stop?" You tell him that she did. He nods, and goes on nodding, and has to be handed the cloth off the
          pot.
      - id: weckmann_on_the_commander
        when: {actMin: 8, notBattles: [the_convergence]}
        text: >-
          "She'll hit once, then twice, then three times. Gets better as she goes. Save something. Take all the flasks you
          can lift."
      - id: weckmann_on_the_fog
        when: {actMin: 7, actMax: 7}
        text: >-
          "Had a swing at that fog. Nothing to it. Came back with no sleeve."
      - id: weckmann_on_the_gotlanders
        when: {actMin: 6, actMax: 6}
        text: >-
          "Gotland lads won't spar. Seen the real thing. Just come for the oats." He adds another scoop. "That's allowed."
      - id: weckmann_on_the_ordinance
        when: {actMin: 5, actMax: 5}
        text: >-
          "Proctor came. Listened all day. Didn't make a penny."
      - id: weckmann_on_the_yard_kept
        when: {flags: [six_bengta_owns_her_yard]}
        text: >-
          "Bengta's made us a new post. Wouldn't take anything. Says it's got your grain."
      - id: weckmann_on_the_yard_lost
        when: {flags: [six_bengta_lost_her_yard]}
        text: >-
          "Bengta's splitting kindling now. Door to door. I buy a lot of kindling."
      - id: weckmann_on_the_dive
        when: {flags: [six_bengta_took_a_fall]}
        text: >-
          "Told her apprentices about the second bout. Shouldn't have. They've got the banner out again."
      - id: weckmann_on_the_rib
        when: {flags: [six_rib_reset]}
        text: >-
          "Breathe in." He lays his ear on your side, like a man at a door. "Lovely. She does nice ribs."
      - id: weckmann_on_the_purse
        when: {flags: [six_infirmary_purse]}
        text: >-
          "Sister's got six new beds. Named one for you. Says she's keeping it free."
      - id: weckmann_on_aldric_freed
        when: {flags: [aldric_freed]}
        text: >-
          "Cut a man out of a tree. Made him go and say it." He stirs for a bit. "Hurt him much?"
      - id: weckmann_on_aldric_rooted
        when: {flags: [aldric_rooted]}
        text: >-
          "Stood still and kept it in. Went to wood." He looks at his own feet, and shifts them.
      - id: weckmann_on_the_heir
        when: {questsDone: [the_sole_heir]}
        text: >-
          "Heard it through the sand. Went on a long time." He scrapes the pot. "I said stop, twice. Habit."
      - id: weckmann_on_the_lead
        when: {flags: [deacon_barred]}
        text: >-
          "Nineteen people I let him hit with that. Been round to all of them." He stirs. "Been up on the church, too. Somebody's got to, now."
      - id: weckmann_on_the_roof
        when: {flags: [roof_mended]}
        text: >-
          "Deacon's lost three running. Never seen him so cheerful. Hand's got lighter, somehow." He gives you a look, and a second helping.
      - id: weckmann_on_froberger
        when: {countMin: [{path: talks.weckmann, min: 2}]}
        text: >-
          "The postman came once. Asked how you fight a thing that's bigger and won't tire. I said, fetch friends. He said, and failing
          that? I hadn't got a failing that."
      - id: weckmann_on_bruhns
        on: third_visit
        text: >-
          "Commander comes down nights and hits the post. I've had to get a new post. She's looking for someone to lose to, and it's not going to be timber."
      - id: weckmann_on_quill
        on: third_visit
        text: >-
          "That singer. Been knocked down more than anyone I ever trained, and never once by a person. Gets up, though."
      - id: weckmann_farewell
        on: farewell
        when: {flags: [bound_for_tilbury], actMax: 2}
        text: >-
          "Chin down. Eat something hot." He rakes out your footprints, as he does everybody's, and leaves one.
      - id: weckmann_last_farewell
        on: farewell
        when: {actMin: 8, notBattles: [the_convergence]}
        text: >-
          He holds the spoon out, and you take it, and he does not let go of his end. "Left up," he says finally.
      - id: weckmann_farewell_east
        on: farewell
        when: {actMin: 6, actMax: 7}
        text: >-
          "All sand, I hear. Good. You know sand."
      - id: weckmann_farewell_by_sea
        on: farewell
        when: {actMin: 3, actMax: 5}
        text: >-
          "Knees bent, on a boat. Let it miss you."
