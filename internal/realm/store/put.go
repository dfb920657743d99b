package store

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// Headers of a record. The first two let a writer that heard no answer learn what became of its write.
const (
	writeHeader   = "Realm-Write"    // names one call of Put
	replaceHeader = "Realm-Replaces" // the revision that it replaced
	expiresHeader = "Realm-Expires"

	batchIDHeader     = "Nats-Batch-Id"
	batchSeqHeader    = "Nats-Batch-Sequence"
	batchCommitHeader = "Nats-Batch-Commit"
)

// graveTTL is how long the mark of a deleted record is kept, for mirrors to find.
const graveTTL = time.Hour

// JetStream's codes for a failed check on the sequence.
const (
	wrongSequence jetstream.ErrorCode = 10071
	writeUnderWay jetstream.ErrorCode = 10164
)

// Put stores all of the records or none, provided that each still has its Rev, and then gives each its new Rev.
// It returns once they are on disk. If an answer is lost it reads before it retries, so nothing is stored twice.
func (s *Store) Put(ctx context.Context, records ...*Record) error {
	if err := checkWrite(records); err != nil || len(records) == 0 {
		return err
	}
	w, began := write{store: s, id: rand.Text(), records: records}, time.Now()
	ctx, cancel := withPatience(ctx)
	defer cancel()
	err := retry(ctx, func(once context.Context) error { return w.attempt(ctx, once) })
	s.observe("put", began, err)
	if err != nil {
		return err
	}
	for i, record := range records {
		record.Rev = w.firstRev + uint64(i)
		s.tellMirrors(*record)
	}
	return nil
}

func checkWrite(records []*Record) error {
	for i, record := range records {
		if len(record.ID) > MaxID || len(record.Data) > MaxData {
			return fmt.Errorf("a %s is %w: its id may have %d bytes, and its data %d", record.Kind, ErrTooLarge, MaxID, MaxData)
		}
		if slices.ContainsFunc(records[:i], func(other *Record) bool { return other.Kind == record.Kind && other.ID == record.ID }) {
			return fmt.Errorf("one write names the same %s twice", record.Kind)
		}
	}
	return nil
}

// write is one call of Put.
type write struct {
	store    *Store
	id       string
	records  []*Record
	inDoubt  bool   // an attempt went unanswered, and may yet land
	firstRev uint64 // once it is stored; the other records' revisions follow on
}

// attempt has its own short time to read in. Its time to write begins only when its turn in the queue comes.
func (w *write) attempt(ctx, once context.Context) error {
	if w.inDoubt {
		if stored, err := w.inquire(once); stored || err != nil {
			return err
		}
	}
	err := w.send(ctx)
	refusal, refused := errors.AsType[*jetstream.APIError](err)
	switch {
	case err == nil:
	case refused && refusal.ErrorCode == writeUnderWay: // The next attempt will find how that one ended.
	case refused && refusal.ErrorCode == wrongSequence && !w.inDoubt:
		return final{ErrConflict}
	default:
		w.inDoubt = true
	}
	return err
}

// inquire reads what became of earlier attempts. If nothing has changed, it is safe to send again.
func (w *write) inquire(ctx context.Context) (stored bool, err error) {
	changed := false
	for i, record := range w.records {
		last, err := w.store.last(ctx, *record)
		switch {
		case err != nil:
			return false, err
		case last.Header.Get(writeHeader) == w.id:
			w.firstRev = last.Sequence - uint64(i)
			return true, nil
		case last.Header.Get(replaceHeader) == strconv.FormatUint(record.Rev, 10):
			return false, final{ErrConflict}
		}
		changed = changed || last.Sequence > record.Rev || last.Sequence == 0 && record.Rev != 0
	}
	if changed {
		return false, final{fmt.Errorf("%w: a write went unanswered, and later ones hide whether it was stored", ErrUnavailable)}
	}
	return false, nil
}

func (w *write) send(ctx context.Context) error {
	messages := make([]*nats.Msg, len(w.records))
	for i, record := range w.records {
		messages[i] = w.message(record)
	}
	lastRev, err := w.store.post(ctx, messages)
	if err == nil {
		w.firstRev = lastRev + 1 - uint64(len(messages))
	}
	return err
}

func (w *write) message(record *Record) *nats.Msg {
	rev := []string{strconv.FormatUint(record.Rev, 10)}
	header := nats.Header{jetstream.ExpectedLastSubjSeqHeader: rev, replaceHeader: rev, writeHeader: {w.id}}
	if ttl := record.lifetime(); ttl > 0 {
		header.Set(jetstream.MsgTTLHeader, ttl.String())
		header.Set(expiresHeader, time.Now().Add(ttl).UTC().Format(time.RFC3339Nano))
		if record.Rev != 0 {
			header.Set(jetstream.MsgRollup, jetstream.MsgRollupSubject) // Or the one before would show when this one goes.
		}
	}
	return &nats.Msg{Subject: record.subject(), Header: header, Data: record.Data}
}

// lifetime is in whole seconds, as JetStream counts them.
func (r Record) lifetime() time.Duration {
	if !r.Exists() {
		return graveTTL
	}
	return (r.TTL + time.Second - 1).Truncate(time.Second)
}

// markBatch also clears the marks of a larger batch that the messages were in before.
func markBatch(messages []*nats.Msg) {
	batch := rand.Text()
	for i, message := range messages {
		for _, mark := range []string{batchIDHeader, batchSeqHeader, batchCommitHeader} {
			message.Header.Del(mark)
		}
		if len(messages) == 1 {
			return
		}
		message.Header.Set(batchIDHeader, batch)
		message.Header.Set(batchSeqHeader, strconv.Itoa(i+1))
	}
	messages[len(messages)-1].Header.Set(batchCommitHeader, "1")
}

// publish sends one message, or several as an atomic batch, and returns the sequence of the last.
func (s *Store) publish(ctx context.Context, messages []*nats.Msg) (uint64, error) {
	commit := messages[len(messages)-1]
	markBatch(messages)
	for _, message := range messages[:len(messages)-1] {
		if err := s.conn.PublishMsg(message); err != nil {
			return 0, err
		}
	}
	reply, err := s.conn.RequestMsgWithContext(ctx, commit)
	if err != nil {
		return 0, err
	}
	var ack struct {
		Error *jetstream.APIError `json:"error"`
		Seq   uint64              `json:"seq"`
	}
	if err := json.Unmarshal(reply.Data, &ack); err != nil {
		return 0, err
	}
	if ack.Error != nil {
		return 0, ack.Error
	}
	return ack.Seq, nil
}
