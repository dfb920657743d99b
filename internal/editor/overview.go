package editor

import (
	"cmp"
	"net/http"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/world"
)

// firstFindings is how many findings the overview shows.
const firstFindings = 3

// firstSteps are the sections that a new author needs, in the order that they do.
var firstSteps = []string{"places", "people", "monsters", "quests"}

func (e *editor) overview(w http.ResponseWriter, r *http.Request) {
	s := e.survey()
	campaign, report := s.World.Campaign, e.Findings(s.Snapshot)
	home := cmp.Or(s.World.Place(campaign.Start), &world.Place{})
	ground := cmp.Or(s.World.Terrain(home.Terrain), &world.Terrain{}).Ground
	findings := slices.Concat(report.Errors, report.Warnings)
	e.Render(w, r, s.Snapshot, frame.View{Title: "Overview", Bare: true, Body: Div(Class("sheet"),
		Div(Class("welcome"),
			Div(
				P(Class("rubric"), g.Text("Your world")),
				H1(g.Text(cmp.Or(campaign.Title, "An untitled world"))),
				P(Class("blurb"), g.Text(cmp.Or(campaign.Blurb, campaign.Subtitle))),
				A(Class("plain"), Href(frame.SectionURL("world")), g.Text("Change the title, start and endings")),
			),
			Div(Class("plate"), art.Landscape(art.Setting{Ground: ground, Seed: home.ID, Hour: 8})),
		),
		Ul(Class("steps"), g.Map(firstSteps, func(section string) g.Node {
			shelf, _ := frame.SectionOf(section)
			return Li(Class("card"),
				H2(art.Icon(shelf.Icon), A(Href(frame.SectionURL(section)), g.Text(shelf.Label)), Span(Class("count"), g.Textf("%d", len(s.IDs(section))))),
				P(Class("muted"), g.Text(shelf.Help)), newButton("plain", shelf))
		})),
		Section(Aria("label", "Findings"),
			H2(g.Text(verdict(report))),
			s.findingList(findings[:min(len(findings), firstFindings)]),
			g.If(len(findings) > firstFindings, A(Href("/findings"), g.Text("See them all"))),
		),
		P(Class("aside"), g.Text("Everything is kept in "), Code(g.Text(e.Workspace.Dir())),
			g.Text(". You can edit those files by hand at the same time.")),
	)})
}

func newButton(class string, shelf frame.Shelf) g.Node {
	return A(Class(class), Href(frame.NewURL(shelf.Name, nil)), g.Text("New "+shelf.Noun))
}
