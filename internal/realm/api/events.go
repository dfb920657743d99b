package api

import (
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"codexofconquest/internal/realm"
)

// heartbeat keeps a quiet stream open through proxies, and finds a reader who has gone.
const heartbeat = 20 * time.Second

// payload is an event's data: the fields of a player or a line stand at the top.
func payload(event *realm.Event) any {
	switch {
	case event.Player != nil:
		return event.Player
	case event.Line != nil:
		return event.Line
	default:
		return event
	}
}

func events(c *call) (any, error) {
	id, err := c.sessionID()
	if err != nil {
		return nil, err
	}
	stream, err := c.realm.Listen(c.Context(), id, c.from)
	if err != nil {
		return nil, err
	}
	defer stream.Close()
	c.w.Header().Set("Content-Type", "text/event-stream")
	c.w.Header().Set("X-Accel-Buffering", "no")
	wire := wire{w: c.w, control: http.NewResponseController(c.w)}
	_ = wire.control.SetReadDeadline(time.Time{}) // a writer with no deadlines has none to lift
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for gone := c.Context().Done(); err == nil; {
		select {
		case <-gone:
			return nil, nil
		case <-beat.C:
			err = wire.send(":\n\n")
		case <-wire.lull:
			err = wire.flush()
		case event, open := <-stream.Events:
			if !open {
				wire.held = append(wire.held, frame("closed", refusalBody(stream.Ended()))...)
				_ = wire.flush() // it is the last word either way
				return nil, nil
			}
			err = wire.send(frames.of(event))
		}
	}
	return nil, nil
}

func frame(kind realm.EventKind, value any) string {
	data, _ := json.Marshal(value) // an event is plain data, and JSON has no bare newline
	return fmt.Sprintf("event: %s\ndata: %s\n\n", kind, data)
}
