package game

import (
	"fmt"
	"slices"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/event"
	"codexofconquest/internal/world"
)

func (g *Game) needLevel(item *world.Item) string {
	if g.Hero.Level >= item.MinLevel {
		return ""
	}
	return fmt.Sprintf("Needs level %d.", item.MinLevel)
}

// equipOffers has every spare piece of gear. The best of each kind stands in the scene's own list.
func (g *Game) equipOffers() []offer {
	sheet := g.Sheet()
	var upgrades []*world.Item
	if mode := g.Mode(); mode != InScene && mode != Talking && mode != Offered && mode != Browsing {
		upgrades = []*world.Item{sheet.Best(world.Weapon), sheet.Best(world.Dagger), sheet.Best(world.Shield)}
	}
	var offers []offer
	for _, item := range sheet.Held(world.Weapon, world.Dagger, world.Shield) {
		if sheet.Wears(item.ID) {
			continue
		}
		offers = append(offers, offer{
			Action: Action{ID: item.ID, Label: "Equip " + item.Name, Why: g.needLevel(item), Aside: !slices.Contains(upgrades, item)},
			detail: func(action *Action) { action.Note = sheet.Compare(item) },
			run: func() {
				sheet.Equip(item)
				g.emit(event.Equipped{Item: item})
			},
		})
	}
	return offers
}

func (g *Game) drinkAction(potion *world.Item) Action {
	action := Action{ID: potion.ID, Label: "Drink " + potion.Name, Why: unless(g.Hero.HP < g.Hero.HPMax, "You are unhurt.")}
	if action.Why == "" {
		action.Note = fmt.Sprintf("%s; %d left", g.healing(g.Sheet().Dose(potion)), g.Hero.Count(potion.ID))
	}
	return action
}

func (g *Game) useOffers() []offer {
	var offers []offer
	for _, item := range g.Sheet().Held(world.Potion, world.Salt) {
		action := g.drinkAction(item)
		use := func() { g.emit(event.Healed{HP: g.Hero.Heal(g.Sheet().Dose(item))}) }
		if item.Type == world.Salt {
			action = Action{ID: item.ID, Label: "Use " + item.Name, Why: unless(g.Hero.Salt == 0, "One is readied already.")}
			use = func() {
				g.Hero.Salt = item.Bonus
				g.emit(event.Salted{Bonus: item.Bonus})
			}
		}
		action.Aside = true
		offers = append(offers, offer{Action: action, run: func() {
			use()
			g.Hero.Remove(item.ID, 1)
		}})
	}
	return offers
}

func (g *Game) shieldAction() Action {
	bonus := g.Sheet().WornBonus(world.Shield)
	if g.Hero.ShieldUp {
		return Action{Label: "Stow your shield", Note: dice.Signed(-bonus) + " AC; frees a hand for the dagger and potions"}
	}
	return Action{Label: "Raise your shield", Note: dice.Signed(bonus) + " AC; no dagger or potions while it is up"}
}

func (g *Game) shieldOffers() []offer {
	if g.Hero.Equipped.Shield == "" {
		return nil
	}
	action := g.shieldAction()
	action.Aside = g.Mode() != PreBattle
	return single(action, func() {
		g.Hero.ShieldUp = !g.Hero.ShieldUp
		g.emit(event.ShiftedShield{Up: g.Hero.ShieldUp})
	})
}
