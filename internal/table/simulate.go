package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/srd"
	"codexofconquest/internal/world"
)

// The budget of a simulation.
const (
	usualFights = 200
	mostTurns   = 8000 // after which no new fight starts
	leastFights = 3
	mostRounds  = 50 // a fight that lasts longer is not won
	forecastKey = 1367
)

// Forecast is how the fight would go from here. Win, Down (a hero drops to 0) and Strain (the party's HP lost) are percent.
type Forecast struct {
	Difficulty        world.Tier
	Fights            int
	Win, Down, Strain int
	Rounds            float64
	// Assumed says who was given a stand-in attack.
	Assumed []string
}

// Simulate plays the fight out many times by the table's own rules, on dice of its own. The party gang up on the weakest
// foe, and foes pick at random. Nobody casts, heals, flees or takes legendary actions.
func Simulate(s State) (Forecast, error) { return simulate(s, usualFights) }

// tactics is what a combatant does with its turn: its best attack, or its breath when that is ready.
type tactics struct {
	attack Attack
	breath string
}

func standing(side Side) func(*Combatant) bool {
	return func(c *Combatant) bool { return c.Side == side && c.HP > 0 }
}

func simulate(s State, fights int) (f Forecast, err error) {
	heroes := s.ids(standing(Party))
	if len(heroes) == 0 || !s.any(standing(Foes)) {
		return f, errors.New("the difficulty needs a hero and a foe, both standing")
	}
	r := newReducer(nil, State{Stream: forecastKey})
	r.quiet = true
	plans := map[ID]tactics{}
	for _, c := range s.Combatants {
		plan := r.tacticsOf(&c)
		if plans[c.ID] = plan; plan.attack.ToHit != nil && c.HP > 0 {
			f.Assumed = append(f.Assumed, fmt.Sprintf("%s: %s to hit, %s, %d a turn", c.Name, dice.Signed(*plan.attack.ToHit), plan.attack.Damage, plan.attack.Count))
		}
	}
	var wins, downs, lost, had, rounds, turns int
	for ; f.Fights < fights && (turns < mostTurns || f.Fights < leastFights); f.Fights++ {
		r.Round, r.Active, r.Combatants = s.Round, s.Active, cloned(s.Combatants)
		taken, err := r.playOut(plans)
		if err != nil {
			return Forecast{}, err
		}
		turns, rounds = turns+taken, rounds+r.Round-max(s.Round, 1)+1
		if !r.any(standing(Foes)) {
			wins++
		}
		if len(r.ids(standing(Party))) < len(heroes) {
			downs++
		}
		for _, id := range heroes {
			had, lost = had+s.Find(id).HP, lost+s.Find(id).HP-r.Find(id).HP
		}
	}
	percent := func(part, all int) int { return dice.Percentage(int64(part), int64(all)) }
	f.Win, f.Down, f.Strain, f.Rounds = percent(wins, f.Fights), percent(downs, f.Fights), percent(lost, had), float64(rounds)/float64(f.Fights)
	f.Difficulty = f.rating()
	return f, nil
}

// strains holds the least Strain of each difficulty.
var strains = [...]int{0, 8, 22, 42, 65, 90}

const safeWin = 70

func (f Forecast) rating() world.Tier {
	tiers := world.Tier("").Values()
	rank := len(tiers) - 1
	for f.Win >= safeWin && f.Strain < strains[rank] {
		rank--
	}
	return world.Tier(tiers[rank])
}

func (r *reducer) playOut(plans map[ID]tactics) (turns int, err error) {
	if r.Round == 0 {
		err = Next{}.apply(r)
	}
	for until := r.Round + mostRounds; err == nil; r.advance(alive) {
		turns++
		err = r.act(r.Find(r.Active), plans[r.Active])
		if r.Round >= until || !r.any(standing(Party)) || !r.any(standing(Foes)) {
			break
		}
	}
	return turns, err
}

func (r *reducer) act(c *Combatant, plan tactics) error {
	if c.because(incapable) != "" {
		return nil
	}
	if plan.breath != "" && !slices.Contains(c.Spent, c.Block.Parent(plan.breath).Name) {
		return Use{Who: c.ID, Action: plan.breath, Targets: []ID{r.victim(c).ID, r.victim(c).ID}, Apply: true}.apply(r)
	}
	if plan.attack.Action == "" && plan.attack.ToHit == nil {
		return nil
	}
	a, err := r.plan(plan.attack)
	if err != nil {
		return err
	}
	return r.strikeAll(&a, func() bool {
		if a.target == nil || a.target.HP == 0 {
			a.target = r.victim(c)
		}
		return a.target != nil
	})
}

func (r *reducer) victim(attacker *Combatant) (victim *Combatant) {
	seen := 0
	for i := range r.Combatants {
		c := &r.Combatants[i]
		if c.Side == attacker.Side || c.HP == 0 {
			continue
		}
		if seen++; victim == nil || attacker.Side == Party && c.HP < victim.HP || attacker.Side == Foes && r.Stream.Below(seen) == 0 {
			victim = c
		}
	}
	return victim
}

// mean is the middle of an expression's range, which is near enough to choose an action by; or 0 if there is none.
func (r *reducer) mean(text string) float64 {
	expr, err := r.parse(text)
	if err != nil {
		return 0
	}
	least, most := expr.Range()
	if most.Endless {
		most.Value = 8 * least.Value
	}
	return float64(least.Value+most.Value) / 2
}

func (r *reducer) tacticsOf(c *Combatant) tactics {
	worth := func(a *srd.Action) float64 {
		if a.ToHit == nil {
			return 0
		}
		return r.mean(a.Damage) + r.mean(cmp.Or(a.Save, &srd.Save{}).Damage)/2
	}
	plan, best, hottest := tactics{attack: Attack{Attacker: c.ID, Apply: true}}, 0.0, 0.0
	for _, action := range c.Block.Actions {
		limited := c.Block.Parent(action.Name)
		value := worth(&action)
		for _, step := range action.Routine {
			value += r.mean(step.Count) * worth(c.Block.Action(step.Action))
		}
		if value > best && limited.Recharge == 0 && (limited.Usage == "" || plan.attack.Action == "") {
			best, plan.attack.Action = value, action.Name
		}
		if limited.Recharge > 0 && action.ToHit == nil && action.Save != nil && r.mean(action.Save.Damage) > hottest {
			hottest, plan.breath = r.mean(action.Save.Damage), action.Name
		}
	}
	if plan.attack.Action == "" && c.Block.Challenge == "" { // a whole stat block with no attack is harmless
		standIn(c, &plan.attack)
	}
	return plan
}

// standIn is a plain fighter's attack, for one who was typed in without any. The level is guessed from HP if need be.
func standIn(c *Combatant, a *Attack) {
	level := cmp.Or(c.Block.Level, min(max(c.Block.HP/8, 1), 20))
	modifier := min(3+level/4, 5)
	a.ToHit, a.Count = new(modifier+2+(level-1)/4), 1+min(level/5, 1)+min(level/11, 1)
	a.Damage = dice.Dice{Count: 1, Die: 10, Flat: modifier}.String()
}
