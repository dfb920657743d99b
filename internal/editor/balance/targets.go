package balance

import (
	"net/url"

	g "maragu.dev/gomponents"
	"maragu.dev/gomponents/html"

	"codexofconquest/internal/odds"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/ui/art"
)

func targetsView(a *arena, _ url.Values) g.Node {
	balance, err := a.survey()
	if err != nil {
		return html.P(html.Class("bad"), g.Text("The targets could not be measured: "+err.Error()))
	}
	tally := map[odds.Status]int{}
	var rows g.Group
	for i, target := range balance.Targets {
		if i == 0 || target.Group != balance.Targets[i-1].Group {
			rows = append(rows, html.Tr(html.Th(html.ColSpan("4"), html.Class("rubric"), g.Text(target.Group))))
		}
		tally[target.Status]++
		rows = append(rows, html.Tr(html.Th(html.Scope("row"), g.Text(target.Name), html.Small(g.Text(target.Note))),
			html.Td(g.Text(target.Want)), html.Td(g.Text(target.Got)), verdict(target.Status)))
	}
	return g.Group{
		html.P(html.ID("balance-tally"), g.Textf("%d met, %d missed and %d not measured.", tally[odds.Met], tally[odds.Missed], tally[odds.NotApplicable])),
		html.P(html.Class("aside"), g.Textf("Each figure is from %s fights or more. Whole campaigns are not played here; ", phrase.Number(surveyFights)),
			html.Code(g.Text("conquest odds balance")), g.Text(" plays them.")),
		html.Div(html.Class("balance-wide"), html.TabIndex("0"), html.Role("group"), html.Aria("label", "The targets"),
			html.Table(html.Class("table balance-targets"), html.THead(html.Tr(column("Target"), column("Aim"), column("Measured"), column("Verdict"))), html.TBody(rows))),
	}
}

func verdict(status odds.Status) g.Node {
	switch status {
	case odds.Met:
		return html.Td(html.Class("good"), art.Icon(art.Check), g.Text(" met"))
	case odds.Missed:
		return html.Td(html.Class("bad"), art.Icon(art.Cross), g.Text(" missed"))
	default:
		return html.Td(html.Class("muted"), g.Text("–"))
	}
}
