quests:
  - id: way_a_neck_in_the_fog
    title: A Neck in the Fog
    arc: By the Way
    road: {grounds: [sea]}
    gate: {actMin: 4, actMax: 5}
    desc: The lookout has sighted a sea serpent. It has eyelashes.
    hint: Decide about the neck before the crew shoot it.
    bits:
      - kind: choice
        prompt: >-
          "Serpent!" A spotted neck is gliding over the fog, as high as the yard. The crew wind the big crossbow. The head
          swings towards you, chewing sideways, and puts out a foot of blue tongue.


          "Do not shoot!" wails someone underneath. "She is a present! I am Benedetto, of Pisa, and this is a camelopard for
          the King of Portugal, and we have had no hay since Friday, and she has eaten the sail!" The man at the crossbow
          has no Italian.
        options:
          - id: bow
            label: Throw yourself on the crossbow.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 14
                onPass:
                  - kind: narrative
                    msg: >-
                      The bolt goes into the sea. The head comes down out of the fog, smells you all over, and gently
                      removes your hat. A small man in a barge, far below it, is kissing his hands to you. "Her name is
                      Contessa," he sobs. "She has never taken anyone's hat but mine." The crew, ashamed, throw down their
                      bedding.
                  - {kind: flag_write, set: [way_contessa_took_your_hat]}
                  - {kind: reward, xp: 280}
                onFail:
                  - kind: narrative
                    msg: >-
                      You spoil his aim with your collarbone. The bolt takes a neat notch out of one enormous ear, and the
                      barge departs at speed, with its master shrieking, "Contessa, my heart, my tower, speak to me!" She
                      never has, and does not now.
                  - {kind: damage, amount: 12}
                  - {kind: flag_write, set: [way_contessa_notched]}
                  - {kind: reward, xp: 180}
          - id: hay
            label: Buy every straw mattress aboard, loudly, and start throwing them.
            bits:
              - {kind: cost, gold: 70}
              - kind: narrative
                msg: >-
                  Nobody can aim while selling a bed. She takes the mattresses out of the air one after another, and you
                  watch each go all the way down. "The Contessa thanks you," calls Benedetto. "I shall be rid of her in a
                  week, thank God, and go home and marry."
              - {kind: flag_write, set: [way_contessa_fed]}
              - {kind: reward, xp: 240}
          - id: tow
            label: Stand in front of it, and order a line passed to the barge.
            bits:
              - {kind: time, hours: 2}
              - kind: narrative
                msg: >-
                  You tow them two hours towards the land. She walks her forelegs to the bow and breakfasts off the moss on
                  your topmast. Benedetto tells you how he detests her, and breaks off to warm her knees with his cloak.
              - {kind: flag_write, set: [way_contessa_fed]}
              - {kind: reward, xp: 220}

  - id: way_returned_with_thanks
    title: Returned with Thanks
    arc: By the Way
    road: {grounds: [sea]}
    gate: {actMin: 5, actMax: 6}
    desc: No king will take delivery of Benedetto's camelopard, and she has caught cold.
    hint: Do something about six feet of sore throat.
    bits:
      - kind: if
        when: {flags: [way_contessa_took_your_hat]}
        then:
          - kind: narrative
            msg: >-
              A barge comes wallowing up, and high above it, on one horn, is your hat.
        else:
          - kind: if
            when: {flags: [way_contessa_notched]}
            then:
              - kind: narrative
                msg: >-
                  You know the barge by the notched ear above it. The ear knows you too, and goes flat.
            else:
              - kind: if
                when: {flags: [way_contessa_fed]}
                then:
                  - kind: narrative
                    msg: >-
                      "It is our benefactor!" cries a voice across the water. "Contessa, stand up straight!"
                else:
                  - kind: narrative
                    msg: >-
                      A barge hails you. It holds a Pisan named Benedetto and a camelopard named Contessa, who is a present
                      for a king, if he can find one.
      - kind: choice
        prompt: >-
          "Portugal was dead," says Benedetto. "Castile had two kings, and each said she must be for the other. England
          asked if she could be eaten. Now I try Denmark, and listen!" A cough starts somewhere in the barge, and you wait
          while it climbs. Her eyes are gummed, and her great knees tremble. "A furrier has offered four hundred for the
          skin. I said I would think. What kind of man says he will think?"
        options:
          - id: muffler
            label: Buy up the crew's stockings, and set all hands to sewing.
            bits:
              - {kind: cost, gold: 110}
              - kind: narrative
                msg: >-
                  It comes out seven yards long, in every colour, and has to be put on from the masthead. She stands quite
                  still. Then she sighs, and lays her chin on the yard, and sleeps for the first time in a week. The
                  barefoot crew go about on tiptoe.
              - {kind: flag_write, set: [way_contessa_muffled]}
              - {kind: reward, xp: 340}
          - id: dose
            label: Go up the neck with a pail of hot wine and mustard.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 15
                onPass:
                  - kind: narrative
                    msg: >-
                      It is like climbing a warm, swaying, upholstered tree. You get the pail in at the corner of her mouth.
                      A look of outrage travels down her, and a sneeze comes back up that fills your sail. By evening she is
                      eating the rigging.
                  - {kind: reward, xp: 360}
                onFail:
                  - kind: narrative
                    msg: >-
                      She takes the dose and returns the pail, with you attached, from a height of three fathoms. From the
                      deck you can see that her nose is already clearer.
                  - {kind: damage, amount: 16}
                  - {kind: reward, xp: 240}
              - {kind: flag_write, set: [way_contessa_dosed]}
          - id: south
            label: Tell him to forget the kings and take her home.
            bits:
              - kind: narrative
                msg: >-
                  "Without a receipt? I should be ruined. I should never see Pisa again." He abuses you for a quarter of an
                  hour, and while he is doing it he puts the helm over. She feels the sun come round on to her face, and
                  lifts her head.
              - {kind: flag_write, set: [way_contessa_sent_south]}
              - {kind: reward, xp: 260}

  - id: way_sign_here
    title: Somebody Must Sign
    arc: By the Way
    road: {grounds: [sea]}
    gate: {actMin: 7, actMax: 7}
    desc: The camelopard can smell Africa, and Benedetto still has no receipt.
    hint: Settle who the Contessa is for.
    bits:
      - kind: if
        when: {flags: [way_contessa_muffled]}
        then:
          - kind: narrative
            msg: >-
              You sight the muffler first, streaming from the horizon like an admiral's pennant.
        else:
          - kind: if
            when: {flags: [way_contessa_dosed]}
            then:
              - kind: narrative
                msg: >-
                  A familiar head rises over the swell, sees you, and shuts its mouth tight.
            else:
              - kind: if
                when: {flags: [way_contessa_sent_south]}
                then:
                  - kind: narrative
                    msg: >-
                      "I hope you are satisfied!" shouts a sunburnt man in a barge. "I have been turning south ever since!"
                else:
                  - kind: narrative
                    msg: >-
                      You overhaul a barge with a camelopard in it. Her keeper, Benedetto, has offered her to every crown in
                      Europe, and shows you the refusals.
      - kind: choice
        prompt: >-
          The wind is off Africa, hot and smelling of thorn trees. The Contessa is leaning into it so hard that the barge
          sails crooked.


          "One night's run, and I could put her ashore," says Benedetto. "But the bill says, to be delivered to a sovereign.
          If nobody signs, they take my father's house." He has worn the paper soft. "And then what do I do in the mornings?
          I get up, I carry the ladder. What does a man do, who has no ladder?"
        options:
          - id: queen
            label: Read the bill. Find her a sovereign nearer to hand.
            bits:
              - kind: skill_check
                stat: INT
                dc: 17
                onPass:
                  - kind: narrative
                    msg: >-
                      A sovereign, you point out, is one who acknowledges no superior. You both look up. Benedetto inks her
                      hoof with shaking hands, and she signs for herself, and a good part of the deck. "Then I am her
                      subject," he says. "Then I must go where she goes. It is not my fault at all!" He is radiant.
                  - {kind: flag_write, set: [way_contessa_reigns]}
                  - {kind: reward, xp: 600}
                onFail:
                  - kind: narrative
                    msg: >-
                      While you are holding the bill up to the light, a blue tongue comes over your shoulder. You both watch
                      it go down. "Well," says Benedetto at last. "It has been accepted." He will have to go home and
                      explain, and he asks you to help him get the ladder over the side.
                  - {kind: flag_write, set: [way_contessa_went_alone]}
                  - {kind: reward, xp: 380}
          - id: buy
            label: Pay off the bond on his father's house.
            bits:
              - {kind: cost, gold: 400}
              - kind: narrative
                msg: >-
                  He is free. He thanks you like a man thanking a surgeon. Then he goes up the ladder for the last time,
                  with the brush, and does behind her ears, where she cannot reach and where nobody in Africa will know that
                  she likes it. He is still up there when you lose them in the dusk.
              - {kind: flag_write, set: [way_contessa_went_alone]}
              - {kind: reward, xp: 560}
          - id: forge
            label: Sign it yourself, as Prester John.
            bits:
              - kind: narrative
                msg: >-
                  You give yourself seventy-two kingdoms and a flourish. Benedetto studies it. "Your Majesty will need
                  someone to take her there," he says carefully. "It is a long way inland, I think? It might take all my
                  life?" You say that you are afraid so.
              - {kind: flag_write, set: [way_contessa_for_prester_john]}
              - {kind: reward, xp: 420}

