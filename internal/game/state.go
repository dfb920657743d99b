package game

import (
	"encoding/json"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/quest"
	"codexofconquest/internal/world"
)

// State is the whole of a run, as a save holds it. It names everything by id.
type State struct {
	Stream dice.Stream `json:"stream"`
	Hero   hero.Hero   `json:"hero"`
	Story  quest.Log   `json:"story"`
	Clock  Clock       `json:"clock"`

	Cell world.Cell `json:"cell"`
	// Place is "" in open country.
	Place      string   `json:"place,omitempty"`
	Checkpoint string   `json:"checkpoint"`
	Journey    *Journey `json:"journey,omitempty"`
	ShortRests int      `json:"shortRests"`

	Encounter *Encounter `json:"encounter,omitempty"`
	Focus     Focus      `json:"focus,omitzero"`
	// Tracked is the errand that the player chose to follow.
	Tracked string `json:"tracked,omitempty"`

	Act int `json:"act"`
	// These lists are in the order that things were gained. Deeds holds only the lasting ones.
	Shards  []string `json:"shards,omitempty"`
	Deeds   []string `json:"deeds,omitempty"`
	Journal []string `json:"journal,omitempty"`
	Beads   []string `json:"beads,omitempty"`
	Rumors  []string `json:"rumors,omitempty"`

	Visits   map[string]*Visit   `json:"visits,omitempty"`
	Bonds    map[string]*Bond    `json:"bonds,omitempty"`
	Promises map[string]*Promise `json:"promises,omitempty"`
	// Bought counts limited stock, by vendor and item.
	Bought map[string]map[string]int `json:"bought,omitempty"`
	// Kills has a key for every monster that has been met.
	Kills      map[string]int `json:"kills,omitempty"`
	Battles    map[string]int `json:"defeatedBattles,omitempty"`
	BattlesWon int            `json:"battlesWon,omitempty"`
	// Attempts are the fights with guardians and bosses that were left unfinished, by battle code. A scene keeps its own.
	Attempts map[string]Attempt `json:"attempts,omitempty"`
	Graves   []*Grave           `json:"graves,omitempty"`
	Angling  Angling            `json:"angling,omitzero"`
	Hireling string             `json:"hireling,omitempty"`
	// WageDay is the first day for which the hireling has not been paid.
	WageDay int `json:"wageDay,omitempty"`
	Allies  int `json:"allies,omitempty"`

	Finish *Finish `json:"finish,omitempty"`
	Defeat Defeat  `json:"defeat,omitempty"`
	// Cycle counts the stories finished before this one, and Testament is the page that the last hero wrote.
	Cycle     int    `json:"cycle,omitempty"`
	Testament string `json:"testament,omitempty"`

	// Shelf keeps what the world no longer has, by field and id, in case it comes back.
	Shelf map[string]map[string]json.RawMessage `json:"shelf,omitempty"`
}

// Clock is the time, and what presses on it.
type Clock struct {
	// Minute and WokeAt count from the midnight that began day 1.
	Minute     int  `json:"minute"`
	WokeAt     int  `json:"wokeAt"`
	Pressure   int  `json:"pressure,omitempty"`
	MercySpent bool `json:"mercySpent,omitempty"`
	// Endless runs have no deadline and no tide.
	Endless bool `json:"endless,omitempty"`
}

// Journey is where the hero was going when it stopped.
type Journey struct {
	To    world.Cell `json:"to"`
	Place string     `json:"place,omitempty"`
}

// Focus is what the hero is attending to at a place: a person, a vendor, an offer, the lake or the board.
type Focus struct {
	Mode Mode   `json:"mode"`
	ID   string `json:"id,omitempty"`
}

// Visit is the hero's history at a place.
type Visit struct {
	Slept  bool `json:"slept,omitempty"`
	Rests  int  `json:"rests,omitempty"`
	Looted bool `json:"looted,omitempty"`
}

