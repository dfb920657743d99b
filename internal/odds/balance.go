package odds

import (
	"cmp"
	"fmt"
	"slices"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

// Survey is how the balance is measured.
type Survey struct {
	World *world.World
	Seed  uint32
	// Fights is the least number of fights behind each figure.
	Fights int
	// Runs is how many campaigns the bot plays for each goal. Progress, if set, is called as each ends, from any goroutine.
	Runs     int
	Progress func()
}

// Balance is every target. OK is true only if each was measured and met.
type Balance struct {
	OK      bool     `json:"ok"`
	Targets []Target `json:"targets"`
}

// The levels at which the targets are set.
const (
	earlyLevel = 10
	epicLevel  = 15
	lastLevel  = 20
)

// Balance measures every target.
func (s Survey) Balance() (Balance, error) {
	campaign, err := s.campaignTargets()
	if err != nil {
		return Balance{}, err
	}
	targets := slices.Concat(s.tierTargets(), s.epicTargets(), s.lastFightTargets(), campaign, s.conditionTargets(), s.lakeTargets())
	return Balance{OK: !slices.ContainsFunc(targets, func(target Target) bool { return !target.OK }), Targets: targets}, nil
}

// stream starts afresh for each figure, so that a change to one part of a world moves no other's.
func (s Survey) stream() *dice.Stream { return new(dice.Stream(s.Seed)) }

// company is the enemies that a target is about. If there are none, lacking says so.
type company struct {
	foes          []combat.Foe
	note, lacking string
}

// outfit makes the hero of a measurement, as usual does.
type outfit func(w *world.World, level int) (kit, error)

// against gives each enemy an equal share of the fights.
func (s Survey) against(c company, fit outfit, level int, bought *world.Condition) (win, length reading) {
	k, err := fit(s.World, level)
	switch {
	case len(c.foes) == 0:
		return lacks("%s", c.lacking), lacks("%s", c.lacking)
	case err != nil:
		return lacks("%v", err), lacks("%v", err)
	}
	var total tally
	fighter, stream := k.fighter(bought), s.stream()
	for _, foe := range c.foes {
		total.add(combat.Simulate(fighter, foe, false, s.share(c), stream))
	}
	return reading{value: 100 * total.win(), note: c.note}, reading{value: total.mean(total.Rounds), note: c.note}
}

func (s Survey) share(c company) int { return (s.Fights + len(c.foes) - 1) / max(1, len(c.foes)) }

func (s Survey) tierTargets() (targets []Target) {
	const group = "The wilds"
	for _, row := range []struct {
		level int
		tier  world.Tier
		want  band
	}{
		{1, "easy", percent.atLeast(95)}, {1, "medium", percent.between(40, 65)},
		{3, "medium", percent.between(80, 95)}, {5, "hard", percent.between(80, 95)}, {15, "deadly", percent.between(80, 95)},
	} {
		foes := tierFoes(s.World, row.tier)
		c := company{foes, phrase.Count(len(foes), string(row.tier)+" monster"), fmt.Sprintf("no %s monster is on a roster", row.tier)}
		win, length := s.against(c, usual, row.level, nil)
		name := fmt.Sprintf("Level %d against %s", row.level, row.tier)
		targets = append(targets, row.want.judge(group, name+": wins", win))
		if row.level > 1 {
			targets = append(targets, rounds.between(4, 9).judge(group, name+": length", length))
		}
	}
	return targets
}

func (s Survey) epics() company {
	foes := epicFoes(s.World)
	return company{
		foes, fmt.Sprintf("%d of %s", len(foes), phrase.Count(len(s.World.Contracts), "contract")),
		fmt.Sprintf("no contract's boss has %d HP or more", epicHP),
	}
}

func (s Survey) epicTargets() []Target {
	const group = "Epic bosses"
	epics := s.epics()
	early, _ := s.against(epics, usual, earlyLevel, nil)
	middle, _ := s.against(epics, usual, epicLevel, nil)
	late, _ := s.against(epics, usual, lastLevel, nil)
	gain, _ := s.against(epics, fromTheLake, epicLevel, nil)
	gain.value -= middle.value
	return []Target{
		percent.atMost(30).judge(group, "Level 10 against epics: wins", early),
		percent.between(65, 85).judge(group, "Level 15 against epics: wins", middle),
		percent.atLeast(90).judge(group, "Level 20 against epics: wins", late),
		points.atLeast(15).judge(group, "The lake's prizes add, at 15", gain),
	}
}

func (s Survey) lastFightTargets() []Target {
	const group = "The last fight"
	w, last := s.World, company{lacking: noLastFight}
	if place := lastStand(w); place != nil {
		monster := w.Monster(place.Battle.Key)
		last.foes, last.note = []combat.Foe{foeAt(w, monster, place)}, monster.Name
	}
	var cheapest *world.Condition
	if conditions := byPrice(w); len(conditions) > 0 {
		cheapest = &conditions[0]
	}
	level := min(lastLevel, len(w.Rules.Levels))
	bare, _ := s.against(last, unprepared, level, nil)
	ready, _ := s.against(last, usual, level, cheapest)
	return []Target{
		percent.between(30, 50).judge(group, "Last fight, unprepared: wins", bare),
		percent.between(70, 90).judge(group, "Last fight, prepared: wins", ready),
	}
}

const noLastFight = "no place has a finalBattle"

func byPrice(w *world.World) []world.Condition {
	return slices.SortedStableFunc(slices.Values(w.Rules.Conditions), func(a, b world.Condition) int { return cmp.Compare(a.Price, b.Price) })
}