epilogues:
  - id: way_epilogue_contessa
    title: The Camelopard
    passages:
      - flag: way_contessa_reigns
        text: >-
          The bank at Pisa goes to law about the hoofprint, and loses. Beyond the great desert, herdsmen grow used to a file
          of camelopards crossing the evening, and a long way behind them, hurrying, a small old ambassador with a ladder.
      - flag: way_contessa_went_alone
        text: >-
          She walks up the beach and does not look round. Benedetto marries, and is happy, and builds a house in Pisa with a
          front door eighteen feet high. He says that it is for the air.
      - flag: way_contessa_for_prester_john
        text: >-
          Your signature is shown to the Pope, who sends three embassies. None finds Prester John. The third is given supper
          by a Pisan, under a thorn tree, and told that His Majesty has just stepped out.
      - when: {flagsAny: [way_contessa_muffled, way_contessa_dosed, way_contessa_sent_south]}
        text: >-
          The Contessa gets over her cold. The barge is reported from one warm harbour after another, and it is noticed that
          Benedetto now calls only when the king is away.
      - when: {flagsAny: [way_contessa_took_your_hat, way_contessa_notched, way_contessa_fed]}
        text: >-
          Charts of the western sea show a spotted serpent for the next three hundred years. It is the only one that is
          drawn with eyelashes.
