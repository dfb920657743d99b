package ui

import (
	"cmp"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/game"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/words"
)

// roaming is a place or a stretch of country, with all that can be done there.
func (v *view) roaming() g.Node {
	run, region := v.Run, phrase.Bearings(v.Run.Cell.R, v.Run.Cell.C)
	town := ""
	if places := run.World.PlacesAt(run.Cell); len(places) > 0 {
		town = places[0].Town
	}
	// A page that has a story of its own is not made to wait behind a description.
	described := v.pageHas(words.Setting) || run.Place != "" && (v.hasStory() || v.pageHas(words.Banner))
	description := g.If(!described, Div(Class("setting"), key("setting"), v.prose(run.Description())))
	return g.Group{
		v.landscape(phrase.Join(" · ", town, region), words.Where(run)),
		g.If(run.Place != "", description), v.page(), g.If(run.Place == "", description),
		v.taleHere(), v.omen(),
		choices(
			v.hint(),
			v.list("grave", "", v.take("grave")),
			v.recovery(),
			v.list("first", "", v.pressing()),
			v.list("pairs", "", v.take("talk", "shop", "board", "sleep")),
			v.list("chips", "Around "+cmp.Or(town, "here"), v.take("enter")),
			v.list("pairs", "The road", v.take("travel")),
			g.If(run.Place == "", Div(Class("narrow"), key("compass"), v.compass(false))),
			v.list("pairs", "Pass the time", v.take()),
		),
		v.terms(),
	}
}

func (v *view) taleHere() g.Node {
	text := words.TaleHere(v.Run)
	return g.If(text != "", Div(Class(string(words.Note)), key("tale-here"), icon("scroll"), P(v.text(text))))
}

// omen is kept for open country and for the moment that the Void stirs. On every screen it would soon go unread.
func (v *view) omen() g.Node {
	stirs := slices.ContainsFunc(v.Page, func(line words.Line) bool { return line.Tone == words.Void })
	if omen := v.Run.Omen(); omen != "" && (v.Run.Place == "" || stirs) {
		return Div(Class("prose void"), key("omen"), v.prose(omen))
	}
	return nil
}

// hint says what the tracked errand asks for, when no action leads to it. A wide screen has it under the map.
func (v *view) hint() g.Node {
	if v.following == nil || len(v.leading) > 0 || v.following.Hint == "" {
		return nil
	}
	return Div(Class("narrow"), key("hint"), Div(Class(string(words.Note)), icon("flag"), P(v.text(v.following.Hint))))
}

// recovery puts the best two ways to mend before a hero who is in no state to go on.
func (v *view) recovery() g.Node {
	heading, verbs := "You are badly hurt", []string{"sleep", "rest", "camp"}
	switch {
	case v.Run.Tired():
		heading, verbs = "You need sleep", []string{"sleep", "camp"}
	case !v.badlyHurt():
		return nil
	}
	verbs = slices.DeleteFunc(verbs, func(verb string) bool {
		action, _ := v.find(verb)
		return !action.Enabled
	})
	return v.list("pairs", heading, v.take(verbs[:min(2, len(verbs))]...))
}

// pressing takes the actions that head the list.
func (v *view) pressing() []game.Action {
	verbs := []string{"journey", "press_on", "equip", "resume", "quest", "guardian", "boss", "fish"}
	actions := v.takeIf(func(a game.Action) bool { return !a.Aside && (v.leads(a) || slices.Contains(verbs, a.Verb())) })
	slices.SortStableFunc(actions, func(a, b game.Action) int { return v.urgency(b) - v.urgency(a) })
	return actions
}

// urgency puts first what carries the story on from this spot, then a journey that was stopped, then the story's road.
func (v *view) urgency(action game.Action) int {
	switch verb := action.Verb(); {
	case verb == "journey" || verb == "press_on":
		return 2
	case !v.leads(action):
		return 0
	case verb == "travel":
		return 1
	default:
		return 3
	}
}
