package api

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"codexofconquest/internal/realm"
)

func refusal(reason realm.Reason, format string, args ...any) error {
	return &realm.Refusal{Reason: reason, Message: fmt.Sprintf(format, args...)}
}

// statusOf is the HTTP status of a refusal.
func statusOf(reason realm.Reason) int {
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

// refuse answers with any error from a realm.Service.
func refuse(w http.ResponseWriter, err error) {
	r := realm.RefusalOf(err)
	if r.RetryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int(r.RetryAfter.Seconds())))
	}
	reply(w, statusOf(r.Reason), refusalBody(r))
}

func reply(w http.ResponseWriter, status int, answer any) {
	data, _ := json.Marshal(answer) // every answer is plain data
	w.Header().Set("Content-Type", "application/json; charset=utf-8")
	w.Header().Set("Content-Length", strconv.Itoa(len(data)+1))
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(wirePatience)) // a writer with no deadlines still writes
	w.WriteHeader(status)
	_, _ = w.Write(append(data, '\n')) // the caller has gone
}
