package manual

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

// ifAny is the text, or "" where the figure that it is about is 0.
func ifAny(figure int, text string) string {
	if figure == 0 {
		return ""
	}
	return text
}

func number(figure int) string { return ifAny(figure, phrase.Number(figure)) }

func heroes(w *world.World) table {
	t := table{{"Hero", "STR", "DEX", "CON", "INT", "WIS", "CHA", "Luck"}}
	for _, preset := range w.Rules.Hero.Presets {
		s := preset.Scores
		t.add(preset.Name+", "+preset.Calling, s.STR, s.DEX, s.CON, s.INT, s.WIS, s.CHA, hero.Luck(s))
	}
	return t
}

func levels(w *world.World) table {
	t := table{{"Level", "XP", "Gains", "gp"}}
	for i, level := range w.Rules.Levels {
		gift := ""
		if item := w.Item(level.Gift); item != nil {
			gift = "the " + item.Name
		}
		gains := phrase.Join("; ",
			ifAny(level.Attacks, phrase.Count(level.Attacks, "attack")),
			ifAny(level.CritOn, fmt.Sprintf("critical on %d", level.CritOn)),
			ifAny(level.Surges, phrase.Count(level.Surges, "Action Surge")),
			ifAny(level.Indomitable, phrase.Count(level.Indomitable, "use")+" of Indomitable"),
			ifAny(level.Points, phrase.Count(level.Points, "ability point")),
			map[bool]string{true: fmt.Sprintf("another d%d HP", w.Rules.Hero.HitDie)}[level.ExtraHitDie], gift)
		t.add(i+1, level.XP, phrase.Capital(gains), number(level.Gold))
	}
	return t
}

func tiers(w *world.World) table {
	t := table{{"Tier", "Initiative", "Flees", "Enraged: to hit and damage", "Suits a hunt from level"}}
	for i, tier := range w.Rules.Combat.Tiers {
		rage := phrase.Join(", and ", dice.Signed(tier.Enrage), ifAny(tier.EnrageDice, fmt.Sprintf("%d more damage die", tier.EnrageDice)))
		t.add(world.Tier("").Values()[i], dice.Signed(tier.Initiative), phrase.Percent(tier.FleePercent), rage, w.Rules.Travel.SuitedLevels[i])
	}
	return t
}

func conditions(w *world.World) table {
	t, sheet := table{{"Condition", "gp", "Does"}}, hero.Sheet{Hero: &hero.Hero{}, World: w}
	for _, condition := range w.Rules.Conditions {
		t.add(condition.Name, condition.Price, sheet.Boons(condition.Effects))
	}
	return t
}

func loot(w *world.World) table {
	t, rules := table{{"Chance", "Drop"}}, &w.Rules.Loot
	for _, row := range rules.Table {
		drop := fmt.Sprintf("%d to %s", rules.GoldLeast, phrase.Gold(rules.GoldMost))
		if row.Type != world.GoldRow {
			drop = w.Item(string(row.Type)).Name
		}
		t.add(phrase.Percent(row.Weight), drop)
	}
	return t
}

func weapons(w *world.World) table {
	best := len(w.Rules.Loot.PlusPrices) - 1
	t := table{{"Weapon", "Damage", "Uses", "Sells for", fmt.Sprintf("At +%d", best)}}
	abilities := map[world.Grip]string{"": "STR", world.Ranged: "DEX", world.Finesse: "STR or DEX"}
	for _, base := range w.Rules.Loot.Weapons {
		plain := w.Item(world.WeaponID(base.ID, 0))
		t.add(base.Name, plain.Damage(), abilities[base.Grip], plain.Sell, w.Item(world.WeaponID(base.ID, best)).Sell)
	}
	return t
}

func gear(w *world.World) table {
	t, sheet := table{{"Item", "Does", "From level", "Costs", "Sells for"}}, hero.Sheet{Hero: &hero.Hero{}, World: w}
	rods := slices.DeleteFunc(slices.Clone(w.Items), func(item world.Item) bool { return item.Type != world.Rod || item.Price == 0 })
	for _, listed := range slices.Concat(w.Rules.Gear, rods) {
		item := w.Item(listed.ID)
		t.add(item.Name, phrase.Capital(sheet.Does(item)), number(item.MinLevel), number(item.Price), number(item.Sell))
	}
	return t
}

func timeTaken(w *world.World) table {
	rules := &w.Rules
	return table{
		{"Action", "Minutes"},
		{"A step on a road or a sea lane", rules.Travel.RoadMinutes},
		{"A step elsewhere", rules.Travel.OpenMinutes},
		{"A fight", rules.Combat.Minutes},
		{"A hunt, before its fight", rules.Travel.HuntMinutes},
		{"A retreat from a wild enemy", rules.Travel.RetreatMinutes},
		{"A cast, or a search for bait", rules.Fishing.Minutes},
		{"A short rest", rules.Rest.ShortMinutes},
		{"Sleep", rules.Rest.SleepMinutes},
	}
}

func encounters(w *world.World) table {
	grounds := map[int][]string{}
	for ground, percent := range w.Rules.Travel.Encounters {
		grounds[percent] = append(grounds[percent], string(ground))
	}
	t := table{{"Chance a step", "Ground"}}
	for _, percent := range slices.Sorted(maps.Keys(grounds)) {
		t.add(phrase.Percent(percent), strings.Join(slices.Sorted(slices.Values(grounds[percent])), ", "))
	}
	return t
}

func notoriety(w *world.World) table {
	t := table{{"Notoriety, up to"}}
	for _, tier := range world.Tier("").Values() {
		t[0] = append(t[0], tier)
	}
	for _, band := range w.Rules.Travel.Notoriety {
		row := []any{cmp.Or(number(band.Most), "Any")}
		for _, weight := range band.Weights {
			row = append(row, weight)
		}
		t.add(row...)
	}
	return t
}

func fish(w *world.World) table {
	t := table{{"Size", "Catch, from", "Ranks"}}
	for _, rarity := range w.Rules.Fishing.Rarities {
		t[0] = append(t[0], phrase.Capital(rarity.Name)+ifAny(rarity.Type, fmt.Sprintf(", Type %d", rarity.Type)))
	}
	for _, size := range w.Rules.Fishing.Sizes {
		ranks := number(size.LeastRank) + ifAny(size.MostRank-size.LeastRank, "–"+number(size.MostRank))
		row := []any{phrase.Capital(size.Name), size.Catch, ranks}
		for _, price := range size.Prices {
			row = append(row, phrase.Gold(price))
		}
		t.add(row...)
	}
	return t
}

func lakeMagic(w *world.World) table {
	t := table{{"Lake magic", "Rank", "Level", "Gives", "Where n is"}}
	for _, item := range w.LakeMagic() {
		for _, boon := range item.Effects {
			size := phrase.Join(" + ", number(boon.Base),
				ifAny(int(boon.LevelScale), boon.LevelScale.String()+" × level"), ifAny(int(boon.LuckScale), boon.LuckScale.String()+" × Luck modifier"))
			t.add(item.Name, item.MinRank, item.MinLevel, strings.Replace(boon.Effect.Label(1), "1", "n", 1), size)
		}
	}
	return t
}

func standings(w *world.World) table {
	t := table{{"Curse, up to", "Standing"}}
	for _, standing := range w.Campaign.Standings {
		most := "Any"
		if standing.CurseMax != nil {
			most = strings.TrimPrefix(dice.Signed(*standing.CurseMax), "+")
		}
		t.add(most, standing.Name)
	}
	return t
}
