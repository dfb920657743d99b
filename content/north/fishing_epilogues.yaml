epilogues:
  - id: north_amalric
    title: Sir Amalric
    passages:
      - flag: north_amalric_stood
        text: >-
          Sir Amalric holds a bridge for most of an afternoon in the autumn of 1367, terrified throughout. His wife has
          it put on a tapestry, expression and all.
      - flag: north_amalric_wrote
        text: Lady Amalric answers the letter in person, and brings a stool. She turns out to have a gift for tench.
      - flag: north_amalric_sold
        text: >-
          The house goes to a wool factor. Sir Amalric lives in a punt, and his squire brings him what is left on the
          plates.
      - flag: north_amalric_mortgaged
        text: >-
          Lady Amalric sends you a ham each Martinmas, with a note of the roof's condition. She keeps his side of the
          bed aired.

  - id: north_candles
    title: The Candle Bank
    passages:
      - flag: north_candles_talk
        text: The night anglers now make so much noise that they catch nothing. Two of them marry.
      - flag: north_candles_sit
        text: >-
          For a year somebody's stool is always in the water in front of the net-maker's. One April night he asks if
          anyone can spare a hook.
      - flag: north_candles_nurse
        text: >-
          The net-maker slings nine hammocks on the holm, and then a tenth, in which he is one morning discovered
          asleep.

  - id: north_dordi
    title: Dordi
    passages:
      - flag: north_dordi_cornered
        text: >-
          A thin man comes home from Vordingborg and is shown the accounts. He never learns why the neighbours flinch at
          the word worm.
      - flag: north_dordi_pitied
        text: >-
          Dordi's father is home twelve days sooner than he would have been. She repays every subscriber, with interest,
          by the age of ten, and forgives them at about forty.
      - flag: north_dordi_partner
        text: >-
          Dordi and Father, Baits, has branches in five kingdoms. Your dividend finds you every spring, and has to be
          let out in the garden.

  - id: north_tall_fish
    title: The One That Got Away
    passages:
      - flag: north_tall_fish_slain
        text: >-
          The story of how you killed it improves yearly. Something is already stirring off the north shore, about
          twelve feet tall and carrying your sword.
      - flag: north_tall_fish_free
        text: It is still out there. Old men who have nothing else to get up for get up for that.
      - flag: north_tall_fish_shrunk
        text: >-
          The gudgeon lives under the jetty. Members take their children to see it, and say nothing, and buy them a bun.

  - id: north_levy
    title: The Gävle Levy
    passages:
      - flag: north_levy_fishes
        text: The Gävle levy is the best armed in Europe, and cannot be marched past a pond.
      - flag: north_levy_took_swords
        text: >-
          Forty of the sixty swords come back to the Landing, notched, each carried by a boy who wants to say what it
          did. The other twenty shapes are left on the walls.
      - flag: north_levy_told
        text: >-
          The levy loses seven more, to ordinary wounds. Any survivor can tell you what each of them liked for
          breakfast.

  - id: north_bench
    title: The Bench
    passages:
      - flag: north_bench_whole
        text: >-
          The bench goes back in its four holes. Tunder sits there at dusk and gives the news, rather loudly, towards
          the water.
      - flag: north_bench_planed
        text: Tunder has the bench hung in the shop, underside out. He takes up beetles again, after a long interval.

  - id: north_yugurt
    title: Old Yugurt
    passages:
      - flag: north_yugurt_recited
        text: >-
          Once a year the lake speaks for fifty minutes in the voice of a courier. People come from as far as Lübeck,
          and always say Good heavens in the right places.
      - flag: north_yugurt_watches
        text: >-
          Nobody drowns at Yugurt again. Those who fall in are put back on the bank, and have the feeling of having been
          looked at.
      - flag: north_yugurt_sleeps
        text: >-
          You deliver her message at the well in Birka, to a dry part of the street. A woman drawing water says that she
          never thought it was.
