package worldfs_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"codexofconquest/internal/worldfs"
	"codexofconquest/internal/worldtest"
)

// here marks the line of a case that its finding must name.
const here = "# <-"

// load reads texts as the files 1.yaml, 2.yaml and so on.
func load(texts ...string) *worldfs.Loaded {
	files := fstest.MapFS{}
	for i, text := range texts {
		files[fmt.Sprintf("%d.yaml", i+1)] = &fstest.MapFile{Data: []byte(text)}
	}
	return worldfs.Load(files)
}

// faulty is a file with one fault, and words from the message and the fix that it must get.
type faulty struct{ yaml, msg, fix string }

// expectEach loads each case beside the base world, or alone if it has a world section of its own.
func expectEach(t *testing.T, severity worldfs.Severity, cases map[string]faulty) {
	t.Helper()
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			base := worldtest.Base
			if strings.HasPrefix(c.yaml, "world:") {
				base = strings.Replace(base, "world:", "# world:", 1)
			}
			loaded := load(base, c.yaml)
			before, _, marked := strings.Cut(c.yaml, here)
			line := 1
			if marked {
				line += strings.Count(before, "\n")
			}
			got := only(t, loaded)
			if got.File != "2.yaml" || got.Line != line || got.Severity != severity ||
				!strings.Contains(got.Msg, c.msg) || !strings.Contains(got.Fix, c.fix) {
				t.Errorf("got the %s %v\nwant the %s 2.yaml:%d: …%s…. Fix: …%s…", got.Severity, got, severity, line, c.msg, c.fix)
			}
			if refused := loaded.Err() != nil; refused != (severity == worldfs.Error) {
				t.Errorf("Err() = %v for a finding of severity %s", loaded.Err(), severity)
			}
		})
	}
}

func only(t *testing.T, loaded *worldfs.Loaded) worldfs.Finding {
	t.Helper()
	if len(loaded.Findings) != 1 {
		t.Fatalf("want one finding, got %d: %v", len(loaded.Findings), loaded.Findings)
	}
	return loaded.Findings[0]
}

// The builders give a file that holds one sound record, with more fields put into it.

func quest(fields string) string { return "quests: [{id: q, title: Q, " + fields + "}]\n" }
func bit(bit string) string      { return quest("bits: [" + bit + "]") }
func gate(cond string) string    { return quest("completion: {}, gate: " + cond) }
func rules(fields string) string { return "rules: {" + fields + "}\n" }

func campaign(fields string) string {
	return "world: {id: test, title: Test, start: home, " + fields + "}\n"
}

func place(fields string) string {
	return "places: [{id: p, label: P, terrain: town, r: 1, c: 1, text: T, " + fields + "}]\n"
}

func monster(fields string) string { return "monsters: [" + beast("rat", fields) + "]\n" }

func beast(id, fields string) string {
	return "{id: " + id + ", name: Rat, tier: easy, ac: 10, hp: 20, atk: 1, dmgCount: 1, dmgDie: 4, " + fields + "}"
}
