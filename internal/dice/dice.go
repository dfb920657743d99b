package dice

import "strconv"

// Dice is a handful of like dice and a flat addition, such as 2d6+3.
type Dice struct{ Count, Die, Flat int }

// Roll throws the dice and adds them up.
func (s *Stream) Roll(d Dice) int {
	total := d.Flat
	for range d.Count {
		total += s.Die(d.Die)
	}
	return total
}

// Doubled is the dice of a critical hit: twice as many, with the same addition.
func (d Dice) Doubled() Dice {
	d.Count *= 2
	return d
}

// TwiceMean is double the mean, which keeps it a whole number.
func (d Dice) TwiceMean() int { return d.Count*(d.Die+1) + 2*d.Flat }

func (d Dice) String() string {
	text := strconv.Itoa(d.Count) + "d" + strconv.Itoa(d.Die)
	if d.Flat != 0 {
		text += Signed(d.Flat)
	}
	return text
}

// Signed writes a modifier with its sign, using the true minus.
func Signed(n int) string {
	if n < 0 {
		return "−" + strconv.Itoa(-n)
	}
	return "+" + strconv.Itoa(n)
}
