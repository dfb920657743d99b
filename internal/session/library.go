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

// The files of a slot: the save, the last good one before it, and one that was found damaged.
const (
	SaveFile    = "save.json"
	SpareFile   = "previous.json"
	damagedFile = "damaged.txt"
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
	return l.shelve(s, &setup)
}

// Import puts an exported save in a free slot.
func (l *Library) Import(data []byte) (*Session, error) {
	s, err := l.read(data)
	if err != nil {
		return nil, err
	}
	return l.shelve(s, nil)
}

func (l *Library) shelve(s *Session, setup *game.Setup) (*Session, error) {
	slot := l.freeSlot()
	if slot > MostSlots {
		return nil, fmt.Errorf("all %d save slots are in use; export or delete one first", MostSlots)
	}
	s.Slot, l.open[slot] = slot, s
	s.write()
	s.beginRecord(setup)
	return s, nil
}

func (l *Library) freeSlot() int {
	slot := 1
	for used := l.Slots(); slices.Contains(used, slot); {
		slot++
	}
	return slot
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
	return &Session{
		Game: g, Page: file.Page, Fresh: len(file.Page), Turn: max(0, file.Turn), Notices: notices,
		library: l, latest: min(max(0, file.Fresh), len(file.Page)),
	}, nil
}

// Open gives the game in a slot as the store has it now. If that save is damaged, it gives the last good one.
// While the store cannot be read, it gives the game in hand.
func (l *Library) Open(slot int) (*Session, error) {
	data, err := l.store.Get(l.key(slot, SaveFile))
	held := l.open[slot]
	switch {
	case held != nil && held.stands(data, err):
		return held, nil
	case errors.Is(err, storage.ErrNotFound):
		return nil, fmt.Errorf("there is no game in slot %d: %w", slot, storage.ErrNotFound)
	case err != nil:
		return nil, err
	}
	s, err := l.read(data)
	if errors.Is(err, save.ErrDamaged) || errors.Is(err, save.ErrNotASave) {
		s, err = l.fallBack(slot, err)
	}
	if err != nil {
		return nil, err
	}
	if held != nil && held.stored == nil {
		// The slot was another game's all along, or has been taken. The game that was never stored moves aside.
		held.Slot, held.reel = l.freeSlot(), nil
		l.open[held.Slot] = held
	}
	s.Slot, s.stored = slot, append([]byte{}, data...) // not nil, even for an empty file
	l.open[slot] = s
	return s, nil
}

// stands reports whether the game in hand is still its slot's, given what came of reading the slot.
func (s *Session) stands(data []byte, err error) bool {
	switch {
	case err == nil:
		return s.stored != nil && bytes.Equal(data, s.stored)
	case errors.Is(err, storage.ErrNotFound):
		return s.Unsaved != nil
	default:
		return !errors.Is(err, storage.ErrTooLarge) && !errors.Is(err, save.ErrTooLarge)
	}
}

func (l *Library) fallBack(slot int, damage error) (*Session, error) {
	data, err := l.store.Get(l.key(slot, SpareFile))
	if err != nil {
		return nil, damage
	}
	s, err := l.read(data)
	if err != nil {
		return nil, damage
	}
	s.overDamage = true
	s.Notices = append(s.Notices, "The newest save is damaged, so this is the last good one. A copy of the damaged file is kept.")
	return s, nil
}

// Raw is a slot's file as it stands, so that even one that cannot be opened can be exported.
func (l *Library) Raw(slot int) ([]byte, error) { return l.store.Get(l.key(slot, SaveFile)) }

// Delete empties a slot.
func (l *Library) Delete(slot int) error {
	held := l.open[slot]
	if delete(l.open, slot); held != nil && held.stored == nil {
		return nil // it was never stored, so whatever the store has there is another game's
	}
	return l.sweep(slot, "")
}

// sweep deletes all of a slot's files but one.
func (l *Library) sweep(slot int, spared string) error {
	keys, err := l.store.Keys(l.key(slot, ""))
	for _, key := range keys {
		if key != l.key(slot, spared) {
			err = errors.Join(err, l.store.Delete(key))
		}
	}
	return err
}
