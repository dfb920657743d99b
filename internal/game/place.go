package game

import (
	"cmp"
	"fmt"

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
