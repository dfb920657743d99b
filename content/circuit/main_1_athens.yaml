quests:
  - id: an_answer_in_athens
    title: An Answer in Athens
    type: main
    arc: The Right Question
    activateNode: athens_oracle
    waypointNode: athens_oracle
    npc: kassiphane
    gate: {flags: [act_six_closed]}
    desc: A dragon will give up the Jade Seal to the right question. The oracle at Athens deals only in answers.
    hint: Consult Kassiphane in the Tower of the Winds, at Athens.
    stages:
      - when: {nodes: [athens_agora]}
        hint: Find Kassiphane in the Tower of the Winds, at the end of the Agora.
        waypointNode: athens_oracle
      - when: {nodes: [candia_mole]}
        hint: Sail north from Candia to Athens, and consult the oracle.
        waypointNode: athens_oracle
      - when: {nodes: [cairo_khan]}
        hint: Take ship from Egypt for Candia, on the way to the oracle at Athens.
        waypointNode: candia_mole
      - when: {flags: [act_six_closed]}
        hint: Go west by Tayma to Cairo, on the way to the oracle at Athens.
        waypointNode: cairo_khan
    action: Consult the oracle
    bits:
      - kind: narrative
        msg: >-
          "Yes, I am," says the woman on the stool. You ask if she is Kassiphane. "Since I was five." You ask how long she
          has been doing that, and she shuts her eyes and waits for you to get over it.


          "I hear answers. They arrive, all day, like someone else's post. I am never given the questions. If the owner
          is in front of me, well and good; if not, it goes on a bit of pot, and nobody can read my writing, so I am the
          only one who knows. You have met what comes for such things. It has begun coming up the drains."
      - kind: if
        when: {flags: [cipher_published]}
        then:
          - kind: narrative
            msg: >-
              "And last week I had four hundred in one night, all 'Because I was ashamed'. That was you, with your key.
              Two Levant merchants here have had their faces read, and one has gone off the rock." She rubs her wrist.
              "The other is much happier. I thought you should have both."
      - kind: if
        when: {flags: [cipher_entrusted]}
        then:
          - kind: narrative
            msg: >-
              "And I keep getting a hoarse voice saying 'Not yet', between numbers. You left somebody carrying something,
              in the desert, for the good of a great many people." She shifts on the stool. "I expect it was right. It
              generally is."
      - kind: choice
        prompt: >-
          She holds out three sherds and reads them to you. "'Behind you.' 'No, he never woke.' 'Nobody, I saw it for
          myself.' The last is what your dragon's shard will say first, and it is a lie. Find what gets that answer and
          you have your question. But they come off in order, so you must deliver the other two. There is also a fee."
        options:
          - id: pay
            label: Put gold in the bowl.
            bits:
              - {kind: cost, gold: 300}
              - kind: narrative
                msg: >-
                  "Lamp oil," she says, and you find that you were about to wonder. The woman with the broom takes the
                  bowl away, and brings it back with something for you in it. "You will need that in the cistern," she says.
              - {kind: reward, items: [potion_greater]}
          - id: scribe
            label: Take dictation for an hour, so that she can rest her hand.
            bits:
              - kind: narrative
                msg: >-
                  "Under the fig. Never. About nine pounds. He knew, he always knew. Run." You fill a basket, and your
                  heart is pounding as if you had been in forty houses. She has been sitting with her right hand in her
                  lap, turning it over, looking at the dent.
              - {kind: time, hours: 1}
              - {kind: favor, npc: kassiphane, set: 1}
          - id: boo
            label: Wait until she looks away, and shout "Boo!"
            bits:
              - kind: narrative
                msg: >-
                  "No, but thank you," she says, while you are still breathing in. You go through with it anyway. "People
                  used to try. A bishop once jumped out of that basket." Her mouth has gone crooked. "There is no charge.
                  I should like it more than anything in the world, you know. Just the once."
              - {kind: flag_write, set: [circuit_said_boo]}
      - {kind: reward, xp: 600, items: [circuit_three_sherds]}
      - {kind: unlock, quests: [the_first_sherd]}

  - id: the_first_sherd
    title: Behind You
    type: main
    arc: The Right Question
    activateNode: athens_acropolis
    waypointNode: athens_acropolis
    npc: kassiphane
    gate: {questsDone: [an_answer_in_athens]}
    desc: The first sherd grows cold as you climb the Acropolis. Somebody up there is about to need it.
    hint: Take the first sherd up the Acropolis. Go rested.
    action: Follow the cold sherd down the cistern stair
    bits:
      - kind: narrative
        msg: >-
          Four men have gone down for water this week, and the buckets have come up by themselves. The sergeant is sending
          a fifth, a drummer of fifteen, with his sister to hold the lamp. You go too.


          The stair is one body wide. The boy leads, then you, then the girl, humming. Sixty steps down you notice her
          tread: a click and a thud, a click and a thud. At eighty the boy whispers, without turning round, that he is
          glad of the company, being an only child. The lamp goes out.


          "Where do you think it is?" he says.
      - kind: choice
        prompt: The sherd breaks in your hand. Breath stirs the hair on your neck, from rather high up.
        options:
          - id: shout
            label: Give him his answer, and throw yourself backwards at it.
            bits:
              - kind: skill_check
                stat: STR
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      "Behind you!" You hit something like a sack of hot kettles and pin it to the wall. The boy goes
                      between your legs and up the stair, screaming for the guard. Its hair bursts into flame, and you see
                      how far the mouth goes round.
                  - {kind: reward, xp: 200}
                onFail:
                  - kind: narrative
                    msg: >-
                      "Behind you!" It opens its arms and lets you come. While it is busy with your shoulder the boy
                      scrambles over you both, towards the daylight.
                  - {kind: damage, amount: 22}
              - {kind: flag_write, set: [circuit_drummer_ran]}
          - id: quiet
            label: Breathe the answer in his ear, and keep walking until there is room to swing.
            bits:
              - kind: narrative
                msg: >-
                  He makes no sound at all. You go down forty more steps together, with your hand on his collar, while it
                  strokes your back and asks in a girl's voice why you have both gone so quiet. At the bottom, among the
                  four men's boots, you push him into the water and turn round.
              - {kind: flag_write, set: [circuit_drummer_walked]}
      - kind: combat
        key: circuit_empousa
        onWin:
          - kind: narrative
            msg: Its hair goes out with a hiss. The boy relights the lamp, and you haul each other up the stair, past one brass leg.
        onLose:
          - kind: narrative
            msg: >-
              The garrison arrives with torches, swearing horribly, and it turns out that the creature cannot bear to be
              insulted. It goes squealing down a drain. The drummer has hold of your belt and will not be made to let go.
      - {kind: reward, xp: 700}
      - {kind: unlock, quests: [the_second_sherd]}

  - id: the_second_sherd
    title: He Never Woke
    type: main
    arc: The Right Question
    activateNode: eleusis_well
    waypointNode: eleusis_well
    npc: kassiphane
    gate: {questsDone: [the_first_sherd]}
    desc: The second sherd has lain in its basket for six years. Its owner has been taking the long way round the tower.
    hint: Carry the second sherd to the well at Eleusis, one step north of Athens.
    action: Sit down by the woman at the well
    bits:
      - kind: narrative
        msg: >-
          The woman at the well is called Kalliste. Six years ago her boy had a fever, and on the fourth night, as he
          seemed easier, she went
          for water. There was a neighbour at the well. They talked about a hen. She was gone perhaps a quarter of an hour.


          She tells you that much readily. She comes every day, she says, because she can hear him here; and now you hear
          it too, small and hoarse, from down the shaft. "Mama? Mama, where did you go?" The barley shows through her
          hands. The sherd is no use unless she asks.
      - kind: choice
        prompt: '"Don''t," she says. She has seen what you are holding. "It might be yes."'
        options:
          - id: wait
            label: Tell her that you will stay, whichever it is.
            bits:
              - kind: narrative
                msg: >-
                  You put the sherd face down on the kerb. The shadow of the well-head moves across your feet. At last,
                  in a voice like a hinge, she says, "Did he call for me?" and you turn it over and read it to her.


                  She asks again. You read it until she stops.
              - {kind: time, hours: 1}
              - {kind: flag_write, set: [circuit_kalliste_asked]}
          - id: voice
            label: Lean over the well and find out who is really speaking.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 17
                onPass:
                  - kind: narrative
                    msg: >-
                      You ask it the name of the hen, and it knows. The boy could not have. "That's my voice," Kalliste
                      says slowly. "That's me, doing him. Then he didn't... did he call?" You read her the sherd. She
                      stands up, and you have never seen anyone so angry.
                  - {kind: reward, xp: 200}
                onFail:
                  - kind: narrative
                    msg: >-
                      It answers in a voice from your own childhood, and you are half over the kerb when she gets you by
                      the hair. "You heard yours too," she pants. "Then it's a cheat. Then did mine ever call at all?"
                      Bleeding, you give her the answer.
                  - {kind: damage, amount: 16}
              - {kind: flag_write, set: [circuit_kalliste_angry]}
      - kind: narrative
        msg: >-
          The rope creaks. Something long and grey climbs out, hand over hand, and shakes the water from its cuffs. "Excuse
          me," it says, in the child's voice. "I had not finished with that."
      - kind: combat
        key: circuit_well_tenant
        onWin:
          - kind: narrative
            msg: >-
              It drops back down the shaft, and there is no splash. Kalliste draws a bucket, drinks, and says that his
              name was Petros and he could whistle through a grass.
        onLose:
          - kind: narrative
            msg: >-
              It steps over you and calls to her once more. "He was asleep," says Kalliste. She says it to the reapers,
              too, and to a man going by on a donkey, until the thing has nothing left to stand on.
      - {kind: reward, xp: 700}
      - {kind: unlock, quests: [the_third_sherd]}

  - id: the_third_sherd
    title: I Saw It for Myself
    type: main
    arc: The Right Question
    activateNode: athens_agora
    waypointNode: athens_agora
    npc: kassiphane
    gate: {questsDone: [the_second_sherd]}
    desc: The last sherd is a lie told a thousand years ago. Men have not changed, and somebody may be about to tell it again.
    hint: Try the third sherd in the Agora at Athens, where a discovery is being announced.
    action: Join the crowd round Doctor Stamatis
    bits:
      - kind: narrative
        msg: >-
          Doctor Stamatis is being given a wreath. He has discovered that the wells turn cloudy a day before an
          earthquake. He has soft white hands, and has plainly never been near a well in his life. At the back a
          water-girl, Photeine, stands under her yoke with her lips moving, slightly ahead of his speech.


          The sherd is buzzing like a wasp. Questions are invited.
      - kind: choice
        prompt: You ask what he saw, and when, and how, and he is splendid. The sherd wants something ruder.
        options:
          - id: public
            label: 'Shout over the crowd: "Who told you?"'
            bits:
              - kind: narrative
                msg: >-
                  "Nobody, I saw it for myself," says Stamatis, and the sherd goes off like a chestnut. You wait. So does
                  everyone. Under his wreath he turns slowly crimson, and his eyes creep, against all his efforts, to the
                  back of the crowd. Five hundred people look where he is looking. Photeine drops both buckets.
              - {kind: flag_write, set: [circuit_stamatis_shamed]}
          - id: private
            label: Get him behind a column, and ask gently who told him.
            bits:
              - kind: narrative
                msg: >-
                  "Nobody, I saw it for myself." The sherd falls to powder. You go on looking at him, and he begins to
                  weep. "Forty years I have studied, and she said it while she was filling the jar. Over her shoulder." He
                  promises to pay her half the prize and teach her to read. He cannot promise to give up the wreath.
              - {kind: flag_write, set: [circuit_stamatis_spared]}
      - kind: choice
        prompt: >-
          Tiles slide off the stoa. What you had taken for an ornament is stretching its wings. "Three words," says the
          Sphinx, "and worked backwards from the solution. That is cheating. Questions are my
          living." She drops into the onions, and the market empties. "I shall have that one back, out of your head."
        options:
          - id: fight
            label: Keep your head, and defend it.
            bits:
              - kind: combat
                key: circuit_sphinx
                onWin:
                  - {kind: narrative, msg: "She leaves for Thebes on three legs, and you refrain from asking what time of day that makes it."}
                onLose:
                  - {kind: narrative, msg: "Photeine has heard the question too, and so has a boy under a stall. The Sphinx sees that it is out, and flaps off in disgust."}
          - id: riddle
            label: Try the question on her. She did not make up that riddle herself.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 18
                onPass:
                  - kind: narrative
                    msg: >-
                      Her tail stops. "Nobody," she says. Then, in a kitten's voice, "There was an old woman with a stick."
                      She climbs back on to the roof and turns her face to the wall. It works on anyone.
                  - {kind: reward, xp: 1900}
                onFail:
                  - {kind: narrative, msg: "You get as far as the second word."}
                  - kind: combat
                    key: circuit_sphinx
                    onLose:
                      - {kind: narrative, msg: "Going down, you manage the third. She yowls, and is a speck over Hymettus before the dust settles."}
      - {kind: item_remove, name: circuit_three_sherds}
      - {kind: reward, xp: 800, knowledge: 'The question that frees the Jade Seal is "Who told you?"'}
      - {kind: unlock, quests: [a_surprise_for_kassiphane]}

  - id: a_surprise_for_kassiphane
    title: Just the Once
    type: main
    arc: The Right Question
    activateNode: athens_oracle
    waypointNode: athens_oracle
    npc: theodoule
    gate: {questsDone: [the_third_sherd]}
    desc: You have your question. The woman who sweeps the tower would like a word before you go in.
    hint: Go back to the Tower of the Winds. Rest first.
    action: Hear what the sweeper has to say
    bits:
      - kind: narrative
        msg: >-
          Theodoule pulls you behind the rain butt. "Forty years I have not asked her one question, so she has never heard
          a thing about me. I am her sister. I was born after they took her. Mother sent me to fetch her home, and the
          day I got here she rang that bell and the whole fleet stayed in and lived. So I picked up a broom.


          "One real surprise would finish the gift. Everybody knows that. I have been carrying it about like a full pan."


          Overhead, stone grinds. The eight winds were put there to keep the oracle in, and they have been listening.
      - kind: combat
        key: circuit_eight_winds
        onWin:
          - kind: narrative
            msg: >-
              You fight your way up the outside of the tower, blown flat against it, and break them off the cornice one by
              one. The North Wind goes last, and takes every hat in Athens with him.
        onLose:
          - kind: narrative
            msg: >-
              They all go for you at once, from eight directions, and meet. It rains marble for a full minute. Theodoule
              digs you out with the handle of her broom.
      - kind: choice
        prompt: >-
          "Yes, that is the one," Kassiphane calls from inside. "It must be attested by a king. Try Arthur; he is always in."


          Theodoule has not moved. "She saves thirty a year," she whispers. "Boats, fires, bad wells. And she is sixty-one,
          and has never opened a present. I can't choose. I have tried until I am sick. Tell me to go in with the broom or without it."
        options:
          - id: release
            label: Take the broom out of her hands.
            bits:
              - kind: narrative
                msg: >-
                  She goes in and kneels by the stool. "Kassi," she says, "Mother kept your bed."


                  Kassiphane opens her mouth, and there is nothing in it. You watch it reach her: the chin, the forty
                  years. "What?" she says. She has never said it before. "What? Who? What bed?" She is howling, and
                  laughing, and has her sister by both ears.


                  Out beyond Salamis a small cloud is forming, and the boats are putting to sea.
              - {kind: flag_write, set: [oracle_released]}
              - {kind: favor, npc: kassiphane, set: 2}
              - {kind: favor, npc: theodoule, set: 1}
          - id: keep
            label: Tell her that thirty a year is too many.
            bits:
              - kind: narrative
                msg: >-
                  "Yes," says Theodoule. "Yes, it is. Thank you. At least somebody knows." She dries her face on her apron
                  and goes in, and you hear the broom start.


                  A moment later the bell crashes out. "Squall off Salamis!" All down the coast men are hauling boats back
                  up the shingle, and children are running to help. Through the door you see Kassiphane lift her feet for
                  the sweeper, without looking at her.
              - {kind: flag_write, set: [oracle_kept]}
              - {kind: favor, npc: theodoule, set: 1}
      - {kind: reward, xp: 900, gold: 400, knowledge: "The question must be attested by a king. Arthur is at Camelot, by way of Naples, Marseille and Paris."}
      - {kind: unlock, quests: [the_king_is_at_dinner]}

