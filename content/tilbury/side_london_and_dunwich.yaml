monsters:
  - id: tilbury_debt_collector
    name: Collector of Small Debts
    desc: He carries a pair of pincers, and has never been known to pull a nail with them.
    shape: brawler
    tier: medium
    ac: 14
    hp: 50
    atk: 5
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 2
    trophy: {name: Collector's Pincers, sell: 15}

items:
  - id: lovedays_gloves
    name: Loveday's Last Pair
    type: keepsake
    desc: Mouse-grey kid, so fine that a latch does not feel them. The customer died, which began the trouble.
    effects: [{effect: stealth, base: 2}]

quests:
  - id: one_head_over
    title: One Head Over
    arc: Up and Down the River
    activateNode: london_bridge
    waypointNode: london_bridge
    gate: {actMin: 2}
    desc: The Keeper of the Heads on London Bridge signed for eleven traitors, and has twelve.
    hint: Go up the southern gate of London Bridge and count for yourself.
    action: Help the Keeper of the Heads with his count
    rumor: Wanted at London Bridge, a person with a head for figures, and the reverse. Ask for the Keeper.
    bits:
      - kind: narrative
        msg: >-
          "Short, I could understand," says the Keeper of the Heads. "That's kites. But over?" He cannot manage the
          ladder, so you go up. Eleven are on poles. The twelfth rests on the leads, tarred like the others, and as
          you come near it shuts its eyes.


          "Perkin Loveday, glover," it says, through its teeth. "The rest of me's on a barrel in the loft. I owe ninety
          to a man in Lombard Street, and it's the one place in London where nobody looks you in the face. That's his
          collector down there, eating a pie."
      - kind: choice
        prompt: '"Well?" calls the Keeper. "Who is he? I''ve got the Sheriff coming Thursday." The collector has glanced up.'
        options:
          - id: miracle
            label: Cry out that the twelfth head has spoken, and kick it until it does.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 12
                onPass:
                  - kind: narrative
                    msg: >-
                      "WOE," says Perkin, "to, er, Lombard Street." Four hundred people kneel down in the dung. The
                      collector drops his pie. By evening the Keeper has entered him as a Wonder, which need not tally,
                      and has settled the takings three ways; no court in England will serve a writ on a relic.
                  - {kind: reward, gold: 70}
                onFail:
                  - kind: narrative
                    msg: >-
                      The crowd decides that you are a ventriloquist, and throws what it has. A turnip meant for you
                      hits the Head, which says something about moneylenders, from the heart, for ten minutes. That
                      convinces them. Perkin is taken on at a penny a day; you are helped down with an eye closing.
                  - {kind: damage, amount: 7}
              - {kind: flag_write, set: [twelfth_head_employed]}
          - id: pay
            label: Go down and pay the ninety.
            bits:
              - {kind: cost, gold: 90}
              - kind: narrative
                msg: >-
                  The count drops to eleven with a scraping noise. Perkin comes out at the foot of the tower, black to
                  the collar and white below, unable to turn his neck. He has one thing left from the shop, and has been
                  keeping it in his armpit against the damp. He makes you try them on.
              - {kind: reward, items: [lovedays_gloves]}
              - {kind: flag_write, set: [twelfth_head_freed]}
          - id: fight
            label: Keep the collector busy while Perkin runs for Kent.
            bits:
              - kind: combat
                key: tilbury_debt_collector
                label: The man with the pie
                onWin:
                  - kind: narrative
                    msg: >-
                      While you are sitting on the collector, a traitor's head goes by at a sprint with a glover under
                      it. Several people give up drink. It throws you something soft and grey in passing.
                  - {kind: reward, items: [lovedays_gloves]}
                onLose:
                  - kind: narrative
                    msg: >-
                      The collector is thorough, and thoroughness takes time. When he has finished with you and looks up
                      again, there are eleven heads, and a tarry handprint on the signpost to Dover.
              - {kind: flag_write, set: [twelfth_head_freed]}
          - id: sell
            label: Ask the collector what he pays for an address.
            bits:
              - kind: narrative
                msg: >-
                  He pays well, and takes the barrel away without troubling to go on the roof. The twelfth head vanishes
                  downward like a rabbit. "It's all right," Perkin tells you, as he is led past towards the Fleet prison.
                  "It'll be nice to lie down." The Keeper counts eleven, and shakes your hand.
              - {kind: reward, gold: 110}
              - {kind: flag_write, set: [twelfth_head_sold]}
      - {kind: reward, xp: 260}

  - id: nine_feet_by_seven
    title: Nine Feet by Seven
    arc: Up and Down the River
    activateNode: dunwich_cliff
    waypointNode: dunwich_cliff
    npc: petronel
    gate: {flags: [heard_the_anchoress]}
    desc: The cliff has reached Dame Petronel's cell, and she has vowed never to leave it.
    hint: Look at the crack behind the anchorhold at Dunwich. Whatever you do about it will be final.
    action: Look at the crack behind the anchorhold
    bits:
      - kind: narrative
        msg: >-
          The crack runs through the churchyard on the landward side of the cell, and you can put your arm down it. The sexton
          gives it until the night tide. Half the town has come up with crowbars and is standing about, because the
          anchoress has told them that she will curse the first to touch a stone.


          "I promised not to go out of these walls until I was fetched," says Petronel. "I know it's silly, dear. But
          it's the only thing I've ever finished, and I've so nearly finished it."
      - kind: choice
        prompt: A piece of the chancel leans out, thinks, and goes. It is a long time before the splash.
        options:
          - id: rollers
            label: She said these walls. Work out how to take the walls along.
            bits:
              - kind: skill_check
                stat: INT
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      The cell stands on one old tombstone. You have it undercut, and six masts laid beneath, and all
                      Dunwich on a herring warp. At dusk it comes away from the church with a noise like a tooth and
                      proceeds up the High Street, with a voice inside asking who has had their door painted.
                  - {kind: time, hours: 4}
                  - {kind: reward, xp: 100}
                  - {kind: favor, npc: petronel, set: 2}
                  - {kind: flag_write, set: [anchorhold_moved]}
                onFail:
                  - kind: narrative
                    msg: >-
                      It moves a yard, beautifully, and then the seaward wall drops off. There she sits, in front of the
                      entire sunset, very small, with her mouth open. The floor tilts. You get her by the girdle as the
                      rest goes, and a good deal of it goes by way of your back.
                  - {kind: time, hours: 4}
                  - {kind: damage, amount: 10}
                  - {kind: flag_write, set: [anchoress_pulled_out]}
          - id: shipwrights
            label: Hire the shipwrights, who move heavier things every week.
            bits:
              - {kind: cost, gold: 220}
              - kind: narrative
                msg: >-
                  They treat it as a launch, in reverse. There is tallow, and a cradle, and a man who does nothing but
                  say "Steady". The hutch crosses the crack ten minutes before the crack becomes the coast. From habit
                  the foreman breaks a jug on the corner, and Petronel, within, says that she names herself Petronel.
              - {kind: time, hours: 3}
              - {kind: favor, npc: petronel, set: 2}
              - {kind: flag_write, set: [anchorhold_moved]}
          - id: crowbar
            label: Take a crowbar, and the curse.
            bits:
              - kind: narrative
                msg: >-
                  It is a good curse, thirty years in the cask, and she keeps it up until the hole is big enough. She
                  weighs about as much as a hen. When you get her into the open she stops in the middle of a word and
                  pushes her face into your neck. "Put it back," she says. "Oh, it's too big, dear, put it back."
              - {kind: flag_write, set: [anchoress_pulled_out]}
          - id: stay
            label: Send the crowbars home, and sit with her until the tide.
            bits:
              - kind: narrative
                msg: >-
                  You sit on the safe side of the crack, and she gives away her stock: who fathered whom, where the
                  Templars' well is, what to take for a stitch. She makes you repeat it all to the sexton. Towards
                  three she says, "And you'll never guess who the prioress," and then, in a pleased voice, to somebody
                  else, "Oh, it's You."


                  The ground hardly shakes. Some time earlier she had thrown her flask across, saying that it was a pity
                  to get it wet.
              - {kind: time, hours: 6}
              - kind: reward
                items: [potion_greater]
                knowledge: For a stitch, says Dame Petronel, spit under a stone and put it back. The sexton of Dunwich has the rest.
              - {kind: flag_write, set: [anchoress_kept_her_vow]}
      - {kind: reward, xp: 320}

epilogues:
  - id: epilogue_of_the_glover
    title: The Twelfth Head
    passages:
      - flag: twelfth_head_employed
        text: The Head of London Bridge is consulted twice by the King's council, and advises them to buy gloves. It retires to Deptford, with its body.
      - flag: twelfth_head_freed
        text: A glover sets up in Dover with a tidemark round his neck. He is thought to be a very good listener, since he can keep still for hours.
      - flag: twelfth_head_sold
        text: Perkin Loveday is charged for his board in the Fleet, and by Christmas owes a hundred and forty. He asks for a cell with a view of the gulls.
