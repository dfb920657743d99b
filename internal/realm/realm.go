// Package realm runs the games of people who play together, and the rules between them: parties, talk, trade and duels.
//
//	service, err := realm.New(ctx, realm.Config{Land: land, Store: s, Limits: realm.DefaultLimits()})
//	ticket, err := service.Start(ctx, realm.Entry{Name: "Ada"})
//	err = service.Do(ctx, ticket.SessionID, game.Command{Action: "rest"}, nil, func(view realm.View) { … })
//
// Whatever must last is in the store, so any Service on it can serve any player at any moment. A hero's record holds
// their game, sessions and open offers, and so one check of its revision guards them all. Pass any error to RefusalOf.
package realm

import (
	"cmp"
	"context"
	"log/slog"
	"sync"
	"time"

	"codexofconquest/internal/game"
	"codexofconquest/internal/realm/store"
)

// Config is what a Service needs. Only Land and Store are required.
type Config struct {
	Land   game.Land
	Store  *store.Store
	Limits Limits
	// Invite, if set, is the code that a new hero must give.
	Invite string
	// BehindProxy takes a caller's address from the end of X-Forwarded-For.
	BehindProxy bool
	// Idle is how long a player stays on with no request and no stream: two minutes unless set.
	Idle time.Duration
	// Patience bounds a request's wait for the store, and behind the hero's others: 15 seconds unless set.
	Patience time.Duration
	Log      *slog.Logger
	// Now is the clock for rates, offers and sanctions: time.Now unless set.
	Now func() time.Time
}

// Service is one server's part in a realm. Its methods may be called from any goroutine.
type Service struct {
	config    Config
	store     *store.Store
	now       func() time.Time
	meters    meters
	sanctions *store.Mirror
	heroes    cache
	hub       hub

	stops      []func()
	background sync.WaitGroup
}

// New joins a realm. Close the Service before its store.
func New(ctx context.Context, config Config) (*Service, error) {
	sanctions, err := config.Store.Mirror(ctx, sanctionKind)
	if err != nil {
		return nil, err
	}
	config.Idle, config.Log = cmp.Or(config.Idle, 2*time.Minute), cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	config.Patience = cmp.Or(config.Patience, 15*time.Second)
	s := &Service{config: config, store: config.Store, now: config.Now, meters: newMeters(config.Limits), sanctions: sanctions}
	if s.now == nil {
		s.now = time.Now
	}
	s.heroes.live, s.hub.byHero, s.hub.byCell, s.hub.byAddress = map[string]*live{}, index{}, index{}, index{}
	life, stop := context.WithCancel(context.WithoutCancel(ctx))
	s.stops = []func(){
		stop, s.store.OnPresence(s.hub.hearPresence), s.store.OnTalk(s.hub.hearLine), s.store.OnBroadcast(s.hub.hearNotice),
		sanctions.OnChange(s.enforce),
	}
	s.background.Go(func() { s.keepHouse(life) })
	return s, nil
}

// Close ends every stream and takes no new one. Other requests are still served, so call it as a graceful stop begins.
// It may be called twice.
func (s *Service) Close() {
	for _, stop := range s.stops {
		stop()
	}
	s.hub.close()
	s.background.Wait()
}

// Land is the realm's world.
func (s *Service) Land() game.Land { return s.config.Land }

// NeedsInvite reports whether a new hero must give a code.
func (s *Service) NeedsInvite() bool { return s.config.Invite != "" }

// Log is where a front end reports a fault.
func (s *Service) Log() *slog.Logger { return s.config.Log }

// Stats are figures for an operator. Online counts the whole realm, and the others this server.
type Stats struct{ Online, Cached, Streams int }

// Stats counts what the server holds now.
func (s *Service) Stats() Stats {
	return Stats{Online: len(s.store.Everyone()), Cached: s.heroes.size(), Streams: len(s.hub.all())}
}

func (s *Service) keepHouse(ctx context.Context) {
	ticker := time.NewTicker(s.config.Idle / 4)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			s.renewStreams(ctx)
			s.heroes.sweep(time.Now().Add(-s.config.Idle))
			s.meters.sweep(s.now())
		}
	}
}
