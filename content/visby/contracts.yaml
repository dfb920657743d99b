monsters:
  - id: visby_ghost_admiral
    name: The Ghost Admiral
    desc: Valdemar's sea-marshal, with a church's great red jewel lashed in his ribs for a stern lantern.
    shape: ghost
    tier: deadly
    ac: 18
    hp: 230
    atk: 10
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 4
    voidTainted: true
    trophy: {name: Drowned Speaking-Trumpet, sell: 90}
    phases:
      - hp: 165
        trait: wind_up
        text: '"Stand by to go about!" The deck heels, and the whole boom, with six years of mussels on it, draws back over the sea.'
      - hp: 105
        trait: guard
        amount: 1
        text: The plunder climbs him. Patens, spoons and christening cups clap themselves over every hole that you have made.
      - hp: 50
        trait: extra_attack
        text: He hears the breakers, as he does every night, and fights like a man with one minute left to save three ships.
  - id: visby_shamans_master
    name: Kivutar, Mistress of Pain Hill
    desc: A tiny, smiling woman with a kettle. She has taken away every hurt in the North, and has never thrown one out.
    shape: hag
    tier: deadly
    ac: 18
    hp: 260
    atk: 11
    dmgCount: 4
    dmgDie: 8
    dmgFlat: 5
    voidTainted: true
    trophy: {name: Kettle Three Fingers Wide, sell: 100}
    phases:
      - hp: 190
        trait: regeneration
        amount: 4
        text: She picks your last blow off her shoulder like a burr, and drops it in the kettle.
      - hp: 120
        trait: wind_up
        text: '"This was a breech birth at Kemi," she says, dipping the ladle deep. "Three days. You may have it all at once."'
      - hp: 55
        trait: extra_attack
        text: The kettle cracks. Something reaches her for the first time in a thousand years, and she comes at you shrieking, with both hands.

items:
  - id: visby_admirals_glass
    name: The Admiral's Half-Minute Glass
    type: keepsake
    desc: The sand runs upward, a little. You get the warning that he did not.
    effects: [{effect: initiative, base: 2}]
  - id: visby_small_ache
    name: A Small Ache, in a Birch Box
    type: keepsake
    desc: Kyllikki chose it for you. However far down you go, it nags until you come back to see to it.
    effects: [{effect: death_save, base: 2}]

contracts:
  - id: the_ghost_admiral
    title: The Ghost Admiral
    giver: taleke
    site: ertholm_reef
    boss: visby_ghost_admiral
    fee: 1800
    keepsake: visby_admirals_glass
    when: {actMin: 5}
    haggle:
      dc: 16
      raise: 500
      passText: '"The Pilots'' Widows'' Fund, then! There''s only me in it, and I never married!"'
      failText: '"What? Speak up!" She has heard perfectly.'
    offer: >-
      "Three ships, Valdemar loaded with our silver, and they never got to Denmark! They're on Ertholm! Only they get
      off again every night and sail it over, and any vessel that sees that red lantern falls in behind. Fourteen,
      he's taken on to the rocks!" Taleke looks round, and with a visible effort lowers her voice to that of an
      ordinary person. "He asked me for a course, that day, and I gave him one. I want it stopped. You don't draw enough
      water for him until you've sunk a few giants. He'll keep."
    accept: >-
      She draws it on the back of your hand in tar. "That's what I told him: south-west by south. And that's what I
      should have: south-west by west. If he asks, you can say which you like."
    approach: >-
      They rise at dusk, streaming, with their sails full of a gale that blew out six years ago. You jump for the
      flagship's chains as she goes by. All down the waist men are bailing with chalices, and none looks up. On the
      poop stands a tall shape with a red glow in its chest. "You are not the pilot," it says. "We are perfectly on
      course. I had it from a most respectable woman."
    victory: >-
      You cut the lashings and the jewel rolls over the side. In the dark you get to the tiller, and lean on it until
      the tar on your hand says west. The reef goes by, close enough to touch.


      "Why, there's Møn," says what is left of him. "There's my mother's cliff." The ships thin out as they go. "We
      had sixty boys aboard, for the ropes. Tell the pilot it was an easy mistake."
    return: >-
      Taleke is at the end of the mole, where she can see south. She has the money ready in a sea boot. "Well?" she
      bawls; and then, when you are close, "Well?"
    onReturn:
      - kind: choice
        prompt: '"Did he know? That I did it on purpose?"'
        options:
          - id: message
            label: Give her his message, and the sixty boys.
            bits:
              - kind: narrative
                msg: >-
                  "Easy mistake," she says. "I never made one in my life. I saw them, you know, up in the rigging. I
                  saw them and I said south." She takes off her cap. You stay until the light goes, and she tells you
                  what each of them was wearing.
              - {kind: flag_write, set: [visby_taleke_told]}
          - id: home
            label: Say only that they have got home, on her second course.
            bits:
              - kind: narrative
                msg: >-
                  "West! Of course it's west! Any fool knows that!" She glares at the horizon until it comes clear. "Brought them
                  in, then. Six years late. I'll put it in the book." She enters three ships, and draws no fee.
              - {kind: flag_write, set: [visby_taleke_logged_it]}
      - {kind: favor, npc: taleke, set: 2}
      - {kind: reward, xp: 700}

  - id: the_shamans_master
    title: The Shaman's Master
    giver: kyllikki
    site: pohjola_gate
    boss: visby_shamans_master
    fee: 2200
    keepsake: visby_small_ache
    when: {actMin: 5}
    haggle:
      dc: 16
      raise: 300
      passText: She considers for a full minute, and adds a bundle of ermine. "The bishop's," she says.
      failText: She says nothing. You hear yourself offering to do it for the first figure.
    offer: >-
      "Two of us went north to learn. Nauma stayed longer." Kyllikki lays her hand on the brazier, and leaves it until
      you pull it off. "Kivutar took mine as a leaving present. All of it, for ever. Once she only had what was sent.
      Now she sells to the Void, so she fetches. There are villages where the children have no fingers, because
      nothing tells them to let go. And she has nine new pupils." She binds the hand. "Get hard first. Go soft, you die. You
      will not even notice."
    accept: >-
      "She will ask where it hurts. Do not tell her." She thinks. "That is the only time I will give that advice."
    approach: >-
      Inside the fence your blisters stop. Then the old cut in your side; then Froberger. You climb the hill as light
      as a seed, past nine girls in clean aprons, and notice with mild interest that you have been walking on a broken
      stake. At the top somebody very small is stirring a kettle. "Oh, you poor thing," she says. "There is still a
      bit left. Come here."
    victory: >-
      The kettle goes over. They pour down the hill and away south in a brown flock, every stitch and stubbed toe and
      broken heart, and your own hit you so hard that you sit down.


      Kivutar is looking at a scratch on her thumb. "But this is horrible," she says. "Is it like this for everyone?
      How do they go about?" One of the pupils, after some hesitation, kisses it. By then there is only a thimbleful
      of her.
    return: >-
      You can hear her from the river. Kyllikki is sitting on the cathedral steps with her burnt hand in a bucket,
      swearing without a break, and tears of joy are dripping off her chin. "Twenty years," she says. "All on Tuesday.
      I have a bad hip! I miss my husband!" She pays you left-handed. Then she hunts about in her bag, and picks you
      out a little box. "The nine girls can come to me. I will teach them to sting."
    onReturn:
      - {kind: favor, npc: kyllikki, set: 2}
      - {kind: reward, xp: 750}
