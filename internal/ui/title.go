package ui

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/game"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/save"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/words"
	"codexofconquest/internal/world"
)

// Shelved is one saved game. Run is nil if it cannot be opened, and Fault says why.
type Shelved struct {
	Slot  int
	Run   *game.Game
	Fault string
}

// TitlePage is the first screen.
type TitlePage struct {
	World *world.World
	// Saves begin with the one that was played last.
	Saves []Shelved
	// Deleting is the slot whose deletion waits to be confirmed.
	Deleting int
	Panel    Panel
	Settings Settings
	Alerts   Alerts
	// Ways, if set, takes the place of the ways in.
	Ways g.Node
}

// Screen draws the title and the saved games, or the settings.
func (t TitlePage) Screen() g.Node {
	if t.Panel == SettingsPanel {
		return Main(Class("leaf"), key("settings"),
			H1(focusHere(), g.Text("Settings")), t.Alerts.node(), t.Settings.form(),
			button("plain", Request{Op: ShowTitle}, hotkeys("Escape"), g.Text("Back to the title")))
	}
	campaign := &t.World.Campaign
	resumable := len(t.Saves) > 0 && t.Saves[0].Run != nil
	return Main(Class("leaf title"), key("title"),
		Div(Class("plate"), art.Frontispiece(),
			Div(Class("legend"), H1(g.Text(words.Curl(campaign.Title))), ifText(P, "subtitle", words.Curl(campaign.Subtitle)))),
		Div(Class("blurb"), paragraphs(campaign.Blurb, "you")),
		t.Alerts.node(),
		or(t.Ways, Div(Class("row centred"),
			g.Iff(resumable, func() g.Node {
				return button("primary", Request{Op: Continue, Slot: t.Saves[0].Slot}, key("continue"), Data("focus", ""),
					g.Text("Continue as "), g.El("bdi", g.Text(t.Saves[0].Run.Hero.Name)))
			}),
			button(phrase.Either(resumable, "plain", "primary"), Request{Op: ShowCreation}, key("new"), Data("focus", ""), g.Text("New game")),
			button("plain", Request{Op: Battle}, key("battle"), hotkeys("b"), g.Text("Battle Mode")),
			importButton(),
			button("plain", Request{Op: ShowPanel, Panel: SettingsPanel}, key("panel:settings"), g.Text("Settings")),
		)),
		g.If(len(t.Saves) > 0, Section(H2(Class("rubric"), g.Text("Saved games")), Ul(Class("saves"), g.Map(t.Saves, t.saved)))),
		Footer(art.Flourish(), ifText(P, "muted", words.Curl(campaign.Credits))),
	)
}

func importButton() g.Node {
	return Label(Class("plain"), g.Text("Import a save"),
		Input(Type("file"), Class("unseen"), Accept(".json,application/json"), sends(Request{Op: Import}), Data("most", strconv.Itoa(save.MaxSize))))
}

func (t TitlePage) saved(s Shelved) g.Node {
	slot := strconv.Itoa(s.Slot)
	name, state := "Slot "+slot, "It cannot be opened: "+s.Fault+"."
	if run := s.Run; run != nil {
		name = run.Hero.Name
		state = phrase.Join(" · ", fmt.Sprintf("Level %d", run.Hero.Level), words.Date(run), words.Curl(words.Where(run)),
			when(run.Defeat != "", "lost"), when(run.Finish != nil, "finished"))
	}
	control := func(op Op, label string, more ...g.Node) g.Node {
		return button("plain", Request{Op: op, Slot: s.Slot}, key(string(op)+":"+slot), Aria("label", label+": "+name+", slot "+slot), g.Group(more), g.Text(label))
	}
	controls := g.Group{g.If(s.Run != nil, control(Continue, "Play")), control(Export, "Export"), control(AskDelete, "Delete")}
	if t.Deleting == s.Slot {
		state = "Delete this game? It cannot be brought back."
		controls = g.Group{control(Delete, "Delete it"), control(ShowTitle, "Keep it", hotkeys("Escape"))}
	}
	return Li(key("slot:"+slot), art.Device(name), Div(Class("grow"), B(g.Text(name)), Small(g.Text(state))), Div(Class("row"), controls))
}
