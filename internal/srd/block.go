// Package srd holds whole 5e stat blocks, and reads them from the SRD's JSON. It is pure, and fit for WebAssembly.
//
//	blocks, skipped, err := srd.Read(data)
package srd

import (
	"slices"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/world"
)

// Block is a stat block. Only Name, AC and HP are needed.
type Block struct {
	ID   string `json:"id,omitempty"`
	Name string `json:"name"`
	Kind string `json:"kind,omitempty"` // "Small humanoid (goblinoid), neutral evil"
	Desc string `json:"desc,omitempty"`

	AC         int    `json:"ac"`
	Armour     string `json:"armour,omitempty"`
	HP         int    `json:"hp"`
	HitDice    string `json:"hitDice,omitempty"`
	Initiative int    `json:"initiative,omitempty"` // the bonus
	CritOn     int    `json:"critOn,omitempty"`     // 20 if left out

	// Scores are 10 where left out. Saves holds the bonuses that are not just the modifier.
	Scores map[world.Ability]int `json:"scores,omitempty"`
	Saves  map[world.Ability]int `json:"saves,omitempty"`

	Speed     string `json:"speed,omitempty"`
	Skills    string `json:"skills,omitempty"`
	Senses    string `json:"senses,omitempty"`
	Languages string `json:"languages,omitempty"`

	// Each entry is a type of damage, or a phrase: "piercing and slashing from nonmagical weapons".
	Resistant       []string `json:"resistant,omitempty"`
	Immune          []string `json:"immune,omitempty"`
	Vulnerable      []string `json:"vulnerable,omitempty"`
	ConditionImmune []string `json:"conditionImmune,omitempty"`

	Challenge string     `json:"challenge,omitempty"` // "1/4"
	Tier      world.Tier `json:"tier,omitempty"`      // of a monster from the world's bestiary
	Level     int        `json:"level,omitempty"`     // of a hero
	XP        int        `json:"xp,omitempty"`

	Traits    []Action `json:"traits,omitempty"`
	Actions   []Action `json:"actions,omitempty"`
	Reactions []Action `json:"reactions,omitempty"`
	Legendary []Action `json:"legendary,omitempty"`
}

// Action is a trait or an action. Its Name is unique in its block.
type Action struct {
	Name  string `json:"name"`
	Desc  string `json:"desc,omitempty"`
	Usage string `json:"usage,omitempty"` // "Recharge 5–6", "3/day"
	// Recharge is the least face of a d6 that brings it back.
	Recharge int `json:"recharge,omitempty"`
	// Variant marks another way to take the action before it. It has no Desc of its own.
	Variant bool `json:"variant,omitempty"`

	// ToHit makes it an attack. Damage is dice notation, tagged with its types: "2d6+3 [slashing] + 1d6 [fire]".
	ToHit  *int   `json:"toHit,omitempty"`
	Ranged bool   `json:"ranged,omitempty"`
	Damage string `json:"damage,omitempty"`
	// Save follows a hit, or stands alone.
	Save *Save `json:"save,omitempty"`
	// Routine makes it a multiattack.
	Routine []Step `json:"routine,omitempty"`
}

// Save is a saving throw that an action calls for, and the damage of failing it.
type Save struct {
	Ability world.Ability `json:"ability"`
	DC      int           `json:"dc"`
	Damage  string        `json:"damage,omitempty"`
	Half    bool          `json:"half,omitempty"` // on a pass
}

// Step is part of a multiattack. Count is dice notation, and nearly always a plain number.
type Step struct {
	Action string `json:"action"`
	Count  string `json:"count"`
}

// Rollable reports whether there is anything to roll.
func (a *Action) Rollable() bool {
	return a.ToHit != nil || a.Damage != "" || a.Save != nil || len(a.Routine) > 0
}

// Score is an ability's score.
func (b *Block) Score(ability world.Ability) int {
	if score, ok := b.Scores[ability]; ok {
		return score
	}
	return 10
}

// Modifier is an ability's modifier.
func (b *Block) Modifier(ability world.Ability) int { return dice.FloorDiv(b.Score(ability)-10, 2) }

// SaveBonus is what a saving throw adds.
func (b *Block) SaveBonus(ability world.Ability) int {
	if bonus, ok := b.Saves[ability]; ok {
		return bonus
	}
	return b.Modifier(ability)
}

func (b *Block) sections() [4][]Action {
	return [4][]Action{b.Actions, b.Legendary, b.Reactions, b.Traits}
}

// Action finds a trait or an action by name, or gives nil.
func (b *Block) Action(name string) *Action {
	for _, section := range b.sections() {
		if i := slices.IndexFunc(section, func(a Action) bool { return a.Name == name }); i >= 0 {
			return &section[i]
		}
	}
	return nil
}

// Parent is the action that a variant belongs to, and any other action itself; or nil.
func (b *Block) Parent(name string) *Action {
	for _, section := range b.sections() {
		if i := slices.IndexFunc(section, func(a Action) bool { return a.Name == name }); i >= 0 {
			for i > 0 && section[i].Variant {
				i--
			}
			return &section[i]
		}
	}
	return nil
}
