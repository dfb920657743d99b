package odds

import (
	"slices"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/loot"
	"codexofconquest/internal/world"
)

// LootRow is the chance of one kind of consumable.
type LootRow struct {
	Type    world.LootType `json:"_type"`
	Magic   int            `json:"_magic,omitempty"`
	Name    string         `json:"name"`
	Heal    int            `json:"heal,omitempty"`
	Percent float64        `json:"percent"`
}

// LootOdds are the exact odds of the consumable that a beaten enemy drops.
type LootOdds struct {
	Luck     int       `json:"luck"`
	Level    int       `json:"level"`
	Rows     []LootRow `json:"rows"`
	MeanHeal float64   `json:"meanHeal"`
}

// Loot counts every draw of the d100 table for a hero of that Luck modifier and level.
func Loot(w *world.World, luck, level int) LootOdds {
	rules := &w.Rules.Loot
	odds := LootOdds{Luck: luck, Level: level}
	for _, row := range rules.Table {
		odds.row(w, row.Type, row.Magic)
	}
	mostPlus, rerolls := loot.Roller{Rules: rules, Level: level}.MostPlus(), 0
	for draw := range 100 {
		if row := loot.RowAt(rules.Table, draw, luck); row != nil && row.Magic <= mostPlus {
			odds.row(w, row.Type, row.Magic).Percent++
		} else {
			rerolls++
		}
	}
	// Each try is made only if all before it were rolled again.
	meanTries, unsettled := 0.0, 1.0
	for range rules.Tries {
		meanTries += unsettled
		unsettled *= float64(rerolls) / 100
	}
	for i := range odds.Rows {
		odds.Rows[i].Percent *= meanTries
	}
	if unsettled > 0 {
		odds.row(w, world.LootType(rules.Fallback), 0).Percent += 100 * unsettled
	}
	for _, row := range odds.Rows {
		odds.MeanHeal += row.Percent * float64(row.Heal)
	}
	odds.MeanHeal /= 100
	return odds
}

// row finds the row for a kind of drop, and adds it if it is new.
func (o *LootOdds) row(w *world.World, kind world.LootType, magic int) *LootRow {
	if at := slices.IndexFunc(o.Rows, func(row LootRow) bool { return row.Type == kind && row.Magic == magic }); at >= 0 {
		return &o.Rows[at]
	}
	row := LootRow{Type: kind, Magic: magic}
	switch kind {
	case world.GoldRow:
		row.Name = "Gold"
	case world.DaggerRow:
		row.Name = "Dagger " + dice.Signed(magic)
	case world.WeaponRow:
		row.Name = "Weapon " + dice.Signed(magic)
	default:
		if item := w.Item(string(kind)); item != nil {
			row.Name, row.Heal = item.Name, item.Heal
		}
	}
	o.Rows = append(o.Rows, row)
	return &o.Rows[len(o.Rows)-1]
}
