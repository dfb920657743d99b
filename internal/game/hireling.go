package game

import (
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
		g.Hireling = person.ID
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

func (g *Game) payHireling() {
	person, wage := g.World.Person(g.Hireling), g.World.Rules.Hireling.Wage
	switch {
	case person == nil:
	case g.Hero.Gold < wage:
		g.Hireling = ""
		g.emit(event.Hired{Person: person, Change: event.Unpaid, Wage: wage})
	default:
		g.Hero.Gold -= wage
		g.emit(event.Hired{Person: person, Change: event.Waged, Wage: wage})
	}
}
