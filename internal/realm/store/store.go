// Package store keeps a realm in NATS JetStream, embedded or on an outside cluster, and carries word between its
// servers. It knows nothing of the game: records, lines and notices are bytes.
//
//	s, err := store.Open(ctx, store.Options{Dir: dir})
//	hero, err := s.Get(ctx, "hero", pid)
//	hero.Data = played
//	err = s.Put(ctx, &hero) // or s.Put(ctx, &giver, &taker, &offer): all or none
//
// Records last, and are written with a check on their revision. Talk lasts for a while. Presence and broadcasts are
// never stored. Every method may be called from any goroutine.
package store

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// Options says where a realm is kept.
type Options struct {
	Dir     string // the embedded server's folder, used when Cluster.URL is empty
	Cluster Cluster
	// Guest lets a short-lived command join the embedded server of a process that already holds Dir.
	Guest bool
	// MustExist refuses with ErrNoRealm, rather than make a new realm.
	MustExist bool
	// Restoring opens even a realm whose restore was cut short.
	Restoring bool
	Log       *slog.Logger
	// Observe, if set, is told how each "get" and "put" went.
	Observe func(op string, took time.Duration, err error)
}

// ErrNoRealm is for Options.MustExist.
var ErrNoRealm = errors.New("there is no realm here")

// Store is one server's connection to a realm.
type Store struct {
	options  Options
	embedded *embedded
	conn     *nats.Conn
	js       jetstream.JetStream
	records  jetstream.Stream
	talk     talk
	roster   roster
	notices  listeners[func([]byte)]
	mirrors  sync.Map // kind to *Mirror

	parcels     chan parcel // nil on a cluster
	reconnected chan struct{}
	stop        context.CancelFunc
	background  sync.WaitGroup
}

// Open connects to a realm, and creates it if it is new. It waits for a cluster to elect its leaders until ctx ends.
func Open(ctx context.Context, options Options) (*Store, error) {
	if options.Log == nil {
		options.Log = slog.New(slog.DiscardHandler)
	}
	life, stop := context.WithCancel(context.WithoutCancel(ctx))
	s := &Store{options: options, reconnected: make(chan struct{}, 1), stop: stop}
	s.talk.rooms, s.roster.players, s.roster.cells = map[string][]Line{}, map[string]*lease{}, map[string][]*lease{}
	for _, step := range []func(context.Context) error{s.connect, s.openStreams, s.refuseHalfRestored, s.join} {
		if err := step(ctx); err != nil {
			s.Close()
			return nil, err
		}
	}
	if s.records.CachedInfo().Config.Replicas == 1 {
		s.parcels = make(chan parcel, largestGroup)
		s.background.Go(func() { s.groupWrites(life) })
	}
	s.background.Go(func() { s.keepUp(life) })
	s.background.Go(func() { s.expirePresence(life) })
	return s, nil
}

// join listens to the other servers, and asks them who is on.
func (s *Store) join(ctx context.Context) error {
	err := errors.Join(
		listen(s, "notice", s.hearNotice), listen(s, "record", s.hearRecord), listen(s, "line", s.talk.learn),
		listen(s, "lease", s.roster.learn), listen(s, "hello", s.tellRoster),
	)
	if err != nil {
		return err
	}
	s.tell("hello", struct{}{})
	return s.catchUpTalk(ctx)
}

// Close disconnects, and stops the embedded server. It may be called twice.
func (s *Store) Close() {
	s.stop()
	s.background.Wait()
	if s.conn != nil {
		_ = s.conn.FlushTimeout(firstWait) // The last broadcasts are worth a moment, and no more.
		s.conn.Close()
	}
	if s.embedded != nil {
		s.embedded.close()
	}
}

// Healthy reports why records cannot be read just now, or nil if they can.
func (s *Store) Healthy(ctx context.Context) error {
	if !s.conn.IsConnected() {
		return fmt.Errorf("%w: not connected to NATS", ErrUnavailable)
	}
	_, err := s.Get(ctx, "health", "probe")
	return err
}

// catchUpEvery bounds how long a broadcast that was lost can leave a mirror or the talk behind.
const catchUpEvery = 5 * time.Second

func (s *Store) keepUp(ctx context.Context) {
	ticker := time.NewTicker(catchUpEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.reconnected:
			s.tellRoster(struct{}{})
			s.tell("hello", struct{}{})
		case <-ticker.C:
		}
		err := s.catchUpTalk(ctx)
		for _, mirror := range s.mirrors.Range {
			err = errors.Join(err, mirror.(*Mirror).catchUp(ctx))
		}
		if err != nil && ctx.Err() == nil {
			s.options.Log.Warn("cannot catch up with the other servers", "error", err)
		}
	}
}

func (s *Store) observe(op string, began time.Time, err error) {
	if s.options.Observe != nil {
		s.options.Observe(op, time.Since(began), err)
	}
}
