package combat_test

import (
	"testing"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/world"
)

var tiers = map[world.Tier]struct {
	initiative, enrage, dice int
	flees                    float64
}{
	"trivial": {-2, 1, 0, 0.60},
	"easy":    {0, 1, 0, 0.50},
	"medium":  {1, 2, 0, 0.35},
	"hard":    {3, 3, 0, 0.20},
	"deadly":  {5, 4, 1, 0.10},
}

func TestHeroWinsTiesOfInitiative(t *testing.T) {
	f := newFight(t)
	for tier, want := range tiers {
		f.meet(world.Monster{Tier: tier})
		begin := func(face int) []combat.Kind {
			f.log = nil
			f.next(face, 10)
			f.Begin(false)
			return kinds(f.log)
		}
		expect.Equal(t, string(tier)+" tied", begin(10+want.initiative), []combat.Kind{combat.RolledInitiative})
		expect.Equal(t, string(tier)+" one ahead", begin(9+want.initiative), []combat.Kind{combat.RolledInitiative, combat.FoeStruck})
		f.Hero.Edge.Initiative = 1
		expect.Equal(t, string(tier)+" tied by a keepsake", begin(9+want.initiative), []combat.Kind{combat.RolledInitiative})
		f.Hero.Edge.Initiative = 0
	}
}

func TestEnemyAttacksAgainstAC(t *testing.T) {
	f := newFight(t).start()
	for _, c := range []struct{ ac, face, dealt int }{{16, 12, 5}, {16, 11, 0}, {16, 19, 5}, {1, 1, 0}, {50, 20, 10}} {
		hp := f.Hero.HP
		f.Hero.AC = c.ac
		f.foeRolls(c.face)
		expect.Equal(t, "the damage", hp-f.Hero.HP, c.dealt)
	}
	f.Foe.Damage.Flat = -50
	expect.Equal(t, "the weakest hit", amounts(f.foeRolls(20)), []int{1})
}

func TestBreakingPointIsThreeTenthsRoundedUp(t *testing.T) {
	f := newFight(t)
	for hp, point := range map[int]int{7: 3, 10: 3, 11: 4, 100: 30, 546: 164} {
		f.meet(world.Monster{AC: 10, HP: hp, VoidTainted: true})
		f.start().FoeHP = point + 1
		f.wait()
		expect.Equal(t, "enraged 1 HP above it", f.Enraged, false)
		f.FoeHP = point
		f.wait()
		expect.Equal(t, "enraged at it", f.Enraged, true)
	}
}

func TestVoidTouchedEnemyEnragesOnceAndNeverFlees(t *testing.T) {
	f := newFight(t)
	for tier, want := range tiers {
		f.meet(world.Monster{Tier: tier, VoidTainted: true})
		f.start().FoeHP = 1
		turn := f.foeRolls(15)
		expect.Equal(t, string(tier)+"'s turn", kinds(turn), []combat.Kind{combat.FoeEnraged, combat.FoeStruck})
		expect.Equal(t, "its attack and damage", [2]int{turn[1].Bonus, turn[1].Amount}, [2]int{4 + want.enrage, 5 + want.dice + want.enrage})
		for range 50 {
			f.wait()
		}
		expect.Equal(t, "its rages and attacks", [2]int{len(f.events(combat.FoeEnraged)), len(f.events(combat.FoeStruck))}, [2]int{1, 51})
		f.start()
		expect.Equal(t, "the next fight's enemy", []any{f.FoeHP, f.FoeSwing().Bonus, f.FoeDamage()}, []any{100_000, 4, sure(5)})
	}
}

