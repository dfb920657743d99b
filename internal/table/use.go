package table

import (
	"cmp"
	"errors"
	"slices"
)

// spend marks an action as waiting to recharge. The game master may still use it.
func (r *reducer) spend(c *Combatant, name string) {
	if action := c.Block.Parent(name); action != nil && action.Recharge > 0 && !slices.Contains(c.Spent, action.Name) {
		c.Spent = append(c.Spent, action.Name)
	}
}

func (c Use) apply(r *reducer) error {
	who, action, err := r.action(c.Who, c.Action)
	switch {
	case err != nil:
		return err
	case !action.Rollable():
		return errors.New(action.Name + " has nothing to roll")
	case action.ToHit != nil || len(action.Routine) > 0:
		return Attack{Attacker: c.Who, Target: cmp.Or(c.Targets...), Action: c.Action, Edge: c.Edge, Apply: c.Apply, Dice: c.Dice}.apply(r)
	}
	if err := r.take(c.Dice); err != nil {
		return err
	}
	r.spend(who, c.Action)
	damage := action.Damage
	if action.Save == nil {
		r.say(Noted, nil, "%s uses %s.", who.Name, action.Name)
	} else {
		r.say(Noted, nil, "%s uses %s: a DC %d %s save.", who.Name, action.Name, action.Save.DC, action.Save.Ability)
		if damage = cmp.Or(action.Save.Damage, damage); len(c.Targets) > 0 {
			save := saveAgainst(action.Save, c.Targets, c.Apply)
			save.Edge = c.Edge
			return r.saveAll(save)
		}
	}
	var blow Blow
	if damage != "" {
		err = r.rollBlow(&blow, damage, "")
	}
	if err != nil || len(c.Targets) == 0 {
		return err
	}
	return r.each(c.Targets, func(target *Combatant) error {
		r.deliver(target, blow, c.Apply)
		return nil
	})
}
