package dice_test

import (
	"math"
	"testing"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/expect"
)

const rolls = 100_000

func tally(draw func(*dice.Stream) int) map[int]int {
	stream, counts := dice.Stream(7), map[int]int{}
	for range rolls {
		counts[draw(&stream)]++
	}
	return counts
}

// The values are those of the usual JavaScript mulberry32, before it divides by 2³².
func TestStreamIsMulberry32(t *testing.T) {
	for seed, want := range map[dice.Stream][4]uint32{
		0:          {1144304738, 1416247, 958946056, 627933444},
		1:          {2693262067, 11749833, 2265367787, 4213581821},
		42:         {2581720956, 1925393290, 3661312704, 2876485805},
		4294967295: {3850105811, 813802916, 3073704848, 4054706436},
	} {
		stream := seed
		expect.Equal(t, "the stream", [4]uint32{stream.Next(), stream.Next(), stream.Next(), stream.Next()}, want)
	}
}

func TestDrawsAreEvenAndStayInRange(t *testing.T) {
	for name, c := range map[string]struct {
		least, most int
		draw        func(*dice.Stream) int
	}{
		"d6":      {1, 6, func(s *dice.Stream) int { return s.Die(6) }},
		"d20":     {1, 20, func(s *dice.Stream) int { return s.D20(dice.Plain).Face }},
		"below":   {0, 99, func(s *dice.Stream) int { return s.Below(100) }},
		"between": {5, 16, func(s *dice.Stream) int { return s.Between(5, 16) }},
		"pick":    {7, 9, func(s *dice.Stream) int { return dice.Pick(s, []int{7, 8, 9}) }},
	} {
		t.Run(name, func(t *testing.T) {
			counts, faces := tally(c.draw), c.most-c.least+1
			expect.Equal(t, "the number of faces", len(counts), faces)
			for face := c.least; face <= c.most; face++ {
				expect.Often(t, face, counts[face], rolls, 1/float64(faces))
			}
		})
	}
}

func TestPercentComesThatOften(t *testing.T) {
	for _, chance := range []int{0, 1, 35, 100} {
		stream, count := dice.Stream(3), 0
		for range rolls {
			if stream.Percent(chance) {
				count++
			}
		}
		expect.Often(t, chance, count, rolls, float64(chance)/100)
	}
}

func TestWeightedFollowsItsWeights(t *testing.T) {
	counts := tally(func(s *dice.Stream) int { return s.Weighted([]int{1, 0, 3}) })
	for index, chance := range []float64{0.25, 0, 0.75} {
		expect.Often(t, index, counts[index], rolls, chance)
	}
	stream := dice.Stream(1)
	expect.Equal(t, "a draw from no weight", stream.Weighted([]int{0, 0}), -1)
	expect.Equal(t, "a draw from nothing", stream.Weighted(nil), -1)
}

func TestRollAddsItsDice(t *testing.T) {
	counts := tally(func(s *dice.Stream) int { return s.Roll(dice.Dice{Count: 2, Die: 6, Flat: 3}) })
	expect.Equal(t, "the number of totals", len(counts), 11)
	for i, ways := range []float64{1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1} {
		expect.Often(t, 5+i, counts[5+i], rolls, ways/36)
	}
}

func TestDiceReadAsWritten(t *testing.T) {
	maul := dice.Dice{Count: 2, Die: 6, Flat: 3}
	expect.Equal(t, "a bonus", maul.String(), "2d6+3")
	expect.Equal(t, "a critical hit", maul.Doubled().String(), "4d6+3")
	expect.Equal(t, "twice the mean", maul.TwiceMean(), 20)
	expect.Equal(t, "a minus", dice.Dice{Count: 1, Die: 4, Flat: -2}.String(), "1d4−2")
	expect.Equal(t, "no addition", dice.Dice{Count: 1, Die: 4}.String(), "1d4")
	expect.Equal(t, "a signed zero", dice.Signed(0), "+0")
}

func TestDivisionRoundsHalfUpOrDown(t *testing.T) {
	for n, want := range map[int]int{0: 0, 1: 0, 2: 1, 5: 1, 6: 2, 105: 26} {
		expect.Equal(t, "a rounded quarter", dice.RoundDiv(n, 4), want)
	}
	for n, want := range map[int]int{-3: -2, -2: -1, -1: -1, 0: 0, 1: 0, 3: 1} {
		expect.Equal(t, "a floored half", dice.FloorDiv(n, 2), want)
	}
}

func TestAdvantageAndDisadvantageCancel(t *testing.T) {
	expect.Equal(t, "neither", dice.ModeOf(false, false), dice.Plain)
	expect.Equal(t, "ADV", dice.ModeOf(true, false), dice.Advantage)
	expect.Equal(t, "DIS", dice.ModeOf(false, true), dice.Disadvantage)
	expect.Equal(t, "both", dice.ModeOf(true, true), dice.Plain)
}

func TestD20KeepsTheHigherOrLowerOfTwo(t *testing.T) {
	for seed := range dice.Stream(200) {
		bare, plain, adv, dis := seed, seed, seed, seed
		first, second := bare.Die(20), bare.Die(20)
		high, low := max(first, second), min(first, second)
		expect.Equal(t, "a plain roll", plain.D20(dice.Plain), dice.D20{Face: first})
		expect.Equal(t, "ADV", adv.D20(dice.Advantage), dice.D20{Face: high, Dropped: low, Mode: dice.Advantage})
		expect.Equal(t, "DIS", dis.D20(dice.Disadvantage), dice.D20{Face: low, Dropped: high, Mode: dice.Disadvantage})
	}
}

func TestChanceIsExactAndPromisesOnlyWhatIsCertain(t *testing.T) {
	for face, want := range map[int][3]int{
		-5: {100, 100, 100}, 1: {100, 100, 100}, 2: {90, 95, 99}, 11: {25, 50, 75},
		15: {9, 30, 51}, 16: {6, 25, 44}, 20: {1, 5, 10}, 21: {0, 0, 0}, 30: {0, 0, 0},
	} {
		got := [3]int{dice.Chance(face, dice.Disadvantage), dice.Chance(face, dice.Plain), dice.Chance(face, dice.Advantage)}
		expect.Equal(t, "the chance with DIS, plain and with ADV", got, want)
	}
	expect.Equal(t, "one in eight", dice.Percentage(1, 8), 13)
}

func TestShownChanceIsWhatTheRollDoes(t *testing.T) {
	for _, mode := range []dice.Mode{dice.Disadvantage, dice.Plain, dice.Advantage} {
		for _, target := range []int{3, 9, 15, 22, 24} {
			test := dice.Test{Terms: dice.Terms{{Name: "STR", Value: 3}}, Target: target, Mode: mode}
			stream, passed := dice.Stream(11), 0
			for range rolls {
				if stream.Try(test).Passed() {
					passed++
				}
			}
			if got := 100 * float64(passed) / rolls; math.Abs(got-float64(test.Chance())) > 1 {
				t.Errorf("%+v shows %d%% and passes %.1f%%", test, test.Chance(), got)
			}
		}
	}
}

func TestTermsShowMinusesAndLeaveOutZeros(t *testing.T) {
	terms := dice.Terms{}.With("STR", 3).With("party", 0).With("weapon", -1)
	expect.Equal(t, "the working", terms.String(), "+3 STR −1 weapon")
	expect.Equal(t, "the sum", terms.Sum(), 2)
}
