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
	wire := wire{c.w, http.NewResponseController(c.w)}
	_ = wire.control.SetReadDeadline(time.Time{}) // a writer with no deadlines has none to lift
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for err == nil {
		select {
		case <-c.Context().Done():
			return nil, nil
		case <-beat.C:
			err = wire.send(":\n\n", true)
		case event, open := <-stream.Events:
			if !open {
				_ = wire.send(frame("closed", refusalBody(stream.Ended())), true) // it is the last word either way
				return nil, nil
			}
			err = wire.send(frame(event.Kind, payload(event)), len(stream.Events) == 0)
		}
	}
	return nil, nil
}

func frame(kind realm.EventKind, value any) string {
	data, _ := json.Marshal(value) // an event is plain data, and JSON has no bare newline
	return fmt.Sprintf("event: %s\ndata: %s\n\n", kind, data)
}

// wire writes to a reader, and gives up on one who takes nothing.
type wire struct {
	w       http.ResponseWriter
	control *http.ResponseController
}

func (w wire) send(text string, flush bool) error {
	_ = w.control.SetWriteDeadline(time.Now().Add(wirePatience)) // a writer with no deadlines still writes
	if _, err := fmt.Fprint(w.w, text); err != nil || !flush {
		return err
	}
	err := w.control.Flush()
	_ = w.control.SetWriteDeadline(time.Time{}) // HTTP/2 would end a quiet stream when the deadline came
	return err
}
