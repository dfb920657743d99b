package screen

import (
	"fmt"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/table"
	"codexofconquest/internal/ui"
	"codexofconquest/internal/ui/art"
)

// turn is the panel of whoever acts, and before the fight, of initiative.
func (p *Page) turn() g.Node {
	c := p.State.Find(p.actorID())
	if c == nil {
		return g.Group{p.spoils(), p.opening()}
	}
	return g.Group{
		p.actor(c),
		g.If(c.Notes != "", P(Class("aside as-typed"), g.Text(c.Notes))),
		p.picker(),
		g.If(c.Dying(), Div(Class("card fields"),
			B(Class("grow"), g.Text("Dying: "+deathSaves(c))),
			control("primary", "death-save", Order{Verb: DeathSave, Who: c.ID}, g.Text("Death save"), hotkey("q")),
			plain("stabilise", "Stabilise", Order{Verb: Stabilise, Who: c.ID}, hotkey("w")))),
		p.actions(c),
		form("part", of("turn", c.ID), live(), once(), p.rollOptions(), p.attackOptions(c)),
		p.statBlock(c),
		p.ending(),
	}
}

func (p *Page) actor(c *table.Combatant) g.Node {
	return Div(Class("actor"), p.likeness(c.Side, c.Name, c.Block),
		Div(Class("grow"), H2(named(c.Name)),
			Small(g.Text(phrase.Join(" · ", "AC "+strconv.Itoa(c.Block.AC), hitPoints(c)+" HP")), g.If(c.Block.Speed != "", Span(Class("wide"), g.Text(" · "+c.Block.Speed)))), Div(marks(c))),
		p.actAs())
}

// actAs hands the panel to the target, for a reaction or a legendary action, and back again.
func (p *Page) actAs() g.Node {
	if p.View.Actor != 0 {
		return plain("act-as", "Back to the turn", Order{Verb: ActAs}, hotkey("b"))
	}
	if c := p.subject(); c != nil && c.ID != p.State.Active {
		return control("plain", "act-as", Order{Verb: ActAs, Who: c.ID}, Span(g.Text("Act as "), Span(Class("wide"), named(c.Name)), Span(Class("narrow"), g.Text("target"))), hotkey("b"))
	}
	return nil
}

// rollOptions bear on the next roll, whatever it is.
func (p *Page) rollOptions() g.Node {
	return row(
		plain("advantage", "ADV", Order{Verb: Favour, Flag: true}, pressed(p.View.Edge.Advantage), hotkey("v")),
		plain("disadvantage", "DIS", Order{Verb: Favour}, pressed(p.View.Edge.Disadvantage), hotkey("x")),
		plain("wait", "Hold damage", Order{Verb: Wait}, pressed(p.View.Waits), hotkey("!")),
		Div(Class("fields joined real"),
			labelled("", "Real d20", textBox("d20", Placeholder("e.g. 17"), Data("keys", "#"))),
			labelled("", "Other real dice", textBox("others", Placeholder("e.g. 6 3")))))
}

func (p *Page) attackOptions(c *table.Combatant) g.Node {
	r := &reader{Page: p}
	attack := r.typedAttack(c.ID)
	var chance, why string
	if r.err == nil {
		chance, why = p.chances(attack)
	}
	return foldOpen(c.Side == table.Party, "Extra dice, off-hand and other attacks",
		row(
			labelled("", "Extra dice", textBox(of("extra", c.ID), Placeholder("3d6"), Data("keys", "+"))),
			numberField("Attacks", of("attacks", c.ID), "", Placeholder("1"), keypad()),
			menu("Weapon", of("weapon", c.ID), "", choices("plain", table.Magical, table.Silvered, table.Adamantine)),
			Div(tick("Extra on every hit", of("each", c.ID), false), tick("Off-hand", of("offhand", c.ID), false))),
		form("part", of("typed", c.ID), once(),
			row(
				numberField("To hit", of("hit", c.ID), "", Placeholder("+5"), first()),
				labelled("", "Damage", textBox(of("harm", c.ID), Placeholder("1d8 + 3"))),
				menu("Type", of("harm-type", c.ID), "", damageTypes()),
				tick("Ranged", of("ranged", c.ID), false)),
			row(submit("attack", "Attack", Order{Verb: Attack, Who: c.ID}), Span(Class("terms"), g.Text(chance))), hint(why)))
}

