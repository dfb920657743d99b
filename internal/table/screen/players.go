package screen

import (
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/table"
	"codexofconquest/internal/ui/art"
)

// Players is the second window. It is drawn from the view alone, so it cannot let slip what the view leaves out.
func Players(view table.View) g.Node {
	title := "Before the fight"
	if view.Round > 0 {
		title = "Round " + strconv.Itoa(view.Round)
	}
	return Main(Class("players"), Data("key", "players"), Data("focus", ""), TabIndex("-1"),
		H1(g.Text(title)), art.Flourish(),
		Ul(g.Map(view.Rows, func(r table.Row) g.Node {
			emblem := art.Icon(art.Sword)
			if r.Side == table.Party {
				emblem = art.Device(r.Name)
			}
			return Li(Data("health", r.Health), g.If(r.Active, Aria("current", "step")),
				Span(Class("likeness"), emblem),
				Span(Class("grow"), B(named(r.Name)), g.Text(" "), g.Map(r.Effects, func(effect string) g.Node { return mark("even", effect) })),
				Span(Class("health"), g.Text(r.Health)))
		})))
}
