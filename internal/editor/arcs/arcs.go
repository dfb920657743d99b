// Package arcs is the editor's graph of an arc: its quests, the flags that they set and read, and what leads to what.
package arcs

import (
	_ "embed" // for the stylesheet
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	"maragu.dev/gomponents/html"

	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/world"
)

//go:embed arcs.css
var style string

// mostQuests is as many as one page can show legibly.
const mostQuests = 80

// Page is the graph, at /arcs?arc=NAME. With prefix=P, it has the quests of any arc whose ids start with P.
func Page() frame.Page {
	return frame.Page{Path: "/arcs", Label: "Arcs", Icon: art.Beads, Style: style, Routes: func(mux *http.ServeMux, f *frame.Frame) {
		mux.HandleFunc("GET /arcs", func(w http.ResponseWriter, r *http.Request) {
			s := f.Workspace.Snapshot()
			f.Render(w, r, s, view(s.World, r.URL.Query()))
		})
	}}
}

func view(w *world.World, query url.Values) frame.View {
	var names []string
	sizes := map[string]int{}
	for i := range w.Quests {
		if sizes[w.Quests[i].Arc]++; sizes[w.Quests[i].Arc] == 1 {
			names = append(names, w.Quests[i].Arc)
		}
	}
	arc, prefix := query.Get("arc"), strings.TrimSpace(query.Get("prefix"))
	if len(names) > 0 && (!query.Has("arc") || sizes[arc] == 0) {
		arc = names[0]
	}
	slices.Sort(names)
	quests := questsWhere(w, func(q *world.Quest) bool { return q.Arc == arc })
	if prefix != "" {
		quests = withPrefix(w, prefix)
	}
	chooser := html.Form(html.Class("row arc-chooser"), html.Data("filter", ""),
		html.Label(g.Text("Arc "), html.Select(html.Name("arc"), g.Map(names, func(name string) g.Node {
			label := name
			if name == "" {
				label = "No arc"
			}
			return html.Option(html.Value(name), g.If(name == arc, html.Selected()), g.Textf("%s (%d)", label, sizes[name]))
		}))),
		html.Label(g.Text("or ids that start "), html.Input(html.Name("prefix"), html.Value(query.Get("prefix")), g.Attr("size", "9"), html.AutoComplete("off"))))
	return frame.View{Title: "Arcs", About: "What leads to what, from the top down.", Tools: chooser, Body: body(w, quests, prefix)}
}

func body(w *world.World, quests []*world.Quest, prefix string) g.Node {
	switch {
	case len(quests) == 0 && prefix != "":
		return html.P(g.Textf("No quest has an id that starts with %q.", prefix))
	case len(quests) == 0:
		return html.P(g.Text("There are no quests yet. "), html.A(html.Href(frame.NewURL("quests", nil)), g.Text("Write the first.")))
	}
	gr := newGraph(w, quests[:min(len(quests), mostQuests)])
	summary := phrase.Count(len(quests), "quest") + " and " + phrase.Count(len(gr.flags()), "flag") + "."
	if len(quests) > mostQuests {
		summary = fmt.Sprintf("The first %d of %s. Type the start of an id to see others.", mostQuests, phrase.Count(len(quests), "quest"))
	}
	faults := slices.DeleteFunc(gr.flags(), func(f record) bool { return gr.fault(f) == "" })
	return g.Group{
		html.P(g.Text(summary), g.If(len(faults) > 0, html.B(html.Class("bad"), g.Textf(" Never set or never read: %d.", len(faults))))),
		legend(),
		html.Div(html.Class("arc-graph"), html.Role("group"), html.Aria("label", "The graph"), g.Map(gr.islands(), gr.draw)),
		gr.ledger(),
	}
}

func legend() g.Node {
	entry := func(how relation, meaning string) g.Node {
		return html.Li(html.SVG(html.Class("arc-link arc-"+string(how)), html.Aria("hidden", "true"), g.El("path", g.Attr("d", "M0 5H30"))), g.Text(meaning))
	}
	return html.Ul(html.Class("arc-legend"), entry(opens, "opens"), entry(unlocks, "starts at once"), entry(shuts, "shuts"),
		entry(sets, "sets a flag"), entry(clears, "clears a flag"), entry(colours, "is read along the way"))
}

// ledger lists who sets and reads each flag, anywhere in the world.
func (gr *graph) ledger() g.Node {
	if len(gr.flags()) == 0 {
		return nil
	}
	cell := func(arrows []arrow, far func(arrow) record) g.Node {
		var links g.Group
		seen := map[record]bool{}
		for _, a := range arrows {
			if r := far(a); !seen[r] {
				links = append(links, g.If(len(seen) > 0, g.Text(" · ")), html.A(html.Href(gr.address(r)), g.Text(gr.title(r))))
				seen[r] = true
			}
		}
		return html.Td(links)
	}
	heading := func(name string) g.Node { return html.Th(html.Scope("col"), g.Text(name)) }
	return html.Section(html.H2(g.Text("Flags and counters")), html.Table(html.Class("table arc-ledger"),
		html.THead(html.Tr(g.Map([]string{"Name", "Set or cleared in", "Read in"}, heading))),
		html.TBody(g.Map(gr.flags(), func(f record) g.Node {
			return html.Tr(html.ID(anchor(f)),
				html.Th(html.Scope("row"), html.Code(g.Text(f.id)), g.If(gr.fault(f) != "", html.Small(html.Class("bad"), g.Text(gr.fault(f))))),
				cell(gr.into[f], func(a arrow) record { return a.from }), cell(gr.outOf[f], func(a arrow) record { return a.to }))
		}))))
}
