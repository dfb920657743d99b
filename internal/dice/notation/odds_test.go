package notation_test

import (
	"errors"
	"fmt"
	"math"
	"testing"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/dice/notation"
	"codexofconquest/internal/expect"
)

func oddsOf(t testing.TB, text string) *notation.Odds {
	t.Helper()
	odds, err := parse(t, text).Odds()
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return odds
}

func TestRangeAndMean(t *testing.T) {
	end := func(b notation.Bound) any {
		if b.Endless {
			return "∞"
		}
		return b.Value
	}
	for text, want := range map[string]string{
		"1d20−2": "-1 18 17/2", "d20 adv": "1 20 553/40", "d20 dis": "1 20 287/40", "4d6dl1": "3 18 15869/1296",
		"d12--1": "2 13 15/2", "d4*d6": "1 24 35/4", "d6/2": "0 3 3/2", "-7/2": "-4 -4 -4", "4dF": "-4 4 0",
		"d12ro<=2": "1 12 22/3", "3d4mi2": "6 12 33/4", "2d10!": "2 ∞ 110/9", "1-d4!": "∞ 0 -7/3", "d4e1": "2 ∞ 10/3",
		"0*d6!": "0 0 0", "-1/d2!": "-1 -1 ", "1000d6": "1000 6000 3500", "100d100": "100 10000 5050", "1000d6kh3": "3 18 ",
		"d6*1000000+d6": "1000001 6000006 7000007/2",
	} {
		odds := oddsOf(t, text)
		expect.Equal(t, text, fmt.Sprintf("%v %v %s", end(odds.Min), end(odds.Max), odds.Fraction), want)
	}
}

// odometer is a Source that goes through every way in which the dice can fall.
type odometer struct {
	faces, sides []int
	at           int
	chance       float64
}

func (o *odometer) Die(sides int) int {
	if o.at == len(o.faces) {
		o.faces, o.sides = append(o.faces, 1), append(o.sides, sides)
	}
	o.at++
	o.chance /= float64(sides)
	return o.faces[o.at-1]
}

func (o *odometer) turn() bool {
	for last := len(o.faces) - 1; last >= 0; last-- {
		if o.faces[last] < o.sides[last] {
			o.faces[last]++
			o.faces, o.sides = o.faces[:last+1], o.sides[:last+1]
			return true
		}
	}
	return false
}

func bruteForce(expr *notation.Expr) (chances map[int]float64, finished bool) {
	chances = map[int]float64{}
	var o odometer
	for range 3000 {
		o.at, o.chance = 0, 1
		total := expr.Roll(&o).Total
		if chances[total] += o.chance; !o.turn() {
			return chances, true
		}
	}
	return nil, false
}

func anyExpression(s *dice.Stream, depth int, extra string) string {
	if depth > 0 && s.Percent(60) {
		return dice.Pick(s, []string{"(", "-("}) + anyExpression(s, depth-1, extra) + dice.Pick(s, []string{"+", "-", "*", "/"}) +
			anyExpression(s, depth-1, extra) + ")"
	}
	if s.Percent(20) {
		return dice.Pick(s, []string{"0", "2", "3", "5000"})
	}
	return fmt.Sprint(s.Between(1, 4)) + "d" + dice.Pick(s, []string{"2", "3", "4", "6", "F"}) +
		dice.Pick(s, []string{"", "", "", "ro1", "ro>2"}) + dice.Pick(s, []string{"", "", "mi2"}) + extra +
		dice.Pick(s, []string{"", "", "kh1", "kl2", "dl1", "dh1", "dl1dh1", "dh2dl1", "dl2dh1"})
}

