package game

import (
	"slices"
)

// Leads picks the ids of the actions that take an errand forward. The errand may be nil.
func (g *Game) Leads(errand *Errand, actions []Action) []string {
	if errand == nil || g.Mode() == InScene {
		return nil
	}
	for _, leads := range []func(*Errand, Action) bool{g.leadsTo, g.servesArc, g.hasNews} {
		var ids []string
		for _, action := range actions {
			if leads(errand, action) {
				ids = append(ids, action.ID)
			}
		}
		if len(ids) > 0 || !g.AtHand(errand) {
			return ids
		}
	}
	return nil
}

// AtHand reports whether the hero need go nowhere for an errand.
func (g *Game) AtHand(errand *Errand) bool { return errand.Place == nil || errand.Place.ID == g.Place }

// leadsTo reports whether an action is the errand's own, or the way to it.
func (g *Game) leadsTo(errand *Errand, action Action) bool {
	switch target := action.Target(); action.Verb() {
	case "quest", "resume":
		return target == errand.ID
	case "enter", "travel":
		return errand.Place != nil && target == errand.Place.ID
	case "journey":
		// A detour that the player chose is not overruled by the main story's road.
		return !g.AtHand(errand) && (errand.Main || g.Journey.To == errand.Place.Cell)
	case "boss":
		return target == errand.Contract
	case "talk":
		contract := g.World.Contract(errand.Contract)
		return g.Mode() == Roaming && contract != nil && contract.Giver == target && g.Promise(contract).Stage == Slain
	default:
		return action.Verb() == "return"
	}
}

// servesArc reports whether an action plays a lesser quest of the same arc as a main one, which waits on it.
func (g *Game) servesArc(errand *Errand, action Action) bool {
	q := g.World.Quest(action.Quest)
	return slices.Contains([]string{"quest", "resume"}, action.Verb()) && errand.Main && q != nil && q.Arc != "" && q.Arc == errand.Arc
}

// hasNews reports whether an action is a talk with the quest's own person, whose next line changes something.
func (g *Game) hasNews(errand *Errand, action Action) bool {
	q := g.World.Quest(errand.Quest)
	if q == nil || action.Verb() != "talk" || action.Target() != q.NPC {
		return false
	}
	person := g.World.Person(q.NPC)
	line := g.NextLine(person, g.Bond(person).Talks+1)
	return line != nil && len(line.Bits) > 0
}
