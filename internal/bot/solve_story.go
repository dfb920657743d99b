package bot

import (
	"cmp"
	"slices"

	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
)

// riskMinutes is what a plan counts for each percent of a chance that a roll goes the wrong way.
const riskMinutes = 30

// fromScenes lists the scenes that could still supply a fact.
func (p *player) fromScenes(f fact) (offers []offer) {
	have := 0
	if f.kind == favor {
		have = p.have(f)
	}
	for _, from := range p.sources[f] {
		offers = append(offers, offer{p.reach(from), from.gain(have), from.fork, from.branch})
	}
	return offers
}

// reach plans the way to one bit of a scene.
func (p *player) reach(from *source) *plan {
	s, guards := from.scene, from.guards
	playing := p.inHand(s)
	if playing != nil {
		if from.bit != nil && !holdsBit(playing.Bits, from.bit) {
			return impossible("the choice in " + s.id + " that led to it has gone")
		}
		guards = slices.DeleteFunc(slices.Clone(guards), func(g guard) bool { return !holdsBit(playing.Bits, g.bit) })
	} else if p.played(s) {
		return impossible(s.id + " is over, and went another way")
	}
	ready := all(each(guards, func(g guard) *plan { return p.grant(g.wish) })...)
	if ready.blocked {
		return ready
	}
	ready.cost += from.losses * 100 * riskMinutes
	for _, r := range from.rolls {
		chance := p.g.Quests().Test(r.check).Chance()
		if r.pass {
			chance = 100 - chance
		}
		ready.cost += chance * riskMinutes
	}
	return p.stage(s, ready, from.foes)
}

func holdsBit(bits world.Bits, wanted world.Bit) (found bool) {
	bits.Walk(func(bit world.Bit) { found = found || bit == wanted })
	return found
}

// inHand finds a scene that is being played or has been put off, or nil.
func (p *player) inHand(s *scene) *quest.Scene {
	for _, list := range [][]*quest.Scene{p.g.Story.Scenes, p.g.Story.Parked} {
		for _, playing := range list {
			if playing.ID == s.id && playing.Role == s.role {
				return playing
			}
		}
	}
	return nil
}

// played reports whether a scene can no longer be started.
func (p *player) played(s *scene) bool {
	switch progress := p.g.Story.Quests[s.id]; {
	case s.line != nil:
		return slices.Contains(p.g.Bond(s.person).Said, s.line.ID)
	case s.contract != nil:
		return p.met(one(contractReturned, s.contract.ID))
	default:
		return progress != nil && (progress.Status != quest.Active || s.role == quest.Telling && progress.Begun)
	}
}

// stage plans to play a scene, once ready is done.
func (p *player) stage(s *scene, ready *plan, foes []*world.Monster) *plan {
	t := task{id: s.id, scene: s, foes: foes, bits: s.bits, guarded: !ready.done}
	if playing := p.inHand(s); playing != nil {
		t.verb, t.place, t.notBefore, t.bits = play, playing.Place, playing.Reopens, playing.Bits
		return p.then(t, ready, p.wayOn(playing.Bits))
	}
	switch q := s.quest; {
	case s.line != nil:
		return p.talkTo(s.person, t, ready, p.meet(s.line.When))
	case s.contract != nil:
		return inTurn(ready, p.get(one(contractReturned, s.contract.ID)))
	case s.role == quest.Closing && q.Completion == nil:
		return impossible(q.ID + " has no completion")
	case s.role == quest.Closing:
		t.verb, t.indoors = visit, true
		return inTurn(p.get(one(questBegun, q.ID)), p.then(t, ready, p.meetAs(q.Completion, true)))
	case len(q.Bits) == 0:
		return impossible(q.ID + " has nothing to play")
	case q.Auto || q.Road != nil:
		// It starts as soon as it is met, so the meeting has to wait too.
		t.verb, t.place, t.automatic = play, q.ActivateNode, true
		return p.then(t, inTurn(ready, p.get(one(questBegun, q.ID))))
	default:
		t.verb, t.place = play, q.ActivateNode
		return p.then(t, ready, p.get(one(questBegun, q.ID)))
	}
}

