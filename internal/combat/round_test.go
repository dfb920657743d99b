package combat_test

import (
	"fmt"
	"math"
	"testing"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/world"
)

func TestAttackRoll(t *testing.T) {
	for name, c := range map[string]struct {
		face, toHit, critOn int
		damage              dice.Dice
		dealt               int
	}{
		"meeting the AC hits":               {10, 5, 20, sure(3), 3},
		"one short misses":                  {9, 5, 20, sure(3), 0},
		"a natural 1 misses":                {1, 50, 20, sure(3), 0},
		"a critical hit always lands":       {20, -50, 20, sure(3), 6},
		"so does one on 17":                 {17, -50, 17, sure(3), 6},
		"16 is then an ordinary hit":        {16, 5, 17, sure(3), 3},
		"only the dice are doubled":         {20, 5, 20, dice.Dice{Count: 2, Die: 1, Flat: 10}, 14},
		"a hit deals at least 1":            {10, 5, 20, dice.Dice{Count: 1, Die: 1, Flat: -4}, 1},
		"19 is not critical at first level": {19, 5, 20, sure(3), 3},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFight(t).start()
			f.Hero.ToHit, f.Hero.CritOn, f.Hero.Damage = c.toHit, c.critOn, c.damage
			f.next(c.face)
			f.Attack()
			expect.Equal(t, "the damage", f.Foe.HPMax-f.FoeHP, c.dealt)
		})
	}
}

func TestShownChanceToHitIsWhatTheRollDoes(t *testing.T) {
	const swings = 50_000
	for swing, want := range map[combat.Swing]int{
		{Bonus: 5, AC: 15, CritOn: 20}:                          55,
		{Bonus: 5, AC: 15, CritOn: 20, Mode: dice.Advantage}:    80,
		{Bonus: 5, AC: 15, CritOn: 20, Mode: dice.Disadvantage}: 30,
		{Bonus: 30, AC: 15, CritOn: 20}:                         95,
		{Bonus: 0, AC: 40, CritOn: 17}:                          20,
	} {
		stream, hits := dice.Stream(2), 0.0
		for range swings {
			if swing.Roll(&stream, combat.HeroStruck).Hit {
				hits++
			}
		}
		if got := 100 * hits / swings; swing.Chance() != want || math.Abs(got-float64(want)) > 1 {
			t.Errorf("%+v shows %d%% and hits %.1f%%, want %d%%", swing, swing.Chance(), got, want)
		}
	}
}

func TestRoundIsMainThenBonusThenEnemy(t *testing.T) {
	f := newFight(t).start()
	f.Hero.Attacks, f.Hero.HasDagger = 4, true
	expect.Equal(t, "the off-hand open before an attack", f.CanOffhand(), false)
	f.Attack()
	expect.Equal(t, "the off-hand open after it", f.CanOffhand() && f.MainSpent, true)
	f.Offhand()
	hit := combat.HeroStruck
	expect.Equal(t, "the round", kinds(f.log), []combat.Kind{hit, hit, hit, hit, combat.OffhandStruck, combat.FoeStruck})
	expect.Equal(t, "the next round", []any{f.Round, f.MainSpent}, []any{2, false})
	f.Pass()
	expect.Equal(t, "the off-hand open after a pass", f.CanOffhand(), false)
}

func TestEveryItemCostsTheBonusAction(t *testing.T) {
	for kind, use := range map[combat.Kind]func(*fight){
		combat.Drank:          func(f *fight) { f.Drink(10) },
		combat.ReadScroll:     func(f *fight) { f.Scroll(dice.Test{}) },
		combat.ThrewFlashbang: (*fight).Flashbang,
		combat.RaisedShield:   (*fight).ShiftShield,
		combat.StowedShield:   func(f *fight) { f.Hero.ShieldUp = true; f.ShiftShield() },
	} {
		f := newFight(t).start()
		f.Attack()
		use(f)
		expect.Equal(t, "the round", kinds(f.log), []combat.Kind{combat.HeroStruck, kind, combat.FoeStruck})
	}
}

