package store

import (
	"bytes"
	"context"
	"slices"
	"strings"
	"sync"
	"time"
)

// Presence says that a player is on, and where. Every server holds them all in memory.
type Presence struct {
	ID   string
	Cell string
	Rev  uint64 // of the hero, so that old news from a slow server cannot move them back
	Data []byte
}

// lease is a presence as servers tell it. One with no time left is a withdrawal.
type lease struct {
	Presence
	Left time.Duration
	ends time.Time
}

type roster struct {
	watchers listeners[func(before, after *Presence)]

	mu      sync.RWMutex
	players map[string]*lease
	cells   map[string][]*lease // each in order of id
}

// Announce puts a player on every server's roster for ttl. Any server may renew it, and if none does, as when the
// player's server has died, it lapses. It costs next to nothing while it is unchanged and a third of ttl has not passed.
func (s *Store) Announce(p Presence, ttl time.Duration) {
	s.roster.mu.RLock()
	held := s.roster.players[p.ID]
	isFresh := held != nil && held.same(p) && time.Until(held.ends) > ttl*2/3
	if held != nil && held.Rev > p.Rev {
		p = held.Presence // The news is old, but the player is still on.
	}
	s.roster.mu.RUnlock()
	if !isFresh {
		s.grant(lease{Presence: p, Left: ttl})
	}
}

// Withdraw takes a player off every server's roster.
func (s *Store) Withdraw(id string) { s.grant(lease{Presence: Presence{ID: id}}) }

func (s *Store) grant(news lease) {
	s.tell("lease", news)
	s.roster.learn(news)
}

// Present finds one player.
func (s *Store) Present(id string) (Presence, bool) {
	s.roster.mu.RLock()
	defer s.roster.mu.RUnlock()
	if held := s.roster.players[id]; held != nil {
		return held.Presence, true
	}
	return Presence{}, false
}

// InCell lists up to limit of the players in a cell, in order of id, and counts them all. A limit below 0 lists all.
func (s *Store) InCell(cell string, limit int) (some []Presence, total int) {
	s.roster.mu.RLock()
	defer s.roster.mu.RUnlock()
	leases := s.roster.cells[cell]
	if limit < 0 || limit > len(leases) {
		limit = len(leases)
	}
	some = make([]Presence, limit)
	for i := range some {
		some[i] = leases[i].Presence
	}
	return some, len(leases)
}

// Everyone lists all who are on, in order of id.
func (s *Store) Everyone() []Presence {
	s.roster.mu.RLock()
	all := make([]Presence, 0, len(s.roster.players))
	for _, held := range s.roster.players {
		all = append(all, held.Presence)
	}
	s.roster.mu.RUnlock()
	slices.SortFunc(all, func(a, b Presence) int { return strings.Compare(a.ID, b.ID) })
	return all
}

// OnPresence calls changed, on every server, when a player comes on (before is nil), changes Cell or Data, or goes
// off or lapses (after is nil). changed must not block.
func (s *Store) OnPresence(changed func(before, after *Presence)) (stop func()) {
	return s.roster.watchers.add(changed)
}

func (p Presence) same(other Presence) bool {
	return p.Cell == other.Cell && bytes.Equal(p.Data, other.Data)
}

func (r *roster) learn(news lease) {
	var after *lease
	if news.Left > 0 {
		news.ends, after = time.Now().Add(news.Left), &news
	}
	r.mu.Lock()
	before := r.players[news.ID]
	if before != nil && after != nil && before.Rev > after.Rev {
		after.Presence = before.Presence
	}
	r.replace(before, after)
	r.mu.Unlock()
	r.report(before, after)
}

func (r *roster) replace(before, after *lease) {
	place := func(l *lease) int {
		at, _ := slices.BinarySearchFunc(r.cells[l.Cell], l.ID, func(other *lease, id string) int { return strings.Compare(other.ID, id) })
		return at
	}
	if before != nil {
		at := place(before)
		if r.cells[before.Cell] = slices.Delete(r.cells[before.Cell], at, at+1); len(r.cells[before.Cell]) == 0 {
			delete(r.cells, before.Cell)
		}
		delete(r.players, before.ID)
	}
	if after != nil {
		r.cells[after.Cell] = slices.Insert(r.cells[after.Cell], place(after), after)
		r.players[after.ID] = after
	}
}

func (r *roster) report(before, after *lease) {
	if before == after || before != nil && after != nil && before.same(after.Presence) {
		return
	}
	for changed := range r.watchers.all {
		changed(before.presence(), after.presence())
	}
}

func (l *lease) presence() *Presence {
	if l == nil {
		return nil
	}
	return new(l.Presence)
}

func (s *Store) expirePresence(ctx context.Context) {
	ticker := time.NewTicker(250 * time.Millisecond)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case now := <-ticker.C:
			for _, lapsed := range s.roster.dropLapsed(now) {
				s.roster.report(lapsed, nil)
			}
		}
	}
}

func (r *roster) dropLapsed(now time.Time) (lapsed []*lease) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, held := range r.players {
		if now.After(held.ends) {
			r.replace(held, nil)
			lapsed = append(lapsed, held)
		}
	}
	return lapsed
}

// tellRoster answers a server that has just joined, or come back.
func (s *Store) tellRoster(struct{}) {
	s.roster.mu.RLock()
	defer s.roster.mu.RUnlock()
	for _, held := range s.roster.players {
		if left := time.Until(held.ends); left > 0 {
			s.tell("lease", lease{Presence: held.Presence, Left: left})
		}
	}
}
