journal:
  - id: froberger_18
    num: 18
    title: Force Nine
    node: lanzarote_roads
    when: {actMin: 4}
    text: >-
      Four days of gale. On the third, being certain that we should all be dead by supper, I went on deck, took hold of the captain's belt and
      told her everything: the jug, the buttons, the hall under Birka, the state of my vest. I included a matter concerning a landlady. It
      took fifty minutes, and I have never been so eloquent. She was eighteen inches away. At the end she turned round and said, "WHAT?"
      We did not sink. I have measured, and there is no change, so it is evidently not enough to have said it. But I slept for ten hours.
  - id: froberger_19
    num: 19
    title: One Spoon
    node: atlantis_inn
    when: {actMin: 4}
    text: >-
      Nobody here has asked me where I come from or whether I am quite well. The tables are for one. I remarked to a man that it was damp, he
      agreed, and I felt that we had gone as far as two people need. By the second day I had priced a small house. On the third I
      went to call on the same man and found his sandals side by side on the step, with the neighbours walking round them, and I thought: how
      tidy, how considerate, that is how I should like to do it. I am giving the inn one spoon. There is nothing wrong with it. I want to be sure that I do not come back.
  - id: froberger_20
    num: 20
    title: Nothing to Declare
    node: atlantis_rune_house
    when: {questsDone: [down_in_the_bell]}
    readAloud: true
    text: >-
      Admitted to read the meter. The machine took no notice of me, and I held the Rune for a quarter of an hour. It is plainly about to speak; one
      feels it draw breath. It appears to be waiting for somebody else to arrive. There was a foreman just outside, a talkative man who would
      have come at once, and I had only to put my head round the door and say, "Would you mind holding this with me?" I tried it over several ways.
      He would have asked why. I put it back as I found it. The hole will now pass a Lübeck shilling. I know because I have lost one.

rumors:
  - {id: deep_rumor_selene, when: {actMin: 3, actMax: 4}, text: 'There is a captain at Saint-Malo who sued a storm, and got costs.'}
  - {id: deep_rumor_novice, when: {actMin: 4}, text: 'My grandfather knew that little monk on the quay at Saint-Malo. Says he hasn''t changed a bit.'}
  - {id: deep_rumor_isle, when: {actMin: 4}, text: 'Three pilots have fixed the position of Brendan''s Isle, and it was making two knots.'}
  - {id: deep_rumor_boa_hora, when: {flags: [deep_named_the_ship]}, text: 'The Boa Hora came home to Lisbon twelve years overdue, and eighteen men are finding out who married their wives.'}
  - {id: deep_rumor_tide, when: {flags: [deep_outran_the_tide]}, text: 'Somebody raced the tide at Mont-Saint-Michel with a woman in labour. The monks are putting it in a window, with wings on.'}
  - {id: deep_rumor_court, when: {flags: [deep_court_heard_the_rune]}, text: 'The Duke''s proctor has given up the law and bought a lifeboat. He sits in it all night, off Cézembre, listening.'}
  - {id: deep_rumor_raised, when: {flags: [atlantis_raised]}, text: 'There are white-haired people coming ashore all down the coast who will tell you anything. Don''t ask one how he is unless you have brought lunch.'}
  - {id: deep_rumor_post, when: {flags: [atlantis_has_post]}, text: 'My aunt has had a wet letter from a total stranger, about his feelings. She has been up three nights with the answer.'}

