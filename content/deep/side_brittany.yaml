quests:
  - id: the_unransomed_knight
    title: The Unransomed Knight
    arc: Saint-Malo
    npc: maelle
    activateNode: saint_malo_quay
    gate: {actMin: 4}
    rumor: The Lawful Prize has had an Englishman in the attic since Poitiers, and would like the room.
    desc: Maëlle took Sir Aylmer in settlement of a bar bill. His family's answer has finally come.
    hint: Help Maëlle with her prisoner, on Saint-Malo Quay.
    action: Read Maëlle the letter from England
    bits:
      - kind: choice
        prompt: >-
          Maëlle has been asking three hundred for Sir Hugh, her prisoner, for ten years. Meanwhile he has learned to make pancakes, and every evening he
          walks to the end of the mole to look for his wife's ship. You translate the letter for her in the scullery. His
          wife has had him declared dead, has married the steward, and offers fourpence for the armour.


          Through the hatch Sir Aylmer waves a spatula. "Is that from Idonea?"
        options:
          - id: truth
            label: Take him out on the mole and read it to him.
            bits:
              - kind: narrative
                msg: >-
                  He asks to see the fourpence part for himself. "I only come out here because it seemed rude not to," he says after a while. "I've been
                  dreading that ship." When you get back Maëlle is banging pans about, and says that he needn't think he's free to go,
                  and he says no, of course not, and asks if there are any eggs.
              - {kind: flag_write, set: [deep_knight_stays]}
              - {kind: favor, npc: maelle, add: 1}
          - id: pay
            label: Pay the ransom yourself, and say that it came from Idonea.
            bits:
              - {kind: cost, gold: 300}
              - kind: narrative
                msg: >-
                  "She sold the water meadow," he says, stricken. "She must have." He goes aboard the Southampton boat that hour, to be worthy of it.
                  Maëlle gives you his best flask, and stands looking at the money. She had never thought what she would do if somebody paid.
              - {kind: reward, items: [potion_greater]}
              - {kind: flag_write, set: [deep_knight_ransomed]}
          - id: threaten
            label: Write back, offering to send him home for nothing.
            bits:
              - kind: skill_check
                stat: INT
                dc: 14
                onPass:
                  - {kind: narrative, msg: 'The steward''s agent is still in port, and grasps the point about bigamy at once. He settles a pension on the inn, payable so long as Sir Aylmer remains in chains. A very small chain is found, for Sundays.'}
                  - {kind: reward, gold: 180}
                onFail:
                  - {kind: narrative, msg: 'You leave your draft on the counter, pinned to the original, and Sir Aylmer reads both. He goes up to the attic. It is Maëlle who follows with the cider, and she gives you a look on the way that takes the skin off.'}
                  - {kind: flag_write, set: [deep_knight_found_out]}
              - {kind: flag_write, set: [deep_knight_stays]}
      - {kind: reward, xp: 350}

  - id: the_peril_of_the_sea
    title: The Peril of the Sea
    arc: Saint-Malo
    activateNode: mont_saint_michel
    gate: {actMin: 4}
    rumor: The guides at Mont-Saint-Michel want strong backs for the spring tides.
    desc: A pilgrim has gone into labour two miles out on the sands.
    hint: Reach the woman on the sands at Mont-Saint-Michel.
    action: Run out to the woman on the sands
    bits:
      - kind: choice
        prompt: >-
          The rest of her party have picked up their skirts and fled. She is on all fours beside a fish weir, swearing in Norman, and the
          child is not going to wait. The abbey bell starts to hammer. Along the whole horizon lies a white thread, and as you watch it
          a flock of dunlin gets up in front of it and is overtaken.
        options:
          - id: carry
            label: Get her on your back and race the tide.
            bits:
              - kind: skill_check
                stat: CON
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'You have never run so. The sand turns to porridge, the roar climbs up your back, she steers you by the ears between the quicksands and screams at you to go FASTER. You hit the slipway with the wave, and the child is born on the third step, among the feet of cheering monks.'}
                  - {kind: reward, xp: 150}
                onFail:
                  - {kind: narrative, msg: 'It catches you a furlong short. You throw her at a rope and go round the Mount twice by yourself, mostly underwater. They hook you out in time to hear the first cry from the gatehouse.'}
                  - {kind: damage, amount: 20}
              - {kind: flag_write, set: [deep_outran_the_tide]}
          - id: stay
            label: Lash the weir's hurdles into a raft, and deliver the child here.
            bits:
              - kind: skill_check
                stat: WIS
                dc: 14
                onPass:
                  - {kind: narrative, msg: 'The sea lifts the hurdles just as the head comes. For a while there is nothing in the world but her grip and the slippery work. Then you are turning slowly on a mile of gold water, three of you, and the bell has stopped.'}
                  - {kind: reward, xp: 150}
                onFail:
                  - {kind: narrative, msg: 'The raft will bear two, if one is very small. You hang off the edge in the freezing race, giving advice, until she tells you to be quiet and does it herself. It is a girl. A cockle boat finds you at the ebb.'}
                  - {kind: time, hours: 3}
              - {kind: flag_write, set: [deep_born_in_the_bay]}
          - id: horse
            label: Buy the salt carter's horse out of the shafts.
            bits:
              - {kind: cost, gold: 120}
              - {kind: narrative, msg: 'The mare has been racing this tide for twelve years and never been allowed to win by so much. You hold on to the tail. By the time you have coughed up the sand, the woman is sitting in the almonry with twins.'}
              - {kind: flag_write, set: [deep_outran_the_tide]}
      - {kind: reward, xp: 400, gold: 80}

  - id: the_prize_court
    title: The Prize Court
    arc: Saint-Malo
    npc: selene
    activateNode: saint_malo_quay
    gate: {actMin: 5, flags: [act_four_closed]}
    rumor: Captain Draketide is summoned before the Bishop's Admiralty, and seats are being sold.
    desc: The Duke is owed a tenth of whatever Selene took in Atlantis, and his proctor has heard about the Rune.
    hint: Stand by Selene in the prize court at Saint-Malo.
    action: Attend the prize court
    bits:
      - kind: if
        when: {flags: [deep_ships_owner]}
        then:
          - {kind: narrative, msg: 'First the small business. As owner, you are paid a sixteenth of one eel, at the Paris price.'}
          - {kind: reward, gold: 320}
      - kind: if
        when: {flags: [deep_billed_the_council]}
        then: [{kind: narrative, msg: 'A man in Birka grey sits at the back. The Council has paid your harbour dues, and he writes down the word "Rune" each time that it is spoken.'}]
      - kind: if
        when: {flags: [deep_taken_as_prize]}
        then: [{kind: narrative, msg: 'It emerges that you were never formally released after your capture. You attend as Exhibit C, with a label.'}]
      - kind: choice
        prompt: >-
          The Duke's proctor wants a tenth of the Tidal Rune, and has brought a chisel. Failing that, he will have the letter of marque.
          Everyone turns to Selene for the famous broadside. She is looking at the lead tube in her lap. "I got this the month
          after I left him," she mutters to you. "So that whatever I did would be allowed. I don't know that I want to win."
        options:
          - id: surrender
            label: Tell her that she can do without it.
            bits:
              - {kind: narrative, msg: 'She lifts the cord over her head. There is a white stripe round her neck where it has been. "No defence," she says, at an ordinary pitch, and the gallery demands its money back. Outside she keeps rolling her shoulders, like someone who has put down two buckets.'}
              - {kind: flag_write, set: [deep_marque_given_up]}
          - id: hold
            label: Invite the proctor to take hold of the Rune with you, and choose his tenth.
            bits:
              - {kind: narrative, msg: 'It says its sentence. The proctor was at Sluys, in a boat with room in it. He sets down the chisel, and then about a third of the court, all seafaring men, find that they need some air. The case is never called again.'}
              - {kind: flag_write, set: [deep_court_heard_the_rune]}
          - id: argue
            label: Argue that the real prize was her brother, and offer the Duke a tenth of him.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass:
                  - {kind: narrative, msg: 'You propose the knee, and read the court Tanguy''s own account of it. By the second page Selene is on her feet, supplying precedents. The Duke waives his share, with costs.'}
                  - {kind: reward, gold: 250}
                onFail:
                  - {kind: narrative, msg: 'The Bishop gives you two hours in the cells for levity. That rouses her. You hear the whole speech through four feet of granite, and the verdict, and the breaking of a window.'}
                  - {kind: time, hours: 2}
      - {kind: favor, npc: selene, set: 2}
      - {kind: reward, xp: 550}
