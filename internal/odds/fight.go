// Package odds measures a world with the engine's own rules: its loot, any one fight, and the balance targets.
//
//	drops := odds.Loot(w, luck, level)
//	match, err := odds.NewMatch(w, 3, "wolf")
//	match.Play(20_000, &stream, nil).Print(os.Stdout)
//
// The same world and seed give the same figures.
package odds

import (
	"codexofconquest/internal/combat"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/game"
	"codexofconquest/internal/world"
)

// Match is the default hero, with the gear usual at a level, against one monster.
type Match struct {
	kit     kit
	monster *world.Monster
	fighter combat.Fighter
	foe     combat.Foe
}

// NewMatch sets up a match, or says what is wrong with the level or the monster's id.
func NewMatch(w *world.World, level int, monsterID string) (*Match, error) {
	k, err := usual(w, level)
	if err != nil {
		return nil, err
	}
	monster, err := findMonster(w, monsterID)
	if err != nil {
		return nil, err
	}
	return &Match{kit: k, monster: monster, fighter: k.fighter(nil), foe: foeAsMet(w, monster)}, nil
}

func (k kit) fighter(bought *world.Condition) combat.Fighter {
	return game.FighterOf(k.Sheet, 0, bought)
}

// FightOdds are how a match went. Win, Slain and Fled are shares from 0 to 1, and an enemy that flees counts as a win.
type FightOdds struct {
	Fights     int      `json:"fights"`
	Win        float64  `json:"win"`
	MeanRounds float64  `json:"meanRounds"`
	Slain      float64  `json:"slain"`
	Fled       float64  `json:"fled"`
	Level      int      `json:"level"`
	Monster    string   `json:"monster"`
	Gear       []string `json:"gear"`

	match *Match
	// byRounds counts the fights of each length.
	byRounds []int
}

// Play fights the match so many times. If progress is not nil, it is told now and then how many more are done.
func (m *Match) Play(fights int, stream *dice.Stream, progress func(fights int)) FightOdds {
	const progressEvery = 1 << 14
	odds := FightOdds{Fights: fights, Level: m.kit.Level, Monster: m.monster.ID, Gear: m.kit.gear(), match: m}
	var total tally
	for total.Fights < fights {
		one := combat.Simulate(m.fighter, m.foe, false, 1, stream)
		total.add(one)
		for len(odds.byRounds) <= one.Rounds {
			odds.byRounds = append(odds.byRounds, 0)
		}
		odds.byRounds[one.Rounds]++
		if progress != nil && total.Fights%progressEvery == 0 {
			progress(progressEvery)
		}
	}
	odds.Win, odds.MeanRounds = total.win(), total.mean(total.Rounds)
	odds.Slain, odds.Fled = total.mean(total.Slain), total.mean(total.Fled)
	return odds
}

type tally combat.Tally

func (t *tally) add(more combat.Tally) {
	t.Fights += more.Fights
	t.Slain += more.Slain
	t.Fled += more.Fled
	t.Rounds += more.Rounds
}

func (t *tally) mean(sum int) float64 { return float64(sum) / float64(t.Fights) }

func (t *tally) win() float64 { return t.mean(t.Slain + t.Fled) }
