package preview

import (
	"cmp"
	"maps"
	"net/http"
	"net/url"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/world"
)

func playRoutes(mux *http.ServeMux, f *frame.Frame) {
	mux.HandleFunc("GET /play", func(w http.ResponseWriter, r *http.Request) {
		s, chosen := f.Workspace.Snapshot(), r.URL.Query().Get("quest")
		f.Render(w, r, s, frame.View{Title: "Play", Bare: true, Body: Div(Class("playing"),
			Form(Data("filter", ""), H1(g.Text("Play")),
				Select(Name("quest"), Aria("label", "Where to begin"), Option(Value(""), g.Text("From the beginning")), questsByArc(s.World, chosen)),
				g.If(chosen != "", A(Href(frame.RecordURL("quests", chosen)), g.Text("Edit it")))),
			IFrame(Data("key", "game:"+chosen), Title("The game"), Src("/preview/?quest="+url.QueryEscape(chosen))),
		)})
	})
}

// questsByArc gives each option its bare title, so that typing in the menu finds it.
func questsByArc(w *world.World, chosen string) g.Node {
	byArc := map[string]g.Group{}
	for i := range w.Quests {
		quest := &w.Quests[i]
		byArc[quest.Arc] = append(byArc[quest.Arc], Option(Value(quest.ID), g.If(quest.ID == chosen, Selected()), g.Text(quest.Title)))
	}
	return g.Map(slices.Sorted(maps.Keys(byArc)), func(arc string) g.Node {
		return OptGroup(g.Attr("label", cmp.Or(arc, "Quests")), byArc[arc])
	})
}
