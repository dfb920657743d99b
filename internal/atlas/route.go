package atlas

import (
	"slices"

	"codexofconquest/internal/world"
)

// Route is a journey. Cells leave out the start.
type Route struct {
	Cells   []world.Cell
	Minutes int
}

// minuteCost makes one minute outweigh any number of steps off the road, which only break ties.
const minuteCost = spots

// Route finds the quickest journey and, among equals, the one with the fewest steps off the road.
// It is false if open sea parts the two cells. The route from a cell to itself is empty.
func (a *Atlas) Route(from, to world.Cell) (Route, bool) {
	if !a.Walkable(from) || !a.Walkable(to) || a.region[spotOf(from)] != a.region[spotOf(to)] {
		return Route{}, false
	}
	start, goal := spotOf(from), spotOf(to)
	s := borrowSearch()
	defer s.release()
	cheapest := min(a.stepCosts())
	a.explore(s, start,
		func(at spot) int64 { return cheapest * int64(at.stepsTo(goal)) },
		func(at spot) bool { return at == goal })

	var route Route
	for at := goal; at != start; at, _ = s.back(at) {
		route.Cells = append(route.Cells, at.cell())
		route.Minutes += a.Minutes(at.cell())
	}
	slices.Reverse(route.Cells)
	return route, true
}

func (a *Atlas) stepCosts() (road, open int64) {
	travel := &a.world.Rules.Travel
	return int64(max(travel.RoadMinutes, 0)) * minuteCost, int64(max(travel.OpenMinutes, 0))*minuteCost + 1
}

// explore visits the spots that a traveller can reach, the most promising first, until done.
func (a *Atlas) explore(s *search, start spot, estimate func(spot) int64, done func(spot) bool) {
	road, open := a.stepCosts()
	for s.begin(start); ; {
		here, cost, ok := s.settle()
		if !ok || done(here) {
			return
		}
		for h := range headings {
			next, ok := here.toward(h)
			if !ok || a.region[next] == 0 || s.settled(next) {
				continue
			}
			step := open
			if a.onNetwork(next) {
				step = road
			}
			s.offer(next, h, cost+step, estimate(next))
		}
	}
}
