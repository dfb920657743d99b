package worldfs

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"codexofconquest/internal/world"
)

// longestName is the most characters that a hero's name may have.
const longestName = 40

// rulesPart tests the shape of every table that the engine indexes or draws from.
func (v *validator) rulesPart(at world.Location, part any) {
	switch part := part.(type) {
	case *world.Rules:
		v.levels(at.Then("levels"), part.Levels)
	case *world.HeroRules:
		v.hero(at, part)
	case *world.CombatRules:
		v.oneForEachTier(at.Then("tiers"), len(part.Tiers))
		v.require(part.StealthLeast <= part.StealthMost, at.Then("stealthLeast"), "stealthLeast is above stealthMost", "swap them")
	case *world.LootRules:
		v.loot(at, part)
	case *world.TravelRules:
		v.notoriety(at.Then("notoriety"), part.Notoriety)
		v.oneForEachTier(at.Then("suitedLevels"), len(part.SuitedLevels))
		v.require(len(part.SuitedLevels) == 0 || part.SuitedLevels[0] <= 1 && slices.IsSorted(part.SuitedLevels), at.Then("suitedLevels"),
			"the levels must start at 1 and never fall", "list them as in [1, 1, 3, 5, 15]")
	case *world.Preset:
		name := strings.TrimSpace(part.Name)
		v.require(utf8.RuneCountInString(name) <= longestName && !strings.ContainsFunc(name, unicode.IsControl), at.Then("name"),
			"a hero cannot have this name", fmt.Sprintf("write one line of at most %d characters", longestName))
	case *world.RestRules:
		v.require(part.NightUntil < part.NightFrom, at.Then("nightFrom"), "it would always be night", "make nightFrom a later hour than nightUntil")
	case *world.FishingRules:
		v.fishing(at, part)
	}
}

func (v *validator) filled(at world.Location, length int) {
	v.require(length > 0, at, "the list is empty", "give it an entry, or remove it to use the standard list")
}

func (v *validator) oneForEachTier(at world.Location, length int) {
	tiers := len(world.Tier("").Values())
	v.require(length == tiers, at, fmt.Sprintf("the list has %d entries", length), fmt.Sprintf("give %d, one for each tier from trivial to deadly", tiers))
}

// rising tests that a field grows from each entry of a list to the next.
func rising[T any](v *validator, at world.Location, list []T, field string, of func(T) int) {
	for i := 1; i < len(list); i++ {
		before := of(list[i-1])
		v.require(of(list[i]) > before, at.Index(i).Then(field), field+" does not rise", fmt.Sprintf("make it more than the %d before it", before))
	}
}

func sum(numbers []int) int {
	total := 0
	for _, n := range numbers {
		total += n
	}
	return total
}

func (v *validator) levels(at world.Location, levels []world.Level) {
	v.filled(at, len(levels))
	if len(levels) > 0 {
		first := levels[0]
		v.require(first.XP == 0 && first.Attacks != 0 && first.CritOn != 0, at.Index(0),
			"the first level must be at 0 XP, and set attacks and critOn", "start with {xp: 0, attacks: 1, critOn: 20}")
	}
	rising(v, at, levels, "xp", func(level world.Level) int { return level.XP })
}

func (v *validator) hero(at world.Location, hero *world.HeroRules) {
	v.filled(at.Then("presets"), len(hero.Presets))
	v.filled(at.Then("pointCosts"), len(hero.PointCosts))
	v.require(slices.ContainsFunc(hero.Gear, func(id string) bool {
		item := v.World.Item(id)
		return item == nil || item.Type == world.Weapon
	}), at.Then("gear"), "the hero starts with no weapon", "add a weapon's id")
	if len(hero.PointCosts) == 0 {
		return
	}
	most := hero.LeastScore + len(hero.PointCosts) - 1
	v.require(most <= hero.ScoreCap, at.Then("scoreCap"), fmt.Sprintf("a score of %d can be bought, above the cap", most), "raise scoreCap, or shorten pointCosts")
	for i := range hero.Presets {
		v.preset(at.Then("presets").Index(i).Then("scores"), hero, &hero.Presets[i], most)
	}
}

func (v *validator) preset(at world.Location, hero *world.HeroRules, preset *world.Preset, most int) {
	spent := 0
	for _, ability := range world.Abilities() {
		score := *preset.Scores.Of(ability)
		if score < hero.LeastScore || score > most {
			v.fault(at, fmt.Sprintf("%s has %s %d, which cannot be bought", quote(preset.ID), ability, score),
				fmt.Sprintf("give presets whose scores are from %d to %d", hero.LeastScore, most))
			return
		}
		spent += hero.PointCosts[score-hero.LeastScore]
	}
	v.require(spent <= hero.Points, at, fmt.Sprintf("%s spends %d points of %d", quote(preset.ID), spent, hero.Points),
		"give presets with lower scores, or raise points")
}

