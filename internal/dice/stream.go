// Package dice holds the seeded stream that every roll comes from, and the exact odds of d20 rolls.
//
//	stream := dice.Stream(seed)
//	roll := stream.D20(dice.Advantage)
//	damage := stream.Roll(dice.Dice{Count: 2, Die: 6, Flat: 3})
package dice

// Stream is a mulberry32 generator. Its whole state is this number, so it goes into a save as it is.
type Stream uint32

// Next draws 32 bits.
func (s *Stream) Next() uint32 {
	*s += 0x6D2B79F5
	t := uint32(*s)
	t = (t ^ t>>15) * (t | 1)
	t ^= t + (t^t>>7)*(t|61)
	return t ^ t>>14
}

// Below draws evenly from 0 to n-1.
func (s *Stream) Below(n int) int {
	return int(uint64(s.Next()) * uint64(n) >> 32)
}

// Die rolls one die.
func (s *Stream) Die(sides int) int { return s.Below(sides) + 1 }

// Between draws evenly from least to most, both included.
func (s *Stream) Between(least, most int) int { return least + s.Below(most-least+1) }

// Percent is true that many times in a hundred.
func (s *Stream) Percent(chance int) bool { return s.Below(100) < chance }

// Weighted draws an index in proportion to its weight, or -1 if nothing has weight.
func (s *Stream) Weighted(weights []int) int {
	total := 0
	for _, weight := range weights {
		total += weight
	}
	roll := s.Below(total)
	for i, weight := range weights {
		if roll -= weight; roll < 0 {
			return i
		}
	}
	return -1
}

// Pick draws one of the options, which must not be empty.
func Pick[T any](s *Stream, options []T) T { return options[s.Below(len(options))] }
