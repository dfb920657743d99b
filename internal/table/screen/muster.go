package screen

import (
	"cmp"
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
	var parties g.Group
	for i, name := range p.Kept(true) {
		parties = append(parties, control("plain", "party:"+name, Order{Verb: Recall, Text: name, Flag: true}, named(name), g.If(i == 0, hotkey("q"))))
	}
	terrains, richest := p.terrains()
	tiers, last := world.Tier("").Values(), p.View.Rolled
	return g.Group{
		g.If(len(parties) > 0, part("A saved party", row(parties))),
		part("A hero, or a foe of your own", p.typedForm()),
		g.If(len(terrains) > 0 && p.State.Round == 0, part("A rolled encounter", form("fields", "encounter", once(),
			keyedMenu("w", "Terrain", "ground", cmp.Or(last.Terrain, richest), terrains),
			menu("Difficulty", "difficulty", cmp.Or(string(last.Difficulty), "medium"), choices("", tiers...)),
			p.scoutButton(Data("submit", ""))))),
		part("From the bestiary", form("part", "bestiary",
			Div(Class("fields"), live(),
				textField("Name", "seek", "wolf", first()),
				menu("Terrain", "terrain", "", append(choices[string]("any"), terrains...)),
				menu("Tier", "tier", "", choices("any", tiers...))),
			row(numberField("Copies", "copies", "", Placeholder("1"), keypad()),
				Div(tick("Hidden from the players", "hidden", false), tick("Roll their hit dice", "roll-hp", false)),
				upload("srd", "Load 5e SRD JSON")),
			p.found())),
	}
}

// terrains are those that have monsters, by name, and the one that has the most.
func (p *Page) terrains() (all []choice, richest string) {
	most := 0
	for _, terrain := range table.Terrains(p.World) {
		if all = append(all, choice{terrain.ID, terrain.Label}); len(terrain.Monsters) > most {
			richest, most = terrain.ID, len(terrain.Monsters)
		}
	}
	slices.SortStableFunc(all, func(a, b choice) int { return strings.Compare(a.label, b.label) })
	return all, richest
}

// scoutButton rolls an encounter, and owns up to the foes that would make way for it.
func (p *Page) scoutButton(more ...g.Node) g.Node {
	label := "Roll foes"
	if len(p.State.On(table.Foes)) > 0 {
		label = "Roll other foes"
	}
	return plain("encounter", label, Order{Verb: Scout}, hotkey("e"), g.Group(more))
}

// Encounter is the one that the fields ask for, or else the last one again.
func (p *Page) Encounter() table.RollEncounter {
	if terrain, asked := p.Fields["ground"]; asked {
		return table.RollEncounter{Terrain: terrain, Difficulty: world.Tier(p.Fields["difficulty"])}
	}
	return p.View.Rolled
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
