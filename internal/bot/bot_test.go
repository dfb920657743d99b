package bot

import (
	"errors"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/game"
	"codexofconquest/internal/record"
)

func TestPlaysWholeCampaigns(t *testing.T) {
	for name, land := range map[string]game.Land{"the shipped world": shipped(t), "a long campaign": longCampaign(t)} {
		t.Run("wins "+name, func(t *testing.T) {
			for _, run := range playedMany(t, land, Options{Goal: Win, Seed: 1}, 2).Runs {
				if !run.Won {
					t.Errorf("seed %d: %s", run.Seed, run.Stuck)
				}
			}
		})
		t.Run("reaches the best ending of "+name, func(t *testing.T) {
			result, g := played(t, land, Options{Goal: Best, Seed: 2})
			if want := land.World.Campaign.Endings[0].ID; !result.Best || g.Finish.Ending != want || result.Hash != g.Hash() {
				t.Errorf("want %s, and got %+v", want, result)
			}
		})
	}
}

func TestPreparesForTheLastFight(t *testing.T) {
	result, g := played(t, longCampaign(t), Options{Seed: 1})
	if g.Battles["citadel"] != 1 || result.Level != 20 || len(g.Shards) != 7 {
		t.Fatalf("the last fight was not won: %+v", result)
	}
	if shield := g.Sheet().WornBonus("shield"); g.Hero.Scores.STR != 20 || g.Hero.Scores.CON != 20 || shield < 5 {
		t.Errorf("the hero has %+v and a shield of %d", g.Hero.Scores, shield)
	}
	if result.Contracts == 0 || result.Contracts == 20 {
		t.Errorf("a plain win returned %d contracts, and should take only those on its way", result.Contracts)
	}
	for _, action := range []string{"sleep", "camp", "hunt", "retreat", "sell_spoils", "stealth", "surge"} {
		if took(result, action) == 0 {
			t.Errorf("it never took %s", action)
		}
	}
}

func TestDecidesWithoutTheStream(t *testing.T) {
	b, options := New(shipped(t)), Options{Seed: 5}
	plain, err := b.Run(options)
	if err != nil {
		t.Fatal(err)
	}
	s, err := newSeat(b, options, game.Legacy{})
	if err != nil {
		t.Fatal(err)
	}
	noise := dice.Stream(99)
	s.decoy = func() dice.Stream {
		if s.view.Stream != s.game.Stream {
			t.Fatal("the view is not renewed before its stream is hidden")
		}
		return dice.Stream(noise.Below(1 << 30))
	}
	scrambled, _, err := s.play(newPlayer(b.index, s, options, turn{}))
	if err != nil || scrambled != plain || s.look().Stream == s.game.Stream {
		t.Errorf("with noise for a stream it played %+v (%v), and without, %+v", scrambled, err, plain)
	}
}

func TestRunsAreTheSameOnAnyNumberOfCores(t *testing.T) {
	land := valeWith(t, "finale: "+needOpen, fork("a", setOpen), contract)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := playedMany(t, land, Options{Goal: All, Seed: 4, Budget: 1500}, 6)
	runtime.GOMAXPROCS(5)
	if together := playedMany(t, land, Options{Goal: All, Seed: 4, Budget: 1500}, 6); !reflect.DeepEqual(alone, together) {
		t.Errorf("one core gave\n%+v\nand five gave\n%+v", alone.Runs, together.Runs)
	}
	if alone.Runs[5].Seed != 9 || alone.Runs[1].Hash == alone.Runs[2].Hash {
		t.Errorf("the runs do not follow their own seeds: %+v", alone.Runs)
	}
}

