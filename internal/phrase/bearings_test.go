package phrase_test

import (
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/phrase"
)

func TestBearings(t *testing.T) {
	expect.Equal(t, "Birka", phrase.Bearings(10, 197), "59°N 17°E")
	expect.Equal(t, "the cell by the origin", phrase.Bearings(69, 180), "0°N 0°E")
	expect.Equal(t, "the last row's first cell", phrase.Bearings(89, 0), "20°S 180°W")
}