// Bond is the hero's history with a person.
type Bond struct {
	Favor int `json:"favor,omitempty"`
	Talks int `json:"talks,omitempty"`
	// Days counts the different days of talk, the last of which was LastDay.
	Days    int `json:"days,omitempty"`
	LastDay int `json:"lastDay,omitempty"`
	// Said holds the one-time lines, and Cursor counts the lines taken from pools.
	Said   []string `json:"said,omitempty"`
	Cursor int      `json:"cursor,omitempty"`
}

// Stage is how far a contract has gone. One that has not been accepted has none.
type Stage string

// The stages of a contract.
const (
	Accepted Stage = "accepted"
	Slain    Stage = "slain"
	Returned Stage = "returned"
)

// Promise is the hero's side of a contract.
type Promise struct {
	Stage   Stage `json:"stage,omitempty"`
	Haggled bool  `json:"haggled,omitempty"`
	Raise   int   `json:"raise,omitempty"`
}

// Source is what brought an encounter about.
type Source string

// The sources of encounters.
const (
	Wild     Source = "wild"
	Hooked   Source = "fish"
	Guardian Source = "guardian"
	Staged   Source = "quest"
	Boss     Source = "contract"
)

// Encounter is an enemy, from the first sight of it to the spoils.
type Encounter struct {
	// Mode is one of PreBattle, Battle, Dying and Victory.
	Mode    Mode   `json:"mode"`
	Source  Source `json:"source"`
	Monster string `json:"monster"`
	Label   string `json:"label,omitempty"`
	// Code is what a win is recorded under: a place, a contract, or a quest's battle code.
	Code string `json:"code,omitempty"`
	// Count is how many there are to meet, one after another.
	Count int  `json:"count"`
	Void  bool `json:"void,omitempty"`
	Spar  bool `json:"spar,omitempty"`
	// Catch is what a hooked fish becomes once it is beaten.
	Catch *world.Item `json:"catch,omitempty"`

	Attempt
	Condition string `json:"condition,omitempty"`
	Unseen    bool   `json:"unseen,omitempty"`
	// Fought is true while the fight's hour has yet to pass.
	Fought bool         `json:"fought,omitempty"`
	Fight  combat.State `json:"fight,omitzero"`
	Saves  combat.Saves `json:"saves,omitzero"`
}

// Attempt is what lasts from one try at an enemy to the next.
type Attempt = quest.Attempt

// Grave holds what the hero dropped on dying.
type Grave struct {
	Cell  world.Cell   `json:"cell"`
	Gold  int          `json:"gold,omitempty"`
	Items []hero.Stack `json:"items,omitempty"`
}

// Angling is the hero's record at the lake.
type Angling struct {
	Casts    int            `json:"casts,omitempty"`
	BestRank int            `json:"bestRank,omitempty"`
	Caught   map[string]int `json:"caught,omitempty"`
	Beaten   []string       `json:"anglersBeaten,omitempty"`
}

// Finish is the ending that the story reached.
type Finish struct {
	Ending string `json:"ending,omitempty"`
	Day    int    `json:"day"`
	// Read is true once the player has gone on from the last page.
	Read bool `json:"read,omitempty"`
}

// Defeat is how a run was lost.
type Defeat string

// The defeats.
const (
	OutOfTime   Defeat = "deadline"
	Overwhelmed Defeat = "void"
)

// put sets a key of a map that may not have been made yet.
func put[V any](m *map[string]V, key string, value V) {
	if *m == nil {
		*m = map[string]V{}
	}
	(*m)[key] = value
}

// entry finds a record in such a map, and adds an empty one if there is none.
func entry[V any](m *map[string]*V, key string) *V {
	if (*m)[key] == nil {
		put(m, key, new(V))
	}
	return (*m)[key]
}

// peek reads a record without adding it.
func peek[V any](m map[string]*V, key string) (record V) {
	if found := m[key]; found != nil {
		return *found
	}
	return record
}