func TestOtherEnemyRollsToFleeEachTurn(t *testing.T) {
	f := newFight(t)
	for tier, want := range tiers {
		f.meet(world.Monster{Tier: tier, AC: 15, HP: 7})
		var fled [2]int
		for range trials {
			f.start().FoeHP = 3
			for turn := 0; turn < 2 && f.Outcome == combat.Undecided; turn++ {
				f.log = nil
				f.wait()
				log := []combat.Kind{combat.Waited, combat.FoeHeld, combat.FoeStruck}
				if f.Outcome == combat.FoeFled {
					fled[turn]++
					log = []combat.Kind{combat.Waited, combat.FoeRan}
					expect.Equal(t, "its XP", f.log[1].Amount, 26)
				}
				expect.Equal(t, "its turn", kinds(f.log), log)
			}
		}
		expect.Often(t, tier+" fleeing at once", fled[0], trials, want.flees)
		expect.Often(t, tier+" fleeing a turn later", fled[1], trials-fled[0], want.flees)
	}
}

func TestWhoEnragesAndWhoFlees(t *testing.T) {
	f, phases := newFight(t), []world.Phase{{HP: 1, Trait: world.Guard}}
	for name, c := range map[string]struct {
		monster        world.Monster
		enrages, flees bool
	}{
		"a name is no sign":   {world.Monster{Name: "Void Skeleton"}, false, true},
		"a fish is never":     {world.Monster{FishRank: 3, VoidTainted: true}, false, true},
		"a boss stands":       {world.Monster{Phases: phases}, false, false},
		"a Void-touched boss": {world.Monster{Phases: phases, VoidTainted: true}, true, false},
	} {
		f.meet(c.monster)
		expect.Equal(t, name+": enrages and flees", [2]bool{f.Enrages(), f.Flees()}, [2]bool{c.enrages, c.flees})
	}
}

func TestAllyStrikesBeforeTheEnemyActs(t *testing.T) {
	f := newFight(t)
	f.meet(world.Monster{AC: 15, HP: 100, VoidTainted: true})
	f.Hero.Ally = combat.Ally{ToHit: 4, Damage: sure(4)}
	for name, c := range map[string]struct {
		hp, face, left int
		want           []combat.Kind
	}{
		"a miss":                {31, 10, 31, []combat.Kind{combat.AllyStruck, combat.FoeStruck}},
		"a hit that enrages":    {31, 11, 27, []combat.Kind{combat.AllyStruck, combat.FoeEnraged, combat.FoeStruck}},
		"a critical that kills": {8, 20, 0, []combat.Kind{combat.AllyStruck}},
	} {
		f.start().FoeHP = c.hp
		expect.Equal(t, name, kinds(f.foeRolls(c.face)), c.want)
		expect.Equal(t, "the HP left after "+name, f.FoeHP, c.left)
	}
	expect.Equal(t, "the hireling", f.rules.Hireling, world.HirelingRules{Fee: 60, Wage: 12, Atk: 4, DmgCount: 1, DmgDie: 6, DmgFlat: 2})
}

func boss(t *testing.T, phases ...world.Phase) *fight {
	t.Helper()
	f := newFight(t)
	f.meet(world.Monster{AC: 15, HP: 300, Phases: phases})
	return f.start()
}

func TestExtraAttacksAddUpAsPhasesPass(t *testing.T) {
	f := boss(t, world.Phase{HP: 200, Trait: world.ExtraAttack}, world.Phase{HP: 100, Trait: world.ExtraAttack})
	for _, c := range []struct{ hp, attacks int }{{201, 1}, {200, 2}, {101, 2}, {100, 3}, {1, 3}} {
		f.FoeHP, f.log = c.hp+3, nil
		f.next(10)
		f.Routine()
		expect.Equal(t, "the number of attacks", len(f.events(combat.FoeStruck)), c.attacks)
	}
	f.Hero.HP = 3
	expect.Equal(t, "the attacks on a hero who falls to the first", len(f.foeRolls(15)), 1)
	expect.Equal(t, "the end", []any{f.Outcome, f.Hero.HP}, []any{combat.HeroDown, 0})
}

