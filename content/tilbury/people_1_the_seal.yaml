people:
  - id: muffat
    name: Elara Muffat
    occupation: Laundress and spymaster
    node: tilbury_laundry
    desc: A small, boiled-looking woman of fifty, with a thread tied round each finger of her left hand.
    impartial:
      - '"Is it washing, or did you want to be overheard?"'
      - '"You slept on your left side, and had the eels, and regretted it? No, there''s no charge for that one."'
      - She holds a nightshirt up to the window, and sighs. "So it's to be war with Castile?"
      - '"Did you know that a man will burn a letter, stir the ashes, and then wipe his fingers down his front?"'
      - '"Would you stand a little further from that basket? It''s the Archbishop''s, and it hasn''t been read yet."'
    questActive:
      - '"Still here? Was there a part of it that you wanted said more slowly?"'
      - '"Three more went blank in the night, did you hear? One was a marriage. They''re both being very polite."'
      - '"I shan''t ask how you''re getting on. Would you like me to tell you?"'
      - She is ironing a cuff that was flat some time ago. "Do I seem anxious? Who has been saying so?"
      - '"You will eat something first? I have lost two good agents to the French and five to missing breakfast."'
    friendly:
      - '"Shall I do that collar while you''re in it? Hold still, and think of nothing valuable."'
      - '"The Countess of Kent has taken to sleeping in her boots. Isn''t that nice? I don''t know what it means yet."'
      - '"Why soap? Because nobody has ever lowered their voice for a woman with her arms in a tub."'
      - '"I had a report on you from Lübeck. Would it upset you to learn that it was mostly about your hair?"'
      - She moves a basket off a stool without looking at it, or at you, and goes on with a surplice.
    dearFriend:
      - '"I don''t like parsnips." She breathes out. "There. That one has never been on the market."'
      - '"What did you do today? No, I''ve told the girls not to say. I thought I might try hearing it from you."'
      - '"I was going to be called Ditch, you know, after the place. Muffat was on a flour sack."'
      - '"Is this what people do? They just stand about, knowing the same things? And it doesn''t go off?"'
      - She has sewn a second pocket inside your coat. "That one I shan't look in," she says, and it visibly costs her.
    once:
      - id: muffat_again
        when: {flagsPath: [game.newGamePlus]}
        text: >-
          "Have I done your linen before?" She turns back your cuff and finds her own mark there, in her own ink.
          "Now that," she says, "I did not know," and has to be brought a glass of water.
      - id: muffat_first_meeting
        when: {notFlags: [trade_seal_won]}
        text: >-
          "Shirts a farthing, sheets a halfpenny, and we don't ask about stains," says the woman at the ironing
          table. "We don't need to, do we? That's Baltic tar, that's turnip, and that is where you knelt down by
          somebody. Was it quick?"
      - id: muffat_on_the_cipher_published
        when: {flags: [cipher_published]}
        text: >-
          "Every cipher in Christendom, open to any child with a slate? Was that you?" There are baskets up to the rafters.
          "They daren't write anything down now, so they send a man to say it, and he sweats. I've taken on nine girls. Two
          of my people in Paris didn't get out in time. Would you like their names? I should like you to have them."
      - id: muffat_on_the_cipher_entrusted
        when: {flags: [cipher_entrusted]}
        text: >-
          "Two keepers, I hear? And do they get on? Do they wrap up warm?" She folds a pillowcase very small. "I shan't
          ask who. Only would you tell them from me not to leave it until the Monday?"
      - id: muffat_on_the_long_road
        when: {actMin: 7}
        text: >-
          "Sand, camel, and is that temple smoke?" She turns your cuff to the light, and stops. "I can't read this one.
          You've gone further than my linen goes. Would you sit down and simply tell me? Is that how it's asked?"
      - id: muffat_on_the_seal_speaking
        when: {actMin: 4}
        text: >-
          "You came back? And it talks?" She dries one finger and lays it on the Seal beside yours, and hears it out.
          "Is that all? Is that what I was sitting on?" Then, some time later, over the mangle: "Fourpence, that ironing
          would have been. The shirt. I wish I didn't know."
      - id: muffat_on_aldric_freed
        when: {flags: [aldric_freed], actMin: 4}
        text: '"Brother Aldric has sent a pair of stockings, did you know? Worn right through at the heel. I had to go and stand in the yard."'
      - id: muffat_on_aldric_rooted
        when: {flags: [aldric_rooted], actMin: 4}
        text: '"No habit from Norway this year? No. And he never told a soul?" She tests the iron. "Is it very bad of me to be proud of him?"'
      - id: muffat_on_the_name
        when: {flags: [sold_muffat_the_name]}
        text: >-
          "I've had three offers for your Sweelinck, and do you know, I haven't closed? It's the first thing I ever
          bought that had been somebody's last word. It doesn't seem to want to lie flat with the others."
      - id: muffat_on_your_own
        when: {flags: [gave_muffat_your_own]}
        text: >-
          "Was it a green door, or have I let it fade?" You tell her. "Yes, that's what I had. I only wanted to see
          whether you still did. You might ask me, now and then, if you're passing."
      - id: muffat_on_the_gascon
        when: {flags: [gascon_made_to_pay], notFlags: [trade_seal_won]}
        text: >-
          "That was you, with the Gascon? They're saying on the quay that he came back of his own accord, from
          decency. I started that. You don't mind? It ought to hold them about a week."
      - id: muffat_on_being_accused
        when: {flags: [accused_muffat]}
        text: >-
          "Would you say it again? 'You are.' In that same flat voice?" You oblige. She listens with her head on one
          side, like someone pressing a bruise. "Yes. I've tried having Joan do it, but she curtseys."
      - id: muffat_remembers_froberger
        when: {questsDone: [a_question_she_cannot_answer]}
        text: >-
          "He emptied his own pockets, did I say? Laid it all out in a row before we could get at him. String, a
          button, a list. Nineteen years I'd been hearing of that man, and he was the only customer I ever had
          nothing on. I thought that he was shallow."
      - id: muffat_on_the_purchase
        when: {flags: [bought_the_seal]}
        text: >-
          "A bootlace?" She stands the iron on its heel. "I have been offered Calais for that address. Which
          bootlace? No, don't show me. Was it at least a long one?"
      - id: muffat_on_the_culvert
        when: {flags: [jammed_the_tide_wheel]}
        text: >-
          "You went in by the culvert? In those?" She has two girls peel your stockings off with the tongs. "I'm
          nearly sure that the proper way had a handrail."
      - id: muffat_after_telling
        when: {flags: [seal_secret_shared]}
        text: >-
          "A boy stopped me in the street this morning and told me my own secret. He had the stone down as red."
          She wrings a sheet as if it were the boy. "And I corrected him, {hero}. For nothing. Two of those widows
          have coughs, by the way. I thought that you should have that for nothing too."
      - id: muffat_after_keeping
        when: {flags: [seal_secret_kept]}
        text: >-
          "Green, hen's egg, under the Customs House," she says, very low, and waits until you have said it back.
          "Thank you. The tally-girl brought her Sunday shift in today. She's let the hem down again. I did it
          myself, and I didn't charge, and it made no difference at all."
      - id: muffat_on_the_anchoress
        when: {flags: [anchoress_kept_her_vow]}
        text: >-
          There is a wimple on the table, starched and tied up for the Dunwich carrier. "You were with her? And she
          was still talking?" Muffat moves it an inch to the left. "It's paid for until Michaelmas. I shall go on
          sending it."
      - id: muffat_on_the_ribbon
        when: {flags: [ribbon_went_to_muffat]}
        text: >-
          A strip of copper has been bent round the handle of her iron, writing inward. "It stops the heat," she
          says. Copper does nothing of the kind, and there is a blister on her palm with part of a word in it.
      - id: muffat_on_sprunt
        on: third_visit
        text: >-
          "Have you met our Controller? He sends one pair of cuffs a week, already washed, so that I shan't learn
          anything. Isn't that sweet? Who does he suppose sells him the soap?"
      - id: muffat_on_avice
        on: third_visit
        when: {not: {flagsPath: [contractsReturned.the_thornwood_king]}}
        text: >-
          "The hurdle-maker in the market has let her apron out twice since Whitsun, and she's never unpacked her
          pots. Now why would a woman in that condition sleep facing north-west? You might ask. She won't send to me."
      - id: muffat_farewell
        on: farewell
        when: {flags: [trade_seal_won]}
        text: '"Go on, then," she says, and when you look back from the door she is holding a sheet up in front of her face, examining it for marks.'

  - id: petronel
    name: Dame Petronel
    occupation: Anchoress
    node: dunwich_cliff
    when: {notFlags: [anchoress_kept_her_vow]}
    desc: One bright eye and part of a nose are as much as she has shown anybody in thirty years.
    impartial:
      - '"They read the burial service over me when I went in, dear. It was very well attended. I could see who didn''t cry."'
      - '"I am dead to the world. Is that the miller''s wife behind you? Who''s that with her?"'
      - '"We lost Duck Street on Tuesday. I never cared for it."'
      - '"People ask if I have visions. I had one in 1344, of a cheese."'
    questActive:
      - '"Don''t hover, dear. It uses up my daylight."'
      - '"I''d hurry, if I were you. I say that to everyone, living where I do."'
      - '"There goes another bit of the churchyard. That''s old Gumbold''s feet sticking out. I''d know them anywhere."'
    friendly:
      - '"I''ve put you in my prayers between the Pope and a pig I was fond of."'
      - '"God is very good company, but He''s heard it all, you see. One can never get a gasp out of Him."'
      - '"Elara was the dirtiest child I ever saw. I gave her her first piece of soap, and she ate it."'
    dearFriend:
      - '"I tried giving you up for a morning, as an exercise. I shan''t be doing that again."'
      - '"Tell me about butter. Slowly. Is it still yellow?"'
      - '"My sister''s name was Margery. I gave it up, but the carrier had it from me years ago, and he''s brought it back."'
    once:
      - id: petronel_first_meeting
        when: {notFlags: [anchorhold_moved, anchoress_pulled_out]}
        text: >-
          "Stand where I can see you. Left a bit. Oh, you're new!" Something is put down in a hurry, possibly a
          scourge. "I'm a solitary, dear, I speak to no one. Mondays and Fridays are quietest."
      - id: petronel_moved
        when: {flags: [anchorhold_moved]}
        text: >-
          "I never set foot outside, and I've seen a bean field, a stile and the whole of the back of the Hospital.
          The bishop's looking into whether it counts as a pilgrimage. There's a ewe here with a very interesting
          private life."
      - id: petronel_pulled_out
        when: {flags: [anchoress_pulled_out]}
        text: >-
          "Thirty years and five months, and I shall have to begin again from one." She does not lift the cloth. "I
          forgive you every morning, dear. It's generally worn off by dinner. But somebody brought a baby up here
          yesterday, and I'd forgotten that they have a smell."
      - id: petronel_remembers_froberger
        when: {flags: [heard_the_anchoress]}
        text: >-
          "Your courier came once. He knelt there for an hour and a quarter, and I thought, here comes a big one.
          Then he asked if I was troubled by damp. I've had murderers who were less work."
      - id: petronel_on_sprunt
        when: {flags: [sprunt_gossiped_about]}
        text: >-
          "I only told the carrier about your poor Controller, and he only told Ipswich. I do hope nothing comes of
          it. I've been lying awake, and that's supposed to be for God."
      - id: petronel_on_the_telling
        when: {flags: [seal_secret_shared]}
        text: >-
          "Under the Customs House! I've had it from nine people since breakfast. The trouble I went to, getting rid
          of that, and it's come home like a cat."
      - id: petronel_on_the_keeping
        when: {flags: [seal_secret_kept]}
        text: >-
          "You've got Elara's look round the mouth. No, don't tell me, I couldn't hold it. But it was three for a
          reason, dear. Two is only one, with somebody to wait up for."

  - id: sprunt
    name: Lambert Sprunt
    occupation: Controller of Customs
    node: tilbury_customs_house
    desc: A long grey man with a key round his neck, who keeps his right hand in his sleeve.
    impartial:
      - '"Have you anything to declare? Opinions are exempt."'
      - '"A sack is three hundred and sixty-four pounds. It is not a matter of how it feels."'
      - '"The public is requested not to sit in the King''s Beam. The public knows what it weighs."'
      - '"I was not asleep. I was carrying a figure."'
    questActive:
      - '"Your matter is receiving attention. It is receiving mine, and I should like it back."'
      - '"There is a form for that. I regret that it has gone blank."'
      - '"If you intend anything irregular, the office closes at six."'
    friendly:
      - '"I have entered you under Sundry Persons, Satisfactory. It is a short page."'
      - '"I once let a nutmeg through. It was in 1358. I think of it as being out there, somewhere."'
      - '"People suppose that a contract is a cold thing. It is two people expecting to be alive on Thursday."'
    dearFriend:
      - '"You may call me Lambert, outside office hours. I do not in practice have any."'
      - He shows you his right hand, brown to the knuckle, for about a second, as another man might show you a portrait of his wife.
      - '"I have been to look at the sea. I had only ever had it in figures. Most of it is undeclared."'
    once:
      - id: sprunt_first_meeting
        text: >-
          "Name? Port of origin? Are you, or have you ever been, wool?" He looks up. "I am obliged to ask. There was
          a case."
      - id: sprunt_gossip_arrives
        when: {flags: [sprunt_gossiped_about]}
        text: >-
          "It is being said in Suffolk that I am a saint. A woman has been in to touch my cuff." His voice is quite
          level. "It will reach the Exchequer by Christmas, and they hang saints like anyone else. I have been
          through everybody who could have known, and it has not taken long."
      - id: sprunt_on_the_export
        when: {flags: [went_down_by_the_beam]}
        text: >-
          "You were exported, and you have not been imported. So far as the Crown is aware you are still under the
          floor." He blots something. "I have decided to leave it. One likes to think of you as near."
        bits: [{kind: favor, npc: sprunt, add: 1}]
      - id: sprunt_on_the_drains
        when: {flags: [bought_the_drains]}
        text: >-
          "As proprietor of the drains you are entitled to whatever is found in them." He pushes a saucer across
          with the end of a ruler. "It has been rinsed. You are also liable for the smell."
        bits: [{kind: reward, gold: 18}]
      - id: sprunt_on_the_brawl
        when: {flags: [brawled_in_the_customs_house]}
        text: >-
          "The tide-waiters have asked me to say that they are here most days, should you be passing. I have asked
          me to say that a stool was broken, and that you will find it reflected in the prices."
      - id: sprunt_sleeps
        when: {flags: [trade_seal_won]}
        text: >-
          "Nothing went blank last night. I sat up until four to make sure, and then I appear to have lain down on
          the hides." There is the print of a cow's ear on his cheek. "Is it usual to see pictures?"
      - id: sprunt_on_the_fish
        when: {flags: [mermaid_entered_as_fish]}
        text: >-
          "The Keeper of the Tower moat acknowledges one fish. He adds that it has stopped singing, and asks whether
          they do that." Sprunt squares the letter with the edge of the desk. "The entry was perfectly correct."
      - id: sprunt_on_the_alien
        when: {flags: [mermaid_entered_as_alien]}
        text: >-
          "The resident alien has taken work scraping hulls, and has made her first return of income. It was in
          limpets, and accurate. I wish that I could say as much for the Lombards."
      - id: sprunt_on_the_leakage
        when: {flags: [mermaid_lost_in_store]}
        text: >-
          "A turbot is left on the water stairs each morning, with my name bitten into it. I have no heading for
          that either. I have been eating the evidence."
      - id: sprunt_remembers_froberger
        on: third_visit
        text: >-
          "We had a courier apply for the stool by the window. He ruled the best margin that I ever saw. I offered
          him the post, and he thanked me and said that he was expected somewhere. I made enquiries, and he was not."

  - id: tib
    name: Tib Marl
    occupation: Tally-girl
    node: tilbury_quay
    when: {not: {flags: [seal_secret_shared, act_two_closed]}}
    desc: Fourteen or so, barefoot on top of the woolsacks, with a bundle of notched sticks and an eye on every sail.
    impartial:
      - '"Two hundred and nine, don''t talk to me, two hundred and ten."'
      - '"That one''s for Lisbon. They''ve got oranges there just lying in the road. Two hundred and eleven."'
      - '"I can do any number there is. It''s only letters that I haven''t got."'
    questActive:
      - '"You look like you can read. You''ve got the squint."'
      - '"It''s only one side of one page. I''d do it for you, if it was sheep."'
      - '"No hurry. I''m here till 1458."'
    friendly:
      - '"From the top sack you can see where the river stops having another side."'
      - '"I''ve counted you. You''re one. It''s not an insult, most people are."'
      - '"Alderman''s not cruel. He had the dog seen to when it was ill, and he had me seen to the same day, to save the fee."'
    dearFriend:
      - '"I cut a notch when you go and I cut it across when you come back. You''ve got your own stick."'
      - '"If I had a ship I''d let you be cargo. Top layer."'
      - She shifts over on the sack and gives you half an onion, measured.
    once:
      - id: tib_is_loose
        when: {flags: [seal_secret_shared]}
        text: >-
          "I went out the marsh gate and I came back in and I went out again. Sixteen times!" She has no sticks, and
          does not know what to do with her hands. "The Lisbon boat wants somebody who can count. Was that you, in
          the Nail? You sound fatter."
      - id: tib_first_meeting
        when: {notFlags: [seal_secret_shared]}
        text: >-
          "Mind the sacks, they're counted. I'm Tib. I'm Alderman Gosse's, for ninety-nine years, but I've done
          eight." She looks you over for anything that comes in quantities. "Where've you been? Say all of them."
      - id: tib_still_bound
        when: {flags: [seal_secret_kept]}
        text: >-
          "Funny thing. I was chasing a hat yesterday and I got right up to the marsh gate, and my legs never turned
          round. I stopped them myself, to save them the bother." She notches a stick. "What are you looking like
          that for?"
      - id: tib_on_her_price
        when: {flags: [tib_told_a_price]}
        text: >-
          "Forty marks. I've told everyone. The crane boy only fetched six." She spits, neatly, into the Thames. "I
          hope the old pig's drunk it all by now and it's rotted him."
      - id: tib_on_her_father
        when: {flags: [read_tib_the_truth]}
        text: >-
          "I make it two thousand nine hundred and forty dinners so far. I used to leave the crusts, to spite him."
          She is eating one now, with a scowl, all the way to the end.
