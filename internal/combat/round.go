package combat

import "codexofconquest/internal/dice"

// The hero's actions. The caller checks that each is open; these only carry them out.

// Attack is the main action: one roll for each of the hero's attacks.
func (b *Bout) Attack() {
	for swing := 0; swing < b.Hero.Attacks && b.Outcome == Undecided; swing++ {
		b.heroStrikes(HeroStruck, b.Hero.Damage)
	}
	b.MainSpent, b.Attacked, b.Opening = true, true, false
}

// Pass skips the main action, or if that is spent, the bonus action.
func (b *Bout) Pass() {
	if b.MainSpent {
		b.endTurn()
		return
	}
	b.MainSpent = true
	b.note(Event{Kind: Waited})
}

// Flee ends the fight after one parting blow, which leaves at least 1 HP.
func (b *Bout) Flee() {
	event := b.foeStrikes(PartingBlow, false)
	event.Amount = min(event.Amount, b.Hero.HP-1)
	b.Hero.HP -= event.Amount
	b.note(event)
	b.Outcome = HeroFled
}

// Surge spends a charge to restore the main action.
func (b *Bout) Surge() {
	b.Hero.Surges--
	b.MainSpent = false
	b.note(Event{Kind: Surged})
}

// CanOffhand reports whether the hero has a dagger and a free hand, and has attacked this round.
func (b *Bout) CanOffhand() bool { return b.Hero.HasDagger && !b.Hero.ShieldUp && b.Attacked }

// Offhand is a bonus action: one roll with the dagger.
func (b *Bout) Offhand() {
	b.heroStrikes(OffhandStruck, b.Hero.Offhand)
	b.endTurn()
}

// Drink is a bonus action that heals.
func (b *Bout) Drink(heal int) {
	heal = min(heal, b.Hero.HPMax-b.Hero.HP)
	b.Hero.HP += heal
	b.note(Event{Kind: Drank, Amount: heal})
	b.endTurn()
}

// Scroll is a bonus action that gives an opening if the test passes.
func (b *Bout) Scroll(test dice.Test) {
	result := b.Stream.Try(test)
	b.Opening = b.Opening || result.Passed()
	b.note(Event{Kind: ReadScroll, Roll: result.Roll, Bonus: test.Terms.Sum(), Target: test.Target, Hit: result.Passed()})
	b.endTurn()
}

// Flashbang is a bonus action that gives an opening without fail.
func (b *Bout) Flashbang() {
	b.Opening = true
	b.note(Event{Kind: ThrewFlashbang})
	b.endTurn()
}

// ShiftShield is a bonus action that raises the shield, or stows it.
func (b *Bout) ShiftShield() {
	kind := RaisedShield
	if b.Hero.ShieldUp {
		kind = StowedShield
	}
	b.Hero.ShieldUp = !b.Hero.ShieldUp
	b.note(Event{Kind: kind})
	b.endTurn()
}

// Alarming reports whether a routine round should stop at the bonus action: HP is under half, or a wind-up shows.
func (b *Bout) Alarming() bool { return 2*b.Hero.HP < b.Hero.HPMax || b.WindingUp }

// Routine attacks, then takes the off-hand or passes, unless things are alarming.
func (b *Bout) Routine() {
	b.Attack()
	switch {
	case b.Outcome != Undecided || b.Alarming():
	case b.CanOffhand():
		b.Offhand()
	default:
		b.Pass()
	}
}

func (b *Bout) endTurn() {
	if b.Outcome == Undecided {
		b.foeTurn()
	}
	b.Round++
	b.MainSpent, b.Attacked = false, false
}
