package bot

import (
	"slices"

	"codexofconquest/internal/game"
	"codexofconquest/internal/world"
)

// lookAfterSelf equips, trades and sleeps as is due, and reports whether there was anything to do.
func (p *player) lookAfterSelf() bool {
	p.equip()
	switch {
	case p.trade():
		return true
	case p.sleepy():
		if inn := p.nearest(p.affordsBed); inn != nil && inn.Cell != p.g.Cell && p.minutesTo(inn.Cell) <= innMinutes && !p.hurried {
			p.setOut(spot{inn.Cell, inn.ID})
		}
		return p.sleep()
	case p.wantsBed():
		return p.sleep()
	case 2*p.g.Hero.HP < p.g.Hero.HPMax && p.g.ShortRests > 0:
		return p.do("rest")
	default:
		return false
	}
}

// innMinutes is how far a weary hero walks for a bed.
const innMinutes = 30

// wantsBed reports whether an inn close at hand is worth an early night: for short rests, or for a checkpoint nearer by.
func (p *player) wantsBed() bool {
	const farMinutes = 8 * 60
	g := p.g
	if p.hurried || 4*g.Awake() < 3*p.World.Rules.Rest.WearyHours*60 || !slices.ContainsFunc(p.World.PlacesAt(g.Cell), p.affordsBed) {
		return false
	}
	return g.ShortRests == 0 || p.minutesTo(p.World.Place(g.Checkpoint).Cell) > farMinutes
}

// needsCare reports whether a hero at some long task should break off.
func (p *player) needsCare() bool { return p.sleepy() || 3*p.g.Hero.HP < 2*p.g.Hero.HPMax }

// sleepy is true from the hour at which the game calls the hero weary. In a hurry it is true only just before fatigue.
func (p *player) sleepy() bool {
	g, rules := p.g, &p.World.Rules.Rest
	switch {
	case g.Deadline() > 0 && g.Clock.Minute+rules.SleepMinutes+2*60 >= g.Deadline()*game.MinutesADay:
		return false
	case p.hurried:
		return g.Awake() >= max(rules.WearyHours, rules.TiredHours-2)*60
	default:
		return g.Weary()
	}
}

func (p *player) equip() {
	for _, slot := range []world.ItemType{world.Weapon, world.Dagger, world.Shield} {
		if best := p.g.Sheet().Best(slot); best != nil {
			p.act("equip:" + best.ID)
		}
	}
}

func (p *player) affordsBed(place *world.Place) bool {
	return place.Sleep && place.SleepCost <= p.g.Hero.Gold
}

// sleep takes a bed in this cell if there is one, and else camps. A task that is to sleep at a place does so there.
func (p *player) sleep() bool {
	p.settle()
	inns := p.World.PlacesAt(p.g.Cell)
	if at := slices.IndexFunc(inns, p.affordsBed); at >= 0 && (p.doing.verb != sleep || p.doing.place != p.g.Place) {
		if here := p.g.Here(); here == nil || !p.affordsBed(here) {
			p.do("enter:" + inns[at].ID)
		}
	}
	if here := p.g.Here(); here != nil && p.affordsBed(here) {
		return p.do("sleep")
	}
	return p.do("camp")
}

// lodge sleeps at the nearest inn, which is what refills short rests.
func (p *player) lodge() {
	if inn := p.nearest(p.affordsBed); inn != nil && p.goTo(spot{inn.Cell, inn.ID}) {
		p.do("sleep")
	}
}

// recover mends the hero before a fight: by a rest, by potions, or failing those by sleep. It reports whether it did anything.
func (p *player) recover() bool {
	h := &p.g.Hero
	switch {
	case 5*h.HP >= 4*h.HPMax:
		return false
	case p.g.ShortRests > 0:
		return p.do("rest")
	case p.drinkSpare():
		return true
	default:
		return p.sleep()
	}
}

// drinkSpare drinks the weakest potion, unless it is one of the last few.
func (p *player) drinkSpare() bool {
	const keep = 3
	potions, count := game.Potions(p.g.Sheet()), 0
	for _, potion := range potions {
		count += p.g.Hero.Count(potion.ID)
	}
	return count > keep && p.act("use:"+potions[0].ID)
}

// minutesUntil is the wait for day or for night.
func (p *player) minutesUntil(wanted hour) int {
	if wanted == anyHour || p.g.Night() == (wanted == byNight) {
		return 0
	}
	from := p.World.Rules.Rest.NightUntil
	if wanted == byNight {
		from = p.World.Rules.Rest.NightFrom
	}
	return (from*60 - p.g.Clock.Minute%game.MinutesADay + game.MinutesADay) % game.MinutesADay
}

// waitFor passes some of the time until an hour: by resting if it is close, and else by sleeping.
func (p *player) waitFor(wanted hour) bool {
	if p.minutesUntil(wanted) <= p.g.ShortRests*p.World.Rules.Rest.ShortMinutes {
		return p.do("rest")
	}
	return p.sleep()
}
