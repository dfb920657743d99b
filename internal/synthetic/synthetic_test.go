package synthetic_test

import (
	"fmt"
	"runtime"
	"slices"
	"testing"

	"codexofconquest/internal/check"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/synthetic"
	"codexofconquest/internal/worldfs"
)

func TestWorldIsCleanAndOfTheSizeAsked(t *testing.T) {
	loaded := worldfs.Load(synthetic.World(300))
	expect.Equal(t, "quests", len(loaded.World.Quests), 300)
	report := check.World(loaded)
	for _, finding := range slices.Concat(report.Errors, report.Warnings) {
		t.Error(finding)
	}
}

func eachSize(b *testing.B, run func(b *testing.B, quests int)) {
	for _, quests := range []int{3_000, 30_000} {
		b.Run(fmt.Sprint(quests), func(b *testing.B) {
			b.ReportAllocs()
			run(b, quests)
		})
	}
}

func BenchmarkLoad(b *testing.B) {
	eachSize(b, func(b *testing.B, quests int) {
		files := synthetic.World(quests)
		for b.Loop() {
			if err := worldfs.Load(files).Err(); err != nil {
				b.Fatal(err)
			}
		}
	})
}

// BenchmarkLoadAndCheck is all that conquest check does. peak-MB is the memory that the process has taken from the system.
func BenchmarkLoadAndCheck(b *testing.B) {
	eachSize(b, func(b *testing.B, quests int) {
		files := synthetic.World(quests)
		for b.Loop() {
			if report := check.World(worldfs.Load(files)); len(report.Errors)+len(report.Warnings) > 0 {
				b.Fatal(slices.Concat(report.Errors, report.Warnings)[0])
			}
		}
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB")
	})
}

// BenchmarkCommand applies a command and lists the actions that follow, as a host does for each turn.
func BenchmarkCommand(b *testing.B) {
	eachSize(b, func(b *testing.B, quests int) {
		land := game.NewLand(worldfs.Load(synthetic.World(quests)).World)
		for _, round := range [][]string{{"talk:person_0", "leave"}, {"camp"}, {"sleep"}, {"board", "leave"}} {
			b.Run(round[0], func(b *testing.B) {
				b.ReportAllocs()
				g, _, err := game.New(land, game.Setup{Seed: 1})
				for i := 0; err == nil && b.Loop(); i++ {
					_, err = g.Apply(game.Command{Action: round[i%len(round)]})
					g.Actions()
				}
				if err != nil {
					b.Fatal(err)
				}
			})
		}
	})
}
