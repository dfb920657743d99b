package session_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/record"
	"codexofconquest/internal/session"
	"codexofconquest/internal/storage"
	"codexofconquest/internal/worldtest"
)

const saveKey = "test/slot-1/save.json"

var (
	errFull    = errors.New("full")
	errBlocked = errors.New("blocked")
)

// frailStore can be full, for every key or for those that hold some text, or blocked.
type frailStore struct {
	storage.Store
	full, blocked bool
	fullFor       string
}

func newStore() *frailStore { return &frailStore{Store: storage.NewMemory()} }

func (f *frailStore) Get(key string) ([]byte, error) {
	if f.blocked {
		return nil, errBlocked
	}
	return f.Store.Get(key)
}

func (f *frailStore) Put(key string, data []byte) error {
	switch {
	case f.blocked:
		return errBlocked
	case f.full && strings.Contains(key, f.fullFor):
		return errFull
	}
	return f.Store.Put(key, data)
}

func (f *frailStore) Keys(prefix string) ([]string, error) {
	if f.blocked {
		return nil, errBlocked
	}
	return f.Store.Keys(prefix)
}

// shelf is a world and a store, on which any number of libraries can be opened.
type shelf struct {
	land   game.Land
	origin record.Origin
	store  *frailStore
}

// newShelf has two places to go between, and a deadline of three days.
func newShelf(t *testing.T, store *frailStore, edits ...string) shelf {
	text := strings.Replace(worldtest.Base, "start: home", "start: home, deadline: 3", 1) +
		"  - {id: yard, label: Yard, terrain: town, r: 10, c: 197, text: Hens.}\n"
	text = strings.NewReplacer(edits...).Replace(text)
	w := worldtest.Load(t, text)
	return shelf{game.NewLand(w), record.OriginOf(w.Campaign.ID, []byte(text)), store}
}

func (s shelf) library() *session.Library { return session.NewLibrary(s.land, s.origin, s.store) }

// reopen opens a slot as a new process would.
func (s shelf) reopen(slot int) *session.Session { return must(s.library().Open(slot)) }

// replays checks that a game's record, written out and read back, has so many commands and leads to its hash.
func (s shelf) replays(t *testing.T, played *session.Session, commands int) {
	t.Helper()
	r := must(record.Decode(must(json.Marshal(must(played.Record())))))
	expect.Equal(t, "the count of commands", len(r.Steps), commands)
	expect.Equal(t, "the replay's hash", must(r.Replay(s.land, s.origin)).Hash(), played.Game.Hash())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func ok(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("the error is %v, want one with %q", err, want)
	}
}

func do(t *testing.T, s *session.Session, actions ...string) {
	t.Helper()
	for _, action := range actions {
		ok(t, s.Do(game.Command{Action: action}))
	}
}

// pace takes turns in which no time passes.
func pace(t *testing.T, s *session.Session, turns int) {
	t.Helper()
	for range turns {
		do(t, s, map[string]string{"home": "enter:yard", "yard": "enter:home"}[s.Game.Place])
	}
}

func lose(t *testing.T, s *session.Session) {
	t.Helper()
	for s.Game.Mode() != game.Lost {
		do(t, s, "camp")
	}
}
