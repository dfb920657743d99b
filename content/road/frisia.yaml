terrains:
  - id: rungholt_flats
    label: The Rungholt flats
    ground: beach
    voidTainted: true
    monsters: [rungholt_gonger, rungholt_salt_boiler, rungholt_bell_eel, rungholt_grey_horse]

places:
  - id: husum_dyke
    label: Husum Dyke
    terrain: village
    r: 15
    c: 189
    act: 2
    sleep: true
    sleepCost: 3
    desc: A Frisian farm village that woke up one morning as a seaport.
    text: >-
      Until five years ago Husum was a day's walk from the sea. Then came the night they call the Great Drowning of
      Men, and now there is a boat tied to the pump. Everyone who can lift is out on the new dyke with a barrow. It
      runs seven miles, straight as a rule, and has one gap left in it. Diggers sleep in a barn, in the loft, nearest
      the hatch.
    textVariants:
      - flag: husum_gap_closed
        text: >-
          The dyke runs unbroken from one edge of the sky to the other, with sheep on it. Behind it somebody has
          risked a row of beans. The barrows are stacked by the barn, and lodgers there have begun coming down from
          the loft to sleep on the ground floor, a few more each week, keeping their boots on.
      - flag: inken_laid_down_the_spade
        text: >-
          A spade stands upright in the clay by the gap in Husum's dyke, where it was left. Work goes on at the pace
          of people who are not being watched, and the tide comes through twice a day to see how they are getting on.
          In the barn they ask you to take your boots off on the ladder. The reeve is asleep.
  - id: rungholt
    label: Rungholt
    terrain: rungholt_flats
    r: 15
    c: 188
    act: 2
    desc: The richest town in Frisia, open twice daily.
    text: >-
      At the ebb you can walk to it. First come plough furrows, printed in the sea bed, then the rims of wells, each
      brim full. Then there are doorsteps in rows. Nothing is left above the height of your knee, yet the footprints
      that go in and out over those steps were made since the last tide. Under the mud, a little flat, a bell is
      ringing for Mass.
    textVariants:
      - when: {flagsPath: [contractsSlain.the_drowned_king]}
        text: >-
          Oystercatchers are working along the high street. The wells have begun to silt, and the only footprints are
          the ones you made last time, full of sky. Far out on the shining mud the sluice gate stands by itself in its
          frame, with the sea going politely round on both sides.

people:
  - id: inken
    name: Inken Tadesen
    occupation: Dyke-reeve
    node: husum_dyke
    desc: Twenty-four years old and grey as a heron. She talks to you with her face to the sea.
    impartial:
      - '"High water at ten past. It will be four inches over yesterday."'
      - '"Who will not dyke must go. That is the law here. There is one other, about geese."'
      - '"That is a molehill. Excuse me." She is gone for some time, with the spade.'
    questActive:
      - '"The wind is backing. I would like it dealt with before it gets to north-west."'
      - '"You may think about it while you carry something."'
      - '"They are not cruel people. They have all seen a cow go past a bedroom window."'
    friendly:
      - '"You tread clay well. I do not say that to be pleasant."'
      - '"There were seven bakers. I go along the street at night, saying them, to be sure."'
      - '"Drink this. It is hot." That is all that can be said for it.'
    dearFriend:
      - '"I looked inland this morning. There is quite a lot of it."'
      - '"It was Rickmer the cooper I was going to dance with. He had ears like a jug. I have not said that aloud before."'
      - '"When you go by sea, tell me the day. I will keep an eye on it."'
    once:
      - id: inken_meets
        text: >-
          "Not on the slope. Use the steps." She waits until you have. "Tadesen, reeve. I am from Rungholt. You need
          not say anything, there is nobody else from there to pass it on to."
      - id: inken_on_froberger
        when: {questsDone: [the_courier]}
        text: >-
          "He still had letters for us, the first year. He would walk out at low water and put each one on the right
          step, under a stone. I asked him why. He said that they had been paid for."
      - id: inken_on_the_sailor
        when: {flags: [drowned_man_buried]}
        text: >-
          "A skipper told me you turned a ship round to put one drowned man in the ground." She moves along the bench.
          "One is a good number. You can get somewhere with one."
        bits:
          - {kind: favor, npc: inken, add: 1}
      - id: inken_on_the_dog
        when: {flags: [dyke_has_its_dog]}
        text: '"That length has not settled by an inch. It is the best in the seven miles. I walk round by the road."'
      - id: inken_on_the_willows
        when: {flags: [dyke_has_willows]}
        text: '"Your sticks are in leaf. The dog lifts his leg on them every morning. I think he has understood something."'
      - id: inken_on_the_cheese
        when: {flags: [dyke_has_a_cheese]}
        text: '"The moles have left the whole northern section. I have ordered six more of those cheeses."'
      - id: inken_on_the_bite
        when: {flags: [dyke_dog_ran]}
        text: '"The dog has been seen in Flensburg, still going. Every leak we get is named after you now. I do not join in."'
      - id: inken_asks_again
        when: {flags: [inken_kept_digging]}
        text: >-
          "You are sure you could not see it." She has clay to the armpits and has lost another tooth. "No. It would
          be under the mud by now. I only thought that you might have remembered on the road."

