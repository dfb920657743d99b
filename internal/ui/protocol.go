package ui

import (
	"slices"
	"strconv"
	"strings"

	"codexofconquest/internal/game"
	"codexofconquest/internal/ui/chart"
	"codexofconquest/internal/world"
)

// Op is what a request asks for.
type Op string

// The requests.
const (
	ShowTitle    Op = "title"
	ShowPanel    Op = "panel"
	Redraw       Op = "redraw"
	ShowCreation Op = "create"
	Redraft      Op = "draft"
	Begin        Op = "begin"
	Continue     Op = "continue"
	Act          Op = "act"
	PickCell     Op = "pick"
	Rewind       Op = "rewind"
	Import       Op = "import"
	Export       Op = "export"
	ExportRecord Op = "record"
	Duplicate    Op = "copy"
	AskDelete    Op = "ask-delete"
	Delete       Op = "delete"
	Configure    Op = "configure"
	// Battle and Players belong to Battle Mode, which reads the rest of the request itself.
	Battle  Op = "battle"
	Players Op = "players"
)

// Request is one thing that the player did.
type Request struct {
	Op       Op           `json:"op"`
	Command  game.Command `json:"command,omitzero"`
	Panel    Panel        `json:"panel,omitempty"`
	Slot     int          `json:"slot,omitempty"`
	Day      int          `json:"day,omitempty"`
	Cell     *world.Cell  `json:"cell,omitempty"`
	Scores   world.Scores `json:"scores,omitzero"`
	Settings Settings     `json:"settings,omitzero"`

	// The script adds the rest: where the page is, its fields, any chosen file, whether its map has a base, and the
	// marks of the heavy parts that it shows.
	At      Position          `json:"at,omitzero"`
	Fields  map[string]string `json:"fields,omitempty"`
	File    []byte            `json:"file,omitempty"`
	Charted bool              `json:"charted,omitempty"`
	Shown   []string          `json:"shown,omitempty"`
}

// Screen is a kind of page.
type Screen string

// The screens.
const (
	TitleScreen    Screen = ""
	CreationScreen Screen = "creation"
	PlayScreen     Screen = "play"
)

// Position is what one tab is showing. The tab keeps it, and sends it back with each request.
type Position struct {
	Screen Screen `json:"screen,omitempty"`
	Panel  Panel  `json:"panel,omitempty"`
	// Slot is the game in play; in creation, the finished one that New Game+ follows; and on the title, the one to delete.
	Slot int `json:"slot,omitempty"`
	// Turn marks the state that the tab has seen, so that a stale tab cannot act.
	Turn string `json:"turn,omitempty"`
	// Opened is the turn on which the page of text was begun.
	Opened int          `json:"opened,omitempty"`
	Picked *world.Cell  `json:"picked,omitempty"`
	Scores world.Scores `json:"scores,omitzero"`
}

// Response is what the page shows next.
type Response struct {
	At   Position `json:"at"`
	HTML string   `json:"html"`
	// Root is the data attributes of the document, which the style sheet reads.
	Root map[string]string `json:"root"`
	// News is the new text, for a screen reader.
	News     string       `json:"news,omitempty"`
	Base     *chart.Base  `json:"base,omitempty"`
	Marks    *chart.Marks `json:"marks,omitempty"`
	Download *File        `json:"download,omitempty"`
	// Afterwards is a request to send once this screen has been painted, unless the player has made one first.
	Afterwards *Request `json:"afterwards,omitempty"`
}

// File is something for the browser to download.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Settings are the player's preferences. An empty one follows the system.
type Settings struct {
	Theme  string `json:"theme,omitempty"`
	Motion string `json:"motion,omitempty"`
	Text   string `json:"text,omitempty"`
}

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
