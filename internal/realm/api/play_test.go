package api_test

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/realm"
	"codexofconquest/internal/realm/store"
	"codexofconquest/internal/realm/store/storetest"
	"codexofconquest/internal/worldtest"
)

func TestMoveWalksOrSaysWhyNot(t *testing.T) {
	t.Run("a step gives a look", func(t *testing.T) {
		ada := serve(t).join("Ada")
		ada.move("E").ok().has(fields{"r": 20, "c": 221, "node": nil, "exits.W.node": "home", "seq": 1})
		ada.move("w").ok().has(fields{"c": 220, "node": "home"})
		ada.move("up").refused(400, "invalid", "N, S, E or W")
		ada.do("quest:wall")
		ada.move("E").refused(409, "pre-battle", "settled first")
	})
	t.Run("sea and the edge stop the hero", func(t *testing.T) {
		ada := serve(t, in(game.NewLand(worldtest.Load(t, strings.Replace(worldtest.Base, "r: 10, c: 197", "r: 0, c: 180", 1))))).join("Ada")
		ada.move("N").refused(409, "oob", "map ends")
		ada.move("S").refused(409, "sea", "open sea")
		ada.get("look").has(fields{"r": 0, "c": 180, "exits": "map[]", "seq": 0})
	})
}

func TestARefusedCommandChangesNothing(t *testing.T) {
	ada := serve(t).join("Ada")
	hash := ada.get("state").text("hash")
	for _, action := range []string{"fly", "", "reseed", "rewind:1", "trade"} {
		ada.post("command", fields{"action": action, "seq": 1}).refused(200, "refused", "action").has(fields{"hash": hash, "seq": 0, "hero.name": "Ada"})
	}
	ada.post("command", fields{"action": "camp", "seq": -1}).refused(400, "invalid", "seq must be")
	ada.post("command", fields{"action": "camp", "seq": 1.5}).refused(400, "invalid", "whole number")
	ada.post("command", fields{"action": "camp", "sequence": 1}).refused(400, "invalid", "sequence")
	ada.post("command", fields{"action": "travel", "args": fields{"r": 20, "c": 222}, "seq": 1}).ok().has(fields{"cell.c": 222, "seq": 1})
}

func TestASeqIsAppliedOnce(t *testing.T) {
	step := func(p player, dir string, seq int) answer {
		return p.post("command", fields{"action": "step:" + dir, "seq": seq})
	}
	t.Run("when it is repeated, on either server", func(t *testing.T) {
		first, second := servePair(t)
		ada := first.join("Ada")
		once := step(ada, "E", 1).ok().has(fields{"repeated": nil})
		same := fields{"cell.c": 221, "seq": 1, "repeated": true, "hash": once.text("hash"), "text": once.text("text")}
		step(ada, "E", 1).ok().has(same)
		step(ada.on(second), "E", 1).ok().has(same)
		ada.post("move", fields{"dir": "E", "seq": 1}).ok().has(fields{"c": 221, "repeated": true})
		step(ada, "N", 1).refused(200, "seq", "the next seq is 2").has(fields{"cell.r": 20})
		ada.post("move", fields{"dir": "N", "seq": 1}).refused(409, "seq", "moved on")
	})
	t.Run("when it is long past, or overtaken", func(t *testing.T) {
		ada := serve(t).join("Ada")
		for seq := range 10 {
			step(ada, []string{"E", "W"}[seq%2], seq*10).ok().has(fields{"seq": seq * 10})
		}
		step(ada, "E", 0).ok().has(fields{"repeated": true, "cell.c": 220})
		step(ada, "E", 85).refused(200, "seq", "91").has(fields{"cell.c": 220})
	})
	t.Run("after commands that had none", func(t *testing.T) {
		ada := serve(t).join("Ada")
		ada.do("step:E", "step:E").has(fields{"seq": 2})
		step(ada, "E", 1).ok().has(fields{"cell.c": 223, "seq": 1})
	})
	t.Run("when two servers race for it", func(t *testing.T) {
		first, second := servePair(t)
		ada := first.join("Ada")
		for seq := 1; seq <= 10; seq++ {
			dir := []string{"W", "E"}[seq%2]
			here, there := func() answer { return step(ada, dir, seq) }, func() answer { return step(ada.on(second), dir, seq) }
			applied := 0
			for _, a := range together(here, there, here, there) {
				if a.ok().has(fields{"seq": seq, "cell.c": 220 + seq%2}).at("repeated") == nil {
					applied++
				}
			}
			expect.Equal(t, "the times applied", applied, 1)
		}
	})
}

