package screen

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/table"
	"codexofconquest/internal/world"
)

// savingThrow is the panel of one save, and one roll of damage, for many targets.
func (p *Page) savingThrow() g.Node {
	var saves []choice
	for _, ability := range world.Abilities() {
		saves = append(saves, choice{string(ability), string(ability)})
	}
	conditions := choices[string]("nothing more")
	for _, condition := range table.Conditions() {
		conditions = append(conditions, choice{condition.Name, condition.Name})
	}
	ability := world.Ability(p.Fields["save-ability"])
	if ability == "" {
		ability = world.DEX
	}
	return part("A saving throw", p.crowd(), form("part", "save", live(), once(),
		row(keyedMenu("@", "Ability", "save-ability", string(world.DEX), saves), numberField("DC", "save-dc", "", keypad(), first()),
			labelled("", "Damage", textBox("save-damage", Placeholder("8d6"))), menu("Type", "save-type", "", damageTypes()),
			tick("Half on a pass", "save-half", true)),
		g.If(len(p.View.Targets) > 0, hint("Type the totals that were rolled with real dice. The rest are rolled for you.")),
		Div(Class("calls"), g.Map(p.View.Targets, func(id table.ID) g.Node {
			c := p.State.Find(id)
			return Label(Class("call"), Data("key", of("call", id)), Span(Class("grow"), named(c.Name)),
				textBox(of("total", id), Placeholder("d20"+dice.Signed(c.Block.SaveBonus(ability)))))
		})),
		row(submit("save", "Roll the saves", Order{Verb: Save}, hotkey("q"))),
		p.rollOptions(),
		fold("A condition for those who fail", row(menu("They become", "save-effect", "", conditions)), p.duration())))
}

func (p *Page) duration() g.Node {
	var everybody []choice
	for _, c := range p.State.Combatants {
		everybody = append(everybody, choice{strconv.Itoa(int(c.ID)), c.Name})
	}
	return row(
		numberField("Rounds", "rounds", "", Placeholder("∞"), keypad()),
		menu("Counted at the", "edge-of-turn", "", choices("", "end", "start")),
		menu("Of the turn of", "clock", "", append(choices[string]("its bearer"), everybody...)),
		menu("Held by", "caster", "", append(choices[string]("nobody"), everybody...)))
}

// effects is the panel of conditions and concentration.
func (p *Page) effects() g.Node {
	return g.Group{
		p.crowd(),
		Ul(Class("entries"), g.Map(p.View.Targets, p.borne)),
		part("Conditions", form("part", "effect", once(),
			row(textField("A condition, or any other effect", "effect", "prone, Bless", first()), submit("afflict", "Apply", Order{Verb: Afflict})),
			p.duration(),
			Div(Class("conditions"), g.Map(table.Conditions(), p.condition)))),
		g.Iff(p.subject() != nil, p.concentration),
		fold("What the conditions do", Div(Class("stat-block"), g.Map(table.Conditions(), func(c table.Condition) g.Node {
			return stat(phrase.Capital(c.Name), c.Rule)
		}))),
	}
}

// borne lists one target's effects, each with the button that ends it.
func (p *Page) borne(id table.ID) g.Node {
	c := p.State.Find(id)
	return g.If(len(c.Effects) > 0, Li(row(B(named(c.Name)), g.Map(c.Effects, func(e table.Effect) g.Node {
		return plain(of("cure:"+e.Name, id), "End "+e.Label(), Order{Verb: Cure, Who: id, Text: e.Name})
	}))))
}

// condition is pressed when every target has it. Exhaustion deepens instead of coming off.
func (p *Page) condition(condition table.Condition) g.Node {
	shared := len(p.View.Targets) > 0
	for _, id := range p.View.Targets {
		shared = shared && slices.ContainsFunc(p.State.Find(id).Effects, func(e table.Effect) bool { return e.Name == condition.Name })
	}
	order := Order{Verb: Afflict, Text: condition.Name}
	if shared && condition.Name != "exhaustion" {
		order.Verb = Cure
	}
	return plain("condition:"+condition.Name, phrase.Capital(condition.Name), order, pressed(shared), Title(condition.Rule))
}

func (p *Page) concentration() g.Node {
	c := p.subject()
	return part("Concentration", form("fields", "concentration", once(),
		textField(c.Name+" concentrates on", "spell", "Hold Person", Data("keys", "+")),
		plain("concentrate", "Begin", Order{Verb: Concentrate, Who: c.ID}, Data("submit", "")),
		g.If(c.Concentration != "", plain("let-go", "End "+c.Concentration, Order{Verb: Concentrate, Who: c.ID, Flag: true}))))
}
