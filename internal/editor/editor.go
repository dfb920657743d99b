// Package editor is the world builder's visual editor: tables and forms for every kind of record.
//
//	handler := editor.Handler(ws, mapping.Page(), preview.Page())
//
// A form carries its whole draft, and the version that it was opened from. So the server keeps no state, and a
// form outlives it.
package editor

import (
	_ "embed" // for the stylesheets and the script
	"net/http"
	"sync"

	"codexofconquest/internal/editor/form"
	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldedit"
)

var (
	//go:embed assets/pages.css
	pageStyle string
	//go:embed assets/form.css
	formStyle string
	//go:embed assets/fields.css
	fieldStyle string
	//go:embed assets/form.js
	formScript string
)

// Page is a further part of the editor.
type Page = frame.Page

// Handler serves the editor. Whoever mounts it must refuse foreign origins.
func Handler(ws *worldedit.Workspace, pages ...Page) http.Handler {
	e := &editor{}
	own := []Page{
		{Path: "/", Style: pageStyle, Routes: func(mux *http.ServeMux, f *frame.Frame) {
			e.Frame = f
			mux.HandleFunc("GET /{$}", e.overview)
			mux.HandleFunc("GET /findings", e.findings)
		}},
		{Path: "/edit/", Style: formStyle + fieldStyle, Script: formScript, Routes: func(mux *http.ServeMux, _ *frame.Frame) {
			for _, method := range []string{"GET ", "POST "} {
				mux.HandleFunc(method+"/edit/{section}", e.record)
				mux.HandleFunc(method+"/edit/{section}/{id}", e.record)
				mux.HandleFunc(method+"/edit/new/{new}", e.record)
			}
		}},
	}
	return frame.Handler(ws, append(own, pages...)...)
}

type editor struct {
	*frame.Frame

	mu     sync.Mutex
	latest *survey
}

// survey is a snapshot, with what has been worked out about it.
type survey struct {
	*worldedit.Snapshot
	catalog func() *form.Catalog
	refs    func() []world.Ref
}

func (e *editor) survey() *survey {
	s := e.Workspace.Snapshot()
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.latest == nil || e.latest.Snapshot != s {
		e.latest = &survey{s, sync.OnceValue(func() *form.Catalog { return form.NewCatalog(s.World) }), sync.OnceValue(s.World.Refs)}
	}
	return e.latest
}
