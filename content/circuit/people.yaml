people:
  - id: kassiphane
    name: Kassiphane
    occupation: Oracle of Athens
    node: athens_oracle
    desc: A grey, straight-backed woman with a dent in her writing finger and clay dust in the creases of her neck.
    impartial:
      - '"Not really, no." You had been going to ask whether she minded.'
      - '"Second on the left, and it is shut." You think for a moment, and ask the way to the baths.'
      - '"Apollo? I never met him. I had a cold when I was five, and when my ears cleared, there it all was."'
      - '"It does not work for dice. It did not for the last nine hundred people, either."'
      - '"I have never heard a joke in the right order. I understand that it makes a difference."'
    questActive:
      - '"Because an answer is only half a thing. You try living on the bottom halves of eggs."'
      - '"Yes, it is dangerous. No, you cannot. About a mile." She waves you off before you can catch up.'
      - '"They go cold when they are near their owners. Or they buzz. One of them used to weep, and we kept it in a dish."'
      - '"I cannot look it up for you. I am a gutter, child. I do not choose the rain."'
      - '"Bandages, chiefly." You decide not to ask what you should bring.'
    friendly:
      - '"You have a nice way of asking things, as though you might be told something else."'
      - '"The commonest is ''No''. Then ''Yes, but not in the way you hope''. Then, oddly, ''In your other coat''."'
      - '"I remember a yellow dog, and a step. That is all I have of home, and it may be someone else''s."'
      - '"Tell me about the sea. Slowly, and put in things that I have no need of."'
      - '"Theodoule is the most restful person. She is like a cool wall. I have never known why."'
    dearFriend:
      - '"What is that? What is it for? Who made it? Am I doing this properly?"'
      - '"I was given a fig yesterday, and there was a wasp in it. I had no idea! It was wonderful. Look at my lip."'
      - '"A boat was lost on Tuesday. I went and stood with the wives. I had always been indoors for that part."'
      - '"Do you know, I cannot tell whether you will win. I lie awake. Is this what you all do?"'
      - '"Come back some day without writing first."'
    once:
      - id: kassiphane_released
        when: {flags: [oracle_released]}
        text: >-
          "I can still do the manner," she says. "I guess, and people are too polite to check. But it is so quiet, {hero}.
          I keep hearing a little knocking, and Theodoule says that it is my heart."
      - id: kassiphane_kept
        when: {flags: [oracle_kept]}
        text: >-
          "I had an odd one just as you came in that day. 'Thirty a year is too many.' I think it was about me." She
          reaches for a sherd. "I shan't enquire. Forty-one boats, did you hear? All home."
      - id: kassiphane_boo
        when: {flags: [circuit_said_boo], notFlags: [oracle_released]}
        text: '"I have been thinking about your boo. It had real promise. I heard it coming, of course, but I enjoyed it both times."'
      - id: kassiphane_froberger
        when: {notFlags: [oracle_released]}
        text: >-
          "Yes, with a jug," she says. You had been working round to Froberger. "He asked nothing at all, and it was the
          loudest consultation that I ever gave."
      - id: kassiphane_farewell
        when: {notFlags: [oracle_released]}
        on: farewell
        text: '"And to you," she says. You wish her good day.'

  - id: theodoule
    name: Theodoule
    occupation: Sweeper of the tower
    node: athens_oracle
    desc: A stocky woman in a black headcloth, who makes every remark lie flat at the end.
    impartial:
      - '"You will be wanting to wipe your feet."'
      - '"I take it that you have come a long way. There is no need to say."'
      - '"She has her egg at noon. I do not enquire how she likes it. I watch what she leaves."'
    questActive:
      - '"I have swept this step so thin that it rings."'
      - '"Come round by the rain butt, where she cannot see my face."'
      - '"It would be good if you were quick. I am losing my nerve by the spoonful."'
    friendly:
      - '"Mother lived to be eighty-four. She aired that bed on the morning she died."'
      - '"I had an offer once, from a cooper. He wanted to know why not, and I could not even ask him to wait."'
      - '"She hums when she is tired. It is Mother''s tune. It is all that she took with her."'
    once:
      - id: theodoule_asks
        when: {flags: [oracle_released]}
        text: '"How are you?" says Theodoule, hauling the end of it upward like a bucket. "There. Was that right? Was that?"'
      - id: theodoule_kept
        when: {flags: [oracle_kept]}
        text: '"You could write to me now and then. It need only say ''your sister''. I should like to see it written down."'
      - id: theodoule_drummer_ran
        when: {flags: [circuit_drummer_ran]}
        text: '"The little drummer left you a melon. He says that you went at it backwards like a mule, and he means to be just the same."'
      - id: theodoule_drummer_walked
        when: {flags: [circuit_drummer_walked]}
        text: '"The drummer has been made corporal, for those forty steps. His hair is coming in white. He goes upstairs with his back to the wall."'

  - id: evdokia
    name: Evdokia
    occupation: The richest woman of Lerna
    node: candia_mole
    desc: A peasant's hands, coming out of forty ducats' worth of black silk.
    impartial:
      - '"I was always good at sums. The priest said that it was a gift."'
      - '"I sit here because it faces north."'
      - '"Venice paid every ducat, and wrote to congratulate us on our zeal."'
    friendly:
      - '"I do the street every night, door by door. Who lived there, and what they owed me. Then I let them off."'
      - '"My grandson wanted to give them names. I told him that you do not name stock."'
      - '"You have a tear in that sleeve. Give it here. I need something to do that only comes to one."'
    once:
      - id: evdokia_bull_out
        when: {flags: [circuit_bull_led_out]}
        text: '"They say that you let the bull out into a field. So it can be done that way." She is silent a good while. "It never crossed my mind."'
      - id: evdokia_first
        text: She looks you over, arms, neck and teeth, and you feel yourself being priced. "Forgive me," she says. "It does itself."

  - id: arthur
    name: Arthur
    occupation: King of the Britons
    node: camelot_hall
    desc: A big, stooping, sandy man, who looks at each person as if they had just done something clever.
    impartial:
      - '"Have you been given enough? Somebody give this person a leg of something."'
      - '"It was only meant to save arguments about who sat where. I was amazed when it turned into an idea."'
      - '"I gather that I am supposed to come back in the hour of need. Nobody told me that I had gone."'
      - '"The sword? I was looking for one for my brother. I have often thought how nice it would have been to find a shop open."'
      - '"How is Britain? No, don''t. You have a truthful face."'
    questActive:
      - '"You look as if you had something on your mind. So many of my friends do."'
      - '"Isn''t Gawain looking well? I taught him to swim."'
      - '"Merlin told me how it all ends, you know. He thought that it would help."'
      - '"There is no hurry on my account. There is never any hurry on my account."'
      - '"Mind the chair with nobody in it. It has had two pages and a greyhound."'
    friendly:
      - '"He is my best friend. People forget that. I should have liked to talk it over with someone, and it would have been him."'
      - '"She laughed with her mouth full, the first time I saw her. I had an army outside, and I forgot it."'
      - '"I thought that if one made the strong men promise to be kind, that would be that. I was twenty."'
      - '"Sit a moment. You needn''t talk. It is different, not talking to someone who knows."'
      - '"Are you sleeping? It matters more than the armour."'
    dearFriend:
      - '"I was angry, for about the first two hundred years. I have never told anyone. I bent a great many spoons."'
      - '"Call me Arthur. It is ages since anyone did it without the rest."'
      - '"If I had had a child like you I should have been less trouble to everyone."'
      - '"When you come to your own last evening, get up from it. Promise me. Do as I say, and never mind what I did."'
      - '"I have had your name put in the grace, just after the crops."'
    once:
      - id: arthur_after_told
        when: {flags: [camelot_told]}
        text: >-
          "I have heard nineteen petitions since breakfast, and one was about a pig, and I believe that I got it right."
          He looks at the overturned chairs. "Gawain went without saying goodbye. I am glad that you did it. I may not want
          to look at you for a day or two."
      - id: arthur_after_spared
        when: {flags: [camelot_spared]}
        text: >-
          "Morning could come now, with that thing gone. It is only I that am holding the door." He turns his cup round.
          "There are people waiting at the gate, aren't there? I do know. Just until the end of this song."
      - id: arthur_seen
        when: {flags: [circuit_saw_the_king_know]}
        text: '"You saw me move my cup," he says pleasantly, not moving his lips. "It is a favourite cup. They do it whenever anyone mentions gardening."'
      - id: arthur_petition
        when: {flags: [petition_attested]}
        text: '"Keep my seal out of the wet. And if the dragon says that it is not in order, tell him that I have met dragons."'
      - id: arthur_farewell
        on: farewell
        text: '"Go carefully on the hill. They tell me that it gets later as you go down."'

  - id: guinevere
    name: Guinevere
    occupation: Queen of the Britons
    node: camelot_orchard
    desc: Tall, freckled and forty-four, with a grass stain that she has given up explaining.
    impartial:
      - '"I came out for some air. I believe that I have now had all of it."'
      - '"In the tapestries I am always handing somebody a helmet. I ran this kingdom''s granaries for twenty years."'
      - '"I have been abducted four times, and on each occasion it was thought to be something in my manner."'
      - '"The table was mine, you know. It was my father''s. It came with me, like the linen."'
      - '"Do walk on the grass. Everything here is so careful."'
    questActive:
      - '"He will challenge you. Try not to take it to heart; he does it to the gardeners."'
      - '"Have they all been very discreet at you? You have that stunned look."'
      - '"I can hear them not saying it from here. It is like living beside a weir."'
      - '"Come and sit down when you have finished with Lancelot, or he with you."'
      - '"I was told that you fought the pudding. I wish I had seen something happen."'
    friendly:
      - '"People suppose that it has been eight centuries of passion. We mostly talk about Arthur."'
      - '"I wanted children. I used to think that if there had been one, I should have been too tired for all this."'
      - '"Tell me what women are wearing. No! On their heads? How do they get through doors?"'
      - '"Brangaine has kept two queens'' secrets, and has a rash. I have told her that she may tell you."'
      - '"If he had once been unkind, I could have stopped loving one of them."'
    dearFriend:
      - '"If you have ever told a kind lie, go and unsay it. They will throw something. I would give my crown to have had something thrown."'
      - '"You are the only one who ever asked me what I wanted. The rest just forgive me."'
      - '"I am not sorry that I loved him. I am sorry about the goose, and the waste, and those poor boys."'
      - '"I have always been sorry for this tree. It was meant for somewhere that has Octobers."'
      - '"My friends called me Jenny. There were two, and I married one."'
    once:
      - id: guinevere_told
        when: {flags: [camelot_told]}
        text: '"I have been called a whore by seven knights, and I slept nine hours." She turns her face up, with her eyes shut. "Is that rain? Oh, let it be rain."'
      - id: guinevere_spared
        when: {flags: [camelot_spared]}
        text: '"So we go on. It was kindly meant, and he does look better." She flicks a petal, and it stays where it is put. "I had rather wanted to see the apples."'
      - id: guinevere_lancelot
        when: {flags: [circuit_lancelot_beaten]}
        text: '"He keeps going back to look at the place where he fell over. I have not seen him so happy since the Grail refused him."'

  - id: dinadan
    name: Sir Dinadan
    occupation: Knight, when it cannot be avoided
    node: camelot_hall
    desc: The only man at the Round Table who has ever asked what the fight was about.
    impartial:
      - '"Two knights meet at a ford. There is room for both. I have pointed this out, and I am considered a great wit."'
      - '"Love? I have seen what it does to Tristram. I would sooner have a good boil; it comes to a head."'
      - '"I have been unhorsed by all the best people."'
    questActive:
      - '"Smile. Nod. Say something about the harvest. You''re doing marvellously."'
      - '"Don''t eat the brown one. It has been going round since Bede."'
      - '"If you are going to do anything brave, give me time to get behind Bors."'
    friendly:
      - '"I make fun of them because if I once stopped I should have to tell them that they are the finest men alive."'
      - '"I am murdered in the book, I hear. Offstage. It is so exactly what I would have chosen."'
      - '"A coward is just someone who has been paying attention, my dear."'
    once:
      - id: dinadan_told
        when: {flags: [camelot_told]}
        text: '"Bors knew! Bors! I have been shielding that man''s innocence for eight hundred years, and he saw them a week before I did!"'
      - id: dinadan_round
        when: {flags: [circuit_heard_them_all], notFlags: [camelot_told]}
        text: '"You were an age with that salt, and you came back wet through at the shoulder. They all look years younger. Whatever did you talk about?"'
      - id: dinadan_porter
        when: {flags: [circuit_shifted_the_porter]}
        text: '"You fought the porter? On purpose? There is a door round the side. I have been using it since Badon."'

  - id: angharad
    name: Angharad
    occupation: Petitioner for nine parishes
    node: camelot_gate
    desc: A small, scalding Welshwoman with chilblains, who has been next in the queue for two years.
    impartial:
      - '"Our own king, mind! Ours, before the English borrowed him! And could I get so much as a squire?"'
      - '"I have knitted the porter a hat. It took three sheep, and it has not softened him."'
      - '"Stand in the sun, if you find any. You don''t know what you have."'
    friendly:
      - '"You are too thin for your work. Who feeds you? Well, she wants to try harder."'
      - '"I have a granddaughter of three who thinks that green is a story."'
      - '"I shout because if I speak low I shall cry, and it freezes, where I come from."'
    once:
      - id: angharad_told
        when: {flags: [camelot_told]}
        text: '"He saw me! He came out himself, in his stockings, and begged my pardon! And now he has no knights to send. Well, it was a lovely apology."'
      - id: angharad_spared
        when: {flags: [camelot_spared]}
        text: '"You were in there, and you came out, and they are still eating." She looks at you until you look away. "I hope that it was for a good reason."'

