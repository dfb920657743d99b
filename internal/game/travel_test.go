package game_test

import (
	"fmt"
	"strings"
	"testing"

	"codexofconquest/internal/atlas"
	"codexofconquest/internal/event"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/game/gametest"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

func to(r, c int) game.Command { return game.Command{Action: "travel", Args: game.Args{R: &r, C: &c}} }

func stretch(p *gametest.Player) event.Travelled { return gametest.Seen[event.Travelled](p)[0] }

func TestStepsTakeTimeAndStopOnlyAtTheSeaOrTheEdge(t *testing.T) {
	p := gametest.Start(t, "", "terrains: [{id: grass, label: G, ground: steppe, wild: true, texts: [Grass.], roadTexts: [Ruts.]}]")
	p.Do("step:E")
	expect.Equal(t, "a step on the road", []any{p.Clock.Minute, p.Description()}, []any{8*60 + 20, "Ruts."})
	p.Do("step:S")
	expect.Equal(t, "a step off it", []any{p.Clock.Minute, p.Description()}, []any{9 * 60, "Grass."})
	p.Cell = world.Cell{R: 0, C: 197}
	p.Closed("step:N", "The map ends here.")
	p.Closed("step:W", "Open sea lies that way, and no ship sails it.")
}

func TestEveryPlaceInACellCanBeEnteredAndPaysOnce(t *testing.T) {
	p := gametest.Start(t, "")
	p.Do("enter:inn", "enter:home", "enter:inn")
	expect.Equal(t, "XP and the clock", [2]int{p.Hero.XP, p.Clock.Minute}, [2]int{10, 8 * 60})
	expect.Equal(t, "the trip's cost", p.Action("travel:far").Cost, "2 h")
	p.Do("travel:far", "travel:home")
	expect.Equal(t, "the place of arrival", p.Place, "home")
	p.Do("travel")
	p.Send(game.Command{Action: "travel", Args: game.Args{Place: "inn"}})
	expect.Equal(t, "the place, XP and the hour", []any{p.Place, p.Hero.XP, p.Hour()}, []any{"inn", 20, 16})
}

func TestAJourneyStopsAndResumes(t *testing.T) {
	t.Run("at a new place, and not at a known one", func(t *testing.T) {
		p := gametest.Start(t, "", "places: [{id: mid, label: Mid, terrain: town, r: 20, c: 222, text: T.}]")
		p.Send(to(20, 226))
		expect.Equal(t, "the stretch", stretch(p), event.Travelled{Steps: 2, Minutes: 40, Stop: event.Discovered})
		expect.Equal(t, "the way on", p.Action("journey").Label, "Go on to Far")
		p.Do("journey")
		p.Send(to(20, 220))
		expect.Equal(t, "the way back", stretch(p), event.Travelled{Steps: 6, Minutes: 120})
		expect.Equal(t, "a journey left", p.Lists("journey"), false)
	})
	t.Run("and can press on past new places, which stay new", func(t *testing.T) {
		p := gametest.Start(t, "", `places:
  - {id: first, label: A, terrain: town, r: 20, c: 222, text: T.}
  - {id: second, label: B, terrain: town, r: 20, c: 224, text: T.}`)
		p.Send(to(20, 226))
		expect.Equal(t, "the note", p.Action("press_on").Note, "Leaves 1 place on the way unseen")
		p.Do("press_on")
		expect.Equal(t, "the place, and a visit on the way", []any{p.Place, p.Visits["second"] != nil}, []any{"far", false})
		p.Send(to(20, 220))
		expect.Equal(t, "the stop, and an offer with nothing to pass", []any{p.Place, p.Lists("press_on")}, []any{"second", false})
	})
	for _, hours := range []int{16, 24} {
		t.Run(fmt.Sprint("at ", hours, " hours awake"), func(t *testing.T) {
			p := gametest.Start(t, "")
			p.Clock.Minute += hours*60 - 40
			p.Do("travel:far")
			expect.Equal(t, "the stretch", stretch(p), event.Travelled{Steps: 2, Minutes: 40, Stop: event.Weary})
			p.Do("camp", "journey")
			expect.Equal(t, "the place", p.Place, "far")
		})
	}
	t.Run("for an encounter, which takes 20 minutes to leave", func(t *testing.T) {
		p := gametest.Start(t, "", "terrains: [{id: grass, label: G, ground: steppe, wild: true, monsters: [rat], encounter: 100}]")
		p.Send(to(18, 220))
		expect.Equal(t, "the stretch", stretch(p), event.Travelled{Steps: 1, Minutes: 40, Stop: event.Interrupted})
		p.Do("retreat", "journey")
		expect.Equal(t, "the cell and the clock", []any{p.Cell, p.Clock.Minute}, []any{world.Cell{R: 18, C: 220}, 8*60 + 100})
	})
}

func TestAWorldOfOnePlaceCanBeTravelled(t *testing.T) {
	p := gametest.Begin(t, game.NewLand(worldtest.Load(t, worldtest.Base)), game.Setup{})
	p.Send(to(8, 194))
	expect.Equal(t, "the cell", p.Cell, world.Cell{R: 8, C: 194})
	p.Do("travel", "travel")
	expect.Equal(t, "the steps from home with no arguments", stretch(p).Steps > 1 && p.Place == "", true)
}

func TestABadCommandIsRefusedWithItsCause(t *testing.T) {
	p := gametest.Start(t, "")
	before, row := p.Hash(), 3
	for cause, command := range map[string]game.Command{
		"names no action":            {},
		`no action "fight" here`:     {Action: "fight"},
		`no action "camp:" here`:     {Action: "camp:"},
		"takes no args":              {Action: "camp", Args: game.Args{Place: "far"}},
		`there is no place "nobody"`: {Action: "travel", Args: game.Args{Place: "nobody"}},
		"both r and c":               {Action: "travel", Args: game.Args{R: &row}},
		"rows 0 to 89":               to(90, 0),
		"there already":              to(20, 220),
		"open sea":                   to(40, 140),
	} {
		if _, err := p.Apply(command); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%+v gives %v, want %q", command, err, cause)
		}
	}
	expect.Equal(t, "the hash", p.Hash(), before)
}