monsters:
  - id: rungholt_gonger
    name: Gonger
    desc: A drowned man going round his relations, in order, to drip on them. He has run out of relations.
    shape: corpse
    tier: easy
    ac: 11
    hp: 26
    atk: 4
    dmgCount: 1
    dmgDie: 6
    dmgFlat: 2
    voidTainted: true
    trophy: {name: Door Key Furred with Weed, sell: 9}
  - id: rungholt_salt_boiler
    name: Salt-Boiler
    desc: She dug the ground from under her own town to burn it for salt, and has kept wonderfully well.
    shape: hag
    tier: medium
    ac: 14
    hp: 40
    atk: 5
    dmgCount: 1
    dmgDie: 8
    dmgFlat: 3
    voidTainted: true
    trophy: {name: Loaf of Grey Salt, sell: 14}
  - id: rungholt_bell_eel
    name: Belfry Eel
    desc: It has grown up in the tenor bell, and is deaf, furious and bent.
    shape: eel
    tier: easy
    ac: 13
    hp: 22
    atk: 4
    dmgCount: 1
    dmgDie: 8
    dmgFlat: 1
    trophy: {name: Green Bronze Clapper, sell: 10}
  - id: rungholt_grey_horse
    name: The Dyke Grey
    desc: A horse's bones from the sandbank, which get up at dusk and gallop along where the dyke used to be.
    shape: horse
    tier: medium
    ac: 13
    hp: 46
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 1
    voidTainted: true
    trophy: {name: Barnacled Horseshoe, sell: 16}
  - id: king_redbad
    name: Redbad, the Drowned King
    desc: Nine feet of wet mail and mussels. His right foot, which was once very nearly baptised, is pink and dry.
    shape: giant
    tier: hard
    ac: 15
    hp: 120
    atk: 7
    dmgCount: 2
    dmgDie: 8
    dmgFlat: 3
    voidTainted: true
    trophy: {name: Crown of Mussels, sell: 38}
    phases:
      - hp: 90
        trait: wind_up
        text: >-
          Redbad draws his sword back, and every pool for a mile around drains towards him. You have seen the sea do
          that, just before a big one.
      - hp: 55
        trait: guard
        amount: 1
        text: >-
          The people of Rungholt come up out of the mud and stand in front of him, in their nightshirts. He did not
          call them. He keeps trying to push them behind him.
      - hp: 25
        trait: regeneration
        amount: 3
        text: >-
          The tide has turned. It comes hissing up the high street and into his wounds, and he hops, to keep the one
          foot out of it.

