package odds

import (
	"math"
	"slices"
	"strings"
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

func survey(w *world.World) Survey { return Survey{World: w, Seed: 1, Fights: 2000, Runs: 2} }

func named(t *testing.T, targets []Target, name string) Target {
	t.Helper()
	at := slices.IndexFunc(targets, func(target Target) bool { return strings.HasPrefix(target.Name, name) })
	if at < 0 {
		t.Fatalf("no target is named %q", name)
	}
	return targets[at]
}

// The figures on the right come from the independent simulation by which the targets were set.
func TestMeasurementsAgreeWithTheDesignsOwnSimulation(t *testing.T) {
	s := survey(figures(t))
	targets := slices.Concat(s.tierTargets(), s.epicTargets(), s.lastFightTargets(), s.lakeTargets())
	for name, want := range map[string]struct{ value, within float64 }{
		"Level 1 against easy": {99, 2}, "Level 1 against medium": {52, 10}, "Level 15 against deadly: wins": {91, 4},
		"Level 10 against epics": {17, 10}, "Level 15 against epics": {76, 12}, "Level 20 against epics": {97, 3},
		"The lake's prizes": {22, 12}, "Last fight, unprepared": {45, 4}, "Last fight, prepared": {80, 5}, "All lake magic": {63, 12},
	} {
		if target := named(t, targets, name); target.Value == nil || math.Abs(*target.Value-want.value) > want.within {
			t.Errorf("%s: %s, want within %v of %v", name, target.Got, want.within, want.value)
		}
	}
}

func TestAWorldWithNothingToMeasureIsNeverOK(t *testing.T) {
	balance, err := survey(worldtest.Load(t, worldtest.Base)).Balance()
	if err != nil {
		t.Fatal(err)
	}
	expect.Equal(t, "ok", balance.OK, false)
	expect.Equal(t, "the number of targets", len(balance.Targets), 22)
	for _, target := range balance.Targets {
		if target.OK || target.Status != NotApplicable || target.Got != "n/a" || target.Value != nil || target.Note == "" {
			t.Errorf("with no content: %+v", target)
		}
	}
}

func TestTheRulesMoveTheVerdict(t *testing.T) {
	const oneCondition = `{id: a, name: Cheap, price: 1, effects: [{effect: lost_turns, base: 3}]}`
	for name, row := range map[string]struct {
		rules   string
		measure func(Survey) []Target
		target  string
		status  Status
		says    string
	}{
		"a frail hero misses":        {"{hero: {hp: 1}}", Survey.tierTargets, "Level 1 against easy", Missed, "5 easy monsters"},
		"a mighty hero misses":       {"{hero: {hp: 900}}", Survey.lastFightTargets, "Last fight, unprepared", Missed, "100%"},
		"a level that is absent":     {"{levels: [{xp: 0, attacks: 1, critOn: 20}]}", Survey.epicTargets, "Level 10", NotApplicable, "no level 10"},
		"a lighter boss is left out": {"{}", Survey.epicTargets, "Level 20", Met, "5 of 6 contracts"},
		"a dearer, weaker condition misses": {
			"{conditions: [{id: b, name: Dear, price: 2, effects: [{effect: lost_turns, base: 1}]}, " + oneCondition + "]}",
			Survey.conditionTargets, "Worst gap", Missed, "Dear saves",
		},
		"a dearer, stronger condition is met": {
			"{conditions: [{id: b, name: Dear, price: 2, effects: [{effect: lost_turns, base: 5}]}, " + oneCondition + "]}",
			Survey.conditionTargets, "Worst gap", Met, "0 points",
		},
		"a lone condition has no rival":   {"{conditions: [" + oneCondition + "]}", Survey.conditionTargets, "Worst gap", NotApplicable, "cheaper"},
		"a generous lake is met":          {"{fishing: {armsOneIn: 1}}", Survey.lakeTargets, "A +4", Met, "median of 41"},
		"a prize that never comes misses": {"{fishing: {magicPercent: 0}}", Survey.lakeTargets, "All lake magic", Missed, "> 500 casts"},
		"a plus that is out of reach":     {"{loot: {levelsPerPlus: 6}}", Survey.lakeTargets, "A +4", NotApplicable, "no +4 weapon"},
	} {
		t.Run(name, func(t *testing.T) {
			target := named(t, row.measure(survey(figures(t, "rules: "+row.rules))), row.target)
			if target.Status != row.status || target.OK != (row.status == Met) || !strings.Contains(target.Got+target.Note, row.says) {
				t.Errorf("%s: %s, %s (%s); want %s and %q", target.Name, target.Got, target.Status, target.Note, row.status, row.says)
			}
		})
	}
}

func TestATierCountsEachMonsterOnARosterOnce(t *testing.T) {
	expect.Equal(t, "the easy monsters", len(tierFoes(worldtest.Load(t, worldtest.Base, haunts), "easy")), 2)
}

func TestAValueIsJudgedAsItIsShown(t *testing.T) {
	for value, want := range map[float64]Status{39.94: Missed, 39.96: Met, 65: Met, 65.06: Missed} {
		expect.Equal(t, "the verdict on "+figure(value), percent.between(40, 65).judge("", "", reading{value: value}).Status, want)
	}
}

func TestBalancePrintsEachVerdictWithItsPlot(t *testing.T) {
	var out strings.Builder
	err := Balance{Targets: []Target{
		percent.between(40, 65).judge("Wolves", "One", reading{value: 50, note: "grey"}),
		percent.atMost(30).judge("Wolves", "Two", reading{value: 100, note: "white"}),
		percent.atLeast(90).judge("Bears", "Three", lacks("none")),
	}}.Print(&out)
	if err != nil {
		t.Fatal(err)
	}
	expect.Equal(t, "the table", out.String(), `Target  Want    Got         ━ wanted  ● got

One     40–65%  50%   ok    ········━━●━━━······
Two     ≤ 30%   100%  MISS  ━━━━━━━············●

Three   ≥ 90%   n/a

Wolves: grey; white.
Bears: none.

1 met, 1 missed, 1 n/a.
`)
}