epilogues:
  - id: circuit_the_oracle
    principal: true
    title: Kassiphane
    passages:
      - when: {flags: [oracle_released, circuit_stamatis_shamed]}
        text: >-
          She sleeps in a bed a foot too short, in a village with a yellow dog, and is astonished daily for nineteen
          years. Athens loses eight boats the first winter. Then it sends for Photeine, since everyone knows who noticed
          the wells, and she sets the water-girls to watching swallows and ants. They are right two times in three.
      - flag: oracle_released
        text: >-
          She goes home with her sister, and is so easily made to jump that the village children form a queue. In Athens
          the sea takes its thirty a year. Kassiphane has the names sent to her, and learns them, and has never once been
          able to wish that she were back on the stool.
      - flag: oracle_kept
        text: >-
          The bell rings for twenty-two more years, and six hundred people die old who would have drowned. On the last
          night Theodoule leans over the bed and asks her first question: "Do you know who I am?" There is no reply ready.
          Kassiphane looks, and looks, and her eyes go wide; and that is the expression with which she is buried.
  - id: circuit_the_well
    title: Kalliste
    passages:
      - flag: circuit_kalliste_asked
        text: She sits up with other people's sick children, so that their mothers can go out for a quarter of an hour and talk about hens.
      - flag: circuit_kalliste_angry
        text: She goes round Attica with a long pole, listening at wells. Where one of them is talking to somebody, she gives it something to talk about.
  - id: circuit_the_table
    principal: true
    title: Camelot
    passages:
      - flag: camelot_told
        text: >-
          The Table never meets again. Some of them kill each other after all, in small wet fields, and the rest grow old
          at the usual rate. Arthur hears cases under the oak for fifteen years, with Guinevere keeping the rolls and
          Lancelot coming on Sundays. The apples, when they come, are sharp, and keep well.
      - flag: camelot_spared
        text: >-
          They are there still. Shepherds on that hill at dusk hear harps, and a great kind laugh, and go home comforted
          without knowing why. Nobody gets justice there and nobody dies. Once a year a tray is left at the foot of the
          path, with your name on it and a note: "Still bearing it. A."
  - id: circuit_the_chair
    title: A Seat at the Table
    passages:
      - flag: circuit_frobergers_chair
        text: Heralds are puzzled for centuries by a Sir Froberger, between Ferrant and Gaheris. They give him a grey shield, and a motto meaning "Sign here".
      - flag: circuit_knighted
        text: You are the last knight that Arthur made. You seldom mention it; but you have become known for bringing things up before the soup.
  - id: circuit_the_academy
    title: The Academy
    passages:
      - when: {itemsAll: [circuit_academy_deed]}
        text: >-
          Nine children turn up under your olive trees on the first Monday, and sixty by the vintage. It is a rule of the
          school that whoever announces a discovery must be asked, by the youngest present, who told them.
