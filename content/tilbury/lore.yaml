items:
  - id: frobergers_shirt
    name: Froberger's Other Shirt
    type: keepsake
    desc: Darned by a man who had read about darning. Inside the collar Muffat has inked your mark next to his.
    effects: [{effect: death_save, base: 1}]

journal:
  - id: journal_a_town_that_loses_nothing
    num: 11
    title: A Town That Loses Nothing
    node: tilbury_worlds_end
    text: >-
      Tilbury. Four days, and I cannot find that anything is missing. I have counted every stair twice. I asked a child for the
      word for the skin on boiled milk and she gave me three. Something here is listening to everybody, so that nobody is ever
      quite the only one to know a thing, and I have slept nine hours together for the first time since Bruges.


      It would be possible to stay. There is a post going at the Customs House, with a stool. I went so far as to try the stool.


      The landlady asks what ails me and I have said it is my feet.
  - id: journal_the_price_of_soap
    num: 12
    title: The Price of Soap
    node: tilbury_quay
    when: {flagsAny: [seal_secret_shared, seal_secret_kept]}
    readAloud: true
    text: >-
      It is under the Customs House; the ink shakes at the turn of the tide. The laundress knows, and believes she is alone in it. I
      recognised the way she stands.


      Tonight I sat two hours in her blanket with the sentence ready. It has five words: I know about it too. But she is proud of her
      burden, and I should only have been adding mine. It seemed kinder to go on knowing it quietly, at a distance, where I can be
      of use. All that is required is that I do not die.


      We discussed soap. I do not think I have ever enjoyed an evening more. I shall leave the shirt, so as to have a reason.

rumors:
  - id: rumor_of_the_tilbury_drover
    when: {actMin: 2, notFlags: [trade_seal_won]}
    text: >-
      A drover says he once tried to leave Tilbury owing for a pie. He got as far as the marsh gate five times, and each time found
      that he had turned round to admire the view and was walking back.
  - id: rumor_of_the_walking_hedge
    when: {all: [{actMin: 2}, {not: {flagsPath: [contractsSlain.the_thornwood_king]}}]}
    text: >-
      North of London there is a hedge that has eaten five parishes. It used to be heading for Ware, and then for Ongar. A hurdle-maker
      in Tilbury market has lived in both.
  - id: rumor_of_the_dunwich_recluse
    when: {actMin: 2, notFlags: [anchoress_pulled_out, anchoress_kept_her_vow]}
    text: >-
      The carrier swears that the quickest way to get news round Suffolk is to tell it, in strict confidence, to the holy woman walled
      up at Dunwich.
  - id: rumor_of_the_extra_head
    when: {all: [{actMin: 2}, {not: {questsDone: [one_head_over]}}]}
    text: >-
      A fishwife crossing London Bridge sneezed under the gate last week, and maintains that one of the traitors said "Bless you."

epilogues:
  - id: epilogue_of_muffat
    title: Elara Muffat
    passages:
      - when: {flags: [seal_secret_shared], favorMin: {muffat: 2}}
        text: >-
          Muffat loses half her custom and all her mystery. On Mondays she has the midwife round and tells her one thing, gripping the
          table. They have got as far as the year 1351. The midwife does talk in her sleep, and so far the only result is that her
          husband is unusually well informed about Flanders.
      - flag: seal_secret_shared
        text: >-
          Muffat has the window mended and sends you the glazier's bill, care of every inn between the Thames and the Baltic. It
          always arrives the day before you do. She has not forgiven you, and she has taken the threads off her fingers.
      - when: {flags: [seal_secret_kept, gave_muffat_your_own]}
        text: >-
          Last thing at night, banking the coppers, Muffat says over two things so that they will still be there in the morning. One
          is what lay under the Customs House. The other is yours, with the street and the colour of the door. She has had offers for
          nearly everything else she knows, and has never let on that this is in stock.
      - flag: seal_secret_kept
        text: >-
          Muffat keeps it beautifully. She has drawn up a list of people who might be told, in case anything should happen to you,
          and has got it down to one ferryman. He has been asked to tea twice. His shirts have never been so stiff.
  - id: epilogue_of_tilbury
    principal: true
    title: Tilbury
    passages:
      - when: {flags: [seal_secret_shared, read_tib_the_truth]}
        text: >-
          A third of the wool goes to Sandwich, and two of the widows do not see the spring. Nearly two hundred bound servants walk
          off in a week. About one bargain in six is broken now, and the other five are talked of with astonished pride. From Lisbon
          comes a ham, addressed to a pauper's grave at Mucking, with a note in new, furious handwriting: FED EVERY DAY.
      - flag: seal_secret_shared
        text: >-
          It is a hard winter in Tilbury, and hardest at the table by the fire. The port gets locks, then lawyers. Apprentices leave
          bad masters and wives leave worse, and there are streets where you would be stood a drink and streets where you had better
          not give your name. Everybody knows why, down to the smallest child. Nothing goes missing there again, except by theft.
      - when: {flags: [seal_secret_kept, gascon_made_to_pay]}
        text: >-
          The only man who ever tried to break a Tilbury bargain was fetched back and paid up before the whole quay, and the story
          does the work of the Seal. The widows have their fourpence. The port grows fat. Tib Marl becomes the best tally-keeper on
          the river, with ninety-one years to run, and it never enters her head to try the gate.
      - flag: seal_secret_kept
        text: >-
          Tilbury goes on keeping its word, with nothing behind it, like a man asleep on a horse. Eleven widows stay warm. Two hundred
          people get up each morning and go to masters they could leave by walking. In Bayonne a shipmaster tells anyone who will
          listen that he once simply sailed away, and so far he is thought to be a liar.
  - id: epilogue_of_the_hedge
    title: The Hedger's Daughter
    passages:
      - flag: avice_planted_the_slip
        text: >-
          The slip takes. Avice Hayward keeps it at the height of her hip, with a gate in it, and props the gate open with a stone.
          Some mornings a stem has been bent over and tucked in that she does not remember doing. It is always done properly.
      - flag: avice_heard_the_truth
        text: >-
          Avice Hayward walks to Little Saling at harvest and digs a fifty-fourth grave. She stays a week, shouting at it for the first
          three days. Her daughter is born in the winter and is allowed to go absolutely anywhere.
      - flag: avice_was_spared
        text: >-
          Avice Hayward unpacks. She tells people that her father died in the pestilence, like anybody's, and she sleeps well. You are
          the only one who knows what he asked at the end, and lately you have had some trouble recalling the words.
