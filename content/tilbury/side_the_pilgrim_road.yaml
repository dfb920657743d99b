monsters:
  - id: tilbury_hired_blade
    name: Obliging Stranger
    desc: He has been paid half, and takes a craftsman's pride in earning the rest.
    shape: rogue
    tier: medium
    ac: 14
    hp: 54
    atk: 6
    dmgCount: 2
    dmgDie: 6
    dmgFlat: 3
    trophy: {name: Half a Fee, sell: 18}
  - id: tilbury_old_knight
    name: Sir Baldwin Tey
    desc: He could not tell you the year, but his wrist has forgotten nothing.
    shape: soldier
    tier: medium
    ac: 16
    hp: 48
    atk: 6
    dmgCount: 1
    dmgDie: 10
    dmgFlat: 3
    trophy: {name: Faded Tourney Ribbon, sell: 14}

items:
  - id: note_from_a_doublet
    name: Note from a Doublet
    type: quest
    desc: Joan's copy. The original has gone back in the pocket, with the same crumbs.
    readText: >-
      "Sir Baldwin Tey, at Canterbury, in the lane behind the hostel, after he has been confessed. Make it look like
      robbers. Half now. He will put up a fight and you are to let him."
  - id: pilgrims_prize_spoon
    name: The Prize Spoon
    type: keepsake
    desc: Horn, with a bite out of it. Anything taken from it seems to go further.
    effects: [{effect: potion_bonus, base: 3}]
  - id: frobergers_ribbon
    name: Strip of Copper Ribbon
    type: quest
    desc: Nine inches of the Witness's record, stamped so many times that it is as thin as a leaf.
    readText: '"FROBERGER, courier, with himself. That he will tell somebody. Term: before he dies." Under the last stamp: "PERFORMED."'

