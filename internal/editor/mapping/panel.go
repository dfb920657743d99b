package mapping

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/search"
	g "maragu.dev/gomponents"
	"maragu.dev/gomponents/html"

	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

const mostFound = 6

// find lists the places whose label, town or id holds the words, in any case and with or without accents.
// Those that begin with them come first, and a cell is listed once.
func find(w *world.World, words string) []*world.Place {
	if words = strings.TrimSpace(words); words == "" {
		return nil
	}
	pattern := search.New(language.Und, search.Loose).CompileString(words)
	var first, rest []*world.Place
	for i := range w.Places {
		place, best := &w.Places[i], -1
		for _, name := range []string{place.Label, place.Town, place.ID} {
			if at, _ := pattern.IndexString(name); at == 0 || best < 0 {
				best = at
			}
		}
		if best == 0 {
			first = append(first, place)
		} else if best > 0 {
			rest = append(rest, place)
		}
	}
	listed := map[world.Cell]bool{}
	return slices.DeleteFunc(append(first, rest...), func(place *world.Place) bool {
		again := listed[place.Cell]
		listed[place.Cell] = true
		return again
	})
}

func panel(w *world.World, words string, found []*world.Place, picked *world.Cell) g.Node {
	detail := overview(w)
	if picked != nil {
		detail = cellDetail(w, *picked)
	}
	return html.Div(html.ID("map-panel"), html.TabIndex("-1"),
		html.H1(html.Class("unseen"), g.Text("Map")),
		html.Form(html.Data("filter", ""), html.Role("search"),
			html.Input(html.Type("search"), html.Name("q"), html.Value(words), html.Aria("label", "Find a place"), html.Placeholder("Find a place"), html.AutoComplete("off"))),
		html.Ul(html.Class("map-found"), html.Aria("live", "polite"),
			g.Map(found[:min(len(found), mostFound)], func(place *world.Place) g.Node {
				return html.Li(html.A(html.Href(address(place.Cell)), g.Text(phrase.Join(", ", place.Label, townOf(w, place)))))
			}),
			g.If(len(found) > mostFound, html.Li(html.Class("aside"), g.Textf("and %d more", len(found)-mostFound))),
			g.If(len(found) == 0 && strings.TrimSpace(words) != "", html.Li(html.Class("aside"), g.Text("No place has that name.")))),
		detail)
}

func townOf(w *world.World, place *world.Place) string {
	if town := w.PlacesAt(place.Cell)[0].Town; town != place.Label {
		return town
	}
	return ""
}

func overview(w *world.World) g.Node {
	return html.Section(html.Data("key", "overview"),
		html.H2(g.Text(phrase.Count(len(w.Places), "place"))),
		html.P(g.Text("Pick any cell to make a place there. Drag a town to move it, and the roads follow.")),
		html.P(html.Class("aside"), g.Text("By keyboard: on the map, Shift and an arrow move the cursor, and Enter picks. By touch: tap a town, then drag it.")),
		g.If(len(w.Roads) > 0, html.H3(html.Class("rubric"), g.Text("Pinned roads"))), pinned(w, w.Roads))
}

func cellDetail(w *world.World, cell world.Cell) g.Node {
	places, title := w.PlacesAt(cell), "An empty cell"
	presets, offer, look := map[string]string{"r": strconv.Itoa(cell.R), "c": strconv.Itoa(cell.C)}, "Make a place here", "primary"
	if len(places) > 0 {
		title, offer, look, presets["terrain"] = places[0].MapName(), "Add a place here", "plain", places[0].Terrain
	}
	return html.Section(html.Data("key", address(cell)),
		html.Header(html.H2(g.Text(title)), html.Small(g.Textf("Row %d, column %d · %s", cell.R, cell.C, phrase.Bearings(cell.R, cell.C)))),
		g.If(len(places) > 0, html.Ul(html.Class("map-places"), g.Map(places, func(place *world.Place) g.Node {
			return html.Li(html.A(html.Href(frame.RecordURL("places", place.ID)), g.Text(place.Label)), html.Small(g.Text(contents(w, place))))
		}))),
		html.A(html.ID("map-new"), html.Class(look), html.Href(frame.NewURL("places", presets)), g.Text(offer)),
		g.Iff(len(places) > 0, func() g.Node { return g.Group{mover(cell, places), roads(w, cell, places[0])} }))
}

