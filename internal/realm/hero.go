package realm

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/game"
	"codexofconquest/internal/realm/store"
	"codexofconquest/internal/save"
	"codexofconquest/internal/words"
)

const (
	heroKind = "hero"
	// mostLines bounds a page that minor actions and trades keep adding to.
	mostLines = 60
)

// account is what the realm knows of a hero beside their game. A hero's record is this as a line of JSON, and then a save.
type account struct {
	Name    string `json:"name"`
	KeyHash string `json:"keyHash"`
	// Sessions are hashes too, oldest first.
	Sessions []string  `json:"sessions,omitempty"`
	Seq      int64     `json:"seq"`
	Receipts []receipt `json:"receipts,omitempty"`
	Offers   []Offer   `json:"offers,omitempty"`
	Outcomes []outcome `json:"outcomes,omitempty"`
	Muted    []Who     `json:"muted,omitempty"`
	Blocked  []Who     `json:"blocked,omitempty"`
	Duels    Tally     `json:"duels,omitzero"`
	// Deadline is what the player chose, which the game forgets once it is won. Ranked is true once that win is counted.
	Deadline bool `json:"deadline,omitempty"`
	Ranked   bool `json:"ranked,omitempty"`
}

func splitRecord(record store.Record) (a account, saved []byte, err error) {
	head, saved, _ := bytes.Cut(record.Data, []byte("\n"))
	if err := json.Unmarshal(head, &a); err != nil {
		return a, nil, fmt.Errorf("the record of hero %s is damaged: %w", record.ID, err)
	}
	return a, saved, nil
}

// snapshot is a hero as one revision of their record has them. With no game, there is no such hero or none is loaded.
type snapshot struct {
	account
	rev   uint64
	game  *game.Game
	page  []words.Line
	fresh int
}

// live is a hero in this server's memory. Only the holder of its turn may touch the snapshot.
type live struct {
	snapshot
	pid  string
	turn chan struct{}
	// The cache's lock guards these.
	users int
	used  time.Time
}

func (h *live) who() Who { return Who{h.pid, h.Name} }

func (h *live) forget() { h.snapshot = snapshot{} }

// write adds lines to the page, or begins a new page with them.
func (h *live) write(lines []words.Line, newPage bool) {
	if newPage {
		h.page = nil
	}
	h.page = h.page[max(0, len(h.page)-mostLines):]
	h.fresh, h.page = len(h.page), slices.Concat(h.page, lines)
}

// rest leaves the game with nothing in it that is secret, or that is true only for the moment.
func (h *live) rest() {
	h.game.Reseed(0)
	h.game.SetAllies(0)
}

func (h *live) record() (*store.Record, error) {
	h.rest()
	head, err := json.Marshal(&h.account)
	if err != nil {
		return nil, err
	}
	saved, err := save.Encode(save.File{World: h.game.World.Campaign.ID, Page: h.page, Fresh: h.fresh, State: h.game.State})
	return &store.Record{Kind: heroKind, ID: h.pid, Rev: h.rev, Data: slices.Concat(head, []byte("\n"), saved)}, err
}

// refresh brings a hero up to date with the store's leader.
func (s *Service) refresh(ctx context.Context, h *live) error {
	record, err := s.store.Get(ctx, heroKind, h.pid)
	if err != nil || h.game != nil && record.Rev == h.rev {
		return err
	}
	if h.forget(); !record.Exists() {
		return nil
	}
	if h.snapshot, err = s.open(record); err != nil {
		s.config.Log.Error("cannot open a hero", "pid", h.pid, "error", err)
		return refuse(Unavailable, "this server cannot open the hero %s, whose record is left as it is; tell whoever runs the realm", h.pid)
	}
	return nil
}

func (s *Service) open(record store.Record) (snapshot, error) {
	a, saved, err := splitRecord(record)
	if err != nil {
		return snapshot{}, err
	}
	file, err := save.Decode(saved, s.config.Land.World.Campaign.ID)
	if err != nil {
		return snapshot{}, err
	}
	file.State.Stream = secretSeed() // an edited world can roll as the hero is mended
	g, notices, err := game.Restore(s.config.Land, file.State)
	if err != nil {
		return snapshot{}, err
	}
	g.Reseed(0)
	opened := snapshot{account: a, rev: record.Rev, game: g, page: file.Page, fresh: min(max(0, file.Fresh), len(file.Page))}
	for _, notice := range notices {
		opened.page = append(opened.page, words.Line{Kind: words.Note, Text: notice})
	}
	return opened, nil
}

func secretSeed() dice.Stream {
	var bits [4]byte
	_, _ = rand.Read(bits[:]) // it never fails
	return dice.Stream(binary.LittleEndian.Uint32(bits[:]))
}

// cache holds the heroes who have played here lately, and makes the requests for each take turns.
type cache struct {
	mu   sync.Mutex
	live map[string]*live
}

func (c *cache) hold(ctx context.Context, pid string) (*live, error) {
	c.mu.Lock()
	h := c.live[pid]
	if h == nil {
		h = &live{pid: pid, turn: make(chan struct{}, 1)}
		c.live[pid] = h
	}
	h.users++
	c.mu.Unlock()
	select {
	case h.turn <- struct{}{}:
		return h, nil
	case <-ctx.Done():
		c.leave(h)
		return nil, ctx.Err()
	}
}

func (c *cache) release(h *live) {
	<-h.turn
	c.leave(h)
}

func (c *cache) leave(h *live) {
	c.mu.Lock()
	defer c.mu.Unlock()
	h.users, h.used = h.users-1, time.Now()
	if h.users == 0 && h.game == nil {
		delete(c.live, h.pid)
	}
}

func (c *cache) sweep(before time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	maps.DeleteFunc(c.live, func(_ string, h *live) bool { return h.users == 0 && h.used.Before(before) })
}

func (c *cache) size() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.live)
}

// latest appends to a list that keeps only its last few.
func latest[T any](list []T, most int, added T) []T {
	return append(slices.Clone(list[max(0, len(list)+1-most):]), added)
}
