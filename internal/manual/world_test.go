package manual

import (
	"cmp"
	"slices"

	"codexofconquest/internal/dump"
	"codexofconquest/internal/world"
)

func counts(w *world.World) table {
	n := dump.Stats(w)
	return table{
		{"Acts", "Quests", "Tales", "Contracts", "Endings", "Places", "People", "Monsters"},
		{n.Acts, n.Quests, n.Tales, n.Epics, len(w.Campaign.Endings), n.Places, n.NPCs, n.Monsters},
	}
}

func tales(w *world.World) table {
	byLevel := slices.SortedFunc(slices.Values(w.Tales()), func(a, b *world.Tale) int {
		return cmp.Or(a.Opening().Level-b.Opening().Level, cmp.Compare(a.Title, b.Title))
	})
	t := table{{"Level", "Tale", "Book", "Begins at"}}
	for _, tale := range byLevel {
		start := w.Place(tale.Opening().ActivateNode)
		t.add(tale.Opening().Level, tale.Title, tale.Source, w.PlacesAt(start.Cell)[0].MapName())
	}
	return t
}
