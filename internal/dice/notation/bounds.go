package notation

import "math"

// span is the least and most that a node can give. Whole numbers within MaxTotal are exact in it.
type span struct{ least, most float64 }

// span takes a die to explode at most so many times, which may be infinite, and shows each step to visit.
func (n *node) span(chain float64, visit func(*node, span)) (s span) {
	switch n.kind {
	case number:
		s = span{float64(n.value), float64(n.value)}
	case handful:
		s = n.pool.span(chain)
	case bracket:
		s = n.left.span(chain, visit)
	case negate:
		inner := n.left.span(chain, visit)
		s = span{-inner.most, -inner.least}
	default:
		s = corners(n.kind, n.left.span(chain, visit), n.right.span(chain, visit))
	}
	visit(n, s)
	return s
}

func (p *pool) span(chain float64) span {
	low, high := Span(p.sides)
	for p.explode.has(low) {
		low++
	}
	s := span{float64(p.kept() * p.worth(low)), float64(p.kept() * high)}
	if p.explode != nil {
		s.most *= chain + 1
	}
	return s
}

// corners is exact, since the two sides are rolled apart and every sign is monotonic in each.
func corners(sign kind, left, right span) span {
	s := span{math.Inf(1), math.Inf(-1)}
	for _, a := range [...]float64{left.least, left.most} {
		for _, b := range [...]float64{right.least, right.most} {
			if value := corner(sign, a, b); !math.IsNaN(value) {
				s = span{min(s.least, value), max(s.most, value)}
			}
		}
	}
	return s
}

func corner(sign kind, a, b float64) float64 {
	switch {
	case sign == add:
		return a + b
	case sign == subtract:
		return a - b
	case a == 0 || b == 0:
		return 0
	case sign == multiply:
		return a * b
	case a/b == 0 && (a < 0) != (b < 0):
		return -1 // a huge divisor, rounded down
	default:
		return math.Floor(a / b)
	}
}

func (p *parser) checkLimits(root *node) {
	count, divisors := 0, map[*node]bool{}
	root.walk(func(n *node) {
		switch n.kind {
		case divide:
			divisors[n.right] = true
		case handful:
			if count += n.pool.count; count > MaxDice {
				p.fail(n.from, n.to, tooManyDice)
			}
		}
	})
	root.span(math.Inf(1), func(n *node, s span) {
		switch {
		case !divisors[n], s.least > 0, s.most < 0:
		case s.least == s.most:
			p.fail(n.from, n.to, "nothing can be divided by zero")
		default:
			p.fail(n.from, n.to, "a divisor must be always above zero, or always below it")
		}
	})
	root.span(maxChain, func(n *node, s span) {
		if max(-s.least, s.most) > MaxTotal {
			p.fail(n.from, n.to, "this could pass 1,000,000,000,000,000, the largest total")
		}
	})
}

// Bound is one end of a range. An endless one has no Value.
type Bound struct {
	Value   int
	Endless bool
}

// Range is the least and the most that the expression can give.
func (e *Expr) Range() (least, most Bound) {
	s := e.root.span(math.Inf(1), func(*node, span) {})
	return boundAt(s.least), boundAt(s.most)
}

func boundAt(value float64) Bound {
	if math.IsInf(value, 0) {
		return Bound{Endless: true}
	}
	return Bound{Value: int(value)}
}