// chances gives the chance to hit, and the conditions that bear on it.
func (p *Page) chances(attack table.Attack) (chance, why string) {
	kinds, err := table.Preview(*p.State, attack)
	if err != nil || len(kinds) == 0 {
		return "", ""
	}
	least, most := kinds[0].Hit, kinds[0].Hit
	for _, kind := range kinds {
		least, most = min(least, kind.Hit), max(most, kind.Hit)
	}
	chance = fmt.Sprintf("%d%% to hit", most)
	if least < most {
		chance = fmt.Sprintf("%d–%s", least, chance)
	}
	return chance, strings.Join(kinds[0].Why, "; ")
}

func (p *Page) ending() g.Node {
	if p.State.Round == 0 {
		return nil
	}
	return Div(Class("fields closing"),
		plain("end", "End the fight", Order{Verb: End}, hotkey("$")),
		plain("end-all", "End it, counting the living foes as beaten", Order{Verb: End, Flag: true}))
}

func (p *Page) spoils() g.Node {
	s := p.State.Spoils
	if s == nil {
		return nil
	}
	return Div(Class("card spoils"), H2(Class("rubric"), g.Text("The spoils")),
		Dl(Class("facts"), ui.Fact("Beaten", phrase.Number(s.Beaten)), ui.Fact("XP", phrase.Number(s.XP)),
			ui.Fact("XP each, among "+strconv.Itoa(s.Heroes), phrase.Number(s.XPEach)), ui.Fact("Gold", phrase.Gold(s.Gold))),
		Ul(Class("gains"), g.Map(s.Items, func(item table.Find) g.Node {
			return Li(Class("gain"), art.Icon(art.Bag), g.Text(item.Name), g.If(item.Count > 1, g.Text(" × "+strconv.Itoa(item.Count))))
		})))
}

// opening takes the initiative that the players call out.
func (p *Page) opening() g.Node {
	add := plain("to-add", "Add combatants", Order{Verb: Show, Text: string(AddPanel)})
	if len(p.State.Combatants) == 0 {
		return g.Group{hint("Bring in the party and its foes, and the fight can start."), row(add)}
	}
	rest := plain("rest", "Long rest for the party", Order{Verb: Rest})
	if p.State.Spoils != nil && len(p.State.On(table.Foes)) == 0 {
		return row(add, rest)
	}
	calls := make(g.Group, len(p.State.Combatants))
	for i, c := range p.State.Combatants {
		calls[i] = Label(Class("call"), Data("key", of("call", c.ID)), Span(Class("grow"), named(c.Name)),
			textBox(of("initiative", c.ID), Value(optionalText(c.Initiative)), Placeholder("d20"+signed(c.Block.Initiative)), g.If(i == 0, first())))
	}
	return g.Group{
		part("Initiative", form("part", "initiative", once(),
			hint("Type the totals that were rolled with real dice. The rest are rolled for you."),
			Div(Class("calls"), calls),
			row(submit("start", "Start the fight", Order{Verb: Next}),
				plain("initiative", "Roll initiative", Order{Verb: Initiative}, hotkey("i")),
				tick("Copies share a roll", "grouped", true)))),
		g.Iff(len(p.State.On(table.Foes)) > 0 && len(p.State.On(table.Party)) > 0, p.difficulty),
		row(add, rest, p.actAs()),
	}
}

func optionalText(n *int) string {
	if n == nil {
		return ""
	}
	return strconv.Itoa(*n)
}
