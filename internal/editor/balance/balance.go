// Package balance is the editor's plots of the chance to win by level, and the balance targets, as package odds measures them.
package balance

import (
	_ "embed" // for the stylesheet and the script
	"net/http"
	"net/url"
	"sync"

	g "maragu.dev/gomponents"
	"maragu.dev/gomponents/html"

	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/ui/plot"
	"codexofconquest/internal/worldedit"
)

var (
	//go:embed balance.css
	style string
	//go:embed balance.js
	script string
)

// Page has the plots at /balance, and the targets at /balance/targets.
func Page() frame.Page {
	return frame.Page{Path: "/balance", Label: "Balance", Icon: art.Scales, Style: plot.Style() + style, Script: script, Routes: routes}
}

func routes(mux *http.ServeMux, f *frame.Frame) {
	tabs := []frame.Tab{{Path: "/balance", Label: "Fights"}, {Path: "/balance/targets", Label: "Targets"}}
	var (
		mu       sync.Mutex
		measured *worldedit.Snapshot
		latest   *arena
	)
	arenaOf := func(s *worldedit.Snapshot) *arena {
		mu.Lock()
		defer mu.Unlock()
		if measured != s {
			measured, latest = s, newArena(s.World)
		}
		return latest
	}
	serve := func(path, about string, draw func(*arena, url.Values) g.Node) {
		mux.HandleFunc("GET "+path, func(w http.ResponseWriter, r *http.Request) {
			s := f.Workspace.Snapshot()
			body := html.P(g.Text("No fight can be played while the world has errors. "), html.A(html.Href("/findings"), g.Text("See the findings.")))
			if s.Err() == nil {
				body = draw(arenaOf(s), r.URL.Query())
			}
			f.Render(w, r, s, frame.View{Title: "Balance", About: about, Tools: frame.Tabs(r, tabs), Body: body})
		})
	}
	serve("/balance", "The default hero, with the gear usual at each level, played by the game's own rules.", fightsView)
	serve("/balance/targets", "What the shipped campaign aims for, measured in this world.", targetsView)
}
