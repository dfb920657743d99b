// Package terminal plays the game on standard input and output, as text for a person or as JSON for a program.
//
//	client, err := terminal.Open(land, origin, terminal.Options{SaveFile: "ada.json"})
//	err = client.PlayJSON(os.Stdin, os.Stdout)
package terminal

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"

	"codexofconquest/internal/game"
	"codexofconquest/internal/record"
	"codexofconquest/internal/session"
	"codexofconquest/internal/storage"
	"codexofconquest/internal/words"
)

// MaxLine is the most bytes that a line of input may have.
const MaxLine = 64 << 10

var errLongLine = fmt.Errorf("the line is over the limit of %d KB", MaxLine>>10)

// Options say which game to play.
type Options struct {
	Setup game.Setup
	// SaveFile is resumed if it exists, and written after every command. With none, nothing is kept.
	SaveFile string
}

// Client is one game on a terminal.
type Client struct {
	library *session.Library
	session *session.Session
	// situation is what was last said of where the game stands, so that it is not said twice running.
	situation []words.Line
}

// Open resumes or begins a game.
func Open(land game.Land, origin record.Origin, options Options) (*Client, error) {
	var store storage.Store = storage.NewMemory()
	if options.SaveFile != "" {
		store = fileStore{store, options.SaveFile}
	}
	library := session.NewLibrary(land, origin, store)
	s, err := library.Open(1)
	if errors.Is(err, storage.ErrNotFound) {
		if s, err = library.New(options.Setup); err != nil {
			return nil, err
		}
		err = s.Unsaved
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use %s, which is left as it was: %w", options.SaveFile, err)
	}
	s.Fresh = 0
	return &Client{library: library, session: s}, nil
}

// do applies a command, unless another process has moved the game on.
func (c *Client) do(command game.Command) error {
	latest, err := c.library.Open(c.session.Slot)
	if err != nil {
		return err
	}
	if latest != c.session {
		c.session = latest
		return errors.New("another program has played on in this save file, so this is now its game; choose again")
	}
	return c.session.Do(command)
}

// news is what has not been said yet.
func (c *Client) news() []words.Line {
	s := c.session
	var lines []words.Line
	for _, notice := range s.Notices {
		lines = append(lines, words.Line{Kind: words.Note, Text: notice})
	}
	lines = append(lines, s.Page[s.Fresh:]...)
	if s.Unsaved != nil {
		lines = append(lines, words.Line{Kind: words.Note, Text: "This turn could not be saved: " + s.Unsaved.Error() + "."})
	}
	if situation := words.Situation(s.Game); !slices.Equal(situation, c.situation) {
		lines, c.situation = append(lines, situation...), situation
	}
	return lines
}

// actions lists the game's actions with the hero's name filled in.
func (c *Client) actions() []game.Action {
	actions, hero := c.session.Game.Actions(), c.session.Game.Hero.Name
	for i := range actions {
		action := &actions[i]
		action.Label, action.Why, action.Note = words.Named(action.Label, hero), words.Named(action.Why, hero), words.Named(action.Note, hero)
	}
	return actions
}

// eachLine passes on every line of input until answer returns an error. A line past the limit comes with errLongLine.
func (c *Client) eachLine(in io.Reader, answer func(line []byte, fault error) error) error {
	reader := bufio.NewReaderSize(in, MaxLine)
	for {
		line, err := reader.ReadSlice('\n')
		var fault error
		for errors.Is(err, bufio.ErrBufferFull) {
			fault = errLongLine
			line, err = reader.ReadSlice('\n')
		}
		if len(line) > 0 || fault != nil {
			if err := answer(line, fault); err != nil {
				return err
			}
		}
		if errors.Is(err, io.EOF) {
			return c.session.Unsaved
		}
		if err != nil {
			return err
		}
	}
}
