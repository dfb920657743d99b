package realm

import (
	"context"
	"encoding/json"
	"errors"
	"hash/crc32"
	"slices"

	"codexofconquest/internal/atlas"
	"codexofconquest/internal/game"
	"codexofconquest/internal/words"
	"codexofconquest/internal/world"
)

const (
	// MaxSeq is the largest whole number that every JSON reader keeps exactly.
	MaxSeq = 1<<53 - 1
	// mostReceipts is how far back a repeat can be told from a different command with the same seq.
	mostReceipts = 8
)

// receipt is a command that came with a seq, and was applied.
type receipt struct {
	Seq int64  `json:"seq"`
	Sum uint32 `json:"sum"`
}

// See shows a session's hero as the store has them now.
func (s *Service) See(ctx context.Context, sessionID string, show func(View)) error {
	return s.as(ctx, sessionID, request{work: func(*turn) error { return nil }, show: show})
}

// Do applies a command, and calls show once it is stored. If the game refuses it, or its seq is Stale, show is called
// too, with the hero unchanged. A command whose seq is not above the last one given is never applied.
func (s *Service) Do(ctx context.Context, sessionID string, command game.Command, seq *int64, show func(View)) error {
	return s.play(ctx, sessionID, command, seq, show, func(*game.Game) error { return nil })
}

// Move is Do for one step, with a reason for each way that a step can be refused.
func (s *Service) Move(ctx context.Context, sessionID string, dir atlas.Direction, seq *int64, show func(View)) error {
	if !slices.Contains(atlas.Directions(), dir) {
		return refuse(Invalid, "dir must be N, S, E or W")
	}
	return s.play(ctx, sessionID, game.Command{Action: "step:" + string(dir)}, seq, show, func(g *game.Game) error {
		switch _, err := g.Atlas.Step(g.Cell, dir); {
		case g.Mode() == game.Lost:
			return refuse(Reason(game.Lost), "this run is over")
		case g.Mode() != game.Roaming:
			return refuse(Reason(g.Mode()), "something must be settled first (%s): see its actions in state, and send one to command", g.Mode())
		case errors.Is(err, atlas.ErrSea):
			return refuse(Sea, "%v", err)
		case err != nil:
			return refuse(OffMap, "%v", err)
		}
		return nil
	})
}

func (s *Service) play(ctx context.Context, sessionID string, command game.Command, seq *int64, show func(View), check func(*game.Game) error) error {
	if seq != nil && (*seq < 0 || *seq > MaxSeq) {
		return refuse(Invalid, "seq must be a whole number from 0 to %d", int64(MaxSeq))
	}
	encoded, _ := json.Marshal(command) // a command is plain data
	sum := crc32.ChecksumIEEE(encoded)
	return s.as(ctx, sessionID, request{eager: true, show: show, work: func(t *turn) (err error) {
		h := t.me
		if seq != nil {
			if t.repeated, err = h.hasApplied(receipt{*seq, sum}); t.repeated || err != nil {
				return err
			}
		}
		if err := check(h.game); err != nil {
			return err
		}
		if err := s.apply(h, command); err != nil {
			return err
		}
		if h.Seq++; seq != nil {
			h.Seq, h.Receipts = *seq, latest(h.Receipts, mostReceipts, receipt{*seq, sum})
		}
		t.keep(h)
		s.rankIfFinished(t)
		return nil
	}})
}

// hasApplied looks only at the commands that came with a seq, so that a move without one cannot use up a client's next.
func (a *account) hasApplied(r receipt) (bool, error) {
	switch n := len(a.Receipts); {
	case n == 0 || r.Seq > a.Receipts[n-1].Seq:
		return false, nil
	case slices.Contains(a.Receipts, r), n == mostReceipts && r.Seq < a.Receipts[0].Seq:
		return true, nil
	}
	return false, refuse(Stale, "this hero has moved on elsewhere, so that action was not taken; the next seq is %d", a.Seq+1)
}

func (s *Service) apply(h *live, command game.Command) error {
	g := h.game
	g.Reseed(secretSeed())
	events, err := g.ApplyAmong(command, func(cell world.Cell) int { return s.company(h.pid, cell) })
	if err != nil {
		return refuse(Refused, "%s", words.Named(err.Error(), h.Name))
	}
	h.write(words.Tell(events), !game.Minor(command.Action))
	return nil
}
