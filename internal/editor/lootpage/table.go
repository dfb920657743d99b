package lootpage

import (
	"fmt"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	"maragu.dev/gomponents/html"

	"codexofconquest/internal/drops"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/odds"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

func tableView(w *world.World, d draft) g.Node {
	table, faults := d.table()
	trial := *w
	trial.Rules.Loot.Table = table
	laid := drops.TableOf(&trial)
	var rows g.Group
	for i, row := range d.rows {
		rows = append(rows, rowEditor(w, i, row, laid.Entries[i].RollRange))
	}
	isChanged := !slices.Equal(d.rows, typed(w.Rules.Loot.Table))
	return html.Div(html.Class("loot-desk"),
		html.Form(html.ID("loot-table"), html.Data("filter", ""), g.Attr("novalidate"), html.TabIndex("-1"),
			html.Input(html.Type("hidden"), html.Name("base"), html.Value(d.base)),
			html.H2(g.Text("The table")),
			html.Table(html.Class("table"), head("Roll", "Gives", "Weight", "Order"), html.TBody(rows)),
			html.Div(html.ID("loot-notes"), html.Role("status"),
				html.P(html.Class("aside"), g.Textf("The weights cover %d of %d rolls.", laid.TotalWeight, drops.Sides), g.If(isChanged, html.B(g.Text(" Not saved yet.")))),
				g.Map(faults, func(fault string) g.Node { return html.P(html.Class("bad"), g.Text(phrase.Capital(fault)+".")) }),
				g.If(len(faults) == 0 && laid.Gap > 0, html.P(g.Textf("The other %d are rolled again.", laid.Gap))),
				g.Iff(d.isStale(w), func() g.Node { return conflict(w) })),
			html.Div(html.Class("row"),
				html.Button(html.ID("loot-save"), html.Class("primary"), g.Text("Save the table")),
				action("add", "Add a row", "Add a row"),
				g.If(isChanged, html.A(html.Class("plain"), html.Href("/loot"), g.Text("Discard"))))),
		oddsView(&trial, len(faults) == 0))
}

func head(names ...string) g.Node {
	return html.THead(html.Tr(g.Map(names, func(name string) g.Node { return html.Th(html.Scope("col"), g.Text(name)) })))
}

func action(do, label, face string) g.Node {
	return html.Button(html.Type("button"), html.Class("plain"), html.Data("do", do), html.Aria("label", label), html.Title(label), g.Text(face))
}

func option(value, label, chosen string) g.Node {
	return html.Option(html.Value(value), g.If(value == chosen, html.Selected()), g.Text(label))
}

func kindName(w *world.World, kind string) string {
	if item := w.Item(kind); item != nil && !hasPlus(kind) {
		return item.Name
	}
	if kind == string(world.WeaponRow) {
		return "Weapon"
	}
	return phrase.Capital(kind)
}

func rowEditor(w *world.World, i int, row typedRow, rolls string) g.Node {
	of := fmt.Sprintf("row %d", i+1)
	plus := html.Input(html.Type("hidden"), html.Name("magic"), html.Value("0"))
	if hasPlus(row.kind) {
		plus = html.Label(g.Text("+"), html.Input(html.Type("number"), html.Name("magic"), html.Value(row.magic), html.Min("0"), html.Aria("label", "Plus of "+of)))
	}
	return html.Tr(
		html.Td(html.Class("loot-roll"), g.Text(rolls)),
		html.Td(html.Div(html.Class("loot-gives"), html.Select(html.Name("type"), html.Aria("label", "What "+of+" gives"),
			g.Map(world.LootType("").Values(), func(kind string) g.Node { return option(kind, kindName(w, kind), row.kind) })), plus)),
		html.Td(html.Input(html.Type("number"), html.Name("weight"), html.Value(row.weight), html.Min("0"), html.Max("100"), html.Aria("label", "Weight of "+of))),
		html.Td(html.Class("loot-order"), g.If(i > 0, action("raise "+strconv.Itoa(i), "Move "+of+" up", "↑")), action("remove "+strconv.Itoa(i), "Remove "+of, "×")))
}

func conflict(w *world.World) g.Node {
	return html.Div(html.Class("loot-conflict"),
		html.B(g.Text("The table has changed in the files since you began. There it now reads:")),
		html.Ul(g.Map(w.Rules.Loot.Table, func(row world.LootRow) g.Node {
			return html.Li(g.Textf("%d %s", row.Weight, kindName(w, string(row.Type))), g.If(row.Magic > 0, g.Textf(" +%d", row.Magic)))
		})),
		html.Div(html.Class("row"), action("overrule "+tagOf(typed(w.Rules.Loot.Table)), "Keep mine", "Keep mine"),
			html.A(html.Class("plain"), html.Href("/loot"), g.Text("Take the files' table"))))
}

func oddsView(w *world.World, isSound bool) g.Node {
	heading := html.H2(g.Text("Exact odds, by Luck"))
	if !isSound || w.Rules.Loot.LevelsPerPlus < 1 {
		return html.Section(heading, html.P(html.Class("aside"), g.Text("The odds show once the table and the rules of loot are sound.")))
	}
	const mostColumns = 8
	var byLuck []odds.LootOdds
	columns := g.Group{html.Th(html.Scope("col"), g.Text("Percent"))}
	for luck := range min(max(1, hero.Modifier(w.Rules.Hero.ScoreCap)+1), mostColumns) {
		byLuck = append(byLuck, odds.Loot(w, luck, len(w.Rules.Levels)))
		columns = append(columns, html.Th(html.Scope("col"), html.Class("number"), g.Textf("+%d", luck)))
	}
	line := func(name string, figure func(odds.LootOdds) float64) g.Node {
		return html.Tr(html.Th(html.Scope("row"), g.Text(name)), g.Map(byLuck, func(at odds.LootOdds) g.Node {
			text := figureText(figure(at))
			return html.Td(html.Class("number"), g.If(text != figureText(figure(byLuck[0])), html.Data("moved", "")), g.Text(text))
		}))
	}
	var rows g.Group
	// The fallback is listed only at a Luck that can roll a gap.
	longest := slices.MaxFunc(byLuck, func(a, b odds.LootOdds) int { return len(a.Rows) - len(b.Rows) })
	for i, row := range longest.Rows {
		rows = append(rows, line(row.Name, func(at odds.LootOdds) float64 {
			if i >= len(at.Rows) {
				return 0
			}
			return at.Rows[i].Percent
		}))
	}
	return html.Section(html.ID("loot-odds"), heading,
		html.Div(html.Class("loot-wide"), html.TabIndex("0"), html.Role("group"), html.Aria("label", "The odds"),
			html.Table(html.Class("table"), html.THead(html.Tr(columns)), html.TBody(rows),
				html.TFoot(line("Mean healing, in HP", func(at odds.LootOdds) float64 { return at.MeanHeal })))),
		html.P(html.Class("aside"), g.Text("The Luck modifier is added to the roll, so it takes from the first row and gives to the last. "+
			"Below +0 it changes nothing. The hero is of the highest level, and may have any plus.")))
}

func figureText(value float64) string { return strconv.FormatFloat(value, 'g', 4, 64) }
