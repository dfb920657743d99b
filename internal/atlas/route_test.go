package atlas_test

import (
	"fmt"
	"slices"
	"testing"

	"codexofconquest/internal/atlas"
	"codexofconquest/internal/world"
)

// quickest is the plain reference: it improves the minutes to each cell until none improves.
func quickest(a *atlas.Atlas, from world.Cell) map[world.Cell]int {
	minutes := map[world.Cell]int{from: 0}
	for queue := []world.Cell{from}; len(queue) > 0; queue = queue[1:] {
		for _, d := range atlas.Directions() {
			next, err := a.Step(queue[0], d)
			total := minutes[queue[0]] + a.Minutes(next)
			if best, seen := minutes[next]; err == nil && (!seen || total < best) {
				minutes[next] = total
				queue = append(queue, next)
			}
		}
	}
	return minutes
}

func TestRouteIsTheQuickest(t *testing.T) {
	for name, pace := range map[string][2]int{"on quick roads": {20, 40}, "on slow roads": {50, 30}} {
		t.Run(name, func(t *testing.T) {
			content := contentWith(t, scattered(6, 80)...)
			content.Rules.Travel.RoadMinutes, content.Rules.Travel.OpenMinutes = pace[0], pace[1]
			a, found := atlas.New(world.New(content)), 0
			for _, from := range []world.Cell{at(24.5, 0.5), content.Places[0].Cell} {
				reference := quickest(a, from)
				for _, to := range scattered(7, 150) {
					route, ok := a.Route(from, to)
					if want, reachable := reference[to]; ok != reachable || route.Minutes != want {
						t.Fatalf("Route(%v, %v) = %d minutes, %v; want %d, %v", from, to, route.Minutes, ok, want, reachable)
					}
					if ok {
						found++
						walk(t, a, from, to, route)
					}
				}
			}
			if found < 50 {
				t.Errorf("only %d routes were compared", found)
			}
		})
	}
}

func walk(t *testing.T, a *atlas.Atlas, here, goal world.Cell, route atlas.Route) {
	t.Helper()
	minutes := 0
	for _, next := range route.Cells {
		if !slices.Contains(neighbours(here), next) || !a.Walkable(next) {
			t.Fatalf("no step leads from %v to %v", here, next)
		}
		here, minutes = next, minutes+a.Minutes(next)
	}
	if here != goal || minutes != route.Minutes {
		t.Fatalf("the route to %v, of %d minutes, ends at %v after %d", goal, route.Minutes, here, minutes)
	}
}

func TestRoute(t *testing.T) {
	west, east := cell(46, 180), cell(46, 186)
	a := atlasWith(t, west, east)
	t.Run("staying put takes no time", func(t *testing.T) {
		if route, ok := a.Route(west, west); !ok || len(route.Cells) > 0 || route.Minutes != 0 {
			t.Errorf("Route = %v, %v", route, ok)
		}
	})
	t.Run("a road is worth a detour", func(t *testing.T) {
		if route, _ := a.Route(cell(45, 180), cell(45, 186)); route.Minutes != 7*20+40 {
			t.Errorf("Route = %v", route)
		}
	})
	t.Run("a tie goes to the road", func(t *testing.T) {
		if route, _ := a.Route(cell(45, 181), cell(45, 184)); route.Minutes != 120 || len(route.Cells) != 5 {
			t.Errorf("Route = %v", route)
		}
	})
	for name, to := range map[string]world.Cell{
		"open sea": at(40.5, -35.5), "an island with no lane": at(64.5, -18.5), "a cell off the map": cell(-1, 0),
	} {
		t.Run("there is none to or from "+name, func(t *testing.T) {
			_, there := a.Route(west, to)
			if _, back := a.Route(to, west); there || back {
				t.Errorf("there = %v, back = %v", there, back)
			}
		})
	}
}

func TestSignposts(t *testing.T) {
	// p1 and p4 share a cell, and p3 lies south of it.
	a := atlasWith(t, cell(46, 176), cell(46, 181), cell(46, 188), cell(50, 181), cell(46, 181))
	for name, test := range map[string]struct {
		cell world.Cell
		want []string
	}{
		"a road names the next place each way, nearest first": {cell(46, 177), []string{"W p0 20", "E p1 80"}},
		"a town names the end of each of its roads":           {cell(46, 181), []string{"S p3 80", "W p0 100", "E p2 140"}},
		"a shared cell goes by its first place":               {cell(46, 188), []string{"W p1 140"}},
		"open country names the two nearest":                  {cell(52, 181), []string{"N p3 60", "N p1 140"}},
		"an island with no place has none":                    {at(64.5, -18.5), nil},
		"open sea has none":                                   {at(40.5, -35.5), nil},
	} {
		t.Run(name, func(t *testing.T) {
			var got []string
			for _, post := range a.Signposts(test.cell) {
				got = append(got, fmt.Sprintf("%s %s %d", post.Direction, post.Place.ID, post.Minutes))
			}
			if !slices.Equal(got, test.want) {
				t.Errorf("Signposts = %q, want %q", got, test.want)
			}
		})
	}
}

func BenchmarkRoute(b *testing.B) {
	a := atlasWith(b, scattered(5, 400)...)
	for name, to := range map[string]world.Cell{"to Paris": at(48.8, 2.3), "to Peking": at(39.9, 116.4)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, ok := a.Route(at(59.3, 17.5), to); !ok {
					b.Fatal("there is no route")
				}
			}
		})
	}
}
