package ui

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/game"
	"codexofconquest/internal/words"
	"codexofconquest/internal/world"
)

// Play is a game as one tab sees it.
type Play struct {
	Run  *game.Game
	Slot int
	// Opened is the turn on which the page was begun, since minor actions only add to it.
	Opened int
	// Page is the text on show, which is new from Fresh on.
	Page  []words.Line
	Fresh int
	// Recap is true as a player comes back to the game.
	Recap bool
	// Hasty leaves out the odds of conditions, which take thousands of simulated fights. The page then asks to Redraw.
	Hasty bool
	// Shown is Request.Shown.
	Shown []string
	// Mornings are the days that a lost run can go back to.
	Mornings []int
	Panel    Panel
	Picked   *world.Cell
	Settings Settings
	Alerts   Alerts
	Host     Hosting
}

// view is a Play being drawn.
type view struct {
	Play
	actions []game.Action
	errands []game.Errand
	// following is the tracked errand, or nil, and leading the ids of the actions that take it forward.
	following *game.Errand
	leading   []string
	// digits counts the actions that have been given a number key, and rules gathers the rules' own words on the screen.
	digits int
	rules  strings.Builder
}

// Screen draws the hero, the scene or an open panel, and the map.
func (p Play) Screen() g.Node {
	v := &view{Play: p, actions: p.Run.ActionsDetailing(p.showsInFull), errands: p.Run.Errands()}
	v.following = p.Run.FollowingAmong(v.errands)
	v.leading = p.Run.Leads(v.following, v.actions)
	var body g.Node
	switch p.Panel {
	case ScenePanel:
		body = v.scene()
	case MapPanel:
	default:
		body = v.panel()
	}
	return Div(Class("game"), key("game"), Data("panel", string(p.Panel)), Data("mode", string(p.Run.Mode())),
		v.status(),
		Main(key("main"), p.Alerts.node(), Div(Class("scroll"), key("scroll"), Data("leaf", v.leaf()), TabIndex("0"), body), p.Host.Dock),
		v.chart(),
		v.tabs(),
	)
}

// showsInFull spares the terms of what is only a button in the log or the bag, and in haste, the odds of conditions.
func (p Play) showsInFull(action game.Action) bool {
	switch action.Verb() {
	case "travel", "equip":
		return !action.Aside
	case "condition":
		return !p.Hasty
	default:
		return true
	}
}

// leaf names what is being read. The script scrolls to the top when it changes.
func (v *view) leaf() string {
	switch mode := v.Run.Mode(); {
	case v.Panel != ScenePanel:
		return string(v.Panel)
	case mode == game.Shopping:
		return string(mode)
	default:
		return strconv.Itoa(v.Opened)
	}
}

func (v *view) say(text string) string { return typeset(text, v.Run.Hero.Name) }

func (v *view) text(text string) g.Node { return g.Text(v.say(text)) }

func (v *view) prose(text string) g.Node { return paragraphs(text, v.Run.Hero.Name) }

// take removes the scene's own actions of those verbs from the list, and returns them. With no verb it takes them all.
func (v *view) take(verbs ...string) []game.Action {
	return v.takeIf(func(a game.Action) bool { return !a.Aside && (len(verbs) == 0 || slices.Contains(verbs, a.Verb())) })
}

func (v *view) takeIf(wanted func(game.Action) bool) (taken []game.Action) {
	v.actions = slices.DeleteFunc(v.actions, func(a game.Action) bool {
		if wanted(a) {
			taken = append(taken, a)
		}
		return wanted(a)
	})
	return taken
}

// find looks for an action that is still on the list.
func (v *view) find(id string) (game.Action, bool) {
	if at := slices.IndexFunc(v.actions, func(a game.Action) bool { return a.ID == id }); at >= 0 {
		return v.actions[at], true
	}
	return game.Action{}, false
}

// News is the text that the last command added, for a screen reader.
func (p Play) News() string {
	lines := slices.Clone(p.Page[p.Fresh:])
	if p.Recap {
		lines = slices.Insert(slices.Clone(p.Page), 0, words.Line{Text: words.Recap(p.Run)})
	}
	unchanged := p.Fresh > 0 && !p.Recap && p.Run.Mode() != game.Battle
	if !unchanged && (p.Run.Mode() != game.Roaming || p.Run.Here() == nil) {
		// The errand and the omen would be the same at every step.
		lines = append(lines, slices.DeleteFunc(words.Situation(p.Run), func(line words.Line) bool {
			return p.Run.Mode() == game.Roaming && line.Kind != words.Setting
		})...)
	}
	if p.Run.Mode() == game.Battle && p.Run.Encounter.Fight.MainSpent {
		lines = append(lines, words.Line{Text: bonusHeading + "."})
	}
	if len(lines) == 0 && p.Fresh == 0 {
		return words.Where(p.Run) // a new screen with nothing to tell is still announced
	}
	texts := make([]string, len(lines))
	for i, line := range lines {
		texts[i] = line.Plain(p.Run.Hero.Name)
	}
	return strings.Join(texts, "\n")
}
