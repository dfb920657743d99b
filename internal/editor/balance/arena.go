package balance

import (
	"sync"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/odds"
	"codexofconquest/internal/world"
)

// The seed and the fights of a survey are those of conquest odds, so both give the same figures.
const (
	seed         = 1367
	surveyFights = 20_000
	// lineFights are behind each point of a plot, and rowFights behind each figure of the roster.
	lineFights = 1_000
	rowFights  = 200
)

// arena measures one sound world, and remembers what it found.
type arena struct {
	*world.World
	survey   func() (odds.Balance, error)
	outcomes sync.Map
}

func newArena(w *world.World) *arena {
	return &arena{World: w, survey: sync.OnceValues(odds.Survey{World: w, Seed: seed, Fights: surveyFights}.Balance)}
}

type bout struct {
	monster             string
	level, fights, turn int
}

// outcome is the percent of fights won, and their mean length.
type outcome struct{ win, rounds float64 }

// against shares the fights among the monsters.
func (a *arena) against(monsters []*world.Monster, level, fights int) (mean outcome, err error) {
	for i, monster := range monsters {
		key := bout{monster.ID, level, (fights + len(monsters) - 1) / len(monsters), i}
		known, ok := a.outcomes.Load(key)
		if !ok {
			match, err := odds.NewMatch(a.World, level, monster.ID)
			if err != nil {
				return outcome{}, err
			}
			// Monsters of a company must not all meet the same few rolls.
			played := match.Play(key.fights, new(dice.Stream(seed+uint32(i))), nil)
			known = outcome{100 * played.Win, played.MeanRounds}
			a.outcomes.Store(key, known)
		}
		mean.win += known.(outcome).win / float64(len(monsters))
		mean.rounds += known.(outcome).rounds / float64(len(monsters))
	}
	return mean, nil
}
