package ui

import (
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

func (s Settings) form() g.Node {
	// Each choice is a value, then its label.
	row := func(name string, field func(*Settings) *string, choices ...string) g.Node {
		var buttons g.Group
		for i := 0; i < len(choices); i += 2 {
			next := s
			*field(&next) = choices[i]
			buttons = append(buttons, button("plain", Request{Op: Configure, Settings: next}, key(name+":"+choices[i]),
				Aria("pressed", strconv.FormatBool(next == s)), g.Text(choices[i+1])))
		}
		return section(name, Div(Class("row"), Role("group"), Aria("label", name), buttons))
	}
	return g.Group{
		row("Light", func(s *Settings) *string { return &s.Theme }, "", "As my system", "light", "Daylight", "dark", "Candlelight"),
		row("Motion", func(s *Settings) *string { return &s.Motion }, "", "As my system", "reduced", "Still"),
		row("Text", func(s *Settings) *string { return &s.Text }, "", "Usual", "large", "Large"),
	}
}

func (v *view) settings() g.Node {
	control := func(op Op, label string) g.Node {
		return button("plain", Request{Op: op, Slot: v.Slot}, key(string(op)), g.Text(label))
	}
	return g.Group{
		v.Settings.form(),
		or(v.Host.Keeping, section("This game",
			P(Class("muted"), g.Textf("It is saved after every action, in slot %d. An exported save opens in the served game and in the offline file alike.", v.Slot)),
			Div(Class("row"),
				control(Export, "Export the save"), control(Duplicate, "Keep a copy in a new slot"), importButton(), control(ExportRecord, "Export the record"),
				g.If(v.Run.Finish != nil, newGamePlus()), button("plain", Request{Op: ShowTitle}, key("to-title"), g.Text("Back to the title"))))),
	}
}

func (v *view) help() g.Node {
	keys := [][2]string{
		{"1 to 9", "Take the action with that number. In a fight, 1 plays a whole round, and 2 stops at the bonus action."},
		{"Arrows, or W A S D", "Take one step"},
		{"G", "Go on with a journey"},
		{"R", "Take a short rest"},
		{"Space, Page Down", "Read on"},
		{"Tab, Enter", "Reach and take any other action"},
		{"M, Q, H, B", "Map, quests, hero, bag"},
		{"J, N, E, O", "Journal, necklace, bestiary, settings"},
		{"Escape", "Close a panel, or leave a talk or a stall"},
		{"Shift + arrows, Enter", "With the map in focus: move its cursor, and pick a cell. + and − zoom."},
		{"?", "This page"},
	}
	return g.Group{
		section("Keys", Dl(Class("ledger"), g.Map(append(keys, v.Host.keys()...), func(k [2]string) g.Node { return Div(Dt(B(g.Text(k[0]))), Dd(g.Text(k[1]))) }))),
		section("Rules", Dl(Class("ledger"), g.Map(definitions(v.Run.World), func(d definition) g.Node { return Div(Dt(B(g.Text(d.name))), Dd(g.Text(d.text))) }))),
	}
}
