places:
  - id: venice_rialto
    label: The Rialto, Venice
    town: Venice
    terrain: city
    r: 24
    c: 192
    desc: A wooden bridge, with the trade of the world going under it.
    text: >-
      The bridge opens in the middle to let masts through, and men go on bargaining across the gap. There is a map of the world painted under the portico, with the prices. Everything smells of pepper and low tide.
      At the Sturgeon the state inspects the sheets, fixes the rate, and would like to know whom you have been talking to.
    textVariants:
      - {flag: middle_ring_returned, text: 'The bridge opens and shuts, the pepper is weighed, and the sheets at the Sturgeon are inspected as usual. The tide has come back, and lies against the steps of the city with its head on the marble. Fishwives say that they have not seen it so affectionate in years.'}
      - {flag: middle_sea_paid, text: 'Barges are moving under the bridge again, and the Sturgeon is full. A new magistracy of three nobles has been set up, to row out every Saturday and ask the sea how her week has been.'}
    sleep: true
    sleepCost: 8
    board: true
  - id: genoa_ripa
    label: The Ripa of Genoa
    town: Genoa
    terrain: harbour
    r: 25
    c: 188
    desc: A city standing on its own toes, between the mountains and the water.
    text: >-
      The houses are eight floors high and a donkey apart. Each family has its own tower, church and quarrel. Under the dark arcade along the harbour you can eat chickpea cake, hire two hundred crossbowmen, or
      insure either against the other. The inn charges extra for a window, and more if it opens.
    sleep: true
    sleepCost: 8
    board: true
  - id: thessalonica_fair
    label: The Fair of Saint Demetrius
    town: Thessalonica
    terrain: city
    r: 29
    c: 202
    desc: A street of booths outside the walls, on the old road to the East.
    text: >-
      Serbs, Bulgars, Vlachs and Catalans have pitched in two long rows, with their animals behind. In the town the saint's tomb runs with sweet oil, which pilgrims carry home in lead flasks. Monks from Athos come in for supplies,
      walking with their chins on their chests. The guest house has porridge and a bell at three.
    sleep: true
    sleepCost: 5
    board: true
  - id: constantinople_mese
    label: The Middle Street, Constantinople
    town: Constantinople
    terrain: city
    r: 28
    c: 208
    desc: The Queen of Cities, in reduced circumstances.
    text: >-
      Thirteen villages lie inside the greatest walls on earth, with cornfields between. The dome of the Holy Wisdom floats over them as it always did. The crown jewels are in pawn at Venice and the Emperor wears glass,
      with such an air that ambassadors go home and have their rubies looked at. Your innkeeper is a Grand Logothete, and carries up the water himself.
    textVariants:
      - {flag: middle_lions_mended, text: 'Cornfields still wave inside the walls, and the great dome hangs above them. Twice a day a brazen roar comes from the direction of the palace, and the citizens stop, and stand a little straighter. The Grand Logothete who keeps your inn has had his hat re-gilded.'}
      - {flag: middle_lions_retired, text: 'The dome floats, the corn ripens between the thirteen villages, and the Emperor now receives ambassadors on a bench in his bean garden. Children ride on two gilt lions outside your inn. The Grand Logothete oils them at night.'}
    sleep: true
    sleepCost: 8
    board: true
  - id: sinope_isthmus
    label: Sinope
    town: Sinope
    terrain: harbour
    r: 27
    c: 215
    desc: A harbour on each side, and corsairs in both.
    text: >-
      The town sits on a neck of land, so that whichever way the wind blows somebody can put out and rob somebody. Diogenes was born here and they have not got over it. The dervish lodge lets out large jars, on their sides, with
      clean straw, and the porter will stand out of your light for nothing.
    sleep: true
    sleepCost: 4
    board: true
  - id: caffa_walls
    label: Caffa
    town: Caffa
    terrain: harbour
    r: 24
    c: 215
    desc: Genoa's gate to the steppe.
    text: >-
      Notices are cried here in five languages. Ox wagons come in from the grass with wheat, caviare and salt, and the towers are named after consuls who were glad to go home. The plague took ship from this quay twenty years ago.
      The Armenian who keeps the inn burns juniper in your room, and asks you to cough for him.
    sleep: true
    sleepCost: 6
    board: true

vendors:
  - id: middle_venice_treacle
    name: The Golden Head, Treacle Makers
    node: venice_rialto
    greeting: '"Sixty-four ingredients, pounded in the street before a magistrate. The vipers are from Padua, like all the best doctors."'
    stock: [{item: potion_minor}, {item: potion}, {item: potion_greater}, {item: potion_superior}, {item: flashbang}]
  - id: middle_genoa_pavises
    name: The Crossbowmen's Outfitter
    node: genoa_ripa
    greeting: '"Our lads left their shields in the baggage at Crécy. Carry it yourself, is my advice."'
    stock: [{item: potion}, {item: small_shield}, {item: kite_shield}, {item: magic_shield}]
  - id: middle_thessalonica_myrrh
    name: The Myrrh Booth
    node: thessalonica_fair
    greeting: '"The saint gives it free. You are paying for the bottle."'
    stock: [{item: potion_minor}, {item: potion}, {item: potion_greater}]
  - id: middle_constantinople_stores
    name: The Imperial Stores, Side Entrance
    node: constantinople_mese
    greeting: '"Nothing here is for sale. His Majesty bestows it, and you happen to leave some money on the sill."'
    stock: [{item: potion}, {item: potion_greater}, {item: potion_superior}, {item: flashbang}, {item: magic_shield}]
  - id: middle_sinope_prizes
    name: The Prize Auction
    node: sinope_isthmus
    greeting: '"The philosopher threw away his cup when he saw a boy drink from his hands. For everyone else, lot one."'
    stock: [{item: potion}, {item: potion_greater}, {item: kite_shield}]
  - id: middle_caffa_vinegar
    name: The Vinegar Hatch
    node: caffa_walls
    greeting: '"Coins in the bowl, please, and stand on the line. I will push it out to you with the stick."'
    stock: [{item: potion_minor}, {item: potion}, {item: potion_greater}, {item: flashbang}]

