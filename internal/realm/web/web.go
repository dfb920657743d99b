// Package web plays a realm in a browser, in the game's own screens.
//
//	page, err := web.Handler(service)
//	routes.Handle("/", page)
//
// GET / gives the page. POST /api/page answers its requests, and POST /api/page/events tells it when to look again;
// both belong to the page and may change. The server remembers nothing about a tab, so any server can answer any request.
package web

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/page"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/realm"
	"codexofconquest/internal/ui"
)

var (
	//go:embed assets/host.js
	hostScript string
	//go:embed assets/hands.js
	handsScript string
	//go:embed assets/realm.css
	style string
)

type site struct {
	service *realm.Service
	roster  roster
}

// Handler serves the page and its requests.
func Handler(service *realm.Service) (http.Handler, error) {
	shell := ui.Shell(service.Land().World)
	shell.Style += style
	shell.Body = g.Group{shell.Body, P(ID("link"), Class("alert"), Role("status"))}
	document, err := page.Render(shell, page.Host{Script: handsScript + hostScript, Connects: true})
	if err != nil {
		return nil, err
	}
	s, routes := &site{service: service}, http.NewServeMux()
	routes.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Security-Policy", "frame-ancestors 'self'")
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = w.Write(document) // a failed write means that the browser has gone
	})
	routes.HandleFunc("POST /api/page", s.taking(s.answer))
	routes.HandleFunc("POST /api/page/events", s.taking(s.stream))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		if err := service.Admit(service.Caller(r)); err != nil {
			s.fail(w, err)
			return
		}
		routes.ServeHTTP(w, r)
	}), nil
}

// taking reads a request for a route.
func (s *site) taking(route func(http.ResponseWriter, *http.Request, request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); mediaType != "application/json" {
			http.Error(w, "The realm takes only JSON. Send it with Content-Type: application/json.", http.StatusUnsupportedMediaType)
			return
		}
		if most := s.service.Limits().Body; most > 0 {
			r.Body = http.MaxBytesReader(w, r.Body, most)
		}
		var asked request
		err := json.NewDecoder(r.Body).Decode(&asked)
		if tooLarge, is := errors.AsType[*http.MaxBytesError](err); is {
			http.Error(w, fmt.Sprintf("That is over the limit of %d KB, so nothing was changed. Shorten what you typed.", tooLarge.Limit>>10), http.StatusRequestEntityTooLarge)
		} else if err != nil {
			http.Error(w, "The page sent a request that cannot be read, so nothing was changed. Reload it.", http.StatusBadRequest)
		} else if err := route(w, r, asked); err != nil {
			s.fail(w, err)
		}
	}
}

func (s *site) answer(w http.ResponseWriter, r *http.Request, asked request) error {
	x := &exchange{site: s, ctx: r.Context(), from: s.service.Caller(r), request: asked, at: asked.At, kept: asked.Kept}
	if err := x.run(); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(x.response) // the browser has gone, and will ask again
	return nil
}

// fail answers in plain text when no screen can be drawn. The page tries again after a 429 or a 503.
func (s *site) fail(w http.ResponseWriter, err error) {
	refusal, status := realm.RefusalOf(err), http.StatusForbidden
	message := refusal.Message
	switch refusal.Reason {
	case realm.Unavailable:
		message, _, _ = strings.Cut(message, "; ") // the rest is advice for a script
		s.service.Log().Warn("cannot answer a page", "error", err)
		status = http.StatusServiceUnavailable
	case realm.TooFast, realm.TooMany:
		status = http.StatusTooManyRequests
	default:
	}
	http.Error(w, phrase.Sentence(message), status)
}
