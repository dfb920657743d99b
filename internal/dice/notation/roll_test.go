package notation_test

import (
	"fmt"
	"testing"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/dice/notation"
	"codexofconquest/internal/expect"
)

func enter(t *testing.T, text, typed string) (notation.Result, error) {
	t.Helper()
	faces, err := notation.ParseFaces(typed)
	if err != nil {
		return notation.Result{}, err
	}
	return parse(t, text).Enter(faces)
}

func TestRealDice(t *testing.T) {
	for _, c := range [][3]string{
		{"4d6dl1dh1+1", "6, 1 3;4", "4d6dl1dh1 (~~6~~, ~~1~~, 3, 4) + 1 = 8"},
		{"2d6ro<3", "2 1 3", "2d6ro<3 (~~2~~, 1, 3) = 4"},
		{"2d6mi3", "1 5", "2d6mi3 (1→3, 5) = 8"},
		{"2d4!kl1", "4 4 1 3", "2d4!kl1 (~~4!~~, ~~4!~~, ~~1~~, 3) = 3"},
		{"2dF [luck]", "−1 0", "2dF (−1, 0) [luck] = −1"},
		{"-d8/2", "7", "−1d8 (7) / 2 = −4"},
		{"d8/-2", "7", "1d8 (7) / −2 = −4"},
		{"2+3*4-6/4", "", "2 + 3 × 4 − 6 / 4 = 13"},
		{"2d6", "3", "this roll needs more than 1 face: next comes a d6"},
		{"d6!", "6", "this roll needs more than 1 face: next comes a d6"},
		{"d6", "3 4", "this roll takes 1 face, not 2"},
		{"d20+d4", "20 5", "die 2 is a d4, which cannot show 5"},
		{"d6", "x", `"x" is not the face of a die; type numbers, such as 6 3 1`},
	} {
		result, err := enter(t, c[0], c[1])
		got := result.String()
		if err != nil {
			got = err.Error()
		}
		expect.Equal(t, c[0], got, c[2])
	}
}

func TestTheStreamThrowsWhatWasNotTypedIn(t *testing.T) {
	rest, twin, seen := dice.Stream(5), dice.Stream(5), 0
	hand := &notation.Hand{Faces: []int{20}, Rest: &rest, Seen: func(int, int) { seen++ }}
	expect.Equal(t, "total", parse(t, "d20+d8+dF").Roll(hand).Total, 20+twin.Die(8)+twin.Die(3)-2)
	expect.Equal(t, "error", hand.Err(), nil)
	expect.Equal(t, "throws seen", seen, 3)
}

func TestTagsShareTheTotal(t *testing.T) {
	for text, want := range map[string]string{
		"d1+3[Slashing]+2d1[fire]": "[{slashing 4} {fire 2}]", "d1[cold]-3+2d1+1": "[{cold -2} { 3}]",
		"d1[a]+5[b]+(d1[a]+1)": "[{a 3} {b 5}]", "(3d1+1)[acid]/2": "[{acid 2}]",
	} {
		expect.Equal(t, text, fmt.Sprint(parse(t, text).Roll(new(dice.Stream)).Shares), want)
	}
}

func TestACriticalHitDoublesOnlyTheDice(t *testing.T) {
	doubled, err := parse(t, "2d6ro1+3[fire]+2d8kh1[cold]").Doubled()
	expect.Equal(t, "error", err, nil)
	expect.Equal(t, "doubled", doubled.String(), "4d6ro1 + 3 [fire] + (2d8kh1 + 2d8kh1) [cold]")
	if _, err := parse(t, "600d6").Doubled(); err == nil {
		t.Error("1,200 dice were allowed")
	}
}

func TestAnOffHandLosesOnlyTheBonus(t *testing.T) {
	for text, want := range map[string]string{
		"d6+3[Slashing]+d4+1[fire]": "1d6 [Slashing] + 1d4 + 1 [fire]", "d6[cold]+3-1": "1d6 [cold] − 1", "d6-1": "1d6 − 1", "5": "5",
	} {
		expect.Equal(t, text, parse(t, text).WithoutBonus().String(), want)
	}
	expect.Equal(t, "the first tag", parse(t, "d6+3[Slashing]+d4[fire]").FirstTag(), "slashing")
}
