package ui

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
)

// Hosting is what a host that keeps the game itself, as a realm does, adds to the screens of play.
type Hosting struct {
	Tabs []HostTab
	// Dock stands beneath the scene, and Picked on the card of the picked cell.
	Dock, Picked g.Node
	// Keeping takes the place of saves in the settings, and Afterwards that of the ways on from a run's last page.
	Keeping, Afterwards g.Node
}

// HostTab is a panel of the host's own. One with no Icon has no tab, and one that is Tucked is under More on a phone.
type HostTab struct {
	Panel            Panel
	Label, Icon, Key string
	Tucked           bool
	Body             func() g.Node
}

// or is the host's part if it has one, and otherwise the game's own.
func or(hosts, own g.Node) g.Node {
	if hosts != nil {
		return hosts
	}
	return own
}

func (h Hosting) among(tabs []tab) []tab {
	at := slices.IndexFunc(tabs, func(t tab) bool { return t.tucked })
	for i, t := range h.Tabs {
		tabs = slices.Insert(tabs, at+i, tab{t.Panel, t.Label, t.Icon, t.Key, t.Tucked, t.Icon != "", t.Body})
	}
	return tabs
}

func (h Hosting) keys() (keys [][2]string) {
	for _, t := range h.Tabs {
		if t.Key != "" {
			keys = append(keys, [2]string{strings.ToUpper(t.Key), t.Label})
		}
	}
	return keys
}
