package combat_test

import (
	"testing"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/world"
)

// doings is what a condition is seen to do over five rounds.
type doings struct {
	price int
	// foe has a letter for each of the enemy's turns: z for a lost one, or else the mode of its attack.
	foe string
	// hits has a letter for each of the hero's hits: C for a critical one, + for one with 2d6 more, or a dash.
	hits                                string
	penalty                             int
	actsFirst, cannotFlee, cannotEnrage bool
}

func TestEachConditionHasItsPriceAndDoesWhatItSays(t *testing.T) {
	conditions := map[string]doings{
		"Feint Scroll":   {price: 1000, foe: "D----", hits: "-----"},
		"Earthbind Root": {price: 1500, foe: "-----", hits: "-----", actsFirst: true},
		"Binding Web":    {price: 1500, foe: "DD---", hits: "-----", cannotFlee: true},
		"Snare Trap":     {price: 1500, foe: "-----", hits: "-----", penalty: 1},
		"Smoke Bomb":     {price: 2000, foe: "DDD--", hits: "-----"},
		"Flash Powder":   {price: 2000, foe: "z----", hits: "-----"},
		"Signal Jammer":  {price: 3000, foe: "DDD--", hits: "-----", cannotFlee: true, cannotEnrage: true},
		"Thunderstone":   {price: 3000, foe: "zz---", hits: "-----"},
		"Void Virus":     {price: 3500, foe: "-----", hits: "+++--"},
		"EMP Grenade":    {price: 4000, foe: "zzz--", hits: "-----"},
		"Neurotoxin":     {price: 4000, foe: "z----", hits: "CCC--"},
		"Basilisk Eye":   {price: 5000, foe: "zzz--", hits: "CCC--"},
	}
	sold := newFight(t).rules.Conditions
	expect.Equal(t, "the number of conditions", len(sold), 12)
	for _, condition := range sold {
		t.Run(condition.Name, func(t *testing.T) {
			f := under(t, condition.Name)
			seen := doings{price: condition.Price}
			seen.watchFiveRounds(f)
			expect.Equal(t, "the hero's rolls", modes(f.events(combat.HeroStruck)), "AAA--")

			f.next(1, 20)
			f.Begin(false)
			seen.actsFirst = f.FoeTurns == 0
			seen.cannotFlee = !happens(f, world.Monster{}, combat.FoeRan)
			seen.cannotEnrage = !happens(f, world.Monster{VoidTainted: true}, combat.FoeEnraged)
			expect.Equal(t, "what it does", seen, conditions[condition.Name])
		})
	}
}

// under makes a fight with the condition bought.
func under(t *testing.T, name string) *fight {
	t.Helper()
	f, totals := newFight(t), map[world.Effect]int{}
	for _, condition := range f.rules.Conditions {
		for _, boon := range condition.Effects {
			if condition.Name == name {
				totals[boon.Effect] += boon.Amount(1, 0)
			}
		}
	}
	f.Hero.Edge = combat.EdgeOf(func(effect world.Effect) int { return totals[effect] })
	return f.start()
}

func (d *doings) watchFiveRounds(f *fight) {
	for range 5 {
		f.next(12, 12)
		f.Routine()
		hit, reply := f.log[len(f.log)-2], f.log[len(f.log)-1]
		switch {
		case hit.Crit && hit.Amount == 6:
			d.hits += "C"
		case hit.Amount >= 3+2 && hit.Amount <= 3+12:
			d.hits += "+"
		case hit.Amount == 3:
			d.hits += "-"
		}
		if reply.Kind == combat.FoeStunned {
			d.foe += "z"
			continue
		}
		d.foe += modes([]combat.Event{reply})
		d.penalty = 4 - reply.Bonus
	}
}

// happens reports whether the monster does that in forty turns at 1 HP.
func happens(f *fight, monster world.Monster, kind combat.Kind) bool {
	f.meet(monster)
	for f.start().FoeHP = 1; f.Round <= 40 && f.Outcome == combat.Undecided; {
		f.wait()
	}
	return len(f.events(kind)) > 0
}

func TestDisadvantageCountsAttacksOrRoundsAgainstABoss(t *testing.T) {
	for name, want := range map[string]string{"Feint Scroll": "D-------", "Binding Web": "DD------", "Smoke Bomb": "DDDDDD--"} {
		f := under(t, name)
		f.meet(world.Monster{AC: 15, HP: 300, Phases: []world.Phase{{HP: 300, Trait: world.ExtraAttack}}})
		f.start()
		for range 4 {
			f.wait()
		}
		expect.Equal(t, name, modes(f.events(combat.FoeStruck)), want)
	}
}

func TestVoidVirusAddsTwoDSix(t *testing.T) {
	f, extras := under(t, "Void Virus"), map[int]int{}
	hits, most := 0, 0
	for range trials {
		f.start().Attack()
		switch event := f.log[0]; {
		case event.Crit:
			most = max(most, event.Amount-6)
		case event.Hit:
			hits++
			extras[event.Amount-3]++
		}
	}
	expect.Equal(t, "the most that it adds to a critical hit", most, 12)
	for extra, ways := range []float64{0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1, 0} {
		expect.Often(t, extra, extras[extra], hits, ways/36)
	}
}

func TestCriticalRoundsTurnNoMissIntoAHit(t *testing.T) {
	f := under(t, "Basilisk Eye")
	f.next(9, 9)
	f.Attack()
	expect.Equal(t, "the enemy's HP", f.FoeHP, f.Foe.HPMax)
}
