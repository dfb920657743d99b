places:
  - id: vainola_landing
    label: Väinölä
    town: Väinölä
    terrain: village
    r: 4
    c: 211
    desc: The village of the oldest singer, on the heaths of Kalevala.
    text: >-
      Grey houses stand along a lake, with their boats drawn up like cattle. One birch was left when the fields were
      cleared, so that the cuckoo should have somewhere to sit. The frost has had the barley three years running, and the
      bread that the guest house sets before you is half pine bark, with an apology in verse.
    textVariants:
      - {flag: saga_sampo_broken, text: 'Barley is standing thick along the lake shore, wherever the waves left a splinter. It has to be ploughed for and sweated over, like any other. The bread has no bark in it.'}
      - {flag: saga_sampo_kept, text: 'The Sampo thumps day and night on a misty island, inside a new fence with nine locks. Väinölä has grown fat, and posts sentries. Thin people come down from the north and stand at the fence, and are told that it cannot be shared.'}
      - {flag: saga_sampo_shared, text: 'A broad sledge road now runs north-east from Väinölä. The Sampo goes up it at first snow and comes back at the thaw, with an escort from each side, and there is a wedding or a fight at every halt.'}
    sleep: true
    sleepCost: 6
    board: true
  - id: pike_rapids
    label: The Pike's Rapids
    town: Kem River
    terrain: camp
    r: 5
    c: 212
    desc: White water on the way down to the White Sea.
    text: >-
      Boatmen stop above these rapids to ask the stones to duck. Below them the river spreads into a brown pool, in which
      there are no ducks, no otters and no other fish. A long green shoal lies down the middle, with weed on it. The pilots
      disagree about where it was last year.
    textVariants:
      - {when: {questsDone: [saga_sampo_2]}, text: 'The green shoal has gone from the pool below the rapids. Ducks have come back, and are nesting in a row of enormous ribs.'}
  - id: sariola_copper_hill
    label: The Copper Hill of Sariola
    town: Sariola
    terrain: hall
    r: 4
    c: 214
    desc: Louhi's farm by the White Sea, and her strongroom.
    text: >-
      Nothing should grow so far north, and the barns are bursting. The dogs are too fat to bark, and behind the farm is a hill of solid
      copper with a door in it, and the ground for a mile around is worn smooth by a steady shaking. In the house a girl's loom
      stands with the cloth still on it.
    textVariants:
      - {when: {flagsAny: [saga_sampo_broken, saga_sampo_kept]}, text: 'The door in the copper hill stands open on three torn roots. The ground is still, and people stumble on it. The barns are being taken down for firewood, one by one, and the dogs have got their voices back.'}
  - id: white_sea_skerry
    label: The Crane's Skerry
    town: White Sea
    terrain: ruins
    r: 4
    c: 215
    desc: A stone maze on a rock, with open water all round.
    text: >-
      Somebody long ago laid out a spiral of boulders here, and left no reason. White whales blow in the sound. On the only
      tussock a crane stands on one leg, going over its toes, and it is well known in the North that it has the
      loudest voice and the weakest nerves of any bird alive.

