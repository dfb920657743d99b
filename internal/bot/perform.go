package bot

import (
	"codexofconquest/internal/atlas"
	"codexofconquest/internal/game"
	"codexofconquest/internal/world"
)

// perform works at a task. It reports whether it made headway short of trying the thing itself, which does not count as a try.
func (p *player) perform(t *task) (headway bool) {
	if p.lookAfterSelf() {
		return true
	}
	if t.verb == train {
		return p.train(t.until)
	}
	risk := p.riskOf(t)
	if risk > fairRisk {
		if p.strengthen() {
			return true
		}
		p.bold = true
	}
	if t.indoors && t.place == "" && p.g.Place == "" {
		t.place = p.nearest(func(*world.Place) bool { return true }).ID
	}
	if at := (spot{p.cellOf(t), t.place}); !p.at(at) && (t.place != "" || t.cell != nil) {
		// Arriving can change everything, so the plan is made again.
		from := p.g.Cell
		return p.setOut(at) && (p.g.Cell != from || t.verb != visit)
	}
	switch {
	case p.g.Day() < t.notBefore:
		return p.sleep()
	case p.minutesUntil(t.hour) > 0:
		return p.waitFor(t.hour)
	case (risk > 0 || len(t.foes) > 0 || p.tries[t.key()] > 0) && t.verb != visit && t.verb != accept && p.recover():
		return true
	}
	return p.carryOn(t)
}

// carryOn does a task where it is to be done.
func (p *player) carryOn(t *task) (headway bool) {
	switch t.verb {
	case play:
		if p.inHand(t.scene) != nil {
			p.do("resume:" + t.id)
		} else {
			p.readySalt(t.bits)
			p.do("quest:" + t.id)
		}
	case take:
		_ = p.do("board") && p.do("take:"+t.id)
	case talk:
		return p.talk(t)
	case accept, report:
		p.deal(p.World.Contract(t.id), t.verb)
	case slay:
		p.do("boss:" + t.id)
	case confront:
		p.do("guardian")
	case unearth:
		return p.do("grave")
	case buy:
		return p.do("shop:"+t.id) && p.do("buy:"+t.until.key)
	case sleep:
		p.sleep()
	case rest:
		if p.do("rest") {
			return true
		}
		p.lodge()
	case hunt:
		p.repeat(t, mostHunts, p.huntOnce)
	case roam:
		p.repeat(t, mostSteps, p.pace)
	case cast:
		p.repeat(t, mostCasts, p.castOnce)
	case dig:
		p.repeat(t, mostCasts, func() bool { return p.atTheWater() && p.do("bait:"+t.id) })
	case contest:
		p.repeat(t, mostCasts, func() bool { return p.atTheWater() && p.g.Open("angler:"+t.id) && p.do("angler:"+t.id) })
	case visit, train:
	}
	return false
}

// The most that one try at a task repeats itself.
const (
	mostHunts = 150
	mostSteps = 60
	mostCasts = 150
	mostTalks = 12
)

// repeat does something over and over in one cell, until the task's need is met or it can no longer be done.
func (p *player) repeat(t *task, most int, once func() bool) {
	cell := p.g.Cell
	for range most {
		if !p.alive() || p.met(t.until) || p.g.Cell != cell || p.minutesUntil(t.hour) > 0 {
			return
		}
		if p.needsCare() {
			if p.settle(); p.lookAfterSelf() || p.recover() {
				p.setOut(spot{cell, t.place})
				continue
			}
		}
		if !once() {
			return
		}
	}
}

func (p *player) at(s spot) bool {
	return p.g.Cell == s.cell && (s.place == "" || s.place == p.g.Place)
}

// setOut goes towards a spot until something stops the hero, and reports whether it could.
func (p *player) setOut(to spot) bool {
	switch {
	case p.at(to):
		return true
	case p.g.Cell == to.cell:
		return p.do("enter:" + to.place)
	}
	args := game.Args{Place: to.place}
	if to.place == "" {
		args.R, args.C = &to.cell.R, &to.cell.C
	}
	taken := p.alive() && p.command(game.Command{Action: "travel", Args: args})
	p.settle()
	return taken
}

// goTo goes all the way to a spot, and reports whether the hero got there.
func (p *player) goTo(to spot) bool {
	deaths := p.g.Hero.Deaths()
	for p.settle(); !p.at(to) && p.alive() && p.g.Hero.Deaths() == deaths; {
		if !p.lookAfterSelf() && !p.setOut(to) {
			break
		}
	}
	return p.at(to) && p.alive()
}

// pace steps out of the hero's cell and back into it.
func (p *player) pace() bool {
	home := spot{cell: p.g.Cell}
	for _, direction := range atlas.Directions() {
		if _, err := p.Atlas.Step(home.cell, direction); err == nil {
			return p.do("step:"+string(direction)) && p.goTo(home)
		}
	}
	return false
}

// talk hears a person out, and goes on for as long as the task needs.
func (p *player) talk(t *task) (headway bool) {
	person := p.World.Person(t.id)
	before := p.g.Bond(person)
	for range mostTalks {
		if !p.do("talk:" + t.id) {
			break
		}
		awaited := t.scene != nil && t.scene.line.On != world.Farewell && !p.played(t.scene)
		if !awaited && p.met(t.until) && p.g.NextLine(person, p.g.Bond(person).Talks+1) == nil {
			break
		}
	}
	p.settle()
	after := p.g.Bond(person)
	return len(after.Said) > len(before.Said) || after.Talks > before.Talks && t.until.kind == talks
}

// deal accepts a contract, asking for more first, or returns it.
func (p *player) deal(contract *world.Contract, to verb) {
	switch {
	case !p.do("talk:" + contract.Giver):
	case to == report:
		p.do("return:" + contract.ID)
	case p.do("offer:" + contract.ID):
		if p.g.Open("haggle") {
			p.do("haggle")
		}
		p.do("accept")
	}
}
