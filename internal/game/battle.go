package game

import (
	"cmp"
	"fmt"
	"slices"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

// move offers an action that is one move in the fight.
func (g *Game) move(action Action, move func(*combat.Bout)) offer {
	return offer{Action: action, run: func() { g.fight(move) }}
}

func (g *Game) bonusDue() bool { return g.Encounter.Fight.MainSpent }

func (g *Game) freeHand() string {
	return unless(!g.Hero.ShieldUp, "Needs a free hand: stow your shield.")
}

func (g *Game) attacked() string {
	return unless(g.Encounter.Fight.Attacked, "Only after an Attack this round.")
}

func swingOdds(swing combat.Swing) string {
	modes := map[dice.Mode]string{dice.Advantage: "ADV", dice.Disadvantage: "DIS"}
	return phrase.Join(", ", modes[swing.Mode], phrase.Percent(swing.Chance())+" to hit")
}

func (g *Game) roundOffers() []offer {
	if g.bonusDue() {
		return nil
	}
	o := g.move(Action{Label: "Attack"}, (*combat.Bout).Routine)
	o.detail = func(action *Action) {
		bout, sheet := g.Bout(), g.Sheet().Lightened()
		then := "end your turn"
		if bout.Alarming() {
			then = "choose a bonus action"
		} else if bout.Hero.HasDagger && !bout.Hero.ShieldUp {
			then = "the dagger"
		}
		action.Odds = swingOdds(bout.HeroSwing(false))
		action.Note = fmt.Sprintf("%sd20 %s for %s, then %s", unless(bout.Hero.Attacks == 1, fmt.Sprintf("%d × ", bout.Hero.Attacks)),
			sheet.ToHit(sheet.Weapon(), g.Allies), bout.Hero.Damage, then)
	}
	return []offer{o}
}

func (g *Game) attackOffers() []offer {
	if g.bonusDue() {
		return nil
	}
	note := "Stop for a potion, an item or the shield" + unless(g.Hero.Surges == 0, ", or to surge")
	return []offer{g.move(Action{Label: "Attack, then choose", Note: note}, (*combat.Bout).Attack)}
}

func (g *Game) passOffers() []offer {
	action := Action{Label: "Hold back", Note: "Skip to your bonus action"}
	if g.bonusDue() {
		action = Action{Label: "End your turn"}
	}
	return []offer{g.move(action, (*combat.Bout).Pass)}
}

func (g *Game) fleeOffers() []offer {
	if g.bonusDue() {
		return nil
	}
	return []offer{g.move(Action{Label: "Flee", Note: "One parting blow, which cannot drop you"}, (*combat.Bout).Flee)}
}

func (g *Game) surgeOffers() []offer {
	if !g.bonusDue() || g.Hero.Surges == 0 {
		return nil
	}
	note := "Take another main action; " + phrase.Count(g.Hero.Surges, "charge") + " left"
	return []offer{g.move(Action{Label: "Action Surge", Note: note}, (*combat.Bout).Surge)}
}

func (g *Game) offhandOffers() []offer {
	if !g.bonusDue() || g.Hero.Equipped.Dagger == "" {
		return nil
	}
	o := g.move(Action{Label: "Strike with the dagger", Why: cmp.Or(g.freeHand(), g.attacked())}, (*combat.Bout).Offhand)
	o.detail = func(action *Action) {
		if bout := g.Bout(); action.Enabled {
			action.Odds, action.Note = swingOdds(bout.HeroSwing(true)), bout.Hero.Offhand.String()+" damage"
		}
	}
	return []offer{o}
}

func (g *Game) battleShieldOffers() []offer {
	if !g.bonusDue() || g.Hero.Equipped.Shield == "" {
		return nil
	}
	action := g.shieldAction()
	if g.Encounter.Fight.WindingUp && g.Hero.ShieldUp {
		action.Warning = "The heavy blow would deal double."
	} else if g.Encounter.Fight.WindingUp {
		action.Note += "; takes the weight of the heavy blow"
	}
	return []offer{g.move(action, (*combat.Bout).ShiftShield)}
}

func (g *Game) battleItemOffers() []offer {
	if !g.bonusDue() {
		return nil
	}
	sheet := g.Sheet()
	items := sheet.Held(world.Potion)
	slices.SortStableFunc(items, func(a, b *world.Item) int { return a.Heal - b.Heal })
	var offers []offer
	for _, item := range append(items, sheet.Held(world.Scroll, world.Flashbang)...) {
		action, move := g.useInBattle(item)
		action.Why = cmp.Or(g.freeHand(), action.Why)
		offers = append(offers, offer{Action: action, run: func() {
			g.Hero.Remove(item.ID, 1)
			g.fight(move)
		}})
	}
	return offers
}

func (g *Game) useInBattle(item *world.Item) (Action, func(*combat.Bout)) {
	sheet := g.Sheet()
	action := Action{ID: item.ID, Note: fmt.Sprintf("ADV on your next Attack; %d left", sheet.Count(item.ID))}
	switch item.Type {
	case world.Scroll:
		test := dice.Test{
			Terms:  dice.Terms{}.With("proficiency", sheet.Proficiency()),
			Target: g.Enemy().AC - g.World.Rules.Combat.ScrollMargin,
		}
		action.Label, action.Odds = "Read: "+item.Name, phrase.Percent(test.Chance())
		return action, func(b *combat.Bout) { b.Scroll(test) }
	case world.Flashbang:
		action.Label, action.Why = "Throw: "+item.Name, g.attacked()
		return action, (*combat.Bout).Flashbang
	default:
		return g.drinkAction(item), func(b *combat.Bout) { b.Drink(sheet.Dose(item)) }
	}
}
