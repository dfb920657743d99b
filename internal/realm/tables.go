package realm

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"codexofconquest/internal/realm/duel"
	"codexofconquest/internal/realm/store"
	"codexofconquest/internal/world"
)

const (
	duelKind  = "duel"
	tableKind = "table"
	duelTable = "duels"
	runTable  = "runs"
	// mostRows is the length of each table.
	mostRows = 100
)

// read gives a record and its value, which is zero if there is no such record.
func read[T any](ctx context.Context, s *store.Store, kind, id string) (record store.Record, value T, err error) {
	if record, err = s.Get(ctx, kind, id); err == nil && record.Exists() {
		err = json.Unmarshal(record.Data, &value)
	}
	return record, value, err
}

// put has a record written in the same batch as the heroes.
func (t *turn) put(record store.Record, value any) {
	record.Data, _ = json.Marshal(value) // tables and duels are plain data
	t.records = append(t.records, &record)
}

// Challenge offers a duel.
func (s *Service) Challenge(ctx context.Context, sessionID, pid string) (Offer, error) {
	return s.propose(ctx, sessionID, pid, DuelOffer, func(*turn, *Offer) error { return nil })
}

// duel draws the seed only now that both are willing.
func (s *Service) duel(t *turn, offer Offer) (*Duel, error) {
	table, recent, err := read[[]Duel](t.ctx, s.store, tableKind, duelTable)
	if err != nil {
		return nil, err
	}
	sides := [2]*live{duel.Challenger: t.other, duel.Defender: t.me}
	fought := &Duel{ID: offer.ID, At: s.now().UTC(), Seed: uint32(secretSeed())}
	for side, h := range sides {
		fought.Players[side], fought.Blocks[side] = h.who(), duel.BlockOf(h.game.Sheet())
	}
	if winner := fought.Replay().Winner; winner == duel.Nobody {
		t.me.Duels.Drawn++
		t.other.Duels.Drawn++
	} else {
		fought.Winner = sides[winner].pid
		sides[winner].Duels.Won++
		sides[winner.Other()].Duels.Lost++
	}
	t.put(store.Record{Kind: duelKind, ID: fought.ID}, fought)
	t.put(table, latest(recent, mostRows, *fought))
	t.close(offer, "")
	t.tellBoth(Event{Kind: DuelCompleted, Duel: fought})
	t.notices[len(t.notices)-1].Room = roomOf(t.me.game.Cell)
	return fought, nil
}

// Duel finds the record of any duel. Its id is that of its challenge.
func (s *Service) Duel(ctx context.Context, id string) (*Duel, error) {
	_, fought, err := read[*Duel](ctx, s.store, duelKind, id)
	if err == nil && fought == nil {
		return nil, refuse(NotFound, "there is no duel %.40q", id)
	}
	return fought, err
}

// Duels lists the latest duels, newest first.
func (s *Service) Duels(ctx context.Context) ([]Duel, error) {
	_, recent, err := read[[]Duel](ctx, s.store, tableKind, duelTable)
	slices.Reverse(recent)
	return append([]Duel{}, recent...), err
}

// BestRuns lists finished stories: by ending, then the fewest days, then the fewest deaths, then the first to finish.
func (s *Service) BestRuns(ctx context.Context) ([]Run, error) {
	_, runs, err := read[[]Run](ctx, s.store, tableKind, runTable)
	return append([]Run{}, slices.DeleteFunc(runs, func(run Run) bool { return s.refuseBanned(run.PID) != nil })...), err
}

// rankIfFinished enters a story that has just ended. If the table cannot be read, the hero's next command tries again.
func (s *Service) rankIfFinished(t *turn) {
	h, g := t.me, t.me.game
	if g.Finish == nil || h.Ranked {
		return
	}
	table, runs, err := read[[]Run](t.ctx, s.store, tableKind, runTable)
	if err != nil {
		s.config.Log.Warn("cannot read the best runs", "error", err)
		return
	}
	runs = append(runs, Run{
		Who: h.who(), Ending: g.Finish.Ending, Title: g.LastPages()[0].Title, Day: g.Finish.Day,
		Level: g.Hero.Level, Deaths: g.Hero.Deaths(), Deadline: h.Deadline, At: s.now().UTC(),
	})
	// A campaign lists its endings from the best down.
	endings := g.World.Campaign.Endings
	rank := func(run Run) int {
		id, _ := g.World.Follow(world.Endings, run.Ending)
		if at := slices.IndexFunc(endings, func(ending world.Ending) bool { return ending.ID == id }); at >= 0 {
			return at
		}
		return len(endings)
	}
	slices.SortStableFunc(runs, func(a, b Run) int { return cmp.Or(rank(a)-rank(b), a.Day-b.Day, a.Deaths-b.Deaths) })
	h.Ranked = true
	t.put(table, runs[:min(len(runs), mostRows)])
}
