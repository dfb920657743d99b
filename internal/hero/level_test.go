package hero_test

import (
	"fmt"
	"testing"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/world"
)

func TestEachLevelGivesWhatTheTableSays(t *testing.T) {
	type row struct {
		xp, gold, points, proficiency int
		attacks, critOn               int
		surges, indomitable           int
		extraDie                      bool
		shield                        int
	}
	s, stream := defaultHero(t), dice.Stream(5)
	expect.Equal(t, "level 1", s.Features(), hero.Features{Attacks: 1, CritOn: 20})
	for i, want := range []row{
		{400, 250, 0, 2, 1, 20, 1, 0, false, 0},
		{1000, 350, 0, 2, 1, 19, 1, 0, false, 3},
		{2000, 0, 2, 2, 1, 19, 1, 0, false, 0},
		{3500, 500, 0, 3, 2, 19, 1, 0, false, 0},
		{5500, 0, 2, 3, 2, 19, 1, 0, false, 0},
		{8000, 650, 0, 3, 2, 19, 1, 0, true, 0},
		{11000, 0, 2, 3, 2, 19, 1, 0, false, 0},
		{15000, 800, 0, 4, 2, 19, 1, 1, false, 0},
		{20000, 900, 0, 4, 2, 19, 1, 1, true, 0},
		{27000, 1200, 0, 4, 3, 19, 1, 1, false, 4},
		{36000, 0, 2, 4, 3, 19, 1, 1, false, 0},
		{47000, 1400, 0, 5, 3, 19, 1, 2, true, 0},
		{60000, 0, 2, 5, 3, 19, 1, 2, false, 0},
		{75000, 1600, 0, 5, 3, 18, 1, 2, false, 0},
		{93000, 0, 2, 5, 3, 18, 1, 2, false, 0},
		{114000, 1800, 0, 6, 3, 18, 2, 2, false, 0},
		{138000, 2000, 0, 6, 3, 18, 2, 2, true, 0},
		{165000, 0, 2, 6, 3, 18, 2, 2, false, 0},
		{195000, 2500, 0, 6, 4, 17, 2, 2, false, 0},
	} {
		level := fmt.Sprint("level ", i+2)
		s.XP, s.Gold, s.Points, s.Bag = want.xp-1, 0, 0, nil
		expect.Equal(t, level+" due 1 XP short", s.LevelDue(), false)
		s.XP++
		expect.Equal(t, level+" due", s.LevelDue(), true)

		hp := s.HPMax
		advance := s.LevelUp(&stream, 9)
		features := s.Features()
		got := row{
			s.XP, s.Gold, s.Points, s.Proficiency(), features.Attacks, features.CritOn,
			s.Surges, s.Indomitable, advance.ExtraDie > 0, 0,
		}
		for _, gift := range s.Held(world.Shield) {
			got.shield = gift.Bonus
			expect.Equal(t, "a gift's level", gift.MinLevel, 0)
		}
		expect.Equal(t, level, got, want)
		gain := advance.Die + 2 + advance.ExtraDie
		expect.Equal(t, level+" HP", [2]int{s.HP, s.HPMax}, [2]int{hp + gain, hp + gain})
		expect.Equal(t, level+" tattoo", s.Tattoos[i], hero.Tattoo{Day: 9, Level: i + 2, HP: gain})
	}
	s.XP = 10_000_000
	expect.Equal(t, "a level due past 20", s.LevelDue(), false)
}

func TestLevelsQueue(t *testing.T) {
	s, stream := defaultHero(t), dice.Stream(1)
	for s.XP = 20_000; s.LevelDue(); {
		s.LevelUp(&stream, 1)
	}
	expect.Equal(t, "the level at 20,000 XP", s.Level, 10)
	expect.Equal(t, "the points that wait", s.Points, 6)
}

func TestLevelAddsADTenAndAtLeastOneHP(t *testing.T) {
	const levels = 5000
	s, stream, gains := defaultHero(t), dice.Stream(1), map[int]int{}
	s.Scores.CON = 8
	for range levels {
		s.Level = 1
		gains[s.LevelUp(&stream, 1).HP]++
	}
	for hp, chance := range []float64{0, .2, .1, .1, .1, .1, .1, .1, .1, .1, 0} {
		expect.Often(t, hp, gains[hp], levels, chance)
	}
}

func TestSpentChargesComeBackWithSleepAndNotWithALevel(t *testing.T) {
	s, stream := defaultHero(t), dice.Stream(1)
	s.Level = 16
	s.LevelUp(&stream, 1)
	expect.Equal(t, "the charges on reaching 17", [2]int{s.Surges, s.Indomitable}, [2]int{1, 0})
	s.Recharge()
	expect.Equal(t, "the charges after sleep", [2]int{s.Surges, s.Indomitable}, [2]int{2, 2})
}

func TestPointsStopAtTwenty(t *testing.T) {
	s := defaultHero(t)
	expect.Equal(t, "due with no points", s.PointsDue(), false)
	s.Points, s.Scores = 2, scores(20, 20, 20, 20, 20, 19)
	expect.Equal(t, "room in STR and CHA", [2]bool{s.CanRaise(world.STR), s.CanRaise(world.CHA)}, [2]bool{false, true})
	expect.Equal(t, "due with room", s.PointsDue(), true)
	s.Raise(world.CHA, 1)
	expect.Equal(t, "due with no room", s.PointsDue(), false)
}

func TestCONCountsForPastLevels(t *testing.T) {
	h := hero.Hero{Scores: all(14), Level: 8, HP: 50, HPMax: 80}
	expect.Equal(t, "the HP from STR 16, CON 15 and CON 16",
		[]int{h.Raise(world.STR, 2), h.Raise(world.CON, 1), h.Raise(world.CON, 1)}, []int{0, 0, 8})
	expect.Equal(t, "HP", [2]int{h.HP, h.HPMax}, [2]int{58, 88})

	h.Level = 20
	h.Raise(world.CON, -100)
	expect.Equal(t, "the least CON, HP and max HP", [3]int{h.Scores.CON, h.HP, h.HPMax}, [3]int{1, 1, 1})
	h.Raise(world.DEX, 1000)
	expect.Equal(t, "the most DEX", h.Scores.DEX, hero.MaxScore)
}
