package bot

import (
	"slices"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/world"
)

// The weights of what is wanted, for the goal, for what no run has reached, and for the side.
const (
	vital   = 5000
	overdue = 1500
	welcome = 200
)

// agenda is what some plans come to: the tasks that could be done now, and the facts that matter.
type agenda struct {
	chores []chore
	// wanted is the weight of each fact that a plan still needs. It is negative for one that a plan needs to stay away.
	wanted map[fact]int
	// kept holds what a plan relies on the hero having, and shunned what it relies on lacking, by who relies on it.
	kept, shunned map[fact]string
	// reserve is the gold to keep in hand.
	reserve int
	// perishable holds the tasks whose chance could pass.
	perishable map[string]bool
	// early holds the scenes that it is too soon to play, and closing the tasks that would end the story.
	early   map[string]bool
	closing map[taskKey]bool
}

// chore is a task that could be done now, and the need that it serves.
type chore struct {
	*task
	need need
	// side chores are done only if they lie on the way.
	side   bool
	weight int
}

func newAgenda() *agenda {
	return &agenda{
		wanted: map[fact]int{}, kept: map[fact]string{}, shunned: map[fact]string{},
		perishable: map[string]bool{}, early: map[string]bool{}, closing: map[taskKey]bool{},
	}
}

// reading is how a plan is being read: for whom, to what end, and whether it may be started yet.
type reading struct {
	weight             int
	side, live, strict bool
	need               need
	owner              string
}

func (p *player) adopt(way *plan, r reading) {
	a := p.agenda
	if way.blocked || way.weight >= r.weight && (way.live || !r.live) {
		return
	}
	way.weight, way.live = max(way.weight, r.weight), way.live || r.live
	if way.need.kind != "" {
		r.need = way.need
		p.mark(way, r)
	}
	if t := way.task; t != nil {
		if r.owner = t.id; t.scene != nil && (t.guarded || r.strict) && !r.side {
			a.early[t.scene.id] = true
		}
		if r.live && !slices.ContainsFunc(way.first, func(part *plan) bool { return !part.done }) {
			a.chores = append(a.chores, chore{t, r.need, r.side, r.weight})
		}
	}
	r.strict = r.strict && way.task == nil
	for _, part := range way.first {
		p.adopt(part, r)
	}
	r.live, r.strict = false, way.strict
	for _, part := range way.later {
		p.adopt(part, r)
	}
}

func (p *player) mark(way *plan, r reading) {
	a, n := p.agenda, way.need
	switch {
	case n.kind == gold && !n.negated:
		if r.live && !r.side {
			a.reserve = max(a.reserve, n.least)
		}
	case n.negated:
		a.want(n.fact, -r.weight)
		if !r.side {
			a.shunned[n.fact], a.perishable[r.owner] = r.owner, r.owner != ""
		}
	default:
		if a.kept[n.fact] = r.owner; !way.done || !p.met(n) {
			a.want(n.fact, r.weight)
		}
	}
}

// want keeps the weightiest claim on a fact, whether for it or against it.
func (a *agenda) want(f fact, weight int) {
	if claim := a.wanted[f]; max(weight, -weight) > max(claim, -claim) {
		a.wanted[f] = weight
	}
}

// markClosing finds the tasks that would end the story: the plan's last, and those that would set them off.
func (a *agenda) markClosing(way *plan, place string) {
	if t := way.task; t != nil {
		if place != "" && t.place != "" && t.place != place {
			return
		}
		if a.closing[t.key()] = true; t.verb != visit && !t.automatic {
			return
		}
		if t.place != "" {
			place = t.place
			if t.scene != nil {
				a.closing[taskKey{verb: visit, place: place}] = true
			}
		}
	}
	for _, part := range slices.Concat(way.first, way.later) {
		if !part.done && !part.blocked && (part.task == nil || !a.closing[part.task.key()]) {
			a.markClosing(part, place)
		}
	}
}

