package terminal

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/mitchellh/go-wordwrap"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/words"
)

const textWidth = 79

// typesetter wraps text, and keeps exactly one blank line between blocks.
type typesetter struct {
	out io.Writer
	// gapDue is true if a blank line goes before whatever comes next.
	gapDue bool
}

func (t *typesetter) gap() { t.gapDue = true }

// hang writes one paragraph after a mark, with its other lines indented to match.
// Control characters go, so that no world or name can drive the terminal.
func (t *typesetter) hang(mark, text string) {
	if t.gapDue {
		fmt.Fprintln(t.out)
		t.gapDue = false
	}
	text = strings.Map(func(letter rune) rune {
		if unicode.IsControl(letter) {
			return ' '
		}
		return letter
	}, text)
	text = wordwrap.WrapString(text, uint(textWidth-len(mark)))
	fmt.Fprintln(t.out, mark+strings.ReplaceAll(text, "\n", "\n"+strings.Repeat(" ", len(mark))))
}

// item writes an entry of a list, with any further paragraphs below its first.
func (t *typesetter) item(mark, text string) {
	for _, paragraph := range words.Paragraphs(text) {
		t.hang(mark, paragraph)
		mark = strings.Repeat(" ", len(mark))
	}
}

func (t *typesetter) prose(text string) {
	for _, paragraph := range words.Paragraphs(text) {
		t.gap()
		t.hang("", paragraph)
		t.gap()
	}
}

// page writes lines of the game. Gains that come together share a line.
func (t *typesetter) page(lines []words.Line, hero string) {
	var gains []string
	for i, line := range lines {
		switch line.Kind {
		case words.Gain:
			gains = append(gains, line.Plain(hero))
			if i+1 == len(lines) || lines[i+1].Kind != words.Gain {
				t.item("  ", strings.Join(gains, ", "))
				gains = nil
			}
		case words.Roll, words.Note:
			t.item("* ", line.Plain(hero))
		case words.Banner, words.Setting, words.Page:
			if heading := phrase.Join(": ", line.Detail, line.Head); heading != "" {
				t.prose(words.Named("== "+heading+" ==", hero))
			}
			t.prose(words.Named(line.Text, hero))
		case words.Echo:
			t.prose(words.Named("("+line.Text+")", hero))
		default:
			t.prose(line.Plain(hero))
		}
	}
}

func (t *typesetter) prompt() {
	fmt.Fprint(t.out, "\n> ")
	t.gap()
}
