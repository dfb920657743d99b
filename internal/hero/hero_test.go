package hero_test

import (
	"strings"
	"testing"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

const trinkets = `
items:
  - {id: scale, name: Scale, type: lake_magic, minRank: 14, effects: [{effect: ac_bonus, base: 1, luckScale: 0.5}]}
  - {id: fin, name: Fin, type: lake_magic, minRank: 16, effects: [{effect: atk_bonus, base: 1, levelScale: 0.2}]}
  - {id: dream, name: Dream, type: lake_magic, minRank: 20, effects: [{effect: all_ability, base: 1}]}
  - id: charm
    name: Charm
    type: keepsake
    effects:
      - {effect: atk_bonus, base: 1}
      - {effect: dmg_bonus, base: 2}
      - {effect: stealth, base: 3}
      - {effect: death_save, base: 4}
      - {effect: potion_bonus, base: 5}
  - {id: letter, name: Letter, type: quest}
  - {id: salt, name: Salt, type: salt, bonus: 2}
  - {id: cane, name: Cane, type: rod}
  - {id: ash_rod, name: Ash Rod, type: rod, bonus: 2}
  - {id: worm, name: Worm, type: bait, lure: {catch: 2, type: 1, adv: true, sizeUp: true}}
  - {id: kris, name: Kris, type: dagger, dmgDie: 6}
  - {id: true_pike, name: True Pike, type: weapon, dmgDie: 8, atkBonus: 2}
`

func scores(str, dex, con, intelligence, wis, cha int) world.Scores {
	return world.Scores{STR: str, DEX: dex, CON: con, INT: intelligence, WIS: wis, CHA: cha}
}

func all(score int) world.Scores { return scores(score, score, score, score, score, score) }

// defaultHero makes the first preset, with those items in the bag.
func defaultHero(t *testing.T, items ...string) hero.Sheet {
	t.Helper()
	w := worldtest.Load(t, worldtest.Base, trinkets)
	h, err := hero.New(w, " Ada ", w.Rules.Hero.Presets[0].Scores)
	if err != nil {
		t.Fatal(err)
	}
	for _, id := range items {
		h.Add(id, 1)
	}
	return hero.Sheet{Hero: h, World: w}
}

func wear(s hero.Sheet, ids ...string) {
	for _, id := range ids {
		s.Add(id, 1)
		s.Equip(s.Item(id))
	}
}

func TestDefaultHeroStartsAsWritten(t *testing.T) {
	expect.Equal(t, "the hero", *defaultHero(t).Hero, hero.Hero{
		Name: "Ada", Scores: scores(16, 12, 14, 10, 12, 8), Level: 1, HP: 32, HPMax: 32, Gold: 150,
		Bag:      []hero.Stack{{"pointy_stick", 1}, {"flint_dagger", 1}, {"potion_minor", 2}},
		Equipped: hero.Equipped{Weapon: "pointy_stick", Dagger: "flint_dagger"},
	})
}

func TestPointBuyPricesEachScore(t *testing.T) {
	rules := &defaultHero(t).World.Rules.Hero
	for i, want := range []int{0, 1, 2, 3, 4, 5, 7, 9, 12} {
		spent, err := hero.PointsSpent(rules, all(8+i))
		expect.Equal(t, "the error", err, nil)
		expect.Equal(t, "the cost of six like scores", spent, 6*want)
	}
	for _, preset := range rules.Presets {
		spent, _ := hero.PointsSpent(rules, preset.Scores)
		expect.Equal(t, "the cost of "+preset.ID, spent, 29)
	}
}

func TestBadHeroIsRefusedWithTheCause(t *testing.T) {
	w := defaultHero(t).World
	for want, c := range map[string]struct {
		name   string
		scores world.Scores
	}{
		"cost 30 points and there are 29": {"Ada", scores(16, 12, 14, 10, 12, 9)},
		"STR must start between 8 and 16": {"Ada", scores(17, 8, 8, 8, 8, 8)},
		"CHA must start between 8 and 16": {"Ada", scores(8, 8, 8, 8, 8, 7)},
		"needs a name":                    {" \t", all(8)},
		"40 characters at most":           {strings.Repeat("å", 41), all(8)},
		"one line":                        {"Ada\nBea", all(8)},
		"plain text":                      {"Ada\xff", all(8)},
	} {
		if _, err := hero.New(w, c.name, c.scores); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want one with %q", err, want)
		}
	}
	_, err := hero.New(w, strings.Repeat("å", 40), all(8))
	expect.Equal(t, "the error for 40 letters and unspent points", err, nil)
}

func TestModifierRoundsDown(t *testing.T) {
	for score, want := range map[int]int{1: -5, 7: -2, 8: -1, 9: -1, 10: 0, 11: 0, 12: 1, 16: 3, 19: 4, 20: 5} {
		expect.Equal(t, "the modifier", hero.Modifier(score), want)
	}
}

