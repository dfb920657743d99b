quests:
  - id: a_very_good_listener
    title: A Very Good Listener
    arc: The Watch
    activateNode: birka_streets
    waypointNode: birka_streets
    npc: yael
    gate: {actMin: 3}
    desc: Some of the people who queue at the well have stopped telling each other, and started telling the well.
    hint: Ask Yael about the second queue, at the well in Birka.
    rumor: The public is reminded that the well is for water. It is not supposed to answer. Y. S., Capt.
    action: Ask Yael about the second queue
    bits:
      - kind: choice
        prompt: >-
          "Told them to pair off and confide," says Yael. "They interrupt. They give advice. So." She points. Germund the
          chandler is hanging over the well-head, talking about his late wife, and from far down comes a warm, low voice:
          "Oh, Germund. And what did you do then?" He straightens up, shining with relief. "Nice woman?" Yael asks him.
          "Who?" he says.


          "Fourteen waiting, and they'll riot if I board it over. Best listener in Birka."
        options:
          - id: bucket
            label: Have yourself let down in the bucket.
            bits:
              - kind: narrative
                msg: >-
                  Thirty feet down, the wall is soft. It has whorls. You have been lowered into an ear, and it asks you
                  tenderly whether you have always felt that you had to do everything yourself.
              - kind: combat
                key: six_ear
                label: The listener in the well
                onWin:
                  - {kind: narrative, msg: "It shrivels off the stones. Overhead Germund screams a woman's name, and goes on screaming it, gladly."}
                onLose:
                  - {kind: narrative, msg: "Yael winds you up alone, skinning both palms. One look at the state of you, and the queue fetches the quicklime itself."}
              - {kind: flag_write, set: [six_well_scoured]}
          - id: compete
            label: Set a stool beside the well, and take away its trade.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      You say nothing at all to a fishwife for ten minutes, and at the worst part your eyes fill. She peers
                      at you. "It never does that," she says. The queue shuffles across. Yael stands behind you taking
                      notes, and by evening the well is calling "Hello?" in a thin little voice.
                  - {kind: reward, xp: 400}
                onFail:
                  - kind: narrative
                    msg: >-
                      You tell the first one that the same thing happened to you, only worse. Yael moves you off the stool
                      and sits down herself, rigid with fright. "Go on," she says. It is all that she can think of, for three
                      hours, and it turns out to be the whole art.
                  - {kind: time, hours: 3}
              - {kind: flag_write, set: [six_well_outlistened]}
          - id: feed
            label: Hire the crier to tell it things that everybody knows.
            bits:
              - {kind: cost, gold: 60}
              - kind: narrative
                msg: >-
                  He leans in and confides the days of the week. He goes on to the Creed, and which end of a cow gets up
                  first. "How interesting," says the well faintly. During the price of turnips there is a retch, and it
                  brings up Germund's whole marriage and goes out by the drain.
              - {kind: reward, xp: 200}
              - {kind: flag_write, set: [six_well_bored]}
      - kind: narrative
        msg: >-
          Yael coils the rope. "Nearly used it myself," she says, not looking up. "Tuesday night. Got as far as leaning."
          You ask what about. "Being tired." She hangs the coil on its peg. "There. That's that told."
      - {kind: favor, npc: yael, add: 1}
      - {kind: reward, xp: 280, gold: 60}

  - id: thirty_one_offences
    title: Thirty-One Offences
    arc: The Watch
    activateNode: birka_streets
    waypointNode: birka_streets
    npc: yael
    gate: {actMin: 5, questsDone: [a_very_good_listener]}
    desc: Under the Ordinance of Discretion, Yael's morning round is a crime, and she has given it up.
    hint: Find out why Yael is no longer knocking on doors, at the well in Birka.
    action: Ask Yael why she has given up her round
    bits:
      - kind: if
        when: {actMin: 8}
        then:
          - {kind: narrative, msg: "The rest of Birka is lighting its fires with the Ordinance. Yael points out that burning is not repeal."}
      - kind: choice
        prompt: >-
          "Ten gold a confidence, teller or hearer. Swore to uphold the law. Didn't say which." She has brought you to the
          end of the back lanes and will go no further. Along them thirty-one shutters stand a little open. At the nearest,
          old Åse has been waiting since dawn with today's one thing ready, and the light is coming through her hands. Two
          of the Council's proctors lounge by the pump.


          "If I pick and choose, I'm just a woman with a stick. Tell me something I can do."
        options:
          - id: arrest
            label: Search the Ordinance for something that a captain is still allowed to hear.
            bits:
              - kind: skill_check
                stat: INT
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      Clause nine excepts statements made in custody. Yael is running before you have finished. "Åse, you're
                      under arrest. Anything to say?" "I never liked my sister's hat!" "Released." She does the whole
                      thirty-one in forty minutes, and some of them hold out their wrists through the window.
                  - {kind: reward, xp: 500}
                  - {kind: flag_write, set: [six_daily_arrests]}
                onFail:
                  - kind: narrative
                    msg: >-
                      It is beautifully drafted. While you read it a third time, Åse's shutter swings wide on an empty chair.
                      You drop the paper and run down the lane, hammering on doors, and hear the other thirty yourself. Yael
                      follows with the summonses. She can hardly see to write.
                  - {kind: time, hours: 2}
                  - {kind: flag_write, set: [six_ase_lost]}
          - id: pay
            label: Pay the fines beforehand, and send her in.
            bits:
              - {kind: cost, gold: 310}
              - kind: narrative
                msg: >-
                  She writes herself thirty-one receipts and goes down the lane like a dog let off. The proctors are
                  delighted; they had not thought of selling it. By night there is a tariff, and the wealthy are confiding
                  freely. A jar appears at the lane's end for tomorrow's round, and Yael's wages are the first thing in it.
              - {kind: reward, xp: 500}
              - {kind: flag_write, set: [six_fines_farmed]}
          - id: outlaw
            label: Walk the round yourself, and tell her to look at the harbour.
            bits:
              - {kind: narrative, msg: "You have got as far as Åse's sister's hat when the larger proctor lays his staff across the window."}
              - kind: combat
                key: six_proctor
                label: A proctor of discretion
                onWin:
                  - {kind: narrative, msg: "He goes into the trough, and his colleague remembers an appointment. The neighbours come out and divide the doors between them."}
                onLose:
                  - {kind: narrative, msg: "He makes a long job of you. It occupies both proctors, and behind their backs the whole lane is whispering from sill to sill."}
              - {kind: narrative, msg: "Yael has watched the harbour throughout. The chalk in her fist is powder."}
              - {kind: flag_write, set: [six_walked_it_for_her]}
      - kind: narrative
        msg: >-
          "Still haven't broken one," she says afterwards. "Thought I'd feel cleaner." She shows you her fine-book, two
          inches thick: who said what, word for word. "Goes up to the Council house on Saturdays. They lock it in."
      - {kind: favor, npc: yael, add: 1}
      - {kind: reward, xp: 500}

  - id: the_captains_first_offence
    title: A First Offence
    arc: The Watch
    activateNode: birka_streets
    waypointNode: birka_streets
    npc: yael
    gate: {actMin: 7, questsDone: [thirty_one_offences]}
    desc: All that is left of Cooper's Lane is what Yael fined it for saying, and that is under the Council's seal.
    hint: Meet Yael by the well in Birka. She has taken off her badge.
    action: Ask Yael why she has soot on her face
    bits:
      - kind: choice
        prompt: >-
          "It's a disguise." She still has the slate on. "Forty-three people in Cooper's Lane. Can't name one. But I fined
          them, {hero}. I stood on their steps and wrote down what they'd said, and they stopped saying it." Across the
          square the Council house is sealed, and fog is sliding in under the door like a sheet being pulled off a bed.
          "Applied for the book six times. Going to steal it. Don't know how it's done. Does one knock?"
        options:
          - id: roof
            label: Take her over the roof, and do it properly.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 17
                onPass:
                  - kind: narrative
                    msg: >-
                      You lower her through the smoke-hole by the ankles. Below, something tall and white is going through
                      the shelves in order, licking its finger. She lifts the book from just ahead of its hand. On the
                      ridge she gets the hiccups, from joy.
                  - {kind: reward, xp: 1200}
                onFail:
                  - kind: narrative
                    msg: >-
                      The shingles let go, and you arrive on the Council's table together. Something white looks up from the
                      shelves. Yael shouts "Stop, thief!", grabs the book, and leaves by the window, wearing you as a shield.
                  - {kind: damage, amount: 25}
          - id: door
            label: Tell her that if she is going to do it, she should do it by the front door.
            bits:
              - kind: narrative
                msg: >-
                  She wipes off the soot, pins the badge back on, and puts the town's axe through the Council's seal with
                  half Birka watching. Inside, a shape of packed fog has the book open. It turns to you with forty-three
                  mouths, all gossiping.
              - kind: combat
                key: six_reader
                label: What is reading the fine-book
                onWin:
                  - {kind: narrative, msg: "It tears like wet linen. She is through the rags before they settle, and has the book inside her mail."}
                onLose:
                  - {kind: narrative, msg: "It needs both hands for you. When they drag you out by the heels, Yael is already on the steps, hugging the book."}
              - {kind: flag_write, set: [six_yael_used_the_door]}
      - kind: choice
        prompt: >-
          She reads it out from the well-head. "Ulfke Cooper, that his wife snores like a dove. Ten gold. Little Gyda, that
          she can whistle. Ten gold." People cry out as the faces come back to them. It takes an hour, and her voice is gone
          by the end.


          Then she turns to a clean page. "Burglary, one. Need a witness. Did you see who it was?"
        options:
          - id: testify
            label: '"I saw you, Captain. I would know you anywhere."'
            bits:
              - kind: narrative
                msg: >-
                  "Thank you," she whispers. She gives herself one night, locks the cell from inside and passes you the key.
                  When you look through the grating she is asleep, flat on her back with her mouth open, off duty for the
                  first time since she was nine.
              - {kind: flag_write, set: [six_yael_did_her_time]}
          - id: nobody
            label: Put the question to the square.
            bits:
              - kind: narrative
                msg: >-
                  It was a tall man, says the chandler. It was two nuns. It was me, says the baker, and then it was everybody,
                  hundreds of them, with their hands up. "That doesn't add," says Yael. "That doesn't add at all." She
                  puts the slate over her face, and her shoulders shake.
              - {kind: flag_write, set: [six_everybody_did_it]}
      - {kind: favor, npc: yael, add: 1}
      - {kind: reward, xp: 900}
