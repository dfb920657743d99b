package bot

import (
	"cmp"
	"slices"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/world"
)

// plan is a way to meet a need: the plans that come first, and then perhaps a task.
type plan struct {
	// need is what the plan is for, if it is for one need alone.
	need  need
	first []*plan
	task  *task
	// later plans are not started until the first are done. If it is strict, their scenes are not played for any other reason either.
	later  []*plan
	strict bool
	// cost is a rough count of minutes, for choosing between plans.
	cost int
	setting

	done, blocked bool
	// why is the reason for a block that lies in no part of the plan.
	why string
	// circular marks a block that may lift, since it came of a need that was still being planned.
	circular bool
	// live and weight are the most that any reading of the plan has given it.
	live   bool
	weight int
}

// setting is where and when something must be done. These needs cannot be met ahead of time.
type setting struct {
	place string
	hour  hour
}

type hour uint8

const (
	anyHour hour = iota
	byDay
	byNight
)

func (s setting) or(other setting) setting {
	return setting{cmp.Or(s.place, other.place), cmp.Or(s.hour, other.hour)}
}

// mostCost keeps sums from overflowing, since a part that plans share is counted once for each.
const mostCost = 1 << 28

func impossible(why string) *plan { return &plan{blocked: true, why: why} }

func all(parts ...*plan) *plan {
	whole := &plan{first: parts, done: true}
	for _, part := range parts {
		if part.blocked {
			return &plan{first: []*plan{part}, blocked: true, circular: part.circular}
		}
		whole.cost, whole.done, whole.setting = min(whole.cost+part.cost, mostCost), whole.done && part.done, whole.or(part.setting)
	}
	return whole
}

// inTurn is all of two plans, the second of which waits for the first.
func inTurn(first, later *plan) *plan {
	whole := all(first, later)
	if !whole.blocked && !first.done {
		whole.first, whole.later = []*plan{first}, []*plan{later}
	}
	return whole
}

func cheapest(ways ...*plan) *plan {
	var best *plan
	for _, way := range ways {
		if !way.blocked && (best == nil || way.done && !best.done || way.done == best.done && way.cost < best.cost) {
			best = way
		}
	}
	if best == nil {
		return failure(ways)
	}
	return best
}

// failure is the block that is left when none of the ways will do. Its first part is the one that says most.
func failure(ways []*plan) *plan {
	failed := impossible("nothing supplies it")
	for _, way := range ways {
		if failed.circular = failed.circular || way.circular; way.blocked && (failed.first == nil || failed.first[0].why != "") {
			failed.first, failed.why = []*plan{way}, ""
		}
	}
	return failed
}

// offer is a plan, and how much it adds to a count.
type offer struct {
	*plan
	amount int
	fork   world.Bit
	branch int
}

// enough picks the cheapest offers that add up to what is lacking.
func enough(lacking int, offers []offer) *plan {
	rate := func(o offer) int { return o.cost / max(1, min(o.amount, lacking)) }
	slices.SortStableFunc(offers, func(a, b offer) int { return rate(a) - rate(b) })
	var picked []offer
	for _, o := range offers {
		rival := func(other offer) bool { return o.fork != nil && o.fork == other.fork && o.branch != other.branch }
		if o.blocked || o.amount <= 0 || slices.ContainsFunc(picked, rival) {
			continue
		}
		if picked, lacking = append(picked, o), lacking-o.amount; lacking <= 0 {
			return all(each(picked, func(o offer) *plan { return o.plan })...)
		}
	}
	failed := failure(each(offers, func(o offer) *plan { return o.plan }))
	for _, o := range offers {
		lacking -= max(0, o.amount) * dice.OneIf(o.blocked)
	}
	if len(offers) > 0 && lacking > 0 {
		failed.first, failed.why = nil, "the world does not hold enough"
	}
	return failed
}

// planner holds the plans made since the last command, so that each need is planned once.
type planner struct {
	plans map[need]memo
	// solved counts the plans that have come out, since each may lift a circular block.
	solved int
}

type memo struct {
	plan   *plan
	solved int
}

// get plans for one need.
func (p *player) get(n need) *plan {
	known, ok := p.plans[n]
	switch {
	case ok && known.plan == nil:
		return &plan{need: n, blocked: true, circular: true, why: "that goes round in a circle"}
	case ok && (!known.plan.circular || known.solved == p.solved):
		return known.plan
	}
	var found *plan
	switch {
	case n.kind == night && n.negated:
		found = &plan{done: true, setting: setting{hour: byDay}}
	case n.kind == night:
		found = &plan{done: true, setting: setting{hour: byNight}}
	case n.kind == presence && !n.negated:
		found = &plan{done: true, setting: setting{place: n.key}}
	case n.kind == presence || p.met(n):
		found = &plan{done: true}
	default:
		p.plans[n] = memo{}
		found = all(p.solve(n))
		found.done = false
		p.solved += dice.OneIf(!found.blocked)
	}
	found.need = n
	p.plans[n] = memo{found, p.solved}
	return found
}

func (p *player) grant(w wish) *plan {
	switch {
	case w.hoped && !p.met(w.need):
		return &plan{need: w.need, done: true}
	case w.kind != "":
		return p.get(w.need)
	case len(w.parts) == 1:
		return p.grant(w.parts[0])
	case w.isAny:
		return cheapest(each(w.parts, p.grant)...)
	default:
		return all(each(w.parts, p.grant)...)
	}
}

// meet plans for a gate or a when.
func (p *player) meet(c *world.Cond) *plan { return p.meetAs(c, false) }

func (p *player) meetAs(c *world.Cond, pooled bool) *plan {
	w, known := p.wishes[c]
	if !known {
		w = p.wishOf(c, pooled)
		p.wishes[c] = w
	}
	return p.grant(w)
}

// then plans a task that can be done once some other plans are.
func (p *player) then(t task, first ...*plan) *plan {
	whole := all(first...)
	if whole.blocked {
		return whole
	}
	if t.setting = t.or(whole.setting); p.tries[t.key()] >= mostTries {
		return impossible("every try to " + t.String() + " came to nothing")
	}
	whole.task, whole.done, whole.setting = &t, false, setting{}
	whole.cost += 10 + t.effort + p.minutesTo(p.cellOf(&t))
	return whole
}
