package game

import (
	"fmt"
	"slices"

	"codexofconquest/internal/world"
)

// GoalKnown reports whether the story has told the hero what finishing asks for.
func (g *Game) GoalKnown() bool {
	goal := &g.World.Campaign.Goal
	return goal.Text != "" && g.holds(goal.When)
}

// DaysLeft counts today and the days after it, up to the deadline.
func (g *Game) DaysLeft() int { return g.Deadline() - g.Day() + 1 }

// DaysNeeded estimates the days that finishing takes from here.
func (g *Game) DaysNeeded() int { return (g.minutesNeeded(g.Cell) + MinutesADay - 1) / MinutesADay }

// minutesNeeded allows for each level still to gain, and for the road to each shard in turn and then to the goal.
func (g *Game) minutesNeeded(from world.Cell) int {
	campaign := &g.World.Campaign
	var stops []string
	for _, shard := range campaign.Shards {
		if !slices.Contains(g.Shards, shard.ID) {
			stops = append(stops, shard.Place)
		}
	}
	road := 0
	for _, id := range append(stops, campaign.Goal.Place) {
		if place := g.World.Place(id); place != nil {
			if route := g.routeBetween(from, place.Cell); route != nil {
				road += route.Minutes
			}
			from = place.Cell
		}
	}
	return g.withSleep(road) + max(0, campaign.Goal.Level-g.Hero.Level)*g.World.Rules.Travel.HoursPerLevel*60
}

// withSleep adds the sleep that so many waking minutes call for.
func (g *Game) withSleep(minutes int) int {
	rules := &g.World.Rules.Rest
	return minutes + minutes*rules.SleepMinutes/max(1, rules.WearyHours*60)
}

// vigilWarning speaks up for a journey that would add Void pressure before anything stopped the hero to sleep.
func (g *Game) vigilWarning(minutes int) string {
	span := g.World.Campaign.Tide.SleeplessHours * 60
	rises := g.PressureLimit() > 0 && span > 0 && g.Tired() && g.Awake()%span+minutes >= span
	return unless(!rises, "Unless you sleep first, Void pressure rises on the way.")
}

// budgetWarning speaks up for a journey after which there would no longer be time to finish.
func (g *Game) budgetWarning(to world.Cell, minutes int) string {
	if g.Deadline() == 0 {
		return ""
	}
	left := g.Deadline()*MinutesADay - g.Clock.Minute
	if minutes >= left {
		return "The last day would end on the way."
	}
	after := g.withSleep(minutes) + g.minutesNeeded(to)
	if after <= left || after-g.minutesNeeded(g.Cell) <= 60 {
		return ""
	}
	return fmt.Sprintf("By that way, finishing needs about %d days, and you have %d.", (after+MinutesADay-1)/MinutesADay, left/MinutesADay)
}