func TestTwoServersNeverForkAHero(t *testing.T) {
	first, second := servePair(t)
	ada := first.join("Ada")
	var calls []func() answer
	for i := range 20 {
		calls = append(calls, func() answer { return ada.on([]*server{first, second}[i%2]).post("command", fields{"action": "camp"}) })
	}
	seqs := map[int]bool{}
	for _, a := range together(calls...) {
		seqs[a.ok().number("seq")] = true
	}
	expect.Equal(t, "the different seqs", len(seqs), 20)
	ada.get("state").has(fields{"seq": 20, "hash": ada.on(second).get("state").text("hash")})

	// What is open to the hero depends on a command that this server has not seen.
	ada.on(second).do("quest:wall")
	ada.do("fight")
}

func TestACommandWhoseCallerTimedOutIsNotAppliedAgain(t *testing.T) {
	s := serve(t)
	ada := s.join("Ada")
	gone, hangUp := context.WithCancel(t.Context())
	hangUp()
	expect.Equal(t, "the error", s.Do(gone, ada.session, game.Command{Action: "step:E"}, new(int64(1)), nil), nil)
	ada.post("command", fields{"action": "step:E", "seq": 1}).ok().has(fields{"repeated": true, "cell.c": 221})
}

func TestACommandIsRefusedWhileTheStoreIsAwayAndAppliedOnceAfter(t *testing.T) {
	options := store.Options{Dir: storetest.Dir(t), Guest: true}
	keeper, guest := storetest.OpenWith(t, options), storetest.OpenWith(t, options)
	patient, hasty := serveOn(t, guest), serveOn(t, guest, func(c *realm.Config) { c.Patience = 200 * time.Millisecond })
	ada := patient.join("Ada")
	answered := func() bool { return ada.on(hasty).get("state").status == 200 }
	eventually(t, "the hero in memory", answered)
	step := fields{"action": "step:E", "seq": 1}

	keeper.Close()
	refused := ada.on(hasty).post("command", step).refused(503, "unavailable", "send the same request again")
	expect.Equal(t, "Retry-After", refused.header.Get("Retry-After"), "1")

	storetest.OpenWith(t, options)
	eventually(t, "the store to be back", answered)
	ada.get("state").has(fields{"cell.c": 220, "seq": 0})
	eventually(t, "the retry", func() bool { return ada.on(hasty).post("command", step).status == 200 })
	ada.post("command", step).ok().has(fields{"cell.c": 221, "repeated": true})
}

func TestRollsAreFreshAndTheHashHidesThem(t *testing.T) {
	s := serve(t)
	start, fights := map[string]bool{}, map[string]bool{}
	for range 6 {
		ada := s.join("Ada")
		start[ada.do("quest:wall").text("hash")] = true
		fights[ada.do("fight", "attack").text("text")] = true
	}
	if len(start) != 1 || len(fights) < 2 {
		t.Errorf("six like heroes, among more and more allies, have %d hashes and %d fights; want 1 and several", len(start), len(fights))
	}
	ada, rounds := s.join("Ada"), map[string]bool{}
	ada.do("quest:wall", "fight")
	for range 6 {
		rounds[ada.do("attack").text("text.0")] = true
		ada.do("pass")
	}
	if len(rounds) < 2 {
		t.Errorf("every attack rolls alike: %v", rounds)
	}
}

