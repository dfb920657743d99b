package bot

import (
	"slices"

	"codexofconquest/internal/game"
	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
)

var (
	forTheGoal = reading{weight: vital, live: true}
	forTheBest = reading{weight: 2 * vital, live: true}
	onTheSide  = reading{weight: welcome, live: true, side: true}
	// atLeisure is for what is wanted for its own sake, however far off it lies.
	atLeisure = reading{weight: welcome, live: true}
	unreached = reading{weight: overdue, live: true}
)

// patience is how many commands in a row may bring nothing new before the goal All stops trying its luck.
const patience = 5000

// think plans afresh, and reads the plans into the agenda.
func (p *player) think() {
	clear(p.plans)
	p.agenda = newAgenda()
	p.watchTheClock()
	p.luckless = p.luckless || p.goal == All && p.idle() > patience
	lost := p.g.Finish == nil && !p.aimToFinish()
	p.aimAtGraves()
	switch {
	case p.goal == All || lost:
		// With no plan, anything that is left to do might yet open a way.
		p.aimAtEverything()
	case p.hurried:
	case p.terms != nil:
		// Anything done on the side might earn a better ending than the one asked for.
		p.aimAtPromises()
	default:
		p.aimAtPromises()
		p.aimAtWhatIsNear()
	}
}

// aimToFinish plans the ending, and reports whether there is a way to it.
func (p *player) aimToFinish() bool {
	campaign := &p.World.Campaign
	var ways []*plan
	if campaign.Finale != nil {
		ways = append(ways, p.latch("the finale", campaign.Finale))
	}
	for i := range p.World.Places {
		if place := &p.World.Places[i]; place.FinalBattle != nil && place.Battle != nil {
			ways = append(ways, p.get(one(battleWon, place.ID)))
		}
	}
	if len(ways) == 0 {
		ways = append(ways, impossible("the world has neither a finale nor a finalBattle"))
	}
	p.finish = cheapest(ways...)
	for _, way := range ways {
		p.agenda.markClosing(way, "")
	}
	if p.terms != nil {
		p.aimAtTerms(p.terms)
	} else if p.goal == Best && len(campaign.Endings) > 0 {
		p.aimAtTerms(campaign.Endings[0].When)
	}
	p.adopt(p.finish, forTheGoal)
	return !p.finish.blocked
}

// aimAtTerms plans for what should hold before the story ends.
func (p *player) aimAtTerms(terms *world.Cond) {
	campaign := &p.World.Campaign
	// The best ending may lie down another way to the finale than the cheapest, and that one must wait too.
	p.wishOf(campaign.Finale, false).eachNeed(func(n need) { p.agenda.markClosing(p.get(n), "") })
	if p.best = p.meet(terms); p.hurried {
		p.adopt(p.best, onTheSide)
	} else {
		p.adopt(p.best, forTheBest)
	}
}

// spareDays are kept in hand for a last fight that goes badly.
const spareDays = 1

// watchTheClock sees, once a day, whether there is time left for more than finishing.
func (p *player) watchTheClock() {
	if g := p.g; g.Day() != p.today && g.Finish == nil {
		p.today, p.hurried = g.Day(), g.Deadline() > 0 && g.DaysLeft() <= g.DaysNeeded()+spareDays
	}
}

// graveMinutes is how far the hero goes for each gold piece in a grave, with each stack of items as ten.
const graveMinutes = 2

func (p *player) aimAtGraves() {
	for _, grave := range p.g.Graves {
		r := onTheSide
		if !p.hurried && p.minutesTo(grave.Cell) <= graveMinutes*(grave.Gold+10*len(grave.Items)) {
			r = atLeisure
		}
		p.adopt(p.then(task{verb: unearth, id: p.g.Destination(game.Journey{To: grave.Cell}), cell: &grave.Cell}), r)
	}
}

// aimAtPromises sees through each contract that has been accepted.
func (p *player) aimAtPromises() {
	for i := range p.World.Contracts {
		if contract := &p.World.Contracts[i]; p.g.Promise(contract).Open() {
			p.adopt(p.get(one(contractReturned, contract.ID)), atLeisure)
		}
	}
}

// A contract is taken in passing if its site lies within errandMinutes of its giver, and no more than one in errandShare is.
const (
	errandMinutes = 4 * 60
	errandShare   = 3
)

// aimAtWhatIsNear lists the quests in hand, and the places, people and contracts close by.
func (p *player) aimAtWhatIsNear() {
	for _, id := range p.g.Story.Active {
		p.aimAtQuest(p.World.Quest(id), onTheSide)
	}
	for i := range p.World.Places {
		place := &p.World.Places[i]
		if p.minutesTo(place.Cell) > detourMinutes/2 {
			continue
		}
		p.aimAtPlace(place, onTheSide)
		for _, q := range p.World.Site(place.ID).Quests {
			if p.g.Story.Status(q.ID) == "" && p.g.Quests().Open(q) {
				p.adopt(p.get(one(questBegun, q.ID)), onTheSide)
			}
		}
	}
	if errandShare*p.have(fact{kind: contractStarted}) >= len(p.World.Contracts) {
		return
	}
	for i := range p.World.Contracts {
		contract := &p.World.Contracts[i]
		giver := p.World.Place(p.World.Person(contract.Giver).Node).Cell
		near := p.minutesTo(giver) <= detourMinutes && p.minutesBetween(giver, p.World.Place(contract.Site).Cell) <= errandMinutes
		if near && p.g.Quests().Holds(contract.When) {
			p.adopt(p.get(one(contractStarted, contract.ID)), onTheSide)
		}
	}
}

