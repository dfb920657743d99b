// Package save is the format of a saved game.
//
//	data, err := save.Encode(save.File{World: w.Campaign.ID, State: g.State})
//	file, err := save.Decode(data, w.Campaign.ID)
//
// A change to game.State that an older file cannot be read into needs a new Version, a migration here,
// and a fixture of the new version in testdata.
package save

import (
	"encoding/json"
	"errors"
	"fmt"

	"codexofconquest/internal/game"
	"codexofconquest/internal/jsonfile"
	"codexofconquest/internal/words"
)

const (
	// Version is the format that Encode writes.
	Version = 1
	// MaxSize is the most bytes that a save may have.
	MaxSize = 8 << 20

	format = "conquest-save"
)

// ErrDamaged is wrapped by the error for a file that was a save once, or might have been.
var ErrDamaged = errors.New("the save is damaged")

// ErrNotASave refuses JSON of some other kind.
var ErrNotASave = errors.New("this is not a Codex of Conquest save; choose a file that the game wrote")

// ErrTooLarge refuses a file over MaxSize.
var ErrTooLarge = fmt.Errorf("the file is over the limit of %d MB for a save; check that it is the right one", MaxSize>>20)

// File is a saved game.
type File struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	World   string `json:"world"`
	// Turn counts the commands so far, and Page is the text on show, of which the last command added the lines
	// from Fresh on. None of these is part of the state's hash.
	Turn  int          `json:"turn"`
	Page  []words.Line `json:"page,omitempty"`
	Fresh int          `json:"fresh,omitempty"`
	State game.State   `json:"state"`
}

// Encode writes a save in today's format.
func Encode(file File) ([]byte, error) {
	file.Format, file.Version = format, Version
	data, err := json.Marshal(&file)
	if err != nil {
		return nil, err
	}
	if len(data)+1 > MaxSize {
		return nil, fmt.Errorf("the game has outgrown the limit of %d MB for a save", MaxSize>>20)
	}
	return append(data, '\n'), nil
}

// Decode reads a save of the world with that id.
func Decode(data []byte, world string) (File, error) {
	if len(data) > MaxSize {
		return File{}, ErrTooLarge
	}
	data, err := jsonfile.Clean(data)
	if err != nil {
		return File{}, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	var head struct {
		Format, World string
		Version       int
	}
	switch err := json.Unmarshal(data, &head); {
	case head.Format != format:
		return File{}, ErrNotASave
	case head.Version > Version:
		return File{}, fmt.Errorf("this save is from a newer version of the game (format %d; this one reads up to %d); open it there", head.Version, Version)
	case err != nil || head.Version < 1 || head.World == "":
		return File{}, fmt.Errorf("%w: it does not give its format version and its world", ErrDamaged)
	case head.World != world:
		return File{}, fmt.Errorf("this save belongs to the world %.80q, and this is %q; open it in its own world", head.World, world)
	}
	var file File
	if err := jsonfile.Strict(data, &file); err != nil {
		return File{}, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return file, nil
}
