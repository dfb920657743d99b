quests:
  - id: ardleys_laws
    title: To Be Called For
    arc: Ardley's Laws
    npc: ardley
    waypointNode: krakow_cloth_hall
    desc: Maud Ardley reduced mankind to six Laws, and left each with somebody between Riga and Baghdad. At the foot of every page is written, "If false, return to the author at Kraków."
    hint: Take the six pages to Maud Ardley, at the Cloth Hall in Kraków.
    stages:
      - {when: {not: {questsDone: [ardley_law_1]}}, hint: Call for the First Law at Riga., waypointNode: riga_quay}
      - {when: {not: {questsDone: [ardley_law_2]}}, hint: Call for the Second Law at Kiev., waypointNode: kiev_podol}
      - {when: {not: {questsDone: [ardley_law_3]}}, hint: Call for the Third Law at Tana., waypointNode: tana_factory}
      - {when: {not: {questsDone: [ardley_law_4]}}, hint: Call for the Fourth Law at Tiflis., waypointNode: tiflis_baths}
      - {when: {not: {questsDone: [ardley_law_5]}}, hint: Call for the Fifth Law at Tabriz., waypointNode: tabriz_bazaar}
      - {when: {not: {questsDone: [ardley_law_6]}}, hint: Call for the Sixth Law at Baghdad., waypointNode: baghdad_bridge}
    completion:
      atNode: krakow_cloth_hall
      questsDone: [ardley_law_1, ardley_law_2, ardley_law_3, ardley_law_4, ardley_law_5, ardley_law_6]
    onComplete:
      - kind: choice
        prompt: >-
          A small woman in a chair watches you all the way from the east gate. You lay the six pages in her lap: the oily
          one, the one with cherry on it, the one that has been in the river. She does not touch them.


          "I chose those people with great care," says Maud Ardley. "It took nine years. I thought that if I left each Law
          next to the one thing that it could not account for, one or other would have to give way." She turns over the
          last sheet, and there is a seventh on the back: NOBODY COMES BACK. Her chin is going. "Well? What is your finding?"
        options:
          - id: false_all
            label: '"Wrong, all seven. Here I am."'
            bits:
              - kind: narrative
                msg: >-
                  "Thirty years' work," she says. "Utterly exploded." She blows out a long breath, and it seems to be the
                  one that she took at the church door. Then she has you turn her chair round to face the market, and
                  asks what that smell is, and whether one can buy it by the slice.
              - {kind: flag_write, set: [east_laws_exploded]}
          - id: mostly
            label: '"They are true of most people, most days. That is what makes it worth mentioning."'
            bits:
              - kind: narrative
                msg: >-
                  She looks at you sharply, as at a colleague. "So it is uphill, and they do it anyway." She is already
                  feeling for a pen. "Then it is not a book of laws at all. It is a book of handicaps, and I have left out the racing."
      - {kind: flag_write, set: [ardley_complete]}
      - {kind: favor, npc: ardley, set: 1}
      - {kind: reward, xp: 1200, gold: 500}

  - id: ardley_law_1
    title: The First Law
    arc: Ardley's Laws
    activateNode: riga_quay
    npc: dzintra
    gate: {actMin: 5}
    desc: A lamp burns every night on the Düna bar, and nobody is paid to light it.
    hint: Ask the porter Dzintra, in Riga, about the paper in her cap.
    action: Ask Dzintra about the paper in her cap
    rumor: The shipmasters of Riga offer a reward for the name of whoever lights the lamp on the bar.
    bits:
      - kind: choice
        prompt: >-
          It says, NOBODY GIVES EXCEPT TO BE SEEN GIVING. "An Englishwoman followed me out to the bar one night," says
          Dzintra, "and sat in the boat and swore." Twenty years she has lit that lamp, out of her wages, and told nobody;
          and now when she strikes the flint the sparks go through her thumb. "So I must be known, or be eaten. But it is
          the only thing I have that I did not do for a reason."
        options:
          - id: tell
            label: Give the shipmasters her name.
            bits:
              - kind: narrative
                msg: >-
                  They carry her round the town on a hatch. By evening she is as solid as a bollard, with a pension, and
                  she hands you the page as one hands back a ring.
              - {kind: reward, gold: 300}
              - {kind: flag_write, set: [east_lamp_known]}
          - id: row
            label: Row out with her tonight, and be the only one who knows.
            bits:
              - {kind: time, hours: 2}
              - kind: skill_check
                stat: CON
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      You take the oars through the surf and she does the wick. A cog slides in past you, near enough to hear
                      somebody aboard thank Saint Nicholas. She digs you in the ribs, shaking with glee, and her elbow is as hard as oak.
                  - {kind: favor, npc: dzintra, set: 1}
                onFail:
                  - kind: narrative
                    msg: >-
                      You put the boat broadside to the third wave. She gets you and the oil ashore, in that order of
                      difficulty, and lights the lamp with you lying under it. "Now you know," she says, "and you owe me. It is spoilt a little. It will do."
                  - {kind: damage, amount: 14}
      - {kind: reward, xp: 600, knowledge: "Ardley's First Law: nobody gives except to be seen giving. Lodged with Dzintra."}
      - {kind: unlock, quests: [ardleys_laws]}

  - id: ardley_law_2
    title: The Second Law
    arc: Ardley's Laws
    activateNode: kiev_podol
    npc: ostap
    gate: {actMin: 5}
    desc: In Kiev a man spoon-feeds the raider who burned his family.
    hint: Ask Ostap, in Kiev, what he is using for a bib.
    action: Read what Ostap is using for a bib
    bits:
      - kind: choice
        prompt: >-
          Under the cherry stains it says, NOBODY FORGIVES; THEY ONLY WAIT. You have got that far when the door comes in.
          It is another survivor of the same village, who has spent forty years finding this address, and has brought a boar spear.


          "Hryts," says Ostap. "You've gone bald. Mind, he has just had his dinner." He has stepped in front of the chair, with the spoon.
        options:
          - id: stand
            label: Take the spear off him.
            bits:
              - kind: combat
                key: east_avenger
                spar: true
                onWin:
                  - kind: narrative
                    msg: >-
                      He sits on the floor and howls that it was all he had. Ostap says that he knows, and gives him a bowl
                      of the cabbage. Some time later he is heard asking, thickly, which way round the old devil's pillow goes.
                onLose:
                  - kind: narrative
                    msg: >-
                      He gets past you, and sets the point against the old man's chest; and Sartaq takes hold of it, and
                      tries to put it in his mouth. The spear is left standing in the corner. They use it for the washing line.
          - id: spoon
            label: Tell him that he may kill the man after he has nursed him for one hour.
            bits:
              - {kind: time, hours: 1}
              - kind: skill_check
                stat: CHA
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      He does it to prove that it makes no difference. There is a change of linen in that hour. At the end he
                      comes out to the step, grey, and says that the man he wanted has got clean away.
                  - {kind: reward, xp: 1100}
                onFail:
                  - kind: narrative
                    msg: >-
                      He lasts ten minutes, and then the old man laughs in his sleep, the same laugh. You get your arm in the
                      way. Ostap puts the visitor out with one hand, and sees to you with the same rag that he uses for everybody.
                  - {kind: damage, amount: 20}
      - {kind: reward, xp: 600, knowledge: "Ardley's Second Law: nobody forgives; they only wait. Lodged with Ostap."}
      - {kind: unlock, quests: [ardleys_laws]}

  - id: ardley_law_3
    title: The Third Law
    arc: Ardley's Laws
    activateNode: tana_factory
    npc: zanobi
    gate: {actMin: 5}
    desc: The sharpest trader on the Don owns one thing that he will not sell.
    hint: Ask Zanobi, at Tana, what is wedged under the stool.
    action: Ask Zanobi about the stool
    bits:
      - kind: choice
        prompt: >-
          The page is folded under its short leg: EVERYTHING HAS A PRICE. "She went to nine thousand ducats," says Zanobi.
          "She had not got it, but I did not know that." A girl sat on it for an afternoon, twenty years ago, on her way to
          the west gate, and he meant to bid, and was working out the percentage.


          Now the Khan's collector has heard that there is a stool beyond price, and is outside with a sack. If it is not sold by sunset he will take the warehouse.
        options:
          - id: copy
            label: Have a copy made, and aged, by sunset.
            bits:
              - {kind: cost, gold: 250}
              - kind: narrative
                msg: >-
                  Zanobi haggles over the copy till the light goes, weeping real tears, and gets a province's customs
                  for it. The
                  Khan is said to find it very moving. The true one goes back on its shelf, with a biscuit under the leg.
              - {kind: flag_write, set: [east_stool_kept]}
          - id: explain
            label: Tell the collector exactly what it is.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      You tell it plainly. The collector came through that gate himself, at seven. He looks at the stool for
                      a good while, and writes in his book that it was found to be only a stool.
                  - {kind: flag_write, set: [east_stool_kept]}
                  - {kind: reward, xp: 300}
                onFail:
                  - kind: narrative
                    msg: >-
                      The story doubles its value. Zanobi hears the new offer, takes the stool down, and puts it in the
                      stove. "Not for sale," he says. The fine is most of what he owns, and he watches it go without a glance at the total.
      - {kind: reward, xp: 650, knowledge: "Ardley's Third Law: everything has a price. Lodged with Zanobi."}
      - {kind: unlock, quests: [ardleys_laws]}

  - id: ardley_law_4
    title: The Fourth Law
    arc: Ardley's Laws
    activateNode: tiflis_baths
    npc: rusudan
    gate: {actMin: 5}
    desc: The strangler of the Darial Gorge now does backs.
    hint: Have a bath in Tiflis, and ask for Rusudan.
    action: Lie down on Rusudan's slab
    bits:
      - kind: choice
        prompt: >-
          It is pinned to the ceiling, where you cannot help reading it: PEOPLE DO NOT CHANGE. Then her hands stop. A man
          has come through the steam in his boots, with a curved knife.


          "Chief," he says. "We've a caravan marked, and nobody's got your thumbs. Come home, or I start on the customers."


          "I could do it in a breath," Rusudan says in your ear. "I can feel just where. If I do, my soul, I shall like it."
        options:
          - id: fight
            label: Get up and see to him yourself, as you are.
            bits:
              - kind: combat
                key: east_lieutenant
                onWin:
                  - kind: narrative
                    msg: >-
                      You are covered in soap, and he cannot get a grip on you anywhere. When it is over she is standing just
                      where she was, with both hands in her armpits. She takes them out, looks at them, and goes on with your shoulder.
                onLose:
                  - kind: narrative
                    msg: >-
                      You slip. When you can see again, she has him face down on the slab with her thumbs on the place; and
                      she breathes in, and out, and gives him the best massage of his life. He leaves in tears, walking like a boy.
          - id: tap
            label: Reach behind you for the tap of the hot spring.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      It takes him in the boots, and fills them. He goes up the street in a series of high steps, and
                      eighty naked Georgians stand and drink to his departure.
                  - {kind: reward, xp: 1200}
                onFail:
                  - kind: narrative
                    msg: >-
                      It is the wrong tap, and points at you. Your scream brings in the whole men's side, with buckets, and
                      he is not so fond of her as all that.
                  - {kind: damage, amount: 18}
      - {kind: reward, xp: 700, knowledge: "Ardley's Fourth Law: people do not change. Lodged with Rusudan."}
      - {kind: unlock, quests: [ardleys_laws]}

  - id: ardley_law_5
    title: The Fifth Law
    arc: Ardley's Laws
    activateNode: tabriz_bazaar
    npc: bahram
    gate: {actMin: 5}
    desc: The worst potter in Tabriz has the stall next to the best.
    hint: Find Bahram in the potters' lane at Tabriz.
    action: Ask Bahram what he has in his sleeve
    bits:
      - kind: choice
        prompt: >-
          There are two papers. One says, NOBODY IS GLAD OF A FRIEND'S SUCCESS. The other is from Samarkand, and wants the
          maker of the blue jugs to come and tile a dome, for life. It was delivered to the wrong stall.


          "I am so happy that I have been sick twice," says Bahram. "But she will not go if she thinks that I shall starve,
          and I shall; I only sell what people buy out of embarrassment while they wait for her. Help me to look prosperous."
        options:
          - id: buy
            label: Buy his entire stock, loudly, and order more.
            bits:
              - {kind: cost, gold: 400}
              - kind: narrative
                msg: >-
                  You say that in Sweden they are all the rage. Shirin watches sixty brown bowls go into straw, and turns
                  away to hide her face. "I always knew that somebody would see it," she says, and goes home to pack.
              - {kind: flag_write, set: [east_shirin_went]}
          - id: use
            label: Think what a bowl that leaks slowly could be good for.
            bits:
              - kind: skill_check
                stat: INT
                dc: 16
                onPass:
                  - kind: narrative
                    msg: >-
                      You bury one to the rim beside a melon plant, and fill it. By the week's end every gardener in
                      Azerbaijan wants a hundred, and nobody else can get them so exactly wrong. She leaves on the Friday, boasting about him.
                  - {kind: flag_write, set: [east_shirin_went]}
                  - {kind: reward, xp: 300}
                onFail:
                  - kind: narrative
                    msg: >-
                      You suggest hats. Shirin, who has heard every word through the partition, comes round and takes the
                      letter out of his hand. She wraps a jug in it. "Domes," she says. "Who would tell me that they were good?"
          - id: truth
            label: Give her the letter, and tell her what he was planning.
            bits:
              - kind: narrative
                msg: >-
                  She hits him with a wet rag, several times. Then she writes to Samarkand that she comes with an assistant
                  whose work is essential and is on no account to be looked at.
              - {kind: flag_write, set: [east_both_went]}
      - {kind: reward, xp: 750, knowledge: "Ardley's Fifth Law: nobody is glad of a friend's success. Lodged with Bahram."}
      - {kind: unlock, quests: [ardleys_laws]}

  - id: ardley_law_6
    title: The Sixth Law
    arc: Ardley's Laws
    activateNode: baghdad_bridge
    npc: hasna
    gate: {actMin: 5}
    desc: The last time that the chain broke, the keeper held the two ends.
    hint: See Hasna, on the Bridge of Boats at Baghdad.
    action: Ask Hasna about her arm
    bits:
      - kind: choice
        prompt: >-
          She is showing you the page, IN THE END EVERYONE SAVES HIMSELF, when the river stands up. A whole drowned palm
          grove comes round the bend and leans on the barges. The chain sings, and a link opens like a mouth.


          There is a wedding on the bridge. Hasna puts one arm through each end of the chain. "Oh, not again," she says.
          Something with a long jaw is riding in the branches, and has begun to climb towards her.
        options:
          - id: jaw
            label: Keep the thing off her.
            bits:
              - kind: combat
                key: east_flood_rider
                onWin:
                  - kind: narrative
                    msg: >-
                      It goes under the ninth barge in two pieces. The bride is the last ashore, carrying her mother-in-law.
                      Hasna lets go, and holds her arms out side by side. "Well, that has evened them up," she says.
                onLose:
                  - kind: narrative
                    msg: >-
                      It throws you among the drummers. They look at you, and at the bank, which is very near; and the whole
                      band turns round and goes for it with their instruments.
          - id: chain
            label: Take one end from her, and shout for the wedding to take the other.
            bits:
              - kind: skill_check
                stat: STR
                dc: 18
                onPass:
                  - kind: narrative
                    msg: >-
                      Your joints go off like chestnuts. Then somebody has you round the waist, and somebody has him, and two
                      hundred people in their best clothes who could have run are lying back on the chain. The grove rolls over and goes beneath, jaw and all.
                  - {kind: reward, xp: 1500}
                onFail:
                  - kind: narrative
                    msg: >-
                      It plucks you off the deck like a hair. You come up a mile downstream, in the grip of the bridegroom,
                      who cannot swim either and has no idea why he jumped.
                  - {kind: damage, amount: 25}
                  - {kind: time, hours: 1}
      - {kind: reward, xp: 800, knowledge: "Ardley's Sixth Law: in the end everyone saves himself. Lodged with Hasna."}
      - {kind: unlock, quests: [ardleys_laws]}