func TestLuckIsTheSixthRootRoundedUp(t *testing.T) {
	for scores, want := range map[world.Scores][2]int{
		scores(16, 12, 14, 10, 12, 8):  {12, 1},
		all(18):                        {18, 4},
		all(20):                        {20, 5},
		all(8):                         {8, -1},
		scores(12, 11, 11, 11, 11, 11): {12, 1},
		all(hero.MaxScore):             {99, 44},
	} {
		h := hero.Hero{Scores: scores}
		expect.Equal(t, "Luck and its modifier", [2]int{hero.Luck(scores), h.LuckModifier()}, want)
	}
}

func TestACIsSixteenAndRaisedShieldAndLakeMagic(t *testing.T) {
	s := defaultHero(t)
	wear(s, "kite_shield")
	s.Level, s.Scores.DEX = 20, 20
	expect.Equal(t, "AC with a stowed shield, at DEX 20 and level 20", s.AC().Sum(), 16)
	s.ShieldUp = true
	expect.Equal(t, "AC with a raised shield", s.AC().Sum(), 18)
	s.Add("scale", 2)
	expect.Equal(t, "AC with two copies of lake magic", s.AC().String(), "+16 armour +2 shield +1 lake magic")
}

func TestToHitShowsEveryTerm(t *testing.T) {
	s := defaultHero(t)
	expect.Equal(t, "at the start, it", s.ToHit(s.Weapon(), 0).String(), "+3 STR +2 proficiency")
	s = defaultHero(t, "fin", "charm")
	s.Level = 5
	wear(s, "axe-3", "royal_dagger", "kite_shield")
	expect.Equal(t, "with everything, it", s.ToHit(s.Weapon(), 1).String(),
		"+3 STR +3 proficiency −3 weapon +1 dagger +2 lake magic +1 keepsakes +1 party")
	s.ShieldUp = true
	expect.Equal(t, "behind a shield and with five allies, it", s.ToHit(s.Weapon(), 5).String(),
		"+3 STR +3 proficiency −3 weapon +2 lake magic +1 keepsakes +2 party")
}

func TestGripChoosesTheAbility(t *testing.T) {
	s := defaultHero(t)
	for _, c := range []struct {
		weapon        string
		dex           int
		toHit, damage string
	}{
		{"axe", 20, "+3 STR +2 proficiency", "1d6+3"},
		{"bow", 10, "+0 DEX +2 proficiency", "1d6"},
		{"rapier", 12, "+3 STR +2 proficiency", "1d8+3"},
		{"rapier", 20, "+5 DEX +2 proficiency", "1d8+5"},
		{"maul+4", 12, "+3 STR +2 proficiency +4 weapon", "2d6+7"},
		{"sickle-4", 12, "+3 STR +2 proficiency −4 weapon", "1d4−1"},
		{"true_pike", 12, "+3 STR +2 proficiency +2 weapon", "1d8+3"},
	} {
		s.Scores.DEX = c.dex
		expect.Equal(t, c.weapon+" to hit", s.ToHit(s.Item(c.weapon), 0).String(), c.toHit)
		expect.Equal(t, c.weapon+" damage", s.Damage(s.Item(c.weapon)).String(), c.damage)
	}
}

func TestEffectsReachTheirRolls(t *testing.T) {
	s := defaultHero(t)
	expect.Equal(t, "a bare death save", s.DeathSave(), dice.Test{Terms: dice.Terms{{Name: "Luck", Value: 1}}, Target: 10})
	expect.Equal(t, "bare stealth", s.Stealth().String(), "+1 DEX")
	expect.Equal(t, "a bare check", s.Check(world.CHA, 12, false).Chance(), 50)

	s = defaultHero(t, "charm", "dream")
	s.Salt = 2
	check := s.Check(world.CHA, 12, true)
	expect.Equal(t, "a check", check.Terms.String(), "−1 CHA +2 proficiency +2 salt +1 lake magic")
	expect.Equal(t, "its mode", check.Mode, dice.Advantage)
	expect.Equal(t, "a death save", s.DeathSave().Terms.String(), "+1 Luck +4 keepsakes")
	expect.Equal(t, "stealth", s.Stealth().String(), "+1 DEX +3 keepsakes")
	expect.Equal(t, "damage", s.Damage(s.Weapon()).String(), "1d4+5")
	expect.Equal(t, "a dose", s.Dose(s.Item("potion")), 30)
}

func TestHealingStopsAtMaxHP(t *testing.T) {
	h := hero.Hero{HP: 5, HPMax: 20}
	expect.Equal(t, "the HP healed", []int{h.Heal(-3), h.Heal(10), h.Heal(10), h.Heal(10)}, []int{0, 10, 5, 0})
	expect.Equal(t, "HP", h.HP, 20)
}

func TestDeathsAreTheTattoosWithASlayer(t *testing.T) {
	h := hero.Hero{Tattoos: []hero.Tattoo{{Level: 2, HP: 7}, {Slayer: "Rat"}, {Slayer: "Wolf"}}}
	expect.Equal(t, "the count", h.Deaths(), 2)
}
