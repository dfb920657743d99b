monsters:
  - id: way_stone_woman
    name: Stone Woman of the Steppe
    desc: She has held her cup out for four hundred years, and has started fetching.
    shape: construct
    tier: hard
    ac: 18
    hp: 165
    atk: 9
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 6
    trophy: {name: Worn Stone Cup, sell: 34}
  - id: way_gold_ant
    name: Gold-Digging Ant
    desc: Smaller than a dog, says Herodotus, who cannot have known many dogs.
    shape: insect
    tier: medium
    ac: 18
    hp: 135
    atk: 7
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 5
    trophy: {name: Gilded Mandible, sell: 18}

quests:
  - id: way_the_stone_women
    title: Nearer than It Was
    arc: By the Way
    road: {grounds: [steppe, highlands]}
    gate: {actMin: 6, actMax: 7}
    desc: A stone woman has left her mound, and moves when nobody is looking.
    hint: Find out what she wants, or stop her.
    bits:
      - kind: choice
        prompt: >-
          On a grave mound stands a stone woman, holding a cup against her belly. You pass her. When you look back, she is
          at the foot of the mound.


          You walk faster. The next time she is on the track, with a furrow behind her. You have seen nothing move. Her face
          has weathered away, all but the mouth, and the inside of the cup is dark with something that was not rain. Your
          eyes are beginning to smart. You are going to have to blink.
        options:
          - id: fight
            label: Set your feet, raise your weapon, and blink.
            bits:
              - kind: combat
                key: way_stone_woman
                onWin:
                  - kind: narrative
                    msg: >-
                      She breaks at the waist. The cup rolls away, and out of the hollow of her come earrings, bridle studs,
                      a pilgrim's shell: four centuries of people who got tired. You walk backwards for the next mile all
                      the same.
                  - {kind: flag_write, set: [way_stone_woman_broken]}
                  - {kind: reward, xp: 280, gold: 260}
                onLose:
                  - kind: narrative
                    msg: >-
                      You feel the cold rim pressed under your ribs, and held there until it is full. When you can see again
                      she is back on her mound, very small against the sky.
                  - {kind: flag_write, set: [way_stone_woman_waits]}
                  - {kind: reward, xp: 275}
          - id: pour
            label: Her people are all gone. Work out what they used to pour for her, and say.
            bits:
              - kind: skill_check
                stat: INT
                dc: 17
                onPass:
                  - kind: narrative
                    msg: >-
                      It would have been milk, and you have a heel of curd to crumble in water. It would have been a
                      grandchild who brought it. You fill the cup and say, "Here, Grandmother, we are all well, the horses
                      are fat," and shut your eyes. Something rough passes once over your hair. The furrow leads back to the
                      mound.
                  - {kind: flag_write, set: [way_stone_woman_fed]}
                  - {kind: reward, xp: 1400}
                onFail:
                  - kind: narrative
                    msg: >-
                      You try wine. When you open your eyes she has you by the wrist, and you have to leave a good deal of
                      the skin. She takes that instead.
                  - {kind: damage, amount: 25}
                  - {kind: flag_write, set: [way_stone_woman_waits]}
                  - {kind: reward, xp: 300}
          - id: blood
            label: Cut your palm, and fill the cup before she does.
            bits:
              - kind: narrative
                msg: >-
                  It holds much more than it appears to. You keep your eyes on her until the world goes grey at the edges,
                  and when they close by themselves nothing happens. She is facing the other way, down the road, where the
                  next traveller will come from.
              - {kind: damage, amount: 18}
              - {kind: flag_write, set: [way_stone_woman_waits]}
              - {kind: reward, xp: 340}

  - id: way_one_rope
    title: One Rope
    arc: By the Way
    road: {grounds: [mountains, highlands]}
    gate: {actMin: 6, actMax: 7}
    desc: Two men at feud are hanging from the same rope, one each side of a ridge.
    hint: Get them up, in some order.
    bits:
      - kind: choice
        prompt: >-
          A rope lies across the knife-edge of the pass, taut and humming. You look over the left side, and there is a man
          on it. You look over the right, and there is another.


          "Pull me up, guest of God, and let that dog fall! His uncle shot my father!"


          "After his father burned our tower!"


          They met on the ridge at dawn, and grappled, and one was carrying a rope. Each is all that holds the other up.
          Both have knives, and neither has mentioned it.
        options:
          - id: lift
            label: Get your shoulders under the middle, and raise them together.
            bits:
              - kind: skill_check
                stat: STR
                dc: 17
                onPass:
                  - kind: narrative
                    msg: >-
                      You stand up with the feud across your neck and wind it in, a turn on each arm. Two heads arrive at
                      the same moment, a foot apart. They have been listening to each other pray since sunrise. "You have a
                      daughter with a cough," says one at last. "Try goose fat."
                  - {kind: flag_write, set: [way_feud_cooled]}
                  - {kind: reward, xp: 475, gold: 120}
                onFail:
                  - kind: narrative
                    msg: >-
                      Something tears in your back. They come up the last yard by themselves, over you, and are too spent to
                      do more than spit. They agree on next spring, at the same place.
                  - {kind: damage, amount: 20}
                  - {kind: flag_write, set: [way_feud_adjourned]}
                  - {kind: reward, xp: 300}
          - id: knives
            label: Sit down, and ask each of them why he has not cut it.
            bits:
              - {kind: time, hours: 1}
              - kind: narrative
                msg: >-
                  "I should fall too." You point out the ledge just under his feet. There is a silence; and from the other
                  side, sulkily: "I have one as well." They have both known for hours that they could step off and let go.
                  It takes a long while to get them to the top, because neither wants to be looked at.
              - {kind: flag_write, set: [way_feud_cooled]}
              - {kind: reward, xp: 420}
          - id: price
            label: Pay the blood price for both sides, from the top.
            bits:
              - {kind: cost, gold: 280}
              - kind: narrative
                msg: >-
                  It has to be worked out back to the first goat, by shouting. When the last coin is down they climb up, on
                  a count of three, and stand about like men whose mill has burned. One asks the other what people do in the
                  winter.
              - {kind: flag_write, set: [way_feud_paid]}
              - {kind: reward, xp: 450}

  - id: way_the_ants
    title: Spoil
    arc: By the Way
    road: {grounds: [desert]}
    gate: {actMin: 6, actMax: 7}
    desc: Ants are throwing up gold dust, and a prospector has gone down the hole after it.
    hint: Take the gold, the man or your leave.
    bits:
      - kind: choice
        prompt: >-
          The hillock glitters. It is the spoil heap of an ants' nest, and about one part in five is gold. The ants are
          below, out of the sun. Three camels stand ready, half loaded, and a woman is holding their heads and watching the
          shadow of a stick.


          "When it reaches the stone, they come up," she says. "He knows that. He said, if this is what they throw away."
          From the hole comes a man's voice, very small, saying that he is stuck.
        options:
          - id: door
            label: Stand over the hole, and hold it while she digs.
            bits:
              - kind: combat
                key: way_gold_ant
                onWin:
                  - kind: narrative
                    msg: >-
                      You wedge the doorkeeper's body in the door. She has him out by the ankles, and you all ride for it
                      with the sand boiling behind. He has brought up one thing from the innermost chamber, where they keep
                      what they value. It is a date stone.
                  - {kind: flag_write, set: [way_ants_robbed]}
                  - {kind: reward, xp: 275, gold: 300}
                onLose:
                  - kind: narrative
                    msg: >-
                      It flings you off the heap, and goes back for the blockage, and throws that out too, with the other
                      rubbish. You leave at a gallop with the sacks unfilled.
                  - {kind: flag_write, set: [way_ants_kept_gold]}
                  - {kind: reward, xp: 275}
          - id: trade
            label: They have no use for gold. Lay a trail of your own provisions, and offer a swap.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      You put down dried figs, and then, beside them, the man's slipper. A feeler passes from one to the
                      other. Shortly he is carried up, feet first, and set before you, and they wait to see if you would
                      like any of the yellow dirt taken away as well.
                  - {kind: flag_write, set: [way_ants_trading]}
                  - {kind: reward, xp: 1150, gold: 200}
                onFail:
                  - kind: narrative
                    msg: >-
                      They accept the figs, and a piece of your calf. In the excitement the man gets himself out backwards,
                      and his wife cuts the sacks loose so that the camels can run.
                  - {kind: damage, amount: 22}
                  - {kind: flag_write, set: [way_ants_kept_gold]}
                  - {kind: reward, xp: 300}
          - id: sacks
            label: Cut off the loads, rope all three camels to him, and pull.
            bits:
              - kind: narrative
                msg: >-
                  He comes out with a shriek, a little longer than he was. The ants are on the sacks before you are over the
                  first dune. He laments them for miles. His wife rides behind him with her arms round his waist and her
                  eyes shut.
              - {kind: flag_write, set: [way_ants_kept_gold]}
              - {kind: reward, xp: 380}

