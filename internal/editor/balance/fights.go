package balance

import (
	"cmp"
	"errors"
	"math"
	"net/url"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	"maragu.dev/gomponents/html"

	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/ui/plot"
	"codexofconquest/internal/world"
)

// company is monsters that share a line of the plot.
type company struct {
	key, name string
	monsters  []*world.Monster
}

func (a *arena) companyOf(key, name string, belongs func(*world.Monster) bool) company {
	c := company{key: key, name: name}
	for i := range a.Monsters {
		if belongs(&a.Monsters[i]) {
			c.monsters = append(c.monsters, &a.Monsters[i])
		}
	}
	return c
}

// companies lists the tiers and the rosters that have a monster.
func (a *arena) companies() (tiers, rosters []company) {
	for _, tier := range world.Tier("").Values() {
		tiers = append(tiers, a.companyOf("tier:"+tier, phrase.Capital(tier), func(m *world.Monster) bool { return string(m.Tier) == tier }))
	}
	for _, terrain := range a.Terrains {
		rosters = append(rosters, a.companyOf("terrain:"+terrain.ID, terrain.Label, func(m *world.Monster) bool { return slices.Contains(terrain.Monsters, m.ID) }))
	}
	slices.SortStableFunc(rosters, func(a, b company) int { return cmp.Compare(a.name, b.name) })
	isEmpty := func(c company) bool { return len(c.monsters) == 0 }
	return slices.DeleteFunc(tiers, isEmpty), slices.DeleteFunc(rosters, isEmpty)
}

// fightsView plots the company that "of" names, or else every tier, and each "monster".
func fightsView(a *arena, query url.Values) g.Node {
	tiers, rosters := a.companies()
	if len(tiers) == 0 {
		return html.P(g.Text("There is nothing to fight yet. "), html.A(html.Href(frame.NewURL("monsters", nil)), g.Text("Make a monster.")))
	}
	chosen := a.companyOf("", "", func(m *world.Monster) bool { return slices.Contains(query["monster"], m.ID) }).monsters
	lines := slices.DeleteFunc(slices.Concat(tiers, rosters), func(c company) bool { return c.key != query.Get("of") })
	var listed []*world.Monster
	if len(lines) > 0 {
		listed = lines[0].monsters
	} else if len(chosen) == 0 {
		lines = tiers
	}
	for i := range lines {
		lines[i].name += " (" + phrase.Count(len(lines[i].monsters), "monster") + ")"
	}
	for _, monster := range chosen {
		lines = append(lines, company{name: monster.Name, monsters: []*world.Monster{monster}})
		if !slices.Contains(listed, monster) {
			listed = append(listed, monster)
		}
	}
	plots, unplotted := a.plots(lines[:min(len(lines), plot.Looks)])
	roster, unlisted := a.roster(listed, chosen)
	if err := errors.Join(unplotted, unlisted); err != nil {
		return html.P(html.Class("bad"), g.Text("No fight could be played: "+err.Error()))
	}
	return html.Form(html.Class("balance"), html.Data("filter", ""),
		a.menus(query.Get("of"), len(chosen)), plots,
		html.P(html.Class("aside"), g.Textf("Each point is %s fights or a few more, and an enemy that flees counts as a win.", phrase.Number(lineFights)),
			g.If(len(lines) > plot.Looks, html.B(g.Textf(" Only the first %d lines are drawn.", plot.Looks)))),
		roster)
}

func (a *arena) menus(of string, chosen int) g.Node {
	tiers, rosters := a.companies()
	options := func(label string, companies []company) g.Node {
		return html.OptGroup(g.Attr("label", label), g.Map(companies, func(c company) g.Node {
			return html.Option(html.Value(c.key), g.If(c.key == of, html.Selected()), g.Text(c.name))
		}))
	}
	monsters, nothing := slices.Clone(a.Monsters), "Every tier"
	slices.SortStableFunc(monsters, func(a, b world.Monster) int { return cmp.Compare(a.Name, b.Name) })
	if chosen > 0 {
		nothing = "Only those ticked"
	}
	return html.Div(html.Class("balance-menus"),
		html.Label(html.Small(g.Text("Against")),
			html.Select(html.Name("of"), html.Option(html.Value(""), g.Text(nothing)), options("A tier", tiers), options("A terrain's roster", rosters))),
		html.Label(html.Small(g.Text("Add a line for")),
			html.Select(html.Name("monster"), html.Option(html.Value(""), g.Text("A monster…")), g.Map(monsters, func(m world.Monster) g.Node {
				return html.Option(html.Value(m.ID), g.Text(m.Name))
			}))))
}

func (a *arena) plots(lines []company) (g.Node, error) {
	wins := plot.Plot{Title: "Chance to win", XLabel: "Level", Most: 100, Unit: "%"}
	for level := range len(a.Rules.Levels) {
		wins.X = append(wins.X, strconv.Itoa(level+1))
	}
	lengths := plot.Plot{Title: "Rounds in a fight", XLabel: "Level", X: wins.X}
	for _, line := range lines {
		win, rounds := plot.Series{Name: line.name}, plot.Series{Name: line.name}
		for level := range len(a.Rules.Levels) {
			got, err := a.against(line.monsters, level+1, lineFights)
			if err != nil {
				return nil, err
			}
			win.Values, rounds.Values = append(win.Values, math.Round(got.win)), append(rounds.Values, math.Round(10*got.rounds)/10)
		}
		wins.Series, lengths.Series = append(wins.Series, win), append(lengths.Series, rounds)
	}
	return html.Div(html.Class("balance-plots"), wins.Lines(), lengths.Lines()), nil
}

// roster has a row for each monster, with a box that gives it a line of its own.
func (a *arena) roster(listed, chosen []*world.Monster) (g.Node, error) {
	if len(listed) == 0 {
		return nil, nil
	}
	top := len(a.Rules.Levels)
	levels := slices.Compact([]int{1, min(3, top), min(5, top), min(10, top), min(15, top), top})
	var rows g.Group
	for _, monster := range listed {
		var cells g.Group
		for _, level := range levels {
			got, err := a.against([]*world.Monster{monster}, level, rowFights)
			if err != nil {
				return nil, err
			}
			cells = append(cells, html.Td(html.Class("number"), html.Data("odds", strconv.Itoa(int(got.win)/25)), g.Textf("%.0f%%", got.win)))
		}
		isChosen := slices.Contains(chosen, monster)
		rows = append(rows, html.Tr(html.Data("key", monster.ID),
			html.Td(html.Input(html.Type("checkbox"), html.Name("monster"), html.Value(monster.ID), g.If(isChosen, html.Checked()), html.Aria("label", "Plot "+monster.Name))),
			html.Th(html.Scope("row"), html.A(html.Href(frame.RecordURL("monsters", monster.ID)), g.Text(monster.Name)),
				html.Span(html.Class("aside"), g.Textf(" %s, AC %d, %d HP", monster.Tier, monster.AC, monster.HP))),
			cells))
	}
	return html.Section(html.H2(g.Text("Each monster")), html.P(html.Class("aside"), g.Textf("The chance to win, from %d fights at each level.", rowFights)),
		html.Div(html.Class("balance-wide"), html.Table(html.Class("table"),
			html.THead(html.Tr(column("Plot"), column("Monster"), g.Map(levels, func(level int) g.Node {
				return column("Level "+strconv.Itoa(level), html.Class("number"))
			}))), html.TBody(rows)))), nil
}

func column(name string, more ...g.Node) g.Node {
	return html.Th(html.Scope("col"), g.Group(more), g.Text(name))
}
