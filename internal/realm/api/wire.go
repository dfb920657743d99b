package api

import (
	"net/http"
	"sync"
	"time"

	"codexofconquest/internal/realm"
)

// In a crowded cell every step is news to everyone, so events far outnumber commands. A stream therefore sends its first
// event at once, and holds those that follow until a lull has passed or they fill a write.
const (
	lull     = 250 * time.Millisecond
	mostHeld = 32 << 10
)

// wire writes to a reader, and gives up on one who takes nothing.
type wire struct {
	w       http.ResponseWriter
	control *http.ResponseController
	held    []byte
	lull    <-chan time.Time // nil while the stream is quiet
}

func (w *wire) send(text string) error {
	if w.held = append(w.held, text...); w.lull != nil && len(w.held) < mostHeld {
		return nil
	}
	return w.flush()
}

func (w *wire) flush() error {
	if len(w.held) == 0 {
		w.held, w.lull = nil, nil
		return nil
	}
	_ = w.control.SetWriteDeadline(time.Now().Add(wirePatience)) // a writer with no deadlines still writes
	_, err := w.w.Write(w.held)
	if err == nil {
		err = w.control.Flush()
	}
	_ = w.control.SetWriteDeadline(time.Time{}) // HTTP/2 would end a quiet stream when the deadline came
	w.held, w.lull = w.held[:0], time.After(lull)
	return err
}

// frames lets all the streams that share an event share its encoding too.
var frames = frameCache{recent: map[*realm.Event]string{}}

type frameCache struct {
	mu     sync.Mutex
	recent map[*realm.Event]string
}

func (c *frameCache) of(event *realm.Event) string {
	const most = 1024
	c.mu.Lock()
	defer c.mu.Unlock()
	text, known := c.recent[event]
	if !known {
		if len(c.recent) == most {
			clear(c.recent)
		}
		text = frame(event.Kind, payload(event))
		c.recent[event] = text
	}
	return text
}
