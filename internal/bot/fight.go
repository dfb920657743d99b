package bot

import (
	"codexofconquest/internal/combat"
	"codexofconquest/internal/game"
	"codexofconquest/internal/world"
)

// sizeUp readies the hero before a fight, and then takes it or retreats.
func (p *player) sizeUp() {
	g := p.g
	e, monster := g.Encounter, g.Enemy()
	chance := e.Source == game.Wild || e.Source == game.Hooked
	if staged, ok := g.Story.Waiting().(*world.Combat); ok && e.Source == game.Staged && p.betterLost(staged) {
		p.fleeing = p.act("fight")
		return
	}
	if p.fleeing = false; chance && !p.worthFighting(monster) {
		p.act("retreat")
		return
	}
	p.equip()
	if !g.Hero.ShieldUp && g.Sheet().WornBonus(world.Shield) >= 2 {
		p.act("shield")
	}
	if g.Open("stealth") {
		p.act("stealth")
	}
	limit := fairRisk
	if chance && p.doing.quarry != monster {
		limit = wildRisk
	}
	fall := p.fallNow(nil)
	for fall > wildRisk && 5*g.Hero.HP < 4*g.Hero.HPMax && p.drinkSpare() {
		fall = p.fallNow(nil)
	}
	var condition *world.Condition
	if !chance || p.doing.quarry == monster {
		condition, fall = p.bestCondition(fall)
	}
	// The slack keeps a plan and this closer look from undoing each other.
	if fall > limit+limit/2 && !p.bold {
		p.learnFear(monster, fall)
		p.act("retreat")
		return
	}
	if condition != nil {
		p.act("condition:" + condition.ID)
	}
	p.act("fight")
}

// learnFear remembers a foe that was too much for a hero in good shape.
func (p *player) learnFear(monster *world.Monster, fall int) {
	if h := &p.g.Hero; 5*h.HP >= 4*h.HPMax && !p.g.Tired() {
		fall = max(p.risk(monster), fall)
		p.risks[match{p.strength, monster}] = fall
	}
}

func (p *player) fallNow(bought *world.Condition) int {
	return fallChance(p.g.Fighter(bought), p.g.Bout().Foe, p.g.Encounter.Unseen)
}

// bestCondition is the cheapest that makes the fight safe, or else the one that helps most, if it helps enough to be worth buying.
func (p *player) bestCondition(fall int) (best *world.Condition, least int) {
	const worthwhile = 8
	least = fall
	for _, condition := range p.conditionsWithin(p.g.Hero.Gold - p.agenda.reserve) {
		if least <= 2*wildRisk {
			break
		}
		if helped := p.fallNow(condition); helped < least && helped <= fall-worthwhile {
			best, least = condition, helped
		}
	}
	return best, least
}

// worthFighting weighs the hour that a chance fight takes against what it would bring.
func (p *player) worthFighting(monster *world.Monster) bool {
	t, wanted := p.doing.task, p.agenda.wanted
	switch {
	case t.quarry == monster:
		return t.until.kind != monsterMet
	case wanted[fact{kills, monster.ID}] > 0, wanted[fact{fishCaught, monster.ID}] > 0:
		return true
	case p.goal == All && p.dropsNews(monster) && (!p.lyingLow || monster.Tier.Rank() == 0):
		return true
	case p.lyingLow:
		return false
	case t.verb == cast && t.quarry == nil:
		return monster.FishRank >= t.rank
	case t.verb == hunt && t.quarry == nil:
		return monster.DmgDie >= t.die
	}
	sheet := p.g.Sheet()
	if next := sheet.NextLevel(); next != nil && (!p.hurried || wanted[fact{kind: level}] > 0) {
		const mostFightsALevel = 25
		return monster.Worth()*mostFightsALevel >= next.XP-p.World.Rules.Levels[sheet.Level-1].XP
	}
	return false
}

func (p *player) dropsNews(monster *world.Monster) bool {
	for i := range monster.Trophy {
		if p.missing(fact{itemHeld, world.TrophyID(monster.ID, monster.Trophy, i)}) {
			return true
		}
	}
	return false
}

// endlessRound is when a fight that neither side can finish is given up.
const endlessRound = 100

// strike makes the move that the default policy advises.
func (p *player) strike() {
	bout := p.g.Bout()
	if !bout.MainSpent && (p.fleeing || bout.Round >= endlessRound) {
		p.act("flee")
		return
	}
	switch bout.Advise() {
	case combat.MoveAttack:
		p.act("attack")
	case combat.MoveSurge:
		p.act("surge")
	case combat.MoveOffhand:
		p.act("offhand")
	case combat.MoveDrink:
		p.act("use:" + game.Potions(p.g.Sheet())[bout.BestPotion()].ID)
	case combat.MoveShield:
		p.act("shield")
	case combat.MovePass:
		p.act("pass")
	}
}
