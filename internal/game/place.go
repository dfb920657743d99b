package game

import (
	"cmp"
	"fmt"
	"slices"

	"codexofconquest/internal/atlas"
	"codexofconquest/internal/event"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

func (g *Game) enter(place *world.Place) {
	g.Cell, g.Place, g.Focus = place.Cell, place.ID, Focus{}
	first := g.Visits[place.ID] == nil
	entry(&g.Visits, place.ID)
	g.emit(event.Entered{Place: place, Text: g.Description()})
	if first {
		g.Quests().GainXP(g.World.Rules.Hero.ArrivalXP, event.ForArrival)
	}
}

// Description is what the hero sees of the place or the open cell. A cell always shows the same text.
func (g *Game) Description() string {
	if place := g.Here(); place != nil {
		return cmp.Or(g.Quests().Passage(place.TextVariants), place.Text)
	}
	terrain := g.Terrain()
	if terrain == nil {
		return ""
	}
	texts := terrain.Texts
	if g.Atlas.Way(g.Cell) != atlas.Open && len(terrain.RoadTexts) > 0 {
		texts = terrain.RoadTexts
	}
	if len(texts) == 0 {
		return ""
	}
	return texts[(g.Cell.R+g.Cell.C)%len(texts)]
}

// Omen is how the Void's pressure shows, or "".
func (g *Game) Omen() string { return g.Quests().Passage(g.World.Campaign.Omens) }

func (g *Game) enterOffers() []offer {
	var offers []offer
	for _, place := range g.World.PlacesAt(g.Cell) {
		if place.ID != g.Place {
			offers = append(offers, offer{Action: Action{ID: place.ID, Label: place.Label}, run: func() { g.enter(place) }})
		}
	}
	return offers
}

// Guarded reports whether a place has a guardian that is not yet beaten.
func (g *Game) Guarded(place *world.Place) bool {
	return place.Battle != nil && g.Battles[place.ID] == 0
}

func (g *Game) guardianOffers() []offer {
	place := g.Here()
	if place == nil || !g.Guarded(place) {
		return nil
	}
	battle, monster := place.Battle, g.World.Monster(place.Battle.Key)
	action := Action{Label: "Confront: " + cmp.Or(battle.Label, monster.Name), Note: foeNote(monster, battle.Count)}
	if last := place.FinalBattle; last != nil && (g.Hero.Level < last.MinLevel || len(g.Shards) < last.MinShards) {
		action.Why = fmt.Sprintf("Needs level %d and %s.", last.MinLevel, phrase.Count(last.MinShards, "shard"))
	}
	return single(action, func() {
		g.meet(Encounter{Source: Guardian, Monster: monster.ID, Label: battle.Label, Code: place.ID, Count: battle.Count})
	})
}

func foeNote(monster *world.Monster, count int) string {
	if count > 1 {
		return fmt.Sprintf("%d %s fights", count, monster.Tier)
	}
	return phrase.Capital(string(monster.Tier)) + " fight"
}

func (g *Game) boardOffers() []offer {
	if place := g.Here(); place == nil || !place.Board {
		return nil
	}
	return single(Action{Label: "Read the notice board"}, func() { g.Focus = Focus{Mode: Browsing} })
}

// mostNotices is how many quests a board posts.
const mostNotices = 5

// Notices are the nearest quests that have a rumor, are open, and have not begun.
func (g *Game) Notices() []*world.Quest {
	quests := g.Quests()
	var posted []*world.Quest
	for _, q := range g.World.Rumoured() {
		if !q.BoardExempt && q.Type != world.EpicQuest && quests.Status(q.ID) == "" && quests.Open(q) {
			posted = append(posted, q)
		}
	}
	distance := func(q *world.Quest) int {
		if place := g.World.Place(q.ActivateNode); place != nil {
			return Distance(g.Cell, place.Cell)
		}
		return 0
	}
	slices.SortStableFunc(posted, func(a, b *world.Quest) int { return distance(a) - distance(b) })
	return posted[:min(len(posted), mostNotices)]
}

// Distance is the least number of steps between two cells, whatever lies between.
func Distance(a, b world.Cell) int {
	across := max(a.C-b.C, b.C-a.C)
	return max(a.R-b.R, b.R-a.R) + min(across, world.Columns-across)
}

func (g *Game) noticeOffers() []offer {
	var offers []offer
	for _, q := range g.Notices() {
		action := Action{ID: q.ID, Label: q.Title, Note: q.Rumor, Quest: q.ID}
		if q.Reward > 0 {
			action.Label += " (about " + phrase.Gold(q.Reward) + ")"
		}
		offers = append(offers, offer{Action: action, run: func() { g.Quests().Activate(q) }})
	}
	return offers
}

func (g *Game) leaveOffers() []offer {
	switch g.Focus.Mode {
	case Talking:
		return single(Action{Label: "Take your leave"}, g.sayFarewell)
	case Offered:
		giver := g.World.Contract(g.Focus.ID).Giver
		return single(Action{Label: "Promise nothing for now"}, func() { g.Focus = Focus{Talking, giver} })
	case Fishing:
		return single(Action{Label: "Wind in your line"}, func() { g.Focus = Focus{} })
	default:
		return single(Action{Label: "Move on"}, func() { g.Focus = Focus{} })
	}
}
