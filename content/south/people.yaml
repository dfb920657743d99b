people:
  - id: sabela
    name: Sabela
    occupation: Innkeeper
    node: corunna_harbour
    desc: A big-framed woman grown thin, barefoot on the wet flags, with a high colour and a ladle.
    impartial:
      - '"You''re wet through, pet. Everybody is, but on you it looks new."'
      - '"It doesn''t rain all the time. In 1359 there was a Thursday."'
      - '"Do you like this ladle? No, say you don''t, quick, I need it."'
    questActive:
      - '"Come in to the fire. I''ve still got the fire, nobody could work out how to carry it."'
      - '"I''ve never felt so well in my life. I just have to hold on to things when I stand up."'
      - '"Sit on the floor, there, that''s the good bit."'
    friendly:
      - '"I was a hard woman, before. I watered the wine. I do sometimes miss her, she got such a lot done."'
      - '"Three hundred whacks for an octopus. I used to think of my husband. Now I just feel sorry for it."'
      - '"When the wind''s south-west I still put a plate out. It goes to somebody."'
    dearFriend:
      - She feels your sleeve, clicks her tongue, and rubs your hair dry with her apron as if you were six.
      - '"I had a whole egg this morning and told myself it was for you."'
      - '"Antón would have followed you about like a dog. I''m glad that he can''t, and I wish that he could."'
    once:
      - id: sabela_first_meeting
        text: '"In, in, never mind the mat, I gave it to a Dane. I''m Sabela. What haven''t you got?"'
      - id: sabela_no_beds
        when: {flags: [south_town_burned_its_beds]}
        text: '"The whole street''s sleeping on seaweed, and no doors. Weren''t we lucky that you were cold?" She has a cough now.'
      - id: sabela_on_froberger
        text: >-
          "The courier? He wrung out his hat before he came in, so as not to wet my floor. In Corunna! I could have shaken him. I wish I had."
      - id: sabela_farewell
        on: farewell
        text: '"If you see anybody in the water," she begins, and then just puts a cold potato in your pocket.'

  - id: roi
    name: Roi
    occupation: Keeper of the light
    node: corunna_tower
    desc: A young man with no eyebrows, who shouts from living in the wind.
    impartial:
      - '"TWO HUNDRED AND THIRTY-FOUR STEPS! THE OX DOES IT BACKWARDS, COMING DOWN!"'
      - '"They say you can see Ireland from here! You can''t! But it''s nice to know where to look!"'
      - '"Stand upwind of me! I''m mostly soot!"'
    questActive:
      - '"It saw off the Moors, this tower! And the Normans! Why is it always in my week?"'
      - '"I don''t like to ask! Is there anything I could give you first?"'
      - '"Quick as you like! Quicker, if you like!"'
    friendly:
      - '"I never meet them, you know! They go by, and they''re not dead, and that''s me!"'
      - '"One ship dips her lantern, every spring! I don''t know who it is! I think about it all year!"'
      - '"I''m courting a girl in the town! She says everyone knows!"'
    dearFriend:
      - He takes you into the lee of the parapet and says, in a tiny, unpractised voice, that it is good to see you.
      - '"When you sail, look back! I''ll throw on some salt! The yellow one''s you!"'
      - '"I''ve named the new ox {hero}! She''s very willing!"'
    once:
      - id: roi_first_meeting
        text: '"ROI! KEEPER! MIND THE EDGE, IT''S NEARER THAN IT WAS!"'
      - id: roi_five
        when: {flags: [south_light_failed]}
        text: He has scratched five strokes on the rim of the grate, and chained the furze store, and thrown the key where he cannot give it to anyone.
      - id: roi_pups
        when: {flags: [south_geryon_has_pups]}
        text: '"I take their dinner down twice a day! He''s teaching them to herd crabs!"'
      - id: roi_quiet_cellar
        when: {flags: [south_geryon_told]}
        text: '"The turf''s stopped going up and down! I thought I heard barking, after, a long way under! Two lots!"'

  - id: brites
    name: Brites
    occupation: Baker
    node: lisbon_alfama
    desc: Six fingers on each hand, and every one of them on the scale.
    impartial:
      - '"Buy it or stop smelling it."'
      - '"Yesterday''s is the same price. It''s had longer spent on it."'
      - '"I had a good morning once. Somebody spoiled it by mentioning it."'
    questActive:
      - '"Forty years I prayed for my neighbours to be better people. I could bite my tongue out."'
      - '"Don''t stand there having feelings, they''re dropping in the street."'
      - '"If one more person forgives me I shall do murder."'
    friendly:
      - '"You again. Well, you''re in the light, but stay there."'
      - '"I like a customer who hates me. You know that they''ve come for the bread."'
      - '"Every loaf an ounce short, all my life, and never once two ounces. That''s character."'
    dearFriend:
      - She throws a roll at your head, hard. It has sausage in it.
      - '"I did catch it, you know. First week. This is me with it."'
      - '"You owe me a penny. Don''t pay it. I like to have you in the book."'
    once:
      - id: brites_first_meeting
        text: '"Read the door." She waits while you do. "Now you know all about me."'
      - id: brites_pitied
        when: {flags: [south_brites_pitied]}
        text: '"They call me Poor Brites. They leave flowers. I''ll get you for this if it takes until Judgment."'
      - id: brites_on_froberger
        on: third_visit
        text: '"I gave your courier short weight and a mouthful of abuse, and he came back every day for a week. Said it was restful."'

  - id: south_tib
    name: Tib Marl
    occupation: Late of Tilbury
    node: lisbon_ribeira
    when: {flags: [seal_secret_shared], actMin: 4}
    desc: Sunburnt to the colour of a brick, and an inch taller already.
    impartial:
      - '"They do lie in the road. They''re horrible. I''ve had sixty."'
      - '"It''s all the same numbers here, they just call them wrong."'
      - '"Some mornings I stay in bed till it''s light, to see if anything happens."'
    friendly:
      - '"I keep thinking I''ll turn round and it''ll be sacks."'
      - '"How are the widows? No, go on. I know it was them that paid for me."'
      - '"There''s more sea after this, did you know? I thought that this was the other side."'
    once:
      - id: south_tib_hails_you
        text: An orange hits you between the shoulders. "One!" yells somebody. "I said you were one! What are you doing in my Lisbon?"
      - id: south_tib_forty_marks
        when: {flags: [tib_told_a_price]}
        text: '"I tell them all I fetched forty marks. Nobody here''s ever fetched more than twelve."'

  - id: gennaro
    name: Gennaro
    occupation: Master of the packet office
    node: naples_harbour
    desc: A round man behind a small counter, who needs all the room on both sides of it to talk.
    impartial:
      - '"Do I read the letters? Would you send a child on a journey without looking it over?"'
      - '"To Marseille, two days. To my brother-in-law, across the street, I accept nothing."'
      - '"The mountain? She is asleep, she is a lamb. Do not point at her."'
    questActive:
      - '"I have not eaten since I thought of it. A little fish only. Some macaroni."'
      - '"Come, come to the counter, I have it all here, it is killing me."'
      - '"You northerners! You feel a thing, and then where do you put it?"'
    friendly:
      - '"My mother asks who you are, and whether you are married, and why not."'
      - '"A parcel is a person saying, I was somewhere else and you still existed. And they complain of the rates!"'
      - '"You look terrible. I say it with love. Everybody, look how terrible!"'
    dearFriend:
      - He comes round the counter, a thing that takes some doing, and kisses you on both ears.
      - '"When you die I shall be impossible. They will have to shut the port."'
      - '"Sit. Today I will be quiet and you will talk." He lasts for nearly a minute, out of pure affection.'
    once:
      - id: gennaro_first_meeting
        text: '"Gennaro! Like the saint, but my blood is liquid all the year round! What are you sending, and who has broken your heart?"'
      - id: gennaro_key_abroad
        when: {flags: [cipher_published]}
        text: '"Thirty years I steamed them open and could not understand a word. And now I can, and it is all about alum!"'
      - id: gennaro_key_kept
        when: {flags: [cipher_entrusted]}
        text: '"Two people know everything, and they do not tell? Not even each other''s mothers? It is against nature. They will burst."'

  - id: trotula
    name: Trotula
    occupation: Physician
    node: salerno_school
    desc: The ninth of the name, which goes with the chair. Her sleeves are pinned back and her spectacles tied on.
    impartial:
      - '"What a remarkable scar! Who did the sewing? Was he being chased?"'
      - '"Rest, cheerfulness and a moderate diet. Nobody has ever tried it, so we cannot be sure."'
      - '"In Paris they have proved that I am a man. I have sent for the argument, it sounds so ingenious."'
    questActive:
      - '"Naples itself never takes it. I believe that they have so much feeling already that it cannot find a seat."'
      - '"Somebody is very cold, my dear, all this while that we are chatting."'
      - '"If you lose any toes, do bring them back."'
    friendly:
      - '"I ask where it hurts, and then I wait. The second thing that they say is the illness."'
      - '"I was here in the plague. I learned nothing whatever. I held a great many hands."'
      - '"Might I have your liver? Afterwards, naturally."'
    dearFriend:
      - She takes your pulse, and then forgets to give the wrist back.
      - '"I have decided that I do not want your liver. I should be too upset to enjoy it."'
      - '"I lie awake over that cellar. It is a comfort to think that you do too."'
    once:
      - id: trotula_first_meeting
        text: '"Do not tell me! Turnips in childhood, too much fish lately, and you have been bitten by most of the bestiary. Come in!"'
      - id: trotula_on_froberger
        text: >-
          "I saw him through the gate, and the lemon tree through him. I ran after him with my shoes off. He said that it was an old complaint and
          he did not like to take up my time."

  - id: restituta
    name: Restituta
    occupation: Weaver
    node: naples_cisterns
    when: {questsDone: [the_man_in_the_doorway]}
    desc: A slight woman in a summer shift, her fingers dyed red to the second joint.
    impartial:
      - '"Are you warm enough? You would say?"'
      - '"I can talk, if you don''t mind me going on with this."'
      - '"He had a cough, and he smelled of onions. It isn''t much to go on."'
    questActive:
      - '"Nine hundred and twelve. I thought that I''d feel it, when it was getting near enough."'
      - '"Please don''t bring me anything."'
      - '"They do like them, don''t they? Nobody writes."'
    friendly:
      - '"Red, because his was. It might have been brown. It was dark."'
      - '"I know everybody upstairs by their buckets."'
      - '"You needn''t come all down those steps for me. But I did hear that it was you."'
    dearFriend:
      - '"A woman gave me a fig yesterday, and I just ate it. I had to go and lie down."'
      - '"I''ve got chilblains! Trotula says it means that the blood''s come back. They''re awful!"'
      - '"I haven''t made you anything." She is scarlet with the effort. "I''m not going to."'
    once:
      - id: restituta_fingers
        when: {flags: [south_she_spent_more]}
        text: She hides her left hand in her lap. "They were only the small ones. You mustn't think about it. Promise me that you won't try to make it up."

  - id: douceline
    name: Douceline
    occupation: Beguine, and ransomer of captives
    node: marseille_port
    desc: A tall old woman in undyed wool, with a roll of names worn soft as a bandage.
    impartial:
      - '"I have taken no vows. I stay every morning on purpose."'
      - '"The wind lasts three days, or six, or nine. After that one is not held responsible."'
      - '"A sailor is eight hundred. A priest is less, and they are always so hurt."'
    questActive:
      - '"Can you row? I can, but I should like to have my hands free to shake."'
      - '"I know both the mothers. They have been sitting together."'
      - '"She sails when the wind drops. I have never before prayed for the mistral."'
    friendly:
      - '"They come home and sleep on the floor, in a row. It is a year before they take up a whole bed."'
      - '"My namesake used to rise off the ground at prayer. I have the knees for the other direction."'
      - '"I say the list aloud each night. Lately I have had the feeling that something is waiting for me to skip one."'
    dearFriend:
      - '"You were in the boat. I need not be good with you."'
      - She rests her forehead on your shoulder for the length of an Ave, and then goes back to work.
      - '"If you are ever taken, I shall cheat. I thought that you should know what I have come to."'
    once:
      - id: douceline_first_meeting
        text: She looks at your ankles before your face. "No. Forgive me, it is a habit. You are somebody who has only been travelling."
      - id: douceline_farewell
        on: farewell
        text: '"Tell me your name once more, and who would want to know. There. Now you cannot be altogether lost."'
