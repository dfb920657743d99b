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
	var rows, fallen g.Group
	active := ""
	for _, r := range view.Rows {
		if r.Active {
			active = r.Name
		}
		if r.Side == table.Foes && r.Health == "dead" {
			fallen = append(fallen, Li(Data("health", r.Health), B(named(r.Name))))
		} else {
			rows = append(rows, seenRow(r))
		}
	}
	// A new leaf has the script bring whoever acts into sight, since nobody scrolls this window.
	return Main(Class("players"), Data("key", "players"), Data("focus", ""), TabIndex("-1"), Data("leaf", title+active), crowded(len(rows)),
		H1(g.Text(title)), art.Flourish(), Ul(Class("standing"), rows),
		g.If(len(fallen) > 0, Ul(Class("fallen"), Aria("label", "The dead"), fallen)))
}

func seenRow(r table.Row) g.Node {
	emblem := art.Icon(art.Sword)
	if r.Side == table.Party {
		emblem = art.Device(r.Name)
	}
	return Li(Data("health", r.Health), g.If(r.Active, g.Group{Aria("current", "step"), Data("sight", "nearest")}),
		Span(Class("likeness"), emblem),
		Span(Class("grow"), B(named(r.Name)), g.Text(" "), g.Map(r.Effects, func(effect string) g.Node { return mark("even", effect) })),
		Span(Class("health"), g.Text(r.Health)))
}
