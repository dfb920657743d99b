package screen

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/srd"
	"codexofconquest/internal/table"
	"codexofconquest/internal/ui"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/world"
)

func (p *Page) order() g.Node {
	rows, keys := make(g.Group, len(p.State.Combatants)), targetKeys(p.State.Combatants)
	for i := range rows {
		c := &p.State.Combatants[i]
		rows[i] = p.rank(c, keys[c.ID])
	}
	return Section(Class("order"), crowded(len(rows)), Aria("label", "Order of turns"),
		Div(Class("heading"), H2(Class("rubric grow"), g.Text("Order")),
			g.Iff(len(rows) > 0, func() g.Node {
				return g.Group{p.step("k", "Target the one above", "↑", -1), p.step("j", "Target the one below", "↓", 1), p.several("several")}
			})),
		g.If(len(rows) == 0, Div(Class("vacant"),
			Div(Class("plate"), art.Standoff(art.Setting{Ground: "forest", Seed: "table", Hour: 19}, "dragon", "table", false)),
			P(Class("aside"), g.Text("Nobody is at the table yet. Add the party, then its foes, and start.")))),
		Ul(rows))
}

// crowded marks a list that must be set closer if a laptop is to show it all.
func crowded(rows int) g.Node { return g.If(rows > 10, Data("crowded", "")) }

func (p *Page) rank(c *table.Combatant, key string) g.Node {
	class, initiative := "rank "+string(c.Side), "–"
	if c.Dead {
		class += " dead"
	}
	if c.Initiative != nil {
		initiative = strings.TrimPrefix(dice.Signed(*c.Initiative), "+")
	}
	return Li(Data("key", of("rank", c.ID)), control(class, of("target", c.ID), Order{Verb: Aim, Who: c.ID},
		pressed(p.targeted(c.ID)), g.If(c.ID == p.State.Active, g.Group{Aria("current", "step"), Data("sight", "nearest")}),
		Span(Class("count"), Span(Class("unseen"), g.Text("Initiative ")), g.Text(initiative)),
		p.likeness(c.Side, c.Name, c.Block),
		Span(Class("grow"),
			Span(Class("line"), B(Class("grow"), named(c.Name)), Small(g.Text("AC "+strconv.Itoa(c.Block.AC))), Span(Class("hp"), g.Text(hitPoints(c)))),
			lifeBar(c), Span(Class("marks"), marks(c))),
		g.If(key != "", hotkey(key))))
}

func hitPoints(c *table.Combatant) string {
	text := strconv.Itoa(c.HP) + "/" + strconv.Itoa(c.MaxHP())
	if c.TempHP > 0 {
		text += " " + dice.Signed(c.TempHP)
	}
	return text
}

func lifeBar(c *table.Combatant) g.Node {
	class := "life"
	if 2*c.HP <= c.MaxHP() {
		class = ""
	}
	return ui.Bar(class, "HP", c.HP, c.MaxHP())
}

func marks(c *table.Combatant) g.Node {
	if c.Dead {
		return mark("bad", c.Health())
	}
	return g.Group{
		g.If(c.HP == 0, mark("bad", c.Health())),
		g.If(c.Dying(), mark("bad", deathSaves(c))),
		g.If(c.Hidden, mark("", "hidden")),
		g.If(c.Concentration != "", mark("good", "holds "+c.Concentration)),
		g.Map(c.Effects, func(e table.Effect) g.Node { return mark("even", e.Label()) }),
		g.If(c.Notes != "", mark("", "notes")),
	}
}

func deathSaves(c *table.Combatant) string {
	return strconv.Itoa(c.Saves.Passed) + " passed, " + strconv.Itoa(c.Saves.Failed) + " failed"
}

// likeness is a hero's device, or a foe's silhouette.
func (p *Page) likeness(side table.Side, name string, block *srd.Block) g.Node {
	if side == table.Party {
		return Span(Class("likeness"), art.Device(name))
	}
	return Span(Class("likeness"), art.Creature(shapeOf(p.World, block), block.Name, false))
}

// shapeOf goes by the world's own monster, or else by any word of the block that names a shape.
func shapeOf(w *world.World, block *srd.Block) world.Shape {
	if m := w.Monster(block.ID); m != nil && block.Tier != "" {
		return m.Shape
	}
	about := strings.ToLower(block.Name + " " + block.Kind)
	for _, shape := range world.Shape("").Values() {
		if strings.Contains(about, shape) {
			return world.Shape(shape)
		}
	}
	return ""
}

// harm is the bar that deals damage to the targets, and heals them.
func (p *Page) harm() g.Node {
	return Section(Class("harm"), Aria("label", "Damage and healing"),
		P(Class("aim"), p.aim()),
		form("fields joined", "damage", once(),
			textBox("damage", Aria("label", "Damage to deal"), Placeholder("7 or 2d6"), Data("keys", "d")),
			Select(Name("damage-type"), Aria("label", "Type of damage"), options("", damageTypes())),
			plain("damage", "Damage", Order{Verb: Damage}, Data("submit", ""), shownKey("d"))),
		form("fields joined healing", "heal", once(),
			textBox("heal", Aria("label", "HP to give"), Placeholder("5 or 2d4+2"), Data("keys", "h")),
			plain("temporary", "Temp HP", Order{Verb: Heal, Flag: true}, hotkey("*")),
			plain("heal", "Heal", Order{Verb: Heal}, Data("submit", ""), shownKey("h"))))
}

func damageTypes() []choice { return choices("untyped", table.DamageTypes()...) }
