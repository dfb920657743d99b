package bot

import (
	"cmp"
	"fmt"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

// verb is a kind of task. Each reads as it would in a sentence.
type verb string

const (
	visit    verb = "be there for"
	play     verb = "play"
	take     verb = "take the notice of"
	talk     verb = "talk to"
	accept   verb = "accept"
	slay     verb = "beat the boss of"
	report   verb = "return"
	confront verb = "beat the guardian of"
	buy      verb = "buy from"
	sleep    verb = "sleep"
	rest     verb = "rest"
	train    verb = "train"
	hunt     verb = "hunt"
	roam     verb = "walk until meeting"
	cast     verb = "fish"
	dig      verb = "search for bait in"
	contest  verb = "fish against"
	unearth  verb = "dig up a grave"
)

// task is something to go and do.
type task struct {
	verb verb
	id   string
	setting
	// cell is where to go, for a task in open country.
	cell *world.Cell
	// indoors asks for any place at all.
	indoors   bool
	notBefore int
	// until is what a task that repeats is for, and effort a guess at its minutes.
	until  need
	effort int

	// scene is what the task plays, and bits what is left of it. An automatic one starts unasked.
	scene     *scene
	bits      world.Bits
	automatic bool
	// guarded is true while something must be had before the scene is played.
	guarded bool
	// foes have to be beaten, beside any that the bits leave no way round.
	foes []*world.Monster

	// A hunt or a cast is for a quarry, or else for any fish of that rank or monster of that damage die, or more.
	quarry    *world.Monster
	rank, die int
}

// A task that has come to nothing so many times is given up.
const (
	mostTries     = 20
	mostSideTries = 3
)

// levelMinutes is a guess at the training that a level takes.
const levelMinutes = 8 * 60

type taskKey struct {
	verb      verb
	id, place string
	until     fact
}

func (t *task) key() taskKey {
	if t.cell != nil || t.verb == hunt {
		return taskKey{verb: t.verb, id: t.id, until: t.until.fact}
	}
	if t.verb == talk && t.scene != nil {
		return taskKey{verb: talk, id: t.scene.id}
	}
	return taskKey{t.verb, t.id, t.place, t.until.fact}
}

func (t *task) String() string {
	if t.verb == visit && t.id == "" {
		return "go to " + t.place
	}
	at := ""
	if t.place != "" && t.place != t.id {
		at = "at " + t.place
	}
	if t.verb == train {
		return fmt.Sprint("train for ", t.until)
	}
	return phrase.Join(" ", string(t.verb), t.id, at)
}

// toilsome tasks take time by the hour, and are never done merely for being on the way.
func (t *task) toilsome() bool {
	return t.effort > 0 || t.hour != anyHour || t.verb == sleep || t.verb == rest
}

func (p *player) cellOf(t *task) world.Cell {
	if place := p.World.Place(t.place); place != nil {
		return place.Cell
	}
	return *cmp.Or(t.cell, &p.g.Cell)
}
