package realm

import (
	"encoding/json"
	"maps"
	"slices"
	"sync"
	"time"

	"codexofconquest/internal/realm/store"
)

// index finds streams by some key of theirs.
type index map[string]map[*Stream]bool

func (x index) add(key string, stream *Stream) {
	if x[key] == nil {
		x[key] = map[*Stream]bool{}
	}
	x[key][stream] = true
}

func (x index) remove(key string, stream *Stream) {
	if delete(x[key], stream); len(x[key]) == 0 {
		delete(x, key)
	}
}

// hub hands news to this server's streams. It never waits for a reader.
type hub struct {
	mu                        sync.Mutex
	byHero, byCell, byAddress index
	count                     int
	closed                    bool
}

func (h *hub) add(stream *Stream, limits Limits) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed {
		return errStopping
	}
	for _, bound := range []struct {
		open, most int
		whose      string
	}{
		{len(h.byHero[stream.pid]), limits.StreamsPerHero, "this hero"},
		{len(h.byAddress[stream.from]), limits.StreamsPerAddress, "this address"},
		{h.count, limits.Streams, "this server"},
	} {
		if bound.most > 0 && bound.open >= bound.most {
			refusal := refuse(TooMany, "%s has reached its limit of %d open event streams; one must close first", bound.whose, bound.most)
			refusal.RetryAfter = 5 * time.Second
			return refusal
		}
	}
	h.byHero.add(stream.pid, stream)
	h.byCell.add(stream.room, stream)
	h.byAddress.add(stream.from, stream)
	h.count++
	return nil
}

func (h *hub) all() (streams []*Stream) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, some := range h.byHero {
		streams = slices.AppendSeq(streams, maps.Keys(some))
	}
	return streams
}

func (h *hub) close() {
	h.mu.Lock()
	h.closed = true
	h.mu.Unlock()
	for _, stream := range h.all() {
		stream.end(errStopping)
	}
}

func (h *hub) endWhere(pid string, why *Refusal, picked func(*Stream) bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for stream := range h.byHero[pid] {
		if picked(stream) {
			h.drop(stream, why)
		}
	}
}

// drop, send and tellRoom need the lock.
func (h *hub) drop(stream *Stream, why *Refusal) {
	h.byHero.remove(stream.pid, stream)
	h.byCell.remove(stream.room, stream)
	h.byAddress.remove(stream.from, stream)
	h.count--
	stream.ended = why
	close(stream.queue)
}

func (h *hub) send(stream *Stream, event *Event) {
	if event.Line != nil && lists(stream.ignored, event.Line.PID) {
		return
	}
	select {
	case stream.queue <- event:
	default:
		h.drop(stream, errSlow)
	}
}

func (h *hub) tellRoom(room string, event *Event, except ...string) {
	for stream := range h.byCell[room] {
		if !slices.Contains(except, stream.pid) {
			h.send(stream, event)
		}
	}
}

func (h *hub) hearPresence(before, after *store.Presence) {
	if before != nil && after != nil && before.Cell == after.Cell {
		return
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if before != nil && len(h.byCell[before.Cell]) > 0 {
		h.tellRoom(before.Cell, &Event{Kind: PlayerLeft, Player: new(playerOf(*before))}, before.ID)
	}
	if after == nil {
		return
	}
	for stream := range h.byHero[after.ID] {
		h.byCell.remove(stream.room, stream)
		stream.room = after.Cell
		h.byCell.add(stream.room, stream)
	}
	if len(h.byCell[after.Cell]) > 0 {
		h.tellRoom(after.Cell, &Event{Kind: PlayerArrived, Player: new(playerOf(*after))}, after.ID)
	}
}

func (h *hub) hearLine(said store.Line) {
	event := &Event{Kind: Chat, Line: new(lineOf(said))}
	h.mu.Lock()
	defer h.mu.Unlock()
	if said.Room != worldRoom {
		h.tellRoom(said.Room, event)
		return
	}
	for room := range h.byCell {
		h.tellRoom(room, event)
	}
}

func (h *hub) hearNotice(data []byte) {
	var n notice
	if json.Unmarshal(data, &n) == nil {
		h.hear(n)
	}
}

func (h *hub) hear(n notice) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, pid := range n.To {
		for stream := range h.byHero[pid] {
			switch {
			case n.Event != nil:
				h.send(stream, n.Event)
			case n.Ignored != nil:
				stream.ignored = *n.Ignored
			case n.Ended == digest(stream.sessionID):
				h.drop(stream, errNoSession)
			}
		}
	}
	if n.Room != "" {
		h.tellRoom(n.Room, n.Event, n.To...)
	}
}
