package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/srd"
	"codexofconquest/internal/table"
	"codexofconquest/internal/world"
)

// editor is the panel that changes one combatant.
func (p *Page) editor() g.Node {
	c := p.subject()
	if c == nil {
		return g.Group{p.picker(), hint("Choose a combatant to edit.")}
	}
	b, hide := c.Block, "Hide from the players"
	if c.Hidden {
		hide = "Show to the players"
	}
	figure := func(label, name string, n int) g.Node { return numberField(label, "edit-"+name, strconv.Itoa(n)) }
	return g.Group{
		p.picker(),
		row(plain("hide", hide, Order{Verb: Hide, Who: c.ID, Flag: !c.Hidden}, hotkey("e")),
			plain("up", "Earlier", Order{Verb: Move, Who: c.ID, Flag: true}, repeats(), hotkey("[")),
			plain("down", "Later", Order{Verb: Move, Who: c.ID}, repeats(), hotkey("]")),
			plain("remove", "Remove", Order{Verb: Remove, Who: c.ID}, hotkey("Delete"))),
		// A menu and a text area keep what was typed in them, so the form is made anew when an undo changes either.
		form("part", of("edit", c.ID)+string(c.Side)+c.Notes, once(),
			row(textField("Name", "edit-name", "", Value(c.Name), first()), menu("Side", "edit-side", string(c.Side), sides()),
				numberField("Initiative", "edit-initiative", optionalText(c.Initiative))),
			row(figure("HP now", "now", c.HP), figure("Most HP", "hp", b.HP), figure("Temp HP", "temp", c.TempHP),
				figure("AC", "ac", b.AC), figure("Init. bonus", "bonus", b.Initiative)),
			labelled("", "Notes", Textarea(Name("edit-notes"), Rows("2"), g.Text("\n"+c.Notes))),
			fold("Scores and resistances", detailFields("edit-", b)),
			row(submit("edit", "Keep the changes", Order{Verb: Edit, Who: c.ID}))),
		part("Actions",
			Ul(Class("entries"), g.Map(b.Actions, func(a srd.Action) g.Node {
				return Li(Div(Class("grow"), B(g.Text(a.Name)), Small(g.Text(summary(a)))),
					plain("unlearn:"+a.Name, "Remove", Order{Verb: Unlearn, Who: c.ID, Text: a.Name}, Aria("label", "Remove "+a.Name)))
			})),
			form("fields", "learn", actionFields("learn-"), plain("learn", "Add the attack", Order{Verb: Learn, Who: c.ID}, Data("submit", "")))),
	}
}

func actionFields(prefix string) g.Node {
	return g.Group{
		textField("Attack", prefix+"attack", "Longsword"), numberField("To hit", prefix+"to-hit", "", Placeholder("+5")),
		textField("Damage", prefix+"damage", "1d8 + 3 [slashing]"), numberField("In a turn", prefix+"times", "", Placeholder("1"), keypad()),
		menu("Reach", prefix+"reach", "", choices("melee", "ranged")),
	}
}

// actions reads an attack, after a multiattack if it is made more than once in a turn.
func (r *reader) actions(prefix string) []srd.Action {
	bonus, times := r.needed("to hit", prefix+"to-hit"), r.number("attacks in a turn", prefix+"times", 1)
	r.spent = append(r.spent, prefix+"to-hit", prefix+"times")
	attack := srd.Action{Name: cmp.Or(r.take(prefix+"attack"), "Attack"), ToHit: &bonus, Damage: r.take(prefix + "damage"), Ranged: r.take(prefix+"reach") != ""}
	if times <= 1 {
		return []srd.Action{attack}
	}
	return []srd.Action{{Name: fmt.Sprintf("%s × %d", attack.Name, times), Routine: []srd.Step{{Action: attack.Name, Count: strconv.Itoa(times)}}}, attack}
}

