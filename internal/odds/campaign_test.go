package odds

import (
	"sync/atomic"
	"testing"

	"codexofconquest/internal/bot"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/worldtest"
)

func verdicts(targets []Target) (all []string) {
	for _, target := range targets {
		all = append(all, target.Got+": "+string(target.Status))
	}
	return all
}

func TestCampaignsAreJudgedByTheRunsThatGotThere(t *testing.T) {
	stuck, late := bot.Result{Day: 2}, bot.Result{Won: true, Day: 49, MissedDeadline: true}
	plain := []bot.Result{{Won: true, Day: 26, Fights: 99, Contracts: 5}, {Won: true, Day: 29, Fights: 107, Contracts: 7}, stuck}
	best := bot.Result{Won: true, Best: true, Day: 43}
	for name, row := range map[string]struct {
		campaigns
		want []string
	}{
		"runs in time are met": {
			campaigns{plain: plain, best: []bot.Result{best}, timed: true},
			[]string{"6 contracts: ok", "27.5 days: ok", "103 fights: ok", "43 days: ok", "0%: ok"},
		},
		"a lesser ending for want of time is late": {
			campaigns{plain: plain, best: []bot.Result{best, late, stuck}, timed: true},
			[]string{"6 contracts: ok", "27.5 days: ok", "103 fights: ok", "43 days: ok", "50%: missed"},
		},
		"a bot that is always stuck meets nothing": {
			campaigns{plain: []bot.Result{stuck}, best: []bot.Result{stuck}, timed: true},
			[]string{"never reached: missed", "never reached: missed", "never reached: missed", "never reached: missed", "never reached: missed"},
		},
	} {
		t.Run(name, func(t *testing.T) { expect.Equal(t, "the verdicts", verdicts(judgeCampaigns(row.campaigns)), row.want) })
	}
}

const shortCampaign = `
world: {id: short, title: Short, start: keep, endings: [{id: end, title: End, text: It is over.}]}
terrains: [{id: town, label: Town, ground: city}]
places: [{id: keep, label: Keep, terrain: town, r: 10, c: 197, text: A gate., battle: {key: mouse}, finalBattle: {minLevel: 1}}]
monsters: [{id: mouse, name: Mouse, tier: trivial, ac: 5, hp: 1, atk: 0, dmgCount: 1, dmgDie: 1}]
`

func TestTheBotPlaysAWorldThatHasALastFight(t *testing.T) {
	var played atomic.Int64
	s := Survey{World: worldtest.Load(t, shortCampaign), Runs: 3, Progress: func() { played.Add(1) }}
	targets, err := s.campaignTargets()
	if err != nil {
		t.Fatal(err)
	}
	expect.Equal(t, "the verdicts", verdicts(targets), []string{"0 contracts: missed", "1 day: missed", "1 fight: missed", "1 day: missed", "n/a: n/a"})
	expect.Equal(t, "the runs played, and foretold", []int{int(played.Load()), s.Campaigns()}, []int{6, 6})

	s.Runs = 0
	if targets, err = s.campaignTargets(); err != nil || targets[0].Status != NotApplicable {
		t.Errorf("with no runs: %+v, %v", targets, err)
	}
}