items:
  - id: rungholt_sluice_coat
    name: Sluice-Keeper's Coat
    type: keepsake
    desc: Twenty coats of tar on one of canvas. It floated a girl nine miles, and turns a blade about as well as a wave.
    effects: [{effect: ac_bonus, base: 1}]

contracts:
  - id: the_drowned_king
    title: The Drowned King
    giver: inken
    site: rungholt
    boss: king_redbad
    fee: 400
    keepsake: rungholt_sluice_coat
    haggle:
      dc: 13
      raise: 120
      passText: '"That is the money for my own house," says Inken, and adds it. "I was not going to be in it much."'
      failText: She tells you what the fee comes to in yards of dyke, and then who lives behind those yards, by name.
    offer: >-
      "Each time we close the gap, King Redbad opens it. He is six hundred years dead. He has Rungholt for a kingdom
      and would like Husum. He has killed three better armed than you, so go when you are ready and no sooner."


      She scrapes her spade. "Also. I kept the sluice there. That night there was a dance, and I was nineteen. I used
      to know whether I shut it. I never told anyone, and last spring it went. You might look."
    accept: >-
      "West, at the ebb. Keep the withies on your left. If you hear your name, it is only somebody being friendly, and
      you must run." She ties a cork to your belt with a label on it, already filled in. "The sluice is past the
      church. It had a green handle."
    approach: >-
      King Redbad is sitting on the stump of the church, with one foot propped clear of the wet. "I had that in the font," he
      says, "and I asked the bishop where my people were. In Hell, he said. So I took it out again." He looks along the
      doorsteps. "Two thousand came down to me in one night, and nobody above can name a tenth of them. I can. Up
      there they are being eaten, stranger. I am getting the rest in while there is time."
    victory: >-
      He sits down in the tide and, after some thought, lowers the foot. "Then you had better see to it," he says, and
      begins on the names. He gets through all of them before the water takes his jaw, and you have them on your
      sleeves, your shirt and both arms, in mud.


      Wading back, you pass the sluice. There is no dyke left for a mile on either side. The gate stands alone, shut
      and barred, with a dancing ribbon tied round the green handle to stop it slipping.
    return: >-
      Inken will not let you wash. She stands you on a barrow and has the priest read you aloud, turning you as he
      goes, while the diggers say each name back. It takes until the lamps are lit. At your left elbow she says,
      "Momme Ketelsen. That is the seventh baker," and has to hold on to the wheel.


      Afterwards she counts out the fee, and takes off her tarred coat and puts it on you. Without it she is about half
      the size.
    onReturn:
      - {kind: reward, xp: 300, knowledge: "Rungholt had two thousand and six people in it. Husum now knows them all."}
      - kind: choice
        prompt: >-
          The foreman catches your sleeve. "Whatever you saw, you didn't. She does the work of nine, and it's all that
          sluice. Ten more days and we're closed before the gales. Let her off now and she'll drop where she stands."


          Inken has gone back to the gap and is cutting clay in her shift. "Well," she says, to the clay. "Did you
          happen to go past the church?"
        options:
          - id: tell_her
            label: Tell her about the ribbon.
            bits:
              - kind: narrative
                msg: >-
                  "Yellow," says Inken, before you have said so. "I went to the dance with my hair down. They all
                  stared." She sticks the spade in the bank. "It came over the top, then. It would have come anyway."
                  She gets about four steps towards the village, lies down on the path with her hand under her cheek,
                  and is asleep. The foreman looks at the gap, and at the sky, and goes to find a blanket.
              - {kind: flag_write, set: [inken_laid_down_the_spade]}
              - {kind: favor, npc: inken, add: 2}
          - id: tell_and_dig
            label: Tell her, and hold out your hand for the spade.
            bits:
              - kind: narrative
                msg: >-
                  "Shut," she says. "With my good ribbon." She is asleep before you have the handle out of her
                  fingers. You are not nine people. But it shames the foreman to see you try, and he fetches his
                  brothers, who fetch the next parish, whom Inken had never thought she had the right to ask. Six
                  hundred spades close the gap between two tides. She wakes to the sound of no water, and asks if
                  anyone has a fiddle.
              - {kind: time, hours: 10}
              - {kind: flag_write, set: [inken_danced, husum_gap_closed]}
              - {kind: favor, npc: inken, add: 3}
              - {kind: reward, xp: 150}
          - id: say_nothing
            label: Say that the mud had covered it. There are four hundred people behind this dyke.
            bits:
              - kind: narrative
                msg: >-
                  "Yes," she says. "It would have." The spade goes in again, a little faster. She works that night by
                  a lantern, and the foreman slips you the price of a cow without meeting your eye. Going down the
                  steps you run over it to yourself, the green handle and the yellow ribbon. You are fairly sure that it
                  was yellow.
              - {kind: flag_write, set: [inken_kept_digging, husum_gap_closed]}
              - {kind: favor, npc: inken, add: 1}
              - {kind: reward, gold: 60}

