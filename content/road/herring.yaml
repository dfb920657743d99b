items:
  - id: proof_keg
    name: Proof Keg of Herring
    type: quest
    desc: It stands for four thousand barrels, and leaks a little down your back.
  - id: herring_bill
    name: Bill on Bruges
    type: quest
    desc: A strip of paper that turns into money if you carry it far enough.
    readText: >-
      At sight, pay the bearer for the carriage and attestation of one keg, Skanör, the bearer's character being as
      described in my separate letter, which travels faster. T. Crispin, for the Council of Lübeck.

quests:
  - id: the_proof_keg
    title: The Proof Keg
    arc: Four Thousand Barrels
    activateNode: skanor_herring_fair
    npc: gyde
    desc: The gutters of Skanör are paid only when Lübeck approves a sample of their work.
    hint: Hear what Gyde wants carried.
    action: Ask Gyde why there are two kegs
    rumor: The gutting tables at Skanör want a carrier with a strong back and no sense of smell.
    bits:
      - kind: choice
        prompt: >-
          "Valdemar's doubled the salt toll, so we've packed on half salt! It'll keep till Christmas and it's sold for
          Lent! And nobody's paid till Lübeck's tasted a keg and branded the lot!"


          Gyde puts a foot on one keg. "This I did myself, full salt, you could give it to an angel!" She moves the
          foot. "This is off the stack! I've been awake four nights and I can't choose, so you're going to!"
        options:
          - id: show
            label: Take the keg that she packed for angels.
            bits:
              - kind: narrative
                msg: >-
                  "Right!" says Gyde, and does not look at you. All down the table the knives pick up speed. A girl of
                  about twelve, barefoot in the brine, helps you get the strap over your shoulder and tells you what
                  colour of shoes she is thinking of.
              - {kind: flag_write, set: [keg_for_show]}
          - id: stack
            label: Take the keg off the stack.
            bits:
              - kind: narrative
                msg: >-
                  "Honest!" Gyde tells the table. "We've got an honest one, girls, just our luck!" She ropes it to
                  your back herself, tighter than it needs. "Then you tell them why! You make them stand there and
                  smell it, and you say whose toll that is!"
          - id: salt
            label: Take the one off the stack, and go and see the bailiff's clerk about losing a salt barge.
            bits:
              - {kind: cost, gold: 120}
              - kind: narrative
                msg: >-
                  For a sum, the clerk finds that he has counted the same barge twice, and that one of them therefore
                  does not exist. It is unloaded in twenty minutes. Three hundred women start knocking the heads off
                  barrels and salting them again, your keg first, cursing you fondly for the extra work.
              - {kind: flag_write, set: [keg_salted]}
              - {kind: favor, npc: gyde, add: 1}
      - {kind: reward, xp: 120, items: [proof_keg]}
      - {kind: unlock, quests: [the_lubeck_brand]}

  - id: the_lubeck_brand
    title: The Lübeck Brand
    arc: Four Thousand Barrels
    type: delivery
    npc: gyde
    waypointNode: lubeck_holstentor
    desc: You are carrying a season's wages on your back, in brine.
    hint: Bring the keg to the toll clerk at Lübeck's Holsten Gate.
    completion: {atNode: lubeck_holstentor}
    onComplete:
      - kind: narrative
        msg: >-
          Tidemann Crispin, clerk of the toll, has the keg off your back and opened from the bottom, where people
          forget to lie. He lays one herring on a napkin. A boy stands by with the branding iron.
      - {kind: item_remove, name: proof_keg}
      - kind: if
        when: {flags: [keg_salted]}
        then:
          - kind: narrative
            msg: >-
              He chews for some time. "This fish, which has been salted twice, by someone in a temper, and which I
              should in strictness query, is correct." The iron hisses. He seems let down, like a man who has put his
              shoulder to an open door.
          - {kind: flag_write, set: [herring_branded_true]}
          - {kind: favor, npc: gyde, add: 1}
          - {kind: favor, npc: tidemann, add: 1}
          - {kind: reward, xp: 220}
        else:
          - kind: if
            when: {flags: [keg_for_show]}
            then:
              - kind: choice
                prompt: >-
                  "This, which is the best herring I have met in nineteen years, and in a year when salt is at double
                  toll, surprises me." He slides a Gospel across the counter, its cover stiff with fish. "The carrier
                  will swear that it is a fair sample of the whole."
                options:
                  - id: swear
                    label: Swear.
                    bits:
                      - kind: narrative
                        msg: >-
                          It takes no time at all. The iron comes down, a rider leaves for Skanör with the wages of
                          three hundred women, and the first fast cog is cleared for Flanders. Crispin asks how you
                          spell your name, and copies it on to the manifest.
                      - {kind: flag_write, set: [herring_sworn_false]}
                      - {kind: favor, npc: gyde, add: 2}
                      - {kind: reward, xp: 200}
                  - id: own_up
                    label: Take your hand off the book and tell him about the other keg.
                    bits:
                      - kind: narrative
                        msg: >-
                          He hears you out with his eyes shut. "A lot which has been offered under a false sample I
                          cannot, though I might wish to, brand for any purpose." The boy puts the iron in a bucket.
                          Crispin wraps the beautiful herring in its napkin and takes it home to his mother.
                      - {kind: flag_write, set: [herring_refused]}
                      - {kind: favor, npc: tidemann, add: 2}
                      - {kind: reward, xp: 200}
            else:
              - kind: choice
                prompt: >-
                  He does not need to taste it. "This, which is wholesome today, will by Candlemas be able to walk to
                  Cologne." He reaches for the stamp that says no. Behind him in the gateway, four hundred newly hired
                  crossbowmen are asking a sergeant when dinner is.
                options:
                  - id: feed_the_fleet
                    label: Ask how long he expects the war fleet to keep its food before eating it.
                    bits:
                      - kind: skill_check
                        stat: CHA
                        dc: 10
                        adv: true
                        onPass:
                          - kind: narrative
                            msg: >-
                              Crispin turns slowly round and counts crossbowmen. "So that Valdemar, by whose toll the
                              fish was spoiled, would be attacked by men who had got it cheap." It is the nearest he
                              has come to poetry. He buys all four thousand barrels for the League, to be eaten by
                              Advent.
                          - {kind: flag_write, set: [herring_sold_to_fleet]}
                          - {kind: favor, npc: gyde, add: 2}
                          - {kind: favor, npc: tidemann, add: 1}
                          - {kind: reward, xp: 260}
                        onFail:
                          - kind: narrative
                            msg: >-
                              You make the case too loudly, and the crossbowmen come over and smell the keg. There is
                              a short mutiny. When it has been put down with sausage, Crispin stamps the lot unfit.
                          - {kind: flag_write, set: [herring_refused]}
                          - {kind: reward, xp: 160}
                  - id: stand_surety
                    label: Stand surety yourself that it will all be eaten before Christmas.
                    bits:
                      - {kind: cost, gold: 70}
                      - kind: narrative
                        msg: >-
                          With money on the counter he discovers a statute. The lot goes to the fleet's victuallers,
                          branded with a small additional mark that means hurry, and the wages go north that hour.
                      - {kind: flag_write, set: [herring_sold_to_fleet]}
                      - {kind: favor, npc: gyde, add: 2}
                      - {kind: reward, xp: 220}
      - kind: narrative
        msg: >-
          There remains your carrier's fee. Lübeck needs its coin for the war, so he writes you a bill on the house
          of Ter Beurse, in Bruges, a mere three hundred miles away.
      - {kind: reward, items: [herring_bill]}
      - {kind: unlock, quests: [payable_at_bruges]}

  - id: payable_at_bruges
    title: Payable at Bruges
    arc: Four Thousand Barrels
    type: delivery
    npc: kateline
    waypointNode: bruges_ter_beurse
    desc: Your fee for carrying the keg is a piece of paper, and your reputation has gone ahead by sea.
    hint: Present the bill at the inn of Ter Beurse in Bruges.
    completion: {atNode: bruges_ter_beurse}
    onComplete:
      - {kind: item_remove, name: herring_bill}
      - kind: if
        when: {flags: [herring_sworn_false]}
        then:
          - kind: choice
            prompt: >-
              Kateline van der Beurse reads the bill, then leads you to the yard, where a barrel stands by itself with
              its head off. The cog had a warm passage. "Sint-Jans hospital bought two hundred, for the sick, on the
              strength of an oath. The bill is good and I shall pay it. Your name opened this morning at par. I am
              curious to see where it closes."
            options:
              - id: make_good
                label: Sign the fee over to the hospital, and go and help them sort the barrels.
                bits:
                  - kind: narrative
                    msg: >-
                      About one fish in three can be saved by smoking. You and two lay sisters find out which, by
                      hand. When you come back Kateline has you stand downwind, and chalks something on the board
                      behind her. "Recovering," she says.
                  - {kind: time, hours: 4}
                  - {kind: favor, npc: kateline, add: 2}
                  - {kind: reward, xp: 280}
              - id: take_the_fee
                label: Take the money. The gutters have their shoes.
                bits:
                  - kind: narrative
                    msg: >-
                      She counts it out to the last groat, with perfect courtesy, and then goes round the room
                      changing the little price tickets on everything you might want to buy.
                  - {kind: flag_write, set: [name_marked_down]}
                  - {kind: reward, xp: 200, gold: 180}
        else:
          - kind: if
            when: {flags: [herring_refused]}
            then:
              - kind: narrative
                msg: >-
                  "You are the one who told Lübeck the truth about a fish." Kateline van der Beurse has Crispin's
                  letter by heart. "It cost three hundred women half a year's pay, and it saved my customers a very
                  bad Lent. I shouldn't go back to Skanör for the applause. Here, it is worth a discount."
            else:
              - kind: narrative
                msg: >-
                  Kateline van der Beurse lays the bill beside Crispin's letter. "Wages paid, nobody poisoned, and no
                  perjury. In herring! He has used an adjective about you." She pays in new Flemish gold, and tells
                  the potman that you are to have the prices that Venetians get.
              - {kind: favor, npc: kateline, add: 1}
          - {kind: flag_write, set: [name_stands_high]}
          - {kind: favor, npc: kateline, add: 1}
          - {kind: reward, xp: 240, gold: 180}
