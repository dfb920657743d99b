package store

import (
	"encoding/json"
	"sync"

	"github.com/nats-io/nats.go"
)

const livePrefix = "realm.live."

// listeners are callbacks that can come and go.
type listeners[F any] struct{ set sync.Map }

func (l *listeners[F]) add(listener F) (stop func()) {
	l.set.Store(&listener, nil)
	return func() { l.set.Delete(&listener) }
}

func (l *listeners[F]) all(yield func(F) bool) {
	for listener := range l.set.Range {
		if !yield(*listener.(*F)) {
			return
		}
	}
}

// Broadcast gives a notice to each OnBroadcast listener: on this server before it returns, and on the others soon
// after. A server that is cut off just then misses it, so whatever must not be missed belongs in a record too.
func (s *Store) Broadcast(notice []byte) {
	s.hearNotice(notice)
	s.tell("notice", notice)
}

// OnBroadcast calls hear with every notice until stop is called. hear must not block, and may be called concurrently.
func (s *Store) OnBroadcast(hear func(notice []byte)) (stop func()) { return s.notices.add(hear) }

func (s *Store) hearNotice(notice []byte) {
	for hear := range s.notices.all {
		hear(notice)
	}
}

// tell sends a value to the other servers. It fails only while disconnected, which is logged and made up for.
func (s *Store) tell(topic string, value any) {
	if data, err := json.Marshal(value); err == nil {
		_ = s.conn.Publish(livePrefix+topic, data)
	}
}

// listen hears what other servers tell on a topic, in the order in which each told it.
func listen[T any](s *Store, topic string, hear func(T)) error {
	_, err := s.conn.Subscribe(livePrefix+topic, func(message *nats.Msg) {
		var value T
		if err := json.Unmarshal(message.Data, &value); err != nil {
			s.options.Log.Warn("cannot read another server's message", "topic", topic)
			return
		}
		hear(value)
	})
	return err
}
