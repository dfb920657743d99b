people:
  - id: gosse
    name: Alderman Gosse
    occupation: Wool merchant
    node: tilbury_quay
    desc: A fur collar with a worried man in it, following his own sacks about.
    impartial:
      - '"I have never broken my word in my life. I have tried, naturally. One owes it to the business."'
      - '"They call me rich. Do you know what it costs to feed people whom one owns?"'
      - '"Is that sack damp? It looks damp. Who is paying for that water?"'
    friendly:
      - '"I am giving a window to the church. I am in it, quite small, being thanked."'
      - '"She was a sound ship, whatever they say at the World''s End. She would have carried half that load anywhere."'
      - '"I don''t sleep on Thursdays. It is knowing that it will be Friday."'
    once:
      - id: gosse_first_meeting
        text: '"Gosse. If you are selling, it is too dear, and if you are buying, it has just gone up. If you are collecting for something, I am his brother."'
      - id: gosse_unbound
        when: {flags: [seal_secret_shared]}
        text: >-
          "Last Friday I sat in my chair all day and nothing made me get up. I saved three and eightpence." He
          looks dreadful. "I had always supposed that I was a good man with a bad grace. It was a pipe."
      - id: gosse_still_paying
        when: {flags: [seal_secret_kept]}
        text: >-
          "I sent the widows' money on Thursday this week, to get it over. I didn't know that one could." He frowns
          at the river. "It was almost pleasant. I hope I am not sickening for something."
      - id: gosse_on_the_potman
        when: {flags: [drowned_man_came_in]}
        text: >-
          "That new potman at the World's End is the image of a boatswain I lost. I put it to the widows, and all
          eleven said that they could see no likeness. They said it together. I had not finished asking."

  - id: hawise
    name: Hawise Dunnock
    occupation: Widow, with boathook
    node: tilbury_worlds_end
    hireling: true
    desc: The largest of the women in black. She sits at the end of the table, like someone about to get off a cart.
    impartial:
      - '"Three years I''ve sat here being sorry. I''ll hit anything you like for a day''s wage."'
      - '"Nine foot of ash and a hook. It''s had a conger, two bailiffs and a man who said I was bearing up."'
      - '"Black doesn''t show the blood. That''s the only thing I''ve found in its favour."'
    questActive:
      - '"Something''s been at the larder again. It shuts the door after it, and rats don''t."'
      - '"There''s a cough under this floor. I lay next to one like it for twenty years, so I''d rather you looked."'
      - '"North corner. Take a candle, and don''t tell me unless I ask."'
    friendly:
      - '"I rowed the Kent ferry till I married. He said it was giving me shoulders. Well, I kept them."'
      - '"They''re good women, but I''ve heard all ten husbands right through, and they get better every year."'
      - '"You drop your left when you''re tired. I''ll stand that side."'
    dearFriend:
      - '"If you get killed I''m not going into black for it. I''m in it already, you''d get no benefit."'
      - '"I''ve bought a yellow petticoat. It''s underneath. You''re the only one who knows, so mind you don''t forget."'
      - She has carved a second grip on the boathook, lower down, in case you should ever need a turn.
    once:
      - id: hawise_first_meeting
        when: {not: {questsDone: [with_all_hands]}}
        text: >-
          "Don't say you're sorry for my loss. Are you going anywhere? Is there likely to be trouble?" She reaches
          up and lifts a boathook off two nails. "I've only to be back Fridays, and not always then."
      - id: hawise_on_the_potman
        when: {flags: [drowned_man_came_in]}
        text: >-
          "That potman's asked me to walk out with him. I've said it's too soon after my husband." She watches him
          drop a tray. "I'll give it till Lent. He never courted me properly the first time."
      - id: hawise_on_the_ghost
        when: {flags: [drowned_man_haunted]}
        text: >-
          "That ghost had my darn in its stocking." She turns her pot round on the table. "It did the others good,
          so I screamed with the rest. If you should run across it, in the next world or Harwich, say the door's
          not bolted."
      - id: hawise_on_the_messages
        when: {flags: [last_words_carried]}
        text: >-
          "Ten messages, from a sailor you met. And none from mine." She looks at you for some time. "He'd have
          had to be dead, I suppose, to think of one. The cough's stopped, anyhow. I don't sleep so well without it."
      - id: hawise_on_the_muddle
        when: {flags: [last_words_muddled]}
        text: >-
          "They've been swapping those messages about among themselves, and they reckon they've got them sorted,
          all but the one about the ferret. Nobody will own to that."
      - id: hawise_without_fourpence
        when: {flags: [seal_secret_shared]}
        text: >-
          "I'd have wanted telling. I'll say that. But I've got arms, and old Sib there hasn't, to speak of." She
          nods at the jar on the counter. "What you pay me goes in that, so don't get clever about the rate."
      - id: hawise_remembers_froberger
        on: third_visit
        text: >-
          "We had a thin man stop here who went round the table asking each of us what ours was called, and his
          height, and how he took his egg. Wrote none of it down. He said it was just so there'd be a spare."

  - id: joan
    name: Joan
    occupation: Apprentice, pockets
    node: tilbury_laundry
    desc: A laundry girl with a perfectly blank face, on which everything she thinks appears at once.
    impartial:
      - '"Good morning, I am only a simple laundry girl," says Joan, and her lips add, mud, left boot, Suffolk.'
      - '"I''m on pockets till I''m sixteen. Then it''s collars, and if I do well, sheets."'
      - '"We''re to put everything back just as we found it. I had to re-chew a stick of liquorice once."'
    questActive:
      - '"I haven''t said anything to anybody. Is it a long way to Canterbury?"'
      - '"Mistress says we read the wash, we don''t write in it. But she said it looking out of the window."'
      - '"It was such a nicely mended doublet. Somebody''s fond of him."'
    friendly:
      - '"I followed you all yesterday for practice. You did wave, but I''m counting the first part."'
      - '"There''s a bishop who keeps a pebble in every pocket. It doesn''t mean anything. He just likes them. It took us a year."'
      - '"I tell my mam everything, but she''s deaf, so Mistress says it''s a grey area."'
    once:
      - id: joan_was_spotted
        when: {flags: [spotted_the_laundry_girl]}
        text: She has a clothes peg clipped on her mouth. She takes it off to say, "It was the curtsey, wasn't it?" and puts it back.
      - id: joan_on_the_homecoming
        when: {flags: [old_knight_taken_home]}
        text: >-
          "The doublet's been in again. Egg, mostly. And a list in the pocket, in the daughter's writing, of who
          everybody is." Joan folds a towel. "He's ticked some. It's wet through most weeks, that list, and I can't
          tell which of them it's from."
      - id: joan_on_the_bout
        when: {flags: [old_knight_had_his_fight]}
        text: >-
          "Grass stains, both knees, and a cut right through the sleeve, and he won't have it mended. He shows it
          to people. He's forgotten Crécy, but he's got you."
      - id: joan_on_the_ditch
        when: {flags: [old_knight_left_to_it]}
        text: >-
          "It came in to be done for the burying. All the holes were in front." Her lips are quite still. "Mistress
          says that's what he paid for. She's put me on tablecloths for a bit."

  - id: zuhra
    name: Zuhra bint Faraj
    occupation: Apothecary, of Malaga
    node: tilbury_market
    desc: She wears four shawls and regards the English sky as a symptom.
    impartial:
      - '"Put out your tongue. Yes. That is the climate. There is no cure, but there is a boat on Tuesdays."'
      - '"Your physicians here taste the water and then consult Saturn. I wash my hands. They think it is a religion."'
      - '"Nine years I have had a lemon tree in a pot. It is alive. We do not discuss it."'
    friendly:
      - '"For you I look under the counter, where I keep the things that work."'
      - '"My grandmother had forty remedies and told my mother thirty-nine. So now I shout them at my sons, at meals."'
      - '"You have been stitched by a sailmaker, I think. Sit. No, it is for my own peace."'
    once:
      - id: zuhra_first_meeting
        text: '"You are going to be hit with something," she says, reading your pulse from across the stall. "I can tell by the sword. Buy now, while you can still count change."'
      - id: zuhra_on_the_duet
        when: {flags: [eel_sisters_sing]}
        text: '"It was you who set the eel women singing? From dawn, every day, who had the blue jug. I sell pounds of wax now, for the ears. You have a discount, and my curse."'
      - id: zuhra_on_the_messages
        when: {flags: [eel_sisters_go_between]}
        text: '"Since you, the whole market must carry for those two. Today I have walked four yards to say ''So is your face.'' But the sick one is eating again, which I could not make her do."'
      - id: zuhra_on_the_speaking
        when: {flags: [eel_sisters_told]}
        text: '"The eel women have pushed their stalls together. They sit all day and hardly say a word. I asked why, and the elder told me that it is quite different."'

  - id: twelfth_head
    name: Perkin Loveday
    occupation: Prophet, formerly glover
    node: london_bridge
    when: {flags: [twelfth_head_employed]}
    desc: The twelfth head from the left, and the only one with a little awning.
    impartial:
      - '"WOE," says the Head, and, lower, "Could you scratch just beside the nose?"'
      - '"I foretold rain on Monday and it did. I''ve been a bit frightened ever since."'
      - '"I''ve got a stool now, under the leads. It''s the best position I ever held."'
    friendly:
      - '"You get fond of the others. Sir Hugh''s jaw dropped off on Sunday and I felt it like a brother."'
      - '"I see a long journey, and a tall, dark... no, that''s the gull."'
      - '"The man I owe came and asked me where I''d gone. I said Flanders. He left a penny."'
