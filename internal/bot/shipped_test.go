package bot

import (
	"fmt"
	"testing"

	"codexofconquest/internal/game"
	"codexofconquest/internal/world"
)

func TestReachesEveryShippedEnding(t *testing.T) {
	t.Parallel()
	land := shipped(t)
	for _, id := range []string{"covenant", "seal", "long_watch", "curse"} {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			terms, err := TermsOf(land.World, id)
			if err != nil {
				t.Fatal(err)
			}
			result, g := played(t, land, Options{Terms: terms, Seed: 1})
			if result.Ending != id || result.Stuck != "" {
				t.Fatalf("got %+v", result)
			}
			if got, want := g.LastPages()[0].Text, world.Find(land.World.Campaign.Endings, id).Text; got != want {
				t.Errorf("the last pages begin %.60q", got)
			}
		})
	}
}

func TestReachesEveryShippedVerdict(t *testing.T) {
	t.Parallel()
	land := shipped(t)
	verdicts := land.World.Campaign.Verdicts
	if len(verdicts) != 5 {
		t.Fatalf("there are %d verdicts", len(verdicts))
	}
	conds := each(verdicts, func(verdict world.Passage) *world.Cond { return verdict.When })
	for i, verdict := range verdicts {
		t.Run(fmt.Sprint("verdict ", i+1), func(t *testing.T) {
			t.Parallel()
			result, g := played(t, land, Options{Terms: firstToApply(conds, i), Seed: 2})
			if result.Stuck != "" || g.LastPages()[1].Text != verdict.Text {
				t.Errorf("got %+v", result)
			}
		})
	}
}

func TestMeetsEachShippedDefeat(t *testing.T) {
	land := shipped(t)
	defeats := land.World.Campaign.Defeats
	for name, c := range map[string]struct {
		habit  func(*player) bool
		defeat game.Defeat
		title  string
		days   [2]int
	}{
		"a hero who only sleeps runs out of days": {(*player).sleep, game.OutOfTime, defeats.Deadline.Title, [2]int{50, 50}},
		"a hero who never sleeps is overwhelmed":  {paceAwake, game.Overwhelmed, defeats.Void.Title, [2]int{10, 14}},
	} {
		t.Run(name, func(t *testing.T) {
			b, options := New(land), Options{Seed: 1}
			s, err := newSeat(b, options, game.Legacy{})
			if err != nil {
				t.Fatal(err)
			}
			p := newPlayer(b.index, s, options, turn{})
			for p.settle(); p.alive() && c.habit(p); {
				p.settle()
			}
			if g := s.game; g.Defeat != c.defeat || g.Day() < c.days[0] || g.Day() > c.days[1] || g.LastPages()[0].Title != c.title {
				t.Errorf("the defeat is %q, on day %d", g.Defeat, g.Day())
			}
		})
	}
}

// paceAwake steps north from the start, or back again, and fights nothing that it need not.
func paceAwake(p *player) bool {
	p.lyingLow = true
	if p.g.Cell == p.World.Place(p.World.Campaign.Start).Cell {
		return p.do("step:N")
	}
	return p.do("step:S")
}
