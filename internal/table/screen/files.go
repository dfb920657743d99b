package screen

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/phrase"
)

// files is the panel that keeps, exports and imports.
func (p *Page) files() g.Node {
	monsters := len(p.Library())
	return g.Group{
		Div(Class("fields narrow"), playersLink(), titleButton("leave")),
		part("Keep for later", hint("The table saves itself after each change. Keep a party or a prepared encounter by name, here or as a file."),
			form("part", "keep", once(), row(textField("Name", FileNameField, "The Thursday company", first())),
				row(submit("keep-party", "Keep the party", Order{Verb: Keep, Flag: true}, hotkey("q")),
					plain("keep-encounter", "Keep the encounter", Order{Verb: Keep}, hotkey("w"))),
				row(plain("export-party", "Export the party", Order{Verb: Export, Flag: true}, hotkey("e")),
					plain("export-encounter", "Export the encounter", Order{Verb: Export}, hotkey("x"))))),
		p.shelf("Parties", "Bring in", true),
		p.shelf("Encounters", "Open", false),
		part("Import", hint("A party joins the table, an encounter takes its place, and 5e SRD monsters join the bestiary."),
			row(upload("import", "Import a file"),
				g.If(monsters > 0, plain("unshelve", "Forget the "+phrase.Count(monsters, "imported monster"), Order{Verb: Unshelve})))),
		part("Start afresh", row(
			restButton(),
			plain("clear", "Clear the table", Order{Verb: Clear}, hotkey("Delete")),
			plain("clear-evening", "Clear the log and the tallies too", Order{Verb: Clear, Flag: true}))),
	}
}

func (p *Page) shelf(title, open string, party bool) g.Node {
	names := p.Kept(party)
	return g.If(len(names) > 0, part(title, Ul(Class("entries"), g.Map(names, func(name string) g.Node {
		do := func(verb Verb, label string) g.Node {
			return plain(title+":"+string(verb)+":"+name, label, Order{Verb: verb, Text: name, Flag: party}, Aria("label", label+": "+name))
		}
		controls := g.Group{do(Recall, open), do(AskForget, "Delete")}
		if p.Forgetting == (Order{Verb: AskForget, Text: name, Flag: party}) {
			controls = g.Group{do(Forget, "Delete it for good"), do("", "Keep it")}
		}
		return Li(B(Class("grow"), named(name)), controls)
	}))))
}
