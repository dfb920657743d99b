package ui

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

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
