package realm

import (
	"math"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// MaxTalk is the most characters in a line of talk.
const MaxTalk = 500

// Rate allows Burst at once, and then one more each Every. The zero Rate allows any number.
type Rate struct {
	Burst int
	Every time.Duration
}

// Limits bound what one caller can ask of one server. A limit of zero is no limit.
type Limits struct {
	// Body is the most bytes in a request.
	Body int64
	// Requests, Starts and NewHeroes count for each address.
	Requests, Starts, NewHeroes Rate
	// Commands, Talk and Offers count for each hero. Commands covers everything that a session asks.
	Commands, Talk, Offers Rate
	// These bound the open event streams.
	StreamsPerHero, StreamsPerAddress, Streams int
}

// DefaultLimits suit a realm that is open to the internet.
func DefaultLimits() Limits {
	return Limits{
		Body:     16 << 10,
		Requests: Rate{2000, 2 * time.Millisecond}, Starts: Rate{120, time.Second}, NewHeroes: Rate{60, time.Minute},
		Commands: Rate{500, 20 * time.Millisecond}, Talk: Rate{10, time.Second}, Offers: Rate{20, 2 * time.Second},
		StreamsPerHero: 4, StreamsPerAddress: 64, Streams: 5000,
	}
}

// WithoutAddressLimits lifts the limits on an address and keeps the rest, for a load test from one machine.
func (l Limits) WithoutAddressLimits() Limits {
	l.Requests, l.Starts, l.NewHeroes, l.StreamsPerAddress = Rate{}, Rate{}, Rate{}, 0
	return l
}

// meter holds one Rate to account for each of many callers.
type meter struct {
	rate Rate
	what string

	mu      sync.Mutex
	buckets map[string]*rate.Limiter
}

func newMeter(r Rate, what string) *meter {
	return &meter{rate: r, what: what, buckets: map[string]*rate.Limiter{}}
}

func (m *meter) take(caller string, now time.Time) error {
	if m.rate.Burst <= 0 {
		return nil
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	bucket := m.buckets[caller]
	if bucket == nil {
		bucket = rate.NewLimiter(rate.Every(m.rate.Every), m.rate.Burst)
		m.buckets[caller] = bucket
	}
	if bucket.AllowN(now, 1) {
		return nil
	}
	wait := time.Duration(math.Ceil((1-bucket.TokensAt(now))*m.rate.Every.Seconds())) * time.Second
	refusal := refuse(TooFast, "too many %s: the limit is %d at once, then one every %v; try again in %v", m.what, m.rate.Burst, m.rate.Every, wait)
	refusal.RetryAfter = wait
	return refusal
}

// sweep forgets the callers whose allowance is whole again.
func (m *meter) sweep(now time.Time) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for caller, bucket := range m.buckets {
		if bucket.TokensAt(now) >= float64(m.rate.Burst) {
			delete(m.buckets, caller)
		}
	}
}

type meters struct{ requests, starts, newHeroes, commands, talk, offers *meter }

func newMeters(l Limits) meters {
	return meters{
		newMeter(l.Requests, "requests from this address"), newMeter(l.Starts, "sessions started from this address"),
		newMeter(l.NewHeroes, "new heroes from this address"), newMeter(l.Commands, "requests for this hero"),
		newMeter(l.Talk, "lines of talk"), newMeter(l.Offers, "offers"),
	}
}

func (m meters) sweep(now time.Time) {
	for _, each := range []*meter{m.requests, m.starts, m.newHeroes, m.commands, m.talk, m.offers} {
		each.sweep(now)
	}
}

// Limits are those in force.
func (s *Service) Limits() Limits { return s.config.Limits }

// Admit counts a request against its address. A front end calls it once for each, before anything else.
func (s *Service) Admit(from string) error { return s.meters.requests.take(from, s.now()) }

// Caller is the address that a request counts against. An IPv6 caller has a whole /64 to pick from, so that is one address.
func (s *Service) Caller(r *http.Request) string {
	host, _, _ := net.SplitHostPort(r.RemoteAddr)
	if hops := r.Header.Values("X-Forwarded-For"); s.config.BehindProxy && len(hops) > 0 {
		last := hops[len(hops)-1]
		host = strings.TrimSpace(last[strings.LastIndex(last, ",")+1:])
	}
	addr, err := netip.ParseAddr(host)
	if addr = addr.Unmap(); err != nil || addr.Is4() {
		return addr.String()
	}
	return netip.PrefixFrom(addr.WithZone(""), 64).Masked().String()
}
