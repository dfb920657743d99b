package combat

import "codexofconquest/internal/dice"

// Kind says what an Event is, and so what its Amount means.
type Kind uint8

// The kinds of event.
const (
	TookTheLead      Kind = iota // the hero goes first, with no roll
	RolledInitiative             // Amount against Target; Hit if the hero goes first
	HeroStruck                   // Amount is the damage of a hit, or the XP of a miss
	OffhandStruck                // as HeroStruck
	AllyStruck                   // Amount is the damage
	FoeStruck                    // Amount is the damage
	PartingBlow                  // Amount is the damage
	Drank                        // Amount is the HP healed
	ReadScroll                   // Hit if it gave an opening
	ThrewFlashbang
	RaisedShield
	StowedShield
	Surged
	Waited
	FoeStunned
	FoeEnraged     // Amount is its bonus to attack and damage
	FoeHeld        // it failed its roll to flee
	FoeRan         // Amount is the XP that its flight pays
	FoeRegenerated // Amount is the HP
	FoeWoundUp
	PhaseBegan // Amount is the index of the phase
)

// Event is one thing that happened in a fight. It is flat, so that a log of them is one allocation.
type Event struct {
	Kind          Kind
	Roll          dice.D20
	Bonus, Target int
	Hit, Crit     bool
	// Heavy marks a wound-up blow that landed, and Blocked one that a raised shield took the weight of.
	Heavy, Blocked bool
	Amount         int
}

func (b *Bout) note(event Event) {
	if b.Log != nil {
		*b.Log = append(*b.Log, event)
	}
}
