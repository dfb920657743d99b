package screen

import (
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/table"
	"codexofconquest/internal/ui"
	"codexofconquest/internal/ui/art"
)

func (p *Page) spoils() g.Node {
	s := p.State.Spoils
	if s == nil {
		return nil
	}
	return Div(Class("card spoils"), H2(Class("rubric"), g.Text("The spoils")),
		Dl(Class("facts"), ui.Fact("Beaten", phrase.Number(s.Beaten)), ui.Fact("XP", phrase.Number(s.XP)),
			ui.Fact("Gold", phrase.Gold(s.Gold))),
		g.If(s.Heroes > 1, P(g.Text("Each of the "+strconv.Itoa(s.Heroes)+" gets "), B(g.Text(phrase.Number(s.XPEach)+" XP")), g.Text(" and "), goldEach(s))),
		Ul(Class("gains"), g.Map(s.Items, func(item table.Find) g.Node {
			return Li(Class("gain"), art.Icon(art.Bag), g.Text(item.Name), g.If(item.Count > 1, g.Text(" × "+strconv.Itoa(item.Count))))
		})))
}

func goldEach(s *table.Spoils) g.Node {
	heroes := max(1, s.Heroes)
	each, over := s.Gold/heroes, s.Gold%heroes
	return g.Group{B(g.Text(phrase.Gold(each))), g.If(over > 0, g.Text(", with "+phrase.Gold(over)+" over")), g.Text(".")}
}

// opening takes the initiative that the players call out.
func (p *Page) opening() g.Node {
	add := plain("to-add", "Add combatants", Order{Verb: Show, Text: string(AddPanel)})
	if len(p.State.Combatants) == 0 {
		return g.Group{hint("Bring in the party and its foes, and the fight can start."), row(add)}
	}
	again := g.If(p.View.Rolled.Terrain != "", p.scoutButton())
	if p.State.Spoils != nil && len(p.State.On(table.Foes)) == 0 {
		return row(add, again, restButton(), p.actAs())
	}
	calls := make(g.Group, len(p.State.Combatants))
	for i, c := range p.State.Combatants {
		calls[i] = Label(Class("call"), Data("key", of("call", c.ID)), Span(Class("grow"), named(c.Name)),
			textBox(of("initiative", c.ID), Value(optionalText(c.Initiative)), Placeholder("d20"+dice.Signed(c.Block.Initiative)), g.If(i == 0, first())))
	}
	return g.Group{
		g.Iff(len(p.State.On(table.Foes)) > 0 && len(p.State.On(table.Party)) > 0, func() g.Node { return p.difficulty(again) }),
		part("Initiative", form("part", "initiative", once(),
			hint("Type the totals that were rolled with real dice. The rest are rolled for you."),
			Div(Class("calls"), calls),
			row(submit("start", "Start the fight", Order{Verb: Next}),
				plain("initiative", "Roll initiative", Order{Verb: Initiative}, hotkey("i")),
				tick("Copies share a roll", "grouped", true)))),
		row(add, restButton(), p.actAs()),
	}
}

func optionalText(n *int) string {
	if n == nil {
		return ""
	}
	return strconv.Itoa(*n)
}

func restButton() g.Node {
	return plain("rest", "Long rest for the party", Order{Verb: Rest}, hotkey("="))
}