func TestKillingBlowEndsTheFightAtOnce(t *testing.T) {
	f := newFight(t).start()
	f.Hero.Attacks, f.Hero.HasDagger, f.FoeHP = 4, true, 2
	f.next(10)
	f.Routine()
	expect.Equal(t, "the log", kinds(f.log), []combat.Kind{combat.HeroStruck})
	expect.Equal(t, "the end", []any{f.Outcome, f.FoeHP}, []any{combat.Slain, 0})

	f.start().Attack()
	f.FoeHP, f.log = 1, nil
	f.next(10)
	f.Offhand()
	expect.Equal(t, "the log of an off-hand kill", kinds(f.log), []combat.Kind{combat.OffhandStruck})
}

func TestPotionHealsUpToMaxHP(t *testing.T) {
	for missing, want := range map[int]int{40: 25, 7: 7} {
		f := newFight(t).start()
		f.Hero.HP -= missing
		f.Pass()
		f.next(1)
		f.Drink(25)
		expect.Equal(t, "the heal shown", amounts(f.events(combat.Drank)), []int{want})
		expect.Equal(t, "the HP missing", f.Hero.HPMax-f.Hero.HP, missing-want)
	}
}

func TestOpeningCoversEveryRollOfOneAttack(t *testing.T) {
	scroll := func(face int) func(*fight) {
		return func(f *fight) {
			f.Pass()
			f.next(face)
			f.Scroll(dice.Test{Terms: dice.Terms{{Name: "proficiency", Value: 2}}, Target: 13})
		}
	}
	for name, c := range map[string]struct {
		open func(*fight)
		want string
	}{
		"stealth gives it":                 {func(f *fight) { f.Begin(true) }, "AA--"},
		"a flashbang gives it":             {func(f *fight) { f.Pass(); f.Flashbang() }, "AA--"},
		"a scroll that passes gives it":    {scroll(11), "AA--"},
		"a scroll that fails does not":     {scroll(10), "----"},
		"a failed scroll spoils none":      {func(f *fight) { f.Begin(true); scroll(1)(f) }, "AA--"},
		"it outlasts a round of waiting":   {func(f *fight) { f.Begin(true); f.wait() }, "AA--"},
		"tiredness cancels it, then bites": {func(f *fight) { f.Begin(true); f.Hero.Tired = true }, "--DD"},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFight(t).start()
			f.Hero.Attacks = 2
			c.open(f)
			f.Routine()
			f.Routine()
			expect.Equal(t, "two Attacks", modes(f.events(combat.HeroStruck)), c.want)
		})
	}
}

func TestTiredHeroHasDisadvantageOnTheOffhandToo(t *testing.T) {
	f := newFight(t).start()
	f.Hero.Tired, f.Hero.HasDagger = true, true
	f.Routine()
	expect.Equal(t, "the hero's, off-hand and enemy's rolls", modes(f.log), "DD-")
	expect.Equal(t, "the hours awake that tire", f.rules.Rest.TiredHours, 24)
}

func TestRaisedShieldAddsACAndIdlesTheDagger(t *testing.T) {
	f := newFight(t).start()
	f.Hero.HasShield, f.Hero.ShieldAC, f.Hero.HasDagger, f.Hero.DaggerToHit = true, 3, true, 2
	for _, want := range [][]any{{7, 16, true}, {5, 19, false}, {7, 16, true}} {
		f.Attack()
		expect.Equal(t, "to hit, AC and off-hand", []any{f.HeroSwing(false).Bonus, f.FoeSwing().AC, f.CanOffhand()}, want)
		f.ShiftShield()
	}
}