// cellOf finds a cell with that ground and way, and the step that leads into it.
func cellOf(t *testing.T, p *gametest.Player, ground world.Ground, way atlas.Way) (from world.Cell, step string) {
	t.Helper()
	for i := range world.Rows * world.Columns {
		from = world.Cell{R: i / world.Columns, C: i % world.Columns}
		next, err := p.Atlas.Step(from, atlas.East)
		if err == nil && p.Atlas.Ground(next) == ground && p.Atlas.Way(next) == way && len(p.World.PlacesAt(next)) == 0 {
			return from, "step:E"
		}
	}
	t.Fatalf("the map has no %s", ground)
	return from, ""
}

func TestEncounterRatesAndAnAllysHalving(t *testing.T) {
	rates := map[world.Ground]float64{"sea": .10, "beach": .10, "plains": .15, "highlands": .20, "desert": .20, "forest": .25, "swamp": .30, "jungle": .30}
	terrains := "terrains:\n  - {id: steppe, label: T, ground: steppe, wild: true, monsters: [rat]}\n"
	for ground := range rates {
		terrains += fmt.Sprintf("  - {id: %[1]s, label: T, ground: %[1]s, wild: true, monsters: [rat]}\n", ground)
	}
	p := gametest.Start(t, "", terrains, `places: [{id: isle, label: I, terrain: town, r: 30, c: 160, text: T.}]
people: [{id: sam, name: Sam, node: home, hireling: true, impartial: [Hm.]}]`)
	expect.Equal(t, "the city's rate", p.World.Rules.Travel.Encounters["city"], 5)
	measure := func(what string, ground world.Ground, way atlas.Way, chance float64) {
		const steps = 3000
		from, step := cellOf(t, p, ground, way)
		met := 0
		for range steps {
			p.Cell, p.Place, p.Encounter = from, "", nil
			p.Quick(step)
			met += len(gametest.Seen[event.Met](p))
		}
		expect.Often(t, what, met, steps, chance)
	}
	for _, ground := range world.Ground("").Values() {
		if chance, way := rates[world.Ground(ground)], atlas.Open; chance > 0 {
			if ground == "sea" {
				way = atlas.Lane
			}
			measure(ground, world.Ground(ground), way, chance)
		}
	}
	measure("a road", "steppe", atlas.Road, 0)
	p.SetAllies(2)
	measure("a swamp with allied players", "swamp", atlas.Open, .15)
	p.SetAllies(0)
	p.Hireling = "sam"
	measure("a forest with a hireling", "forest", atlas.Open, .125)
}

