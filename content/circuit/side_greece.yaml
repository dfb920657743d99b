quests:
  - id: all_cretans
    title: All Cretans
    arc: Crete and Attica
    activateNode: candia_mole
    gate: {actMin: 7}
    rumor: A shepherd is to hang on the mole at Candia for saying that he did not do it.
    desc: Venice has made it law that all Cretans are liars. Manolis has pleaded not guilty.
    hint: Attend the trial on the mole at Candia.
    action: Push to the front of the trial
    bits:
      - kind: choice
        prompt: >-
          Since the rising it has been statute that all Cretans are liars, and it has shortened trials wonderfully. Manolis,
          a shepherd, says that he did not carry bread to the rebels; so he did. Six neighbours swear that he was at home;
          so he was out. The judge is already looking at his lunch.


          "Stranger!" Manolis calls. "They'll believe you! I have a hundred ewes up there that want milking!"
        options:
          - id: confess
            label: Advise him to confess, and hold the court to its own law.
            bits:
              - kind: skill_check
                stat: INT
                dc: 16
                onPass:
                  - {kind: narrative, msg: "\"I did it!\" cries Manolis. \"And I burned the fleet, and I am the Doge's father!\" The judge, sweating, clears him of all three. By evening the whole gaol has confessed and gone home."}
                  - {kind: reward, xp: 200}
                onFail:
                  - {kind: narrative, msg: "The judge asks who first said that Cretans were liars, and you admit that it was a Cretan. He thinks about this until his nose bleeds. The case is adjourned for ever, and you are given ten strokes for bringing it up."}
                  - {kind: damage, amount: 14}
              - {kind: flag_write, set: [circuit_shepherd_argued]}
          - id: cask
            label: Knock the chocks from under the malmsey.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 16
                onPass:
                  - {kind: narrative, msg: "Forty casks go through the court like cavalry. You ride the last one down the mole with Manolis inside it, and kick it off the end, where a fishing boat happens to be waiting."}
                  - {kind: reward, xp: 200}
                onFail:
                  - {kind: narrative, msg: "The first cask goes over you. The other thirty-nine remove the gallows, and when the guards have swum back there is only a pair of sandals, pointing at the mountains."}
                  - {kind: damage, amount: 24}
              - {kind: flag_write, set: [circuit_shepherd_ran]}
          - id: surety
            label: Stand surety that he is really from Rhodes.
            bits:
              - {kind: cost, gold: 400}
              - {kind: narrative, msg: "As a Rhodian he is believed at once. He thanks you stiffly. His family has been on that mountain since Zeus was born on it, and now he must go and tell his mother. \"I did carry the bread,\" he adds."}
              - {kind: flag_write, set: [circuit_shepherd_rhodian]}
      - {kind: reward, xp: 750}

  - id: the_way_out_of_knossos
    title: The Way Out
    arc: Crete and Attica
    activateNode: knossos_cellars
    gate: {actMin: 7}
    rumor: The Duke of Candia offers a purse for the head of whatever chases visitors out of the cellars at Knossos.
    desc: Everyone who gets lost in the Labyrinth is chased by a monster, and all of them have escaped.
    hint: Go down into the cellars of Knossos, at Candia.
    action: Tie on a thread and go down
    bits:
      - kind: narrative
        msg: >-
          Your thread breaks at the ninth turning. Soon afterwards the bellowing starts, and you run; it heads you off from
          the left, then the right, and there is daylight ahead. You stop, and walk back.


          The Minotaur is leaning on the wall, wheezing. "Wrong way," he says. "Go on. Moo." He has been herding lost
          people to the
          door for three thousand years, on account of some that he ate when he was young. He has never been through it
          himself. He was told as a calf that the sky would be sick at the sight of him.
      - kind: choice
        prompt: '"If you have come for the head, I shall have to make a fight of it," says Asterion. "People expect that."'
        options:
          - id: out
            label: Take his hand, and lead him the last ten yards.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 17
                onPass:
                  - {kind: narrative, msg: "He comes with his eyes shut, one hoof at a time. You tell him when. He looks up for a long moment, and the sky goes on being blue. Then he notices what he is standing on, and bends, and tastes it."}
                  - {kind: reward, xp: 300}
                onFail:
                  - {kind: narrative, msg: "On the sill he panics and bolts, forwards, with you still attached. You go through two vineyards and a wall. When he stops, he is in clover to the knees, and too astonished to be ashamed."}
                  - {kind: damage, amount: 25}
              - {kind: narrative, msg: "Before you go he gives you a ball of red thread. \"My sister's. She meant it for me, you know, to begin with.\""}
              - {kind: reward, xp: 700, items: [circuit_red_clew]}
              - {kind: flag_write, set: [circuit_bull_led_out]}
          - id: butcher
            label: Buy the Duke a head from the butcher, and leave him to his work.
            bits:
              - {kind: cost, gold: 60}
              - {kind: narrative, msg: "The Duke has it mounted, and pays up. Asterion is relieved; there is a party of Germans on the fourth level who have been going round since Tuesday. You hear him lumber off, practising."}
              - {kind: reward, xp: 750, gold: 500}
              - {kind: flag_write, set: [circuit_bull_left_in]}
          - id: fight
            label: He ate fourteen children a year. Draw.
            bits:
              - kind: combat
                key: circuit_old_bull
                onWin:
                  - {kind: narrative, msg: "\"Every ninth year,\" he says, sinking. \"But yes.\" He tells you their names, all that he had time to catch, and then that it is left, left and straight on."}
                  - {kind: reward, xp: 700, gold: 800}
                  - {kind: flag_write, set: [circuit_bull_slain]}
                onLose:
                  - {kind: narrative, msg: "You are put out at the door like a cat, with your thread wound up neatly on your chest."}
                  - {kind: reward, xp: 350}
                  - {kind: flag_write, set: [circuit_bull_left_in]}

  - id: honey_on_the_lips
    title: Honey on the Lips
    arc: Crete and Attica
    activateNode: hymettus_hives
    gate: {actMin: 7}
    rumor: The bees of Hymettus are gathering over a cradle, as they did for Plato. The parents are not speaking.
    desc: Once in an age the bees choose a baby, and nobody is ever able to disagree with it again.
    hint: Visit the hives on Hymettus, above Athens.
    action: Look into the cradle
    bits:
      - kind: choice
        prompt: >-
          A column of bees stands over the hut, as tall as a cypress, and is slowly coming down. If they settle on the
          baby's lips she will persuade everyone, of anything, all her life.


          "She could talk the Catalans back on to their ships," says the father. "We could be free!"


          "And who is to tell her no?" The mother is crouched over the cradle with a frying pan. "Who's to be her friend?
          They took the oracle at five. Stranger, you have a weapon. Please."
        options:
          - id: fight
            label: Stand over the cradle.
            bits:
              - kind: combat
                key: circuit_muses_swarm
                onWin:
                  - {kind: narrative, msg: "The last of them reel away over the ridge. The baby wakes and delivers a long, furious, entirely unconvincing speech, and her mother covers her with kisses. The father has gone to look at the sea."}
                  - {kind: flag_write, set: [circuit_baby_left_plain]}
                onLose:
                  - {kind: narrative, msg: "Your eyes swell shut. You hear the frying pan going, and then not; and then a small voice says \"Ba,\" and you realise that it is perfectly true."}
                  - {kind: flag_write, set: [circuit_baby_honeyed]}
              - {kind: reward, xp: 700}
          - id: goat
            label: Whisk the baby out, and put something else in the bonnet.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 17
                onPass:
                  - {kind: narrative, msg: "The nearest thing is a kid. The swarm descends in glory, and lifts. The kid looks round at you all and bleats, and the father, with tears in his eyes, goes and opens the gate of the vegetable garden."}
                  - {kind: reward, xp: 300}
                  - {kind: flag_write, set: [circuit_baby_left_plain, circuit_goat_honeyed]}
                onFail:
                  - {kind: narrative, msg: "You are too slow, and have only time to clap your hand over her mouth. They spend themselves on your knuckles, all but one, which gets between the fingers. She will be good at getting a second helping."}
                  - {kind: damage, amount: 28}
                  - {kind: flag_write, set: [circuit_baby_left_plain]}
              - {kind: reward, xp: 750}
          - id: let
            label: Take the frying pan away. Athens has been owned for long enough.
            bits:
              - {kind: narrative, msg: "They come down as softly as a blanket, and leave one gold drop. The mother has bitten you to the bone. She picks up her daughter, who gurgles, and you watch her stop being angry, and try to go on, and be unable to."}
              - {kind: reward, xp: 850}
              - {kind: flag_write, set: [circuit_baby_honeyed]}

  - id: the_second_from_the_left
    title: The Second from the Left
    arc: Crete and Attica
    activateNode: athens_acropolis
    gate: {actMin: 7}
    rumor: One of the stone women on the Acropolis has been heard to say that she has an itch.
    desc: A marble maiden has held up a porch for eighteen centuries, facing south. The temple is said to be very fine.
    hint: Speak to the maidens of the porch, on the Acropolis.
    action: Answer the voice from the porch
    bits:
      - kind: choice
        prompt: >-
          "You, with the ears. Is there really a sea?" It is the second from the left. "That great thing has been in the way
          since the day I was put up. I don't complain. I should only like to walk round it once."


          "She does complain," say the other five.


          A Florentine with a measuring rod murmurs that he will give nine hundred for her, and she would see any amount of
          sea on the way to his garden.
        options:
          - id: hold
            label: Climb up and take her place for a quarter of an hour.
            bits:
              - kind: skill_check
                stat: STR
                dc: 18
                onPass:
                  - {kind: narrative, msg: "The roof comes down on your skull like the Last Judgement. You hear stone feet running, actually running, and a shriek from the far wall. She is back on the minute. \"It moves!\" she tells the others. \"Nobody said that it moved!\""}
                  - {kind: reward, xp: 300}
                onFail:
                  - {kind: narrative, msg: "Something goes in your neck, and something else in the architrave. She has only reached the corner when she hears it, and she comes straight back. \"I saw a bit,\" she says. \"Between two pillars. It was plenty.\""}
                  - {kind: damage, amount: 26}
              - {kind: reward, xp: 750}
              - {kind: flag_write, set: [circuit_maiden_walked]}
          - id: prop
            label: Pay the garrison's mason for a prop, so that they can take turns.
            bits:
              - {kind: cost, gold: 600}
              - {kind: narrative, msg: "They quarrel over the rota in a dialect that has been dead since Alexander. Then the eldest, who had said all along that she did not care for views, steps down first and has to be fetched."}
              - {kind: reward, xp: 1000}
              - {kind: flag_write, set: [circuit_maidens_take_turns]}
          - id: sell
            label: Tell her that Florence is lovely, and take the commission.
            bits:
              - {kind: narrative, msg: "She goes down the hill on a sledge, calling out everything that she sees. It is only at the bottom that she asks when the others are coming."}
              - {kind: reward, xp: 700, gold: 900}
              - {kind: flag_write, set: [circuit_maiden_sold]}

  - id: a_sherd_of_your_own
    title: A Sherd of Your Own
    arc: Crete and Attica
    activateNode: athens_plane_tree
    gate: {questsDone: [an_answer_in_athens]}
    desc: One of the answers in the inn yard has turned cold under your foot.
    hint: Prise up the cold sherd in the yard of the Plane Tree, at Athens.
    action: Prise up the cold sherd
    bits:
      - kind: choice
        prompt: >-
          The sherd has been in the pavement since before you were born. The pot-girl, who has a knack for the oracle's hand,
          spells it out for you: "More than you think." It will be true of whatever you ask it, and you can ask only
          once. She sits down on the pump to listen. At the next table a grey person, whom you had not noticed, offers to
          take it off your hands unasked.
        options:
          - id: come
            label: '"How many will come, at the end, if I need them?"'
            bits:
              - {kind: narrative, msg: "It crumbles warmly, like cake. You had been reckoning on four or five. You find that you have to look at the owls for a bit, and the pot-girl pats your arm."}
              - {kind: reward, xp: 700}
              - {kind: flag_write, set: [circuit_asked_who_comes]}
          - id: bear
            label: '"How much of this can I stand?"'
            bits:
              - {kind: narrative, msg: "It snaps like a knuckle. You are not sure that it is good news. But an ache that you have carried since the desert gets up and goes, as if it had been told that there was no point."}
              - {kind: heal, amount: 80}
              - {kind: reward, xp: 700}
              - {kind: flag_write, set: [circuit_asked_how_much]}
          - id: sell
            label: Ask the grey person what it is worth.
            bits:
              - {kind: narrative, msg: "You hear it as you say it. The sherd turns to dust, the grey person bows, and the purse is indeed heavier than you thought. The pot-girl asks what you were both just looking at."}
              - {kind: reward, xp: 700, gold: 1500}
              - {kind: pressure, add: 1}

