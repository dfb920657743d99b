// Package table is Battle Mode's tracker: a pure reducer over one encounter, with undo, files and simulation.
//
//	session := table.Session{State: table.New(seed)}
//	entries, err := session.Do(w, table.Add{Block: goblin, Count: 3}) // a refused command changes nothing
//	label, err := session.Undo()
//	data, err := table.Encode(session.File())
//
// It has no I/O or clock. An error's text is meant for the game master.
package table

import (
	"slices"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/dice/notation"
	"codexofconquest/internal/srd"
)

// The limits of an encounter.
const (
	MaxCombatants = 500
	MaxEffects    = 30     // on one combatant
	MaxAttacks    = 20     // in one command
	MaxRounds     = 14_400 // of a duration: a day
	MaxNotes      = 4000   // characters
	MaxLog        = 300    // entries; older ones are let go
	MaxUndo       = 200    // steps
)

// ID names a combatant or a prompt for as long as the encounter lasts. 0 is nobody.
type ID int

// Side is who a combatant fights for. The party roll death saves, and foes die at 0 HP.
type Side string

// The two sides.
const (
	Foes  Side = "foes"
	Party Side = "party"
)

// State is the whole table. Treat it as read-only: commands make new ones.
type State struct {
	Stream dice.Stream `json:"stream"`
	LastID ID          `json:"lastId"`
	// Round is 0, and Active nobody, until the fight starts.
	Round  int `json:"round"`
	Active ID  `json:"active,omitempty"`
	// Combatants are in the order of their turns.
	Combatants []Combatant `json:"combatants,omitempty"`
	// Prompts wait for an Answer, oldest first. They hold nothing up.
	Prompts []Prompt `json:"prompts,omitempty"`
	// Beaten are the dead foes that have been removed; they still pay at the end.
	Beaten []Beaten `json:"beaten,omitempty"`
	// Spoils are those of the fight that has just ended.
	Spoils *Spoils `json:"spoils,omitempty"`
	// Log is oldest first.
	Log []Entry `json:"log,omitempty"`
	// Tallies are the evening's throws, by rising number of sides.
	Tallies []Tally `json:"tallies,omitempty"`
}

// New is an empty table.
func New(seed uint32) State { return State{Stream: dice.Stream(seed)} }

// Find gives a combatant, or nil.
func (s *State) Find(id ID) *Combatant {
	if i := s.place(id); i >= 0 {
		return &s.Combatants[i]
	}
	return nil
}

func (s *State) place(id ID) int {
	for i := range s.Combatants {
		if s.Combatants[i].ID == id {
			return i
		}
	}
	return -1
}

// On lists one side.
func (s *State) On(side Side) []Combatant {
	return slices.DeleteFunc(slices.Clone(s.Combatants), func(c Combatant) bool { return c.Side != side })
}

// Combatant is one creature at the table. AC, and the most HP, are in its Block.
type Combatant struct {
	ID     ID         `json:"id"`
	Name   string     `json:"name"` // "Goblin 2"
	Side   Side       `json:"side"`
	Block  *srd.Block `json:"block,omitempty"`
	Hidden bool       `json:"hidden,omitempty"` // from the players' view
	// Initiative is nil until it is rolled.
	Initiative *int `json:"initiative,omitempty"`

	HP     int          `json:"hp"`
	TempHP int          `json:"tempHp,omitempty"`
	Dead   bool         `json:"dead,omitempty"`
	Stable bool         `json:"stable,omitempty"`
	Saves  combat.Saves `json:"deathSaves,omitzero"`

	Effects []Effect `json:"effects,omitempty"`
	// Concentration is the spell that it holds, if any.
	Concentration string `json:"concentration,omitempty"`
	// Spent names the actions that wait to recharge.
	Spent []string `json:"spent,omitempty"`
	Notes string   `json:"notes,omitempty"`
}

// Dying reports whether it must roll death saves.
func (c *Combatant) Dying() bool { return c.HP == 0 && !c.Dead && !c.Stable }

// Effect is one of the Conditions, or anything else that is worth a label, such as "Bless".
type Effect struct {
	Name string `json:"name"`
	// Level is of exhaustion alone, from 1 to 6. Left out, Afflict adds one.
	Level int `json:"level,omitempty"`
	// Rounds is how many are left; 0 lasts until it is cured. One is counted at the end of each turn of Clock, or at
	// its start. Clock is the bearer if left out. A turn that is already under way does not count.
	Rounds  int  `json:"rounds,omitempty"`
	Clock   ID   `json:"clock,omitempty"`
	AtStart bool `json:"atStart,omitempty"`
	// Caster, if set, ends the effect by losing concentration.
	Caster ID `json:"caster,omitempty"`
	// Counted is the last round counted, so that a new order of turns cannot count one twice.
	Counted int `json:"counted,omitempty"`
}

// Prompt is something that the game master has still to settle: a concentration save, or damage that was not applied.
type Prompt struct {
	ID   ID     `json:"id"`
	Who  ID     `json:"who"`
	Text string `json:"text"`
	// DC is set for a concentration save, and Blow for damage.
	DC   int   `json:"dc,omitempty"`
	Blow *Blow `json:"blow,omitempty"`
}

// Blow is rolled damage, before resistances.
type Blow struct {
	Shares   []notation.Share `json:"shares"`
	Critical bool             `json:"critical,omitempty"`
	Weapon   Weapon           `json:"weapon,omitempty"`
}

// Weapon is what gets damage past a resistance to "nonmagical weapons". "" is a plain one.
type Weapon string

// The weapons that are not plain.
const (
	Magical    Weapon = "magical"
	Silvered   Weapon = "silvered"
	Adamantine Weapon = "adamantine"
)

// Entry is a line of the log.
type Entry struct {
	N     int    `json:"n"` // rises by one
	Round int    `json:"round,omitempty"`
	Kind  Kind   `json:"kind"`
	Text  string `json:"text"`
	// Roll is the dice behind it, if there were any.
	Roll *notation.Result `json:"roll,omitempty"`
}

// Kind sorts entries, for their look.
type Kind string

// The kinds of entry. Rolled is a free Roll, whose Text is the expression.
const (
	Noted    Kind = "note"
	Turned   Kind = "turn"
	Rolled   Kind = "roll"
	Passed   Kind = "pass" // a hit, or a save made
	Failed   Kind = "fail"
	Critical Kind = "critical"
	Harmed   Kind = "harm"
	Healed   Kind = "heal"
	Fell     Kind = "fall"
)

// Tally counts the throws of one kind of die, of up to 100 sides. Counts[0] is its lowest face.
type Tally struct {
	Sides  int   `json:"sides"` // or notation.Fudge
	Counts []int `json:"counts"`
}

// Beaten is what a foe is worth.
type Beaten struct {
	Name string `json:"name"`
	XP   int    `json:"xp"`
	// Worth is AC × HP, which sets its gold. Monster is its id in the world's bestiary, if it is from there.
	Worth   int    `json:"worth"`
	Monster string `json:"monster,omitempty"`
}

// Spoils are the XP and loot to hand out.
type Spoils struct {
	Beaten int    `json:"beaten"`
	Heroes int    `json:"heroes"`
	XP     int    `json:"xp"`
	XPEach int    `json:"xpEach"`
	Gold   int    `json:"gold"`
	Items  []Find `json:"items,omitempty"`
}

// Find is some of one item.
type Find struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}
