package screen

import (
	"fmt"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/table"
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
		g.If(c.Side == table.Party && c.HP > 0 && len(c.Block.Actions) == 0,
			hint("When the player has rolled, pick the target and type the damage. To roll the attack here, open the other attacks.")),
		form("part", of("turn", c.ID), live(), once(), p.rollOptions()),
		// The fold is outside the combatant's form, so that it stays open from turn to turn.
		fold("Extra dice, off-hand and other attacks", form("part", of("options", c.ID), live(), once(), p.attackOptions(c))),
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
	return g.Group{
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
			row(submit("attack", "Attack", Order{Verb: Attack, Who: c.ID}), Span(Class("terms"), g.Text(chance))), hint(why)),
	}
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
		plain("end-all", "End it, counting the living foes as beaten", Order{Verb: End, Flag: true}, hotkey("%")))
}
