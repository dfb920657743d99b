places:
- id: tripoli_arch
  label: The Arch at Tripoli
  town: Tripoli
  terrain: harbour
  r: 37
  c: 193
  sleep: true
  sleepCost: 7
  board: true
  desc: A white port that the Romans called Oea.
  text: >-
    Tripoli is limewashed so often that the corners of the houses have gone round. Oil jars roll down to the Genoese ships,
    and a marble arch, sunk to its knees in the street, has been fitted with a door and let to a druggist. One house in the
    lane behind still has a Roman knocker. The neighbours call its owner the Litigant, as their grandmothers did.
  textVariants:
  - flag: africa_widow_heard
    text: >-
      The house with the Roman knocker has its shutters open. Women from all over Tripoli wait in the lane with their marriage
      contracts, to have the small writing explained by its owner. Her husband carries out the stools.
- id: sabratha_basilica
  label: The Basilica at Sabratha
  town: Sabratha
  terrain: ruins
  r: 37
  c: 192
  desc: A dead city, with one court still sitting.
  text: >-
    Sand has filled the theatre and the sea has had the baths. In the law court the roof is gone, but the benches are full of
    people in togas, very sunburnt. A bronze pot on a stand drips into a basin. Goatherds bring their lunch here to listen to
    the man in the dock, and have picked up a beautiful Latin.
  textVariants:
  - when: {questsDone: [africa_water_5]}
    text: >-
      The court at Sabratha has risen. Twelve centuries of sitting have left two rows of polished hollows in the marble, where
      lizards now lie. A goat drinks from the basin of the water-clock. You can hear the sea.
- id: farwa_lagoon
  label: The Lagoon of Farwa
  town: Farwa
  terrain: camp
  r: 36
  c: 191
  desc: Sponge boats, and a pen that is fed from a distance.
  text: >-
    A spit of palms shuts off five miles of warm green shallows. The sponge-divers live on the spit, upwind of a stockade that
    stands in the water and has been enlarged many times. They throw weed over the top with pitchforks. Round it the lagoon is
    stained violet, and so are the divers, to the waist.
  textVariants:
  - when: {questsDone: [africa_water_3]}
    text: The stockade is down, and the divers have gone back to sponges. The violet is fading from the shallows.
- id: yafran_presses
  label: The Olive Presses of Yafran
  terrain: village
  r: 37
  c: 192
  desc: A widow's hill farm, run by her son on sporting lines.
  text: >-
    Olive terraces climb the scarp behind Sabratha, every tree as thick as a tower. The farm at the top could be the richest in
    the province. Its press-yard has been sanded for sword practice, however, and a number of large scarred men are lying about
    in it, eating the seed corn.

vendors:
- id: africa_tripoli_druggist
  name: The Shop in the Arch
  node: tripoli_arch
  greeting: '"Draughts, salves, and a tooth powder that has been mentioned in court."'
  stock: [{item: potion}, {item: potion_greater, limit: 4}, {item: flashbang, limit: 2}]

people:
- id: pudentilla
  name: Pudentilla
  occupation: Landowner
  node: tripoli_arch
  desc: A square, sensible Roman lady who signs her own farm accounts. She would like to be consulted.
  impartial: ['"I am forty. The prosecution says sixty. I grant that we are both somewhat out by now."', '"Wipe your feet. That mosaic is the last of its kind."']
  questActive: ['"Do not ask him a question. He takes it as encouragement."', '"Fourteen years a widow, and not one relative called. I took a husband, and they came in a cart."']
  friendly: ['"You finish your sentences and then stop. Who taught you?"', '"Take some oil. It is the second pressing, but I know you a little now."']
  dearFriend: ['"He read to me when I had the fever, and skipped nothing, not even the index. One could do worse."', '"I have put you in my will. Tell no one, or it will all start again."']
  once:
  - {id: meet, text: '"Aemilia Pudentilla. I married a philosopher in the reign of Antoninus, and my late husband''s family went to law about it. Are you busy?"'}
  - {id: after, when: {questsDone: [africa_water_5]}, text: '"Look: a grey hair. It came in the night. I have shown the whole street."'}
