world:
  id: shattered_codex
  title: Codex of Conquest
  subtitle: The Shattered Codex
  blurb: >-
    It is 1367, small things are going missing from the world, and the only man who knows why is about to
    die at your feet. You will have his map, what is left of his journal, and forty-nine days.
  credits: Design, names and figures after Paul Richeson's Codex of Conquest (MIT); coastline from Natural Earth.
  start: birka_streets
  goal:
    when: {questsDone: [the_courier]}
    text: Gather the seven shards of the Codex and bind the Void before the forty-ninth day is out.
    level: 20
    shards: 7
  deadline: 49
  tide:
    days: [3, 7, 14, 21, 28, 35, 42]
    limit: 10
    sleeplessHours: 36
    mercyShards: 5
  omens:
    - when: {countMin: [{path: game.pressure, min: 9}]}
      text: You keep saying your own name under your breath, and it takes longer to come each time.
    - when: {countMin: [{path: game.pressure, min: 7}]}
      text: Whatever you are not looking at has to hurry back when you turn your head.
    - when: {countMin: [{path: game.pressure, min: 5}]}
      text: Red has been getting scarcer for days, and now blue is going too.
    - when: {countMin: [{path: game.pressure, min: 3}]}
      text: Sounds stop a little short, as though somebody were trimming the ends.
    - when: {countMin: [{path: game.pressure, min: 2}]}
      text: Your shadow is missing a finger.
    - when: {countMin: [{path: game.pressure, min: 1}]}
      text: A tune you have known all your life has one note fewer than it did.
  journalTitle: Froberger's Journal

  acts:
    - title: Birka
      text: >-
        The year is 1367. You have come to Birka on a turnip boat, looking for a few days' work,
        and nobody in the town knows who you are.
    - title: Tilbury
      when: {flags: [bound_for_tilbury]}
      text: >-
        Froberger's route runs south and west, by the herring ports and the cloth towns, to the mouth of the
        Thames. He rode it for nineteen years and was never late. You will be following it a torn page at a time.

  shards:
    - id: trade_seal
      name: The Trade Seal
      desc: The shard that a Scholar King hid among merchants, trusting them never to give anything away.
      when: {flags: [trade_seal_won]}
      place: tilbury_quay

  deedsNeeded: 8
  deeds:
    - id: walked_the_beat
      label: Walk Yael's beat
      when: {questsDone: [yaels_beat]}
    - id: read_with_brynn
      label: Read journal entry 7 with Brynn
      when: {questsDone: [the_seventh_page]}
    - id: heard_the_song
      label: Hear Quill's song
      when: {questsDone: [quills_song]}
    - id: finished_the_shipment
      label: Finish Pachelbel's shipment
      when: {questsDone: [pachelbels_shipment]}
    - id: won_three_bouts
      label: Win three pit fights for Weckmann
      when: {questsDone: [the_first_bout, the_second_bout, the_third_bout]}
    - id: cleared_the_undercity
      label: Clear the Void under the Undercity for Bruhns
      when: {questsDone: [the_sole_heir]}
    - id: found_nine_entries
      label: Find 9 journal entries
      when: {countMin: [{path: journal, min: 9}]}
    - id: made_three_friends
      label: Win the favour of 3 people
      when: {favorCount: {favor: 1, min: 3}}
    - id: kept_the_curse_low
      label: Keep your curse under 10
      when: {curseMax: 9}
    - id: came_back_to_birka
      label: Come back to Birka at level 5 or more
      when: {atNode: birka_streets, levelMin: 5}
      lasting: true

  standings:
    - {id: covenant_keeper, name: Covenant Keeper, curseMax: -5}
    - {id: warden, name: Warden, curseMax: 3}
    - {id: keeper, name: Keeper, curseMax: 7}
    - {id: watcher, name: Watcher, curseMax: 14}
    - {id: wanderer, name: Wanderer}

  finale: {flags: [act_two_closed]}
  endings:
    - id: act_two_shared
      title: Common Knowledge
      when: {flags: [seal_secret_shared]}
      text: >-
        By the turn of the tide every porter on Tilbury's quay has the secret of the Trade Seal, and most
        have improved it. A girl is skipping to it. Elara Muffat stands among the wool sacks, listening to
        the best thing she ever owned being shouted from barge to barge, and you notice that she has slept.


        The Seal lies against your ribs, next to Froberger's journal. It took all this to get one, and there are seven.


        You spread his map on a bollard. North-east of here his neat red line leaves the roads and goes
        into the Wilds, where he has drawn a tree and written, "Brother Aldric. Kind. Nearly told him."


        A lighterman reads it over your shoulder and asks what there was to tell. You have a boat to find
        and not many days to find it in. You move up, so that he can sit down, and begin with the street in Birka.
    - id: act_two_kept
      title: In Confidence
      text: >-
        Tilbury goes to work as usual. Cranes swing, a clerk counts hides, and of all the people on the quay
        only you and Elara Muffat know what has been lifted from under them. She has come to see you off.
        She asks whether you will be careful, and for once she seems not to have the answer.


        One shard of seven is buttoned inside your coat. Two people know its secret, which is enough for as
        long as both of you last.


        On Froberger's map the route goes on north-east, past the last toll and the last bridge, to a
        green blot marked "The Wilds". Beside it is a name, Brother Aldric, and a small dent where the pen
        rested for some time without writing.


        A woman selling eels asks if you are quite well, since you look as though you had something on your
        mind. You hear yourself tell her, very civilly, that it is nothing.

  defeats:
    deadline:
      title: The Fiftieth Day
      text: >-
        Froberger's arithmetic was sound. You sit up through the last night with the map on your knee, and
        at the hour when it ought to get light you watch the coast come off the page, from the north
        downwards, like a thread being drawn from a hem. In Birka a woman has laid out bowls for
        breakfast. She stands holding the ladle, trying to think who they were for.
    void:
      title: Addressee Unknown
      text: >-
        It does not hurt. You lose the way you came, then the reason, then a name beginning with S that you
        were asked to take care of. There is a draught, and you look down and see the ground through your
        coat. Somebody ought to be told. You look about for a dry place to sit, and for a stranger who does
        not seem to be busy.
