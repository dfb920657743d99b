package table

import (
	"cmp"
	"errors"
	"slices"

	"codexofconquest/internal/dice/notation"
)

// ahead reports whether a goes strictly before b. A tie goes to the better bonus, and then to whoever was there first.
func ahead(a, b *Combatant) bool {
	if a.Initiative == nil || b.Initiative == nil {
		return a.Initiative != nil
	}
	return cmp.Or(*a.Initiative-*b.Initiative, a.Block.Initiative-b.Block.Initiative) > 0
}

// seat puts one combatant into the order, and moves no other.
func (r *reducer) seat(c Combatant) {
	at := 0
	for at < len(r.Combatants) && !ahead(&c, &r.Combatants[at]) {
		at++
	}
	r.Combatants = slices.Insert(r.Combatants, at, c)
}

func (r *reducer) reseat(id ID) {
	at := r.place(id)
	c := r.Combatants[at]
	r.Combatants = slices.Delete(r.Combatants, at, at+1)
	r.seat(c)
}

func (r *reducer) initiative(c *Combatant, name string) *int {
	edge := checkEdge(c, Edge{})
	_, shown := r.d20(edge.mode(), c.Block.Initiative)
	r.say(Noted, shown, "Initiative for %s: %s%s.", name, notation.Figure(shown.Total), edge.remark())
	return new(shown.Total)
}

func (s *State) ids(match func(*Combatant) bool) (ids []ID) {
	for i := range s.Combatants {
		if match(&s.Combatants[i]) {
			ids = append(ids, s.Combatants[i].ID)
		}
	}
	return ids
}

func (s *State) any(match func(*Combatant) bool) bool {
	for i := range s.Combatants {
		if match(&s.Combatants[i]) {
			return true
		}
	}
	return false
}

func waiting(c *Combatant) bool { return c.Initiative == nil }

func alive(c *Combatant) bool { return !c.Dead }

var errNobody = errors.New("nobody is here to take a turn; add a combatant first")

func (c RollInitiative) apply(r *reducer) error {
	r.label = "Roll initiative"
	targets := c.Targets
	for _, match := range []func(*Combatant) bool{waiting, alive} {
		if len(targets) == 0 {
			targets = r.ids(match)
		}
	}
	if len(targets) == 0 {
		return errNobody
	}
	if err := r.take(c.Dice); err != nil {
		return err
	}
	groups := map[string]*int{}
	return r.each(targets, func(who *Combatant) error {
		group := who.Block.Name
		copied := func(other *Combatant) bool { return other.ID != who.ID && other.Block.Name == group }
		if c.Grouped && who.Side == Foes && r.any(copied) {
			if groups[group] == nil {
				groups[group] = r.initiative(who, "every "+group)
			}
			who.Initiative = groups[group]
		} else {
			who.Initiative = r.initiative(who, who.Name)
		}
		r.reseat(who.ID)
		return nil
	})
}

func (c Move) apply(r *reducer) error {
	from := r.place(c.Who)
	to, way := from+1, "after"
	if c.Up {
		to, way = from-1, "before"
	}
	switch {
	case from < 0:
		return errGone
	case to < 0 || to >= len(r.Combatants):
		return errors.New("nobody goes " + way + " " + r.Combatants[from].Name)
	case waiting(&r.Combatants[from]) || waiting(&r.Combatants[to]):
		return errors.New("roll initiative first")
	}
	who, other := r.Combatants[from], r.Combatants[to]
	who.Initiative = other.Initiative
	r.Combatants[from], r.Combatants[to] = other, who
	r.say(Noted, nil, "%s now goes %s %s.", who.Name, way, other.Name)
	return nil
}

func (Next) apply(r *reducer) error {
	if !r.any(alive) {
		return errNobody
	}
	if late := r.ids(waiting); len(late) > 0 {
		if err := (RollInitiative{Targets: late}).apply(r); err != nil {
			return err
		}
	}
	if r.label = "Next turn"; r.Round == 0 {
		r.label, r.Spoils = "Start the fight", nil
	}
	r.advance(alive)
	return nil
}

// advance passes the turn to the next who can take it, if anybody can. Time passes for those who are skipped, too.
func (r *reducer) advance(can func(*Combatant) bool) bool {
	if !r.any(can) {
		return false
	}
	for at := r.place(r.Active); ; {
		if at >= 0 {
			r.tick(r.Combatants[at].ID, false)
		}
		if at = (at + 1) % len(r.Combatants); at == 0 {
			r.Round++
			r.say(Turned, nil, "Round %d.", r.Round)
		}
		next := &r.Combatants[at]
		if can(next) {
			r.Active = next.ID
			r.say(Turned, nil, "%s's turn.", next.Name)
			r.tick(next.ID, true)
			r.recharge(next)
			return true
		}
		r.tick(next.ID, true)
	}
}

// tick counts a round off the effects that go by the start, or the end, of one combatant's turn.
func (r *reducer) tick(clock ID, atStart bool) {
	for i := range r.Combatants {
		r.expire(&r.Combatants[i], func(e *Effect) bool {
			if e.Rounds == 0 || e.Clock != clock || e.AtStart != atStart || e.Counted >= r.Round {
				return false
			}
			e.Rounds, e.Counted = e.Rounds-1, r.Round
			return e.Rounds == 0
		})
	}
}

func (r *reducer) recharge(c *Combatant) {
	c.Spent = slices.DeleteFunc(c.Spent, func(name string) bool {
		action := c.Block.Action(name)
		if action == nil {
			return true
		}
		rolled, _ := r.aside("1d6") // it parses
		if rolled.Total < action.Recharge {
			r.say(Failed, rolled, "%s: %s does not recharge.", c.Name, name)
			return false
		}
		r.say(Passed, rolled, "%s: %s recharges.", c.Name, name)
		return true
	})
}

// stop goes back to before round 1.
func (r *reducer) stop() {
	r.Round, r.Active = 0, 0
	for _, c := range r.Combatants {
		for i := range c.Effects {
			c.Effects[i].Counted = 0
		}
	}
}
