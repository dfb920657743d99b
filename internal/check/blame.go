package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// blame traces what a run has not reached back to its cause, by following one missing input from each node.
type blame struct {
	*model
	reach reach
	// reported are the nodes that have a finding of their own.
	reported map[node]bool
	traced   map[node]trace
	stocks   map[node]stock
}

// trace says what lies at a node or behind it.
type trace struct{ circular, explained bool }

// stock is the most that a pool could hold, and the first of its inputs that is missing.
type stock struct {
	most    int
	missing node
}

func (m *model) blame(r reach) *blame {
	return &blame{model: m, reach: r, reported: map[node]bool{}, traced: map[node]trace{}, stocks: map[node]stock{}}
}

func (b *blame) stock(pool node) stock {
	s, known := b.stocks[pool]
	if !known {
		s.missing = b.firstMissing(pool)
		for _, e := range b.ins.of(pool) {
			s.most = min(s.most+int(e.weight), int(b.need[pool]))
		}
		b.stocks[pool] = s
	}
	return s
}

func (b *blame) firstMissing(n node) node {
	for _, e := range b.ins.of(n) {
		if !b.reach.has(e.from) {
			return e.from
		}
	}
	return none
}

// next is what a missing node waits for, or none if the cause is in the node itself.
func (b *blame) next(n node) node {
	if b.reach[n] == ruledOut {
		return none
	}
	pool := b.poolOf(n)
	if pool == none {
		return b.firstMissing(n)
	}
	if s := b.stock(pool); s.most >= int(b.need[n]) {
		return s.missing
	}
	return none
}

func (b *blame) trace(from node) trace {
	var path []node
	place := map[node]int{}
	n := from
	for ; n != none; n = b.next(n) {
		if _, known := b.traced[n]; known {
			break
		}
		if start, again := place[n]; again {
			for _, member := range path[start:] {
				b.traced[member] = trace{circular: true, explained: true}
			}
			path = path[:start]
			break
		}
		place[n], path = len(path), append(path, n)
	}
	explained := b.traced[n].explained
	for i := len(path) - 1; i >= 0; i-- {
		explained = explained || b.reported[path[i]]
		b.traced[path[i]] = trace{explained: explained}
	}
	return b.traced[from]
}

// testReach reports every goal that a new game cannot get to.
func (m *model) testReach() {
	b := m.blame(m.base)
	var missed []goal
	for _, g := range m.goals {
		if !m.base.has(g.node) && m.base.has(g.after) {
			missed = append(missed, g)
			b.reported[g.node] = true
		}
	}
	m.testNames(b)
	for _, g := range missed {
		subject, c := g.noun, b.explain(g)
		if g.name != "" {
			subject = named(g.noun, g.name)
		}
		finding := m.fail(cmp.Or(c.kind, g.kind), g.at, fmt.Sprintf("%s %s: %s", subject, g.fate, c.why), c.fix)
		finding.Follows = !b.trace(g.node).circular && b.trace(b.next(g.node)).explained
	}
}

func (b *blame) explain(g goal) cause {
	if b.trace(g.node).circular {
		return b.circle(g.node)
	}
	first := none
	for n, steps := g.node, 0; n != none && steps < len(b.need); n, steps = b.next(n), steps+1 {
		if c, known := b.causes[n]; known && first == none {
			return c
		}
		if n == g.node && b.next(n) == none && g.lacking.why != "" {
			return g.lacking
		}
		if n != g.node && b.claims[n].String() != "" {
			first = n
			break
		}
	}
	if first == none {
		return cause{why: "nothing leads to it", fix: "add a way to it, or remove it"}
	}
	c := b.claims[first]
	switch most := b.stock(b.poolOf(first)).most; {
	case most == 0 && !slices.Contains([]kind{pressure, shards, deeds, catchBonus}, c.kind):
		return unsupplied(c)
	case most < c.least && c.kind == day:
		return cause{"excess", fmt.Sprintf("it needs %s, and the deadline is day %d", c, most), "ask for an earlier day, or move the deadline"}
	case most < c.least:
		return cause{"excess", fmt.Sprintf("it needs %s, and the most that the world holds is %d", c, most), "ask for less, or add more"}
	}
	return cause{why: fmt.Sprintf("it needs %s, which is out of reach", c), fix: "open a way to that, or ask for something else"}
}

// mostSteps is how many steps of a circle or a path a message lists.
const mostSteps = 8

func (b *blame) circle(start node) cause {
	var needs []string
	for n := b.next(start); len(needs) <= mostSteps; n = b.next(n) {
		if words := b.claims[n].String(); words != "" {
			needs = append(needs, words)
		}
		if n == start {
			break
		}
	}
	if len(needs) > mostSteps {
		needs[mostSteps] = "more besides"
	}
	return cause{
		"cycle", "it is in a cycle, for it needs " + strings.Join(needs, ", which needs ") + ", and so waits for itself",
		"remove one of these terms, or add another way to meet it",
	}
}
