package game_test

import (
	"slices"
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/game/gametest"
	"codexofconquest/internal/world"
)

func TestAlliesHalveEncountersOnlyForTheStepsThatTheyShare(t *testing.T) {
	const trials = 1000
	start := world.Cell{R: 20, C: 220}
	for name, test := range map[string]struct {
		rows      []int
		to        int
		unmetOdds float64
	}{
		"alone, every step has one":          {nil, 21, 0},
		"leaving an ally halves them":        {[]int{20}, 21, 0.5},
		"joining an ally halves them":        {[]int{21}, 21, 0.5},
		"an ally left behind is no help":     {[]int{20}, 22, 0},
		"an ally on the way helps two steps": {[]int{21}, 22, 0.25},
	} {
		t.Run(name, func(t *testing.T) {
			p := gametest.Start(t, "", "terrains: [{id: grass, label: G, ground: steppe, wild: true, monsters: [rat], encounter: 100}]")
			company := func(cell world.Cell) int { return map[bool]int{true: 1}[slices.Contains(test.rows, cell.R)] }
			clock, unmet := p.Clock, 0
			for range trials {
				p.Cell, p.Place, p.Encounter, p.Clock = start, "home", nil, clock
				if _, err := p.ApplyAmong(game.Command{Action: "travel", Args: game.Args{R: &test.to, C: &start.C}}, company); err != nil {
					t.Fatal(err)
				}
				if p.Encounter == nil {
					unmet++
				}
			}
			expect.Often(t, "a quiet journey", unmet, trials, test.unmetOdds)
		})
	}
}

func TestThePublicHashLeavesOutTheStreamAndTheAllies(t *testing.T) {
	p := gametest.Start(t, "")
	whole, public := p.Hash(), p.PublicHash()
	p.Reseed(99)
	p.SetAllies(1)
	expect.Equal(t, "whether each hash stands", [2]bool{p.Hash() == whole, p.PublicHash() == public}, [2]bool{false, true})
	p.Do("camp")
	expect.Equal(t, "whether it stands after a command", p.PublicHash() == public, false)
}
