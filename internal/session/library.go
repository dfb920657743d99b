// Package session keeps games in slots of a store, and saves each after every command. All hosts share it.
//
//	library := session.NewLibrary(land, origin, store)
//	s, err := library.New(game.Setup{Seed: 7})
//	err = s.Do(game.Command{Action: "rest"})
//	s, err = library.Open(s.Slot) // catches up with any other tab or process
package session

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"codexofconquest/internal/game"
	"codexofconquest/internal/record"
	"codexofconquest/internal/save"
	"codexofconquest/internal/storage"
	"codexofconquest/internal/words"
)

// MostSlots is how many games a world can have saved at once.
const MostSlots = 12

// The files of a slot.
const (
	SaveFile     = "save.json"
	previousFile = "previous.json"
	damagedFile  = "damaged.txt"
)

// Library is the saved games of one world.
type Library struct {
	Land   game.Land
	origin record.Origin
	store  storage.Store
	open   map[int]*Session
}

// NewLibrary keys its saves by the world's id, so that worlds can share a store.
func NewLibrary(land game.Land, origin record.Origin, store storage.Store) *Library {
	return &Library{Land: land, origin: origin, store: store, open: map[int]*Session{}}
}

func (l *Library) prefix() string { return url.PathEscape(l.origin.World) + "/slot-" }

func (l *Library) key(slot int, file string) string {
	return l.prefix() + strconv.Itoa(slot) + "/" + file
}

// Slots lists the slots in use. A store that cannot be read has only those of the games in hand.
func (l *Library) Slots() []int {
	used := map[int]bool{}
	for slot, s := range l.open {
		if s.Unsaved != nil {
			used[slot] = true
		}
	}
	keys, _ := l.store.Keys(l.prefix())
	for _, key := range keys {
		if number, ok := strings.CutSuffix(strings.TrimPrefix(key, l.prefix()), "/"+SaveFile); ok {
			if slot, err := strconv.Atoi(number); err == nil {
				used[slot] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(used))
}

// New begins a game in a free slot.
func (l *Library) New(setup game.Setup) (*Session, error) {
	g, events, err := game.New(l.Land, setup)
	if err != nil {
		return nil, err
	}
	s := &Session{Game: g, Page: words.Tell(events), library: l}
	return s, l.shelve(s, &setup)
}

// Import puts an exported save in a free slot.
func (l *Library) Import(data []byte) (*Session, error) {
	s, err := l.read(data)
	if err != nil {
		return nil, err
	}
	return s, l.shelve(s, nil)
}

func (l *Library) shelve(s *Session, setup *game.Setup) error {
	used := l.Slots()
	for s.Slot = 1; slices.Contains(used, s.Slot); {
		s.Slot++
	}
	if s.Slot > MostSlots {
		return fmt.Errorf("all %d save slots are in use; export or delete one first", MostSlots)
	}
	l.open[s.Slot] = s
	s.forgetMornings(0)
	s.write()
	s.keepMorning()
	s.beginRecord(setup)
	return nil
}

func (l *Library) read(data []byte) (*Session, error) {
	file, err := save.Decode(data, l.origin.World)
	if err != nil {
		return nil, err
	}
	g, notices, err := game.Restore(l.Land, file.State)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", save.ErrDamaged, err)
	}
	return &Session{Game: g, Page: file.Page, Fresh: len(file.Page), Turn: max(0, file.Turn), Notices: notices, library: l}, nil
}

// Open gives the game in a slot as the store has it now. If that save is damaged, it gives the last good one.
func (l *Library) Open(slot int) (*Session, error) {
	data, err := l.store.Get(l.key(slot, SaveFile))
	held := l.open[slot]
	switch {
	case held != nil && err == nil && bytes.Equal(data, held.stored), held != nil && err != nil && held.Unsaved != nil:
		return held, nil
	case errors.Is(err, storage.ErrNotFound):
		return nil, fmt.Errorf("there is no game in slot %d: %w", slot, storage.ErrNotFound)
	case err != nil:
		return nil, err
	}
	s, err := l.read(data)
	if errors.Is(err, save.ErrDamaged) {
		s, err = l.fallBack(slot, err)
	}
	if err != nil {
		return nil, err
	}
	s.Slot, s.stored = slot, data
	l.open[slot] = s
	return s, nil
}

func (l *Library) fallBack(slot int, damage error) (*Session, error) {
	data, err := l.store.Get(l.key(slot, previousFile))
	if err != nil {
		return nil, damage
	}
	s, err := l.read(data)
	if err != nil {
		return nil, damage
	}
	s.overDamage = true
	s.Notices = append(s.Notices, fmt.Sprintf("This is your last good save, from one turn earlier, since %s.", damage))
	return s, nil
}

// Raw is a slot's file as it stands, so that even one that cannot be opened can be exported.
func (l *Library) Raw(slot int) ([]byte, error) { return l.store.Get(l.key(slot, SaveFile)) }

// Delete empties a slot.
func (l *Library) Delete(slot int) error {
	delete(l.open, slot)
	keys, err := l.store.Keys(l.key(slot, ""))
	for _, key := range keys {
		err = errors.Join(err, l.store.Delete(key))
	}
	return err
}
