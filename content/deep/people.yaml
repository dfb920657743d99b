people:
  - id: selene
    name: Selene Draketide
    occupation: Privateer
    node: saint_malo_quay
    desc: Built like a capstan and audible in Jersey, with her letter of marque round her neck in a lead tube.
    impartial:
      - '"A pirate takes what he likes. I take what is SCHEDULED."'
      - '"Two Dukes, two letters. Whichever side you''re on, I''m afraid you''re the enemy."'
      - '"I have never lost a case or a mast. I lost a cook once, but he turned up."'
      - '"I am NOT shouting. This is how it comes."'
      - '"Never sign anything sober. It stands up in court."'
    questActive:
      - '"Tide''s making, {hero}, and it doesn''t grant adjournments!"'
      - '"I have a plan, it is perfectly legal, and any questions are out of order."'
      - '"Buy a better shield. Article nine says I have to sew you in your hammock, and I hate sewing."'
      - '"If anybody asks, we are fishing."'
      - '"Be sick to LEEWARD. That is the whole of maritime law, the rest is commentary."'
    friendly:
      - '"Our mother gutted cod and our father was an allegation."'
      - '"I learned to read off a summons. It''s still my favourite kind of book."'
      - '"Tanguy could swim before he could walk. He complained about both."'
      - '"You stand a watch like a sack of turnips, but you do stand it."'
      - '"Pachelbel and I were nearly married. We couldn''t agree on the recitals."'
    dearFriend:
      - '"I took the skiff out this morning, by myself. Round the harbour and back. I kept stopping to listen."'
      - 'She pulls her collar aside to show you a puckered scar. "Itches like the devil. I show EVERYONE."'
      - '"Call, and I''ll turn the ship round. That''s not a figure of speech. I''ve had it witnessed."'
      - '"I can whisper, you know. There. That was it."'
      - '"There''s a bunk with your name cut on it. Rozenn spelled it, so you may not recognise it."'
    once:
      - id: selene_on_froberger
        when: {questsDone: [a_berth_at_saint_malo]}
        text: >-
          "Your courier! Green as a leek from here to the Line. He came up to me in a full gale once and talked for an hour, holding on to my
          belt. I said 'WHAT?' and he said it was nothing. He looked so much better that I never asked."
      - id: selene_after_saying_it
        when: {flags: [deep_selene_said_it, act_four_closed]}
        text: '"You pushed me. That''s assault on a master in the course of a voyage." She grips the back of your neck, hard. "I shan''t be proceeding."'
      - id: selene_after_the_pillar
        when: {flags: [deep_went_ahead_of_her, act_four_closed]}
        text: '"You went in first, at the Pumps. I''d have stood behind that pillar until I was part of it."'
      - id: selene_on_rozenn
        when: {flags: [deep_rozenn_half_drowned]}
        text: '"Rozenn''s had a cough since the cage, and sleeps in the crow''s nest. Don''t mention it. Give her your blanket and say it''s mine."'
      - id: selene_on_maelle
        on: third_visit
        text: '"Maëlle has never been to sea in her life, and she''s had more off the English than I have."'
      - id: selene_farewell
        on: farewell
        when: {flags: [act_four_closed]}
        text: She lets you get the whole length of the quay. "{hero}!" You turn round. "JUST TESTING!"
  - id: selene_below
    name: Selene Draketide
    occupation: Privateer, out of her jurisdiction
    node: atlantis_gate
    when: {questsDone: [down_in_the_bell], actMax: 5}
    desc: She keeps one hand on the bell rope, and counts heads every few minutes.
    impartial:
      - '"Four thousand of them, and not ONE knows how to hail a boat."'
      - '"There''s no law on this. I''ve looked. Nobody has ever salvaged a parish."'
      - '"We sail when you say, and not before EVERYBODY is aboard."'
    questActive:
      - '"Nine years I''ve dreamed about this dock. It''s shorter."'
      - '"It isn''t burglary if it''s below the low-water mark. It''s dredging."'
      - '"Don''t look up. I looked up, and something looked back."'
    friendly:
      - '"He''s got a bald patch. I did that, I suppose, along with the rest."'
      - '"A thousand years, and they never invented a rude word. I''m lending them mine."'
      - '"Stay where I can hear you, will you?"'
  - id: maelle
    name: Maëlle
    occupation: Keeper of the Lawful Prize
    node: saint_malo_quay
    desc: Round and rosy, in an English countess's sleeves.
    impartial:
      - '"Sit down, my lamb, you''re in a bishop''s chair. He was ever so cross."'
      - '"Not French, not Breton. Malouin. It saves such a lot of loyalty."'
      - '"Be inside by the curfew bell, because the dogs can''t read passes."'
    questActive:
      - '"Ten years of breakfasts that man''s had. I only want what''s fair."'
      - '"It''s got a seal on. Is it good when it''s so short?"'
      - '"Don''t let him see. He gets a rash when he hopes."'
    friendly:
      - '"Three husbands, and the sea had them all. I think she just likes my taste."'
      - '"Nine years Selene paid me for a second bed, and never said who for. I kept it aired."'
      - '"Eat that. You can''t save the world on biscuit."'
    once:
      - id: maelle_after_the_letter
        when: {flags: [deep_knight_found_out]}
        text: '"He didn''t come down for three days, thanks to you. I had to go up and tell him what he was worth to me. Out loud, at my age!"'
      - id: maelle_on_froberger
        text: '"I know that map, my lamb. The grey gentleman had it. He asked me for a room with no view, so as not to waste one."'
  - id: gwenole
    name: Gwenolé
    occupation: Novice, on an errand
    node: saint_malo_quay
    desc: A boy of fourteen in a habit of antique cut, clutching a bag. The step where he sits is worn hollow.
    impartial:
      - '"I''m not begging, thank you. I''m just on my way back."'
      - '"There used to be a hundred and forty churches out there, and a very good pear."'
      - '"Maëlle''s great-grandmother used to give me crusts too."'
    friendly:
      - '"It''s a bad age to stop at. I''ve had this spot since the First Crusade."'
      - '"Brother Cellarer used to warm my hands in his armpits so that I could hold the pen."'
      - '"How many n''s would you put in ''beginning''? Altogether?"'
    dearFriend:
      - '"My ankles show! I''ve grown out of something!"'
      - '"I do letters for the fishwives now. I make a mistake in each, and nothing happens."'
      - '"I might be quite old one day. Do you think I''ll be fat?"'
    once:
      - id: gwenole_first_meeting
        when: {not: {flagsPath: [contractsSlain.the_scriptorium_keeper]}}
        text: He is holding a whelk shell to his ear. "They've got to the bottom of the page," he says, and flinches.
  - id: ico
    name: Ico
    occupation: The king's mother
    node: lanzarote_roads
    desc: Tall and sun-cracked, with yellow hair that she has never been allowed to forget. She watches the west.
    impartial:
      - '"Your people call these the Fortunate Isles. Who was it that had the fortune?"'
      - '"We thought that we were the only ones left in the world. It was a peaceful thing to think."'
      - '"Drink the milk. When you have drunk it I am not allowed to have you killed."'
    questActive:
      - '"I have no time to be afraid today. Be afraid for me, if you are idle."'
      - '"My son is a gentle man. Somebody has to stand in front of him."'
      - '"The ridge is whistling about you. They are laying odds."'
    friendly:
      - '"It rained when I was nine. I can tell you everything that I did that day."'
      - '"You cannot mutter, in whistling. Every quarrel on this island is known to all of it."'
      - '"Your courier asked me what the hills were saying. They were saying that he looked lonely. I told him it was goats."'
    dearFriend:
      - '"Her name was four notes, going up. Try. No, that is ''bucket''."'
      - '"I looked east this morning. There is a whole sunrise over there."'
      - '"When you are old, come here. We put our old ones in the sun and bring them things."'
    once:
      - id: ico_after_declaring
        when: {flags: [deep_ico_declared]}
        text: She has left off her cap, and the yellow hair is blowing about. "Fifty years I kept it out of the sun," she says.
  - id: leukippe
    name: Leukippe
    occupation: Pilot and net-mender
    node: arguin_bank
    desc: Somewhere under an enormous hat.
    impartial:
      - '"It is bright today."'
      - '"The channel has moved. One does not blame it."'
      - '"The people here ask how one slept. Every day. They wait for the answer."'
    questActive:
      - '"There may be a difficulty. It is the one making the noise."'
      - '"Assistance would not be resented."'
      - '"One will be over here, facing the other way."'
    friendly:
      - '"I," she says, and rests. "Like dates."'
      - '"The first time I saw a star I reported it as a leak."'
      - '"You may stand nearer. That is enough."'
    once:
      - id: leukippe_hears_of_her_mother
        when: {flags: [deep_mother_kept]}
        text: >-
          You tell her who is still tapping. The hat goes down until its brim touches the water. When it comes up she says, "I am going to
          need to know what one says to them," and you practise until the tide turns.
      - id: leukippe_hears_too_late
        when: {flags: [deep_mother_gone]}
        text: You tell her about the apron. She nods, and thanks you for the information. That night you hear her, through the planks of the hut, tapping both parts.
  - id: tanguy
    name: Tanguy Draketide
    occupation: Foreman of the pumps
    node: atlantis_pumps
    when: {questsDone: [down_in_the_bell]}
    desc: Oily, balding and as solid as a ham.
    impartial:
      - '"Don''t ask how I am. Well, since you ask."'
      - '"Kelp on Monday. Kelp on Tuesday. Wednesday, they tell you it''s a surprise."'
      - '"Four hundred fines I''ve had for personal remarks. They''re too shy to collect."'
    questActive:
      - '"Mind the rod. Mind the sump. Nobody minds anything, that''s the trouble."'
      - '"Who''s that with you? I know that breathing."'
      - '"I''m in the middle of a story. I''m always in the middle of it."'
    friendly:
      - '"I got one of my lads to say his feet hurt. Took three years. He put on a stone overnight."'
      - '"Your courier stood there a whole shift, listening. I said, what about you, then? He said he mustn''t keep me."'
      - '"She bit me when I was four. I''m saving that one."'
    dearFriend:
      - '"I woke up and didn''t have to tell it. Didn''t know what to do with the morning. Rotten."'
      - '"You''re all right. Your boots squeak and you stand in the light, but you''re all right."'
      - '"I''m happy, if you must know. It''s giving me wind."'
    once:
      - id: tanguy_after_the_fight
        when: {flags: [deep_let_them_fight]}
        text: He shows you a black eye, turning it to the lamp. "Same left hook," he says tenderly. "Thanks for shutting the door."
  - id: kleito
    name: Kleito
    occupation: Postmistress of Atlantis
    node: atlantis_sorting_house
    desc: An upright old woman, about as opaque as weak tea, with a date stamp on a chain.
    impartial:
      - '"Items must be securely wrapped. Damp is at the sender''s risk."'
      - '"The stamp is changed daily. It is as well to be ready."'
      - '"A colleague called from abroad last year. We stood together. It was thought excessive."'
    questActive:
      - '"The public is asked not to notice that the rope is only hooked on."'
      - '"The Usher cannot see. It is mentioned as a curiosity."'
      - '"Forty years is not long, for an item to be pending."'
    friendly:
      - '"One sometimes smells the unsolicited mail. There was one with a hair in it, from a dog."'
      - '"I had a son in Parcels. I believe that he knew."'
      - '"Should you ever write, it would be handled personally."'
    once:
      - id: kleito_after_the_steps
        when: {flags: [deep_letter_cried]}
        text: '"Nine hundred jars have been broken since your reading. I did two." She straightens her chain. "The second was for pleasure."'
      - id: kleito_after_the_copies
        when: {flags: [deep_letter_copied]}
        text: Her hand is bandaged from copying. "He put 'Do not reply'," she says. "There have been three thousand replies."
  - id: mestor
    name: Mestor
    occupation: Lamp-trimmer
    node: atlantis_rings
    desc: A stoop with a ladder.
    impartial:
      - '"One is told that there are other subjects than the damp. One is working up to them."'
      - '"Kindly do not apologise. The ladder is often walked into."'
      - '"The wicks are eel. Most things are."'
    questActive:
      - '"It is a purely hypothetical net-maker."'
      - '"He has a way of biting the twine. It has been remarked on. By nobody."'
      - '"There is no hurry, unless one counts his legs having gone."'
    friendly:
      - '"A breeze seems a careless thing to have near a lamp."'
      - '"I trim one lamp a little brighter than the regulation. You can guess whose."'
      - '"I have been practising waving. Is it the whole arm?"'
