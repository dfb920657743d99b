package drops

import (
	"fmt"
	"slices"

	"codexofconquest/internal/world"
)

// Sides is the size of the die that the table is rolled with.
const Sides = 100

// Table is the d100 table of consumables, laid out.
type Table struct {
	TotalWeight int `json:"totalWeight"`
	// Gap counts the rolls that no row covers.
	Gap      int     `json:"gap"`
	Coverage string  `json:"coverage"`
	Entries  []Entry `json:"entries"`
	// TypeBreakdown is the whole weight of each type.
	TypeBreakdown map[world.LootType]int `json:"typeBreakdown"`
	Suggestions   []string               `json:"suggestions"`
}

// Entry is a row of the table, with the rolls that give it at Luck +0.
type Entry struct {
	Index int `json:"index"`
	world.LootRow
	RollRange string `json:"rollRange"`
}

// TableOf lays out the world's table.
func TableOf(w *world.World) Table {
	rules := &w.Rules.Loot
	table := Table{Entries: []Entry{}, TypeBreakdown: map[world.LootType]int{}, Suggestions: []string{}}
	for i, row := range rules.Table {
		entry := Entry{Index: i, LootRow: row}
		if row.Weight > 0 {
			entry.RollRange = span(table.TotalWeight+1, table.TotalWeight+row.Weight)
		}
		table.Entries = append(table.Entries, entry)
		table.TotalWeight += row.Weight
		table.TypeBreakdown[row.Type] += row.Weight
		if row.Magic > 0 {
			table.Suggestions = append(table.Suggestions, fmt.Sprintf(
				"Row %d lets monsters drop +%d arms, which otherwise come only from the lake. Take away its _magic.", i, row.Magic))
		}
	}
	table.Gap, table.Coverage = Sides-table.TotalWeight, fmt.Sprintf("%d%%", table.TotalWeight)
	if table.Gap > 0 {
		table.Suggestions = append(table.Suggestions, fmt.Sprintf(
			"No row covers %s, which is rolled again and at last gives %s. Add %d to the weights.",
			span(table.TotalWeight+1, Sides), rules.Fallback, table.Gap))
	}
	return table
}

// Faults lists all that stops rows from being a table.
func Faults(rows []world.LootRow) []string {
	var faults []string
	total, types := 0, world.LootType("").Values()
	for i, row := range rows {
		if !slices.Contains(types, string(row.Type)) {
			faults = append(faults, fmt.Sprintf("row %d has the unknown _type %q; the types are %v", i, row.Type, types))
		}
		if row.Weight < 0 || row.Weight > Sides {
			faults = append(faults, fmt.Sprintf("row %d has the weight %d; a weight is at most %d, and never negative", i, row.Weight, Sides))
			continue
		}
		total += row.Weight
	}
	if total > Sides {
		faults = append(faults, fmt.Sprintf("the total weight is %d, which exceeds %d", total, Sides))
	}
	return faults
}
