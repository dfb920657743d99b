package bot

import (
	"fmt"
	"slices"

	"codexofconquest/internal/world"
)

// solve finds the ways to meet a need that is unmet.
func (p *player) solve(n need) *plan {
	if n.negated {
		return p.undo(n)
	}
	lacking := n.least - p.have(n.fact)
	if n.key == "" || n.kind == questsNamed || n.kind == friends {
		return p.solveTotal(n, lacking)
	}
	switch n.kind {
	case questDone, questComplete, questFailed:
		return p.finishQuest(p.World.Quest(n.key), n.kind)
	case visited:
		return p.then(task{verb: visit, setting: setting{place: n.key}})
	case sleptAt:
		return p.then(task{verb: sleep, until: n, setting: setting{place: n.key}})
	case restsAt:
		return p.then(task{verb: rest, until: n, setting: setting{place: n.key}})
	case talks:
		return p.talkTo(p.World.Person(n.key), task{until: n})
	case journal:
		page := p.World.Entry(n.key)
		return p.then(task{verb: visit, id: n.key, setting: setting{place: page.Node}}, p.meet(page.When))
	case contractStarted, contractSlain, contractReturned:
		return p.carryOut(p.World.Contract(n.key), n.kind)
	case favor:
		return p.befriend(p.World.Person(n.key), lacking)
	case anglerBeaten:
		return p.outfish(n)
	default:
		return enough(lacking, append(p.fromScenes(n.fact), p.fromTheWorld(n)...))
	}
}

// fromTheWorld lists the ways to a fact that lie in no scene.
func (p *player) fromTheWorld(n need) []offer {
	switch n.kind {
	case questBegun:
		return []offer{{plan: p.comeUpon(p.World.Quest(n.key)), amount: 1}}
	case itemHeld:
		return p.obtain(n)
	case battleWon:
		if contract := p.World.Contract(n.key); contract != nil {
			return []offer{{plan: p.get(one(contractSlain, n.key)), amount: 1}}
		}
		if place := p.World.Place(n.key); place != nil && p.g.Guarded(place) {
			return []offer{{plan: p.confront(place), amount: 1}}
		}
	case kills, monsterMet, fishCaught:
		if monster := p.World.Monster(n.key); monster != nil {
			return p.seek(monster, n)
		}
	default:
	}
	return nil
}

// solveTotal plans for a figure of the whole game, or a count of things.
func (p *player) solveTotal(n need, lacking int) *plan {
	campaign, levels := &p.World.Campaign, p.World.Rules.Levels
	switch n.kind {
	case level:
		if n.least > len(levels) {
			return impossible("the levels end before that")
		}
		return p.then(task{verb: train, until: n, effort: lacking * levelMinutes})
	case experience, gold, wins:
		return p.then(task{verb: train, until: n, effort: levelMinutes})
	case health:
		return p.then(task{verb: sleep, until: n}, p.growTo(p.g.Hero.HPMax >= n.least))
	case day:
		return p.then(task{verb: visit, id: "tomorrow", notBefore: n.least})
	case casts, catches:
		return p.angle(task{until: n})
	case bestCatch:
		return p.angle(task{until: n, rank: n.least})
	case act:
		if n.least > len(campaign.Acts) {
			return impossible("the acts end before that")
		}
		before := p.get(atLeast(n.least-1, act, ""))
		return inTurn(before, p.latch(fmt.Sprint("act ", n.least), campaign.Acts[n.least-1].When))
	case shards:
		return someOf(lacking, campaign.Shards, func(shard *world.Shard) *plan {
			return planUnless(slices.Contains(p.g.Shards, shard.ID), func() *plan { return p.latch(shard.ID, shard.When) })
		})
	case deeds:
		return someOf(lacking, campaign.Deeds, func(deed *world.Deed) *plan {
			return planUnless(p.g.DeedDone(deed), func() *plan { return p.latch(deed.ID, deed.When) })
		})
	case blessing:
		return p.liftCurse(lacking)
	default:
	}
	if members := p.members(n.fact); len(members) > 0 {
		return someOf(lacking, members, func(member *need) *plan {
			return planUnless(p.met(*member), func() *plan { return p.get(*member) })
		})
	}
	offers := p.fromScenes(n.fact)
	if slices.ContainsFunc(world.Abilities(), func(ability world.Ability) bool { return scoreOf(ability) == n.kind }) {
		points := 0
		for _, row := range levels[min(p.g.Hero.Level, len(levels)):] {
			points += row.Points
		}
		offers = append(offers, offer{plan: p.growTo(false), amount: min(points, p.World.Rules.Hero.ScoreCap-p.have(n.fact))})
	}
	return enough(lacking, offers)
}

