package screen

import (
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/dice/notation"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/table"
	"codexofconquest/internal/ui"
	"codexofconquest/internal/ui/plot"
)

// odds is the panel of how the fight may go, and how the dice have gone.
func (p *Page) odds() g.Node {
	return g.Group{
		p.difficulty(nil),
		part("The evening’s dice", g.If(len(p.State.Tallies) == 0, hint("No die has been rolled yet.")),
			Div(Class("tallies"), g.Map(p.State.Tallies, histogram))),
		fold("The whole log", Ul(Class("whole"), g.Map(p.State.Log, p.entry))),
	}
}

// difficulty may have a control beside its small print.
func (p *Page) difficulty(beside g.Node) g.Node {
	f, err := p.Simulate()
	if err != nil {
		return part("Difficulty", hint(phrase.Sentence(err.Error())))
	}
	basis := "The fight is played out " + phrase.Number(f.Fights) + " times, as things stand. Nobody casts, heals or flees."
	if len(f.Assumed) > 0 {
		basis += " Those who have no attack are given a fighter’s. " + strings.Join(f.Assumed, "; ") + "."
	}
	percent := func(name string, n int) g.Node { return ui.Fact(name, fmt.Sprintf("%d%%", n)) }
	return part("Difficulty",
		Dl(Class("card facts verdict"), ui.Fact("This fight is", string(f.Difficulty)), percent("Party wins", f.Win),
			percent("A hero drops", f.Down), percent("HP lost", f.Strain), ui.Fact("Rounds", notation.Decimal(f.Rounds, 1))),
		Div(Class("fields basis"), fold("How it is judged", hint(basis)), beside))
}

func histogram(tally table.Tally) g.Node {
	low, high := notation.Span(tally.Sides)
	drawing := plot.Plot{XLabel: "Face", Series: make([]plot.Series, 1)}
	throws, sum, most := 0, 0, 0
	for i, count := range tally.Counts {
		throws, sum, most = throws+count, sum+count*(low+i), max(most, count)
		drawing.X = append(drawing.X, notation.Figure(low+i))
		drawing.Series[0].Values = append(drawing.Series[0].Values, float64(count))
	}
	if most < 5 {
		drawing.Most = 5 // a scale in whole throws
	}
	drawing.Title = fmt.Sprintf("%s: %s, mean %s (fair: %s)", notation.Name(tally.Sides), phrase.Count(throws, "throw"),
		notation.Decimal(float64(sum)/float64(max(1, throws)), 1), notation.Decimal(float64(low+high)/2, 1))
	return drawing.Bars()
}
