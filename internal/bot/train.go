package bot

import (
	"fmt"
	"slices"

	"codexofconquest/internal/fishing"
	"codexofconquest/internal/game"
	"codexofconquest/internal/world"
)

// strengthen does something to better the hero's odds, and reports whether there was anything.
func (p *player) strengthen() bool {
	g := p.g
	if g.Deadline() > 0 && g.DaysLeft() <= 1+spareDays {
		return false
	}
	if g.Sheet().NextLevel() != nil && p.trainSafely(atLeast(g.Hero.Level+1, level, "")) {
		return true
	}
	if p.shopForShield() || p.fishForPrizes() {
		return true
	}
	dearest := p.conditionsWithin(mostCost)
	if len(dearest) == 0 {
		return false
	}
	purse := atLeast(dearest[len(dearest)-1].Price+p.agenda.reserve+bedMoney, gold, "")
	return !p.met(purse) && p.attempt(&task{verb: train, id: "a condition"}) && p.trainSafely(purse)
}

// attempt counts a try at a task that is in no plan, and reports whether any were left.
func (p *player) attempt(t *task) bool {
	p.tries[t.key()]++
	return p.tries[t.key()] <= mostSideTries
}

// inTime reports whether the hero could go to a cell and come back, with days to spare.
func (p *player) inTime(cell world.Cell) bool {
	return p.g.Deadline() == 0 || 3*p.minutesTo(cell) < (p.g.DaysLeft()-2-spareDays)*game.MinutesADay
}

// shopForShield makes a journey to a vendor who has a better shield that the hero can afford.
func (p *player) shopForShield() bool {
	shop := p.nearest(func(place *world.Place) bool {
		return slices.ContainsFunc(p.World.Site(place.ID).Vendors, func(vendor *world.Vendor) bool {
			item := p.bestBuy(vendor)
			return item != nil && item.Type == world.Shield && p.g.Quests().Holds(vendor.When)
		})
	})
	if shop == nil || !p.inTime(shop.Cell) || !p.attempt(&task{verb: buy, id: shop.ID}) {
		return false
	}
	if p.goTo(spot{shop.Cell, shop.ID}) {
		p.shopped = shopping{}
		p.trade()
	}
	return true
}

// prizeRank is the least rank of fish that could give the hero lake magic or better arms, or 0 if none could.
func (p *player) prizeRank() (rank int) {
	sheet, rules := p.g.Sheet(), &p.World.Rules
	consider := func(least int) {
		if fish := p.World.Fish(least, false); fish != nil && fish.FishRank == least && p.safe(fish) && (rank == 0 || least < rank) {
			rank = least
		}
	}
	for _, item := range p.World.LakeMagic() {
		if item.MinLevel <= sheet.Level && sheet.Count(item.ID) == 0 {
			consider(max(item.MinRank, rules.Fishing.MagicRank))
		}
	}
	if plus := min(sheet.Level/max(1, rules.Loot.LevelsPerPlus), len(rules.Loot.PlusPrices)-1); plus > max(1, sheet.Weapon().Bonus+1) {
		consider(plus * rules.Fishing.RanksPerPlus)
	}
	return rank
}

// prizeCasts is the length of one spell of fishing for prizes.
const prizeCasts = 40

// fishForPrizes spends a spell at the lake, and reports whether it could.
func (p *player) fishForPrizes() bool {
	lake, rank := p.lake(), p.prizeRank()
	if lake == nil || rank == 0 || !p.inTime(lake.Cell) || !p.attempt(&task{verb: cast, id: fmt.Sprint("prizes at level ", p.g.Hero.Level)}) {
		return false
	}
	if !p.fetchRod() || !p.goTo(spot{lake.Cell, lake.ID}) {
		return true
	}
	spell := &task{verb: cast, rank: rank, setting: setting{place: lake.ID}, until: atLeast(p.g.Angling.Casts+prizeCasts, casts, "")}
	p.doing.task = spell
	p.repeat(spell, mostCasts, p.castOnce)
	return true
}

// fetchRod buys the best rod within reach if the hero has none, and reports whether the hero can fish.
func (p *player) fetchRod() bool {
	if len(p.rods) == 0 || p.g.Sheet().Rod() != nil {
		return true
	}
	clear(p.plans)
	way := p.getRod()
	for way.task == nil && len(way.first) == 1 {
		way = way.first[0]
	}
	if t := way.task; t != nil && t.verb == buy && p.goTo(spot{p.cellOf(t), t.place}) {
		p.carryOn(t)
		p.settle()
		p.shopped = shopping{}
		p.trade()
	}
	return p.g.Sheet().Rod() != nil
}