quests:
  - id: middle_sea_returns_ring
    title: Grounds for Separation
    arc: By the Way
    level: 9
    activateNode: venice_rialto
    waypointNode: venice_rialto
    gate: {levelMin: 6}
    rumor: The tide has not come in at Venice since Ascension Day, and there is something on the Doge's doorstep.
    desc: Every year the Doge marries the sea with a gold ring. She has sent them all back.
    hint: Walk out over the mud from the Rialto, in Venice.
    action: Carry the rings out to the sea
    bits:
      - kind: choice
        prompt: >-
          Every year the Doge weds the sea with a gold ring, and she has left them all on his steps. The galleys are lying on their sides. A senator gives you the bucket and a fee, and asks you to say whatever is necessary.


          You find the sea two miles out, with her back turned. "'In sign of true and perpetual dominion,'" she says. "In front of everybody. Then he goes in to lunch. He is not even the same man; did they think that I wouldn't notice?"
        options:
          - id: woo
            label: Make her a better speech, on the city's behalf.
            bits:
              - kind: skill_check
                stat: CHA
                dc: 14
                onPass: [{kind: narrative, msg: 'You point out that Venice has built every one of its front doors facing her. There is a long sigh over the flats. "Give me the bucket," she says, and carries you home on her shoulder.'}, {kind: reward, xp: 120}]
                onFail: [{kind: narrative, msg: 'You say that she is looking very full. She comes after you at the speed of a horse, all the way to Saint Mark''s, and once there, what with the lamps and the old places, she stays.'}, {kind: damage, amount: 12}]
              - {kind: flag_write, set: [middle_ring_returned]}
          - id: terms
            label: Act as her lawyer, and take her terms to the Senate.
            bits:
              - {kind: time, hours: 3}
              - {kind: narrative, msg: 'She wants the word "dominion" out, no more dead cats, and to be visited when nobody needs anything. The Senate gives way on the third ballot. She comes in that evening, coolly, and tells you to keep a ring.'}
              - {kind: flag_write, set: [middle_sea_paid]}
              - {kind: reward, gold: 60}
      - {kind: reward, xp: 220, gold: 100}
  - id: middle_throne_of_solomon
    title: The Emperor's Lions
    arc: By the Way
    level: 14
    activateNode: constantinople_mese
    waypointNode: constantinople_mese
    gate: {levelMin: 11}
    rumor: The palace at Constantinople needs a discreet person with a loud voice, before the Turkish envoy arrives.
    desc: The Emperor's throne used to rise to the ceiling while golden lions roared. The works have seized.
    hint: Follow your innkeeper to the palace, in Constantinople.
    action: Crawl in under the throne
    bits:
      - kind: choice
        prompt: >-
          The Sultan's envoy is on the stairs. When he bows, the gilt lions should roar and the throne go up twenty feet; it has been keeping foreigners polite for five hundred years. But the counterweight was sold in the last reign, and there are
          mice in the bellows.


          Through a crack you can see the Emperor's heels. One of his purple boots has been inked where the toe shows. "Anything you can do," he murmurs, without moving his lips.
        options:
          - id: heave
            label: Take the rope in both hands, and roar.
            bits:
              - kind: skill_check
                stat: STR
                dc: 16
                onPass: [{kind: narrative, msg: 'The heir of Augustus shoots into the rafters, to a noise that brings down plaster. The envoy had come to ask for a gate of the city. He asks after the Empress instead.'}, {kind: reward, xp: 200}]
                onFail: [{kind: narrative, msg: 'He gets up six feet before the rope runs away with your fingers. Your howl, through two brass throats, is the most frightful thing that the envoy has ever heard, and he leaves early.'}, {kind: damage, amount: 22}]
              - {kind: flag_write, set: [middle_lions_mended]}
          - id: weight
            label: Put your own purse in the counterweight pan.
            bits:
              - {kind: cost, gold: 250}
              - {kind: narrative, msg: 'He is a thin man, and it just does it. The lions clear their throats of mice and give tongue. Afterwards you are made a Protospatharius, and no one is so ill-bred as to mention getting the purse back.'}
              - {kind: flag_write, set: [middle_lions_mended]}
              - {kind: reward, xp: 300}
          - id: down
            label: Whisper to him to get off it, and go and meet the man at the door.
            bits:
              - {kind: narrative, msg: 'The heels hesitate, and go. The envoy, who was born in a tent and has been warned about the lions, is so disconcerted that he accepts a chair. They are found at dusk among the Emperor''s beans, agreeing on a year''s truce and a cure for blackfly.'}
              - {kind: flag_write, set: [middle_lions_retired]}
      - {kind: reward, xp: 420, gold: 120}
