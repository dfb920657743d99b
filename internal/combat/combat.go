// Package combat resolves a fight between two plain stat blocks.
//
// A round is one main action, one bonus action, and then the enemy's turn. On that turn allies strike
// first; an enemy at its breaking point enrages if it is Void-touched and otherwise may flee; then it attacks.
//
//	bout := combat.Bout{Hero: fighter, Foe: foe, State: &state, Stream: &stream, Log: &events}
//	bout.Begin(false)
//	for bout.Outcome == combat.Undecided {
//		bout.Play(bout.Advise())
//	}
//
// With no Log, a bout allocates nothing.
package combat

import (
	"codexofconquest/internal/dice"
	"codexofconquest/internal/world"
)

// Fighter is the hero's side. A bout changes its HP, ShieldUp, Surges and Potions.
type Fighter struct {
	HP, HPMax int
	// AC leaves out the shield, and ToHit the dagger, since only one of the two counts at a time.
	AC, ToHit       int
	Damage          dice.Dice
	Attacks, CritOn int
	Surges          int
	Tired           bool

	HasShield, ShieldUp bool
	ShieldAC            int
	HasDagger           bool
	DaggerToHit         int
	Offhand             dice.Dice

	// Potions run from the weakest up.
	Potions [MaxPotionKinds]Potion
	Ally    Ally
	Edge    Edge
}

// MaxPotionKinds is how many kinds of potion the default policy chooses among.
const MaxPotionKinds = 6

// Potion is a stock of one kind.
type Potion struct{ Heal, Count int }

// Ally strikes once before each of the enemy's turns. With no dice there is none.
type Ally struct {
	ToHit  int
	Damage dice.Dice
}

// Edge is the effects that bear on a fight, from keepsakes, perks, lake magic and a bought condition.
type Edge struct {
	FirstStrike, Initiative             int
	AdvRounds, CritRounds, BlightRounds int
	DisAttacks, DisRounds               int
	LostTurns, Hindrance                int
	ActFirst, NoFlight, NoEnrage        bool
}

// EdgeOf gathers an Edge from the total of each effect.
func EdgeOf(total func(world.Effect) int) Edge {
	return Edge{
		FirstStrike: total(world.FirstStrike), Initiative: total(world.Initiative),
		AdvRounds: total(world.AdvRounds), CritRounds: total(world.CritRounds), BlightRounds: total(world.BlightRounds),
		DisAttacks: total(world.DisAttacks), DisRounds: total(world.DisRounds),
		LostTurns: total(world.LostTurns), Hindrance: total(world.Hindrance),
		ActFirst: total(world.ActFirst) > 0, NoFlight: total(world.NoFlight) > 0, NoEnrage: total(world.NoEnrage) > 0,
	}
}

// Foe is the enemy's side. A bout never changes it.
type Foe struct {
	AC, HPMax, ToHit int
	Damage           dice.Dice
	Tier             world.TierRule
	Phases           []world.Phase
	// BreakHP is where it enrages or starts trying to flee.
	BreakHP int
	Void    bool
	// Stands is true of an enemy that never flees.
	Stands bool
	// Each miss pays MissXP, up to EffortXP in all. EffortXP is also what its flight pays.
	MissXP, EffortXP int
}

// FoeOf makes a stat block of a monster. Bosses stand their ground.
func FoeOf(monster *world.Monster, rules *world.CombatRules) Foe {
	return Foe{
		AC: monster.AC, HPMax: monster.HP, ToHit: monster.Atk, Damage: monster.Damage(),
		Tier: rules.Tiers[monster.Tier.Rank()], Phases: monster.Phases,
		BreakHP: (monster.HP*rules.BreakPercent + 99) / 100,
		Void:    monster.VoidTainted && monster.FishRank == 0, Stands: len(monster.Phases) > 0,
		MissXP:   max(1, dice.RoundDiv(monster.Worth(), rules.MissDivisor)),
		EffortXP: dice.RoundDiv(monster.Worth(), rules.EffortDivisor),
	}
}

// Outcome is how a fight ended.
type Outcome uint8

// The outcomes.
const (
	Undecided Outcome = iota
	Slain
	FoeFled
	HeroFled
	HeroDown
)

// State is a fight in progress.
type State struct {
	FoeHP int `json:"foeHp"`
	Round int `json:"round"`
	// MainSpent is true once only the bonus action is left.
	MainSpent bool `json:"mainSpent,omitempty"`
	Attacked  bool `json:"attacked,omitempty"`
	// Opening is ADV on the next Attack.
	Opening bool `json:"opening,omitempty"`
	Blooded bool `json:"blooded,omitempty"`

	FoeTurns   int  `json:"foeTurns,omitempty"`
	FoeAttacks int  `json:"foeAttacks,omitempty"`
	Phase      int  `json:"phase,omitempty"`
	Enraged    bool `json:"enraged,omitempty"`
	WindingUp  bool `json:"windingUp,omitempty"`

	// Effort is the XP that misses have paid against this enemy, in earlier tries too.
	Effort  int     `json:"effort,omitempty"`
	Outcome Outcome `json:"-"`
}

// Bout is a fight and all that it needs to go on.
type Bout struct {
	Hero Fighter
	Foe  Foe
	*State
	Stream *dice.Stream
	// Log receives what happens, if it is not nil.
	Log *[]Event
}

// Begin rolls initiative, and lets the enemy act if it wins. Surprise gives the first turn and an opening.
func (b *Bout) Begin(surprise bool) {
	*b.State = State{FoeHP: b.Foe.HPMax, Round: 1, Opening: surprise, Effort: b.Effort}
	first := surprise || b.Hero.Edge.ActFirst
	if first {
		b.note(Event{Kind: TookTheLead})
	} else {
		mine, theirs := b.Stream.Die(20)+b.Hero.Edge.Initiative, b.Stream.Die(20)+b.Foe.Tier.Initiative
		first = mine >= theirs
		b.note(Event{Kind: RolledInitiative, Amount: mine, Target: theirs, Hit: first})
	}
	b.enterPhases()
	if !first {
		b.foeTurn()
	}
}
