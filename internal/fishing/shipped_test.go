package fishing_test

import (
	"fmt"
	"slices"
	"testing"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/fishing"
	"codexofconquest/internal/loot"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

func TestShippedFishHaveTheirNumbers(t *testing.T) {
	w := worldtest.Shipped(t)
	for i, want := range []string{
		"5, 4, +2, 1d3", "6, 6, +2, 1d4", "7, 8, +3, 1d4+1", "8, 10, +3, 1d4+1", "9, 13, +3, 1d6+1",
		"10, 17, +4, 1d6+2", "10, 21, +4, 1d6+2", "11, 26, +5, 2d6+2", "12, 32, +5, 2d6+3", "12, 38, +6, 2d8+3",
		"13, 46, +6, 2d8+4", "13, 54, +7, 2d8+4", "14, 64, +7, 3d8+4", "14, 77, +8, 3d8+5", "15, 90, +8, 3d10+5",
		"16, 108, +9, 3d10+6", "17, 128, +10, 3d10+7", "18, 152, +11, 4d10+7", "19, 182, +12, 4d12+8", "20, 220, +13, 4d12+9",
	} {
		rank := i + 1
		day, night := w.Fish(rank, false), w.Fish(rank, true)
		if day == nil {
			t.Fatalf("there is no fish of rank %d", rank)
		}
		for _, fish := range []*world.Monster{day, night} {
			expect.Equal(t, fish.ID, fmt.Sprintf("%d, %d, %+d, %s", fish.AC, fish.HP, fish.Atk, fish.Damage()), want)
			expect.Equal(t, fish.ID+"'s tier", fish.Tier.Rank(), i/4)
		}
		expect.Equal(t, fmt.Sprint("a night trophy at rank ", rank),
			night.Trophy[0].Name != day.Trophy[0].Name, slices.Contains([]int{6, 8, 10, 12, 14}, rank))
	}
	expect.Equal(t, "rank 19", w.Fish(19, false).Name, "Dread Catfish of Yugurt")
}

func TestShippedLakeMagicHasItsFigures(t *testing.T) {
	var got []string
	for _, item := range worldtest.Shipped(t).LakeMagic() {
		for _, boon := range item.Effects {
			got = append(got, fmt.Sprintf("%s: %s %d, tenths %d %d, rank %d, level %d",
				item.Name, boon.Effect, boon.Base, boon.LevelScale, boon.LuckScale, item.MinRank, item.MinLevel))
		}
	}
	expect.Equal(t, "the lake magic", got, []string{
		"Bioluminescent Gland: night_type 2, tenths 0 5, rank 11, level 2",
		"Yugurt's Eye: fishing_dc 1, tenths 0 10, rank 12, level 2",
		"Poison Extract Flask: first_strike 1, tenths 0 10, rank 13, level 4",
		"Scale of Forgotten Depth: ac_bonus 1, tenths 0 5, rank 14, level 3",
		"Void-Touched Fin: atk_bonus 1, tenths 2 0, rank 16, level 5",
		"Leviathan Scale Plate: ac_bonus 2, tenths 1 5, rank 17, level 6",
		"Spine King Coronet: atk_bonus 0, tenths 0 10, rank 18, level 7",
		"Yugurt's Dream Scale: all_ability 1, tenths 1 3, rank 20, level 8",
	})
}

func TestShippedTackleAndLadderHaveTheirFigures(t *testing.T) {
	w := worldtest.Shipped(t)
	rods := map[int]int{}
	for _, item := range w.AllItems() {
		if item.Type == world.Rod && item.Price > 0 {
			rods[item.Bonus] = item.Price
		}
	}
	expect.Equal(t, "the rods' prices", rods, map[int]int{0: 20, 1: 75, 2: 200, 3: 600})

	var zones [][2]int
	for _, zone := range w.Lake.Zones {
		zones = append(zones, [2]int{zone.MinRank, len(zone.Baits)})
		for _, id := range zone.Baits {
			if lure := w.Item(id).Lure; max(lure.Catch, lure.Type) > 3 {
				t.Errorf("%s adds more than +3: %+v", id, lure)
			}
		}
	}
	expect.Equal(t, "the zones' ranks and baits", zones, [][2]int{{0, 6}, {1, 6}, {10, 6}})

	ladder := w.Lake.Anglers
	if len(ladder) != 6 {
		t.Fatalf("the ladder has %d anglers, want 6", len(ladder))
	}
	expect.Equal(t, "the ends of the ladder", []int{ladder[0].Bonus, ladder[0].Stake, ladder[5].Bonus, ladder[5].Stake}, []int{-3, 50, 8, 1500})
}

func TestEveryPrizeOfTheShippedLakeCanBeWon(t *testing.T) {
	w, stream := worldtest.Shipped(t), dice.Stream(12)
	sheet := angler(t, w)
	sheet.Level = 20
	roller := loot.Roller{Rules: &w.Rules.Loot, Stream: &stream, Level: sheet.Level}
	line, won := fishing.LineOf(sheet, world.Lure{Catch: 3}, false), map[world.ItemType]int{}
	for range 10_000 {
		rank := line.Cast(&stream).Rank
		for _, id := range []string{fishing.Arms(&w.Rules.Fishing, roller, rank), fishing.Magic(sheet, &stream, rank)} {
			if id != "" && sheet.Count(id) == 0 {
				sheet.Add(id, 1)
				won[w.Item(id).Type]++
			}
		}
	}
	expect.Equal(t, "the different prizes", won, map[world.ItemType]int{world.Weapon: 56, world.Dagger: 4, world.LakeMagic: 8})
}
