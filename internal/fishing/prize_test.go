package fishing_test

import (
	"fmt"
	"testing"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/fishing"
	"codexofconquest/internal/loot"
	"codexofconquest/internal/world"
)

func TestOneFishInThreeGivesArmsAtTheBetterOfTwoDraws(t *testing.T) {
	w, stream := pond(t), dice.Stream(2)
	for _, c := range []struct{ rank, level, most int }{
		{3, 20, 0}, {20, 4, 0}, {4, 5, 1}, {7, 20, 1}, {8, 20, 2}, {20, 14, 2}, {15, 20, 3}, {20, 19, 3}, {16, 20, 4}, {20, 20, 4},
	} {
		t.Run(fmt.Sprintf("rank %d at level %d gives up to +%d", c.rank, c.level, c.most), func(t *testing.T) {
			roller := loot.Roller{Rules: &w.Rules.Loot, Stream: &stream, Level: c.level}
			arms, daggers, byPlus := 0, 0, map[int]int{}
			for range casts {
				if item := w.Item(fishing.Arms(&w.Rules.Fishing, roller, c.rank)); item != nil {
					arms++
					byPlus[item.Bonus]++
					if item.Type == world.Dagger {
						daggers++
					}
				}
			}
			expect.Equal(t, "the number of pluses", len(byPlus), c.most)
			if c.most == 0 {
				return
			}
			expect.Often(t, "arms", arms, casts, 1.0/3)
			expect.Often(t, "a dagger", daggers, arms, 1.0/4)
			for plus := 1; plus <= c.most; plus++ {
				expect.Often(t, plus, byPlus[plus], arms, float64(2*plus-1)/float64(c.most*c.most))
			}
		})
	}
}

func TestMagicChanceIsFiveTimesRankLessNine(t *testing.T) {
	rules := &pond(t).Rules.Fishing
	for rank, want := range map[int]int{1: 0, 10: 0, 11: 10, 15: 30, 20: 55} {
		expect.Equal(t, fmt.Sprint("the chance at rank ", rank), fishing.MagicChance(rules, rank), want)
	}
	rules.MagicPercent, rules.MagicBase = 50, 15
	expect.Equal(t, "an author's extremes", [2]int{fishing.MagicChance(rules, 11), fishing.MagicChance(rules, 20)}, [2]int{0, 100})
}

func TestLakeMagicIsAnEligibleItemNotYetHeld(t *testing.T) {
	w := pond(t)
	for name, c := range map[string]struct {
		rank, level int
		held        []string
		gland, eye  float64
	}{
		"none under rank 11":         {10, 20, nil, 0, 0},
		"none at level 1":            {20, 1, nil, 0, 0},
		"only those the rank opens":  {11, 20, nil, .10, 0},
		"only those the level opens": {20, 3, nil, .55, 0},
		"evenly among those open":    {12, 4, nil, .075, .075},
		"never a second copy":        {20, 20, []string{"gland"}, 0, .55},
		"none once all are held":     {20, 20, []string{"gland", "eye"}, 0, 0},
	} {
		t.Run(name, func(t *testing.T) {
			sheet, won, stream := angler(t, w, c.held...), map[string]int{}, dice.Stream(5)
			sheet.Level = c.level
			for range casts {
				won[fishing.Magic(sheet, &stream, c.rank)]++
			}
			expect.Often(t, "the gland", won["gland"], casts, c.gland)
			expect.Often(t, "the eye", won["eye"], casts, c.eye)
		})
	}
}

func TestBoonIsFlooredAndIgnoredUnlessAboveZero(t *testing.T) {
	plate, coronet := world.Boon{Base: 2, LevelScale: 1, LuckScale: 5}, world.Boon{LuckScale: 10}
	expect.Equal(t, "2 + 0.1 × level + 0.5 × Luck",
		[]int{plate.Amount(14, 1), plate.Amount(15, 1), plate.Amount(20, 5), plate.Amount(1, -1)}, []int{3, 4, 6, 1})
	expect.Equal(t, "Luck alone", []int{coronet.Amount(20, 3), coronet.Amount(20, 0), coronet.Amount(20, -1)}, []int{3, 0, 0})
}
