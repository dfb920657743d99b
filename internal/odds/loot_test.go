package odds

import (
	"fmt"
	"strings"
	"testing"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/loot"
	"codexofconquest/internal/worldtest"
)

func percents(odds LootOdds) (all []float64) {
	for _, row := range odds.Rows {
		all = append(all, row.Percent)
	}
	return all
}

func TestLuckMovesPointsFromTheFirstRowToTheLast(t *testing.T) {
	w := worldtest.Load(t, worldtest.Base)
	for _, row := range []struct {
		luck              int
		first, last, heal float64
	}{{-3, 35, 10, 21}, {0, 35, 10, 21}, {1, 34, 11, 20.9}, {5, 30, 15, 20.5}} {
		odds := Loot(w, row.luck, 1)
		expect.Equal(t, fmt.Sprint("the table at Luck ", row.luck), percents(odds), []float64{row.first, 18, 14, 6, 11, 6, row.last})
		expect.Equal(t, "the mean heal", odds.MeanHeal, row.heal)
	}
}

const gatedTable = `
rules:
  loot:
    table:
      - {weight: 20, _type: potion}
      - {weight: 30, _type: dagger, _magic: 1}
      - {weight: 10, _type: potion}
      - {weight: 20, _type: gold}
`

func TestExactOddsAreThoseOfTheEnginesDrops(t *testing.T) {
	w := worldtest.Load(t, worldtest.Base, gatedTable)
	for name, level := range map[string]int{"a gated row and a gap are rolled again": 4, "an open row drops": 5} {
		t.Run(name, func(t *testing.T) {
			const drops = 50_000
			counts, roller := map[string]int{}, loot.Roller{Rules: &w.Rules.Loot, Stream: new(dice.Stream(7)), Level: level, Luck: 2}
			for range drops {
				counts[roller.Consumable().Item]++
			}
			rows := Loot(w, 2, level).Rows
			expect.Equal(t, "the number of rows", len(rows), 4)
			for i, item := range []string{"potion", "royal_dagger", "", "potion_minor"} {
				expect.Often(t, rows[i].Name, counts[item], drops, rows[i].Percent/100)
			}
		})
	}
}

func TestLootPrintsABarForEachRow(t *testing.T) {
	var out strings.Builder
	if err := Loot(worldtest.Load(t, worldtest.Base, gatedTable), 0, 1).Print(&out); err != nil {
		t.Fatal(err)
	}
	expect.Equal(t, "the table", out.String(), `The consumable that a beaten enemy drops, at Luck +0 and level 1 (exact)

Drop                  Heals  Chance
Healing Potion           25   52.5%  ██████████████████████████████
Dagger +1                        0%
Gold                            35%  ████████████████████
Minor Healing Potion     10   12.5%  ███████▏

Mean heal: 14.38 HP a drop
`)
}
