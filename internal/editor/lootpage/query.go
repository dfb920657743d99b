package lootpage

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	"maragu.dev/gomponents/html"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/drops"
	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

func dropsView(w *world.World, query url.Values) g.Node {
	answer := drops.Find(w, drops.ParseQuery(query))
	var qualities []string
	for _, quality := range drops.Qualities(w) {
		qualities = append(qualities, fmt.Sprintf("%s %s %s", quality.Roll, quality.Prefix, dice.Signed(quality.Bonus)))
	}
	return g.Group{
		filters(w, query),
		html.P(html.ID("loot-count"), html.Role("status"), g.Textf("%s, %d fish and %s of lake magic.",
			phrase.Count(len(answer.Monsters), "monster"), len(answer.Fish), phrase.Count(len(answer.Magic), "piece"))),
		html.P(html.Class("aside"), g.Text("Each victory also gives a weapon no larger than the enemy's die. Its quality is rolled: "+strings.Join(qualities, ", ")+".")),
		group("Monsters", answer.Monsters, head("Monster", "Trophy", "Die", "Roams"), func(row drops.MonsterRow) g.Node {
			return html.Tr(beast(row), html.Td(g.Textf("d%d", row.DmgDie)), html.Td(g.Text(terrainNames(w, row.Terrains))))
		}),
		group("Lake magic", answer.Magic, head("Item", "Gives", "From"), func(row drops.MagicRow) g.Node {
			return html.Tr(named("items", row.Key, row.Name), html.Td(g.Text(row.Effect.Label(row.Base)), html.Small(g.Text(row.BonusFormula))),
				html.Td(g.Textf("rank %d, level %d", row.MinRank, row.MinLevel)))
		}),
		group("Fish", answer.Fish, head("Fish", "Trophy", "Rank", "Magic arms", "Lake magic"), func(row drops.FishRow) g.Node {
			arms := "none"
			if row.MagicArms.MaxBonus > 0 {
				arms = fmt.Sprintf("%g%%, up to +%d", row.MagicArms.Percent, row.MagicArms.MaxBonus)
			}
			return html.Tr(beast(row.MonsterRow), html.Td(g.Textf("%d", row.FishRank), g.If(row.IsNight, g.Text(", by night"))),
				html.Td(g.Text(arms)), html.Td(g.Textf("%d%%", row.LakeMagicPercent)))
		}),
	}
}

type choice struct{ value, label string }

func filters(w *world.World, query url.Values) g.Node {
	menu := func(label, name string, choices []choice) g.Node {
		return html.Label(html.Small(g.Text(label)), html.Select(html.Name(name), option("", "Any", ""),
			g.Map(choices, func(c choice) g.Node { return option(c.value, c.label, query.Get(name)) })))
	}
	var terrains, monsters, bonuses []choice
	for _, terrain := range w.Terrains {
		if len(terrain.Monsters) > 0 {
			terrains = append(terrains, choice{terrain.ID, terrain.Label})
		}
	}
	for i := range w.Monsters {
		monsters = append(monsters, choice{w.Monsters[i].ID, w.Monsters[i].Name})
	}
	for _, choices := range [][]choice{terrains, monsters} {
		slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(a.label, b.label) })
	}
	for _, bonus := range bonusesOf(w) {
		bonuses = append(bonuses, choice{strconv.Itoa(bonus), dice.Signed(bonus)})
	}
	return html.Form(html.Class("loot-filters"), html.Data("filter", ""), html.Role("search"),
		html.Label(html.Small(g.Text("Name")), html.Input(html.Type("search"), html.Name("name"), html.Value(query.Get("name")), html.AutoComplete("off"))),
		menu("Terrain", "terrain", terrains), menu("Monster, if no terrain", "monster", monsters),
		menu("Source", "fishing", []choice{{"false", "Monsters"}, {"true", "Fishing"}}), menu("Bonus", "bonus", bonuses))
}

// bonusesOf lists every bonus that something drops with.
func bonusesOf(w *world.World) (bonuses []int) {
	for _, quality := range drops.Qualities(w) {
		bonuses = append(bonuses, quality.Bonus)
	}
	lake := drops.Find(w, drops.Query{Fishing: new(true)})
	for _, fish := range lake.Fish {
		bonuses = append(bonuses, fish.MagicArms.Bonuses...)
	}
	for _, magic := range lake.Magic {
		bonuses = append(bonuses, max(0, magic.Base))
	}
	slices.Sort(bonuses)
	return slices.Compact(bonuses)
}

func group[Row any](title string, rows []Row, columns g.Node, draw func(Row) g.Node) g.Node {
	if len(rows) == 0 {
		return nil
	}
	return html.Section(html.Data("key", title), html.H2(g.Text(title)),
		html.Div(html.Class("loot-wide"), html.Table(html.Class("table loot-drops"), columns, html.TBody(g.Map(rows, draw)))))
}

func named(section, id, name string) g.Node {
	return html.Th(html.Scope("row"), html.A(html.Href(frame.RecordURL(section, id)), g.Text(cmp.Or(name, id))))
}

func beast(row drops.MonsterRow) g.Node {
	var trophies []string
	for _, trophy := range row.Trophy {
		trophies = append(trophies, trophy.Name+", "+phrase.Gold(trophy.Sell))
	}
	return g.Group{named("monsters", row.MonsterKey, row.MonsterName), html.Td(g.Text(cmp.Or(strings.Join(trophies, "; or "), "none")))}
}

func terrainNames(w *world.World, ids []string) string {
	const most = 3
	var names []string
	for _, id := range ids[:min(len(ids), most)] {
		names = append(names, w.Terrain(id).Label)
	}
	if len(ids) > most {
		names = append(names, fmt.Sprintf("%d more", len(ids)-most))
	}
	return cmp.Or(strings.Join(names, ", "), "on no roster")
}
