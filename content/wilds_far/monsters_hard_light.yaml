monsters:
  - id: far_cuelebre
    name: Cuélebre
    desc: >-
      The village left it a loaf every day, and one day a red-hot stone in a crust. It has been hoarse and unforgiving
      ever since.
    shape: dragon
    tier: hard
    ac: 17
    hp: 84
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 4
    trophy: {name: Scale from under the Throat, sell: 32}

  - id: far_ojancanu
    name: Ojáncanu
    desc: >-
      One eye, ten fingers to a hand, and a red beard to the knees. He dams rivers to watch the mills stop.
    shape: giant
    tier: hard
    ac: 13
    hp: 101
    atk: 7
    dmgCount: 2
    dmgDie: 10
    dmgFlat: 2
    trophy: {name: The One White Hair, sell: 28}

  - id: far_coca
    name: Coca
    desc: >-
      Every Corpus Christi she is led out to lose to Saint George. This year she ate the horse and left by the north
      gate.
    shape: dragon
    tier: hard
    ac: 15
    hp: 89
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 4
    trophy: {name: Ear with a Brass Ring, sell: 30}

  - id: far_lion
    name: Black-Maned Lion
    desc: >-
      You feel the roar in your breastbone before you hear it. He walks towards you down the middle of the track.
    shape: cat
    tier: hard
    ac: 14
    hp: 79
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 4
    trophy: {name: Lock of Black Mane, sell: 33}

  - id: far_amphisbaena
    name: Amphisbaena
    desc: >-
      It has a head at each end, and they sleep by turns. Getting behind it has been tried.
    shape: serpent
    tier: hard
    ac: 15
    hp: 72
    atk: 7
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Fangs from Either End, sell: 26}

  - id: far_sasabonsam
    name: Sasabonsam
    desc: >-
      He sits high in the silk-cotton tree and lets his legs hang down among the creepers. Two of the creepers have
      toes.
    shape: fiend
    tier: hard
    ac: 15
    hp: 77
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Iron Tooth, sell: 29}

  - id: far_ninki_nanka
    name: Ninki Nanka
    desc: >-
      A long neck rises from the creek, crested and flashing. Mothers on the Gambia describe it so that children will
      stay out of the mangroves, and they leave out the worst.
    shape: dragon
    tier: hard
    ac: 15
    hp: 90
    atk: 6
    dmgCount: 2
    dmgDie: 10
    dmgFlat: 2
    trophy: {name: Mirror Scale, sell: 35}

  - id: far_hippopotamus
    name: Hippopotamus
    desc: >-
      Two ears and a pair of nostrils sink without a ripple. A line of bubbles starts towards you at the speed of a
      horse.
    shape: boar
    tier: hard
    ac: 11
    hp: 103
    atk: 5
    dmgCount: 2
    dmgDie: 10
    dmgFlat: 3
    trophy: {name: River Ivory, sell: 31}

  - id: far_rakshasa
    name: Rakshasa
    desc: >-
      He has been a hermit, a golden deer and your own brother since breakfast. With the dusk he grows, and stops
      troubling.
    shape: fiend
    tier: hard
    ac: 15
    hp: 83
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 4
    trophy: {name: Curved Tusk-Ring, sell: 34}

  - id: far_migoi
    name: Migoi
    desc: >-
      The herdsmen never point at its tracks. It has kept level with you along the ridge all day, and now you are too
      near the young one.
    shape: giant
    tier: hard
    ac: 13
    hp: 86
    atk: 6
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Tuft of Rust-Red Fur, sell: 30}

  - id: far_painted_skin
    name: Painted Skin
    desc: >-
      Through the shutter you see something green and saw-toothed bending over a bed, touching up the eyebrows of the
      girl who asked you the way.
    shape: fiend
    tier: hard
    ac: 14
    hp: 60
    atk: 7
    dmgCount: 3
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Fine-Pointed Brush, sell: 27}

  - id: far_oni
    name: Red Oni
    desc: >-
      He was pelted out of every house in the province with beans, on the same night, and has nowhere to take his
      temper.
    shape: giant
    tier: hard
    ac: 14
    hp: 88
    atk: 6
    dmgCount: 2
    dmgDie: 10
    dmgFlat: 2
    trophy: {name: Stud from an Iron Club, sell: 28}

  - id: far_tengu
    name: Tengu
    desc: >-
      He has taught swordplay to heroes, and cannot abide a conceited pupil. He watched you kill the last thing, and saw
      you smile.
    shape: bird
    tier: hard
    ac: 16
    hp: 53
    atk: 8
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 4
    trophy: {name: Feather Fan, sell: 33}

  - id: far_abaasy
    name: Abaasy
    desc: >-
      Up from the lower world on one iron leg, with one arm growing from its chest. The larches die in a line behind it.
    shape: fiend
    tier: hard
    ac: 16
    hp: 67
    atk: 6
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Flake of Iron Hide, sell: 25}

  - id: far_weretiger
    name: Harimau Jadian
    desc: >-
      The stranger has no groove in his upper lip. He asks you to hold his clothes, and turns three somersaults.
    shape: cat
    tier: hard
    ac: 14
    hp: 69
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 3
    trophy: {name: Sarong Left on a Bush, sell: 29}

  - id: far_empusa
    name: Empusa
    desc: >-
      One leg of brass and one of a donkey, under a very good gown. Insults drive her off, but she has heard most of
      them.
    shape: fiend
    tier: hard
    ac: 14
    hp: 57
    atk: 7
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 5
    trophy: {name: Brass Greave, sell: 24}

  - id: far_vrykolakas
    name: Vrykolakas
    desc: >-
      He knocks once and calls your name, and on this coast nobody answers before the second knock. You are not from
      this coast.
    shape: corpse
    tier: hard
    ac: 12
    hp: 76
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 4
    voidTainted: true
    trophy: {name: Drum-Tight Belt, sell: 22}
