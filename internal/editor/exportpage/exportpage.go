// Package exportpage is the editor's page that makes the game into one HTML file.
package exportpage

import (
	"cmp"
	_ "embed" // for the script
	"net/http"
	"time"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/check"
	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/export"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/world"
)

//go:embed exportpage.js
var script string

// mostErrors are listed here. The Findings page has them all.
const mostErrors = 10

// Page compiles the engine as the build says.
func Page(build export.Build) frame.Page {
	return frame.Page{Path: "/export", Label: "Export", Icon: art.Star, Script: script, Routes: func(mux *http.ServeMux, f *frame.Frame) {
		mux.HandleFunc("GET /export", func(w http.ResponseWriter, r *http.Request) {
			s := f.Workspace.Snapshot()
			f.Render(w, r, s, frame.View{
				Title: "Export", About: "Your whole game as one HTML file, which plays offline in a browser.",
				Body: g.Group{titleCard(&s.World.Campaign), unwritten(s), offer(s.World, f.Findings(s))},
			})
		})
		mux.HandleFunc("POST /export", func(w http.ResponseWriter, r *http.Request) {
			s := f.Workspace.Snapshot()
			if report := f.Findings(s); !report.OK {
				http.Error(w, refusal(report), http.StatusUnprocessableEntity)
				return
			}
			// A first compilation on a slow machine can outlast the server's usual patience.
			_ = http.NewResponseController(w).SetWriteDeadline(time.Time{})
			_ = http.NewResponseController(w).SetReadDeadline(time.Time{})
			file, err := export.World(r.Context(), s.World, build)
			if err != nil {
				http.Error(w, phrase.Capital(err.Error()), http.StatusInternalServerError)
				return
			}
			w.Header().Set("Content-Type", "application/octet-stream")
			_, _ = w.Write(file) // an error means that the browser has gone
		})
	}}
}

func refusal(report check.Report) string {
	return "The world has " + phrase.Count(len(report.Errors), "error") + ", so it cannot be exported yet."
}

func titleCard(campaign *world.Campaign) g.Node {
	return Section(Class("card"), Aria("label", "The title screen"),
		P(Class("rubric"), g.Text("On the title screen")),
		H2(g.Text(phrase.Join(": ", cmp.Or(campaign.Title, "An untitled world"), campaign.Subtitle))),
		g.If(campaign.Blurb != "", P(g.Text(campaign.Blurb))),
		P(Class("aside"), g.Text(cmp.Or(campaign.Credits, "There are no credits yet."))),
		P(A(Href(frame.SectionURL("world")), g.Text("Change the title and credits"))))
}

func offer(w *world.World, report check.Report) g.Node {
	if !report.OK {
		return Div(Class("alert"), Data("key", "refusal"), P(B(g.Text(refusal(report)))),
			Ul(Class("findings"), g.Map(report.Errors[:min(mostErrors, len(report.Errors))], func(finding check.Finding) g.Node {
				fault, fix := frame.Explain(finding.Finding)
				return Li(P(A(Href(cmp.Or(frame.FindingURL(finding.Finding), "/findings")), g.Text(fault))), Small(g.Text(fix)))
			})),
			g.If(len(report.Errors) > mostErrors, P(A(Href("/findings"), g.Text("See them all")))))
	}
	name := cmp.Or(world.Slug(w.Campaign.Title), "game") + ".html"
	return g.Group{
		g.If(len(report.Warnings) > 0, P(Class("alert notice"), g.Text("The game can be exported, but you may want to read "),
			A(Href("/findings"), g.Text(phrase.Count(len(report.Warnings), "warning"))), g.Text(" first."))),
		P(Class("row"), Data("key", "offer"),
			Button(Type("button"), ID("export"), Class("primary"), Data("name", name), g.Text("Export the game")), Code(g.Text(name))),
		P(ID("exporting"), Data("key", "progress"), Role("status")),
		P(Class("aside"), g.Text("Send the file to a friend, put it on a web site, or show it in a frame. "+
			"Export again whenever you like: saves from an earlier export still open.")),
	}
}
