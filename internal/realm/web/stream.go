package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"sync"
	"time"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/realm"
)

const (
	// beat is how often a quiet stream is written to. The page then looks again, which moves distant players on its map.
	beat = 5 * time.Second
	// writeWait is how long a reader may keep a stream waiting.
	writeWait = 15 * time.Second
)

// tiding is an event in words. Even an empty one has the page look again.
type tiding struct {
	Text string `json:"text,omitempty"`
	// Shown is true if the screen would not otherwise tell it. The rest are only read out.
	Shown bool `json:"shown,omitempty"`
	// Offer is true of a new trade or challenge.
	Offer bool `json:"offer,omitempty"`
	// Duel is the id of one to watch.
	Duel string `json:"duel,omitempty"`
}

func (s *site) stream(w http.ResponseWriter, r *http.Request, asked request) error {
	stream, err := s.service.Listen(r.Context(), asked.Kept.Session, s.service.Caller(r))
	if err != nil {
		return err
	}
	defer stream.Close()
	w.Header().Set("Content-Type", "text/event-stream")
	control, beats := http.NewResponseController(w), time.NewTicker(beat)
	defer beats.Stop()
	_ = control.SetReadDeadline(time.Time{}) // without it the stream only ends sooner, and the page opens another
	var me string
	for {
		var next tiding
		select {
		case <-r.Context().Done():
			return nil
		case <-beats.C:
		case event, open := <-stream.Events:
			if !open {
				return nil
			}
			if event.Kind == realm.Connected {
				me = event.Player.PID
			}
			next = tidingOf(event, me)
		}
		data, _ := json.Marshal(next) // a tiding is plain data
		_ = control.SetWriteDeadline(time.Now().Add(writeWait))
		if _, err := fmt.Fprintf(w, "data: %s\n\n", data); err != nil || control.Flush() != nil {
			return nil
		}
	}
}

func tidingOf(event *realm.Event, me string) tiding {
	switch event.Kind {
	case realm.Chat:
		if line := event.Line; line.PID != me {
			return tiding{Text: line.Name + phrase.Either(line.Scope == realm.World, ", to the world: ", ": ") + line.Msg}
		}
	case realm.PlayerArrived:
		return tiding{Text: event.Player.Name + " arrives."}
	case realm.PlayerLeft:
		return tiding{Text: event.Player.Name + " leaves."}
	case realm.TradeOffered, realm.DuelChallenged:
		return tiding{Text: partnerOf(*event.Offer, me).Name + standing(*event.Offer, me), Offer: true}
	case realm.TradeCompleted:
		return tiding{Text: "The trade with " + partnerOf(*event.Offer, me).Name + " is made.", Shown: true}
	case realm.TradeCancelled, realm.DuelCancelled:
		return tiding{Text: fmt.Sprintf("The %s is off: %s.", event.Offer.Kind, event.Why), Shown: true}
	case realm.DuelCompleted:
		players := event.Duel.Players
		return tiding{Text: players[0].Name + " and " + players[1].Name + " cross swords.", Shown: true, Duel: event.Duel.ID}
	default:
	}
	return tiding{}
}

// roster shares one list of who is on among all pages, since each screen needs it and a long one is slow to make.
type roster struct {
	mu      sync.Mutex
	players []realm.Player
	until   time.Time
}

// online is for reading only. It may be old by a millisecond for each player on it.
func (s *site) online() []realm.Player {
	r := &s.roster
	r.mu.Lock()
	defer r.mu.Unlock()
	if now := time.Now(); !now.Before(r.until) {
		r.players = s.service.Online()
		r.until = now.Add(time.Duration(len(r.players)) * time.Millisecond)
	}
	return r.players
}
