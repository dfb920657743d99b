package bot

import (
	"slices"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/game"
	"codexofconquest/internal/world"
)

// The percent chances of falling that the hero accepts: in a fight that a task needs, and in one that it can walk away from.
const (
	fairRisk = 20
	wildRisk = 5
)

// fitness holds what has been worked out for the hero at one strength.
type fitness struct {
	strength strength
	rested   combat.Fighter
	risks    map[match]int
	// barren holds the grounds where training came to nothing.
	barren map[*ground]bool
	// gauged is false once a command may have changed the hero.
	gauged bool
}

type match struct {
	strength
	foe *world.Monster
}

// strength is coarse, so that a potion or a few coins more do not throw every forecast away.
type strength struct {
	level, ac, toHit, healing int
	damage                    dice.Dice
	condition                 *world.Condition
}

func (p *player) gauge() {
	g := p.g
	if p.gauged {
		return
	}
	p.gauged = true
	f := game.FighterOf(g.Sheet(), 0, nil)
	f.HP, f.Surges, f.ShieldUp = f.HPMax, g.Sheet().Features().Surges, f.ShieldAC >= 2
	now := strength{level: g.Hero.Level, ac: f.AC + f.ShieldAC, toHit: f.ToHit, damage: f.Damage, healing: min(2, 2*p.healingHeld()/f.HPMax)}
	if affordable := p.conditionsWithin(g.Hero.Gold - p.agenda.reserve); len(affordable) > 0 {
		now.condition = affordable[len(affordable)-1]
	}
	if now.level != p.strength.level {
		p.barren, p.risks = map[*ground]bool{}, map[match]int{}
	}
	p.strength, p.rested = now, f
}

// conditionsWithin lists the conditions that so much gold would buy, cheapest first.
func (p *player) conditionsWithin(purse int) (list []*world.Condition) {
	for i := range p.World.Rules.Conditions {
		if condition := &p.World.Rules.Conditions[i]; condition.Price <= purse {
			list = append(list, condition)
		}
	}
	slices.SortStableFunc(list, func(a, b *world.Condition) int { return a.Price - b.Price })
	return list
}

// risk is the percent chance that the hero, rested and with the best condition within reach, falls to a monster.
func (p *player) risk(monster *world.Monster) int {
	p.gauge()
	risk, known := p.risks[match{p.strength, monster}]
	if !known {
		foe := combat.FoeOf(monster, &p.World.Rules.Combat)
		foe.Stands = true
		if risk = fallChance(p.rested, foe, false); risk > fairRisk && p.strength.condition != nil {
			helped := p.rested
			helped.Edge = p.g.Fighter(p.strength.condition).Edge
			risk = min(risk, fallChance(helped, foe, false))
		}
		p.risks[match{p.strength, monster}] = risk
	}
	return risk
}

// fallChance simulates a fight with dice of its own. A lopsided one is judged by its toll alone.
func fallChance(hero combat.Fighter, foe combat.Foe, surprise bool) int {
	const glance, fights, seed = 20, 100, 1367
	switch lost := toll(hero, foe); {
	case len(foe.Phases) == 0 && 6*lost < hero.HP && 2*foe.Damage.TwiceMean() < hero.HP:
		return 0
	case lost > 12*hero.HPMax:
		return 100
	}
	stream := dice.Stream(seed)
	falls := func(count int) int {
		tally := combat.Simulate(hero, foe, surprise, count, &stream)
		return count - tally.Slain - tally.Fled
	}
	first := falls(glance)
	if 4*first >= 3*glance {
		return 100 * first / glance
	}
	return 100 * (first + falls(fights-glance)) / fights
}

// toll is a rough mean of the HP that a fight costs.
func toll(hero combat.Fighter, foe combat.Foe) int {
	hits := func(bonus, ac int) int { return min(max(21+bonus-ac, 1), 19) }
	dealt := hero.Attacks * hits(hero.ToHit, foe.AC) * max(2, hero.Damage.TwiceMean())
	taken := (hits(foe.ToHit, hero.AC+hero.ShieldAC) + 1) * max(2, foe.Damage.TwiceMean())
	return foe.HPMax * taken / dealt
}

// safe guesses whether the hero would take on a monster met in the wild.
func (p *player) safe(monster *world.Monster) bool {
	p.gauge()
	return 10*toll(p.rested, combat.FoeOf(monster, &p.World.Rules.Combat)) <= (5+p.strength.healing)*p.rested.HPMax
}
