terrains:
  - id: far_sahel
    label: The Sahel
    ground: savanna
    wild: true
    area: {top: 53, bottom: 64, left: 160, right: 214}
    monsters: [far_locust, far_driver_ants, far_baboon, far_striped_hyena, far_bultungin, far_ostrich, crocodile,
      far_lion, far_ninki_nanka, far_hippopotamus, far_elephant, far_kholumolumo]
    texts:
      - >-
        Pestles thud in the village. The women throw them up, clap, and catch them without losing the beat.
      - >-
        The baobab is hollow, and holds the rain for the whole dry season. Its keeper asks after your mother before he
        lets down the bucket.
      - >-
        Long-horned cattle wade through the dust at sunset. The herdsman leans on his staff and praises each one by
        name.
    roadTexts:
      - >-
        A trader has left gold dust on a mat by the road and gone to his prayers. In the Mansa's country it will be
        there tomorrow.
      - >-
        Donkeys pass with kola nuts in wet leaves, and one with nothing but books for Timbuktu.

  - id: far_great_forest
    label: The great forest
    ground: jungle
    wild: true
    area: {top: 60, bottom: 78, left: 165, right: 212}
    monsters: [far_driver_ants, far_cobra, far_baboon, far_eloko, far_constrictor, leopard, crocodile, far_sasabonsam,
      far_ninki_nanka, far_hippopotamus, far_elephant, far_kholumolumo]
    texts:
      - >-
        The rain begins far overhead, and takes several minutes to reach you.
      - >-
        A drum speaks across the river, and another farther off. By the next village they know about your boots.
      - >-
        In a clearing, elephants are kneeling to dig salt. Grey parrots come down among them by the hundred.
    roadTexts:
      - >-
        The path is one foot wide and beautifully kept. A bridge of living vines carries it over the stream.
      - >-
        A smith's bellows pant behind a screen of palm. His apprentices are walking to market with hoes on their heads.

  - id: far_high_grass
    label: The high grasslands
    ground: savanna
    wild: true
    area: {top: 65, bottom: 89, left: 190, right: 232}
    monsters: [far_driver_ants, far_baboon, far_porcupine, far_black_buffalo, far_ostrich, far_cheetah, leopard,
      far_lion, far_hippopotamus, far_elephant, far_kholumolumo, roc]
    texts:
      - >-
        The herds have been passing since dawn, grunting like frogs. You cannot see where they begin or end.
      - >-
        A small bird scolds you from bush to bush until you follow, and leads you to honey. It expects the comb.
      - >-
        What you took for a cloud has snow on it. A giraffe strolls across the front.
    roadTexts:
      - >-
        Porters go by in step with copper for Kilwa. Their leader drinks from a bowl that was made in China.
      - >-
        Walls of grey stone curve over the hill, laid without mortar. The king's cattle are let through first, and then
        you.
