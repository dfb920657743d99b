quests:
  - id: the_courier
    title: The Courier
    type: main
    arc: Froberger's Last Delivery
    activateNode: birka_streets
    waypointNode: birka_streets
    auto: true
    desc: A courier named Froberger sat down in the street and made you sign for the end of the world.
    hint: See to the courier by the well in Birka.
    action: Go back to the courier
    bits:
      - kind: narrative
        msg: >-
          A man in a courier's grey coat looks about for a dry part of the street, and sits down in it.
          "Excuse me," he says. "Are you busy?"


          There is a hole through him the size of a plate. It does not bleed. You can read the chandler's
          sign through it.


          "Froberger. One map, one journal, pages wanting. They go to Sweelinck. The Void is loose, the Codex
          that held it is in seven pieces, and there are forty-nine days to collect them. I have been meaning
          to mention it to someone." He holds out a receipt. "Sign, please."
      - {kind: reward, items: [froberger_map, froberger_journal]}
      - kind: choice
        prompt: You sign. The hole is now the size of a platter, and he has breath for about one thing more.
        options:
          - id: what
            label: Ask what did this to him.
            bits:
              - kind: narrative
                msg: >-
                  "I did, largely. It eats secrets, and I had let myself become one." He reads your signature.
                  "{hero}. There, now that's two of us who know. If you meet anything large down there, tell it
                  something true, at the top of your voice. It can't abide that."
              - {kind: reward, knowledge: "Froberger's advice: the Void cannot abide a truth told out loud."}
              - {kind: flag_write, set: [froberger_gave_advice]}
          - id: who
            label: Ask if there is anyone who should be told.
            bits:
              - kind: narrative
                msg: >-
                  "No," he says, from habit. He straightens the receipt against his knee until it is quite
                  parallel with the street. "Mistress Clerambault, at the First Inn. Tell her it did not
                  want salt." You wait for the rest. "That is the whole message, {hero}. I have been some
                  time composing it."
              - {kind: flag_write, set: [carrying_his_message]}
          - id: wound
            label: Stuff your cloak into the hole and hold it there.
            bits:
              - kind: skill_check
                stat: CON
                dc: 11
                onPass:
                  - kind: narrative
                    msg: >-
                      The cloak goes in and does not come out. The cold climbs to your shoulder, and you
                      leave your hand where it is. He looks down at it. "That's no use at all," he says.
                      "Please go on." With his free hand he unpins his courier's badge and drops it in your pocket.
                onFail:
                  - kind: narrative
                    msg: >-
                      The cloak goes in and does not come out, and the cold throws you on your back with two
                      fingernails gone. "Nobody has tried that," he says, moved. "Of course, nobody has been
                      asked." He unpins his courier's badge and pushes it across the planks to you.
                  - {kind: damage, amount: 3}
              - {kind: reward, items: [couriers_badge]}
              - {kind: flag_write, set: [held_the_wound]}
      - kind: narrative
        msg: >-
          Something is coming up the street with its nose down. It is the shape of a dog, in the way that a
          keyhole is the shape of a key.


          "That's for me, but it will want you too, now. There is an axe in the chopping block by your left
          hand," says Froberger. "I did not sit here by accident."
      - {kind: reward, items: [axe]}
      - kind: combat
        key: birka_gleaner
        label: The thing that came for Froberger
        onWin:
          - kind: narrative
            msg: >-
              It shuts like a mouth, and there is only street. You turn round to tell him. The grey coat is
              sitting up by itself, buttoned to the neck, and then it lies down.
        onLose:
          - kind: narrative
            msg: >-
              It loses interest in you the moment you are out of its way. Your last sight of Froberger is of
              him moving his hat so that it will not be trodden on. The thing leaves the hat, and the coat.
          - {kind: flag_write, set: [gleaner_fed]}
      - kind: choice
        prompt: >-
          The watch finds you soon enough, in the person of a short woman with a slate. "Scheidemann, captain.
          I have one coat, no body, and a stranger with somebody else's axe. I had forty witnesses, and
          they've all just forgotten what they were looking at." She licks her chalk. "He spoke to you. What did he say?"
        options:
          - id: everything
            label: Tell her all of it, Sweelinck included.
            bits:
              - kind: narrative
                msg: >-
                  She writes it down and reads it back. As she says "Sweelinck", an ache that you had not
                  noticed lets go of your breastbone.


                  "Seven shards. Forty-nine days, counting this one, and it's gone eight. Then the Void has
                  everything." She underlines it. "I've had worse from the harbour master. Keep the axe. Come
                  and talk to me when your hands have stopped."
              - {kind: flag_write, set: [told_yael_everything]}
              - {kind: favor, npc: yael, add: 1}
          - id: keep
            label: Tell her the rest, but keep the name. He gave it to you.
            bits:
              - kind: narrative
                msg: >-
                  "Seven shards," she reads back. "Forty-nine days, or the Void has the lot. To be delivered
                  to, blank." She leaves a gap about nine letters long. "His wages were in the coat. You
                  signed, so they're yours. Talk to me before you go anywhere."


                  You still have the name to yourself. It sits under your breastbone, the size of a coin, and
                  a very slight draught blows through it.
              - {kind: flag_write, set: [kept_the_name_back]}
              - {kind: reward, gold: 40}
      - {kind: reward, xp: 80}
      - {kind: unlock, quests: [a_word_with_the_captain]}

  - id: a_word_with_the_captain
    title: A Word with the Captain
    type: main
    arc: Froberger's Last Delivery
    waypointNode: birka_streets
    npc: yael
    desc: The captain of the watch has finished her sums and has something to say about your chances.
    hint: Talk to Yael Scheidemann in the streets of Birka.
    completion: {flags: [yael_briefed]}
    onComplete:
      - {kind: reward, xp: 50}
      - {kind: unlock, quests: [an_hour_north]}

  - id: an_hour_north
    title: Unless You Fish
    type: main
    arc: Froberger's Last Delivery
    waypointNode: yugurt_lake
    npc: yael
    desc: Every enchanted blade in the world came out of a fish in Yugurt Lake. Yael thinks you had better learn how.
    hint: Go north to Yugurt Lake and make your first cast.
    completion: {questsDone: [first_cast]}
    onComplete:
      - {kind: reward, xp: 80}
      - kind: if
        when: {not: {questsDone: [the_seventh_page]}}
        then:
          - kind: narrative
            msg: >-
              Drying your hands, you find a laundry ticket in the spine of the journal, where a page has been
              torn out. "First Inn, Birka, Room 6. Two shirts." On the back he has written, "No. 7 left with
              B. C. She does not know she has it."
          - {kind: unlock, quests: [the_seventh_page]}

  - id: the_seventh_page
    title: The Seventh Page
    type: main
    arc: Froberger's Last Delivery
    activateNode: birka_first_inn
    waypointNode: birka_first_inn
    npc: brynn
    gate: {questsDone: [an_hour_north]}
    desc: Froberger lodged at the First Inn for nineteen years, and hid a page of his journal there.
    hint: Go back to Birka and find the seventh page with Brynn, at the First Inn.
    action: Ask Brynn about the missing page
    bits:
      - kind: choice
        prompt: >-
          "Mr Froberger never gave me any page," says Brynn. "He never gave me anything but the rent." She has put a
          bowl in front of you and is already reaching for the salt box. "It won't be in his room, and you're
          not going in his room. He only ever came into my kitchen the once, two years ago, and he said he
          was looking for the yard."
        options:
          - id: think
            label: Think where an exact man would leave a thing for her to find.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 10
                onPass:
                  - kind: narrative
                    msg: >-
                      You ask for the salt box and turn it out on the table. The page is folded to fit the
                      bottom. He must have reckoned on her reaching it in a month. "I top it up," says Brynn.
                      "I never let it get low."
                  - {kind: reward, xp: 40}
                onFail:
                  - kind: narrative
                    msg: >-
                      You are confident about the flour bin, and then about the chimney. In the end your elbow
                      knocks the salt box off the table, and there is the page, folded to fit the bottom of
                      something she has never once let run low.
                  - {kind: time, hours: 1}
          - id: eat
            label: Eat the soup and let her talk.
            bits:
              - kind: narrative
                msg: >-
                  It is like swallowing the Baltic. She talks for three bowls: how he wiped his feet, how he
                  stood just there, how he picked up the salt box and put it down again, when he never
                  touched anything that was not his. She stops. She tips the box out slowly on the table, and
                  at the bottom is a folded page.
              - {kind: time, minutes: 30}
      - kind: narrative
        msg: She wipes her hands, picks it up, and holds it out to you. "I only have numbers. You'll have to do his voice."
      - {kind: flag_write, set: [seventh_page_found]}
    completion: {flagsPath: [journal.froberger_7]}
    onComplete:
      - kind: choice
        prompt: >-
          Brynn has not moved. "Two years I've been salting that soup," she says. "I've lost customers." She
          sweeps the spilt salt into a line with the edge of her hand, and then into a shorter line. "You were
          there. Did he say anything?"
        options:
          - id: message
            label: '"He said to tell you that it did not want salt."'
            when: {flags: [carrying_his_message]}
            why: You did not ask him who should be told.
            bits:
              - kind: narrative
                msg: >-
                  She makes a noise like a drain clearing, and it is a while before you can tell that part of it
                  is laughter. "Oh, the stupid man," she says. "Oh, that's practically a proposal." Then she takes
                  the cauldron by both handles, carries it to the door, and pours it down the street.
              - {kind: flag_write, set: [brynn_had_the_message]}
              - {kind: favor, npc: brynn, add: 1}
          - id: truth
            label: Tell her about the dry patch and the receipt.
            bits:
              - kind: narrative
                msg: >-
                  She makes you go through it twice, and asks whether his collar was clean. "He asked a stranger if
                  they were busy," she says. "Sixty yards from my door." She nods for some time. "Well, that's
                  him. I'd not have known him if you'd made it nicer."
              - {kind: flag_write, set: [brynn_had_the_truth]}
          - id: lie
            label: Tell her that he died saying he loved her.
            bits:
              - kind: narrative
                msg: >-
                  "Did he," says Brynn. "In those words." She looks at you for as long as it takes to decide
                  something, and then she goes pink to the ears and cuts you a piece of honey cake as big as a
                  brick. You are the only person alive who knows that it isn't so.
              - {kind: heal, amount: 15}
              - {kind: flag_write, set: [brynn_had_the_lie]}
      - kind: narrative
        msg: >-
          At the door she says, "Go and see the Commander. Every time he was home he'd brush his hat and walk
          up to the garrison, and every time he'd come back with it still on."
      - {kind: favor, npc: brynn, add: 1}
      - {kind: reward, xp: 140}
      - {kind: unlock, quests: [the_commanders_bench]}

