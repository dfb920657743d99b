package phrase_test

import (
	"testing"

	"codexofconquest/internal/phrase"
)

func TestFiguresReadAsTheGameSaysThem(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{phrase.Number(0), "0"},
		{phrase.Number(999), "999"},
		{phrase.Number(1000), "1,000"},
		{phrase.Number(195000), "195,000"},
		{phrase.Number(-1234567), "−1,234,567"},
		{phrase.Count(0, "turn"), "0 turns"},
		{phrase.Count(1, "turn"), "1 turn"},
		{phrase.Count(1200, "turn"), "1,200 turns"},
		{phrase.Gold(1500), "1,500 gp"},
		{phrase.Percent(35), "35%"},
		{phrase.Halves(12), "6"},
		{phrase.Halves(13), "6.5"},
		{phrase.Halves(-1), "−0.5"},
		{phrase.Halves(-4), "−2"},
		{phrase.Duration(0), "0 min"},
		{phrase.Duration(59), "59 min"},
		{phrase.Duration(60), "1 h"},
		{phrase.Duration(140), "2 h 20 min"},
		{phrase.Roman(4), "IV"},
		{phrase.Roman(10), "X"},
		{phrase.Roman(39), "XXXIX"},
		{phrase.Roman(0), "0"},
		{phrase.Roman(40), "40"},
		{phrase.Join("; ", "", "a", "", "b"), "a; b"},
		{phrase.List(nil), ""},
		{phrase.List([]string{"a"}), "a"},
		{phrase.List([]string{"a", "b"}), "a and b"},
		{phrase.List([]string{"a", "b", "c"}), "a, b and c"},
		{phrase.Capital(""), ""},
		{phrase.Capital("é"), "É"},
		{phrase.Capital("öland road"), "Öland road"},
		{phrase.Capital("+1 AC"), "+1 AC"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
