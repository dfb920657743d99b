package store

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

var (
	// ErrConflict means that a record has changed since it was read. Nothing was written: read it and try again.
	ErrConflict = errors.New("the record has changed since it was read")
	// ErrUnavailable means that the store did not answer in time. A write may or may not have been stored, whole.
	ErrUnavailable = errors.New("the realm's storage is not answering")
	// ErrTooLarge means that a name or a record is past its limit. Nothing was written.
	ErrTooLarge = errors.New("too large to store")
)

const (
	// MaxData is the size of the largest record.
	MaxData = 900 << 10
	// MaxID is the length in bytes of the longest id.
	MaxID = 256

	recordPrefix = "realm.record."
)

// Record is a hero, a session, an offer or anything else that lasts. Kind and ID may hold any text.
type Record struct {
	Kind, ID string
	// Rev is the revision that was read, or 0 for a record that is new. It rises with each write to the realm.
	Rev uint64
	// Data is empty if there is no such record. To write it empty deletes the record.
	Data []byte
	// TTL, if set, removes the record that long after it is written: a second at least. It is not read back.
	TTL time.Duration
}

// Exists reports whether the record was found.
func (r Record) Exists() bool { return len(r.Data) > 0 }

func (r Record) subject() string { return recordPrefix + token(r.Kind) + "." + token(r.ID) }

// token makes any text, even none, into one part of a subject.
func token(text string) string { return "_" + strings.ReplaceAll(url.QueryEscape(text), ".", "%2E") }

func untoken(part string) string {
	text, _ := url.QueryUnescape(strings.TrimPrefix(part, "_")) // Only token writes these.
	return text
}

func recordOf(subject string, rev uint64, data []byte) Record {
	kind, id, _ := strings.Cut(strings.TrimPrefix(subject, recordPrefix), ".")
	return Record{Kind: untoken(kind), ID: untoken(id), Rev: rev, Data: data}
}

// Get reads a record from the leader. One that is missing is no error: it has no Data, and is ready for Put.
func (s *Store) Get(ctx context.Context, kind, id string) (Record, error) {
	record, began := Record{Kind: kind, ID: id}, time.Now()
	if len(id) > MaxID {
		return record, nil
	}
	err := retry(ctx, func(ctx context.Context) error {
		last, err := s.last(ctx, record)
		if err == nil {
			record.Rev, record.Data = last.Sequence, last.Data
		}
		return err
	})
	s.observe("get", began, err)
	return record, err
}

// last gives an empty message for a record that is missing.
func (s *Store) last(ctx context.Context, record Record) (*jetstream.RawStreamMsg, error) {
	last, err := s.records.GetLastMsgForSubject(ctx, record.subject())
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return &jetstream.RawStreamMsg{}, nil
	}
	return last, err
}

// Update reads a record, lets change alter it and writes it, and starts again after a conflict.
// An error from change is returned as it is, with nothing written.
func (s *Store) Update(ctx context.Context, kind, id string, change func(*Record) error) (Record, error) {
	for {
		record, err := s.Get(ctx, kind, id)
		if err != nil {
			return record, err
		}
		if err := change(&record); err != nil {
			return record, err
		}
		if err := s.Put(ctx, &record); !errors.Is(err, ErrConflict) {
			return record, err
		}
	}
}

// List reads every record of a kind from the leader, in order of id. It costs a request for each: see Mirror.
func (s *Store) List(ctx context.Context, kind string) ([]Record, error) {
	found := map[string]Record{}
	_, err := scan(ctx, s.records, recordPrefix+token(kind)+".*", 0, func(message *jetstream.RawStreamMsg) {
		found[message.Subject] = recordOf(message.Subject, message.Sequence, message.Data)
	})
	if err != nil {
		return nil, fmt.Errorf("cannot list each %s: %w", kind, err)
	}
	return existing(slices.Collect(maps.Values(found))), nil
}

func existing(records []Record) []Record {
	records = slices.DeleteFunc(records, func(r Record) bool { return !r.Exists() })
	slices.SortFunc(records, func(a, b Record) int { return strings.Compare(a.ID, b.ID) })
	return records
}

// scan visits the messages that match filter and follow a sequence, and returns the last sequence that it reached.
func scan(ctx context.Context, stream jetstream.Stream, filter string, after uint64, visit func(*jetstream.RawStreamMsg)) (uint64, error) {
	for {
		var next *jetstream.RawStreamMsg
		err := retry(ctx, func(ctx context.Context) (err error) {
			if next, err = stream.GetMsg(ctx, after+1, jetstream.WithGetMsgSubject(filter)); errors.Is(err, jetstream.ErrMsgNotFound) {
				return nil
			}
			return err
		})
		if err != nil || next == nil {
			return after, err
		}
		visit(next)
		after = next.Sequence
	}
}