items:
  - id: circuit_red_clew
    name: Ariadne's Clew
    type: keepsake
    desc: Dropped on the ground, it rolls off by the way where nobody is looking.
    effects: [{effect: stealth, base: 1}]

epilogues:
  - id: circuit_asterion
    title: Asterion
    passages:
      - flag: circuit_bull_led_out
        text: He chalks arrows all through the Labyrinth, and retires to a hillside. He lies out every night on his back, having learned that his name means "starry".
      - flag: circuit_bull_left_in
        text: Visitors to Knossos go on having miraculous escapes. One small girl, on reaching the door, turns round and says thank you, and he lives on it for a century.
      - flag: circuit_bull_slain
        text: You have the names of the Athenian children cut over the door at Knossos. After the third party of pilgrims fails to come out, the Duke has it bricked up.
  - id: circuit_hymettus
    title: The Hives
    passages:
      - flag: circuit_baby_honeyed
        text: At nineteen the beekeeper's daughter has a word with the Catalans, and they apologise and sail home. Everyone adores her. She marries a deaf man, and they are said to have the most wonderful quarrels.
      - flag: circuit_baby_left_plain
        text: Athens passes from the Catalans to the Florentines without being consulted. On Hymettus a girl grows up losing about half her arguments, and has six friends.
  - id: circuit_own_sherd
    title: The Sherd
    passages:
      - flag: circuit_asked_who_comes
        text: You try once to make a list of everyone who would come if you called. Years later people are still stopping you in the road to ask why they are not on it.
      - flag: circuit_asked_how_much
        text: The oracle was right about what you could stand. It takes a good friend to point out, long afterwards, that she never said you had to.

