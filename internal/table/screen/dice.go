package screen

import (
	"errors"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/dice/notation"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/ui/plot"
)

// mostBars is as many as can be told apart in the narrowest column.
const mostBars = 40

// Forecast is what can be said of an expression before it is rolled. Working it out may be slow, so it is kept.
type Forecast struct {
	Text string
	odds *notation.Odds
	err  error
}

// NewForecast works out the odds of an expression, or why there are none.
func NewForecast(text string) Forecast {
	f := Forecast{Text: text}
	if strings.TrimSpace(text) == "" {
		return f
	}
	var expr *notation.Expr
	if expr, f.err = notation.Parse(text); f.err == nil {
		f.odds, f.err = expr.Odds()
	}
	return f
}

func (p *Page) dice() g.Node {
	quick := g.Map([]string{"d4", "d6", "d8", "d10", "d12", "d20", "d%"}, func(die string) g.Node {
		return plain("die:"+die, die, Order{Verb: Roll, Text: die}, repeats())
	})
	return part("Dice", form("part", "dice", live(),
		Div(Class("fields joined"),
			textBox(DiceField, Aria("label", "Dice to roll"), Placeholder("2d6 + 3, d20 adv, 4d6kh3"), Data("keys", "r")),
			submit("roll", "Roll", Order{Verb: Roll}, repeats(), shownKey("r"))),
		Div(Class("quick"), quick),
		p.lastRoll(),
		g.If(p.Forecast.Text != "", row(
			textField("Faces of real dice", "faces", "e.g. 6 3"),
			numberField("To meet", "meet", ""))),
		p.Forecast.node(p.Fields["meet"]),
	))
}

func (f Forecast) node(meet string) g.Node {
	var fault *notation.Fault
	switch {
	case errors.As(f.err, &fault):
		before, wrong, after := fault.Split()
		return P(Class("alert pointer"), Code(g.Text(before), Mark(g.Text(wrong)), g.Text(after)), g.Text(phrase.Sentence(fault.Reason)))
	case f.err != nil:
		return hint("It can be rolled, but has " + f.err.Error() + ".")
	case f.odds == nil:
		return nil
	}
	bars, hidden := f.odds.Bars(mostBars)
	drawing := plot.Plot{Title: "Exact odds", XLabel: "Total", Unit: "%", Series: make([]plot.Series, 1)}
	tail := "Left off the plot: the rarest totals, " + notation.Percent(hidden) + " in all."
	if f.odds.Cut > 0 {
		tail += " The mean is exact; runs of explosions rarer than 1 in 10¹⁵ are cut."
	}
	for _, bar := range bars {
		drawing.X = append(drawing.X, notation.Figure(bar.From))
		drawing.Series[0].Values = append(drawing.Series[0].Values, 100*bar.Chance)
	}
	if width := bars[0].To - bars[0].From + 1; width > 1 {
		drawing.XLabel = "Totals, " + strconv.Itoa(width) + " to a bar, from"
	}
	return Div(Class("odds"),
		P(g.Text(span(f.odds.Min, f.odds.Max)+", mean "+notation.Decimal(f.odds.Mean, 2)+". "), f.chance(meet)),
		drawing.Bars(), g.If(hidden > 0, hint(tail)))
}

func span(least, most notation.Bound) string {
	switch {
	case least.Endless && most.Endless:
		return "Any total"
	case most.Endless:
		return notation.Figure(least.Value) + " or more"
	case least.Endless:
		return notation.Figure(most.Value) + " or less"
	}
	return notation.Figure(least.Value) + " to " + notation.Figure(most.Value)
}

func (f Forecast) chance(meet string) g.Node {
	if strings.TrimSpace(meet) == "" {
		return nil
	}
	target, err := whole(meet)
	if err != nil {
		return B(Class("bad"), g.Text(phrase.Sentence(err.Error())))
	}
	return B(Class("even"), g.Text(notation.Percent(f.odds.AtLeast(target))+" to meet "+notation.Figure(target)+"."))
}

// thrown shows each die of a roll, with the dropped ones struck out.
func thrown(result notation.Result) g.Node {
	return Span(Class("thrown"), g.Map(result.Parts, func(part notation.Part) g.Node {
		return g.Group{g.Text(part.Text + " "), g.Map(part.Dice, face)}
	}))
}

func face(die notation.Die) g.Node {
	if die.Dropped {
		return g.Group{S(Class("face"), Span(Class("unseen"), g.Text("dropped ")), g.Text(die.String())), g.Text(" ")}
	}
	class := "face"
	switch low, high := notation.Span(die.Sides); die.Face {
	case high:
		class += " good"
	case low:
		class += " bad"
	}
	return g.Group{B(Class(class), g.Text(die.String())), g.Text(" ")}
}
