package ui

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

// Panel is what the middle of the page shows.
type Panel string

// The panels.
const (
	ScenePanel    Panel = ""
	MapPanel      Panel = "map"
	QuestsPanel   Panel = "quests"
	SheetPanel    Panel = "sheet"
	BagPanel      Panel = "bag"
	JournalPanel  Panel = "journal"
	NecklacePanel Panel = "necklace"
	BestiaryPanel Panel = "bestiary"
	SettingsPanel Panel = "settings"
	KeysPanel     Panel = "keys"
	MorePanel     Panel = "more"
)

// tab is a way to a panel. One that is tucked is under More on a phone.
type tab struct {
	panel             Panel
	label, icon, keys string
	tucked, matters   bool
	body              func() g.Node
}

func (v *view) allTabs() []tab {
	run := v.Run
	return v.Host.among([]tab{
		{ScenePanel, "Scene", "eye", when(v.Panel != ScenePanel, "Escape"), false, true, nil},
		{MapPanel, "Map", "map", "m", false, true, nil},
		{QuestsPanel, "Quests", "flag", "q", false, len(run.Story.Quests)+len(run.Promises) > 0, v.questLog},
		{SheetPanel, "Hero", "hero", "h", false, true, v.heroSheet},
		{BagPanel, "Bag", "bag", "b", false, true, v.bag},
		{JournalPanel, "Journal", "book", "j", true, len(run.Journal)+len(run.Story.Knowledge)+len(run.Testament) > 0, v.journal},
		{NecklacePanel, "Necklace", "beads", "n", true, len(run.Beads) > 0, v.necklace},
		{BestiaryPanel, "Bestiary", "paw", "e", true, run.BattlesWon > 0 || len(run.Kills) > 1, v.bestiary},
		{SettingsPanel, "Settings", "cog", "o", true, true, v.settings},
		{KeysPanel, "Keys and rules", "scroll", "?", true, true, v.help},
	})
}

func (v *view) tabs() g.Node {
	var shown []tab
	var labels []string
	underMore := v.Panel == MorePanel
	for _, t := range v.allTabs() {
		underMore = underMore || t.tucked && t.panel == v.Panel
		if t.matters {
			shown, labels = append(shown, t), append(labels, t.label)
		}
	}
	return Nav(Class("tabs"), key("tabs"), Aria("label", "Panels"), v.kept(func() g.Node {
		return g.Group{
			g.Map(shown, func(t tab) g.Node { return v.tabButton(t, when(t.tucked, "wide"), t.panel == v.Panel) }),
			v.tabButton(tab{panel: MorePanel, label: "More", icon: "book"}, "narrow", underMore),
		}
	}, v.Panel, labels))
}

func (v *view) tabButton(t tab, class string, current bool) g.Node {
	return button(classes("tab", class), Request{Op: ShowPanel, Panel: t.panel}, key("panel:"+string(t.panel)), hotkeys(t.keys),
		g.If(current, Aria("current", "page")), icon(t.icon), Span(g.Text(t.label)),
		g.If(len(t.keys) == 1, Kbd(Aria("hidden", "true"), g.Text(t.keys))))
}

func (v *view) panel() g.Node {
	open := tab{label: "More", body: v.more}
	for _, t := range v.allTabs() {
		if t.panel == v.Panel {
			open = t
		}
	}
	return Article(Class("panel"), key("panel-"+string(v.Panel)),
		Div(Class("row"), H1(Class("grow"), focusHere(), g.Text(open.label)),
			button("plain wide", Request{Op: ShowPanel}, key("close"), g.Text("Back to the scene"))),
		open.body())
}

func (v *view) more() g.Node {
	var buttons g.Group
	for _, t := range v.allTabs() {
		if t.tucked && t.matters {
			buttons = append(buttons, button("action", Request{Op: ShowPanel, Panel: t.panel}, key("more:"+string(t.panel)), icon(t.icon), g.Text(t.label)))
		}
	}
	return Div(Class("actions"), buttons)
}