monsters:
  - id: birka_gleaner
    name: Gleaner
    desc: A dog-shaped gap in the street, which follows the Void about and licks the plate.
    shape: wolf
    tier: trivial
    ac: 10
    hp: 10
    atk: 2
    dmgCount: 1
    dmgDie: 4
    dmgFlat: 0
    voidTainted: true
    trophy: {name: Collar with Nothing in It, sell: 5}

items:
  - id: froberger_map
    name: Froberger's Map
    type: quest
    desc: The known world, with one man's route across it in red.
    readText: >-
      Seven places are ringed: Tilbury, the Wilds, a spot in the open ocean, Visby, the desert, somewhere
      off the eastern edge on a pasted flap, and Weimar. He has corrected the coast of Norway. Inns are marked with
      one, two or three spoons, and the First Inn at Birka has four, the last in different ink.
  - id: froberger_journal
    name: Froberger's Journal
    type: quest
    desc: A good binding round a great many stubs.
    readText: >-
      Inside the cover: "Forty-one entries. It is not safe for me to know them all in one place, so I have
      left them along the route, where anyone might find them. I am aware that this is not the same as telling
      somebody. If found, deliver to Sweelinck. Do not fold."
  - id: couriers_badge
    name: Courier's Badge
    type: keepsake
    desc: A pewter post-horn, worn smooth by nineteen years of setting out early.
    effects: [{effect: initiative, base: 1}]
