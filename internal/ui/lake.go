package ui

import (
	"fmt"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/fishing"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/words"
	"codexofconquest/internal/world"
)

func (v *view) lake() g.Node {
	run := v.Run
	record := phrase.Join(" · ", words.Where(run), when(run.Angling.BestRank > 0,
		fmt.Sprintf("%d caught, best rank %d", run.Angling.Catches(), run.Angling.BestRank)))
	casts := v.take("cast", "equip")
	return g.Group{
		v.landscape(record, "Fishing"), v.page(),
		choices(v.list("", "", casts), v.list("", "Bait", v.take("bait")), v.list("", "The tournament", v.take("angler")), v.list("last", "", v.take())),
		Section(key("prizes"), H2(Class("rubric"), g.Text("What the lake holds")), Ul(Class("entries"), v.armsPrizes(), g.Map(run.World.LakeMagic(), v.prize))),
		v.terms(),
	}
}

func (v *view) armsPrizes() g.Node {
	rules := &v.Run.World.Rules
	var steps []string
	for plus := 1; plus < min(len(rules.Loot.PlusPrices), len(rules.Loot.Daggers)); plus++ {
		steps = append(steps, fmt.Sprintf("+%d from rank %d and level %d", plus, plus*rules.Fishing.RanksPerPlus, plus*rules.Loot.LevelsPerPlus))
	}
	return Li(art.ItemIcon(world.Weapon), Div(Class("grow"), B(g.Text("Magic weapons and daggers")),
		Small(g.Textf("One beaten fish in %d: %s.", rules.Fishing.ArmsOneIn, phrase.Join("; ", steps...)))))
}

func (v *view) prize(item *world.Item) g.Node {
	sheet, rules := v.Run.Sheet(), &v.Run.World.Rules.Fishing
	rank := max(item.MinRank, rules.MagicRank)
	return Li(art.ItemIcon(item.Type), Div(Class("grow"), B(v.text(item.Name)),
		Small(g.Textf("%s. From rank %d and level %d; a fish of that rank gives lake magic %d%% of the time.",
			phrase.Capital(sheet.Does(item)), rank, item.MinLevel, fishing.MagicChance(rules, rank)))),
		g.If(sheet.Count(item.ID) > 0, Span(Class("mark good"), g.Text("Won"))))
}
