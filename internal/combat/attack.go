package combat

import "codexofconquest/internal/dice"

// Swing is one attack roll about to be made. The odds shown before it and the roll itself read the same value.
type Swing struct {
	Bonus, AC, CritOn int
	Mode              dice.Mode
}

// Chance is the percent chance to hit: a 1 misses, and a critical hit always lands.
func (s Swing) Chance() int { return dice.Chance(s.leastFace(), s.Mode) }

func (s Swing) leastFace() int { return max(2, min(s.AC-s.Bonus, s.CritOn)) }

// Roll makes the attack roll.
func (s Swing) Roll(stream *dice.Stream, kind Kind) Event { return s.Judge(stream.D20(s.Mode), kind) }

// Judge settles the attack by a d20 that is already thrown.
func (s Swing) Judge(roll dice.D20, kind Kind) Event {
	hit := roll.Face >= s.leastFace()
	return Event{Kind: kind, Roll: roll, Bonus: s.Bonus, Target: s.AC, Hit: hit, Crit: hit && roll.Face >= s.CritOn}
}

// rollDamage rolls a hit's dice, doubled if it is critical. The caller adds to it and keeps it above 0.
func rollDamage(stream *dice.Stream, damage dice.Dice, critical bool) int {
	if critical {
		damage = damage.Doubled()
	}
	return stream.Roll(damage)
}

// HeroSwing is the hero's attack roll as things stand. An opening helps the main Attack alone.
func (b *Bout) HeroSwing(offhand bool) Swing {
	hero := &b.Hero
	swing := Swing{Bonus: hero.ToHit, AC: b.FoeAC(), CritOn: hero.CritOn}
	if !hero.ShieldUp {
		swing.Bonus += hero.DaggerToHit
	}
	swing.Mode = dice.ModeOf(b.Round <= hero.Edge.AdvRounds || b.Opening && !offhand, hero.Tired)
	return swing
}

func (b *Bout) heroStrikes(kind Kind, damage dice.Dice) {
	edge := &b.Hero.Edge
	event := b.HeroSwing(kind == OffhandStruck).Roll(b.Stream, kind)
	if !event.Hit {
		event.Amount = max(0, min(b.Foe.MissXP, b.Foe.EffortXP-b.Effort))
		b.Effort += event.Amount
		b.note(event)
		return
	}
	event.Crit = event.Crit || b.Round <= edge.CritRounds
	event.Amount = max(1, rollDamage(b.Stream, damage, event.Crit))
	if b.Round <= edge.BlightRounds {
		event.Amount += b.Stream.Roll(dice.Dice{Count: 2, Die: 6}) // just the 2d6 of its label, on a critical hit too
	}
	if !b.Blooded {
		b.Blooded = true
		event.Amount += edge.FirstStrike
	}
	b.wound(event)
}

func (b *Bout) allyStrikes() {
	ally := &b.Hero.Ally
	event := Swing{Bonus: ally.ToHit, AC: b.FoeAC(), CritOn: 20}.Roll(b.Stream, AllyStruck)
	if event.Hit {
		event.Amount = max(1, rollDamage(b.Stream, ally.Damage, event.Crit))
	}
	b.wound(event)
}

func (b *Bout) wound(event Event) {
	b.note(event)
	if b.FoeHP = max(0, b.FoeHP-event.Amount); b.FoeHP == 0 {
		b.Outcome = Slain
		return
	}
	b.enterPhases()
}
