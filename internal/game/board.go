package game

import (
	"iter"
	"slices"

	"codexofconquest/internal/event"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

// A board posts up to mostNotices of the nearest mostWeighed quests, from up to noticeReach steps away.
// The last two keep it as quick in any size of world.
const (
	mostNotices = 5
	mostWeighed = 100
	noticeReach = 20
)

func (g *Game) boardOffers() []offer {
	if place := g.Here(); place == nil || !place.Board {
		return nil
	}
	return single(Action{Label: "Read the notice board"}, func() { g.Focus = Focus{Mode: Browsing} })
}

// Notices are the nearest quests that have a rumor, are open, and have not begun.
func (g *Game) Notices() (posted []*world.Quest) {
	quests, weighed := g.Quests(), 0
	for cell := range outwardFrom(g.Cell) {
		for _, q := range g.World.Rumoured(cell) {
			if q.BoardExempt || q.Type == world.EpicQuest || quests.Status(q.ID) != "" {
				continue
			}
			if quests.Open(q) {
				posted = append(posted, q)
			}
			if weighed++; weighed == mostWeighed || len(posted) == mostNotices {
				return posted
			}
		}
	}
	return posted
}

// outwardFrom gives world.Anywhere, and then the cells within a board's reach, nearest first.
func outwardFrom(centre world.Cell) iter.Seq[world.Cell] {
	return func(yield func(world.Cell) bool) {
		more := yield(world.Anywhere)
		visit := func(south, east int) {
			more = more && yield(world.Cell{R: centre.R + south, C: (centre.C + east + world.Columns) % world.Columns})
		}
		for steps := 0; steps <= noticeReach && more; steps++ {
			for south := -steps; south <= steps; south++ {
				east := steps - max(south, -south)
				if visit(south, east); east > 0 {
					visit(south, -east)
				}
			}
		}
	}
}

func (g *Game) noticeOffers() []offer {
	var offers []offer
	for _, q := range g.Notices() {
		action := Action{ID: q.ID, Label: q.Title, Note: q.Rumor, Quest: q.ID, Warning: g.LevelWarning(q)}
		if q.Reward > 0 {
			action.Label += " (about " + phrase.Gold(q.Reward) + ")"
		}
		offers = append(offers, offer{
			Action: action,
			detail: func(action *Action) { action.Cost = g.whereabouts(g.World.Place(q.ActivateNode)) },
			run:    func() { g.Quests().Activate(q) },
		})
	}
	return offers
}

// whereabouts says how far off a notice's quest begins. It is "" for one that begins anywhere, or in this town.
func (g *Game) whereabouts(place *world.Place) string {
	if g.StepsTo(place) == 0 || g.Route(place.Cell) == nil {
		return ""
	}
	return phrase.Duration(g.Route(place.Cell).Minutes) + " away"
}

// questRumor begins the id under which word of a quest is remembered.
const questRumor = "quest."

// hearRumor tells the first rumour that is new, and then word of the nearest quest that is.
func (g *Game) hearRumor() {
	for _, rumor := range g.World.Rumors {
		if g.latch(&g.Rumors, rumor.ID, rumor.When) {
			g.emit(event.Heard{Text: rumor.Text})
			break
		}
	}
	for _, q := range g.Notices() {
		if id := questRumor + q.ID; !slices.Contains(g.Rumors, id) {
			g.Rumors = append(g.Rumors, id)
			g.emit(event.Heard{Text: q.Rumor})
			return
		}
	}
}
