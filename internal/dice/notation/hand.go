package notation

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/phrase"
)

// Hand is a Source of real dice: it gives the faces that were typed in, in order. Check Err after rolling.
type Hand struct {
	Faces []int
	// Rest throws the dice that were not typed in. Without it, too few faces is an error.
	Rest *dice.Stream
	// Seen, if set, is told of every throw.
	Seen func(sides, face int)

	used int
	err  error
}

// Die gives the next face. A Fudge die gives −1, 0 or 1.
func (h *Hand) Die(sides int) (face int) {
	low, high := Span(sides)
	switch h.used++; {
	case h.used <= len(h.Faces):
		if face = h.Faces[h.used-1]; face < low || face > high {
			h.err = cmp.Or(h.err, fmt.Errorf("die %d is a %s, which cannot show %s", h.used, Name(sides), Figure(face)))
			face = low
		}
	case h.Rest != nil:
		face = throw(h.Rest, sides)
	default:
		h.err = cmp.Or(h.err, fmt.Errorf("this roll needs more than %s: next comes a %s", phrase.Count(len(h.Faces), "face"), Name(sides)))
		face = low + h.used%(high-low+1) // varied, so that an exploding die stops
	}
	if h.Seen != nil {
		h.Seen(sides, face)
	}
	return face
}

// Unused reports whether no die has been thrown.
func (h *Hand) Unused() bool { return h.used == 0 }

// Err says why the faces did not fit the dice that were asked for.
func (h *Hand) Err() error {
	if h.err == nil && h.used < len(h.Faces) {
		return fmt.Errorf("this roll takes %s, not %d", phrase.Count(h.used, "face"), len(h.Faces))
	}
	return h.err
}

// Enter works out the expression from real dice: a face for every throw, in the order that Roll shows them.
func (e *Expr) Enter(faces []int) (Result, error) {
	hand := &Hand{Faces: faces}
	result := e.Roll(hand)
	if err := hand.Err(); err != nil {
		return Result{}, err
	}
	return result, nil
}

// ParseFaces reads faces as they are typed: "6 3 1" or "6, 3, 1".
func ParseFaces(text string) (faces []int, err error) {
	for word := range strings.FieldsFuncSeq(strings.Map(fold, text), func(r rune) bool { return strings.ContainsRune(" ,;+", r) }) {
		face, err := strconv.Atoi(word)
		if err != nil {
			return nil, fmt.Errorf("%.20q is not the face of a die; type numbers, such as 6 3 1", word)
		}
		if faces = append(faces, face); len(faces) > 10*MaxDice {
			return nil, fmt.Errorf("at most %s faces can be typed in", phrase.Number(10*MaxDice))
		}
	}
	return faces, nil
}
