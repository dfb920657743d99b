package odds

import (
	"fmt"
	"slices"

	"codexofconquest/internal/bot"
	"codexofconquest/internal/game"
)

// Campaigns is how many runs the bot will play for the survey: some for a plain win, and as many for the best ending.
func (s Survey) Campaigns() int {
	if lastStand(s.World) == nil {
		return 0
	}
	return 2 * s.Runs
}

func (s Survey) campaignTargets() ([]Target, error) {
	if lastStand(s.World) == nil {
		return judgeCampaigns(campaigns{lacking: noLastFight}), nil
	}
	if s.Runs == 0 {
		return judgeCampaigns(campaigns{lacking: "no runs were asked for"}), nil
	}
	player := bot.New(game.NewLand(s.World))
	plain, err := player.RunMany(bot.Options{Goal: bot.Win, Seed: s.Seed, Progress: s.Progress}, s.Runs)
	if err != nil {
		return nil, err
	}
	best, err := player.RunMany(bot.Options{Goal: bot.Best, Seed: s.Seed, Progress: s.Progress}, s.Runs)
	if err != nil {
		return nil, err
	}
	return judgeCampaigns(campaigns{plain: plain.Runs, best: best.Runs, timed: s.World.Campaign.Deadline > 0}), nil
}

// campaigns are the bot's runs for each goal. If there are none, lacking says why.
type campaigns struct {
	plain, best []bot.Result
	timed       bool
	lacking     string
}

func judgeCampaigns(c campaigns) []Target {
	const group = "The campaign"
	won := c.medianOf(c.plain, "won", func(run bot.Result) bool { return run.Won })
	best := c.medianOf(c.best, "reached the best ending", func(run bot.Result) bool { return run.Best })
	day := func(run bot.Result) int { return run.Day }
	return []Target{
		contracts.between(5, 8).judge(group, "A plain win: contracts", won(func(run bot.Result) int { return run.Contracts })),
		days.between(25, 35).judge(group, "A plain win: days", won(day)),
		battles.between(80, 130).judge(group, "A plain win: fights", won(func(run bot.Result) int { return run.Fights })),
		days.between(38, 47).judge(group, "The best ending: days", best(day)),
		percent.atMost(5).judge(group, "The best ending: too late", c.tooLate()),
	}
}

const neverReached = "never reached"

// medianOf reads any figure over the runs that reached their goal.
func (c campaigns) medianOf(runs []bot.Result, goal string, reached func(bot.Result) bool) func(func(bot.Result) int) reading {
	return func(figureOf func(bot.Result) int) reading {
		if c.lacking != "" {
			return lacks("%s", c.lacking)
		}
		var values []int
		for _, run := range runs {
			if reached(run) {
				values = append(values, figureOf(run))
			}
		}
		note := fmt.Sprintf("%d of %d runs %s", len(values), len(runs), goal)
		if len(values) == 0 {
			return reading{failed: neverReached, note: note}
		}
		return reading{value: median(values), note: note}
	}
}

// tooLate leaves out runs that fell short for another reason, which would otherwise pass for punctual.
func (c campaigns) tooLate() reading {
	switch {
	case c.lacking != "":
		return lacks("%s", c.lacking)
	case !c.timed:
		return lacks("the world has no deadline")
	}
	decided := slices.DeleteFunc(slices.Clone(c.best), func(run bot.Result) bool { return !run.Best && !run.MissedDeadline })
	late := bot.Report{Runs: decided}.Count(func(run bot.Result) bool { return !run.Best })
	note := fmt.Sprintf("%d missed the deadline", late)
	if len(decided) == 0 {
		return reading{failed: neverReached, note: note}
	}
	return reading{value: 100 * float64(late) / float64(len(decided)), note: note}
}