// growTo plans the next level, unless the hero is big enough.
func (p *player) growTo(bigEnough bool) *plan {
	if bigEnough {
		return all()
	}
	return p.get(atLeast(p.g.Hero.Level+1, level, ""))
}

func planUnless(counted bool, planFor func() *plan) *plan {
	if counted {
		return nil
	}
	return planFor()
}

// someOf plans for the cheapest few of a list. A thing that is counted already has no plan.
func someOf[T any](lacking int, things []T, planFor func(*T) *plan) *plan {
	var offers []offer
	for i := range things {
		if way := planFor(&things[i]); way != nil {
			offers = append(offers, offer{plan: way, amount: 1})
		}
	}
	return enough(lacking, offers)
}

// latch plans for a condition that counts as soon as it holds, wherever and whenever it asks the hero to be.
func (p *player) latch(id string, when *world.Cond) *plan {
	return p.then(task{verb: visit, id: id}, p.meet(when))
}

func (p *player) undo(n need) *plan {
	switch n.kind {
	case flagSet:
		return enough(1, p.fromScenes(fact{flagCleared, n.key}))
	case itemHeld:
		return enough(1, p.fromScenes(fact{itemTaken, n.key}))
	case counter:
		offers := p.fromScenes(n.fact)
		for i := range offers {
			offers[i].amount = -offers[i].amount
		}
		return enough(p.have(n.fact)-n.least+1, offers)
	default:
		return impossible("that chance has gone")
	}
}

// liftCurse returns contracts until the curse has fallen by so much.
func (p *player) liftCurse(by int) *plan {
	rules := &p.World.Rules.Curse
	var offers []offer
	total := 0
	for i := range p.World.Contracts {
		contract := &p.World.Contracts[i]
		if returned := one(contractReturned, contract.ID); !p.met(returned) {
			weight := rules.Unstarted
			if p.g.Promise(contract).Open() {
				weight = rules.Open
			}
			offers, total = append(offers, offer{plan: p.get(returned), amount: weight}), total+weight
		}
	}
	if by > total && by <= total+rules.Relief && total > 0 {
		by = total
	}
	return enough(by, offers)
}

// carryOut plans a contract up to a stage. It is not accepted until its boss could be beaten.
func (p *player) carryOut(contract *world.Contract, stage kind) *plan {
	giver, boss := p.World.Person(contract.Giver), []*world.Monster{p.World.Monster(contract.Boss)}
	atGiver := setting{place: giver.Node}
	switch stage {
	case contractStarted:
		return p.then(task{verb: accept, id: contract.ID, setting: atGiver, foes: boss}, p.meet(contract.When), p.meet(giver.When))
	case contractSlain:
		return p.then(task{verb: slay, id: contract.ID, setting: setting{place: contract.Site}, foes: boss}, p.get(one(contractStarted, contract.ID)))
	default:
		return p.then(task{verb: report, id: contract.ID, setting: atGiver}, p.get(one(contractSlain, contract.ID)), p.meet(giver.When))
	}
}

// confront plans the fight with a place's guardian.
func (p *player) confront(place *world.Place) *plan {
	t := task{verb: confront, id: place.ID, setting: setting{place: place.ID}, foes: []*world.Monster{p.World.Monster(place.Battle.Key)}}
	if last := place.FinalBattle; last != nil {
		return p.then(t, p.get(atLeast(last.MinShards, shards, "")), p.get(atLeast(last.MinLevel, level, "")))
	}
	return p.then(t)
}

func (p *player) talkTo(person *world.Person, t task, first ...*plan) *plan {
	t.verb, t.id, t.place = talk, person.ID, person.Node
	return p.then(t, append(first, p.meet(person.When))...)
}

// befriend plans to win favour from scenes, or the first of it from talk on several days, which counts only if it comes first.
func (p *player) befriend(person *world.Person, lacking int) *plan {
	bond, scenes := p.g.Bond(person), p.fromScenes(fact{favor, person.ID})
	byDeeds := enough(lacking, scenes)
	if bond.Favor > 0 {
		return byDeeds
	}
	days := p.World.Rules.Favor.TalkDays - bond.Days
	byTalk := p.talkTo(person, task{notBefore: bond.LastDay + 1, effort: (days - 1) * 24 * 60})
	if lacking > 1 {
		byTalk = inTurn(byTalk, enough(lacking-1, scenes))
		byTalk.strict = true
	}
	return cheapest(byDeeds, byTalk)
}
