package game

import (
	"slices"

	"codexofconquest/internal/event"
	"codexofconquest/internal/world"
)

// Bond is the hero's history with a person.
func (g *Game) Bond(person *world.Person) Bond { return peek(g.Bonds, person.ID) }

// People lists who is at the hero's place.
func (g *Game) People() []*world.Person {
	var people []*world.Person
	for _, person := range g.World.Site(g.Place).People {
		if g.holds(person.When) {
			people = append(people, person)
		}
	}
	return people
}

func (g *Game) talkOffers() []offer {
	var offers []offer
	for _, person := range g.People() {
		action := Action{ID: person.ID, Label: "Talk to " + person.Name, Note: person.Occupation}
		if g.Focus.Mode == Talking {
			if person.ID != g.Focus.ID {
				continue
			}
			action = Action{ID: person.ID, Label: "Talk some more"}
		}
		offers = append(offers, offer{Action: action, run: func() { g.talk(person) }})
	}
	return offers
}

func (g *Game) talk(person *world.Person) {
	g.Focus = Focus{Talking, person.ID}
	bond := entry(&g.Bonds, person.ID)
	bond.Talks++
	if line := g.NextLine(person, bond.Talks); line != nil {
		g.sayOnce(person, line)
	} else {
		pool := g.pool(person)
		g.emit(event.Said{Person: person, Text: pool[bond.Cursor%len(pool)]})
		bond.Cursor++
	}
	if bond.LastDay != g.Day() {
		bond.LastDay = g.Day()
		if bond.Days++; bond.Days >= g.World.Rules.Favor.TalkDays {
			g.raiseFavor(person, 1)
		}
	}
}

// introduce lets a stranger who is here say their first-meeting line, which would ring false after their quest.
func (g *Game) introduce(person *world.Person) {
	if !slices.Contains(g.People(), person) || g.Bond(person).Talks > 0 {
		return
	}
	if line := g.unsaid(person, func(on world.Occasion) bool { return on == "" }); line != nil && line.When == nil {
		entry(&g.Bonds, person.ID).Talks++
		g.sayOnce(person, line)
	}
}

// NextLine is the one-time line that a person would say on that visit, or nil.
func (g *Game) NextLine(person *world.Person, visit int) *world.Line {
	return g.unsaid(person, func(on world.Occasion) bool { return on == "" || on == world.ThirdVisit && visit%3 == 0 })
}

func (g *Game) unsaid(person *world.Person, fits func(world.Occasion) bool) *world.Line {
	said := g.Bond(person).Said
	for i := range person.Once {
		if line := &person.Once[i]; fits(line.On) && !slices.Contains(said, line.ID) && g.holds(line.When) {
			return line
		}
	}
	return nil
}

func (g *Game) sayOnce(person *world.Person, line *world.Line) {
	bond := entry(&g.Bonds, person.ID)
	bond.Said = append(bond.Said, line.ID)
	g.emit(event.Said{Person: person, Text: line.Text})
	g.Quests().Play("line."+person.ID+"."+line.ID, person.Name, line.Bits)
}

func (g *Game) sayFarewell() {
	person := g.World.Person(g.Focus.ID)
	g.Focus = Focus{}
	if line := g.unsaid(person, func(on world.Occasion) bool { return on == world.Farewell }); line != nil {
		g.sayOnce(person, line)
	}
}

// pool is the first of a person's pools that applies and has lines.
func (g *Game) pool(person *world.Person) []string {
	favor := g.Bond(person).Favor
	theirs := func(id string) bool { return g.World.Quest(id).NPC == person.ID }
	owed := func(contract *world.Contract) bool { return g.Promise(contract).Open() }
	switch {
	case favor >= 2 && len(person.DearFriend) > 0:
		return person.DearFriend
	case len(person.QuestActive) > 0 && (slices.ContainsFunc(g.Story.Active, theirs) || slices.ContainsFunc(g.World.Offers(person.ID), owed)):
		return person.QuestActive
	case favor >= 1 && len(person.Friendly) > 0:
		return person.Friendly
	default:
		return person.Impartial
	}
}

func (g *Game) raiseFavor(person *world.Person, to int) {
	if to > g.Bond(person).Favor {
		entry(&g.Bonds, person.ID).Favor = to
		g.emit(event.Befriended{Person: person, Favor: to})
	}
}
