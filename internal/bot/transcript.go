package bot

import (
	"bufio"
	"fmt"
	"io"

	"codexofconquest/internal/event"
	"codexofconquest/internal/game"
	"codexofconquest/internal/words"
)

// transcript writes all that a player would have read.
type transcript struct {
	out    *bufio.Writer
	game   *game.Game
	prompt string
	closed bool
}

func newTranscript(out io.Writer, g *game.Game) *transcript {
	return &transcript{out: bufio.NewWriter(out), game: g}
}

func (t *transcript) add(events []event.Event) {
	g := t.game
	for _, line := range words.Tell(events) {
		if text := line.Plain(g.Hero.Name); line.Kind == words.Roll || line.Kind == words.Gain || line.Kind == words.Note {
			fmt.Fprintf(t.out, "    %s\n", text)
		} else {
			t.paragraph(text)
		}
	}
	prompt := ""
	if g.Mode() == game.InScene {
		prompt = words.Prompt(g)
	}
	if prompt != t.prompt && prompt != "" {
		t.paragraph(prompt)
	}
	t.prompt = prompt
	if mode := g.Mode(); !t.closed && (mode == game.Ended || mode == game.Lost) {
		t.closed = true
		for _, page := range g.LastPages() {
			t.paragraph(page.Title + "\n" + page.Text)
		}
	}
}

func (t *transcript) paragraph(text string) {
	fmt.Fprintf(t.out, "\n%s\n", words.Named(text, t.game.Hero.Name))
}

func (t *transcript) close(stuck string) error {
	if stuck != "" {
		t.paragraph("The bot fell short: " + stuck + ".")
	}
	if err := t.out.Flush(); err != nil {
		return fmt.Errorf("the transcript cannot be written: %w", err)
	}
	return nil
}
