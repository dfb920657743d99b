quests:
  - id: mill_wheel
    title: The Jammed Wheel
    type: main
    activateNode: mill
    bits: [{kind: flag_write, set: [wheelFree]}]
  - id: mill_run
    title: Flour Run
    activateNode: bakery
    waypointNode: mill
    npc: odo
    gate: {flags: [wheelFree]}
    completion: {atNode: mill}
  - id: old_song
    title: An Old Song
    activateNode: bakery
    activateCond: {__fn: "s => s.day > 2"}
    bits: [{kind: narrative, msg: La.}]
