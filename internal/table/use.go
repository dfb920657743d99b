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
	save := action.Save
	if save == nil {
		r.say(Noted, nil, "%s uses %s.", who.Name, action.Name)
		return r.dealAll(action.Damage, c.Targets, c.Apply)
	}
	r.say(Noted, nil, "%s uses %s: a DC %d %s save.", who.Name, action.Name, save.DC, save.Ability)
	// Damage that does not hang on the save, such as a charge's, hangs on something that only the game master knows.
	if err := r.dealAll(action.Damage, c.Targets, false); err != nil {
		return err
	}
	if len(c.Targets) == 0 {
		return r.dealAll(save.Damage, nil, false)
	}
	against := saveAgainst(save, c.Targets, c.Apply)
	against.Edge = c.Edge
	return r.saveAll(against)
}

// dealAll rolls the damage, if there is any, and delivers it to the targets, if there are any.
func (r *reducer) dealAll(damage string, targets []ID, now bool) error {
	if damage == "" {
		return nil
	}
	var blow Blow
	if err := r.rollBlow(&blow, damage, ""); err != nil || len(targets) == 0 {
		return err
	}
	return r.each(targets, func(target *Combatant) error {
		r.deliver(target, blow, now)
		return nil
	})
}
