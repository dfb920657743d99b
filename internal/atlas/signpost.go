package atlas

import (
	"cmp"
	"slices"

	"codexofconquest/internal/world"
)

// Signpost points to a place. Its Direction and Minutes are the first step and the time of the Route there.
type Signpost struct {
	Direction Direction
	Place     *world.Place
	Minutes   int
}

// wildSignposts is how many places are pointed out to a traveller off the road.
const wildSignposts = 2

// Signposts lists the next place along every branch of the roads and lanes that leave the cell,
// nearest first. Off the network it lists the two nearest places.
func (a *Atlas) Signposts(c world.Cell) []Signpost {
	if !a.Walkable(c) {
		return nil
	}
	here, find := spotOf(c), a.nearestTowns
	if a.onNetwork(here) {
		find = a.nextTowns
	}
	var posts []Signpost
	for _, town := range find(here) {
		route, _ := a.Route(c, town.cell())
		post := Signpost{Place: a.world.PlacesAt(town.cell())[0], Minutes: route.Minutes}
		for h := range headings {
			if next, ok := here.toward(h); ok && next == spotOf(route.Cells[0]) {
				post.Direction = compass[h]
			}
		}
		posts = append(posts, post)
	}
	slices.SortStableFunc(posts, func(x, y Signpost) int { return cmp.Compare(x.Minutes, y.Minutes) })
	return posts
}

// nextTowns follows the network from start, and stops at each town.
func (a *Atlas) nextTowns(start spot) (towns []spot) {
	s := borrowSearch()
	defer s.release()
	for s.begin(start); ; {
		here, steps, ok := s.settle()
		if !ok {
			return towns
		}
		if here != start && a.isTown[here] {
			towns = append(towns, here)
			continue
		}
		for h := range headings {
			if a.links[here]&h.bit() != 0 {
				next, _ := here.toward(h)
				s.offer(next, h, steps+1, 0)
			}
		}
	}
}

func (a *Atlas) nearestTowns(start spot) (towns []spot) {
	s := borrowSearch()
	defer s.release()
	a.explore(s, start, func(spot) int64 { return 0 }, func(at spot) bool {
		if a.isTown[at] {
			towns = append(towns, at)
		}
		return len(towns) == min(wildSignposts, len(a.towns))
	})
	return towns
}
