package words

import (
	"fmt"

	"codexofconquest/internal/game"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

// HowFar says how far off an errand is, or is "" if it has no place or no route.
func HowFar(g *game.Game, errand *game.Errand) string {
	switch place := errand.Place; {
	case place == nil:
		return ""
	case place.ID == g.Place:
		return "here"
	case place.Cell == g.Cell:
		return "close by"
	case g.Route(place.Cell) == nil:
		return ""
	default:
		return phrase.Duration(g.Route(place.Cell).Minutes) + " away"
	}
}

// Away says where an errand is, and how far.
func Away(g *game.Game, errand *game.Errand) string {
	switch place, far := errand.Place, HowFar(g, errand); {
	case g.AtHand(errand):
		return phrase.Capital(far)
	case place.Cell == g.Cell:
		return place.Label + ", " + far
	default:
		return phrase.Join(", ", g.Destination(game.Journey{To: place.Cell, Place: place.ID}), far)
	}
}

// Opens says what a tale waits for, or is "" if it can be played.
func Opens(g *game.Game, tale *world.Tale) string {
	switch opening := tale.Opening(); {
	case g.Story.Status(opening.ID) != "" || g.Quests().Open(opening):
		return ""
	case opening.Gate != nil && opening.Gate.LevelMin > g.Hero.Level:
		return fmt.Sprintf("opens at level %d", opening.Gate.LevelMin)
	default:
		return "opens later"
	}
}

// TaleHere marks the end of a tale, or tells a hero who has come too soon where and when one begins. It may be "".
func TaleHere(g *game.Game) string {
	if told := g.TaleJustTold(); told != nil {
		return fmt.Sprintf("Here ends “%s”, a tale from %s.", told.Title, told.Source)
	}
	tale := g.TaleAhead()
	if tale == nil {
		return ""
	}
	begins := ""
	if start := g.World.Place(tale.Opening().ActivateNode); start != nil {
		begins = phrase.Either(start.ID == g.Place, "begins here", "begins at "+g.Destination(game.Journey{To: start.Cell, Place: start.ID}))
	}
	text := fmt.Sprintf("This place has a part in the tale “%s”", tale.Title)
	return phrase.Join(", which ", text, phrase.Join(" and ", begins, Opens(g, tale))) + "."
}