func TestOddsAgreeWithEveryWayTheDiceCanFall(t *testing.T) {
	stream := dice.Stream(1367)
	for tried := 0; tried < 400; {
		text := anyExpression(&stream, 2, "")
		expr, err := notation.Parse(text)
		if err != nil {
			continue
		}
		want, finished := bruteForce(expr)
		if !finished {
			continue
		}
		tried++
		odds, mean := oddsOf(t, text), 0.0
		expect.Equal(t, text+" totals", len(odds.Outcomes), len(want))
		for _, outcome := range odds.Outcomes {
			if mean += float64(outcome.Total) * want[outcome.Total]; math.Abs(outcome.Chance-want[outcome.Total]) > 1e-12 {
				t.Fatalf("%s gives %v, want %v", text, outcome, want[outcome.Total])
			}
		}
		if math.Abs(odds.Mean-mean) > 1e-9*(1+math.Abs(mean)) {
			t.Errorf("%s has mean %v, want %v", text, odds.Mean, mean)
		}
		expect.Equal(t, text+" min", odds.Min.Value, odds.Outcomes[0].Total)
		expect.Equal(t, text+" max", odds.Max.Value, odds.Outcomes[len(want)-1].Total)
	}
}

func TestExplodingOddsAgreeWithRolls(t *testing.T) {
	const rolls = 4000
	stream := dice.Stream(7)
	for tried := 0; tried < 30; {
		text := anyExpression(&stream, 1, dice.Pick(&stream, []string{"!", "e1", "e>2"}))
		expr, err := notation.Parse(text)
		if err != nil {
			continue
		}
		tried++
		odds, met := oddsOf(t, text), 0
		target := int(math.Ceil(odds.Mean))
		for range rolls {
			if expr.Roll(&stream).Total >= target {
				met++
			}
		}
		expect.Often(t, text, met, rolls, odds.AtLeast(target))
	}
}

func TestAnExplodingDieStatesItsCut(t *testing.T) {
	odds := oddsOf(t, "d4!")
	if odds.Cut <= 0 || odds.Cut > 1e-15 {
		t.Errorf("the cut is %v", odds.Cut)
	}
	expect.Equal(t, "outcomes", odds.Outcomes[2:5], []notation.Outcome{{3, 0.25}, {5, 0.0625}, {6, 0.0625}})
	expect.Equal(t, "past the cut", notation.Percent(odds.AtLeast(9999)), "under 0.01%")
}

func TestOnlyCertaintyReadsAsCertain(t *testing.T) {
	odds := oddsOf(t, "500d6")
	for target, want := range map[int]string{500: "100%", 501: "over 99.99%", 1751: "49.48%", 3000: "under 0.01%", 3001: "0%"} {
		expect.Equal(t, fmt.Sprint(target), notation.Percent(odds.AtLeast(target)), want)
	}
}

func TestPastTheBudgetItStillRolls(t *testing.T) {
	for _, text := range []string{"1000d10000", "200d100", "1000d20kh500", "d10000*d10000", "d10000!>2000", "(d1000*1000+d1000)+d6", "100d10000k99"} {
		expr := parse(t, text)
		if _, err := expr.Odds(); !errors.Is(err, notation.ErrNoOdds) {
			t.Errorf("%s gave %v", text, err)
		}
		if total := expr.Roll(new(dice.Stream)).Total; total < 1 {
			t.Errorf("%s rolled %d", text, total)
		}
	}
}

func TestBars(t *testing.T) {
	bars, hidden := oddsOf(t, "d2*2").Bars(10)
	expect.Equal(t, "a gap is kept", bars, []notation.Bar{{2, 2, 0.5}, {3, 3, 0}, {4, 4, 0.5}})
	expect.Equal(t, "hidden", hidden, 0)
	bars, _ = oddsOf(t, "d100").Bars(10)
	expect.Equal(t, "joined", bars[9].Label()+" "+notation.Percent(bars[9].Chance), "91 to 100 10%")
	if bars, hidden = oddsOf(t, "100d6").Bars(40); bars[0].From < 250 || hidden <= 0 || hidden > 0.0002 {
		t.Errorf("the tails were not left off: %v, %v", bars[0], hidden)
	}
}

func BenchmarkOddsNearTheBudget(b *testing.B) {
	for b.Loop() {
		oddsOf(b, "100d100")
	}
}
