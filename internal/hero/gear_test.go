package hero_test

import (
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/world"
)

func TestEveryWeaponHasItsDicePriceAndGate(t *testing.T) {
	w := defaultHero(t).World
	expect.Equal(t, "the number of base weapons", len(w.Rules.Loot.Weapons), 14)
	for id, base := range map[string]struct {
		count, die, level int
		grip              world.Grip
	}{
		"pointy_stick": {1, 4, 1, ""}, "sickle": {1, 4, 1, ""},
		"axe": {1, 6, 1, ""}, "bow": {1, 6, 2, world.Ranged}, "scimitar": {1, 6, 2, world.Finesse},
		"flail": {1, 8, 3, ""}, "long_sword": {1, 8, 3, ""}, "morningstar": {1, 8, 4, ""}, "rapier": {1, 8, 4, world.Finesse},
		"crossbow": {1, 10, 5, world.Ranged}, "glaive": {1, 10, 5, ""}, "halberd": {1, 10, 6, ""},
		"maul": {2, 6, 7, ""}, "lance": {1, 12, 8, ""},
	} {
		for bonus, want := range map[int]struct{ sell, gate int }{
			-4: {3, 0}, -3: {6, 0}, -2: {9, 0}, -1: {12, 0}, 0: {15, 0}, 1: {40, 5}, 2: {100, 10}, 3: {200, 15}, 4: {400, 20},
		} {
			item := w.Item(world.WeaponID(id, bonus))
			expect.Equal(t, item.ID+"'s dice, bonus, price, level and grip",
				[]any{item.DmgCount, item.DmgDie, item.Bonus, item.Sell, item.MinLevel, item.Grip},
				[]any{base.count, base.die, bonus, base.level * want.sell, want.gate, base.grip})
		}
	}
	for id, name := range map[string]string{
		"axe-4": "Wrecked Axe", "axe-3": "Rusted Axe", "axe-2": "Chipped Axe", "axe-1": "Worn Axe", "axe": "Axe", "axe+2": "Axe +2",
	} {
		expect.Equal(t, id, w.Item(id).Name, name)
	}
}

func TestStandardGearHasItsFigures(t *testing.T) {
	w := defaultHero(t).World
	type figures struct{ bonus, heal, level, price, sell int }
	for id, want := range map[string]figures{
		"potion_minor": {0, 10, 0, 50, 25}, "potion": {0, 25, 0, 150, 75},
		"potion_greater": {0, 50, 0, 400, 200}, "potion_superior": {0, 100, 0, 1000, 500},
		"scroll": {0, 0, 0, 0, 50}, "flashbang": {0, 0, 0, 150, 75},
		"flint_dagger": {}, "royal_dagger": {1, 0, 5, 0, 300 / 2}, "painite_dagger": {2, 0, 10, 0, 900 / 2},
		"gaping_dagger": {3, 0, 15, 0, 2500 / 2}, "voidsteel_dagger": {4, 0, 20, 0, 8000 / 2},
		"small_shield": {1, 0, 1, 50, 25}, "kite_shield": {2, 0, 1, 150, 75},
		"magic_shield": {3, 0, 5, 600, 300}, "large_magic_shield": {4, 0, 10, 1500, 750},
		"legendary_shield": {5, 0, 15, 3000, 1500}, "ancient_shield": {6, 0, 20, 6000, 3000},
	} {
		item := w.Item(id)
		expect.Equal(t, id, figures{item.Bonus, item.Heal, item.MinLevel, item.Price, item.Sell}, want)
	}
}

func TestBetterGearWaitsForItsLevel(t *testing.T) {
	s := defaultHero(t)
	for id, level := range map[string]int{"axe+1": 5, "axe+4": 20, "painite_dagger": 10, "legendary_shield": 15} {
		s.Level = level - 1
		expect.Equal(t, id+" better or outclassed a level early", s.Better(s.Item(id)) || s.Outclassed(s.Item(id)), false)
		s.Level = level
		expect.Equal(t, id+" better at its level", s.Better(s.Item(id)), true)
	}
}

func TestGearIsBetterOrOutclassed(t *testing.T) {
	s := defaultHero(t, "ash_rod", "cane")
	wear(s, "axe", "kite_shield")
	for id, want := range map[string][2]bool{
		"long_sword": {true, false}, "gift_shield": {true, false},
		"scimitar": {false, true}, "lance-4": {false, true}, "bow": {false, true},
		"small_shield": {false, true}, "flint_dagger": {false, true}, "cane": {false, true},
		"ash_rod": {false, false}, "potion": {false, false},
	} {
		expect.Equal(t, id+" better and outclassed", [2]bool{s.Better(s.Item(id)), s.Outclassed(s.Item(id))}, want)
	}
}

