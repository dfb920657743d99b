package web

import (
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/ui"
	"codexofconquest/internal/ui/art"
)

// wayIn is any screen outside play.
func (x *exchange) wayIn() g.Node {
	w, alerts := x.service.Land().World, ui.Alerts{Refusal: x.at.Refusal}
	switch x.at.Screen {
	case ui.CreationScreen:
		name := x.request.HeroName(w.Rules.Hero.Presets, x.at.Scores)
		return ui.Creation{World: w, Name: name, Scores: x.at.Scores, Alerts: alerts, Lead: x.invitation(), Terms: terms(w.Campaign.Deadline)}.Screen()
	case enterScreen:
		return x.leaf("Come back with your key",
			P(g.Text("On the device where you last played, your key is under Settings.")),
			Label(Class("field"), Span(g.Text("Key")), textField(keyField, "enter", Data("focus", "first"), g.Attr("spellcheck", "false"))),
			Div(Class("row"), control("plain", "back", opShow, order{}, Data("keys", "Escape"), g.Text("Back")),
				control("primary grow", "enter", opEnter, order{}, g.Text("Come in"))))
	case keyScreen:
		return x.leaf("This is your key", x.key(),
			control("primary", "onward", opShow, order{Screen: ui.PlayScreen}, Data("focus", "first"), g.Text("Into the realm")))
	case leaveScreen:
		return x.leaf("Leave this hero?",
			P(g.Text("This browser will forget the key. Your hero stays in the realm, but only the key brings them back, so copy it first.")), x.keyCard(),
			Div(Class("row"),
				control("primary", "stay", opShow, order{Screen: ui.PlayScreen}, Data("focus", "first"), Data("keys", "Escape"), g.Text("Stay")),
				control("plain", "leave", opLeave, order{}, g.Text("Forget the key and leave"))))
	default:
		return ui.TitlePage{World: w, Panel: x.at.Panel, Settings: x.kept.Settings, Alerts: alerts, Ways: x.ways()}.Screen()
	}
}

func (x *exchange) leaf(title string, children ...g.Node) g.Node {
	return Main(Class("leaf door"), Data("key", "door:"+string(x.at.Screen)),
		H1(g.Text(title)), art.Flourish(), g.If(x.at.Refusal != "", P(Class("alert refusal"), Data("key", "refusal"), g.Text(x.at.Refusal))), g.Group(children))
}

func (x *exchange) ways() g.Node {
	on := "No one is on just now."
	if count := len(x.online()); count > 0 {
		on = phrase.Count(count, "player") + phrase.Either(count == 1, " is on.", " are on.")
	}
	return g.Group{
		P(Class("welcome"), B(Class("rubric"), g.Text("A shared realm")), g.Text("Your story is your own, and the road is everyone’s. "+on)),
		Div(Class("row centred"),
			control("primary", "new", ui.ShowCreation, order{}, Data("focus", ""), g.Text("New hero")),
			control("plain", "have-key", opShow, order{Screen: enterScreen}, g.Text("I have a key")),
			opener("plain", "panel:settings", ui.SettingsPanel, g.Text("Settings"))),
	}
}

func (x *exchange) invitation() g.Node {
	return g.If(x.service.NeedsInvite(), Label(Class("field"), Data("key", "invitation"),
		Span(g.Text("Invitation code")), textField(inviteField, "begin", Placeholder("From whoever runs this realm"))))
}

func terms(days int) g.Node {
	return g.Group{g.If(days > 0, Label(Class("tick"), Input(Type("checkbox"), Name(deadlineField)),
		Span(g.Textf("Race the %d-day deadline and the Void tide", days), Small(g.Text("In a realm, a lost run cannot go back to an earlier morning.")))))}
}

func (x *exchange) key() g.Node {
	return g.Group{
		P(g.Text("It brings your hero back on any device. Whoever has it can play as you, and the realm cannot give you another, so keep a copy somewhere safe.")),
		x.keyCard(),
		phrase.Either(x.request.Forgetful,
			P(Class("alert"), g.Text("This browser will not store the key. Copy it now: you will need it after a reload.")),
			muted("This browser remembers it, and shows it under Settings.")),
	}
}

// keyCard sets the key in fours for the eye, with nothing between them to copy.
func (x *exchange) keyCard() g.Node {
	var fours g.Group
	for four := range slices.Chunk([]rune(x.kept.Key), 4) {
		fours = append(fours, Span(g.Text(string(four))))
	}
	return Div(Class("card key-card"), Data("key", "key-card"), Code(ID("player-key"), fours),
		Button(Type("button"), Class("plain"), Data("key", "copy-key"), Data("copy", "player-key"), g.Text("Copy the key")))
}

// keeping folds the key away, since settings are opened in front of other people.
func (x *exchange) keeping() g.Node {
	return ui.Part("This hero",
		muted("The realm saves your hero after every action."),
		Details(Data("key", "key-fold"), Summary(g.Text("Show my key")), Div(Class("page"), x.key())),
		Div(Class("row"), control("plain", "ask-leave", opShow, order{Screen: leaveScreen}, g.Text("Leave this hero"))))
}

func afterwards() g.Node {
	return Div(Class("row"), opener("plain", "to-records", recordsPanel, g.Text("See the best runs")),
		control("plain", "ask-leave", opShow, order{Screen: leaveScreen}, g.Text("Leave, and begin another hero")))
}
