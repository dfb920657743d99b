quests:
  - id: terms_of_surrender
    title: Terms
    type: main
    arc: The Reckoning
    activateNode: rocamadour_stair
    waypointNode: rocamadour_stair
    gate: {questsDone: [all_out]}
    desc: The road to the Convergence runs under the cliff at Rocamadour, and the Void has sent someone to meet you there.
    hint: Finish what you mean to in the north. Then go south by Cologne and Paris to Rocamadour.
    action: Meet the flag of truce
    bits:
      - kind: narrative
        msg: >-
          The pilgrims have drawn back to both sides of the stair. On the first landing an empty tabard hangs in the
          air, under a white flag. It looks about for a dry part of the step.


          "Excuse me," says Froberger's voice. "Are you busy?"


          It has the little click that he made before a hard word. "I am instructed to offer terms. Leave the seventh
          leaf blank, as before, and we will withdraw for another thousand years. Nobody need hear anything about
          you. We have a great deal of this gentleman, and could let you have some back."
      - kind: choice
        prompt: '"There is, for instance, what he rehearsed at night. You might have that now, as a sample, for a very small consideration."'
        options:
          - id: refuse
            label: Tell it to take his voice out of its mouth.
            bits:
              - kind: narrative
                msg: >-
                  "Certainly." It tries a child's, then an old woman's, then some hundreds together. You had not known
                  that you could be so angry and see so clearly. The white flag comes off the pole, and the pole has
                  a point.
              - {kind: flag_write, set: [reckoning_refused_the_herald]}
          - id: test
            label: Ask it why an army that is winning would offer terms.
            bits:
              - kind: skill_check
                stat: INT
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      It has borrowed a man who could not give a wrong figure. "Because seven leaves would be final,"
                      says Froberger promptly, "and because the attack is to come from the ridge side, by the vines, at
                      the second hour of the..." The tabard claps a sleeve over its collar. You could swear that he
                      sounded pleased.
                  - {kind: flag_write, set: [reckoning_knows_the_hour]}
                onFail:
                  - kind: narrative
                    msg: >-
                      "To be no trouble," it says, so exactly like him that your guard drops, and you take a step
                      forward to help him up. The flagpole goes in under your ribs.
                  - {kind: damage, amount: 20}
          - id: sample
            label: Refuse the terms, but pay for the sample. Brynn should have it.
            bits:
              - {kind: pressure, add: 1}
              - kind: narrative
                msg: >-
                  Something is taken; you will never know what. "There is something I ought to have said," he begins.
                  "I do not come to Birka because it is on the route. I drew up the route." There are four minutes of
                  it, and you get it by heart. Then you tell the herald that the answer is still no.
              - {kind: flag_write, set: [reckoning_has_his_speech]}
      - kind: combat
        key: reckoning_herald
        label: The Void's herald
        onWin:
          - kind: narrative
            msg: >-
              You drive it up forty steps and over the parapet. The tabard opens as it falls, and voices go out of it
              in all directions like starlings. One, rather dry, says, "Thank you, that is all in order."
        onLose:
          - kind: narrative
            msg: >-
              It stands over you and asks for your final answer. You have no breath, so a woman on her knees gives it
              for you, in a word of one syllable, and the whole stair takes it up. The herald bows and goes south.
      - {kind: reward, xp: 400}
      - {kind: unlock, quests: [the_muster]}

  - id: the_muster
    title: The Muster
    type: main
    arc: The Reckoning
    activateNode: convergence_camp
    waypointNode: convergence_camp
    gate: {questsDone: [terms_of_surrender]}
    auto: true
    desc: Seven roads meet at the Convergence, and there is dust on all of them.
    hint: Go on to the camp below the Convergence, and see who has come.
    bits:
      - kind: narrative
        msg: >-
          You had expected Birka. You come over the last rise and think that the valley has been planted with
          something, and then it moves. Sweelinck is at the farm gate with a list, hoarse and sunburnt. "I sent out
          nine invitations," he says. "I think people must have mentioned it. Come and see; the north road first."
      - kind: if
        when: {flags: [seal_secret_shared]}
        then:
          - kind: narrative
            msg: Tilbury has come in a body, poorer than you left it and all talking. Muffat walks in the thick of them, and has not had to ask a question since Calais.
        else:
          - kind: narrative
            msg: Tilbury has sent forty wagons of stores, at a fair price, with no idea why. Muffat is on the last. "Still two of us," she murmurs, and tucks in your scarf.
      - kind: if
        when: {flags: [aldric_freed]}
        then:
          - kind: narrative
            msg: Brother Aldric has walked from Norway barefoot, for the pleasure of it. Thirty heirs are with him. Some are not speaking to each other, but they take turns with his bundle.
        else:
          - kind: narrative
            msg: A shepherd has carried a slip of Aldric all the way in a wet stocking. They have heeled it in by the gate, and a wren is already sitting in it.
      - kind: if
        when: {flags: [visby_remembers]}
        then:
          - kind: narrative
            msg: The Gotlanders are in black, burghers and farmers mixed. They have asked for the outermost place. "Nobody's to be left beyond us," says Mordus.
        else:
          - kind: narrative
            msg: Visby has brought a picnic. A little way off Mordus is digging a ditch by himself, saying names, one to each spadeful, while Nauma holds his coat.
      - kind: if
        when: {flags: [atlantis_raised]}
        then:
          - kind: narrative
            msg: Up the sea road come the Atlanteans in enormous hats, flinching at birds. Selene drives them before her, roaring that they are lawful salvage and are to have the shade.
        else:
          - kind: narrative
            msg: Selene comes up the sea road under a cartload of dripping mailbags. Atlantis cannot leave the pumps, so every soul in it has written, and she is bound by her articles to read them out.
      - kind: choice
        prompt: '"That is half," says Sweelinck. "They have been asking what they are for. I have a paper on it, but I think that they would sooner hear from you."'
        options:
          - id: speech
            label: Climb the rick and tell them all at once.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      You say that a man once asked if you were busy. You say that they need only stand near somebody,
                      and listen if spoken to. There is no cheer. All over the hillside, people look round to see whom
                      they have got.
                  - {kind: flag_write, set: [reckoning_spoke_from_the_rick]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You see all the faces, say "I," and go through the thatch to the armpits. The laugh takes a full
                      minute to reach the back. On the ridge, a whole row of banners steps away from it.
                  - {kind: flag_write, set: [reckoning_fell_through_the_rick]}
          - id: fires
            label: Go from fire to fire, and introduce each to the next.
            bits:
              - kind: narrative
                msg: >-
                  You are the only person who knows them all. This is a pilot, you say, and this is a man who has
                  also lost a brother. By the fiftieth fire they have begun doing it without you, and the gaps in the
                  camp are closing like a cut.
              - {kind: time, hours: 2}
              - {kind: flag_write, set: [reckoning_made_introductions]}
      - kind: if
        when: {flags: [cipher_published]}
        then:
          - kind: narrative
            msg: On the east road are camels, and Izador with his feelings all over his face. A small heap of dust has been carried here on a cushion. It is Zawba, asleep, and everyone tiptoes.
        else:
          - kind: narrative
            msg: The east road brings Izador and Thurayya, with some veiled families whom nobody asks about. Zawba whirls behind. "Six," he tells you. "I hear there may be an interval. Two."
      - kind: if
        when: {flags: [oracle_released]}
        then:
          - kind: narrative
            msg: Kassiphane has taken three wrong turnings and been rained on. She seizes both your hands. "I have no idea how this comes out!" she says. "I feel sick! Is it always like this?"
        else:
          - kind: narrative
            msg: Kassiphane arrived a week ago, and put the tents where it would not flood. "No, I shan't tell you," she says, as you open your mouth. She looks very tired, and has brought bandages.
      - kind: if
        when: {flags: [camelot_told]}
        then:
          - kind: narrative
            msg: Thirty knights ride in from Camelot, blinking at the daytime. The King and the Queen have separate tents. You see him carry her over some hot water.
        else:
          - kind: narrative
            msg: Camelot is still at table, but Arthur has slipped out between courses, with the napkin in his collar. "They think I am seeing about the wine," he says. "Where do you want me?"
      - kind: if
        when: {flags: [dragon_sent_home]}
        then:
          - kind: narrative
            msg: One long cloud has come from the east, against the wind, and is filling the water butts. Beneath it trudge the people of the oasis, with their bedding. They have come, their headman says, although it was you.
        else:
          - kind: narrative
            msg: The oasis has sent nine cartloads of melons. With them is a memorandum, regretting that this office cannot leave its well. The ink has run in one place, and the blot tastes of salt.
      - kind: if
        when: {flags: [archive_opened]}
        then:
          - kind: narrative
            msg: Everywhere, people are reading to each other out of books with the Weimar stamp. Sweelinck sees one being used to fan a fire, and breathes through his nose, and walks on.
        else:
          - kind: narrative
            msg: Apel the porter has brought Weimar's catalogue, in sixty volumes, and built a windbreak of it. Any lost thing can be looked up here, so that people may at least know what they are fighting for.
      - kind: if
        when: {flags: [reckoning_sent_word]}
        then:
          - kind: narrative
            msg: And all day strangers keep stopping you, to show you your own letter, worn through at the folds.
      - {kind: reward, xp: 450}
      - {kind: unlock, quests: [the_night_before]}

  - id: the_night_before
    title: The Night Before
    type: main
    arc: The Reckoning
    activateNode: convergence_camp
    waypointNode: convergence_camp
    gate: {questsDone: [the_muster]}
    desc: Birka has lit its fire in the middle of the camp. The Void will try the line once before the Codex can be read.
    hint: Rest if you need to, then join Birka's fire at the camp. There will be fighting.
    action: Sit down at Birka's fire
    bits:
      - kind: narrative
        msg: >-
          Birka has laid itself out exactly as at home, with lanes, and a bucket to stand for the well. You find your
          way without thinking. They have brought the long table from the First Inn across half of Europe.
      - kind: if
        when: {favorMin: {brynn: 2}}
        then:
          - {kind: narrative, msg: 'Brynn has brought your stool as well, on her lap. "Eat that," she says, "and then I want to hear what you''re not saying."'}
          - {kind: heal, amount: 60}
      - kind: if
        when: {favorMin: {weckmann: 2}}
        then:
          - {kind: narrative, msg: 'Weckmann takes your hands and binds them, finger by finger, much more slowly than he needs to. "Left up," he says. "Come back after."'}
      - kind: if
        when: {favorMin: {pachelbel: 2}}
        then:
          - {kind: narrative, msg: '"One flask, unopened, the property of a gentleman," says Pachelbel. "No reserve. No price. Do take it, before I hear myself."'}
          - {kind: reward, items: [potion_greater]}
      - kind: if
        when: {favorMin: {quill: 2}}
        then:
          - {kind: narrative, msg: 'Quill is sober. "I have nothing prepared, dear heart. I thought I might just sit next to you." He does it beautifully.'}
      - kind: if
        when: {favorMin: {yael: 2}}
        then:
          - {kind: narrative, msg: 'Yael has counted the camp. "Seven thousand and four. Could tell you which one I''d miss." She does not look up from the slate.'}
      - kind: if
        when: {favorMin: {bruhns: 2}}
        then:
          - {kind: narrative, msg: Folke comes down from the Council's tents with something in a handkerchief. It is a peeled apple. There is no message.}
      - kind: if
        when: {not: {favorCount: {of: [yael, brynn, quill, pachelbel, weckmann, bruhns], favor: 2, min: 1}}}
        then:
          - {kind: narrative, msg: 'They give you the best place and call you by your full name. There are jokes going round that you were not there for. You would have liked to know these people.'}
      - kind: if
        when: {flags: [reckoning_knows_the_hour]}
        then:
          - {kind: narrative, msg: 'Thanks to the herald, you are all standing in the vines with your boots on when the southern stars begin going out, in ranks.'}
        else:
          - {kind: narrative, msg: 'The bowl is halfway to your mouth when the southern stars go out. The first wave is over the tents before you can find your weapon, and a ridgepole lays your scalp open.'}
          - {kind: damage, amount: 15}
      - kind: if
        when: {flags: [crones_settled]}
        then:
          - {kind: narrative, msg: 'Three old women have set their chairs in the worst gap. "Have some more," Glut tells the Void, with her sleeves rolled, and a whole regiment backs away. Wane passes you a flask. "Drink," she says.'}
          - {kind: reward, items: [potion_greater]}
      - kind: if
        when: {flags: [ogundimu_beaten]}
        then:
          - {kind: narrative, msg: 'Ogundimu has the left wing, and is explaining to a colonel of the Void, between punches, what it is doing wrong with its hips.'}
      - kind: if
        when: {flags: [cat_war_settled]}
        then:
          - {kind: narrative, msg: 'Something tries to come in under the wagons. Both families of Birka cats are under the wagons.'}
      - kind: if
        when: {flags: [relay_hag_laid]}
        then:
          - {kind: narrative, msg: 'The post-riders of the Relay Road, who have had their sleep at last, gallop the length of the line with news of who needs company.'}
      - kind: if
        when: {flags: [warmth_settled]}
        then:
          - {kind: narrative, msg: 'A man from Lisbon puts his own cloak round you as you run by. He calls after you that he is perfectly well, and just wanted to.'}
          - {kind: heal, amount: 25}
      - kind: if
        when: {flags: [ardley_complete]}
        then:
          - {kind: narrative, msg: '"By all six of my Laws they should have run by now," Maud Ardley shouts from a cart, scribbling. "Look at them! Wrong again!"'}
      - kind: if
        when: {flags: [tabni_named]}
        then:
          - {kind: narrative, msg: 'The cooks and grooms have come out with pans, and they have a war cry. It is "Tabni!", and the oldest things in the dark remember who saw them first.'}
      - kind: choice
        prompt: >-
          The line bends, and holds. Then a baton points, and the whole weight swings towards the Council's tents,
          which stand apart on a knoll because nobody would camp beside them. The Marshal is leading in person. "Twelve
          councillors," says Yael. "Sold Cooper's Lane. Your say."
        options:
          - id: extend
            label: Ask Birka to stretch the line and take them in.
            bits:
              - kind: narrative
                msg: >-
                  For a moment no one stirs. Then a man whose sister lived in the Lane spits, and holds out his hand to
                  the next man, and the town
                  unrolls across the dark field at full arm's length. It reaches with one child to spare. You run
                  along the front of it to meet what is coming.
              - {kind: flag_write, set: [reckoning_council_taken_in]}
          - id: fetch
            label: Risk nobody else. Go up there alone and send them down.
            bits:
              - kind: narrative
                msg: >-
                  You cross two hundred yards of nothing at all, and it takes the skin off. The councillors are each
                  in a separate tent. You kick them down the hill in their nightshirts, and when you turn round
                  Bruhns, who is forbidden to assist you, has happened to stand where she covers your back.
              - {kind: damage, amount: 15}
              - {kind: flag_write, set: [reckoning_council_fetched]}
          - id: price
            label: Shout that they may come in when they have said what they did.
            bits:
              - kind: narrative
                msg: >-
                  Eleven of them come down the hill screaming it: names, dates, sums. The line opens for each. The
                  treasurer stays at his tent door with his lips pressed together, and then there are eleven
                  councillors,
                  and there always were. The Marshal wipes its baton and comes on.
              - {kind: flag_write, set: [reckoning_council_made_to_say]}
      - kind: combat
        key: reckoning_marshal
        label: The Marshal of the Void
        onWin:
          - kind: narrative
            msg: >-
              Behind you seven thousand people are telling each other the truth at the tops of their voices, and it is
              like fighting with a gale at your back. The baton breaks. The Marshal salutes with the stump, and the
              stars come on again from north to south.
        onLose:
          - kind: narrative
            msg: >-
              You go down, and the Marshal steps over you, and finds somebody else standing there. It is a laundress.
              Behind her is a boy with a rake. It looks along the line for the end of such people, and sounds the recall.
      - {kind: reward, xp: 500}
      - {kind: unlock, quests: [the_blank_leaf]}
