rumors:
  - id: visby_rumor_wax
    when: {all: [{actMin: 4}, {notFlags: [crimson_warrant_won]}]}
    text: >-
      Beeswax has tripled. A chandler says that it is all going to Visby, where they put it in their ears, on account
      of a farmer.
  - id: visby_rumor_order
    when: {flags: [visby_order_shouted]}
    text: >-
      A carter swears that a cellar in Visby told him the Council of Birka is in the Devil's pay and means to set
      Auros on an honest traveller. He has told it in nine ports, and does the echo.
  - id: visby_rumor_minutes
    when: {flags: [visby_minuted]}
    text: >-
      Certain minutes of the Birka garrison are changing hands at a mark a copy. Two Councillors have taken to going
      out by the coal door.
  - id: visby_rumor_folke
    when: {flags: [visby_folke_confessed]}
    text: >-
      The Council of Birka's parcels keep going astray, to Riga, to Bergen, and once to the Pope. Their secretary
      cannot account for it. He used to have such a clear hand.
  - id: visby_rumor_draft
    when: {flags: [visby_bruhns_saw_the_draft]}
    text: >-
      Commander Bruhns has sent the Council a note of how her name is spelt, with no covering letter. None of the
      twelve has slept since.
  - id: visby_rumor_mill_at_sea
    when: {flags: [visby_mill_at_sea]}
    text: >-
      A Danzig skipper was overtaken in open water by a windmill. An old woman leaned out and sold him some flour.
  - id: visby_rumor_mill_felled
    when: {flags: [visby_mill_felled]}
    text: >-
      A widow on Öland has been seen carrying her grain to her brother's mill, by night, in a false beard.
  - id: visby_rumor_padded
    when: {flags: [visby_claims_padded]}
    text: >-
      King Valdemar has seen a list of what he took from Visby, and is having his treasurer tortured about a mangle.
  - id: visby_rumor_widows
    when: {flags: [visby_widows_paid]}
    text: >-
      Every widow on Gotland has had the price of an ox from Lübeck. Most have bought one, and a good many have given
      it his name.

