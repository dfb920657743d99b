package content_test

import (
	"testing"

	"codexofconquest/internal/bot"
	"codexofconquest/internal/event"
	"codexofconquest/internal/game"
	"codexofconquest/internal/odds"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

func TestEveryBalanceTargetIsMet(t *testing.T) {
	t.Parallel()
	balance, err := odds.Survey{World: worldtest.Shipped(t), Seed: 1367, Fights: 20_000, Runs: 3}.Balance()
	if err != nil || len(balance.Targets) == 0 {
		t.Fatalf("there are %d targets: %v", len(balance.Targets), err)
	}
	for _, target := range balance.Targets {
		if !target.OK {
			t.Errorf("%s: %s, want %s", target.Name, target.Got, target.Want)
		}
	}
}

// The goal's estimate is of what finishing needs, so it is held to a win with nothing on the side.
func TestPaceOfADirectWin(t *testing.T) {
	t.Parallel()
	w := worldtest.Shipped(t)
	land := game.NewLand(w)
	terms, err := bot.TermsOf(w, "long_watch")
	if err != nil {
		t.Fatal(err)
	}
	result, err := bot.New(land).Run(bot.Options{Terms: terms, Seed: 1, Record: true})
	if err != nil || !result.Won {
		t.Fatalf("got %+v, %v", result, err)
	}
	g, _, err := game.New(land, *result.Record.Setup)
	if err != nil {
		t.Fatal(err)
	}
	forecasts, travelled := map[int]int{}, 0
	for _, step := range result.Record.Steps {
		if _, made := forecasts[g.Day()]; !made {
			forecasts[g.Day()] = g.Day() - 1 + g.DaysNeeded()
		}
		events, err := g.Apply(step.Command)
		if err != nil {
			t.Fatal(err)
		}
		for _, e := range events {
			if journey, ok := e.(event.Travelled); ok {
				travelled += journey.Minutes
			}
		}
	}
	t.Run("the goal's estimate is out by five days at most, on average", func(t *testing.T) {
		t.Logf("won on day %d; forecasts by day: %v", result.Day, forecasts)
		out := 0
		for _, forecast := range forecasts {
			out += max(forecast-result.Day, result.Day-forecast)
		}
		within(t, "the sum of its errors", out, span{0, 5 * len(forecasts)})
	})
	t.Run("a day of travel brings about one scene", func(t *testing.T) {
		scenes := count(w.RoadScenes(), func(q *world.Quest) bool { return g.Story.Status(q.ID) != "" })
		days := travelled / (60 * w.Rules.Rest.WearyHours)
		t.Logf("%d scenes in %d days of travel", scenes, days)
		within(t, "the count of scenes", scenes, span{days / 2, 2 * days})
	})
}