- id: apuleius
  name: Apuleius of Madaura
  occupation: Philosopher
  node: sabratha_basilica
  when: {notFlags: [africa_sorcerer_convicted, africa_widow_heard]}
  desc: Handsome, uncombed on principle, and never happier than when accused.
  impartial: ['"They say that I am beautiful and eloquent in two languages. Would that I could refute it!"', '"Consider the crocodile, who has his teeth cleaned by a bird. I shall return to the crocodile."']
  questActive: ['"My dear colleague, I have only three points, of which the first has nine parts."', '"Poverty has ever been philosophy''s handmaid. My wife''s four millions are a sort of lodger."']
  friendly: ['"I am planning a novel, about a man who becomes a donkey. It is in no way a confession."', '"You have a listening face. Sit there, where I can see it."']
  dearFriend: ['"I shall be brief. Thank you. There! It feels like missing a stair."', '"She laughed at one of my jokes before I had explained it. What could I do but marry her?"']
  once:
  - {id: meet, text: '"Apuleius, Platonist, defendant. You have missed the opening, but I can easily give it again."'}
  - {id: after, when: {flags: [africa_philosopher_cleared]}, text: '"Harmless! It is in the record. I come here mornings, to go over what I should have said if there had been time."'}

monsters:
- id: africa_sea_hare
  name: Exhibit the Third
  desc: A sea-hare, ordered for dissection in the year 158 and kept until called for. It is the size of a hayrick.
  shape: ooze
  tier: hard
  ac: 15
  hp: 150
  atk: 9
  dmgCount: 3
  dmgDie: 8
  dmgFlat: 5
  phases: [{hp: 130, trait: extra_attack, text: 'It lets go its ink, and the whole lagoon begins to sting.'}]
  trophy: {name: Bladder of Violet Ink, sell: 28}

