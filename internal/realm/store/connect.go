package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// Cluster is how to reach an outside NATS.
type Cluster struct {
	URL      string // one or more, with commas between; each may hold user:password@ or token@
	Creds    string // a .creds file
	CA       string // a PEM file of the authorities that may sign the servers' certificates
	Replicas int    // of a new realm; 0 means three on a cluster, and one on a lone server
}

const (
	recordStream = "REALM"
	talkStream   = "REALM_TALK"

	// layout is the version of the subjects and headers. A realm with a later one is refused.
	layout    = "1"
	layoutKey = "conquest.layout"
)

func (s *Store) connect(context.Context) error {
	log, cluster := s.options.Log, s.options.Cluster
	options := []nats.Option{
		nats.Name("conquest"), nats.NoEcho(), nats.MaxReconnects(-1), nats.IgnoreAuthErrorAbort(),
		nats.ReconnectWait(250 * time.Millisecond), nats.PingInterval(2 * time.Second), nats.MaxPingsOutstanding(3),
		// A write that waited in a buffer could land long after its caller had been told that it failed.
		nats.ReconnectBufSize(-1),
		nats.NoCallbacksAfterClientClose(),
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) { log.Warn("lost the connection to NATS", "error", err) }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { log.Warn("NATS reports an error", "error", err) }),
		nats.ReconnectHandler(func(conn *nats.Conn) {
			log.Info("reconnected to NATS", "server", conn.ConnectedAddr())
			select {
			case s.reconnected <- struct{}{}:
			default:
			}
		}),
	}
	if cluster.URL == "" {
		provider, err := s.embed()
		if err != nil {
			return err
		}
		options = append(options, nats.InProcessServer(provider), nats.Timeout(patience), nats.PingInterval(time.Minute))
	}
	if cluster.Creds != "" {
		options = append(options, nats.UserCredentials(cluster.Creds))
	}
	if cluster.CA != "" {
		options = append(options, nats.RootCAs(cluster.CA))
	}
	var err error
	if s.conn, err = nats.Connect(cluster.URL, options...); err != nil {
		if _, quotesPassword := errors.AsType[*url.Error](err); quotesPassword {
			return errors.New("the NATS URL cannot be read; write it as nats://user:password@host:4222, with the password percent-encoded")
		}
		return fmt.Errorf("cannot connect to NATS %s: %w", cluster.Where(), err)
	}
	s.js, err = jetstream.New(s.conn)
	return err
}

// Where names the servers, without their credentials.
func (c Cluster) Where() string {
	if c.URL == "" {
		return "in the data folder"
	}
	hosts := strings.Split(c.URL, ",")
	for i, host := range hosts {
		if at := strings.LastIndex(host, "@"); at >= 0 {
			hosts[i] = host[at+1:]
		} else if strings.Contains(strings.Join(hosts[i:], ""), "@") {
			hosts[i] = "…" // This may be the first half of a password with a comma in it.
		}
	}
	return "at " + strings.Join(hosts, ",")
}

func (s *Store) openStreams(ctx context.Context) (err error) {
	s.records, err = s.openStream(ctx, jetstream.StreamConfig{
		Name: recordStream, Subjects: []string{recordPrefix + ">"},
		AllowAtomicPublish: true, AllowMsgTTL: true, AllowRollup: true,
		// A batch is synced at its end, and may drop old messages from the disk before that. With one to spare,
		// a power cut just then cannot take a hero's only copy.
		MaxMsgsPerSubject: 2,
	})
	if err != nil {
		return err
	}
	s.talk.stream, err = s.openStream(ctx, jetstream.StreamConfig{
		Name: talkStream, Subjects: []string{talkPrefix + ">"},
		MaxMsgsPerSubject: RecentLines, MaxMsgs: talkLines, MaxAge: talkAge,
	})
	return err
}

// openStream leaves a stream that exists as it is, so that an operator's own settings stand.
func (s *Store) openStream(ctx context.Context, config jetstream.StreamConfig) (jetstream.Stream, error) {
	config.Metadata = map[string]string{layoutKey: layout}
	config.Replicas = cmp.Or(s.options.Cluster.Replicas, 1)
	if s.options.Cluster.Replicas == 0 && s.conn.ConnectedClusterName() != "" {
		config.Replicas = 3
	}
	var stream jetstream.Stream
	err := retry(ctx, func(ctx context.Context) (err error) {
		if stream, err = s.js.Stream(ctx, config.Name); errors.Is(err, jetstream.ErrStreamNotFound) {
			if s.options.MustExist {
				return final{ErrNoRealm}
			}
			stream, err = s.js.CreateStream(ctx, config)
		}
		// A lone server has no election to wait for, so its refusal stands.
		if _, refused := errors.AsType[jetstream.JetStreamError](err); refused && s.conn.ConnectedClusterName() == "" {
			return final{err}
		}
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("cannot open the stream %s with %d replicas; check that NATS is 2.12 or later, with JetStream on and enough nodes up: %w",
			config.Name, config.Replicas, err)
	}
	switch found := stream.CachedInfo().Config; {
	case found.Metadata[layoutKey] != layout:
		return nil, fmt.Errorf("the stream %s was made by a later release or another program; use that release, or another NATS account", config.Name)
	case found.AllowDirect:
		return nil, fmt.Errorf("the stream %s allows direct reads, which can be stale; turn allow_direct off", config.Name)
	}
	return stream, nil
}
