package game

import (
	"cmp"
	"fmt"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/event"
	"codexofconquest/internal/phrase"
)

func (g *Game) hiredAlly() combat.Ally {
	rules := &g.World.Rules.Hireling
	return combat.Ally{ToHit: rules.Atk, Damage: dice.Dice{Count: rules.DmgCount, Die: rules.DmgDie, Flat: rules.DmgFlat}}
}

func (g *Game) hireOffers() []offer {
	person, rules, ally := g.World.Person(g.Focus.ID), &g.World.Rules.Hireling, g.hiredAlly()
	if !person.Hireling || g.Hireling == person.ID {
		return nil
	}
	action := Action{
		ID: person.ID, Label: "Hire " + person.Name, Why: g.afford(rules.Fee),
		Cost: fmt.Sprintf("%s, then %d a day", phrase.Gold(rules.Fee), rules.Wage),
		Note: fmt.Sprintf("Strikes at %s for %s, and halves wild encounters", dice.Signed(ally.ToHit), ally.Damage),
	}
	if current := g.World.Person(g.Hireling); current != nil {
		action.Why = current.Name + " is with you, and one is all that you can keep."
	}
	return single(action, func() {
		g.Quests().Pay(-rules.Fee)
		g.Hireling, g.WageDay = person.ID, g.Day()
		g.emit(event.Hired{Person: person, Change: event.Joined, Wage: rules.Wage})
	})
}

func (g *Game) dismissOffers() []offer {
	person := g.World.Person(g.Hireling)
	if person == nil {
		return nil
	}
	return single(Action{Label: "Dismiss " + person.Name, Aside: true}, func() {
		g.Hireling = ""
		g.emit(event.Hired{Person: person, Change: event.Dismissed})
	})
}

// payHireling settles every day that is owed, today included, so that two sleeps in a day cost one wage.
func (g *Game) payHireling() {
	days := g.Day() + 1 - cmp.Or(g.WageDay, g.Day())
	person, wage := g.World.Person(g.Hireling), days*g.World.Rules.Hireling.Wage
	switch {
	case person == nil || days <= 0:
	case g.Hero.Gold < wage:
		g.Hireling = ""
		g.emit(event.Hired{Person: person, Change: event.Unpaid, Wage: wage})
	default:
		g.Hero.Gold -= wage
		g.WageDay = g.Day() + 1
		g.emit(event.Hired{Person: person, Change: event.Waged, Wage: wage})
	}
}
