package host

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// watched counts and logs each request. It records the route's pattern and never the URL, which may hold a sessionId.
func watched(stopping context.Context, next http.Handler, metrics *Metrics, log *slog.Logger) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, end := context.WithCancel(r.Context())
		defer end()
		r = r.WithContext(ctx)
		began := time.Now()
		reply := &reply{ResponseWriter: w, onStream: func() {
			metrics.streams.Inc()
			forget := context.AfterFunc(stopping, end)
			context.AfterFunc(ctx, func() {
				forget()
				metrics.streams.Dec()
			})
		}}
		next.ServeHTTP(reply, r)

		route, status, took := cmp.Or(r.Pattern, "other"), cmp.Or(reply.status, http.StatusOK), time.Since(began)
		metrics.requests.WithLabelValues(route, strconv.Itoa(status)).Inc()
		if !reply.isStream {
			metrics.answers.WithLabelValues(route).Observe(took.Seconds())
		}
		level := slog.LevelDebug
		if status >= http.StatusInternalServerError {
			level = slog.LevelWarn
		}
		log.LogAttrs(ctx, level, "request", slog.String("route", route), slog.Int("status", status), slog.Int64("ms", took.Milliseconds()))
	})
}

// reply notes the status of a response, and whether it is an event stream.
type reply struct {
	http.ResponseWriter
	status   int
	isStream bool
	onStream func()
}

func (r *reply) begin(status int) {
	if r.status != 0 {
		return
	}
	r.status = status
	if r.isStream = strings.HasPrefix(r.Header().Get("Content-Type"), "text/event-stream"); r.isStream {
		r.Header().Set("X-Accel-Buffering", "no") // Or nginx would hold events back.
		r.onStream()
	}
}

func (r *reply) WriteHeader(status int) {
	r.begin(status)
	r.ResponseWriter.WriteHeader(status)
}

func (r *reply) Write(data []byte) (int, error) {
	r.begin(http.StatusOK)
	return r.ResponseWriter.Write(data)
}

// Unwrap lets http.ResponseController flush and set deadlines.
func (r *reply) Unwrap() http.ResponseWriter { return r.ResponseWriter }
