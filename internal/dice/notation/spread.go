package notation

import (
	"cmp"
	"math"
	"slices"
)

// work counts down the budget. Each step is paid for before it is taken, and gives nothing once the budget is gone.
type work struct {
	left int
	cut  float64
}

func (w *work) pay(steps float64) bool {
	w.left -= int(min(steps, MaxSteps+1))
	return w.left >= 0
}

// spread is a node's distribution, out of so many equally likely ways.
type spread struct {
	outcomes []Outcome
	mean     mean
	ways     float64
}

func certain(value int) spread { return spread{[]Outcome{{value, 1}}, fraction(value, 1), 1} }

func (w *work) spread(n *node) spread {
	switch n.kind {
	case number:
		return certain(n.value)
	case handful:
		return w.handful(n.pool)
	case bracket:
		return w.spread(n.left)
	case negate:
		return w.join(subtract, certain(0), w.spread(n.left))
	default:
		return w.join(n.kind, w.spread(n.left), w.spread(n.right))
	}
}

func (w *work) join(sign kind, a, b spread) spread {
	s := spread{outcomes: w.combine(sign, a.outcomes, b.outcomes), ways: a.ways * b.ways}
	if sign == divide {
		s.mean = meanOf(s.outcomes, s.ways)
	} else {
		s.mean = a.mean.join(sign, b.mean)
	}
	return s
}

func reachOf(outcomes []Outcome) span {
	return span{float64(outcomes[0].Total), float64(outcomes[len(outcomes)-1].Total)}
}

// What a pair of outcomes costs, in steps, when it is put straight into place and when it must be sorted.
const placeSteps, sortSteps = 3, 200

func (w *work) combine(sign kind, a, b []Outcome) (outcomes []Outcome) {
	if w.left < 0 {
		return nil
	}
	reach, pairs := corners(sign, reachOf(a), reachOf(b)), float64(len(a)*len(b))
	if width := reach.most - reach.least + 1; width <= min(sortSteps*pairs, 4*MaxOutcomes) {
		if !w.pay(placeSteps*pairs + width) {
			return nil
		}
		chances, least := make([]float64, int(width)), int(reach.least)
		for _, x := range a {
			for _, y := range b {
				chances[apply(sign, x.Total, y.Total)-least] += x.Chance * y.Chance
			}
		}
		return w.listed(chances, least)
	}
	if !w.pay(sortSteps * pairs) {
		return nil
	}
	chances := map[int]float64{}
	for _, x := range a {
		for _, y := range b {
			chances[apply(sign, x.Total, y.Total)] += x.Chance * y.Chance
		}
	}
	for total, chance := range chances {
		outcomes = append(outcomes, Outcome{total, chance})
	}
	slices.SortFunc(outcomes, func(x, y Outcome) int { return cmp.Compare(x.Total, y.Total) })
	return w.within(outcomes)
}

// listed turns the chances of a run of totals into outcomes.
func (w *work) listed(chances []float64, least int) (outcomes []Outcome) {
	for i, chance := range chances {
		if chance > 0 {
			outcomes = append(outcomes, Outcome{least + i, chance})
		}
	}
	return w.within(outcomes)
}

func (w *work) within(outcomes []Outcome) []Outcome {
	if len(outcomes) > MaxOutcomes {
		w.left = -1
	}
	return outcomes
}

func (w *work) handful(p *pool) spread {
	die := w.die(p)
	if w.left < 0 {
		return spread{}
	}
	s := spread{ways: math.Pow(die.ways, float64(p.count))}
	if p.kept() == p.count {
		s.outcomes, s.mean = w.sum(die.outcomes, p.count), die.mean.join(multiply, fraction(p.count, 1))
	} else {
		s.outcomes = w.keep(die.outcomes, p)
		s.mean = meanOf(s.outcomes, s.ways)
	}
	return s
}

// dieCut is the chance at which one die's run of explosions is cut off.
const dieCut = 1e-18

