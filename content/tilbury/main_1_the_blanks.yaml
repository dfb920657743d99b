items:
  - id: blank_charter
    name: Blank Charter
    type: quest
    desc: Two wax seals, hanging from nothing in particular.
    readText: >-
      The parchment has never been written on; the nap is not even flattened. In one corner is a laundry mark, put there
      this morning, and beside it in pencil lead, "Bring this round the back."
  - id: secret_of_the_warden
    name: The Bridge Warden's Secret
    type: quest
    desc: A knot in a handkerchief. Good for one use.
    readText: >-
      The Warden of London Bridge is terrified of bridges. In nine years of office he has never been further out than the
      second arch, and inspects the rest from a description.
  - id: secret_of_the_controller
    name: The Controller's Secret
    type: quest
    desc: An unpaid bill for two gallons of old ink.
    readText: >-
      To L. Sprunt, Customs House, Tilbury, privately: brown ink, to pass for twenty years old, two gallons. In the margin
      he has explained himself, being unable not to. Every night he forges the blank contracts back again, from memory,
      correctly. It is a hanging matter.

quests:
  - id: nothing_in_writing
    title: Nothing in Writing
    type: main
    arc: The Trade Seal
    activateNode: tilbury_quay
    waypointNode: tilbury_quay
    gate: {flags: [bound_for_tilbury]}
    desc: Froberger's trail ends at a port where every bargain holds. One has just failed to.
    hint: See why the crowd on Tilbury Quay has gone quiet.
    action: Push through to the crane
    bits:
      - kind: choice
        prompt: >-
          A Gascon shipmaster and a Tilbury woolman are holding a charter between them, and the words are leaving it. They go
          from the bottom up, at about the pace of reading. When the last line has gone the Gascon says, slowly, like a man
          trying a bad leg, "I do not think I will pay you."


          Nothing happens to him. Two hundred people watch it not happen. Then he shouts to cast off, with sixty sacks aboard,
          and the woolman sits down on the stones and asks whether someone can explain.
        options:
          - id: hawser
            label: Get hold of the stern rope before it runs out.
            bits:
              - kind: skill_check
                stat: STR
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      You get a turn round the bollard and lean. The ship comes back to the quay like a calf to market. The Gascon
                      pays, weeping with embarrassment, and the woolman gives you a handful off the top without counting it. He
                      has never had to count anything.
                  - {kind: reward, xp: 80, gold: 60}
                  - {kind: flag_write, set: [gascon_made_to_pay]}
                onFail:
                  - kind: narrative
                    msg: >-
                      The rope takes the skin off both palms and you off the quay. By the time a boathook finds your collar, the
                      Gascon is a sail. "What did you do that for?" asks the man with the boathook. It has not yet occurred to
                      him that the ship isn't coming back.
                  - {kind: damage, amount: 6}
          - id: shame
            label: Call across the water that you will be telling his mother.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 12
                onPass:
                  - kind: narrative
                    msg: >-
                      It is a guess, but he is from Bayonne. The ship slides on for a length or two. Then a bag comes over the
                      stern rail and bursts on the quay, and the crowd gathers up every coin and hands it to the woolman, who
                      presses some on you.
                  - {kind: reward, xp: 80, gold: 60}
                  - {kind: flag_write, set: [gascon_made_to_pay]}
                onFail:
                  - kind: narrative
                    msg: >-
                      He calls back that it was her idea to go into shipping. The wool dwindles towards France, and you spend an
                      hour helping the woolman home, since he keeps stopping to describe the sacks.
                  - {kind: time, hours: 1}
          - id: watch
            label: Let him go, and look for whoever is not surprised.
            bits:
              - kind: narrative
                msg: >-
                  There is one. A girl with a laundry basket stands with her back to the ship, moving her lips, getting by heart
                  who gasped and who only looked thoughtful. She reaches you, and you see yourself go in: boots, Baltic mud, a
                  dead man's map. She bobs a curtsey.
              - {kind: reward, xp: 60}
              - {kind: flag_write, set: [spotted_the_laundry_girl]}
      - kind: narrative
        msg: >-
          The tally-girl on the woolsacks says that makes forty since Sunday, only the others were in cupboards. You ask her
          whether a courier called Froberger ever came here. "Thin? Said sorry to bollards? Had his shirt done at Muffat's."


          The charter, which you last saw blowing along the quay, turns out to be folded in your belt. It smells of starch.
      - {kind: reward, xp: 150, items: [blank_charter]}
      - {kind: unlock, quests: [what_comes_out_in_the_wash]}

  - id: what_comes_out_in_the_wash
    title: What Comes Out in the Wash
    type: main
    arc: The Trade Seal
    activateNode: tilbury_laundry
    waypointNode: tilbury_laundry
    npc: muffat
    gate: {questsDone: [nothing_in_writing]}
    desc: Elara Muffat knows where the Trade Seal is. Her price is the name of whoever is blanking Tilbury's contracts.
    hint: Take the blank charter to Muffat's Laundry.
    action: Hand the charter to the woman ironing
    stages:
      - when: {flags: [muffat_hired_you], notFlags: [read_the_notarys_deed]}
        hint: Search the dead notary's shop on London Bridge.
        waypointNode: london_bridge
      - when: {flags: [muffat_hired_you], notFlags: [heard_the_anchoress]}
        hint: Question the anchoress at Dunwich.
        waypointNode: dunwich_cliff
    bits:
      - {kind: item_remove, name: blank_charter}
      - kind: narrative
        msg: >-
          Elara Muffat irons the charter. "You'll be {hero}? And he died in the street, did he, with his hat on? And you've come all this way for a
          piece of the Codex, about so big, called the Trade Seal, which you suppose I can put my hand on?" She waits politely
          after each, and you have the sense of being checked against a list.
      - kind: if
        when: {flags: [told_yael_everything]}
        then:
          - kind: narrative
            msg: >-
              "And he gave you a name with his last breath, and you passed it to the first guard captain who asked? Sweelinck,
              wasn't it? It reached me in four days, in the lining of a herring buyer's hood. You might have had a house for that."
        else:
          - kind: if
            when: {flags: [shouted_the_name]}
            then:
              - kind: narrative
                msg: >-
                  "And you kept his last word from the watch, very properly, and then went down a hole and bawled it up through
                  the pavement? Sweelinck? I had it from three people, and one of them was selling whelks."
            else:
              - kind: narrative
                msg: >-
                  "And he said something at the end, which you kept from Captain Scheidemann? Two syllables, my woman thought, from
                  across the street." The iron has slowed. She looks at your mouth as a cat looks at a hole in the wainscot.
      - kind: if
        when: {flags: [spotted_the_laundry_girl]}
        then:
          - {kind: narrative, msg: '"You also noticed Joan. She is being kept in until she can do it without moving her lips."'}
      - kind: choice
        prompt: >-
          "New customers leave a deposit. Something I haven't got. What do you have on you?"
        options:
          - id: the_name
            label: Sell her the name that you kept from Yael.
            when: {flags: [kept_the_name_back], notFlags: [shouted_the_name]}
            why: You gave that name away in Birka, and she already has it.
            bits:
              - kind: narrative
                msg: >-
                  "Sweelinck," she repeats, and shuts her eyes to put it away. She counts the money out of a peg bag. It comes to you
                  that a woman who stood in the rain over his body asked you for this and was refused, and that you have now let it go
                  for cash.
              - {kind: reward, gold: 200}
              - {kind: flag_write, set: [sold_muffat_the_name]}
          - id: your_own
            label: Tell her something about yourself that nobody knows.
            bits:
              - kind: narrative
                msg: >-
                  You go to the place where you keep it, and for a moment cannot find it. It has worn thin at the edges; the name of
                  the street has gone. You tell her what is left, under the noise of the coppers, and as you speak the street comes
                  back, and the colour of the door.


                  "Yes," says Muffat. "They do that." She sounds like someone smelling another family's dinner.
              - {kind: favor, npc: muffat, add: 1}
              - {kind: flag_write, set: [gave_muffat_your_own]}
          - id: read_her
            label: Tell her something about herself instead.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      You say that she has a thread tied round each finger of her left hand, that she keeps touching the fourth, and
                      that she no longer knows what it was to remind her of. There is a smell of scorching. "That," she says, lifting
                      the iron, "was the Bishop of Rochester's. Deposit accepted."
                  - {kind: reward, xp: 120}
                  - {kind: favor, npc: muffat, add: 1}
                onFail:
                  - kind: narrative
                    msg: >-
                      You say that she was once crossed in love. The girls at the door groan aloud. "Would you like to work it off?"
                      says Muffat, and you spend three hours at the mangle with the underlinen of the Cinque Ports.
                  - {kind: time, hours: 3}
      - kind: narrative
        msg: >-
          "The Seal is why bargains hold here. I know where it is. Somebody is spoiling it, and when you bring me that person's
          name you shall have the place. Would you start with Simon Orgar, the notary, on London Bridge? He's dead, so he'll be in.
          Then Dame Petronel at Dunwich, who is walled up, so she will too."


          She ties a knot in a handkerchief, says a few words into your ear, and tucks it in your sleeve. "Spending money. Don't
          break it for anything small."
      - {kind: reward, xp: 200, items: [secret_of_the_warden]}
      - {kind: flag_write, set: [muffat_hired_you]}
      - {kind: unlock, quests: [the_notarys_third, the_woman_in_the_wall]}
    completion: {flags: [read_the_notarys_deed, heard_the_anchoress]}
    onComplete:
      - kind: narrative
        msg: >-
          Three were to know, always. One is dead and one has given it up, and the third had two years in which to open her mouth.
          You have been sent the length of two counties to fetch a name to the woman who owns it.
      - {kind: reward, xp: 250}
      - {kind: unlock, quests: [a_question_she_cannot_answer]}

  - id: the_notarys_third
    title: The Notary's Third
    type: dialogue
    arc: The Trade Seal
    activateNode: london_bridge
    waypointNode: london_bridge
    gate: {flags: [muffat_hired_you]}
    desc: Simon Orgar died two years ago, and Muffat thinks that his shop is worth a visit.
    hint: Get into Orgar's shop, over the ninth arch of London Bridge.
    action: Find the notary's shop
    bits:
      - kind: choice
        prompt: >-
          Orgar's nephew sells ink from the ground floor. The old man's study is above, hanging out over the ninth arch, and the
          Bridge Warden has had it nailed up as unsafe. Nobody goes in without his written leave. You find the Warden in a
          booth on the bank, well back from the water, and he says that he will have to come and look at it first, and that he is
          very busy until Advent.
        options:
          - id: spend
            label: Untie the handkerchief. Offer to walk out there with him now, arm in arm.
            when: {itemsAll: [secret_of_the_warden]}
            why: You have already spent the Warden's secret.
            bits:
              - {kind: item_remove, name: secret_of_the_warden}
              - kind: narrative
                msg: >-
                  You mention how the whole thing sways at the ebb. He writes the leave so fast that the pen squeaks. "Who else
                  knows?" he whispers, and then, when you are at the door, "Is it nice? In the middle? I've always heard it's nice."
              - {kind: reward, xp: 80}
          - id: climb
            label: Go out through the privy and along the outside.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      You cross the backs of four houses by their drainspouts, with the river going through the arch below like a
                      mill race. A woman shelling peas at a window moves her bowl for your foot. Orgar's casement is on the latch.
                  - {kind: reward, xp: 140}
                onFail:
                  - kind: narrative
                    msg: >-
                      The third spout comes away in your hand. You shoot London Bridge without a boat, are landed at Billingsgate
                      among the cod, and walk back to do it again, leaving out the third spout.
                  - {kind: damage, amount: 12}
                  - {kind: time, hours: 2}
          - id: fee
            label: Ask whether there is a fee for making it Advent.
            bits:
              - {kind: cost, gold: 120}
              - {kind: narrative, msg: "There is. He even has a stamp for it."}
      - kind: narrative
        msg: >-
          Under the study floor is a strip of copper, cut zigzag along two edges to fit two others. THREE SHALL KNOW WHERE IT LIES,
          it says, AND WHEN ONE FAILS THE REST SHALL TELL ANOTHER WITHIN THE MONTH. Names run down it for ten centuries, always
          three abreast. After Orgar's comes a space.


          With it is the draft of a letter, in a sick man's writing. "I have now sent you six good candidates. What was wrong with
          the midwife?" It is addressed to nobody, but it has been returned with the creases ironed out.
      - kind: narrative
        msg: >-
          Downstairs the nephew asks if you are going Tilbury way, and whether you would drop in a bill. He supposes that the
          gentleman has his reasons for wanting it kept quiet. You read it on the stairs.
      - kind: reward
        xp: 220
        items: [secret_of_the_controller]
        knowledge: The Trade Seal was always to be known to three people. Nobody was told in the notary's place.
      - {kind: flag_write, set: [read_the_notarys_deed]}

  - id: the_woman_in_the_wall
    title: The Woman in the Wall
    type: dialogue
    arc: The Trade Seal
    activateNode: dunwich_cliff
    waypointNode: dunwich_cliff
    npc: petronel
    gate: {flags: [muffat_hired_you]}
    desc: An anchoress at Dunwich once knew something about the Seal.
    hint: Ask Dame Petronel, at Dunwich, what she knows.
    action: Ask Dame Petronel about the Seal
    bits:
      - kind: choice
        prompt: >-
          "Elara sent you, so you've been given something to spend," says the anchoress. "I have renounced the world, dear, and I
          do like to hear how it's getting on without me. Something with a man in it, making a fool of himself. Otherwise I'm due
          to say the whole psalter, and you're welcome to kneel there till I've done."
        options:
          - id: warden
            label: Give her the Bridge Warden.
            when: {itemsAll: [secret_of_the_warden]}
            why: You have already spent the Warden's secret.
            bits:
              - {kind: item_remove, name: secret_of_the_warden}
              - kind: narrative
                msg: >-
                  "From a description!" She laughs until she has to be quiet for a bit. "Oh, the poor lamb. I shall pray for him
                  by name, loudly, when the carrier's here."
              - {kind: reward, xp: 80}
          - id: controller
            label: Give her the Controller of Customs and his ink.
            when: {itemsAll: [secret_of_the_controller]}
            why: You know nothing to the Controller's discredit.
            bits:
              - {kind: item_remove, name: secret_of_the_controller}
              - kind: narrative
                msg: >-
                  She does not laugh. "Every night? And gets them right?" A hand comes out with a flask in it, for your trouble. "That's
                  the only saint I've heard of this year, and I'm afraid I shan't be able to keep it in."
              - {kind: reward, xp: 80, items: [potion]}
              - {kind: flag_write, set: [sprunt_gossiped_about]}
          - id: kneel
            label: Keep what you know, and kneel through the psalter.
            bits:
              - kind: skill_check
                stat: CON
                dc: 12
                onPass:
                  - kind: narrative
                    msg: >-
                      The wind comes straight from Norway. You stay upright with such a grim look that she skips the long one about
                      the law, and finishes at a gallop.
                  - {kind: time, hours: 2}
                  - {kind: reward, xp: 140}
                onFail:
                  - kind: narrative
                    msg: >-
                      Somewhere in the nineties you pitch forward and hit your head on the masonry. She kindly goes back to the
                      beginning, so that you shan't have missed any.
                  - {kind: time, hours: 5}
                  - {kind: damage, amount: 4}
      - kind: narrative
        msg: >-
          "Now then. I did know where it was. But I've been thirty years giving things up, you see, butter and my sister and so on,
          and the Lent before last I got down to that. I let it go, and something took it, quick as a pike. I wrote to Elara the same
          day that she was on her own and must tell somebody.


          "She sent me a lovely clean wimple. I'll say this for the Seal, it was fair. It held every bargain struck in that town,
          whatever was being sold. I often wondered that nobody thought to buy it."
      - kind: reward
        xp: 220
        knowledge: Dame Petronel forgot the Seal on purpose, and warned Muffat that she was the last who knew.
      - {kind: flag_write, set: [heard_the_anchoress]}