func contents(w *world.World, place *world.Place) string {
	site, parts := w.Site(place.ID), []string{}
	if place.ID == w.Campaign.Start {
		parts = append(parts, "the start")
	}
	if len(site.Quests) > 0 {
		parts = append(parts, phrase.Count(len(site.Quests), "quest"))
	}
	for _, person := range site.People {
		parts = append(parts, person.Name)
	}
	return strings.Join(parts, " · ")
}

func hidden(name string, value any) g.Node {
	return html.Input(html.Type("hidden"), html.Name(name), html.Value(fmt.Sprint(value)))
}

func change(action string, parts ...g.Node) g.Node {
	return html.Form(html.Method("post"), html.Action("/map/"+action), html.Class("row map-"+action), g.Group(parts))
}

func mover(cell world.Cell, places []*world.Place) g.Node {
	number := func(label, name string, value, count int) g.Node {
		return html.Label(html.Small(g.Text(label)),
			html.Input(html.Type("number"), html.Name(name), html.Value(strconv.Itoa(value)), html.Min("0"), html.Max(strconv.Itoa(count-1)), html.Required()))
	}
	return g.Group{
		html.H3(html.Class("rubric"), g.Text("Move")),
		change("move", hidden("fromR", cell.R), hidden("fromC", cell.C),
			g.If(len(places) > 1, html.Select(html.Name("place"), html.Aria("label", "What to move"),
				html.Option(html.Value(""), g.Text("The whole town")),
				g.Map(places, func(place *world.Place) g.Node { return html.Option(html.Value(place.ID), g.Text(place.Label)) }))),
			number("Row", "r", cell.R, world.Rows), number("Column", "c", cell.C, world.Columns),
			html.Button(html.Class("plain"), g.Text("Move"))),
	}
}

func roads(w *world.World, cell world.Cell, from *world.Place) g.Node {
	isHere := func(id string) bool { return w.Place(id) != nil && w.Place(id).Cell == cell }
	var towns []*world.Place
	for i := range w.Places {
		if place := &w.Places[i]; place.Cell != cell && w.PlacesAt(place.Cell)[0] == place {
			towns = append(towns, place)
		}
	}
	slices.SortStableFunc(towns, func(a, b *world.Place) int { return cmp.Compare(a.MapName(), b.MapName()) })
	return g.Group{
		html.H3(html.Class("rubric"), g.Text("Roads")),
		html.Small(g.Text("Every place is joined for you. A pin adds one more road, and shows here as a red thread.")),
		pinned(w, slices.DeleteFunc(slices.Clone(w.Roads), func(road world.Road) bool { return !isHere(road.From) && !isHere(road.To) })),
		g.If(len(towns) > 0, change("pin", hidden("from", from.ID),
			html.Select(html.Name("to"), html.Aria("label", "Pin a road to"), html.Required(),
				html.Option(html.Value(""), g.Text("A road to…")),
				g.Map(towns, func(town *world.Place) g.Node { return html.Option(html.Value(town.ID), g.Text(town.MapName())) })),
			html.Button(html.Class("plain"), g.Text("Pin")))),
	}
}

func pinned(w *world.World, roads []world.Road) g.Node {
	return html.Ul(html.Class("map-pins"), g.Map(roads, func(road world.Road) g.Node {
		name := roadName(w, road)
		return html.Li(html.Data("key", road.From+" "+road.To), change("unpin", hidden("from", road.From), hidden("to", road.To),
			html.Span(html.Class("grow"), g.Text(name)), html.Button(html.Class("plain"), html.Aria("label", "Unpin "+name), g.Text("Unpin"))))
	}))
}
