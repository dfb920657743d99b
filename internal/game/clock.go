package game

import (
	"slices"

	"codexofconquest/internal/event"
)

// MinutesADay is the length of a day.
const MinutesADay = 24 * 60

// Day counts from 1.
func (g *Game) Day() int { return g.Clock.Minute/MinutesADay + 1 }

// Hour runs from 0 to 23.
func (g *Game) Hour() int { return g.Clock.Minute % MinutesADay / 60 }

// Night reports whether it is dark.
func (g *Game) Night() bool {
	rules := &g.World.Rules.Rest
	return g.Hour() >= rules.NightFrom || g.Hour() < rules.NightUntil
}

// Awake is the minutes since the hero last slept.
func (g *Game) Awake() int { return g.Clock.Minute - g.Clock.WokeAt }

// Weary reports whether the hero should sleep.
func (g *Game) Weary() bool { return g.Awake() >= g.World.Rules.Rest.WearyHours*60 }

// Tired reports whether the hero has been awake long enough to attack with DIS.
func (g *Game) Tired() bool { return g.Awake() >= g.World.Rules.Rest.TiredHours*60 }

// Deadline is the last day of the run, or 0 if it has none.
func (g *Game) Deadline() int {
	if g.Clock.Endless {
		return 0
	}
	return g.World.Campaign.Deadline
}

// PressureLimit is the pressure at which the run is lost, or 0 if pressure cannot rise.
func (g *Game) PressureLimit() int {
	if g.Clock.Endless {
		return 0
	}
	return g.World.Campaign.Tide.Limit
}

// passTime moves the clock on with the hero awake.
func (g *Game) passTime(minutes int) {
	before := g.Awake()
	g.advance(minutes)
	if span := g.World.Campaign.Tide.SleeplessHours * 60; span > 0 {
		g.addPressure(g.Awake()/span-before/span, event.Sleeplessness)
	}
}

// sleepThrough moves the clock on by a night's sleep, and refills the hero's charges.
func (g *Game) sleepThrough() {
	g.advance(g.World.Rules.Rest.SleepMinutes)
	g.Clock.WokeAt = g.Clock.Minute
	g.Sheet().Recharge()
}

func (g *Game) advance(minutes int) {
	today := g.Day()
	g.Clock.Minute += minutes
	for day := today + 1; day <= g.Day() && g.Defeat == ""; day++ {
		if last := g.Deadline(); last > 0 && day > last {
			g.Defeat = OutOfTime
			return
		}
		g.emit(event.DayBegan{Day: day})
		if slices.Contains(g.World.Campaign.Tide.Days, day) {
			g.addPressure(1, event.Tide)
		}
	}
}

func (g *Game) addPressure(points int, cause event.Cause) {
	clock, limit, mercyShards := &g.Clock, g.PressureLimit(), g.World.Campaign.Tide.MercyShards
	for ; points > 0 && limit > 0 && g.Defeat == ""; points-- {
		spared := clock.Pressure == limit-1 && !clock.MercySpent && mercyShards > 0 && len(g.Shards) >= mercyShards
		if spared {
			clock.MercySpent = true
		} else {
			clock.Pressure++
		}
		g.emit(event.PressureRose{Pressure: clock.Pressure, Limit: limit, Cause: cause, Spared: spared})
		if clock.Pressure >= limit {
			g.Defeat = Overwhelmed
		}
	}
}
