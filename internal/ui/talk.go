package ui

import (
	"fmt"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/game"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/words"
	"codexofconquest/internal/world"
)

func (v *view) talk() g.Node {
	run := v.Run
	person, offer := run.World.Person(run.Focus.ID), g.Node(nil)
	if run.Mode() == game.Offered {
		contract := run.World.Contract(run.Focus.ID)
		person, offer = run.World.Person(contract.Giver), v.contractTerms(contract)
	}
	favor := run.Bond(person).Favor
	return g.Group{
		Div(Class("head"), key("head"), Div(Class("plate"), v.scenery()),
			Div(Class("portrait"), art.Device(person.ID), Div(
				H1(v.text(person.Name)),
				P(Class("muted"), v.text(phrase.Join(" · ", person.Occupation, " ")), termAs("Favour", phrase.Capital(words.Favor(favor))), pips("favor", favor, 3))))),
		Div(Class("setting"), key("desc"), v.prose(person.Desc)),
		v.page(), offer,
		choices(v.list("", "", v.take())),
		v.terms(),
	}
}

func (v *view) contractTerms(contract *world.Contract) g.Node {
	run := v.Run
	boss, site := run.World.Monster(contract.Boss), run.World.Place(contract.Site)
	return Div(Class("card"), key("contract"), H2(v.text(contract.Title)), Dl(Class("ledger"),
		fact(g.Text("Enemy"), v.say(boss.Name), fmt.Sprintf("AC %d, %d HP, attack %s", boss.AC, boss.HP, words.Attack(boss))),
		fact(g.Text("Where"), v.say(words.Away(run, &game.Errand{Place: site})), ""),
		g.Iff(contract.Keepsake != "", func() g.Node {
			keepsake := run.World.Item(contract.Keepsake)
			return fact(g.Text("Keepsake"), v.say(keepsake.Name), run.Sheet().Does(keepsake))
		}),
	))
}
