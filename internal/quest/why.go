package quest

import (
	"cmp"
	"fmt"
	"strings"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

// Why says why a condition does not hold, in the author's own words if there are any. It is "" if it holds.
func (m Machine) Why(c *world.Cond, authors string) string {
	missing := m.lack(c, false)
	if missing.term == satisfied {
		return ""
	}
	return cmp.Or(authors, m.explain(missing))
}

func (m Machine) explain(missing lack) string {
	name := m.nameOf(missing)
	switch missing.term {
	case pastChance:
		return "That chance has gone."
	case lacksCount:
		return m.explainCount(missing.id, missing.n)
	case lacksBattle:
		return "Needs a fight that you have not won."
	case lacksQuest:
		return fmt.Sprintf("Finish “%s” first.", name)
	case lacksItem:
		if missing.n > 1 {
			return fmt.Sprintf("Needs %d × %s.", missing.n, name)
		}
		return "Needs " + name + "."
	case lacksPresence:
		return "Only at " + name + "."
	case lacksVisit:
		return "You have not been to " + name + "."
	case lacksSleep:
		return "You have not slept at " + name + "."
	case lacksRests:
		return fmt.Sprintf("Needs %s at %s.", phrase.Count(missing.n, "short rest"), name)
	case lacksFavor:
		return fmt.Sprintf("Needs favour %d with %s.", missing.n, name)
	case lacksFriends:
		return "Needs " + phrase.Count(missing.n, "good friend") + "."
	case lacksShards:
		return "Needs " + phrase.Count(missing.n, "shard") + "."
	case lacksDay:
		return fmt.Sprintf("Not before day %d.", missing.n)
	case lacksAct:
		return "Not before Act " + phrase.Roman(missing.n) + "."
	case lacksLevel:
		return fmt.Sprintf("Needs level %d.", missing.n)
	case tooCursed:
		return "Needs a curse of " + phrase.Number(missing.n) + " or less."
	case lacksStanding:
		return "Needs the standing of " + name + "."
	case lacksNight:
		return "Only at night."
	case lacksDaylight:
		return "Only by day."
	default:
		return "Needs something that you have not yet done or learned."
	}
}

// nameOf is the name of the record that a term asks for, or its id if the world has none.
func (m Machine) nameOf(missing lack) string {
	w, id := m.Sheet.World, missing.id
	switch missing.term {
	case lacksQuest:
		if quest := w.Quest(id); quest != nil {
			return quest.Title
		}
	case lacksItem:
		if item := m.Sheet.Item(id); item != nil {
			return item.Name
		}
	case lacksPresence, lacksVisit, lacksSleep, lacksRests:
		if place := w.Place(id); place != nil {
			return place.Label
		}
	case lacksFavor:
		if person := w.Person(id); person != nil {
			return person.Name
		}
	case lacksStanding:
		if standing := world.Find(w.Campaign.Standings, id); standing != nil {
			return standing.Name
		}
	default:
	}
	return id
}

func (m Machine) explainCount(path string, least int) string {
	label := counterLabel(path)
	if known, key, ok := world.FindGamePath(path); ok {
		label = phrase.Join(" ", counterLabel(key), known.Label)
	}
	return fmt.Sprintf("Needs %s %s; you have %s.", phrase.Number(least), label, phrase.Number(m.Value(path).Int()))
}

func counterLabel(name string) string { return strings.ToLower(splitWords(name)) }
