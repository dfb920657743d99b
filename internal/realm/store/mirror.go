package store

import (
	"context"
	"sync"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// Mirror is every record of one kind, in memory: for small ones that are read far more often than written, such as
// bans. It shows this server's writes at once. It shows another's at once if that has a mirror of the kind too,
// and otherwise within five seconds.
type Mirror struct {
	store    *Store
	kind     string
	watchers listeners[func(Record)]

	scanning sync.Mutex
	scanned  uint64

	mu      sync.RWMutex
	records map[string]mirrored
}

type mirrored struct {
	Record
	Expires time.Time
}

func (m mirrored) lapsed() bool { return !m.Expires.IsZero() && time.Now().After(m.Expires) }

// Mirror loads a kind, and keeps it up to date until the store is closed.
func (s *Store) Mirror(ctx context.Context, kind string) (*Mirror, error) {
	found, _ := s.mirrors.LoadOrStore(kind, &Mirror{store: s, kind: kind, records: map[string]mirrored{}})
	mirror := found.(*Mirror)
	return mirror, mirror.catchUp(ctx)
}

// Get gives a record, with no Data if it is missing. The caller must not change the bytes.
func (m *Mirror) Get(id string) Record {
	m.mu.RLock()
	defer m.mu.RUnlock()
	if found, ok := m.records[id]; ok && !found.lapsed() {
		return found.Record
	}
	return Record{Kind: m.kind, ID: id}
}

// OnChange calls changed after each write or deletion, but not when a TTL runs out. changed must not block.
func (m *Mirror) OnChange(changed func(Record)) (stop func()) { return m.watchers.add(changed) }

func (m *Mirror) learn(news mirrored) {
	m.mu.Lock()
	isNews := news.Rev > m.records[news.ID].Rev
	if isNews {
		m.records[news.ID] = news
	}
	m.mu.Unlock()
	if isNews {
		for changed := range m.watchers.all {
			changed(news.Record)
		}
	}
}

func (m *Mirror) catchUp(ctx context.Context) (err error) {
	m.scanning.Lock()
	defer m.scanning.Unlock()
	m.scanned, err = scan(ctx, m.store.records, recordPrefix+token(m.kind)+".*", m.scanned, func(message *jetstream.RawStreamMsg) {
		m.learn(mirroredOf(message))
	})
	m.mu.Lock()
	defer m.mu.Unlock()
	for id, found := range m.records {
		if found.lapsed() {
			delete(m.records, id)
		}
	}
	return err
}

func mirroredOf(message *jetstream.RawStreamMsg) mirrored {
	expires, _ := time.Parse(time.RFC3339Nano, message.Header.Get(expiresHeader)) // Without the header, it is never.
	return mirrored{recordOf(message.Subject, message.Sequence, message.Data), expires}
}

func (s *Store) tellMirrors(record Record) {
	if _, isMirrored := s.mirrors.Load(record.Kind); !isMirrored {
		return
	}
	news := mirrored{Record: record}
	if ttl := record.lifetime(); ttl > 0 {
		news.Expires = time.Now().Add(ttl)
	}
	news.TTL = 0
	s.hearRecord(news)
	s.tell("record", news)
}

func (s *Store) hearRecord(news mirrored) {
	if mirror, ok := s.mirrors.Load(news.Kind); ok {
		mirror.(*Mirror).learn(news)
	}
}
