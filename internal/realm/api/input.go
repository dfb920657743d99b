package api

import (
	"cmp"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"codexofconquest/internal/jsonfile"
	"codexofconquest/internal/realm"
)

// readBody reads a request's body, and refuses one that is over the limit or too slow to come. A limit of 0 is none.
func readBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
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
	data, err := readBody(c.w, c.Request, c.realm.Limits().Body)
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
