package atlas

import (
	"cmp"
	"slices"
)

// A short loop is a direct road of at most loopSteps, between towns that the network would
// otherwise keep more than loopDetourPercent as far apart.
const (
	loopSteps         = 16
	loopDetourPercent = 190
)

// pair is two neighbouring towns, by their index, and the cost of building between them.
type pair struct {
	from, to int
	cost     int64
}

// layNetwork builds a spanning tree over the towns, then the world's pins, then the short loops.
func (a *Atlas) layNetwork() {
	if len(a.towns) < 2 {
		return
	}
	s := borrowSearch()
	defer s.release()

	groups := newGroups(len(a.towns))
	var spare []pair
	for _, p := range a.neighbours(s) {
		if groups.join(p.from, p.to) {
			a.build(s, a.towns[p.from], a.towns[p.to], mergingShare)
		} else {
			spare = append(spare, p)
		}
	}
	for _, pin := range a.world.Roads {
		from, to := a.world.Place(pin.From), a.world.Place(pin.To)
		if from != nil && to != nil && from.OnMap() && to.OnMap() {
			a.build(s, spotOf(from.Cell), spotOf(to.Cell), directShare)
		}
	}
	for _, p := range spare {
		from, to := a.towns[p.from], a.towns[p.to]
		if steps := from.stepsTo(to); steps <= loopSteps && !a.joinedWithin(s, from, to, steps*loopDetourPercent/100+2) {
			a.build(s, from, to, directShare)
		}
	}
}

// neighbours gives every cell to the town that could build to it most cheaply, and lists the towns
// whose shares touch, cheapest first. The cheapest spanning tree needs no other pair.
func (a *Atlas) neighbours(s *search) []pair {
	owner := make([]uint16, spots)
	for i, town := range a.towns {
		owner[town] = uint16(i)
	}
	var pairs []pair
	listed := map[int]int{}
	for s.begin(a.towns...); ; {
		here, cost, ok := s.settle()
		if !ok {
			break
		}
		for h := range headings {
			next, ok := here.toward(h)
			switch {
			case !ok:
			case !s.settled(next):
				if s.offer(next, h, cost+a.buildCost(here, next), 0) {
					owner[next] = owner[here]
				}
			case owner[next] != owner[here]:
				p := pair{
					from: int(min(owner[here], owner[next])), to: int(max(owner[here], owner[next])),
					cost: cost + a.buildCost(here, next) + s.visits[next].cost,
				}
				key := p.from*len(a.towns) + p.to
				if i, seen := listed[key]; seen {
					pairs[i].cost = min(pairs[i].cost, p.cost)
				} else {
					listed[key] = len(pairs)
					pairs = append(pairs, p)
				}
			}
		}
	}
	slices.SortStableFunc(pairs, func(x, y pair) int { return cmp.Compare(x.cost, y.cost) })
	return pairs
}

// joinedWithin reports whether the network leads from one spot to the other in so many steps.
func (a *Atlas) joinedWithin(s *search, from, to spot, limit int) bool {
	for s.begin(from); ; {
		here, steps, ok := s.settle()
		if !ok || here == to {
			return ok
		}
		for h := range headings {
			if a.links[here]&h.bit() == 0 {
				continue
			}
			next, _ := here.toward(h)
			if left := next.stepsTo(to); int(steps)+1+left <= limit {
				s.offer(next, h, steps+1, int64(left))
			}
		}
	}
}

// groups is a union-find over the towns.
type groups []int

func newGroups(size int) groups {
	g := make(groups, size)
	for i := range g {
		g[i] = i
	}
	return g
}

func (g groups) root(i int) int {
	for g[i] != i {
		g[i] = g[g[i]]
		i = g[i]
	}
	return i
}

// join merges two groups, and is false if they were one already.
func (g groups) join(i, j int) bool {
	i, j = g.root(i), g.root(j)
	g[i] = j
	return i != j
}