// train hunts towards a level, XP, gold or wins: safely if it can, and else at any odds.
func (p *player) train(n need) (headway bool) {
	if p.trainSafely(n) {
		return true
	}
	if len(p.grounds) == 0 {
		return false
	}
	p.bold = true
	p.trainOn(slices.MinFunc(p.grounds, func(a, b *ground) int {
		return p.minutesTo(p.nearestSpot(a).cell) - p.minutesTo(p.nearestSpot(b).cell)
	}), n)
	return p.met(n)
}

// trainSafely hunts for a spell on the ground that would pay soonest, and reports whether there was one.
func (p *player) trainSafely(n need) bool {
	p.gauge()
	var best *ground
	least, owed := 0, p.worthOwed(n)
	for _, land := range p.grounds {
		if rate := p.worthAnHour(land); rate > 0 && !p.barren[land] {
			// The way there is weighed against the way back too.
			if minutes := 2*p.minutesTo(p.nearestSpot(land).cell) + 60*owed/rate; best == nil || minutes < least {
				best, least = land, minutes
			}
		}
	}
	if best == nil {
		return false
	}
	if won := p.g.BattlesWon; p.trainOn(best, n) && p.g.BattlesWon == won {
		p.barren[best] = true
	}
	return true
}

// worthOwed is roughly the worth of the monsters that a need asks the hero to beat.
func (p *player) worthOwed(n need) int {
	switch lacking := n.least - p.have(n.fact); n.kind {
	case level:
		return p.World.Rules.Levels[n.least-1].XP - p.g.Hero.XP
	case gold:
		return lacking * p.World.Rules.Combat.SpoilsDivisor / 2
	default:
		return lacking
	}
}

func (p *player) worthAnHour(land *ground) int {
	rules := &p.World.Rules
	worth, minutes := 0, 0
	for i, chance := range p.huntOdds(land) {
		spent := rules.Travel.RetreatMinutes
		if monster := land.roster[i]; p.safe(monster) {
			worth, spent = worth+chance/1000*monster.Worth(), rules.Combat.Minutes
		}
		minutes += chance / 1000 * (rules.Travel.HuntMinutes + spent)
	}
	return 60 * worth / max(1, minutes)
}

// trainingHunts is the length of one spell of training.
const trainingHunts = 20

// trainOn hunts a ground until a need is met or a level is gained, and reports whether the hero got there.
func (p *player) trainOn(land *ground, n need) bool {
	at := p.nearestSpot(land)
	if !p.goTo(at) {
		p.barren[land] = !p.attempt(&task{verb: hunt, id: land.roster[0].ID, until: n})
		return false
	}
	spell, before := &task{verb: hunt, until: n, setting: setting{place: at.place}}, p.g.Hero.Level
	p.doing.task = spell
	p.repeat(spell, trainingHunts, func() bool { return p.huntOnce() && p.g.Hero.Level == before })
	return !p.met(n)
}

func (p *player) huntOnce() bool { return p.do("hunt") }

func (p *player) atTheWater() bool { return p.g.Mode() == game.Fishing || p.do("fish") }

// castOnce casts with the best bait held. It searches for some only if no bare hook could reach the rank.
func (p *player) castOnce() bool {
	if !p.atTheWater() {
		return false
	}
	sheet, sizes := p.g.Sheet(), p.World.Rules.Fishing.Sizes
	size := max(0, slices.IndexFunc(sizes, func(size world.Size) bool { return size.MostRank >= p.doing.rank }))
	chance := func(lure world.Lure) int { return fishing.LineOf(sheet, lure, false).Chance(size) }
	action, best := "cast", chance(world.Lure{})
	for _, bait := range sheet.Held(world.Bait) {
		if with := chance(bait.Lure); with > best && !p.needed(bait) {
			action, best = "cast:"+bait.ID, with
		}
	}
	for _, zone := range p.World.Lake.Zones {
		if best == 0 && zone.MinRank <= p.g.Angling.BestRank {
			action = "bait:" + zone.ID
		}
	}
	return p.do(action)
}
