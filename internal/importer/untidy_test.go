package importer_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"codexofconquest/internal/bundle"
	checker "codexofconquest/internal/check"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/importer"
	"codexofconquest/internal/synthetic"
	"codexofconquest/internal/worldedit"
	"codexofconquest/internal/worldtest"
)

func TestUntidyDumpImportsAndPlays(t *testing.T) {
	t.Parallel()
	w, report := bring(t, folder(t, ""), string(synthetic.UntidyDump()), importer.Options{})
	expect.Equal(t, "records", []int{len(w.Places), len(w.People), len(w.Quests), len(w.Monsters)}, []int{416, 204, 2853, 390})
	expect.Equal(t, "dropped", len(report.Dropped), 0)
	contains(t, report.Text(1),
		"A function, which is never run (94)", "A fish with no trophy (20)", "A quest with no way to end (30)",
		"A quest with no schema, which can now be rolled and completed (30)", "A condition that can never hold (30)",
		"A place with no cell (4)", "An unknown field (30)", "A reference to something that is not there (")
	_, err := bundle.Decode(bundle.Encode(w))
	must(t, err)

	g, _, err := game.New(game.NewLand(w), game.Setup{Seed: 1})
	must(t, err)
	// Each of these opens the next, at the place where the story starts.
	for _, id := range []string{"q0000", "q0416", "q0832"} {
		_, err := g.Apply(game.Command{Action: "quest:" + id})
		must(t, err)
	}
	_, err = g.Apply(game.Command{Action: "talk:p0"})
	must(t, err)
}

func BenchmarkPlanUntidyDump(b *testing.B) {
	w, data := worldtest.Load(b, worldtest.Base), synthetic.UntidyDump()
	for b.Loop() {
		_, _, err := importer.Plan(w, "all.json", data, importer.Options{})
		must(b, err)
	}
}

// BenchmarkEditUntidyDump times a write to disk, and from its start until the checker has the new findings.
func BenchmarkEditUntidyDump(b *testing.B) {
	dir := folder(b, "")
	bring(b, dir, string(synthetic.UntidyDump()), importer.Options{})
	workspace, err := worldedit.Open(dir)
	must(b, err)
	var writes, findings []time.Duration
	for i := 0; b.Loop(); i++ {
		id, start := fmt.Sprintf("q%04d", i*97%2853), time.Now()
		snapshot, err := workspace.Apply(worldedit.Change{Edits: []worldedit.Edit{
			{Op: worldedit.Patch, Section: "quests", ID: id, Value: fmt.Appendf(nil, `{"gate": {"flags": ["unset%d"]}}`, i)},
		}})
		must(b, err)
		writes = append(writes, time.Since(start))
		report := checker.World(snapshot.Loaded)
		findings = append(findings, time.Since(start))
		if !slices.ContainsFunc(report.Errors, func(f checker.Finding) bool { return f.Key == id }) {
			b.Fatalf("no finding about %s", id)
		}
	}
	for unit, times := range map[string][]time.Duration{"write-p95-ms": writes, "findings-p95-ms": findings} {
		slices.Sort(times)
		b.ReportMetric(times[len(times)*95/100].Seconds()*1000, unit)
	}
}
