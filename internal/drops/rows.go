package drops

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"

	"codexofconquest/internal/fishing"
	"codexofconquest/internal/loot"
	"codexofconquest/internal/world"
)

// MonsterRow is what a beaten monster leaves.
type MonsterRow struct {
	Source      string     `json:"source"`
	MonsterKey  string     `json:"monsterKey"`
	MonsterName string     `json:"monsterName"`
	Terrains    []string   `json:"terrains"`
	DmgDie      int        `json:"dmgDie"`
	Trophy      Trophies   `json:"trophy"`
	WeaponDrop  WeaponDrop `json:"weaponDrop"`
}

// Trophies is written as null, as one record, or as a list of several.
type Trophies []world.Trophy

// MarshalJSON gives every record an icon, if only an empty one.
func (t Trophies) MarshalJSON() ([]byte, error) {
	type record struct {
		Icon   string `json:"icon"`
		Name   string `json:"name"`
		Sell   int    `json:"sell"`
		Weight int    `json:"weight,omitempty"`
	}
	var records []record
	for _, trophy := range t {
		records = append(records, record{trophy.Icon, trophy.Name, trophy.Sell, trophy.Weight})
	}
	if len(records) == 1 {
		return json.Marshal(records[0])
	}
	return json.Marshal(records)
}

// WeaponDrop is the damaged or plain weapon that every victory gives.
type WeaponDrop struct {
	Rule         string    `json:"rule"`
	QualityTable []Quality `json:"qualityTable"`
}

// Quality is a run of like faces of the quality die.
type Quality struct {
	Roll        string `json:"roll"`
	Bonus       int    `json:"bonus"`
	Prefix      string `json:"prefix"`
	Probability string `json:"probability"`
}

// FishRow is what a beaten fish leaves.
type FishRow struct {
	MonsterRow
	Subtype   string    `json:"subtype"`
	Key       string    `json:"key"`
	Name      string    `json:"name"`
	FishRank  int       `json:"fishRank"`
	IsNight   bool      `json:"isNight"`
	MagicArms MagicArms `json:"magicArms"`
	// LakeMagicPercent is the chance of a piece of lake magic, while the hero can win one.
	LakeMagicPercent int  `json:"lakeMagicPercent"`
	Fishing          bool `json:"fishing"`
}

// MagicArms are the enchanted weapons and daggers that a fish can give up. A small fish has no Bonuses.
type MagicArms struct {
	Rule     string `json:"rule"`
	Bonuses  []int  `json:"bonuses"`
	MaxBonus int    `json:"maxBonus"`
	// Percent is the chance of arms, for a hero whose level allows a +1.
	Percent float64 `json:"percent"`
}

// MagicRow is a piece of lake magic, with its first effect.
type MagicRow struct {
	Source       string       `json:"source"`
	Subtype      string       `json:"subtype"`
	Key          string       `json:"key"`
	Name         string       `json:"name"`
	Icon         string       `json:"icon"`
	Effect       world.Effect `json:"effect"`
	Base         int          `json:"base"`
	LevelScale   world.Tenths `json:"levelScale"`
	LuckScale    world.Tenths `json:"luckScale"`
	MinRank      int          `json:"minRank"`
	MinLevel     int          `json:"minLevel"`
	Desc         string       `json:"desc"`
	BonusFormula string       `json:"bonusFormula"`
	Fishing      bool         `json:"fishing"`
}

// Qualities is the quality die of the world's rules.
func Qualities(w *world.World) []Quality {
	faces, table := w.Rules.Loot.Qualities, []Quality{}
	for first := 0; first < len(faces); {
		last := first
		for last+1 < len(faces) && faces[last+1] == faces[first] {
			last++
		}
		count, prefix := last-first+1, faces[first].Prefix
		if prefix == "" {
			prefix = "(base)"
		}
		table = append(table, Quality{
			Roll: span(first+1, last+1), Bonus: min(0, faces[first].Bonus), Prefix: prefix,
			Probability: fmt.Sprintf("%d-in-%d (%.1f%%)", count, len(faces), 100*float64(count)/float64(len(faces))),
		})
		first = last + 1
	}
	return table
}