epilogues:
  - id: deep_epilogue_atlantis
    principal: true
    title: Atlantis
    passages:
      - when: {flags: [atlantis_raised, deep_front_row_lost]}
        text: >-
          The sun kills sixty of the old ones, and the rest scatter from Arguin to Brittany. Once a year they row out to the buoy and call the names
          of the front row. The boy who stood in it leads them. He has grown up enormously loud.
      - flag: atlantis_raised
        text: >-
          Sixty of the old ones do not survive the first summer. The others settle along the Atlantic shore, freckle, marry, and become known as dreadful
          gossips. Their grandchildren do not believe in the red canal. Sometimes, in a noisy kitchen, one of them goes and stands in the cupboard for a while, and is homesick.
      - when: {flags: [atlantis_has_post, deep_front_row_lost]}
        text: >-
          The pumps hold. The clothes of the front row are left on the dock where they fell, and the mail is carried round them. An orphan writes the longest
          letters in the city, to a baker in Oporto, who signs herself Mother.
      - flag: atlantis_has_post
        text: >-
          The lamps are still burning under the ocean. Nobody there has yet said anything to a neighbour, but it is understood that if you tell a widow in
          Galway, she may mention it to her correspondent, who lives next door to you. A proposal of marriage takes a year and a half. A few still fade, waiting for the boat.
  - id: deep_epilogue_selene
    title: Selene Draketide
    passages:
      - when: {flags: [atlantis_has_post]}
        text: >-
          Selene makes the run spring and autumn for twenty-six years, and never takes another prize. She sees her brother for two days each time, and they
          waste both quarrelling. When the bell goes up he calls after it, some complaint, and she always has them stop the winch.
      - when: {flags: [atlantis_raised, deep_marque_given_up]}
        text: >-
          With no letter to go by, Selene has to decide for herself what is right, and finds it exhausting. She and Tanguy work the Dinard ferry. It is
          the slowest in France, since she goes back for anyone who so much as waves.
      - flag: atlantis_raised
        text: >-
          Tanguy settles in Saint-Malo, and dislikes it. The Draketides take adjoining houses on the rampart and have the wall between
          them knocked down, to save shouting. It makes no difference.
  - id: deep_epilogue_saint_malo
    title: Saint-Malo
    passages:
      - flag: deep_knight_stays
        text: Sir Aylmer dies in captivity at eighty-three, surrounded by his captor and their children. The town still makes pancakes his way, too thick.
      - flag: deep_knight_ransomed
        text: >-
          Sir Aylmer is gone five weeks. Then a small boat is seen rowing straight at the Saint-Malo fleet, with one elderly Englishman in it, looking for
          someone to surrender to. Maëlle wades out up to her waist.
  - id: deep_epilogue_lanzarote
    title: Lanzarote
    passages:
      - flag: deep_island_halved
        text: >-
          Guadarfía rules the dry half of a small island, and is not much remembered. Three goatherds' daughters have forty-one grandchildren between them,
          and every one can whistle Ico's name.
      - flag: deep_four_queens
        text: >-
          Once the way of it gets about, everybody on Lanzarote demands to be smoked. By the time the next conqueror lands and asks for the royal family, the whole beach steps forward.
      - flag: deep_roads_made_safe
        text: No galley calls at Lanzarote for thirty-five years. It is long enough for some people to be born, and grow up, and have children, without ever learning to hide.
  - id: deep_epilogue_dolphins
    title: The Shallows of Arguin
    passages:
      - flag: deep_dolphins_told
        text: The caller's daughter works with the grey dolphin, and then with her calf. When her own time comes she has her bed carried down into the water, so that they can see for themselves.
      - flag: deep_dolphins_fooled
        text: Somebody at Arguin always wears the hat and does the limp. The catches are good. The grey dolphin comes close each year, and looks under the brim, and drives the fish in anyway.
  - id: deep_epilogue_neighbours
    title: The Magistrate's Candle
    passages:
      - flag: deep_leukippe_teaches
        text: Leukippe's school has one lesson, in how much to say and when, and people cross the desert for it. In her last years she is seen without the hat.
      - flag: deep_arguin_answered
        text: The headwoman of Arguin and the Chief Magistrate exchange confidences until his death. She thinks him an idiot, and will not eat for a week when it comes.
      - flag: deep_arguin_trades
        text: Arguin grows rich in bronze. At the foot of every invoice the Chief Magistrate adds a small fact about himself, and the clerks cross it out.
  - id: deep_epilogue_raft
    title: The Fourth Bowl
    passages:
      - flag: deep_castaway_confessed
        text: A man walks into a lane in Genoa with a pair of small shoes, and knocks. The woman does not forgive him. She has him come every Sunday and tell her what the boy talked about.
      - flag: deep_castaway_spared
        text: The castaway at the Ribs lasts until the spring, quite cheerful. In Genoa a woman goes on meeting the ships.
      - flag: deep_castaway_left
        text: The Imraguen find two sets of footprints leading from the raft into the sea, the smaller in front, as if pulling.
  - id: deep_epilogue_mestor
    title: Mestor and Euaimon
    passages:
      - flag: deep_mestor_spoke
        text: Having learned three words, Mestor uses them for everything, including good morning. Euaimon answers, "A little more."
      - flag: deep_mestor_forecast
        text: The lamp-trimmer and the net-maker have thirty years of settled weather, with occasional warm spells overnight.
