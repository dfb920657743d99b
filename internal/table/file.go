package table

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"codexofconquest/internal/jsonfile"
	"codexofconquest/internal/srd"
)

const (
	// Version is the format that Encode writes. A change that an older file cannot be read into needs a new one, a
	// migration in Decode, and a fixture in testdata.
	Version = 1
	// MaxFileSize is the most bytes that a file may have.
	MaxFileSize = 8 << 20

	format = "conquest-table"
)

// File has one of an Encounter (with its history, in an autosave), a Party, or Monsters.
type File struct {
	Name      string      `json:"name,omitempty"`
	Encounter *State      `json:"encounter,omitempty"`
	Party     []Combatant `json:"party,omitempty"`
	Monsters  []srd.Block `json:"monsters,omitempty"`
	// Skipped says which monsters of an SRD file could not be read, and why.
	Skipped []string `json:"-"`

	history history
}

type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type written struct {
	header
	File
	History history `json:"history,omitzero"`
}

// File is the session with its history, for the autosave.
func (s *Session) File() File { return File{Encounter: new(s.State), history: s.history} }

// Session resumes a file's Encounter. Any other file gives an empty table.
func (f File) Session() Session { return Session{*cmp.Or(f.Encounter, &State{}), f.history} }

// EncounterFile is the encounter alone, to export. Import it with Load.
func EncounterFile(name string, s State) File {
	s.Stream, s.Log, s.Tallies = 0, nil, nil
	return File{Name: name, Encounter: &s}
}

// PartyFile is the party alone, to keep or export. Import it with AddParty.
func PartyFile(name string, s State) File {
	party := s.On(Party)
	for i, member := range party {
		party[i] = member.betweenFights()
		party[i].ID = ID(i + 1)
	}
	return File{Name: name, Party: party}
}

var errTooLarge = fmt.Errorf("it is over the limit of %d MB", MaxFileSize>>20)

// Encode writes a file.
func Encode(f File) ([]byte, error) {
	if f.kinds() == 0 {
		return nil, errors.New("there is nobody to save; add the party first")
	}
	data, err := json.Marshal(written{header{format, Version}, f, f.history})
	if err = cmp.Or(err, f.checkName()); err == nil && len(data) >= MaxFileSize {
		err = errTooLarge
	}
	if err != nil {
		return nil, fmt.Errorf("the file cannot be written: %w", err)
	}
	return append(data, '\n'), nil
}

// Decode reads a file of ours, or 5e SRD JSON as Monsters.
func Decode(data []byte) (File, error) {
	file, err := decode(data)
	if err != nil {
		return File{}, fmt.Errorf("the file cannot be read: %w", err)
	}
	return file, nil
}

func decode(data []byte) (file File, err error) {
	if len(data) > MaxFileSize {
		return file, errTooLarge
	}
	if data, err = jsonfile.Clean(data); err != nil {
		return file, err
	}
	var head header
	_ = json.Unmarshal(data, &head) // SRD JSON has no header, and a bad one is reported below
	switch {
	case head.Format == "conquest-save":
		return file, errors.New("it is a save of the story; import it from the title screen")
	case head.Format != format:
		if file.Monsters, file.Skipped, err = srd.Read(data); errors.Is(err, srd.ErrNoMonsters) {
			err = errors.New("it is not an encounter, a party or 5e SRD monsters")
		}
		return file, err
	case head.Version > Version:
		return file, fmt.Errorf("it is in format %d, from a newer game; update this one", head.Version)
	}
	var whole written
	if err := jsonfile.Strict(data, &whole); err != nil {
		// The names of embedded types mean nothing in a file.
		return file, errors.New(strings.TrimPrefix(strings.TrimPrefix(err.Error(), "header."), "File."))
	}
	file = whole.File
	file.history = history{last(whole.History.Undo, MaxUndo), last(whole.History.Redo, MaxUndo)}
	return file, cmp.Or(srd.Within("the version", whole.Version, 1, Version), file.check())
}

func (f File) kinds() int {
	return len(slices.DeleteFunc([]bool{f.Encounter != nil, len(f.Party) > 0, len(f.Monsters) > 0}, func(has bool) bool { return !has }))
}

func (f File) checkName() error { return srd.CheckName("its name", cmp.Or(f.Name, "none")) }

func (f File) check() error {
	if f.kinds() != 1 {
		return errors.New("it must have just one of encounter, party and monsters")
	}
	for i, block := range f.Monsters {
		if err := block.Check(); err != nil {
			return fmt.Errorf("for monster %d, %.100q, %w", i+1, block.Name, err)
		}
	}
	return cmp.Or(f.checkName(), srd.Within("the number of monsters", len(f.Monsters), 0, srd.MaxMonsters),
		cmp.Or(f.Encounter, &State{LastID: mostCounted, Combatants: f.Party}).check())
}
