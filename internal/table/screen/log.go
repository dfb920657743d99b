package screen

import (
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/dice/notation"
	"codexofconquest/internal/table"
)

// The log is redrawn with every order, so only its end is shown beside the dice.
const (
	mostLogged = 40
	mostRecent = 6
)

func (p *Page) log() g.Node {
	entries := slices.Clone(p.State.Log[max(0, len(p.State.Log)-mostLogged):])
	slices.Reverse(entries) // and drawn from the bottom up, which keeps the newest in sight
	return Section(Class("annals"), Aria("label", "Log"),
		form("heading", "note", once(), H2(Class("rubric"), g.Text("Log")),
			textBox("note", Aria("label", "A note for the log"), Placeholder("A note"), Data("keys", "l")),
			plain("note", "Write", Order{Verb: Note}, Data("submit", ""), shownKey("l"))),
		Ul(TabIndex("0"), Aria("label", "The log, newest first"), g.Map(entries, p.entry)))
}

func (p *Page) entry(e table.Entry) g.Node {
	class := "entry is-" + string(e.Kind)
	if e.N > p.State.Log[len(p.State.Log)-1].N-p.Fresh {
		class += " fresh"
	}
	return Li(Class(class), Data("key", of("entry", table.ID(e.N))), g.If(e.Kind != table.Rolled, g.Text(e.Text)),
		g.Iff(e.Roll != nil && (e.Kind == table.Rolled || len(e.Roll.Dice()) > 0), func() g.Node {
			return Small(thrown(*e.Roll), g.Text("= "), B(g.Text(notation.Figure(e.Roll.Total))), g.Text(" "+e.Roll.Comment))
		}))
}

// latest is what has just happened, where the log is out of sight.
func (p *Page) latest() g.Node {
	fresh := p.State.Log[max(0, len(p.State.Log)-p.Fresh):]
	return Ul(Class("just narrow"), g.If(len(fresh) > 0, TabIndex("0")), Aria("label", "What has just happened"), g.Map(fresh, p.entry))
}

// lastRoll shows the last free roll large, and offers those before it again.
func (p *Page) lastRoll() g.Node {
	var last g.Node
	var recent []string
	for _, e := range slices.Backward(p.State.Log) {
		if e.Kind != table.Rolled || e.Roll == nil {
			continue
		}
		if last == nil {
			last = Div(Class("result"), Data("key", of("result", table.ID(e.N))),
				Strong(g.Text(notation.Figure(e.Roll.Total))), Div(Class("grow"), thrown(*e.Roll), Small(g.Text(e.Roll.Comment))))
		}
		if len(recent) < mostRecent && !slices.Contains(recent, e.Text) {
			recent = append(recent, e.Text)
		}
	}
	return g.If(last != nil, g.Group{last, Div(Class("recent"), Role("group"), Aria("label", "Roll again"), g.Map(recent, func(text string) g.Node {
		return control("mark", "again:"+text, Order{Verb: Roll, Text: text}, repeats(), g.Text(text))
	}))})
}
