package table

import (
	"cmp"

	"codexofconquest/internal/dice/notation"
	"codexofconquest/internal/srd"
	"codexofconquest/internal/world"
)

func verdict(passed bool) (kind Kind, verb string) {
	if passed {
		return Passed, "passes"
	}
	return Failed, "fails"
}

// save makes one saving throw, or judges a total that a player rolled.
func (r *reducer) save(c *Combatant, ability world.Ability, dc int, given Edge, total *int) bool {
	if condition := c.because(motionless); condition != "" && (ability == world.STR || ability == world.DEX) {
		r.d20s = r.d20s[min(1, len(r.d20s)):] // the faces of later targets stay theirs
		r.say(Failed, nil, "%s is %s, and fails a DC %d %s save.", c.Name, condition, dc, ability)
		return false
	}
	var shown *notation.Result
	var edge weighing
	if total == nil {
		edge = saveEdge(c, ability, given)
		_, shown = r.d20(edge.mode(), c.Block.SaveBonus(ability))
		total = &shown.Total
	}
	kind, verb := verdict(*total >= dc)
	r.say(kind, shown, "%s %s a DC %d %s save with %s%s.", c.Name, verb, dc, ability, notation.Figure(*total), edge.remark())
	return *total >= dc
}

func (c Save) apply(r *reducer) error {
	if err := cmp.Or(r.take(c.Dice), srd.CheckAbility(c.Ability), srd.Within("the DC", c.DC, 1, srd.MaxBonus), checkType(c.Type)); err != nil {
		return err
	}
	r.label = string(c.Ability) + " save for " + r.names(c.Targets)
	return r.saveAll(c)
}

func (r *reducer) saveAll(c Save) error {
	var blow Blow
	if c.Damage != "" {
		if err := r.rollBlow(&blow, c.Damage, c.Type); err != nil {
			return err
		}
	}
	return r.each(c.Targets, func(target *Combatant) error {
		var total *int
		if typed, ok := c.Totals[target.ID]; ok {
			total = &typed
		}
		passed := r.save(target, c.Ability, c.DC, c.Edge, total)
		switch {
		case c.Damage == "":
		case !passed:
			r.deliver(target, blow, c.Apply)
		case c.Half:
			r.deliver(target, blow.halved(), c.Apply)
		}
		if passed || c.Effect.Name == "" || target.Dead {
			return nil
		}
		return r.afflict(target, c.Effect)
	})
}

func (c Check) apply(r *reducer) error {
	who, err := r.one(c.Who)
	if err = cmp.Or(err, r.take(c.Dice), srd.CheckAbility(c.Ability), srd.Within("the DC", c.DC, 0, srd.MaxBonus)); err != nil {
		return err
	}
	bonus, edge := who.Block.Modifier(c.Ability), checkEdge(who, c.Edge)
	set(&bonus, c.Bonus)
	_, shown := r.d20(edge.mode(), bonus)
	if total := notation.Figure(shown.Total); c.DC == 0 {
		r.say(Noted, shown, "%s rolls %s for %s%s.", who.Name, total, c.Ability, edge.remark())
	} else {
		kind, verb := verdict(shown.Total >= c.DC)
		r.say(kind, shown, "%s %s a DC %d %s check with %s%s.", who.Name, verb, c.DC, c.Ability, total, edge.remark())
	}
	return srd.Within("the bonus", bonus, -srd.MaxBonus, srd.MaxBonus)
}
