// Package api is the realm's HTTP routes, for scripts and for the page's event stream.
//
//	mux.Handle(api.Prefix, api.New(service))
package api

import (
	"errors"
	"net/http"
	"strings"
	"time"

	"codexofconquest/internal/realm"
)

// Prefix begins the path of every route.
const Prefix = "/api/session/"

// wirePatience is how long a caller has to send a body, or to take an answer or an event.
const wirePatience = 10 * time.Second

// The refusals that only HTTP has.
const (
	wrongMethod realm.Reason = "method"
	wrongOrigin realm.Reason = "origin"
)

// call is one request to a route.
type call struct {
	*http.Request
	realm *realm.Service
	w     http.ResponseWriter
	from  string
	// status is that of an answer that is no refusal.
	status int
}

// route returns what to answer with, or nil if it has answered.
type route struct {
	method string
	serve  func(*call) (any, error)
}

var routes = map[string]route{
	"start":   {http.MethodPost, start},
	"look":    {http.MethodGet, look},
	"move":    {http.MethodPost, move},
	"say":     {http.MethodPost, say},
	"who":     {http.MethodGet, who},
	"events":  {http.MethodGet, events},
	"end":     {http.MethodPost, end},
	"command": {http.MethodPost, command},
	"state":   {http.MethodGet, state},
	"mute":    {http.MethodPost, ignoring((*realm.Service).Mute)},
	"block":   {http.MethodPost, ignoring((*realm.Service).Block)},
	"wares":   {http.MethodGet, wares},
	"trade":   {http.MethodPost, trade},
	"duel":    {http.MethodPost, challenge},
	"accept":  {http.MethodPost, accept},
	"cancel":  {http.MethodPost, cancel},
	"duels":   {http.MethodGet, duels},
	"replay":  {http.MethodGet, replay},
	"runs":    {http.MethodGet, runs},
}

// New serves every path under Prefix.
func New(service *realm.Service) http.Handler {
	var origins http.CrossOriginProtection
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		c := &call{Request: r, realm: service, w: w, from: service.Caller(r), status: http.StatusOK}
		switch answer, err := c.dispatch(&origins); {
		case err != nil:
			if _, refused := errors.AsType[*realm.Refusal](err); !refused {
				service.Log().Error("a request failed", "path", r.URL.Path, "error", err)
			}
			refuse(w, err)
		case answer != nil:
			reply(w, c.status, answer)
		}
	})
}

func (c *call) dispatch(origins *http.CrossOriginProtection) (any, error) {
	if err := c.realm.Admit(c.from); err != nil {
		return nil, err
	}
	name := strings.TrimPrefix(c.URL.Path, Prefix)
	switch route, known := routes[name]; {
	case !known:
		return nil, refusal(realm.NotFound, "there is no route %.40q under %s", name, Prefix)
	case c.Method != route.method:
		c.w.Header().Set("Allow", route.method)
		return nil, refusal(wrongMethod, "%s takes %s", name, route.method)
	case origins.Check(c.Request) != nil:
		return nil, refusal(wrongOrigin, "this realm takes no requests from the pages of other sites")
	default:
		c.Pattern = Prefix + name // as a mux would, for the metrics around us
		return route.serve(c)
	}
}
