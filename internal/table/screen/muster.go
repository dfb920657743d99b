package screen

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/srd"
	"codexofconquest/internal/table"
	"codexofconquest/internal/world"
)

// mostFound is how many monsters are listed at once.
const mostFound = 40

// muster is the panel that brings combatants in.
func (p *Page) muster() g.Node {
	var terrains []choice
	for _, terrain := range table.Terrains(p.World) {
		terrains = append(terrains, choice{terrain.ID, terrain.Label})
	}
	slices.SortStableFunc(terrains, func(a, b choice) int { return strings.Compare(a.label, b.label) })
	tiers, parties := world.Tier("").Values(), p.Kept(true)
	return g.Group{
		g.If(len(parties) > 0, part("A saved party", row(g.Map(parties, func(name string) g.Node {
			return control("plain", "party:"+name, Order{Verb: Recall, Text: name, Flag: true}, named(name))
		})))),
		part("Typed in", p.typedForm()),
		part("From the bestiary", form("part", "bestiary",
			Div(Class("fields"), live(),
				textField("Name", "seek", "wolf", first()),
				menu("Terrain", "terrain", "", append(choices[string]("any"), terrains...)),
				menu("Tier", "tier", "", choices("any", tiers...))),
			row(numberField("Copies", "copies", "", Placeholder("1"), keypad()),
				Div(tick("Hidden from the players", "hidden", false), tick("Roll their hit dice", "roll-hp", false)),
				upload("srd", "Load 5e SRD JSON", Order{Verb: Import})),
			p.found())),
		g.If(len(terrains) > 0, part("A rolled encounter", form("fields", "encounter",
			menu("Terrain", "ground", "", terrains), menu("Difficulty", "difficulty", "medium", choices("", tiers...)),
			plain("encounter", "Roll new foes", Order{Verb: Encounter}, Data("submit", ""))))),
	}
}

// signature tells a monster from one of the same name in another book.
func signature(b *srd.Block) string { return b.ID + "/" + b.Name + "/" + b.Challenge }

func (p *Page) found() g.Node {
	blocks := table.Search(p.World, p.Library(), table.Query{Name: p.Fields["seek"], Terrain: p.Fields["terrain"], Tier: world.Tier(p.Fields["tier"])})
	if len(blocks) == 0 {
		return hint("No monster matches.")
	}
	rows := make(g.Group, min(len(blocks), mostFound))
	for i := range rows {
		b := &blocks[i]
		rows[i] = control("action", "summon:"+signature(b), Order{Verb: Summon, Text: signature(b)}, repeats(), g.If(i == 0, Data("submit", "")),
			p.likeness(table.Foes, b.Name, b),
			Span(Class("grow"), B(g.Text(b.Name)), Small(g.Text(phrase.Join(", ", fmt.Sprintf("AC %d, %d HP", b.AC, b.HP), rankOf(b))))))
	}
	return g.Group{
		Div(Class("actions pairs found"), rows),
		g.If(len(blocks) > len(rows), hint(fmt.Sprintf("The first %d of %s. Type a name to narrow them.", len(rows), phrase.Number(len(blocks))))),
	}
}

func (r *reader) summon(wanted string) table.Command {
	for _, b := range table.Search(r.World, r.Library(), table.Query{}) {
		if signature(&b) == wanted {
			add := table.Add{Block: b, Count: r.number("copies", "copies", 1), Hidden: r.ticked("hidden"), RollHP: r.ticked("roll-hp")}
			r.take("copies")
			return add
		}
	}
	r.fail("that monster is no longer in the bestiary")
	return nil
}

func sides() []choice { return []choice{{string(table.Party), "party"}, {string(table.Foes), "foe"}} }

func (p *Page) typedForm() g.Node {
	return form("part", "typed",
		row(textField("Name", NewNameField, "", Data("keys", "+")),
			numberField("HP", "new-hp", "", keypad()), numberField("AC", "new-ac", "", keypad()),
			numberField("Init. bonus", "new-bonus", "", Placeholder("+0")), menu("Side", "new-side", "", sides()),
			submit("add", "Add", Order{Verb: AddTyped})),
		fold("Attack, copies, scores and resistances",
			row(actionFields("new-")),
			row(numberField("Copies", "new-copies", "", Placeholder("1"), keypad()), tick("Hidden from the players", "new-hidden", false)),
			detailFields("new-", &srd.Block{})))
}

func (r *reader) typed() table.Command {
	if r.text(NewNameField) == "" {
		r.fail("a combatant needs a name")
	}
	block := r.block("new-", srd.Block{Name: r.take(NewNameField)})
	if r.text("new-to-hit") != "" || r.text("new-damage") != "" {
		block.Actions = r.actions("new-")
	}
	for name := range r.Fields {
		if strings.HasPrefix(name, "new-") && name != "new-side" && name != "new-hidden" {
			r.take(name)
		}
	}
	return table.Add{Block: block, Side: table.Side(r.text("new-side")), Count: r.number("copies", "new-copies", 1), Hidden: r.ticked("new-hidden")}
}
