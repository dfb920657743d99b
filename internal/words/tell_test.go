package words_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/event"
	"codexofconquest/internal/fishing"
	"codexofconquest/internal/hero"
	"codexofconquest/internal/words"
	"codexofconquest/internal/world"
)

var (
	odo   = &world.Person{Name: "Odo"}
	inn   = &world.Place{Label: "The Inn"}
	axe   = &world.Item{Name: "Axe"}
	rat   = &world.Monster{Name: "Rat", Phases: []world.Phase{{Trait: world.Guard, Amount: 2, Text: "It bristles."}}}
	perch = &world.Monster{Name: "Perch", FishRank: 2}
)

func roll(face int) dice.Result {
	return dice.Result{Test: dice.Test{Terms: dice.Terms{}.With("STR", 3), Target: 10}, Roll: dice.D20{Face: face}}
}

func fought(e combat.Event) event.Fought { return event.Fought{Event: e, Monster: rat, Ally: odo} }

// samples gives an event for each telling, by some of the words that it must have.
var samples = map[string]event.Event{
	"Hello, Ada.": event.Told{Text: "Hello, {hero}."},
	"Odo: Bread?": event.Said{Person: odo, Text: "Bread?"},
	"> Run":       event.Chose{Label: "Run"},
	"Climb: passed. (7 +3 STR = 10 against 10)": event.Checked{Name: "Climb", Result: roll(7)},
	"Climb: failed.":                              event.Checked{Name: "Climb", Result: roll(6)},
	"(4 (DIS, under 9) against 0)":                event.Checked{Result: dice.Result{Roll: dice.D20{Face: 4, Dropped: 9, Mode: dice.Disadvantage}}},
	"New quest: Toll":                             event.QuestBegan{Title: "Toll"},
	"Quest complete: Toll":                        event.QuestEnded{Title: "Toll"},
	"Quest failed: Toll":                          event.QuestEnded{Title: "Toll", Failed: true},
	"again on day 4":                              event.RetryLater{Day: 4},
	"“Toll” will wait":                            event.PutOff{Title: "Toll"},
	"Needs 5 gp.":                                 event.Short{Why: "Needs 5 gp."},
	"Noted: Rats.":                                event.Learned{Note: "Rats."},
	"Odo: confidant (favour 3).":                  event.Befriended{Person: odo, Favor: 3},
	"Overheard at the inn: Hush.":                 event.Heard{Text: "Hush."},
	"You find entry 2, “Jugs”":                    event.FoundEntry{Entry: &world.Entry{Num: 2, Title: "Jugs"}},
	"Entry 2: Jugs: Gone.":                        event.FoundEntry{Entry: &world.Entry{Num: 2, Title: "Jugs", Text: "Gone.", ReadAloud: true}},
	"A shard is yours: Salt":                      event.WonShard{Shard: &world.Shard{Name: "Salt"}},
	"A deed is done: Bees.":                       event.DidDeed{Deed: &world.Deed{Label: "Bees"}},
	"Act IV: Visby\nRain.":                        event.ActBegan{Number: 4, Act: &world.Act{Title: "Visby", Text: "Rain."}},
	"Contract returned: Wyrm. Your curse is −2.":  event.Promised{Contract: &world.Contract{Title: "Wyrm"}, Returned: true, Curse: -2},
	"+1,200 XP for a new place":                   event.GainedXP{XP: 1200, For: event.ForArrival},
	"−5 gp":                                       event.Paid{Gold: -5},
	"− Axe × 2":                                   event.Got{Item: axe, Count: -2},
	"+3 HP":                                       event.Healed{HP: 3},
	"Equipped: Axe.":                              event.Equipped{Item: axe},
	"next check has +2":                           event.Salted{Bonus: 2},
	"You raise your shield":                       event.ShiftedShield{Up: true},
	"4 on the extra die: 12 more HP. Grit: 2 rol": event.Levelled{Advance: hero.Advance{Die: 6, CON: 2, ExtraDie: 4, HP: 12, Row: &world.Level{Feature: "Grit", Attacks: 2}}},
	"CON is now 16. Max HP +4.":                   event.Raised{Ability: world.CON, Score: 16, HP: 4},
	"Odo is owed 5 gp":                            event.Hired{Person: odo, Change: event.Unpaid, Wage: 5},
	"Odo goes home.":                              event.Hired{Person: odo, Change: event.Dismissed},
	"You walk for 1 h 20 min. You are weary":      event.Travelled{Minutes: 80, Stop: event.Weary},
	"The Inn: Warm.":                              event.Entered{Place: inn, Text: "Warm."},
	"2 h gone":                                    event.Waited{Minutes: 120},
	"Day 3 begins.":                               event.DayBegan{Day: 3},
	"its price. Void pressure is 2 of 10.":        event.PressureRose{Pressure: 2, Limit: 10, Cause: event.Bargain},
	"hold the Void back":                          event.PressureRose{Spared: true},
	"you will wake here. +9 HP.":                  event.Rested{Slept: true, AtInn: true, HP: 9},
	"necklace: The Inn.":                          event.Beaded{Place: inn},

	"You face Rat.":                          event.Met{Monster: rat},
	"Perch is on your line.":                 event.Met{Monster: perch},
	"Critical! Rat hits you for 8, a heavy":  fought(combat.Event{Kind: combat.FoeStruck, Hit: true, Crit: true, Heavy: true, Amount: 8}),
	"You miss. +4 XP.":                       fought(combat.Event{Kind: combat.HeroStruck, Amount: 4}),
	"On guard: +2 AC: It bristles.":          fought(combat.Event{Kind: combat.PhaseBegan}),
	"Your Hex is ready":                      event.Inflicted{Condition: &world.Condition{Name: "Hex"}},
	"You get away.":                          event.Withdrew{Monster: rat, Fled: true},
	"You throw it back.":                     event.Withdrew{Monster: perch},
	"Victory: Rat is beaten":                 event.Won{Monster: rat},
	"The bout is stopped":                    event.Fell{Yielded: true},
	"You slip, and it counts twice.":         event.Saved{Result: roll(1)},
	"Indomitable rolls again":                event.Saved{Result: roll(2), Rerolled: true},
	"You come round":                         event.Rallied{},
	"You leave 9 gp and 2 loose items in a":  event.Died{Gold: 9, Items: 2, Checkpoint: inn},
	"You leave 1 loose item in a grave":      event.Died{Items: 1, Checkpoint: inn},
	"nothing loose to leave":                 event.Died{Checkpoint: inn},
	"dig up your own grave":                  event.Unearthed{},
	"No bite.":                               event.Cast{},
	"big in size, odd in kind, worth 8 gp":   event.Cast{Cast: fishing.Cast{Rank: 1, Price: 8, Size: &world.Size{Name: "big"}, Rarity: &world.Rarity{Name: "odd"}}},
	"Perch (rank 2), and Aili lands nothing": event.Contested{Angler: &world.Angler{Name: "Aili"}, Mine: perch, Casts: 3},
}

