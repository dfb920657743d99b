package loot_test

import (
	"fmt"
	"strings"
	"testing"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/loot"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

const rolls = 100_000

// roller loads a world with those files, and rolls for a hero of that level.
func roller(t *testing.T, level int, yaml ...string) (loot.Roller, *world.World) {
	t.Helper()
	w, stream := worldtest.Load(t, append([]string{worldtest.Base}, yaml...)...), dice.Stream(9)
	return loot.Roller{Rules: &w.Rules.Loot, Stream: &stream, Level: level}, w
}

// consumables counts the drops by item id, with gold under the empty one.
func consumables(r loot.Roller) map[string]int {
	counts := map[string]int{}
	for range rolls {
		counts[r.Consumable().Item]++
	}
	return counts
}

func TestVictoryPaysByACTimesHP(t *testing.T) {
	_, w := roller(t, 1)
	for _, c := range []struct {
		ac, hp, allies int
		want           loot.Pay
	}{
		{15, 7, 0, loot.Pay{XP: 105, Gold: 10, Heal: 10}},
		{22, 546, 0, loot.Pay{XP: 12012, Gold: 1201, Heal: 1201}},
		{10, 100, 1, loot.Pay{XP: 1100, Gold: 110, Heal: 100}},
		{10, 100, 2, loot.Pay{XP: 1200, Gold: 120, Heal: 100}},
		{10, 100, 3, loot.Pay{XP: 1200, Gold: 120, Heal: 100}},
		{5, 1, 0, loot.Pay{XP: 5}},
	} {
		expect.Equal(t, fmt.Sprintf("%+v", c), loot.PayFor(&world.Monster{AC: c.ac, HP: c.hp}, &w.Rules.Combat, c.allies), c.want)
	}
}

func TestTrophyIsDrawnByWeight(t *testing.T) {
	const stats = "tier: easy, ac: 10, hp: 5, atk: 1, dmgCount: 1, dmgDie: 4"
	r, w := roller(t, 1, `
monsters:
  - {id: rat, name: Rat, `+stats+`, trophy: {name: Tail, sell: 2}}
  - {id: boar, name: Boar, `+stats+`, trophy: [{name: Hide, sell: 5, weight: 3}, {name: Tusk, sell: 9}]}`)
	counts := map[string]int{}
	for range rolls {
		counts[w.Item(r.Trophy(w.Monster("boar"))).Name]++
	}
	expect.Often(t, "Hide", counts["Hide"], rolls, 0.75)
	expect.Often(t, "Tusk", counts["Tusk"], rolls, 0.25)
	expect.Equal(t, "the only trophy", w.Item(r.Trophy(w.Monster("rat"))).Name, "Tail")
	expect.Equal(t, "no trophy", r.Trophy(&world.Monster{}), "")
}

func TestLuckMovesPointsFromTheFirstRowToTheLastOnly(t *testing.T) {
	r, _ := roller(t, 1)
	for luck, moved := range map[int]int{-2: 0, 0: 0, 1: 1, 4: 4, 5: 5} {
		points := map[world.LootType]int{}
		for draw := range 100 {
			points[loot.RowAt(r.Rules.Table, draw, luck).Type]++
		}
		expect.Equal(t, fmt.Sprint("the table at Luck ", luck), points, map[world.LootType]int{
			"potion_minor": 35 - moved, "potion": 18, "potion_greater": 14, "potion_superior": 6,
			"scroll": 11, "flashbang": 6, "gold": 10 + moved,
		})
	}
}

func TestMeanHealIsTwentyOne(t *testing.T) {
	r, w := roller(t, 1)
	heal := 0
	for draw := range 100 {
		if item := w.Item(string(loot.RowAt(r.Rules.Table, draw, 0).Type)); item != nil {
			heal += item.Heal
		}
	}
	expect.Equal(t, "the HP in a hundred drops", heal, 2100)
}

func TestConsumablesMatchTheD100Table(t *testing.T) {
	r, _ := roller(t, 1)
	for luck, ends := range map[int][2]float64{0: {.35, .10}, 5: {.30, .15}} {
		r.Luck = luck
		counts := consumables(r)
		expect.Equal(t, "the kinds of drop", len(counts), 7)
		for id, chance := range map[string]float64{
			"potion_minor": ends[0], "potion": .18, "potion_greater": .14, "potion_superior": .06, "scroll": .11, "flashbang": .06, "": ends[1],
		} {
			expect.Often(t, id, counts[id], rolls, chance)
		}
	}
}

func TestGoldRunsFrom50To249(t *testing.T) {
	r, _ := roller(t, 1)
	least, most := 1000, 0
	for range rolls {
		if drop := r.Consumable(); drop.Item == "" {
			least, most = min(least, drop.Gold), max(most, drop.Gold)
		}
	}
	expect.Equal(t, "the range", [2]int{least, most}, [2]int{50, 249})
}

func TestQualityMatchesTheD6Table(t *testing.T) {
	r, w := roller(t, 20)
	counts := map[int]int{}
	for range rolls {
		counts[w.Item(r.Weapon(12)).Bonus]++
	}
	for bonus, faces := range map[int]float64{-4: 1, -3: 1, -2: 1, -1: 1, 0: 2} {
		expect.Often(t, bonus, counts[bonus], rolls, faces/6)
	}
}

func TestWeaponIsDrawnEvenlyFromThoseThatFitTheDie(t *testing.T) {
	const drops = 10_000
	r, _ := roller(t, 1)
	byDie := strings.Fields("pointy_stick sickle axe bow scimitar flail long_sword morningstar rapier crossbow glaive halberd maul lance")
	for die, fitting := range map[int]int{1: 2, 3: 2, 4: 2, 6: 5, 8: 9, 10: 12, 12: 14, 20: 14} {
		counts := map[string]int{}
		for range drops {
			base, _, _ := strings.Cut(r.Weapon(die), "-")
			counts[base]++
		}
		expect.Equal(t, fmt.Sprint("the kinds of weapon for a d", die), len(counts), fitting)
		for _, base := range byDie[:fitting] {
			expect.Often(t, base, counts[base], drops, 1/float64(fitting))
		}
	}
}

func TestTenThousandKillsDropNoEnchantedArms(t *testing.T) {
	w := worldtest.Shipped(t)
	stream := dice.Stream(4)
	r := loot.Roller{Rules: &w.Rules.Loot, Stream: &stream, Level: 20, Luck: 5}
	for kill := range 10_000 {
		monster := &w.Monsters[kill%len(w.Monsters)]
		weapon := r.Weapon(monster.DmgDie)
		expect.Equal(t, weapon+"'s type", w.Item(weapon).Type, world.Weapon)
		for _, id := range []string{r.Trophy(monster), r.Consumable().Item, weapon} {
			if item := w.Item(id); item != nil && (item.Type == world.Weapon || item.Type == world.Dagger) && item.Bonus > 0 {
				t.Fatalf("%s dropped %s", monster.ID, id)
			}
		}
	}
}

func TestPlusNWaitsForLevelFiveN(t *testing.T) {
	r, _ := roller(t, 1)
	for level, want := range map[int]int{1: 0, 4: 0, 5: 1, 9: 1, 10: 2, 14: 2, 15: 3, 19: 3, 20: 4, 30: 4} {
		r.Level = level
		expect.Equal(t, fmt.Sprint("the most at level ", level), r.MostPlus(), want)
	}
}

func TestGapOrGatedRowIsTriedThreeTimes(t *testing.T) {
	for name, table := range map[string]string{
		"a gap":       "[{weight: 50, _type: scroll}]",
		"a gated row": "[{weight: 50, _type: scroll}, {weight: 25, _type: dagger, _magic: 2}, {weight: 25, _type: mainweapon, _magic: 2}]",
	} {
		t.Run(name, func(t *testing.T) {
			r, _ := roller(t, 9, "rules: {loot: {table: "+table+"}}")
			counts := consumables(r)
			expect.Equal(t, "the kinds of drop", len(counts), 2)
			expect.Often(t, "the fallback", counts["potion_minor"], rolls, 1.0/8)
		})
	}
}

func TestAuthorsArmsDropAtTheirLevel(t *testing.T) {
	r, _ := roller(t, 10, "rules: {loot: {table: [{weight: 30, _type: dagger, _magic: 2}, {weight: 70, _type: mainweapon, _magic: 2}]}}")
	counts := consumables(r)
	expect.Often(t, "the dagger", counts["painite_dagger"], rolls, 0.3)
	for _, base := range r.Rules.Weapons {
		expect.Often(t, base.ID, counts[base.ID+"+2"], rolls, 0.7/14)
	}
}