func detailFields(prefix string, b *srd.Block) g.Node {
	byAbility := func(suffix string, values map[world.Ability]int) g.Node {
		return Div(Class("abilities"), g.Map(world.Abilities(), func(ability world.Ability) g.Node {
			text := ""
			if n, ok := values[ability]; ok {
				text = strconv.Itoa(n)
			}
			return labelled("", string(ability)+suffix, textBox(prefix+string(ability)+suffix, Value(text)))
		}))
	}
	figure := func(label, name string, n int) g.Node {
		return numberField(label, prefix+name, strings.TrimPrefix(strconv.Itoa(n), "0"), keypad())
	}
	list := func(label, name string, entries []string) g.Node {
		return textField(label, prefix+name, "", Value(strings.Join(entries, "; ")))
	}
	return g.Group{
		byAbility("", b.Scores), byAbility(" save", b.Saves),
		row(figure("Level", "level", b.Level), figure("Worth XP", "xp", b.XP), figure("Crits on", "crit", b.CritOn)),
		row(list("Resists", "resistant", b.Resistant), list("Vulnerable to", "vulnerable", b.Vulnerable),
			list("Immune to damage", "immune", b.Immune), list("Immune to conditions", "unaffected", b.ConditionImmune)),
	}
}

// block lays the fields over a stat block.
func (r *reader) block(prefix string, b srd.Block) srd.Block {
	b.HP, b.AC, b.Initiative = r.needed("HP", prefix+"hp"), r.needed("AC", prefix+"ac"), r.number("the initiative bonus", prefix+"bonus", 0)
	b.Level, b.XP, b.CritOn = r.number("level", prefix+"level", 0), r.number("XP", prefix+"xp", 0), r.number("crits on", prefix+"crit", 0)
	b.Resistant, b.Vulnerable = r.list(prefix+"resistant"), r.list(prefix+"vulnerable")
	b.Immune, b.ConditionImmune = r.list(prefix+"immune"), r.list(prefix+"unaffected")
	b.Scores, b.Saves = r.byAbility(prefix, ""), r.byAbility(prefix, " save")
	return b
}

func (r *reader) byAbility(prefix, suffix string) map[world.Ability]int {
	values := map[world.Ability]int{}
	for _, ability := range world.Abilities() {
		if n := r.optional(string(ability)+suffix, prefix+string(ability)+suffix); n != nil {
			values[ability] = *n
		}
	}
	return values
}

func (r *reader) edit(order Order) table.Command {
	c := r.State.Find(order.Who)
	if c == nil {
		r.fail("that combatant is no longer at the table")
		return nil
	}
	block := *c.Block
	if order.Verb == Edit {
		block = r.block("edit-", block)
		return table.Edit{
			Who: c.ID, Block: &block, Name: changed(r.text("edit-name"), c.Name), Notes: changed(r.text("edit-notes"), c.Notes),
			Side: changed(table.Side(r.text("edit-side")), c.Side), Initiative: r.newInitiative(c),
			HP: changed(r.needed("HP now", "edit-now"), c.HP), TempHP: changed(r.number("temporary HP", "edit-temp", 0), c.TempHP),
		}
	}
	var learnt []srd.Action
	if order.Verb == Learn {
		learnt = r.actions("learn-")
		order.Text = learnt[len(learnt)-1].Name
	}
	// An attack takes with it any multiattack that it is part of.
	block.Actions = append(slices.DeleteFunc(slices.Clone(block.Actions), func(a srd.Action) bool {
		return a.Name == order.Text || slices.ContainsFunc(a.Routine, func(s srd.Step) bool { return s.Action == order.Text })
	}), learnt...)
	return table.Edit{Who: c.ID, Block: &block}
}

func (r *reader) newInitiative(c *table.Combatant) *int {
	if r.text("edit-initiative") == optionalText(c.Initiative) {
		return nil
	}
	return r.optional("initiative", "edit-initiative")
}

// changed is nil for a value that is as it was.
func changed[T comparable](value, was T) *T {
	if value == was {
		return nil
	}
	return &value
}
