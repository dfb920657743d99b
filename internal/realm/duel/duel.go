// Package duel fights a bout between two players' stat blocks. It is a pure function, so a record proves itself.
//
//	result := duel.Fight(challenger, defender, seed)
//
// Rolls come from one mulberry32 stream, in this order: the challenger's initiative, the defender's,
// and then for each attack a d20 and, on a hit, its damage dice.
package duel

import (
	"cmp"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/world"
)

// MostAttacks ends a duel in which neither falls.
const MostAttacks = 200

// Side is one of the two duellists, and indexes every pair.
type Side int

// The sides. Nobody wins a duel that runs its length and leaves both with the same share of their HP.
const (
	Challenger Side = 0
	Defender   Side = 1
	Nobody     Side = -1
)

// Other is the opponent.
func (s Side) Other() Side { return 1 - s }

// Block is all that a duel knows of a hero.
type Block struct {
	HP    int `json:"hp"`
	AC    int `json:"ac"`
	ToHit int `json:"toHit"`
	// DEX is the modifier.
	DEX      int `json:"dex"`
	DmgCount int `json:"dmgCount"`
	DmgDie   int `json:"dmgDie"`
	DmgFlat  int `json:"dmgFlat"`
}

// BlockOf is a hero at full HP, with the gear in use and no allies.
func BlockOf(sheet hero.Sheet) Block {
	weapon := sheet.Weapon()
	damage := sheet.Damage(weapon)
	return Block{
		HP: sheet.HPMax, AC: sheet.AC().Sum(), ToHit: sheet.ToHit(weapon, 0).Sum(), DEX: sheet.Modifier(world.DEX),
		DmgCount: damage.Count, DmgDie: damage.Die, DmgFlat: damage.Flat,
	}
}

// Damage is the dice of an ordinary hit.
func (b Block) Damage() dice.Dice {
	return dice.Dice{Count: b.DmgCount, Die: b.DmgDie, Flat: b.DmgFlat}
}

// Attack is one swing.
type Attack struct {
	By     Side `json:"by"`
	Roll   int  `json:"roll"`
	Hit    bool `json:"hit"`
	Crit   bool `json:"crit"`
	Damage int  `json:"damage"`
	// HP is what each side has left afterwards.
	HP [2]int `json:"hp"`
}

// Result is the whole of a duel.
type Result struct {
	// Initiative is each side's d20 with its DEX modifier.
	Initiative [2]int   `json:"initiative"`
	First      Side     `json:"first"`
	Attacks    []Attack `json:"attacks"`
	Winner     Side     `json:"winner"`
}

// Fight plays a duel to its end.
func Fight(challenger, defender Block, seed uint32) Result {
	stream, blocks := dice.Stream(seed), [2]Block{challenger, defender}
	var result Result
	for side, block := range blocks {
		result.Initiative[side] = stream.Die(20) + block.DEX
	}
	if result.Initiative[Defender] > result.Initiative[Challenger] {
		result.First = Defender
	}
	hp := [2]int{challenger.HP, defender.HP}
	for by := result.First; len(result.Attacks) < MostAttacks && min(hp[0], hp[1]) > 0; by = by.Other() {
		attack := swing(&stream, blocks[by], blocks[by.Other()])
		hp[by.Other()] = max(0, hp[by.Other()]-attack.Damage)
		attack.By, attack.HP = by, hp
		result.Attacks = append(result.Attacks, attack)
	}
	switch cmp.Compare(hp[Challenger]*defender.HP, hp[Defender]*challenger.HP) {
	case 1:
		result.Winner = Challenger
	case -1:
		result.Winner = Defender
	default:
		result.Winner = Nobody
	}
	return result
}

func swing(stream *dice.Stream, attacker, target Block) Attack {
	rolled := combat.Swing{Bonus: attacker.ToHit, AC: target.AC, CritOn: 20}.Roll(stream, combat.HeroStruck)
	attack := Attack{Roll: rolled.Roll.Face, Hit: rolled.Hit, Crit: rolled.Crit}
	damage := attacker.Damage()
	if attack.Crit {
		damage.Count++
	}
	if attack.Hit {
		attack.Damage = max(1, stream.Roll(damage))
	}
	return attack
}
