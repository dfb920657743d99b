package dice

// Mode says how many d20 are thrown and which one counts.
type Mode int8

// The three ways to throw a d20.
const (
	Disadvantage Mode = -1
	Plain        Mode = 0
	Advantage    Mode = 1
)

// ModeOf joins the two: having both is a plain roll.
func ModeOf(advantage, disadvantage bool) Mode {
	switch {
	case advantage == disadvantage:
		return Plain
	case advantage:
		return Advantage
	default:
		return Disadvantage
	}
}

// D20 is a thrown d20. Dropped is the other die of a pair, or 0.
type D20 struct {
	Face, Dropped int
	Mode          Mode
}

// D20 throws one d20, or the better or worse of two.
func (s *Stream) D20(mode Mode) D20 {
	first := s.Die(20)
	if mode == Plain {
		return D20{Face: first}
	}
	second := s.Die(20)
	if (second > first) == (mode == Advantage) {
		first, second = second, first
	}
	return D20{Face: first, Dropped: second, Mode: mode}
}

// Chance is the percent chance, rounded, that a d20 shows at least the face.
func Chance(face int, mode Mode) int {
	good := int64(min(max(21-face, 0), 20))
	switch mode {
	case Advantage:
		return Percentage(400-(20-good)*(20-good), 400)
	case Disadvantage:
		return Percentage(good*good, 400)
	default:
		return Percentage(good, 20)
	}
}

// Percentage rounds a chance to a whole percent. A player takes 0 and 100 as promises, so only certainty gives them.
func Percentage(good, all int64) int {
	switch good {
	case 0:
		return 0
	case all:
		return 100
	default:
		return int(min(max((200*good+all)/(2*all), 1), 99))
	}
}

// Term is one named part of a bonus.
type Term struct {
	Name  string
	Value int
}

// Terms is a bonus with its working shown.
type Terms []Term

// With adds a term, unless it is zero.
func (t Terms) With(name string, value int) Terms {
	if value == 0 {
		return t
	}
	return append(t, Term{name, value})
}

// Sum is the whole bonus.
func (t Terms) Sum() int {
	sum := 0
	for _, term := range t {
		sum += term.Value
	}
	return sum
}

// String reads like "+3 STR −1 weapon".
func (t Terms) String() string {
	text := ""
	for i, term := range t {
		if i > 0 {
			text += " "
		}
		text += Signed(term.Value) + " " + term.Name
	}
	return text
}

// Test is a d20 roll about to be made. The odds shown before it and the roll itself read the same value.
type Test struct {
	Terms  Terms
	Target int
	Mode   Mode
}

// Chance is the percent chance to pass. A 1 and a 20 are not special.
func (t Test) Chance() int { return Chance(t.Target-t.Terms.Sum(), t.Mode) }

// Result is a Test that has been rolled.
type Result struct {
	Test
	Roll D20
}

// Try rolls a Test.
func (s *Stream) Try(t Test) Result { return Result{t, s.D20(t.Mode)} }

// Total is the die and the terms together.
func (r Result) Total() int { return r.Roll.Face + r.Terms.Sum() }

// Passed reports whether the total met the target.
func (r Result) Passed() bool { return r.Total() >= r.Target }
