package table

import (
	"fmt"
	"slices"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/dice/notation"
)

// take gets real dice ready. Faces, once given, must cover every die but the d20s.
func (r *reducer) take(typed Dice) error {
	for _, face := range typed.D20 {
		if face < 0 || face > 20 {
			return fmt.Errorf("a d20 cannot show %d; type its face, without the bonus", face)
		}
	}
	if r.d20s = typed.D20; len(typed.Faces) > 0 {
		r.hand.Faces, r.hand.Rest = typed.Faces, nil
	}
	return nil
}

const mostTalliedSides = 100

func (r *reducer) tally(sides, face int) {
	if r.quiet || sides > mostTalliedSides {
		return
	}
	low, high := notation.Span(sides)
	i, found := slices.BinarySearchFunc(r.Tallies, sides, func(t Tally, sides int) int { return t.Sides - sides })
	if !found {
		r.Tallies = slices.Insert(r.Tallies, i, Tally{sides, make([]int, high-low+1)})
	}
	r.Tallies[i].Counts[face-low]++
}

// d20 throws one, or takes a real one, and writes it out with its bonus.
func (r *reducer) d20(mode dice.Mode, bonus int) (roll dice.D20, shown *notation.Result) {
	if len(r.d20s) > 0 {
		roll.Face, r.d20s = r.d20s[0], r.d20s[1:]
	}
	if roll.Face == 0 {
		roll = r.Stream.D20(mode)
	}
	if r.quiet {
		return roll, &notation.Result{Total: roll.Face + bonus}
	}
	r.tally(20, roll.Face)
	part := notation.Part{Text: "1d20", Dice: []notation.Die{{Sides: 20, Face: roll.Face, Value: roll.Face}}}
	if roll.Dropped != 0 {
		r.tally(20, roll.Dropped)
		part.Dice = append(part.Dice, notation.Die{Sides: 20, Face: roll.Dropped, Value: roll.Dropped, Dropped: true})
		part.Text = map[dice.Mode]string{dice.Advantage: "2d20kh1", dice.Disadvantage: "2d20kl1"}[mode]
	}
	shown = &notation.Result{Total: roll.Face + bonus, Parts: []notation.Part{part}}
	if bonus > 0 {
		shown.Parts = append(shown.Parts, notation.Part{Text: fmt.Sprint(" + ", bonus)})
	} else if bonus < 0 {
		shown.Parts = append(shown.Parts, notation.Part{Text: fmt.Sprint(" − ", -bonus)})
	}
	return roll, shown
}

func (r *reducer) parse(text string) (expr *notation.Expr, err error) {
	if expr = r.parsed[text]; expr == nil {
		expr, err = notation.Parse(text)
		r.parsed[text] = expr
	}
	return expr, err
}

func (r *reducer) roll(text string) (*notation.Result, error) {
	expr, err := r.parse(text)
	if err != nil {
		return nil, err
	}
	return new(expr.Roll(&r.hand)), nil
}

// aside rolls on the table's own dice, whatever was typed in.
func (r *reducer) aside(text string) (*notation.Result, error) {
	typed := r.hand
	defer func() { r.hand = typed }()
	r.hand = notation.Hand{Rest: &r.Stream, Seen: r.tally}
	return r.roll(text)
}

func (c Roll) apply(r *reducer) error {
	if err := r.take(Dice{Faces: c.Faces}); err != nil {
		return err
	}
	result, err := r.roll(c.Text)
	if err != nil {
		return err
	}
	r.label = "Roll " + r.parsed[c.Text].String()
	r.say(Rolled, result, "%s", c.Text)
	return nil
}
