package ui

import (
	"cmp"
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/world"
)

// journal lists the entries found, in their own order, with the newest open.
func (v *view) journal() g.Node {
	run := v.Run
	entries := make([]*world.Entry, len(run.Journal))
	for i, id := range run.Journal {
		entries[i] = run.World.Entry(id)
	}
	slices.SortStableFunc(entries, func(a, b *world.Entry) int { return a.Num - b.Num })
	heading := fmt.Sprintf("%s: %d of %d entries", cmp.Or(run.World.Campaign.JournalTitle, "The journal"), len(entries), len(run.World.Journal))
	return g.Group{
		g.If(len(run.World.Journal) > 0, section(v.say(heading), g.Map(entries, func(entry *world.Entry) g.Node {
			return Details(key("entry:"+entry.ID), g.If(entry.ID == run.Journal[len(run.Journal)-1], g.Attr("open")),
				Summary(v.text(fmt.Sprintf("%d. %s", entry.Num, entry.Title))),
				Div(Class("excerpt"), v.prose(entry.Text), Small(v.text("Found at "+run.World.Place(entry.Node).Label))))
		}))),
		g.If(run.Testament != "", section(fmt.Sprintf("Entry %d, in your own hand", len(run.World.Journal)+1), P(Class("excerpt as-typed"), g.Text(run.Testament)))),
		g.If(len(run.Story.Knowledge) > 0, section("Your own notes", Ul(Class("entries"), g.Map(run.Story.Knowledge, func(note string) g.Node {
			return Li(icon("quill"), Span(Class("grow"), v.text(note)))
		})))),
	}
}
