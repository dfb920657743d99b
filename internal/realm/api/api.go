// Package api is the realm's HTTP routes, for scripts and for the page's event stream.
//
//	mux.Handle(api.Prefix, api.New(service))
package api

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"codexofconquest/internal/jsonfile"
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
			Refuse(w, err)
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

func refusal(reason realm.Reason, format string, args ...any) error {
	return &realm.Refusal{Reason: reason, Message: fmt.Sprintf(format, args...)}
}

// Status is the HTTP status of a refusal.
func Status(reason realm.Reason) int {
	switch reason {
	case realm.Invalid:
		return http.StatusBadRequest
	case realm.NoSession, realm.WrongKey:
		return http.StatusUnauthorized
	case realm.Uninvited, realm.Banned, realm.Muted, realm.Blocked, wrongOrigin:
		return http.StatusForbidden
	case realm.NotFound:
		return http.StatusNotFound
	case wrongMethod:
		return http.StatusMethodNotAllowed
	case realm.TooLarge:
		return http.StatusRequestEntityTooLarge
	case realm.TooFast, realm.TooMany:
		return http.StatusTooManyRequests
	case realm.Unavailable:
		return http.StatusServiceUnavailable
	default:
		return http.StatusConflict
	}
}

// object is an answer that is no refusal.
type object map[string]any

func ok(fields object, err error) (any, error) {
	fields["ok"] = true
	return fields, err
}

func refusalBody(r *realm.Refusal) object {
	return object{"ok": false, "reason": r.Reason, "error": r.Message}
}

// Refuse answers with any error from a realm.Service.
func Refuse(w http.ResponseWriter, err error) {
	r := realm.RefusalOf(err)
	if r.RetryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int(r.RetryAfter.Seconds())))
	}
	reply(w, Status(r.Reason), refusalBody(r))
}

func reply(w http.ResponseWriter, status int, answer any) {
	data, _ := json.Marshal(answer) // every answer is plain data
	w.Header().Set("Content-Type", "application/json; charset=utf-8")
	w.Header().Set("Content-Length", strconv.Itoa(len(data)+1))
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(wirePatience)) // a writer with no deadlines still writes
	w.WriteHeader(status)
	_, _ = w.Write(append(data, '\n')) // the caller has gone
}

// ReadBody reads a request's body, and refuses one that is over the limit or too slow to come. A limit of 0 is none.
func ReadBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	tooLarge := func() ([]byte, error) {
		w.Header().Set("Connection", "close") // or the server would wait for the rest before it answered
		return nil, refusal(realm.TooLarge, "the request is over the limit of %d bytes", limit)
	}
	if limit > 0 {
		if r.ContentLength > limit {
			return tooLarge()
		}
		r.Body = http.MaxBytesReader(w, r.Body, limit)
	}
	control := http.NewResponseController(w)
	_ = control.SetReadDeadline(time.Now().Add(wirePatience)) // a writer with no deadlines still reads
	data, err := io.ReadAll(r.Body)
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return tooLarge()
	} else if err != nil {
		return nil, refusal(realm.Invalid, "the request's body did not arrive whole within %v", wirePatience)
	}
	_ = control.SetReadDeadline(time.Time{})
	return data, nil
}

// read fills in a route's input. The original's clients send fields that mean nothing here, so its routes are not strict.
func (c *call) read(input any, strict bool) error {
	data, err := ReadBody(c.w, c.Request, c.realm.Limits().Body)
	if err != nil {
		return err
	}
	if data, err = jsonfile.Clean(data); err == nil && strict {
		err = jsonfile.Strict(data, input)
	} else if err == nil {
		err = jsonfile.Loose(data, input)
	}
	if err != nil {
		return refusal(realm.Invalid, "the body cannot be read: %v; send a JSON object", err)
	}
	return nil
}

// signed is the input of a route that acts for a player.
type signed struct {
	SessionID string `json:"sessionId"`
}

func (s *signed) session() *string { return &s.SessionID }

// readSigned is read for an input that needs a session.
func (c *call) readSigned(input interface{ session() *string }, strict bool) (err error) {
	if err := c.read(input, strict); err != nil {
		return err
	}
	if *input.session() == "" {
		*input.session(), err = c.sessionID()
	}
	return err
}

// sessionID is the one in the query, or in a header, which proxies do not log.
func (c *call) sessionID() (string, error) {
	bearer, _ := strings.CutPrefix(c.Header.Get("Authorization"), "Bearer ")
	if id := cmp.Or(c.URL.Query().Get("sessionId"), bearer); id != "" {
		return id, nil
	}
	return "", refusal(realm.Invalid, "sessionId is missing; start gives one")
}
