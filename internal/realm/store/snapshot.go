package store

import (
	"context"
	"errors"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// snapshot is every record as it stood at one moment, taken while play goes on.
//
// A write removes an older message of its record, so a reader finds gaps, and what fills each lies further on. The
// reader therefore chases the end of the stream until it has come to it with no new gap, and not inside a batch.
type snapshot struct {
	records map[string]mirrored
	reached uint64
	whole   bool
}

func (s *Store) snapshot(ctx context.Context) (map[string]mirrored, error) {
	// The handle is a new one because Info writes to it.
	stream, err := s.js.Stream(ctx, recordStream)
	if err != nil {
		return nil, err
	}
	consumer, err := stream.OrderedConsumer(ctx, jetstream.OrderedConsumerConfig{})
	if err != nil {
		return nil, err
	}
	messages, err := consumer.Messages(jetstream.PullMaxBytes(8 << 20))
	if err != nil {
		return nil, err
	}
	defer messages.Stop()
	shot := snapshot{records: map[string]mirrored{}}
	for !shot.whole {
		info, err := stream.Info(ctx)
		if err != nil {
			return nil, err
		}
		if err := shot.readTo(info.State.LastSeq, messages); errors.Is(err, nats.ErrTimeout) {
			// The last messages have expired, or the consumer's node has gone. The leader knows which.
			_, err = scan(ctx, stream, recordPrefix+">", shot.reached, shot.add)
			return shot.records, err
		} else if err != nil {
			return nil, err
		}
	}
	return shot.records, nil
}

func (s *snapshot) readTo(end uint64, messages jetstream.MessagesContext) error {
	s.whole = true
	for inBatch := false; s.reached < end || inBatch; {
		message, err := messages.Next(jetstream.NextMaxWait(time.Second))
		if err != nil {
			return err
		}
		meta, err := message.Metadata()
		if err != nil {
			return err
		}
		header := message.Headers()
		s.add(&jetstream.RawStreamMsg{Subject: message.Subject(), Sequence: meta.Sequence.Stream, Header: header, Data: message.Data()})
		inBatch = header.Get(batchIDHeader) != "" && header.Get(batchCommitHeader) == ""
	}
	return nil
}

func (s *snapshot) add(message *jetstream.RawStreamMsg) {
	s.whole = s.whole && message.Sequence == s.reached+1
	s.reached = message.Sequence
	s.records[message.Subject] = mirroredOf(message)
}
