// Package host is the operator's side of a realm's server: its names, health, metrics and log of requests.
//
//	metrics := host.NewMetrics()
//	s, err := store.Open(ctx, store.Options{Dir: dir, Observe: metrics.Store})
//	handler := host.Handler(game, host.Options{Addr: addr, Service: service, Store: s, Metrics: metrics})
package host

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"time"

	"codexofconquest/internal/realm"
	"codexofconquest/internal/realm/store"
)

// Options are what a server needs beside the game.
type Options struct {
	Addr    string   // as the operator gave it
	Public  *url.URL // the address that players use, if it is another: see ParsePublic
	Service *realm.Service
	Store   *store.Store
	Metrics *Metrics
}

// healthWait is shorter than most load balancers wait, so that they hear the reason.
const healthWait = 2 * time.Second

// Handler adds /healthz and /metrics to the game's routes.
func Handler(game http.Handler, options Options) http.Handler {
	options.Metrics.watch(options.Service)
	metrics := options.Metrics.handler()
	game = watched(guarded(game, options.Addr, options.Public), options.Metrics, options.Service.Log())
	// The first two answer to any Host, since probes come by whatever name the network has for this machine.
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == "/healthz":
			health(w, r, options.Store)
		case r.URL.Path != "/metrics":
			game.ServeHTTP(w, r)
		case r.Header.Get("X-Forwarded-For") != "":
			http.Error(w, "Metrics are not served through a proxy. Ask this server's own address.", http.StatusForbidden)
		default:
			metrics.ServeHTTP(w, r)
		}
	})
}

func health(w http.ResponseWriter, r *http.Request, s *store.Store) {
	ctx, cancel := context.WithTimeout(r.Context(), healthWait)
	defer cancel()
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	answer := map[string]any{"ok": true}
	if s.Healthy(ctx) != nil {
		answer = map[string]any{"ok": false, "error": store.ErrUnavailable.Error()}
		w.WriteHeader(http.StatusServiceUnavailable)
	}
	_ = json.NewEncoder(w).Encode(answer) // A failed write means that the probe has gone.
}
