package fishing_test

import (
	"fmt"
	"math"
	"testing"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/fishing"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

const casts = 40_000

const tackle = `
items:
  - {id: cane, name: Cane, type: rod, bonus: 1}
  - {id: ash_rod, name: Ash Rod, type: rod, bonus: 3}
  - {id: gland, name: Gland, type: lake_magic, minRank: 11, minLevel: 2, effects: [{effect: night_type, base: 2, luckScale: 0.5}]}
  - {id: eye, name: Eye, type: lake_magic, minRank: 12, minLevel: 4, effects: [{effect: fishing_dc, base: 1, luckScale: 1}]}
`

// angler is the default hero, with those items in the bag.
func angler(t *testing.T, w *world.World, items ...string) hero.Sheet {
	t.Helper()
	h, err := hero.New(w, "Ada", w.Rules.Hero.Presets[0].Scores)
	if err != nil {
		t.Fatal(err)
	}
	for _, id := range items {
		h.Add(id, 1)
	}
	return hero.Sheet{Hero: h, World: w}
}

func pond(t *testing.T) *world.World {
	t.Helper()
	return worldtest.Load(t, worldtest.Base, tackle)
}

func TestBaitSearchIsWISAgainstTenLessLuck(t *testing.T) {
	search := fishing.BaitSearch(angler(t, pond(t)))
	expect.Equal(t, "the search", []any{search.Terms.String(), search.Target, search.Chance()}, []any{"+1 WIS", 9, 65})
}

func TestLineShowsItsTerms(t *testing.T) {
	sheet, lure := angler(t, pond(t), "cane", "ash_rod", "gland", "eye"), world.Lure{Catch: 2, Type: 3}
	day, night := fishing.LineOf(sheet, lure, false), fishing.LineOf(sheet, lure, true)
	expect.Equal(t, "Catch", day.Catch.String(), "+2 bait +3 rod +2 lake magic")
	expect.Equal(t, "Type by day", day.Type.String(), "+3 bait +1 Luck")
	expect.Equal(t, "Type at night", night.Type.String(), "+3 bait +1 Luck +2 lake magic")
}

// band counts the thresholds that a total meets.
func band(total int, thresholds ...int) int {
	met := 0
	for _, threshold := range thresholds {
		if total >= threshold {
			met++
		}
	}
	return met
}

func TestCastsFollowTheTable(t *testing.T) {
	sizes := []struct {
		name        string
		least, most int
		prices      [5]int
	}{
		{"small", 1, 4, [5]int{2, 5, 8, 15, 25}},
		{"medium", 5, 9, [5]int{6, 12, 20, 35, 55}},
		{"large", 10, 14, [5]int{12, 25, 40, 65, 100}},
		{"very large", 15, 19, [5]int{20, 40, 65, 100, 150}},
		{"legendary", 20, 20, [5]int{75, 120, 175, 225, 300}},
	}
	rarities := []string{"common", "rare", "enchanted", "golden", "legendary"}
	line, stream := fishing.LineOf(angler(t, pond(t), "ash_rod"), world.Lure{}, false), dice.Stream(3)
	cells, ranks, bySize := map[[2]int]bool{}, map[int]int{}, map[int]int{}
	for i := 0; i < casts && !t.Failed(); i++ {
		cast := line.Cast(&stream)
		swing := 2*band(cast.WristTotal, 12, 17) - 2
		expect.Equal(t, "Catch", cast.Catch.Total(), cast.Catch.Roll.Face+swing+3)
		size := band(cast.Catch.Total(), 6, 11, 17, 20, 23) - 1
		ranks[cast.Rank]++
		bySize[size]++
		if size < 0 {
			expect.Equal(t, "no bite", []any{cast.Rank, cast.Price, cast.Catch.Passed()}, []any{0, 0, false})
			continue
		}
		rarity := band(cast.Type.Roll.Face+1, 6, 11, 16, 19)
		cells[[2]int{size, rarity}] = true
		expect.Equal(t, "the fish", []any{cast.Size.Name, cast.Rarity.Name, cast.Price, band(cast.Rank, 1, 5, 10, 15, 20) - 1},
			[]any{sizes[size].name, rarities[rarity], sizes[size].prices[rarity], size})
	}
	expect.Equal(t, "the cells of the table met", len(cells), 25)
	// At DEX +1 half of all casts are poor and a quarter good; they miss on 4 faces, and the rest on 2 or none.
	expect.Often(t, "no bite", ranks[0], casts, 0.5*0.2+0.25*0.1)
	for i, size := range sizes {
		for rank := size.least; rank <= size.most; rank++ {
			expect.Often(t, rank, ranks[rank], bySize[i], 1/float64(size.most-size.least+1))
		}
	}
}

func TestSizeUpLiftsABiteAndMakesNone(t *testing.T) {
	line, stream := fishing.LineOf(angler(t, pond(t), "ash_rod"), world.Lure{SizeUp: true}, false), dice.Stream(3)
	names := []string{"", "medium", "large", "very large", "legendary", "legendary"}
	for range 2000 {
		cast, name := line.Cast(&stream), ""
		if cast.Size != nil {
			name = cast.Size.Name
		}
		expect.Equal(t, "the size", name, names[band(cast.Catch.Total(), 6, 11, 17, 20, 23)])
	}
}

func shownIsTrue(t *testing.T, what string, shown, count int) {
	t.Helper()
	if got := 100 * float64(count) / casts; math.Abs(got-float64(shown)) > 1.5 {
		t.Errorf("%s shows %d%% and comes %.1f%%", what, shown, got)
	}
}

func TestShownChanceOfEachSizeIsWhatCastsDo(t *testing.T) {
	sheet := angler(t, pond(t), "cane")
	expect.Equal(t, "the chance of a bite with ADV", fishing.LineOf(sheet, world.Lure{Adv: true}, false).Chance(0), 94)
	for _, lure := range []world.Lure{{}, {Catch: 3}, {Adv: true}, {SizeUp: true}} {
		line, stream := fishing.LineOf(sheet, lure, false), dice.Stream(8)
		var atLeast [5]int
		for range casts {
			for size := range band(line.Cast(&stream).Rank, 1, 5, 10, 15, 20) {
				atLeast[size]++
			}
		}
		for size, count := range atLeast {
			shownIsTrue(t, fmt.Sprintf("size %d with %+v", size, lure), line.Chance(size), count)
		}
	}
}

func TestShownChanceAgainstARivalIsWhatContestsDo(t *testing.T) {
	w := pond(t)
	line, stream := fishing.LineOf(angler(t, w, "ash_rod"), world.Lure{}, false), dice.Stream(6)
	for _, bonus := range []int{-3, 2, 8} {
		rival, wins, recasts := fishing.RivalLine(&w.Rules.Fishing, &world.Angler{Bonus: bonus}), 0, 0
		for range casts {
			mine, theirs, tries := line.Contest(rival, &stream)
			if mine == theirs {
				t.Fatalf("a contest ended in a tie at rank %d", mine)
			}
			if recasts += tries - 1; mine > theirs {
				wins++
			}
		}
		shownIsTrue(t, fmt.Sprint("a rival at ", bonus), line.ChanceAgainst(rival), wins)
		expect.Equal(t, "some tie recast", recasts > 0, true)
		expect.Equal(t, "a rival's chance against a twin", rival.ChanceAgainst(rival), 50)
	}
}

func TestLinesThatCanOnlyTieGiveUp(t *testing.T) {
	line, stream := fishing.RivalLine(&pond(t).Rules.Fishing, &world.Angler{Bonus: 50}), dice.Stream(1)
	mine, theirs, tries := line.Contest(line, &stream)
	expect.Equal(t, "the ranks, casts and chance", []int{mine, theirs, tries, line.ChanceAgainst(line)}, []int{20, 20, 100, 0})
}