vendors:
  - {id: saga_vainola_smithy, name: Ilmarinen's Seconds, node: vainola_landing, greeting: '"He was trying for something else, and these came out."', stock: [{item: potion}, {item: potion_greater}, {item: kite_shield}, {item: magic_shield}]}

people:
  - id: vainamoinen
    name: Väinämöinen
    occupation: The eternal singer
    node: vainola_landing
    desc: He was old when he was born. He can sing a man into a swamp, and has never got a woman to marry him.
    impartial:
      - '"You remember your childhood, no doubt. I remember when they dug the sea."'
      - '"Name the birth of a thing and it must obey you. What did you say your mother was called?"'
    questActive:
      - '"Row, and do not rejoice. Rejoicing is for one''s own doorstep, with the door in sight."'
      - '"Steady is the old man, steady is the steering. It is the boat that is shaking."'
    friendly:
      - '"I once went down a giant''s throat for three words. Two of them I had at home."'
      - '"Water is the eldest of the ointments, and I am the eldest of the patients."'
    dearFriend:
      - '"There was a woman called Aino, who chose the sea instead of me. I do not put that in when I sing for company."'
      - '"Sit knee to knee and take my hands. I give the line, and you give it back a little different."'
    once:
      - {id: vainamoinen_meets, text: 'A beard with an old man behind it looks up from a net. "Väinämöinen, steadfast, ancient. You will have heard it said with more feeling."'}
      - {id: vainamoinen_after, when: {flags: [saga_sampo_broken]}, text: '"My harp went down with it. I have begun another, of birch. The tree was complaining that nothing nice ever happened to it."'}
  - id: louhi
    name: Louhi
    occupation: Mistress of the North
    node: sariola_copper_hill
    desc: Gap-toothed, up before the cock, and the only farmer in the world who has locked up the moon.
    impartial:
      - '"Wipe your feet. Heroes never do."'
      - '"Two can''t share a grouse, nor three a squirrel."'
    questActive:
      - '"I know what a boat full of men and one smith is for."'
      - '"That mill was paid for. Ask the smith what with."'
    friendly:
      - '"I found Väinämöinen crying on my beach, and I dried him and fed him salmon. They start the song after that."'
      - '"Eight months of winter. You''d be a witch too."'
    dearFriend:
      - '"She could weave so that you heard it in the next parish. I go in and dust the shuttle."'
      - '"If I send a plague south, hang a red rag on your door. I''ll tell it."'
    once:
      - {id: louhi_meets, text: '"Louhi. This is my yard, that is my hill, and I have counted the hens."'}
      - {id: louhi_poor, when: {flagsAny: [saga_sampo_broken, saga_sampo_kept]}, text: '"We are eating the seed corn. Stay to supper, do. I should like you to see it."'}
      - {id: louhi_shared, when: {flags: [saga_sampo_shared]}, text: '"They sent it back with the salt side clogged. And the smith came too, and sat by her loom. I let him."'}

quests:
  - id: saga_sampo_1
    title: The Boat That Wept
    arc: The Stealing of the Sampo
    source: The Kalevala
    level: 11
    npc: vainamoinen
    activateNode: vainola_landing
    waypointNode: vainola_landing
    gate: {levelMin: 8}
    desc: The Sampo is a mill that grinds out flour, salt and gold from nothing. Louhi of the North has it, and Väinölä is eating bark.
    hint: Find old Väinämöinen on the shore at Väinölä.
    action: Ask who is crying
    rumor: A third hand is wanted at Väinölä in Karelia, to row north and fetch something heavy. Must be able to keep from singing.
    bits:
      - kind: choice
        prompt: >-
          It is a warship that is crying, because it has never been taken anywhere. Väinämöinen pats it. "You shall go and steal the Sampo," he says.
          "Flour from one side, salt from the second, gold from the third. Ilmarinen here forged that mill for Louhi, the witch of the North, as the price of her daughter's hand."


          "Who died," says the smith.


          "So it is hardly theft. It lies in a copper hill behind nine locks, and has put down roots. There is room aboard for one more thing. What shall we bring?"
        options:
          - id: butter
            label: The last butter in the village, at famine prices, for the locks.
            bits:
              - {kind: cost, gold: 120}
              - {kind: narrative, msg: 'Ilmarinen smells it and nods; he made those hinges, and knows what they like. The family who sold it watch the tub out of sight.'}
              - {kind: flag_write, set: [saga_sampo_butter]}
          - id: flint
            label: The old man's own tinderbox, which he says is of no importance.
            bits:
              - {kind: narrative, msg: '"That? A crumb of flint, a pinch of tinder." "I made a reef with the other half. Keep it dry, and if you throw it, throw over the left shoulder."'}
              - {kind: flag_write, set: [saga_sampo_flint]}
          - id: shuttle
            label: Ask the smith what he keeps touching, inside his shirt.
            bits:
              - {kind: narrative, msg: 'It is a plait of his dead wife''s hair. "I made another wife out of gold," he says. "It froze my side. I never went to tell Louhi; I sent a boy." He gives it to you, since he cannot row and hold it.'}
              - {kind: flag_write, set: [saga_sampo_plait]}
      - {kind: favor, npc: vainamoinen, add: 1}
      - {kind: reward, xp: 200}
      - {kind: unlock, quests: [saga_sampo_2]}
  - id: saga_sampo_2
    title: Neither Rock nor Snag
    arc: The Stealing of the Sampo
    source: The Kalevala
    level: 11
    npc: vainamoinen
    activateNode: pike_rapids
    waypointNode: pike_rapids
    gate: {questsDone: [saga_sampo_1]}
    desc: The way to Louhi's is by the river, and there is still no plan for getting past Louhi's household.
    hint: Run the Pike's Rapids, south-east of Väinölä.
    action: See what the boat has stuck on
    bits:
      - kind: choice
        prompt: >-
          The boat shoots the rapids whooping, and stops dead in the pool below. You look over the side to see whether it is a rock or a snag,
          and it looks back. You are aground on the shoulders of a pike.


          Ilmarinen's sword has already broken on it. Väinämöinen leans over and studies the jaw, which is as long as a sledge and beautifully curved.
          "I could make something of that," he says. "Try not to chip it."
        options:
          - id: fight
            label: Step out on to its back.
            bits:
              - kind: combat
                key: saga_great_pike
                onWin: [{kind: narrative, msg: 'The tail half sinks and the front half feeds the district. The old man strings the jaw with horsehair, and calls it a kantele. At the first chord, squirrels come down the trees to listen, and fall off.'}]
                onLose: [{kind: narrative, msg: 'It has swallowed you to the armpits when the old man sighs and takes its head off with a fish knife. He makes the jaw into a harp, a kantele.'}]
          - id: tickle
            label: Slip over the side and tickle it, as you would a trout.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 15
                onPass: [{kind: narrative, msg: 'It takes both arms and an oar. The pike rolls over in bliss, drifts on to the shingle, and is supper. From its jaw Väinämöinen makes the first kantele, and plays until his own tears roll into the river and turn to pearls. You dive for some.'}, {kind: reward, xp: 220, gold: 120}]
                onFail: [{kind: narrative, msg: 'It is ticklish. One convulsion puts you in a pine tree and the pike on the rocks, where it breaks its neck. By the time you have climbed down, the jaw is a harp, and a bear is listening with its chin on the gunwale.'}, {kind: damage, amount: 18}]
      - {kind: reward, xp: 240}
      - {kind: unlock, quests: [saga_sampo_3]}
  - id: saga_sampo_3
    title: Nine Locks and Three Roots
    arc: The Stealing of the Sampo
    source: The Kalevala
    level: 11
    npc: louhi
    activateNode: sariola_copper_hill
    waypointNode: sariola_copper_hill
    gate: {questsDone: [saga_sampo_2]}
    desc: Väinämöinen will ask for half. When that is refused he will offer to play something.
    hint: Land at Sariola on the White Sea, and stop your ears.
    action: Rob the copper hill
    bits:
      - kind: choice
        prompt: >-
          Asked to share, Louhi sends for her spearmen. Väinämöinen plays the pike-bone harp. The spearmen smile, and lean together, and slide down the wall; the dogs sleep, the
          fleas on the dogs sleep. Louhi goes last, fighting it, with one eye still a little open.


          The tune will hold until something louder happens. In the hill the Sampo is thumping away under its many-coloured lid, rooted nine fathoms deep, behind
          nine locks that were built to scream.
        options:
          - id: pick
            label: Pick the locks, one breath at a time.
            bits:
              - kind: skill_check
                stat: DEX
                dc: 16
                onPass: [{kind: narrative, msg: 'The ninth gives a tiny whimper and lets go. You yoke Louhi''s own ox, plough through the roots, and have the Sampo aboard while the household is still on its first dream.'}, {kind: counter, name: saga_sampo_lead, add: 1}]
                onFail: [{kind: narrative, msg: 'The seventh starts to shriek, and you stop it with your thumb, and have to leave it there while the smith does the rest. The ox ploughs up the roots. In the house somebody has turned over.'}, {kind: damage, amount: 16}]
          - id: butter
            label: Butter them.
            when: {flags: [saga_sampo_butter]}
            why: You brought no butter.
            bits:
              - {kind: narrative, msg: 'Nine bolts slide back with their mouths full. Even the ox, borrowed to plough up the roots, works quietly for a lick of the tub. You are at sea with half the night in hand.'}
              - {kind: counter, name: saga_sampo_lead, add: 2}
          - id: plait
            label: Leave the locks to their maker. Go and lay her daughter's plait in Louhi's lap.
            when: {flags: [saga_sampo_plait]}
            why: You have nothing of her daughter's.
            bits:
              - {kind: narrative, msg: 'Her fingers know it in her sleep. "Was it quick?" she says thickly. You tell her what the smith told you, and that he has not had a warm night since. The one eye runs over. Outside, they are dragging her mill down the beach.'}
              - {kind: flag_write, set: [saga_louhi_told]}
              - {kind: favor, npc: louhi, add: 1}
      - {kind: reward, xp: 300}
      - {kind: unlock, quests: [saga_sampo_4]}
  - id: saga_sampo_4
    title: Too Soon for Singing
    arc: The Stealing of the Sampo
    source: The Kalevala
    level: 11
    npc: vainamoinen
    activateNode: white_sea_skerry
    waypointNode: white_sea_skerry
    gate: {questsDone: [saga_sampo_3]}
    desc: You have the Sampo. All that is needed now is to go home quietly, by the open sea.
    hint: Row out past the Crane's Skerry, one step east of Sariola.
    action: Bend to the oar
    bits:
      - kind: choice
        prompt: >-
          The sun is out, the Sampo is filling the bilge with gold, and the boat has never been so happy. You feel it start under your feet: a hum, in the
          planks. It has been on a real raid and it is going to sing.


          A length away, on the skerry, stands a crane. If that bird is startled, it will be heard in Sariola. "Stop it," says Väinämöinen, through his beard.
        options:
          - id: hush
            label: Lie down in the bows and talk the boat out of it.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 15
                onPass: [{kind: narrative, msg: 'You tell it that the great ships are known for their reserve. It holds out, creaking, for ten whole miles. Then an ant bites the crane anyway, and far astern the North wakes up.'}, {kind: counter, name: saga_sampo_lead, add: 1}]
                onFail: [{kind: narrative, msg: 'It bursts into a chorus. The crane goes off like a trumpet, and within the hour Louhi has sent a fog, and then a gale that lays the steering oar across your teeth.'}, {kind: damage, amount: 16}]
          - id: lighten
            label: Let it sing, and shovel the gold overboard for speed, yours and all.
            bits:
              - {kind: cost, gold: 150}
              - {kind: narrative, msg: 'The crane screams, and Sariola leaps out of bed. But the boat, light and bawling, goes over the sea like a skipped stone. Louhi''s fog comes down on the place where you were.'}
              - {kind: counter, name: saga_sampo_lead, add: 1}
          - id: join
            label: Join in, and never mind the crane.
            bits:
              - {kind: narrative, msg: 'It is heard across seven parishes. The smith comes in on the bass, and at last the old man, disgusted, shows you all how it should be done. The crane flies north, shouting. You feel new all over.'}
              - {kind: heal, amount: 40}
      - {kind: favor, npc: vainamoinen, add: 1}
      - {kind: reward, xp: 260}
      - {kind: unlock, quests: [saga_sampo_5]}
  - id: saga_sampo_5
    title: A Small Cloud in the North
    arc: The Stealing of the Sampo
    source: The Kalevala
    level: 11
    npc: louhi
    activateNode: vainola_landing
    waypointNode: vainola_landing
    gate: {questsDone: [saga_sampo_4]}
    desc: Louhi is behind you with a hundred rowers.
    hint: Row home up the river to Väinölä, four steps west.
    action: Look astern
    bits:
      - kind: if
        when: {flags: [saga_sampo_flint]}
        then: [{kind: narrative, msg: 'You toss the flint over your left shoulder, and a reef stands up out of the water. Her ship goes on to it at full stroke. That gains you a long mile.'}, {kind: counter, name: saga_sampo_lead, add: 1}]
        else: [{kind: narrative, msg: 'She drives her ship so hard that it comes apart under her. She gathers up the pieces.'}]
      - kind: choice
        prompt: >-
          Louhi ties the sides of the wreck to her arms and takes the rudder for a tail. She straps on five scythes for claws. With a hundred spearmen under
          her wings she heaves into the air, an eagle with one wing in the clouds and one in the water, and comes down on your masthead.


          The boat heels. One scythe hooks the Sampo by its lid. "Mine," she says, "or nobody's."
        options:
          - id: fight
            label: Go up the mast, and keep her busy until the keel touches home.
            bits:
              - kind: combat
                key: saga_louhi_eagle
                onWin:
                  - kind: if
                    when: {countMin: [{path: saga_sampo_lead, min: 2}]}
                    then:
                      - {kind: narrative, msg: 'You had just enough start: as her last claw tips the Sampo over the side, it falls on Väinölä sand. She goes home on foot, and you are given the first day''s gold.'}
                      - {kind: flag_write, set: [saga_sampo_kept]}
                      - {kind: reward, gold: 400}
                    else:
                      - {kind: narrative, msg: 'You break every claw but the smallest, and with that she flips the Sampo overboard, a mile short of home. It bursts on the bottom. She flies off with the handle, and the waves begin bringing crumbs ashore.'}
                      - {kind: flag_write, set: [saga_sampo_broken]}
                onLose:
                  - {kind: narrative, msg: 'She shakes you off, lifts the Sampo, and finds it too heavy. It falls from mast height on to a rock. The old man watches the splinters wash towards his fields, and says that it will do for seed.'}
                  - {kind: flag_write, set: [saga_sampo_broken]}
          - id: smash
            label: Take the smith's hammer, and let it be everybody's.
            bits:
              - {kind: narrative, msg: 'Both of them scream. The salt side rolls away to the sea, where it is still grinding; the rest goes out on the water in ten thousand bright crumbs, towards every shore. Louhi snatches one scrap of lid. A lump of the gold side lands in your lap.'}
              - {kind: flag_write, set: [saga_sampo_broken]}
              - {kind: reward, xp: 250, gold: 120}
          - id: share
            label: Push Ilmarinen forward, and tell him to say it to her himself.
            when: {flags: [saga_louhi_told]}
            why: Louhi has had no word from the man who buried her daughter.
            bits:
              - {kind: narrative, msg: 'He gets as far as the girl''s name. The eagle has the plait wound round one claw. She lets the day''s gold fall at your feet. "Winters," says Louhi at last. "I have it winters, and you bring it yourself, son-in-law, and stay to eat."'}
              - {kind: flag_write, set: [saga_sampo_shared]}
              - {kind: favor, npc: louhi, add: 1}
              - {kind: reward, xp: 250, gold: 200}
      - {kind: reward, xp: 380, items: [saga_sampo_flake]}

monsters:
  - {id: saga_great_pike, name: The Pike of the Rapids, desc: 'It has eaten everything else in the river, and has taken to lying where boats come.', shape: fish, tier: hard, ac: 15, hp: 172, atk: 12, dmgCount: 3, dmgDie: 8, dmgFlat: 17, trophy: {name: Tooth Fit for a Tuning Peg, sell: 26}}
  - id: saga_louhi_eagle
    name: Louhi on the Wing
    desc: An old woman wearing a warship.
    shape: bird
    tier: hard
    ac: 16
    hp: 157
    atk: 11
    dmgCount: 3
    dmgDie: 8
    dmgFlat: 7
    trophy: {name: Scythe-Blade Talon, sell: 34}
    phases: [{hp: 50, trait: extra_attack, text: 'She lifts a wing, and the men underneath it join in.'}]

items:
  - {id: saga_sampo_flake, name: Flake of the Bright Lid, type: keepsake, desc: 'It is a different colour each time. Left overnight in a pocket, it produces about a pinch of salt.'}

epilogues:
  - id: saga_sampo_end
    title: The Stealing of the Sampo
    passages:
      - {flag: saga_sampo_broken, text: 'No one is ever rich by the Sampo again, but barley ripens in Karelia farther north than it has any right to. Louhi steals the sun and moon in reprisal.'}
      - {flag: saga_sampo_kept, text: 'Väinölä forgets how to plough, and then how to sing. The old man has a copper boat made, and leaves without saying when he will be back. Sariola is nettles.'}
      - {flag: saga_sampo_shared, text: 'The Sampo wears out at last from being carted to and fro. By then the two peoples are so intermarried that they go on making the journey without it.'}
