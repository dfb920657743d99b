package host

import (
	"errors"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"codexofconquest/internal/realm"
	"codexofconquest/internal/realm/store"
)

// Metrics are one server's figures for Prometheus. No label holds anything that a player chose.
type Metrics struct {
	registry *prometheus.Registry
	requests *prometheus.CounterVec
	answers  *prometheus.HistogramVec
	storage  *prometheus.HistogramVec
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

func (m *Metrics) watch(service *realm.Service) {
	gauge := func(name, help string, pick func(realm.Stats) int) {
		promauto.With(m.registry).NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(pick(service.Stats())) })
	}
	gauge("conquest_players", "Players on, across all servers.", func(s realm.Stats) int { return s.Online })
	gauge("conquest_heroes_cached", "Heroes in this server's memory.", func(s realm.Stats) int { return s.Cached })
	gauge("conquest_streams", "Event streams open on this server.", func(s realm.Stats) int { return s.Streams })
}

func (m *Metrics) handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4})
}
