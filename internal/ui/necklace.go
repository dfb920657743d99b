package ui

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/ui/art"
)

func (v *view) necklace() g.Node {
	run := v.Run
	return g.Group{
		P(Class("aside"), g.Text("The Necklace of Knowledge has a bead for each place where you have rested or slept. It is not for sale.")),
		Div(Class("string"), g.Map(run.Beads, art.Bead)),
		section(phrase.Count(len(run.Beads), "bead"), Ul(Class("entries"), g.Map(run.Beads, func(id string) g.Node {
			place := run.World.Place(id)
			return Li(art.Bead(id), Div(Class("grow"), B(v.text(place.Label)), ifText(Small, "aside", v.say(place.Desc))))
		}))),
	}
}
