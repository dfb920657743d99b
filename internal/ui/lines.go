package ui

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/game"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/words"
)

// page draws the text on show. Its key changes with each new page, so that only new dice roll.
func (v *view) page() g.Node {
	return Div(Class("page"), key("page:"+strconv.Itoa(v.Opened)), v.lines(v.Page),
		// What a minor action adds may be far above the button that was pressed.
		g.If(v.Fresh > 0 && v.Fresh < len(v.Page), Div(Class("latest"), inSight("nearest"))))
}

// hasStory reports whether the page is one to read from the top, and not only rolls and gains.
func (v *view) hasStory() bool { return v.pageHas(words.Prose, words.Speech, words.Page) }

func (v *view) pageHas(kinds ...words.Kind) bool {
	return slices.ContainsFunc(v.Page, func(line words.Line) bool { return slices.Contains(kinds, line.Kind) })
}

// lines draws each line, and gathers a run of gains into one row.
func (v *view) lines(lines []words.Line) (nodes g.Group) {
	for len(lines) > 0 {
		gains := 0
		for gains < len(lines) && lines[gains].Kind == words.Gain {
			gains++
		}
		if gains > 0 {
			nodes = append(nodes, Ul(Class("gains"), g.Map(lines[:gains], v.line)))
		} else {
			nodes = append(nodes, v.line(lines[0]))
		}
		lines = lines[max(1, gains):]
	}
	return nodes
}

func (v *view) line(line words.Line) g.Node {
	class := Class(classes(string(line.Kind), string(line.Tone)))
	switch line.Kind {
	case words.Prose, words.Setting:
		return Div(class, v.prose(line.Text))
	case words.Speech:
		// In a talk the speaker heads the page.
		return Div(class, g.If(v.Run.Mode() != game.Talking, B(Class("rubric"), v.text(line.Head))), v.prose(line.Text))
	case words.Page:
		return Div(Class(classes("excerpt", string(line.Tone))), B(Class("rubric"), v.text(line.Head)), v.prose(line.Text))
	case words.Banner:
		return Div(class, ifText(Span, "rubric", line.Detail), H2(v.text(line.Head)), v.prose(line.Text))
	case words.Echo:
		return P(class, v.text(line.Text))
	default:
	}
	v.rules.WriteString(line.Text + " " + line.Detail + " ")
	switch line.Kind {
	case words.Gain:
		return Li(class, icon(line.Icon), v.text(line.Text))
	case words.Roll:
		return Div(class, art.Die(line.Die), P(B(v.text(line.Text)), Small(g.Text(" "+line.Detail))))
	default:
		return Div(class, icon(line.Icon), P(v.text(line.Text)))
	}
}
