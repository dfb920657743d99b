package host

import (
	"context"
	"errors"
	"fmt"

	"codexofconquest/internal/realm/store"
)

// Claim ties a new realm to a world, and refuses a realm of another, whose heroes could not be opened.
func Claim(ctx context.Context, s *store.Store, world string) error {
	for {
		claim, err := s.Get(ctx, "realm", "world")
		switch {
		case err != nil || string(claim.Data) == world:
			return err
		case claim.Exists():
			return fmt.Errorf("this realm's heroes live in the world %q, not %q; serve that world, or keep this one's realm elsewhere", claim.Data, world)
		}
		claim.Data = []byte(world)
		if err := s.Put(ctx, &claim); !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
}
