package game

import (
	"slices"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/event"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
)

// Bout is the encounter in hand as the combat rules see it. It is for reading: a move made on it is not a command.
func (g *Game) Bout() *combat.Bout { return g.boutIn(g.Encounter) }

func (g *Game) boutIn(e *Encounter) *combat.Bout {
	foe := combat.FoeOf(g.World.Monster(e.Monster), &g.World.Rules.Combat)
	foe.Void = e.Void
	foe.Stands = foe.Stands || e.Source != Wild && e.Source != Hooked
	fighter := g.Fighter(world.Find(g.World.Rules.Conditions, e.Condition))
	return &combat.Bout{Hero: fighter, Foe: foe, State: &e.Fight, Stream: &g.Stream}
}

// Fighter is the hero's stat block, with the help of a bought condition if there is one.
func (g *Game) Fighter(bought *world.Condition) combat.Fighter {
	fighter := FighterOf(g.Sheet(), g.Allies, bought)
	fighter.Tired = g.Tired()
	if g.Hireling != "" {
		fighter.Ally = g.hiredAlly()
	}
	return fighter
}

// FighterOf is the stat block of a rested hero with no hireling.
func FighterOf(sheet hero.Sheet, allies int, bought *world.Condition) combat.Fighter {
	sheet = sheet.Lightened()
	weapon, features := sheet.Weapon(), sheet.Features()
	fighter := combat.Fighter{
		HP: sheet.HP, HPMax: sheet.HPMax, AC: sheet.AC().Sum(), ToHit: sheet.ToHit(weapon, allies).Sum(),
		Damage: sheet.Damage(weapon), Attacks: features.Attacks, CritOn: features.CritOn, Surges: sheet.Surges,
		HasShield: sheet.Equipped.Shield != "", ShieldUp: sheet.ShieldUp, ShieldAC: sheet.WornBonus(world.Shield),
		DaggerToHit: sheet.WornBonus(world.Dagger), Edge: edgeOf(sheet, bought),
	}
	if sheet.ShieldUp {
		fighter.AC -= fighter.ShieldAC
	} else {
		fighter.ToHit -= fighter.DaggerToHit
	}
	if dagger := sheet.Worn(world.Dagger); dagger != nil {
		fighter.HasDagger, fighter.Offhand = true, hero.OffhandDamage(dagger)
	}
	for i, potion := range Potions(sheet) {
		fighter.Potions[i] = combat.Potion{Heal: sheet.Dose(potion), Count: sheet.Count(potion.ID)}
	}
	return fighter
}

// Potions are the kinds that a Fighter holds, in its order.
func Potions(sheet hero.Sheet) []*world.Item {
	potions := sheet.Held(world.Potion)
	slices.SortStableFunc(potions, func(a, b *world.Item) int { return a.Heal - b.Heal })
	return potions[max(0, len(potions)-combat.MaxPotionKinds):]
}

func edgeOf(sheet hero.Sheet, bought *world.Condition) combat.Edge {
	var boons []world.Boon
	if bought != nil {
		boons = append(boons, bought.Effects...)
	}
	for _, item := range sheet.Held() {
		boons = append(boons, item.Effects...)
	}
	luck := sheet.LuckModifier()
	return combat.EdgeOf(func(effect world.Effect) (total int) {
		for _, boon := range boons {
			if boon.Effect == effect {
				total += boon.Amount(sheet.Level, luck)
			}
		}
		return total
	})
}

// fight makes a move, and carries what came of it back into the game.
func (g *Game) fight(move func(*combat.Bout)) {
	e, sheet, monster := g.Encounter, g.Sheet(), g.Enemy()
	terms := sheet.ToHit(sheet.Weapon(), g.Allies)
	bout := g.Bout()
	bout.Log = new([]combat.Event)
	move(bout)

	g.Hero.HP, g.Hero.ShieldUp, g.Hero.Surges = bout.Hero.HP, bout.Hero.ShieldUp, bout.Hero.Surges
	g.Hero.XP += e.Fight.Effort - e.Effort
	e.Effort = e.Fight.Effort
	for _, step := range *bout.Log {
		g.emit(event.Fought{Event: step, Monster: monster, Ally: g.World.Person(g.Hireling), Terms: terms})
	}
	outcome := e.Fight.Outcome
	e.Fight.Outcome = combat.Undecided
	switch outcome {
	case combat.Slain:
		g.win()
	case combat.FoeFled:
		g.Hero.XP += bout.Foe.FlightXP()
		g.part(quest.Avoided)
	case combat.HeroFled:
		g.emit(event.Withdrew{Monster: monster, Fled: true})
		g.part(quest.Lost)
	case combat.HeroDown:
		g.fall()
	case combat.Undecided:
	}
}
