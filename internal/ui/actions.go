package ui

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/game"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/ui/art"
)

// mostDigits is how many actions get a number key.
const mostDigits = 9

// verbLooks gives each verb its icon, and any key of its own beside a digit.
var verbLooks = map[string]struct{ icon, keys string }{
	"roll": {"die", ""}, "later": {"hourglass", ""}, "levelup": {"die", ""}, "raise": {"star", ""},
	"fight": {"sword", ""}, "stealth": {"eye", ""}, "retreat": {"boot", ""}, "condition": {"scroll", ""},
	"round": {"sword", ""}, "attack": {"sword", ""}, "surge": {"star", ""}, "offhand": {"item/dagger", ""},
	"shield": {"shield", ""}, "pass": {"hourglass", ""}, "flee": {"boot", ""}, "save": {"die", ""},
	"grave": {"grave", ""}, "resume": {"flag", ""}, "quest": {"flag", ""}, "take": {"flag", ""},
	"guardian": {"sword", ""}, "boss": {"sword", ""}, "journey": {"boot", "g"}, "press_on": {"compass", ""},
	"travel": {"boot", ""}, "enter": {"door", ""}, "fish": {"fish", ""}, "cast": {"item/rod", ""}, "bait": {"item/bait", ""}, "angler": {"fish", ""},
	"talk": {"speech", ""}, "offer": {"scroll", ""}, "accept": {"quill", ""}, "haggle": {"scales", ""}, "return": {"check", ""},
	"hire": {"hero", ""}, "shop": {"scales", ""}, "sell_spoils": {"coin", ""}, "board": {"scroll", ""}, "leave": {"door", "Escape"},
	"hunt": {"paw", ""}, "sleep": {"bed", ""}, "rest": {"hourglass", "r"}, "camp": {"tent", ""}, "continue": {"check", ""},
}

// list draws actions as a list of that class, under a heading if one is given.
func (v *view) list(class, heading string, actions []game.Action) g.Node {
	if len(actions) == 0 {
		return nil
	}
	return g.Group{ifText(H2, "rubric", v.say(heading)), Div(Class(classes("actions", class)), key("list:"+class+heading), g.Map(actions, v.action))}
}

// choices holds a scene's lists. Focus rests on it between turns, one Tab from the first action.
func choices(lists ...g.Node) g.Node {
	return g.Group{
		// The cue sticks to the foot of the page until the actions come into view, and cover it.
		Div(Class("cue"), key("cue"), Aria("hidden", "true"), Span(g.Text("read on ▾"))),
		actionSection("choices", lists),
	}
}

// footing holds choices that are pressed over and over, and keeps them at the foot of the page.
func footing(lists ...g.Node) g.Node { return actionSection("choices footing", lists) }

func actionSection(class string, lists g.Group) g.Node {
	return Section(Class(class), key("choices"), Aria("label", "Your actions"), focusHere(), lists)
}

func (v *view) action(action game.Action) g.Node {
	digit := ""
	if action.Enabled && v.digits < mostDigits {
		v.digits++
		digit = strconv.Itoa(v.digits)
	}
	terms := phrase.Join(" · ", action.Odds, action.Cost)
	v.rules.WriteString(phrase.Join(" ", terms, action.Note, action.Warning, action.Why, when(action.Verb() != "choose", action.Label)) + " ")
	return Button(Class(classes("action", when(v.leads(action), "leads"))), v.control(action, phrase.Join(" ", digit, verbLooks[action.Verb()].keys)),
		v.emblem(action),
		Span(Class("grow"),
			Span(Class("headline"), Span(Class("label"), v.text(action.Label)), ifText(Span, "terms", v.say(terms))),
			ifText(Small, "", v.say(action.Note)), ifText(Small, "warning", action.Warning),
			g.If(action.Why != "", Small(Class("why"), icon("lock"), v.text(action.Why)))),
		g.If(digit != "", Kbd(Aria("hidden", "true"), g.Text(digit))))
}

// control makes a button take an action. A closed one stays in the tab order, so that its reason can be read.
func (v *view) control(action game.Action, keys string) g.Node {
	attributes := g.Group{Type("button"), key("do:" + action.ID)}
	if !action.Enabled {
		return append(attributes, Aria("disabled", "true"))
	}
	return append(attributes, sends(Request{Op: Act, Command: game.Command{Action: action.ID}}), hotkeys(keys),
		g.If(slices.Contains([]string{"round", "save", "buy", "sell", "cast"}, action.Verb()), repeats()))
}

// small draws an action as a short button beside something else, if it is on the list.
func (v *view) small(id, label string) g.Node {
	action, listed := v.find(id)
	if !listed {
		return nil
	}
	if !action.Enabled {
		return Small(Class("why"), v.text(action.Why))
	}
	// Someone who works the page by voice says what they see, so the name must hold the label.
	name := when(!strings.Contains(action.Label, label), label+": ") + v.say(action.Label)
	return Button(Class("plain"), v.control(action, ""), Aria("label", name), g.Text(label))
}

// leads reports whether an action takes the tracked errand forward.
func (v *view) leads(action game.Action) bool { return slices.Contains(v.leading, action.ID) }

func (v *view) emblem(action game.Action) g.Node {
	verb, target := action.Verb(), action.Target()
	switch {
	case verb == "talk" && v.Run.Mode() == game.Roaming:
		return art.Device(target)
	case verb == "enter":
		return icon(v.placeIcon(target))
	case verb == "use" || verb == "equip" || verb == "buy" || verb == "sell":
		return art.ItemIcon(v.Run.Sheet().Item(target).Type)
	default:
		return icon(verbLooks[verb].icon)
	}
}

// placeIcon hints at what a district is good for.
func (v *view) placeIcon(id string) string {
	for _, errand := range v.errands {
		if errand.Place != nil && errand.Place.ID == id {
			return "flag"
		}
	}
	switch place := v.Run.World.Place(id); {
	case place.Sleep:
		return "bed"
	case place.IsFishingLake:
		return "fish"
	case len(v.Run.World.Site(id).Vendors) > 0:
		return "scales"
	case v.Run.Guarded(place):
		return "sword"
	default:
		return "door"
	}
}
