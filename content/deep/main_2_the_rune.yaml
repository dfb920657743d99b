quests:
  - id: down_in_the_bell
    title: Down in the Bell
    type: main
    arc: The Tidal Rune
    npc: selene_below
    activateNode: atlantis_gate
    waypointNode: atlantis_gate
    gate: {questsDone: [the_pilot_of_arguin]}
    desc: The crew is complete. The tradesmen's shaft will not do for burglars.
    hint: Sail south-west from Arguin to the buoy, and go down in the bell. Be rested.
    action: Go down in the bell
    bits:
      - kind: narrative
        msg: >-
          Selene sent the courier down alone. This time she climbs in beside you and sits with her eyes shut, reciting
          the law of salvage. The water between your feet goes green, then violet, then out. The bronze begins to tick. Far
          overhead Tinguaro is whistling the fathoms, and the cable brings it down to you as small as a gnat.
      - kind: if
        when: {flags: [deep_bell_cracked]}
        then:
          - {kind: narrative, msg: 'At four hundred the cracked window lets in a thread of sea as hard as wire. You stop it with your forearm, and it goes on boring.'}
          - {kind: damage, amount: 12}
      - kind: if
        when: {flags: [deep_bell_caulked]}
        then:
          - {kind: narrative, msg: 'The widows'' seams do not let in a drop. Tucked behind one you find a flask, with a sardine tied to it.'}
          - {kind: reward, items: [potion_greater]}
      - kind: if
        when: {flags: [deep_bell_chalked]}
        then:
          - {kind: narrative, msg: 'You read out the thirty messages by the candle. Outside, faces gather and listen, and hands that you are glad not to see clearly steady the bell in the current.'}
          - {kind: reward, xp: 150}
      - kind: choice
        prompt: >-
          A porch light comes on below, and you are both absurdly cheered, until it swims up to meet you. Behind the lantern
          are forty feet of eel. The gate is just beyond, ten yards off through water that would crush a barrel if the
          city's air did not bulge out round it.
        options:
          - id: swing
            label: Rock the bell until it knocks on the gate for you.
            bits:
              - kind: skill_check
                stat: STR
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'You hurl yourselves from side to side, and two tons of bronze beat out a lullaby on the doors of Atlantis. They open. You sail through, and the eel comes slithering after you on to the dock.'}
                  - {kind: reward, xp: 150}
                onFail:
                  - {kind: narrative, msg: 'You get the rhythm wrong twice, and are rattled like dice. The third time the doors give, and bell, eel and burglars are washed in together.'}
                  - {kind: damage, amount: 14}
          - id: whistle
            label: Signal the ship to beat the knock down the buoy chain.
            when: {flags: [deep_crew_has_the_knock]}
            why: The crew never learned it.
            bits:
              - {kind: narrative, msg: 'Twenty-six marlinspikes come in on the beat. The doors swing wide, you are lowered to the dock like a bishop, and you have both feet planted when the eel arrives.'}
              - {kind: reward, xp: 150}
          - id: bait
            label: Hang the ship's bacon under the rim, and knock while it eats.
            bits:
              - {kind: narrative, msg: 'It takes the bacon, and the rope, and tows you twice round the porch. You rap on the door in passing, a bar at a time. When at last you tumble inside, it has finished, and would like some more.'}
              - {kind: time, hours: 1}
      - {kind: combat, key: deep_porch_eel}
      - kind: narrative
        msg: >-
          Some two hundred citizens have watched you kill a monster on their front step. One of them steps over its tail. "Damp
          today," he observes, and through his chest you can see the person behind him nod.


          Selene is listening to something else. A long way off, under the thump of machinery, a man is saying that nobody
          in this place knows how to grease a bearing.
      - {kind: reward, xp: 350}
      - {kind: unlock, quests: [the_man_who_complains]}

  - id: the_man_who_complains
    title: The Man Who Complains
    type: main
    arc: The Tidal Rune
    npc: tanguy
    activateNode: atlantis_pumps
    waypointNode: atlantis_pumps
    gate: {questsDone: [down_in_the_bell]}
    desc: Tanguy Draketide is the only person in Atlantis who casts a proper shadow.
    hint: Take Selene to her brother, at the Pumps.
    action: Bring Selene in
    bits:
      - kind: choice
        prompt: >-
          Her brother is on a ladder with his back to you, addressing six pump hands, who look almost solid. "So I get to the dock, and the
          gate's closing, and there's the skiff halfway to the bell. And I shout. And does she hear me?" The hands mouth it along
          with him. "Her left ear goes red. It always does."


          Selene has got behind a pillar. She has her lead tube in both fists, and no voice at all.
        options:
          - id: push
            label: Take the letter of marque out of her hands, and give her a push.
            bits:
              - kind: narrative
                msg: >-
                  She arrives in the lamplight with nothing to cite. "There was time," she says. You have to lean in to catch it.
                  "I've told everyone there wasn't. I was so frightened, Tanguy, and there was time."


                  He comes down the ladder one rung after another, wiping his hands. "About four minutes," he says. "You've gone grey."
              - {kind: flag_write, set: [deep_selene_said_it]}
              - {kind: favor, npc: selene, add: 1}
          - id: ask
            label: Go ahead of her, and ask him why he tells it so often.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 14
                onPass:
                  - {kind: narrative, msg: 'You ask it loudly, and stand so that he has to face the pillar to answer. A grey plait is sticking out from behind it. He sees that, and his chin goes.'}
                  - {kind: reward, xp: 150}
                onFail:
                  - {kind: narrative, msg: 'He takes you for an Usher''s nark and lays your scalp open with an oil can. "LEAVE MY PASSENGER ALONE," says the pillar, before it can stop itself.'}
                  - {kind: damage, amount: 8}
              - {kind: flag_write, set: [deep_went_ahead_of_her]}
          - id: leave
            label: Take the pump hands outside and shut the door.
            bits:
              - kind: narrative
                msg: >-
                  It lasts an hour and is heard in all three rings. Things are thrown. Citizens gather in the street with their
                  faces lifted, like people smelling bread. When you go back in, the two of them are sitting on the floor, sharing a strip
                  of kelp and abusing it.
              - {kind: time, hours: 1}
              - {kind: flag_write, set: [deep_let_them_fight]}
      - kind: narrative
        msg: >-
          "I stopped being angry the second year," says Tanguy. "But I'd seen what happens here, to anyone who's alone with a thing.
          And I thought, she'll never tell a soul, the stupid cow. If I let it go there'll only be her." He shrugs. "So I've done
          it every morning. With gestures."


          Selene puts her hand over the florin-sized hole that has never grown. He lets her cry for a bit, and then says that if
          it's the Rune you want, the key is in the post.
      - {kind: reward, xp: 350}
      - {kind: unlock, quests: [the_outgoing_tray]}

  - id: the_outgoing_tray
    title: The Outgoing Tray
    type: main
    arc: The Tidal Rune
    npc: kleito
    activateNode: atlantis_sorting_house
    waypointNode: atlantis_sorting_house
    gate: {questsDone: [the_man_who_complains]}
    desc: The King put the key of the Rune House in a letter, and could not bring himself to send it.
    hint: Steal the King's letter from the Sorting House.
    action: Steal the King's letter
    bits:
      - kind: choice
        prompt: >-
          The letter lies by itself behind the rope, with six addresses on it and a key-shaped lump. Over it stoops an Usher, nine feet
          of grey felt, turning its blind head at every breath. Kleito the postmistress has dusted round it for forty years. She looks at you,
          and at it, and remarks in a shaking voice that the last collection is at five.
        options:
          - id: collect
            label: Show Froberger's map, and say that you have come for the collection.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'You ask if there is anything to go, in the tone of someone with a dozen more calls. The Usher has no rule against it. Kleito unhooks the rope and brings down her stamp, and the noise is like the end of a war.'}
                  - {kind: reward, xp: 850}
                onFail:
                  - {kind: narrative, msg: 'You add that it is a pleasure to be here. That is a personal remark, and the long finger comes down.'}
                  - {kind: combat, key: deep_usher, onLose: [{kind: narrative, msg: 'While it is smothering you, Kleito drops the letter into your hood.'}]}
          - id: lift
            label: Have Selene describe her childhood in the porch, and lift it while the Usher is away.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 15
                onPass:
                  - {kind: narrative, msg: '"I WAS A BEDWETTER," begins the captain. The Usher leaves like a shot from a bow. You are over the rope and back, and have left a kelp menu of the same weight, before she has reached the age of seven.'}
                  - {kind: reward, xp: 850}
                onFail:
                  - {kind: narrative, msg: 'There is a little bell on the rope. The Usher stops halfway to the door, and comes back across the ceiling.'}
                  - {kind: combat, key: deep_usher, onLose: [{kind: narrative, msg: 'You are put out in the street with your mouth full of felt, and the letter still in your fist.'}]}
          - id: fight
            label: Cut the rope, and the Usher.
            bits:
              - kind: combat
                key: deep_usher
                onWin: [{kind: narrative, msg: 'It is stuffed with a thousand years of things half said. They blow about the hall, going "I only" and "Do you ever".'}]
                onLose: [{kind: narrative, msg: 'It drives you off, but has left its post to do so. Tanguy strolls in behind it and pockets the letter.'}]
      - {kind: reward, items: [deep_kings_letter]}
      - kind: choice
        prompt: >-
          "To my six colleagues. It worked. I want that set down. We each put in the thing we had never told, and the book was read
          aloud on that floor, and the Void went back like a whipped dog. There was no more to it than that. And in the morning
          one of you passed me the bread, knowing what he knew, and I could not bear it. Nor could you. Nobody stole the Codex.
          We broke it because we were ashamed. I have made a place where no one need ever feel so. I miss you. Do not reply."


          Kleito has been trying not to listen.
        options:
          - id: aloud
            label: Read it again from the steps, to the whole Middle Ring.
            bits:
              - kind: narrative
                msg: >-
                  They had been taught that the Reticence was the summit of philosophy. They hear you out. "He was embarrassed," says
                  an old man at last. "My wife went out like a candle, across the table from me, because he was embarrassed." He
                  picks up a jar and looks at it, and smashes it.
              - {kind: flag_write, set: [deep_letter_cried]}
          - id: kleito
            label: Put it in Kleito's hands. They are her people.
            bits:
              - kind: narrative
                msg: >-
                  She reads the last six words several times. Then she takes down a ream of the good paper, unopened since
                  the founding, and begins making copies, one for each pigeonhole, so that everybody can be told in private.
              - {kind: flag_write, set: [deep_letter_copied]}
              - {kind: favor, npc: kleito, add: 1}
      - kind: reward
        xp: 400
        knowledge: The Codex was read aloud once, and it worked. The Scholar Kings broke it next morning, out of shame.
      - {kind: unlock, quests: [one_wet_letter]}

  - id: one_wet_letter
    title: One Wet Letter
    type: main
    arc: The Tidal Rune
    npc: selene_below
    activateNode: atlantis_rune_house
    waypointNode: atlantis_rune_house
    gate: {questsDone: [the_outgoing_tray]}
    desc: The Rune holds up the sea, and a bronze king is rowing away from it.
    hint: Break into the Rune House and take the Tidal Rune. Bring potions.
    action: Unlock the Rune House
    bits:
      - kind: choice
        prompt: >-
          A bronze man three times your size is rowing a bronze boat in a stone trough. His stroke drives every pump in the
          city. He has been built with his head twisted to one side, so as never to see the stern, where a single character
          of standing water trembles on the thwart. Black frost has furred his ears.


          "He'll let you look," Tanguy breathes. "He let the courier pick it up. It's when there's two of you."
        options:
          - id: pin
            label: Crawl along the trough and draw the pin from a rowlock.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 16
                onPass:
                  - {kind: narrative, msg: 'You go in under the blade between one stroke and the next. The pin comes out like a carrot. On the following pull an oar goes through the wall, and he rises, lopsided, to see who did it.'}
                  - {kind: flag_write, set: [deep_oar_unshipped]}
                onFail:
                  - {kind: narrative, msg: 'You are one beat late. The blade scoops you up and throws you at the ceiling, and when you come down he has stood up in the boat.'}
                  - {kind: damage, amount: 16}
          - id: gang
            label: Pay the pump gang to throw all twelve beams into reverse.
            bits:
              - {kind: cost, gold: 200}
              - {kind: narrative, msg: 'They want it in foreign coin, to look at the faces. The driving rod stops dead in the middle of a stroke, and the left oar snaps with a crack that shakes fish out of the sky.'}
              - {kind: flag_write, set: [deep_oar_unshipped]}
          - id: hail
            label: Stand behind him and call out, as if from the water.
            bits:
              - {kind: narrative, msg: '"Wait," you call. "Come back." Selene makes a sound as though you had trodden on her. The oars stop for the first time in a thousand years, dripping, and then he comes over the side with one in each hand.'}
              - {kind: reward, xp: 200}
      - kind: if
        when: {flags: [deep_oar_unshipped]}
        then: [{kind: combat, key: deep_oarsman_one_oar, label: The Oarsman}]
        else: [{kind: combat, key: deep_oarsman}]
      - kind: narrative
        msg: >-
          The Rune is heavier than it looks, and slides. Selene puts a hand under yours to save it, and it speaks, in the voice of a tired, clever man.


          "I heard him calling, and I rowed on."


          "That's mine," she says. "How dare he. That's MINE." Then she looks at the bronze face, and the mattresses, and the ocean
          that he pulled over his head. "His never came back to shout at him," she says slowly. "Oh, the poor sod." She wipes the frost out of one
          huge ear with her sleeve.


          A drop falls on your wrist. It is raining in Atlantis.
      - {kind: flag_write, set: [tidal_rune_won]}
      - {kind: reward, xp: 600}
      - {kind: unlock, quests: [the_long_way_up]}

  - id: the_long_way_up
    title: The Long Way Up
    type: main
    arc: The Tidal Rune
    npc: selene_below
    activateNode: atlantis_gate
    waypointNode: atlantis_gate
    gate: {questsDone: [one_wet_letter]}
    desc: Without the Rune, nothing holds up the sea but the air under it, and the air is leaking.
    hint: Go to the Gate of Atlantis, and settle what becomes of the city.
    action: Face the city
    bits:
      - kind: narrative
        msg: >-
          The roof has sagged to the chimney pots. Four thousand people stand on the dock in the salt rain, too polite to
          scream, and something is going along the front row with a list, touching a shoulder here and there. Each robe that it touches
          drops in a heap.


          "There is no need for anyone to make a scene," it says, in the voices of their parents. It has come to a little boy.
      - kind: combat
        key: deep_bailiff
        onWin:
          - {kind: narrative, msg: 'You make a scene. When it is over the boy''s father picks him up, in public, with no idea how it is done.'}
        onLose:
          - {kind: narrative, msg: 'It gets to the end of the row before the Draketides drive it out of the gate by sheer noise. The boy is alive. He is standing between two piles of clothes.'}
          - {kind: flag_write, set: [deep_front_row_lost]}
      - kind: if
        when: {flags: [aldric_freed]}
        then: [{kind: narrative, msg: 'You have cut someone out of his shelter before. You remember how Aldric screamed, and that he walked afterwards.'}]
      - kind: if
        when: {flags: [aldric_rooted]}
        then: [{kind: narrative, msg: 'The Grove Token stirs in your pack. You left Aldric where he had chosen to stand, and he was at peace, and you still wake wondering.'}]
      - kind: choice
        prompt: >-
          "Doors float," says Tanguy. "We could have them all up by morning. They'd lose every stone, and some of the old ones won't
          stand the sun. Or there's the hand pumps, day and night for ever. But they'll never talk to each other, and they'll go on
          fading."


          "One could perhaps write," says Kleito. "To a stranger. A long way off. If there were a ship that would always come."


          Selene has understood. It would be the rest of her life, and Tanguy would have to stay with his pumps. "I'm an interested
          party," she says. "You rule."
        options:
          - id: raise
            label: Bring them up, and let the sea have Atlantis.
            bits:
              - kind: narrative
                msg: >-
                  They go up in wardrobes and wine jars, on the last great breath of the city. From the bell you watch the lamps go out
                  ring by ring: the libraries, the red canal, ten centuries of quiet. Selene takes the skiff back along the drowning dock
                  five times, calling, until she is certain that nobody answers.


                  Above, it is dawn. Four thousand people lie on their doors and look at it. Somebody says, "I'm frightened," and it spreads like fire in a barley field.
              - {kind: flag_write, set: [atlantis_raised]}
          - id: post
            label: Leave them their city, and bind Selene to carry its post.
            bits:
              - kind: narrative
                msg: >-
                  She drafts it herself, and leaves no loophole; you see her notice one and close it. Then the magistrates take off their
                  robes and lay hold of the handles, and inch by inch the ocean lifts off the chimneys.


                  The first bag is full by morning. Tanguy hands it into the bell. "Spring and autumn," he says. "I'll be shouting."


                  "I'll hear you," says Selene. She keeps her face to the little window all the way up.
              - {kind: flag_write, set: [atlantis_has_post]}
      - {kind: time, hours: 3}
      - kind: narrative
        msg: >-
          On deck she unrolls Froberger's map and finds the fourth ring with her thumb. "Visby! You could have ROWED there." She
          bawls for Rozenn and the topsail. "Home by the same ports, then. I'll tell you one thing about Visby, {hero}. I've sold them
          plenty, and I never met a soul there who'd look out of a landward window."
      - {kind: favor, npc: selene, add: 1}
      - {kind: favor, npc: tanguy, set: 2}
      - {kind: reward, xp: 650, gold: 350}
      - {kind: flag_write, set: [act_four_closed]}
      - {kind: unlock, quests: [the_shut_gate]}

items:
  - id: deep_kings_letter
    name: The King's Unsent Letter
    type: quest
    desc: Six addresses, all crossed out and written in again.
    readText: >-
      Under the signature is a postscript, in smaller writing. "He was my steersman. We were nineteen, and the boat would have held two.
      You were all so kind about it. That was what I could not forgive."