epilogues:
  - id: visby_epilogue_town
    principal: true
    title: Visby
    passages:
      - when: {flags: [visby_remembers, visby_gate_unhung]}
        text: >-
          Visby never gets over it. Trade goes elsewhere, the churches lose their roofs, and pirates walk in twice
          through the gap where the gate was; both times the parishes come down with flails and put them out. Each
          July the town stands in the arch, and a burgher reads the names. The last is Likkair. The roses come back in
          the end, small ones.
      - flag: visby_remembers
        text: >-
          Three die of remembering, and are buried at the Cross Pasture with the rest. The town is a sad,
          short-tempered place for a generation. When the Danes come again, the farmer with half the bar stands in the
          arch until the last goose girl is in, and the townsman with the other half stands there with him, sweating,
          and does not say hurry.
      - flag: visby_forgets
        text: >-
          Visby is the happiest town in the Baltic, and people come a long way for the roses. Widows marry; nobody
          goes near a well except for water. For nineteen years an odd old man reads a list from a wagon, and a nurse
          sits by him on Tuesdays. Long afterwards, some workmen digging in a pasture find eighteen hundred men in
          armour, and no one can tell them a thing.
  - id: visby_epilogue_boy
    title: The Goldsmith's Boy
    passages:
      - flag: visby_boy_heard
        text: >-
          The goldsmith's boy grows up sure of what he has seen and heard. It makes him a difficult apprentice and,
          later, a famous judge.
      - flag: visby_boy_cured
        text: >-
          The goldsmith's boy never does get his turn with the nurse. He decides by himself that he dreamed it, and
          all his life asks other people whether it is cold before he puts on a coat.
  - id: visby_epilogue_boxes
    title: Thirty-One Boxes
    passages:
      - flag: visby_boxes_read
        text: >-
          There are thirty-one people in Birka to whom you are always particularly nice. They have never found out
          why. You take Widow Ek's arm at corners, and say that it is for your own sake.
      - flag: visby_boxes_returned
        text: >-
          Twenty-six of the thirty-one tell somebody that night. One marriage ends, and two begin. The other five put
          the box on a high shelf, and the neighbours are vague about who used to live there.
      - flag: visby_boxes_sent
        text: >-
          A blind woman in Birka, who had every step of the town by heart, stands still one morning in the middle of
          the fish market. She is there until dark. You spent the commission on something, but cannot think what.
  - id: visby_epilogue_ganna
    title: Ganna
    passages:
      - flag: visby_ganna_out
        text: >-
          Ganna takes work as a shepherd on the barest part of the island, and will not have so much as a hat over
          her. The ballad goes on being sung. She sometimes requests it, in order to heckle.
      - flag: visby_ganna_named
        text: >-
          People who have something hard to do take to calling at the little tower first. Ganna's advice is always the
          same, and she gives it through the slot until she is eighty: start running, and see who comes.
      - flag: visby_ganna_chisel
        text: >-
          It takes Ganna three years, at a brick a fortnight. One spring the dinner boy finds a woman sitting on a low
          round wall, with her face up, asking what there is for pudding.
  - id: visby_epilogue_parishes
    title: The Parishes of Gotland
    passages:
      - flag: visby_stones_stay
        text: >-
          The King's bailiff spends a summer looking for eighteen hundred forfeited strips, and finds one large field
          with some women in it. It is still farmed in common.
      - flag: visby_stones_back
        text: >-
          The bounds of Gotland are the truest in Christendom, and a third of what lies between them goes to the
          Crown. The widows hire themselves out to weed it.
  - id: visby_epilogue_hailvi
    title: Hailvi
    passages:
      - flag: visby_hailvi_smiles
        text: >-
          Hailvi's daughters remember the sunniest mother in the world. The elder, at forty, catches herself in a pail
          of water with the very same smile, and goes cold, and walks nine miles to ask her about it.
      - when: {flagsAny: [visby_hailvi_wept, visby_hailvi_told_them]}
        text: >-
          Hailvi is a misery for part of every week. About a year later something a pig does makes her laugh, and both
          girls drop what they are holding and run to look.
  - id: visby_epilogue_kalmar
    title: The Dane on the Drawbridge
    passages:
      - when: {flags: [visby_dane_aboard], questsDone: [nine_bolts]}
        text: >-
          The north wall of Fole church is covered with small faces, row upon row, by an unknown Danish master. He got
          as far as the twelve hundredth.
      - when: {flags: [visby_dane_by_proxy], questsDone: [nine_bolts]}
        text: >-
          The Dane never crosses. He has eight names tattooed on his forearm, and on the day the letter comes he is
          seen, for the first time, to bait his hook.
  - id: visby_epilogue_toivo
    title: Toivo
    passages:
      - flag: visby_toivo_once_a_year
        text: >-
          Every Christmas morning Toivo goes down to the crypt with the year's news, and later with his children, to
          hold them up at the door. At last he is older than his mother, and she still flattens his hair.
      - flag: visby_toivo_sent_out
        text: >-
          Toivo fills out, and is a ferryman. He never goes below again. He keeps his hair smoothed to the left in
          all weathers.
      - flag: visby_toivo_carried_out
        text: >-
          The sexton brings Toivo up, and keeps a chest on the trapdoor. It is ten years before the boy forgives
          either of you, and he does it by letter, on the birth of a daughter.
  - id: visby_epilogue_charm
    title: The Words for Blood
    passages:
      - flag: visby_charm_sung_out
        text: >-
          All Finland learns the origin of iron. By now it will barely stop a nosebleed, but it has four hundred
          verses and is very good for rowing.
      - flag: visby_charm_to_the_girl
        text: >-
          Mielo's granddaughter stops blood for sixty years. She always practises beside a thin wall.
      - flag: visby_charm_kept
        text: >-
          Mielo dies a blood-stopper, with two lines left. At the funeral a man cuts himself on the spade, and a
          girl's voice at the back says something very quickly.
  - id: visby_epilogue_taleke
    title: Taleke
    passages:
      - flag: visby_taleke_told
        text: >-
          Taleke spends her savings on a light for Ertholm, and goes to keep it herself. Danish boys are taught to
          listen for her in fog.
      - flag: visby_taleke_logged_it
        text: >-
          Taleke retires without ever having lost a ship. It is in the book, and she shows it to people rather often.
