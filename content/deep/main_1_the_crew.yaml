quests:
  - id: a_berth_at_saint_malo
    title: A Berth at Saint-Malo
    type: main
    arc: The Tidal Rune
    npc: selene
    activateNode: saint_malo_quay
    waypointNode: saint_malo_quay
    gate: {flags: [act_three_closed]}
    desc: One captain has been to the ring in the ocean and come back. Pachelbel says that she is easy to find, by ear.
    hint: Go by Bruges to Saint-Malo, and find Selene Draketide on the quay.
    action: Present Pachelbel's introduction
    bits:
      - kind: narrative
        msg: >-
          "PIRATE?" The bailiff's hat lifts. "I hold a letter of marque from the Duke of Brittany, from BOTH Dukes of
          Brittany, and you will take your wax off my ship!" She is broad, grey-plaited, and wears the letter round her neck
          in a lead tube. She reads Pachelbel's note at arm's length, and then you show her the map.


          The quay goes so quiet that gulls take off.


          "I have a brother there," says Selene Draketide. "Nine years. He was detained. It was nobody's fault, I have had
          counsel's opinion." Her free hand has gone to her breastbone.
      - kind: if
        when: {flags: [seal_secret_shared]}
        then:
          - kind: narrative
            msg: >-
              "And you're the one who told Tilbury. Every debt in the Channel was called in that week, and mine with them."
              She looks you over. "In front of the whole town. Down a PIPE. What was it like?"
      - kind: if
        when: {flags: [seal_secret_kept]}
        then:
          - kind: narrative
            msg: >-
              "I mortgaged her at Tilbury, you see, on the Nail, so there's no wriggling. A Tilbury bargain holds." You could
              tell her otherwise. You look at the rigging.
      - kind: choice
        prompt: >-
          The Without Prejudice is under seal for two hundred and forty in harbour dues, and her crew is scattered down
          two thousand miles of coast. The bailiff has got his hat back and is warming more wax.
        options:
          - id: pay
            label: Pay the dues, and be her owner for the voyage.
            bits:
              - {kind: cost, gold: 240}
              - kind: narrative
                msg: >-
                  She has articles drawn before the coins stop rolling. You get the dry bunk, a sixteenth of all prizes and
                  the right to be consulted, at a volume of her choosing.
              - {kind: flag_write, set: [deep_ships_owner]}
          - id: commission
            label: Requisition the ship in the name of the Council of Birka.
            when: {flags: [took_the_commission]}
            why: You are travelling as a private person.
            bits:
              - kind: narrative
                msg: >-
                  Selene reads your commission with the greed of a collector. "'All necessary conveyance.' Oh, that's lovely
                  drafting." The bailiff agrees to send his bill to Birka. He copies out your destination for the purpose,
                  and you think of the Council reading it.
              - {kind: flag_write, set: [deep_billed_the_council]}
          - id: prize
            label: Point out that a captured ship sheds her debts, and offer to capture her.
            bits:
              - kind: skill_check
                stat: INT
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      You walk up the plank. Selene surrenders, has a drink, and recaptures the vessel from you under clause
                      four, clean as a new egg. "Where have you BEEN all my life?" she roars, tying you to the mast for the
                      statutory minute.
                  - {kind: reward, xp: 100}
                onFail:
                  - kind: narrative
                    msg: >-
                      The bailiff knows that one: there must be real resistance. "Sorry," says Selene, and hits you with a
                      bucket. When you wake the ship has changed hands twice and owes nothing to anybody.
                  - {kind: damage, amount: 12}
              - {kind: flag_write, set: [deep_taken_as_prize]}
      - {kind: reward, xp: 200}
      - {kind: unlock, quests: [the_bosun_in_the_cage]}

  - id: the_bosun_in_the_cage
    title: The Bosun in the Cage
    type: main
    arc: The Tidal Rune
    npc: selene
    activateNode: saint_malo_sillon
    waypointNode: saint_malo_sillon
    gate: {questsDone: [a_berth_at_saint_malo]}
    desc: Selene needs a bosun, a bell, a whistler and a pilot. The bosun is serving one tide for biting a canon.
    hint: Get Rozenn out of the cage on the Sillon at Saint-Malo.
    action: Go out to the cage
    bits:
      - kind: choice
        prompt: >-
          Selene's bosun is serving one tide for biting a canon. It is meant to come up to the chin, but Rozenn is four foot ten. The first
          wave is already sliding under the cage. "Take your time," she calls, through chattering teeth. Between you and her,
          with the key on his collar, lies a mastiff the size of a pony. His muzzle is white, and he is holding one forefoot
          off the sand.
        options:
          - id: paw
            label: Kneel down in front of him and ask to see the foot.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      It is a fish hook, in to the bend, weeks old. Everyone has been too frightened of him to notice. He takes
                      your whole head in his mouth while you draw it, very gently, for something to bite on. Afterwards he lets
                      you have the key, and follows you up the gangplank.
                  - {kind: reward, xp: 600}
                  - {kind: flag_write, set: [deep_dog_aboard]}
                onFail:
                  - {kind: narrative, msg: You take hold of the bad toe. Rozenn shuts her eyes.}
                  - kind: combat
                    key: deep_watch_mastiff
                    onWin: [{kind: narrative, msg: 'He limps off to his kennel without the collar, and you reach the cage with the sea at your belt.'}]
                    onLose:
                      - {kind: narrative, msg: 'While he is busy with you, Selene gets to the cage in a skiff. Rozenn has been under twice.'}
                      - {kind: flag_write, set: [deep_rozenn_half_drowned]}
          - id: post
            label: Swim round, and heave the whole post out of the sand.
            bits:
              - kind: skill_check
                stat: STR
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      You wait for a wave and lift with it. The oak comes out like a tooth, and floats, and Rozenn rides it into
                      harbour, still technically in custody, giving you steering orders.
                  - {kind: reward, xp: 600}
                onFail:
                  - kind: narrative
                    msg: >-
                      It will not shift. You climb the bars, put your arms through and hold her face up in the last three
                      inches, for as long as it takes the sea to turn. Neither of you ever mentions what she said.
                  - {kind: time, hours: 2}
                  - {kind: damage, amount: 10}
                  - {kind: flag_write, set: [deep_rozenn_half_drowned]}
          - id: fight
            label: There is no time. Go through the dog.
            bits:
              - kind: combat
                key: deep_watch_mastiff
                onWin: [{kind: narrative, msg: 'The collar comes away and he yields, rolling over in the foam. Rozenn is out before her belt is wet, asking who coiled those ropes.'}]
                onLose:
                  - {kind: narrative, msg: 'He chases you the length of the causeway. It gives Selene time to saw the bars, though only just.'}
                  - {kind: flag_write, set: [deep_rozenn_half_drowned]}
      - {kind: reward, xp: 200}
      - {kind: unlock, quests: [the_bell_that_rings_itself]}

  - id: the_bell_that_rings_itself
    title: The Bell That Rings Itself
    type: main
    arc: The Tidal Rune
    npc: selene
    activateNode: corunna_harbour
    waypointNode: corunna_harbour
    gate: {questsDone: [the_bosun_in_the_cage]}
    desc: Yannig the founder sold Selene's diving bell to a church, and has not been sober since.
    hint: Sail south across Biscay to Corunna, and recover the diving bell.
    action: Climb the belfry with Yannig
    bits:
      - kind: narrative
        msg: >-
          "It never had a clapper," whispers Yannig, who cast it for Selene and sold it to the church. "You don't, in a diving bell. But we hauled it up with
          that courier in it, and ever since, it's rung." The fishermen's widows think it a miracle. They climb up alone to tell it
          things, and come down lighter, and cannot remember their husbands' faces.


          You put your head under the rim. Something long is hanging from the crown by its feet. "Selene," it says, in a
          young man's voice, from a great way off. "Selene, I'm here, come back." Below you the captain has stopped climbing.


          It lets go.
      - {kind: combat, key: deep_clapper, label: The thing in the bell}
      - kind: choice
        prompt: >-
          It bursts with a single stroke, and all over the fishermen's quarter women cry out and sit down. By the time you
          have the bell on a cart, thirty of them are standing in the road. They paid for it in sardines, over a year. It is
          the only thing that they have to ring in fog.
        options:
          - id: buy
            label: Give them the price of a proper bell.
            bits:
              - {kind: cost, gold: 250}
              - kind: narrative
                msg: >-
                  The eldest bites each coin. Then she sends round the houses for tallow and sealskin, and they sit up caulking
                  your bell themselves, telling each other what their husbands looked like.
              - {kind: flag_write, set: [deep_bell_caulked]}
          - id: swear
            label: Swear to bring it back, and ask what they would like said to the drowned.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      They chalk it on the inside, thirty messages, from "The roof is mended" to one that makes Rozenn whistle.
                      Then they put their shoulders to the cart.
                  - {kind: flag_write, set: [deep_bell_chalked]}
                onFail:
                  - kind: narrative
                    msg: >-
                      "That is what they all said," the eldest tells you. "Back by Friday." They stand aside in the end, but a
                      stone follows you down the hill, and another cracks the bell's little window.
                  - {kind: flag_write, set: [deep_bell_cracked]}
          - id: seize
            label: Let Selene seize it as contraband.
            bits:
              - kind: narrative
                msg: >-
                  She reads the clause without any of her usual relish, and the cart goes through them at a run. It takes the
                  corner of the mole on one wheel. There was a year's offerings in the crown, and there is now a crack in the window.
              - {kind: reward, gold: 150}
              - {kind: flag_write, set: [deep_bell_cracked]}
      - {kind: reward, xp: 300}
      - {kind: unlock, quests: [the_unlisted_ship]}

  - id: the_unlisted_ship
    title: The Unlisted Ship
    type: main
    arc: The Tidal Rune
    npc: selene
    activateNode: lisbon_ribeira
    waypointNode: lisbon_ribeira
    gate: {questsDone: [the_bell_that_rings_itself]}
    desc: Only Lisbon makes a cable long enough. Something has been following you since Finisterre.
    hint: Put in at Lisbon for six hundred fathoms of cable.
    action: Load the cable
    bits:
      - kind: choice
        prompt: >-
          Half the cable is aboard, and half still on the quay, when a ship comes up the Tagus against wind and ebb. She has
          no name on her and no colour. "Good evening," her master calls. "We have an interest in that city, and it is so
          nearly mature. Might we sink you?"


          "ENEMIES OF THE DUKE!" cries Selene, radiant, uncorking the lead tube. "Rozenn, pikes! {hero}, do something!"
        options:
          - id: cable
            label: Take a turn round a bollard, and snap the cable taut across her bows.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      It leaps out of the river, smoking, and takes her foremast off at the deck. Her boarders go over the side
                      in a heap of grey canvas. Only the master gets across, running along the rope with his sword out.
                  - {kind: reward, xp: 150}
                onFail:
                  - {kind: narrative, msg: 'The turn slips and takes the skin of both palms with it. She grinds alongside, and over the rail they come, the master first.'}
                  - {kind: damage, amount: 14}
          - id: board
            label: Swing across on a halyard and carry it to them.
            bits:
              - kind: narrative
                msg: >-
                  The river goes by under your boots, all torches and open mouths. You land on a deck that makes no sound. Her
                  stores are lying about unguarded, for nobody has ever come aboard on purpose, and you have pocketed
                  something before the mate turns round.
              - {kind: reward, items: [potion_greater]}
              - {kind: combat, key: deep_hollow_citizen, label: The mate of the unlisted ship, onLose: [{kind: narrative, msg: Rozenn takes the mate off you with a boathook.}]}
          - id: name
            label: Shout to the waterfront. Somebody in Lisbon must know that hull.
            bits:
              - kind: narrative
                msg: >-
                  "That's my scarf joint!" screams an old shipwright. "That's the Boa Hora!" The name runs along the quay, and
                  red and yellow paint comes up on her like a rash. Her hands drop their hooks and stare about for their
                  mothers. The master, whom nobody recognises, steps over the rail alone.
              - {kind: flag_write, set: [deep_named_the_ship]}
      - {kind: combat, key: deep_blank_captain}
      - kind: narrative
        msg: >-
          His coat goes out on the ebb. Selene shares out his strongbox on the capstan, singing, with blood in her plait. Later
          you come on her in the cable tier with her shirt unlaced, holding a candle behind her back. A spot of light the size of a
          florin lies on the planks in front of her.


          "It hasn't grown in nine years," she says. "The courier's grew. Why doesn't mine?"
      - {kind: reward, xp: 300, gold: 200}
      - {kind: unlock, quests: [the_whistler]}

  - id: the_whistler
    title: The Whistler
    type: main
    arc: The Tidal Rune
    npc: selene
    activateNode: lanzarote_roads
    waypointNode: lanzarote_roads
    gate: {questsDone: [the_unlisted_ship]}
    desc: A whistle will carry up six hundred fathoms of wet cable, and Tinguaro can whistle whole sentences.
    hint: Sail to Lanzarote and sign on Tinguaro.
    action: Ask for Tinguaro
    bits:
      - kind: choice
        prompt: >-
          You hear him before you ask. The whistling comes from the hold of a Mallorcan galley in the roads, thin and steady, and on the
          beach a crowd is listening with their hands over their mouths. He is giving the names of the nineteen others, and
          what each wants done about the goats.


          The galley sails on the land breeze. Selene has been through her letter twice. "We're at peace with Mallorca," she
          says, as if it were a bone in her throat. "I can't. I could look at that hill for a bit."
        options:
          - id: storm
            label: Go up her side with the islanders behind you.
            bits:
              - kind: combat
                key: deep_slaver
                onWin:
                  - kind: narrative
                    msg: >-
                      You throw his keys down the hatch. They come up one at a time, blinking, and as each appears the name is
                      whistled from the beach to the hills and away over the island, until twenty names are going at once.
                  - {kind: flag_write, set: [deep_hold_emptied]}
                onLose:
                  - kind: narrative
                    msg: >-
                      They throw you back. In the uproar Tinguaro gets out through an oar port, leaving some skin, and has
                      to sit on the sand and watch the galley go with the rest.
                  - {kind: flag_write, set: [deep_hold_sailed]}
          - id: cable
            label: Swim out under the stern and cut her moorings.
            bits:
              - kind: skill_check
                stat: CON
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      It takes five dives. The galley drifts sweetly on to the reef and opens like a pod, in water up to the
                      waist, and the whole island wades out with stones in its hands. The Mallorcans are allowed to keep the dinghy.
                  - {kind: reward, xp: 800}
                  - {kind: flag_write, set: [deep_hold_emptied]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You come up for air beneath a crossbow. Selene, turning from her hill, declares the bolt in your shoulder
                      an act of war, but the galley has oars. Only Tinguaro, who jumps, is left in her wake.
                  - {kind: damage, amount: 18}
                  - {kind: flag_write, set: [deep_hold_sailed]}
          - id: buy
            label: Row out and buy all twenty.
            bits:
              - {kind: cost, gold: 500}
              - kind: narrative
                msg: >-
                  The captain gives you a glass of wine and throws in the baby. He had no idea that one could sell them without
                  the trouble of the voyage, and says that he will certainly tell his partner.
              - {kind: reward, xp: 800}
              - {kind: flag_write, set: [deep_hold_bought]}
      - kind: narrative
        msg: >-
          Tinguaro signs the articles with a drawing of a bird. He was on the cable nine years ago, he tells you, when the
          captain is out of earshot. "Two went down. I heard everything that was said." You wait. "It is hers," he says, "and I have
          never whistled it. But I am beginning to lose the words."
      - {kind: reward, xp: 300}
      - {kind: unlock, quests: [the_pilot_of_arguin]}

  - id: the_pilot_of_arguin
    title: The Pilot of Arguin
    type: main
    arc: The Tidal Rune
    npc: leukippe
    activateNode: arguin_bank
    waypointNode: arguin_bank
    gate: {questsDone: [the_whistler]}
    desc: The inner gate of Atlantis opens to a knock, and one person who knows it has ever left.
    hint: Follow the African shore to Arguin, and find Leukippe.
    action: Wade out to Leukippe
    bits:
      - kind: narrative
        msg: >-
          She is a mile out, knee-deep, mending a net with her back to the land: a white-haired woman of thirty, in a hat like a
          roof. She floated up from Atlantis in a bread oven at fifteen, and she alone knows the knock for its gate. "It is less damp here," she says, and you understand that she is telling you her whole life.


          Behind her the heat haze has legs. They go up and up. A line comes down out of the glare, with a lead on it, and
          sinks into the top of her head without a ripple. "By the mark, five," says a pleasant voice. "Mother. Lullaby. And here is the knock."
      - kind: if
        when: {flags: [deep_dog_aboard]}
        then:
          - {kind: narrative, msg: 'The old mastiff goes past you in a sheet of spray and hangs himself on the line by his teeth. It buys you time to get your breath and your footing.'}
          - {kind: heal, amount: 30}
      - {kind: combat, key: deep_leadsman}
      - kind: choice
        prompt: >-
          It folds up joint by joint and lies along the shoal like a tidemark. Leukippe is on her hands and knees. The knock is
          still there, and the lullaby, but they are coming loose, and she has never in her life said a sentence that began with I.
          "One would prefer," she gasps, "not to be looked at."
        options:
          - id: backs
            label: Sit down in the water, back to back with her, and wait.
            bits:
              - kind: narrative
                msg: >-
                  You feel it through your spine before you hear it. The knock is the rhythm of the lullaby. Her mother, who
                  never touched her, used to tap it on the other side of the bedroom wall. "I left without," she says. "I did not.
                  I." Small fish come and investigate your knees.
              - {kind: time, hours: 1}
              - {kind: flag_write, set: [deep_heard_the_lullaby]}
          - id: crew
            label: One hearer can drown. Make her teach it to the whole crew.
            bits:
              - kind: narrative
                msg: >-
                  She stands on the hatch with her eyes shut, scarlet, and raps it out, and twenty-six privateers rap it back.
                  By nightfall they are hauling to it, with words of their own. It will never be lost now. She eats her supper
                  in the boat, towing astern.
              - {kind: flag_write, set: [deep_crew_has_the_knock]}
      - {kind: reward, xp: 350}
      - {kind: unlock, quests: [down_in_the_bell]}
