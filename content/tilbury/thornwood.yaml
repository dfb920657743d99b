monsters:
  - id: thornwood_shrike
    name: Butcher Bird
    desc: A shrike that has grown to suit its thorns. Its larder has a fox in it, and most of a tinker.
    shape: bird
    tier: easy
    ac: 14
    hp: 24
    atk: 5
    dmgCount: 1
    dmgDie: 8
    dmgFlat: 2
    trophy: {name: Larder Thorn, sell: 9}
  - id: thornwood_sow
    name: Saling Sow
    desc: Turned out for acorns eighteen years ago and never called in. She still has the ring, somewhere in there.
    shape: boar
    tier: medium
    ac: 13
    hp: 50
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Ingrown Nose-Ring, sell: 14}
  - id: thornwood_hurdle_man
    name: Hurdle Man
    desc: Woven out of hazel to stop a gap. You are standing in one.
    shape: construct
    tier: medium
    ac: 14
    hp: 42
    atk: 5
    dmgCount: 1
    dmgDie: 10
    dmgFlat: 3
    trophy: {name: Twist of Hazel Binding, sell: 13}
  - id: thornwood_plough_team
    name: The Plough Team
    desc: Two dead oxen, held together by bramble and habit, who mean to finish the furrow.
    shape: stag
    tier: hard
    ac: 14
    hp: 76
    atk: 6
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 3
    voidTainted: true
    trophy: {name: Root-Bound Coulter, sell: 28}
  - id: thornwood_king
    name: The Thornwood King
    desc: Twenty feet of blackthorn in a hedger's mittens, crowned with old nests. There was a man in it to begin with.
    shape: tree
    tier: hard
    ac: 15
    hp: 124
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 4
    voidTainted: true
    trophy: {name: Crown of Wrens' Nests, sell: 38}
    phases:
      - hp: 95
        trait: wind_up
        text: >-
          He stops treating you as a weed and looks you up and down for the place to cut, low and slantwise, so that
          you will bend without dying. The billhook goes a long way back.
      - hp: 55
        trait: guard
        amount: 1
        text: '"Gap," he says, finding the hole that you have made in him. He pulls his own ribs across it and weaves them in.'
      - hp: 25
        trait: regeneration
        amount: 3
        text: Every cut that you have given him breaks into bud. It is how a hedge takes being cut, if it was laid by someone who knew his trade.

items:
  - id: haywards_mitten
    name: The Hayward's Left Mitten
    type: keepsake
    desc: Horsehide to the elbow, for holding thorns while the other hand works. A child has stitched DA on the cuff.
    effects: [{effect: ac_bonus, base: 1}]

people:
  - id: avice
    name: Avice Hayward
    occupation: Hurdle-maker
    node: tilbury_market
    desc: A brown, silent young woman, some months gone with child, who has set up her stall nearest to the ferry.
    impartial:
      - '"Hazel, six foot, fourpence. It''ll stop a sheep. It won''t stop anything that''s thought about it."'
      - '"You twist the rod as you turn it, or it snaps. I don''t recall being taught."'
      - '"My man''s on the Calais boats. He thinks I just like moving house."'
    friendly:
      - '"I can''t sit in a room with the door shut. We get through a lot of firewood."'
      - '"It kicks when I''m splitting rods. In time with it. I don''t know that I''m pleased."'
      - '"Ware was nice. I had a quince at Ware."'
    dearFriend:
      - '"I''ve put up a shelf. With pegs, right into the wall. You can come and look at it."'
      - '"If it''s a boy it''s getting your name, and if it''s a girl it''s getting it anyway, in the middle."'
      - '"I woke in the night and listened, and there wasn''t anything. I listened to that till morning."'
    once:
      - id: avice_first_meeting
        when: {not: {flagsPath: [contractsSlain.the_thornwood_king]}}
        text: >-
          "Hush a minute." She has her head tilted to the north-west, and you listen with her, and hear a market.
          "No. You wouldn't, yet. Did you want a hurdle?"
      - id: avice_on_the_squatters
        when: {flagsAny: [hedge_folk_hidden, hedge_folk_bought]}
        text: >-
          "There was a man by, selling blackberries, who said he'd been living in it. In it. He said it was the
          first place he ever felt safe." She splits a rod down its whole length. "Well, it was meant for somebody to."

contracts:
  - id: the_thornwood_king
    title: The Thornwood King
    giver: avice
    site: thornwood_gap
    boss: thornwood_king
    fee: 300
    keepsake: haywards_mitten
    when: {actMin: 2}
    haggle:
      dc: 13
      raise: 120
      passText: She looks at the ferry, and unpicks the hem of her skirt. "That was the fare to France. So you'd better."
      failText: '"I make hurdles," says Avice, and waits until you have looked at one and thought about what it fetches.'
    offer: >-
      "There's a hedge coming," says Avice Hayward. "Forty yards a night. It started at Little Saling in the
      pestilence, when I was six, and I'm all that got out. I went to Ware and it came to Ware. I went to Ongar.
      Five parishes it's had, that never did anything but lie between.


      "There's a thing in the middle does the work. They call it the King. I don't know what it is, and I've not
      been to look." Her hands have stopped on the rods. "I can't run again, this shape. It's killed two knights,
      so don't go till you're better than they were."
    accept: >-
      She will not slap the Nail on it. "I don't hold with things that can't be got out of. Go in where the cuts are
      wet, and keep the lean of the stems on your left. And it's slow to turn on the side of its bad knee." You ask
      how she knows that it has a bad knee. She has gone back to her hurdle.
    approach: >-
      You crawl for hours, through a dairy, through a bed. The innermost ring is only chest high, and was made by an
      ordinary man in a hurry, to keep a sickness from leaving his village. Low down in it is a hole that would just
      pass a child, worn smooth from being looked through.


      From there you follow the chopping out to the newest work. What is doing it has a billhook grown into one
      wrist. It bends an oak, tucks the end in, and limps a step nearer to Tilbury.
    victory: >-
      He comes down slowly, all in one direction. Deep in the thorn is a face about the size of your own.


      "I put her out," it says. "They'd all got it but her. I put her out through the gap with no coat, and there's
      no fence out there at all. I've been trying to get it round her." One hand is holding something towards you, a
      green slip with a heel of bark, cut ready for planting. "Was she cold? Did somebody take her in?"


      You are still answering when you see that it is only wood. The mitten comes away with the slip.
    return: >-
      Avice knows already. She has been sitting since the chopping stopped with a rod half twisted in her lap, and the
      other stallholders have been selling her hurdles for her and putting the money by her foot.


      She counts out your fee. Then she sees the mitten in your belt, with the cuff turned under, and she looks at it
      the way you would look at a dog that might be yours, a long way off, in another town.
    onReturn:
      - kind: choice
        prompt: >-
          "He threw me out, my father," she says. "I'd done something, I never knew what. Shoved me through a hedge
          by the face and told me that if I came back he'd take the hook to me. So it's nothing to me what was in
          there." She finishes the twist. "What was in there?"
        options:
          - id: truth
            label: Turn back the cuff, and tell her what he asked.
            bits:
              - kind: narrative
                msg: >-
                  "Cold?" says Avice. "Was I cold? It was November!" She is on her feet. "Eighteen years I've thought
                  it was because I let the pig out! He could have said! He could have shouted it over, he'd only to
                  say, you stupid, stupid, five parishes," and she breaks a finished hurdle across the Nail, and then
                  another.


                  Afterwards she sits in the pieces. "A carter's wife took me in," she says. "The same night. She gave
                  me an egg. Keep that thing, I can't look at the stitching."
              - {kind: flag_write, set: [avice_heard_the_truth]}
              - {kind: favor, npc: avice, set: 2}
          - id: slip
            label: Say nothing, and hand her the slip.
            bits:
              - kind: narrative
                msg: >-
                  She turns it to see the cut, as anyone in the trade would. It is one stroke, upward, with a little
                  nick at the heel to make it root. She picks up one of her own rods and looks at the end of that.


                  "That's for a garden," she says at last. "You'd not use that for keeping anything out. That's what
                  you'd put round a house." She wraps it in wet sacking. It may be the start of the whole thing over
                  again, and you can see her know that, and go to borrow a spade.
              - {kind: flag_write, set: [avice_planted_the_slip]}
              - {kind: favor, npc: avice, set: 2}
          - id: spare
            label: Tell her that it was a tree, and that you found the mitten on a grave.
            bits:
              - kind: narrative
                msg: >-
                  "A grave," she says. "So he went with the rest. Then it wasn't, it was never anything to do with
                  me." Her shoulders come down, and go on coming down; you had taken them for her shape. She asks the
                  eel woman what day it is, and whether there are any houses to let with an upstairs.


                  You drop the slip off the quay. Under your breastbone his question settles in, where nobody else
                  will ever hear it.
              - {kind: flag_write, set: [avice_was_spared]}
              - {kind: favor, npc: avice, set: 2}
      - {kind: reward, xp: 400}

quests:
  - id: a_year_and_a_day
    title: A Year and a Day
    arc: The Thornwood
    activateNode: thornwood_gap
    waypointNode: thornwood_gap
    gate: {actMin: 2}
    desc: A steward is camped outside the Thornwood, watching a thread of smoke that rises from inside it.
    hint: Hear what the steward wants, at the edge of the Thornwood.
    action: Speak to the man with the empty cart
    rumor: STRAYED from the manor of Stebbing, nine head of tenants. Apply to the steward, outside the big hedge.
    bits:
      - kind: narrative
        msg: >-
          "Nine villeins," says the steward of Stebbing. "If they stay off the manor a year and a day they're free,
          and that's Saturday. I'm too stout to get in. I'd not care, only their work's been shared among the twelve
          who stayed, and those are dropping."


          You find the nine in a swallowed tithe barn, fat on blackberries and squirrel. A baby has been born there,
          making ten. Their headwoman hears you out. "My own sister's one of the twelve," she says. "I asked her to
          come. She didn't like to leave the hens."
      - kind: choice
        prompt: Behind her the others have stopped shelling cobnuts. The steward's horn sounds outside, to show you the way back.
        options:
          - id: lie
            label: Go out and tell the steward that you found nine skeletons.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      He asks about the smoke, and you say that it was marsh gas. He looks at you, and at the
                      blackberry on your chin, and writes DEAD nine times with something like envy. The cart goes back
                      to Stebbing empty, where twelve people are waiting to hear if they can stop.
                onFail:
                  - kind: narrative
                    msg: >-
                      The baby chooses this moment. The steward sighs and starts in after it with a lantern, and you
                      have to offer yourself as guide, and lead him round through the very worst of the thorns until
                      he begs to be taken out. He leaves for Stebbing with most of a hat.
                  - {kind: damage, amount: 10}
                  - {kind: time, hours: 3}
              - {kind: flag_write, set: [hedge_folk_hidden]}
          - id: stop_the_gap
            label: Find one of the hedge's wicker sentries, and bait it into the only way in.
            bits:
              - kind: combat
                key: thornwood_hurdle_man
                label: A stopper of gaps
                onWin:
                  - kind: narrative
                    msg: >-
                      You drop it exactly in the mouth of the tunnel, where it takes root before it has finished
                      twitching. It would need a week to cut through. The steward pokes it once with his staff, works
                      out the days on his fingers, and goes to harness the horse.
                onLose:
                  - kind: narrative
                    msg: >-
                      It follows you as far as daylight, sees the steward's camp as one large gap, and sets about
                      closing it. He is last seen making for Stebbing on the carthorse, without the cart.
              - {kind: flag_write, set: [hedge_folk_hidden]}
          - id: hire
            label: Give the steward enough to hire harvesters in their place.
            bits:
              - {kind: cost, gold: 180}
              - kind: narrative
                msg: >-
                  "Wages," he says, as if you had handed him a toad. "It's against the Statute. And once the twelve
                  see it done, they'll want some." He counts it, and thinks about the twelve. "Yes, they will, won't
                  they?" The headwoman passes a flask out through the thorns, and a message about hens.
              - {kind: reward, xp: 80, items: [potion]}
              - {kind: flag_write, set: [hedge_folk_bought]}
          - id: fetch
            label: Blaze a trail for the steward's men. The twelve never had a choice.
            bits:
              - kind: narrative
                msg: >-
                  Nobody fights. They climb into the cart with purple hands, and the steward, checking his list, finds
                  that he is one over and enters the baby as increase. He pays you by the head. "Four days," the
                  headwoman remarks, to the horse.
              - {kind: reward, gold: 120}
              - {kind: flag_write, set: [hedge_folk_returned]}
      - {kind: reward, xp: 260}

epilogues:
  - id: epilogue_of_stebbing
    title: The Manor of Stebbing
    passages:
      - flag: hedge_folk_bought
        text: >-
          Stebbing is fined for paying wages, and gets its harvest in first in the county. Two sisters, one free and one
          not, keep hens together on the parish boundary.
      - flag: hedge_folk_hidden
        text: >-
          Ten free people walk into Chelmsford on a Sunday, scratched all over. At Stebbing the twelve become ten by
          the end of harvest. The headwoman sends her sister a shawl, and it comes back.
      - flag: hedge_folk_returned
        text: >-
          With twenty-one to share the work, nobody at Stebbing dies of it. The baby is brought up on the story of the
          four days. He is fourteen in the summer of 1381, and it is he who knows where the manor rolls are kept.
