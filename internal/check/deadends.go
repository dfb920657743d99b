package check

import (
	"fmt"
	"slices"
	"strings"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

// mostWork bounds the nodes of all runs together, so that no world takes more than a few seconds.
const mostWork = 100_000_000

// routeWork is what the search for one route counts as.
const routeWork = 20_000

// deadEnds searches for the branches after which the story cannot end.
type deadEnds struct {
	*model
	end     node
	fatal   map[*branch]bool
	untried int
}

func (m *model) testDeadEnds() {
	d := &deadEnds{model: m, end: m.marks[claim{of(ended, ""), 1}], fatal: map[*branch]bool{}}
	if !m.base.has(d.end) {
		return
	}
	// A branch that takes nothing from one known way to the end needs no trial. Each round has one branch of a
	// scene at most, and a branch comes in an earlier round than those inside it.
	needed := m.witness(m.base, d.end)
	var rounds [][]*trial
	taken := map[string]int{}
	for _, b := range m.branches {
		if !m.base.has(b.node) || b.unlikely {
			continue
		}
		if t := m.trialOf(b); slices.ContainsFunc(t.worst(), func(n node) bool { return needed[n] }) {
			round := taken[b.fork.scene]
			if taken[b.fork.scene]++; round == len(rounds) {
				rounds = append(rounds, nil)
			}
			rounds[round] = append(rounds[round], t)
		}
	}
	for _, round := range rounds {
		d.search(slices.DeleteFunc(round, d.insideFatal))
	}
	if d.untried > 0 {
		m.warn("limit", world.Location{"world"},
			fmt.Sprintf("the search for dead ends stopped at its limit, with %d branches untried", d.untried),
			"mend the other findings, and check again")
	}
}

func (d *deadEnds) insideFatal(t *trial) bool {
	for b := t.fork.within; b != nil; b = b.fork.within {
		if d.fatal[b] {
			return true
		}
	}
	return false
}

// search takes many branches in one run. If the story can end after all of them, it can after each alone.
func (d *deadEnds) search(trials []*trial) {
	if len(trials) == 0 || d.work > mostWork {
		d.untried += len(trials)
		return
	}
	blocked := slices.Clone(d.cut)
	for _, t := range trials {
		blocked = append(blocked, t.worst()...)
	}
	switch {
	case d.run(blocked, nil).has(d.end):
	case len(trials) == 1:
		d.try(trials[0])
	default:
		d.search(trials[:len(trials)/2])
		d.search(trials[len(trials)/2:])
	}
}

// try plays a branch after all that could come before it. If the story can still end, it plays it after no more
// than its own path, as a player might who came straight to it.
func (d *deadEnds) try(t *trial) {
	unplayed := slices.Concat(d.cut, t.rivals)
	for _, b := range t.fork.branches {
		unplayed = append(unplayed, b.node)
	}
	open := d.run(slices.Concat(d.cut, t.rivals), nil)
	if !open.has(t.node) {
		return
	}
	path := d.witness(open, t.node)
	if after := d.after(t, d.run(unplayed, nil)); !after.has(d.end) {
		d.report(t, after, open, path, true)
		return
	}
	certain := !path[maybe]
	d.addWaysides(path)
	for n := range node(len(d.need)) {
		if d.is(n, voluntary) && !path[n] {
			unplayed = append(unplayed, n)
		}
	}
	if after := d.after(t, d.run(unplayed, nil)); !after.has(d.end) {
		d.report(t, after, open, path, certain)
	}
}

// addWaysides adds to a path the places that its journeys pass through, since a traveller stops at each.
func (d *deadEnds) addWaysides(path []bool) {
	start := d.w.Place(d.w.Campaign.Start)
	arrivals := func(place *world.Place) []edge { return d.ins.of(d.pools[of(visited, place.ID)]) }
	var passed []edge
	for i := range d.w.Places {
		place := &d.w.Places[i]
		if start == nil || !slices.ContainsFunc(arrivals(place), func(e edge) bool { return path[e.from] }) {
			continue
		}
		d.work += routeWork
		route, _ := d.atlas.Route(start.Cell, place.Cell)
		for _, cell := range route.Cells {
			if there := d.w.PlacesAt(cell); len(there) > 0 {
				passed = append(passed, arrivals(there[0])...)
			}
		}
	}
	for _, e := range passed {
		path[e.from] = true
	}
}

// after runs on from a branch, with the events of an earlier run behind it.
func (d *deadEnds) after(t *trial, before reach) reach {
	past, blocked := []node{t.node}, slices.Concat(d.cut, t.rivals, t.closed)
	for n := range node(len(d.need)) {
		if d.is(n, lasting) && before.has(n) {
			past = append(past, n)
		}
	}
	for _, s := range t.spent {
		if before.has(s.source) {
			blocked = append(blocked, s.mark)
		}
	}
	return d.run(blocked, past)
}

func (d *deadEnds) report(t *trial, after, open reach, path []bool, certain bool) {
	d.fatal[t.branch] = true
	msg := fmt.Sprintf("after %s in %s, no ending can be reached%s. The path: %s", t, t.fork.scene, d.loss(after), d.tell(open, path))
	fix := "give this branch another way on, or let the ending do without what it loses"
	if t.verb == "failing" && !t.fork.repeats {
		fix = `let onFail lead on too, or nest the check in a choice so that it fails no quest, or give "retryable: true" to a quest whose first top-level check it is`
	}
	if certain {
		d.fail("dead-end", t.at, msg, fix)
	} else {
		d.warn("dead-end", t.at, "if it comes early, then "+msg, fix)
	}
}

// loss names the last thing that the ending waits for.
func (d *deadEnds) loss(after reach) (words string) {
	b, seen, last := d.blame(after), map[node]bool{}, none
	for n := b.next(d.end); n != none && !seen[n]; n = b.next(n) {
		seen[n] = true
		if needs := d.claims[n].String(); needs != "" {
			words = ", for the way to one needs " + needs
		}
		last = n
	}
	for f, yet := range d.untouched {
		if yet == last {
			return ", for the way to one rules out " + claim{f, 1}.String()
		}
	}
	return words
}

// tell lists the quests and branches of a path, in order.
func (d *deadEnds) tell(r reach, path []bool) string {
	steps := map[node]string{}
	for _, b := range d.branches {
		if path[b.node] {
			steps[b.node] = b.String()
		}
	}
	var order []node
	for n := range node(len(path)) {
		if !path[n] {
			continue
		}
		if c := d.claims[n]; c.kind == active {
			steps[n] = named("quest", c.id)
		}
		if steps[n] != "" {
			order = append(order, n)
		}
	}
	slices.SortFunc(order, func(a, b node) int { return int(r[a] - r[b]) })
	words := []string{"a new game"}
	if skipped := len(order) - mostSteps; skipped > 0 {
		words, order = append(words, phrase.Count(skipped, "step")), order[skipped:]
	}
	for _, n := range order {
		words = append(words, steps[n])
	}
	return strings.Join(words, " → ")
}