func span(first, last int) string {
	if first == last {
		return strconv.Itoa(first)
	}
	return fmt.Sprintf("%d–%d", first, last)
}

func monsterRow(w *world.World, monster *world.Monster, terrains []string, qualities []Quality) MonsterRow {
	rule := "The rules have no base weapons."
	if rules := &w.Rules.Loot; len(rules.Weapons) > 0 {
		weapons, largest := loot.WeaponsFor(rules, monster.DmgDie), 0
		for _, weapon := range weapons {
			largest = max(largest, weapon.DmgCount*weapon.DmgDie)
		}
		rule = fmt.Sprintf("One weapon, drawn evenly from the %d of up to d%d. A d%d sets its quality, which is never above +0.",
			len(weapons), largest, len(rules.Qualities))
	}
	return MonsterRow{
		Source: "monster", MonsterKey: monster.ID, MonsterName: monster.Name, Terrains: append([]string{}, terrains...),
		DmgDie: monster.DmgDie, Trophy: Trophies(monster.Trophy), WeaponDrop: WeaponDrop{rule, qualities},
	}
}

func fishRow(w *world.World, fish *world.Monster, terrains []string, qualities []Quality) FishRow {
	row := FishRow{
		MonsterRow: monsterRow(w, fish, terrains, qualities), Subtype: "fish_trophy", Key: fish.ID, Name: fish.Name,
		FishRank: fish.FishRank, IsNight: fish.NightFish, MagicArms: magicArms(&w.Rules, fish.FishRank),
		LakeMagicPercent: fishing.MagicChance(&w.Rules.Fishing, fish.FishRank), Fishing: true,
	}
	row.Source = "fishing"
	return row
}

func magicArms(rules *world.Rules, rank int) MagicArms {
	arms, lake := MagicArms{Rule: "This fish is too small to give up magic arms.", Bonuses: []int{}}, &rules.Fishing
	if lake.RanksPerPlus < 1 || lake.ArmsOneIn < 1 || rules.Loot.LevelsPerPlus < 1 {
		return arms
	}
	most := min(rank/lake.RanksPerPlus, loot.Roller{Rules: &rules.Loot, Level: math.MaxInt}.MostPlus())
	if most < 1 {
		return arms
	}
	for plus := 1; plus <= most; plus++ {
		arms.Bonuses = append(arms.Bonuses, plus)
	}
	arms.MaxBonus, arms.Percent = most, math.Round(1000/float64(lake.ArmsOneIn))/10
	arms.Rule = fmt.Sprintf("One time in %d, magic arms take the damaged weapon's place, and one in %d of those is a dagger. "+
		"The plus is the better of two draws from +1 to +%d, or to the hero's level divided by %d if that is less.",
		lake.ArmsOneIn, lake.DaggerOneIn, most, rules.Loot.LevelsPerPlus)
	return arms
}

func magicRow(item *world.Item) MagicRow {
	var boon world.Boon
	if len(item.Effects) > 0 {
		boon = item.Effects[0]
	}
	return MagicRow{
		Source: "fishing", Subtype: "lake_magic", Key: item.ID, Name: item.Name, Icon: item.Icon, Effect: boon.Effect,
		Base: boon.Base, LevelScale: boon.LevelScale, LuckScale: boon.LuckScale, MinRank: item.MinRank, MinLevel: item.MinLevel,
		Desc: item.Desc, Fishing: true,
		BonusFormula: fmt.Sprintf("floor(%d%s%s)", boon.Base, scaled("level", boon.LevelScale), scaled("luck", boon.LuckScale)),
	}
}

func scaled(name string, scale world.Tenths) string {
	if scale == 0 {
		return ""
	}
	return fmt.Sprintf(" + %s×%g", name, float64(scale)/10)
}
