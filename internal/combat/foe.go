package combat

import (
	"codexofconquest/internal/dice"
	"codexofconquest/internal/world"
)

func (b *Bout) enterPhases() {
	for b.Phase < len(b.Foe.Phases) && b.FoeHP <= b.Foe.Phases[b.Phase].HP {
		b.note(Event{Kind: PhaseBegan, Amount: b.Phase})
		b.Phase++
	}
}

// trait adds up one trait over the phases so far: how many have it, and the sum of their amounts.
func (b *Bout) trait(trait world.Trait) (count, amount int) {
	for i := range b.Phase {
		if phase := &b.Foe.Phases[i]; phase.Trait == trait {
			count++
			amount += phase.Amount
		}
	}
	return count, amount
}

// FoeAC is the enemy's AC, with any guard.
func (b *Bout) FoeAC() int {
	_, guard := b.trait(world.Guard)
	return b.Foe.AC + guard
}

// FoeDamage is the dice of the enemy's blow, with any rage.
func (b *Bout) FoeDamage() dice.Dice {
	damage := b.Foe.Damage
	if b.Enraged {
		damage.Count += b.Foe.Tier.EnrageDice
		damage.Flat += b.Foe.Tier.Enrage
	}
	return damage
}

// FoeSwing is the enemy's next attack roll.
func (b *Bout) FoeSwing() Swing {
	hero := &b.Hero
	swing := Swing{Bonus: b.Foe.ToHit - hero.Edge.Hindrance, AC: hero.AC, CritOn: 20}
	if b.Enraged {
		swing.Bonus += b.Foe.Tier.Enrage
	}
	if hero.ShieldUp {
		swing.AC += hero.ShieldAC
	}
	swing.Mode = dice.ModeOf(false, b.FoeAttacks < hero.Edge.DisAttacks || b.FoeTurns < hero.Edge.DisRounds)
	return swing
}

// Enrages reports whether the enemy will enrage at its breaking point.
func (b *Bout) Enrages() bool { return b.Foe.Void && !b.Hero.Edge.NoEnrage }

// Flees reports whether the enemy will try to flee at its breaking point.
func (b *Bout) Flees() bool { return !b.Foe.Void && !b.Foe.Stands && !b.Hero.Edge.NoFlight }

func (b *Bout) foeTurn() {
	if b.Hero.Ally.Damage.Count > 0 {
		b.allyStrikes()
	}
	switch {
	case b.Outcome != Undecided:
	case b.FoeTurns < b.Hero.Edge.LostTurns:
		b.note(Event{Kind: FoeStunned})
	case b.breaks():
		b.Outcome = FoeFled
	default:
		b.regenerate()
		b.foeAttacks()
	}
	b.FoeTurns++
}

// breaks enrages an enemy that is at its breaking point, or reports that it has fled.
func (b *Bout) breaks() bool {
	switch {
	case b.FoeHP > b.Foe.BreakHP:
	case b.Enrages() && !b.Enraged:
		b.Enraged = true
		b.note(Event{Kind: FoeEnraged, Amount: b.Foe.Tier.Enrage})
	case !b.Flees():
	case b.Stream.Percent(b.Foe.Tier.FleePercent):
		b.note(Event{Kind: FoeRan, Amount: b.Foe.FlightXP()})
		return true
	default:
		b.note(Event{Kind: FoeHeld})
	}
	return false
}

// FlightXP is what the enemy pays if it flees.
func (f *Foe) FlightXP() int { return max(1, f.EffortXP) }

func (b *Bout) regenerate() {
	_, amount := b.trait(world.Regeneration)
	if amount = min(amount, b.Foe.HPMax-b.FoeHP); amount > 0 {
		b.FoeHP += amount
		b.note(Event{Kind: FoeRegenerated, Amount: amount})
	}
}

// foeAttacks makes the enemy's attacks. One that winds up does so every other turn, and its next first blow is heavy.
func (b *Bout) foeAttacks() {
	extra, _ := b.trait(world.ExtraAttack)
	for blow := range 1 + extra {
		event := b.foeStrikes(FoeStruck, b.WindingUp && blow == 0)
		b.Hero.HP = max(0, b.Hero.HP-event.Amount)
		b.note(event)
		if b.Hero.HP == 0 {
			b.Outcome = HeroDown
			return
		}
	}
	windUps, _ := b.trait(world.WindUp)
	if b.WindingUp = windUps > 0 && !b.WindingUp; b.WindingUp {
		b.note(Event{Kind: FoeWoundUp})
	}
}

// foeStrikes rolls one blow. A heavy one deals double, unless a raised shield takes its weight.
func (b *Bout) foeStrikes(kind Kind, heavy bool) Event {
	event := b.FoeSwing().Roll(b.Stream, kind)
	b.FoeAttacks++
	if !event.Hit {
		return event
	}
	event.Amount = max(1, rollDamage(b.Stream, b.FoeDamage(), event.Crit))
	event.Blocked = heavy && b.Hero.ShieldUp
	if event.Heavy = heavy && !b.Hero.ShieldUp; event.Heavy {
		event.Amount *= 2
	}
	return event
}
