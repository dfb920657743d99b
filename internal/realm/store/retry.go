package store

import (
	"context"
	"errors"
	"fmt"
	"time"
)

const (
	// patience is how long a call keeps trying if its context sets no deadline. It outlasts an election.
	patience = 15 * time.Second
	// firstWait is how long the first attempt waits for an answer. Each later one waits a little longer.
	firstWait   = time.Second
	longestWait = 2 * firstWait
)

// final marks an error that another attempt cannot mend.
type final struct{ error }

func withPatience(ctx context.Context) (context.Context, context.CancelFunc) {
	if _, bounded := ctx.Deadline(); bounded {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, patience)
}

// retry repeats attempt until it succeeds, fails for good or runs out of time, which gives ErrUnavailable.
func retry(ctx context.Context, attempt func(context.Context) error) error {
	ctx, cancel := withPatience(ctx)
	defer cancel()
	for pause := 5 * time.Millisecond; ; pause = min(2*pause, 250*time.Millisecond) {
		once, cancel := context.WithTimeout(ctx, min(firstWait+4*pause, longestWait))
		err := attempt(once)
		cancel()
		if err == nil {
			return nil
		}
		if verdict, isFinal := errors.AsType[final](err); isFinal {
			return verdict.error
		}
		select {
		case <-ctx.Done():
			return fmt.Errorf("%w: %w", ErrUnavailable, err)
		case <-time.After(pause):
		}
	}
}