// die is one die with all its explosions.
func (w *work) die(p *pool) spread {
	ways, _ := p.ways()
	ending, all := p.endings()
	low, high := Span(p.sides)
	last, onward, worth := make([]float64, high-low+1), make([]float64, high-low+1), 0
	for face := low; face <= high; face++ {
		chances := last
		if p.explode.has(face) {
			chances = onward
		}
		chances[p.worth(face)-low] += float64(ways(face)) / float64(all)
		worth += ways(face) * p.worth(face)
	}
	s := spread{w.listed(last, low), fraction(worth, ending), float64(all)}
	if p.explode == nil {
		return s
	}
	s.ways = math.Inf(1)
	again, chance := w.listed(onward, low), float64(all-ending)/float64(all)
	runs, run, cut := []float64{1}, certain(0).outcomes, chance
	for ; cut >= dieCut && w.left >= 0; cut *= chance {
		run = w.combine(add, run, again)
		for _, outcome := range run {
			runs = append(runs, make([]float64, max(0, outcome.Total+1-len(runs)))...)
			runs[outcome.Total] += outcome.Chance
		}
	}
	w.cut += cut * float64(p.count)
	s.outcomes = w.combine(add, w.listed(runs, 0), s.outcomes)
	return s
}

// sum adds up so many like dice.
func (w *work) sum(die []Outcome, count int) []Outcome {
	least, n := die[0].Total, float64(count)
	width := die[len(die)-1].Total - least
	if count*width >= MaxOutcomes {
		w.left = -1
	}
	if !w.pay(float64(len(die)) * (n + n*(n-1)/2*float64(width))) {
		return nil
	}
	chances, next := make([]float64, count*width+1), make([]float64, count*width+1)
	chances[0] = 1
	for thrown := range count {
		clear(next[:(thrown+1)*width+1])
		for _, face := range die {
			addScaled(next[face.Total-least:], chances[:thrown*width+1], face.Chance)
		}
		chances, next = next, chances
	}
	return w.listed(chances, count*least)
}

func addScaled(to, from []float64, by float64) {
	for i, chance := range from {
		to[i] += chance * by
	}
}

// keep adds up the dice of some ranks. It goes through the faces from one end, and asks how many of the dice not yet
// placed show each. placed[j] holds the sums so far with j dice placed; its last row has passed every kept rank.
func (w *work) keep(die []Outcome, p *pool) []Outcome {
	least, kept, skip := die[0].Total, p.kept(), min(p.dropLow, p.dropHigh)
	width, rows := kept*(die[len(die)-1].Total-least)+1, skip+kept
	if width > MaxOutcomes {
		w.left = -1
	}
	if !w.pay(float64(len(die)) * float64(rows*(rows+3)/2) * float64(width+sortSteps)) {
		return nil
	}
	if p.dropHigh < p.dropLow {
		die = slices.Clone(die)
		slices.Reverse(die)
	}
	unplaced := make([]float64, len(die)+1)
	for i, face := range slices.Backward(die) {
		unplaced[i] = unplaced[i+1] + face.Chance
	}
	placed := make([][]float64, rows+1)
	for j := range placed {
		placed[j] = make([]float64, width)
	}
	placed[0][0] = 1
	for i, face := range die {
		here, later := face.Chance/unplaced[i], unplaced[i+1]/unplaced[i]
		for j := rows - 1; j >= 0; j-- {
			shown := binomial(p.count-j, rows-j, here, later)
			for c := 1; c < len(shown); c++ {
				gain := max(0, j+c-max(j, skip)) * (face.Total - least)
				addScaled(placed[j+c][gain:], placed[j][:width-gain], shown[c])
			}
			for sum := range placed[j] {
				placed[j][sum] *= shown[0]
			}
		}
	}
	return w.listed(placed[rows], kept*least)
}

// binomial is the chance that 0, 1, 2… of n dice succeed. The last entry is for that many or more.
func binomial(n, last int, yes, no float64) []float64 {
	chances, choices, below := make([]float64, last+1), 1.0, 0.0
	for c := 0; c <= n; c++ {
		if c == last && below < 0.5 {
			chances[last] = 1 - below // no digits are lost, so the long sum is spared
			break
		}
		chance := choices * math.Pow(yes, float64(c)) * math.Pow(no, float64(n-c))
		if c > last && chance <= chances[last]*1e-18 {
			break
		}
		chances[min(c, last)] += chance
		below += chance
		choices = choices * float64(n-c) / float64(c+1)
	}
	return chances
}
