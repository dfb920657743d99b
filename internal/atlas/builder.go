package atlas

// What a road builder pays for a cell. These shape the network, and have no bearing on travel time.
const (
	plainCost = 100
	// shoreCost keeps a road from hopping on and off ships. A town has a quay already.
	shoreCost = 120
	// driftCost is paid for each cell of distance from the straight line, up to driftLimit cells. All
	// staircases between two cells are equally long, and this picks the one that looks like a road.
	driftCost  = 9
	driftLimit = 6
)

// The cost of a step along a road that exists. The tree merges into other roads gladly; a pin or a
// loop is there to be direct.
const (
	mergingShare = 65
	directShare  = 90
)

var surchargeOfLetter = [256]int64{
	seaLetter: 70, 'M': 80, 'i': 150, 'w': 50, 'j': 30, 'h': 20, 'd': 15, 'u': 15, 't': 10, 'f': 8,
}

func (a *Atlas) buildCost(from, to spot) int64 {
	here, there := from.letter(), to.letter()
	cost := plainCost + (surchargeOfLetter[here]+surchargeOfLetter[there])/2
	if (here == seaLetter) != (there == seaLetter) && !a.isTown[from] && !a.isTown[to] {
		cost += shoreCost
	}
	return cost
}

// build lays the cheapest road from one spot to another. A step along one that exists costs share.
func (a *Atlas) build(s *search, from, to spot, share int64) {
	spanRows, spanColumns := from.offset(to)
	span := max(abs(spanRows), abs(spanColumns), 1)
	for s.begin(from); ; {
		here, cost, _ := s.settle()
		if here == to {
			break
		}
		for h := range headings {
			next, ok := here.toward(h)
			if !ok || s.settled(next) {
				continue
			}
			step := share
			if a.links[here]&h.bit() == 0 {
				rows, columns := from.offset(next)
				drift := min(driftCost*abs(rows*spanColumns-columns*spanRows)/span, driftCost*driftLimit)
				step = a.buildCost(here, next) + int64(drift)
			}
			s.offer(next, h, cost+step, share*int64(next.stepsTo(to)))
		}
	}
	for at := to; at != from; {
		previous, by := s.back(at)
		a.links[previous] |= by.bit()
		a.links[at] |= by.opposite().bit()
		at = previous
	}
}
