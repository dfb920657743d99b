items:
  - id: way_spare_button
    name: The Eighth Shard
    type: keepsake
    desc: A horn button. Whoever holds it is allowed to get up again after being killed.
    effects: [{effect: death_save, base: 1}]

quests:
  - id: way_playing_codex
    title: You Can Be the Void
    arc: By the Way
    road: {grounds: [plains, forest, taiga, highlands, steppe, swamp, beach]}
    gate: {actMin: 8}
    desc: Some children are playing at being you, and are one short.
    hint: Take a part in the game.
    bits:
      - kind: choice
        prompt: >-
          Six children have a heap of crocks in a ditch, and a saucepan helmet. The girl in the saucepan is {hero}. She has
          killed everything, and is never frightened.


          "You can be the Void," she tells you. "Or you can be Froberger, but he just dies." The smallest boy has been
          Froberger all week. He is lying in the nettles with a plate on his chest, and he asks you, in a whisper, whether
          it is really coming, and whether {hero} is really going to win.
        options:
          - id: void
            label: Be the Void, and lose magnificently.
            bits:
              - kind: narrative
                msg: >-
                  You come over the bank with your cloak on your head, eating the names of things. They have to shout
                  secrets at you. You reel at "I wet the bed", and stagger at "It was me that let the pig out", and at "I
                  miss Dad" you go down full length, and six children jump on you. The smallest jumps hardest.
              - {kind: damage, amount: 3}
              - {kind: flag_write, set: [way_children_beat_the_void]}
              - {kind: reward, xp: 520}
          - id: truth
            label: Tell them who you are, and that you are frightened.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      They look you over, and it is a blow to them. Then the girl takes off the saucepan. "Are you allowed
                      to be?" You say that it seems so. They hold a council, and the smallest is sent to you with a horn
                      button. It is the eighth shard, he explains. It means that you can get up again.
                  - {kind: flag_write, set: [way_children_gave_the_button]}
                  - {kind: reward, xp: 600, items: [way_spare_button]}
                onFail:
                  - kind: narrative
                    msg: >-
                      They laugh until they fall over. You are much too short. But the boy in the nettles has been watching
                      your hands, and when the others have run off he gives you the plate to hold for a bit, and stands up,
                      and scratches.
                  - {kind: flag_write, set: [way_children_let_him_live]}
                  - {kind: reward, xp: 400}
          - id: rule
            label: "Propose a new rule: somebody asks Froberger what the matter is."
            bits:
              - kind: narrative
                msg: >-
                  This is thought soppy, but is tried. "What's the matter?" says the girl. "There's a hole in me," says the
                  boy. "Well, come and have your tea, then." Nobody can think what would happen next. He gets up out of the
                  nettles, and they all go in.
              - {kind: flag_write, set: [way_children_let_him_live]}
              - {kind: reward, xp: 480}

  - id: way_breaking_it
    title: How to Put It
    arc: By the Way
    road: {grounds: [plains, forest, taiga, highlands, steppe, swamp, beach, mountains]}
    gate: {actMin: 3}
    desc: A carter's boy has to tell a woman that her husband is dead.
    hint: See that the news is broken.
    bits:
      - kind: choice
        prompt: >-
          A lad is talking to a gatepost, with his cap in his hands. "Mistress, you know how the bridge was always bad." He
          stops. "Mistress, are you the widow, I mean." He is sick in the hedge.


          The cart behind him has a sheet over it. Down the lane is a house with washing out, and a woman pegging up a man's
          shirts, and singing. "She's got till I get there," he says. "She's all right till I get there. I've been giving
          her another minute since noon."
        options:
          - id: tell
            label: Go down and tell her yourself.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      You say his name, and "is dead", and then you keep quiet. She finishes pegging the shirt. She asks if
                      it was quick, and whether he had eaten his dinner, because she had put in an egg. When her knees go
                      you are standing in the right place.
                  - {kind: reward, xp: 260}
                onFail:
                  - kind: narrative
                    msg: >-
                      You begin with the bridge. She thinks that he is hurt, and runs for linen, thanking God, and you have
                      to follow her into the house and take it away again. She strikes you with the flat-iron, and then
                      holds on to you.
                  - {kind: damage, amount: 6}
                  - {kind: reward, xp: 170}
              - {kind: flag_write, set: [way_news_carried]}
          - id: with
            label: Give him the four words to say, and walk down beside him.
            bits:
              - {kind: time, hours: 1}
              - kind: narrative
                msg: >-
                  She sees the cap in his hands from forty yards, and the singing stops. He says it anyway, all four words,
                  and then, without being told, that the master had been talking about her just before. You unharness the
                  horse and find things to do in the stable. When you leave she is stroking the boy's hair.
              - {kind: flag_write, set: [way_news_boy_spoke]}
              - {kind: reward, xp: 240}
          - id: neighbour
            label: Find out where her sister lives, and fetch her first.
            bits:
              - {kind: time, hours: 1}
              - kind: narrative
                msg: >-
                  It is two miles, and the sister runs both of them, floury to the elbows. So the woman has one more hour,
                  and gets all the washing out. You watch from the gatepost. The sister does not say anything at all; she
                  only opens the gate with her arms already wide.
              - {kind: flag_write, set: [way_news_sister_came]}
              - {kind: reward, xp: 220}

  - id: way_the_pillar
    title: Thirty Feet of Holiness
    arc: By the Way
    road: {grounds: [plains, highlands, steppe, desert, forest, mountains]}
    gate: {actMin: 3}
    desc: A hermit on a pillar only went up to get a hat.
    hint: Get Hamo down, or make him comfortable.
    bits:
      - kind: choice
        prompt: >-
          A basket drops in front of you on a string. The note in it says PLEASE LOOK UP CASUALLY.


          On top of an old column sits a bearded man. "Hamo," he says, without moving his lips. "Thatcher. I came up after
          my hat, and someone borrowed the ladder, and when I shouted they said I was wrestling with demons. That's seven
          years." Round the base are a chapel, two inns and a row of stalls. "It's forty families. They've just built a
          school. But I do so want to lie down."
        options:
          - id: ascend
            label: Arrange an Ascension, with smoke and a rope.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      You heap wet straw on the candle stall, and bring him down the back under cover of the cloud. When it
                      clears there is only the hat. The crowd falls on its face. So does Hamo, behind the chapel, at full
                      length in the grass, moaning with pleasure.
                  - {kind: flag_write, set: [way_hamo_ascended]}
                  - {kind: reward, xp: 280, gold: 60}
                onFail:
                  - kind: narrative
                    msg: >-
                      The rope is four feet short, and the wind changes. The saint descends in full view, on to you. There
                      is a dreadful hush. "I'm a thatcher," he says; and somebody at the back says that, as it happens, the
                      school leaks.
                  - {kind: damage, amount: 10}
                  - {kind: flag_write, set: [way_hamo_came_down]}
                  - {kind: reward, xp: 190}
          - id: tell
            label: Call the village together, and tell them.
            bits:
              - {kind: time, hours: 1}
              - kind: narrative
                msg: >-
                  Nobody will meet your eye. At last the innkeeper goes into his barn, and comes out with a ladder, with
                  seven years' dust on it. "We were always going to," he says. Hamo climbs down and looks at him, and goes
                  on looking, and then asks for the best bed in the house, for life.
              - {kind: flag_write, set: [way_hamo_came_down]}
              - {kind: reward, xp: 240}
          - id: bed
            label: Pay a carpenter to widen the top, and send up a mattress.
            bits:
              - {kind: cost, gold: 90}
              - kind: narrative
                msg: >-
                  It goes up in the basket, a plank at a time, as an aid to penance. A pair of feet appears over the edge,
                  and the toes spread. "Do you know," says a drowsy voice, "apart from that, I've come to like it. You can
                  see such a long way."
              - {kind: flag_write, set: [way_hamo_stayed_up]}
              - {kind: reward, xp: 240}

  - id: way_fully_insured
    title: Fully Covered
    arc: By the Way
    road: {grounds: [sea]}
    gate: {actMin: 3}
    desc: The ship is worth more sunk, and somebody is below with an auger.
    hint: Stop the ship from being scuttled with you in it.
    bits:
      - kind: choice
        prompt: >-
          You follow a small, regular noise down to the hold. A neat grey woman is sitting on a cask, watching the skipper
          bore a hole in his ship.


          "Ysolde Crake, for the underwriters," she murmurs. "He hasn't seen me. The cargo is entered as saffron, and is
          sand. Once he is through, I can hang him." The skipper is crying so much that the auger keeps slipping. He has put
          a cork jacket ready for everyone aboard, with a very small one for the cat.
        options:
          - id: stop
            label: Cough, before he is through.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      He spins round. You ask if he is looking for worm, and he says yes, yes, that's it, and you say that
                      it is a pleasure to sail with so careful a man. Mistress Crake shuts her tablet with a snap. But on
                      deck she asks him who holds his debt, and at what rate, and her nostrils go white. She has found
                      someone better to hang.
                  - {kind: flag_write, set: [way_skipper_spared]}
                  - {kind: reward, xp: 280}
                onFail:
                  - kind: narrative
                    msg: >-
                      He starts so violently that he goes through. You spend the next hour sitting on the hole, in great
                      discomfort, while Mistress Crake explains that an accident caused by a passenger is, unfortunately,
                      covered.
                  - {kind: damage, amount: 8}
                  - {kind: time, hours: 1}
                  - {kind: flag_write, set: [way_skipper_spared]}
                  - {kind: reward, xp: 190}
          - id: debt
            label: Take the auger away, and pay what he owes.
            bits:
              - {kind: cost, gold: 160}
              - kind: narrative
                msg: >-
                  It was a daughter's dowry, and then the interest. He tries to kiss your boots, and then to give you the
                  sand. Mistress Crake writes "No claim", and looks at it as if it were a bird that she had never seen
                  before.
              - {kind: flag_write, set: [way_skipper_paid_for]}
              - {kind: reward, xp: 300}
          - id: witness
            label: Wait with her, and have a plug ready.
            bits:
              - kind: narrative
                msg: >-
                  The sea comes in like a rod, and you stop it with one blow. She touches him on the shoulder. He seems
                  almost glad; he only asks if someone will take the cat. Your share, as witness, is paid on the spot in new
                  coin.
              - {kind: flag_write, set: [way_skipper_taken]}
              - {kind: reward, xp: 170, gold: 120}

