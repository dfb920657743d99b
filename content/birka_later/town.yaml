places:
  - id: birka_coopers_lane
    label: Cooper's Lane
    terrain: city
    r: 10
    c: 197
    act: 1
    desc: The shortest street in Birka, and the loudest.
    text: >-
      Nine houses face each other across a drift of oak shavings. Everybody here makes barrels, and is a little deaf, so that
      all private business is conducted at a bellow from one upper window to another. A small girl on a doorstep is trying to
      learn to whistle. It smells of toast, from the firing of the staves.
    textVariants:
      - when: {questsDone: [the_captains_first_offence]}
        text: >-
          One doorstep has come back. It stands by itself in the white, with a few shavings on it, and people bring their
          children to sit there and be told who lived behind it. Forty-three names have been painted on the wall of the corner
          house. If you keep very still, someone a long way in has nearly got the knack of whistling.
      - when: {actMin: 6}
        text: >-
          Between the baker's and the corner house is a strip of white, nine houses long. It is no colder than the rest of the
          town and it makes no sound. A dog sits facing it. Passers-by remark that it would be a good spot for a street, and
          wonder why a town this size has only the one cooper.
      - when: {actMin: 5}
        text: >-
          People who are too deaf to whisper have been fined until they are afraid to speak. Every window in the lane is shut.
          The hammers go on, but nobody shouts over them, and the small girl has been told to stop that noise. A proctor is pacing
          out the length of the street and writing it down.
      - when: {actMin: 3}
        text: >-
          The coopers cannot see the point of queueing at the well, having never had a secret in their lives. "SHE'S LEFT HIM
          AGAIN," calls one window. "I KNOW, I'M HIM," replies another. The small girl on the doorstep has produced a sort of hiss, and been kissed for it.

  - id: birka_ropewalk
    label: The Ropewalk
    terrain: hall
    r: 10
    c: 197
    act: 1
    desc: A shed three hundred yards long, where anyone with nowhere to go ends up.
    text: >-
      The far end is too distant to make out. Spinners walk backwards down the gloom with hemp round their waists, and the
      harbour pilots sit along the sunny side, waiting for a sail. It is dry and nobody locks it. Here and there among the coils
      a blanket has been hung up, with feet showing underneath.
    textVariants:
      - when: {actMin: 8}
        text: >-
          The blankets are down and rolled. Gotlanders, pilots and wrecked Frisians are making one enormous rope, for the whole
          party to hold on the road south. The trapdoor stands open, and the cellar is being used for turnips again.
      - when: {actMin: 6}
        text: >-
          Two hundred Gotlanders live here now, by parishes, with a strand of hemp for each boundary. A child on watch looks you
          over and lifts a coil off a trapdoor. Underneath, in the dark, people are sitting knee to knee, and the murmur of them is like a weir.
      - when: {actMin: 4}
        text: >-
          Three ships have struck in a week, in water that the pilots have known from the cradle. The crews are laid out along
          the walk in borrowed shirts, and the women of Birka are going down the row choosing one each to take home. The pilots sit apart, and do not look at the sea.

