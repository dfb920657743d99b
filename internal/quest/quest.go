// Package quest runs UQF-1.0 quests: their conditions, their life cycle and their bits.
//
// All that it remembers is in a Log, which is plain data for a save. A Machine works on one:
//
//	m := quest.Machine{Log: &log, Sheet: sheet, Stream: &stream, Host: game}
//	for m.Run() == nil && m.Draw() {
//	}
//
// Run returns the bit that the scene waits on: a choice, a check or a fight. Pick, Roll and EndFight answer it.
package quest

import (
	"slices"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/event"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/world"
)

// Status is where a quest stands. A quest that has not begun has none.
type Status string

// The statuses.
const (
	Active   Status = "active"
	Done     Status = "done"
	Failed   Status = "failed"
	Complete Status = "complete"
)

// Progress is the hero's record of one quest.
type Progress struct {
	Status Status `json:"status"`
	// Begun is true once the quest's bits have been started.
	Begun    bool `json:"begun,omitempty"`
	Failures int  `json:"failures,omitempty"`
}

// Log is everything that quests have done and are doing.
type Log struct {
	// Vars holds flags, counters and values, apart from everything else in a save.
	Vars   map[string]world.Scalar `json:"vars,omitempty"`
	Quests map[string]*Progress    `json:"quests,omitempty"`
	// Active lists the active quests in the order that they began.
	Active []string `json:"active,omitempty"`
	// Scenes are played first to last. Parked ones wait for the player to take them up again.
	Scenes        []*Scene `json:"scenes,omitempty"`
	Parked        []*Scene `json:"parked,omitempty"`
	Knowledge     []string `json:"knowledge,omitempty"`
	LastItemCheck bool     `json:"lastItemCheck,omitempty"`
}

// Status is a quest's status, or "" if it has none.
func (l *Log) Status(id string) Status {
	if progress := l.Quests[id]; progress != nil {
		return progress.Status
	}
	return ""
}

// Finished reports whether a quest is done or complete.
func (l *Log) Finished(id string) bool { return l.Status(id) == Done || l.Status(id) == Complete }

func (l *Log) setStatus(id string, status Status) {
	if progress := l.Quests[id]; progress != nil {
		progress.Status = status
		l.Active = slices.DeleteFunc(l.Active, func(active string) bool { return active == id })
	}
}

func (l *Log) setVar(name string, value any) {
	if l.Vars == nil {
		l.Vars = map[string]world.Scalar{}
	}
	l.Vars[name] = world.Scalar{Value: value}
}

// Host is the rest of the game, as quests see it.
type Host interface {
	// Read gives the value of one of world.GamePaths.
	Read(path, key string) int
	// PlaceID is where the hero is, or "" in open country.
	PlaceID() string
	Day() int
	Night() bool
	RestsAt(place string) int
	Curse() int
	Standing() *world.Standing

	Emit(event.Event)
	RaiseFavor(person *world.Person, to int)
	PassTime(minutes int)
	AddPressure(points int)
}

// Machine runs quests for one hero.
type Machine struct {
	*Log
	Sheet  hero.Sheet
	Stream *dice.Stream
	Host   Host
}

func (m Machine) tell(text string) {
	if text != "" {
		m.Host.Emit(event.Told{Text: text})
	}
}