items:
  - id: circuit_three_sherds
    name: Three Sherds
    type: quest
    desc: Pieces of a water jar, scratched all over in a dreadful hand.
    readText: Behind you. No, he never woke. Nobody, I saw it for myself.

journal:
  - id: froberger_30
    num: 30
    title: Consultation
    node: athens_oracle
    when: {actMin: 7}
    text: >-
      Called on the oracle regarding the sixth shard. I had the enquiry written out, under three heads. I had got my hat
      off and was lowering myself towards the bench when she said, "Yes, she would have," and then, "Oh, I am sorry," and
      rang for the next. I explained that there was some mistake, since none of my heads concerned a woman. She said that
      there had never yet been a mistake. I found that I had remained in the same position, about four inches above the
      bench. The sweeper brought me some water. I have asked for a receipt.
  - id: froberger_31
    num: 31
    title: The Conditional
    node: athens_plane_tree
    when: {actMin: 7}
    text: >-
      Awake, up a tree. I have listed nineteen questions that fit. Some are very large, and I am sure that I should never
      have had the face. At about three I remembered. As I went in, the jug had knocked against the door, and I had been
      going to ask, by way of small talk, whether a person who keeps an inn would like it. That is all. I was relieved
      for nearly a minute. But I should have said "Will she", meaning when I hand it to her; and the oracle is very exact
      about her tenses. So I do not hand it to her. It is a good jug. It pours without dripping.
