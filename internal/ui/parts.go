package ui

import (
	"encoding/json"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/words"
	"codexofconquest/internal/world"
)

// sends makes a control send a request when it is used.
func sends(request Request) g.Node {
	data, _ := json.Marshal(request) // a request is plain data
	return Data("send", string(data))
}

// key names an element, so that the script keeps it, and its focus, from one screen to the next.
func key(name string) g.Node { return Data("key", name) }

// hotkeys are the keys that press a control, parted by spaces.
func hotkeys(keys string) g.Node { return g.If(keys != "", Data("keys", keys)) }

// focusHere marks where focus goes when the element that had it is gone.
func focusHere() g.Node { return g.Group{Data("focus", ""), TabIndex("-1")} }

// inSight has the script scroll an element into view with each new page or turn. The edge is "end" or "nearest".
func inSight(edge string) g.Node { return Data("sight", edge) }

// repeats marks a control that may be clicked in quick succession. On any other, a double click counts once.
func repeats() g.Node { return Data("repeats", "") }

func button(class string, request Request, children ...g.Node) g.Node {
	return Button(Type("button"), Class(class), sends(request), g.Group(children))
}

// ifText is an element that holds the text, or nothing if there is none.
func ifText(element func(...g.Node) g.Node, class, text string) g.Node {
	if text == "" {
		return nil
	}
	return element(Class(class), g.Text(text))
}

func classes(names ...string) string {
	return strings.Join(strings.Fields(strings.Join(names, " ")), " ")
}

func when(holds bool, text string) string { return phrase.Either(holds, text, "") }

// icon draws an interface icon, or for "item/TYPE", an item's.
func icon(name string) g.Node {
	if itemType, ok := strings.CutPrefix(name, "item/"); ok {
		return art.ItemIcon(world.ItemType(itemType))
	}
	return g.Iff(name != "", func() g.Node { return art.Icon(art.IconName(name)) })
}

func bar(class, label string, value, most int) g.Node {
	return Progress(Class("bar "+class), Aria("label", label), Value(strconv.Itoa(value)), Max(strconv.Itoa(max(1, most))))
}

// pips are a row of marks, of which the first few are filled.
func pips(class string, filled, total int) g.Node {
	marks := make(g.Group, total)
	for i := range marks {
		marks[i] = I(Class(when(i < filled, "on")))
	}
	return Span(Class("pips "+class), Aria("hidden", "true"), marks)
}

// fact is one entry of a description list.
func fact(name g.Node, value string, working string) g.Node {
	return Div(Dt(name), Dd(B(g.Text(value)), ifText(Small, "working", working)))
}

// typeset is the world's text as it is shown: with curly quotes, and the hero's name exactly as it was typed.
func typeset(text, hero string) string { return words.Named(words.Curl(text), hero) }

func paragraphs(text, hero string) g.Node {
	return g.Map(words.Paragraphs(text), func(paragraph string) g.Node { return P(g.Text(typeset(paragraph, hero))) })
}

// Alerts are what the player must be told whatever the screen.
type Alerts struct {
	// Refusal is why the last request did nothing.
	Refusal string
	Notices []string
	// Unsaved is why the game in Slot is not being saved.
	Unsaved string
	Slot    int
}

func (a Alerts) node() g.Node {
	if a.Refusal == "" && a.Unsaved == "" && len(a.Notices) == 0 {
		return nil
	}
	return Div(Class("alerts"), key("alerts"),
		ifText(P, "alert refusal", a.Refusal),
		g.If(a.Unsaved != "", P(Class("alert unsaved"),
			g.Text("Your game is not being saved: "+a.Unsaved+". Export it before you close this page. "),
			button("plain", Request{Op: Export, Slot: a.Slot}, g.Text("Export the save")))),
		g.Map(a.Notices, func(notice string) g.Node { return P(Class("alert notice"), g.Text(notice)) }),
	)
}

func section(heading string, body ...g.Node) g.Node {
	return Section(H2(Class("rubric"), g.Text(heading)), g.Group(body))
}

// fold is a list that stays shut until the player opens it.
func fold(name, summary string, entries g.Node) g.Node {
	return Details(key(name), Summary(g.Text(summary)), Ul(Class("entries"), entries))
}
