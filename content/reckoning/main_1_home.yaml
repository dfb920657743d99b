quests:
  - id: one_in
    title: One In
    type: main
    arc: The Reckoning
    npc: yael
    activateNode: birka_streets
    waypointNode: birka_streets
    gate: {flags: [act_seven_closed]}
    desc: You have all seven shards, and Sweelinck has told you to go home first.
    hint: Go home to Birka, and report to Yael by the well.
    action: Report to Yael
    bits:
      - kind: narrative
        msg: >-
          Somebody on the wall sees you, and it goes up the street ahead of you from window to window. There are
          handcarts at every door. Yael is by the well with her back turned, and she finishes the column that she is
          adding before she looks round.


          She has lost flesh. One stroke on the slate has been gone over so often that it stands up like a scar.


          "Late," she says. Her chin is not under control. "Stand still. Got to do this properly."
      - kind: choice
        prompt: '"Two columns it could go in. Visitors, or the other. Never asked you which."'
        options:
          - id: resident
            label: '"The other."'
            bits:
              - kind: narrative
                msg: >-
                  "Liable for hearth tax. And a turn on the wall." The chalk snaps, and she does it with the stub. "One
                  in." She adds the whole town again from the top, aloud, and the street has gone quiet to hear it
                  come out. Then she hits you quite hard in the chest with her forehead, and stays there.
              - {kind: favor, npc: yael, add: 1}
              - {kind: flag_write, set: [reckoning_of_birka]}
          - id: open
            label: Ask her to leave it open. You have one more journey.
            bits:
              - kind: narrative
                msg: >-
                  "Know what you're asking? Haven't had a round number since you left." She lowers the chalk. "Right.
                  Then I'll have to bring it with me, and do it on the spot, after. So there's to be an after." She
                  unhooks the flask from her own belt and shoves it into yours.
              - {kind: reward, items: [potion_greater]}
              - {kind: flag_write, set: [reckoning_stroke_open]}
          - id: froberger
            label: Ask her to put Froberger in first. He got here before you.
            bits:
              - kind: narrative
                msg: >-
                  "Had him under Passing Through," she says slowly. "Nineteen years." She rubs something out with her
                  cuff, and makes two strokes side by side among the householders. "Now I'm one over on heads. Don't
                  care. Want that noted: I don't care."
              - {kind: flag_write, set: [reckoning_froberger_counted]}
      - kind: narrative
        msg: >-
          "Something else. Chandler went to load his chopping block this morning, and there's a corner of paper
          under it. Made him put it back. Thought you should be the one." You tip the block together. The page is
          pressed into the mud, wrapped in a square of oilcloth cut exactly to size.
      - {kind: reward, xp: 300}
      - {kind: unlock, quests: [the_sealed_order]}

  - id: the_sealed_order
    title: The Sealed Order
    type: main
    arc: The Reckoning
    npc: bruhns
    activateNode: birka_garrison
    waypointNode: birka_garrison
    gate: {questsDone: [one_in]}
    desc: Bruhns has an order that is to be opened when you hold all seven shards.
    hint: Show Bruhns the seven shards, at the garrison. She will leave Birka afterwards, so finish any business with her first.
    action: Lay the seven shards on her desk
    bits:
      - kind: narrative
        msg: >-
          Bruhns counts the shards with the end of a pen, and slits the seal. "I am to take these from you by any means, and
          lodge them in the Council's strongroom, where nobody will ever read them." She turns it over. "They have
          omitted to say when. I choose the Convergence, by daylight, before their own observers. If I merely stood
          aside, they would own a claim, and press it for ever. But if their champion does her utmost and is beaten,
          that is a judgment. There is no appeal."
      - kind: if
        when: {flags: [visby_bruhns_saw_the_draft]}
        then:
          - kind: narrative
            msg: '"They have corrected my name, at least," she adds. "To a different mistake."'
      - kind: choice
        prompt: Her kit is already strapped, on the chair that does not wobble. "We have a few minutes in which we are not yet enemies. Have you a use for them?"
        options:
          - id: watch
            label: Ask for one pass in the yard, with sticks, and watch her feet.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 17
                onPass:
                  - kind: narrative
                    msg: >-
                      You are on your back almost at once, but you saw it: the left heel lifts before she has decided
                      anything. "Does it?" she says, delighted. "I shall try to stop, you know. I doubt that I can."
                  - {kind: reward, items: [reckoning_her_left_heel]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You watch her feet, and she breaks the stick over your ear. She kneels to look into each of your
                      eyes. "That was about a third of it," she says, and for the first time you see her frightened.
                  - {kind: damage, amount: 15}
              - {kind: flag_write, set: [reckoning_had_a_lesson]}
          - id: terms
            label: Make her swear to yield when she is beaten, and go on living.
            bits:
              - kind: narrative
                msg: >-
                  She is silent so long that Folke looks up. "It would have been tidier," she says. "I had drafted
                  some last words." She takes a paper from her cuff and feeds it to the stove. "Very well. I swear
                  it. I shall have to think what one does on the Saturday."
              - {kind: favor, npc: bruhns, add: 1}
              - {kind: flag_write, set: [reckoning_bruhns_swore]}
          - id: carry
            label: Carry her kit down to the boat.
            bits:
              - kind: narrative
                msg: >-
                  It weighs very little, for thirty-one years. You go through the town side by side, the whole length
                  of it, and talk about pears. People take off their caps, and cannot tell for which of you. At the
                  steps she says, "That was a second remark, and a third. How easy it is."
              - {kind: flag_write, set: [reckoning_carried_her_kit]}
      - kind: narrative
        msg: >-
          She leaves on the hour, standing in the bow, with Folke behind her holding the ink upright. The fog at the
          harbour mouth has been told whose errand she is on. It opens just wide enough, and shuts.
      - {kind: flag_write, set: [bruhns_has_marched]}
      - {kind: reward, xp: 350}
      - {kind: unlock, quests: [what_is_owing]}

  - id: what_is_owing
    title: What Is Owing
    type: main
    arc: The Reckoning
    npc: brynn
    activateNode: birka_first_inn
    waypointNode: birka_first_inn
    gate: {questsDone: [the_sealed_order]}
    desc: Brynn never lets a lodger leave without going through the bill.
    hint: Go over your promises with Brynn, at the First Inn.
    action: Sit down and go through it all
    bits:
      - kind: narrative
        msg: >-
          Brynn has cleared the big table and put out twenty beans. "That's every soul between here and the heathen
          with a monster and a contract out on it, I had it off the carriers. Now your Mr Sweelinck's written, and I've
          had it read to me twice. Each one you never took on is a hole in that book. Each one you took on and never
          went back about is a worse hole. Killing the thing's no good by itself, you've to go and tell them. Sit up."
      - kind: if
        when: {countMin: [{path: contractsReturned, min: 20}]}
        then:
          - kind: narrative
            msg: >-
              You name them, and she slides each bean across, until her hand comes down on bare wood. She feels about
              for another. "All of them?" she says. "You went back to all of them?" She has to go and do something in
              the pantry.
        else:
          - kind: narrative
            msg: >-
              Some beans go across, and some stay. "Well, they all still count, right up to the last, so look at how
              many days you've got. If you've Yugurt landing still to do, or Åbo, or Visby, you'll never be nearer than
              you are now. Two more down south, Rocamadour and Bordeaux. Do all twenty and he
              says it might be mended for good."
      - kind: choice
        prompt: >-
          "And get this into your head. When you beat the Commander, that's the end of the story. You're judged on
          what's done by then, and nothing after. So what am I to tell people, when they ask if you're coming?"
        options:
          - id: word
            label: Pay the carriers to take your thanks to every door that you have knocked at.
            bits:
              - {kind: cost, gold: 400}
              - kind: narrative
                msg: >-
                  It takes all the paper in the house. "It's not the same as going," Brynn warns you, "it won't shift
                  one bean." But she smells each letter before it goes in the bag, and puts a pinch of something in
                  the ones that are bound for cold places.
              - {kind: flag_write, set: [reckoning_sent_word]}
          - id: afraid
            label: Tell her that you are tired, and do not think that you can win.
            bits:
              - kind: narrative
                msg: >-
                  "No," she says. "And what else?" It turns out that there is a good deal else. She asks again each
                  time you stop, until the candle is down and you have got to something that happened when you were
                  six. You wake with your cheek on the table and a bean stuck to it, feeling as if you had been ill
                  and were over it.
              - {kind: time, hours: 2}
              - {kind: heal, amount: 200}
              - {kind: flag_write, set: [reckoning_told_brynn]}
          - id: beans
            label: Put all twenty beans in your pocket.
            bits:
              - kind: narrative
                msg: >-
                  "Done and not done together," she says. "Yes, that's how they come." She feels the pocket for holes,
                  and pins it. "They're a good climbing sort. You might put them in
                  somewhere, if you stop."
              - {kind: flag_write, set: [reckoning_kept_the_beans]}
      - {kind: reward, xp: 300, knowledge: "Contracts count until the last fight, and winning it ends the story. Yugurt, Åbo and Visby are near Birka; Rocamadour and Bordeaux are near the Convergence."}
      - {kind: unlock, quests: [all_out]}

  - id: all_out
    title: All Out
    type: main
    arc: The Reckoning
    npc: yael
    activateNode: birka_streets
    waypointNode: birka_streets
    gate: {questsDone: [what_is_owing]}
    desc: Birka means to come with you. The fog lets single travellers by, but it will not pass a town.
    hint: Meet Yael in the streets of Birka, and break the fog at the harbour mouth.
    action: Lead the boats out
    bits:
      - kind: choice
        prompt: >-
          Everything that floats is loaded, down to the turnip boat. Across the harbour mouth stands the fog, and
          something in it as tall as a warehouse is letting down a plumb line. "Sixty-one boats," says Yael. "It'll
          take any that lose touch. You deal with the big one. How do I keep them together?"
        options:
          - id: sing
            label: Have Quill start a round, and every boat take it from the one ahead.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      You bawl the first line yourself, to shame them. It is the one about the miller's wife. Back it
                      goes through the white, boat after boat, with the nuns coming in strongly on the chorus.
                  - {kind: flag_write, set: [reckoning_sang_them_out]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You pitch it too high, and the ninth boat cracks and goes silent. You go back for it along
                      the gunwales and haul it out by the painter, with the cold eating your arms. Everyone is aboard.
                      None of them can remember the tune.
                  - {kind: damage, amount: 20}
          - id: rope
            label: Buy out the ropewalk, and tie the whole town together.
            bits:
              - {kind: cost, gold: 300}
              - kind: narrative
                msg: >-
                  It goes round every waist in the fleet, in the order that they happened to be standing. A judge is
                  spliced to a woman he once had whipped. When anybody is afraid, eight hundred people feel the tug.
              - {kind: flag_write, set: [reckoning_roped_them_out]}
          - id: alone
            label: Row out first, by yourself, and give it something easier to want.
            bits:
              - kind: narrative
                msg: >-
                  The whole fog turns its head. It comes in from both sides and lies on you, and you lose your hands,
                  your feet and the word for boat. Somewhere behind, a great many oars are going by unmolested.
              - {kind: damage, amount: 12}
              - {kind: flag_write, set: [reckoning_drew_the_fog]}
      - kind: combat
        key: reckoning_siege_master
        label: The master of the siege
        onWin:
          - kind: narrative
            msg: >-
              It topples by storeys. The fog comes down with it, all round the island, and there is the sea, blue and
              slapping about, with sixty-one boats on it.
        onLose:
          - kind: narrative
            msg: >-
              It stoops so low to finish you that its line fouls the turnip boat, and the skipper, who has never given
              way to anything, holds his course. The fog tears from top to bottom. Birka sails through the rent.
      - kind: narrative
        msg: >-
          Yael has herself put ashore with you. "That's the old, the slow and the baggage. Rest of us follow when
          you've gone, so there's beds and shops till then. Cologne, Paris, Rocamadour. Go your own pace." She looks at
          the open water. "All out. Never had to write that."
      - {kind: reward, xp: 400}
      - {kind: unlock, quests: [terms_of_surrender]}

items:
  - id: reckoning_her_left_heel
    name: Half a Practice Stick
    type: keepsake
    desc: You have scratched LEFT HEEL on it, in case you should be too frightened to remember.
    effects: [{effect: initiative, base: 1}]

journal:
  - id: froberger_41
    num: 41
    title: Last Collection
    node: birka_streets
    when: {actMin: 8, questsDone: [one_in]}
    readAloud: true
    text: >-
      A plate. I make it about an hour. I have moved the chandler's axe to the near side of the block, and found a dry
      place. The turnip boat is in, and I have been looking over the passengers: a friar, a man with a goose, and one
      other, who has just helped to land the goose and been bitten, and is now standing about as though hoping to be
      asked something. I have no right. It will spoil that person's whole life. If you are reading this you came back,
      which I had not liked to count on. I chose you because you looked as if you would tell people. I am going to go
      and say it now. I thought I might begin with "Excuse me".
