// Package words puts a game's events and its situation into lines of text, for any client to show.
//
//	lines := words.Tell(events)
//	fmt.Println(lines[0].Plain(heroName))
package words

import (
	"strings"

	"codexofconquest/internal/phrase"
)

// Kind says how a line is best shown.
type Kind string

// The kinds of line.
const (
	Prose   Kind = "prose"   // the world's own text
	Setting Kind = "setting" // what a place looks like
	Speech  Kind = "speech"  // Head is the speaker
	Page    Kind = "page"    // something read: Head is its title
	Banner  Kind = "banner"  // a milestone: Head is its name, and Detail its kind
	Echo    Kind = "echo"    // the option that was picked
	Roll    Kind = "roll"    // Die is the face, and Detail the working
	Gain    Kind = "gain"    // something gained or spent, in a few words
	Note    Kind = "note"    // anything else that the rules have to say
)

// Tone is how a line bears on the hero. The text always says so too.
type Tone string

// The tones.
const (
	Good Tone = "good"
	Bad  Tone = "bad"
	Void Tone = "void"
)

// Line is one thing to read. The last lines are kept in a save, so that a reload shows the same page.
type Line struct {
	Kind   Kind   `json:"kind"`
	Head   string `json:"head,omitempty"`
	Text   string `json:"text,omitempty"`
	Detail string `json:"detail,omitempty"`
	Tone   Tone   `json:"tone,omitempty"`
	Die    int    `json:"die,omitempty"`
	// Icon names an interface icon, or a type of item.
	Icon string `json:"icon,omitempty"`
}

// Plain is the line as bare text.
func (l Line) Plain(hero string) string {
	text := phrase.Join(": ", l.Head, l.Text)
	switch {
	case l.Kind == Banner:
		text = phrase.Join("\n", phrase.Join(": ", l.Detail, l.Head), l.Text)
	case l.Kind == Echo:
		text = "> " + text
	case l.Detail != "":
		text += " (" + l.Detail + ")"
	}
	return Named(text, hero)
}

// Named puts the hero's name where the world's text asks for it.
func Named(text, hero string) string { return strings.ReplaceAll(text, "{hero}", hero) }

// Paragraphs splits the world's text, in which one newline or several end a paragraph.
func Paragraphs(text string) (paragraphs []string) {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" {
			paragraphs = append(paragraphs, line)
		}
	}
	return paragraphs
}

// Refusal is an error as a sentence for the player.
func Refusal(err error) string { return phrase.Sentence(err.Error()) }

// Favor names a degree of favour.
func Favor(favor int) string {
	return []string{"impartial", "friendly", "dear friend", "confidant"}[min(max(favor, 0), 3)]
}

func note(tone Tone, icon, text string) Line {
	return Line{Kind: Note, Tone: tone, Icon: icon, Text: text}
}

func toneOf(good bool) Tone {
	if good {
		return Good
	}
	return Bad
}
