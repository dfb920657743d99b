package host

import (
	"errors"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"codexofconquest/internal/realm/store"
)

// Metrics are one server's figures for Prometheus. No label holds anything that a player chose.
type Metrics struct {
	registry *prometheus.Registry
	requests *prometheus.CounterVec
	answers  *prometheus.HistogramVec
	storage  *prometheus.HistogramVec
	streams  prometheus.Gauge
}

// NewMetrics starts them at zero.
func NewMetrics() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with := promauto.With(registry)
	seconds := []float64{.001, .0025, .005, .01, .025, .05, .1, .25, .5, 1, 2.5, 10}
	return &Metrics{
		registry: registry,
		requests: with.NewCounterVec(prometheus.CounterOpts{
			Name: "conquest_requests_total", Help: "Requests answered.",
		}, []string{"route", "status"}),
		answers: with.NewHistogramVec(prometheus.HistogramOpts{
			Name: "conquest_request_seconds", Help: "Time to answer a request, event streams aside.", Buckets: seconds,
		}, []string{"route"}),
		storage: with.NewHistogramVec(prometheus.HistogramOpts{
			Name: "conquest_store_seconds", Help: "Time to read or write records in NATS, with any retries.", Buckets: seconds,
		}, []string{"op", "outcome"}),
		streams: with.NewGauge(prometheus.GaugeOpts{Name: "conquest_streams", Help: "Event streams open on this server."}),
	}
}

// Store is for store.Options.Observe.
func (m *Metrics) Store(op string, took time.Duration, err error) {
	outcome := "ok"
	if errors.Is(err, store.ErrConflict) {
		outcome = "conflict"
	} else if err != nil {
		outcome = "failed"
	}
	m.storage.WithLabelValues(op, outcome).Observe(took.Seconds())
}

func (m *Metrics) countPlayers(s *store.Store) {
	promauto.With(m.registry).NewGaugeFunc(prometheus.GaugeOpts{Name: "conquest_players", Help: "Players on, across all servers."},
		func() float64 { return float64(len(s.Everyone())) })
}

func (m *Metrics) handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4})
}
