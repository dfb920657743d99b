package session

import (
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"codexofconquest/internal/game"
	"codexofconquest/internal/record"
	"codexofconquest/internal/save"
	"codexofconquest/internal/storage"
	"codexofconquest/internal/words"
)

// mostLines bounds a page that minor actions keep adding to.
const mostLines = 60

// Session is one game in its slot.
type Session struct {
	Game *game.Game
	Slot int
	// Turn counts the commands so far.
	Turn int
	// Page is the text on show. The last command added the lines from Fresh on.
	Page  []words.Line
	Fresh int
	// Notices say what had to be mended as the save was opened. They last until the next command.
	Notices []string
	// Unsaved is why the store does not hold the game as it stands, or nil.
	Unsaved error

	library *Library
	// stored is the slot's file as this session last read or wrote it. overDamage is true while that file is damaged.
	stored     []byte
	overDamage bool
	reel       *reel
	// latest is Fresh as the last command left it, and outlasts a reopening.
	latest int
}

// Do applies a command and saves. A failure to save is no error: see Unsaved.
func (s *Session) Do(command game.Command) error {
	keep, err := s.Play(command)
	if err == nil {
		keep()
	}
	return err
}

// Play is Do for a host that shows the outcome first. It must call keep before it uses the session or its store again,
// other than to read the game.
func (s *Session) Play(command game.Command) (keep func(), err error) {
	s.loadReel()
	day := s.Game.Day()
	events, err := s.Game.Apply(command)
	if err != nil {
		return nil, err
	}
	if !game.Minor(command.Action) {
		s.Page = nil
	}
	s.Page = s.Page[max(0, len(s.Page)-mostLines):]
	s.Fresh, s.Page = len(s.Page), slices.Concat(s.Page, words.Tell(events))
	s.latest = s.Fresh
	s.Turn++
	s.Notices = nil
	return func() {
		s.write()
		s.keepStep(record.StepOf(command, s.Game))
		if s.Game.Day() > day {
			s.keepMorning()
		}
	}, nil
}

// Latest is what the last command added to the page, even if the game has been reopened since.
func (s *Session) Latest() []words.Line { return s.Page[min(s.latest, len(s.Page)):] }

// Export is the game as a save file.
func (s *Session) Export() ([]byte, error) {
	return save.Encode(save.File{World: s.library.origin.World, Turn: s.Turn, Page: s.Page, Fresh: s.latest, State: s.Game.State})
}

func (s *Session) put(file string, data []byte) error {
	return s.library.store.Put(s.library.key(s.Slot, file), data)
}

func (s *Session) get(file string) ([]byte, error) {
	return s.library.store.Get(s.library.key(s.Slot, file))
}

// write saves the game, and keeps the save that it replaces.
func (s *Session) write() {
	data, err := s.Export()
	if err == nil && s.stored == nil {
		err = s.slotIsFree()
	}
	if err == nil && s.overDamage {
		err = s.put(damagedFile, asText(s.stored))
	}
	if err == nil {
		err = s.put(SaveFile, data)
	}
	if s.Unsaved = err; err != nil {
		return
	}
	replaced, damaged := s.stored, s.overDamage
	s.stored, s.overDamage = data, false
	switch {
	case replaced == nil:
		_ = s.library.sweep(s.Slot, SaveFile) // what an earlier game left here is written over in time
		s.keepMorning()
	case !damaged:
		_ = s.put(SpareFile, replaced) // the spare may go without room: the save itself is safe
	}
}

// slotIsFree guards a game's first write, since its slot may have been picked while the store could not be read.
func (s *Session) slotIsFree() error {
	switch _, err := s.get(SaveFile); {
	case errors.Is(err, storage.ErrNotFound):
		return nil
	case err == nil:
		return fmt.Errorf("slot %d holds another game", s.Slot)
	default:
		return err
	}
}

// asText makes any bytes fit for a store.
func asText(data []byte) []byte {
	if utf8.Valid(data) {
		return data
	}
	return base64.StdEncoding.AppendEncode(nil, data)
}
