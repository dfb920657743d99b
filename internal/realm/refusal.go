package realm

import (
	"errors"
	"fmt"
	"time"
)

// Reason is the word by which a script knows a refusal.
type Reason string

// The reasons. A move is also refused with the game.Mode that must be settled first.
const (
	Invalid     Reason = "invalid"
	NoSession   Reason = "session"
	WrongKey    Reason = "key"
	Uninvited   Reason = "invite"
	Banned      Reason = "banned"
	Muted       Reason = "muted"
	Blocked     Reason = "blocked"
	NotFound    Reason = "not_found"
	Refused     Reason = "refused"
	Stale       Reason = "seq"
	Apart       Reason = "apart"
	Closed      Reason = "closed"
	Sea         Reason = "sea"
	OffMap      Reason = "oob"
	TooLarge    Reason = "too_large"
	TooFast     Reason = "rate"
	TooMany     Reason = "limit"
	Unavailable Reason = "unavailable"
)

// Refusal is an error that is fit to show to the player.
type Refusal struct {
	Reason  Reason
	Message string
	// RetryAfter is set when waiting will help.
	RetryAfter time.Duration
}

func (r *Refusal) Error() string { return r.Message }

func refuse(reason Reason, format string, args ...any) *Refusal {
	return &Refusal{Reason: reason, Message: fmt.Sprintf(format, args...)}
}

// RefusalOf is what to tell the player of any error from a Service. A fault of the store keeps its details for the log.
func RefusalOf(err error) *Refusal {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal
	}
	return &Refusal{Unavailable, "the realm cannot reach its store just now; send the same request again", time.Second}
}