func TestSurgeRestoresTheMainActionForFree(t *testing.T) {
	f := newFight(t).start()
	f.Hero.Surges = 2
	f.Attack()
	f.Surge()
	expect.Equal(t, "charges, main spent and round", []any{f.Hero.Surges, f.MainSpent, f.Round}, []any{1, false, 1})
	f.Routine()
	expect.Equal(t, "the round", kinds(f.log), []combat.Kind{combat.HeroStruck, combat.Surged, combat.HeroStruck, combat.FoeStruck})
}

func TestPartingBlowLeavesAtLeastOneHP(t *testing.T) {
	for _, c := range []struct{ hp, face, left int }{{20, 15, 15}, {20, 2, 20}, {3, 20, 1}, {1, 15, 1}} {
		f := newFight(t).start()
		f.Hero.HP = c.hp
		f.next(c.face)
		f.Flee()
		expect.Equal(t, fmt.Sprintf("%+v", c), []any{f.Hero.HP, f.Outcome, kinds(f.log), f.log[0].Amount},
			[]any{c.left, combat.HeroFled, []combat.Kind{combat.PartingBlow}, c.hp - c.left})
	}
}

func TestRoutineRound(t *testing.T) {
	hit, blow := combat.HeroStruck, combat.FoeStruck
	for name, c := range map[string]struct {
		set  func(*fight)
		want []combat.Kind
	}{
		"takes the off-hand":     {func(*fight) {}, []combat.Kind{hit, combat.OffhandStruck, blow}},
		"passes behind a shield": {func(f *fight) { f.Hero.ShieldUp = true }, []combat.Kind{hit, blow}},
		"goes on at half HP":     {func(f *fight) { f.Hero.HP = f.Hero.HPMax / 2 }, []combat.Kind{hit, combat.OffhandStruck, blow}},
		"stops under half HP":    {func(f *fight) { f.Hero.HP = f.Hero.HPMax/2 - 1 }, []combat.Kind{hit}},
		"stops at a wind-up":     {func(f *fight) { f.WindingUp = true }, []combat.Kind{hit}},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFight(t).start()
			f.Hero.HasDagger = true
			c.set(f)
			f.Routine()
			expect.Equal(t, "the log", kinds(f.log), c.want)
		})
	}
}

func TestFirstStrikeAddsToTheFirstHitAlone(t *testing.T) {
	f := newFight(t).start()
	f.Hero.Edge.FirstStrike = 4
	for _, face := range []int{2, 10, 10} {
		f.next(face)
		f.Routine()
	}
	expect.Equal(t, "the two hits", amounts(f.events(combat.HeroStruck))[1:], []int{7, 3})
}

func TestEffortXPIsCappedHoweverOftenTheEnemyIsTried(t *testing.T) {
	for name, c := range map[string]struct{ ac, hp, miss, most, flight int }{
		"goblin":         {15, 7, 2, 26, 26},
		"ancient dragon": {22, 546, 240, 3003, 3003},
		"halves go up":   {15, 10, 3, 38, 38},
		"least monster":  {5, 1, 1, 1, 1},
		"worth nothing":  {1, 1, 0, 0, 1},
	} {
		t.Run(name, func(t *testing.T) {
			f, paid := newFight(t), 0
			f.meet(world.Monster{AC: c.ac, HP: c.hp})
			for try := range 30 {
				f.start().next(1)
				f.Attack()
				if paid += f.log[0].Amount; try == 0 {
					expect.Equal(t, "the XP of a miss", paid, c.miss)
				}
			}
			expect.Equal(t, "the XP of 30 misses, as logged and as kept", [2]int{paid, f.Effort}, [2]int{c.most, c.most})
			expect.Equal(t, "the XP of its flight", f.Foe.FlightXP(), c.flight)
		})
	}
}

func TestOpeningIsNotPromisedToTheOffhand(t *testing.T) {
	f := newFight(t)
	f.Begin(true)
	expect.Equal(t, "the modes shown", []dice.Mode{f.HeroSwing(false).Mode, f.HeroSwing(true).Mode}, []dice.Mode{dice.Advantage, dice.Plain})
}
