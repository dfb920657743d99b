package realm

import (
	"context"
	"encoding/json"
	"errors"
	"time"
)

// backlog is how many events a reader may fall behind by before their stream is ended.
const backlog = 512

// Stream is the news for one player. It keeps them on while it is open.
type Stream struct {
	// Events begins with Connected, and is closed when the stream ends. The events are shared: do not change them.
	Events <-chan *Event

	hub                  *hub
	pid, sessionID, from string
	// The hub's lock guards the rest.
	queue   chan *Event
	room    string
	ignored []Who
	ended   *Refusal
}

// Listen opens a stream, which the caller must Close. from is the caller's address.
func (s *Service) Listen(ctx context.Context, sessionID, from string) (*Stream, error) {
	queue := make(chan *Event, backlog)
	stream := &Stream{Events: queue, queue: queue, hub: &s.hub, sessionID: sessionID, from: from}
	err := s.as(ctx, sessionID, request{work: func(t *turn) error {
		stream.pid, stream.room, stream.ignored = t.me.pid, roomOf(t.me.game.Cell), t.me.ignored()
		queue <- &Event{Kind: Connected, Player: new(t.me.player())}
		return s.hub.add(stream, s.config.Limits)
	}})
	if err != nil {
		return nil, err
	}
	return stream, nil
}

// Close ends the stream. It may be called twice.
func (st *Stream) Close() { st.end(refuse(Closed, "the stream was closed")) }

func (st *Stream) end(why *Refusal) {
	st.hub.endWhere(st.pid, why, func(other *Stream) bool { return other == st })
}

// Ended says why Events was closed.
func (st *Stream) Ended() *Refusal {
	st.hub.mu.Lock()
	defer st.hub.mu.Unlock()
	return st.ended
}

// renewStreams keeps listeners on, and makes up for any notice that this server has missed.
func (s *Service) renewStreams(ctx context.Context) {
	for _, stream := range s.hub.all() {
		if ctx.Err() != nil {
			return
		}
		err := s.as(ctx, stream.sessionID, request{unmetered: true, work: func(t *turn) error {
			s.hub.hear(notice{To: []string{stream.pid}, Ignored: new(t.me.ignored())})
			return nil
		}})
		if refusal, refused := errors.AsType[*Refusal](err); refused {
			stream.end(refusal)
		} else if err != nil {
			return // the store is away, and would keep each of the others waiting as long
		}
	}
}

// notice is word between servers, for the streams of the players in To and of all in Room.
type notice struct {
	To    []string `json:"to"`
	Room  string   `json:"room,omitempty"`
	Event *Event   `json:"event,omitempty"`
	// Ended is the hash of a session whose streams must end.
	Ended   string `json:"ended,omitempty"`
	Ignored *[]Who `json:"ignored,omitempty"`
}

func (s *Service) broadcast(n notice) {
	data, _ := json.Marshal(n) // a notice is plain data
	s.store.Broadcast(data)
}

var (
	errStopping = &Refusal{Unavailable, "this server is stopping; connect again", time.Second}
	errSlow     = refuse(TooMany, "this stream fell %d events behind; connect again and look", backlog)
)
