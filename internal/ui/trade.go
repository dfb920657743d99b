package ui

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/fishing"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/words"
	"codexofconquest/internal/world"
)

// vendor keeps the last receipt and the way out in sight, under wares that do not move as they are bought.
func (v *view) vendor() g.Node {
	vendor := v.Run.World.Vendor(v.Run.Focus.ID)
	deal := ""
	if applies := v.Run.Deal(vendor); applies != nil {
		deal = fmt.Sprintf("%s Prices are %d%% of the usual.", applies.Text, applies.Percent)
	}
	receipt := slices.DeleteFunc(slices.Clone(v.Page), func(line words.Line) bool { return line.Text == vendor.Greeting })
	// Only what is always safe has a number key, since the wares change places as they are bought and sold.
	spoils, ways := v.list("", "", v.take("sell_spoils")), v.list("pairs", "", v.take("equip", "leave"))
	v.digits = mostDigits
	wares := g.Group{spoils, v.list("", "Buy", v.take("buy")), v.list("pairs", "Sell", v.take("sell"))}
	return g.Group{
		v.landscape(words.Where(v.Run), vendor.Name),
		Div(Class("prose"), key("greeting"), v.prose(vendor.Greeting), ifText(P, "aside", v.say(deal))),
		Section(key("wares"), Aria("label", "Wares"), wares, v.terms()),
		footing(Div(Class("receipt"), v.lines(receipt[max(0, len(receipt)-3):])), ways),
	}
}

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
