package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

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

func checkNotes(text string) error {
	return srd.Within("the length of a note", utf8.RuneCountInString(text), 0, MaxNotes)
}

func (c Note) apply(r *reducer) error {
	r.label = "Note"
	r.say(Noted, nil, "%s", c.Text)
	return cmp.Or(srd.CheckName("the note", fmt.Sprintf("%.100s", c.Text)), checkNotes(c.Text))
}
