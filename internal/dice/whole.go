package dice

// RoundDiv divides a number that is not negative, rounding half up.
func RoundDiv(n, by int) int { return (2*n + by) / (2 * by) }

// FloorDiv divides, rounding towards minus infinity.
func FloorDiv(n, by int) int {
	if n < 0 {
		n -= by - 1
	}
	return n / by
}

// OneIf is 1 for what holds and 0 for what does not, so that a sum can count conditions.
func OneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