rumors:
  - id: circuit_rumor_goat
    when: {flags: [circuit_goat_honeyed]}
    text: A goat has been elected to the council of a village near Athens. Those who heard the speech say that you would have voted for it too.
  - id: circuit_rumor_rhodian
    when: {flags: [circuit_shepherd_rhodian]}
    text: A dozen villages on Mount Ida have discovered that they come from Rhodes. Rhodes has written to ask who they are.
  - id: circuit_rumor_maiden_walked
    when: {flags: [circuit_maiden_walked]}
    text: A sentry at Athens says that one of the stone women has been describing the sea to the rest, every night, and that it has now got whales in it.
  - id: circuit_rumor_maidens
    when: {flags: [circuit_maidens_take_turns]}
    text: Pilgrims cannot agree whether the porch at Athens has five maidens or six. One was seen paddling at Phaleron, and sank to the knees.
  - id: circuit_rumor_stamatis
    when: {flags: [circuit_stamatis_spared]}
    text: Doctor Stamatis of Athens has taken his water-girl as a pupil. His new book is much better than his others, and has a very long footnote on the first page.
  - id: circuit_rumor_lerna
    when: {all: [{actMin: 6}, {not: {flagsPath: [contractsSlain.the_hydra]}}]}
    text: Nobody has had a letter from Lerna since the autumn. There is a woman in silk on the mole at Candia who can tell you why, and will pay you to hear it.
