places:
  - id: kampen_ijssel_quay
    label: Kampen
    terrain: harbour
    r: 17
    c: 185
    act: 2
    sleep: true
    sleepCost: 5
    desc: The stupidest town in the Low Countries, and for some reason the richest.
    text: >-
      Everybody has heard about Kampen. They built a roof over the sundial to keep the sun off the paint. They test
      the fire buckets three days before every fire. As you come along the quay a cow is being hoisted up the church
      tower to eat some grass that is growing there, and it is only by looking away from her that you notice a
      hundred and twenty ships, beautifully kept, loading by the quickest method you ever saw.
    textVariants:
      - flag: kampen_assessed
        text: >-
          The roof is off the sundial and the cow has been let go. Kampen's people walk about with keen, intelligent
          faces, looking ten years older or younger according to what they own. At the end of the quay the Bishop of
          Utrecht has put up a toll-house, and is already adding a wing.
      - flag: kampen_stays_foolish
        text: >-
          Cogs slide in and out of the IJssel, untaxed, while on the quay four aldermen try to carry a ladder
          sideways through a gate. They nod to you as to a colleague. Somewhere out in the brown water a small bell is
          going upstream, and the children on the bridge take off their caps to it.

people:
  - id: aleid
    name: Aleid ten Acker
    occupation: Town secretary
    node: kampen_ijssel_quay
    desc: She wears a colander, and under it the eyes of someone who does cube roots to get to sleep.
    impartial:
      - '"Good morning!" she says loudly, it being nothing of the kind. Then, low: "Tide turns at ten past four, if you want the Flanders boat."'
      - '"We are drying snow in the ovens, to keep for summer. Do go and look. Go by the back street, away from the warehouses."'
      - '"Two and two? Ooh. I should have to ask the Council."'
    questActive:
      - '"He has been here since Monday and he has started counting masts."'
      - '"Twelve years I have had to top the cow. You try."'
      - '"Let your mouth hang open a little. No, that is lovely, was that on purpose?"'
    friendly:
      - '"I read Euclid in the privy, holding him upside down in case anyone comes."'
      - '"My son has been top of his school again. We are so worried."'
      - '"The trouble is that Zwolle has started doing it, and they have natural advantages."'
    dearFriend:
      - She takes off the colander and rubs the marks. "Say something complicated. Anything. Take your time."
      - '"I proved a thing about circles once. I should like you to have it, in case I am the only one."'
      - '"There is a berth here whenever you want it. It is the one marked NOT A BERTH."'
    once:
      - id: aleid_meets
        text: >-
          "Welcome to Deventer!" She waits, and sees that you are not from the Bishop. "Kampen. Aleid ten Acker. If
          anybody in a purple hat comes by, I shall be trying to get the moon out of that bucket."
      - id: aleid_on_froberger
        when: {questsDone: [the_courier]}
        text: >-
          "Your courier could not understand why nothing goes missing here. He said, but you have an enormous secret.
          I said yes, all eight thousand of us. He went and stood by the river for some time."
      - id: aleid_on_the_pirates
        when: {flags: [pirates_turned_carriers]}
        text: >-
          "Some men rowed in and asked permission to carry freight, and apologised to the bollard. They say it was
          your idea. We have made them citizens; it is so restful to have a few real ones."
      - id: aleid_on_the_wind
        when: {flags: [third_knot_untied]}
        text: >-
          "We had a gale out of a clear sky that put a herring boat in the churchyard. Everyone assumed I had arranged
          it. I have had compliments."
      - id: aleid_on_the_ocean
        when: {actMin: 4}
        text: >-
          "We have sent a man to fetch the horizon in before it rains!" Then, low: "South of Corunna, keep the swell on
          your right cheek. And tell somebody aboard where you were born. Two of our pilots came home without it."

