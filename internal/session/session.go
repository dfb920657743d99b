package session

import (
	"encoding/base64"
	"slices"
	"unicode/utf8"

	"codexofconquest/internal/game"
	"codexofconquest/internal/record"
	"codexofconquest/internal/save"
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
}

// Do applies a command and saves. A failure to save is no error: see Unsaved.
func (s *Session) Do(command game.Command) error {
	s.loadReel()
	day := s.Game.Day()
	events, err := s.Game.Apply(command)
	if err != nil {
		return err
	}
	if !game.Minor(command.Action) {
		s.Page = nil
	}
	s.Page = s.Page[max(0, len(s.Page)-mostLines):]
	s.Fresh, s.Page = len(s.Page), slices.Concat(s.Page, words.Tell(events))
	s.Turn++
	s.Notices = nil
	s.write()
	s.keepStep(record.StepOf(command, s.Game))
	if s.Game.Day() > day && s.Game.Mode() != game.Lost {
		s.keepMorning()
	}
	return nil
}

// Export is the game as a save file.
func (s *Session) Export() ([]byte, error) {
	return save.Encode(save.File{World: s.library.origin.World, Turn: s.Turn, Page: s.Page, State: s.Game.State})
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
	if err == nil && s.overDamage {
		err = s.put(damagedFile, asText(s.stored))
	}
	if err == nil {
		err = s.put(SaveFile, data)
	}
	if s.Unsaved = err; err != nil {
		return
	}
	if s.stored != nil && !s.overDamage {
		_ = s.put(previousFile, s.stored) // the spare may go without room: the save itself is safe
	}
	s.stored, s.overDamage = data, false
}

// asText makes any bytes fit for a store.
func asText(data []byte) []byte {
	if utf8.Valid(data) {
		return data
	}
	return base64.StdEncoding.AppendEncode(nil, data)
}