func TestBestEnding(t *testing.T) {
	const endings = `endings: [{id: good, title: Good, text: Yes., when: {flags: [kind], countMin: [{path: contractsReturned, min: 1}]}},
  {id: plain, title: Plain, text: No.}], finale: {flagsAny: [cruel, kind]}`
	quests := `quests:
  - {id: near, title: Near, activateNode: home, bits: [{kind: flag_write, set: [cruel]}]}
  - {id: far, title: Far, activateNode: cave, bits: [{kind: flag_write, set: [kind]}]}`
	t.Run("is passed over by a plain win", func(t *testing.T) {
		if result, _ := played(t, valeWith(t, endings, quests, contract), Options{}); result.Ending != "plain" || result.Stuck != "" {
			t.Errorf("got %+v", result)
		}
	})
	t.Run("is reached by leaving the finale until last", func(t *testing.T) {
		if result, _ := played(t, valeWith(t, endings, quests, contract), Options{Goal: Best}); result.Ending != "good" {
			t.Errorf("got %+v", result)
		}
	})
	t.Run("is given up when the days run short", func(t *testing.T) {
		result, _ := played(t, valeWith(t, "deadline: 2, "+endings, quests, contract), Options{Goal: Best})
		if !result.Won || !result.MissedDeadline || !strings.HasSuffix(result.Stuck, "contractsReturned: the days ran short") {
			t.Errorf("got %+v", result)
		}
	})
	t.Run("has its block named when there is no way to it", func(t *testing.T) {
		result, _ := played(t, valeWith(t, endings, quests), Options{Goal: Best})
		if !result.Won || result.MissedDeadline || !strings.HasPrefix(result.Stuck, `the ending "good" needs contractsReturned`) {
			t.Errorf("got %+v", result)
		}
	})
}

func TestAllNamesWhatItNeverReached(t *testing.T) {
	land := valeWith(t, "deadline: 1, finale: {nodes: [tower]}", `
rules: {loot: {weapons: [{id: pointy_stick, name: Stick, level: 1, dmgCount: 1, dmgDie: 4}]}}
quests:
  - {id: sealed, title: Sealed, activateNode: cave, gate: {itemsAll: [key]}, bits: [{kind: combat, key: ogre}]}
  - {id: wayside, title: Wayside, road: {}, gate: {not: {nodes: [cave]}}, bits: [{kind: choice, prompt: Which, options: [{label: A}, {label: B}]}]}
  - {id: bout, title: Bout, activateNode: inn, bits: [{kind: combat, key: rat, onLose: [{kind: choice, prompt: Which, options: [{label: A}, {label: B}]}]}]}
  - {id: after, title: After, activateNode: pond, gate: {nodes: [tower]}, bits: [{kind: choice, prompt: Which, options: [
      {label: A}, {label: B}, {label: C}, {label: D}, {label: E, when: {itemsAll: [lamp]}}, {label: F, when: {itemsAll: [key]}}]}]}`)
	report := playedMany(t, land, Options{Goal: All, Seed: 1}, 2*roundSize)
	c := report.Coverage
	if got := slices.Concat(c.Places.Missing, c.Quests.Missing, c.Options.Missing, c.Monsters.Missing); !slices.Equal(got, []string{"sealed", "after/f", "ogre"}) {
		t.Errorf("it missed %v", got)
	}
	for item, want := range map[string]bool{
		"key": true, "trophy.ogre": true, "pointy_stick+3": true,
		"pearl": false, "pointy_stick+2": false, "painite_dagger": false, "pointy_stick-4": false, "trophy.eel": false, "trophy.rat": false,
	} {
		if slices.Contains(c.Items.Missing, item) != want {
			t.Errorf("%s is missing: %t; want %t", item, !want, want)
		}
	}
	if c.Items.Reached+len(c.Items.Missing) != c.Items.Total || report.Count(func(run Result) bool { return run.Won }) != len(report.Runs) {
		t.Errorf("got %+v", report)
	}
}

func TestAllGivesUpOnDropsThatNeverCome(t *testing.T) {
	land := valeWith(t, "finale: {nodes: [tower]}", "rules: {fishing: {armsOneIn: 1000}}")
	report := playedMany(t, land, Options{Goal: All, Seed: 1}, 1)
	if run := report.Runs[0]; !run.Won || run.Casts == 0 || run.Commands > 8*patience || !slices.Contains(report.Coverage.Items.Missing, "axe+1") {
		t.Errorf("got %+v, and missed %v", run, report.Coverage.Items.Missing)
	}
}

