// Package terminal plays the game on standard input and output, as text for a person or as JSON for a program.
//
//	client, err := terminal.Open(land, origin, terminal.Options{SaveFile: "ada.json"})
//	err = client.PlayJSON(os.Stdin, os.Stdout)
package terminal

import (
	"errors"
	"fmt"

	"codexofconquest/internal/game"
	"codexofconquest/internal/record"
	"codexofconquest/internal/save"
	"codexofconquest/internal/session"
	"codexofconquest/internal/storage"
	"codexofconquest/internal/words"
)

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
	if errors.Is(err, save.ErrDamaged) {
		err = fmt.Errorf("%w; to begin a new game, give --save a new name", err)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot play from %s: %w", options.SaveFile, err)
	}
	return &Client{library: library, session: s}, nil
}

// catchUp takes up the file's game, if another program has changed it. A file that has gone is written again.
func (c *Client) catchUp() error {
	latest, err := c.library.Open(c.session.Slot)
	switch {
	case errors.Is(err, storage.ErrNotFound):
		return nil
	case err != nil:
		return fmt.Errorf("the save file has been changed, and is left as it is: %w", err)
	case latest != c.session:
		c.session = latest
		return errors.New("another program has played on in this save file, so this is now its game; choose again")
	}
	return nil
}

func (c *Client) do(command game.Command) error {
	if err := c.catchUp(); err != nil {
		return err
	}
	if err := c.session.Do(command); err != nil {
		return errors.New(words.Named(err.Error(), c.session.Game.Hero.Name))
	}
	return nil
}

// news is some of the page, with what must be said of the save.
func (c *Client) news(page []words.Line) (lines []words.Line) {
	s := c.session
	for _, notice := range s.Notices {
		lines = append(lines, words.Line{Kind: words.Note, Text: notice})
	}
	lines = append(lines, page...)
	if s.Unsaved != nil {
		lines = append(lines, words.Line{Kind: words.Note, Text: "This turn could not be saved: " + s.Unsaved.Error() + "."})
	}
	return lines
}

// actionsOf lists the game's actions with the hero's name filled in.
func actionsOf(g *game.Game) []game.Action {
	actions, hero := g.Actions(), g.Hero.Name
	for i := range actions {
		action := &actions[i]
		action.Label, action.Why, action.Note = words.Named(action.Label, hero), words.Named(action.Why, hero), words.Named(action.Note, hero)
	}
	return actions
}

// parting is the error to end on, if the file does not hold the game as it stands.
func (c *Client) parting() error {
	if err := c.session.Unsaved; err != nil {
		return fmt.Errorf("the last turns were not saved: %w", err)
	}
	return nil
}
