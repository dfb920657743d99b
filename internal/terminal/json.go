package terminal

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"codexofconquest/internal/game"
	"codexofconquest/internal/jsonfile"
	"codexofconquest/internal/quest"
	"codexofconquest/internal/words"
	"codexofconquest/internal/world"
)

// Frame is one line of output.
type Frame struct {
	Hero    FrameHero               `json:"hero"`
	Day     int                     `json:"day"`
	Time    string                  `json:"time"`
	Place   string                  `json:"place"`
	Cell    world.Cell              `json:"cell"`
	Mode    game.Mode               `json:"mode"`
	Text    []string                `json:"text"`
	Quests  map[string]quest.Status `json:"quests"`
	Actions []game.Action           `json:"actions"`
	Ending  string                  `json:"ending,omitempty"`
	Defeat  game.Defeat             `json:"defeat,omitempty"`
	Hash    string                  `json:"hash"`
	Error   string                  `json:"error,omitempty"`
}

// FrameHero is the hero's figures.
type FrameHero struct {
	Name  string `json:"name"`
	HP    int    `json:"hp"`
	HPMax int    `json:"hpMax"`
	XP    int    `json:"xp"`
	Level int    `json:"level"`
	Gold  int    `json:"gold"`
}

// PlayJSON writes one frame at the start, and one for each line read.
func (c *Client) PlayJSON(in io.Reader, out io.Writer) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	frame := c.frame()
	if err := encoder.Encode(frame); err != nil {
		return err
	}
	err := eachLine(in, func(line []byte, fault error) error {
		before := c.session
		if fault == nil {
			fault = c.doJSON(line)
		}
		if fault == nil || c.session != before {
			frame = c.frame()
		}
		if frame.Error = ""; fault != nil {
			frame.Error = fault.Error()
		}
		return encoder.Encode(frame)
	})
	return cmp.Or(err, c.parting())
}

func (c *Client) doJSON(line []byte) error {
	var command game.Command
	line, err := jsonfile.Clean(line)
	if err == nil {
		err = jsonfile.Strict(line, &command)
	}
	if err != nil {
		return fmt.Errorf(`the line cannot be read: %w; send {"action": ID}`, err)
	}
	return c.do(command)
}

func (c *Client) frame() Frame {
	return FrameOf(c.session.Game, c.news(c.session.Latest()), c.session.Game.Hash())
}

// FrameOf shows a game as it stands, after the lines that its last command added.
func FrameOf(g *game.Game, news []words.Line, hash string) Frame {
	h := &g.Hero
	frame := Frame{
		Hero: FrameHero{h.Name, h.HP, h.HPMax, h.XP, h.Level, h.Gold},
		Day:  g.Day(), Time: words.Time(g), Place: g.Place, Cell: g.Cell, Mode: g.Mode(),
		Text: []string{}, Quests: map[string]quest.Status{}, Actions: actionsOf(g), Defeat: g.Defeat, Hash: hash,
	}
	for _, line := range slices.Concat(news, words.Situation(g)) {
		frame.Text = append(frame.Text, line.Plain(h.Name))
	}
	for id, progress := range g.Story.Quests {
		frame.Quests[id] = progress.Status
	}
	if g.Finish != nil {
		frame.Ending = g.Finish.Ending
	}
	return frame
}
