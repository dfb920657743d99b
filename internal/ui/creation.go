package ui

import (
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/game"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/words"
	"codexofconquest/internal/world"
)

// The fields of the creation screen.
const (
	NameField       = "name"
	NoDeadlineField = "noDeadline"
	TestamentField  = "testament"
)

// Creation is a hero being made.
type Creation struct {
	World  *world.World
	Name   string
	Scores world.Scores
	// Forebear is the finished run that New Game+ follows, or nil.
	Forebear *game.Game
	Alerts   Alerts
	// Lead comes before the presets. Terms, if set, takes the place of the choice of a deadline.
	Lead, Terms g.Node
}

// Screen draws the presets and the point buy.
func (c Creation) Screen() g.Node {
	rules := &c.World.Rules.Hero
	spent, _ := hero.PointsSpent(rules, c.Scores) // scores out of range are refused on Begin
	luck := hero.Luck(c.Scores)
	return Main(Class("leaf creation"), key("creation"),
		H1(g.Text("Who are you?")),
		c.Alerts.node(), c.Lead,
		Div(Class("presets"), Role("group"), Aria("label", "Ready heroes"), g.Map(rules.Presets, c.preset)),
		Label(Class("field"), Span(g.Text("Name")), Input(Type("text"), Name(NameField), Value(c.Name), AutoComplete("off"))),
		g.Iff(c.Forebear != nil, c.testament),
		or(c.Terms, g.If(c.World.Campaign.Deadline > 0, Label(Class("tick"), Input(Type("checkbox"), Name(NoDeadlineField)),
			g.Textf("Take my time: no %d-day deadline, and no Void tide", c.World.Campaign.Deadline)))),
		Section(
			H2(Class("rubric"), g.Textf("Scores · %d of %d points left", rules.Points-spent, rules.Points)),
			Div(Class("scores"), g.Map(world.Abilities(), c.stepper)),
			P(Class("muted"), term("Luck"), g.Textf(" follows from all six: %d (%s). You start with %d HP.",
				luck, dice.Signed(hero.Modifier(luck)), rules.HP+hero.Modifier(c.Scores.CON))),
		),
		Div(Class("row footing"),
			button("plain", Request{Op: ShowTitle}, key("back"), hotkeys("Escape"), g.Text("Back")),
			button("primary grow", Request{Op: Begin}, key("begin"), Data("focus", ""), Data("submit", ""), g.Text("Begin")),
		),
	)
}

func (c Creation) preset(preset world.Preset) g.Node {
	return button("preset", Request{Op: Redraft, Scores: preset.Scores}, key("preset:"+preset.ID),
		Aria("pressed", strconv.FormatBool(preset.Scores == c.Scores)),
		art.Device(preset.Name), Span(B(g.Text(preset.Calling)), Small(g.Text(words.Curl(preset.Desc)))))
}

func (c Creation) stepper(ability world.Ability) g.Node {
	rules, score := &c.World.Rules.Hero, *c.Scores.Of(ability)
	step := func(by int, sign, verb string) g.Node {
		next := c.Scores
		*next.Of(ability) += by
		spent, err := hero.PointsSpent(rules, next)
		control := sends(Request{Op: Redraft, Scores: next})
		if err != nil || spent > rules.Points {
			control = Aria("disabled", "true")
		}
		return Button(Type("button"), Class("plain"), key(verb+":"+string(ability)), Aria("label", verb+" "+string(ability)), control, repeats(), g.Text(sign))
	}
	return Div(Class("stepper"), term(string(ability)), step(-1, "−", "Lower"),
		Span(B(g.Text(strconv.Itoa(score))), Small(g.Text(dice.Signed(hero.Modifier(score))))), step(1, "+", "Raise"))
}

func (c Creation) testament() g.Node {
	return Label(Class("field"),
		Span(g.Textf("Journal entry %d", len(c.World.Journal)+1)),
		Small(g.Textf("The next page is yours. What should the next hero be told? Favour and perks carry over too. Up to %d characters.", game.MaxTestament)),
		Textarea(Name(TestamentField), Rows("4")))
}