rumors:
  - id: way_rumor_stone_woman_broken
    when: {flags: [way_stone_woman_broken]}
    text: >-
      You can take the short way by the mounds now. One of the stone wives is in two pieces. The others have all turned to
      look at her.
  - id: way_rumor_stone_woman_fed
    when: {flags: [way_stone_woman_fed]}
    text: >-
      The carters stop at the old mound and give the statue a drop of milk and the family news. It's no trouble, and she
      stays put.
  - id: way_rumor_stone_woman_waits
    when: {flags: [way_stone_woman_waits]}
    text: >-
      Never cross the mound country alone. Go in pairs, and blink in turn.
  - id: way_rumor_feud_cooled
    when: {flags: [way_feud_cooled]}
    text: >-
      Two towers in the mountains have a rope strung between them. They send goose fat along it. They're still at feud,
      officially.
  - id: way_rumor_feud_adjourned
    when: {flags: [way_feud_adjourned]}
    text: >-
      There's to be a killing on the pass next spring. Both parties have been up to look at the ground, and they shared a
      lunch.
  - id: way_rumor_feud_paid
    when: {flags: [way_feud_paid]}
    text: >-
      Some stranger paid off a five-generation feud in cash. The two families have had nothing to do since but make
      cheese, and
      it's turning very competitive.
  - id: way_rumor_ants_robbed
    when: {flags: [way_ants_robbed]}
    text: >-
      A prospector's bought a palace in Basra, and had it put on legs, and each leg stands in a dish of vinegar.
  - id: way_rumor_ants_trading
    when: {flags: [way_ants_trading]}
    text: >-
      Figs have gone up again. Some woman is buying the whole crop and taking it into the desert, and she pays in dust.
  - id: way_rumor_ants_kept_gold
    when: {flags: [way_ants_kept_gold]}
    text: >-
      He'll tell you he had a million in his hands. His wife stands behind him, shaking her head and looking as pleased as
      anything.