func TestAllPlaysAgainAsNewGamePlus(t *testing.T) {
	land := valeWith(t, "finale: {nodes: [tower]}", errand("activateNode: home, gate: {flagsPath: [game.newGamePlus]}, bits: ["+setOpen+"]"))
	for runs, want := range map[int]int{roundSize: 0, 2 * roundSize: 1} {
		if got := playedMany(t, land, Options{Goal: All, Seed: 1, Budget: 300}, runs).Coverage.Quests.Reached; got != want {
			t.Errorf("%d runs reached %d quests, want %d", runs, got, want)
		}
	}
}

func TestStopsAtItsBudget(t *testing.T) {
	result, _ := played(t, valeWith(t, "finale: {levelMin: 20}"), Options{Budget: 200})
	if want := "the budget of commands ran out, still in need of hero.level at 20 or more"; result.Commands != 200 || result.Stuck != want {
		t.Errorf("got %+v", result)
	}
}

func TestTamperedRecordNamesTheFirstCommandThatDiffers(t *testing.T) {
	land := valeWith(t, "finale: "+needOpen, fork("a", setOpen))
	result, _ := played(t, land, Options{})
	at := slices.IndexFunc(result.Record.Steps, func(step record.Step) bool { return step.Action == "choose:duty" })
	result.Record.Steps[at].Action = "choose:gold"
	if _, err := result.Record.Replay(land, record.Origin{}); err == nil || !strings.Contains(err.Error(), "(choose:gold) differs") {
		t.Errorf("got %v", err)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("disk full") }

func TestTranscript(t *testing.T) {
	land := valeWith(t, "finale: "+needOpen+", endings: [{id: end, title: Dawn, text: 'Well done, {hero}.'}]", fork("a", setOpen))
	t.Run("reads from the first scene to the last page", func(t *testing.T) {
		var text strings.Builder
		played(t, land, Options{Transcript: &text})
		rest := text.String()
		for _, want := range []string{"A street.", "Morning.", "A stair.", "Which", "> Duty", "Dawn\nWell done, Ada."} {
			var found bool
			if _, rest, found = strings.Cut(rest, want); !found {
				t.Fatalf("%q is missing or out of order in:\n%s", want, &text)
			}
		}
	})
	t.Run("reports a write that fails", func(t *testing.T) {
		if _, err := New(land).RunMany(Options{Transcript: fullDisk{}}, 2); err == nil || !strings.Contains(err.Error(), "disk full") {
			t.Errorf("got %v", err)
		}
	})
}

func benchmarkWorlds(b *testing.B, measure func(*testing.B, game.Land)) {
	b.Run("shipped", func(b *testing.B) { measure(b, shipped(b)) })
	b.Run("long", func(b *testing.B) { measure(b, longCampaign(b)) })
}

func BenchmarkReplay(b *testing.B) {
	benchmarkWorlds(b, func(b *testing.B, land game.Land) {
		result, _ := played(b, land, Options{Goal: Best, Seed: 1})
		for b.Loop() {
			if _, err := result.Record.Replay(land, record.Origin{}); err != nil {
				b.Fatal(err)
			}
		}
		b.ReportMetric(float64(result.Commands), "commands")
	})
}

func BenchmarkRun(b *testing.B) {
	for _, goal := range []Goal{Win, Best} {
		b.Run(string(goal), func(b *testing.B) {
			benchmarkWorlds(b, func(b *testing.B, land game.Land) {
				player := New(land)
				for seed := uint32(1); b.Loop(); seed++ {
					if _, err := player.Run(Options{Goal: goal, Seed: seed}); err != nil {
						b.Fatal(err)
					}
				}
			})
		})
	}
}
