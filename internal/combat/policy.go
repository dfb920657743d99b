package combat

import "codexofconquest/internal/dice"

// Move is a step of the default policy.
type Move uint8

// The moves that the default policy makes.
const (
	MoveAttack Move = iota
	MoveSurge
	MoveOffhand
	MoveDrink
	MoveShield
	MovePass
)

// Advise is the default policy. It attacks and surges; drinks when under half HP, stowing the shield to do
// so; otherwise fights behind a shield of +2 or more, or any shield against a wind-up; and else uses the dagger.
func (b *Bout) Advise() Move {
	hero := &b.Hero
	thirsty := 2*hero.HP < hero.HPMax && b.BestPotion() >= 0
	switch {
	case !b.MainSpent:
		return MoveAttack
	case hero.Surges > 0:
		return MoveSurge
	case thirsty && !hero.ShieldUp:
		return MoveDrink
	case thirsty && !b.WindingUp:
		return MoveShield
	case hero.HasShield && !hero.ShieldUp && (hero.ShieldAC >= 2 || b.WindingUp || !hero.HasDagger):
		return MoveShield
	case b.CanOffhand():
		return MoveOffhand
	default:
		return MovePass
	}
}

// BestPotion is the index of the strongest potion that would not be wasted, else the weakest, or -1 with none.
func (b *Bout) BestPotion() int {
	best := -1
	for i, potion := range &b.Hero.Potions {
		if potion.Count > 0 && (best < 0 || potion.Heal <= b.Hero.HPMax-b.Hero.HP) {
			best = i
		}
	}
	return best
}

// Play makes a move.
func (b *Bout) Play(move Move) {
	switch move {
	case MoveAttack:
		b.Attack()
	case MoveSurge:
		b.Surge()
	case MoveOffhand:
		b.Offhand()
	case MoveDrink:
		potion := &b.Hero.Potions[b.BestPotion()]
		potion.Count--
		b.Drink(potion.Heal)
	case MoveShield:
		b.ShiftShield()
	case MovePass:
		b.Pass()
	}
}

// Tally counts how simulated fights ended.
type Tally struct{ Fights, Slain, Fled, Rounds int }

// stalemate is the round at which a simulated fight counts as lost, since regeneration can make one endless.
const stalemate = 200

// Simulate plays fights by the default policy.
func Simulate(hero Fighter, foe Foe, surprise bool, fights int, stream *dice.Stream) Tally {
	tally := Tally{Fights: fights}
	var state State
	bout := Bout{Foe: foe, State: &state, Stream: stream}
	for range fights {
		bout.Hero = hero
		bout.Begin(surprise)
		rounds := 1
		for bout.Outcome == Undecided && bout.Round < stalemate {
			rounds = bout.Round
			bout.Play(bout.Advise())
		}
		tally.Rounds += rounds
		switch bout.Outcome {
		case Slain:
			tally.Slain++
		case FoeFled:
			tally.Fled++
		default:
		}
	}
	return tally
}

// Chances are percentages that add up to 100.
type Chances struct{ Kill, Run, Fall int }

// Forecast estimates a fight from a side stream with a fixed seed, so it never touches the game's own.
func Forecast(hero Fighter, foe Foe, surprise bool) Chances {
	const fights, seed = 500, 1367
	stream := dice.Stream(seed)
	tally := Simulate(hero, foe, surprise, fights, &stream)
	kill, survive := dice.RoundDiv(100*tally.Slain, fights), dice.RoundDiv(100*(tally.Slain+tally.Fled), fights)
	return Chances{Kill: kill, Run: survive - kill, Fall: 100 - survive}
}
