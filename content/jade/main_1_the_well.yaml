quests:
  - id: the_proper_channel
    title: The Proper Channel
    type: main
    arc: The Jade Seal
    activateNode: dragon_palace
    waypointNode: dragon_palace
    gate: {flags: [petition_attested]}
    desc: You have the right question and a king's name under it. The office that accepts it is off the edge of the map.
    hint: Carry the petition east to the Dragon Palace.
    action: Present the petition at the well
    stages:
      - {when: {nodes: [urgench_serai]}, hint: "Go on by Bukhara to the Dragon Palace, and look for a well.", waypointNode: dragon_palace}
      - {when: {nodes: [sarai_ferry]}, hint: Cross the steppe from Sarai to Urgench., waypointNode: urgench_serai}
      - {when: {nodes: [krakow_cloth_hall, tana_factory]}, hint: "Go east by Kiev and Tana, to the Volga ferry at Sarai.", waypointNode: sarai_ferry}
      - {when: {nodes: [krakow_cloth_hall]}, hint: Take the road through Kiev to Tana., waypointNode: tana_factory}
      - {when: {not: {nodes: [krakow_cloth_hall]}}, hint: "The Dragon Palace is a long way east. Start by Bruges and Cologne, for Kraków.", waypointNode: krakow_cloth_hall}
    bits:
      - kind: narrative
        msg: >-
          You unfold the flap of the map, and check it against the sun, and it is still a well. A woman drawing water
          moves her jar so that you can get into the bucket.


          Sixty feet down, the surface closes over your head. Somebody pushes a bamboo ticket into your fist, and you
          find that you can breathe. Before you are gates of red coral, built for whales and sawn down to fit. Across
          them, sideways, stands a crab in the armour of a general.
      - kind: choice
        prompt: >-
          "Are you an invasion?" he says. His eyes have come right out on their stalks. "You're armed. You came without
          warning, from the north-west. I don't want to press you, but I have been drilling for a thousand years."
        options:
          - id: invade
            label: Be an invasion.
            bits:
              - kind: combat
                key: jade_crab_general
                label: The defence of the Western Sea
                onWin:
                  - kind: narrative
                    msg: >-
                      He lies on his back among the wreck of the gate, one claw short, bubbling with joy. "The feint to the
                      left! Did you see me fall for it? Oh, wait until I write this up." He has you carried in by the garrison, as a conqueror.
                onLose:
                  - kind: narrative
                    msg: >-
                      He has the gong beaten for a victory and declares you a prisoner of war. Prisoners, it turns out,
                      are taken straight to the front of the queue. He walks beside you, asking if it hurt, and where.
              - {kind: flag_write, set: [jade_general_had_his_war]}
          - id: embassy
            label: Announce yourself as the embassy of the King of Britain.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      You give Arthur all his titles and a few of Charlemagne's. The general's eyes sink slowly back into
                      his head. "Peace, then," he says. "How nice." He presents arms beautifully.
                  - {kind: reward, xp: 1500}
                onFail:
                  - kind: narrative
                    msg: >-
                      An embassy, he points out, brings tribute; and he tries your ribs with a claw, hopefully, in case you
                      should turn out to be a ruse. When you do not hit back he sighs and sends you round by the drain.
                  - {kind: damage, amount: 25}
                  - {kind: time, hours: 1}
      - kind: narrative
        msg: >-
          In the Office of Receipt, Registrar Xia runs her feelers over your petition. She is a prawn, and nearly
          transparent, so that you can see her getting excited. "'Who told you?' But that's it. That's the question! We've
          had 'What is truth?' nine thousand times."
      - kind: if
        when: {flags: [camelot_told]}
        then:
          - kind: narrative
            msg: >-
              She stops at the signature. "This king's court has since risen. But he was king when the wax was warm, and
              look how hard he pressed. That's a man with somewhere to go."
      - kind: if
        when: {flags: [camelot_spared]}
        then:
          - kind: narrative
            msg: >-
              She tastes a spot beside the signature. "Gravy, still hot. A reigning monarch, then, and at table. Eight
              hundred years in one sitting! His Majesty will feel that he has found a colleague."
      - {kind: item_remove, name: attested_petition}
      - {kind: narrative, msg: "Down comes the stamp. \"One office done and three to go. Standing is across the passage, and I'm sorry about the last box.\""}
      - {kind: reward, xp: 700}
      - {kind: unlock, quests: [a_person_who_knows_you]}

  - id: a_person_who_knows_you
    title: A Person Who Knows You
    type: main
    arc: The Jade Seal
    activateNode: jade_front_office
    waypointNode: jade_front_office
    gate: {questsDone: [the_proper_channel]}
    desc: Before you can sue for the Seal, you must prove that you are somebody.
    hint: Fill in the form at the Office of Standing, in the Palace's Outer Offices.
    action: Take a form at the Office of Standing
    bits:
      - kind: narrative
        msg: >-
          "There must be some mistake," says the clerk. "{hero} is already here."


          On the bench, somebody is filling in your form. It has your boots on. It lifts its face, and the face is the one
          that you make when you are alone. "I have the thing you did when you were nine," it says, in a voice that you
          have only ever heard from inside. "I have what you thought when the courier sat down. I have much more of you
          than you have ever let out. Which of us would you say was the copy?"
      - kind: choice
        prompt: >-
          It has answered forty questions perfectly. Only the last box is empty, on its form and on yours: NAME A PERSON
          WHO KNOWS YOU. Your hand, holding the brush, has begun to let the light through.
        options:
          - id: brynn
            label: Write Brynn Clerambault.
            bits:
              - kind: narrative
                msg: >-
                  The clerk drops the name into a conch and holds it up. Out comes a clatter of pans. "Know them? Takes the
                  stairs two at a time, leaves the crusts, says they're not tired when they're grey with it, and where are
                  they, is that water, have they got wet feet?" The blood comes back into your hand so fast that it stings.
              - {kind: heal, amount: 60}
              - {kind: flag_write, set: [jade_named_brynn]}
          - id: froberger
            label: Write Froberger. He chose you, out of a whole street.
            bits:
              - kind: skill_check
                stat: INT
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      The dead are admissible, you argue, if they have a file open; and he has. The clerk fetches it. The
                      last box is blank there too. Under the rule of mutual reference he writes your name in it, and the
                      dead man's in yours, and stamps them both Known.
                  - {kind: reward, xp: 300}
                onFail:
                  - kind: narrative
                    msg: >-
                      "Length of acquaintance?" Four minutes, you admit, and the cold goes through you to the spine. But the
                      clerk has found the old file, with its one empty box, and he looks both ways and writes you into it. "I
                      never liked leaving that," he whispers.
                  - {kind: damage, amount: 25}
              - {kind: flag_write, set: [jade_named_froberger]}
          - id: clerk
            label: Tell the carp with the tea tray what you did when you were nine, and write her name.
            bits:
              - kind: narrative
                msg: >-
                  It takes six sentences. You have never heard it aloud, and it is both smaller and worse than you thought.
                  "Oh, the poor dog," says the carp; and then, "Oh, poor you." Her name is Xiaolian. On the bench, one side of
                  your face has fallen in.
              - {kind: favor, npc: xiaolian, add: 1, cap: 1}
              - {kind: flag_write, set: [jade_named_xiaolian]}
      - {kind: narrative, msg: "The other lays down its brush. \"I shall have to contest that,\" it says, and draws your weapon."}
      - kind: combat
        key: jade_other_party
        label: The other applicant
        onWin:
          - {kind: narrative, msg: "It knows every trick that you ever kept to yourself. You finish it with one that somebody taught you. The boots stand a moment longer, and float away."}
        onLose:
          - {kind: narrative, msg: "It steps over you and hands in its form. \"Incomplete,\" says the clerk, shaking all over, and brings down the stamp, and the thing goes out like a pinched wick."}
      - {kind: reward, xp: 700}
      - {kind: unlock, quests: [matters_pending]}

  - id: matters_pending
    title: Matters Pending
    type: main
    arc: The Jade Seal
    activateNode: jade_pending
    waypointNode: jade_pending
    gate: {questsDone: [a_person_who_knows_you]}
    desc: No case can be heard without its file, and this one was put down somewhere in 367.
    hint: Find the Jade Seal's file in the Office of Pending.
    action: Go down after the file
    bits:
      - kind: narrative
        msg: >-
          Chancellor Gui, a turtle, insists on guiding you himself. He takes you down the wrong aisle twice. "It may well
          have perished," he keeps saying. "One would not blame you for giving up."
      - kind: if
        when: {flags: [atlantis_raised]}
        then:
          - {kind: narrative, msg: "You pass a bay that is newly empty. \"Atlantis,\" he says. \"Wordless distress, daily, from every household. It stopped the other week. We assumed the worst, until we had one about sunburn.\""}
      - kind: if
        when: {flags: [atlantis_has_post]}
        then:
          - {kind: narrative, msg: "You pass a sack of fresh letters, smelling of tar. \"Atlantis has taken to writing to people,\" he says. \"A Captain Draketide demands a receipt from the sea for each one. She cites things.\""}
      - kind: choice
        prompt: >-
          The year 367 is at the very bottom, under a grey hill of everything since. The hill is breathing. As it breathes
          it murmurs, in two million voices, please, and by Tuesday, and he is all I have.
        options:
          - id: dig
            label: Get your shoulder under it and heave.
            bits:
              - kind: skill_check
                stat: STR
                dc: 17
                onPass:
                  - {kind: narrative, msg: "Ten centuries tilt. You kick out the bottom file, and with it a physician's sample case that was sent in as a bribe. Then the hill opens an eye."}
                  - {kind: reward, items: [potion_greater]}
                onFail:
                  - {kind: narrative, msg: "You have two fingers on the file when the eighth century slides off the top and lands across your back. Tapes begin feeling their way round your neck."}
                  - {kind: damage, amount: 28}
          - id: answer
            label: Take one prayer off the heap, and answer it.
            bits:
              - kind: narrative
                msg: >-
                  It is from a girl in 902, asking whether her father's boat will come in. You write that you do not know,
                  and that you are sorry that nobody replied. The paper sighs and dissolves. You do thirty more. By then the
                  rest have understood that somebody is answering, and they all come at once.
              - {kind: time, hours: 1}
              - {kind: reward, xp: 250}
              - {kind: flag_write, set: [jade_prayers_answered]}
      - kind: combat
        key: jade_backlog
        label: Everything since 367
        onWin:
          - {kind: narrative, msg: "You cut the master knot, and it comes apart in a blizzard. When the water clears, the file is lying on bare rock, with a second paper stuck to its back."}
        onLose:
          - {kind: narrative, msg: "It rolls over you and settles in the next bay. The Chancellor drags you out by the collar. He could have left the file where it lay; he has brought it, and a second paper that is stuck to its back."}
      - kind: choice
        prompt: >-
          The second is Ao Run's commission, as Dragon King of the Western Well. The last word has been begun as Sea. You
          can see where the brush skidded.


          "I sneezed," says Chancellor Gui. "It was my first week. I asked to be posted with him, and he thinks that it was
          loyalty." His head has gone almost entirely into his shell. "He calls me his old friend."
        options:
          - id: himself
            label: '"Tell him yourself. I''ll stand next to you."'
            bits:
              - {kind: narrative, msg: "\"After the hearing,\" says a voice from inside the shell. \"You will really stand there? On the side that his teeth are?\" One flipper comes out, and you shake it."}
              - {kind: flag_write, set: [jade_gui_confessed]}
          - id: unsigned
            label: Tear off the copyist's mark. The King needs the error, and can do without the culprit.
            bits:
              - {kind: narrative, msg: "He eats the corner, slowly, like lettuce. \"Now two of us know,\" he says. \"It is astonishing how much room that makes.\" Later you find a purse in your pack, with no note."}
              - {kind: reward, gold: 600}
              - {kind: flag_write, set: [jade_gui_shielded]}
      - {kind: reward, xp: 700}
      - {kind: unlock, quests: [the_question_is_put]}

  - id: the_question_is_put
    title: The Question Is Put
    type: main
    arc: The Jade Seal
    activateNode: jade_audience_hall
    waypointNode: jade_audience_hall
    npc: ao_run
    gate: {questsDone: [matters_pending]}
    desc: The depositor is dead, but he left something behind to answer for him.
    hint: Bring your suit before the Dragon King, in the Hall of Audience.
    action: Open your case
    bits:
      - kind: narrative
        msg: >-
          "This office is in session," says the Dragon King, and the walls tighten. Four lobsters carry in a man made of
          jade tiles. It sits up. Through the chinks you can see that there is nobody inside, and something green where
          the heart would go.


          You ask it who told it about the Void.


          "NOBODY," it chimes. "I PERCEIVED IT MYSELF, ONE EVENING, BY GENIUS."
      - kind: if
        when: {flags: [oracle_kept]}
        then:
          - {kind: narrative, msg: "The usher hands up a note from Athens, posted before you ever got there. It reads, \"No, it is lying; and drink this first.\" A flask is tied to it."}
          - {kind: reward, items: [potion_greater]}
      - kind: if
        when: {flags: [oracle_released]}
        then:
          - {kind: narrative, msg: "\"This office customarily obtains its verdicts in advance, from Athens,\" says the King. \"The oracle now replies that she has no idea, and has drawn a little sun. We shall have to listen to the evidence.\" He looks almost awake."}
          - {kind: reward, xp: 200}
      - kind: choice
        prompt: The Respondent folds its hands, tile by tile. The witness is yours.
        options:
          - id: tabni
            label: Call Tabni.
            when: {flags: [tabni_named]}
            why: You have not dug up the name of the one who looked first.
            bits:
              - kind: narrative
                msg: >-
                  You only say it as one would across a courtyard, wanting the lamps brought. The jade head whips round to the
                  door. "I WAS GOING TO MENTION YOU," it says. "IT WAS GOING TO BE IN THE PREFACE." Nobody comes in. It goes
                  on looking, and the gold wires let go one after another, until there is a heap of tiles on the floor.
              - {kind: reward, xp: 2400}
          - id: cross
            label: Take it through that evening, step by step.
            bits:
              - kind: skill_check
                stat: INT
                dc: 18
                onPass:
                  - kind: narrative
                    msg: >-
                      What was missing? A jar. From where? The scullery. And where, in his palace, was the scullery? It tries
                      upstairs. It tries near the stables. "IT WAS WHERE THE DINNER CAME FROM," it cries, and the gallery
                      laughs, and it was never built to bear that. The breast falls open.
                  - {kind: reward, xp: 2100}
                onFail:
                  - {kind: narrative, msg: "It has had a thousand years to get its story straight. At your ninth question it moves that counsel be struck, and does so."}
                  - kind: combat
                    key: jade_respondent
                    label: An objection
                    onWin: [{kind: narrative, msg: "\"Overruled,\" says the King, when the last tile has stopped spinning."}]
                    onLose: [{kind: narrative, msg: "\"Contempt,\" says the King. One coil moves a yard to the left, and the Respondent is gravel."}]
          - id: ordeal
            label: Demand trial by combat.
            bits:
              - kind: combat
                key: jade_respondent
                label: Trial by combat
                onWin: [{kind: narrative, msg: "You hook a gold wire and run with it, twice round the court, and the greatest mind of his age unravels like a sock."}]
                onLose: [{kind: narrative, msg: "\"UNAIDED,\" it crows, and turns to bow, and there in its back for the whole court to see is the key by which somebody else wound it. The King finds for the plaintiff, and has it opened."}]
      - kind: narrative
        msg: >-
          The Seal is no bigger than a walnut. It must pass from the court's hand to yours, and for a moment a claw like a
          ship's anchor has one side of it and you have the other. An old man speaks, very low, as though across a pillow.


          "It was my servant who saw it."


          All round the room, the clerks have stopped writing. The Dragon King looks at them, rank on rank, and seems to be
          trying to recall their names.
      - {kind: flag_write, set: [jade_seal_won]}
      - {kind: reward, xp: 1000, gold: 600}
      - {kind: unlock, quests: [a_slip_of_the_brush]}

  - id: a_slip_of_the_brush
    title: A Slip of the Brush
    type: main
    arc: The Jade Seal
    activateNode: dragon_palace
    waypointNode: dragon_palace
    npc: ao_run
    gate: {questsDone: [the_question_is_put]}
    desc: The Dragon King's commission came up with the file. Only a member of the public may correct it.
    hint: Meet the Dragon King at the top of the Western Well.
    action: Bring out the commission
    bits:
      - kind: narrative
        msg: >-
          The Dragon King can get his head as far as the rim, if the rest of him stands on the desk. You hold the paper
          where he can
          read it. The village has come out with its lamps.


          "This office had understood," he says, "that it had given offence. It has been through its conduct many times."
          A tear the size of a bucket goes back down the well. "It was never anything that I did?"
      - kind: if
        when: {flags: [jade_gui_confessed]}
        then:
          - {kind: narrative, msg: "Gui tells him, with one flipper gripping your boot. The great jaws open and hang there. \"You had a cold,\" says Ao Run at last. \"I remember. I lent you a handkerchief.\" He does not call him old friend, that night."}
      - kind: narrative
        msg: >-
          For the first time in a thousand years he has forgotten to think about water. The ditch stops. Out in the dark an
          apricot tree goes up like a torch, and then the next, and something small comes running between them with its
          arms held out.
      - kind: combat
        key: jade_drought
        label: What was waiting outside the oasis
        onWin: [{kind: narrative, msg: "You hold her off the houses with your hair smoking, and at last get her by the sash and throw her in the ditch. She goes up in a shriek of steam. Out on the dunes, other small figures sit down again to wait."}]
        onLose: [{kind: narrative, msg: "She is on the first roof when a child screams, and the King remembers himself. The rain falls in one piece. It drives her back over the sand, and leaves a third of the orchard standing black."}]
      - kind: choice
        prompt: >-
          So now everybody has seen what it would be. An official may not amend his own commission; Gui holds out the brush
          to you.


          "Four hundred of us," says Oysha, who keeps the water. "My mother is buried here. I'll not tell you that he owes
          it." The Dragon King says nothing at all. He has turned his face to the west, and his nostrils are working.
        options:
          - id: correct
            label: Write Sea. He has served a thousand years for a sneeze.
            bits:
              - kind: narrative
                msg: >-
                  It takes one dip of the brush. From under the ground comes a long crackle, as of a spine. "This office will work its
                  notice," he says, "until the melons are in. This office is, I am, oh, there will be whales." He is trying
                  not to be happy in front of them, and it shakes the tiles off the little roof.


                  Oysha takes the copper bowl out of the water clock, and dries it on her skirt.
              - {kind: favor, npc: ao_run, set: 2}
              - {kind: flag_write, set: [dragon_sent_home]}
          - id: stand
            label: Write Stet. Four hundred people drink from that mistake.
            bits:
              - kind: narrative
                msg: >-
                  He reads it, and initials it. "A sound decision. This office would have advised the same." The ditch begins to
                  run again, and people fall on their knees in it, and then grow quiet, for none of them had known until
                  tonight that he minded.


                  "It is something to have been posted here on purpose," he says. He goes down backwards, a coil at a time,
                  keeping his eyes on the west until the rim cuts it off.
              - {kind: favor, npc: oysha, add: 1, cap: 1}
              - {kind: flag_write, set: [dragon_stays]}
      - {kind: narrative, msg: "Six shards. The red line turns round here, and there is only one address left on it."}
      - {kind: reward, xp: 800}
      - {kind: unlock, quests: [the_far_bank]}
