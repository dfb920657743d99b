package table

import (
	"codexofconquest/internal/srd"
	"codexofconquest/internal/world"
)

// Command is one of the types in this file.
type Command interface{ apply(*reducer) error }

// Dice are real dice, typed in. The table rolls whatever is left out.
type Dice struct {
	// D20 has the face that counts for each d20 roll, in order; 0 leaves that one to the table.
	D20 []int
	// Faces has a face for every other die, in order. To give only a total, use it as the expression.
	Faces []int
}

// Edge is advantage and disadvantage, besides what conditions give.
type Edge struct{ Advantage, Disadvantage bool }

// Add brings in Count copies (1 if 0) of a stat block: typed in, from BlockOf, or from a file. Copies are numbered.
// Side is Foes if left out. During a fight, initiative is rolled at once unless it is given.
type Add struct {
	Block      srd.Block
	Count      int
	Side       Side
	Hidden     bool
	RollHP     bool // from its hit dice
	Initiative *int
}

// AddParty brings in a saved party, but nobody who is already here by name.
type AddParty struct{ Members []Combatant }

// Load puts an imported encounter in place of this one. The log, the tallies and the dice go on.
type Load struct{ Encounter State }

// RollEncounter puts monsters of a terrain in place of the foes, as near to the difficulty as simulation finds.
type RollEncounter struct {
	Terrain    string
	Difficulty world.Tier
}

// Remove takes combatants away. If the active one goes, the turn passes on.
type Remove struct{ Targets []ID }

// Edit changes what is not nil. Block replaces the stat block, with its AC and most HP. HP above 0 raises the dead.
type Edit struct {
	Who         ID
	Name, Notes *string
	HP, TempHP  *int
	Initiative  *int
	Side        *Side
	Hidden      *bool
	Block       *srd.Block
}

// RollInitiative rolls for the Targets; with none, for all who have no initiative yet, or else for everybody.
// Grouped gives one roll to all the foes that are copies of each other.
type RollInitiative struct {
	Targets []ID
	Grouped bool
	Dice
}

// Move swaps a combatant with the one before or after it, and gives it that one's initiative.
type Move struct {
	Who ID
	Up  bool
}

// Next passes the turn. The first one rolls any missing initiative, and starts round 1.
type Next struct{}

// End stops the fight, removes the foes and works out the Spoils of the dead; with All, of the living too.
type End struct{ All bool }

// Rest is a long rest for the living party.
type Rest struct{}

// Clear empties the table. With Evening, the log and the tallies go too.
type Clear struct{ Evening bool }

// Damage rolls Amount once, and deals it to each target. Type is for whatever has no [tag]. Under 0 counts as 0.
type Damage struct {
	Targets      []ID
	Amount, Type string
	Weapon       Weapon
	Critical     bool // two failed death saves, on a target at 0 HP; the dice are not doubled
	Dice
}

// Heal rolls Amount once for all its targets. Temporary HP do not add up: the higher stays.
type Heal struct {
	Targets   []ID
	Amount    string
	Temporary bool
	Dice
}

// Attack makes Count attacks (1 if 0), or a multiattack. Preview gives its chances first.
type Attack struct {
	Attacker, Target ID
	// Action names one in the attacker's block. ToHit and Damage stand in for it, or override it.
	Action       string
	ToHit        *int
	Damage, Type string
	Count        int
	Edge
	Ranged bool
	Weapon Weapon
	// Offhand leaves the bonus off the damage.
	Offhand bool
	// Extra is dice such as a sneak attack's. They go on the first hit, or with ExtraEach on every one.
	Extra     string
	ExtraEach bool
	// Apply deals the damage at once. Without it, each hit waits as a Prompt.
	Apply bool
	Dice
}

// Save has each target make a saving throw, against one roll of Damage if there is any.
type Save struct {
	Targets      []ID
	Ability      world.Ability
	DC           int
	Damage, Type string
	Half         bool // on a pass
	// Effect, if it has a name, falls on those who fail.
	Effect Effect
	Edge
	// Totals are saves that players rolled and added up for themselves.
	Totals map[ID]int
	// Apply deals the damage at once. Without it, each target's waits as a Prompt.
	Apply bool
	Dice
}

// Use rolls any Rollable action of a stat block: an attack or multiattack on the first target, or a save or plain
// damage on them all. With no targets, it only rolls the dice.
type Use struct {
	Who     ID
	Action  string
	Targets []ID
	Edge
	Apply bool
	Dice
}

// Check is an ability check. Bonus stands in for the modifier, for a skill; DC may be 0.
type Check struct {
	Who     ID
	Ability world.Ability
	Bonus   *int
	DC      int
	Edge
	Dice
}

// Afflict puts an effect on each target, in place of one of the same name.
type Afflict struct {
	Targets []ID
	Effect  Effect
}

// Cure ends an effect by name.
type Cure struct {
	Targets []ID
	Name    string
}

// DeathSave is rolled for one who is Dying.
type DeathSave struct {
	Who ID
	Edge
	Dice
}

// Stabilise ends the death saves of one who is Dying.
type Stabilise struct{ Who ID }

// Concentrate starts a spell, and ends the one before. "" only ends it.
type Concentrate struct {
	Who   ID
	Spell string
}

// Answer settles a Prompt: it rolls the concentration save, or applies the damage. Dismiss only takes the prompt away.
type Answer struct {
	Prompt  ID
	Dismiss bool
	// Total is a save that the player rolled and added up.
	Total *int
	Edge
	Dice
}

// Roll is a free roll, for the log and the tallies. A bad Text gives a *notation.Fault.
type Roll struct {
	Text  string
	Faces []int
}

// Note writes in the log.
type Note struct{ Text string }