items:
- {id: africa_sealed_will, name: Pudentilla's Will, type: keepsake, desc: 'The family has never asked to see it.'}
- {id: africa_tooth_powder, name: Arabian Tooth Powder, type: keepsake, desc: 'A boxwood pot, with a poem round the lid and the seal of the court on the bottom.'}

quests:
- id: africa_water_1
  title: The Litigant
  arc: Stop the Water
  source: The Apology of Apuleius
  level: 11
  npc: pudentilla
  activateNode: tripoli_arch
  waypointNode: tripoli_arch
  gate: {levelMin: 8}
  rumor: A lady of Tripoli seeks an advocate for a case of long standing. Brevity essential.
  desc: A philosopher is on trial for winning a rich widow by witchcraft. The trial began twelve hundred years ago.
  hint: Knock at the Roman house behind the arch in Tripoli.
  action: Use the Roman knocker
  bits:
  - kind: choice
    prompt: >-
      "My husband Apuleius is charged with making me love him by magic," says Pudentilla. "The penalty is death. The defence may
      speak until the water-clock runs out, and until it does none of us can get a day older, or sell a field. It was filled
      twelve hundred years ago." She squares a pile of papers. "He has answered none of the evidence yet. There is a mirror,
      a fish and a letter. Go to Sabratha and get it over."
    options:
    - id: papers
      label: Go through the papers for a weak point.
      bits:
      - kind: skill_check
        stat: INT
        dc: 14
        onPass:
        - {kind: narrative, msg: 'The whole case is that Apuleius is after her money. Under the petition you find her will, still sealed. "It leaves everything to my son Pudens," she says. "They might have asked."'}
        - {kind: reward, xp: 80}
        onFail:
        - {kind: narrative, msg: 'You spend two hours on what proves to be a digression about parrots. She takes pity, and hands you her sealed will. It leaves everything to her son, who has sided with the prosecution.'}
        - {kind: time, hours: 2}
      - {kind: flag_write, set: [africa_will_in_hand]}
      - {kind: reward, items: [africa_sealed_will]}
    - id: ask
      label: Ask her why she did marry him.
      bits:
      - {kind: narrative, msg: 'She puts down her pen. "Five men have made speeches on that subject, and you are the first to inquire." It takes an hour, and involves her doctor, her father-in-law and a wet afternoon in a library.'}
      - {kind: time, hours: 1}
      - {kind: flag_write, set: [africa_widow_asked]}
    - id: fee
      label: Ask for a retainer.
      bits:
      - {kind: narrative, msg: '"At last, a professional." She counts it out in emperors you have never heard of, and makes you sign for it.'}
      - {kind: reward, gold: 120}
  - {kind: favor, npc: pudentilla, add: 1}
  - {kind: reward, xp: 220}
  - {kind: unlock, quests: [africa_water_2]}
- id: africa_water_2
  title: He Owns a Mirror
  arc: Stop the Water
  source: The Apology of Apuleius
  level: 11
  npc: apuleius
  activateNode: sabratha_basilica
  waypointNode: sabratha_basilica
  gate: {questsDone: [africa_water_1]}
  desc: The first charge is that the accused cleans his teeth and looks at himself.
  hint: Appear for the defence at Sabratha, a step west of Tripoli.
  action: Rise for the defence
  bits:
  - kind: choice
    prompt: >-
      The judge, Maximus, wakes, and is told who you are. "He sent a friend tooth powder!" bawls the accuser, Aemilianus, the
      widow's brother-in-law. "And he has a mirror! What does a philosopher want with a mirror?"


      "I am so glad you ask," says Apuleius, leaning on the water-clock, where he has left a small bundle in a linen napkin. "What,
      first of all, is a face?" If he gets started on this, it will be a century.
    options:
    - id: teeth
      label: Invite the accuser to come close and breathe on the judge.
      bits:
      - kind: skill_check
        stat: CHA
        dc: 14
        onPass:
        - {kind: narrative, msg: 'Aemilianus, who has nothing to hide, does so. When Maximus can speak he rules that tooth powder is lawful, and may in certain cases be compulsory. The mirror is forgotten.'}
        - {kind: reward, xp: 120}
        onFail:
        - {kind: narrative, msg: 'You are held in contempt, and the ushers beat you with their rods. Afterwards Maximus borrows the mirror to see to his wreath, and cannot very well go on with that charge.'}
        - {kind: damage, amount: 14}
    - id: optics
      label: Show that the mirror is a scientific instrument.
      bits:
      - kind: skill_check
        stat: INT
        dc: 15
        onPass:
        - {kind: narrative, msg: 'It is slightly hollow. You catch the sun in it, mention Archimedes, and set fire to the first page of the indictment.'}
        - {kind: reward, xp: 120}
        onFail:
        - {kind: narrative, msg: 'You catch the sun, turn to address the bench, and light your own sleeve. Maximus finds that no competent sorcerer would have retained you, and strikes out the charge.'}
        - {kind: damage, amount: 12}
    - id: clock
      label: Let him talk, and watch the water-clock.
      bits:
      - {kind: time, hours: 3}
      - {kind: narrative, msg: 'The pot is all but dry when he pats the napkin, in the middle of a gesture. A drop leaves the basin and falls upward. Then several hundred more. Meanwhile the prosecution, weeping, withdraws the mirror.'}
      - {kind: flag_write, set: [africa_clock_watched]}
  - {kind: favor, npc: apuleius, add: 1}
  - {kind: reward, xp: 240}
  - {kind: unlock, quests: [africa_water_3]}
- id: africa_water_3
  title: He Paid for a Fish
  arc: Stop the Water
  source: The Apology of Apuleius
  level: 11
  activateNode: farwa_lagoon
  waypointNode: farwa_lagoon
  gate: {questsDone: [africa_water_2]}
  desc: The second charge is that he ordered a sea-hare, for a love potion. He says that he only wanted to count its bones.
  hint: Examine the exhibit at the lagoon of Farwa, two steps north-west of Sabratha.
  action: Look over the stockade
  bits:
  - kind: choice
    prompt: >-
      Apuleius swears that he wanted the creature for a book on fishes, because it has twelve little bones in its belly that
      Aristotle missed. Bring the bones, and the charge falls. "It was as long as my thumb when my family caught it," says the head
      diver. "We were told to keep it till sent for." Behind the stakes a wet brown hill puts up two ears. The slug has begun to
      lean on the gate.
    options:
    - id: dissect
      label: Open the gate, and dissect it.
      bits:
      - kind: combat
        key: africa_sea_hare
        onWin: [{kind: narrative, msg: 'You wade out of the ruin, purple from head to foot, with twelve knucklebones as big as loaves. The divers cart them off to the court.'}]
        onLose: [{kind: narrative, msg: 'It passes over you, and makes for Sicily. The divers scrape you up and swear a statement that the thing was unfit for any potion.'}]
    - id: reach
      label: Be fed to it on a rope, and feel about.
      bits:
      - kind: skill_check
        stat: CON
        dc: 15
        onPass:
        - {kind: narrative, msg: 'It has no teeth to speak of. You count twelve in the warm dark, take hold of the smallest, and kick twice for the divers to haul. Aristotle was wrong, and you have the bone.'}
        - {kind: reward, xp: 500}
        onFail:
        - {kind: narrative, msg: 'The ink burns like nettles, and you lose count at seven. They draw you out unconscious, but with your fist shut on something that Aristotle certainly never saw.'}
        - {kind: damage, amount: 20}
        - {kind: reward, xp: 250}
    - id: bill
      label: Settle the bill for its keep, and ask to see the receipt.
      bits:
      - {kind: cost, gold: 180}
      - {kind: narrative, msg: 'The divers weep, and dig up a potsherd marked NOT YET DELIVERED. A man can hardly have bewitched his wife with a fish that he has never received. They pull up the stakes that evening.'}
      - {kind: reward, xp: 400}
  - {kind: reward, xp: 260}
  - {kind: unlock, quests: [africa_water_4]}
- id: africa_water_4
  title: Half a Letter
  arc: Stop the Water
  source: The Apology of Apuleius
  level: 11
  activateNode: yafran_presses
  waypointNode: yafran_presses
  gate: {questsDone: [africa_water_3]}
  desc: The prosecution has read out one line in Pudentilla's own hand. Her son has the rest of the page.
  hint: Find young Pudens at the olive presses of Yafran, above Sabratha.
  action: Ask Pudens for the letter
  bits:
  - kind: choice
    prompt: >-
      "Apuleius is a magician, and I am bewitched." That is the line that they read in court, with a thumb over what came before.
      Pudentilla's son Pudens keeps the letter in his belt. He has been seventeen since the trial began, and his uncle has given
      him gladiators for tutors. "She's leaving it all to that windbag," he says. "Uncle told me. You can have it if you
      throw Ursus." Ursus puts down a millstone.
    options:
    - id: will
      label: Break the seal on his mother's will, and make him read it.
      when: {flags: [africa_will_in_hand]}
      why: You did not bring the will from among her papers.
      bits:
      - {kind: narrative, msg: 'He follows with a finger. He is sole heir; a note says that she meant to cut him out, and that Apuleius talked until she gave in. Pudens goes scarlet, hands you the letter, and asks whether she would see him.'}
      - {kind: flag_write, set: [africa_son_ashamed]}
      - {kind: reward, xp: 150}
    - id: throw
      label: Throw Ursus.
      bits:
      - kind: skill_check
        stat: STR
        dc: 16
        onPass:
        - {kind: narrative, msg: 'You back him on to the spot where the oil was spilt, and he goes down the terraces one at a time. Pudens hands over the letter.'}
        - {kind: reward, xp: 150}
        onFail:
        - {kind: narrative, msg: 'Ursus folds you up and puts you in the press, though he gives it only half a turn. Pudens laughs until his belt bursts, and you fall on the letter when they let you out.'}
        - {kind: damage, amount: 20}
    - id: buy
      label: Offer to pay off his debts at the gladiators' school.
      bits:
      - {kind: cost, gold: 150}
      - {kind: narrative, msg: 'He sells his mother''s letter without looking at it. It is in Greek, he explains, and he has let his Greek go.'}
  - {kind: narrative, msg: 'The whole passage runs: "I chose him myself, on your advice. But now that your uncle has been at you, all of a sudden Apuleius is a magician, and I am bewitched. Do come and see me while I still have my wits."'}
  - {kind: item_remove, name: africa_sealed_will}
  - {kind: reward, xp: 280}
  - {kind: unlock, quests: [africa_water_5]}
- id: africa_water_5
  title: The Last Drop
  arc: Stop the Water
  source: The Apology of Apuleius
  level: 11
  npc: apuleius
  activateNode: sabratha_basilica
  waypointNode: sabratha_basilica
  gate: {questsDone: [africa_water_4]}
  desc: Every charge can now be answered, if the defendant can be got to stop.
  hint: Close the case at Sabratha.
  action: Close for the defence
  bits:
  - kind: if
    when: {flags: [africa_son_ashamed]}
    then: [{kind: narrative, msg: 'Pudens has come down from the farm with his hair wetted flat. He walks across the court in front of everyone, and sits by his mother. She makes room.'}]
  - kind: choice
    prompt: >-
      The fish is disposed of. There is a finger's depth left in the clock, and Pudentilla has come in her travelling cloak.
      Apuleius plucks your sleeve. "Must it be today?" he whispers. "I shall never have such an audience again. And I had thought of
      something rather good about owls." His other hand is straying towards the linen bundle.


      "Has the defence anything further?" says Maximus, without hope.
    options:
    - id: letter
      label: Take firm hold of his hand, and read out the whole letter.
      bits:
      - {kind: narrative, msg: 'You do the sarcasm properly. Even the accuser''s friends laugh, and under the laughter the clock sucks and is dry. "Not guilty," says Maximus. "A harmless person." Aemilianus is fined the costs, with interest.'}
      - {kind: flag_write, set: [africa_philosopher_cleared]}
      - {kind: reward, gold: 300}
    - id: widow
      label: Give the rest of the water to Pudentilla.
      when: {flags: [africa_widow_asked]}
      why: You never asked what she would say.
      bits:
      - {kind: narrative, msg: '"I was ill, I was bored, and he had nice arms," she says. "It was my money and I liked him. I still do." Apuleius opens his mouth and finds nothing there. The clock runs out while he is looking at her. Case dismissed; she takes him home.'}
      - {kind: flag_write, set: [africa_widow_heard]}
      - {kind: reward, gold: 200, items: [potion_greater]}
    - id: napkin
      label: Lift the napkin, and show the court why the clock never empties.
      when: {flags: [africa_clock_watched]}
      why: You have not seen what he does with it.
      bits:
      - {kind: narrative, msg: 'A little ebony statue of Mercury is caught refilling it from a bucket. Maximus finds the marriage honest and the prisoner a sorcerer of the first rank, and banishes him from the Roman Empire. "The first rank," breathes Apuleius. He leaves by air, as an owl.'}
      - {kind: flag_write, set: [africa_sorcerer_convicted]}
      - {kind: reward, gold: 400}
  - {kind: favor, npc: pudentilla, add: 1}
  - {kind: favor, npc: apuleius, add: 1}
  - {kind: narrative, msg: 'The usher clears the table of exhibits. He has no instructions about the tooth powder, and gives it to you with your fee.'}
  - {kind: reward, xp: 400, items: [africa_tooth_powder]}

epilogues:
- id: africa_water_end
  title: Pudentilla and Apuleius
  passages:
  - {flag: africa_philosopher_cleared, text: 'Apuleius publishes his defence. He leaves out the verdict, and you.'}
  - {flag: africa_widow_heard, text: 'They grow old in Tripoli at the usual rate. He tries for years to improve on her speech, and cannot find a word to add.'}
  - {flag: africa_sorcerer_convicted, text: 'Pudentilla farms in peace. An owl comes to her window most evenings and hoots for three hours, and she does her accounts and says "Yes, dear."'}