func TestBestPicksFromTheBagAndEquipsNothing(t *testing.T) {
	s := defaultHero(t, "axe", "maul", "glaive", "maul+4")
	expect.Equal(t, "the best weapon", s.Best(world.Weapon).ID, "maul")
	expect.Equal(t, "the best dagger", s.Best(world.Dagger), nil)
	expect.Equal(t, "the weapon in hand", s.Weapon().ID, "pointy_stick")
}

func TestLosingTheLastCopyUnequipsIt(t *testing.T) {
	s := defaultHero(t, "kite_shield")
	wear(s, "kite_shield")
	s.ShieldUp = true
	expect.Equal(t, "the spare shields", s.Spare("kite_shield"), 1)
	s.Remove("kite_shield", 1)
	expect.Equal(t, "the shield raised with one left", s.ShieldUp, true)
	expect.Equal(t, "the number taken", s.Remove("kite_shield", 5), 1)
	expect.Equal(t, "the shield raised with none", s.ShieldUp, false)
	expect.Equal(t, "the shield", s.Worn(world.Shield), nil)
	s.Remove("pointy_stick", 1)
	expect.Equal(t, "the damage of bare hands", s.Damage(s.Weapon()).String(), "1d2+3")
}

func TestNoneOfAnItemChangesNothing(t *testing.T) {
	s := defaultHero(t)
	s.Add("charm", 0)
	expect.Equal(t, "the bonus of no charms", s.Bonus(world.DamageBonus), 0)
	expect.Equal(t, "the number taken", []int{s.Remove("letter", 1), s.Remove("potion_minor", -1)}, []int{0, 0})
	expect.Equal(t, "the bag", s.Bag, defaultHero(t).Bag)
}

func TestDeathKeepsWhatIsEquippedOrBound(t *testing.T) {
	s := defaultHero(t, "pointy_stick", "axe", "scale", "letter", "charm")
	s.XP = 300
	gold, dropped := s.DropLoose()
	expect.Equal(t, "gold dropped, gold kept and XP", []int{gold, s.Gold, s.XP}, []int{150, 0, 300})
	expect.Equal(t, "the grave", dropped, []hero.Stack{{"pointy_stick", 1}, {"potion_minor", 2}, {"axe", 1}})
	expect.Equal(t, "the bag", s.Bag, []hero.Stack{{"pointy_stick", 1}, {"flint_dagger", 1}, {"scale", 1}, {"letter", 1}, {"charm", 1}})
	expect.Equal(t, "the weapon", s.Weapon().ID, "pointy_stick")
}

func TestMadeItemsBelongToTheHeroAlone(t *testing.T) {
	s := defaultHero(t)
	s.Make(world.Item{Name: "Bent Key"})
	expect.Equal(t, "the key", *s.Item("made.bent_key"), world.Item{ID: "made.bent_key", Name: "Bent Key", Type: world.Misc})
	s.Make(world.Item{ID: "letter", Name: "Opened Letter"})
	expect.Equal(t, "the hero's letter", s.Item("letter").Name, "Opened Letter")
	expect.Equal(t, "the world's letter", s.World.Item("letter").Name, "Letter")
}

func TestItemsSayWhatTheyDo(t *testing.T) {
	s := defaultHero(t, "cane")
	for id, want := range map[string]string{
		"pointy_stick": "+5 to hit, 1d4+3 (about 5.5)",
		"maul":         "+5 to hit, 2d6+3 (about 10). Your Pointy Stick: +5 to hit, 1d4+3 (about 5.5)",
		"royal_dagger": "+1 to hit, off-hand 1d4+1. Your Flint Dagger: off-hand 1d4",
		"kris":         "Off-hand 1d6. Your Flint Dagger: off-hand 1d4",
		"kite_shield":  "+2 AC when raised",
		"potion":       "Heals 25 HP",
		"scroll":       "A roll for ADV on your next Attack",
		"flashbang":    "ADV on your next Attack",
		"salt":         "+2 on your next quest check",
		"ash_rod":      "+2 Catch. Your Cane: +0 Catch",
		"worm":         "+2 Catch +1 Type, ADV on Catch, one size up",
		"scale":        "+1 AC",
		"letter":       "",
	} {
		expect.Equal(t, id, s.Compare(s.Item(id)), want)
	}
}