monsters:
  - id: east_avenger
    name: The Man with the Boar Spear
    desc: He has practised one thrust every morning for forty years, and has never thought what comes after it.
    shape: soldier
    tier: hard
    ac: 16
    hp: 140
    atk: 9
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 4
    trophy: {name: List with One Name on It, sell: 26}
  - id: east_lieutenant
    name: The Brigand in Boots
    desc: He kept her place for her, and has been a disappointment to the gang.
    shape: rogue
    tier: hard
    ac: 17
    hp: 145
    atk: 9
    dmgCount: 4
    dmgDie: 6
    dmgFlat: 4
    trophy: {name: Boiled Boot, sell: 28}
  - id: east_flood_rider
    name: Flood Rider
    desc: It comes down with the snow-water every few years, and takes its meals at bridges.
    shape: serpent
    tier: hard
    ac: 17
    hp: 180
    atk: 10
    dmgCount: 3
    dmgDie: 10
    dmgFlat: 5
    trophy: {name: Yard of Jawbone, sell: 34}

epilogues:
  - id: east_epilogue_ardley
    title: Maud Ardley
    passages:
      - flag: east_laws_exploded
        text: Ardley burns the book, marries a sausage-maker, and is let down by people at about the usual rate. She says that it is a great relief not to have seen it coming.
      - flag: ardley_complete
        text: Ardley's Exceptions runs to fourteen volumes. People write in from all over Christendom with more, and she checks each one, hoping to catch it out, and never stops being cross.
  - id: east_epilogue_potters
    title: The Blue Dome
    passages:
      - flag: east_both_went
        text: There is a dome at Samarkand that makes travellers sit down in the road. One tile near the top is brown and does not fit, and the guides are told to point it out first.
      - flag: east_shirin_went
        text: Bahram never sees the dome. He asks every caravan to describe it, and corrects them, because they do not make it sound good enough.