// spoils reports whether a task would spend a scene too soon, or bring about what another plan needs to stay away.
func (a *agenda) spoils(t *task) bool {
	var brings []fact
	switch {
	case t.scene != nil && a.early[t.scene.id]:
		return true
	case t.scene != nil:
		brings = appended(t.scene.certain, fact{questDone, t.id})
	case t.verb == confront || t.verb == slay:
		brings = []fact{{battleWon, t.id}}
	}
	return slices.ContainsFunc(append(brings, fact{visited, t.place}), func(f fact) bool {
		owner, shunned := a.shunned[f]
		return shunned && owner != t.id
	})
}

// Tasks that are better left until all else is done count as this many minutes away.
const (
	lastLevelMinutes = 3 * 24 * 60
	spoilingMinutes  = 1 << 20
	closingMinutes   = 1 << 22
)

// urgentMinutes is the start that a task is given if its chance could pass.
const urgentMinutes = 2 * 60

// delay is how far off a chore is: the way there, the wait, and the training that its fights would take.
func (p *player) delay(c chore) int {
	minutes := p.minutesTo(p.cellOf(c.task))
	minutes = max(minutes, (c.notBefore-1)*24*60-p.g.Clock.Minute, p.minutesUntil(c.hour)) + c.effort/4
	if c.verb == train {
		// The last level is best left to what other tasks will pay anyway.
		minutes = c.effort + lastLevelMinutes*dice.OneIf(c.until == atLeast(len(p.World.Rules.Levels), level, ""))
	}
	if !c.side && p.agenda.perishable[c.id] && c.notBefore <= p.g.Day() {
		minutes = minutes/4 - urgentMinutes
	}
	if risk := p.riskOf(c.task); risk > fairRisk {
		minutes += levelMinutes + risk*risk/5
	}
	if p.agenda.closing[c.key()] {
		minutes += closingMinutes * (1 + dice.OneIf(c.weight <= vital))
	}
	if p.agenda.spoils(c.task) {
		// The goal All plays on after the ending, so a scene can wait even for that.
		minutes += spoilingMinutes + 2*closingMinutes*dice.OneIf(p.goal == All && p.g.Finish == nil && c.scene != nil && p.agenda.early[c.scene.id])
	}
	return minutes
}

// detourMinutes is how far out of its way the hero goes for something on the side.
const detourMinutes = 2 * 60

// pick chooses the nearest chore, or one on the side that lies on the way to it.
func (p *player) pick() (best chore, found bool) {
	least := 0
	for _, c := range p.agenda.chores {
		if c.side || found && p.minutesTo(p.cellOf(c.task)) >= least && !p.agenda.perishable[c.id] {
			continue
		}
		if delay := p.delay(c); !found || delay < least {
			best, least, found = c, delay, true
		}
	}
	if !found {
		return best, false
	}
	bound := p.cellOf(best.task)
	least = max(least, p.minutesTo(bound))
	for _, c := range p.agenda.chores {
		cell := p.cellOf(c.task)
		there := p.minutesTo(cell)
		onTheWay := there+p.minutesBetween(cell, bound)-p.minutesTo(bound) <= detourMinutes && there <= least
		if c.side && onTheWay && !c.toilsome() && p.tries[c.key()] < mostSideTries && p.delay(c) == there {
			best, least = c, there-1
		}
	}
	return best, true
}

// riskOf is the percent chance of falling in the hardest fight that a task cannot avoid.
func (p *player) riskOf(t *task) (risk int) {
	for _, foe := range t.foes {
		risk = max(risk, p.risk(foe))
	}
	return max(risk, p.riskIn(t.bits))
}

func (p *player) riskIn(bits world.Bits) (risk int) {
	for _, bit := range bits {
		switch bit := bit.(type) {
		case *world.Combat:
			risk = max(risk, p.risk(p.World.Monster(bit.Key)), p.riskIn(bit.OnWin))
		case *world.Choice, *world.If, *world.SkillCheck:
			risk = max(risk, slices.Min(append(each(world.Branches(bit), p.riskIn), 100)))
		}
	}
	return risk
}
