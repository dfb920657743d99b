package ui

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"

	"codexofconquest/internal/game"
	"codexofconquest/internal/ui/chart"
	"codexofconquest/internal/world"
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

// Part is a section of a panel, under its heading.
func Part(heading string, children ...g.Node) g.Node { return section(heading, children...) }

// Root is the data attributes of a document with these settings, and no Void.
func (s Settings) Root() map[string]string {
	return map[string]string{"theme": s.Theme, "motion": s.Motion, "text": s.Text, "gloom": "0"}
}

// Chart gives a response the game's map. charted is Request.Charted.
func (r *Response) Chart(p Play, charted bool) {
	r.Marks = new(p.Marks())
	r.Root["gloom"] = strconv.Itoa(r.Marks.Pressure)
	if !charted {
		r.Base = new(chart.NewBase(p.Run.World, p.Run.Atlas))
	}
}

// Follow turns a tab to the scene after a command, unless the player is walking on the map or busy in a panel.
func (p *Position) Follow(command game.Command, run *game.Game) {
	walking := p.Panel == MapPanel && strings.HasPrefix(command.Action, "step:") && run.Mode() == game.Roaming && run.Place == ""
	if p.Picked = nil; !walking && !game.Minor(command.Action) && command.Action != "dismiss" {
		p.Panel = ScenePanel
	}
}

// HeroName gives the hero being made the name of the chosen preset, until the player types another.
func (r Request) HeroName(presets []world.Preset, scores world.Scores) string {
	name := r.Fields[NameField]
	given := r.Op == ShowCreation || slices.ContainsFunc(presets, func(preset world.Preset) bool { return preset.Name == name })
	for _, preset := range presets {
		if given && preset.Scores == scores {
			name = preset.Name
		}
	}
	return name
}