func TestOneBlowPassesTwoPhasesAndGuardsAddUp(t *testing.T) {
	f := boss(t, world.Phase{HP: 200, Trait: world.Guard, Amount: 2}, world.Phase{HP: 100, Trait: world.Guard, Amount: 1})
	f.Hero.Damage, f.Hero.Attacks = dice.Dice{Flat: 200}, 2
	f.next(10, 12)
	f.Attack()
	expect.Equal(t, "the phases begun", amounts(f.events(combat.PhaseBegan)), []int{0, 1})
	second := f.events(combat.HeroStruck)[1]
	expect.Equal(t, "the second swing's AC and hit", []any{second.Target, second.Hit}, []any{18, false})
}

func TestRegenerationStopsAtMaxHPAndUndoesNoPhase(t *testing.T) {
	f := boss(t, world.Phase{HP: 290, Trait: world.Regeneration, Amount: 8})
	f.FoeHP = 293
	f.next(10)
	f.Routine()
	f.wait()
	f.wait()
	expect.Equal(t, "the HP regained", amounts(f.events(combat.FoeRegenerated)), []int{8, 2})
	expect.Equal(t, "HP and phase", [2]int{f.FoeHP, f.Phase}, [2]int{300, 1})
}

func TestWindUpAnnouncesAHeavyBlowARoundAhead(t *testing.T) {
	f := boss(t, world.Phase{HP: 300, Trait: world.WindUp})
	announced := []combat.Kind{combat.FoeStruck, combat.FoeWoundUp}
	for _, c := range []struct {
		shield         bool
		face, dealt    int
		heavy, blocked bool
	}{{false, 15, 10, true, false}, {true, 15, 5, false, true}, {false, 2, 0, false, false}} {
		f.Hero.ShieldUp = c.shield
		warning := f.foeRolls(15)
		expect.Equal(t, "the turn before", []any{kinds(warning), warning[0].Amount}, []any{announced, 5})
		turn := f.foeRolls(c.face)
		expect.Equal(t, "the blow", []any{len(turn), turn[0].Amount, turn[0].Heavy, turn[0].Blocked}, []any{1, c.dealt, c.heavy, c.blocked})
	}

	f = boss(t, world.Phase{HP: 300, Trait: world.WindUp}, world.Phase{HP: 300, Trait: world.ExtraAttack})
	f.Foe.Damage = dice.Dice{Flat: 5}
	f.wait()
	expect.Equal(t, "two blows after a wind-up", amounts(f.foeRolls(15, 15)), []int{10, 5})
}

func TestDeathSaves(t *testing.T) {
	for name, c := range map[string]struct {
		luck  int
		faces []int
		want  combat.Saves
	}{
		"10 succeeds":             {1, []int{9}, combat.Saves{Passed: 1}},
		"9 fails":                 {1, []int{8}, combat.Saves{Failed: 1}},
		"a 20 counts twice":       {-15, []int{20}, combat.Saves{Passed: 2}},
		"a 1 counts twice":        {15, []int{1}, combat.Saves{Failed: 2}},
		"three successes are all": {0, []int{20, 5, 20}, combat.Saves{Passed: 3, Failed: 1}},
		"three failures are all":  {0, []int{5, 15, 5, 1}, combat.Saves{Passed: 1, Failed: 3}},
	} {
		var saves combat.Saves
		for _, face := range c.faces {
			saves.Mark(dice.Result{Test: deathSave(c.luck), Roll: dice.D20{Face: face}})
		}
		expect.Equal(t, name, saves, c.want)
	}
	for luck, want := range map[int]int{-15: 5, 0: 55, 1: 60, 15: 95} {
		passing := 0
		for face := 1; face <= 20; face++ {
			if combat.SavePasses(dice.Result{Test: deathSave(luck), Roll: dice.D20{Face: face}}) {
				passing += 5
			}
		}
		expect.Equal(t, "the chance shown and the true one", [2]int{combat.SaveChance(deathSave(luck)), passing}, [2]int{want, want})
	}
}

func deathSave(luck int) dice.Test {
	return dice.Test{Terms: dice.Terms{{Name: "Luck", Value: luck}}, Target: 10}
}
