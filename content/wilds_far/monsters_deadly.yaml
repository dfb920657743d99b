monsters:
  - id: far_ketos
    name: Ketos
    desc: >-
      It was promised a princess on a rock. Its mate was turned to stone going to collect, and it has searched every
      ship since.
    shape: serpent
    tier: deadly
    ac: 18
    hp: 255
    atk: 15
    dmgCount: 5
    dmgDie: 8
    dmgFlat: 8
    trophy: {name: Link of Andromeda's Chain, sell: 85}

  - id: far_skolopendra
    name: Skolopendra
    desc: >-
      You take it for a galley, pulling beautifully, sixty oars a side. Then it lifts its face out of the water.
    shape: kraken
    tier: deadly
    ac: 20
    hp: 220
    atk: 15
    dmgCount: 5
    dmgDie: 8
    dmgFlat: 7
    trophy: {name: Oar-Shaped Leg, sell: 75}

  - id: far_chimera
    name: Chimera
    desc: >-
      Fire comes out of the hillside in twenty places, and all of them are her breath. Watch the goat: it is the goat
      that does the thinking.
    shape: fiend
    tier: deadly
    ac: 19
    hp: 210
    atk: 16
    dmgCount: 6
    dmgDie: 6
    dmgFlat: 12
    trophy: {name: Lump of Melted Lead, sell: 90}

  - id: far_gigas
    name: Earthborn Giant
    desc: >-
      The gods put a mountain on him. He has got one shoulder out, then the other, and his legs come after him, hissing.
    shape: giant
    tier: deadly
    ac: 18
    hp: 255
    atk: 14
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 10
    trophy: {name: Spent Thunderbolt, sell: 80}

  - id: far_sphinx
    name: Sphinx
    desc: >-
      Sand slides off a back as long as a street. It has heard every answer, and no longer begins with the riddle.
    shape: cat
    tier: deadly
    ac: 20
    hp: 225
    atk: 15
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 7
    trophy: {name: Stone Beard-Curl, sell: 95}

  - id: far_ammit
    name: Devourer of Hearts
    desc: >-
      Crocodile, lion and river horse. She sat under the balance and had whatever was too heavy; now nobody is weighed,
      and she must guess.
    shape: fiend
    tier: deadly
    ac: 19
    hp: 230
    atk: 15
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 9
    trophy: {name: Pan from the Scales, sell: 90}

  - id: far_azhdaha
    name: Azhdaha
    desc: >-
      It began as a worm in a girl's apple, and she kept it in her spindle case for luck. Birds drop out of the sky
      where it has breathed.
    shape: dragon
    tier: deadly
    ac: 20
    hp: 230
    atk: 15
    dmgCount: 5
    dmgDie: 8
    dmgFlat: 8
    trophy: {name: Tooth Green with Venom, sell: 95}

  - id: far_ifrit
    name: Ifrit
    desc: >-
      You threw away a date stone, and he says that it killed his son. The column of smoke has drawn a sword.
    shape: fiend
    tier: deadly
    ac: 19
    hp: 205
    atk: 17
    dmgCount: 6
    dmgDie: 6
    dmgFlat: 12
    trophy: {name: Stopper with Solomon's Seal, sell: 100}

  - id: far_vishap
    name: Vishap
    desc: >-
      At a thousand years old it will be big enough to swallow the world, and the storm angels will haul it up to the
      sun. It is nine hundred and ninety.
    shape: dragon
    tier: deadly
    ac: 19
    hp: 245
    atk: 14
    dmgCount: 5
    dmgDie: 8
    dmgFlat: 8
    trophy: {name: Fish-Shaped Stone, sell: 80}

  - id: far_mangus
    name: Mangus
    desc: >-
      Fifteen heads, and each has eaten a camp. From the ninth you can hear dogs barking and someone calling the
      children in.
    shape: giant
    tier: deadly
    ac: 18
    hp: 255
    atk: 15
    dmgCount: 4
    dmgDie: 10
    dmgFlat: 8
    trophy: {name: Wasp That Held Its Soul, sell: 70}

  - id: far_jiao
    name: Flood Dragon
    desc: >-
      It hatches under a hill in a thunderstorm and makes for the sea, taking the river, the bridges and the county
      along.
    shape: dragon
    tier: deadly
    ac: 20
    hp: 230
    atk: 16
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 10
    trophy: {name: Pearl from under the Chin, sell: 100}

  - id: far_kholumolumo
    name: Kholumolumo
    desc: >-
      It has swallowed a nation, with the cattle, and is wedged in the pass. Cut carefully: they are all still alive in
      there.
    shape: ooze
    tier: deadly
    ac: 16
    hp: 290
    atk: 14
    dmgCount: 4
    dmgDie: 12
    dmgFlat: 6
    trophy: {name: Cowbell from Inside, sell: 65}
