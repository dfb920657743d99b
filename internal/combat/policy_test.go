package combat_test

import (
	"math"
	"testing"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/world"
)

var potions = [combat.MaxPotionKinds]combat.Potion{{Heal: 10, Count: 1}, {Heal: 25, Count: 0}, {Heal: 50, Count: 1}, {Heal: 100, Count: 1}}

func TestPolicyChoosesTheBonusAction(t *testing.T) {
	for name, c := range map[string]struct {
		hero   combat.Fighter
		windUp bool
		want   combat.Kind
	}{
		"surges first":                   {combat.Fighter{HP: 1, Surges: 1, Potions: potions}, false, combat.Surged},
		"drinks under half HP":           {combat.Fighter{HP: 49, Potions: potions}, false, combat.Drank},
		"stows the shield to drink":      {combat.Fighter{HP: 49, Potions: potions, HasShield: true, ShieldUp: true}, false, combat.StowedShield},
		"keeps it up against a wind-up":  {combat.Fighter{HP: 49, Potions: potions, HasShield: true, ShieldUp: true}, true, combat.FoeStruck},
		"raises a good shield":           {combat.Fighter{HP: 50, Potions: potions, HasShield: true, ShieldAC: 2, HasDagger: true}, false, combat.RaisedShield},
		"prefers a dagger to a poor one": {combat.Fighter{HP: 1, HasShield: true, ShieldAC: 1, HasDagger: true}, false, combat.OffhandStruck},
		"raises it against a wind-up":    {combat.Fighter{HP: 50, HasShield: true, ShieldAC: 1, HasDagger: true}, true, combat.RaisedShield},
		"raises it with no dagger":       {combat.Fighter{HP: 50, HasShield: true, ShieldAC: 1}, false, combat.RaisedShield},
		"passes with nothing to use":     {combat.Fighter{HP: 50}, false, combat.FoeStruck},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFight(t).start()
			f.Hero, f.WindingUp = c.hero, c.windUp
			f.Hero.HPMax, f.Hero.Attacks = 100, 1
			f.Play(f.Advise())
			f.Play(f.Advise())
			expect.Equal(t, "the two moves", kinds(f.log)[:2], []combat.Kind{combat.HeroStruck, c.want})
		})
	}
}

func TestPolicyDrinksTheStrongestPotionThatIsNotWasted(t *testing.T) {
	f := newFight(t).start()
	expect.Equal(t, "the choice among none", f.BestPotion(), -1)
	for missing, want := range map[int]int{5: 0, 49: 0, 50: 2, 500: 3} {
		f.Hero.HP, f.Hero.Potions = f.Hero.HPMax-missing, potions
		expect.Equal(t, "the choice", f.BestPotion(), want)
		f.Play(combat.MoveDrink)
		expect.Equal(t, "the number left", f.Hero.Potions[want].Count, 0)
	}
}

func TestSimulationMatchesAFightWorkedByHand(t *testing.T) {
	// Any hit settles it. The hero hits 55% of the time and the enemy 45%; the hero leads in 190 of 400 initiatives.
	const leading = 0.55 / (1 - 0.45*0.55)
	const rolled = leading * (190 + 210*0.55) / 400
	f := newFight(t)
	f.meet(world.Monster{AC: 15, HP: 3})
	f.Hero.HP = 1
	tally := combat.Simulate(f.Hero, f.Foe, false, trials, f.Stream)
	expect.Often(t, "a kill", tally.Slain, tally.Fights, rolled)
	expect.Equal(t, "the flights", tally.Fled, 0)

	ambush := (1 - 0.45*0.45) + 0.45*0.45*0.55*leading
	expect.Often(t, "a kill by stealth", combat.Simulate(f.Hero, f.Foe, true, trials, f.Stream).Slain, trials, ambush)
}

func TestForecastIsSteadyAndNearTheTruth(t *testing.T) {
	f := newFight(t)
	f.meet(world.Monster{AC: 12, HP: 20})
	f.Hero.HP = 22
	forecast := combat.Forecast(f.Hero, f.Foe, false)
	expect.Equal(t, "a second forecast", combat.Forecast(f.Hero, f.Foe, false), forecast)
	expect.Equal(t, "the sum", forecast.Kill+forecast.Run+forecast.Fall, 100)
	tally := combat.Simulate(f.Hero, f.Foe, false, trials, f.Stream)
	for _, pair := range [][2]int{{forecast.Kill, tally.Slain}, {forecast.Run, tally.Fled}, {forecast.Fall, trials - tally.Slain - tally.Fled}} {
		if pair[1] == 0 || math.Abs(float64(pair[0])-100*float64(pair[1])/trials) > 6 {
			t.Errorf("the forecast is %+v, and fights came to %+v", forecast, tally)
		}
	}
}

func TestEndlessFightCountsAsLost(t *testing.T) {
	f := boss(t, world.Phase{HP: 300, Trait: world.Regeneration, Amount: 50})
	expect.Equal(t, "the tally", combat.Simulate(f.Hero, f.Foe, false, 2, f.Stream), combat.Tally{Fights: 2, Rounds: 2 * 199})
}

// busyFight is a boss fight that uses every part of the rules, with no log. It plays one fight for each call.
func busyFight(t testing.TB) func() {
	t.Helper()
	f := newFight(t)
	f.meet(world.Monster{Tier: "deadly", AC: 18, HP: 300, VoidTainted: true, Phases: []world.Phase{
		{HP: 250, Trait: world.WindUp}, {HP: 200, Trait: world.Regeneration, Amount: 3}, {HP: 100, Trait: world.ExtraAttack},
	}})
	f.Log = nil
	fighter := combat.Fighter{
		HP: 90, HPMax: 90, AC: 16, ToHit: 9, Damage: dice.Dice{Count: 2, Die: 6, Flat: 5}, Attacks: 3, CritOn: 18, Surges: 1,
		HasShield: true, ShieldAC: 1, HasDagger: true, Offhand: sure(2), Potions: potions,
		Ally: combat.Ally{ToHit: 4, Damage: sure(4)}, Edge: combat.Edge{AdvRounds: 3, BlightRounds: 1, LostTurns: 1},
	}
	return func() {
		f.Hero = fighter
		for f.Begin(false); f.Outcome == combat.Undecided; {
			f.Play(f.Advise())
		}
	}
}

func TestBoutWithNoLogAllocatesNothing(t *testing.T) {
	play := busyFight(t)
	// One run of many fights, since AllocsPerRun rounds its mean down.
	expect.Equal(t, "the allocations", testing.AllocsPerRun(1, func() {
		for range 200 {
			play()
		}
	}), 0)
}

func BenchmarkBossFight(b *testing.B) {
	play := busyFight(b)
	for b.Loop() {
		play()
	}
}
