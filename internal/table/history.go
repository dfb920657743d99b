package table

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"codexofconquest/internal/world"
)

// maxHistory is the most bytes that undo keeps, though it always keeps the last step.
const maxHistory = 512 << 10

// Session is a table with its history. A copy of one is independent of it.
type Session struct {
	State   State
	history history
}

type history struct {
	Undo []step `json:"undo,omitempty"`
	Redo []step `json:"redo,omitempty"`
}

// step holds the other value of each cell that a command changed, so it is as small as the change, and knows no rule.
type step struct {
	Label string `json:"label"`
	Cells cells  `json:"cells"`
}

// cells is a state cut into pieces of JSON. In a step, null is a cell that is not there.
type cells map[string]json.RawMessage

func cut(s State) cells {
	all := cells{}
	put := func(kind string, n int, value any) {
		all[kind+"/"+strconv.Itoa(n)], _ = json.Marshal(value) // plain data
	}
	order := []ID{}
	for _, c := range s.Combatants {
		put("block", int(c.ID), c.Block)
		c.Block, order = nil, append(order, c.ID)
		put("combatant", int(c.ID), c)
	}
	for _, entry := range s.Log {
		put("log", entry.N, entry)
	}
	for _, tally := range s.Tallies {
		put("tally", tally.Sides, tally)
	}
	put("order", 0, order)
	put("prompts", 0, append([]Prompt{}, s.Prompts...)) // never null
	put("beaten", 0, append([]Beaten{}, s.Beaten...))
	s.Combatants, s.Log, s.Tallies, s.Prompts, s.Beaten = nil, nil, nil, nil, nil
	put("table", 0, s)
	return all
}

func (all cells) join() (s State, err error) {
	get := func(key string, value any) { err = cmp.Or(err, json.Unmarshal(all[key], value)) }
	var order []ID
	get("table/0", &s)
	get("order/0", &order)
	get("prompts/0", &s.Prompts)
	get("beaten/0", &s.Beaten)
	for _, id := range order[:min(len(order), MaxCombatants+1)] {
		var c Combatant
		get("combatant/"+strconv.Itoa(int(id)), &c)
		get("block/"+strconv.Itoa(int(id)), &c.Block)
		s.Combatants = append(s.Combatants, c)
	}
	for key := range all {
		if strings.HasPrefix(key, "log/") {
			s.Log = append(s.Log, Entry{})
			get(key, &s.Log[len(s.Log)-1])
		} else if strings.HasPrefix(key, "tally/") {
			s.Tallies = append(s.Tallies, Tally{})
			get(key, &s.Tallies[len(s.Tallies)-1])
		}
	}
	slices.SortFunc(s.Log, func(a, b Entry) int { return cmp.Compare(a.N, b.N) })
	slices.SortFunc(s.Tallies, func(a, b Tally) int { return cmp.Compare(a.Sides, b.Sides) })
	return s, cmp.Or(err, s.check())
}

var absent = json.RawMessage("null")

// changedFrom gives the cells that turn these back into those before.
func (all cells) changedFrom(before cells) cells {
	changed := cells{}
	for key := range all {
		if before[key] == nil {
			changed[key] = absent
		}
	}
	for key, value := range before {
		if !bytes.Equal(all[key], value) {
			changed[key] = value
		}
	}
	return changed
}

func (all cells) size() (size int) {
	for key, value := range all {
		size += len(key) + len(value) + len(`"":,`)
	}
	return size
}

// pushed adds a step, and lets the farthest go past the limits.
func pushed(steps []step, next step) []step {
	steps = last(append(slices.Clip(steps), next), MaxUndo)
	for i, size := len(steps)-2, next.Cells.size(); i >= 0; i-- {
		if size += steps[i].Cells.size(); size > maxHistory {
			return steps[i+1:]
		}
	}
	return steps
}

// maxState leaves room in a file for the history.
const maxState = 2 << 20

// Do applies a command, and gives the entries that it wrote. One that changes nothing leaves nothing to undo.
func (s *Session) Do(w *world.World, c Command) ([]Entry, error) {
	r, err := reduce(w, s.State, c)
	if err != nil {
		return nil, err
	}
	before, after := cut(s.State), cut(r.State)
	if size := after.size(); size > maxState && size > before.size() {
		return nil, fmt.Errorf("the table would outgrow %d MB; remove some combatants, or clear the evening's log", maxState>>20)
	}
	if changed := after.changedFrom(before); len(changed) > 0 {
		if r.label == "" && len(r.entries) > 0 {
			r.label = strings.TrimSuffix(r.entries[0].Text, ".")
		}
		s.State, s.history = r.State, history{Undo: pushed(s.history.Undo, step{r.label, changed})}
	}
	return r.entries, nil
}

// Undo takes back the last command, dice and all, and says what that was.
func (s *Session) Undo() (string, error) { return s.travel(&s.history.Undo, &s.history.Redo, "undo") }

// Redo does again what Undo took back.
func (s *Session) Redo() (string, error) { return s.travel(&s.history.Redo, &s.history.Undo, "redo") }

func (s *Session) travel(from, to *[]step, verb string) (string, error) {
	if len(*from) == 0 {
		return "", errors.New("there is nothing to " + verb)
	}
	next, before := (*from)[len(*from)-1], cut(s.State)
	after := maps.Clone(before)
	for key, value := range next.Cells {
		if after[key] = value; bytes.Equal(value, absent) {
			delete(after, key)
		}
	}
	state, err := after.join()
	if err != nil {
		return "", fmt.Errorf("the history is damaged, so there is no way to %s: %w", verb, err)
	}
	s.State, *from, *to = state, (*from)[:len(*from)-1], pushed(*to, step{next.Label, cut(state).changedFrom(before)})
	return next.Label, nil
}

// Labels say what Undo and Redo would do, or are "".
func (s *Session) Labels() (undo, redo string) {
	top := func(steps []step) string {
		if len(steps) == 0 {
			return ""
		}
		return steps[len(steps)-1].Label
	}
	return top(s.history.Undo), top(s.history.Redo)
}
