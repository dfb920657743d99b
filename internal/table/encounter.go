package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/srd"
)

// The budget of rolling an encounter.
const (
	mostBands    = 10
	trialFights  = 16
	foesEachHero = 3
	largestBand  = 24
)

// band is a leader, if it has one, and so many followers.
type band struct {
	leader, follower *srd.Block
	followers        int
}

func (b band) join(r *reducer) error {
	if b.leader != nil {
		if err := (Add{Block: *b.leader}).apply(r); err != nil {
			return err
		}
	}
	return Add{Block: *b.follower, Count: b.followers}.apply(r)
}

func (b band) forecast(s State, fights int) (Forecast, error) {
	trial := newReducer(nil, s)
	trial.quiet = true
	if err := b.join(trial); err != nil {
		return Forecast{}, err
	}
	return simulate(trial.State, fights)
}

func (c RollEncounter) apply(r *reducer) error {
	roster := Search(r.world, nil, Query{Terrain: c.Terrain})
	heroes, rank := len(r.ids(standing(Party))), c.Difficulty.Rank()
	switch {
	case c.Terrain == "" || len(roster) == 0:
		return errors.New("pick a terrain that has monsters")
	case rank < 0:
		return errors.New("the difficulty must be trivial, easy, medium, hard or deadly")
	case heroes == 0:
		return errors.New("add the party first, so that the encounter can be sized to it")
	case r.Round > 0:
		return errors.New("end this fight before rolling another")
	}
	r.remove(func(c *Combatant) bool { return c.Side == Foes })
	best, forecast, err := r.bestBand(roster, rank, min(foesEachHero*heroes, largestBand))
	if err != nil {
		return err
	}
	r.label = "Roll an encounter"
	text := fmt.Sprintf("%s: the encounter is %s", r.world.Terrain(c.Terrain).Label, forecast.Difficulty)
	if forecast.Difficulty != c.Difficulty {
		text += ", the nearest to " + string(c.Difficulty) + " that was found here"
	}
	r.say(Noted, nil, "%s.", text)
	return best.join(r)
}

// bestBand draws bands until one is of the difficulty. Each draw that misses narrows the roster towards it.
func (r *reducer) bestBand(roster []srd.Block, rank, most int) (best band, nearest Forecast, err error) {
	slices.SortStableFunc(roster, func(a, b srd.Block) int { return cmp.Compare(a.XP, b.XP) })
	goal := (strains[rank] + strains[rank+1]) / 2
	miss := func(f Forecast) int { return max(f.Strain-goal, goal-f.Strain) }
	for low, high, tries := 0, len(roster)-1, 0; tries < mostBands; tries++ {
		pick := r.Stream.Between(low, high)
		b := band{follower: &roster[pick]}
		if pick < high && r.Stream.Percent(50) {
			b.leader = new(dice.Pick(&r.Stream, roster[pick+1:high+1]))
		}
		var found Forecast
		for least, greatest := 1, most; least <= greatest; {
			trial := band{b.leader, b.follower, (least + greatest) / 2}
			f, err := trial.forecast(r.State, trialFights)
			if err != nil {
				return best, nearest, err
			}
			if b.followers == 0 || miss(f) <= miss(found) { // on a tie, the later trial is on the way to the goal
				b, found = trial, f
			}
			if f.Strain < goal {
				least = trial.followers + 1
			} else {
				greatest = trial.followers - 1
			}
		}
		if found.Difficulty.Rank() == rank {
			if found, err = b.forecast(r.State, usualFights); err != nil || found.Difficulty.Rank() == rank {
				return b, found, err
			}
		}
		if tries == 0 || miss(found) < miss(nearest) {
			best, nearest = b, found
		}
		if found.Strain < goal && b.followers == most {
			low = min(pick+1, high)
		} else if found.Strain > goal && b.followers == 1 && b.leader == nil {
			high = max(pick-1, low)
		}
	}
	nearest, err = best.forecast(r.State, usualFights)
	return best, nearest, err
}