func (p *player) aimAtQuest(q *world.Quest, r reading) {
	if telling := p.telling[q.ID]; len(q.Bits) > 0 && (!p.played(telling) || p.inHand(telling) != nil) {
		p.adopt(p.reach(&source{scene: telling}), r)
	}
	p.adopt(p.get(one(questDone, q.ID)), r)
}

func (p *player) aimAtPlace(place *world.Place, r reading) {
	p.adopt(p.get(one(visited, place.ID)), r)
	if p.g.Guarded(place) && place.FinalBattle == nil {
		p.adopt(p.get(one(battleWon, place.ID)), r)
	}
	if place.Cell != p.g.Cell {
		return
	}
	for _, person := range p.World.Site(place.ID).People {
		if p.hasNews(person) {
			p.adopt(p.talkTo(person, task{}), onTheSide)
		}
	}
}

// hasNews reports whether a person is there, and is a stranger or has something new to say.
func (p *player) hasNews(person *world.Person) bool {
	bond := p.g.Bond(person)
	return bond.LastDay != p.g.Day() && p.g.Quests().Holds(person.When) && (bond.Talks == 0 || p.g.NextLine(person, bond.Talks+1) != nil)
}

// aimAtEverything lists the whole story, and for the goal All, what is left to collect once the story has nothing to do.
func (p *player) aimAtEverything() {
	w := p.World
	if p.goal == All && p.turn.number%roundSize == roundSize-1 && p.aimAtTheFleeting() {
		return
	}
	for i := range w.Places {
		p.aimAtPlace(&w.Places[i], atLeisure)
	}
	for i := range w.Quests {
		// A roadside scene is left to chance once any run has played it out.
		if q := &w.Quests[i]; q.Road == nil || p.g.Story.Status(q.ID) != "" || p.goal == All && p.holdsNews(q) {
			p.aimAtQuest(q, atLeisure)
		}
	}
	for _, contract := range w.Contracts {
		p.adopt(p.get(one(contractReturned, contract.ID)), atLeisure)
	}
	for _, s := range p.scenes {
		if s.line != nil && !p.played(s) || s.role != quest.Telling && p.inHand(s) != nil {
			p.adopt(p.reach(&source{scene: s}), atLeisure)
		}
	}
	if p.goal != All {
		return
	}
	if p.turn.number >= roundSize {
		p.aimAtMissing(optionTaken, p.optionIDs, unreached)
	}
	// Collecting is slow, so in the first round it falls to one run. Until the story is spent, it only says what is wanted.
	r, laterRound := unreached, p.turn.number >= roundSize
	if r.live = !slices.ContainsFunc(p.agenda.chores, func(c chore) bool { return !c.side }); laterRound || r.live && p.turn.number == 0 {
		p.aimAtMissing(itemHeld, p.itemIDs, r)
		p.aimAtMissing(monsterMet, ids(w.Monsters), r)
	}
}

func (p *player) holdsNews(q *world.Quest) bool {
	return !p.turn.known[fact{questDone, q.ID}] || p.novelty(q.Bits) > 0
}

// missing reports whether no run has reached a fact.
func (p *player) missing(f fact) bool {
	return !p.turn.known[f] && !p.has(f) && p.have(f) == 0
}

// aimAtMissing plans for what no run has reached.
func (p *player) aimAtMissing(of kind, keys []string, r reading) {
	for _, key := range keys {
		if p.missing(fact{of, key}) {
			p.adopt(p.get(one(of, key)), r)
		}
	}
}

// aimAtTheFleeting hunts the monsters that a notorious hero no longer meets, and reports whether any is left.
func (p *player) aimAtTheFleeting() bool {
	bands := p.World.Rules.Travel.Notoriety
	before := len(p.agenda.chores)
	for i := range p.World.Monsters {
		monster := &p.World.Monsters[i]
		if len(p.haunts[monster.ID]) == 0 || bands[len(bands)-1].Weights[monster.Tier.Rank()] > 0 {
			continue
		}
		for j := range monster.Trophy {
			if trophy := one(itemHeld, world.TrophyID(monster.ID, monster.Trophy, j)); p.missing(trophy.fact) {
				hunting := task{id: monster.ID, until: trophy, quarry: monster}
				p.adopt(p.stalk(hunting, p.haunts[monster.ID], func(met *world.Monster) bool { return met == monster }), atLeisure)
			}
		}
	}
	if p.lyingLow = len(p.agenda.chores) > before; p.lyingLow {
		p.agenda.chores = p.agenda.chores[before:]
	}
	return p.lyingLow
}
