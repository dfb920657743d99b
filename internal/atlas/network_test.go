package atlas_test

import (
	"reflect"
	"slices"
	"testing"

	"codexofconquest/internal/atlas"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

func TestEveryPlaceIsJoined(t *testing.T) {
	for name, w := range map[string]*world.World{
		"in the shipped world":    worldtest.Shipped(t),
		"in a world of two":       world.New(contentWith(t, scattered(2, 2)...)),
		"in a scattered world":    world.New(contentWith(t, scattered(3, 120)...)),
		"in the map's corners":    world.New(contentWith(t, cell(0, 0), cell(0, 359), cell(89, 0), cell(89, 359))),
		"when places share cells": world.New(contentWith(t, cell(46, 180), cell(46, 180), cell(46, 185))),
	} {
		t.Run(name, func(t *testing.T) {
			a := atlas.New(w)
			network := flood(w.Places[0].Cell, func(c world.Cell) bool { return a.Way(c) != atlas.Open })
			for _, place := range w.Places {
				if !network[place.Cell] {
					t.Errorf("no road or lane leads to %s", place.ID)
				}
			}
			drawn := map[world.Cell]bool{}
			for _, stretch := range a.Stretches() {
				for i, c := range stretch {
					drawn[c] = true
					if i > 0 && !slices.Contains(neighbours(stretch[i-1]), c) {
						t.Fatalf("a stretch jumps from %v to %v", stretch[i-1], c)
					}
				}
			}
			if !reflect.DeepEqual(drawn, network) {
				t.Errorf("the stretches cover %d cells, and the network has %d", len(drawn), len(network))
			}
		})
	}
}

func TestWays(t *testing.T) {
	inland, offshore := at(24.5, -10.5), at(24.5, -22.5)
	a := atlasWith(t, inland, offshore)
	for name, test := range map[string]struct {
		cell     world.Cell
		way      atlas.Way
		walkable bool
		minutes  int
	}{
		"over land it is a road":       {at(24.5, -11.5), atlas.Road, true, 20},
		"over water it is a lane":      {at(24.5, -20.5), atlas.Lane, true, 20},
		"a place at sea is ashore":     {offshore, atlas.Road, true, 20},
		"land beside the road is slow": {at(25.5, -11.5), atlas.Open, true, 40},
		"sea beside the lane is shut":  {at(25.5, -20.5), atlas.Open, false, 40},
		"off the map there is nothing": {cell(0, 360), atlas.Open, false, 40},
	} {
		t.Run(name, func(t *testing.T) {
			way, walkable, minutes := a.Way(test.cell), a.Walkable(test.cell), a.Minutes(test.cell)
			if way != test.way || walkable != test.walkable || minutes != test.minutes {
				t.Errorf("Way, Walkable, Minutes = %v, %v, %v", way, walkable, minutes)
			}
		})
	}
}

func TestNetworkShape(t *testing.T) {
	// horseshoe is five towns in the Sahara. The first and the last face each other across the gap.
	horseshoe := func(gap int) world.Content {
		return contentWith(t, cell(43, 176), cell(51, 176), cell(51, 176+gap/2), cell(51, 176+gap), cell(43, 176+gap))
	}
	gapIsBridged := func(content world.Content) bool {
		return atlas.New(world.New(content)).Way(cell(43, 181)) == atlas.Road
	}
	t.Run("a short loop spares a long detour", func(t *testing.T) {
		if !gapIsBridged(horseshoe(10)) {
			t.Error("no road crosses the gap")
		}
	})
	t.Run("a wide gap is left to the tree", func(t *testing.T) {
		if gapIsBridged(horseshoe(18)) {
			t.Error("a road crosses the gap")
		}
	})
	t.Run("a pin crosses a wide gap", func(t *testing.T) {
		content := horseshoe(18)
		content.Roads = []world.Road{{From: "p0", To: "p4"}}
		if !gapIsBridged(content) {
			t.Error("no road crosses the gap")
		}
	})
	t.Run("broken pins and places are left out", func(t *testing.T) {
		content := contentWith(t, cell(46, 180), cell(46, 182), cell(95, 400))
		content.Roads = []world.Road{{From: "p0", To: "nowhere"}, {From: "p2", To: "p0"}, {From: "p0", To: "p0"}}
		want := [][]world.Cell{{cell(46, 180), cell(46, 181), cell(46, 182)}}
		if got := atlas.New(world.New(content)).Stretches(); !reflect.DeepEqual(got, want) {
			t.Errorf("Stretches = %v", got)
		}
	})
	t.Run("a lane goes the short way round the world", func(t *testing.T) {
		if got := atlasWith(t, cell(50, 357), cell(50, 2)).Stretches(); len(got) != 1 || len(got[0]) != 6 {
			t.Errorf("Stretches = %v", got)
		}
	})
	t.Run("one town needs no road", func(t *testing.T) {
		if got := atlasWith(t, cell(46, 180), cell(46, 180)).Stretches(); len(got) > 0 {
			t.Errorf("Stretches = %v", got)
		}
	})
}

func TestTheSameWorldGivesTheSameMap(t *testing.T) {
	towns := scattered(4, 60)
	survey := func() []any {
		a := atlasWith(t, towns...)
		route, _ := a.Route(towns[0], towns[1])
		return []any{a.Stretches(), route}
	}
	want := survey()
	for range 3 {
		t.Run("while other searches run", func(t *testing.T) {
			t.Parallel()
			if !reflect.DeepEqual(survey(), want) {
				t.Error("the network or the route differs")
			}
		})
	}
}

func BenchmarkNew(b *testing.B) {
	for name, w := range map[string]*world.World{
		"shipped":    worldtest.Shipped(b),
		"400 places": world.New(contentWith(b, scattered(5, 400)...)),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				atlas.New(w)
			}
		})
	}
}