quests:
  - id: the_belled_sturgeon
    title: The Belled Sturgeon
    arc: The Road South
    activateNode: kampen_ijssel_quay
    npc: aleid
    desc: Kampen pays no tolls, being too foolish to understand them. The Bishop's new assessor has doubts.
    hint: Settle the assessor's mind about Kampen, one way or the other.
    action: Ask why the Council is listening to the river
    rumor: Lost, in the North Sea or adjoining, a sturgeon. Answers to a bell. Apply Kampen.
    vignetteText: >-
      "We caught a sturgeon for the assessor's dinner," Aleid murmurs, "and he was a week late, so we put a bell on
      it and let it go until wanted. It is some of my best work. Since 1309 we have been excused all tolls as
      incapable." She adjusts her colander. "But he doesn't laugh. And the other towns make up what we don't pay, so he has
      been listening to Deventer."
    bits:
      - kind: choice
        prompt: >-
          The assessor draws you behind a crane. He has holes in both shoes. "You are a stranger, and look sane. I
          have seen widows in Deventer sell the bed to meet this town's share. I believe that these people are as
          clever as monkeys, and I need one witness." Under the quay, quite close, something goes ting.
        options:
          - id: play_the_fool
            label: Ask him to hush, and cut a notch in the ferry to mark where you heard the bell.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 12
                onPass:
                  - kind: narrative
                    msg: >-
                      He points out that the ferry moves. You say that is the beauty of it, as so does the fish. You
                      watch the hope go out of his face. "And you have only been here an hour," he says. "It must be
                      the water." He leaves without drinking anything. Aleid is writing it down with tears in her eyes,
                      and the Council votes you a purse, upside down.
                  - {kind: flag_write, set: [kampen_stays_foolish]}
                  - {kind: favor, npc: aleid, add: 2}
                  - {kind: reward, xp: 260, gold: 60}
                onFail:
                  - kind: narrative
                    msg: >-
                      You do it well, and then glance at Aleid to see how it went. He follows the glance. She has been
                      moving her lips along with you. "Thank you," says the assessor, and sits down on a bollard to
                      multiply by fifty-eight years.
                  - {kind: flag_write, set: [kampen_assessed]}
                  - {kind: reward, xp: 200}
          - id: catch_it
            label: Go in after the bell. If the scheme works, it was only a sensible way to keep fish.
            bits:
              - kind: skill_check
                stat: STR
                dc: 13
                onPass:
                  - kind: narrative
                    msg: >-
                      It is nine feet long and made of knuckles. You land it at his feet, perfectly fresh, on the day
                      it was wanted. "So they were right," says the assessor, "and I, who thought it idiotic..." He
                      can no longer tell who is the fool, and proposes half tolls. Aleid gets him down to a third
                      without appearing to know what a third is.
                  - {kind: flag_write, set: [kampen_pays_a_third]}
                  - {kind: favor, npc: aleid, add: 2}
                  - {kind: reward, xp: 300}
                onFail:
                  - kind: narrative
                    msg: >-
                      You get a hand through the collar. The assessor watches you go up the river, ringing, and some
                      time afterwards come down it. By the third pass he has shut his book. Aleid says that she has
                      worked with professionals all her life and never seen anything so sincere.
                  - {kind: damage, amount: 8}
                  - {kind: time, hours: 2}
                  - {kind: flag_write, set: [kampen_stays_foolish]}
                  - {kind: favor, npc: aleid, add: 1}
                  - {kind: reward, xp: 200}
          - id: bear_witness
            label: Tell him what is under the colander.
            bits:
              - kind: narrative
                msg: >-
                  He takes it down, and pays the informer's fee out of his own sock. When he has read it aloud from
                  the crane there is a long groan, and all along the quay people straighten their hats. Aleid comes
                  over and corrects his arithmetic, against the town. "I shall never forgive you," she says. "Do you
                  know, I have never done that in front of anybody."
              - {kind: flag_write, set: [kampen_assessed]}
              - {kind: favor, npc: aleid, add: 1}
              - {kind: reward, xp: 240, gold: 40}
