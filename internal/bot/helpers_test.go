package bot

import (
	"strings"
	"testing"

	"codexofconquest/internal/game"
	"codexofconquest/internal/record"
	"codexofconquest/internal/worldtest"
)

// vale is five places and a few people, with nothing to do. A test adds the campaign and its quests.
const vale = `
terrains:
  - {id: town, label: Town, ground: city}
  - {id: den, label: Den, ground: cave, monsters: [rat, wolf]}
  - {id: woods, label: Woods, ground: forest, wild: true, monsters: [boar]}
places:
  - {id: home, label: Home, terrain: town, r: 20, c: 190, text: A street., board: true}
  - {id: inn, label: Inn, terrain: town, r: 20, c: 190, text: A fire., sleep: true, sleepCost: 2}
  - {id: cave, label: Cave, terrain: den, r: 21, c: 193, text: A hole.}
  - {id: pond, label: Pond, terrain: town, r: 19, c: 190, text: Water., isFishingLake: true}
  - {id: tower, label: Tower, terrain: town, r: 20, c: 199, text: A stair., battle: {key: wolf}, loot: [crown]}
people:
  - {id: ann, name: Ann, node: home, impartial: [Morning.]}
  - {id: bob, name: Bob, node: inn, impartial: [Evening.]}
monsters:
  - {id: rat, name: Rat, tier: trivial, ac: 8, hp: 5, atk: 1, dmgCount: 1, dmgDie: 3, trophy: {name: Tail, sell: 2}}
  - {id: wolf, name: Wolf, tier: easy, ac: 12, hp: 12, atk: 2, dmgCount: 1, dmgDie: 4, trophy: {name: Pelt, sell: 8}}
  - {id: boar, name: Boar, tier: easy, ac: 11, hp: 14, atk: 2, dmgCount: 1, dmgDie: 6, trophy: {name: Tusk, sell: 8}}
  - {id: ogre, name: Ogre, tier: hard, ac: 14, hp: 90, atk: 7, dmgCount: 2, dmgDie: 8, dmgFlat: 4, trophy: {name: Club, sell: 30}}
  - {id: perch, name: Perch, tier: trivial, fishRank: 1, ac: 5, hp: 4, atk: 0, dmgCount: 1, dmgDie: 2, trophy: {name: Fin, sell: 1}}
  - {id: pike, name: Pike, tier: easy, fishRank: 11, ac: 9, hp: 12, atk: 2, dmgCount: 1, dmgDie: 4, trophy: {name: Jaw, sell: 5}}
  - {id: eel, name: Eel, tier: easy, fishRank: 11, nightFish: true, ac: 9, hp: 12, atk: 2, dmgCount: 1, dmgDie: 4, trophy: {name: Skin, sell: 5}}
items:
  - {id: crown, name: Tin Crown, type: quest}
  - {id: key, name: Key, type: quest}
  - {id: lamp, name: Lamp, price: 400}
  - {id: rod, name: Rod, type: rod, price: 20}
  - {id: worm, name: Worm, type: bait, lure: {catch: 2}}
  - {id: pearl, name: Pearl, type: lake_magic, minRank: 11, effects: [{effect: ac_bonus, base: 1}]}
vendors:
  - {id: stall, name: Stall, node: home, stock: [{item: rod}, {item: lamp}, {item: potion_minor}, {item: kite_shield}]}
lake:
  zones: [{id: bank, name: Bank, baits: [worm]}]
  anglers: [{id: first, name: First, bonus: -3, stake: 10}, {id: second, name: Second, bonus: 0, stake: 20}]
`

// valeWith is the vale, with some fields of its campaign and any more files.
func valeWith(t testing.TB, campaign string, more ...string) game.Land {
	t.Helper()
	if !strings.Contains(campaign, "endings:") {
		campaign += ", endings: [{id: end, title: The End, text: So it ends.}]"
	}
	head := "world: {id: vale, title: Vale, start: home, " + campaign + "}"
	return game.NewLand(worldtest.Load(t, append([]string{head, vale}, more...)...))
}

func shipped(t testing.TB) game.Land { return game.NewLand(worldtest.Shipped(t)) }

// played runs the bot, and gives the game that its record leads to, which proves that only commands were used.
func played(t testing.TB, land game.Land, options Options) (Result, *game.Game) {
	t.Helper()
	options.Record = true
	result, err := New(land).Run(options)
	if err != nil {
		t.Fatal(err)
	}
	g, err := result.Record.Replay(land, record.Origin{})
	if err != nil {
		t.Fatalf("the run does not replay: %v", err)
	}
	return result, g
}

func playedMany(t testing.TB, land game.Land, options Options, runs int) Report {
	t.Helper()
	report, err := New(land).RunMany(options, runs)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// took counts the times that a run took an action.
func took(result Result, action string) int {
	return countIf(result.Record.Steps, func(step record.Step) bool { return step.Action == action })
}
