package atlas

import "sync"

// search is the scratch space of a best-first search over the grid. Searches are pooled, and a new
// round number stands in for clearing the tables.
type search struct {
	round    uint32
	visits   [spots]visit
	frontier queue
}

type visit struct {
	cost    int64
	round   uint32
	by      heading
	settled bool
}

var searches = sync.Pool{New: func() any { return new(search) }}

func borrowSearch() *search { return searches.Get().(*search) }

func (s *search) release() { searches.Put(s) }

// begin forgets the last search, and starts one from the given spots.
func (s *search) begin(starts ...spot) {
	if s.round++; s.round == 0 {
		clear(s.visits[:])
		s.round = 1
	}
	s.frontier = s.frontier[:0]
	for _, start := range starts {
		s.offer(start, north, 0, 0)
	}
}

// offer records a step into a spot if it is the cheapest so far. The estimate of the cost that
// remains must never be too high.
func (s *search) offer(to spot, by heading, cost, estimate int64) bool {
	v := &s.visits[to]
	if v.round == s.round && (v.settled || v.cost <= cost) {
		return false
	}
	*v = visit{cost: cost, round: s.round, by: by}
	s.frontier.push(to, cost+estimate)
	return true
}

// settle gives the most promising spot that is left and its cost, which is now final.
func (s *search) settle() (here spot, cost int64, ok bool) {
	for len(s.frontier) > 0 {
		here = s.frontier.pop()
		if v := &s.visits[here]; !v.settled {
			v.settled = true
			return here, v.cost, true
		}
	}
	return 0, 0, false
}

func (s *search) settled(at spot) bool { return s.visits[at].round == s.round && s.visits[at].settled }

// back gives the spot from which this one was reached, and the heading of that step.
func (s *search) back(from spot) (spot, heading) {
	by := s.visits[from].by
	previous, _ := from.toward(by.opposite())
	return previous, by
}

// queue is a binary heap of spots, each packed below its priority. container/heap would allocate
// for every push, in the one hot loop of the package.
type queue []int64

const spotBits = 15

func (q *queue) push(s spot, priority int64) {
	item := priority<<spotBits | int64(s)
	*q = append(*q, item)
	heap, i := *q, len(*q)-1
	for ; i > 0 && heap[(i-1)/2] > item; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = item
}

func (q *queue) pop() spot {
	heap, size := *q, len(*q)-1
	top, item, i := heap[0], heap[size], 0
	for child := 1; child < size; child = 2*i + 1 {
		if child+1 < size && heap[child+1] < heap[child] {
			child++
		}
		if item <= heap[child] {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i] = item
	*q = heap[:size]
	return spot(top & (1<<spotBits - 1))
}
