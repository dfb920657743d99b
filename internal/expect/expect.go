// Package expect holds the two checks that tests of the rules share.
//
//	expect.Equal(t, "AC", sheet.AC().Sum(), 16)
//	expect.Often(t, "a hit", hits, swings, 0.55)
package expect

import (
	"math"
	"reflect"
	"testing"
)

// Equal fails the test unless the two values are deeply equal.
func Equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s is %+v, want %+v", what, got, want)
	}
}

// Often fails the test unless count is within four standard deviations of what that chance gives in so many trials.
// A chance of 0 or 1 is exact.
func Often(t testing.TB, what any, count, trials int, chance float64) {
	t.Helper()
	want := chance * float64(trials)
	if trials == 0 || math.Abs(float64(count)-want) > 4*math.Sqrt(want*(1-chance)) {
		t.Errorf("%v came %d times in %d, want about %.0f", what, count, trials, want)
	}
}
