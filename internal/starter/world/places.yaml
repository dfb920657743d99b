# Every place has a terrain. Its "ground" chooses the picture.
terrains:
  - {id: village, label: Fishing Village, ground: harbour}
  - {id: indoors, label: Indoors, ground: hall}
  - {id: pans, label: Salt Pans, ground: camp}
  # A wild terrain describes the open country that has its ground. Its monsters are met by those who leave the road.
  - id: heath
    label: Gorse Heath
    ground: plains
    wild: true
    monsters: [adder, wrecker]
    texts: [Wet gorse stands about in the fog. Some of it turns out to be sheep.]
    roadTexts: [Years of leaking carts have salted the track white.]

# The map is the Earth, a degree to a cell: r is 70 minus the latitude, and c is the longitude plus 180.
# These are in Brittany. Roads between places are drawn for you.
places:
  - id: quay
    label: The Quay
    town: Porz Gwenn
    terrain: village
    r: 21
    c: 176
    text: >-
      Nine mooring rings hang empty along the wall, and past the last of them the world is the colour of milk.
      The bell tower stands at the end of the quay. Women with nothing to gut are sharpening their knives again.
    # The first variant that applies takes the place of the text.
    textVariants:
      - flag: clapper_found
        text: News has outwalked you. The whole village is at the foot of the tower, and a ladder is already up.

  # Places may share a cell. A traveller arrives at the first, and walks to the others in no time.
  - id: alehouse
    label: The Dry Sock
    terrain: indoors
    r: 21
    c: 176
    text: >-
      The alehouse is an old hull turned over, with a chimney through the keel. Supper has been laid for
      twenty-seven men since yesterday, and the cat has been warned about it twice.
    # These two make an inn.
    sleep: true
    sleepCost: 3

  - id: salt_pans
    label: The Salt Pans
    terrain: pans
    r: 21
    c: 178
    text: >-
      Square ponds lie along the marsh, each with a crust on it like cold soup. The salter's hut has been
      stuffed at every crack with moss, rags and part of a mattress, all on the side that faces the village.
    # Found once, on the first visit. Every world has the standard potions, weapons and shields.
    loot: [potion_minor]
