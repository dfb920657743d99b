package game

import (
	"fmt"

	"codexofconquest/internal/event"
	"codexofconquest/internal/phrase"
)

func (g *Game) atInn() bool { return g.Here() != nil && g.Here().Sleep }

func (g *Game) healing(amount int) string {
	if g.Hero.HP == g.Hero.HPMax {
		return ""
	}
	return fmt.Sprintf("Heals %d HP", min(amount, g.Hero.HPMax-g.Hero.HP))
}

func (g *Game) restOffers() []offer {
	rules, heal := &g.World.Rules.Rest, g.Hero.HPMax/4
	if !g.atInn() {
		heal *= 2
	}
	action := Action{
		Label: "Short rest", Cost: phrase.Duration(rules.ShortMinutes),
		Note: phrase.Join("; ", g.healing(heal), fmt.Sprintf("%d of %d left", g.ShortRests, rules.ShortRests)),
	}
	if g.ShortRests == 0 {
		action.Why, action.Note = "None left until you sleep at an inn.", ""
	}
	return single(action, func() {
		g.ShortRests--
		g.Hero.Surges = g.Sheet().Features().Surges
		g.emit(event.Rested{AtInn: g.atInn(), HP: g.Hero.Heal(heal)})
		if visit := g.threadBead(); visit != nil {
			visit.Rests++
		}
		g.passTime(rules.ShortMinutes)
	})
}

func (g *Game) innOffers() []offer {
	if !g.atInn() {
		return nil
	}
	inn, rules := g.Here(), &g.World.Rules.Rest
	action := Action{
		Label: "Take a bed", Why: g.afford(inn.SleepCost), Warning: g.sleepWarning(),
		Cost: phrase.Join(", ", unless(inn.SleepCost == 0, phrase.Gold(inn.SleepCost)), phrase.Duration(rules.SleepMinutes)),
		Note: "Heals fully; refills rests",
	}
	return single(action, func() {
		g.Quests().Pay(-inn.SleepCost)
		g.Checkpoint, g.ShortRests = inn.ID, rules.ShortRests
		g.sleep(g.Hero.HPMax, true)
		g.hearRumor()
	})
}

func (g *Game) campOffers() []offer {
	heal := g.Hero.HPMax / 2
	action := Action{
		Label: "Camp", Cost: phrase.Duration(g.World.Rules.Rest.SleepMinutes), Note: g.healing(heal), Warning: g.sleepWarning(),
	}
	if g.Sailing() {
		action.Label = "Sleep on deck"
	}
	return single(action, func() { g.sleep(heal, false) })
}

func (g *Game) sleepWarning() string {
	wakes := g.Clock.Minute + g.World.Rules.Rest.SleepMinutes
	return unless(g.Deadline() == 0 || wakes < g.Deadline()*MinutesADay, "The last day would end while you slept.")
}

func (g *Game) sleep(heal int, atInn bool) {
	g.emit(event.Rested{Slept: true, AtInn: atInn, HP: g.Hero.Heal(heal)})
	if visit := g.threadBead(); visit != nil {
		visit.Slept = true
	}
	g.payHireling()
	g.sleepThrough()
}

// threadBead adds the place's bead to the necklace if it is new. It is nil in open country.
func (g *Game) threadBead() *Visit {
	place := g.Here()
	if place == nil {
		return nil
	}
	if g.latch(&g.Beads, place.ID, nil) {
		g.emit(event.Beaded{Place: place})
	}
	return g.Visits[place.ID]
}
