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
