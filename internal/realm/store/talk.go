package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	// RecentLines is how many lines each room keeps.
	RecentLines = 50

	talkLines  = 2000
	talkAge    = 24 * time.Hour
	talkPrefix = "realm.talk."
)

// Line is something said in a room, such as a cell or the whole world.
type Line struct {
	Room string
	Seq  uint64 // rises across all rooms
	At   time.Time
	Data []byte
}

// talk is the recent lines of every room, in memory.
type talk struct {
	stream  jetstream.Stream
	scanned uint64
	hearers listeners[func(Line)]

	mu    sync.RWMutex
	rooms map[string][]Line
}

// Say stores a line, and gives it to each OnTalk listener on every server.
func (s *Store) Say(ctx context.Context, room string, data []byte) error {
	if len(room) > MaxID || len(data) > MaxData {
		return fmt.Errorf("a line is %w", ErrTooLarge)
	}
	line := Line{Room: room, At: time.Now(), Data: data}
	// JetStream drops a second message with the same id, so a retry cannot say it twice.
	message := &nats.Msg{Subject: talkPrefix + token(room), Data: data, Header: nats.Header{jetstream.MsgIDHeader: {rand.Text()}}}
	err := retry(ctx, func(ctx context.Context) (err error) {
		line.Seq, err = s.publish(ctx, []*nats.Msg{message})
		return err
	})
	if err == nil {
		s.talk.learn(line)
		s.tell("line", line)
	}
	return err
}

// Recent gives a room's last lines, oldest first, from memory.
func (s *Store) Recent(room string) []Line {
	s.talk.mu.RLock()
	defer s.talk.mu.RUnlock()
	return slices.Clone(s.talk.rooms[room])
}

// OnTalk calls hear once for each new line, even one said while this server was cut off. hear must not block.
func (s *Store) OnTalk(hear func(Line)) (stop func()) { return s.talk.hearers.add(hear) }

func (t *talk) learn(line Line) {
	t.mu.Lock()
	lines := t.rooms[line.Room]
	at, known := slices.BinarySearchFunc(lines, line.Seq, func(l Line, seq uint64) int { return cmp.Compare(l.Seq, seq) })
	isNews := !known && (at > 0 || len(lines) < RecentLines)
	if isNews {
		lines = slices.Insert(lines, at, line)
		t.rooms[line.Room] = lines[max(0, len(lines)-RecentLines):]
	}
	t.mu.Unlock()
	if isNews {
		for hear := range t.hearers.all {
			hear(line)
		}
	}
}

func (s *Store) catchUpTalk(ctx context.Context) (err error) {
	t := &s.talk
	t.scanned, err = scan(ctx, t.stream, talkPrefix+"*", t.scanned, func(message *jetstream.RawStreamMsg) {
		room := untoken(strings.TrimPrefix(message.Subject, talkPrefix))
		t.learn(Line{Room: room, Seq: message.Sequence, At: message.Time, Data: message.Data})
	})
	t.mu.Lock()
	defer t.mu.Unlock()
	for room, lines := range t.rooms {
		t.rooms[room] = slices.DeleteFunc(lines, func(line Line) bool { return time.Since(line.At) > talkAge })
		if len(t.rooms[room]) == 0 {
			delete(t.rooms, room)
		}
	}
	return err
}
