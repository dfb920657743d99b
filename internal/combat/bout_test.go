package combat_test

import (
	"slices"
	"testing"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

const trials = 10_000

// sure is dice that always come to n, and to twice that when critical.
func sure(n int) dice.Dice { return dice.Dice{Count: n, Die: 1} }

// fight is a bout with its log, between two who would take hundreds of rounds to finish each other.
type fight struct {
	combat.Bout
	rules *world.Rules
	log   []combat.Event
}

func newFight(t testing.TB) *fight {
	t.Helper()
	stream := dice.Stream(1)
	f := &fight{rules: &worldtest.Load(t, worldtest.Base).Rules}
	f.Bout = combat.Bout{
		Hero:  combat.Fighter{HP: 1e6, HPMax: 1e6, AC: 16, ToHit: 5, Damage: sure(3), Attacks: 1, CritOn: 20, Offhand: sure(1)},
		State: &combat.State{}, Stream: &stream, Log: &f.log,
	}
	f.meet(world.Monster{})
	return f
}

// meet makes the monster the enemy. It attacks at +4 for 5; unless it says otherwise it is medium, AC 15, with 100,000 HP.
func (f *fight) meet(monster world.Monster) {
	if monster.Tier == "" {
		monster.Tier = "medium"
	}
	if monster.HP == 0 {
		monster.AC, monster.HP = 15, 100_000
	}
	monster.Atk, monster.DmgCount, monster.DmgDie = 4, 5, 1
	f.Foe = combat.FoeOf(&monster, &f.rules.Combat)
}

// start begins the fight with the hero to move, and nothing yet in the log.
func (f *fight) start() *fight {
	f.Begin(true)
	f.Opening, f.log = false, nil
	return f
}

// next sets the stream so that its next d20 show those faces.
func (f *fight) next(faces ...int) {
	for seed := dice.Stream(0); ; seed++ {
		trial := seed
		if !slices.ContainsFunc(faces, func(face int) bool { return trial.Die(20) != face }) {
			*f.Stream = seed
			return
		}
	}
}

// wait passes both of the hero's actions.
func (f *fight) wait() {
	f.Pass()
	f.Pass()
}

// foeRolls gives the enemy a turn in which its d20 show those faces, and returns what happened in it.
func (f *fight) foeRolls(faces ...int) []combat.Event {
	f.Pass()
	f.log = nil
	f.next(faces...)
	f.Pass()
	return f.log
}

func (f *fight) events(kind combat.Kind) []combat.Event {
	return slices.DeleteFunc(slices.Clone(f.log), func(event combat.Event) bool { return event.Kind != kind })
}

func each[T any](events []combat.Event, of func(combat.Event) T) []T {
	var values []T
	for _, event := range events {
		values = append(values, of(event))
	}
	return values
}

func kinds(events []combat.Event) []combat.Kind {
	return each(events, func(event combat.Event) combat.Kind { return event.Kind })
}

func amounts(events []combat.Event) []int {
	return each(events, func(event combat.Event) int { return event.Amount })
}

// modes spells out the rolls: A for ADV, D for DIS, and a dash for a plain one.
func modes(events []combat.Event) string {
	return string(each(events, func(event combat.Event) byte { return "D-A"[event.Roll.Mode+1] }))
}
