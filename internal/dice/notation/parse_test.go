package notation_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/dice/notation"
	"codexofconquest/internal/expect"
)

func parse(t testing.TB, text string) *notation.Expr {
	t.Helper()
	expr, err := notation.Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return expr
}

func TestSpellings(t *testing.T) {
	for typed, want := range map[string]string{
		"D8": "1d8", " +d% ": "1d100", "3DF": "3dF", "1d8–1": "1d8 − 1", "2×d4÷3x2": "2 × 1d4 / 3 × 2",
		"１ｄ６\u00a0＋２": "1d6 + 2", "5d8 K2": "5d8kh2", "d8!min2ro=1": "1d8ro1mi2!", "d8!>=7": "1d8e>=7", "d8e8": "1d8!",
		"d20+3 adv": "2d20kh1 + 3", "DIS d20": "2d20kl1", "d20dis+1": "2d20kl1 + 1", "adv+2": "2d20kh1 + 2",
		"d20 advantage disadvantage": "1d20", "d20 adv - d20 dis": "2d20kh1 − 2d20kl1", "d4+d20+1 adv": "1d4 + 2d20kh1 + 1",
		"(d4+1)[ Cold  iron ][#1] # Zoë": "(1d4 + 1) [Cold iron #1]",
	} {
		expect.Equal(t, typed, parse(t, typed).String(), want)
	}
	expect.Equal(t, "comment", parse(t, "d4 # Zoë 龍 [x] + 2 ").Comment, "Zoë 龍 [x] + 2")
}

func TestAFaultPointsAtItsPlace(t *testing.T) {
	for marked, reason := range map[string]string{
		"«»": "must come here", "d6+«»": "must come here", "d6+«*»2": "must come here", "3d«»": "number of sides",
		"«0»d8": "at least one", "2d«0»": "from 1 to 10,000", "d«10001»": "from 1 to 10,000", "«1001»d4": "1,000 dice",
		"600d4+«401d4»": "1,000 dice", "«99999999999999999999999»": "at most 1,000,000", "4d8kh«»": "how many",
		"4d8«kh5»": "more dice than the 4", "4d8«dl4»": "no dice", "4d8«k0»": "no dice", "7/«0»": "by zero",
		"7/«(2−2)»": "by zero", "7/«dF»": "always above zero", "«d1!»": "never stop", "«d20!>1»": "nine times in ten",
		"d6ro«>6»": "no face", "d6ro«»": "which faces", "d6«mi7»": "a face of a d6", "d6!«!»": "already", "dF«!»": "kept or dropped",
		"2×«(»d6": "never closed", "d6«)»": "never opened", "(d6 «2»)": "sign", "2 «d»6": "sign", "1«.»5": "whole",
		"d6 «[»fire": "never closed", "d6«[ ]»": "needs a word", "d6 «electric»": "not dice notation", "«fire»": "not dice notation",
		"d6[龍]«🐉»": "not dice notation", "2d6 «adv»": "single d20", "«1000000*1000000*d2000»+1": "largest total",
		strings.Repeat("(", 20) + "«(»1": "20 deep", strings.Repeat("1+", 250) + "«1»": "500 characters",
	} {
		_, err := notation.Parse(strings.NewReplacer("«", "", "»", "").Replace(marked))
		fault, ok := errors.AsType[*notation.Fault](err)
		if !ok {
			t.Errorf("%s gave %v", marked, err)
			continue
		}
		if before, at, after := fault.Split(); before+"«"+at+"»"+after != marked || !strings.Contains(fault.Reason, reason) {
			t.Errorf("%s gave %s«%s»%s: %v", marked, before, at, after, fault)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"4d6kh3+2", "-(d%/3)×dF", "3d6ro<3mi2!dl1 [fire] # x", "d20 adv", "9/(d4!-9)", "d6!/-d4!", "1000d6"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		expr, err := notation.Parse(text)
		if err != nil {
			if fault, ok := errors.AsType[*notation.Fault](err); !ok || fault.At < 0 || fault.Length < 0 || fault.At+fault.Length > len([]rune(text)) {
				t.Fatalf("the fault is not in the text: %#v", err)
			}
			return
		}
		stream, shared := dice.Stream(len(text)), 0
		result := expr.Roll(&stream)
		least, most := expr.Range()
		if !least.Endless && result.Total < least.Value || !most.Endless && result.Total > most.Value {
			t.Fatalf("%d is outside %v to %v", result.Total, least, most)
		}
		for _, share := range result.Shares {
			shared += share.Total
		}
		expect.Equal(t, "the shares", shared, result.Total)
		if spelt := expr.String(); len(spelt) <= notation.MaxLength {
			expect.Equal(t, "read again", parse(t, spelt).String(), spelt)
		}
		if odds, err := expr.Odds(); err == nil {
			sum := 0.0
			for _, outcome := range odds.Outcomes {
				sum += outcome.Chance
			}
			if bars, _ := odds.Bars(30); !(math.Abs(sum-1) < 1e-9) || len(bars) > 30 {
				t.Fatalf("the chances add up to %v, in %d bars", sum, len(bars))
			}
		}
	})
}