func (v *validator) loot(at world.Location, loot *world.LootRules) {
	v.lootTable(at.Then("table"), loot)
	v.require(loot.GoldLeast <= loot.GoldMost, at.Then("goldLeast"), "goldLeast is above goldMost", "swap them")
	v.require(loot.Fallback != "", at.Then("fallback"), "fallback is empty", "name an item")
	v.filled(at.Then("weapons"), len(loot.Weapons))
	v.filled(at.Then("qualities"), len(loot.Qualities))
	v.filled(at.Then("plusPrices"), len(loot.PlusPrices))
	v.require(len(loot.Daggers) == len(loot.PlusPrices) || len(loot.PlusPrices) == 0, at.Then("daggers"),
		fmt.Sprintf("there are %d daggers and %d plusPrices", len(loot.Daggers), len(loot.PlusPrices)), "give one of each for every plus, from +0 up")
	for i, id := range loot.Daggers {
		v.itemOfType(at.Then("daggers").Index(i), id, world.Dagger)
	}
	prefixes := map[int]string{0: ""}
	for i, quality := range loot.Qualities {
		first, seen := prefixes[quality.Bonus]
		if !seen {
			first, prefixes[quality.Bonus] = quality.Prefix, quality.Prefix
		}
		v.require(quality.Bonus >= 0 || quality.Prefix != "" && quality.Prefix == first, at.Then("qualities").Index(i),
			fmt.Sprintf("the bonus %d must have one prefix", quality.Bonus), "give every row with this bonus the same prefix")
	}
}

func (v *validator) lootTable(at world.Location, loot *world.LootRules) {
	total := 0
	for i, row := range loot.Table {
		total += row.Weight
		switch row.Type {
		case world.DaggerRow, world.WeaponRow:
			v.require(row.Magic < max(1, len(loot.PlusPrices)), at.Index(i).Then("_magic"),
				fmt.Sprintf("there are no +%d arms", row.Magic), fmt.Sprintf("use a plus from 0 to %d", len(loot.PlusPrices)-1))
		case world.GoldRow:
		default:
			v.require(v.World.Item(string(row.Type)) != nil, at.Index(i).Then("_type"),
				fmt.Sprintf("the row gives %s, which is not in items", quote(string(row.Type))), "add the item, or give a table without the row")
		}
	}
	v.require(total <= 100, at, fmt.Sprintf("the weights total %d", total), "lower them to 100 or less")
}

func (v *validator) notoriety(at world.Location, bands []world.NotorietyBand) {
	v.filled(at, len(bands))
	if len(bands) == 0 {
		return
	}
	last := len(bands) - 1
	rising(v, at, bands[:last], "most", func(band world.NotorietyBand) int { return band.Most })
	v.require(bands[last].Most == 0, at.Index(last).Then("most"), "the last band has a most", "remove it, so that the band takes all the rest")
	for i, band := range bands {
		weights := at.Index(i).Then("weights")
		v.oneForEachTier(weights, len(band.Weights))
		v.require(sum(band.Weights) > 0, weights, "no tier has any weight", "raise one above 0")
	}
}

func (v *validator) fishing(at world.Location, fishing *world.FishingRules) {
	v.filled(at.Then("sizes"), len(fishing.Sizes))
	v.filled(at.Then("rarities"), len(fishing.Rarities))
	v.require(fishing.PoorCast <= fishing.GoodCast, at.Then("poorCast"), "poorCast is above goodCast", "swap them")
	rising(v, at.Then("sizes"), fishing.Sizes, "catch", func(size world.Size) int { return size.Catch })
	rising(v, at.Then("rarities"), fishing.Rarities, "type", func(rarity world.Rarity) int { return rarity.Type })
	for i, size := range fishing.Sizes {
		at := at.Then("sizes").Index(i)
		v.require(size.LeastRank <= size.MostRank, at.Then("leastRank"), "leastRank is above mostRank", "swap them")
		v.require(len(size.Prices) == len(fishing.Rarities) || len(fishing.Rarities) == 0, at.Then("prices"),
			fmt.Sprintf("there are %d prices and %d rarities", len(size.Prices), len(fishing.Rarities)), "give each size one price for each rarity")
	}
}