people:
  - id: ogundimu
    name: Ogundimu
    occupation: Champion of the pit
    node: birka_pit
    when: {actMin: 3}
    desc: A compact, sunny woman of twenty-four, who watches your hips while you are talking.
    impartial:
      - '"Do that again, how you stepped over the bucket. No, it was nice! Where did you get it?"'
      - '"Champion only means that the others had a bad day. I''ve been very lucky with nine of their days."'
      - '"My father came from Ife with a load of brass and got frozen in. He says he''s going back when it thaws."'
      - '"There''s a wrestler in Novgorod who does it all with his stomach. I stayed the whole winter, just to be sat on."'
      - '"People think it''s about hurting. It''s more like finishing someone''s sentence."'
    questActive:
      - '"Whenever you like. I''m warm all day."'
      - '"I''ve been thinking about our little problem while I skipped. Four thousand, and nothing yet."'
      - '"Have you had water? Everybody wants a secret, and it''s mostly water."'
    friendly:
      - '"Hold this pad. Higher. You may want to put your tongue in."'
      - '"I can''t make porridge. I do just what he does and it comes out like a helmet."'
      - '"Tell me about something you fought. How many legs? And which did it lead with?"'
    dearFriend:
      - '"I dreamed about that last exchange again, and lost again. I woke up so pleased."'
      - '"It was lonely, you know, up on that beam. Just me, and then me."'
      - She falls in beside you and matches your step, limp and all, for the pleasure of knowing how it goes.
    once:
      - id: ogundimu_meeting
        text: >-
          Ogundimu shakes your hand, and keeps it, and turns it over to look
          at the knuckles. "Do you mind? I do everybody's. Oh, that one's been somewhere! Anyone with five bouts can ask for me, you know. I'd make it none, but it's Weckmann's sand."
      - id: ogundimu_on_the_gate_money
        when: {flags: [six_title_before_the_town, ogundimu_beaten]}
        text: '"Nine hundred people saw me go over, and they keep bringing me broth. I can''t make them understand that it was the best day of my life."'
      - id: ogundimu_on_the_ear
        when: {flags: [six_tanners_boy_deaf]}
        text: '"Folarin goes to the tanner''s every day now, and walks on the boy''s deaf side. Nobody told him to. I wish I''d been a tier lower."'
      - id: ogundimu_on_not_knowing
        when: {all: [{flags: [six_left_it_to_weckmann]}, {not: {questsDone: [eleven_paces]}}]}
        text: '"I''ve narrowed it down to the chin or the left heel. Don''t tell me. Only blink if it''s the heel."'
      - id: ogundimu_on_froberger
        when: {countMin: [{path: talks.ogundimu, min: 2}]}
        text: '"That courier found me in Seville once, with a parcel of oats and no message. Best guard I ever saw. I don''t think anything had got through it in years."'
      - id: ogundimu_on_bruhns
        on: third_visit
        text: '"The Commander and I have never had a go. We had tea once, and both saw how it would come out, and she passed the cake."'
      - id: ogundimu_farewell
        on: farewell
        text: '"If anything hits you in a new way, remember how!"'

  - id: disa_cooper
    name: Disa
    occupation: Cooper
    node: birka_coopers_lane
    desc: A square young woman with shavings in her plait and a voice meant for the far side of a street.
    impartial:
      - '"A barrel''s only planks leaning on each other. Take one out and you''ve got firewood."'
      - '"Speak up! It''s the hammers. We''re all born with it."'
      - '"No glue, no nails. You get them tight and then you get them wet."'
    questActive:
      - '"I keep making the same size of tub. It''s for bathing somebody about so high."'
      - '"I''m not upset. I''d need to know what about."'
      - She has set out five mugs on a barrel head, and is frowning at four of them.
    friendly:
      - '"You can hold the hoop. Don''t flinch, I hardly ever."'
      - '"I like you, you move your mouth when you talk."'
      - '"Knock on that. Hear it ring? That''s what all of them being there sounds like."'
    once:
      - id: disa_after
        when: {actMin: 6}
        text: >-
          "I took a tub round to the dyer's," she says. She has lowered her voice, and it does not suit her. "Ten minutes. And I came back
          along here with the money, and I thought, now why have I come along here?"
      - id: disa_meeting
        when: {actMax: 5}
        text: >-
          "DISA! That's Dad, that's Mam, that's our Gyda on the step, and that's Gran in the barrel, she likes it!" Four people wave
          mallets. "You'll know us another time!"
      - id: disa_on_the_book
        when: {questsDone: [the_captains_first_offence]}
        text: '"Gyda," she says. "She was my sister, and she COULD whistle, she''d just got it. They fined her the same day." She has her whole voice back, and uses it to weep.'
      - id: disa_on_froberger
        when: {countMin: [{path: talks.disa_cooper, min: 2}]}
        text: '"The grey postman used to come down here with no letters, and just stand in the noise. Like a cow in the rain, when it''s been hot."'

  - id: ingeborg_pilot
    name: Ingeborg
    occupation: Senior pilot
    node: birka_ropewalk
    desc: Seventy years old and pickled, with one eye screwed up from a lifetime of lining things up with other things.
    impartial:
      - '"Four thousand rocks in these roads, and I''ve been introduced to most."'
      - '"Charts! A chart''s a rumour with a border round it."'
      - '"Wind''s backing. You''ll feel it Thursday, I feel it now."'
    questActive:
      - '"Tide won''t wait, and no more will that cog."'
      - '"Church over the split pine, and then, and then. Damn it to hell."'
      - '"Don''t pat me. Get in the boat."'
    friendly:
      - '"Sit to leeward, I''m going to light this."'
      - '"Three husbands, all deep-draught. You can''t take that sort close in."'
      - '"You steer like a cow on a raft, but you go where you said you would."'
    once:
      - id: ingeborg_meeting
        text: '"Turnip boat, wasn''t it? I brought you in. You were being sick over the wrong side, and I thought, that one will either drown or be somebody."'
      - id: ingeborg_on_the_cellar
        when: {actMin: 6, actMax: 7}
        text: '"I keep the trapdoor, nights. Same trade: you get them down in the dark, past what they''re afraid of, and charge nothing if they sink."'
      - id: ingeborg_on_froberger
        when: {countMin: [{path: talks.ingeborg_pilot, min: 2}]}
        text: '"Two hundred times I landed that courier. He''d stand in the bow from Gull Ness in, with one chimney lined up on his nose. Never needed me at all."'

