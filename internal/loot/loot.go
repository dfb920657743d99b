// Package loot decides what a beaten enemy pays and leaves: its trophy, a consumable and a weapon.
//
//	roller := loot.Roller{Rules: &w.Rules.Loot, Stream: &stream, Level: 3, Luck: 1}
//	drop := roller.Consumable()
package loot

import (
	"codexofconquest/internal/dice"
	"codexofconquest/internal/world"
)

// Pay is the XP, gold and healing of a victory.
type Pay struct{ XP, Gold, Heal int }

// PayFor reckons a victory. Allied players add to XP and gold, never to the heal.
func PayFor(monster *world.Monster, rules *world.CombatRules, allies int) Pay {
	share := monster.Worth() / rules.SpoilsDivisor
	percent := 100 + min(allies, rules.MostAllies)*rules.AllyPercent
	return Pay{XP: monster.Worth() * percent / 100, Gold: share * percent / 100, Heal: share}
}

// Drop is an item's id, or gold.
type Drop struct {
	Item string
	Gold int
}

// Roller rolls drops for a hero of that level and Luck modifier.
type Roller struct {
	Rules       *world.LootRules
	Stream      *dice.Stream
	Level, Luck int
}

// Trophy draws one of a monster's trophies by weight. It is empty for a monster that has none.
func (r Roller) Trophy(monster *world.Monster) string {
	weights := make([]int, len(monster.Trophy))
	for i, trophy := range monster.Trophy {
		weights[i] = max(1, trophy.Weight)
	}
	if len(weights) == 0 {
		return ""
	}
	return world.TrophyID(monster.ID, monster.Trophy, r.Stream.Weighted(weights))
}

// RowAt is the row of the d100 table that a draw from 0 to 99 gives at that Luck modifier, or nil in a gap.
func RowAt(table []world.LootRow, draw, luck int) *world.LootRow {
	roll := min(99, draw+max(0, luck))
	for i := range table {
		if roll -= table[i].Weight; roll < 0 {
			return &table[i]
		}
	}
	return nil
}

// Consumable rolls on the d100 table. A gap, or a row above the hero's level, is rolled again.
func (r Roller) Consumable() Drop {
	for range r.Rules.Tries {
		row := RowAt(r.Rules.Table, r.Stream.Below(100), r.Luck)
		if row == nil || row.Magic > r.MostPlus() {
			continue
		}
		switch row.Type {
		case world.GoldRow:
			return Drop{Gold: r.Stream.Between(r.Rules.GoldLeast, r.Rules.GoldMost)}
		case world.DaggerRow:
			return Drop{Item: r.Dagger(row.Magic)}
		case world.WeaponRow:
			return Drop{Item: r.AnyWeapon(row.Magic)}
		default:
			return Drop{Item: string(row.Type)}
		}
	}
	return Drop{Item: r.Rules.Fallback}
}

// MostPlus is the highest plus that the hero's level allows and the rules have.
func (r Roller) MostPlus() int {
	return min(r.Level/r.Rules.LevelsPerPlus, len(r.Rules.PlusPrices)-1, len(r.Rules.Daggers)-1)
}

// Dagger is the dagger with that plus.
func (r Roller) Dagger(plus int) string { return r.Rules.Daggers[max(0, plus)] }

// AnyWeapon draws evenly from all the base weapons, at that plus.
func (r Roller) AnyWeapon(plus int) string {
	return world.WeaponID(dice.Pick(r.Stream, r.Rules.Weapons).ID, max(0, plus))
}

// Weapon draws a weapon that a monster with that damage die could have, and rolls its quality. It is never above +0.
func (r Roller) Weapon(damageDie int) string {
	base := dice.Pick(r.Stream, WeaponsFor(r.Rules, damageDie))
	return world.WeaponID(base.ID, min(0, dice.Pick(r.Stream, r.Rules.Qualities).Bonus))
}

// WeaponsFor lists the base weapons whose dice are at most a damage die, or the smallest if none is. 2d6 counts as a d12.
func WeaponsFor(rules *world.LootRules, damageDie int) []*world.BaseWeapon {
	size := func(base *world.BaseWeapon) int { return base.DmgCount * base.DmgDie }
	smallest := size(&rules.Weapons[0])
	for i := range rules.Weapons {
		smallest = min(smallest, size(&rules.Weapons[i]))
	}
	var fitting []*world.BaseWeapon
	for i := range rules.Weapons {
		if size(&rules.Weapons[i]) <= max(damageDie, smallest) {
			fitting = append(fitting, &rules.Weapons[i])
		}
	}
	return fitting
}
