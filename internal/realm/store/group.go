package store

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// A lone NATS server syncs each message before it looks at the next, so a disk that takes a millisecond allows a
// thousand writes a second. It syncs a batch once, though staging one costs several syncs more. So writes that
// have queued up go as one batch. A cluster needs none of this: its Raft log gathers writes already.
const (
	smallestGroup = 8
	largestGroup  = 400 // messages; NATS allows 1,000, and one write may add to this
	largestBytes  = 16 << 20
)

// parcel is the messages of one write, on their way.
type parcel struct {
	ctx      context.Context
	messages []*nats.Msg
	receipt  chan receipt
}

type receipt struct {
	lastRev uint64
	err     error
}

// post sends the messages of one write, and returns the sequence of the last.
func (s *Store) post(ctx context.Context, messages []*nats.Msg) (uint64, error) {
	if s.parcels == nil {
		return s.publishBriefly(ctx, messages)
	}
	p := parcel{ctx, messages, make(chan receipt, 1)}
	select {
	case s.parcels <- p:
	case <-ctx.Done():
		return 0, ctx.Err()
	}
	select {
	case r := <-p.receipt:
		return r.lastRev, r.err
	case <-ctx.Done():
		return 0, ctx.Err()
	}
}

// groupWrites never waits for company: a group is whatever arrived while the one before it was being stored.
func (s *Store) groupWrites(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case first := <-s.parcels:
			s.deliver(ctx, s.gather(first))
		}
	}
}

func (s *Store) gather(next parcel) (group []parcel) {
	for count, size := 0, 0; ; {
		group = append(group, next)
		for _, message := range next.messages {
			count, size = count+1, size+len(message.Data)
		}
		if count >= largestGroup || size >= largestBytes || len(s.parcels) == 0 {
			return group
		}
		next = <-s.parcels
	}
}

func (s *Store) deliver(ctx context.Context, group []parcel) {
	group = slices.DeleteFunc(group, func(p parcel) bool { return p.ctx.Err() != nil })
	if len(group) < smallestGroup {
		var singles sync.WaitGroup
		for _, p := range group {
			singles.Go(func() {
				lastRev, err := s.publishBriefly(p.ctx, p.messages)
				p.receipt <- receipt{lastRev, err}
			})
		}
		singles.Wait()
		return
	}
	var messages []*nats.Msg
	for _, p := range group {
		messages = append(messages, p.messages...)
	}
	lastRev, err := s.publishBriefly(ctx, messages)
	if refusal, ok := errors.AsType[*jetstream.APIError](err); ok && isConflict(refusal) {
		// Nothing was stored, and NATS does not say whose record was stale.
		s.deliver(ctx, group[:len(group)/2])
		s.deliver(ctx, group[len(group)/2:])
		return
	}
	for _, p := range slices.Backward(group) {
		p.receipt <- receipt{lastRev, err}
		lastRev -= uint64(len(p.messages))
	}
}

func (s *Store) publishBriefly(ctx context.Context, messages []*nats.Msg) (uint64, error) {
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	return s.publish(ctx, messages)
}

func isConflict(refusal *jetstream.APIError) bool {
	return refusal.ErrorCode == wrongSequence || refusal.ErrorCode == writeUnderWay
}
