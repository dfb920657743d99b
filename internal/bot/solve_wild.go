package bot

import (
	"slices"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/world"
)

// seek lists the ways to meet a monster, or to beat it, until a need is met.
func (p *player) seek(monster *world.Monster, n need) (offers []offer) {
	add := func(way *plan, amount int) { offers = append(offers, offer{plan: way, amount: amount}) }
	t := task{id: monster.ID, until: n, quarry: monster}
	if n.kind != monsterMet {
		t.foes = []*world.Monster{monster}
	}
	if monster.FishRank > 0 {
		t.rank = monster.FishRank
		if monster.NightFish {
			t.hour = byNight
		} else if p.World.Fish(t.rank, true) != monster {
			t.hour = byDay
		}
		add(p.angle(t), mostCost)
	}
	if n.kind == fishCaught {
		return offers
	}
	if len(p.haunts[monster.ID]) > 0 {
		add(p.stalk(t, p.haunts[monster.ID], func(met *world.Monster) bool { return met == monster }), mostCost)
	}
	for i := range p.World.Places {
		if place := &p.World.Places[i]; place.Battle != nil && place.Battle.Key == monster.ID && p.g.Guarded(place) {
			add(p.get(one(battleWon, place.ID)), max(1, place.Battle.Count))
		}
	}
	for i := range p.World.Contracts {
		if contract := &p.World.Contracts[i]; contract.Boss == monster.ID && !p.met(one(contractSlain, contract.ID)) {
			add(p.get(one(contractSlain, contract.ID)), 1)
		}
	}
	if n.kind == itemHeld {
		offers = append(offers, p.fromScenes(fact{kills, monster.ID})...)
	}
	return offers
}

// stalk plans a hunt on whichever of some grounds would soonest turn up a monster that will do.
func (p *player) stalk(t task, grounds []*ground, willDo func(*world.Monster) bool) *plan {
	best := 0
	for _, land := range grounds {
		chance := 0
		for i, odds := range p.huntOdds(land) {
			chance += odds * dice.OneIf(willDo(land.roster[i]))
		}
		if chance == 0 {
			continue
		}
		at, effort := p.nearestSpot(land), p.World.Rules.Travel.HuntMinutes*2*certain/chance
		if minutes := effort + p.minutesTo(at.cell); t.cell == nil || minutes < best {
			best, t.effort, t.cell, t.place = minutes, effort, &at.cell, at.place
		}
	}
	if t.cell == nil {
		return impossible("no hunt turns it up for a hero of this notoriety")
	}
	t.verb = hunt
	return p.then(t)
}

// winAsSpoils lists the ways to an item that fights or the lake give by chance.
func (p *player) winAsSpoils(item *world.Item, n need) (ways []*plan) {
	rules, t := &p.World.Rules, task{id: item.ID, until: n}
	grown := func() *plan { return p.get(atLeast(item.MinLevel, level, "")) }
	base := slices.IndexFunc(rules.Loot.Weapons, func(base world.BaseWeapon) bool { return world.WeaponID(base.ID, item.Bonus) == item.ID })
	switch {
	case item.Type == world.LakeMagic:
		t.rank = max(item.MinRank, rules.Fishing.MagicRank)
		return []*plan{p.angle(t, grown())}
	case item.Bonus > 0 && (base >= 0 || slices.Contains(rules.Loot.Daggers, item.ID)):
		t.rank, t.effort = item.Bonus*rules.Fishing.RanksPerPlus, luckMinutes
		return []*plan{p.angle(t, grown())}
	case base >= 0:
		t.effort = luckMinutes
		return []*plan{p.stalkAny(t, item.DmgCount*item.DmgDie)}
	case slices.ContainsFunc(rules.Loot.Table, func(row world.LootRow) bool { return string(row.Type) == item.ID }):
		return []*plan{p.stalkAny(t, 0)}
	}
	for _, zone := range p.World.Lake.Zones {
		if lake := p.lake(); lake != nil && slices.Contains(zone.Baits, item.ID) {
			search := task{verb: dig, id: zone.ID, until: n, effort: 60, setting: setting{place: lake.ID}}
			ways = append(ways, p.then(search, p.get(atLeast(zone.MinRank, bestCatch, ""))))
		}
	}
	return ways
}

// luckMinutes is what a plan counts for one drop among many.
const luckMinutes = 3000

// stalkAny plans a hunt for what any monster drops whose damage die is so large.
func (p *player) stalkAny(t task, die int) *plan {
	t.die = die
	way := p.stalk(t, p.grounds, func(monster *world.Monster) bool { return monster.DmgDie >= die && p.safe(monster) })
	way.cost += luckMinutes
	return way
}

func (p *player) lake() *world.Place {
	return p.nearest(func(place *world.Place) bool { return place.IsFishingLake })
}

// angle plans to fish, for ranks from the task's up.
func (p *player) angle(t task, first ...*plan) *plan {
	lake, fish := p.lake(), p.World.Fish(max(1, t.rank), false)
	if lake == nil || fish == nil {
		return impossible("the world has no lake with such fish")
	}
	if t.quarry == nil {
		t.foes = []*world.Monster{fish}
	}
	t.verb, t.place, t.effort = cast, lake.ID, t.effort+30*(1+t.rank)
	return p.then(t, append(first, p.getRod())...)
}

func (p *player) getRod() *plan {
	if len(p.rods) == 0 {
		return all()
	}
	return p.grant(anyOf(ones(itemHeld, p.rods)))
}

// outfish plans to beat an angler, after those below on the ladder.
func (p *player) outfish(n need) *plan {
	lake, anglers := p.lake(), p.World.Lake.Anglers
	rung := slices.Index(ids(anglers), n.key)
	if lake == nil || rung < 0 {
		return impossible("the world has no such angler at a lake")
	}
	open := p.meet(p.World.Lake.Tournament)
	if rung > 0 {
		open = p.get(one(anglerBeaten, anglers[rung-1].ID))
	}
	contest := task{verb: contest, id: n.key, until: n, setting: setting{place: lake.ID}, effort: 60}
	return inTurn(open, p.then(contest, p.getRod(), p.get(atLeast(anglers[rung].Stake, gold, ""))))
}

// roamFor plans to walk up and down where a roadside scene can be met.
func (p *player) roamFor(q *world.Quest, gate *plan) *plan {
	t := task{verb: roam, id: q.ID, until: one(questBegun, q.ID), bits: q.Bits, effort: 20 * 60}
	for i, stretch := range p.stretches {
		if stretch.fits(q.Road) && (t.cell == nil || p.minutesTo(stretch.cell) < p.minutesTo(*t.cell)) {
			t.cell = &p.stretches[i].cell
		}
	}
	if t.cell == nil || p.World.Rules.Travel.ScenePercent == 0 {
		return impossible("no open country fits its road")
	}
	return p.then(t, gate)
}
