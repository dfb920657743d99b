// Package builder is the authoring API: JSON over HTTP, on a folder of world files.
//
//	ws, err := worldedit.Open(dir)
//	err = server.Serve(ctx, listener, builder.Handler(ws, builder.Options{Addr: addr}))
//
// One table of routes feeds the router, the OpenAPI document and the front page. The routes for nodes, quests,
// monsters, NPCs and terrains speak the original's shapes, and those under /api/records the shapes of the YAML.
package builder

import (
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"codexofconquest/internal/server"
	"codexofconquest/internal/worldedit"
)

// MaxBodyBytes is the largest body but for an import's, which may have importer.MaxBytes.
const MaxBodyBytes = 1 << 20

// Options say who may use the API. The zero value serves this machine alone.
type Options struct {
	// Addr is the address that the author asked to listen on: see server.OwnRequestsOnly.
	Addr string
	// Token, if it is given, must come with every request. Without one, only loopback is answered.
	Token string
	// Pages, if it is given, answers every path outside /api, behind the same guards.
	Pages http.Handler
	// Now is the clock by which nonces expire. The default is time.Now.
	Now func() time.Time
}

type api struct {
	ws     *worldedit.Workspace
	nonces *nonces
	routes []route
	latest atomic.Pointer[view]
	// writing is held from a write's first look at the world to its answer.
	writing sync.Mutex
}

// Handler serves the API under /api, and a list of its routes at /api/ and, if there are no Pages, at /.
func Handler(ws *worldedit.Workspace, options Options) http.Handler {
	a := &api{ws: ws, nonces: newNonces(options.Now), routes: routes()}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", a.frontPage)
	mux.HandleFunc("GET /api/{$}", a.frontPage)
	for _, route := range a.routes {
		mux.HandleFunc(route.method+" /api"+route.path, func(w http.ResponseWriter, r *http.Request) {
			a.answer(route, w, r).send(w)
		})
	}
	guarded := func(next http.Handler) http.Handler {
		return server.OwnRequestsOnly(options.Addr, tokenHoldersOnly(options.Token, next))
	}
	if options.Pages == nil {
		return errorsAsJSON(guarded(mux))
	}
	both := http.NewServeMux()
	both.Handle("/api/", errorsAsJSON(guarded(mux)))
	both.Handle("/", guarded(options.Pages))
	return both
}

func (a *api) answer(route route, w http.ResponseWriter, r *http.Request) *reply {
	c := &call{api: a, request: r, query: r.URL.Query()}
	if refusal := c.readBody(route.body, w); refusal != nil {
		return refusal
	}
	if route.method != http.MethodGet {
		a.writing.Lock()
		defer a.writing.Unlock()
	}
	c.view = a.viewOf(a.ws.Snapshot())
	return route.handle(c)
}

// viewOf keeps what has been worked out about the world for as long as the files stay the same.
func (a *api) viewOf(snapshot *worldedit.Snapshot) *view {
	if latest := a.latest.Load(); latest != nil && latest.Snapshot == snapshot {
		return latest
	}
	fresh := newView(snapshot)
	a.latest.Store(fresh)
	return fresh
}
