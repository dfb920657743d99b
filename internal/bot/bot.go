// Package bot plays a world as a person would: through commands alone, with no sight of the dice to come.
//
//	b := bot.New(land)
//	result, err := b.Run(bot.Options{Goal: bot.Win, Seed: 7})
//	report, err := b.RunMany(bot.Options{Goal: bot.Best, Seed: 1}, 100)
//
// It knows no quest by name. An index lists what supplies each fact; a planner works back from the goal through
// that index to the tasks that can be done now; and a player does the nearest, and plans again.
package bot

import (
	"cmp"
	"fmt"
	"io"

	"codexofconquest/internal/game"
	"codexofconquest/internal/record"
	"codexofconquest/internal/world"
)

// Goal is what a run plays for.
type Goal string

// The goals.
const (
	// Win reaches any ending, and does what else lies on the way.
	Win Goal = "win"
	// Best reaches the first-ranked ending.
	Best Goal = "best"
	// All has no deadline, and reaches all that it can.
	All Goal = "all"
)

// ParseGoal reads the name of a goal.
func ParseGoal(name string) (Goal, error) {
	if goal := Goal(name); goal == Win || goal == Best || goal == All {
		return goal, nil
	}
	return "", fmt.Errorf("there is no goal %.40q: use win, best or all", name)
}

// The commands that a run may use, unless Options.Budget says otherwise.
const (
	StoryBudget = 30_000
	AllBudget   = 300_000
)

// Options say how to play. The zero value plays to win, from seed 0.
type Options struct {
	Goal Goal
	// Terms, if set, are to hold when the story ends. The run does nothing on the side.
	Terms *world.Cond
	// Seed is the first run's. Each further run has the next.
	Seed uint32
	// Budget is the most commands in a run.
	Budget int
	// Record keeps the first run's commands, in Result.Record.
	Record bool
	// Transcript receives the first run's whole text.
	Transcript io.Writer
	// Progress is called as each run of RunMany ends, from any goroutine.
	Progress func()
}

func (o Options) budget() int {
	if o.Goal == All {
		return cmp.Or(o.Budget, AllBudget)
	}
	return cmp.Or(o.Budget, StoryBudget)
}

// Result is how one run went. A run that plays on after its ending has the figures of its last command.
type Result struct {
	Seed uint32 `json:"seed"`
	// Won is true of any ending, and Best of the first-ranked one.
	Won    bool   `json:"won"`
	Best   bool   `json:"best"`
	Ending string `json:"ending"`
	Day    int    `json:"day"`
	Level  int    `json:"level"`
	// Fights counts those begun, won or not.
	Fights    int    `json:"fights"`
	Deaths    int    `json:"deaths"`
	Contracts int    `json:"contracts"`
	Casts     int    `json:"casts"`
	Commands  int    `json:"commands"`
	Hash      string `json:"hash"`
	// Defeat is how the run was lost, if it was.
	Defeat game.Defeat `json:"defeat,omitempty"`
	// MissedDeadline is true if the days ran out, or if the bot settled for a lesser ending so that they would not.
	MissedDeadline bool `json:"missedDeadline,omitempty"`
	// Stuck names the unmet condition, in a run that fell short of its goal.
	Stuck string `json:"stuck,omitempty"`
	// Record lacks only its Origin.
	Record *record.Record `json:"-"`
	// legacy is what a finished run for All leaves to a New Game+.
	legacy *game.Legacy
}

// Bot plays one world. It never changes, so runs can share it.
type Bot struct {
	land  game.Land
	index *index
}

// New studies a world.
func New(land game.Land) *Bot { return &Bot{land: land, index: newIndex(land)} }

// Run plays once.
func (b *Bot) Run(options Options) (Result, error) {
	result, _, err := b.run(options, turn{})
	return result, err
}

// turn is a run's place among several, and what those of earlier rounds have reached.
type turn struct {
	number int
	known  reached
	// legacy makes the run a New Game+.
	legacy game.Legacy
}

func (b *Bot) run(options Options, t turn) (Result, reached, error) {
	s, err := newSeat(b, options, t.legacy)
	if err != nil {
		return Result{}, nil, err
	}
	return s.play(newPlayer(b.index, s, options, t))
}
