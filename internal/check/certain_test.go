package check_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"codexofconquest/internal/check"
	"codexofconquest/internal/game"
	"codexofconquest/internal/worldfs"
)

// dealer writes random quests over a few shared names, so that they often depend on one another.
type dealer struct{ *rand.Rand }

const dealt = 6

func (d dealer) one(choices ...string) string {
	text := choices[d.IntN(len(choices))]
	return strings.NewReplacer("FLAG", fmt.Sprint("f", d.IntN(3)), "QUEST", fmt.Sprint("q", d.IntN(dealt)), "NUM", fmt.Sprint(1+d.IntN(3))).Replace(text)
}

func (d dealer) cond(depth int) string {
	if depth > 0 && d.IntN(2) == 0 {
		return fmt.Sprintf(d.one("{all: [%s, %s]}", "{any: [%s, %s]}", "{not: {all: [%s, %s]}}"), d.cond(depth-1), d.cond(depth-1))
	}
	return d.one("{}", "{}", "{flags: [FLAG]}", "{notFlags: [FLAG]}", "{flags: [f0, f1]}", "{flagsAny: [FLAG], battles: [rat]}", "{notBattles: [rat]}",
		"{questsDone: [QUEST]}", "{questsFailed: [QUEST]}", "{questsComplete: [QUEST]}", "{questsAttempted: [QUEST]}", "{questCount: {prefix: q, min: NUM}}",
		"{countMin: [{path: FLAG, min: NUM}]}", "{flagEquals: {FLAG: NUM}}", "{flagEquals: {FLAG: false}}", "{flagEquals: {FLAG: 0}}",
		"{itemsAll: [{name: Egg, min: NUM}]}", "{items: [Token]}", "{favorMin: {p: NUM}}", "{atNode: yard}", "{levelMax: 1}")
}

func (d dealer) bits(depth int) string {
	bits := make([]string, 1+d.IntN(2))
	for i := range bits {
		bits[i] = d.one("WIN", "{kind: flag_write, set: [FLAG]}", "{kind: flag_write, set: [FLAG]}", "{kind: flag_write, clear: [FLAG]}",
			"{kind: counter, name: FLAG, add: NUM, max: 3}", "{kind: counter, name: FLAG, add: -1, min: NUM}", "{kind: set_value, name: FLAG, value: NUM}",
			"{kind: cost, resource: FLAG}", "{kind: mission_bit, flag: FLAG}", "{kind: reward, items: [{name: Egg}]}", "{kind: item_remove, name: Egg}",
			"{kind: favor, npc: p, add: 1}", "{kind: favor, npc: p, set: NUM}", "{kind: unlock, quests: [QUEST]}")
		if depth > 0 && d.IntN(2) == 0 {
			bits[i] = fmt.Sprintf(d.one("{CHECK, onPass: %s, onFail: %s}", "{kind: combat, key: rat, onWin: %s, onLose: %s}",
				"{kind: if, when: "+d.cond(1)+", then: %s, else: %s}",
				"{CHOICE, options: [{label: A, bits: %s}, {label: B, when: "+d.cond(0)+", bits: %s}]}"), d.bits(depth-1), d.bits(depth-1))
		}
	}
	return "[" + strings.Join(bits, ", ") + "]"
}

func (d dealer) world() change {
	lines := make([]string, dealt)
	for i := range lines {
		lines[i] = fmt.Sprintf("{id: q%d, %s, gate: %s, bits: %s%s}", i, d.one("HERE", "THERE"), d.cond(1), d.bits(2),
			d.one("", "", ", auto: true", ", retryable: true", ", completion: "+d.cond(1)+", onComplete: "+d.bits(1)))
	}
	return quests(lines...).and("people: [{id: p, SOMEONE}]").instead().with("c: 192", "c: 190").with("deadline: 10", "deadline: 0")
}

// wander plays at random until the story ends or the turns run out.
func (d dealer) wander(t *testing.T, land game.Land) *game.Game {
	t.Helper()
	g, _, err := game.New(land, game.Setup{Seed: d.Uint32()})
	for turn := 0; err == nil && turn < 120 && g.Finish == nil; turn++ {
		open := slices.DeleteFunc(g.Actions(), func(a game.Action) bool {
			return !a.Enabled || a.Aside || slices.Contains([]string{"travel", "hunt", "rest", "retreat", "stealth", "equip"}, a.Verb())
		})
		_, err = g.Apply(game.Command{Action: open[d.IntN(len(open))].ID})
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestTheEngineNeverDoesWhatAnErrorRulesOut(t *testing.T) {
	const worlds = 100
	claims := 0
	for seed := range uint64(worlds) {
		d := dealer{rand.New(rand.NewPCG(seed, 1))}
		c := d.world()
		loaded := worldfs.Load(c.files())
		if err := loaded.Err(); err != nil {
			t.Fatal(err)
		}
		errors, land := check.World(loaded).Errors, game.NewLand(loaded.World)
		for range 3 {
			g := d.wander(t, land)
			for _, f := range errors {
				for words, happened := range map[string]bool{
					"can never start": g.Story.Status(f.Key) != "", "can never be finished": g.Story.Finished(f.Key),
					"can never complete": g.Story.Status(f.Key) == "complete", "can never be reached": g.Finish != nil,
				} {
					if !strings.Contains(f.Msg, words) {
						continue
					}
					if claims++; happened {
						t.Fatalf("seed %d did what this rules out: %s\n%s", seed, f, c.add)
					}
				}
			}
		}
	}
	if claims < worlds {
		t.Errorf("only %d errors were put to the test", claims)
	}
}
