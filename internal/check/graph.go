package check

import (
	"cmp"
	"slices"
)

// node is something that may come about. It does once the weights of its inputs that have reach its need.
type node int32

const (
	always node = iota
	// maybe holds as always does, but stands for something that the analysis takes on trust.
	maybe
	// none is no node at all.
	none node = -1
)

// endless is the weight of what can be had any number of times.
const endless = 1 << 29

type trait uint8

const (
	// pooling nodes add up their inputs, to at most their need. Each output is a mark, which holds from a total on.
	pooling trait = 1 << iota
	// lasting nodes are events, which stay in the past. The others are conditions, which can stop holding.
	lasting
	// voluntary events are those that a player can leave undone.
	voluntary
)

type edge struct {
	from, to node
	weight   int32
}

// graph is built, sealed, and then run any number of times, each in time linear in its size.
type graph struct {
	need   []int32
	traits []trait
	edges  []edge
	// given are the nodes that need nothing.
	given     []node
	ins, outs edgeIndex
	// work counts the nodes of all runs so far.
	work int
}

func (g *graph) add(need int, traits trait, inputs ...node) node {
	n := node(len(g.need))
	g.need, g.traits = append(g.need, int32(min(need, endless+1))), append(g.traits, traits)
	for _, input := range inputs {
		g.link(input, n, 1)
	}
	if need <= 0 && traits&pooling == 0 {
		g.given = append(g.given, n)
	}
	return n
}

func (g *graph) link(from, to node, weight int) {
	if weight > 0 {
		g.edges = append(g.edges, edge{from, to, int32(min(weight, endless))})
	}
}

func (g *graph) all(inputs ...node) node {
	if len(inputs) == 1 {
		return inputs[0]
	}
	return g.add(len(inputs), 0, inputs...)
}

func (g *graph) any(inputs ...node) node {
	if len(inputs) == 1 {
		return inputs[0]
	}
	return g.add(1, 0, inputs...)
}

// event happens once all its inputs hold.
func (g *graph) event(inputs ...node) node { return g.add(len(inputs), lasting, inputs...) }

// act is an event that waits for the player.
func (g *graph) act(inputs ...node) node { return g.add(len(inputs), lasting|voluntary, inputs...) }

func (g *graph) is(n node, t trait) bool { return g.traits[n]&t != 0 }

// edgeIndex groups edges by one of their ends, and keeps their order.
type edgeIndex struct {
	starts []int32
	edges  []edge
}

func (x edgeIndex) of(n node) []edge { return x.edges[x.starts[n]:x.starts[n+1]] }

func (g *graph) index(end func(edge) node) edgeIndex {
	x := edgeIndex{make([]int32, len(g.need)+1), make([]edge, len(g.edges))}
	for _, e := range g.edges {
		x.starts[end(e)+1]++
	}
	for n := range g.need {
		x.starts[n+1] += x.starts[n]
	}
	next := slices.Clone(x.starts)
	for _, e := range g.edges {
		x.edges[next[end(e)]] = e
		next[end(e)]++
	}
	return x
}

func (g *graph) seal() {
	g.ins, g.outs = g.index(func(e edge) node { return e.to }), g.index(func(e edge) node { return e.from })
	g.edges = nil
	for n := range node(len(g.need)) {
		if g.is(n, pooling) {
			slices.SortFunc(g.outs.of(n), func(a, b edge) int { return cmp.Compare(g.need[a.to], g.need[b.to]) })
		}
	}
}

// poolOf is the pool that a node is a mark of, or none.
func (g *graph) poolOf(n node) node {
	if ins := g.ins.of(n); len(ins) == 1 && g.is(ins[0].from, pooling) {
		return ins[0].from
	}
	return none
}

// reach holds the order in which nodes came about, from 1. It is 0 for one that never did.
type reach []int32

const ruledOut = -1

func (r reach) has(n node) bool { return r[n] > 0 }

// run finds all that can come about without the blocked nodes, given that those of the past have.
func (g *graph) run(blocked, past []node) reach {
	g.work += len(g.need)
	r, have := make(reach, len(g.need)), make([]int32, len(g.need))
	// passed counts the marks of each pool that hold.
	passed := make([]int32, len(g.need))
	for _, n := range blocked {
		r[n] = ruledOut
	}
	order := make([]node, 0, len(g.need))
	fire := func(n node) {
		if r[n] == 0 {
			order = append(order, n)
			r[n] = int32(len(order))
		}
	}
	for _, n := range slices.Concat(g.given, past) {
		fire(n)
	}
	for i := 0; i < len(order); i++ {
		for _, e := range g.outs.of(order[i]) {
			have[e.to] = min(have[e.to]+e.weight, g.need[e.to])
			if !g.is(e.to, pooling) {
				if have[e.to] == g.need[e.to] {
					fire(e.to)
				}
				continue
			}
			for marks := g.outs.of(e.to)[passed[e.to]:]; len(marks) > 0 && g.need[marks[0].to] <= have[e.to]; marks = marks[1:] {
				fire(marks[0].to)
				passed[e.to]++
			}
		}
	}
	return r
}

// witness marks the nodes of one way to a node that a run has reached: of each one's inputs, the first to come.
func (g *graph) witness(r reach, target node) []bool {
	g.work += len(g.need)
	used, pending := make([]bool, len(g.need)), []node{target}
	type draw struct {
		left []edge
		got  int32
	}
	pools := map[node]*draw{}
	start := func(n node) *draw {
		left := slices.DeleteFunc(slices.Clone(g.ins.of(n)), func(e edge) bool { return !r.has(e.from) })
		slices.SortFunc(left, func(a, b edge) int { return cmp.Compare(r[a.from], r[b.from]) })
		return &draw{left: left}
	}
	for used[target] = true; len(pending) > 0; {
		n := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		var d *draw
		if pool := g.poolOf(n); pool == none {
			d = start(n)
		} else if d = pools[pool]; d == nil {
			d = start(pool)
			pools[pool] = d
		}
		for ; d.got < g.need[n] && len(d.left) > 0; d.left = d.left[1:] {
			e := d.left[0]
			if d.got += e.weight; !used[e.from] {
				used[e.from] = true
				pending = append(pending, e.from)
			}
		}
	}
	return used
}