// wilds stands the hero in open country that has a monster of each tier, and an encounter at every step.
func wilds(t *testing.T) *gametest.Player {
	t.Helper()
	monsters := "monsters:\n"
	for _, tier := range world.Tier("").Values() {
		monsters += fmt.Sprintf("  - {id: %[1]s, name: M, tier: %[1]s, ac: 1, hp: 1, atk: 0, dmgCount: 1, dmgDie: 2}\n", tier)
	}
	return gametest.Start(t, "", monsters,
		"terrains: [{id: grass, label: G, ground: steppe, wild: true, encounter: 100, monsters: [trivial, easy, medium, hard, deadly]}]")
}

const meetings = 2000

func meet(p *gametest.Player, action string) (tiers [5]int, void int) {
	for range meetings {
		p.Cell, p.Place, p.Encounter = world.Cell{R: 21, C: 220}, "", nil
		p.Quick(action)
		if tiers[p.Enemy().Tier.Rank()]++; p.Encounter.Void {
			void++
		}
	}
	return tiers, void
}

func TestNotorietyWeightsTheTier(t *testing.T) {
	p := wilds(t)
	for _, row := range []struct {
		level, wins, notoriety int
		weights                [5]float64
	}{
		{1, 5, 5, [5]float64{40, 35, 20, 4, 1}},
		{1, 6, 6, [5]float64{20, 35, 30, 12, 3}}, {3, 3, 10, [5]float64{20, 35, 30, 12, 3}},
		{3, 4, 11, [5]float64{8, 25, 35, 25, 7}}, {5, 10, 20, [5]float64{8, 25, 35, 25, 7}},
		{7, 0, 21, [5]float64{2, 15, 35, 35, 13}}, {10, 1, 30, [5]float64{2, 15, 35, 35, 13}},
		{10, 2, 31, [5]float64{1, 8, 30, 40, 21}}, {10, 20, 40, [5]float64{1, 8, 30, 40, 21}},
		{10, 22, 41, [5]float64{0, 5, 25, 40, 30}},
	} {
		p.Hero.Level, p.BattlesWon = row.level, row.wins
		expect.Equal(t, "notoriety", p.Notoriety(), row.notoriety)
		tiers, _ := meet(p, "step:E")
		for rank, count := range tiers {
			expect.Often(t, fmt.Sprint("tier ", rank, " at notoriety ", row.notoriety), count, meetings, row.weights[rank]/100)
		}
	}
}

func TestAHuntSuitsTheHeroFourTimesInFive(t *testing.T) {
	p := wilds(t)
	expect.Equal(t, "a hunt where nothing lives", p.Lists("hunt"), false)
	tiers, void := meet(p, "hunt")
	expect.Often(t, "an easy enemy at level 1", tiers[1], meetings, .8+.2*.35)
	expect.Equal(t, "the Void-touched, and the minutes", [2]int{void, p.Clock.Minute - 8*60}, [2]int{0, 20 * meetings})
	p.Hero.Level, p.Clock.Pressure = 15, 6
	tiers, void = meet(p, "hunt")
	expect.Often(t, "a deadly enemy at level 15", tiers[4], meetings, .8+.2*.30)
	expect.Often(t, "a Void-touched enemy at pressure 6", void, meetings, .30)
}

