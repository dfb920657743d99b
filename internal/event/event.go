// Package event lists what can happen in a game, as typed values. The rules emit them; the interface words them.
package event

import (
	"codexofconquest/internal/combat"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/fishing"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/world"
)

// Event is a value of one of the types in this package.
type Event any

// The story.
type (
	// Told is a passage of the world's own prose.
	Told struct{ Text string }
	// Said is a line of a person's talk.
	Said struct {
		Person *world.Person
		Text   string
	}
	// Chose is the option that the player picked.
	Chose struct{ Label string }
	// Checked is a d20 roll outside a fight, and what it was for.
	Checked struct {
		Name   string
		Result dice.Result
	}
	// QuestBegan is a quest turning active.
	QuestBegan struct{ Title string }
	// QuestEnded is a quest done, complete or failed.
	QuestEnded struct {
		Title  string
		Failed bool
	}
	// RetryLater is a failed check that reopens on that day.
	RetryLater struct{ Day int }
	// PutOff is a scene left to be taken up again.
	PutOff struct{ Title string }
	// Short is a price that the hero could not pay, where the quest has no words for it.
	Short struct{ Why string }
	// Learned is a new lore note.
	Learned struct{ Note string }
	// Befriended is a rise in favour.
	Befriended struct {
		Person *world.Person
		Favor  int
	}
	// Heard is a rumour.
	Heard struct{ Text string }
	// FoundEntry is a page of the journal.
	FoundEntry struct{ Entry *world.Entry }
	// WonShard is a shard coming to the hero.
	WonShard struct{ Shard *world.Shard }
	// DidDeed is a lasting deed done.
	DidDeed struct{ Deed *world.Deed }
	// ActBegan is the start of an act.
	ActBegan struct {
		Number int
		Act    *world.Act
	}
	// Promised is a contract accepted, or returned. Curse is the new total.
	Promised struct {
		Contract *world.Contract
		Returned bool
		Curse    int
	}
)

// The hero.
type (
	// GainedXP is experience, and what it was for if that needs saying.
	GainedXP struct {
		XP  int
		For Merit
	}
	// Paid is gold gained, or if negative, spent.
	Paid struct{ Gold int }
	// Got is items gained, or if Count is negative, given up.
	Got struct {
		Item  *world.Item
		Count int
	}
	// Healed is HP gained, or if negative, lost.
	Healed struct{ HP int }
	// Equipped is gear put to use.
	Equipped struct{ Item *world.Item }
	// Salted is a bonus readied for the next check.
	Salted struct{ Bonus int }
	// ShiftedShield is the shield raised or stowed outside a fight.
	ShiftedShield struct{ Up bool }
	// Levelled is a level taken.
	Levelled struct{ Advance hero.Advance }
	// Raised is a changed score, with any HP that came with it.
	Raised struct {
		Ability   world.Ability
		Score, HP int
	}
	// Hired is a hireling joining, or leaving.
	Hired struct {
		Person *world.Person
		Change Hiring
		Wage   int
	}
)

// Merit is what XP was paid for.
type Merit uint8

// The merits.
const (
	ForDeeds Merit = iota
	ForEffort
	ForArrival
)

// Hiring is a turn in a hireling's service.
type Hiring uint8

// The turns of service.
const (
	Joined Hiring = iota
	Waged
	Unpaid
	Dismissed
)

// Time and travel.
type (
	// Travelled is a stretch of a journey, and why it stopped.
	Travelled struct {
		Steps, Minutes int
		Sailed         bool
		Stop           Stop
	}
	// Entered is an arrival at a place, with what the hero sees there.
	Entered struct {
		Place *world.Place
		Text  string
	}
	// Waited is time that a scene took.
	Waited struct{ Minutes int }
	// DayBegan is midnight passing.
	DayBegan struct{ Day int }
	// PressureRose is a point of Void pressure, or with Spared, the mercy that withheld one.
	PressureRose struct {
		Pressure, Limit int
		Cause           Cause
		Spared          bool
	}
	// Rested is a short rest or a sleep.
	Rested struct {
		Slept, AtInn bool
		HP           int
	}
	// Beaded is a new bead on the necklace.
	Beaded struct{ Place *world.Place }
)

// Stop is why a journey stopped.
type Stop uint8

// The reasons to stop.
const (
	Arrived Stop = iota
	Interrupted
	Discovered
	Weary
)

// Cause is why pressure rose.
type Cause uint8

// The causes of pressure.
const (
	Tide Cause = iota
	Sleeplessness
	Bargain
)

// Fights and fishing.
type (
	// Met is an enemy coming into view.
	Met struct{ Monster *world.Monster }
	// Fought is one step of a fight. Terms are those of the hero's attack roll.
	Fought struct {
		combat.Event
		Monster *world.Monster
		Ally    *world.Person
		Terms   dice.Terms
	}
	// Inflicted is a condition bought.
	Inflicted struct{ Condition *world.Condition }
	// Withdrew is a retreat before a fight, a fish thrown back, or with Fled, an escape from a fight.
	Withdrew struct {
		Monster *world.Monster
		Fled    bool
	}
	// Won is an enemy beaten.
	Won struct{ Monster *world.Monster }
	// Fell is the hero at 0 HP, or in a sparring bout, yielding.
	Fell struct{ Yielded bool }
	// Saved is one death save. Rerolled marks a failure that Indomitable threw away.
	Saved struct {
		Result   dice.Result
		Rerolled bool
	}
	// Rallied is the third successful death save.
	Rallied struct{}
	// Died is the third failed one, with what stayed in the grave.
	Died struct {
		Gold, Items int
		Checkpoint  *world.Place
		Minutes     int
	}
	// Unearthed is a grave emptied.
	Unearthed struct{}
	// Cast is a cast, and the fish that it hooked, if any.
	Cast struct {
		fishing.Cast
		Bait *world.Item
	}
	// Contested is a tournament round. A fish is nil for no bite.
	Contested struct {
		Angler       *world.Angler
		Mine, Theirs *world.Monster
		Casts        int
	}
)