rumors:
  - id: way_rumor_news_carried
    when: {flags: [way_news_carried]}
    text: >-
      The carter's widow says a stranger told her, and she never got the name, and she'd know that face at the Last
      Judgment. She doesn't say it unkindly.
  - id: way_rumor_news_boy_spoke
    when: {flags: [way_news_boy_spoke]}
    text: >-
      When there's a death on the road now they send for the carter's boy. He hates it. But people say that if it has to be
      someone, let it be him.
  - id: way_rumor_news_sister_came
    when: {flags: [way_news_sister_came]}
    text: >-
      The two sisters have the carrying business between them. Those shirts stayed on the line till the frost; nobody liked
      to take them in.
  - id: way_rumor_hamo_ascended
    when: {flags: [way_hamo_ascended]}
    text: >-
      Saint Hamo was taken up bodily, and trade has doubled. I had it from a thatcher, who was lying in a field.
  - id: way_rumor_hamo_came_down
    when: {flags: [way_hamo_came_down]}
    text: >-
      That pillar saint turned out to be a workman who was stuck. The pilgrims have dropped off, but I never saw a village
      with such good roofs.
  - id: way_rumor_hamo_stayed_up
    when: {flags: [way_hamo_stayed_up]}
    text: >-
      Go and ask Hamo on the pillar. He's given wonderful advice since he got the mattress. Not before ten.
  - id: way_rumor_skipper_spared
    when: {flags: [way_skipper_spared]}
    text: >-
      That Crake woman has had a moneylender put in the stocks. There's a skipper goes every day, with a cat, just to look.
  - id: way_rumor_skipper_paid_for
    when: {flags: [way_skipper_paid_for]}
    text: >-
      A ship came in with sixty tons of sand, and the glassworks took the lot. The skipper's going back for more. He says he
      has a partner somewhere.
  - id: way_rumor_skipper_taken
    when: {flags: [way_skipper_taken]}
    text: >-
      They hanged a skipper at low water for boring his own ship. There's a cat on the quay in a little cork jacket, and
      nobody can catch it to take it off.

epilogues:
  - id: way_epilogue_children
    title: The Game in the Ditch
    passages:
      - flag: way_children_beat_the_void
        text: >-
          The game spreads. One child puts a coat over his head, and the rest shout true things at him until he falls down.
          Six hundred years later it is still played, and folklorists think that it is about the harvest.
      - flag: way_children_gave_the_button
        text: >-
          You take the button back, afterwards. They have gone on to pirates, and have to be reminded who you are. The
          smallest asks if it worked, and you say yes.
      - flag: way_children_let_him_live
        text: >-
          In one parish, and nowhere else, the story is told with Froberger getting better. You go a long way round, most
          years, to hear it.
