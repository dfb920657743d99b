package arcs

import (
	"slices"
	"strings"

	"codexofconquest/internal/world"
)

// mostOutsiders is how many records of other arcs are drawn above a flag, or below a quest. The ledger lists the rest.
const mostOutsiders = 2

// graph is some quests, the flags that they set and read, and the records outside that lead to them.
type graph struct {
	world  *world.World
	inside map[record]bool
	// nodes are in the order of the world's files, quests first.
	nodes  []record
	arrows []arrow
	// into and outOf hold every arrow of the world.
	into, outOf map[record][]arrow
}

func withPrefix(w *world.World, prefix string) []*world.Quest {
	return questsWhere(w, func(q *world.Quest) bool { return strings.HasPrefix(q.ID, prefix) })
}

func questsWhere(w *world.World, keep func(*world.Quest) bool) (quests []*world.Quest) {
	for i := range w.Quests {
		if keep(&w.Quests[i]) {
			quests = append(quests, &w.Quests[i])
		}
	}
	return quests
}

func newGraph(w *world.World, quests []*world.Quest) *graph {
	gr := &graph{world: w, inside: map[record]bool{}, into: map[record][]arrow{}, outOf: map[record][]arrow{}}
	for _, a := range arrowsOf(w) {
		gr.into[a.to], gr.outOf[a.from] = append(gr.into[a.to], a), append(gr.outOf[a.from], a)
	}
	for _, q := range quests {
		gr.inside[quest(q.ID)] = true
		gr.include(quest(q.ID))
	}
	for _, q := range quests {
		gr.follow(gr.into[quest(q.ID)], func(a arrow) record { return a.from })
		gr.follow(gr.outOf[quest(q.ID)], func(a arrow) record { return a.to })
	}
	for _, f := range gr.flags() {
		if !gr.isAside(f) && !slices.ContainsFunc(gr.into[f], func(a arrow) bool { return gr.inside[a.from] && a.relation == sets }) {
			gr.follow(gr.into[f], func(a arrow) record { return a.from })
		}
	}
	return gr
}

// isAside reports whether the quests only read a flag along the way, and never write it or wait on it.
func (gr *graph) isAside(f record) bool {
	return !slices.ContainsFunc(gr.arrows, func(a arrow) bool { return a.to == f || a.from == f && a.relation != colours })
}

// follow adds arrows, with what lies at their far ends. Of what a quest only colours outside, nothing is drawn.
func (gr *graph) follow(arrows []arrow, far func(arrow) record) {
	outsiders := 0
	for _, a := range arrows {
		end := far(a)
		if !gr.inside[end] && end.section != flagSection {
			if end == a.to && a.relation == colours {
				continue
			}
			if outsiders++; outsiders > mostOutsiders && !gr.inside[a.to] {
				continue
			}
		}
		gr.include(end)
		// One arrow joins two nodes, and a change of wording is the least that it can mean.
		switch at := slices.IndexFunc(gr.arrows, func(b arrow) bool { return a.from == b.from && a.to == b.to }); {
		case at < 0:
			gr.arrows = append(gr.arrows, a)
		case gr.arrows[at].relation == colours || a.relation == sets:
			gr.arrows[at] = a
		}
	}
}

func (gr *graph) include(r record) {
	if !slices.Contains(gr.nodes, r) {
		gr.nodes = append(gr.nodes, r)
	}
}

func (gr *graph) flags() []record {
	return slices.DeleteFunc(slices.Clone(gr.nodes), func(r record) bool { return r.section != flagSection })
}

// fault says what is amiss with a flag anywhere in the world, or with a quest that is named and does not exist.
func (gr *graph) fault(r record) string {
	switch {
	case r.section == string(world.Quests) && gr.world.Quest(r.id) == nil:
		return "no such quest"
	case r.section != flagSection:
		return ""
	case !slices.ContainsFunc(gr.into[r], func(a arrow) bool { return a.relation == sets }):
		return "never set"
	case len(gr.outOf[r]) == 0:
		return "never read"
	}
	return ""
}

// card is a node, with the flags that need no arrow: those that it reads above it, and those that it sets below.
type card struct {
	box
	record
	reads, writes []arrow
}

// link is an arrow between two cards.
type link struct {
	wire
	arrow arrow
}

// island is a part of the graph that no arrow joins to another.
type island struct {
	cards []*card
	links []*link
}

// islands cuts the graph up, the largest part first.
func (gr *graph) islands() []*island {
	degree, cards := map[record]int{}, map[record]*card{}
	for _, a := range gr.arrows {
		degree[a.from]++
		degree[a.to]++
	}
	isTag := func(r record) bool { return r.section == flagSection && (degree[r] == 1 || gr.isAside(r)) }
	home := map[record]*island{}
	for _, r := range gr.nodes {
		if !isTag(r) {
			cards[r], home[r] = &card{record: r}, &island{}
		}
	}
	var links []*link
	for _, a := range gr.arrows {
		switch {
		case isTag(a.from):
			cards[a.to].reads = append(cards[a.to].reads, a)
		case isTag(a.to):
			cards[a.from].writes = append(cards[a.from].writes, a)
		default:
			links = append(links, &link{wire{from: &cards[a.from].box, to: &cards[a.to].box}, a})
			joined := home[a.to]
			for r := range home {
				if home[r] == joined {
					home[r] = home[a.from]
				}
			}
		}
	}
	var islands []*island
	for _, r := range gr.nodes {
		if is := home[r]; is != nil {
			if is.cards = append(is.cards, cards[r]); len(is.cards) == 1 {
				islands = append(islands, is)
			}
		}
	}
	for _, l := range links {
		home[l.arrow.from].links = append(home[l.arrow.from].links, l)
	}
	slices.SortStableFunc(islands, func(a, b *island) int { return len(b.cards) - len(a.cards) })
	return islands
}
