package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/dice/notation"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/srd"
	"codexofconquest/internal/world"
)

// reducer works on a copy of the state, which is thrown away if the command is refused.
type reducer struct {
	State
	world   *world.World
	entries []Entry
	// label is what the command is called in the history, where its first entry would not say.
	label string
	// d20s and hand hold the real dice that are still to be used.
	d20s []int
	hand notation.Hand
	// quiet is for simulation, which keeps no log, tallies or prompts.
	quiet  bool
	parsed map[string]*notation.Expr
}

// Apply is the reducer. It never changes the state that it is given.
func Apply(w *world.World, s State, c Command) (State, []Entry, error) {
	r, err := reduce(w, s, c)
	if err != nil {
		return s, nil, err
	}
	return r.State, r.entries, nil
}

func reduce(w *world.World, s State, c Command) (*reducer, error) {
	r := newReducer(w, s)
	if err := c.apply(r); err != nil {
		return nil, err
	}
	if err := r.hand.Err(); err != nil {
		return nil, err
	}
	r.Log, r.Prompts = last(append(r.Log, r.entries...), MaxLog), last(r.Prompts, maxPrompts)
	return r, nil
}

const maxPrompts = 2 * MaxCombatants

func last[T any](all []T, most int) []T { return all[max(0, len(all)-most):] }

func newReducer(w *world.World, s State) *reducer {
	r := &reducer{State: s, world: w, parsed: map[string]*notation.Expr{}}
	r.Combatants, r.Prompts, r.Tallies = cloned(s.Combatants), slices.Clone(s.Prompts), slices.Clone(s.Tallies)
	r.Beaten, r.Log = slices.Clip(s.Beaten), slices.Clip(s.Log)
	for i := range r.Tallies {
		r.Tallies[i].Counts = slices.Clone(r.Tallies[i].Counts)
	}
	r.hand = notation.Hand{Rest: &r.Stream, Seen: r.tally}
	return r
}

// cloned shares only what is never changed in place: stat blocks and initiatives.
func cloned(all []Combatant) []Combatant {
	all = slices.Clone(all)
	for i := range all {
		all[i].Effects, all[i].Spent = slices.Clone(all[i].Effects), slices.Clone(all[i].Spent)
	}
	return all
}

func (r *reducer) newID() ID {
	r.LastID++
	return r.LastID
}

func (r *reducer) say(kind Kind, roll *notation.Result, format string, args ...any) {
	if r.quiet {
		return
	}
	n := len(r.entries) + 1
	if len(r.Log) > 0 {
		n += r.Log[len(r.Log)-1].N
	}
	r.entries = append(r.entries, Entry{n, r.Round, kind, fmt.Sprintf(format, args...), roll})
}

var errGone = errors.New("that combatant is not at the table")

func (s *State) one(id ID) (*Combatant, error) {
	if c := s.Find(id); c != nil {
		return c, nil
	}
	return nil, errGone
}

// each visits every target once.
func (r *reducer) each(targets []ID, visit func(*Combatant) error) error {
	if len(targets) == 0 {
		return errors.New("pick a target first")
	}
	seen := map[ID]bool{}
	for _, id := range targets {
		c, err := r.one(id)
		if err == nil && !seen[id] {
			err = visit(c)
		}
		if seen[id] = true; err != nil {
			return err
		}
	}
	return nil
}

func (s *State) names(ids []ID) string {
	if len(ids) > 3 {
		return phrase.Count(len(ids), "combatant")
	}
	var names []string
	for _, id := range ids {
		if c := s.Find(id); c != nil {
			names = append(names, c.Name)
		}
	}
	return phrase.List(names)
}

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

func checkNotes(text string) error {
	return srd.Within("the length of a note", utf8.RuneCountInString(text), 0, MaxNotes)
}

func (c Note) apply(r *reducer) error {
	r.label = "Note"
	r.say(Noted, nil, "%s", c.Text)
	return cmp.Or(srd.CheckName("the note", fmt.Sprintf("%.100s", c.Text)), checkNotes(c.Text))
}
