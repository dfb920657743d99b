// Package screen draws Battle Mode as HTML, and reads its fields. It knows no host, and holds no state.
//
//	page := screen.Page{World: w, State: &state, View: view, Fields: fields}
//	commands, spent, err := page.Commands(order)
//	node := page.Screen()
//
// It is shown by the game's own script, and its styles are among the game's.
package screen

import (
	"cmp"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/srd"
	"codexofconquest/internal/table"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/world"
)

// Page is the game master's screen.
type Page struct {
	World  *world.World
	State  *table.State
	View   View
	Fields map[string]string
	Alerts Alerts
	// Undo and Redo say what each would do.
	Undo, Redo string
	// Fresh is how many of the log's entries the last order wrote.
	Fresh    int
	Forecast Forecast
	// These may be slow, so they are asked for only by the panels that show them.
	Library  func() []srd.Block
	Kept     func(party bool) []string
	Simulate func() (table.Forecast, error)
	// Forgetting is the order to forget a kept file, while it waits to be confirmed.
	Forgetting Order
}

// Alerts are what the game master must be told whatever the panel.
type Alerts struct {
	Refusal, Notice string
	// Unsaved is why the table is not being saved, and Damaged why the last save could not be read.
	Unsaved, Damaged string
}

type tab struct {
	panel      Panel
	label, key string
	icon       art.IconName
	draw       func(*Page) g.Node
}

func tabs() []tab {
	return []tab{
		{TurnPanel, "Turn", "t", art.Sword, (*Page).turn},
		{SavePanel, "Save", "s", art.Shield, (*Page).savingThrow},
		{EffectsPanel, "Effects", "c", art.Hourglass, (*Page).effects},
		{EditPanel, "Edit", "m", art.Quill, (*Page).editor},
		{AddPanel, "Add", "a", art.Paw, (*Page).muster},
		{OddsPanel, "Odds", "o", art.Scales, (*Page).odds},
		{FilesPanel, "Files", "f", art.Book, (*Page).files},
		{KeysPanel, "Keys", "?", art.Scroll, (*Page).keys},
	}
}

// Screen draws the order of turns, the chosen panel and the dice.
func (p *Page) Screen() g.Node {
	shown := tabs()[0]
	var strip g.Group
	for _, t := range tabs() {
		if t.panel == p.View.Panel {
			shown = t
		}
		strip = append(strip, control("leaf-tab", "panel:"+t.label, Order{Verb: Show, Text: string(t.panel)},
			g.If(t.panel == p.View.Panel, Aria("current", "page")), art.Icon(t.icon), Span(g.Text(t.label)),
			g.If(t.panel == TurnPanel, hotkey(t.key, "Escape")), g.If(t.panel != TurnPanel, hotkey(t.key))))
	}
	return Main(Class("battle"), Data("key", "battle"), Data("focus", ""), TabIndex("-1"),
		Data("pane", cmp.Or(string(p.View.Pane), "act")), Data("shows", shown.label), g.If(p.State.Round == 0, Data("calm", "")),
		p.masthead(),
		Div(Class("notices"), p.Alerts.node(), p.prompt()),
		Div(Class("roster"), p.order(), p.harm()),
		Div(Class("act"),
			Nav(Class("strip"), Aria("label", "Panels"), strip),
			Div(Class("sheet"), Data("key", "sheet"), Data("leaf", of(shown.label, p.actorID())), TabIndex("0"), Role("region"), Aria("label", shown.label),
				Div(Class("part"), Data("key", shown.label), shown.draw(p)))),
		Div(Class("side"), Div(Class("tray"), p.dice()), p.log()),
		p.latest(),
		p.panes(),
	)
}