func TestEventIsTold(t *testing.T) {
	for want, e := range samples {
		if lines := words.Tell([]event.Event{e}); len(lines) != 1 || !strings.Contains(lines[0].Plain("Ada"), want) {
			t.Errorf("%T is told as %+v, want one line with %q", e, lines, want)
		}
	}
}

// inspect visits the syntax of a package's files, tests apart.
func inspect(t *testing.T, dir string, visit func(ast.Node)) {
	t.Helper()
	paths, _ := filepath.Glob(dir + "/*.go")
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			visit(node)
		}
	}
}

func TestEveryEventHasASample(t *testing.T) {
	sampled, declared := map[string]bool{}, map[string]bool{}
	for _, e := range samples {
		sampled[reflect.TypeOf(e).Name()] = true
	}
	inspect(t, "../event", func(node ast.Node) {
		if spec, ok := node.(*ast.TypeSpec); ok {
			if _, ok := spec.Type.(*ast.StructType); ok {
				declared[spec.Name.Name] = true
				if !sampled[spec.Name.Name] {
					t.Errorf("event.%s needs words in Tell, and a sample here", spec.Name.Name)
				}
			}
		}
	})
	if len(declared) < len(sampled) {
		t.Errorf("found only %d types of event, and there are samples of %d", len(declared), len(sampled))
	}
}

func TestEveryStepOfAFightHasWordsOfItsOwn(t *testing.T) {
	var kinds []ast.Spec
	inspect(t, "../combat", func(node ast.Node) {
		if block, ok := node.(*ast.GenDecl); ok && block.Tok == token.CONST && block.Specs[0].(*ast.ValueSpec).Names[0].Name == "TookTheLead" {
			kinds = block.Specs
		}
	})
	if len(kinds) <= int(combat.PhaseBegan) {
		t.Fatalf("found only %d kinds", len(kinds))
	}
	told := map[words.Line]bool{}
	for kind, spec := range kinds {
		lines := words.Tell([]event.Event{fought(combat.Event{Kind: combat.Kind(kind)})})
		if len(lines) != 1 || told[lines[0]] {
			t.Fatalf("combat.%s is told as %+v", spec.(*ast.ValueSpec).Names[0], lines)
		}
		told[lines[0]] = true
	}
}
