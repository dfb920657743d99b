people:
  - id: maiwenn
    name: Maiwenn Kerbrat
    occupation: Bell-ringer
    # "node" is the place where a person stands.
    node: quay
    # Pools of talk. The first that applies is used: one of her quests is active; she likes you; otherwise.
    questActive:
      - My three brothers are out there, and not one could find his own feet without being rung at.
      - Judoc had a boy in the boats once. I rang all that night too.
    friendly:
      - You went before you knew what it paid. I have told everybody, so expect to be asked for things.
    impartial:
      - Speak up. Thirty years under that thing, and I hear best through my teeth.

vendors:
  - id: sock_counter
    name: The Counter at the Dry Sock
    node: alehouse
    greeting: The landlady sells whatever has been left with her in place of money.
    stock:
      # An item sells at its own price unless you name another. "limit" is how many there are in a whole game.
      - {item: potion_minor}
      - {item: small_shield, limit: 1}
      - {item: axe, price: 30, limit: 1}
    # A price that remembers: quests.yaml can raise Maiwenn's favour.
    deals:
      - when: {favorMin: {maiwenn: 1}}
        percent: 80
        text: Maiwenn has put in a word for you, at the top of her voice.

items:
  # An item of the type "quest" can be neither sold nor lost.
  - id: clapper
    name: The Bell's Clapper
    type: quest
    desc: Eleven pounds of iron, shaped like a leek and tasting of salt.
