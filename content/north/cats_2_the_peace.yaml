quests:
  - id: little_vespers_sings
    title: Little Vespers Sings
    arc: The Cat Quarter
    activateNode: cat_fish_dock
    waypointNode: cat_fish_dock
    npc: nonna_stromming
    gate: {questsDone: [going_to_the_baskets]}
    desc: A cat sees everything and tells nothing. That is the law of both families, and one kitten wants to break it.
    hint: Meet the informer under the fish dock.
    action: Crawl under the dock
    bits:
      - kind: choice
        prompt: >-
          Little Vespers is black, and would fit in a mug. There is a hole in her ear that no tooth made; you can see
          the water through it, and it has no edges.


          "I went home with the feet," she says. "I'm not supposed to say. Cats don't. She had a chair, and she let me
          be in her sleeve. Then a man came who wasn't anything, and asked who else knew she was there. And she said,
          only the cats. And he said, they won't tell." She is shaking all over. "And I didn't."
        options:
          - id: public
            label: Carry her to the barrel, and have her say it to both families.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      She says it in a squeak. Ears flatten all down the lane. Then Moppe remarks that the
                      chandler cries in the mornings, and someone else that the priest can't read, and out it all comes,
                      a whole town's worth, from cats who had been wondering why they felt so thin. Her ear closes like
                      a pond.
                  - {kind: flag_write, set: [north_cats_sang]}
                  - {kind: reward, xp: 100}
                onFail:
                  - kind: narrative
                    msg: >-
                      She gets it out, and the ear heals. Then every cat in the lane turns its back. She is a singer,
                      and has no family. She climbs up your leg, very slowly, and you take her round to Brynn's kitchen
                      door, where there is a place behind the oven.
                  - {kind: flag_write, set: [north_vespers_exiled]}
          - id: cover
            label: Let her tell only you, and say that you found it out yourself.
            bits:
              - {kind: time, hours: 1}
              - kind: narrative
                msg: >-
                  It takes an hour, because she wants you to have the smell of the sleeve. The hole shrinks to a
                  pinprick. She falls asleep in the middle of a word, with her good name whole, and the law of the
                  Quarter stands. So does whatever else it is hiding.
              - {kind: flag_write, set: [north_vespers_covered]}
              - {kind: favor, npc: nonna_stromming, add: 1}
          - id: ship
            label: Hear her out, and buy her a new life as a ship's cat.
            bits:
              - {kind: cost, gold: 40}
              - kind: narrative
                msg: >-
                  The master of a Danzig hulk takes your money and her story, and promises to ask for it again on
                  Sundays. She is to be called Admiral. You see her go out past the Ness, sitting in a coil of rope,
                  telling the cook.
              - {kind: flag_write, set: [north_vespers_shipped]}
              - {kind: reward, xp: 60}
      - kind: narrative
        msg: 'She has told you where: between the last two houses in Gutter Lane, if you go in whiskers first.'
      - {kind: reward, xp: 250}
      - {kind: unlock, quests: [the_house_with_the_saucers]}

  - id: the_house_with_the_saucers
    title: The House with the Saucers
    arc: The Cat Quarter
    activateNode: cat_saucer_house
    waypointNode: cat_saucer_house
    npc: don_sill
    gate: {questsDone: [little_vespers_sings]}
    desc: >-
      The woman who brought the bucket is gone. Something has stayed on in her house, and has begun to call the cats.
    hint: Go into the gap in Gutter Lane, in Birka. Expect a fight.
    action: Go in to whatever is calling
    bits:
      - kind: narrative
        msg: >-
          "Puss, puss, puss," says an old woman's voice, warm and cracked. It comes from the chair. The shawl is there,
          and the cap, held at the right height. One sleeve hangs down to the floor, with its fingers rubbing together,
          and goes on along the floor, and round behind you to the door.


          There are collars in the grate. "Nobody counts cats," the voice says fondly. "And they know such a lot. Here
          come my two best now." Outside, from opposite ends of the lane, you hear them running, crying like kittens.
      - kind: choice
        prompt: The sleeve lifts the latch.
        options:
          - id: fight
            label: Get your back against the door, and draw.
            bits:
              - kind: combat
                key: north_the_lap
                onWin:
                  - kind: narrative
                    msg: >-
                      It calls you dearie while you cut it, and asks if you have eaten. Then the shawl drops over the
                      arm of the chair, and is wool. Behind you two old cats are clawing the door to splinters to get to
                      her.
                  - {kind: flag_write, set: [north_lap_destroyed]}
                onLose:
                  - kind: narrative
                    msg: >-
                      It gathers you in, and it is so comfortable. Then the shutter bursts. They had come to be stroked,
                      and they have smelt that it is not her; you crawl out while they hold it. It leaves by the
                      chimney, with the Don's tail and one of Nonna's eyes.
                  - {kind: flag_write, set: [north_lap_maimed_them]}
          - id: shout
            label: Shout through the door who she was, and that she is dead.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      You give them the clogs, the bucket, the sleeve. You make them say it back. The running slows, and
                      stops, and a dreadful sound goes up from two hundred throats: they are sorry. The thing in the
                      chair comes unravelled from the hem.
                  - {kind: flag_write, set: [north_lap_destroyed]}
                  - {kind: reward, xp: 700}
                onFail:
                  - kind: narrative
                    msg: >-
                      They do not want it to be true, and come in under your arm. You drag them out of its lap by main
                      force, with the cold eating your wrists, and it goes up the chimney with a tail and an eye.
                  - {kind: damage, amount: 18}
                  - {kind: flag_write, set: [north_lap_maimed_them]}
                  - {kind: reward, xp: 300}
          - id: chalk
            label: Dive for your chalk mark, and pull the lane in after you.
            when: {flags: [north_chalked_the_gap]}
            why: You did not trace her path from the dock.
            bits:
              - kind: narrative
                msg: >-
                  You know exactly where this door ought to be. You stand on the mark and bawl for the neighbours to
                  come and look at Number Nine, and they come, and say why, so it is, whatever became of her? The house
                  shoulders out to its full width. Daylight falls on the chair, and there is a shawl on it.
              - {kind: flag_write, set: [north_lap_destroyed]}
              - {kind: reward, xp: 700}
      - kind: narrative
        msg: >-
          On the shelf stand two saucers, older than the rest. One is lettered BOY and the other GIRL. Between them lies
          a small sack, with a stone still in it, that somebody once fished out of the harbour.
      - {kind: reward, xp: 350}
      - {kind: unlock, quests: [the_sit_down]}

  - id: the_sit_down
    title: The Sit-Down
    arc: The Cat Quarter
    activateNode: cat_quarter
    waypointNode: cat_quarter
    npc: nonna_stromming
    gate: {questsDone: [the_house_with_the_saucers]}
    desc: The heads of the families will meet. There is still one dock, and no bucket.
    hint: Make the peace in the Cat Quarter.
    action: Set the two saucers on the barrel
    bits:
      - kind: narrative
        msg: >-
          The two old cats smell the sack for a long time.


          "There was someone standing on my head," says Don Sill. "In the dark, in the water. I have hated that person
          all my life."


          "I was holding you up by the ear, you pudding," says Nonna Strömming. It is the first time that she has been
          heard to speak quietly. Neither ever learned the woman's name. They only know what she called them, and they
          tell each other that.
      - kind: if
        when: {flags: [north_cat_neutral]}
        then:
          - kind: narrative
            msg: >-
              As the only party who has insulted neither side, you are voted a fee, in rings from down the backs of
              things.
          - {kind: reward, gold: 120}
      - kind: choice
        prompt: It is nearly six o'clock. The families are hungry, and look at you.
        options:
          - id: endow
            label: Pay the fishwives to fill a bucket every day, for good.
            bits:
              - {kind: cost, gold: 150}
              - kind: narrative
                msg: >-
                  You have it written in the guild book, with what is known of the foundress. An apprentice brings it
                  down, feeling a fool, and is nearly knocked off the dock by the welcome. By the end of the week the
                  cats have found out the girl's name, and use it.
              - {kind: flag_write, set: [north_cats_endowed]}
              - {kind: favor, npc: don_sill, add: 2}
              - {kind: favor, npc: nonna_stromming, add: 2}
          - id: watch
            label: 'Put them to work: a fish for every person they find living unnoticed.'
            bits:
              - kind: skill_check
                stat: CHA
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      "Informing," says the Don. You call it visiting. He tries the word over, and finds that it has
                      dignity. Before the bell has stopped, cats are sitting on thirty doorsteps that nobody has knocked
                      at since spring, yelling until the neighbours come.
                  - {kind: reward, xp: 100}
                  - {kind: favor, npc: don_sill, add: 2}
                onFail:
                  - kind: narrative
                    msg: >-
                      They will not report to the watch on any terms. But they go and have a look, and finding thirty
                      lonely people with larders, they move in. It is extortion, and the victims are soon out comparing
                      notes.
                  - {kind: favor, npc: don_sill, add: 1}
              - {kind: flag_write, set: [north_cats_visit]}
              - {kind: favor, npc: nonna_stromming, add: 1}
          - id: halves
            label: Lay down her partition, and divide the dock by it.
            when: {flags: [north_has_partition]}
            why: You did not get the bucket down whole.
            bits:
              - kind: narrative
                msg: >-
                  They know it at once. The line is drawn from the crane to the steps, and each family will steal from
                  its own half only. Brother and sister sit down on either side of the slip of wood, not touching, and
                  then touching.
              - {kind: flag_write, set: [north_cats_halved]}
              - {kind: favor, npc: don_sill, add: 2}
              - {kind: favor, npc: nonna_stromming, add: 2}
      - kind: narrative
        msg: Each of them sheds you a whisker. Plaited together, they twitch a moment before anything happens.
      - {kind: flag_write, set: [cat_war_settled]}
      - {kind: reward, xp: 400, items: [north_two_whiskers]}
