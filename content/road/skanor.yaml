places:
  - id: skanor_herring_fair
    label: Skanör Herring Fair
    terrain: harbour
    r: 14
    c: 192
    act: 2
    desc: A sandspit where half of Christendom's Lent is put into barrels.
    text: >-
      You smell Skanör a parish away. Twenty thousand people are camped on a spit of sand, each town's merchants
      behind their own fence, and every one of them glitters with scales. The herring run so thick in the Sound that
      an oar will stand up in it. King Valdemar's bailiff watches from a small brick castle, thinking of new tolls.
      The gutting tables never stop.
    textVariants:
      - when: {flags: [visby_remembers]}
        text: >-
          The Gotlanders have pulled down the fence round their part of the fair. Townsmen and farmers' widows work the
          same gutting table, red-eyed, not yet speaking, and passing each other the salt. At dusk they say a list of
          names, and twenty thousand people hold their knives still until it is over.
      - when: {flags: [visby_forgets]}
        text: >-
          The herring are in, and the Gotland booths are the merriest on the sand. One woman there lays out two knives
          every morning, and two aprons, and laughs at herself, and puts one back. The gutters at the next table have
          asked to be moved.
      - flag: herring_sold_to_fleet
        text: >-
          Lübeck victuallers are rolling barrels down the sand as fast as the coopers can head them, under the windows
          of the Danish king's bailiff, who charges a toll on each one and has not asked what fleet they are for. The
          women at the gutting tables have new aprons. They have a new song too, and you are in the chorus, rhymed
          with something.

people:
  - id: gyde
    name: Gyde Mogensdatter
    occupation: Forewoman of the gutting tables
    node: skanor_herring_fair
    desc: Her fingers are bound in rags, and go on gutting whatever her face is doing.
    impartial:
      - '"Gill, gut, salt, next! You can talk, my duck, but talk in time!"'
      - '"Forty a minute, and I was faster before the thumb! No, don''t look for it, it went to Cologne!"'
      - '"Danish king, German money, Swedish barrels! And who''s got her hand up the fish?"'
    questActive:
      - '"Three hundred women, my duck, and not a penny till Lübeck burns its mark on the wood!"'
      - '"Keep it upright and out of the sun! Same as a husband!"'
      - '"Still here? They don''t get fresher!"'
    friendly:
      - '"Shove up, Bodil, it''s the one with the legs! Give us the news, and leave out the kings!"'
      - She posts a piece of raw herring into your mouth without breaking rhythm. "That's the Pope's, that was!"
      - '"I''m not shouting! This is where my voice lives!"'
    dearFriend:
      - '"Come round behind the barrels." There she speaks in a tiny, cracked murmur. "This is the real one. I save it."'
      - '"One more season and I buy a field! Inland! I''m going to grow something with no eyes!"'
      - '"Anyone lays a finger on you, my duck, you tell them you know three hundred women with knives!"'
    once:
      - id: gyde_meets
        text: >-
          "Mind the bucket! Other bucket! Well, it washes out! Gyde Mogensdatter, and if you're from the bailiff I'm
          somebody else!"
      - id: gyde_on_the_oath
        when: {flags: [herring_sworn_false]}
        text: >-
          "We got paid! Every girl! Shoes!" The knife slows, for the first time since you have known her. "Somebody's
          going to open one of those in March. I do think about that."
      - id: gyde_on_the_refusal
        when: {flags: [herring_refused]}
        text: >-
          "Half price, to a man who feeds pigs! Well, I gave you the pick and you picked! Bodil's not speaking to you,
          but you'd have to know her to tell!"
      - id: gyde_on_the_siege
        when: {actMin: 5, notFlags: [act_five_closed]}
        text: >-
          "Visby, my duck? Go by Kalmar, and go fed! Not a barrel's gone in there for weeks, and the ones who come out
          are too cheerful by half!"

vendors:
  - id: skanor_booths
    name: The Booths Behind the Tables
    node: skanor_herring_fair
    npc: gyde
    greeting: '"It all came out of a wreck or a drunk, my duck, so no questions and no credit!"'
    stock:
      - {item: potion_minor}
      - {item: potion, limit: 3}
      - {item: kite_shield}
      - {item: scimitar, price: 95}
      - {item: flail, price: 140}
    deals:
      - when: {flagsAny: [herring_sworn_false, herring_branded_true, herring_sold_to_fleet]}
        percent: 80
        text: The tables have been paid, and you get gutters' prices.
      - when: {flags: [herring_refused]}
        percent: 115
        text: It has been a thin season, and they know whom to thank.