quests:
  - id: the_pilots_marks
    title: The Pilots' Marks
    arc: Round About Birka
    activateNode: birka_ropewalk
    waypointNode: birka_ropewalk
    npc: ingeborg_pilot
    gate: {actMin: 4}
    desc: Each pilot of Birka had a private way through the rocks. Something else has them now, and is offering its services.
    hint: Go out with Ingeborg, from the Ropewalk in Birka.
    rumor: Masters are warned not to take any pilot at Birka who has no face.
    action: Go out in the pilot boat
    bits:
      - kind: choice
        prompt: >-
          "The marks went mother to daughter, and never a word to a soul, or they'd not need us." Ingeborg rows like a fury. "And now I look at my
          own harbour and it's just water." Ahead, a cog full of families is standing in under all sail. There is a figure in
          oilskins beside her helmsman, pointing, and even you can see the sea heave and whiten where it points. A woman at the rail is holding up a baby to look at the town.
        options:
          - id: board
            label: Get up the side, and at the thing in oilskins.
            bits:
              - kind: combat
                key: six_false_pilot
                onWin:
                  - {kind: narrative, msg: "The oilskins drop in a heap. Down in the boat Ingeborg screams, \"Church over the split pine! Hard over!\" and the rock goes by so close that it takes off the weed. She has her marks again, and keeps them."}
                  - {kind: flag_write, set: [six_marks_won_back]}
                onLose:
                  - {kind: narrative, msg: "It throws you against the tiller, and that saves her: she goes up the shingle instead of on to the reef. Everyone wades ashore. The oilskins walk off along the bottom."}
                  - {kind: flag_write, set: [six_cog_beached]}
          - id: lead
            label: Pull ahead of her with the lead line, and shout every sounding for the whole harbour to hear.
            bits:
              - kind: skill_check
                stat: CON
                dc: 15
                onPass:
                  - {kind: narrative, msg: "You heave and bawl for a mile, with the cog's stem over your head, and the quay takes up each figure. The helmsman stops heeding the oilskins. Every child in Birka now knows the channel, and Ingeborg is out of a trade."}
                  - {kind: reward, xp: 600}
                  - {kind: flag_write, set: [six_channel_made_public]}
                onFail:
                  - {kind: narrative, msg: "Your voice cracks at the narrows. Ingeborg turns the boat broadside under the bows, so that the cog must swerve or drown you, and it does some of each. It ends on the sand, with nobody lost but the boat."}
                  - {kind: damage, amount: 14}
                  - {kind: flag_write, set: [six_cog_beached]}
          - id: anchor
            label: Hail the master, and offer him the price of his cargo to anchor where he is.
            bits:
              - {kind: cost, gold: 150}
              - {kind: narrative, msg: "He would not have heard a warning, but he hears that. The passengers are ferried off by sixes. That night the anchor drags, and the empty ship goes gently ashore, with the oilskins still pointing."}
              - {kind: reward, xp: 300}
              - {kind: flag_write, set: [six_cog_beached]}
      - {kind: favor, npc: ingeborg_pilot, set: 1}
      - {kind: reward, xp: 380, gold: 100}

  - id: five_mugs
    title: Five Mugs
    arc: Round About Birka
    activateNode: birka_coopers_lane
    waypointNode: birka_coopers_lane
    npc: disa_cooper
    gate: {actMin: 6}
    desc: Disa was out when Cooper's Lane went. She has a door key, and would like to try it.
    hint: See Disa, where Cooper's Lane used to be.
    action: Ask Disa what the rope is for
    bits:
      - kind: choice
        prompt: >-
          She has tied one end round her waist. "Nineteen steps, and then it's on the left. My legs know it. They walk me here every
          night and I wake up with my nose against that." The white stands across the planks like the edge of a page. "I've got to
          go and see if there's a door. If you'll not hold the rope I'll tie it to the dog."
        options:
          - id: hold
            label: Hold the rope.
            bits:
              - kind: skill_check
                stat: STR
                dc: 16
                onPass:
                  - {kind: narrative, msg: "Nineteen steps run out through your hands. Then something begins taking in the slack, politely. You get a heel against the baker's step and haul until she falls out backwards, with a mallet clutched to her chest. Its handle is worn to a bigger hand."}
                  - {kind: reward, xp: 250}
                  - {kind: flag_write, set: [six_disa_has_the_mallet]}
                onFail:
                  - {kind: narrative, msg: "It takes the skin off both palms, and drags you in to the elbows before the baker and his wife get hold of your belt. Disa comes out grey-headed. \"There's no left,\" she says. She does not try again."}
                  - {kind: damage, amount: 20}
                  - {kind: flag_write, set: [six_disa_saw_inside]}
          - id: go
            label: Give her the rope to hold, and take the key.
            bits:
              - {kind: narrative, msg: "There is no door. But at the nineteenth step there is a height at which a latch would be, and you stand there calling until your own name starts to sound odd. Something is put into your hand. When she has hauled you out, it is a mallet, still warm."}
              - {kind: damage, amount: 30}
              - {kind: reward, xp: 200}
              - {kind: flag_write, set: [six_disa_has_the_mallet]}
          - id: bench
            label: Untie her, and buy oak. There are Gotland orphans who need a trade.
            bits:
              - {kind: cost, gold: 250}
              - {kind: narrative, msg: "She calls you several things. But four children are standing there, holding an adze wrong, and no cooper can watch that. By dusk she is bellowing at them, and when she pours the beer, the mugs come out even."}
              - {kind: reward, xp: 200}
              - {kind: flag_write, set: [six_disa_has_apprentices]}
      - {kind: favor, npc: disa_cooper, set: 1}
      - {kind: reward, xp: 600}
