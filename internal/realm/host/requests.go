package host

import (
	"cmp"
	"log/slog"
	"net/http"
	"strconv"
	"sync"
	"time"

	"codexofconquest/internal/realm/api"
)

// watched counts and logs each request by its route. It never records the URL, which may hold a sessionId.
func watched(next http.Handler, metrics *Metrics, log *slog.Logger) http.Handler {
	var routes sync.Map // the API's paths that have answered, so that a caller cannot make up a label
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		began, reply := time.Now(), &reply{ResponseWriter: w, status: http.StatusOK}
		next.ServeHTTP(reply, r)
		took, route := time.Since(began), cmp.Or(r.Pattern, "other")
		if _, known := routes.Load(r.URL.Path); known {
			route = r.URL.Path
		} else if route == api.Prefix && reply.status < http.StatusMultipleChoices {
			route = r.URL.Path
			routes.Store(route, nil)
		}

		metrics.requests.WithLabelValues(route, strconv.Itoa(reply.status)).Inc()
		if w.Header().Get("Content-Type") != "text/event-stream" {
			metrics.answers.WithLabelValues(route).Observe(took.Seconds())
		}
		level := slog.LevelDebug
		if reply.status >= http.StatusInternalServerError {
			level = slog.LevelWarn
		}
		log.LogAttrs(r.Context(), level, "request", slog.String("route", route), slog.Int("status", reply.status), slog.Int64("ms", took.Milliseconds()))
	})
}

// reply notes the status of a response.
type reply struct {
	http.ResponseWriter
	status int
}

func (r *reply) WriteHeader(status int) {
	r.status = status
	r.ResponseWriter.WriteHeader(status)
}

// Unwrap lets http.ResponseController flush and set deadlines.
func (r *reply) Unwrap() http.ResponseWriter { return r.ResponseWriter }
