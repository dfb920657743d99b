package notation

import "strconv"

// Fudge stands for the sides of a dF, which shows −1, 0 or 1.
const Fudge = -3

// faces picks some of a die's faces: one, or those under or over a number.
type faces struct {
	sign  string // "", "<", "<=", ">" or ">="
	value int
}

func (f *faces) has(face int) bool {
	switch {
	case f == nil:
		return false
	case f.sign == "<":
		return face < f.value
	case f.sign == "<=":
		return face <= f.value
	case f.sign == ">":
		return face > f.value
	case f.sign == ">=":
		return face >= f.value
	default:
		return face == f.value
	}
}

func (f *faces) String() string { return f.sign + strconv.Itoa(f.value) }

// pool is a handful of like dice. Each throw is rerolled, then raised to the minimum, and explodes by the face
// that it shows. A die and its explosions are kept or dropped as one.
type pool struct {
	count, sides      int
	reroll, explode   *faces
	minimum           int
	dropLow, dropHigh int
	keeping           string // as written, such as "kh3"
}

// Span is the lowest and highest face of a die.
func Span(sides int) (low, high int) {
	if sides == Fudge {
		return -1, 1
	}
	return 1, sides
}

// Name reads "d20" or "dF".
func Name(sides int) string {
	if sides == Fudge {
		return "dF"
	}
	return "d" + strconv.Itoa(sides)
}

func (p *pool) kept() int { return p.count - p.dropLow - p.dropHigh }

func (p *pool) worth(face int) int {
	if p.minimum > 0 {
		return max(face, p.minimum)
	}
	return face
}

func (p *pool) matching(f *faces) (count int) {
	for face, high := Span(p.sides); face <= high; face++ {
		if f.has(face) {
			count++
		}
	}
	return count
}

// ways gives how many of all the equally likely ways end with a throw showing each face.
func (p *pool) ways() (of func(face int) int, all int) {
	low, high := Span(p.sides)
	sides, again := high-low+1, p.matching(p.reroll)
	if again == 0 {
		return func(int) int { return 1 }, sides
	}
	return func(face int) int {
		if p.reroll.has(face) {
			return again
		}
		return sides + again
	}, sides * sides
}

// endings counts the ways in which a throw does not explode.
func (p *pool) endings() (ending, all int) {
	ways, all := p.ways()
	for face, high := Span(p.sides); face <= high; face++ {
		if !p.explode.has(face) {
			ending += ways(face)
		}
	}
	return ending, all
}

func (p *pool) String() string {
	text := strconv.Itoa(p.count) + Name(p.sides)
	if p.reroll != nil {
		text += "ro" + p.reroll.String()
	}
	if p.minimum > 0 {
		text += "mi" + strconv.Itoa(p.minimum)
	}
	switch {
	case p.explode == nil:
	case *p.explode == faces{value: p.sides}:
		text += "!"
	default:
		text += "e" + p.explode.String()
	}
	return text + p.keeping
}