func (p *Page) masthead() g.Node {
	title, next := "Battle Mode", "Start"
	if p.State.Round > 0 {
		title, next = "Round "+strconv.Itoa(p.State.Round), "Next turn"
	}
	history := func(verb Verb, label, what string, keys ...string) g.Node {
		return plain(string(verb), label, Order{Verb: verb}, repeats(), hotkey(keys...),
			g.If(what == "", Aria("disabled", "true")), g.If(what != "", Title(label+": "+what)))
	}
	return Header(Class("masthead"),
		H1(g.Text(title)),
		Div(Class("grow wide whose"), g.Iff(p.State.Find(p.State.Active) != nil, func() g.Node {
			return g.Group{named(p.State.Find(p.State.Active).Name), g.Text("’s turn")}
		})),
		Span(Class("wide"), playersLink()),
		history(Undo, "Undo", p.Undo, "z", "Control+z"),
		history(Redo, "Redo", p.Redo, "y", "Control+y", "Control+Shift+z"),
		control("primary", "next", Order{Verb: Next}, g.Text(next), hotkey("n")),
		Span(Class("wide"), titleButton("title")),
	)
}

func playersLink() g.Node {
	return A(Class("plain"), Href("#players"), Target("conquest-players"), Data("window", ""), g.Text("Players’ window"), hotkey("p"))
}

func titleButton(name string) g.Node {
	return Button(Type("button"), Class("plain"), Data("key", name), Data("send", `{"op":"title"}`), g.Text("Title screen"))
}

func (p *Page) panes() g.Node {
	pane := func(pane Pane, label string, icon art.IconName, more ...g.Node) g.Node {
		return control("tab", "pane:"+label, Order{Verb: Look, Text: string(pane)},
			g.If(p.View.Pane == pane, Aria("current", "page")), art.Icon(icon), g.Text(label), g.Group(more))
	}
	return Nav(Class("tabs narrow"), Aria("label", "Columns"),
		pane(OrderPane, "Order", art.Flag), pane(ActPane, "Act", art.Sword),
		pane(DicePane, "Dice and log", art.DieIcon, g.If(p.View.Pane != DicePane, Data("keys", "r l"))))
}

func (a Alerts) node() g.Node {
	return g.Group{
		g.If(a.Unsaved != "", P(Class("alert unsaved"),
			g.Text("This fight is not being saved: "+a.Unsaved+". Export it before you close this page. "),
			plain("rescue", "Export the encounter", Order{Verb: Export}))),
		g.If(a.Damaged != "", P(Class("alert damaged"),
			g.Text("The last fight cannot be opened: "+a.Damaged+". It will be kept aside. "),
			plain("salvage", "Export it as it is", Order{Verb: Salvage}))),
		g.If(a.Refusal != "", P(Class("alert refusal"), g.Text(a.Refusal))),
		g.If(a.Notice != "", P(Class("alert notice"), g.Text(a.Notice))),
	}
}

// prompt is the oldest concentration save, or damage, that waits.
func (p *Page) prompt() g.Node {
	if len(p.State.Prompts) == 0 {
		return nil
	}
	prompt, more, label := p.State.Prompts[0], len(p.State.Prompts)-1, "Apply"
	if prompt.Blow == nil {
		label = "Save"
	}
	return form("alert notice prompt", "prompt", once(),
		Span(Class("grow"), g.Text(prompt.Text+" "), g.If(more > 0, mark("", strconv.Itoa(more)+" more"))),
		g.If(prompt.Blow == nil, textBox("answer", Aria("label", "The total, if it was rolled with real dice"), Placeholder("Total"), keypad())),
		submit("answer", label, Order{Verb: Answer, Who: prompt.ID}, hotkey("u")),
		g.If(more > 0 && prompt.Blow != nil, plain("apply-all", "Apply all", Order{Verb: ApplyAll}, hotkey("&"))),
		plain("dismiss", "Dismiss", Order{Verb: Answer, Who: prompt.ID, Flag: true}, hotkey(".")))
}

func (p *Page) actorID() table.ID { return cmp.Or(p.View.Actor, p.State.Active) }

// subject is whom a panel for one combatant is about: the first target, or else whoever acts.
func (p *Page) subject() *table.Combatant {
	if len(p.View.Targets) > 0 {
		return p.State.Find(p.View.Targets[0])
	}
	return p.State.Find(p.actorID())
}