// wayOn plans for what a scene has halted at: a price, or a choice whose options are all closed.
func (p *player) wayOn(bits world.Bits) *plan {
	if len(bits) == 0 {
		return all()
	}
	switch bit := bits[0].(type) {
	case *world.Cost:
		return p.grant(costWish(bit))
	case *world.Choice:
		way := cheapest(each(bit.Options, func(option world.Option) *plan {
			return all(p.meet(option.When), p.grant(wish{parts: each(quest.Foresee(option.Bits).Costs, costWish)}))
		})...)
		// An option that is open already lays no claim to what opens it.
		if !way.done {
			return way
		}
	}
	return all()
}

// finishQuest plans to bring a quest to an end of that kind.
func (p *player) finishQuest(q *world.Quest, end kind) *plan {
	if status := p.g.Story.Status(q.ID); status != "" && status != quest.Active {
		return impossible("it has ended as " + string(status))
	}
	isCheck := func(bit world.Bit) bool { _, ok := bit.(*world.SkillCheck); return ok }
	telling, decided := p.telling[q.ID], slices.ContainsFunc(q.Bits, isCheck)
	var ways []*plan
	if decided && end != questComplete || q.Completion == nil && end == questDone {
		ways = append(ways, p.reach(&source{scene: telling}))
	}
	if q.Completion != nil && end != questFailed {
		ways = append(ways, p.reach(&source{scene: &scene{id: q.ID, role: quest.Closing, bits: q.OnComplete, quest: q}}))
	}
	return cheapest(ways...)
}

// comeUpon plans to meet a quest where it waits: at its place, on the road or on a board.
func (p *player) comeUpon(q *world.Quest) *plan {
	if len(q.ActivateCond) > 0 || q.Type == world.EpicQuest && q.Road == nil {
		return impossible("nothing unlocks it")
	}
	gate := all()
	if q.Gate != nil && !q.Gate.LegacyFn {
		gate = p.meet(q.Gate)
	}
	t := task{verb: visit, id: q.ID, setting: setting{place: q.ActivateNode}, bits: q.Bits}
	switch {
	case q.Road != nil:
		return p.roamFor(q, gate)
	case q.ActivateNode != "":
		return p.then(t, gate)
	case q.Rumor != "" && !q.BoardExempt:
		if board := p.nearest(func(place *world.Place) bool { return place.Board }); board != nil {
			t.verb, t.place = take, board.ID
			return p.then(t, gate)
		}
	}
	return impossible("nothing unlocks it")
}

// nearest is the closest place of some sort, or nil.
func (p *player) nearest(fits func(*world.Place) bool) (best *world.Place) {
	for i := range p.World.Places {
		if place := &p.World.Places[i]; fits(place) && (best == nil || p.minutesTo(place.Cell) < p.minutesTo(best.Cell)) {
			best = place
		}
	}
	return best
}

// obtain lists the ways to an item that lie in no scene.
func (p *player) obtain(n need) (offers []offer) {
	add := func(way *plan, amount int) { offers = append(offers, offer{plan: way, amount: amount}) }
	item := p.World.Item(n.key)
	for _, ware := range p.wares[n.key] {
		vendor, stock := ware.vendor, ware.stock
		add(p.then(task{verb: buy, id: vendor.ID, until: n, setting: setting{place: vendor.Node}},
			p.meet(vendor.When), p.meet(stock.When), p.get(atLeast(item.MinLevel, level, "")), p.get(atLeast(p.g.Price(vendor, stock), gold, "")),
		), cmp.Or(stock.Limit, mostCost)-p.g.Bought[vendor.ID][n.key])
	}
	for _, place := range p.caches[n.key] {
		switch seen := p.g.Visits[place.ID]; {
		case p.g.Guarded(place):
			add(p.get(one(battleWon, place.ID)), 1)
		case seen == nil || !seen.Looted:
			add(p.then(task{verb: visit, setting: setting{place: place.ID}}), 1)
		}
	}
	for i := range p.World.Contracts {
		if contract := &p.World.Contracts[i]; contract.Keepsake == n.key && !p.met(one(contractReturned, contract.ID)) {
			add(p.get(one(contractReturned, contract.ID)), 1)
		}
	}
	for i, row := range p.World.Rules.Levels {
		if row.Gift == n.key && i >= p.g.Hero.Level {
			add(p.get(atLeast(i+1, level, "")), 1)
		}
	}
	if monster := p.trophies[n.key]; monster != nil {
		return append(offers, p.seek(monster, n)...)
	}
	if item != nil && !p.luckless {
		for _, way := range p.winAsSpoils(item, n) {
			add(way, mostCost)
		}
	}
	return offers
}
