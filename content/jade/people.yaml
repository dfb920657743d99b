people:
  - id: sweelinck
    name: Ptolemy Sweelinck
    occupation: Archivist
    node: weimar_archive
    when: {notFlags: [act_seven_closed]}
    desc: A heron of a man in three scarves, who looks up whenever the door moves.
    impartial:
      - '"We are open to the public. I say so for completeness; the public has not been informed."'
      - '"It is on the fourteenth gallery, behind the Manichees. No, I tell a lie. I seldom do, so I like to mark it."'
      - '"I am said to have read everything. The source for that is myself, and I should treat it with caution."'
      - '"Mind the bucket. The roof is my fault, in that I have known about it since 1340."'
      - '"You did not pass a courier? Grey; about so high; one would not notice him."'
    questActive:
      - '"That was Geography, by the sound. Go on, I am attending."'
      - '"I have no experience of sieges, except of some four hundred in writing. One is advised to have dug a well."'
      - '"If I should be killed, the key to the shelf-marks is in my left shoe. There: that is already safer."'
      - '"They are taking the uncut ones first. I always meant to get to those."'
      - '"Do not shield me at any cost to yourself. At a moderate cost I should be grateful."'
    friendly:
      - '"He had a way of saying ''Weimar'', when he put the parcel down, as if I might have moved."'
      - '"I said just now that I was cold. I withdraw it; I wanted you to stay by the stove."'
      - '"Blame is not a cake, you know. His having a large piece leaves no less for me."'
      - '"Kunigunde sends over a dinner. I return the dish with a note of its errors, and she sends another. Is that friendship? I have nothing to collate it with."'
      - '"Tell me something that is not written down. Anything. What did the ferry smell of?"'
    dearFriend:
      - '"I am fond of you. I have no authority for that, and am saying it first."'
      - '"I dreamed that he came in and sat down, and we were both so embarrassed that I woke. Still, he sat."'
      - '"Do not try out your sentence on me. I want to be hearing it for the first time, and to do it properly."'
      - '"I have been talking for ten minutes without a reference. It is like going downstairs in the dark."'
      - '"You are to wear a scarf. Take the middle one; it has had the least weather."'
    once:
      - id: sweelinck_on_his_name
        when: {flags: [sweelinck_on_the_roll]}
        text: >-
          "There were masons here at Whitsun, and I heard them going up the ladder to my name. I gather that I have you to
          thank, and some nuns. The Void has had three tries at me since, and cannot get a purchase: I am common knowledge. I
          went and stood under the scaffold most days."
      - id: sweelinck_on_jakob
        when: {flags: [saved_his_name], questsDone: [anything_else]}
        text: >-
          You say the Christian name over for him, the way you caught it, with the mother's voice still on it. He takes out a
          card that has read "Froberger, ——" for nineteen years, and fills it in, and blows on it long after it is dry.
      - id: sweelinck_on_the_square
        when: {flags: [jade_square_recited]}
        text: '"I heard them calling out the cobbles. I have lived on that square for forty years, and I could not have given you one."'
      - id: sweelinck_on_apel
        on: third_visit
        text: '"My porter writes in the Boethius. I have known from the first. It is the best commentary we hold, and I have been terrified that he would find out and stop."'
      - id: sweelinck_goodbye
        on: farewell
        text: '"You are going. Yes. I should like you to come back," he says, and looks round to see who spoke.'

  - id: ao_run
    name: Ao Run
    occupation: Dragon King of the Western Sea
    node: jade_audience_hall
    desc: A white dragon with a brush behind one horn, who has not straightened his back since 367.
    impartial:
      - '"This office notes your arrival, and would rise if there were room."'
      - '"Shipping, nil. Wrecks, nil. Buckets, two hundred and six. The return is made daily."'
      - '"You are standing on this office. No, further along. Thank you."'
    questActive:
      - '"This office cannot discuss a matter that is before it. It may say that it has not slept."'
      - '"Parties are reminded that the walls are the judge, and should not be leaned on."'
      - '"You have come by sea, in part? It is in your hair. Kindly stand nearer while this office reads."'
    friendly:
      - '"Memorandum. The melons are not unappreciated. This office has never known how to say that it cannot eat them."'
      - '"At noon in midsummer the sun comes down the shaft for as long as it takes to sign one''s name. Appointments are not made for that time."'
      - '"A child fell in, in 1104. This office put her back. She waved every day for seventy years."'
    dearFriend:
      - '"Not for the file: I have forgotten whether it is green or grey. Both? Yes. Yes, that was it."'
      - '"I have been learning the clerks'' names. The one I called Third Prawn has been twenty-three different people."'
      - '"When you have saved the world, put your feet in it for me. Anywhere on the west side."'
    once:
      - id: ao_run_on_froberger
        text: >-
          "There was a previous applicant, in grey. His was the most beautiful form that this office has ever received, all
          but one box. He sat before it for three days. This office considered offering its own name, but it had not been
          introduced."
      - id: ao_run_on_the_general
        when: {flags: [jade_general_had_his_war]}
        text: '"The General''s dispatch has reached sixty scrolls. He has not been so well for centuries. You are thanked for attacking us."'
      - id: ao_run_on_prayers
        when: {flags: [jade_prayers_answered]}
        text: '"You replied that you did not know, and were sorry. This office had not realised that that was an answer. It has done four thousand since lunch."'
      - id: ao_run_on_his_successor
        when: {flagsPath: [contractsSlain.the_sea_dragon]}
        text: '"She came first in her year. If this office had once written to ask how she was getting on, she would have mentioned the address." He lays his chin on the desk.'

  - id: xiaolian
    name: Xiaolian
    occupation: Under-clerk, teas
    node: jade_front_office
    desc: She balances forty cups at once, and apologises to doors.
    impartial:
      - '"Tea? It''s the same as the rest of the water, only in a cup."'
      - '"Keep hold of your ticket! We had a man put his down to blow his nose."'
      - '"That window''s shut for the Tang dynasty. I don''t think anyone''s told him."'
    questActive:
      - '"It''s ten feet. It isn''t even high. Salmon do it on the way to something else."'
      - '"My cousin got over first go. He''s a river now."'
      - '"Don''t wish me luck, it makes me swerve."'
    friendly:
      - '"I saved you the cup without the snail."'
      - '"Is it true that up there things only fall down? Doesn''t it get monotonous?"'
      - '"The Chancellor cries in the stationery cupboard. I leave his outside and knock."'
    dearFriend:
      - '"My mother wrote back! It''s mostly about my cousin, but she''s put a worm in."'
      - '"The bruise is going. I''d forgotten I had a pattern there."'
      - '"If anyone ever asks you for a person who knows you again, you can put me."'
    once:
      - id: xiaolian_on_the_dog
        when: {flags: [jade_named_xiaolian]}
        text: '"I''ve been thinking about what you told me. You were only nine. I expect the dog knew that."'
      - id: xiaolian_on_the_conch
        when: {flags: [jade_named_brynn]}
        text: '"We can''t get your referee out of the conch. She''s been through what you should be eating, and now she''s started on the Registrar."'

  - id: oysha
    name: Oysha
    occupation: Keeper of the water
    node: jade_melon_beds
    desc: A square, barefoot woman with a mattock, who has never been known to round up.
    impartial:
      - '"Drink first. Then say who you are."'
      - '"One bowl''s sinking for a widow, two for a household. Guests come out of mine."'
      - '"Step over the ditch. Never in."'
    questActive:
      - '"They''re waiting under the big apricot. They won''t start without you."'
      - '"I''ve settled knife fights over a cupful. This is worse."'
      - '"Say it plain when you come. They''re tired."'
    friendly:
      - '"Knock on it. Hear that? Two more days."'
      - '"I was married at that sluice, and had to stop in the middle to shut it."'
      - '"I walked out to the edge once, to see the sand. It looked back."'
    dearFriend:
      - '"You came and sat with us after. I''d bet my sister that you wouldn''t."'
      - '"Seeds. Plant them where it''s wet, and tell people where they came from."'
      - '"I''d have written the other word. Most days. Eat."'
    once:
      - id: oysha_on_froberger
        text: '"The last one like you borrowed flour and water to stick a bit on his map. Then he stood looking east. I said there''s more, you know, it goes on. He said that he was afraid it did."'

  - id: toqtai
    name: Toqtai
    occupation: Ferryman
    node: sarai_ferry
    desc: An old trooper of the Horde, with a rider's legs and a rope-hauler's hands.
    impartial:
      - '"Man, one coin. Horse, two. Khan, free, but he pays for the way back in advance."'
      - '"Long live whoever it is."'
      - '"Sit in the middle. She is wide today, and in a mood."'
    questActive:
      - '"He has a cough in the winters. They will not know about the goose fat."'
      - '"I rode with the men who do that work. I held a corner of the carpet, once."'
      - '"Ten years I told him he was nobody. It was the best I had to give."'
    friendly:
      - '"My grandfather watered his horse in the Danube. I go four hundred yards and come back. I have seen more people."'
      - '"When the ice goes out it sounds like the whole army mounting."'
      - '"Here. Mare''s milk. Do not smell it first."'
    dearFriend:
      - '"He has forgiven you. He has named a very ugly sheep after you."'
      - '"I have bought him a horse. It is nineteen, and cannot be made to go anywhere near a palace."'
      - '"Among my people we would cut our thumbs now. I need mine. Consider it done."'
    once:
      - id: toqtai_on_froberger
        text: '"You have the grey man''s map. I took him over twice. Going, he asked the depth. Coming back he asked if I remembered him, and when I said yes he paid again."'

  - id: gulshan
    name: Gulshan
    occupation: Mistress of the serai
    node: urgench_serai
    desc: A big woman in a widow's blue and all her bangles, audible from the gate.
    impartial:
      - '"Look at you, a rope with a hat on! Sit! Somebody bring this corpse some bread!"'
      - '"In Baghdad they pack our melons in snow and lead, for kings. You are leaning on one."'
      - '"No salt on the table. I don''t have it in the house now. You''ll get used to it."'
    questActive:
      - '"Don''t talk to me, my soul, I am being calm."'
      - '"I have put a knife under the mattress and an onion over the door. What else is there? Tell me what else there is."'
      - '"If I stop moving I shall think. Pass me that."'
    friendly:
      - '"He has my chin! On a baby! Poor little wretch!"'
      - '"Seventy rooms, and I know who is crying in every one. You were quiet. I didn''t like it."'
      - '"Who is waiting for you at home? Does she feed you? With what?"'
    dearFriend:
      - '"I put salt in the rice yesterday. Everybody was very good, and pretended not to notice."'
      - '"Room nine is yours. I have put a judge out of it."'
      - '"Go, go, save the world, leave an old woman. Take the bread. Take the other bread."'
    once:
      - id: gulshan_on_the_caravan
        when: {flags: [jade_caravan_short]}
        text: '"I had beds made up for all two hundred." For once she says it quietly. "Those that came in are asking to thank you. Let them, even if you can''t bear it."'
      - id: gulshan_on_the_pots
        when: {flags: [jade_albasty_bound]}
        text: '"She does the pots beautifully. I sleep with the comb in my teeth, but she does them beautifully."'

  - id: kunigunde
    name: Kunigunde
    occupation: Landlady of the Black Bear
    node: weimar_market
    desc: Small and quick, captain of the fire buckets, with a toasting fork through her belt.
    impartial:
      - '"Sausage or no sausage? There''s no third thing."'
      - '"It comes off the sheets, the blue. It doesn''t come off you."'
      - '"Nothing''s ever come out of Weimar and nothing ever will. We like it so."'
    questActive:
      - '"Veit''s in the second lane, behind the smell. Run!"'
      - '"Four clever girls, and he''s waiting for a son. At his age! At my sister''s!"'
      - '"Forty families drink here on that colour. I''m only mentioning it."'
    friendly:
      - '"I''d never hit anything with a fork before. I keep wanting to again."'
      - '"The Doctor sends my dish back with notes. ''Caraway, query.'' I''ve kept every one."'
      - '"Was it big, the world? It looks it, on you."'
    once:
      - id: kunigunde_on_froberger
        text: '"You''ve that courier''s way of looking at the Archive. Every year he''d come out of that door and stand on the mat with his back to it. And I could see the Doctor through the glass, stood just the same on the other side. I could have banged their heads."'
      - id: kunigunde_after
        when: {flags: [act_seven_closed]}
        text: '"He''s gone off on the Frankfurt cart with a cushion and a ham. He kissed me! Then he said it should have been in 1349, and he regretted the delay."'
