// Package frame is what every page of the editor shares: the layout, the assets and the live refresh.
//
//	page := frame.Page{Path: "/loot", Label: "Loot", Icon: "coin", Routes: func(mux *http.ServeMux, f *frame.Frame) {
//		mux.HandleFunc("GET /loot", func(w http.ResponseWriter, r *http.Request) {
//			s := f.Workspace.Snapshot()
//			f.Render(w, r, s, frame.View{Title: "Loot", Body: table(s)})
//		})
//	}}
//
// When the folder changes, the page is fetched again and morphed into place. A page's script has `editor` (see
// frame.js). The policy allows no inline script, and no style attribute.
package frame

import (
	"encoding/json"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"codexofconquest/internal/check"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/worldedit"
)

// Page is one part of the editor.
type Page struct {
	// Path is where the navigation links to. With no Label, the page is left out of it.
	Path, Label string
	Icon        art.IconName
	// Style and Script are loaded, after the frame's own, by every view whose path starts with Path.
	Style, Script string
	Routes        func(mux *http.ServeMux, f *Frame)
}

// Frame draws pages of one world.
type Frame struct {
	Workspace *worldedit.Workspace

	pages []Page

	mu      sync.Mutex
	checked *worldedit.Snapshot
	report  func() check.Report
}

// Handler serves the pages and their assets. Whoever mounts it must refuse foreign origins.
func Handler(ws *worldedit.Workspace, pages ...Page) http.Handler {
	f, mux := &Frame{Workspace: ws, pages: pages}, http.NewServeMux()
	f.serveAssets(mux)
	mux.HandleFunc("GET /version", func(w http.ResponseWriter, _ *http.Request) { JSON(w, strconv.Itoa(ws.Snapshot().Version)) })
	mux.HandleFunc("POST /undo", f.undo)
	for _, page := range pages {
		page.Routes(mux, f)
	}
	return mux
}

// Has reports whether a page was given with that path, give or take a last slash.
func (f *Frame) Has(path string) bool {
	for _, page := range f.pages {
		if strings.TrimSuffix(page.Path, "/") == strings.TrimSuffix(path, "/") {
			return true
		}
	}
	return false
}

// Findings is the checker's report, worked out once for each snapshot.
func (f *Frame) Findings(s *worldedit.Snapshot) check.Report {
	f.mu.Lock()
	if f.checked != s {
		f.checked, f.report = s, sync.OnceValue(func() check.Report { return check.World(s.Loaded) })
	}
	report := f.report
	f.mu.Unlock()
	return report()
}

// JSON answers a page's script.
func JSON(w http.ResponseWriter, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	_ = json.NewEncoder(w).Encode(value) // the browser has gone
}