quests:
  - id: all_pockets_emptied
    title: All Pockets Emptied
    arc: Up and Down the River
    activateNode: tilbury_laundry
    waypointNode: tilbury_laundry
    npc: joan
    gate: {flags: [muffat_hired_you]}
    desc: Joan has found a murder in the wash, and the rule of the house is to put things back.
    hint: See why Joan keeps dropping the same sock, at the laundry.
    action: Pick up the sock that Joan has dropped at you
    stages:
      - when: {itemsAll: [note_from_a_doublet]}
        hint: Find Sir Baldwin Tey at Canterbury.
        waypointNode: canterbury_gate
    bits:
      - kind: narrative
        msg: >-
          There is a paper in the sock. "It was in an old gentleman's doublet," says Joan, to the mangle. "His own doublet,
          and it's about killing him. I thought somebody must have borrowed it. We're not to interfere, or people would
          start checking their pockets. He's gone on the Kent ferry with his daughter, very slowly. I'm only saying that
          it's a nice time of year for a pilgrimage."
      - {kind: reward, items: [note_from_a_doublet]}
    completion: {itemsAll: [note_from_a_doublet], atNode: canterbury_gate}
    onComplete:
      - {kind: reward, xp: 80}
      - {kind: unlock, quests: [the_lane_behind_the_hostel]}

  - id: the_lane_behind_the_hostel
    title: The Lane Behind the Hostel
    arc: Up and Down the River
    activateNode: canterbury_gate
    waypointNode: canterbury_gate
    npc: joan
    gate: {questsDone: [all_pockets_emptied]}
    desc: Somebody has paid to have Sir Baldwin Tey killed at Canterbury.
    hint: Warn the old knight who is waiting behind the hostel at Canterbury.
    action: Show Sir Baldwin the note
    bits:
      - {kind: item_remove, name: note_from_a_doublet}
      - kind: narrative
        msg: >-
          Sir Baldwin is standing in the lane in his armour, which has been buckled by someone with shaking hands. He reads the
          note with interest. "That's my writing," he says. "Oh, yes. Yes, I remember, it's today.


          "It's not your Void, you know, it's only age. I lose a bit each week. Last month I asked my daughter if she had
          been in service with us long. She's forty, and she's turned down a good man to cut up my meat. So I thought,
          while I still know which end to hold." He draws, beautifully.
      - kind: choice
        prompt: A man has turned in at the top of the lane and is putting on gloves. Indoors, a woman is asking whether anyone has seen her father.
        options:
          - id: stop
            label: Stand between them, and call the daughter.
            bits:
              - kind: combat
                key: tilbury_hired_blade
                label: The man in gloves
                onWin:
                  - kind: narrative
                    msg: >-
                      By the time it is over Sir Baldwin has lost the thread, and thanks you for saving him from robbers. His
                      daughter has picked up the note. She reads it twice. "You might have asked me," she says. "I never
                      liked that man. I was glad of the excuse." She does up his buckle properly.
                onLose:
                  - kind: narrative
                    msg: >-
                      You last until the daughter arrives, with the hostel's cook and a spit. The stranger does not work in
                      front of family. She finds the note, reads it, and stands with her forehead against her father's
                      breastplate while he asks her kindly if she is lost.
              - {kind: flag_write, set: [old_knight_taken_home]}
          - id: bout
            label: Pay off the stranger, and offer Sir Baldwin a real fight yourself.
            bits:
              - {kind: cost, gold: 40}
              - kind: combat
                key: tilbury_old_knight
                label: Sir Baldwin Tey, in earnest
                spar: true
                onWin:
                  - kind: narrative
                    msg: >-
                      You put him on his knees in the grass, and it takes everything you have. "Go on, then," he pants. You
                      say that he is your prisoner, and that the ransom is one year, payable to his daughter. He is outraged.
                      But he has never defaulted on a ransom, and he has it written on his cuff.
                  - {kind: reward, xp: 100}
                onLose:
                  - kind: narrative
                    msg: >-
                      He takes your legs away with something that has not been taught since Sluys, and stands over you,
                      blowing, with a cut sleeve and the face of a boy. "Alison!" he roars. "Alison, come and look!" It is
                      the first time that he has had her name since Lent.
              - {kind: flag_write, set: [old_knight_had_his_fight]}
          - id: aside
            label: He has thought it through while he could. Hold his cloak.
            bits:
              - kind: narrative
                msg: >-
                  It lasts much longer than the stranger expected, and costs him an ear. Sir Baldwin is laughing for most of
                  it. Afterwards you spread the cloak, and take the purse as he asked, so that it will look right.


                  The daughter comes round the corner with a bowl of bread and milk. You tell her that it was robbers, and
                  that there were five.
              - {kind: reward, gold: 90}
              - {kind: flag_write, set: [old_knight_left_to_it]}
      - {kind: reward, xp: 300}

  - id: the_thirtieth_tale
    title: The Thirtieth Tale
    arc: Up and Down the River
    activateNode: canterbury_gate
    waypointNode: canterbury_gate
    gate: {actMin: 2}
    desc: Twenty-nine pilgrims had a storytelling match, and each has voted for himself. Until it is settled nobody will pay the bill.
    hint: Break the deadlock in the hostel at Canterbury.
    action: See what the shouting is in the hostel
    rumor: The hostel at Canterbury will be grateful to anyone who can make a party from Southwark go home.
    bits:
      - kind: choice
        prompt: >-
          The best tale was to win a supper, at the cost of the rest. That was nine suppers ago. A miller has a reeve by
          the ears, a widow from Bath is sitting on a friar, and in the corner a plump young man from the King's household
          is taking notes and looking as though he had come into money.


          "You've not been heard," says the hosteller, seizing you. "Beat them or judge them, I don't care which. I've
          sold the beds from under them and they haven't noticed."
        options:
          - id: courier
            label: Tell them about a man who sat down in the street, just as it happened.
            bits:
              - kind: narrative
                msg: >-
                  It has no moral and no bottoms in it, and does not get a vote. But they have gone quiet. The reeve says that
                  he has a brother he might write to. The widow says that she did love one of the five, and never told him
                  which. They pay the bill in ones and twos, and set off to twenty-nine different places, each with
                  Froberger's name.
              - {kind: time, hours: 1}
              - {kind: reward, xp: 60}
              - {kind: flag_write, set: [pilgrims_heard_of_froberger]}
          - id: filth
            label: Play to win. Tell the one about the bishop, the bellows and the short ladder.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      The miller has to be taken outside and walked up and down. The prioress says that she did not understand
                      it, and corrects a detail. You are given the supper by acclamation, with the ceremonial spoon, and the
                      young man asks whether you would mind its being a carpenter.
                  - {kind: heal, amount: 25}
                  - {kind: reward, xp: 100, items: [pilgrims_prize_spoon]}
                  - {kind: flag_write, set: [pilgrims_outdone]}
                onFail:
                  - kind: narrative
                    msg: >-
                      You bring in the ladder too early. Twenty-nine people who have agreed on nothing since Deptford agree
                      about you, and it is such a relief to them that they settle the bill arm in arm, after putting you in
                      the horse trough.
                  - {kind: damage, amount: 5}
                  - {kind: flag_write, set: [pilgrims_united]}
          - id: judge
            label: Hear all twenty-nine, to the end, and give an honest verdict.
            bits:
              - kind: narrative
                msg: >-
                  The monk's has a hundred tragedies in it. The young man's own is in rhyme and has to be stopped. Some time
                  after the parson you give the prize to a ploughman, who had said only that he once saw a hare swimming; you
                  find that you are still thinking about it. He has no use for the spoon, having one, and the hosteller adds
                  something for your ears.
              - {kind: time, hours: 7}
              - {kind: reward, gold: 60, items: [pilgrims_prize_spoon]}
              - {kind: flag_write, set: [pilgrims_judged]}
      - {kind: reward, xp: 220}

  - id: a_party_of_one
    title: A Party of One
    arc: Tilbury Bargains
    activateNode: tilbury_tide_works
    waypointNode: tilbury_tide_works
    gate: {questsDone: [in_witness_whereof]}
    desc: One loop of the Witness's copper has been hung on a hook by itself.
    hint: Read the ribbon on the hook, beside the Witness's desk in the Undercroft.
    action: Take down the ribbon on the hook
    stages:
      - when: {flags: [ribbon_meant_for_brynn]}
        hint: Carry the ribbon back to the First Inn at Birka. It is a long way.
        waypointNode: birka_first_inn
      - when: {flags: [ribbon_meant_for_muffat]}
        hint: Take the ribbon up to the laundry.
        waypointNode: tilbury_laundry
    bits:
      - kind: narrative
        msg: >-
          The hook is marked OUTSTANDING. One night, when the market was empty, somebody slapped the Nail with both hands,
          being both parties, and undertook that he would tell somebody before he died.


          The Witness had never met such a debtor. It has stamped the ribbon every day since, hauling on him across the
          whole width of the sea, and the copper is worn nearly through. The last stamp is dated the morning you landed at
          Birka, a few minutes before eight. It says PERFORMED.
      - kind: choice
        prompt: So he was made to. Or else he knew himself, and went and found the one thing in the world that could make him.
        options:
          - id: muffat
            label: Take it to Muffat, who sat with him that same evening.
            bits:
              - {kind: narrative, msg: "It rolls up no bigger than a thimble. The laundry is two streets away, and you take them slowly."}
              - {kind: reward, items: [frobergers_ribbon]}
              - {kind: flag_write, set: [ribbon_meant_for_muffat]}
          - id: brynn
            label: Keep it for Brynn, although Birka is a long way back.
            bits:
              - {kind: narrative, msg: "You lay it in the journal, among the stubs. It is the nearest thing to a letter that he ever got as far as sending."}
              - {kind: reward, items: [frobergers_ribbon]}
              - {kind: flag_write, set: [ribbon_meant_for_brynn]}
          - id: file
            label: It was his own business. Move it to the other hook.
            bits:
              - kind: narrative
                msg: >-
                  The other hook is marked SETTLED. As you hang it there you notice that you are now the only one who knows,
                  and that a corner of the copper has already gone bright and smooth. Behind the hook is the Witness's
                  petty cash, which it will not be needing.
              - {kind: reward, gold: 100}
              - {kind: flag_write, set: [ribbon_filed]}
    completion:
      any:
        - {flags: [ribbon_filed]}
        - {flags: [ribbon_meant_for_muffat], atNode: tilbury_laundry}
        - {flags: [ribbon_meant_for_brynn], atNode: birka_first_inn}
    onComplete:
      - kind: if
        when: {flags: [ribbon_meant_for_muffat]}
        then:
          - kind: narrative
            msg: >-
              Muffat tilts it to the light and finds the first date. "That's the night of the soap. He'd have gone straight
              from my door, wouldn't he? In the wet, with no shirt?" She runs her thumb down the hundreds of stamps. "I had
              a girl on the market that night. She reported a man leaning on the Nail, being sick or something. I told her
              not to bring me rubbish."
          - {kind: item_remove, name: frobergers_ribbon}
          - {kind: favor, npc: muffat, add: 1}
          - {kind: flag_write, set: [ribbon_went_to_muffat]}
      - kind: if
        when: {flags: [ribbon_meant_for_brynn]}
        then:
          - kind: narrative
            msg: >-
              Brynn can make nothing of the writing, but she can count dents. She does it with a skewer, all the way down, while something
              boils over. "And each of these is a day he was trying?" You say that it is. "I used to think he was just
              sitting there," she says. She nails it up over the sixth hook, and fills your flask with the best in the house.
          - {kind: item_remove, name: frobergers_ribbon}
          - {kind: favor, npc: brynn, add: 1}
          - {kind: reward, xp: 200, items: [potion_greater]}
      - {kind: reward, xp: 220}

epilogues:
  - id: epilogue_of_the_pilgrims
    title: The Party from Southwark
    passages:
      - flag: pilgrims_heard_of_froberger
        text: >-
          Within a year the Courier's Tale is being told from Bath to Berwick, where he has acquired a horse and a wicked
          uncle. In every version he asks if you are busy.
      - flag: pilgrims_outdone
        text: Twenty years on, a poet at the London wool quay is still trying to get the bellows into a rhyme. He settles for a hot coulter.
      - flag: pilgrims_judged
        text: The young man from the King's household writes up nearly the whole party. He can never do the ploughman's hare, and leaves it out.
      - flag: pilgrims_united
        text: The pilgrims dine together every April for the rest of their lives, and after the cheese one of them gets up and does you.
