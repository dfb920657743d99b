quests:
  - id: the_road_to_the_sand
    title: The Road to the Sand
    type: main
    arc: The Sand Cipher
    gate: {flags: [act_five_closed]}
    waypointNode: riga_quay
    desc: The fifth shard travels with Izador al-Rashun, sandmage to a salt caravan in the middle of Arabia.
    hint: Cross to Riga, where the long road south to Izador's caravan begins.
    stages:
      - {when: {nodes: [basra_creek]}, hint: Fill your water skins and strike south from Basra to the caravan., waypointNode: desert_caravan}
      - {when: {nodes: [tabriz_bazaar]}, hint: Go down by Baghdad and the Tigris to Basra., waypointNode: basra_creek}
      - {when: {nodes: [tana_factory]}, hint: Cross the Caucasus by Tiflis to Tabriz., waypointNode: tabriz_bazaar}
      - {when: {nodes: [kiev_podol]}, hint: Ride east over the steppe to Tana., waypointNode: tana_factory}
      - {when: {nodes: [riga_quay]}, hint: Follow the rivers from Riga to Kiev., waypointNode: kiev_podol}
    completion: {atNode: desert_caravan}
    onComplete:
      - kind: narrative
        msg: >-
          You smell the dung fires before you see them. A woman with a face like a walnut walks out from the tents, hands
          you a bowl of warm camel's milk, and watches until you have finished it. Then she raps you on the crown with a
          stick.


          "One more," she says. "I am Khawla. Whatever is chasing you, it will have to ask me first."
      - {kind: reward, xp: 600}
      - {kind: unlock, quests: [a_place_in_the_string]}

  - id: a_place_in_the_string
    title: A Place in the String
    type: main
    arc: The Sand Cipher
    activateNode: desert_caravan
    waypointNode: desert_caravan
    npc: thurayya
    gate: {questsDone: [the_road_to_the_sand]}
    desc: The Cipher rides on a camel, and the camel is about to leave for Iram.
    hint: Get Khawla to take you south with the salt string.
    action: Ask Khawla for a place
    bits:
      - kind: narrative
        msg: >-
          "The brass drum on the white camel? That opens at Iram and nowhere else," says Khawla. "We go tomorrow, forty-four
          of us, and I take nobody I haven't seen frightened."


          A scream comes from the picket lines. A lovely woman is walking down the row of camels, cutting hobbles with her
          thumbnail, and leaving the prints of a donkey. A girl of fourteen is hanging on to her hair.


          "That will do," says Khawla.
      - kind: combat
        key: desert_picket_silat
        onWin:
          - kind: narrative
            msg: >-
              She goes through a greyhound, a bride and a thorn bush, and dies as the bush. The girl picks herself up, still
              holding a fistful of twigs, and runs to see to the camels.
        onLose:
          - kind: narrative
            msg: >-
              The grandmothers finish it, with tent mallets. The girl is already going down the line on her knees, retying
              hobbles. "You went towards it first," says Khawla. "I only look at the first part."
      - kind: choice
        prompt: '"Well, there are three ways to cross the Sands. In front with a spear, in the middle on a cushion, or behind with the ropes."'
        options:
          - id: guard
            label: Ride in front, as a guard.
            bits:
              - kind: narrative
                msg: >-
                  She pays in advance, since it saves finding the heirs. You are given a camel called Calamity and a stretch
                  of horizon to be responsible for. Later the girl comes to tighten your girth, and takes much longer over
                  it than it needs.
              - {kind: reward, gold: 250}
              - {kind: flag_write, set: [desert_rode_as_guard]}
          - id: cushion
            label: Ride in the middle, among the merchants.
            bits:
              - {kind: cost, gold: 200}
              - kind: narrative
                msg: >-
                  Within the hour you have been fed apricots, rubbed with oil and told everyone's business. They all adore
                  Izador. He does a certain favour for his particular friends, and nobody will say what. The girl who comes
                  for your baggage waits until they have gone.
              - {kind: heal, amount: 60}
              - {kind: flag_write, set: [desert_rode_with_merchants]}
          - id: ropes
            label: Walk behind, and help the girl with the loads.
            bits:
              - kind: skill_check
                stat: STR
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      A load is two hundredweight, and must go up on both sides at the same instant. By the twentieth you
                      and she have stopped needing to nod. She looks at your blisters with approval.
                  - {kind: reward, xp: 200}
                onFail:
                  - kind: narrative
                    msg: >-
                      The ninth camel stands up while you are underneath it with a bale. The girl drags you out by the
                      ankles, and is so pleased that you get up and try the tenth that she gives you half her onion.
                  - {kind: damage, amount: 12}
              - {kind: favor, npc: thurayya, add: 1}
      - kind: narrative
        msg: >-
          "I'm Thurayya. You're new, so you won't say I'm being silly." She has dropped her voice. "Khawla counts every
          night, and it always comes out. Forty-four went south last trip, she says, and forty-four came home. So why do I
          load forty-seven camels? There's three lots of bedding that nobody sleeps in. I ask whose they are and people go
          sort of smooth.


          "It was one at each halt. I tied a knot each time, or I'd not know it myself."
      - {kind: reward, xp: 700, knowledge: "The salt string has three more loads than travellers, and nobody is missed."}
      - {kind: unlock, quests: [a_present_for_a_friend]}

  - id: a_present_for_a_friend
    title: A Present for a Friend
    type: main
    arc: The Sand Cipher
    activateNode: desert_caravan
    waypointNode: desert_caravan
    npc: izador
    gate: {questsDone: [a_place_in_the_string]}
    desc: Izador al-Rashun has asked you to his tent, and means to be generous.
    hint: Call on Izador at the caravan before the string sets out.
    action: Accept Izador's invitation
    bits:
      - kind: narrative
        msg: >-
          He is small and silvery, and gives you the only cushion. A game of chess stands half played beside him; he cannot
          think against whom. Behind him a pillar of dust revolves on the spot, muttering figures.


          "Zawba. He carries the key, and it changes with every breath, poor fellow. So Froberger is dead! I liked him so
          much. 'A guest is a gift from God.' No: a loan. You may have the Cipher at Iram if you can get it out, but let me
          first show you what you would be taking from us."
      - kind: if
        when: {flags: [seal_secret_shared]}
        then:
          - kind: narrative
            msg: >-
              "We had the news from Tilbury, with the pepper prices. You told a whole town the truth down a drain, and
              the widows went hungry. I do not reproach you. I only say that I have found a gentler way."
        else:
          - kind: narrative
            msg: >-
              "You stopped a pipe with a rag once, I think. No, nobody told me; it is how you hold your mouth. So you know
              already that silence can be a kindness. We shall get on."
      - kind: choice
        prompt: >-
          He pours sand on a tray. "Write the thing that you could not bear to have known. The drum turns, and it is locked.
          You will still have it, but it will never again show in your face, or slip out in a fever, or be got from you with
          irons, unless you choose to speak. People sleep so well afterwards. I do it only for those I love."
        options:
          - id: accept
            label: Write it in the sand.
            bits:
              - kind: narrative
                msg: >-
                  The grains run together. It is bliss: a muscle that you have been clenching since childhood lets go. You
                  look down at the blank tray with tears in your eyes.


                  Far off in the south, in the dark, you have a distinct impression of something lifting its head.
              - {kind: reward, xp: 400}
              - {kind: pressure, add: 1}
              - {kind: flag_write, set: [desert_took_the_cipher]}
          - id: muffat
            label: '"I gave mine to a laundress in Tilbury. It came back cleaner."'
            when: {flags: [gave_muffat_your_own]}
            why: You did not pay Muffat with a secret of your own.
            bits:
              - kind: narrative
                msg: >-
                  "You simply told her? And she goes about knowing it?" He is as shocked as if you had lent someone your
                  teeth. "And afterwards you could look at her?" He asks twice more in the course of the evening, and the
                  second time he has forgotten to pour the tea.
              - {kind: reward, xp: 400}
              - {kind: favor, npc: izador, add: 1}
          - id: explain
            label: Ask him to explain how it works.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      "Ah, that would take years. I have always longed for a pupil." You say that you have all night. He
                      speaks of veils, and of the ocean in the drop, and you watch the sweat come out along his lip. He has
                      no more idea than you have. He found the handle, and he turns it.
                  - {kind: reward, xp: 300}
                  - {kind: flag_write, set: [desert_saw_through_izador]}
                onFail:
                  - kind: narrative
                    msg: >-
                      He explains for two hours, beautifully. You leave feeling that you have been very near to something,
                      and it is only among the tent ropes that you try to remember a single noun.
                  - {kind: time, hours: 2}
      - kind: narrative
        msg: >-
          The bell rings before dawn. Forty-seven camels get up, back end first, and somebody at the front begins the song
          that makes them walk.
      - {kind: flag_write, set: [desert_string_set_out]}
      - {kind: reward, xp: 600}
      - {kind: unlock, quests: [three_loads_over]}

  - id: three_loads_over
    title: Three Loads Over
    type: main
    arc: The Sand Cipher
    activateNode: bitter_wells
    waypointNode: bitter_wells
    npc: thurayya
    gate: {questsDone: [a_present_for_a_friend]}
    desc: Three travellers have gone so completely that only their baggage knows.
    hint: March south to the Bitter Wells, and search the ownerless loads.
    action: Make camp and open the loads
    bits:
      - kind: choice
        prompt: >-
          Nobody will rest until the beasts are watered, and the middle well already has a rope in it. It is as thick as
          your thigh and has scales. "It takes a kid every trip," says Khawla. "This year the goats have all died."
        options:
          - id: haul
            label: Take hold and haul it out.
            bits:
              - kind: combat
                key: desert_well_rope
                onWin:
                  - kind: narrative
                    msg: >-
                      Twenty yards of it come up before the head. When it is over the men pace it out, whooping, and the
                      water in the middle well begins slowly to run sweet.
                  - {kind: flag_write, set: [desert_sweetened_the_wells]}
                onLose:
                  - kind: narrative
                    msg: >-
                      It pours itself back down the shaft. The camels are watered from the worst of the three holes, a
                      cupful at a time, and everybody's lips crack.
          - id: mutton
            label: Buy up the merchants' dried mutton and make a goat of it.
            bits:
              - {kind: cost, gold: 250}
              - kind: narrative
                msg: >-
                  Thurayya sews it into a skin and does the bleat. The rope takes it down with a gulp, and lies quiet while
                  three score buckets go past its nose.
              - {kind: reward, xp: 1200}
      - kind: narrative
        msg: >-
          By one shaded lamp you undo the bundles. A dentist's pliers and a wedding dress. An almanac with a pressed fish in
          it. In each, wrapped in silk, a pinch of sand from Izador's tray.


          The third holds a man's razor, a black chess knight, and nine pairs of small sandals, kept in order of size and
          all worn down on the outside of the left heel. Thurayya has gone to fetch more oil. You watch her walk away across
          the gravel, treading over on her left foot.
      - kind: narrative
        msg: >-
          Something stirs under your hand. The man's cloak has filled out, shoulders first. There is nobody in it, and it is
          getting up to go after her.
      - kind: combat
        key: desert_empty_cloak
        onWin:
          - kind: narrative
            msg: >-
              The cold goes out of the wool. To the last it kept reaching past you with one sleeve, at about the height of a
              child's head.
        onLose:
          - kind: narrative
            msg: >-
              It gets as far as the edge of the firelight, where she is bending over the oil jar. It stands behind her with
              one sleeve lifted. Then the wind takes it away over the plain.
      - kind: choice
        prompt: >-
          "Anything?" says Thurayya. She is a foundling; she has told you so; she has always been with the caravan and
          belongs to no one. She has brought tea, and she frowns at the tray. "I keep doing that. I keep pouring one too
          many."
        options:
          - id: show
            label: Lay the sandals out in a row.
            bits:
              - kind: narrative
                msg: >-
                  She tries on the biggest. She tries to be sorry, you can see her hunting for the place, and there is
                  nothing there to be sorry with. That is what makes her howl.


                  Afterwards she finds a name scratched on the razor. "Dawud," she reads. "Was he nice?" You show her how
                  the smallest pair has been mended, four times.
              - {kind: flag_write, set: [desert_thurayya_knows]}
              - {kind: favor, npc: thurayya, add: 1}
          - id: wait
            label: Put the sandals in your own pack. She has the Sands to cross first.
            bits:
              - kind: narrative
                msg: >-
                  You show her the pinches of sand, and she is thrilled: a clue! She talks about it until she falls asleep
                  against a saddle. You drink the extra tea. It has been made very sweet, with a little ginger, the way
                  somebody liked it.
              - {kind: flag_write, set: [desert_sandals_held_back]}
      - {kind: reward, xp: 900, knowledge: "All three of the lost had a secret locked by Izador. One was Thurayya's father."}
      - {kind: unlock, quests: [the_last_camel]}

  - id: the_last_camel
    title: The Last Camel
    type: main
    arc: The Sand Cipher
    activateNode: singing_dune
    waypointNode: singing_dune
    npc: thurayya
    gate: {questsDone: [three_loads_over]}
    desc: There is a fourth knot in Thurayya's string. Somebody did not leave the Bitter Wells.
    hint: Go on to the Singing Dune, and keep watch through the halt.
    action: Sit up and watch
    bits:
      - kind: narrative
        msg: >-
          The count came out at the Wells, and there is a fourth load. It holds a flute. You are nearly sure that there was
          music yesterday.


          Three are left who have been to Izador's tray: old Barakat, who was the very first; Nafisa, a widow in the needle
          trade; and Yaqut, a young jeweller, who is not worried at all. "I tell mine every night," he says. "To my camel."
          The camel looks through him, chewing.
      - kind: choice
        prompt: >-
          After moonset the dune begins to boom, though there is no wind. Something inside it is beating time, and all round
          the fires heads are sinking on to chests. Your own eyelids weigh a pound each.
        options:
          - id: climb
            label: Run up the dune and dig out the drummer.
            bits:
              - kind: combat
                key: desert_dune_drummer
                onWin:
                  - kind: narrative
                    msg: >-
                      The drum splits, and you ride half the hillside down into camp on your back, extremely awake.
                onLose:
                  - kind: narrative
                    msg: >-
                      It rolls you down six hundred feet of sand. You have lost a good deal of skin, and could not sleep now
                      if you were paid.
          - id: sing
            label: Bawl the camel song against the beat.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      Thurayya joins in, then a muleteer, then forty camels. The drummer tries to hold his time against it,
                      stumbles, and gives up with a thud.
                  - {kind: reward, xp: 1300}
                onFail:
                  - kind: narrative
                    msg: >-
                      You fall asleep in the second verse, face down in the embers. It does the trick.
                  - {kind: damage, amount: 22}
          - id: coffee
            label: Chew the red berries that the Yemeni merchant pressed on you.
            when: {flags: [desert_rode_with_merchants]}
            why: You did not ride among the merchants.
            bits:
              - kind: narrative
                msg: >-
                  He said that Sufis use them for all-night prayer, and that there might be a market. Your heart goes like a
                  mill. You can see the edges of individual stars.
              - {kind: reward, xp: 1300}
      - kind: narrative
        msg: >-
          So you see it. At the end of the picket line there is one camel more. It has no smell, and it kneels with its legs
          bending the wrong way. Yaqut gets up, rolls his blanket neatly, and walks over to it with the look of a man whose
          turn has come at the barber's. You can see the fire through his back. Already you are having trouble with his
          name.
      - kind: choice
        prompt: He has one foot on its neck.
        options:
          - id: ask
            label: Catch his sleeve. "Tell me. Me, not the camel."
            bits:
              - kind: narrative
                msg: >-
                  "I sold my mother's ruby and gave her glass," he says, in a voice like a draught under a door. "She shows
                  it to everyone."


                  Oh, you poor fool, you think; and his arm is suddenly hot and solid in your hand. He falls off, sobbing.
                  The thing's head comes round on its long neck to see who did that.
              - {kind: flag_write, set: [desert_yaqut_heard]}
          - id: shout
            label: Wake the camp, and make him shout it to them all.
            bits:
              - kind: narrative
                msg: >-
                  You get him by the collar and roar until he roars too. Forty people sit up in their blankets and learn
                  that he sold his mother's ruby and had it copied in glass. One of them is his mother.


                  He comes back into the world like a slap. The thing that was to have carried him gets to its feet, and
                  goes on getting to them.
              - {kind: flag_write, set: [desert_yaqut_shamed]}
      - kind: combat
        key: desert_last_camel
        onWin:
          - kind: narrative
            msg: >-
              It folds up small and is gone. A halter is left on the sand, and the rope from it runs away south over the
              dunes. As you watch, somebody a long way off reels it in.
        onLose:
          - kind: narrative
            msg: >-
              It steps over you and lopes away south with an empty saddle, on the end of a long rope. Somebody out there is
              going to want to know why.
      - {kind: reward, xp: 950, knowledge: "A secret told to a camel is still a secret. The hearer must be able to be sorry."}
      - {kind: unlock, quests: [the_oldest_customer]}