func TestAGuardianBlocksNoStepAndKeepsItsLootUntilBeaten(t *testing.T) {
	p := gametest.Start(t, "", "places: [{id: den, label: D, terrain: town, r: 21, c: 220, text: T., battle: {key: rat, count: 2}, loot: [kite_shield]}]")
	p.Do("step:S", "step:S", "step:N", "guardian")
	p.Slay()
	p.Do("continue", "retreat")
	expect.Equal(t, "the loot and the battles", [2]int{p.Hero.Count("kite_shield"), len(p.Battles)}, [2]int{})
	p.Do("guardian")
	p.Slay()
	p.Do("continue", "step:S", "step:N")
	expect.Equal(t, "the loot and the battles", []any{p.Hero.Count("kite_shield"), p.Battles}, []any{1, map[string]int{"den": 1}})
	expect.Equal(t, "another fight", p.Lists("guardian"), false)
}

func TestTheBoardPostsTheFiveNearestOpenQuests(t *testing.T) {
	quests := `quests:
  - {id: distant, title: Q, activateNode: far, rumor: R., completion: {any: []}}
  - {id: exempt, title: Q, rumor: R., boardExempt: true, completion: {}}
  - {id: epic, title: Q, rumor: R., type: epic, completion: {}}
  - {id: gated, title: Q, rumor: R., gate: {flags: [z]}, completion: {}}
  - {id: quiet, title: Q, activateNode: inn, completion: {}}
`
	for i := range 5 {
		quests += fmt.Sprintf("  - {id: near%d, title: Q, activateNode: inn, rumor: R., reward: 30, completion: {any: []}}\n", i)
	}
	p := gametest.Start(t, "", quests, "places: [{id: cross, label: C, terrain: town, r: 20, c: 220, text: T., board: true}]")
	p.Do("enter:cross", "board")
	expect.Equal(t, "the notices", p.Enabled(), []string{"take:near0", "take:near1", "take:near2", "take:near3", "take:near4", "leave"})
	expect.Equal(t, "the label", p.Action("take:near0").Label, "Q (about 30 gp)")
	p.Do("take:near0", "take:distant", "leave")
	expect.Equal(t, "the quests", p.Story.Active, []string{"near0", "distant"})
}

func TestTheBoardLooksOnlySoFar(t *testing.T) {
	const places = `places:
  - {id: cross, label: C, terrain: town, r: 20, c: 220, text: T., board: true}
  - {id: edge, label: E, terrain: town, r: 15, c: 205, text: T.}
  - {id: beyond, label: B, terrain: town, r: 15, c: 204, text: T.}`
	for closed, want := range map[int][]string{99: {"take:edge", "leave"}, 100: {"leave"}, 0: {"take:edge", "leave"}} {
		quests := `quests:
  - {id: edge, title: Q, activateNode: edge, rumor: R., completion: {any: []}}
  - {id: beyond, title: Q, activateNode: beyond, rumor: R., completion: {any: []}}
`
		for i := range closed {
			quests += fmt.Sprintf("  - {id: closed%d, title: Q, activateNode: cross, rumor: R., gate: {flags: [z]}, completion: {}}\n", i)
		}
		p := gametest.Start(t, "", quests, places)
		p.Do("enter:cross", "board")
		expect.Equal(t, fmt.Sprint("the notices behind closed quests: ", closed), p.Enabled(), want)
	}
}

func TestADetourThatLeavesNoTimeToFinishIsWarnedOf(t *testing.T) {
	p := gametest.Start(t, "deadline: 3, goal: {text: Win., level: 3, place: far}, shards: [{id: s, name: S, when: {flags: [z]}, place: far}]",
		"places: [{id: west, label: W, terrain: town, r: 20, c: 200, text: T.}]")
	expect.Equal(t, "the goal, the days needed and the days left", []any{p.GoalKnown(), p.DaysNeeded(), p.DaysLeft()}, []any{true, 3, 3})
	expect.Equal(t, "the warning on the way to the goal", p.Action("travel:far").Warning, "")
	journey, _ := p.JourneyFor(game.Args{Place: "west"})
	expect.Equal(t, "the warning on a detour", p.Trip(journey).Warning, "By that way, finishing needs about 3 days, and you have 2.")
	p.Clock.Minute, p.Clock.WokeAt = 3*1440-60, 3*1440-60
	expect.Equal(t, "the warning at the last", p.Action("travel:far").Warning, "The last day would end on the way.")
}
