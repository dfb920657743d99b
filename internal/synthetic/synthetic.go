// Package synthetic makes worlds of any size, for tests and benchmarks only.
//
//	loaded := worldfs.Load(synthetic.World(30_000))
//
// A world grows as a real one does, by more places with an arc of quests at each. Each arc waits for the one
// before and the ending for the last, so the ending depends on nearly every choice and check.
package synthetic

import (
	"fmt"
	"strings"
	"testing/fstest"
)

// ArcLength is the number of quests at each place. The last of them is a road scene.
const ArcLength = 30

// arcsInARow is how many places stand side by side on the steppe, a cell apart.
const arcsInARow = 40

const frame = `world:
  id: synthetic
  title: Synthetic
  start: place_0
  finale: {flags: [won_%d_%d]}
  endings: [{id: end, title: The End, text: It is over.}]
terrains:
  - {id: town, label: Town, ground: city}
  - {id: grass, label: Grass, ground: steppe, wild: true, monsters: [foe_0]}
`

const arcHead = `places:
  - {id: place_#, label: "Place #", terrain: town, r: %d, c: %d, text: "Street #.", sleep: true, board: true}
people:
  - {id: person_#, name: "Person #", node: place_#, impartial: [Good day.], questActive: [Well then.], dearFriend: [Welcome.]}
monsters:
  - {id: foe_#, name: "Foe #", tier: trivial, ac: 8, hp: 4, atk: 0, dmgCount: 1, dmgDie: 4, trophy: {name: "Tooth #", sell: 2}}
items:
  - {id: key_#, name: "Key #", type: quest}
quests:
`

const questHead = `  - id: quest_@
    title: Quest @
    npc: person_#
    activateNode: place_#
    gate: %s
    desc: The people of the town have asked you to look into matter @ before the week is out.
    hint: See to matter @.
    passText: When it is over you walk back through the town, and matter @ is never spoken of again.
`

// bodies are the shapes of quest, used in turn. In each, # stands for the arc and @ for the quest.
var bodies = [...]string{`    bits:
      - kind: choice
        prompt: There are two ways to deal with matter @, and neither of them is cheap.
        options:
          - label: Be kind
            bits: [{kind: flag_write, set: [won_@]}, {kind: favor, npc: person_#, add: 1}]
          - label: Be quick
            bits: [{kind: flag_write, set: [won_@]}, {kind: reward, gold: 5, items: [key_#]}]
`, `    rumor: There is talk of matter @.
    bits:
      - kind: skill_check
        stat: WIS
        dc: 12
        onPass: [{kind: flag_write, set: [won_@]}, {kind: reward, xp: 20}]
        onFail: [{kind: damage, amount: 1}, {kind: flag_write, set: [won_@]}]
`, `    bits: [{kind: combat, key: foe_#, nodeCode: fight_@}]
    completion: {battles: [fight_@]}
    onComplete: [{kind: flag_write, set: [won_@]}]
    xpAward: 10
`}

const roadScene = `  - id: road_#
    title: "Road #"
    road: {grounds: [steppe]}
    gate: {itemsAll: [key_#]}
    bits: [{kind: narrative, msg: "A carter who has heard of your doings at place # lifts his hat."}]
`

// World gives the files of a clean, winnable world. The number of quests is rounded up to a whole arc.
func World(quests int) fstest.MapFS {
	arcs := max(1, (quests+ArcLength-1)/ArcLength)
	files := fstest.MapFS{"world.yaml": {Data: fmt.Appendf(nil, frame, arcs-1, ArcLength-2)}}
	gate := "{}"
	for arc := range arcs {
		fill := func(text, quest string) string {
			return strings.NewReplacer("#", fmt.Sprint(arc), "@", quest).Replace(text)
		}
		var file strings.Builder
		file.WriteString(fill(fmt.Sprintf(arcHead, 12+arc/arcsInARow%30, 220+arc%arcsInARow*2), ""))
		for i := range ArcLength - 1 {
			id := fmt.Sprintf("%d_%d", arc, i)
			file.WriteString(fill(fmt.Sprintf(questHead, gate)+bodies[i%len(bodies)], id))
			gate = "{flags: [won_" + id + "]}"
		}
		file.WriteString(fill(roadScene, ""))
		files[fmt.Sprintf("arcs/%05d.yaml", arc)] = &fstest.MapFile{Data: []byte(file.String())}
	}
	return files
}