quests:
  - id: something_living
    title: Something Living
    arc: The Road South
    activateNode: husum_dyke
    npc: inken
    desc: A dyke will not hold unless something living goes into it, and the diggers have found a dog.
    hint: Settle what is to be buried in Husum's dyke.
    action: See why the barrows have stopped
    rumor: Husum will pay for labour, clay, or a way round an old custom.
    bits:
      - kind: choice
        prompt: >-
          Sixty diggers stand round a hole in the new bank. At the bottom is a yellow dog, delighted with the
          attention. "Something living has to go in," the foreman says, "or she won't hold. My grandfather's day, it
          was a child. Rungholt left it out."


          "It is nonsense," says Inken. "But they will not dig until it is done, and the tide is at four." She has not
          looked in the hole.
        options:
          - id: willows
            label: Look about for something that would go on living down there.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 12
                onPass:
                  - kind: narrative
                    msg: >-
                      The handle of the foreman's own barrow, left in the wet, has put out a leaf. You cut an armful of
                      willow and ask him whether it is alive or dead, and whether a dog would still be holding the bank
                      together with its toes in fifty years. He thinks it over for a painfully long time. Then he
                      climbs down and hands up the dog.
                  - {kind: flag_write, set: [dyke_has_willows]}
                  - {kind: favor, npc: inken, add: 1}
                  - {kind: reward, xp: 240}
                onFail:
                  - kind: narrative
                    msg: >-
                      You suggest worms. They say that there are worms in it already, and that the sea would feel
                      insulted. While the point is being argued, the dog digs its way out through the seaward face and
                      leaves. The tide finds the tunnel at once, and you spend three hours lying in it as a temporary
                      measure.
                  - {kind: time, hours: 3}
                  - {kind: flag_write, set: [dyke_dog_ran]}
                  - {kind: reward, xp: 160}
          - id: cheese
            label: Buy the oldest cheese in Husum, and invite them to look at it closely.
            bits:
              - {kind: cost, gold: 35}
              - kind: narrative
                msg: >-
                  It was laid down for a wedding before the plague, and is brought out on a shovel. You set it on a
                  plank. Sixty Frisians watch in silence as it makes its way, without hurry, towards the shade.
                  "That's thousands," the foreman says, awed, and uncovers his head. The dog has to be held back from
                  going in after it.
              - {kind: flag_write, set: [dyke_has_a_cheese]}
              - {kind: favor, npc: inken, add: 1}
              - {kind: reward, xp: 220}
          - id: let_them
            label: It is one dog, and the tide is at four. Pick up a shovel.
            bits:
              - kind: narrative
                msg: >-
                  It thinks that this is a game, and catches the first clod. With sixty people working it does not
                  take long. They dig afterwards as you have never seen people dig, and by four o'clock the bank is a
                  yard higher than Inken had dared to hope. She pays you a full day's wage, putting it down on the
                  barrow so as not to touch your hand.
              - {kind: flag_write, set: [dyke_has_its_dog]}
              - {kind: reward, xp: 200, gold: 30}
