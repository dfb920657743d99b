// Package lootpage is the editor's Loot page: the d100 table with its exact odds, and the query of who drops what.
//
// An unsaved table is kept in the page's address, so it outlasts a reload and a change to the files.
package lootpage

import (
	_ "embed" // for the stylesheet and the script
	"net/http"

	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/ui/art"
)

var (
	//go:embed lootpage.css
	style string
	//go:embed lootpage.js
	script string
)

// Page has the table at /loot, and the query at /loot/drops.
func Page() frame.Page {
	return frame.Page{Path: "/loot", Label: "Loot", Icon: art.Coin, Style: style, Script: script, Routes: routes}
}

func routes(mux *http.ServeMux, f *frame.Frame) {
	tabs := []frame.Tab{{Path: "/loot", Label: "The d100 table"}, {Path: "/loot/drops", Label: "Who drops what"}}
	mux.HandleFunc("GET /loot", func(w http.ResponseWriter, r *http.Request) {
		s := f.Workspace.Snapshot()
		f.Render(w, r, s, frame.View{
			Title: "Loot", About: "Every victory rolls once on this table.", Tools: frame.Tabs(r, tabs),
			Body: tableView(s.World, draftOf(s.World, r.URL.Query())),
		})
	})
	mux.HandleFunc("GET /loot/drops", func(w http.ResponseWriter, r *http.Request) {
		s := f.Workspace.Snapshot()
		f.Render(w, r, s, frame.View{
			Title: "Loot", About: "Trophies, weapons and the lake's prizes.", Tools: frame.Tabs(r, tabs), Body: dropsView(s.World, r.URL.Query()),
		})
	})
	mux.HandleFunc("POST /loot", func(w http.ResponseWriter, r *http.Request) {
		err := r.ParseForm()
		if err == nil {
			err = save(f.Workspace, r.PostForm)
		}
		if err != nil {
			frame.JSON(w, map[string]any{"saved": false, "said": "The table was not saved: " + err.Error()})
			return
		}
		frame.JSON(w, map[string]any{"saved": true, "said": "The table is saved."})
	})
}