func TestADeadlineIsOnlyForThoseWhoChooseIt(t *testing.T) {
	s := serve(t)
	s.join("Ada").do("quest:wait").has(fields{"day": 5, "mode": "roaming"})
	bo := s.enter(fields{"name": "Bo", "deadline": true})
	bo.do("quest:wait").has(fields{"defeat": "deadline", "actions": "[]"})
	bo.move("E").refused(409, "lost", "over")
	s.enter(fields{"playerKey": bo.key}).get("state").has(fields{"mode": "lost"})
}

func TestEachAllyUpToTwoAddsToHitXPAndGold(t *testing.T) {
	first, second := servePair(t)
	for others, bonus := range []int{0, 1, 2, 2} {
		p := []*server{first, second}[others%2].join("Ada")
		p.sees(others)
		a := p.do("quest:spar", "fight").has(fields{"allies": bonus})
		var told, note string
		for a.text("mode") == "battle" {
			note += a.text("actions")
			a = p.do(a.text("actions.0.id"))
			told += a.text("text")
		}
		if party := fmt.Sprintf("+%d party", bonus); strings.Contains(told+note, party) != (bonus > 0) {
			t.Errorf("with %d others, the attack rolls are %s", others, told)
		}
		for _, pay := range []string{fmt.Sprintf("+%d XP", 100+10*bonus), fmt.Sprintf("+%d gp", 10+bonus)} {
			if !strings.Contains(told, pay) {
				t.Errorf("with %d others, %s is not in %s", others, pay, told)
			}
		}
	}
}

func TestBestRunsAreRankedByEndingThenDays(t *testing.T) {
	first, second := servePair(t)
	first.get("runs").has(fields{"runs": "[]"})
	first.join("Slow").do("quest:wait", "quest:finish", "continue", "camp")
	second.enter(fields{"name": "Quick", "deadline": true}).do("quest:finish")
	first.join("Kind").do("quest:wait", "quest:kind", "quest:finish")
	second.join("Later").do("quest:finish")
	first.join("Unfinished").do("quest:kind")
	runs := second.get("runs").has(fields{"runs.0.title": "Best", "runs.0.day": 5, "runs.0.deadline": false, "runs.1.ending": "plain", "runs.1.deadline": true})
	expect.Equal(t, "the table", runs.each("runs", "name"), []string{"Kind", "Quick", "Later", "Slow"})
}

// pickAction plays at random, but mostly among the scene's own actions.
func pickAction(random *rand.Rand, actions []game.Action) string {
	asides := random.IntN(4) == 0
	open := slices.DeleteFunc(slices.Clone(actions), func(a game.Action) bool { return !a.Enabled || a.Aside && !asides })
	if len(open) == 0 {
		return "camp"
	}
	return open[random.IntN(len(open))].ID
}

func TestBothServersAgreeOnEveryTurnOfTheShippedGame(t *testing.T) {
	first, second := servePair(t, in(game.NewLand(worldtest.Shipped(t))))
	ada, random := first.join("Ada"), rand.New(rand.NewPCG(1, 2))
	for range 120 {
		var action string
		if err := first.See(t.Context(), ada.session, func(view realm.View) { action = pickAction(random, view.Game.Actions()) }); err != nil {
			t.Fatal(err)
		}
		played := ada.on([]*server{first, second}[random.IntN(2)]).do(action)
		for _, s := range []*server{first, second} {
			expect.Equal(t, "the state after "+action, ada.on(s).get("state").raw, played.raw)
		}
	}
}

// BenchmarkCommand is the whole of a command over HTTP, with its synced write, for one player who waits for each.
func BenchmarkCommand(b *testing.B) {
	s := serve(b, in(game.NewLand(worldtest.Shipped(b))))
	ada, random := s.join("Ada"), rand.New(rand.NewPCG(1, 2))
	actions := []game.Action{}
	for b.Loop() {
		var state struct{ Actions []game.Action }
		_ = json.Unmarshal([]byte(ada.post("command", fields{"action": pickAction(random, actions)}).raw), &state)
		actions = state.Actions
	}
}
