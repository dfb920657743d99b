package screen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/srd"
	"codexofconquest/internal/table"
	"codexofconquest/internal/world"
)

// actionKeys go to the first actions of whoever acts.
const actionKeys = "qwe;',-="

// actions has a button for all that can be rolled.
func (p *Page) actions(c *table.Combatant) g.Node {
	var buttons g.Group
	b := c.Block
	for _, action := range slices.Concat(b.Actions, b.Legendary, b.Reactions, b.Traits) {
		if !action.Rollable() {
			continue
		}
		var chance, why string
		r := &reader{Page: p}
		if attack, ok := r.use(c.ID, action.Name).(table.Attack); ok && r.err == nil {
			chance, why = p.chances(attack)
		}
		if slices.Contains(c.Spent, action.Name) {
			why = "Spent, until it recharges."
		}
		var key g.Node
		if n := len(buttons); n < len(actionKeys) && !c.Dying() {
			key = hotkey(actionKeys[n : n+1])
		}
		buttons = append(buttons, control("action", "use:"+action.Name, Order{Verb: Use, Who: c.ID, Text: action.Name},
			Span(Class("grow"),
				Span(Class("headline"), B(g.Text(action.Name)), Span(Class("terms"), g.Text(chance))),
				Small(g.Text(summary(action))), g.If(why != "", Small(Class("why"), g.Text(why)))),
			key))
	}
	return g.If(len(buttons) > 0, Div(Class("actions pairs"), buttons))
}

// summary is what an action rolls, in a line.
func summary(a srd.Action) string {
	var parts []string
	for _, step := range a.Routine {
		parts = append(parts, strings.TrimPrefix(step.Count+"\u00a0×\u00a0", "1\u00a0×\u00a0")+step.Action)
	}
	if a.ToHit != nil {
		parts = append(parts, dice.Signed(*a.ToHit))
	}
	parts = append(parts, a.Damage)
	if save := a.Save; save != nil {
		parts = append(parts, fmt.Sprintf("DC %d %s", save.DC, string(save.Ability)), save.Damage)
	}
	return strings.NewReplacer("[", "", "]", "").Replace(phrase.Join(", ", append(parts, a.Usage)...))
}

// statBlock is the whole of it. Each score rolls a check.
func (p *Page) statBlock(c *table.Combatant) g.Node {
	b := c.Block
	var saves []string
	scores := g.Map(world.Abilities(), func(ability world.Ability) g.Node {
		if bonus, ok := b.Saves[ability]; ok {
			saves = append(saves, string(ability)+" "+dice.Signed(bonus))
		}
		return control("plain", "check:"+string(ability), Order{Verb: Check, Who: c.ID, Text: string(ability)}, Title("Roll a check"),
			Small(g.Text(string(ability))), B(g.Text(strconv.Itoa(b.Score(ability)))), g.Text(" "+dice.Signed(b.Modifier(ability))))
	})
	return Section(Class("card stat-block"), Aria("label", "Stat block"),
		g.If(b.Kind != "", P(Class("aside"), g.Text(b.Kind))),
		Div(Class("abilities"), scores),
		form("fields joined", "check", once(),
			textBox("check", Aria("label", "An ability, and any bonus"), Placeholder("dex, or dex +6 for a skill"), Data("keys", "@")),
			plain("check", "Check", Order{Verb: Check, Who: c.ID}, Data("submit", ""), shownKey("@"))),
		Div(
			stat("Armour class", phrase.Join(", ", strconv.Itoa(b.AC), b.Armour)),
			stat("Hit points", phrase.Join(", ", strconv.Itoa(b.HP), b.HitDice)),
			stat("Speed", b.Speed), stat("Saves", strings.Join(saves, ", ")), stat("Skills", b.Skills),
			stat("Vulnerable to", strings.Join(b.Vulnerable, "; ")), stat("Resists", strings.Join(b.Resistant, "; ")),
			stat("Immune to", strings.Join(slices.Concat(b.Immune, b.ConditionImmune), "; ")),
			stat("Senses", b.Senses), stat("Languages", b.Languages), stat("Rank", rankOf(b))),
		g.If(b.Desc != "", P(Class("aside"), g.Text(b.Desc))),
		passages("Traits", b.Traits), passages("Actions", b.Actions), passages("Reactions", b.Reactions), passages("Legendary actions", b.Legendary))
}

func rankOf(b *srd.Block) string {
	parts := []string{string(b.Tier)}
	if b.Challenge != "" {
		parts = append(parts, "CR "+b.Challenge)
	}
	if b.Level > 0 {
		parts = append(parts, "level "+strconv.Itoa(b.Level))
	}
	if b.XP > 0 {
		parts = append(parts, phrase.Number(b.XP)+" XP")
	}
	return phrase.Join(", ", parts...)
}

func stat(name, text string) g.Node { return g.If(text != "", P(B(g.Text(name+" ")), g.Text(text))) }

func passages(title string, actions []srd.Action) g.Node {
	var written g.Group
	for _, a := range actions {
		if a.Desc != "" {
			written = append(written, P(Class("as-typed"), B(I(g.Text(phrase.Join(", ", a.Name, a.Usage)+". "))), g.Text(a.Desc)))
		}
	}
	return g.If(len(written) > 0, g.Group{H3(Class("rubric"), g.Text(title)), written})
}
