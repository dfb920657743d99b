# A quest turns active when the hero is at its activateNode and its gate holds. Then its bits run, in order.
quests:
  - id: the_dumb_bell
    title: The Dumb Bell
    npc: maiwenn
    activateNode: quay
    # "auto" starts the scene unasked.
    auto: true
    hint: Hear the bell-ringer out.
    bits:
      - kind: narrative
        msg: >-
          A broad woman is hauling on the bell rope with her whole weight. Overhead the bell swings right up,
          shows you its empty throat, and swings down again without a sound. "I know," she says, still hauling.
          "It gives me something to do. There was salt on the ladder, so it's Judoc, out east at the pans.
          I can't go. Somebody has to be here to not ring it."
      # A choice waits for the player. Let its options differ in kind.
      - kind: choice
        prompt: She looks at your boots, which are better than hers.
        options:
          - label: Say that you will fetch it
            bits:
              - {kind: narrative, msg: She nods on the downstroke. It may be thanks.}
              - {kind: favor, npc: maiwenn, add: 1}
          - label: Ask what it pays
            bits:
              # Text that holds a colon, or a comma inside {…}, needs quotes.
              - {kind: narrative, msg: "She kicks the widows' box across to you, and watches you empty it."}
              - {kind: reward, gold: 25}

  - id: the_salter
    title: The Salter
    # A gate is a condition. This one keeps the quest shut until the one above is done.
    gate: {questsDone: [the_dumb_bell]}
    activateNode: salt_pans
    hint: Get the clapper back from Judoc.
    # Without "auto", the player starts the scene with this button.
    action: Knock at the salter's hut
    bits:
      - kind: narrative
        msg: >-
          Judoc is breaking salt with the clapper, and makes no attempt to hide it. He has the eyes of a man who
          has been awake since Lent. "Every fog," he says. "All night, and I lie here counting them in, and
          it always comes out one short." An enormous gander walks round from behind him and looks at your knees.
      - kind: choice
        prompt: He wipes the clapper on his sleeve and puts it behind his back.
        options:
          - label: Ask him who the one short was
            bits:
              # A check rolls d20 + the ability's modifier + proficiency against dc. The button shows the odds.
              - kind: skill_check
                stat: WIS
                dc: 11
                onPass:
                  - kind: narrative
                    msg: >-
                      "Erwan," he says. "Fourteen." It takes an hour, and you have the sense to keep quiet for
                      all of it. At the end he asks how many are out tonight, and when you tell him he goes to
                      look for his hat.
                  - {kind: time, hours: 1}
                  # A flag is the world's memory. An ending in world.yaml reads this one.
                  - {kind: flag_write, set: [judoc_heard]}
                  - {kind: reward, xp: 120}
                # Let a failure move the story on, at a cost.
                onFail:
                  - kind: narrative
                    msg: >-
                      You ask too briskly, like someone taking an inventory. He throws the clapper at you, and it
                      is a good throw. By the time you can stand, the door is barred.
                  - {kind: damage, amount: 6}
          # An option is closed to a hero who cannot pay its cost.
          - label: Buy him a month's lodging inland
            bits:
              - {kind: cost, gold: 60}
              - {kind: narrative, msg: He makes the exchange without looking at you. You doubt that he will go.}
          - label: Take it from him
            bits:
              # The scene waits at a fight until it is won. Add "onLose" to let it go on after a defeat.
              - kind: combat
                key: gander
                onWin:
                  - kind: narrative
                    msg: >-
                      Judoc drops the clapper in the mud and kneels to gather up his bird. It was the only one
                      that sat up with him.
      # Whichever way it went, the bits after the choice run.
      - {kind: reward, items: [clapper]}
      - {kind: flag_write, set: [clapper_found]}

  # An errand has no bits of its own. It waits in the log until its "completion" holds.
  - id: ring_them_home
    title: Ring Them Home
    npc: maiwenn
    gate: {questsDone: [the_dumb_bell]}
    activateNode: quay
    # The objective, and the place that the map points to. The first of "stages" that applies replaces both.
    hint: Find the salter, east of the village.
    waypointNode: salt_pans
    stages:
      - {when: {flags: [clapper_found]}, hint: Carry the clapper back to Maiwenn., waypointNode: quay}
    completion: {itemsAll: [clapper], atNode: quay}
    itemChain: [{action: take, id: clapper}]
    passText: >-
      Maiwenn goes up the ladder with the clapper down the back of her dress. There is some swearing and a
      click. The first stroke knocks a gull off the roof, and a long way out, a horn answers.
    xpAward: 200
