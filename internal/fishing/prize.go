package fishing

import (
	"codexofconquest/internal/dice"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/loot"
	"codexofconquest/internal/world"
)

// Arms gives the id of the enchanted weapon or dagger that a beaten fish gives up, or "" if it gives none.
func Arms(rules *world.FishingRules, roller loot.Roller, rank int) string {
	stream := roller.Stream
	most := min(roller.MostPlus(), rank/rules.RanksPerPlus)
	if stream.Below(rules.ArmsOneIn) != 0 || most < 1 {
		return ""
	}
	plus := max(stream.Die(most), stream.Die(most))
	if stream.Below(rules.DaggerOneIn) == 0 {
		return roller.Dagger(plus)
	}
	return roller.AnyWeapon(plus)
}

// MagicChance is the percent chance that a beaten fish of that rank gives lake magic.
func MagicChance(rules *world.FishingRules, rank int) int {
	if rank < rules.MagicRank {
		return 0
	}
	return min(max(rules.MagicPercent*(rank-rules.MagicBase), 0), 100)
}

// Magic gives the id of the lake magic that a beaten fish gives up, or "" if it gives none.
func Magic(sheet hero.Sheet, stream *dice.Stream, rank int) string {
	var eligible []string
	for _, item := range sheet.World.LakeMagic() {
		if rank >= item.MinRank && sheet.Level >= item.MinLevel && sheet.Count(item.ID) == 0 {
			eligible = append(eligible, item.ID)
		}
	}
	if len(eligible) == 0 || !stream.Percent(MagicChance(&sheet.World.Rules.Fishing, rank)) {
		return ""
	}
	return dice.Pick(stream, eligible)
}
